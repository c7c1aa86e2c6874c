# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrun-domainmapping}
spec:
  targets:
  - {pulumi: 'gcp:cloudrun:DomainMapping'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_domain_mapping
    client: cli
    fields: [annotations, certificateMode, deletionPolicy, forceOverride, labels, location, metadata, name, namespace, project, pulumiLabels, routeName, spec]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: metadata, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: spec.certificateMode, allowed: [AUTOMATIC, NONE], from: validator}
  - {path: spec.certificateMode, immutable: true, compare: exact, default: AUTOMATIC, from: code}
  - {path: spec.forceOverride, immutable: true, compare: exact, computed: false, from: code}
  - {path: spec.routeName, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrun-service}
spec:
  targets:
  - {pulumi: 'gcp:cloudrun:Service'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_service
    client: cli
    fields: [annotations, args, autogenerateRevisionName, commands, containerConcurrency, containerPort, containers, csi, defaultMode, deletionPolicy, driver, emptyDir, envFroms, envs, failureThreshold, grpc, httpGet, httpHeaders, image, initialDelaySeconds, items, key, labels, latestRevision, limits, livenessProbe, localObjectReference, location, medium, metadata, mode, mountPath, name, namespace, nfs, optional, path, percent, periodSeconds, port, ports, prefix, project, protocol, pulumiLabels, readOnly, readinessProbe, requests, resources, revisionName, secret, secretName, server, service, serviceAccountName, sizeLimit, spec, startupProbe, subPath, successThreshold, tag, tcpSocket, template, timeoutSeconds, traffics, value, valueFrom, volumeAttributes, volumeMounts, volumes, workingDir]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrun-iambinding}
spec:
  targets:
  - {pulumi: 'gcp:cloudrun:IamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_service_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, project, role, service, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: service, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrun-iammember}
spec:
  targets:
  - {pulumi: 'gcp:cloudrun:IamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_service_iam_member
    client: cli
    fields: [condition, description, expression, location, member, project, role, service, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: service, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudrun-iampolicy}
spec:
  targets:
  - {pulumi: 'gcp:cloudrun:IamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_run_service_iam_policy
    client: cli
    fields: [location, policyData, project, service]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: service, immutable: true, compare: last-part, from: code}
