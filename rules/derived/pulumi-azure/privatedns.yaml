# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-arecord}
spec:
  targets:
  - {pulumi: 'azure:privatedns:ARecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_a_record
    client: cli
    fields: [name, records, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^A-Z ]+$', mayBeEmpty: false, from: trial}
  - {path: records, items: {max: 20}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-aaaarecord}
spec:
  targets:
  - {pulumi: 'azure:privatedns:AAAARecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_aaaa_record
    client: cli
    fields: [name, records, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-cnamerecord}
spec:
  targets:
  - {pulumi: 'azure:privatedns:CnameRecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_cname_record
    client: cli
    fields: [name, record, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^A-Z ]+$', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: ttl, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-mxrecord}
spec:
  targets:
  - {pulumi: 'azure:privatedns:MxRecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_mx_record
    client: cli
    fields: [exchange, name, preference, records, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: name, immutable: true, compare: exact, default: '@', from: code}
  - {path: name, pattern: '^[^A-Z ]+$', mayBeEmpty: false, from: trial}
  - {path: records, required: true, from: schema}
  - {path: records.preference, range: {min: 0, max: 65535}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: ttl, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-ptrrecord}
spec:
  targets:
  - {pulumi: 'azure:privatedns:PTRRecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_ptr_record
    client: cli
    fields: [name, records, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^A-Z ]+$', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: ttl, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-resolver}
spec:
  targets:
  - {pulumi: 'azure:privatedns:Resolver'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_resolver
    client: cli
    fields: [location, name, resourceGroupName, tags, virtualNetworkId]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: virtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-resolverdnsforwardingruleset}
spec:
  targets:
  - {pulumi: 'azure:privatedns:ResolverDnsForwardingRuleset'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_resolver_dns_forwarding_ruleset
    client: cli
    fields: [location, name, privateDnsResolverOutboundEndpointIds, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: privateDnsResolverOutboundEndpointIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/dnsResolvers/[^/]+/outboundEndpoints/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/dnsResolvers/.../outboundEndpoints/...`', from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-resolverforwardingrule}
spec:
  targets:
  - {pulumi: 'azure:privatedns:ResolverForwardingRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_resolver_forwarding_rule
    client: cli
    fields: [dnsForwardingRulesetId, domainName, enabled, ipAddress, metadata, name, port, targetDnsServers]
  rules:
  - {path: dnsForwardingRulesetId, immutable: true, compare: exact, from: code}
  - {path: dnsForwardingRulesetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/dnsForwardingRulesets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/dnsForwardingRulesets/...`', from: validator}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetDnsServers, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-resolverinboundendpoint}
spec:
  targets:
  - {pulumi: 'azure:privatedns:ResolverInboundEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_resolver_inbound_endpoint
    client: cli
    fields: [ipConfigurations, location, name, privateDnsResolverId, privateIpAddress, privateIpAllocationMethod, subnetId, tags]
  rules:
  - {path: ipConfigurations, immutable: true, compare: exact, from: code}
  - {path: ipConfigurations.privateIpAllocationMethod, allowed: [Dynamic, Static], mayBeEmpty: false, from: validator}
  - {path: ipConfigurations.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: privateDnsResolverId, immutable: true, compare: exact, from: code}
  - {path: privateDnsResolverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/dnsResolvers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/dnsResolvers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-resolveroutboundendpoint}
spec:
  targets:
  - {pulumi: 'azure:privatedns:ResolverOutboundEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_resolver_outbound_endpoint
    client: cli
    fields: [location, name, privateDnsResolverId, subnetId, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: privateDnsResolverId, immutable: true, compare: exact, from: code}
  - {path: privateDnsResolverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/dnsResolvers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/dnsResolvers/...`', from: validator}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-resolvervirtualnetworklink}
spec:
  targets:
  - {pulumi: 'azure:privatedns:ResolverVirtualNetworkLink'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_resolver_virtual_network_link
    client: cli
    fields: [dnsForwardingRulesetId, metadata, name, virtualNetworkId]
  rules:
  - {path: dnsForwardingRulesetId, immutable: true, compare: exact, from: code}
  - {path: dnsForwardingRulesetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/dnsForwardingRulesets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/dnsForwardingRulesets/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: virtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-srvrecord}
spec:
  targets:
  - {pulumi: 'azure:privatedns:SRVRecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_srv_record
    client: cli
    fields: [name, port, priority, records, resourceGroupName, tags, target, ttl, weight, zoneName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^A-Z ]+$', mayBeEmpty: false, from: trial}
  - {path: records, required: true, from: schema}
  - {path: records.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: records.priority, range: {min: 0, max: 65535}, from: validator}
  - {path: records.weight, range: {min: 0, max: 65535}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: ttl, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-txtrecord}
spec:
  targets:
  - {pulumi: 'azure:privatedns:TxtRecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_txt_record
    client: cli
    fields: [name, records, resourceGroupName, tags, ttl, value, zoneName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^A-Z ]+$', mayBeEmpty: false, from: trial}
  - {path: records, required: true, from: schema}
  - {path: records.value, length: {max: 1024}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: ttl, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-zone}
spec:
  targets:
  - {pulumi: 'azure:privatedns:Zone'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_zone
    client: cli
    fields: [email, expireTime, minimumTtl, name, refreshTime, resourceGroupName, retryTime, soaRecord, tags, ttl]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: soaRecord.expireTime, range: {min: 0}, from: validator}
  - {path: soaRecord.minimumTtl, range: {min: 0}, from: validator}
  - {path: soaRecord.refreshTime, range: {min: 0}, from: validator}
  - {path: soaRecord.retryTime, range: {min: 0}, from: validator}
  - {path: soaRecord.ttl, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-zonevirtualnetworklink}
spec:
  targets:
  - {pulumi: 'azure:privatedns:ZoneVirtualNetworkLink'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_zone_virtual_network_link
    client: cli
    fields: [name, privateDnsZoneName, registrationEnabled, resolutionPolicy, resourceGroupName, tags, virtualNetworkId]
  rules:
  - {path: name, immutable: true, compare: ignore-case, from: code}
  - {path: privateDnsZoneName, immutable: true, compare: exact, from: code}
  - {path: resolutionPolicy, allowed: [Default, NxDomainRedirect], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: virtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-privatedns-linkservice}
spec:
  targets:
  - {pulumi: 'azure:privatedns:LinkService'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_link_service
    client: cli
    fields: [autoApprovalSubscriptionIds, destinationIpAddress, enableProxyProtocol, fqdns, loadBalancerFrontendIpConfigurationIds, location, name, natIpConfigurations, primary, privateIpAddress, privateIpAddressVersion, proxyProtocolEnabled, resourceGroupName, subnetId, tags, visibilitySubscriptionIds]
  rules:
  - {exactlyOneOf: [destinationIpAddress, loadBalancerFrontendIpConfigurationIds], from: validator}
  - {path: autoApprovalSubscriptionIds, format: uuid, from: validator}
  - {path: destinationIpAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: enableProxyProtocol, forbids: [proxyProtocolEnabled], from: validator}
  - {path: fqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: loadBalancerFrontendIpConfigurationIds, immutable: true, listType: set, computed: false, from: code}
  - {path: loadBalancerFrontendIpConfigurationIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: natIpConfigurations, items: {max: 8}, from: schema}
  - {path: natIpConfigurations, required: true, from: schema}
  - {path: natIpConfigurations.name, length: {max: 80}, from: validator}
  - {path: natIpConfigurations.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: natIpConfigurations.privateIpAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: natIpConfigurations.privateIpAddressVersion, allowed: [IPv4], mayBeEmpty: false, from: validator}
  - {path: natIpConfigurations.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: visibilitySubscriptionIds, length: {min: 1}, severity: warning, from: validator}
