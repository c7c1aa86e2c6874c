# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connectivitytest.networkmanagement.gcp.upbound.io}
spec:
  targets:
  - {group: networkmanagement.gcp.m.upbound.io, kind: ConnectivityTest}
  - {group: networkmanagement.gcp.upbound.io, kind: ConnectivityTest}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_management_connectivity_test
    client: sdk
    fields: [appEngineVersion, bypassFirewallChecks, cloudFunction, cloudRunRevision, cloudSqlInstance, description, destination, forwardingRule, fqdn, gkeMasterCluster, gkePod, instance, ipAddress, labels, name, network, networkType, port, project, projectId, protocol, redisCluster, redisInstance, relatedProjects, roundTrip, source, uri]
  rules:
  - {path: destination, items: {max: 1}, from: schema}
  - {path: destination, required: true, from: schema}
  - {path: destination.networkType, allowed: [GCP_NETWORK, NON_GCP_NETWORK, INTERNET], ignoreCase: true, from: description}
  - {path: destination.port, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: source, items: {max: 1}, from: schema}
  - {path: source, required: true, from: schema}
  - {path: source.appEngineVersion, items: {max: 1}, from: schema}
  - {path: source.cloudFunction, items: {max: 1}, from: schema}
  - {path: source.cloudRunRevision, items: {max: 1}, from: schema}
  - {path: source.networkType, allowed: [GCP_NETWORK, NON_GCP_NETWORK], from: validator}
  - {path: source.port, wholeNumber: true, from: validator}
