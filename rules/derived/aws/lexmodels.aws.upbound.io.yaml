# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bot.lexmodels.aws.upbound.io}
spec:
  targets:
  - {group: lexmodels.aws.m.upbound.io, kind: Bot}
  - {group: lexmodels.aws.upbound.io, kind: Bot}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lex_bot
    identifier: name
    client: sdk
    fields: [abortStatement, childDirected, clarificationPrompt, content, contentType, createVersion, description, detectSentiment, enableModelImprovements, groupNumber, idleSessionTtlInSeconds, intent, intentName, intentVersion, locale, maxAttempts, message, nluIntentConfidenceThreshold, processBehavior, region, responseCard, voiceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 50}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^([A-Za-z]_?)+$', from: validator}
  - {path: abortStatement, items: {max: 1}, from: schema}
  - {path: abortStatement, required: true, from: schema}
  - {path: abortStatement.message, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: abortStatement.message, required: true, from: schema}
  - {path: abortStatement.message.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: abortStatement.message.content, required: true, from: schema}
  - {path: abortStatement.message.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: abortStatement.message.contentType, required: true, from: schema}
  - {path: abortStatement.message.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: abortStatement.message.groupNumber, wholeNumber: true, from: validator}
  - {path: abortStatement.responseCard, length: {max: 50000}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: childDirected, required: true, from: schema}
  - {path: clarificationPrompt, items: {max: 1}, from: schema}
  - {path: clarificationPrompt.maxAttempts, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: clarificationPrompt.maxAttempts, required: true, from: schema}
  - {path: clarificationPrompt.maxAttempts, wholeNumber: true, from: validator}
  - {path: clarificationPrompt.message, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: clarificationPrompt.message, required: true, from: schema}
  - {path: clarificationPrompt.message.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: clarificationPrompt.message.content, required: true, from: schema}
  - {path: clarificationPrompt.message.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: clarificationPrompt.message.contentType, required: true, from: schema}
  - {path: clarificationPrompt.message.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: clarificationPrompt.message.groupNumber, wholeNumber: true, from: validator}
  - {path: clarificationPrompt.responseCard, length: {max: 50000}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 200}, doubt: wider-model, from: validator}
  - {path: idleSessionTtlInSeconds, range: {min: 60, max: 86400}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: idleSessionTtlInSeconds, wholeNumber: true, from: validator}
  - {path: intent, items: {max: 250}, doubt: wider-model, from: schema}
  - {path: intent, required: true, from: schema}
  - {path: intent.intentName, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: intent.intentName, pattern: '^([A-Za-z]_?)+$', from: validator}
  - {path: intent.intentName, required: true, from: schema}
  - {path: intent.intentVersion, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: intent.intentVersion, pattern: '\$LATEST|[0-9]+', from: validator}
  - {path: intent.intentVersion, required: true, from: schema}
  - {path: locale, allowed: [de-DE, en-AU, en-GB, en-IN, en-US, es-419, es-ES, es-US, fr-CA, fr-FR, it-IT, ja-JP, ko-KR], mayBeEmpty: false, from: validator}
  - {path: locale, immutable: true, compare: exact, computed: false, from: code}
  - {path: nluIntentConfidenceThreshold, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: processBehavior, allowed: [BUILD, SAVE], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: botalias.lexmodels.aws.upbound.io}
