apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-location-type}
spec:
  targets: [{type: azure.Location}]
  source: Azure's list of regions
  refusedBy: Azure
  rules:
    - id: region
      unlike:
        "^((us|eu|ap|sa|ca|me|af|il|mx|cn|ru)-|(europe|asia|africa|northamerica|southamerica)-|australia-southeast)[a\
        -z-]*[0-9]"
      message: '`{value}` is a region of another cloud'
      help: write one of Azure, such as `westeurope` or `East US`
      tests: [{pass: West Europe, fail: eu-west-1}]
    - id: region
      known: [
        asiapacific, australiacentral, australiacentral2, australiaeast, australiasoutheast, austriaeast,
        autoresolve, belgiumcentral, brazilsouth, brazilsoutheast, canadacentral, canadaeast, centralindia,
        centralus, centraluseuap, chilecentral, chinaeast, chinaeast2, chinaeast3, chinanorth, chinanorth2,
        chinanorth3, denmarkeast, eastasia, eastus, eastus2, eastus2euap, europe, francecentral, francesouth,
        germanynorth, germanywestcentral, global, indiasouthcentral, indonesiacentral, israelcentral, italynorth,
        japaneast, japanwest, jioindiacentral, jioindiawest, koreacentral, koreasouth, malaysiawest, mexicocentral,
        newzealandnorth, northcentralus, northeurope, norwayeast, norwaywest, polandcentral, qatarcentral,
        southafricanorth, southafricawest, southcentralus, southeastasia, southindia, spaincentral, swedencentral,
        swedensouth, switzerlandnorth, switzerlandwest, uaecentral, uaenorth, uksouth, ukwest, unitedstates,
        usdodcentral, usdodeast, usgovarizona, usgovtexas, usgovvirginia, westcentralus, westeurope, westindia,
        westus, westus2, westus3,
      ]
      ignoreCase: true
      exceptValues:
        " |^((us|eu|ap|sa|ca|me|af|il|mx|cn|ru)-|(europe|asia|africa|northamerica|southamerica)-|australia-southeast)\
        [a-z-]*[0-9]"
      tests: [{pass: WestEurope, fail: westeurop}]
    - id: region
      known: [
        Asia Pacific, Australia Central, Australia Central 2, Australia East, Australia Southeast, Austria East,
        Auto Resolve, Belgium Central, Brazil South, Brazil Southeast, Canada Central, Canada East, Central India,
        Central US, Central US EUAP, Chile Central, China East, China East 2, China East 3, China North,
        China North 2, China North 3, Denmark East, East Asia, East US, East US 2, East US 2 EUAP, France Central,
        France South, Germany North, Germany West Central, India South Central, Indonesia Central, Israel Central,
        Italy North, Japan East, Japan West, Jio India Central, Jio India West, Korea Central, Korea South,
        Malaysia West, Mexico Central, New Zealand North, North Central US, North Europe, Norway East, Norway West,
        Poland Central, Qatar Central, South Africa North, South Africa West, South Central US, South India,
        Southeast Asia, Spain Central, Sweden Central, Sweden South, Switzerland North, Switzerland West,
        UAE Central, UAE North, UK South, UK West, USDoD Central, USDoD East, USGov Arizona, USGov Texas,
        USGov Virginia, United States, West Central US, West Europe, West India, West US, West US 2, West US 3,
      ]
      ignoreCase: true
      forValues: ' '
      exceptValues:
        "(?i)^((east|west) ?us ?[23]|(north|south|west) ?central ?us|south ?east ?asia|(australia|brazil) south east|\
        germany ?west ?central|us (gov|dod) [a-z]+)$"
      tests: [{pass: west europe, fail: Europe West}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-zone-type}
spec:
  targets: [{type: azure.Zone}]
  source: Azure's documentation (availability zones)
  refusedBy: Azure
  rules:
    - id: zone
      pattern: '(?i)^([0-9]+|none)$'
      message: '`{value}` is not the number of an availability zone'
      help: write `"1"`, `"2"` or `"3"`, without the region
      tests: [{pass: '1', fail: westeurope-1}]
    - id: zone
      forValues: '^[0-9]+$'
      pattern: '^[123]$'
      severity: warning
      message: a region has the zones 1 to 3, and `{value}` is not one of them
      tests: [{pass: '3', fail: '0'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-vm-size-type}
spec:
  targets: [{type: azure.VmSize}]
  source: Azure's documentation (naming of virtual machine sizes)
  refusedBy: Azure
  rules:
    - id: format
      pattern: '^[A-Za-z]+_[A-Za-z0-9_-]+$'
      message: '`{value}` is not the name of a virtual machine size'
      help: write it like `Standard_D2s_v5`
      tests: [{pass: Standard_E8-4ds_v5, fail: D2s_v3}]
    - id: format
      forValues: '^[A-Za-z]+_[A-Za-z0-9_-]+$'
      pattern: '(?i)^(standard|basic)_[a-z]+[0-9]'
      severity: warning
      message: '`{value}` does not look like a virtual machine size'
      help: write it like `Standard_D2s_v5`
      tests: [{pass: standard_b2s, fail: Standart_B2s}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-subnet-id-type}
spec:
  targets: [{type: azure.SubnetId}]
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - id: resource-id
      pattern: '(?i)^/*subscriptions/.+/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$'
      message: '`{value}` is not the id of a subnet'
      help: >-
        write it like
        `/subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.Network/virtualNetworks/NETWORK/subnets/NAME`
      tests:
        - {pass: /subscriptions/0/resourceGroups/a/providers/Microsoft.Network/virtualNetworks/b/subnets/c, fail: main}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-virtual-network-id-type}
