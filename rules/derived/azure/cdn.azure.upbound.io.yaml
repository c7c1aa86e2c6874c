# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: endpoint.cdn.azure.upbound.io}
spec:
  targets:
  - {group: cdn.azure.m.upbound.io, kind: Endpoint}
  - {group: cdn.azure.upbound.io, kind: Endpoint}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_endpoint
    identifier: name
    client: sdk
    fields: [action, behavior, cacheExpirationAction, cacheKeyQueryStringAction, contentTypesToCompress, cookiesCondition, countryCodes, deliveryRule, destination, deviceCondition, duration, fragment, geoFilter, globalDeliveryRule, hostName, hostname, httpPort, httpVersionCondition, httpsPort, isCompressionEnabled, isHttpAllowed, isHttpsAllowed, location, matchValues, modifyRequestHeaderAction, modifyResponseHeaderAction, name, negateCondition, operator, optimizationType, order, origin, originHostHeader, originPath, parameters, path, postArgCondition, preserveUnmatchedPath, probePath, profileName, protocol, queryString, queryStringCondition, querystringCachingBehaviour, redirectType, relativePath, remoteAddressCondition, requestBodyCondition, requestHeaderCondition, requestMethodCondition, requestSchemeCondition, requestUriCondition, resourceGroupName, selector, sourcePattern, tags, transforms, urlFileExtensionCondition, urlFileNameCondition, urlPathCondition, urlRedirectAction, urlRewriteAction, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: deliveryRule.cacheExpirationAction, items: {max: 1}, from: schema}
  - {path: deliveryRule.cacheExpirationAction.behavior, allowed: [BypassCache, Override, SetIfMissing], from: validator}
  - {path: deliveryRule.cacheExpirationAction.behavior, required: true, from: schema}
  - {path: deliveryRule.cacheExpirationAction.duration, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: deliveryRule.cacheKeyQueryStringAction, items: {max: 1}, from: schema}
  - {path: deliveryRule.cacheKeyQueryStringAction.behavior, allowed: [Exclude, ExcludeAll, Include, IncludeAll], from: validator}
  - {path: deliveryRule.cacheKeyQueryStringAction.behavior, required: true, from: schema}
  - {path: deliveryRule.cookiesCondition.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRule.cookiesCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRule.cookiesCondition.operator, required: true, from: schema}
  - {path: deliveryRule.cookiesCondition.selector, required: true, from: schema}
  - {path: deliveryRule.cookiesCondition.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRule.deviceCondition, items: {max: 1}, from: schema}
  - {path: deliveryRule.deviceCondition.matchValues, allowed: [Desktop, Mobile], from: validator}
  - {path: deliveryRule.deviceCondition.matchValues, required: true, from: schema}
  - {path: deliveryRule.deviceCondition.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: deliveryRule.httpVersionCondition.matchValues, allowed: ['0.9', '1.0', '1.1', '2.0'], from: validator}
  - {path: deliveryRule.httpVersionCondition.matchValues, required: true, from: schema}
  - {path: deliveryRule.httpVersionCondition.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: deliveryRule.modifyRequestHeaderAction.action, allowed: [Append, Delete, Overwrite], from: validator}
  - {path: deliveryRule.modifyRequestHeaderAction.action, required: true, from: schema}
  - {path: deliveryRule.modifyRequestHeaderAction.name, required: true, mayBeEmpty: true, from: schema}
  - {path: deliveryRule.modifyResponseHeaderAction.action, allowed: [Append, Delete, Overwrite], from: validator}
  - {path: deliveryRule.modifyResponseHeaderAction.action, required: true, from: schema}
  - {path: deliveryRule.modifyResponseHeaderAction.name, required: true, mayBeEmpty: true, from: schema}
  - {path: deliveryRule.name, pattern: '^[a-zA-Z][a-zA-Z0-9]*$', from: trial}
  - {path: deliveryRule.name, required: true, from: schema}
  - {path: deliveryRule.order, range: {min: 1}, from: validator}
  - {path: deliveryRule.order, required: true, from: schema}
  - {path: deliveryRule.order, wholeNumber: true, from: validator}
  - {path: deliveryRule.postArgCondition.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRule.postArgCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRule.postArgCondition.operator, required: true, from: schema}
  - {path: deliveryRule.postArgCondition.selector, required: true, from: schema}
  - {path: deliveryRule.postArgCondition.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRule.queryStringCondition.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRule.queryStringCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRule.queryStringCondition.operator, required: true, from: schema}
  - {path: deliveryRule.queryStringCondition.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRule.remoteAddressCondition.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRule.remoteAddressCondition.operator, allowed: [Any, GeoMatch, IPMatch], from: validator}
  - {path: deliveryRule.remoteAddressCondition.operator, required: true, from: schema}
  - {path: deliveryRule.requestBodyCondition.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRule.requestBodyCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRule.requestBodyCondition.operator, required: true, from: schema}
  - {path: deliveryRule.requestBodyCondition.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRule.requestHeaderCondition.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRule.requestHeaderCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRule.requestHeaderCondition.operator, required: true, from: schema}
  - {path: deliveryRule.requestHeaderCondition.selector, required: true, from: schema}
  - {path: deliveryRule.requestHeaderCondition.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRule.requestMethodCondition, items: {max: 1}, from: schema}
  - {path: deliveryRule.requestMethodCondition.matchValues, allowed: [DELETE, GET, HEAD, OPTIONS, POST, PUT], from: validator}
  - {path: deliveryRule.requestMethodCondition.matchValues, required: true, from: schema}
  - {path: deliveryRule.requestMethodCondition.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: deliveryRule.requestSchemeCondition, items: {max: 1}, from: schema}
  - {path: deliveryRule.requestSchemeCondition.matchValues, allowed: [HTTP, HTTPS], from: validator}
  - {path: deliveryRule.requestSchemeCondition.matchValues, required: true, from: schema}
  - {path: deliveryRule.requestSchemeCondition.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: deliveryRule.requestUriCondition.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRule.requestUriCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRule.requestUriCondition.operator, required: true, from: schema}
  - {path: deliveryRule.requestUriCondition.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRule.urlFileExtensionCondition.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRule.urlFileExtensionCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRule.urlFileExtensionCondition.operator, required: true, from: schema}
  - {path: deliveryRule.urlFileExtensionCondition.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRule.urlFileNameCondition.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRule.urlFileNameCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual], from: validator}
  - {path: deliveryRule.urlFileNameCondition.operator, required: true, from: schema}
  - {path: deliveryRule.urlFileNameCondition.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRule.urlPathCondition.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: deliveryRule.urlPathCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx, Wildcard], from: validator}
  - {path: deliveryRule.urlPathCondition.operator, required: true, from: schema}
  - {path: deliveryRule.urlPathCondition.transforms, allowed: [Lowercase, Uppercase], from: validator}
  - {path: deliveryRule.urlRedirectAction, items: {max: 1}, from: schema}
  - {path: deliveryRule.urlRedirectAction.path, pattern: '^/', from: trial}
  - {path: deliveryRule.urlRedirectAction.protocol, allowed: [Http, Https, MatchRequest], mayBeEmpty: false, from: validator}
  - {path: deliveryRule.urlRedirectAction.redirectType, allowed: [Found, Moved, PermanentRedirect, TemporaryRedirect], from: validator}
  - {path: deliveryRule.urlRedirectAction.redirectType, required: true, from: schema}
  - {path: deliveryRule.urlRewriteAction, items: {max: 1}, from: schema}
  - {path: deliveryRule.urlRewriteAction.destination, pattern: '^/', from: trial}
  - {path: deliveryRule.urlRewriteAction.destination, required: true, from: schema}
  - {path: deliveryRule.urlRewriteAction.sourcePattern, pattern: '^/', from: trial}
  - {path: deliveryRule.urlRewriteAction.sourcePattern, required: true, from: schema}
  - {path: geoFilter.action, allowed: [Allow, Block], from: validator}
  - {path: geoFilter.action, required: true, from: schema}
  - {path: geoFilter.countryCodes, required: true, mayBeEmpty: true, from: schema}
  - {path: geoFilter.relativePath, required: true, mayBeEmpty: true, from: schema}
  - {path: globalDeliveryRule, atLeastOneOf: [cacheExpirationAction, cacheKeyQueryStringAction, modifyRequestHeaderAction, modifyResponseHeaderAction, urlRedirectAction, urlRewriteAction], from: validator}
  - {path: globalDeliveryRule, items: {max: 1}, from: schema}
  - {path: globalDeliveryRule.cacheExpirationAction, items: {max: 1}, from: schema}
  - {path: globalDeliveryRule.cacheExpirationAction.behavior, allowed: [BypassCache, Override, SetIfMissing], from: validator}
  - {path: globalDeliveryRule.cacheExpirationAction.behavior, required: true, from: schema}
  - {path: globalDeliveryRule.cacheExpirationAction.duration, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', mayBeEmpty: false, from: trial}
  - {path: globalDeliveryRule.cacheKeyQueryStringAction, items: {max: 1}, from: schema}
  - {path: globalDeliveryRule.cacheKeyQueryStringAction.behavior, allowed: [Exclude, ExcludeAll, Include, IncludeAll], from: validator}
  - {path: globalDeliveryRule.cacheKeyQueryStringAction.behavior, required: true, from: schema}
  - {path: globalDeliveryRule.modifyRequestHeaderAction.action, allowed: [Append, Delete, Overwrite], from: validator}
  - {path: globalDeliveryRule.modifyRequestHeaderAction.action, required: true, from: schema}
  - {path: globalDeliveryRule.modifyRequestHeaderAction.name, required: true, mayBeEmpty: true, from: schema}
  - {path: globalDeliveryRule.modifyResponseHeaderAction.action, allowed: [Append, Delete, Overwrite], from: validator}
  - {path: globalDeliveryRule.modifyResponseHeaderAction.action, required: true, from: schema}
  - {path: globalDeliveryRule.modifyResponseHeaderAction.name, required: true, mayBeEmpty: true, from: schema}
  - {path: globalDeliveryRule.urlRedirectAction, items: {max: 1}, from: schema}
  - {path: globalDeliveryRule.urlRedirectAction.path, pattern: '^/', from: trial}
  - {path: globalDeliveryRule.urlRedirectAction.protocol, allowed: [Http, Https, MatchRequest], mayBeEmpty: false, from: validator}
  - {path: globalDeliveryRule.urlRedirectAction.redirectType, allowed: [Found, Moved, PermanentRedirect, TemporaryRedirect], from: validator}
  - {path: globalDeliveryRule.urlRedirectAction.redirectType, required: true, from: schema}
  - {path: globalDeliveryRule.urlRewriteAction, items: {max: 1}, from: schema}
  - {path: globalDeliveryRule.urlRewriteAction.destination, pattern: '^/', from: trial}
  - {path: globalDeliveryRule.urlRewriteAction.destination, required: true, from: schema}
  - {path: globalDeliveryRule.urlRewriteAction.sourcePattern, pattern: '^/', from: trial}
  - {path: globalDeliveryRule.urlRewriteAction.sourcePattern, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: optimizationType, allowed: [DynamicSiteAcceleration, GeneralMediaStreaming, GeneralWebDelivery, LargeFileDownload, VideoOnDemandMediaStreaming], mayBeEmpty: false, from: validator}
  - {path: origin, immutable: true, compare: exact, listType: set, from: code}
  - {path: origin, required: true, from: schema}
  - {path: origin.hostName, required: true, mayBeEmpty: true, from: schema}
  - {path: origin.httpPort, wholeNumber: true, from: validator}
  - {path: origin.httpsPort, wholeNumber: true, from: validator}
  - {path: origin.name, required: true, mayBeEmpty: true, from: schema}
  - {path: profileName, immutable: true, compare: exact, from: code}
  - {path: profileName, required: true, mayBeEmpty: true, from: schema}
  - {path: querystringCachingBehaviour, allowed: [BypassCaching, IgnoreQueryString, NotSet, UseQueryString], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoorcustomdomain.cdn.azure.upbound.io}
spec:
  targets:
  - {group: cdn.azure.m.upbound.io, kind: FrontdoorCustomDomain}
  - {group: cdn.azure.upbound.io, kind: FrontdoorCustomDomain}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_custom_domain
    identifier: name
    client: sdk
    computed: [tls.minimumTlsVersion, tls.minimumVersion]
    fields: [cdnFrontdoorProfileId, cdnFrontdoorSecretId, certificateType, cipherSuite, customCiphers, dnsZoneId, hostName, minimumTlsVersion, minimumVersion, tls, tls12, tls13, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 260}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: cdnFrontdoorProfileId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorProfileId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorProfileId, required: true, from: schema}
  - {path: dnsZoneId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/dnsZones/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/dnsZones/...`', mayBeEmpty: false, from: validator}
  - {path: hostName, immutable: true, compare: exact, from: code}
  - {path: hostName, required: true, mayBeEmpty: true, from: schema}
  - {path: tls, items: {max: 1}, from: schema}
  - {path: tls, required: true, from: schema}
  - {path: tls.cdnFrontdoorSecretId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: tls.certificateType, allowed: [CustomerCertificate, ManagedCertificate], mayBeEmpty: false, from: validator}
  - {path: tls.cipherSuite, items: {max: 1}, from: schema}
  - {path: tls.cipherSuite.customCiphers, atLeastOneOf: [tls12, tls13], from: validator}
  - {path: tls.cipherSuite.customCiphers, items: {max: 1}, from: schema}
  - {path: tls.cipherSuite.customCiphers.tls12, allowed: [DHE_RSA_AES128_GCM_SHA256, DHE_RSA_AES256_GCM_SHA384, ECDHE_RSA_AES128_GCM_SHA256, ECDHE_RSA_AES128_SHA256, ECDHE_RSA_AES256_GCM_SHA384, ECDHE_RSA_AES256_SHA384], from: validator}
  - {path: tls.cipherSuite.customCiphers.tls13, allowed: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384], from: validator}
  - {path: tls.cipherSuite.type, allowed: [Customized, TLS12_2022, TLS12_2023], from: validator}
  - {path: tls.cipherSuite.type, required: true, from: schema}
  - {path: tls.minimumTlsVersion, allowed: [TLS10, TLS12], mayBeEmpty: false, from: validator}
  - {path: tls.minimumTlsVersion, deprecated: true, from: schema}
  - {path: tls.minimumTlsVersion, forbids: [minimumVersion], from: validator}
  - {path: tls.minimumVersion, allowed: [TLS12], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoorcustomdomainassociation.cdn.azure.upbound.io}
spec:
  targets:
  - {group: cdn.azure.m.upbound.io, kind: FrontdoorCustomDomainAssociation}
  - {group: cdn.azure.upbound.io, kind: FrontdoorCustomDomainAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_custom_domain_association
    client: sdk
    fields: [cdnFrontdoorCustomDomainId, cdnFrontdoorRouteIds]
  rules:
  - {path: cdnFrontdoorCustomDomainId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorCustomDomainId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorCustomDomainId, required: true, from: schema}
  - {path: cdnFrontdoorRouteIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorRouteIds, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoorendpoint.cdn.azure.upbound.io}
spec:
  targets:
  - {group: cdn.azure.m.upbound.io, kind: FrontdoorEndpoint}
  - {group: cdn.azure.upbound.io, kind: FrontdoorEndpoint}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_endpoint
    identifier: name
    client: sdk
    fields: [cdnFrontdoorProfileId, enabled, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 46}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: cdnFrontdoorProfileId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorProfileId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorProfileId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoorfirewallpolicy.cdn.azure.upbound.io}
spec:
  targets:
  - {group: cdn.azure.m.upbound.io, kind: FrontdoorFirewallPolicy}
  - {group: cdn.azure.upbound.io, kind: FrontdoorFirewallPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_firewall_policy
    identifier: name
    client: sdk
    fields: [action, captchaCookieExpirationInMinutes, customBlockResponseBody, customBlockResponseStatusCode, customRule, enabled, exclusion, jsChallengeCookieExpirationInMinutes, logScrubbing, managedRule, matchCondition, matchValues, matchVariable, mode, name, negationCondition, operator, override, priority, rateLimitDurationInMinutes, rateLimitThreshold, redirectUrl, requestBodyCheckEnabled, resourceGroupName, rule, ruleGroupName, ruleId, scrubbingRule, selector, skuName, tags, transforms, type, version]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9]*$', from: trial}
  - {path: captchaCookieExpirationInMinutes, range: {min: 5, max: 1440}, from: validator}
  - {path: captchaCookieExpirationInMinutes, wholeNumber: true, from: validator}
  - {path: customBlockResponseBody, format: base64, mayBeEmpty: false, from: validator}
  - {path: customBlockResponseStatusCode, allowed: [200, 403, 405, 406, 429, 990, 991, 992, 993, 994, 995, 996, 997, 998, 999], from: validator}
  - {path: customBlockResponseStatusCode, wholeNumber: true, from: validator}
  - {path: customRule, items: {max: 100}, from: schema}
  - {path: customRule.action, allowed: [Allow, Block, CAPTCHA, JSChallenge, Log, Redirect], from: validator}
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
  - {path: jsChallengeCookieExpirationInMinutes, range: {min: 5, max: 1440}, from: validator}
  - {path: jsChallengeCookieExpirationInMinutes, wholeNumber: true, from: validator}
  - {path: logScrubbing, items: {max: 1}, from: schema}
  - {path: logScrubbing.scrubbingRule, items: {max: 100}, from: schema}
  - {path: logScrubbing.scrubbingRule, required: true, from: schema}
  - {path: logScrubbing.scrubbingRule.matchVariable, allowed: [QueryStringArgNames, RequestBodyJsonArgNames, RequestBodyPostArgNames, RequestCookieNames, RequestHeaderNames, RequestIPAddress, RequestUri], from: validator}
  - {path: logScrubbing.scrubbingRule.matchVariable, required: true, from: schema}
  - {path: logScrubbing.scrubbingRule.operator, allowed: [Equals, EqualsAny], mayBeEmpty: false, from: validator}
  - {path: logScrubbing.scrubbingRule.selector, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedRule, items: {max: 100}, from: schema}
  - {path: managedRule.action, allowed: [Allow, Block, Log, Redirect], from: validator}
  - {path: managedRule.action, required: true, from: schema}
  - {path: managedRule.exclusion, items: {max: 100}, from: schema}
  - {path: managedRule.exclusion.matchVariable, allowed: [QueryStringArgNames, RequestBodyJsonArgNames, RequestBodyPostArgNames, RequestCookieNames, RequestHeaderNames], from: validator}
  - {path: managedRule.exclusion.matchVariable, required: true, from: schema}
  - {path: managedRule.exclusion.operator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], from: validator}
  - {path: managedRule.exclusion.operator, required: true, from: schema}
  - {path: managedRule.exclusion.selector, required: true, from: schema}
  - {path: managedRule.override, items: {max: 100}, from: schema}
  - {path: managedRule.override.exclusion, items: {max: 100}, from: schema}
  - {path: managedRule.override.exclusion.matchVariable, allowed: [QueryStringArgNames, RequestBodyJsonArgNames, RequestBodyPostArgNames, RequestCookieNames, RequestHeaderNames], from: validator}
  - {path: managedRule.override.exclusion.matchVariable, required: true, from: schema}
  - {path: managedRule.override.exclusion.operator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], from: validator}
  - {path: managedRule.override.exclusion.operator, required: true, from: schema}
  - {path: managedRule.override.exclusion.selector, required: true, from: schema}
  - {path: managedRule.override.rule, items: {max: 1000}, from: schema}
  - {path: managedRule.override.rule.action, allowed: [Allow, AnomalyScoring, Block, CAPTCHA, JSChallenge, Log, Redirect], from: validator}
  - {path: managedRule.override.rule.action, required: true, from: schema}
  - {path: managedRule.override.rule.exclusion, items: {max: 100}, from: schema}
  - {path: managedRule.override.rule.exclusion.matchVariable, allowed: [QueryStringArgNames, RequestBodyJsonArgNames, RequestBodyPostArgNames, RequestCookieNames, RequestHeaderNames], from: validator}
  - {path: managedRule.override.rule.exclusion.matchVariable, required: true, from: schema}
  - {path: managedRule.override.rule.exclusion.operator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], from: validator}
  - {path: managedRule.override.rule.exclusion.operator, required: true, from: schema}
  - {path: managedRule.override.rule.exclusion.selector, required: true, from: schema}
  - {path: managedRule.override.rule.ruleId, required: true, from: schema}
  - {path: managedRule.override.ruleGroupName, required: true, from: schema}
  - {path: managedRule.type, required: true, from: schema}
  - {path: managedRule.version, required: true, from: schema}
  - {path: mode, allowed: [Detection, Prevention], from: validator}
  - {path: mode, required: true, from: schema}
  - {path: redirectUrl, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [Premium_AzureFrontDoor, Standard_AzureFrontDoor], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: skuName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoororigin.cdn.azure.upbound.io}
spec:
  targets:
  - {group: cdn.azure.m.upbound.io, kind: FrontdoorOrigin}
  - {group: cdn.azure.upbound.io, kind: FrontdoorOrigin}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_origin
    identifier: name
    client: sdk
    fields: [cdnFrontdoorOriginGroupId, certificateNameCheckEnabled, enabled, hostName, httpPort, httpsPort, location, originHostHeader, priority, privateLink, privateLinkTargetId, requestMessage, targetType, weight]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 90}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: cdnFrontdoorOriginGroupId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorOriginGroupId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorOriginGroupId, required: true, from: schema}
  - {path: certificateNameCheckEnabled, required: true, from: schema}
  - {path: hostName, required: true, from: schema}
  - {path: httpPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: httpPort, wholeNumber: true, from: validator}
  - {path: httpsPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: httpsPort, wholeNumber: true, from: validator}
  - {path: originHostHeader, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: priority, range: {min: 1, max: 5}, from: validator}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: privateLink, items: {max: 1}, from: schema}
  - {path: privateLink.location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: privateLink.location, required: true, from: schema}
  - {path: privateLink.privateLinkTargetId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: privateLink.privateLinkTargetId, required: true, from: schema}
  - {path: privateLink.requestMessage, length: {max: 140}, mayBeEmpty: false, from: validator}
  - {path: privateLink.targetType, allowed: [Gateway, blob, blob_secondary, managedEnvironments, sites, web, web_secondary], mayBeEmpty: false, from: validator}
  - {path: weight, range: {min: 1, max: 1000}, from: validator}
  - {path: weight, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoororigingroup.cdn.azure.upbound.io}
spec:
  targets:
  - {group: cdn.azure.m.upbound.io, kind: FrontdoorOriginGroup}
  - {group: cdn.azure.upbound.io, kind: FrontdoorOriginGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_origin_group
    identifier: name
    client: sdk
    fields: [additionalLatencyInMilliseconds, cdnFrontdoorProfileId, healthProbe, intervalInSeconds, loadBalancing, path, protocol, requestType, restoreTrafficTimeToHealedOrNewEndpointInMinutes, sampleSize, sessionAffinityEnabled, successfulSamplesRequired]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 90}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: cdnFrontdoorProfileId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorProfileId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorProfileId, required: true, from: schema}
  - {path: healthProbe, items: {max: 1}, from: schema}
  - {path: healthProbe.intervalInSeconds, range: {min: 1, max: 255}, from: validator}
  - {path: healthProbe.intervalInSeconds, required: true, from: schema}
  - {path: healthProbe.intervalInSeconds, wholeNumber: true, from: validator}
  - {path: healthProbe.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: healthProbe.protocol, allowed: [Http, Https], from: validator}
  - {path: healthProbe.protocol, required: true, from: schema}
  - {path: healthProbe.requestType, allowed: [GET, HEAD], mayBeEmpty: false, from: validator}
  - {path: loadBalancing, items: {max: 1}, from: schema}
  - {path: loadBalancing, required: true, from: schema}
  - {path: loadBalancing.additionalLatencyInMilliseconds, range: {min: 0, max: 1000}, from: validator}
  - {path: loadBalancing.additionalLatencyInMilliseconds, wholeNumber: true, from: validator}
  - {path: loadBalancing.sampleSize, range: {min: 0, max: 255}, from: validator}
  - {path: loadBalancing.sampleSize, wholeNumber: true, from: validator}
  - {path: loadBalancing.successfulSamplesRequired, range: {min: 0, max: 255}, from: validator}
  - {path: loadBalancing.successfulSamplesRequired, wholeNumber: true, from: validator}
  - {path: restoreTrafficTimeToHealedOrNewEndpointInMinutes, range: {min: 0, max: 50}, from: validator}
  - {path: restoreTrafficTimeToHealedOrNewEndpointInMinutes, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoorprofile.cdn.azure.upbound.io}
spec:
  targets:
  - {group: cdn.azure.m.upbound.io, kind: FrontdoorProfile}
  - {group: cdn.azure.upbound.io, kind: FrontdoorProfile}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_profile
    identifier: name
    client: sdk
    fields: [identity, identityIds, logScrubbingRule, matchVariable, resourceGroupName, responseTimeoutSeconds, skuName, tags, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 90}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: logScrubbingRule, items: {max: 3}, from: schema}
  - {path: logScrubbingRule.matchVariable, allowed: [QueryStringArgNames, RequestIPAddress, RequestUri], from: validator}
  - {path: logScrubbingRule.matchVariable, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: responseTimeoutSeconds, range: {min: 16, max: 240}, from: validator}
  - {path: responseTimeoutSeconds, wholeNumber: true, from: validator}
  - {path: skuName, allowed: [Premium_AzureFrontDoor, Standard_AzureFrontDoor], from: validator}
  - {path: skuName, immutable: true, compare: exact, from: code}
  - {path: skuName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoorroute.cdn.azure.upbound.io}
spec:
  targets:
  - {group: cdn.azure.m.upbound.io, kind: FrontdoorRoute}
  - {group: cdn.azure.upbound.io, kind: FrontdoorRoute}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_route
    identifier: name
    client: sdk
    fields: [cache, cdnFrontdoorCustomDomainIds, cdnFrontdoorEndpointId, cdnFrontdoorOriginGroupId, cdnFrontdoorOriginIds, cdnFrontdoorOriginPath, cdnFrontdoorRuleSetIds, compressionEnabled, contentTypesToCompress, enabled, forwardingProtocol, httpsRedirectEnabled, linkToDefaultDomain, patternsToMatch, queryStringCachingBehavior, queryStrings, supportedProtocols]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 90}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: cache, items: {max: 1}, from: schema}
  - {path: cache.contentTypesToCompress, allowed: [application/eot, application/font, application/font-sfnt, application/javascript, application/json, application/opentype, application/otf, application/pkcs7-mime, application/truetype, application/ttf, application/vnd.ms-fontobject, application/x-font-opentype, application/x-font-truetype, application/x-font-ttf, application/x-httpd-cgi, application/x-javascript, application/x-mpegurl, application/x-opentype, application/x-otf, application/x-perl, application/x-ttf, 'application/xhtml+xml', application/xml, 'application/xml+rss', font/eot, font/opentype, font/otf, font/ttf, 'image/svg+xml', text/css, text/csv, text/html, text/javascript, text/js, text/plain, text/richtext, text/tab-separated-values, text/x-component, text/x-java-source, text/x-script, text/xml], from: validator}
  - {path: cache.queryStringCachingBehavior, allowed: [IgnoreQueryString, IgnoreSpecifiedQueryStrings, IncludeSpecifiedQueryStrings, UseQueryString], mayBeEmpty: false, from: validator}
  - {path: cdnFrontdoorCustomDomainIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorEndpointId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorEndpointId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorEndpointId, required: true, from: schema}
  - {path: cdnFrontdoorOriginGroupId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorOriginGroupId, required: true, from: schema}
  - {path: cdnFrontdoorOriginIds, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: forwardingProtocol, allowed: [HttpOnly, HttpsOnly, MatchRequest], mayBeEmpty: false, from: validator}
  - {path: patternsToMatch, required: true, mayBeEmpty: true, from: schema}
  - {path: supportedProtocols, allowed: [Http, Https], from: validator}
  - {path: supportedProtocols, items: {max: 2}, from: validator}
  - {path: supportedProtocols, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoorrule.cdn.azure.upbound.io}
spec:
  targets:
  - {group: cdn.azure.m.upbound.io, kind: FrontdoorRule}
  - {group: cdn.azure.upbound.io, kind: FrontdoorRule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_rule
    identifier: name
    client: sdk
    fields: [actions, behaviorOnMatch, cacheBehavior, cacheDuration, cdnFrontdoorOriginGroupId, cdnFrontdoorRuleSetId, clientPortCondition, compressionEnabled, conditions, cookieName, cookiesCondition, destination, destinationFragment, destinationHostname, destinationPath, forwardingProtocol, headerAction, headerName, hostNameCondition, httpVersionCondition, isDeviceCondition, matchValues, negateCondition, operator, order, postArgsCondition, postArgsName, preserveUnmatchedPath, queryString, queryStringCachingBehavior, queryStringCondition, queryStringParameters, redirectProtocol, redirectType, remoteAddressCondition, requestBodyCondition, requestHeaderAction, requestHeaderCondition, requestMethodCondition, requestSchemeCondition, requestUriCondition, responseHeaderAction, routeConfigurationOverrideAction, serverPortCondition, socketAddressCondition, sourcePattern, sslProtocolCondition, transforms, urlFileExtensionCondition, urlFilenameCondition, urlPathCondition, urlRedirectAction, urlRewriteAction, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 260}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9]*$', from: trial}
  - {path: actions, items: {max: 1}, from: schema}
  - {path: actions, required: true, from: schema}
  - {path: actions.requestHeaderAction.headerAction, allowed: [Append, Delete, Overwrite], from: validator}
  - {path: actions.requestHeaderAction.headerAction, required: true, from: schema}
  - {path: actions.requestHeaderAction.headerName, required: true, from: schema}
  - {path: actions.requestHeaderAction.value, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: actions.responseHeaderAction.headerAction, allowed: [Append, Delete, Overwrite], from: validator}
  - {path: actions.responseHeaderAction.headerAction, required: true, from: schema}
  - {path: actions.responseHeaderAction.headerName, required: true, from: schema}
  - {path: actions.responseHeaderAction.value, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: actions.routeConfigurationOverrideAction, items: {max: 1}, from: schema}
  - {path: actions.routeConfigurationOverrideAction.cacheBehavior, allowed: [Disabled, HonorOrigin, OverrideAlways, OverrideIfOriginMissing], mayBeEmpty: false, from: validator}
  - {path: actions.routeConfigurationOverrideAction.cacheDuration, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', mayBeEmpty: false, from: trial}
  - {path: actions.routeConfigurationOverrideAction.cdnFrontdoorOriginGroupId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: actions.routeConfigurationOverrideAction.forwardingProtocol, allowed: [HttpOnly, HttpsOnly, MatchRequest], mayBeEmpty: false, from: validator}
  - {path: actions.routeConfigurationOverrideAction.queryStringCachingBehavior, allowed: [IgnoreQueryString, IgnoreSpecifiedQueryStrings, IncludeSpecifiedQueryStrings, UseQueryString], mayBeEmpty: false, from: validator}
  - {path: actions.routeConfigurationOverrideAction.queryStringParameters, items: {max: 100}, from: validator}
  - {path: actions.urlRedirectAction, items: {max: 1}, from: schema}
  - {path: actions.urlRedirectAction.destinationFragment, length: {max: 1024}, from: validator}
  - {path: actions.urlRedirectAction.destinationHostname, length: {max: 2048}, from: validator}
  - {path: actions.urlRedirectAction.destinationHostname, required: true, mayBeEmpty: true, from: schema}
  - {path: actions.urlRedirectAction.destinationPath, pattern: '^/', from: trial}
  - {path: actions.urlRedirectAction.queryString, length: {max: 2048}, from: validator}
  - {path: actions.urlRedirectAction.redirectProtocol, allowed: [Http, Https, MatchRequest], mayBeEmpty: false, from: validator}
  - {path: actions.urlRedirectAction.redirectType, allowed: [Found, Moved, PermanentRedirect, TemporaryRedirect], from: validator}
  - {path: actions.urlRedirectAction.redirectType, required: true, from: schema}
  - {path: actions.urlRewriteAction, items: {max: 1}, from: schema}
  - {path: actions.urlRewriteAction.destination, required: true, from: schema}
  - {path: actions.urlRewriteAction.sourcePattern, required: true, from: schema}
  - {path: behaviorOnMatch, allowed: [Continue, Stop], mayBeEmpty: false, from: validator}
  - {path: cdnFrontdoorRuleSetId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorRuleSetId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorRuleSetId, required: true, from: schema}
  - {path: conditions, items: {max: 1}, from: schema}
  - {path: conditions.clientPortCondition.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.clientPortCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.clientPortCondition.operator, required: true, from: schema}
  - {path: conditions.cookiesCondition.cookieName, required: true, from: schema}
  - {path: conditions.cookiesCondition.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.cookiesCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.cookiesCondition.operator, required: true, from: schema}
  - {path: conditions.cookiesCondition.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.cookiesCondition.transforms, items: {max: 4}, from: validator}
  - {path: conditions.hostNameCondition.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.hostNameCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.hostNameCondition.operator, required: true, from: schema}
  - {path: conditions.hostNameCondition.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.hostNameCondition.transforms, items: {max: 4}, from: validator}
  - {path: conditions.httpVersionCondition.matchValues, allowed: ['0.9', '1.0', '1.1', '2.0'], from: validator}
  - {path: conditions.httpVersionCondition.matchValues, items: {max: 4}, from: validator}
  - {path: conditions.httpVersionCondition.matchValues, required: true, mayBeEmpty: true, from: schema}
  - {path: conditions.httpVersionCondition.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: conditions.isDeviceCondition.matchValues, allowed: [Desktop, Mobile], from: validator}
  - {path: conditions.isDeviceCondition.matchValues, items: {max: 1}, from: validator}
  - {path: conditions.isDeviceCondition.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: conditions.postArgsCondition.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.postArgsCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.postArgsCondition.operator, required: true, from: schema}
  - {path: conditions.postArgsCondition.postArgsName, required: true, from: schema}
  - {path: conditions.postArgsCondition.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.postArgsCondition.transforms, items: {max: 4}, from: validator}
  - {path: conditions.queryStringCondition.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.queryStringCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.queryStringCondition.operator, required: true, from: schema}
  - {path: conditions.queryStringCondition.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.queryStringCondition.transforms, items: {max: 4}, from: validator}
  - {path: conditions.remoteAddressCondition.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.remoteAddressCondition.operator, allowed: [Any, GeoMatch, IPMatch], mayBeEmpty: false, from: validator}
  - {path: conditions.requestBodyCondition.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.requestBodyCondition.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: conditions.requestBodyCondition.matchValues, required: true, mayBeEmpty: true, from: schema}
  - {path: conditions.requestBodyCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.requestBodyCondition.operator, required: true, from: schema}
  - {path: conditions.requestBodyCondition.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.requestBodyCondition.transforms, items: {max: 4}, from: validator}
  - {path: conditions.requestHeaderCondition.headerName, required: true, from: schema}
  - {path: conditions.requestHeaderCondition.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.requestHeaderCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.requestHeaderCondition.operator, required: true, from: schema}
  - {path: conditions.requestHeaderCondition.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.requestHeaderCondition.transforms, items: {max: 4}, from: validator}
  - {path: conditions.requestMethodCondition.matchValues, allowed: [DELETE, GET, HEAD, OPTIONS, POST, PUT, TRACE], from: validator}
  - {path: conditions.requestMethodCondition.matchValues, items: {max: 7}, from: validator}
  - {path: conditions.requestMethodCondition.matchValues, required: true, mayBeEmpty: true, from: schema}
  - {path: conditions.requestMethodCondition.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: conditions.requestSchemeCondition.matchValues, allowed: [HTTP, HTTPS], from: validator}
  - {path: conditions.requestSchemeCondition.matchValues, items: {max: 1}, from: validator}
  - {path: conditions.requestSchemeCondition.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: conditions.requestUriCondition.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.requestUriCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.requestUriCondition.operator, required: true, from: schema}
  - {path: conditions.requestUriCondition.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.requestUriCondition.transforms, items: {max: 4}, from: validator}
  - {path: conditions.serverPortCondition.matchValues, allowed: ['443', '80'], from: validator}
  - {path: conditions.serverPortCondition.matchValues, items: {max: 2}, from: validator}
  - {path: conditions.serverPortCondition.matchValues, required: true, mayBeEmpty: true, from: schema}
  - {path: conditions.serverPortCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.serverPortCondition.operator, required: true, from: schema}
  - {path: conditions.socketAddressCondition.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.socketAddressCondition.operator, allowed: [Any, IPMatch], mayBeEmpty: false, from: validator}
  - {path: conditions.sslProtocolCondition.matchValues, allowed: [TLSv1, TLSv1.1, TLSv1.2], from: validator}
  - {path: conditions.sslProtocolCondition.matchValues, items: {max: 3}, from: validator}
  - {path: conditions.sslProtocolCondition.matchValues, required: true, mayBeEmpty: true, from: schema}
  - {path: conditions.sslProtocolCondition.operator, allowed: [Equal], mayBeEmpty: false, from: validator}
  - {path: conditions.urlFileExtensionCondition.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.urlFileExtensionCondition.matchValues, length: {min: 1}, severity: warning, from: validator}
  - {path: conditions.urlFileExtensionCondition.matchValues, required: true, mayBeEmpty: true, from: schema}
  - {path: conditions.urlFileExtensionCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.urlFileExtensionCondition.operator, required: true, from: schema}
  - {path: conditions.urlFileExtensionCondition.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.urlFileExtensionCondition.transforms, items: {max: 4}, from: validator}
  - {path: conditions.urlFilenameCondition.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.urlFilenameCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx], from: validator}
  - {path: conditions.urlFilenameCondition.operator, required: true, from: schema}
  - {path: conditions.urlFilenameCondition.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.urlFilenameCondition.transforms, items: {max: 4}, from: validator}
  - {path: conditions.urlPathCondition.matchValues, items: {max: 25}, from: validator}
  - {path: conditions.urlPathCondition.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GreaterThan, GreaterThanOrEqual, LessThan, LessThanOrEqual, RegEx, Wildcard], from: validator}
  - {path: conditions.urlPathCondition.operator, required: true, from: schema}
  - {path: conditions.urlPathCondition.transforms, allowed: [Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: conditions.urlPathCondition.transforms, items: {max: 4}, from: validator}
  - {path: order, range: {min: 0}, from: validator}
  - {path: order, required: true, from: schema}
  - {path: order, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoorruleset.cdn.azure.upbound.io}
spec:
  targets:
  - {group: cdn.azure.m.upbound.io, kind: FrontdoorRuleSet}
  - {group: cdn.azure.upbound.io, kind: FrontdoorRuleSet}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_rule_set
    identifier: name
    client: sdk
    fields: [cdnFrontdoorProfileId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 60}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9]*$', from: trial}
  - {path: cdnFrontdoorProfileId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorProfileId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorProfileId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoorsecret.cdn.azure.upbound.io}
spec:
  targets:
  - {group: cdn.azure.m.upbound.io, kind: FrontdoorSecret}
  - {group: cdn.azure.upbound.io, kind: FrontdoorSecret}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_secret
    identifier: name
    client: sdk
    fields: [cdnFrontdoorProfileId, customerCertificate, keyVaultCertificateId, secret]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 260}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: cdnFrontdoorProfileId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorProfileId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorProfileId, required: true, from: schema}
  - {path: secret, immutable: true, compare: exact, from: code}
  - {path: secret, items: {max: 1}, from: schema}
  - {path: secret, required: true, from: schema}
  - {path: secret.customerCertificate, required: true, from: schema}
  - {path: secret.customerCertificate.keyVaultCertificateId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: secret.customerCertificate.keyVaultCertificateId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: frontdoorsecuritypolicy.cdn.azure.upbound.io}
spec:
  targets:
  - {group: cdn.azure.m.upbound.io, kind: FrontdoorSecurityPolicy}
  - {group: cdn.azure.upbound.io, kind: FrontdoorSecurityPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_frontdoor_security_policy
    identifier: name
    client: sdk
    fields: [association, cdnFrontdoorDomainId, cdnFrontdoorFirewallPolicyId, cdnFrontdoorProfileId, domain, firewall, patternsToMatch, securityPolicies]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: cdnFrontdoorProfileId, immutable: true, compare: exact, from: code}
  - {path: cdnFrontdoorProfileId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: cdnFrontdoorProfileId, required: true, from: schema}
  - {path: securityPolicies, items: {max: 1}, from: schema}
  - {path: securityPolicies, required: true, from: schema}
  - {path: securityPolicies.firewall, items: {max: 1}, from: schema}
  - {path: securityPolicies.firewall, required: true, from: schema}
  - {path: securityPolicies.firewall.association, items: {max: 1}, from: schema}
  - {path: securityPolicies.firewall.association, required: true, from: schema}
  - {path: securityPolicies.firewall.association.domain, items: {max: 500}, from: schema}
  - {path: securityPolicies.firewall.association.domain, required: true, from: schema}
  - {path: securityPolicies.firewall.association.domain.cdnFrontdoorDomainId, required: true, from: schema}
  - {path: securityPolicies.firewall.association.patternsToMatch, allowed: ['/*'], from: validator}
  - {path: securityPolicies.firewall.association.patternsToMatch, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: securityPolicies.firewall.association.patternsToMatch, items: {max: 1}, from: validator}
  - {path: securityPolicies.firewall.association.patternsToMatch, required: true, mayBeEmpty: true, from: schema}
  - {path: securityPolicies.firewall.cdnFrontdoorFirewallPolicyId, immutable: true, compare: exact, from: code}
  - {path: securityPolicies.firewall.cdnFrontdoorFirewallPolicyId, pattern: '(?i)^/?subscriptions/[^/]+', from: trial}
  - {path: securityPolicies.firewall.cdnFrontdoorFirewallPolicyId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: profile.cdn.azure.upbound.io}
spec:
  targets:
  - {group: cdn.azure.m.upbound.io, kind: Profile}
  - {group: cdn.azure.upbound.io, kind: Profile}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_cdn_profile
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, sku, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sku, allowed: [Premium_Verizon, Standard_Akamai, Standard_ChinaCdn, Standard_Microsoft, Standard_Verizon], from: validator}
  - {path: sku, immutable: true, compare: exact, from: code}
  - {path: sku, required: true, from: schema}
