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
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_organizationmanager_group
    client: cli
    fields: [description, name, organizationId]
  rules:
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-zA-Z]([-a-zA-Z0-9._-]{0,61}[a-zA-Z0-9])?)$', witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: organizationId, immutable: true, compare: exact, from: code}
  - {path: organizationId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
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
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_organizationmanager_saml_federation
    client: cli
    fields: [autoCreateAccountOnLogin, caseInsensitiveNameIds, cookieMaxAge, description, encryptedAssertions, forceAuthn, issuer, labels, name, organizationId, securitySettings, ssoBinding, ssoUrl]
  rules:
  - {path: description, length: {max: 256}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: issuer, length: {max: 8000}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: issuer, required: true, mayBeEmpty: true, from: schema}
  - {path: labels, entries: {max: 64}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_0-9a-z]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_0-9a-z]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-z]([-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: organizationId, immutable: true, compare: exact, from: code}
  - {path: organizationId, length: {max: 50}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: organizationId, required: true, mayBeEmpty: true, from: schema}
  - {path: securitySettings, items: {max: 1}, from: schema}
  - {path: ssoBinding, required: true, mayBeEmpty: true, from: schema}
  - {path: ssoUrl, length: {max: 8000}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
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
  - {path: federationId, required: true, from: schema}
  - {path: nameId, immutable: true, compare: exact, from: code}
  - {path: nameId, required: true, from: schema}
