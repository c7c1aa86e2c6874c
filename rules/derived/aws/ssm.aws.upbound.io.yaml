# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: activation.ssm.aws.upbound.io}
spec:
  targets:
  - {group: ssm.aws.m.upbound.io, kind: Activation}
  - {group: ssm.aws.upbound.io, kind: Activation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_activation
    client: sdk
    fields: [description, expirationDate, iamRole, name, region, registrationLimit, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: expirationDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: expirationDate, immutable: true, compare: exact, computed: true, from: code}
  - {path: iamRole, immutable: true, compare: exact, from: code}
  - {path: iamRole, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: iamRole, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: registrationLimit, immutable: true, compare: exact, computed: false, from: code}
  - {path: registrationLimit, range: {min: 1, max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: registrationLimit, wholeNumber: true, from: validator}
  - {path: tags, entries: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: association.ssm.aws.upbound.io}
spec:
  targets:
  - {group: ssm.aws.m.upbound.io, kind: Association}
  - {group: ssm.aws.upbound.io, kind: Association}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_association
    client: sdk
    fields: [applyOnlyAtCronInterval, associationName, automationTargetParameterName, calendarNames, complianceSeverity, documentVersion, key, maxConcurrency, maxErrors, name, outputLocation, parameters, region, s3BucketName, s3KeyPrefix, s3Region, scheduleExpression, syncCompliance, tags, targets, values, waitForSuccessTimeoutSeconds]
  rules:
  - {path: associationName, length: {min: 3, max: 128}, mayBeEmpty: false, from: validator}
  - {path: associationName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: automationTargetParameterName, length: {max: 50}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: complianceSeverity, allowed: [CRITICAL, HIGH, INFORMATIONAL, LOW, MEDIUM, UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: documentVersion, pattern: '^([$]LATEST|[$]DEFAULT|^[1-9][0-9]*$)$', mayBeEmpty: false, from: validator}
  - {path: maxConcurrency, length: {max: 7}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maxErrors, length: {max: 7}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: outputLocation, items: {max: 1}, from: schema}
  - {path: outputLocation.s3BucketName, length: {min: 3, max: 63}, from: validator}
  - {path: outputLocation.s3BucketName, required: true, from: schema}
  - {path: outputLocation.s3KeyPrefix, length: {max: 500}, from: validator}
  - {path: outputLocation.s3Region, length: {min: 3, max: 20}, mayBeEmpty: false, from: validator}
  - {path: scheduleExpression, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: syncCompliance, allowed: [AUTO, MANUAL], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targets, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: targets.key, length: {max: 163}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targets.key, required: true, from: schema}
  - {path: targets.values, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targets.values, required: true, mayBeEmpty: true, from: schema}
  - {path: waitForSuccessTimeoutSeconds, range: {min: 15, max: 172800}, witness: cfn-lint 1.64.0, from: model}
  - {path: waitForSuccessTimeoutSeconds, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: defaultpatchbaseline.ssm.aws.upbound.io}
spec:
  targets:
  - {group: ssm.aws.m.upbound.io, kind: DefaultPatchBaseline}
  - {group: ssm.aws.upbound.io, kind: DefaultPatchBaseline}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_default_patch_baseline
    client: sdk
    fields: [baselineId, operatingSystem, region]
  rules:
  - {path: baselineId, immutable: true, severity: warning, from: code}
  - {path: baselineId, length: {min: 20, max: 128}, witness: botocore 1.45.8, from: model}
  - {path: baselineId, required: true, mayBeEmpty: true, from: schema}
  - {path: operatingSystem, allowed: [ALMA_LINUX, AMAZON_LINUX, AMAZON_LINUX_2, AMAZON_LINUX_2022, AMAZON_LINUX_2023, CENTOS, DEBIAN, MACOS, ORACLE_LINUX, RASPBIAN, REDHAT_ENTERPRISE_LINUX, ROCKY_LINUX, SUSE, UBUNTU, WINDOWS], from: validator}
  - {path: operatingSystem, immutable: true, compare: exact, from: code}
  - {path: operatingSystem, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: document.ssm.aws.upbound.io}
spec:
  targets:
  - {group: ssm.aws.m.upbound.io, kind: Document}
  - {group: ssm.aws.upbound.io, kind: Document}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_document
    identifier: name
    client: sdk
    fields: [attachmentsSource, content, documentFormat, documentType, key, name, permissions, region, tags, targetType, values, versionName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: attachmentsSource, items: {max: 20}, from: schema}
  - {path: attachmentsSource.key, allowed: [AttachmentReference, S3FileUrl, SourceUrl], from: validator}
  - {path: attachmentsSource.key, required: true, from: schema}
  - {path: attachmentsSource.name, length: {min: 3, max: 128}, mayBeEmpty: false, from: validator}
  - {path: attachmentsSource.name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: attachmentsSource.values, length: {max: 1024}, from: validator}
  - {path: attachmentsSource.values, required: true, from: schema}
  - {path: content, required: true, mayBeEmpty: true, from: schema}
  - {path: documentFormat, allowed: [JSON, TEXT, YAML], mayBeEmpty: false, from: validator}
  - {path: documentType, allowed: [ApplicationConfiguration, ApplicationConfigurationSchema, AutoApprovalPolicy, Automation, Automation.ChangeTemplate, ChangeCalendar, CloudFormation, Command, ConformancePackTemplate, DeploymentStrategy, ManualApprovalPolicy, Package, Policy, ProblemAnalysis, ProblemAnalysisTemplate, QuickSetup, Session], from: validator}
  - {path: documentType, required: true, from: schema}
  - {path: tags, entries: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targetType, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targetType, pattern: '^/', from: trial}
  - {path: versionName, length: {min: 3, max: 128}, mayBeEmpty: false, from: validator}
  - {path: versionName, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: maintenancewindow.ssm.aws.upbound.io}
spec:
  targets:
  - {group: ssm.aws.m.upbound.io, kind: MaintenanceWindow}
  - {group: ssm.aws.upbound.io, kind: MaintenanceWindow}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_maintenance_window
    client: sdk
    fields: [allowUnassociatedTargets, cutoff, description, duration, enabled, endDate, name, region, schedule, scheduleOffset, scheduleTimezone, startDate, tags]
  rules:
  - {path: cutoff, range: {min: 0, max: 23}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: cutoff, required: true, from: schema}
  - {path: cutoff, wholeNumber: true, from: validator}
  - {path: description, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: duration, range: {min: 1, max: 24}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: duration, required: true, from: schema}
  - {path: duration, wholeNumber: true, from: validator}
  - {path: name, length: {min: 3, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: schedule, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: scheduleOffset, range: {min: 1, max: 6}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scheduleOffset, wholeNumber: true, from: validator}
  - {path: tags, entries: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: maintenancewindowtarget.ssm.aws.upbound.io}
spec:
  targets:
  - {group: ssm.aws.m.upbound.io, kind: MaintenanceWindowTarget}
  - {group: ssm.aws.upbound.io, kind: MaintenanceWindowTarget}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_maintenance_window_target
    client: sdk
    fields: [description, key, name, ownerInformation, region, resourceType, targets, values, windowId]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {min: 3, max: 128}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {min: 3, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', mayBeEmpty: false, from: trial}
  - {path: ownerInformation, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: resourceType, allowed: [INSTANCE, RESOURCE_GROUP], from: validator}
  - {path: resourceType, immutable: true, compare: exact, from: code}
  - {path: resourceType, required: true, from: schema}
  - {path: targets, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: targets, required: true, from: schema}
  - {path: targets.key, length: {max: 163}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targets.key, pattern: '^[\p{L}\p{Z}\p{N}_.:/=\-@]*$|resource-groups:ResourceTypeFilters|resource-groups:Name$', from: validator}
  - {path: targets.key, required: true, from: schema}
  - {path: targets.values, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targets.values, required: true, mayBeEmpty: true, from: schema}
  - {path: windowId, immutable: true, compare: exact, from: code}
  - {path: windowId, length: {min: 20, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: windowId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: maintenancewindowtask.ssm.aws.upbound.io}
spec:
  targets:
  - {group: ssm.aws.m.upbound.io, kind: MaintenanceWindowTask}
  - {group: ssm.aws.upbound.io, kind: MaintenanceWindowTask}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_maintenance_window_task
    client: sdk
    fields: [automationParameters, clientContext, cloudwatchConfig, cloudwatchLogGroupName, cloudwatchOutputEnabled, comment, cutoffBehavior, description, documentHash, documentHashType, documentVersion, input, key, lambdaParameters, maxConcurrency, maxErrors, name, notificationArn, notificationConfig, notificationEvents, notificationType, outputS3Bucket, outputS3KeyPrefix, parameter, payload, priority, qualifier, region, runCommandParameters, serviceRoleArn, stepFunctionsParameters, targets, taskArn, taskInvocationParameters, taskType, timeoutSeconds, values, windowId]
  rules:
  - {path: cutoffBehavior, allowed: [CANCEL_TASK, CONTINUE_TASK], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maxConcurrency, length: {max: 7}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maxErrors, length: {max: 7}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {min: 3, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', mayBeEmpty: false, from: trial}
  - {path: priority, range: {min: 0}, from: validator}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: serviceRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: targets, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: targets.key, length: {max: 163}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targets.key, required: true, mayBeEmpty: true, from: schema}
  - {path: targets.values, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targets.values, required: true, mayBeEmpty: true, from: schema}
  - {path: taskArn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: taskArn, required: true, mayBeEmpty: true, from: schema}
  - {path: taskInvocationParameters, items: {max: 1}, from: schema}
  - {path: taskInvocationParameters.automationParameters, items: {max: 1}, from: schema}
  - {path: taskInvocationParameters.automationParameters.documentVersion, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: taskInvocationParameters.automationParameters.parameter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: taskInvocationParameters.automationParameters.parameter.values, required: true, mayBeEmpty: true, from: schema}
  - {path: taskInvocationParameters.lambdaParameters, items: {max: 1}, from: schema}
  - {path: taskInvocationParameters.lambdaParameters.clientContext, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: taskInvocationParameters.lambdaParameters.qualifier, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: taskInvocationParameters.runCommandParameters, items: {max: 1}, from: schema}
  - {path: taskInvocationParameters.runCommandParameters.cloudwatchConfig, items: {max: 1}, from: schema}
  - {path: taskInvocationParameters.runCommandParameters.comment, length: {max: 100}, from: validator}
  - {path: taskInvocationParameters.runCommandParameters.documentHash, length: {max: 256}, from: validator}
  - {path: taskInvocationParameters.runCommandParameters.documentHashType, allowed: [Sha1, Sha256], mayBeEmpty: false, from: validator}
  - {path: taskInvocationParameters.runCommandParameters.documentVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: taskInvocationParameters.runCommandParameters.notificationConfig, items: {max: 1}, from: schema}
  - {path: taskInvocationParameters.runCommandParameters.notificationConfig.notificationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: taskInvocationParameters.runCommandParameters.notificationConfig.notificationEvents, allowed: [All, Cancelled, Failed, InProgress, Success, TimedOut], from: validator}
  - {path: taskInvocationParameters.runCommandParameters.notificationConfig.notificationType, allowed: [Command, Invocation], mayBeEmpty: false, from: validator}
  - {path: taskInvocationParameters.runCommandParameters.parameter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: taskInvocationParameters.runCommandParameters.parameter.values, required: true, mayBeEmpty: true, from: schema}
  - {path: taskInvocationParameters.runCommandParameters.serviceRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: taskInvocationParameters.runCommandParameters.timeoutSeconds, range: {min: 30, max: 2592000}, from: validator}
  - {path: taskInvocationParameters.runCommandParameters.timeoutSeconds, wholeNumber: true, from: validator}
  - {path: taskInvocationParameters.stepFunctionsParameters, items: {max: 1}, from: schema}
  - {path: taskInvocationParameters.stepFunctionsParameters.name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: taskType, allowed: [AUTOMATION, LAMBDA, RUN_COMMAND, STEP_FUNCTIONS], from: validator}
  - {path: taskType, immutable: true, compare: exact, from: code}
  - {path: taskType, required: true, from: schema}
  - {path: windowId, immutable: true, compare: exact, from: code}
  - {path: windowId, length: {min: 20, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: windowId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: parameter.ssm.aws.upbound.io}
spec:
  targets:
  - {group: ssm.aws.m.upbound.io, kind: Parameter}
  - {group: ssm.aws.upbound.io, kind: Parameter}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_parameter
    identifier: name
    client: sdk
    computed: [insecureValue, value]
    fields: [allowedPattern, arn, dataType, description, insecureValue, keyId, overwrite, region, tags, tier, type, value, valueWo, valueWoVersion]
  rules:
  - {exactlyOneOf: [insecureValue, value, valueWo], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: allowedPattern, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataType, allowed: ['aws:ec2:image', 'aws:ssm:integration', text], mayBeEmpty: false, from: validator}
  - {path: dataType, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: keyId, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: tier, allowed: [Advanced, Intelligent-Tiering, Standard], mayBeEmpty: false, from: validator}
  - {path: type, allowed: [SecureString, String, StringList], from: validator}
  - {path: type, required: true, from: schema}
  - {path: valueWo, requires: [valueWoVersion], from: validator}
  - {path: valueWoVersion, requires: [valueWo], from: validator}
  - {path: valueWoVersion, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: patchbaseline.ssm.aws.upbound.io}
spec:
  targets:
  - {group: ssm.aws.m.upbound.io, kind: PatchBaseline}
  - {group: ssm.aws.upbound.io, kind: PatchBaseline}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_patch_baseline
    client: sdk
    fields: [approvalRule, approveAfterDays, approveUntilDate, approvedPatches, approvedPatchesComplianceLevel, approvedPatchesEnableNonSecurity, availableSecurityUpdatesComplianceStatus, complianceLevel, configuration, description, enableNonSecurity, globalFilter, key, name, operatingSystem, patchFilter, products, region, rejectedPatches, rejectedPatchesAction, source, tags, values]
  rules:
  - {path: approvalRule.approveAfterDays, forbids: [approveUntilDate], from: description}
  - {path: approvalRule.approveAfterDays, range: {min: 0, max: 360}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: approvalRule.approveAfterDays, wholeNumber: true, from: validator}
  - {path: approvalRule.approveUntilDate, length: {max: 10}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: approvalRule.complianceLevel, allowed: [CRITICAL, HIGH, INFORMATIONAL, LOW, MEDIUM, UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: approvalRule.patchFilter, items: {max: 10}, from: schema}
  - {path: approvalRule.patchFilter, required: true, from: schema}
  - {path: approvalRule.patchFilter.key, allowed: [ADVISORY_ID, ARCH, BUGZILLA_ID, CLASSIFICATION, CVE_ID, EPOCH, MSRC_SEVERITY, NAME, PATCH_ID, PATCH_SET, PRIORITY, PRODUCT, PRODUCT_FAMILY, RELEASE, REPOSITORY, SECTION, SECURITY, SEVERITY, VERSION], from: validator}
  - {path: approvalRule.patchFilter.key, required: true, from: schema}
  - {path: approvalRule.patchFilter.values, items: {max: 20}, from: validator}
  - {path: approvalRule.patchFilter.values, length: {max: 64}, from: validator}
  - {path: approvalRule.patchFilter.values, required: true, from: schema}
  - {path: approvedPatches, forbids: [approvalRule], from: description}
  - {path: approvedPatches, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: approvedPatches, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: approvedPatchesComplianceLevel, allowed: [CRITICAL, HIGH, INFORMATIONAL, LOW, MEDIUM, UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: availableSecurityUpdatesComplianceStatus, allowed: [COMPLIANT, NON_COMPLIANT], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalFilter, items: {max: 4}, from: schema}
  - {path: globalFilter.key, allowed: [ADVISORY_ID, ARCH, BUGZILLA_ID, CLASSIFICATION, CVE_ID, EPOCH, MSRC_SEVERITY, NAME, PATCH_ID, PATCH_SET, PRIORITY, PRODUCT, PRODUCT_FAMILY, RELEASE, REPOSITORY, SECTION, SECURITY, SEVERITY, VERSION], from: validator}
  - {path: globalFilter.key, required: true, from: schema}
  - {path: globalFilter.values, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalFilter.values, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalFilter.values, required: true, from: schema}
  - {path: name, length: {min: 3, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: operatingSystem, allowed: [ALMA_LINUX, AMAZON_LINUX, AMAZON_LINUX_2, AMAZON_LINUX_2022, AMAZON_LINUX_2023, CENTOS, DEBIAN, MACOS, ORACLE_LINUX, RASPBIAN, REDHAT_ENTERPRISE_LINUX, ROCKY_LINUX, SUSE, UBUNTU, WINDOWS], mayBeEmpty: false, from: validator}
  - {path: operatingSystem, immutable: true, compare: exact, computed: false, from: code}
  - {path: rejectedPatches, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: rejectedPatches, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: rejectedPatchesAction, allowed: [ALLOW_AS_DEPENDENCY, BLOCK], mayBeEmpty: false, from: validator}
  - {path: source, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: source.configuration, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: source.configuration, required: true, from: schema}
  - {path: source.name, length: {min: 3, max: 50}, from: validator}
  - {path: source.name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: source.name, required: true, from: schema}
  - {path: source.products, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: source.products, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: source.products, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: patchgroup.ssm.aws.upbound.io}
spec:
  targets:
  - {group: ssm.aws.m.upbound.io, kind: PatchGroup}
  - {group: ssm.aws.upbound.io, kind: PatchGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_patch_group
    client: sdk
    fields: [baselineId, patchGroup, region]
  rules:
  - {path: baselineId, immutable: true, compare: exact, from: code}
  - {path: baselineId, length: {min: 20, max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: baselineId, required: true, mayBeEmpty: true, from: schema}
  - {path: patchGroup, immutable: true, compare: exact, from: code}
  - {path: patchGroup, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: patchGroup, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcedatasync.ssm.aws.upbound.io}
spec:
  targets:
  - {group: ssm.aws.m.upbound.io, kind: ResourceDataSync}
  - {group: ssm.aws.upbound.io, kind: ResourceDataSync}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_resource_data_sync
    identifier: name
    client: sdk
    fields: [bucketName, destinationDataSharing, destinationDataSharingType, kmsKeyArn, prefix, region, s3Destination, syncFormat]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: region, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: s3Destination, immutable: true, compare: exact, from: code}
  - {path: s3Destination, items: {max: 1}, from: schema}
  - {path: s3Destination, required: true, from: schema}
  - {path: s3Destination.bucketName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: s3Destination.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: s3Destination.kmsKeyArn, length: {max: 512}, witness: cfn-lint 1.64.0, from: model}
  - {path: s3Destination.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3Destination.prefix, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: s3Destination.region, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: s3Destination.region, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: s3Destination.region, required: true, from: schema}
  - {path: s3Destination.syncFormat, allowed: [JsonSerDe], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: servicesetting.ssm.aws.upbound.io}
spec:
  targets:
  - {group: ssm.aws.m.upbound.io, kind: ServiceSetting}
  - {group: ssm.aws.upbound.io, kind: ServiceSetting}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_service_setting
    client: sdk
    fields: [region, settingId, settingValue]
  rules:
  - {path: settingId, length: {max: 1000}, witness: cfn-lint 1.64.0, from: model}
  - {path: settingId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: settingId, required: true, mayBeEmpty: true, from: schema}
  - {path: settingValue, length: {max: 4096}, witness: cfn-lint 1.64.0, from: model}
  - {path: settingValue, required: true, mayBeEmpty: true, from: schema}
