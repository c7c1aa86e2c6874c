# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: dnsmap.privatecloudgateway.palette.crossplane.io}
spec:
  targets:
  - {group: privatecloudgateway.palette.crossplane.io, kind: DNSMap}
  - {group: privatecloudgateway.palette.m.crossplane.io, kind: DNSMap}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_privatecloudgateway_dns_map
    client: cli
    fields: [dataCenter, network, privateCloudGatewayId, searchDomainName]
  rules:
  - {path: dataCenter, immutable: true, compare: exact, from: code}
  - {path: dataCenter, required: true, mayBeEmpty: true, from: schema}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: network, required: true, mayBeEmpty: true, from: schema}
  - {path: privateCloudGatewayId, immutable: true, compare: exact, from: code}
  - {path: privateCloudGatewayId, required: true, mayBeEmpty: true, from: schema}
  - {path: searchDomainName, pattern: '^([a-zA-Z0-9-]+\.)+[a-zA-Z]{2,}$', from: validator}
  - {path: searchDomainName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ippool.privatecloudgateway.palette.crossplane.io}
spec:
  targets:
  - {group: privatecloudgateway.palette.crossplane.io, kind: Ippool}
  - {group: privatecloudgateway.palette.m.crossplane.io, kind: Ippool}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_privatecloudgateway_ippool
    client: cli
    fields: [gateway, ipEndRange, ipStartRange, name, nameserverAddresses, nameserverSearchSuffix, networkType, prefix, privateCloudGatewayId, restrictToSingleCluster, subnetCidr]
  rules:
  - {path: gateway, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: networkType, allowed: [range, subnet], ignoreCase: true, from: description}
  - {path: networkType, required: true, mayBeEmpty: true, from: schema}
  - {path: prefix, required: true, from: schema}
  - {path: prefix, wholeNumber: true, from: validator}
  - {path: privateCloudGatewayId, immutable: true, compare: exact, from: code}
  - {path: privateCloudGatewayId, required: true, mayBeEmpty: true, from: schema}
