apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-resource-group-names}
spec:
  targets:
    - {group: azure.upbound.io, kind: ResourceGroup}
    - {group: azure.m.upbound.io, kind: ResourceGroup}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[\w().-]*[\w()-]$'
      exceptValues: '[^ -~]'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `_`, `-`, `.` and parentheses, with no `.` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-network-names}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: ApplicationGateway}
    - {group: network.azure.m.upbound.io, kind: ApplicationGateway}
    - {group: network.azure.upbound.io, kind: ApplicationSecurityGroup}
    - {group: network.azure.m.upbound.io, kind: ApplicationSecurityGroup}
    - {group: network.azure.upbound.io, kind: BastionHost}
    - {group: network.azure.m.upbound.io, kind: BastionHost}
    - {group: network.azure.upbound.io, kind: ExpressRouteCircuit}
    - {group: network.azure.m.upbound.io, kind: ExpressRouteCircuit}
    - {group: network.azure.upbound.io, kind: Firewall}
    - {group: network.azure.m.upbound.io, kind: Firewall}
    - {group: network.azure.upbound.io, kind: FirewallPolicy}
    - {group: network.azure.m.upbound.io, kind: FirewallPolicy}
    - {group: network.azure.upbound.io, kind: FirewallPolicyRuleCollectionGroup}
    - {group: network.azure.m.upbound.io, kind: FirewallPolicyRuleCollectionGroup}
    - {group: network.azure.upbound.io, kind: LoadBalancer}
    - {group: network.azure.m.upbound.io, kind: LoadBalancer}
    - {group: network.azure.upbound.io, kind: LoadBalancerBackendAddressPool}
    - {group: network.azure.m.upbound.io, kind: LoadBalancerBackendAddressPool}
    - {group: network.azure.upbound.io, kind: LoadBalancerNatRule}
    - {group: network.azure.m.upbound.io, kind: LoadBalancerNatRule}
    - {group: network.azure.upbound.io, kind: LoadBalancerOutboundRule}
    - {group: network.azure.m.upbound.io, kind: LoadBalancerOutboundRule}
    - {group: network.azure.upbound.io, kind: LoadBalancerProbe}
    - {group: network.azure.m.upbound.io, kind: LoadBalancerProbe}
    - {group: network.azure.upbound.io, kind: LoadBalancerRule}
    - {group: network.azure.m.upbound.io, kind: LoadBalancerRule}
    - {group: network.azure.upbound.io, kind: LocalNetworkGateway}
    - {group: network.azure.m.upbound.io, kind: LocalNetworkGateway}
    - {group: network.azure.upbound.io, kind: NATGateway}
    - {group: network.azure.m.upbound.io, kind: NATGateway}
    - {group: network.azure.upbound.io, kind: NetworkInterface}
    - {group: network.azure.m.upbound.io, kind: NetworkInterface}
    - {group: network.azure.upbound.io, kind: PrivateDNSZoneVirtualNetworkLink}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSZoneVirtualNetworkLink}
    - {group: network.azure.upbound.io, kind: PrivateEndpoint}
    - {group: network.azure.m.upbound.io, kind: PrivateEndpoint}
    - {group: network.azure.upbound.io, kind: PrivateLinkService}
    - {group: network.azure.m.upbound.io, kind: PrivateLinkService}
    - {group: network.azure.upbound.io, kind: PublicIP}
    - {group: network.azure.m.upbound.io, kind: PublicIP}
    - {group: network.azure.upbound.io, kind: PublicIPPrefix}
    - {group: network.azure.m.upbound.io, kind: PublicIPPrefix}
    - {group: network.azure.upbound.io, kind: Route}
    - {group: network.azure.m.upbound.io, kind: Route}
    - {group: network.azure.upbound.io, kind: RouteTable}
    - {group: network.azure.m.upbound.io, kind: RouteTable}
    - {group: network.azure.upbound.io, kind: SecurityGroup}
    - {group: network.azure.m.upbound.io, kind: SecurityGroup}
    - {group: network.azure.upbound.io, kind: SecurityRule}
    - {group: network.azure.m.upbound.io, kind: SecurityRule}
    - {group: network.azure.upbound.io, kind: Subnet}
    - {group: network.azure.m.upbound.io, kind: Subnet}
    - {group: network.azure.upbound.io, kind: VPNGateway}
    - {group: network.azure.m.upbound.io, kind: VPNGateway}
    - {group: network.azure.upbound.io, kind: VPNSite}
    - {group: network.azure.m.upbound.io, kind: VPNSite}
    - {group: network.azure.upbound.io, kind: VirtualNetwork}
    - {group: network.azure.m.upbound.io, kind: VirtualNetwork}
    - {group: network.azure.upbound.io, kind: VirtualNetworkGateway}
    - {group: network.azure.m.upbound.io, kind: VirtualNetworkGateway}
    - {group: network.azure.upbound.io, kind: VirtualNetworkGatewayConnection}
    - {group: network.azure.m.upbound.io, kind: VirtualNetworkGatewayConnection}
    - {group: network.azure.upbound.io, kind: VirtualNetworkPeering}
    - {group: network.azure.m.upbound.io, kind: VirtualNetworkPeering}
    - {group: network.azure.upbound.io, kind: VirtualWAN}
    - {group: network.azure.m.upbound.io, kind: VirtualWAN}
    - {group: network.azure.upbound.io, kind: Watcher}
    - {group: network.azure.m.upbound.io, kind: Watcher}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {max: 80}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail:
            apiVersion: a/v1
            metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: $.externalName
      id: resource-name
      pattern: '^\w([\w.-]*\w)?$'
      exceptValues: '[^ -~]'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `_`, `.` and `-`, with no `.` or `-` at either end
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-disk-names}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: AvailabilitySet}
    - {group: compute.azure.m.upbound.io, kind: AvailabilitySet}
    - {group: compute.azure.upbound.io, kind: Image}
    - {group: compute.azure.m.upbound.io, kind: Image}
    - {group: compute.azure.upbound.io, kind: ManagedDisk}
    - {group: compute.azure.m.upbound.io, kind: ManagedDisk}
    - {group: compute.azure.upbound.io, kind: Snapshot}
    - {group: compute.azure.m.upbound.io, kind: Snapshot}
    - {group: compute.azure.upbound.io, kind: DiskEncryptionSet}
    - {group: compute.azure.m.upbound.io, kind: DiskEncryptionSet}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {max: 80}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail:
            apiVersion: a/v1
            metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: $.externalName
      id: resource-name
      pattern: '^[\w.-]+$'
      exceptValues: '[^ -~]'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `_`, `.` and `-`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-gallery-names}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: SharedImageGallery}
    - {group: compute.azure.m.upbound.io, kind: SharedImageGallery}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[\w.]+$'
      exceptValues: '[^ -~]'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `_` and `.`, and no `-`
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop_images}}
          fail: {apiVersion: a/v1, metadata: {name: shop-images}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-virtual-machine-names}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachineScaleSet}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {max: 64}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: $.externalName
      id: resource-name
      pattern: '^[^\\/"\[\]:|<>+=;,?*@&]*[^\\/"\[\]:|<>+=;,?*@&.-]$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `-` and `.`, with no `-` or `.` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop-}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-kubernetes-cluster-names}
