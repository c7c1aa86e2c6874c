# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-observabilityadmin-centralizationrulefororganization}
spec:
  targets:
  - {pulumi: 'aws:observabilityadmin:CentralizationRuleForOrganization'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_observabilityadmin_centralization_rule_for_organization
    client: cli
    fields: [account, backupConfiguration, create, dataSourceSelectionCriteria, destination, destinationLogsConfiguration, encryptedLogGroupStrategy, encryptionConflictResolutionStrategy, encryptionStrategy, kmsKeyArn, logGroupNameConfiguration, logGroupNamePattern, logGroupSelectionCriteria, logsEncryptionConfiguration, region, regions, rule, ruleName, scope, source, sourceLogsConfiguration, tags, timeouts, update]
  rules:
  - {path: rule.destination.account, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: rule.destination.account, pattern: '^\d{12}$', from: validator}
  - {path: rule.destination.destinationLogsConfiguration.backupConfiguration.kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: rule.destination.destinationLogsConfiguration.backupConfiguration.kmsKeyArn, length: {max: 1011}, witness: botocore 1.45.8, from: model}
  - {path: rule.destination.destinationLogsConfiguration.backupConfiguration.region, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: rule.destination.destinationLogsConfiguration.logGroupNameConfiguration.logGroupNamePattern, length: {max: 512}, witness: botocore 1.45.8, from: validator}
  - {path: rule.destination.destinationLogsConfiguration.logsEncryptionConfiguration.encryptionConflictResolutionStrategy, allowed: [ALLOW, SKIP], from: validator}
  - {path: rule.destination.destinationLogsConfiguration.logsEncryptionConfiguration.encryptionStrategy, allowed: [AWS_OWNED, CUSTOMER_MANAGED], from: validator}
  - {path: rule.destination.destinationLogsConfiguration.logsEncryptionConfiguration.kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: rule.destination.destinationLogsConfiguration.logsEncryptionConfiguration.kmsKeyArn, length: {max: 1011}, witness: botocore 1.45.8, from: model}
  - {path: rule.destination.region, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: rule.source.regions, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: rule.source.regions, required: true, from: schema}
  - {path: rule.source.scope, length: {max: 2000}, witness: botocore 1.45.8, from: validator}
  - {path: rule.source.sourceLogsConfiguration, atLeastOneOf: [dataSourceSelectionCriteria, logGroupSelectionCriteria], from: validator}
  - {path: rule.source.sourceLogsConfiguration.dataSourceSelectionCriteria, length: {max: 2000}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: rule.source.sourceLogsConfiguration.encryptedLogGroupStrategy, allowed: [ALLOW, SKIP], from: validator}
  - {path: rule.source.sourceLogsConfiguration.logGroupSelectionCriteria, length: {max: 2000}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: ruleName, immutable: true, from: code}
  - {path: ruleName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-observabilityadmin-telemetryenrichment}
spec:
  targets:
  - {pulumi: 'aws:observabilityadmin:TelemetryEnrichment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_observabilityadmin_telemetry_enrichment
    client: cli
    fields: [create, delete, region, timeouts]
  rules:
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-observabilityadmin-telemetryevaluation}
spec:
  targets:
  - {pulumi: 'aws:observabilityadmin:TelemetryEvaluation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_observabilityadmin_telemetry_evaluation
    client: cli
    fields: [create, delete, region, timeouts]
  rules:
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-observabilityadmin-telemetryevaluationfororganization}
spec:
  targets:
  - {pulumi: 'aws:observabilityadmin:TelemetryEvaluationForOrganization'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_observabilityadmin_telemetry_evaluation_for_organization
    client: cli
    fields: [allRegions, create, delete, region, regions, timeouts]
  rules:
  - {path: regions, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-observabilityadmin-telemetrypipeline}
spec:
  targets:
  - {pulumi: 'aws:observabilityadmin:TelemetryPipeline'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_observabilityadmin_telemetry_pipeline
    client: cli
    fields: [body, configuration, create, delete, name, region, tags, timeouts, update]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 28}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-z][a-z0-9-]*$', from: trial}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-observabilityadmin-telemetryrule}
spec:
  targets:
  - {pulumi: 'aws:observabilityadmin:TelemetryRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_observabilityadmin_telemetry_rule
    client: cli
    fields: [create, delete, region, resourceType, rule, ruleName, tags, telemetryType, timeouts, update]
  rules:
  - {path: rule.resourceType, allowed: ['AWS::BedrockAgentCore::Browser', 'AWS::BedrockAgentCore::CodeInterpreter', 'AWS::BedrockAgentCore::Gateway', 'AWS::BedrockAgentCore::Memory', 'AWS::BedrockAgentCore::Runtime', 'AWS::BedrockAgentCore::WorkloadIdentity', 'AWS::CloudFront::Distribution', 'AWS::CloudTrail', 'AWS::CloudWatch::OTelEnrichment', 'AWS::EC2::Instance', 'AWS::EC2::VPC', 'AWS::EKS::Cluster', 'AWS::ElasticLoadBalancingV2::LoadBalancer', 'AWS::Lambda::Function', 'AWS::MSK::Cluster', 'AWS::Route53Resolver::ResolverEndpoint', 'AWS::SecurityHub::Hub', 'AWS::SecurityHub::HubV2', 'AWS::WAFv2::WebACL'], from: validator}
  - {path: rule.telemetryType, allowed: [Logs, Metrics, Traces], from: validator}
  - {path: ruleName, immutable: true, from: code}
  - {path: ruleName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: ruleName, pattern: '^[0-9A-Za-z\-_.#/]+$', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-observabilityadmin-telemetryrulefororganization}
spec:
  targets:
  - {pulumi: 'aws:observabilityadmin:TelemetryRuleForOrganization'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_observabilityadmin_telemetry_rule_for_organization
    client: cli
    fields: [create, delete, region, resourceType, rule, ruleName, tags, telemetryType, timeouts, update]
  rules:
  - {path: rule.resourceType, allowed: ['AWS::BedrockAgentCore::Browser', 'AWS::BedrockAgentCore::CodeInterpreter', 'AWS::BedrockAgentCore::Gateway', 'AWS::BedrockAgentCore::Memory', 'AWS::BedrockAgentCore::Runtime', 'AWS::BedrockAgentCore::WorkloadIdentity', 'AWS::CloudFront::Distribution', 'AWS::CloudTrail', 'AWS::CloudWatch::OTelEnrichment', 'AWS::EC2::Instance', 'AWS::EC2::VPC', 'AWS::EKS::Cluster', 'AWS::ElasticLoadBalancingV2::LoadBalancer', 'AWS::Lambda::Function', 'AWS::MSK::Cluster', 'AWS::Route53Resolver::ResolverEndpoint', 'AWS::SecurityHub::Hub', 'AWS::SecurityHub::HubV2', 'AWS::WAFv2::WebACL'], from: validator}
  - {path: rule.telemetryType, allowed: [Logs, Metrics, Traces], from: validator}
  - {path: ruleName, immutable: true, from: code}
  - {path: ruleName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: ruleName, pattern: '^[0-9A-Za-z\-_.#/]+$', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
