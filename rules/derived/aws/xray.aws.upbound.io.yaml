# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: encryptionconfig.xray.aws.upbound.io}
spec:
  targets:
  - {group: xray.aws.m.upbound.io, kind: EncryptionConfig}
  - {group: xray.aws.upbound.io, kind: EncryptionConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_xray_encryption_config
    client: sdk
    fields: [keyId, region, type]
  rules:
  - {path: keyId, length: {max: 3000}, witness: botocore 1.45.8, from: model}
  - {path: keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: type, allowed: [KMS, NONE], from: validator}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: group.xray.aws.upbound.io}
spec:
  targets:
  - {group: xray.aws.m.upbound.io, kind: Group}
  - {group: xray.aws.upbound.io, kind: Group}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_xray_group
    client: sdk
    fields: [filterExpression, groupName, insightsConfiguration, insightsEnabled, notificationsEnabled, region, tags]
  rules:
  - {path: filterExpression, required: true, mayBeEmpty: true, from: schema}
  - {path: groupName, immutable: true, compare: exact, from: code}
  - {path: groupName, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: groupName, required: true, mayBeEmpty: true, from: schema}
  - {path: insightsConfiguration, items: {max: 1}, from: schema}
  - {path: insightsConfiguration.insightsEnabled, required: true, doubt: zero-value, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: samplingrule.xray.aws.upbound.io}
spec:
  targets:
  - {group: xray.aws.m.upbound.io, kind: SamplingRule}
  - {group: xray.aws.upbound.io, kind: SamplingRule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_xray_sampling_rule
    identifier: rule_name
    client: sdk
    fields: [attributes, fixedRate, host, httpMethod, priority, region, reservoirSize, resourceArn, serviceName, serviceType, tags, urlPath, version]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: attributes, entries: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: attributes, keys: true, length: {max: 32}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'attributes.*', length: {max: 32}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fixedRate, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: fixedRate, required: true, from: schema}
  - {path: host, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: host, required: true, mayBeEmpty: true, from: schema}
  - {path: httpMethod, length: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: httpMethod, required: true, mayBeEmpty: true, from: schema}
  - {path: priority, range: {min: 1, max: 9999}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: priority, required: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: reservoirSize, range: {min: 0}, from: validator}
  - {path: reservoirSize, required: true, from: schema}
  - {path: reservoirSize, wholeNumber: true, from: validator}
  - {path: resourceArn, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: serviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceType, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: serviceType, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: urlPath, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: urlPath, required: true, mayBeEmpty: true, from: schema}
  - {path: version, immutable: true, compare: exact, from: code}
  - {path: version, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: version, required: true, from: schema}
  - {path: version, wholeNumber: true, from: validator}
