# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accesslevel.accesscontextmanager.gcp.upbound.io}
spec:
  targets:
  - {group: accesscontextmanager.gcp.m.upbound.io, kind: AccessLevel}
  - {group: accesscontextmanager.gcp.upbound.io, kind: AccessLevel}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_access_level
    client: sdk
    fields: [allowedDeviceManagementLevels, allowedEncryptionStatuses, basic, combiningFunction, conditions, custom, description, devicePolicy, expr, expression, ipSubnetworks, location, members, minimumVersion, name, negate, network, osConstraints, osType, parent, regions, requireAdminApproval, requireCorpOwned, requireScreenLock, requireVerifiedChromeOs, requiredAccessLevels, title, vpcIpSubnetworks, vpcNetworkSources, vpcSubnetwork]
  rules:
  - {path: basic, forbids: [custom], from: validator}
  - {path: basic, items: {max: 1}, from: schema}
  - {path: basic.combiningFunction, allowed: [AND, OR], from: validator}
  - {path: basic.conditions, required: true, from: schema}
  - {path: basic.conditions.devicePolicy, items: {max: 1}, from: schema}
  - {path: basic.conditions.devicePolicy.allowedDeviceManagementLevels, allowed: [BASIC, COMPLETE, MANAGEMENT_UNSPECIFIED, NONE], from: validator}
  - {path: basic.conditions.devicePolicy.allowedEncryptionStatuses, allowed: [ENCRYPTED, ENCRYPTION_UNSPECIFIED, ENCRYPTION_UNSUPPORTED, UNENCRYPTED], from: validator}
  - {path: basic.conditions.devicePolicy.osConstraints.osType, allowed: [ANDROID, DESKTOP_CHROME_OS, DESKTOP_LINUX, DESKTOP_MAC, DESKTOP_WINDOWS, IOS, OS_UNSPECIFIED], from: validator}
  - {path: basic.conditions.devicePolicy.osConstraints.osType, required: true, from: schema}
  - {path: basic.conditions.vpcNetworkSources.vpcSubnetwork, items: {max: 1}, from: schema}
  - {path: basic.conditions.vpcNetworkSources.vpcSubnetwork.network, required: true, mayBeEmpty: true, from: schema}
  - {path: custom, items: {max: 1}, from: schema}
  - {path: custom.expr, items: {max: 1}, from: schema}
  - {path: custom.expr, required: true, from: schema}
  - {path: custom.expr.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: parent, required: true, mayBeEmpty: true, from: schema}
  - {path: title, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accesslevelcondition.accesscontextmanager.gcp.upbound.io}
spec:
  targets:
  - {group: accesscontextmanager.gcp.m.upbound.io, kind: AccessLevelCondition}
  - {group: accesscontextmanager.gcp.upbound.io, kind: AccessLevelCondition}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_access_level_condition
    client: sdk
    fields: [accessLevel, allowedDeviceManagementLevels, allowedEncryptionStatuses, devicePolicy, ipSubnetworks, members, minimumVersion, negate, network, osConstraints, osType, regions, requireAdminApproval, requireCorpOwned, requireScreenLock, requiredAccessLevels, vpcIpSubnetworks, vpcNetworkSources, vpcSubnetwork]
  rules:
  - {path: accessLevel, immutable: true, compare: last-part, from: code}
  - {path: accessLevel, required: true, mayBeEmpty: true, from: schema}
  - {path: devicePolicy, immutable: true, compare: exact, from: code}
  - {path: devicePolicy, items: {max: 1}, from: schema}
  - {path: devicePolicy.allowedDeviceManagementLevels, allowed: [BASIC, COMPLETE, MANAGEMENT_UNSPECIFIED, NONE], from: validator}
  - {path: devicePolicy.allowedEncryptionStatuses, allowed: [ENCRYPTED, ENCRYPTION_UNSPECIFIED, ENCRYPTION_UNSUPPORTED, UNENCRYPTED], from: validator}
  - {path: devicePolicy.osConstraints.osType, allowed: [ANDROID, DESKTOP_CHROME_OS, DESKTOP_LINUX, DESKTOP_MAC, DESKTOP_WINDOWS, IOS, OS_UNSPECIFIED], from: validator}
  - {path: devicePolicy.osConstraints.osType, required: true, from: schema}
  - {path: ipSubnetworks, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: members, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: negate, immutable: true, compare: exact, computed: false, from: code}
  - {path: regions, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: requiredAccessLevels, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: vpcNetworkSources, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: vpcNetworkSources.vpcSubnetwork, items: {max: 1}, from: schema}
  - {path: vpcNetworkSources.vpcSubnetwork.network, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accesspolicy.accesscontextmanager.gcp.upbound.io}
