# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-parametermanager-parameter}
spec:
  targets:
  - {pulumi: 'gcp:parametermanager:Parameter'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_parameter_manager_parameter
    client: cli
    fields: [deletionPolicy, format, kmsKey, labels, parameterId, project]
  rules:
  - {path: format, allowed: [JSON, UNFORMATTED, YAML], from: validator}
  - {path: format, immutable: true, compare: exact, default: UNFORMATTED, from: code}
  - {path: parameterId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-parametermanager-parameterversion}
spec:
  targets:
  - {pulumi: 'gcp:parametermanager:ParameterVersion'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_parameter_manager_parameter_version
    client: cli
    fields: [deletionPolicy, disabled, parameter, parameterData, parameterVersionId]
  rules:
  - {path: parameter, immutable: true, compare: last-part, from: code}
  - {path: parameterData, immutable: true, compare: exact, from: code}
  - {path: parameterVersionId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-parametermanager-regionalparameter}
spec:
  targets:
  - {pulumi: 'gcp:parametermanager:RegionalParameter'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_parameter_manager_regional_parameter
    client: cli
    fields: [deletionPolicy, format, kmsKey, labels, location, parameterId, project]
  rules:
  - {path: format, allowed: [JSON, UNFORMATTED, YAML], from: validator}
  - {path: format, immutable: true, compare: exact, default: UNFORMATTED, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: parameterId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-parametermanager-regionalparameterversion}
spec:
  targets:
  - {pulumi: 'gcp:parametermanager:RegionalParameterVersion'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_parameter_manager_regional_parameter_version
    client: cli
    fields: [deletionPolicy, disabled, parameter, parameterData, parameterVersionId]
  rules:
  - {path: parameter, immutable: true, compare: last-part, from: code}
  - {path: parameterData, immutable: true, compare: exact, from: code}
  - {path: parameterVersionId, immutable: true, compare: exact, from: code}
