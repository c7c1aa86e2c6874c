# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-servicedirectory-endpoint}
spec:
  targets:
  - {pulumi: 'gcp:servicedirectory:Endpoint'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_directory_endpoint
    client: cli
    fields: [address, deletionPolicy, endpointId, metadata, network, port, service]
  rules:
  - {path: address, format: ip, mayBeEmpty: false, from: validator}
  - {path: endpointId, immutable: true, compare: exact, from: code}
  - {path: endpointId, length: {min: 2, max: 63}, from: validator}
  - {path: endpointId, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', from: validator}
  - {path: network, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: service, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-servicedirectory-namespace}
spec:
  targets:
  - {pulumi: 'gcp:servicedirectory:Namespace'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_directory_namespace
    client: cli
    fields: [deletionPolicy, labels, location, namespaceId, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: namespaceId, immutable: true, compare: exact, from: code}
  - {path: namespaceId, length: {min: 2, max: 63}, from: validator}
  - {path: namespaceId, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-servicedirectory-namespaceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:servicedirectory:NamespaceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_directory_namespace_iam_binding
    client: cli
    fields: [condition, description, expression, members, name, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-servicedirectory-namespaceiammember}
spec:
  targets:
  - {pulumi: 'gcp:servicedirectory:NamespaceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_directory_namespace_iam_member
    client: cli
    fields: [condition, description, expression, member, name, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-servicedirectory-namespaceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:servicedirectory:NamespaceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_directory_namespace_iam_policy
    client: cli
    fields: [name, policyData]
  rules:
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-servicedirectory-service}
spec:
  targets:
  - {pulumi: 'gcp:servicedirectory:Service'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_directory_service
    client: cli
    fields: [deletionPolicy, metadata, namespace, serviceId]
  rules:
  - {path: serviceId, immutable: true, compare: exact, from: code}
  - {path: serviceId, length: {min: 2, max: 63}, from: validator}
  - {path: serviceId, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-servicedirectory-serviceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:servicedirectory:ServiceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_directory_service_iam_binding
    client: cli
    fields: [condition, description, expression, members, name, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-servicedirectory-serviceiammember}
spec:
  targets:
  - {pulumi: 'gcp:servicedirectory:ServiceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_directory_service_iam_member
    client: cli
    fields: [condition, description, expression, member, name, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-servicedirectory-serviceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:servicedirectory:ServiceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_directory_service_iam_policy
    client: cli
    fields: [name, policyData]
  rules:
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
