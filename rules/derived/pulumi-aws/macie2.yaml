# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-macie2-account}
spec:
  targets:
  - {pulumi: 'aws:macie2:Account'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_macie2_account
    client: cli
    fields: [findingPublishingFrequency, region, status]
  rules:
  - {path: findingPublishingFrequency, allowed: [FIFTEEN_MINUTES, ONE_HOUR, SIX_HOURS], mayBeEmpty: false, from: validator}
  - {path: status, allowed: [ENABLED, PAUSED], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-macie2-classificationexportconfiguration}
spec:
  targets:
  - {pulumi: 'aws:macie2:ClassificationExportConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_macie2_classification_export_configuration
    client: cli
    fields: [bucketName, keyPrefix, kmsKeyArn, region, s3Destination]
  rules:
  - {path: s3Destination.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-macie2-classificationjob}
spec:
  targets:
  - {pulumi: 'aws:macie2:ClassificationJob'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_macie2_classification_job
    client: cli
    fields: [accountId, ands, bucketCriteria, bucketDefinitions, buckets, comparator, customDataIdentifierIds, dailySchedule, description, excludes, includes, initialRun, jobStatus, jobType, key, monthlySchedule, name, namePrefix, region, s3JobDefinition, samplingPercentage, scheduleFrequency, scoping, simpleCriterion, simpleScopeTerm, tagCriterion, tagScopeTerm, tagValues, tags, target, value, values, weeklySchedule]
  rules:
  - {path: customDataIdentifierIds, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: description, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, length: {max: 200}, from: validator}
  - {path: initialRun, immutable: true, compare: exact, computed: false, from: code}
  - {path: jobStatus, allowed: [CANCELLED, RUNNING, USER_PAUSED], mayBeEmpty: false, from: validator}
  - {path: jobType, allowed: [ONE_TIME, SCHEDULED], from: validator}
  - {path: jobType, immutable: true, compare: exact, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 500}, from: validator}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 474}, from: validator}
  - {path: s3JobDefinition, immutable: true, compare: exact, from: code}
  - {path: s3JobDefinition.bucketCriteria, forbids: [bucketDefinitions], from: validator}
  - {path: s3JobDefinition.bucketCriteria.excludes.ands.simpleCriterion.comparator, allowed: [CONTAINS, EQ, GT, GTE, LT, LTE, NE, STARTS_WITH], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.bucketCriteria.excludes.ands.tagCriterion.comparator, allowed: [CONTAINS, EQ, GT, GTE, LT, LTE, NE, STARTS_WITH], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.bucketCriteria.includes.ands.simpleCriterion.comparator, allowed: [CONTAINS, EQ, GT, GTE, LT, LTE, NE, STARTS_WITH], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.bucketCriteria.includes.ands.tagCriterion.comparator, allowed: [CONTAINS, EQ, GT, GTE, LT, LTE, NE, STARTS_WITH], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.scoping.excludes.ands.simpleScopeTerm.comparator, allowed: [CONTAINS, EQ, GT, GTE, LT, LTE, NE, STARTS_WITH], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.scoping.excludes.ands.simpleScopeTerm.key, allowed: [OBJECT_EXTENSION, OBJECT_KEY, OBJECT_LAST_MODIFIED_DATE, OBJECT_SIZE], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.scoping.excludes.ands.tagScopeTerm.comparator, allowed: [CONTAINS, EQ, GT, GTE, LT, LTE, NE, STARTS_WITH], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.scoping.excludes.ands.tagScopeTerm.key, allowed: [TAG], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.scoping.excludes.ands.tagScopeTerm.target, allowed: [S3_OBJECT], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.scoping.includes.ands.tagScopeTerm.key, allowed: [TAG], mayBeEmpty: false, from: validator}
  - {path: s3JobDefinition.scoping.includes.ands.tagScopeTerm.target, allowed: [S3_OBJECT], mayBeEmpty: false, from: validator}
  - {path: samplingPercentage, immutable: true, compare: exact, computed: true, from: code}
  - {path: scheduleFrequency, immutable: true, compare: exact, from: code}
  - {path: scheduleFrequency.dailySchedule, forbids: [weeklySchedule], from: validator}
  - {path: scheduleFrequency.monthlySchedule, forbids: [dailySchedule], from: validator}
  - {path: scheduleFrequency.monthlySchedule, forbids: [weeklySchedule], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-macie2-invitationaccepter}
spec:
  targets:
  - {pulumi: 'aws:macie2:InvitationAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_macie2_invitation_accepter
    client: cli
    fields: [administratorAccountId, region]
  rules:
  - {path: administratorAccountId, immutable: true, compare: exact, from: code}
  - {path: administratorAccountId, pattern: '^\d{12}$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-macie2-member}
spec:
  targets:
  - {pulumi: 'aws:macie2:Member'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_macie2_member
    client: cli
    fields: [accountId, email, invitationDisableEmailNotification, invitationMessage, invite, region, status, tags]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: email, immutable: true, compare: exact, from: code}
  - {path: status, allowed: [ENABLED, PAUSED], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-macie2-organizationadminaccount}
spec:
  targets:
  - {pulumi: 'aws:macie2:OrganizationAdminAccount'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_macie2_organization_admin_account
    client: cli
    fields: [adminAccountId, region]
  rules:
  - {path: adminAccountId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-macie2-organizationconfiguration}
spec:
  targets:
  - {pulumi: 'aws:macie2:OrganizationConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_macie2_organization_configuration
    client: cli
    fields: [autoEnable, region]
  rules: []
