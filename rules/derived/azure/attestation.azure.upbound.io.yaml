# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: provider.attestation.azure.upbound.io}
spec:
  targets:
  - {group: attestation.azure.m.upbound.io, kind: Provider}
  - {group: attestation.azure.upbound.io, kind: Provider}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_attestation_provider
    identifier: name
    client: sdk
    fields: [location, openEnclavePolicyBase64, policySigningCertificateData, resourceGroupName, sevSnpPolicyBase64, sgxEnclavePolicyBase64, tags, tpmPolicyBase64]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 24}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: openEnclavePolicyBase64, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policySigningCertificateData, immutable: true, compare: exact, computed: false, from: code}
  - {path: policySigningCertificateData, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sevSnpPolicyBase64, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sgxEnclavePolicyBase64, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tpmPolicyBase64, length: {min: 1}, mayBeEmpty: false, from: validator}
