# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkfirewall-firewall}
spec:
  targets:
  - {pulumi: 'aws:networkfirewall:Firewall'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkfirewall_firewall
    client: cli
    fields: [availabilityZoneChangeProtection, availabilityZoneId, availabilityZoneMappings, deleteProtection, description, enabledAnalysisTypes, encryptionConfiguration, firewallPolicyArn, firewallPolicyChangeProtection, ipAddressType, keyId, name, region, subnetChangeProtection, subnetId, subnetMappings, tags, transitGatewayId, type, vpcId]
  rules:
  - {exactlyOneOf: [transitGatewayId, vpcId], from: validator}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: enabledAnalysisTypes, allowed: [HTTP_HOST, TLS_SNI], from: validator}
  - {path: encryptionConfiguration.keyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: encryptionConfiguration.type, allowed: [AWS_OWNED_KMS_KEY, CUSTOMER_KMS], from: validator}
  - {path: firewallPolicyArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: firewallPolicyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetMappings.ipAddressType, allowed: [DUALSTACK, IPV4, IPV6], mayBeEmpty: false, from: validator}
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
metadata: {name: pulumi-aws-networkfirewall-firewallpolicy}
spec:
  targets:
  - {pulumi: 'aws:networkfirewall:FirewallPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkfirewall_firewall_policy
    client: cli
    fields: [action, actionDefinition, actionName, deepThreatInspection, definitions, description, dimensions, enableTlsSessionHolding, encryptionConfiguration, firewallPolicy, flowTimeouts, ipSet, key, keyId, name, override, policyVariables, priority, publishMetricAction, region, resourceArn, ruleOrder, ruleVariables, statefulDefaultActions, statefulEngineOptions, statefulRuleGroupReferences, statelessCustomActions, statelessDefaultActions, statelessFragmentDefaultActions, statelessRuleGroupReferences, streamExceptionPolicy, tags, tcpIdleTimeoutSeconds, tlsInspectionConfigurationArn, type, value]
  rules:
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionConfiguration.keyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: encryptionConfiguration.type, allowed: [AWS_OWNED_KMS_KEY, CUSTOMER_KMS], from: validator}
  - {path: firewallPolicy.policyVariables.ruleVariables.key, length: {max: 32}, from: validator}
  - {path: firewallPolicy.policyVariables.ruleVariables.key, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', from: trial}
  - {path: firewallPolicy.statefulEngineOptions.flowTimeouts.tcpIdleTimeoutSeconds, range: {min: 60, max: 6000}, witness: cfn-lint 1.64.0, from: validator}
  - {path: firewallPolicy.statefulEngineOptions.ruleOrder, allowed: [DEFAULT_ACTION_ORDER, STRICT_ORDER], mayBeEmpty: false, from: validator}
  - {path: firewallPolicy.statefulEngineOptions.streamExceptionPolicy, allowed: [CONTINUE, DROP, REJECT], mayBeEmpty: false, from: validator}
  - {path: firewallPolicy.statefulRuleGroupReferences.deepThreatInspection, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: firewallPolicy.statefulRuleGroupReferences.override.action, allowed: [DROP_TO_ALERT], mayBeEmpty: false, from: validator}
  - {path: firewallPolicy.statefulRuleGroupReferences.priority, range: {min: 1}, from: validator}
  - {path: firewallPolicy.statefulRuleGroupReferences.resourceArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: firewallPolicy.statefulRuleGroupReferences.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: firewallPolicy.statelessCustomActions.actionDefinition.publishMetricAction.dimensions, required: true, from: schema}
  - {path: firewallPolicy.statelessCustomActions.actionDefinition.publishMetricAction.dimensions.value, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: firewallPolicy.statelessCustomActions.actionName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: firewallPolicy.statelessCustomActions.actionName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: firewallPolicy.statelessRuleGroupReferences.priority, range: {min: 1}, from: validator}
  - {path: firewallPolicy.statelessRuleGroupReferences.resourceArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: firewallPolicy.statelessRuleGroupReferences.resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: firewallPolicy.tlsInspectionConfigurationArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: firewallPolicy.tlsInspectionConfigurationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkfirewall-firewalltransitgatewayattachmentaccepter}
spec:
  targets:
  - {pulumi: 'aws:networkfirewall:FirewallTransitGatewayAttachmentAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_networkfirewall_firewall_transit_gateway_attachment_accepter
    client: cli
    fields: [create, delete, region, timeouts, transitGatewayAttachmentId]
  rules:
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: transitGatewayAttachmentId, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkfirewall-loggingconfiguration}
spec:
  targets:
  - {pulumi: 'aws:networkfirewall:LoggingConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkfirewall_logging_configuration
    client: cli
    fields: [enableMonitoringDashboard, firewallArn, logDestination, logDestinationConfigs, logDestinationType, logType, loggingConfiguration, region]
  rules:
  - {path: firewallArn, immutable: true, compare: exact, from: code}
  - {path: firewallArn, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: firewallArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loggingConfiguration.logDestinationConfigs, items: {max: 3}, from: schema}
  - {path: loggingConfiguration.logDestinationConfigs, required: true, from: schema}
  - {path: loggingConfiguration.logDestinationConfigs.logDestinationType, allowed: [CloudWatchLogs, KinesisDataFirehose, S3], from: validator}
  - {path: loggingConfiguration.logDestinationConfigs.logType, allowed: [ALERT, FLOW, TLS], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkfirewall-resourcepolicy}
spec:
  targets:
  - {pulumi: 'aws:networkfirewall:ResourcePolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkfirewall_resource_policy
    client: cli
    fields: [policy, region, resourceArn]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkfirewall-rulegroup}
spec:
  targets:
  - {pulumi: 'aws:networkfirewall:RuleGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkfirewall_rule_group
    client: cli
    fields: [action, actionDefinition, actionName, actions, addressDefinition, capacity, customActions, definitions, description, destination, destinationPort, destinationPorts, destinations, dimensions, direction, encryptionConfiguration, flags, fromPort, generatedRulesType, header, ipSet, ipSetReferences, ipSets, key, keyId, keyword, masks, matchAttributes, name, portSet, portSets, priority, protocol, protocols, publishMetricAction, referenceArn, referenceSets, region, ruleDefinition, ruleGroup, ruleOptions, ruleOrder, ruleVariables, rules, rulesSource, rulesSourceList, rulesString, settings, source, sourcePort, sourcePorts, sources, statefulRuleOptions, statefulRules, statelessRules, statelessRulesAndCustomActions, tags, targetTypes, targets, tcpFlags, toPort, type, value]
  rules:
  - {path: capacity, immutable: true, compare: exact, from: code}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: encryptionConfiguration.keyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: encryptionConfiguration.type, allowed: [AWS_OWNED_KMS_KEY, CUSTOMER_KMS], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.referenceSets.ipSetReferences, items: {max: 5}, from: schema}
  - {path: ruleGroup.referenceSets.ipSetReferences.ipSetReferences, required: true, from: schema}
  - {path: ruleGroup.referenceSets.ipSetReferences.ipSetReferences.referenceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: ruleGroup.referenceSets.ipSetReferences.key, length: {max: 32}, from: validator}
  - {path: ruleGroup.referenceSets.ipSetReferences.key, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', from: trial}
  - {path: ruleGroup.ruleVariables.ipSets.key, length: {max: 32}, from: validator}
  - {path: ruleGroup.ruleVariables.ipSets.key, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', from: trial}
  - {path: ruleGroup.ruleVariables.portSets.key, length: {max: 32}, from: validator}
  - {path: ruleGroup.ruleVariables.portSets.key, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', from: trial}
  - {path: ruleGroup.rulesSource.rulesSourceList.generatedRulesType, allowed: [ALERTLIST, ALLOWLIST, DENYLIST, REJECTLIST], from: validator}
  - {path: ruleGroup.rulesSource.rulesSourceList.targetTypes, allowed: [HTTP_HOST, TLS_SNI], from: validator}
  - {path: ruleGroup.rulesSource.rulesString, length: {max: 2000000}, witness: botocore 1.45.8, from: model}
  - {path: ruleGroup.rulesSource.statefulRules.action, allowed: [ALERT, DROP, PASS, REJECT], from: validator}
  - {path: ruleGroup.rulesSource.statefulRules.header.destination, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statefulRules.header.destinationPort, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statefulRules.header.direction, allowed: [ANY, FORWARD], from: validator}
  - {path: ruleGroup.rulesSource.statefulRules.header.protocol, allowed: [DCERPC, DHCP, DNS, FTP, HTTP, HTTP2, ICMP, IKEV2, IMAP, IP, KRB5, MSN, NTP, QUIC, SMB, SMTP, SSH, TCP, TFTP, TLS, UDP], from: validator}
  - {path: ruleGroup.rulesSource.statefulRules.header.source, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statefulRules.header.sourcePort, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statefulRules.ruleOptions, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statefulRules.ruleOptions.keyword, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statefulRules.ruleOptions.settings, length: {max: 8192}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.customActions.actionDefinition.publishMetricAction.dimensions, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.customActions.actionDefinition.publishMetricAction.dimensions.value, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.customActions.actionName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.customActions.actionName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRules, required: true, from: schema}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRules.priority, range: {min: 1, max: 65535}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRules.ruleDefinition.matchAttributes.destinationPorts.fromPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRules.ruleDefinition.matchAttributes.destinationPorts.toPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRules.ruleDefinition.matchAttributes.destinations.addressDefinition, format: cidr, from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRules.ruleDefinition.matchAttributes.destinations.addressDefinition, format: no-host-bits, from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRules.ruleDefinition.matchAttributes.protocols, range: {min: 0, max: 255}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRules.ruleDefinition.matchAttributes.sourcePorts.fromPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRules.ruleDefinition.matchAttributes.sourcePorts.toPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRules.ruleDefinition.matchAttributes.sources.addressDefinition, format: cidr, from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRules.ruleDefinition.matchAttributes.sources.addressDefinition, format: no-host-bits, from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRules.ruleDefinition.matchAttributes.tcpFlags.flags, allowed: [ACK, CWR, ECE, FIN, PSH, RST, SYN, URG], from: validator}
  - {path: ruleGroup.rulesSource.statelessRulesAndCustomActions.statelessRules.ruleDefinition.matchAttributes.tcpFlags.masks, allowed: [ACK, CWR, ECE, FIN, PSH, RST, SYN, URG], from: validator}
  - {path: ruleGroup.statefulRuleOptions.ruleOrder, allowed: [DEFAULT_ACTION_ORDER, STRICT_ORDER], from: validator}
  - {path: rules, length: {max: 2000000}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: type, allowed: [STATEFUL, STATEFUL_DOMAIN, STATELESS], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkfirewall-tlsinspectionconfiguration}
spec:
  targets:
  - {pulumi: 'aws:networkfirewall:TlsInspectionConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkfirewall_tls_inspection_configuration
    client: cli
    fields: [addressDefinition, certificateAuthorityArn, checkCertificateRevocationStatus, create, delete, description, destinationPorts, destinations, encryptionConfigurations, fromPort, keyId, name, protocols, region, resourceArn, revokedStatusAction, scopes, serverCertificateConfiguration, serverCertificates, sourcePorts, sources, tags, timeouts, tlsInspectionConfiguration, toPort, type, unknownStatusAction, update]
  rules:
  - {atLeastOneOf: [tlsInspectionConfiguration.serverCertificateConfiguration.certificateAuthorityArn, tlsInspectionConfiguration.serverCertificateConfiguration.serverCertificates], from: validator}
  - {path: description, length: {max: 512}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: encryptionConfigurations, items: {max: 1}, from: validator}
  - {path: encryptionConfigurations.keyId, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: tlsInspectionConfiguration.serverCertificateConfiguration.certificateAuthorityArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: tlsInspectionConfiguration.serverCertificateConfiguration.certificateAuthorityArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tlsInspectionConfiguration.serverCertificateConfiguration.checkCertificateRevocationStatus.revokedStatusAction, allowed: [DROP, PASS, REJECT], from: validator}
  - {path: tlsInspectionConfiguration.serverCertificateConfiguration.checkCertificateRevocationStatus.unknownStatusAction, allowed: [DROP, PASS, REJECT], from: validator}
  - {path: tlsInspectionConfiguration.serverCertificateConfiguration.scopes, required: true, from: validator}
  - {path: tlsInspectionConfiguration.serverCertificateConfiguration.scopes.destinationPorts.fromPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tlsInspectionConfiguration.serverCertificateConfiguration.scopes.destinationPorts.toPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tlsInspectionConfiguration.serverCertificateConfiguration.scopes.destinations, required: true, from: validator}
  - {path: tlsInspectionConfiguration.serverCertificateConfiguration.scopes.destinations.addressDefinition, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tlsInspectionConfiguration.serverCertificateConfiguration.scopes.protocols, range: {min: 0, max: 255}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tlsInspectionConfiguration.serverCertificateConfiguration.scopes.sourcePorts.fromPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tlsInspectionConfiguration.serverCertificateConfiguration.scopes.sourcePorts.toPort, range: {min: 0, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tlsInspectionConfiguration.serverCertificateConfiguration.scopes.sources.addressDefinition, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tlsInspectionConfiguration.serverCertificateConfiguration.serverCertificates.resourceArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: tlsInspectionConfiguration.serverCertificateConfiguration.serverCertificates.resourceArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-networkfirewall-vpcendpointassociation}
spec:
  targets:
  - {pulumi: 'aws:networkfirewall:VpcEndpointAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_networkfirewall_vpc_endpoint_association
    client: cli
    fields: [create, delete, description, firewallArn, ipAddressType, region, subnetId, subnetMapping, tags, timeouts, vpcId]
  rules:
  - {path: description, immutable: true, computed: false, from: code}
  - {path: description, length: {max: 512}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: firewallArn, format: arn, from: validator}
  - {path: firewallArn, immutable: true, from: code}
  - {path: firewallArn, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetMapping.ipAddressType, allowed: [DUALSTACK, IPV4, IPV6], from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: vpcId, immutable: true, from: code}
  - {path: vpcId, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
