# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-xray-encryptionconfig}
spec:
  targets:
  - {pulumi: 'aws:xray:EncryptionConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_xray_encryption_config
    client: cli
    fields: [keyId, region, type]
  rules:
  - {path: keyId, length: {max: 3000}, witness: botocore 1.45.8, from: model}
  - {path: keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: type, allowed: [KMS, NONE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-xray-group}
spec:
  targets:
  - {pulumi: 'aws:xray:Group'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_xray_group
    client: cli
    fields: [filterExpression, groupName, insightsConfiguration, insightsEnabled, notificationsEnabled, region, tags]
  rules:
  - {path: groupName, immutable: true, compare: exact, from: code}
  - {path: groupName, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-xray-indexingrule}
spec:
  targets:
  - {pulumi: 'aws:xray:IndexingRule'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_xray_indexing_rule
    client: cli
    fields: [desiredSamplingPercentage, name, probabilistic, region, rule]
  rules:
  - {path: name, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-xray-resourcepolicy}
spec:
  targets:
  - {pulumi: 'aws:xray:ResourcePolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_xray_resource_policy
    client: cli
    fields: [bypassPolicyLockoutCheck, policyDocument, policyName, policyRevisionId, region]
  rules:
  - {path: policyDocument, format: json, from: validator}
  - {path: policyName, immutable: true, from: code}
  - {path: policyName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-xray-samplingrule}
spec:
  targets:
  - {pulumi: 'aws:xray:SamplingRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_xray_sampling_rule
    client: cli
    fields: [attributes, fixedRate, host, httpMethod, priority, region, reservoirSize, resourceArn, ruleName, serviceName, serviceType, tags, urlPath, version]
  rules:
  - {path: attributes, entries: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: attributes, keys: true, length: {max: 32}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'attributes.*', length: {max: 32}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fixedRate, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: host, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: httpMethod, length: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: priority, range: {min: 1, max: 9999}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: reservoirSize, range: {min: 0}, from: validator}
  - {path: resourceArn, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleName, immutable: true, compare: exact, computed: false, from: code}
  - {path: ruleName, length: {max: 32}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: serviceName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: serviceType, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: urlPath, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: version, immutable: true, compare: exact, from: code}
  - {path: version, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-xray-tracesegmentdestination}
spec:
  targets:
  - {pulumi: 'aws:xray:TraceSegmentDestination'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_xray_trace_segment_destination
    client: cli
    fields: [create, destination, region, timeouts, update]
  rules:
  - {path: destination, allowed: [CloudWatchLogs, XRay], from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
