# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedzone.dns.gcp.upbound.io}
spec:
  targets:
  - {group: dns.gcp.m.upbound.io, kind: ManagedZone}
  - {group: dns.gcp.upbound.io, kind: ManagedZone}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dns_managed_zone
    identifier: name
    client: sdk
    fields: [algorithm, cloudLoggingConfig, defaultKeySpecs, description, dnsName, dnssecConfig, domainName, enableLogging, forceDestroy, forwardingConfig, forwardingPath, gkeClusterName, gkeClusters, ipv4Address, ipv6Address, keyLength, keyType, kind, labels, networkUrl, networks, nonExistence, peeringConfig, privateVisibilityConfig, project, state, targetNameServers, targetNetwork, visibility]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: cloudLoggingConfig, items: {max: 1}, from: schema}
  - {path: cloudLoggingConfig.enableLogging, required: true, doubt: zero-value, from: schema}
  - {path: description, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: dnsName, immutable: true, compare: exact, from: code}
  - {path: dnsName, required: true, mayBeEmpty: true, from: schema}
  - {path: dnssecConfig, atLeastOneOf: [kind, nonExistence, state, defaultKeySpecs], from: validator}
  - {path: dnssecConfig, items: {max: 1}, from: schema}
  - {path: dnssecConfig.defaultKeySpecs.algorithm, allowed: [ecdsap256sha256, ecdsap384sha384, rsasha1, rsasha256, rsasha512], doubt: wider-model, from: validator}
  - {path: dnssecConfig.defaultKeySpecs.keyLength, wholeNumber: true, from: validator}
  - {path: dnssecConfig.defaultKeySpecs.keyType, allowed: [keySigning, zoneSigning], doubt: wider-model, from: validator}
  - {path: dnssecConfig.nonExistence, allowed: [nsec, nsec3], doubt: wider-model, from: validator}
  - {path: dnssecConfig.state, allowed: ['off', 'on', transfer], doubt: wider-model, from: validator}
  - {path: forwardingConfig, items: {max: 1}, from: schema}
  - {path: forwardingConfig.targetNameServers, required: true, from: schema}
  - {path: forwardingConfig.targetNameServers.forwardingPath, allowed: [default, private], doubt: wider-model, from: validator}
  - {path: peeringConfig, items: {max: 1}, from: schema}
  - {path: peeringConfig.targetNetwork, items: {max: 1}, from: schema}
  - {path: peeringConfig.targetNetwork, required: true, from: schema}
  - {path: peeringConfig.targetNetwork.networkUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: privateVisibilityConfig, items: {max: 1}, from: schema}
  - {path: privateVisibilityConfig.gkeClusters.gkeClusterName, required: true, mayBeEmpty: true, from: schema}
  - {path: privateVisibilityConfig.networks.networkUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: visibility, allowed: [private, public], doubt: wider-model, from: validator}
  - {path: visibility, immutable: true, compare: ignore-case, default: public, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedzoneiammember.dns.gcp.upbound.io}
