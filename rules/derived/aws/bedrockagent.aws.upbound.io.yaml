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
  - {path: agentResourceRoleArn, required: true, from: schema}
  - {path: customerEncryptionKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 200}, mayBeEmpty: false, from: validator}
  - {path: foundationModel, required: true, mayBeEmpty: true, from: schema}
  - {path: guardrailConfiguration, items: {max: 1}, from: validator}
  - {path: idleSessionTtlInSeconds, range: {min: 0, max: 5400}, from: validator}
  - {path: idleSessionTtlInSeconds, wholeNumber: true, from: validator}
  - {path: instruction, length: {min: 40, max: 20000}, mayBeEmpty: false, from: validator}
  - {path: memoryConfiguration, items: {max: 1}, from: validator}
  - {path: memoryConfiguration.storageDays, wholeNumber: true, from: validator}
  - {path: promptOverrideConfiguration, items: {max: 1}, from: validator}
  - {path: promptOverrideConfiguration.promptConfigurations.inferenceConfiguration.maxLength, wholeNumber: true, from: validator}
  - {path: promptOverrideConfiguration.promptConfigurations.inferenceConfiguration.topK, wholeNumber: true, from: validator}
  - {path: promptOverrideConfiguration.promptConfigurations.parserMode, allowed: [DEFAULT, OVERRIDDEN], ignoreCase: true, from: description}
  - {path: promptOverrideConfiguration.promptConfigurations.promptCreationMode, allowed: [DEFAULT, OVERRIDDEN], ignoreCase: true, from: description}
  - {path: promptOverrideConfiguration.promptConfigurations.promptState, allowed: [ENABLED, DISABLED], ignoreCase: true, from: description}
  - {path: promptOverrideConfiguration.promptConfigurations.promptType, allowed: [PRE_PROCESSING, ORCHESTRATION, POST_PROCESSING, KNOWLEDGE_BASE_RESPONSE_GENERATION], ignoreCase: true, from: description}
