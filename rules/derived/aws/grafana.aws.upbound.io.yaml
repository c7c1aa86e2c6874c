# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: licenseassociation.grafana.aws.upbound.io}
spec:
  targets:
  - {group: grafana.aws.m.upbound.io, kind: LicenseAssociation}
  - {group: grafana.aws.upbound.io, kind: LicenseAssociation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_grafana_license_association
    client: sdk
    fields: [grafanaToken, licenseType, region, workspaceId]
  rules:
  - {path: grafanaToken, format: uuid, mayBeEmpty: false, from: validator}
  - {path: grafanaToken, immutable: true, compare: exact, computed: false, from: code}
  - {path: grafanaToken, length: {max: 36}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: licenseType, allowed: [ENTERPRISE, ENTERPRISE_FREE_TRIAL], from: validator}
  - {path: licenseType, immutable: true, compare: exact, from: code}
  - {path: licenseType, required: true, from: schema}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: roleassociation.grafana.aws.upbound.io}
spec:
  targets:
  - {group: grafana.aws.m.upbound.io, kind: RoleAssociation}
  - {group: grafana.aws.upbound.io, kind: RoleAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_grafana_role_association
    client: sdk
    fields: [groupIds, region, role, userIds, workspaceId]
  rules:
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspace.grafana.aws.upbound.io}
spec:
  targets:
  - {group: grafana.aws.m.upbound.io, kind: Workspace}
  - {group: grafana.aws.upbound.io, kind: Workspace}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_grafana_workspace
    client: sdk
    fields: [accountAccessType, authenticationProviders, configuration, dataSources, description, grafanaVersion, kmsKeyId, name, networkAccessControl, notificationDestinations, organizationRoleName, organizationalUnits, permissionType, prefixListIds, region, roleArn, securityGroupIds, stackSetName, subnetIds, tags, vpcConfiguration, vpceIds]
  rules:
  - {path: accountAccessType, allowed: [CURRENT_ACCOUNT, ORGANIZATION], from: validator}
  - {path: accountAccessType, required: true, from: schema}
  - {path: authenticationProviders, allowed: [AWS_SSO, SAML], from: validator}
  - {path: authenticationProviders, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: authenticationProviders, required: true, mayBeEmpty: true, from: schema}
  - {path: configuration, format: json, from: validator}
  - {path: dataSources, allowed: [AMAZON_OPENSEARCH_SERVICE, ATHENA, CLOUDWATCH, PROMETHEUS, REDSHIFT, SITEWISE, TIMESTREAM, TWINMAKER, XRAY], from: validator}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: grafanaVersion, allowed: ['9.4', '10.4', '12.4'], ignoreCase: true, from: description}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: networkAccessControl, items: {max: 1}, from: schema}
  - {path: networkAccessControl.prefixListIds, items: {max: 100}, from: validator}
  - {path: networkAccessControl.prefixListIds, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkAccessControl.prefixListIds, required: true, mayBeEmpty: true, from: schema}
  - {path: networkAccessControl.vpceIds, items: {max: 100}, from: validator}
  - {path: networkAccessControl.vpceIds, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkAccessControl.vpceIds, required: true, mayBeEmpty: true, from: schema}
  - {path: notificationDestinations, allowed: [SNS], from: validator}
  - {path: organizationRoleName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: permissionType, allowed: [CUSTOMER_MANAGED, SERVICE_MANAGED], from: validator}
  - {path: permissionType, required: true, from: schema}
  - {path: roleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration, items: {max: 1}, from: schema}
  - {path: vpcConfiguration.securityGroupIds, items: {max: 100}, from: validator}
  - {path: vpcConfiguration.securityGroupIds, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration.securityGroupIds, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcConfiguration.subnetIds, items: {min: 2, max: 100}, from: validator}
  - {path: vpcConfiguration.subnetIds, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration.subnetIds, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspaceapikey.grafana.aws.upbound.io}
spec:
  targets:
  - {group: grafana.aws.m.upbound.io, kind: WorkspaceAPIKey}
  - {group: grafana.aws.upbound.io, kind: WorkspaceAPIKey}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_grafana_workspace_api_key
    client: sdk
    fields: [keyName, keyRole, region, secondsToLive, workspaceId]
  rules:
  - {path: keyName, immutable: true, compare: exact, from: code}
  - {path: keyName, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: keyName, required: true, from: schema}
  - {path: keyRole, allowed: [ADMIN, EDITOR, VIEWER], from: validator}
  - {path: keyRole, immutable: true, compare: exact, from: code}
  - {path: keyRole, required: true, from: schema}
  - {path: secondsToLive, range: {min: 1, max: 2592000}, witness: botocore 1.45.8, from: validator}
  - {path: secondsToLive, required: true, from: schema}
  - {path: secondsToLive, wholeNumber: true, from: validator}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: workspacesamlconfiguration.grafana.aws.upbound.io}
spec:
  targets:
  - {group: grafana.aws.m.upbound.io, kind: WorkspaceSAMLConfiguration}
  - {group: grafana.aws.upbound.io, kind: WorkspaceSAMLConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_grafana_workspace_saml_configuration
    client: sdk
    fields: [adminRoleValues, allowedOrganizations, editorRoleValues, emailAssertion, groupsAssertion, idpMetadataUrl, idpMetadataXml, loginAssertion, loginValidityDuration, nameAssertion, orgAssertion, region, roleAssertion, workspaceId]
  rules:
  - {path: editorRoleValues, required: true, mayBeEmpty: true, from: schema}
  - {path: loginValidityDuration, wholeNumber: true, from: validator}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
  - {path: workspaceId, required: true, mayBeEmpty: true, from: schema}
