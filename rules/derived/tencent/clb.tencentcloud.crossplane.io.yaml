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
    client: cli
    fields: [backends, instanceId, listenerId, loadbalancerId, locationId, port, weight]
  rules:
  - {path: backends.weight, range: {min: 0, max: 100}, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: attachment.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: Attachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clbId, domain, eniIp, instanceId, listenerId, port, ruleId, targets, url, weight]
  rules:
  - {path: targets.port, range: {min: 0, max: 65535}, from: description}
  - {path: targets.weight, range: {min: 0, max: 100}, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customizedconfig.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: CustomizedConfig}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [configContent, configName, loadBalancerIds]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [addressIpVersion, bandwidthPackageId, clbName, clusterId, deleteProtect, dynamicVip, eipAddressId, internetBandwidthMaxOut, internetChargeType, ip, loadBalancerPassToTarget, logSetId, logTopicId, masterZoneId, networkType, projectId, securityGroups, slaType, slaveZoneId, snatIps, snatPro, subnetId, tags, targetRegionInfoRegion, targetRegionInfoVpcId, vip, vipIsp, vpcId, zoneId]
  rules:
  - {path: internetBandwidthMaxOut, range: {min: 1, max: 2048}, from: description}
  - {path: internetChargeType, allowed: [TRAFFIC_POSTPAID_BY_HOUR, BANDWIDTH_POSTPAID_BY_HOUR, BANDWIDTH_PACKAGE], ignoreCase: true, from: description}
  - {path: networkType, allowed: [OPEN, INTERNAL], ignoreCase: true, from: description}
  - {path: vipIsp, allowed: [CMCC, CTCC, CUCC, BGP], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lb.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: LB}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [forward, name, projectId, type, vpcId]
  rules:
  - {path: forward, allowed: [CLASSIC, APPLICATION], ignoreCase: true, from: description}
  - {path: type, allowed: [OPEN, INTERNAL], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: listener.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: Listener}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [certIdList, certificateCaId, certificateId, certificateSslMode, clbId, endPort, h2cSwitch, healthCheckContextType, healthCheckHealthNum, healthCheckHttpCode, healthCheckHttpDomain, healthCheckHttpMethod, healthCheckHttpPath, healthCheckHttpVersion, healthCheckIntervalTime, healthCheckPort, healthCheckRecvContext, healthCheckSendContext, healthCheckSwitch, healthCheckTimeOut, healthCheckType, healthCheckUnhealthNum, healthSourceIpType, keepaliveEnable, listenerName, multiCertInfo, port, protocol, scheduler, sessionExpireTime, sessionType, snatEnable, sniSwitch, sslMode, targetType]
  rules:
  - {path: certificateSslMode, allowed: [UNIDIRECTIONAL, MUTUAL], ignoreCase: true, from: description}
  - {path: healthCheckHealthNum, range: {min: 2, max: 10}, from: description}
  - {path: healthCheckHttpCode, allowed: [1, 2, 4, 8, 16], from: description}
  - {path: healthCheckHttpMethod, allowed: [HEAD, GET], ignoreCase: true, from: description}
  - {path: healthCheckHttpVersion, allowed: [HTTP/1.0, HTTP/1.1], ignoreCase: true, from: description}
  - {path: healthCheckType, allowed: [CUSTOM, TCP, HTTP, HTTPS, PING, GRPC], ignoreCase: true, from: description}
  - {path: healthCheckUnhealthNum, range: {min: 2, max: 10}, from: description}
  - {path: protocol, allowed: [TCP, UDP, HTTP, HTTPS, TCP_SSL, QUIC], ignoreCase: true, from: description}
  - {path: targetType, allowed: [NODE, TARGETGROUP], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: listenerrule.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: ListenerRule}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [certIdList, certificateCaId, certificateId, certificateSslMode, clbId, domain, domains, forwardType, healthCheckHealthNum, healthCheckHttpCode, healthCheckHttpDomain, healthCheckHttpMethod, healthCheckHttpPath, healthCheckIntervalTime, healthCheckPort, healthCheckSwitch, healthCheckTimeOut, healthCheckType, healthCheckUnhealthNum, healthSourceIpType, http2Switch, listenerId, multiCertInfo, oauth, oauthEnable, oauthFailureStatus, quic, scheduler, sessionExpireTime, sslMode, targetType, url]
  rules:
  - {path: certificateSslMode, allowed: [UNIDIRECTIONAL, MUTUAL], ignoreCase: true, from: description}
  - {path: forwardType, allowed: [HTTP, HTTPS, GRPC, GRPCS, TRPC], ignoreCase: true, from: description}
  - {path: healthCheckHealthNum, range: {min: 2, max: 10}, from: description}
  - {path: healthCheckHttpCode, range: {min: 1, max: 31}, from: description}
  - {path: healthCheckHttpMethod, allowed: [HEAD, GET], ignoreCase: true, from: description}
  - {path: healthCheckType, allowed: [CUSTOM, PING, TCP, HTTP, HTTPS, GRPC, GRPCS], ignoreCase: true, from: description}
  - {path: healthCheckUnhealthNum, range: {min: 2, max: 10}, from: description}
  - {path: targetType, allowed: [NODE, TARGETGROUP], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: logset.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: LogSet}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [period]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: logtopic.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: LogTopic}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [logSetId, topicName]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: redirection.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: Redirection}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clbId, deleteAllAutoRewrite, isAutoRewrite, sourceListenerId, sourceRuleId, targetListenerId, targetRuleId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snatip.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: SnatIp}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clbId, ip, ips, subnetId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targetgroup.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: TargetGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bindIp, newPort, port, targetGroupInstances, targetGroupName, vpcId, weight]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targetgroupattachment.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: TargetGroupAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [clbId, listenerId, ruleId, targetGroupId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targetgroupinstanceattachment.clb.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: clb.tencentcloud.crossplane.io, kind: TargetGroupInstanceAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bindIp, port, targetGroupId, weight]
  rules: []
