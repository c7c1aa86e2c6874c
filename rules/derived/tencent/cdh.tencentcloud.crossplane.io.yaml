# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.cdh.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cdh.tencentcloud.crossplane.io, kind: Instance}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cdh_instance
    client: cli
    fields: [availabilityZone, chargeType, hostName, hostType, prepaidPeriod, prepaidRenewFlag, projectId]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: chargeType, allowed: [PREPAID], mayBeEmpty: false, from: validator}
  - {path: hostType, immutable: true, compare: exact, computed: false, from: code}
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: validator}
  - {path: prepaidPeriod, wholeNumber: true, from: validator}
  - {path: prepaidRenewFlag, allowed: [NOTIFY_AND_AUTO_RENEW, NOTIFY_AND_MANUAL_RENEW, DISABLE_NOTIFY_AND_MANUAL_RENEW], mayBeEmpty: false, from: validator}
  - {path: projectId, wholeNumber: true, from: validator}
