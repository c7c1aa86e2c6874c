# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: alert.spectrocloud.palette.crossplane.io}
spec:
  targets:
  - {group: spectrocloud.palette.crossplane.io, kind: Alert}
  - {group: spectrocloud.palette.m.crossplane.io, kind: Alert}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_alert
    client: cli
    fields: [alertAllUsers, body, component, createdBy, headers, http, identifiers, isActive, isSucceeded, message, method, project, status, time, type, url]
  rules:
  - {path: component, allowed: [ClusterHealth], from: validator}
  - {path: component, required: true, from: schema}
  - {path: http.body, required: true, mayBeEmpty: true, from: schema}
  - {path: http.method, allowed: [POST, GET, PUT], from: validator}
  - {path: http.method, required: true, from: schema}
  - {path: http.url, required: true, mayBeEmpty: true, from: schema}
  - {path: isActive, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, from: code}
  - {path: project, required: true, mayBeEmpty: true, from: schema}
  - {path: type, allowed: ['', email, http], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appliance.spectrocloud.palette.crossplane.io}
spec:
  targets:
  - {group: spectrocloud.palette.crossplane.io, kind: Appliance}
  - {group: spectrocloud.palette.m.crossplane.io, kind: Appliance}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_appliance
    client: cli
    fields: [archType, pairingKey, remoteShell, tags, temporaryShellCredentials, uid, wait]
  rules:
  - {path: archType, allowed: [amd64, arm64], mayBeEmpty: false, from: validator}
  - {path: remoteShell, allowed: [enabled, disabled], mayBeEmpty: false, from: validator}
  - {path: temporaryShellCredentials, allowed: [enabled, disabled], mayBeEmpty: false, from: validator}
  - {path: uid, immutable: true, compare: exact, from: code}
  - {path: uid, required: true, mayBeEmpty: true, from: schema}
  - {path: wait, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: application.spectrocloud.palette.crossplane.io}
spec:
  targets:
  - {group: spectrocloud.palette.crossplane.io, kind: Application}
  - {group: spectrocloud.palette.m.crossplane.io, kind: Application}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_application
    client: cli
    fields: [applicationProfileUid, clusterContext, clusterGroupUid, clusterName, clusterUid, config, cpu, limits, memory, name, storage, tags]
  rules:
  - {path: applicationProfileUid, required: true, mayBeEmpty: true, from: schema}
  - {path: config, items: {max: 1}, from: schema}
  - {path: config.clusterContext, required: true, mayBeEmpty: true, from: schema}
  - {path: config.limits.cpu, wholeNumber: true, from: validator}
  - {path: config.limits.memory, wholeNumber: true, from: validator}
  - {path: config.limits.storage, wholeNumber: true, from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datavolume.spectrocloud.palette.crossplane.io}
