# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lex-bot}
spec:
  targets:
  - {pulumi: 'aws:lex:Bot'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lex_bot
    client: cli
    fields: [abortStatement, childDirected, clarificationPrompt, content, contentType, createVersion, description, detectSentiment, enableModelImprovements, groupNumber, idleSessionTtlInSeconds, intentName, intentVersion, intents, locale, maxAttempts, messages, name, nluIntentConfidenceThreshold, processBehavior, region, responseCard, voiceId]
  rules:
  - {path: abortStatement.messages, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: abortStatement.messages, required: true, from: schema}
  - {path: abortStatement.messages.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: abortStatement.messages.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: abortStatement.messages.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: abortStatement.responseCard, length: {max: 50000}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: clarificationPrompt.maxAttempts, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: clarificationPrompt.messages, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: clarificationPrompt.messages, required: true, from: schema}
  - {path: clarificationPrompt.messages.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: clarificationPrompt.messages.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: clarificationPrompt.messages.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: clarificationPrompt.responseCard, length: {max: 50000}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 200}, from: validator}
  - {path: idleSessionTtlInSeconds, range: {min: 60, max: 86400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: intents, items: {max: 250}, from: schema}
  - {path: intents, required: true, from: schema}
  - {path: intents.intentName, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: intents.intentName, pattern: '^([A-Za-z]_?)+$', from: validator}
  - {path: intents.intentVersion, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: intents.intentVersion, pattern: '\$LATEST|[0-9]+', from: validator}
  - {path: locale, allowed: [de-DE, en-AU, en-GB, en-IN, en-US, es-419, es-ES, es-US, fr-CA, fr-FR, it-IT, ja-JP, ko-KR], mayBeEmpty: false, from: validator}
  - {path: locale, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 50}, from: validator}
  - {path: name, pattern: '^([A-Za-z]_?)+$', mayBeEmpty: false, from: validator}
  - {path: nluIntentConfidenceThreshold, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: processBehavior, allowed: [BUILD, SAVE], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lex-botalias}
