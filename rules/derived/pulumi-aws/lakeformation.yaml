# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lakeformation-datacellsfilter}
spec:
  targets:
  - {pulumi: 'aws:lakeformation:DataCellsFilter'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lakeformation_data_cells_filter
    client: cli
    fields: [allRowsWildcard, columnNames, columnWildcard, create, databaseName, excludedColumnNames, filterExpression, name, region, rowFilter, tableCatalogId, tableData, tableName, timeouts, versionId]
  rules:
  - {exactlyOneOf: [tableData.columnNames, tableData.columnWildcard], from: validator}
  - {exactlyOneOf: [tableData.rowFilter.filterExpression, tableData.rowFilter.allRowsWildcard], from: validator}
  - {path: tableData.columnNames, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: tableData.columnWildcard.excludedColumnNames, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: tableData.databaseName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: tableData.name, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: tableData.rowFilter.filterExpression, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: tableData.tableCatalogId, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: tableData.tableName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: tableData.versionId, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: tableData.versionId, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lakeformation-datalakesettings}
spec:
  targets:
  - {pulumi: 'aws:lakeformation:DataLakeSettings'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lakeformation_data_lake_settings
    client: cli
    fields: [admins, allowExternalDataFiltering, allowFullTableExternalDataAccess, authorizedSessionTagValueLists, catalogId, createDatabaseDefaultPermissions, createTableDefaultPermissions, externalDataFilteringAllowLists, parameters, permissions, principal, readOnlyAdmins, region, trustedResourceOwners]
  rules:
  - {path: admins, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authorizedSessionTagValueLists, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: catalogId, immutable: true, compare: exact, computed: false, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: createDatabaseDefaultPermissions, items: {max: 3}, from: schema}
  - {path: createDatabaseDefaultPermissions.permissions, allowed: [ALL, ALTER, ASSOCIATE, CREATE_CATALOG, CREATE_DATABASE, CREATE_LF_TAG, CREATE_LF_TAG_EXPRESSION, CREATE_TABLE, DATA_LOCATION_ACCESS, DELETE, DESCRIBE, DROP, GRANT_WITH_LF_TAG_EXPRESSION, INSERT, SELECT, SUPER_USER], from: validator}
  - {path: createDatabaseDefaultPermissions.principal, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: createTableDefaultPermissions, items: {max: 3}, from: schema}
  - {path: createTableDefaultPermissions.permissions, allowed: [ALL, ALTER, ASSOCIATE, CREATE_CATALOG, CREATE_DATABASE, CREATE_LF_TAG, CREATE_LF_TAG_EXPRESSION, CREATE_TABLE, DATA_LOCATION_ACCESS, DELETE, DESCRIBE, DROP, GRANT_WITH_LF_TAG_EXPRESSION, INSERT, SELECT, SUPER_USER], from: validator}
  - {path: createTableDefaultPermissions.principal, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: externalDataFilteringAllowLists, items: {max: 30}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: externalDataFilteringAllowLists, length: {min: 1}, severity: warning, from: validator}
  - {path: parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: readOnlyAdmins, items: {max: 30}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: readOnlyAdmins, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: trustedResourceOwners, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: trustedResourceOwners, pattern: '^\d{12}$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lakeformation-identitycenterconfiguration}
spec:
  targets:
  - {pulumi: 'aws:lakeformation:IdentityCenterConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lakeformation_identity_center_configuration
    client: cli
    fields: [catalogId, instanceArn, region]
  rules:
  - {path: catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: instanceArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lakeformation-lftag}
spec:
  targets:
  - {pulumi: 'aws:lakeformation:LfTag'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lakeformation_lf_tag
    client: cli
    fields: [catalogId, key, region, values]
  rules:
  - {path: catalogId, immutable: true, compare: exact, computed: true, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, length: {max: 128}, witness: cfn-lint 1.64.0, from: validator}
  - {path: values, length: {max: 255}, from: validator}
  - {path: values, pattern: '^([\p{L}\p{Z}\p{N}_.:\*\/=+\-@%]*)$', from: validator}
  - {path: values, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lakeformation-lftagexpression}
spec:
  targets:
  - {pulumi: 'aws:lakeformation:LfTagExpression'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lakeformation_lf_tag_expression
    client: cli
    fields: [catalogId, description, expressions, name, region, tagKey, tagValues]
  rules:
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: expressions, required: true, from: validator}
  - {path: expressions.tagKey, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: expressions.tagValues, items: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: expressions.tagValues, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 255}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lakeformation-optin}
spec:
  targets:
  - {pulumi: 'aws:lakeformation:OptIn'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lakeformation_opt_in
    client: cli
    fields: [catalogId, catalogs, columnNames, columnWildcard, conditions, dataCellsFilters, dataLakePrincipalIdentifier, dataLocations, database, databaseName, excludedColumnNames, expressionName, expressions, id, key, lfTag, lfTagExpressions, lfTagPolicies, name, principals, region, resourceArn, resourceDatas, resourceType, table, tableCatalogId, tableName, tableWithColumns, values, wildcard]
  rules:
  - {exactlyOneOf: [resourceDatas.catalogs, resourceDatas.dataCellsFilters, resourceDatas.dataLocations, resourceDatas.database, resourceDatas.lfTag, resourceDatas.lfTagExpressions, resourceDatas.lfTagPolicies, resourceDatas.table, resourceDatas.tableWithColumns], from: validator}
  - {path: principals.dataLakePrincipalIdentifier, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: resourceDatas.lfTag.key, length: {max: 128}, from: validator}
  - {path: resourceDatas.lfTag.values, length: {max: 255}, from: validator}
  - {path: resourceDatas.lfTag.values, pattern: '^([\p{L}\p{Z}\p{N}_.:\*\/=+\-@%]*)$', from: validator}
  - {path: resourceDatas.lfTag.values, required: true, from: schema}
  - {path: resourceDatas.lfTagPolicies.resourceType, allowed: [DATABASE, TABLE], from: validator}
  - {path: resourceDatas.table, atLeastOneOf: [name, wildcard], from: validator}
  - {path: resourceDatas.tableWithColumns, atLeastOneOf: [columnNames, columnWildcard], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lakeformation-permissions}
spec:
  targets:
  - {pulumi: 'aws:lakeformation:Permissions'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lakeformation_permissions
    client: cli
    fields: [arn, catalogId, catalogResource, columnNames, dataCellsFilter, dataLocation, database, databaseName, excludedColumnNames, expressions, key, lfTag, lfTagPolicy, name, permissions, permissionsWithGrantOptions, principal, region, resourceType, table, tableCatalogId, tableName, tableWithColumns, values, wildcard]
  rules:
  - {exactlyOneOf: [catalogResource, dataCellsFilter, dataLocation, database, lfTag, lfTagPolicy, table, tableWithColumns], from: validator}
  - {path: catalogId, immutable: true, compare: exact, computed: false, from: code}
  - {path: catalogResource, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataCellsFilter.databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataCellsFilter.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataCellsFilter.tableCatalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: dataCellsFilter.tableName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataLocation, immutable: true, compare: exact, from: code}
  - {path: dataLocation.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: dataLocation.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: database, immutable: true, compare: exact, from: code}
  - {path: database.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: database.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lfTag, immutable: true, compare: exact, from: code}
  - {path: lfTag.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: lfTag.key, length: {max: 128}, from: validator}
  - {path: lfTag.values, length: {max: 255}, from: validator}
  - {path: lfTag.values, pattern: '^([\p{L}\p{Z}\p{N}_.:\*\/=+\-@%]*)$', from: validator}
  - {path: lfTag.values, required: true, from: schema}
  - {path: lfTagPolicy.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: lfTagPolicy.expressions, required: true, from: schema}
  - {path: lfTagPolicy.expressions.key, length: {max: 128}, from: validator}
  - {path: lfTagPolicy.expressions.values, length: {max: 255}, from: validator}
  - {path: lfTagPolicy.expressions.values, pattern: '^([\p{L}\p{Z}\p{N}_.:\*\/=+\-@%]*)$', from: validator}
  - {path: lfTagPolicy.expressions.values, required: true, from: schema}
  - {path: lfTagPolicy.resourceType, allowed: [DATABASE, TABLE], from: validator}
  - {path: lfTagPolicy.resourceType, immutable: true, compare: exact, from: code}
  - {path: permissions, allowed: [ALL, ALTER, ASSOCIATE, CREATE_CATALOG, CREATE_DATABASE, CREATE_LF_TAG, CREATE_LF_TAG_EXPRESSION, CREATE_TABLE, DATA_LOCATION_ACCESS, DELETE, DESCRIBE, DROP, GRANT_WITH_LF_TAG_EXPRESSION, INSERT, SELECT, SUPER_USER], from: validator}
  - {path: permissions, immutable: true, compare: exact, listType: set, from: code}
  - {path: permissions, required: true, from: schema}
  - {path: permissionsWithGrantOptions, allowed: [ALL, ALTER, ASSOCIATE, CREATE_CATALOG, CREATE_DATABASE, CREATE_LF_TAG, CREATE_LF_TAG_EXPRESSION, CREATE_TABLE, DATA_LOCATION_ACCESS, DELETE, DESCRIBE, DROP, GRANT_WITH_LF_TAG_EXPRESSION, INSERT, SELECT, SUPER_USER], from: validator}
  - {path: permissionsWithGrantOptions, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: principal, immutable: true, compare: exact, from: code}
  - {path: table, atLeastOneOf: [name, wildcard], from: validator}
  - {path: table, immutable: true, compare: exact, from: code}
  - {path: table.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: table.databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: table.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns, atLeastOneOf: [columnNames, wildcard], from: validator}
  - {path: tableWithColumns, immutable: true, compare: exact, from: code}
  - {path: tableWithColumns.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tableWithColumns.columnNames, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns.databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns.excludedColumnNames, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lakeformation-resource}
spec:
  targets:
  - {pulumi: 'aws:lakeformation:Resource'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lakeformation_resource
    client: cli
    fields: [arn, hybridAccessEnabled, region, roleArn, useServiceLinkedRole, withFederation, withPrivilegedAccess]
  rules:
  - {path: arn, immutable: true, compare: exact, from: code}
  - {path: arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: hybridAccessEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: roleArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: useServiceLinkedRole, immutable: true, compare: exact, computed: false, from: code}
  - {path: withFederation, immutable: true, compare: exact, computed: true, from: code}
  - {path: withPrivilegedAccess, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lakeformation-resourcelftag}
spec:
  targets:
  - {pulumi: 'aws:lakeformation:ResourceLfTag'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lakeformation_resource_lf_tag
    client: cli
    fields: [catalogId, columnNames, columnWildcard, create, database, databaseName, delete, excludedColumnNames, key, lfTag, name, region, table, tableWithColumns, timeouts, value, wildcard]
  rules:
  - {exactlyOneOf: [database, table, tableWithColumns], from: validator}
  - {path: catalogId, immutable: true, computed: false, from: code}
  - {path: catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: database, immutable: true, listType: ordered, from: code}
  - {path: database.catalogId, length: {min: 12, max: 12}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: database.name, length: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: lfTag, immutable: true, listType: ordered, from: code}
  - {path: lfTag.catalogId, length: {min: 12, max: 12}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: lfTag.key, length: {max: 128}, from: validator}
  - {path: lfTag.value, length: {max: 255}, from: validator}
  - {path: lfTag.value, pattern: '^([\p{L}\p{Z}\p{N}_.:\*\/=+\-@%]*)$', from: validator}
  - {path: table, atLeastOneOf: [name, wildcard], from: validator}
  - {path: table, immutable: true, listType: ordered, from: code}
  - {path: table.catalogId, length: {min: 12, max: 12}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: table.databaseName, length: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: table.name, length: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns, atLeastOneOf: [columnNames, columnWildcard], from: validator}
  - {path: tableWithColumns, immutable: true, listType: ordered, from: code}
  - {path: tableWithColumns.catalogId, length: {min: 12, max: 12}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns.columnNames, length: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns.databaseName, length: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns.name, length: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lakeformation-resourcelftags}
spec:
  targets:
  - {pulumi: 'aws:lakeformation:ResourceLfTags'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lakeformation_resource_lf_tags
    client: cli
    fields: [catalogId, columnNames, database, databaseName, excludedColumnNames, key, lfTags, name, region, table, tableWithColumns, value, wildcard]
  rules:
  - {exactlyOneOf: [database, table, tableWithColumns], from: validator}
  - {path: catalogId, immutable: true, compare: exact, computed: true, from: code}
  - {path: catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: database, immutable: true, compare: exact, from: code}
  - {path: database.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: database.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lfTags, immutable: true, listType: set, from: code}
  - {path: lfTags, required: true, from: schema}
  - {path: lfTags.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: lfTags.key, length: {max: 128}, from: validator}
  - {path: lfTags.value, length: {max: 255}, from: validator}
  - {path: lfTags.value, pattern: '^([\p{L}\p{Z}\p{N}_.:\*\/=+\-@%]*)$', from: validator}
  - {path: table, atLeastOneOf: [name, wildcard], from: validator}
  - {path: table, immutable: true, compare: exact, from: code}
  - {path: table.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: table.databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: table.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns, atLeastOneOf: [columnNames, wildcard], from: validator}
  - {path: tableWithColumns, immutable: true, from: code}
  - {path: tableWithColumns.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tableWithColumns.columnNames, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns.databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns.excludedColumnNames, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tableWithColumns.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
