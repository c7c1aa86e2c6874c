# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-alertruleanomalybuiltin}
spec:
  targets:
  - {pulumi: 'azure:sentinel:AlertRuleAnomalyBuiltIn'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_alert_rule_anomaly_built_in
    client: cli
    fields: [displayName, enabled, logAnalyticsWorkspaceId, mode, name]
  rules:
  - {atMostOneOf: [displayName, name], from: validator}
  - {path: displayName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: mode, allowed: [Flighting, Production], from: validator}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-alertruleanomalyduplicate}
spec:
  targets:
  - {pulumi: 'azure:sentinel:AlertRuleAnomalyDuplicate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_alert_rule_anomaly_duplicate
    client: cli
    fields: [builtInRuleId, displayName, enabled, exclude, logAnalyticsWorkspaceId, mode, multiSelectObservations, name, prioritize, prioritizedExcludeObservations, singleSelectObservations, thresholdObservations, value, values]
  rules:
  - {path: builtInRuleId, immutable: true, compare: exact, from: code}
  - {path: builtInRuleId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: mode, allowed: [Flighting, Production], from: validator}
  - {path: multiSelectObservations.values, length: {min: 1}, severity: warning, from: validator}
  - {path: prioritizedExcludeObservations.exclude, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: prioritizedExcludeObservations.prioritize, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-alertrulefusion}
spec:
  targets:
  - {pulumi: 'azure:sentinel:AlertRuleFusion'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_alert_rule_fusion
    client: cli
    fields: [alertRuleTemplateGuid, enabled, logAnalyticsWorkspaceId, name, severitiesAlloweds, sources, subTypes]
  rules:
  - {path: alertRuleTemplateGuid, format: uuid, from: validator}
  - {path: alertRuleTemplateGuid, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sources.subTypes.severitiesAlloweds, allowed: [High, Informational, Low, Medium], from: validator}
  - {path: sources.subTypes.severitiesAlloweds, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-alertrulemachinelearningbehavioranalytics}
spec:
  targets:
  - {pulumi: 'azure:sentinel:AlertRuleMachineLearningBehaviorAnalytics'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_alert_rule_machine_learning_behavior_analytics
    client: cli
    fields: [alertRuleTemplateGuid, enabled, logAnalyticsWorkspaceId, name]
  rules:
  - {path: alertRuleTemplateGuid, format: uuid, from: validator}
  - {path: alertRuleTemplateGuid, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-alertrulemssecurityincident}
spec:
  targets:
  - {pulumi: 'azure:sentinel:AlertRuleMsSecurityIncident'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_alert_rule_ms_security_incident
    client: cli
    fields: [alertRuleTemplateGuid, description, displayName, displayNameExcludeFilters, displayNameFilters, enabled, logAnalyticsWorkspaceId, name, productFilter, severityFilters]
  rules:
  - {path: alertRuleTemplateGuid, format: uuid, mayBeEmpty: false, from: validator}
  - {path: alertRuleTemplateGuid, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: displayNameExcludeFilters, length: {min: 1}, severity: warning, from: validator}
  - {path: displayNameFilters, length: {min: 1}, severity: warning, from: validator}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: productFilter, allowed: [Azure Active Directory Identity Protection, Azure Advanced Threat Protection, Azure Security Center, Azure Security Center for IoT, Microsoft Cloud App Security, Microsoft Defender Advanced Threat Protection, Office 365 Advanced Threat Protection], from: validator}
  - {path: severityFilters, allowed: [High, Informational, Low, Medium], from: validator}
  - {path: severityFilters, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-alertrulenrt}
spec:
  targets:
  - {pulumi: 'azure:sentinel:AlertRuleNrt'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_alert_rule_nrt
    client: cli
    fields: [aggregationMethod, alertDetailsOverrides, alertRuleTemplateGuid, alertRuleTemplateVersion, byAlertDetails, byCustomDetails, byEntities, columnName, createIncidentEnabled, customDetails, description, descriptionFormat, displayName, displayNameFormat, dynamicProperties, enabled, entityMappings, entityMatchingMethod, entityType, eventGrouping, fieldMappings, grouping, identifier, incident, logAnalyticsWorkspaceId, lookbackDuration, name, query, reopenClosedIncidents, sentinelEntityMappings, severity, severityColumnName, suppressionDuration, suppressionEnabled, tactics, tacticsColumnName, techniques, value]
  rules:
  - {path: alertDetailsOverrides.descriptionFormat, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: alertDetailsOverrides.displayNameFormat, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: alertDetailsOverrides.dynamicProperties.name, allowed: [AlertLink, ConfidenceLevel, ConfidenceScore, ExtendedLinks, ProductComponentName, ProductName, ProviderName, RemediationSteps, SubTechniques, Techniques], from: validator}
  - {path: alertDetailsOverrides.severityColumnName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: alertDetailsOverrides.tacticsColumnName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: alertRuleTemplateGuid, format: uuid, mayBeEmpty: false, from: validator}
  - {path: alertRuleTemplateGuid, immutable: true, compare: exact, computed: false, from: code}
  - {path: alertRuleTemplateVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: entityMappings, items: {max: 5}, from: schema}
  - {path: entityMappings.entityType, allowed: [Account, AzureResource, CloudApplication, DNS, File, FileHash, Host, IP, MailCluster, MailMessage, Mailbox, Malware, Process, RegistryKey, RegistryValue, SecurityGroup, SubmissionMail, URL], from: validator}
  - {path: entityMappings.fieldMappings, items: {max: 3}, from: schema}
  - {path: entityMappings.fieldMappings, required: true, from: schema}
  - {path: eventGrouping.aggregationMethod, allowed: [AlertPerResult, SingleAlert], from: validator}
  - {path: incident.grouping.byAlertDetails, allowed: [DisplayName, Severity], from: validator}
  - {path: incident.grouping.byCustomDetails, length: {min: 1}, severity: warning, from: validator}
  - {path: incident.grouping.byEntities, allowed: [Account, AzureResource, CloudApplication, DNS, File, FileHash, Host, IP, MailCluster, MailMessage, Mailbox, Malware, Process, RegistryKey, RegistryValue, SecurityGroup, SubmissionMail, URL], from: validator}
  - {path: incident.grouping.entityMatchingMethod, allowed: [AllEntities, AnyAlert, Selected], mayBeEmpty: false, from: validator}
  - {path: incident.grouping.lookbackDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sentinelEntityMappings, items: {max: 5}, from: schema}
  - {path: severity, allowed: [High, Informational, Low, Medium], from: validator}
  - {path: suppressionDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: tactics, allowed: [Collection, CommandAndControl, CredentialAccess, DefenseEvasion, Discovery, Execution, Exfiltration, Impact, ImpairProcessControl, InhibitResponseFunction, InitialAccess, LateralMovement, Persistence, PreAttack, PrivilegeEscalation, Reconnaissance, ResourceDevelopment], from: validator}
  - {path: techniques, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-alertrulescheduled}
spec:
  targets:
  - {pulumi: 'azure:sentinel:AlertRuleScheduled'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_alert_rule_scheduled
    client: cli
    fields: [aggregationMethod, alertDetailsOverrides, alertRuleTemplateGuid, alertRuleTemplateVersion, byAlertDetails, byCustomDetails, byEntities, columnName, createIncidentEnabled, customDetails, description, descriptionFormat, displayName, displayNameFormat, dynamicProperties, enabled, entityMappings, entityMatchingMethod, entityType, eventGrouping, fieldMappings, grouping, identifier, incident, logAnalyticsWorkspaceId, lookbackDuration, name, query, queryFrequency, queryPeriod, reopenClosedIncidents, sentinelEntityMappings, severity, severityColumnName, suppressionDuration, suppressionEnabled, tactics, tacticsColumnName, techniques, triggerOperator, triggerThreshold, value]
  rules:
  - {path: alertDetailsOverrides.descriptionFormat, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: alertDetailsOverrides.displayNameFormat, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: alertDetailsOverrides.dynamicProperties.name, allowed: [AlertLink, ConfidenceLevel, ConfidenceScore, ExtendedLinks, ProductComponentName, ProductName, ProviderName, RemediationSteps, SubTechniques, Techniques], from: validator}
  - {path: alertDetailsOverrides.severityColumnName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: alertDetailsOverrides.tacticsColumnName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: alertRuleTemplateGuid, format: uuid, mayBeEmpty: false, from: validator}
  - {path: alertRuleTemplateGuid, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: entityMappings, items: {max: 10}, from: schema}
  - {path: entityMappings.entityType, allowed: [Account, AzureResource, CloudApplication, DNS, File, FileHash, Host, IP, MailCluster, MailMessage, Mailbox, Malware, Process, RegistryKey, RegistryValue, SecurityGroup, SubmissionMail, URL], from: validator}
  - {path: entityMappings.fieldMappings, items: {max: 3}, from: schema}
  - {path: entityMappings.fieldMappings, required: true, from: schema}
  - {path: eventGrouping.aggregationMethod, allowed: [AlertPerResult, SingleAlert], from: validator}
  - {path: incident.grouping.byAlertDetails, allowed: [DisplayName, Severity], from: validator}
  - {path: incident.grouping.byCustomDetails, length: {min: 1}, severity: warning, from: validator}
  - {path: incident.grouping.byEntities, allowed: [Account, AzureResource, CloudApplication, DNS, File, FileHash, Host, IP, MailCluster, MailMessage, Mailbox, Malware, Process, RegistryKey, RegistryValue, SecurityGroup, SubmissionMail, URL], from: validator}
  - {path: incident.grouping.entityMatchingMethod, allowed: [AllEntities, AnyAlert, Selected], mayBeEmpty: false, from: validator}
  - {path: incident.grouping.lookbackDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: queryFrequency, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: queryPeriod, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: sentinelEntityMappings, items: {max: 10}, from: schema}
  - {path: severity, allowed: [High, Informational, Low, Medium], from: validator}
  - {path: suppressionDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: tactics, allowed: [Collection, CommandAndControl, CredentialAccess, DefenseEvasion, Discovery, Execution, Exfiltration, Impact, ImpairProcessControl, InhibitResponseFunction, InitialAccess, LateralMovement, Persistence, PreAttack, PrivilegeEscalation, Reconnaissance, ResourceDevelopment], from: validator}
  - {path: techniques, length: {min: 1}, severity: warning, from: validator}
  - {path: triggerOperator, allowed: [Equal, GreaterThan, LessThan, NotEqual], mayBeEmpty: false, from: validator}
  - {path: triggerThreshold, range: {min: 0}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-alertrulethreatintelligence}
spec:
  targets:
  - {pulumi: 'azure:sentinel:AlertRuleThreatIntelligence'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_alert_rule_threat_intelligence
    client: cli
    fields: [alertRuleTemplateGuid, enabled, logAnalyticsWorkspaceId, name]
  rules:
  - {path: alertRuleTemplateGuid, format: uuid, from: validator}
  - {path: alertRuleTemplateGuid, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-automationrule}
spec:
  targets:
  - {pulumi: 'azure:sentinel:AutomationRule'}
  - {pulumi: 'azure:sentinel:AuthomationRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_automation_rule
    client: cli
    fields: [actionIncidentTasks, actionIncidents, actionPlaybooks, classification, classificationComment, conditionJson, description, displayName, enabled, expiration, labels, logAnalyticsWorkspaceId, logicAppId, name, order, ownerId, severity, status, tenantId, title, triggersOn, triggersWhen]
  rules:
  - {atLeastOneOf: [actionIncidents, actionPlaybooks], from: validator}
  - {path: actionIncidentTasks.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: actionIncidentTasks.order, range: {min: 0}, from: validator}
  - {path: actionIncidents.classification, allowed: [BenignPositive_SuspiciousButExpected, FalsePositive_InaccurateData, FalsePositive_IncorrectAlertLogic, TruePositive_SuspiciousActivity, Undetermined], mayBeEmpty: false, from: validator}
  - {path: actionIncidents.classificationComment, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: actionIncidents.order, range: {min: 0}, from: validator}
  - {path: actionIncidents.ownerId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: actionIncidents.severity, allowed: [High, Informational, Low, Medium], mayBeEmpty: false, from: validator}
  - {path: actionIncidents.status, allowed: [Active, Closed, New], mayBeEmpty: false, from: validator}
  - {path: actionPlaybooks.logicAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Logic/workflows/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Logic/workflows/...`', from: validator}
  - {path: actionPlaybooks.order, range: {min: 0}, from: validator}
  - {path: actionPlaybooks.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: conditionJson, format: json, from: validator}
  - {path: expiration, format: date-time, mayBeEmpty: false, from: validator}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, format: uuid, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: order, range: {min: 1, max: 1000}, from: validator}
  - {path: triggersOn, allowed: [Alerts, Incidents], mayBeEmpty: false, from: validator}
  - {path: triggersWhen, allowed: [Created, Updated], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectorawscloudtrail}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorAwsCloudTrail'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_aws_cloud_trail
    client: cli
    fields: [awsRoleArn, logAnalyticsWorkspaceId, name]
  rules:
  - {path: awsRoleArn, format: arn, from: validator}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectorawss3}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorAwsS3'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_aws_s3
    client: cli
    fields: [awsRoleArn, destinationTable, logAnalyticsWorkspaceId, name, sqsUrls]
  rules:
  - {path: awsRoleArn, format: arn, from: validator}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: sqsUrls, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectorazureactivedirectory}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorAzureActiveDirectory'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_azure_active_directory
    client: cli
    fields: [logAnalyticsWorkspaceId, name, tenantId]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectorazureadvancedthreadprotection}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorAzureAdvancedThreadProtection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_azure_advanced_threat_protection
    client: cli
    fields: [logAnalyticsWorkspaceId, name, tenantId]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectorazuresecuritycenter}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorAzureSecurityCenter'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_azure_security_center
    client: cli
    fields: [logAnalyticsWorkspaceId, name, subscriptionId]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: subscriptionId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectordynamics365}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorDynamics365'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_dynamics_365
    client: cli
    fields: [logAnalyticsWorkspaceId, name, tenantId]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectoriot}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorIot'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_iot
    client: cli
    fields: [logAnalyticsWorkspaceId, name, subscriptionId]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: subscriptionId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: subscriptionId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectormicrosoftcloudappsecurity}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorMicrosoftCloudAppSecurity'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_microsoft_cloud_app_security
    client: cli
    fields: [alertsEnabled, discoveryLogsEnabled, logAnalyticsWorkspaceId, name, tenantId]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectormicrosoftdefenderadvancedthreatprotection}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorMicrosoftDefenderAdvancedThreatProtection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_microsoft_defender_advanced_threat_protection
    client: cli
    fields: [logAnalyticsWorkspaceId, name, tenantId]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectormicrosoftthreatintelligence}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorMicrosoftThreatIntelligence'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_microsoft_threat_intelligence
    client: cli
    fields: [logAnalyticsWorkspaceId, microsoftEmergingThreatFeedLookbackDate, name, tenantId]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: microsoftEmergingThreatFeedLookbackDate, format: date-time, from: validator}
  - {path: microsoftEmergingThreatFeedLookbackDate, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectormicrosoftthreatprotection}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorMicrosoftThreatProtection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_microsoft_threat_protection
    client: cli
    fields: [logAnalyticsWorkspaceId, name, tenantId]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectoroffice365}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorOffice365'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_office_365
    client: cli
    fields: [exchangeEnabled, logAnalyticsWorkspaceId, name, sharepointEnabled, teamsEnabled, tenantId]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectoroffice365project}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorOffice365Project'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_office_365_project
    client: cli
    fields: [logAnalyticsWorkspaceId, name, tenantId]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectorofficeatp}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorOfficeAtp'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_office_atp
    client: cli
    fields: [logAnalyticsWorkspaceId, name, tenantId]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectorofficeirm}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorOfficeIrm'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_office_irm
    client: cli
    fields: [logAnalyticsWorkspaceId, name, tenantId]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectorofficepowerbi}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorOfficePowerBi'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_office_power_bi
    client: cli
    fields: [logAnalyticsWorkspaceId, name, tenantId]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectorthreatintelligence}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorThreatIntelligence'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_threat_intelligence
    client: cli
    fields: [logAnalyticsWorkspaceId, lookbackDate, name, tenantId]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: lookbackDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: lookbackDate, immutable: true, compare: exact, default: '1970-01-01T00:00:00Z', from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-dataconnectorthreatintelligencetaxii}
spec:
  targets:
  - {pulumi: 'azure:sentinel:DataConnectorThreatIntelligenceTaxii'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_data_connector_threat_intelligence_taxii
    client: cli
    fields: [apiRootUrl, collectionId, displayName, logAnalyticsWorkspaceId, lookbackDate, name, password, pollingFrequency, tenantId, userName]
  rules:
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: lookbackDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: password, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: pollingFrequency, allowed: [OnceADay, OnceAMinute, OnceAnHour], mayBeEmpty: false, from: validator}
  - {path: tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: tenantId, immutable: true, compare: exact, computed: true, from: code}
  - {path: userName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-loganalyticsworkspaceonboarding}
spec:
  targets:
  - {pulumi: 'azure:sentinel:LogAnalyticsWorkspaceOnboarding'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_log_analytics_workspace_onboarding
    client: cli
    fields: [customerManagedKeyEnabled, workspaceId]
  rules:
  - {path: customerManagedKeyEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-metadata}
spec:
  targets:
  - {pulumi: 'azure:sentinel:Metadata'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_metadata
    client: cli
    fields: [author, category, contentId, contentSchemaVersion, customVersion, dependency, domains, email, firstPublishDate, iconId, id, kind, lastPublishDate, link, name, parentId, previewImages, previewImagesDarks, providers, source, support, threatAnalysisTactics, threatAnalysisTechniques, tier, version, verticals, workspaceId]
  rules:
  - {path: author.email, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: author.link, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: author.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: category.domains, length: {min: 1}, severity: warning, from: validator}
  - {path: category.verticals, length: {min: 1}, severity: warning, from: validator}
  - {path: contentSchemaVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: customVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dependency, format: json, from: validator}
  - {path: firstPublishDate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: iconId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: kind, allowed: [AnalyticsRule, AnalyticsRuleTemplate, AutomationRule, AzureFunction, DataConnector, DataType, HuntingQuery, InvestigationQuery, LogicAppsCustomConnector, Parser, Playbook, PlaybookTemplate, Solution, Watchlist, WatchlistTemplate, Workbook, WorkbookTemplate], from: validator}
  - {path: lastPublishDate, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: parentId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: previewImages, length: {min: 1}, severity: warning, from: validator}
  - {path: previewImagesDarks, length: {min: 1}, severity: warning, from: validator}
  - {path: providers, length: {min: 1}, severity: warning, from: validator}
  - {path: source.id, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: source.kind, allowed: [Community, LocalWorkspace, Solution, SourceRepository], from: validator}
  - {path: source.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: support.email, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: support.link, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: support.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: support.tier, allowed: [Community, Microsoft, Partner], from: validator}
  - {path: threatAnalysisTactics, allowed: [Collection, CommandAndControl, CredentialAccess, DefenseEvasion, Discovery, Execution, Exfiltration, Impact, ImpairProcessControl, InhibitResponseFunction, InitialAccess, LateralMovement, Persistence, PrivilegeEscalation, Reconnaissance, ResourceDevelopment], from: validator}
  - {path: threatAnalysisTechniques, length: {min: 1}, severity: warning, from: validator}
  - {path: version, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-threatintelligenceindicator}
spec:
  targets:
  - {pulumi: 'azure:sentinel:ThreatIntelligenceIndicator'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_threat_intelligence_indicator
    client: cli
    fields: [confidence, createdBy, description, displayName, extension, externalReferences, granularMarkings, hashes, killChainPhases, language, name, pattern, patternType, patternVersion, revoked, selectors, source, sourceName, tags, threatTypes, url, validateFromUtc, validateUntilUtc, workspaceId]
  rules:
  - {path: confidence, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: createdBy, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: extension, format: json, from: validator}
  - {path: externalReferences.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: externalReferences.sourceName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: externalReferences.url, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: granularMarkings.language, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: granularMarkings.markingRef, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: killChainPhases.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: language, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: patternType, allowed: [domain-name, file, ipv4-addr, ipv6-addr, url], from: validator}
  - {path: patternVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: source, immutable: true, compare: exact, from: code}
  - {path: validateFromUtc, format: date-time, from: validator}
  - {path: validateUntilUtc, format: date-time, mayBeEmpty: false, from: validator}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-watchlist}
spec:
  targets:
  - {pulumi: 'azure:sentinel:Watchlist'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_watchlist
    client: cli
    fields: [defaultDuration, description, displayName, itemSearchKey, labels, logAnalyticsWorkspaceId, name]
  rules:
  - {path: defaultDuration, immutable: true, compare: exact, computed: false, from: code}
  - {path: defaultDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: itemSearchKey, immutable: true, compare: exact, from: code}
  - {path: labels, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: labels, length: {min: 1}, severity: warning, from: validator}
  - {path: logAnalyticsWorkspaceId, immutable: true, compare: exact, from: code}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-sentinel-watchlistitem}
spec:
  targets:
  - {pulumi: 'azure:sentinel:WatchlistItem'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_sentinel_watchlist_item
    client: cli
    fields: [name, properties, watchlistId]
  rules:
  - {path: name, format: uuid, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: watchlistId, immutable: true, compare: exact, from: code}
  - {path: watchlistId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/providers/Microsoft\.SecurityInsights/watchlists/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/.../providers/Microsoft.SecurityInsights/watchlists/...`', from: validator}
