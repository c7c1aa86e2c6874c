# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: account.securityhub.aws.upbound.io}
spec:
  targets:
  - {group: securityhub.aws.m.upbound.io, kind: Account}
  - {group: securityhub.aws.upbound.io, kind: Account}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_account
    client: sdk
    fields: [autoEnableControls, controlFindingGenerator, enableDefaultStandards, region]
  rules:
  - {path: controlFindingGenerator, allowed: [SECURITY_CONTROL, STANDARD_CONTROL], mayBeEmpty: false, from: validator}
  - {path: enableDefaultStandards, immutable: true, compare: exact, default: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: actiontarget.securityhub.aws.upbound.io}
spec:
  targets:
  - {group: securityhub.aws.m.upbound.io, kind: ActionTarget}
  - {group: securityhub.aws.upbound.io, kind: ActionTarget}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_action_target
    identifier: identifier
    client: sdk
    fields: [description, name, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 20}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: description, required: true, mayBeEmpty: true, from: schema}
  - {path: name, length: {max: 20}, from: validator}
  - {path: name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: findingaggregator.securityhub.aws.upbound.io}
spec:
  targets:
  - {group: securityhub.aws.m.upbound.io, kind: FindingAggregator}
  - {group: securityhub.aws.upbound.io, kind: FindingAggregator}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_finding_aggregator
    client: sdk
    fields: [linkingMode, region, specifiedRegions]
  rules:
  - {path: linkingMode, allowed: [ALL_REGIONS, ALL_REGIONS_EXCEPT_SPECIFIED, NO_REGIONS, SPECIFIED_REGIONS], from: validator}
  - {path: linkingMode, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: insight.securityhub.aws.upbound.io}
