# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: detector.guardduty.aws.upbound.io}
spec:
  targets:
  - {group: guardduty.aws.m.upbound.io, kind: Detector}
  - {group: guardduty.aws.upbound.io, kind: Detector}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_guardduty_detector
    client: sdk
    fields: [auditLogs, datasources, ebsVolumes, enable, findingPublishingFrequency, kubernetes, malwareProtection, region, s3Logs, scanEc2InstanceWithFindings, tags]
  rules:
  - {path: datasources, deprecated: true, from: schema}
  - {path: datasources, items: {max: 1}, from: schema}
  - {path: datasources.kubernetes, items: {max: 1}, from: schema}
  - {path: datasources.kubernetes.auditLogs, items: {max: 1}, from: schema}
  - {path: datasources.kubernetes.auditLogs, required: true, from: schema}
  - {path: datasources.kubernetes.auditLogs.enable, required: true, doubt: zero-value, from: schema}
  - {path: datasources.malwareProtection, items: {max: 1}, from: schema}
  - {path: datasources.malwareProtection.scanEc2InstanceWithFindings, items: {max: 1}, from: schema}
  - {path: datasources.malwareProtection.scanEc2InstanceWithFindings, required: true, from: schema}
  - {path: datasources.malwareProtection.scanEc2InstanceWithFindings.ebsVolumes, items: {max: 1}, from: schema}
  - {path: datasources.malwareProtection.scanEc2InstanceWithFindings.ebsVolumes, required: true, from: schema}
  - {path: datasources.malwareProtection.scanEc2InstanceWithFindings.ebsVolumes.enable, required: true, doubt: zero-value, from: schema}
  - {path: datasources.s3Logs, items: {max: 1}, from: schema}
  - {path: datasources.s3Logs.enable, required: true, doubt: zero-value, from: schema}
  - {path: findingPublishingFrequency, allowed: [FIFTEEN_MINUTES, ONE_HOUR, SIX_HOURS], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: filter.guardduty.aws.upbound.io}
spec:
  targets:
  - {group: guardduty.aws.m.upbound.io, kind: Filter}
  - {group: guardduty.aws.upbound.io, kind: Filter}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_guardduty_filter
    identifier: name
    client: sdk
    fields: [action, criterion, description, detectorId, equals, field, findingCriteria, greaterThan, greaterThanOrEqual, lessThan, lessThanOrEqual, matches, notEquals, notMatches, rank, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 64}, doubt: wider-model, witness: botocore 1.45.8, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: action, allowed: [ARCHIVE, NOOP], from: validator}
  - {path: action, required: true, from: schema}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: detectorId, immutable: true, compare: exact, from: code}
  - {path: detectorId, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: detectorId, required: true, mayBeEmpty: true, from: schema}
  - {path: findingCriteria, items: {max: 1}, from: schema}
  - {path: findingCriteria, required: true, from: schema}
  - {path: findingCriteria.criterion, required: true, from: schema}
  - {path: findingCriteria.criterion.field, required: true, mayBeEmpty: true, from: schema}
  - {path: findingCriteria.criterion.greaterThan, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: findingCriteria.criterion.greaterThanOrEqual, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: findingCriteria.criterion.lessThan, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: findingCriteria.criterion.lessThanOrEqual, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: findingCriteria.criterion.matches, items: {max: 5}, from: validator}
  - {path: findingCriteria.criterion.matches, length: {max: 512}, from: validator}
  - {path: findingCriteria.criterion.notMatches, items: {max: 5}, from: validator}
  - {path: findingCriteria.criterion.notMatches, length: {max: 512}, from: validator}
  - {path: rank, range: {min: 1, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: rank, required: true, from: schema}
  - {path: rank, wholeNumber: true, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: malwareprotectionplan.guardduty.aws.upbound.io}
spec:
  targets:
  - {group: guardduty.aws.m.upbound.io, kind: MalwareProtectionPlan}
  - {group: guardduty.aws.upbound.io, kind: MalwareProtectionPlan}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_guardduty_malware_protection_plan
    client: framework
    fields: [actions, bucketName, objectPrefixes, protectedResource, region, role, s3Bucket, status, tagging, tags]
  rules:
  - {path: actions, items: {max: 1}, from: validator}
  - {path: actions.tagging.status, allowed: [DISABLED, ENABLED], ignoreCase: true, from: description}
  - {path: protectedResource, items: {max: 1}, from: validator}
  - {path: protectedResource, required: true, severity: warning, from: validator}
  - {path: protectedResource.s3Bucket, items: {max: 1}, from: validator}
  - {path: protectedResource.s3Bucket, required: true, from: validator}
  - {path: protectedResource.s3Bucket.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: protectedResource.s3Bucket.objectPrefixes, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: role, format: arn, from: validator}
  - {path: role, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: member.guardduty.aws.upbound.io}
spec:
  targets:
  - {group: guardduty.aws.m.upbound.io, kind: Member}
  - {group: guardduty.aws.upbound.io, kind: Member}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_guardduty_member
    client: sdk
    fields: [accountId, detectorId, disableEmailNotification, email, invitationMessage, invite, region]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, length: {min: 12, max: 12}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', from: validator}
  - {path: accountId, required: true, from: schema}
  - {path: detectorId, immutable: true, compare: exact, from: code}
  - {path: detectorId, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: detectorId, required: true, mayBeEmpty: true, from: schema}
  - {path: disableEmailNotification, immutable: true, compare: exact, computed: false, from: code}
  - {path: email, immutable: true, compare: exact, from: code}
  - {path: email, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: email, required: true, mayBeEmpty: true, from: schema}
  - {path: invitationMessage, immutable: true, compare: exact, computed: false, from: code}