spec:
  targets:
    - {group: containerservice.azure.upbound.io, kind: KubernetesCluster}
    - {group: containerservice.azure.m.upbound.io, kind: KubernetesCluster}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9]([\w-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `_` and `-`, with a letter or digit at each end
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.prod}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-node-pool-names}
spec:
  targets:
    - {group: containerservice.azure.upbound.io, kind: KubernetesClusterNodePool}
    - {group: containerservice.azure.m.upbound.io, kind: KubernetesClusterNodePool}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z][a-z0-9]*$'
      message: '`{value}` is not a valid name for this kind'
      help: use up to 12 lower-case letters and digits, with a letter first
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: workers}}, fail: {apiVersion: a/v1, metadata: {name: gpu-pool}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-registry-names}
spec:
  targets:
    - {group: containerregistry.azure.upbound.io, kind: Registry}
    - {group: containerregistry.azure.m.upbound.io, kind: Registry}
    - {group: containerregistry.azure.upbound.io, kind: Webhook}
    - {group: containerregistry.azure.m.upbound.io, kind: Webhook}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9]+$'
      message: '`{value}` is not a valid name for this kind'
      help: use only letters and digits
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shopImages}}
          fail: {apiVersion: a/v1, metadata: {name: shop-images}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-container-app-names}
