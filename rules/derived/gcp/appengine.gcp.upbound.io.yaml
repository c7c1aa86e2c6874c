# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: application.appengine.gcp.upbound.io}
spec:
  targets:
  - {group: appengine.gcp.m.upbound.io, kind: Application}
  - {group: appengine.gcp.upbound.io, kind: Application}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_app_engine_application
    client: sdk
    fields: [authDomain, databaseType, enabled, featureSettings, iap, locationId, oauth2ClientId, oauth2ClientSecret, project, servingStatus, splitHealthChecks, sslPolicy]
  rules:
  - {path: databaseType, allowed: [CLOUD_DATASTORE, CLOUD_DATASTORE_COMPATIBILITY, CLOUD_FIRESTORE], mayBeEmpty: false, from: validator}
  - {path: featureSettings, items: {max: 1}, from: schema}
  - {path: featureSettings.splitHealthChecks, required: true, doubt: zero-value, from: schema}
  - {path: iap, items: {max: 1}, from: schema}
  - {path: iap.oauth2ClientId, required: true, mayBeEmpty: true, from: schema}
  - {path: iap.oauth2ClientSecret, required: true, from: schema}
  - {path: locationId, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, length: {max: 63}, mayBeEmpty: false, from: trial}
  - {path: project, pattern: '^[a-z0-9]([a-z0-9:-]*[a-z0-9])?$', from: trial}
  - {path: servingStatus, allowed: [SERVING, SYSTEM_DISABLED, UNSPECIFIED, USER_DISABLED], mayBeEmpty: false, from: validator}
  - {path: sslPolicy, allowed: [DEFAULT, MODERN, SSL_POLICY_UNSPECIFIED], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationurldispatchrules.appengine.gcp.upbound.io}
spec:
  targets:
  - {group: appengine.gcp.m.upbound.io, kind: ApplicationURLDispatchRules}
  - {group: appengine.gcp.upbound.io, kind: ApplicationURLDispatchRules}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_app_engine_application_url_dispatch_rules
    client: sdk
    fields: [dispatchRules, domain, path, project, service]
  rules:
  - {path: dispatchRules, required: true, from: schema}
  - {path: dispatchRules.path, required: true, mayBeEmpty: true, from: schema}
  - {path: dispatchRules.service, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: firewallrule.appengine.gcp.upbound.io}
spec:
  targets:
  - {group: appengine.gcp.m.upbound.io, kind: FirewallRule}
  - {group: appengine.gcp.upbound.io, kind: FirewallRule}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_app_engine_firewall_rule
    client: sdk
    fields: [action, description, priority, project, sourceRange]
  rules:
  - {path: action, allowed: [ALLOW, DENY, UNSPECIFIED_ACTION], from: validator}
  - {path: action, required: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceRange, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: servicenetworksettings.appengine.gcp.upbound.io}
