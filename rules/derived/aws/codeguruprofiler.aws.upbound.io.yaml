# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: profilinggroup.codeguruprofiler.aws.upbound.io}
spec:
  targets:
  - {group: codeguruprofiler.aws.m.upbound.io, kind: ProfilingGroup}
  - {group: codeguruprofiler.aws.upbound.io, kind: ProfilingGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codeguruprofiler_profiling_group
    identifier: name
    client: framework
    fields: [agentOrchestrationConfig, computePlatform, profilingEnabled, region, tags]
  rules:
  - {path: $.externalName, immutable: true, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: agentOrchestrationConfig, items: {max: 1}, from: validator}
  - {path: agentOrchestrationConfig, required: true, severity: warning, from: validator}
  - {path: agentOrchestrationConfig.profilingEnabled, required: true, from: schema}
  - {path: computePlatform, allowed: [AWSLambda, Default], from: validator}
  - {path: computePlatform, immutable: true, computed: true, from: code}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
