apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-acm-certificate}
spec:
  targets:
    - {group: acm.aws.upbound.io, kind: Certificate}
    - {group: acm.aws.m.upbound.io, kind: Certificate}
  source: the AWS Certificate Manager API's reference (RequestCertificate)
  refusedBy: AWS
  rules:
    - paths: [domainName, subjectAlternativeNames]
      pattern: '^(\*\.)?([A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?\.)+[A-Za-z0-9][A-Za-z0-9-]*[A-Za-z0-9]$'
      # An imported certificate may hold any name.
      when: {certificateBody: {set: false}, '$.metadata.annotations[crossplane.io/external-name]': {set: false}}
      message: '`{value}` is not a domain name that a certificate can hold'
      help: write a full name with no dot at its end; only the first label may be `*`
      tests:
        - {pass: {domainName: '*.example.org'}, fail: {domainName: 'shop.*.example.org'}}
        - pass:
            apiVersion: a/v1
            metadata: {name: a, annotations: {crossplane.io/external-name: b}}
            spec: {forProvider: {domainName: server}}
    - path: domainName
      length: {max: 64}
      when: {'$.metadata.annotations[crossplane.io/external-name]': {set: false}}
      createOnly: true
      help: put a short name here, and the long one in `subjectAlternativeNames`
      tests:
        - pass: {domainName: aaa}
          fail: {domainName: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-hosted-zone-id-type}
spec:
  targets: [{type: aws.HostedZoneId}]
  source: the Amazon Route 53 API's reference (ChangeResourceRecordSets)
  refusedBy: AWS
  rules:
    - id: resource-id
      pattern: '^(/?hostedzone/)?[A-Za-z0-9]+$'
      message: '`{value}` is not the id of a hosted zone'
      help: write the id, like `Z1D633PJN98FT9`; a resource's name goes in the field's `Ref`
      tests: [{pass: Z1D633PJN98FT9, fail: example.org}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-hosted-name-type}
spec:
  targets: [{type: aws.HostedName}]
  source: the Amazon Route 53 developer guide (DNS domain name format)
  refusedBy: AWS
  rules:
    - id: dns-record
      unlike: '[A-Za-z0-9_-]{64}'
      message: '`{value}` has a label of more than 63 characters'
      tests: [{pass: www.example.org, fail: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.org}]
    - id: dns-record
      unlike: '[^\\]\.\.|^\.[^.]'
      exceptValues: '^[^.]+(\.[^.]+)*\.+$'
      message: '`{value}` has an empty label'
      tests: [{pass: www.example.org., fail: www..example.org}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-route53-zone}
