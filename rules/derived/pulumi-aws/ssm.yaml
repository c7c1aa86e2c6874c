# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssm-activation}
spec:
  targets:
  - {pulumi: 'aws:ssm:Activation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_activation
    client: cli
    fields: [description, expirationDate, iamRole, name, region, registrationLimit, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: expirationDate, format: date-time, mayBeEmpty: false, from: validator}
  - {path: expirationDate, immutable: true, compare: exact, computed: true, from: code}
  - {path: iamRole, immutable: true, compare: exact, from: code}
  - {path: iamRole, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: registrationLimit, immutable: true, compare: exact, computed: false, from: code}
  - {path: registrationLimit, range: {min: 1, max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssm-association}
spec:
  targets:
  - {pulumi: 'aws:ssm:Association'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_association
    client: cli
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
  - {path: outputLocation.s3BucketName, length: {min: 3, max: 63}, from: validator}
  - {path: outputLocation.s3KeyPrefix, length: {max: 500}, from: validator}
  - {path: outputLocation.s3Region, length: {min: 3, max: 20}, mayBeEmpty: false, from: validator}
  - {path: scheduleExpression, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: syncCompliance, allowed: [AUTO, MANUAL], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targets, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: targets.key, length: {max: 163}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targets.values, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: waitForSuccessTimeoutSeconds, range: {min: 15, max: 172800}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssm-defaultpatchbaseline}
spec:
  targets:
  - {pulumi: 'aws:ssm:DefaultPatchBaseline'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_default_patch_baseline
    client: cli
    fields: [baselineId, operatingSystem, region]
  rules:
  - {path: baselineId, immutable: true, severity: warning, from: code}
  - {path: baselineId, length: {min: 20, max: 128}, witness: botocore 1.45.8, from: model}
  - {path: operatingSystem, allowed: [ALMA_LINUX, AMAZON_LINUX, AMAZON_LINUX_2, AMAZON_LINUX_2022, AMAZON_LINUX_2023, CENTOS, DEBIAN, MACOS, ORACLE_LINUX, RASPBIAN, REDHAT_ENTERPRISE_LINUX, ROCKY_LINUX, SUSE, UBUNTU, WINDOWS], from: validator}
  - {path: operatingSystem, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssm-document}
spec:
  targets:
  - {pulumi: 'aws:ssm:Document'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_document
    client: cli
    fields: [attachmentsSources, content, documentFormat, documentType, key, name, permissions, region, tags, targetType, values, versionName]
  rules:
  - {path: attachmentsSources, items: {max: 20}, from: schema}
  - {path: attachmentsSources.key, allowed: [AttachmentReference, S3FileUrl, SourceUrl], from: validator}
  - {path: attachmentsSources.name, length: {min: 3, max: 128}, mayBeEmpty: false, from: validator}
  - {path: attachmentsSources.name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: attachmentsSources.values, length: {max: 1024}, from: validator}
  - {path: attachmentsSources.values, required: true, from: schema}
  - {path: documentFormat, allowed: [JSON, TEXT, YAML], mayBeEmpty: false, from: validator}
  - {path: documentType, allowed: [ApplicationConfiguration, ApplicationConfigurationSchema, AutoApprovalPolicy, Automation, Automation.ChangeTemplate, ChangeCalendar, CloudFormation, Command, ConformancePackTemplate, DeploymentStrategy, ManualApprovalPolicy, Package, Policy, ProblemAnalysis, ProblemAnalysisTemplate, QuickSetup, Session], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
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
metadata: {name: pulumi-aws-ssm-maintenancewindow}
spec:
  targets:
  - {pulumi: 'aws:ssm:MaintenanceWindow'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_maintenance_window
    client: cli
    fields: [allowUnassociatedTargets, cutoff, description, duration, enabled, endDate, name, region, schedule, scheduleOffset, scheduleTimezone, startDate, tags]
  rules:
  - {path: cutoff, range: {min: 0, max: 23}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: duration, range: {min: 1, max: 24}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {min: 3, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: schedule, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: scheduleOffset, range: {min: 1, max: 6}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssm-maintenancewindowtarget}
spec:
  targets:
  - {pulumi: 'aws:ssm:MaintenanceWindowTarget'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_maintenance_window_target
    client: cli
    fields: [description, key, name, ownerInformation, region, resourceType, targets, values, windowId]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {min: 3, max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {min: 3, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', mayBeEmpty: false, from: trial}
  - {path: ownerInformation, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: resourceType, allowed: [INSTANCE, RESOURCE_GROUP], from: validator}
  - {path: resourceType, immutable: true, compare: exact, from: code}
  - {path: targets, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: targets, required: true, from: schema}
  - {path: targets.key, length: {max: 163}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: targets.key, pattern: '^[\p{L}\p{Z}\p{N}_.:/=\-@]*$|resource-groups:ResourceTypeFilters|resource-groups:Name$', from: validator}
  - {path: targets.values, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: windowId, immutable: true, compare: exact, from: code}
  - {path: windowId, length: {min: 20, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssm-maintenancewindowtask}
spec:
  targets:
  - {pulumi: 'aws:ssm:MaintenanceWindowTask'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_maintenance_window_task
    client: cli
    fields: [automationParameters, clientContext, cloudwatchConfig, cloudwatchLogGroupName, cloudwatchOutputEnabled, comment, cutoffBehavior, description, documentHash, documentHashType, documentVersion, input, key, lambdaParameters, maxConcurrency, maxErrors, name, notificationArn, notificationConfig, notificationEvents, notificationType, outputS3Bucket, outputS3KeyPrefix, parameters, payload, priority, qualifier, region, runCommandParameters, serviceRoleArn, stepFunctionsParameters, targets, taskArn, taskInvocationParameters, taskType, timeoutSeconds, values, windowId]
  rules:
  - {path: cutoffBehavior, allowed: [CANCEL_TASK, CONTINUE_TASK], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: maxConcurrency, length: {max: 7}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: maxErrors, length: {max: 7}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {min: 3, max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', mayBeEmpty: false, from: trial}
  - {path: priority, range: {min: 0}, from: validator}
  - {path: serviceRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: targets, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: targets.key, length: {max: 163}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: targets.values, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: taskArn, length: {max: 1600}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: taskInvocationParameters.automationParameters.documentVersion, pattern: '^[-+]?\d+$', mayBeEmpty: false, from: trial}
  - {path: taskInvocationParameters.lambdaParameters.clientContext, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: taskInvocationParameters.lambdaParameters.payload, length: {max: 4096}, from: validator}
  - {path: taskInvocationParameters.lambdaParameters.qualifier, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: taskInvocationParameters.runCommandParameters.comment, length: {max: 100}, from: validator}
  - {path: taskInvocationParameters.runCommandParameters.documentHash, length: {max: 256}, from: validator}
  - {path: taskInvocationParameters.runCommandParameters.documentHashType, allowed: [Sha1, Sha256], mayBeEmpty: false, from: validator}
  - {path: taskInvocationParameters.runCommandParameters.documentVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: taskInvocationParameters.runCommandParameters.notificationConfig.notificationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: taskInvocationParameters.runCommandParameters.notificationConfig.notificationEvents, allowed: [All, Cancelled, Failed, InProgress, Success, TimedOut], from: validator}
  - {path: taskInvocationParameters.runCommandParameters.notificationConfig.notificationType, allowed: [Command, Invocation], mayBeEmpty: false, from: validator}
  - {path: taskInvocationParameters.runCommandParameters.serviceRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: taskInvocationParameters.runCommandParameters.timeoutSeconds, range: {min: 30, max: 2592000}, from: validator}
  - {path: taskInvocationParameters.stepFunctionsParameters.input, length: {max: 4096}, from: validator}
  - {path: taskInvocationParameters.stepFunctionsParameters.name, length: {max: 80}, mayBeEmpty: false, from: validator}
  - {path: taskType, allowed: [AUTOMATION, LAMBDA, RUN_COMMAND, STEP_FUNCTIONS], from: validator}
  - {path: taskType, immutable: true, compare: exact, from: code}
  - {path: windowId, immutable: true, compare: exact, from: code}
  - {path: windowId, length: {min: 20, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssm-parameter}
spec:
  targets:
  - {pulumi: 'aws:ssm:Parameter'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_parameter
    client: cli
    fields: [allowedPattern, arn, dataType, description, insecureValue, keyId, name, overwrite, region, tags, tier, type, value, valueWo, valueWoVersion]
  rules:
  - {exactlyOneOf: [insecureValue, value, valueWo], from: validator}
  - {path: allowedPattern, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataType, allowed: ['aws:ec2:image', 'aws:ssm:integration', text], mayBeEmpty: false, from: validator}
  - {path: dataType, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: keyId, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: tier, allowed: [Advanced, Intelligent-Tiering, Standard], mayBeEmpty: false, from: validator}
  - {path: type, allowed: [SecureString, String, StringList], from: validator}
  - {path: valueWo, requires: [valueWoVersion], from: validator}
  - {path: valueWoVersion, requires: [valueWo], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssm-patchbaseline}
spec:
  targets:
  - {pulumi: 'aws:ssm:PatchBaseline'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_patch_baseline
    client: cli
    fields: [approvalRules, approveAfterDays, approveUntilDate, approvedPatches, approvedPatchesComplianceLevel, approvedPatchesEnableNonSecurity, availableSecurityUpdatesComplianceStatus, complianceLevel, configuration, description, enableNonSecurity, globalFilters, key, name, operatingSystem, patchFilters, products, region, rejectedPatches, rejectedPatchesAction, sources, tags, values]
  rules:
  - {path: approvalRules.approveAfterDays, range: {min: 0, max: 360}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: approvalRules.approveUntilDate, length: {max: 10}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: approvalRules.complianceLevel, allowed: [CRITICAL, HIGH, INFORMATIONAL, LOW, MEDIUM, UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: approvalRules.patchFilters, items: {max: 10}, from: schema}
  - {path: approvalRules.patchFilters, required: true, from: schema}
  - {path: approvalRules.patchFilters.key, allowed: [ADVISORY_ID, ARCH, BUGZILLA_ID, CLASSIFICATION, CVE_ID, EPOCH, MSRC_SEVERITY, NAME, PATCH_ID, PATCH_SET, PRIORITY, PRODUCT, PRODUCT_FAMILY, RELEASE, REPOSITORY, SECTION, SECURITY, SEVERITY, VERSION], from: validator}
  - {path: approvalRules.patchFilters.values, items: {max: 20}, from: validator}
  - {path: approvalRules.patchFilters.values, length: {max: 64}, from: validator}
  - {path: approvalRules.patchFilters.values, required: true, from: schema}
  - {path: approvedPatches, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: approvedPatches, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: approvedPatchesComplianceLevel, allowed: [CRITICAL, HIGH, INFORMATIONAL, LOW, MEDIUM, UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: availableSecurityUpdatesComplianceStatus, allowed: [COMPLIANT, NON_COMPLIANT], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalFilters, items: {max: 4}, from: schema}
  - {path: globalFilters.key, allowed: [ADVISORY_ID, ARCH, BUGZILLA_ID, CLASSIFICATION, CVE_ID, EPOCH, MSRC_SEVERITY, NAME, PATCH_ID, PATCH_SET, PRIORITY, PRODUCT, PRODUCT_FAMILY, RELEASE, REPOSITORY, SECTION, SECURITY, SEVERITY, VERSION], from: validator}
  - {path: globalFilters.values, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalFilters.values, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: globalFilters.values, required: true, from: schema}
  - {path: name, length: {min: 3, max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: operatingSystem, allowed: [ALMA_LINUX, AMAZON_LINUX, AMAZON_LINUX_2, AMAZON_LINUX_2022, AMAZON_LINUX_2023, CENTOS, DEBIAN, MACOS, ORACLE_LINUX, RASPBIAN, REDHAT_ENTERPRISE_LINUX, ROCKY_LINUX, SUSE, UBUNTU, WINDOWS], mayBeEmpty: false, from: validator}
  - {path: operatingSystem, immutable: true, compare: exact, computed: false, from: code}
  - {path: rejectedPatches, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: rejectedPatches, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: rejectedPatchesAction, allowed: [ALLOW_AS_DEPENDENCY, BLOCK], mayBeEmpty: false, from: validator}
  - {path: sources, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: sources.configuration, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: sources.name, length: {min: 3, max: 50}, from: validator}
  - {path: sources.name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: sources.products, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: sources.products, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssm-patchgroup}
spec:
  targets:
  - {pulumi: 'aws:ssm:PatchGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_patch_group
    client: cli
    fields: [baselineId, patchGroup, region]
  rules:
  - {path: baselineId, immutable: true, compare: exact, from: code}
  - {path: baselineId, length: {min: 20, max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: patchGroup, immutable: true, compare: exact, from: code}
  - {path: patchGroup, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssm-resourcedatasync}
spec:
  targets:
  - {pulumi: 'aws:ssm:ResourceDataSync'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_resource_data_sync
    client: cli
    fields: [bucketName, kmsKeyArn, name, prefix, region, s3Destination, syncFormat]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: region, length: {max: 64}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: s3Destination, immutable: true, compare: exact, from: code}
  - {path: s3Destination.bucketName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: s3Destination.kmsKeyArn, length: {max: 512}, witness: cfn-lint 1.64.0, from: model}
  - {path: s3Destination.kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3Destination.prefix, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: s3Destination.region, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: s3Destination.region, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: s3Destination.syncFormat, allowed: [JsonSerDe], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssm-servicesetting}
spec:
  targets:
  - {pulumi: 'aws:ssm:ServiceSetting'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssm_service_setting
    client: cli
    fields: [region, settingId, settingValue]
  rules:
  - {path: settingId, length: {max: 1000}, witness: cfn-lint 1.64.0, from: model}
  - {path: settingId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: settingValue, length: {max: 4096}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssm-contactsrotation}
spec:
  targets:
  - {pulumi: 'aws:ssm:ContactsRotation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssmcontacts_rotation
    client: cli
    fields: [contactIds, coverageTimes, dailySettings, dayOfMonth, dayOfWeek, end, handOffTime, hourOfDay, mapBlockKey, minuteOfHour, monthlySettings, name, numberOfOnCalls, recurrence, recurrenceMultiplier, region, shiftCoverages, start, startTime, tags, timeZoneId, weeklySettings]
  rules:
  - {path: contactIds, items: {max: 30}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: contactIds, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: recurrence.dailySettings.hourOfDay, range: {min: 0, max: 23}, mayRise: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: recurrence.dailySettings.minuteOfHour, range: {min: 0, max: 59}, mayRise: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: recurrence.monthlySettings.dayOfMonth, range: {min: 1, max: 31}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: recurrence.monthlySettings.handOffTime.hourOfDay, range: {min: 0, max: 23}, mayRise: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: recurrence.monthlySettings.handOffTime.minuteOfHour, range: {min: 0, max: 59}, mayRise: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: recurrence.numberOfOnCalls, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: recurrence.recurrenceMultiplier, range: {min: 1, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: recurrence.shiftCoverages.coverageTimes, required: true, from: validator}
  - {path: recurrence.shiftCoverages.mapBlockKey, allowed: [FRI, MON, SAT, SUN, THU, TUE, WED], from: validator}
  - {path: recurrence.weeklySettings.dayOfWeek, allowed: [FRI, MON, SAT, SUN, THU, TUE, WED], from: validator}
  - {path: recurrence.weeklySettings.handOffTime.hourOfDay, range: {min: 0, max: 23}, mayRise: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: recurrence.weeklySettings.handOffTime.minuteOfHour, range: {min: 0, max: 59}, mayRise: false, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeZoneId, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-ssm-quicksetupconfigurationmanager}
spec:
  targets:
  - {pulumi: 'aws:ssm:QuicksetupConfigurationManager'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_ssmquicksetup_configuration_manager
    client: cli
    fields: [configurationDefinition, create, delete, description, localDeploymentAdministrationRoleArn, localDeploymentExecutionRoleName, name, parameters, region, tags, timeouts, type, typeVersion, update]
  rules:
  - {path: configurationDefinition.localDeploymentAdministrationRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: configurationDefinition.localDeploymentExecutionRoleName, length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: configurationDefinition.parameters, keys: true, length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'configurationDefinition.parameters.*', length: {max: 40960}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: configurationDefinition.typeVersion, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
