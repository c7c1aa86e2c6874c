# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificate.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: Certificate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_gaap_certificate
    client: cli
    fields: [content, key, name, type]
  rules:
  - {path: content, immutable: true, compare: exact, from: code}
  - {path: content, required: true, mayBeEmpty: true, from: schema}
  - {path: type, allowed: [BASIC, CLIENT, SERVER, REALSERVER, PROXY], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: httpdomain.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: HttpDomain}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_gaap_http_domain
    client: cli
    computed: [clientCertificateId, clientCertificateIds, realserverCertificateId, realserverCertificateIds]
    fields: [basicAuth, basicAuthId, certificateId, clientCertificateId, clientCertificateIds, domain, gaapAuth, gaapAuthId, groupId, isDefaultServer, listenerId, realserverAuth, realserverCertificateDomain, realserverCertificateId, realserverCertificateIds]
  rules:
  - {path: clientCertificateId, deprecated: true, from: schema}
  - {path: clientCertificateId, forbids: [clientCertificateIds], from: validator}
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: groupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: listenerId, immutable: true, compare: exact, from: code}
  - {path: listenerId, required: true, mayBeEmpty: true, from: schema}
  - {path: realserverCertificateId, deprecated: true, from: schema}
  - {path: realserverCertificateId, forbids: [realserverCertificateIds], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: httprule.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: HttpRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_gaap_http_rule
    client: cli
    fields: [connectTimeout, domain, forwardHost, healthCheck, healthCheckMethod, healthCheckPath, healthCheckStatusCodes, id, interval, ip, listenerId, path, port, realserverType, realservers, scheduler, sni, sniSwitch, weight]
  rules:
  - {path: connectTimeout, range: {min: 2, max: 60}, from: validator}
  - {path: connectTimeout, wholeNumber: true, from: validator}
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: healthCheck, required: true, from: schema}
  - {path: healthCheckMethod, allowed: [GET, HEAD], ignoreCase: true, from: description}
  - {path: healthCheckStatusCodes, allowed: [100, 200, 300, 400, 500], from: description}
  - {path: healthCheckStatusCodes, wholeNumber: true, from: validator}
  - {path: interval, range: {min: 5, max: 300}, from: validator}
  - {path: interval, wholeNumber: true, from: validator}
  - {path: listenerId, immutable: true, compare: exact, from: code}
  - {path: listenerId, required: true, mayBeEmpty: true, from: schema}
  - {path: path, required: true, mayBeEmpty: true, from: schema}
  - {path: realserverType, allowed: [IP, DOMAIN], from: validator}
  - {path: realserverType, immutable: true, compare: exact, from: code}
  - {path: realserverType, required: true, from: schema}
  - {path: realservers.id, required: true, mayBeEmpty: true, from: schema}
  - {path: realservers.ip, required: true, mayBeEmpty: true, from: schema}
  - {path: realservers.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: realservers.port, required: true, from: schema}
  - {path: realservers.port, wholeNumber: true, from: validator}
  - {path: realservers.weight, range: {min: 1, max: 100}, mayRise: false, from: validator}
  - {path: realservers.weight, wholeNumber: true, from: validator}
  - {path: scheduler, allowed: [rr, wrr, lc], mayBeEmpty: false, from: validator}
  - {path: sniSwitch, allowed: ['ON', 'OFF'], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: layer4listener.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: Layer4Listener}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_gaap_layer4_listener
    client: cli
    fields: [checkPort, checkType, clientIpMethod, connectTimeout, contextType, healthCheck, healthyThreshold, id, interval, ip, name, port, protocol, proxyId, realserverBindSet, realserverType, recvContext, scheduler, sendContext, unhealthyThreshold, weight]
  rules:
  - {path: checkPort, wholeNumber: true, from: validator}
  - {path: checkType, allowed: [PORT, PING], mayBeEmpty: false, from: validator}
  - {path: clientIpMethod, allowed: [0, 1], from: validator}
  - {path: clientIpMethod, immutable: true, compare: exact, computed: false, from: code}
  - {path: clientIpMethod, wholeNumber: true, from: validator}
  - {path: connectTimeout, range: {min: 2, max: 60}, from: validator}
  - {path: connectTimeout, wholeNumber: true, from: validator}
  - {path: contextType, allowed: [TEXT], mayBeEmpty: false, from: validator}
  - {path: healthyThreshold, range: {min: 1, max: 10}, from: validator}
  - {path: healthyThreshold, wholeNumber: true, from: validator}
  - {path: interval, range: {min: 5, max: 300}, from: validator}
  - {path: interval, wholeNumber: true, from: validator}
  - {path: name, length: {min: 1, max: 30}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: port, immutable: true, compare: exact, from: code}
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: port, required: true, from: schema}
  - {path: port, wholeNumber: true, from: validator}
  - {path: protocol, allowed: [TCP, UDP], from: validator}
  - {path: protocol, immutable: true, compare: exact, from: code}
  - {path: protocol, required: true, from: schema}
  - {path: proxyId, immutable: true, compare: exact, from: code}
  - {path: proxyId, required: true, mayBeEmpty: true, from: schema}
  - {path: realserverBindSet.id, required: true, mayBeEmpty: true, from: schema}
  - {path: realserverBindSet.ip, required: true, mayBeEmpty: true, from: schema}
  - {path: realserverBindSet.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: realserverBindSet.port, required: true, from: schema}
  - {path: realserverBindSet.port, wholeNumber: true, from: validator}
  - {path: realserverBindSet.weight, range: {min: 1, max: 100}, mayRise: false, from: validator}
  - {path: realserverBindSet.weight, wholeNumber: true, from: validator}
  - {path: realserverType, allowed: [IP, DOMAIN], from: validator}
  - {path: realserverType, immutable: true, compare: exact, from: code}
  - {path: realserverType, required: true, from: schema}
  - {path: scheduler, allowed: [rr, wrr, lc], mayBeEmpty: false, from: validator}
  - {path: unhealthyThreshold, range: {min: 1, max: 10}, from: validator}
  - {path: unhealthyThreshold, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: layer7listener.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: Layer7Listener}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_gaap_layer7_listener
    client: cli
    computed: [clientCertificateId, clientCertificateIds]
    fields: [authType, certificateId, clientCertificateId, clientCertificateIds, forwardProtocol, groupId, name, port, protocol, proxyId, tlsCiphers, tlsSupportVersions]
  rules:
  - {atLeastOneOf: [groupId, proxyId], from: validator}
  - {path: authType, allowed: [0, 1], from: validator}
  - {path: authType, immutable: true, compare: exact, computed: false, from: code}
  - {path: authType, wholeNumber: true, from: validator}
  - {path: clientCertificateId, deprecated: true, from: schema}
  - {path: clientCertificateId, forbids: [clientCertificateIds], from: validator}
  - {path: forwardProtocol, allowed: [HTTP, HTTPS], mayBeEmpty: false, from: validator}
  - {path: forwardProtocol, immutable: true, compare: exact, computed: false, from: code}
  - {path: groupId, forbids: [proxyId], from: validator}
  - {path: groupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {min: 1, max: 30}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: port, immutable: true, compare: exact, from: code}
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: port, required: true, from: schema}
  - {path: port, wholeNumber: true, from: validator}
  - {path: protocol, allowed: [HTTP, HTTPS], from: validator}
  - {path: protocol, immutable: true, compare: exact, from: code}
  - {path: protocol, required: true, from: schema}
  - {path: proxyId, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: proxy.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: Proxy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_gaap_proxy
    client: cli
    fields: [accessRegion, bandwidth, concurrent, enable, name, networkType, projectId, realserverRegion, tags]
  rules:
  - {path: accessRegion, allowed: [Hongkong, SoutheastAsia, Korea, Europe, NorthAmerica, Canada, WestIndia, Thailand, Virginia, Japan, Taipei, SL_AZURE_NorthUAE, SL_AZURE_EastAUS, SL_AZURE_NorthCentralUSA, SL_AZURE_SouthIndia, SL_AZURE_SouthBrazil, SL_AZURE_NorthZAF, SL_AZURE_SoutheastAsia, SL_AZURE_CentralFrance, SL_AZURE_SouthEngland, SL_AZURE_EastUS, SL_AZURE_WestUS, SL_AZURE_SouthCentralUSA, Jakarta, Beijing, Shanghai, Guangzhou, Chengdu, SL_AZURE_NorwayEast, Chongqing, Nanjing, SaoPaulo, SL_AZURE_JapanEast, Changsha, Xian, Wuhan, Fuzhou, Shenyang, Zhengzhou, Jinan, Hangzhou, Shijiazhuang, Hefei], ignoreCase: true, from: description}
  - {path: accessRegion, immutable: true, compare: exact, from: code}
  - {path: accessRegion, required: true, mayBeEmpty: true, from: schema}
  - {path: bandwidth, allowed: [10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000], from: description}
  - {path: bandwidth, required: true, from: schema}
  - {path: bandwidth, wholeNumber: true, from: validator}
  - {path: concurrent, allowed: [2, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 150, 200, 250, 300], from: description}
  - {path: concurrent, required: true, from: schema}
  - {path: concurrent, wholeNumber: true, from: validator}
  - {path: name, length: {min: 1, max: 30}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: networkType, allowed: [normal, cn2, triple], mayBeEmpty: false, from: validator}
  - {path: networkType, immutable: true, compare: exact, computed: true, from: code}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: realserverRegion, allowed: [Hongkong, SoutheastAsia, Korea, Europe, NorthAmerica, Canada, WestIndia, Thailand, Virginia, Japan, Taipei, SL_AZURE_NorthUAE, SL_AZURE_EastAUS, SL_AZURE_NorthCentralUSA, SL_AZURE_SouthIndia, SL_AZURE_SouthBrazil, SL_AZURE_NorthZAF, SL_AZURE_SoutheastAsia, SL_AZURE_CentralFrance, SL_AZURE_SouthEngland, SL_AZURE_EastUS, SL_AZURE_WestUS, SL_AZURE_SouthCentralUSA, Jakarta, Beijing, Shanghai, Guangzhou, Chengdu, SL_AZURE_NorwayEast, Chongqing, Nanjing, SaoPaulo, SL_AZURE_JapanEast], ignoreCase: true, from: description}
  - {path: realserverRegion, immutable: true, compare: exact, from: code}
  - {path: realserverRegion, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: realserver.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: Realserver}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_gaap_realserver
    client: cli
    fields: [domain, ip, name, projectId, tags]
  rules:
  - {path: domain, forbids: [ip], from: validator}
  - {path: domain, immutable: true, compare: exact, computed: false, from: code}
  - {path: ip, format: ip, mayBeEmpty: false, from: validator}
  - {path: ip, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {min: 1, max: 30}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: projectId, immutable: true, compare: exact, computed: false, from: code}
  - {path: projectId, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitypolicy.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: SecurityPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_gaap_security_policy
    client: cli
    fields: [action, enable, proxyId]
  rules:
  - {path: action, allowed: [ACCEPT, DROP], from: validator}
  - {path: action, immutable: true, compare: exact, from: code}
  - {path: action, required: true, from: schema}
  - {path: proxyId, immutable: true, compare: exact, from: code}
  - {path: proxyId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securityrule.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: SecurityRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_gaap_security_rule
    client: cli
    fields: [action, cidrIp, name, policyId, port, protocol]
  rules:
  - {path: action, allowed: [ACCEPT, DROP], from: validator}
  - {path: action, required: true, from: schema}
  - {path: cidrIp, required: true, mayBeEmpty: true, from: schema}
  - {path: name, length: {min: 0, max: 30}, from: validator}
  - {path: policyId, immutable: true, compare: exact, from: code}
  - {path: policyId, required: true, mayBeEmpty: true, from: schema}
  - {path: protocol, allowed: [ALL, TCP, UDP], mayBeEmpty: false, from: validator}
