# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-edgenetwork-interconnectattachment}
spec:
  targets:
  - {pulumi: 'gcp:edgenetwork:InterconnectAttachment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_edgenetwork_interconnect_attachment
    client: cli
    fields: [deletionPolicy, description, interconnect, interconnectAttachmentId, labels, location, mtu, network, project, vlanId, zone]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: interconnect, immutable: true, compare: exact, from: code}
  - {path: interconnectAttachmentId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: mtu, immutable: true, compare: exact, default: 1500, from: code}
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: vlanId, immutable: true, compare: exact, from: code}
  - {path: zone, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-edgenetwork-network}
spec:
  targets:
  - {pulumi: 'gcp:edgenetwork:Network'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_edgenetwork_network
    client: cli
    fields: [deletionPolicy, description, labels, location, mtu, networkId, project, zone]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: mtu, immutable: true, compare: exact, default: 1500, from: code}
  - {path: networkId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-edgenetwork-subnet}
spec:
  targets:
  - {pulumi: 'gcp:edgenetwork:Subnet'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_edgenetwork_subnet
    client: cli
    fields: [deletionPolicy, description, ipv4Cidrs, ipv6Cidrs, labels, location, network, project, subnetId, vlanId, zone]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipv4Cidrs, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: ipv6Cidrs, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: subnetId, immutable: true, compare: exact, from: code}
  - {path: vlanId, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: exact, from: code}