spec:
  targets:
  - {group: securityhub.aws.m.upbound.io, kind: Insight}
  - {group: securityhub.aws.upbound.io, kind: Insight}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_securityhub_insight
    client: sdk
    fields: [awsAccountId, awsAccountName, cidr, companyName, comparison, complianceAssociatedStandardsId, complianceSecurityControlId, complianceSecurityControlParametersName, complianceSecurityControlParametersValue, complianceStatus, confidence, createdAt, criticality, dateRange, description, end, eq, filters, findingProviderFieldsConfidence, findingProviderFieldsCriticality, findingProviderFieldsRelatedFindingsId, findingProviderFieldsRelatedFindingsProductArn, findingProviderFieldsSeverityLabel, findingProviderFieldsSeverityOriginal, findingProviderFieldsTypes, firstObservedAt, generatorId, groupByAttribute, gte, id, key, keyword, lastObservedAt, lte, malwareName, malwarePath, malwareState, malwareType, name, networkDestinationDomain, networkDestinationIpv4, networkDestinationIpv6, networkDestinationPort, networkDirection, networkProtocol, networkSourceDomain, networkSourceIpv4, networkSourceIpv6, networkSourceMac, networkSourcePort, noteText, noteUpdatedAt, noteUpdatedBy, processLaunchedAt, processName, processParentPid, processPath, processPid, processTerminatedAt, productArn, productFields, productName, recommendationText, recordState, region, relatedFindingsId, relatedFindingsProductArn, resourceAwsEc2InstanceIamInstanceProfileArn, resourceAwsEc2InstanceImageId, resourceAwsEc2InstanceIpv4Addresses, resourceAwsEc2InstanceIpv6Addresses, resourceAwsEc2InstanceKeyName, resourceAwsEc2InstanceLaunchedAt, resourceAwsEc2InstanceSubnetId, resourceAwsEc2InstanceType, resourceAwsEc2InstanceVpcId, resourceAwsIamAccessKeyCreatedAt, resourceAwsIamAccessKeyStatus, resourceAwsIamAccessKeyUserName, resourceAwsS3BucketOwnerId, resourceAwsS3BucketOwnerName, resourceContainerImageId, resourceContainerImageName, resourceContainerLaunchedAt, resourceContainerName, resourceDetailsOther, resourceId, resourcePartition, resourceRegion, resourceTags, resourceType, severityLabel, sourceUrl, start, threatIntelIndicatorCategory, threatIntelIndicatorLastObservedAt, threatIntelIndicatorSource, threatIntelIndicatorSourceUrl, threatIntelIndicatorType, threatIntelIndicatorValue, title, type, unit, updatedAt, userDefinedValues, value, verificationState, workflowStatus]
  rules:
  - {path: filters, items: {max: 1}, doubt: newer-release, from: schema}
  - {path: filters, required: true, doubt: newer-release, from: schema}
  - {path: filters.awsAccountId, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.awsAccountId.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.awsAccountId.comparison, required: true, from: schema}
  - {path: filters.awsAccountId.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.awsAccountName, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.awsAccountName.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.awsAccountName.comparison, required: true, from: schema}
  - {path: filters.awsAccountName.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.companyName, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.companyName.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.companyName.comparison, required: true, from: schema}
  - {path: filters.companyName.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.complianceAssociatedStandardsId, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.complianceAssociatedStandardsId.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.complianceAssociatedStandardsId.comparison, required: true, from: schema}
  - {path: filters.complianceAssociatedStandardsId.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.complianceSecurityControlId, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.complianceSecurityControlId.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.complianceSecurityControlId.comparison, required: true, from: schema}
  - {path: filters.complianceSecurityControlId.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.complianceSecurityControlParametersName, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.complianceSecurityControlParametersName.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.complianceSecurityControlParametersName.comparison, required: true, from: schema}
  - {path: filters.complianceSecurityControlParametersName.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.complianceSecurityControlParametersValue, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.complianceSecurityControlParametersValue.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.complianceSecurityControlParametersValue.comparison, required: true, from: schema}
  - {path: filters.complianceSecurityControlParametersValue.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.complianceStatus, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.complianceStatus.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.complianceStatus.comparison, required: true, from: schema}
  - {path: filters.complianceStatus.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.confidence, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.confidence.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.confidence.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.confidence.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.createdAt, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.createdAt.dateRange, items: {max: 1}, from: schema}
  - {path: filters.createdAt.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.createdAt.dateRange.unit, required: true, from: schema}
  - {path: filters.createdAt.dateRange.value, required: true, doubt: zero-value, from: schema}
  - {path: filters.createdAt.dateRange.value, wholeNumber: true, from: validator}
  - {path: filters.criticality, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.criticality.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.criticality.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.criticality.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.description, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.description.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.description.comparison, required: true, from: schema}
  - {path: filters.description.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.findingProviderFieldsConfidence, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.findingProviderFieldsConfidence.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.findingProviderFieldsConfidence.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.findingProviderFieldsConfidence.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.findingProviderFieldsCriticality, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.findingProviderFieldsCriticality.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.findingProviderFieldsCriticality.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.findingProviderFieldsCriticality.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.findingProviderFieldsRelatedFindingsId, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.findingProviderFieldsRelatedFindingsId.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.findingProviderFieldsRelatedFindingsId.comparison, required: true, from: schema}
  - {path: filters.findingProviderFieldsRelatedFindingsId.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.findingProviderFieldsRelatedFindingsProductArn, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.findingProviderFieldsRelatedFindingsProductArn.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.findingProviderFieldsRelatedFindingsProductArn.comparison, required: true, from: schema}
  - {path: filters.findingProviderFieldsRelatedFindingsProductArn.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.findingProviderFieldsSeverityLabel, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.findingProviderFieldsSeverityLabel.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.findingProviderFieldsSeverityLabel.comparison, required: true, from: schema}
  - {path: filters.findingProviderFieldsSeverityLabel.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.findingProviderFieldsSeverityOriginal, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.findingProviderFieldsSeverityOriginal.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.findingProviderFieldsSeverityOriginal.comparison, required: true, from: schema}
  - {path: filters.findingProviderFieldsSeverityOriginal.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.findingProviderFieldsTypes, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.findingProviderFieldsTypes.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.findingProviderFieldsTypes.comparison, required: true, from: schema}
  - {path: filters.findingProviderFieldsTypes.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.firstObservedAt, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.firstObservedAt.dateRange, items: {max: 1}, from: schema}
  - {path: filters.firstObservedAt.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.firstObservedAt.dateRange.unit, required: true, from: schema}
  - {path: filters.firstObservedAt.dateRange.value, required: true, doubt: zero-value, from: schema}
  - {path: filters.firstObservedAt.dateRange.value, wholeNumber: true, from: validator}
  - {path: filters.generatorId, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.generatorId.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.generatorId.comparison, required: true, from: schema}
  - {path: filters.generatorId.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.id, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.id.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.id.comparison, required: true, from: schema}
  - {path: filters.id.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.keyword, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.keyword.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.lastObservedAt, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.lastObservedAt.dateRange, items: {max: 1}, from: schema}
  - {path: filters.lastObservedAt.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.lastObservedAt.dateRange.unit, required: true, from: schema}
  - {path: filters.lastObservedAt.dateRange.value, required: true, doubt: zero-value, from: schema}
  - {path: filters.lastObservedAt.dateRange.value, wholeNumber: true, from: validator}
  - {path: filters.malwareName, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.malwareName.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.malwareName.comparison, required: true, from: schema}
  - {path: filters.malwareName.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.malwarePath, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.malwarePath.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.malwarePath.comparison, required: true, from: schema}
  - {path: filters.malwarePath.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.malwareState, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.malwareState.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.malwareState.comparison, required: true, from: schema}
  - {path: filters.malwareState.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.malwareType, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.malwareType.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.malwareType.comparison, required: true, from: schema}
  - {path: filters.malwareType.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.networkDestinationDomain, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkDestinationDomain.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.networkDestinationDomain.comparison, required: true, from: schema}
  - {path: filters.networkDestinationDomain.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.networkDestinationIpv4, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkDestinationIpv4.cidr, format: cidr, from: validator}
  - {path: filters.networkDestinationIpv4.cidr, format: no-host-bits, from: validator}
  - {path: filters.networkDestinationIpv4.cidr, required: true, from: schema}
  - {path: filters.networkDestinationIpv6, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkDestinationIpv6.cidr, format: cidr, from: validator}
  - {path: filters.networkDestinationIpv6.cidr, format: no-host-bits, from: validator}
  - {path: filters.networkDestinationIpv6.cidr, required: true, from: schema}
  - {path: filters.networkDestinationPort, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkDestinationPort.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.networkDestinationPort.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.networkDestinationPort.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.networkDirection, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkDirection.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.networkDirection.comparison, required: true, from: schema}
  - {path: filters.networkDirection.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.networkProtocol, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkProtocol.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.networkProtocol.comparison, required: true, from: schema}
  - {path: filters.networkProtocol.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.networkSourceDomain, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkSourceDomain.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.networkSourceDomain.comparison, required: true, from: schema}
  - {path: filters.networkSourceDomain.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.networkSourceIpv4, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkSourceIpv4.cidr, format: cidr, from: validator}
  - {path: filters.networkSourceIpv4.cidr, format: no-host-bits, from: validator}
  - {path: filters.networkSourceIpv4.cidr, required: true, from: schema}
  - {path: filters.networkSourceIpv6, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkSourceIpv6.cidr, format: cidr, from: validator}
  - {path: filters.networkSourceIpv6.cidr, format: no-host-bits, from: validator}
  - {path: filters.networkSourceIpv6.cidr, required: true, from: schema}
  - {path: filters.networkSourceMac, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkSourceMac.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.networkSourceMac.comparison, required: true, from: schema}
  - {path: filters.networkSourceMac.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.networkSourcePort, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkSourcePort.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.networkSourcePort.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.networkSourcePort.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.noteText, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.noteText.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.noteText.comparison, required: true, from: schema}
  - {path: filters.noteText.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.noteUpdatedAt, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.noteUpdatedAt.dateRange, items: {max: 1}, from: schema}
  - {path: filters.noteUpdatedAt.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.noteUpdatedAt.dateRange.unit, required: true, from: schema}
  - {path: filters.noteUpdatedAt.dateRange.value, required: true, doubt: zero-value, from: schema}
  - {path: filters.noteUpdatedAt.dateRange.value, wholeNumber: true, from: validator}
  - {path: filters.noteUpdatedBy, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.noteUpdatedBy.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.noteUpdatedBy.comparison, required: true, from: schema}
  - {path: filters.noteUpdatedBy.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.processLaunchedAt, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.processLaunchedAt.dateRange, items: {max: 1}, from: schema}
  - {path: filters.processLaunchedAt.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.processLaunchedAt.dateRange.unit, required: true, from: schema}
  - {path: filters.processLaunchedAt.dateRange.value, required: true, doubt: zero-value, from: schema}
  - {path: filters.processLaunchedAt.dateRange.value, wholeNumber: true, from: validator}
  - {path: filters.processName, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.processName.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.processName.comparison, required: true, from: schema}
  - {path: filters.processName.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.processParentPid, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.processParentPid.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.processParentPid.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.processParentPid.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.processPath, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.processPath.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.processPath.comparison, required: true, from: schema}
  - {path: filters.processPath.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.processPid, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.processPid.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.processPid.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.processPid.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.processTerminatedAt, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.processTerminatedAt.dateRange, items: {max: 1}, from: schema}
  - {path: filters.processTerminatedAt.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.processTerminatedAt.dateRange.unit, required: true, from: schema}
  - {path: filters.processTerminatedAt.dateRange.value, required: true, doubt: zero-value, from: schema}
  - {path: filters.processTerminatedAt.dateRange.value, wholeNumber: true, from: validator}
  - {path: filters.productArn, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.productArn.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.productArn.comparison, required: true, from: schema}
  - {path: filters.productArn.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.productFields, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.productFields.comparison, allowed: [CONTAINS, EQUALS, NOT_CONTAINS, NOT_EQUALS], from: validator}
  - {path: filters.productFields.comparison, required: true, from: schema}
  - {path: filters.productFields.key, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.productFields.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.productName, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.productName.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.productName.comparison, required: true, from: schema}
  - {path: filters.productName.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.recommendationText, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.recommendationText.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.recommendationText.comparison, required: true, from: schema}
  - {path: filters.recommendationText.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.recordState, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.recordState.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.recordState.comparison, required: true, from: schema}
  - {path: filters.recordState.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.relatedFindingsId, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.relatedFindingsId.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.relatedFindingsId.comparison, required: true, from: schema}
  - {path: filters.relatedFindingsId.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.relatedFindingsProductArn, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.relatedFindingsProductArn.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.relatedFindingsProductArn.comparison, required: true, from: schema}
  - {path: filters.relatedFindingsProductArn.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceAwsEc2InstanceIamInstanceProfileArn, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceIamInstanceProfileArn.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsEc2InstanceIamInstanceProfileArn.comparison, required: true, from: schema}
  - {path: filters.resourceAwsEc2InstanceIamInstanceProfileArn.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceAwsEc2InstanceImageId, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceImageId.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsEc2InstanceImageId.comparison, required: true, from: schema}
  - {path: filters.resourceAwsEc2InstanceImageId.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceAwsEc2InstanceIpv4Addresses, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceIpv4Addresses.cidr, format: cidr, from: validator}
  - {path: filters.resourceAwsEc2InstanceIpv4Addresses.cidr, format: no-host-bits, from: validator}
  - {path: filters.resourceAwsEc2InstanceIpv4Addresses.cidr, required: true, from: schema}
  - {path: filters.resourceAwsEc2InstanceIpv6Addresses, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceIpv6Addresses.cidr, format: cidr, from: validator}
  - {path: filters.resourceAwsEc2InstanceIpv6Addresses.cidr, format: no-host-bits, from: validator}
  - {path: filters.resourceAwsEc2InstanceIpv6Addresses.cidr, required: true, from: schema}
  - {path: filters.resourceAwsEc2InstanceKeyName, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceKeyName.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsEc2InstanceKeyName.comparison, required: true, from: schema}
  - {path: filters.resourceAwsEc2InstanceKeyName.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceAwsEc2InstanceLaunchedAt, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceLaunchedAt.dateRange, items: {max: 1}, from: schema}
  - {path: filters.resourceAwsEc2InstanceLaunchedAt.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.resourceAwsEc2InstanceLaunchedAt.dateRange.unit, required: true, from: schema}
  - {path: filters.resourceAwsEc2InstanceLaunchedAt.dateRange.value, required: true, doubt: zero-value, from: schema}
  - {path: filters.resourceAwsEc2InstanceLaunchedAt.dateRange.value, wholeNumber: true, from: validator}
  - {path: filters.resourceAwsEc2InstanceSubnetId, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceSubnetId.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsEc2InstanceSubnetId.comparison, required: true, from: schema}
  - {path: filters.resourceAwsEc2InstanceSubnetId.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceAwsEc2InstanceType, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceType.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsEc2InstanceType.comparison, required: true, from: schema}
  - {path: filters.resourceAwsEc2InstanceType.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceAwsEc2InstanceVpcId, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceVpcId.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsEc2InstanceVpcId.comparison, required: true, from: schema}
  - {path: filters.resourceAwsEc2InstanceVpcId.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceAwsIamAccessKeyCreatedAt, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsIamAccessKeyCreatedAt.dateRange, items: {max: 1}, from: schema}
  - {path: filters.resourceAwsIamAccessKeyCreatedAt.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.resourceAwsIamAccessKeyCreatedAt.dateRange.unit, required: true, from: schema}
  - {path: filters.resourceAwsIamAccessKeyCreatedAt.dateRange.value, required: true, doubt: zero-value, from: schema}
  - {path: filters.resourceAwsIamAccessKeyCreatedAt.dateRange.value, wholeNumber: true, from: validator}
  - {path: filters.resourceAwsIamAccessKeyStatus, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsIamAccessKeyStatus.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsIamAccessKeyStatus.comparison, required: true, from: schema}
  - {path: filters.resourceAwsIamAccessKeyStatus.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceAwsIamAccessKeyUserName, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsIamAccessKeyUserName.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsIamAccessKeyUserName.comparison, required: true, from: schema}
  - {path: filters.resourceAwsIamAccessKeyUserName.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceAwsS3BucketOwnerId, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsS3BucketOwnerId.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsS3BucketOwnerId.comparison, required: true, from: schema}
  - {path: filters.resourceAwsS3BucketOwnerId.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceAwsS3BucketOwnerName, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsS3BucketOwnerName.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsS3BucketOwnerName.comparison, required: true, from: schema}
  - {path: filters.resourceAwsS3BucketOwnerName.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceContainerImageId, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceContainerImageId.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceContainerImageId.comparison, required: true, from: schema}
  - {path: filters.resourceContainerImageId.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceContainerImageName, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceContainerImageName.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceContainerImageName.comparison, required: true, from: schema}
  - {path: filters.resourceContainerImageName.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceContainerLaunchedAt, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceContainerLaunchedAt.dateRange, items: {max: 1}, from: schema}
  - {path: filters.resourceContainerLaunchedAt.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.resourceContainerLaunchedAt.dateRange.unit, required: true, from: schema}
  - {path: filters.resourceContainerLaunchedAt.dateRange.value, required: true, doubt: zero-value, from: schema}
  - {path: filters.resourceContainerLaunchedAt.dateRange.value, wholeNumber: true, from: validator}
  - {path: filters.resourceContainerName, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceContainerName.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceContainerName.comparison, required: true, from: schema}
  - {path: filters.resourceContainerName.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceDetailsOther, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceDetailsOther.comparison, allowed: [CONTAINS, EQUALS, NOT_CONTAINS, NOT_EQUALS], from: validator}
  - {path: filters.resourceDetailsOther.comparison, required: true, from: schema}
  - {path: filters.resourceDetailsOther.key, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceDetailsOther.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceId, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceId.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceId.comparison, required: true, from: schema}
  - {path: filters.resourceId.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourcePartition, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourcePartition.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourcePartition.comparison, required: true, from: schema}
  - {path: filters.resourcePartition.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceRegion, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceRegion.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceRegion.comparison, required: true, from: schema}
  - {path: filters.resourceRegion.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceTags, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceTags.comparison, allowed: [CONTAINS, EQUALS, NOT_CONTAINS, NOT_EQUALS], from: validator}
  - {path: filters.resourceTags.comparison, required: true, from: schema}
  - {path: filters.resourceTags.key, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceTags.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.resourceType, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceType.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceType.comparison, required: true, from: schema}
  - {path: filters.resourceType.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.severityLabel, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.severityLabel.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.severityLabel.comparison, required: true, from: schema}
  - {path: filters.severityLabel.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.sourceUrl, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.sourceUrl.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.sourceUrl.comparison, required: true, from: schema}
  - {path: filters.sourceUrl.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.threatIntelIndicatorCategory, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.threatIntelIndicatorCategory.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.threatIntelIndicatorCategory.comparison, required: true, from: schema}
  - {path: filters.threatIntelIndicatorCategory.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.threatIntelIndicatorLastObservedAt, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.threatIntelIndicatorLastObservedAt.dateRange, items: {max: 1}, from: schema}
  - {path: filters.threatIntelIndicatorLastObservedAt.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.threatIntelIndicatorLastObservedAt.dateRange.unit, required: true, from: schema}
  - {path: filters.threatIntelIndicatorLastObservedAt.dateRange.value, required: true, doubt: zero-value, from: schema}
  - {path: filters.threatIntelIndicatorLastObservedAt.dateRange.value, wholeNumber: true, from: validator}
  - {path: filters.threatIntelIndicatorSource, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.threatIntelIndicatorSource.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.threatIntelIndicatorSource.comparison, required: true, from: schema}
  - {path: filters.threatIntelIndicatorSource.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.threatIntelIndicatorSourceUrl, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.threatIntelIndicatorSourceUrl.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.threatIntelIndicatorSourceUrl.comparison, required: true, from: schema}
  - {path: filters.threatIntelIndicatorSourceUrl.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.threatIntelIndicatorType, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.threatIntelIndicatorType.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.threatIntelIndicatorType.comparison, required: true, from: schema}
  - {path: filters.threatIntelIndicatorType.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.threatIntelIndicatorValue, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.threatIntelIndicatorValue.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.threatIntelIndicatorValue.comparison, required: true, from: schema}
  - {path: filters.threatIntelIndicatorValue.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.title, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.title.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.title.comparison, required: true, from: schema}
  - {path: filters.title.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.type, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.type.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.type.comparison, required: true, from: schema}
  - {path: filters.type.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.updatedAt, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.updatedAt.dateRange, items: {max: 1}, from: schema}
  - {path: filters.updatedAt.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.updatedAt.dateRange.unit, required: true, from: schema}
  - {path: filters.updatedAt.dateRange.value, required: true, doubt: zero-value, from: schema}
  - {path: filters.updatedAt.dateRange.value, wholeNumber: true, from: validator}
  - {path: filters.userDefinedValues, items: {max: 20}, from: schema}
  - {path: filters.userDefinedValues.comparison, allowed: [CONTAINS, EQUALS, NOT_CONTAINS, NOT_EQUALS], from: validator}
  - {path: filters.userDefinedValues.comparison, required: true, from: schema}
  - {path: filters.userDefinedValues.key, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.userDefinedValues.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.verificationState, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.verificationState.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.verificationState.comparison, required: true, from: schema}
  - {path: filters.verificationState.value, required: true, mayBeEmpty: true, from: schema}
  - {path: filters.workflowStatus, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.workflowStatus.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.workflowStatus.comparison, required: true, from: schema}
  - {path: filters.workflowStatus.value, allowed: [NEW, NOTIFIED, RESOLVED, SUPPRESSED], from: validator}
  - {path: filters.workflowStatus.value, required: true, from: schema}
  - {path: groupByAttribute, required: true, mayBeEmpty: true, from: schema}
  - {path: name, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: inviteaccepter.securityhub.aws.upbound.io}