spec:
  targets:
  - {group: spectrocloud.palette.crossplane.io, kind: Datavolume}
  - {group: spectrocloud.palette.m.crossplane.io, kind: Datavolume}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_datavolume
    client: cli
    fields: [accessModes, addVolumeOptions, annotations, blank, bus, certConfigMap, clusterContext, clusterUid, contentType, dataVolume, disk, hotpluggable, http, imageUrl, key, labels, limits, matchExpressions, matchLabels, metadata, name, namespace, operator, phase, progress, pvc, registry, requests, resources, selector, source, spec, status, storage, storageClassName, url, values, vmName, vmNamespace, volumeMode, volumeName, volumeSource]
  rules:
  - {path: addVolumeOptions, items: {max: 1}, from: schema}
  - {path: addVolumeOptions, required: true, from: schema}
  - {path: addVolumeOptions.disk, items: {max: 1}, from: schema}
  - {path: addVolumeOptions.disk, required: true, from: schema}
  - {path: addVolumeOptions.disk.bus, required: true, mayBeEmpty: true, from: schema}
  - {path: addVolumeOptions.disk.name, required: true, mayBeEmpty: true, from: schema}
  - {path: addVolumeOptions.name, required: true, mayBeEmpty: true, from: schema}
  - {path: addVolumeOptions.volumeSource, items: {max: 1}, from: schema}
  - {path: addVolumeOptions.volumeSource, required: true, from: schema}
  - {path: addVolumeOptions.volumeSource.dataVolume, items: {max: 1}, from: schema}
  - {path: addVolumeOptions.volumeSource.dataVolume, required: true, from: schema}
  - {path: addVolumeOptions.volumeSource.dataVolume.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterContext, allowed: [project, tenant], ignoreCase: true, from: description}
  - {path: clusterContext, required: true, mayBeEmpty: true, from: schema}
  - {path: metadata, items: {max: 1}, from: schema}
  - {path: metadata, required: true, from: schema}
  - {path: metadata.name, immutable: true, compare: exact, computed: true, from: code}
  - {path: spec, items: {max: 1}, from: schema}
  - {path: spec, required: true, from: schema}
  - {path: spec.contentType, allowed: [kubevirt, archive], mayBeEmpty: false, from: validator}
  - {path: spec.pvc, items: {max: 1}, from: schema}
  - {path: spec.pvc.accessModes, allowed: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany], from: validator}
  - {path: spec.pvc.accessModes, required: true, mayBeEmpty: true, from: schema}
  - {path: spec.pvc.resources, items: {max: 1}, from: schema}
  - {path: spec.pvc.resources, required: true, from: schema}
  - {path: spec.pvc.resources.limits, immutable: true, compare: exact, computed: false, from: code}
  - {path: spec.pvc.selector, items: {max: 1}, from: schema}
  - {path: spec.pvc.volumeName, immutable: true, compare: exact, computed: true, from: code}
  - {path: spec.source, items: {max: 1}, from: schema}
  - {path: spec.source.blank, items: {max: 1}, from: schema}
  - {path: spec.source.http, items: {max: 1}, from: schema}
  - {path: spec.source.pvc, items: {max: 1}, from: schema}
  - {path: spec.source.registry, items: {max: 1}, from: schema}
  - {path: spec.storage, items: {max: 1}, from: schema}
  - {path: spec.storage.accessModes, allowed: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany], from: validator}
  - {path: spec.storage.resources, items: {max: 1}, from: schema}
  - {path: spec.storage.selector, items: {max: 1}, from: schema}
  - {path: spec.storage.volumeMode, allowed: [Block, Filesystem], mayBeEmpty: false, from: validator}
  - {path: status, items: {max: 1}, from: schema}
  - {path: status.phase, allowed: ['', Pending, PVCBound, ImportScheduled, ImportInProgress, CloneScheduled, CloneInProgress, SnapshotForSmartCloneInProgress, SmartClonePVCInProgress, UploadScheduled, UploadReady, Succeeded, Failed, Unknown], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: filter.spectrocloud.palette.crossplane.io}
spec:
  targets:
  - {group: spectrocloud.palette.crossplane.io, kind: Filter}
  - {group: spectrocloud.palette.m.crossplane.io, kind: Filter}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_filter
    client: cli
    fields: [conjunction, filterGroup, filters, key, metadata, name, negation, operator, spec, values]
  rules:
  - {path: metadata, items: {max: 1}, from: schema}
  - {path: metadata, required: true, from: schema}
  - {path: metadata.name, required: true, mayBeEmpty: true, from: schema}
  - {path: spec, items: {max: 1}, from: schema}
  - {path: spec, required: true, from: schema}
  - {path: spec.filterGroup, items: {max: 1}, from: schema}
  - {path: spec.filterGroup, required: true, from: schema}
  - {path: spec.filterGroup.conjunction, allowed: [and, or], from: validator}
  - {path: spec.filterGroup.conjunction, required: true, from: schema}
  - {path: spec.filterGroup.filters, required: true, from: schema}
  - {path: spec.filterGroup.filters.key, required: true, mayBeEmpty: true, from: schema}
  - {path: spec.filterGroup.filters.operator, allowed: [eq], from: validator}
  - {path: spec.filterGroup.filters.operator, required: true, from: schema}
  - {path: spec.filterGroup.filters.values, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: macros.spectrocloud.palette.crossplane.io}
