# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: service.communication.azure.upbound.io}
spec:
  targets:
  - {group: communication.azure.m.upbound.io, kind: Service}
  - {group: communication.azure.upbound.io, kind: Service}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_communication_service
    identifier: name
    client: sdk
    fields: [dataLocation, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: dataLocation, allowed: [Africa, Asia Pacific, Australia, Brazil, Canada, Europe, France, Germany, India, Japan, Korea, Norway, Switzerland, UAE, UK, United States, usgov], mayBeEmpty: false, from: validator}
  - {path: dataLocation, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
