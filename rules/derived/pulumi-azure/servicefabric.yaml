# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-servicefabric-cluster}
spec:
  targets:
  - {pulumi: 'azure:servicefabric:Cluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_service_fabric_cluster
    client: cli
    fields: [addOnFeatures, applicationPorts, azureActiveDirectory, blobEndpoint, capacities, certificate, certificateCommonName, certificateCommonNames, certificateIssuerThumbprint, clientApplicationId, clientCertificateCommonNames, clientCertificateThumbprints, clientEndpointPort, clusterApplicationId, clusterCodeVersion, commonName, commonNames, deltaHealthPolicy, diagnosticsConfig, durabilityLevel, endPort, ephemeralPorts, fabricSettings, forceRestartEnabled, healthCheckRetryTimeout, healthCheckStableDuration, healthCheckWaitDuration, healthPolicy, httpEndpointPort, instanceCount, isAdmin, isPrimary, isStateless, issuerThumbprint, location, managementEndpoint, maxDeltaUnhealthyApplicationsPercent, maxDeltaUnhealthyNodesPercent, maxUnhealthyApplicationsPercent, maxUnhealthyNodesPercent, maxUpgradeDomainDeltaUnhealthyNodesPercent, multipleAvailabilityZones, name, nodeTypes, parameters, placementProperties, protectedAccountKeyName, queueEndpoint, reliabilityLevel, resourceGroupName, reverseProxyCertificate, reverseProxyCertificateCommonNames, reverseProxyEndpointPort, serviceFabricZonalUpgradeMode, startPort, storageAccountName, tableEndpoint, tags, tenantId, thumbprint, thumbprintSecondary, upgradeDomainTimeout, upgradeMode, upgradePolicy, upgradeReplicaSetCheckTimeout, upgradeTimeout, vmImage, vmssZonalUpgradeMode, x509StoreName]
  rules:
  - {path: azureActiveDirectory.clientApplicationId, format: uuid, from: validator}
  - {path: azureActiveDirectory.clusterApplicationId, format: uuid, from: validator}
  - {path: azureActiveDirectory.tenantId, format: uuid, from: validator}
  - {path: certificate, forbids: [certificateCommonNames], from: validator}
  - {path: certificateCommonNames.commonNames, required: true, from: schema}
  - {path: certificateCommonNames.commonNames.certificateIssuerThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: clientCertificateCommonNames.issuerThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managementEndpoint, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: nodeTypes, required: true, from: schema}
  - {path: nodeTypes.durabilityLevel, allowed: [Bronze, Gold, Silver], mayBeEmpty: false, from: validator}
  - {path: nodeTypes.reverseProxyEndpointPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: reliabilityLevel, allowed: [Bronze, Gold, None, Platinum, Silver], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: reverseProxyCertificate, forbids: [reverseProxyCertificateCommonNames], from: validator}
  - {path: reverseProxyCertificateCommonNames.commonNames, required: true, from: schema}
  - {path: reverseProxyCertificateCommonNames.commonNames.certificateIssuerThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: serviceFabricZonalUpgradeMode, allowed: [Hierarchical, Parallel], mayBeEmpty: false, from: validator}
  - {path: upgradeMode, allowed: [Automatic, Manual], from: validator}
  - {path: upgradePolicy.deltaHealthPolicy.maxDeltaUnhealthyApplicationsPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: upgradePolicy.deltaHealthPolicy.maxDeltaUnhealthyNodesPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: upgradePolicy.deltaHealthPolicy.maxUpgradeDomainDeltaUnhealthyNodesPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: upgradePolicy.healthCheckRetryTimeout, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: upgradePolicy.healthCheckStableDuration, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: upgradePolicy.healthCheckWaitDuration, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: upgradePolicy.healthPolicy.maxUnhealthyApplicationsPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: upgradePolicy.healthPolicy.maxUnhealthyNodesPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: upgradePolicy.upgradeDomainTimeout, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: upgradePolicy.upgradeReplicaSetCheckTimeout, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: upgradePolicy.upgradeTimeout, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: vmImage, immutable: true, compare: exact, from: code}
  - {path: vmssZonalUpgradeMode, allowed: [Hierarchical, Parallel], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-servicefabric-managedcluster}
spec:
  targets:
  - {pulumi: 'azure:servicefabric:ManagedCluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_service_fabric_managed_cluster
    client: cli
    fields: [activeDirectory, applicationPortRange, authentication, backendPort, backupServiceEnabled, capacities, certificates, clientApplicationId, clientConnectionPort, clusterApplicationId, commonName, customFabricSettings, dataDiskSizeGb, dataDiskType, dnsName, dnsServiceEnabled, ephemeralPortRange, frontendPort, httpGatewayPort, lbRules, location, multiplePlacementGroupsEnabled, name, nodeTypes, parameter, password, placementProperties, primary, probeProtocol, probeRequestPath, protocol, resourceGroupName, section, sku, stateless, store, subnetId, tags, tenantId, thumbprint, type, upgradeWave, url, username, value, vaultId, vmImageOffer, vmImagePublisher, vmImageSku, vmImageVersion, vmInstanceCount, vmSecrets, vmSize]
  rules:
  - {path: authentication.activeDirectory.clientApplicationId, format: uuid, from: validator}
  - {path: authentication.activeDirectory.clusterApplicationId, format: uuid, from: validator}
  - {path: authentication.activeDirectory.tenantId, format: uuid, from: validator}
  - {path: authentication.certificates.commonName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.certificates.type, allowed: [AdminClient, ReadOnlyClient], from: validator}
  - {path: clientConnectionPort, range: {min: 1500, max: 65535}, from: validator}
  - {path: dnsName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: httpGatewayPort, range: {min: 1500, max: 65535}, from: validator}
  - {path: lbRules, required: true, from: schema}
  - {path: lbRules.backendPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: lbRules.frontendPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: lbRules.probeProtocol, allowed: [http, https, tcp], from: validator}
  - {path: lbRules.probeRequestPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: lbRules.protocol, allowed: [tcp, udp], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 4, max: 23}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: nodeTypes.applicationPortRange, pattern: '^\d+(-\d+)?$', from: trial}
  - {path: nodeTypes.dataDiskType, allowed: [Premium_LRS, StandardSSD_LRS, Standard_LRS], mayBeEmpty: false, from: validator}
  - {path: nodeTypes.vmInstanceCount, range: {min: 3, max: 100}, from: validator}
  - {path: nodeTypes.vmSecrets.certificates, required: true, from: schema}
  - {path: password, length: {min: 8, max: 123}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [Basic, Standard], mayBeEmpty: false, from: validator}
  - {path: sku, immutable: true, compare: exact, default: Basic, from: code}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: upgradeWave, allowed: [Wave0, Wave1, Wave2], mayBeEmpty: false, from: validator}
  - {path: username, length: {max: 15}, mayBeEmpty: false, from: validator}
  - {path: username, pattern: '^[^"$*+,/:;<=>?\[\\\]|]+$', from: trial}