spec:
  targets:
    - {group: containerapp.azure.upbound.io, kind: ContainerApp}
    - {group: containerapp.azure.m.upbound.io, kind: ContainerApp}
    - {group: containerapp.azure.upbound.io, kind: ContainerJob}
    - {group: containerapp.azure.m.upbound.io, kind: ContainerJob}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {min: 2, max: 32}
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: a}}}]
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z][a-z0-9]*(-[a-z0-9]+)*$'
      message: '`{value}` is not a valid name for this kind'
      help: use lower-case letters, digits and single `-`, with a letter first and no `-` last
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop--web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-storage-account-names}
spec:
  targets:
    - {group: storage.azure.upbound.io, kind: Account}
    - {group: storage.azure.m.upbound.io, kind: Account}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z0-9]+$'
      message: '`{value}` is not a valid name for this kind'
      help: use 3 to 24 lower-case letters and digits
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shopdata}}, fail: {apiVersion: a/v1, metadata: {name: shop-data}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-storage-container-names}
spec:
  targets:
    - {group: storage.azure.upbound.io, kind: Container}
    - {group: storage.azure.m.upbound.io, kind: Container}
    - {group: storage.azure.upbound.io, kind: DataLakeGen2FileSystem}
    - {group: storage.azure.m.upbound.io, kind: DataLakeGen2FileSystem}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z0-9]+(-[a-z0-9]+)*$'
      exceptValues: '^\$[a-z]+$'
      message: '`{value}` is not a valid name for this kind'
      help: use lower-case letters, digits and single `-`, with a letter or digit at each end
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: $web}}, fail: {apiVersion: a/v1, metadata: {name: shop--data}}}
    - path: $.externalName
      id: resource-name
      length: {min: 3, max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: web}}
          fail: {apiVersion: a/v1, metadata: {name: db}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-storage-share-names}
spec:
  targets:
    - {group: storage.azure.upbound.io, kind: Share}
    - {group: storage.azure.m.upbound.io, kind: Share}
    - {group: storage.azure.upbound.io, kind: Queue}
    - {group: storage.azure.m.upbound.io, kind: Queue}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z0-9]+(-[a-z0-9]+)*$'
      message: '`{value}` is not a valid name for this kind'
      help: use lower-case letters, digits and single `-`, with a letter or digit at each end
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop--data}}}
    - path: $.externalName
      id: resource-name
      length: {min: 3, max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: web}}
          fail: {apiVersion: a/v1, metadata: {name: db}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-storage-table-names}
