# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-lb-loadbalancer}
spec:
  targets:
  - {pulumi: 'azure:lb:LoadBalancer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb
    client: cli
    fields: [edgeZone, frontendIpConfigurations, gatewayLoadBalancerFrontendIpConfigurationId, location, name, privateIpAddress, privateIpAddressAllocation, privateIpAddressVersion, publicIpAddressId, publicIpPrefixId, resourceGroupName, sku, skuTier, subnetId, tags, zones]
  rules:
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: frontendIpConfigurations.gatewayLoadBalancerFrontendIpConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/frontendIPConfigurations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../frontendIPConfigurations/...`', mayBeEmpty: false, from: validator}
  - {path: frontendIpConfigurations.privateIpAddress, format: ip, from: validator}
  - {path: frontendIpConfigurations.privateIpAddressAllocation, allowed: [Dynamic, Static], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: frontendIpConfigurations.privateIpAddressVersion, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: frontendIpConfigurations.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: frontendIpConfigurations.publicIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPPrefixes/...`', mayBeEmpty: false, from: validator}
  - {path: frontendIpConfigurations.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: frontendIpConfigurations.zones, length: {min: 1}, severity: warning, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [Basic, Gateway, Standard], mayBeEmpty: false, from: validator}
  - {path: sku, immutable: true, compare: exact, computed: false, from: code}
  - {path: skuTier, allowed: [Global, Regional], mayBeEmpty: false, from: validator}
  - {path: skuTier, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-lb-backendaddresspool}
spec:
  targets:
  - {pulumi: 'azure:lb:BackendAddressPool'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb_backend_address_pool
    client: cli
    fields: [identifier, loadbalancerId, name, port, protocol, synchronousMode, tunnelInterfaces, type, virtualNetworkId]
  rules:
  - {path: loadbalancerId, immutable: true, compare: exact, from: code}
  - {path: loadbalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: synchronousMode, allowed: [Automatic, Manual], mayBeEmpty: false, from: validator}
  - {path: synchronousMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: synchronousMode, requires: [virtualNetworkId], from: validator}
  - {path: tunnelInterfaces.protocol, allowed: [Native, None, VXLAN], from: validator}
  - {path: tunnelInterfaces.type, allowed: [External, Internal, None], from: validator}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-lb-backendaddresspooladdress}
spec:
  targets:
  - {pulumi: 'azure:lb:BackendAddressPoolAddress'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb_backend_address_pool_address
    client: cli
    fields: [backendAddressIpConfigurationId, backendAddressPoolId, ipAddress, name, virtualNetworkId]
  rules:
  - {path: backendAddressIpConfigurationId, forbids: [virtualNetworkId], from: validator}
  - {path: backendAddressIpConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/frontendIPConfigurations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../frontendIPConfigurations/...`', mayBeEmpty: false, from: validator}
  - {path: backendAddressPoolId, immutable: true, compare: exact, from: code}
  - {path: backendAddressPoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/backendAddressPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../backendAddressPools/...`', from: validator}
  - {path: ipAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-lb-natpool}
spec:
  targets:
  - {pulumi: 'azure:lb:NatPool'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb_nat_pool
    client: cli
    fields: [backendPort, floatingIpEnabled, frontendIpConfigurationName, frontendPortEnd, frontendPortStart, idleTimeoutInMinutes, loadbalancerId, name, protocol, resourceGroupName, tcpResetEnabled]
  rules:
  - {path: backendPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: frontendPortEnd, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: frontendPortStart, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: idleTimeoutInMinutes, range: {min: 4, max: 30}, from: validator}
  - {path: loadbalancerId, immutable: true, compare: exact, from: code}
  - {path: loadbalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: protocol, allowed: [All, Tcp, Udp], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-lb-natrule}
spec:
  targets:
  - {pulumi: 'azure:lb:NatRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb_nat_rule
    client: cli
    fields: [backendAddressPoolId, backendPort, enableFloatingIp, enableTcpReset, floatingIpEnabled, frontendIpConfigurationName, frontendPort, frontendPortEnd, frontendPortStart, idleTimeoutInMinutes, loadbalancerId, name, protocol, resourceGroupName, tcpResetEnabled]
  rules:
  - {path: backendAddressPoolId, forbids: [frontendPort], from: validator}
  - {path: backendAddressPoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/backendAddressPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../backendAddressPools/...`', mayBeEmpty: false, from: validator}
  - {path: backendAddressPoolId, requires: [frontendPortEnd, frontendPortStart], from: validator}
  - {path: backendPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: enableFloatingIp, forbids: [floatingIpEnabled], from: validator}
  - {path: enableTcpReset, forbids: [tcpResetEnabled], from: validator}
  - {path: frontendPort, forbids: [frontendPortStart], from: validator}
  - {path: frontendPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: frontendPortEnd, forbids: [frontendPort], from: validator}
  - {path: frontendPortEnd, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: frontendPortEnd, requires: [backendAddressPoolId, frontendPortStart], from: validator}
  - {path: frontendPortStart, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: frontendPortStart, requires: [backendAddressPoolId, frontendPortEnd], from: validator}
  - {path: idleTimeoutInMinutes, range: {min: 4, max: 30}, from: validator}
  - {path: loadbalancerId, immutable: true, compare: exact, from: code}
  - {path: loadbalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: protocol, allowed: [All, Tcp, Udp], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-lb-outboundrule}
spec:
  targets:
  - {pulumi: 'azure:lb:OutboundRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb_outbound_rule
    client: cli
    fields: [allocatedOutboundPorts, backendAddressPoolId, enableTcpReset, frontendIpConfigurations, idleTimeoutInMinutes, loadbalancerId, name, protocol, tcpResetEnabled]
  rules:
  - {path: allocatedOutboundPorts, range: {min: 0}, from: validator}
  - {path: enableTcpReset, forbids: [tcpResetEnabled], from: validator}
  - {path: loadbalancerId, immutable: true, compare: exact, from: code}
  - {path: loadbalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: protocol, allowed: [All, Tcp, Udp], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-lb-probe}
spec:
  targets:
  - {pulumi: 'azure:lb:Probe'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb_probe
    client: cli
    fields: [intervalInSeconds, loadbalancerId, name, numberOfProbes, port, probeThreshold, protocol, requestPath]
  rules:
  - {path: intervalInSeconds, range: {min: 5}, from: validator}
  - {path: loadbalancerId, immutable: true, compare: exact, from: code}
  - {path: loadbalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: probeThreshold, range: {min: 1, max: 100}, mayRise: false, from: validator}
  - {path: protocol, allowed: [Http, Https, Tcp], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-lb-rule}
spec:
  targets:
  - {pulumi: 'azure:lb:Rule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb_rule
    client: cli
    fields: [backendAddressPoolIds, backendPort, disableOutboundSnat, enableFloatingIp, enableTcpReset, floatingIpEnabled, frontendIpConfigurationName, frontendPort, idleTimeoutInMinutes, loadDistribution, loadbalancerId, name, probeId, protocol, tcpResetEnabled]
  rules:
  - {path: backendAddressPoolIds, items: {max: 2}, from: validator}
  - {path: backendAddressPoolIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/backendAddressPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../backendAddressPools/...`', from: validator}
  - {path: backendPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: enableFloatingIp, forbids: [floatingIpEnabled], from: validator}
  - {path: enableTcpReset, forbids: [tcpResetEnabled], from: validator}
  - {path: frontendPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: idleTimeoutInMinutes, range: {min: 4, max: 100}, from: validator}
  - {path: loadbalancerId, immutable: true, compare: exact, from: code}
  - {path: loadbalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: protocol, allowed: [All, Tcp, Udp], from: validator}
