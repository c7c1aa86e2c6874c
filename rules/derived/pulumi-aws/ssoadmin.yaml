# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssoadmin-accountassignment}
spec:
  targets:
  - {pulumi: 'aws:ssoadmin:AccountAssignment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_account_assignment
    client: cli
    fields: [instanceArn, permissionSetArn, principalId, principalType, region, targetId, targetType]
  rules:
  - {path: instanceArn, immutable: true, compare: exact, from: code}
  - {path: instanceArn, length: {min: 10, max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: permissionSetArn, immutable: true, compare: exact, from: code}
  - {path: permissionSetArn, length: {min: 10, max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: permissionSetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: principalId, format: uuid, from: trial}
  - {path: principalId, immutable: true, compare: exact, from: code}
  - {path: principalId, length: {max: 47}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: principalType, allowed: [GROUP, USER], from: validator}
  - {path: principalType, immutable: true, compare: exact, from: code}
  - {path: targetId, immutable: true, compare: exact, from: code}
  - {path: targetId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: targetId, pattern: '^\d{12}$', from: validator}
  - {path: targetType, allowed: [AWS_ACCOUNT], from: validator}
  - {path: targetType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssoadmin-application}
spec:
  targets:
  - {pulumi: 'aws:ssoadmin:Application'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_application
    client: cli
    fields: [applicationProviderArn, applicationUrl, clientToken, description, instanceArn, name, origin, portalOptions, region, signInOptions, status, tags, visibility]
  rules:
  - {path: applicationProviderArn, format: arn, from: validator}
  - {path: applicationProviderArn, length: {min: 10, max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: clientToken, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceArn, format: arn, from: validator}
  - {path: instanceArn, length: {min: 10, max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: portalOptions.signInOptions.applicationUrl, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: portalOptions.signInOptions.origin, allowed: [APPLICATION, IDENTITY_CENTER], from: validator}
  - {path: portalOptions.visibility, allowed: [DISABLED, ENABLED], from: validator}
  - {path: status, allowed: [DISABLED, ENABLED], from: validator}
  - {path: tags, entries: {max: 75}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssoadmin-applicationaccessscope}
spec:
  targets:
  - {pulumi: 'aws:ssoadmin:ApplicationAccessScope'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_application_access_scope
    client: cli
    fields: [applicationArn, authorizedTargets, region, scope]
  rules:
  - {path: applicationArn, format: arn, from: validator}
  - {path: applicationArn, immutable: true, from: code}
  - {path: applicationArn, length: {min: 10, max: 1224}, witness: botocore 1.45.8, from: model}
  - {path: authorizedTargets, immutable: true, listType: ordered, computed: false, from: code}
  - {path: authorizedTargets, items: {max: 10}, witness: botocore 1.45.8, from: model}
  - {path: authorizedTargets, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: scope, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssoadmin-applicationassignment}
spec:
  targets:
  - {pulumi: 'aws:ssoadmin:ApplicationAssignment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_application_assignment
    client: cli
    fields: [applicationArn, principalId, principalType, region]
  rules:
  - {path: applicationArn, format: arn, from: validator}
  - {path: applicationArn, immutable: true, from: code}
  - {path: applicationArn, length: {min: 10, max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: principalId, immutable: true, from: code}
  - {path: principalId, length: {max: 47}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: principalType, allowed: [GROUP, USER], from: validator}
  - {path: principalType, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssoadmin-applicationassignmentconfiguration}
spec:
  targets:
  - {pulumi: 'aws:ssoadmin:ApplicationAssignmentConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_application_assignment_configuration
    client: cli
    fields: [applicationArn, assignmentRequired, region]
  rules:
  - {path: applicationArn, immutable: true, from: code}
  - {path: applicationArn, length: {min: 10, max: 1224}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssoadmin-customermanagedpolicyattachment}
spec:
  targets:
  - {pulumi: 'aws:ssoadmin:CustomerManagedPolicyAttachment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_customer_managed_policy_attachment
    client: cli
    fields: [customerManagedPolicyReference, instanceArn, name, path, permissionSetArn, region]
  rules:
  - {path: customerManagedPolicyReference, immutable: true, compare: exact, from: code}
  - {path: customerManagedPolicyReference.name, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: customerManagedPolicyReference.path, length: {max: 512}, witness: botocore 1.45.8, from: validator}
  - {path: instanceArn, immutable: true, compare: exact, from: code}
  - {path: instanceArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: instanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: permissionSetArn, immutable: true, compare: exact, from: code}
  - {path: permissionSetArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: permissionSetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssoadmin-customermanagedpolicyattachmentsexclusive}
spec:
  targets:
  - {pulumi: 'aws:ssoadmin:CustomerManagedPolicyAttachmentsExclusive'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_customer_managed_policy_attachments_exclusive
    client: cli
    fields: [create, customerManagedPolicyReferences, instanceArn, name, path, permissionSetArn, region, timeouts, update]
  rules:
  - {path: customerManagedPolicyReferences.name, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: customerManagedPolicyReferences.path, length: {max: 512}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: instanceArn, immutable: true, from: code}
  - {path: instanceArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: permissionSetArn, immutable: true, from: code}
  - {path: permissionSetArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssoadmin-instanceaccesscontrolattributes}
spec:
  targets:
  - {pulumi: 'aws:ssoadmin:InstanceAccessControlAttributes'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ssoadmin_instance_access_control_attributes
    client: cli
    fields: [attributes, instanceArn, key, region, sources, values]
  rules:
  - {path: attributes, required: true, from: schema}
  - {path: attributes.values, required: true, from: schema}
  - {path: attributes.values.sources, required: true, from: schema}
  - {path: instanceArn, immutable: true, compare: exact, from: code}
  - {path: instanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssoadmin-managedpolicyattachment}
spec:
  targets:
  - {pulumi: 'aws:ssoadmin:ManagedPolicyAttachment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_managed_policy_attachment
    client: cli
    fields: [instanceArn, managedPolicyArn, permissionSetArn, region]
  rules:
  - {path: instanceArn, immutable: true, compare: exact, from: code}
  - {path: instanceArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: instanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: managedPolicyArn, immutable: true, compare: exact, from: code}
  - {path: managedPolicyArn, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: managedPolicyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: permissionSetArn, immutable: true, compare: exact, from: code}
  - {path: permissionSetArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: permissionSetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssoadmin-managedpolicyattachmentsexclusive}
spec:
  targets:
  - {pulumi: 'aws:ssoadmin:ManagedPolicyAttachmentsExclusive'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_ssoadmin_managed_policy_attachments_exclusive
    client: cli
    fields: [create, instanceArn, managedPolicyArns, permissionSetArn, region, timeouts, update]
  rules:
  - {path: instanceArn, immutable: true, from: code}
  - {path: permissionSetArn, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssoadmin-permissionset}
spec:
  targets:
  - {pulumi: 'aws:ssoadmin:PermissionSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_permission_set
    client: cli
    fields: [description, instanceArn, name, region, relayState, sessionDuration, tags]
  rules:
  - {path: description, length: {max: 700}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceArn, immutable: true, compare: exact, from: code}
  - {path: instanceArn, length: {min: 10, max: 1224}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: instanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 32}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: relayState, length: {max: 240}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: sessionDuration, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 75}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssoadmin-permissionsetinlinepolicy}
spec:
  targets:
  - {pulumi: 'aws:ssoadmin:PermissionSetInlinePolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_permission_set_inline_policy
    client: cli
    fields: [inlinePolicy, instanceArn, permissionSetArn, region]
  rules:
  - {path: inlinePolicy, format: json, from: validator}
  - {path: instanceArn, immutable: true, compare: exact, from: code}
  - {path: instanceArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: instanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: permissionSetArn, immutable: true, compare: exact, from: code}
  - {path: permissionSetArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: permissionSetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssoadmin-permissionsboundaryattachment}
spec:
  targets:
  - {pulumi: 'aws:ssoadmin:PermissionsBoundaryAttachment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_permissions_boundary_attachment
    client: cli
    fields: [customerManagedPolicyReference, instanceArn, managedPolicyArn, name, path, permissionSetArn, permissionsBoundary, region]
  rules:
  - {path: instanceArn, immutable: true, compare: exact, from: code}
  - {path: instanceArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: instanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: permissionSetArn, immutable: true, compare: exact, from: code}
  - {path: permissionSetArn, length: {min: 10, max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: permissionSetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: permissionsBoundary, immutable: true, compare: exact, from: code}
  - {path: permissionsBoundary.customerManagedPolicyReference.name, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: permissionsBoundary.customerManagedPolicyReference.path, length: {max: 512}, witness: botocore 1.45.8, from: validator}
  - {path: permissionsBoundary.managedPolicyArn, length: {max: 2048}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssoadmin-trustedtokenissuer}
spec:
  targets:
  - {pulumi: 'aws:ssoadmin:TrustedTokenIssuer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssoadmin_trusted_token_issuer
    client: cli
    fields: [claimAttributePath, clientToken, identityStoreAttributePath, instanceArn, issuerUrl, jwksRetrievalOption, name, oidcJwtConfiguration, region, tags, trustedTokenIssuerConfiguration, trustedTokenIssuerType]
  rules:
  - {path: clientToken, immutable: true, computed: false, from: code}
  - {path: clientToken, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: instanceArn, format: arn, from: validator}
  - {path: instanceArn, immutable: true, from: code}
  - {path: instanceArn, length: {min: 10, max: 1224}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 75}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: trustedTokenIssuerConfiguration.oidcJwtConfiguration.claimAttributePath, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: trustedTokenIssuerConfiguration.oidcJwtConfiguration.identityStoreAttributePath, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: trustedTokenIssuerConfiguration.oidcJwtConfiguration.issuerUrl, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: trustedTokenIssuerConfiguration.oidcJwtConfiguration.jwksRetrievalOption, allowed: [OPEN_ID_DISCOVERY], from: validator}
  - {path: trustedTokenIssuerType, allowed: [OIDC_JWT], from: validator}
  - {path: trustedTokenIssuerType, immutable: true, from: code}