spec:
  targets:
    - {group: storage.azure.upbound.io, kind: Table}
    - {group: storage.azure.m.upbound.io, kind: Table}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: name
      id: resource-name
      pattern: '^[a-zA-Z][a-zA-Z0-9]*$'
      exceptValues: '^\$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters and digits, with a letter first
      tests: [{pass: {name: Orders}, fail: {name: shop-orders}}]
    - path: name
      id: resource-name
      unlike: '(?i)^tables$'
      message: the name `{value}` is reserved
      tests: [{pass: {name: orders}, fail: {name: tables}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-key-vault-names}
spec:
  targets:
    - {group: keyvault.azure.upbound.io, kind: Vault}
    - {group: keyvault.azure.m.upbound.io, kind: Vault}
    - {group: keyvault.azure.upbound.io, kind: ManagedHardwareSecurityModule}
    - {group: keyvault.azure.m.upbound.io, kind: ManagedHardwareSecurityModule}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and single `-`, with a letter first and no `-` last
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop--keys}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-key-vault-item-names}
spec:
  targets:
    - {group: keyvault.azure.upbound.io, kind: Secret}
    - {group: keyvault.azure.m.upbound.io, kind: Secret}
    - {group: keyvault.azure.upbound.io, kind: Key}
    - {group: keyvault.azure.m.upbound.io, kind: Key}
    - {group: keyvault.azure.upbound.io, kind: Certificate}
    - {group: keyvault.azure.m.upbound.io, kind: Certificate}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: name
      id: resource-name
      pattern: '^[a-zA-Z0-9-]+$'
      message: '`{value}` is not a valid name for this kind'
      help: use only letters, digits and `-`
      tests: [{pass: {name: shop-web}, fail: {name: db_password}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-flexible-server-names}
spec:
  targets:
    - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServer}
    - {group: dbformysql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbformysql.azure.m.upbound.io, kind: FlexibleServer}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {min: 3, max: 63}
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: aa}}}]
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$'
      exceptValues: '^[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9]$'
      message: '`{value}` is not a valid name for this kind'
      help: use lower-case letters, digits and `-`, with a letter or digit at each end
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.db}}}
    - path: $.externalName
      id: resource-name
      unlike: '[A-Z]'
      severity: warning
      message: a server's name takes only lower case, and `{value}` has capitals
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-db}}, fail: {apiVersion: a/v1, metadata: {name: Shop-DB}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-database-firewall-rule-names}
spec:
  targets:
    - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServerFirewallRule}
    - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServerFirewallRule}
    - {group: dbformysql.azure.upbound.io, kind: FlexibleServerFirewallRule}
    - {group: dbformysql.azure.m.upbound.io, kind: FlexibleServerFirewallRule}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {max: 128}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail:
            apiVersion: a/v1
            metadata:
              name:
                "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: $.externalName
      id: resource-name
      pattern: '^[\w-]+$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `_` and `-`
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: office-10.0.0.1}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-sql-server-names}
spec:
  targets:
    - {group: sql.azure.upbound.io, kind: MSSQLServer}
    - {group: sql.azure.m.upbound.io, kind: MSSQLServer}
    - {group: sql.azure.upbound.io, kind: MSSQLManagedInstance}
    - {group: sql.azure.m.upbound.io, kind: MSSQLManagedInstance}
    - {group: sql.azure.upbound.io, kind: MSSQLFailoverGroup}
    - {group: sql.azure.m.upbound.io, kind: MSSQLFailoverGroup}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use lower-case letters, digits and `-`, with a letter or digit at each end
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop_db}}}
    - path: $.externalName
      id: resource-name
      unlike: '[A-Z]'
      severity: warning
      message: a server's name takes only lower case, and `{value}` has capitals
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-db}}, fail: {apiVersion: a/v1, metadata: {name: Shop-DB}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-sql-database-names}
spec:
  targets:
    - {group: sql.azure.upbound.io, kind: MSSQLDatabase}
    - {group: sql.azure.m.upbound.io, kind: MSSQLDatabase}
    - {group: sql.azure.upbound.io, kind: MSSQLElasticPool}
    - {group: sql.azure.m.upbound.io, kind: MSSQLElasticPool}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[^<>*%&:\\/?]*[^<>*%&:\\/?. ]$'
      message: '`{value}` is not a valid name for this kind'
      help: 'leave out `<>*%&:\/?`, and put no `.` or space last'
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop/db}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-cosmos-account-names}
spec:
  targets:
    - {group: cosmosdb.azure.upbound.io, kind: Account}
    - {group: cosmosdb.azure.m.upbound.io, kind: Account}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use lower-case letters, digits and `-`, with a letter or digit at each end
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop_db}}}
    - path: $.externalName
      id: resource-name
      forValues: '^.{45,50}$'
      unlike: '.'
      severity: warning
      message: '`{value}` is longer than the 44 characters that Azure documents'
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-db}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-cosmos-item-names}
spec:
  targets:
    - {group: cosmosdb.azure.upbound.io, kind: SQLDatabase}
    - {group: cosmosdb.azure.m.upbound.io, kind: SQLDatabase}
    - {group: cosmosdb.azure.upbound.io, kind: SQLContainer}
    - {group: cosmosdb.azure.m.upbound.io, kind: SQLContainer}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[^/\\?#]*[^/\\?# ]$'
      message: '`{value}` is not a valid name for this kind'
      help: 'leave out `/`, `\`, `?` and `#`, and put no space last'
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: 'shop#1'}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-redis-names}
spec:
  targets:
    - {group: cache.azure.upbound.io, kind: RedisCache}
    - {group: cache.azure.m.upbound.io, kind: RedisCache}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9]+(-[a-zA-Z0-9]+)*$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and single `-`, with a letter or digit at each end
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: shop--cache}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-namespace-names}
spec:
  targets:
    - {group: servicebus.azure.upbound.io, kind: ServiceBusNamespace}
    - {group: servicebus.azure.m.upbound.io, kind: ServiceBusNamespace}
    - {group: eventhub.azure.upbound.io, kind: EventHubNamespace}
    - {group: eventhub.azure.m.upbound.io, kind: EventHubNamespace}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter first and no `-` last
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: '1-shop-bus'}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-service-bus-entity-names}
spec:
  targets:
    - {group: servicebus.azure.upbound.io, kind: Queue}
    - {group: servicebus.azure.m.upbound.io, kind: Queue}
    - {group: servicebus.azure.upbound.io, kind: Topic}
    - {group: servicebus.azure.m.upbound.io, kind: Topic}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^\w([\w./~-]*\w)?$'
      exceptValues: '[^ -~]'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `.`, `-`, `_` and `/`, with a letter or digit at each end
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-event-hub-names}
spec:
  targets:
    - {group: eventhub.azure.upbound.io, kind: EventHub}
    - {group: eventhub.azure.m.upbound.io, kind: EventHub}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^\w([\w.-]*\w)?$'
      exceptValues: '[^ -~]'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `.`, `-` and `_`, with a letter or digit at each end
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-subscriber-names}
spec:
  targets:
    - {group: eventhub.azure.upbound.io, kind: ConsumerGroup}
    - {group: eventhub.azure.m.upbound.io, kind: ConsumerGroup}
    - {group: servicebus.azure.upbound.io, kind: Subscription}
    - {group: servicebus.azure.m.upbound.io, kind: Subscription}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[\w.$-]+$'
      exceptValues: '[^ -~]'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `.`, `-` and `_`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: $Default}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-event-grid-topic-names}
