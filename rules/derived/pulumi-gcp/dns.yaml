# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dns-managedzone}
spec:
  targets:
  - {pulumi: 'gcp:dns:ManagedZone'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dns_managed_zone
    client: cli
    fields: [algorithm, cloudLoggingConfig, defaultKeySpecs, deletionPolicy, description, dnsName, dnssecConfig, domainName, enableLogging, forceDestroy, forwardingConfig, forwardingPath, gkeClusterName, gkeClusters, ipv4Address, ipv6Address, keyLength, keyType, kind, labels, name, networkUrl, networks, nonExistence, peeringConfig, privateVisibilityConfig, project, reverseLookup, serviceDirectoryConfig, state, targetNameServers, targetNetwork, visibility]
  rules:
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dnsName, immutable: true, compare: exact, from: code}
  - {path: dnssecConfig, atLeastOneOf: [kind, nonExistence, state, defaultKeySpecs], from: validator}
  - {path: dnssecConfig.defaultKeySpecs.algorithm, allowed: [ecdsap256sha256, ecdsap384sha384, rsasha1, rsasha256, rsasha512], from: validator}
  - {path: dnssecConfig.defaultKeySpecs.keyType, allowed: [keySigning, zoneSigning], from: validator}
  - {path: dnssecConfig.nonExistence, allowed: [nsec, nsec3], from: validator}
  - {path: dnssecConfig.state, allowed: ['off', 'on', transfer], from: validator}
  - {path: forwardingConfig.targetNameServers, required: true, from: schema}
  - {path: forwardingConfig.targetNameServers.forwardingPath, allowed: [default, private], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: visibility, allowed: [private, public], from: validator}
  - {path: visibility, immutable: true, compare: ignore-case, default: public, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dns-dnsmanagedzoneiambinding}
spec:
  targets:
  - {pulumi: 'gcp:dns:DnsManagedZoneIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dns_managed_zone_iam_binding
    client: cli
    fields: [condition, description, expression, managedZone, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: managedZone, immutable: true, compare: last-part, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dns-dnsmanagedzoneiammember}
spec:
  targets:
  - {pulumi: 'gcp:dns:DnsManagedZoneIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dns_managed_zone_iam_member
    client: cli
    fields: [condition, description, expression, managedZone, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: managedZone, immutable: true, compare: last-part, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dns-dnsmanagedzoneiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:dns:DnsManagedZoneIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dns_managed_zone_iam_policy
    client: cli
    fields: [managedZone, policyData, project]
  rules:
  - {path: managedZone, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dns-policy}
spec:
  targets:
  - {pulumi: 'gcp:dns:Policy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dns_policy
    client: cli
    fields: [allQueries, alternativeNameServerConfig, deletionPolicy, description, dns64Config, enableInboundForwarding, enableLogging, forwardingPath, ipv4Address, name, networkUrl, networks, project, scope, targetNameServers]
  rules:
  - {path: alternativeNameServerConfig.targetNameServers, required: true, from: schema}
  - {path: alternativeNameServerConfig.targetNameServers.forwardingPath, allowed: [default, private], from: validator}
  - {path: dns64Config, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dns-recordset}
spec:
  targets:
  - {pulumi: 'gcp:dns:RecordSet'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dns_record_set
    client: cli
    fields: [backupGeos, deletionPolicy, enableGeoFencing, enableGeoFencingForBackups, externalEndpoints, geos, healthCheck, healthCheckedTargets, internalLoadBalancers, ipAddress, ipProtocol, loadBalancerType, location, managedZone, name, networkUrl, port, primary, primaryBackup, project, region, routingPolicy, rrdatas, trickleRatio, ttl, type, weight, wrrs]
  rules:
  - {exactlyOneOf: [rrdatas, routingPolicy], from: validator}
  - {path: managedZone, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: routingPolicy, exactlyOneOf: [geos, primaryBackup, wrrs], from: validator}
  - {path: routingPolicy.enableGeoFencing, forbids: [primaryBackup], from: validator}
  - {path: routingPolicy.enableGeoFencing, forbids: [wrrs], from: validator}
  - {path: routingPolicy.geos.healthCheckedTargets.internalLoadBalancers.ipProtocol, allowed: [tcp, udp], from: validator}
  - {path: routingPolicy.geos.healthCheckedTargets.internalLoadBalancers.loadBalancerType, allowed: [globalL7ilb, regionalL4ilb, regionalL7ilb], mayBeEmpty: false, from: validator}
  - {path: routingPolicy.healthCheck, immutable: true, compare: exact, computed: false, from: code}
  - {path: routingPolicy.primaryBackup.backupGeos, required: true, from: schema}
  - {path: routingPolicy.primaryBackup.backupGeos.healthCheckedTargets.internalLoadBalancers.ipProtocol, allowed: [tcp, udp], from: validator}
  - {path: routingPolicy.primaryBackup.backupGeos.healthCheckedTargets.internalLoadBalancers.loadBalancerType, allowed: [globalL7ilb, regionalL4ilb, regionalL7ilb], mayBeEmpty: false, from: validator}
  - {path: routingPolicy.primaryBackup.primary.internalLoadBalancers.ipProtocol, allowed: [tcp, udp], from: validator}
  - {path: routingPolicy.primaryBackup.primary.internalLoadBalancers.loadBalancerType, allowed: [globalL7ilb, regionalL4ilb, regionalL7ilb], mayBeEmpty: false, from: validator}
  - {path: routingPolicy.wrrs.healthCheckedTargets.internalLoadBalancers.ipProtocol, allowed: [tcp, udp], from: validator}
  - {path: routingPolicy.wrrs.healthCheckedTargets.internalLoadBalancers.loadBalancerType, allowed: [globalL7ilb, regionalL4ilb, regionalL7ilb], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dns-responsepolicy}
spec:
  targets:
  - {pulumi: 'gcp:dns:ResponsePolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dns_response_policy
    client: cli
    fields: [deletionPolicy, description, gkeClusterName, gkeClusters, networkUrl, networks, project, responsePolicyName]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: responsePolicyName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dns-responsepolicyrule}
spec:
  targets:
  - {pulumi: 'gcp:dns:ResponsePolicyRule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dns_response_policy_rule
    client: cli
    fields: [behavior, deletionPolicy, dnsName, localData, localDatas, name, project, responsePolicy, rrdatas, ruleName, ttl, type]
  rules:
  - {path: localData.localDatas, required: true, from: schema}
  - {path: localData.localDatas.type, allowed: [A, AAAA, CAA, CNAME, DNSKEY, DS, HTTPS, IPSECVPNKEY, MX, NAPTR, NS, PTR, SOA, SPF, SRV, SSHFP, SVCB, TLSA, TXT], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: ruleName, immutable: true, compare: exact, from: code}
