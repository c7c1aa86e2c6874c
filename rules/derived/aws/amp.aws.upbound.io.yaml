# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: alertmanagerdefinition.amp.aws.upbound.io}
spec:
  targets:
  - {group: amp.aws.m.upbound.io, kind: AlertManagerDefinition}
  - {group: amp.aws.upbound.io, kind: AlertManagerDefinition}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_prometheus_alert_manager_definition
    client: sdk
    fields: [definition, region, workspaceId]
  rules:
  - {path: definition, required: true, mayBeEmpty: true, from: schema}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: workspaceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rulegroupnamespace.amp.aws.upbound.io}
spec:
  targets:
  - {group: amp.aws.m.upbound.io, kind: RuleGroupNamespace}
  - {group: amp.aws.upbound.io, kind: RuleGroupNamespace}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_prometheus_rule_group_namespace
    identifier: name
    client: sdk
    fields: [data, region, tags, workspaceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: data, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workspaceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scraper.amp.aws.upbound.io}
spec:
  targets:
  - {group: amp.aws.m.upbound.io, kind: Scraper}
  - {group: amp.aws.upbound.io, kind: Scraper}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_prometheus_scraper
    client: framework
    fields: [alias, amp, clusterArn, destination, eks, region, roleConfiguration, scrapeConfiguration, securityGroupIds, source, sourceRoleArn, subnetIds, tags, targetRoleArn, vpc, workspaceArn]
  rules:
  - {path: alias, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: destination, items: {max: 1}, from: validator}
  - {path: destination, required: true, severity: warning, from: validator}
  - {path: destination.amp, items: {max: 1}, from: validator}
  - {path: destination.amp.workspaceArn, format: arn, from: validator}
  - {path: destination.amp.workspaceArn, required: true, from: schema}
  - {path: roleConfiguration, items: {max: 1}, from: validator}
  - {path: roleConfiguration.sourceRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: roleConfiguration.targetRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: scrapeConfiguration, required: true, mayBeEmpty: true, from: schema}
  - {path: source, immutable: true, listType: ordered, from: code}
  - {path: source, items: {max: 1}, from: validator}
  - {path: source.eks, items: {max: 1}, from: validator}
  - {path: source.eks.clusterArn, format: arn, from: validator}
  - {path: source.eks.clusterArn, required: true, from: schema}
  - {path: source.eks.subnetIds, required: true, from: schema}
  - {path: source.vpc, items: {max: 1}, from: validator}
  - {path: source.vpc.securityGroupIds, required: true, from: schema}
  - {path: source.vpc.subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspace.amp.aws.upbound.io}
spec:
  targets:
  - {group: amp.aws.m.upbound.io, kind: Workspace}
  - {group: amp.aws.upbound.io, kind: Workspace}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_prometheus_workspace
    client: sdk
    fields: [alias, kmsKeyArn, logGroupArn, loggingConfiguration, region, tags]
  rules:
  - {path: alias, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loggingConfiguration, items: {max: 1}, from: schema}
  - {path: loggingConfiguration.logGroupArn, length: {max: 512}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: loggingConfiguration.logGroupArn, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
