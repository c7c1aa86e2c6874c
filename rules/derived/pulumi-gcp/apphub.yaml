# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apphub-application}
spec:
  targets:
  - {pulumi: 'gcp:apphub:Application'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apphub_application
    client: cli
    fields: [applicationId, attributes, businessOwners, criticality, deletionPolicy, description, developerOwners, displayName, email, environment, location, operatorOwners, project, scope, type]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: attributes.criticality.type, allowed: [HIGH, LOW, MEDIUM, MISSION_CRITICAL], from: validator}
  - {path: attributes.environment.type, allowed: [DEVELOPMENT, PRODUCTION, STAGING, TEST], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: scope.type, allowed: [GLOBAL, REGIONAL], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apphub-boundary}
spec:
  targets:
  - {pulumi: 'gcp:apphub:Boundary'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apphub_boundary
    client: cli
    fields: [crmNode, location, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apphub-service}
spec:
  targets:
  - {pulumi: 'gcp:apphub:Service'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apphub_service
    client: cli
    fields: [applicationId, attributes, businessOwners, criticality, deletionPolicy, description, developerOwners, discoveredService, displayName, email, environment, location, operatorOwners, project, serviceId, type]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: attributes.criticality.type, allowed: [HIGH, LOW, MEDIUM, MISSION_CRITICAL], from: validator}
  - {path: attributes.environment.type, allowed: [DEVELOPMENT, PRODUCTION, STAGING, TEST], from: validator}
  - {path: discoveredService, immutable: true, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apphub-serviceprojectattachment}
spec:
  targets:
  - {pulumi: 'gcp:apphub:ServiceProjectAttachment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apphub_service_project_attachment
    client: cli
    fields: [deletionPolicy, project, serviceProject, serviceProjectAttachmentId]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceProject, immutable: true, severity: warning, from: code}
  - {path: serviceProjectAttachmentId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apphub-workload}
spec:
  targets:
  - {pulumi: 'gcp:apphub:Workload'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apphub_workload
    client: cli
    fields: [applicationId, attributes, businessOwners, criticality, deletionPolicy, description, developerOwners, discoveredWorkload, displayName, email, environment, location, operatorOwners, project, type, workloadId]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: attributes.criticality.type, allowed: [HIGH, LOW, MEDIUM, MISSION_CRITICAL], from: validator}
  - {path: attributes.environment.type, allowed: [DEVELOPMENT, PRODUCTION, STAGING, TEST], from: validator}
  - {path: discoveredWorkload, immutable: true, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: workloadId, immutable: true, compare: exact, from: code}
