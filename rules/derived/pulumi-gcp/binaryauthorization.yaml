# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-binaryauthorization-attestor}
spec:
  targets:
  - {pulumi: 'gcp:binaryauthorization:Attestor'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_binary_authorization_attestor
    client: cli
    fields: [asciiArmoredPgpPublicKey, attestationAuthorityNote, comment, deletionPolicy, description, id, name, noteReference, pkixPublicKey, project, publicKeyPem, publicKeys, signatureAlgorithm]
  rules:
  - {path: attestationAuthorityNote.noteReference, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-binaryauthorization-attestoriambinding}
spec:
  targets:
  - {pulumi: 'gcp:binaryauthorization:AttestorIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_binary_authorization_attestor_iam_binding
    client: cli
    fields: [attestor, condition, description, expression, members, project, role, title]
  rules:
  - {path: attestor, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-binaryauthorization-attestoriammember}
spec:
  targets:
  - {pulumi: 'gcp:binaryauthorization:AttestorIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_binary_authorization_attestor_iam_member
    client: cli
    fields: [attestor, condition, description, expression, member, project, role, title]
  rules:
  - {path: attestor, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-binaryauthorization-attestoriampolicy}
spec:
  targets:
  - {pulumi: 'gcp:binaryauthorization:AttestorIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_binary_authorization_attestor_iam_policy
    client: cli
    fields: [attestor, policyData, project]
  rules:
  - {path: attestor, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-binaryauthorization-policy}
spec:
  targets:
  - {pulumi: 'gcp:binaryauthorization:Policy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_binary_authorization_policy
    client: cli
    fields: [admissionWhitelistPatterns, cluster, clusterAdmissionRules, defaultAdmissionRule, deletionPolicy, description, enforcementMode, evaluationMode, globalPolicyEvaluationMode, namePattern, project, requireAttestationsBies]
  rules:
  - {path: clusterAdmissionRules.enforcementMode, allowed: [DRYRUN_AUDIT_LOG_ONLY, ENFORCED_BLOCK_AND_AUDIT_LOG], from: validator}
  - {path: clusterAdmissionRules.evaluationMode, allowed: [ALWAYS_ALLOW, ALWAYS_DENY, REQUIRE_ATTESTATION], from: validator}
  - {path: defaultAdmissionRule.enforcementMode, allowed: [DRYRUN_AUDIT_LOG_ONLY, ENFORCED_BLOCK_AND_AUDIT_LOG], from: validator}
  - {path: defaultAdmissionRule.evaluationMode, allowed: [ALWAYS_ALLOW, ALWAYS_DENY, REQUIRE_ATTESTATION], from: validator}
  - {path: globalPolicyEvaluationMode, allowed: [DISABLE, ENABLE], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
