# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: helm.registry.palette.crossplane.io}
spec:
  targets:
  - {group: registry.palette.crossplane.io, kind: Helm}
  - {group: registry.palette.m.crossplane.io, kind: Helm}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_registry_helm
    client: cli
    fields: [credentialType, credentials, endpoint, isPrivate, name, password, token, username, waitForSync]
  rules:
  - {path: credentials, items: {max: 1}, from: schema}
  - {path: credentials, required: true, from: schema}
  - {path: credentials.credentialType, allowed: [noAuth, basic, token], from: validator}
  - {path: credentials.credentialType, required: true, from: schema}
  - {path: endpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: isPrivate, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: oci.registry.palette.crossplane.io}
spec:
  targets:
  - {group: registry.palette.crossplane.io, kind: Oci}
  - {group: registry.palette.m.crossplane.io, kind: Oci}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_registry_oci
    client: cli
    fields: [accessKey, arn, baseContentPath, certificate, credentialType, credentials, endpoint, endpointSuffix, externalId, insecureSkipVerify, isPrivate, isSynchronization, name, password, providerType, secretKey, tlsConfig, type, username, waitForStatusMessage, waitForSync]
  rules:
  - {path: credentials, items: {max: 1}, from: schema}
  - {path: credentials, required: true, from: schema}
  - {path: credentials.credentialType, allowed: [secret, sts, basic, noAuth], from: validator}
  - {path: credentials.credentialType, required: true, from: schema}
  - {path: credentials.tlsConfig, items: {max: 1}, from: schema}
  - {path: endpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: isPrivate, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: providerType, allowed: [helm, zarf, pack], mayBeEmpty: false, from: validator}
  - {path: type, allowed: [ecr, basic], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