spec:
  targets:
  - {group: dns.gcp.m.upbound.io, kind: ManagedZoneIAMMember}
  - {group: dns.gcp.upbound.io, kind: ManagedZoneIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dns_managed_zone_iam_member
    client: sdk
    fields: [condition, description, expression, managedZone, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: managedZone, immutable: true, compare: last-part, from: code}
  - {path: managedZone, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policy.dns.gcp.upbound.io}
spec:
  targets:
  - {group: dns.gcp.m.upbound.io, kind: Policy}
  - {group: dns.gcp.upbound.io, kind: Policy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dns_policy
    identifier: name
    client: sdk
    fields: [allQueries, alternativeNameServerConfig, description, dns64Config, enableInboundForwarding, enableLogging, forwardingPath, ipv4Address, networkUrl, networks, project, scope, targetNameServers]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: alternativeNameServerConfig, items: {max: 1}, from: schema}
  - {path: alternativeNameServerConfig.targetNameServers, required: true, from: schema}
  - {path: alternativeNameServerConfig.targetNameServers.forwardingPath, allowed: [default, private], from: validator}
  - {path: alternativeNameServerConfig.targetNameServers.ipv4Address, required: true, mayBeEmpty: true, from: schema}
  - {path: dns64Config, immutable: true, compare: exact, from: code}
  - {path: dns64Config, items: {max: 1}, from: schema}
  - {path: dns64Config.scope, items: {max: 1}, from: schema}
  - {path: dns64Config.scope, required: true, from: schema}
  - {path: networks.networkUrl, required: true, mayBeEmpty: true, when: {networkRef: {set: false}, networkSelector: {set: false}}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: recordset.dns.gcp.upbound.io}
spec:
  targets:
  - {group: dns.gcp.m.upbound.io, kind: RecordSet}
  - {group: dns.gcp.upbound.io, kind: RecordSet}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dns_record_set
    client: sdk
    fields: [backupGeo, enableGeoFencing, enableGeoFencingForBackups, externalEndpoints, geo, healthCheck, healthCheckedTargets, internalLoadBalancers, ipAddress, ipProtocol, loadBalancerType, location, managedZone, name, networkUrl, port, primary, primaryBackup, project, region, routingPolicy, rrdatas, trickleRatio, ttl, type, weight, wrr]
  rules:
  - {exactlyOneOf: [rrdatas, routingPolicy], from: validator}
  - {path: managedZone, immutable: true, compare: last-part, from: code}
  - {path: managedZone, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: routingPolicy, exactlyOneOf: [geo, primaryBackup, wrr], from: validator}
  - {path: routingPolicy, items: {max: 1}, from: schema}
  - {path: routingPolicy.enableGeoFencing, forbids: [primaryBackup], from: validator}
  - {path: routingPolicy.enableGeoFencing, forbids: [wrr], from: validator}
  - {path: routingPolicy.geo.healthCheckedTargets, items: {max: 1}, from: schema}
  - {path: routingPolicy.geo.healthCheckedTargets.internalLoadBalancers.ipAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.geo.healthCheckedTargets.internalLoadBalancers.ipProtocol, allowed: [tcp, udp], from: validator}
  - {path: routingPolicy.geo.healthCheckedTargets.internalLoadBalancers.ipProtocol, required: true, from: schema}
  - {path: routingPolicy.geo.healthCheckedTargets.internalLoadBalancers.loadBalancerType, allowed: [globalL7ilb, regionalL4ilb, regionalL7ilb], mayBeEmpty: false, from: validator}
  - {path: routingPolicy.geo.healthCheckedTargets.internalLoadBalancers.networkUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.geo.healthCheckedTargets.internalLoadBalancers.port, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.geo.healthCheckedTargets.internalLoadBalancers.project, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.geo.location, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.healthCheck, immutable: true, compare: exact, computed: false, from: code}
  - {path: routingPolicy.primaryBackup, items: {max: 1}, from: schema}
  - {path: routingPolicy.primaryBackup.backupGeo, required: true, from: schema}
  - {path: routingPolicy.primaryBackup.backupGeo.healthCheckedTargets, items: {max: 1}, from: schema}
  - {path: routingPolicy.primaryBackup.backupGeo.healthCheckedTargets.internalLoadBalancers.ipAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.primaryBackup.backupGeo.healthCheckedTargets.internalLoadBalancers.ipProtocol, allowed: [tcp, udp], from: validator}
  - {path: routingPolicy.primaryBackup.backupGeo.healthCheckedTargets.internalLoadBalancers.ipProtocol, required: true, from: schema}
  - {path: routingPolicy.primaryBackup.backupGeo.healthCheckedTargets.internalLoadBalancers.loadBalancerType, allowed: [globalL7ilb, regionalL4ilb, regionalL7ilb], mayBeEmpty: false, from: validator}
  - {path: routingPolicy.primaryBackup.backupGeo.healthCheckedTargets.internalLoadBalancers.networkUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.primaryBackup.backupGeo.healthCheckedTargets.internalLoadBalancers.port, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.primaryBackup.backupGeo.healthCheckedTargets.internalLoadBalancers.project, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.primaryBackup.backupGeo.location, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.primaryBackup.primary, items: {max: 1}, from: schema}
  - {path: routingPolicy.primaryBackup.primary, required: true, from: schema}
  - {path: routingPolicy.primaryBackup.primary.internalLoadBalancers.ipAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.primaryBackup.primary.internalLoadBalancers.ipProtocol, allowed: [tcp, udp], from: validator}
  - {path: routingPolicy.primaryBackup.primary.internalLoadBalancers.ipProtocol, required: true, from: schema}
  - {path: routingPolicy.primaryBackup.primary.internalLoadBalancers.loadBalancerType, allowed: [globalL7ilb, regionalL4ilb, regionalL7ilb], mayBeEmpty: false, from: validator}
  - {path: routingPolicy.primaryBackup.primary.internalLoadBalancers.networkUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.primaryBackup.primary.internalLoadBalancers.port, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.primaryBackup.primary.internalLoadBalancers.project, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.wrr.healthCheckedTargets, items: {max: 1}, from: schema}
  - {path: routingPolicy.wrr.healthCheckedTargets.internalLoadBalancers.ipAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.wrr.healthCheckedTargets.internalLoadBalancers.ipProtocol, allowed: [tcp, udp], from: validator}
  - {path: routingPolicy.wrr.healthCheckedTargets.internalLoadBalancers.ipProtocol, required: true, from: schema}
  - {path: routingPolicy.wrr.healthCheckedTargets.internalLoadBalancers.loadBalancerType, allowed: [globalL7ilb, regionalL4ilb, regionalL7ilb], mayBeEmpty: false, from: validator}
  - {path: routingPolicy.wrr.healthCheckedTargets.internalLoadBalancers.networkUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.wrr.healthCheckedTargets.internalLoadBalancers.port, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.wrr.healthCheckedTargets.internalLoadBalancers.project, required: true, mayBeEmpty: true, from: schema}
  - {path: routingPolicy.wrr.weight, required: true, doubt: zero-value, from: schema}
  - {path: ttl, wholeNumber: true, from: validator}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: responsepolicy.dns.gcp.upbound.io}
