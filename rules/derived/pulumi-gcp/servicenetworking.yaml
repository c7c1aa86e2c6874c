# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-servicenetworking-connection}
spec:
  targets:
  - {pulumi: 'gcp:servicenetworking:Connection'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_networking_connection
    client: cli
    fields: [deletionPolicy, network, reservedPeeringRanges, service, updateOnCreationFail]
  rules:
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: service, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-servicenetworking-peereddnsdomain}
spec:
  targets:
  - {pulumi: 'gcp:servicenetworking:PeeredDnsDomain'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_networking_peered_dns_domain
    client: cli
    fields: [deletionPolicy, dnsSuffix, name, network, project, service]
  rules:
  - {path: dnsSuffix, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: service, immutable: true, compare: exact, default: servicenetworking.googleapis.com, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-servicenetworking-vpcservicecontrols}
spec:
  targets:
  - {pulumi: 'gcp:servicenetworking:VpcServiceControls'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_networking_vpc_service_controls
    client: cli
    fields: [enabled, network, project, service]
  rules:
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: false, from: code}
  - {path: service, immutable: true, compare: exact, from: code}
