# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: account.macie2.aws.upbound.io}
spec:
  targets:
  - {group: macie2.aws.m.upbound.io, kind: Account}
  - {group: macie2.aws.upbound.io, kind: Account}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_macie2_account
    client: sdk
    fields: [findingPublishingFrequency, region, status]
  rules:
  - {path: findingPublishingFrequency, allowed: [FIFTEEN_MINUTES, ONE_HOUR, SIX_HOURS], mayBeEmpty: false, from: validator}
  - {path: status, allowed: [ENABLED, PAUSED], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: classificationjob.macie2.aws.upbound.io}
spec:
  targets:
  - {group: macie2.aws.m.upbound.io, kind: ClassificationJob}
  - {group: macie2.aws.upbound.io, kind: ClassificationJob}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_macie2_classification_job
    client: sdk
    computed: [scheduleFrequency.monthlySchedule, scheduleFrequency.weeklySchedule]
    fields: [accountId, and, bucketCriteria, bucketDefinitions, buckets, comparator, customDataIdentifierIds, dailySchedule, description, excludes, includes, initialRun, jobStatus, jobType, key, monthlySchedule, name, region, s3JobDefinition, samplingPercentage, scheduleFrequency, scoping, simpleCriterion, simpleScopeTerm, tagCriterion, tagScopeTerm, tagValues, tags, target, value, values, weeklySchedule]
  rules:
  - {path: customDataIdentifierIds, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: description, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, length: {max: 200}, from: validator}
  - {path: initialRun, immutable: true, compare: exact, computed: false, from: code}
  - {path: jobStatus, allowed: [CANCELLED, RUNNING, USER_PAUSED], mayBeEmpty: false, from: validator}
  - {path: jobType, allowed: [ONE_TIME, SCHEDULED], from: validator}
  - {path: jobType, immutable: true, compare: exact, from: code}
  - {path: jobType, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 500}, from: validator}
  - {path: s3JobDefinition, immutable: true, compare: exact, from: code}
  - {path: s3JobDefinition, items: {max: 1}, from: schema}
  - {path: s3JobDefinition, required: true, from: schema}
  - {path: s3JobDefinition.bucketCriteria, forbids: [bucketDefinitions], from: validator}
  - {path: s3JobDefinition.bucketCriteria, items: {max: 1}, from: schema}
  - {path: s3JobDefinition.bucketCriteria.excludes, items: {max: 1}, from: schema}
  - {path: s3JobDefinition.bucketCriteria.excludes.and.simpleCriterion, items: {max: 1}, from: schema}
  - {path: s3JobDefinition.bucketCriteria.excludes.and.simpleCriterion.comparator, allowed: [CONTAINS, EQ, GT, GTE, LT, LTE, NE, STARTS_WITH], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.bucketCriteria.excludes.and.tagCriterion, items: {max: 1}, from: schema}
  - {path: s3JobDefinition.bucketCriteria.excludes.and.tagCriterion.comparator, allowed: [CONTAINS, EQ, GT, GTE, LT, LTE, NE, STARTS_WITH], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.bucketCriteria.includes, items: {max: 1}, from: schema}
  - {path: s3JobDefinition.bucketCriteria.includes.and.simpleCriterion, items: {max: 1}, from: schema}
  - {path: s3JobDefinition.bucketCriteria.includes.and.simpleCriterion.comparator, allowed: [CONTAINS, EQ, GT, GTE, LT, LTE, NE, STARTS_WITH], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.bucketCriteria.includes.and.tagCriterion, items: {max: 1}, from: schema}
  - {path: s3JobDefinition.bucketCriteria.includes.and.tagCriterion.comparator, allowed: [CONTAINS, EQ, GT, GTE, LT, LTE, NE, STARTS_WITH], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.bucketDefinitions.accountId, required: true, mayBeEmpty: true, from: schema}
  - {path: s3JobDefinition.bucketDefinitions.buckets, required: true, mayBeEmpty: true, from: schema}
  - {path: s3JobDefinition.scoping, items: {max: 1}, from: schema}
  - {path: s3JobDefinition.scoping.excludes, items: {max: 1}, from: schema}
  - {path: s3JobDefinition.scoping.excludes.and.simpleScopeTerm, items: {max: 1}, from: schema}
  - {path: s3JobDefinition.scoping.excludes.and.simpleScopeTerm.comparator, allowed: [CONTAINS, EQ, GT, GTE, LT, LTE, NE, STARTS_WITH], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.scoping.excludes.and.simpleScopeTerm.key, allowed: [OBJECT_EXTENSION, OBJECT_KEY, OBJECT_LAST_MODIFIED_DATE, OBJECT_SIZE], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.scoping.excludes.and.tagScopeTerm, items: {max: 1}, from: schema}
  - {path: s3JobDefinition.scoping.excludes.and.tagScopeTerm.comparator, allowed: [CONTAINS, EQ, GT, GTE, LT, LTE, NE, STARTS_WITH], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.scoping.excludes.and.tagScopeTerm.key, allowed: [TAG], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.scoping.excludes.and.tagScopeTerm.target, allowed: [S3_OBJECT], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.scoping.includes, items: {max: 1}, from: schema}
  - {path: s3JobDefinition.scoping.includes.and.simpleScopeTerm, items: {max: 1}, from: schema}
  - {path: s3JobDefinition.scoping.includes.and.tagScopeTerm, items: {max: 1}, from: schema}
  - {path: s3JobDefinition.scoping.includes.and.tagScopeTerm.key, allowed: [TAG], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.scoping.includes.and.tagScopeTerm.target, allowed: [S3_OBJECT], mayBeEmpty: false, from: validator}
  - {path: samplingPercentage, immutable: true, compare: exact, computed: true, from: code}
  - {path: samplingPercentage, wholeNumber: true, from: validator}
  - {path: scheduleFrequency, immutable: true, compare: exact, from: code}
  - {path: scheduleFrequency, items: {max: 1}, from: schema}
  - {path: scheduleFrequency.dailySchedule, forbids: [weeklySchedule], from: validator}
  - {path: scheduleFrequency.monthlySchedule, forbids: [dailySchedule], from: validator}
  - {path: scheduleFrequency.monthlySchedule, forbids: [weeklySchedule], from: validator}
  - {path: scheduleFrequency.monthlySchedule, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customdataidentifier.macie2.aws.upbound.io}
