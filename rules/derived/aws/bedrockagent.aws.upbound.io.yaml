# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: agent.bedrockagent.aws.upbound.io}
spec:
  targets:
  - {group: bedrockagent.aws.m.upbound.io, kind: Agent}
  - {group: bedrockagent.aws.upbound.io, kind: Agent}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagent_agent
    client: framework
    fields: [agentCollaboration, agentName, agentResourceRoleArn, basePromptTemplate, customerEncryptionKeyArn, description, enabledMemoryTypes, foundationModel, guardrailConfiguration, guardrailIdentifier, guardrailVersion, idleSessionTtlInSeconds, inferenceConfiguration, instruction, maxLength, maxRecentSessions, memoryConfiguration, overrideLambda, parserMode, prepareAgent, promptConfigurations, promptCreationMode, promptOverrideConfiguration, promptState, promptType, region, sessionSummaryConfiguration, skipResourceInUseCheck, stopSequences, storageDays, tags, temperature, topK, topP]
  rules:
  - {path: agentCollaboration, allowed: [DISABLED, SUPERVISOR, SUPERVISOR_ROUTER], from: validator}
  - {path: agentName, length: {max: 100}, from: validator}
  - {path: agentName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: agentName, required: true, from: schema}
  - {path: agentResourceRoleArn, format: arn, from: validator}
  - {path: agentResourceRoleArn, immutable: true, from: code}
  - {path: agentResourceRoleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: agentResourceRoleArn, required: true, from: schema}
  - {path: customerEncryptionKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: customerEncryptionKeyArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: foundationModel, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: foundationModel, required: true, mayBeEmpty: true, from: schema}
  - {path: guardrailConfiguration, items: {max: 1}, from: validator}
  - {path: guardrailConfiguration.guardrailIdentifier, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: idleSessionTtlInSeconds, range: {min: 0, max: 5400}, from: validator}
  - {path: idleSessionTtlInSeconds, wholeNumber: true, from: validator}
  - {path: instruction, length: {min: 40, max: 20000}, mayBeEmpty: false, from: validator}
  - {path: memoryConfiguration, items: {max: 1}, from: validator}
  - {path: memoryConfiguration.enabledMemoryTypes, items: {max: 1}, witness: botocore 1.45.8, from: model}
  - {path: memoryConfiguration.sessionSummaryConfiguration.maxRecentSessions, range: {min: 1}, witness: botocore 1.45.8, from: model}
  - {path: memoryConfiguration.storageDays, range: {min: 0, max: 365}, witness: botocore 1.45.8, from: model}
  - {path: memoryConfiguration.storageDays, wholeNumber: true, from: validator}
  - {path: promptOverrideConfiguration, items: {max: 1}, from: validator}
  - {path: promptOverrideConfiguration.overrideLambda, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: promptOverrideConfiguration.promptConfigurations, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: promptOverrideConfiguration.promptConfigurations.basePromptTemplate, length: {max: 100000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: promptOverrideConfiguration.promptConfigurations.inferenceConfiguration.maxLength, wholeNumber: true, from: validator}
  - {path: promptOverrideConfiguration.promptConfigurations.inferenceConfiguration.stopSequences, items: {max: 4}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: promptOverrideConfiguration.promptConfigurations.inferenceConfiguration.temperature, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: promptOverrideConfiguration.promptConfigurations.inferenceConfiguration.topK, range: {min: 0, max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: promptOverrideConfiguration.promptConfigurations.inferenceConfiguration.topK, wholeNumber: true, from: validator}
  - {path: promptOverrideConfiguration.promptConfigurations.inferenceConfiguration.topP, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: promptOverrideConfiguration.promptConfigurations.parserMode, allowed: [DEFAULT, OVERRIDDEN], ignoreCase: true, from: description}
  - {path: promptOverrideConfiguration.promptConfigurations.promptCreationMode, allowed: [DEFAULT, OVERRIDDEN], ignoreCase: true, from: description}
  - {path: promptOverrideConfiguration.promptConfigurations.promptState, allowed: [ENABLED, DISABLED], ignoreCase: true, from: description}
  - {path: promptOverrideConfiguration.promptConfigurations.promptType, allowed: [PRE_PROCESSING, ORCHESTRATION, POST_PROCESSING, KNOWLEDGE_BASE_RESPONSE_GENERATION], ignoreCase: true, from: description}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
