# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: containerapp.containerapp.azure.upbound.io}
spec:
  targets:
  - {group: containerapp.azure.m.upbound.io, kind: ContainerApp}
  - {group: containerapp.azure.upbound.io, kind: ContainerApp}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app
    identifier: name
    client: sdk
    fields: [action, allowCredentialsEnabled, allowInsecureConnections, allowedHeaders, allowedMethods, allowedOrigins, appId, appPort, appProtocol, args, authentication, azureQueueScaleRule, clientCertificateMode, command, concurrentRequests, container, containerAppEnvironmentId, cooldownPeriodInSeconds, cors, cpu, customRuleType, customScaleRule, dapr, description, env, exposedHeaders, exposedPort, externalEnabled, failureCountThreshold, header, host, httpScaleRule, identity, identityId, identityIds, image, ingress, initContainer, initialDelay, intervalSeconds, ipAddressRange, ipSecurityRestriction, keyVaultSecretId, label, latestRevision, livenessProbe, maxAgeInSeconds, maxInactiveRevisions, maxReplicas, memory, metadata, minReplicas, mountOptions, name, passwordSecretName, path, percentage, pollingIntervalInSeconds, port, queueLength, queueName, readinessProbe, registry, resourceGroupName, revisionMode, revisionSuffix, secret, secretName, server, startupProbe, storageName, storageType, subPath, successCountThreshold, tags, targetPort, tcpScaleRule, template, terminationGracePeriodSeconds, timeout, trafficWeight, transport, triggerParameter, type, username, value, volume, volumeMounts, workloadProfileName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 32}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9_])?$', from: trial}
  - {path: containerAppEnvironmentId, immutable: true, compare: exact, from: code}
  - {path: containerAppEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/managedEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/managedEnvironments/...`', from: validator}
  - {path: containerAppEnvironmentId, required: true, from: schema}
  - {path: dapr, items: {max: 1}, from: schema}
  - {path: dapr.appId, required: true, mayBeEmpty: true, from: schema}
  - {path: dapr.appPort, wholeNumber: true, from: validator}
  - {path: dapr.appProtocol, allowed: [grpc, http], mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: ingress, items: {max: 1}, from: schema}
  - {path: ingress.clientCertificateMode, allowed: [accept, ignore, require], mayBeEmpty: false, from: validator}
  - {path: ingress.cors, items: {max: 1}, from: schema}
  - {path: ingress.cors.allowedOrigins, required: true, mayBeEmpty: true, from: schema}
  - {path: ingress.cors.maxAgeInSeconds, range: {min: 0}, from: validator}
  - {path: ingress.cors.maxAgeInSeconds, wholeNumber: true, from: validator}
  - {path: ingress.exposedPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.exposedPort, wholeNumber: true, from: validator}
  - {path: ingress.ipSecurityRestriction.action, allowed: [Allow, Deny], from: validator}
  - {path: ingress.ipSecurityRestriction.action, required: true, from: schema}
  - {path: ingress.ipSecurityRestriction.ipAddressRange, format: [ip, cidr], from: validator}
  - {path: ingress.ipSecurityRestriction.ipAddressRange, required: true, from: schema}
  - {path: ingress.ipSecurityRestriction.name, required: true, from: schema}
  - {path: ingress.targetPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.targetPort, required: true, from: schema}
  - {path: ingress.targetPort, wholeNumber: true, from: validator}
  - {path: ingress.trafficWeight, required: true, from: schema}
  - {path: ingress.trafficWeight.label, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ingress.trafficWeight.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: ingress.trafficWeight.percentage, required: true, doubt: zero-value, from: schema}
  - {path: ingress.trafficWeight.percentage, wholeNumber: true, from: validator}
  - {path: ingress.trafficWeight.revisionSuffix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ingress.transport, allowed: [auto, http, http2, tcp], mayBeEmpty: false, from: validator}
  - {path: maxInactiveRevisions, range: {min: 0, max: 100}, from: validator}
  - {path: maxInactiveRevisions, wholeNumber: true, from: validator}
  - {path: registry.server, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: revisionMode, allowed: [Multiple, Single], from: validator}
  - {path: revisionMode, required: true, from: schema}
  - {path: secret.identity, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: secret.keyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: secret.name, required: true, from: schema}
  - {path: template, items: {max: 1}, from: schema}
  - {path: template, required: true, from: schema}
  - {path: template.azureQueueScaleRule.authentication, required: true, from: schema}
  - {path: template.azureQueueScaleRule.authentication.secretName, length: {max: 253}, from: validator}
  - {path: template.azureQueueScaleRule.authentication.secretName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: template.azureQueueScaleRule.authentication.secretName, required: true, from: schema}
  - {path: template.azureQueueScaleRule.authentication.triggerParameter, required: true, from: schema}
  - {path: template.azureQueueScaleRule.name, required: true, from: schema}
  - {path: template.azureQueueScaleRule.queueLength, range: {min: 1}, from: validator}
  - {path: template.azureQueueScaleRule.queueLength, required: true, from: schema}
  - {path: template.azureQueueScaleRule.queueLength, wholeNumber: true, from: validator}
  - {path: template.azureQueueScaleRule.queueName, required: true, from: schema}
  - {path: template.container, required: true, from: schema}
  - {path: template.container.cpu, range: {min: 0.1}, from: validator}
  - {path: template.container.cpu, required: true, from: schema}
  - {path: template.container.env.name, required: true, from: schema}
  - {path: template.container.image, required: true, from: schema}
  - {path: template.container.livenessProbe.failureCountThreshold, range: {min: 1, max: 30}, from: validator}
  - {path: template.container.livenessProbe.failureCountThreshold, wholeNumber: true, from: validator}
  - {path: template.container.livenessProbe.header.name, required: true, from: schema}
  - {path: template.container.livenessProbe.header.value, required: true, mayBeEmpty: true, from: schema}
  - {path: template.container.livenessProbe.initialDelay, range: {min: 0, max: 60}, from: validator}
  - {path: template.container.livenessProbe.initialDelay, wholeNumber: true, from: validator}
  - {path: template.container.livenessProbe.intervalSeconds, range: {min: 1, max: 240}, from: validator}
  - {path: template.container.livenessProbe.intervalSeconds, wholeNumber: true, from: validator}
  - {path: template.container.livenessProbe.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: template.container.livenessProbe.port, required: true, from: schema}
  - {path: template.container.livenessProbe.port, wholeNumber: true, from: validator}
  - {path: template.container.livenessProbe.timeout, range: {min: 1, max: 240}, from: validator}
  - {path: template.container.livenessProbe.timeout, wholeNumber: true, from: validator}
  - {path: template.container.livenessProbe.transport, allowed: [HTTP, HTTPS, TCP], from: validator}
  - {path: template.container.livenessProbe.transport, required: true, from: schema}
  - {path: template.container.memory, required: true, from: schema}
  - {path: template.container.name, length: {max: 46}, from: validator}
  - {path: template.container.name, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9_])?$', from: trial}
  - {path: template.container.name, required: true, from: schema}
  - {path: template.container.readinessProbe.failureCountThreshold, range: {min: 1, max: 48}, from: validator}
  - {path: template.container.readinessProbe.failureCountThreshold, wholeNumber: true, from: validator}
  - {path: template.container.readinessProbe.header.name, required: true, from: schema}
  - {path: template.container.readinessProbe.header.value, required: true, mayBeEmpty: true, from: schema}
  - {path: template.container.readinessProbe.initialDelay, range: {min: 0, max: 60}, from: validator}
  - {path: template.container.readinessProbe.initialDelay, wholeNumber: true, from: validator}
  - {path: template.container.readinessProbe.intervalSeconds, range: {min: 1, max: 240}, from: validator}
  - {path: template.container.readinessProbe.intervalSeconds, wholeNumber: true, from: validator}
  - {path: template.container.readinessProbe.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: template.container.readinessProbe.port, required: true, from: schema}
  - {path: template.container.readinessProbe.port, wholeNumber: true, from: validator}
  - {path: template.container.readinessProbe.successCountThreshold, range: {min: 1, max: 10}, from: validator}
  - {path: template.container.readinessProbe.successCountThreshold, wholeNumber: true, from: validator}
  - {path: template.container.readinessProbe.timeout, range: {min: 1, max: 240}, from: validator}
  - {path: template.container.readinessProbe.timeout, wholeNumber: true, from: validator}
  - {path: template.container.readinessProbe.transport, allowed: [HTTP, HTTPS, TCP], ignoreCase: true, from: validator}
  - {path: template.container.readinessProbe.transport, required: true, from: schema}
  - {path: template.container.startupProbe.failureCountThreshold, range: {min: 1, max: 240}, from: validator}
  - {path: template.container.startupProbe.failureCountThreshold, wholeNumber: true, from: validator}
  - {path: template.container.startupProbe.header.name, required: true, from: schema}
  - {path: template.container.startupProbe.header.value, required: true, mayBeEmpty: true, from: schema}
  - {path: template.container.startupProbe.initialDelay, range: {min: 0, max: 60}, from: validator}
  - {path: template.container.startupProbe.initialDelay, wholeNumber: true, from: validator}
  - {path: template.container.startupProbe.intervalSeconds, range: {min: 1, max: 240}, from: validator}
  - {path: template.container.startupProbe.intervalSeconds, wholeNumber: true, from: validator}
  - {path: template.container.startupProbe.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: template.container.startupProbe.port, required: true, from: schema}
  - {path: template.container.startupProbe.port, wholeNumber: true, from: validator}
  - {path: template.container.startupProbe.timeout, range: {min: 1, max: 240}, from: validator}
  - {path: template.container.startupProbe.timeout, wholeNumber: true, from: validator}
  - {path: template.container.startupProbe.transport, allowed: [HTTP, HTTPS, TCP], from: validator}
  - {path: template.container.startupProbe.transport, required: true, from: schema}
  - {path: template.container.volumeMounts.name, required: true, from: schema}
  - {path: template.container.volumeMounts.path, required: true, from: schema}
  - {path: template.container.volumeMounts.subPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.cooldownPeriodInSeconds, range: {min: 1}, from: validator}
  - {path: template.cooldownPeriodInSeconds, wholeNumber: true, from: validator}
  - {path: template.customScaleRule.authentication.secretName, length: {max: 253}, from: validator}
  - {path: template.customScaleRule.authentication.secretName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: template.customScaleRule.authentication.secretName, required: true, from: schema}
  - {path: template.customScaleRule.authentication.triggerParameter, required: true, from: schema}
  - {path: template.customScaleRule.customRuleType, allowed: [activemq, artemis-queue, aws-cloudwatch, aws-dynamodb, aws-dynamodb-streams, aws-kinesis-stream, aws-sqs-queue, azure-app-insights, azure-blob, azure-data-explorer, azure-eventhub, azure-log-analytics, azure-monitor, azure-pipelines, azure-queue, azure-servicebus, cassandra, cpu, cron, datadog, elasticsearch, external, external-push, gcp-pubsub, gcp-stackdriver, gcp-storage, github-runner, graphite, http, huawei-cloudeye, ibmmq, influxdb, kafka, kubernetes-workload, liiklus, memory, metrics-api, mongodb, mssql, mysql, nats-jetstream, new-relic, openstack-metric, openstack-swift, postgresql, predictkube, prometheus, pulsar, rabbitmq, redis, redis-cluster, redis-cluster-streams, redis-sentinel, redis-sentinel-streams, redis-streams, selenium-grid, solace-event-queue, stan, tcp], from: validator}
  - {path: template.customScaleRule.customRuleType, required: true, from: schema}
  - {path: template.customScaleRule.identityId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.customScaleRule.metadata, required: true, from: schema}
  - {path: template.customScaleRule.name, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$', from: trial}
  - {path: template.customScaleRule.name, required: true, from: schema}
  - {path: template.httpScaleRule.authentication.secretName, length: {max: 253}, from: validator}
  - {path: template.httpScaleRule.authentication.secretName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: template.httpScaleRule.authentication.secretName, required: true, from: schema}
  - {path: template.httpScaleRule.authentication.triggerParameter, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.httpScaleRule.concurrentRequests, pattern: '^[-+]?\d+$', from: trial}
  - {path: template.httpScaleRule.concurrentRequests, required: true, from: schema}
  - {path: template.httpScaleRule.name, required: true, from: schema}
  - {path: template.initContainer.cpu, range: {min: 0.1}, from: validator}
  - {path: template.initContainer.env.name, required: true, from: schema}
  - {path: template.initContainer.image, required: true, from: schema}
  - {path: template.initContainer.memory, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.initContainer.name, length: {max: 46}, from: validator}
  - {path: template.initContainer.name, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9_])?$', from: trial}
  - {path: template.initContainer.name, required: true, from: schema}
  - {path: template.initContainer.volumeMounts.name, required: true, from: schema}
  - {path: template.initContainer.volumeMounts.path, required: true, from: schema}
  - {path: template.initContainer.volumeMounts.subPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.maxReplicas, range: {min: 1, max: 300}, from: validator}
  - {path: template.maxReplicas, wholeNumber: true, from: validator}
  - {path: template.minReplicas, range: {min: 0, max: 300}, from: validator}
  - {path: template.minReplicas, wholeNumber: true, from: validator}
  - {path: template.pollingIntervalInSeconds, range: {min: 1}, from: validator}
  - {path: template.pollingIntervalInSeconds, wholeNumber: true, from: validator}
  - {path: template.tcpScaleRule.authentication.secretName, length: {max: 253}, from: validator}
  - {path: template.tcpScaleRule.authentication.secretName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: template.tcpScaleRule.authentication.secretName, required: true, from: schema}
  - {path: template.tcpScaleRule.authentication.triggerParameter, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.tcpScaleRule.concurrentRequests, pattern: '^[-+]?\d+$', from: trial}
  - {path: template.tcpScaleRule.concurrentRequests, required: true, from: schema}
  - {path: template.tcpScaleRule.name, required: true, from: schema}
  - {path: template.terminationGracePeriodSeconds, range: {min: 0, max: 600}, from: validator}
  - {path: template.terminationGracePeriodSeconds, wholeNumber: true, from: validator}
  - {path: template.volume.mountOptions, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.volume.name, required: true, from: schema}
  - {path: template.volume.storageName, length: {max: 32}, mayBeEmpty: false, from: validator}
  - {path: template.volume.storageName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: template.volume.storageType, allowed: [AzureFile, EmptyDir, NfsAzureFile, Secret], mayBeEmpty: false, from: validator}
  - {path: workloadProfileName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: containerjob.containerapp.azure.upbound.io}
spec:
  targets:
  - {group: containerapp.azure.m.upbound.io, kind: ContainerJob}
  - {group: containerapp.azure.upbound.io, kind: ContainerJob}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app_job
    identifier: name
    client: sdk
    fields: [args, authentication, command, container, containerAppEnvironmentId, cpu, cronExpression, customRuleType, env, eventTriggerConfig, failureCountThreshold, header, host, identity, identityId, identityIds, image, initContainer, initialDelay, intervalSeconds, keyVaultSecretId, livenessProbe, location, manualTriggerConfig, maxExecutions, memory, metadata, minExecutions, mountOptions, name, parallelism, passwordSecretName, path, pollingIntervalInSeconds, port, readinessProbe, registry, replicaCompletionCount, replicaRetryLimit, replicaTimeoutInSeconds, resourceGroupName, rules, scale, scheduleTriggerConfig, secret, secretName, server, startupProbe, storageName, storageType, subPath, successCountThreshold, tags, template, timeout, transport, triggerParameter, type, username, value, volume, volumeMounts, workloadProfileName]
  rules:
  - {exactlyOneOf: [eventTriggerConfig, manualTriggerConfig, scheduleTriggerConfig], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 32}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: containerAppEnvironmentId, immutable: true, from: code}
  - {path: containerAppEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/managedEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/managedEnvironments/...`', from: validator}
  - {path: containerAppEnvironmentId, required: true, from: schema}
  - {path: eventTriggerConfig, items: {max: 1}, from: schema}
  - {path: eventTriggerConfig.parallelism, range: {min: 1}, from: validator}
  - {path: eventTriggerConfig.parallelism, wholeNumber: true, from: validator}
  - {path: eventTriggerConfig.replicaCompletionCount, range: {min: 1}, from: validator}
  - {path: eventTriggerConfig.replicaCompletionCount, wholeNumber: true, from: validator}
  - {path: eventTriggerConfig.scale.maxExecutions, range: {min: 1}, from: validator}
  - {path: eventTriggerConfig.scale.maxExecutions, wholeNumber: true, from: validator}
  - {path: eventTriggerConfig.scale.minExecutions, range: {min: 0}, from: validator}
  - {path: eventTriggerConfig.scale.minExecutions, wholeNumber: true, from: validator}
  - {path: eventTriggerConfig.scale.pollingIntervalInSeconds, range: {min: 1}, from: validator}
  - {path: eventTriggerConfig.scale.pollingIntervalInSeconds, wholeNumber: true, from: validator}
  - {path: eventTriggerConfig.scale.rules.authentication.secretName, length: {max: 253}, from: validator}
  - {path: eventTriggerConfig.scale.rules.authentication.secretName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: eventTriggerConfig.scale.rules.authentication.secretName, required: true, from: schema}
  - {path: eventTriggerConfig.scale.rules.authentication.triggerParameter, required: true, from: schema}
  - {path: eventTriggerConfig.scale.rules.customRuleType, allowed: [activemq, artemis-queue, aws-cloudwatch, aws-dynamodb, aws-dynamodb-streams, aws-kinesis-stream, aws-sqs-queue, azure-app-insights, azure-blob, azure-data-explorer, azure-eventhub, azure-log-analytics, azure-monitor, azure-pipelines, azure-queue, azure-servicebus, cassandra, cpu, cron, datadog, elasticsearch, external, external-push, gcp-pubsub, gcp-stackdriver, gcp-storage, github-runner, graphite, http, huawei-cloudeye, ibmmq, influxdb, kafka, kubernetes-workload, liiklus, memory, metrics-api, mongodb, mssql, mysql, nats-jetstream, new-relic, openstack-metric, openstack-swift, postgresql, predictkube, prometheus, pulsar, rabbitmq, redis, redis-cluster, redis-cluster-streams, redis-sentinel, redis-sentinel-streams, redis-streams, selenium-grid, solace-event-queue, stan, tcp], from: validator}
  - {path: eventTriggerConfig.scale.rules.customRuleType, required: true, from: schema}
  - {path: eventTriggerConfig.scale.rules.identityId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventTriggerConfig.scale.rules.metadata, required: true, from: schema}
  - {path: eventTriggerConfig.scale.rules.name, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$', from: trial}
  - {path: eventTriggerConfig.scale.rules.name, required: true, from: schema}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: manualTriggerConfig, items: {max: 1}, from: schema}
  - {path: manualTriggerConfig.parallelism, range: {min: 1}, from: validator}
  - {path: manualTriggerConfig.parallelism, wholeNumber: true, from: validator}
  - {path: manualTriggerConfig.replicaCompletionCount, range: {min: 1}, from: validator}
  - {path: manualTriggerConfig.replicaCompletionCount, wholeNumber: true, from: validator}
  - {path: registry.server, required: true, from: schema}
  - {path: replicaRetryLimit, range: {min: 0}, from: validator}
  - {path: replicaRetryLimit, wholeNumber: true, from: validator}
  - {path: replicaTimeoutInSeconds, range: {min: 1}, from: validator}
  - {path: replicaTimeoutInSeconds, required: true, from: schema}
  - {path: replicaTimeoutInSeconds, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: scheduleTriggerConfig, items: {max: 1}, from: schema}
  - {path: scheduleTriggerConfig.cronExpression, required: true, from: schema}
  - {path: scheduleTriggerConfig.parallelism, range: {min: 1}, from: validator}
  - {path: scheduleTriggerConfig.parallelism, wholeNumber: true, from: validator}
  - {path: scheduleTriggerConfig.replicaCompletionCount, range: {min: 1}, from: validator}
  - {path: scheduleTriggerConfig.replicaCompletionCount, wholeNumber: true, from: validator}
  - {path: secret.identity, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: secret.keyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: secret.name, length: {max: 253}, from: validator}
  - {path: secret.name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: secret.name, required: true, from: schema}
  - {path: template, items: {max: 1}, from: schema}
  - {path: template, required: true, from: schema}
  - {path: template.container, required: true, from: schema}
  - {path: template.container.cpu, range: {min: 0.1}, from: validator}
  - {path: template.container.cpu, required: true, from: schema}
  - {path: template.container.env.name, required: true, from: schema}
  - {path: template.container.image, required: true, from: schema}
  - {path: template.container.livenessProbe.failureCountThreshold, range: {min: 1, max: 30}, from: validator}
  - {path: template.container.livenessProbe.failureCountThreshold, wholeNumber: true, from: validator}
  - {path: template.container.livenessProbe.header.name, required: true, from: schema}
  - {path: template.container.livenessProbe.header.value, required: true, mayBeEmpty: true, from: schema}
  - {path: template.container.livenessProbe.initialDelay, range: {min: 0, max: 60}, from: validator}
  - {path: template.container.livenessProbe.initialDelay, wholeNumber: true, from: validator}
  - {path: template.container.livenessProbe.intervalSeconds, range: {min: 1, max: 240}, from: validator}
  - {path: template.container.livenessProbe.intervalSeconds, wholeNumber: true, from: validator}
  - {path: template.container.livenessProbe.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: template.container.livenessProbe.port, required: true, from: schema}
  - {path: template.container.livenessProbe.port, wholeNumber: true, from: validator}
  - {path: template.container.livenessProbe.timeout, range: {min: 1, max: 240}, from: validator}
  - {path: template.container.livenessProbe.timeout, wholeNumber: true, from: validator}
  - {path: template.container.livenessProbe.transport, allowed: [HTTP, HTTPS, TCP], from: validator}
  - {path: template.container.livenessProbe.transport, required: true, from: schema}
  - {path: template.container.memory, required: true, from: schema}
  - {path: template.container.name, length: {max: 46}, from: validator}
  - {path: template.container.name, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9_])?$', from: trial}
  - {path: template.container.name, required: true, from: schema}
  - {path: template.container.readinessProbe.failureCountThreshold, range: {min: 1, max: 48}, from: validator}
  - {path: template.container.readinessProbe.failureCountThreshold, wholeNumber: true, from: validator}
  - {path: template.container.readinessProbe.header.name, required: true, from: schema}
  - {path: template.container.readinessProbe.header.value, required: true, mayBeEmpty: true, from: schema}
  - {path: template.container.readinessProbe.initialDelay, range: {min: 0, max: 60}, from: validator}
  - {path: template.container.readinessProbe.initialDelay, wholeNumber: true, from: validator}
  - {path: template.container.readinessProbe.intervalSeconds, range: {min: 1, max: 240}, from: validator}
  - {path: template.container.readinessProbe.intervalSeconds, wholeNumber: true, from: validator}
  - {path: template.container.readinessProbe.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: template.container.readinessProbe.port, required: true, from: schema}
  - {path: template.container.readinessProbe.port, wholeNumber: true, from: validator}
  - {path: template.container.readinessProbe.successCountThreshold, range: {min: 1, max: 10}, from: validator}
  - {path: template.container.readinessProbe.successCountThreshold, wholeNumber: true, from: validator}
  - {path: template.container.readinessProbe.timeout, range: {min: 1, max: 240}, from: validator}
  - {path: template.container.readinessProbe.timeout, wholeNumber: true, from: validator}
  - {path: template.container.readinessProbe.transport, allowed: [HTTP, HTTPS, TCP], ignoreCase: true, from: validator}
  - {path: template.container.readinessProbe.transport, required: true, from: schema}
  - {path: template.container.startupProbe.failureCountThreshold, range: {min: 1, max: 240}, from: validator}
  - {path: template.container.startupProbe.failureCountThreshold, wholeNumber: true, from: validator}
  - {path: template.container.startupProbe.header.name, required: true, from: schema}
  - {path: template.container.startupProbe.header.value, required: true, mayBeEmpty: true, from: schema}
  - {path: template.container.startupProbe.initialDelay, range: {min: 0, max: 60}, from: validator}
  - {path: template.container.startupProbe.initialDelay, wholeNumber: true, from: validator}
  - {path: template.container.startupProbe.intervalSeconds, range: {min: 1, max: 240}, from: validator}
  - {path: template.container.startupProbe.intervalSeconds, wholeNumber: true, from: validator}
  - {path: template.container.startupProbe.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: template.container.startupProbe.port, required: true, from: schema}
  - {path: template.container.startupProbe.port, wholeNumber: true, from: validator}
  - {path: template.container.startupProbe.timeout, range: {min: 1, max: 240}, from: validator}
  - {path: template.container.startupProbe.timeout, wholeNumber: true, from: validator}
  - {path: template.container.startupProbe.transport, allowed: [HTTP, HTTPS, TCP], from: validator}
  - {path: template.container.startupProbe.transport, required: true, from: schema}
  - {path: template.container.volumeMounts.name, required: true, from: schema}
  - {path: template.container.volumeMounts.path, required: true, from: schema}
  - {path: template.container.volumeMounts.subPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.initContainer.cpu, range: {min: 0.1}, from: validator}
  - {path: template.initContainer.env.name, required: true, from: schema}
  - {path: template.initContainer.image, required: true, from: schema}
  - {path: template.initContainer.memory, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.initContainer.name, length: {max: 46}, from: validator}
  - {path: template.initContainer.name, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9_])?$', from: trial}
  - {path: template.initContainer.name, required: true, from: schema}
  - {path: template.initContainer.volumeMounts.name, required: true, from: schema}
  - {path: template.initContainer.volumeMounts.path, required: true, from: schema}
  - {path: template.initContainer.volumeMounts.subPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.volume.mountOptions, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.volume.name, required: true, from: schema}
  - {path: template.volume.storageName, length: {max: 32}, mayBeEmpty: false, from: validator}
  - {path: template.volume.storageName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: template.volume.storageType, allowed: [AzureFile, EmptyDir, NfsAzureFile, Secret], mayBeEmpty: false, from: validator}
  - {path: workloadProfileName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customdomain.containerapp.azure.upbound.io}
