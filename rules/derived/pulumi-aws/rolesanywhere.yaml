# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rolesanywhere-profile}
spec:
  targets:
  - {pulumi: 'aws:rolesanywhere:Profile'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rolesanywhere_profile
    client: cli
    fields: [acceptRoleSessionName, durationSeconds, enabled, managedPolicyArns, name, requireInstanceProperties, roleArns, sessionPolicy, tags]
  rules:
  - {path: durationSeconds, range: {min: 900, max: 43200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: managedPolicyArns, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: managedPolicyArns, length: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: managedPolicyArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArns, items: {max: 250}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArns, length: {max: 1011}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rolesanywhere-trustanchor}
spec:
  targets:
  - {pulumi: 'aws:rolesanywhere:TrustAnchor'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rolesanywhere_trust_anchor
    client: cli
    fields: [acmPcaArn, channel, enabled, event, name, notificationSettings, source, sourceData, sourceType, tags, threshold, x509CertificateData]
  rules:
  - {path: name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: notificationSettings, immutable: true, compare: exact, listType: set, from: code}
  - {path: notificationSettings, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: notificationSettings.channel, allowed: [ALL], mayBeEmpty: false, from: validator}
  - {path: notificationSettings.event, allowed: [CA_CERTIFICATE_EXPIRY, END_ENTITY_CERTIFICATE_EXPIRY], mayBeEmpty: false, from: validator}
  - {path: notificationSettings.threshold, range: {min: 1, max: 360}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: source.sourceData.acmPcaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: source.sourceType, allowed: [AWS_ACM_PCA, CERTIFICATE_BUNDLE, SELF_SIGNED_REPOSITORY], from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
