# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-confidentialledger-ledger}
spec:
  targets:
  - {pulumi: 'azure:confidentialledger:Ledger'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_confidential_ledger
    client: cli
    fields: [azureadBasedServicePrincipals, certificateBasedSecurityPrincipals, ledgerRoleName, ledgerType, location, name, pemPublicKey, principalId, resourceGroupName, tags, tenantId]
  rules:
  - {path: azureadBasedServicePrincipals, required: true, from: schema}
  - {path: azureadBasedServicePrincipals.ledgerRoleName, allowed: [Administrator, Contributor, Reader], from: validator}
  - {path: azureadBasedServicePrincipals.principalId, format: uuid, from: validator}
  - {path: azureadBasedServicePrincipals.tenantId, format: uuid, from: validator}
  - {path: certificateBasedSecurityPrincipals.ledgerRoleName, allowed: [Administrator, Contributor, Reader], from: validator}
  - {path: ledgerType, allowed: [Private, Public], from: validator}
  - {path: ledgerType, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 32}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
