# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: stack.cloudformation.aws.upbound.io}
spec:
  targets:
  - {group: cloudformation.aws.m.upbound.io, kind: Stack}
  - {group: cloudformation.aws.upbound.io, kind: Stack}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudformation_stack
    client: sdk
    fields: [capabilities, disableRollback, iamRoleArn, name, notificationArns, onFailure, parameters, policyBody, policyUrl, region, tags, templateBody, templateUrl, timeoutInMinutes]
  rules:
  - {path: capabilities, allowed: [CAPABILITY_AUTO_EXPAND, CAPABILITY_IAM, CAPABILITY_NAMED_IAM], from: validator}
  - {path: disableRollback, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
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
  - {path: timeoutInMinutes, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: stackset.cloudformation.aws.upbound.io}
spec:
  targets:
  - {group: cloudformation.aws.m.upbound.io, kind: StackSet}
  - {group: cloudformation.aws.upbound.io, kind: StackSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudformation_stack_set
    identifier: name
    client: sdk
    computed: [executionRoleName, templateBody]
    fields: [active, administrationRoleArn, autoDeployment, callAs, capabilities, dependsOnStackSets, description, enabled, executionRoleName, failureToleranceCount, failureTolerancePercentage, managedExecution, maxConcurrentCount, maxConcurrentPercentage, operationPreferences, parameters, permissionModel, region, regionConcurrencyType, regionOrder, retainStacksOnAccountRemoval, tags, templateBody, templateUrl]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, witness: cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z][a-zA-Z0-9-]*$', from: trial}
  - {path: administrationRoleArn, forbids: [autoDeployment], from: validator}
  - {path: administrationRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: administrationRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: autoDeployment, items: {max: 1}, from: schema}
  - {path: autoDeployment.dependsOnStackSets, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: callAs, allowed: [DELEGATED_ADMIN, SELF], mayBeEmpty: false, from: validator}
  - {path: capabilities, allowed: [CAPABILITY_AUTO_EXPAND, CAPABILITY_IAM, CAPABILITY_NAMED_IAM], from: validator}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: executionRoleName, forbids: [autoDeployment], from: validator}
  - {path: executionRoleName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: managedExecution, items: {max: 1}, from: schema}
  - {path: operationPreferences, items: {max: 1}, from: schema}
  - {path: operationPreferences.failureToleranceCount, forbids: [failureTolerancePercentage], from: validator}
  - {path: operationPreferences.failureToleranceCount, range: {min: 0}, from: validator}
  - {path: operationPreferences.failureToleranceCount, wholeNumber: true, from: validator}
  - {path: operationPreferences.failureTolerancePercentage, range: {min: 0, max: 100}, mayRise: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: operationPreferences.failureTolerancePercentage, wholeNumber: true, from: validator}
  - {path: operationPreferences.maxConcurrentCount, forbids: [maxConcurrentPercentage], from: validator}
  - {path: operationPreferences.maxConcurrentCount, range: {min: 1}, witness: cfn-lint 1.64.0, from: validator}
  - {path: operationPreferences.maxConcurrentCount, wholeNumber: true, from: validator}
  - {path: operationPreferences.maxConcurrentPercentage, range: {min: 1, max: 100}, mayRise: false, doubt: wider-model, from: validator}
  - {path: operationPreferences.maxConcurrentPercentage, wholeNumber: true, from: validator}
  - {path: operationPreferences.regionConcurrencyType, allowed: [PARALLEL, SEQUENTIAL], mayBeEmpty: false, from: validator}
  - {path: operationPreferences.regionOrder, pattern: '^[0-9A-Za-z-]{1,128}$', from: validator}
  - {path: permissionModel, allowed: [SELF_MANAGED, SERVICE_MANAGED], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: templateBody, forbids: [templateUrl], from: validator}
  - {path: templateUrl, length: {max: 5120}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: stacksetinstance.cloudformation.aws.upbound.io}
spec:
  targets:
  - {group: cloudformation.aws.m.upbound.io, kind: StackSetInstance}
  - {group: cloudformation.aws.upbound.io, kind: StackSetInstance}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudformation_stack_set_instance
    client: sdk
    computed: [accountId, region, stackSetInstanceRegion]
    fields: [accountFilterType, accountId, accounts, accountsUrl, callAs, concurrencyMode, deploymentTargets, failureToleranceCount, failureTolerancePercentage, maxConcurrentCount, maxConcurrentPercentage, operationPreferences, organizationalUnitIds, parameterOverrides, region, regionConcurrencyType, regionOrder, retainStack, stackSetInstanceRegion, stackSetName]
  rules:
  - {path: accountId, forbids: [deploymentTargets], from: validator}
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: callAs, allowed: [DELEGATED_ADMIN, SELF], mayBeEmpty: false, from: validator}
  - {path: deploymentTargets, immutable: true, compare: exact, from: code}
  - {path: deploymentTargets, items: {max: 1}, from: schema}
  - {path: deploymentTargets.accountFilterType, allowed: [DIFFERENCE, INTERSECTION, NONE, UNION], mayBeEmpty: false, from: validator}
  - {path: deploymentTargets.accounts, pattern: '^\d{12}$', from: validator}
  - {path: deploymentTargets.accountsUrl, length: {max: 5120}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: deploymentTargets.accountsUrl, pattern: '(s3://|http(s?)://).+', mayBeEmpty: false, from: validator}
  - {path: deploymentTargets.organizationalUnitIds, pattern: '^(ou-[0-9a-z]{4,32}-[0-9a-z]{8,32}|r-[0-9a-z]{4,32})$', from: validator}
  - {path: operationPreferences, items: {max: 1}, from: schema}
  - {path: operationPreferences.concurrencyMode, allowed: [SOFT_FAILURE_TOLERANCE, STRICT_FAILURE_TOLERANCE], mayBeEmpty: false, from: validator}
  - {path: operationPreferences.failureToleranceCount, forbids: [failureTolerancePercentage], from: validator}
  - {path: operationPreferences.failureToleranceCount, range: {min: 0}, from: validator}
  - {path: operationPreferences.failureToleranceCount, wholeNumber: true, from: validator}
  - {path: operationPreferences.failureTolerancePercentage, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: operationPreferences.failureTolerancePercentage, wholeNumber: true, from: validator}
  - {path: operationPreferences.maxConcurrentCount, forbids: [maxConcurrentPercentage], from: validator}
  - {path: operationPreferences.maxConcurrentCount, range: {min: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: operationPreferences.maxConcurrentCount, wholeNumber: true, from: validator}
  - {path: operationPreferences.maxConcurrentPercentage, range: {min: 1, max: 100}, mayRise: false, doubt: wider-model, from: validator}
  - {path: operationPreferences.maxConcurrentPercentage, wholeNumber: true, from: validator}
  - {path: operationPreferences.regionConcurrencyType, allowed: [PARALLEL, SEQUENTIAL], mayBeEmpty: false, from: validator}
  - {path: operationPreferences.regionOrder, pattern: '^[0-9A-Za-z-]{1,128}$', from: validator}
  - {path: region, deprecated: true, from: schema}
  - {path: region, forbids: [stackSetInstanceRegion], from: validator}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: stackSetInstanceRegion, immutable: true, compare: exact, computed: true, from: code}
  - {path: stackSetName, immutable: true, compare: exact, from: code}
  - {path: stackSetName, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: stackSetName, required: true, from: schema}
