# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-guardduty-detector}
spec:
  targets:
  - {pulumi: 'aws:guardduty:Detector'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_guardduty_detector
    client: cli
    fields: [auditLogs, datasources, ebsVolumes, enable, findingPublishingFrequency, kubernetes, malwareProtection, region, s3Logs, scanEc2InstanceWithFindings, tags]
  rules:
  - {path: findingPublishingFrequency, allowed: [FIFTEEN_MINUTES, ONE_HOUR, SIX_HOURS], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-guardduty-detectorfeature}
spec:
  targets:
  - {pulumi: 'aws:guardduty:DetectorFeature'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_guardduty_detector_feature
    client: cli
    fields: [additionalConfigurations, detectorId, name, region, status]
  rules:
  - {path: additionalConfigurations.name, allowed: [EC2_AGENT_MANAGEMENT, ECS_FARGATE_AGENT_MANAGEMENT, EKS_ADDON_MANAGEMENT], from: validator}
  - {path: additionalConfigurations.status, allowed: [DISABLED, ENABLED], from: validator}
  - {path: detectorId, immutable: true, compare: exact, from: code}
  - {path: detectorId, length: {max: 32}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: name, allowed: [EBS_MALWARE_PROTECTION, EKS_AUDIT_LOGS, EKS_RUNTIME_MONITORING, LAMBDA_NETWORK_LOGS, RDS_LOGIN_EVENTS, RUNTIME_MONITORING, S3_DATA_EVENTS], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: status, allowed: [DISABLED, ENABLED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-guardduty-filter}
spec:
  targets:
  - {pulumi: 'aws:guardduty:Filter'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_guardduty_filter
    client: cli
    fields: [action, criterions, description, detectorId, equals, field, findingCriteria, greaterThan, greaterThanOrEqual, lessThan, lessThanOrEqual, matches, name, notEquals, notMatches, rank, region, tags]
  rules:
  - {path: action, allowed: [ARCHIVE, NOOP], from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: detectorId, immutable: true, compare: exact, from: code}
  - {path: detectorId, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: findingCriteria.criterions, required: true, from: schema}
  - {path: findingCriteria.criterions.greaterThan, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: findingCriteria.criterions.greaterThanOrEqual, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: findingCriteria.criterions.lessThan, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: findingCriteria.criterions.lessThanOrEqual, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: findingCriteria.criterions.matches, items: {max: 5}, from: validator}
  - {path: findingCriteria.criterions.matches, length: {max: 512}, from: validator}
  - {path: findingCriteria.criterions.notMatches, items: {max: 5}, from: validator}
  - {path: findingCriteria.criterions.notMatches, length: {max: 512}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 64}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: rank, range: {min: 1, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-guardduty-inviteaccepter}
spec:
  targets:
  - {pulumi: 'aws:guardduty:InviteAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_guardduty_invite_accepter
    client: cli
    fields: [detectorId, masterAccountId, region]
  rules:
  - {path: detectorId, immutable: true, compare: exact, from: code}
  - {path: masterAccountId, immutable: true, compare: exact, from: code}
  - {path: masterAccountId, pattern: '^\d{12}$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-guardduty-ipset}
spec:
  targets:
  - {pulumi: 'aws:guardduty:IPSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_guardduty_ipset
    client: cli
    fields: [activate, detectorId, format, location, name, region, tags]
  rules:
  - {path: detectorId, immutable: true, compare: exact, from: code}
  - {path: detectorId, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: format, allowed: [ALIEN_VAULT, FIRE_EYE, OTX_CSV, PROOF_POINT, STIX, TXT], from: validator}
  - {path: format, immutable: true, compare: exact, from: code}
  - {path: location, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-guardduty-malwareprotectionplan}
spec:
  targets:
  - {pulumi: 'aws:guardduty:MalwareProtectionPlan'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_guardduty_malware_protection_plan
    client: cli
    fields: [actions, bucketName, objectPrefixes, protectedResource, region, role, s3Bucket, status, taggings, tags]
  rules:
  - {path: actions, items: {max: 1}, from: validator}
  - {path: protectedResource.s3Bucket.objectPrefixes, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: role, format: arn, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-guardduty-member}
spec:
  targets:
  - {pulumi: 'aws:guardduty:Member'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_guardduty_member
    client: cli
    fields: [accountId, detectorId, disableEmailNotification, email, invitationMessage, invite, region]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, length: {min: 12, max: 12}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', from: validator}
  - {path: detectorId, immutable: true, compare: exact, from: code}
  - {path: detectorId, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: disableEmailNotification, immutable: true, compare: exact, computed: false, from: code}
  - {path: email, immutable: true, compare: exact, from: code}
  - {path: email, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: invitationMessage, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-guardduty-memberdetectorfeature}
spec:
  targets:
  - {pulumi: 'aws:guardduty:MemberDetectorFeature'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_guardduty_member_detector_feature
    client: cli
    fields: [accountId, additionalConfigurations, detectorId, name, region, status]
  rules:
  - {path: accountId, immutable: true, from: code}
  - {path: accountId, pattern: '^\d{12}$', from: validator}
  - {path: additionalConfigurations.name, allowed: [EC2_AGENT_MANAGEMENT, ECS_FARGATE_AGENT_MANAGEMENT, EKS_ADDON_MANAGEMENT], from: validator}
  - {path: additionalConfigurations.status, allowed: [DISABLED, ENABLED], from: validator}
  - {path: detectorId, immutable: true, from: code}
  - {path: name, allowed: [EBS_MALWARE_PROTECTION, EKS_AUDIT_LOGS, EKS_RUNTIME_MONITORING, LAMBDA_NETWORK_LOGS, RDS_LOGIN_EVENTS, RUNTIME_MONITORING, S3_DATA_EVENTS], from: validator}
  - {path: name, immutable: true, from: code}
  - {path: status, allowed: [DISABLED, ENABLED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-guardduty-organizationadminaccount}
spec:
  targets:
  - {pulumi: 'aws:guardduty:OrganizationAdminAccount'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_guardduty_organization_admin_account
    client: cli
    fields: [adminAccountId, region]
  rules:
  - {path: adminAccountId, immutable: true, compare: exact, from: code}
  - {path: adminAccountId, pattern: '^\d{12}$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-guardduty-organizationconfiguration}
spec:
  targets:
  - {pulumi: 'aws:guardduty:OrganizationConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_guardduty_organization_configuration
    client: cli
    fields: [auditLogs, autoEnable, autoEnableOrganizationMembers, datasources, detectorId, ebsVolumes, enable, kubernetes, malwareProtection, region, s3Logs, scanEc2InstanceWithFindings]
  rules:
  - {path: autoEnableOrganizationMembers, allowed: [ALL, NEW, NONE], from: validator}
  - {path: detectorId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-guardduty-organizationconfigurationfeature}
spec:
  targets:
  - {pulumi: 'aws:guardduty:OrganizationConfigurationFeature'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_guardduty_organization_configuration_feature
    client: cli
    fields: [additionalConfigurations, autoEnable, detectorId, name, region]
  rules:
  - {path: additionalConfigurations.autoEnable, allowed: [ALL, NEW, NONE], from: validator}
  - {path: additionalConfigurations.name, allowed: [EC2_AGENT_MANAGEMENT, ECS_FARGATE_AGENT_MANAGEMENT, EKS_ADDON_MANAGEMENT], from: validator}
  - {path: autoEnable, allowed: [ALL, NEW, NONE], from: validator}
  - {path: detectorId, immutable: true, compare: exact, from: code}
  - {path: name, allowed: [EBS_MALWARE_PROTECTION, EKS_AUDIT_LOGS, EKS_RUNTIME_MONITORING, LAMBDA_NETWORK_LOGS, RDS_LOGIN_EVENTS, RUNTIME_MONITORING, S3_DATA_EVENTS], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-guardduty-publishingdestination}
spec:
  targets:
  - {pulumi: 'aws:guardduty:PublishingDestination'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_guardduty_publishing_destination
    client: cli
    fields: [destinationArn, destinationType, detectorId, kmsKeyArn, region, tags]
  rules:
  - {path: destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: destinationType, allowed: [S3], mayBeEmpty: false, from: validator}
  - {path: detectorId, immutable: true, compare: exact, from: code}
  - {path: detectorId, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-guardduty-threatintelset}
spec:
  targets:
  - {pulumi: 'aws:guardduty:ThreatIntelSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_guardduty_threatintelset
    client: cli
    fields: [activate, detectorId, format, location, name, region, tags]
  rules:
  - {path: detectorId, immutable: true, compare: exact, from: code}
  - {path: detectorId, length: {max: 300}, witness: botocore 1.45.8, from: model}
  - {path: format, allowed: [ALIEN_VAULT, FIRE_EYE, OTX_CSV, PROOF_POINT, STIX, TXT], from: validator}
  - {path: format, immutable: true, compare: exact, from: code}
  - {path: location, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
