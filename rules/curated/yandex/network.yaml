apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-subnet}
spec:
  targets:
    - {group: vpc.yandex-cloud.jet.crossplane.io, kind: Subnet}
    - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: Subnet}
  source: Yandex Cloud's VPC documentation (cloud networks and subnets)
  refusedBy: Yandex Cloud
  rules:
    - path: 'v4CidrBlocks[]'
      prefixLength: {min: 16, max: 28}
      tests: [{pass: {v4CidrBlocks: ['10.0.0.0/28']}, fail: {v4CidrBlocks: ['10.0.0.0/8']}}]
    - path: 'v4CidrBlocks[]'
      format: ipv4-cidr
      tests: [{pass: {v4CidrBlocks: ['10.0.0.0/24']}, fail: {v4CidrBlocks: ['10.0.0.0']}}]
    - path: 'v4CidrBlocks[]'
      format: no-host-bits
      severity: warning
      tests: [{pass: {v4CidrBlocks: ['10.0.0.0/16']}, fail: {v4CidrBlocks: ['10.0.1.0/16']}}]
    - path: 'v4CidrBlocks[]'
      id: range
      pattern: '^(10\.|192\.168\.|172\.(1[6-9]|2[0-9]|3[01])\.)'
      severity: warning
      message: '`{value}` is not a private range'
      help: use a part of `10.0.0.0/8`, `172.16.0.0/12` or `192.168.0.0/16`
      tests: [{pass: {v4CidrBlocks: ['172.16.0.0/24']}, fail: {v4CidrBlocks: ['11.0.0.0/24']}}]
    - path: 'dhcpOptions.domainNameServers[]'
      format: ip
      tests:
        - pass: {dhcpOptions: {domainNameServers: ['10.0.0.2']}}
          fail: {dhcpOptions: {domainNameServers: [dns.example.org]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-security-rule-type}
spec:
  targets: [{type: yandex.SecurityRule}]
  source: Yandex Cloud's VPC API reference (SecurityGroupRule)
  refusedBy: Yandex Cloud
  rules:
    - path: fromPort
      when: {protocol: {matches: '(?i)^(tcp|udp|any)$'}, toPort: {above: 0}}
      atMost: toPort
      tests: [{pass: {fromPort: 2, toPort: 3, protocol: TCP}, fail: {fromPort: 4, toPort: 3, protocol: TCP}}]
    - paths: [port, fromPort, toPort]
      range: {min: -1, max: 65535}
      tests: [{pass: {port: -1}, fail: {port: 65536}}]
    - path: 'v4CidrBlocks[]'
      format: [ipv4-cidr, ipv4]
      tests: [{pass: {v4CidrBlocks: ['0.0.0.0/0']}, fail: {v4CidrBlocks: ['10.0.0/8']}}]
    - path: predefinedTarget
      known: [self_security_group, loadbalancer_healthchecks]
      tests: [{pass: {predefinedTarget: self_security_group}, fail: {predefinedTarget: self}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-security-groups}
spec:
  targets:
    - {group: vpc.yandex-cloud.jet.crossplane.io, kind: SecurityGroup}
    - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: SecurityGroup}
    - {group: vpc.yandex-cloud.jet.crossplane.io, kind: DefaultSecurityGroup}
    - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: DefaultSecurityGroup}
  source: Yandex Cloud's VPC API reference (SecurityGroup)
  refusedBy: Yandex Cloud
  rules:
    - {paths: ['ingress[]', 'egress[]'], is: yandex.SecurityRule}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-security-group-rule}
