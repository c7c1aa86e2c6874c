# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-frontdoor-frontdoor}
spec:
  targets:
  - {pulumi: 'azure:frontdoor:Frontdoor'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_frontdoor
    client: cli
    fields: [acceptedProtocols, additionalLatencyMilliseconds, address, backendPoolHealthProbes, backendPoolLoadBalancings, backendPoolName, backendPoolSettings, backendPools, backendPoolsSendReceiveTimeoutSeconds, backends, cacheDuration, cacheEnabled, cacheQueryParameterStripDirective, cacheQueryParameters, cacheUseDynamicCompression, customForwardingPath, customFragment, customHost, customPath, customQueryString, enabled, enforceBackendPoolsCertificateNameCheck, forwardingConfiguration, forwardingProtocol, friendlyName, frontendEndpoints, healthProbeName, hostHeader, hostName, httpPort, httpsPort, intervalInSeconds, loadBalancerEnabled, loadBalancingName, name, path, patternsToMatches, priority, probeMethod, protocol, redirectConfiguration, redirectProtocol, redirectType, resourceGroupName, routingRules, sampleSize, sessionAffinityEnabled, sessionAffinityTtlSeconds, successfulSamplesRequired, tags, webApplicationFirewallPolicyLinkId, weight]
  rules:
  - {path: backendPoolHealthProbes, items: {max: 5000}, from: schema}
  - {path: backendPoolHealthProbes, required: true, from: schema}
  - {path: backendPoolHealthProbes.name, length: {min: 3, max: 90}, from: validator}
  - {path: backendPoolHealthProbes.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: backendPoolHealthProbes.probeMethod, allowed: [GET, HEAD], mayBeEmpty: false, from: validator}
  - {path: backendPoolHealthProbes.protocol, allowed: [Http, Https], mayBeEmpty: false, from: validator}
  - {path: backendPoolLoadBalancings, items: {max: 5000}, from: schema}
  - {path: backendPoolLoadBalancings, required: true, from: schema}
  - {path: backendPoolLoadBalancings.name, length: {min: 3, max: 90}, from: validator}
  - {path: backendPoolLoadBalancings.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: backendPoolSettings.backendPoolsSendReceiveTimeoutSeconds, range: {min: 0, max: 240}, from: validator}
  - {path: backendPools, required: true, from: schema}
  - {path: backendPools.backends, items: {max: 500}, from: schema}
  - {path: backendPools.backends, required: true, from: schema}
  - {path: backendPools.backends.httpPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: backendPools.backends.httpsPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: backendPools.backends.priority, range: {min: 1, max: 5}, from: validator}
  - {path: backendPools.backends.weight, range: {min: 1, max: 1000}, from: validator}
  - {path: backendPools.name, length: {min: 3, max: 90}, from: validator}
  - {path: backendPools.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: frontendEndpoints, items: {max: 500}, from: schema}
  - {path: frontendEndpoints, required: true, from: schema}
  - {path: frontendEndpoints.name, length: {min: 3, max: 90}, from: validator}
  - {path: frontendEndpoints.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: frontendEndpoints.webApplicationFirewallPolicyLinkId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 5, max: 63}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: routingRules, items: {max: 500}, from: schema}
  - {path: routingRules, required: true, from: schema}
  - {path: routingRules.acceptedProtocols, allowed: [Http, Https], from: validator}
  - {path: routingRules.acceptedProtocols, items: {max: 2}, from: validator}
  - {path: routingRules.forwardingConfiguration.backendPoolName, length: {min: 3, max: 90}, from: validator}
  - {path: routingRules.forwardingConfiguration.backendPoolName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: routingRules.forwardingConfiguration.cacheDuration, pattern: '^[-+]?P[-0-9.,YMWDTHS]+$', help: 'write it like `P1DT12H30M`', mayBeEmpty: false, from: trial}
  - {path: routingRules.forwardingConfiguration.cacheQueryParameterStripDirective, allowed: [StripAll, StripAllExcept, StripNone, StripOnly], mayBeEmpty: false, from: validator}
  - {path: routingRules.forwardingConfiguration.cacheQueryParameters, items: {max: 25}, from: validator}
  - {path: routingRules.forwardingConfiguration.cacheQueryParameters, length: {min: 1}, severity: warning, from: validator}
  - {path: routingRules.forwardingConfiguration.forwardingProtocol, allowed: [HttpOnly, HttpsOnly, MatchRequest], mayBeEmpty: false, from: validator}
  - {path: routingRules.frontendEndpoints, length: {min: 1}, severity: warning, from: validator}
  - {path: routingRules.name, length: {min: 3, max: 90}, from: validator}
  - {path: routingRules.name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: routingRules.patternsToMatches, items: {max: 25}, from: validator}
  - {path: routingRules.patternsToMatches, length: {min: 1}, severity: warning, from: validator}
  - {path: routingRules.redirectConfiguration.redirectProtocol, allowed: [HttpOnly, HttpsOnly, MatchRequest], from: validator}
  - {path: routingRules.redirectConfiguration.redirectType, allowed: [Found, Moved, PermanentRedirect, TemporaryRedirect], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-frontdoor-customhttpsconfiguration}
