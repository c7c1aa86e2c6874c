# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-inspector2-delegatedadminaccount}
spec:
  targets:
  - {pulumi: 'aws:inspector2:DelegatedAdminAccount'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_inspector2_delegated_admin_account
    client: cli
    fields: [accountId, region]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-inspector2-enabler}
spec:
  targets:
  - {pulumi: 'aws:inspector2:Enabler'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_inspector2_enabler
    client: cli
    fields: [accountIds, region, resourceTypes]
  rules:
  - {path: accountIds, pattern: '^\d{12}$', from: validator}
  - {path: accountIds, required: true, from: schema}
  - {path: resourceTypes, allowed: [CODE_REPOSITORY, EC2, ECR, LAMBDA, LAMBDA_CODE], from: validator}
  - {path: resourceTypes, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-inspector2-filter}
spec:
  targets:
  - {pulumi: 'aws:inspector2:Filter'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_inspector2_filter
    client: cli
    fields: [action, architecture, awsAccountIds, beginInclusive, codeRepositoryProjectNames, codeRepositoryProviderTypes, codeVulnerabilityDetectorNames, codeVulnerabilityDetectorTags, codeVulnerabilityFilePaths, comparison, componentIds, componentTypes, description, ec2InstanceImageIds, ec2InstanceSubnetIds, ec2InstanceVpcIds, ecrImageArchitectures, ecrImageHashes, ecrImageInUseCounts, ecrImageLastInUseAts, ecrImagePushedAts, ecrImageRegistries, ecrImageRepositoryNames, ecrImageTags, endInclusive, epoches, epssScores, exploitAvailables, filePath, filterCriterias, findingArns, findingStatuses, findingTypes, firstObservedAts, fixAvailables, inspectorScores, key, lambdaFunctionExecutionRoleArns, lambdaFunctionLastModifiedAts, lambdaFunctionLayers, lambdaFunctionNames, lambdaFunctionRuntimes, lastObservedAts, lowerInclusive, name, networkProtocols, portRanges, reason, region, relatedVulnerabilities, release, resourceIds, resourceTags, resourceTypes, severities, sourceLambdaLayerArn, sourceLayerHash, startInclusive, tags, titles, updatedAts, upperInclusive, value, vendorSeverities, version, vulnerabilityIds, vulnerabilitySources, vulnerablePackages]
  rules:
  - {path: action, allowed: [NONE, SUPPRESS], from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias, required: true, from: validator}
  - {path: filterCriterias.awsAccountIds, items: {max: 20}, from: validator}
  - {path: filterCriterias.awsAccountIds.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.awsAccountIds.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.codeRepositoryProjectNames, items: {max: 20}, from: validator}
  - {path: filterCriterias.codeRepositoryProjectNames.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.codeRepositoryProjectNames.value, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: filterCriterias.codeRepositoryProviderTypes, items: {max: 20}, from: validator}
  - {path: filterCriterias.codeRepositoryProviderTypes.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.codeRepositoryProviderTypes.value, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: filterCriterias.codeVulnerabilityDetectorNames, items: {max: 20}, from: validator}
  - {path: filterCriterias.codeVulnerabilityDetectorNames.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.codeVulnerabilityDetectorNames.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.codeVulnerabilityDetectorTags, items: {max: 20}, from: validator}
  - {path: filterCriterias.codeVulnerabilityDetectorTags.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.codeVulnerabilityDetectorTags.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.codeVulnerabilityFilePaths, items: {max: 20}, from: validator}
  - {path: filterCriterias.codeVulnerabilityFilePaths.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.codeVulnerabilityFilePaths.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.componentIds, items: {max: 20}, from: validator}
  - {path: filterCriterias.componentIds.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.componentIds.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.componentTypes, items: {max: 20}, from: validator}
  - {path: filterCriterias.componentTypes.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.componentTypes.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.ec2InstanceImageIds, items: {max: 20}, from: validator}
  - {path: filterCriterias.ec2InstanceImageIds.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.ec2InstanceImageIds.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.ec2InstanceSubnetIds, items: {max: 20}, from: validator}
  - {path: filterCriterias.ec2InstanceSubnetIds.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.ec2InstanceSubnetIds.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.ec2InstanceVpcIds, items: {max: 20}, from: validator}
  - {path: filterCriterias.ec2InstanceVpcIds.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.ec2InstanceVpcIds.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.ecrImageArchitectures, items: {max: 20}, from: validator}
  - {path: filterCriterias.ecrImageArchitectures.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.ecrImageArchitectures.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.ecrImageHashes, items: {max: 20}, from: validator}
  - {path: filterCriterias.ecrImageHashes.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.ecrImageHashes.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.ecrImageInUseCounts, items: {max: 20}, from: validator}
  - {path: filterCriterias.ecrImageLastInUseAts, items: {max: 20}, from: validator}
  - {path: filterCriterias.ecrImageLastInUseAts.endInclusive, format: date-time, mayBeEmpty: false, from: validator}
  - {path: filterCriterias.ecrImageLastInUseAts.startInclusive, format: date-time, mayBeEmpty: false, from: validator}
  - {path: filterCriterias.ecrImagePushedAts, items: {max: 20}, from: validator}
  - {path: filterCriterias.ecrImagePushedAts.endInclusive, format: date-time, mayBeEmpty: false, from: validator}
  - {path: filterCriterias.ecrImagePushedAts.startInclusive, format: date-time, mayBeEmpty: false, from: validator}
  - {path: filterCriterias.ecrImageRegistries, items: {max: 20}, from: validator}
  - {path: filterCriterias.ecrImageRegistries.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.ecrImageRegistries.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.ecrImageRepositoryNames, items: {max: 20}, from: validator}
  - {path: filterCriterias.ecrImageRepositoryNames.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.ecrImageRepositoryNames.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.ecrImageTags, items: {max: 20}, from: validator}
  - {path: filterCriterias.ecrImageTags.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.ecrImageTags.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.epssScores, items: {max: 20}, from: validator}
  - {path: filterCriterias.exploitAvailables, items: {max: 20}, from: validator}
  - {path: filterCriterias.exploitAvailables.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.exploitAvailables.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.findingArns, items: {max: 20}, from: validator}
  - {path: filterCriterias.findingArns.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.findingArns.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.findingStatuses, items: {max: 20}, from: validator}
  - {path: filterCriterias.findingStatuses.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.findingStatuses.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.findingTypes, items: {max: 20}, from: validator}
  - {path: filterCriterias.findingTypes.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.findingTypes.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.firstObservedAts, items: {max: 20}, from: validator}
  - {path: filterCriterias.firstObservedAts.endInclusive, format: date-time, mayBeEmpty: false, from: validator}
  - {path: filterCriterias.firstObservedAts.startInclusive, format: date-time, mayBeEmpty: false, from: validator}
  - {path: filterCriterias.fixAvailables, items: {max: 20}, from: validator}
  - {path: filterCriterias.fixAvailables.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.fixAvailables.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.inspectorScores, items: {max: 20}, from: validator}
  - {path: filterCriterias.lambdaFunctionExecutionRoleArns, items: {max: 20}, from: validator}
  - {path: filterCriterias.lambdaFunctionExecutionRoleArns.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.lambdaFunctionExecutionRoleArns.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.lambdaFunctionLastModifiedAts, items: {max: 20}, from: validator}
  - {path: filterCriterias.lambdaFunctionLastModifiedAts.endInclusive, format: date-time, mayBeEmpty: false, from: validator}
  - {path: filterCriterias.lambdaFunctionLastModifiedAts.startInclusive, format: date-time, mayBeEmpty: false, from: validator}
  - {path: filterCriterias.lambdaFunctionLayers, items: {max: 20}, from: validator}
  - {path: filterCriterias.lambdaFunctionLayers.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.lambdaFunctionLayers.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.lambdaFunctionNames, items: {max: 20}, from: validator}
  - {path: filterCriterias.lambdaFunctionNames.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.lambdaFunctionNames.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.lambdaFunctionRuntimes, items: {max: 20}, from: validator}
  - {path: filterCriterias.lambdaFunctionRuntimes.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.lambdaFunctionRuntimes.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.lastObservedAts, items: {max: 20}, from: validator}
  - {path: filterCriterias.lastObservedAts.endInclusive, format: date-time, mayBeEmpty: false, from: validator}
  - {path: filterCriterias.lastObservedAts.startInclusive, format: date-time, mayBeEmpty: false, from: validator}
  - {path: filterCriterias.networkProtocols, items: {max: 20}, from: validator}
  - {path: filterCriterias.networkProtocols.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.networkProtocols.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.portRanges, items: {max: 20}, from: validator}
  - {path: filterCriterias.relatedVulnerabilities, items: {max: 20}, from: validator}
  - {path: filterCriterias.relatedVulnerabilities.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.relatedVulnerabilities.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.resourceIds, items: {max: 20}, from: validator}
  - {path: filterCriterias.resourceIds.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.resourceIds.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.resourceTags, items: {max: 20}, from: validator}
  - {path: filterCriterias.resourceTags.comparison, allowed: [EQUALS], from: validator}
  - {path: filterCriterias.resourceTags.key, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.resourceTags.value, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.resourceTypes, items: {max: 20}, from: validator}
  - {path: filterCriterias.resourceTypes.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.resourceTypes.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.severities, items: {max: 20}, from: validator}
  - {path: filterCriterias.severities.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.severities.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.titles, items: {max: 20}, from: validator}
  - {path: filterCriterias.titles.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.titles.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.updatedAts, items: {max: 20}, from: validator}
  - {path: filterCriterias.updatedAts.endInclusive, format: date-time, mayBeEmpty: false, from: validator}
  - {path: filterCriterias.updatedAts.startInclusive, format: date-time, mayBeEmpty: false, from: validator}
  - {path: filterCriterias.vendorSeverities, items: {max: 20}, from: validator}
  - {path: filterCriterias.vendorSeverities.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.vendorSeverities.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.vulnerabilityIds, items: {max: 20}, from: validator}
  - {path: filterCriterias.vulnerabilityIds.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.vulnerabilityIds.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.vulnerabilitySources, items: {max: 20}, from: validator}
  - {path: filterCriterias.vulnerabilitySources.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.vulnerabilitySources.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.vulnerablePackages, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.vulnerablePackages.architecture.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.vulnerablePackages.architecture.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.vulnerablePackages.epoches, items: {max: 20}, from: validator}
  - {path: filterCriterias.vulnerablePackages.filePath.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.vulnerablePackages.filePath.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.vulnerablePackages.name.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.vulnerablePackages.name.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.vulnerablePackages.release.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.vulnerablePackages.release.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.vulnerablePackages.sourceLambdaLayerArn.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.vulnerablePackages.sourceLambdaLayerArn.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.vulnerablePackages.sourceLayerHash.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.vulnerablePackages.sourceLayerHash.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: filterCriterias.vulnerablePackages.version.comparison, allowed: [EQUALS, NOT_EQUALS, PREFIX], from: validator}
  - {path: filterCriterias.vulnerablePackages.version.value, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: reason, length: {max: 512}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-inspector2-memberassociation}
spec:
  targets:
  - {pulumi: 'aws:inspector2:MemberAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_inspector2_member_association
    client: cli
    fields: [accountId, region]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, pattern: '^\d{12}$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-inspector2-organizationconfiguration}
spec:
  targets:
  - {pulumi: 'aws:inspector2:OrganizationConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_inspector2_organization_configuration
    client: cli
    fields: [autoEnable, codeRepository, ec2, ecr, lambda, lambdaCode, region]
  rules: []
