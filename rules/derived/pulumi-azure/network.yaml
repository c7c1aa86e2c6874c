# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-applicationgateway}
spec:
  targets:
  - {pulumi: 'azure:network:ApplicationGateway'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_gateway
    client: cli
    fields: [affinityCookieName, authenticationCertificates, autoscaleConfiguration, backendAddressPoolName, backendAddressPools, backendHttpSettings, backendHttpSettingsName, backendName, backends, body, capacity, cipherSuites, clientIpPreservationEnabled, components, conditions, connectionDraining, cookieBasedAffinity, customErrorConfigurations, customErrorPageUrl, data, dedicatedBackendConnectionEnabled, defaultBackendAddressPoolName, defaultBackendHttpSettingsName, defaultRedirectConfigurationName, defaultRewriteRuleSetName, disabledProtocols, disabledRuleGroups, drainTimeoutSec, enableHttp2, enabled, exclusions, fileUploadLimitMb, fipsEnabled, firewallMode, firewallPolicyId, forceFirewallPolicyAssociation, fqdns, frontendIpConfigurationName, frontendIpConfigurations, frontendPortName, frontendPorts, gatewayIpConfigurations, global, headerName, headerValue, host, hostName, hostNames, http2Enabled, httpListenerName, httpListeners, identity, identityIds, ignoreCase, includePath, includeQueryString, interval, ipAddresses, ipConfigurations, keyVaultSecretId, listenerName, listeners, location, match, matchVariable, maxCapacity, maxRequestBodySizeKb, minCapacity, minProtocolVersion, minimumServers, name, negate, password, path, pathRules, paths, pattern, pickHostNameFromBackendAddress, pickHostNameFromBackendHttpSettings, policyName, policyType, port, primary, priority, privateIpAddress, privateIpAddressAllocation, privateLinkConfigurationName, privateLinkConfigurations, probeName, probes, protocol, proxyProtocolHeaderEnabled, publicIpAddressId, queryString, redirectConfigurationName, redirectConfigurations, redirectType, requestBodyCheck, requestBufferingEnabled, requestHeaderConfigurations, requestRoutingRules, requestTimeout, requireSni, reroute, resourceGroupName, responseBufferingEnabled, responseHeaderConfigurations, rewriteRuleSetName, rewriteRuleSets, rewriteRules, routingRules, ruleGroupName, ruleSequence, ruleSetType, ruleSetVersion, ruleType, rules, selector, selectorMatchOperator, sku, sslCertificateName, sslCertificates, sslPolicy, sslProfileName, sslProfiles, statusCode, statusCodes, subnetId, tags, targetListenerName, targetUrl, tier, timeout, timeoutInSeconds, trustedClientCertificateNames, trustedClientCertificates, trustedRootCertificateNames, trustedRootCertificates, type, unhealthyThreshold, url, urlPathMapName, urlPathMaps, variable, verifyClientCertIssuerDn, verifyClientCertificateIssuerDn, verifyClientCertificateRevocation, wafConfiguration, zones]
  rules:
  - {atLeastOneOf: [backends, backendHttpSettings], from: validator}
  - {atLeastOneOf: [httpListeners, listeners], from: validator}
  - {atLeastOneOf: [requestRoutingRules, routingRules], from: validator}
  - {path: autoscaleConfiguration.maxCapacity, range: {min: 2, max: 125}, from: validator}
  - {path: autoscaleConfiguration.minCapacity, range: {min: 0, max: 100}, from: validator}
  - {path: backendAddressPools, required: true, from: schema}
  - {path: backendAddressPools.fqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: backendAddressPools.ipAddresses, format: ipv4, from: validator}
  - {path: backendHttpSettings.affinityCookieName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: backendHttpSettings.connectionDraining.drainTimeoutSec, range: {min: 1, max: 3600}, from: validator}
  - {path: backendHttpSettings.cookieBasedAffinity, allowed: [Disabled, Enabled], from: validator}
  - {path: backendHttpSettings.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: backendHttpSettings.protocol, allowed: [Http, Https], from: validator}
  - {path: backendHttpSettings.requestTimeout, range: {min: 1, max: 86400}, from: validator}
  - {path: backendHttpSettings.trustedRootCertificateNames, length: {min: 1}, severity: warning, from: validator}
  - {path: backends.hostName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: backends.name, length: {max: 80}, from: validator}
  - {path: backends.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: backends.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: backends.probeName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: backends.probeName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: backends.protocol, allowed: [Tcp, Tls], from: validator}
  - {path: backends.timeoutInSeconds, range: {min: 1, max: 86400}, from: validator}
  - {path: backends.trustedRootCertificateNames, length: {max: 80}, from: validator}
  - {path: backends.trustedRootCertificateNames, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: customErrorConfigurations.statusCode, allowed: [HttpStatus400, HttpStatus403, HttpStatus404, HttpStatus405, HttpStatus408, HttpStatus500, HttpStatus502, HttpStatus503, HttpStatus504], from: validator}
  - {path: firewallPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationGatewayWebApplicationFirewallPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationGatewayWebApplicationFirewallPolicies/...`', mayBeEmpty: false, from: validator}
  - {path: frontendIpConfigurations, required: true, from: schema}
  - {path: frontendIpConfigurations.privateIpAddressAllocation, allowed: [Dynamic, Static], mayBeEmpty: false, from: validator}
  - {path: frontendPorts, required: true, from: schema}
  - {path: frontendPorts.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: gatewayIpConfigurations, items: {max: 2}, from: schema}
  - {path: gatewayIpConfigurations, required: true, from: schema}
  - {path: gatewayIpConfigurations.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: http2Enabled, forbids: [enableHttp2], from: validator}
  - {path: httpListeners.customErrorConfigurations.statusCode, allowed: [HttpStatus400, HttpStatus403, HttpStatus404, HttpStatus405, HttpStatus408, HttpStatus500, HttpStatus502, HttpStatus503, HttpStatus504], from: validator}
  - {path: httpListeners.firewallPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationGatewayWebApplicationFirewallPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationGatewayWebApplicationFirewallPolicies/...`', mayBeEmpty: false, from: validator}
  - {path: httpListeners.hostNames, length: {min: 1}, severity: warning, from: validator}
  - {path: httpListeners.protocol, allowed: [Http, Https], from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: listeners.frontendIpConfigurationName, length: {max: 80}, from: validator}
  - {path: listeners.frontendIpConfigurationName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: listeners.frontendPortName, length: {max: 80}, from: validator}
  - {path: listeners.frontendPortName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: listeners.hostNames, length: {min: 1}, severity: warning, from: validator}
  - {path: listeners.name, length: {max: 80}, from: validator}
  - {path: listeners.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: listeners.protocol, allowed: [Tcp, Tls], from: validator}
  - {path: listeners.sslCertificateName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: listeners.sslCertificateName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: listeners.sslProfileName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: listeners.sslProfileName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: privateLinkConfigurations.ipConfigurations, required: true, from: schema}
  - {path: privateLinkConfigurations.ipConfigurations.privateIpAddressAllocation, allowed: [Dynamic, Static], from: validator}
  - {path: privateLinkConfigurations.ipConfigurations.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: probes.host, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: probes.interval, range: {min: 1, max: 86400}, from: validator}
  - {path: probes.name, length: {max: 80}, from: validator}
  - {path: probes.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: probes.path, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: probes.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: probes.protocol, allowed: [Http, Https, Tcp, Tls], from: validator}
  - {path: probes.timeout, range: {min: 1, max: 86400}, from: validator}
  - {path: probes.unhealthyThreshold, range: {min: 1, max: 20}, from: validator}
  - {path: redirectConfigurations.redirectType, allowed: [Found, Permanent, SeeOther, Temporary], from: validator}
  - {path: redirectConfigurations.targetListenerName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: redirectConfigurations.targetUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: requestRoutingRules.priority, range: {min: 1, max: 20000}, from: validator}
  - {path: requestRoutingRules.redirectConfigurationName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: requestRoutingRules.rewriteRuleSetName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: requestRoutingRules.ruleType, allowed: [Basic, PathBasedRouting], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: rewriteRuleSets.rewriteRules.ruleSequence, range: {min: 1, max: 1000}, from: validator}
  - {path: rewriteRuleSets.rewriteRules.url.components, allowed: [path_only, query_string_only], mayBeEmpty: false, from: validator}
  - {path: routingRules.backendAddressPoolName, length: {max: 80}, from: validator}
  - {path: routingRules.backendAddressPoolName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: routingRules.backendName, length: {max: 80}, from: validator}
  - {path: routingRules.backendName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: routingRules.listenerName, length: {max: 80}, from: validator}
  - {path: routingRules.listenerName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: routingRules.name, length: {max: 80}, from: validator}
  - {path: routingRules.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: routingRules.priority, range: {min: 1, max: 20000}, from: validator}
  - {path: sku.name, allowed: [Basic, Standard_Large, Standard_Medium, Standard_Small, Standard_v2, WAF_Large, WAF_Medium, WAF_v2], from: validator}
  - {path: sku.tier, allowed: [Basic, Standard, Standard_v2, WAF, WAF_v2], from: validator}
  - {path: sslCertificates.data, format: base64, mayBeEmpty: false, from: validator}
  - {path: sslCertificates.keyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: sslPolicy.cipherSuites, allowed: [TLS_DHE_DSS_WITH_3DES_EDE_CBC_SHA, TLS_DHE_DSS_WITH_AES_128_CBC_SHA, TLS_DHE_DSS_WITH_AES_128_CBC_SHA256, TLS_DHE_DSS_WITH_AES_256_CBC_SHA, TLS_DHE_DSS_WITH_AES_256_CBC_SHA256, TLS_DHE_RSA_WITH_AES_128_CBC_SHA, TLS_DHE_RSA_WITH_AES_128_GCM_SHA256, TLS_DHE_RSA_WITH_AES_256_CBC_SHA, TLS_DHE_RSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_3DES_EDE_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA, TLS_RSA_WITH_AES_256_CBC_SHA256, TLS_RSA_WITH_AES_256_GCM_SHA384], from: validator}
  - {path: sslPolicy.disabledProtocols, allowed: [TLSv1_0, TLSv1_1, TLSv1_2, TLSv1_3], from: validator}
  - {path: sslPolicy.minProtocolVersion, allowed: [TLSv1_0, TLSv1_1, TLSv1_2, TLSv1_3], mayBeEmpty: false, from: validator}
  - {path: sslPolicy.policyType, allowed: [Custom, CustomV2, Predefined], mayBeEmpty: false, from: validator}
  - {path: sslProfiles.sslPolicy.cipherSuites, allowed: [TLS_DHE_DSS_WITH_3DES_EDE_CBC_SHA, TLS_DHE_DSS_WITH_AES_128_CBC_SHA, TLS_DHE_DSS_WITH_AES_128_CBC_SHA256, TLS_DHE_DSS_WITH_AES_256_CBC_SHA, TLS_DHE_DSS_WITH_AES_256_CBC_SHA256, TLS_DHE_RSA_WITH_AES_128_CBC_SHA, TLS_DHE_RSA_WITH_AES_128_GCM_SHA256, TLS_DHE_RSA_WITH_AES_256_CBC_SHA, TLS_DHE_RSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_3DES_EDE_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA, TLS_RSA_WITH_AES_256_CBC_SHA256, TLS_RSA_WITH_AES_256_GCM_SHA384], from: validator}
  - {path: sslProfiles.sslPolicy.disabledProtocols, allowed: [TLSv1_0, TLSv1_1, TLSv1_2, TLSv1_3], from: validator}
  - {path: sslProfiles.sslPolicy.minProtocolVersion, allowed: [TLSv1_0, TLSv1_1, TLSv1_2, TLSv1_3], mayBeEmpty: false, from: validator}
  - {path: sslProfiles.sslPolicy.policyType, allowed: [Custom, CustomV2, Predefined], mayBeEmpty: false, from: validator}
  - {path: sslProfiles.trustedClientCertificateNames, length: {min: 1}, severity: warning, from: validator}
  - {path: sslProfiles.verifyClientCertificateRevocation, allowed: [OCSP], mayBeEmpty: false, from: validator}
  - {path: trustedRootCertificates.data, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: trustedRootCertificates.keyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: urlPathMaps.defaultRedirectConfigurationName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: urlPathMaps.defaultRewriteRuleSetName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: urlPathMaps.pathRules, required: true, from: schema}
  - {path: urlPathMaps.pathRules.firewallPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationGatewayWebApplicationFirewallPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationGatewayWebApplicationFirewallPolicies/...`', mayBeEmpty: false, from: validator}
  - {path: urlPathMaps.pathRules.redirectConfigurationName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: urlPathMaps.pathRules.rewriteRuleSetName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: wafConfiguration.disabledRuleGroups.ruleGroupName, allowed: [BadBots, FIX, General, GoodBots, JAVA, Known-CVEs, KnownBadBots, LFI, METHOD-ENFORCEMENT, MS-ThreatIntel-AppSec, MS-ThreatIntel-CVEs, MS-ThreatIntel-SQLI, MS-ThreatIntel-WebShells, MS-ThreatIntel-XSS, NODEJS, PHP, PROTOCOL-ATTACK, PROTOCOL-ENFORCEMENT, RCE, REQUEST-911-METHOD-ENFORCEMENT, REQUEST-913-SCANNER-DETECTION, REQUEST-920-PROTOCOL-ENFORCEMENT, REQUEST-921-PROTOCOL-ATTACK, REQUEST-930-APPLICATION-ATTACK-LFI, REQUEST-931-APPLICATION-ATTACK-RFI, REQUEST-932-APPLICATION-ATTACK-RCE, REQUEST-933-APPLICATION-ATTACK-PHP, REQUEST-941-APPLICATION-ATTACK-XSS, REQUEST-942-APPLICATION-ATTACK-SQLI, REQUEST-943-APPLICATION-ATTACK-SESSION-FIXATION, REQUEST-944-APPLICATION-ATTACK-JAVA, RFI, SQLI, UnknownBots, XSS, crs_20_protocol_violations, crs_21_protocol_anomalies, crs_23_request_limits, crs_30_http_policy, crs_35_bad_robots, crs_40_generic_attacks, crs_41_sql_injection_attacks, crs_41_xss_attacks, crs_42_tight_security, crs_45_trojans, crs_49_inbound_blocking], from: validator}
  - {path: wafConfiguration.disabledRuleGroups.rules, range: {min: 1}, from: validator}
  - {path: wafConfiguration.exclusions.matchVariable, allowed: [RequestArgKeys, RequestArgNames, RequestArgValues, RequestCookieKeys, RequestCookieNames, RequestCookieValues, RequestHeaderKeys, RequestHeaderNames, RequestHeaderValues], from: validator}
  - {path: wafConfiguration.exclusions.selector, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: wafConfiguration.exclusions.selectorMatchOperator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], mayBeEmpty: false, from: validator}
  - {path: wafConfiguration.fileUploadLimitMb, range: {min: 1, max: 750}, from: validator}
  - {path: wafConfiguration.firewallMode, allowed: [Detection, Prevention], from: validator}
  - {path: wafConfiguration.maxRequestBodySizeKb, range: {min: 1, max: 128}, from: validator}
  - {path: wafConfiguration.ruleSetType, allowed: [Microsoft_BotManagerRuleSet, Microsoft_DefaultRuleSet, OWASP], mayBeEmpty: false, from: validator}
  - {path: wafConfiguration.ruleSetVersion, allowed: ['0.1', '1.0', '1.1', '2.1', '2.2', '2.2.9', '3.0', '3.1', '3.2'], from: validator}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-applicationsecuritygroup}
spec:
  targets:
  - {pulumi: 'azure:network:ApplicationSecurityGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_security_group
    client: cli
    fields: [location, name, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-expressroutecircuit}
spec:
  targets:
  - {pulumi: 'azure:network:ExpressRouteCircuit'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_express_route_circuit
    client: cli
    fields: [allowClassicOperations, authorizationKey, bandwidthInGbps, bandwidthInMbps, expressRoutePortId, family, location, name, peeringLocation, rateLimitingEnabled, resourceGroupName, serviceProviderName, sku, tags, tier]
  rules:
  - {path: bandwidthInGbps, forbids: [bandwidthInMbps], from: validator}
  - {path: bandwidthInGbps, requires: [expressRoutePortId], from: validator}
  - {path: bandwidthInMbps, immutable: true, mayGrow: true, from: code}
  - {path: expressRoutePortId, forbids: [bandwidthInMbps], from: validator}
  - {path: expressRoutePortId, immutable: true, compare: exact, computed: false, from: code}
  - {path: expressRoutePortId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/expressRoutePorts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/expressRoutePorts/...`', mayBeEmpty: false, from: validator}
  - {path: expressRoutePortId, requires: [bandwidthInGbps], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: peeringLocation, forbids: [bandwidthInGbps], from: validator}
  - {path: peeringLocation, forbids: [expressRoutePortId], from: validator}
  - {path: peeringLocation, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: peeringLocation, requires: [bandwidthInMbps, serviceProviderName], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serviceProviderName, forbids: [bandwidthInGbps], from: validator}
  - {path: serviceProviderName, forbids: [expressRoutePortId], from: validator}
  - {path: serviceProviderName, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: serviceProviderName, requires: [bandwidthInMbps, peeringLocation], from: validator}
  - {path: sku.family, allowed: [MeteredData, UnlimitedData], from: validator}
  - {path: sku.tier, allowed: [Basic, Local, Premium, Standard], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-expressroutecircuitauthorization}
spec:
  targets:
  - {pulumi: 'azure:network:ExpressRouteCircuitAuthorization'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_express_route_circuit_authorization
    client: cli
    fields: [expressRouteCircuitName, name, resourceGroupName]
  rules:
  - {path: expressRouteCircuitName, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-expressroutecircuitconnection}
spec:
  targets:
  - {pulumi: 'azure:network:ExpressRouteCircuitConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_express_route_circuit_connection
    client: cli
    fields: [addressPrefixIpv4, addressPrefixIpv6, authorizationKey, name, peerPeeringId, peeringId]
  rules:
  - {path: addressPrefixIpv4, format: cidr, from: validator}
  - {path: addressPrefixIpv4, immutable: true, compare: exact, from: code}
  - {path: addressPrefixIpv6, format: cidr, mayBeEmpty: false, from: validator}
  - {path: authorizationKey, format: uuid, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: peerPeeringId, immutable: true, compare: exact, from: code}
  - {path: peerPeeringId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/expressRouteCircuits/[^/]+/peerings/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/expressRouteCircuits/.../peerings/...`', from: validator}
  - {path: peeringId, immutable: true, compare: exact, from: code}
  - {path: peeringId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/expressRouteCircuits/[^/]+/peerings/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/expressRouteCircuits/.../peerings/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-expressroutecircuitpeering}
spec:
  targets:
  - {pulumi: 'azure:network:ExpressRouteCircuitPeering'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_express_route_circuit_peering
    client: cli
    fields: [advertisedCommunities, advertisedPublicPrefixes, customerAsn, enabled, expressRouteCircuitName, ipv4Enabled, ipv6, microsoftPeering, microsoftPeeringConfig, peerAsn, peeringType, primaryPeerAddressPrefix, resourceGroupName, routeFilterId, routingRegistryName, secondaryPeerAddressPrefix, sharedKey, vlanId]
  rules:
  - {path: expressRouteCircuitName, immutable: true, compare: exact, from: code}
  - {path: ipv6.microsoftPeering.advertisedPublicPrefixes, format: cidr, from: validator}
  - {path: ipv6.microsoftPeering.routingRegistryName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ipv6.routeFilterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/routeFilters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/routeFilters/...`', mayBeEmpty: false, from: validator}
  - {path: microsoftPeeringConfig.advertisedCommunities, length: {min: 1}, severity: warning, from: validator}
  - {path: peeringType, allowed: [AzurePrivatePeering, AzurePublicPeering, MicrosoftPeering], from: validator}
  - {path: primaryPeerAddressPrefix, requires: [secondaryPeerAddressPrefix], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: routeFilterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/routeFilters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/routeFilters/...`', mayBeEmpty: false, from: validator}
  - {path: secondaryPeerAddressPrefix, requires: [primaryPeerAddressPrefix], from: validator}
  - {path: sharedKey, length: {max: 25}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-expressrouteconnection}
spec:
  targets:
  - {pulumi: 'azure:network:ExpressRouteConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_express_route_connection
    client: cli
    fields: [associatedRouteTableId, authorizationKey, enableInternetSecurity, expressRouteCircuitPeeringId, expressRouteGatewayBypassEnabled, expressRouteGatewayId, inboundRouteMapId, internetSecurityEnabled, labels, name, outboundRouteMapId, privateLinkFastPathEnabled, propagatedRouteTable, routeTableIds, routing, routingWeight]
  rules:
  - {path: authorizationKey, format: uuid, mayBeEmpty: false, from: validator}
  - {path: enableInternetSecurity, forbids: [internetSecurityEnabled], from: validator}
  - {path: expressRouteCircuitPeeringId, immutable: true, compare: exact, from: code}
  - {path: expressRouteCircuitPeeringId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/expressRouteCircuits/[^/]+/peerings/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/expressRouteCircuits/.../peerings/...`', from: validator}
  - {path: expressRouteGatewayId, immutable: true, compare: exact, from: code}
  - {path: expressRouteGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/expressRouteGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/expressRouteGateways/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: routing, atLeastOneOf: [associatedRouteTableId, propagatedRouteTable], from: validator}
  - {path: routing.associatedRouteTableId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', mayBeEmpty: false, from: validator}
  - {path: routing.inboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: routing.outboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: routing.propagatedRouteTable, atLeastOneOf: [labels, routeTableIds], from: validator}
  - {path: routing.propagatedRouteTable.labels, length: {min: 1}, severity: warning, from: validator}
  - {path: routing.propagatedRouteTable.routeTableIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', from: validator}
  - {path: routingWeight, range: {min: 0, max: 32000}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-expressroutegateway}
spec:
  targets:
  - {pulumi: 'azure:network:ExpressRouteGateway'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_express_route_gateway
    client: cli
    fields: [allowNonVirtualWanTraffic, location, name, resourceGroupName, scaleUnits, tags, virtualHubId]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: scaleUnits, range: {min: 1, max: 10}, from: validator}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-expressrouteport}
spec:
  targets:
  - {pulumi: 'azure:network:ExpressRoutePort'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_express_route_port
    client: cli
    fields: [adminEnabled, bandwidthInGbps, billingType, encapsulation, identity, identityIds, link1, link2, location, macsecCakKeyvaultSecretId, macsecCipher, macsecCknKeyvaultSecretId, macsecSciEnabled, name, peeringLocation, resourceGroupName, tags, type]
  rules:
  - {path: bandwidthInGbps, immutable: true, compare: exact, from: code}
  - {path: bandwidthInGbps, range: {min: 1}, from: validator}
  - {path: billingType, allowed: [MeteredData, UnlimitedData], mayBeEmpty: false, from: validator}
  - {path: encapsulation, allowed: [Dot1Q, QinQ], from: validator}
  - {path: encapsulation, immutable: true, compare: exact, from: code}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: link1.macsecCakKeyvaultSecretId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: link1.macsecCipher, allowed: [GcmAes128, GcmAes256, GcmAesXpn128, GcmAesXpn256], mayBeEmpty: false, from: validator}
  - {path: link1.macsecCknKeyvaultSecretId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: link2.macsecCakKeyvaultSecretId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: link2.macsecCipher, allowed: [GcmAes128, GcmAes256, GcmAesXpn128, GcmAesXpn256], mayBeEmpty: false, from: validator}
  - {path: link2.macsecCknKeyvaultSecretId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^\W_]([\w-.]{0,78}[\w])?$', mayBeEmpty: false, from: validator}
  - {path: peeringLocation, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-expressrouteportauthorization}
spec:
  targets:
  - {pulumi: 'azure:network:ExpressRoutePortAuthorization'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_express_route_port_authorization
    client: cli
    fields: [expressRoutePortName, name, resourceGroupName]
  rules:
  - {path: expressRoutePortName, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-firewall}
spec:
  targets:
  - {pulumi: 'azure:network:Firewall'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_firewall
    client: cli
    fields: [dnsProxyEnabled, dnsServers, firewallPolicyId, ipConfigurations, location, managementIpConfiguration, name, privateIpRanges, publicIpAddressId, publicIpCount, resourceGroupName, skuName, skuTier, subnetId, tags, threatIntelMode, virtualHub, virtualHubId, zones]
  rules:
  - {path: dnsServers, format: ip, from: validator}
  - {path: firewallPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/firewallPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/firewallPolicies/...`', mayBeEmpty: false, from: validator}
  - {path: ipConfigurations.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: ipConfigurations.subnetId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managementIpConfiguration.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: managementIpConfiguration.subnetId, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', mayBeEmpty: false, from: trial}
  - {path: privateIpRanges, length: {min: 1}, severity: warning, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [AZFW_Hub, AZFW_VNet], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: skuTier, allowed: [Basic, Premium, Standard], from: validator}
  - {path: threatIntelMode, allowed: [Alert, Deny, 'Off'], mayBeEmpty: false, from: validator}
  - {path: virtualHub.publicIpCount, range: {min: 1}, from: validator}
  - {path: virtualHub.virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-firewallapplicationrulecollection}
spec:
  targets:
  - {pulumi: 'azure:network:FirewallApplicationRuleCollection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_firewall_application_rule_collection
    client: cli
    fields: [action, azureFirewallName, description, fqdnTags, name, port, priority, protocols, resourceGroupName, rules, sourceAddresses, sourceIpGroups, targetFqdns, type]
  rules:
  - {path: action, allowed: [Allow, Deny], from: validator}
  - {path: azureFirewallName, immutable: true, compare: exact, from: code}
  - {path: azureFirewallName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', mayBeEmpty: false, from: trial}
  - {path: priority, range: {min: 100, max: 65000}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: rules, required: true, from: schema}
  - {path: rules.protocols.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: rules.protocols.type, allowed: [Http, Https, Mssql], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-firewallnatrulecollection}
spec:
  targets:
  - {pulumi: 'azure:network:FirewallNatRuleCollection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_firewall_nat_rule_collection
    client: cli
    fields: [action, azureFirewallName, description, destinationAddresses, destinationPorts, name, priority, protocols, resourceGroupName, rules, sourceAddresses, sourceIpGroups, translatedAddress, translatedPort]
  rules:
  - {path: action, allowed: [Dnat, Snat], from: validator}
  - {path: azureFirewallName, immutable: true, compare: exact, from: code}
  - {path: azureFirewallName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', mayBeEmpty: false, from: trial}
  - {path: priority, range: {min: 100, max: 65000}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: rules, required: true, from: schema}
  - {path: rules.protocols, allowed: [Any, ICMP, TCP, UDP], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-firewallnetworkrulecollection}
spec:
  targets:
  - {pulumi: 'azure:network:FirewallNetworkRuleCollection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_firewall_network_rule_collection
    client: cli
    fields: [action, azureFirewallName, description, destinationAddresses, destinationFqdns, destinationIpGroups, destinationPorts, name, priority, protocols, resourceGroupName, rules, sourceAddresses, sourceIpGroups]
  rules:
  - {path: action, allowed: [Allow, Deny], from: validator}
  - {path: azureFirewallName, immutable: true, compare: exact, from: code}
  - {path: azureFirewallName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', mayBeEmpty: false, from: trial}
  - {path: priority, range: {min: 100, max: 65000}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: rules, required: true, from: schema}
  - {path: rules.protocols, allowed: [Any, ICMP, TCP, UDP], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-firewallpolicy}
spec:
  targets:
  - {pulumi: 'azure:network:FirewallPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_firewall_policy
    client: cli
    fields: [autoLearnPrivateRangesEnabled, basePolicyId, defaultLogAnalyticsWorkspaceId, description, destinationAddresses, destinationIpGroups, destinationPorts, dns, enablePacFile, enabled, explicitProxy, firewallLocation, fqdns, httpPort, httpsPort, id, identity, identityIds, insights, intrusionDetection, ipAddresses, keyVaultSecretId, location, logAnalyticsWorkspaces, mode, name, pacFile, pacFilePort, privateIpRanges, privateRanges, protocol, proxyEnabled, resourceGroupName, retentionInDays, servers, signatureOverrides, sku, sourceAddresses, sourceIpGroups, sqlRedirectAllowed, state, tags, threatIntelligenceAllowlist, threatIntelligenceMode, tlsCertificate, trafficBypasses, type]
  rules:
  - {path: basePolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/firewallPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/firewallPolicies/...`', mayBeEmpty: false, from: validator}
  - {path: dns.servers, format: ipv4, from: validator}
  - {path: explicitProxy.httpPort, range: {min: 0, max: 35536}, from: validator}
  - {path: explicitProxy.httpsPort, range: {min: 0, max: 35536}, from: validator}
  - {path: explicitProxy.pacFile, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: explicitProxy.pacFilePort, range: {min: 0, max: 35536}, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: insights.defaultLogAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: insights.logAnalyticsWorkspaces.id, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: insights.retentionInDays, range: {min: 0}, from: validator}
  - {path: intrusionDetection.mode, allowed: [Alert, Deny, 'Off'], mayBeEmpty: false, from: validator}
  - {path: intrusionDetection.signatureOverrides.state, allowed: [Alert, Deny, 'Off'], mayBeEmpty: false, from: validator}
  - {path: intrusionDetection.trafficBypasses.protocol, allowed: [ANY, ICMP, TCP, UDP], ignoreCase: true, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: privateIpRanges, format: [ip, cidr], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [Basic, Premium, Standard], mayBeEmpty: false, from: validator}
  - {path: sku, immutable: true, compare: exact, computed: false, from: code}
  - {path: threatIntelligenceAllowlist, atLeastOneOf: [fqdns, ipAddresses], from: validator}
  - {path: threatIntelligenceAllowlist.fqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: threatIntelligenceAllowlist.ipAddresses, format: [ip, cidr], from: validator}
  - {path: threatIntelligenceMode, allowed: [Alert, Deny, 'Off'], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-firewallpolicyrulecollectiongroup}
spec:
  targets:
  - {pulumi: 'azure:network:FirewallPolicyRuleCollectionGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_firewall_policy_rule_collection_group
    client: cli
    fields: [action, applicationRuleCollections, description, destinationAddress, destinationAddresses, destinationFqdnTags, destinationFqdns, destinationIpGroups, destinationPorts, destinationUrls, firewallPolicyId, httpHeaders, name, natRuleCollections, networkRuleCollections, port, priority, protocols, rules, sourceAddresses, sourceIpGroups, terminateTls, translatedAddress, translatedFqdn, translatedPort, type, value, webCategories]
  rules:
  - {path: applicationRuleCollections.action, allowed: [Allow, Deny], from: validator}
  - {path: applicationRuleCollections.priority, range: {min: 100, max: 65000}, from: validator}
  - {path: applicationRuleCollections.rules, required: true, from: schema}
  - {path: applicationRuleCollections.rules.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: applicationRuleCollections.rules.destinationAddresses, length: {min: 1}, severity: warning, from: validator}
  - {path: applicationRuleCollections.rules.destinationFqdnTags, length: {min: 1}, severity: warning, from: validator}
  - {path: applicationRuleCollections.rules.destinationFqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: applicationRuleCollections.rules.destinationUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: applicationRuleCollections.rules.protocols.port, range: {min: 0, max: 64000}, from: validator}
  - {path: applicationRuleCollections.rules.protocols.type, allowed: [Http, Https, Mssql], from: validator}
  - {path: applicationRuleCollections.rules.sourceAddresses, length: {min: 1}, severity: warning, from: validator}
  - {path: applicationRuleCollections.rules.sourceIpGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: applicationRuleCollections.rules.webCategories, length: {min: 1}, severity: warning, from: validator}
  - {path: firewallPolicyId, immutable: true, compare: exact, from: code}
  - {path: firewallPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/firewallPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/firewallPolicies/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: natRuleCollections.action, allowed: [Dnat], from: validator}
  - {path: natRuleCollections.priority, range: {min: 100, max: 65000}, from: validator}
  - {path: natRuleCollections.rules, required: true, from: schema}
  - {path: natRuleCollections.rules.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: natRuleCollections.rules.destinationAddress, format: [ip, cidr], mayBeEmpty: false, from: validator}
  - {path: natRuleCollections.rules.destinationPorts, pattern: '^\d+(-\d+)?$', mayBeEmpty: false, from: trial}
  - {path: natRuleCollections.rules.protocols, allowed: [TCP, UDP], from: validator}
  - {path: natRuleCollections.rules.sourceAddresses, length: {min: 1}, severity: warning, from: validator}
  - {path: natRuleCollections.rules.sourceIpGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: natRuleCollections.rules.translatedAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: natRuleCollections.rules.translatedFqdn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: natRuleCollections.rules.translatedPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: networkRuleCollections.action, allowed: [Allow, Deny], from: validator}
  - {path: networkRuleCollections.priority, range: {min: 100, max: 65000}, from: validator}
  - {path: networkRuleCollections.rules, required: true, from: schema}
  - {path: networkRuleCollections.rules.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkRuleCollections.rules.destinationAddresses, length: {min: 1}, severity: warning, from: validator}
  - {path: networkRuleCollections.rules.destinationFqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: networkRuleCollections.rules.destinationIpGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: networkRuleCollections.rules.destinationPorts, length: {min: 1}, severity: warning, from: validator}
  - {path: networkRuleCollections.rules.protocols, allowed: [Any, ICMP, TCP, UDP], from: validator}
  - {path: networkRuleCollections.rules.sourceAddresses, length: {min: 1}, severity: warning, from: validator}
  - {path: networkRuleCollections.rules.sourceIpGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: priority, range: {min: 100, max: 65000}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-ipgroup}
spec:
  targets:
  - {pulumi: 'azure:network:IPGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_ip_group
    client: cli
    fields: [cidrs, location, name, resourceGroupName, tags]
  rules:
  - {path: cidrs, length: {min: 1}, severity: warning, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-ipgroupcidr}
spec:
  targets:
  - {pulumi: 'azure:network:IPGroupCIDR'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_ip_group_cidr
    client: cli
    fields: [cidr, ipGroupId]
  rules:
  - {path: cidr, immutable: true, compare: exact, from: code}
  - {path: ipGroupId, immutable: true, compare: exact, from: code}
  - {path: ipGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/ipGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/ipGroups/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-localnetworkgateway}
spec:
  targets:
  - {pulumi: 'azure:network:LocalNetworkGateway'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_local_network_gateway
    client: cli
    fields: [addressSpaces, asn, bgpPeeringAddress, bgpSettings, gatewayAddress, gatewayFqdn, location, name, peerWeight, resourceGroupName, tags]
  rules:
  - {exactlyOneOf: [gatewayAddress, gatewayFqdn], from: validator}
  - {path: addressSpaces, length: {min: 1}, severity: warning, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-natgateway}
spec:
  targets:
  - {pulumi: 'azure:network:NatGateway'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_nat_gateway
    client: cli
    fields: [idleTimeoutInMinutes, location, name, resourceGroupName, skuName, tags, zones]
  rules:
  - {path: idleTimeoutInMinutes, range: {min: 4, max: 120}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [Standard, StandardV2], mayBeEmpty: false, from: validator}
  - {path: skuName, immutable: true, compare: exact, computed: false, from: code}
  - {path: zones, immutable: true, listType: set, severity: warning, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-natgatewaypublicipassociation}
spec:
  targets:
  - {pulumi: 'azure:network:NatGatewayPublicIpAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_nat_gateway_public_ip_association
    client: cli
    fields: [natGatewayId, publicIpAddressId]
  rules:
  - {path: natGatewayId, immutable: true, compare: exact, from: code}
  - {path: natGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/natGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/natGateways/...`', from: validator}
  - {path: publicIpAddressId, immutable: true, compare: exact, from: code}
  - {path: publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-natgatewaypublicipprefixassociation}
spec:
  targets:
  - {pulumi: 'azure:network:NatGatewayPublicIpPrefixAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_nat_gateway_public_ip_prefix_association
    client: cli
    fields: [natGatewayId, publicIpPrefixId]
  rules:
  - {path: natGatewayId, immutable: true, compare: exact, from: code}
  - {path: natGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/natGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/natGateways/...`', from: validator}
  - {path: publicIpPrefixId, immutable: true, compare: exact, from: code}
  - {path: publicIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPPrefixes/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkconnectionmonitor}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkConnectionMonitor'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_connection_monitor
    client: cli
    fields: [address, checksFailedPercent, coverageLevel, destinationEndpoints, destinationPortBehavior, enabled, endpoints, excludedIpAddresses, filter, httpConfiguration, icmpConfiguration, includedIpAddresses, items, location, method, name, networkWatcherId, notes, outputWorkspaceResourceIds, path, port, preferHttps, preferredIpVersion, protocol, requestHeaders, roundTripTimeMs, sourceEndpoints, successThreshold, tags, targetResourceId, targetResourceType, tcpConfiguration, testConfigurationNames, testConfigurations, testFrequencyInSeconds, testGroups, traceRouteEnabled, type, validStatusCodeRanges, value]
  rules:
  - {path: endpoints, required: true, from: schema}
  - {path: endpoints.address, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endpoints.coverageLevel, allowed: [AboveAverage, Average, BelowAverage, Default, Full, Low], mayBeEmpty: false, from: validator}
  - {path: endpoints.excludedIpAddresses, format: [ip, cidr], from: validator}
  - {path: endpoints.filter.items.address, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: endpoints.filter.items.type, allowed: [AgentAddress], mayBeEmpty: false, from: validator}
  - {path: endpoints.filter.type, allowed: [Include], mayBeEmpty: false, from: validator}
  - {path: endpoints.includedIpAddresses, format: [ip, cidr], from: validator}
  - {path: endpoints.targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: endpoints.targetResourceType, allowed: [AzureArcVM, AzureSubnet, AzureVM, AzureVNet, ExternalAddress, MMAWorkspaceMachine, MMAWorkspaceNetwork], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkWatcherId, immutable: true, compare: exact, from: code}
  - {path: networkWatcherId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkWatchers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkWatchers/...`', from: validator}
  - {path: outputWorkspaceResourceIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: testConfigurations, required: true, from: schema}
  - {path: testConfigurations.httpConfiguration.method, allowed: [Get, Post], mayBeEmpty: false, from: validator}
  - {path: testConfigurations.httpConfiguration.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: testConfigurations.httpConfiguration.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: testConfigurations.httpConfiguration.validStatusCodeRanges, pattern: '^\d+(-\d+)?$', from: trial}
  - {path: testConfigurations.preferredIpVersion, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: testConfigurations.protocol, allowed: [Http, Icmp, Tcp], from: validator}
  - {path: testConfigurations.successThreshold.checksFailedPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: testConfigurations.successThreshold.roundTripTimeMs, range: {min: 0}, from: validator}
  - {path: testConfigurations.tcpConfiguration.destinationPortBehavior, allowed: [ListenIfAvailable, None], mayBeEmpty: false, from: validator}
  - {path: testConfigurations.tcpConfiguration.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: testConfigurations.testFrequencyInSeconds, range: {min: 30, max: 1800}, from: validator}
  - {path: testGroups, required: true, from: schema}
  - {path: testGroups.destinationEndpoints, length: {min: 1}, severity: warning, from: validator}
  - {path: testGroups.sourceEndpoints, length: {min: 1}, severity: warning, from: validator}
  - {path: testGroups.testConfigurationNames, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-ddosprotectionplan}
spec:
  targets:
  - {pulumi: 'azure:network:DdosProtectionPlan'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_ddos_protection_plan
    client: cli
    fields: [location, name, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkinterface}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkInterface'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_interface
    client: cli
    fields: [acceleratedNetworkingEnabled, auxiliaryMode, auxiliarySku, dnsServers, edgeZone, gatewayLoadBalancerFrontendIpConfigurationId, internalDnsNameLabel, ipConfigurations, ipForwardingEnabled, location, name, primary, privateIpAddress, privateIpAddressAllocation, privateIpAddressVersion, publicIpAddressId, resourceGroupName, subnetId, tags]
  rules:
  - {path: auxiliaryMode, allowed: [AcceleratedConnections, Floating, MaxConnections, None], mayBeEmpty: false, from: validator}
  - {path: auxiliaryMode, requires: [auxiliarySku], from: validator}
  - {path: auxiliarySku, allowed: [A1, A2, A4, A8, None], mayBeEmpty: false, from: validator}
  - {path: auxiliarySku, requires: [auxiliaryMode], from: validator}
  - {path: dnsServers, length: {min: 1}, severity: warning, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: internalDnsNameLabel, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ipConfigurations, required: true, from: schema}
  - {path: ipConfigurations.gatewayLoadBalancerFrontendIpConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: ipConfigurations.privateIpAddressAllocation, allowed: [Dynamic, Static], from: validator}
  - {path: ipConfigurations.privateIpAddressVersion, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: ipConfigurations.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: ipConfigurations.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkinterfaceapplicationgatewaybackendaddresspoolassociation}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkInterfaceApplicationGatewayBackendAddressPoolAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_interface_application_gateway_backend_address_pool_association
    client: cli
    fields: [backendAddressPoolId, ipConfigurationName, networkInterfaceId]
  rules:
  - {path: backendAddressPoolId, immutable: true, compare: exact, from: code}
  - {path: backendAddressPoolId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: ipConfigurationName, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkInterfaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkInterfaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkinterfaceapplicationsecuritygroupassociation}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkInterfaceApplicationSecurityGroupAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_interface_application_security_group_association
    client: cli
    fields: [applicationSecurityGroupId, networkInterfaceId]
  rules:
  - {path: applicationSecurityGroupId, immutable: true, compare: exact, from: code}
  - {path: applicationSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationSecurityGroups/...`', from: validator}
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkInterfaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkInterfaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkinterfacebackendaddresspoolassociation}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkInterfaceBackendAddressPoolAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_interface_backend_address_pool_association
    client: cli
    fields: [backendAddressPoolId, ipConfigurationName, networkInterfaceId]
  rules:
  - {path: backendAddressPoolId, immutable: true, compare: exact, from: code}
  - {path: backendAddressPoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/backendAddressPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../backendAddressPools/...`', from: validator}
  - {path: ipConfigurationName, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkInterfaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkInterfaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkinterfacenatruleassociation}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkInterfaceNatRuleAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_interface_nat_rule_association
    client: cli
    fields: [ipConfigurationName, natRuleId, networkInterfaceId]
  rules:
  - {path: ipConfigurationName, immutable: true, compare: exact, from: code}
  - {path: natRuleId, immutable: true, compare: exact, from: code}
  - {path: natRuleId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/inboundNatRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../inboundNatRules/...`', from: validator}
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkInterfaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkInterfaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkinterfacesecuritygroupassociation}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkInterfaceSecurityGroupAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_interface_security_group_association
    client: cli
    fields: [networkInterfaceId, networkSecurityGroupId]
  rules:
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkInterfaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkInterfaces/...`', from: validator}
  - {path: networkSecurityGroupId, immutable: true, compare: exact, from: code}
  - {path: networkSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkSecurityGroups/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanager}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManager'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager
    client: cli
    fields: [description, location, managementGroupIds, name, resourceGroupName, scope, scopeAccesses, subscriptionIds, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: scope, atLeastOneOf: [managementGroupIds, subscriptionIds], from: validator}
  - {path: scope.managementGroupIds, pattern: '^/', from: trial}
  - {path: scope.subscriptionIds, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
  - {path: scopeAccesses, allowed: [Connectivity, Routing, SecurityAdmin], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanageradminrule}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerAdminRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_admin_rule
    client: cli
    fields: [action, addressPrefix, addressPrefixType, adminRuleCollectionId, description, destinationPortRanges, destinations, direction, name, priority, protocol, sourcePortRanges, sources]
  rules:
  - {path: action, allowed: [Allow, AlwaysAllow, Deny], from: validator}
  - {path: adminRuleCollectionId, immutable: true, compare: exact, from: code}
  - {path: adminRuleCollectionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/securityAdminConfigurations/[^/]+/ruleCollections/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/.../securityAdminConfigurations/.../ruleCollections/...`', from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: destinationPortRanges, length: {min: 1}, severity: warning, from: validator}
  - {path: destinations.addressPrefixType, allowed: [IPPrefix, ServiceTag], from: validator}
  - {path: direction, allowed: [Inbound, Outbound], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: priority, range: {min: 1, max: 4096}, from: validator}
  - {path: protocol, allowed: [Ah, Any, Esp, Icmp, Tcp, Udp], from: validator}
  - {path: sourcePortRanges, length: {min: 1}, severity: warning, from: validator}
  - {path: sources.addressPrefixType, allowed: [IPPrefix, ServiceTag], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanageradminrulecollection}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerAdminRuleCollection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_admin_rule_collection
    client: cli
    fields: [description, name, networkGroupIds, securityAdminConfigurationId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkGroupIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/networkGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/.../networkGroups/...`', from: validator}
  - {path: securityAdminConfigurationId, immutable: true, compare: exact, from: code}
  - {path: securityAdminConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/securityAdminConfigurations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/.../securityAdminConfigurations/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanagerconnectivityconfiguration}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerConnectivityConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_connectivity_configuration
    client: cli
    fields: [appliesToGroups, connectivityTopology, deleteExistingPeeringEnabled, description, globalMeshEnabled, groupConnectivity, hub, name, networkGroupId, networkManagerId, resourceId, resourceType, useHubGateway]
  rules:
  - {path: appliesToGroups, required: true, from: schema}
  - {path: appliesToGroups.groupConnectivity, allowed: [DirectlyConnected, None], from: validator}
  - {path: connectivityTopology, allowed: [HubAndSpoke, Mesh], from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: hub.resourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkManagerId, immutable: true, compare: exact, from: code}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanagerdeployment}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerDeployment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_deployment
    client: cli
    fields: [configurationIds, location, networkManagerId, scopeAccess, triggers]
  rules:
  - {path: configurationIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkManagerId, immutable: true, compare: exact, from: code}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
  - {path: scopeAccess, allowed: [Connectivity, Routing, SecurityAdmin], from: validator}
  - {path: scopeAccess, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanageripampool}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerIpamPool'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_ipam_pool
    client: cli
    fields: [addressPrefixes, description, displayName, location, name, networkManagerId, parentPoolName, tags]
  rules:
  - {path: addressPrefixes, format: cidr, from: validator}
  - {path: addressPrefixes, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: displayName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: networkManagerId, immutable: true, from: code}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
  - {path: parentPoolName, immutable: true, compare: exact, computed: false, from: code}
  - {path: parentPoolName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: parentPoolName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanageripampoolstaticcidr}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerIpamPoolStaticCidr'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_ipam_pool_static_cidr
    client: cli
    fields: [addressPrefixes, ipamPoolId, name, numberOfIpAddressesToAllocate]
  rules:
  - {exactlyOneOf: [addressPrefixes, numberOfIpAddressesToAllocate], from: validator}
  - {path: addressPrefixes, format: cidr, from: validator}
  - {path: ipamPoolId, immutable: true, from: code}
  - {path: ipamPoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/ipamPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/.../ipamPools/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: numberOfIpAddressesToAllocate, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanagermanagementgroupconnection}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerManagementGroupConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_management_group_connection
    client: cli
    fields: [description, managementGroupId, name, networkManagerId]
  rules:
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managementGroupId, immutable: true, compare: exact, from: code}
  - {path: managementGroupId, pattern: '^/', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkManagerId, immutable: true, compare: exact, from: code}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanagernetworkgroup}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerNetworkGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_network_group
    client: cli
    fields: [description, memberType, name, networkManagerId]
  rules:
  - {path: memberType, allowed: [Subnet, VirtualNetwork], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkManagerId, immutable: true, compare: exact, from: code}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanagerroutingconfiguration}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerRoutingConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_routing_configuration
    client: cli
    fields: [description, name, networkManagerId, routeTableUsageMode]
  rules:
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: networkManagerId, immutable: true, from: code}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
  - {path: routeTableUsageMode, allowed: [ManagedOnly, UseExisting], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanagerroutingrule}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerRoutingRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_routing_rule
    client: cli
    fields: [address, description, destination, name, nextHop, ruleCollectionId, type]
  rules:
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: destination.type, allowed: [AddressPrefix, ServiceTag], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: nextHop.address, format: ip, mayBeEmpty: false, from: validator}
  - {path: nextHop.type, allowed: [Internet, NoNextHop, VirtualAppliance, VirtualNetworkGateway, VnetLocal], from: validator}
  - {path: ruleCollectionId, immutable: true, from: code}
  - {path: ruleCollectionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/routingConfigurations/[^/]+/ruleCollections/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/.../routingConfigurations/.../ruleCollections/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanagerroutingrulecollection}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerRoutingRuleCollection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_routing_rule_collection
    client: cli
    fields: [bgpRoutePropagationEnabled, description, name, networkGroupIds, routingConfigurationId]
  rules:
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: networkGroupIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/networkGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/.../networkGroups/...`', from: validator}
  - {path: routingConfigurationId, immutable: true, from: code}
  - {path: routingConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/routingConfigurations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/.../routingConfigurations/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanagerscopeconnection}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerScopeConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_scope_connection
    client: cli
    fields: [description, name, networkManagerId, targetScopeId, tenantId]
  rules:
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkManagerId, immutable: true, compare: exact, from: code}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
  - {path: tenantId, format: uuid, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanagersecurityadminconfiguration}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerSecurityAdminConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_security_admin_configuration
    client: cli
    fields: [applyOnNetworkIntentPolicyBasedServices, description, name, networkManagerId]
  rules:
  - {path: applyOnNetworkIntentPolicyBasedServices, allowed: [All, AllowRulesOnly, None], mayBeEmpty: false, from: validator}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkManagerId, immutable: true, compare: exact, from: code}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanagerstaticmember}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerStaticMember'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_static_member
    client: cli
    fields: [name, networkGroupId, targetVirtualNetworkId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkGroupId, immutable: true, compare: exact, from: code}
  - {path: networkGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/networkGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/.../networkGroups/...`', from: validator}
  - {path: targetVirtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: targetVirtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanagersubscriptionconnection}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerSubscriptionConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_subscription_connection
    client: cli
    fields: [description, name, networkManagerId, subscriptionId]
  rules:
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
  - {path: subscriptionId, immutable: true, compare: exact, from: code}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanagerverifierworkspace}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerVerifierWorkspace'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_verifier_workspace
    client: cli
    fields: [description, location, name, networkManagerId, tags]
  rules:
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: networkManagerId, immutable: true, from: code}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkmanagerverifierworkspacereachabilityanalysisintent}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkManagerVerifierWorkspaceReachabilityAnalysisIntent'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_verifier_workspace_reachability_analysis_intent
    client: cli
    fields: [description, destinationIps, destinationPorts, destinationResourceId, ipTraffic, name, protocols, sourceIps, sourcePorts, sourceResourceId, verifierWorkspaceId]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: destinationResourceId, immutable: true, compare: exact, from: code}
  - {path: destinationResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: ipTraffic, immutable: true, compare: exact, from: code}
  - {path: ipTraffic.destinationIps, format: [ip, cidr], from: validator}
  - {path: ipTraffic.destinationPorts, length: {min: 1}, severity: warning, from: validator}
  - {path: ipTraffic.protocols, allowed: [Any, ICMP, TCP, UDP], from: validator}
  - {path: ipTraffic.sourceIps, format: [ip, cidr], from: validator}
  - {path: ipTraffic.sourcePorts, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: sourceResourceId, immutable: true, compare: exact, from: code}
  - {path: sourceResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: verifierWorkspaceId, immutable: true, from: code}
  - {path: verifierWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/verifierWorkspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/.../verifierWorkspaces/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-profile}
spec:
  targets:
  - {pulumi: 'azure:network:Profile'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_profile
    client: cli
    fields: [containerNetworkInterface, ipConfigurations, location, name, resourceGroupName, subnetId, tags]
  rules:
  - {path: containerNetworkInterface.ipConfigurations, required: true, from: schema}
  - {path: containerNetworkInterface.ipConfigurations.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networksecuritygroup}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkSecurityGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_security_group
    client: cli
    fields: [access, description, destinationAddressPrefix, destinationAddressPrefixes, destinationApplicationSecurityGroupIds, destinationPortRange, destinationPortRanges, direction, location, name, priority, protocol, resourceGroupName, securityRules, sourceAddressPrefix, sourceAddressPrefixes, sourceApplicationSecurityGroupIds, sourcePortRange, sourcePortRanges, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: securityRules.access, allowed: [Allow, Deny], from: validator}
  - {path: securityRules.description, length: {max: 140}, from: validator}
  - {path: securityRules.direction, allowed: [Inbound, Outbound], from: validator}
  - {path: securityRules.priority, range: {min: 100, max: 4096}, from: validator}
  - {path: securityRules.protocol, allowed: ['*', Ah, Esp, Icmp, Tcp, Udp], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networksecurityperimeter}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkSecurityPerimeter'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_security_perimeter
    client: cli
    fields: [location, name, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networksecurityperimeteraccessrule}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkSecurityPerimeterAccessRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_security_perimeter_access_rule
    client: cli
    fields: [addressPrefixes, direction, fqdns, name, networkSecurityPerimeterProfileId, serviceTags, subscriptionIds]
  rules:
  - {exactlyOneOf: [addressPrefixes, fqdns, serviceTags, subscriptionIds], from: validator}
  - {path: addressPrefixes, format: cidr, from: validator}
  - {path: direction, allowed: [Inbound, Outbound], from: validator}
  - {path: direction, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', mayBeEmpty: false, from: trial}
  - {path: networkSecurityPerimeterProfileId, immutable: true, compare: exact, from: code}
  - {path: networkSecurityPerimeterProfileId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkSecurityPerimeters/[^/]+/profiles/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkSecurityPerimeters/.../profiles/...`', from: validator}
  - {path: subscriptionIds, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networksecurityperimeterassociation}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkSecurityPerimeterAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_security_perimeter_association
    client: cli
    fields: [accessMode, name, networkSecurityPerimeterProfileId, resourceId]
  rules:
  - {path: accessMode, allowed: [Audit, Enforced, Learning], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', mayBeEmpty: false, from: trial}
  - {path: networkSecurityPerimeterProfileId, immutable: true, compare: exact, from: code}
  - {path: networkSecurityPerimeterProfileId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkSecurityPerimeters/[^/]+/profiles/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkSecurityPerimeters/.../profiles/...`', from: validator}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networksecurityperimeterprofile}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkSecurityPerimeterProfile'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_security_perimeter_profile
    client: cli
    fields: [name, networkSecurityPerimeterId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', mayBeEmpty: false, from: trial}
  - {path: networkSecurityPerimeterId, immutable: true, compare: exact, from: code}
  - {path: networkSecurityPerimeterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkSecurityPerimeters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkSecurityPerimeters/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networksecurityrule}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkSecurityRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_security_rule
    client: cli
    fields: [access, description, destinationAddressPrefix, destinationAddressPrefixes, destinationApplicationSecurityGroupIds, destinationPortRange, destinationPortRanges, direction, name, networkSecurityGroupName, priority, protocol, resourceGroupName, sourceAddressPrefix, sourceAddressPrefixes, sourceApplicationSecurityGroupIds, sourcePortRange, sourcePortRanges]
  rules:
  - {exactlyOneOf: [destinationAddressPrefix, destinationAddressPrefixes, destinationApplicationSecurityGroupIds], from: validator}
  - {exactlyOneOf: [sourceAddressPrefix, sourceAddressPrefixes, sourceApplicationSecurityGroupIds], from: validator}
  - {path: access, allowed: [Allow, Deny], from: validator}
  - {path: description, length: {max: 140}, from: validator}
  - {path: destinationPortRange, forbids: [destinationPortRanges], from: validator}
  - {path: direction, allowed: [Inbound, Outbound], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^%/?\\]+$', from: trial}
  - {path: networkSecurityGroupName, immutable: true, compare: exact, from: code}
  - {path: priority, range: {min: 100, max: 4096}, from: validator}
  - {path: protocol, allowed: ['*', Ah, Esp, Icmp, Tcp, Udp], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sourcePortRange, forbids: [sourcePortRanges], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkwatcher}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkWatcher'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_watcher
    client: cli
    fields: [location, name, resourceGroupName, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-networkwatcherflowlog}
spec:
  targets:
  - {pulumi: 'azure:network:NetworkWatcherFlowLog'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_watcher_flow_log
    client: cli
    fields: [days, enabled, intervalInMinutes, location, name, networkSecurityGroupId, networkWatcherName, resourceGroupName, retentionPolicy, storageAccountId, tags, targetResourceId, trafficAnalytics, version, workspaceId, workspaceRegion, workspaceResourceId]
  rules:
  - {exactlyOneOf: [networkSecurityGroupId, targetResourceId], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, computed: true, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: networkSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkSecurityGroups/...`', mayBeEmpty: false, from: validator}
  - {path: networkWatcherName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: trafficAnalytics.intervalInMinutes, allowed: [10, 60], from: validator}
  - {path: trafficAnalytics.workspaceId, format: uuid, from: validator}
  - {path: trafficAnalytics.workspaceResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: version, range: {min: 1, max: 2}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-pointtopointvpngateway}
spec:
  targets:
  - {pulumi: 'azure:network:PointToPointVpnGateway'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_point_to_site_vpn_gateway
    client: cli
    fields: [addressPrefixes, associatedRouteTableId, connectionConfigurations, dnsServers, ids, inboundRouteMapId, internetSecurityEnabled, labels, location, name, outboundRouteMapId, propagatedRouteTable, resourceGroupName, route, routingPreferenceInternetEnabled, scaleUnit, tags, virtualHubId, vpnClientAddressPool, vpnServerConfigurationId]
  rules:
  - {path: connectionConfigurations, required: true, from: schema}
  - {path: connectionConfigurations.route.associatedRouteTableId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', from: validator}
  - {path: connectionConfigurations.route.inboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: connectionConfigurations.route.outboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: connectionConfigurations.route.propagatedRouteTable.ids, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', from: validator}
  - {path: connectionConfigurations.route.propagatedRouteTable.labels, length: {min: 1}, severity: warning, from: validator}
  - {path: connectionConfigurations.vpnClientAddressPool.addressPrefixes, format: [ip, cidr], from: validator}
  - {path: dnsServers, format: ipv4, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: routingPreferenceInternetEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: scaleUnit, range: {min: 0}, from: validator}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: vpnServerConfigurationId, immutable: true, compare: exact, from: code}
  - {path: vpnServerConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/vpnServerConfigurations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/vpnServerConfigurations/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-publicip}
spec:
  targets:
  - {pulumi: 'azure:network:PublicIp'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_public_ip
    client: cli
    fields: [allocationMethod, ddosProtectionMode, ddosProtectionPlanId, domainNameLabel, domainNameLabelScope, edgeZone, idleTimeoutInMinutes, ipTags, ipVersion, location, name, publicIpPrefixId, resourceGroupName, reverseFqdn, sku, skuTier, tags, zones]
  rules:
  - {path: allocationMethod, allowed: [Dynamic, Static], from: validator}
  - {path: ddosProtectionMode, allowed: [Disabled, Enabled, VirtualNetworkInherited], mayBeEmpty: false, from: validator}
  - {path: ddosProtectionPlanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/ddosProtectionPlans/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/ddosProtectionPlans/...`', mayBeEmpty: false, from: validator}
  - {path: domainNameLabel, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: domainNameLabel, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: domainNameLabelScope, allowed: [NoReuse, ResourceGroupReuse, SubscriptionReuse, TenantReuse], mayBeEmpty: false, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: idleTimeoutInMinutes, range: {min: 4, max: 30}, from: validator}
  - {path: ipTags, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipVersion, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: ipVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: publicIpPrefixId, immutable: true, compare: exact, computed: false, from: code}
  - {path: publicIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPPrefixes/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [Basic, Standard, StandardV2], mayBeEmpty: false, from: validator}
  - {path: sku, immutable: true, compare: exact, computed: false, from: code}
  - {path: skuTier, allowed: [Global, Regional], mayBeEmpty: false, from: validator}
  - {path: skuTier, immutable: true, compare: exact, computed: false, from: code}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-publicipprefix}
spec:
  targets:
  - {pulumi: 'azure:network:PublicIpPrefix'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_public_ip_prefix
    client: cli
    fields: [customIpPrefixId, ipVersion, location, name, prefixLength, resourceGroupName, sku, skuTier, tags, zones]
  rules:
  - {path: customIpPrefixId, immutable: true, compare: exact, computed: false, from: code}
  - {path: customIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/customIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/customIPPrefixes/...`', mayBeEmpty: false, from: validator}
  - {path: ipVersion, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: ipVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: prefixLength, immutable: true, compare: exact, default: 28, from: code}
  - {path: prefixLength, range: {min: 0, max: 127}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [Standard, StandardV2], mayBeEmpty: false, from: validator}
  - {path: sku, immutable: true, compare: exact, computed: false, from: code}
  - {path: skuTier, allowed: [Global, Regional], mayBeEmpty: false, from: validator}
  - {path: skuTier, immutable: true, compare: exact, computed: false, from: code}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-route}
spec:
  targets:
  - {pulumi: 'azure:network:Route'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_route
    client: cli
    fields: [addressPrefix, name, nextHopInIpAddress, nextHopType, resourceGroupName, routeTableName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: nextHopInIpAddress, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: nextHopType, allowed: [Internet, None, VirtualAppliance, VirtualNetworkGateway, VnetLocal], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: routeTableName, immutable: true, compare: exact, from: code}
  - {path: routeTableName, length: {max: 80}, from: validator}
  - {path: routeTableName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-routefilter}
spec:
  targets:
  - {pulumi: 'azure:network:RouteFilter'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_route_filter
    client: cli
    fields: [access, communities, location, name, resourceGroupName, rule, ruleType, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: rule.access, allowed: [Allow], from: validator}
  - {path: rule.communities, length: {min: 1}, severity: warning, from: validator}
  - {path: rule.ruleType, allowed: [Community], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-routemap}
spec:
  targets:
  - {pulumi: 'azure:network:RouteMap'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_route_map
    client: cli
    fields: [actions, asPaths, communities, matchCondition, matchCriterions, name, nextStepIfMatched, parameters, routePrefixes, rules, type, virtualHubId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: rules.actions.parameters.asPaths, length: {min: 1}, severity: warning, from: validator}
  - {path: rules.actions.parameters.communities, length: {min: 1}, severity: warning, from: validator}
  - {path: rules.actions.parameters.routePrefixes, length: {min: 1}, severity: warning, from: validator}
  - {path: rules.actions.type, allowed: [Add, Drop, Remove, Replace, Unknown], from: validator}
  - {path: rules.matchCriterions.asPaths, length: {min: 1}, severity: warning, from: validator}
  - {path: rules.matchCriterions.communities, length: {min: 1}, severity: warning, from: validator}
  - {path: rules.matchCriterions.matchCondition, allowed: [Contains, Equals, NotContains, NotEquals, Unknown], from: validator}
  - {path: rules.matchCriterions.routePrefixes, length: {min: 1}, severity: warning, from: validator}
  - {path: rules.nextStepIfMatched, allowed: [Continue, Terminate, Unknown], mayBeEmpty: false, from: validator}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-routeserver}
spec:
  targets:
  - {pulumi: 'azure:network:RouteServer'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_route_server
    client: cli
    fields: [branchToBranchTrafficEnabled, hubRoutingPreference, location, name, publicIpAddressId, resourceGroupName, sku, subnetId, tags]
  rules:
  - {path: hubRoutingPreference, allowed: [ASPath, ExpressRoute, VpnGateway], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: publicIpAddressId, immutable: true, compare: exact, from: code}
  - {path: publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [Standard], from: validator}
  - {path: sku, immutable: true, compare: exact, from: code}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-routeserverbgpconnection}
spec:
  targets:
  - {pulumi: 'azure:network:RouteServerBgpConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_route_server_bgp_connection
    client: cli
    fields: [name, peerAsn, peerIp, routeServerId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: peerAsn, immutable: true, compare: exact, from: code}
  - {path: peerAsn, range: {min: 0}, from: validator}
  - {path: peerIp, format: ipv4, from: validator}
  - {path: peerIp, immutable: true, compare: exact, from: code}
  - {path: routeServerId, immutable: true, compare: exact, from: code}
  - {path: routeServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-routetable}
spec:
  targets:
  - {pulumi: 'azure:network:RouteTable'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_route_table
    client: cli
    fields: [addressPrefix, bgpRoutePropagationEnabled, location, name, nextHopInIpAddress, nextHopType, resourceGroupName, routes, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: routes.name, length: {max: 80}, from: validator}
  - {path: routes.name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: routes.nextHopInIpAddress, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: routes.nextHopType, allowed: [Internet, None, VirtualAppliance, VirtualNetworkGateway, VnetLocal], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-subnet}
spec:
  targets:
  - {pulumi: 'azure:network:Subnet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subnet
    client: cli
    fields: [actions, addressPrefixes, defaultOutboundAccessEnabled, delegations, id, ipAddressPool, name, numberOfIpAddresses, privateEndpointNetworkPolicies, privateLinkServiceNetworkPoliciesEnabled, resourceGroupName, serviceDelegation, serviceEndpointPolicyIds, serviceEndpoints, sharingScope, virtualNetworkName]
  rules:
  - {exactlyOneOf: [addressPrefixes, ipAddressPool], from: validator}
  - {path: addressPrefixes, length: {min: 1}, severity: warning, from: validator}
  - {path: delegations.serviceDelegation.actions, allowed: ['Microsoft.Network/networkinterfaces/*', Microsoft.Network/publicIPAddresses/join/action, Microsoft.Network/publicIPAddresses/read, Microsoft.Network/virtualNetworks/read, Microsoft.Network/virtualNetworks/subnets/action, Microsoft.Network/virtualNetworks/subnets/join/action, Microsoft.Network/virtualNetworks/subnets/prepareNetworkPolicies/action, Microsoft.Network/virtualNetworks/subnets/unprepareNetworkPolicies/action], from: validator}
  - {path: delegations.serviceDelegation.name, allowed: [GitHub.Network/networkSettings, Informatica.DataManagement/organizations, Microsoft.AVS/PrivateClouds, Microsoft.ApiManagement/service, Microsoft.Apollo/npu, Microsoft.App/environments, Microsoft.App/testClients, Microsoft.AzureCosmosDB/clusters, Microsoft.BareMetal/AzureHPC, Microsoft.BareMetal/AzureHostedService, Microsoft.BareMetal/AzurePaymentHSM, Microsoft.BareMetal/AzureVMware, Microsoft.BareMetal/CrayServers, Microsoft.BareMetal/MonitoringServers, Microsoft.Batch/batchAccounts, Microsoft.CloudTest/hostedpools, Microsoft.CloudTest/images, Microsoft.CloudTest/pools, Microsoft.Codespaces/plans, Microsoft.ContainerInstance/containerGroups, Microsoft.ContainerService/TestClients, Microsoft.ContainerService/managedClusters, Microsoft.DBforMySQL/flexibleServers, Microsoft.DBforMySQL/servers, Microsoft.DBforMySQL/serversv2, Microsoft.DBforPostgreSQL/flexibleServers, Microsoft.DBforPostgreSQL/serversv2, Microsoft.DBforPostgreSQL/singleServers, Microsoft.Databricks/workspaces, Microsoft.DelegatedNetwork/controller, Microsoft.DevCenter/networkConnection, Microsoft.DevOpsInfrastructure/pools, Microsoft.DocumentDB/cassandraClusters, Microsoft.Fidalgo/networkSettings, Microsoft.HardwareSecurityModules/dedicatedHSMs, Microsoft.Kusto/clusters, Microsoft.LabServices/labplans, Microsoft.Logic/integrationServiceEnvironments, Microsoft.MachineLearningServices/workspaces, Microsoft.MessagingConnectors/connectors, Microsoft.Netapp/volumes, Microsoft.Network/applicationGateways, Microsoft.Network/dnsResolvers, Microsoft.Network/fpgaNetworkInterfaces, Microsoft.Network/managedResolvers, 'Microsoft.Network/networkWatchers.', Microsoft.Network/virtualNetworkGateways, Microsoft.Orbital/orbitalGateways, Microsoft.PowerAutomate/hostedRpa, Microsoft.PowerPlatform/enterprisePolicies, Microsoft.PowerPlatform/vnetaccesslinks, Microsoft.ServiceFabricMesh/networks, Microsoft.ServiceNetworking/trafficControllers, Microsoft.Singularity/accounts/networks, Microsoft.Singularity/accounts/npu, Microsoft.Sql/managedInstances, Microsoft.Sql/managedInstancesOnebox, Microsoft.Sql/managedInstancesStage, Microsoft.Sql/managedInstancesTest, Microsoft.Sql/servers, Microsoft.StoragePool/diskPools, Microsoft.StreamAnalytics/streamingJobs, Microsoft.Synapse/workspaces, Microsoft.Web/hostingEnvironments, Microsoft.Web/serverFarms, NGINX.NGINXPLUS/nginxDeployments, Oracle.Database/networkAttachments, PaloAltoNetworks.Cloudngfw/firewalls, PureStorage.Block/storagePools, Qumulo.Storage/fileSystems], from: validator}
  - {path: ipAddressPool.id, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/ipamPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/.../ipamPools/...`', from: validator}
  - {path: ipAddressPool.numberOfIpAddresses, pattern: '^[-+]?\d+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: privateEndpointNetworkPolicies, allowed: [Disabled, Enabled, NetworkSecurityGroupEnabled, RouteTableEnabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: serviceEndpointPolicyIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/serviceEndpointPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/serviceEndpointPolicies/...`', from: validator}
  - {path: sharingScope, allowed: [Tenant], mayBeEmpty: false, from: validator}
  - {path: virtualNetworkName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-subnetnatgatewayassociation}
spec:
  targets:
  - {pulumi: 'azure:network:SubnetNatGatewayAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subnet_nat_gateway_association
    client: cli
    fields: [natGatewayId, subnetId]
  rules:
  - {path: natGatewayId, immutable: true, compare: exact, from: code}
  - {path: natGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/natGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/natGateways/...`', from: validator}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-subnetnetworksecuritygroupassociation}
spec:
  targets:
  - {pulumi: 'azure:network:SubnetNetworkSecurityGroupAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subnet_network_security_group_association
    client: cli
    fields: [networkSecurityGroupId, subnetId]
  rules:
  - {path: networkSecurityGroupId, immutable: true, compare: exact, from: code}
  - {path: networkSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkSecurityGroups/...`', from: validator}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-subnetroutetableassociation}
spec:
  targets:
  - {pulumi: 'azure:network:SubnetRouteTableAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subnet_route_table_association
    client: cli
    fields: [routeTableId, subnetId]
  rules:
  - {path: routeTableId, immutable: true, compare: exact, from: code}
  - {path: routeTableId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/routeTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/routeTables/...`', from: validator}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-subnetserviceendpointstoragepolicy}
spec:
  targets:
  - {pulumi: 'azure:network:SubnetServiceEndpointStoragePolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subnet_service_endpoint_storage_policy
    client: cli
    fields: [definitions, description, location, name, resourceGroupName, service, serviceResources, tags]
  rules:
  - {path: definitions, items: {max: 2}, from: schema}
  - {path: definitions.description, length: {max: 140}, from: validator}
  - {path: definitions.name, length: {max: 80}, from: validator}
  - {path: definitions.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: definitions.service, allowed: [Global, Microsoft.Storage], mayBeEmpty: false, from: validator}
  - {path: definitions.serviceResources, pattern: '^/', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-trafficmanagerazureendpoint}
spec:
  targets:
  - {pulumi: 'azure:network:TrafficManagerAzureEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_traffic_manager_azure_endpoint
    client: cli
    fields: [alwaysServeEnabled, customHeaders, enabled, first, geoMappings, last, name, priority, profileId, scope, subnets, targetResourceId, value, weight]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: priority, range: {min: 1, max: 1000}, from: validator}
  - {path: profileId, immutable: true, compare: exact, from: code}
  - {path: profileId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/trafficManagerProfiles/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/trafficManagerProfiles/...`', from: validator}
  - {path: subnets.first, format: ipv4, from: validator}
  - {path: subnets.last, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: subnets.scope, range: {min: 0, max: 32}, from: validator}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: weight, range: {min: 1, max: 1000}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-trafficmanagerexternalendpoint}
spec:
  targets:
  - {pulumi: 'azure:network:TrafficManagerExternalEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_traffic_manager_external_endpoint
    client: cli
    fields: [alwaysServeEnabled, customHeaders, enabled, endpointLocation, first, geoMappings, last, name, priority, profileId, scope, subnets, target, value, weight]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: priority, range: {min: 1, max: 1000}, from: validator}
  - {path: profileId, immutable: true, compare: exact, from: code}
  - {path: profileId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/trafficManagerProfiles/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/trafficManagerProfiles/...`', from: validator}
  - {path: subnets.first, format: ipv4, from: validator}
  - {path: subnets.last, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: subnets.scope, range: {min: 0, max: 32}, from: validator}
  - {path: weight, range: {min: 1, max: 1000}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-trafficmanagernestedendpoint}
spec:
  targets:
  - {pulumi: 'azure:network:TrafficManagerNestedEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_traffic_manager_nested_endpoint
    client: cli
    fields: [customHeaders, enabled, endpointLocation, first, geoMappings, last, minimumChildEndpoints, minimumRequiredChildEndpointsIpv4, minimumRequiredChildEndpointsIpv6, name, priority, profileId, scope, subnets, targetResourceId, value, weight]
  rules:
  - {path: minimumChildEndpoints, range: {min: 1}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: priority, range: {min: 1, max: 1000}, from: validator}
  - {path: profileId, immutable: true, compare: exact, from: code}
  - {path: profileId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/trafficManagerProfiles/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/trafficManagerProfiles/...`', from: validator}
  - {path: subnets.first, format: ipv4, from: validator}
  - {path: subnets.last, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: subnets.scope, range: {min: 0, max: 32}, from: validator}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: weight, range: {min: 1, max: 1000}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-trafficmanagerprofile}
spec:
  targets:
  - {pulumi: 'azure:network:TrafficManagerProfile'}
  - {pulumi: 'azure:trafficmanager:Profile'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_traffic_manager_profile
    client: cli
    fields: [customHeaders, dnsConfig, expectedStatusCodeRanges, intervalInSeconds, maxReturn, monitorConfig, name, path, port, profileStatus, protocol, relativeName, resourceGroupName, tags, timeoutInSeconds, toleratedNumberOfFailures, trafficRoutingMethod, trafficViewEnabled, ttl, value]
  rules:
  - {path: dnsConfig.relativeName, immutable: true, compare: exact, from: code}
  - {path: dnsConfig.ttl, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: maxReturn, range: {min: 1, max: 8}, from: validator}
  - {path: monitorConfig.expectedStatusCodeRanges, pattern: '^\d+(-\d+)?$', from: trial}
  - {path: monitorConfig.intervalInSeconds, allowed: [10, 30], from: validator}
  - {path: monitorConfig.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: monitorConfig.protocol, allowed: [HTTP, HTTPS, TCP], from: validator}
  - {path: monitorConfig.timeoutInSeconds, range: {min: 5, max: 10}, from: validator}
  - {path: monitorConfig.toleratedNumberOfFailures, range: {min: 0, max: 9}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: profileStatus, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: trafficRoutingMethod, allowed: [Geographic, MultiValue, Performance, Priority, Subnet, Weighted], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-virtualhub}
spec:
  targets:
  - {pulumi: 'azure:network:VirtualHub'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_hub
    client: cli
    fields: [addressPrefix, addressPrefixes, branchToBranchTrafficEnabled, hubRoutingPreference, location, name, nextHopIpAddress, resourceGroupName, routes, sku, tags, virtualRouterAutoScaleMinCapacity, virtualWanId]
  rules:
  - {path: addressPrefix, format: [ip, cidr], mayBeEmpty: false, from: validator}
  - {path: addressPrefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: hubRoutingPreference, allowed: [ASPath, ExpressRoute, VpnGateway], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[^\n]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: routes.addressPrefixes, format: [ip, cidr], from: validator}
  - {path: routes.nextHopIpAddress, format: ipv4, from: validator}
  - {path: sku, allowed: [Basic, Standard], mayBeEmpty: false, from: validator}
  - {path: sku, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualRouterAutoScaleMinCapacity, range: {min: 2}, from: validator}
  - {path: virtualWanId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualWanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualWans/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualWans/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-bgpconnection}
spec:
  targets:
  - {pulumi: 'azure:network:BgpConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_hub_bgp_connection
    client: cli
    fields: [name, peerAsn, peerIp, virtualHubId, virtualNetworkConnectionId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: peerAsn, immutable: true, compare: exact, from: code}
  - {path: peerAsn, range: {min: 0}, from: validator}
  - {path: peerIp, format: ipv4, from: validator}
  - {path: peerIp, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: virtualNetworkConnectionId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkConnectionId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubVirtualNetworkConnections/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubVirtualNetworkConnections/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-virtualhubconnection}
spec:
  targets:
  - {pulumi: 'azure:network:VirtualHubConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_hub_connection
    client: cli
    fields: [addressPrefixes, associatedRouteTableId, inboundRouteMapId, internetSecurityEnabled, labels, name, nextHopIpAddress, outboundRouteMapId, propagatedRouteTable, remoteVirtualNetworkId, routeTableIds, routing, staticVnetLocalRouteOverrideCriteria, staticVnetPropagateStaticRoutesEnabled, staticVnetRoutes, virtualHubId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 80}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: remoteVirtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: remoteVirtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
  - {path: routing, atLeastOneOf: [associatedRouteTableId, propagatedRouteTable, staticVnetRoutes], from: validator}
  - {path: routing.associatedRouteTableId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', mayBeEmpty: false, from: validator}
  - {path: routing.inboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: routing.outboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: routing.propagatedRouteTable, atLeastOneOf: [labels, routeTableIds], from: validator}
  - {path: routing.propagatedRouteTable.labels, length: {min: 1}, severity: warning, from: validator}
  - {path: routing.propagatedRouteTable.routeTableIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', from: validator}
  - {path: routing.staticVnetLocalRouteOverrideCriteria, allowed: [Contains, Equal], mayBeEmpty: false, from: validator}
  - {path: routing.staticVnetLocalRouteOverrideCriteria, immutable: true, compare: exact, computed: false, from: code}
  - {path: routing.staticVnetRoutes.addressPrefixes, format: cidr, from: validator}
  - {path: routing.staticVnetRoutes.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: routing.staticVnetRoutes.nextHopIpAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-virtualhubip}
spec:
  targets:
  - {pulumi: 'azure:network:VirtualHubIp'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_hub_ip
    client: cli
    fields: [name, privateIpAddress, privateIpAllocationMethod, publicIpAddressId, subnetId, virtualHubId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: privateIpAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: privateIpAllocationMethod, allowed: [Dynamic, Static], mayBeEmpty: false, from: validator}
  - {path: publicIpAddressId, immutable: true, compare: exact, from: code}
  - {path: publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-virtualhubroutetable}
spec:
  targets:
  - {pulumi: 'azure:network:VirtualHubRouteTable'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_hub_route_table
    client: cli
    fields: [destinations, destinationsType, labels, name, nextHop, nextHopType, routes, virtualHubId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^%&+/:<>?]+$', mayBeEmpty: false, from: trial}
  - {path: routes.destinations, length: {min: 1}, severity: warning, from: validator}
  - {path: routes.destinationsType, allowed: [CIDR, ResourceId, Service], from: validator}
  - {path: routes.nextHop, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: routes.nextHopType, allowed: [ResourceId], mayBeEmpty: false, from: validator}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-virtualhubroutetableroute}
spec:
  targets:
  - {pulumi: 'azure:network:VirtualHubRouteTableRoute'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_hub_route_table_route
    client: cli
    fields: [destinations, destinationsType, name, nextHop, nextHopType, routeTableId]
  rules:
  - {path: destinations, length: {min: 1}, severity: warning, from: validator}
  - {path: destinationsType, allowed: [CIDR, ResourceId, Service], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: nextHop, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: nextHopType, allowed: [ResourceId], mayBeEmpty: false, from: validator}
  - {path: routeTableId, immutable: true, compare: exact, from: code}
  - {path: routeTableId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-routingintent}
spec:
  targets:
  - {pulumi: 'azure:network:RoutingIntent'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_hub_routing_intent
    client: cli
    fields: [destinations, name, nextHop, routingPolicies, virtualHubId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: routingPolicies, required: true, from: schema}
  - {path: routingPolicies.destinations, allowed: [Internet, PrivateTraffic], from: validator}
  - {path: routingPolicies.nextHop, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-securitypartnerprovider}
spec:
  targets:
  - {pulumi: 'azure:network:SecurityPartnerProvider'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_hub_security_partner_provider
    client: cli
    fields: [location, name, resourceGroupName, securityProviderName, tags, virtualHubId]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: securityProviderName, allowed: [Checkpoint, IBoss, ZScaler], from: validator}
  - {path: securityProviderName, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-virtualnetwork}
spec:
  targets:
  - {pulumi: 'azure:network:VirtualNetwork'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_network
    client: cli
    fields: [actions, addressPrefixes, addressSpaces, bgpCommunity, ddosProtectionPlan, defaultOutboundAccessEnabled, delegation, dnsServers, edgeZone, enable, encryption, enforcement, flowTimeoutInMinutes, id, ipAddressPools, location, name, numberOfIpAddresses, privateEndpointNetworkPolicies, privateEndpointVnetPolicies, privateLinkServiceNetworkPoliciesEnabled, resourceGroupName, routeTableId, securityGroup, serviceDelegation, serviceEndpointPolicyIds, serviceEndpoints, subnets, tags]
  rules:
  - {exactlyOneOf: [addressSpaces, ipAddressPools], from: validator}
  - {path: addressSpaces, length: {min: 1}, severity: warning, from: validator}
  - {path: bgpCommunity, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ddosProtectionPlan.id, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/ddosProtectionPlans/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/ddosProtectionPlans/...`', from: validator}
  - {path: dnsServers, length: {min: 1}, severity: warning, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: encryption.enforcement, allowed: [AllowUnencrypted, DropUnencrypted], from: validator}
  - {path: flowTimeoutInMinutes, range: {min: 4, max: 30}, from: validator}
  - {path: ipAddressPools, items: {max: 2}, from: schema}
  - {path: ipAddressPools.id, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/ipamPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/.../ipamPools/...`', from: validator}
  - {path: ipAddressPools.numberOfIpAddresses, pattern: '^[-+]?\d+$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: privateEndpointVnetPolicies, allowed: [Basic, Disabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: subnets.addressPrefixes, length: {min: 1}, severity: warning, from: validator}
  - {path: subnets.delegation.serviceDelegation.actions, allowed: ['Microsoft.Network/networkinterfaces/*', Microsoft.Network/publicIPAddresses/join/action, Microsoft.Network/publicIPAddresses/read, Microsoft.Network/virtualNetworks/read, Microsoft.Network/virtualNetworks/subnets/action, Microsoft.Network/virtualNetworks/subnets/join/action, Microsoft.Network/virtualNetworks/subnets/prepareNetworkPolicies/action, Microsoft.Network/virtualNetworks/subnets/unprepareNetworkPolicies/action], from: validator}
  - {path: subnets.delegation.serviceDelegation.name, allowed: [GitHub.Network/networkSettings, Informatica.DataManagement/organizations, Microsoft.AVS/PrivateClouds, Microsoft.ApiManagement/service, Microsoft.Apollo/npu, Microsoft.App/environments, Microsoft.App/testClients, Microsoft.AzureCosmosDB/clusters, Microsoft.BareMetal/AzureHPC, Microsoft.BareMetal/AzureHostedService, Microsoft.BareMetal/AzurePaymentHSM, Microsoft.BareMetal/AzureVMware, Microsoft.BareMetal/CrayServers, Microsoft.BareMetal/MonitoringServers, Microsoft.Batch/batchAccounts, Microsoft.CloudTest/hostedpools, Microsoft.CloudTest/images, Microsoft.CloudTest/pools, Microsoft.Codespaces/plans, Microsoft.ContainerInstance/containerGroups, Microsoft.ContainerService/TestClients, Microsoft.ContainerService/managedClusters, Microsoft.DBforMySQL/flexibleServers, Microsoft.DBforMySQL/servers, Microsoft.DBforMySQL/serversv2, Microsoft.DBforPostgreSQL/flexibleServers, Microsoft.DBforPostgreSQL/serversv2, Microsoft.DBforPostgreSQL/singleServers, Microsoft.Databricks/workspaces, Microsoft.DelegatedNetwork/controller, Microsoft.DevCenter/networkConnection, Microsoft.DevOpsInfrastructure/pools, Microsoft.DocumentDB/cassandraClusters, Microsoft.Fidalgo/networkSettings, Microsoft.HardwareSecurityModules/dedicatedHSMs, Microsoft.Kusto/clusters, Microsoft.LabServices/labplans, Microsoft.Logic/integrationServiceEnvironments, Microsoft.MachineLearningServices/workspaces, Microsoft.MessagingConnectors/connectors, Microsoft.Netapp/volumes, Microsoft.Network/applicationGateways, Microsoft.Network/dnsResolvers, Microsoft.Network/fpgaNetworkInterfaces, Microsoft.Network/managedResolvers, 'Microsoft.Network/networkWatchers.', Microsoft.Network/virtualNetworkGateways, Microsoft.Orbital/orbitalGateways, Microsoft.PowerAutomate/hostedRpa, Microsoft.PowerPlatform/enterprisePolicies, Microsoft.PowerPlatform/vnetaccesslinks, Microsoft.ServiceFabricMesh/networks, Microsoft.ServiceNetworking/trafficControllers, Microsoft.Singularity/accounts/networks, Microsoft.Singularity/accounts/npu, Microsoft.Sql/managedInstances, Microsoft.Sql/managedInstancesOnebox, Microsoft.Sql/managedInstancesStage, Microsoft.Sql/managedInstancesTest, Microsoft.Sql/servers, Microsoft.StoragePool/diskPools, Microsoft.StreamAnalytics/streamingJobs, Microsoft.Synapse/workspaces, Microsoft.Web/hostingEnvironments, Microsoft.Web/serverFarms, NGINX.NGINXPLUS/nginxDeployments, Oracle.Database/networkAttachments, PaloAltoNetworks.Cloudngfw/firewalls, PureStorage.Block/storagePools, Qumulo.Storage/fileSystems], from: validator}
  - {path: subnets.id, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: subnets.privateEndpointNetworkPolicies, allowed: [Disabled, Enabled, NetworkSecurityGroupEnabled, RouteTableEnabled], mayBeEmpty: false, from: validator}
  - {path: subnets.routeTableId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/routeTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/routeTables/...`', mayBeEmpty: false, from: validator}
  - {path: subnets.serviceEndpointPolicyIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/serviceEndpointPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/serviceEndpointPolicies/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-virtualnetworkdnsservers}
spec:
  targets:
  - {pulumi: 'azure:network:VirtualNetworkDnsServers'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_network_dns_servers
    client: cli
    fields: [dnsServers, virtualNetworkId]
  rules:
  - {path: dnsServers, length: {min: 1}, severity: warning, from: validator}
  - {path: virtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-virtualnetworkgateway}
spec:
  targets:
  - {pulumi: 'azure:network:VirtualNetworkGateway'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_network_gateway
    client: cli
    fields: [aadAudience, aadIssuer, aadTenant, activeActive, address, addressPrefixes, addressSpaces, apipaAddresses, asn, bgpEnabled, bgpRouteTranslationForNatEnabled, bgpSettings, customRoute, defaultLocalNetworkGatewayId, dhGroup, dnsForwardingEnabled, edgeZone, enableBgp, generation, ikeEncryption, ikeIntegrity, ipConfigurationName, ipConfigurations, ipSecReplayProtectionEnabled, ipsecEncryption, ipsecIntegrity, ipsecPolicy, isDefault, location, name, peerWeight, peeringAddresses, pfsGroup, policyGroupNames, policyGroups, policyMembers, priority, privateIpAddressAllocation, privateIpAddressEnabled, publicCertData, publicIpAddressId, radiusServerAddress, radiusServerSecret, radiusServers, remoteVnetTrafficEnabled, resourceGroupName, revokedCertificates, rootCertificates, saDataSizeInKilobytes, saLifetimeInSeconds, score, secret, sku, subnetId, tags, thumbprint, type, value, virtualNetworkGatewayClientConnections, virtualWanTrafficEnabled, vpnAuthTypes, vpnClientConfiguration, vpnClientProtocols, vpnType]
  rules:
  - {path: bgpEnabled, forbids: [enableBgp], from: validator}
  - {path: bgpSettings, atLeastOneOf: [asn, peerWeight, peeringAddresses], from: validator}
  - {path: bgpSettings.peeringAddresses, items: {max: 2}, from: schema}
  - {path: bgpSettings.peeringAddresses.apipaAddresses, format: ipv4, from: validator}
  - {path: bgpSettings.peeringAddresses.ipConfigurationName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: defaultLocalNetworkGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/localNetworkGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/localNetworkGateways/...`', mayBeEmpty: false, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: generation, allowed: [Generation1, Generation2, None], mayBeEmpty: false, from: validator}
  - {path: generation, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipConfigurations, items: {max: 3}, from: schema}
  - {path: ipConfigurations, required: true, from: schema}
  - {path: ipConfigurations.privateIpAddressAllocation, allowed: [Dynamic, Static], mayBeEmpty: false, from: validator}
  - {path: ipConfigurations.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policyGroups.name, length: {max: 80}, from: validator}
  - {path: policyGroups.name, pattern: '^[a-zA-Z][a-zA-Z._-]*$', from: trial}
  - {path: policyGroups.policyMembers, required: true, from: schema}
  - {path: policyGroups.policyMembers.type, allowed: [AADGroupId, CertificateGroupId, RadiusAzureGroupId], from: validator}
  - {path: policyGroups.priority, range: {min: 0}, from: validator}
  - {path: privateIpAddressEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [Basic, ErGw1AZ, ErGw2AZ, ErGw3AZ, ErGwScale, HighPerformance, Standard, UltraPerformance, VpnGw1, VpnGw1AZ, VpnGw2, VpnGw2AZ, VpnGw3, VpnGw3AZ, VpnGw4, VpnGw4AZ, VpnGw5, VpnGw5AZ], ignoreCase: true, from: validator}
  - {path: type, allowed: [ExpressRoute, Vpn], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: vpnClientConfiguration.aadAudience, requires: [aadIssuer, aadTenant], from: validator}
  - {path: vpnClientConfiguration.aadIssuer, requires: [aadAudience, aadTenant], from: validator}
  - {path: vpnClientConfiguration.aadTenant, requires: [aadAudience, aadIssuer], from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.dhGroup, allowed: [DHGroup1, DHGroup14, DHGroup2, DHGroup2048, DHGroup24, ECP256, ECP384, None], from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.ikeEncryption, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES256], from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.ikeIntegrity, allowed: [GCMAES128, GCMAES256, MD5, SHA1, SHA256, SHA384], from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.ipsecEncryption, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES192, GCMAES256, None], from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.ipsecIntegrity, allowed: [GCMAES128, GCMAES192, GCMAES256, MD5, SHA1, SHA256], from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.pfsGroup, allowed: [ECP256, ECP384, None, PFS1, PFS14, PFS2, PFS2048, PFS24, PFSMM], from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.saDataSizeInKilobytes, range: {min: 1024, max: 2147483647}, mayRise: false, from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.saLifetimeInSeconds, range: {min: 300, max: 172799}, from: validator}
  - {path: vpnClientConfiguration.radiusServerAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: vpnClientConfiguration.radiusServerAddress, requires: [radiusServerSecret], from: validator}
  - {path: vpnClientConfiguration.radiusServerSecret, requires: [radiusServerAddress], from: validator}
  - {path: vpnClientConfiguration.radiusServers.address, format: ipv4, from: validator}
  - {path: vpnClientConfiguration.radiusServers.score, range: {min: 1, max: 30}, from: validator}
  - {path: vpnClientConfiguration.radiusServers.secret, length: {max: 128}, from: validator}
  - {path: vpnClientConfiguration.virtualNetworkGatewayClientConnections.addressPrefixes, length: {min: 1}, severity: warning, from: validator}
  - {path: vpnClientConfiguration.virtualNetworkGatewayClientConnections.policyGroupNames, length: {max: 80}, from: validator}
  - {path: vpnClientConfiguration.virtualNetworkGatewayClientConnections.policyGroupNames, pattern: '^[a-zA-Z][a-zA-Z._-]*$', from: trial}
  - {path: vpnClientConfiguration.vpnAuthTypes, allowed: [AAD, Certificate, Radius], from: validator}
  - {path: vpnClientConfiguration.vpnAuthTypes, items: {max: 3}, from: validator}
  - {path: vpnClientConfiguration.vpnClientProtocols, allowed: [IkeV2, OpenVPN, SSTP], from: validator}
  - {path: vpnType, allowed: [PolicyBased, RouteBased], mayBeEmpty: false, from: validator}
  - {path: vpnType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-virtualnetworkgatewayconnection}
spec:
  targets:
  - {pulumi: 'azure:network:VirtualNetworkGatewayConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_network_gateway_connection
    client: cli
    fields: [authorizationKey, bgpEnabled, connectionMode, connectionProtocol, customBgpAddresses, dhGroup, dpdTimeoutSeconds, egressNatRuleIds, enableBgp, expressRouteCircuitId, expressRouteGatewayBypass, ikeEncryption, ikeIntegrity, ingressNatRuleIds, ipsecEncryption, ipsecIntegrity, ipsecPolicy, localAddressCidrs, localAzureIpAddressEnabled, localNetworkGatewayId, location, name, peerVirtualNetworkGatewayId, pfsGroup, primary, privateLinkFastPathEnabled, remoteAddressCidrs, resourceGroupName, routingWeight, saDatasize, saLifetime, secondary, sharedKey, tags, trafficSelectorPolicy, type, usePolicyBasedTrafficSelectors, virtualNetworkGatewayId]
  rules:
  - {path: authorizationKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: bgpEnabled, forbids: [enableBgp], from: validator}
  - {path: connectionMode, allowed: [Default, InitiatorOnly, ResponderOnly], mayBeEmpty: false, from: validator}
  - {path: connectionMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: connectionProtocol, allowed: [IKEv1, IKEv2], mayBeEmpty: false, from: validator}
  - {path: connectionProtocol, immutable: true, compare: exact, computed: true, from: code}
  - {path: customBgpAddresses.primary, format: ipv4, from: validator}
  - {path: customBgpAddresses.secondary, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: dpdTimeoutSeconds, immutable: true, compare: exact, computed: false, from: code}
  - {path: egressNatRuleIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworkGateways/[^/]+/natRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworkGateways/.../natRules/...`', from: validator}
  - {path: expressRouteCircuitId, immutable: true, compare: exact, computed: false, from: code}
  - {path: expressRouteCircuitId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/expressRouteCircuits/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/expressRouteCircuits/...`', mayBeEmpty: false, from: validator}
  - {path: ingressNatRuleIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworkGateways/[^/]+/natRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworkGateways/.../natRules/...`', from: validator}
  - {path: ipsecPolicy.dhGroup, allowed: [DHGroup1, DHGroup14, DHGroup2, DHGroup2048, DHGroup24, ECP256, ECP384, None], from: validator}
  - {path: ipsecPolicy.ikeEncryption, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES256], from: validator}
  - {path: ipsecPolicy.ikeIntegrity, allowed: [GCMAES128, GCMAES256, MD5, SHA1, SHA256, SHA384], from: validator}
  - {path: ipsecPolicy.ipsecEncryption, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES192, GCMAES256, None], from: validator}
  - {path: ipsecPolicy.ipsecIntegrity, allowed: [GCMAES128, GCMAES192, GCMAES256, MD5, SHA1, SHA256], from: validator}
  - {path: ipsecPolicy.pfsGroup, allowed: [ECP256, ECP384, None, PFS1, PFS14, PFS2, PFS2048, PFS24, PFSMM], from: validator}
  - {path: ipsecPolicy.saDatasize, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: ipsecPolicy.saLifetime, range: {min: 300}, from: validator}
  - {path: localAzureIpAddressEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: localNetworkGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/localNetworkGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/localNetworkGateways/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: peerVirtualNetworkGatewayId, immutable: true, compare: exact, computed: false, from: code}
  - {path: peerVirtualNetworkGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworkGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworkGateways/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: routingWeight, range: {min: 0, max: 32000}, from: validator}
  - {path: type, allowed: [ExpressRoute, IPsec, Vnet2Vnet], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: virtualNetworkGatewayId, immutable: true, compare: exact, from: code}
  - {path: virtualNetworkGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworkGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworkGateways/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-virtualnetworkgatewaynatrule}
spec:
  targets:
  - {pulumi: 'azure:network:VirtualNetworkGatewayNatRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_network_gateway_nat_rule
    client: cli
    fields: [addressSpace, externalMappings, internalMappings, ipConfigurationId, mode, name, portRange, resourceGroupName, type, virtualNetworkGatewayId]
  rules:
  - {path: externalMappings, required: true, from: schema}
  - {path: externalMappings.addressSpace, format: cidr, from: validator}
  - {path: externalMappings.portRange, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: internalMappings, required: true, from: schema}
  - {path: internalMappings.addressSpace, format: cidr, from: validator}
  - {path: internalMappings.portRange, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ipConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: mode, allowed: [EgressSnat, IngressSnat], mayBeEmpty: false, from: validator}
  - {path: mode, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: type, allowed: [Dynamic, Static], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkGatewayId, immutable: true, compare: exact, from: code}
  - {path: virtualNetworkGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworkGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworkGateways/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-virtualnetworkpeering}
spec:
  targets:
  - {pulumi: 'azure:network:VirtualNetworkPeering'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_network_peering
    client: cli
    fields: [allowForwardedTraffic, allowGatewayTransit, allowVirtualNetworkAccess, localSubnetNames, name, onlyIpv6PeeringEnabled, peerCompleteVirtualNetworksEnabled, remoteSubnetNames, remoteVirtualNetworkId, resourceGroupName, triggers, useRemoteGateways, virtualNetworkName]
  rules:
  - {path: localSubnetNames, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: onlyIpv6PeeringEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: peerCompleteVirtualNetworksEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: remoteSubnetNames, length: {min: 1}, severity: warning, from: validator}
  - {path: remoteVirtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: remoteVirtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: virtualNetworkName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-virtualwan}
spec:
  targets:
  - {pulumi: 'azure:network:VirtualWan'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_wan
    client: cli
    fields: [allowBranchToBranchTraffic, disableVpnEncryption, location, name, office365LocalBreakoutCategory, resourceGroupName, tags, type]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: office365LocalBreakoutCategory, allowed: [All, None, Optimize, OptimizeAndAllow], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-vpngateway}
spec:
  targets:
  - {pulumi: 'azure:network:VpnGateway'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_vpn_gateway
    client: cli
    fields: [asn, bgpRouteTranslationForNatEnabled, bgpSettings, customIps, instance0BgpPeeringAddress, instance1BgpPeeringAddress, location, name, peerWeight, resourceGroupName, routingPreference, scaleUnit, tags, virtualHubId]
  rules:
  - {path: bgpSettings.asn, immutable: true, compare: exact, from: code}
  - {path: bgpSettings.instance0BgpPeeringAddress.customIps, format: ipv4, from: validator}
  - {path: bgpSettings.instance1BgpPeeringAddress.customIps, format: ipv4, from: validator}
  - {path: bgpSettings.peerWeight, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: routingPreference, allowed: [Internet, Microsoft Network], mayBeEmpty: false, from: validator}
  - {path: routingPreference, immutable: true, compare: exact, default: Microsoft Network, from: code}
  - {path: scaleUnit, range: {min: 0}, from: validator}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-vpngatewayconnection}
spec:
  targets:
  - {pulumi: 'azure:network:VpnGatewayConnection'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_vpn_gateway_connection
    client: cli
    fields: [associatedRouteTable, bandwidthMbps, bgpEnabled, connectionMode, customBgpAddresses, dhGroup, dpdTimeoutSeconds, egressNatRuleIds, encryptionAlgorithm, ikeEncryptionAlgorithm, ikeIntegrityAlgorithm, inboundRouteMapId, ingressNatRuleIds, integrityAlgorithm, internetSecurityEnabled, ipAddress, ipConfigurationId, ipsecPolicies, labels, localAddressRanges, localAzureIpAddressEnabled, name, outboundRouteMapId, pfsGroup, policyBasedTrafficSelectorEnabled, propagatedRouteTable, protocol, ratelimitEnabled, remoteAddressRanges, remoteVpnSiteId, routeTableIds, routeWeight, routing, saDataSizeKb, saLifetimeSec, sharedKey, trafficSelectorPolicies, vpnGatewayId, vpnLinks, vpnSiteLinkId]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: remoteVpnSiteId, immutable: true, compare: exact, from: code}
  - {path: remoteVpnSiteId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/vpnSites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/vpnSites/...`', from: validator}
  - {path: routing.associatedRouteTable, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', from: validator}
  - {path: routing.inboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: routing.outboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: routing.propagatedRouteTable.labels, length: {min: 1}, severity: warning, from: validator}
  - {path: routing.propagatedRouteTable.routeTableIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', from: validator}
  - {path: trafficSelectorPolicies.localAddressRanges, format: cidr, from: validator}
  - {path: trafficSelectorPolicies.remoteAddressRanges, format: cidr, from: validator}
  - {path: vpnGatewayId, immutable: true, compare: exact, from: code}
  - {path: vpnGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/vpnGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/vpnGateways/...`', from: validator}
  - {path: vpnLinks, required: true, from: schema}
  - {path: vpnLinks.bandwidthMbps, range: {min: 1}, from: validator}
  - {path: vpnLinks.connectionMode, allowed: [Default, InitiatorOnly, ResponderOnly], mayBeEmpty: false, from: validator}
  - {path: vpnLinks.customBgpAddresses.ipAddress, format: ipv4, from: validator}
  - {path: vpnLinks.dpdTimeoutSeconds, range: {min: 9, max: 3600}, from: validator}
  - {path: vpnLinks.egressNatRuleIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/vpnGateways/[^/]+/natRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/vpnGateways/.../natRules/...`', from: validator}
  - {path: vpnLinks.ingressNatRuleIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/vpnGateways/[^/]+/natRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/vpnGateways/.../natRules/...`', from: validator}
  - {path: vpnLinks.ipsecPolicies.dhGroup, allowed: [DHGroup1, DHGroup14, DHGroup2, DHGroup2048, DHGroup24, ECP256, ECP384, None], from: validator}
  - {path: vpnLinks.ipsecPolicies.encryptionAlgorithm, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES192, GCMAES256, None], from: validator}
  - {path: vpnLinks.ipsecPolicies.ikeEncryptionAlgorithm, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES256], from: validator}
  - {path: vpnLinks.ipsecPolicies.ikeIntegrityAlgorithm, allowed: [GCMAES128, GCMAES256, MD5, SHA1, SHA256, SHA384], from: validator}
  - {path: vpnLinks.ipsecPolicies.integrityAlgorithm, allowed: [GCMAES128, GCMAES192, GCMAES256, MD5, SHA1, SHA256], from: validator}
  - {path: vpnLinks.ipsecPolicies.pfsGroup, allowed: [ECP256, ECP384, None, PFS1, PFS14, PFS2, PFS2048, PFS24, PFSMM], from: validator}
  - {path: vpnLinks.ipsecPolicies.saDataSizeKb, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: vpnLinks.ipsecPolicies.saLifetimeSec, range: {min: 300, max: 172799}, from: validator}
  - {path: vpnLinks.protocol, allowed: [IKEv1, IKEv2], mayBeEmpty: false, from: validator}
  - {path: vpnLinks.routeWeight, range: {min: 0}, from: validator}
  - {path: vpnLinks.sharedKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vpnLinks.vpnSiteLinkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/vpnSites/[^/]+/vpnSiteLinks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/vpnSites/.../vpnSiteLinks/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-vnpgatewaynatrule}
spec:
  targets:
  - {pulumi: 'azure:network:VnpGatewayNatRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_vpn_gateway_nat_rule
    client: cli
    fields: [addressSpace, externalMappings, internalMappings, ipConfigurationId, mode, name, portRange, type, vpnGatewayId]
  rules:
  - {path: externalMappings.addressSpace, format: cidr, from: validator}
  - {path: externalMappings.portRange, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: internalMappings.addressSpace, format: cidr, from: validator}
  - {path: internalMappings.portRange, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ipConfigurationId, allowed: [Instance0, Instance1], mayBeEmpty: false, from: validator}
  - {path: mode, allowed: [EgressSnat, IngressSnat], mayBeEmpty: false, from: validator}
  - {path: mode, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: type, allowed: [Dynamic, Static], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpnGatewayId, immutable: true, compare: exact, from: code}
  - {path: vpnGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/vpnGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/vpnGateways/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-vpnserverconfiguration}
spec:
  targets:
  - {pulumi: 'azure:network:VpnServerConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_vpn_server_configuration
    client: cli
    fields: [address, audience, azureActiveDirectoryAuthentications, clientRevokedCertificates, clientRootCertificates, dhGroup, ikeEncryption, ikeIntegrity, ipsecEncryption, ipsecIntegrity, ipsecPolicy, issuer, location, name, pfsGroup, publicCertData, radius, resourceGroupName, saDataSizeKilobytes, saLifetimeSeconds, score, secret, serverRootCertificates, servers, tags, tenant, thumbprint, vpnAuthenticationTypes, vpnProtocols]
  rules:
  - {path: ipsecPolicy.dhGroup, allowed: [DHGroup1, DHGroup14, DHGroup2, DHGroup2048, DHGroup24, ECP256, ECP384, None], from: validator}
  - {path: ipsecPolicy.ikeEncryption, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES256], from: validator}
  - {path: ipsecPolicy.ikeIntegrity, allowed: [GCMAES128, GCMAES256, MD5, SHA1, SHA256, SHA384], from: validator}
  - {path: ipsecPolicy.ipsecEncryption, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES192, GCMAES256, None], from: validator}
  - {path: ipsecPolicy.ipsecIntegrity, allowed: [GCMAES128, GCMAES192, GCMAES256, MD5, SHA1, SHA256], from: validator}
  - {path: ipsecPolicy.pfsGroup, allowed: [ECP256, ECP384, None, PFS1, PFS14, PFS2, PFS2048, PFS24, PFSMM], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: radius.servers.score, range: {min: 1, max: 30}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: vpnAuthenticationTypes, allowed: [AAD, Certificate, Radius], from: validator}
  - {path: vpnProtocols, allowed: [IkeV2, OpenVPN], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-vpnserverconfigurationpolicygroup}
spec:
  targets:
  - {pulumi: 'azure:network:VpnServerConfigurationPolicyGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_vpn_server_configuration_policy_group
    client: cli
    fields: [isDefault, name, policies, priority, type, value, vpnServerConfigurationId]
  rules:
  - {path: isDefault, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policies, required: true, from: schema}
  - {path: policies.type, allowed: [AADGroupId, CertificateGroupId, RadiusAzureGroupId], from: validator}
  - {path: priority, range: {min: 0}, from: validator}
  - {path: vpnServerConfigurationId, immutable: true, compare: exact, from: code}
  - {path: vpnServerConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/vpnServerConfigurations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/vpnServerConfigurations/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-network-vpnsite}
spec:
  targets:
  - {pulumi: 'azure:network:VpnSite'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_vpn_site
    client: cli
    fields: [addressCidrs, allowEndpointEnabled, asn, bgp, defaultEndpointEnabled, deviceModel, deviceVendor, fqdn, ipAddress, links, location, name, o365Policy, optimizeEndpointEnabled, peeringAddress, providerName, resourceGroupName, speedInMbps, tags, trafficCategory, virtualWanId]
  rules:
  - {path: addressCidrs, format: cidr, from: validator}
  - {path: deviceModel, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: deviceVendor, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: links.bgp.asn, range: {min: 1}, from: validator}
  - {path: links.bgp.peeringAddress, format: ip, from: validator}
  - {path: links.fqdn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: links.ipAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: links.providerName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: links.speedInMbps, range: {min: 0}, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[^%&''+/:<>?]+$', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: virtualWanId, immutable: true, compare: exact, from: code}
  - {path: virtualWanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualWans/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualWans/...`', from: validator}
