# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lb.elbv2.aws.upbound.io}
spec:
  targets:
  - {group: elbv2.aws.m.upbound.io, kind: LB}
  - {group: elbv2.aws.upbound.io, kind: LB}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lb
    client: sdk
    computed: [subnets]
    fields: [accessLogs, allocationId, bucket, capacityUnits, clientKeepAlive, connectionLogs, customerOwnedIpv4Pool, desyncMitigationMode, dnsRecordClientRoutingPolicy, dropInvalidHeaderFields, enableCrossZoneLoadBalancing, enableDeletionProtection, enableHttp2, enablePrefixForIpv6SourceNat, enableTlsVersionAndCipherSuiteHeaders, enableWafFailOpen, enableXffClientPort, enableZonalShift, enabled, enforceSecurityGroupInboundRulesOnPrivateLinkTraffic, healthCheckLogs, idleTimeout, internal, ipAddressType, ipamPools, ipv4IpamPoolId, ipv6Address, loadBalancerType, minimumLoadBalancerCapacity, name, prefix, preserveHostHeader, privateIpv4Address, region, secondaryIpsAutoAssignedPerSubnet, securityGroups, subnetId, subnetMapping, subnets, tags, xffHeaderProcessingMode]
  rules:
  - {exactlyOneOf: [subnets, subnetMapping], when: {enablePrefixForIpv6SourceNat: {set: false}}, from: validator}
  - {path: accessLogs, items: {max: 1}, from: schema}
  - {path: accessLogs.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: clientKeepAlive, wholeNumber: true, from: validator}
  - {path: connectionLogs, items: {max: 1}, from: schema}
  - {path: connectionLogs.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: customerOwnedIpv4Pool, immutable: true, compare: exact, computed: false, from: code}
  - {path: desyncMitigationMode, allowed: [defensive, monitor, strictest], mayBeEmpty: false, from: validator}
  - {path: dnsRecordClientRoutingPolicy, allowed: [any_availability_zone, availability_zone_affinity, partial_availability_zone_affinity], mayBeEmpty: false, from: validator}
  - {path: enablePrefixForIpv6SourceNat, allowed: ['on', 'off'], ignoreCase: true, from: description}
  - {path: enforceSecurityGroupInboundRulesOnPrivateLinkTraffic, allowed: ['off', 'on'], mayBeEmpty: false, from: validator}
  - {path: healthCheckLogs, items: {max: 1}, from: schema}
  - {path: healthCheckLogs.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: idleTimeout, wholeNumber: true, from: validator}
  - {path: internal, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipAddressType, allowed: [dualstack, dualstack-without-public-ipv4, ipv4], mayBeEmpty: false, from: validator}
  - {path: ipamPools, items: {max: 1}, from: schema}
  - {path: ipamPools.ipv4IpamPoolId, required: true, mayBeEmpty: true, from: schema}
  - {path: loadBalancerType, allowed: [application, gateway, network], mayBeEmpty: false, from: validator}
  - {path: loadBalancerType, immutable: true, compare: exact, computed: false, from: code}
  - {path: minimumLoadBalancerCapacity, items: {max: 1}, from: schema}
  - {path: minimumLoadBalancerCapacity.capacityUnits, required: true, doubt: zero-value, from: schema}
  - {path: minimumLoadBalancerCapacity.capacityUnits, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 32}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: secondaryIpsAutoAssignedPerSubnet, range: {min: 0, max: 7}, from: validator}
  - {path: secondaryIpsAutoAssignedPerSubnet, wholeNumber: true, from: validator}
  - {path: subnetMapping.ipv6Address, format: ip, mayBeEmpty: false, from: validator}
  - {path: subnetMapping.privateIpv4Address, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: subnetMapping.subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: xffHeaderProcessingMode, allowed: [append, preserve, remove], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lblistener.elbv2.aws.upbound.io}
