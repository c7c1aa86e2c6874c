# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cdn-endpoint}
spec:
  targets:
  - {pulumi: 'azure:cdn:Endpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_endpoint
    client: cli
    fields: [action, behavior, cacheExpirationAction, cacheKeyQueryStringAction, contentTypesToCompresses, cookiesConditions, countryCodes, deliveryRules, destination, deviceCondition, duration, fragment, geoFilters, globalDeliveryRule, hostName, hostname, httpPort, httpVersionConditions, httpsPort, isCompressionEnabled, isHttpAllowed, isHttpsAllowed, location, matchValues, modifyRequestHeaderActions, modifyResponseHeaderActions, name, negateCondition, operator, optimizationType, order, originHostHeader, originPath, origins, parameters, path, postArgConditions, preserveUnmatchedPath, probePath, profileName, protocol, queryString, queryStringConditions, querystringCachingBehaviour, redirectType, relativePath, remoteAddressConditions, requestBodyConditions, requestHeaderConditions, requestMethodCondition, requestSchemeCondition, requestUriConditions, resourceGroupName, selector, sourcePattern, tags, transforms, urlFileExtensionConditions, urlFileNameConditions, urlPathConditions, urlRedirectAction, urlRewriteAction, value]
  rules:
  - {path: deliveryRules.cacheExpirationAction.behavior, allowed: [BypassCache, Override, SetIfMissing], from: validator}
  - {path: deliveryRules.cacheExpirationAction.duration, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: deliveryRules.cacheKeyQueryStringAction.behavior, allowed: [Exclude, ExcludeAll, Include, IncludeAll], from: validator}
  - {path: deliveryRules.cookiesConditions.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRules.cookiesConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRules.cookiesConditions.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRules.deviceCondition.matchValues, allowed: [Desktop, Mobile], from: validator}
  - {path: deliveryRules.deviceCondition.matchValues, required: true, from: schema}
  - {path: deliveryRules.deviceCondition.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: deliveryRules.httpVersionConditions.matchValues, allowed: ['0.9', '1.0', '1.1', '2.0'], from: validator}
  - {path: deliveryRules.httpVersionConditions.matchValues, required: true, from: schema}
  - {path: deliveryRules.httpVersionConditions.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: deliveryRules.modifyRequestHeaderActions.action, allowed: [Append, Delete, Overwrite], from: validator}
  - {path: deliveryRules.modifyResponseHeaderActions.action, allowed: [Append, Delete, Overwrite], from: validator}
  - {path: deliveryRules.name, pattern: '^[a-zA-Z][a-zA-Z0-9]*$', from: trial}
  - {path: deliveryRules.order, range: {min: 1}, from: validator}
  - {path: deliveryRules.postArgConditions.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRules.postArgConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRules.postArgConditions.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRules.queryStringConditions.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRules.queryStringConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRules.queryStringConditions.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRules.remoteAddressConditions.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRules.remoteAddressConditions.operator, allowed: [Any, GeoMatch, IPMatch], from: validator}
  - {path: deliveryRules.requestBodyConditions.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRules.requestBodyConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRules.requestBodyConditions.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRules.requestHeaderConditions.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRules.requestHeaderConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRules.requestHeaderConditions.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRules.requestMethodCondition.matchValues, allowed: [DELETE, GET, HEAD, OPTIONS, POST, PUT], from: validator}
  - {path: deliveryRules.requestMethodCondition.matchValues, required: true, from: schema}
  - {path: deliveryRules.requestMethodCondition.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: deliveryRules.requestSchemeCondition.matchValues, allowed: [HTTP, HTTPS], from: validator}
  - {path: deliveryRules.requestSchemeCondition.matchValues, required: true, from: schema}
  - {path: deliveryRules.requestSchemeCondition.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: deliveryRules.requestUriConditions.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRules.requestUriConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRules.requestUriConditions.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRules.urlFileExtensionConditions.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRules.urlFileExtensionConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRules.urlFileExtensionConditions.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRules.urlFileNameConditions.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRules.urlFileNameConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRules.urlFileNameConditions.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRules.urlPathConditions.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRules.urlPathConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx, Wildcard], from: validator}
  - {path: deliveryRules.urlPathConditions.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRules.urlRedirectAction.path, pattern: '^/', from: trial}
  - {path: deliveryRules.urlRedirectAction.protocol, allowed: [Http, Https, MatchRequest], mayBeEmpty: false, from: validator}
  - {path: deliveryRules.urlRedirectAction.redirectType, allowed: [Found, Moved, PermanentRedirect, TemporaryRedirect], from: validator}
  - {path: deliveryRules.urlRewriteAction.destination, pattern: '^/', from: trial}
  - {path: deliveryRules.urlRewriteAction.sourcePattern, pattern: '^/', from: trial}
  - {path: geoFilters.action, allowed: [Allow, Block], from: validator}
  - {path: globalDeliveryRule, atLeastOneOf: [cacheExpirationAction, cacheKeyQueryStringAction, modifyRequestHeaderActions, modifyResponseHeaderActions, urlRedirectAction, urlRewriteAction], from: validator}
  - {path: globalDeliveryRule.cacheExpirationAction.behavior, allowed: [BypassCache, Override, SetIfMissing], from: validator}
  - {path: globalDeliveryRule.cacheExpirationAction.duration, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: globalDeliveryRule.cacheKeyQueryStringAction.behavior, allowed: [Exclude, ExcludeAll, Include, IncludeAll], from: validator}
  - {path: globalDeliveryRule.modifyRequestHeaderActions.action, allowed: [Append, Delete, Overwrite], from: validator}
  - {path: globalDeliveryRule.modifyResponseHeaderActions.action, allowed: [Append, Delete, Overwrite], from: validator}
  - {path: globalDeliveryRule.urlRedirectAction.path, pattern: '^/', from: trial}
  - {path: globalDeliveryRule.urlRedirectAction.protocol, allowed: [Http, Https, MatchRequest], mayBeEmpty: false, from: validator}
  - {path: globalDeliveryRule.urlRedirectAction.redirectType, allowed: [Found, Moved, PermanentRedirect, TemporaryRedirect], from: validator}
  - {path: globalDeliveryRule.urlRewriteAction.destination, pattern: '^/', from: trial}
  - {path: globalDeliveryRule.urlRewriteAction.sourcePattern, pattern: '^/', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: optimizationType, allowed: [DynamicSiteAcceleration, GeneralMediaStreaming, GeneralWebDelivery, LargeFileDownload, VideoOnDemandMediaStreaming], mayBeEmpty: false, from: validator}
  - {path: origins, immutable: true, compare: exact, listType: set, from: code}
  - {path: origins, required: true, from: schema}
  - {path: profileName, immutable: true, compare: exact, from: code}
  - {path: querystringCachingBehaviour, allowed: [BypassCaching, IgnoreQueryString, NotSet, UseQueryString], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cdn-endpointcustomdomain}
