# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lb-loadbalancer}
spec:
  targets:
  - {pulumi: 'aws:lb:LoadBalancer'}
  - {pulumi: 'aws:alb:LoadBalancer'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lb
    client: cli
    fields: [accessLogs, allocationId, bucket, capacityUnits, clientKeepAlive, connectionLogs, customerOwnedIpv4Pool, desyncMitigationMode, dnsRecordClientRoutingPolicy, dropInvalidHeaderFields, enableCrossZoneLoadBalancing, enableDeletionProtection, enableHttp2, enableTlsVersionAndCipherSuiteHeaders, enableWafFailOpen, enableXffClientPort, enableZonalShift, enabled, enforceSecurityGroupInboundRulesOnPrivateLinkTraffic, healthCheckLogs, idleTimeout, internal, ipAddressType, ipamPools, ipv4IpamPoolId, ipv6Address, loadBalancerType, minimumLoadBalancerCapacity, name, namePrefix, prefix, preserveHostHeader, privateIpv4Address, region, secondaryIpsAutoAssignedPerSubnet, securityGroups, subnetId, subnetMappings, subnets, tags, xffHeaderProcessingMode]
  rules:
  - {exactlyOneOf: [subnets, subnetMappings], from: validator}
  - {path: customerOwnedIpv4Pool, immutable: true, compare: exact, computed: false, from: code}
  - {path: desyncMitigationMode, allowed: [defensive, monitor, strictest], mayBeEmpty: false, from: validator}
  - {path: dnsRecordClientRoutingPolicy, allowed: [any_availability_zone, availability_zone_affinity, partial_availability_zone_affinity], mayBeEmpty: false, from: validator}
  - {path: enforceSecurityGroupInboundRulesOnPrivateLinkTraffic, allowed: ['off', 'on'], mayBeEmpty: false, from: validator}
  - {path: internal, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipAddressType, allowed: [dualstack, dualstack-without-public-ipv4, ipv4], mayBeEmpty: false, from: validator}
  - {path: loadBalancerType, allowed: [application, gateway, network], mayBeEmpty: false, from: validator}
  - {path: loadBalancerType, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 32}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 6}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: secondaryIpsAutoAssignedPerSubnet, range: {min: 0, max: 7}, from: validator}
  - {path: subnetMappings.ipv6Address, format: ip, mayBeEmpty: false, from: validator}
  - {path: subnetMappings.privateIpv4Address, format: ipv4, mayBeEmpty: false, from: validator}
  - {path: xffHeaderProcessingMode, allowed: [append, preserve, remove], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lb-listener}