spec:
  targets:
  - {group: elbv2.aws.m.upbound.io, kind: LBListener}
  - {group: elbv2.aws.upbound.io, kind: LBListener}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lb_listener
    client: sdk
    fields: [additionalClaim, advertiseTrustStoreCaNames, alpnPolicy, arn, authenticateCognito, authenticateOidc, authenticationRequestExtraParams, authorizationEndpoint, certificateArn, clientId, clientSecret, contentType, defaultAction, duration, enabled, fixedResponse, format, forward, host, ignoreClientCertificateExpiry, index, issuer, jwksEndpoint, jwtValidation, loadBalancerArn, messageBody, mode, mutualAuthentication, name, onUnauthenticatedRequest, order, path, port, protocol, query, redirect, region, routingHttpRequestXAmznMtlsClientcertHeaderName, routingHttpRequestXAmznMtlsClientcertIssuerHeaderName, routingHttpRequestXAmznMtlsClientcertLeafHeaderName, routingHttpRequestXAmznMtlsClientcertSerialNumberHeaderName, routingHttpRequestXAmznMtlsClientcertSubjectHeaderName, routingHttpRequestXAmznMtlsClientcertValidityHeaderName, routingHttpRequestXAmznTlsCipherSuiteHeaderName, routingHttpRequestXAmznTlsVersionHeaderName, routingHttpResponseAccessControlAllowCredentialsHeaderValue, routingHttpResponseAccessControlAllowHeadersHeaderValue, routingHttpResponseAccessControlAllowMethodsHeaderValue, routingHttpResponseAccessControlAllowOriginHeaderValue, routingHttpResponseAccessControlExposeHeadersHeaderValue, routingHttpResponseAccessControlMaxAgeHeaderValue, routingHttpResponseContentSecurityPolicyHeaderValue, routingHttpResponseServerEnabled, routingHttpResponseStrictTransportSecurityHeaderValue, routingHttpResponseXContentTypeOptionsHeaderValue, routingHttpResponseXFrameOptionsHeaderValue, scope, sessionCookieName, sessionTimeout, sslPolicy, statusCode, stickiness, tags, targetGroup, targetGroupArn, tcpIdleTimeoutSeconds, tokenEndpoint, trustStoreArn, type, userInfoEndpoint, userPoolArn, userPoolClientId, userPoolDomain, values, weight]
  rules:
  - {path: alpnPolicy, allowed: [HTTP1Only, HTTP2Only, HTTP2Optional, HTTP2Preferred, None], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultAction, required: true, from: schema}
  - {path: defaultAction.authenticateCognito, items: {max: 1}, from: schema}
  - {path: defaultAction.authenticateCognito.onUnauthenticatedRequest, allowed: [allow, authenticate, deny], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: defaultAction.authenticateCognito.sessionTimeout, wholeNumber: true, from: validator}
  - {path: defaultAction.authenticateCognito.userPoolArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultAction.authenticateCognito.userPoolArn, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultAction.authenticateCognito.userPoolClientId, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultAction.authenticateCognito.userPoolDomain, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultAction.authenticateOidc, items: {max: 1}, from: schema}
  - {path: defaultAction.authenticateOidc.authorizationEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultAction.authenticateOidc.clientId, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultAction.authenticateOidc.clientSecret, required: true, from: schema}
  - {path: defaultAction.authenticateOidc.issuer, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultAction.authenticateOidc.onUnauthenticatedRequest, allowed: [allow, authenticate, deny], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: defaultAction.authenticateOidc.sessionTimeout, wholeNumber: true, from: validator}
  - {path: defaultAction.authenticateOidc.tokenEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultAction.authenticateOidc.userInfoEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultAction.fixedResponse, items: {max: 1}, from: schema}
  - {path: defaultAction.fixedResponse.contentType, allowed: [application/javascript, application/json, text/css, text/html, text/plain], from: validator}
  - {path: defaultAction.fixedResponse.contentType, required: true, from: schema}
  - {path: defaultAction.fixedResponse.messageBody, length: {max: 1024}, from: validator}
  - {path: defaultAction.fixedResponse.statusCode, pattern: '^[245]\d\d$', mayBeEmpty: false, from: validator}
  - {path: defaultAction.forward, items: {max: 1}, from: schema}
  - {path: defaultAction.forward.stickiness, items: {max: 1}, from: schema}
  - {path: defaultAction.forward.stickiness.duration, range: {min: 1, max: 604800}, from: validator}
  - {path: defaultAction.forward.stickiness.duration, required: true, from: schema}
  - {path: defaultAction.forward.stickiness.duration, wholeNumber: true, from: validator}
  - {path: defaultAction.forward.targetGroup, items: {max: 5}, from: schema}
  - {path: defaultAction.forward.targetGroup, required: true, from: schema}
  - {path: defaultAction.forward.targetGroup.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultAction.forward.targetGroup.arn, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultAction.forward.targetGroup.weight, range: {min: 0, max: 999}, from: validator}
  - {path: defaultAction.forward.targetGroup.weight, wholeNumber: true, from: validator}
  - {path: defaultAction.jwtValidation, items: {max: 1}, from: schema}
  - {path: defaultAction.jwtValidation.additionalClaim, items: {max: 10}, from: schema}
  - {path: defaultAction.jwtValidation.additionalClaim.format, allowed: [single-string, space-separated-values, string-array], from: validator}
  - {path: defaultAction.jwtValidation.additionalClaim.format, required: true, from: schema}
  - {path: defaultAction.jwtValidation.additionalClaim.name, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultAction.jwtValidation.additionalClaim.values, items: {max: 10}, from: validator}
  - {path: defaultAction.jwtValidation.additionalClaim.values, length: {max: 256}, from: validator}
  - {path: defaultAction.jwtValidation.additionalClaim.values, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultAction.jwtValidation.issuer, length: {max: 256}, from: validator}
  - {path: defaultAction.jwtValidation.issuer, required: true, from: schema}
  - {path: defaultAction.jwtValidation.jwksEndpoint, length: {max: 256}, from: validator}
  - {path: defaultAction.jwtValidation.jwksEndpoint, required: true, from: schema}
  - {path: defaultAction.order, range: {min: 1, max: 50000}, witness: botocore 1.45.8, from: validator}
  - {path: defaultAction.order, wholeNumber: true, from: validator}
  - {path: defaultAction.redirect, items: {max: 1}, from: schema}
  - {path: defaultAction.redirect.host, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: defaultAction.redirect.path, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: defaultAction.redirect.protocol, allowed: ['#{protocol}', HTTP, HTTPS], mayBeEmpty: false, from: validator}
  - {path: defaultAction.redirect.query, length: {max: 128}, from: validator}
  - {path: defaultAction.redirect.statusCode, allowed: [HTTP_301, HTTP_302], from: validator}
  - {path: defaultAction.redirect.statusCode, required: true, from: schema}
  - {path: defaultAction.targetGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultAction.type, allowed: [authenticate-cognito, authenticate-oidc, fixed-response, forward, jwt-validation, redirect], ignoreCase: true, from: validator}
  - {path: defaultAction.type, required: true, from: schema}
  - {path: loadBalancerArn, immutable: true, compare: exact, from: code}
  - {path: loadBalancerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loadBalancerArn, required: true, mayBeEmpty: true, from: schema}
  - {path: mutualAuthentication, items: {max: 1}, from: schema}
  - {path: mutualAuthentication.advertiseTrustStoreCaNames, allowed: ['off', 'on'], mayBeEmpty: false, from: validator}
  - {path: mutualAuthentication.mode, allowed: ['off', passthrough, verify], ignoreCase: true, from: validator}
  - {path: mutualAuthentication.mode, required: true, from: schema}
  - {path: mutualAuthentication.trustStoreArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: port, wholeNumber: true, from: validator}
  - {path: protocol, allowed: [GENEVE, HTTP, HTTPS, QUIC, TCP, TCP_QUIC, TCP_UDP, TLS, UDP], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: routingHttpResponseAccessControlAllowHeadersHeaderValue, allowed: ['*', Accept, Accept-Language, Cache-Control, Content-Language, Content-Length, Content-Type, Expires, Last-Modified, Pragma], ignoreCase: true, from: description}
  - {path: routingHttpResponseAccessControlAllowMethodsHeaderValue, allowed: [GET, HEAD, POST, DELETE, CONNECT, OPTIONS, TRACE, PATCH], ignoreCase: true, from: description}
  - {path: routingHttpResponseAccessControlExposeHeadersHeaderValue, allowed: ['*', Cache-Control, Content-Language, Content-Length, Content-Type, Expires, Last-Modified, Pragma], ignoreCase: true, from: description}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tcpIdleTimeoutSeconds, range: {min: 60, max: 6000}, from: validator}
  - {path: tcpIdleTimeoutSeconds, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lblistenercertificate.elbv2.aws.upbound.io}
