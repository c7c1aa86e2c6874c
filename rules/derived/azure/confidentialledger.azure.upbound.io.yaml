# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ledger.confidentialledger.azure.upbound.io}
spec:
  targets:
  - {group: confidentialledger.azure.m.upbound.io, kind: Ledger}
  - {group: confidentialledger.azure.upbound.io, kind: Ledger}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_confidential_ledger
    identifier: name
    client: sdk
    fields: [azureadBasedServicePrincipal, certificateBasedSecurityPrincipal, ledgerRoleName, ledgerType, location, pemPublicKey, principalId, resourceGroupName, tags, tenantId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 32}, from: validator}
  - {path: azureadBasedServicePrincipal, required: true, from: schema}
  - {path: azureadBasedServicePrincipal.ledgerRoleName, allowed: [Administrator, Contributor, Reader], from: validator}
  - {path: azureadBasedServicePrincipal.ledgerRoleName, required: true, from: schema}
  - {path: azureadBasedServicePrincipal.principalId, format: uuid, from: validator}
  - {path: azureadBasedServicePrincipal.principalId, required: true, from: schema}
  - {path: azureadBasedServicePrincipal.tenantId, format: uuid, from: validator}
  - {path: azureadBasedServicePrincipal.tenantId, required: true, from: schema}
  - {path: certificateBasedSecurityPrincipal.ledgerRoleName, allowed: [Administrator, Contributor, Reader], from: validator}
  - {path: certificateBasedSecurityPrincipal.ledgerRoleName, required: true, from: schema}
  - {path: certificateBasedSecurityPrincipal.pemPublicKey, required: true, from: schema}
  - {path: ledgerType, allowed: [Private, Public], from: validator}
  - {path: ledgerType, immutable: true, compare: exact, from: code}
  - {path: ledgerType, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
