apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-iam-members}
spec:
  targets:
    - {group: '*.gcp.*upbound.io', kind: '*IAMMember'}
    - {group: '*.gcp.*upbound.io', kind: '*IAMBinding'}
  source: the IAM documentation (principals, roles and conditions)
  refusedBy: Google Cloud
  rules:
    - paths: [member, members]
      id: policy
      pattern: '^([A-Za-z]+:.+|allUsers|allAuthenticatedUsers|project(Owners|Readers|Writers))$'
      message: '`{value}` does not say what type of principal it is'
      help: start it with a type, such as `user:`, `group:` or `serviceAccount:`
      tests: [{pass: {member: 'user:a@example.org'}, fail: {member: 'a@example.org'}}, {pass: {member: allUsers}}]
    - {paths: [member, 'members[]'], is: gcp.Member}
    - {path: role, exceptValues: '^(OWNER|WRITER|READER)$', is: gcp.Role}
    - path: role
      id: combination
      when: [condition.expression]
      unlike: '^roles/(owner|editor|viewer)$'
      message: the basic role `{value}` cannot have a condition
      tests:
        - pass: {role: roles/storage.admin, condition: {expression: a}}
          fail: {role: roles/editor, condition: {expression: a}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-iam-hierarchy-members}
spec:
  targets:
    - {group: cloudplatform.gcp.upbound.io, kind: ProjectIAMMember}
    - {group: cloudplatform.gcp.m.upbound.io, kind: ProjectIAMMember}
    - {group: cloudplatform.gcp.upbound.io, kind: FolderIAMMember}
    - {group: cloudplatform.gcp.m.upbound.io, kind: FolderIAMMember}
    - {group: cloudplatform.gcp.upbound.io, kind: OrganizationIAMMember}
    - {group: cloudplatform.gcp.m.upbound.io, kind: OrganizationIAMMember}
  source: the IAM documentation (principals)
  refusedBy: Google Cloud
  rules:
    - path: member
      id: policy
      unlike: '^all(Authenticated)?Users$'
      message: '`{value}` cannot have a role on a project, a folder or an organization'
      help: grant the role on the resource itself
      tests: [{pass: {member: 'user:a@example.org'}, fail: {member: allUsers}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-service-account-member}
spec:
  targets:
    - {group: cloudplatform.gcp.upbound.io, kind: ServiceAccountIAMMember}
    - {group: cloudplatform.gcp.m.upbound.io, kind: ServiceAccountIAMMember}
  source: the IAM API's reference (serviceAccounts.setIamPolicy)
  refusedBy: Google Cloud
  rules:
    - path: serviceAccountId
      id: resource-id
      pattern: '^projects/[^/]+/serviceAccounts/[^/]+$'
      message: '`{value}` is not a service account''s full name'
      help: write `projects/PROJECT/serviceAccounts/EMAIL`
      tests:
        - pass: {serviceAccountId: 'projects/-/serviceAccounts/a@example.org'}
          fail: {serviceAccountId: 'a@example.org'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-project}
spec:
  targets:
    - {group: cloudplatform.gcp.upbound.io, kind: Project}
    - {group: cloudplatform.gcp.m.upbound.io, kind: Project}
  source: the Resource Manager API's reference (Project)
  refusedBy: Google Cloud
  rules:
    - path: projectId
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      exceptValues: ':'
      message: '`{value}` is not a valid name for a project'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {projectId: shop-1}, fail: {projectId: shop.1}}]
    - path: projectId
      id: resource-name
      length: {min: 6, max: 30}
      exceptValues: ':'
      tests: [{pass: {projectId: aaaaaa}, fail: {projectId: aaaaa}}]
    - {path: labels, is: gcp.LabelText}
    - path: projectId
      id: resource-name
      unlike: google
      exceptValues: ':'
      severity: warning
      message: a new project's id cannot hold `google`
      tests: [{pass: {projectId: shop-prod}, fail: {projectId: google-shop}}]
    - path: name
      id: resource-name
      unlike: '[_.,:;/()@&#+]'
      message: '`{value}` is not a valid display name for a project'
      help: write letters, digits, spaces, `-`, `!` and quotes
      tests: [{pass: {name: 'Shop prod-1'}, fail: {name: shop_prod}}]
    - path: billingAccount
      id: resource-id
      pattern: '(?i)^(billingAccounts/)?[0-9a-z]{6}-[0-9a-z]{6}-[0-9a-z]{6}$'
      severity: warning
      message: '`{value}` is not a billing account''s id'
      help: write it like `012345-6789AB-CDEF01`
      tests: [{pass: {billingAccount: '012345-6789AB-CDEF01'}, fail: {billingAccount: main}}]
    - path: orgId
      id: resource-id
      pattern: '^(organizations/)?[0-9]+$'
      message: '`{value}` is not an organization''s number'
      tests: [{pass: {orgId: '123456789012'}, fail: {orgId: example.org}}]
    - path: folderId
      id: resource-id
      pattern: '^(folders/)?[0-9]+$'
      message: '`{value}` is not a folder''s number'
      tests: [{pass: {folderId: folders/123}, fail: {folderId: platform}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-folder}
spec:
  targets:
    - {group: cloudplatform.gcp.upbound.io, kind: Folder}
    - {group: cloudplatform.gcp.m.upbound.io, kind: Folder}
  source: the Resource Manager API's reference (Folder)
  refusedBy: Google Cloud
  rules:
    - path: displayName
      length: {max: 30}
      tests: [{pass: {displayName: a}, fail: {displayName: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}]
    - path: displayName
      id: resource-name
      unlike: '^[-_ ]|[-_ ]$|[/:,;()@&#+!?]'
      message: '`{value}` is not a valid name for a folder'
      help: write letters, digits, spaces, `-` and `_`, with a letter or digit at each end
      tests: [{pass: {displayName: 'Team A_1'}, fail: {displayName: Team/A}}]
    - path: parent
      id: resource-id
      pattern: '^(folders|organizations)/[0-9]+$'
      message: '`{value}` is not the name of a parent'
      help: write `folders/NUMBER` or `organizations/NUMBER`
      tests: [{pass: {parent: organizations/123}, fail: {parent: '123'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-project-service}
spec:
  targets:
    - {group: cloudplatform.gcp.upbound.io, kind: ProjectService}
    - {group: cloudplatform.gcp.m.upbound.io, kind: ProjectService}
  source: the Service Usage API's reference (services.enable)
  refusedBy: Google Cloud
  rules:
    - path: service
      id: resource-id
      pattern: '^[^\s:]+\.[^\s:]+$'
      message: '`{value}` is not a service''s full name'
      help: write it like `compute.googleapis.com`
      tests: [{pass: {service: compute.googleapis.com}, fail: {service: compute}}]
    - path: service
      id: resource-id
      unlike: '\.(googleapi|google|googlapis|gooleapis)\.com$'
      severity: warning
      message: '`{value}` does not end with `.googleapis.com`'
      tests: [{pass: {service: run.googleapis.com}, fail: {service: run.googleapi.com}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-service-account}
spec:
  targets:
    - {group: cloudplatform.gcp.upbound.io, kind: ServiceAccount}
    - {group: cloudplatform.gcp.m.upbound.io, kind: ServiceAccount}
  source: the IAM API's reference (ServiceAccount)
  refusedBy: Google Cloud
  rules:
    - path: displayName
      length: {max: 100}
      tests:
        - pass: {displayName: a}
          fail: {displayName:
            "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
            a"}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-custom-roles}
spec:
  targets:
    - {group: cloudplatform.gcp.upbound.io, kind: ProjectIAMCustomRole}
    - {group: cloudplatform.gcp.m.upbound.io, kind: ProjectIAMCustomRole}
    - {group: cloudplatform.gcp.upbound.io, kind: OrganizationIAMCustomRole}
    - {group: cloudplatform.gcp.m.upbound.io, kind: OrganizationIAMCustomRole}
  source: the IAM documentation (custom roles)
  refusedBy: Google Cloud
  rules:
    - path: title
      length: {max: 100}
      tests:
        - pass: {title: a}
          fail: {title:
            "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
            a"}
    - path: 'permissions[]'
      id: policy
      unlike: '^roles/|\*|^[^.]*$'
      message: '`{value}` is not one permission'
      help: list each permission, as in `storage.objects.get`; wildcards and roles will not do
      tests:
        - {pass: {permissions: [storage.objects.get]}, fail: {permissions: ['storage.objects.*']}}
        - {pass: {permissions: [iam.googleapis.com/workloadIdentityPools.get]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-project-custom-role}
spec:
  targets:
    - {group: cloudplatform.gcp.upbound.io, kind: ProjectIAMCustomRole}
    - {group: cloudplatform.gcp.m.upbound.io, kind: ProjectIAMCustomRole}
  source: the IAM API's reference (CreateRole)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[A-Za-z0-9_.]{3,64}$'
      message: '`{value}` is not a valid name for a custom role'
      help: write 3 to 64 letters, digits, `_` and `.`; the annotation `crossplane.io/external-name` can hold the name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop.deployer}}
          fail: {apiVersion: a/v1, metadata: {name: shop-deployer}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-workload-identity-names}
spec:
  targets:
    - {group: iam.gcp.upbound.io, kind: WorkloadIdentityPool}
    - {group: iam.gcp.m.upbound.io, kind: WorkloadIdentityPool}
    - {group: iam.gcp.upbound.io, kind: WorkloadIdentityPoolProvider}
    - {group: iam.gcp.m.upbound.io, kind: WorkloadIdentityPoolProvider}
  source: the IAM API's reference (workloadIdentityPools)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z0-9-]+$'
      exceptValues: '\.id\.goog$'
      message: '`{value}` is not a valid name for a pool or its provider'
      help: write lower-case letters, digits and `-`
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      unlike: '^gcp-'
      message: Google keeps names that start with `gcp-` for itself
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: github}}, fail: {apiVersion: a/v1, metadata: {name: gcp-github}}}
    - path: displayName
      length: {max: 32}
      tests: [{pass: {displayName: a}, fail: {displayName: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}]
    - path: description
      length: {max: 256}
      tests:
        - pass: {description: a}
          fail: {description:
            "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-workload-identity-provider}
spec:
  targets:
    - {group: iam.gcp.upbound.io, kind: WorkloadIdentityPoolProvider}
    - {group: iam.gcp.m.upbound.io, kind: WorkloadIdentityPoolProvider}
  source: the IAM API's reference (WorkloadIdentityPoolProvider)
  refusedBy: Google Cloud
  rules:
    - path: oidc.issuerUri
      id: format
      pattern: '(?i)^https://'
      message: '`{value}` is not an HTTPS URL'
      tests: [{pass: {oidc: {issuerUri: 'https://example.org'}}, fail: {oidc: {issuerUri: example.org}}}]
    - path: oidc.allowedAudiences
      items: {max: 10}
      tests:
        - pass: {oidc: {allowedAudiences: [a0]}}
          fail: {oidc: {allowedAudiences: [a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10]}}
    - path: attributeMapping
      pattern: '^(google\.[a-z_]+|attribute\.[a-z0-9_]+)$'
      keys: true
      message: '`{value}` is not an attribute that can be mapped'
      help: write `google.subject`, `google.groups`, or `attribute.` and then lower-case letters, digits and `_`
      tests: [{pass: {attributeMapping: {google.subject: a}}, fail: {attributeMapping: {attribute.repo-owner: a}}}]
    - id: combination
      when: [oidc]
      cel: has(self.attributeMapping) && 'google.subject' in self.attributeMapping
      message: the OIDC provider does not map `google.subject`
      help: 'add `google.subject: assertion.sub` to `attributeMapping`'
      tests:
        - pass: {oidc: {issuerUri: a}, attributeMapping: {google.subject: a}}
          fail: {oidc: {issuerUri: a}, attributeMapping: {attribute.a: a}}
    - path: attributeCondition
      when: {oidc.issuerUri: 'https://token.actions.githubusercontent.com'}
      required: true
      severity: warning
      help: >-
        all of GitHub shares this issuer, so Google asks for a condition, such as one on `assertion.repository_owner`
      tests:
        - pass: {attributeCondition: a, oidc: {issuerUri: 'https://token.actions.githubusercontent.com'}}
          fail: {oidc: {issuerUri: 'https://token.actions.githubusercontent.com'}}
    - path: aws.accountId
      id: resource-id
      pattern: '^[0-9]{12}$'
      severity: warning
      message: '`{value}` is not an AWS account''s id'
      help: write its twelve digits
      tests: [{pass: {aws: {accountId: '123456789012'}}, fail: {aws: {accountId: '12345'}}}]
