# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: addonsconfig.apigee.gcp.upbound.io}
spec:
  targets:
  - {group: apigee.gcp.m.upbound.io, kind: AddonsConfig}
  - {group: apigee.gcp.upbound.io, kind: AddonsConfig}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_addons_config
    client: sdk
    fields: [addonsConfig, advancedApiOpsConfig, apiSecurityConfig, connectorsPlatformConfig, enabled, integrationConfig, monetizationConfig, org]
  rules:
  - {path: addonsConfig, items: {max: 1}, from: schema}
  - {path: addonsConfig.advancedApiOpsConfig, items: {max: 1}, from: schema}
  - {path: addonsConfig.apiSecurityConfig, items: {max: 1}, from: schema}
  - {path: addonsConfig.connectorsPlatformConfig, items: {max: 1}, from: schema}
  - {path: addonsConfig.integrationConfig, items: {max: 1}, from: schema}
  - {path: addonsConfig.monetizationConfig, items: {max: 1}, from: schema}
  - {path: org, immutable: true, compare: exact, from: code}
  - {path: org, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: endpointattachment.apigee.gcp.upbound.io}
spec:
  targets:
  - {group: apigee.gcp.m.upbound.io, kind: EndpointAttachment}
  - {group: apigee.gcp.upbound.io, kind: EndpointAttachment}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_endpoint_attachment
    identifier: endpoint_attachment_id
    client: sdk
    fields: [location, orgId, serviceAttachment]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: orgId, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceAttachment, immutable: true, compare: exact, from: code}
  - {path: serviceAttachment, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: envkeystore.apigee.gcp.upbound.io}
spec:
  targets:
  - {group: apigee.gcp.m.upbound.io, kind: EnvKeystore}
  - {group: apigee.gcp.upbound.io, kind: EnvKeystore}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_env_keystore
    identifier: name
    client: sdk
    fields: [envId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: envId, immutable: true, compare: exact, from: code}
  - {path: envId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: envreferences.apigee.gcp.upbound.io}
spec:
  targets:
  - {group: apigee.gcp.m.upbound.io, kind: EnvReferences}
  - {group: apigee.gcp.upbound.io, kind: EnvReferences}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_env_references
    identifier: name
    client: sdk
    fields: [description, envId, refers, resourceType]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: envId, immutable: true, compare: exact, from: code}
  - {path: envId, required: true, mayBeEmpty: true, from: schema}
  - {path: refers, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceType, immutable: true, compare: exact, from: code}
  - {path: resourceType, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: envgroup.apigee.gcp.upbound.io}
spec:
  targets:
  - {group: apigee.gcp.m.upbound.io, kind: Envgroup}
  - {group: apigee.gcp.upbound.io, kind: Envgroup}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_envgroup
    identifier: name
    client: sdk
    fields: [hostnames, orgId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: orgId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: envgroupattachment.apigee.gcp.upbound.io}
spec:
  targets:
  - {group: apigee.gcp.m.upbound.io, kind: EnvgroupAttachment}
  - {group: apigee.gcp.upbound.io, kind: EnvgroupAttachment}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_envgroup_attachment
    client: sdk
    fields: [envgroupId, environment]
  rules:
  - {path: envgroupId, immutable: true, compare: exact, from: code}
  - {path: envgroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: environment, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: environment.apigee.gcp.upbound.io}
spec:
  targets:
  - {group: apigee.gcp.m.upbound.io, kind: Environment}
  - {group: apigee.gcp.upbound.io, kind: Environment}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_environment
    identifier: name
    client: sdk
    fields: [apiProxyType, clientIpResolutionConfig, deploymentType, description, displayName, forwardProxyUri, headerIndexAlgorithm, ipHeaderIndex, ipHeaderName, maxNodeCount, minNodeCount, name, nodeConfig, orgId, properties, property, type, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: apiProxyType, allowed: [API_PROXY_TYPE_UNSPECIFIED, CONFIGURABLE, PROGRAMMABLE], from: validator}
  - {path: apiProxyType, immutable: true, compare: exact, computed: true, from: code}
  - {path: clientIpResolutionConfig, items: {max: 1}, from: schema}
  - {path: clientIpResolutionConfig.headerIndexAlgorithm, items: {max: 1}, from: schema}
  - {path: clientIpResolutionConfig.headerIndexAlgorithm, required: true, mayBeEmpty: true, doubt: passed-on, from: validator}
  - {path: clientIpResolutionConfig.headerIndexAlgorithm.ipHeaderIndex, required: true, doubt: zero-value, from: schema}
  - {path: clientIpResolutionConfig.headerIndexAlgorithm.ipHeaderIndex, wholeNumber: true, from: validator}
  - {path: clientIpResolutionConfig.headerIndexAlgorithm.ipHeaderName, required: true, mayBeEmpty: true, from: schema}
  - {path: deploymentType, allowed: [ARCHIVE, DEPLOYMENT_TYPE_UNSPECIFIED, PROXY], from: validator}
  - {path: deploymentType, immutable: true, compare: exact, computed: true, from: code}
  - {path: nodeConfig, items: {max: 1}, from: schema}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: orgId, required: true, mayBeEmpty: true, from: schema}
  - {path: properties, items: {max: 1}, from: schema}
  - {path: type, allowed: [BASE, COMPREHENSIVE, ENVIRONMENT_TYPE_UNSPECIFIED, INTERMEDIATE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: environmentiammember.apigee.gcp.upbound.io}
spec:
  targets:
  - {group: apigee.gcp.m.upbound.io, kind: EnvironmentIAMMember}
  - {group: apigee.gcp.upbound.io, kind: EnvironmentIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_environment_iam_member
    client: sdk
    fields: [condition, description, envId, expression, member, orgId, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: envId, immutable: true, compare: last-part, from: code}
  - {path: envId, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: orgId, required: true, mayBeEmpty: true, from: schema}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.apigee.gcp.upbound.io}
spec:
  targets:
  - {group: apigee.gcp.m.upbound.io, kind: Instance}
  - {group: apigee.gcp.upbound.io, kind: Instance}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_instance
    identifier: name
    client: sdk
    fields: [accessLoggingConfig, consumerAcceptList, description, diskEncryptionKeyName, displayName, enabled, filter, ipRange, location, orgId, peeringCidrRange]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: accessLoggingConfig, immutable: true, compare: exact, from: code}
  - {path: accessLoggingConfig, items: {max: 1}, from: schema}
  - {path: accessLoggingConfig.enabled, required: true, doubt: zero-value, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskEncryptionKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipRange, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: orgId, required: true, mayBeEmpty: true, from: schema}
  - {path: peeringCidrRange, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instanceattachment.apigee.gcp.upbound.io}
