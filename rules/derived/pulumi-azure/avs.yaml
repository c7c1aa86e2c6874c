# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-avs-cluster}
spec:
  targets:
  - {pulumi: 'azure:avs:Cluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_vmware_cluster
    client: cli
    fields: [clusterNodeCount, name, skuName, vmwareCloudId]
  rules:
  - {path: clusterNodeCount, range: {min: 3, max: 16}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: skuName, allowed: [av20, av36, av36p, av36pt, av36t, av48, av48t, av52, av52t, av64], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: vmwareCloudId, immutable: true, compare: exact, from: code}
  - {path: vmwareCloudId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AVS/privateClouds/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AVS/privateClouds/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-avs-expressrouteauthorization}
spec:
  targets:
  - {pulumi: 'azure:avs:ExpressRouteAuthorization'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_vmware_express_route_authorization
    client: cli
    fields: [name, privateCloudId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: privateCloudId, immutable: true, compare: exact, from: code}
  - {path: privateCloudId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AVS/privateClouds/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AVS/privateClouds/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-avs-netappvolumeattachment}
spec:
  targets:
  - {pulumi: 'azure:avs:NetappVolumeAttachment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_vmware_netapp_volume_attachment
    client: cli
    fields: [name, netappVolumeId, vmwareClusterId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: netappVolumeId, immutable: true, compare: exact, from: code}
  - {path: vmwareClusterId, immutable: true, compare: exact, from: code}
  - {path: vmwareClusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.AVS/privateClouds/[^/]+/clusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.AVS/privateClouds/.../clusters/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-avs-privatecloud}
spec:
  targets:
  - {pulumi: 'azure:avs:PrivateCloud'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_vmware_private_cloud
    client: cli
    fields: [internetConnectionEnabled, location, managementCluster, name, networkSubnetCidr, nsxtPassword, resourceGroupName, size, skuName, tags, vcenterPassword]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managementCluster.size, range: {min: 3, max: 16}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkSubnetCidr, format: cidr, from: validator}
  - {path: networkSubnetCidr, immutable: true, compare: exact, from: code}
  - {path: nsxtPassword, immutable: true, compare: exact, computed: false, from: code}
  - {path: nsxtPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [av20, av36, av36p, av36pt, av36t, av48, av48t, av52, av52t, av64], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: vcenterPassword, immutable: true, compare: exact, computed: false, from: code}
  - {path: vcenterPassword, length: {min: 1}, mayBeEmpty: false, from: validator}
