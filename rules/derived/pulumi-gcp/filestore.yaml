# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-filestore-backup}
spec:
  targets:
  - {pulumi: 'gcp:filestore:Backup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_filestore_backup
    client: cli
    fields: [deletionPolicy, description, labels, location, name, project, sourceFileShare, sourceInstance, tags]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceFileShare, immutable: true, compare: exact, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-filestore-instance}
spec:
  targets:
  - {pulumi: 'gcp:filestore:Instance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_filestore_instance
    client: cli
    fields: [accessMode, anonGid, anonUid, capacityGb, connectMode, deletionPolicy, deletionProtectionEnabled, deletionProtectionReason, description, desiredReplicaState, directoryServices, domain, endpointProject, fileShares, fixedIops, groupsOu, initialReplication, iopsPerTb, ipRanges, kmsKeyName, labels, ldap, location, maxIops, maxIopsPerTb, modes, name, network, networks, nfsExportOptions, peerInstance, performanceConfig, project, protocol, pscConfig, replicas, reservedIpRange, role, servers, sourceBackup, sourceBackupdrBackup, squashMode, tags, tier, usersOu, zone]
  rules:
  - {path: desiredReplicaState, allowed: [PAUSED, READY], from: validator}
  - {path: fileShares.name, immutable: true, compare: exact, from: code}
  - {path: fileShares.nfsExportOptions, items: {max: 10}, from: schema}
  - {path: fileShares.nfsExportOptions.accessMode, allowed: [READ_ONLY, READ_WRITE], from: validator}
  - {path: fileShares.nfsExportOptions.squashMode, allowed: [NO_ROOT_SQUASH, ROOT_SQUASH], from: validator}
  - {path: fileShares.sourceBackup, immutable: true, compare: exact, computed: false, from: code}
  - {path: fileShares.sourceBackupdrBackup, immutable: true, compare: exact, computed: false, from: code}
  - {path: initialReplication.role, allowed: [ACTIVE, ROLE_UNSPECIFIED, STANDBY], from: validator}
  - {path: kmsKeyName, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: networks, required: true, from: schema}
  - {path: networks.connectMode, allowed: [DIRECT_PEERING, PRIVATE_SERVICE_ACCESS, PRIVATE_SERVICE_CONNECT], from: validator}
  - {path: networks.modes, allowed: [ADDRESS_MODE_UNSPECIFIED, MODE_IPV4, MODE_IPV6], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: protocol, allowed: [NFS_V3, NFS_V4_1], from: validator}
  - {path: protocol, immutable: true, compare: exact, default: NFS_V3, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: tier, immutable: true, compare: exact, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-filestore-snapshot}
spec:
  targets:
  - {pulumi: 'gcp:filestore:Snapshot'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_filestore_snapshot
    client: cli
    fields: [deletionPolicy, description, instance, labels, location, name, project]
  rules:
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
