apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-iam-role}
spec:
  targets:
    - {group: iam.aws.upbound.io, kind: Role}
    - {group: iam.aws.m.upbound.io, kind: Role}
  source: the IAM API's reference (CreateRole)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 64}
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: $.externalName
      pattern: '^[A-Za-z0-9_+=,.@-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a role'
      help: write letters, digits and `_+=,.@-`; a path goes in `path`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
    - path: path
      pattern: '^/([!-~]+/)?$'
      id: format
      message: the path `{value}` does not start and end with `/`, or has a space
      help: write it like `/team/`
      tests: [{pass: {path: /}, fail: {path: team/}}, {pass: {path: /team/ops/}, fail: {path: /team}}]
    - path: maxSessionDuration
      when: {maxSessionDuration: {not: 0}}
      range: {min: 3600, max: 43200}
      help: 'it is in seconds: from 1 to 12 hours'
      tests: [{pass: {maxSessionDuration: 43200}, fail: {maxSessionDuration: 43201}}]
    - path: description
      pattern: '^[\t\n\r -~\xA1-\xFF]*$'
      id: format
      message: the description has a character outside Latin-1
      help: replace typographic dashes and quotes with plain ones
      tests: [{pass: {description: Reads logs}, fail: {description: 'Reads logs — all'}}]
    - {paths: [permissionsBoundary, managedPolicyArns], is: aws.PolicyArn}
    - path: inlinePolicy[].name
      length: {max: 128}
      id: resource-name
      tests:
        - pass: {inlinePolicy: [{name: aaa}]}
          fail:
            inlinePolicy:
              - name: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: inlinePolicy[].name
      pattern: '^[A-Za-z0-9_+=,.@-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a policy'
      help: write letters, digits and `_+=,.@-`
      tests: [{pass: {inlinePolicy: [{name: shop-web}]}, fail: {inlinePolicy: [{name: shop web}]}}]
    - path: managedPolicyArns
      items: {max: 25}
      severity: warning
      help: this is beyond the quota of policies on a role
      tests:
        - pass: {managedPolicyArns: [a]}
          fail: {managedPolicyArns: [a, b, c, d, e, f, g, h, i, j, k, l, m, 'n', o, p, q, r, s, t, u, v, w, x, 'y', z]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-iam-user}
spec:
  targets:
    - {group: iam.aws.upbound.io, kind: User}
    - {group: iam.aws.m.upbound.io, kind: User}
  source: the IAM API's reference (CreateUser)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 64}
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: $.externalName
      pattern: '^[A-Za-z0-9_+=,.@-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a user'
      help: write letters, digits and `_+=,.@-`; a path goes in `path`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
    - path: path
      pattern: '^/([!-~]+/)?$'
      id: format
      message: the path `{value}` does not start and end with `/`, or has a space
      help: write it like `/team/`
      tests: [{pass: {path: /}, fail: {path: team/}}, {pass: {path: /team/ops/}, fail: {path: /team}}]
    - {path: permissionsBoundary, is: aws.PolicyArn}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-iam-names}
spec:
  targets:
    - {group: iam.aws.upbound.io, kind: Group}
    - {group: iam.aws.m.upbound.io, kind: Group}
    - {group: iam.aws.upbound.io, kind: InstanceProfile}
    - {group: iam.aws.m.upbound.io, kind: InstanceProfile}
    - {group: iam.aws.upbound.io, kind: Policy}
    - {group: iam.aws.m.upbound.io, kind: Policy}
    - {group: iam.aws.upbound.io, kind: ServerCertificate}
    - {group: iam.aws.m.upbound.io, kind: ServerCertificate}
  source: the IAM API's reference (CreateGroup, CreateInstanceProfile, CreatePolicy)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 128}
      exceptValues: '^arn:'
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail:
            apiVersion: a/v1
            metadata:
              name: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: $.externalName
      pattern: '^[A-Za-z0-9_+=,.@-]+$'
      exceptValues: '^arn:'
      id: resource-name
      message: '`{value}` is not a valid name for this kind'
      help: write letters, digits and `_+=,.@-`; a path goes in `path`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
    - path: path
      pattern: '^/([!-~]+/)?$'
      id: format
      message: the path `{value}` does not start and end with `/`, or has a space
      help: write it like `/team/`
      tests: [{pass: {path: /}, fail: {path: team/}}, {pass: {path: /team/ops/}, fail: {path: /team}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-iam-role-policy}
spec:
  targets:
    - {group: iam.aws.upbound.io, kind: RolePolicy}
    - {group: iam.aws.m.upbound.io, kind: RolePolicy}
  source: the IAM API's reference (PutRolePolicy)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 128}
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail:
            apiVersion: a/v1
            metadata:
              name: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: $.externalName
      pattern: '^[A-Za-z0-9_+=,.@-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a policy'
      help: write letters, digits and `_+=,.@-`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-iam-role-names}
