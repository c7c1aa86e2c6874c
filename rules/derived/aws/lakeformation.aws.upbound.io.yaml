# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: datalakesettings.lakeformation.aws.upbound.io}
spec:
  targets:
  - {group: lakeformation.aws.m.upbound.io, kind: DataLakeSettings}
  - {group: lakeformation.aws.upbound.io, kind: DataLakeSettings}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lakeformation_data_lake_settings
    client: sdk
    fields: [admins, allowExternalDataFiltering, allowFullTableExternalDataAccess, authorizedSessionTagValueList, catalogId, createDatabaseDefaultPermissions, createTableDefaultPermissions, externalDataFilteringAllowList, parameters, permissions, principal, readOnlyAdmins, region, trustedResourceOwners]
  rules:
  - {path: admins, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: authorizedSessionTagValueList, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: catalogId, immutable: true, compare: exact, computed: false, from: code}
  - {path: catalogId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: createDatabaseDefaultPermissions, items: {max: 3}, from: schema}
  - {path: createDatabaseDefaultPermissions.permissions, allowed: [ALL, ALTER, ASSOCIATE, CREATE_CATALOG, CREATE_DATABASE, CREATE_LF_TAG, CREATE_LF_TAG_EXPRESSION, CREATE_TABLE, DATA_LOCATION_ACCESS, DELETE, DESCRIBE, DROP, GRANT_WITH_LF_TAG_EXPRESSION, INSERT, SELECT, SUPER_USER], from: validator}
  - {path: createDatabaseDefaultPermissions.principal, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: createTableDefaultPermissions, items: {max: 3}, from: schema}
  - {path: createTableDefaultPermissions.permissions, allowed: [ALL, ALTER, ASSOCIATE, CREATE_CATALOG, CREATE_DATABASE, CREATE_LF_TAG, CREATE_LF_TAG_EXPRESSION, CREATE_TABLE, DATA_LOCATION_ACCESS, DELETE, DESCRIBE, DROP, GRANT_WITH_LF_TAG_EXPRESSION, INSERT, SELECT, SUPER_USER], from: validator}
  - {path: createTableDefaultPermissions.principal, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: externalDataFilteringAllowList, items: {max: 30}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: externalDataFilteringAllowList, length: {min: 1}, severity: warning, from: validator}
  - {path: parameters, keys: true, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'parameters.*', length: {max: 512000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: readOnlyAdmins, items: {max: 30}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: readOnlyAdmins, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: trustedResourceOwners, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: trustedResourceOwners, pattern: '^\d{12}$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: permissions.lakeformation.aws.upbound.io}
spec:
  targets:
  - {group: lakeformation.aws.m.upbound.io, kind: Permissions}
  - {group: lakeformation.aws.upbound.io, kind: Permissions}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lakeformation_permissions
    client: sdk
    fields: [arn, catalogId, catalogResource, columnNames, dataCellsFilter, dataLocation, database, databaseName, excludedColumnNames, expression, key, lfTag, lfTagPolicy, name, permissions, permissionsWithGrantOption, principal, region, resourceType, table, tableCatalogId, tableName, tableWithColumns, values, wildcard]
  rules:
  - {exactlyOneOf: [catalogResource, dataCellsFilter, dataLocation, database, lfTag, lfTagPolicy, table, tableWithColumns], from: validator}
  - {path: catalogId, immutable: true, compare: exact, computed: false, from: code}
  - {path: catalogResource, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataCellsFilter, items: {max: 1}, from: schema}
  - {path: dataCellsFilter.databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataCellsFilter.databaseName, required: true, mayBeEmpty: true, from: schema}
  - {path: dataCellsFilter.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataCellsFilter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: dataCellsFilter.tableCatalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: dataCellsFilter.tableCatalogId, required: true, mayBeEmpty: true, from: schema}
  - {path: dataCellsFilter.tableName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataCellsFilter.tableName, required: true, mayBeEmpty: true, from: schema}
  - {path: dataLocation, immutable: true, compare: exact, from: code}
  - {path: dataLocation, items: {max: 1}, from: schema}
  - {path: dataLocation.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: dataLocation.arn, required: true, mayBeEmpty: true, from: schema}
  - {path: dataLocation.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: database, immutable: true, compare: exact, from: code}
  - {path: database, items: {max: 1}, from: schema}
  - {path: database.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: database.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: database.name, required: true, mayBeEmpty: true, from: schema}
  - {path: lfTag, immutable: true, compare: exact, from: code}
  - {path: lfTag, items: {max: 1}, from: schema}
  - {path: lfTag.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: lfTag.key, length: {max: 128}, from: validator}
  - {path: lfTag.key, required: true, from: schema}
  - {path: lfTag.values, length: {max: 255}, from: validator}
  - {path: lfTag.values, pattern: '^([\p{L}\p{Z}\p{N}_.:\*\/=+\-@%]*)$', from: validator}
  - {path: lfTag.values, required: true, from: schema}
  - {path: lfTagPolicy, items: {max: 1}, from: schema}
  - {path: lfTagPolicy.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: lfTagPolicy.expression, required: true, from: schema}
  - {path: lfTagPolicy.expression.key, length: {max: 128}, from: validator}
  - {path: lfTagPolicy.expression.key, required: true, from: schema}
  - {path: lfTagPolicy.expression.values, length: {max: 255}, from: validator}
  - {path: lfTagPolicy.expression.values, pattern: '^([\p{L}\p{Z}\p{N}_.:\*\/=+\-@%]*)$', from: validator}
  - {path: lfTagPolicy.expression.values, required: true, from: schema}
  - {path: lfTagPolicy.resourceType, allowed: [DATABASE, TABLE], from: validator}
  - {path: lfTagPolicy.resourceType, immutable: true, compare: exact, from: code}
  - {path: lfTagPolicy.resourceType, required: true, from: schema}
  - {path: permissions, allowed: [ALL, ALTER, ASSOCIATE, CREATE_CATALOG, CREATE_DATABASE, CREATE_LF_TAG, CREATE_LF_TAG_EXPRESSION, CREATE_TABLE, DATA_LOCATION_ACCESS, DELETE, DESCRIBE, DROP, GRANT_WITH_LF_TAG_EXPRESSION, INSERT, SELECT, SUPER_USER], from: validator}
  - {path: permissions, immutable: true, compare: exact, listType: set, from: code}
  - {path: permissions, required: true, from: schema}
  - {path: permissionsWithGrantOption, allowed: [ALL, ALTER, ASSOCIATE, CREATE_CATALOG, CREATE_DATABASE, CREATE_LF_TAG, CREATE_LF_TAG_EXPRESSION, CREATE_TABLE, DATA_LOCATION_ACCESS, DELETE, DESCRIBE, DROP, GRANT_WITH_LF_TAG_EXPRESSION, INSERT, SELECT, SUPER_USER], from: validator}
  - {path: permissionsWithGrantOption, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: principal, immutable: true, compare: exact, from: code}
  - {path: principal, required: true, from: schema}
  - {path: table, atLeastOneOf: [name, wildcard], from: validator}
  - {path: table, immutable: true, compare: exact, from: code}
  - {path: table, items: {max: 1}, from: schema}
  - {path: table.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: table.databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: table.databaseName, required: true, mayBeEmpty: true, from: schema}
  - {path: table.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns, atLeastOneOf: [columnNames, wildcard], from: validator}
  - {path: tableWithColumns, immutable: true, compare: exact, from: code}
  - {path: tableWithColumns, items: {max: 1}, from: schema}
  - {path: tableWithColumns.catalogId, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tableWithColumns.columnNames, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns.databaseName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns.databaseName, required: true, mayBeEmpty: true, from: schema}
  - {path: tableWithColumns.excludedColumnNames, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns.name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tableWithColumns.name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resource.lakeformation.aws.upbound.io}
spec:
  targets:
  - {group: lakeformation.aws.m.upbound.io, kind: Resource}
  - {group: lakeformation.aws.upbound.io, kind: Resource}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lakeformation_resource
    client: sdk
    fields: [arn, hybridAccessEnabled, region, roleArn, useServiceLinkedRole, withFederation, withPrivilegedAccess]
  rules:
  - {path: arn, immutable: true, compare: exact, from: code}
  - {path: arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: arn, required: true, mayBeEmpty: true, from: schema}
  - {path: hybridAccessEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: roleArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: useServiceLinkedRole, immutable: true, compare: exact, computed: false, from: code}
  - {path: withFederation, immutable: true, compare: exact, computed: true, from: code}
  - {path: withPrivilegedAccess, immutable: true, compare: exact, computed: true, from: code}
