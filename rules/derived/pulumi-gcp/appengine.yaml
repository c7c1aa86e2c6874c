# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-appengine-application}
spec:
  targets:
  - {pulumi: 'gcp:appengine:Application'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_app_engine_application
    client: cli
    fields: [authDomain, databaseType, enabled, featureSettings, iap, locationId, oauth2ClientId, oauth2ClientSecret, project, servingStatus, splitHealthChecks, sslPolicy]
  rules:
  - {path: databaseType, allowed: [CLOUD_DATASTORE, CLOUD_DATASTORE_COMPATIBILITY, CLOUD_FIRESTORE], mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, length: {max: 63}, mayBeEmpty: false, from: trial}
  - {path: project, pattern: '^[a-z0-9]([a-z0-9:-]*[a-z0-9])?$', from: trial}
  - {path: servingStatus, allowed: [SERVING, SYSTEM_DISABLED, UNSPECIFIED, USER_DISABLED], mayBeEmpty: false, from: validator}
  - {path: sslPolicy, allowed: [DEFAULT, MODERN, SSL_POLICY_UNSPECIFIED], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-appengine-applicationurldispatchrules}
spec:
  targets:
  - {pulumi: 'gcp:appengine:ApplicationUrlDispatchRules'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_app_engine_application_url_dispatch_rules
    client: cli
    fields: [deletionPolicy, dispatchRules, domain, path, project, service]
  rules:
  - {path: dispatchRules, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-appengine-domainmapping}
spec:
  targets:
  - {pulumi: 'gcp:appengine:DomainMapping'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_app_engine_domain_mapping
    client: cli
    fields: [certificateId, deletionPolicy, domainName, overrideStrategy, project, sslManagementType, sslSettings]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: overrideStrategy, allowed: [OVERRIDE, STRICT], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sslSettings.sslManagementType, allowed: [AUTOMATIC, MANUAL], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-appengine-firewallrule}
spec:
  targets:
  - {pulumi: 'gcp:appengine:FirewallRule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_app_engine_firewall_rule
    client: cli
    fields: [action, deletionPolicy, description, priority, project, sourceRange]
  rules:
  - {path: action, allowed: [ALLOW, DENY, UNSPECIFIED_ACTION], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-appengine-flexibleappversion}
spec:
  targets:
  - {pulumi: 'gcp:appengine:FlexibleAppVersion'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_app_engine_flexible_app_version
    client: cli
    fields: [aggregationWindowLength, apiConfig, appStartTimeout, appYamlPath, applicationReadable, authFailAction, automaticScaling, betaSettings, checkInterval, cloudBuildOptions, cloudBuildTimeout, configId, container, coolDownPeriod, cpu, cpuUtilization, defaultExpiration, deleteServiceOnDestroy, deletionPolicy, deployment, disableTraceSampling, diskGb, diskUtilization, endpointsApiService, entrypoint, envVariables, expiration, failureThreshold, files, filesCount, flexibleRuntimeSettings, forwardedPorts, handlers, host, httpHeaders, image, inboundServices, initialDelay, instanceClass, instanceIpMode, instanceTag, instances, livenessCheck, login, manualScaling, maxConcurrentRequests, maxIdleInstances, maxPendingLatency, maxTotalInstances, memoryGb, mimeType, minIdleInstances, minPendingLatency, minTotalInstances, name, network, networkUtilization, nobuildFilesRegex, noopOnDestroy, operatingSystem, path, project, readinessCheck, redirectHttpResponseCode, requestUtilization, requireMatchingFile, resources, rolloutStrategy, runtime, runtimeApiVersion, runtimeChannel, runtimeMainExecutablePath, runtimeVersion, script, scriptPath, securityLevel, service, serviceAccount, servingStatus, sessionAffinity, sha1Sum, shell, sizeGb, sourceUrl, staticFiles, subnetwork, successThreshold, targetConcurrentRequests, targetReadBytesPerSecond, targetReadOpsPerSecond, targetReceivedBytesPerSecond, targetReceivedPacketsPerSecond, targetRequestCountPerSecond, targetSentBytesPerSecond, targetSentPacketsPerSecond, targetUtilization, targetWriteBytesPerSecond, targetWriteOpsPerSecond, timeout, uploadPathRegex, url, urlRegex, versionId, volumeType, volumes, vpcAccessConnector, zip]
  rules:
  - {exactlyOneOf: [automaticScaling, manualScaling], from: validator}
  - {path: apiConfig.authFailAction, allowed: [AUTH_FAIL_ACTION_REDIRECT, AUTH_FAIL_ACTION_UNAUTHORIZED], from: validator}
  - {path: apiConfig.login, allowed: [LOGIN_ADMIN, LOGIN_OPTIONAL, LOGIN_REQUIRED], from: validator}
  - {path: apiConfig.securityLevel, allowed: [SECURE_ALWAYS, SECURE_DEFAULT, SECURE_NEVER, SECURE_OPTIONAL], from: validator}
  - {path: automaticScaling.coolDownPeriod, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: automaticScaling.cpuUtilization.aggregationWindowLength, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: automaticScaling.diskUtilization, atLeastOneOf: [targetReadBytesPerSecond, targetReadOpsPerSecond, targetWriteBytesPerSecond, targetWriteOpsPerSecond], from: validator}
  - {path: automaticScaling.maxPendingLatency, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: automaticScaling.minPendingLatency, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: automaticScaling.networkUtilization, atLeastOneOf: [targetReceivedBytesPerSecond, targetReceivedPacketsPerSecond, targetSentBytesPerSecond, targetSentPacketsPerSecond], from: validator}
  - {path: automaticScaling.requestUtilization, atLeastOneOf: [targetConcurrentRequests, targetRequestCountPerSecond], from: validator}
  - {path: defaultExpiration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: deployment, atLeastOneOf: [cloudBuildOptions, container, files, zip], from: validator}
  - {path: deployment, atLeastOneOf: [container, files, zip], from: validator}
  - {path: deployment.cloudBuildOptions.cloudBuildTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: endpointsApiService.rolloutStrategy, allowed: [FIXED, MANAGED], from: validator}
  - {path: handlers.authFailAction, allowed: [AUTH_FAIL_ACTION_REDIRECT, AUTH_FAIL_ACTION_UNAUTHORIZED], from: validator}
  - {path: handlers.login, allowed: [LOGIN_ADMIN, LOGIN_OPTIONAL, LOGIN_REQUIRED], from: validator}
  - {path: handlers.redirectHttpResponseCode, allowed: [REDIRECT_HTTP_RESPONSE_CODE_301, REDIRECT_HTTP_RESPONSE_CODE_302, REDIRECT_HTTP_RESPONSE_CODE_303, REDIRECT_HTTP_RESPONSE_CODE_307], from: validator}
  - {path: handlers.securityLevel, allowed: [SECURE_ALWAYS, SECURE_DEFAULT, SECURE_NEVER, SECURE_OPTIONAL], from: validator}
  - {path: handlers.staticFiles.expiration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: inboundServices, allowed: [INBOUND_SERVICE_CHANNEL_PRESENCE, INBOUND_SERVICE_MAIL, INBOUND_SERVICE_MAIL_BOUNCE, INBOUND_SERVICE_WARMUP, INBOUND_SERVICE_XMPP_ERROR, INBOUND_SERVICE_XMPP_MESSAGE, INBOUND_SERVICE_XMPP_PRESENCE, INBOUND_SERVICE_XMPP_SUBSCRIBE], from: validator}
  - {path: livenessCheck.checkInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: livenessCheck.initialDelay, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: livenessCheck.timeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: readinessCheck.appStartTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: readinessCheck.checkInterval, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: readinessCheck.timeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: resources, atLeastOneOf: [cpu, diskGb, memoryGb, volumes], from: validator}
  - {path: servingStatus, allowed: [SERVING, STOPPED], from: validator}
  - {path: versionId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-appengine-servicenetworksettings}
spec:
  targets:
  - {pulumi: 'gcp:appengine:ServiceNetworkSettings'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_app_engine_service_network_settings
    client: cli
    fields: [ingressTrafficAllowed, networkSettings, project, service]
  rules:
  - {path: networkSettings.ingressTrafficAllowed, allowed: [INGRESS_TRAFFIC_ALLOWED_ALL, INGRESS_TRAFFIC_ALLOWED_INTERNAL_AND_LB, INGRESS_TRAFFIC_ALLOWED_INTERNAL_ONLY, INGRESS_TRAFFIC_ALLOWED_UNSPECIFIED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-appengine-enginesplittraffic}
spec:
  targets:
  - {pulumi: 'gcp:appengine:EngineSplitTraffic'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_app_engine_service_split_traffic
    client: cli
    fields: [allocations, migrateTraffic, project, service, shardBy, split]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: split.shardBy, allowed: [COOKIE, IP, RANDOM, UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-appengine-standardappversion}
spec:
  targets:
  - {pulumi: 'gcp:appengine:StandardAppVersion'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_app_engine_standard_app_version
    client: cli
    fields: [appEngineApis, applicationReadable, authFailAction, automaticScaling, basicScaling, deleteServiceOnDestroy, deletionPolicy, deployment, egressSetting, entrypoint, envVariables, expiration, files, filesCount, handlers, httpHeaders, idleTimeout, inboundServices, instanceClass, instances, libraries, login, manualScaling, maxConcurrentRequests, maxIdleInstances, maxInstances, maxPendingLatency, mimeType, minIdleInstances, minInstances, minPendingLatency, name, noopOnDestroy, path, project, redirectHttpResponseCode, requireMatchingFile, runtime, runtimeApiVersion, script, scriptPath, securityLevel, service, serviceAccount, sha1Sum, shell, sourceUrl, standardSchedulerSettings, staticFiles, targetCpuUtilization, targetThroughputUtilization, threadsafe, uploadPathRegex, urlRegex, version, versionId, vpcAccessConnector, zip]
  rules:
  - {path: automaticScaling, forbids: [basicScaling], from: validator}
  - {path: automaticScaling.maxPendingLatency, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: automaticScaling.minPendingLatency, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: basicScaling, forbids: [manualScaling], from: validator}
  - {path: basicScaling.idleTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: deployment, atLeastOneOf: [files, zip], from: validator}
  - {path: handlers.authFailAction, allowed: [AUTH_FAIL_ACTION_REDIRECT, AUTH_FAIL_ACTION_UNAUTHORIZED], from: validator}
  - {path: handlers.login, allowed: [LOGIN_ADMIN, LOGIN_OPTIONAL, LOGIN_REQUIRED], from: validator}
  - {path: handlers.redirectHttpResponseCode, allowed: [REDIRECT_HTTP_RESPONSE_CODE_301, REDIRECT_HTTP_RESPONSE_CODE_302, REDIRECT_HTTP_RESPONSE_CODE_303, REDIRECT_HTTP_RESPONSE_CODE_307], from: validator}
  - {path: handlers.securityLevel, allowed: [SECURE_ALWAYS, SECURE_DEFAULT, SECURE_NEVER, SECURE_OPTIONAL], from: validator}
  - {path: handlers.staticFiles.expiration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: inboundServices, allowed: [INBOUND_SERVICE_CHANNEL_PRESENCE, INBOUND_SERVICE_MAIL, INBOUND_SERVICE_MAIL_BOUNCE, INBOUND_SERVICE_WARMUP, INBOUND_SERVICE_XMPP_ERROR, INBOUND_SERVICE_XMPP_MESSAGE, INBOUND_SERVICE_XMPP_PRESENCE, INBOUND_SERVICE_XMPP_SUBSCRIBE], from: validator}
  - {path: manualScaling, forbids: [automaticScaling], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: versionId, immutable: true, compare: exact, computed: false, from: code}
