# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-redhatopenshift-cluster}
spec:
  targets:
  - {pulumi: 'azure:redhatopenshift:Cluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_redhat_openshift_cluster
    client: cli
    fields: [apiServerProfile, clientId, clientSecret, clusterProfile, diskEncryptionSetId, diskSizeGb, domain, encryptionAtHostEnabled, fipsEnabled, ingressProfile, location, mainProfile, managedResourceGroupName, name, networkProfile, nodeCount, outboundType, podCidr, preconfiguredNetworkSecurityGroupEnabled, pullSecret, resourceGroupName, serviceCidr, servicePrincipal, subnetId, tags, version, visibility, vmSize, workerProfile]
  rules:
  - {path: apiServerProfile, immutable: true, compare: exact, from: code}
  - {path: apiServerProfile.visibility, allowed: [Private, Public], from: validator}
  - {path: clusterProfile.domain, immutable: true, compare: exact, from: code}
  - {path: clusterProfile.fipsEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterProfile.managedResourceGroupName, immutable: true, severity: warning, from: code}
  - {path: clusterProfile.managedResourceGroupName, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: clusterProfile.managedResourceGroupName, pattern: '^[a-z0-9()._-]*[a-z0-9()_-]$', from: trial}
  - {path: clusterProfile.pullSecret, immutable: true, compare: exact, computed: false, from: code}
  - {path: clusterProfile.pullSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: clusterProfile.version, immutable: true, compare: exact, from: code}
  - {path: clusterProfile.version, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: ingressProfile, immutable: true, compare: exact, from: code}
  - {path: ingressProfile.visibility, allowed: [Private, Public], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: mainProfile.diskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: mainProfile.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: mainProfile.encryptionAtHostEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: mainProfile.subnetId, immutable: true, compare: exact, from: code}
  - {path: mainProfile.subnetId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: mainProfile.vmSize, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkProfile, immutable: true, compare: exact, from: code}
  - {path: networkProfile.outboundType, allowed: [Loadbalancer, UserDefinedRouting], mayBeEmpty: false, from: validator}
  - {path: networkProfile.podCidr, format: [ip, cidr], from: validator}
  - {path: networkProfile.serviceCidr, format: [ip, cidr], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: servicePrincipal.clientId, format: uuid, from: validator}
  - {path: workerProfile.diskEncryptionSetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: workerProfile.diskEncryptionSetId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: workerProfile.diskSizeGb, immutable: true, compare: exact, from: code}
  - {path: workerProfile.diskSizeGb, range: {min: 128}, from: validator}
  - {path: workerProfile.encryptionAtHostEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: workerProfile.nodeCount, immutable: true, compare: exact, from: code}
  - {path: workerProfile.nodeCount, range: {min: 3, max: 60}, from: validator}
  - {path: workerProfile.subnetId, immutable: true, compare: exact, from: code}
  - {path: workerProfile.subnetId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: workerProfile.vmSize, immutable: true, compare: ignore-case, from: code}
