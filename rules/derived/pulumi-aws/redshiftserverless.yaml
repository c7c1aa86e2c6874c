# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshiftserverless-customdomainassociation}
spec:
  targets:
  - {pulumi: 'aws:redshiftserverless:CustomDomainAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshiftserverless_custom_domain_association
    client: cli
    fields: [customDomainCertificateArn, customDomainName, region, workgroupName]
  rules:
  - {path: customDomainCertificateArn, format: arn, from: validator}
  - {path: customDomainCertificateArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: customDomainName, immutable: true, from: code}
  - {path: customDomainName, length: {max: 253}, witness: botocore 1.45.8, from: validator}
  - {path: workgroupName, immutable: true, from: code}
  - {path: workgroupName, length: {min: 3, max: 64}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshiftserverless-endpointaccess}
spec:
  targets:
  - {pulumi: 'aws:redshiftserverless:EndpointAccess'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshiftserverless_endpoint_access
    client: cli
    fields: [endpointName, ownerAccount, region, subnetIds, vpcSecurityGroupIds, workgroupName]
  rules:
  - {path: endpointName, immutable: true, compare: exact, from: code}
  - {path: endpointName, length: {max: 30}, from: validator}
  - {path: ownerAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: ownerAccount, length: {max: 12}, witness: botocore 1.45.8, from: model}
  - {path: ownerAccount, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: subnetIds, immutable: true, compare: exact, listType: set, from: code}
  - {path: workgroupName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshiftserverless-namespace}
spec:
  targets:
  - {pulumi: 'aws:redshiftserverless:Namespace'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshiftserverless_namespace
    client: cli
    fields: [adminPasswordSecretKmsKeyId, adminUserPassword, adminUserPasswordWo, adminUserPasswordWoVersion, adminUsername, dbName, defaultIamRoleArn, iamRoles, kmsKeyId, logExports, manageAdminPassword, namespaceName, region, tags]
  rules:
  - {path: adminPasswordSecretKmsKeyId, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: adminUserPassword, forbids: [manageAdminPassword], from: validator}
  - {path: adminUserPassword, length: {min: 8, max: 64}, witness: cfn-lint 1.64.0, from: model}
  - {path: adminUserPasswordWo, forbids: [adminUserPassword], from: validator}
  - {path: adminUserPasswordWo, forbids: [manageAdminPassword], from: validator}
  - {path: adminUserPasswordWo, requires: [adminUserPasswordWoVersion], from: validator}
  - {path: adminUserPasswordWoVersion, requires: [adminUserPasswordWo], from: validator}
  - {path: dbName, immutable: true, compare: exact, computed: true, from: code}
  - {path: dbName, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: defaultIamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: iamRoles, length: {max: 512}, witness: cfn-lint 1.64.0, from: model}
  - {path: iamRoles, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logExports, allowed: [connectionlog, useractivitylog, userlog], from: validator}
  - {path: logExports, items: {max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, length: {min: 3, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshiftserverless-resourcepolicy}
spec:
  targets:
  - {pulumi: 'aws:redshiftserverless:ResourcePolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshiftserverless_resource_policy
    client: cli
    fields: [policy, region, resourceArn]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshiftserverless-snapshot}
spec:
  targets:
  - {pulumi: 'aws:redshiftserverless:Snapshot'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshiftserverless_snapshot
    client: cli
    fields: [namespaceName, region, retentionPeriod, snapshotName]
  rules:
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, length: {min: 3, max: 64}, witness: cfn-lint 1.64.0, from: model}
  - {path: snapshotName, immutable: true, compare: exact, from: code}
  - {path: snapshotName, length: {min: 3, max: 64}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshiftserverless-usagelimit}
spec:
  targets:
  - {pulumi: 'aws:redshiftserverless:UsageLimit'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshiftserverless_usage_limit
    client: cli
    fields: [amount, breachAction, period, region, resourceArn, usageType]
  rules:
  - {path: breachAction, allowed: [deactivate, emit-metric, log], mayBeEmpty: false, from: validator}
  - {path: period, allowed: [daily, monthly, weekly], mayBeEmpty: false, from: validator}
  - {path: period, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: usageType, allowed: [cross-region-datasharing, serverless-compute], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshiftserverless-workgroup}
spec:
  targets:
  - {pulumi: 'aws:redshiftserverless:Workgroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshiftserverless_workgroup
    client: cli
    fields: [baseCapacity, configParameters, enabled, enhancedVpcRouting, level, maxCapacity, namespaceName, parameterKey, parameterValue, port, pricePerformanceTarget, publiclyAccessible, region, securityGroupIds, subnetIds, tags, trackName, workgroupName]
  rules:
  - {path: configParameters.parameterKey, allowed: [auto_mv, datestyle, enable_case_sensitive_identifier, enable_user_activity_logging, max_join_row_count, max_nested_loop_join_row_count, max_query_blocks_read, max_query_cpu_time, max_query_cpu_usage_percent, max_query_execution_time, max_query_queue_time, max_query_temp_blocks_to_disk, max_scan_row_count, query_group, require_ssl, search_path, use_fips_ssl], from: validator}
  - {path: configParameters.parameterValue, length: {max: 15000}, witness: cfn-lint 1.64.0, from: model}
  - {path: namespaceName, immutable: true, compare: exact, from: code}
  - {path: namespaceName, length: {min: 3, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: pricePerformanceTarget.level, allowed: [1, 25, 50, 75, 100], from: validator}
  - {path: securityGroupIds, items: {max: 32}, witness: cfn-lint 1.64.0, from: model}
  - {path: securityGroupIds, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: subnetIds, items: {max: 32}, witness: cfn-lint 1.64.0, from: model}
  - {path: subnetIds, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: trackName, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: trackName, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: workgroupName, immutable: true, compare: exact, from: code}
  - {path: workgroupName, length: {min: 3, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
