# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: attestor.binaryauthorization.gcp.upbound.io}
spec:
  targets:
  - {group: binaryauthorization.gcp.m.upbound.io, kind: Attestor}
  - {group: binaryauthorization.gcp.upbound.io, kind: Attestor}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_binary_authorization_attestor
    identifier: name
    client: sdk
    fields: [asciiArmoredPgpPublicKey, attestationAuthorityNote, comment, description, id, noteReference, pkixPublicKey, project, publicKeyPem, publicKeys, signatureAlgorithm]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: attestationAuthorityNote, items: {max: 1}, from: schema}
  - {path: attestationAuthorityNote, required: true, from: schema}
  - {path: attestationAuthorityNote.noteReference, immutable: true, compare: last-part, from: code}
  - {path: attestationAuthorityNote.noteReference, required: true, mayBeEmpty: true, from: schema}
  - {path: attestationAuthorityNote.publicKeys.pkixPublicKey, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policy.binaryauthorization.gcp.upbound.io}
spec:
  targets:
  - {group: binaryauthorization.gcp.m.upbound.io, kind: Policy}
  - {group: binaryauthorization.gcp.upbound.io, kind: Policy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_binary_authorization_policy
    client: sdk
    fields: [admissionWhitelistPatterns, cluster, clusterAdmissionRules, defaultAdmissionRule, description, enforcementMode, evaluationMode, globalPolicyEvaluationMode, namePattern, project, requireAttestationsBy]
  rules:
  - {path: admissionWhitelistPatterns.namePattern, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterAdmissionRules.cluster, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterAdmissionRules.enforcementMode, allowed: [DRYRUN_AUDIT_LOG_ONLY, ENFORCED_BLOCK_AND_AUDIT_LOG], from: validator}
  - {path: clusterAdmissionRules.enforcementMode, required: true, from: schema}
  - {path: clusterAdmissionRules.evaluationMode, allowed: [ALWAYS_ALLOW, ALWAYS_DENY, REQUIRE_ATTESTATION], from: validator}
  - {path: clusterAdmissionRules.evaluationMode, required: true, from: schema}
  - {path: defaultAdmissionRule, items: {max: 1}, from: schema}
  - {path: defaultAdmissionRule, required: true, from: schema}
  - {path: defaultAdmissionRule.enforcementMode, allowed: [DRYRUN_AUDIT_LOG_ONLY, ENFORCED_BLOCK_AND_AUDIT_LOG], from: validator}
  - {path: defaultAdmissionRule.enforcementMode, required: true, from: schema}
  - {path: defaultAdmissionRule.evaluationMode, allowed: [ALWAYS_ALLOW, ALWAYS_DENY, REQUIRE_ATTESTATION], from: validator}
  - {path: defaultAdmissionRule.evaluationMode, required: true, from: schema}
  - {path: globalPolicyEvaluationMode, allowed: [DISABLE, ENABLE], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
