# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-amp-alertmanagerdefinition}
spec:
  targets:
  - {pulumi: 'aws:amp:AlertManagerDefinition'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_prometheus_alert_manager_definition
    client: cli
    fields: [definition, region, workspaceId]
  rules:
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, length: {max: 64}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-amp-queryloggingconfiguration}
spec:
  targets:
  - {pulumi: 'aws:amp:QueryLoggingConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_prometheus_query_logging_configuration
    client: cli
    fields: [cloudwatchLogs, create, delete, destinations, filters, logGroupArn, qspThreshold, region, timeouts, update, workspaceId]
  rules:
  - {path: destinations, items: {max: 1}, witness: botocore 1.45.8, from: model}
  - {path: destinations, required: true, from: validator}
  - {path: destinations.filters.qspThreshold, range: {min: 0}, from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: workspaceId, immutable: true, from: code}
  - {path: workspaceId, length: {max: 64}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-amp-resourcepolicy}
spec:
  targets:
  - {pulumi: 'aws:amp:ResourcePolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_prometheus_resource_policy
    client: cli
    fields: [create, delete, policyDocument, region, revisionId, timeouts, update, workspaceId]
  rules:
  - {path: policyDocument, format: json, from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: workspaceId, immutable: true, from: code}
  - {path: workspaceId, length: {max: 64}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-amp-rulegroupnamespace}
spec:
  targets:
  - {pulumi: 'aws:amp:RuleGroupNamespace'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_prometheus_rule_group_namespace
    client: cli
    fields: [data, name, region, tags, workspaceId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: region, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-amp-scraper}
spec:
  targets:
  - {pulumi: 'aws:amp:Scraper'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_prometheus_scraper
    client: cli
    fields: [alias, amp, clusterArn, create, delete, destination, eks, region, roleConfiguration, scrapeConfiguration, securityGroupIds, source, sourceRoleArn, subnetIds, tags, targetRoleArn, timeouts, update, vpc, workspaceArn]
  rules:
  - {path: alias, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: destination.amp.workspaceArn, format: arn, from: validator}
  - {path: roleConfiguration.sourceRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: roleConfiguration.targetRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: source, immutable: true, listType: ordered, from: code}
  - {path: source.eks.clusterArn, format: arn, from: validator}
  - {path: source.eks.subnetIds, required: true, from: schema}
  - {path: source.vpc.securityGroupIds, required: true, from: schema}
  - {path: source.vpc.subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-amp-workspace}
spec:
  targets:
  - {pulumi: 'aws:amp:Workspace'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_prometheus_workspace
    client: cli
    fields: [alias, kmsKeyArn, logGroupArn, loggingConfiguration, region, tags]
  rules:
  - {path: alias, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loggingConfiguration.logGroupArn, length: {max: 512}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-amp-workspaceconfiguration}
spec:
  targets:
  - {pulumi: 'aws:amp:WorkspaceConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_prometheus_workspace_configuration
    client: cli
    fields: [create, labelSet, limits, limitsPerLabelSets, maxSeries, region, retentionPeriodInDays, timeouts, update, workspaceId]
  rules:
  - {path: limitsPerLabelSets.limits.maxSeries, range: {min: 0}, from: validator}
  - {path: retentionPeriodInDays, range: {min: 1}, from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: workspaceId, immutable: true, from: code}
