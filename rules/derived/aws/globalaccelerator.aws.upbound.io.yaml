# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accelerator.globalaccelerator.aws.upbound.io}
spec:
  targets:
  - {group: globalaccelerator.aws.m.upbound.io, kind: Accelerator}
  - {group: globalaccelerator.aws.upbound.io, kind: Accelerator}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_globalaccelerator_accelerator
    client: sdk
    fields: [attributes, enabled, flowLogsEnabled, flowLogsS3Bucket, flowLogsS3Prefix, ipAddressType, ipAddresses, name, tags]
  rules:
  - {path: attributes, items: {max: 1}, from: schema}
  - {path: attributes.flowLogsS3Bucket, length: {max: 255}, from: validator}
  - {path: attributes.flowLogsS3Prefix, length: {max: 255}, from: validator}
  - {path: ipAddressType, allowed: [DUAL_STACK, IPV4], mayBeEmpty: false, from: validator}
  - {path: ipAddresses, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: ipAddresses, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ipAddresses, length: {max: 45}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: endpointgroup.globalaccelerator.aws.upbound.io}
spec:
  targets:
  - {group: globalaccelerator.aws.m.upbound.io, kind: EndpointGroup}
  - {group: globalaccelerator.aws.upbound.io, kind: EndpointGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_globalaccelerator_endpoint_group
    client: sdk
    fields: [attachmentArn, clientIpPreservationEnabled, endpointConfiguration, endpointGroupRegion, endpointId, endpointPort, healthCheckIntervalSeconds, healthCheckPath, healthCheckPort, healthCheckProtocol, listenerArn, listenerPort, portOverride, thresholdCount, trafficDialPercentage, weight]
  rules:
  - {path: endpointConfiguration, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: endpointConfiguration.attachmentArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: endpointConfiguration.attachmentArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: endpointConfiguration.endpointId, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: endpointConfiguration.weight, range: {min: 0, max: 255}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: endpointConfiguration.weight, wholeNumber: true, from: validator}
  - {path: endpointGroupRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: endpointGroupRegion, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: endpointGroupRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: healthCheckIntervalSeconds, range: {min: 10, max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: healthCheckIntervalSeconds, wholeNumber: true, from: validator}
  - {path: healthCheckPath, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: healthCheckPort, range: {min: 1, max: 65535}, mayRise: false, doubt: wider-model, from: validator}
  - {path: healthCheckPort, wholeNumber: true, from: validator}
  - {path: healthCheckProtocol, allowed: [HTTP, HTTPS, TCP], mayBeEmpty: false, from: validator}
  - {path: listenerArn, immutable: true, compare: exact, from: code}
  - {path: listenerArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: listenerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: listenerArn, required: true, mayBeEmpty: true, from: schema}
  - {path: portOverride, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: portOverride.endpointPort, range: {min: 1, max: 65535}, mayRise: false, doubt: wider-model, from: validator}
  - {path: portOverride.endpointPort, required: true, from: schema}
  - {path: portOverride.endpointPort, wholeNumber: true, from: validator}
  - {path: portOverride.listenerPort, range: {min: 1, max: 65535}, mayRise: false, doubt: wider-model, from: validator}
  - {path: portOverride.listenerPort, required: true, from: schema}
  - {path: portOverride.listenerPort, wholeNumber: true, from: validator}
  - {path: thresholdCount, range: {min: 1, max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: thresholdCount, wholeNumber: true, from: validator}
  - {path: trafficDialPercentage, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: listener.globalaccelerator.aws.upbound.io}
spec:
  targets:
  - {group: globalaccelerator.aws.m.upbound.io, kind: Listener}
  - {group: globalaccelerator.aws.upbound.io, kind: Listener}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_globalaccelerator_listener
    client: sdk
    fields: [acceleratorArn, clientAffinity, fromPort, portRange, protocol, toPort]
  rules:
  - {path: acceleratorArn, immutable: true, compare: exact, from: code}
  - {path: acceleratorArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: acceleratorArn, required: true, mayBeEmpty: true, from: schema}
  - {path: clientAffinity, allowed: [NONE, SOURCE_IP], mayBeEmpty: false, from: validator}
  - {path: portRange, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: portRange, required: true, from: schema}
  - {path: portRange.fromPort, range: {min: 1, max: 65535}, mayRise: false, doubt: wider-model, from: validator}
  - {path: portRange.fromPort, wholeNumber: true, from: validator}
  - {path: portRange.toPort, range: {min: 1, max: 65535}, mayRise: false, doubt: wider-model, from: validator}
  - {path: portRange.toPort, wholeNumber: true, from: validator}
  - {path: protocol, allowed: [TCP, UDP], from: validator}
  - {path: protocol, required: true, from: schema}
