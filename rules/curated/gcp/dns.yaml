apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-dns-zone}
spec:
  targets:
    - {group: dns.gcp.upbound.io, kind: ManagedZone}
    - {group: dns.gcp.m.upbound.io, kind: ManagedZone}
  source: the Cloud DNS API's reference (ManagedZone)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a managed zone'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: dnsName
      format: absolute-dns-name
      tests: [{pass: {dnsName: example.org.}, fail: {dnsName: example.org}}]
    - path: dnsName
      id: dns-record
      unlike: '[/: ]|\.\.'
      message: '`{value}` is not a DNS name'
      tests: [{pass: {dnsName: example.org.}, fail: {dnsName: 'https://example.org.'}}]
    - paths: [forwardingConfig, peeringConfig]
      id: combination
      when: {visibility: {not: [private, PRIVATE, Private]}}
      forbidden: true
      message: only a private zone can forward or peer
      help: 'write `visibility: private`'
      tests: [{pass: {}, fail: {forwardingConfig: {targetNameServers: [{ipv4Address: '10.0.0.2'}]}}}]
    - path: privateVisibilityConfig.networks
      id: combination
      when: {'@.visibility': {not: [private, PRIVATE, Private]}}
      forbidden: true
      severity: warning
      message: a public zone lists the networks that may see it
      help: 'write `visibility: private`'
      tests: [{pass: {privateVisibilityConfig: {}}, fail: {privateVisibilityConfig: {networks: [{networkUrl: a}]}}}]
    - atMostOneOf: [forwardingConfig, peeringConfig]
      tests:
        - pass: {peeringConfig: {targetNetwork: {networkUrl: a}}}
          fail: {peeringConfig: {targetNetwork: {networkUrl: a}}, forwardingConfig: {targetNameServers: [{ipv4Address:
            '10.0.0.2'}]}}
    - path: dnssecConfig.state
      id: combination
      when: {'@.visibility': private}
      unlike: '^(on|transfer)$'
      message: a private zone has no DNSSEC
      tests:
        - pass: {dnssecConfig: {state: 'off'}, visibility: private}
          fail: {dnssecConfig: {state: 'on'}, visibility: private}
    - path: 'forwardingConfig.targetNameServers[].ipv4Address'
      format: ipv4
      tests:
        - pass: {forwardingConfig: {targetNameServers: [{ipv4Address: '10.0.0.2'}]}}
          fail: {forwardingConfig: {targetNameServers: [{ipv4Address: '10.0.0.2:53'}]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-dns-policy}
spec:
  targets:
    - {group: dns.gcp.upbound.io, kind: Policy}
    - {group: dns.gcp.m.upbound.io, kind: Policy}
  source: the Cloud DNS API's reference (Policy)
  refusedBy: Google Cloud
  rules:
    - path: 'alternativeNameServerConfig.targetNameServers[].ipv4Address'
      format: ipv4
      tests:
        - pass: {alternativeNameServerConfig: {targetNameServers: [{ipv4Address: '10.0.0.2'}]}}
          fail: {alternativeNameServerConfig: {targetNameServers: [{ipv4Address: '10.0.0.2:53'}]}}
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      severity: warning
      message: '`{value}` is not a valid name for a DNS policy'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 63}
      severity: warning
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-dns-record-set}
spec:
  targets:
    - {group: dns.gcp.upbound.io, kind: RecordSet}
    - {group: dns.gcp.m.upbound.io, kind: RecordSet}
  source: the Cloud DNS documentation (record types)
  refusedBy: Google Cloud
  rules:
    - path: name
      format: absolute-dns-name
      tests: [{pass: {name: www.example.org.}, fail: {name: www.example.org}}]
    - path: ttl
      range: {min: 0, max: 2147483647}
      tests: [{pass: {ttl: 0}, fail: {ttl: 2147483648}}]
    - path: type
      known: [A, AAAA, ALIAS, CAA, CNAME, DNSKEY, DS, HTTPS, IPSECKEY, MX, NAPTR, NS, PTR, SOA, SPF, SRV, SSHFP, SVCB,
        TLSA, TXT]
      tests: [{pass: {type: A}, fail: {type: CNAM}}]
    - path: 'rrdatas[]'
      when: {'@.type': A}
      format: ipv4
      tests: [{pass: {rrdatas: ['203.0.113.1'], type: A}, fail: {rrdatas: [example.org.], type: A}}]
    - path: 'rrdatas[]'
      when: {'@.type': AAAA}
      format: ipv6
      tests: [{pass: {rrdatas: ['2001:db8::1'], type: AAAA}, fail: {rrdatas: ['203.0.113.1'], type: AAAA}}]
    - path: 'rrdatas[]'
      when: {'@.type': [CNAME, NS, PTR, ALIAS]}
      format: absolute-dns-name
      tests: [{pass: {rrdatas: [example.org.], type: CNAME}, fail: {rrdatas: [example.org], type: CNAME}}]
    - path: rrdatas
      when: {'@.type': CNAME}
      items: {max: 1}
      help: a name has one CNAME at most
      tests:
        - pass: {rrdatas: [a.example.org.], type: CNAME}
          fail: {rrdatas: [a.example.org., b.example.org.], type: CNAME}
    - path: 'rrdatas[]'
      id: dns-record
      when: {'@.type': MX}
      pattern: '^\s*[0-9]+\s+\S*\.\s*$'
      message: '`{value}` is not an MX record'
      help: write a preference and a name that ends with a dot, as in `10 mail.example.org.`
      tests:
        - {pass: {rrdatas: ['10 mail.example.org.'], type: MX}, fail: {rrdatas: [mail.example.org.], type: MX}}
        - {pass: {rrdatas: ['0 .'], type: MX}}
    - path: 'rrdatas[]'
      id: dns-record
      when: {'@.type': SRV}
      pattern: '^\s*([0-9]+\s+){3}\S*\.\s*$'
      message: '`{value}` is not an SRV record'
      help: write priority, weight, port and a name that ends with a dot, as in `0 5 5060 sip.example.org.`
      tests:
        - pass: {rrdatas: ['0 5 5060 sip.example.org.'], type: SRV}
          fail: {rrdatas: ['5060 sip.example.org.'], type: SRV}
    - path: 'rrdatas[]'
      id: dns-record
      when: {'@.type': CAA}
      pattern: '^\s*[0-9]+\s+\w+\s+\S'
      message: '`{value}` is not a CAA record'
      help: write it like `0 issue "pki.goog"`
      tests: [{pass: {rrdatas: ['0 issue "pki.goog"'], type: CAA}, fail: {rrdatas: ['issue "pki.goog"'], type: CAA}}]
    - path: 'rrdatas[]'
      id: dns-record
      when: {'@.type': [TXT, SPF]}
      unlike: '^[^"]*\S\s+\S[^"]*$'
      severity: warning
      message: Cloud DNS splits `{value}` into several strings at its spaces
      help: put double quotes around the text, inside the YAML string
      tests: [{pass: {rrdatas: ['"v=spf1 -all"'], type: TXT}, fail: {rrdatas: ['v=spf1 -all'], type: TXT}}]
    - path: 'rrdatas[]'
      when: {'@.type': [TXT, SPF]}
      length: {max: 255}
      exceptValues: '["\s\\]'
      help: split the text into quoted strings of up to 255 characters
      tests:
        - pass: {rrdatas: [abc], type: TXT}
          fail: {rrdatas:
            ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"],
            type: TXT}
    - path: 'rrdatas[]'
      when: {'@.type': [TXT, SPF]}
      length: {max: 257}
      forValues: '^"[^"\\]*"$'
      help: split the text into quoted strings of up to 255 characters
      tests:
        - pass: {rrdatas: ['"abc"'], type: TXT}
          fail: {type: TXT, rrdatas: ["\"\
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\""]}
