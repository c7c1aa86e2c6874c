# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: litereservation.pubsub.gcp.upbound.io}
spec:
  targets:
  - {group: pubsub.gcp.m.upbound.io, kind: LiteReservation}
  - {group: pubsub.gcp.upbound.io, kind: LiteReservation}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_lite_reservation
    identifier: name
    client: sdk
    fields: [project, region, throughputCapacity]
  rules:
  - {path: $.externalName, immutable: true, compare: last-part, severity: warning, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: throughputCapacity, required: true, from: schema}
  - {path: throughputCapacity, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: litesubscription.pubsub.gcp.upbound.io}
spec:
  targets:
  - {group: pubsub.gcp.m.upbound.io, kind: LiteSubscription}
  - {group: pubsub.gcp.upbound.io, kind: LiteSubscription}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_lite_subscription
    identifier: name
    client: sdk
    fields: [deliveryConfig, deliveryRequirement, project, region, topic, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: last-part, severity: warning, from: code}
  - {path: deliveryConfig, items: {max: 1}, from: schema}
  - {path: deliveryConfig.deliveryRequirement, allowed: [DELIVERY_REQUIREMENT_UNSPECIFIED, DELIVER_AFTER_STORED, DELIVER_IMMEDIATELY], from: validator}
  - {path: deliveryConfig.deliveryRequirement, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: topic, immutable: true, compare: last-part, from: code}
  - {path: topic, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: litetopic.pubsub.gcp.upbound.io}
spec:
  targets:
  - {group: pubsub.gcp.m.upbound.io, kind: LiteTopic}
  - {group: pubsub.gcp.upbound.io, kind: LiteTopic}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_pubsub_lite_topic
    identifier: name
    client: sdk
    fields: [capacity, count, partitionConfig, perPartitionBytes, period, project, publishMibPerSec, region, reservationConfig, retentionConfig, subscribeMibPerSec, throughputReservation, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: last-part, severity: warning, from: code}
  - {path: partitionConfig, items: {max: 1}, from: schema}
  - {path: partitionConfig.capacity, items: {max: 1}, from: schema}
  - {path: partitionConfig.capacity.publishMibPerSec, required: true, doubt: zero-value, from: schema}
  - {path: partitionConfig.capacity.publishMibPerSec, wholeNumber: true, from: validator}
  - {path: partitionConfig.capacity.subscribeMibPerSec, required: true, doubt: zero-value, from: schema}
  - {path: partitionConfig.capacity.subscribeMibPerSec, wholeNumber: true, from: validator}
  - {path: partitionConfig.count, required: true, doubt: zero-value, from: schema}
  - {path: partitionConfig.count, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservationConfig, items: {max: 1}, from: schema}
  - {path: retentionConfig, items: {max: 1}, from: schema}
  - {path: retentionConfig.perPartitionBytes, required: true, mayBeEmpty: true, from: schema}
  - {path: retentionConfig.period, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: schema.pubsub.gcp.upbound.io}
