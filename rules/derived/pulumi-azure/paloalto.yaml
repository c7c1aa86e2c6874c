# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-paloalto-localrulestack}
spec:
  targets:
  - {pulumi: 'azure:paloalto:LocalRulestack'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_palo_alto_local_rulestack
    client: cli
    fields: [antiSpywareProfile, antiVirusProfile, description, dnsSubscription, fileBlockingProfile, location, name, resourceGroupName, urlFilteringProfile, vulnerabilityProfile]
  rules:
  - {path: antiSpywareProfile, allowed: [BestPractice, Custom], mayBeEmpty: false, from: validator}
  - {path: antiVirusProfile, allowed: [BestPractice, Custom], mayBeEmpty: false, from: validator}
  - {path: dnsSubscription, allowed: [BestPractice, Custom], mayBeEmpty: false, from: validator}
  - {path: fileBlockingProfile, allowed: [BestPractice, Custom], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: urlFilteringProfile, allowed: [BestPractice, Custom], mayBeEmpty: false, from: validator}
  - {path: vulnerabilityProfile, allowed: [BestPractice, Custom], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-paloalto-localrulestackcertificate}
spec:
  targets:
  - {pulumi: 'azure:paloalto:LocalRulestackCertificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_palo_alto_local_rulestack_certificate
    client: cli
    fields: [auditComment, description, keyVaultCertificateId, name, rulestackId, selfSigned]
  rules:
  - {exactlyOneOf: [keyVaultCertificateId, selfSigned], from: validator}
  - {path: keyVaultCertificateId, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyVaultCertificateId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: rulestackId, immutable: true, compare: exact, from: code}
  - {path: rulestackId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/PaloAltoNetworks\.Cloudngfw/localRulestacks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/PaloAltoNetworks.Cloudngfw/localRulestacks/...`', from: validator}
  - {path: selfSigned, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-paloalto-localrulestackfqdnlist}
spec:
  targets:
  - {pulumi: 'azure:paloalto:LocalRulestackFqdnList'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_palo_alto_local_rulestack_fqdn_list
    client: cli
    fields: [auditComment, description, fullyQualifiedDomainNames, name, rulestackId]
  rules:
  - {path: fullyQualifiedDomainNames, length: {min: 1}, severity: warning, from: validator}
  - {path: fullyQualifiedDomainNames, required: true, from: schema}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: rulestackId, immutable: true, compare: exact, from: code}
  - {path: rulestackId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/PaloAltoNetworks\.Cloudngfw/localRulestacks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/PaloAltoNetworks.Cloudngfw/localRulestacks/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-paloalto-localrulestackoutboundtrustcertificateassociation}
spec:
  targets:
  - {pulumi: 'azure:paloalto:LocalRulestackOutboundTrustCertificateAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_palo_alto_local_rulestack_outbound_trust_certificate_association
    client: cli
    fields: [certificateId]
  rules:
  - {path: certificateId, immutable: true, compare: exact, from: code}
  - {path: certificateId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/PaloAltoNetworks\.Cloudngfw/localRulestacks/[^/]+/certificates/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/PaloAltoNetworks.Cloudngfw/localRulestacks/.../certificates/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-paloalto-localrulestackoutbounduntrustcertificateassociation}
spec:
  targets:
  - {pulumi: 'azure:paloalto:LocalRulestackOutboundUntrustCertificateAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_palo_alto_local_rulestack_outbound_untrust_certificate_association
    client: cli
    fields: [certificateId]
  rules:
  - {path: certificateId, immutable: true, compare: exact, from: code}
  - {path: certificateId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/PaloAltoNetworks\.Cloudngfw/localRulestacks/[^/]+/certificates/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/PaloAltoNetworks.Cloudngfw/localRulestacks/.../certificates/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-paloalto-localrulestackprefixlist}
spec:
  targets:
  - {pulumi: 'azure:paloalto:LocalRulestackPrefixList'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_palo_alto_local_rulestack_prefix_list
    client: cli
    fields: [auditComment, description, name, prefixLists, rulestackId]
  rules:
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: prefixLists, format: cidr, from: validator}
  - {path: prefixLists, required: true, from: schema}
  - {path: rulestackId, immutable: true, compare: exact, from: code}
  - {path: rulestackId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/PaloAltoNetworks\.Cloudngfw/localRulestacks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/PaloAltoNetworks.Cloudngfw/localRulestacks/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-paloalto-localrulestackrule}
spec:
  targets:
  - {pulumi: 'azure:paloalto:LocalRulestackRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_palo_alto_local_rulestack_rule
    client: cli
    fields: [action, applications, auditComment, category, cidrs, countries, customUrls, decryptionRuleType, description, destination, enabled, feeds, inspectionCertificateId, localRulestackFqdnListIds, localRulestackPrefixListIds, loggingEnabled, name, negateDestination, negateSource, priority, protocol, protocolPorts, rulestackId, source, tags]
  rules:
  - {exactlyOneOf: [protocol, protocolPorts], from: validator}
  - {path: action, allowed: [Allow, DenyResetBoth, DenyResetServer, DenySilent], from: validator}
  - {path: applications, length: {min: 1}, severity: warning, from: validator}
  - {path: applications, required: true, from: schema}
  - {path: category.customUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: category.customUrls, required: true, from: schema}
  - {path: category.feeds, length: {min: 1}, severity: warning, from: validator}
  - {path: decryptionRuleType, allowed: [None, SSLInboundInspection, SSLOutboundInspection], mayBeEmpty: false, from: validator}
  - {path: destination, atLeastOneOf: [cidrs, countries, feeds, localRulestackFqdnListIds, localRulestackPrefixListIds], from: validator}
  - {path: destination.cidrs, length: {min: 1}, severity: warning, from: validator}
  - {path: destination.countries, length: {min: 1}, severity: warning, from: validator}
  - {path: destination.feeds, length: {min: 1}, severity: warning, from: validator}
  - {path: destination.localRulestackFqdnListIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/PaloAltoNetworks\.Cloudngfw/localRulestacks/[^/]+/fqdnLists/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/PaloAltoNetworks.Cloudngfw/localRulestacks/.../fqdnLists/...`', from: validator}
  - {path: destination.localRulestackPrefixListIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/PaloAltoNetworks\.Cloudngfw/localRulestacks/[^/]+/prefixLists/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/PaloAltoNetworks.Cloudngfw/localRulestacks/.../prefixLists/...`', from: validator}
  - {path: inspectionCertificateId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/PaloAltoNetworks\.Cloudngfw/localRulestacks/[^/]+/certificates/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/PaloAltoNetworks.Cloudngfw/localRulestacks/.../certificates/...`', mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: priority, immutable: true, compare: exact, from: code}
  - {path: priority, range: {min: 1, max: 1000000}, from: validator}
  - {path: protocol, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: protocolPorts, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: rulestackId, immutable: true, compare: exact, from: code}
  - {path: rulestackId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/PaloAltoNetworks\.Cloudngfw/localRulestacks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/PaloAltoNetworks.Cloudngfw/localRulestacks/...`', from: validator}
  - {path: source, atLeastOneOf: [cidrs, countries, feeds, localRulestackPrefixListIds], from: validator}
  - {path: source.cidrs, length: {min: 1}, severity: warning, from: validator}
  - {path: source.countries, length: {min: 1}, severity: warning, from: validator}
  - {path: source.feeds, length: {min: 1}, severity: warning, from: validator}
  - {path: source.localRulestackPrefixListIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/PaloAltoNetworks\.Cloudngfw/localRulestacks/[^/]+/prefixLists/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/PaloAltoNetworks.Cloudngfw/localRulestacks/.../prefixLists/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-paloalto-nextgenerationfirewallvirtualhublocalrulestack}
spec:
  targets:
  - {pulumi: 'azure:paloalto:NextGenerationFirewallVirtualHubLocalRulestack'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_palo_alto_next_generation_firewall_virtual_hub_local_rulestack
    client: cli
    fields: [backendConfig, destinationNats, dnsServers, dnsSettings, egressNatIpAddressIds, frontendConfig, marketplaceOfferId, name, networkProfile, networkVirtualApplianceId, planId, port, protocol, publicIpAddress, publicIpAddressId, publicIpAddressIds, resourceGroupName, rulestackId, tags, trustedAddressRanges, useAzureDns, virtualHubId]
  rules:
  - {path: destinationNats.backendConfig.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: destinationNats.backendConfig.publicIpAddress, format: ipv4, from: validator}
  - {path: destinationNats.frontendConfig.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: destinationNats.frontendConfig.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: destinationNats.name, length: {max: 128}, from: validator}
  - {path: destinationNats.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: destinationNats.protocol, allowed: [TCP, UDP], from: validator}
  - {path: dnsSettings.dnsServers, forbids: [useAzureDns], from: validator}
  - {path: dnsSettings.dnsServers, format: ipv4, from: validator}
  - {path: dnsSettings.dnsServers, items: {max: 2}, from: validator}
  - {path: marketplaceOfferId, immutable: true, compare: exact, default: pan_swfw_cloud_ngfw, from: code}
  - {path: marketplaceOfferId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: networkProfile.egressNatIpAddressIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: networkProfile.networkVirtualApplianceId, immutable: true, compare: exact, from: code}
  - {path: networkProfile.networkVirtualApplianceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkVirtualAppliances/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkVirtualAppliances/...`', from: validator}
  - {path: networkProfile.publicIpAddressIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: networkProfile.publicIpAddressIds, required: true, from: schema}
  - {path: networkProfile.trustedAddressRanges, format: [ip, cidr], from: validator}
  - {path: networkProfile.virtualHubId, immutable: true, compare: exact, from: code}
  - {path: networkProfile.virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: planId, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: rulestackId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/PaloAltoNetworks\.Cloudngfw/localRulestacks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/PaloAltoNetworks.Cloudngfw/localRulestacks/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-paloalto-nextgenerationfirewallvirtualhubpanorama}
spec:
  targets:
  - {pulumi: 'azure:paloalto:NextGenerationFirewallVirtualHubPanorama'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_palo_alto_next_generation_firewall_virtual_hub_panorama
    client: cli
    fields: [backendConfig, destinationNats, dnsServers, dnsSettings, egressNatIpAddressIds, frontendConfig, location, marketplaceOfferId, name, networkProfile, networkVirtualApplianceId, panoramaBase64Config, planId, port, protocol, publicIpAddress, publicIpAddressId, publicIpAddressIds, resourceGroupName, tags, trustedAddressRanges, useAzureDns, virtualHubId]
  rules:
  - {path: destinationNats.backendConfig.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: destinationNats.backendConfig.publicIpAddress, format: ipv4, from: validator}
  - {path: destinationNats.frontendConfig.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: destinationNats.frontendConfig.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: destinationNats.name, length: {max: 128}, from: validator}
  - {path: destinationNats.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: destinationNats.protocol, allowed: [TCP, UDP], from: validator}
  - {path: dnsSettings.dnsServers, forbids: [useAzureDns], from: validator}
  - {path: dnsSettings.dnsServers, format: ipv4, from: validator}
  - {path: dnsSettings.dnsServers, items: {max: 2}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: marketplaceOfferId, immutable: true, compare: exact, default: pan_swfw_cloud_ngfw, from: code}
  - {path: marketplaceOfferId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: networkProfile.egressNatIpAddressIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: networkProfile.networkVirtualApplianceId, immutable: true, compare: exact, from: code}
  - {path: networkProfile.networkVirtualApplianceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkVirtualAppliances/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkVirtualAppliances/...`', from: validator}
  - {path: networkProfile.publicIpAddressIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: networkProfile.publicIpAddressIds, required: true, from: schema}
  - {path: networkProfile.trustedAddressRanges, format: [ip, cidr], from: validator}
  - {path: networkProfile.virtualHubId, immutable: true, compare: exact, from: code}
  - {path: networkProfile.virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: panoramaBase64Config, format: base64, from: validator}
  - {path: planId, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-paloalto-nextgenerationfirewallvirtualhubstratacloudmanager}
spec:
  targets:
  - {pulumi: 'azure:paloalto:NextGenerationFirewallVirtualHubStrataCloudManager'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_palo_alto_next_generation_firewall_virtual_hub_strata_cloud_manager
    client: cli
    fields: [backendConfig, destinationNats, dnsServers, dnsSettings, egressNatIpAddressIds, frontendConfig, identity, identityIds, location, marketplaceOfferId, name, networkProfile, networkVirtualApplianceId, planId, port, protocol, publicIpAddress, publicIpAddressId, publicIpAddressIds, resourceGroupName, strataCloudManagerTenantName, tags, trustedAddressRanges, type, useAzureDns, virtualHubId]
  rules:
  - {path: destinationNats.backendConfig.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: destinationNats.backendConfig.publicIpAddress, format: ipv4, from: validator}
  - {path: destinationNats.frontendConfig.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: destinationNats.frontendConfig.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: destinationNats.name, length: {max: 128}, from: validator}
  - {path: destinationNats.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: destinationNats.protocol, allowed: [TCP, UDP], from: validator}
  - {path: dnsSettings.dnsServers, forbids: [useAzureDns], from: validator}
  - {path: dnsSettings.dnsServers, format: ipv4, from: validator}
  - {path: dnsSettings.dnsServers, items: {max: 2}, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: marketplaceOfferId, immutable: true, compare: exact, default: pan_swfw_cloud_ngfw, from: code}
  - {path: marketplaceOfferId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: networkProfile.egressNatIpAddressIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: networkProfile.networkVirtualApplianceId, immutable: true, compare: exact, from: code}
  - {path: networkProfile.networkVirtualApplianceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkVirtualAppliances/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkVirtualAppliances/...`', from: validator}
  - {path: networkProfile.publicIpAddressIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: networkProfile.publicIpAddressIds, required: true, from: schema}
  - {path: networkProfile.trustedAddressRanges, format: [ip, cidr], from: validator}
  - {path: networkProfile.virtualHubId, immutable: true, compare: exact, from: code}
  - {path: networkProfile.virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: planId, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-paloalto-nextgenerationfirewallvirtualnetworklocalrulestack}
spec:
  targets:
  - {pulumi: 'azure:paloalto:NextGenerationFirewallVirtualNetworkLocalRulestack'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_palo_alto_next_generation_firewall_virtual_network_local_rulestack
    client: cli
    fields: [backendConfig, destinationNats, dnsServers, dnsSettings, egressNatIpAddressIds, frontendConfig, marketplaceOfferId, name, networkProfile, planId, port, protocol, publicIpAddress, publicIpAddressId, publicIpAddressIds, resourceGroupName, rulestackId, tags, trustedAddressRanges, trustedSubnetId, untrustedSubnetId, useAzureDns, virtualNetworkId, vnetConfiguration]
  rules:
  - {path: destinationNats.backendConfig.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: destinationNats.backendConfig.publicIpAddress, format: ipv4, from: validator}
  - {path: destinationNats.frontendConfig.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: destinationNats.frontendConfig.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: destinationNats.name, length: {max: 128}, from: validator}
  - {path: destinationNats.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: destinationNats.protocol, allowed: [TCP, UDP], from: validator}
  - {path: dnsSettings.dnsServers, forbids: [useAzureDns], from: validator}
  - {path: dnsSettings.dnsServers, format: ipv4, from: validator}
  - {path: dnsSettings.dnsServers, items: {max: 2}, from: validator}
  - {path: marketplaceOfferId, immutable: true, compare: exact, default: pan_swfw_cloud_ngfw, from: code}
  - {path: marketplaceOfferId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: networkProfile.egressNatIpAddressIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: networkProfile.publicIpAddressIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: networkProfile.publicIpAddressIds, required: true, from: schema}
  - {path: networkProfile.trustedAddressRanges, format: [ip, cidr], from: validator}
  - {path: networkProfile.vnetConfiguration.trustedSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: networkProfile.vnetConfiguration.untrustedSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: networkProfile.vnetConfiguration.virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
  - {path: planId, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: rulestackId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/PaloAltoNetworks\.Cloudngfw/localRulestacks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/PaloAltoNetworks.Cloudngfw/localRulestacks/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-paloalto-nextgenerationfirewallvirtualnetworkpanorama}
spec:
  targets:
  - {pulumi: 'azure:paloalto:NextGenerationFirewallVirtualNetworkPanorama'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_palo_alto_next_generation_firewall_virtual_network_panorama
    client: cli
    fields: [backendConfig, destinationNats, dnsServers, dnsSettings, egressNatIpAddressIds, frontendConfig, location, marketplaceOfferId, name, networkProfile, panoramaBase64Config, planId, port, protocol, publicIpAddress, publicIpAddressId, publicIpAddressIds, resourceGroupName, tags, trustedAddressRanges, trustedSubnetId, untrustedSubnetId, useAzureDns, virtualNetworkId, vnetConfiguration]
  rules:
  - {path: destinationNats.backendConfig.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: destinationNats.backendConfig.publicIpAddress, format: ipv4, from: validator}
  - {path: destinationNats.frontendConfig.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: destinationNats.frontendConfig.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: destinationNats.name, length: {max: 128}, from: validator}
  - {path: destinationNats.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: destinationNats.protocol, allowed: [TCP, UDP], from: validator}
  - {path: dnsSettings.dnsServers, forbids: [useAzureDns], from: validator}
  - {path: dnsSettings.dnsServers, format: ipv4, from: validator}
  - {path: dnsSettings.dnsServers, items: {max: 2}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: marketplaceOfferId, immutable: true, compare: exact, default: pan_swfw_cloud_ngfw, from: code}
  - {path: marketplaceOfferId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: networkProfile.egressNatIpAddressIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: networkProfile.publicIpAddressIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: networkProfile.publicIpAddressIds, required: true, from: schema}
  - {path: networkProfile.trustedAddressRanges, format: [ip, cidr], from: validator}
  - {path: networkProfile.vnetConfiguration.trustedSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: networkProfile.vnetConfiguration.untrustedSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: networkProfile.vnetConfiguration.virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
  - {path: panoramaBase64Config, format: base64, from: validator}
  - {path: planId, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-paloalto-nextgenerationfirewallvirtualnetworkstratacloudmanager}
spec:
  targets:
  - {pulumi: 'azure:paloalto:NextGenerationFirewallVirtualNetworkStrataCloudManager'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_palo_alto_next_generation_firewall_virtual_network_strata_cloud_manager
    client: cli
    fields: [backendConfig, destinationNats, dnsServers, dnsSettings, egressNatIpAddressIds, frontendConfig, identity, identityIds, location, marketplaceOfferId, name, networkProfile, planId, port, protocol, publicIpAddress, publicIpAddressId, publicIpAddressIds, resourceGroupName, strataCloudManagerTenantName, tags, trustedAddressRanges, trustedSubnetId, type, untrustedSubnetId, useAzureDns, virtualNetworkId, vnetConfiguration]
  rules:
  - {path: destinationNats.backendConfig.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: destinationNats.backendConfig.publicIpAddress, format: ipv4, from: validator}
  - {path: destinationNats.frontendConfig.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: destinationNats.frontendConfig.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: destinationNats.name, length: {max: 128}, from: validator}
  - {path: destinationNats.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: destinationNats.protocol, allowed: [TCP, UDP], from: validator}
  - {path: dnsSettings.dnsServers, forbids: [useAzureDns], from: validator}
  - {path: dnsSettings.dnsServers, format: ipv4, from: validator}
  - {path: dnsSettings.dnsServers, items: {max: 2}, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: marketplaceOfferId, immutable: true, compare: exact, default: pan_swfw_cloud_ngfw, from: code}
  - {path: marketplaceOfferId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: networkProfile.egressNatIpAddressIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: networkProfile.publicIpAddressIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: networkProfile.publicIpAddressIds, required: true, from: schema}
  - {path: networkProfile.trustedAddressRanges, format: [ip, cidr], from: validator}
  - {path: networkProfile.vnetConfiguration.trustedSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: networkProfile.vnetConfiguration.untrustedSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: networkProfile.vnetConfiguration.virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
  - {path: planId, length: {max: 50}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-paloalto-virtualnetworkappliance}
spec:
  targets:
  - {pulumi: 'azure:paloalto:VirtualNetworkAppliance'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_palo_alto_virtual_network_appliance
    client: cli
    fields: [name, virtualHubId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^\n]+$', from: trial}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
