# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebase-appcheckappattestconfig}
spec:
  targets:
  - {pulumi: 'gcp:firebase:AppCheckAppAttestConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebase_app_check_app_attest_config
    client: cli
    fields: [appId, project, tokenTtl]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebase-appcheckdebugtoken}
spec:
  targets:
  - {pulumi: 'gcp:firebase:AppCheckDebugToken'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebase_app_check_debug_token
    client: cli
    fields: [appId, deletionPolicy, displayName, project, token]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: token, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebase-appcheckdevicecheckconfig}
spec:
  targets:
  - {pulumi: 'gcp:firebase:AppCheckDeviceCheckConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebase_app_check_device_check_config
    client: cli
    fields: [appId, keyId, privateKey, project, tokenTtl]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebase-appcheckplayintegrityconfig}
spec:
  targets:
  - {pulumi: 'gcp:firebase:AppCheckPlayIntegrityConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebase_app_check_play_integrity_config
    client: cli
    fields: [appId, project, tokenTtl]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebase-appcheckrecaptchaenterpriseconfig}
spec:
  targets:
  - {pulumi: 'gcp:firebase:AppCheckRecaptchaEnterpriseConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebase_app_check_recaptcha_enterprise_config
    client: cli
    fields: [appId, project, siteKey, tokenTtl]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebase-appcheckrecaptchav3config}
spec:
  targets:
  - {pulumi: 'gcp:firebase:AppCheckRecaptchaV3Config'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebase_app_check_recaptcha_v3_config
    client: cli
    fields: [appId, project, siteSecret, tokenTtl]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebase-appcheckresourcepolicy}
spec:
  targets:
  - {pulumi: 'gcp:firebase:AppCheckResourcePolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebase_app_check_resource_policy
    client: cli
    fields: [deletionPolicy, enforcementMode, project, serviceId, targetResource]
  rules:
  - {path: enforcementMode, allowed: [ENFORCED, UNENFORCED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebase-appcheckserviceconfig}
spec:
  targets:
  - {pulumi: 'gcp:firebase:AppCheckServiceConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebase_app_check_service_config
    client: cli
    fields: [deletionPolicy, enforcementMode, project, serviceId]
  rules:
  - {path: enforcementMode, allowed: [ENFORCED, UNENFORCED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebase-apphostingbackend}
spec:
  targets:
  - {pulumi: 'gcp:firebase:AppHostingBackend'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebase_app_hosting_backend
    client: cli
    fields: [annotations, appId, backendId, codebase, deletionPolicy, displayName, environment, labels, location, project, repository, rootDirectory, serviceAccount, servingLocality]
  rules:
  - {path: backendId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: servingLocality, allowed: [GLOBAL_ACCESS, REGIONAL_STRICT], from: validator}
  - {path: servingLocality, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebase-apphostingbuild}
spec:
  targets:
  - {pulumi: 'gcp:firebase:AppHostingBuild'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebase_app_hosting_build
    client: cli
    fields: [annotations, authors, backend, branch, buildId, codebase, commit, container, displayName, image, labels, location, project, source]
  rules:
  - {path: annotations, immutable: true, compare: exact, computed: false, from: code}
  - {path: backend, immutable: true, compare: last-part, from: code}
  - {path: buildId, immutable: true, compare: exact, from: code}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: source, exactlyOneOf: [codebase, container], from: validator}
  - {path: source, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebase-apphostingdefaultdomain}
spec:
  targets:
  - {pulumi: 'gcp:firebase:AppHostingDefaultDomain'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebase_app_hosting_default_domain
    client: cli
    fields: [backend, disabled, domainId, location, project]
  rules:
  - {path: backend, immutable: true, compare: exact, from: code}
  - {path: domainId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebase-apphostingdomain}
spec:
  targets:
  - {pulumi: 'gcp:firebase:AppHostingDomain'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebase_app_hosting_domain
    client: cli
    fields: [backend, deletionPolicy, domainId, location, project, redirect, serve, status, uri]
  rules:
  - {path: backend, immutable: true, compare: exact, from: code}
  - {path: domainId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebase-apphostingtraffic}
spec:
  targets:
  - {pulumi: 'gcp:firebase:AppHostingTraffic'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebase_app_hosting_traffic
    client: cli
    fields: [backend, build, codebaseBranch, disabled, location, percent, project, rolloutPolicy, splits, target]
  rules:
  - {exactlyOneOf: [rolloutPolicy, target], from: validator}
  - {path: backend, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: target.splits, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebase-dataconnectservice}
spec:
  targets:
  - {pulumi: 'gcp:firebase:DataConnectService'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebase_data_connect_service
    client: cli
    fields: [annotations, deletionPolicy, displayName, labels, location, project, serviceId]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-firebase-remoteconfigremoteconfig}
spec:
  targets:
  - {pulumi: 'gcp:firebase:RemoteConfigRemoteConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_firebase_remote_config_remote_config
    client: cli
    fields: [conditionName, conditionalValues, conditions, defaultValue, description, expression, name, parameterGroupName, parameterGroups, parameterName, parameters, project, tagColor, useInAppDefault, value, valueType]
  rules:
  - {path: conditions.tagColor, allowed: [BLUE, BROWN, CYAN, DEEP_ORANGE, GREEN, INDIGO, LIME, ORANGE, PINK, PURPLE, TEAL], from: validator}
  - {path: parameterGroups.parameters.valueType, allowed: [BOOLEAN, JSON, NUMBER, STRING], from: validator}
  - {path: parameters.valueType, allowed: [BOOLEAN, JSON, NUMBER, STRING], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
