# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cloudapplicationliveview.spring.azure.upbound.io}
spec:
  targets:
  - {group: spring.azure.m.upbound.io, kind: CloudApplicationLiveView}
  - {group: spring.azure.upbound.io, kind: CloudApplicationLiveView}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_application_live_view
    identifier: name
    client: sdk
    fields: [springCloudServiceId]
  rules:
  - {path: $.externalName, allowed: [default], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: springCloudServiceId, immutable: true, compare: exact, from: code}
  - {path: springCloudServiceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudServiceId, required: true, from: schema}