spec:
  targets:
    - {group: vpc.yandex-cloud.jet.crossplane.io, kind: SecurityGroupRule}
    - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: SecurityGroupRule}
  source: Yandex Cloud's VPC API reference (SecurityGroupRule)
  refusedBy: Yandex Cloud
  rules:
    - path: fromPort
      when: {protocol: {matches: '(?i)^(tcp|udp|any)$'}, toPort: {above: 0}}
      atMost: toPort
      tests: [{pass: {fromPort: 2, toPort: 3, protocol: TCP}, fail: {fromPort: 4, toPort: 3, protocol: TCP}}]
    - paths: [port, fromPort, toPort]
      range: {min: -1, max: 65535}
      tests: [{pass: {port: -1}, fail: {port: 65536}}]
    - path: 'v4CidrBlocks[]'
      format: [ipv4-cidr, ipv4]
      tests: [{pass: {v4CidrBlocks: ['0.0.0.0/0']}, fail: {v4CidrBlocks: ['10.0.0/8']}}]
    - path: predefinedTarget
      known: [self_security_group, loadbalancer_healthchecks]
      tests: [{pass: {predefinedTarget: self_security_group}, fail: {predefinedTarget: self}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-route-table}
spec:
  targets:
    - {group: vpc.yandex-cloud.jet.crossplane.io, kind: RouteTable}
    - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: RouteTable}
  source: Yandex Cloud's VPC documentation (static routes)
  refusedBy: Yandex Cloud
  rules:
    - path: 'staticRoute[].destinationPrefix'
      format: cidr
      tests:
        - pass: {staticRoute: [{destinationPrefix: '0.0.0.0/0'}]}
          fail: {staticRoute: [{destinationPrefix: '0.0.0.0'}]}
    - path: 'staticRoute[].nextHopAddress'
      format: ip
      tests:
        - {pass: {staticRoute: [{nextHopAddress: '10.0.0.1'}]}, fail: {staticRoute: [{nextHopAddress: '10.0.0.1/32'}]}}
    - path: 'staticRoute[].destinationPrefix'
      unique: true
      severity: warning
      tests:
        - pass: {staticRoute: [{destinationPrefix: '0.0.0.0/0'}, {destinationPrefix: '10.0.0.0/8'}]}
          fail: {staticRoute: [{destinationPrefix: '0.0.0.0/0'}, {destinationPrefix: '0.0.0.0/0'}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-dns-zone}
spec:
  targets:
    - {group: dns.yandex-cloud.jet.crossplane.io, kind: Zone}
    - {group: dns.yandex-cloud.m.jet.crossplane.io, kind: Zone}
  source: Yandex Cloud's DNS API reference (DnsZone)
  refusedBy: Yandex Cloud
  rules:
    - path: zone
      format: absolute-dns-name
      tests: [{pass: {zone: example.org.}, fail: {zone: example.org}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-dns-record-set}
spec:
  targets:
    - {group: dns.yandex-cloud.jet.crossplane.io, kind: Recordset}
    - {group: dns.yandex-cloud.m.jet.crossplane.io, kind: Recordset}
  source: Yandex Cloud's DNS documentation (resource records)
  refusedBy: Yandex Cloud
  rules:
    - path: 'data[]'
      when: {'@.type': A}
      format: ipv4
      tests: [{pass: {data: ['203.0.113.1'], type: A}, fail: {data: [example.org.], type: A}}]
    - path: 'data[]'
      when: {'@.type': AAAA}
      format: ipv6
      tests: [{pass: {data: ['2001:db8::1'], type: AAAA}, fail: {data: ['203.0.113.1'], type: AAAA}}]
    - path: data
      when: {'@.type': CNAME}
      items: {max: 1}
      help: a name has one CNAME at most
      tests:
        - {pass: {data: [a.example.org.], type: CNAME}, fail: {data: [a.example.org., b.example.org.], type: CNAME}}
    - path: 'data[]'
      id: dns-record
      when: {'@.type': MX}
      pattern: '^\s*[0-9]+\s+\S'
      message: '`{value}` is not an MX record'
      help: write a preference and a name, as in `10 mail.example.org.`
      tests: [{pass: {data: ['10 mail.example.org.'], type: MX}, fail: {data: [mail.example.org.], type: MX}}]
