apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-key-vault-limits}
spec:
  targets:
    - {group: keyvault.azure.upbound.io, kind: Vault}
    - {group: keyvault.azure.m.upbound.io, kind: Vault}
  source: Azure Key Vault's documentation (soft delete, network rules)
  refusedBy: Azure
  rules:
    - path: softDeleteRetentionDays
      when: {softDeleteRetentionDays: {above: 0}}
      range: {min: 7, max: 90}
      message: '`softDeleteRetentionDays` must be from 7 to 90, and is `{value}`'
      tests: [{pass: {softDeleteRetentionDays: 90}, fail: {softDeleteRetentionDays: 91}}]
    - path: networkAcls.ipRules[]
      id: range
      unlike: '^(10\.|192\.168\.|172\.(1[6-9]|2[0-9]|3[01])\.)'
      message: an IP rule takes only public addresses, and `{value}` is private
      help: allow a subnet with `virtualNetworkSubnetIds`
      tests: [{pass: {networkAcls: {ipRules: ['203.0.113.0/24']}}, fail: {networkAcls: {ipRules: ['10.0.0.0/24']}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-key-vault-item-limits}
spec:
  targets:
    - {group: keyvault.azure.upbound.io, kind: Secret}
    - {group: keyvault.azure.m.upbound.io, kind: Secret}
    - {group: keyvault.azure.upbound.io, kind: Key}
    - {group: keyvault.azure.m.upbound.io, kind: Key}
    - {group: keyvault.azure.upbound.io, kind: Certificate}
    - {group: keyvault.azure.m.upbound.io, kind: Certificate}
  source: Azure Key Vault's documentation (keys, secrets and certificates)
  refusedBy: Azure
  rules:
    - path: tags
      id: tag
      entries: {max: 15}
      severity: warning
      tests:
        - pass: {tags: {team: a}}
          fail:
            tags: {
              aa: a, ab: a, ac: a, ad: a, ae: a, af: a, ag: a, ah: a, ai: a, aj: a, ak: a, al: a, am: a, an: a, ao: a,
              ap: a
            }
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-key-vault-dates}
spec:
  targets:
    - {group: keyvault.azure.upbound.io, kind: Secret}
    - {group: keyvault.azure.m.upbound.io, kind: Secret}
    - {group: keyvault.azure.upbound.io, kind: Key}
    - {group: keyvault.azure.m.upbound.io, kind: Key}
  source: Azure Key Vault's documentation (keys, secrets and certificates)
  refusedBy: Azure
  rules:
    - path: expirationDate
      id: out-of-order
      cel: '!self.endsWith(''Z'') || !parameters.notBeforeDate.endsWith(''Z'') || self >= parameters.notBeforeDate'
      severity: warning
      message: '`expirationDate` lies before `notBeforeDate`'
      tests:
        - pass: {expirationDate: '2031-01-01T00:00:00Z', notBeforeDate: '2030-01-01T00:00:00Z'}
          fail: {expirationDate: '2029-01-01T00:00:00Z', notBeforeDate: '2030-01-01T00:00:00Z'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-key-vault-secret-limits}
spec:
  targets:
    - {group: keyvault.azure.upbound.io, kind: Secret}
    - {group: keyvault.azure.m.upbound.io, kind: Secret}
  source: Azure Key Vault's documentation (secrets)
  refusedBy: Azure
  rules:
    - path: contentType
      length: {max: 255}
      tests:
        - pass: {contentType: text/plain}
          fail:
            contentType:
              "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-key-vault-key-limits}
spec:
  targets:
    - {group: keyvault.azure.upbound.io, kind: Key}
    - {group: keyvault.azure.m.upbound.io, kind: Key}
  source: Azure Key Vault's documentation (key types and operations)
  refusedBy: Azure
  rules:
    - path: keySize
      when: {keyType: [RSA, RSA-HSM]}
      allowed: [2048, 3072, 4096]
      severity: warning
      tests: [{pass: {keySize: 2048, keyType: RSA}, fail: {keySize: 256, keyType: RSA}}]
    - path: keyOpts[]
      when: {keyType: [EC, EC-HSM]}
      id: combination
      unlike: '^(encrypt|decrypt|wrapKey|unwrapKey)$'
      message: an elliptic-curve key cannot `{value}`
      help: keep `sign` and `verify`, or use an RSA key
      tests: [{pass: {keyOpts: [sign], keyType: EC}, fail: {keyOpts: [encrypt], keyType: EC}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-key-vault-key-provider}
spec:
  targets:
    - {group: keyvault.azure.upbound.io, kind: Key}
    - {group: keyvault.azure.m.upbound.io, kind: Key}
  source: the Azure Terraform provider (azurerm_key_vault_key)
  refusedBy: the provider
  rules:
    - path: keySize
      when: {keyType: [RSA, RSA-HSM]}
      required: true
      createOnly: true
      tests: [{pass: {keySize: 2048, keyType: RSA}, fail: {keyType: RSA}}]
