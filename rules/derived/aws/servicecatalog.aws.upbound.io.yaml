# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: budgetresourceassociation.servicecatalog.aws.upbound.io}
spec:
  targets:
  - {group: servicecatalog.aws.m.upbound.io, kind: BudgetResourceAssociation}
  - {group: servicecatalog.aws.upbound.io, kind: BudgetResourceAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_servicecatalog_budget_resource_association
    client: sdk
    fields: [budgetName, region, resourceId]
  rules:
  - {path: budgetName, immutable: true, compare: exact, from: code}
  - {path: budgetName, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: constraint.servicecatalog.aws.upbound.io}
spec:
  targets:
  - {group: servicecatalog.aws.m.upbound.io, kind: Constraint}
  - {group: servicecatalog.aws.upbound.io, kind: Constraint}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_constraint
    client: sdk
    fields: [acceptLanguage, description, parameters, portfolioId, productId, region, type]
  rules:
  - {path: acceptLanguage, allowed: [en, jp, zh], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: parameters, format: json, from: validator}
  - {path: parameters, required: true, mayBeEmpty: true, from: schema}
  - {path: portfolioId, immutable: true, compare: exact, from: code}
  - {path: portfolioId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: portfolioId, required: true, mayBeEmpty: true, from: schema}
  - {path: productId, immutable: true, compare: exact, from: code}
  - {path: productId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: productId, required: true, mayBeEmpty: true, from: schema}
  - {path: type, allowed: [LAUNCH, NOTIFICATION, RESOURCE_UPDATE, STACKSET, TEMPLATE], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: portfolio.servicecatalog.aws.upbound.io}
spec:
  targets:
  - {group: servicecatalog.aws.m.upbound.io, kind: Portfolio}
  - {group: servicecatalog.aws.upbound.io, kind: Portfolio}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_portfolio
    client: sdk
    fields: [description, name, providerName, region, tags]
  rules:
  - {path: description, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 100}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: providerName, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: providerName, required: true, from: schema}
  - {path: tags, entries: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: portfolioshare.servicecatalog.aws.upbound.io}
spec:
  targets:
  - {group: servicecatalog.aws.m.upbound.io, kind: PortfolioShare}
  - {group: servicecatalog.aws.upbound.io, kind: PortfolioShare}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_portfolio_share
    client: sdk
    fields: [acceptLanguage, portfolioId, principalId, region, sharePrincipals, shareTagOptions, type, waitForAcceptance]
  rules:
  - {path: acceptLanguage, allowed: [en, jp, zh], mayBeEmpty: false, from: validator}
  - {path: portfolioId, immutable: true, compare: exact, from: code}
  - {path: portfolioId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: portfolioId, required: true, mayBeEmpty: true, from: schema}
  - {path: principalId, immutable: true, severity: warning, from: code}
  - {path: principalId, pattern: '^\d{12}$', from: validator}
  - {path: principalId, required: true, from: schema}
  - {path: type, allowed: [ACCOUNT, ORGANIZATION, ORGANIZATIONAL_UNIT, ORGANIZATION_MEMBER_ACCOUNT], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: principalportfolioassociation.servicecatalog.aws.upbound.io}
