# Resources stay in two regions. A kind that has no region is not touched.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: allowed-regions
spec:
  targets:
    - {group: '*.aws.upbound.io', kind: '*'}
    - {group: '*.aws.m.upbound.io', kind: '*'}
  source: the platform team
  exceptions:
    - kinds: [Certificate, WebACL]
      names: ['cdn-*']
      reason: CloudFront takes these only from us-east-1
  rules:
    - id: allowed-region
      path: region
      allowed: [eu-west-1, eu-central-1]
      help: customer data stays in the EU
      tests:
        - pass: {region: eu-west-1}
        - fail: {region: us-east-1}
