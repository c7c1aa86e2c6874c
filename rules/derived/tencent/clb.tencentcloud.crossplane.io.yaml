# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: albserverattachment.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: AlbServerAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_alb_server_attachment
    client: cli
    fields: [backends, instanceId, listenerId, loadbalancerId, locationId, port, weight]
  rules:
  - {path: backends, items: {max: 100}, from: schema}
  - {path: backends, required: true, from: schema}
  - {path: backends.instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: backends.port, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: backends.port, required: true, from: schema}
  - {path: backends.port, wholeNumber: true, from: validator}
  - {path: backends.weight, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: backends.weight, wholeNumber: true, from: validator}
  - {path: listenerId, immutable: true, compare: exact, from: code}
  - {path: listenerId, required: true, mayBeEmpty: true, from: schema}
  - {path: loadbalancerId, immutable: true, compare: exact, from: code}
  - {path: loadbalancerId, required: true, mayBeEmpty: true, from: schema}
  - {path: locationId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: attachment.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: Attachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_clb_attachment
    client: cli
    fields: [clbId, domain, eniIp, instanceId, listenerId, port, ruleId, targets, url, weight]
  rules:
  - {path: clbId, immutable: true, compare: exact, from: code}
  - {path: clbId, required: true, mayBeEmpty: true, from: schema}
  - {path: domain, forbids: [ruleId], from: validator}
  - {path: domain, immutable: true, compare: exact, computed: false, from: code}
  - {path: domain, requires: [url], from: validator}
  - {path: listenerId, immutable: true, compare: exact, from: code}
  - {path: listenerId, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleId, forbids: [url], from: validator}
  - {path: ruleId, immutable: true, compare: exact, computed: false, from: code}
  - {path: targets, items: {max: 100}, from: schema}
  - {path: targets, required: true, from: schema}
  - {path: targets.port, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: targets.port, required: true, from: schema}
  - {path: targets.port, wholeNumber: true, from: validator}
  - {path: targets.weight, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: targets.weight, wholeNumber: true, from: validator}
  - {path: url, immutable: true, compare: exact, computed: false, from: code}
  - {path: url, requires: [domain], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customizedconfig.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: CustomizedConfig}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_clb_customized_config
    client: cli
    fields: [configContent, configName, loadBalancerIds]
  rules:
  - {path: configContent, required: true, mayBeEmpty: true, from: schema}
  - {path: configName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_clb_instance
    client: cli
    fields: [addressIpVersion, bandwidthPackageId, clbName, clusterId, deleteProtect, dynamicVip, eipAddressId, internetBandwidthMaxOut, internetChargeType, ip, loadBalancerPassToTarget, logSetId, logTopicId, masterZoneId, networkType, projectId, securityGroups, slaType, slaveZoneId, snatIps, snatPro, subnetId, tags, targetRegionInfoRegion, targetRegionInfoVpcId, vip, vipIsp, vpcId, zoneId]
  rules:
  - {path: addressIpVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: bandwidthPackageId, immutable: true, compare: exact, computed: false, from: code}
  - {path: clbName, length: {min: 1, max: 60}, from: validator}
  - {path: clbName, required: true, from: schema}
  - {path: clusterId, immutable: true, compare: exact, computed: false, from: code}
  - {path: dynamicVip, immutable: true, compare: exact, computed: false, from: code}
  - {path: internetBandwidthMaxOut, range: {min: 1, max: 2048}, from: description}
  - {path: internetBandwidthMaxOut, wholeNumber: true, from: validator}
  - {path: internetChargeType, allowed: [TRAFFIC_POSTPAID_BY_HOUR, BANDWIDTH_POSTPAID_BY_HOUR, BANDWIDTH_PACKAGE], ignoreCase: true, from: description}
  - {path: masterZoneId, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkType, allowed: [OPEN, INTERNAL], from: validator}
  - {path: networkType, immutable: true, compare: exact, from: code}
  - {path: networkType, required: true, from: schema}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: slaveZoneId, immutable: true, compare: exact, computed: true, from: code}
  - {path: snatIps.subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, length: {min: 2, max: 60}, mayBeEmpty: false, from: validator}
  - {path: vip, immutable: true, compare: exact, computed: true, from: code}
  - {path: vipIsp, allowed: [CMCC, CTCC, CUCC, BGP], ignoreCase: true, from: description}
  - {path: vipIsp, immutable: true, compare: exact, computed: true, from: code}
  - {path: vpcId, immutable: true, compare: exact, computed: true, from: code}
  - {path: zoneId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lb.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: LB}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_lb
    client: cli
    fields: [forward, name, projectId, type, vpcId]
  rules:
  - {path: forward, allowed: [CLASSIC, APPLICATION], mayBeEmpty: false, from: validator}
  - {path: forward, immutable: true, compare: exact, computed: true, from: code}
  - {path: projectId, immutable: true, compare: exact, computed: true, from: code}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: type, allowed: [OPEN, INTERNAL], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
  - {path: vpcId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: listener.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: Listener}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_clb_listener
    client: cli
    fields: [certIdList, certificateCaId, certificateId, certificateSslMode, clbId, endPort, h2cSwitch, healthCheckContextType, healthCheckHealthNum, healthCheckHttpCode, healthCheckHttpDomain, healthCheckHttpMethod, healthCheckHttpPath, healthCheckHttpVersion, healthCheckIntervalTime, healthCheckPort, healthCheckRecvContext, healthCheckSendContext, healthCheckSwitch, healthCheckTimeOut, healthCheckType, healthCheckUnhealthNum, healthSourceIpType, keepaliveEnable, listenerName, multiCertInfo, port, protocol, scheduler, sessionExpireTime, sessionType, snatEnable, sniSwitch, sslMode, targetType]
  rules:
  - {path: certificateCaId, forbids: [multiCertInfo], from: validator}
  - {path: certificateId, forbids: [multiCertInfo], from: validator}
  - {path: certificateSslMode, allowed: [UNIDIRECTIONAL, MUTUAL], mayBeEmpty: false, from: validator}
  - {path: certificateSslMode, forbids: [multiCertInfo], from: validator}
  - {path: clbId, immutable: true, compare: exact, from: code}
  - {path: clbId, length: {min: 1, max: 60}, from: validator}
  - {path: clbId, required: true, from: schema}
  - {path: endPort, immutable: true, compare: exact, computed: true, from: code}
  - {path: endPort, wholeNumber: true, from: validator}
  - {path: h2cSwitch, immutable: true, compare: exact, computed: true, from: code}
  - {path: healthCheckContextType, allowed: [HEX, TEXT], mayBeEmpty: false, from: validator}
  - {path: healthCheckHealthNum, range: {min: 2, max: 10}, from: validator}
  - {path: healthCheckHealthNum, wholeNumber: true, from: validator}
  - {path: healthCheckHttpCode, range: {min: 1, max: 31}, from: validator}
  - {path: healthCheckHttpCode, wholeNumber: true, from: validator}
  - {path: healthCheckHttpMethod, allowed: [GET, HEAD], mayBeEmpty: false, from: validator}
  - {path: healthCheckHttpVersion, allowed: [HTTP/1.0, HTTP/1.1], mayBeEmpty: false, from: validator}
  - {path: healthCheckIntervalTime, range: {min: 2, max: 300}, from: validator}
  - {path: healthCheckIntervalTime, wholeNumber: true, from: validator}
  - {path: healthCheckPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: healthCheckPort, wholeNumber: true, from: validator}
  - {path: healthCheckRecvContext, length: {min: 0, max: 500}, from: validator}
  - {path: healthCheckSendContext, length: {min: 0, max: 500}, from: validator}
  - {path: healthCheckTimeOut, range: {min: 2, max: 60}, from: validator}
  - {path: healthCheckTimeOut, wholeNumber: true, from: validator}
  - {path: healthCheckType, allowed: [CUSTOM, PING, TCP, HTTP, HTTPS, GRPC, GRPCS], mayBeEmpty: false, from: validator}
  - {path: healthCheckUnhealthNum, range: {min: 2, max: 10}, from: validator}
  - {path: healthCheckUnhealthNum, wholeNumber: true, from: validator}
  - {path: healthSourceIpType, allowed: [0, 1], from: validator}
  - {path: healthSourceIpType, wholeNumber: true, from: validator}
  - {path: keepaliveEnable, wholeNumber: true, from: validator}
  - {path: listenerName, length: {min: 1, max: 60}, from: validator}
  - {path: listenerName, required: true, from: schema}
  - {path: multiCertInfo, items: {max: 1}, from: schema}
  - {path: multiCertInfo.certIdList, required: true, mayBeEmpty: true, from: schema}
  - {path: multiCertInfo.sslMode, allowed: [UNIDIRECTIONAL, MUTUAL], from: validator}
  - {path: multiCertInfo.sslMode, required: true, from: schema}
  - {path: port, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: port, wholeNumber: true, from: validator}
  - {path: protocol, allowed: [TCP, UDP, HTTP, HTTPS, TCP_SSL, QUIC], from: validator}
  - {path: protocol, immutable: true, compare: exact, from: code}
  - {path: protocol, required: true, from: schema}
  - {path: scheduler, allowed: [WRR, LEAST_CONN, IP_HASH], mayBeEmpty: false, from: validator}
  - {path: sessionExpireTime, range: {min: 30, max: 3600}, from: validator}
  - {path: sessionExpireTime, wholeNumber: true, from: validator}
  - {path: sessionType, allowed: [NORMAL, QUIC_CID], mayBeEmpty: false, from: validator}
  - {path: sniSwitch, immutable: true, compare: exact, computed: false, from: code}
  - {path: targetType, allowed: [NODE, TARGETGROUP], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: listenerrule.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: ListenerRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_clb_listener_rule
    client: cli
    computed: [domain, domains]
    fields: [certIdList, certificateCaId, certificateId, certificateSslMode, clbId, domain, domains, forwardType, healthCheckHealthNum, healthCheckHttpCode, healthCheckHttpDomain, healthCheckHttpMethod, healthCheckHttpPath, healthCheckIntervalTime, healthCheckPort, healthCheckSwitch, healthCheckTimeOut, healthCheckType, healthCheckUnhealthNum, healthSourceIpType, http2Switch, listenerId, multiCertInfo, oauth, oauthEnable, oauthFailureStatus, quic, scheduler, sessionExpireTime, sslMode, targetType, url]
  rules:
  - {exactlyOneOf: [domain, domains], from: validator}
  - {path: certificateCaId, forbids: [multiCertInfo], from: validator}
  - {path: certificateId, forbids: [multiCertInfo], from: validator}
  - {path: certificateSslMode, allowed: [UNIDIRECTIONAL, MUTUAL], mayBeEmpty: false, from: validator}
  - {path: certificateSslMode, forbids: [multiCertInfo], from: validator}
  - {path: certificateSslMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: clbId, required: true, mayBeEmpty: true, from: schema}
  - {path: forwardType, allowed: [HTTP, HTTPS, GRPC, GRPCS, TRPC], mayBeEmpty: false, from: validator}
  - {path: healthCheckHealthNum, range: {min: 2, max: 10}, from: validator}
  - {path: healthCheckHealthNum, wholeNumber: true, from: validator}
  - {path: healthCheckHttpCode, range: {min: 1, max: 31}, from: validator}
  - {path: healthCheckHttpCode, wholeNumber: true, from: validator}
  - {path: healthCheckHttpMethod, allowed: [GET, HEAD], mayBeEmpty: false, from: validator}
  - {path: healthCheckIntervalTime, range: {min: 2, max: 300}, from: validator}
  - {path: healthCheckIntervalTime, wholeNumber: true, from: validator}
  - {path: healthCheckPort, wholeNumber: true, from: validator}
  - {path: healthCheckTimeOut, range: {min: 2, max: 60}, from: validator}
  - {path: healthCheckTimeOut, wholeNumber: true, from: validator}
  - {path: healthCheckType, allowed: [CUSTOM, PING, TCP, HTTP, HTTPS, GRPC, GRPCS], mayBeEmpty: false, from: validator}
  - {path: healthCheckUnhealthNum, range: {min: 2, max: 10}, from: validator}
  - {path: healthCheckUnhealthNum, wholeNumber: true, from: validator}
  - {path: healthSourceIpType, allowed: [0, 1], from: validator}
  - {path: healthSourceIpType, wholeNumber: true, from: validator}
  - {path: listenerId, immutable: true, compare: exact, from: code}
  - {path: listenerId, required: true, mayBeEmpty: true, from: schema}
  - {path: multiCertInfo, items: {max: 1}, from: schema}
  - {path: multiCertInfo.certIdList, required: true, mayBeEmpty: true, from: schema}
  - {path: multiCertInfo.sslMode, allowed: [UNIDIRECTIONAL, MUTUAL], from: validator}
  - {path: multiCertInfo.sslMode, immutable: true, compare: exact, from: code}
  - {path: multiCertInfo.sslMode, required: true, from: schema}
  - {path: oauth, items: {max: 1}, from: schema}
  - {path: scheduler, allowed: [WRR, LEAST_CONN, IP_HASH], mayBeEmpty: false, from: validator}
  - {path: sessionExpireTime, range: {min: 30, max: 3600}, from: validator}
  - {path: sessionExpireTime, wholeNumber: true, from: validator}
  - {path: targetType, allowed: [NODE, TARGETGROUP], mayBeEmpty: false, from: validator}
  - {path: targetType, immutable: true, compare: exact, computed: false, from: code}
  - {path: url, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: logset.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: LogSet}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_clb_log_set
    client: cli
    fields: [period]
  rules:
  - {path: period, immutable: true, compare: exact, computed: false, from: code}
  - {path: period, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: logtopic.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: LogTopic}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_clb_log_topic
    client: cli
    fields: [logSetId, topicName]
  rules:
  - {path: logSetId, immutable: true, compare: exact, from: code}
  - {path: logSetId, required: true, mayBeEmpty: true, from: schema}
  - {path: topicName, immutable: true, compare: exact, from: code}
  - {path: topicName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: redirection.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: Redirection}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_clb_redirection
    client: cli
    fields: [clbId, deleteAllAutoRewrite, isAutoRewrite, sourceListenerId, sourceRuleId, targetListenerId, targetRuleId]
  rules:
  - {path: clbId, immutable: true, compare: exact, from: code}
  - {path: clbId, required: true, mayBeEmpty: true, from: schema}
  - {path: isAutoRewrite, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceListenerId, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceRuleId, immutable: true, compare: exact, computed: true, from: code}
  - {path: targetListenerId, immutable: true, compare: exact, from: code}
  - {path: targetListenerId, required: true, mayBeEmpty: true, from: schema}
  - {path: targetRuleId, immutable: true, compare: exact, from: code}
  - {path: targetRuleId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snatip.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: SnatIp}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_clb_snat_ip
    client: cli
    fields: [clbId, ip, ips, subnetId]
  rules:
  - {path: clbId, required: true, mayBeEmpty: true, from: schema}
  - {path: ips.ip, required: true, mayBeEmpty: true, from: schema}
  - {path: ips.subnetId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targetgroup.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: TargetGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_clb_target_group
    client: cli
    fields: [bindIp, newPort, port, targetGroupInstances, targetGroupName, vpcId, weight]
  rules:
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: port, wholeNumber: true, from: validator}
  - {path: targetGroupInstances, deprecated: true, from: schema}
  - {path: targetGroupInstances.bindIp, format: ip, from: validator}
  - {path: targetGroupInstances.bindIp, required: true, from: schema}
  - {path: targetGroupInstances.newPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: targetGroupInstances.newPort, wholeNumber: true, from: validator}
  - {path: targetGroupInstances.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: targetGroupInstances.port, required: true, from: schema}
  - {path: targetGroupInstances.port, wholeNumber: true, from: validator}
  - {path: targetGroupInstances.weight, wholeNumber: true, from: validator}
  - {path: vpcId, immutable: true, compare: exact, default: '0', from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targetgroupattachment.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: TargetGroupAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_clb_target_group_attachment
    client: cli
    fields: [clbId, listenerId, ruleId, targetGroupId]
  rules:
  - {path: clbId, immutable: true, compare: exact, from: code}
  - {path: clbId, required: true, mayBeEmpty: true, from: schema}
  - {path: listenerId, immutable: true, compare: exact, computed: false, from: code}
  - {path: ruleId, immutable: true, compare: exact, computed: false, from: code}
  - {path: targetGroupId, immutable: true, compare: exact, from: code}
  - {path: targetGroupId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targetgroupinstanceattachment.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: TargetGroupInstanceAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_clb_target_group_instance_attachment
    client: cli
    fields: [bindIp, port, targetGroupId, weight]
  rules:
  - {path: bindIp, immutable: true, compare: exact, from: code}
  - {path: bindIp, required: true, from: schema}
  - {path: port, immutable: true, compare: exact, from: code}
  - {path: port, required: true, from: schema}
  - {path: port, wholeNumber: true, from: validator}
  - {path: targetGroupId, immutable: true, compare: exact, from: code}
  - {path: targetGroupId, required: true, from: schema}
  - {path: weight, required: true, from: schema}
  - {path: weight, wholeNumber: true, from: validator}
