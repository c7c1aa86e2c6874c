# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-hypercomputecluster-cluster}
spec:
  targets:
  - {pulumi: 'gcp:hypercomputecluster:Cluster'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_hypercomputecluster_cluster
    client: cli
    fields: [autoclass, bootDisk, bucket, buckets, capacityGb, clusterId, computeId, computeInstance, computeResources, config, count, defaultPartition, deletionPolicy, description, enableOsLogin, enablePublicIps, enabled, epilogBashScripts, existingBucket, existingFilestore, existingLustre, existingNetwork, fileShare, fileShares, filestore, filestores, filesystem, hierarchicalNamespace, id, labels, localMount, location, loginNodes, lustre, lustres, machineType, maxDuration, maxDynamicNodeCount, network, networkResources, networks, newBucket, newFilestore, newFlexStartInstances, newLustre, newNetwork, newOnDemandInstances, newReservedInstances, newSpotInstances, nodeSetIds, nodeSets, orchestrator, partitions, perUnitStorageThroughput, project, prologBashScripts, protocol, reservation, sizeGb, slurm, startupScript, staticNodeCount, storageClass, storageConfigs, storageResources, subnetwork, terminalStorageClass, terminationAction, tier, type, zone]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: orchestrator.slurm.loginNodes.zone, immutable: true, compare: exact, from: code}
  - {path: orchestrator.slurm.nodeSets, required: true, from: schema}
  - {path: orchestrator.slurm.partitions, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageResources.config.newFilestore.fileShares, required: true, from: schema}
  - {path: storageResources.config.newFilestore.protocol, allowed: [NFSV3, NFSV41, PROTOCOL_UNSPECIFIED], from: validator}
  - {path: storageResources.config.newFilestore.tier, allowed: [REGIONAL, TIER_UNSPECIFIED, ZONAL], from: validator}
