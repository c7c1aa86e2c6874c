# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-pubsub-litereservation}
spec:
  targets:
  - {pulumi: 'gcp:pubsub:LiteReservation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_lite_reservation
    client: cli
    fields: [deletionPolicy, name, project, region, throughputCapacity]
  rules:
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-pubsub-litesubscription}
spec:
  targets:
  - {pulumi: 'gcp:pubsub:LiteSubscription'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_lite_subscription
    client: cli
    fields: [deletionPolicy, deliveryConfig, deliveryRequirement, name, project, region, topic, zone]
  rules:
  - {path: deliveryConfig.deliveryRequirement, allowed: [DELIVERY_REQUIREMENT_UNSPECIFIED, DELIVER_AFTER_STORED, DELIVER_IMMEDIATELY], from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: topic, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-pubsub-litetopic}
spec:
  targets:
  - {pulumi: 'gcp:pubsub:LiteTopic'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_pubsub_lite_topic
    client: cli
    fields: [capacity, count, deletionPolicy, name, partitionConfig, perPartitionBytes, period, project, publishMibPerSec, region, reservationConfig, retentionConfig, subscribeMibPerSec, throughputReservation, zone]
  rules:
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: retentionConfig.period, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-pubsub-schema}
spec:
  targets:
  - {pulumi: 'gcp:pubsub:Schema'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_schema
    client: cli
    fields: [definition, deletionPolicy, name, project, type]
  rules:
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [AVRO, PROTOCOL_BUFFER, TYPE_UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-pubsub-schemaiambinding}
spec:
  targets:
  - {pulumi: 'gcp:pubsub:SchemaIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_schema_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, role, schema, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: schema, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-pubsub-schemaiammember}
spec:
  targets:
  - {pulumi: 'gcp:pubsub:SchemaIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_schema_iam_member
    client: cli
    fields: [condition, description, expression, member, project, role, schema, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: schema, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-pubsub-schemaiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:pubsub:SchemaIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_schema_iam_policy
    client: cli
    fields: [policyData, project, schema]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: schema, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-pubsub-subscription}
spec:
  targets:
  - {pulumi: 'gcp:pubsub:Subscription'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_pubsub_subscription
    client: cli
    fields: [ackDeadlineSeconds, aiInference, attributes, audience, avroConfig, bigqueryConfig, bucket, cloudStorageConfig, code, deadLetterPolicy, deadLetterTopic, deletionPolicy, disabled, dropUnknownFields, enableExactlyOnceDelivery, enableMessageOrdering, endpoint, expirationPolicy, filenameDatetimeFormat, filenamePrefix, filenameSuffix, filter, functionName, javascriptUdf, labels, maxBytes, maxDeliveryAttempts, maxDuration, maxMessages, maximumBackoff, messageRetentionDuration, messageTransforms, minimumBackoff, name, noWrapper, oidcToken, parameters, project, pushConfig, pushEndpoint, retainAckedMessages, retryPolicy, serviceAccountEmail, table, tags, textConfig, topic, ttl, unstructuredInference, useTableSchema, useTopicSchema, writeMetadata]
  rules:
  - {path: bigqueryConfig, forbids: [cloudStorageConfig], from: validator}
  - {path: cloudStorageConfig, forbids: [pushConfig], from: validator}
  - {path: cloudStorageConfig.maxDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: enableMessageOrdering, immutable: true, compare: exact, computed: false, from: code}
  - {path: expirationPolicy.ttl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: filter, immutable: true, compare: exact, computed: false, from: code}
  - {path: filter, pattern: '^[\s\S]{0,256}$', from: validator}
  - {path: messageRetentionDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pushConfig, forbids: [bigqueryConfig], from: validator}
  - {path: retryPolicy.maximumBackoff, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: retryPolicy.minimumBackoff, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: topic, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-pubsub-subscriptioniambinding}
spec:
  targets:
  - {pulumi: 'gcp:pubsub:SubscriptionIAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_subscription_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, role, subscription, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: subscription, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-pubsub-subscriptioniammember}
spec:
  targets:
  - {pulumi: 'gcp:pubsub:SubscriptionIAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_subscription_iam_member
    client: cli
    fields: [condition, description, expression, member, project, role, subscription, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: subscription, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-pubsub-subscriptioniampolicy}
spec:
  targets:
  - {pulumi: 'gcp:pubsub:SubscriptionIAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_subscription_iam_policy
    client: cli
    fields: [policyData, project, subscription]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: subscription, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-pubsub-topic}
spec:
  targets:
  - {pulumi: 'gcp:pubsub:Topic'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_pubsub_topic
    client: cli
    fields: [aiInference, allowedPersistenceRegions, avroFormat, awsKinesis, awsMsk, awsRoleArn, azureEventHubs, bootstrapServer, bucket, clientId, cloudStorage, clusterArn, clusterId, code, confluentCloud, consumerArn, deletionPolicy, delimiter, disabled, encoding, endpoint, enforceInTransit, eventHub, functionName, gcpServiceAccount, identityPoolId, ingestionDataSourceSettings, javascriptUdf, kmsKeyName, labels, matchGlob, messageRetentionDuration, messageStoragePolicy, messageTransforms, minimumObjectCreateTime, name, namespace, parameters, platformLogsSettings, project, pubsubAvroFormat, resourceGroup, schema, schemaSettings, serviceAccountEmail, severity, streamArn, subscriptionId, tags, tenantId, textFormat, topic, unstructuredInference]
  rules:
  - {path: ingestionDataSourceSettings.platformLogsSettings.severity, allowed: [DEBUG, DISABLED, ERROR, INFO, SEVERITY_UNSPECIFIED, WARNING], from: validator}
  - {path: messageRetentionDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: schemaSettings.encoding, allowed: [BINARY, ENCODING_UNSPECIFIED, JSON], from: validator}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-pubsub-topiciambinding}
spec:
  targets:
  - {pulumi: 'gcp:pubsub:TopicIAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_topic_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, role, title, topic]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: topic, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-pubsub-topiciammember}
spec:
  targets:
  - {pulumi: 'gcp:pubsub:TopicIAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_topic_iam_member
    client: cli
    fields: [condition, description, expression, member, project, role, title, topic]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: topic, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-pubsub-topiciampolicy}
spec:
  targets:
  - {pulumi: 'gcp:pubsub:TopicIAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_topic_iam_policy
    client: cli
    fields: [policyData, project, topic]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: topic, immutable: true, compare: last-part, from: code}
