# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitor.networkmonitor.aws.upbound.io}
spec:
  targets:
  - {group: networkmonitor.aws.m.upbound.io, kind: Monitor}
  - {group: networkmonitor.aws.upbound.io, kind: Monitor}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmonitor_monitor
    identifier: monitor_name
    client: framework
    fields: [aggregationPeriod, region, tags]
  rules:
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: aggregationPeriod, allowed: [30, 60], from: validator}
  - {path: aggregationPeriod, wholeNumber: true, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: probe.networkmonitor.aws.upbound.io}
spec:
  targets:
  - {group: networkmonitor.aws.m.upbound.io, kind: Probe}
  - {group: networkmonitor.aws.upbound.io, kind: Probe}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkmonitor_probe
    client: framework
    fields: [destination, destinationPort, monitorName, packetSize, protocol, region, sourceArn, tags]
  rules:
  - {path: destination, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: destination, required: true, from: schema}
  - {path: destinationPort, range: {min: 0, max: 65536}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: destinationPort, wholeNumber: true, from: validator}
  - {path: monitorName, immutable: true, from: code}
  - {path: monitorName, length: {max: 255}, from: validator}
  - {path: monitorName, required: true, from: schema}
  - {path: packetSize, range: {min: 56, max: 8500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: packetSize, wholeNumber: true, from: validator}
  - {path: protocol, allowed: [ICMP, TCP], from: validator}
  - {path: protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceArn, format: arn, from: validator}
  - {path: sourceArn, immutable: true, from: code}
  - {path: sourceArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceArn, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