spec:
  targets:
  - {pulumi: 'aws:lex:BotAlias'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lex_bot_alias
    client: cli
    fields: [botName, botVersion, conversationLogs, description, destination, iamRoleArn, kmsKeyArn, logSettings, logType, name, region, resourceArn]
  rules:
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, length: {min: 2, max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: botName, pattern: '^([A-Za-z]_?)+$', from: validator}
  - {path: botVersion, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: botVersion, pattern: '\$LATEST|[0-9]+', from: validator}
  - {path: conversationLogs.iamRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: conversationLogs.iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: conversationLogs.logSettings.destination, allowed: [CLOUDWATCH_LOGS, S3], from: validator}
  - {path: conversationLogs.logSettings.kmsKeyArn, length: {min: 20, max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: conversationLogs.logSettings.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: conversationLogs.logSettings.logType, allowed: [AUDIO, TEXT], from: validator}
  - {path: conversationLogs.logSettings.resourceArn, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: conversationLogs.logSettings.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^([A-Za-z]_?)+$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lex-intent}
spec:
  targets:
  - {pulumi: 'aws:lex:Intent'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lex_intent
    client: cli
    fields: [codeHook, conclusionStatement, confirmationPrompt, content, contentType, createVersion, description, dialogCodeHook, followUpPrompt, fulfillmentActivity, groupNumber, maxAttempts, messageVersion, messages, name, parentIntentSignature, priority, prompt, region, rejectionStatement, responseCard, sampleUtterances, slotConstraint, slotType, slotTypeVersion, slots, type, uri, valueElicitationPrompt]
  rules:
  - {path: conclusionStatement, forbids: [followUpPrompt], from: validator}
  - {path: conclusionStatement.messages, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: conclusionStatement.messages, required: true, from: schema}
  - {path: conclusionStatement.messages.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: conclusionStatement.messages.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: conclusionStatement.messages.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: conclusionStatement.responseCard, length: {max: 50000}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: confirmationPrompt, requires: [rejectionStatement], from: validator}
  - {path: confirmationPrompt.maxAttempts, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: confirmationPrompt.messages, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: confirmationPrompt.messages, required: true, from: schema}
  - {path: confirmationPrompt.messages.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: confirmationPrompt.messages.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: confirmationPrompt.messages.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: confirmationPrompt.responseCard, length: {max: 50000}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8, from: validator}
  - {path: dialogCodeHook.messageVersion, length: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: dialogCodeHook.uri, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: dialogCodeHook.uri, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: followUpPrompt.prompt.maxAttempts, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: followUpPrompt.prompt.messages, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: followUpPrompt.prompt.messages, required: true, from: schema}
  - {path: followUpPrompt.prompt.messages.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: followUpPrompt.prompt.messages.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: followUpPrompt.prompt.messages.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: followUpPrompt.prompt.responseCard, length: {max: 50000}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: followUpPrompt.rejectionStatement.messages, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: followUpPrompt.rejectionStatement.messages, required: true, from: schema}
  - {path: followUpPrompt.rejectionStatement.messages.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: followUpPrompt.rejectionStatement.messages.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: followUpPrompt.rejectionStatement.messages.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: followUpPrompt.rejectionStatement.responseCard, length: {max: 50000}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentActivity.codeHook.messageVersion, length: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: fulfillmentActivity.codeHook.uri, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentActivity.codeHook.uri, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: fulfillmentActivity.type, allowed: [CodeHook, ReturnIntent], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^([A-Za-z]_?)+$', mayBeEmpty: false, from: validator}
  - {path: rejectionStatement, requires: [confirmationPrompt], from: validator}
  - {path: rejectionStatement.messages, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: rejectionStatement.messages, required: true, from: schema}
  - {path: rejectionStatement.messages.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: rejectionStatement.messages.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: rejectionStatement.messages.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: rejectionStatement.responseCard, length: {max: 50000}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: sampleUtterances, items: {max: 1500}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: sampleUtterances, length: {max: 200}, witness: botocore 1.45.8, from: validator}
  - {path: slots, items: {max: 100}, witness: botocore 1.45.8, from: schema}
  - {path: slots.description, length: {max: 200}, witness: botocore 1.45.8, from: validator}
  - {path: slots.name, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: slots.name, pattern: '^([A-Za-z]_?)+$', from: validator}
  - {path: slots.priority, range: {min: 0, max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: slots.responseCard, length: {max: 50000}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: slots.sampleUtterances, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: slots.sampleUtterances, length: {max: 200}, witness: botocore 1.45.8, from: validator}
  - {path: slots.slotConstraint, allowed: [Optional, Required], from: validator}
  - {path: slots.slotType, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: slots.slotType, pattern: '^((AMAZON\.)_?|[A-Za-z]_?)+', from: validator}
  - {path: slots.slotTypeVersion, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: slots.slotTypeVersion, pattern: '\$LATEST|[0-9]+', mayBeEmpty: false, from: validator}
  - {path: slots.valueElicitationPrompt.maxAttempts, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: slots.valueElicitationPrompt.messages, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: slots.valueElicitationPrompt.messages, required: true, from: schema}
  - {path: slots.valueElicitationPrompt.messages.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: slots.valueElicitationPrompt.messages.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: slots.valueElicitationPrompt.messages.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: slots.valueElicitationPrompt.responseCard, length: {max: 50000}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lex-slottype}
spec:
  targets:
  - {pulumi: 'aws:lex:SlotType'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lex_slot_type
    client: cli
    fields: [createVersion, description, enumerationValues, name, region, synonyms, value, valueSelectionStrategy]
  rules:
  - {path: description, length: {max: 200}, witness: botocore 1.45.8, from: validator}
  - {path: enumerationValues, items: {max: 10000}, witness: botocore 1.45.8, from: schema}
  - {path: enumerationValues, required: true, from: schema}
  - {path: enumerationValues.synonyms, length: {max: 140}, witness: botocore 1.45.8, from: validator}
  - {path: enumerationValues.value, length: {max: 140}, witness: botocore 1.45.8, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^((AMAZON\.)_?|[A-Za-z]_?)+', mayBeEmpty: false, from: validator}
  - {path: valueSelectionStrategy, allowed: [ORIGINAL_VALUE, TOP_RESOLUTION], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lex-v2modelsbot}
spec:
  targets:
  - {pulumi: 'aws:lex:V2modelsBot'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lexv2models_bot
    client: cli
    fields: [aliasId, aliasName, childDirected, create, dataPrivacies, delete, description, id, idleSessionTtlInSeconds, members, name, region, roleArn, tags, testBotAliasTags, timeouts, type, update, version]
  rules:
  - {path: dataPrivacies, required: true, from: validator}
  - {path: description, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: idleSessionTtlInSeconds, range: {min: 60, max: 86400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: members, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, format: arn, from: validator}
  - {path: roleArn, length: {min: 32, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: testBotAliasTags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: testBotAliasTags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'testBotAliasTags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: type, allowed: [Bot, BotNetwork], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lex-v2modelsbotlocale}
spec:
  targets:
  - {pulumi: 'aws:lex:V2modelsBotLocale'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lexv2models_bot_locale
    client: cli
    fields: [botId, botVersion, create, delete, description, engine, localeId, nLuIntentConfidenceThreshold, name, region, timeouts, update, voiceId, voiceSettings]
  rules:
  - {path: botId, immutable: true, from: code}
  - {path: botId, length: {min: 10, max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: botVersion, immutable: true, from: code}
  - {path: botVersion, length: {min: 5, max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 2000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: localeId, immutable: true, from: code}
  - {path: localeId, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: nLuIntentConfidenceThreshold, range: {min: 0, max: 1}, mayRise: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 100}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: voiceSettings.engine, allowed: [generative, long-form, neural, standard], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lex-v2modelsbotversion}
spec:
  targets:
  - {pulumi: 'aws:lex:V2modelsBotVersion'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lexv2models_bot_version
    client: cli
    fields: [botId, botVersion, create, delete, description, localeSpecification, region, timeouts]
  rules:
  - {path: botId, immutable: true, from: code}
  - {path: botId, length: {min: 10, max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: botVersion, immutable: true, computed: true, from: code}
  - {path: botVersion, length: {max: 5}, witness: cfn-lint 1.64.0, from: model}
  - {path: description, immutable: true, computed: false, from: code}
  - {path: description, length: {max: 2000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lex-v2modelsintent}
spec:
  targets:
  - {pulumi: 'aws:lex:V2modelsIntent'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lexv2models_intent
    client: cli
    fields: [active, allowInterrupt, answerField, bedrockKnowledgeBaseArn, bedrockKnowledgeStoreConfiguration, bedrockModelConfiguration, botId, botVersion, buttons, closingResponse, closingSetting, condition, conditional, conditionalBranches, confirmationSetting, create, customPayload, customPrompt, dataSourceConfiguration, defaultBranch, delayInSeconds, delete, description, dialogAction, dialogCodeHook, domainEndpoint, enabled, exactResponse, exactResponseFields, expressionString, failureConditional, failureNextStep, failureResponse, frequencyInSeconds, fulfillmentCodeHook, fulfillmentUpdatesSpecification, guardrail, identifier, imageResponseCard, imageUrl, includeFields, indexName, initialResponseSetting, inputContexts, intent, interpretedValue, kendraConfiguration, kendraIndex, localeId, mapBlockKey, message, messageGroups, modelArn, name, nextStep, opensearchConfiguration, outputContexts, parentIntentSignature, plainTextMessage, postFulfillmentStatusSpecification, priority, qnaIntentConfiguration, queryFilterString, queryFilterStringEnabled, questionField, region, response, sampleUtterances, sessionAttributes, shape, slotId, slotPriorities, slotToElicit, slots, ssmlMessage, startResponse, subtitle, successConditional, successNextStep, successResponse, suppressNextMessage, text, timeToLiveInSeconds, timeoutConditional, timeoutInSeconds, timeoutNextStep, timeoutResponse, timeouts, title, traceStatus, turnsToLive, type, update, updateResponse, utterance, value, variations, version]
  rules:
  - {path: botId, immutable: true, from: code}
  - {path: botId, length: {min: 10, max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: botVersion, length: {min: 5, max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.closingResponse.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches, items: {max: 4}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.condition.expressionString, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.nextStep.dialogAction.slotToElicit, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.nextStep.dialogAction.type, allowed: [CloseIntent, ConfirmIntent, ElicitIntent, ElicitSlot, EndConversation, EvaluateConditional, FulfillIntent, InvokeDialogCodeHook, StartIntent], from: validator}
  - {path: closingSetting.conditional.conditionalBranches.nextStep.intent.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.nextStep.intent.slots.shape, allowed: [List, Scalar], from: validator}
  - {path: closingSetting.conditional.conditionalBranches.nextStep.intent.slots.value.interpretedValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.conditionalBranches.response.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.nextStep.dialogAction.slotToElicit, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.nextStep.dialogAction.type, allowed: [CloseIntent, ConfirmIntent, ElicitIntent, ElicitSlot, EndConversation, EvaluateConditional, FulfillIntent, InvokeDialogCodeHook, StartIntent], from: validator}
  - {path: closingSetting.conditional.defaultBranch.nextStep.intent.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.nextStep.intent.slots.shape, allowed: [List, Scalar], from: validator}
  - {path: closingSetting.conditional.defaultBranch.nextStep.intent.slots.value.interpretedValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.conditional.defaultBranch.response.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.nextStep.dialogAction.slotToElicit, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.nextStep.dialogAction.type, allowed: [CloseIntent, ConfirmIntent, ElicitIntent, ElicitSlot, EndConversation, EvaluateConditional, FulfillIntent, InvokeDialogCodeHook, StartIntent], from: validator}
  - {path: closingSetting.nextStep.intent.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: closingSetting.nextStep.intent.slots.shape, allowed: [List, Scalar], from: validator}
  - {path: closingSetting.nextStep.intent.slots.value.interpretedValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 2000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.delayInSeconds, range: {min: 1, max: 900}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.startResponse.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.timeoutInSeconds, range: {min: 1, max: 900}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.frequencyInSeconds, range: {min: 1, max: 900}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.fulfillmentUpdatesSpecification.updateResponse.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches, items: {max: 4}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.condition.expressionString, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.nextStep.dialogAction.slotToElicit, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.nextStep.dialogAction.type, allowed: [CloseIntent, ConfirmIntent, ElicitIntent, ElicitSlot, EndConversation, EvaluateConditional, FulfillIntent, InvokeDialogCodeHook, StartIntent], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.nextStep.intent.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.nextStep.intent.slots.shape, allowed: [List, Scalar], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.nextStep.intent.slots.value.interpretedValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.conditionalBranches.response.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.nextStep.dialogAction.slotToElicit, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.nextStep.dialogAction.type, allowed: [CloseIntent, ConfirmIntent, ElicitIntent, ElicitSlot, EndConversation, EvaluateConditional, FulfillIntent, InvokeDialogCodeHook, StartIntent], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.nextStep.intent.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.nextStep.intent.slots.shape, allowed: [List, Scalar], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.nextStep.intent.slots.value.interpretedValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureConditional.defaultBranch.response.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureNextStep.dialogAction.slotToElicit, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureNextStep.dialogAction.type, allowed: [CloseIntent, ConfirmIntent, ElicitIntent, ElicitSlot, EndConversation, EvaluateConditional, FulfillIntent, InvokeDialogCodeHook, StartIntent], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureNextStep.intent.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureNextStep.intent.slots.shape, allowed: [List, Scalar], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureNextStep.intent.slots.value.interpretedValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.failureResponse.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches, items: {max: 4}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.condition.expressionString, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.nextStep.dialogAction.slotToElicit, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.nextStep.dialogAction.type, allowed: [CloseIntent, ConfirmIntent, ElicitIntent, ElicitSlot, EndConversation, EvaluateConditional, FulfillIntent, InvokeDialogCodeHook, StartIntent], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.nextStep.intent.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.nextStep.intent.slots.shape, allowed: [List, Scalar], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.nextStep.intent.slots.value.interpretedValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.conditionalBranches.response.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.nextStep.dialogAction.slotToElicit, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.nextStep.dialogAction.type, allowed: [CloseIntent, ConfirmIntent, ElicitIntent, ElicitSlot, EndConversation, EvaluateConditional, FulfillIntent, InvokeDialogCodeHook, StartIntent], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.nextStep.intent.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.nextStep.intent.slots.shape, allowed: [List, Scalar], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.nextStep.intent.slots.value.interpretedValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successConditional.defaultBranch.response.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successNextStep.dialogAction.slotToElicit, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successNextStep.dialogAction.type, allowed: [CloseIntent, ConfirmIntent, ElicitIntent, ElicitSlot, EndConversation, EvaluateConditional, FulfillIntent, InvokeDialogCodeHook, StartIntent], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successNextStep.intent.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successNextStep.intent.slots.shape, allowed: [List, Scalar], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successNextStep.intent.slots.value.interpretedValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.successResponse.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches, items: {max: 4}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.condition.expressionString, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.nextStep.dialogAction.slotToElicit, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.nextStep.dialogAction.type, allowed: [CloseIntent, ConfirmIntent, ElicitIntent, ElicitSlot, EndConversation, EvaluateConditional, FulfillIntent, InvokeDialogCodeHook, StartIntent], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.nextStep.intent.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.nextStep.intent.slots.shape, allowed: [List, Scalar], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.nextStep.intent.slots.value.interpretedValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.conditionalBranches.response.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.nextStep.dialogAction.slotToElicit, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.nextStep.dialogAction.type, allowed: [CloseIntent, ConfirmIntent, ElicitIntent, ElicitSlot, EndConversation, EvaluateConditional, FulfillIntent, InvokeDialogCodeHook, StartIntent], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.nextStep.intent.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.nextStep.intent.slots.shape, allowed: [List, Scalar], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.nextStep.intent.slots.value.interpretedValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutConditional.defaultBranch.response.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutNextStep.dialogAction.slotToElicit, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutNextStep.dialogAction.type, allowed: [CloseIntent, ConfirmIntent, ElicitIntent, ElicitSlot, EndConversation, EvaluateConditional, FulfillIntent, InvokeDialogCodeHook, StartIntent], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutNextStep.intent.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutNextStep.intent.slots.shape, allowed: [List, Scalar], from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutNextStep.intent.slots.value.interpretedValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentCodeHook.postFulfillmentStatusSpecification.timeoutResponse.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: inputContexts, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: inputContexts.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: kendraConfiguration.kendraIndex, length: {min: 32, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: kendraConfiguration.queryFilterString, length: {max: 5000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: localeId, immutable: true, from: code}
  - {path: name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: outputContexts, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: outputContexts.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: outputContexts.timeToLiveInSeconds, range: {min: 5, max: 86400}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: outputContexts.turnsToLive, range: {min: 1, max: 20}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: qnaIntentConfiguration, forbids: [kendraConfiguration], from: validator}
  - {path: qnaIntentConfiguration.bedrockModelConfiguration.customPrompt, length: {max: 4000}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: qnaIntentConfiguration.bedrockModelConfiguration.guardrail.identifier, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: qnaIntentConfiguration.bedrockModelConfiguration.guardrail.identifier, pattern: '^[a-z0-9]+$', from: trial}
  - {path: qnaIntentConfiguration.bedrockModelConfiguration.traceStatus, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: qnaIntentConfiguration.dataSourceConfiguration.bedrockKnowledgeStoreConfiguration.bedrockKnowledgeBaseArn, length: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: qnaIntentConfiguration.dataSourceConfiguration.kendraConfiguration, forbids: [bedrockKnowledgeStoreConfiguration], from: validator}
  - {path: qnaIntentConfiguration.dataSourceConfiguration.kendraConfiguration.kendraIndex, length: {min: 32, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: qnaIntentConfiguration.dataSourceConfiguration.kendraConfiguration.queryFilterString, length: {max: 5000}, mayBeEmpty: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: qnaIntentConfiguration.dataSourceConfiguration.opensearchConfiguration, forbids: [bedrockKnowledgeStoreConfiguration], from: validator}
  - {path: qnaIntentConfiguration.dataSourceConfiguration.opensearchConfiguration, forbids: [kendraConfiguration], from: validator}
  - {path: qnaIntentConfiguration.dataSourceConfiguration.opensearchConfiguration.domainEndpoint, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: qnaIntentConfiguration.dataSourceConfiguration.opensearchConfiguration.includeFields, forbids: [exactResponseFields], from: validator}
  - {path: qnaIntentConfiguration.dataSourceConfiguration.opensearchConfiguration.includeFields, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: qnaIntentConfiguration.dataSourceConfiguration.opensearchConfiguration.indexName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: qnaIntentConfiguration.dataSourceConfiguration.opensearchConfiguration.indexName, pattern: '^[a-z0-9][a-z0-9_-]*$', from: trial}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lex-v2modelsslot}
spec:
  targets:
  - {pulumi: 'aws:lex:V2modelsSlot'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lexv2models_slot
    client: cli
    fields: [active, allowAudioInput, allowDtmfInput, allowInterrupt, allowMultipleValues, allowedInputTypes, audioAndDtmfInputSpecification, audioSpecification, botId, botVersion, buttons, continueResponses, create, customPayload, defaultValue, defaultValueLists, defaultValueSpecifications, delete, deletionCharacter, description, dtmfSpecification, endCharacter, endTimeoutMs, expression, frequencyInSeconds, imageResponseCard, imageUrl, intentId, localeId, mapBlockKey, maxLength, maxLengthMs, maxRetries, message, messageGroups, messageSelectionStrategy, multipleValuesSettings, name, obfuscationSettingType, obfuscationSettings, plainTextMessage, promptAttemptsSpecifications, promptSpecification, region, sampleUtterances, slotConstraint, slotResolutionSettings, slotResolutionStrategy, slotSpecifications, slotTypeId, ssmlMessage, startTimeoutMs, stillWaitingResponses, subSlotSettings, subtitle, text, textInputSpecification, timeoutInSeconds, timeouts, title, update, utterance, value, valueElicitationSetting, valueElicitationSettings, variations, waitAndContinueSpecifications, waitingResponses]
  rules:
  - {path: botId, immutable: true, from: code}
  - {path: botId, length: {min: 10, max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: botVersion, immutable: true, from: code}
  - {path: botVersion, length: {min: 5, max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 2000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: intentId, immutable: true, from: code}
  - {path: intentId, length: {min: 10, max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: localeId, immutable: true, from: code}
  - {path: name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: obfuscationSettings.obfuscationSettingType, allowed: [DefaultObfuscation, None], from: validator}
  - {path: slotTypeId, length: {max: 25}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: subSlotSettings, items: {max: 1}, from: validator}
  - {path: subSlotSettings.expression, length: {max: 640}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: subSlotSettings.slotSpecifications, items: {max: 6}, from: validator}
  - {path: subSlotSettings.slotSpecifications.valueElicitationSettings.defaultValueSpecifications.defaultValueLists, required: true, from: validator}
  - {path: subSlotSettings.slotSpecifications.valueElicitationSettings.defaultValueSpecifications.defaultValueLists.defaultValue, length: {max: 202}, from: validator}
  - {path: subSlotSettings.slotSpecifications.valueElicitationSettings.promptSpecification.messageSelectionStrategy, allowed: [Ordered, Random], mayBeEmpty: false, from: validator}
  - {path: subSlotSettings.slotSpecifications.valueElicitationSettings.promptSpecification.promptAttemptsSpecifications.audioAndDtmfInputSpecification.audioSpecification.endTimeoutMs, range: {min: 1}, from: validator}
  - {path: subSlotSettings.slotSpecifications.valueElicitationSettings.promptSpecification.promptAttemptsSpecifications.audioAndDtmfInputSpecification.audioSpecification.maxLengthMs, range: {min: 1}, from: validator}
  - {path: subSlotSettings.slotSpecifications.valueElicitationSettings.promptSpecification.promptAttemptsSpecifications.audioAndDtmfInputSpecification.dtmfSpecification.endTimeoutMs, range: {min: 1}, from: validator}
  - {path: subSlotSettings.slotSpecifications.valueElicitationSettings.promptSpecification.promptAttemptsSpecifications.audioAndDtmfInputSpecification.dtmfSpecification.maxLength, range: {min: 1, max: 1024}, from: validator}
  - {path: subSlotSettings.slotSpecifications.valueElicitationSettings.promptSpecification.promptAttemptsSpecifications.audioAndDtmfInputSpecification.startTimeoutMs, range: {min: 1}, from: validator}
  - {path: subSlotSettings.slotSpecifications.valueElicitationSettings.promptSpecification.promptAttemptsSpecifications.mapBlockKey, allowed: [Initial, Retry1, Retry2, Retry3, Retry4, Retry5], from: validator}
  - {path: subSlotSettings.slotSpecifications.valueElicitationSettings.promptSpecification.promptAttemptsSpecifications.textInputSpecification.startTimeoutMs, range: {min: 1}, from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: valueElicitationSetting.defaultValueSpecifications.defaultValueLists, items: {max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.defaultValueSpecifications.defaultValueLists, required: true, from: validator}
  - {path: valueElicitationSetting.defaultValueSpecifications.defaultValueLists.defaultValue, length: {max: 202}, witness: botocore 1.45.8, from: validator}
  - {path: valueElicitationSetting.promptSpecification.maxRetries, range: {min: 0, max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.promptSpecification.messageSelectionStrategy, allowed: [Ordered, Random], mayBeEmpty: false, from: validator}
  - {path: valueElicitationSetting.promptSpecification.promptAttemptsSpecifications.audioAndDtmfInputSpecification.audioSpecification.endTimeoutMs, range: {min: 1}, from: validator}
  - {path: valueElicitationSetting.promptSpecification.promptAttemptsSpecifications.audioAndDtmfInputSpecification.audioSpecification.maxLengthMs, range: {min: 1}, from: validator}
  - {path: valueElicitationSetting.promptSpecification.promptAttemptsSpecifications.audioAndDtmfInputSpecification.dtmfSpecification.endTimeoutMs, range: {min: 1}, from: validator}
  - {path: valueElicitationSetting.promptSpecification.promptAttemptsSpecifications.audioAndDtmfInputSpecification.dtmfSpecification.maxLength, range: {min: 1, max: 1024}, from: validator}
  - {path: valueElicitationSetting.promptSpecification.promptAttemptsSpecifications.audioAndDtmfInputSpecification.startTimeoutMs, range: {min: 1}, from: validator}
  - {path: valueElicitationSetting.promptSpecification.promptAttemptsSpecifications.mapBlockKey, allowed: [Initial, Retry1, Retry2, Retry3, Retry4, Retry5], from: validator}
  - {path: valueElicitationSetting.promptSpecification.promptAttemptsSpecifications.textInputSpecification.startTimeoutMs, range: {min: 1}, from: validator}
  - {path: valueElicitationSetting.slotConstraint, allowed: [Optional, Required], from: validator}
  - {path: valueElicitationSetting.slotResolutionSettings.slotResolutionStrategy, allowed: [Default, EnhancedFallback], from: validator}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.continueResponses.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.frequencyInSeconds, range: {min: 1, max: 300}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.stillWaitingResponses.timeoutInSeconds, range: {min: 1, max: 900}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.message.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.message.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.message.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.message.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.message.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.message.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.message.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.message.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.message.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.variations, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.variations.customPayload.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.variations.imageResponseCard.buttons, items: {max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.variations.imageResponseCard.buttons.text, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.variations.imageResponseCard.buttons.value, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.variations.imageResponseCard.imageUrl, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.variations.imageResponseCard.subtitle, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.variations.imageResponseCard.title, length: {max: 250}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.variations.plainTextMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueElicitationSetting.waitAndContinueSpecifications.waitingResponses.messageGroups.variations.ssmlMessage.value, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lex-v2modelsslottype}
spec:
  targets:
  - {pulumi: 'aws:lex:V2modelsSlotType'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lexv2models_slot_type
    client: cli
    fields: [advancedRecognitionSettings, audioRecognitionStrategy, botId, botVersion, compositeSlotTypeSettings, create, delete, description, externalSourceSettings, grammarSlotTypeSettings, kmsKeyArn, localeId, name, parentSlotTypeSignature, pattern, regexFilters, region, resolutionStrategy, s3BucketName, s3ObjectKey, sampleValues, slotTypeId, slotTypeValues, sources, subSlots, synonyms, timeouts, update, value, valueSelectionSetting]
  rules:
  - {path: botId, immutable: true, from: code}
  - {path: botId, length: {min: 10, max: 10}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: botVersion, length: {min: 5, max: 5}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: compositeSlotTypeSettings.subSlots, items: {max: 6}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: compositeSlotTypeSettings.subSlots.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: compositeSlotTypeSettings.subSlots.slotTypeId, length: {max: 25}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 2000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: externalSourceSettings.grammarSlotTypeSettings.sources.kmsKeyArn, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: externalSourceSettings.grammarSlotTypeSettings.sources.s3BucketName, length: {min: 3, max: 63}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: externalSourceSettings.grammarSlotTypeSettings.sources.s3ObjectKey, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: localeId, immutable: true, from: code}
  - {path: name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: slotTypeValues, items: {max: 10000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: slotTypeValues.sampleValues.value, length: {max: 140}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: slotTypeValues.synonyms, items: {max: 10000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: slotTypeValues.synonyms.value, length: {max: 140}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: valueSelectionSetting.advancedRecognitionSettings.audioRecognitionStrategy, allowed: [UseSlotValuesAsCustomVocabulary], mayBeEmpty: false, from: validator}
  - {path: valueSelectionSetting.regexFilters.pattern, length: {max: 300}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: valueSelectionSetting.resolutionStrategy, allowed: [Concatenation, OriginalValue, TopResolution], from: validator}