spec:
  targets:
  - {group: elbv2.aws.m.upbound.io, kind: LBListenerCertificate}
  - {group: elbv2.aws.upbound.io, kind: LBListenerCertificate}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lb_listener_certificate
    client: sdk
    fields: [certificateArn, listenerArn, region]
  rules:
  - {path: certificateArn, immutable: true, compare: exact, from: code}
  - {path: certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: certificateArn, required: true, mayBeEmpty: true, from: schema}
  - {path: listenerArn, immutable: true, compare: exact, from: code}
  - {path: listenerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: listenerArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lblistenerrule.elbv2.aws.upbound.io}
spec:
  targets:
  - {group: elbv2.aws.m.upbound.io, kind: LBListenerRule}
  - {group: elbv2.aws.upbound.io, kind: LBListenerRule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lb_listener_rule
    client: sdk
    fields: [action, additionalClaim, arn, authenticateCognito, authenticateOidc, authenticationRequestExtraParams, authorizationEndpoint, clientId, clientSecret, condition, contentType, duration, enabled, fixedResponse, format, forward, host, hostHeader, hostHeaderRewriteConfig, httpHeader, httpHeaderName, httpRequestMethod, issuer, jwksEndpoint, jwtValidation, key, listenerArn, messageBody, name, onUnauthenticatedRequest, order, path, pathPattern, port, priority, protocol, query, queryString, redirect, regex, regexValues, region, replace, rewrite, scope, sessionCookieName, sessionTimeout, sourceIp, statusCode, stickiness, tags, targetGroup, targetGroupArn, tokenEndpoint, transform, type, urlRewriteConfig, userInfoEndpoint, userPoolArn, userPoolClientId, userPoolDomain, value, values, weight]
  rules:
  - {path: action, required: true, from: schema}
  - {path: action.authenticateCognito, items: {max: 1}, from: schema}
  - {path: action.authenticateCognito.onUnauthenticatedRequest, allowed: [allow, authenticate, deny], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: action.authenticateCognito.sessionTimeout, wholeNumber: true, from: validator}
  - {path: action.authenticateCognito.userPoolArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: action.authenticateCognito.userPoolArn, required: true, mayBeEmpty: true, from: schema}
  - {path: action.authenticateCognito.userPoolClientId, required: true, mayBeEmpty: true, from: schema}
  - {path: action.authenticateCognito.userPoolDomain, required: true, mayBeEmpty: true, from: schema}
  - {path: action.authenticateOidc, items: {max: 1}, from: schema}
  - {path: action.authenticateOidc.authorizationEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: action.authenticateOidc.clientId, required: true, mayBeEmpty: true, from: schema}
  - {path: action.authenticateOidc.clientSecret, required: true, from: schema}
  - {path: action.authenticateOidc.issuer, required: true, mayBeEmpty: true, from: schema}
  - {path: action.authenticateOidc.onUnauthenticatedRequest, allowed: [allow, authenticate, deny], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: action.authenticateOidc.sessionTimeout, wholeNumber: true, from: validator}
  - {path: action.authenticateOidc.tokenEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: action.authenticateOidc.userInfoEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: action.fixedResponse, items: {max: 1}, from: schema}
  - {path: action.fixedResponse.contentType, allowed: [application/javascript, application/json, text/css, text/html, text/plain], from: validator}
  - {path: action.fixedResponse.contentType, required: true, from: schema}
  - {path: action.fixedResponse.messageBody, length: {max: 1024}, from: validator}
  - {path: action.fixedResponse.statusCode, pattern: '^[245]\d\d$', mayBeEmpty: false, from: validator}
  - {path: action.forward, forbids: [targetGroupArn], from: description}
  - {path: action.forward, items: {max: 1}, from: schema}
  - {path: action.forward.stickiness, items: {max: 1}, from: schema}
  - {path: action.forward.stickiness.duration, range: {min: 1, max: 604800}, from: validator}
  - {path: action.forward.stickiness.duration, required: true, from: schema}
  - {path: action.forward.stickiness.duration, wholeNumber: true, from: validator}
  - {path: action.forward.targetGroup, items: {max: 5}, from: schema}
  - {path: action.forward.targetGroup, required: true, from: schema}
  - {path: action.forward.targetGroup.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: action.forward.targetGroup.arn, required: true, mayBeEmpty: true, from: schema}
  - {path: action.forward.targetGroup.weight, range: {min: 0, max: 999}, from: validator}
  - {path: action.forward.targetGroup.weight, wholeNumber: true, from: validator}
  - {path: action.jwtValidation, items: {max: 1}, from: schema}
  - {path: action.jwtValidation.additionalClaim, items: {max: 10}, from: schema}
  - {path: action.jwtValidation.additionalClaim.format, allowed: [single-string, space-separated-values, string-array], from: validator}
  - {path: action.jwtValidation.additionalClaim.format, required: true, from: schema}
  - {path: action.jwtValidation.additionalClaim.name, required: true, mayBeEmpty: true, from: schema}
  - {path: action.jwtValidation.additionalClaim.values, items: {max: 10}, from: validator}
  - {path: action.jwtValidation.additionalClaim.values, length: {max: 256}, from: validator}
  - {path: action.jwtValidation.additionalClaim.values, required: true, mayBeEmpty: true, from: schema}
  - {path: action.jwtValidation.issuer, length: {max: 256}, from: validator}
  - {path: action.jwtValidation.issuer, required: true, from: schema}
  - {path: action.jwtValidation.jwksEndpoint, length: {max: 256}, from: validator}
  - {path: action.jwtValidation.jwksEndpoint, required: true, from: schema}
  - {path: action.order, range: {min: 1, max: 50000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: action.order, wholeNumber: true, from: validator}
  - {path: action.redirect, items: {max: 1}, from: schema}
  - {path: action.redirect.host, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: action.redirect.path, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: action.redirect.protocol, allowed: ['#{protocol}', HTTP, HTTPS], mayBeEmpty: false, from: validator}
  - {path: action.redirect.query, length: {max: 128}, from: validator}
  - {path: action.redirect.statusCode, allowed: [HTTP_301, HTTP_302], from: validator}
  - {path: action.redirect.statusCode, required: true, from: schema}
  - {path: action.targetGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: action.type, allowed: [authenticate-cognito, authenticate-oidc, fixed-response, forward, jwt-validation, redirect], ignoreCase: true, from: validator}
  - {path: action.type, required: true, from: schema}
  - {path: condition, required: true, from: schema}
  - {path: condition.hostHeader, items: {max: 1}, from: schema}
  - {path: condition.hostHeader.regexValues, forbids: [values], from: description}
  - {path: condition.hostHeader.regexValues, length: {max: 128}, from: validator}
  - {path: condition.hostHeader.values, length: {max: 128}, from: validator}
  - {path: condition.httpHeader, items: {max: 1}, from: schema}
  - {path: condition.httpHeader.httpHeaderName, pattern: '^[0-9A-Za-z_!#$%&''*+,.^`|~-]{1,40}$', from: validator}
  - {path: condition.httpHeader.httpHeaderName, required: true, from: schema}
  - {path: condition.httpHeader.regexValues, forbids: [values], from: description}
  - {path: condition.httpHeader.regexValues, length: {max: 128}, from: validator}
  - {path: condition.httpHeader.values, length: {max: 128}, from: validator}
  - {path: condition.httpRequestMethod, items: {max: 1}, from: schema}
  - {path: condition.httpRequestMethod.values, pattern: '^[A-Za-z-_]{1,40}$', from: validator}
  - {path: condition.httpRequestMethod.values, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.pathPattern, items: {max: 1}, from: schema}
  - {path: condition.pathPattern.regexValues, forbids: [values], from: description}
  - {path: condition.pathPattern.regexValues, length: {max: 128}, from: validator}
  - {path: condition.pathPattern.values, length: {max: 128}, from: validator}
  - {path: condition.queryString.value, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.sourceIp, items: {max: 1}, from: schema}
  - {path: condition.sourceIp.values, format: cidr, from: validator}
  - {path: condition.sourceIp.values, format: no-host-bits, from: validator}
  - {path: condition.sourceIp.values, required: true, mayBeEmpty: true, from: schema}
  - {path: listenerArn, immutable: true, compare: exact, from: code}
  - {path: listenerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: listenerArn, required: true, mayBeEmpty: true, from: schema}
  - {path: priority, range: {min: 1, max: 99999}, from: validator}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: transform, items: {max: 2}, from: schema}
  - {path: transform.hostHeaderRewriteConfig, items: {max: 1}, from: schema}
  - {path: transform.hostHeaderRewriteConfig.rewrite, items: {max: 1}, from: schema}
  - {path: transform.hostHeaderRewriteConfig.rewrite.regex, length: {max: 1024}, from: validator}
  - {path: transform.hostHeaderRewriteConfig.rewrite.regex, required: true, from: schema}
  - {path: transform.hostHeaderRewriteConfig.rewrite.replace, length: {max: 1024}, from: validator}
  - {path: transform.hostHeaderRewriteConfig.rewrite.replace, required: true, mayBeEmpty: true, from: schema}
  - {path: transform.type, allowed: [host-header-rewrite, url-rewrite], from: validator}
  - {path: transform.type, required: true, from: schema}
  - {path: transform.urlRewriteConfig, items: {max: 1}, from: schema}
  - {path: transform.urlRewriteConfig.rewrite, items: {max: 1}, from: schema}
  - {path: transform.urlRewriteConfig.rewrite.regex, length: {max: 1024}, from: validator}
  - {path: transform.urlRewriteConfig.rewrite.regex, required: true, from: schema}
  - {path: transform.urlRewriteConfig.rewrite.replace, length: {max: 1024}, from: validator}
  - {path: transform.urlRewriteConfig.rewrite.replace, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lbtargetgroup.elbv2.aws.upbound.io}
spec:
  targets:
  - {group: elbv2.aws.m.upbound.io, kind: LBTargetGroup}
  - {group: elbv2.aws.upbound.io, kind: LBTargetGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lb_target_group
    client: sdk
    fields: [connectionTermination, cookieDuration, cookieName, deregistrationDelay, dnsFailover, enableUnhealthyConnectionTermination, enabled, healthCheck, healthyThreshold, interval, ipAddressType, lambdaMultiValueHeadersEnabled, loadBalancingAlgorithmType, loadBalancingAnomalyMitigation, loadBalancingCrossZoneEnabled, matcher, minimumHealthyTargetsCount, minimumHealthyTargetsPercentage, name, onDeregistration, onUnhealthy, path, port, preserveClientIp, protocol, protocolVersion, proxyProtocolV2, region, slowStart, stickiness, tags, targetControlPort, targetFailover, targetGroupHealth, targetHealthState, targetType, timeout, type, unhealthyDrainingInterval, unhealthyStateRouting, unhealthyThreshold, vpcId]
  rules:
  - {path: deregistrationDelay, pattern: '^[-+]?\d+$', from: trial}
  - {path: healthCheck, items: {max: 1}, from: schema}
  - {path: healthCheck.healthyThreshold, range: {min: 2, max: 10}, from: validator}
  - {path: healthCheck.healthyThreshold, wholeNumber: true, from: validator}
  - {path: healthCheck.interval, range: {min: 5, max: 300}, from: validator}
  - {path: healthCheck.interval, wholeNumber: true, from: validator}
  - {path: healthCheck.path, length: {max: 1024}, from: validator}
  - {path: healthCheck.path, pattern: '^/', from: trial}
  - {path: healthCheck.port, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: healthCheck.protocol, allowed: [HTTP, HTTPS, TCP], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: healthCheck.timeout, range: {min: 2, max: 120}, from: validator}
  - {path: healthCheck.timeout, wholeNumber: true, from: validator}
  - {path: healthCheck.unhealthyThreshold, range: {min: 2, max: 10}, from: validator}
  - {path: healthCheck.unhealthyThreshold, wholeNumber: true, from: validator}
  - {path: ipAddressType, allowed: [ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: ipAddressType, immutable: true, compare: exact, computed: true, from: code}
  - {path: loadBalancingAlgorithmType, allowed: [least_outstanding_requests, round_robin, weighted_random], mayBeEmpty: false, from: validator}
  - {path: loadBalancingAnomalyMitigation, allowed: ['off', 'on'], mayBeEmpty: false, from: validator}
  - {path: loadBalancingCrossZoneEnabled, allowed: ['false', 'true', use_load_balancer_configuration], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 32}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: port, immutable: true, severity: warning, from: code}
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: port, wholeNumber: true, from: validator}
  - {path: preserveClientIp, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: protocol, allowed: [GENEVE, HTTP, HTTPS, QUIC, TCP, TCP_QUIC, TCP_UDP, TLS, UDP], mayBeEmpty: false, from: validator}
  - {path: protocol, immutable: true, severity: warning, from: code}
  - {path: protocolVersion, allowed: [GRPC, HTTP1, HTTP2], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: protocolVersion, immutable: true, computed: true, severity: warning, from: code}
  - {path: slowStart, range: {min: 0, max: 900}, from: validator}
  - {path: slowStart, wholeNumber: true, from: validator}
  - {path: stickiness, items: {max: 1}, from: schema}
  - {path: stickiness.cookieDuration, range: {min: 0, max: 604800}, from: validator}
  - {path: stickiness.cookieDuration, wholeNumber: true, from: validator}
  - {path: stickiness.type, allowed: [app_cookie, lb_cookie, source_ip, source_ip_dest_ip, source_ip_dest_ip_proto], from: validator}
  - {path: stickiness.type, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetControlPort, immutable: true, compare: exact, computed: false, from: code}
  - {path: targetControlPort, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targetControlPort, wholeNumber: true, from: validator}
  - {path: targetFailover.onDeregistration, allowed: [no_rebalance, rebalance], from: validator}
  - {path: targetFailover.onDeregistration, required: true, from: schema}
  - {path: targetFailover.onUnhealthy, allowed: [no_rebalance, rebalance], from: validator}
  - {path: targetFailover.onUnhealthy, required: true, from: schema}
  - {path: targetGroupHealth, items: {max: 1}, from: schema}
  - {path: targetGroupHealth.dnsFailover, items: {max: 1}, from: schema}
  - {path: targetGroupHealth.dnsFailover.minimumHealthyTargetsCount, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetGroupHealth.dnsFailover.minimumHealthyTargetsPercentage, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetGroupHealth.unhealthyStateRouting, items: {max: 1}, from: schema}
  - {path: targetGroupHealth.unhealthyStateRouting.minimumHealthyTargetsCount, wholeNumber: true, from: validator}
  - {path: targetGroupHealth.unhealthyStateRouting.minimumHealthyTargetsPercentage, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetHealthState.enableUnhealthyConnectionTermination, required: true, doubt: zero-value, from: schema}
  - {path: targetHealthState.unhealthyDrainingInterval, range: {min: 0, max: 360000}, from: validator}
  - {path: targetHealthState.unhealthyDrainingInterval, wholeNumber: true, from: validator}
  - {path: targetType, allowed: [alb, instance, ip, lambda], mayBeEmpty: false, from: validator}
  - {path: targetType, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcId, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lbtargetgroupattachment.elbv2.aws.upbound.io}
spec:
  targets:
  - {group: elbv2.aws.m.upbound.io, kind: LBTargetGroupAttachment}
  - {group: elbv2.aws.upbound.io, kind: LBTargetGroupAttachment}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lb_target_group_attachment
    client: sdk
    fields: [availabilityZone, port, quicServerId, region, targetGroupArn, targetId]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: port, wholeNumber: true, from: validator}
  - {path: quicServerId, immutable: true, compare: exact, computed: false, from: code}
  - {path: quicServerId, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: targetGroupArn, immutable: true, compare: exact, from: code}
  - {path: targetGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: targetGroupArn, required: true, mayBeEmpty: true, from: schema}
  - {path: targetId, immutable: true, compare: exact, from: code}
  - {path: targetId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lbtruststore.elbv2.aws.upbound.io}
spec:
  targets:
  - {group: elbv2.aws.m.upbound.io, kind: LBTrustStore}
  - {group: elbv2.aws.upbound.io, kind: LBTrustStore}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lb_trust_store
    client: sdk
    fields: [caCertificatesBundleS3Bucket, caCertificatesBundleS3Key, caCertificatesBundleS3ObjectVersion, name, region, tags]
  rules:
  - {path: caCertificatesBundleS3Bucket, required: true, from: schema}
  - {path: caCertificatesBundleS3Key, required: true, from: schema}
  - {path: caCertificatesBundleS3ObjectVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
