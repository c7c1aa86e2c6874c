# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: guardrail.bedrock.aws.upbound.io}
spec:
  targets:
  - {group: bedrock.aws.m.upbound.io, kind: Guardrail}
  - {group: bedrock.aws.upbound.io, kind: Guardrail}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrock_guardrail
    client: framework
    fields: [action, blockedInputMessaging, blockedOutputsMessaging, contentPolicyConfig, contextualGroundingPolicyConfig, crossRegionConfig, definition, description, examples, filtersConfig, guardrailProfileIdentifier, inputAction, inputEnabled, inputModalities, inputStrength, kmsKeyArn, managedWordListsConfig, name, outputAction, outputEnabled, outputModalities, outputStrength, pattern, piiEntitiesConfig, regexesConfig, region, sensitiveInformationPolicyConfig, tags, text, threshold, tierConfig, tierName, topicPolicyConfig, topicsConfig, type, wordPolicyConfig, wordsConfig]
  rules:
  - {path: blockedInputMessaging, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: blockedInputMessaging, required: true, from: schema}
  - {path: blockedOutputsMessaging, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: blockedOutputsMessaging, required: true, from: schema}
  - {path: contentPolicyConfig, items: {max: 1}, from: validator}
  - {path: contentPolicyConfig.filtersConfig, items: {max: 6}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: contentPolicyConfig.filtersConfig.inputAction, allowed: [BLOCK, NONE], from: validator}
  - {path: contentPolicyConfig.filtersConfig.inputModalities, allowed: [IMAGE, TEXT], from: validator}
  - {path: contentPolicyConfig.filtersConfig.inputModalities, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: contentPolicyConfig.filtersConfig.inputStrength, allowed: [HIGH, LOW, MEDIUM, NONE], from: validator}
  - {path: contentPolicyConfig.filtersConfig.inputStrength, required: true, mayBeEmpty: true, from: schema}
  - {path: contentPolicyConfig.filtersConfig.outputAction, allowed: [BLOCK, NONE], from: validator}
  - {path: contentPolicyConfig.filtersConfig.outputModalities, allowed: [IMAGE, TEXT], from: validator}
  - {path: contentPolicyConfig.filtersConfig.outputModalities, items: {max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: contentPolicyConfig.filtersConfig.outputStrength, allowed: [HIGH, LOW, MEDIUM, NONE], from: validator}
  - {path: contentPolicyConfig.filtersConfig.outputStrength, required: true, mayBeEmpty: true, from: schema}
  - {path: contentPolicyConfig.filtersConfig.type, allowed: [HATE, INSULTS, MISCONDUCT, PROMPT_ATTACK, SEXUAL, VIOLENCE], from: validator}
  - {path: contentPolicyConfig.filtersConfig.type, required: true, mayBeEmpty: true, from: schema}
  - {path: contentPolicyConfig.tierConfig, items: {max: 1}, from: validator}
  - {path: contextualGroundingPolicyConfig, items: {max: 1}, from: validator}
  - {path: contextualGroundingPolicyConfig.filtersConfig.threshold, range: {min: 0}, from: validator}
  - {path: contextualGroundingPolicyConfig.filtersConfig.threshold, required: true, from: schema}
  - {path: contextualGroundingPolicyConfig.filtersConfig.type, allowed: [GROUNDING, RELEVANCE], from: validator}
  - {path: contextualGroundingPolicyConfig.filtersConfig.type, required: true, mayBeEmpty: true, from: schema}
  - {path: crossRegionConfig, items: {max: 1}, from: validator}
  - {path: crossRegionConfig.guardrailProfileIdentifier, format: arn, from: validator}
  - {path: crossRegionConfig.guardrailProfileIdentifier, length: {min: 15, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: crossRegionConfig.guardrailProfileIdentifier, required: true, from: schema}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: kmsKeyArn, length: {max: 2048}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[0-9a-zA-Z-_]+$', from: validator}
  - {path: name, required: true, from: schema}
  - {path: sensitiveInformationPolicyConfig, items: {max: 1}, from: validator}
  - {path: sensitiveInformationPolicyConfig.piiEntitiesConfig.action, allowed: [ANONYMIZE, BLOCK, NONE], from: validator}
  - {path: sensitiveInformationPolicyConfig.piiEntitiesConfig.action, required: true, mayBeEmpty: true, from: schema}
  - {path: sensitiveInformationPolicyConfig.piiEntitiesConfig.inputAction, allowed: [ANONYMIZE, BLOCK, NONE], from: validator}
  - {path: sensitiveInformationPolicyConfig.piiEntitiesConfig.outputAction, allowed: [ANONYMIZE, BLOCK, NONE], from: validator}
  - {path: sensitiveInformationPolicyConfig.piiEntitiesConfig.type, allowed: [ADDRESS, AGE, AWS_ACCESS_KEY, AWS_SECRET_KEY, CA_HEALTH_NUMBER, CA_SOCIAL_INSURANCE_NUMBER, CREDIT_DEBIT_CARD_CVV, CREDIT_DEBIT_CARD_EXPIRY, CREDIT_DEBIT_CARD_NUMBER, DRIVER_ID, EMAIL, INTERNATIONAL_BANK_ACCOUNT_NUMBER, IP_ADDRESS, LICENSE_PLATE, MAC_ADDRESS, NAME, PASSWORD, PHONE, PIN, SWIFT_CODE, UK_NATIONAL_HEALTH_SERVICE_NUMBER, UK_NATIONAL_INSURANCE_NUMBER, UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER, URL, USERNAME, US_BANK_ACCOUNT_NUMBER, US_BANK_ROUTING_NUMBER, US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER, US_PASSPORT_NUMBER, US_SOCIAL_SECURITY_NUMBER, VEHICLE_IDENTIFICATION_NUMBER], from: validator}
  - {path: sensitiveInformationPolicyConfig.piiEntitiesConfig.type, required: true, mayBeEmpty: true, from: schema}
  - {path: sensitiveInformationPolicyConfig.regexesConfig, items: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sensitiveInformationPolicyConfig.regexesConfig.action, allowed: [ANONYMIZE, BLOCK, NONE], from: validator}
  - {path: sensitiveInformationPolicyConfig.regexesConfig.action, required: true, mayBeEmpty: true, from: schema}
  - {path: sensitiveInformationPolicyConfig.regexesConfig.description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: sensitiveInformationPolicyConfig.regexesConfig.inputAction, allowed: [ANONYMIZE, BLOCK, NONE], from: validator}
  - {path: sensitiveInformationPolicyConfig.regexesConfig.name, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: sensitiveInformationPolicyConfig.regexesConfig.name, required: true, from: schema}
  - {path: sensitiveInformationPolicyConfig.regexesConfig.outputAction, allowed: [ANONYMIZE, BLOCK, NONE], from: validator}
  - {path: sensitiveInformationPolicyConfig.regexesConfig.pattern, length: {max: 500}, witness: botocore 1.45.8, from: model}
  - {path: sensitiveInformationPolicyConfig.regexesConfig.pattern, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: topicPolicyConfig, items: {max: 1}, from: validator}
  - {path: topicPolicyConfig.tierConfig, items: {max: 1}, from: validator}
  - {path: topicPolicyConfig.topicsConfig, items: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: topicPolicyConfig.topicsConfig.definition, length: {max: 1000}, witness: cfn-lint 1.64.0, from: validator}
  - {path: topicPolicyConfig.topicsConfig.definition, required: true, from: schema}
  - {path: topicPolicyConfig.topicsConfig.examples, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: topicPolicyConfig.topicsConfig.examples, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: topicPolicyConfig.topicsConfig.name, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: topicPolicyConfig.topicsConfig.name, pattern: '^[0-9a-zA-Z-_ !?.]+$', from: validator}
  - {path: topicPolicyConfig.topicsConfig.name, required: true, from: schema}
  - {path: topicPolicyConfig.topicsConfig.type, allowed: [DENY], from: validator}
  - {path: topicPolicyConfig.topicsConfig.type, required: true, mayBeEmpty: true, from: schema}
  - {path: wordPolicyConfig, items: {max: 1}, from: validator}
  - {path: wordPolicyConfig.managedWordListsConfig.inputAction, allowed: [BLOCK, NONE], from: validator}
  - {path: wordPolicyConfig.managedWordListsConfig.outputAction, allowed: [BLOCK, NONE], from: validator}
  - {path: wordPolicyConfig.managedWordListsConfig.type, allowed: [PROFANITY], from: validator}
  - {path: wordPolicyConfig.managedWordListsConfig.type, required: true, mayBeEmpty: true, from: schema}
  - {path: wordPolicyConfig.wordsConfig, items: {max: 10000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: wordPolicyConfig.wordsConfig.inputAction, allowed: [BLOCK, NONE], from: validator}
  - {path: wordPolicyConfig.wordsConfig.outputAction, allowed: [BLOCK, NONE], from: validator}
  - {path: wordPolicyConfig.wordsConfig.text, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: wordPolicyConfig.wordsConfig.text, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: inferenceprofile.bedrock.aws.upbound.io}
spec:
  targets:
  - {group: bedrock.aws.m.upbound.io, kind: InferenceProfile}
  - {group: bedrock.aws.upbound.io, kind: InferenceProfile}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_bedrock_inference_profile
    client: framework
    fields: [copyFrom, description, modelSource, name, region, tags]
  rules:
  - {path: description, immutable: true, computed: false, from: code}
  - {path: description, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: modelSource, items: {max: 1}, from: validator}
  - {path: modelSource.copyFrom, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: modelSource.copyFrom, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, doubt: wider-model, from: validator}
  - {path: name, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
