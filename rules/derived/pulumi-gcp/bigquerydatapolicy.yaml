# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquerydatapolicy-datapolicy}
spec:
  targets:
  - {pulumi: 'gcp:bigquerydatapolicy:DataPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_datapolicy_data_policy
    client: cli
    fields: [dataMaskingPolicy, dataPolicyId, dataPolicyType, deletionPolicy, location, policyTag, predefinedExpression, project, routine]
  rules:
  - {path: dataMaskingPolicy, exactlyOneOf: [predefinedExpression, routine], from: validator}
  - {path: dataMaskingPolicy.predefinedExpression, allowed: [ALWAYS_NULL, DATE_YEAR_MASK, DEFAULT_MASKING_VALUE, EMAIL_MASK, FIRST_FOUR_CHARACTERS, LAST_FOUR_CHARACTERS, SHA256], from: validator}
  - {path: dataPolicyId, immutable: true, compare: exact, from: code}
  - {path: dataPolicyType, allowed: [COLUMN_LEVEL_SECURITY_POLICY, DATA_MASKING_POLICY], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquerydatapolicy-datapolicyiambinding}
spec:
  targets:
  - {pulumi: 'gcp:bigquerydatapolicy:DataPolicyIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_datapolicy_data_policy_iam_binding
    client: cli
    fields: [condition, dataPolicyId, description, expression, location, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dataPolicyId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquerydatapolicy-datapolicyiammember}
spec:
  targets:
  - {pulumi: 'gcp:bigquerydatapolicy:DataPolicyIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_datapolicy_data_policy_iam_member
    client: cli
    fields: [condition, dataPolicyId, description, expression, location, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: dataPolicyId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-bigquerydatapolicy-datapolicyiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:bigquerydatapolicy:DataPolicyIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_bigquery_datapolicy_data_policy_iam_policy
    client: cli
    fields: [dataPolicyId, location, policyData, project]
  rules:
  - {path: dataPolicyId, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
