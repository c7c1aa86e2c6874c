# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-instanceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:InstanceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_fusion_instance_iam_binding
    client: cli
    fields: [condition, description, expression, members, name, project, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-instanceiammember}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:InstanceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_fusion_instance_iam_member
    client: cli
    fields: [condition, description, expression, member, name, project, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-instanceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:InstanceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_fusion_instance_iam_policy
    client: cli
    fields: [name, policyData, project, region]
  rules:
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-eventthreatdetectioncustommodule}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:EventThreatDetectionCustomModule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_event_threat_detection_custom_module
    client: cli
    fields: [config, deletionPolicy, displayName, enablementState, organization, type]
  rules:
  - {path: config, format: json, from: validator}
  - {path: enablementState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: organization, immutable: true, compare: exact, from: code}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-foldercustommodule}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:FolderCustomModule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_folder_custom_module
    client: cli
    fields: [customConfig, customOutput, deletionPolicy, description, displayName, enablementState, expression, folder, location, name, predicate, properties, recommendation, resourceTypes, severity, title, valueExpression]
  rules:
  - {path: customConfig.severity, allowed: [CRITICAL, HIGH, LOW, MEDIUM], from: validator}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, pattern: '^[a-z][\w_]{0,127}$', from: validator}
  - {path: enablementState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: folder, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-foldernotificationconfig}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:FolderNotificationConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_folder_notification_config
    client: cli
    fields: [configId, deletionPolicy, description, filter, folder, pubsubTopic, streamingConfig]
  rules:
  - {path: configId, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: folder, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-foldersccbigqueryexport}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:FolderSccBigQueryExport'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_folder_scc_big_query_export
    client: cli
    fields: [bigQueryExportId, dataset, deletionPolicy, description, filter, folder]
  rules:
  - {path: bigQueryExportId, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: folder, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-managementfoldersecurityhealthanalyticscustommodule}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:ManagementFolderSecurityHealthAnalyticsCustomModule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_management_folder_security_health_analytics_custom_module
    client: cli
    fields: [customConfig, customOutput, deletionPolicy, description, displayName, enablementState, expression, folder, location, name, predicate, properties, recommendation, resourceTypes, severity, title, valueExpression]
  rules:
  - {path: customConfig.severity, allowed: [CRITICAL, HIGH, LOW, MEDIUM], from: validator}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: displayName, pattern: '^[a-z][\w_]{0,127}$', mayBeEmpty: false, from: validator}
  - {path: enablementState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: folder, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-managementorganizationeventthreatdetectioncustommodule}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:ManagementOrganizationEventThreatDetectionCustomModule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_management_organization_event_threat_detection_custom_module
    client: cli
    fields: [config, deletionPolicy, displayName, enablementState, location, organization, type]
  rules:
  - {path: config, format: json, from: validator}
  - {path: enablementState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: organization, immutable: true, compare: exact, from: code}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-managementorganizationsecurityhealthanalyticscustommodule}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:ManagementOrganizationSecurityHealthAnalyticsCustomModule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_management_organization_security_health_analytics_custom_module
    client: cli
    fields: [customConfig, customOutput, deletionPolicy, description, displayName, enablementState, expression, location, name, organization, predicate, properties, recommendation, resourceTypes, severity, title, valueExpression]
  rules:
  - {path: customConfig.severity, allowed: [CRITICAL, HIGH, LOW, MEDIUM], from: validator}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: displayName, pattern: '^[a-z][\w_]{0,127}$', mayBeEmpty: false, from: validator}
  - {path: enablementState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: organization, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-managementprojectsecurityhealthanalyticscustommodule}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:ManagementProjectSecurityHealthAnalyticsCustomModule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_management_project_security_health_analytics_custom_module
    client: cli
    fields: [customConfig, customOutput, deletionPolicy, description, displayName, enablementState, expression, location, name, predicate, project, properties, recommendation, resourceTypes, severity, title, valueExpression]
  rules:
  - {path: customConfig.severity, allowed: [CRITICAL, HIGH, LOW, MEDIUM], from: validator}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: displayName, pattern: '^[a-z][\w_]{0,127}$', mayBeEmpty: false, from: validator}
  - {path: enablementState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-muteconfig}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:MuteConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_mute_config
    client: cli
    fields: [deletionPolicy, description, expiryTime, filter, muteConfigId, parent, type]
  rules:
  - {path: muteConfigId, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: type, allowed: [DYNAMIC, MUTE_CONFIG_TYPE_UNSPECIFIED, STATIC], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-notificationconfig}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:NotificationConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_notification_config
    client: cli
    fields: [configId, deletionPolicy, description, filter, organization, pubsubTopic, streamingConfig]
  rules:
  - {path: configId, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: organization, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-organizationcustommodule}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:OrganizationCustomModule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_organization_custom_module
    client: cli
    fields: [customConfig, customOutput, deletionPolicy, description, displayName, enablementState, expression, location, name, organization, predicate, properties, recommendation, resourceTypes, severity, title, valueExpression]
  rules:
  - {path: customConfig.severity, allowed: [CRITICAL, HIGH, LOW, MEDIUM], from: validator}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, pattern: '^[a-z][\w_]{0,127}$', from: validator}
  - {path: enablementState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: organization, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-organizationsccbigqueryexport}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:OrganizationSccBigQueryExport'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_organization_scc_big_query_export
    client: cli
    fields: [bigQueryExportId, dataset, deletionPolicy, description, filter, organization]
  rules:
  - {path: bigQueryExportId, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: organization, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-projectcustommodule}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:ProjectCustomModule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_project_custom_module
    client: cli
    fields: [customConfig, customOutput, deletionPolicy, description, displayName, enablementState, expression, location, name, predicate, project, properties, recommendation, resourceTypes, severity, title, valueExpression]
  rules:
  - {path: customConfig.severity, allowed: [CRITICAL, HIGH, LOW, MEDIUM], from: validator}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, pattern: '^[a-z][\w_]{0,127}$', from: validator}
  - {path: enablementState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-projectnotificationconfig}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:ProjectNotificationConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_project_notification_config
    client: cli
    fields: [configId, deletionPolicy, description, filter, project, pubsubTopic, streamingConfig]
  rules:
  - {path: configId, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-projectsccbigqueryexport}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:ProjectSccBigQueryExport'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_project_scc_big_query_export
    client: cli
    fields: [bigQueryExportId, dataset, deletionPolicy, description, filter, project]
  rules:
  - {path: bigQueryExportId, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-source}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:Source'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_source
    client: cli
    fields: [description, displayName, organization]
  rules:
  - {path: description, length: {max: 1024}, from: validator}
  - {path: organization, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-sourceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:SourceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_source_iam_binding
    client: cli
    fields: [condition, description, expression, members, organization, role, source, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: organization, immutable: true, compare: exact, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: source, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-sourceiammember}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:SourceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_source_iam_member
    client: cli
    fields: [condition, description, expression, member, organization, role, source, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: organization, immutable: true, compare: exact, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: source, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-sourceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:SourceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_source_iam_policy
    client: cli
    fields: [organization, policyData, source]
  rules:
  - {path: organization, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: source, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-v2foldermuteconfig}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:V2FolderMuteConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_v2_folder_mute_config
    client: cli
    fields: [deletionPolicy, description, filter, folder, location, muteConfigId, type]
  rules:
  - {path: folder, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: muteConfigId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-v2foldernotificationconfig}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:V2FolderNotificationConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_v2_folder_notification_config
    client: cli
    fields: [configId, deletionPolicy, description, filter, folder, location, pubsubTopic, streamingConfig]
  rules:
  - {path: configId, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: folder, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-v2foldersccbigqueryexport}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:V2FolderSccBigQueryExport'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_v2_folder_scc_big_query_export
    client: cli
    fields: [bigQueryExportId, dataset, deletionPolicy, description, filter, folder, location]
  rules:
  - {path: bigQueryExportId, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: folder, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-v2organizationmuteconfig}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:V2OrganizationMuteConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_v2_organization_mute_config
    client: cli
    fields: [deletionPolicy, description, filter, location, muteConfigId, organization, type]
  rules:
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: muteConfigId, immutable: true, compare: exact, from: code}
  - {path: organization, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-v2organizationnotificationconfig}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:V2OrganizationNotificationConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_v2_organization_notification_config
    client: cli
    fields: [configId, deletionPolicy, description, filter, location, organization, pubsubTopic, streamingConfig]
  rules:
  - {path: configId, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: organization, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-v2organizationsccbigqueryexport}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:V2OrganizationSccBigQueryExport'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_v2_organization_scc_big_query_export
    client: cli
    fields: [bigQueryExportId, dataset, deletionPolicy, description, filter, location, name, organization]
  rules:
  - {path: bigQueryExportId, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: organization, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-v2organizationsource}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:V2OrganizationSource'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_v2_organization_source
    client: cli
    fields: [description, displayName, organization]
  rules:
  - {path: description, length: {max: 1024}, from: validator}
  - {path: organization, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-v2organizationsourceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:V2OrganizationSourceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_v2_organization_source_iam_binding
    client: cli
    fields: [condition, description, expression, members, organization, role, source, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: organization, immutable: true, compare: exact, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: source, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-v2organizationsourceiammember}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:V2OrganizationSourceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_v2_organization_source_iam_member
    client: cli
    fields: [condition, description, expression, member, organization, role, source, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: organization, immutable: true, compare: exact, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: source, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-v2organizationsourceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:V2OrganizationSourceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_v2_organization_source_iam_policy
    client: cli
    fields: [organization, policyData, source]
  rules:
  - {path: organization, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: source, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-v2projectmuteconfig}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:V2ProjectMuteConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_v2_project_mute_config
    client: cli
    fields: [deletionPolicy, description, filter, location, muteConfigId, project, type]
  rules:
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: muteConfigId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-v2projectnotificationconfig}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:V2ProjectNotificationConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_v2_project_notification_config
    client: cli
    fields: [configId, deletionPolicy, description, filter, location, project, pubsubTopic, streamingConfig]
  rules:
  - {path: configId, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securitycenter-v2projectsccbigqueryexport}
spec:
  targets:
  - {pulumi: 'gcp:securitycenter:V2ProjectSccBigQueryExport'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_scc_v2_project_scc_big_query_export
    client: cli
    fields: [bigQueryExportId, dataset, deletionPolicy, description, filter, location, project]
  rules:
  - {path: bigQueryExportId, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 1024}, from: validator}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
