apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-key-vault-id}
spec:
  targets:
    - {group: keyvault.azure.upbound.io, kind: AccessPolicy}
    - {group: keyvault.azure.m.upbound.io, kind: AccessPolicy}
    - {group: keyvault.azure.upbound.io, kind: Certificate}
    - {group: keyvault.azure.m.upbound.io, kind: Certificate}
    - {group: keyvault.azure.upbound.io, kind: CertificateContacts}
    - {group: keyvault.azure.m.upbound.io, kind: CertificateContacts}
    - {group: keyvault.azure.upbound.io, kind: CertificateIssuer}
    - {group: keyvault.azure.m.upbound.io, kind: CertificateIssuer}
    - {group: keyvault.azure.upbound.io, kind: Key}
    - {group: keyvault.azure.m.upbound.io, kind: Key}
    - {group: keyvault.azure.upbound.io, kind: ManagedStorageAccount}
    - {group: keyvault.azure.m.upbound.io, kind: ManagedStorageAccount}
    - {group: keyvault.azure.upbound.io, kind: Secret}
    - {group: keyvault.azure.m.upbound.io, kind: Secret}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: keyVaultId, is: azure.VaultId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-identity-identity-ids}
spec:
  targets:
    - {group: cosmosdb.azure.upbound.io, kind: Account}
    - {group: cosmosdb.azure.m.upbound.io, kind: Account}
    - {group: storage.azure.upbound.io, kind: Account}
    - {group: storage.azure.m.upbound.io, kind: Account}
    - {group: network.azure.upbound.io, kind: ApplicationGateway}
    - {group: network.azure.m.upbound.io, kind: ApplicationGateway}
    - {group: insights.azure.upbound.io, kind: ApplicationInsightsWorkbook}
    - {group: insights.azure.m.upbound.io, kind: ApplicationInsightsWorkbook}
    - {group: containerapp.azure.upbound.io, kind: ContainerApp}
    - {group: containerapp.azure.m.upbound.io, kind: ContainerApp}
    - {group: containerapp.azure.upbound.io, kind: ContainerJob}
    - {group: containerapp.azure.m.upbound.io, kind: ContainerJob}
    - {group: compute.azure.upbound.io, kind: DiskEncryptionSet}
    - {group: compute.azure.m.upbound.io, kind: DiskEncryptionSet}
    - {group: containerapp.azure.upbound.io, kind: Environment}
    - {group: containerapp.azure.m.upbound.io, kind: Environment}
    - {group: network.azure.upbound.io, kind: ExpressRoutePort}
    - {group: network.azure.m.upbound.io, kind: ExpressRoutePort}
    - {group: network.azure.upbound.io, kind: FirewallPolicy}
    - {group: network.azure.m.upbound.io, kind: FirewallPolicy}
    - {group: dbformysql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbformysql.azure.m.upbound.io, kind: FlexibleServer}
    - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServer}
    - {group: web.azure.upbound.io, kind: FunctionApp}
    - {group: web.azure.m.upbound.io, kind: FunctionApp}
    - {group: web.azure.upbound.io, kind: FunctionAppFlexConsumption}
    - {group: web.azure.m.upbound.io, kind: FunctionAppFlexConsumption}
    - {group: web.azure.upbound.io, kind: FunctionAppSlot}
    - {group: web.azure.m.upbound.io, kind: FunctionAppSlot}
    - {group: containerservice.azure.upbound.io, kind: KubernetesCluster}
    - {group: containerservice.azure.m.upbound.io, kind: KubernetesCluster}
    - {group: web.azure.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.m.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.upbound.io, kind: LinuxFunctionAppSlot}
    - {group: web.azure.m.upbound.io, kind: LinuxFunctionAppSlot}
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: web.azure.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.m.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.upbound.io, kind: LinuxWebAppSlot}
    - {group: web.azure.m.upbound.io, kind: LinuxWebAppSlot}
    - {group: sql.azure.upbound.io, kind: MSSQLDatabase}
    - {group: sql.azure.m.upbound.io, kind: MSSQLDatabase}
    - {group: sql.azure.upbound.io, kind: MSSQLJobAgent}
    - {group: sql.azure.m.upbound.io, kind: MSSQLJobAgent}
    - {group: sql.azure.upbound.io, kind: MSSQLManagedInstance}
    - {group: sql.azure.m.upbound.io, kind: MSSQLManagedInstance}
    - {group: sql.azure.upbound.io, kind: MSSQLServer}
    - {group: sql.azure.m.upbound.io, kind: MSSQLServer}
    - {group: cache.azure.upbound.io, kind: ManagedRedis}
    - {group: cache.azure.m.upbound.io, kind: ManagedRedis}
    - {group: cosmosdb.azure.upbound.io, kind: MongoCluster}
    - {group: cosmosdb.azure.m.upbound.io, kind: MongoCluster}
    - {group: insights.azure.upbound.io, kind: MonitorDataCollectionRule}
    - {group: insights.azure.m.upbound.io, kind: MonitorDataCollectionRule}
    - {group: insights.azure.upbound.io, kind: MonitorScheduledQueryRulesAlertV2}
    - {group: insights.azure.m.upbound.io, kind: MonitorScheduledQueryRulesAlertV2}
    - {group: compute.azure.upbound.io, kind: OrchestratedVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: OrchestratedVirtualMachineScaleSet}
    - {group: cache.azure.upbound.io, kind: RedisCache}
    - {group: cache.azure.m.upbound.io, kind: RedisCache}
    - {group: containerregistry.azure.upbound.io, kind: Registry}
    - {group: containerregistry.azure.m.upbound.io, kind: Registry}
    - {group: web.azure.upbound.io, kind: StaticSite}
    - {group: web.azure.m.upbound.io, kind: StaticSite}
    - {group: web.azure.upbound.io, kind: WindowsFunctionApp}
    - {group: web.azure.m.upbound.io, kind: WindowsFunctionApp}
    - {group: web.azure.upbound.io, kind: WindowsFunctionAppSlot}
    - {group: web.azure.m.upbound.io, kind: WindowsFunctionAppSlot}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachineScaleSet}
    - {group: web.azure.upbound.io, kind: WindowsWebApp}
    - {group: web.azure.m.upbound.io, kind: WindowsWebApp}
    - {group: web.azure.upbound.io, kind: WindowsWebAppSlot}
    - {group: web.azure.m.upbound.io, kind: WindowsWebAppSlot}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: identity.identityIds, is: azure.IdentityId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-account-storage}
