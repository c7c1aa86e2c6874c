# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-endpoints-service}
spec:
  targets:
  - {pulumi: 'gcp:endpoints:Service'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_endpoints_service
    client: cli
    fields: [deletionPolicy, grpcConfig, openapiConfig, project, protocOutputBase64, serviceName]
  rules:
  - {path: openapiConfig, forbids: [grpcConfig], from: validator}
  - {path: openapiConfig, forbids: [protocOutputBase64], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-endpoints-consumersiambinding}
spec:
  targets:
  - {pulumi: 'gcp:endpoints:ConsumersIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_endpoints_service_consumers_iam_binding
    client: cli
    fields: [condition, consumerProject, description, expression, members, role, serviceName, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: consumerProject, immutable: true, compare: last-part, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: serviceName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-endpoints-consumersiammember}
spec:
  targets:
  - {pulumi: 'gcp:endpoints:ConsumersIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_endpoints_service_consumers_iam_member
    client: cli
    fields: [condition, consumerProject, description, expression, member, role, serviceName, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: consumerProject, immutable: true, compare: last-part, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: serviceName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-endpoints-consumersiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:endpoints:ConsumersIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_endpoints_service_consumers_iam_policy
    client: cli
    fields: [consumerProject, policyData, serviceName]
  rules:
  - {path: consumerProject, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: serviceName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-endpoints-serviceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:endpoints:ServiceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_endpoints_service_iam_binding
    client: cli
    fields: [condition, description, expression, members, role, serviceName, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: serviceName, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-endpoints-serviceiammember}
spec:
  targets:
  - {pulumi: 'gcp:endpoints:ServiceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_endpoints_service_iam_member
    client: cli
    fields: [condition, description, expression, member, role, serviceName, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: serviceName, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-endpoints-serviceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:endpoints:ServiceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_endpoints_service_iam_policy
    client: cli
    fields: [policyData, serviceName]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: serviceName, immutable: true, compare: last-part, from: code}
