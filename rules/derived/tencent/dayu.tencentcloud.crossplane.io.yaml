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
    resource: tencentcloud_dayu_cc_http_policy
    client: cli
    fields: [action, frequency, ip, name, operator, resourceId, resourceType, ruleList, skey, smode, switch, value]
  rules:
  - {path: action, allowed: [drop, alg], mayBeEmpty: false, from: validator}
  - {path: frequency, range: {min: 1, max: 10000}, from: validator}
  - {path: frequency, wholeNumber: true, from: validator}
  - {path: ip, format: ip, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1, max: 20}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceType, allowed: [bgpip, bgp, bgp-multip, net], from: validator}
  - {path: resourceType, immutable: true, compare: exact, from: code}
  - {path: resourceType, required: true, from: schema}
  - {path: ruleList.operator, allowed: [include, not_include, equal], mayBeEmpty: false, from: validator}
  - {path: ruleList.skey, allowed: [host, cgi, ua, referer], mayBeEmpty: false, from: validator}
  - {path: ruleList.value, length: {min: 0, max: 31}, from: validator}
  - {path: smode, allowed: [matching, speedlimit], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cchttpspolicy.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: CcHttpsPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dayu_cc_https_policy
    client: cli
    fields: [action, domain, name, operator, resourceId, resourceType, ruleId, ruleList, skey, switch, value]
  rules:
  - {path: action, allowed: [drop, alg], mayBeEmpty: false, from: validator}
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1, max: 20}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceType, allowed: [bgpip], from: validator}
  - {path: resourceType, immutable: true, compare: exact, from: code}
  - {path: resourceType, required: true, from: schema}
  - {path: ruleId, immutable: true, compare: exact, from: code}
  - {path: ruleId, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleList, required: true, from: schema}
  - {path: ruleList.operator, allowed: [include, equal], from: validator}
  - {path: ruleList.operator, required: true, from: schema}
  - {path: ruleList.skey, allowed: [cgi, ua, referer], from: validator}
  - {path: ruleList.skey, required: true, from: schema}
  - {path: ruleList.value, length: {min: 0, max: 31}, from: validator}
  - {path: ruleList.value, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ccpolicyv2.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: CcPolicyV2}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dayu_cc_policy_v2
    client: cli
    fields: [action, areaList, blackWhiteIp, business, ccBlackWhiteIps, ccGeoIpPolicys, ccPrecisionPolicys, ccPrecisionReqLimits, cookie, createTime, domain, executeDuration, fieldName, fieldType, ip, level, mode, modifyTime, period, policyAction, policys, protocol, regionType, requestNum, resourceId, threshold, thresholds, type, uri, userAgent, value, valueOperator]
  rules:
  - {path: business, required: true, mayBeEmpty: true, from: schema}
  - {path: ccBlackWhiteIps.blackWhiteIp, required: true, mayBeEmpty: true, from: schema}
  - {path: ccBlackWhiteIps.domain, required: true, mayBeEmpty: true, from: schema}
  - {path: ccBlackWhiteIps.protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: ccBlackWhiteIps.type, required: true, mayBeEmpty: true, from: schema}
  - {path: ccGeoIpPolicys.action, required: true, mayBeEmpty: true, from: schema}
  - {path: ccGeoIpPolicys.areaList, wholeNumber: true, from: validator}
  - {path: ccGeoIpPolicys.domain, required: true, mayBeEmpty: true, from: schema}
  - {path: ccGeoIpPolicys.protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: ccGeoIpPolicys.regionType, required: true, mayBeEmpty: true, from: schema}
  - {path: ccPrecisionPolicys.domain, required: true, mayBeEmpty: true, from: schema}
  - {path: ccPrecisionPolicys.ip, required: true, mayBeEmpty: true, from: schema}
  - {path: ccPrecisionPolicys.policyAction, required: true, mayBeEmpty: true, from: schema}
  - {path: ccPrecisionPolicys.policys, required: true, from: schema}
  - {path: ccPrecisionPolicys.policys.fieldName, required: true, mayBeEmpty: true, from: schema}
  - {path: ccPrecisionPolicys.policys.fieldType, required: true, mayBeEmpty: true, from: schema}
  - {path: ccPrecisionPolicys.policys.value, required: true, mayBeEmpty: true, from: schema}
  - {path: ccPrecisionPolicys.policys.valueOperator, required: true, mayBeEmpty: true, from: schema}
  - {path: ccPrecisionPolicys.protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: ccPrecisionReqLimits.domain, required: true, mayBeEmpty: true, from: schema}
  - {path: ccPrecisionReqLimits.level, required: true, mayBeEmpty: true, from: schema}
  - {path: ccPrecisionReqLimits.policys, required: true, from: schema}
  - {path: ccPrecisionReqLimits.policys.action, required: true, mayBeEmpty: true, from: schema}
  - {path: ccPrecisionReqLimits.policys.executeDuration, required: true, from: schema}
  - {path: ccPrecisionReqLimits.policys.executeDuration, wholeNumber: true, from: validator}
  - {path: ccPrecisionReqLimits.policys.mode, required: true, mayBeEmpty: true, from: schema}
  - {path: ccPrecisionReqLimits.policys.period, required: true, from: schema}
  - {path: ccPrecisionReqLimits.policys.period, wholeNumber: true, from: validator}
  - {path: ccPrecisionReqLimits.policys.requestNum, required: true, from: schema}
  - {path: ccPrecisionReqLimits.policys.requestNum, wholeNumber: true, from: validator}
  - {path: ccPrecisionReqLimits.protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: thresholds.domain, required: true, mayBeEmpty: true, from: schema}
  - {path: thresholds.threshold, required: true, from: schema}
  - {path: thresholds.threshold, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dayueip.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: DayuEip}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dayu_eip
    client: cli
    fields: [bindResourceId, bindResourceRegion, bindResourceType, eip, resourceId]
  rules:
  - {path: bindResourceId, immutable: true, compare: exact, from: code}
  - {path: bindResourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: bindResourceRegion, immutable: true, compare: exact, from: code}
  - {path: bindResourceRegion, required: true, mayBeEmpty: true, from: schema}
  - {path: bindResourceType, allowed: [cvm, clb], from: validator}
  - {path: bindResourceType, immutable: true, compare: exact, from: code}
  - {path: bindResourceType, required: true, from: schema}
  - {path: eip, immutable: true, compare: exact, from: code}
  - {path: eip, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ddospolicy.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: DdosPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dayu_ddos_policy
    client: cli
    fields: [action, autoRemove, badConnThreshold, blackIps, checkSyncConn, connTimeout, dConnLimit, dEndPort, dNewLimit, dStartPort, depth, dropAbroad, dropIcmp, dropOptions, dropOther, dropTcp, dropUdp, endPort, icmpMbpsLimit, isInclude, kind, matchBegin, matchStr, matchType, name, nullConnEnable, offset, openSwitch, otherMbpsLimit, packetFilters, pktLengthMax, pktLengthMin, portFilters, protocol, resourceType, sConnLimit, sEndPort, sNewLimit, sStartPort, startPort, synLimit, synRate, tcpMbpsLimit, tcpPortList, udpMbpsLimit, udpPortList, watermarkFilters, whiteIps]
  rules:
  - {path: blackIps, format: ip, from: validator}
  - {path: dropOptions, required: true, from: schema}
  - {path: dropOptions.badConnThreshold, range: {min: 0, max: 4294967295}, mayRise: false, from: validator}
  - {path: dropOptions.badConnThreshold, required: true, from: schema}
  - {path: dropOptions.badConnThreshold, wholeNumber: true, from: validator}
  - {path: dropOptions.checkSyncConn, required: true, from: schema}
  - {path: dropOptions.connTimeout, range: {min: 0, max: 65535}, from: validator}
  - {path: dropOptions.connTimeout, required: true, from: schema}
  - {path: dropOptions.connTimeout, wholeNumber: true, from: validator}
  - {path: dropOptions.dConnLimit, range: {min: 0, max: 4294967295}, mayRise: false, from: validator}
  - {path: dropOptions.dConnLimit, required: true, from: schema}
  - {path: dropOptions.dConnLimit, wholeNumber: true, from: validator}
  - {path: dropOptions.dNewLimit, range: {min: 0, max: 4294967295}, mayRise: false, from: validator}
  - {path: dropOptions.dNewLimit, required: true, from: schema}
  - {path: dropOptions.dNewLimit, wholeNumber: true, from: validator}
  - {path: dropOptions.dropAbroad, required: true, from: schema}
  - {path: dropOptions.dropIcmp, required: true, from: schema}
  - {path: dropOptions.dropOther, required: true, from: schema}
  - {path: dropOptions.dropTcp, required: true, from: schema}
  - {path: dropOptions.dropUdp, required: true, from: schema}
  - {path: dropOptions.icmpMbpsLimit, range: {min: 0, max: 4294967295}, mayRise: false, from: validator}
  - {path: dropOptions.icmpMbpsLimit, required: true, from: schema}
  - {path: dropOptions.icmpMbpsLimit, wholeNumber: true, from: validator}
  - {path: dropOptions.nullConnEnable, required: true, from: schema}
  - {path: dropOptions.otherMbpsLimit, range: {min: 0, max: 4294967295}, mayRise: false, from: validator}
  - {path: dropOptions.otherMbpsLimit, required: true, from: schema}
  - {path: dropOptions.otherMbpsLimit, wholeNumber: true, from: validator}
  - {path: dropOptions.sConnLimit, range: {min: 0, max: 4294967295}, mayRise: false, from: validator}
  - {path: dropOptions.sConnLimit, required: true, from: schema}
  - {path: dropOptions.sConnLimit, wholeNumber: true, from: validator}
  - {path: dropOptions.sNewLimit, range: {min: 0, max: 4294967295}, mayRise: false, from: validator}
  - {path: dropOptions.sNewLimit, required: true, from: schema}
  - {path: dropOptions.sNewLimit, wholeNumber: true, from: validator}
  - {path: dropOptions.synLimit, range: {min: 0, max: 100}, from: validator}
  - {path: dropOptions.synLimit, required: true, from: schema}
  - {path: dropOptions.synLimit, wholeNumber: true, from: validator}
  - {path: dropOptions.synRate, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: dropOptions.synRate, wholeNumber: true, from: validator}
  - {path: dropOptions.tcpMbpsLimit, range: {min: 0, max: 4294967295}, mayRise: false, from: validator}
  - {path: dropOptions.tcpMbpsLimit, required: true, from: schema}
  - {path: dropOptions.tcpMbpsLimit, wholeNumber: true, from: validator}
  - {path: dropOptions.udpMbpsLimit, range: {min: 0, max: 4294967295}, mayRise: false, from: validator}
  - {path: dropOptions.udpMbpsLimit, required: true, from: schema}
  - {path: dropOptions.udpMbpsLimit, wholeNumber: true, from: validator}
  - {path: name, length: {min: 1, max: 32}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: packetFilters.action, allowed: [drop, transmit, drop_black, drop_rst, drop_black_rst], mayBeEmpty: false, from: validator}
  - {path: packetFilters.dEndPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: packetFilters.dEndPort, wholeNumber: true, from: validator}
  - {path: packetFilters.dStartPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: packetFilters.dStartPort, wholeNumber: true, from: validator}
  - {path: packetFilters.depth, range: {min: 0, max: 1500}, from: validator}
  - {path: packetFilters.depth, wholeNumber: true, from: validator}
  - {path: packetFilters.matchBegin, allowed: [begin_l5, no_match], mayBeEmpty: false, from: validator}
  - {path: packetFilters.matchType, allowed: [sunday, pcre], mayBeEmpty: false, from: validator}
  - {path: packetFilters.offset, range: {min: 0, max: 1500}, from: validator}
  - {path: packetFilters.offset, wholeNumber: true, from: validator}
  - {path: packetFilters.pktLengthMax, range: {min: 0, max: 1500}, from: validator}
  - {path: packetFilters.pktLengthMax, wholeNumber: true, from: validator}
  - {path: packetFilters.pktLengthMin, range: {min: 0, max: 1500}, from: validator}
  - {path: packetFilters.pktLengthMin, wholeNumber: true, from: validator}
  - {path: packetFilters.protocol, allowed: [tcp, udp, icmp, all], mayBeEmpty: false, from: validator}
  - {path: packetFilters.sEndPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: packetFilters.sEndPort, wholeNumber: true, from: validator}
  - {path: packetFilters.sStartPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: packetFilters.sStartPort, wholeNumber: true, from: validator}
  - {path: portFilters.action, allowed: [drop, transmit], mayBeEmpty: false, from: validator}
  - {path: portFilters.endPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: portFilters.endPort, wholeNumber: true, from: validator}
  - {path: portFilters.kind, allowed: [0, 1, 2], from: validator}
  - {path: portFilters.kind, wholeNumber: true, from: validator}
  - {path: portFilters.protocol, allowed: [tcp, udp, icmp, all], mayBeEmpty: false, from: validator}
  - {path: portFilters.startPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: portFilters.startPort, wholeNumber: true, from: validator}
  - {path: resourceType, allowed: [bgpip, bgp, bgp-multip, net], from: validator}
  - {path: resourceType, immutable: true, compare: exact, from: code}
  - {path: resourceType, required: true, from: schema}
  - {path: watermarkFilters.offset, range: {min: 0, max: 100}, from: validator}
  - {path: watermarkFilters.offset, wholeNumber: true, from: validator}
  - {path: whiteIps, format: ip, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ddospolicyattachment.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: DdosPolicyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dayu_ddos_policy_attachment
    client: cli
    fields: [policyId, resourceId, resourceType]
  rules:
  - {path: policyId, immutable: true, compare: exact, from: code}
  - {path: policyId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceType, allowed: [bgpip, bgp, bgp-multip, net], from: validator}
  - {path: resourceType, immutable: true, compare: exact, from: code}
  - {path: resourceType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ddospolicycase.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: DdosPolicyCase}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dayu_ddos_policy_case
    client: cli
    fields: [appProtocols, appType, hasAbroad, hasInitiateTcp, hasInitiateUdp, hasVpn, maxTcpPackageLen, maxUdpPackageLen, minTcpPackageLen, minUdpPackageLen, name, peerTcpPort, peerUdpPort, platformTypes, resourceType, tcpEndPort, tcpFootprint, tcpStartPort, udpEndPort, udpFootprint, udpStartPort, webApiUrls]
  rules:
  - {path: appProtocols, allowed: [tcp, udp, icmp, all], from: validator}
  - {path: appProtocols, required: true, mayBeEmpty: true, from: schema}
  - {path: appType, allowed: [WEB, GAME, APP, OTHER], from: validator}
  - {path: appType, required: true, from: schema}
  - {path: hasAbroad, allowed: ['no', 'yes'], from: validator}
  - {path: hasAbroad, required: true, from: schema}
  - {path: hasInitiateTcp, allowed: ['no', 'yes'], from: validator}
  - {path: hasInitiateTcp, required: true, from: schema}
  - {path: hasInitiateUdp, allowed: ['no', 'yes'], mayBeEmpty: false, from: validator}
  - {path: hasVpn, allowed: ['no', 'yes'], mayBeEmpty: false, from: validator}
  - {path: maxTcpPackageLen, length: {min: 1, max: 1499}, mayBeEmpty: false, from: validator}
  - {path: maxUdpPackageLen, length: {min: 1, max: 1499}, mayBeEmpty: false, from: validator}
  - {path: minTcpPackageLen, length: {min: 1, max: 1499}, mayBeEmpty: false, from: validator}
  - {path: minUdpPackageLen, length: {min: 1, max: 1499}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1, max: 64}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: platformTypes, allowed: [PC, MOBILE, TV, SERVER], from: validator}
  - {path: platformTypes, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceType, allowed: [bgpip, bgp-multip, bgp], from: validator}
  - {path: resourceType, immutable: true, compare: exact, from: code}
  - {path: resourceType, required: true, from: schema}
  - {path: tcpEndPort, required: true, mayBeEmpty: true, from: schema}
  - {path: tcpFootprint, length: {min: 1, max: 512}, mayBeEmpty: false, from: validator}
  - {path: tcpStartPort, required: true, mayBeEmpty: true, from: schema}
  - {path: udpEndPort, required: true, mayBeEmpty: true, from: schema}
  - {path: udpFootprint, length: {min: 1, max: 512}, mayBeEmpty: false, from: validator}
  - {path: udpStartPort, required: true, mayBeEmpty: true, from: schema}
  - {path: webApiUrls, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ddospolicyv2.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: DdosPolicyV2}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dayu_ddos_policy_v2
    client: cli
    fields: [acls, action, areaList, badConnThreshold, bandwidth, blackWhiteIps, business, connTimeout, dPortEnd, dPortStart, ddosAi, ddosConnectLimit, ddosGeoIpBlockConfig, ddosLevel, ddosSpeedLimitConfig, ddosThreshold, depth, depth2, dropIcmp, dropOther, dropTcp, dropUdp, dstConnLimit, dstNewLimit, dstPortList, forwardProtocol, frontendPort, frontendPortEnd, ip, ipType, isNot, isNot2, listeners, matchBegin, matchBegin2, matchLogic, matchType, matchType2, mode, nullConnEnable, offset, offset2, openStatus, packetFilters, packetRate, pktlenMax, pktlenMin, priority, protocol, protocolBlockConfig, protocolList, regionType, resourceId, sPortEnd, sPortStart, sdConnLimit, sdNewLimit, str, str2, synLimit, synRate, verify, waterPrintConfig]
  rules:
  - {path: acls.action, required: true, mayBeEmpty: true, from: schema}
  - {path: acls.dPortEnd, range: {min: 0, max: 65535}, from: description}
  - {path: acls.dPortEnd, required: true, from: schema}
  - {path: acls.dPortEnd, wholeNumber: true, from: validator}
  - {path: acls.dPortStart, range: {min: 0, max: 65535}, from: description}
  - {path: acls.dPortStart, required: true, from: schema}
  - {path: acls.dPortStart, wholeNumber: true, from: validator}
  - {path: acls.forwardProtocol, required: true, mayBeEmpty: true, from: schema}
  - {path: acls.priority, required: true, from: schema}
  - {path: acls.priority, wholeNumber: true, from: validator}
  - {path: acls.sPortEnd, required: true, from: schema}
  - {path: acls.sPortEnd, wholeNumber: true, from: validator}
  - {path: acls.sPortStart, required: true, from: schema}
  - {path: acls.sPortStart, wholeNumber: true, from: validator}
  - {path: blackWhiteIps.ip, required: true, mayBeEmpty: true, from: schema}
  - {path: blackWhiteIps.ipType, required: true, mayBeEmpty: true, from: schema}
  - {path: ddosConnectLimit, items: {max: 1}, from: schema}
  - {path: ddosConnectLimit.badConnThreshold, range: {min: 0, max: 4294967295}, from: description}
  - {path: ddosConnectLimit.badConnThreshold, required: true, from: schema}
  - {path: ddosConnectLimit.badConnThreshold, wholeNumber: true, from: validator}
  - {path: ddosConnectLimit.connTimeout, range: {min: 0, max: 65535}, from: description}
  - {path: ddosConnectLimit.connTimeout, required: true, from: schema}
  - {path: ddosConnectLimit.connTimeout, wholeNumber: true, from: validator}
  - {path: ddosConnectLimit.dstConnLimit, required: true, from: schema}
  - {path: ddosConnectLimit.dstConnLimit, wholeNumber: true, from: validator}
  - {path: ddosConnectLimit.dstNewLimit, required: true, from: schema}
  - {path: ddosConnectLimit.dstNewLimit, wholeNumber: true, from: validator}
  - {path: ddosConnectLimit.nullConnEnable, range: {min: 0, max: 1}, from: description}
  - {path: ddosConnectLimit.nullConnEnable, required: true, from: schema}
  - {path: ddosConnectLimit.nullConnEnable, wholeNumber: true, from: validator}
  - {path: ddosConnectLimit.sdConnLimit, required: true, from: schema}
  - {path: ddosConnectLimit.sdConnLimit, wholeNumber: true, from: validator}
  - {path: ddosConnectLimit.sdNewLimit, required: true, from: schema}
  - {path: ddosConnectLimit.sdNewLimit, wholeNumber: true, from: validator}
  - {path: ddosConnectLimit.synLimit, range: {min: 0, max: 100}, from: description}
  - {path: ddosConnectLimit.synLimit, required: true, from: schema}
  - {path: ddosConnectLimit.synLimit, wholeNumber: true, from: validator}
  - {path: ddosConnectLimit.synRate, range: {min: 0, max: 100}, from: description}
  - {path: ddosConnectLimit.synRate, required: true, from: schema}
  - {path: ddosConnectLimit.synRate, wholeNumber: true, from: validator}
  - {path: ddosGeoIpBlockConfig.action, required: true, mayBeEmpty: true, from: schema}
  - {path: ddosGeoIpBlockConfig.areaList, required: true, mayBeEmpty: true, from: schema}
  - {path: ddosGeoIpBlockConfig.areaList, wholeNumber: true, from: validator}
  - {path: ddosGeoIpBlockConfig.regionType, required: true, mayBeEmpty: true, from: schema}
  - {path: ddosSpeedLimitConfig.bandwidth, required: true, from: schema}
  - {path: ddosSpeedLimitConfig.bandwidth, wholeNumber: true, from: validator}
  - {path: ddosSpeedLimitConfig.dstPortList, required: true, mayBeEmpty: true, from: schema}
  - {path: ddosSpeedLimitConfig.mode, required: true, from: schema}
  - {path: ddosSpeedLimitConfig.mode, wholeNumber: true, from: validator}
  - {path: ddosSpeedLimitConfig.packetRate, required: true, from: schema}
  - {path: ddosSpeedLimitConfig.packetRate, wholeNumber: true, from: validator}
  - {path: ddosSpeedLimitConfig.protocolList, required: true, mayBeEmpty: true, from: schema}
  - {path: ddosThreshold, wholeNumber: true, from: validator}
  - {path: packetFilters.action, required: true, mayBeEmpty: true, from: schema}
  - {path: packetFilters.dPortEnd, required: true, from: schema}
  - {path: packetFilters.dPortEnd, wholeNumber: true, from: validator}
  - {path: packetFilters.dPortStart, required: true, from: schema}
  - {path: packetFilters.dPortStart, wholeNumber: true, from: validator}
  - {path: packetFilters.depth, required: true, from: schema}
  - {path: packetFilters.depth, wholeNumber: true, from: validator}
  - {path: packetFilters.depth2, required: true, from: schema}
  - {path: packetFilters.depth2, wholeNumber: true, from: validator}
  - {path: packetFilters.isNot, required: true, from: schema}
  - {path: packetFilters.isNot, wholeNumber: true, from: validator}
  - {path: packetFilters.isNot2, required: true, from: schema}
  - {path: packetFilters.isNot2, wholeNumber: true, from: validator}
  - {path: packetFilters.matchBegin, required: true, mayBeEmpty: true, from: schema}
  - {path: packetFilters.matchBegin2, required: true, mayBeEmpty: true, from: schema}
  - {path: packetFilters.matchLogic, required: true, mayBeEmpty: true, from: schema}
  - {path: packetFilters.matchType, required: true, mayBeEmpty: true, from: schema}
  - {path: packetFilters.matchType2, required: true, mayBeEmpty: true, from: schema}
  - {path: packetFilters.offset, range: {min: 0, max: 100}, from: description}
  - {path: packetFilters.offset, required: true, from: schema}
  - {path: packetFilters.offset, wholeNumber: true, from: validator}
  - {path: packetFilters.offset2, required: true, from: schema}
  - {path: packetFilters.offset2, wholeNumber: true, from: validator}
  - {path: packetFilters.pktlenMax, required: true, from: schema}
  - {path: packetFilters.pktlenMax, wholeNumber: true, from: validator}
  - {path: packetFilters.pktlenMin, required: true, from: schema}
  - {path: packetFilters.pktlenMin, wholeNumber: true, from: validator}
  - {path: packetFilters.protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: packetFilters.sPortEnd, required: true, from: schema}
  - {path: packetFilters.sPortEnd, wholeNumber: true, from: validator}
  - {path: packetFilters.sPortStart, required: true, from: schema}
  - {path: packetFilters.sPortStart, wholeNumber: true, from: validator}
  - {path: packetFilters.str, required: true, mayBeEmpty: true, from: schema}
  - {path: packetFilters.str2, required: true, mayBeEmpty: true, from: schema}
  - {path: protocolBlockConfig.dropIcmp, required: true, from: schema}
  - {path: protocolBlockConfig.dropIcmp, wholeNumber: true, from: validator}
  - {path: protocolBlockConfig.dropOther, required: true, from: schema}
  - {path: protocolBlockConfig.dropOther, wholeNumber: true, from: validator}
  - {path: protocolBlockConfig.dropTcp, required: true, from: schema}
  - {path: protocolBlockConfig.dropTcp, wholeNumber: true, from: validator}
  - {path: protocolBlockConfig.dropUdp, required: true, from: schema}
  - {path: protocolBlockConfig.dropUdp, wholeNumber: true, from: validator}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: waterPrintConfig.listeners, required: true, from: schema}
  - {path: waterPrintConfig.listeners.forwardProtocol, required: true, mayBeEmpty: true, from: schema}
  - {path: waterPrintConfig.listeners.frontendPort, required: true, from: schema}
  - {path: waterPrintConfig.listeners.frontendPort, wholeNumber: true, from: validator}
  - {path: waterPrintConfig.listeners.frontendPortEnd, required: true, from: schema}
  - {path: waterPrintConfig.listeners.frontendPortEnd, wholeNumber: true, from: validator}
  - {path: waterPrintConfig.offset, required: true, from: schema}
  - {path: waterPrintConfig.offset, wholeNumber: true, from: validator}
  - {path: waterPrintConfig.openStatus, required: true, from: schema}
  - {path: waterPrintConfig.openStatus, wholeNumber: true, from: validator}
  - {path: waterPrintConfig.verify, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: l4rule.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: L4Rule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dayu_l4_rule
    client: cli
    fields: [dPort, healthCheckHealthNum, healthCheckInterval, healthCheckSwitch, healthCheckTimeout, healthCheckUnhealthNum, name, protocol, resourceId, resourceType, sPort, sessionSwitch, sessionTime, source, sourceList, sourceType, weight]
  rules:
  - {path: dPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: dPort, required: true, from: schema}
  - {path: dPort, wholeNumber: true, from: validator}
  - {path: healthCheckHealthNum, range: {min: 2, max: 10}, from: validator}
  - {path: healthCheckHealthNum, wholeNumber: true, from: validator}
  - {path: healthCheckInterval, range: {min: 10, max: 60}, from: validator}
  - {path: healthCheckInterval, wholeNumber: true, from: validator}
  - {path: healthCheckTimeout, range: {min: 2, max: 60}, from: validator}
  - {path: healthCheckTimeout, wholeNumber: true, from: validator}
  - {path: healthCheckUnhealthNum, range: {min: 2, max: 10}, from: validator}
  - {path: healthCheckUnhealthNum, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: protocol, allowed: [TCP, UDP], from: validator}
  - {path: protocol, required: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceType, allowed: [bgpip, net], from: validator}
  - {path: resourceType, immutable: true, compare: exact, from: code}
  - {path: resourceType, required: true, from: schema}
  - {path: sPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: sPort, required: true, from: schema}
  - {path: sPort, wholeNumber: true, from: validator}
  - {path: sessionTime, range: {min: 1, max: 300}, from: validator}
  - {path: sessionTime, wholeNumber: true, from: validator}
  - {path: sourceList, items: {max: 20}, from: schema}
  - {path: sourceList, required: true, from: schema}
  - {path: sourceList.source, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceList.weight, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: sourceList.weight, required: true, from: schema}
  - {path: sourceList.weight, wholeNumber: true, from: validator}
  - {path: sourceType, allowed: [1, 2], from: validator}
  - {path: sourceType, immutable: true, compare: exact, from: code}
  - {path: sourceType, required: true, from: schema}
  - {path: sourceType, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: l4rulev2.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: L4RuleV2}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dayu_l4_rule_v2
    client: cli
    fields: [business, keepEnable, keeptime, lbType, protocol, region, removeSwitch, resourceId, ruleName, rules, source, sourceList, sourcePort, sourceType, virtualPort, vpn, weight]
  rules:
  - {path: business, allowed: [bgpip, net], from: validator}
  - {path: business, immutable: true, compare: exact, from: code}
  - {path: business, required: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: rules, items: {max: 1}, from: schema}
  - {path: rules, required: true, from: schema}
  - {path: rules.keepEnable, required: true, from: schema}
  - {path: rules.keeptime, required: true, from: schema}
  - {path: rules.keeptime, wholeNumber: true, from: validator}
  - {path: rules.lbType, required: true, from: schema}
  - {path: rules.lbType, wholeNumber: true, from: validator}
  - {path: rules.protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.region, required: true, from: schema}
  - {path: rules.region, wholeNumber: true, from: validator}
  - {path: rules.removeSwitch, required: true, from: schema}
  - {path: rules.ruleName, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.sourceList, required: true, from: schema}
  - {path: rules.sourceList.source, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.sourceList.weight, required: true, from: schema}
  - {path: rules.sourceList.weight, wholeNumber: true, from: validator}
  - {path: rules.sourcePort, required: true, from: schema}
  - {path: rules.sourcePort, wholeNumber: true, from: validator}
  - {path: rules.sourceType, required: true, from: schema}
  - {path: rules.sourceType, wholeNumber: true, from: validator}
  - {path: rules.virtualPort, required: true, from: schema}
  - {path: rules.virtualPort, wholeNumber: true, from: validator}
  - {path: virtualPort, immutable: true, compare: exact, from: code}
  - {path: virtualPort, required: true, from: schema}
  - {path: virtualPort, wholeNumber: true, from: validator}
  - {path: vpn, immutable: true, compare: exact, from: code}
  - {path: vpn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: l7rule.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: L7Rule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dayu_l7_rule
    client: cli
    fields: [domain, healthCheckCode, healthCheckHealthNum, healthCheckInterval, healthCheckMethod, healthCheckPath, healthCheckSwitch, healthCheckUnhealthNum, name, protocol, resourceId, resourceType, sourceList, sourceType, sslId, switch]
  rules:
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, length: {min: 0, max: 80}, from: validator}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: healthCheckCode, range: {min: 1, max: 31}, from: validator}
  - {path: healthCheckCode, wholeNumber: true, from: validator}
  - {path: healthCheckHealthNum, range: {min: 2, max: 10}, from: validator}
  - {path: healthCheckHealthNum, wholeNumber: true, from: validator}
  - {path: healthCheckInterval, range: {min: 10, max: 60}, from: validator}
  - {path: healthCheckInterval, wholeNumber: true, from: validator}
  - {path: healthCheckMethod, allowed: [GET, HEAD], mayBeEmpty: false, from: validator}
  - {path: healthCheckUnhealthNum, range: {min: 2, max: 10}, from: validator}
  - {path: healthCheckUnhealthNum, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: protocol, allowed: [http, https], from: validator}
  - {path: protocol, required: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceType, allowed: [bgpip, bgp, bgp-multip, net], from: validator}
  - {path: resourceType, immutable: true, compare: exact, from: code}
  - {path: resourceType, required: true, from: schema}
  - {path: sourceList, items: {max: 16}, from: validator}
  - {path: sourceList, required: true, from: schema}
  - {path: sourceType, allowed: [1, 2], from: validator}
  - {path: sourceType, required: true, from: schema}
  - {path: sourceType, wholeNumber: true, from: validator}
  - {path: switch, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: l7rulev2.dayu.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: dayu.tencentcloud.crossplane.io, kind: L7RuleV2}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_dayu_l7_rule_v2
    client: cli
    fields: [ccEnable, certType, domain, httpsToHttpEnable, keepEnable, keeptime, lbType, protocol, resourceId, resourceIp, resourceType, rule, source, sourceList, sourceType, sslId, weight]
  rules:
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceIp, immutable: true, compare: exact, from: code}
  - {path: resourceIp, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceType, allowed: [bgpip, bgp, bgp-multip, net], from: validator}
  - {path: resourceType, immutable: true, compare: exact, from: code}
  - {path: resourceType, required: true, from: schema}
  - {path: rule, items: {max: 1}, from: schema}
  - {path: rule, required: true, from: schema}
  - {path: rule.ccEnable, wholeNumber: true, from: validator}
  - {path: rule.certType, wholeNumber: true, from: validator}
  - {path: rule.domain, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.httpsToHttpEnable, wholeNumber: true, from: validator}
  - {path: rule.keepEnable, required: true, from: schema}
  - {path: rule.keepEnable, wholeNumber: true, from: validator}
  - {path: rule.keeptime, required: true, from: schema}
  - {path: rule.keeptime, wholeNumber: true, from: validator}
  - {path: rule.lbType, required: true, from: schema}
  - {path: rule.lbType, wholeNumber: true, from: validator}
  - {path: rule.protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.sourceList, required: true, from: schema}
  - {path: rule.sourceList.source, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.sourceList.weight, required: true, from: schema}
  - {path: rule.sourceList.weight, wholeNumber: true, from: validator}
  - {path: rule.sourceType, required: true, from: schema}
  - {path: rule.sourceType, wholeNumber: true, from: validator}
