# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssmcontacts-contact}
spec:
  targets:
  - {pulumi: 'aws:ssmcontacts:Contact'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssmcontacts_contact
    client: cli
    fields: [alias, displayName, region, tags, type]
  rules:
  - {path: alias, immutable: true, compare: exact, from: code}
  - {path: alias, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: displayName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssmcontacts-contactchannel}
spec:
  targets:
  - {pulumi: 'aws:ssmcontacts:ContactChannel'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssmcontacts_contact_channel
    client: cli
    fields: [contactId, deliveryAddress, name, region, simpleAddress, type]
  rules:
  - {path: contactId, immutable: true, compare: exact, from: code}
  - {path: contactId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: deliveryAddress.simpleAddress, length: {max: 320}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssmcontacts-plan}
spec:
  targets:
  - {pulumi: 'aws:ssmcontacts:Plan'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ssmcontacts_plan
    client: cli
    fields: [channelTargetInfo, contactChannelId, contactId, contactTargetInfo, durationInMinutes, isEssential, region, retryIntervalInMinutes, stages, targets]
  rules:
  - {path: contactId, immutable: true, compare: exact, from: code}
  - {path: stages, required: true, from: schema}