spec:
  targets:
  - {pulumi: 'azure:frontdoor:CustomHttpsConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_frontdoor_custom_https_configuration
    client: cli
    fields: [azureKeyVaultCertificateSecretName, azureKeyVaultCertificateSecretVersion, azureKeyVaultCertificateVaultId, certificateSource, customHttpsConfiguration, customHttpsProvisioningEnabled, frontendEndpointId]
  rules:
  - {path: customHttpsConfiguration.certificateSource, allowed: [AzureKeyVault, FrontDoor], mayBeEmpty: false, from: validator}
  - {path: frontendEndpointId, immutable: true, compare: exact, from: code}
  - {path: frontendEndpointId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-frontdoor-firewallpolicy}
spec:
  targets:
  - {pulumi: 'azure:frontdoor:FirewallPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_frontdoor_firewall_policy
    client: cli
    fields: [action, customBlockResponseBody, customBlockResponseStatusCode, customRules, enabled, exclusions, managedRules, matchConditions, matchValues, matchVariable, mode, name, negationCondition, operator, overrides, priority, rateLimitDurationInMinutes, rateLimitThreshold, redirectUrl, resourceGroupName, ruleGroupName, ruleId, rules, selector, tags, transforms, type, version]
  rules:
  - {path: customBlockResponseBody, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: customBlockResponseStatusCode, allowed: [200, 403, 405, 406, 429], from: validator}
  - {path: customRules, items: {max: 100}, from: schema}
  - {path: customRules.action, allowed: [Allow, Block, Log, Redirect], from: validator}
  - {path: customRules.matchConditions, items: {max: 10}, from: schema}
  - {path: customRules.matchConditions.matchValues, length: {max: 256}, from: validator}
  - {path: customRules.matchConditions.matchVariable, allowed: [Cookies, PostArgs, QueryString, RemoteAddr, RequestBody, RequestHeader, RequestMethod, RequestUri, SocketAddr], from: validator}
  - {path: customRules.matchConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GeoMatch, GreaterThan, GreaterThanOrEqual, IPMatch, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: customRules.matchConditions.selector, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: customRules.matchConditions.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: customRules.matchConditions.transforms, items: {max: 5}, from: validator}
  - {path: customRules.type, allowed: [MatchRule, RateLimitRule], from: validator}
  - {path: managedRules, items: {max: 100}, from: schema}
  - {path: managedRules.exclusions, items: {max: 100}, from: schema}
  - {path: managedRules.exclusions.matchVariable, allowed: [QueryStringArgNames, RequestBodyPostArgNames, RequestCookieNames, RequestHeaderNames], from: validator}
  - {path: managedRules.exclusions.operator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], from: validator}
  - {path: managedRules.overrides, items: {max: 100}, from: schema}
  - {path: managedRules.overrides.exclusions, items: {max: 100}, from: schema}
  - {path: managedRules.overrides.exclusions.matchVariable, allowed: [QueryStringArgNames, RequestBodyPostArgNames, RequestCookieNames, RequestHeaderNames], from: validator}
  - {path: managedRules.overrides.exclusions.operator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], from: validator}
  - {path: managedRules.overrides.rules, items: {max: 1000}, from: schema}
  - {path: managedRules.overrides.rules.action, allowed: [Allow, Block, Log, Redirect], from: validator}
  - {path: managedRules.overrides.rules.exclusions, items: {max: 100}, from: schema}
  - {path: managedRules.overrides.rules.exclusions.matchVariable, allowed: [QueryStringArgNames, RequestBodyPostArgNames, RequestCookieNames, RequestHeaderNames], from: validator}
  - {path: managedRules.overrides.rules.exclusions.operator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], from: validator}
  - {path: mode, allowed: [Detection, Prevention], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9]*$', from: trial}
  - {path: redirectUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-frontdoor-rulesengine}
spec:
  targets:
  - {pulumi: 'azure:frontdoor:RulesEngine'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_frontdoor_rules_engine
    client: cli
    fields: [action, enabled, frontdoorName, headerActionType, headerName, matchConditions, name, negateCondition, operator, priority, requestHeaders, resourceGroupName, responseHeaders, rules, selector, transforms, value, values, variable]
  rules:
  - {path: frontdoorName, immutable: true, compare: exact, from: code}
  - {path: frontdoorName, length: {min: 5, max: 63}, from: validator}
  - {path: frontdoorName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: rules, items: {max: 100}, from: schema}
  - {path: rules.action.requestHeaders, items: {max: 100}, from: schema}
  - {path: rules.action.requestHeaders.headerActionType, allowed: [Append, Delete, Overwrite], mayBeEmpty: false, from: validator}
  - {path: rules.action.requestHeaders.headerName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rules.action.requestHeaders.value, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rules.action.responseHeaders, items: {max: 100}, from: schema}
  - {path: rules.action.responseHeaders.headerActionType, allowed: [Append, Delete, Overwrite], mayBeEmpty: false, from: validator}
  - {path: rules.action.responseHeaders.headerName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rules.action.responseHeaders.value, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rules.matchConditions, items: {max: 100}, from: schema}
  - {path: rules.matchConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GeoMatch, GreaterThan, GreaterThanOrEqual, IPMatch, LessThan, LessThanOrEqual], from: validator}
  - {path: rules.matchConditions.selector, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: rules.matchConditions.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: rules.matchConditions.transforms, items: {max: 6}, from: validator}
  - {path: rules.matchConditions.values, items: {max: 25}, from: validator}
  - {path: rules.matchConditions.values, length: {min: 1}, severity: warning, from: validator}
  - {path: rules.matchConditions.variable, allowed: [IsMobile, PostArgs, QueryString, RemoteAddr, RequestBody, RequestFilename, RequestFilenameExtension, RequestHeader, RequestMethod, RequestPath, RequestScheme, RequestUri], mayBeEmpty: false, from: validator}
