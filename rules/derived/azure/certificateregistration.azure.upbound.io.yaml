# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appservicecertificateorder.certificateregistration.azure.upbound.io}
spec:
  targets:
  - {group: certificateregistration.azure.m.upbound.io, kind: AppServiceCertificateOrder}
  - {group: certificateregistration.azure.upbound.io, kind: AppServiceCertificateOrder}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_app_service_certificate_order
    identifier: name
    client: sdk
    computed: [csr, distinguishedName]
    fields: [autoRenew, csr, distinguishedName, keySize, location, productType, resourceGroupName, tags, validityInYears]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: csr, forbids: [distinguishedName], from: validator}
  - {path: keySize, range: {min: 0}, from: validator}
  - {path: keySize, wholeNumber: true, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: productType, allowed: [Standard, WildCard], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: validityInYears, range: {min: 1, max: 3}, from: validator}
  - {path: validityInYears, wholeNumber: true, from: validator}
