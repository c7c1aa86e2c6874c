# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-oam-link}
spec:
  targets:
  - {pulumi: 'aws:oam:Link'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_oam_link
    client: cli
    fields: [filter, labelTemplate, linkConfiguration, logGroupConfiguration, metricConfiguration, region, resourceTypes, sinkIdentifier, tags]
  rules:
  - {path: labelTemplate, immutable: true, compare: exact, from: code}
  - {path: labelTemplate, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: linkConfiguration.logGroupConfiguration.filter, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: linkConfiguration.metricConfiguration.filter, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: resourceTypes, allowed: ['AWS::ApplicationInsights::Application', 'AWS::ApplicationSignals::Service', 'AWS::ApplicationSignals::ServiceLevelObjective', 'AWS::CloudWatch::Metric', 'AWS::InternetMonitor::Monitor', 'AWS::Logs::LogGroup', 'AWS::XRay::Trace'], from: validator}
  - {path: resourceTypes, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: resourceTypes, required: true, from: schema}
  - {path: sinkIdentifier, immutable: true, compare: exact, from: code}
  - {path: sinkIdentifier, length: {max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-oam-sink}
spec:
  targets:
  - {pulumi: 'aws:oam:Sink'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_oam_sink
    client: cli
    fields: [name, region, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-oam-sinkpolicy}
spec:
  targets:
  - {pulumi: 'aws:oam:SinkPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_oam_sink_policy
    client: cli
    fields: [policy, region, sinkIdentifier]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: sinkIdentifier, immutable: true, compare: exact, from: code}