spec:
  targets:
    - {group: eventgrid.azure.upbound.io, kind: Topic}
    - {group: eventgrid.azure.m.upbound.io, kind: Topic}
    - {group: eventgrid.azure.upbound.io, kind: Domain}
    - {group: eventgrid.azure.m.upbound.io, kind: Domain}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9-]+$'
      message: '`{value}` is not a valid name for this kind'
      help: use only letters, digits and `-`
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: shop.events}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-event-grid-system-topic-names}
spec:
  targets:
    - {group: eventgrid.azure.upbound.io, kind: SystemTopic}
    - {group: eventgrid.azure.m.upbound.io, kind: SystemTopic}
    - {group: eventgrid.azure.upbound.io, kind: DomainTopic}
    - {group: eventgrid.azure.m.upbound.io, kind: DomainTopic}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9-]+$'
      message: '`{value}` is not a valid name for this kind'
      help: use only letters, digits and `-`
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: shop.events}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-event-subscription-names}
spec:
  targets:
    - {group: eventgrid.azure.upbound.io, kind: EventSubscription}
    - {group: eventgrid.azure.m.upbound.io, kind: EventSubscription}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: name
      id: resource-name
      pattern: '^[a-zA-Z0-9-]+$'
      message: '`{value}` is not a valid name for this kind'
      help: use only letters, digits and `-`
      tests: [{pass: {name: shop-web}, fail: {name: shop.events}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-web-app-names}
spec:
  targets:
    - {group: web.azure.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.m.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.upbound.io, kind: WindowsWebApp}
    - {group: web.azure.m.upbound.io, kind: WindowsWebApp}
    - {group: web.azure.upbound.io, kind: WindowsFunctionApp}
    - {group: web.azure.m.upbound.io, kind: WindowsFunctionApp}
    - {group: web.azure.upbound.io, kind: FunctionAppFlexConsumption}
    - {group: web.azure.m.upbound.io, kind: FunctionAppFlexConsumption}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {min: 2, max: 60}
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: a}}}]
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      exceptValues: '[^ -~]'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter or digit at each end
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-function-app-names}
spec:
  targets:
    - {group: web.azure.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.m.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.upbound.io, kind: FunctionApp}
    - {group: web.azure.m.upbound.io, kind: FunctionApp}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: name
      id: resource-name
      length: {min: 2, max: 60}
      tests: [{pass: {name: shop-web}, fail: {name: a}}]
    - path: name
      id: resource-name
      pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      exceptValues: '[^ -~]'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter or digit at each end
      tests: [{pass: {name: shop-web}, fail: {name: shop_web}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-log-workspace-names}
spec:
  targets:
    - {group: operationalinsights.azure.upbound.io, kind: Workspace}
    - {group: operationalinsights.azure.m.upbound.io, kind: Workspace}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter or digit at each end
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop_logs}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-application-insights-names}
spec:
  targets:
    - {group: insights.azure.upbound.io, kind: ApplicationInsights}
    - {group: insights.azure.m.upbound.io, kind: ApplicationInsights}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {max: 260}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail:
            apiVersion: a/v1
            metadata:
              name:
                "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: $.externalName
      id: resource-name
      pattern: '^[^%&\\?/]*[^%&\\?/. ]$'
      message: '`{value}` is not a valid name for this kind'
      help: leave out `%&\?/`, and put no `.` or space last
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop/web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-alert-names}
spec:
  targets:
    - {group: insights.azure.upbound.io, kind: MonitorMetricAlert}
    - {group: insights.azure.m.upbound.io, kind: MonitorMetricAlert}
    - {group: insights.azure.upbound.io, kind: MonitorActionGroup}
    - {group: insights.azure.m.upbound.io, kind: MonitorActionGroup}
    - {group: insights.azure.upbound.io, kind: MonitorScheduledQueryRulesAlertV2}
    - {group: insights.azure.m.upbound.io, kind: MonitorScheduledQueryRulesAlertV2}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {max: 260}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail:
            apiVersion: a/v1
            metadata:
              name:
                "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: $.externalName
      id: resource-name
      pattern: '^[^<>%&\\?/]+$'
      message: '`{value}` is not a valid name for this kind'
      help: leave out `<>%&\?/`
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: 'CPU > 90%'}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-managed-identity-names}
spec:
  targets:
    - {group: managedidentity.azure.upbound.io, kind: UserAssignedIdentity}
    - {group: managedidentity.azure.m.upbound.io, kind: UserAssignedIdentity}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: name
      id: resource-name
      length: {min: 3, max: 128}
      tests: [{pass: {name: shop-web}, fail: {name: aa}}]
    - path: name
      id: resource-name
      pattern: '^[a-zA-Z0-9][\w-]*$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `_` and `-`, with a letter or digit first
      tests: [{pass: {name: shop-web}, fail: {name: shop.web}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-federated-credential-names}
spec:
  targets:
    - {group: managedidentity.azure.upbound.io, kind: FederatedIdentityCredential}
    - {group: managedidentity.azure.m.upbound.io, kind: FederatedIdentityCredential}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {min: 3, max: 120}
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: aa}}}]
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9][\w-]*$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `_` and `-`, with a letter or digit first
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-api-management-names}
spec:
  targets:
    - {group: apimanagement.azure.upbound.io, kind: Management}
    - {group: apimanagement.azure.m.upbound.io, kind: Management}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter first and no `-` last
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.api}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-app-configuration-names}
spec:
  targets:
    - {group: appconfiguration.azure.upbound.io, kind: Configuration}
    - {group: appconfiguration.azure.m.upbound.io, kind: Configuration}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[\w-]+$'
      message: '`{value}` is not a valid name for this kind'
      help: use only letters, digits and `-`
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: shop.config}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-automation-account-names}
spec:
  targets:
    - {group: automation.azure.upbound.io, kind: Account}
    - {group: automation.azure.m.upbound.io, kind: Account}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter or digit at each end
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.jobs}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-data-factory-names}
spec:
  targets:
    - {group: datafactory.azure.upbound.io, kind: Factory}
    - {group: datafactory.azure.m.upbound.io, kind: Factory}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {min: 3, max: 63}
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: aa}}}]
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter or digit at each end
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop_etl}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-databricks-names}
spec:
  targets:
    - {group: databricks.azure.upbound.io, kind: Workspace}
    - {group: databricks.azure.m.upbound.io, kind: Workspace}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[\w-]+$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `_` and `-`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.etl}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-iot-hub-names}
