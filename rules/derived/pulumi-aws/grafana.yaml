# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-grafana-licenseassociation}
spec:
  targets:
  - {pulumi: 'aws:grafana:LicenseAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_grafana_license_association
    client: cli
    fields: [grafanaToken, licenseType, region, workspaceId]
  rules:
  - {path: grafanaToken, format: uuid, mayBeEmpty: false, from: validator}
  - {path: grafanaToken, immutable: true, compare: exact, computed: false, from: code}
  - {path: grafanaToken, length: {max: 36}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: licenseType, allowed: [ENTERPRISE, ENTERPRISE_FREE_TRIAL], from: validator}
  - {path: licenseType, immutable: true, compare: exact, from: code}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-grafana-roleassociation}
spec:
  targets:
  - {pulumi: 'aws:grafana:RoleAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_grafana_role_association
    client: cli
    fields: [groupIds, region, role, userIds, workspaceId]
  rules:
  - {path: workspaceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-grafana-workspace}
spec:
  targets:
  - {pulumi: 'aws:grafana:Workspace'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_grafana_workspace
    client: cli
    fields: [accountAccessType, authenticationProviders, configuration, dataSources, description, grafanaVersion, kmsKeyId, name, networkAccessControl, notificationDestinations, organizationRoleName, organizationalUnits, permissionType, prefixListIds, region, roleArn, securityGroupIds, stackSetName, subnetIds, tags, vpcConfiguration, vpceIds]
  rules:
  - {path: accountAccessType, allowed: [CURRENT_ACCOUNT, ORGANIZATION], from: validator}
  - {path: authenticationProviders, allowed: [AWS_SSO, SAML], from: validator}
  - {path: authenticationProviders, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: configuration, format: json, from: validator}
  - {path: dataSources, allowed: [AMAZON_OPENSEARCH_SERVICE, ATHENA, CLOUDWATCH, PROMETHEUS, REDSHIFT, SITEWISE, TIMESTREAM, TWINMAKER, XRAY], from: validator}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: grafanaVersion, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: networkAccessControl.prefixListIds, items: {max: 100}, from: validator}
  - {path: networkAccessControl.prefixListIds, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: networkAccessControl.vpceIds, items: {max: 100}, from: validator}
  - {path: networkAccessControl.vpceIds, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: notificationDestinations, allowed: [SNS], from: validator}
  - {path: organizationRoleName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: permissionType, allowed: [CUSTOMER_MANAGED, SERVICE_MANAGED], from: validator}
  - {path: roleArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration.securityGroupIds, items: {max: 100}, from: validator}
  - {path: vpcConfiguration.securityGroupIds, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration.subnetIds, items: {min: 2, max: 100}, from: validator}
  - {path: vpcConfiguration.subnetIds, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfiguration.subnetIds, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-grafana-workspaceapikey}
spec:
  targets:
  - {pulumi: 'aws:grafana:WorkspaceApiKey'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_grafana_workspace_api_key
    client: cli
    fields: [keyName, keyRole, region, secondsToLive, workspaceId]
  rules:
  - {path: keyName, immutable: true, compare: exact, from: code}
  - {path: keyName, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: keyRole, allowed: [ADMIN, EDITOR, VIEWER], from: validator}
  - {path: keyRole, immutable: true, compare: exact, from: code}
  - {path: secondsToLive, range: {min: 1, max: 2592000}, witness: botocore 1.45.8, from: validator}
  - {path: workspaceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-grafana-workspacesamlconfiguration}
spec:
  targets:
  - {pulumi: 'aws:grafana:WorkspaceSamlConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_grafana_workspace_saml_configuration
    client: cli
    fields: [adminRoleValues, allowedOrganizations, editorRoleValues, emailAssertion, groupsAssertion, idpMetadataUrl, idpMetadataXml, loginAssertion, loginValidityDuration, nameAssertion, orgAssertion, region, roleAssertion, workspaceId]
  rules:
  - {path: workspaceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-grafana-workspaceserviceaccount}
spec:
  targets:
  - {pulumi: 'aws:grafana:WorkspaceServiceAccount'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_grafana_workspace_service_account
    client: cli
    fields: [grafanaRole, name, region, workspaceId]
  rules:
  - {path: grafanaRole, allowed: [ADMIN, EDITOR, VIEWER], from: validator}
  - {path: grafanaRole, immutable: true, from: code}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: workspaceId, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-grafana-workspaceserviceaccounttoken}
spec:
  targets:
  - {pulumi: 'aws:grafana:WorkspaceServiceAccountToken'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_grafana_workspace_service_account_token
    client: cli
    fields: [name, region, secondsToLive, serviceAccountId, workspaceId]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: secondsToLive, immutable: true, from: code}
  - {path: secondsToLive, range: {min: 1, max: 2592000}, witness: botocore 1.45.8, from: validator}
  - {path: serviceAccountId, immutable: true, from: code}
  - {path: workspaceId, immutable: true, from: code}
