# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: databasemigrationproject.datamigration.azure.upbound.io}
spec:
  targets:
  - {group: datamigration.azure.m.upbound.io, kind: DatabaseMigrationProject}
  - {group: datamigration.azure.upbound.io, kind: DatabaseMigrationProject}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_database_migration_project
    client: sdk
    fields: [location, name, resourceGroupName, serviceName, sourcePlatform, tags, targetPlatform]
  rules:
  - {path: location, immutable: true, from: description}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, from: description}
  - {path: name, length: {min: 2}, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, from: description}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serviceName, immutable: true, from: description}
  - {path: serviceName, length: {min: 2}, from: trial}
  - {path: serviceName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: serviceName, required: true, from: schema}
  - {path: sourcePlatform, allowed: [MongoDb, MySQL, PostgreSql, SQL, Unknown], from: validator}
  - {path: sourcePlatform, immutable: true, from: description}
  - {path: sourcePlatform, required: true, from: schema}
  - {path: targetPlatform, allowed: [AzureDbForMySql, AzureDbForPostgreSql, MongoDb, SQLDB, SQLMI, Unknown], from: validator}
  - {path: targetPlatform, immutable: true, from: description}
  - {path: targetPlatform, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: databasemigrationservice.datamigration.azure.upbound.io}
spec:
  targets:
  - {group: datamigration.azure.m.upbound.io, kind: DatabaseMigrationService}
  - {group: datamigration.azure.upbound.io, kind: DatabaseMigrationService}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_database_migration_service
    client: sdk
    fields: [location, name, resourceGroupName, skuName, subnetId, tags]
  rules:
  - {path: location, immutable: true, from: description}
  - {path: location, required: true, from: schema}
  - {path: name, immutable: true, from: description}
  - {path: name, length: {min: 2}, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, from: description}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [Premium_4vCores, Standard_1vCores, Standard_2vCores, Standard_4vCores], from: validator}
  - {path: skuName, immutable: true, from: description}
  - {path: skuName, required: true, from: schema}
  - {path: subnetId, immutable: true, from: description}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: subnetId, required: true, from: schema}