spec:
  targets:
    - {group: devices.azure.upbound.io, kind: IOTHub}
    - {group: devices.azure.m.upbound.io, kind: IOTHub}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {min: 3, max: 50}
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: aa}}}]
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9-]*[a-zA-Z0-9]$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with no `-` last
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.hub}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-recovery-vault-names}
spec:
  targets:
    - {group: recoveryservices.azure.upbound.io, kind: Vault}
    - {group: recoveryservices.azure.m.upbound.io, kind: Vault}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z][a-zA-Z0-9-]*$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter first
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.vault}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-search-service-names}
spec:
  targets:
    - {group: search.azure.upbound.io, kind: Service}
    - {group: search.azure.m.upbound.io, kind: Service}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {min: 2, max: 60}
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: a}}}]
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z0-9]+(-[a-z0-9]+)*$'
      message: '`{value}` is not a valid name for this kind'
      help: use lower-case letters, digits and single `-`, with a letter or digit at each end
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: shop.search}}
        - fail: {apiVersion: a/v1, metadata: {name: shop--search}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-front-door-rule-names}
spec:
  targets:
    - {group: cdn.azure.upbound.io, kind: FrontdoorRuleSet}
    - {group: cdn.azure.m.upbound.io, kind: FrontdoorRuleSet}
    - {group: cdn.azure.upbound.io, kind: FrontdoorRule}
    - {group: cdn.azure.m.upbound.io, kind: FrontdoorRule}
    - {group: cdn.azure.upbound.io, kind: FrontdoorFirewallPolicy}
    - {group: cdn.azure.m.upbound.io, kind: FrontdoorFirewallPolicy}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z][a-zA-Z0-9]*$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters and digits, with a letter first
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shopRules}}
          fail: {apiVersion: a/v1, metadata: {name: shop-rules}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-cognitive-account-names}