spec:
  targets:
  - {group: spectrocloud.palette.crossplane.io, kind: Macros}
  - {group: spectrocloud.palette.m.crossplane.io, kind: Macros}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_macros
    client: cli
    fields: [context, macros]
  rules:
  - {path: context, allowed: [project, tenant], mayBeEmpty: false, from: validator}
  - {path: macros, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: project.spectrocloud.palette.crossplane.io}
spec:
  targets:
  - {group: spectrocloud.palette.crossplane.io, kind: Project}
  - {group: spectrocloud.palette.m.crossplane.io, kind: Project}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_project
    client: cli
    fields: [description, name, tags]
  rules:
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: role.spectrocloud.palette.crossplane.io}
spec:
  targets:
  - {group: spectrocloud.palette.crossplane.io, kind: Role}
  - {group: spectrocloud.palette.m.crossplane.io, kind: Role}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_role
    client: cli
    fields: [name, permissions, type]
  rules:
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: permissions, required: true, mayBeEmpty: true, from: schema}
  - {path: type, allowed: [project, tenant, resource], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sso.spectrocloud.palette.crossplane.io}
spec:
  targets:
  - {group: spectrocloud.palette.crossplane.io, kind: Sso}
  - {group: spectrocloud.palette.m.crossplane.io, kind: Sso}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_sso
    client: cli
    fields: [authProviders, clientId, clientSecret, defaultTeamIds, domains, email, enableSingleLogout, firstName, identityProviderCaCertificate, identityProviderMetadata, insecureSkipTlsVerify, issuerUrl, lastName, nameIdFormat, oidc, saml, scopes, serviceProvider, spectroTeam, ssoAuthType, userInfoEndpoint]
  rules:
  - {path: authProviders, allowed: ['', github, google], from: validator}
  - {path: oidc, items: {max: 1}, from: schema}
  - {path: oidc.clientId, required: true, mayBeEmpty: true, from: schema}
  - {path: oidc.clientSecret, required: true, from: schema}
  - {path: oidc.email, required: true, mayBeEmpty: true, from: schema}
  - {path: oidc.firstName, required: true, mayBeEmpty: true, from: schema}
  - {path: oidc.issuerUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: oidc.lastName, required: true, mayBeEmpty: true, from: schema}
  - {path: oidc.scopes, required: true, mayBeEmpty: true, from: schema}
  - {path: oidc.spectroTeam, required: true, mayBeEmpty: true, from: schema}
  - {path: oidc.userInfoEndpoint, items: {max: 1}, from: schema}
  - {path: oidc.userInfoEndpoint.firstName, required: true, mayBeEmpty: true, from: schema}
  - {path: oidc.userInfoEndpoint.lastName, required: true, mayBeEmpty: true, from: schema}
  - {path: oidc.userInfoEndpoint.spectroTeam, required: true, mayBeEmpty: true, from: schema}
  - {path: saml, items: {max: 1}, from: schema}
  - {path: saml.identityProviderMetadata, required: true, mayBeEmpty: true, from: schema}
  - {path: saml.nameIdFormat, required: true, mayBeEmpty: true, from: schema}
  - {path: saml.serviceProvider, allowed: [Azure Active Directory, Okta, Keycloak, OneLogin, Microsoft ADFS, Others], from: validator}
  - {path: saml.serviceProvider, required: true, from: schema}
  - {path: ssoAuthType, allowed: [none, saml, oidc], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: team.spectrocloud.palette.crossplane.io}
