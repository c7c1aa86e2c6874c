# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-inspector-assessmenttarget}
spec:
  targets:
  - {pulumi: 'aws:inspector:AssessmentTarget'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_inspector_assessment_target
    client: cli
    fields: [name, region, resourceGroupArn]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 140}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceGroupArn, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-inspector-assessmenttemplate}
spec:
  targets:
  - {pulumi: 'aws:inspector:AssessmentTemplate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_inspector_assessment_template
    client: cli
    fields: [duration, event, eventSubscriptions, name, region, rulesPackageArns, tags, targetArn, topicArn]
  rules:
  - {path: duration, immutable: true, compare: exact, from: code}
  - {path: eventSubscriptions.event, allowed: [ASSESSMENT_RUN_COMPLETED, ASSESSMENT_RUN_STARTED, ASSESSMENT_RUN_STATE_CHANGED, FINDING_REPORTED, OTHER], from: validator}
  - {path: eventSubscriptions.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 140}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: rulesPackageArns, immutable: true, compare: exact, listType: set, from: code}
  - {path: rulesPackageArns, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: rulesPackageArns, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: rulesPackageArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: targetArn, immutable: true, compare: exact, from: code}
  - {path: targetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-inspector-resourcegroup}
spec:
  targets:
  - {pulumi: 'aws:inspector:ResourceGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_inspector_resource_group
    client: cli
    fields: [region, tags]
  rules:
  - {path: tags, entries: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, immutable: true, compare: exact, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
