# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-controltower-baseline}
spec:
  targets:
  - {pulumi: 'aws:controltower:Baseline'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_controltower_baseline
    client: cli
    fields: [baselineIdentifier, baselineVersion, create, delete, key, parameters, region, tags, targetIdentifier, timeouts, update, value]
  rules:
  - {path: baselineIdentifier, immutable: true, from: code}
  - {path: baselineIdentifier, length: {min: 20, max: 2048}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: baselineVersion, immutable: true, from: code}
  - {path: parameters.key, length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: targetIdentifier, immutable: true, from: code}
  - {path: targetIdentifier, length: {min: 20, max: 2048}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-controltower-controltowercontrol}
spec:
  targets:
  - {pulumi: 'aws:controltower:ControlTowerControl'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_controltower_control
    client: cli
    fields: [controlIdentifier, key, parameters, region, targetIdentifier, value]
  rules:
  - {path: controlIdentifier, immutable: true, compare: exact, from: code}
  - {path: controlIdentifier, length: {min: 20, max: 2048}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: controlIdentifier, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: targetIdentifier, immutable: true, compare: exact, from: code}
  - {path: targetIdentifier, length: {min: 20, max: 2048}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: targetIdentifier, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-controltower-landingzone}
spec:
  targets:
  - {pulumi: 'aws:controltower:LandingZone'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_controltower_landing_zone
    client: cli
    fields: [manifestJson, region, remediationTypes, tags, version]
  rules:
  - {path: manifestJson, format: json, from: validator}
  - {path: remediationTypes, allowed: [INHERITANCE_DRIFT], from: validator}
  - {path: remediationTypes, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: version, length: {min: 3, max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
