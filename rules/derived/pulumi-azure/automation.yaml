# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-account}
spec:
  targets:
  - {pulumi: 'azure:automation:Account'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_account
    client: cli
    fields: [encryptions, identity, identityIds, keySource, keyVaultKeyId, localAuthenticationEnabled, location, name, publicNetworkAccessEnabled, resourceGroupName, skuName, tags, type, userAssignedIdentityId]
  rules:
  - {path: encryptions.keySource, allowed: [Microsoft.Automation, Microsoft.Keyvault], mayBeEmpty: false, from: validator}
  - {path: encryptions.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: encryptions.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 6, max: 50}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [Basic, Free], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-certificate}
spec:
  targets:
  - {pulumi: 'azure:automation:Certificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_certificate
    client: cli
    fields: [automationAccountName, base64, description, exportable, name, resourceGroupName]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: base64, format: base64, from: validator}
  - {path: base64, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-connection}
spec:
  targets:
  - {pulumi: 'azure:automation:Connection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_connection
    client: cli
    fields: [automationAccountName, description, name, resourceGroupName, type, values]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-connectioncertificate}
spec:
  targets:
  - {pulumi: 'azure:automation:ConnectionCertificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_connection_certificate
    client: cli
    fields: [automationAccountName, automationCertificateName, description, name, resourceGroupName, subscriptionId]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: subscriptionId, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-connectionclassiccertificate}
spec:
  targets:
  - {pulumi: 'azure:automation:ConnectionClassicCertificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_connection_classic_certificate
    client: cli
    fields: [automationAccountName, certificateAssetName, description, name, resourceGroupName, subscriptionId, subscriptionName]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: subscriptionId, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-connectionserviceprincipal}
spec:
  targets:
  - {pulumi: 'azure:automation:ConnectionServicePrincipal'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_connection_service_principal
    client: cli
    fields: [applicationId, automationAccountName, certificateThumbprint, description, name, resourceGroupName, subscriptionId, tenantId]
  rules:
  - {path: applicationId, format: uuid, from: validator}
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: subscriptionId, format: uuid, from: validator}
  - {path: tenantId, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-connectiontype}
spec:
  targets:
  - {pulumi: 'azure:automation:ConnectionType'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_connection_type
    client: cli
    fields: [automationAccountName, fields, isEncrypted, isGlobal, isOptional, name, resourceGroupName, type]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: fields, required: true, from: schema}
  - {path: isGlobal, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-credential}
spec:
  targets:
  - {pulumi: 'azure:automation:Credential'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_credential
    client: cli
    fields: [automationAccountName, description, name, password, resourceGroupName, username]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-dscconfiguration}
spec:
  targets:
  - {pulumi: 'azure:automation:DscConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_dsc_configuration
    client: cli
    fields: [automationAccountName, contentEmbedded, description, location, logVerbose, name, resourceGroupName, tags]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-dscnodeconfiguration}
spec:
  targets:
  - {pulumi: 'azure:automation:DscNodeConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_dsc_nodeconfiguration
    client: cli
    fields: [automationAccountName, contentEmbedded, name, resourceGroupName]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-hybridrunbookworker}
spec:
  targets:
  - {pulumi: 'azure:automation:HybridRunbookWorker'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_hybrid_runbook_worker
    client: cli
    fields: [automationAccountName, resourceGroupName, vmResourceId, workerGroupName, workerId]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: vmResourceId, immutable: true, compare: exact, from: code}
  - {path: workerGroupName, immutable: true, compare: exact, from: code}
  - {path: workerId, format: uuid, from: validator}
  - {path: workerId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-hybridrunbookworkergroup}
spec:
  targets:
  - {pulumi: 'azure:automation:HybridRunbookWorkerGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_hybrid_runbook_worker_group
    client: cli
    fields: [automationAccountName, credentialName, name, resourceGroupName]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: credentialName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-jobschedule}
