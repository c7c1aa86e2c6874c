# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-custommodel}
spec:
  targets:
  - {pulumi: 'aws:bedrock:CustomModel'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrock_custom_model
    client: cli
    fields: [baseModelIdentifier, create, customModelKmsKeyId, customModelName, customizationType, delete, hyperparameters, jobName, outputDataConfig, region, roleArn, s3Uri, securityGroupIds, subnetIds, tags, timeouts, trainingDataConfig, validationDataConfig, validators, vpcConfig]
  rules:
  - {path: baseModelIdentifier, format: arn, from: validator}
  - {path: baseModelIdentifier, immutable: true, from: code}
  - {path: baseModelIdentifier, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: customModelKmsKeyId, format: arn, mayBeEmpty: false, from: validator}
  - {path: customModelKmsKeyId, immutable: true, computed: false, from: code}
  - {path: customModelKmsKeyId, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: customModelName, immutable: true, from: code}
  - {path: customModelName, length: {max: 63}, witness: botocore 1.45.8, from: validator}
  - {path: customizationType, allowed: [CONTINUED_PRE_TRAINING, DISTILLATION, FINE_TUNING, IMPORTED, REINFORCEMENT_FINE_TUNING], from: validator}
  - {path: customizationType, immutable: true, computed: true, from: code}
  - {path: hyperparameters, immutable: true, from: code}
  - {path: jobName, immutable: true, from: code}
  - {path: jobName, length: {max: 63}, witness: botocore 1.45.8, from: validator}
  - {path: jobName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9+.-]*$', from: trial}
  - {path: outputDataConfig, immutable: true, listType: ordered, from: code}
  - {path: outputDataConfig.s3Uri, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: outputDataConfig.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: roleArn, format: arn, from: validator}
  - {path: roleArn, immutable: true, from: code}
  - {path: roleArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: trainingDataConfig, immutable: true, listType: ordered, from: code}
  - {path: trainingDataConfig.s3Uri, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: trainingDataConfig.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: validationDataConfig, immutable: true, listType: ordered, from: code}
  - {path: validationDataConfig.validators, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: validationDataConfig.validators, required: true, from: validator}
  - {path: validationDataConfig.validators.s3Uri, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: validationDataConfig.validators.s3Uri, pattern: '^[^ /]+://', from: validator}
  - {path: vpcConfig, immutable: true, listType: ordered, from: code}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: vpcConfig.securityGroupIds, length: {max: 32}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: vpcConfig.subnetIds, items: {max: 16}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: vpcConfig.subnetIds, length: {max: 32}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-guardrail}
