# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.servicefabric.azure.upbound.io}
spec:
  targets:
  - {group: servicefabric.azure.m.upbound.io, kind: Cluster}
  - {group: servicefabric.azure.upbound.io, kind: Cluster}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_service_fabric_cluster
    identifier: name
    client: sdk
    fields: [addOnFeatures, applicationPorts, azureActiveDirectory, blobEndpoint, capacities, certificate, certificateCommonName, certificateCommonNames, certificateIssuerThumbprint, clientApplicationId, clientCertificateCommonName, clientCertificateThumbprint, clientEndpointPort, clusterApplicationId, clusterCodeVersion, commonName, commonNames, deltaHealthPolicy, diagnosticsConfig, durabilityLevel, endPort, ephemeralPorts, fabricSettings, forceRestartEnabled, healthCheckRetryTimeout, healthCheckStableDuration, healthCheckWaitDuration, healthPolicy, httpEndpointPort, instanceCount, isAdmin, isPrimary, isStateless, issuerThumbprint, location, managementEndpoint, maxDeltaUnhealthyApplicationsPercent, maxDeltaUnhealthyNodesPercent, maxUnhealthyApplicationsPercent, maxUnhealthyNodesPercent, maxUpgradeDomainDeltaUnhealthyNodesPercent, multipleAvailabilityZones, name, nodeType, parameters, placementProperties, protectedAccountKeyName, queueEndpoint, reliabilityLevel, resourceGroupName, reverseProxyCertificate, reverseProxyCertificateCommonNames, reverseProxyEndpointPort, serviceFabricZonalUpgradeMode, startPort, storageAccountName, tableEndpoint, tags, tenantId, thumbprint, thumbprintSecondary, upgradeDomainTimeout, upgradeMode, upgradePolicy, upgradeReplicaSetCheckTimeout, upgradeTimeout, vmImage, vmssZonalUpgradeMode, x509StoreName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: azureActiveDirectory, items: {max: 1}, from: schema}
  - {path: azureActiveDirectory.clientApplicationId, format: uuid, from: validator}
  - {path: azureActiveDirectory.clientApplicationId, required: true, from: schema}
  - {path: azureActiveDirectory.clusterApplicationId, format: uuid, from: validator}
  - {path: azureActiveDirectory.clusterApplicationId, required: true, from: schema}
  - {path: azureActiveDirectory.tenantId, format: uuid, from: validator}
  - {path: azureActiveDirectory.tenantId, required: true, from: schema}
  - {path: certificate, forbids: [certificateCommonNames], from: validator}
  - {path: certificate, items: {max: 1}, from: schema}
  - {path: certificate.thumbprint, required: true, mayBeEmpty: true, from: schema}
  - {path: certificate.x509StoreName, required: true, mayBeEmpty: true, from: schema}
  - {path: certificateCommonNames, items: {max: 1}, from: schema}
  - {path: certificateCommonNames.commonNames, required: true, from: schema}
  - {path: certificateCommonNames.commonNames.certificateCommonName, required: true, from: schema}
  - {path: certificateCommonNames.commonNames.certificateIssuerThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: certificateCommonNames.x509StoreName, required: true, from: schema}
  - {path: clientCertificateCommonName.commonName, required: true, from: schema}
  - {path: clientCertificateCommonName.isAdmin, required: true, doubt: zero-value, from: schema}
  - {path: clientCertificateCommonName.issuerThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: clientCertificateThumbprint.isAdmin, required: true, doubt: zero-value, from: schema}
  - {path: clientCertificateThumbprint.thumbprint, required: true, mayBeEmpty: true, from: schema}
  - {path: diagnosticsConfig, items: {max: 1}, from: schema}
  - {path: diagnosticsConfig.blobEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: diagnosticsConfig.protectedAccountKeyName, required: true, mayBeEmpty: true, from: schema}
  - {path: diagnosticsConfig.queueEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: diagnosticsConfig.storageAccountName, required: true, mayBeEmpty: true, from: schema}
  - {path: diagnosticsConfig.tableEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: fabricSettings.name, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managementEndpoint, immutable: true, compare: exact, from: code}
  - {path: managementEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeType, required: true, from: schema}
  - {path: nodeType.applicationPorts, items: {max: 1}, from: schema}
  - {path: nodeType.applicationPorts.endPort, required: true, doubt: zero-value, from: schema}
  - {path: nodeType.applicationPorts.endPort, wholeNumber: true, from: validator}
  - {path: nodeType.applicationPorts.startPort, required: true, doubt: zero-value, from: schema}
  - {path: nodeType.applicationPorts.startPort, wholeNumber: true, from: validator}
  - {path: nodeType.clientEndpointPort, required: true, doubt: zero-value, from: schema}
  - {path: nodeType.clientEndpointPort, wholeNumber: true, from: validator}
  - {path: nodeType.durabilityLevel, allowed: [Bronze, Gold, Silver], mayBeEmpty: false, from: validator}
  - {path: nodeType.ephemeralPorts, items: {max: 1}, from: schema}
  - {path: nodeType.ephemeralPorts.endPort, required: true, doubt: zero-value, from: schema}
  - {path: nodeType.ephemeralPorts.endPort, wholeNumber: true, from: validator}
  - {path: nodeType.ephemeralPorts.startPort, required: true, doubt: zero-value, from: schema}
  - {path: nodeType.ephemeralPorts.startPort, wholeNumber: true, from: validator}
  - {path: nodeType.httpEndpointPort, required: true, doubt: zero-value, from: schema}
  - {path: nodeType.httpEndpointPort, wholeNumber: true, from: validator}
  - {path: nodeType.instanceCount, required: true, doubt: zero-value, from: schema}
  - {path: nodeType.instanceCount, wholeNumber: true, from: validator}
  - {path: nodeType.isPrimary, required: true, doubt: zero-value, from: schema}
  - {path: nodeType.name, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeType.reverseProxyEndpointPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: nodeType.reverseProxyEndpointPort, wholeNumber: true, from: validator}
  - {path: reliabilityLevel, allowed: [Bronze, Gold, None, Platinum, Silver], from: validator}
  - {path: reliabilityLevel, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: reverseProxyCertificate, forbids: [reverseProxyCertificateCommonNames], from: validator}
  - {path: reverseProxyCertificate, items: {max: 1}, from: schema}
  - {path: reverseProxyCertificate.thumbprint, required: true, mayBeEmpty: true, from: schema}
  - {path: reverseProxyCertificate.x509StoreName, required: true, mayBeEmpty: true, from: schema}
  - {path: reverseProxyCertificateCommonNames, items: {max: 1}, from: schema}
  - {path: reverseProxyCertificateCommonNames.commonNames, required: true, from: schema}
  - {path: reverseProxyCertificateCommonNames.commonNames.certificateCommonName, required: true, from: schema}
  - {path: reverseProxyCertificateCommonNames.commonNames.certificateIssuerThumbprint, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: reverseProxyCertificateCommonNames.x509StoreName, required: true, from: schema}
  - {path: serviceFabricZonalUpgradeMode, allowed: [Hierarchical, Parallel], mayBeEmpty: false, from: validator}
  - {path: upgradeMode, allowed: [Automatic, Manual], from: validator}
  - {path: upgradeMode, required: true, from: schema}
  - {path: upgradePolicy, items: {max: 1}, from: schema}
  - {path: upgradePolicy.deltaHealthPolicy, items: {max: 1}, from: schema}
  - {path: upgradePolicy.deltaHealthPolicy.maxDeltaUnhealthyApplicationsPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: upgradePolicy.deltaHealthPolicy.maxDeltaUnhealthyApplicationsPercent, wholeNumber: true, from: validator}
  - {path: upgradePolicy.deltaHealthPolicy.maxDeltaUnhealthyNodesPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: upgradePolicy.deltaHealthPolicy.maxDeltaUnhealthyNodesPercent, wholeNumber: true, from: validator}
  - {path: upgradePolicy.deltaHealthPolicy.maxUpgradeDomainDeltaUnhealthyNodesPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: upgradePolicy.deltaHealthPolicy.maxUpgradeDomainDeltaUnhealthyNodesPercent, wholeNumber: true, from: validator}
  - {path: upgradePolicy.healthCheckRetryTimeout, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: upgradePolicy.healthCheckStableDuration, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: upgradePolicy.healthCheckWaitDuration, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: upgradePolicy.healthPolicy, items: {max: 1}, from: schema}
  - {path: upgradePolicy.healthPolicy.maxUnhealthyApplicationsPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: upgradePolicy.healthPolicy.maxUnhealthyApplicationsPercent, wholeNumber: true, from: validator}
  - {path: upgradePolicy.healthPolicy.maxUnhealthyNodesPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: upgradePolicy.healthPolicy.maxUnhealthyNodesPercent, wholeNumber: true, from: validator}
  - {path: upgradePolicy.upgradeDomainTimeout, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: upgradePolicy.upgradeReplicaSetCheckTimeout, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: upgradePolicy.upgradeTimeout, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: vmImage, immutable: true, compare: exact, from: code}
  - {path: vmImage, required: true, mayBeEmpty: true, from: schema}
  - {path: vmssZonalUpgradeMode, allowed: [Hierarchical, Parallel], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedcluster.servicefabric.azure.upbound.io}