spec:
  targets:
  - {group: accesscontextmanager.gcp.m.upbound.io, kind: AccessPolicy}
  - {group: accesscontextmanager.gcp.upbound.io, kind: AccessPolicy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_access_policy
    client: sdk
    fields: [parent, scopes, title]
  rules:
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: parent, required: true, mayBeEmpty: true, from: schema}
  - {path: scopes, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: scopes, items: {max: 1}, from: validator}
  - {path: title, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: accesspolicyiammember.accesscontextmanager.gcp.upbound.io}
spec:
  targets:
  - {group: accesscontextmanager.gcp.m.upbound.io, kind: AccessPolicyIAMMember}
  - {group: accesscontextmanager.gcp.upbound.io, kind: AccessPolicyIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_access_policy_iam_member
    client: sdk
    fields: [condition, description, expression, member, name, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceperimeter.accesscontextmanager.gcp.upbound.io}
spec:
  targets:
  - {group: accesscontextmanager.gcp.m.upbound.io, kind: ServicePerimeter}
  - {group: accesscontextmanager.gcp.upbound.io, kind: ServicePerimeter}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_service_perimeter
    client: sdk
    fields: [accessLevel, accessLevels, allowedServices, description, egressFrom, egressPolicies, egressTo, enableRestriction, externalResources, identities, identityType, ingressFrom, ingressPolicies, ingressTo, method, methodSelectors, name, operations, parent, perimeterType, permission, resource, resources, restrictedServices, roles, serviceName, sourceRestriction, sources, spec, status, title, useExplicitDryRunSpec, vpcAccessibleServices]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: parent, required: true, mayBeEmpty: true, from: schema}
  - {path: perimeterType, allowed: [PERIMETER_TYPE_BRIDGE, PERIMETER_TYPE_REGULAR], from: validator}
  - {path: perimeterType, immutable: true, compare: exact, default: PERIMETER_TYPE_REGULAR, from: code}
  - {path: spec, atLeastOneOf: [accessLevels, resources, restrictedServices], from: validator}
  - {path: spec, items: {max: 1}, from: schema}
  - {path: spec.egressPolicies.egressFrom, items: {max: 1}, from: schema}
  - {path: spec.egressPolicies.egressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT, IDENTITY_TYPE_UNSPECIFIED], from: validator}
  - {path: spec.egressPolicies.egressFrom.sourceRestriction, allowed: [SOURCE_RESTRICTION_DISABLED, SOURCE_RESTRICTION_ENABLED, SOURCE_RESTRICTION_UNSPECIFIED], from: validator}
  - {path: spec.egressPolicies.egressTo, items: {max: 1}, from: schema}
  - {path: spec.ingressPolicies.ingressFrom, items: {max: 1}, from: schema}
  - {path: spec.ingressPolicies.ingressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT, IDENTITY_TYPE_UNSPECIFIED], from: validator}
  - {path: spec.ingressPolicies.ingressTo, items: {max: 1}, from: schema}
  - {path: spec.vpcAccessibleServices, items: {max: 1}, from: schema}
  - {path: status, atLeastOneOf: [accessLevels, resources, restrictedServices], from: validator}
  - {path: status, items: {max: 1}, from: schema}
  - {path: status.egressPolicies.egressFrom, items: {max: 1}, from: schema}
  - {path: status.egressPolicies.egressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT, IDENTITY_TYPE_UNSPECIFIED], from: validator}
  - {path: status.egressPolicies.egressFrom.sourceRestriction, allowed: [SOURCE_RESTRICTION_DISABLED, SOURCE_RESTRICTION_ENABLED, SOURCE_RESTRICTION_UNSPECIFIED], from: validator}
  - {path: status.egressPolicies.egressTo, items: {max: 1}, from: schema}
  - {path: status.ingressPolicies.ingressFrom, items: {max: 1}, from: schema}
  - {path: status.ingressPolicies.ingressFrom.identityType, allowed: [ANY_IDENTITY, ANY_SERVICE_ACCOUNT, ANY_USER_ACCOUNT, IDENTITY_TYPE_UNSPECIFIED], from: validator}
  - {path: status.ingressPolicies.ingressTo, items: {max: 1}, from: schema}
  - {path: status.vpcAccessibleServices, items: {max: 1}, from: schema}
  - {path: title, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceperimeterresource.accesscontextmanager.gcp.upbound.io}
spec:
  targets:
  - {group: accesscontextmanager.gcp.m.upbound.io, kind: ServicePerimeterResource}
  - {group: accesscontextmanager.gcp.upbound.io, kind: ServicePerimeterResource}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_access_context_manager_service_perimeter_resource
    client: sdk
    fields: [perimeterName, resource]
  rules:
  - {path: perimeterName, immutable: true, compare: last-part, from: code}
  - {path: perimeterName, required: true, mayBeEmpty: true, from: schema}
  - {path: resource, immutable: true, compare: exact, from: code}
  - {path: resource, required: true, mayBeEmpty: true, from: schema}