spec:
  targets: [{type: azure.VirtualNetworkId}]
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - id: resource-id
      pattern: '(?i)^/*subscriptions/.+/Microsoft\.Network/virtualNetworks/[^/]+/?$'
      message: '`{value}` is not the id of a virtual network'
      help: write it like `/subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.Network/virtualNetworks/NAME`
      tests: [{pass: /subscriptions/0/resourceGroups/a/providers/Microsoft.Network/virtualNetworks/c, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-security-group-id-type}
spec:
  targets: [{type: azure.SecurityGroupId}]
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - id: resource-id
      pattern: '(?i)^/*subscriptions/.+/Microsoft\.Network/networkSecurityGroups/[^/]+/?$'
      message: '`{value}` is not the id of a network security group'
      help: >-
        write it like `/subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.Network/networkSecurityGroups/NAME`
      tests: [{pass: /subscriptions/0/resourceGroups/a/providers/Microsoft.Network/networkSecurityGroups/c, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-route-table-id-type}
spec:
  targets: [{type: azure.RouteTableId}]
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - id: resource-id
      pattern: '(?i)^/*subscriptions/.+/Microsoft\.Network/routeTables/[^/]+/?$'
      message: '`{value}` is not the id of a route table'
      help: write it like `/subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.Network/routeTables/NAME`
      tests: [{pass: /subscriptions/0/resourceGroups/a/providers/Microsoft.Network/routeTables/c, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-public-ip-id-type}
spec:
  targets: [{type: azure.PublicIpId}]
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - id: resource-id
      pattern: '(?i)^/*subscriptions/.+/Microsoft\.Network/publicIPAddresses/[^/]+/?$'
      message: '`{value}` is not the id of a public IP address'
      help: write it like `/subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.Network/publicIPAddresses/NAME`
      tests: [{pass: /subscriptions/0/resourceGroups/a/providers/Microsoft.Network/publicIPAddresses/c, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-interface-id-type}
spec:
  targets: [{type: azure.InterfaceId}]
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - id: resource-id
      pattern: '(?i)^/*subscriptions/.+/Microsoft\.Network/networkInterfaces/[^/]+/?$'
      message: '`{value}` is not the id of a network interface'
      help: write it like `/subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.Network/networkInterfaces/NAME`
      tests: [{pass: /subscriptions/0/resourceGroups/a/providers/Microsoft.Network/networkInterfaces/c, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-dns-zone-id-type}
spec:
  targets: [{type: azure.DnsZoneId}]
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - id: resource-id
      pattern: '(?i)^/*subscriptions/.+/Microsoft\.Network/privateDnsZones/[^/]+/?$'
      message: '`{value}` is not the id of a private DNS zone'
      help: write it like `/subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.Network/privateDnsZones/NAME`
      tests: [{pass: /subscriptions/0/resourceGroups/a/providers/Microsoft.Network/privateDnsZones/c, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-vault-id-type}
spec:
  targets: [{type: azure.VaultId}]
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - id: resource-id
      pattern: '(?i)^/*subscriptions/.+/Microsoft\.KeyVault/vaults/[^/]+/?$'
      message: '`{value}` is not the id of a key vault'
      help: write it like `/subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.KeyVault/vaults/NAME`
      tests: [{pass: /subscriptions/0/resourceGroups/a/providers/Microsoft.KeyVault/vaults/c, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-plan-id-type}
spec:
  targets: [{type: azure.PlanId}]
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - id: resource-id
      pattern: '(?i)^/*subscriptions/.+/Microsoft\.Web/serverFarms/[^/]+/?$'
      message: '`{value}` is not the id of a service plan'
      help: write it like `/subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.Web/serverFarms/NAME`
      tests: [{pass: /subscriptions/0/resourceGroups/a/providers/Microsoft.Web/serverFarms/c, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-cluster-id-type}
spec:
  targets: [{type: azure.ClusterId}]
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - id: resource-id
      pattern: '(?i)^/*subscriptions/.+/Microsoft\.ContainerService/managedClusters/[^/]+/?$'
      message: '`{value}` is not the id of an AKS cluster'
      help: >-
        write it like `/subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.ContainerService/managedClusters/NAME`
      tests:
        - {pass: /subscriptions/0/resourceGroups/a/providers/Microsoft.ContainerService/managedClusters/c, fail: main}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-workspace-id-type}
spec:
  targets: [{type: azure.WorkspaceId}]
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - id: resource-id
      pattern: '(?i)^/*subscriptions/.+/Microsoft\.OperationalInsights/workspaces/[^/]+/?$'
      message: '`{value}` is not the id of a Log Analytics workspace'
      help: >-
        write it like `/subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.OperationalInsights/workspaces/NAME`
      tests:
        - {pass: /subscriptions/0/resourceGroups/a/providers/Microsoft.OperationalInsights/workspaces/c, fail: main}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-identity-id-type}
spec:
  targets: [{type: azure.IdentityId}]
  source: Azure Resource Manager's documentation (resource ids)
  refusedBy: Azure
  rules:
    - id: resource-id
      pattern: '(?i)^/*subscriptions/.+/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$'
      message: '`{value}` is not the id of a managed identity'
      help: >-
        write it like
        `/subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.ManagedIdentity/userAssignedIdentities/NAME`
      tests:
        - pass: /subscriptions/0/resourceGroups/a/providers/Microsoft.ManagedIdentity/userAssignedIdentities/c
          fail: main
