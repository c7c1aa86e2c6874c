# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directoryservice-conditionalforwarder}
spec:
  targets:
  - {pulumi: 'aws:directoryservice:ConditionalForwarder'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_directory_service_conditional_forwarder
    client: cli
    fields: [directoryId, dnsIps, region, remoteDomainName]
  rules:
  - {path: directoryId, immutable: true, compare: exact, from: code}
  - {path: dnsIps, required: true, from: schema}
  - {path: remoteDomainName, immutable: true, compare: exact, from: code}
  - {path: remoteDomainName, length: {max: 1024}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directoryservice-directory}
spec:
  targets:
  - {pulumi: 'aws:directoryservice:Directory'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_directory_service_directory
    client: cli
    fields: [alias, connectSettings, customerDnsIps, customerUsername, description, desiredNumberOfDomainControllers, edition, enableDirectoryDataAccess, enableSso, name, password, region, shortName, size, subnetIds, tags, type, vpcId, vpcSettings]
  rules:
  - {path: alias, immutable: true, compare: exact, computed: true, from: code}
  - {path: alias, length: {max: 62}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: connectSettings, immutable: true, compare: exact, from: code}
  - {path: connectSettings.customerDnsIps, format: ip, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: desiredNumberOfDomainControllers, range: {min: 2}, from: validator}
  - {path: edition, allowed: [Enterprise, Hybrid, Standard], mayBeEmpty: false, from: validator}
  - {path: edition, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: password, immutable: true, compare: exact, from: code}
  - {path: shortName, immutable: true, compare: exact, computed: true, from: code}
  - {path: size, allowed: [Large, Small], mayBeEmpty: false, from: validator}
  - {path: size, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [ADConnector, MicrosoftAD, SharedMicrosoftAD, SimpleAD], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpcSettings, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directoryservice-logsubscription}
spec:
  targets:
  - {pulumi: 'aws:directoryservice:LogSubscription'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_directory_service_log_subscription
    client: cli
    fields: [directoryId, logGroupName, region]
  rules:
  - {path: directoryId, immutable: true, compare: exact, from: code}
  - {path: logGroupName, immutable: true, compare: exact, from: code}
  - {path: logGroupName, length: {max: 512}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directoryservice-radiussettings}
spec:
  targets:
  - {pulumi: 'aws:directoryservice:RadiusSettings'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_directory_service_radius_settings
    client: cli
    fields: [authenticationProtocol, directoryId, displayLabel, radiusPort, radiusRetries, radiusServers, radiusTimeout, region, sharedSecret, useSameUsername]
  rules:
  - {path: authenticationProtocol, allowed: [CHAP, MS-CHAPv1, MS-CHAPv2, PAP], from: validator}
  - {path: directoryId, immutable: true, compare: exact, from: code}
  - {path: displayLabel, length: {max: 64}, from: validator}
  - {path: radiusPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: radiusRetries, range: {min: 0, max: 10}, from: validator}
  - {path: radiusServers, length: {max: 256}, from: validator}
  - {path: radiusTimeout, range: {min: 1, max: 50}, from: validator}
  - {path: sharedSecret, length: {min: 8, max: 512}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directoryservice-serviceregion}
spec:
  targets:
  - {pulumi: 'aws:directoryservice:ServiceRegion'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_directory_service_region
    client: cli
    fields: [desiredNumberOfDomainControllers, directoryId, region, regionName, subnetIds, tags, vpcId, vpcSettings]
  rules:
  - {path: desiredNumberOfDomainControllers, range: {min: 2}, from: validator}
  - {path: directoryId, immutable: true, compare: exact, from: code}
  - {path: regionName, immutable: true, compare: exact, from: code}
  - {path: regionName, length: {min: 8, max: 32}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: regionName, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: vpcSettings, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directoryservice-shareddirectory}
spec:
  targets:
  - {pulumi: 'aws:directoryservice:SharedDirectory'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_directory_service_shared_directory
    client: cli
    fields: [directoryId, id, method, notes, region, target, type]
  rules:
  - {path: directoryId, immutable: true, compare: exact, from: code}
  - {path: method, allowed: [HANDSHAKE, ORGANIZATIONS], mayBeEmpty: false, from: validator}
  - {path: method, immutable: true, compare: exact, computed: false, from: code}
  - {path: notes, immutable: true, compare: exact, computed: false, from: code}
  - {path: target.id, immutable: true, compare: exact, from: code}
  - {path: target.type, allowed: [ACCOUNT], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directoryservice-shareddirectoryaccepter}
spec:
  targets:
  - {pulumi: 'aws:directoryservice:SharedDirectoryAccepter'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_directory_service_shared_directory_accepter
    client: cli
    fields: [region, sharedDirectoryId]
  rules:
  - {path: sharedDirectoryId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-directoryservice-trust}
spec:
  targets:
  - {pulumi: 'aws:directoryservice:Trust'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_directory_service_trust
    client: cli
    fields: [conditionalForwarderIpAddrs, deleteAssociatedConditionalForwarder, directoryId, region, remoteDomainName, selectiveAuth, trustDirection, trustPassword, trustType]
  rules:
  - {path: conditionalForwarderIpAddrs, format: ipv4, from: validator}
  - {path: conditionalForwarderIpAddrs, items: {max: 4}, from: validator}
  - {path: directoryId, immutable: true, from: code}
  - {path: remoteDomainName, immutable: true, from: code}
  - {path: remoteDomainName, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: selectiveAuth, allowed: [Disabled, Enabled], from: validator}
  - {path: trustDirection, immutable: true, from: code}
  - {path: trustPassword, immutable: true, from: code}
  - {path: trustPassword, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: trustPassword, pattern: '^[^$+<=>\^`|~\t\n]+$', from: trial}
  - {path: trustType, allowed: [External, Forest], from: validator}
