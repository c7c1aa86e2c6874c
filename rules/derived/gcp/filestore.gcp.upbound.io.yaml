# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backup.filestore.gcp.upbound.io}
spec:
  targets:
  - {group: filestore.gcp.m.upbound.io, kind: Backup}
  - {group: filestore.gcp.upbound.io, kind: Backup}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_filestore_backup
    identifier: name
    client: sdk
    fields: [description, labels, location, project, sourceFileShare, sourceInstance, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceFileShare, immutable: true, compare: exact, from: code}
  - {path: sourceFileShare, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceInstance, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.filestore.gcp.upbound.io}
spec:
  targets:
  - {group: filestore.gcp.m.upbound.io, kind: Instance}
  - {group: filestore.gcp.upbound.io, kind: Instance}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_filestore_instance
    identifier: name
    client: sdk
    fields: [accessMode, anonGid, anonUid, capacityGb, connectMode, deletionProtectionEnabled, deletionProtectionReason, description, desiredReplicaState, directoryServices, domain, endpointProject, fileShares, fixedIops, groupsOu, initialReplication, iopsPerTb, ipRanges, kmsKeyName, labels, ldap, location, maxIops, maxIopsPerTb, modes, name, network, networks, nfsExportOptions, peerInstance, performanceConfig, project, protocol, pscConfig, replicas, reservedIpRange, role, servers, sourceBackup, sourceBackupdrBackup, squashMode, tags, tier, usersOu, zone]
  rules:
  - {path: desiredReplicaState, allowed: [PAUSED, READY], from: validator}
  - {path: directoryServices, items: {max: 1}, from: schema}
  - {path: directoryServices.ldap, items: {max: 1}, from: schema}
  - {path: directoryServices.ldap.domain, required: true, mayBeEmpty: true, from: schema}
  - {path: directoryServices.ldap.servers, required: true, mayBeEmpty: true, from: schema}
  - {path: fileShares, items: {max: 1}, from: schema}
  - {path: fileShares, required: true, from: schema}
  - {path: fileShares.capacityGb, required: true, doubt: zero-value, from: schema}
  - {path: fileShares.capacityGb, wholeNumber: true, from: validator}
  - {path: fileShares.name, immutable: true, compare: exact, from: code}
  - {path: fileShares.name, required: true, mayBeEmpty: true, from: schema}
  - {path: fileShares.nfsExportOptions, items: {max: 10}, from: schema}
  - {path: fileShares.nfsExportOptions.accessMode, allowed: [READ_ONLY, READ_WRITE], from: validator}
  - {path: fileShares.nfsExportOptions.anonGid, wholeNumber: true, from: validator}
  - {path: fileShares.nfsExportOptions.anonUid, wholeNumber: true, from: validator}
  - {path: fileShares.nfsExportOptions.squashMode, allowed: [NO_ROOT_SQUASH, ROOT_SQUASH], from: validator}
  - {path: fileShares.sourceBackup, immutable: true, compare: exact, computed: false, from: code}
  - {path: fileShares.sourceBackupdrBackup, immutable: true, compare: exact, computed: false, from: code}
  - {path: initialReplication, items: {max: 1}, from: schema}
  - {path: initialReplication.replicas.peerInstance, required: true, mayBeEmpty: true, from: schema}
  - {path: initialReplication.role, allowed: [ACTIVE, ROLE_UNSPECIFIED, STANDBY], from: validator}
  - {path: kmsKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: networks, required: true, from: schema}
  - {path: networks.connectMode, allowed: [DIRECT_PEERING, PRIVATE_SERVICE_ACCESS, PRIVATE_SERVICE_CONNECT], from: validator}
  - {path: networks.modes, allowed: [ADDRESS_MODE_UNSPECIFIED, MODE_IPV4, MODE_IPV6], from: validator}
  - {path: networks.modes, required: true, mayBeEmpty: true, from: schema}
  - {path: networks.network, required: true, mayBeEmpty: true, from: schema}
  - {path: networks.pscConfig, items: {max: 1}, from: schema}
  - {path: performanceConfig, items: {max: 1}, from: schema}
  - {path: performanceConfig.fixedIops, items: {max: 1}, from: schema}
  - {path: performanceConfig.fixedIops.maxIops, wholeNumber: true, from: validator}
  - {path: performanceConfig.iopsPerTb, items: {max: 1}, from: schema}
  - {path: performanceConfig.iopsPerTb.maxIopsPerTb, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: protocol, allowed: [NFS_V3, NFS_V4_1], from: validator}
  - {path: protocol, immutable: true, compare: exact, default: NFS_V3, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: tier, immutable: true, compare: exact, from: code}
  - {path: tier, required: true, mayBeEmpty: true, from: schema}
  - {path: zone, deprecated: true, from: schema}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshot.filestore.gcp.upbound.io}
spec:
  targets:
  - {group: filestore.gcp.m.upbound.io, kind: Snapshot}
  - {group: filestore.gcp.upbound.io, kind: Snapshot}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_filestore_snapshot
    identifier: name
    client: sdk
    fields: [description, instance, labels, location, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: instance, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: location, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
