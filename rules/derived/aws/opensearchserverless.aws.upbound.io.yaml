# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accesspolicy.opensearchserverless.aws.upbound.io}
spec:
  targets:
  - {group: opensearchserverless.aws.m.upbound.io, kind: AccessPolicy}
  - {group: opensearchserverless.aws.upbound.io, kind: AccessPolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearchserverless_access_policy
    identifier: name
    client: framework
    fields: [description, policy, region, type]
  rules:
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, from: schema}
  - {path: type, allowed: [data], from: validator}
  - {path: type, immutable: true, from: code}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: collection.opensearchserverless.aws.upbound.io}
spec:
  targets:
  - {group: opensearchserverless.aws.m.upbound.io, kind: Collection}
  - {group: opensearchserverless.aws.upbound.io, kind: Collection}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearchserverless_collection
    client: framework
    fields: [awsOwnedKey, collectionGroupName, description, encryptionConfig, kmsKeyArn, name, region, serverlessVectorAcceleration, standbyReplicas, tags, type, vectorOptions]
  rules:
  - {path: collectionGroupName, length: {min: 3, max: 32}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: collectionGroupName, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: encryptionConfig, items: {max: 1}, from: validator}
  - {path: encryptionConfig.kmsKeyArn, length: {min: 10, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {min: 3, max: 32}, doubt: wider-model, from: validator}
  - {path: name, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: standbyReplicas, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [SEARCH, TIMESERIES, VECTORSEARCH], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: collectiongroup.opensearchserverless.aws.upbound.io}
spec:
  targets:
  - {group: opensearchserverless.aws.m.upbound.io, kind: CollectionGroup}
  - {group: opensearchserverless.aws.upbound.io, kind: CollectionGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearchserverless_collection_group
    client: framework
    fields: [capacityLimits, description, generation, maxIndexingCapacityInOcu, maxSearchCapacityInOcu, minIndexingCapacityInOcu, minSearchCapacityInOcu, name, region, standbyReplicas, tags]
  rules:
  - {path: capacityLimits, items: {max: 1}, from: validator}
  - {path: capacityLimits.maxIndexingCapacityInOcu, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: capacityLimits.maxSearchCapacityInOcu, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: generation, allowed: [CLASSIC, NEXTGEN], ignoreCase: true, from: description}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: standbyReplicas, allowed: [DISABLED, ENABLED], from: validator}
  - {path: standbyReplicas, immutable: true, from: code}
  - {path: standbyReplicas, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lifecyclepolicy.opensearchserverless.aws.upbound.io}
spec:
  targets:
  - {group: opensearchserverless.aws.m.upbound.io, kind: LifecyclePolicy}
  - {group: opensearchserverless.aws.upbound.io, kind: LifecyclePolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearchserverless_lifecycle_policy
    identifier: name
    client: framework
    fields: [description, policy, region, type]
  rules:
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, from: schema}
  - {path: type, allowed: [retention], from: validator}
  - {path: type, immutable: true, from: code}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securityconfig.opensearchserverless.aws.upbound.io}
spec:
  targets:
  - {group: opensearchserverless.aws.m.upbound.io, kind: SecurityConfig}
  - {group: opensearchserverless.aws.upbound.io, kind: SecurityConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearchserverless_security_config
    identifier: name
    client: framework
    fields: [description, groupAttribute, metadata, region, samlOptions, sessionTimeout, type, userAttribute]
  rules:
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: samlOptions, items: {max: 1}, from: validator}
  - {path: samlOptions.groupAttribute, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: samlOptions.metadata, required: true, from: schema}
  - {path: samlOptions.sessionTimeout, range: {min: 5, max: 1540}, from: validator}
  - {path: samlOptions.sessionTimeout, wholeNumber: true, from: validator}
  - {path: samlOptions.userAttribute, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: type, allowed: [iamfederation, iamidentitycenter, saml], from: validator}
  - {path: type, immutable: true, from: code}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitypolicy.opensearchserverless.aws.upbound.io}
spec:
  targets:
  - {group: opensearchserverless.aws.m.upbound.io, kind: SecurityPolicy}
  - {group: opensearchserverless.aws.upbound.io, kind: SecurityPolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearchserverless_security_policy
    identifier: name
    client: framework
    fields: [description, policy, region, type]
  rules:
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, from: schema}
  - {path: type, allowed: [encryption, network], from: validator}
  - {path: type, immutable: true, from: code}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcendpoint.opensearchserverless.aws.upbound.io}
spec:
  targets:
  - {group: opensearchserverless.aws.m.upbound.io, kind: VPCEndpoint}
  - {group: opensearchserverless.aws.upbound.io, kind: VPCEndpoint}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_opensearchserverless_vpc_endpoint
    client: framework
    fields: [name, region, securityGroupIds, subnetIds, vpcId]
  rules:
  - {path: name, length: {min: 3, max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: securityGroupIds, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetIds, items: {max: 6}, witness: cfn-lint 1.64.0, from: validator}
  - {path: subnetIds, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetIds, required: true, from: schema}
  - {path: vpcId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vpcId, required: true, from: schema}
