# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-globalaccelerator-accelerator}
spec:
  targets:
  - {pulumi: 'aws:globalaccelerator:Accelerator'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_globalaccelerator_accelerator
    client: cli
    fields: [attributes, enabled, flowLogsEnabled, flowLogsS3Bucket, flowLogsS3Prefix, ipAddressType, ipAddresses, name, tags]
  rules:
  - {path: attributes.flowLogsS3Bucket, length: {max: 255}, from: validator}
  - {path: attributes.flowLogsS3Prefix, length: {max: 255}, from: validator}
  - {path: ipAddressType, allowed: [DUAL_STACK, IPV4], mayBeEmpty: false, from: validator}
  - {path: ipAddresses, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: ipAddresses, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ipAddresses, length: {max: 45}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-globalaccelerator-crossaccountattachment}
spec:
  targets:
  - {pulumi: 'aws:globalaccelerator:CrossAccountAttachment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_globalaccelerator_cross_account_attachment
    client: cli
    fields: [cidrBlock, endpointId, name, principals, region, resources, tags]
  rules:
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: principals, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resources.endpointId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resources.region, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-globalaccelerator-customroutingaccelerator}
spec:
  targets:
  - {pulumi: 'aws:globalaccelerator:CustomRoutingAccelerator'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_globalaccelerator_custom_routing_accelerator
    client: cli
    fields: [attributes, enabled, flowLogsEnabled, flowLogsS3Bucket, flowLogsS3Prefix, ipAddressType, ipAddresses, name, tags]
  rules:
  - {path: attributes.flowLogsS3Bucket, length: {max: 255}, from: validator}
  - {path: attributes.flowLogsS3Prefix, length: {max: 255}, from: validator}
  - {path: ipAddressType, allowed: [DUAL_STACK, IPV4], mayBeEmpty: false, from: validator}
  - {path: ipAddresses, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: ipAddresses, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ipAddresses, length: {max: 45}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-globalaccelerator-customroutingendpointgroup}
spec:
  targets:
  - {pulumi: 'aws:globalaccelerator:CustomRoutingEndpointGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_globalaccelerator_custom_routing_endpoint_group
    client: cli
    fields: [destinationConfigurations, endpointConfigurations, endpointGroupRegion, endpointId, fromPort, listenerArn, protocols, toPort]
  rules:
  - {path: destinationConfigurations, required: true, from: schema}
  - {path: destinationConfigurations.fromPort, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: destinationConfigurations.protocols, allowed: [TCP, UDP], from: validator}
  - {path: destinationConfigurations.protocols, items: {max: 2}, witness: botocore 1.45.8, from: model}
  - {path: destinationConfigurations.toPort, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: endpointConfigurations, items: {max: 10}, witness: cfn-lint 1.64.0, from: model}
  - {path: endpointConfigurations.endpointId, length: {max: 255}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: endpointGroupRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: endpointGroupRegion, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: endpointGroupRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: listenerArn, immutable: true, compare: exact, from: code}
  - {path: listenerArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: listenerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-globalaccelerator-customroutinglistener}
spec:
  targets:
  - {pulumi: 'aws:globalaccelerator:CustomRoutingListener'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_globalaccelerator_custom_routing_listener
    client: cli
    fields: [acceleratorArn, fromPort, portRanges, toPort]
  rules:
  - {path: acceleratorArn, immutable: true, compare: exact, from: code}
  - {path: acceleratorArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: portRanges, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: portRanges, required: true, from: schema}
  - {path: portRanges.fromPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: portRanges.toPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-globalaccelerator-endpointgroup}
spec:
  targets:
  - {pulumi: 'aws:globalaccelerator:EndpointGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_globalaccelerator_endpoint_group
    client: cli
    fields: [attachmentArn, clientIpPreservationEnabled, endpointConfigurations, endpointGroupRegion, endpointId, endpointPort, healthCheckIntervalSeconds, healthCheckPath, healthCheckPort, healthCheckProtocol, listenerArn, listenerPort, portOverrides, thresholdCount, trafficDialPercentage, weight]
  rules:
  - {path: endpointConfigurations, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: endpointConfigurations.attachmentArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: endpointConfigurations.attachmentArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: endpointConfigurations.endpointId, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: endpointConfigurations.weight, range: {min: 0, max: 255}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: endpointGroupRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: endpointGroupRegion, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: endpointGroupRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: healthCheckIntervalSeconds, range: {min: 10, max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: healthCheckPath, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: healthCheckPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: healthCheckProtocol, allowed: [HTTP, HTTPS, TCP], mayBeEmpty: false, from: validator}
  - {path: listenerArn, immutable: true, compare: exact, from: code}
  - {path: listenerArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: listenerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: portOverrides, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: portOverrides.endpointPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: portOverrides.listenerPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: thresholdCount, range: {min: 1, max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trafficDialPercentage, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-globalaccelerator-listener}
spec:
  targets:
  - {pulumi: 'aws:globalaccelerator:Listener'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_globalaccelerator_listener
    client: cli
    fields: [acceleratorArn, clientAffinity, fromPort, portRanges, protocol, toPort]
  rules:
  - {path: acceleratorArn, immutable: true, compare: exact, from: code}
  - {path: acceleratorArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: clientAffinity, allowed: [NONE, SOURCE_IP], mayBeEmpty: false, from: validator}
  - {path: portRanges, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: portRanges, required: true, from: schema}
  - {path: portRanges.fromPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: portRanges.toPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: protocol, allowed: [TCP, UDP], from: validator}
