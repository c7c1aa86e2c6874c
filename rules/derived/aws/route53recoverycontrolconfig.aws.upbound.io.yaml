# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.route53recoverycontrolconfig.aws.upbound.io}
spec:
  targets:
  - {group: route53recoverycontrolconfig.aws.m.upbound.io, kind: Cluster}
  - {group: route53recoverycontrolconfig.aws.upbound.io, kind: Cluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53recoverycontrolconfig_cluster
    client: sdk
    fields: [name, networkType, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: networkType, allowed: [DUALSTACK, IPV4], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: controlpanel.route53recoverycontrolconfig.aws.upbound.io}
spec:
  targets:
  - {group: route53recoverycontrolconfig.aws.m.upbound.io, kind: ControlPanel}
  - {group: route53recoverycontrolconfig.aws.upbound.io, kind: ControlPanel}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53recoverycontrolconfig_control_panel
    client: sdk
    fields: [clusterArn, name, tags]
  rules:
  - {path: clusterArn, immutable: true, compare: exact, from: code}
  - {path: clusterArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: clusterArn, required: true, mayBeEmpty: true, from: schema}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routingcontrol.route53recoverycontrolconfig.aws.upbound.io}
spec:
  targets:
  - {group: route53recoverycontrolconfig.aws.m.upbound.io, kind: RoutingControl}
  - {group: route53recoverycontrolconfig.aws.upbound.io, kind: RoutingControl}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53recoverycontrolconfig_routing_control
    client: sdk
    fields: [clusterArn, controlPanelArn, name]
  rules:
  - {path: clusterArn, immutable: true, compare: exact, from: code}
  - {path: clusterArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: clusterArn, required: true, mayBeEmpty: true, from: schema}
  - {path: controlPanelArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: safetyrule.route53recoverycontrolconfig.aws.upbound.io}
spec:
  targets:
  - {group: route53recoverycontrolconfig.aws.m.upbound.io, kind: SafetyRule}
  - {group: route53recoverycontrolconfig.aws.upbound.io, kind: SafetyRule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53recoverycontrolconfig_safety_rule
    client: sdk
    fields: [assertedControls, controlPanelArn, gatingControls, inverted, name, ruleConfig, tags, targetControls, threshold, type, waitPeriodMs]
  rules:
  - {exactlyOneOf: [assertedControls, gatingControls], from: validator}
  - {path: assertedControls, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: assertedControls, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: controlPanelArn, immutable: true, compare: exact, from: code}
  - {path: controlPanelArn, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: controlPanelArn, required: true, mayBeEmpty: true, from: schema}
  - {path: gatingControls, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: gatingControls, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleConfig, items: {max: 1}, from: schema}
  - {path: ruleConfig, required: true, from: schema}
  - {path: ruleConfig.inverted, required: true, doubt: zero-value, from: schema}
  - {path: ruleConfig.threshold, required: true, doubt: zero-value, from: schema}
  - {path: ruleConfig.threshold, wholeNumber: true, from: validator}
  - {path: ruleConfig.type, allowed: [AND, ATLEAST, OR], from: validator}
  - {path: ruleConfig.type, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetControls, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: targetControls, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: targetControls, requires: [gatingControls], from: validator}
  - {path: waitPeriodMs, required: true, from: schema}
  - {path: waitPeriodMs, wholeNumber: true, from: validator}
