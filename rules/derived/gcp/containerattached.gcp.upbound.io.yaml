# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.containerattached.gcp.upbound.io}
spec:
  targets:
  - {group: containerattached.gcp.m.upbound.io, kind: Cluster}
  - {group: containerattached.gcp.upbound.io, kind: Cluster}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_container_attached_cluster
    identifier: name
    client: sdk
    fields: [adminGroups, adminUsers, annotations, authorization, binaryAuthorization, componentConfig, deletionPolicy, description, distribution, enableComponents, enabled, evaluationMode, fleet, issuerUrl, jwks, kubernetesSecret, location, loggingConfig, managedPrometheusConfig, monitoringConfig, name, namespace, oidcConfig, platformVersion, project, proxyConfig, securityPostureConfig, vulnerabilityMode]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authorization, items: {max: 1}, from: schema}
  - {path: binaryAuthorization, items: {max: 1}, from: schema}
  - {path: binaryAuthorization.evaluationMode, allowed: [DISABLED, PROJECT_SINGLETON_POLICY_ENFORCE], from: validator}
  - {path: distribution, allowed: [eks, aks, generic], ignoreCase: true, from: description}
  - {path: distribution, immutable: true, compare: exact, from: code}
  - {path: distribution, required: true, mayBeEmpty: true, from: schema}
  - {path: fleet, items: {max: 1}, from: schema}
  - {path: fleet, required: true, from: schema}
  - {path: fleet.project, immutable: true, compare: exact, from: code}
  - {path: fleet.project, pattern: '^projects/[0-9]+$', from: validator}
  - {path: fleet.project, required: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: loggingConfig, items: {max: 1}, from: schema}
  - {path: loggingConfig.componentConfig, items: {max: 1}, from: schema}
  - {path: loggingConfig.componentConfig.enableComponents, allowed: [SYSTEM_COMPONENTS, WORKLOADS], from: validator}
  - {path: monitoringConfig, items: {max: 1}, from: schema}
  - {path: monitoringConfig.managedPrometheusConfig, items: {max: 1}, from: schema}
  - {path: oidcConfig, items: {max: 1}, from: schema}
  - {path: oidcConfig, required: true, from: schema}
  - {path: oidcConfig.issuerUrl, immutable: true, compare: exact, from: code}
  - {path: oidcConfig.issuerUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: oidcConfig.jwks, immutable: true, compare: exact, computed: false, from: code}
  - {path: platformVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyConfig, items: {max: 1}, from: schema}
  - {path: proxyConfig.kubernetesSecret, items: {max: 1}, from: schema}
  - {path: proxyConfig.kubernetesSecret.name, required: true, mayBeEmpty: true, from: schema}
  - {path: proxyConfig.kubernetesSecret.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: securityPostureConfig, deprecated: true, from: schema}
  - {path: securityPostureConfig, items: {max: 1}, from: schema}
  - {path: securityPostureConfig.vulnerabilityMode, allowed: [VULNERABILITY_DISABLED, VULNERABILITY_ENTERPRISE], from: validator}
  - {path: securityPostureConfig.vulnerabilityMode, required: true, from: schema}
