# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: firewall.networkfirewall.aws.upbound.io}
spec:
  targets:
  - {group: networkfirewall.aws.m.upbound.io, kind: Firewall}
  - {group: networkfirewall.aws.upbound.io, kind: Firewall}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkfirewall_firewall
    client: sdk
    fields: [availabilityZoneChangeProtection, availabilityZoneId, availabilityZoneMapping, deleteProtection, description, enabledAnalysisTypes, encryptionConfiguration, firewallPolicyArn, firewallPolicyChangeProtection, ipAddressType, keyId, name, region, subnetChangeProtection, subnetId, subnetMapping, tags, transitGatewayId, type, vpcId]
  rules:
  - {exactlyOneOf: [transitGatewayId, vpcId], from: validator}
  - {path: availabilityZoneMapping.availabilityZoneId, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: enabledAnalysisTypes, allowed: [HTTP_HOST, TLS_SNI], from: validator}
  - {path: encryptionConfiguration, items: {max: 1}, from: schema}
  - {path: encryptionConfiguration.keyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: encryptionConfiguration.type, allowed: [AWS_OWNED_KMS_KEY, CUSTOMER_KMS], from: validator}
  - {path: encryptionConfiguration.type, required: true, from: schema}
  - {path: firewallPolicyArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: firewallPolicyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: firewallPolicyArn, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetMapping.ipAddressType, allowed: [DUALSTACK, IPV4, IPV6], mayBeEmpty: false, from: validator}
  - {path: subnetMapping.subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: transitGatewayId, immutable: true, compare: exact, computed: false, from: code}
  - {path: transitGatewayId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcId, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: firewallpolicy.networkfirewall.aws.upbound.io}