spec:
  targets:
  - {pulumi: 'aws:bedrock:Guardrail'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrock_guardrail
    client: cli
    fields: [action, blockedInputMessaging, blockedOutputsMessaging, contentPolicyConfig, contextualGroundingPolicyConfig, create, crossRegionConfig, definition, delete, description, examples, filtersConfigs, guardrailProfileIdentifier, inputAction, inputEnabled, inputModalities, inputStrength, kmsKeyArn, managedWordListsConfigs, name, outputAction, outputEnabled, outputModalities, outputStrength, pattern, piiEntitiesConfigs, regexesConfigs, region, sensitiveInformationPolicyConfig, tags, text, threshold, tierConfigs, tierName, timeouts, topicPolicyConfig, topicsConfigs, type, update, wordPolicyConfig, wordsConfigs]
  rules:
  - {path: blockedInputMessaging, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: blockedOutputsMessaging, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: contentPolicyConfig.filtersConfigs, items: {max: 6}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: contentPolicyConfig.filtersConfigs.inputAction, allowed: [BLOCK, NONE], from: validator}
  - {path: contentPolicyConfig.filtersConfigs.inputModalities, allowed: [IMAGE, TEXT], from: validator}
  - {path: contentPolicyConfig.filtersConfigs.inputModalities, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: contentPolicyConfig.filtersConfigs.inputStrength, allowed: [HIGH, LOW, MEDIUM, NONE], from: validator}
  - {path: contentPolicyConfig.filtersConfigs.outputAction, allowed: [BLOCK, NONE], from: validator}
  - {path: contentPolicyConfig.filtersConfigs.outputModalities, allowed: [IMAGE, TEXT], from: validator}
  - {path: contentPolicyConfig.filtersConfigs.outputModalities, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: contentPolicyConfig.filtersConfigs.outputStrength, allowed: [HIGH, LOW, MEDIUM, NONE], from: validator}
  - {path: contentPolicyConfig.filtersConfigs.type, allowed: [HATE, INSULTS, MISCONDUCT, PROMPT_ATTACK, SEXUAL, VIOLENCE], from: validator}
  - {path: contentPolicyConfig.tierConfigs, items: {max: 1}, from: validator}
  - {path: contextualGroundingPolicyConfig.filtersConfigs.threshold, range: {min: 0}, from: validator}
  - {path: contextualGroundingPolicyConfig.filtersConfigs.type, allowed: [GROUNDING, RELEVANCE], from: validator}
  - {path: crossRegionConfig.guardrailProfileIdentifier, format: arn, from: validator}
  - {path: crossRegionConfig.guardrailProfileIdentifier, length: {min: 15, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyArn, length: {max: 2048}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[0-9a-zA-Z-_]+$', mayBeEmpty: false, from: validator}
  - {path: sensitiveInformationPolicyConfig.piiEntitiesConfigs.action, allowed: [ANONYMIZE, BLOCK, NONE], from: validator}
  - {path: sensitiveInformationPolicyConfig.piiEntitiesConfigs.inputAction, allowed: [ANONYMIZE, BLOCK, NONE], from: validator}
  - {path: sensitiveInformationPolicyConfig.piiEntitiesConfigs.outputAction, allowed: [ANONYMIZE, BLOCK, NONE], from: validator}
  - {path: sensitiveInformationPolicyConfig.piiEntitiesConfigs.type, allowed: [ADDRESS, AGE, AWS_ACCESS_KEY, AWS_SECRET_KEY, CA_HEALTH_NUMBER, CA_SOCIAL_INSURANCE_NUMBER, CREDIT_DEBIT_CARD_CVV, CREDIT_DEBIT_CARD_EXPIRY, CREDIT_DEBIT_CARD_NUMBER, DRIVER_ID, EMAIL, INTERNATIONAL_BANK_ACCOUNT_NUMBER, IP_ADDRESS, LICENSE_PLATE, MAC_ADDRESS, NAME, PASSWORD, PHONE, PIN, SWIFT_CODE, UK_NATIONAL_HEALTH_SERVICE_NUMBER, UK_NATIONAL_INSURANCE_NUMBER, UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER, URL, USERNAME, US_BANK_ACCOUNT_NUMBER, US_BANK_ROUTING_NUMBER, US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER, US_PASSPORT_NUMBER, US_SOCIAL_SECURITY_NUMBER, VEHICLE_IDENTIFICATION_NUMBER], from: validator}
  - {path: sensitiveInformationPolicyConfig.regexesConfigs, items: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sensitiveInformationPolicyConfig.regexesConfigs.action, allowed: [ANONYMIZE, BLOCK, NONE], from: validator}
  - {path: sensitiveInformationPolicyConfig.regexesConfigs.description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: sensitiveInformationPolicyConfig.regexesConfigs.inputAction, allowed: [ANONYMIZE, BLOCK, NONE], from: validator}
  - {path: sensitiveInformationPolicyConfig.regexesConfigs.name, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: sensitiveInformationPolicyConfig.regexesConfigs.outputAction, allowed: [ANONYMIZE, BLOCK, NONE], from: validator}
  - {path: sensitiveInformationPolicyConfig.regexesConfigs.pattern, length: {max: 500}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: topicPolicyConfig.tierConfigs, items: {max: 1}, from: validator}
  - {path: topicPolicyConfig.topicsConfigs, items: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: topicPolicyConfig.topicsConfigs.definition, length: {max: 1000}, witness: cfn-lint 1.64.0, from: validator}
  - {path: topicPolicyConfig.topicsConfigs.examples, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: topicPolicyConfig.topicsConfigs.examples, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: topicPolicyConfig.topicsConfigs.name, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: topicPolicyConfig.topicsConfigs.name, pattern: '^[0-9a-zA-Z-_ !?.]+$', from: validator}
  - {path: topicPolicyConfig.topicsConfigs.type, allowed: [DENY], from: validator}
  - {path: wordPolicyConfig.managedWordListsConfigs.inputAction, allowed: [BLOCK, NONE], from: validator}
  - {path: wordPolicyConfig.managedWordListsConfigs.outputAction, allowed: [BLOCK, NONE], from: validator}
  - {path: wordPolicyConfig.managedWordListsConfigs.type, allowed: [PROFANITY], from: validator}
  - {path: wordPolicyConfig.wordsConfigs, items: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: wordPolicyConfig.wordsConfigs.inputAction, allowed: [BLOCK, NONE], from: validator}
  - {path: wordPolicyConfig.wordsConfigs.outputAction, allowed: [BLOCK, NONE], from: validator}
  - {path: wordPolicyConfig.wordsConfigs.text, length: {max: 100}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-guardrailversion}
spec:
  targets:
  - {pulumi: 'aws:bedrock:GuardrailVersion'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrock_guardrail_version
    client: cli
    fields: [create, delete, description, guardrailArn, region, skipDestroy, timeouts]
  rules:
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: guardrailArn, format: arn, from: validator}
  - {path: guardrailArn, immutable: true, from: code}
  - {path: guardrailArn, length: {max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-inferenceprofile}
spec:
  targets:
  - {pulumi: 'aws:bedrock:InferenceProfile'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrock_inference_profile
    client: cli
    fields: [copyFrom, create, delete, description, modelSource, name, region, tags, timeouts, update]
  rules:
  - {path: description, immutable: true, computed: false, from: code}
  - {path: description, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: modelSource.copyFrom, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-provisionedmodelthroughput}
spec:
  targets:
  - {pulumi: 'aws:bedrock:ProvisionedModelThroughput'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrock_provisioned_model_throughput
    client: cli
    fields: [commitmentDuration, create, modelArn, modelUnits, provisionedModelName, region, tags, timeouts]
  rules:
  - {path: commitmentDuration, allowed: [OneMonth, SixMonths], from: validator}
  - {path: commitmentDuration, immutable: true, computed: false, from: code}
  - {path: modelArn, format: arn, from: validator}
  - {path: modelArn, immutable: true, from: code}
  - {path: modelUnits, immutable: true, from: code}
  - {path: modelUnits, range: {min: 1}, witness: botocore 1.45.8, from: model}
  - {path: provisionedModelName, immutable: true, from: code}
  - {path: provisionedModelName, length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentagent}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentAgent'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagent_agent
    client: cli
    fields: [agentCollaboration, agentName, agentResourceRoleArn, basePromptTemplate, create, customerEncryptionKeyArn, delete, description, enabledMemoryTypes, foundationModel, guardrailConfigurations, guardrailIdentifier, guardrailVersion, idleSessionTtlInSeconds, inferenceConfigurations, instruction, maxLength, maxRecentSessions, memoryConfigurations, overrideLambda, parserMode, prepareAgent, promptConfigurations, promptCreationMode, promptOverrideConfigurations, promptState, promptType, region, sessionSummaryConfigurations, skipResourceInUseCheck, stopSequences, storageDays, tags, temperature, timeouts, topK, topP, update]
  rules:
  - {path: agentCollaboration, allowed: [DISABLED, SUPERVISOR, SUPERVISOR_ROUTER], from: validator}
  - {path: agentName, length: {max: 100}, from: validator}
  - {path: agentName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: agentResourceRoleArn, format: arn, from: validator}
  - {path: agentResourceRoleArn, immutable: true, from: code}
  - {path: agentResourceRoleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: customerEncryptionKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: customerEncryptionKeyArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: foundationModel, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: guardrailConfigurations, items: {max: 1}, from: validator}
  - {path: guardrailConfigurations.guardrailIdentifier, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: idleSessionTtlInSeconds, range: {min: 0, max: 5400}, from: validator}
  - {path: instruction, length: {min: 40, max: 20000}, mayBeEmpty: false, from: validator}
  - {path: memoryConfigurations, items: {max: 1}, from: validator}
  - {path: memoryConfigurations.enabledMemoryTypes, items: {max: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: memoryConfigurations.sessionSummaryConfigurations.maxRecentSessions, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: memoryConfigurations.storageDays, range: {min: 0, max: 365}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: promptOverrideConfigurations, items: {max: 1}, from: validator}
  - {path: promptOverrideConfigurations.overrideLambda, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: promptOverrideConfigurations.promptConfigurations, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: promptOverrideConfigurations.promptConfigurations.basePromptTemplate, length: {max: 100000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: promptOverrideConfigurations.promptConfigurations.inferenceConfigurations.stopSequences, items: {max: 4}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: promptOverrideConfigurations.promptConfigurations.inferenceConfigurations.temperature, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: promptOverrideConfigurations.promptConfigurations.inferenceConfigurations.topK, range: {min: 0, max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: promptOverrideConfigurations.promptConfigurations.inferenceConfigurations.topP, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentagentactiongroup}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentAgentActionGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagent_agent_action_group
    client: cli
    fields: [actionGroupExecutor, actionGroupName, actionGroupState, agentId, agentVersion, apiSchema, create, customControl, description, functionSchema, functions, lambda, mapBlockKey, memberFunctions, name, parameters, parentActionGroupSignature, payload, prepareAgent, region, required, s3, s3BucketName, s3ObjectKey, skipResourceInUseCheck, timeouts, type, update]
  rules:
  - {path: actionGroupExecutor.customControl, allowed: [RETURN_CONTROL], from: validator}
  - {path: actionGroupExecutor.lambda, format: arn, mayBeEmpty: false, from: validator}
  - {path: actionGroupExecutor.lambda, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: actionGroupName, length: {max: 100}, from: validator}
  - {path: actionGroupName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: actionGroupState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: agentId, immutable: true, from: code}
  - {path: agentVersion, immutable: true, from: code}
  - {path: agentVersion, length: {min: 5, max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: apiSchema.s3, forbids: [payload], from: validator}
  - {path: apiSchema.s3.s3BucketName, length: {min: 3, max: 63}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: apiSchema.s3.s3ObjectKey, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: functionSchema.memberFunctions.functions.description, length: {max: 1200}, mayBeEmpty: false, from: validator}
  - {path: functionSchema.memberFunctions.functions.name, length: {max: 100}, from: validator}
  - {path: functionSchema.memberFunctions.functions.name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: functionSchema.memberFunctions.functions.parameters.description, length: {max: 500}, mayBeEmpty: false, from: validator}
  - {path: functionSchema.memberFunctions.functions.parameters.mapBlockKey, length: {max: 100}, from: validator}
  - {path: functionSchema.memberFunctions.functions.parameters.mapBlockKey, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: functionSchema.memberFunctions.functions.parameters.type, allowed: [array, boolean, integer, number, string], from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentagentalias}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentAgentAlias'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagent_agent_alias
    client: cli
    fields: [agentAliasName, agentId, agentVersion, create, delete, description, provisionedThroughput, region, routingConfigurations, tags, timeouts, update]
  rules:
  - {path: agentAliasName, length: {max: 100}, from: validator}
  - {path: agentAliasName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: agentId, immutable: true, from: code}
  - {path: description, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: routingConfigurations, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: routingConfigurations.agentVersion, length: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: routingConfigurations.provisionedThroughput, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentagentcollaborator}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentAgentCollaborator'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagent_agent_collaborator
    client: cli
    fields: [agentDescriptor, agentId, agentVersion, aliasArn, collaborationInstruction, collaboratorName, create, delete, prepareAgent, region, relayConversationHistory, timeouts, update]
  rules:
  - {path: agentDescriptor.aliasArn, format: arn, from: validator}
  - {path: agentDescriptor.aliasArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: agentId, immutable: true, from: code}
  - {path: agentVersion, immutable: true, computed: true, from: code}
  - {path: agentVersion, length: {min: 5, max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: collaborationInstruction, length: {max: 4000}, witness: botocore 1.45.8, from: validator}
  - {path: collaboratorName, length: {max: 100}, from: validator}
  - {path: collaboratorName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: relayConversationHistory, allowed: [DISABLED, TO_COLLABORATOR], from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentagentknowledgebaseassociation}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentAgentKnowledgeBaseAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagent_agent_knowledge_base_association
    client: cli
    fields: [agentId, agentVersion, create, description, knowledgeBaseId, knowledgeBaseState, region, timeouts, update]
  rules:
  - {path: agentId, immutable: true, from: code}
  - {path: agentVersion, allowed: [DRAFT], mayBeEmpty: false, from: validator}
  - {path: agentVersion, immutable: true, computed: true, from: code}
  - {path: description, length: {max: 200}, witness: cfn-lint 1.64.0, from: validator}
  - {path: knowledgeBaseId, immutable: true, from: code}
  - {path: knowledgeBaseState, allowed: [DISABLED, ENABLED], from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentdatasource}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentDataSource'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagent_data_source
    client: cli
    fields: [authType, bedrockDataAutomationConfiguration, bedrockFoundationModelConfiguration, breakpointPercentileThreshold, bucketArn, bucketOwnerAccountId, bufferSize, chunkingConfiguration, chunkingStrategy, confluenceConfiguration, crawlerConfiguration, crawlerLimits, create, credentialsSecretArn, customTransformationConfiguration, dataDeletionPolicy, dataSourceConfiguration, delete, description, domain, exclusionFilters, filterConfiguration, filters, fixedSizeChunkingConfiguration, hierarchicalChunkingConfiguration, hostType, hostUrl, inclusionFilters, inclusionPrefixes, intermediateStorage, kmsKeyArn, knowledgeBaseId, lambdaArn, levelConfigurations, maxPages, maxToken, maxTokens, modelArn, name, objectType, overlapPercentage, overlapTokens, parsingConfiguration, parsingModality, parsingPrompt, parsingPromptString, parsingStrategy, patternObjectFilters, rateLimit, region, s3Configuration, s3Location, salesforceConfiguration, scope, seedUrls, semanticChunkingConfiguration, serverSideEncryptionConfiguration, sharePointConfiguration, siteUrls, sourceConfiguration, stepToApply, tenantId, timeouts, transformation, transformationFunction, transformationLambdaConfiguration, type, uri, url, urlConfiguration, userAgent, vectorIngestionConfiguration, webConfiguration]
  rules:
  - {path: dataDeletionPolicy, allowed: [DELETE, RETAIN], from: validator}
  - {path: dataSourceConfiguration.confluenceConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters, items: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataSourceConfiguration.confluenceConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters.exclusionFilters, items: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.confluenceConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters.exclusionFilters, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.confluenceConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters.inclusionFilters, items: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.confluenceConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters.inclusionFilters, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.confluenceConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters.objectType, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataSourceConfiguration.confluenceConfiguration.sourceConfiguration.authType, allowed: [BASIC, OAUTH2_CLIENT_CREDENTIALS], from: validator}
  - {path: dataSourceConfiguration.confluenceConfiguration.sourceConfiguration.credentialsSecretArn, format: arn, from: validator}
  - {path: dataSourceConfiguration.confluenceConfiguration.sourceConfiguration.hostType, allowed: [SAAS], from: validator}
  - {path: dataSourceConfiguration.confluenceConfiguration.sourceConfiguration.hostUrl, length: {max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: dataSourceConfiguration.confluenceConfiguration.sourceConfiguration.hostUrl, pattern: '(?i)^https://[^/]', from: validator}
  - {path: dataSourceConfiguration.s3Configuration.bucketArn, format: arn, from: validator}
  - {path: dataSourceConfiguration.s3Configuration.bucketArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataSourceConfiguration.s3Configuration.bucketOwnerAccountId, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataSourceConfiguration.s3Configuration.bucketOwnerAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: dataSourceConfiguration.s3Configuration.inclusionPrefixes, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.s3Configuration.inclusionPrefixes, length: {max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.salesforceConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters, items: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataSourceConfiguration.salesforceConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters.exclusionFilters, items: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.salesforceConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters.exclusionFilters, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.salesforceConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters.inclusionFilters, items: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.salesforceConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters.inclusionFilters, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.salesforceConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters.objectType, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataSourceConfiguration.salesforceConfiguration.sourceConfiguration.authType, allowed: [OAUTH2_CLIENT_CREDENTIALS], from: validator}
  - {path: dataSourceConfiguration.salesforceConfiguration.sourceConfiguration.credentialsSecretArn, format: arn, from: validator}
  - {path: dataSourceConfiguration.salesforceConfiguration.sourceConfiguration.hostUrl, length: {max: 256}, from: validator}
  - {path: dataSourceConfiguration.salesforceConfiguration.sourceConfiguration.hostUrl, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: dataSourceConfiguration.sharePointConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters, items: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataSourceConfiguration.sharePointConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters.exclusionFilters, items: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.sharePointConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters.exclusionFilters, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.sharePointConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters.inclusionFilters, items: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.sharePointConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters.inclusionFilters, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.sharePointConfiguration.crawlerConfiguration.filterConfiguration.patternObjectFilters.filters.objectType, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataSourceConfiguration.sharePointConfiguration.sourceConfiguration.authType, allowed: [OAUTH2_CLIENT_CREDENTIALS, OAUTH2_SHAREPOINT_APP_ONLY_CLIENT_CREDENTIALS], from: validator}
  - {path: dataSourceConfiguration.sharePointConfiguration.sourceConfiguration.credentialsSecretArn, format: arn, from: validator}
  - {path: dataSourceConfiguration.sharePointConfiguration.sourceConfiguration.domain, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.sharePointConfiguration.sourceConfiguration.hostType, allowed: [ONLINE], from: validator}
  - {path: dataSourceConfiguration.sharePointConfiguration.sourceConfiguration.siteUrls, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.sharePointConfiguration.sourceConfiguration.siteUrls, pattern: '(?i)^https://[^/]', from: validator}
  - {path: dataSourceConfiguration.sharePointConfiguration.sourceConfiguration.siteUrls, required: true, from: schema}
  - {path: dataSourceConfiguration.sharePointConfiguration.sourceConfiguration.tenantId, format: uuid, from: trial}
  - {path: dataSourceConfiguration.sharePointConfiguration.sourceConfiguration.tenantId, length: {min: 36, max: 36}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: dataSourceConfiguration.type, allowed: [CONFLUENCE, CUSTOM, REDSHIFT_METADATA, S3, SALESFORCE, SHAREPOINT, WEB], from: validator}
  - {path: dataSourceConfiguration.webConfiguration.crawlerConfiguration.crawlerLimits.maxPages, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.webConfiguration.crawlerConfiguration.crawlerLimits.rateLimit, range: {min: 1, max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.webConfiguration.crawlerConfiguration.exclusionFilters, items: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.webConfiguration.crawlerConfiguration.exclusionFilters, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.webConfiguration.crawlerConfiguration.inclusionFilters, items: {max: 25}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.webConfiguration.crawlerConfiguration.inclusionFilters, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.webConfiguration.crawlerConfiguration.scope, allowed: [HOST_ONLY, SUBDOMAINS], from: validator}
  - {path: dataSourceConfiguration.webConfiguration.crawlerConfiguration.userAgent, length: {min: 15, max: 40}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataSourceConfiguration.webConfiguration.sourceConfiguration.urlConfiguration.seedUrls, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: dataSourceConfiguration.webConfiguration.sourceConfiguration.urlConfiguration.seedUrls.url, pattern: '(?i)^https?://[^/]', mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 100}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: serverSideEncryptionConfiguration.kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: serverSideEncryptionConfiguration.kmsKeyArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: vectorIngestionConfiguration.chunkingConfiguration.chunkingStrategy, allowed: [FIXED_SIZE, HIERARCHICAL, NONE, SEMANTIC], from: validator}
  - {path: vectorIngestionConfiguration.chunkingConfiguration.fixedSizeChunkingConfiguration.maxTokens, range: {min: 1}, witness: cfn-lint 1.64.0, from: validator}
  - {path: vectorIngestionConfiguration.chunkingConfiguration.fixedSizeChunkingConfiguration.overlapPercentage, range: {min: 1, max: 99}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vectorIngestionConfiguration.chunkingConfiguration.hierarchicalChunkingConfiguration, forbids: [fixedSizeChunkingConfiguration], from: validator}
  - {path: vectorIngestionConfiguration.chunkingConfiguration.hierarchicalChunkingConfiguration.levelConfigurations, items: {min: 2, max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vectorIngestionConfiguration.chunkingConfiguration.hierarchicalChunkingConfiguration.levelConfigurations.maxTokens, range: {min: 1, max: 8192}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vectorIngestionConfiguration.chunkingConfiguration.hierarchicalChunkingConfiguration.overlapTokens, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vectorIngestionConfiguration.chunkingConfiguration.semanticChunkingConfiguration, forbids: [fixedSizeChunkingConfiguration], from: validator}
  - {path: vectorIngestionConfiguration.chunkingConfiguration.semanticChunkingConfiguration, forbids: [hierarchicalChunkingConfiguration], from: validator}
  - {path: vectorIngestionConfiguration.chunkingConfiguration.semanticChunkingConfiguration.breakpointPercentileThreshold, range: {min: 50, max: 99}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vectorIngestionConfiguration.chunkingConfiguration.semanticChunkingConfiguration.bufferSize, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: vectorIngestionConfiguration.chunkingConfiguration.semanticChunkingConfiguration.maxToken, range: {min: 1}, witness: cfn-lint 1.64.0, from: validator}
  - {path: vectorIngestionConfiguration.customTransformationConfiguration.intermediateStorage.s3Location.uri, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vectorIngestionConfiguration.customTransformationConfiguration.transformation.stepToApply, allowed: [POST_CHUNKING], from: validator}
  - {path: vectorIngestionConfiguration.customTransformationConfiguration.transformation.transformationFunction.transformationLambdaConfiguration.lambdaArn, format: arn, from: validator}
  - {path: vectorIngestionConfiguration.customTransformationConfiguration.transformation.transformationFunction.transformationLambdaConfiguration.lambdaArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vectorIngestionConfiguration.parsingConfiguration.bedrockDataAutomationConfiguration.parsingModality, allowed: [MULTIMODAL], from: validator}
  - {path: vectorIngestionConfiguration.parsingConfiguration.bedrockFoundationModelConfiguration.modelArn, format: arn, from: validator}
  - {path: vectorIngestionConfiguration.parsingConfiguration.bedrockFoundationModelConfiguration.modelArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vectorIngestionConfiguration.parsingConfiguration.bedrockFoundationModelConfiguration.parsingModality, allowed: [MULTIMODAL], from: validator}
  - {path: vectorIngestionConfiguration.parsingConfiguration.parsingStrategy, allowed: [BEDROCK_DATA_AUTOMATION, BEDROCK_FOUNDATION_MODEL], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentflow}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentFlow'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagent_flow
    client: cli
    fields: [additionalModelRequestFields, agent, agentAliasArn, any, auto, botAliasArn, bucketName, cachePoint, category, chat, code, collector, condition, conditional, conditions, configuration, connections, content, create, customerEncryptionKeyArn, data, definition, delete, description, executionRoleArn, expression, guardrailConfiguration, guardrailIdentifier, guardrailVersion, inferenceConfiguration, inline, inlineCode, input, inputSchema, inputVariables, inputs, iterator, json, knowledgeBase, knowledgeBaseId, lambdaArn, lambdaFunction, language, lex, localeId, maxTokens, messages, modelId, name, nodes, numberOfResults, output, outputs, prompt, promptArn, region, resource, retrieval, role, s3, serviceConfiguration, source, sourceConfiguration, sourceOutput, stopSequences, storage, systems, tags, target, targetInput, temperature, templateConfiguration, templateType, text, timeouts, tool, toolChoice, toolConfiguration, toolSpec, tools, topP, type, update]
  rules:
  - {path: customerEncryptionKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: customerEncryptionKeyArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: definition.connections, items: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: definition.connections.configuration, exactlyOneOf: [conditional, data], from: validator}
  - {path: definition.connections.configuration.conditional.condition, length: {min: 2, max: 51}, from: trial}
  - {path: definition.connections.configuration.conditional.condition, pattern: '^[a-zA-Z]([a-zA-Z0-9_]*[a-zA-Z0-9])?$', from: trial}
  - {path: definition.connections.configuration.data.sourceOutput, length: {min: 2, max: 51}, from: trial}
  - {path: definition.connections.configuration.data.sourceOutput, pattern: '^[a-zA-Z]([a-zA-Z0-9_]*[a-zA-Z0-9])?$', from: trial}
  - {path: definition.connections.configuration.data.targetInput, length: {min: 2, max: 51}, from: trial}
  - {path: definition.connections.configuration.data.targetInput, pattern: '^[a-zA-Z]([a-zA-Z0-9_]*[a-zA-Z0-9])?$', from: trial}
  - {path: definition.connections.name, length: {min: 2, max: 101}, from: trial}
  - {path: definition.connections.name, pattern: '^[a-zA-Z]([a-zA-Z0-9_]*[a-zA-Z0-9])?$', from: trial}
  - {path: definition.connections.source, length: {min: 2, max: 51}, from: trial}
  - {path: definition.connections.source, pattern: '^[a-zA-Z]([a-zA-Z0-9_]*[a-zA-Z0-9])?$', from: trial}
  - {path: definition.connections.target, length: {min: 2, max: 51}, from: trial}
  - {path: definition.connections.target, pattern: '^[a-zA-Z]([a-zA-Z0-9_]*[a-zA-Z0-9])?$', from: trial}
  - {path: definition.connections.type, allowed: [Conditional, Data], from: validator}
  - {path: definition.nodes, items: {max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: definition.nodes.configuration, exactlyOneOf: [agent, collector, condition, inlineCode, input, iterator, knowledgeBase, lambdaFunction, lex, output, prompt, retrieval, storage], from: validator}
  - {path: definition.nodes.configuration.agent.agentAliasArn, format: arn, from: validator}
  - {path: definition.nodes.configuration.agent.agentAliasArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.condition.conditions, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: definition.nodes.configuration.condition.conditions.expression, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: definition.nodes.configuration.condition.conditions.name, length: {min: 2, max: 51}, from: trial}
  - {path: definition.nodes.configuration.condition.conditions.name, pattern: '^[a-zA-Z]([a-zA-Z0-9_]*[a-zA-Z0-9])?$', from: trial}
  - {path: definition.nodes.configuration.inlineCode.code, length: {max: 5000000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.inlineCode.language, allowed: [Python_3], from: validator}
  - {path: definition.nodes.configuration.knowledgeBase.guardrailConfiguration.guardrailIdentifier, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.knowledgeBase.inferenceConfiguration.text, required: true, mayBeEmpty: true, from: validator}
  - {path: definition.nodes.configuration.knowledgeBase.inferenceConfiguration.text.stopSequences, items: {max: 4}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.knowledgeBase.inferenceConfiguration.text.temperature, range: {min: 0, max: 1}, mayRise: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.knowledgeBase.inferenceConfiguration.text.topP, range: {min: 0, max: 1}, mayRise: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.knowledgeBase.knowledgeBaseId, length: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.knowledgeBase.modelId, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.knowledgeBase.numberOfResults, range: {min: 1, max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: definition.nodes.configuration.lambdaFunction.lambdaArn, format: arn, from: validator}
  - {path: definition.nodes.configuration.lambdaFunction.lambdaArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.lex.botAliasArn, format: arn, from: validator}
  - {path: definition.nodes.configuration.lex.botAliasArn, length: {max: 78}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.lex.localeId, length: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.prompt.guardrailConfiguration.guardrailIdentifier, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration, exactlyOneOf: [inline, resource], from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.additionalModelRequestFields, format: json, mayBeEmpty: false, from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.inferenceConfiguration.text, required: true, mayBeEmpty: true, from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.inferenceConfiguration.text.stopSequences, items: {max: 4}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.inferenceConfiguration.text.temperature, range: {min: 0, max: 1}, mayRise: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.inferenceConfiguration.text.topP, range: {min: 0, max: 1}, mayRise: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.modelId, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration, exactlyOneOf: [chat, text], from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.chat.inputVariables, items: {max: 20}, witness: botocore 1.45.8, from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.chat.messages, required: true, from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.chat.messages.content, exactlyOneOf: [text, cachePoint], from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.chat.messages.content.cachePoint.type, allowed: [default], from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.chat.messages.role, allowed: [assistant, user], from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.chat.systems, exactlyOneOf: [text, cachePoint], from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.chat.systems.cachePoint.type, allowed: [default], from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.chat.toolConfiguration.toolChoice, exactlyOneOf: [any, auto, tool], from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.chat.toolConfiguration.toolChoice.tool.name, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.chat.toolConfiguration.tools, exactlyOneOf: [cachePoint, toolSpec], from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.chat.toolConfiguration.tools.cachePoint.type, allowed: [default], from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.chat.toolConfiguration.tools.toolSpec.inputSchema.json, format: json, mayBeEmpty: false, from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.chat.toolConfiguration.tools.toolSpec.inputSchema.json, required: true, mayBeEmpty: true, from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.chat.toolConfiguration.tools.toolSpec.name, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.text.cachePoint.type, allowed: [default], from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateConfiguration.text.inputVariables, items: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.inline.templateType, allowed: [CHAT, TEXT], from: validator}
  - {path: definition.nodes.configuration.prompt.sourceConfiguration.resource.promptArn, format: arn, from: validator}
  - {path: definition.nodes.configuration.retrieval.serviceConfiguration.s3, required: true, mayBeEmpty: true, from: validator}
  - {path: definition.nodes.configuration.retrieval.serviceConfiguration.s3.bucketName, length: {max: 63}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.configuration.storage.serviceConfiguration.s3, required: true, mayBeEmpty: true, from: validator}
  - {path: definition.nodes.configuration.storage.serviceConfiguration.s3.bucketName, length: {max: 63}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: definition.nodes.inputs, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: definition.nodes.inputs.expression, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: definition.nodes.name, length: {min: 2, max: 51}, from: trial}
  - {path: definition.nodes.name, pattern: '^[a-zA-Z]([a-zA-Z0-9_]*[a-zA-Z0-9])?$', from: trial}
  - {path: definition.nodes.outputs, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: definition.nodes.type, allowed: [Agent, Collector, Condition, InlineCode, Input, Iterator, KnowledgeBase, LambdaFunction, Lex, Loop, LoopController, LoopInput, Output, Prompt, Retrieval, Storage], from: validator}
  - {path: description, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: executionRoleArn, format: arn, from: validator}
  - {path: executionRoleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 100}, mayBeEmpty: false, from: trial}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentknowledgebase}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentKnowledgeBase'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagent_knowledge_base
    client: cli
    fields: [authConfiguration, awsDataCatalogConfiguration, bedrockEmbeddingModelConfiguration, clusterIdentifier, collectionArn, collectionName, columns, connectionString, create, credentialsSecretArn, curatedQueries, customMetadataField, databaseName, databaseUser, delete, description, dimensions, domainArn, domainEndpoint, embeddingDataType, embeddingModelArn, embeddingModelConfiguration, endpoint, endpointServiceName, executionTimeoutSeconds, fieldMapping, generationContext, graphArn, inclusion, indexArn, indexName, kendraIndexArn, kendraKnowledgeBaseConfiguration, knowledgeBaseConfiguration, metadataField, mongoDbAtlasConfiguration, name, namespace, naturalLanguage, neptuneAnalyticsConfiguration, opensearchManagedClusterConfiguration, opensearchServerlessConfiguration, pineconeConfiguration, primaryKeyField, provisionedConfiguration, queryEngineConfiguration, queryGenerationConfiguration, rdsConfiguration, redisEnterpriseCloudConfiguration, redshiftConfiguration, region, resourceArn, roleArn, s3Location, s3VectorsConfiguration, serverlessConfiguration, sql, sqlKnowledgeBaseConfiguration, storageConfiguration, storageLocations, supplementalDataStorageConfiguration, tableName, tableNames, tables, tags, textField, textIndexName, timeouts, type, update, uri, usernamePasswordSecretArn, vectorBucketArn, vectorField, vectorIndexName, vectorKnowledgeBaseConfiguration, workgroupArn]
  rules:
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: knowledgeBaseConfiguration, exactlyOneOf: [kendraKnowledgeBaseConfiguration, sqlKnowledgeBaseConfiguration, vectorKnowledgeBaseConfiguration], from: validator}
  - {path: knowledgeBaseConfiguration, immutable: true, listType: ordered, from: code}
  - {path: knowledgeBaseConfiguration.kendraKnowledgeBaseConfiguration.kendraIndexArn, format: arn, from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration, required: true, mayBeEmpty: true, from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryEngineConfiguration, exactlyOneOf: [provisionedConfiguration, serverlessConfiguration], from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryEngineConfiguration.provisionedConfiguration.authConfiguration.type, allowed: [IAM, USERNAME, USERNAME_PASSWORD], from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryEngineConfiguration.provisionedConfiguration.authConfiguration.usernamePasswordSecretArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryEngineConfiguration.provisionedConfiguration.clusterIdentifier, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryEngineConfiguration.serverlessConfiguration.authConfiguration.type, allowed: [IAM, USERNAME_PASSWORD], from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryEngineConfiguration.serverlessConfiguration.authConfiguration.usernamePasswordSecretArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryEngineConfiguration.serverlessConfiguration.workgroupArn, format: arn, from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryEngineConfiguration.type, allowed: [PROVISIONED, SERVERLESS], from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryGenerationConfiguration.executionTimeoutSeconds, range: {min: 1, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryGenerationConfiguration.generationContext.curatedQueries, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryGenerationConfiguration.generationContext.curatedQueries.naturalLanguage, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryGenerationConfiguration.generationContext.curatedQueries.sql, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryGenerationConfiguration.generationContext.tables, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryGenerationConfiguration.generationContext.tables.columns.description, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryGenerationConfiguration.generationContext.tables.columns.inclusion, allowed: [EXCLUDE, INCLUDE], from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryGenerationConfiguration.generationContext.tables.columns.name, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryGenerationConfiguration.generationContext.tables.description, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.queryGenerationConfiguration.generationContext.tables.inclusion, allowed: [EXCLUDE, INCLUDE], from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.storageConfiguration, exactlyOneOf: [awsDataCatalogConfiguration, redshiftConfiguration], from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.storageConfiguration.awsDataCatalogConfiguration.tableNames, items: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.storageConfiguration.awsDataCatalogConfiguration.tableNames, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.storageConfiguration.redshiftConfiguration.databaseName, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.redshiftConfiguration.storageConfiguration.type, allowed: [AWS_DATA_CATALOG, REDSHIFT], from: validator}
  - {path: knowledgeBaseConfiguration.sqlKnowledgeBaseConfiguration.type, allowed: [REDSHIFT], from: validator}
  - {path: knowledgeBaseConfiguration.type, allowed: [KENDRA, SQL, VECTOR], from: validator}
  - {path: knowledgeBaseConfiguration.vectorKnowledgeBaseConfiguration.embeddingModelArn, format: arn, from: validator}
  - {path: knowledgeBaseConfiguration.vectorKnowledgeBaseConfiguration.embeddingModelArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: knowledgeBaseConfiguration.vectorKnowledgeBaseConfiguration.embeddingModelConfiguration.bedrockEmbeddingModelConfiguration.dimensions, range: {min: 0, max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: knowledgeBaseConfiguration.vectorKnowledgeBaseConfiguration.embeddingModelConfiguration.bedrockEmbeddingModelConfiguration.embeddingDataType, allowed: [BINARY, FLOAT32], from: validator}
  - {path: knowledgeBaseConfiguration.vectorKnowledgeBaseConfiguration.supplementalDataStorageConfiguration.storageLocations, items: {max: 1}, witness: botocore 1.45.8, from: validator}
  - {path: knowledgeBaseConfiguration.vectorKnowledgeBaseConfiguration.supplementalDataStorageConfiguration.storageLocations, required: true, from: validator}
  - {path: knowledgeBaseConfiguration.vectorKnowledgeBaseConfiguration.supplementalDataStorageConfiguration.storageLocations.s3Location.uri, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: knowledgeBaseConfiguration.vectorKnowledgeBaseConfiguration.supplementalDataStorageConfiguration.storageLocations.s3Location.uri, pattern: '^[^ /]+://', from: validator}
  - {path: knowledgeBaseConfiguration.vectorKnowledgeBaseConfiguration.supplementalDataStorageConfiguration.storageLocations.type, allowed: [S3], from: validator}
  - {path: roleArn, format: arn, from: validator}
  - {path: roleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration, exactlyOneOf: [mongoDbAtlasConfiguration, neptuneAnalyticsConfiguration, opensearchManagedClusterConfiguration, opensearchServerlessConfiguration, pineconeConfiguration, rdsConfiguration, redisEnterpriseCloudConfiguration, s3VectorsConfiguration], from: validator}
  - {path: storageConfiguration, immutable: true, listType: ordered, from: code}
  - {path: storageConfiguration.mongoDbAtlasConfiguration.collectionName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.mongoDbAtlasConfiguration.credentialsSecretArn, format: arn, from: validator}
  - {path: storageConfiguration.mongoDbAtlasConfiguration.databaseName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.mongoDbAtlasConfiguration.endpoint, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.mongoDbAtlasConfiguration.endpointServiceName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.mongoDbAtlasConfiguration.fieldMapping.metadataField, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.mongoDbAtlasConfiguration.fieldMapping.textField, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.mongoDbAtlasConfiguration.fieldMapping.vectorField, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.mongoDbAtlasConfiguration.textIndexName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.mongoDbAtlasConfiguration.vectorIndexName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.neptuneAnalyticsConfiguration.fieldMapping.metadataField, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.neptuneAnalyticsConfiguration.fieldMapping.textField, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.neptuneAnalyticsConfiguration.graphArn, format: arn, from: validator}
  - {path: storageConfiguration.neptuneAnalyticsConfiguration.graphArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.opensearchManagedClusterConfiguration.domainArn, format: arn, from: validator}
  - {path: storageConfiguration.opensearchManagedClusterConfiguration.domainArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.opensearchManagedClusterConfiguration.domainEndpoint, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.opensearchManagedClusterConfiguration.domainEndpoint, pattern: '(?i)^https://[^/]', from: validator}
  - {path: storageConfiguration.opensearchManagedClusterConfiguration.fieldMapping.metadataField, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.opensearchManagedClusterConfiguration.fieldMapping.textField, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.opensearchManagedClusterConfiguration.fieldMapping.vectorField, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.opensearchManagedClusterConfiguration.vectorIndexName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.opensearchServerlessConfiguration.collectionArn, format: arn, from: validator}
  - {path: storageConfiguration.opensearchServerlessConfiguration.collectionArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.opensearchServerlessConfiguration.fieldMapping.metadataField, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.opensearchServerlessConfiguration.fieldMapping.textField, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.opensearchServerlessConfiguration.fieldMapping.vectorField, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.opensearchServerlessConfiguration.vectorIndexName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.pineconeConfiguration.connectionString, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.pineconeConfiguration.credentialsSecretArn, format: arn, from: validator}
  - {path: storageConfiguration.pineconeConfiguration.fieldMapping.metadataField, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.pineconeConfiguration.fieldMapping.textField, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.pineconeConfiguration.namespace, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.rdsConfiguration.credentialsSecretArn, format: arn, from: validator}
  - {path: storageConfiguration.rdsConfiguration.databaseName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.rdsConfiguration.fieldMapping.customMetadataField, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.rdsConfiguration.fieldMapping.metadataField, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.rdsConfiguration.fieldMapping.primaryKeyField, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.rdsConfiguration.fieldMapping.textField, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.rdsConfiguration.fieldMapping.vectorField, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.rdsConfiguration.resourceArn, format: arn, from: validator}
  - {path: storageConfiguration.rdsConfiguration.tableName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.redisEnterpriseCloudConfiguration.credentialsSecretArn, format: arn, from: validator}
  - {path: storageConfiguration.redisEnterpriseCloudConfiguration.endpoint, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageConfiguration.redisEnterpriseCloudConfiguration.fieldMapping.metadataField, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageConfiguration.redisEnterpriseCloudConfiguration.fieldMapping.textField, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageConfiguration.redisEnterpriseCloudConfiguration.fieldMapping.vectorField, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageConfiguration.redisEnterpriseCloudConfiguration.vectorIndexName, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: storageConfiguration.s3VectorsConfiguration.indexName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: storageConfiguration.s3VectorsConfiguration.indexName, requires: [vectorBucketArn], from: validator}
  - {path: storageConfiguration.type, allowed: [MONGO_DB_ATLAS, NEPTUNE_ANALYTICS, OPENSEARCH_MANAGED_CLUSTER, OPENSEARCH_SERVERLESS, PINECONE, RDS, REDIS_ENTERPRISE_CLOUD, S3_VECTORS], from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentprompt}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentPrompt'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagent_prompt
    client: cli
    fields: [additionalModelRequestFields, agent, agentIdentifier, any, auto, cachePoint, chat, content, customerEncryptionKeyArn, defaultVariant, description, genAiResource, inferenceConfiguration, inputSchema, inputVariables, json, key, maxTokens, messages, metadatas, modelId, name, region, role, stopSequences, systems, tags, temperature, templateConfiguration, templateType, text, tool, toolChoice, toolConfiguration, toolSpec, tools, topP, type, value, variants]
  rules:
  - {path: customerEncryptionKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: customerEncryptionKeyArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: variants, exactlyOneOf: [modelId, genAiResource], from: validator}
  - {path: variants, items: {max: 3}, witness: cfn-lint 1.64.0, from: model}
  - {path: variants.additionalModelRequestFields, format: json, mayBeEmpty: false, from: validator}
  - {path: variants.genAiResource.agent, required: true, mayBeEmpty: true, from: validator}
  - {path: variants.genAiResource.agent.agentIdentifier, format: arn, from: validator}
  - {path: variants.genAiResource.agent.agentIdentifier, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: variants.inferenceConfiguration.text, required: true, mayBeEmpty: true, from: validator}
  - {path: variants.inferenceConfiguration.text.stopSequences, items: {max: 4}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: variants.inferenceConfiguration.text.temperature, range: {min: 0, max: 1}, mayRise: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: variants.inferenceConfiguration.text.topP, range: {min: 0, max: 1}, mayRise: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: variants.metadatas, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: variants.metadatas.key, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: variants.metadatas.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: variants.modelId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: variants.templateConfiguration, exactlyOneOf: [chat, text], from: validator}
  - {path: variants.templateConfiguration.chat.inputVariables, items: {max: 20}, witness: botocore 1.45.8, from: validator}
  - {path: variants.templateConfiguration.chat.messages, required: true, from: validator}
  - {path: variants.templateConfiguration.chat.messages.content, exactlyOneOf: [text, cachePoint], from: validator}
  - {path: variants.templateConfiguration.chat.messages.content.cachePoint.type, allowed: [default], from: validator}
  - {path: variants.templateConfiguration.chat.messages.role, allowed: [assistant, user], from: validator}
  - {path: variants.templateConfiguration.chat.systems, exactlyOneOf: [text, cachePoint], from: validator}
  - {path: variants.templateConfiguration.chat.systems.cachePoint.type, allowed: [default], from: validator}
  - {path: variants.templateConfiguration.chat.toolConfiguration.toolChoice, exactlyOneOf: [any, auto, tool], from: validator}
  - {path: variants.templateConfiguration.chat.toolConfiguration.toolChoice.tool.name, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: variants.templateConfiguration.chat.toolConfiguration.tools, exactlyOneOf: [cachePoint, toolSpec], from: validator}
  - {path: variants.templateConfiguration.chat.toolConfiguration.tools.cachePoint.type, allowed: [default], from: validator}
  - {path: variants.templateConfiguration.chat.toolConfiguration.tools.toolSpec.inputSchema.json, format: json, mayBeEmpty: false, from: validator}
  - {path: variants.templateConfiguration.chat.toolConfiguration.tools.toolSpec.inputSchema.json, required: true, mayBeEmpty: true, from: validator}
  - {path: variants.templateConfiguration.chat.toolConfiguration.tools.toolSpec.name, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: variants.templateConfiguration.text.cachePoint.type, allowed: [default], from: validator}
  - {path: variants.templateConfiguration.text.inputVariables, items: {max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: variants.templateType, allowed: [CHAT, TEXT], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentcoreagentruntime}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentcoreAgentRuntime'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_agent_runtime
    client: cli
    fields: [accessPointArn, agentRuntimeArtifact, agentRuntimeName, allowedAudiences, allowedClients, allowedScopes, authorizerConfiguration, authorizingClaimMatchValue, bucket, claimMatchOperator, claimMatchValue, code, codeConfiguration, containerConfiguration, containerUri, create, customClaims, customJwtAuthorizer, delete, description, discoveryUrl, efsAccessPoint, entryPoints, environmentVariables, filesystemConfigurations, idleRuntimeSessionTimeout, inboundTokenClaimName, inboundTokenClaimValueType, lifecycleConfigurations, matchValueString, matchValueStringLists, maxLifetime, mountPath, networkConfiguration, networkMode, networkModeConfig, prefix, protocolConfiguration, region, requestHeaderAllowlists, requestHeaderConfiguration, roleArn, runtime, s3, s3FilesAccessPoint, securityGroups, serverProtocol, sessionStorage, subnets, tags, timeouts, update, versionId]
  rules:
  - {path: agentRuntimeArtifact, exactlyOneOf: [codeConfiguration, containerConfiguration], from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration.code.s3, required: true, mayBeEmpty: true, from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration.code.s3.bucket, length: {min: 3, max: 63}, from: trial}
  - {path: agentRuntimeArtifact.codeConfiguration.code.s3.bucket, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$', from: trial}
  - {path: agentRuntimeArtifact.codeConfiguration.code.s3.prefix, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration.code.s3.versionId, length: {min: 3, max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration.entryPoints, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration.entryPoints, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: agentRuntimeArtifact.codeConfiguration.entryPoints, required: true, from: schema}
  - {path: agentRuntimeArtifact.codeConfiguration.runtime, allowed: [NODE_22, PYTHON_3_10, PYTHON_3_11, PYTHON_3_12, PYTHON_3_13, PYTHON_3_14], from: validator}
  - {path: agentRuntimeArtifact.containerConfiguration.containerUri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: agentRuntimeName, immutable: true, from: code}
  - {path: agentRuntimeName, pattern: '^[a-zA-Z][a-zA-Z0-9_]{0,47}$', from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.allowedScopes, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchOperator, allowed: [CONTAINS, CONTAINS_ANY, EQUALS], from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchValue.matchValueString, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchValue.matchValueString, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchValue.matchValueStringLists, items: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchValue.matchValueStringLists, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchValue.matchValueStringLists, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.inboundTokenClaimName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.inboundTokenClaimName, pattern: '^[a-zA-Z0-9./:_]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.inboundTokenClaimValueType, allowed: [STRING, STRING_ARRAY], from: validator}
  - {path: description, length: {max: 4096}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: environmentVariables, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: environmentVariables, keys: true, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'environmentVariables.*', length: {max: 5000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: filesystemConfigurations, exactlyOneOf: [efsAccessPoint, s3FilesAccessPoint, sessionStorage], from: validator}
  - {path: filesystemConfigurations, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filesystemConfigurations.efsAccessPoint.accessPointArn, format: arn, from: validator}
  - {path: filesystemConfigurations.efsAccessPoint.accessPointArn, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filesystemConfigurations.efsAccessPoint.mountPath, length: {min: 6, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filesystemConfigurations.efsAccessPoint.mountPath, pattern: '^/', from: trial}
  - {path: filesystemConfigurations.s3FilesAccessPoint.accessPointArn, format: arn, from: validator}
  - {path: filesystemConfigurations.s3FilesAccessPoint.accessPointArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filesystemConfigurations.s3FilesAccessPoint.mountPath, length: {min: 6, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filesystemConfigurations.s3FilesAccessPoint.mountPath, pattern: '^/', from: trial}
  - {path: filesystemConfigurations.sessionStorage.mountPath, length: {min: 6, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filesystemConfigurations.sessionStorage.mountPath, pattern: '^/', from: trial}
  - {path: lifecycleConfigurations, items: {max: 1}, from: validator}
  - {path: lifecycleConfigurations.idleRuntimeSessionTimeout, range: {min: 60, max: 1209600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: lifecycleConfigurations.maxLifetime, range: {min: 60, max: 1209600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.networkMode, allowed: [PUBLIC, VPC], from: validator}
  - {path: networkConfiguration.networkModeConfig.securityGroups, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkConfiguration.networkModeConfig.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: protocolConfiguration.serverProtocol, allowed: [A2A, AGUI, HTTP, MCP], from: validator}
  - {path: requestHeaderConfiguration.requestHeaderAllowlists, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: requestHeaderConfiguration.requestHeaderAllowlists, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, format: arn, from: validator}
  - {path: roleArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentcoreagentruntimeendpoint}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentcoreAgentRuntimeEndpoint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_agent_runtime_endpoint
    client: cli
    fields: [agentRuntimeId, agentRuntimeVersion, create, delete, description, name, region, tags, timeouts, update]
  rules:
  - {path: agentRuntimeId, immutable: true, from: code}
  - {path: agentRuntimeVersion, length: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 48}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_]{0,47}$', mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentcoreapikeycredentialprovider}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentcoreApiKeyCredentialProvider'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_api_key_credential_provider
    client: cli
    fields: [apiKey, apiKeyWo, apiKeyWoVersion, name, region, tags]
  rules:
  - {exactlyOneOf: [apiKey, apiKeyWo], from: validator}
  - {path: apiKey, length: {max: 65536}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: apiKeyWo, requires: [apiKeyWoVersion], from: validator}
  - {path: apiKeyWoVersion, requires: [apiKeyWo], from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9\-_]+$', mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentcorebrowser}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentcoreBrowser'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_browser
    client: cli
    fields: [bucket, create, delete, description, enabled, executionRoleArn, name, networkConfiguration, networkMode, prefix, recording, region, s3Location, securityGroups, subnets, tags, timeouts, vpcConfig]
  rules:
  - {path: description, immutable: true, computed: false, from: code}
  - {path: description, length: {max: 4096}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: executionRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: executionRoleArn, immutable: true, computed: false, from: code}
  - {path: executionRoleArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, from: code}
  - {path: networkConfiguration, immutable: true, listType: ordered, from: code}
  - {path: networkConfiguration.networkMode, allowed: [PUBLIC, VPC], from: validator}
  - {path: networkConfiguration.vpcConfig.securityGroups, items: {max: 16}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: networkConfiguration.vpcConfig.subnets, items: {max: 16}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: recording, immutable: true, listType: ordered, from: code}
  - {path: recording.s3Location.bucket, length: {min: 3, max: 63}, from: trial}
  - {path: recording.s3Location.bucket, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$', from: trial}
  - {path: recording.s3Location.prefix, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentcorecodeinterpreter}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentcoreCodeInterpreter'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_code_interpreter
    client: cli
    fields: [create, delete, description, executionRoleArn, name, networkConfiguration, networkMode, region, securityGroups, subnets, tags, timeouts, vpcConfig]
  rules:
  - {path: description, immutable: true, computed: false, from: code}
  - {path: description, length: {max: 4096}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: executionRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: executionRoleArn, immutable: true, computed: false, from: code}
  - {path: executionRoleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_]{0,47}$', mayBeEmpty: false, from: validator}
  - {path: networkConfiguration, immutable: true, listType: ordered, from: code}
  - {path: networkConfiguration.networkMode, allowed: [PUBLIC, SANDBOX, VPC], from: validator}
  - {path: networkConfiguration.vpcConfig.securityGroups, items: {max: 16}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: networkConfiguration.vpcConfig.subnets, items: {max: 16}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentcoregateway}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentcoreGateway'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_gateway
    client: cli
    fields: [allowedAudiences, allowedClients, allowedScopes, arn, authorizerConfiguration, authorizerType, authorizingClaimMatchValue, claimMatchOperator, claimMatchValue, create, customClaims, customJwtAuthorizer, delete, description, discoveryUrl, exceptionLevel, inboundTokenClaimName, inboundTokenClaimValueType, inputConfiguration, instructions, interceptionPoints, interceptor, interceptorConfigurations, kmsKeyArn, lambda, matchValueString, matchValueStringLists, mcp, name, passRequestHeaders, protocolConfiguration, protocolType, region, roleArn, searchType, supportedVersions, tags, timeouts, update]
  rules:
  - {path: authorizerConfiguration.customJwtAuthorizer.allowedScopes, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchOperator, allowed: [CONTAINS, CONTAINS_ANY, EQUALS], from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchValue.matchValueString, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchValue.matchValueString, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchValue.matchValueStringLists, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchValue.matchValueStringLists, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.inboundTokenClaimName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.inboundTokenClaimName, pattern: '^[a-zA-Z0-9./:_]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.inboundTokenClaimValueType, allowed: [STRING, STRING_ARRAY], from: validator}
  - {path: authorizerType, immutable: true, from: code}
  - {path: description, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: interceptorConfigurations, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: interceptorConfigurations.interceptionPoints, allowed: [REQUEST, RESPONSE], from: validator}
  - {path: interceptorConfigurations.interceptionPoints, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: interceptorConfigurations.interceptor.lambda.arn, format: arn, from: validator}
  - {path: interceptorConfigurations.interceptor.lambda.arn, length: {max: 170}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: kmsKeyArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, pattern: '^([0-9a-zA-Z][-]?){1,100}$', mayBeEmpty: false, from: validator}
  - {path: protocolConfiguration.mcp.instructions, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: protocolConfiguration.mcp.searchType, allowed: [SEMANTIC], from: validator}
  - {path: roleArn, format: arn, from: validator}
  - {path: roleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentcoregatewaytarget}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentcoreGatewayTarget'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_gateway_target
    client: cli
    fields: [allowedQueryParameters, allowedRequestHeaders, allowedResponseHeaders, apiGateway, apiGatewayToolConfiguration, apiKey, bucketOwnerAccountId, create, credentialLocation, credentialParameterName, credentialPrefix, credentialProviderConfiguration, customParameters, defaultReturnUrl, delete, description, endpoint, filterPath, gatewayIamRole, gatewayIdentifier, grantType, inlinePayload, inlinePayloads, inputSchema, items, itemsJson, lambda, lambdaArn, mcp, mcpServer, metadataConfiguration, method, methods, name, oauth, openApiSchema, outputSchema, path, payload, properties, propertiesJson, providerArn, region, required, restApiId, s3, scopes, smithyModel, stage, targetConfiguration, timeouts, toolFilters, toolOverrides, toolSchema, type, update, uri]
  rules:
  - {path: credentialProviderConfiguration.apiKey.credentialLocation, allowed: [HEADER, QUERY_PARAMETER], from: validator}
  - {path: credentialProviderConfiguration.apiKey.providerArn, format: arn, from: validator}
  - {path: credentialProviderConfiguration.gatewayIamRole, forbids: [apiKey], from: validator}
  - {path: credentialProviderConfiguration.oauth, forbids: [apiKey], from: validator}
  - {path: credentialProviderConfiguration.oauth, forbids: [gatewayIamRole], from: validator}
  - {path: credentialProviderConfiguration.oauth.grantType, allowed: [AUTHORIZATION_CODE, CLIENT_CREDENTIALS, TOKEN_EXCHANGE], from: validator}
  - {path: description, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: gatewayIdentifier, immutable: true, from: code}
  - {path: metadataConfiguration.allowedQueryParameters, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: metadataConfiguration.allowedQueryParameters, length: {max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metadataConfiguration.allowedRequestHeaders, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: metadataConfiguration.allowedRequestHeaders, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metadataConfiguration.allowedRequestHeaders, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: metadataConfiguration.allowedResponseHeaders, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: metadataConfiguration.allowedResponseHeaders, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metadataConfiguration.allowedResponseHeaders, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: name, immutable: true, from: code}
  - {path: name, pattern: '^([0-9a-zA-Z][-]?){1,100}$', mayBeEmpty: false, from: validator}
  - {path: targetConfiguration.mcp.apiGateway.apiGatewayToolConfiguration.toolOverrides.method, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: targetConfiguration.mcp.lambda.lambdaArn, length: {max: 170}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.inputSchema.items.items.propertiesJson, forbids: [itemsJson], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.inputSchema.items.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.inputSchema.items.properties, forbids: [items], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.inputSchema.items.properties.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.inputSchema.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.inputSchema.properties, forbids: [items], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.inputSchema.properties.items.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.inputSchema.properties.items.properties.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.inputSchema.properties.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.inputSchema.properties.properties.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.inputSchema.properties.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.inputSchema.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.outputSchema.items.items.propertiesJson, forbids: [itemsJson], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.outputSchema.items.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.outputSchema.items.properties, forbids: [items], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.outputSchema.items.properties.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.outputSchema.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.outputSchema.properties, forbids: [items], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.outputSchema.properties.items.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.outputSchema.properties.items.properties.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.outputSchema.properties.items.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.outputSchema.properties.properties.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.outputSchema.properties.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.lambda.toolSchema.inlinePayloads.outputSchema.type, allowed: [array, boolean, integer, number, object, string], from: validator}
  - {path: targetConfiguration.mcp.mcpServer.endpoint, pattern: '^[^ /]+://', from: trial}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentcoreharness}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentcoreHarness'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_harness
    client: cli
    fields: [accessPointArn, actorId, agentRuntimeArn, agentRuntimeId, agentRuntimeName, agentcoreBrowser, agentcoreCodeInterpreter, agentcoreGateway, agentcoreMemoryConfiguration, agentcoreRuntimeEnvironments, allowedAudiences, allowedClients, allowedScopes, allowedTools, apiKeyArn, arn, authorizerConfiguration, authorizingClaimMatchValue, awsIam, bedrockModelConfig, browserArn, claimMatchOperator, claimMatchValue, codeInterpreterArn, config, configs, containerConfiguration, containerUri, create, customClaims, customJwtAuthorizer, customParameters, defaultReturnUrl, delete, description, discoveryUrl, efsAccessPoints, environmentArtifact, environmentVariables, environments, executionRoleArn, filesystemConfigurations, gatewayArn, geminiModelConfig, grantType, harnessName, headers, idleRuntimeSessionTimeout, inboundTokenClaimName, inboundTokenClaimValueType, inlineFunction, inputSchema, lifecycleConfigurations, mapBlockKey, matchValueString, matchValueStringLists, maxIterations, maxLifetime, maxTokens, memory, messagesCount, model, modelId, mountPath, name, networkConfigurations, networkMode, networkModeConfigs, none, oauth, openaiModelConfig, outboundAuth, path, preserveRecentMessages, providerArn, region, relevanceScore, remoteMcp, retrievalConfig, s3FilesAccessPoints, scopes, securityGroups, sessionStorages, skills, slidingWindows, strategy, strategyId, subnets, summarizationSystemPrompt, summarizations, summaryRatio, systemPrompts, tags, temperature, text, timeoutSeconds, timeouts, tools, topK, topP, truncations, type, update, url]
  rules:
  - {path: allowedTools, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authorizerConfiguration.customJwtAuthorizer.allowedScopes, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchOperator, allowed: [CONTAINS, CONTAINS_ANY, EQUALS], from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchValue.matchValueString, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchValue.matchValueString, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchValue.matchValueStringLists, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.authorizingClaimMatchValue.claimMatchValue.matchValueStringLists, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.inboundTokenClaimName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.inboundTokenClaimName, pattern: '^[a-zA-Z0-9./:_]+$', from: trial}
  - {path: authorizerConfiguration.customJwtAuthorizer.customClaims.inboundTokenClaimValueType, allowed: [STRING, STRING_ARRAY], from: validator}
  - {path: environmentArtifact.containerConfiguration.containerUri, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environmentVariables, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: environmentVariables, keys: true, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'environmentVariables.*', length: {max: 5000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: environments, items: {max: 1}, from: validator}
  - {path: environments.agentcoreRuntimeEnvironments.agentRuntimeArn, length: {min: 20, max: 1011}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: environments.agentcoreRuntimeEnvironments.filesystemConfigurations, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environments.agentcoreRuntimeEnvironments.filesystemConfigurations.efsAccessPoints.accessPointArn, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environments.agentcoreRuntimeEnvironments.filesystemConfigurations.efsAccessPoints.mountPath, length: {min: 6, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environments.agentcoreRuntimeEnvironments.filesystemConfigurations.s3FilesAccessPoints.accessPointArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environments.agentcoreRuntimeEnvironments.filesystemConfigurations.s3FilesAccessPoints.mountPath, length: {min: 6, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environments.agentcoreRuntimeEnvironments.filesystemConfigurations.sessionStorages.mountPath, length: {min: 6, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environments.agentcoreRuntimeEnvironments.lifecycleConfigurations.idleRuntimeSessionTimeout, range: {min: 60, max: 1209600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: environments.agentcoreRuntimeEnvironments.lifecycleConfigurations.maxLifetime, range: {min: 60, max: 1209600}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: environments.agentcoreRuntimeEnvironments.networkConfigurations.networkModeConfigs.securityGroups, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environments.agentcoreRuntimeEnvironments.networkConfigurations.networkModeConfigs.subnets, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: executionRoleArn, format: arn, from: validator}
  - {path: executionRoleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: harnessName, immutable: true, from: code}
  - {path: harnessName, length: {max: 40}, from: validator}
  - {path: memory.agentcoreMemoryConfiguration.arn, format: arn, from: validator}
  - {path: memory.agentcoreMemoryConfiguration.retrievalConfig.relevanceScore, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: model.bedrockModelConfig.maxTokens, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.bedrockModelConfig.temperature, range: {min: 0, max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.bedrockModelConfig.topP, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.geminiModelConfig.apiKeyArn, format: arn, from: validator}
  - {path: model.geminiModelConfig.maxTokens, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.geminiModelConfig.temperature, range: {min: 0, max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.geminiModelConfig.topK, range: {min: 0, max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.geminiModelConfig.topP, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.openaiModelConfig.apiKeyArn, format: arn, from: validator}
  - {path: model.openaiModelConfig.maxTokens, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.openaiModelConfig.temperature, range: {min: 0, max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: model.openaiModelConfig.topP, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: skills.path, length: {max: 4096}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: tools.config.agentcoreBrowser.browserArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: tools.config.agentcoreCodeInterpreter.codeInterpreterArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: tools.config.agentcoreGateway.gatewayArn, format: arn, from: validator}
  - {path: tools.config.agentcoreGateway.outboundAuth.oauth.customParameters, entries: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tools.config.agentcoreGateway.outboundAuth.oauth.customParameters, keys: true, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tools.config.agentcoreGateway.outboundAuth.oauth.customParameters.*', length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tools.config.agentcoreGateway.outboundAuth.oauth.defaultReturnUrl, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tools.config.agentcoreGateway.outboundAuth.oauth.grantType, allowed: [AUTHORIZATION_CODE, CLIENT_CREDENTIALS, TOKEN_EXCHANGE], from: validator}
  - {path: tools.config.agentcoreGateway.outboundAuth.oauth.providerArn, format: arn, from: validator}
  - {path: tools.config.agentcoreGateway.outboundAuth.oauth.scopes, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tools.config.agentcoreGateway.outboundAuth.oauth.scopes, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tools.config.inlineFunction.description, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tools.config.inlineFunction.inputSchema, format: json, from: validator}
  - {path: tools.config.remoteMcp.headers, keys: true, length: {max: 16383}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tools.config.remoteMcp.headers.*', length: {max: 16383}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tools.config.remoteMcp.url, length: {max: 16383}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tools.name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tools.type, allowed: [agentcore_browser, agentcore_code_interpreter, agentcore_gateway, inline_function, remote_mcp], from: validator}
  - {path: truncations, items: {max: 1}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentcorememory}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentcoreMemory'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_memory
    client: cli
    fields: [create, delete, description, encryptionKeyArn, eventExpiryDuration, memoryExecutionRoleArn, name, region, tags, timeouts]
  rules:
  - {path: description, length: {max: 4096}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: encryptionKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: encryptionKeyArn, immutable: true, computed: false, from: code}
  - {path: eventExpiryDuration, range: {min: 7, max: 365}, from: validator}
  - {path: memoryExecutionRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9_]{0,47}$', mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentcorememorystrategy}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentcoreMemoryStrategy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_bedrockagentcore_memory_strategy
    client: cli
    fields: [appendToPrompt, configuration, consolidation, create, delete, description, extraction, memoryExecutionRoleArn, memoryId, modelId, name, namespaces, region, timeouts, type, update]
  rules:
  - {path: configuration.type, allowed: [EPISODIC_OVERRIDE, SELF_MANAGED, SEMANTIC_OVERRIDE, SUMMARY_OVERRIDE, USER_PREFERENCE_OVERRIDE], from: validator}
  - {path: memoryExecutionRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: memoryId, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentcoreoauth2credentialprovider}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentcoreOauth2CredentialProvider'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrockagentcore_oauth2_credential_provider
    client: cli
    fields: [authorizationEndpoint, authorizationServerMetadata, clientCredentialsWoVersion, clientId, clientIdWo, clientSecret, clientSecretWo, credentialProviderVendor, customOauth2ProviderConfig, discoveryUrl, githubOauth2ProviderConfig, googleOauth2ProviderConfig, issuer, microsoftOauth2ProviderConfig, name, oauth2ProviderConfig, oauthDiscoveries, oauthDiscovery, region, responseTypes, salesforceOauth2ProviderConfig, slackOauth2ProviderConfig, tags, tokenEndpoint]
  rules:
  - {path: credentialProviderVendor, allowed: [AtlassianOauth2, Auth0Oauth2, CognitoOauth2, CustomOauth2, CyberArkOauth2, DropboxOauth2, FacebookOauth2, FusionAuthOauth2, GithubOauth2, GoogleOauth2, HubspotOauth2, LinkedinOauth2, MicrosoftOauth2, NotionOauth2, OktaOauth2, OneLoginOauth2, PingOneOauth2, RedditOauth2, SalesforceOauth2, SlackOauth2, SpotifyOauth2, TwitchOauth2, XOauth2, YandexOauth2, ZoomOauth2], from: validator}
  - {path: credentialProviderVendor, immutable: true, from: code}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '[a-zA-Z0-9\-_]+$', mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientCredentialsWoVersion, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientId, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientId, requires: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientIdWo, forbids: [clientId], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientIdWo, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientIdWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientIdWo, requires: [clientSecretWo], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientSecret, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientSecret, requires: [clientId], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientSecretWo, forbids: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientSecretWo, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientSecretWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.customOauth2ProviderConfig.clientSecretWo, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientCredentialsWoVersion, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientId, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientId, requires: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientIdWo, forbids: [clientId], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientIdWo, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientIdWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientIdWo, requires: [clientSecretWo], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientSecret, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientSecret, requires: [clientId], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientSecretWo, forbids: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientSecretWo, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientSecretWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.githubOauth2ProviderConfig.clientSecretWo, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientCredentialsWoVersion, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientId, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientId, requires: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientIdWo, forbids: [clientId], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientIdWo, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientIdWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientIdWo, requires: [clientSecretWo], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientSecret, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientSecret, requires: [clientId], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientSecretWo, forbids: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientSecretWo, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientSecretWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.googleOauth2ProviderConfig.clientSecretWo, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientCredentialsWoVersion, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientId, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientId, requires: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientIdWo, forbids: [clientId], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientIdWo, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientIdWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientIdWo, requires: [clientSecretWo], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientSecret, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientSecret, requires: [clientId], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientSecretWo, forbids: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientSecretWo, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientSecretWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.microsoftOauth2ProviderConfig.clientSecretWo, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientCredentialsWoVersion, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientId, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientId, requires: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientIdWo, forbids: [clientId], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientIdWo, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientIdWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientIdWo, requires: [clientSecretWo], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientSecret, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientSecret, requires: [clientId], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientSecretWo, forbids: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientSecretWo, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientSecretWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.salesforceOauth2ProviderConfig.clientSecretWo, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientCredentialsWoVersion, requires: [clientIdWo], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientId, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientId, requires: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientIdWo, forbids: [clientId], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientIdWo, length: {max: 256}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientIdWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientIdWo, requires: [clientSecretWo], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientSecret, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientSecret, requires: [clientId], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientSecretWo, forbids: [clientSecret], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientSecretWo, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientSecretWo, requires: [clientCredentialsWoVersion], from: validator}
  - {path: oauth2ProviderConfig.slackOauth2ProviderConfig.clientSecretWo, requires: [clientIdWo], from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentcoretokenvaultcmk}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentcoreTokenVaultCmk'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_bedrockagentcore_token_vault_cmk
    client: cli
    fields: [keyType, kmsConfiguration, kmsKeyArn, region, tokenVaultId]
  rules:
  - {path: kmsConfiguration.keyType, allowed: [CustomerManagedKey, ServiceManagedKey], from: validator}
  - {path: kmsConfiguration.kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: tokenVaultId, immutable: true, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-bedrock-agentcoreworkloadidentity}
spec:
  targets:
  - {pulumi: 'aws:bedrock:AgentcoreWorkloadIdentity'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_bedrockagentcore_workload_identity
    client: cli
    fields: [allowedResourceOauth2ReturnUrls, name, region]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 255}, from: validator}
  - {path: name, pattern: '^[A-Za-z0-9_.-]+$', mayBeEmpty: false, from: validator}
