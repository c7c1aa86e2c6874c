# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationproxyrule.teo.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: teo.tencentcloud.crossplane.io, kind: ApplicationProxyRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [forwardClientIp, originPort, originType, originValue, port, proto, proxyId, sessionPersist, status, zoneId]
  rules:
  - {path: proto, allowed: [TCP, UDP], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: origingroup.teo.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: teo.tencentcloud.crossplane.io, kind: OriginGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [hostHeader, name, private, privateParameters, record, recordId, records, type, value, weight, zoneId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ruleengine.teo.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: teo.tencentcloud.crossplane.io, kind: RuleEngine}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [action, actions, and, codeAction, ignoreCase, name, normalAction, operator, or, parameters, rewriteAction, ruleName, rules, status, statusCode, subRules, tags, target, values, zoneId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: zone.teo.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: teo.tencentcloud.crossplane.io, kind: Zone}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [aliasZoneName, area, paused, planId, tags, type, zoneName]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: zonesetting.teo.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: teo.tencentcloud.crossplane.io, kind: ZoneSetting}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [action, algorithms, backupOrigins, cache, cacheKey, cachePrefresh, cacheTime, clientIpHeader, compression, followOrigin, forceRedirect, fullUrlCache, headerName, hsts, http2, https, ignoreCase, includeSubDomains, ipv6, maxAge, maxAgeTime, maxSize, noCache, ocspStapling, offlineCache, origin, originPullProtocol, origins, percent, postMaxSize, preload, queryString, quic, redirectStatusCode, smartRouting, switch, timeout, tlsVersion, upstreamHttp2, value, webSocket, zoneId]
  rules:
  - {path: compression.algorithms, allowed: [brotli, gzip], ignoreCase: true, from: description}
  - {path: https.hsts.includeSubDomains, allowed: ['on', 'off'], ignoreCase: true, from: description}
  - {path: https.hsts.preload, allowed: ['on', 'off'], ignoreCase: true, from: description}
  - {path: https.tlsVersion, allowed: [TLSv1, TLSV1.1, TLSV1.2, TLSv1.3], ignoreCase: true, from: description}
