# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accesskey.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: AccessKey}
  - {group: iam.aws.upbound.io, kind: AccessKey}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_access_key
    client: sdk
    fields: [pgpKey, status, user]
  rules:
  - {path: pgpKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: status, allowed: [Active, Expired, Inactive], mayBeEmpty: false, from: validator}
  - {path: user, immutable: true, compare: exact, from: code}
  - {path: user, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accountalias.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: AccountAlias}
  - {group: iam.aws.upbound.io, kind: AccountAlias}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_account_alias
    identifier: account_alias
    client: sdk
    fields: []
  rules:
  - {path: $.externalName, length: {min: 3, max: 63}, witness: botocore 1.45.8, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accountpasswordpolicy.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: AccountPasswordPolicy}
  - {group: iam.aws.upbound.io, kind: AccountPasswordPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_account_password_policy
    client: sdk
    fields: [allowUsersToChangePassword, hardExpiry, maxPasswordAge, minimumPasswordLength, passwordReusePrevention, requireLowercaseCharacters, requireNumbers, requireSymbols, requireUppercaseCharacters]
  rules:
  - {path: maxPasswordAge, wholeNumber: true, from: validator}
  - {path: minimumPasswordLength, wholeNumber: true, from: validator}
  - {path: passwordReusePrevention, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: group.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: Group}
  - {group: iam.aws.upbound.io, kind: Group}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_group
    identifier: name
    client: sdk
    fields: [path]
  rules:
  - {path: $.externalName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9+,.=@_-]+$', from: trial}
  - {path: path, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: groupmembership.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: GroupMembership}
  - {group: iam.aws.upbound.io, kind: GroupMembership}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_group_membership
    client: sdk
    fields: [group, name, users]
  rules:
  - {path: group, immutable: true, compare: exact, from: code}
  - {path: group, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: users, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: grouppolicyattachment.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: GroupPolicyAttachment}
  - {group: iam.aws.upbound.io, kind: GroupPolicyAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_group_policy_attachment
    client: sdk
    fields: [group, policyArn]
  rules:
  - {path: group, immutable: true, compare: exact, from: code}
  - {path: group, required: true, mayBeEmpty: true, from: schema}
  - {path: policyArn, immutable: true, compare: exact, from: code}
  - {path: policyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: policyArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instanceprofile.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: InstanceProfile}
  - {group: iam.aws.upbound.io, kind: InstanceProfile}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_instance_profile
    identifier: name
    client: sdk
    fields: [path, role, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9+,.=@_-]+$', from: trial}
  - {path: path, immutable: true, compare: exact, default: '/', from: code}
  - {path: path, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: openidconnectprovider.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: OpenIDConnectProvider}
  - {group: iam.aws.upbound.io, kind: OpenIDConnectProvider}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_openid_connect_provider
    client: sdk
    fields: [clientIdList, tags, thumbprintList, url]
  rules:
  - {path: clientIdList, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: clientIdList, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: thumbprintList, items: {max: 5}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: thumbprintList, length: {min: 40, max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: url, immutable: true, severity: warning, from: code}
  - {path: url, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: url, pattern: '(?i)^https://[^/]', from: validator}
  - {path: url, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policy.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: Policy}
  - {group: iam.aws.upbound.io, kind: Policy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_policy
    client: sdk
    fields: [delayAfterPolicyCreationInMs, description, path, policy, tags]
  rules:
  - {path: $.externalName, length: {max: 128}, severity: warning, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9+,.=@_-]+$', severity: warning, from: trial}
  - {path: delayAfterPolicyCreationInMs, wholeNumber: true, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: path, immutable: true, compare: exact, default: '/', from: code}
  - {path: path, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: role.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: Role}
  - {group: iam.aws.upbound.io, kind: Role}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_role
    identifier: name
    client: sdk
    fields: [assumeRolePolicy, description, forceDetachPolicies, inlinePolicy, managedPolicyArns, maxSessionDuration, name, path, permissionsBoundary, policy, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9+,.=@_-]+$', from: trial}
  - {path: assumeRolePolicy, format: json, from: validator}
  - {path: assumeRolePolicy, required: true, from: schema}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inlinePolicy, deprecated: true, from: schema}
  - {path: inlinePolicy.name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: inlinePolicy.name, pattern: '^[a-zA-Z0-9+,.=@_-]+$', from: trial}
  - {path: inlinePolicy.policy, format: json, mayBeEmpty: false, from: validator}
  - {path: managedPolicyArns, deprecated: true, from: schema}
  - {path: managedPolicyArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: maxSessionDuration, range: {min: 3600, max: 43200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maxSessionDuration, wholeNumber: true, from: validator}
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
metadata: {name: rolepolicy.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: RolePolicy}
  - {group: iam.aws.upbound.io, kind: RolePolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_role_policy
    identifier: name
    client: sdk
    fields: [policy, role]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9+,.=@_-]+$', from: trial}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, length: {max: 128}, from: validator}
  - {path: role, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rolepolicyattachment.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: RolePolicyAttachment}
  - {group: iam.aws.upbound.io, kind: RolePolicyAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_role_policy_attachment
    client: sdk
    fields: [policyArn, role]
  rules:
  - {path: policyArn, immutable: true, compare: exact, from: code}
  - {path: policyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: policyArn, required: true, mayBeEmpty: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: samlprovider.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: SAMLProvider}
  - {group: iam.aws.upbound.io, kind: SAMLProvider}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_saml_provider
    identifier: name
    client: sdk
    fields: [samlMetadataDocument, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: samlMetadataDocument, length: {min: 1000, max: 10000000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: samlMetadataDocument, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: servercertificate.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: ServerCertificate}
  - {group: iam.aws.upbound.io, kind: ServerCertificate}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_server_certificate
    identifier: name
    client: sdk
    fields: [certificateBody, certificateChain, path, privateKey, tags]
  rules:
  - {path: $.externalName, length: {max: 128}, witness: cfn-lint 1.64.0, from: validator}
  - {path: certificateBody, immutable: true, severity: warning, from: code}
  - {path: certificateBody, required: true, mayBeEmpty: true, from: schema}
  - {path: certificateChain, immutable: true, severity: warning, from: code}
  - {path: certificateChain, length: {max: 2097152}, witness: cfn-lint 1.64.0, from: model}
  - {path: path, length: {max: 512}, witness: cfn-lint 1.64.0, from: model}
  - {path: privateKey, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: servicelinkedrole.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: ServiceLinkedRole}
  - {group: iam.aws.upbound.io, kind: ServiceLinkedRole}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_service_linked_role
    client: sdk
    fields: [awsServiceName, customSuffix, description, tags]
  rules:
  - {path: awsServiceName, immutable: true, compare: exact, from: code}
  - {path: awsServiceName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsServiceName, required: true, from: schema}
  - {path: customSuffix, immutable: true, severity: warning, from: code}
  - {path: customSuffix, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: servicespecificcredential.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: ServiceSpecificCredential}
  - {group: iam.aws.upbound.io, kind: ServiceSpecificCredential}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_service_specific_credential
    client: sdk
    fields: [credentialAgeDays, serviceName, status, userName]
  rules:
  - {path: credentialAgeDays, immutable: true, compare: exact, computed: false, from: code}
  - {path: credentialAgeDays, range: {min: 1, max: 36600}, witness: botocore 1.45.8, from: validator}
  - {path: credentialAgeDays, wholeNumber: true, from: validator}
  - {path: serviceName, immutable: true, compare: exact, from: code}
  - {path: serviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: status, allowed: [Active, Expired, Inactive], mayBeEmpty: false, from: validator}
  - {path: userName, immutable: true, compare: exact, from: code}
  - {path: userName, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: userName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: signingcertificate.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: SigningCertificate}
  - {group: iam.aws.upbound.io, kind: SigningCertificate}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_signing_certificate
    client: sdk
    fields: [certificateBody, status, userName]
  rules:
  - {path: certificateBody, immutable: true, severity: warning, from: code}
  - {path: certificateBody, required: true, mayBeEmpty: true, from: schema}
  - {path: status, allowed: [Active, Expired, Inactive], mayBeEmpty: false, from: validator}
  - {path: userName, immutable: true, compare: exact, from: code}
  - {path: userName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: User}
  - {group: iam.aws.upbound.io, kind: User}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_user
    identifier: name
    client: sdk
    fields: [forceDestroy, path, permissionsBoundary, tags]
  rules:
  - {path: $.externalName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9+,.=@_-]+$', from: trial}
  - {path: path, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: permissionsBoundary, length: {max: 2048}, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: usergroupmembership.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: UserGroupMembership}
  - {group: iam.aws.upbound.io, kind: UserGroupMembership}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_user_group_membership
    client: sdk
    fields: [groups, user]
  rules:
  - {path: groups, required: true, mayBeEmpty: true, from: schema}
  - {path: user, immutable: true, compare: exact, from: code}
  - {path: user, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: userloginprofile.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: UserLoginProfile}
  - {group: iam.aws.upbound.io, kind: UserLoginProfile}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_user_login_profile
    client: sdk
    fields: [passwordLength, passwordResetRequired, pgpKey, user]
  rules:
  - {path: passwordLength, immutable: true, compare: exact, default: 20, from: code}
  - {path: passwordLength, range: {min: 5, max: 128}, from: validator}
  - {path: passwordLength, wholeNumber: true, from: validator}
  - {path: passwordResetRequired, immutable: true, compare: exact, computed: true, from: code}
  - {path: pgpKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: user, immutable: true, compare: exact, from: code}
  - {path: user, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: userpolicyattachment.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: UserPolicyAttachment}
  - {group: iam.aws.upbound.io, kind: UserPolicyAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_user_policy_attachment
    client: sdk
    fields: [policyArn, user]
  rules:
  - {path: policyArn, immutable: true, compare: exact, from: code}
  - {path: policyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: policyArn, required: true, mayBeEmpty: true, from: schema}
  - {path: user, immutable: true, compare: exact, from: code}
  - {path: user, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: usersshkey.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: UserSSHKey}
  - {group: iam.aws.upbound.io, kind: UserSSHKey}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_iam_user_ssh_key
    client: sdk
    fields: [encoding, publicKey, status, username]
  rules:
  - {path: encoding, allowed: [PEM, SSH], from: validator}
  - {path: encoding, immutable: true, compare: exact, from: code}
  - {path: encoding, required: true, from: schema}
  - {path: publicKey, immutable: true, severity: warning, from: code}
  - {path: publicKey, required: true, mayBeEmpty: true, from: schema}
  - {path: username, immutable: true, compare: exact, from: code}
  - {path: username, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualmfadevice.iam.aws.upbound.io}
spec:
  targets:
  - {group: iam.aws.m.upbound.io, kind: VirtualMfaDevice}
  - {group: iam.aws.upbound.io, kind: VirtualMfaDevice}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_iam_virtual_mfa_device
    client: sdk
    fields: [path, tags, virtualMfaDeviceName]
  rules:
  - {path: path, immutable: true, compare: exact, default: '/', from: code}
  - {path: path, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: virtualMfaDeviceName, immutable: true, compare: exact, from: code}
  - {path: virtualMfaDeviceName, length: {max: 226}, witness: cfn-lint 1.64.0, from: model}
  - {path: virtualMfaDeviceName, required: true, from: schema}
