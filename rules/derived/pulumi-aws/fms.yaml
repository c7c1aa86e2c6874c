# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fms-adminaccount}
spec:
  targets:
  - {pulumi: 'aws:fms:AdminAccount'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_fms_admin_account
    client: cli
    fields: [accountId]
  rules:
  - {path: accountId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accountId, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fms-policy}
spec:
  targets:
  - {pulumi: 'aws:fms:Policy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fms_policy
    client: cli
    fields: [accounts, cidrBlock, code, deleteAllPolicyResources, deleteUnusedFmManagedResources, description, egress, excludeMap, excludeResourceTags, firewallDeploymentModel, firstEntries, forceRemediateForFirstEntries, forceRemediateForLastEntries, from, icmpTypeCodes, includeMap, ipv6CidrBlock, lastEntries, managedServiceData, name, networkAclCommonPolicy, networkAclEntrySet, networkFirewallPolicy, orgunits, policyOption, portRanges, protocol, region, remediationEnabled, resourceSetIds, resourceTagLogicalOperator, resourceTags, resourceType, resourceTypeLists, ruleAction, securityServicePolicyData, tags, thirdPartyFirewallPolicy, to, type]
  rules:
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: excludeMap.accounts, length: {min: 12, max: 12}, witness: cfn-lint 1.64.0, from: model}
  - {path: excludeMap.orgunits, length: {min: 16, max: 68}, witness: cfn-lint 1.64.0, from: model}
  - {path: includeMap.accounts, length: {min: 12, max: 12}, witness: cfn-lint 1.64.0, from: model}
  - {path: includeMap.orgunits, length: {min: 16, max: 68}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 1024}, witness: cfn-lint 1.64.0, from: model}
  - {path: resourceSetIds, length: {min: 22, max: 22}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceTagLogicalOperator, allowed: [AND, OR], mayBeEmpty: false, from: validator}
  - {path: resourceTags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceTags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'resourceTags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceType, forbids: [resourceTypeLists], from: validator}
  - {path: resourceType, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceType, pattern: '^[^!"#$%&''()*,;<>?\[\\\]\^`{|}~\t\n]+$', from: trial}
  - {path: resourceTypeLists, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceTypeLists, pattern: '^[^!"#$%&''()*,;<>?\[\\\]\^`{|}~\t\n]+$', from: trial}
  - {path: securityServicePolicyData.managedServiceData, format: json, from: validator}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.firstEntries.cidrBlock, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.firstEntries.icmpTypeCodes.code, range: {min: 0, max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.firstEntries.icmpTypeCodes.type, range: {min: 0, max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.firstEntries.ipv6CidrBlock, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.firstEntries.portRanges.from, range: {min: 0, max: 65535}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.firstEntries.portRanges.to, range: {min: 0, max: 65535}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.firstEntries.protocol, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.firstEntries.ruleAction, allowed: [allow, deny], from: validator}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.lastEntries.cidrBlock, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.lastEntries.icmpTypeCodes.code, range: {min: 0, max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.lastEntries.icmpTypeCodes.type, range: {min: 0, max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.lastEntries.ipv6CidrBlock, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.lastEntries.portRanges.from, range: {min: 0, max: 65535}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.lastEntries.portRanges.to, range: {min: 0, max: 65535}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.lastEntries.protocol, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: securityServicePolicyData.policyOption.networkAclCommonPolicy.networkAclEntrySet.lastEntries.ruleAction, allowed: [allow, deny], from: validator}
  - {path: securityServicePolicyData.policyOption.networkFirewallPolicy.firewallDeploymentModel, allowed: [CENTRALIZED, DISTRIBUTED], mayBeEmpty: false, from: validator}
  - {path: securityServicePolicyData.policyOption.thirdPartyFirewallPolicy.firewallDeploymentModel, allowed: [CENTRALIZED, DISTRIBUTED], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-fms-resourceset}
spec:
  targets:
  - {pulumi: 'aws:fms:ResourceSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_fms_resource_set
    client: cli
    fields: [create, delete, description, name, region, resourceSetStatus, resourceSets, resourceTypeLists, tags, timeouts, update, updateToken]
  rules:
  - {path: resourceSets.description, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: resourceSets.name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: resourceSets.resourceSetStatus, allowed: [ACTIVE, OUT_OF_ADMIN_SCOPE], from: validator}
  - {path: resourceSets.resourceTypeLists, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: resourceSets.updateToken, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
