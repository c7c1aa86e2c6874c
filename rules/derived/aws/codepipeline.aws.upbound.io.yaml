# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: codepipeline.codepipeline.aws.upbound.io}
spec:
  targets:
  - {group: codepipeline.aws.m.upbound.io, kind: Codepipeline}
  - {group: codepipeline.aws.upbound.io, kind: Codepipeline}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codepipeline
    identifier: name
    client: sdk
    fields: [action, artifactStore, beforeEntry, branches, category, commands, condition, configuration, defaultValue, description, encryptionKey, events, excludes, executionMode, filePaths, gitConfiguration, id, includes, inputArtifacts, location, name, namespace, onFailure, onSuccess, outputArtifacts, owner, pipelineType, provider, providerType, pullRequest, push, region, result, retryConfiguration, retryMode, roleArn, rule, ruleTypeId, runOrder, sourceActionName, stage, tags, timeoutInMinutes, trigger, type, variable, version]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: artifactStore, required: true, from: schema}
  - {path: artifactStore.encryptionKey, items: {max: 1}, from: schema}
  - {path: artifactStore.encryptionKey.id, length: {max: 400}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: artifactStore.encryptionKey.id, required: true, mayBeEmpty: true, from: schema}
  - {path: artifactStore.encryptionKey.type, allowed: [KMS], from: validator}
  - {path: artifactStore.encryptionKey.type, required: true, from: schema}
  - {path: artifactStore.location, length: {min: 3, max: 63}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: artifactStore.location, required: true, mayBeEmpty: true, from: schema}
  - {path: artifactStore.type, allowed: [S3], from: validator}
  - {path: artifactStore.type, required: true, from: schema}
  - {path: executionMode, allowed: [PARALLEL, QUEUED, SUPERSEDED], mayBeEmpty: false, from: validator}
  - {path: pipelineType, allowed: [V1, V2], mayBeEmpty: false, from: validator}
  - {path: roleArn, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: stage, items: {min: 2}, witness: cfn-lint 1.64.0, from: schema}
  - {path: stage, required: true, from: schema}
  - {path: stage.action, required: true, from: schema}
  - {path: stage.action.category, allowed: [Approval, Build, Compute, Deploy, Invoke, Source, Test], from: validator}
  - {path: stage.action.category, required: true, from: schema}
  - {path: stage.action.configuration, keys: true, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'stage.action.configuration.*', length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.action.name, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: stage.action.name, required: true, from: schema}
  - {path: stage.action.namespace, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: stage.action.owner, allowed: [AWS, Custom, ThirdParty], from: validator}
  - {path: stage.action.owner, required: true, from: schema}
  - {path: stage.action.provider, length: {max: 35}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.action.provider, required: true, mayBeEmpty: true, from: schema}
  - {path: stage.action.region, length: {min: 4, max: 30}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.action.roleArn, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.action.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: stage.action.runOrder, range: {min: 1, max: 999}, witness: botocore 1.45.8, from: validator}
  - {path: stage.action.runOrder, wholeNumber: true, from: validator}
  - {path: stage.action.timeoutInMinutes, range: {min: 5, max: 86400}, witness: botocore 1.45.8, from: validator}
  - {path: stage.action.timeoutInMinutes, wholeNumber: true, from: validator}
  - {path: stage.action.version, length: {max: 9}, witness: botocore 1.45.8, from: validator}
  - {path: stage.action.version, required: true, from: schema}
  - {path: stage.beforeEntry, items: {max: 1}, from: schema}
  - {path: stage.beforeEntry.condition, items: {max: 1}, witness: botocore 1.45.8, from: schema}
  - {path: stage.beforeEntry.condition, required: true, from: schema}
  - {path: stage.beforeEntry.condition.result, allowed: [FAIL, RETRY, ROLLBACK, SKIP], mayBeEmpty: false, from: validator}
  - {path: stage.beforeEntry.condition.rule, items: {max: 5}, witness: botocore 1.45.8, from: schema}
  - {path: stage.beforeEntry.condition.rule, required: true, from: schema}
  - {path: stage.beforeEntry.condition.rule.commands, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: stage.beforeEntry.condition.rule.commands, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: stage.beforeEntry.condition.rule.configuration, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.beforeEntry.condition.rule.configuration, keys: true, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'stage.beforeEntry.condition.rule.configuration.*', length: {max: 10000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.beforeEntry.condition.rule.inputArtifacts, length: {max: 100}, from: validator}
  - {path: stage.beforeEntry.condition.rule.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.beforeEntry.condition.rule.name, required: true, from: schema}
  - {path: stage.beforeEntry.condition.rule.region, length: {min: 4, max: 30}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.beforeEntry.condition.rule.roleArn, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.beforeEntry.condition.rule.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: stage.beforeEntry.condition.rule.ruleTypeId, items: {max: 1}, from: schema}
  - {path: stage.beforeEntry.condition.rule.ruleTypeId, required: true, from: schema}
  - {path: stage.beforeEntry.condition.rule.ruleTypeId.category, allowed: [Rule], from: validator}
  - {path: stage.beforeEntry.condition.rule.ruleTypeId.category, required: true, from: schema}
  - {path: stage.beforeEntry.condition.rule.ruleTypeId.owner, allowed: [AWS], mayBeEmpty: false, from: validator}
  - {path: stage.beforeEntry.condition.rule.ruleTypeId.provider, length: {max: 35}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.beforeEntry.condition.rule.ruleTypeId.provider, required: true, mayBeEmpty: true, from: schema}
  - {path: stage.beforeEntry.condition.rule.ruleTypeId.version, length: {max: 9}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: stage.beforeEntry.condition.rule.timeoutInMinutes, range: {min: 5, max: 86400}, witness: botocore 1.45.8, from: validator}
  - {path: stage.beforeEntry.condition.rule.timeoutInMinutes, wholeNumber: true, from: validator}
  - {path: stage.name, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: stage.name, required: true, from: schema}
  - {path: stage.onFailure, items: {max: 1}, from: schema}
  - {path: stage.onFailure.condition, items: {max: 1}, witness: botocore 1.45.8, from: schema}
  - {path: stage.onFailure.condition.result, allowed: [FAIL, RETRY, ROLLBACK, SKIP], mayBeEmpty: false, from: validator}
  - {path: stage.onFailure.condition.rule, items: {max: 5}, witness: botocore 1.45.8, from: schema}
  - {path: stage.onFailure.condition.rule, required: true, from: schema}
  - {path: stage.onFailure.condition.rule.commands, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: stage.onFailure.condition.rule.commands, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: stage.onFailure.condition.rule.configuration, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.onFailure.condition.rule.configuration, keys: true, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'stage.onFailure.condition.rule.configuration.*', length: {max: 10000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.onFailure.condition.rule.inputArtifacts, length: {max: 100}, from: validator}
  - {path: stage.onFailure.condition.rule.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.onFailure.condition.rule.name, required: true, from: schema}
  - {path: stage.onFailure.condition.rule.region, length: {min: 4, max: 30}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.onFailure.condition.rule.roleArn, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.onFailure.condition.rule.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: stage.onFailure.condition.rule.ruleTypeId, items: {max: 1}, from: schema}
  - {path: stage.onFailure.condition.rule.ruleTypeId, required: true, from: schema}
  - {path: stage.onFailure.condition.rule.ruleTypeId.category, allowed: [Rule], from: validator}
  - {path: stage.onFailure.condition.rule.ruleTypeId.category, required: true, from: schema}
  - {path: stage.onFailure.condition.rule.ruleTypeId.owner, allowed: [AWS], mayBeEmpty: false, from: validator}
  - {path: stage.onFailure.condition.rule.ruleTypeId.provider, length: {max: 35}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.onFailure.condition.rule.ruleTypeId.provider, required: true, mayBeEmpty: true, from: schema}
  - {path: stage.onFailure.condition.rule.ruleTypeId.version, length: {max: 9}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: stage.onFailure.condition.rule.timeoutInMinutes, range: {min: 5, max: 86400}, witness: botocore 1.45.8, from: validator}
  - {path: stage.onFailure.condition.rule.timeoutInMinutes, wholeNumber: true, from: validator}
  - {path: stage.onFailure.result, allowed: [FAIL, RETRY, ROLLBACK, SKIP], mayBeEmpty: false, from: validator}
  - {path: stage.onFailure.retryConfiguration, items: {max: 1}, from: schema}
  - {path: stage.onFailure.retryConfiguration.retryMode, allowed: [ALL_ACTIONS, FAILED_ACTIONS], mayBeEmpty: false, from: validator}
  - {path: stage.onSuccess, items: {max: 1}, from: schema}
  - {path: stage.onSuccess.condition, items: {max: 1}, witness: botocore 1.45.8, from: schema}
  - {path: stage.onSuccess.condition, required: true, from: schema}
  - {path: stage.onSuccess.condition.result, allowed: [FAIL, RETRY, ROLLBACK, SKIP], mayBeEmpty: false, from: validator}
  - {path: stage.onSuccess.condition.rule, items: {max: 5}, witness: botocore 1.45.8, from: schema}
  - {path: stage.onSuccess.condition.rule, required: true, from: schema}
  - {path: stage.onSuccess.condition.rule.commands, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: stage.onSuccess.condition.rule.commands, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: stage.onSuccess.condition.rule.configuration, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.onSuccess.condition.rule.configuration, keys: true, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'stage.onSuccess.condition.rule.configuration.*', length: {max: 10000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.onSuccess.condition.rule.inputArtifacts, length: {max: 100}, from: validator}
  - {path: stage.onSuccess.condition.rule.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.onSuccess.condition.rule.name, required: true, from: schema}
  - {path: stage.onSuccess.condition.rule.region, length: {min: 4, max: 30}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.onSuccess.condition.rule.roleArn, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.onSuccess.condition.rule.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: stage.onSuccess.condition.rule.ruleTypeId, items: {max: 1}, from: schema}
  - {path: stage.onSuccess.condition.rule.ruleTypeId, required: true, from: schema}
  - {path: stage.onSuccess.condition.rule.ruleTypeId.category, allowed: [Rule], from: validator}
  - {path: stage.onSuccess.condition.rule.ruleTypeId.category, required: true, from: schema}
  - {path: stage.onSuccess.condition.rule.ruleTypeId.owner, allowed: [AWS], mayBeEmpty: false, from: validator}
  - {path: stage.onSuccess.condition.rule.ruleTypeId.provider, length: {max: 35}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stage.onSuccess.condition.rule.ruleTypeId.provider, required: true, mayBeEmpty: true, from: schema}
  - {path: stage.onSuccess.condition.rule.ruleTypeId.version, length: {max: 9}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: stage.onSuccess.condition.rule.timeoutInMinutes, range: {min: 5, max: 86400}, witness: botocore 1.45.8, from: validator}
  - {path: stage.onSuccess.condition.rule.timeoutInMinutes, wholeNumber: true, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: trigger, items: {max: 50}, witness: botocore 1.45.8, from: schema}
  - {path: trigger.gitConfiguration, items: {max: 1}, from: schema}
  - {path: trigger.gitConfiguration, required: true, from: schema}
  - {path: trigger.gitConfiguration.pullRequest, items: {max: 3}, witness: botocore 1.45.8, from: schema}
  - {path: trigger.gitConfiguration.pullRequest.branches, items: {max: 1}, from: schema}
  - {path: trigger.gitConfiguration.pullRequest.branches.excludes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.pullRequest.branches.excludes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.pullRequest.branches.includes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.pullRequest.branches.includes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.pullRequest.events, allowed: [CLOSED, OPEN, UPDATED], from: validator}
  - {path: trigger.gitConfiguration.pullRequest.events, items: {max: 3}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.pullRequest.filePaths, items: {max: 1}, from: schema}
  - {path: trigger.gitConfiguration.pullRequest.filePaths.excludes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.pullRequest.filePaths.excludes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.pullRequest.filePaths.includes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.pullRequest.filePaths.includes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.push, items: {max: 3}, witness: botocore 1.45.8, from: schema}
  - {path: trigger.gitConfiguration.push.branches, items: {max: 1}, from: schema}
  - {path: trigger.gitConfiguration.push.branches.excludes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.push.branches.excludes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.push.branches.includes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.push.branches.includes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.push.filePaths, items: {max: 1}, from: schema}
  - {path: trigger.gitConfiguration.push.filePaths.excludes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.push.filePaths.excludes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.push.filePaths.includes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.push.filePaths.includes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.push.tags, items: {max: 1}, from: schema}
  - {path: trigger.gitConfiguration.push.tags.excludes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.push.tags.excludes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.push.tags.includes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.push.tags.includes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.sourceActionName, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: trigger.gitConfiguration.sourceActionName, required: true, from: schema}
  - {path: trigger.providerType, allowed: [CodeStarSourceConnection], from: validator}
  - {path: trigger.providerType, required: true, from: schema}
  - {path: variable, items: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: variable.defaultValue, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: variable.description, length: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: variable.name, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: variable.name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customactiontype.codepipeline.aws.upbound.io}
spec:
  targets:
  - {group: codepipeline.aws.m.upbound.io, kind: CustomActionType}
  - {group: codepipeline.aws.upbound.io, kind: CustomActionType}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codepipeline_custom_action_type
    client: sdk
    fields: [category, configurationProperty, description, entityUrlTemplate, executionUrlTemplate, inputArtifactDetails, key, maximumCount, minimumCount, name, outputArtifactDetails, providerName, queryable, region, required, revisionUrlTemplate, secret, settings, tags, thirdPartyConfigurationUrl, type, version]
  rules:
  - {path: category, allowed: [Approval, Build, Compute, Deploy, Invoke, Source, Test], from: validator}
  - {path: category, immutable: true, compare: exact, from: code}
  - {path: category, required: true, from: schema}
  - {path: configurationProperty, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: configurationProperty.description, length: {max: 160}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configurationProperty.key, required: true, doubt: zero-value, from: schema}
  - {path: configurationProperty.name, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configurationProperty.name, required: true, mayBeEmpty: true, from: schema}
  - {path: configurationProperty.required, required: true, doubt: zero-value, from: schema}
  - {path: configurationProperty.secret, required: true, doubt: zero-value, from: schema}
  - {path: configurationProperty.type, allowed: [Boolean, Number, String], mayBeEmpty: false, from: validator}
  - {path: inputArtifactDetails, items: {max: 1}, from: schema}
  - {path: inputArtifactDetails, required: true, from: schema}
  - {path: inputArtifactDetails.maximumCount, range: {min: 0, max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inputArtifactDetails.maximumCount, required: true, doubt: zero-value, from: schema}
  - {path: inputArtifactDetails.maximumCount, wholeNumber: true, from: validator}
  - {path: inputArtifactDetails.minimumCount, range: {min: 0, max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inputArtifactDetails.minimumCount, required: true, doubt: zero-value, from: schema}
  - {path: inputArtifactDetails.minimumCount, wholeNumber: true, from: validator}
  - {path: outputArtifactDetails, items: {max: 1}, from: schema}
  - {path: outputArtifactDetails, required: true, from: schema}
  - {path: outputArtifactDetails.maximumCount, range: {min: 0, max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: outputArtifactDetails.maximumCount, required: true, doubt: zero-value, from: schema}
  - {path: outputArtifactDetails.maximumCount, wholeNumber: true, from: validator}
  - {path: outputArtifactDetails.minimumCount, range: {min: 0, max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: outputArtifactDetails.minimumCount, required: true, doubt: zero-value, from: schema}
  - {path: outputArtifactDetails.minimumCount, wholeNumber: true, from: validator}
  - {path: providerName, immutable: true, compare: exact, from: code}
  - {path: providerName, length: {max: 35}, from: validator}
  - {path: providerName, required: true, from: schema}
  - {path: settings, items: {max: 1}, from: schema}
  - {path: settings.entityUrlTemplate, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: settings.executionUrlTemplate, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: settings.revisionUrlTemplate, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: settings.thirdPartyConfigurationUrl, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: version, immutable: true, compare: exact, from: code}
  - {path: version, length: {max: 9}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: version, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webhook.codepipeline.aws.upbound.io}
spec:
  targets:
  - {group: codepipeline.aws.m.upbound.io, kind: Webhook}
  - {group: codepipeline.aws.upbound.io, kind: Webhook}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codepipeline_webhook
    identifier: name
    client: sdk
    fields: [allowedIpRange, authentication, authenticationConfiguration, filter, jsonPath, matchEquals, region, secretToken, tags, targetAction, targetPipeline]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: authentication, allowed: [GITHUB_HMAC, IP, UNAUTHENTICATED], from: validator}
  - {path: authentication, immutable: true, compare: exact, from: code}
  - {path: authentication, required: true, from: schema}
  - {path: authenticationConfiguration, immutable: true, compare: exact, from: code}
  - {path: authenticationConfiguration, items: {max: 1}, from: schema}
  - {path: authenticationConfiguration.allowedIpRange, format: cidr, mayBeEmpty: false, from: validator}
  - {path: authenticationConfiguration.allowedIpRange, format: no-host-bits, from: validator}
  - {path: authenticationConfiguration.allowedIpRange, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filter, items: {max: 5}, witness: botocore 1.45.8, from: schema}
  - {path: filter, required: true, from: schema}
  - {path: filter.jsonPath, length: {max: 150}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filter.jsonPath, required: true, from: schema}
  - {path: filter.matchEquals, length: {max: 150}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filter.matchEquals, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetAction, immutable: true, compare: exact, from: code}
  - {path: targetAction, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetAction, required: true, mayBeEmpty: true, from: schema}
  - {path: targetPipeline, immutable: true, compare: exact, from: code}
  - {path: targetPipeline, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetPipeline, required: true, mayBeEmpty: true, from: schema}