spec:
  targets:
  - {group: dns.gcp.m.upbound.io, kind: ResponsePolicy}
  - {group: dns.gcp.upbound.io, kind: ResponsePolicy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dns_response_policy
    identifier: response_policy_name
    client: sdk
    fields: [description, gkeClusterName, gkeClusters, networkUrl, networks, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: gkeClusters.gkeClusterName, required: true, mayBeEmpty: true, from: schema}
  - {path: networks.networkUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: responsepolicyrule.dns.gcp.upbound.io}
spec:
  targets:
  - {group: dns.gcp.m.upbound.io, kind: ResponsePolicyRule}
  - {group: dns.gcp.upbound.io, kind: ResponsePolicyRule}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dns_response_policy_rule
    identifier: rule_name
    client: sdk
    fields: [dnsName, localData, localDatas, name, project, responsePolicy, rrdatas, ttl, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: dnsName, required: true, mayBeEmpty: true, from: schema}
  - {path: localData, items: {max: 1}, from: schema}
  - {path: localData.localDatas, required: true, from: schema}
  - {path: localData.localDatas.name, required: true, mayBeEmpty: true, from: schema}
  - {path: localData.localDatas.ttl, wholeNumber: true, from: validator}
  - {path: localData.localDatas.type, allowed: [A, AAAA, CAA, CNAME, DNSKEY, DS, HTTPS, IPSECVPNKEY, MX, NAPTR, NS, PTR, SOA, SPF, SRV, SSHFP, SVCB, TLSA, TXT], from: validator}
  - {path: localData.localDatas.type, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: responsePolicy, required: true, mayBeEmpty: true, from: schema}
