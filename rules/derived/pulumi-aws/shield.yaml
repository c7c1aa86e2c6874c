# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-shield-applicationlayerautomaticresponse}
spec:
  targets:
  - {pulumi: 'aws:shield:ApplicationLayerAutomaticResponse'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_shield_application_layer_automatic_response
    client: cli
    fields: [action, create, delete, resourceArn, timeouts, update]
  rules:
  - {path: action, allowed: [BLOCK, COUNT], from: validator}
  - {path: resourceArn, format: arn, from: validator}
  - {path: resourceArn, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-shield-drtaccesslogbucketassociation}
spec:
  targets:
  - {pulumi: 'aws:shield:DrtAccessLogBucketAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_shield_drt_access_log_bucket_association
    client: cli
    fields: [create, delete, logBucket, roleArnAssociationId, timeouts]
  rules:
  - {path: logBucket, immutable: true, from: code}
  - {path: logBucket, length: {min: 3, max: 63}, from: validator}
  - {path: roleArnAssociationId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-shield-drtaccessrolearnassociation}
spec:
  targets:
  - {pulumi: 'aws:shield:DrtAccessRoleArnAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_shield_drt_access_role_arn_association
    client: cli
    fields: [create, delete, roleArn, timeouts, update]
  rules:
  - {path: roleArn, format: arn, from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-shield-proactiveengagement}
spec:
  targets:
  - {pulumi: 'aws:shield:ProactiveEngagement'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_shield_proactive_engagement
    client: cli
    fields: [contactNotes, emailAddress, emergencyContacts, enabled, phoneNumber]
  rules:
  - {path: emergencyContacts, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: emergencyContacts, required: true, from: validator}
  - {path: emergencyContacts.contactNotes, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: emergencyContacts.emailAddress, length: {max: 150}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: emergencyContacts.phoneNumber, length: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: emergencyContacts.phoneNumber, pattern: '^\+[1-9]\d{1,14}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-shield-protection}
spec:
  targets:
  - {pulumi: 'aws:shield:Protection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_shield_protection
    client: cli
    fields: [name, resourceArn, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-shield-protectiongroup}
spec:
  targets:
  - {pulumi: 'aws:shield:ProtectionGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_shield_protection_group
    client: cli
    fields: [aggregation, members, pattern, protectionGroupId, resourceType, tags]
  rules:
  - {path: aggregation, allowed: [MAX, MEAN, SUM], from: validator}
  - {path: members, forbids: [resourceType], from: validator}
  - {path: members, items: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: members, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: members, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: pattern, allowed: [ALL, ARBITRARY, BY_RESOURCE_TYPE], from: validator}
  - {path: protectionGroupId, immutable: true, compare: exact, from: code}
  - {path: protectionGroupId, length: {max: 36}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: resourceType, allowed: [APPLICATION_LOAD_BALANCER, CLASSIC_LOAD_BALANCER, CLOUDFRONT_DISTRIBUTION, ELASTIC_IP_ALLOCATION, GLOBAL_ACCELERATOR, ROUTE_53_HOSTED_ZONE], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-shield-protectionhealthcheckassociation}
spec:
  targets:
  - {pulumi: 'aws:shield:ProtectionHealthCheckAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_shield_protection_health_check_association
    client: cli
    fields: [healthCheckArn, shieldProtectionId]
  rules:
  - {path: healthCheckArn, immutable: true, compare: exact, from: code}
  - {path: shieldProtectionId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-shield-subscription}
spec:
  targets:
  - {pulumi: 'aws:shield:Subscription'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_shield_subscription
    client: cli
    fields: [autoRenew, skipDestroy]
  rules:
  - {path: autoRenew, allowed: [DISABLED, ENABLED], from: validator}
