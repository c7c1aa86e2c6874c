# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cell.route53recoveryreadiness.aws.upbound.io}
spec:
  targets:
  - {group: route53recoveryreadiness.aws.m.upbound.io, kind: Cell}
  - {group: route53recoveryreadiness.aws.upbound.io, kind: Cell}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53recoveryreadiness_cell
    identifier: cell_name
    client: sdk
    fields: [cells, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, witness: cfn-lint 1.64.0, from: model}
  - {path: cells, items: {max: 5}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: readinesscheck.route53recoveryreadiness.aws.upbound.io}
spec:
  targets:
  - {group: route53recoveryreadiness.aws.m.upbound.io, kind: ReadinessCheck}
  - {group: route53recoveryreadiness.aws.upbound.io, kind: ReadinessCheck}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53recoveryreadiness_readiness_check
    identifier: readiness_check_name
    client: sdk
    fields: [resourceSetName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, witness: cfn-lint 1.64.0, from: model}
  - {path: resourceSetName, length: {max: 64}, witness: cfn-lint 1.64.0, from: model}
  - {path: resourceSetName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: recoverygroup.route53recoveryreadiness.aws.upbound.io}
spec:
  targets:
  - {group: route53recoveryreadiness.aws.m.upbound.io, kind: RecoveryGroup}
  - {group: route53recoveryreadiness.aws.upbound.io, kind: RecoveryGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53recoveryreadiness_recovery_group
    identifier: recovery_group_name
    client: sdk
    fields: [cells, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, witness: cfn-lint 1.64.0, from: model}
  - {path: cells, items: {max: 5}, witness: cfn-lint 1.64.0, from: model}
  - {path: cells, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourceset.route53recoveryreadiness.aws.upbound.io}
spec:
  targets:
  - {group: route53recoveryreadiness.aws.m.upbound.io, kind: ResourceSet}
  - {group: route53recoveryreadiness.aws.upbound.io, kind: ResourceSet}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53recoveryreadiness_resource_set
    identifier: resource_set_name
    client: sdk
    fields: [arn, dnsTargetResource, domainName, hostedZoneArn, nlbResource, r53Resource, readinessScopes, recordSetId, recordType, resourceArn, resourceSetType, resources, tags, targetResource]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: resourceSetType, immutable: true, compare: exact, from: code}
  - {path: resourceSetType, required: true, mayBeEmpty: true, from: schema}
  - {path: resources, required: true, from: schema}
  - {path: resources.dnsTargetResource, items: {max: 1}, from: schema}
  - {path: resources.dnsTargetResource.domainName, required: true, mayBeEmpty: true, from: schema}
  - {path: resources.dnsTargetResource.targetResource, items: {max: 1}, from: schema}
  - {path: resources.dnsTargetResource.targetResource.nlbResource, items: {max: 1}, from: schema}
  - {path: resources.dnsTargetResource.targetResource.r53Resource, items: {max: 1}, from: schema}
