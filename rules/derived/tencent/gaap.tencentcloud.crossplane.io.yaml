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
    client: cli
    fields: [content, key, name, type]
  rules:
  - {path: type, allowed: [BASIC, CLIENT, SERVER, REALSERVER, PROXY], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: httpdomain.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: HttpDomain}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [basicAuth, basicAuthId, certificateId, clientCertificateId, clientCertificateIds, domain, gaapAuth, gaapAuthId, groupId, isDefaultServer, listenerId, realserverAuth, realserverCertificateDomain, realserverCertificateId, realserverCertificateIds]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: httprule.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: HttpRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [connectTimeout, domain, forwardHost, healthCheck, healthCheckMethod, healthCheckPath, healthCheckStatusCodes, id, interval, ip, listenerId, path, port, realserverType, realservers, scheduler, sni, sniSwitch, weight]
  rules:
  - {path: healthCheckMethod, allowed: [GET, HEAD], ignoreCase: true, from: description}
  - {path: healthCheckStatusCodes, allowed: [100, 200, 300, 400, 500], from: description}
  - {path: realserverType, allowed: [IP, DOMAIN], ignoreCase: true, from: description}
  - {path: realservers.weight, range: {min: 1, max: 100}, from: description}
  - {path: scheduler, allowed: [rr, wrr, lc], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: layer4listener.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: Layer4Listener}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [checkPort, checkType, clientIpMethod, connectTimeout, contextType, healthCheck, healthyThreshold, id, interval, ip, name, port, protocol, proxyId, realserverBindSet, realserverType, recvContext, scheduler, sendContext, unhealthyThreshold, weight]
  rules:
  - {path: healthyThreshold, range: {min: 1, max: 10}, from: description}
  - {path: protocol, allowed: [TCP, UDP], ignoreCase: true, from: description}
  - {path: realserverType, allowed: [IP, DOMAIN], ignoreCase: true, from: description}
  - {path: scheduler, allowed: [rr, wrr, lc], ignoreCase: true, from: description}
  - {path: unhealthyThreshold, range: {min: 1, max: 10}, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: layer7listener.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: Layer7Listener}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [authType, certificateId, clientCertificateId, clientCertificateIds, forwardProtocol, groupId, name, port, protocol, proxyId, tlsCiphers, tlsSupportVersions]
  rules:
  - {path: forwardProtocol, allowed: [HTTP, HTTPS], ignoreCase: true, from: description}
  - {path: protocol, allowed: [HTTP, HTTPS], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: proxy.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: Proxy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [accessRegion, bandwidth, concurrent, enable, name, networkType, projectId, realserverRegion, tags]
  rules:
  - {path: accessRegion, allowed: [Hongkong, SoutheastAsia, Korea, Europe, NorthAmerica, Canada, WestIndia, Thailand, Virginia, Japan, Taipei, SL_AZURE_NorthUAE, SL_AZURE_EastAUS, SL_AZURE_NorthCentralUSA, SL_AZURE_SouthIndia, SL_AZURE_SouthBrazil, SL_AZURE_NorthZAF, SL_AZURE_SoutheastAsia, SL_AZURE_CentralFrance, SL_AZURE_SouthEngland, SL_AZURE_EastUS, SL_AZURE_WestUS, SL_AZURE_SouthCentralUSA, Jakarta, Beijing, Shanghai, Guangzhou, Chengdu, SL_AZURE_NorwayEast, Chongqing, Nanjing, SaoPaulo, SL_AZURE_JapanEast, Changsha, Xian, Wuhan, Fuzhou, Shenyang, Zhengzhou, Jinan, Hangzhou, Shijiazhuang, Hefei], ignoreCase: true, from: description}
  - {path: bandwidth, allowed: [10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000], from: description}
  - {path: concurrent, allowed: [2, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 150, 200, 250, 300], from: description}
  - {path: realserverRegion, allowed: [Hongkong, SoutheastAsia, Korea, Europe, NorthAmerica, Canada, WestIndia, Thailand, Virginia, Japan, Taipei, SL_AZURE_NorthUAE, SL_AZURE_EastAUS, SL_AZURE_NorthCentralUSA, SL_AZURE_SouthIndia, SL_AZURE_SouthBrazil, SL_AZURE_NorthZAF, SL_AZURE_SoutheastAsia, SL_AZURE_CentralFrance, SL_AZURE_SouthEngland, SL_AZURE_EastUS, SL_AZURE_WestUS, SL_AZURE_SouthCentralUSA, Jakarta, Beijing, Shanghai, Guangzhou, Chengdu, SL_AZURE_NorwayEast, Chongqing, Nanjing, SaoPaulo, SL_AZURE_JapanEast], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: realserver.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: Realserver}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [domain, ip, name, projectId, tags]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitypolicy.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: SecurityPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [action, enable, proxyId]
  rules:
  - {path: action, allowed: [ACCEPT, DROP], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securityrule.gaap.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: gaap.tencentcloud.crossplane.io, kind: SecurityRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [action, cidrIp, name, policyId, port, protocol]
  rules:
  - {path: action, allowed: [ACCEPT, DROP], ignoreCase: true, from: description}
  - {path: protocol, allowed: [TCP, UDP, ALL], ignoreCase: true, from: description}