spec:
  targets:
  - {pulumi: 'azure:automation:JobSchedule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_job_schedule
    client: cli
    fields: [automationAccountName, jobScheduleId, parameters, resourceGroupName, runOn, runbookName, scheduleName]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: jobScheduleId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: jobScheduleId, immutable: true, compare: exact, computed: true, from: code}
  - {path: parameters, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: runOn, immutable: true, compare: exact, computed: false, from: code}
  - {path: runbookName, immutable: true, compare: exact, from: code}
  - {path: runbookName, length: {max: 63}, from: validator}
  - {path: runbookName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: scheduleName, immutable: true, compare: exact, from: code}
  - {path: scheduleName, length: {max: 128}, from: validator}
  - {path: scheduleName, pattern: '^[^%&*+./:<>?\\]*[^ %&*+./:<>?\\]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-module}
spec:
  targets:
  - {pulumi: 'azure:automation:Module'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_module
    client: cli
    fields: [algorithm, automationAccountName, hash, moduleLink, name, resourceGroupName, uri, value]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-powershell72module}
spec:
  targets:
  - {pulumi: 'azure:automation:Powershell72Module'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_powershell72_module
    client: cli
    fields: [algorithm, automationAccountId, hash, moduleLink, name, tags, uri, value]
  rules:
  - {path: automationAccountId, immutable: true, compare: exact, from: code}
  - {path: automationAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Automation/automationAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Automation/automationAccounts/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-python3package}
spec:
  targets:
  - {pulumi: 'azure:automation:Python3Package'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_python3_package
    client: cli
    fields: [automationAccountName, contentUri, contentVersion, hashAlgorithm, hashValue, name, resourceGroupName, tags]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: contentUri, immutable: true, compare: exact, from: code}
  - {path: contentUri, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: contentVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: contentVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hashAlgorithm, immutable: true, compare: exact, computed: false, from: code}
  - {path: hashAlgorithm, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hashAlgorithm, requires: [hashValue], from: validator}
  - {path: hashValue, immutable: true, compare: exact, computed: false, from: code}
  - {path: hashValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hashValue, requires: [hashAlgorithm], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-runbook}
spec:
  targets:
  - {pulumi: 'azure:automation:RunBook'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_runbook
    client: cli
    fields: [algorithm, automationAccountName, content, contentLink, defaultValue, description, draft, editModeEnabled, hash, jobScheduleId, jobSchedules, key, location, logActivityTraceLevel, logProgress, logVerbose, mandatory, name, outputTypes, parameters, position, publishContentLink, resourceGroupName, runOn, runbookType, runtimeEnvironmentName, scheduleName, tags, type, uri, value, version]
  rules:
  - {atLeastOneOf: [content, draft, publishContentLink], from: validator}
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: content, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: draft.contentLink.uri, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: draft.contentLink.version, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: draft.outputTypes, length: {min: 1}, severity: warning, from: validator}
  - {path: draft.parameters.defaultValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: draft.parameters.position, range: {min: 0}, from: validator}
  - {path: jobSchedules.jobScheduleId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: jobSchedules.scheduleName, length: {max: 128}, from: validator}
  - {path: jobSchedules.scheduleName, pattern: '^[^%&*+./:<>?\\]*[^ %&*+./:<>?\\]$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: logActivityTraceLevel, range: {min: 0}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: publishContentLink.uri, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: publishContentLink.version, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: runbookType, allowed: [Graph, GraphPowerShell, GraphPowerShellWorkflow, PowerShell, PowerShell72, PowerShellWorkflow, Python, Python2, Python3, Script], from: validator}
  - {path: runbookType, immutable: true, compare: exact, from: code}
  - {path: runtimeEnvironmentName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-runtimeenvironment}
spec:
  targets:
  - {pulumi: 'azure:automation:RuntimeEnvironment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_runtime_environment
    client: cli
    fields: [automationAccountId, description, location, name, runtimeDefaultPackages, runtimeLanguage, runtimeVersion, tags]
  rules:
  - {path: automationAccountId, immutable: true, compare: exact, from: code}
  - {path: automationAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Automation/automationAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Automation/automationAccounts/...`', from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: runtimeLanguage, allowed: [PowerShell, Python], from: validator}
  - {path: runtimeLanguage, immutable: true, compare: exact, from: code}
  - {path: runtimeVersion, immutable: true, compare: exact, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-runtimeenvironmentpackage}
spec:
  targets:
  - {pulumi: 'azure:automation:RuntimeEnvironmentPackage'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_runtime_environment_package
    client: cli
    fields: [automationRuntimeEnvironmentId, contentUri, contentVersion, hashAlgorithm, hashValue, name]
  rules:
  - {path: automationRuntimeEnvironmentId, immutable: true, compare: exact, from: code}
  - {path: automationRuntimeEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Automation/automationAccounts/[^/]+/runtimeEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Automation/automationAccounts/.../runtimeEnvironments/...`', from: validator}
  - {path: contentUri, immutable: true, compare: exact, from: code}
  - {path: contentUri, pattern: '(?i)^https://[^/]', from: validator}
  - {path: contentVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: contentVersion, pattern: '^[-+]?\d+(\.\d+)*$', mayBeEmpty: false, from: trial}
  - {path: hashAlgorithm, immutable: true, compare: exact, computed: false, from: code}
  - {path: hashAlgorithm, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hashAlgorithm, requires: [hashValue], from: validator}
  - {path: hashValue, immutable: true, compare: exact, computed: false, from: code}
  - {path: hashValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hashValue, requires: [hashAlgorithm], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-schedule}
spec:
  targets:
  - {pulumi: 'azure:automation:Schedule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_schedule
    client: cli
    fields: [automationAccountName, day, description, expiryTime, frequency, interval, monthDays, monthlyOccurrence, name, occurrence, resourceGroupName, startTime, timezone, weekDays]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: expiryTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: frequency, allowed: [Day, Hour, Month, OneTime, Week], from: validator}
  - {path: interval, range: {min: 1, max: 100}, from: validator}
  - {path: monthDays, forbids: [monthlyOccurrence], from: validator}
  - {path: monthDays, forbids: [weekDays], from: validator}
  - {path: monthDays, range: {min: -1, max: 31}, mayRise: false, from: validator}
  - {path: monthlyOccurrence, forbids: [weekDays], from: validator}
  - {path: monthlyOccurrence.day, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: monthlyOccurrence.occurrence, range: {min: -1, max: 5}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^%&*+./:<>?\\]*[^ %&*+./:<>?\\]$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: timezone, allowed: [Africa/Abidjan, Africa/Accra, Africa/Addis_Ababa, Africa/Algiers, Africa/Asmara, Africa/Bamako, Africa/Bangui, Africa/Banjul, Africa/Bissau, Africa/Blantyre, Africa/Brazzaville, Africa/Bujumbura, Africa/Cairo, Africa/Casablanca, Africa/Ceuta, Africa/Conakry, Africa/Dakar, Africa/Dar_es_Salaam, Africa/Djibouti, Africa/Douala, Africa/El_Aaiun, Africa/Freetown, Africa/Gaborone, Africa/Harare, Africa/Johannesburg, Africa/Juba, Africa/Kampala, Africa/Khartoum, Africa/Kigali, Africa/Kinshasa, Africa/Lagos, Africa/Libreville, Africa/Lome, Africa/Luanda, Africa/Lubumbashi, Africa/Lusaka, Africa/Malabo, Africa/Maputo, Africa/Maseru, Africa/Mbabane, Africa/Mogadishu, Africa/Monrovia, Africa/Nairobi, Africa/Ndjamena, Africa/Niamey, Africa/Nouakchott, Africa/Ouagadougou, Africa/Porto-Novo, Africa/Sao_Tome, Africa/Tripoli, Africa/Tunis, Africa/Windhoek, America/Adak, America/Anchorage, America/Anguilla, America/Antigua, America/Argentina/Buenos_Aires, America/Aruba, America/Asuncion, America/Atikokan, America/Barbados, America/Belize, America/Blanc-Sablon, America/Bogota, America/Cancun, America/Caracas, America/Cayenne, America/Cayman, America/Chicago, America/Chihuahua, America/Costa_Rica, America/Cuiaba, America/Curacao, America/Danmarkshavn, America/Dawson_Creek, America/Denver, America/Dominica, America/Edmonton, America/El_Salvador, America/Fortaleza, America/Godthab, America/Grand_Turk, America/Grenada, America/Guadeloupe, America/Guatemala, America/Guayaquil, America/Guyana, America/Halifax, America/Havana, America/Hermosillo, America/Jamaica, America/Kralendijk, America/La_Paz, America/Lima, America/Los_Angeles, America/Lower_Princes, America/Managua, America/Manaus, America/Marigot, America/Martinique, America/Matamoros, America/Mexico_City, America/Miquelon, America/Montevideo, America/Montserrat, America/Nassau, America/New_York, America/Noronha, America/Ojinaga, America/Panama, America/Paramaribo, America/Phoenix, America/Port-au-Prince, America/Port_of_Spain, America/Puerto_Rico, America/Punta_Arenas, America/Regina, America/Rio_Branco, America/Santiago, America/Santo_Domingo, America/Sao_Paulo, America/Scoresbysund, America/St_Barthelemy, America/St_Johns, America/St_Kitts, America/St_Lucia, America/St_Thomas, America/St_Vincent, America/Tegucigalpa, America/Thule, America/Tijuana, America/Toronto, America/Tortola, America/Vancouver, America/Winnipeg, Antarctica/Casey, Antarctica/Davis, Antarctica/DumontDUrville, Antarctica/Macquarie, Antarctica/Mawson, Antarctica/Palmer, Antarctica/Syowa, Antarctica/Troll, Antarctica/Vostok, Arctic/Longyearbyen, Asia/Aden, Asia/Almaty, Asia/Amman, Asia/Aqtobe, Asia/Ashgabat, Asia/Baghdad, Asia/Bahrain, Asia/Baku, Asia/Bangkok, Asia/Beirut, Asia/Bishkek, Asia/Brunei, Asia/Chita, Asia/Colombo, Asia/Damascus, Asia/Dhaka, Asia/Dili, Asia/Dubai, Asia/Dushanbe, Asia/Famagusta, Asia/Hebron, Asia/Ho_Chi_Minh, Asia/Hong_Kong, Asia/Hovd, Asia/Irkutsk, Asia/Jakarta, Asia/Jayapura, Asia/Jerusalem, Asia/Kabul, Asia/Kamchatka, Asia/Karachi, Asia/Kathmandu, Asia/Kolkata, Asia/Kuala_Lumpur, Asia/Kuwait, Asia/Macau, Asia/Makassar, Asia/Manila, Asia/Muscat, Asia/Nicosia, Asia/Novosibirsk, Asia/Omsk, Asia/Phnom_Penh, Asia/Pyongyang, Asia/Qatar, Asia/Riyadh, Asia/Sakhalin, Asia/Seoul, Asia/Shanghai, Asia/Singapore, Asia/Taipei, Asia/Tashkent, Asia/Tbilisi, Asia/Tehran, Asia/Thimphu, Asia/Tokyo, Asia/Ulaanbaatar, Asia/Vientiane, Asia/Vladivostok, Asia/Yangon, Asia/Yekaterinburg, Asia/Yerevan, Atlantic/Azores, Atlantic/Bermuda, Atlantic/Canary, Atlantic/Cape_Verde, Atlantic/Faroe, Atlantic/Reykjavik, Atlantic/South_Georgia, Atlantic/St_Helena, Atlantic/Stanley, Australia/Adelaide, Australia/Brisbane, Australia/Darwin, Australia/Eucla, Australia/Lord_Howe, Australia/Perth, Australia/Sydney, Etc/UTC, Europe/Amsterdam, Europe/Andorra, Europe/Athens, Europe/Belgrade, Europe/Berlin, Europe/Bratislava, Europe/Brussels, Europe/Bucharest, Europe/Budapest, Europe/Chisinau, Europe/Copenhagen, Europe/Dublin, Europe/Gibraltar, Europe/Guernsey, Europe/Helsinki, Europe/Isle_of_Man, Europe/Istanbul, Europe/Jersey, Europe/Kaliningrad, Europe/Kiev, Europe/Lisbon, Europe/Ljubljana, Europe/London, Europe/Luxembourg, Europe/Madrid, Europe/Malta, Europe/Mariehamn, Europe/Minsk, Europe/Monaco, Europe/Moscow, Europe/Oslo, Europe/Paris, Europe/Podgorica, Europe/Prague, Europe/Riga, Europe/Rome, Europe/Samara, Europe/San_Marino, Europe/Sarajevo, Europe/Skopje, Europe/Sofia, Europe/Stockholm, Europe/Tallinn, Europe/Tirane, Europe/Vaduz, Europe/Vatican, Europe/Vienna, Europe/Vilnius, Europe/Volgograd, Europe/Warsaw, Europe/Zagreb, Europe/Zurich, Indian/Antananarivo, Indian/Chagos, Indian/Christmas, Indian/Cocos, Indian/Comoro, Indian/Kerguelen, Indian/Mahe, Indian/Maldives, Indian/Mauritius, Indian/Mayotte, Indian/Reunion, Pacific/Apia, Pacific/Auckland, Pacific/Bougainville, Pacific/Chatham, Pacific/Chuuk, Pacific/Easter, Pacific/Efate, Pacific/Enderbury, Pacific/Fakaofo, Pacific/Fiji, Pacific/Funafuti, Pacific/Galapagos, Pacific/Gambier, Pacific/Guadalcanal, Pacific/Guam, Pacific/Honolulu, Pacific/Kiritimati, Pacific/Majuro, Pacific/Marquesas, Pacific/Nauru, Pacific/Niue, Pacific/Norfolk, Pacific/Noumea, Pacific/Pago_Pago, Pacific/Palau, Pacific/Pitcairn, Pacific/Pohnpei, Pacific/Port_Moresby, Pacific/Rarotonga, Pacific/Saipan, Pacific/Tahiti, Pacific/Tarawa, Pacific/Tongatapu, Pacific/Wake, Pacific/Wallis, UTC], mayBeEmpty: false, from: validator}
  - {path: weekDays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-softwareupdateconfiguration}
spec:
  targets:
  - {pulumi: 'azure:automation:SoftwareUpdateConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_software_update_configuration
    client: cli
    fields: [advancedMonthDays, advancedWeekDays, automationAccountId, azureQueries, classificationsIncludeds, day, description, duration, excludedKnowledgeBaseNumbers, excludedPackages, expiryTime, expiryTimeOffsetMinutes, frequency, functionAlias, includedKnowledgeBaseNumbers, includedPackages, interval, isEnabled, linux, locations, monthlyOccurrence, name, nextRun, nextRunOffsetMinutes, nonAzureComputerNames, nonAzureQueries, occurrence, parameters, postTask, preTask, reboot, schedule, scopes, source, startTime, startTimeOffsetMinutes, tag, tagFilter, tags, target, timeZone, values, virtualMachineIds, windows, workspaceId]
  rules:
  - {exactlyOneOf: [linux, windows], from: validator}
  - {path: automationAccountId, immutable: true, compare: exact, from: code}
  - {path: automationAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Automation/automationAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Automation/automationAccounts/...`', from: validator}
  - {path: duration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: linux.classificationsIncludeds, allowed: [Critical, Other, Security, Unclassified], from: validator}
  - {path: linux.excludedPackages, length: {min: 1}, severity: warning, from: validator}
  - {path: linux.includedPackages, length: {min: 1}, severity: warning, from: validator}
  - {path: linux.reboot, allowed: [Always, IfRequired, Never, RebootOnly], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: nonAzureComputerNames, length: {min: 1}, severity: warning, from: validator}
  - {path: postTask.source, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: preTask.source, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: schedule.advancedMonthDays, range: {min: 1, max: 31}, mayRise: false, from: validator}
  - {path: schedule.advancedWeekDays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: schedule.expiryTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: schedule.frequency, allowed: [Day, Hour, Month, OneTime, Week], from: validator}
  - {path: schedule.monthlyOccurrence.day, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: schedule.monthlyOccurrence.occurrence, allowed: [1, 2, 3, 4, -1], from: validator}
  - {path: schedule.nextRun, format: date-time, mayBeEmpty: false, from: validator}
  - {path: schedule.startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: schedule.timeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: target.azureQueries.scopes, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
  - {path: target.azureQueries.tagFilter, allowed: [All, Any], mayBeEmpty: false, from: validator}
  - {path: target.azureQueries.tags.values, length: {min: 1}, severity: warning, from: validator}
  - {path: target.nonAzureQueries.functionAlias, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: target.nonAzureQueries.workspaceId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: virtualMachineIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Compute/virtualMachines/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Compute/virtualMachines/...`', from: validator}
  - {path: windows.classificationsIncludeds, allowed: [Critical, Definition, FeaturePack, Security, ServicePack, Tools, Unclassified, UpdateRollup, Updates], from: validator}
  - {path: windows.excludedKnowledgeBaseNumbers, length: {min: 1}, severity: warning, from: validator}
  - {path: windows.includedKnowledgeBaseNumbers, length: {min: 1}, severity: warning, from: validator}
  - {path: windows.reboot, allowed: [Always, IfRequired, Never, RebootOnly], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-sourcecontrol}
spec:
  targets:
  - {pulumi: 'azure:automation:SourceControl'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_source_control
    client: cli
    fields: [automaticSync, automationAccountId, branch, description, folderPath, name, publishRunbookEnabled, refreshToken, repositoryUrl, security, sourceControlType, token, tokenType]
  rules:
  - {path: automationAccountId, immutable: true, compare: exact, from: code}
  - {path: automationAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Automation/automationAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Automation/automationAccounts/...`', from: validator}
  - {path: branch, length: {max: 255}, from: validator}
  - {path: folderPath, length: {max: 255}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: repositoryUrl, length: {max: 2000}, from: validator}
  - {path: security.refreshToken, length: {max: 1024}, from: validator}
  - {path: security.token, length: {max: 1024}, from: validator}
  - {path: security.tokenType, allowed: [Oauth, PersonalAccessToken], from: validator}
  - {path: sourceControlType, allowed: [GitHub, VsoGit, VsoTfvc], ignoreCase: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-boolvariable}
spec:
  targets:
  - {pulumi: 'azure:automation:BoolVariable'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_variable_bool
    client: cli
    fields: [automationAccountName, description, encrypted, name, resourceGroupName, value]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {max: 63}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-datetimevariable}
spec:
  targets:
  - {pulumi: 'azure:automation:DateTimeVariable'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_variable_datetime
    client: cli
    fields: [automationAccountName, description, encrypted, name, resourceGroupName, value]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {max: 63}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: value, format: date-time, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-intvariable}
spec:
  targets:
  - {pulumi: 'azure:automation:IntVariable'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_variable_int
    client: cli
    fields: [automationAccountName, description, encrypted, name, resourceGroupName, value]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {max: 63}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-variableobject}
spec:
  targets:
  - {pulumi: 'azure:automation:VariableObject'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_variable_object
    client: cli
    fields: [automationAccountName, description, encrypted, name, resourceGroupName, value]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {max: 63}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: value, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-stringvariable}
spec:
  targets:
  - {pulumi: 'azure:automation:StringVariable'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_variable_string
    client: cli
    fields: [automationAccountName, description, encrypted, name, resourceGroupName, value]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {max: 63}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: value, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-watcher}
spec:
  targets:
  - {pulumi: 'azure:automation:Watcher'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_watcher
    client: cli
    fields: [automationAccountId, description, etag, executionFrequencyInSeconds, location, name, scriptName, scriptParameters, scriptRunOn, tags]
  rules:
  - {path: automationAccountId, immutable: true, compare: exact, from: code}
  - {path: automationAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Automation/automationAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Automation/automationAccounts/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: etag, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: executionFrequencyInSeconds, range: {min: 0}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: scriptName, immutable: true, compare: exact, from: code}
  - {path: scriptParameters, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-automation-webhook}
spec:
  targets:
  - {pulumi: 'azure:automation:Webhook'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_webhook
    client: cli
    fields: [automationAccountName, enabled, expiryTime, name, parameters, resourceGroupName, runOnWorkerGroup, runbookName, uri]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: expiryTime, format: date-time, from: validator}
  - {path: expiryTime, immutable: true, severity: warning, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: runbookName, length: {max: 63}, from: validator}
  - {path: runbookName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: uri, immutable: true, compare: exact, computed: true, from: code}
  - {path: uri, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
