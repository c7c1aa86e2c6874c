# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationgateway.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ApplicationGateway}
  - {group: network.azure.upbound.io, kind: ApplicationGateway}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_gateway
    identifier: name
    client: sdk
    computed: [enableHttp2, http2Enabled]
    fields: [affinityCookieName, authenticationCertificate, autoscaleConfiguration, backend, backendAddressPool, backendAddressPoolName, backendHttpSettings, backendHttpSettingsName, backendName, body, capacity, certificateChainValidationEnabled, cipherSuites, clientIpPreservationEnabled, components, condition, connectionDraining, cookieBasedAffinity, customErrorConfiguration, customErrorPageUrl, data, dedicatedBackendConnectionEnabled, defaultBackendAddressPoolName, defaultBackendHttpSettingsName, defaultRedirectConfigurationName, defaultRewriteRuleSetName, disabledProtocols, disabledRuleGroup, drainTimeoutSec, enableHttp2, enabled, exclusion, fileUploadLimitMb, fipsEnabled, firewallMode, firewallPolicyId, forceFirewallPolicyAssociation, fqdns, frontendIpConfiguration, frontendIpConfigurationName, frontendPort, frontendPortName, gatewayIpConfiguration, global, headerName, headerValue, host, hostName, hostNames, http2Enabled, httpListener, httpListenerName, identity, identityIds, ignoreCase, includePath, includeQueryString, index, interval, ipAddresses, ipConfiguration, keyVaultSecretId, listener, listenerName, location, match, matchVariable, maxCapacity, maxRequestBodySizeKb, minCapacity, minProtocolVersion, minimumServers, name, negate, password, path, pathRule, paths, pattern, pickHostNameFromBackendAddress, pickHostNameFromBackendHttpSettings, policyName, policyType, port, primary, priority, privateIpAddress, privateIpAddressAllocation, privateLinkConfiguration, privateLinkConfigurationName, probe, probeName, protocol, proxyProtocolHeaderEnabled, publicIpAddressId, queryString, redirectConfiguration, redirectConfigurationName, redirectType, requestBodyCheck, requestBufferingEnabled, requestHeaderConfiguration, requestRoutingRule, requestTimeout, requireSni, reroute, resourceGroupName, responseBufferingEnabled, responseHeaderConfiguration, rewriteRule, rewriteRuleSet, rewriteRuleSetName, routingRule, ruleGroupName, ruleSequence, ruleSetType, ruleSetVersion, ruleType, rules, selector, selectorMatchOperator, sku, sniName, sniValidationEnabled, sslCertificate, sslCertificateName, sslPolicy, sslProfile, sslProfileName, statusCode, subnetId, tags, targetListenerName, targetUrl, tier, timeout, timeoutInSeconds, trustedClientCertificate, trustedClientCertificateNames, trustedRootCertificate, trustedRootCertificateNames, type, unhealthyThreshold, url, urlPathMap, urlPathMapName, variable, verifyClientCertIssuerDn, verifyClientCertificateIssuerDn, verifyClientCertificateRevocation, wafConfiguration, zones]
  rules:
  - {atLeastOneOf: [backend, backendHttpSettings], from: validator}
  - {atLeastOneOf: [httpListener, listener], from: validator}
  - {atLeastOneOf: [requestRoutingRule, routingRule], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: authenticationCertificate.data, required: true, from: schema}
  - {path: authenticationCertificate.name, required: true, from: schema}
  - {path: autoscaleConfiguration, items: {max: 1}, from: schema}
  - {path: autoscaleConfiguration.maxCapacity, range: {min: 2, max: 125}, from: validator}
  - {path: autoscaleConfiguration.maxCapacity, wholeNumber: true, from: validator}
  - {path: autoscaleConfiguration.minCapacity, range: {min: 0, max: 100}, from: validator}
  - {path: autoscaleConfiguration.minCapacity, required: true, doubt: zero-value, from: schema}
  - {path: autoscaleConfiguration.minCapacity, wholeNumber: true, from: validator}
  - {path: backend.hostName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: backend.name, length: {max: 80}, from: validator}
  - {path: backend.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: backend.name, required: true, from: schema}
  - {path: backend.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: backend.port, required: true, from: schema}
  - {path: backend.port, wholeNumber: true, from: validator}
  - {path: backend.probeName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: backend.probeName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: backend.protocol, allowed: [Tcp, Tls], from: validator}
  - {path: backend.protocol, required: true, from: schema}
  - {path: backend.timeoutInSeconds, range: {min: 1, max: 86400}, from: validator}
  - {path: backend.timeoutInSeconds, wholeNumber: true, from: validator}
  - {path: backend.trustedRootCertificateNames, length: {max: 80}, from: validator}
  - {path: backend.trustedRootCertificateNames, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: backendAddressPool, required: true, from: schema}
  - {path: backendAddressPool.fqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: backendAddressPool.ipAddresses, format: ipv4, from: validator}
  - {path: backendAddressPool.name, required: true, mayBeEmpty: true, from: schema}
  - {path: backendHttpSettings.affinityCookieName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: backendHttpSettings.authenticationCertificate.name, required: true, mayBeEmpty: true, from: schema}
  - {path: backendHttpSettings.connectionDraining, items: {max: 1}, from: schema}
  - {path: backendHttpSettings.connectionDraining.drainTimeoutSec, range: {min: 1, max: 3600}, from: validator}
  - {path: backendHttpSettings.connectionDraining.drainTimeoutSec, required: true, from: schema}
  - {path: backendHttpSettings.connectionDraining.drainTimeoutSec, wholeNumber: true, from: validator}
  - {path: backendHttpSettings.connectionDraining.enabled, required: true, doubt: zero-value, from: schema}
  - {path: backendHttpSettings.cookieBasedAffinity, allowed: [Disabled, Enabled], from: validator}
  - {path: backendHttpSettings.cookieBasedAffinity, required: true, from: schema}
  - {path: backendHttpSettings.name, required: true, mayBeEmpty: true, from: schema}
  - {path: backendHttpSettings.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: backendHttpSettings.port, required: true, from: schema}
  - {path: backendHttpSettings.port, wholeNumber: true, from: validator}
  - {path: backendHttpSettings.protocol, allowed: [Http, Https], from: validator}
  - {path: backendHttpSettings.protocol, required: true, from: schema}
  - {path: backendHttpSettings.requestTimeout, range: {min: 1, max: 86400}, from: validator}
  - {path: backendHttpSettings.requestTimeout, wholeNumber: true, from: validator}
  - {path: backendHttpSettings.trustedRootCertificateNames, length: {min: 1}, severity: warning, from: validator}
  - {path: customErrorConfiguration.customErrorPageUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: customErrorConfiguration.statusCode, allowed: [HttpStatus400, HttpStatus403, HttpStatus404, HttpStatus405, HttpStatus408, HttpStatus500, HttpStatus502, HttpStatus503, HttpStatus504], from: validator}
  - {path: customErrorConfiguration.statusCode, required: true, from: schema}
  - {path: enableHttp2, deprecated: true, from: schema}
  - {path: firewallPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationGatewayWebApplicationFirewallPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationGatewayWebApplicationFirewallPolicies/...`', mayBeEmpty: false, from: validator}
  - {path: frontendIpConfiguration, required: true, from: schema}
  - {path: frontendIpConfiguration.name, required: true, mayBeEmpty: true, from: schema}
  - {path: frontendIpConfiguration.privateIpAddressAllocation, allowed: [Dynamic, Static], mayBeEmpty: false, from: validator}
  - {path: frontendPort, required: true, from: schema}
  - {path: frontendPort.name, required: true, mayBeEmpty: true, from: schema}
  - {path: frontendPort.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: frontendPort.port, required: true, from: schema}
  - {path: frontendPort.port, wholeNumber: true, from: validator}
  - {path: gatewayIpConfiguration, items: {max: 2}, from: schema}
  - {path: gatewayIpConfiguration, required: true, from: schema}
  - {path: gatewayIpConfiguration.name, required: true, mayBeEmpty: true, from: schema}
  - {path: gatewayIpConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: gatewayIpConfiguration.subnetId, required: true, from: schema}
  - {path: global, items: {max: 1}, from: schema}
  - {path: global.requestBufferingEnabled, required: true, doubt: zero-value, from: schema}
  - {path: global.responseBufferingEnabled, required: true, doubt: zero-value, from: schema}
  - {path: http2Enabled, forbids: [enableHttp2], from: validator}
  - {path: httpListener.customErrorConfiguration.customErrorPageUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: httpListener.customErrorConfiguration.statusCode, allowed: [HttpStatus400, HttpStatus403, HttpStatus404, HttpStatus405, HttpStatus408, HttpStatus500, HttpStatus502, HttpStatus503, HttpStatus504], from: validator}
  - {path: httpListener.customErrorConfiguration.statusCode, required: true, from: schema}
  - {path: httpListener.firewallPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationGatewayWebApplicationFirewallPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationGatewayWebApplicationFirewallPolicies/...`', mayBeEmpty: false, from: validator}
  - {path: httpListener.frontendIpConfigurationName, required: true, mayBeEmpty: true, from: schema}
  - {path: httpListener.frontendPortName, required: true, mayBeEmpty: true, from: schema}
  - {path: httpListener.hostNames, length: {min: 1}, severity: warning, from: validator}
  - {path: httpListener.name, required: true, mayBeEmpty: true, from: schema}
  - {path: httpListener.protocol, allowed: [Http, Https], from: validator}
  - {path: httpListener.protocol, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: listener.frontendIpConfigurationName, length: {max: 80}, from: validator}
  - {path: listener.frontendIpConfigurationName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: listener.frontendIpConfigurationName, required: true, from: schema}
  - {path: listener.frontendPortName, length: {max: 80}, from: validator}
  - {path: listener.frontendPortName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: listener.frontendPortName, required: true, from: schema}
  - {path: listener.hostNames, length: {min: 1}, severity: warning, from: validator}
  - {path: listener.name, length: {max: 80}, from: validator}
  - {path: listener.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: listener.name, required: true, from: schema}
  - {path: listener.protocol, allowed: [Tcp, Tls], from: validator}
  - {path: listener.protocol, required: true, from: schema}
  - {path: listener.sslCertificateName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: listener.sslCertificateName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: listener.sslProfileName, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: listener.sslProfileName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: privateLinkConfiguration.ipConfiguration, required: true, from: schema}
  - {path: privateLinkConfiguration.ipConfiguration.name, required: true, from: schema}
  - {path: privateLinkConfiguration.ipConfiguration.primary, required: true, doubt: zero-value, from: schema}
  - {path: privateLinkConfiguration.ipConfiguration.privateIpAddressAllocation, allowed: [Dynamic, Static], from: validator}
  - {path: privateLinkConfiguration.ipConfiguration.privateIpAddressAllocation, required: true, from: schema}
  - {path: privateLinkConfiguration.ipConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: privateLinkConfiguration.ipConfiguration.subnetId, required: true, from: schema}
  - {path: privateLinkConfiguration.name, required: true, from: schema}
  - {path: probe.host, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: probe.interval, range: {min: 1, max: 86400}, from: validator}
  - {path: probe.interval, required: true, from: schema}
  - {path: probe.interval, wholeNumber: true, from: validator}
  - {path: probe.match, items: {max: 1}, from: schema}
  - {path: probe.match.statusCode, required: true, mayBeEmpty: true, from: schema}
  - {path: probe.minimumServers, wholeNumber: true, from: validator}
  - {path: probe.name, length: {max: 80}, from: validator}
  - {path: probe.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: probe.name, required: true, from: schema}
  - {path: probe.path, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: probe.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: probe.port, wholeNumber: true, from: validator}
  - {path: probe.protocol, allowed: [Http, Https, Tcp, Tls], from: validator}
  - {path: probe.protocol, required: true, from: schema}
  - {path: probe.timeout, range: {min: 1, max: 86400}, from: validator}
  - {path: probe.timeout, required: true, from: schema}
  - {path: probe.timeout, wholeNumber: true, from: validator}
  - {path: probe.unhealthyThreshold, range: {min: 1, max: 20}, from: validator}
  - {path: probe.unhealthyThreshold, required: true, from: schema}
  - {path: probe.unhealthyThreshold, wholeNumber: true, from: validator}
  - {path: redirectConfiguration.name, required: true, from: schema}
  - {path: redirectConfiguration.redirectType, allowed: [Found, Permanent, SeeOther, Temporary], from: validator}
  - {path: redirectConfiguration.redirectType, required: true, from: schema}
  - {path: redirectConfiguration.targetListenerName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: redirectConfiguration.targetUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: requestRoutingRule.httpListenerName, required: true, mayBeEmpty: true, from: schema}
  - {path: requestRoutingRule.name, required: true, mayBeEmpty: true, from: schema}
  - {path: requestRoutingRule.priority, range: {min: 1, max: 20000}, from: validator}
  - {path: requestRoutingRule.priority, wholeNumber: true, from: validator}
  - {path: requestRoutingRule.redirectConfigurationName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: requestRoutingRule.rewriteRuleSetName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: requestRoutingRule.ruleType, allowed: [Basic, PathBasedRouting], from: validator}
  - {path: requestRoutingRule.ruleType, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: rewriteRuleSet.name, required: true, from: schema}
  - {path: rewriteRuleSet.rewriteRule.condition.pattern, required: true, mayBeEmpty: true, from: schema}
  - {path: rewriteRuleSet.rewriteRule.condition.variable, required: true, mayBeEmpty: true, from: schema}
  - {path: rewriteRuleSet.rewriteRule.name, required: true, from: schema}
  - {path: rewriteRuleSet.rewriteRule.requestHeaderConfiguration.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: rewriteRuleSet.rewriteRule.requestHeaderConfiguration.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: rewriteRuleSet.rewriteRule.responseHeaderConfiguration.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: rewriteRuleSet.rewriteRule.responseHeaderConfiguration.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: rewriteRuleSet.rewriteRule.ruleSequence, range: {min: 1, max: 1000}, from: validator}
  - {path: rewriteRuleSet.rewriteRule.ruleSequence, required: true, from: schema}
  - {path: rewriteRuleSet.rewriteRule.ruleSequence, wholeNumber: true, from: validator}
  - {path: rewriteRuleSet.rewriteRule.url, items: {max: 1}, from: schema}
  - {path: rewriteRuleSet.rewriteRule.url.components, allowed: [path_only, query_string_only], mayBeEmpty: false, from: validator}
  - {path: routingRule.backendAddressPoolName, length: {max: 80}, from: validator}
  - {path: routingRule.backendAddressPoolName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: routingRule.backendAddressPoolName, required: true, from: schema}
  - {path: routingRule.backendName, length: {max: 80}, from: validator}
  - {path: routingRule.backendName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: routingRule.backendName, required: true, from: schema}
  - {path: routingRule.listenerName, length: {max: 80}, from: validator}
  - {path: routingRule.listenerName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: routingRule.listenerName, required: true, from: schema}
  - {path: routingRule.name, length: {max: 80}, from: validator}
  - {path: routingRule.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: routingRule.name, required: true, from: schema}
  - {path: routingRule.priority, range: {min: 1, max: 20000}, from: validator}
  - {path: routingRule.priority, required: true, from: schema}
  - {path: routingRule.priority, wholeNumber: true, from: validator}
  - {path: sku, items: {max: 1}, from: schema}
  - {path: sku, required: true, from: schema}
  - {path: sku.capacity, wholeNumber: true, from: validator}
  - {path: sku.name, allowed: [Basic, Standard_Large, Standard_Medium, Standard_Small, Standard_v2, WAF_Large, WAF_Medium, WAF_v2], from: validator}
  - {path: sku.name, required: true, from: schema}
  - {path: sku.tier, allowed: [Basic, Standard, Standard_v2, WAF, WAF_v2], from: validator}
  - {path: sku.tier, required: true, from: schema}
  - {path: sslCertificate.keyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: sslCertificate.name, required: true, mayBeEmpty: true, from: schema}
  - {path: sslPolicy, items: {max: 1}, from: schema}
  - {path: sslPolicy.cipherSuites, allowed: [TLS_DHE_DSS_WITH_3DES_EDE_CBC_SHA, TLS_DHE_DSS_WITH_AES_128_CBC_SHA, TLS_DHE_DSS_WITH_AES_128_CBC_SHA256, TLS_DHE_DSS_WITH_AES_256_CBC_SHA, TLS_DHE_DSS_WITH_AES_256_CBC_SHA256, TLS_DHE_RSA_WITH_AES_128_CBC_SHA, TLS_DHE_RSA_WITH_AES_128_GCM_SHA256, TLS_DHE_RSA_WITH_AES_256_CBC_SHA, TLS_DHE_RSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_3DES_EDE_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA, TLS_RSA_WITH_AES_256_CBC_SHA256, TLS_RSA_WITH_AES_256_GCM_SHA384], from: validator}
  - {path: sslPolicy.disabledProtocols, allowed: [TLSv1_0, TLSv1_1, TLSv1_2, TLSv1_3], from: validator}
  - {path: sslPolicy.minProtocolVersion, allowed: [TLSv1_0, TLSv1_1, TLSv1_2, TLSv1_3], mayBeEmpty: false, from: validator}
  - {path: sslPolicy.policyType, allowed: [Custom, CustomV2, Predefined], mayBeEmpty: false, from: validator}
  - {path: sslProfile.name, required: true, mayBeEmpty: true, from: schema}
  - {path: sslProfile.sslPolicy, items: {max: 1}, from: schema}
  - {path: sslProfile.sslPolicy.cipherSuites, allowed: [TLS_DHE_DSS_WITH_3DES_EDE_CBC_SHA, TLS_DHE_DSS_WITH_AES_128_CBC_SHA, TLS_DHE_DSS_WITH_AES_128_CBC_SHA256, TLS_DHE_DSS_WITH_AES_256_CBC_SHA, TLS_DHE_DSS_WITH_AES_256_CBC_SHA256, TLS_DHE_RSA_WITH_AES_128_CBC_SHA, TLS_DHE_RSA_WITH_AES_128_GCM_SHA256, TLS_DHE_RSA_WITH_AES_256_CBC_SHA, TLS_DHE_RSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA, TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA384, TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384, TLS_RSA_WITH_3DES_EDE_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA, TLS_RSA_WITH_AES_128_CBC_SHA256, TLS_RSA_WITH_AES_128_GCM_SHA256, TLS_RSA_WITH_AES_256_CBC_SHA, TLS_RSA_WITH_AES_256_CBC_SHA256, TLS_RSA_WITH_AES_256_GCM_SHA384], from: validator}
  - {path: sslProfile.sslPolicy.disabledProtocols, allowed: [TLSv1_0, TLSv1_1, TLSv1_2, TLSv1_3], from: validator}
  - {path: sslProfile.sslPolicy.minProtocolVersion, allowed: [TLSv1_0, TLSv1_1, TLSv1_2, TLSv1_3], mayBeEmpty: false, from: validator}
  - {path: sslProfile.sslPolicy.policyType, allowed: [Custom, CustomV2, Predefined], mayBeEmpty: false, from: validator}
  - {path: sslProfile.trustedClientCertificateNames, length: {min: 1}, severity: warning, from: validator}
  - {path: sslProfile.verifyClientCertIssuerDn, deprecated: true, from: schema}
  - {path: sslProfile.verifyClientCertificateRevocation, allowed: [OCSP], mayBeEmpty: false, from: validator}
  - {path: trustedClientCertificate.data, required: true, from: schema}
  - {path: trustedClientCertificate.name, required: true, mayBeEmpty: true, from: schema}
  - {path: trustedRootCertificate.keyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: trustedRootCertificate.name, required: true, from: schema}
  - {path: urlPathMap.defaultRedirectConfigurationName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: urlPathMap.defaultRewriteRuleSetName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: urlPathMap.name, required: true, mayBeEmpty: true, from: schema}
  - {path: urlPathMap.pathRule, required: true, from: schema}
  - {path: urlPathMap.pathRule.firewallPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationGatewayWebApplicationFirewallPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationGatewayWebApplicationFirewallPolicies/...`', mayBeEmpty: false, from: validator}
  - {path: urlPathMap.pathRule.name, required: true, mayBeEmpty: true, from: schema}
  - {path: urlPathMap.pathRule.paths, required: true, mayBeEmpty: true, from: schema}
  - {path: urlPathMap.pathRule.redirectConfigurationName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: urlPathMap.pathRule.rewriteRuleSetName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: wafConfiguration, items: {max: 1}, from: schema}
  - {path: wafConfiguration.disabledRuleGroup.ruleGroupName, allowed: [BadBots, FIX, General, GoodBots, JAVA, Known-CVEs, KnownBadBots, LFI, METHOD-ENFORCEMENT, MS-ThreatIntel-AppSec, MS-ThreatIntel-CVEs, MS-ThreatIntel-SQLI, MS-ThreatIntel-WebShells, MS-ThreatIntel-XSS, NODEJS, PHP, PROTOCOL-ATTACK, PROTOCOL-ENFORCEMENT, RCE, REQUEST-911-METHOD-ENFORCEMENT, REQUEST-913-SCANNER-DETECTION, REQUEST-920-PROTOCOL-ENFORCEMENT, REQUEST-921-PROTOCOL-ATTACK, REQUEST-930-APPLICATION-ATTACK-LFI, REQUEST-931-APPLICATION-ATTACK-RFI, REQUEST-932-APPLICATION-ATTACK-RCE, REQUEST-933-APPLICATION-ATTACK-PHP, REQUEST-941-APPLICATION-ATTACK-XSS, REQUEST-942-APPLICATION-ATTACK-SQLI, REQUEST-943-APPLICATION-ATTACK-SESSION-FIXATION, REQUEST-944-APPLICATION-ATTACK-JAVA, RFI, SQLI, UnknownBots, XSS, crs_20_protocol_violations, crs_21_protocol_anomalies, crs_23_request_limits, crs_30_http_policy, crs_35_bad_robots, crs_40_generic_attacks, crs_41_sql_injection_attacks, crs_41_xss_attacks, crs_42_tight_security, crs_45_trojans, crs_49_inbound_blocking], from: validator}
  - {path: wafConfiguration.disabledRuleGroup.ruleGroupName, required: true, from: schema}
  - {path: wafConfiguration.disabledRuleGroup.rules, range: {min: 1}, from: validator}
  - {path: wafConfiguration.disabledRuleGroup.rules, wholeNumber: true, from: validator}
  - {path: wafConfiguration.enabled, required: true, doubt: zero-value, from: schema}
  - {path: wafConfiguration.exclusion.matchVariable, allowed: [RequestArgKeys, RequestArgNames, RequestArgValues, RequestCookieKeys, RequestCookieNames, RequestCookieValues, RequestHeaderKeys, RequestHeaderNames, RequestHeaderValues], from: validator}
  - {path: wafConfiguration.exclusion.matchVariable, required: true, from: schema}
  - {path: wafConfiguration.exclusion.selector, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: wafConfiguration.exclusion.selectorMatchOperator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], mayBeEmpty: false, from: validator}
  - {path: wafConfiguration.fileUploadLimitMb, range: {min: 1, max: 750}, from: validator}
  - {path: wafConfiguration.fileUploadLimitMb, wholeNumber: true, from: validator}
  - {path: wafConfiguration.firewallMode, allowed: [Detection, Prevention], from: validator}
  - {path: wafConfiguration.firewallMode, required: true, from: schema}
  - {path: wafConfiguration.maxRequestBodySizeKb, range: {min: 1, max: 128}, from: validator}
  - {path: wafConfiguration.maxRequestBodySizeKb, wholeNumber: true, from: validator}
  - {path: wafConfiguration.ruleSetType, allowed: [Microsoft_BotManagerRuleSet, Microsoft_DefaultRuleSet, OWASP], mayBeEmpty: false, from: validator}
  - {path: wafConfiguration.ruleSetVersion, allowed: ['0.1', '1.0', '1.1', '2.1', '2.2', '2.2.9', '3.0', '3.1', '3.2'], from: validator}
  - {path: wafConfiguration.ruleSetVersion, required: true, from: schema}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationsecuritygroup.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ApplicationSecurityGroup}
  - {group: network.azure.upbound.io, kind: ApplicationSecurityGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_security_group
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bastionhost.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: BastionHost}
  - {group: network.azure.upbound.io, kind: BastionHost}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_bastion_host
    identifier: name
    client: sdk
    fields: [copyPasteEnabled, fileCopyEnabled, ipConfiguration, ipConnectEnabled, kerberosEnabled, location, name, publicIpAddressId, resourceGroupName, scaleUnits, sessionRecordingEnabled, shareableLinkEnabled, sku, subnetId, tags, tunnelingEnabled, virtualNetworkId, zones]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: ipConfiguration, immutable: true, compare: exact, from: code}
  - {path: ipConfiguration, items: {max: 1}, from: schema}
  - {path: ipConfiguration.name, length: {min: 3, max: 80}, from: validator}
  - {path: ipConfiguration.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: ipConfiguration.name, required: true, from: schema}
  - {path: ipConfiguration.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: ipConfiguration.subnetId, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: scaleUnits, range: {min: 2, max: 50}, from: validator}
  - {path: scaleUnits, wholeNumber: true, from: validator}
  - {path: sku, allowed: [Basic, Developer, Premium, Standard], mayBeEmpty: false, from: validator}
  - {path: virtualNetworkId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', mayBeEmpty: false, from: validator}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connectionmonitor.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ConnectionMonitor}
  - {group: network.azure.upbound.io, kind: ConnectionMonitor}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_connection_monitor
    identifier: name
    client: sdk
    fields: [address, checksFailedPercent, coverageLevel, destinationEndpoints, destinationPortBehavior, enabled, endpoint, excludedIpAddresses, filter, httpConfiguration, icmpConfiguration, includedIpAddresses, item, location, method, name, networkWatcherId, notes, outputWorkspaceResourceIds, path, port, preferHttps, preferredIpVersion, protocol, requestHeader, roundTripTimeMs, sourceEndpoints, successThreshold, tags, targetResourceId, targetResourceType, tcpConfiguration, testConfiguration, testConfigurationNames, testFrequencyInSeconds, testGroup, traceRouteEnabled, type, validStatusCodeRanges, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: endpoint, required: true, from: schema}
  - {path: endpoint.address, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: endpoint.coverageLevel, allowed: [AboveAverage, Average, BelowAverage, Default, Full, Low], mayBeEmpty: false, from: validator}
  - {path: endpoint.excludedIpAddresses, format: [ip, cidr], from: validator}
  - {path: endpoint.filter, items: {max: 1}, from: schema}
  - {path: endpoint.filter.item.address, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: endpoint.filter.item.type, allowed: [AgentAddress], mayBeEmpty: false, from: validator}
  - {path: endpoint.filter.type, allowed: [Include], mayBeEmpty: false, from: validator}
  - {path: endpoint.includedIpAddresses, format: [ip, cidr], from: validator}
  - {path: endpoint.name, required: true, from: schema}
  - {path: endpoint.targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: endpoint.targetResourceType, allowed: [AzureArcVM, AzureSubnet, AzureVM, AzureVNet, ExternalAddress, MMAWorkspaceMachine, MMAWorkspaceNetwork], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: networkWatcherId, immutable: true, compare: exact, from: code}
  - {path: networkWatcherId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkWatchers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkWatchers/...`', from: validator}
  - {path: networkWatcherId, required: true, from: schema}
  - {path: outputWorkspaceResourceIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: testConfiguration, required: true, from: schema}
  - {path: testConfiguration.httpConfiguration, items: {max: 1}, from: schema}
  - {path: testConfiguration.httpConfiguration.method, allowed: [Get, Post], mayBeEmpty: false, from: validator}
  - {path: testConfiguration.httpConfiguration.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: testConfiguration.httpConfiguration.port, range: {min: 1, max: 65535}, mayRise: false, doubt: wider-model, from: validator}
  - {path: testConfiguration.httpConfiguration.port, wholeNumber: true, from: validator}
  - {path: testConfiguration.httpConfiguration.requestHeader.name, required: true, from: schema}
  - {path: testConfiguration.httpConfiguration.requestHeader.value, required: true, from: schema}
  - {path: testConfiguration.httpConfiguration.validStatusCodeRanges, pattern: '^\d+(-\d+)?$', from: trial}
  - {path: testConfiguration.icmpConfiguration, items: {max: 1}, from: schema}
  - {path: testConfiguration.name, required: true, from: schema}
  - {path: testConfiguration.preferredIpVersion, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: testConfiguration.protocol, allowed: [Http, Icmp, Tcp], from: validator}
  - {path: testConfiguration.protocol, required: true, from: schema}
  - {path: testConfiguration.successThreshold, items: {max: 1}, from: schema}
  - {path: testConfiguration.successThreshold.checksFailedPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: testConfiguration.successThreshold.checksFailedPercent, wholeNumber: true, from: validator}
  - {path: testConfiguration.successThreshold.roundTripTimeMs, range: {min: 0}, from: validator}
  - {path: testConfiguration.tcpConfiguration, items: {max: 1}, from: schema}
  - {path: testConfiguration.tcpConfiguration.destinationPortBehavior, allowed: [ListenIfAvailable, None], mayBeEmpty: false, from: validator}
  - {path: testConfiguration.tcpConfiguration.port, range: {min: 1, max: 65535}, mayRise: false, doubt: wider-model, from: validator}
  - {path: testConfiguration.tcpConfiguration.port, required: true, from: schema}
  - {path: testConfiguration.tcpConfiguration.port, wholeNumber: true, from: validator}
  - {path: testConfiguration.testFrequencyInSeconds, range: {min: 30, max: 1800}, from: validator}
  - {path: testConfiguration.testFrequencyInSeconds, wholeNumber: true, from: validator}
  - {path: testGroup, required: true, from: schema}
  - {path: testGroup.destinationEndpoints, length: {min: 1}, severity: warning, from: validator}
  - {path: testGroup.destinationEndpoints, required: true, mayBeEmpty: true, from: schema}
  - {path: testGroup.name, required: true, from: schema}
  - {path: testGroup.sourceEndpoints, length: {min: 1}, severity: warning, from: validator}
  - {path: testGroup.sourceEndpoints, required: true, mayBeEmpty: true, from: schema}
  - {path: testGroup.testConfigurationNames, length: {min: 1}, severity: warning, from: validator}
  - {path: testGroup.testConfigurationNames, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ddosprotectionplan.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: DDoSProtectionPlan}
  - {group: network.azure.upbound.io, kind: DDoSProtectionPlan}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_ddos_protection_plan
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnsaaaarecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: DNSAAAARecord}
  - {group: network.azure.upbound.io, kind: DNSAAAARecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_aaaa_record
    identifier: name
    client: sdk
    fields: [records, resourceGroupName, tags, targetResourceId, ttl, zoneName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: records, forbids: [targetResourceId], from: validator}
  - {path: records, format: ip, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnsarecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: DNSARecord}
  - {group: network.azure.upbound.io, kind: DNSARecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_a_record
    identifier: name
    client: sdk
    fields: [records, resourceGroupName, tags, targetResourceId, ttl, zoneName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: records, forbids: [targetResourceId], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnscaarecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: DNSCAARecord}
  - {group: network.azure.upbound.io, kind: DNSCAARecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_caa_record
    identifier: name
    client: sdk
    fields: [flags, record, resourceGroupName, tag, tags, ttl, value, zoneName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: record, required: true, from: schema}
  - {path: record.flags, required: true, doubt: zero-value, from: schema}
  - {path: record.flags, wholeNumber: true, from: validator}
  - {path: record.tag, allowed: [contactemail, iodef, issue, issuewild], from: validator}
  - {path: record.tag, required: true, from: schema}
  - {path: record.value, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnscnamerecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: DNSCNAMERecord}
  - {group: network.azure.upbound.io, kind: DNSCNAMERecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_cname_record
    identifier: name
    client: sdk
    fields: [record, resourceGroupName, tags, targetResourceId, ttl, zoneName]
  rules:
  - {exactlyOneOf: [record, targetResourceId], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnsmxrecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: DNSMXRecord}
  - {group: network.azure.upbound.io, kind: DNSMXRecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_mx_record
    identifier: name
    client: sdk
    fields: [exchange, preference, record, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: record, required: true, from: schema}
  - {path: record.exchange, required: true, mayBeEmpty: true, from: schema}
  - {path: record.preference, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnsnsrecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: DNSNSRecord}
  - {group: network.azure.upbound.io, kind: DNSNSRecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_ns_record
    identifier: name
    client: sdk
    fields: [records, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: records, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnsptrrecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: DNSPTRRecord}
  - {group: network.azure.upbound.io, kind: DNSPTRRecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_ptr_record
    identifier: name
    client: sdk
    fields: [records, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: records, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnssrvrecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: DNSSRVRecord}
  - {group: network.azure.upbound.io, kind: DNSSRVRecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_srv_record
    identifier: name
    client: sdk
    fields: [port, priority, record, resourceGroupName, tags, target, ttl, weight, zoneName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: record, required: true, from: schema}
  - {path: record.port, required: true, doubt: zero-value, from: schema}
  - {path: record.port, wholeNumber: true, from: validator}
  - {path: record.priority, required: true, doubt: zero-value, from: schema}
  - {path: record.priority, wholeNumber: true, from: validator}
  - {path: record.target, required: true, mayBeEmpty: true, from: schema}
  - {path: record.weight, required: true, doubt: zero-value, from: schema}
  - {path: record.weight, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnstxtrecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: DNSTXTRecord}
  - {group: network.azure.upbound.io, kind: DNSTXTRecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_txt_record
    identifier: name
    client: sdk
    fields: [record, resourceGroupName, tags, ttl, value, zoneName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: record, required: true, from: schema}
  - {path: record.value, length: {max: 4096}, from: validator}
  - {path: record.value, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnszone.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: DNSZone}
  - {group: network.azure.upbound.io, kind: DNSZone}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_zone
    identifier: name
    client: sdk
    fields: [email, expireTime, minimumTtl, refreshTime, resourceGroupName, retryTime, serialNumber, soaRecord, tags, ttl]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: soaRecord, items: {max: 1}, from: schema}
  - {path: soaRecord.email, required: true, from: schema}
  - {path: soaRecord.expireTime, range: {min: 0}, from: validator}
  - {path: soaRecord.expireTime, wholeNumber: true, from: validator}
  - {path: soaRecord.minimumTtl, range: {min: 0}, from: validator}
  - {path: soaRecord.minimumTtl, wholeNumber: true, from: validator}
  - {path: soaRecord.refreshTime, range: {min: 0}, from: validator}
  - {path: soaRecord.refreshTime, wholeNumber: true, from: validator}
  - {path: soaRecord.retryTime, range: {min: 0}, from: validator}
  - {path: soaRecord.retryTime, wholeNumber: true, from: validator}
  - {path: soaRecord.serialNumber, range: {min: 0}, from: validator}
  - {path: soaRecord.serialNumber, wholeNumber: true, from: validator}
  - {path: soaRecord.ttl, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: soaRecord.ttl, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: expressroutecircuit.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ExpressRouteCircuit}
  - {group: network.azure.upbound.io, kind: ExpressRouteCircuit}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_express_route_circuit
    identifier: name
    client: sdk
    fields: [allowClassicOperations, authorizationKey, bandwidthInGbps, bandwidthInMbps, expressRoutePortId, family, location, peeringLocation, rateLimitingEnabled, resourceGroupName, serviceProviderName, sku, tags, tier]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: bandwidthInGbps, forbids: [bandwidthInMbps], from: validator}
  - {path: bandwidthInGbps, requires: [expressRoutePortId], from: validator}
  - {path: bandwidthInMbps, immutable: true, mayGrow: true, from: code}
  - {path: expressRoutePortId, forbids: [bandwidthInMbps], from: validator}
  - {path: expressRoutePortId, immutable: true, compare: exact, computed: false, from: code}
  - {path: expressRoutePortId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/expressRoutePorts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/expressRoutePorts/...`', mayBeEmpty: false, from: validator}
  - {path: expressRoutePortId, requires: [bandwidthInGbps], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: peeringLocation, forbids: [bandwidthInGbps], from: validator}
  - {path: peeringLocation, forbids: [expressRoutePortId], from: validator}
  - {path: peeringLocation, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: peeringLocation, requires: [bandwidthInMbps, serviceProviderName], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serviceProviderName, forbids: [bandwidthInGbps], from: validator}
  - {path: serviceProviderName, forbids: [expressRoutePortId], from: validator}
  - {path: serviceProviderName, immutable: true, compare: ignore-case, computed: false, from: code}
  - {path: serviceProviderName, requires: [bandwidthInMbps, peeringLocation], from: validator}
  - {path: sku, items: {max: 1}, from: schema}
  - {path: sku, required: true, from: schema}
  - {path: sku.family, allowed: [MeteredData, UnlimitedData], from: validator}
  - {path: sku.family, required: true, from: schema}
  - {path: sku.tier, allowed: [Basic, Local, Premium, Standard], from: validator}
  - {path: sku.tier, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: expressroutecircuitauthorization.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ExpressRouteCircuitAuthorization}
  - {group: network.azure.upbound.io, kind: ExpressRouteCircuitAuthorization}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_express_route_circuit_authorization
    identifier: name
    client: sdk
    fields: [expressRouteCircuitName, resourceGroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: expressRouteCircuitName, immutable: true, compare: exact, from: code}
  - {path: expressRouteCircuitName, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: expressroutecircuitconnection.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ExpressRouteCircuitConnection}
  - {group: network.azure.upbound.io, kind: ExpressRouteCircuitConnection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_express_route_circuit_connection
    identifier: name
    client: sdk
    fields: [addressPrefixIpv4, addressPrefixIpv6, authorizationKey, peerPeeringId, peeringId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: addressPrefixIpv4, format: cidr, from: validator}
  - {path: addressPrefixIpv4, immutable: true, compare: exact, from: code}
  - {path: addressPrefixIpv4, required: true, from: schema}
  - {path: addressPrefixIpv6, format: cidr, mayBeEmpty: false, from: validator}
  - {path: peerPeeringId, immutable: true, compare: exact, from: code}
  - {path: peerPeeringId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/expressRouteCircuits/[^/]+/peerings/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/expressRouteCircuits/.../peerings/...`', from: validator}
  - {path: peerPeeringId, required: true, from: schema}
  - {path: peeringId, immutable: true, compare: exact, from: code}
  - {path: peeringId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/expressRouteCircuits/[^/]+/peerings/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/expressRouteCircuits/.../peerings/...`', from: validator}
  - {path: peeringId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: expressroutecircuitpeering.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ExpressRouteCircuitPeering}
  - {group: network.azure.upbound.io, kind: ExpressRouteCircuitPeering}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_express_route_circuit_peering
    identifier: peering_type
    client: sdk
    fields: [advertisedCommunities, advertisedPublicPrefixes, customerAsn, enabled, expressRouteCircuitName, ipv4Enabled, ipv6, microsoftPeering, microsoftPeeringConfig, peerAsn, primaryPeerAddressPrefix, resourceGroupName, routeFilterId, routingRegistryName, secondaryPeerAddressPrefix, sharedKey, vlanId]
  rules:
  - {path: $.externalName, allowed: [AzurePrivatePeering, AzurePublicPeering, MicrosoftPeering], from: validator}
  - {path: expressRouteCircuitName, immutable: true, compare: exact, from: code}
  - {path: expressRouteCircuitName, required: true, mayBeEmpty: true, from: schema}
  - {path: ipv6, items: {max: 1}, from: schema}
  - {path: ipv6.microsoftPeering, items: {max: 1}, from: schema}
  - {path: ipv6.microsoftPeering.advertisedPublicPrefixes, format: cidr, from: validator}
  - {path: ipv6.microsoftPeering.customerAsn, wholeNumber: true, from: validator}
  - {path: ipv6.microsoftPeering.routingRegistryName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ipv6.primaryPeerAddressPrefix, required: true, mayBeEmpty: true, from: schema}
  - {path: ipv6.routeFilterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/routeFilters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/routeFilters/...`', mayBeEmpty: false, from: validator}
  - {path: ipv6.secondaryPeerAddressPrefix, required: true, mayBeEmpty: true, from: schema}
  - {path: microsoftPeeringConfig, items: {max: 1}, from: schema}
  - {path: microsoftPeeringConfig.advertisedCommunities, length: {min: 1}, severity: warning, from: validator}
  - {path: microsoftPeeringConfig.advertisedPublicPrefixes, required: true, mayBeEmpty: true, from: schema}
  - {path: microsoftPeeringConfig.customerAsn, wholeNumber: true, from: validator}
  - {path: peerAsn, wholeNumber: true, from: validator}
  - {path: primaryPeerAddressPrefix, requires: [secondaryPeerAddressPrefix], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: routeFilterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/routeFilters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/routeFilters/...`', mayBeEmpty: false, from: validator}
  - {path: secondaryPeerAddressPrefix, requires: [primaryPeerAddressPrefix], from: validator}
  - {path: vlanId, required: true, from: schema}
  - {path: vlanId, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: expressrouteconnection.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ExpressRouteConnection}
  - {group: network.azure.upbound.io, kind: ExpressRouteConnection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_express_route_connection
    identifier: name
    client: sdk
    computed: [enableInternetSecurity, internetSecurityEnabled]
    fields: [associatedRouteTableId, authorizationKey, enableInternetSecurity, expressRouteCircuitPeeringId, expressRouteGatewayBypassEnabled, expressRouteGatewayId, inboundRouteMapId, internetSecurityEnabled, labels, outboundRouteMapId, privateLinkFastPathEnabled, propagatedRouteTable, routeTableIds, routing, routingWeight]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: authorizationKey, format: uuid, mayBeEmpty: false, from: validator}
  - {path: enableInternetSecurity, deprecated: true, from: schema}
  - {path: enableInternetSecurity, forbids: [internetSecurityEnabled], from: validator}
  - {path: expressRouteCircuitPeeringId, immutable: true, compare: exact, from: code}
  - {path: expressRouteCircuitPeeringId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/expressRouteCircuits/[^/]+/peerings/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/expressRouteCircuits/.../peerings/...`', from: validator}
  - {path: expressRouteCircuitPeeringId, required: true, from: schema}
  - {path: expressRouteGatewayId, immutable: true, compare: exact, from: code}
  - {path: expressRouteGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/expressRouteGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/expressRouteGateways/...`', from: validator}
  - {path: expressRouteGatewayId, required: true, from: schema}
  - {path: privateLinkFastPathEnabled, deprecated: true, from: schema}
  - {path: routing, atLeastOneOf: [associatedRouteTableId, propagatedRouteTable], from: validator}
  - {path: routing, items: {max: 1}, from: schema}
  - {path: routing.associatedRouteTableId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', mayBeEmpty: false, from: validator}
  - {path: routing.inboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: routing.outboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: routing.propagatedRouteTable, atLeastOneOf: [labels, routeTableIds], from: validator}
  - {path: routing.propagatedRouteTable, items: {max: 1}, from: schema}
  - {path: routing.propagatedRouteTable.labels, length: {min: 1}, severity: warning, from: validator}
  - {path: routing.propagatedRouteTable.routeTableIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', from: validator}
  - {path: routingWeight, range: {min: 0, max: 32000}, from: validator}
  - {path: routingWeight, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: expressroutegateway.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ExpressRouteGateway}
  - {group: network.azure.upbound.io, kind: ExpressRouteGateway}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_express_route_gateway
    identifier: name
    client: sdk
    fields: [allowNonVirtualWanTraffic, location, resourceGroupName, scaleUnits, tags, virtualHubId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: scaleUnits, range: {min: 1, max: 10}, from: validator}
  - {path: scaleUnits, required: true, from: schema}
  - {path: scaleUnits, wholeNumber: true, from: validator}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: virtualHubId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: expressrouteport.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ExpressRoutePort}
  - {group: network.azure.upbound.io, kind: ExpressRoutePort}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_express_route_port
    identifier: name
    client: sdk
    fields: [adminEnabled, bandwidthInGbps, billingType, encapsulation, identity, identityIds, link1, link2, location, macsecCakKeyvaultSecretId, macsecCipher, macsecCknKeyvaultSecretId, macsecSciEnabled, peeringLocation, resourceGroupName, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[^\W_]([\w-.]{0,78}[\w])?$', from: validator}
  - {path: bandwidthInGbps, immutable: true, compare: exact, from: code}
  - {path: bandwidthInGbps, range: {min: 1}, from: validator}
  - {path: bandwidthInGbps, required: true, from: schema}
  - {path: bandwidthInGbps, wholeNumber: true, from: validator}
  - {path: billingType, allowed: [MeteredData, UnlimitedData], mayBeEmpty: false, from: validator}
  - {path: encapsulation, allowed: [Dot1Q, QinQ], from: validator}
  - {path: encapsulation, immutable: true, compare: exact, from: code}
  - {path: encapsulation, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: link1, items: {max: 1}, from: schema}
  - {path: link1.macsecCakKeyvaultSecretId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: link1.macsecCipher, allowed: [GcmAes128, GcmAes256, GcmAesXpn128, GcmAesXpn256], mayBeEmpty: false, from: validator}
  - {path: link1.macsecCknKeyvaultSecretId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: link2, items: {max: 1}, from: schema}
  - {path: link2.macsecCakKeyvaultSecretId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: link2.macsecCipher, allowed: [GcmAes128, GcmAes256, GcmAesXpn128, GcmAesXpn256], mayBeEmpty: false, from: validator}
  - {path: link2.macsecCknKeyvaultSecretId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: peeringLocation, immutable: true, compare: exact, from: code}
  - {path: peeringLocation, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: firewall.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: Firewall}
  - {group: network.azure.upbound.io, kind: Firewall}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_firewall
    identifier: name
    client: sdk
    fields: [dnsProxyEnabled, dnsServers, firewallPolicyId, ipConfiguration, location, managementIpConfiguration, name, privateIpRanges, publicIpAddressId, publicIpCount, resourceGroupName, skuName, skuTier, subnetId, tags, threatIntelMode, virtualHub, virtualHubId, zones]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: dnsServers, format: ip, from: validator}
  - {path: firewallPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/firewallPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/firewallPolicies/...`', mayBeEmpty: false, from: validator}
  - {path: ipConfiguration.name, required: true, from: schema}
  - {path: ipConfiguration.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: ipConfiguration.subnetId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managementIpConfiguration, items: {max: 1}, from: schema}
  - {path: managementIpConfiguration.name, required: true, from: schema}
  - {path: managementIpConfiguration.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: managementIpConfiguration.publicIpAddressId, required: true, from: schema}
  - {path: managementIpConfiguration.subnetId, immutable: true, compare: exact, from: code}
  - {path: managementIpConfiguration.subnetId, required: true, from: schema}
  - {path: privateIpRanges, length: {min: 1}, severity: warning, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [AZFW_Hub, AZFW_VNet], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: skuName, required: true, from: schema}
  - {path: skuTier, allowed: [Basic, Premium, Standard], from: validator}
  - {path: skuTier, required: true, from: schema}
  - {path: threatIntelMode, allowed: [Alert, Deny, 'Off'], mayBeEmpty: false, from: validator}
  - {path: virtualHub, items: {max: 1}, from: schema}
  - {path: virtualHub.publicIpCount, range: {min: 1}, from: validator}
  - {path: virtualHub.publicIpCount, wholeNumber: true, from: validator}
  - {path: virtualHub.virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: virtualHub.virtualHubId, required: true, from: schema}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: firewallapplicationrulecollection.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: FirewallApplicationRuleCollection}
  - {group: network.azure.upbound.io, kind: FirewallApplicationRuleCollection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_firewall_application_rule_collection
    identifier: name
    client: sdk
    fields: [action, azureFirewallName, description, fqdnTags, name, port, priority, protocol, resourceGroupName, rule, sourceAddresses, sourceIpGroups, targetFqdns, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: action, allowed: [Allow, Deny], from: validator}
  - {path: action, required: true, from: schema}
  - {path: azureFirewallName, immutable: true, compare: exact, from: code}
  - {path: azureFirewallName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: azureFirewallName, required: true, from: schema}
  - {path: priority, range: {min: 100, max: 65000}, from: validator}
  - {path: priority, required: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: rule, required: true, from: schema}
  - {path: rule.fqdnTags, allowed: [AppServiceEnvironment, AzureBackup, AzureKubernetesService, HDInsight, MicrosoftActiveProtectionService, WindowsDiagnostics, WindowsUpdate, WindowsVirtualDesktop], ignoreCase: true, from: description}
  - {path: rule.name, required: true, from: schema}
  - {path: rule.protocol.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: rule.protocol.port, required: true, from: schema}
  - {path: rule.protocol.port, wholeNumber: true, from: validator}
  - {path: rule.protocol.type, allowed: [Http, Https, Mssql], from: validator}
  - {path: rule.protocol.type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: firewallnatrulecollection.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: FirewallNATRuleCollection}
  - {group: network.azure.upbound.io, kind: FirewallNATRuleCollection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_firewall_nat_rule_collection
    identifier: name
    client: sdk
    fields: [action, azureFirewallName, description, destinationAddresses, destinationPorts, name, priority, protocols, resourceGroupName, rule, sourceAddresses, sourceIpGroups, translatedAddress, translatedPort]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: action, allowed: [Dnat, Snat], from: validator}
  - {path: action, required: true, from: schema}
  - {path: azureFirewallName, immutable: true, compare: exact, from: code}
  - {path: azureFirewallName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: azureFirewallName, required: true, from: schema}
  - {path: priority, range: {min: 100, max: 65000}, from: validator}
  - {path: priority, required: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: rule, required: true, from: schema}
  - {path: rule.destinationAddresses, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.destinationPorts, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.name, required: true, from: schema}
  - {path: rule.protocols, allowed: [Any, ICMP, TCP, UDP], from: validator}
  - {path: rule.protocols, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.translatedAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.translatedPort, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: firewallnetworkrulecollection.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: FirewallNetworkRuleCollection}
  - {group: network.azure.upbound.io, kind: FirewallNetworkRuleCollection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_firewall_network_rule_collection
    identifier: name
    client: sdk
    fields: [action, azureFirewallName, description, destinationAddresses, destinationFqdns, destinationIpGroups, destinationPorts, name, priority, protocols, resourceGroupName, rule, sourceAddresses, sourceIpGroups]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: action, allowed: [Allow, Deny], from: validator}
  - {path: action, required: true, from: schema}
  - {path: azureFirewallName, immutable: true, compare: exact, from: code}
  - {path: azureFirewallName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: azureFirewallName, required: true, from: schema}
  - {path: priority, range: {min: 100, max: 65000}, from: validator}
  - {path: priority, required: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: rule, required: true, from: schema}
  - {path: rule.destinationPorts, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.name, required: true, from: schema}
  - {path: rule.protocols, allowed: [Any, ICMP, TCP, UDP], from: validator}
  - {path: rule.protocols, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: firewallpolicy.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: FirewallPolicy}
  - {group: network.azure.upbound.io, kind: FirewallPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_firewall_policy
    identifier: name
    client: sdk
    fields: [autoLearnPrivateRangesEnabled, basePolicyId, defaultLogAnalyticsWorkspaceId, description, destinationAddresses, destinationIpGroups, destinationPorts, dns, enablePacFile, enabled, explicitProxy, firewallLocation, fqdns, httpPort, httpsPort, id, identity, identityIds, insights, intrusionDetection, ipAddresses, keyVaultSecretId, location, logAnalyticsWorkspace, mode, name, pacFile, pacFilePort, privateIpRanges, privateRanges, protocol, proxyEnabled, resourceGroupName, retentionInDays, servers, signatureOverrides, sku, sourceAddresses, sourceIpGroups, sqlRedirectAllowed, state, tags, threatIntelligenceAllowlist, threatIntelligenceMode, tlsCertificate, trafficBypass, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2}, from: trial}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: basePolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/firewallPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/firewallPolicies/...`', mayBeEmpty: false, from: validator}
  - {path: dns, items: {max: 1}, from: schema}
  - {path: dns.servers, format: ipv4, from: validator}
  - {path: explicitProxy, items: {max: 1}, from: schema}
  - {path: explicitProxy.httpPort, range: {min: 0, max: 35536}, doubt: wider-model, from: validator}
  - {path: explicitProxy.httpPort, wholeNumber: true, from: validator}
  - {path: explicitProxy.httpsPort, range: {min: 0, max: 35536}, doubt: wider-model, from: validator}
  - {path: explicitProxy.httpsPort, wholeNumber: true, from: validator}
  - {path: explicitProxy.pacFile, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: explicitProxy.pacFilePort, range: {min: 0, max: 35536}, doubt: wider-model, from: validator}
  - {path: explicitProxy.pacFilePort, wholeNumber: true, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: insights, items: {max: 1}, from: schema}
  - {path: insights.defaultLogAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: insights.defaultLogAnalyticsWorkspaceId, required: true, from: schema}
  - {path: insights.enabled, required: true, doubt: zero-value, from: schema}
  - {path: insights.logAnalyticsWorkspace.firewallLocation, required: true, from: schema}
  - {path: insights.logAnalyticsWorkspace.id, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', from: validator}
  - {path: insights.logAnalyticsWorkspace.id, required: true, from: schema}
  - {path: insights.retentionInDays, range: {min: 0}, from: validator}
  - {path: insights.retentionInDays, wholeNumber: true, from: validator}
  - {path: intrusionDetection, items: {max: 1}, from: schema}
  - {path: intrusionDetection.mode, allowed: [Alert, Deny, 'Off'], mayBeEmpty: false, from: validator}
  - {path: intrusionDetection.signatureOverrides.state, allowed: [Alert, Deny, 'Off'], mayBeEmpty: false, from: validator}
  - {path: intrusionDetection.trafficBypass.name, required: true, mayBeEmpty: true, from: schema}
  - {path: intrusionDetection.trafficBypass.protocol, allowed: [ANY, ICMP, TCP, UDP], ignoreCase: true, from: validator}
  - {path: intrusionDetection.trafficBypass.protocol, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: privateIpRanges, format: [ip, cidr], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [Basic, Premium, Standard], mayBeEmpty: false, from: validator}
  - {path: sku, immutable: true, compare: exact, computed: false, from: code}
  - {path: threatIntelligenceAllowlist, atLeastOneOf: [fqdns, ipAddresses], from: validator}
  - {path: threatIntelligenceAllowlist, items: {max: 1}, from: schema}
  - {path: threatIntelligenceAllowlist.fqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: threatIntelligenceAllowlist.ipAddresses, format: [ip, cidr], from: validator}
  - {path: threatIntelligenceMode, allowed: [Alert, Deny, 'Off'], mayBeEmpty: false, from: validator}
  - {path: tlsCertificate, items: {max: 1}, from: schema}
  - {path: tlsCertificate.keyVaultSecretId, required: true, mayBeEmpty: true, from: schema}
  - {path: tlsCertificate.name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: firewallpolicyrulecollectiongroup.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: FirewallPolicyRuleCollectionGroup}
  - {group: network.azure.upbound.io, kind: FirewallPolicyRuleCollectionGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_firewall_policy_rule_collection_group
    identifier: name
    client: sdk
    fields: [action, applicationRuleCollection, description, destinationAddress, destinationAddresses, destinationFqdnTags, destinationFqdns, destinationIpGroups, destinationPorts, destinationUrls, firewallPolicyId, httpHeaders, name, natRuleCollection, networkRuleCollection, port, priority, protocols, rule, sourceAddresses, sourceIpGroups, terminateTls, translatedAddress, translatedFqdn, translatedPort, type, value, webCategories]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2}, from: trial}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: applicationRuleCollection.action, allowed: [Allow, Deny], from: validator}
  - {path: applicationRuleCollection.action, required: true, from: schema}
  - {path: applicationRuleCollection.name, required: true, from: schema}
  - {path: applicationRuleCollection.priority, range: {min: 100, max: 65000}, from: validator}
  - {path: applicationRuleCollection.priority, required: true, from: schema}
  - {path: applicationRuleCollection.priority, wholeNumber: true, from: validator}
  - {path: applicationRuleCollection.rule, required: true, from: schema}
  - {path: applicationRuleCollection.rule.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: applicationRuleCollection.rule.destinationAddresses, length: {min: 1}, severity: warning, from: validator}
  - {path: applicationRuleCollection.rule.destinationFqdnTags, length: {min: 1}, severity: warning, from: validator}
  - {path: applicationRuleCollection.rule.destinationFqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: applicationRuleCollection.rule.destinationUrls, forbids: [destinationFqdns], from: description}
  - {path: applicationRuleCollection.rule.destinationUrls, length: {min: 1}, severity: warning, from: validator}
  - {path: applicationRuleCollection.rule.httpHeaders.name, required: true, from: schema}
  - {path: applicationRuleCollection.rule.httpHeaders.value, required: true, from: schema}
  - {path: applicationRuleCollection.rule.name, required: true, from: schema}
  - {path: applicationRuleCollection.rule.protocols.port, range: {min: 0, max: 64000}, from: validator}
  - {path: applicationRuleCollection.rule.protocols.port, required: true, doubt: zero-value, from: schema}
  - {path: applicationRuleCollection.rule.protocols.port, wholeNumber: true, from: validator}
  - {path: applicationRuleCollection.rule.protocols.type, allowed: [Http, Https, Mssql], from: validator}
  - {path: applicationRuleCollection.rule.protocols.type, required: true, from: schema}
  - {path: applicationRuleCollection.rule.sourceAddresses, length: {min: 1}, severity: warning, from: validator}
  - {path: applicationRuleCollection.rule.sourceIpGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: applicationRuleCollection.rule.webCategories, length: {min: 1}, severity: warning, from: validator}
  - {path: firewallPolicyId, immutable: true, compare: exact, from: code}
  - {path: firewallPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/firewallPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/firewallPolicies/...`', from: validator}
  - {path: firewallPolicyId, required: true, from: schema}
  - {path: natRuleCollection.action, allowed: [Dnat], from: validator}
  - {path: natRuleCollection.action, required: true, from: schema}
  - {path: natRuleCollection.name, required: true, from: schema}
  - {path: natRuleCollection.priority, range: {min: 100, max: 65000}, from: validator}
  - {path: natRuleCollection.priority, required: true, from: schema}
  - {path: natRuleCollection.priority, wholeNumber: true, from: validator}
  - {path: natRuleCollection.rule, required: true, from: schema}
  - {path: natRuleCollection.rule.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: natRuleCollection.rule.destinationAddress, format: [ip, cidr], mayBeEmpty: false, from: validator}
  - {path: natRuleCollection.rule.destinationPorts, items: {max: 1}, from: validator}
  - {path: natRuleCollection.rule.destinationPorts, pattern: '^\d+(-\d+)?$', from: trial}
  - {path: natRuleCollection.rule.name, required: true, from: schema}
  - {path: natRuleCollection.rule.protocols, allowed: [TCP, UDP], from: validator}
  - {path: natRuleCollection.rule.protocols, required: true, mayBeEmpty: true, from: schema}
  - {path: natRuleCollection.rule.sourceAddresses, length: {min: 1}, severity: warning, from: validator}
  - {path: natRuleCollection.rule.sourceIpGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: natRuleCollection.rule.translatedAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: natRuleCollection.rule.translatedFqdn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: natRuleCollection.rule.translatedPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: natRuleCollection.rule.translatedPort, required: true, from: schema}
  - {path: natRuleCollection.rule.translatedPort, wholeNumber: true, from: validator}
  - {path: networkRuleCollection.action, allowed: [Allow, Deny], from: validator}
  - {path: networkRuleCollection.action, required: true, from: schema}
  - {path: networkRuleCollection.name, required: true, from: schema}
  - {path: networkRuleCollection.priority, range: {min: 100, max: 65000}, from: validator}
  - {path: networkRuleCollection.priority, required: true, from: schema}
  - {path: networkRuleCollection.priority, wholeNumber: true, from: validator}
  - {path: networkRuleCollection.rule, required: true, from: schema}
  - {path: networkRuleCollection.rule.description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkRuleCollection.rule.destinationAddresses, length: {min: 1}, severity: warning, from: validator}
  - {path: networkRuleCollection.rule.destinationFqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: networkRuleCollection.rule.destinationIpGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: networkRuleCollection.rule.destinationPorts, length: {min: 1}, severity: warning, from: validator}
  - {path: networkRuleCollection.rule.destinationPorts, required: true, mayBeEmpty: true, from: schema}
  - {path: networkRuleCollection.rule.name, required: true, from: schema}
  - {path: networkRuleCollection.rule.protocols, allowed: [Any, ICMP, TCP, UDP], from: validator}
  - {path: networkRuleCollection.rule.protocols, required: true, mayBeEmpty: true, from: schema}
  - {path: networkRuleCollection.rule.sourceAddresses, length: {min: 1}, severity: warning, from: validator}
  - {path: networkRuleCollection.rule.sourceIpGroups, length: {min: 1}, severity: warning, from: validator}
  - {path: priority, range: {min: 100, max: 65000}, from: validator}
  - {path: priority, required: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoor.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: FrontDoor}
  - {group: network.azure.upbound.io, kind: FrontDoor}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_frontdoor
    identifier: name
    client: sdk
    fields: [acceptedProtocols, additionalLatencyMilliseconds, address, backend, backendPool, backendPoolHealthProbe, backendPoolLoadBalancing, backendPoolName, backendPoolSettings, backendPoolsSendReceiveTimeoutSeconds, cacheDuration, cacheEnabled, cacheQueryParameterStripDirective, cacheQueryParameters, cacheUseDynamicCompression, customForwardingPath, customFragment, customHost, customPath, customQueryString, enabled, enforceBackendPoolsCertificateNameCheck, forwardingConfiguration, forwardingProtocol, friendlyName, frontendEndpoint, frontendEndpoints, healthProbeName, hostHeader, hostName, httpPort, httpsPort, intervalInSeconds, loadBalancerEnabled, loadBalancingName, name, path, patternsToMatch, priority, probeMethod, protocol, redirectConfiguration, redirectProtocol, redirectType, resourceGroupName, routingRule, sampleSize, sessionAffinityEnabled, sessionAffinityTtlSeconds, successfulSamplesRequired, tags, webApplicationFirewallPolicyLinkId, weight]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 5, max: 63}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: backendPool, required: true, from: schema}
  - {path: backendPool.backend, items: {max: 500}, from: schema}
  - {path: backendPool.backend, required: true, from: schema}
  - {path: backendPool.backend.address, required: true, mayBeEmpty: true, from: schema}
  - {path: backendPool.backend.hostHeader, required: true, mayBeEmpty: true, from: schema}
  - {path: backendPool.backend.httpPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: backendPool.backend.httpPort, required: true, from: schema}
  - {path: backendPool.backend.httpPort, wholeNumber: true, from: validator}
  - {path: backendPool.backend.httpsPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: backendPool.backend.httpsPort, required: true, from: schema}
  - {path: backendPool.backend.httpsPort, wholeNumber: true, from: validator}
  - {path: backendPool.backend.priority, range: {min: 1, max: 5}, from: validator}
  - {path: backendPool.backend.priority, wholeNumber: true, from: validator}
  - {path: backendPool.backend.weight, range: {min: 1, max: 1000}, from: validator}
  - {path: backendPool.backend.weight, wholeNumber: true, from: validator}
  - {path: backendPool.healthProbeName, required: true, mayBeEmpty: true, from: schema}
  - {path: backendPool.loadBalancingName, required: true, mayBeEmpty: true, from: schema}
  - {path: backendPool.name, length: {min: 3, max: 90}, from: validator}
  - {path: backendPool.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: backendPool.name, required: true, from: schema}
  - {path: backendPoolHealthProbe, items: {max: 5000}, from: schema}
  - {path: backendPoolHealthProbe, required: true, from: schema}
  - {path: backendPoolHealthProbe.intervalInSeconds, wholeNumber: true, from: validator}
  - {path: backendPoolHealthProbe.name, length: {min: 3, max: 90}, from: validator}
  - {path: backendPoolHealthProbe.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: backendPoolHealthProbe.name, required: true, from: schema}
  - {path: backendPoolHealthProbe.probeMethod, allowed: [GET, HEAD], mayBeEmpty: false, from: validator}
  - {path: backendPoolHealthProbe.protocol, allowed: [Http, Https], mayBeEmpty: false, from: validator}
  - {path: backendPoolLoadBalancing, items: {max: 5000}, from: schema}
  - {path: backendPoolLoadBalancing, required: true, from: schema}
  - {path: backendPoolLoadBalancing.additionalLatencyMilliseconds, wholeNumber: true, from: validator}
  - {path: backendPoolLoadBalancing.name, length: {min: 3, max: 90}, from: validator}
  - {path: backendPoolLoadBalancing.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: backendPoolLoadBalancing.name, required: true, from: schema}
  - {path: backendPoolLoadBalancing.sampleSize, wholeNumber: true, from: validator}
  - {path: backendPoolLoadBalancing.successfulSamplesRequired, wholeNumber: true, from: validator}
  - {path: backendPoolSettings.backendPoolsSendReceiveTimeoutSeconds, range: {min: 0, max: 240}, from: validator}
  - {path: backendPoolSettings.backendPoolsSendReceiveTimeoutSeconds, wholeNumber: true, from: validator}
  - {path: backendPoolSettings.enforceBackendPoolsCertificateNameCheck, required: true, doubt: zero-value, from: schema}
  - {path: frontendEndpoint, items: {max: 500}, from: schema}
  - {path: frontendEndpoint, required: true, from: schema}
  - {path: frontendEndpoint.hostName, required: true, mayBeEmpty: true, from: schema}
  - {path: frontendEndpoint.name, length: {min: 3, max: 90}, from: validator}
  - {path: frontendEndpoint.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: frontendEndpoint.name, required: true, from: schema}
  - {path: frontendEndpoint.sessionAffinityTtlSeconds, wholeNumber: true, from: validator}
  - {path: frontendEndpoint.webApplicationFirewallPolicyLinkId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: routingRule, items: {max: 500}, from: schema}
  - {path: routingRule, required: true, from: schema}
  - {path: routingRule.acceptedProtocols, allowed: [Http, Https], from: validator}
  - {path: routingRule.acceptedProtocols, items: {max: 2}, from: validator}
  - {path: routingRule.acceptedProtocols, required: true, mayBeEmpty: true, from: schema}
  - {path: routingRule.forwardingConfiguration, items: {max: 1}, from: schema}
  - {path: routingRule.forwardingConfiguration.backendPoolName, length: {min: 3, max: 90}, from: validator}
  - {path: routingRule.forwardingConfiguration.backendPoolName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: routingRule.forwardingConfiguration.backendPoolName, required: true, from: schema}
  - {path: routingRule.forwardingConfiguration.cacheDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: routingRule.forwardingConfiguration.cacheQueryParameterStripDirective, allowed: [StripAll, StripAllExcept, StripNone, StripOnly], mayBeEmpty: false, from: validator}
  - {path: routingRule.forwardingConfiguration.cacheQueryParameters, items: {max: 25}, from: validator}
  - {path: routingRule.forwardingConfiguration.cacheQueryParameters, length: {min: 1}, severity: warning, from: validator}
  - {path: routingRule.forwardingConfiguration.forwardingProtocol, allowed: [HttpOnly, HttpsOnly, MatchRequest], mayBeEmpty: false, from: validator}
  - {path: routingRule.frontendEndpoints, length: {min: 1}, severity: warning, from: validator}
  - {path: routingRule.frontendEndpoints, required: true, mayBeEmpty: true, from: schema}
  - {path: routingRule.name, length: {min: 3, max: 90}, from: validator}
  - {path: routingRule.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: routingRule.name, required: true, from: schema}
  - {path: routingRule.patternsToMatch, items: {max: 25}, from: validator}
  - {path: routingRule.patternsToMatch, length: {min: 1}, severity: warning, from: validator}
  - {path: routingRule.patternsToMatch, required: true, mayBeEmpty: true, from: schema}
  - {path: routingRule.redirectConfiguration, items: {max: 1}, from: schema}
  - {path: routingRule.redirectConfiguration.redirectProtocol, allowed: [HttpOnly, HttpsOnly, MatchRequest], from: validator}
  - {path: routingRule.redirectConfiguration.redirectProtocol, required: true, from: schema}
  - {path: routingRule.redirectConfiguration.redirectType, allowed: [Found, Moved, PermanentRedirect, TemporaryRedirect], from: validator}
  - {path: routingRule.redirectConfiguration.redirectType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoorcustomhttpsconfiguration.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: FrontdoorCustomHTTPSConfiguration}
  - {group: network.azure.upbound.io, kind: FrontdoorCustomHTTPSConfiguration}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_frontdoor_custom_https_configuration
    client: sdk
    fields: [azureKeyVaultCertificateSecretName, azureKeyVaultCertificateSecretVersion, azureKeyVaultCertificateVaultId, certificateSource, customHttpsConfiguration, customHttpsProvisioningEnabled, frontendEndpointId]
  rules:
  - {path: customHttpsConfiguration, items: {max: 1}, from: schema}
  - {path: customHttpsConfiguration.certificateSource, allowed: [AzureKeyVault, FrontDoor], mayBeEmpty: false, from: validator}
  - {path: customHttpsProvisioningEnabled, required: true, from: schema}
  - {path: frontendEndpointId, immutable: true, compare: exact, from: code}
  - {path: frontendEndpointId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: frontendEndpointId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoorfirewallpolicy.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: FrontdoorFirewallPolicy}
  - {group: network.azure.upbound.io, kind: FrontdoorFirewallPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_frontdoor_firewall_policy
    identifier: name
    client: sdk
    fields: [action, customBlockResponseBody, customBlockResponseStatusCode, customRule, enabled, exclusion, managedRule, matchCondition, matchValues, matchVariable, mode, name, negationCondition, operator, override, priority, rateLimitDurationInMinutes, rateLimitThreshold, redirectUrl, resourceGroupName, rule, ruleGroupName, ruleId, selector, tags, transforms, type, version]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9]*$', from: trial}
  - {path: customBlockResponseBody, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: customBlockResponseStatusCode, allowed: [200, 403, 405, 406, 429], from: validator}
  - {path: customBlockResponseStatusCode, wholeNumber: true, from: validator}
  - {path: customRule, items: {max: 100}, from: schema}
  - {path: customRule.action, allowed: [Allow, Block, Log, Redirect], from: validator}
  - {path: customRule.action, required: true, from: schema}
  - {path: customRule.matchCondition, items: {max: 10}, from: schema}
  - {path: customRule.matchCondition.matchValues, length: {max: 256}, from: validator}
  - {path: customRule.matchCondition.matchValues, required: true, mayBeEmpty: true, from: schema}
  - {path: customRule.matchCondition.matchVariable, allowed: [Cookies, PostArgs, QueryString, RemoteAddr, RequestBody, RequestHeader, RequestMethod, RequestUri, SocketAddr], from: validator}
  - {path: customRule.matchCondition.matchVariable, required: true, from: schema}
  - {path: customRule.matchCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GeoMatch, GreaterThan, GreaterThanOrEqual, IPMatch, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: customRule.matchCondition.operator, required: true, from: schema}
  - {path: customRule.matchCondition.selector, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: customRule.matchCondition.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: customRule.matchCondition.transforms, items: {max: 5}, from: validator}
  - {path: customRule.name, required: true, from: schema}
  - {path: customRule.priority, wholeNumber: true, from: validator}
  - {path: customRule.rateLimitDurationInMinutes, wholeNumber: true, from: validator}
  - {path: customRule.rateLimitThreshold, wholeNumber: true, from: validator}
  - {path: customRule.type, allowed: [MatchRule, RateLimitRule], from: validator}
  - {path: customRule.type, required: true, from: schema}
  - {path: managedRule, items: {max: 100}, from: schema}
  - {path: managedRule.exclusion, items: {max: 100}, from: schema}
  - {path: managedRule.exclusion.matchVariable, allowed: [QueryStringArgNames, RequestBodyPostArgNames, RequestCookieNames, RequestHeaderNames], from: validator}
  - {path: managedRule.exclusion.matchVariable, required: true, from: schema}
  - {path: managedRule.exclusion.operator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], from: validator}
  - {path: managedRule.exclusion.operator, required: true, from: schema}
  - {path: managedRule.exclusion.selector, required: true, from: schema}
  - {path: managedRule.override, items: {max: 100}, from: schema}
  - {path: managedRule.override.exclusion, items: {max: 100}, from: schema}
  - {path: managedRule.override.exclusion.matchVariable, allowed: [QueryStringArgNames, RequestBodyPostArgNames, RequestCookieNames, RequestHeaderNames], from: validator}
  - {path: managedRule.override.exclusion.matchVariable, required: true, from: schema}
  - {path: managedRule.override.exclusion.operator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], from: validator}
  - {path: managedRule.override.exclusion.operator, required: true, from: schema}
  - {path: managedRule.override.exclusion.selector, required: true, from: schema}
  - {path: managedRule.override.rule, items: {max: 1000}, from: schema}
  - {path: managedRule.override.rule.action, allowed: [Allow, Block, Log, Redirect], from: validator}
  - {path: managedRule.override.rule.action, required: true, from: schema}
  - {path: managedRule.override.rule.exclusion, items: {max: 100}, from: schema}
  - {path: managedRule.override.rule.exclusion.matchVariable, allowed: [QueryStringArgNames, RequestBodyPostArgNames, RequestCookieNames, RequestHeaderNames], from: validator}
  - {path: managedRule.override.rule.exclusion.matchVariable, required: true, from: schema}
  - {path: managedRule.override.rule.exclusion.operator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], from: validator}
  - {path: managedRule.override.rule.exclusion.operator, required: true, from: schema}
  - {path: managedRule.override.rule.exclusion.selector, required: true, from: schema}
  - {path: managedRule.override.rule.ruleId, required: true, from: schema}
  - {path: managedRule.override.ruleGroupName, required: true, from: schema}
  - {path: managedRule.type, required: true, from: schema}
  - {path: managedRule.version, required: true, from: schema}
  - {path: mode, allowed: [Detection, Prevention], mayBeEmpty: false, from: validator}
  - {path: redirectUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoorrulesengine.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: FrontdoorRulesEngine}
  - {group: network.azure.upbound.io, kind: FrontdoorRulesEngine}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_frontdoor_rules_engine
    identifier: name
    client: sdk
    fields: [action, enabled, frontdoorName, headerActionType, headerName, matchCondition, name, negateCondition, operator, priority, requestHeader, resourceGroupName, responseHeader, rule, selector, transform, value, variable]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: frontdoorName, immutable: true, compare: exact, from: code}
  - {path: frontdoorName, length: {min: 5, max: 63}, from: validator}
  - {path: frontdoorName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: frontdoorName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: rule, items: {max: 100}, from: schema}
  - {path: rule.action, items: {max: 1}, from: schema}
  - {path: rule.action.requestHeader, items: {max: 100}, from: schema}
  - {path: rule.action.requestHeader.headerActionType, allowed: [Append, Delete, Overwrite], mayBeEmpty: false, from: validator}
  - {path: rule.action.requestHeader.headerName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rule.action.requestHeader.value, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rule.action.responseHeader, items: {max: 100}, from: schema}
  - {path: rule.action.responseHeader.headerActionType, allowed: [Append, Delete, Overwrite], mayBeEmpty: false, from: validator}
  - {path: rule.action.responseHeader.headerName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rule.action.responseHeader.value, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rule.matchCondition, items: {max: 100}, from: schema}
  - {path: rule.matchCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GeoMatch, GreaterThan, GreaterThanOrEqual, IPMatch, LessThan, LessThanOrEqual], from: validator}
  - {path: rule.matchCondition.operator, required: true, from: schema}
  - {path: rule.matchCondition.selector, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rule.matchCondition.transform, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: rule.matchCondition.transform, items: {max: 6}, from: validator}
  - {path: rule.matchCondition.value, items: {max: 25}, from: validator}
  - {path: rule.matchCondition.value, length: {min: 1}, severity: warning, from: validator}
  - {path: rule.matchCondition.variable, allowed: [IsMobile, PostArgs, QueryString, RemoteAddr, RequestBody, RequestFilename, RequestFilenameExtension, RequestHeader, RequestMethod, RequestPath, RequestScheme, RequestUri], mayBeEmpty: false, from: validator}
  - {path: rule.name, required: true, from: schema}
  - {path: rule.priority, required: true, doubt: zero-value, from: schema}
  - {path: rule.priority, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ipgroup.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: IPGroup}
  - {group: network.azure.upbound.io, kind: IPGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_ip_group
    identifier: name
    client: sdk
    fields: [cidrs, location, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: cidrs, length: {min: 1}, severity: warning, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loadbalancer.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: LoadBalancer}
  - {group: network.azure.upbound.io, kind: LoadBalancer}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb
    identifier: name
    client: sdk
    fields: [edgeZone, frontendIpConfiguration, gatewayLoadBalancerFrontendIpConfigurationId, location, name, privateIpAddress, privateIpAddressAllocation, privateIpAddressVersion, publicIpAddressId, publicIpPrefixId, resourceGroupName, sku, skuTier, subnetId, tags, zones]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: frontendIpConfiguration.gatewayLoadBalancerFrontendIpConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/frontendIPConfigurations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../frontendIPConfigurations/...`', mayBeEmpty: false, from: validator}
  - {path: frontendIpConfiguration.name, required: true, from: schema}
  - {path: frontendIpConfiguration.privateIpAddress, format: ip, from: validator}
  - {path: frontendIpConfiguration.privateIpAddressAllocation, allowed: [Dynamic, Static], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: frontendIpConfiguration.privateIpAddressVersion, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: frontendIpConfiguration.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: frontendIpConfiguration.publicIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPPrefixes/...`', mayBeEmpty: false, from: validator}
  - {path: frontendIpConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: frontendIpConfiguration.zones, length: {min: 1}, severity: warning, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [Basic, Gateway, Standard], mayBeEmpty: false, from: validator}
  - {path: sku, immutable: true, compare: exact, computed: false, from: code}
  - {path: skuTier, allowed: [Global, Regional], mayBeEmpty: false, from: validator}
  - {path: skuTier, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loadbalancerbackendaddresspool.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: LoadBalancerBackendAddressPool}
  - {group: network.azure.upbound.io, kind: LoadBalancerBackendAddressPool}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb_backend_address_pool
    identifier: name
    client: sdk
    fields: [identifier, loadbalancerId, port, protocol, synchronousMode, tunnelInterface, type, virtualNetworkId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: loadbalancerId, immutable: true, compare: exact, from: code}
  - {path: loadbalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/...`', from: validator}
  - {path: loadbalancerId, required: true, from: schema}
  - {path: synchronousMode, allowed: [Automatic, Manual], mayBeEmpty: false, from: validator}
  - {path: synchronousMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: synchronousMode, requires: [virtualNetworkId], from: validator}
  - {path: tunnelInterface.identifier, required: true, doubt: zero-value, from: schema}
  - {path: tunnelInterface.identifier, wholeNumber: true, from: validator}
  - {path: tunnelInterface.port, required: true, doubt: zero-value, from: schema}
  - {path: tunnelInterface.port, wholeNumber: true, from: validator}
  - {path: tunnelInterface.protocol, allowed: [Native, None, VXLAN], from: validator}
  - {path: tunnelInterface.protocol, required: true, from: schema}
  - {path: tunnelInterface.type, allowed: [External, Internal, None], from: validator}
  - {path: tunnelInterface.type, required: true, from: schema}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loadbalancerbackendaddresspooladdress.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: LoadBalancerBackendAddressPoolAddress}
  - {group: network.azure.upbound.io, kind: LoadBalancerBackendAddressPoolAddress}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb_backend_address_pool_address
    identifier: name
    client: sdk
    fields: [backendAddressIpConfigurationId, backendAddressPoolId, ipAddress, virtualNetworkId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: backendAddressIpConfigurationId, forbids: [virtualNetworkId], from: validator}
  - {path: backendAddressIpConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/frontendIPConfigurations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../frontendIPConfigurations/...`', mayBeEmpty: false, from: validator}
  - {path: backendAddressPoolId, immutable: true, compare: exact, from: code}
  - {path: backendAddressPoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/backendAddressPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../backendAddressPools/...`', from: validator}
  - {path: backendAddressPoolId, required: true, from: schema}
  - {path: ipAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loadbalancernatpool.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: LoadBalancerNatPool}
  - {group: network.azure.upbound.io, kind: LoadBalancerNatPool}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb_nat_pool
    identifier: name
    client: sdk
    fields: [backendPort, floatingIpEnabled, frontendIpConfigurationName, frontendPortEnd, frontendPortStart, idleTimeoutInMinutes, loadbalancerId, protocol, resourceGroupName, tcpResetEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: backendPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: backendPort, required: true, from: schema}
  - {path: backendPort, wholeNumber: true, from: validator}
  - {path: frontendIpConfigurationName, required: true, from: schema}
  - {path: frontendPortEnd, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: frontendPortEnd, required: true, from: schema}
  - {path: frontendPortEnd, wholeNumber: true, from: validator}
  - {path: frontendPortStart, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: frontendPortStart, required: true, from: schema}
  - {path: frontendPortStart, wholeNumber: true, from: validator}
  - {path: idleTimeoutInMinutes, range: {min: 4, max: 30}, from: validator}
  - {path: idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: loadbalancerId, immutable: true, compare: exact, from: code}
  - {path: loadbalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/...`', from: validator}
  - {path: loadbalancerId, required: true, from: schema}
  - {path: protocol, allowed: [All, Tcp, Udp], from: validator}
  - {path: protocol, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loadbalancernatrule.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: LoadBalancerNatRule}
  - {group: network.azure.upbound.io, kind: LoadBalancerNatRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb_nat_rule
    identifier: name
    client: sdk
    computed: [enableFloatingIp, enableTcpReset, floatingIpEnabled, tcpResetEnabled]
    fields: [backendAddressPoolId, backendPort, enableFloatingIp, enableTcpReset, floatingIpEnabled, frontendIpConfigurationName, frontendPort, frontendPortEnd, frontendPortStart, idleTimeoutInMinutes, loadbalancerId, protocol, resourceGroupName, tcpResetEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: backendAddressPoolId, forbids: [frontendPort], from: validator}
  - {path: backendAddressPoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/backendAddressPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../backendAddressPools/...`', mayBeEmpty: false, from: validator}
  - {path: backendAddressPoolId, requires: [frontendPortEnd, frontendPortStart], from: validator}
  - {path: backendPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: backendPort, required: true, from: schema}
  - {path: backendPort, wholeNumber: true, from: validator}
  - {path: enableFloatingIp, deprecated: true, from: schema}
  - {path: enableFloatingIp, forbids: [floatingIpEnabled], from: validator}
  - {path: enableTcpReset, deprecated: true, from: schema}
  - {path: enableTcpReset, forbids: [tcpResetEnabled], from: validator}
  - {path: frontendIpConfigurationName, required: true, from: schema}
  - {path: frontendPort, forbids: [frontendPortStart], from: validator}
  - {path: frontendPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: frontendPort, wholeNumber: true, from: validator}
  - {path: frontendPortEnd, forbids: [frontendPort], from: validator}
  - {path: frontendPortEnd, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: frontendPortEnd, requires: [backendAddressPoolId, frontendPortStart], from: validator}
  - {path: frontendPortEnd, wholeNumber: true, from: validator}
  - {path: frontendPortStart, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: frontendPortStart, requires: [backendAddressPoolId, frontendPortEnd], from: validator}
  - {path: frontendPortStart, wholeNumber: true, from: validator}
  - {path: idleTimeoutInMinutes, range: {min: 4, max: 30}, from: validator}
  - {path: idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: loadbalancerId, immutable: true, compare: exact, from: code}
  - {path: loadbalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/...`', from: validator}
  - {path: loadbalancerId, required: true, from: schema}
  - {path: protocol, allowed: [All, Tcp, Udp], from: validator}
  - {path: protocol, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loadbalanceroutboundrule.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: LoadBalancerOutboundRule}
  - {group: network.azure.upbound.io, kind: LoadBalancerOutboundRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb_outbound_rule
    identifier: name
    client: sdk
    computed: [enableTcpReset, tcpResetEnabled]
    fields: [allocatedOutboundPorts, backendAddressPoolId, enableTcpReset, frontendIpConfiguration, idleTimeoutInMinutes, loadbalancerId, name, protocol, tcpResetEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: allocatedOutboundPorts, range: {min: 0}, from: validator}
  - {path: allocatedOutboundPorts, wholeNumber: true, from: validator}
  - {path: backendAddressPoolId, required: true, mayBeEmpty: true, from: schema}
  - {path: enableTcpReset, deprecated: true, from: schema}
  - {path: enableTcpReset, forbids: [tcpResetEnabled], from: validator}
  - {path: frontendIpConfiguration.name, required: true, from: schema}
  - {path: idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: loadbalancerId, immutable: true, compare: exact, from: code}
  - {path: loadbalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/...`', from: validator}
  - {path: loadbalancerId, required: true, from: schema}
  - {path: protocol, allowed: [All, Tcp, Udp], from: validator}
  - {path: protocol, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loadbalancerprobe.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: LoadBalancerProbe}
  - {group: network.azure.upbound.io, kind: LoadBalancerProbe}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb_probe
    identifier: name
    client: sdk
    fields: [intervalInSeconds, loadbalancerId, numberOfProbes, port, probeThreshold, protocol, requestPath]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: intervalInSeconds, range: {min: 5}, from: validator}
  - {path: intervalInSeconds, wholeNumber: true, from: validator}
  - {path: loadbalancerId, immutable: true, compare: exact, from: code}
  - {path: loadbalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/...`', from: validator}
  - {path: loadbalancerId, required: true, from: schema}
  - {path: numberOfProbes, wholeNumber: true, from: validator}
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: port, required: true, from: schema}
  - {path: port, wholeNumber: true, from: validator}
  - {path: probeThreshold, range: {min: 1, max: 100}, mayRise: false, from: validator}
  - {path: probeThreshold, wholeNumber: true, from: validator}
  - {path: protocol, allowed: [Http, Https, Tcp], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loadbalancerrule.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: LoadBalancerRule}
  - {group: network.azure.upbound.io, kind: LoadBalancerRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_lb_rule
    identifier: name
    client: sdk
    computed: [enableFloatingIp, enableTcpReset, floatingIpEnabled, tcpResetEnabled]
    fields: [backendAddressPoolIds, backendPort, disableOutboundSnat, enableFloatingIp, enableTcpReset, floatingIpEnabled, frontendIpConfigurationName, frontendPort, idleTimeoutInMinutes, loadDistribution, loadbalancerId, probeId, protocol, tcpResetEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: backendAddressPoolIds, items: {max: 2}, from: validator}
  - {path: backendAddressPoolIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/backendAddressPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../backendAddressPools/...`', from: validator}
  - {path: backendPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: backendPort, required: true, from: schema}
  - {path: backendPort, wholeNumber: true, from: validator}
  - {path: enableFloatingIp, deprecated: true, from: schema}
  - {path: enableFloatingIp, forbids: [floatingIpEnabled], from: validator}
  - {path: enableTcpReset, deprecated: true, from: schema}
  - {path: enableTcpReset, forbids: [tcpResetEnabled], from: validator}
  - {path: frontendIpConfigurationName, required: true, from: schema}
  - {path: frontendPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: frontendPort, required: true, from: schema}
  - {path: frontendPort, wholeNumber: true, from: validator}
  - {path: idleTimeoutInMinutes, range: {min: 4, max: 100}, from: validator}
  - {path: idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: loadDistribution, allowed: [Default, SourceIP, SourceIPProtocol], ignoreCase: true, from: description}
  - {path: loadbalancerId, immutable: true, compare: exact, from: code}
  - {path: loadbalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/...`', from: validator}
  - {path: loadbalancerId, required: true, from: schema}
  - {path: protocol, allowed: [All, Tcp, Udp], from: validator}
  - {path: protocol, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: localnetworkgateway.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: LocalNetworkGateway}
  - {group: network.azure.upbound.io, kind: LocalNetworkGateway}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_local_network_gateway
    identifier: name
    client: sdk
    fields: [addressSpace, asn, bgpPeeringAddress, bgpSettings, gatewayAddress, gatewayFqdn, location, peerWeight, resourceGroupName, tags]
  rules:
  - {exactlyOneOf: [gatewayAddress, gatewayFqdn], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: addressSpace, length: {min: 1}, severity: warning, from: validator}
  - {path: bgpSettings, items: {max: 1}, from: schema}
  - {path: bgpSettings.asn, required: true, doubt: zero-value, from: schema}
  - {path: bgpSettings.asn, wholeNumber: true, from: validator}
  - {path: bgpSettings.bgpPeeringAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: bgpSettings.peerWeight, wholeNumber: true, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: manager.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: Manager}
  - {group: network.azure.upbound.io, kind: Manager}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager
    identifier: name
    client: sdk
    fields: [description, location, managementGroupIds, resourceGroupName, scope, scopeAccesses, subscriptionIds, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: scope, atLeastOneOf: [managementGroupIds, subscriptionIds], from: validator}
  - {path: scope, items: {max: 1}, from: schema}
  - {path: scope, required: true, from: schema}
  - {path: scope.managementGroupIds, pattern: '^/', from: trial}
  - {path: scope.subscriptionIds, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
  - {path: scopeAccesses, allowed: [Connectivity, Routing, SecurityAdmin], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: manageripampool.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ManagerIpamPool}
  - {group: network.azure.upbound.io, kind: ManagerIpamPool}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_ipam_pool
    identifier: name
    client: sdk
    fields: [addressPrefixes, description, displayName, location, networkManagerId, parentPoolName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: addressPrefixes, format: cidr, from: validator}
  - {path: addressPrefixes, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: addressPrefixes, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: displayName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: displayName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: networkManagerId, immutable: true, from: code}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
  - {path: networkManagerId, required: true, from: schema}
  - {path: parentPoolName, immutable: true, compare: exact, computed: false, from: code}
  - {path: parentPoolName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: parentPoolName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managermanagementgroupconnection.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ManagerManagementGroupConnection}
  - {group: network.azure.upbound.io, kind: ManagerManagementGroupConnection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_management_group_connection
    identifier: name
    client: sdk
    fields: [description, managementGroupId, networkManagerId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managementGroupId, immutable: true, compare: exact, from: code}
  - {path: managementGroupId, pattern: '^/', from: trial}
  - {path: managementGroupId, required: true, from: schema}
  - {path: networkManagerId, immutable: true, compare: exact, severity: warning, from: code}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
  - {path: networkManagerId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managernetworkgroup.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ManagerNetworkGroup}
  - {group: network.azure.upbound.io, kind: ManagerNetworkGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_network_group
    identifier: name
    client: sdk
    fields: [description, memberType, networkManagerId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: memberType, allowed: [Subnet, VirtualNetwork], mayBeEmpty: false, from: validator}
  - {path: networkManagerId, immutable: true, compare: exact, from: code}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
  - {path: networkManagerId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managerroutingconfiguration.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ManagerRoutingConfiguration}
  - {group: network.azure.upbound.io, kind: ManagerRoutingConfiguration}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_routing_configuration
    identifier: name
    client: sdk
    fields: [description, networkManagerId, routeTableUsageMode]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkManagerId, immutable: true, from: code}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
  - {path: networkManagerId, required: true, from: schema}
  - {path: routeTableUsageMode, allowed: [ManagedOnly, UseExisting], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managerstaticmember.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ManagerStaticMember}
  - {group: network.azure.upbound.io, kind: ManagerStaticMember}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_static_member
    identifier: name
    client: sdk
    fields: [networkGroupId, targetVirtualNetworkId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: networkGroupId, immutable: true, compare: exact, from: code}
  - {path: networkGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/networkGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/.../networkGroups/...`', from: validator}
  - {path: networkGroupId, required: true, from: schema}
  - {path: targetVirtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: targetVirtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetVirtualNetworkId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managersubscriptionconnection.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ManagerSubscriptionConnection}
  - {group: network.azure.upbound.io, kind: ManagerSubscriptionConnection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_subscription_connection
    identifier: name
    client: sdk
    fields: [description, networkManagerId, subscriptionId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
  - {path: networkManagerId, required: true, from: schema}
  - {path: subscriptionId, immutable: true, compare: exact, from: code}
  - {path: subscriptionId, pattern: '(?i)^/?subscriptions/[^/]+/?$', help: 'write it like `/subscriptions/...`', from: validator}
  - {path: subscriptionId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managerverifierworkspace.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: ManagerVerifierWorkspace}
  - {group: network.azure.upbound.io, kind: ManagerVerifierWorkspace}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_manager_verifier_workspace
    identifier: name
    client: sdk
    fields: [description, location, networkManagerId, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: networkManagerId, immutable: true, from: code}
  - {path: networkManagerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/...`', from: validator}
  - {path: networkManagerId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: natgateway.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: NATGateway}
  - {group: network.azure.upbound.io, kind: NATGateway}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_nat_gateway
    identifier: name
    client: sdk
    fields: [idleTimeoutInMinutes, location, resourceGroupName, skuName, tags, zones]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: idleTimeoutInMinutes, range: {min: 4, max: 120}, from: validator}
  - {path: idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [Standard, StandardV2], mayBeEmpty: false, from: validator}
  - {path: skuName, immutable: true, compare: exact, computed: false, from: code}
  - {path: zones, immutable: true, listType: set, severity: warning, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: natgatewaypublicipassociation.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: NATGatewayPublicIPAssociation}
  - {group: network.azure.upbound.io, kind: NATGatewayPublicIPAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_nat_gateway_public_ip_association
    client: sdk
    fields: [natGatewayId, publicIpAddressId]
  rules:
  - {path: natGatewayId, immutable: true, compare: exact, from: code}
  - {path: natGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/natGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/natGateways/...`', from: validator}
  - {path: natGatewayId, required: true, from: schema}
  - {path: publicIpAddressId, immutable: true, compare: exact, from: code}
  - {path: publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: publicIpAddressId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: natgatewaypublicipprefixassociation.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: NATGatewayPublicIPPrefixAssociation}
  - {group: network.azure.upbound.io, kind: NATGatewayPublicIPPrefixAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_nat_gateway_public_ip_prefix_association
    client: sdk
    fields: [natGatewayId, publicIpPrefixId]
  rules:
  - {path: natGatewayId, immutable: true, compare: exact, from: code}
  - {path: natGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/natGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/natGateways/...`', from: validator}
  - {path: natGatewayId, required: true, from: schema}
  - {path: publicIpPrefixId, immutable: true, compare: exact, from: code}
  - {path: publicIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPPrefixes/...`', from: validator}
  - {path: publicIpPrefixId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkinterface.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: NetworkInterface}
  - {group: network.azure.upbound.io, kind: NetworkInterface}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_interface
    identifier: name
    client: sdk
    fields: [acceleratedNetworkingEnabled, auxiliaryMode, auxiliarySku, dnsServers, edgeZone, gatewayLoadBalancerFrontendIpConfigurationId, internalDnsNameLabel, ipConfiguration, ipForwardingEnabled, location, name, primary, privateIpAddress, privateIpAddressAllocation, privateIpAddressVersion, publicIpAddressId, resourceGroupName, subnetId, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: auxiliaryMode, allowed: [AcceleratedConnections, Floating, MaxConnections, None], mayBeEmpty: false, from: validator}
  - {path: auxiliaryMode, requires: [auxiliarySku], from: validator}
  - {path: auxiliarySku, allowed: [A1, A2, A4, A8, None], mayBeEmpty: false, from: validator}
  - {path: auxiliarySku, requires: [auxiliaryMode], from: validator}
  - {path: dnsServers, length: {min: 1}, severity: warning, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: internalDnsNameLabel, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ipConfiguration, required: true, from: schema}
  - {path: ipConfiguration.gatewayLoadBalancerFrontendIpConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: ipConfiguration.name, required: true, from: schema}
  - {path: ipConfiguration.privateIpAddressAllocation, allowed: [Dynamic, Static], from: validator}
  - {path: ipConfiguration.privateIpAddressAllocation, required: true, from: schema}
  - {path: ipConfiguration.privateIpAddressVersion, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: ipConfiguration.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: ipConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkinterfaceapplicationsecuritygroupassociation.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: NetworkInterfaceApplicationSecurityGroupAssociation}
  - {group: network.azure.upbound.io, kind: NetworkInterfaceApplicationSecurityGroupAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_interface_application_security_group_association
    client: sdk
    fields: [applicationSecurityGroupId, networkInterfaceId]
  rules:
  - {path: applicationSecurityGroupId, immutable: true, compare: exact, from: code}
  - {path: applicationSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationSecurityGroups/...`', from: validator}
  - {path: applicationSecurityGroupId, required: true, from: schema}
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkInterfaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkInterfaces/...`', from: validator}
  - {path: networkInterfaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkinterfacebackendaddresspoolassociation.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: NetworkInterfaceBackendAddressPoolAssociation}
  - {group: network.azure.upbound.io, kind: NetworkInterfaceBackendAddressPoolAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_interface_backend_address_pool_association
    client: sdk
    fields: [backendAddressPoolId, ipConfigurationName, networkInterfaceId]
  rules:
  - {path: backendAddressPoolId, immutable: true, compare: exact, from: code}
  - {path: backendAddressPoolId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/backendAddressPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../backendAddressPools/...`', from: validator}
  - {path: backendAddressPoolId, required: true, from: schema}
  - {path: ipConfigurationName, immutable: true, compare: exact, from: code}
  - {path: ipConfigurationName, required: true, from: schema}
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkInterfaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkInterfaces/...`', from: validator}
  - {path: networkInterfaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkinterfacenatruleassociation.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: NetworkInterfaceNatRuleAssociation}
  - {group: network.azure.upbound.io, kind: NetworkInterfaceNatRuleAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_interface_nat_rule_association
    client: sdk
    fields: [ipConfigurationName, natRuleId, networkInterfaceId]
  rules:
  - {path: ipConfigurationName, immutable: true, compare: exact, from: code}
  - {path: ipConfigurationName, required: true, from: schema}
  - {path: natRuleId, immutable: true, compare: exact, from: code}
  - {path: natRuleId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/loadBalancers/[^/]+/inboundNatRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/loadBalancers/.../inboundNatRules/...`', from: validator}
  - {path: natRuleId, required: true, from: schema}
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkInterfaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkInterfaces/...`', from: validator}
  - {path: networkInterfaceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkinterfacesecuritygroupassociation.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: NetworkInterfaceSecurityGroupAssociation}
  - {group: network.azure.upbound.io, kind: NetworkInterfaceSecurityGroupAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_interface_security_group_association
    client: sdk
    fields: [networkInterfaceId, networkSecurityGroupId]
  rules:
  - {path: networkInterfaceId, immutable: true, compare: exact, from: code}
  - {path: networkInterfaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkInterfaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkInterfaces/...`', from: validator}
  - {path: networkInterfaceId, required: true, from: schema}
  - {path: networkSecurityGroupId, immutable: true, compare: exact, from: code}
  - {path: networkSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkSecurityGroups/...`', from: validator}
  - {path: networkSecurityGroupId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: packetcapture.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PacketCapture}
  - {group: network.azure.upbound.io, kind: PacketCapture}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_packet_capture
    identifier: name
    client: sdk
    fields: [filePath, filter, localIpAddress, localPort, maximumBytesPerPacket, maximumBytesPerSession, maximumCaptureDuration, networkWatcherName, protocol, remoteIpAddress, remotePort, resourceGroupName, storageAccountId, storageLocation, targetResourceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: filter, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: filter.protocol, allowed: [Any, TCP, UDP], from: validator}
  - {path: filter.protocol, required: true, from: schema}
  - {path: maximumBytesPerPacket, immutable: true, compare: exact, computed: false, from: code}
  - {path: maximumBytesPerPacket, wholeNumber: true, from: validator}
  - {path: maximumBytesPerSession, immutable: true, compare: exact, default: 1073741824, from: code}
  - {path: maximumBytesPerSession, wholeNumber: true, from: validator}
  - {path: maximumCaptureDuration, immutable: true, compare: exact, default: 18000, from: code}
  - {path: maximumCaptureDuration, range: {min: 1, max: 18000}, from: validator}
  - {path: maximumCaptureDuration, wholeNumber: true, from: validator}
  - {path: networkWatcherName, immutable: true, compare: exact, from: code}
  - {path: networkWatcherName, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: storageLocation, atLeastOneOf: [filePath, storageAccountId], from: validator}
  - {path: storageLocation, items: {max: 1}, from: schema}
  - {path: storageLocation, required: true, from: schema}
  - {path: targetResourceId, immutable: true, compare: exact, from: code}
  - {path: targetResourceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pointtositevpngateway.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PointToSiteVPNGateway}
  - {group: network.azure.upbound.io, kind: PointToSiteVPNGateway}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_point_to_site_vpn_gateway
    identifier: name
    client: sdk
    fields: [addressPrefixes, associatedRouteTableId, connectionConfiguration, dnsServers, ids, inboundRouteMapId, internetSecurityEnabled, labels, location, name, outboundRouteMapId, propagatedRouteTable, resourceGroupName, route, routingPreferenceInternetEnabled, scaleUnit, tags, virtualHubId, vpnClientAddressPool, vpnServerConfigurationId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: connectionConfiguration, required: true, from: schema}
  - {path: connectionConfiguration.name, required: true, from: schema}
  - {path: connectionConfiguration.route, items: {max: 1}, from: schema}
  - {path: connectionConfiguration.route.associatedRouteTableId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', from: validator}
  - {path: connectionConfiguration.route.associatedRouteTableId, required: true, from: schema}
  - {path: connectionConfiguration.route.inboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: connectionConfiguration.route.outboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: connectionConfiguration.route.propagatedRouteTable, items: {max: 1}, from: schema}
  - {path: connectionConfiguration.route.propagatedRouteTable.ids, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', from: validator}
  - {path: connectionConfiguration.route.propagatedRouteTable.ids, required: true, mayBeEmpty: true, from: schema}
  - {path: connectionConfiguration.route.propagatedRouteTable.labels, length: {min: 1}, severity: warning, from: validator}
  - {path: connectionConfiguration.vpnClientAddressPool, items: {max: 1}, from: schema}
  - {path: connectionConfiguration.vpnClientAddressPool, required: true, from: schema}
  - {path: connectionConfiguration.vpnClientAddressPool.addressPrefixes, format: [ip, cidr], from: validator}
  - {path: connectionConfiguration.vpnClientAddressPool.addressPrefixes, required: true, mayBeEmpty: true, from: schema}
  - {path: dnsServers, format: ipv4, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: routingPreferenceInternetEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: scaleUnit, range: {min: 0}, from: validator}
  - {path: scaleUnit, required: true, from: schema}
  - {path: scaleUnit, wholeNumber: true, from: validator}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: virtualHubId, required: true, from: schema}
  - {path: vpnServerConfigurationId, immutable: true, compare: exact, from: code}
  - {path: vpnServerConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/vpnServerConfigurations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/vpnServerConfigurations/...`', from: validator}
  - {path: vpnServerConfigurationId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednsaaaarecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateDNSAAAARecord}
  - {group: network.azure.upbound.io, kind: PrivateDNSAAAARecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_aaaa_record
    identifier: name
    client: sdk
    fields: [records, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: records, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednsarecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateDNSARecord}
  - {group: network.azure.upbound.io, kind: PrivateDNSARecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_a_record
    identifier: name
    client: sdk
    fields: [records, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[^A-Z ]+$', from: trial}
  - {path: records, items: {max: 20}, from: validator}
  - {path: records, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednscnamerecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateDNSCNAMERecord}
  - {group: network.azure.upbound.io, kind: PrivateDNSCNAMERecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_cname_record
    identifier: name
    client: sdk
    fields: [record, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[^A-Z ]+$', from: trial}
  - {path: record, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: ttl, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednsmxrecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateDNSMXRecord}
  - {group: network.azure.upbound.io, kind: PrivateDNSMXRecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_mx_record
    identifier: name
    client: sdk
    fields: [exchange, preference, record, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[^A-Z ]+$', from: trial}
  - {path: record, required: true, from: schema}
  - {path: record.exchange, required: true, from: schema}
  - {path: record.preference, range: {min: 0, max: 65535}, from: validator}
  - {path: record.preference, required: true, doubt: zero-value, from: schema}
  - {path: record.preference, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: ttl, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednsptrrecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateDNSPTRRecord}
  - {group: network.azure.upbound.io, kind: PrivateDNSPTRRecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_ptr_record
    identifier: name
    client: sdk
    fields: [records, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[^A-Z ]+$', from: trial}
  - {path: records, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: ttl, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednsresolver.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateDNSResolver}
  - {group: network.azure.upbound.io, kind: PrivateDNSResolver}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_resolver
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, tags, virtualNetworkId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: virtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
  - {path: virtualNetworkId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednsresolverdnsforwardingruleset.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateDNSResolverDNSForwardingRuleset}
  - {group: network.azure.upbound.io, kind: PrivateDNSResolverDNSForwardingRuleset}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_resolver_dns_forwarding_ruleset
    identifier: name
    client: sdk
    fields: [location, privateDnsResolverOutboundEndpointIds, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: privateDnsResolverOutboundEndpointIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/dnsResolvers/[^/]+/outboundEndpoints/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/dnsResolvers/.../outboundEndpoints/...`', from: validator}
  - {path: privateDnsResolverOutboundEndpointIds, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednsresolverforwardingrule.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateDNSResolverForwardingRule}
  - {group: network.azure.upbound.io, kind: PrivateDNSResolverForwardingRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_resolver_forwarding_rule
    identifier: name
    client: sdk
    fields: [dnsForwardingRulesetId, domainName, enabled, ipAddress, metadata, port, targetDnsServers]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dnsForwardingRulesetId, immutable: true, compare: exact, from: code}
  - {path: dnsForwardingRulesetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/dnsForwardingRulesets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/dnsForwardingRulesets/...`', from: validator}
  - {path: dnsForwardingRulesetId, required: true, from: schema}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, required: true, from: schema}
  - {path: targetDnsServers, required: true, from: schema}
  - {path: targetDnsServers.ipAddress, required: true, from: schema}
  - {path: targetDnsServers.port, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednsresolverinboundendpoint.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateDNSResolverInboundEndpoint}
  - {group: network.azure.upbound.io, kind: PrivateDNSResolverInboundEndpoint}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_resolver_inbound_endpoint
    identifier: name
    client: sdk
    fields: [ipConfigurations, location, privateDnsResolverId, privateIpAddress, privateIpAllocationMethod, subnetId, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: ipConfigurations, immutable: true, compare: exact, from: code}
  - {path: ipConfigurations, items: {max: 1}, from: schema}
  - {path: ipConfigurations, required: true, from: schema}
  - {path: ipConfigurations.privateIpAllocationMethod, allowed: [Dynamic, Static], mayBeEmpty: false, from: validator}
  - {path: ipConfigurations.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: ipConfigurations.subnetId, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: privateDnsResolverId, immutable: true, compare: exact, from: code}
  - {path: privateDnsResolverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/dnsResolvers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/dnsResolvers/...`', from: validator}
  - {path: privateDnsResolverId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednsresolveroutboundendpoint.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateDNSResolverOutboundEndpoint}
  - {group: network.azure.upbound.io, kind: PrivateDNSResolverOutboundEndpoint}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_resolver_outbound_endpoint
    identifier: name
    client: sdk
    fields: [location, privateDnsResolverId, subnetId, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: privateDnsResolverId, immutable: true, compare: exact, from: code}
  - {path: privateDnsResolverId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/dnsResolvers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/dnsResolvers/...`', from: validator}
  - {path: privateDnsResolverId, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: subnetId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednsresolvervirtualnetworklink.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateDNSResolverVirtualNetworkLink}
  - {group: network.azure.upbound.io, kind: PrivateDNSResolverVirtualNetworkLink}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_resolver_virtual_network_link
    identifier: name
    client: sdk
    fields: [dnsForwardingRulesetId, metadata, virtualNetworkId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dnsForwardingRulesetId, immutable: true, compare: exact, from: code}
  - {path: dnsForwardingRulesetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/dnsForwardingRulesets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/dnsForwardingRulesets/...`', from: validator}
  - {path: dnsForwardingRulesetId, required: true, from: schema}
  - {path: virtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
  - {path: virtualNetworkId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednssrvrecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateDNSSRVRecord}
  - {group: network.azure.upbound.io, kind: PrivateDNSSRVRecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_srv_record
    identifier: name
    client: sdk
    fields: [port, priority, record, resourceGroupName, tags, target, ttl, weight, zoneName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[^A-Z ]+$', from: trial}
  - {path: record, required: true, from: schema}
  - {path: record.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: record.port, required: true, from: schema}
  - {path: record.port, wholeNumber: true, from: validator}
  - {path: record.priority, range: {min: 0, max: 65535}, from: validator}
  - {path: record.priority, required: true, doubt: zero-value, from: schema}
  - {path: record.priority, wholeNumber: true, from: validator}
  - {path: record.target, required: true, from: schema}
  - {path: record.weight, range: {min: 0, max: 65535}, from: validator}
  - {path: record.weight, required: true, doubt: zero-value, from: schema}
  - {path: record.weight, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: ttl, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednstxtrecord.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateDNSTXTRecord}
  - {group: network.azure.upbound.io, kind: PrivateDNSTXTRecord}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_txt_record
    identifier: name
    client: sdk
    fields: [record, resourceGroupName, tags, ttl, value, zoneName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[^A-Z ]+$', from: trial}
  - {path: record, required: true, from: schema}
  - {path: record.value, length: {max: 1024}, from: validator}
  - {path: record.value, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: ttl, range: {min: 1, max: 2147483647}, mayRise: false, from: validator}
  - {path: ttl, required: true, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednszone.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateDNSZone}
  - {group: network.azure.upbound.io, kind: PrivateDNSZone}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_zone
    identifier: name
    client: sdk
    fields: [email, expireTime, minimumTtl, refreshTime, resourceGroupName, retryTime, soaRecord, tags, ttl]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: soaRecord, items: {max: 1}, from: schema}
  - {path: soaRecord.email, required: true, from: schema}
  - {path: soaRecord.expireTime, range: {min: 0}, from: validator}
  - {path: soaRecord.expireTime, wholeNumber: true, from: validator}
  - {path: soaRecord.minimumTtl, range: {min: 0}, from: validator}
  - {path: soaRecord.minimumTtl, wholeNumber: true, from: validator}
  - {path: soaRecord.refreshTime, range: {min: 0}, from: validator}
  - {path: soaRecord.refreshTime, wholeNumber: true, from: validator}
  - {path: soaRecord.retryTime, range: {min: 0}, from: validator}
  - {path: soaRecord.retryTime, wholeNumber: true, from: validator}
  - {path: soaRecord.ttl, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: soaRecord.ttl, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatednszonevirtualnetworklink.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateDNSZoneVirtualNetworkLink}
  - {group: network.azure.upbound.io, kind: PrivateDNSZoneVirtualNetworkLink}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_dns_zone_virtual_network_link
    identifier: name
    client: sdk
    fields: [privateDnsZoneName, registrationEnabled, resolutionPolicy, resourceGroupName, tags, virtualNetworkId]
  rules:
  - {path: $.externalName, immutable: true, compare: ignore-case, severity: warning, from: code}
  - {path: privateDnsZoneName, immutable: true, compare: exact, from: code}
  - {path: privateDnsZoneName, required: true, from: schema}
  - {path: resolutionPolicy, allowed: [Default, NxDomainRedirect], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: virtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
  - {path: virtualNetworkId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privateendpoint.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateEndpoint}
  - {group: network.azure.upbound.io, kind: PrivateEndpoint}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_endpoint
    identifier: name
    client: sdk
    fields: [customNetworkInterfaceName, ipConfiguration, isManualConnection, location, memberName, name, privateConnectionResourceAlias, privateConnectionResourceId, privateDnsZoneGroup, privateDnsZoneIds, privateIpAddress, privateServiceConnection, requestMessage, resourceGroupName, subnetId, subresourceName, subresourceNames, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: customNetworkInterfaceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipConfiguration.memberName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ipConfiguration.name, length: {max: 80}, from: validator}
  - {path: ipConfiguration.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: ipConfiguration.name, required: true, from: schema}
  - {path: ipConfiguration.privateIpAddress, required: true, from: schema}
  - {path: ipConfiguration.subresourceName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: privateDnsZoneGroup, items: {max: 1}, from: schema}
  - {path: privateDnsZoneGroup.name, length: {max: 80}, from: validator}
  - {path: privateDnsZoneGroup.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: privateDnsZoneGroup.name, required: true, from: schema}
  - {path: privateDnsZoneGroup.privateDnsZoneIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/privateDnsZones/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/privateDnsZones/...`', from: validator}
  - {path: privateDnsZoneGroup.privateDnsZoneIds, required: true, mayBeEmpty: true, from: schema}
  - {path: privateServiceConnection, exactlyOneOf: [privateConnectionResourceAlias, privateConnectionResourceId], from: validator}
  - {path: privateServiceConnection, items: {max: 1}, from: schema}
  - {path: privateServiceConnection, required: true, from: schema}
  - {path: privateServiceConnection.isManualConnection, immutable: true, compare: exact, from: code}
  - {path: privateServiceConnection.isManualConnection, required: true, doubt: zero-value, from: schema}
  - {path: privateServiceConnection.name, immutable: true, compare: exact, from: code}
  - {path: privateServiceConnection.name, length: {max: 80}, from: validator}
  - {path: privateServiceConnection.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: privateServiceConnection.name, required: true, from: schema}
  - {path: privateServiceConnection.privateConnectionResourceAlias, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateServiceConnection.privateConnectionResourceAlias, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: privateServiceConnection.privateConnectionResourceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateServiceConnection.privateConnectionResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: privateServiceConnection.requestMessage, length: {max: 140}, mayBeEmpty: false, from: validator}
  - {path: privateServiceConnection.subresourceNames, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: privateServiceConnection.subresourceNames, length: {min: 3, max: 63}, from: validator}
  - {path: privateServiceConnection.subresourceNames, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: subnetId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privateendpointapplicationsecuritygroupassociation.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateEndpointApplicationSecurityGroupAssociation}
  - {group: network.azure.upbound.io, kind: PrivateEndpointApplicationSecurityGroupAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_endpoint_application_security_group_association
    client: sdk
    fields: [applicationSecurityGroupId, privateEndpointId]
  rules:
  - {path: applicationSecurityGroupId, immutable: true, compare: exact, from: code}
  - {path: applicationSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationSecurityGroups/...`', from: validator}
  - {path: applicationSecurityGroupId, required: true, from: schema}
  - {path: privateEndpointId, immutable: true, compare: exact, from: code}
  - {path: privateEndpointId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/privateEndpoints/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/privateEndpoints/...`', from: validator}
  - {path: privateEndpointId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: privatelinkservice.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PrivateLinkService}
  - {group: network.azure.upbound.io, kind: PrivateLinkService}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_private_link_service
    identifier: name
    client: sdk
    computed: [enableProxyProtocol, proxyProtocolEnabled]
    fields: [autoApprovalSubscriptionIds, destinationIpAddress, enableProxyProtocol, fqdns, loadBalancerFrontendIpConfigurationIds, location, name, natIpConfiguration, primary, privateIpAddress, privateIpAddressVersion, proxyProtocolEnabled, resourceGroupName, subnetId, tags, visibilitySubscriptionIds]
  rules:
  - {exactlyOneOf: [destinationIpAddress, loadBalancerFrontendIpConfigurationIds], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: autoApprovalSubscriptionIds, format: uuid, from: validator}
  - {path: destinationIpAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: enableProxyProtocol, deprecated: true, from: schema}
  - {path: enableProxyProtocol, forbids: [proxyProtocolEnabled], from: validator}
  - {path: fqdns, length: {min: 1}, severity: warning, from: validator}
  - {path: loadBalancerFrontendIpConfigurationIds, immutable: true, listType: set, computed: false, from: code}
  - {path: loadBalancerFrontendIpConfigurationIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: natIpConfiguration, items: {max: 8}, from: schema}
  - {path: natIpConfiguration, required: true, from: schema}
  - {path: natIpConfiguration.name, length: {max: 80}, from: validator}
  - {path: natIpConfiguration.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: natIpConfiguration.name, required: true, from: schema}
  - {path: natIpConfiguration.primary, required: true, doubt: zero-value, from: schema}
  - {path: natIpConfiguration.privateIpAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: natIpConfiguration.privateIpAddressVersion, allowed: [IPv4], mayBeEmpty: false, from: validator}
  - {path: natIpConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: natIpConfiguration.subnetId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: visibilitySubscriptionIds, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: profile.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: Profile}
  - {group: network.azure.upbound.io, kind: Profile}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_profile
    identifier: name
    client: sdk
    fields: [containerNetworkInterface, ipConfiguration, location, name, resourceGroupName, subnetId, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: containerNetworkInterface, items: {max: 1}, from: schema}
  - {path: containerNetworkInterface, required: true, from: schema}
  - {path: containerNetworkInterface.ipConfiguration, required: true, from: schema}
  - {path: containerNetworkInterface.ipConfiguration.name, required: true, from: schema}
  - {path: containerNetworkInterface.ipConfiguration.subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: containerNetworkInterface.ipConfiguration.subnetId, required: true, from: schema}
  - {path: containerNetworkInterface.name, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: publicip.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PublicIP}
  - {group: network.azure.upbound.io, kind: PublicIP}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_public_ip
    identifier: name
    client: sdk
    fields: [allocationMethod, ddosProtectionMode, ddosProtectionPlanId, domainNameLabel, domainNameLabelScope, edgeZone, idleTimeoutInMinutes, ipTags, ipVersion, location, publicIpPrefixId, resourceGroupName, reverseFqdn, sku, skuTier, tags, zones]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: allocationMethod, allowed: [Dynamic, Static], from: validator}
  - {path: allocationMethod, required: true, from: schema}
  - {path: ddosProtectionMode, allowed: [Disabled, Enabled, VirtualNetworkInherited], mayBeEmpty: false, from: validator}
  - {path: ddosProtectionPlanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/ddosProtectionPlans/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/ddosProtectionPlans/...`', mayBeEmpty: false, from: validator}
  - {path: domainNameLabel, length: {min: 3, max: 63}, mayBeEmpty: false, from: validator}
  - {path: domainNameLabel, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: domainNameLabelScope, allowed: [NoReuse, ResourceGroupReuse, SubscriptionReuse, TenantReuse], mayBeEmpty: false, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: idleTimeoutInMinutes, range: {min: 4, max: 30}, from: validator}
  - {path: idleTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: ipTags, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipVersion, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: ipVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: publicIpPrefixId, immutable: true, compare: exact, computed: false, from: code}
  - {path: publicIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPPrefixes/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [Basic, Standard, StandardV2], mayBeEmpty: false, from: validator}
  - {path: sku, immutable: true, compare: exact, computed: false, from: code}
  - {path: skuTier, allowed: [Global, Regional], mayBeEmpty: false, from: validator}
  - {path: skuTier, immutable: true, compare: exact, computed: false, from: code}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: publicipprefix.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: PublicIPPrefix}
  - {group: network.azure.upbound.io, kind: PublicIPPrefix}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_public_ip_prefix
    identifier: name
    client: sdk
    fields: [customIpPrefixId, ipVersion, location, prefixLength, resourceGroupName, sku, skuTier, tags, zones]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: customIpPrefixId, immutable: true, compare: exact, computed: false, from: code}
  - {path: customIpPrefixId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/customIPPrefixes/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/customIPPrefixes/...`', mayBeEmpty: false, from: validator}
  - {path: ipVersion, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: ipVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: prefixLength, immutable: true, compare: exact, default: 28, from: code}
  - {path: prefixLength, range: {min: 0, max: 127}, from: validator}
  - {path: prefixLength, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [Standard, StandardV2], mayBeEmpty: false, from: validator}
  - {path: sku, immutable: true, compare: exact, computed: false, from: code}
  - {path: skuTier, allowed: [Global, Regional], mayBeEmpty: false, from: validator}
  - {path: skuTier, immutable: true, compare: exact, computed: false, from: code}
  - {path: zones, immutable: true, listType: set, computed: false, from: code}
  - {path: zones, length: {min: 1}, severity: warning, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: route.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: Route}
  - {group: network.azure.upbound.io, kind: Route}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_route
    identifier: name
    client: sdk
    fields: [addressPrefix, nextHopInIpAddress, nextHopType, resourceGroupName, routeTableName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: addressPrefix, required: true, from: schema}
  - {path: nextHopInIpAddress, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: nextHopType, allowed: [Internet, None, VirtualAppliance, VirtualNetworkGateway, VnetLocal], from: validator}
  - {path: nextHopType, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: routeTableName, immutable: true, compare: exact, from: code}
  - {path: routeTableName, length: {max: 80}, from: validator}
  - {path: routeTableName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: routeTableName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routefilter.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: RouteFilter}
  - {group: network.azure.upbound.io, kind: RouteFilter}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_route_filter
    identifier: name
    client: sdk
    fields: [access, communities, location, name, resourceGroupName, rule, ruleType, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: rule, items: {max: 1}, from: validator}
  - {path: rule.access, allowed: [Allow], from: validator}
  - {path: rule.access, required: true, from: validator}
  - {path: rule.communities, length: {min: 1}, severity: warning, from: validator}
  - {path: rule.communities, required: true, mayBeEmpty: true, from: validator}
  - {path: rule.name, required: true, from: validator}
  - {path: rule.ruleType, allowed: [Community], from: validator}
  - {path: rule.ruleType, required: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routemap.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: RouteMap}
  - {group: network.azure.upbound.io, kind: RouteMap}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_route_map
    identifier: name
    client: sdk
    fields: [action, asPath, community, matchCondition, matchCriterion, name, nextStepIfMatched, parameter, routePrefix, rule, type, virtualHubId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: rule.action.parameter.asPath, length: {min: 1}, severity: warning, from: validator}
  - {path: rule.action.parameter.community, length: {min: 1}, severity: warning, from: validator}
  - {path: rule.action.parameter.routePrefix, length: {min: 1}, severity: warning, from: validator}
  - {path: rule.action.type, allowed: [Add, Drop, Remove, Replace, Unknown], from: validator}
  - {path: rule.action.type, required: true, from: schema}
  - {path: rule.matchCriterion.asPath, length: {min: 1}, severity: warning, from: validator}
  - {path: rule.matchCriterion.community, length: {min: 1}, severity: warning, from: validator}
  - {path: rule.matchCriterion.matchCondition, allowed: [Contains, Equals, NotContains, NotEquals, Unknown], from: validator}
  - {path: rule.matchCriterion.matchCondition, required: true, from: schema}
  - {path: rule.matchCriterion.routePrefix, length: {min: 1}, severity: warning, from: validator}
  - {path: rule.name, required: true, from: schema}
  - {path: rule.nextStepIfMatched, allowed: [Continue, Terminate, Unknown], mayBeEmpty: false, from: validator}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: virtualHubId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routeserver.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: RouteServer}
  - {group: network.azure.upbound.io, kind: RouteServer}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_route_server
    identifier: name
    client: sdk
    fields: [branchToBranchTrafficEnabled, hubRoutingPreference, location, publicIpAddressId, resourceGroupName, sku, subnetId, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: hubRoutingPreference, allowed: [ASPath, ExpressRoute, VpnGateway], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: publicIpAddressId, immutable: true, compare: exact, from: code}
  - {path: publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: publicIpAddressId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [Standard], from: validator}
  - {path: sku, immutable: true, compare: exact, from: code}
  - {path: sku, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: subnetId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routeserverbgpconnection.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: RouteServerBGPConnection}
  - {group: network.azure.upbound.io, kind: RouteServerBGPConnection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_route_server_bgp_connection
    identifier: name
    client: sdk
    fields: [peerAsn, peerIp, routeServerId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: peerAsn, immutable: true, compare: exact, from: code}
  - {path: peerAsn, range: {min: 0}, from: validator}
  - {path: peerAsn, required: true, from: schema}
  - {path: peerAsn, wholeNumber: true, from: validator}
  - {path: peerIp, format: ipv4, from: validator}
  - {path: peerIp, immutable: true, compare: exact, from: code}
  - {path: peerIp, required: true, from: schema}
  - {path: routeServerId, immutable: true, compare: exact, from: code}
  - {path: routeServerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: routeServerId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routetable.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: RouteTable}
  - {group: network.azure.upbound.io, kind: RouteTable}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_route_table
    identifier: name
    client: sdk
    fields: [addressPrefix, bgpRoutePropagationEnabled, location, name, nextHopInIpAddress, nextHopType, resourceGroupName, route, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: route.addressPrefix, required: true, from: validator}
  - {path: route.name, length: {max: 80}, from: validator}
  - {path: route.name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9._-]*$', from: trial}
  - {path: route.name, required: true, from: validator}
  - {path: route.nextHopInIpAddress, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: route.nextHopType, allowed: [Internet, None, VirtualAppliance, VirtualNetworkGateway, VnetLocal], from: validator}
  - {path: route.nextHopType, required: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitygroup.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: SecurityGroup}
  - {group: network.azure.upbound.io, kind: SecurityGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_security_group
    identifier: name
    client: sdk
    fields: [access, description, destinationAddressPrefix, destinationAddressPrefixes, destinationApplicationSecurityGroupIds, destinationPortRange, destinationPortRanges, direction, location, name, priority, protocol, resourceGroupName, securityRule, sourceAddressPrefix, sourceAddressPrefixes, sourceApplicationSecurityGroupIds, sourcePortRange, sourcePortRanges, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: securityRule.access, allowed: [Allow, Deny], from: validator}
  - {path: securityRule.access, required: true, from: validator}
  - {path: securityRule.description, length: {max: 140}, from: validator}
  - {path: securityRule.direction, allowed: [Inbound, Outbound], from: validator}
  - {path: securityRule.direction, required: true, from: validator}
  - {path: securityRule.name, required: true, mayBeEmpty: true, from: validator}
  - {path: securityRule.priority, range: {min: 100, max: 4096}, from: validator}
  - {path: securityRule.priority, required: true, from: validator}
  - {path: securityRule.priority, wholeNumber: true, from: validator}
  - {path: securityRule.protocol, allowed: ['*', Ah, Esp, Icmp, Tcp, Udp], from: validator}
  - {path: securityRule.protocol, required: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securityrule.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: SecurityRule}
  - {group: network.azure.upbound.io, kind: SecurityRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_security_rule
    identifier: name
    client: sdk
    fields: [access, description, destinationAddressPrefix, destinationAddressPrefixes, destinationApplicationSecurityGroupIds, destinationPortRange, destinationPortRanges, direction, networkSecurityGroupName, priority, protocol, resourceGroupName, sourceAddressPrefix, sourceAddressPrefixes, sourceApplicationSecurityGroupIds, sourcePortRange, sourcePortRanges]
  rules:
  - {exactlyOneOf: [destinationAddressPrefix, destinationAddressPrefixes, destinationApplicationSecurityGroupIds], from: validator}
  - {exactlyOneOf: [sourceAddressPrefix, sourceAddressPrefixes, sourceApplicationSecurityGroupIds], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[^%/?\\]+$', from: trial}
  - {path: access, allowed: [Allow, Deny], from: validator}
  - {path: access, required: true, from: schema}
  - {path: description, length: {max: 140}, from: validator}
  - {path: destinationApplicationSecurityGroupIds, items: {max: 10}, from: validator}
  - {path: destinationPortRange, forbids: [destinationPortRanges], from: validator}
  - {path: direction, allowed: [Inbound, Outbound], from: validator}
  - {path: direction, required: true, from: schema}
  - {path: networkSecurityGroupName, immutable: true, compare: exact, from: code}
  - {path: networkSecurityGroupName, required: true, mayBeEmpty: true, from: schema}
  - {path: priority, range: {min: 100, max: 4096}, from: validator}
  - {path: priority, required: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: protocol, allowed: ['*', Ah, Esp, Icmp, Tcp, Udp], from: validator}
  - {path: protocol, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sourceApplicationSecurityGroupIds, items: {max: 10}, from: validator}
  - {path: sourcePortRange, forbids: [sourcePortRanges], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnet.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: Subnet}
  - {group: network.azure.upbound.io, kind: Subnet}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subnet
    identifier: name
    client: sdk
    fields: [actions, addressPrefixes, defaultOutboundAccessEnabled, delegation, id, ipAddressPool, name, numberOfIpAddresses, privateEndpointNetworkPolicies, privateLinkServiceNetworkPoliciesEnabled, resourceGroupName, serviceDelegation, serviceEndpointPolicyIds, serviceEndpoints, sharingScope, virtualNetworkName]
  rules:
  - {exactlyOneOf: [addressPrefixes, ipAddressPool], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: addressPrefixes, length: {min: 1}, severity: warning, from: validator}
  - {path: delegation.name, required: true, mayBeEmpty: true, from: schema}
  - {path: delegation.serviceDelegation, items: {max: 1}, from: schema}
  - {path: delegation.serviceDelegation, required: true, from: schema}
  - {path: delegation.serviceDelegation.actions, allowed: ['Microsoft.Network/networkinterfaces/*', Microsoft.Network/publicIPAddresses/join/action, Microsoft.Network/publicIPAddresses/read, Microsoft.Network/virtualNetworks/read, Microsoft.Network/virtualNetworks/subnets/action, Microsoft.Network/virtualNetworks/subnets/join/action, Microsoft.Network/virtualNetworks/subnets/prepareNetworkPolicies/action, Microsoft.Network/virtualNetworks/subnets/unprepareNetworkPolicies/action], from: validator}
  - {path: delegation.serviceDelegation.name, allowed: [GitHub.Network/networkSettings, Informatica.DataManagement/organizations, Microsoft.AVS/PrivateClouds, Microsoft.ApiManagement/service, Microsoft.Apollo/npu, Microsoft.App/environments, Microsoft.App/testClients, Microsoft.AzureCosmosDB/clusters, Microsoft.BareMetal/AzureHPC, Microsoft.BareMetal/AzureHostedService, Microsoft.BareMetal/AzurePaymentHSM, Microsoft.BareMetal/AzureVMware, Microsoft.BareMetal/CrayServers, Microsoft.BareMetal/MonitoringServers, Microsoft.Batch/batchAccounts, Microsoft.CloudTest/hostedpools, Microsoft.CloudTest/images, Microsoft.CloudTest/pools, Microsoft.Codespaces/plans, Microsoft.ContainerInstance/containerGroups, Microsoft.ContainerService/TestClients, Microsoft.ContainerService/managedClusters, Microsoft.DBforMySQL/flexibleServers, Microsoft.DBforMySQL/servers, Microsoft.DBforMySQL/serversv2, Microsoft.DBforPostgreSQL/flexibleServers, Microsoft.DBforPostgreSQL/serversv2, Microsoft.DBforPostgreSQL/singleServers, Microsoft.Databricks/workspaces, Microsoft.DelegatedNetwork/controller, Microsoft.DevCenter/networkConnection, Microsoft.DevOpsInfrastructure/pools, Microsoft.DocumentDB/cassandraClusters, Microsoft.Fidalgo/networkSettings, Microsoft.HardwareSecurityModules/dedicatedHSMs, Microsoft.Kusto/clusters, Microsoft.LabServices/labplans, Microsoft.Logic/integrationServiceEnvironments, Microsoft.MachineLearningServices/workspaces, Microsoft.MessagingConnectors/connectors, Microsoft.Netapp/volumes, Microsoft.Network/applicationGateways, Microsoft.Network/dnsResolvers, Microsoft.Network/fpgaNetworkInterfaces, Microsoft.Network/managedResolvers, 'Microsoft.Network/networkWatchers.', Microsoft.Network/virtualNetworkGateways, Microsoft.Orbital/orbitalGateways, Microsoft.PowerAutomate/hostedRpa, Microsoft.PowerPlatform/enterprisePolicies, Microsoft.PowerPlatform/vnetaccesslinks, Microsoft.ServiceFabricMesh/networks, Microsoft.ServiceNetworking/trafficControllers, Microsoft.Singularity/accounts/networks, Microsoft.Singularity/accounts/npu, Microsoft.Sql/managedInstances, Microsoft.Sql/managedInstancesOnebox, Microsoft.Sql/managedInstancesStage, Microsoft.Sql/managedInstancesTest, Microsoft.Sql/servers, Microsoft.StoragePool/diskPools, Microsoft.StreamAnalytics/streamingJobs, Microsoft.Synapse/workspaces, Microsoft.Web/hostingEnvironments, Microsoft.Web/serverFarms, NGINX.NGINXPLUS/nginxDeployments, Oracle.Database/networkAttachments, PaloAltoNetworks.Cloudngfw/firewalls, PureStorage.Block/storagePools, Qumulo.Storage/fileSystems], from: validator}
  - {path: delegation.serviceDelegation.name, required: true, from: schema}
  - {path: ipAddressPool, items: {max: 1}, from: schema}
  - {path: ipAddressPool.id, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/ipamPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/.../ipamPools/...`', from: validator}
  - {path: ipAddressPool.id, required: true, from: schema}
  - {path: ipAddressPool.numberOfIpAddresses, pattern: '^[-+]?\d+$', from: trial}
  - {path: ipAddressPool.numberOfIpAddresses, required: true, from: schema}
  - {path: privateEndpointNetworkPolicies, allowed: [Disabled, Enabled, NetworkSecurityGroupEnabled, RouteTableEnabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: serviceEndpointPolicyIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/serviceEndpointPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/serviceEndpointPolicies/...`', from: validator}
  - {path: sharingScope, allowed: [Tenant], mayBeEmpty: false, from: validator}
  - {path: virtualNetworkName, immutable: true, compare: exact, from: code}
  - {path: virtualNetworkName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnetnatgatewayassociation.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: SubnetNATGatewayAssociation}
  - {group: network.azure.upbound.io, kind: SubnetNATGatewayAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subnet_nat_gateway_association
    client: sdk
    fields: [natGatewayId, subnetId]
  rules:
  - {path: natGatewayId, immutable: true, compare: exact, from: code}
  - {path: natGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/natGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/natGateways/...`', from: validator}
  - {path: natGatewayId, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: subnetId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnetnetworksecuritygroupassociation.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: SubnetNetworkSecurityGroupAssociation}
  - {group: network.azure.upbound.io, kind: SubnetNetworkSecurityGroupAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subnet_network_security_group_association
    client: sdk
    fields: [networkSecurityGroupId, subnetId]
  rules:
  - {path: networkSecurityGroupId, immutable: true, compare: exact, from: code}
  - {path: networkSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkSecurityGroups/...`', from: validator}
  - {path: networkSecurityGroupId, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: subnetId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnetroutetableassociation.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: SubnetRouteTableAssociation}
  - {group: network.azure.upbound.io, kind: SubnetRouteTableAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subnet_route_table_association
    client: sdk
    fields: [routeTableId, subnetId]
  rules:
  - {path: routeTableId, immutable: true, compare: exact, from: code}
  - {path: routeTableId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/routeTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/routeTables/...`', from: validator}
  - {path: routeTableId, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: subnetId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnetserviceendpointstoragepolicy.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: SubnetServiceEndpointStoragePolicy}
  - {group: network.azure.upbound.io, kind: SubnetServiceEndpointStoragePolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_subnet_service_endpoint_storage_policy
    identifier: name
    client: sdk
    fields: [definition, description, location, name, resourceGroupName, service, serviceResources, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: definition, items: {max: 2}, from: schema}
  - {path: definition.description, length: {max: 140}, from: validator}
  - {path: definition.name, length: {max: 80}, from: validator}
  - {path: definition.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: definition.name, required: true, from: schema}
  - {path: definition.service, allowed: [Global, Microsoft.Storage], mayBeEmpty: false, from: validator}
  - {path: definition.serviceResources, pattern: '^/', from: trial}
  - {path: definition.serviceResources, required: true, mayBeEmpty: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trafficmanagerazureendpoint.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: TrafficManagerAzureEndpoint}
  - {group: network.azure.upbound.io, kind: TrafficManagerAzureEndpoint}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_traffic_manager_azure_endpoint
    identifier: name
    client: sdk
    fields: [alwaysServeEnabled, customHeader, enabled, first, geoMappings, last, name, priority, profileId, scope, subnet, targetResourceId, value, weight]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: customHeader.name, required: true, from: schema}
  - {path: customHeader.value, required: true, from: schema}
  - {path: priority, range: {min: 1, max: 1000}, from: validator}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: profileId, immutable: true, compare: exact, from: code}
  - {path: profileId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/trafficManagerProfiles/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/trafficManagerProfiles/...`', from: validator}
  - {path: profileId, required: true, from: schema}
  - {path: subnet.first, format: ipv4, from: validator}
  - {path: subnet.first, required: true, from: schema}
  - {path: subnet.last, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: subnet.scope, range: {min: 0, max: 32}, from: validator}
  - {path: subnet.scope, wholeNumber: true, from: validator}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetResourceId, required: true, from: schema}
  - {path: weight, range: {min: 1, max: 1000}, from: validator}
  - {path: weight, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trafficmanagerexternalendpoint.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: TrafficManagerExternalEndpoint}
  - {group: network.azure.upbound.io, kind: TrafficManagerExternalEndpoint}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_traffic_manager_external_endpoint
    identifier: name
    client: sdk
    fields: [alwaysServeEnabled, customHeader, enabled, endpointLocation, first, geoMappings, last, name, priority, profileId, scope, subnet, target, value, weight]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: customHeader.name, required: true, from: schema}
  - {path: customHeader.value, required: true, from: schema}
  - {path: priority, range: {min: 1, max: 1000}, from: validator}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: profileId, immutable: true, compare: exact, from: code}
  - {path: profileId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/trafficManagerProfiles/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/trafficManagerProfiles/...`', from: validator}
  - {path: profileId, required: true, from: schema}
  - {path: subnet.first, format: ipv4, from: validator}
  - {path: subnet.first, required: true, from: schema}
  - {path: subnet.last, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: subnet.scope, range: {min: 0, max: 32}, from: validator}
  - {path: subnet.scope, wholeNumber: true, from: validator}
  - {path: target, required: true, from: schema}
  - {path: weight, range: {min: 1, max: 1000}, from: validator}
  - {path: weight, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trafficmanagernestedendpoint.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: TrafficManagerNestedEndpoint}
  - {group: network.azure.upbound.io, kind: TrafficManagerNestedEndpoint}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_traffic_manager_nested_endpoint
    identifier: name
    client: sdk
    fields: [customHeader, enabled, endpointLocation, first, geoMappings, last, minimumChildEndpoints, minimumRequiredChildEndpointsIpv4, minimumRequiredChildEndpointsIpv6, name, priority, profileId, scope, subnet, targetResourceId, value, weight]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: customHeader.name, required: true, from: schema}
  - {path: customHeader.value, required: true, from: schema}
  - {path: minimumChildEndpoints, range: {min: 1}, from: validator}
  - {path: minimumChildEndpoints, required: true, from: schema}
  - {path: minimumChildEndpoints, wholeNumber: true, from: validator}
  - {path: minimumRequiredChildEndpointsIpv4, wholeNumber: true, from: validator}
  - {path: minimumRequiredChildEndpointsIpv6, wholeNumber: true, from: validator}
  - {path: priority, range: {min: 1, max: 1000}, from: validator}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: profileId, immutable: true, compare: exact, from: code}
  - {path: profileId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/trafficManagerProfiles/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/trafficManagerProfiles/...`', from: validator}
  - {path: profileId, required: true, from: schema}
  - {path: subnet.first, format: ipv4, from: validator}
  - {path: subnet.first, required: true, from: schema}
  - {path: subnet.last, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: subnet.scope, range: {min: 0, max: 32}, from: validator}
  - {path: subnet.scope, wholeNumber: true, from: validator}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: targetResourceId, required: true, from: schema}
  - {path: weight, range: {min: 1, max: 1000}, from: validator}
  - {path: weight, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: trafficmanagerprofile.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: TrafficManagerProfile}
  - {group: network.azure.upbound.io, kind: TrafficManagerProfile}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_traffic_manager_profile
    identifier: name
    client: sdk
    fields: [customHeader, dnsConfig, expectedStatusCodeRanges, intervalInSeconds, maxReturn, monitorConfig, name, path, port, profileStatus, protocol, relativeName, resourceGroupName, tags, timeoutInSeconds, toleratedNumberOfFailures, trafficRoutingMethod, trafficViewEnabled, ttl, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dnsConfig, items: {max: 1}, from: schema}
  - {path: dnsConfig, required: true, from: schema}
  - {path: dnsConfig.relativeName, immutable: true, compare: exact, from: code}
  - {path: dnsConfig.relativeName, required: true, mayBeEmpty: true, from: schema}
  - {path: dnsConfig.ttl, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: dnsConfig.ttl, required: true, doubt: zero-value, from: schema}
  - {path: dnsConfig.ttl, wholeNumber: true, from: validator}
  - {path: maxReturn, range: {min: 1, max: 8}, from: validator}
  - {path: maxReturn, wholeNumber: true, from: validator}
  - {path: monitorConfig, items: {max: 1}, from: schema}
  - {path: monitorConfig, required: true, from: schema}
  - {path: monitorConfig.customHeader.name, required: true, from: schema}
  - {path: monitorConfig.customHeader.value, required: true, mayBeEmpty: true, from: schema}
  - {path: monitorConfig.expectedStatusCodeRanges, pattern: '^\d+(-\d+)?$', from: trial}
  - {path: monitorConfig.intervalInSeconds, allowed: [10, 30], from: validator}
  - {path: monitorConfig.intervalInSeconds, wholeNumber: true, from: validator}
  - {path: monitorConfig.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: monitorConfig.port, required: true, from: schema}
  - {path: monitorConfig.port, wholeNumber: true, from: validator}
  - {path: monitorConfig.protocol, allowed: [HTTP, HTTPS, TCP], from: validator}
  - {path: monitorConfig.protocol, required: true, from: schema}
  - {path: monitorConfig.timeoutInSeconds, range: {min: 5, max: 10}, from: validator}
  - {path: monitorConfig.timeoutInSeconds, wholeNumber: true, from: validator}
  - {path: monitorConfig.toleratedNumberOfFailures, range: {min: 0, max: 9}, from: validator}
  - {path: monitorConfig.toleratedNumberOfFailures, wholeNumber: true, from: validator}
  - {path: profileStatus, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: trafficRoutingMethod, allowed: [Geographic, MultiValue, Performance, Priority, Subnet, Weighted], from: validator}
  - {path: trafficRoutingMethod, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpngateway.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VPNGateway}
  - {group: network.azure.upbound.io, kind: VPNGateway}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_vpn_gateway
    identifier: name
    client: sdk
    fields: [asn, bgpRouteTranslationForNatEnabled, bgpSettings, customIps, instance0BgpPeeringAddress, instance1BgpPeeringAddress, location, peerWeight, resourceGroupName, routingPreference, scaleUnit, tags, virtualHubId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: bgpSettings, items: {max: 1}, from: schema}
  - {path: bgpSettings.asn, immutable: true, compare: exact, from: code}
  - {path: bgpSettings.asn, required: true, doubt: zero-value, from: schema}
  - {path: bgpSettings.asn, wholeNumber: true, from: validator}
  - {path: bgpSettings.instance0BgpPeeringAddress, items: {max: 1}, from: schema}
  - {path: bgpSettings.instance0BgpPeeringAddress.customIps, format: ipv4, from: validator}
  - {path: bgpSettings.instance0BgpPeeringAddress.customIps, required: true, mayBeEmpty: true, from: schema}
  - {path: bgpSettings.instance1BgpPeeringAddress, items: {max: 1}, from: schema}
  - {path: bgpSettings.instance1BgpPeeringAddress.customIps, format: ipv4, from: validator}
  - {path: bgpSettings.instance1BgpPeeringAddress.customIps, required: true, mayBeEmpty: true, from: schema}
  - {path: bgpSettings.peerWeight, immutable: true, compare: exact, from: code}
  - {path: bgpSettings.peerWeight, required: true, doubt: zero-value, from: schema}
  - {path: bgpSettings.peerWeight, wholeNumber: true, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: routingPreference, allowed: [Internet, Microsoft Network], mayBeEmpty: false, from: validator}
  - {path: routingPreference, immutable: true, compare: exact, default: Microsoft Network, from: code}
  - {path: scaleUnit, range: {min: 0}, from: validator}
  - {path: scaleUnit, wholeNumber: true, from: validator}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: virtualHubId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpngatewayconnection.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VPNGatewayConnection}
  - {group: network.azure.upbound.io, kind: VPNGatewayConnection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_vpn_gateway_connection
    identifier: name
    client: sdk
    fields: [associatedRouteTable, bandwidthMbps, bgpEnabled, connectionMode, customBgpAddress, dhGroup, dpdTimeoutSeconds, egressNatRuleIds, encryptionAlgorithm, ikeEncryptionAlgorithm, ikeIntegrityAlgorithm, inboundRouteMapId, ingressNatRuleIds, integrityAlgorithm, internetSecurityEnabled, ipAddress, ipConfigurationId, ipsecPolicy, labels, localAddressRanges, localAzureIpAddressEnabled, name, outboundRouteMapId, pfsGroup, policyBasedTrafficSelectorEnabled, propagatedRouteTable, protocol, ratelimitEnabled, remoteAddressRanges, remoteVpnSiteId, routeTableIds, routeWeight, routing, saDataSizeKb, saLifetimeSec, sharedKey, trafficSelectorPolicy, vpnGatewayId, vpnLink, vpnSiteLinkId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: remoteVpnSiteId, immutable: true, compare: exact, from: code}
  - {path: remoteVpnSiteId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/vpnSites/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/vpnSites/...`', from: validator}
  - {path: remoteVpnSiteId, required: true, from: schema}
  - {path: routing, items: {max: 1}, from: schema}
  - {path: routing.associatedRouteTable, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', from: validator}
  - {path: routing.associatedRouteTable, required: true, from: schema}
  - {path: routing.inboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: routing.outboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: routing.propagatedRouteTable, items: {max: 1}, from: schema}
  - {path: routing.propagatedRouteTable.labels, length: {min: 1}, severity: warning, from: validator}
  - {path: routing.propagatedRouteTable.routeTableIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', from: validator}
  - {path: routing.propagatedRouteTable.routeTableIds, required: true, mayBeEmpty: true, from: schema}
  - {path: trafficSelectorPolicy.localAddressRanges, format: cidr, from: validator}
  - {path: trafficSelectorPolicy.localAddressRanges, required: true, mayBeEmpty: true, from: schema}
  - {path: trafficSelectorPolicy.remoteAddressRanges, format: cidr, from: validator}
  - {path: trafficSelectorPolicy.remoteAddressRanges, required: true, mayBeEmpty: true, from: schema}
  - {path: vpnGatewayId, immutable: true, compare: exact, from: code}
  - {path: vpnGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/vpnGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/vpnGateways/...`', from: validator}
  - {path: vpnGatewayId, required: true, from: schema}
  - {path: vpnLink, required: true, from: schema}
  - {path: vpnLink.bandwidthMbps, range: {min: 1}, from: validator}
  - {path: vpnLink.bandwidthMbps, wholeNumber: true, from: validator}
  - {path: vpnLink.connectionMode, allowed: [Default, InitiatorOnly, ResponderOnly], mayBeEmpty: false, from: validator}
  - {path: vpnLink.customBgpAddress.ipAddress, format: ipv4, from: validator}
  - {path: vpnLink.customBgpAddress.ipAddress, required: true, from: schema}
  - {path: vpnLink.customBgpAddress.ipConfigurationId, required: true, from: schema}
  - {path: vpnLink.dpdTimeoutSeconds, range: {min: 9, max: 3600}, from: validator}
  - {path: vpnLink.dpdTimeoutSeconds, wholeNumber: true, from: validator}
  - {path: vpnLink.egressNatRuleIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/vpnGateways/[^/]+/natRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/vpnGateways/.../natRules/...`', from: validator}
  - {path: vpnLink.ingressNatRuleIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/vpnGateways/[^/]+/natRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/vpnGateways/.../natRules/...`', from: validator}
  - {path: vpnLink.ipsecPolicy.dhGroup, allowed: [DHGroup1, DHGroup14, DHGroup2, DHGroup2048, DHGroup24, ECP256, ECP384, None], from: validator}
  - {path: vpnLink.ipsecPolicy.dhGroup, required: true, from: schema}
  - {path: vpnLink.ipsecPolicy.encryptionAlgorithm, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES192, GCMAES256, None], from: validator}
  - {path: vpnLink.ipsecPolicy.encryptionAlgorithm, required: true, from: schema}
  - {path: vpnLink.ipsecPolicy.ikeEncryptionAlgorithm, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES256], from: validator}
  - {path: vpnLink.ipsecPolicy.ikeEncryptionAlgorithm, required: true, from: schema}
  - {path: vpnLink.ipsecPolicy.ikeIntegrityAlgorithm, allowed: [GCMAES128, GCMAES256, MD5, SHA1, SHA256, SHA384], from: validator}
  - {path: vpnLink.ipsecPolicy.ikeIntegrityAlgorithm, required: true, from: schema}
  - {path: vpnLink.ipsecPolicy.integrityAlgorithm, allowed: [GCMAES128, GCMAES192, GCMAES256, MD5, SHA1, SHA256], from: validator}
  - {path: vpnLink.ipsecPolicy.integrityAlgorithm, required: true, from: schema}
  - {path: vpnLink.ipsecPolicy.pfsGroup, allowed: [ECP256, ECP384, None, PFS1, PFS14, PFS2, PFS2048, PFS24, PFSMM], from: validator}
  - {path: vpnLink.ipsecPolicy.pfsGroup, required: true, from: schema}
  - {path: vpnLink.ipsecPolicy.saDataSizeKb, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: vpnLink.ipsecPolicy.saDataSizeKb, required: true, doubt: zero-value, from: schema}
  - {path: vpnLink.ipsecPolicy.saDataSizeKb, wholeNumber: true, from: validator}
  - {path: vpnLink.ipsecPolicy.saLifetimeSec, range: {min: 300, max: 172799}, from: validator}
  - {path: vpnLink.ipsecPolicy.saLifetimeSec, required: true, from: schema}
  - {path: vpnLink.ipsecPolicy.saLifetimeSec, wholeNumber: true, from: validator}
  - {path: vpnLink.name, required: true, from: schema}
  - {path: vpnLink.protocol, allowed: [IKEv1, IKEv2], mayBeEmpty: false, from: validator}
  - {path: vpnLink.routeWeight, range: {min: 0}, from: validator}
  - {path: vpnLink.routeWeight, wholeNumber: true, from: validator}
  - {path: vpnLink.sharedKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: vpnLink.vpnSiteLinkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/vpnSites/[^/]+/vpnSiteLinks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/vpnSites/.../vpnSiteLinks/...`', from: validator}
  - {path: vpnLink.vpnSiteLinkId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpnserverconfiguration.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VPNServerConfiguration}
  - {group: network.azure.upbound.io, kind: VPNServerConfiguration}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_vpn_server_configuration
    identifier: name
    client: sdk
    fields: [address, audience, azureActiveDirectoryAuthentication, clientRevokedCertificate, clientRootCertificate, dhGroup, ikeEncryption, ikeIntegrity, ipsecEncryption, ipsecIntegrity, ipsecPolicy, issuer, location, name, pfsGroup, publicCertData, radius, resourceGroupName, saDataSizeKilobytes, saLifetimeSeconds, score, secret, server, serverRootCertificate, tags, tenant, thumbprint, vpnAuthenticationTypes, vpnProtocols]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: azureActiveDirectoryAuthentication.audience, required: true, mayBeEmpty: true, from: schema}
  - {path: azureActiveDirectoryAuthentication.issuer, required: true, mayBeEmpty: true, from: schema}
  - {path: azureActiveDirectoryAuthentication.tenant, required: true, mayBeEmpty: true, from: schema}
  - {path: clientRevokedCertificate.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clientRevokedCertificate.thumbprint, required: true, mayBeEmpty: true, from: schema}
  - {path: clientRootCertificate.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clientRootCertificate.publicCertData, required: true, mayBeEmpty: true, from: schema}
  - {path: ipsecPolicy, items: {max: 1}, from: schema}
  - {path: ipsecPolicy.dhGroup, allowed: [DHGroup1, DHGroup14, DHGroup2, DHGroup2048, DHGroup24, ECP256, ECP384, None], from: validator}
  - {path: ipsecPolicy.dhGroup, required: true, from: schema}
  - {path: ipsecPolicy.ikeEncryption, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES256], from: validator}
  - {path: ipsecPolicy.ikeEncryption, required: true, from: schema}
  - {path: ipsecPolicy.ikeIntegrity, allowed: [GCMAES128, GCMAES256, MD5, SHA1, SHA256, SHA384], from: validator}
  - {path: ipsecPolicy.ikeIntegrity, required: true, from: schema}
  - {path: ipsecPolicy.ipsecEncryption, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES192, GCMAES256, None], from: validator}
  - {path: ipsecPolicy.ipsecEncryption, required: true, from: schema}
  - {path: ipsecPolicy.ipsecIntegrity, allowed: [GCMAES128, GCMAES192, GCMAES256, MD5, SHA1, SHA256], from: validator}
  - {path: ipsecPolicy.ipsecIntegrity, required: true, from: schema}
  - {path: ipsecPolicy.pfsGroup, allowed: [ECP256, ECP384, None, PFS1, PFS14, PFS2, PFS2048, PFS24, PFSMM], from: validator}
  - {path: ipsecPolicy.pfsGroup, required: true, from: schema}
  - {path: ipsecPolicy.saDataSizeKilobytes, required: true, doubt: zero-value, from: schema}
  - {path: ipsecPolicy.saDataSizeKilobytes, wholeNumber: true, from: validator}
  - {path: ipsecPolicy.saLifetimeSeconds, required: true, doubt: zero-value, from: schema}
  - {path: ipsecPolicy.saLifetimeSeconds, wholeNumber: true, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: radius, items: {max: 1}, from: schema}
  - {path: radius.clientRootCertificate.name, required: true, mayBeEmpty: true, from: schema}
  - {path: radius.clientRootCertificate.thumbprint, required: true, mayBeEmpty: true, from: schema}
  - {path: radius.server.address, required: true, from: schema}
  - {path: radius.server.score, range: {min: 1, max: 30}, from: validator}
  - {path: radius.server.score, required: true, from: schema}
  - {path: radius.server.score, wholeNumber: true, from: validator}
  - {path: radius.server.secret, required: true, from: schema}
  - {path: radius.serverRootCertificate.name, required: true, mayBeEmpty: true, from: schema}
  - {path: radius.serverRootCertificate.publicCertData, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: vpnAuthenticationTypes, allowed: [AAD, Certificate, Radius], from: validator}
  - {path: vpnAuthenticationTypes, required: true, mayBeEmpty: true, from: schema}
  - {path: vpnProtocols, allowed: [IkeV2, OpenVPN], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpnserverconfigurationpolicygroup.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VPNServerConfigurationPolicyGroup}
  - {group: network.azure.upbound.io, kind: VPNServerConfigurationPolicyGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_vpn_server_configuration_policy_group
    identifier: name
    client: sdk
    fields: [isDefault, name, policy, priority, type, value, vpnServerConfigurationId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: isDefault, immutable: true, compare: exact, computed: false, from: code}
  - {path: policy, required: true, from: schema}
  - {path: policy.name, required: true, from: schema}
  - {path: policy.type, allowed: [AADGroupId, CertificateGroupId, RadiusAzureGroupId], from: validator}
  - {path: policy.type, required: true, from: schema}
  - {path: policy.value, required: true, from: schema}
  - {path: priority, range: {min: 0}, from: validator}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: vpnServerConfigurationId, immutable: true, compare: exact, from: code}
  - {path: vpnServerConfigurationId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/vpnServerConfigurations/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/vpnServerConfigurations/...`', from: validator}
  - {path: vpnServerConfigurationId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpnsite.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VPNSite}
  - {group: network.azure.upbound.io, kind: VPNSite}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_vpn_site
    identifier: name
    client: sdk
    fields: [addressCidrs, allowEndpointEnabled, asn, bgp, defaultEndpointEnabled, deviceModel, deviceVendor, fqdn, ipAddress, link, location, name, o365Policy, optimizeEndpointEnabled, peeringAddress, providerName, resourceGroupName, speedInMbps, tags, trafficCategory, virtualWanId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[^%&''+/:<>?]+$', from: trial}
  - {path: addressCidrs, format: cidr, from: validator}
  - {path: deviceModel, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: deviceVendor, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: link.bgp, items: {max: 1}, from: schema}
  - {path: link.bgp.asn, range: {min: 1}, from: validator}
  - {path: link.bgp.asn, required: true, from: schema}
  - {path: link.bgp.asn, wholeNumber: true, from: validator}
  - {path: link.bgp.peeringAddress, format: ip, from: validator}
  - {path: link.bgp.peeringAddress, required: true, from: schema}
  - {path: link.fqdn, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: link.ipAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: link.name, required: true, from: schema}
  - {path: link.providerName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: link.speedInMbps, range: {min: 0}, from: validator}
  - {path: link.speedInMbps, wholeNumber: true, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: o365Policy, items: {max: 1}, from: schema}
  - {path: o365Policy.trafficCategory, items: {max: 1}, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: virtualWanId, immutable: true, compare: exact, from: code}
  - {path: virtualWanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualWans/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualWans/...`', from: validator}
  - {path: virtualWanId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualhub.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VirtualHub}
  - {group: network.azure.upbound.io, kind: VirtualHub}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_hub
    identifier: name
    client: sdk
    fields: [addressPrefix, addressPrefixes, branchToBranchTrafficEnabled, hubRoutingPreference, location, nextHopIpAddress, resourceGroupName, route, sku, tags, virtualRouterAutoScaleMinCapacity, virtualWanId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 256}, from: validator}
  - {path: $.externalName, pattern: '^[^\n]+$', from: trial}
  - {path: addressPrefix, format: [ip, cidr], mayBeEmpty: false, from: validator}
  - {path: addressPrefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: hubRoutingPreference, allowed: [ASPath, ExpressRoute, VpnGateway], mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: route.addressPrefixes, format: [ip, cidr], from: validator}
  - {path: route.addressPrefixes, required: true, mayBeEmpty: true, from: schema}
  - {path: route.nextHopIpAddress, format: ipv4, from: validator}
  - {path: route.nextHopIpAddress, required: true, from: schema}
  - {path: sku, allowed: [Basic, Standard], mayBeEmpty: false, from: validator}
  - {path: sku, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualRouterAutoScaleMinCapacity, range: {min: 2}, from: validator}
  - {path: virtualRouterAutoScaleMinCapacity, wholeNumber: true, from: validator}
  - {path: virtualWanId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualWanId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualWans/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualWans/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualhubconnection.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VirtualHubConnection}
  - {group: network.azure.upbound.io, kind: VirtualHubConnection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_hub_connection
    identifier: name
    client: sdk
    fields: [addressPrefixes, associatedRouteTableId, inboundRouteMapId, internetSecurityEnabled, labels, name, nextHopIpAddress, outboundRouteMapId, propagatedRouteTable, remoteVirtualNetworkId, routeTableIds, routing, staticVnetLocalRouteOverrideCriteria, staticVnetPropagateStaticRoutesEnabled, staticVnetRoute, virtualHubId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: remoteVirtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: remoteVirtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
  - {path: remoteVirtualNetworkId, required: true, from: schema}
  - {path: routing, atLeastOneOf: [associatedRouteTableId, propagatedRouteTable, staticVnetRoute], from: validator}
  - {path: routing, items: {max: 1}, from: schema}
  - {path: routing.associatedRouteTableId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', mayBeEmpty: false, from: validator}
  - {path: routing.inboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: routing.outboundRouteMapId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/routeMaps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../routeMaps/...`', mayBeEmpty: false, from: validator}
  - {path: routing.propagatedRouteTable, atLeastOneOf: [labels, routeTableIds], from: validator}
  - {path: routing.propagatedRouteTable, items: {max: 1}, from: schema}
  - {path: routing.propagatedRouteTable.labels, length: {min: 1}, severity: warning, from: validator}
  - {path: routing.propagatedRouteTable.routeTableIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', from: validator}
  - {path: routing.staticVnetLocalRouteOverrideCriteria, allowed: [Contains, Equal], mayBeEmpty: false, from: validator}
  - {path: routing.staticVnetLocalRouteOverrideCriteria, immutable: true, compare: exact, computed: false, from: code}
  - {path: routing.staticVnetRoute.addressPrefixes, format: cidr, from: validator}
  - {path: routing.staticVnetRoute.name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: routing.staticVnetRoute.nextHopIpAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: virtualHubId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualhubip.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VirtualHubIP}
  - {group: network.azure.upbound.io, kind: VirtualHubIP}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_hub_ip
    identifier: name
    client: sdk
    fields: [privateIpAddress, privateIpAllocationMethod, publicIpAddressId, subnetId, virtualHubId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: privateIpAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: privateIpAllocationMethod, allowed: [Dynamic, Static], mayBeEmpty: false, from: validator}
  - {path: publicIpAddressId, immutable: true, compare: exact, from: code}
  - {path: publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', from: validator}
  - {path: publicIpAddressId, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: subnetId, required: true, from: schema}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: virtualHubId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualhubroutetable.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VirtualHubRouteTable}
  - {group: network.azure.upbound.io, kind: VirtualHubRouteTable}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_hub_route_table
    identifier: name
    client: sdk
    fields: [destinations, destinationsType, labels, name, nextHop, nextHopType, route, virtualHubId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[^%&+/:<>?]+$', from: trial}
  - {path: route.destinations, length: {min: 1}, severity: warning, from: validator}
  - {path: route.destinations, required: true, mayBeEmpty: true, from: schema}
  - {path: route.destinationsType, allowed: [CIDR, ResourceId, Service], from: validator}
  - {path: route.destinationsType, required: true, from: schema}
  - {path: route.name, required: true, from: schema}
  - {path: route.nextHop, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: route.nextHop, required: true, from: schema}
  - {path: route.nextHopType, allowed: [ResourceId], mayBeEmpty: false, from: validator}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: virtualHubId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualhubroutetableroute.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VirtualHubRouteTableRoute}
  - {group: network.azure.upbound.io, kind: VirtualHubRouteTableRoute}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_hub_route_table_route
    identifier: name
    client: sdk
    fields: [destinations, destinationsType, nextHop, nextHopType, routeTableId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: destinations, length: {min: 1}, severity: warning, from: validator}
  - {path: destinations, required: true, mayBeEmpty: true, from: schema}
  - {path: destinationsType, allowed: [CIDR, ResourceId, Service], from: validator}
  - {path: destinationsType, required: true, from: schema}
  - {path: nextHop, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: nextHop, required: true, from: schema}
  - {path: nextHopType, allowed: [ResourceId], mayBeEmpty: false, from: validator}
  - {path: routeTableId, immutable: true, compare: exact, from: code}
  - {path: routeTableId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/hubRouteTables/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/.../hubRouteTables/...`', from: validator}
  - {path: routeTableId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualhubroutingintent.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VirtualHubRoutingIntent}
  - {group: network.azure.upbound.io, kind: VirtualHubRoutingIntent}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_hub_routing_intent
    identifier: name
    client: sdk
    fields: [destinations, name, nextHop, routingPolicy, virtualHubId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: routingPolicy, required: true, from: schema}
  - {path: routingPolicy.destinations, allowed: [Internet, PrivateTraffic], from: validator}
  - {path: routingPolicy.destinations, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.name, required: true, from: schema}
  - {path: routingPolicy.nextHop, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: routingPolicy.nextHop, required: true, from: schema}
  - {path: virtualHubId, immutable: true, compare: exact, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', from: validator}
  - {path: virtualHubId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualhubsecuritypartnerprovider.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VirtualHubSecurityPartnerProvider}
  - {group: network.azure.upbound.io, kind: VirtualHubSecurityPartnerProvider}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_hub_security_partner_provider
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, securityProviderName, tags, virtualHubId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: securityProviderName, allowed: [Checkpoint, IBoss, ZScaler], from: validator}
  - {path: securityProviderName, immutable: true, compare: exact, from: code}
  - {path: securityProviderName, required: true, from: schema}
  - {path: virtualHubId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualHubId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualHubs/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualHubs/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualnetwork.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VirtualNetwork}
  - {group: network.azure.upbound.io, kind: VirtualNetwork}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_network
    identifier: name
    client: sdk
    fields: [addressSpace, bgpCommunity, ddosProtectionPlan, edgeZone, enable, encryption, enforcement, flowTimeoutInMinutes, id, ipAddressPool, location, numberOfIpAddresses, privateEndpointVnetPolicies, resourceGroupName, tags]
  rules:
  - {exactlyOneOf: [addressSpace, ipAddressPool], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: addressSpace, length: {min: 1}, severity: warning, from: validator}
  - {path: bgpCommunity, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ddosProtectionPlan, items: {max: 1}, from: schema}
  - {path: ddosProtectionPlan.enable, required: true, doubt: zero-value, from: schema}
  - {path: ddosProtectionPlan.id, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/ddosProtectionPlans/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/ddosProtectionPlans/...`', from: validator}
  - {path: ddosProtectionPlan.id, required: true, from: schema}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: encryption, items: {max: 1}, from: schema}
  - {path: encryption.enforcement, allowed: [AllowUnencrypted, DropUnencrypted], from: validator}
  - {path: encryption.enforcement, required: true, from: schema}
  - {path: flowTimeoutInMinutes, range: {min: 4, max: 30}, from: validator}
  - {path: flowTimeoutInMinutes, wholeNumber: true, from: validator}
  - {path: ipAddressPool, items: {max: 2}, from: schema}
  - {path: ipAddressPool.id, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkManagers/[^/]+/ipamPools/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkManagers/.../ipamPools/...`', from: validator}
  - {path: ipAddressPool.id, required: true, from: schema}
  - {path: ipAddressPool.numberOfIpAddresses, pattern: '^[-+]?\d+$', from: trial}
  - {path: ipAddressPool.numberOfIpAddresses, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: privateEndpointVnetPolicies, allowed: [Basic, Disabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualnetworkdnsservers.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VirtualNetworkDNSServers}
  - {group: network.azure.upbound.io, kind: VirtualNetworkDNSServers}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_network_dns_servers
    client: sdk
    fields: [dnsServers, virtualNetworkId]
  rules:
  - {path: dnsServers, length: {min: 1}, severity: warning, from: validator}
  - {path: virtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
  - {path: virtualNetworkId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualnetworkgateway.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VirtualNetworkGateway}
  - {group: network.azure.upbound.io, kind: VirtualNetworkGateway}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_network_gateway
    identifier: name
    client: sdk
    computed: [bgpEnabled, enableBgp]
    fields: [aadAudience, aadIssuer, aadTenant, activeActive, address, addressPrefixes, addressSpace, apipaAddresses, asn, bgpEnabled, bgpRouteTranslationForNatEnabled, bgpSettings, customRoute, defaultLocalNetworkGatewayId, dhGroup, dnsForwardingEnabled, edgeZone, enableBgp, generation, ikeEncryption, ikeIntegrity, ipConfiguration, ipConfigurationName, ipSecReplayProtectionEnabled, ipsecEncryption, ipsecIntegrity, ipsecPolicy, isDefault, location, maximumScaleUnit, minimumScaleUnit, name, peerWeight, peeringAddresses, pfsGroup, policyGroup, policyGroupNames, policyMember, priority, privateIpAddressAllocation, privateIpAddressEnabled, publicCertData, publicIpAddressId, radiusServer, radiusServerAddress, radiusServerSecret, remoteVnetTrafficEnabled, resourceGroupName, revokedCertificate, rootCertificate, saDataSizeInKilobytes, saLifetimeInSeconds, score, secret, sku, subnetId, tags, thumbprint, type, value, virtualNetworkGatewayClientConnection, virtualWanTrafficEnabled, vpnAuthTypes, vpnClientConfiguration, vpnClientProtocols, vpnType]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: bgpEnabled, forbids: [enableBgp], from: validator}
  - {path: bgpSettings, atLeastOneOf: [asn, peerWeight, peeringAddresses], from: validator}
  - {path: bgpSettings, items: {max: 1}, from: schema}
  - {path: bgpSettings.asn, wholeNumber: true, from: validator}
  - {path: bgpSettings.peerWeight, range: {min: 0, max: 100}, from: description}
  - {path: bgpSettings.peerWeight, wholeNumber: true, from: validator}
  - {path: bgpSettings.peeringAddresses, items: {max: 2}, from: schema}
  - {path: bgpSettings.peeringAddresses.apipaAddresses, length: {min: 1}, severity: warning, from: validator}
  - {path: bgpSettings.peeringAddresses.ipConfigurationName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: customRoute, items: {max: 1}, from: schema}
  - {path: defaultLocalNetworkGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/localNetworkGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/localNetworkGateways/...`', mayBeEmpty: false, from: validator}
  - {path: edgeZone, immutable: true, compare: ignore-case-and-spaces, computed: false, from: code}
  - {path: edgeZone, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: enableBgp, deprecated: true, from: schema}
  - {path: generation, allowed: [Generation1, Generation2, None], mayBeEmpty: false, from: validator}
  - {path: generation, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipConfiguration, items: {max: 3}, from: schema}
  - {path: ipConfiguration, required: true, from: schema}
  - {path: ipConfiguration.privateIpAddressAllocation, allowed: [Dynamic, Static], mayBeEmpty: false, from: validator}
  - {path: ipConfiguration.publicIpAddressId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/publicIPAddresses/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/publicIPAddresses/...`', mayBeEmpty: false, from: validator}
  - {path: ipConfiguration.subnetId, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: policyGroup.name, length: {max: 80}, from: validator}
  - {path: policyGroup.name, pattern: '^[a-zA-Z][a-zA-Z._-]*$', from: trial}
  - {path: policyGroup.name, required: true, from: schema}
  - {path: policyGroup.policyMember, required: true, from: schema}
  - {path: policyGroup.policyMember.name, required: true, from: schema}
  - {path: policyGroup.policyMember.type, allowed: [AADGroupId, CertificateGroupId, RadiusAzureGroupId], from: validator}
  - {path: policyGroup.policyMember.type, required: true, from: schema}
  - {path: policyGroup.policyMember.value, required: true, from: schema}
  - {path: policyGroup.priority, range: {min: 0}, from: validator}
  - {path: policyGroup.priority, wholeNumber: true, from: validator}
  - {path: privateIpAddressEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [Basic, ErGw1AZ, ErGw2AZ, ErGw3AZ, ErGwScale, HighPerformance, Standard, UltraPerformance, VpnGw1, VpnGw1AZ, VpnGw2, VpnGw2AZ, VpnGw3, VpnGw3AZ, VpnGw4, VpnGw4AZ, VpnGw5, VpnGw5AZ], ignoreCase: true, from: validator}
  - {path: sku, required: true, from: schema}
  - {path: type, allowed: [ExpressRoute, Vpn], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
  - {path: vpnClientConfiguration, items: {max: 1}, from: schema}
  - {path: vpnClientConfiguration.aadAudience, requires: [aadIssuer, aadTenant], from: validator}
  - {path: vpnClientConfiguration.aadIssuer, requires: [aadAudience, aadTenant], from: validator}
  - {path: vpnClientConfiguration.aadTenant, requires: [aadAudience, aadIssuer], from: validator}
  - {path: vpnClientConfiguration.addressSpace, required: true, mayBeEmpty: true, from: schema}
  - {path: vpnClientConfiguration.ipsecPolicy, items: {max: 1}, from: schema}
  - {path: vpnClientConfiguration.ipsecPolicy.dhGroup, allowed: [DHGroup1, DHGroup14, DHGroup2, DHGroup2048, DHGroup24, ECP256, ECP384, None], from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.dhGroup, required: true, from: schema}
  - {path: vpnClientConfiguration.ipsecPolicy.ikeEncryption, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES256], from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.ikeEncryption, required: true, from: schema}
  - {path: vpnClientConfiguration.ipsecPolicy.ikeIntegrity, allowed: [GCMAES128, GCMAES256, MD5, SHA1, SHA256, SHA384], from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.ikeIntegrity, required: true, from: schema}
  - {path: vpnClientConfiguration.ipsecPolicy.ipsecEncryption, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES192, GCMAES256, None], from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.ipsecEncryption, required: true, from: schema}
  - {path: vpnClientConfiguration.ipsecPolicy.ipsecIntegrity, allowed: [GCMAES128, GCMAES192, GCMAES256, MD5, SHA1, SHA256], from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.ipsecIntegrity, required: true, from: schema}
  - {path: vpnClientConfiguration.ipsecPolicy.pfsGroup, allowed: [ECP256, ECP384, None, PFS1, PFS14, PFS2, PFS2048, PFS24, PFSMM], from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.pfsGroup, required: true, from: schema}
  - {path: vpnClientConfiguration.ipsecPolicy.saDataSizeInKilobytes, range: {min: 1024, max: 2147483647}, mayRise: false, from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.saDataSizeInKilobytes, required: true, from: schema}
  - {path: vpnClientConfiguration.ipsecPolicy.saDataSizeInKilobytes, wholeNumber: true, from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.saLifetimeInSeconds, range: {min: 300, max: 172799}, from: validator}
  - {path: vpnClientConfiguration.ipsecPolicy.saLifetimeInSeconds, required: true, from: schema}
  - {path: vpnClientConfiguration.ipsecPolicy.saLifetimeInSeconds, wholeNumber: true, from: validator}
  - {path: vpnClientConfiguration.radiusServer.address, format: ipv4, from: validator}
  - {path: vpnClientConfiguration.radiusServer.address, required: true, from: schema}
  - {path: vpnClientConfiguration.radiusServer.score, range: {min: 1, max: 30}, from: validator}
  - {path: vpnClientConfiguration.radiusServer.score, required: true, from: schema}
  - {path: vpnClientConfiguration.radiusServer.score, wholeNumber: true, from: validator}
  - {path: vpnClientConfiguration.radiusServer.secret, required: true, from: schema}
  - {path: vpnClientConfiguration.radiusServerAddress, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: vpnClientConfiguration.radiusServerAddress, requires: [radiusServerSecret], from: validator}
  - {path: vpnClientConfiguration.radiusServerSecret, requires: [radiusServerAddress], from: validator}
  - {path: vpnClientConfiguration.revokedCertificate.name, required: true, mayBeEmpty: true, from: schema}
  - {path: vpnClientConfiguration.revokedCertificate.thumbprint, required: true, mayBeEmpty: true, from: schema}
  - {path: vpnClientConfiguration.rootCertificate.name, required: true, mayBeEmpty: true, from: schema}
  - {path: vpnClientConfiguration.rootCertificate.publicCertData, required: true, mayBeEmpty: true, from: schema}
  - {path: vpnClientConfiguration.virtualNetworkGatewayClientConnection.addressPrefixes, length: {min: 1}, severity: warning, from: validator}
  - {path: vpnClientConfiguration.virtualNetworkGatewayClientConnection.addressPrefixes, required: true, mayBeEmpty: true, from: schema}
  - {path: vpnClientConfiguration.virtualNetworkGatewayClientConnection.name, required: true, from: schema}
  - {path: vpnClientConfiguration.virtualNetworkGatewayClientConnection.policyGroupNames, length: {max: 80}, from: validator}
  - {path: vpnClientConfiguration.virtualNetworkGatewayClientConnection.policyGroupNames, pattern: '^[a-zA-Z][a-zA-Z._-]*$', from: trial}
  - {path: vpnClientConfiguration.virtualNetworkGatewayClientConnection.policyGroupNames, required: true, mayBeEmpty: true, from: schema}
  - {path: vpnClientConfiguration.vpnAuthTypes, allowed: [AAD, Certificate, Radius], from: validator}
  - {path: vpnClientConfiguration.vpnAuthTypes, items: {max: 3}, from: validator}
  - {path: vpnClientConfiguration.vpnClientProtocols, allowed: [IkeV2, OpenVPN, SSTP], from: validator}
  - {path: vpnType, allowed: [PolicyBased, RouteBased], mayBeEmpty: false, from: validator}
  - {path: vpnType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualnetworkgatewayconnection.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VirtualNetworkGatewayConnection}
  - {group: network.azure.upbound.io, kind: VirtualNetworkGatewayConnection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_network_gateway_connection
    identifier: name
    client: sdk
    computed: [bgpEnabled, enableBgp]
    fields: [authorizationKey, bgpEnabled, connectionMode, connectionProtocol, customBgpAddresses, dhGroup, dpdTimeoutSeconds, egressNatRuleIds, enableBgp, expressRouteCircuitId, expressRouteGatewayBypass, ikeEncryption, ikeIntegrity, ingressNatRuleIds, ipsecEncryption, ipsecIntegrity, ipsecPolicy, localAddressCidrs, localAzureIpAddressEnabled, localNetworkGatewayId, location, peerVirtualNetworkGatewayId, pfsGroup, primary, privateLinkFastPathEnabled, remoteAddressCidrs, resourceGroupName, routingWeight, saDatasize, saLifetime, secondary, sharedKey, tags, trafficSelectorPolicy, type, usePolicyBasedTrafficSelectors, virtualNetworkGatewayId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: bgpEnabled, forbids: [enableBgp], from: validator}
  - {path: connectionMode, allowed: [Default, InitiatorOnly, ResponderOnly], mayBeEmpty: false, from: validator}
  - {path: connectionMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: connectionProtocol, allowed: [IKEv1, IKEv2], mayBeEmpty: false, from: validator}
  - {path: connectionProtocol, immutable: true, compare: exact, computed: true, from: code}
  - {path: customBgpAddresses, items: {max: 1}, from: schema}
  - {path: customBgpAddresses.primary, format: ipv4, from: validator}
  - {path: customBgpAddresses.primary, required: true, from: schema}
  - {path: customBgpAddresses.secondary, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: dpdTimeoutSeconds, immutable: true, compare: exact, computed: false, from: code}
  - {path: dpdTimeoutSeconds, wholeNumber: true, from: validator}
  - {path: egressNatRuleIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworkGateways/[^/]+/natRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworkGateways/.../natRules/...`', from: validator}
  - {path: enableBgp, deprecated: true, from: schema}
  - {path: expressRouteCircuitId, immutable: true, compare: exact, computed: false, from: code}
  - {path: expressRouteCircuitId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/expressRouteCircuits/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/expressRouteCircuits/...`', mayBeEmpty: false, from: validator}
  - {path: ingressNatRuleIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworkGateways/[^/]+/natRules/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworkGateways/.../natRules/...`', from: validator}
  - {path: ipsecPolicy, items: {max: 1}, from: schema}
  - {path: ipsecPolicy.dhGroup, allowed: [DHGroup1, DHGroup14, DHGroup2, DHGroup2048, DHGroup24, ECP256, ECP384, None], from: validator}
  - {path: ipsecPolicy.dhGroup, required: true, from: schema}
  - {path: ipsecPolicy.ikeEncryption, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES256], from: validator}
  - {path: ipsecPolicy.ikeEncryption, required: true, from: schema}
  - {path: ipsecPolicy.ikeIntegrity, allowed: [GCMAES128, GCMAES256, MD5, SHA1, SHA256, SHA384], from: validator}
  - {path: ipsecPolicy.ikeIntegrity, required: true, from: schema}
  - {path: ipsecPolicy.ipsecEncryption, allowed: [AES128, AES192, AES256, DES, DES3, GCMAES128, GCMAES192, GCMAES256, None], from: validator}
  - {path: ipsecPolicy.ipsecEncryption, required: true, from: schema}
  - {path: ipsecPolicy.ipsecIntegrity, allowed: [GCMAES128, GCMAES192, GCMAES256, MD5, SHA1, SHA256], from: validator}
  - {path: ipsecPolicy.ipsecIntegrity, required: true, from: schema}
  - {path: ipsecPolicy.pfsGroup, allowed: [ECP256, ECP384, None, PFS1, PFS14, PFS2, PFS2048, PFS24, PFSMM], from: validator}
  - {path: ipsecPolicy.pfsGroup, required: true, from: schema}
  - {path: ipsecPolicy.saDatasize, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: ipsecPolicy.saDatasize, wholeNumber: true, from: validator}
  - {path: ipsecPolicy.saLifetime, range: {min: 300}, from: validator}
  - {path: ipsecPolicy.saLifetime, wholeNumber: true, from: validator}
  - {path: localAzureIpAddressEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: localNetworkGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/localNetworkGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/localNetworkGateways/...`', mayBeEmpty: false, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: peerVirtualNetworkGatewayId, immutable: true, compare: exact, computed: false, from: code}
  - {path: peerVirtualNetworkGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworkGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworkGateways/...`', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: routingWeight, range: {min: 0, max: 32000}, from: validator}
  - {path: routingWeight, wholeNumber: true, from: validator}
  - {path: trafficSelectorPolicy.localAddressCidrs, required: true, mayBeEmpty: true, from: schema}
  - {path: trafficSelectorPolicy.remoteAddressCidrs, required: true, mayBeEmpty: true, from: schema}
  - {path: type, allowed: [ExpressRoute, IPsec, Vnet2Vnet], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
  - {path: virtualNetworkGatewayId, immutable: true, compare: exact, from: code}
  - {path: virtualNetworkGatewayId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworkGateways/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworkGateways/...`', from: validator}
  - {path: virtualNetworkGatewayId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualnetworkpeering.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VirtualNetworkPeering}
  - {group: network.azure.upbound.io, kind: VirtualNetworkPeering}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_network_peering
    identifier: name
    client: sdk
    fields: [allowForwardedTraffic, allowGatewayTransit, allowVirtualNetworkAccess, localSubnetNames, onlyIpv6PeeringEnabled, peerCompleteVirtualNetworksEnabled, remoteSubnetNames, remoteVirtualNetworkId, resourceGroupName, triggers, useRemoteGateways, virtualNetworkName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: localSubnetNames, length: {min: 1}, severity: warning, from: validator}
  - {path: onlyIpv6PeeringEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: peerCompleteVirtualNetworksEnabled, immutable: true, compare: exact, default: true, from: code}
  - {path: remoteSubnetNames, length: {min: 1}, severity: warning, from: validator}
  - {path: remoteVirtualNetworkId, immutable: true, compare: exact, from: code}
  - {path: remoteVirtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', from: validator}
  - {path: remoteVirtualNetworkId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: virtualNetworkName, immutable: true, compare: exact, from: code}
  - {path: virtualNetworkName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualwan.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: VirtualWAN}
  - {group: network.azure.upbound.io, kind: VirtualWAN}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_virtual_wan
    identifier: name
    client: sdk
    fields: [allowBranchToBranchTraffic, disableVpnEncryption, location, office365LocalBreakoutCategory, resourceGroupName, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: office365LocalBreakoutCategory, allowed: [All, None, Optimize, OptimizeAndAllow], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: watcher.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: Watcher}
  - {group: network.azure.upbound.io, kind: Watcher}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_watcher
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: watcherflowlog.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: WatcherFlowLog}
  - {group: network.azure.upbound.io, kind: WatcherFlowLog}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_network_watcher_flow_log
    identifier: name
    client: sdk
    computed: [networkSecurityGroupId, targetResourceId]
    fields: [days, enabled, intervalInMinutes, location, networkSecurityGroupId, networkWatcherName, resourceGroupName, retentionPolicy, storageAccountId, tags, targetResourceId, trafficAnalytics, version, workspaceId, workspaceRegion, workspaceResourceId]
  rules:
  - {exactlyOneOf: [networkSecurityGroupId, targetResourceId], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 80}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9_])?$', from: trial}
  - {path: enabled, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, computed: true, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkSecurityGroupId, deprecated: true, from: schema}
  - {path: networkSecurityGroupId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/networkSecurityGroups/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/networkSecurityGroups/...`', mayBeEmpty: false, from: validator}
  - {path: networkWatcherName, immutable: true, compare: exact, from: code}
  - {path: networkWatcherName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: retentionPolicy, items: {max: 1}, from: schema}
  - {path: retentionPolicy, required: true, from: schema}
  - {path: retentionPolicy.days, required: true, doubt: zero-value, from: schema}
  - {path: retentionPolicy.days, wholeNumber: true, from: validator}
  - {path: retentionPolicy.enabled, required: true, doubt: zero-value, from: schema}
  - {path: storageAccountId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Storage/storageAccounts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Storage/storageAccounts/...`', from: validator}
  - {path: storageAccountId, required: true, from: schema}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: trafficAnalytics, items: {max: 1}, from: schema}
  - {path: trafficAnalytics.enabled, required: true, doubt: zero-value, from: schema}
  - {path: trafficAnalytics.intervalInMinutes, allowed: [10, 60], from: validator}
  - {path: trafficAnalytics.intervalInMinutes, wholeNumber: true, from: validator}
  - {path: trafficAnalytics.workspaceId, format: uuid, from: validator}
  - {path: trafficAnalytics.workspaceId, required: true, from: schema}
  - {path: trafficAnalytics.workspaceRegion, required: true, mayBeEmpty: true, from: schema}
  - {path: trafficAnalytics.workspaceResourceId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: trafficAnalytics.workspaceResourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: version, range: {min: 1, max: 2}, from: validator}
  - {path: version, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webapplicationfirewallpolicy.network.azure.upbound.io}
spec:
  targets:
  - {group: network.azure.m.upbound.io, kind: WebApplicationFirewallPolicy}
  - {group: network.azure.upbound.io, kind: WebApplicationFirewallPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_web_application_firewall_policy
    identifier: name
    client: sdk
    fields: [action, customRules, enabled, excludedRuleSet, excludedRules, exclusion, fileUploadEnforcement, fileUploadLimitInMb, groupRateLimitBy, id, jsChallengeCookieExpirationInMinutes, location, logScrubbing, managedRuleSet, managedRules, matchConditions, matchValues, matchVariable, matchVariables, maxRequestBodySizeInKb, mode, name, negationCondition, operator, policySettings, priority, rateLimitDuration, rateLimitThreshold, requestBodyCheck, requestBodyEnforcement, requestBodyInspectLimitInKb, resourceGroupName, rule, ruleGroup, ruleGroupName, ruleGroupOverride, ruleType, selector, selectorMatchOperator, tags, transforms, type, variableName, version]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: customRules.action, allowed: [Allow, Block, JSChallenge, Log], from: validator}
  - {path: customRules.action, required: true, from: schema}
  - {path: customRules.groupRateLimitBy, allowed: [ClientAddr, ClientAddrXFFHeader, GeoLocation, GeoLocationXFFHeader, None], mayBeEmpty: false, from: validator}
  - {path: customRules.matchConditions, required: true, from: schema}
  - {path: customRules.matchConditions.matchVariables, required: true, from: schema}
  - {path: customRules.matchConditions.matchVariables.variableName, allowed: [PostArgs, QueryString, RemoteAddr, RequestBody, RequestCookies, RequestHeaders, RequestMethod, RequestUri], from: validator}
  - {path: customRules.matchConditions.matchVariables.variableName, required: true, from: schema}
  - {path: customRules.matchConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GeoMatch, GreaterThan, GreaterThanOrEqual, IPMatch, LessThan, LessThanOrEqual, Regex], doubt: wider-model, from: validator}
  - {path: customRules.matchConditions.operator, required: true, from: schema}
  - {path: customRules.matchConditions.transforms, allowed: [HtmlEntityDecode, Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: customRules.priority, required: true, doubt: zero-value, from: schema}
  - {path: customRules.priority, wholeNumber: true, from: validator}
  - {path: customRules.rateLimitDuration, allowed: [FiveMins, OneMin], mayBeEmpty: false, from: validator}
  - {path: customRules.rateLimitThreshold, range: {min: 1}, doubt: wider-model, from: validator}
  - {path: customRules.rateLimitThreshold, wholeNumber: true, from: validator}
  - {path: customRules.ruleType, allowed: [Invalid, MatchRule, RateLimitRule], from: validator}
  - {path: customRules.ruleType, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: managedRules, items: {max: 1}, from: schema}
  - {path: managedRules, required: true, from: schema}
  - {path: managedRules.exclusion.excludedRuleSet, items: {max: 1}, from: schema}
  - {path: managedRules.exclusion.excludedRuleSet.ruleGroup.ruleGroupName, allowed: [BadBots, FIX, General, GoodBots, JAVA, Known-CVEs, KnownBadBots, LFI, METHOD-ENFORCEMENT, MS-ThreatIntel-AppSec, MS-ThreatIntel-CVEs, MS-ThreatIntel-SQLI, MS-ThreatIntel-WebShells, MS-ThreatIntel-XSS, NODEJS, PHP, PROTOCOL-ATTACK, PROTOCOL-ENFORCEMENT, RCE, REQUEST-911-METHOD-ENFORCEMENT, REQUEST-913-SCANNER-DETECTION, REQUEST-920-PROTOCOL-ENFORCEMENT, REQUEST-921-PROTOCOL-ATTACK, REQUEST-930-APPLICATION-ATTACK-LFI, REQUEST-931-APPLICATION-ATTACK-RFI, REQUEST-932-APPLICATION-ATTACK-RCE, REQUEST-933-APPLICATION-ATTACK-PHP, REQUEST-941-APPLICATION-ATTACK-XSS, REQUEST-942-APPLICATION-ATTACK-SQLI, REQUEST-943-APPLICATION-ATTACK-SESSION-FIXATION, REQUEST-944-APPLICATION-ATTACK-JAVA, RFI, SQLI, UnknownBots, XSS, crs_20_protocol_violations, crs_21_protocol_anomalies, crs_23_request_limits, crs_30_http_policy, crs_35_bad_robots, crs_40_generic_attacks, crs_41_sql_injection_attacks, crs_41_xss_attacks, crs_42_tight_security, crs_45_trojans, crs_49_inbound_blocking], from: validator}
  - {path: managedRules.exclusion.excludedRuleSet.ruleGroup.ruleGroupName, required: true, from: schema}
  - {path: managedRules.exclusion.excludedRuleSet.type, allowed: [Microsoft_BotManagerRuleSet, Microsoft_DefaultRuleSet, OWASP], mayBeEmpty: false, from: validator}
  - {path: managedRules.exclusion.excludedRuleSet.version, allowed: ['1.0', '1.1', '2.1', '2.2', '3.2'], mayBeEmpty: false, from: validator}
  - {path: managedRules.exclusion.matchVariable, allowed: [RequestArgKeys, RequestArgNames, RequestArgValues, RequestCookieKeys, RequestCookieNames, RequestCookieValues, RequestHeaderKeys, RequestHeaderNames, RequestHeaderValues], from: validator}
  - {path: managedRules.exclusion.matchVariable, required: true, from: schema}
  - {path: managedRules.exclusion.selector, required: true, from: schema}
  - {path: managedRules.exclusion.selectorMatchOperator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], from: validator}
  - {path: managedRules.exclusion.selectorMatchOperator, required: true, from: schema}
  - {path: managedRules.managedRuleSet, required: true, from: schema}
  - {path: managedRules.managedRuleSet.ruleGroupOverride.rule.action, allowed: [Allow, AnomalyScoring, Block, JSChallenge, Log], mayBeEmpty: false, from: validator}
  - {path: managedRules.managedRuleSet.ruleGroupOverride.rule.id, required: true, from: schema}
  - {path: managedRules.managedRuleSet.ruleGroupOverride.ruleGroupName, allowed: [BadBots, FIX, General, GoodBots, JAVA, Known-CVEs, KnownBadBots, LFI, METHOD-ENFORCEMENT, MS-ThreatIntel-AppSec, MS-ThreatIntel-CVEs, MS-ThreatIntel-SQLI, MS-ThreatIntel-WebShells, MS-ThreatIntel-XSS, NODEJS, PHP, PROTOCOL-ATTACK, PROTOCOL-ENFORCEMENT, RCE, REQUEST-911-METHOD-ENFORCEMENT, REQUEST-913-SCANNER-DETECTION, REQUEST-920-PROTOCOL-ENFORCEMENT, REQUEST-921-PROTOCOL-ATTACK, REQUEST-930-APPLICATION-ATTACK-LFI, REQUEST-931-APPLICATION-ATTACK-RFI, REQUEST-932-APPLICATION-ATTACK-RCE, REQUEST-933-APPLICATION-ATTACK-PHP, REQUEST-941-APPLICATION-ATTACK-XSS, REQUEST-942-APPLICATION-ATTACK-SQLI, REQUEST-943-APPLICATION-ATTACK-SESSION-FIXATION, REQUEST-944-APPLICATION-ATTACK-JAVA, RFI, SQLI, UnknownBots, XSS, crs_20_protocol_violations, crs_21_protocol_anomalies, crs_23_request_limits, crs_30_http_policy, crs_35_bad_robots, crs_40_generic_attacks, crs_41_sql_injection_attacks, crs_41_xss_attacks, crs_42_tight_security, crs_45_trojans, crs_49_inbound_blocking], from: validator}
  - {path: managedRules.managedRuleSet.ruleGroupOverride.ruleGroupName, required: true, from: schema}
  - {path: managedRules.managedRuleSet.type, allowed: [Microsoft_BotManagerRuleSet, Microsoft_DefaultRuleSet, OWASP], mayBeEmpty: false, from: validator}
  - {path: managedRules.managedRuleSet.version, allowed: ['0.1', '1.0', '1.1', '2.1', '2.2', '2.2.9', '3.0', '3.1', '3.2'], from: validator}
  - {path: managedRules.managedRuleSet.version, required: true, from: schema}
  - {path: policySettings, items: {max: 1}, from: schema}
  - {path: policySettings.fileUploadLimitInMb, range: {min: 1, max: 4000}, from: validator}
  - {path: policySettings.fileUploadLimitInMb, wholeNumber: true, from: validator}
  - {path: policySettings.jsChallengeCookieExpirationInMinutes, range: {min: 5, max: 1440}, from: validator}
  - {path: policySettings.jsChallengeCookieExpirationInMinutes, wholeNumber: true, from: validator}
  - {path: policySettings.logScrubbing, items: {max: 1}, from: schema}
  - {path: policySettings.logScrubbing.rule.matchVariable, allowed: [RequestArgNames, RequestCookieNames, RequestHeaderNames, RequestIPAddress, RequestJSONArgNames, RequestPostArgNames], from: validator}
  - {path: policySettings.logScrubbing.rule.matchVariable, required: true, from: schema}
  - {path: policySettings.logScrubbing.rule.selectorMatchOperator, allowed: [Equals, EqualsAny], mayBeEmpty: false, from: validator}
  - {path: policySettings.maxRequestBodySizeInKb, range: {min: 8, max: 2000}, from: validator}
  - {path: policySettings.maxRequestBodySizeInKb, wholeNumber: true, from: validator}
  - {path: policySettings.mode, allowed: [Detection, Prevention], mayBeEmpty: false, from: validator}
  - {path: policySettings.requestBodyInspectLimitInKb, range: {min: 0}, from: validator}
  - {path: policySettings.requestBodyInspectLimitInKb, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
