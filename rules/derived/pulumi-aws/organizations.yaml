# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-organizations-account}
spec:
  targets:
  - {pulumi: 'aws:organizations:Account'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_organizations_account
    client: cli
    fields: [closeOnDeletion, createGovcloud, email, iamUserAccessToBilling, name, parentId, roleName, tags]
  rules:
  - {path: email, immutable: true, compare: exact, from: code}
  - {path: email, length: {min: 6, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: email, pattern: '^.+@.+$', from: validator}
  - {path: iamUserAccessToBilling, allowed: [ALLOW, DENY], mayBeEmpty: false, from: validator}
  - {path: iamUserAccessToBilling, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parentId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: roleName, immutable: true, compare: exact, computed: false, from: code}
  - {path: roleName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleName, pattern: '^[a-zA-Z0-9+,.=@_-]+$', mayBeEmpty: false, from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-organizations-awsserviceaccess}
spec:
  targets:
  - {pulumi: 'aws:organizations:AwsServiceAccess'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_organizations_aws_service_access
    client: cli
    fields: [servicePrincipal]
  rules:
  - {path: servicePrincipal, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-organizations-delegatedadministrator}
spec:
  targets:
  - {pulumi: 'aws:organizations:DelegatedAdministrator'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_organizations_delegated_administrator
    client: cli
    fields: [accountId, servicePrincipal]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, length: {max: 12}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', from: validator}
  - {path: servicePrincipal, immutable: true, compare: exact, from: code}
  - {path: servicePrincipal, length: {max: 128}, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-organizations-organization}
spec:
  targets:
  - {pulumi: 'aws:organizations:Organization'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_organizations_organization
    client: cli
    fields: [awsServiceAccessPrincipals, enabledPolicyTypes, featureSet, returnOrganizationOnly]
  rules:
  - {path: enabledPolicyTypes, allowed: [AISERVICES_OPT_OUT_POLICY, BACKUP_POLICY, BEDROCK_POLICY, CHATBOT_POLICY, DECLARATIVE_POLICY_EC2, INSPECTOR_POLICY, NETWORK_SECURITY_DIRECTOR_POLICY, RESOURCE_CONTROL_POLICY, S3_POLICY, SECURITYHUB_POLICY, SERVICE_CONTROL_POLICY, TAG_POLICY, UPGRADE_ROLLOUT_POLICY], from: validator}
  - {path: featureSet, allowed: [ALL, CONSOLIDATED_BILLING], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-organizations-organizationalunit}
spec:
  targets:
  - {pulumi: 'aws:organizations:OrganizationalUnit'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_organizations_organizational_unit
    client: cli
    fields: [name, parentId, tags]
  rules:
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parentId, immutable: true, compare: exact, from: code}
  - {path: parentId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-organizations-policy}
spec:
  targets:
  - {pulumi: 'aws:organizations:Policy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_organizations_policy
    client: cli
    fields: [content, description, name, skipDestroy, tags, type]
  rules:
  - {path: content, format: json, from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [AISERVICES_OPT_OUT_POLICY, BACKUP_POLICY, BEDROCK_POLICY, CHATBOT_POLICY, DECLARATIVE_POLICY_EC2, INSPECTOR_POLICY, NETWORK_SECURITY_DIRECTOR_POLICY, RESOURCE_CONTROL_POLICY, S3_POLICY, SECURITYHUB_POLICY, SERVICE_CONTROL_POLICY, TAG_POLICY, UPGRADE_ROLLOUT_POLICY], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-organizations-policyattachment}
spec:
  targets:
  - {pulumi: 'aws:organizations:PolicyAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_organizations_policy_attachment
    client: cli
    fields: [policyId, skipDestroy, targetId]
  rules:
  - {path: policyId, immutable: true, compare: exact, from: code}
  - {path: targetId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-organizations-resourcepolicy}
spec:
  targets:
  - {pulumi: 'aws:organizations:ResourcePolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_organizations_resource_policy
    client: cli
    fields: [content, tags]
  rules:
  - {path: content, format: json, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-organizations-tag}
spec:
  targets:
  - {pulumi: 'aws:organizations:Tag'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_organizations_tag
    client: cli
    fields: [key, resourceId, value]
  rules:
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, length: {max: 127}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: value, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