spec:
  targets:
  - {group: appengine.gcp.m.upbound.io, kind: ServiceNetworkSettings}
  - {group: appengine.gcp.upbound.io, kind: ServiceNetworkSettings}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_app_engine_service_network_settings
    client: sdk
    fields: [ingressTrafficAllowed, networkSettings, project, service]
  rules:
  - {path: networkSettings, items: {max: 1}, from: schema}
  - {path: networkSettings, required: true, from: schema}
  - {path: networkSettings.ingressTrafficAllowed, allowed: [INGRESS_TRAFFIC_ALLOWED_ALL, INGRESS_TRAFFIC_ALLOWED_INTERNAL_AND_LB, INGRESS_TRAFFIC_ALLOWED_INTERNAL_ONLY, INGRESS_TRAFFIC_ALLOWED_UNSPECIFIED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: service, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: standardappversion.appengine.gcp.upbound.io}
spec:
  targets:
  - {group: appengine.gcp.m.upbound.io, kind: StandardAppVersion}
  - {group: appengine.gcp.upbound.io, kind: StandardAppVersion}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_app_engine_standard_app_version
    identifier: version_id
    client: sdk
    fields: [appEngineApis, applicationReadable, authFailAction, automaticScaling, basicScaling, deleteServiceOnDestroy, deployment, egressSetting, entrypoint, envVariables, expiration, files, filesCount, handlers, httpHeaders, idleTimeout, inboundServices, instanceClass, instances, libraries, login, manualScaling, maxConcurrentRequests, maxIdleInstances, maxInstances, maxPendingLatency, mimeType, minIdleInstances, minInstances, minPendingLatency, name, noopOnDestroy, path, project, redirectHttpResponseCode, requireMatchingFile, runtime, runtimeApiVersion, script, scriptPath, securityLevel, service, serviceAccount, sha1Sum, shell, sourceUrl, standardSchedulerSettings, staticFiles, targetCpuUtilization, targetThroughputUtilization, threadsafe, uploadPathRegex, urlRegex, version, vpcAccessConnector, zip]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: automaticScaling, forbids: [basicScaling], from: validator}
  - {path: automaticScaling, items: {max: 1}, from: schema}
  - {path: automaticScaling.maxConcurrentRequests, wholeNumber: true, from: validator}
  - {path: automaticScaling.maxIdleInstances, wholeNumber: true, from: validator}
  - {path: automaticScaling.maxPendingLatency, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: automaticScaling.minIdleInstances, wholeNumber: true, from: validator}
  - {path: automaticScaling.minPendingLatency, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: automaticScaling.standardSchedulerSettings, items: {max: 1}, from: schema}
  - {path: automaticScaling.standardSchedulerSettings.maxInstances, wholeNumber: true, from: validator}
  - {path: automaticScaling.standardSchedulerSettings.minInstances, wholeNumber: true, from: validator}
  - {path: basicScaling, forbids: [manualScaling], from: validator}
  - {path: basicScaling, items: {max: 1}, from: schema}
  - {path: basicScaling.idleTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: basicScaling.maxInstances, range: {min: 1, max: 200}, from: description}
  - {path: basicScaling.maxInstances, required: true, from: schema}
  - {path: basicScaling.maxInstances, wholeNumber: true, from: validator}
  - {path: deployment, atLeastOneOf: [files, zip], from: validator}
  - {path: deployment, items: {max: 1}, from: schema}
  - {path: deployment, required: true, from: schema}
  - {path: deployment.files.name, required: true, mayBeEmpty: true, from: schema}
  - {path: deployment.files.sourceUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: deployment.zip, items: {max: 1}, from: schema}
  - {path: deployment.zip.filesCount, wholeNumber: true, from: validator}
  - {path: deployment.zip.sourceUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: entrypoint, items: {max: 1}, from: schema}
  - {path: entrypoint, required: true, from: schema}
  - {path: entrypoint.shell, required: true, mayBeEmpty: true, from: schema}
  - {path: handlers.authFailAction, allowed: [AUTH_FAIL_ACTION_REDIRECT, AUTH_FAIL_ACTION_UNAUTHORIZED], from: validator}
  - {path: handlers.login, allowed: [LOGIN_ADMIN, LOGIN_OPTIONAL, LOGIN_REQUIRED], from: validator}
  - {path: handlers.redirectHttpResponseCode, allowed: [REDIRECT_HTTP_RESPONSE_CODE_301, REDIRECT_HTTP_RESPONSE_CODE_302, REDIRECT_HTTP_RESPONSE_CODE_303, REDIRECT_HTTP_RESPONSE_CODE_307], from: validator}
  - {path: handlers.script, items: {max: 1}, from: schema}
  - {path: handlers.script.scriptPath, required: true, mayBeEmpty: true, from: schema}
  - {path: handlers.securityLevel, allowed: [SECURE_ALWAYS, SECURE_DEFAULT, SECURE_NEVER, SECURE_OPTIONAL], from: validator}
  - {path: handlers.staticFiles, items: {max: 1}, from: schema}
  - {path: handlers.staticFiles.expiration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: inboundServices, allowed: [INBOUND_SERVICE_CHANNEL_PRESENCE, INBOUND_SERVICE_MAIL, INBOUND_SERVICE_MAIL_BOUNCE, INBOUND_SERVICE_WARMUP, INBOUND_SERVICE_XMPP_ERROR, INBOUND_SERVICE_XMPP_MESSAGE, INBOUND_SERVICE_XMPP_PRESENCE, INBOUND_SERVICE_XMPP_SUBSCRIBE], from: validator}
  - {path: manualScaling, forbids: [automaticScaling], from: validator}
  - {path: manualScaling, items: {max: 1}, from: schema}
  - {path: manualScaling.instances, required: true, doubt: zero-value, from: schema}
  - {path: manualScaling.instances, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: runtime, required: true, mayBeEmpty: true, from: schema}
  - {path: service, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcAccessConnector, items: {max: 1}, from: schema}
  - {path: vpcAccessConnector.name, required: true, mayBeEmpty: true, from: schema}
