# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-advisor-suppression}
spec:
  targets:
  - {pulumi: 'azure:advisor:Suppression'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_advisor_suppression
    client: cli
    fields: [name, recommendationId, resourceId, ttl]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: recommendationId, immutable: true, compare: exact, from: code}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: ttl, immutable: true, compare: exact, computed: false, from: code}
  - {path: ttl, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