spec:
  targets:
  - {pulumi: 'azure:cdn:EndpointCustomDomain'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_endpoint_custom_domain
    client: cli
    fields: [cdnEndpointId, cdnManagedHttps, certificateType, hostName, keyVaultSecretId, name, protocolType, tlsVersion, userManagedHttps]
  rules:
  - {path: cdnEndpointId, immutable: true, compare: exact, from: code}
  - {path: cdnEndpointId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnManagedHttps, forbids: [userManagedHttps], from: validator}
  - {path: cdnManagedHttps.certificateType, allowed: [Dedicated, Shared], from: validator}
  - {path: cdnManagedHttps.protocolType, allowed: [IPBased, ServerNameIndication], from: validator}
  - {path: cdnManagedHttps.tlsVersion, allowed: [None, TLS10, TLS12], mayBeEmpty: false, from: validator}
  - {path: hostName, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9]+(-*[a-zA-Z0-9])*$', mayBeEmpty: false, from: validator}
  - {path: userManagedHttps.keyVaultSecretId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: userManagedHttps.tlsVersion, allowed: [None, TLS10, TLS12], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cdn-frontdoorcustomdomain}
spec:
  targets:
  - {pulumi: 'azure:cdn:FrontdoorCustomDomain'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_custom_domain
    client: cli
    fields: [cdnFrontdoorProfileId, cdnFrontdoorSecretId, certificateType, cipherSuite, customCiphers, dnsZoneId, hostName, minimumTlsVersion, minimumVersion, name, tls, tls12s, tls13s, type]
  rules:
  - {path: cdnFrontdoorProfileId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorProfileId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: dnsZoneId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/dnsZones/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/dnsZones/...`', mayBeEmpty: false, from: validator}
  - {path: hostName, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: tls.cdnFrontdoorSecretId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: tls.certificateType, allowed: [CustomerCertificate, ManagedCertificate], mayBeEmpty: false, from: validator}
  - {path: tls.cipherSuite.customCiphers, atLeastOneOf: [tls12s, tls13s], from: validator}
  - {path: tls.cipherSuite.customCiphers.tls12s, allowed: [DHE_RSA_AES128_GCM_SHA256, DHE_RSA_AES256_GCM_SHA384, ECDHE_RSA_AES128_GCM_SHA256, ECDHE_RSA_AES128_SHA256, ECDHE_RSA_AES256_GCM_SHA384, ECDHE_RSA_AES256_SHA384], from: validator}
  - {path: tls.cipherSuite.customCiphers.tls13s, allowed: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384], from: validator}
  - {path: tls.cipherSuite.type, allowed: [Customized, TLS12_2022, TLS12_2023], from: validator}
  - {path: tls.minimumTlsVersion, allowed: [TLS10, TLS12], mayBeEmpty: false, from: validator}
  - {path: tls.minimumTlsVersion, forbids: [minimumVersion], from: validator}
  - {path: tls.minimumVersion, allowed: [TLS12], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cdn-frontdoorcustomdomainassociation}
spec:
  targets:
  - {pulumi: 'azure:cdn:FrontdoorCustomDomainAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_custom_domain_association
    client: cli
    fields: [cdnFrontdoorCustomDomainId, cdnFrontdoorRouteIds]
  rules:
  - {path: cdnFrontdoorCustomDomainId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorCustomDomainId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorRouteIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cdn-frontdoorendpoint}
spec:
  targets:
  - {pulumi: 'azure:cdn:FrontdoorEndpoint'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_endpoint
    client: cli
    fields: [cdnFrontdoorProfileId, enabled, name, tags]
  rules:
  - {path: cdnFrontdoorProfileId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorProfileId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 46}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cdn-frontdoorfirewallpolicy}
spec:
  targets:
  - {pulumi: 'azure:cdn:FrontdoorFirewallPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_firewall_policy
    client: cli
    fields: [action, captchaCookieExpirationInMinutes, customBlockResponseBody, customBlockResponseStatusCode, customRules, enabled, exclusions, jsChallengeCookieExpirationInMinutes, logScrubbing, managedRules, matchConditions, matchValues, matchVariable, mode, name, negationCondition, operator, overrides, priority, rateLimitDurationInMinutes, rateLimitThreshold, redirectUrl, requestBodyCheckEnabled, resourceGroupName, ruleGroupName, ruleId, rules, scrubbingRules, selector, skuName, tags, transforms, type, version]
  rules:
  - {path: captchaCookieExpirationInMinutes, range: {min: 5, max: 1440}, from: validator}
  - {path: customBlockResponseBody, format: base64, mayBeEmpty: false, from: validator}
  - {path: customBlockResponseStatusCode, allowed: [200, 403, 405, 406, 429, 990, 991, 992, 993, 994, 995, 996, 997, 998, 999], from: validator}
  - {path: customRules, items: {max: 100}, from: schema}
  - {path: customRules.action, allowed: [Allow, Block, CAPTCHA, JSChallenge, Log, Redirect], from: validator}
  - {path: customRules.matchConditions, items: {max: 10}, from: schema}
  - {path: customRules.matchConditions.matchValues, length: {max: 256}, from: validator}
  - {path: customRules.matchConditions.matchVariable, allowed: [Cookies, PostArgs, QueryString, RemoteAddr, RequestBody, RequestHeader, RequestMethod, RequestUri, SocketAddr], from: validator}
  - {path: customRules.matchConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GeoMatch, GreaterThan, GreaterThanOrEqual, IPMatch, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: customRules.matchConditions.selector, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: customRules.matchConditions.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: customRules.matchConditions.transforms, items: {max: 5}, from: validator}
  - {path: customRules.type, allowed: [MatchRule, RateLimitRule], from: validator}
  - {path: jsChallengeCookieExpirationInMinutes, range: {min: 5, max: 1440}, from: validator}
  - {path: logScrubbing.scrubbingRules, items: {max: 100}, from: schema}
  - {path: logScrubbing.scrubbingRules, required: true, from: schema}
  - {path: logScrubbing.scrubbingRules.matchVariable, allowed: [QueryStringArgNames, RequestBodyJsonArgNames, RequestBodyPostArgNames, RequestCookieNames, RequestHeaderNames, RequestIPAddress, RequestUri], from: validator}
  - {path: logScrubbing.scrubbingRules.operator, allowed: [Equals, EqualsAny], mayBeEmpty: false, from: validator}
  - {path: logScrubbing.scrubbingRules.selector, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedRules, items: {max: 100}, from: schema}
  - {path: managedRules.action, allowed: [Allow, Block, Log, Redirect], from: validator}
  - {path: managedRules.exclusions, items: {max: 100}, from: schema}
  - {path: managedRules.exclusions.matchVariable, allowed: [QueryStringArgNames, RequestBodyJsonArgNames, RequestBodyPostArgNames, RequestCookieNames, RequestHeaderNames], from: validator}
  - {path: managedRules.exclusions.operator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], from: validator}
  - {path: managedRules.overrides, items: {max: 100}, from: schema}
  - {path: managedRules.overrides.exclusions, items: {max: 100}, from: schema}
  - {path: managedRules.overrides.exclusions.matchVariable, allowed: [QueryStringArgNames, RequestBodyJsonArgNames, RequestBodyPostArgNames, RequestCookieNames, RequestHeaderNames], from: validator}
  - {path: managedRules.overrides.exclusions.operator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], from: validator}
  - {path: managedRules.overrides.rules, items: {max: 1000}, from: schema}
  - {path: managedRules.overrides.rules.action, allowed: [Allow, AnomalyScoring, Block, CAPTCHA, JSChallenge, Log, Redirect], from: validator}
  - {path: managedRules.overrides.rules.exclusions, items: {max: 100}, from: schema}
  - {path: managedRules.overrides.rules.exclusions.matchVariable, allowed: [QueryStringArgNames, RequestBodyJsonArgNames, RequestBodyPostArgNames, RequestCookieNames, RequestHeaderNames], from: validator}
  - {path: managedRules.overrides.rules.exclusions.operator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], from: validator}
  - {path: mode, allowed: [Detection, Prevention], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9]*$', from: trial}
  - {path: redirectUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: skuName, allowed: [Premium_AzureFrontDoor, Standard_AzureFrontDoor], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cdn-frontdoororigin}
spec:
  targets:
  - {pulumi: 'azure:cdn:FrontdoorOrigin'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_origin
    client: cli
    fields: [cdnFrontdoorOriginGroupId, certificateNameCheckEnabled, enabled, hostName, httpPort, httpsPort, location, name, originHostHeader, priority, privateLink, privateLinkTargetId, requestMessage, targetType, weight]
  rules:
  - {path: cdnFrontdoorOriginGroupId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorOriginGroupId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: httpPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: httpsPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 90}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: originHostHeader, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: priority, range: {min: 1, max: 5}, from: validator}
  - {path: privateLink.location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: privateLink.privateLinkTargetId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: privateLink.requestMessage, length: {max: 140}, mayBeEmpty: false, from: validator}
  - {path: privateLink.targetType, allowed: [Gateway, blob, blob_secondary, managedEnvironments, sites, web, web_secondary], mayBeEmpty: false, from: validator}
  - {path: weight, range: {min: 1, max: 1000}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cdn-frontdoororigingroup}
spec:
  targets:
  - {pulumi: 'azure:cdn:FrontdoorOriginGroup'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_origin_group
    client: cli
    fields: [additionalLatencyInMilliseconds, cdnFrontdoorProfileId, healthProbe, intervalInSeconds, loadBalancing, name, path, protocol, requestType, restoreTrafficTimeToHealedOrNewEndpointInMinutes, sampleSize, sessionAffinityEnabled, successfulSamplesRequired]
  rules:
  - {path: cdnFrontdoorProfileId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorProfileId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: healthProbe.intervalInSeconds, range: {min: 1, max: 255}, from: validator}
  - {path: healthProbe.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: healthProbe.protocol, allowed: [Http, Https], from: validator}
  - {path: healthProbe.requestType, allowed: [GET, HEAD], mayBeEmpty: false, from: validator}
  - {path: loadBalancing.additionalLatencyInMilliseconds, range: {min: 0, max: 1000}, from: validator}
  - {path: loadBalancing.sampleSize, range: {min: 0, max: 255}, from: validator}
  - {path: loadBalancing.successfulSamplesRequired, range: {min: 0, max: 255}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 90}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: restoreTrafficTimeToHealedOrNewEndpointInMinutes, range: {min: 0, max: 50}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cdn-frontdoorprofile}
spec:
  targets:
  - {pulumi: 'azure:cdn:FrontdoorProfile'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_profile
    client: cli
    fields: [identity, identityIds, logScrubbingRules, matchVariable, name, resourceGroupName, responseTimeoutSeconds, skuName, tags, type]
  rules:
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: logScrubbingRules, items: {max: 3}, from: schema}
  - {path: logScrubbingRules.matchVariable, allowed: [QueryStringArgNames, RequestIPAddress, RequestUri], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 90}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: responseTimeoutSeconds, range: {min: 16, max: 240}, from: validator}
  - {path: skuName, allowed: [Premium_AzureFrontDoor, Standard_AzureFrontDoor], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cdn-frontdoorroute}
spec:
  targets:
  - {pulumi: 'azure:cdn:FrontdoorRoute'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_route
    client: cli
    fields: [cache, cdnFrontdoorCustomDomainIds, cdnFrontdoorEndpointId, cdnFrontdoorOriginGroupId, cdnFrontdoorOriginIds, cdnFrontdoorOriginPath, cdnFrontdoorRuleSetIds, compressionEnabled, contentTypesToCompresses, enabled, forwardingProtocol, httpsRedirectEnabled, linkToDefaultDomain, name, patternsToMatches, queryStringCachingBehavior, queryStrings, supportedProtocols]
  rules:
  - {path: cache.contentTypesToCompresses, allowed: [application/eot, application/font, application/font-sfnt, application/javascript, application/json, application/opentype, application/otf, application/pkcs7-mime, application/truetype, application/ttf, application/vnd.ms-fontobject, application/x-font-opentype, application/x-font-truetype, application/x-font-ttf, application/x-httpd-cgi, application/x-javascript, application/x-mpegurl, application/x-opentype, application/x-otf, application/x-perl, application/x-ttf, 'application/xhtml+xml', application/xml, 'application/xml+rss', font/eot, font/opentype, font/otf, font/ttf, 'image/svg+xml', text/css, text/csv, text/html, text/javascript, text/js, text/plain, text/richtext, text/tab-separated-values, text/x-component, text/x-java-source, text/x-script, text/xml], from: validator}
  - {path: cache.queryStringCachingBehavior, allowed: [IgnoreQueryString, IgnoreSpecifiedQueryStrings, IncludeSpecifiedQueryStrings, UseQueryString], mayBeEmpty: false, from: validator}
  - {path: cdnFrontdoorCustomDomainIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorEndpointId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorEndpointId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorOriginGroupId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorOriginIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: forwardingProtocol, allowed: [HttpOnly, HttpsOnly, MatchRequest], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 90}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: supportedProtocols, allowed: [Http, Https], from: validator}
  - {path: supportedProtocols, items: {max: 2}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cdn-frontdoorrule}
spec:
  targets:
  - {pulumi: 'azure:cdn:FrontdoorRule'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_rule
    client: cli
    fields: [actions, behaviorOnMatch, cacheBehavior, cacheDuration, cdnFrontdoorOriginGroupId, cdnFrontdoorRuleSetId, clientPortConditions, compressionEnabled, conditions, cookieName, cookiesConditions, destination, destinationFragment, destinationHostname, destinationPath, forwardingProtocol, headerAction, headerName, hostNameConditions, httpVersionConditions, isDeviceConditions, matchValues, name, negateCondition, operator, order, postArgsConditions, postArgsName, preserveUnmatchedPath, queryString, queryStringCachingBehavior, queryStringConditions, queryStringParameters, redirectProtocol, redirectType, remoteAddressConditions, requestBodyConditions, requestHeaderActions, requestHeaderConditions, requestMethodConditions, requestSchemeConditions, requestUriConditions, responseHeaderActions, routeConfigurationOverrideAction, serverPortConditions, socketAddressConditions, sourcePattern, sslProtocolConditions, transforms, urlFileExtensionConditions, urlFilenameConditions, urlPathConditions, urlRedirectAction, urlRewriteAction, value]
  rules:
  - {path: actions.requestHeaderActions.headerAction, allowed: [Append, Delete, Overwrite], from: validator}
  - {path: actions.requestHeaderActions.value, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: actions.responseHeaderActions.headerAction, allowed: [Append, Delete, Overwrite], from: validator}
  - {path: actions.responseHeaderActions.value, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: actions.routeConfigurationOverrideAction.cacheBehavior, allowed: [Disabled, HonorOrigin, OverrideAlways, OverrideIfOriginMissing], mayBeEmpty: false, from: validator}
  - {path: actions.routeConfigurationOverrideAction.cacheDuration, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', mayBeEmpty: false, from: trial}
  - {path: actions.routeConfigurationOverrideAction.cdnFrontdoorOriginGroupId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: actions.routeConfigurationOverrideAction.forwardingProtocol, allowed: [HttpOnly, HttpsOnly, MatchRequest], mayBeEmpty: false, from: validator}
  - {path: actions.routeConfigurationOverrideAction.queryStringCachingBehavior, allowed: [IgnoreQueryString, IgnoreSpecifiedQueryStrings, IncludeSpecifiedQueryStrings, UseQueryString], mayBeEmpty: false, from: validator}
  - {path: actions.routeConfigurationOverrideAction.queryStringParameters, items: {max: 100}, from: validator}
  - {path: actions.urlRedirectAction.destinationFragment, length: {max: 1024}, from: validator}
  - {path: actions.urlRedirectAction.destinationHostname, length: {max: 2048}, from: validator}
  - {path: actions.urlRedirectAction.destinationPath, pattern: '^/', from: trial}
  - {path: actions.urlRedirectAction.queryString, length: {max: 2048}, from: validator}
  - {path: actions.urlRedirectAction.redirectProtocol, allowed: [Http, Https, MatchRequest], mayBeEmpty: false, from: validator}
  - {path: actions.urlRedirectAction.redirectType, allowed: [Found, Moved, PermanentRedirect, TemporaryRedirect], from: validator}
  - {path: behaviorOnMatch, allowed: [Continue, Stop], mayBeEmpty: false, from: validator}
  - {path: cdnFrontdoorRuleSetId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorRuleSetId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: conditions.clientPortConditions.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.clientPortConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.cookiesConditions.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.cookiesConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.cookiesConditions.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.cookiesConditions.transforms, items: {max: 4}, from: validator}
  - {path: conditions.hostNameConditions.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.hostNameConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.hostNameConditions.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.hostNameConditions.transforms, items: {max: 4}, from: validator}
  - {path: conditions.httpVersionConditions.matchValues, allowed: ['0.9', '1.0', '1.1', '2.0'], from: validator}
  - {path: conditions.httpVersionConditions.matchValues, items: {max: 4}, from: validator}
  - {path: conditions.httpVersionConditions.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: conditions.isDeviceConditions.matchValues, allowed: [Desktop, Mobile], mayBeEmpty: false, from: validator}
  - {path: conditions.isDeviceConditions.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: conditions.postArgsConditions.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.postArgsConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.postArgsConditions.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.postArgsConditions.transforms, items: {max: 4}, from: validator}
  - {path: conditions.queryStringConditions.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.queryStringConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.queryStringConditions.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.queryStringConditions.transforms, items: {max: 4}, from: validator}
  - {path: conditions.remoteAddressConditions.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.remoteAddressConditions.operator, allowed: [Any, GeoMatch, IPMatch], mayBeEmpty: false, from: validator}
  - {path: conditions.requestBodyConditions.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.requestBodyConditions.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: conditions.requestBodyConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.requestBodyConditions.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.requestBodyConditions.transforms, items: {max: 4}, from: validator}
  - {path: conditions.requestHeaderConditions.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.requestHeaderConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.requestHeaderConditions.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.requestHeaderConditions.transforms, items: {max: 4}, from: validator}
  - {path: conditions.requestMethodConditions.matchValues, allowed: [DELETE, GET, HEAD, OPTIONS, POST, PUT, TRACE], from: validator}
  - {path: conditions.requestMethodConditions.matchValues, items: {max: 7}, from: validator}
  - {path: conditions.requestMethodConditions.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: conditions.requestSchemeConditions.matchValues, allowed: [HTTP, HTTPS], mayBeEmpty: false, from: validator}
  - {path: conditions.requestSchemeConditions.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: conditions.requestUriConditions.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.requestUriConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.requestUriConditions.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.requestUriConditions.transforms, items: {max: 4}, from: validator}
  - {path: conditions.serverPortConditions.matchValues, allowed: ['443', '80'], from: validator}
  - {path: conditions.serverPortConditions.matchValues, items: {max: 2}, from: validator}
  - {path: conditions.serverPortConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.socketAddressConditions.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.socketAddressConditions.operator, allowed: [Any, IPMatch], mayBeEmpty: false, from: validator}
  - {path: conditions.sslProtocolConditions.matchValues, allowed: [TLSv1, TLSv1.1, TLSv1.2], from: validator}
  - {path: conditions.sslProtocolConditions.matchValues, items: {max: 3}, from: validator}
  - {path: conditions.sslProtocolConditions.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: conditions.urlFileExtensionConditions.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.urlFileExtensionConditions.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: conditions.urlFileExtensionConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.urlFileExtensionConditions.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.urlFileExtensionConditions.transforms, items: {max: 4}, from: validator}
  - {path: conditions.urlFilenameConditions.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.urlFilenameConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.urlFilenameConditions.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.urlFilenameConditions.transforms, items: {max: 4}, from: validator}
  - {path: conditions.urlPathConditions.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.urlPathConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx, Wildcard], from: validator}
  - {path: conditions.urlPathConditions.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.urlPathConditions.transforms, items: {max: 4}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9]*$', from: trial}
  - {path: order, range: {min: 0}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cdn-frontdoorruleset}
spec:
  targets:
  - {pulumi: 'azure:cdn:FrontdoorRuleSet'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_rule_set
    client: cli
    fields: [cdnFrontdoorProfileId, name]
  rules:
  - {path: cdnFrontdoorProfileId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorProfileId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9]*$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cdn-frontdoorsecret}
spec:
  targets:
  - {pulumi: 'azure:cdn:FrontdoorSecret'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_secret
    client: cli
    fields: [cdnFrontdoorProfileId, customerCertificates, keyVaultCertificateId, name, secret]
  rules:
  - {path: cdnFrontdoorProfileId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorProfileId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: secret, immutable: true, compare: exact, from: code}
  - {path: secret.customerCertificates, required: true, from: schema}
  - {path: secret.customerCertificates.keyVaultCertificateId, pattern: '(?i)^https://[^/]', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cdn-frontdoorsecuritypolicy}
spec:
  targets:
  - {pulumi: 'azure:cdn:FrontdoorSecurityPolicy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_security_policy
    client: cli
    fields: [association, cdnFrontdoorDomainId, cdnFrontdoorFirewallPolicyId, cdnFrontdoorProfileId, domains, firewall, name, patternsToMatch, securityPolicies]
  rules:
  - {path: cdnFrontdoorProfileId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorProfileId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', mayBeEmpty: false, from: trial}
  - {path: securityPolicies.firewall.association.domains, items: {max: 500}, from: schema}
  - {path: securityPolicies.firewall.association.domains, required: true, from: schema}
  - {path: securityPolicies.firewall.association.patternsToMatch, allowed: ['/*'], from: validator}
  - {path: securityPolicies.firewall.association.patternsToMatch, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: securityPolicies.firewall.cdnFrontdoorFirewallPolicyId, immutable: true, compare: exact, from: code}
  - {path: securityPolicies.firewall.cdnFrontdoorFirewallPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-cdn-profile}
spec:
  targets:
  - {pulumi: 'azure:cdn:Profile'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_profile
    client: cli
    fields: [location, name, resourceGroupName, sku, tags]
  rules:
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: sku, allowed: [Premium_Verizon, Standard_Akamai, Standard_ChinaCdn, Standard_Microsoft, Standard_Verizon], from: validator}
  - {path: sku, immutable: true, compare: exact, from: code}
