# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codecommit-approvalruletemplate}
spec:
  targets:
  - {pulumi: 'aws:codecommit:ApprovalRuleTemplate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codecommit_approval_rule_template
    client: cli
    fields: [content, description, name, region]
  rules:
  - {path: content, format: json, from: validator}
  - {path: content, length: {max: 3000}, witness: botocore 1.45.8, from: validator}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: name, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codecommit-approvalruletemplateassociation}
spec:
  targets:
  - {pulumi: 'aws:codecommit:ApprovalRuleTemplateAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_codecommit_approval_rule_template_association
    client: cli
    fields: [approvalRuleTemplateName, region, repositoryName]
  rules:
  - {path: approvalRuleTemplateName, immutable: true, compare: exact, from: code}
  - {path: approvalRuleTemplateName, length: {max: 100}, from: validator}
  - {path: repositoryName, immutable: true, compare: exact, from: code}
  - {path: repositoryName, length: {max: 100}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codecommit-repository}
spec:
  targets:
  - {pulumi: 'aws:codecommit:Repository'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codecommit_repository
    client: cli
    fields: [defaultBranch, description, kmsKeyId, region, repositoryName, tags]
  rules:
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyId, length: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: repositoryName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codecommit-trigger}
spec:
  targets:
  - {pulumi: 'aws:codecommit:Trigger'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codecommit_trigger
    client: cli
    fields: [branches, customData, destinationArn, events, name, region, repositoryName, triggers]
  rules:
  - {path: repositoryName, immutable: true, compare: exact, from: code}
  - {path: repositoryName, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: triggers, immutable: true, compare: exact, listType: set, from: code}
  - {path: triggers, items: {max: 10}, from: schema}
  - {path: triggers, required: true, from: schema}
  - {path: triggers.branches, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: triggers.destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: triggers.events, allowed: [all, createReference, deleteReference, updateReference], from: validator}
