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
    client: cli
    fields: [availabilityZone, chargeType, hostName, hostType, prepaidPeriod, prepaidRenewFlag, projectId]
  rules:
  - {path: prepaidPeriod, allowed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36], from: description}
