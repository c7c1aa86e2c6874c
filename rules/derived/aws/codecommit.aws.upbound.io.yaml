# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: approvalruletemplate.codecommit.aws.upbound.io}
spec:
  targets:
  - {group: codecommit.aws.m.upbound.io, kind: ApprovalRuleTemplate}
  - {group: codecommit.aws.upbound.io, kind: ApprovalRuleTemplate}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codecommit_approval_rule_template
    identifier: name
    client: sdk
    fields: [content, description, region]
  rules:
  - {path: $.externalName, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: content, format: json, from: validator}
  - {path: content, length: {max: 3000}, witness: botocore 1.45.8, from: validator}
  - {path: content, required: true, from: schema}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: approvalruletemplateassociation.codecommit.aws.upbound.io}
spec:
  targets:
  - {group: codecommit.aws.m.upbound.io, kind: ApprovalRuleTemplateAssociation}
  - {group: codecommit.aws.upbound.io, kind: ApprovalRuleTemplateAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_codecommit_approval_rule_template_association
    client: sdk
    fields: [approvalRuleTemplateName, region, repositoryName]
  rules:
  - {path: approvalRuleTemplateName, immutable: true, compare: exact, from: code}
  - {path: approvalRuleTemplateName, length: {max: 100}, from: validator}
  - {path: approvalRuleTemplateName, required: true, from: schema}
  - {path: repositoryName, immutable: true, compare: exact, from: code}
  - {path: repositoryName, length: {max: 100}, from: validator}
  - {path: repositoryName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: repository.codecommit.aws.upbound.io}
spec:
  targets:
  - {group: codecommit.aws.m.upbound.io, kind: Repository}
  - {group: codecommit.aws.upbound.io, kind: Repository}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codecommit_repository
    identifier: repository_name
    client: sdk
    fields: [defaultBranch, description, kmsKeyId, region, tags]
  rules:
  - {path: $.externalName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyId, length: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trigger.codecommit.aws.upbound.io}
spec:
  targets:
  - {group: codecommit.aws.m.upbound.io, kind: Trigger}
  - {group: codecommit.aws.upbound.io, kind: Trigger}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codecommit_trigger
    client: sdk
    fields: [branches, customData, destinationArn, events, name, region, repositoryName, trigger]
  rules:
  - {path: repositoryName, immutable: true, compare: exact, from: code}
  - {path: repositoryName, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: repositoryName, required: true, mayBeEmpty: true, from: schema}
  - {path: trigger, immutable: true, compare: exact, listType: set, from: code}
  - {path: trigger, items: {max: 10}, from: schema}
  - {path: trigger, required: true, from: schema}
  - {path: trigger.branches, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: trigger.destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: trigger.destinationArn, required: true, mayBeEmpty: true, from: schema}
  - {path: trigger.events, allowed: [all, createReference, deleteReference, updateReference], from: validator}
  - {path: trigger.events, required: true, mayBeEmpty: true, from: schema}
  - {path: trigger.name, required: true, mayBeEmpty: true, from: schema}