spec:
  targets:
  - {group: apigee.gcp.m.upbound.io, kind: InstanceAttachment}
  - {group: apigee.gcp.upbound.io, kind: InstanceAttachment}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_instance_attachment
    client: sdk
    fields: [environment, instanceId]
  rules:
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: environment, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: keystoresaliaseskeycertfile.apigee.gcp.upbound.io}
spec:
  targets:
  - {group: apigee.gcp.m.upbound.io, kind: KeystoresAliasesKeyCertFile}
  - {group: apigee.gcp.upbound.io, kind: KeystoresAliasesKeyCertFile}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_keystores_aliases_key_cert_file
    client: framework
    fields: [cert, environment, key, keystore, orgId, password]
  rules:
  - {path: cert, required: true, mayBeEmpty: true, from: schema}
  - {path: environment, required: true, mayBeEmpty: true, from: schema}
  - {path: keystore, required: true, mayBeEmpty: true, from: schema}
  - {path: orgId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: nataddress.apigee.gcp.upbound.io}
spec:
  targets:
  - {group: apigee.gcp.m.upbound.io, kind: NATAddress}
  - {group: apigee.gcp.upbound.io, kind: NATAddress}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_nat_address
    identifier: name
    client: sdk
    fields: [activate, instanceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: organization.apigee.gcp.upbound.io}
spec:
  targets:
  - {group: apigee.gcp.m.upbound.io, kind: Organization}
  - {group: apigee.gcp.upbound.io, kind: Organization}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_organization
    client: sdk
    fields: [analyticsRegion, apiConsumerDataEncryptionKeyName, apiConsumerDataLocation, authorizedNetwork, billingType, controlPlaneEncryptionKeyName, description, disableVpcPeering, displayName, name, projectId, properties, property, retention, runtimeDatabaseEncryptionKeyName, runtimeType, value]
  rules:
  - {path: analyticsRegion, immutable: true, compare: exact, computed: false, from: code}
  - {path: apiConsumerDataEncryptionKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: apiConsumerDataLocation, immutable: true, compare: exact, computed: false, from: code}
  - {path: billingType, immutable: true, compare: exact, computed: true, from: code}
  - {path: controlPlaneEncryptionKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: projectId, immutable: true, compare: exact, from: code}
  - {path: projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: properties, items: {max: 1}, from: schema}
  - {path: retention, allowed: [DELETION_RETENTION_UNSPECIFIED, MINIMUM], from: validator}
  - {path: runtimeDatabaseEncryptionKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: runtimeType, allowed: [CLOUD, HYBRID], from: validator}
  - {path: runtimeType, immutable: true, compare: exact, default: CLOUD, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: syncauthorization.apigee.gcp.upbound.io}
spec:
  targets:
  - {group: apigee.gcp.m.upbound.io, kind: SyncAuthorization}
  - {group: apigee.gcp.upbound.io, kind: SyncAuthorization}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_sync_authorization
    client: sdk
    fields: [identities, name]
  rules:
  - {path: identities, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targetserver.apigee.gcp.upbound.io}
spec:
  targets:
  - {group: apigee.gcp.m.upbound.io, kind: TargetServer}
  - {group: apigee.gcp.upbound.io, kind: TargetServer}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_target_server
    identifier: name
    client: sdk
    fields: [ciphers, clientAuthEnabled, commonName, description, enabled, enforce, envId, host, ignoreValidationErrors, isEnabled, keyAlias, keyStore, port, protocol, protocols, sSlInfo, trustStore, value, wildcardMatch]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: envId, immutable: true, compare: exact, from: code}
  - {path: envId, required: true, mayBeEmpty: true, from: schema}
  - {path: host, required: true, mayBeEmpty: true, from: schema}
  - {path: port, range: {min: 1, max: 65535}, from: description}
  - {path: port, required: true, from: schema}
  - {path: port, wholeNumber: true, from: validator}
  - {path: protocol, allowed: [EXTERNAL_CALLOUT, GRPC, GRPC_TARGET, HTTP, HTTP2], from: validator}
  - {path: protocol, immutable: true, compare: exact, computed: true, from: code}
  - {path: sSlInfo, items: {max: 1}, from: schema}
  - {path: sSlInfo.commonName, items: {max: 1}, from: schema}
  - {path: sSlInfo.enabled, required: true, doubt: zero-value, from: schema}
