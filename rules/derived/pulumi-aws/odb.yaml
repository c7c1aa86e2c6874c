# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-odb-cloudautonomousvmcluster}
spec:
  targets:
  - {pulumi: 'aws:odb:CloudAutonomousVmCluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_odb_cloud_autonomous_vm_cluster
    client: cli
    fields: [autonomousDataStorageSizeInTbs, cloudExadataInfrastructureArn, cloudExadataInfrastructureId, cpuCoreCountPerNode, create, daysOfWeeks, dbServers, delete, description, displayName, hoursOfDays, isMtlsEnabledVmCluster, leadTimeInWeeks, licenseModel, maintenanceWindow, memoryPerOracleComputeUnitInGbs, months, name, odbNetworkArn, odbNetworkId, preference, region, scanListenerPortNonTls, scanListenerPortTls, tags, timeZone, timeouts, totalContainerDatabases, update, weeksOfMonths]
  rules:
  - {path: autonomousDataStorageSizeInTbs, immutable: true, from: code}
  - {path: cloudExadataInfrastructureArn, immutable: true, computed: true, from: code}
  - {path: cloudExadataInfrastructureId, immutable: true, computed: true, from: code}
  - {path: cloudExadataInfrastructureId, length: {min: 6, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cpuCoreCountPerNode, immutable: true, from: code}
  - {path: dbServers, immutable: true, listType: set, from: code}
  - {path: dbServers, items: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, immutable: true, computed: false, from: code}
  - {path: description, length: {max: 400}, witness: botocore 1.45.8, from: model}
  - {path: displayName, immutable: true, from: code}
  - {path: displayName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: isMtlsEnabledVmCluster, immutable: true, computed: true, from: code}
  - {path: licenseModel, allowed: [BRING_YOUR_OWN_LICENSE, LICENSE_INCLUDED], from: validator}
  - {path: licenseModel, immutable: true, computed: true, from: code}
  - {path: maintenanceWindow.leadTimeInWeeks, range: {min: 1, max: 4}, witness: botocore 1.45.8, from: model}
  - {path: maintenanceWindow.preference, allowed: [CUSTOM_PREFERENCE, NO_PREFERENCE], from: validator}
  - {path: memoryPerOracleComputeUnitInGbs, immutable: true, from: code}
  - {path: odbNetworkArn, immutable: true, computed: true, from: code}
  - {path: odbNetworkId, immutable: true, computed: true, from: code}
  - {path: odbNetworkId, length: {min: 6, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: scanListenerPortNonTls, immutable: true, from: code}
  - {path: scanListenerPortNonTls, range: {min: 1024, max: 8999}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: scanListenerPortTls, immutable: true, from: code}
  - {path: scanListenerPortTls, range: {min: 1024, max: 8999}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeZone, immutable: true, computed: true, from: code}
  - {path: timeZone, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: totalContainerDatabases, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-odb-cloudexadatainfrastructure}
spec:
  targets:
  - {pulumi: 'aws:odb:CloudExadataInfrastructure'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_odb_cloud_exadata_infrastructure
    client: cli
    fields: [availabilityZone, availabilityZoneId, computeCount, create, customActionTimeoutInMins, customerContactsToSendToOcis, databaseServerType, daysOfWeeks, delete, displayName, email, hoursOfDays, isCustomActionTimeoutEnabled, leadTimeInWeeks, maintenanceWindow, months, name, patchingMode, preference, region, shape, storageCount, storageServerType, tags, timeouts, update, weeksOfMonths]
  rules:
  - {path: availabilityZone, immutable: true, computed: true, from: code}
  - {path: availabilityZone, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: availabilityZoneId, immutable: true, from: code}
  - {path: availabilityZoneId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: computeCount, immutable: true, computed: true, from: code}
  - {path: customerContactsToSendToOcis.email, length: {max: 320}, witness: botocore 1.45.8, from: model}
  - {path: databaseServerType, immutable: true, computed: false, from: code}
  - {path: databaseServerType, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: displayName, immutable: true, from: code}
  - {path: displayName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maintenanceWindow.customActionTimeoutInMins, range: {min: 15, max: 120}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maintenanceWindow.leadTimeInWeeks, range: {min: 1, max: 4}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maintenanceWindow.patchingMode, allowed: [NONROLLING, ROLLING], from: validator}
  - {path: maintenanceWindow.preference, allowed: [CUSTOM_PREFERENCE, NO_PREFERENCE], from: validator}
  - {path: shape, immutable: true, from: code}
  - {path: shape, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageCount, immutable: true, computed: true, from: code}
  - {path: storageServerType, immutable: true, computed: false, from: code}
  - {path: storageServerType, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-odb-cloudvmcluster}
spec:
  targets:
  - {pulumi: 'aws:odb:CloudVmCluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_odb_cloud_vm_cluster
    client: cli
    fields: [cloudExadataInfrastructureArn, cloudExadataInfrastructureId, clusterName, cpuCoreCount, create, dataCollectionOptions, dataStorageSizeInTbs, dbNodeStorageSizeInGbs, dbServers, delete, displayName, giVersion, hostnamePrefix, isDiagnosticsEventsEnabled, isHealthMonitoringEnabled, isIncidentLogsEnabled, isLocalBackupEnabled, isSparseDiskgroupEnabled, licenseModel, memorySizeInGbs, odbNetworkArn, odbNetworkId, region, scanListenerPortTcp, sshPublicKeys, tags, timeouts, timezone, update]
  rules:
  - {path: cloudExadataInfrastructureArn, immutable: true, computed: true, from: code}
  - {path: cloudExadataInfrastructureId, immutable: true, computed: true, from: code}
  - {path: cloudExadataInfrastructureId, length: {min: 6, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: clusterName, immutable: true, computed: true, from: code}
  - {path: clusterName, length: {max: 11}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cpuCoreCount, immutable: true, from: code}
  - {path: cpuCoreCount, range: {min: 0, max: 10000}, witness: botocore 1.45.8, from: model}
  - {path: dataCollectionOptions, immutable: true, listType: ordered, from: code}
  - {path: dataStorageSizeInTbs, immutable: true, from: code}
  - {path: dbNodeStorageSizeInGbs, immutable: true, computed: true, from: code}
  - {path: dbServers, immutable: true, listType: set, from: code}
  - {path: dbServers, items: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: displayName, immutable: true, from: code}
  - {path: displayName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: giVersion, format: ip, from: trial}
  - {path: giVersion, immutable: true, from: code}
  - {path: giVersion, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: hostnamePrefix, immutable: true, from: code}
  - {path: isLocalBackupEnabled, immutable: true, computed: true, from: code}
  - {path: isSparseDiskgroupEnabled, immutable: true, computed: true, from: code}
  - {path: licenseModel, allowed: [BRING_YOUR_OWN_LICENSE, LICENSE_INCLUDED], from: validator}
  - {path: licenseModel, immutable: true, computed: true, from: code}
  - {path: memorySizeInGbs, immutable: true, computed: true, from: code}
  - {path: odbNetworkArn, immutable: true, computed: true, from: code}
  - {path: odbNetworkId, immutable: true, computed: true, from: code}
  - {path: odbNetworkId, length: {min: 6, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: scanListenerPortTcp, immutable: true, computed: true, from: code}
  - {path: scanListenerPortTcp, range: {min: 1024, max: 8999}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sshPublicKeys, immutable: true, listType: set, from: code}
  - {path: sshPublicKeys, items: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: timezone, immutable: true, computed: true, from: code}
  - {path: timezone, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-odb-network}
spec:
  targets:
  - {pulumi: 'aws:odb:Network'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_odb_network
    client: cli
    fields: [availabilityZone, availabilityZoneId, backupSubnetCidr, clientSubnetCidr, create, crossRegionS3RestoreSourcesAccesses, customDomainName, defaultDnsPrefix, delete, deleteAssociatedResources, displayName, kmsAccess, kmsPolicyDocument, region, s3Access, s3PolicyDocument, stsAccess, stsPolicyDocument, tags, timeouts, update, zeroEtlAccess]
  rules:
  - {path: availabilityZone, immutable: true, computed: true, from: code}
  - {path: availabilityZone, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: availabilityZoneId, immutable: true, from: code}
  - {path: availabilityZoneId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: backupSubnetCidr, immutable: true, from: code}
  - {path: backupSubnetCidr, length: {max: 255}, witness: cfn-lint 1.64.0, from: validator}
  - {path: clientSubnetCidr, immutable: true, from: code}
  - {path: clientSubnetCidr, length: {max: 255}, witness: cfn-lint 1.64.0, from: validator}
  - {path: crossRegionS3RestoreSourcesAccesses, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: customDomainName, immutable: true, computed: false, from: code}
  - {path: customDomainName, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultDnsPrefix, immutable: true, computed: false, from: code}
  - {path: defaultDnsPrefix, length: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: displayName, immutable: true, from: code}
  - {path: displayName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsAccess, allowed: [DISABLED, ENABLED], from: validator}
  - {path: s3Access, allowed: [DISABLED, ENABLED], from: validator}
  - {path: stsAccess, allowed: [DISABLED, ENABLED], from: validator}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: zeroEtlAccess, allowed: [DISABLED, ENABLED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-odb-networkpeeringconnection}
spec:
  targets:
  - {pulumi: 'aws:odb:NetworkPeeringConnection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_odb_network_peering_connection
    client: cli
    fields: [create, delete, displayName, odbNetworkArn, odbNetworkId, peerNetworkCidrs, peerNetworkId, region, tags, timeouts, update]
  rules:
  - {path: displayName, immutable: true, from: code}
  - {path: displayName, length: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: odbNetworkId, immutable: true, computed: true, from: code}
  - {path: odbNetworkId, length: {min: 6, max: 2048}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: peerNetworkId, immutable: true, from: code}
  - {path: peerNetworkId, length: {min: 6, max: 2048}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
