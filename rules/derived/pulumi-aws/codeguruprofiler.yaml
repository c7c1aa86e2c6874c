# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codeguruprofiler-profilinggroup}
spec:
  targets:
  - {pulumi: 'aws:codeguruprofiler:ProfilingGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codeguruprofiler_profiling_group
    client: cli
    fields: [agentOrchestrationConfig, computePlatform, name, profilingEnabled, region, tags]
  rules:
  - {path: computePlatform, allowed: [AWSLambda, Default], from: validator}
  - {path: computePlatform, immutable: true, computed: true, from: code}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
