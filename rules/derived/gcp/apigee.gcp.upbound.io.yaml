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
    fields: [addonsConfig, advancedApiOpsConfig, apiSecurityConfig, connectorsPlatformConfig, enabled, integrationConfig, monetizationConfig, org]
  rules:
  - {path: addonsConfig, items: {max: 1}, from: schema}
  - {path: addonsConfig.advancedApiOpsConfig, items: {max: 1}, from: schema}
  - {path: addonsConfig.apiSecurityConfig, items: {max: 1}, from: schema}
  - {path: addonsConfig.connectorsPlatformConfig, items: {max: 1}, from: schema}
  - {path: addonsConfig.integrationConfig, items: {max: 1}, from: schema}
  - {path: addonsConfig.monetizationConfig, items: {max: 1}, from: schema}
  - {path: org, immutable: true, from: code}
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
    fields: [location, orgId, serviceAttachment]
  rules:
  - {path: location, immutable: true, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: orgId, immutable: true, from: code}
  - {path: orgId, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceAttachment, immutable: true, from: code}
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
    fields: [envId]
  rules:
  - {path: envId, immutable: true, from: code}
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
    fields: [description, envId, refers, resourceType]
  rules:
  - {path: description, immutable: true, from: code}
  - {path: envId, immutable: true, from: code}
  - {path: envId, required: true, mayBeEmpty: true, from: schema}
  - {path: refers, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceType, immutable: true, from: code}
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
    fields: [hostnames, orgId]
  rules:
  - {path: orgId, immutable: true, from: code}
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
    fields: [envgroupId, environment]
  rules:
  - {path: envgroupId, immutable: true, from: code}
  - {path: envgroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: environment, immutable: true, from: code}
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
    fields: [apiProxyType, clientIpResolutionConfig, deploymentType, description, displayName, forwardProxyUri, headerIndexAlgorithm, ipHeaderIndex, ipHeaderName, maxNodeCount, minNodeCount, name, nodeConfig, orgId, properties, property, type, value]
  rules:
  - {path: apiProxyType, allowed: [API_PROXY_TYPE_UNSPECIFIED, CONFIGURABLE, PROGRAMMABLE], from: validator}
  - {path: apiProxyType, immutable: true, from: code}
  - {path: clientIpResolutionConfig, items: {max: 1}, from: schema}
  - {path: clientIpResolutionConfig.headerIndexAlgorithm, items: {max: 1}, from: schema}
  - {path: clientIpResolutionConfig.headerIndexAlgorithm, required: true, mayBeEmpty: true, from: validator}
  - {path: clientIpResolutionConfig.headerIndexAlgorithm.ipHeaderIndex, required: true, from: schema}
  - {path: clientIpResolutionConfig.headerIndexAlgorithm.ipHeaderName, required: true, mayBeEmpty: true, from: schema}
  - {path: deploymentType, allowed: [ARCHIVE, DEPLOYMENT_TYPE_UNSPECIFIED, PROXY], from: validator}
  - {path: deploymentType, immutable: true, from: code}
  - {path: nodeConfig, items: {max: 1}, from: schema}
  - {path: orgId, immutable: true, from: code}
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
    fields: [condition, description, envId, expression, member, orgId, role, title]
  rules:
  - {path: condition, immutable: true, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: envId, immutable: true, severity: warning, from: code}
  - {path: envId, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, severity: warning, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: orgId, immutable: true, from: code}
  - {path: orgId, required: true, mayBeEmpty: true, from: schema}
  - {path: role, immutable: true, from: code}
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
    fields: [accessLoggingConfig, consumerAcceptList, description, diskEncryptionKeyName, displayName, enabled, filter, ipRange, location, orgId, peeringCidrRange]
  rules:
  - {path: accessLoggingConfig, immutable: true, from: code}
  - {path: accessLoggingConfig, items: {max: 1}, from: schema}
  - {path: accessLoggingConfig.enabled, required: true, from: schema}
  - {path: description, immutable: true, from: code}
  - {path: diskEncryptionKeyName, immutable: true, from: code}
  - {path: displayName, immutable: true, from: code}
  - {path: ipRange, immutable: true, from: code}
  - {path: location, immutable: true, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: orgId, immutable: true, from: code}
  - {path: orgId, required: true, mayBeEmpty: true, from: schema}
  - {path: peeringCidrRange, immutable: true, from: code}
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
    fields: [environment, instanceId]
  rules:
  - {path: environment, immutable: true, from: code}
  - {path: environment, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, immutable: true, from: code}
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
    fields: [activate, instanceId]
  rules:
  - {path: instanceId, immutable: true, from: code}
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
    fields: [analyticsRegion, apiConsumerDataEncryptionKeyName, apiConsumerDataLocation, authorizedNetwork, billingType, controlPlaneEncryptionKeyName, description, disableVpcPeering, displayName, name, projectId, properties, property, retention, runtimeDatabaseEncryptionKeyName, runtimeType, value]
  rules:
  - {path: analyticsRegion, immutable: true, from: code}
  - {path: apiConsumerDataEncryptionKeyName, immutable: true, from: code}
  - {path: apiConsumerDataLocation, immutable: true, from: code}
  - {path: billingType, immutable: true, from: code}
  - {path: controlPlaneEncryptionKeyName, immutable: true, from: code}
  - {path: projectId, immutable: true, from: code}
  - {path: projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: properties, items: {max: 1}, from: schema}
  - {path: retention, allowed: [DELETION_RETENTION_UNSPECIFIED, MINIMUM], from: validator}
  - {path: runtimeDatabaseEncryptionKeyName, immutable: true, from: code}
  - {path: runtimeType, allowed: [CLOUD, HYBRID], from: validator}
  - {path: runtimeType, immutable: true, from: code}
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
    fields: [identities, name]
  rules:
  - {path: identities, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, from: code}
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
    fields: [ciphers, clientAuthEnabled, commonName, description, enabled, enforce, envId, host, ignoreValidationErrors, isEnabled, keyAlias, keyStore, port, protocol, protocols, sSlInfo, trustStore, value, wildcardMatch]
  rules:
  - {path: envId, immutable: true, from: code}
  - {path: envId, required: true, mayBeEmpty: true, from: schema}
  - {path: host, required: true, mayBeEmpty: true, from: schema}
  - {path: port, range: {min: 1, max: 65535}, from: description}
  - {path: port, required: true, from: schema}
  - {path: protocol, allowed: [EXTERNAL_CALLOUT, GRPC, GRPC_TARGET, HTTP, HTTP2], from: validator}
  - {path: protocol, immutable: true, from: code}
  - {path: sSlInfo, items: {max: 1}, from: schema}
  - {path: sSlInfo.commonName, items: {max: 1}, from: schema}
  - {path: sSlInfo.enabled, required: true, from: schema}
