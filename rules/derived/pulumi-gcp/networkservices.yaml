# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-authzextension}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:AuthzExtension'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_authz_extension
    client: cli
    fields: [authority, deletionPolicy, description, failOpen, forwardHeaders, labels, loadBalancingScheme, location, metadata, name, project, service, timeout, wireFormat]
  rules:
  - {path: loadBalancingScheme, allowed: [EXTERNAL_MANAGED, INTERNAL_MANAGED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: wireFormat, allowed: [EXT_AUTHZ_GRPC, EXT_PROC_GRPC, WIRE_FORMAT_UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-edgecachekeyset}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:EdgeCacheKeyset'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_edge_cache_keyset
    client: cli
    fields: [deletionPolicy, description, id, labels, managed, name, project, publicKeys, secretVersion, validationSharedKeys, value]
  rules:
  - {atLeastOneOf: [publicKeys, validationSharedKeys], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: publicKeys, items: {max: 3}, from: schema}
  - {path: validationSharedKeys, items: {max: 3}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-edgecacheorigin}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:EdgeCacheOrigin'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_edge_cache_origin
    client: cli
    fields: [accessKeyId, awsV4Authentication, connectTimeout, deletionPolicy, description, failoverOrigin, flexShielding, flexShieldingRegions, headerAction, headerName, headerValue, hostRewrite, labels, maxAttempts, maxAttemptsTimeout, name, originAddress, originOverrideAction, originRedirect, originRegion, port, project, protocol, readTimeout, redirectConditions, replace, requestHeadersToAdds, responseTimeout, retryConditions, secretAccessKeyVersion, timeout, urlRewrite]
  rules:
  - {path: flexShielding.flexShieldingRegions, allowed: [AFRICA_SOUTH1, ME_CENTRAL1], mayBeEmpty: false, from: validator}
  - {path: maxAttempts, range: {min: 0, max: 4}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: originOverrideAction.headerAction.requestHeadersToAdds, items: {max: 25}, from: schema}
  - {path: originRedirect.redirectConditions, items: {max: 5}, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: protocol, allowed: [HTTP, HTTP2, HTTPS], from: validator}
  - {path: retryConditions, allowed: [CONNECT_FAILURE, FORBIDDEN, GATEWAY_ERROR, HTTP_5XX, NOT_FOUND, RETRIABLE_4XX], from: validator}
  - {path: timeout, atLeastOneOf: [connectTimeout, maxAttemptsTimeout, readTimeout, responseTimeout], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-edgecacheservice}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:EdgeCacheService'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_edge_cache_service
    client: cli
    fields: [actions, addSignatures, allowCredentials, allowHeaders, allowMethods, allowOrigins, allowedMethods, allowedSignatureAlgorithms, cacheKeyPolicy, cacheMode, cdnPolicy, clientTtl, compressionMode, copiedParameters, corsPolicy, defaultTtl, deletionPolicy, description, disableHttp2, disableQuic, disabled, edgeSecurityPolicy, edgeSslCertificates, enable, exactMatch, excludeHost, excludeQueryString, excludedQueryParameters, exposeHeaders, fullPathMatch, headerAction, headerMatches, headerName, headerValue, hostRedirect, hostRewrite, hostRules, hosts, httpsRedirect, ignoreCase, includeProtocol, includedCookieNames, includedHeaderNames, includedQueryParameters, invertMatch, keyset, labels, logConfig, matchRules, maxAge, maxTtl, name, negativeCaching, negativeCachingPolicy, origin, pathMatcher, pathMatchers, pathPrefixRewrite, pathRedirect, pathTemplateMatch, pathTemplateRewrite, prefixMatch, prefixRedirect, presentMatch, priority, project, queryParameterMatches, redirectResponseCode, replace, requestHeaderToAdds, requestHeaderToRemoves, requireTls, responseHeaderToAdds, responseHeaderToRemoves, routeAction, routeMethods, routeRules, routing, sampleRate, signedRequestKeyset, signedRequestMaximumExpirationTtl, signedRequestMode, signedTokenOptions, sslPolicy, stripQuery, suffixMatch, tokenQueryParameter, tokenTtl, urlRedirect, urlRewrite]
  rules:
  - {path: edgeSslCertificates, items: {max: 5}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: routing.hostRules, items: {max: 50}, from: schema}
  - {path: routing.hostRules, required: true, from: schema}
  - {path: routing.hostRules.hosts, items: {max: 10}, from: validator}
  - {path: routing.hostRules.hosts, required: true, from: schema}
  - {path: routing.pathMatchers, items: {max: 50}, from: schema}
  - {path: routing.pathMatchers, required: true, from: schema}
  - {path: routing.pathMatchers.routeRules, items: {max: 200}, from: schema}
  - {path: routing.pathMatchers.routeRules, required: true, from: schema}
  - {path: routing.pathMatchers.routeRules.headerAction.requestHeaderToAdds, items: {max: 25}, from: schema}
  - {path: routing.pathMatchers.routeRules.headerAction.requestHeaderToRemoves, items: {max: 25}, from: schema}
  - {path: routing.pathMatchers.routeRules.headerAction.responseHeaderToAdds, items: {max: 25}, from: schema}
  - {path: routing.pathMatchers.routeRules.headerAction.responseHeaderToRemoves, items: {max: 25}, from: schema}
  - {path: routing.pathMatchers.routeRules.matchRules, items: {max: 5}, from: schema}
  - {path: routing.pathMatchers.routeRules.matchRules, required: true, from: schema}
  - {path: routing.pathMatchers.routeRules.matchRules.headerMatches, items: {max: 3}, from: schema}
  - {path: routing.pathMatchers.routeRules.matchRules.queryParameterMatches, items: {max: 5}, from: schema}
  - {path: routing.pathMatchers.routeRules.routeAction.cdnPolicy.addSignatures.actions, allowed: [GENERATE_COOKIE, GENERATE_TOKEN_HLS_COOKIELESS, PROPAGATE_TOKEN_HLS_COOKIELESS], from: validator}
  - {path: routing.pathMatchers.routeRules.routeAction.cdnPolicy.cacheKeyPolicy.excludedQueryParameters, items: {max: 20}, from: validator}
  - {path: routing.pathMatchers.routeRules.routeAction.cdnPolicy.cacheKeyPolicy.includedCookieNames, items: {max: 3}, from: validator}
  - {path: routing.pathMatchers.routeRules.routeAction.cdnPolicy.cacheKeyPolicy.includedHeaderNames, items: {max: 5}, from: validator}
  - {path: routing.pathMatchers.routeRules.routeAction.cdnPolicy.cacheKeyPolicy.includedQueryParameters, items: {max: 20}, from: validator}
  - {path: routing.pathMatchers.routeRules.routeAction.cdnPolicy.cacheMode, allowed: [BYPASS_CACHE, CACHE_ALL_STATIC, FORCE_CACHE_ALL, USE_ORIGIN_HEADERS], from: validator}
  - {path: routing.pathMatchers.routeRules.routeAction.cdnPolicy.signedRequestMode, allowed: [DISABLED, REQUIRE_SIGNATURES, REQUIRE_TOKENS], from: validator}
  - {path: routing.pathMatchers.routeRules.routeAction.cdnPolicy.signedTokenOptions.allowedSignatureAlgorithms, allowed: [ED25519, HMAC_SHA1, HMAC_SHA_256], from: validator}
  - {path: routing.pathMatchers.routeRules.routeAction.cdnPolicy.signedTokenOptions.allowedSignatureAlgorithms, items: {max: 3}, from: validator}
  - {path: routing.pathMatchers.routeRules.routeAction.compressionMode, allowed: [AUTOMATIC, DISABLED], from: validator}
  - {path: routing.pathMatchers.routeRules.routeAction.corsPolicy.allowHeaders, items: {max: 25}, from: validator}
  - {path: routing.pathMatchers.routeRules.routeAction.corsPolicy.allowMethods, items: {max: 5}, from: validator}
  - {path: routing.pathMatchers.routeRules.routeAction.corsPolicy.allowOrigins, items: {max: 25}, from: validator}
  - {path: routing.pathMatchers.routeRules.routeAction.corsPolicy.exposeHeaders, items: {max: 25}, from: validator}
  - {path: routing.pathMatchers.routeRules.routeMethods.allowedMethods, items: {max: 7}, from: validator}
  - {path: routing.pathMatchers.routeRules.routeMethods.allowedMethods, pattern: '^(?:GET|HEAD|OPTIONS|PUT|POST|DELETE|PATCH)$', from: validator}
  - {path: routing.pathMatchers.routeRules.urlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-endpointpolicy}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:EndpointPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_endpoint_policy
    client: cli
    fields: [authorizationPolicy, clientTlsPolicy, deletionPolicy, description, endpointMatcher, labelName, labelValue, labels, metadataLabelMatchCriteria, metadataLabelMatcher, metadataLabels, name, ports, project, serverTlsPolicy, type]
  rules:
  - {path: endpointMatcher.metadataLabelMatcher.metadataLabelMatchCriteria, allowed: [MATCH_ALL, MATCH_ANY], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [GRPC_SERVER, SIDECAR_PROXY], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-gateway}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:Gateway'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_gateway
    client: cli
    fields: [addresses, allPorts, certificateUrls, deleteSwgAutogenRouterOnDestroy, deletionPolicy, description, envoyHeaders, gatewaySecurityPolicy, ipVersion, labels, location, name, network, ports, project, routingMode, scope, serverTlsPolicy, subnetwork, type]
  rules:
  - {path: addresses, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: allPorts, forbids: [ports], from: validator}
  - {path: allPorts, immutable: true, compare: exact, computed: false, from: code}
  - {path: envoyHeaders, allowed: [DEBUG_HEADERS, NONE], from: validator}
  - {path: ipVersion, allowed: [IPV4, IPV6], from: validator}
  - {path: network, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: routingMode, allowed: [EXPLICIT_ROUTING_MODE, NEXT_HOP_ROUTING_MODE], from: validator}
  - {path: scope, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetwork, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [OPEN_MESH, SECURE_WEB_GATEWAY], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-grpcroute}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:GrpcRoute'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_network_services_grpc_route
    client: cli
    fields: [abort, action, caseSensitive, delay, deletionPolicy, description, destinations, faultInjectionPolicy, fixedDelay, gateways, grpcMethod, grpcService, headers, hostnames, httpStatus, key, labels, location, matches, meshes, method, name, numRetries, percentage, project, retryConditions, retryPolicy, rules, serviceName, timeout, type, value, weight]
  rules:
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: location, pattern: '^global$', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rules, required: true, from: schema}
  - {path: rules.action.faultInjectionPolicy.delay.fixedDelay, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: rules.action.retryPolicy.retryConditions, allowed: [cancelled, connect-failure, deadline-exceeded, refused-stream, resource-exhausted, unavailable], from: validator}
  - {path: rules.action.timeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: rules.matches.headers.type, allowed: [EXACT, REGULAR_EXPRESSION, TYPE_UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-httproute}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:HttpRoute'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_network_services_http_route
    client: cli
    fields: [abort, action, add, allowCredentials, allowHeaders, allowMethods, allowOriginRegexes, allowOrigins, corsPolicy, delay, deletionPolicy, description, destination, destinations, disabled, end, exactMatch, exposeHeaders, faultInjectionPolicy, fixedDelay, fullPathMatch, gateways, header, headers, hostRedirect, hostRewrite, hostnames, httpStatus, httpsRedirect, ignoreCase, invertMatch, labels, matches, maxAge, meshes, name, numRetries, pathPrefixRewrite, pathRedirect, perTryTimeout, percentage, portRedirect, prefixMatch, prefixRewrite, presentMatch, project, queryParameter, queryParameters, rangeMatch, redirect, regexMatch, removes, requestHeaderModifier, requestMirrorPolicy, responseCode, responseHeaderModifier, retryConditions, retryPolicy, rules, serviceName, set, start, stripQuery, suffixMatch, timeout, urlRewrite, weight]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rules, required: true, from: schema}
  - {path: rules.action.faultInjectionPolicy.delay.fixedDelay, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: rules.action.retryPolicy.perTryTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: rules.action.timeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-lbedgeextension}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:LbEdgeExtension'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_lb_edge_extension
    client: cli
    fields: [celExpression, deletionPolicy, description, extensionChains, extensions, failOpen, forwardHeaders, forwardingRules, labels, loadBalancingScheme, location, matchCondition, name, project, service, supportedEvents]
  rules:
  - {path: extensionChains, required: true, from: schema}
  - {path: extensionChains.extensions, required: true, from: schema}
  - {path: loadBalancingScheme, allowed: [EXTERNAL_MANAGED], from: validator}
  - {path: loadBalancingScheme, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-lbrouteextension}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:LbRouteExtension'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_lb_route_extension
    client: cli
    fields: [authority, celExpression, deletionPolicy, description, extensionChains, extensions, failOpen, forwardHeaders, forwardingRules, labels, loadBalancingScheme, location, matchCondition, metadata, name, observabilityMode, project, requestBodySendMode, service, supportedEvents, timeout]
  rules:
  - {path: extensionChains, required: true, from: schema}
  - {path: extensionChains.extensions, required: true, from: schema}
  - {path: extensionChains.extensions.requestBodySendMode, allowed: [BODY_SEND_MODE_FULL_DUPLEX_STREAMED, BODY_SEND_MODE_STREAMED, BODY_SEND_MODE_UNSPECIFIED], from: validator}
  - {path: loadBalancingScheme, allowed: [EXTERNAL_MANAGED, INTERNAL_MANAGED], from: validator}
  - {path: loadBalancingScheme, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-lbtrafficextension}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:LbTrafficExtension'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_lb_traffic_extension
    client: cli
    fields: [authority, celExpression, deletionPolicy, description, extensionChains, extensions, failOpen, forwardHeaders, forwardingRules, labels, loadBalancingScheme, location, matchCondition, metadata, name, project, service, supportedEvents, timeout]
  rules:
  - {path: extensionChains, required: true, from: schema}
  - {path: extensionChains.extensions, required: true, from: schema}
  - {path: loadBalancingScheme, allowed: [EXTERNAL_MANAGED, INTERNAL_MANAGED], from: validator}
  - {path: loadBalancingScheme, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-mesh}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:Mesh'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_mesh
    client: cli
    fields: [deletionPolicy, description, interceptionPort, labels, location, name, project]
  rules:
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: location, pattern: '^global$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-multicastconsumerassociation}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:MulticastConsumerAssociation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_multicast_consumer_association
    client: cli
    fields: [deletionPolicy, description, labels, location, multicastConsumerAssociationId, multicastDomainActivation, network, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: multicastConsumerAssociationId, immutable: true, compare: exact, from: code}
  - {path: multicastDomainActivation, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-multicastdomain}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:MulticastDomain'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_multicast_domain
    client: cli
    fields: [adminNetwork, connectionConfig, connectionType, deletionPolicy, description, labels, location, multicastDomainGroup, multicastDomainId, nccHub, preconfiguredUllDomain, project, ullMulticastDomain]
  rules:
  - {path: adminNetwork, immutable: true, compare: exact, from: code}
  - {path: connectionConfig, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: multicastDomainGroup, immutable: true, compare: exact, computed: false, from: code}
  - {path: multicastDomainId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: ullMulticastDomain, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-multicastdomainactivation}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:MulticastDomainActivation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_multicast_domain_activation
    client: cli
    fields: [aggrEgressPps, aggrIngressPps, avgPacketSize, deletionPolicy, description, disablePlacementPolicy, labels, location, maxPerGroupIngressPps, maxPerGroupSubscribers, multicastDomain, multicastDomainActivationId, project, trafficSpec]
  rules:
  - {path: disablePlacementPolicy, immutable: true, compare: exact, computed: true, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: multicastDomain, immutable: true, compare: exact, from: code}
  - {path: multicastDomainActivationId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-multicastdomaingroup}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:MulticastDomainGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_multicast_domain_group
    client: cli
    fields: [deletionPolicy, description, labels, location, multicastDomainGroupId, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: multicastDomainGroupId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-multicastgroupconsumeractivation}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:MulticastGroupConsumerActivation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_multicast_group_consumer_activation
    client: cli
    fields: [deletionPolicy, description, enabled, labels, location, logConfig, multicastConsumerAssociation, multicastGroupConsumerActivationId, multicastGroupRangeActivation, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: multicastConsumerAssociation, immutable: true, compare: exact, from: code}
  - {path: multicastGroupConsumerActivationId, immutable: true, compare: exact, from: code}
  - {path: multicastGroupRangeActivation, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-multicastgroupproduceractivation}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:MulticastGroupProducerActivation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_multicast_group_producer_activation
    client: cli
    fields: [deletionPolicy, description, labels, location, multicastGroupProducerActivationId, multicastGroupRangeActivation, multicastProducerAssociation, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: multicastGroupProducerActivationId, immutable: true, compare: exact, from: code}
  - {path: multicastGroupRangeActivation, immutable: true, compare: exact, from: code}
  - {path: multicastProducerAssociation, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-multicastgrouprange}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:MulticastGroupRange'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_multicast_group_range
    client: cli
    fields: [consumerAcceptLists, deletionPolicy, description, distributionScope, enabled, labels, location, logConfig, multicastDomain, multicastGroupRangeId, project, requireExplicitAccept, reservedInternalRange]
  rules:
  - {path: distributionScope, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: multicastDomain, immutable: true, compare: exact, from: code}
  - {path: multicastGroupRangeId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservedInternalRange, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-multicastgrouprangeactivation}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:MulticastGroupRangeActivation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_multicast_group_range_activation
    client: cli
    fields: [deletionPolicy, description, enabled, labels, location, logConfig, multicastDomainActivation, multicastGroupRange, multicastGroupRangeActivationId, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: multicastDomainActivation, immutable: true, compare: exact, from: code}
  - {path: multicastGroupRange, immutable: true, compare: exact, from: code}
  - {path: multicastGroupRangeActivationId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-multicastproducerassociation}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:MulticastProducerAssociation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_multicast_producer_association
    client: cli
    fields: [deletionPolicy, description, labels, location, multicastDomainActivation, multicastProducerAssociationId, network, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: multicastDomainActivation, immutable: true, compare: exact, from: code}
  - {path: multicastProducerAssociationId, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-servicebinding}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:ServiceBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_service_binding
    client: cli
    fields: [deletionPolicy, description, labels, name, project, service]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: service, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-tcproute}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:TcpRoute'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_tcp_route
    client: cli
    fields: [action, address, deletionPolicy, description, destinations, gateways, idleTimeout, labels, matches, meshes, name, originalDestination, port, project, rules, serviceName, weight]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rules, required: true, from: schema}
  - {path: rules.action.idleTimeout, pattern: '^(0|[1-9][0-9]*)(\.[0-9]{1,9})?s$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-tlsroute}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:TlsRoute'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_tls_route
    client: cli
    fields: [action, alpns, deletionPolicy, description, destinations, gateways, location, matches, meshes, name, project, rules, serviceName, sniHosts, targetProxies, weight]
  rules:
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rules, required: true, from: schema}
  - {path: rules.matches, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networkservices-wasmplugin}
spec:
  targets:
  - {pulumi: 'gcp:networkservices:WasmPlugin'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_wasm_plugin
    client: cli
    fields: [deletionPolicy, description, enable, imageUri, labels, location, logConfig, mainVersionId, minLogLevel, name, pluginConfigData, pluginConfigUri, project, sampleRate, versionName, versions]
  rules:
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: logConfig.minLogLevel, allowed: [CRITICAL, DEBUG, ERROR, INFO, LOG_LEVEL_UNSPECIFIED, TRACE, WARN], from: validator}
  - {path: logConfig.sampleRate, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: versions, required: true, from: schema}
  - {path: versions.pluginConfigData, format: base64, from: validator}