spec:
  targets:
  - {group: lexmodels.aws.m.upbound.io, kind: BotAlias}
  - {group: lexmodels.aws.upbound.io, kind: BotAlias}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lex_bot_alias
    client: sdk
    fields: [botName, botVersion, conversationLogs, description, destination, iamRoleArn, kmsKeyArn, logSettings, logType, region, resourceArn]
  rules:
  - {path: $.externalName, length: {max: 100}, severity: warning, witness: botocore 1.45.8, from: validator}
  - {path: $.externalName, pattern: '^([A-Za-z]_?)+$', severity: warning, from: validator}
  - {path: botName, immutable: true, compare: exact, from: code}
  - {path: botName, length: {min: 2, max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: botName, pattern: '^([A-Za-z]_?)+$', from: validator}
  - {path: botName, required: true, from: schema}
  - {path: botVersion, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: botVersion, pattern: '\$LATEST|[0-9]+', from: validator}
  - {path: botVersion, required: true, from: schema}
  - {path: conversationLogs, items: {max: 1}, from: schema}
  - {path: conversationLogs.iamRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: conversationLogs.iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: conversationLogs.iamRoleArn, required: true, from: schema}
  - {path: conversationLogs.logSettings.destination, allowed: [CLOUDWATCH_LOGS, S3], from: validator}
  - {path: conversationLogs.logSettings.destination, required: true, from: schema}
  - {path: conversationLogs.logSettings.kmsKeyArn, length: {min: 20, max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: conversationLogs.logSettings.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: conversationLogs.logSettings.logType, allowed: [AUDIO, TEXT], from: validator}
  - {path: conversationLogs.logSettings.logType, required: true, from: schema}
  - {path: conversationLogs.logSettings.resourceArn, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: conversationLogs.logSettings.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: conversationLogs.logSettings.resourceArn, required: true, from: schema}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: intent.lexmodels.aws.upbound.io}
spec:
  targets:
  - {group: lexmodels.aws.m.upbound.io, kind: Intent}
  - {group: lexmodels.aws.upbound.io, kind: Intent}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lex_intent
    identifier: name
    client: sdk
    fields: [codeHook, conclusionStatement, confirmationPrompt, content, contentType, createVersion, description, dialogCodeHook, followUpPrompt, fulfillmentActivity, groupNumber, maxAttempts, message, messageVersion, name, parentIntentSignature, priority, prompt, region, rejectionStatement, responseCard, sampleUtterances, slot, slotConstraint, slotType, slotTypeVersion, type, uri, valueElicitationPrompt]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: $.externalName, pattern: '^([A-Za-z]_?)+$', from: validator}
  - {path: conclusionStatement, forbids: [followUpPrompt], from: validator}
  - {path: conclusionStatement, items: {max: 1}, from: schema}
  - {path: conclusionStatement.message, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: conclusionStatement.message, required: true, from: schema}
  - {path: conclusionStatement.message.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: conclusionStatement.message.content, required: true, from: schema}
  - {path: conclusionStatement.message.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: conclusionStatement.message.contentType, required: true, from: schema}
  - {path: conclusionStatement.message.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: conclusionStatement.message.groupNumber, wholeNumber: true, from: validator}
  - {path: conclusionStatement.responseCard, length: {max: 50000}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: confirmationPrompt, items: {max: 1}, from: schema}
  - {path: confirmationPrompt, requires: [rejectionStatement], from: validator}
  - {path: confirmationPrompt.maxAttempts, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: confirmationPrompt.maxAttempts, required: true, from: schema}
  - {path: confirmationPrompt.maxAttempts, wholeNumber: true, from: validator}
  - {path: confirmationPrompt.message, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: confirmationPrompt.message, required: true, from: schema}
  - {path: confirmationPrompt.message.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: confirmationPrompt.message.content, required: true, from: schema}
  - {path: confirmationPrompt.message.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: confirmationPrompt.message.contentType, required: true, from: schema}
  - {path: confirmationPrompt.message.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: confirmationPrompt.message.groupNumber, wholeNumber: true, from: validator}
  - {path: confirmationPrompt.responseCard, length: {max: 50000}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8, from: validator}
  - {path: dialogCodeHook, items: {max: 1}, from: schema}
  - {path: dialogCodeHook.messageVersion, length: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: dialogCodeHook.messageVersion, required: true, from: schema}
  - {path: dialogCodeHook.uri, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: dialogCodeHook.uri, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: dialogCodeHook.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: followUpPrompt, items: {max: 1}, from: schema}
  - {path: followUpPrompt.prompt, items: {max: 1}, from: schema}
  - {path: followUpPrompt.prompt, required: true, from: schema}
  - {path: followUpPrompt.prompt.maxAttempts, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: followUpPrompt.prompt.maxAttempts, required: true, from: schema}
  - {path: followUpPrompt.prompt.maxAttempts, wholeNumber: true, from: validator}
  - {path: followUpPrompt.prompt.message, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: followUpPrompt.prompt.message, required: true, from: schema}
  - {path: followUpPrompt.prompt.message.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: followUpPrompt.prompt.message.content, required: true, from: schema}
  - {path: followUpPrompt.prompt.message.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: followUpPrompt.prompt.message.contentType, required: true, from: schema}
  - {path: followUpPrompt.prompt.message.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: followUpPrompt.prompt.message.groupNumber, wholeNumber: true, from: validator}
  - {path: followUpPrompt.prompt.responseCard, length: {max: 50000}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: followUpPrompt.rejectionStatement, items: {max: 1}, from: schema}
  - {path: followUpPrompt.rejectionStatement, required: true, from: schema}
  - {path: followUpPrompt.rejectionStatement.message, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: followUpPrompt.rejectionStatement.message, required: true, from: schema}
  - {path: followUpPrompt.rejectionStatement.message.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: followUpPrompt.rejectionStatement.message.content, required: true, from: schema}
  - {path: followUpPrompt.rejectionStatement.message.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: followUpPrompt.rejectionStatement.message.contentType, required: true, from: schema}
  - {path: followUpPrompt.rejectionStatement.message.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: followUpPrompt.rejectionStatement.message.groupNumber, wholeNumber: true, from: validator}
  - {path: followUpPrompt.rejectionStatement.responseCard, length: {max: 50000}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentActivity, items: {max: 1}, from: schema}
  - {path: fulfillmentActivity, required: true, from: schema}
  - {path: fulfillmentActivity.codeHook, items: {max: 1}, from: schema}
  - {path: fulfillmentActivity.codeHook.messageVersion, length: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: fulfillmentActivity.codeHook.messageVersion, required: true, from: schema}
  - {path: fulfillmentActivity.codeHook.uri, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: fulfillmentActivity.codeHook.uri, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: fulfillmentActivity.codeHook.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: fulfillmentActivity.type, allowed: [CodeHook, ReturnIntent], from: validator}
  - {path: fulfillmentActivity.type, required: true, from: schema}
  - {path: rejectionStatement, items: {max: 1}, from: schema}
  - {path: rejectionStatement, requires: [confirmationPrompt], from: validator}
  - {path: rejectionStatement.message, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: rejectionStatement.message, required: true, from: schema}
  - {path: rejectionStatement.message.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: rejectionStatement.message.content, required: true, from: schema}
  - {path: rejectionStatement.message.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: rejectionStatement.message.contentType, required: true, from: schema}
  - {path: rejectionStatement.message.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: rejectionStatement.message.groupNumber, wholeNumber: true, from: validator}
  - {path: rejectionStatement.responseCard, length: {max: 50000}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: sampleUtterances, items: {max: 1500}, witness: botocore 1.45.8, from: model}
  - {path: sampleUtterances, length: {max: 200}, witness: botocore 1.45.8, from: validator}
  - {path: slot, items: {max: 100}, witness: botocore 1.45.8, from: schema}
  - {path: slot.description, length: {max: 200}, witness: botocore 1.45.8, from: validator}
  - {path: slot.name, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: slot.name, pattern: '^([A-Za-z]_?)+$', from: validator}
  - {path: slot.name, required: true, from: schema}
  - {path: slot.priority, range: {min: 0, max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: slot.priority, wholeNumber: true, from: validator}
  - {path: slot.responseCard, length: {max: 50000}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
  - {path: slot.sampleUtterances, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: slot.sampleUtterances, length: {max: 200}, witness: botocore 1.45.8, from: validator}
  - {path: slot.slotConstraint, allowed: [Optional, Required], from: validator}
  - {path: slot.slotConstraint, required: true, from: schema}
  - {path: slot.slotType, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: slot.slotType, pattern: '^((AMAZON\.)_?|[A-Za-z]_?)+', from: validator}
  - {path: slot.slotType, required: true, from: schema}
  - {path: slot.slotTypeVersion, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: slot.slotTypeVersion, pattern: '\$LATEST|[0-9]+', mayBeEmpty: false, from: validator}
  - {path: slot.valueElicitationPrompt, items: {max: 1}, from: schema}
  - {path: slot.valueElicitationPrompt.maxAttempts, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: slot.valueElicitationPrompt.maxAttempts, required: true, from: schema}
  - {path: slot.valueElicitationPrompt.maxAttempts, wholeNumber: true, from: validator}
  - {path: slot.valueElicitationPrompt.message, items: {max: 15}, witness: botocore 1.45.8, from: schema}
  - {path: slot.valueElicitationPrompt.message, required: true, from: schema}
  - {path: slot.valueElicitationPrompt.message.content, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: slot.valueElicitationPrompt.message.content, required: true, from: schema}
  - {path: slot.valueElicitationPrompt.message.contentType, allowed: [CustomPayload, PlainText, SSML], from: validator}
  - {path: slot.valueElicitationPrompt.message.contentType, required: true, from: schema}
  - {path: slot.valueElicitationPrompt.message.groupNumber, range: {min: 1, max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: slot.valueElicitationPrompt.message.groupNumber, wholeNumber: true, from: validator}
  - {path: slot.valueElicitationPrompt.responseCard, length: {max: 50000}, mayBeEmpty: false, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: slottype.lexmodels.aws.upbound.io}
spec:
  targets:
  - {group: lexmodels.aws.m.upbound.io, kind: SlotType}
  - {group: lexmodels.aws.upbound.io, kind: SlotType}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lex_slot_type
    identifier: name
    client: sdk
    fields: [createVersion, description, enumerationValue, region, synonyms, value, valueSelectionStrategy]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: $.externalName, pattern: '^((AMAZON\.)_?|[A-Za-z]_?)+', from: validator}
  - {path: description, length: {max: 200}, witness: botocore 1.45.8, from: validator}
  - {path: enumerationValue, items: {max: 10000}, witness: botocore 1.45.8, from: schema}
  - {path: enumerationValue, required: true, from: schema}
  - {path: enumerationValue.synonyms, length: {max: 140}, witness: botocore 1.45.8, from: validator}
  - {path: enumerationValue.value, length: {max: 140}, witness: botocore 1.45.8, from: validator}
  - {path: enumerationValue.value, required: true, from: schema}
  - {path: valueSelectionStrategy, allowed: [ORIGINAL_VALUE, TOP_RESOLUTION], mayBeEmpty: false, from: validator}