spec:
  targets:
  - {group: servicecatalog.aws.m.upbound.io, kind: PrincipalPortfolioAssociation}
  - {group: servicecatalog.aws.upbound.io, kind: PrincipalPortfolioAssociation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_principal_portfolio_association
    client: sdk
    fields: [acceptLanguage, portfolioId, principalArn, principalType, region]
  rules:
  - {path: acceptLanguage, allowed: [en, jp, zh], mayBeEmpty: false, from: validator}
  - {path: acceptLanguage, immutable: true, compare: exact, computed: false, from: code}
  - {path: portfolioId, immutable: true, compare: exact, from: code}
  - {path: portfolioId, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: portfolioId, required: true, mayBeEmpty: true, from: schema}
  - {path: principalArn, immutable: true, compare: exact, from: code}
  - {path: principalArn, length: {max: 1000}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: principalArn, required: true, mayBeEmpty: true, from: schema}
  - {path: principalType, allowed: [IAM, IAM_PATTERN], mayBeEmpty: false, from: validator}
  - {path: principalType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: product.servicecatalog.aws.upbound.io}
spec:
  targets:
  - {group: servicecatalog.aws.m.upbound.io, kind: Product}
  - {group: servicecatalog.aws.upbound.io, kind: Product}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_product
    client: sdk
    fields: [acceptLanguage, description, disableTemplateValidation, distributor, name, owner, provisioningArtifactParameters, region, supportDescription, supportEmail, supportUrl, tags, templatePhysicalId, templateUrl, type]
  rules:
  - {path: acceptLanguage, allowed: [en, jp, zh], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 8191}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: distributor, length: {max: 8191}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 8191}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: owner, length: {max: 8191}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: owner, required: true, mayBeEmpty: true, from: schema}
  - {path: provisioningArtifactParameters, exactlyOneOf: [templatePhysicalId, templateUrl], from: validator}
  - {path: provisioningArtifactParameters, immutable: true, compare: exact, from: code}
  - {path: provisioningArtifactParameters, items: {max: 1}, from: schema}
  - {path: provisioningArtifactParameters, required: true, from: schema}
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
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: productportfolioassociation.servicecatalog.aws.upbound.io}
spec:
  targets:
  - {group: servicecatalog.aws.m.upbound.io, kind: ProductPortfolioAssociation}
  - {group: servicecatalog.aws.upbound.io, kind: ProductPortfolioAssociation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_product_portfolio_association
    client: sdk
    fields: [acceptLanguage, portfolioId, productId, region, sourcePortfolioId]
  rules:
  - {path: acceptLanguage, allowed: [en, jp, zh], mayBeEmpty: false, from: validator}
  - {path: acceptLanguage, immutable: true, compare: exact, computed: false, from: code}
  - {path: portfolioId, immutable: true, compare: exact, from: code}
  - {path: portfolioId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: portfolioId, required: true, mayBeEmpty: true, from: schema}
  - {path: productId, immutable: true, compare: exact, from: code}
  - {path: productId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: productId, required: true, mayBeEmpty: true, from: schema}
  - {path: sourcePortfolioId, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourcePortfolioId, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: provisioningartifact.servicecatalog.aws.upbound.io}
spec:
  targets:
  - {group: servicecatalog.aws.m.upbound.io, kind: ProvisioningArtifact}
  - {group: servicecatalog.aws.upbound.io, kind: ProvisioningArtifact}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_provisioning_artifact
    client: sdk
    fields: [acceptLanguage, active, description, disableTemplateValidation, guidance, name, productId, region, templatePhysicalId, templateUrl, type]
  rules:
  - {exactlyOneOf: [templatePhysicalId, templateUrl], from: validator}
  - {path: acceptLanguage, allowed: [en, jp, zh], mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 8192}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: disableTemplateValidation, immutable: true, compare: exact, computed: false, from: code}
  - {path: guidance, allowed: [DEFAULT, DEPRECATED], mayBeEmpty: false, from: validator}
  - {path: name, length: {max: 8192}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: productId, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: productId, required: true, mayBeEmpty: true, from: schema}
  - {path: templatePhysicalId, immutable: true, compare: exact, computed: false, from: code}
  - {path: templateUrl, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [CLOUD_FORMATION_TEMPLATE, EXTERNAL, MARKETPLACE_AMI, MARKETPLACE_CAR, TERRAFORM_CLOUD, TERRAFORM_OPEN_SOURCE], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceaction.servicecatalog.aws.upbound.io}
spec:
  targets:
  - {group: servicecatalog.aws.m.upbound.io, kind: ServiceAction}
  - {group: servicecatalog.aws.upbound.io, kind: ServiceAction}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_service_action
    client: sdk
    fields: [acceptLanguage, assumeRole, definition, description, name, parameters, region, type, version]
  rules:
  - {path: acceptLanguage, allowed: [en, jp, zh], mayBeEmpty: false, from: validator}
  - {path: definition, items: {max: 1}, from: schema}
  - {path: definition, required: true, from: schema}
  - {path: definition.name, required: true, mayBeEmpty: true, from: schema}
  - {path: definition.parameters, format: json, from: validator}
  - {path: definition.type, allowed: [SSM_AUTOMATION], mayBeEmpty: false, from: validator}
  - {path: definition.type, immutable: true, compare: exact, computed: false, from: code}
  - {path: definition.version, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tagoption.servicecatalog.aws.upbound.io}
spec:
  targets:
  - {group: servicecatalog.aws.m.upbound.io, kind: TagOption}
  - {group: servicecatalog.aws.upbound.io, kind: TagOption}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_servicecatalog_tag_option
    client: sdk
    fields: [active, key, region, value]
  rules:
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: key, required: true, mayBeEmpty: true, from: schema}
  - {path: value, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: value, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: tagoptionresourceassociation.servicecatalog.aws.upbound.io}
spec:
  targets:
  - {group: servicecatalog.aws.m.upbound.io, kind: TagOptionResourceAssociation}
  - {group: servicecatalog.aws.upbound.io, kind: TagOptionResourceAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_servicecatalog_tag_option_resource_association
    client: sdk
    fields: [region, resourceId, tagOptionId]
  rules:
  - {path: resourceId, immutable: true, compare: exact, from: code}
  - {path: resourceId, required: true, mayBeEmpty: true, from: schema}
  - {path: tagOptionId, immutable: true, compare: exact, from: code}
  - {path: tagOptionId, required: true, mayBeEmpty: true, from: schema}