spec:
  targets:
  - {pulumi: 'aws:lb:Listener'}
  - {pulumi: 'aws:alb:Listener'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lb_listener
    client: cli
    fields: [additionalClaims, advertiseTrustStoreCaNames, alpnPolicy, arn, authenticateCognito, authenticateOidc, authenticationRequestExtraParams, authorizationEndpoint, certificateArn, clientId, clientSecret, contentType, defaultActions, duration, enabled, fixedResponse, format, forward, host, ignoreClientCertificateExpiry, issuer, jwksEndpoint, jwtValidation, loadBalancerArn, messageBody, mode, mutualAuthentication, name, onUnauthenticatedRequest, order, path, port, protocol, query, redirect, region, routingHttpRequestXAmznMtlsClientcertHeaderName, routingHttpRequestXAmznMtlsClientcertIssuerHeaderName, routingHttpRequestXAmznMtlsClientcertLeafHeaderName, routingHttpRequestXAmznMtlsClientcertSerialNumberHeaderName, routingHttpRequestXAmznMtlsClientcertSubjectHeaderName, routingHttpRequestXAmznMtlsClientcertValidityHeaderName, routingHttpRequestXAmznTlsCipherSuiteHeaderName, routingHttpRequestXAmznTlsVersionHeaderName, routingHttpResponseAccessControlAllowCredentialsHeaderValue, routingHttpResponseAccessControlAllowHeadersHeaderValue, routingHttpResponseAccessControlAllowMethodsHeaderValue, routingHttpResponseAccessControlAllowOriginHeaderValue, routingHttpResponseAccessControlExposeHeadersHeaderValue, routingHttpResponseAccessControlMaxAgeHeaderValue, routingHttpResponseContentSecurityPolicyHeaderValue, routingHttpResponseServerEnabled, routingHttpResponseStrictTransportSecurityHeaderValue, routingHttpResponseXContentTypeOptionsHeaderValue, routingHttpResponseXFrameOptionsHeaderValue, scope, sessionCookieName, sessionTimeout, sslPolicy, statusCode, stickiness, tags, targetGroupArn, targetGroups, tcpIdleTimeoutSeconds, tokenEndpoint, trustStoreArn, type, userInfoEndpoint, userPoolArn, userPoolClientId, userPoolDomain, values, weight]
  rules:
  - {path: alpnPolicy, allowed: [HTTP1Only, HTTP2Only, HTTP2Optional, HTTP2Preferred, None], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultActions, required: true, from: schema}
  - {path: defaultActions.authenticateCognito.onUnauthenticatedRequest, allowed: [allow, authenticate, deny], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: defaultActions.authenticateCognito.userPoolArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultActions.authenticateOidc.onUnauthenticatedRequest, allowed: [allow, authenticate, deny], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: defaultActions.fixedResponse.contentType, allowed: [application/javascript, application/json, text/css, text/html, text/plain], from: validator}
  - {path: defaultActions.fixedResponse.messageBody, length: {max: 1024}, from: validator}
  - {path: defaultActions.fixedResponse.statusCode, pattern: '^[245]\d\d$', mayBeEmpty: false, from: validator}
  - {path: defaultActions.forward.stickiness.duration, range: {min: 1, max: 604800}, from: validator}
  - {path: defaultActions.forward.targetGroups, items: {max: 5}, from: schema}
  - {path: defaultActions.forward.targetGroups, required: true, from: schema}
  - {path: defaultActions.forward.targetGroups.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultActions.forward.targetGroups.weight, range: {min: 0, max: 999}, from: validator}
  - {path: defaultActions.jwtValidation.additionalClaims, items: {max: 10}, from: schema}
  - {path: defaultActions.jwtValidation.additionalClaims.format, allowed: [single-string, space-separated-values, string-array], from: validator}
  - {path: defaultActions.jwtValidation.additionalClaims.values, items: {max: 10}, from: validator}
  - {path: defaultActions.jwtValidation.additionalClaims.values, length: {max: 256}, from: validator}
  - {path: defaultActions.jwtValidation.issuer, length: {max: 256}, from: validator}
  - {path: defaultActions.jwtValidation.jwksEndpoint, length: {max: 256}, from: validator}
  - {path: defaultActions.order, range: {min: 1, max: 50000}, from: validator}
  - {path: defaultActions.redirect.host, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: defaultActions.redirect.path, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: defaultActions.redirect.protocol, allowed: ['#{protocol}', HTTP, HTTPS], mayBeEmpty: false, from: validator}
  - {path: defaultActions.redirect.query, length: {max: 128}, from: validator}
  - {path: defaultActions.redirect.statusCode, allowed: [HTTP_301, HTTP_302], from: validator}
  - {path: defaultActions.targetGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultActions.type, allowed: [authenticate-cognito, authenticate-oidc, fixed-response, forward, jwt-validation, redirect], ignoreCase: true, from: validator}
  - {path: loadBalancerArn, immutable: true, compare: exact, from: code}
  - {path: loadBalancerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: mutualAuthentication.advertiseTrustStoreCaNames, allowed: ['off', 'on'], mayBeEmpty: false, from: validator}
  - {path: mutualAuthentication.mode, allowed: ['off', passthrough, verify], ignoreCase: true, from: validator}
  - {path: mutualAuthentication.trustStoreArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: protocol, allowed: [GENEVE, HTTP, HTTPS, QUIC, TCP, TCP_QUIC, TCP_UDP, TLS, UDP], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: tcpIdleTimeoutSeconds, range: {min: 60, max: 6000}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lb-listenercertificate}
spec:
  targets:
  - {pulumi: 'aws:lb:ListenerCertificate'}
  - {pulumi: 'aws:alb:ListenerCertificate'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lb_listener_certificate
    client: cli
    fields: [certificateArn, listenerArn, region]
  rules:
  - {path: certificateArn, immutable: true, compare: exact, from: code}
  - {path: certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: listenerArn, immutable: true, compare: exact, from: code}
  - {path: listenerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lb-listenerrule}
spec:
  targets:
  - {pulumi: 'aws:lb:ListenerRule'}
  - {pulumi: 'aws:alb:ListenerRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lb_listener_rule
    client: cli
    fields: [actions, additionalClaims, arn, authenticateCognito, authenticateOidc, authenticationRequestExtraParams, authorizationEndpoint, clientId, clientSecret, conditions, contentType, duration, enabled, fixedResponse, format, forward, host, hostHeader, hostHeaderRewriteConfig, httpHeader, httpHeaderName, httpRequestMethod, issuer, jwksEndpoint, jwtValidation, key, listenerArn, messageBody, name, onUnauthenticatedRequest, order, path, pathPattern, port, priority, protocol, query, queryStrings, redirect, regex, regexValues, region, replace, rewrite, scope, sessionCookieName, sessionTimeout, sourceIp, statusCode, stickiness, tags, targetGroupArn, targetGroups, tokenEndpoint, transforms, type, urlRewriteConfig, userInfoEndpoint, userPoolArn, userPoolClientId, userPoolDomain, value, values, weight]
  rules:
  - {path: actions, required: true, from: schema}
  - {path: actions.authenticateCognito.onUnauthenticatedRequest, allowed: [allow, authenticate, deny], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: actions.authenticateCognito.userPoolArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: actions.authenticateOidc.onUnauthenticatedRequest, allowed: [allow, authenticate, deny], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: actions.fixedResponse.contentType, allowed: [application/javascript, application/json, text/css, text/html, text/plain], from: validator}
  - {path: actions.fixedResponse.messageBody, length: {max: 1024}, from: validator}
  - {path: actions.fixedResponse.statusCode, pattern: '^[245]\d\d$', mayBeEmpty: false, from: validator}
  - {path: actions.forward.stickiness.duration, range: {min: 1, max: 604800}, from: validator}
  - {path: actions.forward.targetGroups, items: {max: 5}, from: schema}
  - {path: actions.forward.targetGroups, required: true, from: schema}
  - {path: actions.forward.targetGroups.arn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: actions.forward.targetGroups.weight, range: {min: 0, max: 999}, from: validator}
  - {path: actions.jwtValidation.additionalClaims, items: {max: 10}, from: schema}
  - {path: actions.jwtValidation.additionalClaims.format, allowed: [single-string, space-separated-values, string-array], from: validator}
  - {path: actions.jwtValidation.additionalClaims.values, items: {max: 10}, from: validator}
  - {path: actions.jwtValidation.additionalClaims.values, length: {max: 256}, from: validator}
  - {path: actions.jwtValidation.issuer, length: {max: 256}, from: validator}
  - {path: actions.jwtValidation.jwksEndpoint, length: {max: 256}, from: validator}
  - {path: actions.order, range: {min: 1, max: 50000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: actions.redirect.host, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: actions.redirect.path, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: actions.redirect.protocol, allowed: ['#{protocol}', HTTP, HTTPS], mayBeEmpty: false, from: validator}
  - {path: actions.redirect.query, length: {max: 128}, from: validator}
  - {path: actions.redirect.statusCode, allowed: [HTTP_301, HTTP_302], from: validator}
  - {path: actions.targetGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: actions.type, allowed: [authenticate-cognito, authenticate-oidc, fixed-response, forward, jwt-validation, redirect], ignoreCase: true, from: validator}
  - {path: conditions, required: true, from: schema}
  - {path: conditions.hostHeader.regexValues, length: {max: 128}, from: validator}
  - {path: conditions.hostHeader.values, length: {max: 128}, from: validator}
  - {path: conditions.httpHeader.httpHeaderName, pattern: '^[0-9A-Za-z_!#$%&''*+,.^`|~-]{1,40}$', from: validator}
  - {path: conditions.httpHeader.regexValues, length: {max: 128}, from: validator}
  - {path: conditions.httpHeader.values, length: {max: 128}, from: validator}
  - {path: conditions.httpRequestMethod.values, pattern: '^[A-Za-z-_]{1,40}$', from: validator}
  - {path: conditions.pathPattern.regexValues, length: {max: 128}, from: validator}
  - {path: conditions.pathPattern.values, length: {max: 128}, from: validator}
  - {path: conditions.sourceIp.values, format: cidr, from: validator}
  - {path: conditions.sourceIp.values, format: no-host-bits, from: validator}
  - {path: listenerArn, immutable: true, compare: exact, from: code}
  - {path: listenerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: priority, range: {min: 1, max: 99999}, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: transforms, items: {max: 2}, from: schema}
  - {path: transforms.hostHeaderRewriteConfig.rewrite.regex, length: {max: 1024}, from: validator}
  - {path: transforms.hostHeaderRewriteConfig.rewrite.replace, length: {max: 1024}, from: validator}
  - {path: transforms.type, allowed: [host-header-rewrite, url-rewrite], from: validator}
  - {path: transforms.urlRewriteConfig.rewrite.regex, length: {max: 1024}, from: validator}
  - {path: transforms.urlRewriteConfig.rewrite.replace, length: {max: 1024}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lb-targetgroup}
spec:
  targets:
  - {pulumi: 'aws:lb:TargetGroup'}
  - {pulumi: 'aws:alb:TargetGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lb_target_group
    client: cli
    fields: [connectionTermination, cookieDuration, cookieName, dnsFailover, enableUnhealthyConnectionTermination, enabled, healthCheck, healthyThreshold, interval, ipAddressType, lambdaMultiValueHeadersEnabled, loadBalancingAlgorithmType, loadBalancingAnomalyMitigation, loadBalancingCrossZoneEnabled, matcher, minimumHealthyTargetsCount, minimumHealthyTargetsPercentage, name, namePrefix, onDeregistration, onUnhealthy, path, port, preserveClientIp, protocol, protocolVersion, proxyProtocolV2, region, slowStart, stickiness, tags, targetControlPort, targetFailovers, targetGroupHealth, targetHealthStates, targetType, timeout, type, unhealthyDrainingInterval, unhealthyStateRouting, unhealthyThreshold, vpcId]
  rules:
  - {path: healthCheck.healthyThreshold, range: {min: 2, max: 10}, from: validator}
  - {path: healthCheck.interval, range: {min: 5, max: 300}, from: validator}
  - {path: healthCheck.path, length: {max: 1024}, from: validator}
  - {path: healthCheck.path, pattern: '^/', from: trial}
  - {path: healthCheck.port, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: healthCheck.protocol, allowed: [HTTP, HTTPS, TCP], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: healthCheck.timeout, range: {min: 2, max: 120}, from: validator}
  - {path: healthCheck.unhealthyThreshold, range: {min: 2, max: 10}, from: validator}
  - {path: ipAddressType, allowed: [ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: ipAddressType, immutable: true, compare: exact, computed: true, from: code}
  - {path: loadBalancingAlgorithmType, allowed: [least_outstanding_requests, round_robin, weighted_random], mayBeEmpty: false, from: validator}
  - {path: loadBalancingAnomalyMitigation, allowed: ['off', 'on'], mayBeEmpty: false, from: validator}
  - {path: loadBalancingCrossZoneEnabled, allowed: ['false', 'true', use_load_balancer_configuration], mayBeEmpty: false, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 32}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 6}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: port, immutable: true, severity: warning, from: code}
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: preserveClientIp, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: protocol, allowed: [GENEVE, HTTP, HTTPS, QUIC, TCP, TCP_QUIC, TCP_UDP, TLS, UDP], mayBeEmpty: false, from: validator}
  - {path: protocol, immutable: true, severity: warning, from: code}
  - {path: protocolVersion, allowed: [GRPC, HTTP1, HTTP2], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: protocolVersion, immutable: true, computed: true, severity: warning, from: code}
  - {path: slowStart, range: {min: 0, max: 900}, from: validator}
  - {path: stickiness.cookieDuration, range: {min: 0, max: 604800}, from: validator}
  - {path: stickiness.type, allowed: [app_cookie, lb_cookie, source_ip, source_ip_dest_ip, source_ip_dest_ip_proto], from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetControlPort, immutable: true, compare: exact, computed: false, from: code}
  - {path: targetControlPort, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targetFailovers.onDeregistration, allowed: [no_rebalance, rebalance], from: validator}
  - {path: targetFailovers.onUnhealthy, allowed: [no_rebalance, rebalance], from: validator}
  - {path: targetGroupHealth.dnsFailover.minimumHealthyTargetsCount, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetGroupHealth.dnsFailover.minimumHealthyTargetsPercentage, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetGroupHealth.unhealthyStateRouting.minimumHealthyTargetsPercentage, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetHealthStates.unhealthyDrainingInterval, range: {min: 0, max: 360000}, from: validator}
  - {path: targetType, allowed: [alb, instance, ip, lambda], mayBeEmpty: false, from: validator}
  - {path: targetType, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcId, immutable: true, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lb-targetgroupattachment}
spec:
  targets:
  - {pulumi: 'aws:lb:TargetGroupAttachment'}
  - {pulumi: 'aws:alb:TargetGroupAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lb_target_group_attachment
    client: cli
    fields: [availabilityZone, port, quicServerId, region, targetGroupArn, targetId]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, immutable: true, compare: exact, computed: false, from: code}
  - {path: quicServerId, immutable: true, compare: exact, computed: false, from: code}
  - {path: targetGroupArn, immutable: true, compare: exact, from: code}
  - {path: targetGroupArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: targetId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lb-truststore}
spec:
  targets:
  - {pulumi: 'aws:lb:TrustStore'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lb_trust_store
    client: cli
    fields: [caCertificatesBundleS3Bucket, caCertificatesBundleS3Key, caCertificatesBundleS3ObjectVersion, name, namePrefix, region, tags]
  rules:
  - {path: caCertificatesBundleS3ObjectVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 6}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lb-truststorerevocation}
spec:
  targets:
  - {pulumi: 'aws:lb:TrustStoreRevocation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lb_trust_store_revocation
    client: cli
    fields: [region, revocationsS3Bucket, revocationsS3Key, revocationsS3ObjectVersion, trustStoreArn]
  rules:
  - {path: revocationsS3Bucket, immutable: true, compare: exact, from: code}
  - {path: revocationsS3Key, immutable: true, compare: exact, from: code}
  - {path: revocationsS3ObjectVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: revocationsS3ObjectVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: trustStoreArn, immutable: true, compare: exact, from: code}
  - {path: trustStoreArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
