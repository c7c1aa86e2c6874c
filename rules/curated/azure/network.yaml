apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-virtual-network-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: VirtualNetwork}
    - {group: network.azure.m.upbound.io, kind: VirtualNetwork}
  source: Azure's Virtual Network documentation (address spaces)
  refusedBy: Azure
  rules:
    - path: addressSpace[]
      format: cidr
      tests: [{pass: {addressSpace: ['10.0.0.0/16']}, fail: {addressSpace: ['10.0.0.0']}}]
    - path: addressSpace[]
      format: no-host-bits
      tests: [{pass: {addressSpace: ['10.0.0.0/16']}, fail: {addressSpace: ['10.0.1.0/16']}}]
    - path: addressSpace[]
      exceptValues: ':'
      prefixLength: {max: 29}
      severity: warning
      help: no subnet fits into a range this small
      tests: [{pass: {addressSpace: ['10.0.0.0/29']}, fail: {addressSpace: ['10.0.0.0/30']}}]
    - path: addressSpace[]
      id: range
      unlike: '^(127\.|169\.254\.|2(2[4-9]|3[0-9])\.)'
      severity: warning
      message: '`{value}` is a loopback, link-local or multicast range, which no subnet can use'
      tests: [{pass: {addressSpace: ['10.0.0.0/16']}, fail: {addressSpace: ['169.254.0.0/16']}}]
    - disjoint: [addressSpace]
      severity: warning
      tests:
        - {pass: {addressSpace: ['10.0.0.0/16', '10.1.0.0/16']}, fail: {addressSpace: ['10.0.0.0/16', '10.0.1.0/24']}}
    - path: $.externalName
      id: resource-name
      exceptValues: '^.{81}'
      pattern: '^.{2,64}$'
      severity: warning
      message: Azure documents 2 to 64 characters for the name of a virtual network, and `{value}` is outside that
      help: choose a name of that length
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop}}, fail: {apiVersion: a/v1, metadata: {name: a}}}]
    - path: flowTimeoutInMinutes
      when: {flowTimeoutInMinutes: {above: 0}}
      range: {min: 4, max: 30}
      message: '`flowTimeoutInMinutes` must be from 4 to 30, and is `{value}`'
      tests: [{pass: {flowTimeoutInMinutes: 30}, fail: {flowTimeoutInMinutes: 31}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-subnet-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: Subnet}
    - {group: network.azure.m.upbound.io, kind: Subnet}
  source: Azure's Virtual Network documentation (subnets)
  refusedBy: Azure
  rules:
    - path: addressPrefixes[]
      format: cidr
      tests: [{pass: {addressPrefixes: ['10.0.0.0/24']}, fail: {addressPrefixes: ['10.0.0.0/33']}}]
    - path: addressPrefixes[]
      format: no-host-bits
      tests: [{pass: {addressPrefixes: ['10.0.1.0/24']}, fail: {addressPrefixes: ['10.0.1.1/24']}}]
    - path: addressPrefixes[]
      exceptValues: ':'
      prefixLength: {min: 2, max: 29}
      help: Azure keeps five addresses of each subnet, so the smallest is a /29
      tests: [{pass: {addressPrefixes: ['10.0.0.0/29']}, fail: {addressPrefixes: ['10.0.0.0/30']}}]
    - path: addressPrefixes[]
      forValues: ':'
      prefixLength: {min: 64, max: 64}
      tests: [{pass: {addressPrefixes: ['fd00::/64']}, fail: {addressPrefixes: ['fd00::/56']}}]
    - path: addressPrefixes[]
      id: range
      unlike: '^(127\.|169\.254\.|2(2[4-9]|3[0-9])\.)'
      message: '`{value}` is a loopback, link-local or multicast range'
      tests: [{pass: {addressPrefixes: ['10.0.0.0/24']}, fail: {addressPrefixes: ['224.0.0.0/24']}}]
    - path: addressPrefixes[]
      when: {$.externalName: [AzureBastionSubnet, AzureFirewallSubnet, AzureFirewallManagementSubnet]}
      exceptValues: ':'
      prefixLength: {max: 26}
      severity: warning
      help: Azure creates the subnet, but puts no firewall or Bastion host into one smaller than a /26
      tests:
        - pass:
            apiVersion: a/v1
            metadata: {name: AzureBastionSubnet}
            spec: {forProvider: {addressPrefixes: ['10.0.0.0/26']}}
          fail:
            apiVersion: a/v1
            metadata: {name: AzureBastionSubnet}
            spec: {forProvider: {addressPrefixes: ['10.0.0.0/27']}}
    - path: addressPrefixes[]
      when: {$.externalName: [GatewaySubnet, RouteServerSubnet]}
      exceptValues: ':'
      prefixLength: {max: 27}
      severity: warning
      help: a route server, and each gateway but the Basic one, needs at least a /27
      tests:
        - pass:
            apiVersion: a/v1
            metadata: {name: GatewaySubnet}
            spec: {forProvider: {addressPrefixes: ['10.0.0.0/27']}}
          fail:
            apiVersion: a/v1
            metadata: {name: GatewaySubnet}
            spec: {forProvider: {addressPrefixes: ['10.0.0.0/28']}}
    - path: serviceEndpoints[]
      id: format
      pattern: '(?i)^Microsoft\.[a-z.]+$'
      message: '`{value}` is not the name of a service'
      help: write it like `Microsoft.Storage`
      tests: [{pass: {serviceEndpoints: [Microsoft.Storage]}, fail: {serviceEndpoints: [Storage]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-subnet-security-group}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: SubnetNetworkSecurityGroupAssociation}
    - {group: network.azure.m.upbound.io, kind: SubnetNetworkSecurityGroupAssociation}
  source: Azure's Virtual Network documentation (dedicated subnets)
  refusedBy: Azure
  rules:
    - path: subnetId
      id: combination
      unlike: '(?i)/subnets/AzureFirewall(Management)?Subnet$'
      message: a firewall's subnet takes no network security group
      tests:
        - {pass: {subnetId: /subnets/web}, fail: {subnetId: /subnets/AzureFirewallSubnet}}
        - pass: {subnetId: /subnets/GatewaySubnet}
    - path: subnetId
      id: combination
      unlike: '(?i)/subnets/GatewaySubnet$'
      severity: warning
      message: in most subscriptions, a gateway's subnet takes no network security group
      tests: [{pass: {subnetId: /subnets/web}, fail: {subnetId: /subnets/GatewaySubnet}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-port-range-type}
spec:
  targets: [{type: azure.PortRange}]
  source: Azure's Virtual Network documentation (security rules)
  refusedBy: Azure
  rules:
    - id: format
      pattern: '^ *(\*|[0-9]+( *- *[0-9]+)?) *$'
      message: '`{value}` is not a port, a range of ports or `*`'
      help: write it like `443` or `8000-8080`; several go into the list of ranges, one to an item
      tests: [{pass: '8000-8080', fail: '80,443'}]
    - id: range
      cel: '!self.matches(''^[0-9]{1,9}(-[0-9]{1,9})?$'') || self.split(''-'').all(p, int(p) <= 65535)'
      message: '`{value}` goes beyond the last port, 65535'
      tests: [{pass: '0-65535', fail: '1-65536'}]
    - id: out-of-order
      cel: '!self.matches(''^[0-9]{1,9}-[0-9]{1,9}$'') || int(self.split(''-'')[0]) <= int(self.split(''-'')[1])'
      message: the range `{value}` ends before it starts
      tests: [{pass: '80-443', fail: '443-80'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-security-rule-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: SecurityRule}
    - {group: network.azure.m.upbound.io, kind: SecurityRule}
  source: Azure's Virtual Network documentation (security rules)
  refusedBy: Azure
  rules:
    - path: priority
      range: {min: 100, max: 4096}
      tests: [{pass: {priority: 4096}, fail: {priority: 4097}}]
    - paths: [sourcePortRange, destinationPortRange, 'sourcePortRanges[]', 'destinationPortRanges[]']
      is: azure.PortRange
    - atLeastOneOf: [sourcePortRange, sourcePortRanges]
      help: write `*` for any port
      tests: [{pass: {sourcePortRange: '*'}, fail: {priority: 100}}]
    - atLeastOneOf: [destinationPortRange, destinationPortRanges]
      help: write `*` for any port
      tests: [{pass: {destinationPortRange: '*'}, fail: {priority: 100}}]
    - paths: [sourceAddressPrefix, destinationAddressPrefix, 'sourceAddressPrefixes[]', 'destinationAddressPrefixes[]']
      forValues: '^[0-9][0-9./]*$'
      format: [lenient-cidr, lenient-ip]
      tests: [{pass: {sourceAddressPrefix: '10.0.0.0/8'}, fail: {sourceAddressPrefix: '10.0.0.0/33'}}]
    - paths: [sourceAddressPrefix, destinationAddressPrefix]
      id: format
      unlike: ','
      message: '`{value}` is a list, where one address, CIDR or service tag belongs'
      help: put several into the list of prefixes, one to an item
      tests: [{pass: {sourceAddressPrefix: '10.0.0.0/8'}, fail: {sourceAddressPrefix: '10.0.0.1,10.0.0.2'}}]
    - paths: [sourceAddressPrefix, destinationAddressPrefix]
      id: format
      unlike: '(?i)^(any|all)$'
      severity: warning
      message: '`{value}` is not a service tag'
      help: write `*` for any address
      tests: [{pass: {sourceAddressPrefix: '*'}, fail: {sourceAddressPrefix: Any}}]
    - paths: ['sourceAddressPrefixes[]', 'destinationAddressPrefixes[]']
      id: format
      unlike: '^(\*|[A-Za-z][A-Za-z0-9.]*)$'
      message: a list of prefixes takes only addresses and CIDRs, and `{value}` is neither
      help: put a service tag or `*` into the field for a single prefix
      tests: [{pass: {sourceAddressPrefixes: ['10.0.0.0/8']}, fail: {sourceAddressPrefixes: [Internet]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-security-group-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: SecurityGroup}
    - {group: network.azure.m.upbound.io, kind: SecurityGroup}
  source: Azure's Virtual Network documentation (security rules)
  refusedBy: Azure
  rules:
    - path: securityRule[].priority
      range: {min: 100, max: 4096}
      tests: [{pass: {securityRule: [{priority: 4096}]}, fail: {securityRule: [{priority: 4097}]}}]
    - paths: [
        'securityRule[].sourcePortRange', 'securityRule[].destinationPortRange', 'securityRule[].sourcePortRanges[]',
        'securityRule[].destinationPortRanges[]',
      ]
      is: azure.PortRange
    - path: securityRule[]
      atLeastOneOf: [sourcePortRange, sourcePortRanges]
      help: write `*` for any port
      tests: [{pass: {securityRule: [{sourcePortRange: '*'}]}, fail: {securityRule: [{priority: 100}]}}]
    - path: securityRule[]
      atLeastOneOf: [destinationPortRange, destinationPortRanges]
      help: write `*` for any port
      tests: [{pass: {securityRule: [{destinationPortRange: '*'}]}, fail: {securityRule: [{priority: 100}]}}]
    - paths: [
        'securityRule[].sourceAddressPrefix', 'securityRule[].destinationAddressPrefix',
        'securityRule[].sourceAddressPrefixes[]', 'securityRule[].destinationAddressPrefixes[]',
      ]
      forValues: '^[0-9][0-9./]*$'
      format: [lenient-cidr, lenient-ip]
      tests:
        - pass: {securityRule: [{sourceAddressPrefix: '10.0.0.0/8'}]}
          fail: {securityRule: [{sourceAddressPrefix: '10.0.0.0/33'}]}
    - paths: ['securityRule[].sourceAddressPrefix', 'securityRule[].destinationAddressPrefix']
      id: format
      unlike: ','
      message: '`{value}` is a list, where one address, CIDR or service tag belongs'
      help: put several into the list of prefixes, one to an item
      tests:
        - pass: {securityRule: [{sourceAddressPrefix: '10.0.0.0/8'}]}
          fail: {securityRule: [{sourceAddressPrefix: '10.0.0.1,10.0.0.2'}]}
    - paths: ['securityRule[].sourceAddressPrefix', 'securityRule[].destinationAddressPrefix']
      id: format
      unlike: '(?i)^(any|all)$'
      severity: warning
      message: '`{value}` is not a service tag'
      help: write `*` for any address
      tests: [{pass: {securityRule: [{sourceAddressPrefix: '*'}]}, fail: {securityRule: [{sourceAddressPrefix: Any}]}}]
    - paths: ['securityRule[].sourceAddressPrefixes[]', 'securityRule[].destinationAddressPrefixes[]']
      id: format
      unlike: '^(\*|[A-Za-z][A-Za-z0-9.]*)$'
      message: a list of prefixes takes only addresses and CIDRs, and `{value}` is neither
      help: put a service tag or `*` into the field for a single prefix
      tests:
        - pass: {securityRule: [{sourceAddressPrefixes: ['10.0.0.0/8']}]}
          fail: {securityRule: [{sourceAddressPrefixes: [Internet]}]}
    - path: securityRule
      id: combination
      cel: >-
        parameters.securityRule.all(a, parameters.securityRule.all(b, a == b || a.priority != b.priority || a.direction
        != b.direction))
      message: two rules of one direction have the same `priority`
      tests:
        - pass: {securityRule: [{priority: 100, direction: Inbound}, {priority: 100, direction: Outbound}]}
          fail:
            securityRule: [{name: a, priority: 100, direction: Inbound}, {name: b, priority: 100, direction: Inbound}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-route-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: Route}
    - {group: network.azure.m.upbound.io, kind: Route}
  source: Azure's Virtual Network documentation (user-defined routes)
  refusedBy: Azure
  rules:
    - path: nextHopInIpAddress
      when: {nextHopType: VirtualAppliance}
      required: true
      tests:
        - {pass: {nextHopInIpAddress: '10.0.0.4', nextHopType: VirtualAppliance}, fail: {nextHopType: VirtualAppliance}}
    - path: nextHopInIpAddress
      when: {nextHopType: [Internet, None, VnetLocal, VirtualNetworkGateway]}
      id: combination
      forbidden: true
      help: only a `VirtualAppliance` has an address
      tests: [{pass: {nextHopType: Internet}, fail: {nextHopInIpAddress: '10.0.0.4', nextHopType: Internet}}]
    - path: nextHopInIpAddress
      format: ip
      tests: [{pass: {nextHopInIpAddress: '10.0.0.4'}, fail: {nextHopInIpAddress: '10.0.0.4/32'}}]
    - path: addressPrefix
      forValues: '^[0-9]'
      format: cidr
      tests: [{pass: {addressPrefix: '0.0.0.0/0'}, fail: {addressPrefix: '10.0.0.0'}}]
    - path: addressPrefix
      format: no-host-bits
      severity: warning
      tests: [{pass: {addressPrefix: '10.0.0.0/16'}, fail: {addressPrefix: '10.0.1.0/16'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-route-table-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: RouteTable}
    - {group: network.azure.m.upbound.io, kind: RouteTable}
  source: Azure's Virtual Network documentation (user-defined routes)
  refusedBy: Azure
  rules:
    - path: route[].nextHopInIpAddress
      when: {nextHopType: VirtualAppliance}
      required: true
      tests:
        - pass: {route: [{nextHopInIpAddress: '10.0.0.4', nextHopType: VirtualAppliance}]}
          fail: {route: [{nextHopType: VirtualAppliance}]}
    - path: route[].nextHopInIpAddress
      when: {nextHopType: [Internet, None, VnetLocal, VirtualNetworkGateway]}
      id: combination
      forbidden: true
      help: only a `VirtualAppliance` has an address
      tests:
        - pass: {route: [{nextHopType: Internet}]}
          fail: {route: [{nextHopInIpAddress: '10.0.0.4', nextHopType: Internet}]}
    - path: route[].nextHopInIpAddress
      format: ip
      tests: [{pass: {route: [{nextHopInIpAddress: '10.0.0.4'}]}, fail: {route: [{nextHopInIpAddress: '10.0.0.4/32'}]}}]
    - path: route[].addressPrefix
      forValues: '^[0-9]'
      format: cidr
      tests: [{pass: {route: [{addressPrefix: '0.0.0.0/0'}]}, fail: {route: [{addressPrefix: '10.0.0.0'}]}}]
    - path: route[].addressPrefix
      format: no-host-bits
      severity: warning
      tests: [{pass: {route: [{addressPrefix: '10.0.0.0/16'}]}, fail: {route: [{addressPrefix: '10.0.1.0/16'}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-public-ip-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: PublicIP}
    - {group: network.azure.m.upbound.io, kind: PublicIP}
  source: Azure's Virtual Network documentation (public IP addresses)
  refusedBy: Azure
  rules:
    - path: idleTimeoutInMinutes
      when: {idleTimeoutInMinutes: {above: 0}}
      range: {min: 4, max: 30}
      message: '`idleTimeoutInMinutes` must be from 4 to 30, and is `{value}`'
      tests: [{pass: {idleTimeoutInMinutes: 30}, fail: {idleTimeoutInMinutes: 31}}]
    - path: domainNameLabel
      id: format
      pattern: '^[a-z][a-z0-9-]*[a-z0-9]$'
      exceptValues: '^[A-Za-z][A-Za-z0-9-]*[A-Za-z0-9]$'
      message: '`{value}` is not a valid DNS label for an address'
      help: use lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {domainNameLabel: shop-web}, fail: {domainNameLabel: Shop.web}}]
    - path: zones
      when: {sku: Basic}
      id: combination
      forbidden: true
      tests: [{pass: {sku: Basic}, fail: {zones: ['1'], sku: Basic}}]
    - path: sku
      id: combination
      unlike: '^Basic$'
      severity: warning
      createOnly: true
      message: Azure has retired Basic public IP addresses
      help: 'write `Standard`, with `allocationMethod: Static`'
      tests: [{pass: {sku: Standard}, fail: {sku: Basic}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-public-ip-provider}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: PublicIP}
    - {group: network.azure.m.upbound.io, kind: PublicIP}
  source: the Azure Terraform provider (azurerm_public_ip)
  refusedBy: the provider
  rules:
    - path: allocationMethod
      when: {sku: [Standard, StandardV2]}
      id: combination
      unlike: '^Dynamic$'
      message: a Standard address cannot be `Dynamic`
      help: write `Static`
      tests: [{pass: {sku: Standard, allocationMethod: Static}, fail: {sku: Standard, allocationMethod: Dynamic}}]
    - path: allocationMethod
      when: {sku: {set: false}}
      id: combination
      unlike: '^Dynamic$'
      severity: warning
      message: a Standard address, which all but older releases of the provider make by default, cannot be `Dynamic`
      help: write `Static`
      tests: [{pass: {allocationMethod: Static}, fail: {allocationMethod: Dynamic}}]
    - path: sku
      when: {skuTier: Global}
      id: combination
      allowed: [Standard]
      ignoreCase: true
      tests: [{pass: {sku: Standard, skuTier: Global}, fail: {sku: Basic, skuTier: Global}}]
    - path: ddosProtectionPlanId
      requires: {ddosProtectionMode: Enabled}
      tests: [{pass: {ddosProtectionPlanId: a, ddosProtectionMode: Enabled}, fail: {ddosProtectionPlanId: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-public-ip-prefix-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: PublicIPPrefix}
    - {group: network.azure.m.upbound.io, kind: PublicIPPrefix}
  source: Azure's Virtual Network documentation (public IP prefixes)
  refusedBy: Azure
  rules:
    - path: prefixLength
      when: {ipVersion: {not: IPv6}, customIpPrefixId: {set: false}}
      range: {max: 31}
      tests: [{pass: {prefixLength: 31}, fail: {prefixLength: 32}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-nat-gateway-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: NATGateway}
    - {group: network.azure.m.upbound.io, kind: NATGateway}
  source: Azure's NAT Gateway documentation
  refusedBy: Azure
  rules:
    - path: idleTimeoutInMinutes
      when: {idleTimeoutInMinutes: {above: 0}}
      range: {min: 4, max: 120}
      message: '`idleTimeoutInMinutes` must be from 4 to 120, and is `{value}`'
      tests: [{pass: {idleTimeoutInMinutes: 120}, fail: {idleTimeoutInMinutes: 121}}]
    - path: zones
      when: {skuName: {not: StandardV2}}
      items: {max: 1}
      help: a Standard gateway lies in one zone
      tests: [{pass: {zones: ['1']}, fail: {zones: ['1', '2']}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-load-balancer-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: LoadBalancer}
    - {group: network.azure.m.upbound.io, kind: LoadBalancer}
  source: Azure's Load Balancer documentation (frontends)
  refusedBy: Azure
  rules:
    - path: frontendIpConfiguration[]
      atMostOneOf: [subnetId, publicIpAddressId, publicIpPrefixId]
      tests:
        - pass: {frontendIpConfiguration: [{subnetId: a}]}
          fail: {frontendIpConfiguration: [{subnetId: a, publicIpAddressId: b}]}
    - path: frontendIpConfiguration[].privateIpAddress
      when: {privateIpAddressAllocation: Static, subnetId: {set: true}}
      required: true
      tests:
        - pass:
            frontendIpConfiguration: [{privateIpAddress: '10.0.0.4', privateIpAddressAllocation: Static, subnetId: a}]
          fail: {frontendIpConfiguration: [{privateIpAddressAllocation: Static, subnetId: a}]}
    - path: frontendIpConfiguration[].name
      unique: true
      tests:
        - pass: {frontendIpConfiguration: [{name: a}, {name: b}]}
          fail: {frontendIpConfiguration: [{name: a}, {name: a}]}
    - {path: 'frontendIpConfiguration[].zones', is: azure.Zone}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-load-balancer-rule-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: LoadBalancerRule}
    - {group: network.azure.m.upbound.io, kind: LoadBalancerRule}
  source: Azure's Load Balancer documentation (rules, high-availability ports)
  refusedBy: Azure
  rules:
    - paths: [frontendPort, backendPort]
      when: {protocol: All}
      id: combination
      allowed: [0]
      help: '`All` makes a rule for every port; write `Tcp` or `Udp` for one port'
      tests: [{pass: {frontendPort: 0, protocol: All}, fail: {frontendPort: 80, protocol: All}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-load-balancer-probe-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: LoadBalancerProbe}
    - {group: network.azure.m.upbound.io, kind: LoadBalancerProbe}
  source: Azure's Load Balancer documentation (health probes)
  refusedBy: Azure
  rules:
    - path: requestPath
      when: {protocol: [Http, Https]}
      required: true
      tests: [{pass: {requestPath: /healthz, protocol: Http}, fail: {protocol: Http}}]
    - path: requestPath
      when: {protocol: Tcp}
      id: combination
      forbidden: true
      tests: [{pass: {protocol: Tcp}, fail: {requestPath: /healthz, protocol: Tcp}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-load-balancer-nat-rule-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: LoadBalancerNatRule}
    - {group: network.azure.m.upbound.io, kind: LoadBalancerNatRule}
  source: Azure's Load Balancer documentation (inbound NAT rules)
  refusedBy: Azure
  rules:
    - path: frontendPortStart
      atMost: frontendPortEnd
      tests:
        - pass: {frontendPortStart: 3000, frontendPortEnd: 3389}
          fail: {frontendPortStart: 4000, frontendPortEnd: 3389}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-load-balancer-outbound-rule-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: LoadBalancerOutboundRule}
    - {group: network.azure.m.upbound.io, kind: LoadBalancerOutboundRule}
  source: Azure's Load Balancer documentation (outbound rules)
  refusedBy: Azure
  rules:
    - path: allocatedOutboundPorts
      multipleOf: 8
      tests: [{pass: {allocatedOutboundPorts: 1024}, fail: {allocatedOutboundPorts: 1001}}]
    - path: allocatedOutboundPorts
      range: {min: 0, max: 64000}
      tests: [{pass: {allocatedOutboundPorts: 64000}, fail: {allocatedOutboundPorts: 64001}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-network-interface-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: NetworkInterface}
    - {group: network.azure.m.upbound.io, kind: NetworkInterface}
  source: Azure's Virtual Network documentation (network interfaces)
  refusedBy: Azure
  rules:
    - path: ipConfiguration[].privateIpAddress
      when: {privateIpAddressAllocation: Static}
      required: true
      tests:
        - pass: {ipConfiguration: [{privateIpAddress: '10.0.0.4', privateIpAddressAllocation: Static}]}
          fail: {ipConfiguration: [{privateIpAddressAllocation: Static}]}
    - path: ipConfiguration[].privateIpAddress
      when: {privateIpAddressAllocation: Static}
      format: ip
      tests:
        - pass: {ipConfiguration: [{privateIpAddress: '10.0.0.4', privateIpAddressAllocation: Static}]}
          fail: {ipConfiguration: [{privateIpAddress: '10.0.0.4/24', privateIpAddressAllocation: Static}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-network-interface-provider}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: NetworkInterface}
    - {group: network.azure.m.upbound.io, kind: NetworkInterface}
  source: the Azure Terraform provider (azurerm_network_interface)
  refusedBy: the provider
  rules:
    - path: ipConfiguration[].subnetId
      when: {privateIpAddressVersion: {not: IPv6}}
      required: true
      tests: [{pass: {ipConfiguration: [{subnetId: a}]}, fail: {ipConfiguration: [{}]}}]
    - path: ipConfiguration
      id: combination
      cel: size(parameters.ipConfiguration) < 2 || parameters.ipConfiguration.exists(c, has(c.primary) && c.primary)
      message: none of the IP configurations is `primary`
      tests:
        - pass: {ipConfiguration: [{name: a, primary: true}, {name: b}]}
          fail: {ipConfiguration: [{name: a}, {name: b}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-private-endpoint-provider}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: PrivateEndpoint}
    - {group: network.azure.m.upbound.io, kind: PrivateEndpoint}
  source: the Azure Terraform provider (azurerm_private_endpoint)
  refusedBy: the provider
  rules:
    - path: privateServiceConnection.requestMessage
      when: {isManualConnection: true}
      required: true
      tests:
        - pass: {privateServiceConnection: {requestMessage: a, isManualConnection: true}}
          fail: {privateServiceConnection: {isManualConnection: true}}
    - path: privateServiceConnection.requestMessage
      when: {isManualConnection: false}
      id: combination
      forbidden: true
      tests:
        - pass: {privateServiceConnection: {isManualConnection: false}}
          fail: {privateServiceConnection: {requestMessage: a, isManualConnection: false}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-peering-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: VirtualNetworkPeering}
    - {group: network.azure.m.upbound.io, kind: VirtualNetworkPeering}
  source: Azure's Virtual Network documentation (gateway transit)
  refusedBy: Azure
  rules:
    - path: useRemoteGateways
      when: {allowGatewayTransit: true}
      id: combination
      allowed: [false]
      severity: warning
      message: one side of a peering cannot both offer its gateway and use the remote one
      help: set `allowGatewayTransit` on the hub, and `useRemoteGateways` on the spoke
      tests:
        - pass: {useRemoteGateways: false, allowGatewayTransit: true}
          fail: {useRemoteGateways: true, allowGatewayTransit: true}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-firewall-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: Firewall}
    - {group: network.azure.m.upbound.io, kind: Firewall}
  source: Azure Firewall's documentation
  refusedBy: Azure
  rules:
    - path: ipConfiguration[].subnetId
      id: combination
      forValues: '(?i)/subnets/'
      pattern: '(?i)/subnets/AzureFirewallSubnet/?$'
      message: the subnet is not named `AzureFirewallSubnet`
      tests:
        - pass: {ipConfiguration: [{subnetId: /subnets/AzureFirewallSubnet}]}
          fail: {ipConfiguration: [{subnetId: /subnets/default}]}
    - path: managementIpConfiguration.subnetId
      id: combination
      forValues: '(?i)/subnets/'
      pattern: '(?i)/subnets/AzureFirewallManagementSubnet/?$'
      message: the subnet is not named `AzureFirewallManagementSubnet`
      tests:
        - pass: {managementIpConfiguration: {subnetId: /subnets/AzureFirewallManagementSubnet}}
          fail: {managementIpConfiguration: {subnetId: /subnets/default}}
    - path: managementIpConfiguration
      when: {skuTier: Basic, skuName: AZFW_VNet, ipConfiguration: {set: true}}
      required: true
      tests:
        - pass: {managementIpConfiguration: {name: a}, skuTier: Basic, skuName: AZFW_VNet, ipConfiguration: [{name: b}]}
          fail: {skuTier: Basic, skuName: AZFW_VNet, ipConfiguration: [{name: b}]}
    - path: virtualHub
      when: {skuName: AZFW_Hub}
      required: true
      severity: warning
      tests: [{pass: {virtualHub: {virtualHubId: a}, skuName: AZFW_Hub}, fail: {skuName: AZFW_Hub}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-firewall-collection-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: FirewallApplicationRuleCollection}
    - {group: network.azure.m.upbound.io, kind: FirewallApplicationRuleCollection}
    - {group: network.azure.upbound.io, kind: FirewallNATRuleCollection}
    - {group: network.azure.m.upbound.io, kind: FirewallNATRuleCollection}
    - {group: network.azure.upbound.io, kind: FirewallNetworkRuleCollection}
    - {group: network.azure.m.upbound.io, kind: FirewallNetworkRuleCollection}
    - {group: network.azure.upbound.io, kind: FirewallPolicyRuleCollectionGroup}
    - {group: network.azure.m.upbound.io, kind: FirewallPolicyRuleCollectionGroup}
  source: Azure Firewall's documentation (rule processing)
  refusedBy: Azure
  rules:
    - path: priority
      range: {min: 100, max: 65000}
      tests: [{pass: {priority: 65000}, fail: {priority: 65001}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-firewall-policy-group-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: FirewallPolicyRuleCollectionGroup}
    - {group: network.azure.m.upbound.io, kind: FirewallPolicyRuleCollectionGroup}
  source: Azure Firewall's documentation (rule processing)
  refusedBy: Azure
  rules:
    - paths: [
        'networkRuleCollection[].priority', 'applicationRuleCollection[].priority', 'natRuleCollection[].priority',
      ]
      range: {min: 100, max: 65000}
      tests: [{pass: {networkRuleCollection: [{priority: 65000}]}, fail: {networkRuleCollection: [{priority: 65001}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-bastion-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: BastionHost}
    - {group: network.azure.m.upbound.io, kind: BastionHost}
  source: Azure Bastion's documentation
  refusedBy: Azure
  rules:
    - path: ipConfiguration.subnetId
      id: combination
      forValues: '(?i)/subnets/'
      pattern: '(?i)/subnets/AzureBastionSubnet/?$'
      message: the subnet is not named `AzureBastionSubnet`
      tests:
        - pass: {ipConfiguration: {subnetId: /subnets/AzureBastionSubnet}}
          fail: {ipConfiguration: {subnetId: /subnets/default}}
    - path: scaleUnits
      when: {scaleUnits: {above: 0}}
      range: {min: 2, max: 50}
      message: '`scaleUnits` must be from 2 to 50, and is `{value}`'
      tests: [{pass: {scaleUnits: 50}, fail: {scaleUnits: 51}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-bastion-provider}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: BastionHost}
    - {group: network.azure.m.upbound.io, kind: BastionHost}
  source: the Azure Terraform provider (azurerm_bastion_host)
  refusedBy: the provider
  rules:
    - paths: [tunnelingEnabled, fileCopyEnabled, ipConnectEnabled, kerberosEnabled, shareableLinkEnabled]
      when: {sku: {not: [Standard, Premium]}}
      id: combination
      allowed: [false]
      message: this feature needs the `sku` `Standard` or `Premium`
      tests: [{pass: {tunnelingEnabled: false}, fail: {tunnelingEnabled: true}}]
    - path: sessionRecordingEnabled
      when: {sku: {not: Premium}}
      id: combination
      allowed: [false]
      message: session recording needs the `sku` `Premium`
      tests: [{pass: {sessionRecordingEnabled: false}, fail: {sessionRecordingEnabled: true}}]
    - path: scaleUnits
      when: {sku: {not: [Standard, Premium]}}
      range: {max: 2}
      tests: [{pass: {scaleUnits: 2}, fail: {scaleUnits: 3}}]
    - path: virtualNetworkId
      when: {sku: Developer}
      required: true
      tests: [{pass: {virtualNetworkId: a, sku: Developer}, fail: {sku: Developer}}]
    - path: virtualNetworkId
      when: {sku: {not: Developer}}
      id: combination
      forbidden: true
      message: '`virtualNetworkId` needs `sku` to be `Developer`'
      tests: [{pass: {}, fail: {virtualNetworkId: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-network-gateway-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: VirtualNetworkGateway}
    - {group: network.azure.m.upbound.io, kind: VirtualNetworkGateway}
  source: Azure VPN Gateway's documentation (gateway settings)
  refusedBy: Azure
  rules:
    - path: ipConfiguration[].subnetId
      id: combination
      forValues: '(?i)/subnets/'
      pattern: '(?i)/subnets/GatewaySubnet/?$'
      message: the subnet is not named `GatewaySubnet`
      tests:
        - pass: {ipConfiguration: [{subnetId: /subnets/GatewaySubnet}]}
          fail: {ipConfiguration: [{subnetId: /subnets/default}]}
    - path: ipConfiguration
      when: {activeActive: true, type: Vpn}
      items: {min: 2}
      severity: warning
      tests:
        - pass: {ipConfiguration: [{name: a}, {name: b}], activeActive: true, type: Vpn}
          fail: {ipConfiguration: [{name: a}], activeActive: true, type: Vpn}
    - paths: [activeActive, enableBgp, bgpEnabled]
      when: {sku: Basic, type: Vpn}
      id: combination
      allowed: [false]
      message: a Basic gateway has neither BGP nor active-active mode
      tests: [{pass: {activeActive: false, sku: Basic, type: Vpn}, fail: {activeActive: true, sku: Basic, type: Vpn}}]
    - path: sku
      when: {generation: Generation2}
      id: combination
      unlike: '^(Basic|VpnGw1(AZ)?)$'
      message: '`{value}` has no `Generation2`'
      tests: [{pass: {sku: VpnGw2AZ, generation: Generation2}, fail: {sku: VpnGw1AZ, generation: Generation2}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-virtual-hub-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: VirtualHub}
    - {group: network.azure.m.upbound.io, kind: VirtualHub}
  source: Azure Virtual WAN's documentation (hub settings)
  refusedBy: Azure
  rules:
    - path: addressPrefix
      prefixLength: {max: 24}
      tests: [{pass: {addressPrefix: '10.0.0.0/23'}, fail: {addressPrefix: '10.0.0.0/25'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-application-gateway-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: ApplicationGateway}
    - {group: network.azure.m.upbound.io, kind: ApplicationGateway}
  source: Azure Application Gateway's documentation
  refusedBy: Azure
  rules:
    - path: autoscaleConfiguration.minCapacity
      when: {maxCapacity: {above: 0}}
      atMost: maxCapacity
      tests:
        - pass: {autoscaleConfiguration: {minCapacity: 2, maxCapacity: 10}}
          fail: {autoscaleConfiguration: {minCapacity: 11, maxCapacity: 10}}
    - path: httpListener[].sslCertificateName
      when: {protocol: Https}
      required: true
      tests:
        - {pass: {httpListener: [{sslCertificateName: a, protocol: Https}]}, fail: {httpListener: [{protocol: Https}]}}
    - path: requestRoutingRule[].priority
      when: {'@.sku.tier': [Standard_v2, WAF_v2]}
      required: true
      tests:
        - pass: {requestRoutingRule: [{priority: 100}], sku: {tier: Standard_v2}}
          fail: {requestRoutingRule: [{}], sku: {tier: Standard_v2}}
    - path: requestRoutingRule[].priority
      range: {min: 1, max: 20000}
      tests: [{pass: {requestRoutingRule: [{priority: 20000}]}, fail: {requestRoutingRule: [{priority: 20001}]}}]
    - path: requestRoutingRule[].urlPathMapName
      when: {ruleType: PathBasedRouting}
      required: true
      tests:
        - pass: {requestRoutingRule: [{urlPathMapName: a, ruleType: PathBasedRouting}]}
          fail: {requestRoutingRule: [{ruleType: PathBasedRouting}]}
    - path: requestRoutingRule[].priority
      unique: true
      tests:
        - pass: {requestRoutingRule: [{name: a, priority: 10}, {name: b, priority: 20}]}
          fail: {requestRoutingRule: [{name: a, priority: 10}, {name: b, priority: 10}]}
    - path: frontendPort[].port
      unique: true
      tests:
        - pass: {frontendPort: [{name: a, port: 80}, {name: b, port: 443}]}
          fail: {frontendPort: [{name: a, port: 80}, {name: b, port: 80}]}
    - path: httpListener[].frontendPortName
      id: combination
      cel: parameters.frontendPort.exists(it, it.name.lowerAscii() == self.lowerAscii())
      message: no `frontendPort` of this gateway is named `{value}`
      tests:
        - pass: {httpListener: [{frontendPortName: Web}], frontendPort: [{name: web}]}
          fail: {httpListener: [{frontendPortName: api}], frontendPort: [{name: web}]}
    - path: httpListener[].frontendIpConfigurationName
      id: combination
      cel: parameters.frontendIpConfiguration.exists(it, it.name.lowerAscii() == self.lowerAscii())
      message: no `frontendIpConfiguration` of this gateway is named `{value}`
      tests:
        - pass: {httpListener: [{frontendIpConfigurationName: Web}], frontendIpConfiguration: [{name: web}]}
          fail: {httpListener: [{frontendIpConfigurationName: api}], frontendIpConfiguration: [{name: web}]}
    - path: httpListener[].sslCertificateName
      id: combination
      cel: parameters.sslCertificate.exists(it, it.name.lowerAscii() == self.lowerAscii())
      message: no `sslCertificate` of this gateway is named `{value}`
      tests:
        - pass: {httpListener: [{sslCertificateName: Web}], sslCertificate: [{name: web}]}
          fail: {httpListener: [{sslCertificateName: api}], sslCertificate: [{name: web}]}
    - path: requestRoutingRule[].httpListenerName
      id: combination
      cel: parameters.httpListener.exists(it, it.name.lowerAscii() == self.lowerAscii())
      message: no `httpListener` of this gateway is named `{value}`
      tests:
        - pass: {requestRoutingRule: [{httpListenerName: Web}], httpListener: [{name: web}]}
          fail: {requestRoutingRule: [{httpListenerName: api}], httpListener: [{name: web}]}
    - path: requestRoutingRule[].backendAddressPoolName
      id: combination
      cel: parameters.backendAddressPool.exists(it, it.name.lowerAscii() == self.lowerAscii())
      message: no `backendAddressPool` of this gateway is named `{value}`
      tests:
        - pass: {requestRoutingRule: [{backendAddressPoolName: Web}], backendAddressPool: [{name: web}]}
          fail: {requestRoutingRule: [{backendAddressPoolName: api}], backendAddressPool: [{name: web}]}
    - path: requestRoutingRule[].backendHttpSettingsName
      id: combination
      cel: parameters.backendHttpSettings.exists(it, it.name.lowerAscii() == self.lowerAscii())
      message: no `backendHttpSettings` of this gateway is named `{value}`
      tests:
        - pass: {requestRoutingRule: [{backendHttpSettingsName: Web}], backendHttpSettings: [{name: web}]}
          fail: {requestRoutingRule: [{backendHttpSettingsName: api}], backendHttpSettings: [{name: web}]}
    - path: requestRoutingRule[].redirectConfigurationName
      id: combination
      cel: parameters.redirectConfiguration.exists(it, it.name.lowerAscii() == self.lowerAscii())
      message: no `redirectConfiguration` of this gateway is named `{value}`
      tests:
        - pass: {requestRoutingRule: [{redirectConfigurationName: Web}], redirectConfiguration: [{name: web}]}
          fail: {requestRoutingRule: [{redirectConfigurationName: api}], redirectConfiguration: [{name: web}]}
    - path: requestRoutingRule[].urlPathMapName
      id: combination
      cel: parameters.urlPathMap.exists(it, it.name.lowerAscii() == self.lowerAscii())
      message: no `urlPathMap` of this gateway is named `{value}`
      tests:
        - pass: {requestRoutingRule: [{urlPathMapName: Web}], urlPathMap: [{name: web}]}
          fail: {requestRoutingRule: [{urlPathMapName: api}], urlPathMap: [{name: web}]}
    - path: backendHttpSettings[].probeName
      id: combination
      cel: parameters.probe.exists(it, it.name.lowerAscii() == self.lowerAscii())
      message: no `probe` of this gateway is named `{value}`
      tests:
        - pass: {backendHttpSettings: [{probeName: Web}], probe: [{name: web}]}
          fail: {backendHttpSettings: [{probeName: api}], probe: [{name: web}]}
    - path: probe[].path
      id: format
      pattern: '^/'
      message: the path `{value}` does not start with `/`
      help: write it like `/healthz`
      tests: [{pass: {probe: [{path: /healthz}]}, fail: {probe: [{path: healthz}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-application-gateway-provider}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: ApplicationGateway}
    - {group: network.azure.m.upbound.io, kind: ApplicationGateway}
  source: the Azure Terraform provider (azurerm_application_gateway)
  refusedBy: the provider
  rules:
    - atLeastOneOf: [sku.capacity, autoscaleConfiguration]
      tests: [{pass: {sku: {capacity: 2}}, fail: {sku: {name: Standard_v2}}}]
    - path: sku.capacity
      range: {max: 125}
      tests: [{pass: {sku: {capacity: 125}}, fail: {sku: {capacity: 126}}}]
    - path: sku.capacity
      when: {tier: Basic}
      range: {max: 2}
      tests: [{pass: {sku: {capacity: 2, tier: Basic}}, fail: {sku: {capacity: 3, tier: Basic}}}]
    - path: autoscaleConfiguration
      when: {sku.tier: Basic}
      id: combination
      forbidden: true
      tests: [{pass: {sku: {tier: Basic}}, fail: {autoscaleConfiguration: {minCapacity: 1}, sku: {tier: Basic}}}]
    - path: sku.tier
      id: combination
      unlike: '^(Standard|WAF)$'
      createOnly: true
      message: '`{value}` is a retired tier of the first version'
      help: write `Standard_v2`, `WAF_v2` or `Basic`
      tests: [{pass: {sku: {tier: WAF_v2}}, fail: {sku: {tier: WAF}}}]
    - path: httpListener[]
      atMostOneOf: [hostName, hostNames]
      tests: [{pass: {httpListener: [{hostName: a}]}, fail: {httpListener: [{hostName: a, hostNames: [b]}]}}]
    - path: requestRoutingRule[]
      atMostOneOf: [redirectConfigurationName, backendAddressPoolName]
      tests:
        - pass: {requestRoutingRule: [{redirectConfigurationName: a}]}
          fail: {requestRoutingRule: [{redirectConfigurationName: a, backendAddressPoolName: b}]}
    - path: requestRoutingRule[]
      atMostOneOf: [redirectConfigurationName, backendHttpSettingsName]
      tests:
        - pass: {requestRoutingRule: [{redirectConfigurationName: a}]}
          fail: {requestRoutingRule: [{redirectConfigurationName: a, backendHttpSettingsName: b}]}
    - path: redirectConfiguration[]
      exactlyOneOf: [targetListenerName, targetUrl]
      tests:
        - pass: {redirectConfiguration: [{targetListenerName: a}]}
          fail: {redirectConfiguration: [{targetListenerName: a, targetUrl: b}]}
    - path: backendHttpSettings[].hostName
      when: {pickHostNameFromBackendAddress: true}
      id: combination
      forbidden: true
      tests:
        - pass: {backendHttpSettings: [{pickHostNameFromBackendAddress: true}]}
          fail: {backendHttpSettings: [{hostName: a, pickHostNameFromBackendAddress: true}]}
    - path: probe[].host
      when: {pickHostNameFromBackendHttpSettings: true}
      id: combination
      forbidden: true
      tests:
        - pass: {probe: [{pickHostNameFromBackendHttpSettings: true}]}
          fail: {probe: [{host: a, pickHostNameFromBackendHttpSettings: true}]}
    - path: probe[].timeout
      atMost: interval
      severity: warning
      tests: [{pass: {probe: [{timeout: 30, interval: 30}]}, fail: {probe: [{timeout: 60, interval: 30}]}}]
