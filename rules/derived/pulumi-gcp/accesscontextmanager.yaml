# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-accesslevel}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:AccessLevel'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_access_level
    client: cli
    fields: [allowedDeviceManagementLevels, allowedEncryptionStatuses, basic, combiningFunction, conditions, custom, deletionPolicy, description, devicePolicy, expr, expression, ipSubnetworks, location, members, minimumVersion, name, negate, network, osConstraints, osType, parent, regions, requireAdminApproval, requireCorpOwned, requireScreenLock, requireVerifiedChromeOs, requiredAccessLevels, title, vpcIpSubnetworks, vpcNetworkSources, vpcSubnetwork]
  rules:
  - {path: basic, forbids: [custom], from: validator}
  - {path: basic.combiningFunction, allowed: [AND, OR], from: validator}
  - {path: basic.conditions, required: true, from: schema}
  - {path: basic.conditions.devicePolicy.allowedDeviceManagementLevels, allowed: [BASIC, COMPLETE, MANAGEMENT_UNSPECIFIED, NONE], from: validator}
  - {path: basic.conditions.devicePolicy.allowedEncryptionStatuses, allowed: [ENCRYPTED, ENCRYPTION_UNSPECIFIED, ENCRYPTION_UNSUPPORTED, UNENCRYPTED], from: validator}
  - {path: basic.conditions.devicePolicy.osConstraints.osType, allowed: [ANDROID, DESKTOP_CHROME_OS, DESKTOP_LINUX, DESKTOP_MAC, DESKTOP_WINDOWS, IOS, OS_UNSPECIFIED], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-accesslevelcondition}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:AccessLevelCondition'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_access_level_condition
    client: cli
    fields: [accessLevel, allowedDeviceManagementLevels, allowedEncryptionStatuses, deletionPolicy, devicePolicy, ipSubnetworks, members, minimumVersion, negate, network, osConstraints, osType, regions, requireAdminApproval, requireCorpOwned, requireScreenLock, requiredAccessLevels, vpcIpSubnetworks, vpcNetworkSources, vpcSubnetwork]
  rules:
  - {path: accessLevel, immutable: true, compare: last-part, from: code}
  - {path: devicePolicy, immutable: true, compare: exact, from: code}
  - {path: devicePolicy.allowedDeviceManagementLevels, allowed: [BASIC, COMPLETE, MANAGEMENT_UNSPECIFIED, NONE], from: validator}
  - {path: devicePolicy.allowedEncryptionStatuses, allowed: [ENCRYPTED, ENCRYPTION_UNSPECIFIED, ENCRYPTION_UNSUPPORTED, UNENCRYPTED], from: validator}
  - {path: devicePolicy.osConstraints.osType, allowed: [ANDROID, DESKTOP_CHROME_OS, DESKTOP_LINUX, DESKTOP_MAC, DESKTOP_WINDOWS, IOS, OS_UNSPECIFIED], from: validator}
  - {path: ipSubnetworks, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: members, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: negate, immutable: true, compare: exact, computed: false, from: code}
  - {path: regions, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: requiredAccessLevels, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: vpcNetworkSources, immutable: true, compare: exact, listType: ordered, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-accesslevels}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:AccessLevels'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_access_levels
    client: cli
    fields: [accessLevels, allowedDeviceManagementLevels, allowedEncryptionStatuses, basic, combiningFunction, conditions, custom, deletionPolicy, description, devicePolicy, expr, expression, ipSubnetworks, location, members, minimumVersion, name, negate, network, osConstraints, osType, parent, regions, requireAdminApproval, requireCorpOwned, requireScreenLock, requiredAccessLevels, title, vpcIpSubnetworks, vpcNetworkSources, vpcSubnetwork]
  rules:
  - {path: accessLevels.basic.combiningFunction, allowed: [AND, OR], from: validator}
  - {path: accessLevels.basic.conditions, required: true, from: schema}
  - {path: accessLevels.basic.conditions.devicePolicy.allowedDeviceManagementLevels, allowed: [BASIC, COMPLETE, MANAGEMENT_UNSPECIFIED, NONE], from: validator}
  - {path: accessLevels.basic.conditions.devicePolicy.allowedEncryptionStatuses, allowed: [ENCRYPTED, ENCRYPTION_UNSPECIFIED, ENCRYPTION_UNSUPPORTED, UNENCRYPTED], from: validator}
  - {path: accessLevels.basic.conditions.devicePolicy.osConstraints.osType, allowed: [ANDROID, DESKTOP_CHROME_OS, DESKTOP_LINUX, DESKTOP_MAC, DESKTOP_WINDOWS, IOS, OS_UNSPECIFIED], from: validator}
  - {path: parent, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-accesspolicy}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:AccessPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_access_policy
    client: cli
    fields: [deletionPolicy, parent, scopes, title]
  rules:
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: scopes, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-accesspolicyiambinding}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:AccessPolicyIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_access_policy_iam_binding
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
metadata: {name: pulumi-gcp-accesscontextmanager-accesspolicyiammember}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:AccessPolicyIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_access_policy_iam_member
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
metadata: {name: pulumi-gcp-accesscontextmanager-accesspolicyiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:AccessPolicyIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_access_policy_iam_policy
    client: cli
    fields: [name, policyData]
  rules:
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-authorizedorgsdesc}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:AuthorizedOrgsDesc'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_authorized_orgs_desc
    client: cli
    fields: [assetType, authorizationDirection, authorizationType, deletionPolicy, name, orgs, parent]
  rules:
  - {path: assetType, allowed: [ASSET_TYPE_CREDENTIAL_STRENGTH, ASSET_TYPE_DEVICE], from: validator}
  - {path: assetType, immutable: true, compare: exact, computed: false, from: code}
  - {path: authorizationDirection, allowed: [AUTHORIZATION_DIRECTION_FROM, AUTHORIZATION_DIRECTION_TO], from: validator}
  - {path: authorizationDirection, immutable: true, compare: exact, computed: false, from: code}
  - {path: authorizationType, allowed: [AUTHORIZATION_TYPE_TRUST], from: validator}
  - {path: authorizationType, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-egresspolicy}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:EgressPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_egress_policy
    client: cli
    fields: [deletionPolicy, egressPolicyName, resource]
  rules:
  - {path: egressPolicyName, immutable: true, compare: last-part, from: code}
  - {path: resource, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-gcpuseraccessbinding}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:GcpUserAccessBinding'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_access_context_manager_gcp_user_access_binding
    client: cli
    fields: [accessLevels, activeSettings, clientId, clientScope, deletionPolicy, dryRunSettings, groupKey, maxInactivity, name, organizationId, restrictedClientApplication, scope, scopedAccessSettings, sessionLength, sessionLengthEnabled, sessionReauthMethod, sessionSettings, useOidcMaxAge]
  rules:
  - {path: groupKey, immutable: true, compare: exact, from: code}
  - {path: organizationId, immutable: true, compare: exact, from: code}
  - {path: scopedAccessSettings.activeSettings.sessionSettings.maxInactivity, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: scopedAccessSettings.activeSettings.sessionSettings.sessionLength, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: scopedAccessSettings.activeSettings.sessionSettings.sessionReauthMethod, allowed: [LOGIN, PASSWORD, SECURITY_KEY], from: validator}
  - {path: sessionSettings.maxInactivity, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: sessionSettings.sessionLength, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: sessionSettings.sessionReauthMethod, allowed: [LOGIN, PASSWORD, SECURITY_KEY], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-ingresspolicy}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:IngressPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_ingress_policy
    client: cli
    fields: [deletionPolicy, ingressPolicyName, resource]
  rules:
  - {path: ingressPolicyName, immutable: true, compare: last-part, from: code}
  - {path: resource, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-serviceperimeter}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:ServicePerimeter'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_service_perimeter
    client: cli
    fields: [accessLevel, accessLevels, allowedServices, deletionPolicy, description, egressFrom, egressPolicies, egressTo, enableRestriction, externalResources, identities, identityType, ingressFrom, ingressPolicies, ingressTo, method, methodSelectors, name, operations, parent, perimeterType, permission, resource, resources, restrictedServices, roles, serviceName, sourceRestriction, sources, spec, status, title, useExplicitDryRunSpec, vpcAccessibleServices]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: perimeterType, allowed: [PERIMETER_TYPE_BRIDGE, PERIMETER_TYPE_REGULAR], from: validator}
  - {path: perimeterType, immutable: true, compare: exact, default: PERIMETER_TYPE_REGULAR, from: code}
  - {path: spec, atLeastOneOf: [accessLevels, resources, restrictedServices], from: validator}
  - {path: spec.egressPolicies.egressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT, IDENTITY_TYPE_UNSPECIFIED], from: validator}
  - {path: spec.egressPolicies.egressFrom.sourceRestriction, allowed: [SOURCE_RESTRICTION_DISABLED, SOURCE_RESTRICTION_ENABLED, SOURCE_RESTRICTION_UNSPECIFIED], from: validator}
  - {path: spec.ingressPolicies.ingressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT, IDENTITY_TYPE_UNSPECIFIED], from: validator}
  - {path: status, atLeastOneOf: [accessLevels, resources, restrictedServices], from: validator}
  - {path: status.egressPolicies.egressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT, IDENTITY_TYPE_UNSPECIFIED], from: validator}
  - {path: status.egressPolicies.egressFrom.sourceRestriction, allowed: [SOURCE_RESTRICTION_DISABLED, SOURCE_RESTRICTION_ENABLED, SOURCE_RESTRICTION_UNSPECIFIED], from: validator}
  - {path: status.ingressPolicies.ingressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT, IDENTITY_TYPE_UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-serviceperimeterdryrunegresspolicy}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:ServicePerimeterDryRunEgressPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_service_perimeter_dry_run_egress_policy
    client: cli
    fields: [accessLevel, deletionPolicy, egressFrom, egressTo, externalResources, identities, identityType, method, methodSelectors, operations, perimeter, permission, resource, resources, roles, serviceName, sourceRestriction, sources, title]
  rules:
  - {path: egressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT], from: validator}
  - {path: egressFrom.sourceRestriction, allowed: [SOURCE_RESTRICTION_DISABLED, SOURCE_RESTRICTION_ENABLED], from: validator}
  - {path: perimeter, immutable: true, compare: last-part, from: code}
  - {path: title, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-serviceperimeterdryruningresspolicy}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:ServicePerimeterDryRunIngressPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_service_perimeter_dry_run_ingress_policy
    client: cli
    fields: [accessLevel, deletionPolicy, identities, identityType, ingressFrom, ingressTo, method, methodSelectors, operations, perimeter, permission, resource, resources, roles, serviceName, sources, title]
  rules:
  - {path: ingressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT], from: validator}
  - {path: perimeter, immutable: true, compare: last-part, from: code}
  - {path: title, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-serviceperimeterdryrunresource}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:ServicePerimeterDryRunResource'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_service_perimeter_dry_run_resource
    client: cli
    fields: [deletionPolicy, perimeterName, resource]
  rules:
  - {path: perimeterName, immutable: true, compare: last-part, from: code}
  - {path: resource, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-serviceperimeteregresspolicy}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:ServicePerimeterEgressPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_service_perimeter_egress_policy
    client: cli
    fields: [accessLevel, deletionPolicy, egressFrom, egressTo, externalResources, identities, identityType, method, methodSelectors, operations, perimeter, permission, resource, resources, roles, serviceName, sourceRestriction, sources, title]
  rules:
  - {path: egressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT], from: validator}
  - {path: egressFrom.sourceRestriction, allowed: [SOURCE_RESTRICTION_DISABLED, SOURCE_RESTRICTION_ENABLED, SOURCE_RESTRICTION_UNSPECIFIED], from: validator}
  - {path: perimeter, immutable: true, compare: last-part, from: code}
  - {path: title, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-serviceperimeteringresspolicy}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:ServicePerimeterIngressPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_service_perimeter_ingress_policy
    client: cli
    fields: [accessLevel, deletionPolicy, identities, identityType, ingressFrom, ingressTo, method, methodSelectors, operations, perimeter, permission, resource, resources, roles, serviceName, sources, title]
  rules:
  - {path: ingressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT], from: validator}
  - {path: perimeter, immutable: true, compare: last-part, from: code}
  - {path: title, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-serviceperimeterresource}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:ServicePerimeterResource'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_service_perimeter_resource
    client: cli
    fields: [deletionPolicy, perimeterName, resource]
  rules:
  - {path: perimeterName, immutable: true, compare: last-part, from: code}
  - {path: resource, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-accesscontextmanager-serviceperimeters}
