# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: springcloudconnection.servicelinker.azure.upbound.io}
spec:
  targets:
  - {group: servicelinker.azure.m.upbound.io, kind: SpringCloudConnection}
  - {group: servicelinker.azure.upbound.io, kind: SpringCloudConnection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_spring_cloud_connection
    client: sdk
    fields: [authentication, certificate, clientId, clientType, keyVaultId, name, principalId, secret, secretStore, springCloudId, subscriptionId, targetResourceId, type, vnetSolution]
  rules:
  - {path: authentication, items: {max: 1}, from: schema}
  - {path: authentication, required: true, from: schema}
  - {path: authentication.clientId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.principalId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.subscriptionId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.type, allowed: [secret, servicePrincipalCertificate, servicePrincipalSecret, systemAssignedIdentity, userAssignedIdentity], from: validator}
  - {path: authentication.type, immutable: true, compare: exact, from: code}
  - {path: authentication.type, required: true, from: schema}
  - {path: clientType, allowed: [django, dotnet, go, java, nodejs, none, php, python, ruby, springBoot], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: secretStore, items: {max: 1}, from: schema}
  - {path: secretStore.keyVaultId, required: true, from: schema}
  - {path: springCloudId, immutable: true, compare: exact, from: code}
  - {path: springCloudId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: springCloudId, required: true, from: schema}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetResourceId, required: true, from: schema}
  - {path: vnetSolution, allowed: [privateLink, serviceEndpoint], mayBeEmpty: false, from: validator}
