# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cchttppolicy.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: CcHttpPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [action, frequency, ip, name, operator, resourceId, resourceType, ruleList, skey, smode, switch, value]
  rules:
  - {path: action, allowed: [alg, drop], ignoreCase: true, from: description}
  - {path: frequency, range: {min: 1, max: 10000}, from: description}
  - {path: resourceType, allowed: [bgpip, bgp, bgp-multip, net], ignoreCase: true, from: description}
  - {path: ruleList.operator, allowed: [include, not_include, equal], ignoreCase: true, from: description}
  - {path: ruleList.skey, allowed: [host, cgi, ua, referer], ignoreCase: true, from: description}
  - {path: smode, allowed: [matching, speedlimit], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cchttpspolicy.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: CcHttpsPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [action, domain, name, operator, resourceId, resourceType, ruleId, ruleList, skey, switch, value]
  rules:
  - {path: action, allowed: [alg, drop], ignoreCase: true, from: description}
  - {path: ruleList.operator, allowed: [include, equal], ignoreCase: true, from: description}
  - {path: ruleList.skey, allowed: [cgi, ua, referer], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ccpolicyv2.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: CcPolicyV2}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [action, areaList, blackWhiteIp, business, ccBlackWhiteIps, ccGeoIpPolicys, ccPrecisionPolicys, ccPrecisionReqLimits, cookie, createTime, domain, executeDuration, fieldName, fieldType, ip, level, mode, modifyTime, period, policyAction, policys, protocol, regionType, requestNum, resourceId, threshold, thresholds, type, uri, userAgent, value, valueOperator]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dayueip.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: DayuEip}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bindResourceId, bindResourceRegion, bindResourceType, eip, resourceId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ddospolicy.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: DdosPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [action, autoRemove, badConnThreshold, blackIps, checkSyncConn, connTimeout, dConnLimit, dEndPort, dNewLimit, dStartPort, depth, dropAbroad, dropIcmp, dropOptions, dropOther, dropTcp, dropUdp, endPort, icmpMbpsLimit, isInclude, kind, matchBegin, matchStr, matchType, name, nullConnEnable, offset, openSwitch, otherMbpsLimit, packetFilters, pktLengthMax, pktLengthMin, portFilters, protocol, resourceType, sConnLimit, sEndPort, sNewLimit, sStartPort, startPort, synLimit, synRate, tcpMbpsLimit, tcpPortList, udpMbpsLimit, udpPortList, watermarkFilters, whiteIps]
  rules:
  - {path: dropOptions.badConnThreshold, range: {min: 0, max: 4294967295}, from: description}
  - {path: dropOptions.connTimeout, range: {min: 0, max: 65535}, from: description}
  - {path: dropOptions.dConnLimit, range: {min: 0, max: 4294967295}, from: description}
  - {path: dropOptions.dNewLimit, range: {min: 0, max: 4294967295}, from: description}
  - {path: dropOptions.sConnLimit, range: {min: 0, max: 4294967295}, from: description}
  - {path: dropOptions.sNewLimit, range: {min: 0, max: 4294967295}, from: description}
  - {path: dropOptions.synLimit, range: {min: 0, max: 100}, from: description}
  - {path: dropOptions.synRate, range: {min: 0, max: 100}, from: description}
  - {path: packetFilters.dEndPort, range: {min: 0, max: 65535}, from: description}
  - {path: packetFilters.dStartPort, range: {min: 0, max: 65535}, from: description}
  - {path: packetFilters.depth, range: {min: 0, max: 1500}, from: description}
  - {path: packetFilters.matchType, allowed: [sunday, pcre], ignoreCase: true, from: description}
  - {path: packetFilters.sEndPort, range: {min: 0, max: 65535}, from: description}
  - {path: packetFilters.sStartPort, range: {min: 0, max: 65535}, from: description}
  - {path: portFilters.endPort, range: {min: 0, max: 65535}, from: description}
  - {path: portFilters.kind, allowed: [0, 1, 2], from: description}
  - {path: portFilters.startPort, range: {min: 0, max: 65535}, from: description}
  - {path: resourceType, allowed: [bgpip, bgp, bgp-multip, net], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ddospolicyattachment.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: DdosPolicyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [policyId, resourceId, resourceType]
  rules:
  - {path: resourceType, allowed: [bgpip, bgp, bgp-multip, net], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ddospolicycase.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: DdosPolicyCase}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [appProtocols, appType, hasAbroad, hasInitiateTcp, hasInitiateUdp, hasVpn, maxTcpPackageLen, maxUdpPackageLen, minTcpPackageLen, minUdpPackageLen, name, peerTcpPort, peerUdpPort, platformTypes, resourceType, tcpEndPort, tcpFootprint, tcpStartPort, udpEndPort, udpFootprint, udpStartPort, webApiUrls]
  rules:
  - {path: appType, allowed: [WEB, GAME, APP, OTHER], ignoreCase: true, from: description}
  - {path: hasAbroad, allowed: ['no', 'yes'], ignoreCase: true, from: description}
  - {path: hasInitiateTcp, allowed: ['no', 'yes'], ignoreCase: true, from: description}
  - {path: hasInitiateUdp, allowed: ['no', 'yes'], ignoreCase: true, from: description}
  - {path: hasVpn, allowed: ['no', 'yes'], ignoreCase: true, from: description}
  - {path: resourceType, allowed: [bgpip, bgp, bgp-multip], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ddospolicyv2.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: DdosPolicyV2}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [acls, action, areaList, badConnThreshold, bandwidth, blackWhiteIps, business, connTimeout, dPortEnd, dPortStart, ddosAi, ddosConnectLimit, ddosGeoIpBlockConfig, ddosLevel, ddosSpeedLimitConfig, ddosThreshold, depth, depth2, dropIcmp, dropOther, dropTcp, dropUdp, dstConnLimit, dstNewLimit, dstPortList, forwardProtocol, frontendPort, frontendPortEnd, ip, ipType, isNot, isNot2, listeners, matchBegin, matchBegin2, matchLogic, matchType, matchType2, mode, nullConnEnable, offset, offset2, openStatus, packetFilters, packetRate, pktlenMax, pktlenMin, priority, protocol, protocolBlockConfig, protocolList, regionType, resourceId, sPortEnd, sPortStart, sdConnLimit, sdNewLimit, str, str2, synLimit, synRate, verify, waterPrintConfig]
  rules:
  - {path: acls.dPortEnd, range: {min: 0, max: 65535}, from: description}
  - {path: acls.dPortStart, range: {min: 0, max: 65535}, from: description}
  - {path: ddosConnectLimit.badConnThreshold, range: {min: 0, max: 4294967295}, from: description}
  - {path: ddosConnectLimit.connTimeout, range: {min: 0, max: 65535}, from: description}
  - {path: ddosConnectLimit.nullConnEnable, range: {min: 0, max: 1}, from: description}
  - {path: ddosConnectLimit.synLimit, range: {min: 0, max: 100}, from: description}
  - {path: ddosConnectLimit.synRate, range: {min: 0, max: 100}, from: description}
  - {path: packetFilters.offset, range: {min: 0, max: 100}, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: l4rule.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: L4Rule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [dPort, healthCheckHealthNum, healthCheckInterval, healthCheckSwitch, healthCheckTimeout, healthCheckUnhealthNum, name, protocol, resourceId, resourceType, sPort, sessionSwitch, sessionTime, source, sourceList, sourceType, weight]
  rules:
  - {path: protocol, allowed: [http, https], ignoreCase: true, from: description}
  - {path: resourceType, allowed: [bgpip, net], ignoreCase: true, from: description}
  - {path: sourceList.weight, range: {min: 0, max: 100}, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: l4rulev2.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: L4RuleV2}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [business, keepEnable, keeptime, lbType, protocol, region, removeSwitch, resourceId, ruleName, rules, source, sourceList, sourcePort, sourceType, virtualPort, vpn, weight]
  rules:
  - {path: business, allowed: [bgpip, net], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: l7rule.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: L7Rule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [domain, healthCheckCode, healthCheckHealthNum, healthCheckInterval, healthCheckMethod, healthCheckPath, healthCheckSwitch, healthCheckUnhealthNum, name, protocol, resourceId, resourceType, sourceList, sourceType, sslId, switch]
  rules:
  - {path: healthCheckCode, range: {min: 1, max: 31}, from: description}
  - {path: healthCheckMethod, allowed: [HEAD, GET], ignoreCase: true, from: description}
  - {path: protocol, allowed: [http, https], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: l7rulev2.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: L7RuleV2}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [ccEnable, certType, domain, httpsToHttpEnable, keepEnable, keeptime, lbType, protocol, resourceId, resourceIp, resourceType, rule, source, sourceList, sourceType, sslId, weight]
  rules: []
