# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accountassignment.ssoadmin.aws.upbound.io}
spec:
  targets:
  - {group: ssoadmin.aws.m.upbound.io, kind: AccountAssignment}
  - {group: ssoadmin.aws.upbound.io, kind: AccountAssignment}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_account_assignment
    client: sdk
    fields: [instanceArn, permissionSetArn, principalId, principalType, region, targetId, targetType]
  rules:
  - {path: instanceArn, immutable: true, compare: exact, from: code}
  - {path: instanceArn, length: {min: 10, max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: instanceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: permissionSetArn, immutable: true, compare: exact, from: code}
  - {path: permissionSetArn, length: {min: 10, max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: permissionSetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: permissionSetArn, required: true, mayBeEmpty: true, from: schema}
  - {path: principalId, format: uuid, from: trial}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: principalId, length: {max: 47}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: principalId, required: true, when: {principalIdFromGroupRef: {set: false}, principalIdFromGroupSelector: {set: false}}, from: schema}
  - {path: principalType, allowed: [GROUP, USER], from: validator}
  - {path: principalType, immutable: true, compare: exact, from: code}
  - {path: principalType, required: true, from: schema}
  - {path: targetId, immutable: true, compare: exact, from: code}
  - {path: targetId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: targetId, pattern: '^\d{12}$', from: validator}
  - {path: targetId, required: true, from: schema}
  - {path: targetType, allowed: [AWS_ACCOUNT], from: validator}
  - {path: targetType, immutable: true, compare: exact, from: code}
  - {path: targetType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customermanagedpolicyattachment.ssoadmin.aws.upbound.io}
spec:
  targets:
  - {group: ssoadmin.aws.m.upbound.io, kind: CustomerManagedPolicyAttachment}
  - {group: ssoadmin.aws.upbound.io, kind: CustomerManagedPolicyAttachment}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_customer_managed_policy_attachment
    client: sdk
    fields: [customerManagedPolicyReference, instanceArn, name, path, permissionSetArn, region]
  rules:
  - {path: customerManagedPolicyReference, immutable: true, compare: exact, from: code}
  - {path: customerManagedPolicyReference, items: {max: 1}, from: schema}
  - {path: customerManagedPolicyReference, required: true, from: schema}
  - {path: customerManagedPolicyReference.name, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: customerManagedPolicyReference.name, required: true, mayBeEmpty: true, when: {policyNameRef: {set: false}, policyNameSelector: {set: false}}, from: schema}
  - {path: customerManagedPolicyReference.path, length: {max: 512}, witness: botocore 1.45.8, from: validator}
  - {path: instanceArn, immutable: true, compare: exact, from: code}
  - {path: instanceArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: instanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: instanceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: permissionSetArn, immutable: true, compare: exact, from: code}
  - {path: permissionSetArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: permissionSetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: permissionSetArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instanceaccesscontrolattributes.ssoadmin.aws.upbound.io}
spec:
  targets:
  - {group: ssoadmin.aws.m.upbound.io, kind: InstanceAccessControlAttributes}
  - {group: ssoadmin.aws.upbound.io, kind: InstanceAccessControlAttributes}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ssoadmin_instance_access_control_attributes
    client: sdk
    fields: [attribute, instanceArn, key, region, source, value]
  rules:
  - {path: attribute, required: true, from: schema}
  - {path: attribute.key, required: true, mayBeEmpty: true, from: schema}
  - {path: attribute.value, required: true, from: schema}
  - {path: attribute.value.source, required: true, from: schema}
  - {path: instanceArn, immutable: true, compare: exact, from: code}
  - {path: instanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: instanceArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedpolicyattachment.ssoadmin.aws.upbound.io}
spec:
  targets:
  - {group: ssoadmin.aws.m.upbound.io, kind: ManagedPolicyAttachment}
  - {group: ssoadmin.aws.upbound.io, kind: ManagedPolicyAttachment}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_managed_policy_attachment
    client: sdk
    fields: [instanceArn, managedPolicyArn, permissionSetArn, region]
  rules:
  - {path: instanceArn, immutable: true, compare: exact, from: code}
  - {path: instanceArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: instanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: instanceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: managedPolicyArn, immutable: true, compare: exact, from: code}
  - {path: managedPolicyArn, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: managedPolicyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: managedPolicyArn, required: true, mayBeEmpty: true, from: schema}
  - {path: permissionSetArn, immutable: true, compare: exact, from: code}
  - {path: permissionSetArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: permissionSetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: permissionSetArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: permissionset.ssoadmin.aws.upbound.io}
spec:
  targets:
  - {group: ssoadmin.aws.m.upbound.io, kind: PermissionSet}
  - {group: ssoadmin.aws.upbound.io, kind: PermissionSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_permission_set
    client: sdk
    fields: [description, instanceArn, name, region, relayState, sessionDuration, tags]
  rules:
  - {path: description, length: {max: 700}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceArn, immutable: true, compare: exact, from: code}
  - {path: instanceArn, length: {min: 10, max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: instanceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: relayState, length: {max: 240}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: sessionDuration, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 75}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: permissionsetinlinepolicy.ssoadmin.aws.upbound.io}
spec:
  targets:
  - {group: ssoadmin.aws.m.upbound.io, kind: PermissionSetInlinePolicy}
  - {group: ssoadmin.aws.upbound.io, kind: PermissionSetInlinePolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_permission_set_inline_policy
    client: sdk
    fields: [inlinePolicy, instanceArn, permissionSetArn, region]
  rules:
  - {path: inlinePolicy, format: json, from: validator}
  - {path: inlinePolicy, required: true, from: schema}
  - {path: instanceArn, immutable: true, compare: exact, from: code}
  - {path: instanceArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: instanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: instanceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: permissionSetArn, immutable: true, compare: exact, from: code}
  - {path: permissionSetArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: permissionSetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: permissionSetArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: permissionsboundaryattachment.ssoadmin.aws.upbound.io}
spec:
  targets:
  - {group: ssoadmin.aws.m.upbound.io, kind: PermissionsBoundaryAttachment}
  - {group: ssoadmin.aws.upbound.io, kind: PermissionsBoundaryAttachment}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_permissions_boundary_attachment
    client: sdk
    fields: [customerManagedPolicyReference, instanceArn, managedPolicyArn, name, path, permissionSetArn, permissionsBoundary, region]
  rules:
  - {path: instanceArn, immutable: true, compare: exact, from: code}
  - {path: instanceArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: instanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: instanceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: permissionSetArn, immutable: true, compare: exact, from: code}
  - {path: permissionSetArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: permissionSetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: permissionSetArn, required: true, mayBeEmpty: true, from: schema}
  - {path: permissionsBoundary, immutable: true, compare: exact, from: code}
  - {path: permissionsBoundary, items: {max: 1}, from: schema}
  - {path: permissionsBoundary, required: true, from: schema}
  - {path: permissionsBoundary.customerManagedPolicyReference, items: {max: 1}, from: schema}
  - {path: permissionsBoundary.customerManagedPolicyReference.name, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: permissionsBoundary.customerManagedPolicyReference.name, required: true, mayBeEmpty: true, from: schema}
  - {path: permissionsBoundary.customerManagedPolicyReference.path, length: {max: 512}, witness: botocore 1.45.8, from: validator}
  - {path: permissionsBoundary.managedPolicyArn, length: {max: 2048}, from: validator}
