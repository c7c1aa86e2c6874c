# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-attestation-provider}
spec:
  targets:
  - {pulumi: 'azure:attestation:Provider'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_attestation_provider
    client: cli
    fields: [location, name, openEnclavePolicyBase64, policySigningCertificateData, resourceGroupName, sevSnpPolicyBase64, sgxEnclavePolicyBase64, tags, tpmPolicyBase64]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]+$', from: trial}
  - {path: openEnclavePolicyBase64, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policySigningCertificateData, immutable: true, compare: exact, computed: false, from: code}
  - {path: policySigningCertificateData, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sevSnpPolicyBase64, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sgxEnclavePolicyBase64, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tpmPolicyBase64, length: {min: 1}, mayBeEmpty: false, from: validator}
