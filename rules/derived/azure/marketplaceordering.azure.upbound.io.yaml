# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: marketplaceagreement.marketplaceordering.azure.upbound.io}
spec:
  targets:
  - {group: marketplaceordering.azure.m.upbound.io, kind: MarketplaceAgreement}
  - {group: marketplaceordering.azure.upbound.io, kind: MarketplaceAgreement}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_marketplace_agreement
    client: sdk
    fields: [offer, plan, publisher]
  rules:
  - {path: offer, immutable: true, compare: exact, from: code}
  - {path: offer, required: true, from: schema}
  - {path: plan, immutable: true, compare: exact, from: code}
  - {path: plan, required: true, from: schema}
  - {path: publisher, immutable: true, compare: exact, from: code}
  - {path: publisher, required: true, from: schema}
