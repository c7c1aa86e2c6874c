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
    resource: tencentcloud_elasticsearch_instance
    client: cli
    fields: [availabilityZone, backupTime, basicSecurityType, blackList, chargePeriod, chargeType, cosBackup, deployMode, diskSize, diskType, encrypt, esAcl, esPublicAcl, instanceName, isAutoBackup, kibanaPublicAccess, licenseType, multiZoneInfos, nodeInfoList, nodeNum, nodeType, password, publicAccess, renewFlag, subnetId, tags, type, version, vpcId, webNodeTypeInfo, whiteIpList, whiteList]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, default: '-', from: code}
  - {path: basicSecurityType, allowed: [2, 1], from: validator}
  - {path: basicSecurityType, wholeNumber: true, from: validator}
  - {path: chargePeriod, immutable: true, compare: exact, computed: false, from: code}
  - {path: chargePeriod, wholeNumber: true, from: validator}
  - {path: chargeType, allowed: [POSTPAID_BY_HOUR, PREPAID], mayBeEmpty: false, from: validator}
  - {path: chargeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: cosBackup, items: {max: 1}, from: schema}
  - {path: cosBackup.backupTime, required: true, mayBeEmpty: true, from: schema}
  - {path: cosBackup.isAutoBackup, required: true, from: schema}
  - {path: deployMode, allowed: [0, 1], from: validator}
  - {path: deployMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: deployMode, wholeNumber: true, from: validator}
  - {path: esAcl, items: {max: 1}, from: schema}
  - {path: esPublicAcl, items: {max: 1}, from: schema}
  - {path: esPublicAcl, requires: [publicAccess], from: validator}
  - {path: instanceName, length: {min: 1, max: 50}, mayBeEmpty: false, from: validator}
  - {path: kibanaPublicAccess, allowed: [OPEN, CLOSE], mayBeEmpty: false, from: validator}
  - {path: licenseType, allowed: [basic, platinum, oss], mayBeEmpty: false, from: validator}
  - {path: multiZoneInfos.availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: multiZoneInfos.subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeInfoList, required: true, from: schema}
  - {path: nodeInfoList.diskSize, wholeNumber: true, from: validator}
  - {path: nodeInfoList.diskType, allowed: [CLOUD_SSD, CLOUD_PREMIUM, CLOUD_HSSD, CLOUD_BSSD, CLOUD_BIGDATA, CLOUD_HIGHIO], ignoreCase: true, from: description}
  - {path: nodeInfoList.nodeNum, required: true, from: schema}
  - {path: nodeInfoList.nodeNum, wholeNumber: true, from: validator}
  - {path: nodeInfoList.nodeType, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeInfoList.type, allowed: [hotData, warmData, dedicatedMaster], mayBeEmpty: false, from: validator}
  - {path: password, required: true, from: schema}
  - {path: publicAccess, allowed: [OPEN, CLOSE], mayBeEmpty: false, from: validator}
  - {path: renewFlag, allowed: [RENEW_FLAG_AUTO, RENEW_FLAG_MANUAL], mayBeEmpty: false, from: validator}
  - {path: renewFlag, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, immutable: true, compare: exact, default: '-', from: code}
  - {path: version, allowed: ['5.6.4', '6.4.3', '6.8.2', '7.5.1', '7.10.1'], ignoreCase: true, from: description}
  - {path: version, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcId, immutable: true, compare: exact, from: code}
  - {path: vpcId, required: true, mayBeEmpty: true, from: schema}
  - {path: webNodeTypeInfo.nodeNum, required: true, from: schema}
  - {path: webNodeTypeInfo.nodeNum, wholeNumber: true, from: validator}
  - {path: webNodeTypeInfo.nodeType, required: true, mayBeEmpty: true, from: schema}
