# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backendgroup.alb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: alb.yandex-cloud.jet.crossplane.io, kind: BackendGroup}
  - {group: alb.yandex-cloud.m.jet.crossplane.io, kind: BackendGroup}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_alb_backend_group
    client: cli
    fields: [connection, cookie, description, enableProxyProtocol, expectedStatuses, folderId, grpcBackend, grpcHealthcheck, header, headerName, healthcheck, healthcheckPort, healthyThreshold, host, http2, httpBackend, httpHealthcheck, interval, intervalJitterPercent, keepConnectionsOnHostHealthFailure, labels, loadBalancingConfig, localityAwareRoutingPercent, mode, name, panicThreshold, path, port, receive, send, serviceName, sessionAffinity, sni, sourceIp, storageBucket, streamBackend, streamHealthcheck, strictLocality, targetGroupIds, timeout, tls, trustedCaBytes, trustedCaId, ttl, unhealthyThreshold, validationContext, weight]
  rules:
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: grpcBackend, forbids: [httpBackend], from: validator}
  - {path: grpcBackend, forbids: [streamBackend], from: validator}
  - {path: grpcBackend.healthcheck, items: {max: 1}, from: schema}
  - {path: grpcBackend.healthcheck.grpcHealthcheck, items: {max: 1}, from: schema}
  - {path: grpcBackend.healthcheck.healthcheckPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: grpcBackend.healthcheck.healthcheckPort, wholeNumber: true, from: validator}
  - {path: grpcBackend.healthcheck.healthyThreshold, wholeNumber: true, from: validator}
  - {path: grpcBackend.healthcheck.httpHealthcheck, items: {max: 1}, from: schema}
  - {path: grpcBackend.healthcheck.httpHealthcheck.expectedStatuses, range: {min: 100, max: 599}, from: validator}
  - {path: grpcBackend.healthcheck.httpHealthcheck.expectedStatuses, wholeNumber: true, from: validator}
  - {path: grpcBackend.healthcheck.httpHealthcheck.path, required: true, mayBeEmpty: true, from: schema}
  - {path: grpcBackend.healthcheck.interval, required: true, mayBeEmpty: true, from: schema}
  - {path: grpcBackend.healthcheck.streamHealthcheck, items: {max: 1}, from: schema}
  - {path: grpcBackend.healthcheck.timeout, required: true, mayBeEmpty: true, from: schema}
  - {path: grpcBackend.healthcheck.unhealthyThreshold, wholeNumber: true, from: validator}
  - {path: grpcBackend.loadBalancingConfig, items: {max: 1}, from: schema}
  - {path: grpcBackend.loadBalancingConfig.localityAwareRoutingPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: grpcBackend.loadBalancingConfig.localityAwareRoutingPercent, wholeNumber: true, from: validator}
  - {path: grpcBackend.loadBalancingConfig.mode, allowed: [ROUND_ROBIN, RANDOM, LEAST_REQUEST, MAGLEV_HASH], mayBeEmpty: false, from: validator}
  - {path: grpcBackend.loadBalancingConfig.panicThreshold, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: grpcBackend.loadBalancingConfig.panicThreshold, wholeNumber: true, from: validator}
  - {path: grpcBackend.name, required: true, mayBeEmpty: true, from: schema}
  - {path: grpcBackend.port, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: grpcBackend.port, wholeNumber: true, from: validator}
  - {path: grpcBackend.targetGroupIds, required: true, mayBeEmpty: true, from: schema}
  - {path: grpcBackend.tls, items: {max: 1}, from: schema}
  - {path: grpcBackend.tls.validationContext, items: {max: 1}, from: schema}
  - {path: grpcBackend.weight, wholeNumber: true, from: validator}
  - {path: httpBackend, forbids: [streamBackend], from: validator}
  - {path: httpBackend.healthcheck, items: {max: 1}, from: schema}
  - {path: httpBackend.healthcheck.grpcHealthcheck, items: {max: 1}, from: schema}
  - {path: httpBackend.healthcheck.healthcheckPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: httpBackend.healthcheck.healthcheckPort, wholeNumber: true, from: validator}
  - {path: httpBackend.healthcheck.healthyThreshold, wholeNumber: true, from: validator}
  - {path: httpBackend.healthcheck.httpHealthcheck, items: {max: 1}, from: schema}
  - {path: httpBackend.healthcheck.httpHealthcheck.expectedStatuses, range: {min: 100, max: 599}, from: validator}
  - {path: httpBackend.healthcheck.httpHealthcheck.expectedStatuses, wholeNumber: true, from: validator}
  - {path: httpBackend.healthcheck.httpHealthcheck.path, required: true, mayBeEmpty: true, from: schema}
  - {path: httpBackend.healthcheck.interval, required: true, mayBeEmpty: true, from: schema}
  - {path: httpBackend.healthcheck.streamHealthcheck, items: {max: 1}, from: schema}
  - {path: httpBackend.healthcheck.timeout, required: true, mayBeEmpty: true, from: schema}
  - {path: httpBackend.healthcheck.unhealthyThreshold, wholeNumber: true, from: validator}
  - {path: httpBackend.loadBalancingConfig, items: {max: 1}, from: schema}
  - {path: httpBackend.loadBalancingConfig.localityAwareRoutingPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: httpBackend.loadBalancingConfig.localityAwareRoutingPercent, wholeNumber: true, from: validator}
  - {path: httpBackend.loadBalancingConfig.mode, allowed: [ROUND_ROBIN, RANDOM, LEAST_REQUEST, MAGLEV_HASH], mayBeEmpty: false, from: validator}
  - {path: httpBackend.loadBalancingConfig.panicThreshold, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: httpBackend.loadBalancingConfig.panicThreshold, wholeNumber: true, from: validator}
  - {path: httpBackend.name, required: true, mayBeEmpty: true, from: schema}
  - {path: httpBackend.port, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: httpBackend.port, wholeNumber: true, from: validator}
  - {path: httpBackend.tls, items: {max: 1}, from: schema}
  - {path: httpBackend.tls.validationContext, items: {max: 1}, from: schema}
  - {path: httpBackend.weight, wholeNumber: true, from: validator}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:|[a-z][-a-z0-9]{1,61}[a-z0-9])$', witness: yandexcloud 0.418.0, from: model}
  - {path: sessionAffinity, items: {max: 1}, from: schema}
  - {path: sessionAffinity.connection, items: {max: 1}, from: schema}
  - {path: sessionAffinity.cookie, items: {max: 1}, from: schema}
  - {path: sessionAffinity.cookie.name, length: {min: 1, max: 256}, from: validator}
  - {path: sessionAffinity.cookie.name, required: true, from: schema}
  - {path: sessionAffinity.header, items: {max: 1}, from: schema}
  - {path: sessionAffinity.header.headerName, length: {min: 1, max: 256}, from: validator}
  - {path: sessionAffinity.header.headerName, required: true, from: schema}
  - {path: streamBackend.healthcheck, items: {max: 1}, from: schema}
  - {path: streamBackend.healthcheck.grpcHealthcheck, items: {max: 1}, from: schema}
  - {path: streamBackend.healthcheck.healthcheckPort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: streamBackend.healthcheck.healthcheckPort, wholeNumber: true, from: validator}
  - {path: streamBackend.healthcheck.healthyThreshold, wholeNumber: true, from: validator}
  - {path: streamBackend.healthcheck.httpHealthcheck, items: {max: 1}, from: schema}
  - {path: streamBackend.healthcheck.httpHealthcheck.expectedStatuses, range: {min: 100, max: 599}, from: validator}
  - {path: streamBackend.healthcheck.httpHealthcheck.expectedStatuses, wholeNumber: true, from: validator}
  - {path: streamBackend.healthcheck.httpHealthcheck.path, required: true, mayBeEmpty: true, from: schema}
  - {path: streamBackend.healthcheck.interval, required: true, mayBeEmpty: true, from: schema}
  - {path: streamBackend.healthcheck.streamHealthcheck, items: {max: 1}, from: schema}
  - {path: streamBackend.healthcheck.timeout, required: true, mayBeEmpty: true, from: schema}
  - {path: streamBackend.healthcheck.unhealthyThreshold, wholeNumber: true, from: validator}
  - {path: streamBackend.loadBalancingConfig, items: {max: 1}, from: schema}
  - {path: streamBackend.loadBalancingConfig.localityAwareRoutingPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: streamBackend.loadBalancingConfig.localityAwareRoutingPercent, wholeNumber: true, from: validator}
  - {path: streamBackend.loadBalancingConfig.mode, allowed: [ROUND_ROBIN, RANDOM, LEAST_REQUEST, MAGLEV_HASH], mayBeEmpty: false, from: validator}
  - {path: streamBackend.loadBalancingConfig.panicThreshold, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: streamBackend.loadBalancingConfig.panicThreshold, wholeNumber: true, from: validator}
  - {path: streamBackend.name, required: true, mayBeEmpty: true, from: schema}
  - {path: streamBackend.port, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: streamBackend.port, wholeNumber: true, from: validator}
  - {path: streamBackend.targetGroupIds, required: true, mayBeEmpty: true, from: schema}
  - {path: streamBackend.tls, items: {max: 1}, from: schema}
  - {path: streamBackend.tls.validationContext, items: {max: 1}, from: schema}
  - {path: streamBackend.weight, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: httprouter.alb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: alb.yandex-cloud.jet.crossplane.io, kind: HTTPRouter}
  - {group: alb.yandex-cloud.m.jet.crossplane.io, kind: HTTPRouter}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_alb_http_router
    client: cli
    fields: [action, andPrincipals, any, description, exact, folderId, header, labels, name, prefix, principals, rbac, regex, remoteIp, routeOptions, securityProfileId, value]
  rules:
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:|[a-z][-a-z0-9]{1,61}[a-z0-9])$', witness: yandexcloud 0.418.0, from: model}
  - {path: routeOptions, items: {max: 1}, from: schema}
  - {path: routeOptions.rbac, items: {max: 1}, from: schema}
  - {path: routeOptions.rbac.principals, required: true, from: schema}
  - {path: routeOptions.rbac.principals.andPrincipals, required: true, from: schema}
  - {path: routeOptions.rbac.principals.andPrincipals.header, items: {max: 1}, from: schema}
  - {path: routeOptions.rbac.principals.andPrincipals.header.name, required: true, mayBeEmpty: true, from: schema}
  - {path: routeOptions.rbac.principals.andPrincipals.header.value, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loadbalancer.alb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: alb.yandex-cloud.jet.crossplane.io, kind: LoadBalancer}
  - {group: alb.yandex-cloud.m.jet.crossplane.io, kind: LoadBalancer}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_alb_load_balancer
    client: cli
    fields: [address, allocationPolicy, allowHttp10, allowZonalShift, autoScalePolicy, backendGroupId, certificateIds, defaultHandler, description, disable, disableTraffic, discardPercent, discardRule, endpoint, externalIpv4Address, externalIpv6Address, folderId, grpcCodes, handler, http, http2Options, httpCodeIntervals, httpCodes, httpHandler, httpRouterId, httpToHttps, idleTimeout, internalIpv4Address, labels, listener, location, logGroupId, logOptions, maxConcurrentStreams, maxSize, minZoneSize, name, networkId, ports, redirects, regionId, rewriteRequestId, securityGroupIds, serverNames, sniHandler, stream, streamHandler, subnetId, tls, zoneId]
  rules:
  - {path: allocationPolicy, items: {max: 1}, from: schema}
  - {path: allocationPolicy, required: true, from: schema}
  - {path: allocationPolicy.location, required: true, from: schema}
  - {path: allocationPolicy.location.subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: allocationPolicy.location.zoneId, required: true, mayBeEmpty: true, from: schema}
  - {path: autoScalePolicy, items: {max: 1}, from: schema}
  - {path: autoScalePolicy.maxSize, range: {min: 0, max: 1000}, witness: yandexcloud 0.418.0, from: validator}
  - {path: autoScalePolicy.maxSize, wholeNumber: true, from: validator}
  - {path: autoScalePolicy.minZoneSize, range: {min: 0, max: 1000}, witness: yandexcloud 0.418.0, from: validator}
  - {path: autoScalePolicy.minZoneSize, wholeNumber: true, from: validator}
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: listener.endpoint.address, required: true, from: schema}
  - {path: listener.endpoint.address.externalIpv4Address, items: {max: 1}, from: schema}
  - {path: listener.endpoint.address.externalIpv6Address, items: {max: 1}, from: schema}
  - {path: listener.endpoint.address.internalIpv4Address, items: {max: 1}, from: schema}
  - {path: listener.endpoint.ports, required: true, mayBeEmpty: true, from: schema}
  - {path: listener.endpoint.ports, wholeNumber: true, from: validator}
  - {path: listener.http, items: {max: 1}, from: schema}
  - {path: listener.http.handler, items: {max: 1}, from: schema}
  - {path: listener.http.handler.http2Options, items: {max: 1}, from: schema}
  - {path: listener.http.handler.http2Options.maxConcurrentStreams, wholeNumber: true, from: validator}
  - {path: listener.http.redirects, items: {max: 1}, from: schema}
  - {path: listener.name, required: true, mayBeEmpty: true, from: schema}
  - {path: listener.stream, items: {max: 1}, from: schema}
  - {path: listener.stream.handler, items: {max: 1}, from: schema}
  - {path: listener.tls, items: {max: 1}, from: schema}
  - {path: listener.tls.defaultHandler, items: {max: 1}, from: schema}
  - {path: listener.tls.defaultHandler, required: true, from: schema}
  - {path: listener.tls.defaultHandler.certificateIds, required: true, mayBeEmpty: true, from: schema}
  - {path: listener.tls.defaultHandler.httpHandler, items: {max: 1}, from: schema}
  - {path: listener.tls.defaultHandler.httpHandler.http2Options, items: {max: 1}, from: schema}
  - {path: listener.tls.defaultHandler.httpHandler.http2Options.maxConcurrentStreams, wholeNumber: true, from: validator}
  - {path: listener.tls.defaultHandler.streamHandler, items: {max: 1}, from: schema}
  - {path: listener.tls.sniHandler.handler, items: {max: 1}, from: schema}
  - {path: listener.tls.sniHandler.handler, required: true, from: schema}
  - {path: listener.tls.sniHandler.handler.certificateIds, required: true, mayBeEmpty: true, from: schema}
  - {path: listener.tls.sniHandler.handler.httpHandler, items: {max: 1}, from: schema}
  - {path: listener.tls.sniHandler.handler.httpHandler.http2Options, items: {max: 1}, from: schema}
  - {path: listener.tls.sniHandler.handler.httpHandler.http2Options.maxConcurrentStreams, wholeNumber: true, from: validator}
  - {path: listener.tls.sniHandler.handler.streamHandler, items: {max: 1}, from: schema}
  - {path: listener.tls.sniHandler.name, required: true, mayBeEmpty: true, from: schema}
  - {path: listener.tls.sniHandler.serverNames, required: true, mayBeEmpty: true, from: schema}
  - {path: logOptions, items: {max: 1}, from: schema}
  - {path: logOptions.discardRule.discardPercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: logOptions.discardRule.discardPercent, wholeNumber: true, from: validator}
  - {path: logOptions.discardRule.httpCodes, range: {min: 100, max: 599}, from: validator}
  - {path: logOptions.discardRule.httpCodes, wholeNumber: true, from: validator}
  - {path: logOptions.logGroupId, pattern: '^(([a-zA-Z][-a-zA-Z0-9_.]{0,63})?)$', from: validator}
  - {path: name, pattern: '^(?:|[a-z][-a-z0-9]{1,61}[a-z0-9])$', witness: yandexcloud 0.418.0, from: model}
  - {path: networkId, immutable: true, compare: exact, from: code}
  - {path: networkId, required: true, mayBeEmpty: true, from: schema}
  - {path: regionId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targetgroup.alb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: alb.yandex-cloud.jet.crossplane.io, kind: TargetGroup}
  - {group: alb.yandex-cloud.m.jet.crossplane.io, kind: TargetGroup}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_alb_target_group
    client: cli
    fields: [description, folderId, ipAddress, labels, name, privateIpv4Address, subnetId, target]
  rules:
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:|[a-z][-a-z0-9]{1,61}[a-z0-9])$', witness: yandexcloud 0.418.0, from: model}
  - {path: target.ipAddress, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: virtualhost.alb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: alb.yandex-cloud.jet.crossplane.io, kind: VirtualHost}
  - {group: alb.yandex-cloud.m.jet.crossplane.io, kind: VirtualHost}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_alb_virtual_host
    client: cli
    fields: [action, allRequests, andPrincipals, any, append, authority, autoHostRewrite, backendGroupId, body, directResponseAction, exact, fqmn, grpcMatch, grpcRoute, grpcRouteAction, grpcStatusResponseAction, header, hostRewrite, httpMatch, httpMethod, httpRoute, httpRouteAction, httpRouterId, idleTimeout, maxTimeout, modifyRequestHeaders, modifyResponseHeaders, name, path, perMinute, perSecond, prefix, prefixRewrite, principals, rateLimit, rbac, redirectAction, regex, regexRewrite, remoteIp, remove, removeQuery, replace, replaceHost, replacePath, replacePort, replacePrefix, replaceScheme, requestsPerIp, responseCode, route, routeOptions, securityProfileId, status, substitute, timeout, upgradeTypes, value]
  rules:
  - {path: authority, items: {max: 32}, witness: yandexcloud 0.418.0, from: model}
  - {path: authority, length: {max: 255}, witness: yandexcloud 0.418.0, from: model}
  - {path: authority, pattern: '^(?:[*]?[-.a-z0-9]*[*]?)$', witness: yandexcloud 0.418.0, from: model}
  - {path: httpRouterId, required: true, mayBeEmpty: true, from: schema}
  - {path: modifyRequestHeaders.name, required: true, mayBeEmpty: true, from: schema}
  - {path: modifyResponseHeaders.name, required: true, mayBeEmpty: true, from: schema}
  - {path: name, pattern: '^(?:[a-z][-a-z0-9]{1,61}[a-z0-9])$', witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: rateLimit, items: {max: 1}, from: schema}
  - {path: rateLimit.allRequests, items: {max: 1}, from: schema}
  - {path: rateLimit.requestsPerIp, items: {max: 1}, from: schema}
  - {path: route.grpcRoute, items: {max: 1}, from: schema}
  - {path: route.grpcRoute.grpcMatch.fqmn, items: {max: 1}, from: schema}
  - {path: route.grpcRoute.grpcRouteAction, items: {max: 1}, from: schema}
  - {path: route.grpcRoute.grpcRouteAction.backendGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: route.grpcRoute.grpcRouteAction.rateLimit, items: {max: 1}, from: schema}
  - {path: route.grpcRoute.grpcRouteAction.rateLimit.allRequests, items: {max: 1}, from: schema}
  - {path: route.grpcRoute.grpcRouteAction.rateLimit.requestsPerIp, items: {max: 1}, from: schema}
  - {path: route.grpcRoute.grpcStatusResponseAction, items: {max: 1}, from: schema}
  - {path: route.grpcRoute.grpcStatusResponseAction.status, allowed: [ok, invalid_argumet, not_found, permission_denied, unauthenticated, unimplemented, internal, unavailable], ignoreCase: true, from: description}
  - {path: route.httpRoute, items: {max: 1}, from: schema}
  - {path: route.httpRoute.directResponseAction, items: {max: 1}, from: schema}
  - {path: route.httpRoute.directResponseAction.status, range: {min: 100, max: 599}, from: validator}
  - {path: route.httpRoute.directResponseAction.status, wholeNumber: true, from: validator}
  - {path: route.httpRoute.httpMatch.path, items: {max: 1}, from: schema}
  - {path: route.httpRoute.httpRouteAction, items: {max: 1}, from: schema}
  - {path: route.httpRoute.httpRouteAction.backendGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: route.httpRoute.httpRouteAction.rateLimit, items: {max: 1}, from: schema}
  - {path: route.httpRoute.httpRouteAction.rateLimit.allRequests, items: {max: 1}, from: schema}
  - {path: route.httpRoute.httpRouteAction.rateLimit.requestsPerIp, items: {max: 1}, from: schema}
  - {path: route.httpRoute.httpRouteAction.regexRewrite, items: {max: 1}, from: schema}
  - {path: route.httpRoute.redirectAction, items: {max: 1}, from: schema}
  - {path: route.httpRoute.redirectAction.replacePort, wholeNumber: true, from: validator}
  - {path: route.httpRoute.redirectAction.responseCode, allowed: [moved_permanently, found, see_other, temporary_redirect, permanent_redirect], ignoreCase: true, from: description}
  - {path: route.routeOptions, items: {max: 1}, from: schema}
  - {path: route.routeOptions.rbac, items: {max: 1}, from: schema}
  - {path: route.routeOptions.rbac.principals, required: true, from: schema}
  - {path: route.routeOptions.rbac.principals.andPrincipals, required: true, from: schema}
  - {path: route.routeOptions.rbac.principals.andPrincipals.header, items: {max: 1}, from: schema}
  - {path: route.routeOptions.rbac.principals.andPrincipals.header.name, required: true, mayBeEmpty: true, from: schema}
  - {path: route.routeOptions.rbac.principals.andPrincipals.header.value, items: {max: 1}, from: schema}
  - {path: routeOptions, items: {max: 1}, from: schema}
  - {path: routeOptions.rbac, items: {max: 1}, from: schema}
  - {path: routeOptions.rbac.principals, required: true, from: schema}
  - {path: routeOptions.rbac.principals.andPrincipals, required: true, from: schema}
  - {path: routeOptions.rbac.principals.andPrincipals.header, items: {max: 1}, from: schema}
  - {path: routeOptions.rbac.principals.andPrincipals.header.name, required: true, mayBeEmpty: true, from: schema}
  - {path: routeOptions.rbac.principals.andPrincipals.header.value, items: {max: 1}, from: schema}
