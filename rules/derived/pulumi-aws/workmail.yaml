# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workmail-defaultdomain}
spec:
  targets:
  - {pulumi: 'aws:workmail:DefaultDomain'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_workmail_default_domain
    client: cli
    fields: [domainName, organizationId, region]
  rules:
  - {path: organizationId, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workmail-domain}
spec:
  targets:
  - {pulumi: 'aws:workmail:Domain'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workmail_domain
    client: cli
    fields: [domainName, organizationId, region]
  rules:
  - {path: domainName, immutable: true, from: code}
  - {path: domainName, length: {min: 3, max: 209}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: organizationId, immutable: true, from: code}
  - {path: organizationId, length: {min: 34, max: 34}, doubt: unproven, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workmail-group}
spec:
  targets:
  - {pulumi: 'aws:workmail:Group'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workmail_group
    client: cli
    fields: [email, hiddenFromGlobalAddressList, name, organizationId, region]
  rules:
  - {path: email, immutable: true, from: code}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: organizationId, immutable: true, from: code}
  - {path: organizationId, length: {min: 34, max: 34}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workmail-organization}
spec:
  targets:
  - {pulumi: 'aws:workmail:Organization'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workmail_organization
    client: cli
    fields: [create, delete, deleteDirectory, deleteIdentityCenterApplication, directoryId, interoperabilityEnabled, kmsKeyArn, organizationAlias, region, tags, timeouts]
  rules:
  - {path: directoryId, immutable: true, computed: true, from: code}
  - {path: directoryId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: interoperabilityEnabled, immutable: true, computed: true, from: code}
  - {path: kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: kmsKeyArn, immutable: true, computed: false, from: code}
  - {path: kmsKeyArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: organizationAlias, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-workmail-user}
spec:
  targets:
  - {pulumi: 'aws:workmail:User'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_workmail_user
    client: cli
    fields: [city, company, country, department, displayName, email, firstName, hiddenFromGlobalAddressList, identityProviderUserId, initials, jobTitle, lastName, name, office, organizationId, password, region, street, telephone, userRole, zipCode]
  rules:
  - {path: displayName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: email, immutable: true, from: code}
  - {path: firstName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: identityProviderUserId, length: {max: 47}, witness: botocore 1.45.8, from: model}
  - {path: lastName, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: organizationId, immutable: true, from: code}
  - {path: organizationId, length: {min: 34, max: 34}, witness: botocore 1.45.8, from: model}
  - {path: password, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userRole, allowed: [REMOTE_USER, RESOURCE, SYSTEM_USER, USER], from: validator}
