# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpclattice-accesslogsubscription}
spec:
  targets:
  - {pulumi: 'aws:vpclattice:AccessLogSubscription'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpclattice_access_log_subscription
    client: cli
    fields: [destinationArn, region, resourceIdentifier, serviceNetworkLogType, tags]
  rules:
  - {path: destinationArn, immutable: true, severity: warning, from: code}
  - {path: destinationArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: resourceIdentifier, immutable: true, severity: warning, from: code}
  - {path: resourceIdentifier, length: {min: 17, max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: serviceNetworkLogType, allowed: [RESOURCE, SERVICE], mayBeEmpty: false, from: validator}
  - {path: serviceNetworkLogType, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpclattice-authpolicy}
spec:
  targets:
  - {pulumi: 'aws:vpclattice:AuthPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpclattice_auth_policy
    client: cli
    fields: [policy, region, resourceIdentifier, state]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: resourceIdentifier, length: {min: 17, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceIdentifier, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpclattice-domainverification}
spec:
  targets:
  - {pulumi: 'aws:vpclattice:DomainVerification'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpclattice_domain_verification
    client: cli
    fields: [domainName, region, tags]
  rules:
  - {path: domainName, immutable: true, from: code}
  - {path: domainName, length: {min: 3, max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpclattice-listener}
spec:
  targets:
  - {pulumi: 'aws:vpclattice:Listener'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpclattice_listener
    client: cli
    fields: [defaultAction, fixedResponse, forwards, name, port, protocol, region, serviceArn, serviceIdentifier, statusCode, tags, targetGroupIdentifier, targetGroups, weight]
  rules:
  - {atLeastOneOf: [serviceArn, serviceIdentifier], from: validator}
  - {path: defaultAction.fixedResponse.statusCode, range: {min: 100, max: 599}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultAction.forwards.targetGroups, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultAction.forwards.targetGroups.targetGroupIdentifier, length: {min: 17, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: defaultAction.forwards.targetGroups.weight, range: {min: 0, max: 999}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: port, immutable: true, compare: exact, computed: true, from: code}
  - {path: port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: protocol, allowed: [HTTP, HTTPS, TLS_PASSTHROUGH], from: validator}
  - {path: protocol, immutable: true, compare: exact, from: code}
  - {path: serviceArn, length: {min: 21, max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: serviceIdentifier, length: {min: 17, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpclattice-listenerrule}
spec:
  targets:
  - {pulumi: 'aws:vpclattice:ListenerRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpclattice_listener_rule
    client: cli
    fields: [action, caseSensitive, contains, exact, fixedResponse, forward, headerMatches, httpMatch, listenerIdentifier, match, method, name, pathMatch, prefix, priority, region, serviceIdentifier, statusCode, tags, targetGroupIdentifier, targetGroups, weight]
  rules:
  - {path: action, exactlyOneOf: [fixedResponse, forward], from: validator}
  - {path: action.fixedResponse.statusCode, range: {min: 100, max: 599}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action.forward.targetGroups, required: true, from: schema}
  - {path: action.forward.targetGroups.targetGroupIdentifier, length: {min: 17, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: action.forward.targetGroups.weight, range: {min: 0, max: 999}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: listenerIdentifier, immutable: true, severity: warning, from: code}
  - {path: listenerIdentifier, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: match.httpMatch, atLeastOneOf: [method, headerMatches, pathMatch], from: validator}
  - {path: match.httpMatch.headerMatches, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: match.httpMatch.headerMatches.match.contains, length: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: match.httpMatch.headerMatches.match.exact, length: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: match.httpMatch.headerMatches.match.prefix, length: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: match.httpMatch.headerMatches.name, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: match.httpMatch.method, length: {max: 16}, witness: botocore 1.45.8, from: model}
  - {path: match.httpMatch.pathMatch.match.exact, length: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: match.httpMatch.pathMatch.match.prefix, length: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: priority, range: {min: 1, max: 100}, from: validator}
  - {path: serviceIdentifier, immutable: true, severity: warning, from: code}
  - {path: serviceIdentifier, length: {min: 17, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpclattice-resourceconfiguration}
spec:
  targets:
  - {pulumi: 'aws:vpclattice:ResourceConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpclattice_resource_configuration
    client: cli
    fields: [allowAssociationToShareableServiceNetwork, arn, arnResource, create, customDomainName, delete, dnsResource, domainName, domainVerificationId, ipAddress, ipAddressType, ipResource, name, portRanges, protocol, region, resourceConfigurationDefinition, resourceConfigurationGroupId, resourceGatewayIdentifier, tags, timeouts, type, update]
  rules:
  - {atLeastOneOf: [protocol, resourceConfigurationGroupId, resourceConfigurationDefinition.arnResource], from: validator}
  - {exactlyOneOf: [resourceConfigurationGroupId, resourceGatewayIdentifier], from: validator}
  - {path: customDomainName, immutable: true, computed: false, from: code}
  - {path: customDomainName, length: {min: 3, max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainVerificationId, length: {min: 20, max: 20}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 40}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: portRanges, length: {max: 11}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: portRanges, pattern: '^\d+(-\d+)?$', from: trial}
  - {path: protocol, allowed: [TCP], from: validator}
  - {path: resourceConfigurationDefinition, exactlyOneOf: [arnResource, dnsResource, ipResource], from: validator}
  - {path: resourceConfigurationDefinition.arnResource, forbids: [$.spec.forProvider.portRanges], from: validator}
  - {path: resourceConfigurationDefinition.arnResource.arn, format: arn, from: validator}
  - {path: resourceConfigurationDefinition.arnResource.arn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: resourceConfigurationDefinition.dnsResource, requires: [$.spec.forProvider.portRanges], from: validator}
  - {path: resourceConfigurationDefinition.dnsResource.domainName, length: {min: 3, max: 255}, witness: botocore 1.45.8, from: model}
  - {path: resourceConfigurationDefinition.dnsResource.ipAddressType, allowed: [IPV4, IPV6], from: validator}
  - {path: resourceConfigurationDefinition.ipResource, requires: [$.spec.forProvider.portRanges], from: validator}
  - {path: resourceConfigurationDefinition.ipResource.ipAddress, length: {min: 4, max: 39}, witness: botocore 1.45.8, from: model}
  - {path: resourceConfigurationGroupId, immutable: true, computed: false, from: code}
  - {path: resourceConfigurationGroupId, length: {min: 22, max: 22}, witness: cfn-lint 1.64.0, from: model}
  - {path: resourceGatewayIdentifier, length: {min: 17, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: type, allowed: [ARN, CHILD, GROUP, SINGLE], from: validator}
  - {path: type, immutable: true, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpclattice-resourcegateway}
spec:
  targets:
  - {pulumi: 'aws:vpclattice:ResourceGateway'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpclattice_resource_gateway
    client: cli
    fields: [create, delete, ipAddressType, ipv4AddressesPerEni, name, region, resourceConfigDnsResolution, securityGroupIds, subnetIds, tags, timeouts, update, vpcId]
  rules:
  - {path: ipAddressType, allowed: [DUALSTACK, IPV4, IPV6], from: validator}
  - {path: ipAddressType, immutable: true, computed: true, from: code}
  - {path: ipv4AddressesPerEni, immutable: true, computed: true, from: code}
  - {path: ipv4AddressesPerEni, range: {min: 1, max: 62}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {min: 3, max: 40}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: resourceConfigDnsResolution, allowed: [IN_VPC, PUBLIC], from: validator}
  - {path: resourceConfigDnsResolution, immutable: true, computed: true, from: code}
  - {path: securityGroupIds, items: {max: 5}, witness: botocore 1.45.8, from: model}
  - {path: securityGroupIds, length: {min: 5, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: subnetIds, immutable: true, listType: set, from: code}
  - {path: subnetIds, length: {min: 5, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: vpcId, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpclattice-resourcepolicy}
spec:
  targets:
  - {pulumi: 'aws:vpclattice:ResourcePolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpclattice_resource_policy
    client: cli
    fields: [policy, region, resourceArn]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, length: {min: 20, max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpclattice-service}
spec:
  targets:
  - {pulumi: 'aws:vpclattice:Service'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpclattice_service
    client: cli
    fields: [authType, certificateArn, customDomainName, name, region, tags]
  rules:
  - {path: authType, allowed: [AWS_IAM, NONE], mayBeEmpty: false, from: validator}
  - {path: certificateArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: customDomainName, immutable: true, compare: exact, computed: false, from: code}
  - {path: customDomainName, length: {min: 3, max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 40}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpclattice-servicenetwork}
spec:
  targets:
  - {pulumi: 'aws:vpclattice:ServiceNetwork'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpclattice_service_network
    client: cli
    fields: [authType, name, region, tags]
  rules:
  - {path: authType, allowed: [AWS_IAM, NONE], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 63}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpclattice-servicenetworkresourceassociation}
spec:
  targets:
  - {pulumi: 'aws:vpclattice:ServiceNetworkResourceAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpclattice_service_network_resource_association
    client: cli
    fields: [create, delete, privateDnsEnabled, region, resourceConfigurationIdentifier, serviceNetworkIdentifier, tags, timeouts]
  rules:
  - {path: privateDnsEnabled, immutable: true, computed: true, from: code}
  - {path: resourceConfigurationIdentifier, immutable: true, from: code}
  - {path: resourceConfigurationIdentifier, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: serviceNetworkIdentifier, immutable: true, from: code}
  - {path: serviceNetworkIdentifier, length: {min: 3, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpclattice-servicenetworkserviceassociation}
spec:
  targets:
  - {pulumi: 'aws:vpclattice:ServiceNetworkServiceAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpclattice_service_network_service_association
    client: cli
    fields: [region, serviceIdentifier, serviceNetworkIdentifier, tags]
  rules:
  - {path: serviceIdentifier, immutable: true, severity: warning, from: code}
  - {path: serviceIdentifier, length: {min: 17, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: serviceNetworkIdentifier, immutable: true, severity: warning, from: code}
  - {path: serviceNetworkIdentifier, length: {min: 3, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpclattice-servicenetworkvpcassociation}
spec:
  targets:
  - {pulumi: 'aws:vpclattice:ServiceNetworkVpcAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpclattice_service_network_vpc_association
    client: cli
    fields: [dnsOptions, privateDnsEnabled, privateDnsPreference, privateDnsSpecifiedDomains, region, securityGroupIds, serviceNetworkIdentifier, tags, vpcIdentifier]
  rules:
  - {path: dnsOptions, immutable: true, compare: exact, from: code}
  - {path: dnsOptions.privateDnsPreference, allowed: [ALL_DOMAINS, SPECIFIED_DOMAINS_ONLY, VERIFIED_DOMAINS_AND_SPECIFIED_DOMAINS, VERIFIED_DOMAINS_ONLY], mayBeEmpty: false, from: validator}
  - {path: dnsOptions.privateDnsSpecifiedDomains, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dnsOptions.privateDnsSpecifiedDomains, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: privateDnsEnabled, immutable: true, compare: exact, computed: true, from: code}
  - {path: securityGroupIds, items: {max: 5}, witness: botocore 1.45.8, from: validator}
  - {path: securityGroupIds, length: {min: 5, max: 200}, witness: botocore 1.45.8, from: model}
  - {path: serviceNetworkIdentifier, immutable: true, severity: warning, from: code}
  - {path: serviceNetworkIdentifier, length: {min: 3, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcIdentifier, immutable: true, compare: exact, from: code}
  - {path: vpcIdentifier, length: {min: 5, max: 2048}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpclattice-targetgroup}
spec:
  targets:
  - {pulumi: 'aws:vpclattice:TargetGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_vpclattice_target_group
    client: cli
    fields: [config, enabled, healthCheck, healthCheckIntervalSeconds, healthCheckTimeoutSeconds, healthyThresholdCount, ipAddressType, lambdaEventStructureVersion, matcher, name, path, port, protocol, protocolVersion, region, tags, type, unhealthyThresholdCount, value, vpcIdentifier]
  rules:
  - {path: config.healthCheck.healthCheckIntervalSeconds, range: {min: 5, max: 300}, from: validator}
  - {path: config.healthCheck.healthCheckTimeoutSeconds, range: {min: 1, max: 120}, from: validator}
  - {path: config.healthCheck.healthyThresholdCount, range: {min: 2, max: 10}, from: validator}
  - {path: config.healthCheck.path, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: config.healthCheck.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: config.healthCheck.protocol, allowed: [HTTP, HTTPS, TCP], mayBeEmpty: false, from: validator}
  - {path: config.healthCheck.protocolVersion, allowed: [HTTP1, HTTP2], mayBeEmpty: false, from: validator}
  - {path: config.healthCheck.unhealthyThresholdCount, range: {min: 2, max: 10}, from: validator}
  - {path: config.ipAddressType, allowed: [IPV4, IPV6], mayBeEmpty: false, from: validator}
  - {path: config.ipAddressType, immutable: true, compare: exact, computed: true, from: code}
  - {path: config.lambdaEventStructureVersion, allowed: [V1, V2], mayBeEmpty: false, from: validator}
  - {path: config.lambdaEventStructureVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: config.port, immutable: true, compare: exact, computed: true, from: code}
  - {path: config.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: config.protocol, allowed: [HTTP, HTTPS, TCP], mayBeEmpty: false, from: validator}
  - {path: config.protocol, immutable: true, compare: exact, computed: true, from: code}
  - {path: config.protocolVersion, allowed: [GRPC, HTTP1, HTTP2], mayBeEmpty: false, from: validator}
  - {path: config.protocolVersion, immutable: true, compare: ignore-case, computed: true, from: code}
  - {path: config.vpcIdentifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: config.vpcIdentifier, length: {min: 5, max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [ALB, INSTANCE, IP, LAMBDA], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-vpclattice-targetgroupattachment}
spec:
  targets:
  - {pulumi: 'aws:vpclattice:TargetGroupAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_vpclattice_target_group_attachment
    client: cli
    fields: [id, port, region, target, targetGroupIdentifier]
  rules:
  - {path: target, immutable: true, compare: exact, from: code}
  - {path: target.id, length: {max: 2048}, from: validator}
  - {path: target.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: targetGroupIdentifier, immutable: true, compare: exact, from: code}
