# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datazone-assettype}
spec:
  targets:
  - {pulumi: 'aws:datazone:AssetType'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datazone_asset_type
    client: cli
    fields: [create, description, domainIdentifier, formsInputs, mapBlockKey, name, owningProjectIdentifier, region, required, timeouts, typeIdentifier, typeRevision]
  rules:
  - {path: description, immutable: true, computed: false, from: code}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainIdentifier, immutable: true, from: code}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: owningProjectIdentifier, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datazone-domain}
spec:
  targets:
  - {pulumi: 'aws:datazone:Domain'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datazone_domain
    client: cli
    fields: [create, delete, description, domainExecutionRole, domainVersion, kmsKeyIdentifier, name, region, serviceRole, singleSignOn, skipDeletionCheck, tags, timeouts, type, userAssignment]
  rules:
  - {path: domainExecutionRole, format: arn, from: validator}
  - {path: domainVersion, allowed: [V1, V2], from: validator}
  - {path: domainVersion, immutable: true, computed: true, from: code}
  - {path: kmsKeyIdentifier, format: arn, mayBeEmpty: false, from: validator}
  - {path: kmsKeyIdentifier, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: serviceRole, format: arn, mayBeEmpty: false, from: validator}
  - {path: singleSignOn.type, allowed: [DISABLED, IAM_IDC], from: validator}
  - {path: singleSignOn.userAssignment, allowed: [AUTOMATIC, MANUAL], from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datazone-environment}
spec:
  targets:
  - {pulumi: 'aws:datazone:Environment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datazone_environment
    client: cli
    fields: [accountIdentifier, accountRegion, blueprintIdentifier, create, delete, description, domainIdentifier, glossaryTerms, name, profileIdentifier, projectIdentifier, region, timeouts, update, userParameters, value]
  rules:
  - {path: accountIdentifier, immutable: true, computed: true, from: code}
  - {path: accountRegion, immutable: true, computed: true, from: code}
  - {path: blueprintIdentifier, immutable: true, computed: true, from: code}
  - {path: description, length: {max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: glossaryTerms, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 64}, witness: cfn-lint 1.64.0, from: model}
  - {path: projectIdentifier, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datazone-environmentblueprintconfiguration}
spec:
  targets:
  - {pulumi: 'aws:datazone:EnvironmentBlueprintConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datazone_environment_blueprint_configuration
    client: cli
    fields: [domainId, enabledRegions, environmentBlueprintId, manageAccessRoleArn, provisioningRoleArn, region, regionalParameters]
  rules:
  - {path: domainId, immutable: true, from: code}
  - {path: enabledRegions, length: {min: 4, max: 16}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: environmentBlueprintId, immutable: true, from: code}
  - {path: manageAccessRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: provisioningRoleArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: region, length: {min: 4, max: 16}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datazone-environmentprofile}
spec:
  targets:
  - {pulumi: 'aws:datazone:EnvironmentProfile'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datazone_environment_profile
    client: cli
    fields: [awsAccountId, awsAccountRegion, description, domainIdentifier, environmentBlueprintIdentifier, name, projectIdentifier, region, userParameters, value]
  rules:
  - {path: awsAccountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: awsAccountRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: environmentBlueprintIdentifier, immutable: true, from: code}
  - {path: environmentBlueprintIdentifier, length: {max: 36}, from: validator}
  - {path: environmentBlueprintIdentifier, pattern: '^[a-zA-Z0-9_-]{1,36}$', from: validator}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[\w -]+$', mayBeEmpty: false, from: validator}
  - {path: projectIdentifier, length: {max: 36}, from: validator}
  - {path: projectIdentifier, pattern: '^[a-zA-Z0-9_-]{1,36}$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datazone-formtype}
spec:
  targets:
  - {pulumi: 'aws:datazone:FormType'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datazone_form_type
    client: cli
    fields: [create, description, domainIdentifier, model, name, owningProjectIdentifier, region, smithy, status, timeouts]
  rules:
  - {path: description, immutable: true, computed: false, from: code}
  - {path: description, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainIdentifier, immutable: true, from: code}
  - {path: domainIdentifier, pattern: '^dzd[-_][a-zA-Z0-9_-]{1,36}$', from: validator}
  - {path: model, immutable: true, listType: ordered, from: code}
  - {path: model.smithy, length: {max: 100000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: owningProjectIdentifier, immutable: true, from: code}
  - {path: owningProjectIdentifier, length: {max: 36}, from: validator}
  - {path: owningProjectIdentifier, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: status, allowed: [DISABLED, ENABLED], from: validator}
  - {path: status, immutable: true, computed: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datazone-glossary}
spec:
  targets:
  - {pulumi: 'aws:datazone:Glossary'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datazone_glossary
    client: cli
    fields: [description, domainIdentifier, name, owningProjectIdentifier, region, status]
  rules:
  - {path: description, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: description, pattern: '^[a-zA-Z0-9!"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~-]+$', from: trial}
  - {path: name, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: owningProjectIdentifier, immutable: true, from: code}
  - {path: owningProjectIdentifier, length: {max: 36}, from: validator}
  - {path: owningProjectIdentifier, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: status, allowed: [DISABLED, ENABLED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datazone-glossaryterm}
spec:
  targets:
  - {pulumi: 'aws:datazone:GlossaryTerm'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datazone_glossary_term
    client: cli
    fields: [classifies, create, domainIdentifier, glossaryIdentifier, isAs, longDescription, name, region, shortDescription, status, termRelations, timeouts]
  rules:
  - {path: domainIdentifier, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: glossaryIdentifier, length: {max: 36}, from: validator}
  - {path: glossaryIdentifier, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: longDescription, length: {max: 4096}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: shortDescription, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: status, allowed: [DISABLED, ENABLED], from: validator}
  - {path: termRelations.classifies, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: termRelations.isAs, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datazone-project}
spec:
  targets:
  - {pulumi: 'aws:datazone:Project'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_datazone_project
    client: cli
    fields: [create, delete, description, domainIdentifier, glossaryTerms, name, region, skipDeletionCheck, timeouts]
  rules:
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: glossaryTerms, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: glossaryTerms, length: {max: 36}, from: validator}
  - {path: glossaryTerms, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9 _-]+$', from: trial}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-datazone-userprofile}
spec:
  targets:
  - {pulumi: 'aws:datazone:UserProfile'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_datazone_user_profile
    client: cli
    fields: [create, domainIdentifier, region, status, timeouts, update, userIdentifier, userType]
  rules:
  - {path: domainIdentifier, immutable: true, from: code}
  - {path: status, allowed: [ACTIVATED, ASSIGNED, DEACTIVATED, NOT_ASSIGNED], from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: userIdentifier, immutable: true, from: code}
  - {path: userType, allowed: [IAM_ROLE, IAM_ROLE_SESSION, IAM_USER, SSO_USER], from: validator}
  - {path: userType, immutable: true, computed: true, from: code}
