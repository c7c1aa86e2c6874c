# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-accesskey}
spec:
  targets:
  - {pulumi: 'aws:iam:AccessKey'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_access_key
    client: cli
    fields: [pgpKey, status, user]
  rules:
  - {path: pgpKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: status, allowed: [Active, Expired, Inactive], mayBeEmpty: false, from: validator}
  - {path: user, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-accountalias}
spec:
  targets:
  - {pulumi: 'aws:iam:AccountAlias'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_account_alias
    client: cli
    fields: [accountAlias]
  rules:
  - {path: accountAlias, immutable: true, compare: exact, from: code}
  - {path: accountAlias, length: {min: 3, max: 63}, witness: botocore 1.45.8, from: validator}
  - {path: accountAlias, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-accountpasswordpolicy}
spec:
  targets:
  - {pulumi: 'aws:iam:AccountPasswordPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_account_password_policy
    client: cli
    fields: [allowUsersToChangePassword, hardExpiry, maxPasswordAge, minimumPasswordLength, passwordReusePrevention, requireLowercaseCharacters, requireNumbers, requireSymbols, requireUppercaseCharacters]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-group}
spec:
  targets:
  - {pulumi: 'aws:iam:Group'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_group
    client: cli
    fields: [name, path]
  rules:
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, pattern: '^[a-zA-Z0-9+,.=@_-]+$', mayBeEmpty: false, from: trial}
  - {path: path, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-groupmembership}
spec:
  targets:
  - {pulumi: 'aws:iam:GroupMembership'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_group_membership
    client: cli
    fields: [group, name, users]
  rules:
  - {path: group, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-grouppoliciesexclusive}
spec:
  targets:
  - {pulumi: 'aws:iam:GroupPoliciesExclusive'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_group_policies_exclusive
    client: cli
    fields: [groupName, policyNames]
  rules:
  - {path: groupName, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-grouppolicy}
spec:
  targets:
  - {pulumi: 'aws:iam:GroupPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_group_policy
    client: cli
    fields: [group, name, namePrefix, policy]
  rules:
  - {path: group, immutable: true, compare: exact, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: policy, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-grouppolicyattachment}
spec:
  targets:
  - {pulumi: 'aws:iam:GroupPolicyAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_group_policy_attachment
    client: cli
    fields: [group, policyArn]
  rules:
  - {path: group, immutable: true, compare: exact, from: code}
  - {path: policyArn, immutable: true, compare: exact, from: code}
  - {path: policyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-grouppolicyattachmentsexclusive}
spec:
  targets:
  - {pulumi: 'aws:iam:GroupPolicyAttachmentsExclusive'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_group_policy_attachments_exclusive
    client: cli
    fields: [groupName, policyArns]
  rules:
  - {path: groupName, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-instanceprofile}
spec:
  targets:
  - {pulumi: 'aws:iam:InstanceProfile'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_instance_profile
    client: cli
    fields: [name, namePrefix, path, role, tags]
  rules:
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9+,.=@_-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 102}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9+,.=@_-]+$', from: trial}
  - {path: path, immutable: true, compare: exact, default: '/', from: code}
  - {path: path, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-openidconnectprovider}
spec:
  targets:
  - {pulumi: 'aws:iam:OpenIdConnectProvider'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_openid_connect_provider
    client: cli
    fields: [clientIdLists, tags, thumbprintLists, url]
  rules:
  - {path: clientIdLists, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: thumbprintLists, items: {max: 5}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: thumbprintLists, length: {min: 40, max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: url, immutable: true, severity: warning, from: code}
  - {path: url, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: url, pattern: '(?i)^https://[^/]', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-organizationsfeatures}
spec:
  targets:
  - {pulumi: 'aws:iam:OrganizationsFeatures'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_organizations_features
    client: cli
    fields: [enabledFeatures]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-outboundwebidentityfederation}
spec:
  targets:
  - {pulumi: 'aws:iam:OutboundWebIdentityFederation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_outbound_web_identity_federation
    client: cli
    fields: []
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-policy}
spec:
  targets:
  - {pulumi: 'aws:iam:Policy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_policy
    client: cli
    fields: [delayAfterPolicyCreationInMs, description, name, namePrefix, path, policy, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9+,.=@_-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 102}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9+,.=@_-]+$', from: trial}
  - {path: path, immutable: true, compare: exact, default: '/', from: code}
  - {path: path, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: policy, format: json, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-policyattachment}
spec:
  targets:
  - {pulumi: 'aws:iam:PolicyAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_policy_attachment
    client: cli
    fields: [groups, name, policyArn, roles, users]
  rules:
  - {atLeastOneOf: [groups, roles, users], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyArn, immutable: true, compare: exact, from: code}
  - {path: policyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-role}
spec:
  targets:
  - {pulumi: 'aws:iam:Role'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_role
    client: cli
    fields: [assumeRolePolicy, description, forceDetachPolicies, inlinePolicies, managedPolicyArns, maxSessionDuration, name, namePrefix, path, permissionsBoundary, policy, tags]
  rules:
  - {path: assumeRolePolicy, format: json, from: validator}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inlinePolicies.name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: inlinePolicies.name, pattern: '^[a-zA-Z0-9+,.=@_-]+$', from: trial}
  - {path: inlinePolicies.policy, format: json, mayBeEmpty: false, from: validator}
  - {path: managedPolicyArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: maxSessionDuration, range: {min: 3600, max: 43200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9+,.=@_-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 38}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9+,.=@_-]+$', from: trial}
  - {path: path, immutable: true, compare: exact, default: '/', from: code}
  - {path: path, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: permissionsBoundary, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: permissionsBoundary, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-rolepoliciesexclusive}
spec:
  targets:
  - {pulumi: 'aws:iam:RolePoliciesExclusive'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_role_policies_exclusive
    client: cli
    fields: [policyNames, roleName]
  rules:
  - {path: roleName, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-rolepolicy}
spec:
  targets:
  - {pulumi: 'aws:iam:RolePolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_role_policy
    client: cli
    fields: [name, namePrefix, policy, role]
  rules:
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9+,.=@_-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 102}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9+,.=@_-]+$', from: trial}
  - {path: policy, format: json, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, length: {max: 128}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-rolepolicyattachment}
spec:
  targets:
  - {pulumi: 'aws:iam:RolePolicyAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_role_policy_attachment
    client: cli
    fields: [policyArn, role]
  rules:
  - {path: policyArn, immutable: true, compare: exact, from: code}
  - {path: policyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-rolepolicyattachmentsexclusive}
spec:
  targets:
  - {pulumi: 'aws:iam:RolePolicyAttachmentsExclusive'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_role_policy_attachments_exclusive
    client: cli
    fields: [policyArns, roleName]
  rules:
  - {path: roleName, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-samlprovider}
spec:
  targets:
  - {pulumi: 'aws:iam:SamlProvider'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_saml_provider
    client: cli
    fields: [name, samlMetadataDocument, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: samlMetadataDocument, length: {min: 1000, max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-securitytokenservicepreferences}
spec:
  targets:
  - {pulumi: 'aws:iam:SecurityTokenServicePreferences'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_security_token_service_preferences
    client: cli
    fields: [globalEndpointTokenVersion]
  rules:
  - {path: globalEndpointTokenVersion, allowed: [v1Token, v2Token], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-servercertificate}
spec:
  targets:
  - {pulumi: 'aws:iam:ServerCertificate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_server_certificate
    client: cli
    fields: [certificateBody, certificateChain, name, namePrefix, path, privateKey, tags]
  rules:
  - {path: certificateBody, immutable: true, severity: warning, from: code}
  - {path: certificateChain, immutable: true, severity: warning, from: code}
  - {path: certificateChain, length: {max: 2097152}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, length: {max: 128}, witness: cfn-lint 1.64.0, from: validator}
  - {path: namePrefix, length: {max: 102}, from: validator}
  - {path: path, length: {max: 512}, witness: cfn-lint 1.64.0, from: model}
  - {path: privateKey, immutable: true, severity: warning, from: code}
  - {path: privateKey, length: {max: 16384}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-servicelinkedrole}
spec:
  targets:
  - {pulumi: 'aws:iam:ServiceLinkedRole'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_service_linked_role
    client: cli
    fields: [awsServiceName, customSuffix, description, tags]
  rules:
  - {path: awsServiceName, immutable: true, compare: exact, from: code}
  - {path: awsServiceName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: customSuffix, immutable: true, severity: warning, from: code}
  - {path: customSuffix, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-servicespecificcredential}
spec:
  targets:
  - {pulumi: 'aws:iam:ServiceSpecificCredential'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_service_specific_credential
    client: cli
    fields: [credentialAgeDays, serviceName, status, userName]
  rules:
  - {path: credentialAgeDays, immutable: true, compare: exact, computed: false, from: code}
  - {path: credentialAgeDays, range: {min: 1, max: 36600}, witness: botocore 1.45.8, from: validator}
  - {path: serviceName, immutable: true, compare: exact, from: code}
  - {path: status, allowed: [Active, Expired, Inactive], mayBeEmpty: false, from: validator}
  - {path: userName, immutable: true, compare: exact, from: code}
  - {path: userName, length: {max: 64}, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-signingcertificate}
spec:
  targets:
  - {pulumi: 'aws:iam:SigningCertificate'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_signing_certificate
    client: cli
    fields: [certificateBody, status, userName]
  rules:
  - {path: certificateBody, immutable: true, severity: warning, from: code}
  - {path: status, allowed: [Active, Expired, Inactive], mayBeEmpty: false, from: validator}
  - {path: userName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-user}
spec:
  targets:
  - {pulumi: 'aws:iam:User'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_user
    client: cli
    fields: [forceDestroy, name, path, permissionsBoundary, tags]
  rules:
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, pattern: '^[a-zA-Z0-9+,.=@_-]+$', mayBeEmpty: false, from: trial}
  - {path: path, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: permissionsBoundary, length: {max: 2048}, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-usergroupmembership}
spec:
  targets:
  - {pulumi: 'aws:iam:UserGroupMembership'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_user_group_membership
    client: cli
    fields: [groups, user]
  rules:
  - {path: user, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-userloginprofile}
spec:
  targets:
  - {pulumi: 'aws:iam:UserLoginProfile'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_user_login_profile
    client: cli
    fields: [passwordLength, passwordResetRequired, pgpKey, user]
  rules:
  - {path: passwordLength, immutable: true, compare: exact, default: 20, from: code}
  - {path: passwordLength, range: {min: 5, max: 128}, from: validator}
  - {path: passwordResetRequired, immutable: true, compare: exact, computed: true, from: code}
  - {path: pgpKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: user, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-userpoliciesexclusive}
spec:
  targets:
  - {pulumi: 'aws:iam:UserPoliciesExclusive'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_user_policies_exclusive
    client: cli
    fields: [policyNames, userName]
  rules:
  - {path: userName, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-userpolicy}
spec:
  targets:
  - {pulumi: 'aws:iam:UserPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_user_policy
    client: cli
    fields: [name, namePrefix, policy, user]
  rules:
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: policy, format: json, from: validator}
  - {path: user, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-userpolicyattachment}
spec:
  targets:
  - {pulumi: 'aws:iam:UserPolicyAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_user_policy_attachment
    client: cli
    fields: [policyArn, user]
  rules:
  - {path: policyArn, immutable: true, compare: exact, from: code}
  - {path: policyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: user, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-userpolicyattachmentsexclusive}
spec:
  targets:
  - {pulumi: 'aws:iam:UserPolicyAttachmentsExclusive'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_user_policy_attachments_exclusive
    client: cli
    fields: [policyArns, userName]
  rules:
  - {path: userName, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-sshkey}
spec:
  targets:
  - {pulumi: 'aws:iam:SshKey'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_user_ssh_key
    client: cli
    fields: [encoding, publicKey, status, username]
  rules:
  - {path: encoding, allowed: [PEM, SSH], from: validator}
  - {path: encoding, immutable: true, compare: exact, from: code}
  - {path: publicKey, immutable: true, severity: warning, from: code}
  - {path: username, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-iam-virtualmfadevice}
spec:
  targets:
  - {pulumi: 'aws:iam:VirtualMfaDevice'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_virtual_mfa_device
    client: cli
    fields: [path, tags, virtualMfaDeviceName]
  rules:
  - {path: path, immutable: true, compare: exact, default: '/', from: code}
  - {path: path, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: virtualMfaDeviceName, immutable: true, compare: exact, from: code}
  - {path: virtualMfaDeviceName, length: {max: 226}, witness: cfn-lint 1.64.0, from: model}