spec:
  targets:
  - {group: containerapp.azure.m.upbound.io, kind: CustomDomain}
  - {group: containerapp.azure.upbound.io, kind: CustomDomain}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app_custom_domain
    identifier: name
    client: sdk
    fields: [certificateBindingType, containerAppEnvironmentCertificateId, containerAppId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: certificateBindingType, allowed: [Auto, Disabled, SniEnabled], mayBeEmpty: false, from: validator}
  - {path: certificateBindingType, immutable: true, compare: exact, computed: false, from: code}
  - {path: containerAppEnvironmentCertificateId, immutable: true, compare: exact, computed: false, from: code}
  - {path: containerAppEnvironmentCertificateId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/managedEnvironments/[^/]+/certificates/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/managedEnvironments/.../certificates/...`', mayBeEmpty: false, from: validator}
  - {path: containerAppEnvironmentCertificateId, requires: [certificateBindingType], from: validator}
  - {path: containerAppId, immutable: true, compare: exact, from: code}
  - {path: containerAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/containerApps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/containerApps/...`', from: validator}
  - {path: containerAppId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: environment.containerapp.azure.upbound.io}
spec:
  targets:
  - {group: containerapp.azure.m.upbound.io, kind: Environment}
  - {group: containerapp.azure.upbound.io, kind: Environment}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app_environment
    identifier: name
    client: sdk
    fields: [daprApplicationInsightsConnectionString, identity, identityIds, infrastructureResourceGroupName, infrastructureSubnetId, internalLoadBalancerEnabled, location, logAnalyticsWorkspaceId, logsDestination, maximumCount, minimumCount, mutualTlsEnabled, name, publicNetworkAccess, resourceGroupName, tags, type, workloadProfile, workloadProfileType, zoneRedundancyEnabled]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 60}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], doubt: wider-model, from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: infrastructureResourceGroupName, immutable: true, severity: warning, from: code}
  - {path: infrastructureResourceGroupName, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: infrastructureResourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: infrastructureResourceGroupName, requires: [workloadProfile], from: validator}
  - {path: infrastructureSubnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: infrastructureSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: internalLoadBalancerEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: internalLoadBalancerEnabled, requires: [infrastructureSubnetId], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', mayBeEmpty: false, from: validator}
  - {path: logsDestination, allowed: [azure-monitor, log-analytics], from: validator}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: workloadProfile.maximumCount, wholeNumber: true, from: validator}
  - {path: workloadProfile.minimumCount, wholeNumber: true, from: validator}
  - {path: workloadProfile.name, required: true, from: schema}
  - {path: workloadProfile.workloadProfileType, allowed: [Consumption, Consumption-GPU-NC24-A100, Consumption-GPU-NC8as-T4, D16, D32, D4, D8, E16, E32, E4, E8, NC24-A100, NC48-A100, NC96-A100], from: validator}
  - {path: workloadProfile.workloadProfileType, required: true, from: schema}
  - {path: zoneRedundancyEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: zoneRedundancyEnabled, requires: [infrastructureSubnetId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: environmentcertificate.containerapp.azure.upbound.io}
spec:
  targets:
  - {group: containerapp.azure.m.upbound.io, kind: EnvironmentCertificate}
  - {group: containerapp.azure.upbound.io, kind: EnvironmentCertificate}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app_environment_certificate
    identifier: name
    client: sdk
    fields: [certificateBlobBase64, certificateKeyVault, certificatePassword, containerAppEnvironmentId, identity, keyVaultSecretId, tags]
  rules:
  - {exactlyOneOf: [certificateBlobBase64, certificateKeyVault], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2}, from: trial}
  - {path: $.externalName, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$', from: trial}
  - {path: certificateBlobBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: certificateBlobBase64, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificateBlobBase64, requires: [certificatePassword], from: validator}
  - {path: certificateKeyVault, immutable: true, compare: exact, from: code}
  - {path: certificateKeyVault, items: {max: 1}, from: schema}
  - {path: certificateKeyVault.identity, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: certificateKeyVault.keyVaultSecretId, required: true, from: schema}
  - {path: certificatePassword, requires: [certificateBlobBase64], from: validator}
  - {path: containerAppEnvironmentId, immutable: true, compare: exact, from: code}
  - {path: containerAppEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/managedEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/managedEnvironments/...`', from: validator}
  - {path: containerAppEnvironmentId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: environmentcustomdomain.containerapp.azure.upbound.io}
spec:
  targets:
  - {group: containerapp.azure.m.upbound.io, kind: EnvironmentCustomDomain}
  - {group: containerapp.azure.upbound.io, kind: EnvironmentCustomDomain}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app_environment_custom_domain
    client: sdk
    fields: [certificateBlobBase64, certificatePassword, containerAppEnvironmentId, dnsSuffix]
  rules:
  - {path: certificateBlobBase64, format: base64, from: validator}
  - {path: certificateBlobBase64, required: true, from: schema}
  - {path: certificatePassword, required: true, from: schema}
  - {path: containerAppEnvironmentId, immutable: true, compare: exact, from: code}
  - {path: containerAppEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/managedEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/managedEnvironments/...`', from: validator}
  - {path: containerAppEnvironmentId, required: true, from: schema}
  - {path: dnsSuffix, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: environmentdaprcomponent.containerapp.azure.upbound.io}
spec:
  targets:
  - {group: containerapp.azure.m.upbound.io, kind: EnvironmentDaprComponent}
  - {group: containerapp.azure.upbound.io, kind: EnvironmentDaprComponent}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app_environment_dapr_component
    identifier: name
    client: sdk
    fields: [componentType, containerAppEnvironmentId, identity, ignoreErrors, initTimeout, keyVaultSecretId, metadata, name, scopes, secret, secretName, value, version]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 60}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: componentType, immutable: true, compare: exact, from: code}
  - {path: componentType, required: true, from: schema}
  - {path: containerAppEnvironmentId, immutable: true, compare: exact, from: code}
  - {path: containerAppEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/managedEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/managedEnvironments/...`', from: validator}
  - {path: containerAppEnvironmentId, required: true, from: schema}
  - {path: initTimeout, format: duration, mayBeEmpty: false, from: validator}
  - {path: metadata.name, required: true, from: schema}
  - {path: secret.identity, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: secret.keyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: secret.name, length: {max: 253}, from: validator}
  - {path: secret.name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: secret.name, required: true, from: schema}
  - {path: version, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: environmentstorage.containerapp.azure.upbound.io}
spec:
  targets:
  - {group: containerapp.azure.m.upbound.io, kind: EnvironmentStorage}
  - {group: containerapp.azure.upbound.io, kind: EnvironmentStorage}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app_environment_storage
    identifier: name
    client: sdk
    fields: [accessKey, accessMode, accountName, containerAppEnvironmentId, nfsServerUrl, shareName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 32}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: accessKey, requires: [accountName], from: validator}
  - {path: accessMode, allowed: [ReadOnly, ReadWrite], from: validator}
  - {path: accessMode, immutable: true, compare: exact, from: code}
  - {path: accessMode, required: true, from: schema}
  - {path: accountName, forbids: [nfsServerUrl], from: validator}
  - {path: accountName, immutable: true, compare: exact, computed: false, from: code}
  - {path: accountName, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: accountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: accountName, requires: [accessKey], from: validator}
  - {path: containerAppEnvironmentId, immutable: true, compare: exact, from: code}
  - {path: containerAppEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/managedEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/managedEnvironments/...`', from: validator}
  - {path: containerAppEnvironmentId, required: true, from: schema}
  - {path: nfsServerUrl, immutable: true, compare: exact, computed: false, from: code}
  - {path: nfsServerUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: shareName, immutable: true, compare: exact, from: code}
  - {path: shareName, required: true, mayBeEmpty: true, from: schema}