spec:
  targets:
  - {group: pubsub.gcp.m.upbound.io, kind: Schema}
  - {group: pubsub.gcp.upbound.io, kind: Schema}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_schema
    identifier: name
    client: sdk
    fields: [definition, project, type]
  rules:
  - {path: $.externalName, immutable: true, compare: last-part, severity: warning, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [AVRO, PROTOCOL_BUFFER, TYPE_UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subscription.pubsub.gcp.upbound.io}
spec:
  targets:
  - {group: pubsub.gcp.m.upbound.io, kind: Subscription}
  - {group: pubsub.gcp.upbound.io, kind: Subscription}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_pubsub_subscription
    identifier: name
    client: sdk
    fields: [ackDeadlineSeconds, aiInference, attributes, audience, avroConfig, bigqueryConfig, bucket, cloudStorageConfig, code, deadLetterPolicy, deadLetterTopic, disabled, dropUnknownFields, enableExactlyOnceDelivery, enableMessageOrdering, endpoint, expirationPolicy, filenameDatetimeFormat, filenamePrefix, filenameSuffix, filter, functionName, javascriptUdf, labels, maxBytes, maxDeliveryAttempts, maxDuration, maxMessages, maximumBackoff, messageRetentionDuration, messageTransforms, minimumBackoff, noWrapper, oidcToken, parameters, project, pushConfig, pushEndpoint, retainAckedMessages, retryPolicy, serviceAccountEmail, table, tags, textConfig, topic, ttl, unstructuredInference, useTableSchema, useTopicSchema, writeMetadata]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: ackDeadlineSeconds, wholeNumber: true, from: validator}
  - {path: bigqueryConfig, forbids: [cloudStorageConfig], from: validator}
  - {path: bigqueryConfig, items: {max: 1}, from: schema}
  - {path: bigqueryConfig.table, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudStorageConfig, forbids: [pushConfig], from: validator}
  - {path: cloudStorageConfig, items: {max: 1}, from: schema}
  - {path: cloudStorageConfig.avroConfig, items: {max: 1}, from: schema}
  - {path: cloudStorageConfig.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: cloudStorageConfig.maxBytes, wholeNumber: true, from: validator}
  - {path: cloudStorageConfig.maxDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: cloudStorageConfig.maxMessages, wholeNumber: true, from: validator}
  - {path: cloudStorageConfig.textConfig, items: {max: 1}, from: schema}
  - {path: deadLetterPolicy, items: {max: 1}, from: schema}
  - {path: deadLetterPolicy.maxDeliveryAttempts, wholeNumber: true, from: validator}
  - {path: enableMessageOrdering, immutable: true, compare: exact, computed: false, from: code}
  - {path: expirationPolicy, items: {max: 1}, from: schema}
  - {path: expirationPolicy.ttl, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: expirationPolicy.ttl, required: true, mayBeEmpty: true, from: schema}
  - {path: filter, immutable: true, compare: exact, computed: false, from: code}
  - {path: filter, pattern: '^[\s\S]{0,256}$', from: validator}
  - {path: messageRetentionDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: messageTransforms.aiInference, items: {max: 1}, from: schema}
  - {path: messageTransforms.aiInference.endpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: messageTransforms.aiInference.unstructuredInference, items: {max: 1}, from: schema}
  - {path: messageTransforms.javascriptUdf, items: {max: 1}, from: schema}
  - {path: messageTransforms.javascriptUdf.code, required: true, mayBeEmpty: true, from: schema}
  - {path: messageTransforms.javascriptUdf.functionName, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pushConfig, forbids: [bigqueryConfig], from: validator}
  - {path: pushConfig, items: {max: 1}, from: schema}
  - {path: pushConfig.noWrapper, items: {max: 1}, from: schema}
  - {path: pushConfig.noWrapper.writeMetadata, required: true, doubt: zero-value, from: schema}
  - {path: pushConfig.oidcToken, items: {max: 1}, from: schema}
  - {path: pushConfig.oidcToken.serviceAccountEmail, required: true, mayBeEmpty: true, from: schema}
  - {path: pushConfig.pushEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: retryPolicy, items: {max: 1}, from: schema}
  - {path: retryPolicy.maximumBackoff, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: retryPolicy.minimumBackoff, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: topic, immutable: true, compare: last-part, from: code}
  - {path: topic, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subscriptioniammember.pubsub.gcp.upbound.io}
