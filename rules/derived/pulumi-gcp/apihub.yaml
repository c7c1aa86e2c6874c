# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apihub-apihubinstance}
spec:
  targets:
  - {pulumi: 'gcp:apihub:ApiHubInstance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apihub_api_hub_instance
    client: cli
    fields: [apiHubInstanceId, cmekKeyName, config, description, disableSearch, encryptionType, labels, location, project, vertexLocation]
  rules:
  - {path: apiHubInstanceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: config, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apihub-curation}
spec:
  targets:
  - {pulumi: 'gcp:apihub:Curation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apihub_curation
    client: cli
    fields: [applicationIntegrationEndpointDetails, curationId, deletionPolicy, description, displayName, endpoint, location, project, triggerId, uri]
  rules:
  - {path: curationId, immutable: true, compare: exact, from: code}
  - {path: endpoint, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apihub-hostprojectregistration}
spec:
  targets:
  - {pulumi: 'gcp:apihub:HostProjectRegistration'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apihub_host_project_registration
    client: cli
    fields: [gcpProject, hostProjectRegistrationId, location, project]
  rules:
  - {path: gcpProject, immutable: true, severity: warning, from: code}
  - {path: hostProjectRegistrationId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apihub-plugin}
spec:
  targets:
  - {pulumi: 'gcp:apihub:Plugin'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apihub_plugin
    client: cli
    fields: [actionsConfigs, additionalConfigTemplates, authConfigTemplate, configTemplate, deletionPolicy, description, displayName, documentation, enumOptions, externalUri, hostingService, id, location, multiSelectOptions, pluginCategory, pluginId, project, required, serviceAccount, serviceUri, supportedAuthTypes, triggerMode, validationRegex, valueType]
  rules:
  - {path: actionsConfigs, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: configTemplate, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: documentation, immutable: true, compare: exact, from: code}
  - {path: hostingService, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: pluginCategory, immutable: true, compare: exact, computed: false, from: code}
  - {path: pluginId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-apihub-plugininstance}
spec:
  targets:
  - {pulumi: 'gcp:apihub:PluginInstance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_apihub_plugin_instance
    client: cli
    fields: [actionId, actions, apiKey, apiKeyConfig, authConfig, authType, clientId, clientSecret, curation, curationConfig, curationType, customCuration, deletionPolicy, disable, displayName, googleServiceAccountConfig, httpElementLocation, hubInstanceActions, location, name, oauth2ClientCredentialsConfig, password, plugin, pluginInstanceId, project, scheduleCronExpression, scheduleTimeZone, secretVersion, serviceAccount, userPasswordConfig, username]
  rules:
  - {path: actions, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: authConfig, immutable: true, compare: exact, from: code}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: plugin, immutable: true, compare: exact, from: code}
  - {path: pluginInstanceId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