spec:
  targets:
    - {group: route53.aws.upbound.io, kind: Zone}
    - {group: route53.aws.m.upbound.io, kind: Zone}
  source: the Amazon Route 53 API's reference (CreateHostedZone)
  refusedBy: AWS
  rules:
    - {path: name, is: aws.HostedName}
    - {path: 'vpc[].vpcId', is: aws.VpcId}
    - {path: 'vpc[].vpcRegion', is: aws.Region}
    - path: name
      id: resource-name
      unlike: '^\*\.'
      severity: warning
      message: a zone's name cannot start with `*`
      tests: [{pass: {name: example.org}, fail: {name: '*.example.org'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-route53-record}
spec:
  targets:
    - {group: route53.aws.upbound.io, kind: Record}
    - {group: route53.aws.m.upbound.io, kind: Record}
  source: the Amazon Route 53 developer guide (supported DNS record types, values for records)
  refusedBy: AWS
  rules:
    - {path: name, is: aws.HostedName}
    - {paths: [zoneId, alias.zoneId], is: aws.HostedZoneId}
    - path: name
      id: dns-record
      unlike: '^@(\.|$)'
      severity: warning
      message: Route 53 takes `@` as a label, not as the zone's own name
      help: write the zone's name
      tests: [{pass: {name: example.org}, fail: {name: '@'}}]
    - path: records
      id: dns-record
      format: ipv4
      when: {type: A}
      help: to point at a name, use a CNAME record or `alias`
      tests: [{pass: {type: A, records: ['192.0.2.1']}, fail: {type: A, records: [example.org]}}]
    - path: records
      id: dns-record
      format: ipv6
      when: {type: AAAA}
      tests: [{pass: {type: AAAA, records: ['2001:db8::1']}, fail: {type: AAAA, records: ['192.0.2.1']}}]
    - path: records
      id: dns-record
      items: {max: 1}
      when: {type: [CNAME, SOA]}
      tests: [{pass: {type: CNAME, records: [a.org]}, fail: {type: CNAME, records: [a.org, b.org]}}]
    - path: records
      id: dns-record
      unlike: '://|^[0-9.]+$'
      when: {type: [CNAME, NS, PTR]}
      severity: warning
      message: '`{value}` is not a domain name'
      tests: [{pass: {type: CNAME, records: [example.org]}, fail: {type: CNAME, records: ['https://example.org']}}]
    - path: records
      id: dns-record
      pattern: '^\s*[0-9]+\s+\S+\s*$'
      when: {type: MX}
      message: '`{value}` is not a priority and a host'
      help: write it like `10 mail.example.org`
      tests: [{pass: {type: MX, records: ['10 mail.example.org']}, fail: {type: MX, records: [mail.example.org]}}]
    - path: records
      id: dns-record
      pattern: '^\s*([0-9]+\s+){3}\S+\s*$'
      when: {type: SRV}
      message: '`{value}` is not a priority, a weight, a port and a host'
      help: write it like `1 10 5269 chat.example.org`
      tests:
        - pass: {type: SRV, records: ['1 10 5269 chat.example.org']}
          fail: {type: SRV, records: ['5269 chat.example.org']}
    - path: records
      id: dns-record
      pattern: '^\s*[0-9]+\s+[A-Za-z0-9]+\s+".*"\s*$'
      when: {type: CAA}
      message: '`{value}` is not a flag, a tag and a value in quotes'
      help: write it like `0 issue "amazon.com"`
      tests:
        - {pass: {type: CAA, records: ['0 issue "amazon.com"']}, fail: {type: CAA, records: ['0 issue amazon.com']}}
    - path: records
      id: dns-record
      unlike: '^".*"$'
      when: {type: [TXT, SPF]}
      severity: warning
      message: the provider puts quotes around this text, so it gets two pairs
      help: leave the outer quotes out
      tests: [{pass: {type: TXT, records: ['v=spf1 -all']}, fail: {type: TXT, records: ['"v=spf1 -all"']}}]
    - path: records
      id: dns-record
      length: {max: 255}
      exceptValues: '["\\]'
      when: {type: [TXT, SPF]}
      help: split the text into parts of up to 255 characters, with `""` between them
      tests:
        - pass: {type: TXT, records: [v=spf1 -all]}
          fail:
            type: TXT
            records:
              - v=spf1 ip4:192.0.2.10 ip4:192.0.2.11 ip4:192.0.2.12 ip4:192.0.2.13 ip4:192.0.2.14 ip4:192.0.2.15
                ip4:192.0.2.20 ip4:192.0.2.21 ip4:192.0.2.22 ip4:192.0.2.23 ip4:192.0.2.24 ip4:192.0.2.25
                ip4:192.0.2.30 ip4:192.0.2.31 ip4:192.0.2.32 ip4:192.0.2.33 ip4:192.0.2.34 ip4:192.0.2.35
    - path: ttl
      range: {min: 0, max: 2147483647}
      tests: [{pass: {ttl: 2147483647}, fail: {ttl: 2147483648}}]
    - path: ttl
      required: true
      when: {records: {set: true}}
      severity: warning
      tests: [{pass: {records: ['192.0.2.1'], ttl: 300}, fail: {records: ['192.0.2.1']}}]
    - path: weightedRoutingPolicy.weight
      range: {min: 0, max: 255}
      tests: [{pass: {weightedRoutingPolicy: {weight: 255}}, fail: {weightedRoutingPolicy: {weight: 256}}}]
    - {path: latencyRoutingPolicy.region, is: aws.Region}
    - paths:
        [weightedRoutingPolicy, latencyRoutingPolicy, failoverRoutingPolicy, geolocationRoutingPolicy,
         geoproximityRoutingPolicy, cidrRoutingPolicy]
      requires: [setIdentifier]
      tests:
        - {pass: {weightedRoutingPolicy: {weight: 1}, setIdentifier: a}, fail: {weightedRoutingPolicy: {weight: 1}}}
    - atLeastOneOf:
        [weightedRoutingPolicy, latencyRoutingPolicy, failoverRoutingPolicy, geolocationRoutingPolicy,
         geoproximityRoutingPolicy, cidrRoutingPolicy, multivalueAnswerRoutingPolicy]
      when: {setIdentifier: {set: true}}
      help: '`setIdentifier` is only for a record with a routing policy'
      tests: [{pass: {weightedRoutingPolicy: {weight: 1}, setIdentifier: a}, fail: {ttl: 60, setIdentifier: a}}]
    - path: alias
      forbidden: true
      when: {type: [NS, SOA]}
      tests: [{pass: {type: NS}, fail: {type: NS, alias: {name: a.org}}}]
    - path: geolocationRoutingPolicy.continent
      allowed: [AF, AN, AS, EU, NA, OC, SA]
      ignoreCase: true
      tests:
        - {pass: {geolocationRoutingPolicy: {continent: EU}}, fail: {geolocationRoutingPolicy: {continent: Europe}}}
    - path: geolocationRoutingPolicy.country
      pattern: '^([A-Za-z]{2}|\*)$'
      message: '`{value}` is not a country''s code of two letters, nor `*`'
      tests: [{pass: {geolocationRoutingPolicy: {country: DE}}, fail: {geolocationRoutingPolicy: {country: DEU}}}]
    - path: geolocationRoutingPolicy
      atMostOneOf: [continent, country]
      tests:
        - pass: {geolocationRoutingPolicy: {country: DE}}
          fail: {geolocationRoutingPolicy: {continent: EU, country: DE}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-route53-health-check}
spec:
  targets:
    - {group: route53.aws.upbound.io, kind: HealthCheck}
    - {group: route53.aws.m.upbound.io, kind: HealthCheck}
  source: the Amazon Route 53 API's reference (HealthCheckConfig)
  refusedBy: AWS
  rules:
    - atLeastOneOf: [fqdn, ipAddress]
      when: {type: [HTTP, HTTPS, HTTP_STR_MATCH, HTTPS_STR_MATCH, TCP]}
      tests: [{pass: {fqdn: a.org, type: HTTP}, fail: {port: 80, type: HTTP}}]
    - path: searchString
      required: true
      when: {type: [HTTP_STR_MATCH, HTTPS_STR_MATCH]}
      tests: [{pass: {type: HTTP_STR_MATCH, searchString: ok}, fail: {type: HTTP_STR_MATCH}}]
    - path: searchString
      forbidden: true
      when: {type: [HTTP, HTTPS, TCP]}
      tests: [{pass: {type: HTTP}, fail: {type: HTTP, searchString: ok}}]
    - path: port
      required: true
      when: {type: TCP}
      tests: [{pass: {type: TCP, port: 22}, fail: {type: TCP}}]
    - path: resourcePath
      forbidden: true
      when: {type: TCP}
      tests: [{pass: {type: TCP}, fail: {type: TCP, resourcePath: '/health'}}]
    - path: cloudwatchAlarmName
      required: true
      when: {type: CLOUDWATCH_METRIC}
      tests: [{pass: {type: CLOUDWATCH_METRIC, cloudwatchAlarmName: a}, fail: {type: CLOUDWATCH_METRIC}}]
    - path: routingControlArn
      required: true
      when: {type: RECOVERY_CONTROL}
      tests: [{pass: {type: RECOVERY_CONTROL, routingControlArn: a}, fail: {type: RECOVERY_CONTROL}}]
    - path: requestInterval
      allowed: [10, 30]
      when: {requestInterval: {above: 0}}
      tests: [{pass: {requestInterval: 10}, fail: {requestInterval: 20}}]
    - path: ipAddress
      id: range
      unlike: '^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2[0-9]|3[01]))\.'
      message: '`{value}` is not a public address'
      help: watch a private endpoint through a CloudWatch alarm
      tests: [{pass: {ipAddress: '52.1.2.3'}, fail: {ipAddress: '10.0.0.5'}}]
    - path: fqdn
      unlike: '://'
      message: '`{value}` is not a domain name'
      help: leave out the scheme
      tests: [{pass: {fqdn: example.org}, fail: {fqdn: 'https://example.org'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-route53-resolver-endpoint}
spec:
  targets:
    - {group: route53resolver.aws.upbound.io, kind: Endpoint}
    - {group: route53resolver.aws.m.upbound.io, kind: Endpoint}
  source: the Route 53 Resolver API's reference (CreateResolverEndpoint)
  refusedBy: AWS
  rules:
    - {path: securityGroupIds, is: aws.SecurityGroupId}
    - {path: 'ipAddress[].subnetId', is: aws.SubnetId}
    - path: ipAddress
      items: {min: 2}
      tests: [{pass: {ipAddress: [{ip: '10.0.0.5'}, {ip: '10.0.1.5'}]}, fail: {ipAddress: [{ip: '10.0.0.5'}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-route53-resolver-rule}
spec:
  targets:
    - {group: route53resolver.aws.upbound.io, kind: Rule}
    - {group: route53resolver.aws.m.upbound.io, kind: Rule}
  source: the Route 53 Resolver API's reference (CreateResolverRule)
  refusedBy: AWS
  rules:
    - paths: [resolverEndpointId, targetIp]
      required: true
      when: {ruleType: FORWARD}
      tests:
        - pass: {ruleType: FORWARD, resolverEndpointId: rslvr-out-0a1b, targetIp: [{ip: '10.0.0.2'}]}
          fail: {ruleType: FORWARD}
    - paths: [resolverEndpointId, targetIp]
      forbidden: true
      when: {ruleType: SYSTEM}
      tests: [{pass: {ruleType: SYSTEM}, fail: {ruleType: SYSTEM, resolverEndpointId: rslvr-out-0a1b}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-route53-resolver-names}
spec:
  targets:
    - {group: route53resolver.aws.upbound.io, kind: Endpoint}
    - {group: route53resolver.aws.m.upbound.io, kind: Endpoint}
    - {group: route53resolver.aws.upbound.io, kind: Rule}
    - {group: route53resolver.aws.m.upbound.io, kind: Rule}
  source: the Route 53 Resolver API's reference (CreateResolverEndpoint, CreateResolverRule)
  refusedBy: AWS
  rules:
    - path: name
      id: resource-name
      pattern: '^[A-Za-z0-9_'' -]+$'
      message: '`{value}` is not a valid name'
      help: use letters, digits, spaces, `-` and `_`
      tests: [{pass: {name: example-org}, fail: {name: example.org}}]