spec:
  targets:
    - {group: storage.azure.upbound.io, kind: Account}
    - {group: storage.azure.m.upbound.io, kind: Account}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: networkRules.virtualNetworkSubnetIds, is: azure.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-account-network-rules-storage}
spec:
  targets:
    - {group: storage.azure.upbound.io, kind: AccountNetworkRules}
    - {group: storage.azure.m.upbound.io, kind: AccountNetworkRules}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: virtualNetworkSubnetIds, is: azure.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-virtual-network-subnet-id}
spec:
  targets:
    - {group: containerregistry.azure.upbound.io, kind: AgentPool}
    - {group: containerregistry.azure.m.upbound.io, kind: AgentPool}
    - {group: web.azure.upbound.io, kind: FunctionAppFlexConsumption}
    - {group: web.azure.m.upbound.io, kind: FunctionAppFlexConsumption}
    - {group: web.azure.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.m.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.upbound.io, kind: LinuxFunctionAppSlot}
    - {group: web.azure.m.upbound.io, kind: LinuxFunctionAppSlot}
    - {group: web.azure.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.m.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.upbound.io, kind: LinuxWebAppSlot}
    - {group: web.azure.m.upbound.io, kind: LinuxWebAppSlot}
    - {group: web.azure.upbound.io, kind: WindowsFunctionApp}
    - {group: web.azure.m.upbound.io, kind: WindowsFunctionApp}
    - {group: web.azure.upbound.io, kind: WindowsFunctionAppSlot}
    - {group: web.azure.m.upbound.io, kind: WindowsFunctionAppSlot}
    - {group: web.azure.upbound.io, kind: WindowsWebApp}
    - {group: web.azure.m.upbound.io, kind: WindowsWebApp}
    - {group: web.azure.upbound.io, kind: WindowsWebAppSlot}
    - {group: web.azure.m.upbound.io, kind: WindowsWebAppSlot}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: virtualNetworkSubnetId, is: azure.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-frontend-ip-configuration-public-ip-address-id}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: ApplicationGateway}
    - {group: network.azure.m.upbound.io, kind: ApplicationGateway}
    - {group: network.azure.upbound.io, kind: LoadBalancer}
    - {group: network.azure.m.upbound.io, kind: LoadBalancer}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: frontendIpConfiguration.publicIpAddressId, is: azure.PublicIpId}
    - {path: frontendIpConfiguration.subnetId, is: azure.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-application-gateway-network}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: ApplicationGateway}
    - {group: network.azure.m.upbound.io, kind: ApplicationGateway}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: gatewayIpConfiguration.subnetId, is: azure.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-application-insights-insights}
