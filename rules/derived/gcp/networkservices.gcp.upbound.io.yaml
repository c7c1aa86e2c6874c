# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gateway.networkservices.gcp.upbound.io}
spec:
  targets:
  - {group: networkservices.gcp.m.upbound.io, kind: Gateway}
  - {group: networkservices.gcp.upbound.io, kind: Gateway}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_services_gateway
    identifier: name
    client: sdk
    fields: [addresses, allPorts, certificateUrls, deleteSwgAutogenRouterOnDestroy, description, envoyHeaders, gatewaySecurityPolicy, ipVersion, labels, location, network, ports, project, routingMode, scope, serverTlsPolicy, subnetwork, type]
  rules:
  - {path: addresses, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: allPorts, forbids: [ports], from: validator}
  - {path: allPorts, immutable: true, compare: exact, computed: false, from: code}
  - {path: envoyHeaders, allowed: [DEBUG_HEADERS, NONE], from: validator}
  - {path: ipVersion, allowed: [IPV4, IPV6], from: validator}
  - {path: network, immutable: true, compare: exact, computed: false, from: code}
  - {path: ports, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: routingMode, allowed: [EXPLICIT_ROUTING_MODE, NEXT_HOP_ROUTING_MODE], from: validator}
  - {path: scope, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetwork, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [OPEN_MESH, SECURE_WEB_GATEWAY], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