spec:
  targets:
  - {group: pubsub.gcp.m.upbound.io, kind: SubscriptionIAMMember}
  - {group: pubsub.gcp.upbound.io, kind: SubscriptionIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_subscription_iam_member
    client: sdk
    fields: [condition, description, expression, member, project, role, subscription, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: subscription, immutable: true, compare: last-part, from: code}
  - {path: subscription, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topic.pubsub.gcp.upbound.io}
spec:
  targets:
  - {group: pubsub.gcp.m.upbound.io, kind: Topic}
  - {group: pubsub.gcp.upbound.io, kind: Topic}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_pubsub_topic
    identifier: name
    client: sdk
    fields: [aiInference, allowedPersistenceRegions, avroFormat, awsKinesis, awsMsk, awsRoleArn, azureEventHubs, bootstrapServer, bucket, clientId, cloudStorage, clusterArn, clusterId, code, confluentCloud, consumerArn, delimiter, disabled, encoding, endpoint, enforceInTransit, eventHub, firstRevisionId, functionName, gcpServiceAccount, identityPoolId, ingestionDataSourceSettings, javascriptUdf, kmsKeyName, labels, lastRevisionId, matchGlob, messageRetentionDuration, messageStoragePolicy, messageTransforms, minimumObjectCreateTime, namespace, parameters, platformLogsSettings, project, pubsubAvroFormat, resourceGroup, schema, schemaSettings, serviceAccountEmail, severity, streamArn, subscriptionId, tags, tenantId, textFormat, topic, unstructuredInference]
  rules:
  - {path: $.externalName, immutable: true, compare: last-part, severity: warning, from: code}
  - {path: ingestionDataSourceSettings, items: {max: 1}, from: schema}
  - {path: ingestionDataSourceSettings.awsKinesis, items: {max: 1}, from: schema}
  - {path: ingestionDataSourceSettings.awsKinesis.awsRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: ingestionDataSourceSettings.awsKinesis.consumerArn, required: true, mayBeEmpty: true, from: schema}
  - {path: ingestionDataSourceSettings.awsKinesis.gcpServiceAccount, required: true, mayBeEmpty: true, from: schema}
  - {path: ingestionDataSourceSettings.awsKinesis.streamArn, required: true, mayBeEmpty: true, from: schema}
  - {path: ingestionDataSourceSettings.awsMsk, items: {max: 1}, from: schema}
  - {path: ingestionDataSourceSettings.awsMsk.awsRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: ingestionDataSourceSettings.awsMsk.clusterArn, required: true, mayBeEmpty: true, from: schema}
  - {path: ingestionDataSourceSettings.awsMsk.gcpServiceAccount, required: true, mayBeEmpty: true, from: schema}
  - {path: ingestionDataSourceSettings.awsMsk.topic, required: true, mayBeEmpty: true, from: schema}
  - {path: ingestionDataSourceSettings.azureEventHubs, items: {max: 1}, from: schema}
  - {path: ingestionDataSourceSettings.cloudStorage, items: {max: 1}, from: schema}
  - {path: ingestionDataSourceSettings.cloudStorage.avroFormat, items: {max: 1}, from: schema}
  - {path: ingestionDataSourceSettings.cloudStorage.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: ingestionDataSourceSettings.cloudStorage.pubsubAvroFormat, items: {max: 1}, from: schema}
  - {path: ingestionDataSourceSettings.cloudStorage.textFormat, items: {max: 1}, from: schema}
  - {path: ingestionDataSourceSettings.confluentCloud, items: {max: 1}, from: schema}
  - {path: ingestionDataSourceSettings.confluentCloud.bootstrapServer, required: true, mayBeEmpty: true, from: schema}
  - {path: ingestionDataSourceSettings.confluentCloud.gcpServiceAccount, required: true, mayBeEmpty: true, from: schema}
  - {path: ingestionDataSourceSettings.confluentCloud.identityPoolId, required: true, mayBeEmpty: true, from: schema}
  - {path: ingestionDataSourceSettings.confluentCloud.topic, required: true, mayBeEmpty: true, from: schema}
  - {path: ingestionDataSourceSettings.platformLogsSettings, items: {max: 1}, from: schema}
  - {path: ingestionDataSourceSettings.platformLogsSettings.severity, allowed: [DEBUG, DISABLED, ERROR, INFO, SEVERITY_UNSPECIFIED, WARNING], from: validator}
  - {path: messageRetentionDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: messageStoragePolicy, items: {max: 1}, from: schema}
  - {path: messageStoragePolicy.allowedPersistenceRegions, required: true, mayBeEmpty: true, from: schema}
  - {path: messageTransforms.aiInference, items: {max: 1}, from: schema}
  - {path: messageTransforms.aiInference.endpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: messageTransforms.aiInference.unstructuredInference, items: {max: 1}, from: schema}
  - {path: messageTransforms.javascriptUdf, items: {max: 1}, from: schema}
  - {path: messageTransforms.javascriptUdf.code, required: true, mayBeEmpty: true, from: schema}
  - {path: messageTransforms.javascriptUdf.functionName, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: schemaSettings, items: {max: 1}, from: schema}
  - {path: schemaSettings.encoding, allowed: [BINARY, ENCODING_UNSPECIFIED, JSON], from: validator}
  - {path: schemaSettings.schema, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topiciammember.pubsub.gcp.upbound.io}
spec:
  targets:
  - {group: pubsub.gcp.m.upbound.io, kind: TopicIAMMember}
  - {group: pubsub.gcp.upbound.io, kind: TopicIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_pubsub_topic_iam_member
    client: sdk
    fields: [condition, description, expression, member, project, role, title, topic]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: topic, immutable: true, compare: last-part, from: code}
  - {path: topic, required: true, mayBeEmpty: true, from: schema}
