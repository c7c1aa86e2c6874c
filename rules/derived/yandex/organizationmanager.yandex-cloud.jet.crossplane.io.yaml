# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: group.organizationmanager.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: organizationmanager.yandex-cloud.jet.crossplane.io, kind: Group}
  - {group: organizationmanager.yandex-cloud.m.jet.crossplane.io, kind: Group}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_organizationmanager_group
    client: cli
    fields: [description, name, organizationId]
  rules:
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: organizationId, immutable: true, compare: exact, from: code}
  - {path: organizationId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: samlfederation.organizationmanager.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: organizationmanager.yandex-cloud.jet.crossplane.io, kind: SAMLFederation}
  - {group: organizationmanager.yandex-cloud.m.jet.crossplane.io, kind: SAMLFederation}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_organizationmanager_saml_federation
    client: cli
    fields: [autoCreateAccountOnLogin, caseInsensitiveNameIds, cookieMaxAge, description, encryptedAssertions, forceAuthn, issuer, labels, name, organizationId, securitySettings, ssoBinding, ssoUrl]
  rules:
  - {path: issuer, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: organizationId, immutable: true, compare: exact, from: code}
  - {path: organizationId, required: true, mayBeEmpty: true, from: schema}
  - {path: securitySettings, items: {max: 1}, from: schema}
  - {path: ssoBinding, required: true, mayBeEmpty: true, from: schema}
  - {path: ssoUrl, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: samlfederationuseraccount.organizationmanager.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: organizationmanager.yandex-cloud.jet.crossplane.io, kind: SAMLFederationUserAccount}
  - {group: organizationmanager.yandex-cloud.m.jet.crossplane.io, kind: SAMLFederationUserAccount}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_organizationmanager_saml_federation_user_account
    client: cli
    fields: [federationId, nameId]
  rules:
  - {path: federationId, immutable: true, compare: exact, from: code}
  - {path: federationId, required: true, mayBeEmpty: true, from: schema}
  - {path: nameId, immutable: true, compare: exact, from: code}
  - {path: nameId, required: true, mayBeEmpty: true, from: schema}
