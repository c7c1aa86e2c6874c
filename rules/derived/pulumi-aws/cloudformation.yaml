# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudformation-stack}
spec:
  targets:
  - {pulumi: 'aws:cloudformation:Stack'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudformation_stack
    client: cli
    fields: [capabilities, disableRollback, iamRoleArn, name, notificationArns, onFailure, parameters, policyBody, policyUrl, region, tags, templateBody, templateUrl, timeoutInMinutes]
  rules:
  - {path: capabilities, allowed: [CAPABILITY_AUTO_EXPAND, CAPABILITY_IAM, CAPABILITY_NAMED_IAM], from: validator}
  - {path: disableRollback, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: notificationArns, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: onFailure, allowed: [DELETE, DO_NOTHING, ROLLBACK], mayBeEmpty: false, from: validator}
  - {path: onFailure, immutable: true, compare: exact, computed: false, from: code}
  - {path: policyBody, format: json, from: validator}
  - {path: policyUrl, length: {max: 5120}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: templateUrl, length: {max: 5120}, witness: botocore 1.45.8, from: model}
  - {path: timeoutInMinutes, immutable: true, compare: exact, computed: false, from: code}
  - {path: timeoutInMinutes, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudformation-stackinstances}
spec:
  targets:
  - {pulumi: 'aws:cloudformation:StackInstances'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudformation_stack_instances
    client: cli
    fields: [accountFilterType, accounts, accountsUrl, callAs, concurrencyMode, deploymentTargets, failureToleranceCount, failureTolerancePercentage, maxConcurrentCount, maxConcurrentPercentage, operationPreferences, organizationalUnitIds, parameterOverrides, region, regionConcurrencyType, regionOrders, regions, retainStacks, stackSetName]
  rules:
  - {path: accounts, forbids: [deploymentTargets], from: validator}
  - {path: accounts, pattern: '^\d{12}$', from: validator}
  - {path: callAs, allowed: [DELEGATED_ADMIN, SELF], mayBeEmpty: false, from: validator}
  - {path: deploymentTargets.accountFilterType, allowed: [DIFFERENCE, INTERSECTION, NONE, UNION], mayBeEmpty: false, from: validator}
  - {path: deploymentTargets.accountFilterType, immutable: true, compare: exact, computed: false, from: code}
  - {path: deploymentTargets.accounts, pattern: '^\d{12}$', from: validator}
  - {path: deploymentTargets.accountsUrl, length: {max: 5120}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: deploymentTargets.accountsUrl, pattern: '(s3://|http(s?)://).+', mayBeEmpty: false, from: validator}
  - {path: deploymentTargets.organizationalUnitIds, pattern: '^(ou-[0-9a-z]{4,32}-[0-9a-z]{8,32}|r-[0-9a-z]{4,32})$', from: validator}
  - {path: operationPreferences.concurrencyMode, allowed: [SOFT_FAILURE_TOLERANCE, STRICT_FAILURE_TOLERANCE], mayBeEmpty: false, from: validator}
  - {path: operationPreferences.failureToleranceCount, forbids: [failureTolerancePercentage], from: validator}
  - {path: operationPreferences.failureToleranceCount, range: {min: 0}, from: validator}
  - {path: operationPreferences.failureTolerancePercentage, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: operationPreferences.maxConcurrentCount, forbids: [maxConcurrentPercentage], from: validator}
  - {path: operationPreferences.maxConcurrentCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: operationPreferences.maxConcurrentPercentage, range: {min: 1, max: 100}, mayRise: false, from: validator}
  - {path: operationPreferences.regionConcurrencyType, allowed: [PARALLEL, SEQUENTIAL], mayBeEmpty: false, from: validator}
  - {path: operationPreferences.regionOrders, pattern: '^[0-9A-Za-z-]{1,128}$', from: validator}
  - {path: regions, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: stackSetName, immutable: true, compare: exact, from: code}
  - {path: stackSetName, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudformation-stackset}
spec:
  targets:
  - {pulumi: 'aws:cloudformation:StackSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudformation_stack_set
    client: cli
    fields: [active, administrationRoleArn, autoDeployment, callAs, capabilities, dependsOnStackSets, description, enabled, executionRoleName, failureToleranceCount, failureTolerancePercentage, managedExecution, maxConcurrentCount, maxConcurrentPercentage, name, operationPreferences, parameters, permissionModel, region, regionConcurrencyType, regionOrders, retainStacksOnAccountRemoval, tags, templateBody, templateUrl]
  rules:
  - {path: administrationRoleArn, forbids: [autoDeployment], from: validator}
  - {path: administrationRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: administrationRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: autoDeployment.dependsOnStackSets, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: callAs, allowed: [DELEGATED_ADMIN, SELF], mayBeEmpty: false, from: validator}
  - {path: capabilities, allowed: [CAPABILITY_AUTO_EXPAND, CAPABILITY_IAM, CAPABILITY_NAMED_IAM], from: validator}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: executionRoleName, forbids: [autoDeployment], from: validator}
  - {path: executionRoleName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: operationPreferences.failureToleranceCount, forbids: [failureTolerancePercentage], from: validator}
  - {path: operationPreferences.failureToleranceCount, range: {min: 0}, from: validator}
  - {path: operationPreferences.failureTolerancePercentage, range: {min: 0, max: 100}, mayRise: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: operationPreferences.maxConcurrentCount, forbids: [maxConcurrentPercentage], from: validator}
  - {path: operationPreferences.maxConcurrentCount, range: {min: 1}, witness: cfn-lint 1.64.0, from: validator}
  - {path: operationPreferences.maxConcurrentPercentage, range: {min: 1, max: 100}, mayRise: false, from: validator}
  - {path: operationPreferences.regionConcurrencyType, allowed: [PARALLEL, SEQUENTIAL], mayBeEmpty: false, from: validator}
  - {path: operationPreferences.regionOrders, pattern: '^[0-9A-Za-z-]{1,128}$', from: validator}
  - {path: permissionModel, allowed: [SELF_MANAGED, SERVICE_MANAGED], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: templateBody, forbids: [templateUrl], from: validator}
  - {path: templateUrl, length: {max: 5120}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudformation-stacksetinstance}
spec:
  targets:
  - {pulumi: 'aws:cloudformation:StackSetInstance'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudformation_stack_set_instance
    client: cli
    fields: [accountFilterType, accountId, accounts, accountsUrl, callAs, concurrencyMode, deploymentTargets, failureToleranceCount, failureTolerancePercentage, maxConcurrentCount, maxConcurrentPercentage, operationPreferences, organizationalUnitIds, parameterOverrides, region, regionConcurrencyType, regionOrders, retainStack, stackSetInstanceRegion, stackSetName]
  rules:
  - {path: accountId, forbids: [deploymentTargets], from: validator}
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: callAs, allowed: [DELEGATED_ADMIN, SELF], mayBeEmpty: false, from: validator}
  - {path: deploymentTargets, immutable: true, compare: exact, from: code}
  - {path: deploymentTargets.accountFilterType, allowed: [DIFFERENCE, INTERSECTION, NONE, UNION], mayBeEmpty: false, from: validator}
  - {path: deploymentTargets.accounts, pattern: '^\d{12}$', from: validator}
  - {path: deploymentTargets.accountsUrl, length: {max: 5120}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: deploymentTargets.accountsUrl, pattern: '(s3://|http(s?)://).+', mayBeEmpty: false, from: validator}
  - {path: deploymentTargets.organizationalUnitIds, pattern: '^(ou-[0-9a-z]{4,32}-[0-9a-z]{8,32}|r-[0-9a-z]{4,32})$', from: validator}
  - {path: operationPreferences.concurrencyMode, allowed: [SOFT_FAILURE_TOLERANCE, STRICT_FAILURE_TOLERANCE], mayBeEmpty: false, from: validator}
  - {path: operationPreferences.failureToleranceCount, forbids: [failureTolerancePercentage], from: validator}
  - {path: operationPreferences.failureToleranceCount, range: {min: 0}, from: validator}
  - {path: operationPreferences.failureTolerancePercentage, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: operationPreferences.maxConcurrentCount, forbids: [maxConcurrentPercentage], from: validator}
  - {path: operationPreferences.maxConcurrentCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: operationPreferences.maxConcurrentPercentage, range: {min: 1, max: 100}, mayRise: false, from: validator}
  - {path: operationPreferences.regionConcurrencyType, allowed: [PARALLEL, SEQUENTIAL], mayBeEmpty: false, from: validator}
  - {path: operationPreferences.regionOrders, pattern: '^[0-9A-Za-z-]{1,128}$', from: validator}
  - {path: region, forbids: [stackSetInstanceRegion], from: validator}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: stackSetInstanceRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: stackSetName, immutable: true, compare: exact, from: code}
  - {path: stackSetName, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudformation-cloudformationtype}
spec:
  targets:
  - {pulumi: 'aws:cloudformation:CloudFormationType'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudformation_type
    client: cli
    fields: [executionRoleArn, logGroupName, logRoleArn, loggingConfig, region, schemaHandlerPackage, type, typeName]
  rules:
  - {path: executionRoleArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: executionRoleArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: executionRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loggingConfig, immutable: true, compare: exact, from: code}
  - {path: loggingConfig.logGroupName, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: loggingConfig.logRoleArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: loggingConfig.logRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: schemaHandlerPackage, immutable: true, compare: exact, from: code}
  - {path: schemaHandlerPackage, length: {max: 4096}, witness: botocore 1.45.8, from: model}
  - {path: schemaHandlerPackage, pattern: '^[^ /]+://', from: trial}
  - {path: type, allowed: [HOOK, MODULE, RESOURCE], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: true, from: code}
  - {path: typeName, immutable: true, compare: exact, from: code}
  - {path: typeName, length: {min: 10, max: 204}, witness: botocore 1.45.8, from: validator}
  - {path: typeName, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
