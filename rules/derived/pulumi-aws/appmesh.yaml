# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appmesh-gatewayroute}
spec:
  targets:
  - {pulumi: 'aws:appmesh:GatewayRoute'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appmesh_gateway_route
    client: cli
    fields: [action, defaultPrefix, defaultTargetHostname, end, exact, grpcRoute, headers, hostname, http2Route, httpRoute, invert, match, meshName, meshOwner, name, path, port, prefix, priority, queryParameters, range, regex, region, rewrite, serviceName, spec, start, suffix, tags, target, value, virtualGatewayName, virtualService, virtualServiceName]
  rules:
  - {path: meshName, immutable: true, compare: exact, from: code}
  - {path: meshName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: meshOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: meshOwner, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: meshOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec, exactlyOneOf: [grpcRoute, http2Route, httpRoute], from: validator}
  - {path: spec.grpcRoute.action.target.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.grpcRoute.action.target.virtualService.virtualServiceName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.grpcRoute.match.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.action.rewrite, atLeastOneOf: [hostname, path, prefix], from: validator}
  - {path: spec.http2Route.action.rewrite.hostname.defaultTargetHostname, allowed: [DISABLED, ENABLED], from: validator}
  - {path: spec.http2Route.action.rewrite.path.exact, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.action.rewrite.prefix, exactlyOneOf: [defaultPrefix, value], from: validator}
  - {path: spec.http2Route.action.rewrite.prefix.defaultPrefix, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: spec.http2Route.action.rewrite.prefix.value, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: spec.http2Route.action.rewrite.prefix.value, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: spec.http2Route.action.target.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.action.target.virtualService.virtualServiceName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match, atLeastOneOf: [prefix, hostname, path], from: validator}
  - {path: spec.http2Route.match.headers, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: spec.http2Route.match.headers.match.exact, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.headers.match.prefix, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.headers.match.regex, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.headers.match.suffix, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.headers.name, length: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.hostname, exactlyOneOf: [exact, suffix], from: validator}
  - {path: spec.http2Route.match.hostname.exact, length: {max: 253}, witness: botocore 1.45.8, from: model}
  - {path: spec.http2Route.match.hostname.suffix, length: {max: 253}, witness: botocore 1.45.8, from: model}
  - {path: spec.http2Route.match.path.exact, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.path.regex, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.prefix, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: spec.http2Route.match.queryParameters, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: spec.httpRoute.action.rewrite, atLeastOneOf: [hostname, path, prefix], from: validator}
  - {path: spec.httpRoute.action.rewrite.hostname.defaultTargetHostname, allowed: [DISABLED, ENABLED], from: validator}
  - {path: spec.httpRoute.action.rewrite.path.exact, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.action.rewrite.prefix, exactlyOneOf: [defaultPrefix, value], from: validator}
  - {path: spec.httpRoute.action.rewrite.prefix.defaultPrefix, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: spec.httpRoute.action.rewrite.prefix.value, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: spec.httpRoute.action.rewrite.prefix.value, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: spec.httpRoute.action.target.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.action.target.virtualService.virtualServiceName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match, atLeastOneOf: [prefix, hostname, path], from: validator}
  - {path: spec.httpRoute.match.headers, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: spec.httpRoute.match.headers.match.exact, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.headers.match.prefix, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.headers.match.regex, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.headers.match.suffix, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.headers.name, length: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.hostname, exactlyOneOf: [exact, suffix], from: validator}
  - {path: spec.httpRoute.match.hostname.exact, length: {max: 253}, witness: botocore 1.45.8, from: model}
  - {path: spec.httpRoute.match.hostname.suffix, length: {max: 253}, witness: botocore 1.45.8, from: model}
  - {path: spec.httpRoute.match.path.exact, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.path.regex, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.prefix, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: spec.httpRoute.match.queryParameters, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: spec.priority, range: {min: 0, max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: virtualGatewayName, immutable: true, compare: exact, from: code}
  - {path: virtualGatewayName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appmesh-mesh}
spec:
  targets:
  - {pulumi: 'aws:appmesh:Mesh'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appmesh_mesh
    client: cli
    fields: [egressFilter, ipPreference, name, region, serviceDiscovery, spec, tags, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.egressFilter.type, allowed: [ALLOW_ALL, DROP_ALL], mayBeEmpty: false, from: validator}
  - {path: spec.serviceDiscovery.ipPreference, allowed: [IPv4_ONLY, IPv4_PREFERRED, IPv6_ONLY, IPv6_PREFERRED], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appmesh-route}
spec:
  targets:
  - {pulumi: 'aws:appmesh:Route'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appmesh_route
    client: cli
    fields: [action, end, exact, grpcRetryEvents, grpcRoute, headers, http2Route, httpRetryEvents, httpRoute, idle, invert, match, maxRetries, meshName, meshOwner, metadatas, method, methodName, name, path, perRequest, perRetryTimeout, port, prefix, priority, queryParameters, range, regex, region, retryPolicy, scheme, serviceName, spec, start, suffix, tags, tcpRetryEvents, tcpRoute, timeout, unit, value, virtualNode, virtualRouterName, weight, weightedTargets]
  rules:
  - {path: meshName, immutable: true, compare: exact, from: code}
  - {path: meshName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: meshOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: meshOwner, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: meshOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.grpcRoute, forbids: [http2Route], from: validator}
  - {path: spec.grpcRoute.action.weightedTargets, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: spec.grpcRoute.action.weightedTargets, required: true, from: schema}
  - {path: spec.grpcRoute.action.weightedTargets.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.grpcRoute.action.weightedTargets.virtualNode, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.grpcRoute.action.weightedTargets.weight, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.grpcRoute.match.metadatas, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: spec.grpcRoute.match.metadatas.match.exact, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.grpcRoute.match.metadatas.match.prefix, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.grpcRoute.match.metadatas.match.regex, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.grpcRoute.match.metadatas.match.suffix, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.grpcRoute.match.metadatas.name, length: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: spec.grpcRoute.match.methodName, length: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: spec.grpcRoute.match.methodName, requires: [serviceName], from: validator}
  - {path: spec.grpcRoute.match.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.grpcRoute.match.prefix, length: {max: 50}, from: validator}
  - {path: spec.grpcRoute.retryPolicy.grpcRetryEvents, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: spec.grpcRoute.retryPolicy.httpRetryEvents, items: {max: 25}, witness: botocore 1.45.8, from: model}
  - {path: spec.grpcRoute.retryPolicy.httpRetryEvents, length: {max: 25}, witness: botocore 1.45.8, from: model}
  - {path: spec.grpcRoute.retryPolicy.perRetryTimeout.unit, allowed: [ms, s], from: validator}
  - {path: spec.grpcRoute.retryPolicy.tcpRetryEvents, items: {max: 1}, witness: botocore 1.45.8, from: model}
  - {path: spec.grpcRoute.timeout.idle.unit, allowed: [ms, s], from: validator}
  - {path: spec.grpcRoute.timeout.perRequest.unit, allowed: [ms, s], from: validator}
  - {path: spec.http2Route, forbids: [httpRoute], from: validator}
  - {path: spec.http2Route.action.weightedTargets, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: spec.http2Route.action.weightedTargets, required: true, from: schema}
  - {path: spec.http2Route.action.weightedTargets.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.action.weightedTargets.virtualNode, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.action.weightedTargets.weight, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.headers, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: spec.http2Route.match.headers.match.exact, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.headers.match.prefix, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.headers.match.regex, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.headers.match.suffix, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.headers.name, length: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.method, allowed: [CONNECT, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT, TRACE], mayBeEmpty: false, from: validator}
  - {path: spec.http2Route.match.path.exact, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.path.regex, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.http2Route.match.prefix, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: spec.http2Route.match.queryParameters, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: spec.http2Route.match.scheme, allowed: [http, https], mayBeEmpty: false, from: validator}
  - {path: spec.http2Route.retryPolicy.httpRetryEvents, items: {max: 25}, witness: botocore 1.45.8, from: model}
  - {path: spec.http2Route.retryPolicy.httpRetryEvents, length: {max: 25}, witness: botocore 1.45.8, from: model}
  - {path: spec.http2Route.retryPolicy.perRetryTimeout.unit, allowed: [ms, s], from: validator}
  - {path: spec.http2Route.retryPolicy.tcpRetryEvents, items: {max: 1}, witness: botocore 1.45.8, from: model}
  - {path: spec.http2Route.timeout.idle.unit, allowed: [ms, s], from: validator}
  - {path: spec.http2Route.timeout.perRequest.unit, allowed: [ms, s], from: validator}
  - {path: spec.httpRoute, forbids: [grpcRoute], from: validator}
  - {path: spec.httpRoute, forbids: [tcpRoute], from: validator}
  - {path: spec.httpRoute.action.weightedTargets, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: spec.httpRoute.action.weightedTargets, required: true, from: schema}
  - {path: spec.httpRoute.action.weightedTargets.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.action.weightedTargets.virtualNode, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.action.weightedTargets.weight, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.headers, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: spec.httpRoute.match.headers.match.exact, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.headers.match.prefix, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.headers.match.regex, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.headers.match.suffix, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.headers.name, length: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.method, allowed: [CONNECT, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT, TRACE], mayBeEmpty: false, from: validator}
  - {path: spec.httpRoute.match.path.exact, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.path.regex, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.httpRoute.match.prefix, pattern: '^/', mayBeEmpty: false, from: trial}
  - {path: spec.httpRoute.match.queryParameters, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: spec.httpRoute.match.scheme, allowed: [http, https], mayBeEmpty: false, from: validator}
  - {path: spec.httpRoute.retryPolicy.httpRetryEvents, items: {max: 25}, witness: botocore 1.45.8, from: model}
  - {path: spec.httpRoute.retryPolicy.httpRetryEvents, length: {max: 25}, witness: botocore 1.45.8, from: model}
  - {path: spec.httpRoute.retryPolicy.perRetryTimeout.unit, allowed: [ms, s], from: validator}
  - {path: spec.httpRoute.retryPolicy.tcpRetryEvents, items: {max: 1}, witness: botocore 1.45.8, from: model}
  - {path: spec.httpRoute.timeout.idle.unit, allowed: [ms, s], from: validator}
  - {path: spec.httpRoute.timeout.perRequest.unit, allowed: [ms, s], from: validator}
  - {path: spec.priority, range: {min: 0, max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: spec.tcpRoute, forbids: [grpcRoute], from: validator}
  - {path: spec.tcpRoute, forbids: [http2Route], from: validator}
  - {path: spec.tcpRoute.action.weightedTargets, items: {max: 10}, witness: botocore 1.45.8, from: schema}
  - {path: spec.tcpRoute.action.weightedTargets, required: true, from: schema}
  - {path: spec.tcpRoute.action.weightedTargets.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.tcpRoute.action.weightedTargets.virtualNode, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.tcpRoute.action.weightedTargets.weight, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.tcpRoute.match.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.tcpRoute.timeout.idle.unit, allowed: [ms, s], from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: virtualRouterName, immutable: true, compare: exact, from: code}
  - {path: virtualRouterName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appmesh-virtualgateway}
spec:
  targets:
  - {pulumi: 'aws:appmesh:VirtualGateway'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appmesh_virtual_gateway
    client: cli
    fields: [accessLog, acm, backendDefaults, certificate, certificateArn, certificateAuthorityArns, certificateChain, clientPolicy, connectionPool, enforce, exacts, file, format, grpc, healthCheck, healthyThreshold, http, http2, intervalMillis, jsons, key, listeners, logging, match, maxConnections, maxPendingRequests, maxRequests, meshName, meshOwner, mode, name, path, port, portMapping, ports, privateKey, protocol, region, sds, secretName, spec, subjectAlternativeNames, tags, text, timeoutMillis, tls, trust, unhealthyThreshold, validation, value]
  rules:
  - {path: meshName, immutable: true, compare: exact, from: code}
  - {path: meshName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: meshOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: meshOwner, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: meshOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.backendDefaults.clientPolicy.tls.certificate, exactlyOneOf: [file, sds], from: validator}
  - {path: spec.backendDefaults.clientPolicy.tls.certificate.file.certificateChain, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.backendDefaults.clientPolicy.tls.certificate.file.privateKey, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.backendDefaults.clientPolicy.tls.ports, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.backendDefaults.clientPolicy.tls.validation.subjectAlternativeNames.match.exacts, length: {max: 254}, witness: botocore 1.45.8, from: model}
  - {path: spec.backendDefaults.clientPolicy.tls.validation.trust, exactlyOneOf: [acm, file, sds], from: validator}
  - {path: spec.backendDefaults.clientPolicy.tls.validation.trust.acm.certificateAuthorityArns, items: {max: 3}, witness: botocore 1.45.8, from: model}
  - {path: spec.backendDefaults.clientPolicy.tls.validation.trust.acm.certificateAuthorityArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spec.backendDefaults.clientPolicy.tls.validation.trust.file.certificateChain, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.backendDefaults.clientPolicy.tls.validation.trust.sds.secretName, length: {max: 255}, from: validator}
  - {path: spec.listeners, required: true, from: schema}
  - {path: spec.listeners.connectionPool.grpc.maxRequests, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.connectionPool.http.maxConnections, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.connectionPool.http.maxPendingRequests, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.connectionPool.http2.maxRequests, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.healthCheck.healthyThreshold, range: {min: 2, max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.healthCheck.intervalMillis, range: {min: 5000, max: 300000}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.healthCheck.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.healthCheck.protocol, allowed: [grpc, http, http2], from: validator}
  - {path: spec.listeners.healthCheck.timeoutMillis, range: {min: 2000, max: 60000}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.healthCheck.unhealthyThreshold, range: {min: 2, max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.portMapping.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.portMapping.protocol, allowed: [grpc, http, http2], from: validator}
  - {path: spec.listeners.tls.certificate.acm.certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spec.listeners.tls.certificate.file.certificateChain, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.tls.certificate.file.privateKey, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.tls.mode, allowed: [DISABLED, PERMISSIVE, STRICT], from: validator}
  - {path: spec.listeners.tls.validation.subjectAlternativeNames.match.exacts, length: {max: 254}, witness: botocore 1.45.8, from: model}
  - {path: spec.listeners.tls.validation.trust.file.certificateChain, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.tls.validation.trust.sds.secretName, length: {max: 255}, from: validator}
  - {path: spec.logging.accessLog.file.format.jsons.key, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: spec.logging.accessLog.file.format.jsons.value, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: spec.logging.accessLog.file.format.text, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.logging.accessLog.file.path, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appmesh-virtualnode}
spec:
  targets:
  - {pulumi: 'aws:appmesh:VirtualNode'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appmesh_virtual_node
    client: cli
    fields: [accessLog, acm, attributes, awsCloudMap, backendDefaults, backends, baseEjectionDuration, certificate, certificateArn, certificateAuthorityArns, certificateChain, clientPolicy, connectionPool, dns, enforce, exacts, file, format, grpc, healthCheck, healthyThreshold, hostname, http, http2, http2s, https, idle, interval, intervalMillis, ipPreference, jsons, key, listeners, logging, match, maxConnections, maxEjectionPercent, maxPendingRequests, maxRequests, maxServerErrors, meshName, meshOwner, mode, name, namespaceName, outlierDetection, path, perRequest, port, portMapping, ports, privateKey, protocol, region, responseType, sds, secretName, serviceDiscovery, serviceName, spec, subjectAlternativeNames, tags, tcp, tcps, text, timeout, timeoutMillis, tls, trust, unhealthyThreshold, unit, validation, value, virtualService, virtualServiceName]
  rules:
  - {path: meshName, immutable: true, compare: exact, from: code}
  - {path: meshName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: meshOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: meshOwner, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: meshOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.backendDefaults.clientPolicy.tls.certificate.file.certificateChain, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.backendDefaults.clientPolicy.tls.certificate.file.privateKey, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.backendDefaults.clientPolicy.tls.ports, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: model}
  - {path: spec.backendDefaults.clientPolicy.tls.validation.subjectAlternativeNames.match.exacts, length: {max: 254}, witness: botocore 1.45.8, from: model}
  - {path: spec.backendDefaults.clientPolicy.tls.validation.trust.acm.certificateAuthorityArns, items: {max: 3}, witness: botocore 1.45.8, from: model}
  - {path: spec.backendDefaults.clientPolicy.tls.validation.trust.file.certificateChain, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.backendDefaults.clientPolicy.tls.validation.trust.sds.secretName, length: {max: 255}, from: validator}
  - {path: spec.backends.virtualService.clientPolicy.tls.certificate.file.certificateChain, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.backends.virtualService.clientPolicy.tls.certificate.file.privateKey, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.backends.virtualService.clientPolicy.tls.ports, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: model}
  - {path: spec.backends.virtualService.clientPolicy.tls.validation.subjectAlternativeNames.match.exacts, length: {max: 254}, witness: botocore 1.45.8, from: model}
  - {path: spec.backends.virtualService.clientPolicy.tls.validation.trust.acm.certificateAuthorityArns, items: {max: 3}, witness: botocore 1.45.8, from: model}
  - {path: spec.backends.virtualService.clientPolicy.tls.validation.trust.file.certificateChain, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.backends.virtualService.clientPolicy.tls.validation.trust.sds.secretName, length: {max: 255}, from: validator}
  - {path: spec.backends.virtualService.virtualServiceName, length: {max: 255}, from: validator}
  - {path: spec.listeners.connectionPool.grpc.maxRequests, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.connectionPool.http2s.maxRequests, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.connectionPool.https.maxConnections, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.connectionPool.https.maxPendingRequests, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.connectionPool.tcps.maxConnections, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.healthCheck.healthyThreshold, range: {min: 2, max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.healthCheck.intervalMillis, range: {min: 5000, max: 300000}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.healthCheck.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.healthCheck.protocol, allowed: [grpc, http, http2, tcp], from: validator}
  - {path: spec.listeners.healthCheck.timeoutMillis, range: {min: 2000, max: 60000}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.healthCheck.unhealthyThreshold, range: {min: 2, max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.outlierDetection.baseEjectionDuration.unit, allowed: [ms, s], from: validator}
  - {path: spec.listeners.outlierDetection.interval.unit, allowed: [ms, s], from: validator}
  - {path: spec.listeners.outlierDetection.maxEjectionPercent, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.outlierDetection.maxServerErrors, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.portMapping.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.portMapping.protocol, allowed: [grpc, http, http2, tcp], from: validator}
  - {path: spec.listeners.timeout.grpc.idle.unit, allowed: [ms, s], from: validator}
  - {path: spec.listeners.timeout.grpc.perRequest.unit, allowed: [ms, s], from: validator}
  - {path: spec.listeners.timeout.http.idle.unit, allowed: [ms, s], from: validator}
  - {path: spec.listeners.timeout.http.perRequest.unit, allowed: [ms, s], from: validator}
  - {path: spec.listeners.timeout.http2.idle.unit, allowed: [ms, s], from: validator}
  - {path: spec.listeners.timeout.http2.perRequest.unit, allowed: [ms, s], from: validator}
  - {path: spec.listeners.timeout.tcp.idle.unit, allowed: [ms, s], from: validator}
  - {path: spec.listeners.tls.certificate.acm.certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: spec.listeners.tls.certificate.file.certificateChain, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.tls.certificate.file.privateKey, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.tls.mode, allowed: [DISABLED, PERMISSIVE, STRICT], from: validator}
  - {path: spec.listeners.tls.validation.subjectAlternativeNames.match.exacts, length: {max: 254}, witness: botocore 1.45.8, from: model}
  - {path: spec.listeners.tls.validation.trust.file.certificateChain, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.tls.validation.trust.sds.secretName, length: {max: 255}, from: validator}
  - {path: spec.logging.accessLog.file.format.jsons.key, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: spec.logging.accessLog.file.format.jsons.value, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: spec.logging.accessLog.file.format.text, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.logging.accessLog.file.path, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.serviceDiscovery.awsCloudMap, forbids: [dns], from: validator}
  - {path: spec.serviceDiscovery.awsCloudMap.attributes, keys: true, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: 'spec.serviceDiscovery.awsCloudMap.attributes.*', length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: spec.serviceDiscovery.awsCloudMap.namespaceName, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: spec.serviceDiscovery.awsCloudMap.serviceName, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: spec.serviceDiscovery.dns.ipPreference, allowed: [IPv4_ONLY, IPv4_PREFERRED, IPv6_ONLY, IPv6_PREFERRED], mayBeEmpty: false, from: validator}
  - {path: spec.serviceDiscovery.dns.responseType, allowed: [ENDPOINTS, LOADBALANCER], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appmesh-virtualrouter}
spec:
  targets:
  - {pulumi: 'aws:appmesh:VirtualRouter'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appmesh_virtual_router
    client: cli
    fields: [listeners, meshName, meshOwner, name, port, portMapping, protocol, region, spec, tags]
  rules:
  - {path: meshName, immutable: true, compare: exact, from: code}
  - {path: meshName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: meshOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: meshOwner, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: meshOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.portMapping.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: spec.listeners.portMapping.protocol, allowed: [grpc, http, http2, tcp], from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appmesh-virtualservice}
spec:
  targets:
  - {pulumi: 'aws:appmesh:VirtualService'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appmesh_virtual_service
    client: cli
    fields: [meshName, meshOwner, name, provider, region, spec, tags, virtualNode, virtualNodeName, virtualRouter, virtualRouterName]
  rules:
  - {path: meshName, immutable: true, compare: exact, from: code}
  - {path: meshName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: meshOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: meshOwner, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: meshOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: spec.provider.virtualNode, forbids: [virtualRouter], from: validator}
  - {path: spec.provider.virtualNode.virtualNodeName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: spec.provider.virtualRouter.virtualRouterName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