spec:
  targets:
  - {group: macie2.aws.m.upbound.io, kind: CustomDataIdentifier}
  - {group: macie2.aws.upbound.io, kind: CustomDataIdentifier}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_macie2_custom_data_identifier
    client: sdk
    fields: [description, ignoreWords, keywords, maximumMatchDistance, name, regex, region, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 512}, from: validator}
  - {path: ignoreWords, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: ignoreWords, items: {max: 10}, from: validator}
  - {path: ignoreWords, length: {min: 4, max: 90}, from: validator}
  - {path: keywords, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: keywords, items: {max: 50}, from: validator}
  - {path: keywords, length: {min: 3, max: 90}, from: validator}
  - {path: maximumMatchDistance, immutable: true, compare: exact, computed: true, from: code}
  - {path: maximumMatchDistance, range: {min: 1, max: 300}, from: validator}
  - {path: maximumMatchDistance, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, from: validator}
  - {path: regex, immutable: true, compare: exact, computed: false, from: code}
  - {path: regex, length: {max: 512}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: findingsfilter.macie2.aws.upbound.io}
spec:
  targets:
  - {group: macie2.aws.m.upbound.io, kind: FindingsFilter}
  - {group: macie2.aws.upbound.io, kind: FindingsFilter}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_macie2_findings_filter
    client: sdk
    fields: [action, criterion, description, eq, eqExactMatch, field, findingCriteria, gt, gte, lt, lte, name, neq, position, region, tags]
  rules:
  - {path: action, allowed: [ARCHIVE, NOOP], from: validator}
  - {path: action, required: true, from: schema}
  - {path: description, length: {max: 512}, from: validator}
  - {path: findingCriteria, items: {max: 1}, from: schema}
  - {path: findingCriteria, required: true, from: schema}
  - {path: findingCriteria.criterion.field, required: true, mayBeEmpty: true, from: schema}
  - {path: findingCriteria.criterion.gt, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: findingCriteria.criterion.gte, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: findingCriteria.criterion.lt, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: findingCriteria.criterion.lte, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, length: {min: 3, max: 64}, mayBeEmpty: false, from: validator}
  - {path: position, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: invitationaccepter.macie2.aws.upbound.io}
spec:
  targets:
  - {group: macie2.aws.m.upbound.io, kind: InvitationAccepter}
  - {group: macie2.aws.upbound.io, kind: InvitationAccepter}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_macie2_invitation_accepter
    client: sdk
    fields: [administratorAccountId, region]
  rules:
  - {path: administratorAccountId, immutable: true, compare: exact, from: code}
  - {path: administratorAccountId, pattern: '^\d{12}$', from: validator}
  - {path: administratorAccountId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: member.macie2.aws.upbound.io}
spec:
  targets:
  - {group: macie2.aws.m.upbound.io, kind: Member}
  - {group: macie2.aws.upbound.io, kind: Member}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_macie2_member
    client: sdk
    fields: [accountId, email, invitationDisableEmailNotification, invitationMessage, invite, region, status, tags]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, required: true, mayBeEmpty: true, from: schema}
  - {path: email, immutable: true, compare: exact, from: code}
  - {path: email, required: true, mayBeEmpty: true, from: schema}
  - {path: status, allowed: [ENABLED, PAUSED], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
