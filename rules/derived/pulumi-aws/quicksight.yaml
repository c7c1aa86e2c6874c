# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-accountsettings}
spec:
  targets:
  - {pulumi: 'aws:quicksight:AccountSettings'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_quicksight_account_settings
    client: cli
    fields: [awsAccountId, create, defaultNamespace, region, terminationProtectionEnabled, timeouts, update]
  rules:
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: defaultNamespace, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: defaultNamespace, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-accountsubscription}
spec:
  targets:
  - {pulumi: 'aws:quicksight:AccountSubscription'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_account_subscription
    client: cli
    fields: [accountName, activeDirectoryName, adminGroups, adminProGroups, authenticationMethod, authorGroups, authorProGroups, awsAccountId, contactNumber, directoryId, edition, emailAddress, firstName, iamIdentityCenterInstanceArn, lastName, notificationEmail, readerGroups, readerProGroups, realm, region]
  rules:
  - {path: accountName, immutable: true, compare: exact, from: code}
  - {path: accountName, length: {max: 62}, witness: botocore 1.45.8, from: model}
  - {path: activeDirectoryName, immutable: true, compare: exact, computed: false, from: code}
  - {path: adminGroups, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: adminProGroups, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: authenticationMethod, allowed: [ACTIVE_DIRECTORY, IAM_AND_QUICKSIGHT, IAM_IDENTITY_CENTER, IAM_ONLY], from: validator}
  - {path: authenticationMethod, immutable: true, compare: exact, from: code}
  - {path: authorGroups, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: authorProGroups, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: contactNumber, immutable: true, compare: exact, computed: false, from: code}
  - {path: directoryId, immutable: true, compare: exact, computed: false, from: code}
  - {path: edition, allowed: [ENTERPRISE, ENTERPRISE_AND_Q, STANDARD], from: validator}
  - {path: edition, immutable: true, compare: exact, from: code}
  - {path: emailAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: firstName, immutable: true, compare: exact, computed: false, from: code}
  - {path: iamIdentityCenterInstanceArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: lastName, immutable: true, compare: exact, computed: false, from: code}
  - {path: notificationEmail, immutable: true, compare: exact, from: code}
  - {path: readerGroups, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: readerProGroups, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: realm, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-analysis}
spec:
  targets:
  - {pulumi: 'aws:quicksight:Analysis'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_analysis
    client: cli
    fields: [actions, analysisId, arn, awsAccountId, dataSetArn, dataSetPlaceholder, dataSetReferences, dateTimeParameters, decimalParameters, integerParameters, name, parameters, permissions, principal, recoveryWindowInDays, region, sourceEntity, sourceTemplate, stringParameters, tags, themeArn, values]
  rules:
  - {path: analysisId, immutable: true, compare: exact, from: code}
  - {path: analysisId, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parameters.dateTimeParameters, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: parameters.dateTimeParameters.values, format: date-time, from: validator}
  - {path: parameters.dateTimeParameters.values, required: true, from: schema}
  - {path: parameters.decimalParameters, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: parameters.decimalParameters.values, required: true, from: schema}
  - {path: parameters.integerParameters, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: parameters.integerParameters.values, required: true, from: schema}
  - {path: parameters.stringParameters, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: parameters.stringParameters.values, required: true, from: schema}
  - {path: permissions, items: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: permissions.actions, items: {max: 20}, from: validator}
  - {path: permissions.actions, required: true, from: schema}
  - {path: permissions.principal, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: recoveryWindowInDays, range: {min: 0, max: 30}, from: validator}
  - {path: sourceEntity.sourceTemplate.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceEntity.sourceTemplate.dataSetReferences, required: true, from: schema}
  - {path: sourceEntity.sourceTemplate.dataSetReferences.dataSetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-custompermissions}
spec:
  targets:
  - {pulumi: 'aws:quicksight:CustomPermissions'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_custom_permissions
    client: cli
    fields: [addOrRunAnomalyDetectionForAnalyses, awsAccountId, capabilities, createAndUpdateDashboardEmailReports, createAndUpdateDataSources, createAndUpdateDatasets, createAndUpdateThemes, createAndUpdateThresholdAlerts, createSharedFolders, createSpiceDataset, customPermissionsName, exportToCsv, exportToCsvInScheduledReports, exportToExcel, exportToExcelInScheduledReports, exportToPdf, exportToPdfInScheduledReports, includeContentInScheduledReportsEmail, printReports, region, renameSharedFolders, shareAnalyses, shareDashboards, shareDataSources, shareDatasets, subscribeDashboardEmailReports, tags, viewAccountSpiceCapacity]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: capabilities.addOrRunAnomalyDetectionForAnalyses, allowed: [DENY], from: validator}
  - {path: capabilities.createAndUpdateDashboardEmailReports, allowed: [DENY], from: validator}
  - {path: capabilities.createAndUpdateDataSources, allowed: [DENY], from: validator}
  - {path: capabilities.createAndUpdateDatasets, allowed: [DENY], from: validator}
  - {path: capabilities.createAndUpdateThemes, allowed: [DENY], from: validator}
  - {path: capabilities.createAndUpdateThresholdAlerts, allowed: [DENY], from: validator}
  - {path: capabilities.createSharedFolders, allowed: [DENY], from: validator}
  - {path: capabilities.createSpiceDataset, allowed: [DENY], from: validator}
  - {path: capabilities.exportToCsv, allowed: [DENY], from: validator}
  - {path: capabilities.exportToCsvInScheduledReports, allowed: [DENY], from: validator}
  - {path: capabilities.exportToExcel, allowed: [DENY], from: validator}
  - {path: capabilities.exportToExcelInScheduledReports, allowed: [DENY], from: validator}
  - {path: capabilities.exportToPdf, allowed: [DENY], from: validator}
  - {path: capabilities.exportToPdfInScheduledReports, allowed: [DENY], from: validator}
  - {path: capabilities.includeContentInScheduledReportsEmail, allowed: [DENY], from: validator}
  - {path: capabilities.printReports, allowed: [DENY], from: validator}
  - {path: capabilities.renameSharedFolders, allowed: [DENY], from: validator}
  - {path: capabilities.shareAnalyses, allowed: [DENY], from: validator}
  - {path: capabilities.shareDashboards, allowed: [DENY], from: validator}
  - {path: capabilities.shareDataSources, allowed: [DENY], from: validator}
  - {path: capabilities.shareDatasets, allowed: [DENY], from: validator}
  - {path: capabilities.subscribeDashboardEmailReports, allowed: [DENY], from: validator}
  - {path: capabilities.viewAccountSpiceCapacity, allowed: [DENY], from: validator}
  - {path: customPermissionsName, immutable: true, from: code}
  - {path: customPermissionsName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customPermissionsName, pattern: '^[a-zA-Z0-9+=,.@_-]+$', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-dashboard}
spec:
  targets:
  - {pulumi: 'aws:quicksight:Dashboard'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_dashboard
    client: cli
    fields: [actions, adHocFilteringOption, arn, availabilityStatus, awsAccountId, dashboardId, dashboardPublishOptions, dataPointDrillUpDownOption, dataPointMenuLabelOption, dataPointTooltipOption, dataSetArn, dataSetPlaceholder, dataSetReferences, dateTimeParameters, decimalParameters, exportToCsvOption, exportWithHiddenFieldsOption, integerParameters, name, parameters, permissions, principal, region, sheetControlsOption, sheetLayoutElementMaximizationOption, sourceEntity, sourceTemplate, stringParameters, tags, themeArn, values, versionDescription, visibilityState, visualAxisSortOption, visualMenuOption]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: dashboardId, immutable: true, compare: exact, from: code}
  - {path: dashboardId, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dashboardPublishOptions.adHocFilteringOption.availabilityStatus, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: dashboardPublishOptions.dataPointDrillUpDownOption.availabilityStatus, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: dashboardPublishOptions.dataPointMenuLabelOption.availabilityStatus, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: dashboardPublishOptions.dataPointTooltipOption.availabilityStatus, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: dashboardPublishOptions.exportToCsvOption.availabilityStatus, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: dashboardPublishOptions.exportWithHiddenFieldsOption.availabilityStatus, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: dashboardPublishOptions.sheetControlsOption.visibilityState, allowed: [COLLAPSED, EXPANDED], mayBeEmpty: false, from: validator}
  - {path: dashboardPublishOptions.sheetLayoutElementMaximizationOption.availabilityStatus, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: dashboardPublishOptions.visualAxisSortOption.availabilityStatus, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: dashboardPublishOptions.visualMenuOption.availabilityStatus, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parameters.dateTimeParameters, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: parameters.dateTimeParameters.values, format: date-time, from: validator}
  - {path: parameters.dateTimeParameters.values, required: true, from: schema}
  - {path: parameters.decimalParameters, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: parameters.decimalParameters.values, required: true, from: schema}
  - {path: parameters.integerParameters, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: parameters.integerParameters.values, required: true, from: schema}
  - {path: parameters.stringParameters, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: parameters.stringParameters.values, required: true, from: schema}
  - {path: permissions, items: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: permissions.actions, items: {max: 20}, from: validator}
  - {path: permissions.actions, required: true, from: schema}
  - {path: permissions.principal, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: sourceEntity.sourceTemplate.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceEntity.sourceTemplate.dataSetReferences, required: true, from: schema}
  - {path: sourceEntity.sourceTemplate.dataSetReferences.dataSetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: versionDescription, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-dataset}
spec:
  targets:
  - {pulumi: 'aws:quicksight:DataSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_data_set
    client: cli
    fields: [actions, alias, arn, awsAccountId, castColumnTypeOperation, catalog, columnDescription, columnGeographicRole, columnGroups, columnId, columnLevelPermissionRules, columnName, columnNames, columns, conditionExpression, containsHeader, countryCode, createColumnsOperation, customSql, dataSetArn, dataSetId, dataSetUsageConfiguration, dataSourceArn, dataTransforms, delimiter, description, disableUseAsDirectQuerySource, disableUseAsImportedSource, expression, fieldFolders, fieldFoldersId, filterOperation, format, formatVersion, geoSpatialColumnGroup, importMode, incrementalRefresh, inputColumns, joinInstruction, leftJoinKeyProperties, leftOperand, logicalTableMapId, logicalTableMaps, lookbackWindow, matchAllValue, name, namespace, newColumnName, newColumnType, onClause, permissionPolicy, permissions, physicalTableId, physicalTableMapId, physicalTableMaps, principal, principals, projectOperation, projectedColumns, refreshConfiguration, refreshProperties, region, relationalTable, renameColumnOperation, rightJoinKeyProperties, rightOperand, rowLevelPermissionDataSet, rowLevelPermissionTagConfiguration, s3Source, schema, size, sizeUnit, source, sqlQuery, startFromRow, status, tagColumnOperation, tagKey, tagMultiValueDelimiter, tagNames, tagRules, tags, text, textQualifier, type, uniqueKey, untagColumnOperation, uploadSettings, useAs]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: columnGroups, items: {max: 8}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: columnGroups.geoSpatialColumnGroup.columns, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: columnGroups.geoSpatialColumnGroup.columns, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: columnGroups.geoSpatialColumnGroup.columns, required: true, from: schema}
  - {path: columnGroups.geoSpatialColumnGroup.countryCode, allowed: [US], from: validator}
  - {path: columnGroups.geoSpatialColumnGroup.name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: columnLevelPermissionRules.principals, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSetId, immutable: true, compare: exact, from: code}
  - {path: fieldFolders, items: {max: 1000}, from: schema}
  - {path: fieldFolders.description, length: {max: 500}, from: validator}
  - {path: importMode, allowed: [DIRECT_QUERY, SPICE], from: validator}
  - {path: logicalTableMaps, items: {max: 64}, from: schema}
  - {path: logicalTableMaps.alias, length: {max: 64}, from: validator}
  - {path: logicalTableMaps.dataTransforms, items: {max: 2048}, from: schema}
  - {path: logicalTableMaps.dataTransforms.castColumnTypeOperation.columnName, length: {max: 128}, from: validator}
  - {path: logicalTableMaps.dataTransforms.castColumnTypeOperation.format, length: {max: 32}, from: validator}
  - {path: logicalTableMaps.dataTransforms.castColumnTypeOperation.newColumnType, allowed: [DATETIME, DECIMAL, INTEGER, STRING], from: validator}
  - {path: logicalTableMaps.dataTransforms.createColumnsOperation.columns, items: {max: 128}, from: schema}
  - {path: logicalTableMaps.dataTransforms.createColumnsOperation.columns, required: true, from: schema}
  - {path: logicalTableMaps.dataTransforms.createColumnsOperation.columns.columnId, length: {max: 64}, from: validator}
  - {path: logicalTableMaps.dataTransforms.createColumnsOperation.columns.columnName, length: {max: 128}, from: validator}
  - {path: logicalTableMaps.dataTransforms.createColumnsOperation.columns.expression, length: {max: 4096}, from: validator}
  - {path: logicalTableMaps.dataTransforms.filterOperation.conditionExpression, length: {max: 4096}, from: validator}
  - {path: logicalTableMaps.dataTransforms.projectOperation.projectedColumns, required: true, from: schema}
  - {path: logicalTableMaps.dataTransforms.renameColumnOperation.columnName, length: {max: 128}, from: validator}
  - {path: logicalTableMaps.dataTransforms.renameColumnOperation.newColumnName, length: {max: 128}, from: validator}
  - {path: logicalTableMaps.dataTransforms.tagColumnOperation.columnName, length: {max: 128}, from: validator}
  - {path: logicalTableMaps.dataTransforms.tagColumnOperation.tags, items: {max: 16}, from: schema}
  - {path: logicalTableMaps.dataTransforms.tagColumnOperation.tags, required: true, from: schema}
  - {path: logicalTableMaps.dataTransforms.tagColumnOperation.tags.columnDescription.text, length: {max: 500}, from: validator}
  - {path: logicalTableMaps.dataTransforms.tagColumnOperation.tags.columnGeographicRole, allowed: [CITY, COUNTRY, COUNTY, LATITUDE, LONGITUDE, POSTCODE, STATE], mayBeEmpty: false, from: validator}
  - {path: logicalTableMaps.dataTransforms.untagColumnOperation.columnName, length: {max: 128}, from: validator}
  - {path: logicalTableMaps.dataTransforms.untagColumnOperation.tagNames, allowed: [COLUMN_DESCRIPTION, COLUMN_GEOGRAPHIC_ROLE], from: validator}
  - {path: logicalTableMaps.source.joinInstruction.leftOperand, length: {max: 64}, from: validator}
  - {path: logicalTableMaps.source.joinInstruction.onClause, length: {max: 512}, from: validator}
  - {path: logicalTableMaps.source.joinInstruction.rightOperand, length: {max: 64}, from: validator}
  - {path: logicalTableMaps.source.joinInstruction.type, allowed: [INNER, LEFT, OUTER, RIGHT], from: validator}
  - {path: logicalTableMaps.source.physicalTableId, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: permissions, items: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: permissions.actions, items: {max: 20}, from: validator}
  - {path: permissions.actions, required: true, from: schema}
  - {path: permissions.principal, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: physicalTableMaps, items: {max: 32}, from: schema}
  - {path: physicalTableMaps.customSql.columns, items: {max: 2048}, from: schema}
  - {path: physicalTableMaps.customSql.columns.name, length: {max: 128}, from: validator}
  - {path: physicalTableMaps.customSql.columns.type, allowed: [BIT, BOOLEAN, DATETIME, DECIMAL, INTEGER, JSON, SEMISTRUCT, STRING], from: validator}
  - {path: physicalTableMaps.customSql.dataSourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: physicalTableMaps.customSql.name, length: {max: 64}, from: validator}
  - {path: physicalTableMaps.relationalTable.catalog, length: {max: 256}, from: validator}
  - {path: physicalTableMaps.relationalTable.dataSourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: physicalTableMaps.relationalTable.inputColumns, items: {max: 2048}, from: schema}
  - {path: physicalTableMaps.relationalTable.inputColumns, required: true, from: schema}
  - {path: physicalTableMaps.relationalTable.inputColumns.name, length: {max: 128}, from: validator}
  - {path: physicalTableMaps.relationalTable.inputColumns.type, allowed: [BIT, BOOLEAN, DATETIME, DECIMAL, INTEGER, JSON, SEMISTRUCT, STRING], from: validator}
  - {path: physicalTableMaps.relationalTable.name, length: {max: 256}, from: validator}
  - {path: physicalTableMaps.s3Source.dataSourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: physicalTableMaps.s3Source.inputColumns, items: {max: 2048}, from: schema}
  - {path: physicalTableMaps.s3Source.inputColumns, required: true, from: schema}
  - {path: physicalTableMaps.s3Source.inputColumns.name, length: {max: 128}, from: validator}
  - {path: physicalTableMaps.s3Source.inputColumns.type, allowed: [BIT, BOOLEAN, DATETIME, DECIMAL, INTEGER, JSON, SEMISTRUCT, STRING], from: validator}
  - {path: physicalTableMaps.s3Source.uploadSettings.delimiter, length: {max: 1}, mayBeEmpty: false, from: validator}
  - {path: physicalTableMaps.s3Source.uploadSettings.format, allowed: [CLF, CSV, ELF, JSON, TSV, XLSX], mayBeEmpty: false, from: validator}
  - {path: physicalTableMaps.s3Source.uploadSettings.startFromRow, range: {min: 1}, from: validator}
  - {path: physicalTableMaps.s3Source.uploadSettings.textQualifier, allowed: [DOUBLE_QUOTE, SINGLE_QUOTE], mayBeEmpty: false, from: validator}
  - {path: refreshProperties.refreshConfiguration.incrementalRefresh.lookbackWindow.size, range: {min: 1}, witness: cfn-lint 1.64.0, from: model}
  - {path: refreshProperties.refreshConfiguration.incrementalRefresh.lookbackWindow.sizeUnit, allowed: [DAY, HOUR, WEEK], from: validator}
  - {path: rowLevelPermissionDataSet.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rowLevelPermissionDataSet.formatVersion, allowed: [VERSION_1, VERSION_2], mayBeEmpty: false, from: validator}
  - {path: rowLevelPermissionDataSet.namespace, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: rowLevelPermissionDataSet.permissionPolicy, allowed: [DENY_ACCESS, GRANT_ACCESS], from: validator}
  - {path: rowLevelPermissionDataSet.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: rowLevelPermissionTagConfiguration.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: rowLevelPermissionTagConfiguration.tagRules, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: rowLevelPermissionTagConfiguration.tagRules, required: true, from: schema}
  - {path: rowLevelPermissionTagConfiguration.tagRules.matchAllValue, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: rowLevelPermissionTagConfiguration.tagRules.tagKey, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: rowLevelPermissionTagConfiguration.tagRules.tagMultiValueDelimiter, length: {max: 10}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: useAs, allowed: [RLS_RULES], mayBeEmpty: false, from: validator}
  - {path: useAs, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-datasource}
spec:
  targets:
  - {pulumi: 'aws:quicksight:DataSource'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_data_source
    client: cli
    fields: [actions, amazonElasticsearch, athena, aurora, auroraPostgresql, awsAccountId, awsIotAnalytics, bucket, catalog, clusterId, copySourceArn, credentialPair, credentials, dataSetName, dataSourceId, database, databricks, disableSsl, domain, host, instanceId, jira, key, manifestFileLocation, mariaDb, maxRows, mysql, name, oracle, parameters, password, permissions, port, postgresql, presto, principal, query, rds, redshift, region, roleArn, s3, secretArn, serviceNow, siteBaseUrl, snowflake, spark, sqlEndpointPath, sqlServer, sslProperties, tags, teradata, twitter, type, username, vpcConnectionArn, vpcConnectionProperties, warehouse, workGroup]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: credentials.copySourceArn, forbids: [credentialPair], from: validator}
  - {path: credentials.copySourceArn, forbids: [secretArn], from: validator}
  - {path: credentials.copySourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: credentials.credentialPair.password, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: credentials.credentialPair.username, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: credentials.secretArn, forbids: [credentialPair], from: validator}
  - {path: credentials.secretArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataSourceId, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parameters, exactlyOneOf: [amazonElasticsearch, athena, aurora, auroraPostgresql, awsIotAnalytics, databricks, jira, mariaDb, mysql, oracle, postgresql, presto, rds, redshift, s3, serviceNow, snowflake, spark, sqlServer, teradata, twitter], from: validator}
  - {path: parameters.athena.workGroup, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: parameters.aurora.port, range: {min: 1}, from: validator}
  - {path: parameters.auroraPostgresql.port, range: {min: 1}, from: validator}
  - {path: parameters.databricks.port, range: {min: 1}, from: validator}
  - {path: parameters.mariaDb.port, range: {min: 1}, from: validator}
  - {path: parameters.mysql.port, range: {min: 1}, from: validator}
  - {path: parameters.oracle.port, range: {min: 1}, from: validator}
  - {path: parameters.postgresql.port, range: {min: 1}, from: validator}
  - {path: parameters.presto.port, range: {min: 1}, from: validator}
  - {path: parameters.redshift.clusterId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: parameters.s3.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: parameters.spark.port, range: {min: 1}, from: validator}
  - {path: parameters.sqlServer.port, range: {min: 1}, from: validator}
  - {path: parameters.teradata.port, range: {min: 1}, from: validator}
  - {path: parameters.twitter.maxRows, range: {min: 1}, from: validator}
  - {path: permissions, items: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: permissions.actions, items: {max: 20}, from: validator}
  - {path: permissions.actions, required: true, from: schema}
  - {path: permissions.principal, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [ADOBE_ANALYTICS, AMAZON_ELASTICSEARCH, AMAZON_OPENSEARCH, ATHENA, AURORA, AURORA_POSTGRESQL, AWS_IOT_ANALYTICS, BIGQUERY, CONFLUENCE, DATABRICKS, EXASOL, GITHUB, GOOGLESHEETS, GOOGLE_DRIVE, JIRA, MARIADB, MYSQL, ONE_DRIVE, ORACLE, POSTGRESQL, PRESTO, QBUSINESS, REDSHIFT, S3, S3_KNOWLEDGE_BASE, S3_TABLES, SALESFORCE, SERVICENOW, SHAREPOINT, SNOWFLAKE, SPARK, SQLSERVER, STARBURST, TERADATA, TIMESTREAM, TRINO, TWITTER, WEB_CRAWLER], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: vpcConnectionProperties.vpcConnectionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-folder}
spec:
  targets:
  - {pulumi: 'aws:quicksight:Folder'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_folder
    client: cli
    fields: [actions, awsAccountId, folderId, folderType, name, parentFolderArn, permissions, principal, region, tags]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: folderId, immutable: true, compare: exact, from: code}
  - {path: folderId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: folderType, allowed: [RESTRICTED, SHARED], mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: parentFolderArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: parentFolderArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: permissions, items: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: permissions.actions, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: permissions.actions, required: true, from: schema}
  - {path: permissions.principal, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-foldermembership}
spec:
  targets:
  - {pulumi: 'aws:quicksight:FolderMembership'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_folder_membership
    client: cli
    fields: [awsAccountId, folderId, memberId, memberType, region]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: folderId, immutable: true, from: code}
  - {path: folderId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: memberId, immutable: true, from: code}
  - {path: memberId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: memberType, allowed: [ANALYSIS, DASHBOARD, DATASET, DATASOURCE, TOPIC], from: validator}
  - {path: memberType, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-group}
spec:
  targets:
  - {pulumi: 'aws:quicksight:Group'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_group
    client: cli
    fields: [awsAccountId, description, groupName, namespace, region]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: groupName, immutable: true, compare: exact, from: code}
  - {path: namespace, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: namespace, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-groupmembership}
spec:
  targets:
  - {pulumi: 'aws:quicksight:GroupMembership'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_group_membership
    client: cli
    fields: [awsAccountId, groupName, memberName, namespace, region]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: groupName, immutable: true, compare: exact, from: code}
  - {path: memberName, immutable: true, compare: exact, from: code}
  - {path: memberName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: namespace, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: namespace, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-iampolicyassignment}
spec:
  targets:
  - {pulumi: 'aws:quicksight:IamPolicyAssignment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_iam_policy_assignment
    client: cli
    fields: [assignmentName, assignmentStatus, awsAccountId, groups, identities, namespace, policyArn, region, users]
  rules:
  - {path: assignmentName, immutable: true, from: code}
  - {path: assignmentStatus, allowed: [DISABLED, DRAFT, ENABLED], from: validator}
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: namespace, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: namespace, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: policyArn, format: arn, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-ingestion}
spec:
  targets:
  - {pulumi: 'aws:quicksight:Ingestion'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_ingestion
    client: cli
    fields: [awsAccountId, dataSetId, ingestionId, ingestionType, region]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: dataSetId, immutable: true, from: code}
  - {path: ingestionId, immutable: true, from: code}
  - {path: ingestionId, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: ingestionType, allowed: [FULL_REFRESH, INCREMENTAL_REFRESH], from: validator}
  - {path: ingestionType, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-iprestriction}
spec:
  targets:
  - {pulumi: 'aws:quicksight:IpRestriction'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_quicksight_ip_restriction
    client: cli
    fields: [awsAccountId, enabled, ipRestrictionRuleMap, region, vpcEndpointIdRestrictionRuleMap, vpcIdRestrictionRuleMap]
  rules:
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-keyregistration}
spec:
  targets:
  - {pulumi: 'aws:quicksight:KeyRegistration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_quicksight_key_registration
    client: cli
    fields: [awsAccountId, defaultKey, keyArn, keyRegistrations, region]
  rules:
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: keyRegistrations, required: true, from: validator}
  - {path: keyRegistrations.keyArn, format: arn, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-namespace}
spec:
  targets:
  - {pulumi: 'aws:quicksight:Namespace'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_namespace
    client: cli
    fields: [awsAccountId, create, delete, identityStore, namespace, region, tags, timeouts]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: identityStore, immutable: true, computed: true, from: code}
  - {path: namespace, immutable: true, from: code}
  - {path: namespace, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-refreshschedule}
spec:
  targets:
  - {pulumi: 'aws:quicksight:RefreshSchedule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_refresh_schedule
    client: cli
    fields: [awsAccountId, dataSetId, dayOfMonth, dayOfWeek, interval, refreshOnDay, refreshType, region, schedule, scheduleFrequency, scheduleId, startAfterDateTime, timeOfTheDay, timezone]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: dataSetId, immutable: true, from: code}
  - {path: schedule.refreshType, allowed: [FULL_REFRESH, INCREMENTAL_REFRESH], from: validator}
  - {path: schedule.scheduleFrequency.refreshOnDay.dayOfMonth, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: schedule.scheduleFrequency.refreshOnDay.dayOfMonth, pattern: '^(?:LAST_DAY_OF_MONTH|1[0-9]|2[0-8]|[12]|[3-9])$', mayBeEmpty: false, from: validator}
  - {path: schedule.scheduleFrequency.refreshOnDay.dayOfWeek, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], mayBeEmpty: false, from: validator}
  - {path: schedule.scheduleFrequency.refreshOnDay.dayOfWeek, forbids: [dayOfMonth], from: validator}
  - {path: schedule.scheduleFrequency.timeOfTheDay, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: schedule.scheduleFrequency.timeOfTheDay, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: schedule.scheduleFrequency.timezone, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: schedule.startAfterDateTime, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: schedule.startAfterDateTime, pattern: '^\d{4}-\d\d-\d\d[T ][0-9:.]+(Z|[-+][0-9:]+)?$', mayBeEmpty: false, from: trial}
  - {path: scheduleId, immutable: true, from: code}
  - {path: scheduleId, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-rolecustompermission}
spec:
  targets:
  - {pulumi: 'aws:quicksight:RoleCustomPermission'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_role_custom_permission
    client: cli
    fields: [awsAccountId, customPermissionsName, namespace, region, role]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: customPermissionsName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: namespace, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: namespace, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: role, allowed: [ADMIN, ADMIN_PRO, AUTHOR, AUTHOR_PRO, READER, READER_PRO], from: validator}
  - {path: role, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-rolemembership}
spec:
  targets:
  - {pulumi: 'aws:quicksight:RoleMembership'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_role_membership
    client: cli
    fields: [awsAccountId, memberName, namespace, region, role]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: memberName, immutable: true, from: code}
  - {path: namespace, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: namespace, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: role, allowed: [ADMIN, ADMIN_PRO, AUTHOR, AUTHOR_PRO, READER, READER_PRO], from: validator}
  - {path: role, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-template}
spec:
  targets:
  - {pulumi: 'aws:quicksight:Template'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_template
    client: cli
    fields: [actions, arn, awsAccountId, dataSetArn, dataSetPlaceholder, dataSetReferences, name, permissions, principal, region, sourceAnalysis, sourceEntity, sourceTemplate, tags, templateId, versionDescription]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: permissions, items: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: permissions.actions, items: {max: 20}, from: validator}
  - {path: permissions.actions, required: true, from: schema}
  - {path: permissions.principal, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: sourceEntity, exactlyOneOf: [sourceAnalysis, sourceTemplate], from: validator}
  - {path: sourceEntity.sourceAnalysis.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceEntity.sourceAnalysis.dataSetReferences, required: true, from: schema}
  - {path: sourceEntity.sourceAnalysis.dataSetReferences.dataSetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceEntity.sourceTemplate.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: templateId, immutable: true, compare: exact, from: code}
  - {path: templateId, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: versionDescription, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-templatealias}
spec:
  targets:
  - {pulumi: 'aws:quicksight:TemplateAlias'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_template_alias
    client: cli
    fields: [aliasName, awsAccountId, region, templateId, templateVersionNumber]
  rules:
  - {path: aliasName, immutable: true, from: code}
  - {path: aliasName, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: templateId, immutable: true, from: code}
  - {path: templateId, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: templateVersionNumber, range: {min: 1}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-theme}
spec:
  targets:
  - {pulumi: 'aws:quicksight:Theme'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_theme
    client: cli
    fields: [accent, accentForeground, actions, awsAccountId, baseThemeId, border, colors, configuration, danger, dangerForeground, dataColorPalette, dimension, dimensionForeground, emptyFillColor, fontFamilies, fontFamily, gutter, margin, measure, measureForeground, minMaxGradients, name, permissions, primaryBackground, primaryForeground, principal, region, secondaryBackground, secondaryForeground, sheet, show, success, successForeground, tags, themeId, tile, tileLayout, typography, uiColorPalette, versionDescription, warning, warningForeground]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: baseThemeId, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configuration.dataColorPalette.colors, items: {min: 8, max: 20}, from: validator}
  - {path: configuration.dataColorPalette.emptyFillColor, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.dataColorPalette.minMaxGradients, items: {min: 2, max: 2}, from: validator}
  - {path: configuration.typography.fontFamilies, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: configuration.typography.fontFamilies.fontFamily, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configuration.uiColorPalette.accent, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.uiColorPalette.accentForeground, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.uiColorPalette.danger, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.uiColorPalette.dangerForeground, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.uiColorPalette.dimension, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.uiColorPalette.dimensionForeground, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.uiColorPalette.measure, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.uiColorPalette.measureForeground, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.uiColorPalette.primaryBackground, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.uiColorPalette.primaryForeground, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.uiColorPalette.secondaryBackground, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.uiColorPalette.secondaryForeground, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.uiColorPalette.success, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.uiColorPalette.successForeground, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.uiColorPalette.warning, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: configuration.uiColorPalette.warningForeground, pattern: '^#[0-9A-F]{6}$', mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: permissions, items: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: permissions.actions, items: {max: 20}, from: validator}
  - {path: permissions.actions, required: true, from: schema}
  - {path: permissions.principal, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: themeId, immutable: true, compare: exact, from: code}
  - {path: themeId, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: versionDescription, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-user}
spec:
  targets:
  - {pulumi: 'aws:quicksight:User'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_user
    client: cli
    fields: [awsAccountId, email, iamArn, identityType, namespace, region, sessionName, userName, userRole]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: iamArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: iamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: identityType, allowed: [IAM, IAM_IDENTITY_CENTER, QUICKSIGHT], from: validator}
  - {path: identityType, immutable: true, compare: exact, from: code}
  - {path: namespace, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: namespace, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: sessionName, immutable: true, compare: exact, computed: false, from: code}
  - {path: sessionName, length: {min: 2, max: 64}, witness: botocore 1.45.8, from: model}
  - {path: userName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: userRole, allowed: [ADMIN, ADMIN_PRO, AUTHOR, AUTHOR_PRO, READER, READER_PRO, RESTRICTED_AUTHOR, RESTRICTED_READER], from: validator}
  - {path: userRole, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-usercustompermission}
spec:
  targets:
  - {pulumi: 'aws:quicksight:UserCustomPermission'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_user_custom_permission
    client: cli
    fields: [awsAccountId, customPermissionsName, namespace, region, userName]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: customPermissionsName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: namespace, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: namespace, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: userName, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-quicksight-vpcconnection}
spec:
  targets:
  - {pulumi: 'aws:quicksight:VpcConnection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_quicksight_vpc_connection
    client: cli
    fields: [awsAccountId, create, delete, dnsResolvers, name, region, roleArn, securityGroupIds, subnetIds, tags, timeouts, update, vpcConnectionId]
  rules:
  - {path: awsAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: dnsResolvers, items: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dnsResolvers, length: {min: 7, max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: securityGroupIds, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: securityGroupIds, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: securityGroupIds, pattern: '^sg-[0-9a-z]*$', from: validator}
  - {path: securityGroupIds, required: true, from: schema}
  - {path: subnetIds, items: {min: 2, max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: subnetIds, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetIds, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: vpcConnectionId, immutable: true, from: code}
  - {path: vpcConnectionId, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
