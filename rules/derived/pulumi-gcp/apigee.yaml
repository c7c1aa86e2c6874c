# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-addonsconfig}
spec:
  targets:
  - {pulumi: 'gcp:apigee:AddonsConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_addons_config
    client: cli
    fields: [addonsConfig, advancedApiOpsConfig, apiSecurityConfig, connectorsPlatformConfig, deletionPolicy, enabled, integrationConfig, monetizationConfig, org]
  rules:
  - {path: org, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-api}
spec:
  targets:
  - {pulumi: 'gcp:apigee:Api'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_api
    client: cli
    fields: [configBundle, deletionPolicy, detectMd5hash, name, orgId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-apideployment}
spec:
  targets:
  - {pulumi: 'gcp:apigee:ApiDeployment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_api_deployment
    client: cli
    fields: [deletionPolicy, environment, orgId, proxyId, revision]
  rules:
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: proxyId, immutable: true, compare: exact, from: code}
  - {path: revision, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-apiproduct}
spec:
  targets:
  - {pulumi: 'gcp:apigee:ApiProduct'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_api_product
    client: cli
    fields: [apiResources, apiSource, approvalType, attributes, deletionPolicy, description, displayName, environments, graphqlOperationGroup, grpcOperationGroup, interval, limit, methods, name, operation, operationConfigType, operationConfigs, operationGroup, operationTypes, operations, orgId, proxies, quota, quotaCounterScope, quotaInterval, quotaTimeUnit, resource, scopes, service, space, timeUnit, value]
  rules:
  - {path: approvalType, allowed: [auto, manual], from: validator}
  - {path: graphqlOperationGroup.operationConfigType, allowed: [proxy, remoteservice], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9._\-$ %]*$', mayBeEmpty: false, from: validator}
  - {path: operationGroup.operationConfigType, allowed: [proxy, remoteservice], from: validator}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: quotaCounterScope, allowed: [OPERATION, PROXY, QUOTA_COUNTER_SCOPE_UNSPECIFIED], from: validator}
  - {path: space, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-appgroup}
spec:
  targets:
  - {pulumi: 'gcp:apigee:AppGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_app_group
    client: cli
    fields: [attributes, channelId, channelUri, deletionPolicy, displayName, name, orgId, status, value]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: status, allowed: [active, inactive], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-controlplaneaccess}
spec:
  targets:
  - {pulumi: 'gcp:apigee:ControlPlaneAccess'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_control_plane_access
    client: cli
    fields: [analyticsPublisherIdentities, name, synchronizerIdentities]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-datacollector}
spec:
  targets:
  - {pulumi: 'gcp:apigee:DataCollector'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_data_collector
    client: cli
    fields: [dataCollectorId, deletionPolicy, description, orgId, type]
  rules:
  - {path: dataCollectorId, immutable: true, compare: exact, from: code}
  - {path: dataCollectorId, pattern: '^dc_[a-zA-Z0-9_]+$', from: validator}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: type, allowed: [BOOLEAN, DATETIME, FLOAT, INTEGER, STRING], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-developer}
spec:
  targets:
  - {pulumi: 'gcp:apigee:Developer'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_developer
    client: cli
    fields: [attributes, deletionPolicy, email, firstName, lastName, name, orgId, userName, value]
  rules:
  - {path: email, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-developerapp}
spec:
  targets:
  - {pulumi: 'gcp:apigee:DeveloperApp'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_developer_app
    client: cli
    fields: [apiProducts, appFamily, attributes, callbackUrl, deletionPolicy, developerEmail, keyExpiresIn, name, orgId, scopes, status, value]
  rules:
  - {path: appFamily, immutable: true, compare: exact, computed: true, from: code}
  - {path: developerEmail, immutable: true, compare: exact, from: code}
  - {path: keyExpiresIn, immutable: true, compare: exact, default: '-1', from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: status, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-dnszone}
spec:
  targets:
  - {pulumi: 'gcp:apigee:DnsZone'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_dns_zone
    client: cli
    fields: [deletionPolicy, description, dnsZoneId, domain, orgId, peeringConfig, targetNetworkId, targetProjectId]
  rules:
  - {path: description, immutable: true, compare: exact, from: code}
  - {path: dnsZoneId, immutable: true, compare: exact, from: code}
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: peeringConfig, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-endpointattachment}
spec:
  targets:
  - {pulumi: 'gcp:apigee:EndpointAttachment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_endpoint_attachment
    client: cli
    fields: [deletionPolicy, endpointAttachmentId, location, orgId, serviceAttachment]
  rules:
  - {path: endpointAttachmentId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: serviceAttachment, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-envkeystore}
spec:
  targets:
  - {pulumi: 'gcp:apigee:EnvKeystore'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_env_keystore
    client: cli
    fields: [deletionPolicy, envId, name]
  rules:
  - {path: envId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-envreferences}
spec:
  targets:
  - {pulumi: 'gcp:apigee:EnvReferences'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_env_references
    client: cli
    fields: [deletionPolicy, description, envId, name, refers, resourceType]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: envId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-envgroup}
spec:
  targets:
  - {pulumi: 'gcp:apigee:EnvGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_envgroup
    client: cli
    fields: [deletionPolicy, hostnames, name, orgId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-envgroupattachment}
spec:
  targets:
  - {pulumi: 'gcp:apigee:EnvGroupAttachment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_envgroup_attachment
    client: cli
    fields: [deletionPolicy, envgroupId, environment]
  rules:
  - {path: envgroupId, immutable: true, compare: exact, from: code}
  - {path: environment, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-environment}
spec:
  targets:
  - {pulumi: 'gcp:apigee:Environment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_environment
    client: cli
    fields: [apiProxyType, clientIpResolutionConfig, deletionPolicy, deploymentType, description, displayName, forwardProxyUri, headerIndexAlgorithm, ipHeaderIndex, ipHeaderName, maxNodeCount, minNodeCount, name, nodeConfig, orgId, properties, type, value]
  rules:
  - {path: apiProxyType, allowed: [API_PROXY_TYPE_UNSPECIFIED, CONFIGURABLE, PROGRAMMABLE], from: validator}
  - {path: apiProxyType, immutable: true, compare: exact, computed: true, from: code}
  - {path: clientIpResolutionConfig.headerIndexAlgorithm, required: true, mayBeEmpty: true, from: validator}
  - {path: deploymentType, allowed: [ARCHIVE, DEPLOYMENT_TYPE_UNSPECIFIED, PROXY], from: validator}
  - {path: deploymentType, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: type, allowed: [BASE, COMPREHENSIVE, ENVIRONMENT_TYPE_UNSPECIFIED, INTERMEDIATE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-environmentaddonsconfig}
spec:
  targets:
  - {pulumi: 'gcp:apigee:EnvironmentAddonsConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_environment_addons_config
    client: cli
    fields: [analyticsEnabled, envId]
  rules:
  - {path: envId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-environmentapirevisiondeployment}
spec:
  targets:
  - {pulumi: 'gcp:apigee:EnvironmentApiRevisionDeployment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_environment_api_revision_deployment
    client: cli
    fields: [api, deletionPolicy, environment, orgId, override, revision, sequencedRollout, serviceAccount]
  rules:
  - {path: api, immutable: true, compare: exact, from: code}
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: override, immutable: true, compare: exact, computed: false, from: code}
  - {path: revision, immutable: true, compare: exact, from: code}
  - {path: sequencedRollout, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceAccount, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-environmentiambinding}
spec:
  targets:
  - {pulumi: 'gcp:apigee:EnvironmentIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_environment_iam_binding
    client: cli
    fields: [condition, description, envId, expression, members, orgId, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: envId, immutable: true, compare: last-part, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-environmentiammember}
spec:
  targets:
  - {pulumi: 'gcp:apigee:EnvironmentIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_environment_iam_member
    client: cli
    fields: [condition, description, envId, expression, member, orgId, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: envId, immutable: true, compare: last-part, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-environmentiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:apigee:EnvironmentIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_environment_iam_policy
    client: cli
    fields: [envId, orgId, policyData]
  rules:
  - {path: envId, immutable: true, compare: last-part, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-environmentkeyvaluemaps}
spec:
  targets:
  - {pulumi: 'gcp:apigee:EnvironmentKeyvaluemaps'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_environment_keyvaluemaps
    client: cli
    fields: [deletionPolicy, envId, name]
  rules:
  - {path: envId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-environmentkeyvaluemapsentries}
spec:
  targets:
  - {pulumi: 'gcp:apigee:EnvironmentKeyvaluemapsEntries'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_environment_keyvaluemaps_entries
    client: cli
    fields: [deletionPolicy, envKeyvaluemapId, name, value]
  rules:
  - {path: envKeyvaluemapId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: value, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-flowhook}
spec:
  targets:
  - {pulumi: 'gcp:apigee:Flowhook'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_flowhook
    client: cli
    fields: [continueOnError, deletionPolicy, description, environment, flowHookPoint, orgId, sharedflow]
  rules:
  - {path: continueOnError, immutable: true, compare: exact, default: true, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: flowHookPoint, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: sharedflow, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-instance}
spec:
  targets:
  - {pulumi: 'gcp:apigee:Instance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_instance
    client: cli
    fields: [accessLoggingConfig, consumerAcceptLists, deletionPolicy, description, diskEncryptionKeyName, displayName, enabled, filter, ipRange, location, name, orgId, peeringCidrRange]
  rules:
  - {path: accessLoggingConfig, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskEncryptionKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipRange, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: peeringCidrRange, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-instanceattachment}
spec:
  targets:
  - {pulumi: 'gcp:apigee:InstanceAttachment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_instance_attachment
    client: cli
    fields: [deletionPolicy, environment, instanceId]
  rules:
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: instanceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-keystoresaliaseskeycertfile}
spec:
  targets:
  - {pulumi: 'gcp:apigee:KeystoresAliasesKeyCertFile'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_keystores_aliases_key_cert_file
    client: cli
    fields: [alias, cert, create, delete, environment, key, keystore, orgId, password, read, timeouts, update]
  rules:
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.read, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-keystoresaliasespkcs12}
spec:
  targets:
  - {pulumi: 'gcp:apigee:KeystoresAliasesPkcs12'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_keystores_aliases_pkcs12
    client: cli
    fields: [alias, deletionPolicy, environment, file, filehash, keystore, orgId, password]
  rules:
  - {path: alias, immutable: true, compare: exact, from: code}
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: file, immutable: true, compare: exact, from: code}
  - {path: filehash, immutable: true, compare: exact, from: code}
  - {path: keystore, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-keystoresaliasesselfsignedcert}
spec:
  targets:
  - {pulumi: 'gcp:apigee:KeystoresAliasesSelfSignedCert'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_keystores_aliases_self_signed_cert
    client: cli
    fields: [alias, certValidityInDays, commonName, countryCode, deletionPolicy, email, environment, keySize, keystore, locality, org, orgId, orgUnit, sigAlg, state, subject, subjectAlternativeDnsNames, subjectAlternativeName]
  rules:
  - {path: alias, immutable: true, compare: exact, from: code}
  - {path: certValidityInDays, immutable: true, compare: exact, computed: false, from: code}
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: keySize, immutable: true, compare: exact, computed: false, from: code}
  - {path: keystore, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: sigAlg, immutable: true, compare: exact, from: code}
  - {path: subject, immutable: true, compare: exact, from: code}
  - {path: subjectAlternativeDnsNames, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-nataddress}
spec:
  targets:
  - {pulumi: 'gcp:apigee:NatAddress'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_nat_address
    client: cli
    fields: [activate, deletionPolicy, instanceId, name]
  rules:
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-organization}
spec:
  targets:
  - {pulumi: 'gcp:apigee:Organization'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_organization
    client: cli
    fields: [analyticsRegion, apiConsumerDataEncryptionKeyName, apiConsumerDataLocation, authorizedNetwork, billingType, controlPlaneEncryptionKeyName, deletionPolicy, description, disableVpcPeering, displayName, name, projectId, properties, retention, runtimeDatabaseEncryptionKeyName, runtimeType, value]
  rules:
  - {path: analyticsRegion, immutable: true, compare: exact, computed: false, from: code}
  - {path: apiConsumerDataEncryptionKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: apiConsumerDataLocation, immutable: true, compare: exact, computed: false, from: code}
  - {path: billingType, immutable: true, compare: exact, computed: true, from: code}
  - {path: controlPlaneEncryptionKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: projectId, immutable: true, compare: exact, from: code}
  - {path: retention, allowed: [DELETION_RETENTION_UNSPECIFIED, MINIMUM], from: validator}
  - {path: runtimeDatabaseEncryptionKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: runtimeType, allowed: [CLOUD, HYBRID], from: validator}
  - {path: runtimeType, immutable: true, compare: exact, default: CLOUD, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-securityaction}
spec:
  targets:
  - {pulumi: 'gcp:apigee:SecurityAction'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_apigee_security_action
    client: cli
    fields: [accessTokens, allow, apiKeys, apiProducts, apiProxies, asns, botReasons, conditionConfig, deletionPolicy, deny, description, developerApps, developers, envId, expireTime, flag, headers, httpMethods, ipAddressRanges, name, orgId, regionCodes, responseCode, securityActionId, state, ttl, userAgents, value]
  rules:
  - {exactlyOneOf: [allow, deny, flag], from: validator}
  - {path: envId, immutable: true, compare: exact, from: code}
  - {path: expireTime, forbids: [ttl], from: validator}
  - {path: expireTime, immutable: true, compare: exact, computed: false, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: securityActionId, immutable: true, compare: exact, from: code}
  - {path: state, allowed: [DISABLED, ENABLED], from: validator}
  - {path: ttl, immutable: true, compare: exact, computed: false, from: code}
  - {path: ttl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-securityfeedback}
spec:
  targets:
  - {pulumi: 'gcp:apigee:SecurityFeedback'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_security_feedback
    client: cli
    fields: [attribute, comment, deletionPolicy, displayName, feedbackContexts, feedbackId, feedbackType, orgId, reason, values]
  rules:
  - {path: feedbackContexts, required: true, from: schema}
  - {path: feedbackContexts.attribute, allowed: [ATTRIBUTE_ENVIRONMENTS, ATTRIBUTE_IP_ADDRESS_RANGES], from: validator}
  - {path: feedbackId, immutable: true, compare: exact, from: code}
  - {path: feedbackType, allowed: [EXCLUDED_DETECTION], from: validator}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: reason, allowed: [INTERNAL_SYSTEM, NAT, NON_RISK_CLIENT, OTHER, PENETRATION_TEST], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-securitymonitoringcondition}
spec:
  targets:
  - {pulumi: 'gcp:apigee:SecurityMonitoringCondition'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_security_monitoring_condition
    client: cli
    fields: [conditionId, deletionPolicy, includeAllResources, orgId, profile, scope]
  rules:
  - {path: conditionId, immutable: true, compare: exact, from: code}
  - {path: includeAllResources, required: true, mayBeEmpty: true, from: validator}
  - {path: orgId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-securityprofilev2}
spec:
  targets:
  - {pulumi: 'gcp:apigee:SecurityProfileV2'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_security_profile_v2
    client: cli
    fields: [assessment, deletionPolicy, description, orgId, profileAssessmentConfigs, profileId, weight]
  rules:
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: profileAssessmentConfigs, required: true, from: schema}
  - {path: profileAssessmentConfigs.weight, allowed: [MAJOR, MINOR, MODERATE], from: validator}
  - {path: profileId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-sharedflow}
spec:
  targets:
  - {pulumi: 'gcp:apigee:Sharedflow'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_sharedflow
    client: cli
    fields: [configBundle, deletionPolicy, detectMd5hash, name, orgId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-sharedflowdeployment}
spec:
  targets:
  - {pulumi: 'gcp:apigee:SharedflowDeployment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_sharedflow_deployment
    client: cli
    fields: [deletionPolicy, environment, orgId, revision, serviceAccount, sharedflowId]
  rules:
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: serviceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: sharedflowId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-space}
spec:
  targets:
  - {pulumi: 'gcp:apigee:Space'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_space
    client: cli
    fields: [deletionPolicy, displayName, orgId, spaceId]
  rules:
  - {path: orgId, immutable: true, compare: exact, from: code}
  - {path: spaceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-syncauthorization}
spec:
  targets:
  - {pulumi: 'gcp:apigee:SyncAuthorization'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_sync_authorization
    client: cli
    fields: [identities, name]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apigee-targetserver}
spec:
  targets:
  - {pulumi: 'gcp:apigee:TargetServer'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apigee_target_server
    client: cli
    fields: [ciphers, clientAuthEnabled, commonName, deletionPolicy, description, enabled, enforce, envId, host, ignoreValidationErrors, isEnabled, keyAlias, keyStore, name, port, protocol, protocols, sSlInfo, trustStore, value, wildcardMatch]
  rules:
  - {path: envId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: protocol, allowed: [EXTERNAL_CALLOUT, GRPC, GRPC_TARGET, HTTP, HTTP2], from: validator}
  - {path: protocol, immutable: true, compare: exact, computed: true, from: code}