spec:
  targets:
    - {group: insights.azure.upbound.io, kind: ApplicationInsights}
    - {group: insights.azure.m.upbound.io, kind: ApplicationInsights}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: workspaceId, is: azure.WorkspaceId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-ip-configuration-public-ip-address-id}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: BastionHost}
    - {group: network.azure.m.upbound.io, kind: BastionHost}
    - {group: network.azure.upbound.io, kind: Firewall}
    - {group: network.azure.m.upbound.io, kind: Firewall}
    - {group: network.azure.upbound.io, kind: NetworkInterface}
    - {group: network.azure.m.upbound.io, kind: NetworkInterface}
    - {group: network.azure.upbound.io, kind: VirtualNetworkGateway}
    - {group: network.azure.m.upbound.io, kind: VirtualNetworkGateway}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: ipConfiguration.publicIpAddressId, is: azure.PublicIpId}
    - {path: ipConfiguration.subnetId, is: azure.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-virtual-network-id}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: BastionHost}
    - {group: network.azure.m.upbound.io, kind: BastionHost}
    - {group: network.azure.upbound.io, kind: LoadBalancerBackendAddressPool}
    - {group: network.azure.m.upbound.io, kind: LoadBalancerBackendAddressPool}
    - {group: network.azure.upbound.io, kind: LoadBalancerBackendAddressPoolAddress}
    - {group: network.azure.m.upbound.io, kind: LoadBalancerBackendAddressPoolAddress}
    - {group: network.azure.upbound.io, kind: PrivateDNSResolver}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSResolver}
    - {group: network.azure.upbound.io, kind: PrivateDNSResolverVirtualNetworkLink}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSResolverVirtualNetworkLink}
    - {group: network.azure.upbound.io, kind: PrivateDNSZoneVirtualNetworkLink}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSZoneVirtualNetworkLink}
    - {group: network.azure.upbound.io, kind: VirtualNetworkDNSServers}
    - {group: network.azure.m.upbound.io, kind: VirtualNetworkDNSServers}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: virtualNetworkId, is: azure.VirtualNetworkId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-environment-containerapp}
spec:
  targets:
    - {group: containerapp.azure.upbound.io, kind: Environment}
    - {group: containerapp.azure.m.upbound.io, kind: Environment}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: infrastructureSubnetId, is: azure.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-log-analytics-workspace-id}
spec:
  targets:
    - {group: containerapp.azure.upbound.io, kind: Environment}
    - {group: containerapp.azure.m.upbound.io, kind: Environment}
    - {group: insights.azure.upbound.io, kind: MonitorDiagnosticSetting}
    - {group: insights.azure.m.upbound.io, kind: MonitorDiagnosticSetting}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: logAnalyticsWorkspaceId, is: azure.WorkspaceId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-firewall-network}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: Firewall}
    - {group: network.azure.m.upbound.io, kind: Firewall}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: managementIpConfiguration.publicIpAddressId, is: azure.PublicIpId}
    - {path: managementIpConfiguration.subnetId, is: azure.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-delegated-subnet-id}
