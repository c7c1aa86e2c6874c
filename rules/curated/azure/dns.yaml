apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-dns-zone-names}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: DNSZone}
    - {group: network.azure.m.upbound.io, kind: DNSZone}
    - {group: network.azure.upbound.io, kind: PrivateDNSZone}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSZone}
  source: Azure DNS's documentation (zones and records)
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[^. ]+(\.[^. ]+)+$'
      message: '`{value}` is not a domain name of two or more labels'
      help: write it like `example.org`, with no `.` last; the annotation `crossplane.io/external-name` can hold it
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: example.org}}
          fail: {apiVersion: a/v1, metadata: {name: example-zone}}
    - path: $.externalName
      id: resource-name
      unlike: '[\w-]{64}'
      message: a label of `{value}` is longer than 63 characters
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: example.org}}
          fail:
            apiVersion: a/v1
            metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.org}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-dns-record-limits}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: DNSARecord}
    - {group: network.azure.m.upbound.io, kind: DNSARecord}
    - {group: network.azure.upbound.io, kind: DNSAAAARecord}
    - {group: network.azure.m.upbound.io, kind: DNSAAAARecord}
    - {group: network.azure.upbound.io, kind: DNSCNAMERecord}
    - {group: network.azure.m.upbound.io, kind: DNSCNAMERecord}
    - {group: network.azure.upbound.io, kind: DNSMXRecord}
    - {group: network.azure.m.upbound.io, kind: DNSMXRecord}
    - {group: network.azure.upbound.io, kind: DNSPTRRecord}
    - {group: network.azure.m.upbound.io, kind: DNSPTRRecord}
    - {group: network.azure.upbound.io, kind: DNSSRVRecord}
    - {group: network.azure.m.upbound.io, kind: DNSSRVRecord}
    - {group: network.azure.upbound.io, kind: DNSTXTRecord}
    - {group: network.azure.m.upbound.io, kind: DNSTXTRecord}
    - {group: network.azure.upbound.io, kind: DNSNSRecord}
    - {group: network.azure.m.upbound.io, kind: DNSNSRecord}
    - {group: network.azure.upbound.io, kind: DNSCAARecord}
    - {group: network.azure.m.upbound.io, kind: DNSCAARecord}
    - {group: network.azure.upbound.io, kind: PrivateDNSARecord}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSARecord}
    - {group: network.azure.upbound.io, kind: PrivateDNSAAAARecord}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSAAAARecord}
    - {group: network.azure.upbound.io, kind: PrivateDNSCNAMERecord}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSCNAMERecord}
    - {group: network.azure.upbound.io, kind: PrivateDNSMXRecord}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSMXRecord}
    - {group: network.azure.upbound.io, kind: PrivateDNSPTRRecord}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSPTRRecord}
    - {group: network.azure.upbound.io, kind: PrivateDNSSRVRecord}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSSRVRecord}
    - {group: network.azure.upbound.io, kind: PrivateDNSTXTRecord}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSTXTRecord}
  source: Azure DNS's documentation (zones and records)
  refusedBy: Azure
  rules:
    - path: ttl
      range: {min: 0, max: 2147483647}
      tests: [{pass: {ttl: 2147483647}, fail: {ttl: 2147483648}}]
    - path: $.externalName
      id: dns-record
      unlike: '^\.|\.\.|\.$| '
      message: '`{value}` is not a name relative to the zone'
      help: write it like `www`, or `@` for the zone itself
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: '*.shop'}}
          fail: {apiVersion: a/v1, metadata: {name: www.example.org.}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-dns-a-record}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: DNSARecord}
    - {group: network.azure.m.upbound.io, kind: DNSARecord}
    - {group: network.azure.upbound.io, kind: PrivateDNSARecord}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSARecord}
  source: Azure DNS's documentation (zones and records)
  refusedBy: Azure
  rules:
    - path: records[]
      format: ipv4
      tests: [{pass: {records: ['10.0.0.4']}, fail: {records: [web.example.org]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-dns-aaaa-record}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: DNSAAAARecord}
    - {group: network.azure.m.upbound.io, kind: DNSAAAARecord}
    - {group: network.azure.upbound.io, kind: PrivateDNSAAAARecord}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSAAAARecord}
  source: Azure DNS's documentation (zones and records)
  refusedBy: Azure
  rules:
    - path: records[]
      format: ipv6
      tests: [{pass: {records: ['2001:db8::5']}, fail: {records: ['10.0.0.4']}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-dns-address-record-provider}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: DNSARecord}
    - {group: network.azure.m.upbound.io, kind: DNSARecord}
    - {group: network.azure.upbound.io, kind: DNSAAAARecord}
    - {group: network.azure.m.upbound.io, kind: DNSAAAARecord}
  source: the Azure Terraform provider (azurerm_dns_a_record)
  refusedBy: the provider
  rules:
    - atLeastOneOf: [records, targetResourceId]
      tests: [{pass: {records: ['10.0.0.4']}, fail: {ttl: 300}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-dns-cname-record}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: DNSCNAMERecord}
    - {group: network.azure.m.upbound.io, kind: DNSCNAMERecord}
    - {group: network.azure.upbound.io, kind: PrivateDNSCNAMERecord}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSCNAMERecord}
  source: Azure DNS's documentation (zones and records)
  refusedBy: Azure
  rules:
    - path: $.externalName
      id: dns-record
      unlike: '^@$'
      message: a CNAME record cannot stand at the apex of a zone
      help: use an A record there
      tests: [{pass: {apiVersion: a/v1, metadata: {name: www}}, fail: {apiVersion: a/v1, metadata: {name: '@'}}}]
    - path: record
      id: dns-record
      unlike: '://'
      message: '`{value}` is a URL, not a host name'
      tests: [{pass: {record: web.example.org}, fail: {record: 'https://web.example.org'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-dns-mx-record}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: DNSMXRecord}
    - {group: network.azure.m.upbound.io, kind: DNSMXRecord}
    - {group: network.azure.upbound.io, kind: PrivateDNSMXRecord}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSMXRecord}
  source: Azure DNS's documentation (zones and records)
  refusedBy: Azure
  rules:
    - path: record[].preference
      range: {min: 0, max: 65535}
      asNumber: true
      tests: [{pass: {record: [{preference: 65535}]}, fail: {record: [{preference: 65536}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-dns-srv-record}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: DNSSRVRecord}
    - {group: network.azure.m.upbound.io, kind: DNSSRVRecord}
    - {group: network.azure.upbound.io, kind: PrivateDNSSRVRecord}
    - {group: network.azure.m.upbound.io, kind: PrivateDNSSRVRecord}
  source: Azure DNS's documentation (zones and records)
  refusedBy: Azure
  rules:
    - paths: ['record[].port', 'record[].priority', 'record[].weight']
      range: {min: 0, max: 65535}
      tests: [{pass: {record: [{port: 65535}]}, fail: {record: [{port: 65536}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-dns-caa-record}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: DNSCAARecord}
    - {group: network.azure.m.upbound.io, kind: DNSCAARecord}
  source: Azure DNS's documentation (zones and records)
  refusedBy: Azure
  rules:
    - path: record[].flags
      range: {min: 0, max: 255}
      tests: [{pass: {record: [{flags: 255}]}, fail: {record: [{flags: 256}]}}]
