# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codepipeline-pipeline}
spec:
  targets:
  - {pulumi: 'aws:codepipeline:Pipeline'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codepipeline
    client: cli
    fields: [actions, artifactStores, beforeEntry, branches, category, commands, condition, configuration, defaultValue, description, encryptionKey, events, excludes, executionMode, filePaths, gitConfiguration, id, includes, inputArtifacts, location, name, namespace, onFailure, onSuccess, outputArtifacts, owner, pipelineType, provider, providerType, pullRequests, pushes, region, result, retryConfiguration, retryMode, roleArn, ruleTypeId, rules, runOrder, sourceActionName, stages, tags, timeoutInMinutes, triggers, type, variables, version]
  rules:
  - {path: artifactStores, required: true, from: schema}
  - {path: artifactStores.encryptionKey.id, length: {max: 400}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: artifactStores.encryptionKey.type, allowed: [KMS], from: validator}
  - {path: artifactStores.location, length: {min: 3, max: 63}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: artifactStores.type, allowed: [S3], from: validator}
  - {path: executionMode, allowed: [PARALLEL, QUEUED, SUPERSEDED], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: pipelineType, allowed: [V1, V2], mayBeEmpty: false, from: validator}
  - {path: roleArn, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: stages, items: {min: 2}, witness: cfn-lint 1.64.0, from: schema}
  - {path: stages, required: true, from: schema}
  - {path: stages.actions, required: true, from: schema}
  - {path: stages.actions.category, allowed: [Approval, Build, Compute, Deploy, Invoke, Source, Test], from: validator}
  - {path: stages.actions.configuration, keys: true, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'stages.actions.configuration.*', length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.actions.name, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: stages.actions.namespace, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: stages.actions.owner, allowed: [AWS, Custom, ThirdParty], from: validator}
  - {path: stages.actions.provider, length: {max: 35}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.actions.region, length: {min: 4, max: 30}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.actions.roleArn, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.actions.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: stages.actions.runOrder, range: {min: 1, max: 999}, witness: botocore 1.45.8, from: validator}
  - {path: stages.actions.timeoutInMinutes, range: {min: 5, max: 86400}, witness: botocore 1.45.8, from: validator}
  - {path: stages.actions.version, length: {max: 9}, witness: botocore 1.45.8, from: validator}
  - {path: stages.beforeEntry.condition.result, allowed: [FAIL, RETRY, ROLLBACK, SKIP], mayBeEmpty: false, from: validator}
  - {path: stages.beforeEntry.condition.rules, items: {max: 5}, witness: botocore 1.45.8, from: schema}
  - {path: stages.beforeEntry.condition.rules, required: true, from: schema}
  - {path: stages.beforeEntry.condition.rules.commands, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: stages.beforeEntry.condition.rules.commands, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: stages.beforeEntry.condition.rules.configuration, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.beforeEntry.condition.rules.configuration, keys: true, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'stages.beforeEntry.condition.rules.configuration.*', length: {max: 10000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.beforeEntry.condition.rules.inputArtifacts, length: {max: 100}, from: validator}
  - {path: stages.beforeEntry.condition.rules.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.beforeEntry.condition.rules.region, length: {min: 4, max: 30}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.beforeEntry.condition.rules.roleArn, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.beforeEntry.condition.rules.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: stages.beforeEntry.condition.rules.ruleTypeId.category, allowed: [Rule], from: validator}
  - {path: stages.beforeEntry.condition.rules.ruleTypeId.owner, allowed: [AWS], mayBeEmpty: false, from: validator}
  - {path: stages.beforeEntry.condition.rules.ruleTypeId.provider, length: {max: 35}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.beforeEntry.condition.rules.ruleTypeId.version, length: {max: 9}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: stages.beforeEntry.condition.rules.timeoutInMinutes, range: {min: 5, max: 86400}, witness: botocore 1.45.8, from: validator}
  - {path: stages.name, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: stages.onFailure.condition.result, allowed: [FAIL, RETRY, ROLLBACK, SKIP], mayBeEmpty: false, from: validator}
  - {path: stages.onFailure.condition.rules, items: {max: 5}, witness: botocore 1.45.8, from: schema}
  - {path: stages.onFailure.condition.rules, required: true, from: schema}
  - {path: stages.onFailure.condition.rules.commands, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: stages.onFailure.condition.rules.commands, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: stages.onFailure.condition.rules.configuration, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.onFailure.condition.rules.configuration, keys: true, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'stages.onFailure.condition.rules.configuration.*', length: {max: 10000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.onFailure.condition.rules.inputArtifacts, length: {max: 100}, from: validator}
  - {path: stages.onFailure.condition.rules.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.onFailure.condition.rules.region, length: {min: 4, max: 30}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.onFailure.condition.rules.roleArn, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.onFailure.condition.rules.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: stages.onFailure.condition.rules.ruleTypeId.category, allowed: [Rule], from: validator}
  - {path: stages.onFailure.condition.rules.ruleTypeId.owner, allowed: [AWS], mayBeEmpty: false, from: validator}
  - {path: stages.onFailure.condition.rules.ruleTypeId.provider, length: {max: 35}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.onFailure.condition.rules.ruleTypeId.version, length: {max: 9}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: stages.onFailure.condition.rules.timeoutInMinutes, range: {min: 5, max: 86400}, witness: botocore 1.45.8, from: validator}
  - {path: stages.onFailure.result, allowed: [FAIL, RETRY, ROLLBACK, SKIP], mayBeEmpty: false, from: validator}
  - {path: stages.onFailure.retryConfiguration.retryMode, allowed: [ALL_ACTIONS, FAILED_ACTIONS], mayBeEmpty: false, from: validator}
  - {path: stages.onSuccess.condition.result, allowed: [FAIL, RETRY, ROLLBACK, SKIP], mayBeEmpty: false, from: validator}
  - {path: stages.onSuccess.condition.rules, items: {max: 5}, witness: botocore 1.45.8, from: schema}
  - {path: stages.onSuccess.condition.rules, required: true, from: schema}
  - {path: stages.onSuccess.condition.rules.commands, items: {max: 50}, witness: botocore 1.45.8, from: validator}
  - {path: stages.onSuccess.condition.rules.commands, length: {max: 1000}, witness: botocore 1.45.8, from: validator}
  - {path: stages.onSuccess.condition.rules.configuration, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.onSuccess.condition.rules.configuration, keys: true, length: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'stages.onSuccess.condition.rules.configuration.*', length: {max: 10000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.onSuccess.condition.rules.inputArtifacts, length: {max: 100}, from: validator}
  - {path: stages.onSuccess.condition.rules.name, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.onSuccess.condition.rules.region, length: {min: 4, max: 30}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.onSuccess.condition.rules.roleArn, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.onSuccess.condition.rules.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: stages.onSuccess.condition.rules.ruleTypeId.category, allowed: [Rule], from: validator}
  - {path: stages.onSuccess.condition.rules.ruleTypeId.owner, allowed: [AWS], mayBeEmpty: false, from: validator}
  - {path: stages.onSuccess.condition.rules.ruleTypeId.provider, length: {max: 35}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: stages.onSuccess.condition.rules.ruleTypeId.version, length: {max: 9}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: stages.onSuccess.condition.rules.timeoutInMinutes, range: {min: 5, max: 86400}, witness: botocore 1.45.8, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: triggers, items: {max: 50}, witness: botocore 1.45.8, from: schema}
  - {path: triggers.gitConfiguration.pullRequests, items: {max: 3}, witness: botocore 1.45.8, from: schema}
  - {path: triggers.gitConfiguration.pullRequests.branches.excludes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pullRequests.branches.excludes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pullRequests.branches.includes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pullRequests.branches.includes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pullRequests.events, allowed: [CLOSED, OPEN, UPDATED], from: validator}
  - {path: triggers.gitConfiguration.pullRequests.events, items: {max: 3}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pullRequests.filePaths.excludes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pullRequests.filePaths.excludes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pullRequests.filePaths.includes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pullRequests.filePaths.includes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pushes, items: {max: 3}, witness: botocore 1.45.8, from: schema}
  - {path: triggers.gitConfiguration.pushes.branches.excludes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pushes.branches.excludes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pushes.branches.includes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pushes.branches.includes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pushes.filePaths.excludes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pushes.filePaths.excludes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pushes.filePaths.includes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pushes.filePaths.includes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pushes.tags.excludes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pushes.tags.excludes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pushes.tags.includes, items: {max: 8}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.pushes.tags.includes, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.gitConfiguration.sourceActionName, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: triggers.providerType, allowed: [CodeStarSourceConnection], from: validator}
  - {path: variables, items: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: variables.defaultValue, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: variables.description, length: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: variables.name, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codepipeline-customactiontype}
spec:
  targets:
  - {pulumi: 'aws:codepipeline:CustomActionType'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codepipeline_custom_action_type
    client: cli
    fields: [category, configurationProperties, description, entityUrlTemplate, executionUrlTemplate, inputArtifactDetails, key, maximumCount, minimumCount, name, outputArtifactDetails, providerName, queryable, region, required, revisionUrlTemplate, secret, settings, tags, thirdPartyConfigurationUrl, type, version]
  rules:
  - {path: category, allowed: [Approval, Build, Compute, Deploy, Invoke, Source, Test], from: validator}
  - {path: category, immutable: true, compare: exact, from: code}
  - {path: configurationProperties, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: configurationProperties.description, length: {max: 160}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configurationProperties.name, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configurationProperties.type, allowed: [Boolean, Number, String], mayBeEmpty: false, from: validator}
  - {path: inputArtifactDetails.maximumCount, range: {min: 0, max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: inputArtifactDetails.minimumCount, range: {min: 0, max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: outputArtifactDetails.maximumCount, range: {min: 0, max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: outputArtifactDetails.minimumCount, range: {min: 0, max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: providerName, immutable: true, compare: exact, from: code}
  - {path: providerName, length: {max: 35}, from: validator}
  - {path: settings.entityUrlTemplate, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: settings.executionUrlTemplate, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: settings.revisionUrlTemplate, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: settings.thirdPartyConfigurationUrl, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: version, immutable: true, compare: exact, from: code}
  - {path: version, length: {max: 9}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-codepipeline-webhook}
spec:
  targets:
  - {pulumi: 'aws:codepipeline:Webhook'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_codepipeline_webhook
    client: cli
    fields: [allowedIpRange, authentication, authenticationConfiguration, filters, jsonPath, matchEquals, name, region, secretToken, tags, targetAction, targetPipeline]
  rules:
  - {path: authentication, allowed: [GITHUB_HMAC, IP, UNAUTHENTICATED], from: validator}
  - {path: authentication, immutable: true, compare: exact, from: code}
  - {path: authenticationConfiguration, immutable: true, compare: exact, from: code}
  - {path: authenticationConfiguration.allowedIpRange, format: cidr, mayBeEmpty: false, from: validator}
  - {path: authenticationConfiguration.allowedIpRange, format: no-host-bits, from: validator}
  - {path: authenticationConfiguration.allowedIpRange, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: authenticationConfiguration.secretToken, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filters, items: {max: 5}, witness: botocore 1.45.8, from: schema}
  - {path: filters, required: true, from: schema}
  - {path: filters.jsonPath, length: {max: 150}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: filters.matchEquals, length: {max: 150}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetAction, immutable: true, compare: exact, from: code}
  - {path: targetAction, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetPipeline, immutable: true, compare: exact, from: code}
  - {path: targetPipeline, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
