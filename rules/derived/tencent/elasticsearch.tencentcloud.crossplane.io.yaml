# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.elasticsearch.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: elasticsearch.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [availabilityZone, backupTime, basicSecurityType, blackList, chargePeriod, chargeType, cosBackup, deployMode, diskSize, diskType, encrypt, esAcl, esPublicAcl, instanceName, isAutoBackup, kibanaPublicAccess, licenseType, multiZoneInfos, nodeInfoList, nodeNum, nodeType, password, publicAccess, renewFlag, subnetId, tags, type, version, vpcId, webNodeTypeInfo, whiteIpList, whiteList]
  rules:
  - {path: chargeType, allowed: [PREPAID, POSTPAID_BY_HOUR], ignoreCase: true, from: description}
  - {path: deployMode, range: {min: 0, max: 1}, from: description}
  - {path: kibanaPublicAccess, allowed: [OPEN, CLOSE], ignoreCase: true, from: description}
  - {path: licenseType, allowed: [oss, basic, platinum], ignoreCase: true, from: description}
  - {path: nodeInfoList.diskType, allowed: [CLOUD_SSD, CLOUD_PREMIUM, CLOUD_HSSD, CLOUD_BSSD, CLOUD_BIGDATA, CLOUD_HIGHIO], ignoreCase: true, from: description}
  - {path: nodeInfoList.type, allowed: [hotData, warmData, dedicatedMaster], ignoreCase: true, from: description}
  - {path: publicAccess, allowed: [OPEN, CLOSE], ignoreCase: true, from: description}
  - {path: renewFlag, allowed: [RENEW_FLAG_AUTO, RENEW_FLAG_MANUAL], ignoreCase: true, from: description}
  - {path: version, allowed: ['5.6.4', '6.4.3', '6.8.2', '7.5.1', '7.10.1'], ignoreCase: true, from: description}
