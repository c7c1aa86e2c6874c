# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-account}
spec:
  targets:
  - {pulumi: 'aws:securityhub:Account'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_account
    client: cli
    fields: [autoEnableControls, controlFindingGenerator, enableDefaultStandards, region]
  rules:
  - {path: controlFindingGenerator, allowed: [SECURITY_CONTROL, STANDARD_CONTROL], mayBeEmpty: false, from: validator}
  - {path: enableDefaultStandards, immutable: true, compare: exact, default: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-accountv2}
spec:
  targets:
  - {pulumi: 'aws:securityhub:AccountV2'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_account_v2
    client: cli
    fields: [region, tags]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-actiontarget}
spec:
  targets:
  - {pulumi: 'aws:securityhub:ActionTarget'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_action_target
    client: cli
    fields: [description, identifier, name, region]
  rules:
  - {path: identifier, immutable: true, compare: exact, from: code}
  - {path: identifier, length: {max: 20}, from: validator}
  - {path: identifier, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: name, length: {max: 20}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-aggregatorv2}
spec:
  targets:
  - {pulumi: 'aws:securityhub:AggregatorV2'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_securityhub_aggregator_v2
    client: cli
    fields: [linkedRegions, region, regionLinkingMode, tags]
  rules:
  - {path: linkedRegions, items: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: linkedRegions, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-automationrule}
spec:
  targets:
  - {pulumi: 'aws:securityhub:AutomationRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_securityhub_automation_rule
    client: cli
    fields: [actions, awsAccountIds, awsAccountNames, companyNames, comparison, complianceAssociatedStandardsIds, complianceSecurityControlIds, complianceStatuses, confidence, confidences, createdAts, criteria, criticalities, criticality, dateRange, description, descriptions, end, eq, findingFieldsUpdate, firstObservedAts, generatorIds, gt, gte, id, ids, isTerminal, key, label, lastObservedAts, lt, lte, note, noteTexts, noteUpdatedAts, noteUpdatedBies, product, productArn, productArns, productNames, recordStates, region, relatedFindings, relatedFindingsIds, relatedFindingsProductArns, resourceApplicationArns, resourceApplicationNames, resourceDetailsOthers, resourceIds, resourcePartitions, resourceRegions, resourceTags, resourceTypes, ruleName, ruleOrder, ruleStatus, severity, severityLabels, sourceUrls, start, status, tags, text, titles, type, types, unit, updatedAts, updatedBy, userDefinedFields, value, verificationState, verificationStates, workflow, workflowStatuses]
  rules:
  - {path: actions, items: {max: 1}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: actions, required: true, from: validator}
  - {path: actions.findingFieldsUpdate.confidence, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: actions.findingFieldsUpdate.criticality, range: {min: 0, max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: actions.findingFieldsUpdate.note.text, length: {max: 512}, witness: cfn-lint 1.64.0, from: model}
  - {path: actions.findingFieldsUpdate.relatedFindings, items: {max: 10}, witness: cfn-lint 1.64.0, from: model}
  - {path: actions.findingFieldsUpdate.relatedFindings.productArn, format: arn, from: validator}
  - {path: actions.findingFieldsUpdate.relatedFindings.productArn, length: {min: 12, max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: actions.findingFieldsUpdate.severity.label, allowed: [CRITICAL, HIGH, INFORMATIONAL, LOW, MEDIUM], from: validator}
  - {path: actions.findingFieldsUpdate.types, items: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: actions.findingFieldsUpdate.verificationState, allowed: [BENIGN_POSITIVE, FALSE_POSITIVE, TRUE_POSITIVE, UNKNOWN], from: validator}
  - {path: actions.findingFieldsUpdate.workflow.status, allowed: [NEW, NOTIFIED, RESOLVED, SUPPRESSED], from: validator}
  - {path: actions.type, allowed: [FINDING_FIELDS_UPDATE], from: validator}
  - {path: criteria.awsAccountIds, items: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: criteria.awsAccountIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.awsAccountNames, items: {max: 20}, from: validator}
  - {path: criteria.awsAccountNames.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.companyNames, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.companyNames.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.complianceAssociatedStandardsIds, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.complianceAssociatedStandardsIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.complianceSecurityControlIds, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.complianceSecurityControlIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.complianceStatuses, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.complianceStatuses.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.confidences, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.createdAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.createdAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: criteria.createdAts.end, format: date-time, mayBeEmpty: false, from: validator}
  - {path: criteria.createdAts.start, format: date-time, mayBeEmpty: false, from: validator}
  - {path: criteria.criticalities, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.descriptions, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.descriptions.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.firstObservedAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.firstObservedAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: criteria.firstObservedAts.end, format: date-time, mayBeEmpty: false, from: validator}
  - {path: criteria.firstObservedAts.start, format: date-time, mayBeEmpty: false, from: validator}
  - {path: criteria.generatorIds, items: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: criteria.generatorIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.ids, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.ids.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.lastObservedAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.lastObservedAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: criteria.lastObservedAts.end, format: date-time, mayBeEmpty: false, from: validator}
  - {path: criteria.lastObservedAts.start, format: date-time, mayBeEmpty: false, from: validator}
  - {path: criteria.noteTexts, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.noteTexts.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.noteUpdatedAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.noteUpdatedAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: criteria.noteUpdatedAts.end, format: date-time, mayBeEmpty: false, from: validator}
  - {path: criteria.noteUpdatedAts.start, format: date-time, mayBeEmpty: false, from: validator}
  - {path: criteria.noteUpdatedBies, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.noteUpdatedBies.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.productArns, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.productArns.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.productNames, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.productNames.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.recordStates, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.recordStates.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.relatedFindingsIds, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.relatedFindingsIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.relatedFindingsProductArns, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.relatedFindingsProductArns.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.resourceApplicationArns, items: {max: 20}, from: validator}
  - {path: criteria.resourceApplicationArns.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.resourceApplicationNames, items: {max: 20}, from: validator}
  - {path: criteria.resourceApplicationNames.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.resourceDetailsOthers, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.resourceDetailsOthers.comparison, allowed: [CONTAINS, EQUALS, NOT_CONTAINS, NOT_EQUALS], from: validator}
  - {path: criteria.resourceIds, items: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: criteria.resourceIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.resourcePartitions, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.resourcePartitions.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.resourceRegions, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.resourceRegions.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.resourceTags, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.resourceTags.comparison, allowed: [CONTAINS, EQUALS, NOT_CONTAINS, NOT_EQUALS], from: validator}
  - {path: criteria.resourceTypes, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.resourceTypes.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.severityLabels, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.severityLabels.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.sourceUrls, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.sourceUrls.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.titles, items: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: criteria.titles.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.types, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.types.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.updatedAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.updatedAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: criteria.updatedAts.end, format: date-time, mayBeEmpty: false, from: validator}
  - {path: criteria.updatedAts.start, format: date-time, mayBeEmpty: false, from: validator}
  - {path: criteria.userDefinedFields, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.userDefinedFields.comparison, allowed: [CONTAINS, EQUALS, NOT_CONTAINS, NOT_EQUALS], from: validator}
  - {path: criteria.verificationStates, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.verificationStates.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: criteria.workflowStatuses, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: criteria.workflowStatuses.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: description, length: {max: 1024}, witness: cfn-lint 1.64.0, from: model}
  - {path: ruleName, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: ruleOrder, range: {min: 1, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleStatus, allowed: [DISABLED, ENABLED], from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-automationrulev2}
spec:
  targets:
  - {pulumi: 'aws:securityhub:AutomationRuleV2'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_securityhub_automation_rule_v2
    client: cli
    fields: [action, comment, connectorArn, criteria, description, externalIntegrationConfiguration, findingFieldsUpdate, ocsfFindingCriteriaJson, region, ruleName, ruleOrder, ruleStatus, severityId, statusId, tags, type]
  rules:
  - {path: action.externalIntegrationConfiguration.connectorArn, format: arn, from: validator}
  - {path: action.type, allowed: [EXTERNAL_INTEGRATION, FINDING_FIELDS_UPDATE], from: validator}
  - {path: criteria.ocsfFindingCriteriaJson, format: json, from: validator}
  - {path: description, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: ruleName, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: ruleOrder, range: {min: 1, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: ruleStatus, allowed: [DISABLED, ENABLED], from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-configurationpolicy}
spec:
  targets:
  - {pulumi: 'aws:securityhub:ConfigurationPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_securityhub_configuration_policy
    client: cli
    fields: [bool, configurationPolicy, description, disabledControlIdentifiers, double, enabledControlIdentifiers, enabledStandardArns, enum, enumList, int, intList, name, parameters, region, securityControlCustomParameters, securityControlId, securityControlsConfiguration, serviceEnabled, string, stringList, value, valueType, values]
  rules:
  - {path: configurationPolicy.enabledStandardArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configurationPolicy.securityControlsConfiguration.disabledControlIdentifiers, forbids: [enabledControlIdentifiers], from: validator}
  - {path: configurationPolicy.securityControlsConfiguration.disabledControlIdentifiers, length: {min: 1}, severity: warning, from: validator}
  - {path: configurationPolicy.securityControlsConfiguration.enabledControlIdentifiers, length: {min: 1}, severity: warning, from: validator}
  - {path: configurationPolicy.securityControlsConfiguration.securityControlCustomParameters, items: {max: 1000}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: configurationPolicy.securityControlsConfiguration.securityControlCustomParameters.parameters, required: true, from: schema}
  - {path: configurationPolicy.securityControlsConfiguration.securityControlCustomParameters.parameters.int.value, range: {max: 2147483647}, mayRise: false, from: validator}
  - {path: configurationPolicy.securityControlsConfiguration.securityControlCustomParameters.parameters.intList.values, range: {max: 2147483647}, mayRise: false, from: validator}
  - {path: configurationPolicy.securityControlsConfiguration.securityControlCustomParameters.parameters.valueType, allowed: [CUSTOM, DEFAULT], from: validator}
  - {path: configurationPolicy.securityControlsConfiguration.securityControlCustomParameters.securityControlId, length: {max: 2048}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 512}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-configurationpolicyassociation}
spec:
  targets:
  - {pulumi: 'aws:securityhub:ConfigurationPolicyAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_configuration_policy_association
    client: cli
    fields: [policyId, region, targetId]
  rules:
  - {path: targetId, immutable: true, compare: exact, from: code}
  - {path: targetId, pattern: '^\d{12}$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-connectorv2}
spec:
  targets:
  - {pulumi: 'aws:securityhub:ConnectorV2'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_securityhub_connector_v2
    client: cli
    fields: [connectorProvider, description, instanceName, jiraCloud, kmsKeyArn, name, projectKey, region, secretArn, serviceNow, tags]
  rules:
  - {path: connectorProvider, exactlyOneOf: [jiraCloud, serviceNow], from: validator}
  - {path: connectorProvider.serviceNow.secretArn, format: arn, from: validator}
  - {path: description, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: kmsKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: kmsKeyArn, immutable: true, computed: false, from: code}
  - {path: kmsKeyArn, length: {min: 20, max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-findingaggregator}
spec:
  targets:
  - {pulumi: 'aws:securityhub:FindingAggregator'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_finding_aggregator
    client: cli
    fields: [linkingMode, region, specifiedRegions]
  rules:
  - {path: linkingMode, allowed: [ALL_REGIONS, ALL_REGIONS_EXCEPT_SPECIFIED, NO_REGIONS, SPECIFIED_REGIONS], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-insight}
spec:
  targets:
  - {pulumi: 'aws:securityhub:Insight'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_securityhub_insight
    client: cli
    fields: [awsAccountIds, awsAccountNames, cidr, companyNames, comparison, complianceAssociatedStandardsIds, complianceSecurityControlIds, complianceSecurityControlParametersNames, complianceSecurityControlParametersValues, complianceStatuses, confidences, createdAts, criticalities, dateRange, descriptions, end, eq, filters, findingProviderFieldsConfidences, findingProviderFieldsCriticalities, findingProviderFieldsRelatedFindingsIds, findingProviderFieldsRelatedFindingsProductArns, findingProviderFieldsSeverityLabels, findingProviderFieldsSeverityOriginals, findingProviderFieldsTypes, firstObservedAts, generatorIds, groupByAttribute, gte, ids, key, keywords, lastObservedAts, lte, malwareNames, malwarePaths, malwareStates, malwareTypes, name, networkDestinationDomains, networkDestinationIpv4s, networkDestinationIpv6s, networkDestinationPorts, networkDirections, networkProtocols, networkSourceDomains, networkSourceIpv4s, networkSourceIpv6s, networkSourceMacs, networkSourcePorts, noteTexts, noteUpdatedAts, noteUpdatedBies, processLaunchedAts, processNames, processParentPids, processPaths, processPids, processTerminatedAts, productArns, productFields, productNames, recommendationTexts, recordStates, region, relatedFindingsIds, relatedFindingsProductArns, resourceAwsEc2InstanceIamInstanceProfileArns, resourceAwsEc2InstanceImageIds, resourceAwsEc2InstanceIpv4Addresses, resourceAwsEc2InstanceIpv6Addresses, resourceAwsEc2InstanceKeyNames, resourceAwsEc2InstanceLaunchedAts, resourceAwsEc2InstanceSubnetIds, resourceAwsEc2InstanceTypes, resourceAwsEc2InstanceVpcIds, resourceAwsIamAccessKeyCreatedAts, resourceAwsIamAccessKeyStatuses, resourceAwsIamAccessKeyUserNames, resourceAwsS3BucketOwnerIds, resourceAwsS3BucketOwnerNames, resourceContainerImageIds, resourceContainerImageNames, resourceContainerLaunchedAts, resourceContainerNames, resourceDetailsOthers, resourceIds, resourcePartitions, resourceRegions, resourceTags, resourceTypes, severityLabels, sourceUrls, start, threatIntelIndicatorCategories, threatIntelIndicatorLastObservedAts, threatIntelIndicatorSourceUrls, threatIntelIndicatorSources, threatIntelIndicatorTypes, threatIntelIndicatorValues, titles, types, unit, updatedAts, userDefinedValues, value, verificationStates, workflowStatuses]
  rules:
  - {path: filters.awsAccountIds, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.awsAccountIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.awsAccountNames, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.awsAccountNames.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.companyNames, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.companyNames.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.complianceAssociatedStandardsIds, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.complianceAssociatedStandardsIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.complianceSecurityControlIds, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.complianceSecurityControlIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.complianceSecurityControlParametersNames, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.complianceSecurityControlParametersNames.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.complianceSecurityControlParametersValues, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.complianceSecurityControlParametersValues.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.complianceStatuses, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.complianceStatuses.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.confidences, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.confidences.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.confidences.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.confidences.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.createdAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.createdAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.criticalities, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.criticalities.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.criticalities.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.criticalities.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.descriptions, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.descriptions.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.findingProviderFieldsConfidences, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.findingProviderFieldsConfidences.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.findingProviderFieldsConfidences.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.findingProviderFieldsConfidences.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.findingProviderFieldsCriticalities, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.findingProviderFieldsCriticalities.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.findingProviderFieldsCriticalities.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.findingProviderFieldsCriticalities.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.findingProviderFieldsRelatedFindingsIds, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.findingProviderFieldsRelatedFindingsIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.findingProviderFieldsRelatedFindingsProductArns, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.findingProviderFieldsRelatedFindingsProductArns.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.findingProviderFieldsSeverityLabels, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.findingProviderFieldsSeverityLabels.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.findingProviderFieldsSeverityOriginals, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.findingProviderFieldsSeverityOriginals.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.findingProviderFieldsTypes, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.findingProviderFieldsTypes.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.firstObservedAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.firstObservedAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.generatorIds, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.generatorIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.ids, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.ids.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.keywords, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.lastObservedAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.lastObservedAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.malwareNames, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.malwareNames.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.malwarePaths, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.malwarePaths.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.malwareStates, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.malwareStates.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.malwareTypes, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.malwareTypes.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.networkDestinationDomains, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkDestinationDomains.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.networkDestinationIpv4s, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkDestinationIpv4s.cidr, format: cidr, from: validator}
  - {path: filters.networkDestinationIpv4s.cidr, format: no-host-bits, from: validator}
  - {path: filters.networkDestinationIpv6s, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkDestinationIpv6s.cidr, format: cidr, from: validator}
  - {path: filters.networkDestinationIpv6s.cidr, format: no-host-bits, from: validator}
  - {path: filters.networkDestinationPorts, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkDestinationPorts.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.networkDestinationPorts.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.networkDestinationPorts.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.networkDirections, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkDirections.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.networkProtocols, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkProtocols.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.networkSourceDomains, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkSourceDomains.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.networkSourceIpv4s, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkSourceIpv4s.cidr, format: cidr, from: validator}
  - {path: filters.networkSourceIpv4s.cidr, format: no-host-bits, from: validator}
  - {path: filters.networkSourceIpv6s, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkSourceIpv6s.cidr, format: cidr, from: validator}
  - {path: filters.networkSourceIpv6s.cidr, format: no-host-bits, from: validator}
  - {path: filters.networkSourceMacs, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkSourceMacs.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.networkSourcePorts, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.networkSourcePorts.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.networkSourcePorts.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.networkSourcePorts.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.noteTexts, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.noteTexts.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.noteUpdatedAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.noteUpdatedAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.noteUpdatedBies, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.noteUpdatedBies.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.processLaunchedAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.processLaunchedAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.processNames, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.processNames.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.processParentPids, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.processParentPids.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.processParentPids.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.processParentPids.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.processPaths, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.processPaths.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.processPids, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.processPids.eq, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.processPids.gte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.processPids.lte, pattern: '^[-+]?\d+(\.\d+)*$', from: trial}
  - {path: filters.processTerminatedAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.processTerminatedAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.productArns, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.productArns.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.productFields, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.productFields.comparison, allowed: [CONTAINS, EQUALS, NOT_CONTAINS, NOT_EQUALS], from: validator}
  - {path: filters.productNames, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.productNames.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.recommendationTexts, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.recommendationTexts.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.recordStates, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.recordStates.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.relatedFindingsIds, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.relatedFindingsIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.relatedFindingsProductArns, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.relatedFindingsProductArns.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsEc2InstanceIamInstanceProfileArns, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceIamInstanceProfileArns.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsEc2InstanceImageIds, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceImageIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsEc2InstanceIpv4Addresses, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceIpv4Addresses.cidr, format: cidr, from: validator}
  - {path: filters.resourceAwsEc2InstanceIpv4Addresses.cidr, format: no-host-bits, from: validator}
  - {path: filters.resourceAwsEc2InstanceIpv6Addresses, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceIpv6Addresses.cidr, format: cidr, from: validator}
  - {path: filters.resourceAwsEc2InstanceIpv6Addresses.cidr, format: no-host-bits, from: validator}
  - {path: filters.resourceAwsEc2InstanceKeyNames, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceKeyNames.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsEc2InstanceLaunchedAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceLaunchedAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.resourceAwsEc2InstanceSubnetIds, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceSubnetIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsEc2InstanceTypes, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceTypes.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsEc2InstanceVpcIds, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsEc2InstanceVpcIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsIamAccessKeyCreatedAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsIamAccessKeyCreatedAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.resourceAwsIamAccessKeyStatuses, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsIamAccessKeyStatuses.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsIamAccessKeyUserNames, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsIamAccessKeyUserNames.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsS3BucketOwnerIds, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsS3BucketOwnerIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceAwsS3BucketOwnerNames, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceAwsS3BucketOwnerNames.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceContainerImageIds, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceContainerImageIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceContainerImageNames, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceContainerImageNames.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceContainerLaunchedAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceContainerLaunchedAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.resourceContainerNames, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceContainerNames.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceDetailsOthers, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceDetailsOthers.comparison, allowed: [CONTAINS, EQUALS, NOT_CONTAINS, NOT_EQUALS], from: validator}
  - {path: filters.resourceIds, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceIds.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourcePartitions, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourcePartitions.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceRegions, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceRegions.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.resourceTags, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceTags.comparison, allowed: [CONTAINS, EQUALS, NOT_CONTAINS, NOT_EQUALS], from: validator}
  - {path: filters.resourceTypes, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.resourceTypes.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.severityLabels, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.severityLabels.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.sourceUrls, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.sourceUrls.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.threatIntelIndicatorCategories, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.threatIntelIndicatorCategories.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.threatIntelIndicatorLastObservedAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.threatIntelIndicatorLastObservedAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.threatIntelIndicatorSourceUrls, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.threatIntelIndicatorSourceUrls.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.threatIntelIndicatorSources, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.threatIntelIndicatorSources.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.threatIntelIndicatorTypes, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.threatIntelIndicatorTypes.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.threatIntelIndicatorValues, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.threatIntelIndicatorValues.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.titles, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.titles.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.types, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.types.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.updatedAts, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.updatedAts.dateRange.unit, allowed: [DAYS], from: validator}
  - {path: filters.userDefinedValues, items: {max: 20}, from: schema}
  - {path: filters.userDefinedValues.comparison, allowed: [CONTAINS, EQUALS, NOT_CONTAINS, NOT_EQUALS], from: validator}
  - {path: filters.verificationStates, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.verificationStates.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.workflowStatuses, items: {max: 20}, witness: cfn-lint 1.64.0, from: schema}
  - {path: filters.workflowStatuses.comparison, allowed: [CONTAINS, CONTAINS_WORD, EQUALS, NOT_CONTAINS, NOT_EQUALS, PREFIX, PREFIX_NOT_EQUALS], from: validator}
  - {path: filters.workflowStatuses.value, allowed: [NEW, NOTIFIED, RESOLVED, SUPPRESSED], from: validator}
  - {path: name, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-inviteaccepter}
spec:
  targets:
  - {pulumi: 'aws:securityhub:InviteAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_invite_accepter
    client: cli
    fields: [masterId, region]
  rules:
  - {path: masterId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-member}
spec:
  targets:
  - {pulumi: 'aws:securityhub:Member'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_member
    client: cli
    fields: [accountId, email, invite, region]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, pattern: '^\d{12}$', from: validator}
  - {path: email, immutable: true, compare: exact, computed: false, from: code}
  - {path: invite, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-organizationadminaccount}
spec:
  targets:
  - {pulumi: 'aws:securityhub:OrganizationAdminAccount'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_organization_admin_account
    client: cli
    fields: [adminAccountId, region]
  rules:
  - {path: adminAccountId, immutable: true, compare: exact, from: code}
  - {path: adminAccountId, pattern: '^\d{12}$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-organizationconfiguration}
spec:
  targets:
  - {pulumi: 'aws:securityhub:OrganizationConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_organization_configuration
    client: cli
    fields: [autoEnable, autoEnableStandards, configurationType, organizationConfiguration, region]
  rules:
  - {path: autoEnableStandards, allowed: [DEFAULT, NONE], mayBeEmpty: false, from: validator}
  - {path: organizationConfiguration.configurationType, allowed: [CENTRAL, LOCAL], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-productsubscription}
spec:
  targets:
  - {pulumi: 'aws:securityhub:ProductSubscription'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_product_subscription
    client: cli
    fields: [productArn, region]
  rules:
  - {path: productArn, immutable: true, compare: exact, from: code}
  - {path: productArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-standardscontrol}
spec:
  targets:
  - {pulumi: 'aws:securityhub:StandardsControl'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_standards_control
    client: cli
    fields: [controlStatus, disabledReason, region, standardsControlArn]
  rules:
  - {path: controlStatus, allowed: [DISABLED, ENABLED], from: validator}
  - {path: standardsControlArn, immutable: true, compare: exact, from: code}
  - {path: standardsControlArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-standardscontrolassociation}
spec:
  targets:
  - {pulumi: 'aws:securityhub:StandardsControlAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_standards_control_association
    client: cli
    fields: [associationStatus, region, securityControlId, standardsArn, updatedReason]
  rules:
  - {path: associationStatus, allowed: [DISABLED, ENABLED], from: validator}
  - {path: securityControlId, immutable: true, from: code}
  - {path: standardsArn, format: arn, from: validator}
  - {path: standardsArn, immutable: true, from: code}
  - {path: updatedReason, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-securityhub-standardssubscription}
spec:
  targets:
  - {pulumi: 'aws:securityhub:StandardsSubscription'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_securityhub_standards_subscription
    client: cli
    fields: [region, standardsArn]
  rules:
  - {path: standardsArn, immutable: true, compare: exact, from: code}
  - {path: standardsArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
