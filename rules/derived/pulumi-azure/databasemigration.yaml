# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-databasemigration-project}
spec:
  targets:
  - {pulumi: 'azure:databasemigration:Project'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_database_migration_project
    client: cli
    fields: [location, name, resourceGroupName, serviceName, sourcePlatform, tags, targetPlatform]
  rules:
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, length: {min: 2}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serviceName, length: {min: 2}, from: trial}
  - {path: serviceName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: sourcePlatform, allowed: [MongoDb, MySQL, PostgreSql, SQL, Unknown], from: validator}
  - {path: targetPlatform, allowed: [AzureDbForMySql, AzureDbForPostgreSql, MongoDb, SQLDB, SQLMI, Unknown], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-databasemigration-service}
spec:
  targets:
  - {pulumi: 'azure:databasemigration:Service'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_database_migration_service
    client: cli
    fields: [location, name, resourceGroupName, skuName, subnetId, tags]
  rules:
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, length: {min: 2}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [Premium_4vCores, Standard_1vCores, Standard_2vCores, Standard_4vCores], from: validator}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
