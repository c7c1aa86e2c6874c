# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53recoverycontrol-cluster}
spec:
  targets:
  - {pulumi: 'aws:route53recoverycontrol:Cluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53recoverycontrolconfig_cluster
    client: cli
    fields: [name, networkType, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkType, allowed: [DUALSTACK, IPV4], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53recoverycontrol-controlpanel}
spec:
  targets:
  - {pulumi: 'aws:route53recoverycontrol:ControlPanel'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53recoverycontrolconfig_control_panel
    client: cli
    fields: [clusterArn, name, tags]
  rules:
  - {path: clusterArn, immutable: true, compare: exact, from: code}
  - {path: clusterArn, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53recoverycontrol-routingcontrol}
spec:
  targets:
  - {pulumi: 'aws:route53recoverycontrol:RoutingControl'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53recoverycontrolconfig_routing_control
    client: cli
    fields: [clusterArn, controlPanelArn, name]
  rules:
  - {path: clusterArn, immutable: true, compare: exact, from: code}
  - {path: clusterArn, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: controlPanelArn, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53recoverycontrol-safetyrule}
spec:
  targets:
  - {pulumi: 'aws:route53recoverycontrol:SafetyRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53recoverycontrolconfig_safety_rule
    client: cli
    fields: [assertedControls, controlPanelArn, gatingControls, inverted, name, ruleConfig, tags, targetControls, threshold, type, waitPeriodMs]
  rules:
  - {exactlyOneOf: [assertedControls, gatingControls], from: validator}
  - {path: assertedControls, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: assertedControls, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: controlPanelArn, immutable: true, compare: exact, from: code}
  - {path: controlPanelArn, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: gatingControls, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: gatingControls, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: ruleConfig.type, allowed: [AND, ATLEAST, OR], from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetControls, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: targetControls, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: targetControls, requires: [gatingControls], from: validator}
