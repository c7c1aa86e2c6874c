apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-compute-names}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: Address}
    - {group: compute.gcp.m.upbound.io, kind: Address}
    - {group: compute.gcp.upbound.io, kind: Autoscaler}
    - {group: compute.gcp.m.upbound.io, kind: Autoscaler}
    - {group: compute.gcp.upbound.io, kind: BackendBucket}
    - {group: compute.gcp.m.upbound.io, kind: BackendBucket}
    - {group: compute.gcp.upbound.io, kind: BackendService}
    - {group: compute.gcp.m.upbound.io, kind: BackendService}
    - {group: compute.gcp.upbound.io, kind: Disk}
    - {group: compute.gcp.m.upbound.io, kind: Disk}
    - {group: compute.gcp.upbound.io, kind: ExternalVPNGateway}
    - {group: compute.gcp.m.upbound.io, kind: ExternalVPNGateway}
    - {group: compute.gcp.upbound.io, kind: Firewall}
    - {group: compute.gcp.m.upbound.io, kind: Firewall}
    - {group: compute.gcp.upbound.io, kind: ForwardingRule}
    - {group: compute.gcp.m.upbound.io, kind: ForwardingRule}
    - {group: compute.gcp.upbound.io, kind: GlobalAddress}
    - {group: compute.gcp.m.upbound.io, kind: GlobalAddress}
    - {group: compute.gcp.upbound.io, kind: GlobalForwardingRule}
    - {group: compute.gcp.m.upbound.io, kind: GlobalForwardingRule}
    - {group: compute.gcp.upbound.io, kind: GlobalNetworkEndpointGroup}
    - {group: compute.gcp.m.upbound.io, kind: GlobalNetworkEndpointGroup}
    - {group: compute.gcp.upbound.io, kind: HTTPHealthCheck}
    - {group: compute.gcp.m.upbound.io, kind: HTTPHealthCheck}
    - {group: compute.gcp.upbound.io, kind: HTTPSHealthCheck}
    - {group: compute.gcp.m.upbound.io, kind: HTTPSHealthCheck}
    - {group: compute.gcp.upbound.io, kind: HaVPNGateway}
    - {group: compute.gcp.m.upbound.io, kind: HaVPNGateway}
    - {group: compute.gcp.upbound.io, kind: HealthCheck}
    - {group: compute.gcp.m.upbound.io, kind: HealthCheck}
    - {group: compute.gcp.upbound.io, kind: Image}
    - {group: compute.gcp.m.upbound.io, kind: Image}
    - {group: compute.gcp.upbound.io, kind: Instance}
    - {group: compute.gcp.m.upbound.io, kind: Instance}
    - {group: compute.gcp.upbound.io, kind: InstanceGroup}
    - {group: compute.gcp.m.upbound.io, kind: InstanceGroup}
    - {group: compute.gcp.upbound.io, kind: InstanceGroupManager}
    - {group: compute.gcp.m.upbound.io, kind: InstanceGroupManager}
    - {group: compute.gcp.upbound.io, kind: InterconnectAttachment}
    - {group: compute.gcp.m.upbound.io, kind: InterconnectAttachment}
    - {group: compute.gcp.upbound.io, kind: ManagedSSLCertificate}
    - {group: compute.gcp.m.upbound.io, kind: ManagedSSLCertificate}
    - {group: compute.gcp.upbound.io, kind: Network}
    - {group: compute.gcp.m.upbound.io, kind: Network}
    - {group: compute.gcp.upbound.io, kind: NetworkEndpointGroup}
    - {group: compute.gcp.m.upbound.io, kind: NetworkEndpointGroup}
    - {group: compute.gcp.upbound.io, kind: NetworkFirewallPolicy}
    - {group: compute.gcp.m.upbound.io, kind: NetworkFirewallPolicy}
    - {group: compute.gcp.upbound.io, kind: NetworkPeering}
    - {group: compute.gcp.m.upbound.io, kind: NetworkPeering}
    - {group: compute.gcp.upbound.io, kind: NodeGroup}
    - {group: compute.gcp.m.upbound.io, kind: NodeGroup}
    - {group: compute.gcp.upbound.io, kind: NodeTemplate}
    - {group: compute.gcp.m.upbound.io, kind: NodeTemplate}
    - {group: compute.gcp.upbound.io, kind: PacketMirroring}
    - {group: compute.gcp.m.upbound.io, kind: PacketMirroring}
    - {group: compute.gcp.upbound.io, kind: RegionAutoscaler}
    - {group: compute.gcp.m.upbound.io, kind: RegionAutoscaler}
    - {group: compute.gcp.upbound.io, kind: RegionBackendService}
    - {group: compute.gcp.m.upbound.io, kind: RegionBackendService}
    - {group: compute.gcp.upbound.io, kind: RegionDisk}
    - {group: compute.gcp.m.upbound.io, kind: RegionDisk}
    - {group: compute.gcp.upbound.io, kind: RegionHealthCheck}
    - {group: compute.gcp.m.upbound.io, kind: RegionHealthCheck}
    - {group: compute.gcp.upbound.io, kind: RegionNetworkEndpointGroup}
    - {group: compute.gcp.m.upbound.io, kind: RegionNetworkEndpointGroup}
    - {group: compute.gcp.upbound.io, kind: RegionNetworkFirewallPolicy}
    - {group: compute.gcp.m.upbound.io, kind: RegionNetworkFirewallPolicy}
    - {group: compute.gcp.upbound.io, kind: RegionSSLCertificate}
    - {group: compute.gcp.m.upbound.io, kind: RegionSSLCertificate}
    - {group: compute.gcp.upbound.io, kind: RegionSSLPolicy}
    - {group: compute.gcp.m.upbound.io, kind: RegionSSLPolicy}
    - {group: compute.gcp.upbound.io, kind: RegionSecurityPolicy}
    - {group: compute.gcp.m.upbound.io, kind: RegionSecurityPolicy}
    - {group: compute.gcp.upbound.io, kind: RegionTargetHTTPProxy}
    - {group: compute.gcp.m.upbound.io, kind: RegionTargetHTTPProxy}
    - {group: compute.gcp.upbound.io, kind: RegionTargetHTTPSProxy}
    - {group: compute.gcp.m.upbound.io, kind: RegionTargetHTTPSProxy}
    - {group: compute.gcp.upbound.io, kind: RegionTargetTCPProxy}
    - {group: compute.gcp.m.upbound.io, kind: RegionTargetTCPProxy}
    - {group: compute.gcp.upbound.io, kind: RegionURLMap}
    - {group: compute.gcp.m.upbound.io, kind: RegionURLMap}
    - {group: compute.gcp.upbound.io, kind: Reservation}
    - {group: compute.gcp.m.upbound.io, kind: Reservation}
    - {group: compute.gcp.upbound.io, kind: ResourcePolicy}
    - {group: compute.gcp.m.upbound.io, kind: ResourcePolicy}
    - {group: compute.gcp.upbound.io, kind: Route}
    - {group: compute.gcp.m.upbound.io, kind: Route}
    - {group: compute.gcp.upbound.io, kind: Router}
    - {group: compute.gcp.m.upbound.io, kind: Router}
    - {group: compute.gcp.upbound.io, kind: RouterNAT}
    - {group: compute.gcp.m.upbound.io, kind: RouterNAT}
    - {group: compute.gcp.upbound.io, kind: RouterPeer}
    - {group: compute.gcp.m.upbound.io, kind: RouterPeer}
    - {group: compute.gcp.upbound.io, kind: SSLCertificate}
    - {group: compute.gcp.m.upbound.io, kind: SSLCertificate}
    - {group: compute.gcp.upbound.io, kind: SSLPolicy}
    - {group: compute.gcp.m.upbound.io, kind: SSLPolicy}
    - {group: compute.gcp.upbound.io, kind: SecurityPolicy}
    - {group: compute.gcp.m.upbound.io, kind: SecurityPolicy}
    - {group: compute.gcp.upbound.io, kind: ServiceAttachment}
    - {group: compute.gcp.m.upbound.io, kind: ServiceAttachment}
    - {group: compute.gcp.upbound.io, kind: Snapshot}
    - {group: compute.gcp.m.upbound.io, kind: Snapshot}
    - {group: compute.gcp.upbound.io, kind: Subnetwork}
    - {group: compute.gcp.m.upbound.io, kind: Subnetwork}
    - {group: compute.gcp.upbound.io, kind: TargetGRPCProxy}
    - {group: compute.gcp.m.upbound.io, kind: TargetGRPCProxy}
    - {group: compute.gcp.upbound.io, kind: TargetHTTPProxy}
    - {group: compute.gcp.m.upbound.io, kind: TargetHTTPProxy}
    - {group: compute.gcp.upbound.io, kind: TargetHTTPSProxy}
    - {group: compute.gcp.m.upbound.io, kind: TargetHTTPSProxy}
    - {group: compute.gcp.upbound.io, kind: TargetInstance}
    - {group: compute.gcp.m.upbound.io, kind: TargetInstance}
    - {group: compute.gcp.upbound.io, kind: TargetPool}
    - {group: compute.gcp.m.upbound.io, kind: TargetPool}
    - {group: compute.gcp.upbound.io, kind: TargetSSLProxy}
    - {group: compute.gcp.m.upbound.io, kind: TargetSSLProxy}
    - {group: compute.gcp.upbound.io, kind: TargetTCPProxy}
    - {group: compute.gcp.m.upbound.io, kind: TargetTCPProxy}
    - {group: compute.gcp.upbound.io, kind: URLMap}
    - {group: compute.gcp.m.upbound.io, kind: URLMap}
    - {group: compute.gcp.upbound.io, kind: VPNGateway}
    - {group: compute.gcp.m.upbound.io, kind: VPNGateway}
    - {group: compute.gcp.upbound.io, kind: VPNTunnel}
    - {group: compute.gcp.m.upbound.io, kind: VPNTunnel}
  source: the Compute Engine documentation (naming resources)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a Compute Engine resource'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-compute-name-fields}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: InstanceTemplate}
    - {group: compute.gcp.m.upbound.io, kind: InstanceTemplate}
    - {group: compute.gcp.upbound.io, kind: InstanceFromTemplate}
    - {group: compute.gcp.m.upbound.io, kind: InstanceFromTemplate}
    - {group: compute.gcp.upbound.io, kind: RegionInstanceGroupManager}
    - {group: compute.gcp.m.upbound.io, kind: RegionInstanceGroupManager}
    - {group: compute.gcp.upbound.io, kind: RouterInterface}
    - {group: compute.gcp.m.upbound.io, kind: RouterInterface}
  source: the Compute Engine documentation (naming resources)
  refusedBy: Google Cloud
  rules:
    - path: name
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a Compute Engine resource'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {name: shop-1}, fail: {name: shop.1}}]
    - path: name
      id: resource-name
      length: {max: 63}
      tests: [{pass: {name: a}, fail: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-network}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: Network}
    - {group: compute.gcp.m.upbound.io, kind: Network}
  source: the Compute Engine API's reference (Network)
  refusedBy: Google Cloud
  rules:
    - path: mtu
      when: {mtu: {not: 0}}
      range: {min: 1300, max: 8896}
      tests: [{pass: {mtu: 1300}, fail: {mtu: 8897}}]
    - path: internalIpv6Range
      prefixLength: {min: 48, max: 48}
      tests: [{pass: {internalIpv6Range: 'fd20:1:2::/48'}, fail: {internalIpv6Range: 'fd20:1:2::/64'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-subnet-range-type}
spec:
  targets: [{type: gcp.SubnetRange}]
  source: the VPC documentation (valid IPv4 ranges of subnets)
  refusedBy: Google Cloud
  rules:
    - prefixLength: {min: 4, max: 29}
      exceptValues: ':'
      help: the smallest range has eight addresses
      tests: [{pass: '10.0.0.0/29', fail: '10.0.0.0/30'}]
    - format: no-host-bits
      tests: [{pass: '10.0.0.0/16', fail: '10.0.1.0/16'}]
    - id: range
      unlike: '^(0|127|169\.254|22[4-9]|23[0-9])\.'
      exceptValues: '^0\.0\.0\.0/'
      message: '`{value}` lies in a range that no subnet may use'
      tests: [{pass: '100.64.0.0/16', fail: '169.254.0.0/24'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-subnetwork}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: Subnetwork}
    - {group: compute.gcp.m.upbound.io, kind: Subnetwork}
  source: the VPC documentation (subnets)
  refusedBy: Google Cloud
  rules:
    - {paths: [ipCidrRange, 'secondaryIpRange[].ipCidrRange'], is: gcp.SubnetRange}
    - disjoint: [ipCidrRange, 'secondaryIpRange[].ipCidrRange']
      tests:
        - pass: {ipCidrRange: '10.0.0.0/24', secondaryIpRange: [{ipCidrRange: '10.1.0.0/16'}]}
          fail: {ipCidrRange: '10.0.0.0/24', secondaryIpRange: [{ipCidrRange: '10.0.0.0/16'}]}
    - path: 'secondaryIpRange[].rangeName'
      unique: true
      tests:
        - pass: {secondaryIpRange: [{rangeName: pods}, {rangeName: services}]}
          fail: {secondaryIpRange: [{rangeName: pods}, {rangeName: pods}]}
    - path: ipCidrRange
      when: {purpose: [REGIONAL_MANAGED_PROXY, GLOBAL_MANAGED_PROXY, INTERNAL_HTTPS_LOAD_BALANCER]}
      prefixLength: {max: 26}
      help: a proxy-only subnet needs at least 64 addresses
      tests:
        - pass: {ipCidrRange: '10.0.0.0/26', purpose: REGIONAL_MANAGED_PROXY}
          fail: {ipCidrRange: '10.0.0.0/27', purpose: REGIONAL_MANAGED_PROXY}
    - path: role
      when: {purpose: [REGIONAL_MANAGED_PROXY, GLOBAL_MANAGED_PROXY, INTERNAL_HTTPS_LOAD_BALANCER]}
      required: true
      severity: warning
      help: a proxy-only subnet is `ACTIVE` or `BACKUP`
      tests: [{pass: {role: ACTIVE, purpose: REGIONAL_MANAGED_PROXY}, fail: {purpose: REGIONAL_MANAGED_PROXY}}]
    - path: ipv6AccessType
      when: {stackType: IPV4_IPV6}
      required: true
      severity: warning
      tests: [{pass: {ipv6AccessType: EXTERNAL, stackType: IPV4_IPV6}, fail: {stackType: IPV4_IPV6}}]
    - path: logConfig.flowSampling
      range: {min: 0, max: 1}
      tests: [{pass: {logConfig: {flowSampling: 0}}, fail: {logConfig: {flowSampling: 2}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-firewall-entry-type}
spec:
  targets: [{type: gcp.FirewallEntry}]
  source: the Compute Engine API's reference (Firewall)
  refusedBy: Google Cloud
  rules:
    - {path: 'ports[]', is: gcp.Ports}
    - path: ports
      id: combination
      when: {protocol: {matches: '(?i)^(all|icmp|esp|ah|ipip|1|58)$'}}
      forbidden: true
      message: only `tcp`, `udp` and `sctp` have ports
      help: leave out `ports`, or name one of those protocols
      tests: [{pass: {protocol: icmp}, fail: {ports: ['80'], protocol: icmp}}]
    - path: protocol
      id: format
      unlike: '(?i)^(https?|ssh|rdp|any|\*|-1)$'
      message: '`{value}` is not an IP protocol'
      help: write `tcp`, `udp`, `icmp`, `esp`, `ah`, `sctp`, `ipip`, `all` or a number
      tests: [{pass: {protocol: tcp}, fail: {protocol: http}}]
    - path: protocol
      known: [tcp, udp, icmp, esp, ah, sctp, ipip, all]
      ignoreCase: true
      exceptValues: '(?i)^([0-9]+|https?|ssh|rdp|any|\*|-1)$'
      tests: [{pass: {protocol: TCP}, fail: {protocol: tpc}}, {pass: {protocol: '58'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-firewall}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: Firewall}
    - {group: compute.gcp.m.upbound.io, kind: Firewall}
  source: the Compute Engine API's reference (Firewall)
  refusedBy: Google Cloud
  rules:
    - {paths: ['allow[]', 'deny[]'], is: gcp.FirewallEntry}
    - {paths: ['sourceTags[]', 'targetTags[]'], is: gcp.NetworkTag}
    - {paths: ['sourceServiceAccounts[]', 'targetServiceAccounts[]'], is: gcp.ServiceAccountEmail}
    - path: priority
      range: {min: 0, max: 65535}
      tests: [{pass: {priority: 0}, fail: {priority: 65536}}]
    - paths: ['sourceRanges[]', 'destinationRanges[]']
      format: [cidr, ip]
      tests:
        - {pass: {sourceRanges: ['10.0.0.0/8']}, fail: {sourceRanges: ['10.0.0.0/33']}}
        - {pass: {sourceRanges: ['10.0.0.1']}}
    - paths: [sourceRanges, destinationRanges]
      id: combination
      cel: "!self.exists(it, it.contains(':')) || !self.exists(it, it.matches('^[0-9./]+$'))"
      message: the rule has both IPv4 and IPv6 ranges
      help: write a rule for each
      tests: [{pass: {sourceRanges: ['10.0.0.0/8']}, fail: {sourceRanges: ['0.0.0.0/0', '::/0']}}]
    - paths: [sourceTags, sourceServiceAccounts]
      id: combination
      when: {direction: EGRESS}
      forbidden: true
      message: an egress rule cannot choose its source by tag or service account
      help: use `targetTags` or `targetServiceAccounts` for the instances that send
      tests: [{pass: {direction: EGRESS}, fail: {sourceTags: [web], direction: EGRESS}}]
    - when: {direction: {not: EGRESS}, destinationRanges: {set: false}}
      atLeastOneOf: [sourceRanges, sourceTags, sourceServiceAccounts]
      source: the Google Terraform provider (google_compute_firewall)
      severity: warning
      help: an ingress rule needs a source; `0.0.0.0/0` stands for any
      tests: [{pass: {sourceRanges: ['10.0.0.0/8']}, fail: {direction: INGRESS}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-router}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: Router}
    - {group: compute.gcp.m.upbound.io, kind: Router}
  source: the Compute Engine API's reference (Router)
  refusedBy: Google Cloud
  rules:
    - path: bgp.asn
      id: range
      cel: self == 0 || self == 16550 || (self >= 64512 && self <= 65534) || (self >= 4200000000 && self <= 4294967294)
      message: '`{value}` is not a private ASN'
      help: write 64512 to 65534, or 4200000000 to 4294967294; Partner Interconnect takes 16550
      tests: [{pass: {bgp: {asn: 64512}}, fail: {bgp: {asn: 65535}}}, {pass: {bgp: {asn: 16550}}}]
    - path: bgp.keepaliveInterval
      when: {keepaliveInterval: {not: 0}}
      range: {min: 20, max: 60}
      tests: [{pass: {bgp: {keepaliveInterval: 20}}, fail: {bgp: {keepaliveInterval: 61}}}]
    - path: 'bgp.advertisedIpRanges[].range'
      format: [cidr, ip]
      tests:
        - pass: {bgp: {advertisedIpRanges: [{range: '10.0.0.0/8'}]}}
          fail: {bgp: {advertisedIpRanges: [{range: '10.0.0/8'}]}}
    - paths: [bgp.advertisedGroups, bgp.advertisedIpRanges]
      id: combination
      when: {advertiseMode: {not: CUSTOM}}
      forbidden: true
      severity: warning
      message: 'custom advertisements need `advertiseMode: CUSTOM`'
      tests:
        - pass: {bgp: {advertiseMode: DEFAULT}}
          fail: {bgp: {advertisedGroups: [ALL_SUBNETS], advertiseMode: DEFAULT}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-router-peer}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: RouterPeer}
    - {group: compute.gcp.m.upbound.io, kind: RouterPeer}
  source: the Compute Engine API's reference (RouterBgpPeer)
  refusedBy: Google Cloud
  rules:
    - path: bfd.minReceiveInterval
      when: {minReceiveInterval: {not: 0}}
      range: {min: 1000, max: 30000}
      tests: [{pass: {bfd: {minReceiveInterval: 1000}}, fail: {bfd: {minReceiveInterval: 30001}}}]
    - path: bfd.minTransmitInterval
      when: {minTransmitInterval: {not: 0}}
      range: {min: 1000, max: 30000}
      tests: [{pass: {bfd: {minTransmitInterval: 1000}}, fail: {bfd: {minTransmitInterval: 30001}}}]
    - path: bfd.multiplier
      when: {multiplier: {not: 0}}
      range: {min: 5, max: 16}
      tests: [{pass: {bfd: {multiplier: 5}}, fail: {bfd: {multiplier: 17}}}]
    - path: peerAsn
      range: {max: 4294967295}
      tests: [{pass: {peerAsn: 4294967295}, fail: {peerAsn: 4294967296}}]
    - path: advertisedRoutePriority
      range: {min: 0, max: 65535}
      severity: warning
      tests: [{pass: {advertisedRoutePriority: 0}, fail: {advertisedRoutePriority: 65536}}]
    - path: peerIpAddress
      format: ip
      tests: [{pass: {peerIpAddress: '169.254.0.2'}, fail: {peerIpAddress: '169.254.0.2/30'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-router-nat}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: RouterNAT}
    - {group: compute.gcp.m.upbound.io, kind: RouterNAT}
  source: the Compute Engine API's reference (RouterNat)
  refusedBy: Google Cloud
  rules:
    - path: enableEndpointIndependentMapping
      id: combination
      when: {enableDynamicPortAllocation: true}
      allowed: [false]
      message: endpoint-independent mapping cannot be on with dynamic port allocation
      tests:
        - pass: {enableEndpointIndependentMapping: false, enableDynamicPortAllocation: true}
          fail: {enableEndpointIndependentMapping: true, enableDynamicPortAllocation: true}
    - path: minPortsPerVm
      when: {enableDynamicPortAllocation: true, minPortsPerVm: {not: 0}}
      allowed: [32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536]
      help: dynamic port allocation takes a power of two, from 32 to 65536
      tests:
        - pass: {minPortsPerVm: 64, enableDynamicPortAllocation: true}
          fail: {minPortsPerVm: 100, enableDynamicPortAllocation: true}
    - path: maxPortsPerVm
      when: {enableDynamicPortAllocation: true, maxPortsPerVm: {not: 0}}
      allowed: [32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536]
      help: dynamic port allocation takes a power of two, from 32 to 65536
      tests:
        - pass: {maxPortsPerVm: 64, enableDynamicPortAllocation: true}
          fail: {maxPortsPerVm: 100, enableDynamicPortAllocation: true}
    - path: minPortsPerVm
      when: {enableDynamicPortAllocation: true, maxPortsPerVm: {above: 0}}
      atMost: maxPortsPerVm
      tests:
        - pass: {minPortsPerVm: 2, maxPortsPerVm: 3, enableDynamicPortAllocation: true}
          fail: {minPortsPerVm: 4, maxPortsPerVm: 3, enableDynamicPortAllocation: true}
    - path: minPortsPerVm
      range: {max: 65536}
      tests: [{pass: {minPortsPerVm: 65536}, fail: {minPortsPerVm: 65537}}]
    - path: natIps
      id: combination
      when: {natIpAllocateOption: AUTO_ONLY}
      forbidden: true
      message: '`natIps` is set while the addresses are `AUTO_ONLY`'
      help: 'write `natIpAllocateOption: MANUAL_ONLY`'
      tests: [{pass: {natIpAllocateOption: AUTO_ONLY}, fail: {natIps: [a], natIpAllocateOption: AUTO_ONLY}}]
    - when: {natIpAllocateOption: MANUAL_ONLY}
      atLeastOneOf: [natIps, initialNatIps]
      severity: warning
      tests: [{pass: {natIpAllocateOption: MANUAL_ONLY, natIps: [a]}, fail: {natIpAllocateOption: MANUAL_ONLY}}]
    - path: subnetwork
      id: combination
      when: {sourceSubnetworkIpRangesToNat: ALL_SUBNETWORKS_ALL_IP_RANGES}
      forbidden: true
      message: subnetworks are listed while the gateway serves all of them
      help: 'write `sourceSubnetworkIpRangesToNat: LIST_OF_SUBNETWORKS`'
      tests:
        - pass: {sourceSubnetworkIpRangesToNat: ALL_SUBNETWORKS_ALL_IP_RANGES}
          fail: {subnetwork: [{name: a}], sourceSubnetworkIpRangesToNat: ALL_SUBNETWORKS_ALL_IP_RANGES}
    - path: subnetwork
      when: {sourceSubnetworkIpRangesToNat: LIST_OF_SUBNETWORKS, nat64Subnetwork: {set: false}}
      required: true
      severity: warning
      tests:
        - pass: {subnetwork: [{name: a}], sourceSubnetworkIpRangesToNat: LIST_OF_SUBNETWORKS}
          fail: {sourceSubnetworkIpRangesToNat: LIST_OF_SUBNETWORKS}
    - path: 'rules[].ruleNumber'
      unique: true
      tests: [{pass: {rules: [{ruleNumber: 1}, {ruleNumber: 2}]}, fail: {rules: [{ruleNumber: 1}, {ruleNumber: 1}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-addresses}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: Address}
    - {group: compute.gcp.m.upbound.io, kind: Address}
    - {group: compute.gcp.upbound.io, kind: GlobalAddress}
    - {group: compute.gcp.m.upbound.io, kind: GlobalAddress}
  source: the Compute Engine API's reference (Address)
  refusedBy: Google Cloud
  rules:
    - path: address
      id: format
      unlike: '^[0-9.]+/'
      message: '`{value}` is a range where an address belongs'
      help: write the first address, and the size under `prefixLength`
      tests: [{pass: {address: '10.1.0.0'}, fail: {address: '10.1.0.0/16'}}]
    - path: address
      format: ip
      exceptValues: '/'
      tests: [{pass: {address: '10.1.0.0'}, fail: {address: '10.1.0.256'}}]
    - path: prefixLength
      range: {min: 0, max: 128}
      tests: [{pass: {prefixLength: 0}, fail: {prefixLength: 129}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-address}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: Address}
    - {group: compute.gcp.m.upbound.io, kind: Address}
  source: the Compute Engine API's reference (Address)
  refusedBy: Google Cloud
  rules:
    - path: networkTier
      when: {addressType: INTERNAL}
      allowed: [PREMIUM]
      help: an internal address is always in the premium tier
      tests:
        - {pass: {networkTier: PREMIUM, addressType: INTERNAL}, fail: {networkTier: STANDARD, addressType: INTERNAL}}
    - path: subnetwork
      id: combination
      when: {addressType: {not: INTERNAL}, ipVersion: {not: IPV6}}
      forbidden: true
      severity: warning
      message: an external IPv4 address has no subnetwork
      help: 'write `addressType: INTERNAL`'
      tests: [{pass: {}, fail: {subnetwork: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-global-address}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: GlobalAddress}
    - {group: compute.gcp.m.upbound.io, kind: GlobalAddress}
  source: the VPC documentation (private services access)
  refusedBy: Google Cloud
  rules:
    - path: purpose
      when: {purpose: VPC_PEERING}
      requires: {addressType: INTERNAL}
      help: a range for peering is internal, and the default is `EXTERNAL`
      tests: [{pass: {purpose: VPC_PEERING, addressType: INTERNAL}, fail: {purpose: VPC_PEERING}}]
    - path: network
      when: {purpose: VPC_PEERING}
      required: true
      tests: [{pass: {network: a, purpose: VPC_PEERING}, fail: {purpose: VPC_PEERING}}]
    - path: prefixLength
      when: {purpose: VPC_PEERING}
      required: true
      severity: warning
      tests: [{pass: {prefixLength: 16, purpose: VPC_PEERING}, fail: {purpose: VPC_PEERING}}]
    - path: prefixLength
      when: {purpose: VPC_PEERING, ipVersion: {not: IPV6}}
      range: {max: 32}
      tests: [{pass: {prefixLength: 32, purpose: VPC_PEERING}, fail: {prefixLength: 33, purpose: VPC_PEERING}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-route}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: Route}
    - {group: compute.gcp.m.upbound.io, kind: Route}
  source: the Compute Engine API's reference (Route)
  refusedBy: Google Cloud
  rules:
    - path: priority
      range: {min: 0, max: 65535}
      tests: [{pass: {priority: 0}, fail: {priority: 65536}}]
    - path: destRange
      format: [cidr, ip]
      tests: [{pass: {destRange: '0.0.0.0/0'}, fail: {destRange: '0.0.0/0'}}]
    - path: nextHopIp
      format: ip
      exceptValues: addresses/
      tests: [{pass: {nextHopIp: '10.0.0.1'}, fail: {nextHopIp: '10.0.0.1/32'}}]
    - {path: 'tags[]', is: gcp.NetworkTag}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-vpn-tunnel}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: VPNTunnel}
    - {group: compute.gcp.m.upbound.io, kind: VPNTunnel}
  source: the Compute Engine API's reference (VpnTunnel)
  refusedBy: Google Cloud
  rules:
    - path: ikeVersion
      when: {ikeVersion: {not: 0}}
      allowed: [1, 2]
      tests: [{pass: {ikeVersion: 2}, fail: {ikeVersion: 3}}]
    - path: peerIp
      format: ip
      tests: [{pass: {peerIp: '203.0.113.1'}, fail: {peerIp: '203.0.113.1/32'}}]
    - path: vpnGatewayInterface
      range: {min: 0, max: 1}
      tests: [{pass: {vpnGatewayInterface: 0}, fail: {vpnGatewayInterface: 2}}]
    - path: peerExternalGatewayInterface
      range: {min: 0, max: 3}
      tests: [{pass: {peerExternalGatewayInterface: 0}, fail: {peerExternalGatewayInterface: 4}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-service-networking-connection}
spec:
  targets:
    - {group: servicenetworking.gcp.upbound.io, kind: Connection}
    - {group: servicenetworking.gcp.m.upbound.io, kind: Connection}
  source: the Service Networking API's reference (Connection)
  refusedBy: Google Cloud
  rules:
    - path: 'reservedPeeringRanges[]'
      id: resource-id
      unlike: '^[0-9.]+/[0-9]+$'
      message: '`{value}` is a CIDR where the name of a range belongs'
      help: write the name of a `GlobalAddress` whose purpose is `VPC_PEERING`
      tests: [{pass: {reservedPeeringRanges: [private-services]}, fail: {reservedPeeringRanges: ['10.1.0.0/16']}}]
    - path: service
      id: resource-id
      pattern: '\.'
      message: '`{value}` is not a service''s full name'
      help: write it like `servicenetworking.googleapis.com`
      tests: [{pass: {service: servicenetworking.googleapis.com}, fail: {service: servicenetworking}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-vpc-access-connector}
spec:
  targets:
    - {group: vpcaccess.gcp.upbound.io, kind: Connector}
    - {group: vpcaccess.gcp.m.upbound.io, kind: Connector}
  source: the Serverless VPC Access documentation (creating a connector)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a connector'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 25}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: ipCidrRange
      prefixLength: {min: 28, max: 28}
      tests: [{pass: {ipCidrRange: '10.8.0.0/28'}, fail: {ipCidrRange: '10.8.0.0/24'}}]
    - path: ipCidrRange
      format: ipv4-cidr
      tests: [{pass: {ipCidrRange: '10.8.0.0/28'}, fail: {ipCidrRange: '10.8.0.0'}}]
    - path: maxInstances
      when: {maxInstances: {above: 0}}
      above: minInstances
      tests: [{pass: {maxInstances: 3, minInstances: 2}, fail: {maxInstances: 2, minInstances: 2}}]
    - path: minInstances
      when: {minInstances: {not: 0}}
      range: {min: 2}
      tests: [{pass: {minInstances: 2}, fail: {minInstances: 1}}]
    - paths: [minThroughput, maxThroughput]
      multipleOf: 100
      tests: [{pass: {minThroughput: 300}, fail: {minThroughput: 350}}]
    - path: minThroughput
      when: {maxThroughput: {above: 0}}
      atMost: maxThroughput
      tests: [{pass: {minThroughput: 2, maxThroughput: 3}, fail: {minThroughput: 4, maxThroughput: 3}}]
    - path: machineType
      known: [f1-micro, e2-micro, e2-standard-4]
      tests: [{pass: {machineType: e2-micro}, fail: {machineType: e2-small}}]
