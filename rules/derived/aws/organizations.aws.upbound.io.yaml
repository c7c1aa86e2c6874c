# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: account.organizations.aws.upbound.io}
spec:
  targets:
  - {group: organizations.aws.m.upbound.io, kind: Account}
  - {group: organizations.aws.upbound.io, kind: Account}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_organizations_account
    client: sdk
    fields: [closeOnDeletion, createGovcloud, email, iamUserAccessToBilling, name, parentId, tags]
  rules:
  - {path: email, immutable: true, compare: exact, from: code}
  - {path: email, length: {min: 6, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: email, pattern: '^.+@.+$', from: validator}
  - {path: email, required: true, from: schema}
  - {path: iamUserAccessToBilling, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: iamUserAccessToBilling, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: parentId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: delegatedadministrator.organizations.aws.upbound.io}
spec:
  targets:
  - {group: organizations.aws.m.upbound.io, kind: DelegatedAdministrator}
  - {group: organizations.aws.upbound.io, kind: DelegatedAdministrator}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_organizations_delegated_administrator
    client: sdk
    fields: [accountId, servicePrincipal]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, length: {max: 12}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', from: validator}
  - {path: accountId, required: true, from: schema}
  - {path: servicePrincipal, immutable: true, compare: exact, from: code}
  - {path: servicePrincipal, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: servicePrincipal, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: organization.organizations.aws.upbound.io}
spec:
  targets:
  - {group: organizations.aws.m.upbound.io, kind: Organization}
  - {group: organizations.aws.upbound.io, kind: Organization}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_organizations_organization
    client: sdk
    fields: [awsServiceAccessPrincipals, enabledPolicyTypes, featureSet, returnOrganizationOnly]
  rules:
  - {path: enabledPolicyTypes, allowed: [AISERVICES_OPT_OUT_POLICY, BACKUP_POLICY, BEDROCK_POLICY, CHATBOT_POLICY, DECLARATIVE_POLICY_EC2, INSPECTOR_POLICY, NETWORK_SECURITY_DIRECTOR_POLICY, RESOURCE_CONTROL_POLICY, S3_POLICY, SECURITYHUB_POLICY, SERVICE_CONTROL_POLICY, TAG_POLICY, UPGRADE_ROLLOUT_POLICY], from: validator}
  - {path: featureSet, allowed: [ALL, CONSOLIDATED_BILLING], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: organizationalunit.organizations.aws.upbound.io}
spec:
  targets:
  - {group: organizations.aws.m.upbound.io, kind: OrganizationalUnit}
  - {group: organizations.aws.upbound.io, kind: OrganizationalUnit}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_organizations_organizational_unit
    client: sdk
    fields: [name, parentId, tags]
  rules:
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: parentId, immutable: true, compare: exact, from: code}
  - {path: parentId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: parentId, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policy.organizations.aws.upbound.io}
spec:
  targets:
  - {group: organizations.aws.m.upbound.io, kind: Policy}
  - {group: organizations.aws.upbound.io, kind: Policy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_organizations_policy
    client: sdk
    fields: [content, description, name, skipDestroy, tags, type]
  rules:
  - {path: content, format: json, from: validator}
  - {path: content, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [AISERVICES_OPT_OUT_POLICY, BACKUP_POLICY, BEDROCK_POLICY, CHATBOT_POLICY, DECLARATIVE_POLICY_EC2, INSPECTOR_POLICY, NETWORK_SECURITY_DIRECTOR_POLICY, RESOURCE_CONTROL_POLICY, S3_POLICY, SECURITYHUB_POLICY, SERVICE_CONTROL_POLICY, TAG_POLICY, UPGRADE_ROLLOUT_POLICY], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policyattachment.organizations.aws.upbound.io}
spec:
  targets:
  - {group: organizations.aws.m.upbound.io, kind: PolicyAttachment}
  - {group: organizations.aws.upbound.io, kind: PolicyAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_organizations_policy_attachment
    client: sdk
    fields: [policyId, skipDestroy, targetId]
  rules:
  - {path: policyId, immutable: true, compare: exact, from: code}
  - {path: policyId, required: true, mayBeEmpty: true, from: schema}
  - {path: targetId, immutable: true, compare: exact, from: code}
  - {path: targetId, required: true, mayBeEmpty: true, from: schema}