spec:
  targets:
    - {group: dbformysql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbformysql.azure.m.upbound.io, kind: FlexibleServer}
    - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServer}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: delegatedSubnetId, is: azure.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-service-plan-id}
spec:
  targets:
    - {group: web.azure.upbound.io, kind: FunctionAppFlexConsumption}
    - {group: web.azure.m.upbound.io, kind: FunctionAppFlexConsumption}
    - {group: web.azure.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.m.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.upbound.io, kind: LinuxFunctionAppSlot}
    - {group: web.azure.m.upbound.io, kind: LinuxFunctionAppSlot}
    - {group: web.azure.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.m.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.upbound.io, kind: LinuxWebAppSlot}
    - {group: web.azure.m.upbound.io, kind: LinuxWebAppSlot}
    - {group: web.azure.upbound.io, kind: WindowsFunctionApp}
    - {group: web.azure.m.upbound.io, kind: WindowsFunctionApp}
    - {group: web.azure.upbound.io, kind: WindowsFunctionAppSlot}
    - {group: web.azure.m.upbound.io, kind: WindowsFunctionAppSlot}
    - {group: web.azure.upbound.io, kind: WindowsWebApp}
    - {group: web.azure.m.upbound.io, kind: WindowsWebApp}
    - {group: web.azure.upbound.io, kind: WindowsWebAppSlot}
    - {group: web.azure.m.upbound.io, kind: WindowsWebAppSlot}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: servicePlanId, is: azure.PlanId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-kubernetes-cluster-containerservice}
spec:
  targets:
    - {group: containerservice.azure.upbound.io, kind: KubernetesCluster}
    - {group: containerservice.azure.m.upbound.io, kind: KubernetesCluster}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: apiServerAccessProfile.subnetId, is: azure.SubnetId}
    - {path: defaultNodePool.podSubnetId, is: azure.SubnetId}
    - {path: defaultNodePool.vnetSubnetId, is: azure.SubnetId}
    - {path: ingressApplicationGateway.subnetId, is: azure.SubnetId}
    - {path: microsoftDefender.logAnalyticsWorkspaceId, is: azure.WorkspaceId}
    - {path: omsAgent.logAnalyticsWorkspaceId, is: azure.WorkspaceId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-kubernetes-cluster-node-pool-containerservice}
spec:
  targets:
    - {group: containerservice.azure.upbound.io, kind: KubernetesClusterNodePool}
    - {group: containerservice.azure.m.upbound.io, kind: KubernetesClusterNodePool}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: kubernetesClusterId, is: azure.ClusterId}
    - {path: podSubnetId, is: azure.SubnetId}
    - {path: vnetSubnetId, is: azure.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-network-interface-ids}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachine}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: networkInterfaceIds, is: azure.InterfaceId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-network-interface-network-security-group-id}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: compute.azure.upbound.io, kind: OrchestratedVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: OrchestratedVirtualMachineScaleSet}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachineScaleSet}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: networkInterface.networkSecurityGroupId, is: azure.SecurityGroupId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-subnet-id}
