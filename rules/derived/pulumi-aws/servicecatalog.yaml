# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-budgetresourceassociation}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:BudgetResourceAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_servicecatalog_budget_resource_association
    client: cli
    fields: [budgetName, region, resourceId]
  rules:
  - {path: budgetName, immutable: true, compare: exact, from: code}
  - {path: resourceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-constraint}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:Constraint'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_constraint
    client: cli
    fields: [acceptLanguage, description, parameters, portfolioId, productId, region, type]
  rules:
  - {path: acceptLanguage, allowed: [en, jp, zh], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: parameters, format: json, from: validator}
  - {path: portfolioId, immutable: true, compare: exact, from: code}
  - {path: portfolioId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: productId, immutable: true, compare: exact, from: code}
  - {path: productId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [LAUNCH, NOTIFICATION, RESOURCE_UPDATE, STACKSET, TEMPLATE], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-organizationsaccess}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:OrganizationsAccess'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_servicecatalog_organizations_access
    client: cli
    fields: [enabled]
  rules:
  - {path: enabled, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-portfolio}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:Portfolio'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_portfolio
    client: cli
    fields: [description, name, providerName, region, tags]
  rules:
  - {path: description, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 100}, mayBeEmpty: false, from: validator}
  - {path: providerName, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-portfolioshare}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:PortfolioShare'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_portfolio_share
    client: cli
    fields: [acceptLanguage, portfolioId, principalId, region, sharePrincipals, shareTagOptions, type, waitForAcceptance]
  rules:
  - {path: acceptLanguage, allowed: [en, jp, zh], mayBeEmpty: false, from: validator}
  - {path: portfolioId, immutable: true, compare: exact, from: code}
  - {path: portfolioId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: principalId, immutable: true, severity: warning, from: code}
  - {path: principalId, pattern: '^\d{12}$', from: validator}
  - {path: type, allowed: [ACCOUNT, ORGANIZATION, ORGANIZATIONAL_UNIT, ORGANIZATION_MEMBER_ACCOUNT], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-principalportfolioassociation}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:PrincipalPortfolioAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_principal_portfolio_association
    client: cli
    fields: [acceptLanguage, portfolioId, principalArn, principalType, region]
  rules:
  - {path: acceptLanguage, allowed: [en, jp, zh], mayBeEmpty: false, from: validator}
  - {path: acceptLanguage, immutable: true, compare: exact, computed: false, from: code}
  - {path: portfolioId, immutable: true, compare: exact, from: code}
  - {path: portfolioId, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: principalArn, immutable: true, compare: exact, from: code}
  - {path: principalArn, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: principalType, allowed: [IAM, IAM_PATTERN], mayBeEmpty: false, from: validator}
  - {path: principalType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-product}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:Product'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_product
    client: cli
    fields: [acceptLanguage, description, disableTemplateValidation, distributor, name, owner, provisioningArtifactParameters, region, supportDescription, supportEmail, supportUrl, tags, templatePhysicalId, templateUrl, type]
  rules:
  - {path: acceptLanguage, allowed: [en, jp, zh], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 8191}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: distributor, length: {max: 8191}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 8191}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: owner, length: {max: 8191}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: provisioningArtifactParameters, exactlyOneOf: [templatePhysicalId, templateUrl], from: validator}
  - {path: provisioningArtifactParameters, immutable: true, compare: exact, from: code}
  - {path: provisioningArtifactParameters.description, length: {max: 8192}, witness: botocore 1.45.8, from: model}
  - {path: provisioningArtifactParameters.name, length: {max: 8192}, witness: botocore 1.45.8, from: model}
  - {path: provisioningArtifactParameters.type, allowed: [CLOUD_FORMATION_TEMPLATE, EXTERNAL, MARKETPLACE_AMI, MARKETPLACE_CAR, TERRAFORM_CLOUD, TERRAFORM_OPEN_SOURCE], mayBeEmpty: false, from: validator}
  - {path: supportDescription, length: {max: 8191}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: supportEmail, length: {max: 254}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: supportUrl, length: {max: 2083}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [CLOUD_FORMATION_TEMPLATE, EXTERNAL, MARKETPLACE, TERRAFORM_CLOUD, TERRAFORM_OPEN_SOURCE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-productportfolioassociation}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:ProductPortfolioAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_product_portfolio_association
    client: cli
    fields: [acceptLanguage, portfolioId, productId, region, sourcePortfolioId]
  rules:
  - {path: acceptLanguage, allowed: [en, jp, zh], mayBeEmpty: false, from: validator}
  - {path: acceptLanguage, immutable: true, compare: exact, computed: false, from: code}
  - {path: portfolioId, immutable: true, compare: exact, from: code}
  - {path: portfolioId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: productId, immutable: true, compare: exact, from: code}
  - {path: productId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourcePortfolioId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourcePortfolioId, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-provisionedproduct}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:ProvisionedProduct'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_provisioned_product
    client: cli
    fields: [acceptLanguage, accounts, failureToleranceCount, failureTolerancePercentage, ignoreErrors, key, maxConcurrencyCount, maxConcurrencyPercentage, name, notificationArns, pathId, pathName, productId, productName, provisioningArtifactId, provisioningArtifactName, provisioningParameters, region, regions, retainPhysicalResources, stackSetProvisioningPreferences, tags, usePreviousValue, value]
  rules:
  - {exactlyOneOf: [productId, productName], from: validator}
  - {exactlyOneOf: [provisioningArtifactId, provisioningArtifactName], from: validator}
  - {path: acceptLanguage, allowed: [en, jp, zh], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: notificationArns, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: notificationArns, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: notificationArns, length: {max: 1224}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: pathId, forbids: [pathName], from: validator}
  - {path: pathId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: pathName, length: {max: 100}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: productId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: productName, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: provisioningArtifactId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: provisioningParameters.key, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: provisioningParameters.value, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: stackSetProvisioningPreferences, exactlyOneOf: [failureToleranceCount, failureTolerancePercentage], from: validator}
  - {path: stackSetProvisioningPreferences, exactlyOneOf: [maxConcurrencyCount, maxConcurrencyPercentage], from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-provisioningartifact}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:ProvisioningArtifact'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_provisioning_artifact
    client: cli
    fields: [acceptLanguage, active, description, disableTemplateValidation, guidance, name, productId, region, templatePhysicalId, templateUrl, type]
  rules:
  - {exactlyOneOf: [templatePhysicalId, templateUrl], from: validator}
  - {path: acceptLanguage, allowed: [en, jp, zh], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 8192}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: disableTemplateValidation, immutable: true, compare: exact, computed: false, from: code}
  - {path: guidance, allowed: [DEFAULT, DEPRECATED], mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 8192}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: productId, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: templatePhysicalId, immutable: true, compare: exact, computed: false, from: code}
  - {path: templateUrl, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [CLOUD_FORMATION_TEMPLATE, EXTERNAL, MARKETPLACE_AMI, MARKETPLACE_CAR, TERRAFORM_CLOUD, TERRAFORM_OPEN_SOURCE], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-serviceaction}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:ServiceAction'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_service_action
    client: cli
    fields: [acceptLanguage, assumeRole, definition, description, name, parameters, region, type, version]
  rules:
  - {path: acceptLanguage, allowed: [en, jp, zh], mayBeEmpty: false, from: validator}
  - {path: definition.parameters, format: json, from: validator}
  - {path: definition.type, allowed: [SSM_AUTOMATION], mayBeEmpty: false, from: validator}
  - {path: definition.type, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-tagoption}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:TagOption'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_tag_option
    client: cli
    fields: [active, key, region, value]
  rules:
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: value, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-tagoptionresourceassociation}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:TagOptionResourceAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_servicecatalog_tag_option_resource_association
    client: cli
    fields: [region, resourceId, tagOptionId]
  rules:
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: tagOptionId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-appregistryapplication}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:AppregistryApplication'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalogappregistry_application
    client: cli
    fields: [description, name, region, tags]
  rules:
  - {path: description, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 75}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-appregistryattributegroup}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:AppregistryAttributeGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalogappregistry_attribute_group
    client: cli
    fields: [attributes, description, name, region, tags]
  rules:
  - {path: attributes, format: json, from: validator}
  - {path: description, length: {max: 1000}, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-servicecatalog-appregistryattributegroupassociation}
spec:
  targets:
  - {pulumi: 'aws:servicecatalog:AppregistryAttributeGroupAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_servicecatalogappregistry_attribute_group_association
    client: cli
    fields: [applicationId, attributeGroupId, region]
  rules:
  - {path: applicationId, immutable: true, from: code}
  - {path: attributeGroupId, immutable: true, from: code}