spec:
  targets:
    - {group: iam.aws.upbound.io, kind: RolePolicy}
    - {group: iam.aws.m.upbound.io, kind: RolePolicy}
    - {group: iam.aws.upbound.io, kind: RolePolicyAttachment}
    - {group: iam.aws.m.upbound.io, kind: RolePolicyAttachment}
    - {group: iam.aws.upbound.io, kind: InstanceProfile}
    - {group: iam.aws.m.upbound.io, kind: InstanceProfile}
  source: the IAM API's reference (AttachRolePolicy, PutRolePolicy, AddRoleToInstanceProfile)
  refusedBy: AWS
  rules:
    - path: role
      pattern: '^[A-Za-z0-9_+=,.@-]+$'
      id: resource-name
      message: '`{value}` is not the name of a role'
      help: write the name alone, with no ARN and no path
      tests: [{pass: {role: ops}, fail: {role: 'arn:aws:iam::123456789012:role/ops'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-iam-user-names}
spec:
  targets:
    - {group: iam.aws.upbound.io, kind: UserPolicyAttachment}
    - {group: iam.aws.m.upbound.io, kind: UserPolicyAttachment}
    - {group: iam.aws.upbound.io, kind: AccessKey}
    - {group: iam.aws.m.upbound.io, kind: AccessKey}
    - {group: iam.aws.upbound.io, kind: UserGroupMembership}
    - {group: iam.aws.m.upbound.io, kind: UserGroupMembership}
    - {group: iam.aws.upbound.io, kind: UserLoginProfile}
    - {group: iam.aws.m.upbound.io, kind: UserLoginProfile}
  source: the IAM API's reference (AttachUserPolicy, CreateAccessKey)
  refusedBy: AWS
  rules:
    - path: user
      pattern: '^[A-Za-z0-9_+=,.@-]+$'
      id: resource-name
      message: '`{value}` is not the name of a user'
      help: write the name alone, with no ARN and no path
      tests: [{pass: {user: ops}, fail: {user: 'arn:aws:iam::123456789012:user/ops'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-iam-group-names}
spec:
  targets:
    - {group: iam.aws.upbound.io, kind: GroupPolicyAttachment}
    - {group: iam.aws.m.upbound.io, kind: GroupPolicyAttachment}
    - {group: iam.aws.upbound.io, kind: GroupMembership}
    - {group: iam.aws.m.upbound.io, kind: GroupMembership}
  source: the IAM API's reference (AttachGroupPolicy, AddUserToGroup)
  refusedBy: AWS
  rules:
    - path: group
      pattern: '^[A-Za-z0-9_+=,.@-]+$'
      id: resource-name
      message: '`{value}` is not the name of a group'
      help: write the name alone, with no ARN and no path
      tests: [{pass: {group: ops}, fail: {group: 'arn:aws:iam::123456789012:group/ops'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-iam-attachments}
spec:
  targets:
    - {group: iam.aws.upbound.io, kind: RolePolicyAttachment}
    - {group: iam.aws.m.upbound.io, kind: RolePolicyAttachment}
    - {group: iam.aws.upbound.io, kind: UserPolicyAttachment}
    - {group: iam.aws.m.upbound.io, kind: UserPolicyAttachment}
    - {group: iam.aws.upbound.io, kind: GroupPolicyAttachment}
    - {group: iam.aws.m.upbound.io, kind: GroupPolicyAttachment}
  source: the IAM API's reference (AttachRolePolicy)
  refusedBy: AWS
  rules:
    - {path: policyArn, is: aws.PolicyArn}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-iam-oidc-provider}
spec:
  targets:
    - {group: iam.aws.upbound.io, kind: OpenIDConnectProvider}
    - {group: iam.aws.m.upbound.io, kind: OpenIDConnectProvider}
  source: the IAM API's reference (CreateOpenIDConnectProvider)
  refusedBy: AWS
  rules:
    - path: url
      unlike: '^http://|\?'
      id: format
      message: '`{value}` is not an `https://` URL without a query'
      help: write the issuer's URL
      tests:
        - {pass: {url: 'https://id.example.org/a'}, fail: {url: 'http://id.example.org'}}
        - {fail: {url: 'https://id.example.org?a=b'}}
    # The provider reads the URL back without its scheme.
    - path: url
      pattern: '://'
      id: format
      severity: warning
      message: '`{value}` lacks `https://`'
      help: IAM needs it to create the provider
      tests: [{pass: {url: 'https://id.example.org'}, fail: {url: id.example.org}}]
    - path: thumbprintList
      length: {min: 40, max: 40}
      help: write the certificate's SHA-1 as 40 hexadecimal digits
      tests: [{pass: {thumbprintList: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}, fail: {thumbprintList: '9e:99:a4'}}]
    - path: thumbprintList
      items: {max: 5}
      tests: [{pass: {thumbprintList: [a]}, fail: {thumbprintList: [a, a, a, a, a, a]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-iam-account-alias}
spec:
  targets:
    - {group: iam.aws.upbound.io, kind: AccountAlias}
    - {group: iam.aws.m.upbound.io, kind: AccountAlias}
  source: the IAM API's reference (CreateAccountAlias)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {min: 3, max: 63}
      id: resource-name
      tests: [{pass: {apiVersion: a/v1, metadata: {name: aaa}}, fail: {apiVersion: a/v1, metadata: {name: aa}}}]
    - path: $.externalName
      pattern: '^[a-z0-9]+(-[a-z0-9]+)*$'
      id: resource-name
      message: '`{value}` is not a valid name for an account''s alias'
      help: write lower-case letters, digits and single inner `-`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-iam-password-policy}
spec:
  targets:
    - {group: iam.aws.upbound.io, kind: AccountPasswordPolicy}
    - {group: iam.aws.m.upbound.io, kind: AccountPasswordPolicy}
  source: the IAM API's reference (UpdateAccountPasswordPolicy)
  refusedBy: AWS
  rules:
    - path: minimumPasswordLength
      when: {minimumPasswordLength: {not: 0}}
      range: {min: 6, max: 128}
      tests: [{pass: {minimumPasswordLength: 128}, fail: {minimumPasswordLength: 129}}]
    - path: maxPasswordAge
      range: {min: 0, max: 1095}
      tests: [{pass: {maxPasswordAge: 1095}, fail: {maxPasswordAge: 1096}}]
    - path: passwordReusePrevention
      range: {min: 0, max: 24}
      tests: [{pass: {passwordReusePrevention: 24}, fail: {passwordReusePrevention: 25}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-permission-set}
spec:
  targets:
    - {group: ssoadmin.aws.upbound.io, kind: PermissionSet}
    - {group: ssoadmin.aws.m.upbound.io, kind: PermissionSet}
  source: the IAM Identity Center API's reference (CreatePermissionSet)
  refusedBy: AWS
  rules:
    - path: name
      length: {max: 32}
      id: resource-name
      tests: [{pass: {name: aaa}, fail: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}]
    - path: name
      pattern: '^[A-Za-z0-9_+=,.@-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a permission set'
      help: write letters, digits and `_+=,.@-`
      tests: [{pass: {name: shop-web}, fail: {name: shop web}}]
    - path: sessionDuration
      pattern: '^-?P[0-9T]'
      id: format
      message: '`{value}` is not an ISO 8601 duration'
      help: write it like `PT8H`
      tests: [{pass: {sessionDuration: PT8H}, fail: {sessionDuration: '8h'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-kms-deletion}
spec:
  targets:
    - {group: kms.aws.upbound.io, kind: Key}
    - {group: kms.aws.m.upbound.io, kind: Key}
    - {group: kms.aws.upbound.io, kind: ExternalKey}
    - {group: kms.aws.m.upbound.io, kind: ExternalKey}
    - {group: kms.aws.upbound.io, kind: ReplicaKey}
    - {group: kms.aws.m.upbound.io, kind: ReplicaKey}
    - {group: kms.aws.upbound.io, kind: ReplicaExternalKey}
    - {group: kms.aws.m.upbound.io, kind: ReplicaExternalKey}
  source: the AWS KMS API's reference (ScheduleKeyDeletion)
  refusedBy: AWS
  rules:
    - path: deletionWindowInDays
      when: {deletionWindowInDays: {not: 0}}
      range: {min: 7, max: 30}
      tests: [{pass: {deletionWindowInDays: 30}, fail: {deletionWindowInDays: 31}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-kms-key}
spec:
  targets:
    - {group: kms.aws.upbound.io, kind: Key}
    - {group: kms.aws.m.upbound.io, kind: Key}
  source: the AWS KMS API's reference (CreateKey, EnableKeyRotation)
  refusedBy: AWS
  rules:
    - path: rotationPeriodInDays
      when: {enableKeyRotation: true, rotationPeriodInDays: {not: 0}}
      range: {min: 90, max: 2560}
      tests:
        - pass: {enableKeyRotation: true, rotationPeriodInDays: 90}
          fail: {enableKeyRotation: true, rotationPeriodInDays: 30}
    - path: enableKeyRotation
      allowed: [false]
      when: {customerMasterKeySpec: {matches: '^(RSA|ECC|HMAC|SM2|ML)'}}
      id: combination
      message: only a symmetric key for encryption can be rotated automatically
      help: leave `enableKeyRotation` out
      tests: [{pass: {enableKeyRotation: true}, fail: {enableKeyRotation: true, customerMasterKeySpec: RSA_2048}}]
    - path: keyUsage
      when: {customerMasterKeySpec: {matches: '^HMAC_'}}
      allowed: [GENERATE_VERIFY_MAC]
      id: combination
      message: a key of this `customerMasterKeySpec` cannot be used for `{value}`
      help: write `GENERATE_VERIFY_MAC`
      tests:
        - pass: {customerMasterKeySpec: HMAC_256, keyUsage: GENERATE_VERIFY_MAC}
          fail: {customerMasterKeySpec: HMAC_256, keyUsage: OTHER}
    - path: keyUsage
      when: {customerMasterKeySpec: {matches: '^ECC_'}}
      allowed: [SIGN_VERIFY, KEY_AGREEMENT]
      id: combination
      message: a key of this `customerMasterKeySpec` cannot be used for `{value}`
      help: write `SIGN_VERIFY` or `KEY_AGREEMENT`
      tests:
        - pass: {customerMasterKeySpec: ECC_NIST_P256, keyUsage: SIGN_VERIFY}
          fail: {customerMasterKeySpec: ECC_NIST_P256, keyUsage: OTHER}
    - path: keyUsage
      when: {customerMasterKeySpec: {matches: '^RSA_'}}
      allowed: [ENCRYPT_DECRYPT, SIGN_VERIFY]
      id: combination
      message: a key of this `customerMasterKeySpec` cannot be used for `{value}`
      help: write `ENCRYPT_DECRYPT` or `SIGN_VERIFY`
      tests:
        - pass: {customerMasterKeySpec: RSA_2048, keyUsage: ENCRYPT_DECRYPT}
          fail: {customerMasterKeySpec: RSA_2048, keyUsage: OTHER}
    - path: keyUsage
      required: true
      when: {customerMasterKeySpec: {matches: '^(HMAC|ECC|ML_DSA)_'}}
      id: combination
      message: a key of this `customerMasterKeySpec` cannot have the default `keyUsage`, `ENCRYPT_DECRYPT`
      help: set `keyUsage`
      tests: [{pass: {customerMasterKeySpec: RSA_2048}, fail: {customerMasterKeySpec: HMAC_256}}]
    - path: customerMasterKeySpec
      required: true
      when: {keyUsage: [SIGN_VERIFY, GENERATE_VERIFY_MAC, KEY_AGREEMENT]}
      id: combination
      help: the default is a symmetric key, which only encrypts
      tests: [{pass: {keyUsage: ENCRYPT_DECRYPT}, fail: {keyUsage: SIGN_VERIFY}}]
    - path: keyUsage
      when: {customerMasterKeySpec: SYMMETRIC_DEFAULT}
      allowed: [ENCRYPT_DECRYPT]
      id: combination
      tests:
        - pass: {customerMasterKeySpec: SYMMETRIC_DEFAULT, keyUsage: ENCRYPT_DECRYPT}
          fail: {customerMasterKeySpec: SYMMETRIC_DEFAULT, keyUsage: SIGN_VERIFY}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-kms-alias}
spec:
  targets:
    - {group: kms.aws.upbound.io, kind: Alias}
    - {group: kms.aws.m.upbound.io, kind: Alias}
  source: the AWS KMS API's reference (CreateAlias)
  refusedBy: AWS
  rules:
    - path: $.externalName
      pattern: '^[A-Za-z0-9:/_-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for an alias'
      help: write letters, digits, `/`, `_` and `-`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.web}}}
    - path: $.externalName
      unlike: '^(alias/)?aws/'
      id: resource-name
      message: '`{value}` starts with `aws/`, which is reserved'
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: alias/shop}}
          fail: {apiVersion: a/v1, metadata: {name: alias/aws/s3}}
        - {fail: {apiVersion: a/v1, metadata: {name: aws/s3}}}
    - path: targetKeyId
      unlike: '(^|:)alias/'
      id: resource-id
      message: '`{value}` is an alias, and an alias must lead to a key'
      help: write the key's id or ARN
      tests: [{pass: {targetKeyId: '1234abcd-12ab-34cd-56ef-1234567890ab'}, fail: {targetKeyId: alias/shop}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-kms-replicas}
spec:
  targets:
    - {group: kms.aws.upbound.io, kind: ReplicaKey}
    - {group: kms.aws.m.upbound.io, kind: ReplicaKey}
    - {group: kms.aws.upbound.io, kind: ReplicaExternalKey}
    - {group: kms.aws.m.upbound.io, kind: ReplicaExternalKey}
  source: the AWS KMS API's reference (ReplicateKey)
  refusedBy: AWS
  rules:
    - path: primaryKeyArn
      pattern: '^arn:.*:key/mrk-'
      id: arn
      message: '`{value}` is not the ARN of a multi-Region key'
      help: its id starts with `mrk-`; set `multiRegion` on the primary key
      tests:
        - pass: {primaryKeyArn: 'arn:aws:kms:eu-west-1:123456789012:key/mrk-1a'}
          fail: {primaryKeyArn: 'arn:aws:kms:eu-west-1:123456789012:key/1a'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-secret}
spec:
  targets:
    - {group: secretsmanager.aws.upbound.io, kind: Secret}
    - {group: secretsmanager.aws.m.upbound.io, kind: Secret}
  source: the AWS Secrets Manager API's reference (CreateSecret, DeleteSecret)
  refusedBy: AWS
  rules:
    - path: name
      length: {max: 512}
      id: resource-name
      tests:
        - pass: {name: aaa}
          fail:
            name: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: name
      pattern: '^[A-Za-z0-9/_+=.@!-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a secret'
      help: write letters, digits and `/_+=.@-`
      tests: [{pass: {name: shop-web}, fail: {name: shop web}}]
    - path: recoveryWindowInDays
      when: {recoveryWindowInDays: {not: 0}}
      range: {min: 7, max: 30}
      help: write from 7 to 30, or 0 to delete it at once
      tests: [{pass: {recoveryWindowInDays: 30}, fail: {recoveryWindowInDays: 31}}]
    - {path: 'replica[].region', is: aws.Region}
    - path: replica[].region
      unique: true
      tests: [{pass: {replica: [{region: a}, {region: b}]}, fail: {replica: [{region: a}, {region: a}]}}]
    - distinct: [region, 'replica[].region']
      id: combination
      help: a replica must be in another region than the secret
      tests:
        - pass: {region: eu-west-1, replica: [{region: eu-west-2}]}
          fail: {region: eu-west-1, replica: [{region: eu-west-1}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-secret-rotation}
spec:
  targets:
    - {group: secretsmanager.aws.upbound.io, kind: SecretRotation}
    - {group: secretsmanager.aws.m.upbound.io, kind: SecretRotation}
  source: the AWS Secrets Manager API's reference (RotateSecret)
  refusedBy: AWS
  rules:
    - {path: rotationLambdaArn, is: aws.FunctionArn}
    - path: rotationRules.automaticallyAfterDays
      when: {automaticallyAfterDays: {not: 0}}
      range: {max: 1000}
      tests:
        - {pass: {rotationRules: {automaticallyAfterDays: 1000}}, fail: {rotationRules: {automaticallyAfterDays: 1001}}}
    - path: rotationRules.scheduleExpression
      pattern: '^(cron|rate)\('
      id: schedule
      message: '`{value}` is not a schedule'
      help: write it like `cron(0 2 * * ? *)` or `rate(10 days)`
      tests:
        - pass: {rotationRules: {scheduleExpression: rate(10 days)}}
          fail: {rotationRules: {scheduleExpression: '0 2 * * *'}}
    - path: rotationRules.scheduleExpression
      unlike: '^rate\(([1-3] hour|[0-9]+ minute)'
      id: schedule
      message: '`{value}` is more often than every four hours'
      tests:
        - pass: {rotationRules: {scheduleExpression: rate(4 hours)}}
          fail: {rotationRules: {scheduleExpression: rate(1 hour)}}
        - {fail: {rotationRules: {scheduleExpression: rate(30 minutes)}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-ssm-parameter}
spec:
  targets:
    - {group: ssm.aws.upbound.io, kind: Parameter}
    - {group: ssm.aws.m.upbound.io, kind: Parameter}
  source: the AWS Systems Manager API's reference (PutParameter)
  refusedBy: AWS
  rules:
    - path: $.externalName
      pattern: '^ *[A-Za-z0-9_./-]+ *$'
      exceptValues: '^arn:'
      id: resource-name
      message: '`{value}` is not a valid name for a parameter'
      help: write letters, digits and `_.-/`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
    - path: $.externalName
      unlike: '^[^/ ][^/]*/'
      exceptValues: '^arn:'
      id: resource-name
      message: '`{value}` has a `/`, and does not start with one'
      help: write it like `/shop/db`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: /shop/db}}, fail: {apiVersion: a/v1, metadata: {name: shop/db}}}
        - {pass: {apiVersion: a/v1, metadata: {name: db}}}
    - path: $.externalName
      unlike: '(?i)^/?(aws|ssm)'
      id: resource-name
      message: '`{value}` starts with `aws` or `ssm`, which are reserved'
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: /shop/aws}}, fail: {apiVersion: a/v1, metadata: {name: /aws/db}}}
        - {fail: {apiVersion: a/v1, metadata: {name: ssm-key}}}
    - path: $.externalName
      unlike: '^(/[^/]+){16}'
      id: resource-name
      message: '`{value}` has more than 15 levels'
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: /a/b}}
          fail: {apiVersion: a/v1, metadata: {name: /a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a}}
    - path: keyId
      forbidden: true
      when: {type: [String, StringList]}
      id: combination
      severity: warning
      help: only a `SecureString` is encrypted
      tests: [{pass: {type: String}, fail: {type: String, keyId: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-ssm-document}
spec:
  targets:
    - {group: ssm.aws.upbound.io, kind: Document}
    - {group: ssm.aws.m.upbound.io, kind: Document}
  source: the AWS Systems Manager API's reference (CreateDocument)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {min: 3, max: 128}
      id: resource-name
      tests: [{pass: {apiVersion: a/v1, metadata: {name: aaa}}, fail: {apiVersion: a/v1, metadata: {name: aa}}}]
    - path: $.externalName
      pattern: '^[A-Za-z0-9._-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a document'
      help: write letters, digits, `.`, `-` and `_`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
    - path: $.externalName
      unlike: '(?i)^(aws|amazon|amzn)-'
      id: resource-name
      message: '`{value}` starts with a prefix that is reserved'
      help: do not start it with `aws`, `amazon` or `amzn`
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop}}, fail: {apiVersion: a/v1, metadata: {name: AWS-Run}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-ssm-maintenance-window}
spec:
  targets:
    - {group: ssm.aws.upbound.io, kind: MaintenanceWindow}
    - {group: ssm.aws.m.upbound.io, kind: MaintenanceWindow}
  source: the AWS Systems Manager API's reference (CreateMaintenanceWindow)
  refusedBy: AWS
  rules:
    - path: name
      length: {min: 3, max: 128}
      id: resource-name
      tests: [{pass: {name: aaa}, fail: {name: aa}}]
    - path: name
      pattern: '^[A-Za-z0-9._-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a maintenance window'
      help: write letters, digits, `.`, `-` and `_`
      tests: [{pass: {name: shop-web}, fail: {name: shop web}}]
    - path: duration
      range: {min: 1, max: 24}
      tests: [{pass: {duration: 24}, fail: {duration: 25}}]
    - path: cutoff
      range: {min: 0, max: 23}
      tests: [{pass: {cutoff: 23}, fail: {cutoff: 24}}]
    - path: duration
      above: cutoff
      tests: [{pass: {duration: 3, cutoff: 2}, fail: {duration: 1, cutoff: 2}}]
    - path: schedule
      pattern: '^(cron|rate|at) ?\('
      id: schedule
      message: '`{value}` is not a schedule'
      help: write it like `cron(0 2 ? * SUN *)` or `rate(7 days)`
      tests: [{pass: {schedule: 'cron(0 2 ? * SUN *)'}, fail: {schedule: '0 2 * * 0'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-organization-parents}
spec:
  targets:
    - {group: organizations.aws.upbound.io, kind: Account}
    - {group: organizations.aws.m.upbound.io, kind: Account}
    - {group: organizations.aws.upbound.io, kind: OrganizationalUnit}
    - {group: organizations.aws.m.upbound.io, kind: OrganizationalUnit}
  source: the AWS Organizations API's reference (CreateAccount, CreateOrganizationalUnit, AttachPolicy)
  refusedBy: AWS
  rules:
    - path: parentId
      pattern: '^(r-[0-9a-z]+|ou-[0-9a-z]+-[0-9a-z]+)$'
      id: resource-id
      message: '`{value}` is not the id of a root or of a unit'
      help: write it like `r-ab12` or `ou-ab12-cd34ef56`
      tests: [{pass: {parentId: r-ab12}, fail: {parentId: o-ab12cd34ef}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-organization-account}
spec:
  targets:
    - {group: organizations.aws.upbound.io, kind: Account}
    - {group: organizations.aws.m.upbound.io, kind: Account}
  source: the AWS Organizations API's reference (CreateAccount, CreateOrganizationalUnit, AttachPolicy)
  refusedBy: AWS
  rules:
    - path: email
      pattern: '^[^\s@]+@[^\s@]+\.[^\s@]+$'
      id: format
      message: '`{value}` is not an email address'
      help: write it like `ops@example.org`
      tests: [{pass: {email: ops@example.org}, fail: {email: ops}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-organization-attachment}
spec:
  targets:
    - {group: organizations.aws.upbound.io, kind: PolicyAttachment}
    - {group: organizations.aws.m.upbound.io, kind: PolicyAttachment}
  source: the AWS Organizations API's reference (CreateAccount, CreateOrganizationalUnit, AttachPolicy)
  refusedBy: AWS
  rules:
    - path: targetId
      pattern: '^(r-[0-9a-z]+|ou-[0-9a-z]+-[0-9a-z]+|[0-9]{12})$'
      id: resource-id
      message: '`{value}` is not the id of a root, a unit or an account'
      help: write it like `r-ab12` or `ou-ab12-cd34ef56`, or 12 digits
      tests: [{pass: {targetId: '123456789012'}, fail: {targetId: o-ab12cd34ef}}]
    - path: policyId
      pattern: '^p-'
      id: resource-id
      message: '`{value}` is not the id of a policy'
      help: write it like `p-ab12cd34`
      tests: [{pass: {policyId: p-ab12cd34}, fail: {policyId: deny-all}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-organization-administrator}
spec:
  targets:
    - {group: organizations.aws.upbound.io, kind: DelegatedAdministrator}
    - {group: organizations.aws.m.upbound.io, kind: DelegatedAdministrator}
  source: the AWS Organizations API's reference (RegisterDelegatedAdministrator)
  refusedBy: AWS
  rules:
    - {path: accountId, is: aws.AccountId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-user-pool}
spec:
  targets:
    - {group: cognitoidp.aws.upbound.io, kind: UserPool}
    - {group: cognitoidp.aws.m.upbound.io, kind: UserPool}
  source: the Amazon Cognito API's reference (CreateUserPool)
  refusedBy: AWS
  rules:
    - path: name
      length: {max: 128}
      id: resource-name
      tests:
        - pass: {name: aaa}
          fail:
            name: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: name
      pattern: '^[\w\s+=,.@-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a user pool'
      help: write letters, digits, spaces and `_+=,.@-`
      tests: [{pass: {name: shop-web}, fail: {name: shop/web}}]
    - path: passwordPolicy.minimumLength
      when: {minimumLength: {not: 0}}
      range: {min: 6, max: 99}
      tests: [{pass: {passwordPolicy: {minimumLength: 99}}, fail: {passwordPolicy: {minimumLength: 100}}}]
    - path: passwordPolicy.temporaryPasswordValidityDays
      range: {min: 0, max: 365}
      tests:
        - pass: {passwordPolicy: {temporaryPasswordValidityDays: 365}}
          fail: {passwordPolicy: {temporaryPasswordValidityDays: 366}}
    - paths:
        [smsAuthenticationMessage, smsVerificationMessage, emailVerificationMessage,
         verificationMessageTemplate.smsMessage, verificationMessageTemplate.emailMessage]
      pattern: '\{####\}'
      id: format
      message: 'the message has no `{####}` for the code'
      help: 'put `{####}` where the code goes'
      tests: [{pass: {smsAuthenticationMessage: 'Code: {####}'}, fail: {smsAuthenticationMessage: Welcome}}]
    - atLeastOneOf: [smsConfiguration, softwareTokenMfaConfiguration, emailMfaConfiguration]
      when: {mfaConfiguration: ['ON', OPTIONAL], webAuthnConfiguration: {set: false}}
      id: combination
      tests:
        - pass: {mfaConfiguration: OPTIONAL, webAuthnConfiguration: {userVerification: required}}
        - pass: {mfaConfiguration: 'ON', softwareTokenMfaConfiguration: {enabled: true}}
          fail: {mfaConfiguration: 'ON'}
    - path: emailConfiguration.sourceArn
      required: true
      when: {emailSendingAccount: DEVELOPER}
      id: combination
      tests:
        - pass: {emailConfiguration: {emailSendingAccount: DEVELOPER, sourceArn: a}}
          fail: {emailConfiguration: {emailSendingAccount: DEVELOPER}}
    - {path: smsConfiguration.snsCallerArn, is: aws.RoleArn}
    - paths:
        [lambdaConfig.createAuthChallenge, lambdaConfig.customMessage, lambdaConfig.defineAuthChallenge,
         lambdaConfig.postAuthentication, lambdaConfig.postConfirmation, lambdaConfig.preAuthentication,
         lambdaConfig.preSignUp, lambdaConfig.preTokenGeneration, lambdaConfig.userMigration,
         lambdaConfig.verifyAuthChallengeResponse]
      is: aws.FunctionArn
    - path: accountRecoverySetting.recoveryMechanism[].priority
      unique: true
      tests:
        - pass: {accountRecoverySetting: {recoveryMechanism: [{priority: a}, {priority: b}]}}
          fail: {accountRecoverySetting: {recoveryMechanism: [{priority: a}, {priority: a}]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-user-pool-client}
spec:
  targets:
    - {group: cognitoidp.aws.upbound.io, kind: UserPoolClient}
    - {group: cognitoidp.aws.m.upbound.io, kind: UserPoolClient}
  source: the Amazon Cognito API's reference (CreateUserPoolClient)
  refusedBy: AWS
  rules:
    - path: accessTokenValidity
      range: {min: 1, max: 24}
      when: {tokenValidityUnits.accessToken: {not: [seconds, minutes, days]}, accessTokenValidity: {not: 0}}
      help: the token may last from 5 minutes to a day; the unit is hours unless `tokenValidityUnits` gives another
      tests: [{pass: {accessTokenValidity: 24}, fail: {accessTokenValidity: 25}}]
    - path: accessTokenValidity
      range: {min: 5, max: 1440}
      when: {tokenValidityUnits.accessToken: minutes, accessTokenValidity: {not: 0}}
      help: the token may last from 5 minutes to a day; the unit is hours unless `tokenValidityUnits` gives another
      tests:
        - pass: {accessTokenValidity: 1440, tokenValidityUnits: {accessToken: minutes}}
          fail: {accessTokenValidity: 1441, tokenValidityUnits: {accessToken: minutes}}
    - path: accessTokenValidity
      range: {min: 300, max: 86400}
      when: {tokenValidityUnits.accessToken: seconds, accessTokenValidity: {not: 0}}
      help: the token may last from 5 minutes to a day; the unit is hours unless `tokenValidityUnits` gives another
      tests:
        - pass: {accessTokenValidity: 86400, tokenValidityUnits: {accessToken: seconds}}
          fail: {accessTokenValidity: 86401, tokenValidityUnits: {accessToken: seconds}}
    - path: accessTokenValidity
      range: {min: 1, max: 1}
      when: {tokenValidityUnits.accessToken: days, accessTokenValidity: {not: 0}}
      help: the token may last from 5 minutes to a day; the unit is hours unless `tokenValidityUnits` gives another
      tests:
        - pass: {accessTokenValidity: 1, tokenValidityUnits: {accessToken: days}}
          fail: {accessTokenValidity: 2, tokenValidityUnits: {accessToken: days}}
    - path: idTokenValidity
      range: {min: 1, max: 24}
      when: {tokenValidityUnits.idToken: {not: [seconds, minutes, days]}, idTokenValidity: {not: 0}}
      help: the token may last from 5 minutes to a day; the unit is hours unless `tokenValidityUnits` gives another
      tests: [{pass: {idTokenValidity: 24}, fail: {idTokenValidity: 25}}]
    - path: idTokenValidity
      range: {min: 5, max: 1440}
      when: {tokenValidityUnits.idToken: minutes, idTokenValidity: {not: 0}}
      help: the token may last from 5 minutes to a day; the unit is hours unless `tokenValidityUnits` gives another
      tests:
        - pass: {idTokenValidity: 1440, tokenValidityUnits: {idToken: minutes}}
          fail: {idTokenValidity: 1441, tokenValidityUnits: {idToken: minutes}}
    - path: idTokenValidity
      range: {min: 300, max: 86400}
      when: {tokenValidityUnits.idToken: seconds, idTokenValidity: {not: 0}}
      help: the token may last from 5 minutes to a day; the unit is hours unless `tokenValidityUnits` gives another
      tests:
        - pass: {idTokenValidity: 86400, tokenValidityUnits: {idToken: seconds}}
          fail: {idTokenValidity: 86401, tokenValidityUnits: {idToken: seconds}}
    - path: idTokenValidity
      range: {min: 1, max: 1}
      when: {tokenValidityUnits.idToken: days, idTokenValidity: {not: 0}}
      help: the token may last from 5 minutes to a day; the unit is hours unless `tokenValidityUnits` gives another
      tests:
        - pass: {idTokenValidity: 1, tokenValidityUnits: {idToken: days}}
          fail: {idTokenValidity: 2, tokenValidityUnits: {idToken: days}}
    - path: refreshTokenValidity
      range: {min: 1, max: 3650}
      when: {tokenValidityUnits.refreshToken: {not: [seconds, minutes, hours]}, refreshTokenValidity: {not: 0}}
      help: the token may last from an hour to ten years; the unit is days unless `tokenValidityUnits` gives another
      tests: [{pass: {refreshTokenValidity: 3650}, fail: {refreshTokenValidity: 3651}}]
    - path: refreshTokenValidity
      range: {min: 60, max: 5256000}
      when: {tokenValidityUnits.refreshToken: minutes, refreshTokenValidity: {not: 0}}
      help: the token may last from an hour to ten years; the unit is days unless `tokenValidityUnits` gives another
      tests:
        - pass: {refreshTokenValidity: 5256000, tokenValidityUnits: {refreshToken: minutes}}
          fail: {refreshTokenValidity: 5256001, tokenValidityUnits: {refreshToken: minutes}}
    - path: callbackUrls
      forValues: '^http://'
      pattern: '^http://(localhost|127\.0\.0\.1|\[::1\])'
      id: format
      message: the callback `{value}` uses HTTP, and is not on localhost
      help: use `https://`
      tests:
        - {pass: {callbackUrls: 'https://example.org/in'}, fail: {callbackUrls: 'http://example.org/in'}}
        - {pass: {callbackUrls: 'http://localhost:3000'}}
        - {pass: {callbackUrls: 'shop://in'}}
    - path: callbackUrls
      pattern: '^[^:/#]+:[^#]*$'
      id: format
      message: the callback `{value}` is not absolute, or has a fragment
      help: write it like `https://example.org/in`
      tests:
        - {pass: {callbackUrls: 'https://example.org/in'}, fail: {callbackUrls: /in}}
        - {fail: {callbackUrls: 'https://example.org/#in'}}
    - path: allowedOauthFlows
      unlike: '^(code|implicit)$'
      when: {allowedOauthFlows: client_credentials}
      id: combination
      message: the flow `{value}` cannot go with `client_credentials`
      help: use a client for each
      tests: [{pass: {allowedOauthFlows: [client_credentials]}, fail: {allowedOauthFlows: [client_credentials, code]}}]
    - path: allowedOauthFlows
      requires: {generateSecret: true}
      when: {allowedOauthFlows: client_credentials, allowedOauthFlowsUserPoolClient: true}
      id: combination
      severity: warning
      tests:
        - pass: {allowedOauthFlows: [code]}
          fail: {allowedOauthFlows: [client_credentials], allowedOauthFlowsUserPoolClient: true}
    - path: callbackUrls
      required: true
      when: {allowedOauthFlows: [code, implicit], allowedOauthFlowsUserPoolClient: true}
      id: combination
      tests:
        - pass: {allowedOauthFlows: code, allowedOauthFlowsUserPoolClient: true, callbackUrls: a}
          fail: {allowedOauthFlows: code, allowedOauthFlowsUserPoolClient: true}
    - path: explicitAuthFlows
      pattern: '^ALLOW_'
      when: {explicitAuthFlows: {matches: '^ALLOW_'}}
      id: combination
      message: '`{value}` cannot go with flows that start with `ALLOW_`'
      help: use the `ALLOW_` names throughout
      tests:
        - pass: {explicitAuthFlows: [USER_PASSWORD_AUTH]}
          fail: {explicitAuthFlows: [ALLOW_USER_SRP_AUTH, USER_PASSWORD_AUTH]}
    - path: defaultRedirectUri
      among: ['callbackUrls[]']
      id: combination
      tests:
        - pass: {callbackUrls: ['https://a.example'], defaultRedirectUri: 'https://a.example'}
          fail: {callbackUrls: ['https://a.example'], defaultRedirectUri: 'https://b.example'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-user-pool-domain}
spec:
  targets:
    - {group: cognitoidp.aws.upbound.io, kind: UserPoolDomain}
    - {group: cognitoidp.aws.m.upbound.io, kind: UserPoolDomain}
  source: the Amazon Cognito API's reference (CreateUserPoolDomain)
  refusedBy: AWS
  rules:
    - path: domain
      pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$'
      id: resource-name
      message: '`{value}` is not a valid domain'
      help: write lower-case letters, digits and inner `-`
      tests: [{pass: {domain: shop-login}, fail: {domain: Shop_login}}]
    - path: domain
      unlike: aws|amazon|cognito
      exceptValues: '\.'
      id: resource-name
      message: the prefix `{value}` has a reserved word
      help: leave out `aws`, `amazon` and `cognito`
      tests: [{pass: {domain: shop}, fail: {domain: shop-cognito}}]
    - path: certificateArn
      forValues: '^arn:aws:acm:'
      pattern: ':us-east-1:'
      id: arn
      message: the certificate `{value}` is not in `us-east-1`
      help: CloudFront serves the domain, and reads certificates only there
      tests:
        - pass: {certificateArn: 'arn:aws:acm:us-east-1:123456789012:certificate/a'}
          fail: {certificateArn: 'arn:aws:acm:eu-west-1:123456789012:certificate/a'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-identity-pool}
spec:
  targets:
    - {group: cognitoidentity.aws.upbound.io, kind: Pool}
    - {group: cognitoidentity.aws.m.upbound.io, kind: Pool}
  source: the Amazon Cognito API's reference (CreateIdentityPool)
  refusedBy: AWS
  rules:
    - path: identityPoolName
      length: {max: 128}
      id: resource-name
      tests:
        - pass: {identityPoolName: aaa}
          fail:
            identityPoolName: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: identityPoolName
      pattern: '^[\w\s+=,.@-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for an identity pool'
      help: write letters, digits, spaces and `_+=,.@-`
      tests: [{pass: {identityPoolName: shop-web}, fail: {identityPoolName: shop/web}}]
