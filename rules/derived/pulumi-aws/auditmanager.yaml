# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-auditmanager-accountregistration}
spec:
  targets:
  - {pulumi: 'aws:auditmanager:AccountRegistration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_auditmanager_account_registration
    client: cli
    fields: [delegatedAdminAccount, deregisterOnDestroy, kmsKey, region]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-auditmanager-assessment}
spec:
  targets:
  - {pulumi: 'aws:auditmanager:Assessment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_auditmanager_assessment
    client: cli
    fields: [assessmentReportsDestination, awsAccounts, awsServices, description, destination, destinationType, frameworkId, id, name, region, roleArn, roleType, roles, scope, serviceName, tags]
  rules:
  - {path: assessmentReportsDestination.destination, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: assessmentReportsDestination.destinationType, allowed: [S3], from: validator}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: frameworkId, immutable: true, from: code}
  - {path: frameworkId, length: {min: 32, max: 36}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 300}, witness: botocore 1.45.8, from: model}
  - {path: roles, required: true, from: validator}
  - {path: roles.roleArn, format: arn, from: validator}
  - {path: roles.roleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roles.roleType, allowed: [PROCESS_OWNER, RESOURCE_OWNER], from: validator}
  - {path: scope.awsAccounts, items: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: scope.awsAccounts.id, length: {min: 12, max: 12}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: scope.awsServices.serviceName, length: {max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-auditmanager-assessmentdelegation}
spec:
  targets:
  - {pulumi: 'aws:auditmanager:AssessmentDelegation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_auditmanager_assessment_delegation
    client: cli
    fields: [assessmentId, comment, controlSetId, region, roleArn, roleType]
  rules:
  - {path: assessmentId, immutable: true, from: code}
  - {path: assessmentId, length: {min: 36, max: 36}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: comment, immutable: true, computed: false, from: code}
  - {path: comment, length: {max: 350}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: controlSetId, immutable: true, from: code}
  - {path: controlSetId, length: {max: 300}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: roleArn, format: arn, from: validator}
  - {path: roleArn, immutable: true, from: code}
  - {path: roleArn, length: {min: 20, max: 2048}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: roleType, allowed: [PROCESS_OWNER, RESOURCE_OWNER], from: validator}
  - {path: roleType, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-auditmanager-assessmentreport}
spec:
  targets:
  - {pulumi: 'aws:auditmanager:AssessmentReport'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_auditmanager_assessment_report
    client: cli
    fields: [assessmentId, description, name, region]
  rules:
  - {path: assessmentId, immutable: true, from: code}
  - {path: assessmentId, length: {min: 36, max: 36}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, immutable: true, computed: false, from: code}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 300}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-auditmanager-control}
spec:
  targets:
  - {pulumi: 'aws:auditmanager:Control'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_auditmanager_control
    client: cli
    fields: [actionPlanInstructions, actionPlanTitle, controlMappingSources, description, keywordInputType, keywordValue, name, region, sourceDescription, sourceFrequency, sourceKeyword, sourceName, sourceSetUpOption, sourceType, tags, testingInformation, troubleshootingText]
  rules:
  - {path: actionPlanInstructions, length: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: actionPlanTitle, length: {max: 300}, witness: botocore 1.45.8, from: model}
  - {path: controlMappingSources.sourceDescription, length: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: controlMappingSources.sourceFrequency, allowed: [DAILY, MONTHLY, WEEKLY], from: validator}
  - {path: controlMappingSources.sourceKeyword.keywordValue, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: controlMappingSources.sourceName, length: {max: 300}, witness: botocore 1.45.8, from: model}
  - {path: controlMappingSources.sourceSetUpOption, allowed: [Procedural_Controls_Mapping, System_Controls_Mapping], from: validator}
  - {path: controlMappingSources.sourceType, allowed: [AWS_API_Call, AWS_Cloudtrail, AWS_Config, AWS_Security_Hub, Common_Control, Core_Control, MANUAL], from: validator}
  - {path: controlMappingSources.troubleshootingText, length: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 300}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: testingInformation, length: {max: 1000}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-auditmanager-framework}
spec:
  targets:
  - {pulumi: 'aws:auditmanager:Framework'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_auditmanager_framework
    client: cli
    fields: [complianceType, controlSets, controls, description, id, name, region, tags]
  rules:
  - {path: description, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-auditmanager-frameworkshare}
spec:
  targets:
  - {pulumi: 'aws:auditmanager:FrameworkShare'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_auditmanager_framework_share
    client: cli
    fields: [comment, destinationAccount, destinationRegion, frameworkId, region]
  rules:
  - {path: comment, immutable: true, computed: false, from: code}
  - {path: comment, length: {max: 500}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: destinationAccount, immutable: true, from: code}
  - {path: destinationAccount, length: {min: 12, max: 12}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: destinationAccount, pattern: '^\d{12}$', from: validator}
  - {path: destinationRegion, immutable: true, from: code}
  - {path: frameworkId, immutable: true, from: code}
  - {path: frameworkId, length: {min: 36, max: 36}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-auditmanager-organizationadminaccountregistration}
spec:
  targets:
  - {pulumi: 'aws:auditmanager:OrganizationAdminAccountRegistration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_auditmanager_organization_admin_account_registration
    client: cli
    fields: [adminAccountId, region]
  rules:
  - {path: adminAccountId, immutable: true, from: code}
  - {path: adminAccountId, pattern: '^\d{12}$', from: validator}
