# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: endpointaccess.redshiftserverless.aws.upbound.io}
spec:
  targets:
  - {group: redshiftserverless.aws.m.upbound.io, kind: EndpointAccess}
  - {group: redshiftserverless.aws.upbound.io, kind: EndpointAccess}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshiftserverless_endpoint_access
    identifier: endpoint_name
    client: sdk
    fields: [ownerAccount, region, subnetIds, vpcSecurityGroupIds, workgroupName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 30}, from: validator}
  - {path: ownerAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: ownerAccount, length: {max: 12}, witness: botocore 1.45.8, from: model}
  - {path: ownerAccount, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: subnetIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: subnetIds, required: true, mayBeEmpty: true, from: schema}
  - {path: workgroupName, immutable: true, compare: exact, from: code}
  - {path: workgroupName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: redshiftserverlessnamespace.redshiftserverless.aws.upbound.io}
spec:
  targets:
  - {group: redshiftserverless.aws.m.upbound.io, kind: RedshiftServerlessNamespace}
  - {group: redshiftserverless.aws.upbound.io, kind: RedshiftServerlessNamespace}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshiftserverless_namespace
    identifier: namespace_name
    client: sdk
    fields: [adminPasswordSecretKmsKeyId, adminUserPassword, adminUserPasswordWo, adminUserPasswordWoVersion, adminUsername, dbName, defaultIamRoleArn, iamRoles, kmsKeyId, logExports, manageAdminPassword, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: adminPasswordSecretKmsKeyId, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: adminUserPassword, forbids: [manageAdminPassword], from: validator}
  - {path: adminUserPasswordWo, forbids: [adminUserPassword], from: validator}
  - {path: adminUserPasswordWo, forbids: [manageAdminPassword], from: validator}
  - {path: adminUserPasswordWo, requires: [adminUserPasswordWoVersion], from: validator}
  - {path: adminUserPasswordWoVersion, requires: [adminUserPasswordWo], from: validator}
  - {path: adminUserPasswordWoVersion, wholeNumber: true, from: validator}
  - {path: dbName, immutable: true, compare: exact, computed: true, from: code}
  - {path: dbName, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: defaultIamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: iamRoles, length: {max: 512}, witness: cfn-lint 1.64.0, from: model}
  - {path: iamRoles, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logExports, allowed: [connectionlog, useractivitylog, userlog], from: validator}
  - {path: logExports, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcepolicy.redshiftserverless.aws.upbound.io}
spec:
  targets:
  - {group: redshiftserverless.aws.m.upbound.io, kind: ResourcePolicy}
  - {group: redshiftserverless.aws.upbound.io, kind: ResourcePolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshiftserverless_resource_policy
    client: sdk
    fields: [policy, region, resourceArn]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshot.redshiftserverless.aws.upbound.io}
spec:
  targets:
  - {group: redshiftserverless.aws.m.upbound.io, kind: Snapshot}
  - {group: redshiftserverless.aws.upbound.io, kind: Snapshot}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshiftserverless_snapshot
    identifier: snapshot_name
    client: sdk
    fields: [namespaceName, region, retentionPeriod]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 64}, witness: cfn-lint 1.64.0, from: model}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, length: {min: 3, max: 64}, witness: cfn-lint 1.64.0, from: model}
  - {path: namespaceName, required: true, mayBeEmpty: true, from: schema}
  - {path: retentionPeriod, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: usagelimit.redshiftserverless.aws.upbound.io}
spec:
  targets:
  - {group: redshiftserverless.aws.m.upbound.io, kind: UsageLimit}
  - {group: redshiftserverless.aws.upbound.io, kind: UsageLimit}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshiftserverless_usage_limit
    client: sdk
    fields: [amount, breachAction, period, region, resourceArn, usageType]
  rules:
  - {path: amount, required: true, from: schema}
  - {path: amount, wholeNumber: true, from: validator}
  - {path: breachAction, allowed: [deactivate, emit-metric, log], mayBeEmpty: false, from: validator}
  - {path: period, allowed: [daily, monthly, weekly], mayBeEmpty: false, from: validator}
  - {path: period, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: usageType, allowed: [cross-region-datasharing, serverless-compute], from: validator}
  - {path: usageType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workgroup.redshiftserverless.aws.upbound.io}
spec:
  targets:
  - {group: redshiftserverless.aws.m.upbound.io, kind: Workgroup}
  - {group: redshiftserverless.aws.upbound.io, kind: Workgroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshiftserverless_workgroup
    identifier: workgroup_name
    client: sdk
    fields: [baseCapacity, configParameter, enabled, enhancedVpcRouting, level, maxCapacity, namespaceName, parameterKey, parameterValue, port, pricePerformanceTarget, publiclyAccessible, region, securityGroupIds, subnetIds, tags, trackName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: baseCapacity, wholeNumber: true, from: validator}
  - {path: configParameter.parameterKey, allowed: [auto_mv, datestyle, enable_case_sensitive_identifier, enable_user_activity_logging, max_join_row_count, max_nested_loop_join_row_count, max_query_blocks_read, max_query_cpu_time, max_query_cpu_usage_percent, max_query_execution_time, max_query_queue_time, max_query_temp_blocks_to_disk, max_scan_row_count, query_group, require_ssl, search_path, use_fips_ssl], from: validator}
  - {path: configParameter.parameterKey, required: true, from: schema}
  - {path: configParameter.parameterValue, length: {max: 15000}, witness: cfn-lint 1.64.0, from: model}
  - {path: configParameter.parameterValue, required: true, mayBeEmpty: true, from: schema}
  - {path: maxCapacity, wholeNumber: true, from: validator}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, length: {min: 3, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: namespaceName, required: true, mayBeEmpty: true, from: schema}
  - {path: port, wholeNumber: true, from: validator}
  - {path: pricePerformanceTarget, items: {max: 1}, from: schema}
  - {path: pricePerformanceTarget.enabled, required: true, doubt: zero-value, from: schema}
  - {path: pricePerformanceTarget.level, allowed: [1, 25, 50, 75, 100], from: validator}
  - {path: pricePerformanceTarget.level, wholeNumber: true, from: validator}
  - {path: securityGroupIds, items: {max: 32}, witness: cfn-lint 1.64.0, from: model}
  - {path: securityGroupIds, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: subnetIds, items: {max: 32}, witness: cfn-lint 1.64.0, from: model}
  - {path: subnetIds, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: trackName, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trackName, pattern: '^[a-zA-Z0-9_]+$', from: trial}
