# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datapipeline-pipeline}
spec:
  targets:
  - {pulumi: 'aws:datapipeline:Pipeline'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datapipeline_pipeline
    client: cli
    fields: [description, name, region, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datapipeline-pipelinedefinition}
spec:
  targets:
  - {pulumi: 'aws:datapipeline:PipelineDefinition'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datapipeline_pipeline_definition
    client: cli
    fields: [attributes, fields, id, key, name, parameterObjects, parameterValues, pipelineId, pipelineObjects, refValue, region, stringValue]
  rules:
  - {path: parameterObjects.attributes.key, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parameterObjects.attributes.stringValue, length: {max: 10240}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: parameterObjects.id, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parameterValues.id, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parameterValues.stringValue, length: {max: 10240}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: pipelineId, immutable: true, compare: exact, from: code}
  - {path: pipelineId, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: pipelineObjects, required: true, from: schema}
  - {path: pipelineObjects.fields.key, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: pipelineObjects.fields.refValue, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: pipelineObjects.fields.stringValue, length: {max: 10240}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: pipelineObjects.id, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: pipelineObjects.name, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
