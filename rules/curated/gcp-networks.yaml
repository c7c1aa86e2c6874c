apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: gcp-subnet-ranges
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: Subnetwork}
    - {group: compute.gcp.m.upbound.io, kind: Subnetwork}
  source: Google Cloud's VPC documentation (limitations for IPv4 subnet ranges)
  rules:
    - path: ipCidrRange
      linked: {by: network, disjoint: true}
      help: the ranges of one network may not overlap, in any region
      tests:
        - {linked: {ipCidrRange: 10.0.0.0/24}, pass: {ipCidrRange: 10.0.1.0/24}}
        - {linked: {ipCidrRange: 10.0.0.0/24}, fail: {ipCidrRange: 10.0.0.0/20}}
    - path: secondaryIpRange[].ipCidrRange
      linked: {by: network, disjoint: true}
      help: the ranges of one network may not overlap, in any region
      tests:
        - {linked: {secondaryIpRange: [{ipCidrRange: 10.0.0.0/24}]}, pass: {secondaryIpRange: [{ipCidrRange: 10.0.1.0/24}]}}
        - {linked: {secondaryIpRange: [{ipCidrRange: 10.0.0.0/24}]}, fail: {secondaryIpRange: [{ipCidrRange: 10.0.0.0/20}]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: gcp-regions
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: Address}
    - {group: compute.gcp.m.upbound.io, kind: Address}
    - {group: compute.gcp.upbound.io, kind: ForwardingRule}
    - {group: compute.gcp.m.upbound.io, kind: ForwardingRule}
    - {group: compute.gcp.upbound.io, kind: InterconnectAttachment}
    - {group: compute.gcp.m.upbound.io, kind: InterconnectAttachment}
    - {group: compute.gcp.upbound.io, kind: RouterInterface}
    - {group: compute.gcp.m.upbound.io, kind: RouterInterface}
    - {group: compute.gcp.upbound.io, kind: RouterNAT}
    - {group: compute.gcp.m.upbound.io, kind: RouterNAT}
    - {group: compute.gcp.upbound.io, kind: RouterPeer}
    - {group: compute.gcp.m.upbound.io, kind: RouterPeer}
    - {group: compute.gcp.upbound.io, kind: VPNTunnel}
    - {group: compute.gcp.m.upbound.io, kind: VPNTunnel}
  source: the Compute Engine API's reference (routers and subnetworks are regional)
  rules:
    - path: region
      id: other-region
      linked: {by: [router, subnetwork, subnetwork.name], sameAs: region}
      help: a router or a subnetwork serves only its own region
      tests:
        - {linked: {region: europe-west1}, pass: {region: europe-west1}}
        - {linked: {region: europe-west1}, fail: {region: us-east1}}