spec:
  targets:
  - {group: securityhub.aws.m.upbound.io, kind: InviteAccepter}
  - {group: securityhub.aws.upbound.io, kind: InviteAccepter}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_invite_accepter
    client: sdk
    fields: [masterId, region]
  rules:
  - {path: masterId, immutable: true, compare: exact, from: code}
  - {path: masterId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: member.securityhub.aws.upbound.io}
spec:
  targets:
  - {group: securityhub.aws.m.upbound.io, kind: Member}
  - {group: securityhub.aws.upbound.io, kind: Member}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_member
    client: sdk
    fields: [accountId, email, invite, region]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, pattern: '^\d{12}$', from: validator}
  - {path: accountId, required: true, from: schema}
  - {path: email, immutable: true, compare: exact, computed: false, from: code}
  - {path: invite, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: productsubscription.securityhub.aws.upbound.io}
spec:
  targets:
  - {group: securityhub.aws.m.upbound.io, kind: ProductSubscription}
  - {group: securityhub.aws.upbound.io, kind: ProductSubscription}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_product_subscription
    client: sdk
    fields: [productArn, region]
  rules:
  - {path: productArn, immutable: true, compare: exact, from: code}
  - {path: productArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: productArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: standardssubscription.securityhub.aws.upbound.io}
spec:
  targets:
  - {group: securityhub.aws.m.upbound.io, kind: StandardsSubscription}
  - {group: securityhub.aws.upbound.io, kind: StandardsSubscription}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_standards_subscription
    client: sdk
    fields: [region, standardsArn]
  rules:
  - {path: standardsArn, immutable: true, compare: exact, from: code}
  - {path: standardsArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: standardsArn, required: true, mayBeEmpty: true, from: schema}
