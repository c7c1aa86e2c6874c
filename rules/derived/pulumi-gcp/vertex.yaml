# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aicacheconfig}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiCacheConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_cache_config
    client: cli
    fields: [disableCache, project]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aidataset}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiDataset'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_dataset
    client: cli
    fields: [deletionPolicy, displayName, encryptionSpec, kmsKeyName, labels, metadataSchemaUri, project, region]
  rules:
  - {path: encryptionSpec, immutable: true, compare: exact, from: code}
  - {path: metadataSchemaUri, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aideploymentresourcepool}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiDeploymentResourcePool'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_deployment_resource_pool
    client: cli
    fields: [acceleratorCount, acceleratorType, autoscalingMetricSpecs, dedicatedResources, deletionPolicy, machineSpec, machineType, maxReplicaCount, metricName, minReplicaCount, name, project, region, target]
  rules:
  - {path: dedicatedResources, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aiendpoint}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiEndpoint'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_endpoint
    client: cli
    fields: [bigqueryDestination, dedicatedEndpointEnabled, deletionPolicy, description, displayName, enablePrivateServiceConnect, enableSecurePrivateServiceConnect, enabled, encryptionSpec, kmsKeyName, labels, location, name, network, outputUri, predictRequestResponseLoggingConfig, privateServiceConnectConfig, project, projectAllowlists, projectId, pscAutomationConfigs, region, samplingRate, trafficSplit]
  rules:
  - {path: dedicatedEndpointEnabled, forbids: [privateServiceConnectConfig], from: validator}
  - {path: encryptionSpec, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: network, forbids: [privateServiceConnectConfig], from: validator}
  - {path: network, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateServiceConnectConfig.enablePrivateServiceConnect, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
  - {path: trafficSplit, format: json, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aiendpointwithmodelgardendeployment}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiEndpointWithModelGardenDeployment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_endpoint_with_model_garden_deployment
    client: cli
    fields: [acceleratorCount, acceleratorType, acceptEula, args, autoscalingMetricSpecs, commands, containerPort, containerSpec, dedicatedEndpointEnabled, dedicatedResources, deletionPolicy, deployConfig, deploymentTimeout, enablePrivateServiceConnect, endpointConfig, endpointDisplayName, envs, exec, failureThreshold, fastTryoutEnabled, grpc, grpcPorts, healthProbe, healthRoute, host, httpGet, httpHeaders, huggingFaceAccessToken, huggingFaceCacheEnabled, huggingFaceModelId, imageUri, initialDelaySeconds, key, livenessProbe, location, machineSpec, machineType, maxReplicaCount, metricName, minReplicaCount, modelConfig, modelDisplayName, multihostGpuNodeCount, name, network, path, periodSeconds, port, ports, predictRoute, privateServiceConnectConfig, project, projectAllowlists, projectId, pscAutomationConfigs, publisherModelName, requiredReplicaCount, reservationAffinity, reservationAffinityType, scheme, service, sharedMemorySizeMb, spot, startupProbe, successThreshold, systemLabels, target, tcpSocket, timeoutSeconds, tpuTopology, value, values]
  rules:
  - {exactlyOneOf: [huggingFaceModelId, publisherModelName], from: validator}
  - {path: deployConfig.dedicatedResources.machineSpec, immutable: true, compare: exact, from: code}
  - {path: deployConfig.dedicatedResources.spot, immutable: true, compare: exact, computed: false, from: code}
  - {path: deployConfig.fastTryoutEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: deployConfig.systemLabels, immutable: true, compare: exact, computed: false, from: code}
  - {path: endpointConfig, immutable: true, compare: exact, from: code}
  - {path: huggingFaceModelId, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: modelConfig.acceptEula, immutable: true, compare: exact, computed: false, from: code}
  - {path: modelConfig.containerSpec.args, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: modelConfig.containerSpec.commands, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: modelConfig.containerSpec.deploymentTimeout, immutable: true, compare: exact, computed: false, from: code}
  - {path: modelConfig.containerSpec.imageUri, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aifeaturegroup}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiFeatureGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_feature_group
    client: cli
    fields: [bigQuery, bigQuerySource, deletionPolicy, description, entityIdColumns, inputUri, labels, name, project, region]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aifeaturegroupfeature}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiFeatureGroupFeature'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_feature_group_feature
    client: cli
    fields: [deletionPolicy, description, featureGroup, labels, name, project, region, versionColumnName]
  rules:
  - {path: featureGroup, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aifeatureonlinestore}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiFeatureOnlineStore'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_feature_online_store
    client: cli
    fields: [autoScaling, bigtable, cpuUtilizationTarget, dedicatedServingEndpoint, deletionPolicy, embeddingManagement, enableDirectBigtableAccess, enablePrivateServiceConnect, encryptionSpec, forceDestroy, kmsKeyName, labels, maxNodeCount, minNodeCount, name, optimized, privateServiceConnectConfig, project, projectAllowlists, region, zone]
  rules:
  - {exactlyOneOf: [bigtable, optimized], when: {embeddingManagement: {set: false}}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aifeatureonlinestorefeatureview}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiFeatureOnlineStoreFeatureview'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_feature_online_store_featureview
    client: cli
    fields: [bigQuerySource, continuous, cron, deletionPolicy, entityIdColumns, featureGroupId, featureGroups, featureIds, featureOnlineStore, featureRegistrySource, labels, name, project, projectNumber, region, syncConfig, uri, vectorSearchConfig]
  rules:
  - {exactlyOneOf: [bigQuerySource, featureRegistrySource], when: {vectorSearchConfig: {set: false}}, from: validator}
  - {path: featureOnlineStore, immutable: true, compare: exact, from: code}
  - {path: featureRegistrySource.featureGroups, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: syncConfig.continuous, forbids: [cron], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aifeaturestore}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiFeatureStore'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_featurestore
    client: cli
    fields: [deletionPolicy, encryptionSpec, fixedNodeCount, forceDestroy, kmsKeyName, labels, maxNodeCount, minNodeCount, name, onlineServingConfig, onlineStorageTtlDays, project, region, scaling]
  rules:
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: onlineServingConfig, exactlyOneOf: [fixedNodeCount, scaling], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aifeaturestoreentitytype}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiFeatureStoreEntityType'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_featurestore_entitytype
    client: cli
    fields: [anomalyDetectionBaseline, categoricalThresholdConfig, deletionPolicy, description, disabled, featurestore, importFeaturesAnalysis, labels, monitoringConfig, monitoringInterval, monitoringIntervalDays, name, numericalThresholdConfig, offlineStorageTtlDays, snapshotAnalysis, stalenessDays, state, value]
  rules:
  - {path: featurestore, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aifeaturestoreentitytypefeature}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiFeatureStoreEntityTypeFeature'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_featurestore_entitytype_feature
    client: cli
    fields: [deletionPolicy, description, entitytype, labels, name, valueType]
  rules:
  - {path: entitytype, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: valueType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aiindex}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiIndex'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_index
    client: cli
    fields: [algorithmConfig, approximateNeighborsCount, bruteForceConfig, config, contentsDeltaUri, deletionPolicy, description, dimensions, displayName, distanceMeasureType, encryptionSpec, featureNormType, indexUpdateMethod, isCompleteOverwrite, kmsKeyName, labels, leafNodeEmbeddingCount, leafNodesToSearchPercent, metadata, project, region, shardSize, treeAhConfig]
  rules:
  - {path: encryptionSpec, immutable: true, compare: exact, from: code}
  - {path: indexUpdateMethod, immutable: true, compare: exact, default: BATCH_UPDATE, from: code}
  - {path: metadata.config.shardSize, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aiindexendpoint}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiIndexEndpoint'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_index_endpoint
    client: cli
    fields: [deletionPolicy, description, displayName, enablePrivateServiceConnect, encryptionSpec, kmsKeyName, labels, network, privateServiceConnectConfig, project, projectAllowlists, projectId, pscAutomationConfigs, publicEndpointEnabled, region]
  rules:
  - {path: encryptionSpec, immutable: true, compare: exact, from: code}
  - {path: network, forbids: [privateServiceConnectConfig], from: validator}
  - {path: network, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateServiceConnectConfig.enablePrivateServiceConnect, immutable: true, compare: exact, from: code}
  - {path: privateServiceConnectConfig.projectAllowlists, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: publicEndpointEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aiindexendpointdeployedindex}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiIndexEndpointDeployedIndex'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_index_endpoint_deployed_index
    client: cli
    fields: [allowedIssuers, audiences, authProvider, automaticResources, dedicatedResources, deletionPolicy, deployedIndexAuthConfig, deployedIndexId, deploymentGroup, displayName, enableAccessLogging, index, indexEndpoint, machineSpec, machineType, maxReplicaCount, minReplicaCount, region, reservedIpRanges]
  rules:
  - {path: dedicatedResources.machineSpec, immutable: true, compare: exact, from: code}
  - {path: deployedIndexAuthConfig.authProvider.allowedIssuers, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: deployedIndexAuthConfig.authProvider.audiences, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: deployedIndexId, immutable: true, compare: exact, from: code}
  - {path: deploymentGroup, immutable: true, compare: exact, default: default, from: code}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: enableAccessLogging, immutable: true, compare: exact, computed: false, from: code}
  - {path: index, immutable: true, severity: warning, from: code}
  - {path: indexEndpoint, immutable: true, compare: last-part, from: code}
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
  - {path: reservedIpRanges, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-airagengineconfig}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiRagEngineConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_rag_engine_config
    client: cli
    fields: [basic, deletionPolicy, project, ragManagedDbConfig, region, scaled, unprovisioned]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: ragManagedDbConfig, exactlyOneOf: [basic, scaled, unprovisioned], from: validator}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aireasoningengine}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiReasoningEngine'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_reasoning_engine
    client: cli
    fields: [agentFramework, buildArgs, classMethods, config, containerConcurrency, containerSpec, contextSpec, deletionPolicy, dependencyFilesGcsUri, deploymentSpec, description, developerConnectSource, dir, displayName, dnsPeeringConfigs, domain, encryptionSpec, entrypointModule, entrypointObject, envs, gitRepositoryLink, identityType, imageSpec, imageUri, inlineSource, kmsKeyName, labels, maxInstances, minInstances, name, networkAttachment, packageSpec, pickleObjectGcsUri, project, pscInterfaceConfig, pythonSpec, pythonVersion, region, requirementsFile, requirementsGcsUri, resourceLimits, revision, secret, secretEnvs, serviceAccount, sourceArchive, sourceCodeSpec, spec, targetNetwork, targetProject, value, version]
  rules:
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
  - {path: spec.classMethods, format: json, from: validator}
  - {path: spec.containerSpec, forbids: [sourceCodeSpec], from: validator}
  - {path: spec.identityType, allowed: [AGENT_IDENTITY, SERVICE_ACCOUNT], from: validator}
  - {path: spec.sourceCodeSpec.imageSpec, forbids: [pythonSpec], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aireasoningengineiambinding}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiReasoningEngineIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_reasoning_engine_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, reasoningEngine, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reasoningEngine, immutable: true, compare: last-part, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aireasoningengineiammember}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiReasoningEngineIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_reasoning_engine_iam_member
    client: cli
    fields: [condition, description, expression, member, project, reasoningEngine, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reasoningEngine, immutable: true, compare: last-part, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aireasoningengineiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiReasoningEngineIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_reasoning_engine_iam_policy
    client: cli
    fields: [policyData, project, reasoningEngine, region]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reasoningEngine, immutable: true, compare: last-part, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vertex-aitensorboard}
spec:
  targets:
  - {pulumi: 'gcp:vertex:AiTensorboard'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vertex_ai_tensorboard
    client: cli
    fields: [deletionPolicy, description, displayName, encryptionSpec, kmsKeyName, labels, project, region]
  rules:
  - {path: encryptionSpec, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
