# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicequotas-automanagement}
spec:
  targets:
  - {pulumi: 'aws:servicequotas:AutoManagement'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicequotas_auto_management
    client: cli
    fields: [exclusionList, notificationArn, optInLevel, optInType, region]
  rules:
  - {path: notificationArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: notificationArn, length: {max: 1011}, witness: botocore 1.45.8, from: model}
  - {path: optInLevel, allowed: [ACCOUNT], from: validator}
  - {path: optInLevel, immutable: true, from: code}
  - {path: optInType, allowed: [NotifyAndAdjust, NotifyOnly], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicequotas-servicequota}
spec:
  targets:
  - {pulumi: 'aws:servicequotas:ServiceQuota'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicequotas_service_quota
    client: cli
    fields: [quotaCode, region, serviceCode, value]
  rules:
  - {path: quotaCode, immutable: true, compare: exact, from: code}
  - {path: quotaCode, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: quotaCode, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: serviceCode, immutable: true, compare: exact, from: code}
  - {path: serviceCode, length: {max: 63}, witness: botocore 1.45.8, from: validator}
  - {path: serviceCode, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicequotas-template}
spec:
  targets:
  - {pulumi: 'aws:servicequotas:Template'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicequotas_template
    client: cli
    fields: [awsRegion, quotaCode, region, serviceCode, value]
  rules:
  - {atMostOneOf: [awsRegion, region], from: validator}
  - {path: awsRegion, immutable: true, computed: true, from: code}
  - {path: awsRegion, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: quotaCode, immutable: true, from: code}
  - {path: quotaCode, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: region, immutable: true, computed: true, from: code}
  - {path: serviceCode, immutable: true, from: code}
  - {path: serviceCode, length: {max: 63}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicequotas-templateassociation}
spec:
  targets:
  - {pulumi: 'aws:servicequotas:TemplateAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_servicequotas_template_association
    client: cli
    fields: [region, skipDestroy]
  rules: []