spec:
  targets:
  - {group: networkfirewall.aws.m.upbound.io, kind: FirewallPolicy}
  - {group: networkfirewall.aws.upbound.io, kind: FirewallPolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkfirewall_firewall_policy
    identifier: name
    client: sdk
    fields: [action, actionDefinition, actionName, deepThreatInspection, definition, description, dimension, enableTlsSessionHolding, encryptionConfiguration, firewallPolicy, flowTimeouts, ipSet, key, keyId, override, policyVariables, priority, publishMetricAction, region, resourceArn, ruleOrder, ruleVariables, statefulDefaultActions, statefulEngineOptions, statefulRuleGroupReference, statelessCustomAction, statelessDefaultActions, statelessFragmentDefaultActions, statelessRuleGroupReference, streamExceptionPolicy, tags, tcpIdleTimeoutSeconds, tlsInspectionConfigurationArn, type, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionConfiguration, items: {max: 1}, from: schema}
  - {path: encryptionConfiguration.keyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: encryptionConfiguration.type, allowed: [AWS_OWNED_KMS_KEY, CUSTOMER_KMS], from: validator}
  - {path: encryptionConfiguration.type, required: true, from: schema}
  - {path: firewallPolicy, items: {max: 1}, from: schema}
  - {path: firewallPolicy, required: true, from: schema}
  - {path: firewallPolicy.policyVariables, items: {max: 1}, from: schema}
  - {path: firewallPolicy.policyVariables.ruleVariables.ipSet, items: {max: 1}, from: schema}
  - {path: firewallPolicy.policyVariables.ruleVariables.ipSet, required: true, from: schema}
  - {path: firewallPolicy.policyVariables.ruleVariables.ipSet.definition, required: true, mayBeEmpty: true, from: schema}
  - {path: firewallPolicy.policyVariables.ruleVariables.key, length: {max: 32}, from: validator}
  - {path: firewallPolicy.policyVariables.ruleVariables.key, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', from: trial}
  - {path: firewallPolicy.policyVariables.ruleVariables.key, required: true, from: schema}
  - {path: firewallPolicy.statefulEngineOptions, items: {max: 1}, from: schema}
  - {path: firewallPolicy.statefulEngineOptions.flowTimeouts, items: {max: 1}, from: schema}
  - {path: firewallPolicy.statefulEngineOptions.flowTimeouts.tcpIdleTimeoutSeconds, range: {min: 60, max: 6000}, witness: cfn-lint 1.64.0, from: validator}
  - {path: firewallPolicy.statefulEngineOptions.flowTimeouts.tcpIdleTimeoutSeconds, wholeNumber: true, from: validator}
  - {path: firewallPolicy.statefulEngineOptions.ruleOrder, allowed: [DEFAULT_ACTION_ORDER, STRICT_ORDER], mayBeEmpty: false, from: validator}
  - {path: firewallPolicy.statefulEngineOptions.streamExceptionPolicy, allowed: [CONTINUE, DROP, REJECT], mayBeEmpty: false, from: validator}
  - {path: firewallPolicy.statefulRuleGroupReference.deepThreatInspection, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: firewallPolicy.statefulRuleGroupReference.override, items: {max: 1}, from: schema}
  - {path: firewallPolicy.statefulRuleGroupReference.override.action, allowed: [DROP_TO_ALERT], mayBeEmpty: false, from: validator}
  - {path: firewallPolicy.statefulRuleGroupReference.priority, range: {min: 1}, from: validator}
  - {path: firewallPolicy.statefulRuleGroupReference.priority, wholeNumber: true, from: validator}
  - {path: firewallPolicy.statefulRuleGroupReference.resourceArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: firewallPolicy.statefulRuleGroupReference.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: firewallPolicy.statefulRuleGroupReference.resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: firewallPolicy.statelessCustomAction.actionDefinition, items: {max: 1}, from: schema}
  - {path: firewallPolicy.statelessCustomAction.actionDefinition, required: true, from: schema}
  - {path: firewallPolicy.statelessCustomAction.actionDefinition.publishMetricAction, items: {max: 1}, from: schema}
  - {path: firewallPolicy.statelessCustomAction.actionDefinition.publishMetricAction, required: true, from: schema}
  - {path: firewallPolicy.statelessCustomAction.actionDefinition.publishMetricAction.dimension, required: true, from: schema}
  - {path: firewallPolicy.statelessCustomAction.actionDefinition.publishMetricAction.dimension.value, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: firewallPolicy.statelessCustomAction.actionDefinition.publishMetricAction.dimension.value, required: true, mayBeEmpty: true, from: schema}
  - {path: firewallPolicy.statelessCustomAction.actionName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: firewallPolicy.statelessCustomAction.actionName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: firewallPolicy.statelessCustomAction.actionName, required: true, from: schema}
  - {path: firewallPolicy.statelessDefaultActions, required: true, mayBeEmpty: true, from: schema}
  - {path: firewallPolicy.statelessFragmentDefaultActions, required: true, mayBeEmpty: true, from: schema}
  - {path: firewallPolicy.statelessRuleGroupReference.priority, range: {min: 1}, from: validator}
  - {path: firewallPolicy.statelessRuleGroupReference.priority, required: true, from: schema}
  - {path: firewallPolicy.statelessRuleGroupReference.priority, wholeNumber: true, from: validator}
  - {path: firewallPolicy.statelessRuleGroupReference.resourceArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: firewallPolicy.statelessRuleGroupReference.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: firewallPolicy.statelessRuleGroupReference.resourceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: firewallPolicy.tlsInspectionConfigurationArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: firewallPolicy.tlsInspectionConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: loggingconfiguration.networkfirewall.aws.upbound.io}
spec:
  targets:
  - {group: networkfirewall.aws.m.upbound.io, kind: LoggingConfiguration}
  - {group: networkfirewall.aws.upbound.io, kind: LoggingConfiguration}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkfirewall_logging_configuration
    client: sdk
    fields: [enableMonitoringDashboard, firewallArn, logDestination, logDestinationConfig, logDestinationType, logType, loggingConfiguration, region]
  rules:
  - {path: firewallArn, immutable: true, compare: exact, from: code}
  - {path: firewallArn, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: firewallArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: firewallArn, required: true, mayBeEmpty: true, from: schema}
  - {path: loggingConfiguration, items: {max: 1}, from: schema}
  - {path: loggingConfiguration, required: true, from: schema}
  - {path: loggingConfiguration.logDestinationConfig, items: {max: 3}, from: schema}
  - {path: loggingConfiguration.logDestinationConfig, required: true, from: schema}
  - {path: loggingConfiguration.logDestinationConfig.logDestination, required: true, from: schema}
  - {path: loggingConfiguration.logDestinationConfig.logDestinationType, allowed: [CloudWatchLogs, KinesisDataFirehose, S3], from: validator}
  - {path: loggingConfiguration.logDestinationConfig.logDestinationType, required: true, from: schema}
  - {path: loggingConfiguration.logDestinationConfig.logType, allowed: [ALERT, FLOW, TLS], from: validator}
  - {path: loggingConfiguration.logDestinationConfig.logType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rulegroup.networkfirewall.aws.upbound.io}
spec:
  targets:
  - {group: networkfirewall.aws.m.upbound.io, kind: RuleGroup}
  - {group: networkfirewall.aws.upbound.io, kind: RuleGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkfirewall_rule_group
    client: sdk
    fields: [action, actionDefinition, actionName, actions, addressDefinition, capacity, customAction, definition, description, destination, destinationPort, dimension, direction, encryptionConfiguration, flags, fromPort, generatedRulesType, header, ipSet, ipSetReference, ipSetReferences, ipSets, key, keyId, keyword, masks, matchAttributes, name, portSet, portSets, priority, protocol, protocols, publishMetricAction, referenceArn, referenceSets, region, ruleDefinition, ruleGroup, ruleOption, ruleOrder, ruleVariables, rules, rulesSource, rulesSourceList, rulesString, settings, source, sourcePort, statefulRule, statefulRuleOptions, statelessRule, statelessRulesAndCustomActions, tags, targetTypes, targets, tcpFlag, toPort, type, value]
  rules:
  - {path: capacity, immutable: true, compare: exact, from: code}
  - {path: capacity, required: true, from: schema}
  - {path: capacity, wholeNumber: true, from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionConfiguration, items: {max: 1}, from: schema}
  - {path: encryptionConfiguration.keyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: encryptionConfiguration.type, allowed: [AWS_OWNED_KMS_KEY, CUSTOMER_KMS], from: validator}
  - {path: encryptionConfiguration.type, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleGroup, items: {max: 1}, from: schema}
  - {path: ruleGroup.referenceSets, items: {max: 1}, from: schema}
  - {path: ruleGroup.referenceSets.ipSetReferences, items: {max: 5}, from: schema}
  - {path: ruleGroup.referenceSets.ipSetReferences.ipSetReference, required: true, from: schema}
  - {path: ruleGroup.referenceSets.ipSetReferences.ipSetReference.referenceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: ruleGroup.referenceSets.ipSetReferences.ipSetReference.referenceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleGroup.referenceSets.ipSetReferences.key, length: {max: 32}, from: validator}
  - {path: ruleGroup.referenceSets.ipSetReferences.key, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', from: trial}
  - {path: ruleGroup.referenceSets.ipSetReferences.key, required: true, from: schema}
  - {path: ruleGroup.ruleVariables, items: {max: 1}, from: schema}
  - {path: ruleGroup.ruleVariables.ipSets.ipSet, items: {max: 1}, from: schema}
  - {path: ruleGroup.ruleVariables.ipSets.ipSet, required: true, from: schema}
  - {path: ruleGroup.ruleVariables.ipSets.ipSet.definition, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleGroup.ruleVariables.ipSets.key, length: {max: 32}, from: validator}
  - {path: ruleGroup.ruleVariables.ipSets.key, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', from: trial}
  - {path: ruleGroup.ruleVariables.ipSets.key, required: true, from: schema}
  - {path: ruleGroup.ruleVariables.portSets.key, length: {max: 32}, from: validator}
  - {path: ruleGroup.ruleVariables.portSets.key, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', from: trial}
  - {path: ruleGroup.ruleVariables.portSets.key, required: true, from: schema}
  - {path: ruleGroup.ruleVariables.portSets.portSet, items: {max: 1}, from: schema}
  - {path: ruleGroup.ruleVariables.portSets.portSet, required: true, from: schema}
  - {path: ruleGroup.ruleVariables.portSets.portSet.definition, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleGroup.rulesSource, items: {max: 1}, from: schema}
  - {path: ruleGroup.rulesSource, required: true, from: schema}
  - {path: ruleGroup.rulesSource.rulesSourceList, items: {max: 1}, from: schema}
  - {path: ruleGroup.rulesSource.rulesSourceList.generatedRulesType, allowed: [ALERTLIST, ALLOWLIST, DENYLIST, REJECTLIST], from: validator}
  - {path: ruleGroup.rulesSource.rulesSourceList.generatedRulesType, required: true, from: schema}
  - {path: ruleGroup.rulesSource.rulesSourceList.targetTypes, allowed: [HTTP_HOST, TLS_SNI], from: validator}
  - {path: ruleGroup.rulesSource.rulesSourceList.targetTypes, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleGroup.rulesSource.rulesSourceList.targets, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleGroup.rulesSource.rulesString, length: {max: 2000000}, witness: botocore 1.45.8, from: model}
  - {path: ruleGroup.rulesSource.statefulRule.action, allowed: [ALERT, DROP, PASS, REJECT], from: validator}
  - {path: ruleGroup.rulesSource.statefulRule.action, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statefulRule.header, items: {max: 1}, from: schema}
  - {path: ruleGroup.rulesSource.statefulRule.header, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statefulRule.header.destination, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statefulRule.header.destination, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleGroup.rulesSource.statefulRule.header.destinationPort, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statefulRule.header.destinationPort, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleGroup.rulesSource.statefulRule.header.direction, allowed: [ANY, FORWARD], from: validator}
  - {path: ruleGroup.rulesSource.statefulRule.header.direction, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statefulRule.header.protocol, allowed: [DCERPC, DHCP, DNS, FTP, HTTP, HTTP2, ICMP, IKEV2, IMAP, IP, KRB5, MSN, NTP, QUIC, SMB, SMTP, SSH, TCP, TFTP, TLS, UDP], from: validator}
  - {path: ruleGroup.rulesSource.statefulRule.header.protocol, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statefulRule.header.source, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statefulRule.header.source, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleGroup.rulesSource.statefulRule.header.sourcePort, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statefulRule.header.sourcePort, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleGroup.rulesSource.statefulRule.ruleOption, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statefulRule.ruleOption.keyword, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statefulRule.ruleOption.keyword, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleGroup.rulesSource.statefulRule.ruleOption.settings, length: {max: 8192}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions, items: {max: 1}, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.customAction.actionDefinition, items: {max: 1}, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.customAction.actionDefinition, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.customAction.actionDefinition.publishMetricAction, items: {max: 1}, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.customAction.actionDefinition.publishMetricAction, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.customAction.actionDefinition.publishMetricAction.dimension, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.customAction.actionDefinition.publishMetricAction.dimension.value, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.customAction.actionDefinition.publishMetricAction.dimension.value, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.customAction.actionName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.customAction.actionName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.customAction.actionName, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.priority, range: {min: 1, max: 65535}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.priority, required: true, doubt: zero-value, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.priority, wholeNumber: true, from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition, items: {max: 1}, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.actions, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes, items: {max: 1}, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.destination.addressDefinition, format: cidr, from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.destination.addressDefinition, format: no-host-bits, from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.destination.addressDefinition, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.destinationPort.fromPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.destinationPort.fromPort, required: true, doubt: zero-value, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.destinationPort.fromPort, wholeNumber: true, from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.destinationPort.toPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.destinationPort.toPort, wholeNumber: true, from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.protocols, range: {min: 0, max: 255}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.protocols, wholeNumber: true, from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.source.addressDefinition, format: cidr, from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.source.addressDefinition, format: no-host-bits, from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.source.addressDefinition, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.sourcePort.fromPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.sourcePort.fromPort, required: true, doubt: zero-value, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.sourcePort.fromPort, wholeNumber: true, from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.sourcePort.toPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.sourcePort.toPort, wholeNumber: true, from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.tcpFlag.flags, allowed: [ACK, CWR, ECE, FIN, PSH, RST, SYN, URG], from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.tcpFlag.flags, required: true, mayBeEmpty: true, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRule.ruleDefinition.matchAttributes.tcpFlag.masks, allowed: [ACK, CWR, ECE, FIN, PSH, RST, SYN, URG], from: validator}
  - {path: ruleGroup.statefulRuleOptions, items: {max: 1}, from: schema}
  - {path: ruleGroup.statefulRuleOptions.ruleOrder, allowed: [DEFAULT_ACTION_ORDER, STRICT_ORDER], from: validator}
  - {path: ruleGroup.statefulRuleOptions.ruleOrder, required: true, from: schema}
  - {path: rules, length: {max: 2000000}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: type, allowed: [STATEFUL, STATEFUL_DOMAIN, STATELESS], from: validator}
  - {path: type, required: true, from: schema}
