# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53recoveryreadiness-cell}
spec:
  targets:
  - {pulumi: 'aws:route53recoveryreadiness:Cell'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53recoveryreadiness_cell
    client: cli
    fields: [cellName, cells, tags]
  rules:
  - {path: cellName, immutable: true, compare: exact, from: code}
  - {path: cellName, length: {max: 64}, witness: cfn-lint 1.64.0, from: model}
  - {path: cells, items: {max: 5}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53recoveryreadiness-readinesscheck}
spec:
  targets:
  - {pulumi: 'aws:route53recoveryreadiness:ReadinessCheck'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53recoveryreadiness_readiness_check
    client: cli
    fields: [readinessCheckName, resourceSetName, tags]
  rules:
  - {path: readinessCheckName, immutable: true, compare: exact, from: code}
  - {path: readinessCheckName, length: {max: 64}, witness: cfn-lint 1.64.0, from: model}
  - {path: resourceSetName, length: {max: 64}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53recoveryreadiness-recoverygroup}
spec:
  targets:
  - {pulumi: 'aws:route53recoveryreadiness:RecoveryGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53recoveryreadiness_recovery_group
    client: cli
    fields: [cells, recoveryGroupName, tags]
  rules:
  - {path: cells, items: {max: 5}, witness: cfn-lint 1.64.0, from: model}
  - {path: cells, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: recoveryGroupName, immutable: true, compare: exact, from: code}
  - {path: recoveryGroupName, length: {max: 64}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53recoveryreadiness-resourceset}
spec:
  targets:
  - {pulumi: 'aws:route53recoveryreadiness:ResourceSet'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53recoveryreadiness_resource_set
    client: cli
    fields: [arn, dnsTargetResource, domainName, hostedZoneArn, nlbResource, r53Resource, readinessScopes, recordSetId, recordType, resourceArn, resourceSetName, resourceSetType, resources, tags, targetResource]
  rules:
  - {path: resourceSetName, immutable: true, compare: exact, from: code}
  - {path: resourceSetType, immutable: true, compare: exact, from: code}
  - {path: resources, required: true, from: schema}
