# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmonitor-monitor}
spec:
  targets:
  - {pulumi: 'aws:networkmonitor:Monitor'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmonitor_monitor
    client: cli
    fields: [aggregationPeriod, monitorName, region, tags]
  rules:
  - {path: aggregationPeriod, allowed: [30, 60], from: validator}
  - {path: monitorName, immutable: true, from: code}
  - {path: monitorName, length: {max: 255}, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkmonitor-probe}
spec:
  targets:
  - {pulumi: 'aws:networkmonitor:Probe'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmonitor_probe
    client: cli
    fields: [destination, destinationPort, monitorName, packetSize, protocol, region, sourceArn, tags]
  rules:
  - {path: destination, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: destinationPort, range: {min: 0, max: 65536}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: monitorName, immutable: true, from: code}
  - {path: monitorName, length: {max: 255}, from: validator}
  - {path: packetSize, range: {min: 56, max: 8500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: protocol, allowed: [ICMP, TCP], from: validator}
  - {path: sourceArn, format: arn, from: validator}
  - {path: sourceArn, immutable: true, from: code}
  - {path: sourceArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
