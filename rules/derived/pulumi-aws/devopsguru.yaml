# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-devopsguru-eventsourcesconfig}
spec:
  targets:
  - {pulumi: 'aws:devopsguru:EventSourcesConfig'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_devopsguru_event_sources_config
    client: cli
    fields: [amazonCodeGuruProfilers, eventSources, region, status]
  rules:
  - {path: eventSources, required: true, from: validator}
  - {path: eventSources.amazonCodeGuruProfilers, required: true, from: validator}
  - {path: eventSources.amazonCodeGuruProfilers.status, allowed: [DISABLED, ENABLED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-devopsguru-notificationchannel}
spec:
  targets:
  - {pulumi: 'aws:devopsguru:NotificationChannel'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_devopsguru_notification_channel
    client: cli
    fields: [filters, messageTypes, region, severities, sns, topicArn]
  rules:
  - {path: filters.messageTypes, allowed: [CLOSED_INSIGHT, NEW_ASSOCIATION, NEW_INSIGHT, NEW_RECOMMENDATION, SEVERITY_UPGRADED], from: validator}
  - {path: filters.messageTypes, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filters.severities, allowed: [HIGH, LOW, MEDIUM], from: validator}
  - {path: filters.severities, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sns.topicArn, format: arn, from: validator}
  - {path: sns.topicArn, length: {min: 36, max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-devopsguru-resourcecollection}
spec:
  targets:
  - {pulumi: 'aws:devopsguru:ResourceCollection'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_devopsguru_resource_collection
    client: cli
    fields: [appBoundaryKey, cloudformation, region, stackNames, tagValues, tags, type]
  rules:
  - {path: cloudformation.stackNames, items: {max: 1000}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: cloudformation.stackNames, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags.appBoundaryKey, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags.tagValues, items: {max: 1000}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags.tagValues, length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [AWS_CLOUD_FORMATION, AWS_SERVICE, AWS_TAGS], from: validator}
  - {path: type, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-devopsguru-serviceintegration}
spec:
  targets:
  - {pulumi: 'aws:devopsguru:ServiceIntegration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_devopsguru_service_integration
    client: cli
    fields: [kmsKeyId, kmsServerSideEncryption, logsAnomalyDetection, opsCenter, optInStatus, region, type]
  rules:
  - {path: kmsServerSideEncryption.optInStatus, allowed: [DISABLED, ENABLED], from: validator}
  - {path: kmsServerSideEncryption.type, allowed: [AWS_OWNED_KMS_KEY, CUSTOMER_MANAGED_KEY], from: validator}
  - {path: logsAnomalyDetection.optInStatus, allowed: [DISABLED, ENABLED], from: validator}
  - {path: opsCenter.optInStatus, allowed: [DISABLED, ENABLED], from: validator}
