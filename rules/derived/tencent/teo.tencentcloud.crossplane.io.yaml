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
    resource: tencentcloud_teo_application_proxy_rule
    client: cli
    fields: [forwardClientIp, originPort, originType, originValue, port, proto, proxyId, sessionPersist, status, zoneId]
  rules:
  - {path: originPort, required: true, mayBeEmpty: true, from: schema}
  - {path: originType, required: true, mayBeEmpty: true, from: schema}
  - {path: originValue, required: true, mayBeEmpty: true, from: schema}
  - {path: port, required: true, mayBeEmpty: true, from: schema}
  - {path: proto, allowed: [TCP, UDP], ignoreCase: true, from: description}
  - {path: proto, required: true, mayBeEmpty: true, from: schema}
  - {path: proxyId, immutable: true, compare: exact, from: code}
  - {path: proxyId, required: true, mayBeEmpty: true, from: schema}
  - {path: zoneId, immutable: true, compare: exact, from: code}
  - {path: zoneId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: origingroup.teo.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: teo.tencentcloud.crossplane.io, kind: OriginGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_teo_origin_group
    client: cli
    fields: [hostHeader, name, private, privateParameters, record, recordId, records, type, value, weight, zoneId]
  rules:
  - {path: records, required: true, from: schema}
  - {path: records.privateParameters.name, required: true, mayBeEmpty: true, from: schema}
  - {path: records.privateParameters.value, required: true, mayBeEmpty: true, from: schema}
  - {path: records.record, required: true, mayBeEmpty: true, from: schema}
  - {path: records.weight, wholeNumber: true, from: validator}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
  - {path: zoneId, immutable: true, compare: exact, from: code}
  - {path: zoneId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ruleengine.teo.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: teo.tencentcloud.crossplane.io, kind: RuleEngine}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_teo_rule_engine
    client: cli
    fields: [action, actions, and, codeAction, ignoreCase, name, normalAction, operator, or, parameters, rewriteAction, ruleName, rules, status, statusCode, subRules, tags, target, values, zoneId]
  rules:
  - {path: ruleName, required: true, mayBeEmpty: true, from: schema}
  - {path: rules, required: true, from: schema}
  - {path: rules.actions.codeAction, items: {max: 1}, from: schema}
  - {path: rules.actions.codeAction.action, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.actions.codeAction.parameters, required: true, from: schema}
  - {path: rules.actions.codeAction.parameters.name, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.actions.codeAction.parameters.statusCode, required: true, from: schema}
  - {path: rules.actions.codeAction.parameters.statusCode, wholeNumber: true, from: validator}
  - {path: rules.actions.codeAction.parameters.values, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.actions.normalAction, items: {max: 1}, from: schema}
  - {path: rules.actions.normalAction.action, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.actions.normalAction.parameters, required: true, from: schema}
  - {path: rules.actions.normalAction.parameters.name, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.actions.normalAction.parameters.values, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.actions.rewriteAction, items: {max: 1}, from: schema}
  - {path: rules.actions.rewriteAction.action, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.actions.rewriteAction.parameters, required: true, from: schema}
  - {path: rules.actions.rewriteAction.parameters.action, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.actions.rewriteAction.parameters.name, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.actions.rewriteAction.parameters.values, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.or, required: true, from: schema}
  - {path: rules.or.and, required: true, from: schema}
  - {path: rules.or.and.operator, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.or.and.target, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.subRules.rules, required: true, from: schema}
  - {path: rules.subRules.rules.actions.codeAction, items: {max: 1}, from: schema}
  - {path: rules.subRules.rules.actions.codeAction.action, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.subRules.rules.actions.codeAction.parameters, required: true, from: schema}
  - {path: rules.subRules.rules.actions.codeAction.parameters.name, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.subRules.rules.actions.codeAction.parameters.statusCode, required: true, from: schema}
  - {path: rules.subRules.rules.actions.codeAction.parameters.statusCode, wholeNumber: true, from: validator}
  - {path: rules.subRules.rules.actions.codeAction.parameters.values, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.subRules.rules.actions.normalAction, items: {max: 1}, from: schema}
  - {path: rules.subRules.rules.actions.normalAction.action, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.subRules.rules.actions.normalAction.parameters, required: true, from: schema}
  - {path: rules.subRules.rules.actions.normalAction.parameters.name, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.subRules.rules.actions.normalAction.parameters.values, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.subRules.rules.actions.rewriteAction, items: {max: 1}, from: schema}
  - {path: rules.subRules.rules.actions.rewriteAction.action, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.subRules.rules.actions.rewriteAction.parameters, required: true, from: schema}
  - {path: rules.subRules.rules.actions.rewriteAction.parameters.action, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.subRules.rules.actions.rewriteAction.parameters.name, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.subRules.rules.actions.rewriteAction.parameters.values, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.subRules.rules.or, required: true, from: schema}
  - {path: rules.subRules.rules.or.and, required: true, from: schema}
  - {path: rules.subRules.rules.or.and.operator, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.subRules.rules.or.and.target, required: true, mayBeEmpty: true, from: schema}
  - {path: status, required: true, mayBeEmpty: true, from: schema}
  - {path: zoneId, immutable: true, compare: exact, from: code}
  - {path: zoneId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: zone.teo.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: teo.tencentcloud.crossplane.io, kind: Zone}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_teo_zone
    client: cli
    fields: [aliasZoneName, area, paused, planId, tags, type, zoneName]
  rules:
  - {path: area, required: true, mayBeEmpty: true, from: schema}
  - {path: planId, immutable: true, compare: exact, from: code}
  - {path: planId, required: true, mayBeEmpty: true, from: schema}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
  - {path: zoneName, immutable: true, compare: exact, from: code}
  - {path: zoneName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: zonesetting.teo.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: teo.tencentcloud.crossplane.io, kind: ZoneSetting}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_teo_zone_setting
    client: cli
    fields: [action, algorithms, backupOrigins, cache, cacheKey, cachePrefresh, cacheTime, clientIpHeader, compression, followOrigin, forceRedirect, fullUrlCache, headerName, hsts, http2, https, ignoreCase, includeSubDomains, ipv6, maxAge, maxAgeTime, maxSize, noCache, ocspStapling, offlineCache, origin, originPullProtocol, origins, percent, postMaxSize, preload, queryString, quic, redirectStatusCode, smartRouting, switch, timeout, tlsVersion, upstreamHttp2, value, webSocket, zoneId]
  rules:
  - {path: cache, items: {max: 1}, from: schema}
  - {path: cache.cache, items: {max: 1}, from: schema}
  - {path: cache.cache.cacheTime, wholeNumber: true, from: validator}
  - {path: cache.followOrigin, items: {max: 1}, from: schema}
  - {path: cache.noCache, items: {max: 1}, from: schema}
  - {path: cacheKey, items: {max: 1}, from: schema}
  - {path: cacheKey.queryString, items: {max: 1}, from: schema}
  - {path: cacheKey.queryString.switch, required: true, mayBeEmpty: true, from: schema}
  - {path: cachePrefresh, items: {max: 1}, from: schema}
  - {path: cachePrefresh.percent, wholeNumber: true, from: validator}
  - {path: cachePrefresh.switch, required: true, mayBeEmpty: true, from: schema}
  - {path: clientIpHeader, items: {max: 1}, from: schema}
  - {path: clientIpHeader.switch, required: true, mayBeEmpty: true, from: schema}
  - {path: compression, items: {max: 1}, from: schema}
  - {path: compression.algorithms, allowed: [brotli, gzip], ignoreCase: true, from: description}
  - {path: compression.switch, required: true, mayBeEmpty: true, from: schema}
  - {path: forceRedirect, items: {max: 1}, from: schema}
  - {path: forceRedirect.redirectStatusCode, wholeNumber: true, from: validator}
  - {path: forceRedirect.switch, required: true, mayBeEmpty: true, from: schema}
  - {path: https, items: {max: 1}, from: schema}
  - {path: https.hsts, items: {max: 1}, from: schema}
  - {path: https.hsts.includeSubDomains, allowed: ['on', 'off'], ignoreCase: true, from: description}
  - {path: https.hsts.maxAge, wholeNumber: true, from: validator}
  - {path: https.hsts.preload, allowed: ['on', 'off'], ignoreCase: true, from: description}
  - {path: https.hsts.switch, required: true, mayBeEmpty: true, from: schema}
  - {path: https.tlsVersion, allowed: [TLSv1, TLSV1.1, TLSV1.2, TLSv1.3], ignoreCase: true, from: description}
  - {path: ipv6, items: {max: 1}, from: schema}
  - {path: ipv6.switch, required: true, mayBeEmpty: true, from: schema}
  - {path: maxAge, items: {max: 1}, from: schema}
  - {path: maxAge.maxAgeTime, wholeNumber: true, from: validator}
  - {path: offlineCache, items: {max: 1}, from: schema}
  - {path: offlineCache.switch, required: true, mayBeEmpty: true, from: schema}
  - {path: origin, items: {max: 1}, from: schema}
  - {path: postMaxSize, items: {max: 1}, from: schema}
  - {path: postMaxSize.maxSize, wholeNumber: true, from: validator}
  - {path: postMaxSize.switch, required: true, mayBeEmpty: true, from: schema}
  - {path: quic, items: {max: 1}, from: schema}
  - {path: quic.switch, required: true, mayBeEmpty: true, from: schema}
  - {path: smartRouting, items: {max: 1}, from: schema}
  - {path: smartRouting.switch, required: true, mayBeEmpty: true, from: schema}
  - {path: upstreamHttp2, items: {max: 1}, from: schema}
  - {path: upstreamHttp2.switch, required: true, mayBeEmpty: true, from: schema}
  - {path: webSocket, items: {max: 1}, from: schema}
  - {path: webSocket.switch, required: true, mayBeEmpty: true, from: schema}
  - {path: webSocket.timeout, wholeNumber: true, from: validator}
  - {path: zoneId, immutable: true, compare: exact, from: code}
  - {path: zoneId, required: true, mayBeEmpty: true, from: schema}