spec:
  targets:
    - {group: sql.azure.upbound.io, kind: MSSQLManagedInstance}
    - {group: sql.azure.m.upbound.io, kind: MSSQLManagedInstance}
    - {group: sql.azure.upbound.io, kind: MSSQLVirtualNetworkRule}
    - {group: sql.azure.m.upbound.io, kind: MSSQLVirtualNetworkRule}
    - {group: network.azure.upbound.io, kind: PrivateDNSResolverOutboundEndpoint}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSResolverOutboundEndpoint}
    - {group: network.azure.upbound.io, kind: PrivateEndpoint}
    - {group: network.azure.m.upbound.io, kind: PrivateEndpoint}
    - {group: cache.azure.upbound.io, kind: RedisCache}
    - {group: cache.azure.m.upbound.io, kind: RedisCache}
    - {group: network.azure.upbound.io, kind: RouteServer}
    - {group: network.azure.m.upbound.io, kind: RouteServer}
    - {group: network.azure.upbound.io, kind: SubnetNATGatewayAssociation}
    - {group: network.azure.m.upbound.io, kind: SubnetNATGatewayAssociation}
    - {group: network.azure.upbound.io, kind: SubnetNetworkSecurityGroupAssociation}
    - {group: network.azure.m.upbound.io, kind: SubnetNetworkSecurityGroupAssociation}
    - {group: network.azure.upbound.io, kind: SubnetRouteTableAssociation}
    - {group: network.azure.m.upbound.io, kind: SubnetRouteTableAssociation}
    - {group: network.azure.upbound.io, kind: VirtualHubIP}
    - {group: network.azure.m.upbound.io, kind: VirtualHubIP}
    - {group: dbforpostgresql.azure.upbound.io, kind: VirtualNetworkRule}
    - {group: dbforpostgresql.azure.m.upbound.io, kind: VirtualNetworkRule}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: subnetId, is: azure.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-public-ip-address-id}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: NATGatewayPublicIPAssociation}
    - {group: network.azure.m.upbound.io, kind: NATGatewayPublicIPAssociation}
    - {group: network.azure.upbound.io, kind: RouteServer}
    - {group: network.azure.m.upbound.io, kind: RouteServer}
    - {group: network.azure.upbound.io, kind: VirtualHubIP}
    - {group: network.azure.m.upbound.io, kind: VirtualHubIP}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: publicIpAddressId, is: azure.PublicIpId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-network-interface-id}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: NetworkInterfaceApplicationSecurityGroupAssociation}
    - {group: network.azure.m.upbound.io, kind: NetworkInterfaceApplicationSecurityGroupAssociation}
    - {group: network.azure.upbound.io, kind: NetworkInterfaceBackendAddressPoolAssociation}
    - {group: network.azure.m.upbound.io, kind: NetworkInterfaceBackendAddressPoolAssociation}
    - {group: network.azure.upbound.io, kind: NetworkInterfaceNatRuleAssociation}
    - {group: network.azure.m.upbound.io, kind: NetworkInterfaceNatRuleAssociation}
    - {group: network.azure.upbound.io, kind: NetworkInterfaceSecurityGroupAssociation}
    - {group: network.azure.m.upbound.io, kind: NetworkInterfaceSecurityGroupAssociation}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: networkInterfaceId, is: azure.InterfaceId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-network-security-group-id}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: NetworkInterfaceSecurityGroupAssociation}
    - {group: network.azure.m.upbound.io, kind: NetworkInterfaceSecurityGroupAssociation}
    - {group: network.azure.upbound.io, kind: SubnetNetworkSecurityGroupAssociation}
    - {group: network.azure.m.upbound.io, kind: SubnetNetworkSecurityGroupAssociation}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: networkSecurityGroupId, is: azure.SecurityGroupId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-private-dnsresolver-inbound-endpoint-network}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: PrivateDNSResolverInboundEndpoint}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSResolverInboundEndpoint}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: ipConfigurations.subnetId, is: azure.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-private-endpoint-network}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: PrivateEndpoint}
    - {group: network.azure.m.upbound.io, kind: PrivateEndpoint}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: privateDnsZoneGroup.privateDnsZoneIds, is: azure.DnsZoneId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-private-link-service-network}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: PrivateLinkService}
    - {group: network.azure.m.upbound.io, kind: PrivateLinkService}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: natIpConfiguration.subnetId, is: azure.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-subnet-route-table-association-network}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: SubnetRouteTableAssociation}
    - {group: network.azure.m.upbound.io, kind: SubnetRouteTableAssociation}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: routeTableId, is: azure.RouteTableId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-vault-keyvault}
spec:
  targets:
    - {group: keyvault.azure.upbound.io, kind: Vault}
    - {group: keyvault.azure.m.upbound.io, kind: Vault}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: networkAcls.virtualNetworkSubnetIds, is: azure.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-ids-remote-virtual-network-id}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: VirtualHubConnection}
    - {group: network.azure.m.upbound.io, kind: VirtualHubConnection}
    - {group: network.azure.upbound.io, kind: VirtualNetworkPeering}
    - {group: network.azure.m.upbound.io, kind: VirtualNetworkPeering}
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - {path: remoteVirtualNetworkId, is: azure.VirtualNetworkId}
