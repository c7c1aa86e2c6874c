# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apikeycredentialprovider.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: APIKeyCredentialProvider}
  - {group: bedrockagentcore.aws.upbound.io, kind: APIKeyCredentialProvider}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_api_key_credential_provider
    client: framework
    fields: [apiKey, apiKeyWo, apiKeyWoVersion, region, tags]
  rules:
  - {exactlyOneOf: [apiKey, apiKeyWo], from: validator}
  - {path: $.externalName, length: {max: 128}, severity: warning, witness: cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9\-_]+$', severity: warning, from: validator}
  - {path: apiKeyWo, requires: [apiKeyWoVersion], from: validator}
  - {path: apiKeyWoVersion, requires: [apiKeyWo], from: validator}
  - {path: apiKeyWoVersion, wholeNumber: true, from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: agentruntime.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: AgentRuntime}
  - {group: bedrockagentcore.aws.upbound.io, kind: AgentRuntime}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_agent_runtime
    client: framework
    fields: [accessPointArn, agentRuntimeArtifact, agentRuntimeName, allowedAudience, allowedClients, allowedScopes, allowedWorkloadConfiguration, arn, authorizerConfiguration, authorizingClaimMatchValue, bucket, claimMatchOperator, claimMatchValue, code, codeConfiguration, containerConfiguration, containerUri, customClaim, customJwtAuthorizer, description, discoveryUrl, domain, efsAccessPoint, endpointIpAddressType, entryPoint, environmentVariables, filesystemConfiguration, hostingEnvironment, idleRuntimeSessionTimeout, inboundTokenClaimName, inboundTokenClaimValueType, lifecycleConfiguration, managedVpcResource, matchValueString, matchValueStringList, maxLifetime, mountPath, networkConfiguration, networkMode, networkModeConfig, prefix, privateEndpoint, privateEndpointOverrides, protocolConfiguration, region, requestHeaderAllowlist, requestHeaderConfiguration, resourceConfigurationIdentifier, roleArn, routingDomain, runtime, s3, s3FilesAccessPoint, securityGroupIds, securityGroups, selfManagedLatticeResource, serverProtocol, sessionStorage, subnetIds, subnets, tags, versionId, vpcIdentifier, workloadIdentities]
  rules:
  - {path: agentRuntimeArtifact, exactlyOneOf: [codeConfiguration, containerConfiguration], from: validator}
  - {path: agentRuntimeArtifact, items: {max: 1}, from: validator}
  - {path: agentRuntimeArtifact, required: true, severity: warning, from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration, items: {max: 1}, from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration.code, items: {max: 1}, from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration.code.s3, items: {max: 1}, from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration.code.s3, required: true, mayBeEmpty: true, doubt: passed-on, from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration.code.s3.bucket, length: {min: 3, max: 63}, from: trial}
  - {path: agentRuntimeArtifact.codeConfiguration.code.s3.bucket, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$', from: trial}
  - {path: agentRuntimeArtifact.codeConfiguration.code.s3.bucket, required: true, from: schema}
  - {path: agentRuntimeArtifact.codeConfiguration.code.s3.prefix, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration.code.s3.prefix, required: true, from: schema}
  - {path: agentRuntimeArtifact.codeConfiguration.code.s3.versionId, length: {min: 3, max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration.entryPoint, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration.entryPoint, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration.entryPoint, required: true, from: schema}
  - {path: agentRuntimeArtifact.codeConfiguration.runtime, allowed: [NODE_22, PYTHON_3_10, PYTHON_3_11, PYTHON_3_12, PYTHON_3_13, PYTHON_3_14], from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration.runtime, required: true, mayBeEmpty: true, from: schema}
  - {path: agentRuntimeArtifact.containerConfiguration, items: {max: 1}, from: validator}
  - {path: agentRuntimeArtifact.containerConfiguration.containerUri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: agentRuntimeArtifact.containerConfiguration.containerUri, required: true, mayBeEmpty: true, from: schema}
  - {path: agentRuntimeName, immutable: true, from: code}
  - {path: agentRuntimeName, pattern: '^[a-zA-Z][a-zA-Z0-9_]{0,47}$', from: validator}
  - {path: agentRuntimeName, required: true, from: schema}
  - {path: authorizerConfiguration, items: {max: 1}, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer, items: {max: 1}, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.allowedScopes, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue, items: {max: 1}, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue, required: true, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchOperator, allowed: [CONTAINS, CONTAINS_ANY, EQUALS], from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchOperator, required: true, mayBeEmpty: true, from: schema}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue, items: {max: 1}, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue, required: true, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue.matchValueString, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue.matchValueString, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue.matchValueStringList, items: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue.matchValueStringList, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue.matchValueStringList, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.inboundTokenClaimName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.inboundTokenClaimName, pattern: '^[a-zA-Z0-9./:_]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.inboundTokenClaimName, required: true, from: schema}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.inboundTokenClaimValueType, allowed: [STRING, STRING_ARRAY], from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.inboundTokenClaimValueType, required: true, mayBeEmpty: true, from: schema}
  - {path: authorizerConfiguration.customJwtAuthorizer.discoveryUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: authorizerConfiguration.customJwtAuthorizer.privateEndpoint.managedVpcResource.endpointIpAddressType, allowed: [IPV4, IPV6], ignoreCase: true, from: description}
  - {path: authorizerConfiguration.customJwtAuthorizer.privateEndpointOverrides.privateEndpoint.managedVpcResource.endpointIpAddressType, allowed: [IPV4, IPV6], ignoreCase: true, from: description}
  - {path: description, length: {max: 4096}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: environmentVariables, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: environmentVariables, keys: true, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'environmentVariables.*', length: {max: 5000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: filesystemConfiguration, exactlyOneOf: [efsAccessPoint, s3FilesAccessPoint, sessionStorage], from: validator}
  - {path: filesystemConfiguration, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filesystemConfiguration.efsAccessPoint, items: {max: 1}, from: validator}
  - {path: filesystemConfiguration.efsAccessPoint.accessPointArn, format: arn, from: validator}
  - {path: filesystemConfiguration.efsAccessPoint.accessPointArn, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filesystemConfiguration.efsAccessPoint.accessPointArn, required: true, from: schema}
  - {path: filesystemConfiguration.efsAccessPoint.mountPath, length: {min: 6, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filesystemConfiguration.efsAccessPoint.mountPath, pattern: '^/', from: trial}
  - {path: filesystemConfiguration.efsAccessPoint.mountPath, required: true, from: schema}
  - {path: filesystemConfiguration.s3FilesAccessPoint, items: {max: 1}, from: validator}
  - {path: filesystemConfiguration.s3FilesAccessPoint.accessPointArn, format: arn, from: validator}
  - {path: filesystemConfiguration.s3FilesAccessPoint.accessPointArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filesystemConfiguration.s3FilesAccessPoint.accessPointArn, required: true, from: schema}
  - {path: filesystemConfiguration.s3FilesAccessPoint.mountPath, length: {min: 6, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filesystemConfiguration.s3FilesAccessPoint.mountPath, pattern: '^/', from: trial}
  - {path: filesystemConfiguration.s3FilesAccessPoint.mountPath, required: true, from: schema}
  - {path: filesystemConfiguration.sessionStorage, items: {max: 1}, from: validator}
  - {path: filesystemConfiguration.sessionStorage.mountPath, length: {min: 6, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filesystemConfiguration.sessionStorage.mountPath, pattern: '^/', from: trial}
  - {path: filesystemConfiguration.sessionStorage.mountPath, required: true, from: schema}
  - {path: lifecycleConfiguration, items: {max: 1}, from: validator}
  - {path: lifecycleConfiguration.idleRuntimeSessionTimeout, range: {min: 60, max: 1209600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lifecycleConfiguration.idleRuntimeSessionTimeout, wholeNumber: true, from: validator}
  - {path: lifecycleConfiguration.maxLifetime, range: {min: 60, max: 1209600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lifecycleConfiguration.maxLifetime, wholeNumber: true, from: validator}
  - {path: networkConfiguration, items: {max: 1}, from: validator}
  - {path: networkConfiguration, required: true, severity: warning, from: validator}
  - {path: networkConfiguration.networkMode, allowed: [PUBLIC, VPC], from: validator}
  - {path: networkConfiguration.networkMode, required: true, mayBeEmpty: true, from: schema}
  - {path: networkConfiguration.networkModeConfig, items: {max: 1}, from: validator}
  - {path: networkConfiguration.networkModeConfig.securityGroups, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.networkModeConfig.securityGroups, required: true, mayBeEmpty: true, from: schema}
  - {path: networkConfiguration.networkModeConfig.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.networkModeConfig.subnets, required: true, mayBeEmpty: true, from: schema}
  - {path: protocolConfiguration, items: {max: 1}, from: validator}
  - {path: protocolConfiguration.serverProtocol, allowed: [A2A, AGUI, HTTP, MCP], from: validator}
  - {path: requestHeaderConfiguration, items: {max: 1}, from: validator}
  - {path: requestHeaderConfiguration.requestHeaderAllowlist, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: requestHeaderConfiguration.requestHeaderAllowlist, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, format: arn, from: validator}
  - {path: roleArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: roleArn, required: true, from: schema}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: agentruntimeendpoint.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: AgentRuntimeEndpoint}
  - {group: bedrockagentcore.aws.upbound.io, kind: AgentRuntimeEndpoint}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_agent_runtime_endpoint
    client: framework
    fields: [agentRuntimeId, agentRuntimeVersion, description, name, region, tags]
  rules:
  - {path: agentRuntimeId, immutable: true, from: code}
  - {path: agentRuntimeId, required: true, mayBeEmpty: true, from: schema}
  - {path: agentRuntimeVersion, length: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 48}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_]{0,47}$', from: validator}
  - {path: name, required: true, from: schema}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: browser.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: Browser}
  - {group: bedrockagentcore.aws.upbound.io, kind: Browser}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_browser
    client: framework
    fields: [browserSigning, bucket, certificate, description, enabled, enterprisePolicy, executionRoleArn, location, name, networkConfiguration, networkMode, prefix, recording, region, s3, s3Location, secretArn, secretsManager, securityGroups, subnets, tags, type, versionId, vpcConfig]
  rules:
  - {path: description, immutable: true, computed: false, from: code}
  - {path: description, length: {max: 4096}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: enterprisePolicy.type, allowed: [MANAGED, RECOMMENDED], ignoreCase: true, from: description}
  - {path: executionRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: executionRoleArn, immutable: true, computed: false, from: code}
  - {path: executionRoleArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: networkConfiguration, immutable: true, listType: ordered, from: code}
  - {path: networkConfiguration, items: {max: 1}, from: validator}
  - {path: networkConfiguration, required: true, severity: warning, from: validator}
  - {path: networkConfiguration.networkMode, allowed: [PUBLIC, VPC], from: validator}
  - {path: networkConfiguration.networkMode, required: true, mayBeEmpty: true, from: schema}
  - {path: networkConfiguration.vpcConfig, items: {max: 1}, from: validator}
  - {path: networkConfiguration.vpcConfig.securityGroups, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.vpcConfig.securityGroups, required: true, mayBeEmpty: true, from: schema}
  - {path: networkConfiguration.vpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.vpcConfig.subnets, required: true, mayBeEmpty: true, from: schema}
  - {path: recording, immutable: true, listType: ordered, from: code}
  - {path: recording, items: {max: 1}, from: validator}
  - {path: recording.s3Location, items: {max: 1}, from: validator}
  - {path: recording.s3Location.bucket, length: {min: 3, max: 63}, from: trial}
  - {path: recording.s3Location.bucket, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$', from: trial}
  - {path: recording.s3Location.bucket, required: true, from: schema}
  - {path: recording.s3Location.prefix, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: recording.s3Location.prefix, required: true, from: schema}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: codeinterpreter.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: CodeInterpreter}
  - {group: bedrockagentcore.aws.upbound.io, kind: CodeInterpreter}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_code_interpreter
    client: framework
    fields: [certificate, description, executionRoleArn, location, name, networkConfiguration, networkMode, region, secretArn, secretsManager, securityGroups, subnets, tags, vpcConfig]
  rules:
  - {path: description, immutable: true, computed: false, from: code}
  - {path: description, length: {max: 4096}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: executionRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: executionRoleArn, immutable: true, computed: false, from: code}
  - {path: executionRoleArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_]{0,47}$', from: validator}
  - {path: name, required: true, from: schema}
  - {path: networkConfiguration, immutable: true, listType: ordered, from: code}
  - {path: networkConfiguration, items: {max: 1}, from: validator}
  - {path: networkConfiguration, required: true, severity: warning, from: validator}
  - {path: networkConfiguration.networkMode, allowed: [PUBLIC, SANDBOX, VPC], from: validator}
  - {path: networkConfiguration.networkMode, required: true, mayBeEmpty: true, from: schema}
  - {path: networkConfiguration.vpcConfig, items: {max: 1}, from: validator}
  - {path: networkConfiguration.vpcConfig.securityGroups, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.vpcConfig.securityGroups, required: true, mayBeEmpty: true, from: schema}
  - {path: networkConfiguration.vpcConfig.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.vpcConfig.subnets, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: evaluator.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: Evaluator}
  - {group: bedrockagentcore.aws.upbound.io, kind: Evaluator}
  source: terraform-provider-aws 6.46.0
  derived:
    fields: [additionalModelRequestFields, bedrockEvaluatorModelConfig, categorical, codeBased, definition, description, evaluatorConfig, evaluatorName, inferenceConfig, instructions, kmsKeyArn, label, lambdaArn, lambdaConfig, lambdaTimeoutInSeconds, level, llmAsAJudge, maxTokens, modelConfig, modelId, numerical, ratingScale, region, stopSequences, tags, temperature, topP, value]
  rules:
  - {path: level, allowed: [TOOL_CALL, TRACE, SESSION], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gateway.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: Gateway}
  - {group: bedrockagentcore.aws.upbound.io, kind: Gateway}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_gateway
    client: framework
    fields: [allowedAudience, allowedClients, allowedScopes, allowedWorkloadConfiguration, arn, authorizerConfiguration, authorizerType, authorizingClaimMatchValue, claimMatchOperator, claimMatchValue, customClaim, customJwtAuthorizer, description, discoveryUrl, domain, enableResponseStreaming, endpointIpAddressType, exceptionLevel, hostingEnvironment, inboundTokenClaimName, inboundTokenClaimValueType, inputConfiguration, instructions, interceptionPoints, interceptor, interceptorConfiguration, kmsKeyArn, lambda, managedVpcResource, matchValueString, matchValueStringList, mcp, mode, name, passRequestHeaders, policyEngineConfiguration, privateEndpoint, privateEndpointOverrides, protocolConfiguration, protocolType, region, resourceConfigurationIdentifier, roleArn, routingDomain, searchType, securityGroupIds, selfManagedLatticeResource, sessionConfiguration, sessionTimeoutInSeconds, streamingConfiguration, subnetIds, supportedVersions, tags, vpcIdentifier, workloadIdentities]
  rules:
  - {path: authorizerConfiguration, items: {max: 1}, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer, items: {max: 1}, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.allowedScopes, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue, items: {max: 1}, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue, required: true, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchOperator, allowed: [CONTAINS, CONTAINS_ANY, EQUALS], from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchOperator, required: true, mayBeEmpty: true, from: schema}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue, items: {max: 1}, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue, required: true, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue.matchValueString, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue.matchValueString, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue.matchValueStringList, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue.matchValueStringList, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.inboundTokenClaimName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.inboundTokenClaimName, pattern: '^[a-zA-Z0-9./:_]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.inboundTokenClaimName, required: true, from: schema}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.inboundTokenClaimValueType, allowed: [STRING, STRING_ARRAY], from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.inboundTokenClaimValueType, required: true, mayBeEmpty: true, from: schema}
  - {path: authorizerConfiguration.customJwtAuthorizer.discoveryUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: authorizerConfiguration.customJwtAuthorizer.privateEndpoint.managedVpcResource.endpointIpAddressType, allowed: [IPV4, IPV6], ignoreCase: true, from: description}
  - {path: authorizerConfiguration.customJwtAuthorizer.privateEndpointOverrides.privateEndpoint.managedVpcResource.endpointIpAddressType, allowed: [IPV4, IPV6], ignoreCase: true, from: description}
  - {path: authorizerType, immutable: true, from: code}
  - {path: authorizerType, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: interceptorConfiguration, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: interceptorConfiguration.inputConfiguration, items: {max: 1}, from: validator}
  - {path: interceptorConfiguration.inputConfiguration.passRequestHeaders, required: true, from: schema}
  - {path: interceptorConfiguration.interceptionPoints, allowed: [REQUEST, RESPONSE], from: validator}
  - {path: interceptorConfiguration.interceptionPoints, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: interceptorConfiguration.interceptionPoints, required: true, mayBeEmpty: true, from: schema}
  - {path: interceptorConfiguration.interceptor, items: {max: 1}, from: validator}
  - {path: interceptorConfiguration.interceptor.lambda, items: {max: 1}, from: validator}
  - {path: interceptorConfiguration.interceptor.lambda.arn, format: arn, from: validator}
  - {path: interceptorConfiguration.interceptor.lambda.arn, length: {max: 170}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: interceptorConfiguration.interceptor.lambda.arn, required: true, from: schema}
  - {path: kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: kmsKeyArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, pattern: '^([0-9a-zA-Z][-]?){1,100}$', from: validator}
  - {path: name, required: true, from: schema}
  - {path: policyEngineConfiguration.mode, allowed: [LOG_ONLY, ENFORCE], ignoreCase: true, from: description}
  - {path: protocolConfiguration, items: {max: 1}, from: validator}
  - {path: protocolConfiguration.mcp, items: {max: 1}, from: validator}
  - {path: protocolConfiguration.mcp.instructions, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: protocolConfiguration.mcp.searchType, allowed: [SEMANTIC], from: validator}
  - {path: protocolConfiguration.mcp.sessionConfiguration.sessionTimeoutInSeconds, range: {min: 900, max: 28800}, from: description}
  - {path: roleArn, format: arn, from: validator}
  - {path: roleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, required: true, from: schema}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gatewaytarget.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: GatewayTarget}
  - {group: bedrockagentcore.aws.upbound.io, kind: GatewayTarget}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_gateway_target
    client: framework
    fields: [agentcoreRuntime, allowedQueryParameters, allowedRequestHeaders, allowedResponseHeaders, apiGateway, apiGatewayToolConfiguration, apiKey, arn, bucketOwnerAccountId, callerIamCredentials, credentialLocation, credentialParameterName, credentialPrefix, credentialProviderConfiguration, customParameters, defaultReturnUrl, description, endpoint, endpointIpAddressType, filterPath, gatewayIamRole, gatewayIdentifier, grantType, http, inlinePayload, inputSchema, items, itemsJson, jwtPassthrough, lambda, lambdaArn, listingMode, managedVpcResource, mcp, mcpServer, metadataConfiguration, method, methods, name, oauth, openApiSchema, outputSchema, path, payload, privateEndpoint, propertiesJson, property, providerArn, qualifier, region, required, resourceConfigurationIdentifier, restApiId, routingDomain, s3, scopes, securityGroupIds, selfManagedLatticeResource, service, smithyModel, stage, subnetIds, tags, targetConfiguration, toolFilter, toolOverride, toolSchema, type, uri, vpcIdentifier]
  rules:
  - {path: credentialProviderConfiguration, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: credentialProviderConfiguration.apiKey, items: {max: 1}, from: validator}
  - {path: credentialProviderConfiguration.apiKey.credentialLocation, allowed: [HEADER, QUERY_PARAMETER], from: validator}
  - {path: credentialProviderConfiguration.apiKey.providerArn, format: arn, from: validator}
  - {path: credentialProviderConfiguration.apiKey.providerArn, required: true, from: schema}
  - {path: credentialProviderConfiguration.gatewayIamRole, forbids: [apiKey], from: validator}
  - {path: credentialProviderConfiguration.gatewayIamRole, items: {max: 1}, from: validator}
  - {path: credentialProviderConfiguration.oauth, forbids: [apiKey], from: validator}
  - {path: credentialProviderConfiguration.oauth, forbids: [gatewayIamRole], from: validator}
  - {path: credentialProviderConfiguration.oauth, items: {max: 1}, from: validator}
  - {path: credentialProviderConfiguration.oauth.grantType, allowed: [AUTHORIZATION_CODE, CLIENT_CREDENTIALS, TOKEN_EXCHANGE], from: validator}
  - {path: credentialProviderConfiguration.oauth.providerArn, required: true, mayBeEmpty: true, from: schema}
  - {path: credentialProviderConfiguration.oauth.scopes, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: gatewayIdentifier, immutable: true, from: code}
  - {path: gatewayIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: metadataConfiguration, items: {max: 1}, from: validator}
  - {path: metadataConfiguration.allowedQueryParameters, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: metadataConfiguration.allowedQueryParameters, length: {max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metadataConfiguration.allowedRequestHeaders, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: metadataConfiguration.allowedRequestHeaders, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metadataConfiguration.allowedRequestHeaders, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: metadataConfiguration.allowedResponseHeaders, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: metadataConfiguration.allowedResponseHeaders, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metadataConfiguration.allowedResponseHeaders, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: name, immutable: true, from: code}
  - {path: name, pattern: '^([0-9a-zA-Z][-]?){1,100}$', from: validator}
  - {path: name, required: true, from: schema}
  - {path: privateEndpoint.managedVpcResource.endpointIpAddressType, allowed: [IPV4, IPV6], ignoreCase: true, from: description}
  - {path: targetConfiguration, items: {max: 1}, from: validator}
  - {path: targetConfiguration, required: true, severity: warning, from: validator}
  - {path: targetConfiguration.mcp, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.apiGateway, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.apiGateway.apiGatewayToolConfiguration, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.apiGateway.apiGatewayToolConfiguration.toolFilter.filterPath, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.apiGateway.apiGatewayToolConfiguration.toolFilter.methods, allowed: [GET, DELETE, HEAD, OPTIONS, PATCH, PUT, POST], ignoreCase: true, from: description}
  - {path: targetConfiguration.mcp.apiGateway.apiGatewayToolConfiguration.toolFilter.methods, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.apiGateway.apiGatewayToolConfiguration.toolOverride.method, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: targetConfiguration.mcp.apiGateway.apiGatewayToolConfiguration.toolOverride.method, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.apiGateway.apiGatewayToolConfiguration.toolOverride.name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.apiGateway.apiGatewayToolConfiguration.toolOverride.path, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.apiGateway.restApiId, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.apiGateway.stage, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.lambda.lambdaArn, length: {max: 170}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: targetConfiguration.mcp.lambda.lambdaArn, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema, required: true, from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.description, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema, required: true, from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.items, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.items.items, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.items.items.propertiesJson, forbids: [itemsJson], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.items.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.items.items.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.items.property, forbids: [items], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.items.property.itemsJson, forbids: [propertiesJson], from: description}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.items.property.name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.items.property.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.items.property.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.items.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property, forbids: [items], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.items, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.items.items, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.items.items.itemsJson, forbids: [propertiesJson], from: description}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.items.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.items.items.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.items.property.itemsJson, forbids: [propertiesJson], from: description}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.items.property.name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.items.property.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.items.property.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.items.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.property.itemsJson, forbids: [propertiesJson], from: description}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.property.name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.property.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.property.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.property.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.inputSchema.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.items, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.items.items, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.items.items.propertiesJson, forbids: [itemsJson], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.items.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.items.items.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.items.property, forbids: [items], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.items.property.itemsJson, forbids: [propertiesJson], from: description}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.items.property.name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.items.property.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.items.property.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.items.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property, forbids: [items], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.items, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.items.items, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.items.items.itemsJson, forbids: [propertiesJson], from: description}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.items.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.items.items.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.items.property.itemsJson, forbids: [propertiesJson], from: description}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.items.property.name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.items.property.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.items.property.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.items.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.property.itemsJson, forbids: [propertiesJson], from: description}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.property.name, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.property.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.property.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.property.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayload.outputSchema.type, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.lambda.toolSchema.s3, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.mcpServer, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.mcpServer.endpoint, pattern: '^[^ /]+://', from: trial}
  - {path: targetConfiguration.mcp.mcpServer.endpoint, required: true, from: schema}
  - {path: targetConfiguration.mcp.mcpServer.listingMode, allowed: [DEFAULT, DYNAMIC], ignoreCase: true, from: description}
  - {path: targetConfiguration.mcp.openApiSchema, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.openApiSchema.inlinePayload, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.openApiSchema.inlinePayload.payload, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.openApiSchema.s3, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.smithyModel, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.smithyModel.inlinePayload, items: {max: 1}, from: validator}
  - {path: targetConfiguration.mcp.smithyModel.inlinePayload.payload, required: true, mayBeEmpty: true, from: schema}
  - {path: targetConfiguration.mcp.smithyModel.s3, items: {max: 1}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: harness.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: Harness}
  - {group: bedrockagentcore.aws.upbound.io, kind: Harness}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_harness
    client: framework
    fields: [accessPointArn, actorId, agentRuntimeArn, agentRuntimeId, agentRuntimeName, agentcoreBrowser, agentcoreCodeInterpreter, agentcoreGateway, agentcoreMemoryConfiguration, agentcoreRuntimeEnvironment, allowedAudience, allowedClients, allowedScopes, allowedTools, allowedWorkloadConfiguration, apiKeyArn, arn, authorizerConfiguration, authorizingClaimMatchValue, awsIam, bedrockModelConfig, browserArn, claimMatchOperator, claimMatchValue, codeInterpreterArn, config, containerConfiguration, containerUri, customClaim, customJwtAuthorizer, customParameters, defaultReturnUrl, description, discoveryUrl, domain, efsAccessPoint, endpointIpAddressType, environment, environmentArtifact, environmentVariables, executionRoleArn, filesystemConfiguration, gatewayArn, geminiModelConfig, grantType, harnessName, headers, hostingEnvironment, idleRuntimeSessionTimeout, inboundTokenClaimName, inboundTokenClaimValueType, inlineFunction, inputSchema, lifecycleConfiguration, managedVpcResource, mapBlockKey, matchValueString, matchValueStringList, maxIterations, maxLifetime, maxTokens, memory, messagesCount, model, modelId, mountPath, name, networkConfiguration, networkMode, networkModeConfig, none, oauth, openaiModelConfig, outboundAuth, path, preserveRecentMessages, privateEndpoint, privateEndpointOverrides, providerArn, region, relevanceScore, remoteMcp, requireServiceS3Endpoint, resourceConfigurationIdentifier, retrievalConfig, routingDomain, s3FilesAccessPoint, scopes, securityGroupIds, securityGroups, selfManagedLatticeResource, sessionStorage, skill, slidingWindow, strategy, strategyId, subnetIds, subnets, summarization, summarizationSystemPrompt, summaryRatio, systemPrompt, tags, temperature, text, timeoutSeconds, tool, topK, topP, truncation, type, url, vpcIdentifier, workloadIdentities]
  rules:
  - {path: allowedTools, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authorizerConfiguration, items: {max: 1}, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer, items: {max: 1}, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.allowedScopes, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue, items: {max: 1}, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue, required: true, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchOperator, allowed: [CONTAINS, CONTAINS_ANY, EQUALS], from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchOperator, required: true, mayBeEmpty: true, from: schema}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue, items: {max: 1}, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue, required: true, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue.matchValueString, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue.matchValueString, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue.matchValueStringList, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.authorizingClaimMatchValue.claimMatchValue.matchValueStringList, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.inboundTokenClaimName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.inboundTokenClaimName, pattern: '^[a-zA-Z0-9./:_]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.inboundTokenClaimName, required: true, from: schema}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.inboundTokenClaimValueType, allowed: [STRING, STRING_ARRAY], from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaim.inboundTokenClaimValueType, required: true, mayBeEmpty: true, from: schema}
  - {path: authorizerConfiguration.customJwtAuthorizer.discoveryUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: authorizerConfiguration.customJwtAuthorizer.privateEndpoint.managedVpcResource.endpointIpAddressType, allowed: [IPV4, IPV6], ignoreCase: true, from: description}
  - {path: authorizerConfiguration.customJwtAuthorizer.privateEndpointOverrides.privateEndpoint.managedVpcResource.endpointIpAddressType, allowed: [IPV4, IPV6], ignoreCase: true, from: description}
  - {path: environment, items: {max: 1}, from: validator}
  - {path: environment.agentcoreRuntimeEnvironment.agentRuntimeArn, length: {min: 20, max: 1011}, witness: cfn-lint 1.64.0, from: model}
  - {path: environment.agentcoreRuntimeEnvironment.filesystemConfiguration, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environment.agentcoreRuntimeEnvironment.filesystemConfiguration.efsAccessPoint.accessPointArn, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environment.agentcoreRuntimeEnvironment.filesystemConfiguration.efsAccessPoint.mountPath, length: {min: 6, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environment.agentcoreRuntimeEnvironment.filesystemConfiguration.s3FilesAccessPoint.accessPointArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environment.agentcoreRuntimeEnvironment.filesystemConfiguration.s3FilesAccessPoint.mountPath, length: {min: 6, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environment.agentcoreRuntimeEnvironment.filesystemConfiguration.sessionStorage.mountPath, length: {min: 6, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environment.agentcoreRuntimeEnvironment.lifecycleConfiguration.idleRuntimeSessionTimeout, range: {min: 60, max: 1209600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: environment.agentcoreRuntimeEnvironment.lifecycleConfiguration.idleRuntimeSessionTimeout, wholeNumber: true, from: validator}
  - {path: environment.agentcoreRuntimeEnvironment.lifecycleConfiguration.maxLifetime, range: {min: 60, max: 1209600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: environment.agentcoreRuntimeEnvironment.lifecycleConfiguration.maxLifetime, wholeNumber: true, from: validator}
  - {path: environment.agentcoreRuntimeEnvironment.networkConfiguration.networkMode, allowed: [PUBLIC, VPC], ignoreCase: true, from: description}
  - {path: environment.agentcoreRuntimeEnvironment.networkConfiguration.networkModeConfig.securityGroups, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environment.agentcoreRuntimeEnvironment.networkConfiguration.networkModeConfig.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environmentArtifact, items: {max: 1}, from: validator}
  - {path: environmentArtifact.containerConfiguration, items: {max: 1}, from: validator}
  - {path: environmentArtifact.containerConfiguration.containerUri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environmentArtifact.containerConfiguration.containerUri, required: true, mayBeEmpty: true, from: schema}
  - {path: executionRoleArn, format: arn, from: validator}
  - {path: executionRoleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRoleArn, required: true, from: schema}
  - {path: harnessName, immutable: true, from: code}
  - {path: harnessName, length: {max: 40}, from: validator}
  - {path: harnessName, required: true, from: schema}
  - {path: maxIterations, wholeNumber: true, from: validator}
  - {path: maxTokens, wholeNumber: true, from: validator}
  - {path: memory, items: {max: 1}, from: validator}
  - {path: memory.agentcoreMemoryConfiguration, items: {max: 1}, from: validator}
  - {path: memory.agentcoreMemoryConfiguration.arn, format: arn, from: validator}
  - {path: memory.agentcoreMemoryConfiguration.arn, required: true, from: schema}
  - {path: memory.agentcoreMemoryConfiguration.messagesCount, wholeNumber: true, from: validator}
  - {path: memory.agentcoreMemoryConfiguration.retrievalConfig, items: {max: 1}, from: validator}
  - {path: memory.agentcoreMemoryConfiguration.retrievalConfig.mapBlockKey, required: true, mayBeEmpty: true, from: schema}
  - {path: memory.agentcoreMemoryConfiguration.retrievalConfig.relevanceScore, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: memory.agentcoreMemoryConfiguration.retrievalConfig.topK, wholeNumber: true, from: validator}
  - {path: model, items: {max: 1}, from: validator}
  - {path: model, required: true, severity: warning, from: validator}
  - {path: model.bedrockModelConfig, items: {max: 1}, from: validator}
  - {path: model.bedrockModelConfig.maxTokens, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.bedrockModelConfig.maxTokens, wholeNumber: true, from: validator}
  - {path: model.bedrockModelConfig.modelId, required: true, mayBeEmpty: true, from: schema}
  - {path: model.bedrockModelConfig.temperature, range: {min: 0, max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.bedrockModelConfig.topP, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.geminiModelConfig, items: {max: 1}, from: validator}
  - {path: model.geminiModelConfig.apiKeyArn, format: arn, from: validator}
  - {path: model.geminiModelConfig.apiKeyArn, required: true, from: schema}
  - {path: model.geminiModelConfig.maxTokens, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.geminiModelConfig.maxTokens, wholeNumber: true, from: validator}
  - {path: model.geminiModelConfig.modelId, required: true, mayBeEmpty: true, from: schema}
  - {path: model.geminiModelConfig.temperature, range: {min: 0, max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.geminiModelConfig.topK, range: {min: 0, max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.geminiModelConfig.topK, wholeNumber: true, from: validator}
  - {path: model.geminiModelConfig.topP, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.openaiModelConfig, items: {max: 1}, from: validator}
  - {path: model.openaiModelConfig.apiKeyArn, format: arn, from: validator}
  - {path: model.openaiModelConfig.apiKeyArn, required: true, from: schema}
  - {path: model.openaiModelConfig.maxTokens, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.openaiModelConfig.maxTokens, wholeNumber: true, from: validator}
  - {path: model.openaiModelConfig.modelId, required: true, mayBeEmpty: true, from: schema}
  - {path: model.openaiModelConfig.temperature, range: {min: 0, max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.openaiModelConfig.topP, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: skill.path, length: {max: 4096}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: skill.path, required: true, mayBeEmpty: true, from: schema}
  - {path: systemPrompt.text, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeoutSeconds, wholeNumber: true, from: validator}
  - {path: tool.config, items: {max: 1}, from: validator}
  - {path: tool.config.agentcoreBrowser, items: {max: 1}, from: validator}
  - {path: tool.config.agentcoreBrowser.browserArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: tool.config.agentcoreCodeInterpreter, items: {max: 1}, from: validator}
  - {path: tool.config.agentcoreCodeInterpreter.codeInterpreterArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: tool.config.agentcoreGateway, items: {max: 1}, from: validator}
  - {path: tool.config.agentcoreGateway.gatewayArn, format: arn, from: validator}
  - {path: tool.config.agentcoreGateway.gatewayArn, required: true, from: schema}
  - {path: tool.config.agentcoreGateway.outboundAuth, items: {max: 1}, from: validator}
  - {path: tool.config.agentcoreGateway.outboundAuth.oauth, items: {max: 1}, from: validator}
  - {path: tool.config.agentcoreGateway.outboundAuth.oauth.customParameters, entries: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tool.config.agentcoreGateway.outboundAuth.oauth.customParameters, keys: true, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tool.config.agentcoreGateway.outboundAuth.oauth.customParameters.*', length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tool.config.agentcoreGateway.outboundAuth.oauth.defaultReturnUrl, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tool.config.agentcoreGateway.outboundAuth.oauth.grantType, allowed: [AUTHORIZATION_CODE, CLIENT_CREDENTIALS, TOKEN_EXCHANGE], from: validator}
  - {path: tool.config.agentcoreGateway.outboundAuth.oauth.providerArn, format: arn, from: validator}
  - {path: tool.config.agentcoreGateway.outboundAuth.oauth.providerArn, required: true, from: schema}
  - {path: tool.config.agentcoreGateway.outboundAuth.oauth.scopes, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tool.config.agentcoreGateway.outboundAuth.oauth.scopes, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tool.config.agentcoreGateway.outboundAuth.oauth.scopes, required: true, mayBeEmpty: true, from: schema}
  - {path: tool.config.inlineFunction, items: {max: 1}, from: validator}
  - {path: tool.config.inlineFunction.description, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tool.config.inlineFunction.description, required: true, mayBeEmpty: true, from: schema}
  - {path: tool.config.inlineFunction.inputSchema, required: true, from: schema}
  - {path: tool.config.remoteMcp, items: {max: 1}, from: validator}
  - {path: tool.config.remoteMcp.url, required: true, from: schema}
  - {path: tool.name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tool.type, allowed: [agentcore_browser, agentcore_code_interpreter, agentcore_gateway, inline_function, remote_mcp], from: validator}
  - {path: tool.type, required: true, mayBeEmpty: true, from: schema}
  - {path: truncation, items: {max: 1}, from: validator}
  - {path: truncation.config.slidingWindow.messagesCount, wholeNumber: true, from: validator}
  - {path: truncation.config.summarization.preserveRecentMessages, wholeNumber: true, from: validator}
  - {path: truncation.strategy, allowed: [sliding_window, summarization, none], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: memory.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: Memory}
  - {group: bedrockagentcore.aws.upbound.io, kind: Memory}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_memory
    client: framework
    fields: [contentConfiguration, dataStreamArn, description, encryptionKeyArn, eventExpiryDuration, indexedKey, key, kinesis, level, memoryExecutionRoleArn, name, region, resource, streamDeliveryResources, tags, type]
  rules:
  - {path: description, length: {max: 4096}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: encryptionKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: encryptionKeyArn, immutable: true, computed: false, from: code}
  - {path: eventExpiryDuration, range: {min: 7, max: 365}, doubt: wider-model, from: validator}
  - {path: eventExpiryDuration, required: true, from: schema}
  - {path: eventExpiryDuration, wholeNumber: true, from: validator}
  - {path: indexedKey, immutable: true, from: description}
  - {path: indexedKey.type, allowed: [STRING, STRINGLIST, NUMBER], ignoreCase: true, from: description}
  - {path: memoryExecutionRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_]{0,47}$', from: validator}
  - {path: name, required: true, from: schema}
  - {path: streamDeliveryResources.resource.kinesis.contentConfiguration.level, allowed: [METADATA_ONLY, FULL_CONTENT], ignoreCase: true, from: description}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: memorystrategy.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: MemoryStrategy}
  - {group: bedrockagentcore.aws.upbound.io, kind: MemoryStrategy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_memory_strategy
    client: framework
    fields: [appendToPrompt, configuration, consolidation, description, extraction, memoryExecutionRoleArn, memoryId, modelId, name, namespaces, region, type]
  rules:
  - {path: configuration, items: {max: 1}, from: validator}
  - {path: configuration.consolidation, items: {max: 1}, from: validator}
  - {path: configuration.consolidation.appendToPrompt, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.consolidation.modelId, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.extraction, items: {max: 1}, from: validator}
  - {path: configuration.extraction.appendToPrompt, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.extraction.modelId, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration.type, allowed: [EPISODIC_OVERRIDE, SELF_MANAGED, SEMANTIC_OVERRIDE, SUMMARY_OVERRIDE, USER_PREFERENCE_OVERRIDE], from: validator}
  - {path: configuration.type, required: true, mayBeEmpty: true, from: schema}
  - {path: memoryExecutionRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: memoryId, immutable: true, from: code}
  - {path: memoryId, length: {min: 12}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: memoryId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namespaces, required: true, mayBeEmpty: true, doubt: newer-release, from: schema}
  - {path: type, immutable: true, from: code}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: oauth2credentialprovider.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: Oauth2CredentialProvider}
  - {group: bedrockagentcore.aws.upbound.io, kind: Oauth2CredentialProvider}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_oauth2_credential_provider
    client: framework
    fields: [authorizationEndpoint, authorizationServerMetadata, clientCredentialsWoVersion, clientId, clientIdWo, clientSecret, clientSecretWo, credentialProviderVendor, customOauth2ProviderConfig, discoveryUrl, githubOauth2ProviderConfig, googleOauth2ProviderConfig, issuer, microsoftOauth2ProviderConfig, oauth2ProviderConfig, oauthDiscovery, region, responseTypes, salesforceOauth2ProviderConfig, slackOauth2ProviderConfig, tags, tokenEndpoint]
  rules:
  - {path: $.externalName, length: {max: 128}, severity: warning, witness: cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '[a-zA-Z0-9\-_]+$', severity: warning, from: validator}
  - {path: credentialProviderVendor, allowed: [AtlassianOauth2, Auth0Oauth2, CognitoOauth2, CustomOauth2, CyberArkOauth2, DropboxOauth2, FacebookOauth2, FusionAuthOauth2, GithubOauth2, GoogleOauth2, HubspotOauth2, LinkedinOauth2, MicrosoftOauth2, NotionOauth2, OktaOauth2, OneLoginOauth2, PingOneOauth2, RedditOauth2, SalesforceOauth2, SlackOauth2, SpotifyOauth2, TwitchOauth2, XOauth2, YandexOauth2, ZoomOauth2], from: validator}
  - {path: credentialProviderVendor, immutable: true, from: code}
  - {path: credentialProviderVendor, required: true, mayBeEmpty: true, from: schema}
  - {path: oauth2ProviderConfig, items: {max: 1}, from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig, items: {max: 1}, from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientCredentialsWoVersion, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientCredentialsWoVersion, wholeNumber: true, from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientId, requires: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientIdWo, forbids: [clientId], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientIdWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientIdWo, requires: [clientSecretWo], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientSecret, requires: [clientId], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientSecretWo, forbids: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientSecretWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientSecretWo, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.oauthDiscovery, items: {max: 1}, from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.oauthDiscovery.authorizationServerMetadata, items: {max: 1}, from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.oauthDiscovery.authorizationServerMetadata.authorizationEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.oauthDiscovery.authorizationServerMetadata.issuer, required: true, mayBeEmpty: true, from: schema}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.oauthDiscovery.authorizationServerMetadata.tokenEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig, items: {max: 1}, from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientCredentialsWoVersion, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientCredentialsWoVersion, wholeNumber: true, from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientId, requires: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientIdWo, forbids: [clientId], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientIdWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientIdWo, requires: [clientSecretWo], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientSecret, requires: [clientId], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientSecretWo, forbids: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientSecretWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientSecretWo, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig, items: {max: 1}, from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientCredentialsWoVersion, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientCredentialsWoVersion, wholeNumber: true, from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientId, requires: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientIdWo, forbids: [clientId], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientIdWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientIdWo, requires: [clientSecretWo], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientSecret, requires: [clientId], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientSecretWo, forbids: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientSecretWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientSecretWo, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig, items: {max: 1}, from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientCredentialsWoVersion, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientCredentialsWoVersion, wholeNumber: true, from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientId, requires: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientIdWo, forbids: [clientId], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientIdWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientIdWo, requires: [clientSecretWo], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientSecret, requires: [clientId], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientSecretWo, forbids: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientSecretWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientSecretWo, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig, items: {max: 1}, from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientCredentialsWoVersion, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientCredentialsWoVersion, wholeNumber: true, from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientId, requires: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientIdWo, forbids: [clientId], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientIdWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientIdWo, requires: [clientSecretWo], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientSecret, requires: [clientId], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientSecretWo, forbids: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientSecretWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientSecretWo, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig, items: {max: 1}, from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientCredentialsWoVersion, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientCredentialsWoVersion, wholeNumber: true, from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientId, requires: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientIdWo, forbids: [clientId], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientIdWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientIdWo, requires: [clientSecretWo], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientSecret, requires: [clientId], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientSecretWo, forbids: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientSecretWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientSecretWo, requires: [clientIdWo], from: validator}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: onlineevaluationconfig.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: OnlineEvaluationConfig}
  - {group: bedrockagentcore.aws.upbound.io, kind: OnlineEvaluationConfig}
  source: terraform-provider-aws 6.46.0
  derived:
    fields: [booleanValue, cloudwatchLogs, dataSourceConfig, description, doubleValue, enableOnCreate, evaluationExecutionRoleArn, evaluator, evaluatorId, executionStatus, filter, key, logGroupNames, onlineEvaluationConfigName, operator, region, rule, samplingConfig, samplingPercentage, serviceNames, sessionConfig, sessionTimeoutMinutes, stringValue, tags, value]
  rules:
  - {path: executionStatus, allowed: [ENABLED, DISABLED], ignoreCase: true, from: description}
  - {path: rule.filter.operator, allowed: [Equals, NotEquals, GreaterThan, LessThan, GreaterThanOrEqual, LessThanOrEqual, Contains, NotContains], ignoreCase: true, from: description}
  - {path: rule.sessionConfig.sessionTimeoutMinutes, range: {min: 1, max: 60}, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policy.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: Policy}
  - {group: bedrockagentcore.aws.upbound.io, kind: Policy}
  source: terraform-provider-aws 6.46.0
  derived:
    fields: [cedar, definition, description, name, policyEngineId, region, statement, validationMode]
  rules:
  - {path: name, immutable: true, from: description}
  - {path: policyEngineId, immutable: true, from: description}
  - {path: validationMode, allowed: [FAIL_ON_ANY_FINDINGS, IGNORE_ALL_FINDINGS], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policyengine.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: PolicyEngine}
  - {group: bedrockagentcore.aws.upbound.io, kind: PolicyEngine}
  source: terraform-provider-aws 6.46.0
  derived:
    fields: [description, encryptionKeyArn, name, region, tags]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcepolicy.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: ResourcePolicy}
  - {group: bedrockagentcore.aws.upbound.io, kind: ResourcePolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    fields: [policy, region, resourceArn]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tokenvaultcmk.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: TokenVaultCmk}
  - {group: bedrockagentcore.aws.upbound.io, kind: TokenVaultCmk}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_bedrockagentcore_token_vault_cmk
    client: framework
    fields: [keyType, kmsConfiguration, kmsKeyArn, region, tokenVaultId]
  rules:
  - {path: kmsConfiguration, items: {max: 1}, from: validator}
  - {path: kmsConfiguration, required: true, severity: warning, from: validator}
  - {path: kmsConfiguration.keyType, allowed: [CustomerManagedKey, ServiceManagedKey], from: validator}
  - {path: kmsConfiguration.keyType, required: true, mayBeEmpty: true, from: schema}
  - {path: kmsConfiguration.kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: tokenVaultId, immutable: true, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workloadidentity.bedrockagentcore.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagentcore.aws.m.upbound.io, kind: WorkloadIdentity}
  - {group: bedrockagentcore.aws.upbound.io, kind: WorkloadIdentity}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_workload_identity
    client: framework
    fields: [allowedResourceOauth2ReturnUrls, region]
  rules:
  - {path: $.externalName, length: {min: 3, max: 255}, severity: warning, witness: cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[A-Za-z0-9_.-]+$', severity: warning, from: validator}
  - {path: allowedResourceOauth2ReturnUrls, length: {max: 2048}, witness: cfn-lint 1.64.0, from: model}
