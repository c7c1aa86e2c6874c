# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssmincidents-replicationset}
spec:
  targets:
  - {pulumi: 'aws:ssmincidents:ReplicationSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssmincidents_replication_set
    client: cli
    fields: [kmsKeyArn, name, region, regions, tags]
  rules:
  - {path: region, items: {max: 3}, witness: cfn-lint 1.64.0, from: model}
  - {path: region.kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: regions, items: {max: 3}, witness: cfn-lint 1.64.0, from: model}
  - {path: regions.kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssmincidents-responseplan}
spec:
  targets:
  - {pulumi: 'aws:ssmincidents:ResponsePlan'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssmincidents_response_plan
    client: cli
    fields: [action, chatChannels, dedupeString, displayName, documentName, documentVersion, dynamicParameters, engagements, impact, incidentTags, incidentTemplate, integration, name, notificationTargets, pagerduties, parameters, region, roleArn, secretId, serviceId, snsTopicArn, ssmAutomations, summary, tags, targetAccount, title, values]
  rules:
  - {path: action.ssmAutomations.documentName, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: action.ssmAutomations.documentVersion, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action.ssmAutomations.dynamicParameters, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action.ssmAutomations.dynamicParameters, keys: true, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action.ssmAutomations.parameters, items: {max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: action.ssmAutomations.parameters.values, items: {max: 10}, witness: cfn-lint 1.64.0, from: model}
  - {path: action.ssmAutomations.parameters.values, length: {max: 10000}, witness: cfn-lint 1.64.0, from: model}
  - {path: action.ssmAutomations.roleArn, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: displayName, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: engagements, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: engagements, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: incidentTemplate.dedupeString, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: incidentTemplate.impact, range: {min: 1, max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: incidentTemplate.incidentTags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: incidentTemplate.incidentTags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'incidentTemplate.incidentTags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: incidentTemplate.notificationTargets, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: incidentTemplate.notificationTargets.snsTopicArn, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: incidentTemplate.summary, length: {max: 8000}, witness: botocore 1.45.8, from: model}
  - {path: incidentTemplate.title, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