spec:
  targets:
    - {group: cognitiveservices.azure.upbound.io, kind: Account}
    - {group: cognitiveservices.azure.m.upbound.io, kind: Account}
    - {group: cognitiveservices.azure.upbound.io, kind: AIServices}
    - {group: cognitiveservices.azure.m.upbound.io, kind: AIServices}
  source: Azure's resource types, as published for Bicep
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {min: 2, max: 64}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: ai}}
          fail: {apiVersion: a/v1, metadata: {name: a}}
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9][\w.-]*$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `_`, `.` and `-`, with a letter or digit first
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop_ai.1}}
          fail: {apiVersion: a/v1, metadata: {name: 'shop ai'}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-cdn-profile-names}
spec:
  targets:
    - {group: cdn.azure.upbound.io, kind: Profile}
    - {group: cdn.azure.m.upbound.io, kind: Profile}
    - {group: cdn.azure.upbound.io, kind: FrontdoorProfile}
    - {group: cdn.azure.m.upbound.io, kind: FrontdoorProfile}
  source: Azure's resource types, as published for Bicep
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter or digit at each end
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: shop.web}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-cdn-endpoint-names}
spec:
  targets:
    - {group: cdn.azure.upbound.io, kind: Endpoint}
    - {group: cdn.azure.m.upbound.io, kind: Endpoint}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {max: 50}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter or digit at each end
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: shop.web}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-front-door-names}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: FrontDoor}
    - {group: network.azure.m.upbound.io, kind: FrontDoor}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter or digit at each end
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: shop.web}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-front-door-endpoint-names}
spec:
  targets:
    - {group: cdn.azure.upbound.io, kind: FrontdoorEndpoint}
    - {group: cdn.azure.m.upbound.io, kind: FrontdoorEndpoint}
  source: the Azure Terraform provider (azurerm_cdn_frontdoor_endpoint)
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter or digit at each end
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: shop.web}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-signalr-names}
spec:
  targets:
    - {group: signalrservice.azure.upbound.io, kind: Service}
    - {group: signalrservice.azure.m.upbound.io, kind: Service}
  source: Azure's resource types, as published for Bicep
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {min: 3, max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: hub}}
          fail: {apiVersion: a/v1, metadata: {name: ws}}
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter first and no `-` last
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: 1shop}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-web-pubsub-names}
spec:
  targets:
    - {group: signalrservice.azure.upbound.io, kind: WebPubsub}
    - {group: signalrservice.azure.m.upbound.io, kind: WebPubsub}
  source: Azure's resource types, as published for Bicep
  refusedBy: Azure
  rules:
    - path: name
      id: resource-name
      pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter first and no `-` last
      tests:
        - pass: {name: shop-web}
          fail: {name: 1shop}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-synapse-workspace-names}
spec:
  targets:
    - {group: synapse.azure.upbound.io, kind: Workspace}
    - {group: synapse.azure.m.upbound.io, kind: Workspace}
  source: the Azure Terraform provider (azurerm_synapse_workspace)
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use lower-case letters, digits and `-`, with a letter or digit at each end
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-dw}}
          fail: {apiVersion: a/v1, metadata: {name: shop.dw}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-synapse-spark-pool-names}