spec:
  targets:
  - {group: servicefabric.azure.m.upbound.io, kind: ManagedCluster}
  - {group: servicefabric.azure.upbound.io, kind: ManagedCluster}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_service_fabric_managed_cluster
    identifier: name
    client: sdk
    fields: [activeDirectory, applicationPortRange, authentication, backendPort, backupServiceEnabled, capacities, certificate, certificates, clientApplicationId, clientConnectionPort, clusterApplicationId, commonName, customFabricSetting, dataDiskSizeGb, dataDiskType, dnsName, dnsServiceEnabled, ephemeralPortRange, frontendPort, httpGatewayPort, lbRule, location, multiplePlacementGroupsEnabled, name, nodeType, parameter, password, placementProperties, primary, probeProtocol, probeRequestPath, protocol, resourceGroupName, section, sku, stateless, store, subnetId, tags, tenantId, thumbprint, type, upgradeWave, url, username, value, vaultId, vmImageOffer, vmImagePublisher, vmImageSku, vmImageVersion, vmInstanceCount, vmSecrets, vmSize]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 4, max: 23}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: authentication, items: {max: 1}, from: schema}
  - {path: authentication.activeDirectory, items: {max: 1}, from: schema}
  - {path: authentication.activeDirectory.clientApplicationId, format: uuid, from: validator}
  - {path: authentication.activeDirectory.clientApplicationId, required: true, from: schema}
  - {path: authentication.activeDirectory.clusterApplicationId, format: uuid, from: validator}
  - {path: authentication.activeDirectory.clusterApplicationId, required: true, from: schema}
  - {path: authentication.activeDirectory.tenantId, format: uuid, from: validator}
  - {path: authentication.activeDirectory.tenantId, required: true, from: schema}
  - {path: authentication.certificate.commonName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: authentication.certificate.thumbprint, required: true, from: schema}
  - {path: authentication.certificate.type, allowed: [AdminClient, ReadOnlyClient], from: validator}
  - {path: authentication.certificate.type, required: true, from: schema}
  - {path: clientConnectionPort, range: {min: 1500, max: 65535}, from: validator}
  - {path: clientConnectionPort, required: true, from: schema}
  - {path: clientConnectionPort, wholeNumber: true, from: validator}
  - {path: customFabricSetting.parameter, required: true, from: schema}
  - {path: customFabricSetting.section, required: true, from: schema}
  - {path: customFabricSetting.value, required: true, from: schema}
  - {path: dnsName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: httpGatewayPort, range: {min: 1500, max: 65535}, from: validator}
  - {path: httpGatewayPort, required: true, from: schema}
  - {path: httpGatewayPort, wholeNumber: true, from: validator}
  - {path: lbRule, required: true, from: schema}
  - {path: lbRule.backendPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: lbRule.backendPort, required: true, from: schema}
  - {path: lbRule.backendPort, wholeNumber: true, from: validator}
  - {path: lbRule.frontendPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: lbRule.frontendPort, required: true, from: schema}
  - {path: lbRule.frontendPort, wholeNumber: true, from: validator}
  - {path: lbRule.probeProtocol, allowed: [http, https, tcp], from: validator}
  - {path: lbRule.probeProtocol, required: true, from: schema}
  - {path: lbRule.probeRequestPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: lbRule.protocol, allowed: [tcp, udp], from: validator}
  - {path: lbRule.protocol, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: nodeType.applicationPortRange, pattern: '^\d+(-\d+)?$', from: trial}
  - {path: nodeType.applicationPortRange, required: true, from: schema}
  - {path: nodeType.dataDiskSizeGb, required: true, doubt: zero-value, from: schema}
  - {path: nodeType.dataDiskSizeGb, wholeNumber: true, from: validator}
  - {path: nodeType.dataDiskType, allowed: [Premium_LRS, StandardSSD_LRS, Standard_LRS], mayBeEmpty: false, from: validator}
  - {path: nodeType.ephemeralPortRange, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeType.name, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeType.vmImageOffer, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeType.vmImagePublisher, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeType.vmImageSku, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeType.vmImageVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeType.vmInstanceCount, range: {min: 3, max: 100}, from: validator}
  - {path: nodeType.vmInstanceCount, required: true, from: schema}
  - {path: nodeType.vmInstanceCount, wholeNumber: true, from: validator}
  - {path: nodeType.vmSecrets.certificates, required: true, from: schema}
  - {path: nodeType.vmSecrets.certificates.store, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeType.vmSecrets.certificates.url, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeType.vmSecrets.vaultId, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeType.vmSize, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [Basic, Standard], mayBeEmpty: false, from: validator}
  - {path: sku, immutable: true, compare: exact, default: Basic, from: code}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: upgradeWave, allowed: [Wave0, Wave1, Wave2], mayBeEmpty: false, from: validator}
  - {path: username, length: {max: 15}, mayBeEmpty: false, from: validator}
  - {path: username, pattern: '^[^"$*+,/:;<=>?\[\\\]|]+$', from: trial}
