# The provider looks for the resource in the new region, and keeps no record of the old one.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-region-change}
spec:
  targets:
    - group: '*.aws.*upbound.io'
      kind: '*'
      # These services are global, though some releases ask for a region.
      except: ['*.account.*', '*.budgets.*', '*.ce.*', '*.cloudfront.*', '*.cur.*', '*.ecrpublic.*', '*.iam.*',
               '*.globalaccelerator.*', '*.networkmanager.*', '*.organizations.*', '*.route53.*',
               '*.route53recovery*', '*.waf.*']
  source: provider-upjet-aws, which takes each call's region from the manifest
  rules:
    - path: region
      immutable: true
      severity: warning
      message: the resource will not move to `{value}`, and the one in the old region is no longer managed
      help: delete it and create it anew
      tests: [{old: {region: eu-west-1}, pass: {region: eu-west-1}, fail: {region: eu-central-1}}]
