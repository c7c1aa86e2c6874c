# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: assessmenttarget.inspector.aws.upbound.io}
spec:
  targets:
  - {group: inspector.aws.m.upbound.io, kind: AssessmentTarget}
  - {group: inspector.aws.upbound.io, kind: AssessmentTarget}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_inspector_assessment_target
    client: sdk
    fields: [name, region, resourceGroupArn]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: assessmenttemplate.inspector.aws.upbound.io}
spec:
  targets:
  - {group: inspector.aws.m.upbound.io, kind: AssessmentTemplate}
  - {group: inspector.aws.upbound.io, kind: AssessmentTemplate}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_inspector_assessment_template
    client: sdk
    fields: [duration, event, eventSubscription, name, region, rulesPackageArns, tags, targetArn, topicArn]
  rules:
  - {path: duration, immutable: true, compare: exact, from: code}
  - {path: duration, required: true, from: schema}
  - {path: duration, wholeNumber: true, from: validator}
  - {path: eventSubscription.event, allowed: [ASSESSMENT_RUN_COMPLETED, ASSESSMENT_RUN_STARTED, ASSESSMENT_RUN_STATE_CHANGED, FINDING_REPORTED, OTHER], from: validator}
  - {path: eventSubscription.event, required: true, from: schema}
  - {path: eventSubscription.topicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eventSubscription.topicArn, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: rulesPackageArns, immutable: true, compare: exact, listType: set, from: code}
  - {path: rulesPackageArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rulesPackageArns, required: true, mayBeEmpty: true, from: schema}
  - {path: targetArn, immutable: true, compare: exact, from: code}
  - {path: targetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: targetArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcegroup.inspector.aws.upbound.io}
spec:
  targets:
  - {group: inspector.aws.m.upbound.io, kind: ResourceGroup}
  - {group: inspector.aws.upbound.io, kind: ResourceGroup}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_inspector_resource_group
    client: sdk
    fields: [region, tags]
  rules:
  - {path: tags, immutable: true, compare: exact, from: code}
  - {path: tags, required: true, from: schema}
