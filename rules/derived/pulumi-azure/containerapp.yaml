# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerapp-app}
spec:
  targets:
  - {pulumi: 'azure:containerapp:App'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app
    client: cli
    fields: [action, allowCredentialsEnabled, allowInsecureConnections, allowedHeaders, allowedMethods, allowedOrigins, appId, appPort, appProtocol, args, authentications, azureQueueScaleRules, clientCertificateMode, commands, concurrentRequests, containerAppEnvironmentId, containers, cooldownPeriodInSeconds, cors, cpu, customDomains, customRuleType, customScaleRules, dapr, description, envs, exposedHeaders, exposedPort, externalEnabled, failureCountThreshold, headers, host, httpScaleRules, identity, identityId, identityIds, image, ingress, initContainers, initialDelay, intervalSeconds, ipAddressRange, ipSecurityRestrictions, keyVaultSecretId, label, latestRevision, livenessProbes, maxAgeInSeconds, maxInactiveRevisions, maxReplicas, memory, metadata, minReplicas, mountOptions, name, passwordSecretName, path, percentage, pollingIntervalInSeconds, port, queueLength, queueName, readinessProbes, registries, resourceGroupName, revisionMode, revisionSuffix, secretName, secrets, server, startupProbes, storageName, storageType, subPath, successCountThreshold, tags, targetPort, tcpScaleRules, template, terminationGracePeriodSeconds, timeout, trafficWeights, transport, triggerParameter, type, username, value, volumeMounts, volumes, workloadProfileName]
  rules:
  - {path: containerAppEnvironmentId, immutable: true, compare: exact, from: code}
  - {path: containerAppEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/managedEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/managedEnvironments/...`', from: validator}
  - {path: dapr.appProtocol, allowed: [grpc, http], mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: ingress.clientCertificateMode, allowed: [accept, ignore, require], mayBeEmpty: false, from: validator}
  - {path: ingress.cors.maxAgeInSeconds, range: {min: 0}, from: validator}
  - {path: ingress.exposedPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.ipSecurityRestrictions.action, allowed: [Allow, Deny], from: validator}
  - {path: ingress.ipSecurityRestrictions.ipAddressRange, format: [ip, cidr], from: validator}
  - {path: ingress.targetPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: ingress.trafficWeights, required: true, from: schema}
  - {path: ingress.trafficWeights.label, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ingress.trafficWeights.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: ingress.trafficWeights.revisionSuffix, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: ingress.transport, allowed: [auto, http, http2, tcp], mayBeEmpty: false, from: validator}
  - {path: maxInactiveRevisions, range: {min: 0, max: 100}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9_])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: revisionMode, allowed: [Multiple, Single], from: validator}
  - {path: secrets.identity, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: secrets.keyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: secrets.name, length: {max: 253}, from: validator}
  - {path: secrets.name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: template.azureQueueScaleRules.authentications, required: true, from: schema}
  - {path: template.azureQueueScaleRules.authentications.secretName, length: {max: 253}, from: validator}
  - {path: template.azureQueueScaleRules.authentications.secretName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: template.azureQueueScaleRules.queueLength, range: {min: 1}, from: validator}
  - {path: template.containers, required: true, from: schema}
  - {path: template.containers.cpu, range: {min: 0.1}, from: validator}
  - {path: template.containers.livenessProbes.failureCountThreshold, range: {min: 1, max: 30}, from: validator}
  - {path: template.containers.livenessProbes.initialDelay, range: {min: 0, max: 60}, from: validator}
  - {path: template.containers.livenessProbes.intervalSeconds, range: {min: 1, max: 240}, from: validator}
  - {path: template.containers.livenessProbes.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: template.containers.livenessProbes.timeout, range: {min: 1, max: 240}, from: validator}
  - {path: template.containers.livenessProbes.transport, allowed: [HTTP, HTTPS, TCP], from: validator}
  - {path: template.containers.name, length: {max: 46}, from: validator}
  - {path: template.containers.name, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9_])?$', from: trial}
  - {path: template.containers.readinessProbes.failureCountThreshold, range: {min: 1, max: 48}, from: validator}
  - {path: template.containers.readinessProbes.initialDelay, range: {min: 0, max: 60}, from: validator}
  - {path: template.containers.readinessProbes.intervalSeconds, range: {min: 1, max: 240}, from: validator}
  - {path: template.containers.readinessProbes.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: template.containers.readinessProbes.successCountThreshold, range: {min: 1, max: 10}, from: validator}
  - {path: template.containers.readinessProbes.timeout, range: {min: 1, max: 240}, from: validator}
  - {path: template.containers.readinessProbes.transport, allowed: [HTTP, HTTPS, TCP], ignoreCase: true, from: validator}
  - {path: template.containers.startupProbes.failureCountThreshold, range: {min: 1, max: 240}, from: validator}
  - {path: template.containers.startupProbes.initialDelay, range: {min: 0, max: 60}, from: validator}
  - {path: template.containers.startupProbes.intervalSeconds, range: {min: 1, max: 240}, from: validator}
  - {path: template.containers.startupProbes.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: template.containers.startupProbes.timeout, range: {min: 1, max: 240}, from: validator}
  - {path: template.containers.startupProbes.transport, allowed: [HTTP, HTTPS, TCP], from: validator}
  - {path: template.containers.volumeMounts.subPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.cooldownPeriodInSeconds, range: {min: 1}, from: validator}
  - {path: template.customScaleRules.authentications.secretName, length: {max: 253}, from: validator}
  - {path: template.customScaleRules.authentications.secretName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: template.customScaleRules.customRuleType, allowed: [activemq, artemis-queue, aws-cloudwatch, aws-dynamodb, aws-dynamodb-streams, aws-kinesis-stream, aws-sqs-queue, azure-app-insights, azure-blob, azure-data-explorer, azure-eventhub, azure-log-analytics, azure-monitor, azure-pipelines, azure-queue, azure-servicebus, cassandra, cpu, cron, datadog, elasticsearch, external, external-push, gcp-pubsub, gcp-stackdriver, gcp-storage, github-runner, graphite, http, huawei-cloudeye, ibmmq, influxdb, kafka, kubernetes-workload, liiklus, memory, metrics-api, mongodb, mssql, mysql, nats-jetstream, new-relic, openstack-metric, openstack-swift, postgresql, predictkube, prometheus, pulsar, rabbitmq, redis, redis-cluster, redis-cluster-streams, redis-sentinel, redis-sentinel-streams, redis-streams, selenium-grid, solace-event-queue, stan, tcp], from: validator}
  - {path: template.customScaleRules.identityId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.customScaleRules.name, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$', from: trial}
  - {path: template.httpScaleRules.authentications.secretName, length: {max: 253}, from: validator}
  - {path: template.httpScaleRules.authentications.secretName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: template.httpScaleRules.authentications.triggerParameter, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.httpScaleRules.concurrentRequests, pattern: '^[-+]?\d+$', from: trial}
  - {path: template.initContainers.cpu, range: {min: 0.1}, from: validator}
  - {path: template.initContainers.memory, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.initContainers.name, length: {max: 46}, from: validator}
  - {path: template.initContainers.name, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9_])?$', from: trial}
  - {path: template.initContainers.volumeMounts.subPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.maxReplicas, range: {min: 1, max: 300}, from: validator}
  - {path: template.minReplicas, range: {min: 0, max: 300}, from: validator}
  - {path: template.pollingIntervalInSeconds, range: {min: 1}, from: validator}
  - {path: template.tcpScaleRules.authentications.secretName, length: {max: 253}, from: validator}
  - {path: template.tcpScaleRules.authentications.secretName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: template.tcpScaleRules.authentications.triggerParameter, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.tcpScaleRules.concurrentRequests, pattern: '^[-+]?\d+$', from: trial}
  - {path: template.terminationGracePeriodSeconds, range: {min: 0, max: 600}, from: validator}
  - {path: template.volumes.mountOptions, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.volumes.storageName, length: {max: 32}, mayBeEmpty: false, from: validator}
  - {path: template.volumes.storageName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: template.volumes.storageType, allowed: [AzureFile, EmptyDir, NfsAzureFile, Secret], mayBeEmpty: false, from: validator}
  - {path: workloadProfileName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerapp-customdomain}
spec:
  targets:
  - {pulumi: 'azure:containerapp:CustomDomain'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app_custom_domain
    client: cli
    fields: [certificateBindingType, containerAppEnvironmentCertificateId, containerAppId, name]
  rules:
  - {path: certificateBindingType, allowed: [Auto, Disabled, SniEnabled], mayBeEmpty: false, from: validator}
  - {path: certificateBindingType, immutable: true, compare: exact, computed: false, from: code}
  - {path: containerAppEnvironmentCertificateId, immutable: true, compare: exact, computed: false, from: code}
  - {path: containerAppEnvironmentCertificateId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/managedEnvironments/[^/]+/certificates/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/managedEnvironments/.../certificates/...`', mayBeEmpty: false, from: validator}
  - {path: containerAppEnvironmentCertificateId, requires: [certificateBindingType], from: validator}
  - {path: containerAppId, immutable: true, compare: exact, from: code}
  - {path: containerAppId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/containerApps/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/containerApps/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerapp-environment}
spec:
  targets:
  - {pulumi: 'azure:containerapp:Environment'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app_environment
    client: cli
    fields: [daprApplicationInsightsConnectionString, identity, identityIds, infrastructureResourceGroupName, infrastructureSubnetId, internalLoadBalancerEnabled, location, logAnalyticsWorkspaceId, logsDestination, maximumCount, minimumCount, mutualTlsEnabled, name, publicNetworkAccess, resourceGroupName, tags, type, workloadProfileType, workloadProfiles, zoneRedundancyEnabled]
  rules:
  - {path: daprApplicationInsightsConnectionString, immutable: true, compare: exact, computed: false, from: code}
  - {path: daprApplicationInsightsConnectionString, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: infrastructureResourceGroupName, immutable: true, severity: warning, from: code}
  - {path: infrastructureResourceGroupName, length: {max: 90}, mayBeEmpty: false, from: validator}
  - {path: infrastructureResourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: infrastructureResourceGroupName, requires: [workloadProfiles], from: validator}
  - {path: infrastructureSubnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: infrastructureSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: internalLoadBalancerEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: internalLoadBalancerEnabled, requires: [infrastructureSubnetId], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: logAnalyticsWorkspaceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.OperationalInsights/workspaces/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.OperationalInsights/workspaces/...`', mayBeEmpty: false, from: validator}
  - {path: logsDestination, allowed: [azure-monitor, log-analytics], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: publicNetworkAccess, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: workloadProfiles.workloadProfileType, allowed: [Consumption, Consumption-GPU-NC24-A100, Consumption-GPU-NC8as-T4, D16, D32, D4, D8, E16, E32, E4, E8, NC24-A100, NC48-A100, NC96-A100], from: validator}
  - {path: zoneRedundancyEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: zoneRedundancyEnabled, requires: [infrastructureSubnetId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerapp-environmentcertificate}
spec:
  targets:
  - {pulumi: 'azure:containerapp:EnvironmentCertificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app_environment_certificate
    client: cli
    fields: [certificateBlobBase64, certificateKeyVault, certificatePassword, containerAppEnvironmentId, identity, keyVaultSecretId, name, tags]
  rules:
  - {exactlyOneOf: [certificateBlobBase64, certificateKeyVault], from: validator}
  - {path: certificateBlobBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: certificateBlobBase64, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificateBlobBase64, requires: [certificatePassword], from: validator}
  - {path: certificateKeyVault, immutable: true, compare: exact, from: code}
  - {path: certificateKeyVault.identity, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: certificatePassword, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificatePassword, requires: [certificateBlobBase64], from: validator}
  - {path: containerAppEnvironmentId, immutable: true, compare: exact, from: code}
  - {path: containerAppEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/managedEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/managedEnvironments/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerapp-environmentcustomdomain}
spec:
  targets:
  - {pulumi: 'azure:containerapp:EnvironmentCustomDomain'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app_environment_custom_domain
    client: cli
    fields: [certificateBlobBase64, certificatePassword, containerAppEnvironmentId, dnsSuffix]
  rules:
  - {path: certificateBlobBase64, format: base64, from: validator}
  - {path: containerAppEnvironmentId, immutable: true, compare: exact, from: code}
  - {path: containerAppEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/managedEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/managedEnvironments/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerapp-environmentdaprcomponent}
spec:
  targets:
  - {pulumi: 'azure:containerapp:EnvironmentDaprComponent'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app_environment_dapr_component
    client: cli
    fields: [componentType, containerAppEnvironmentId, identity, ignoreErrors, initTimeout, keyVaultSecretId, metadatas, name, scopes, secretName, secrets, value, version]
  rules:
  - {path: componentType, immutable: true, compare: exact, from: code}
  - {path: containerAppEnvironmentId, immutable: true, compare: exact, from: code}
  - {path: containerAppEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/managedEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/managedEnvironments/...`', from: validator}
  - {path: initTimeout, format: duration, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 60}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: secrets.identity, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: secrets.keyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: secrets.name, length: {max: 253}, from: validator}
  - {path: secrets.name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerapp-environmentmanagedcertificate}
spec:
  targets:
  - {pulumi: 'azure:containerapp:EnvironmentManagedCertificate'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app_environment_managed_certificate
    client: cli
    fields: [containerAppEnvironmentId, domainControlValidation, name, subjectName, tags]
  rules:
  - {path: containerAppEnvironmentId, immutable: true, compare: exact, from: code}
  - {path: containerAppEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/managedEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/managedEnvironments/...`', from: validator}
  - {path: domainControlValidation, allowed: [CNAME, HTTP], mayBeEmpty: false, from: validator}
  - {path: domainControlValidation, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$', from: trial}
  - {path: subjectName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerapp-environmentstorage}
spec:
  targets:
  - {pulumi: 'azure:containerapp:EnvironmentStorage'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app_environment_storage
    client: cli
    fields: [accessKey, accessMode, accountName, containerAppEnvironmentId, name, nfsServerUrl, shareName]
  rules:
  - {path: accessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: accessKey, requires: [accountName], from: validator}
  - {path: accessMode, allowed: [ReadOnly, ReadWrite], from: validator}
  - {path: accessMode, immutable: true, compare: exact, from: code}
  - {path: accountName, forbids: [nfsServerUrl], from: validator}
  - {path: accountName, immutable: true, compare: exact, computed: false, from: code}
  - {path: accountName, length: {min: 3, max: 24}, mayBeEmpty: false, from: validator}
  - {path: accountName, pattern: '^[a-z0-9]+$', from: trial}
  - {path: accountName, requires: [accessKey], from: validator}
  - {path: containerAppEnvironmentId, immutable: true, compare: exact, from: code}
  - {path: containerAppEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/managedEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/managedEnvironments/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: nfsServerUrl, immutable: true, compare: exact, computed: false, from: code}
  - {path: nfsServerUrl, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: shareName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-containerapp-job}
spec:
  targets:
  - {pulumi: 'azure:containerapp:Job'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_container_app_job
    client: cli
    fields: [args, authentications, commands, containerAppEnvironmentId, containers, cpu, cronExpression, customRuleType, envs, eventTriggerConfig, failureCountThreshold, headers, host, identity, identityId, identityIds, image, initContainers, initialDelay, intervalSeconds, keyVaultSecretId, livenessProbes, location, manualTriggerConfig, maxExecutions, memory, metadata, minExecutions, mountOptions, name, parallelism, passwordSecretName, path, pollingIntervalInSeconds, port, readinessProbes, registries, replicaCompletionCount, replicaRetryLimit, replicaTimeoutInSeconds, resourceGroupName, rules, scales, scheduleTriggerConfig, secretName, secrets, server, startupProbes, storageName, storageType, subPath, successCountThreshold, tags, template, timeout, transport, triggerParameter, type, username, value, volumeMounts, volumes, workloadProfileName]
  rules:
  - {exactlyOneOf: [eventTriggerConfig, manualTriggerConfig, scheduleTriggerConfig], from: validator}
  - {path: containerAppEnvironmentId, immutable: true, from: code}
  - {path: containerAppEnvironmentId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.App/managedEnvironments/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.App/managedEnvironments/...`', from: validator}
  - {path: eventTriggerConfig.parallelism, range: {min: 1}, from: validator}
  - {path: eventTriggerConfig.replicaCompletionCount, range: {min: 1}, from: validator}
  - {path: eventTriggerConfig.scales.maxExecutions, range: {min: 1}, from: validator}
  - {path: eventTriggerConfig.scales.minExecutions, range: {min: 0}, from: validator}
  - {path: eventTriggerConfig.scales.pollingIntervalInSeconds, range: {min: 1}, from: validator}
  - {path: eventTriggerConfig.scales.rules.authentications.secretName, length: {max: 253}, from: validator}
  - {path: eventTriggerConfig.scales.rules.authentications.secretName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: eventTriggerConfig.scales.rules.customRuleType, allowed: [activemq, artemis-queue, aws-cloudwatch, aws-dynamodb, aws-dynamodb-streams, aws-kinesis-stream, aws-sqs-queue, azure-app-insights, azure-blob, azure-data-explorer, azure-eventhub, azure-log-analytics, azure-monitor, azure-pipelines, azure-queue, azure-servicebus, cassandra, cpu, cron, datadog, elasticsearch, external, external-push, gcp-pubsub, gcp-stackdriver, gcp-storage, github-runner, graphite, http, huawei-cloudeye, ibmmq, influxdb, kafka, kubernetes-workload, liiklus, memory, metrics-api, mongodb, mssql, mysql, nats-jetstream, new-relic, openstack-metric, openstack-swift, postgresql, predictkube, prometheus, pulsar, rabbitmq, redis, redis-cluster, redis-cluster-streams, redis-sentinel, redis-sentinel-streams, redis-streams, selenium-grid, solace-event-queue, stan, tcp], from: validator}
  - {path: eventTriggerConfig.scales.rules.identityId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: eventTriggerConfig.scales.rules.name, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$', from: trial}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: manualTriggerConfig.parallelism, range: {min: 1}, from: validator}
  - {path: manualTriggerConfig.replicaCompletionCount, range: {min: 1}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 32}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: replicaRetryLimit, range: {min: 0}, from: validator}
  - {path: replicaTimeoutInSeconds, range: {min: 1}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: scheduleTriggerConfig.parallelism, range: {min: 1}, from: validator}
  - {path: scheduleTriggerConfig.replicaCompletionCount, range: {min: 1}, from: validator}
  - {path: secrets.identity, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: secrets.keyVaultSecretId, pattern: '(?i)^https://[^/]', mayBeEmpty: false, from: validator}
  - {path: secrets.name, length: {max: 253}, from: validator}
  - {path: secrets.name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: template.containers, required: true, from: schema}
  - {path: template.containers.cpu, range: {min: 0.1}, from: validator}
  - {path: template.containers.livenessProbes.failureCountThreshold, range: {min: 1, max: 30}, from: validator}
  - {path: template.containers.livenessProbes.initialDelay, range: {min: 0, max: 60}, from: validator}
  - {path: template.containers.livenessProbes.intervalSeconds, range: {min: 1, max: 240}, from: validator}
  - {path: template.containers.livenessProbes.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: template.containers.livenessProbes.timeout, range: {min: 1, max: 240}, from: validator}
  - {path: template.containers.livenessProbes.transport, allowed: [HTTP, HTTPS, TCP], from: validator}
  - {path: template.containers.name, length: {max: 46}, from: validator}
  - {path: template.containers.name, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9_])?$', from: trial}
  - {path: template.containers.readinessProbes.failureCountThreshold, range: {min: 1, max: 48}, from: validator}
  - {path: template.containers.readinessProbes.initialDelay, range: {min: 0, max: 60}, from: validator}
  - {path: template.containers.readinessProbes.intervalSeconds, range: {min: 1, max: 240}, from: validator}
  - {path: template.containers.readinessProbes.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: template.containers.readinessProbes.successCountThreshold, range: {min: 1, max: 10}, from: validator}
  - {path: template.containers.readinessProbes.timeout, range: {min: 1, max: 240}, from: validator}
  - {path: template.containers.readinessProbes.transport, allowed: [HTTP, HTTPS, TCP], ignoreCase: true, from: validator}
  - {path: template.containers.startupProbes.failureCountThreshold, range: {min: 1, max: 240}, from: validator}
  - {path: template.containers.startupProbes.initialDelay, range: {min: 0, max: 60}, from: validator}
  - {path: template.containers.startupProbes.intervalSeconds, range: {min: 1, max: 240}, from: validator}
  - {path: template.containers.startupProbes.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: template.containers.startupProbes.timeout, range: {min: 1, max: 240}, from: validator}
  - {path: template.containers.startupProbes.transport, allowed: [HTTP, HTTPS, TCP], from: validator}
  - {path: template.containers.volumeMounts.subPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.initContainers.cpu, range: {min: 0.1}, from: validator}
  - {path: template.initContainers.memory, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.initContainers.name, length: {max: 46}, from: validator}
  - {path: template.initContainers.name, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9_])?$', from: trial}
  - {path: template.initContainers.volumeMounts.subPath, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.volumes.mountOptions, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: template.volumes.storageName, length: {max: 32}, mayBeEmpty: false, from: validator}
  - {path: template.volumes.storageName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: template.volumes.storageType, allowed: [AzureFile, EmptyDir, NfsAzureFile, Secret], mayBeEmpty: false, from: validator}
  - {path: workloadProfileName, length: {min: 1}, mayBeEmpty: false, from: validator}