spec:
  targets:
  - {group: spectrocloud.palette.crossplane.io, kind: Team}
  - {group: spectrocloud.palette.m.crossplane.io, kind: Team}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_team
    client: cli
    fields: [id, name, projectRoleMapping, roles, tenantRoleMapping, users, workspace, workspaceRoleMapping]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: projectRoleMapping.id, required: true, mayBeEmpty: true, from: schema}
  - {path: projectRoleMapping.roles, required: true, mayBeEmpty: true, from: schema}
  - {path: workspaceRoleMapping.id, required: true, mayBeEmpty: true, from: schema}
  - {path: workspaceRoleMapping.workspace.id, required: true, mayBeEmpty: true, from: schema}
  - {path: workspaceRoleMapping.workspace.roles, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.spectrocloud.palette.crossplane.io}
spec:
  targets:
  - {group: spectrocloud.palette.crossplane.io, kind: User}
  - {group: spectrocloud.palette.m.crossplane.io, kind: User}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_user
    client: cli
    fields: [email, filterIds, firstName, id, lastName, projectId, projectIds, projectRole, resourceRole, roleIds, teamIds, tenantRole, workspace, workspaceRole]
  rules:
  - {path: email, immutable: true, compare: exact, from: code}
  - {path: email, pattern: '^[a-zA-Z0-9._%+-]+@[a-zA-Z0-9.-]+\.[a-zA-Z]{2,}$', from: validator}
  - {path: email, required: true, from: schema}
  - {path: firstName, required: true, mayBeEmpty: true, from: schema}
  - {path: lastName, required: true, mayBeEmpty: true, from: schema}
  - {path: projectRole.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: projectRole.roleIds, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceRole.filterIds, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceRole.projectIds, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceRole.roleIds, required: true, mayBeEmpty: true, from: schema}
  - {path: teamIds, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: workspaceRole.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: workspaceRole.workspace, required: true, from: schema}
  - {path: workspaceRole.workspace.id, required: true, mayBeEmpty: true, from: schema}
  - {path: workspaceRole.workspace.roleIds, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspace.spectrocloud.palette.crossplane.io}
spec:
  targets:
  - {group: spectrocloud.palette.crossplane.io, kind: Workspace}
  - {group: spectrocloud.palette.m.crossplane.io, kind: Workspace}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_workspace
    client: cli
    fields: [backupLocationId, backupPolicy, clusterRbacBinding, clusterResourceAllocations, clusterUids, clusters, cpu, description, expiryInHour, gpu, imagesBlacklist, includeAllClusters, includeClusterResources, includeClusterResourcesMode, includeDisks, memory, name, namespace, namespaces, prefix, resourceAllocation, role, schedule, subjects, tags, type, uid, workspaceQuota]
  rules:
  - {path: backupPolicy, items: {max: 1}, from: schema}
  - {path: backupPolicy.backupLocationId, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.expiryInHour, required: true, from: schema}
  - {path: backupPolicy.expiryInHour, wholeNumber: true, from: validator}
  - {path: backupPolicy.includeClusterResources, forbids: [includeClusterResourcesMode], from: validator}
  - {path: backupPolicy.includeClusterResourcesMode, allowed: [always, never, auto], mayBeEmpty: false, from: validator}
  - {path: backupPolicy.prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: backupPolicy.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clusterRbacBinding.subjects.type, allowed: [User, Group, ServiceAccount], from: validator}
  - {path: clusterRbacBinding.subjects.type, required: true, from: schema}
  - {path: clusterRbacBinding.type, allowed: [RoleBinding, ClusterRoleBinding], from: validator}
  - {path: clusterRbacBinding.type, required: true, from: schema}
  - {path: clusters, required: true, from: schema}
  - {path: clusters.uid, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces, required: true, from: schema}
  - {path: namespaces.clusterResourceAllocations, items: {max: 1}, from: schema}
  - {path: namespaces.clusterResourceAllocations.resourceAllocation, required: true, from: schema}
  - {path: namespaces.clusterResourceAllocations.uid, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces.resourceAllocation, required: true, from: schema}
  - {path: workspaceQuota, items: {max: 1}, from: schema}
  - {path: workspaceQuota.cpu, wholeNumber: true, from: validator}
  - {path: workspaceQuota.gpu, wholeNumber: true, from: validator}
  - {path: workspaceQuota.memory, wholeNumber: true, from: validator}