spec:
  targets:
    - {group: synapse.azure.upbound.io, kind: SparkPool}
    - {group: synapse.azure.m.upbound.io, kind: SparkPool}
  source: the Azure Terraform provider (azurerm_synapse_spark_pool)
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z][a-zA-Z0-9]*$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters and digits, with a letter first
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shopSpark}}
          fail: {apiVersion: a/v1, metadata: {name: shop-spark}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-kusto-cluster-names}
spec:
  targets:
    - {group: kusto.azure.upbound.io, kind: Cluster}
    - {group: kusto.azure.m.upbound.io, kind: Cluster}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z][a-zA-Z0-9-]*$'
      message: '`{value}` is not a valid name for this kind'
      help: use lower-case letters and digits, with a letter first
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-logs}}
          fail: {apiVersion: a/v1, metadata: {name: shop.logs}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-api-management-item-names}
spec:
  targets:
    - {group: apimanagement.azure.upbound.io, kind: API}
    - {group: apimanagement.azure.m.upbound.io, kind: API}
    - {group: apimanagement.azure.upbound.io, kind: NamedValue}
    - {group: apimanagement.azure.m.upbound.io, kind: NamedValue}
  source: Azure's resource types, as published for Bicep
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[^*#&+:<>?]+$'
      message: '`{value}` is not a valid name for this kind'
      help: leave out `*#&+:<>?`
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: 'orders;rev=2'}}
          fail: {apiVersion: a/v1, metadata: {name: 'orders:v2'}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-data-factory-pipeline-names}
spec:
  targets:
    - {group: datafactory.azure.upbound.io, kind: Pipeline}
    - {group: datafactory.azure.m.upbound.io, kind: Pipeline}
  source: Azure's resource types, as published for Bicep
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[^<>*#.%&:\\+?/]+$'
      message: '`{value}` is not a valid name for this kind'
      help: leave out `<>*#.%&:\+?/`
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: 'Load orders'}}
          fail: {apiVersion: a/v1, metadata: {name: load.orders}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-machine-learning-names}
spec:
  targets:
    - {group: machinelearningservices.azure.upbound.io, kind: Workspace}
    - {group: machinelearningservices.azure.m.upbound.io, kind: Workspace}
  source: Azure's resource types, as published for Bicep
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9][\w-]*$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `_` and `-`, with a letter or digit first
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop_ml}}
          fail: {apiVersion: a/v1, metadata: {name: shop.ml}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-purview-names}
spec:
  targets:
    - {group: purview.azure.upbound.io, kind: Account}
    - {group: purview.azure.m.upbound.io, kind: Account}
  source: Azure's resource types, as published for Bicep
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter or digit at each end
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: shop.web}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-relay-names}
spec:
  targets:
    - {group: relay.azure.upbound.io, kind: EventRelayNamespace}
    - {group: relay.azure.m.upbound.io, kind: EventRelayNamespace}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter first and no `-` last
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: 1shop}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-notification-namespace-names}
spec:
  targets:
    - {group: notificationhubs.azure.upbound.io, kind: NotificationHubNamespace}
    - {group: notificationhubs.azure.m.upbound.io, kind: NotificationHubNamespace}
  source: Azure's resource types, as published for Bicep
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits and `-`, with a letter or digit at each end
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: shop.web}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-stream-analytics-names}
spec:
  targets:
    - {group: streamanalytics.azure.upbound.io, kind: Job}
    - {group: streamanalytics.azure.m.upbound.io, kind: Job}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      length: {min: 3, max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: etl}}
          fail: {apiVersion: a/v1, metadata: {name: sa}}
    - path: $.externalName
      id: resource-name
      pattern: '^[\w-]+$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `_` and `-`
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop_etl}}
          fail: {apiVersion: a/v1, metadata: {name: shop.etl}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-runbook-names}
spec:
  targets:
    - {group: automation.azure.upbound.io, kind: RunBook}
    - {group: automation.azure.m.upbound.io, kind: RunBook}
  source: Azure's naming rules and restrictions for resources
  refusedBy: Azure
  rules:
    - path: name
      id: resource-name
      pattern: '^[\w-]+$'
      message: '`{value}` is not a valid name for this kind'
      help: use letters, digits, `_` and `-`, with a letter first
      tests:
        - pass: {name: Stop-VMs}
          fail: {name: stop.ps1}