spec:
  targets:
  - {pulumi: 'gcp:accesscontextmanager:ServicePerimeters'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_service_perimeters
    client: cli
    fields: [accessLevel, accessLevels, allowedServices, deletionPolicy, description, egressFrom, egressPolicies, egressTo, enableRestriction, externalResources, identities, identityType, ingressFrom, ingressPolicies, ingressTo, method, methodSelectors, name, operations, parent, perimeterType, permission, resource, resources, restrictedServices, roles, serviceName, servicePerimeters, sourceRestriction, sources, spec, status, title, useExplicitDryRunSpec, vpcAccessibleServices]
  rules:
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: servicePerimeters.perimeterType, allowed: [PERIMETER_TYPE_BRIDGE, PERIMETER_TYPE_REGULAR], from: validator}
  - {path: servicePerimeters.spec.egressPolicies.egressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT, IDENTITY_TYPE_UNSPECIFIED], from: validator}
  - {path: servicePerimeters.spec.egressPolicies.egressFrom.sourceRestriction, allowed: [SOURCE_RESTRICTION_DISABLED, SOURCE_RESTRICTION_ENABLED, SOURCE_RESTRICTION_UNSPECIFIED], from: validator}
  - {path: servicePerimeters.spec.ingressPolicies.ingressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT, IDENTITY_TYPE_UNSPECIFIED], from: validator}
  - {path: servicePerimeters.status.egressPolicies.egressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT, IDENTITY_TYPE_UNSPECIFIED], from: validator}
  - {path: servicePerimeters.status.egressPolicies.egressFrom.sourceRestriction, allowed: [SOURCE_RESTRICTION_DISABLED, SOURCE_RESTRICTION_ENABLED, SOURCE_RESTRICTION_UNSPECIFIED], from: validator}
  - {path: servicePerimeters.status.ingressPolicies.ingressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT, IDENTITY_TYPE_UNSPECIFIED], from: validator}
