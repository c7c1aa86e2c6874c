# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-databasemigrationservice-connectionprofile}
spec:
  targets:
  - {pulumi: 'gcp:databasemigrationservice:ConnectionProfile'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_database_migration_service_connection_profile
    client: cli
    fields: [activationPolicy, alloydb, alloydbClusterId, authorizedNetworks, autoStorageIncrease, caCertificate, clientCertificate, clientKey, cloudSqlId, cloudsql, clusterId, cmekKeyName, collation, connectionProfileId, cpuCount, dataDiskSizeGb, dataDiskType, database, databaseFlags, databaseService, databaseVersion, deletionPolicy, displayName, edition, enableIpv4, expireTime, forwardSshConnectivity, host, hostname, id, initialUser, ipConfig, label, labels, location, machineConfig, mysql, oracle, password, port, postgresql, primaryInstanceSettings, privateConnection, privateConnectivity, privateKey, privateNetwork, project, requireSsl, role, rootPassword, settings, sourceId, ssl, staticServiceIpConnectivity, storageAutoResizeLimit, tier, ttl, type, user, userLabels, username, value, vpcNetwork, zone]
  rules:
  - {exactlyOneOf: [alloydb, cloudsql, mysql, oracle, postgresql], from: validator}
  - {path: cloudsql.settings.activationPolicy, allowed: [ALWAYS, NEVER], from: validator}
  - {path: cloudsql.settings.dataDiskType, allowed: [PD_HDD, PD_SSD], from: validator}
  - {path: cloudsql.settings.edition, allowed: [ENTERPRISE, ENTERPRISE_PLUS], from: validator}
  - {path: cloudsql.settings.ipConfig.authorizedNetworks.ttl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: mysql.host, requires: [port, username], from: validator}
  - {path: mysql.port, requires: [host, username], from: validator}
  - {path: mysql.ssl.type, allowed: [NONE, REQUIRED, SERVER_CLIENT, SERVER_ONLY], from: validator}
  - {path: mysql.username, requires: [host, port], from: validator}
  - {path: oracle, exactlyOneOf: [forwardSshConnectivity, privateConnectivity, staticServiceIpConnectivity], from: validator}
  - {path: oracle.forwardSshConnectivity, exactlyOneOf: [password, privateKey], from: validator}
  - {path: postgresql.host, requires: [port], from: validator}
  - {path: postgresql.password, requires: [username], from: validator}
  - {path: postgresql.port, requires: [host], from: validator}
  - {path: postgresql.ssl.type, allowed: [NONE, REQUIRED, SERVER_CLIENT, SERVER_ONLY], from: validator}
  - {path: postgresql.username, requires: [password], from: validator}
  - {path: role, allowed: [DESTINATION, SOURCE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-databasemigrationservice-migrationjob}
spec:
  targets:
  - {pulumi: 'gcp:databasemigrationservice:MigrationJob'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_database_migration_service_migration_job
    client: cli
    fields: [database, deletionPolicy, destination, displayName, dumpFlags, dumpParallelLevel, dumpPath, dumpType, isNativeLogical, labels, location, maxAdditionalSubscriptions, migrationJobId, name, objectConfigs, objectIdentifier, objectsConfig, objectsSelectionType, performanceConfig, postgresHomogeneousConfig, project, reverseSshConnectivity, schema, source, sourceObjectsConfig, staticIpConnectivity, table, type, value, vm, vmIp, vmPort, vpc, vpcPeeringConnectivity]
  rules:
  - {path: dumpType, allowed: [LOGICAL, PHYSICAL], from: validator}
  - {path: objectsConfig.sourceObjectsConfig.objectConfigs.objectIdentifier.type, allowed: [DATABASE, SCHEMA, TABLE], from: validator}
  - {path: objectsConfig.sourceObjectsConfig.objectsSelectionType, allowed: [ALL_OBJECTS, SPECIFIED_OBJECTS], from: validator}
  - {path: performanceConfig.dumpParallelLevel, allowed: [MAX, MIN, OPTIMAL], from: validator}
  - {path: reverseSshConnectivity, forbids: [staticIpConnectivity], from: validator}
  - {path: staticIpConnectivity, forbids: [vpcPeeringConnectivity], from: validator}
  - {path: type, allowed: [CONTINUOUS, ONE_TIME], from: validator}
  - {path: vpcPeeringConnectivity, forbids: [reverseSshConnectivity], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-databasemigrationservice-privateconnection}
spec:
  targets:
  - {pulumi: 'gcp:databasemigrationservice:PrivateConnection'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_database_migration_service_private_connection
    client: cli
    fields: [createWithoutValidation, deletionPolicy, displayName, labels, location, networkAttachment, privateConnectionId, project, pscInterfaceConfig, subnet, vpcName, vpcPeeringConfig]
  rules:
  - {exactlyOneOf: [pscInterfaceConfig, vpcPeeringConfig], from: validator}
