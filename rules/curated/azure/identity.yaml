apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-federated-credential-limits}
spec:
  targets:
    - {group: managedidentity.azure.upbound.io, kind: FederatedIdentityCredential}
    - {group: managedidentity.azure.m.upbound.io, kind: FederatedIdentityCredential}
  source: Microsoft Entra's documentation (limits of federated identity credentials)
  refusedBy: Azure
  rules:
    - paths: [subject, issuer]
      length: {max: 600}
      tests:
        - pass: {subject: a}
          fail:
            subject:
              "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: issuer
      id: format
      pattern: '(?i)^https://'
      severity: warning
      message: the issuer `{value}` is not an HTTPS URL
      help: write the whole URL, as the tokens have it
      tests: [{pass: {issuer: 'https://example.org'}, fail: {issuer: example.org}}]
    - path: subject
      id: format
      unlike: '\*'
      severity: warning
      message: a subject is matched exactly, so the `*` in `{value}` is no wildcard
      tests: [{pass: {subject: 'repo:shop/web:environment:prod'}, fail: {subject: 'repo:shop/web:*'}}]
    - path: subject
      id: format
      forValues: '^system:serviceaccount'
      exceptValues: '\*'
      pattern: '^system:serviceaccount:[^:/]+:[^:/]+$'
      severity: warning
      message: '`{value}` matches no service account'
      help: 'write `system:serviceaccount:NAMESPACE:NAME`'
      tests: [{pass: {subject: 'system:serviceaccount:shop:web'}, fail: {subject: 'system:serviceaccount:web'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-role-assignment-limits}
spec:
  targets:
    - {group: authorization.azure.upbound.io, kind: RoleAssignment}
    - {group: authorization.azure.m.upbound.io, kind: RoleAssignment}
  source: Azure's documentation of role-based access control (role assignments)
  refusedBy: Azure
  rules:
    - path: principalId
      id: format
      pattern: '(?i)^\{?[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}\}?$'
      message: '`{value}` is not the GUID of a principal'
      help: write the object id of the user, group or identity, not its name or its resource id
      tests: [{pass: {principalId: '7d444840-9dc0-11d1-b245-5ffdce74fad2'}, fail: {principalId: 'ops@example.org'}}]
    - path: scope
      id: resource-id
      pattern: '(?i)^/*((subscriptions|providers)/.+)?$'
      message: '`{value}` is not a scope'
      help: write a full id, such as `/subscriptions/ID/resourceGroups/GROUP`
      tests: [{pass: {scope: /subscriptions/0}, fail: {scope: '7d444840-9dc0-11d1-b245-5ffdce74fad2'}}]
    - path: roleDefinitionId
      id: resource-id
      pattern: '(?i)[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}'
      message: '`{value}` is not the id of a role'
      help: >-
        write it like `/providers/Microsoft.Authorization/roleDefinitions/GUID`; a role's name goes into
        `roleDefinitionName`
      tests:
        - pass:
            roleDefinitionId: /providers/Microsoft.Authorization/roleDefinitions/7d444840-9dc0-11d1-b245-5ffdce74fad2
          fail: {roleDefinitionId: Contributor}
    - path: roleDefinitionId
      id: resource-id
      unlike: '(?i)^[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$'
      severity: warning
      message: '`{value}` is only the last part of the id of a role'
      help: put `/providers/Microsoft.Authorization/roleDefinitions/` before it
      tests:
        - pass:
            roleDefinitionId: /providers/Microsoft.Authorization/roleDefinitions/7d444840-9dc0-11d1-b245-5ffdce74fad2
          fail: {roleDefinitionId: '7d444840-9dc0-11d1-b245-5ffdce74fad2'}
    - path: roleDefinitionName
      id: format
      unlike: '(?i)/roleDefinitions/'
      message: '`{value}` is the id of a role, not its name'
      help: put it into `roleDefinitionId`
      tests:
        - pass: {roleDefinitionName: Reader}
          fail:
            roleDefinitionName: /providers/Microsoft.Authorization/roleDefinitions/7d444840-9dc0-11d1-b245-5ffdce74fad2
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-role-assignment-provider}
spec:
  targets:
    - {group: authorization.azure.upbound.io, kind: RoleAssignment}
    - {group: authorization.azure.m.upbound.io, kind: RoleAssignment}
  source: the Azure Terraform provider (azurerm_role_assignment)
  refusedBy: the provider
  rules:
    - path: conditionVersion
      requires: [condition]
      createOnly: true
      tests: [{pass: {conditionVersion: '2.0', condition: a}, fail: {conditionVersion: '2.0'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-role-definition-limits}
spec:
  targets:
    - {group: authorization.azure.upbound.io, kind: RoleDefinition}
    - {group: authorization.azure.m.upbound.io, kind: RoleDefinition}
  source: Azure's documentation of role-based access control (custom roles)
  refusedBy: Azure
  rules:
    - path: name
      id: resource-name
      length: {max: 512}
      tests:
        - pass: {name: Shop reader}
          fail:
            name:
              "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaa"
    - paths: ['assignableScopes[]', scope]
      id: resource-id
      pattern: '(?i)^/*(subscriptions|providers)/[^*]+$'
      message: '`{value}` is not a scope for a custom role'
      help: write the full id of a management group, a subscription or a resource group
      tests: [{pass: {assignableScopes: [/subscriptions/0]}, fail: {assignableScopes: [/]}}]
    - paths: [
        'permissions[].actions[]', 'permissions[].notActions[]', 'permissions[].dataActions[]',
        'permissions[].notDataActions[]',
      ]
      id: format
      pattern: '[*/]'
      message: '`{value}` is not an operation'
      help: write it like `Microsoft.Storage/storageAccounts/read`
      tests:
        - pass: {permissions: [{actions: ['Microsoft.Storage/*/read']}]}
          fail: {permissions: [{actions: ['storage:read']}]}
