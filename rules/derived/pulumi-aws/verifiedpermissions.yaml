# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-verifiedpermissions-identitysource}
spec:
  targets:
  - {pulumi: 'aws:verifiedpermissions:IdentitySource'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_verifiedpermissions_identity_source
    client: cli
    fields: [accessTokenOnly, audiences, clientIds, cognitoUserPoolConfiguration, configuration, entityIdPrefix, groupClaim, groupConfiguration, groupEntityType, identityTokenOnly, issuer, openIdConnectConfiguration, policyStoreId, principalEntityType, principalIdClaim, region, tokenSelection, userPoolArn]
  rules:
  - {path: configuration.cognitoUserPoolConfiguration.clientIds, items: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: configuration.cognitoUserPoolConfiguration.clientIds, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: configuration.cognitoUserPoolConfiguration.groupConfiguration.groupEntityType, length: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: configuration.cognitoUserPoolConfiguration.userPoolArn, format: arn, from: validator}
  - {path: configuration.cognitoUserPoolConfiguration.userPoolArn, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: configuration.openIdConnectConfiguration.entityIdPrefix, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: configuration.openIdConnectConfiguration.groupConfiguration.groupEntityType, length: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: configuration.openIdConnectConfiguration.issuer, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: configuration.openIdConnectConfiguration.tokenSelection.accessTokenOnly.audiences, items: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: configuration.openIdConnectConfiguration.tokenSelection.accessTokenOnly.audiences, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: configuration.openIdConnectConfiguration.tokenSelection.identityTokenOnly.clientIds, items: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: configuration.openIdConnectConfiguration.tokenSelection.identityTokenOnly.clientIds, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: policyStoreId, immutable: true, from: code}
  - {path: policyStoreId, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: principalEntityType, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-verifiedpermissions-policy}
spec:
  targets:
  - {pulumi: 'aws:verifiedpermissions:Policy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_verifiedpermissions_policy
    client: cli
    fields: [definition, description, entityId, entityType, policyStoreId, policyTemplateId, principal, region, resource, statement, static, templateLinked]
  rules:
  - {path: definition, exactlyOneOf: [static, templateLinked], from: validator}
  - {path: definition.static.description, length: {max: 150}, witness: botocore 1.45.8, from: model}
  - {path: definition.templateLinked.policyTemplateId, length: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: definition.templateLinked.principal.entityId, length: {max: 612}, witness: botocore 1.45.8, from: model}
  - {path: definition.templateLinked.principal.entityType, length: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: definition.templateLinked.resource.entityId, length: {max: 612}, witness: botocore 1.45.8, from: model}
  - {path: definition.templateLinked.resource.entityType, length: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: policyStoreId, immutable: true, from: code}
  - {path: policyStoreId, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-verifiedpermissions-policystore}
spec:
  targets:
  - {pulumi: 'aws:verifiedpermissions:PolicyStore'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_verifiedpermissions_policy_store
    client: cli
    fields: [deletionProtection, description, mode, region, tags, validationSettings]
  rules:
  - {path: deletionProtection, allowed: [DISABLED, ENABLED], from: validator}
  - {path: description, length: {max: 150}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: validationSettings.mode, allowed: ['OFF', STRICT], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-verifiedpermissions-policytemplate}
spec:
  targets:
  - {pulumi: 'aws:verifiedpermissions:PolicyTemplate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_verifiedpermissions_policy_template
    client: cli
    fields: [description, policyStoreId, region, statement]
  rules:
  - {path: description, length: {max: 150}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: policyStoreId, immutable: true, from: code}
  - {path: policyStoreId, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: statement, length: {max: 10000}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-verifiedpermissions-schema}
spec:
  targets:
  - {pulumi: 'aws:verifiedpermissions:Schema'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_verifiedpermissions_schema
    client: cli
    fields: [definition, policyStoreId, region, value]
  rules:
  - {path: definition.value, format: json, from: validator}
  - {path: policyStoreId, immutable: true, from: code}
  - {path: policyStoreId, length: {max: 200}, witness: botocore 1.45.8, from: model}
