# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-feature}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:Feature'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_gke_hub_feature
    client: cli
    fields: [allowedCustomRoles, auditIntervalSeconds, backends, bundle, bundles, clusterupgrade, component, configMembership, configSync, configmanagement, constraintViolationLimit, containerResources, cpu, defaultConfig, deletionPolicy, deploymentConfigs, effect, enabled, exemptableNamespaces, exemptedNamespaces, fleetDefaultMemberConfig, fleetScopeLogsConfig, fleetobservability, gcpServiceAccountEmail, git, gkeUpgradeOverrides, httpsProxy, installSpec, installation, key, labels, limits, location, logDeniesEnabled, loggingConfig, management, memory, mesh, metricsGcpServiceAccountEmail, mode, monitoring, multiclusteringress, mutationEnabled, name, oci, operator, podAffinity, podTolerations, policyContent, policyControllerHubConfig, policyDir, policycontroller, postConditions, preventDrift, project, rbacrolebindingactuation, referentialRulesEnabled, replicaCount, requests, scopeTenancyPool, secretType, soaking, sourceFormat, spec, syncBranch, syncRepo, syncRev, syncWaitSecs, templateLibrary, upgrade, upstreamFleets, value, version, workloadidentity]
  rules:
  - {path: fleetDefaultMemberConfig.configmanagement.management, allowed: [MANAGEMENT_AUTOMATIC, MANAGEMENT_MANUAL, MANAGEMENT_UNSPECIFIED], from: validator}
  - {path: fleetDefaultMemberConfig.mesh.management, allowed: [MANAGEMENT_AUTOMATIC, MANAGEMENT_MANUAL, MANAGEMENT_UNSPECIFIED], from: validator}
  - {path: fleetDefaultMemberConfig.policycontroller.policyControllerHubConfig.deploymentConfigs.podAffinity, allowed: [AFFINITY_UNSPECIFIED, ANTI_AFFINITY, NO_AFFINITY], from: validator}
  - {path: fleetDefaultMemberConfig.policycontroller.policyControllerHubConfig.installSpec, allowed: [INSTALL_SPEC_DETACHED, INSTALL_SPEC_ENABLED, INSTALL_SPEC_NOT_INSTALLED, INSTALL_SPEC_SUSPENDED, INSTALL_SPEC_UNSPECIFIED], from: validator}
  - {path: fleetDefaultMemberConfig.policycontroller.policyControllerHubConfig.monitoring.backends, allowed: [CLOUD_MONITORING, MONITORING_BACKEND_UNSPECIFIED, PROMETHEUS], from: validator}
  - {path: fleetDefaultMemberConfig.policycontroller.policyControllerHubConfig.policyContent.templateLibrary.installation, allowed: [ALL, INSTALLATION_UNSPECIFIED, NOT_INSTALLED], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: last-part, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: spec.clusterupgrade.gkeUpgradeOverrides.postConditions.soaking, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: spec.clusterupgrade.postConditions.soaking, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: spec.fleetobservability.loggingConfig.defaultConfig.mode, allowed: [COPY, MODE_UNSPECIFIED, MOVE], from: validator}
  - {path: spec.fleetobservability.loggingConfig.fleetScopeLogsConfig.mode, allowed: [COPY, MODE_UNSPECIFIED, MOVE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-featureiambinding}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:FeatureIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_feature_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-featureiammember}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:FeatureIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_feature_iam_member
    client: cli
    fields: [condition, description, expression, location, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-featureiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:FeatureIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_feature_iam_policy
    client: cli
    fields: [location, name, policyData, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-featuremembership}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:FeatureMembership'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_feature_membership
    client: cli
    fields: [auditIntervalSeconds, backends, bundleName, bundles, componentName, configSync, configmanagement, constraintViolationLimit, containerName, containerResources, containers, controlPlane, cpu, cpuLimit, cpuRequest, deletionPolicy, deploymentConfigs, deploymentName, deploymentNamespace, deploymentOverrides, effect, enableHierarchicalResourceQuota, enablePodTreeLabels, enabled, exemptableNamespaces, exemptedNamespaces, feature, gcpServiceAccountEmail, git, hierarchyController, httpsProxy, installSpec, installation, key, limits, location, logDeniesEnabled, management, membership, membershipLocation, memory, memoryLimit, memoryRequest, mesh, metricsGcpServiceAccountEmail, monitoring, mutationEnabled, oci, operator, podAffinity, podTolerations, policyContent, policyController, policyControllerHubConfig, policyDir, policycontroller, preventDrift, project, referentialRulesEnabled, replicaCount, requests, secretType, sourceFormat, stopSyncing, syncBranch, syncRepo, syncRev, syncWaitSecs, templateLibrary, templateLibraryInstalled, value, version]
  rules:
  - {path: feature, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: membership, immutable: true, compare: last-part, from: code}
  - {path: membershipLocation, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-fleet}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:Fleet'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_fleet
    client: cli
    fields: [binaryAuthorizationConfig, defaultClusterConfig, deletionPolicy, displayName, evaluationMode, mode, name, policyBindings, project, securityPostureConfig, vulnerabilityMode]
  rules:
  - {path: defaultClusterConfig.binaryAuthorizationConfig.evaluationMode, allowed: [DISABLED, POLICY_BINDINGS], from: validator}
  - {path: defaultClusterConfig.securityPostureConfig.mode, allowed: [BASIC, DISABLED, ENTERPRISE], from: validator}
  - {path: defaultClusterConfig.securityPostureConfig.vulnerabilityMode, allowed: [VULNERABILITY_BASIC, VULNERABILITY_DISABLED, VULNERABILITY_ENTERPRISE], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-membership}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:Membership'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_membership
    client: cli
    fields: [authority, deletionPolicy, endpoint, gkeCluster, issuer, labels, location, membershipId, project, resourceLink]
  rules:
  - {path: authority.issuer, immutable: true, compare: exact, from: code}
  - {path: endpoint.gkeCluster.resourceLink, immutable: true, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: membershipId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-membershipbinding}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:MembershipBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_membership_binding
    client: cli
    fields: [deletionPolicy, labels, location, membershipBindingId, membershipId, project, scope]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: membershipBindingId, immutable: true, compare: exact, from: code}
  - {path: membershipId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-membershipiambinding}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:MembershipIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_membership_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, membershipId, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: membershipId, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-membershipiammember}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:MembershipIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_membership_iam_member
    client: cli
    fields: [condition, description, expression, location, member, membershipId, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: membershipId, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-membershipiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:MembershipIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_membership_iam_policy
    client: cli
    fields: [location, membershipId, policyData, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: membershipId, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-namespace}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:Namespace'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_namespace
    client: cli
    fields: [deletionPolicy, labels, namespaceLabels, project, scope, scopeId, scopeNamespaceId]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: scope, immutable: true, severity: warning, from: code}
  - {path: scopeId, immutable: true, compare: exact, from: code}
  - {path: scopeNamespaceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-scope}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:Scope'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_scope
    client: cli
    fields: [deletionPolicy, labels, namespaceLabels, project, scopeId]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: scopeId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-scopeiambinding}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:ScopeIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_scope_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, role, scopeId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: scopeId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-scopeiammember}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:ScopeIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_scope_iam_member
    client: cli
    fields: [condition, description, expression, member, project, role, scopeId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: scopeId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-scopeiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:ScopeIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_scope_iam_policy
    client: cli
    fields: [policyData, project, scopeId]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: scopeId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-gkehub-scoperbacrolebinding}
spec:
  targets:
  - {pulumi: 'gcp:gkehub:ScopeRbacRoleBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_gke_hub_scope_rbac_role_binding
    client: cli
    fields: [customRole, deletionPolicy, group, labels, predefinedRole, project, role, scopeId, scopeRbacRoleBindingId, user]
  rules:
  - {exactlyOneOf: [group, user], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, exactlyOneOf: [customRole, predefinedRole], from: validator}
  - {path: role.predefinedRole, allowed: [ADMIN, EDIT, UNKNOWN, VIEW], from: validator}
  - {path: scopeId, immutable: true, compare: exact, from: code}
  - {path: scopeRbacRoleBindingId, immutable: true, compare: exact, from: code}
