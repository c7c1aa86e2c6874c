apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-health-checks}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: HealthCheck}
    - {group: compute.gcp.m.upbound.io, kind: HealthCheck}
    - {group: compute.gcp.upbound.io, kind: RegionHealthCheck}
    - {group: compute.gcp.m.upbound.io, kind: RegionHealthCheck}
    - {group: compute.gcp.upbound.io, kind: HTTPHealthCheck}
    - {group: compute.gcp.m.upbound.io, kind: HTTPHealthCheck}
    - {group: compute.gcp.upbound.io, kind: HTTPSHealthCheck}
    - {group: compute.gcp.m.upbound.io, kind: HTTPSHealthCheck}
  source: the Compute Engine API's reference (HealthCheck)
  refusedBy: Google Cloud
  rules:
    - path: timeoutSec
      when: {checkIntervalSec: {above: 0}}
      atMost: checkIntervalSec
      tests: [{pass: {timeoutSec: 2, checkIntervalSec: 3}, fail: {timeoutSec: 4, checkIntervalSec: 3}}]
    - path: timeoutSec
      when: {checkIntervalSec: {set: false}}
      range: {max: 5}
      help: the timeout may not exceed `checkIntervalSec`, which is 5 by default
      tests: [{pass: {timeoutSec: 5}, fail: {timeoutSec: 6}}]
    - path: checkIntervalSec
      when: {timeoutSec: {set: false}, checkIntervalSec: {not: 0}}
      range: {min: 5}
      help: the interval may not be below `timeoutSec`, which is 5 by default
      tests: [{pass: {checkIntervalSec: 5}, fail: {checkIntervalSec: 4}}]
    - paths: [checkIntervalSec, timeoutSec]
      range: {min: 0, max: 300}
      tests: [{pass: {checkIntervalSec: 0}, fail: {checkIntervalSec: 301}}]
    - paths: [healthyThreshold, unhealthyThreshold]
      range: {min: 0, max: 10}
      tests: [{pass: {healthyThreshold: 0}, fail: {healthyThreshold: 11}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-health-check-probes}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: HealthCheck}
    - {group: compute.gcp.m.upbound.io, kind: HealthCheck}
    - {group: compute.gcp.upbound.io, kind: RegionHealthCheck}
    - {group: compute.gcp.m.upbound.io, kind: RegionHealthCheck}
  source: the Compute Engine API's reference (HealthCheck)
  refusedBy: Google Cloud
  rules:
    - paths: [httpHealthCheck, httpsHealthCheck, http2HealthCheck, tcpHealthCheck, sslHealthCheck, grpcHealthCheck]
      is: gcp.HealthProbe
    - paths: [httpHealthCheck.requestPath, httpsHealthCheck.requestPath, http2HealthCheck.requestPath]
      id: format
      pattern: '^/'
      severity: warning
      message: the path `{value}` does not start with `/`
      tests: [{pass: {httpHealthCheck: {requestPath: '/healthz'}}, fail: {httpHealthCheck: {requestPath: healthz}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-health-probe-type}
spec:
  targets: [{type: gcp.HealthProbe}]
  source: the Compute Engine API's reference (HealthCheck)
  refusedBy: Google Cloud
  rules:
    - path: port
      range: {min: 0, max: 65535}
      tests: [{pass: {port: 0}, fail: {port: 65536}}]
    - path: port
      id: combination
      when: {portSpecification: USE_SERVING_PORT, port: {above: 0}}
      forbidden: true
      message: '`port` is set while the check uses the serving port'
      tests: [{pass: {portSpecification: USE_SERVING_PORT}, fail: {port: 80, portSpecification: USE_SERVING_PORT}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-backend-services}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: BackendService}
    - {group: compute.gcp.m.upbound.io, kind: BackendService}
    - {group: compute.gcp.upbound.io, kind: RegionBackendService}
    - {group: compute.gcp.m.upbound.io, kind: RegionBackendService}
  source: the Compute Engine API's reference (BackendService)
  refusedBy: Google Cloud
  rules:
    - path: timeoutSec
      range: {min: 0, max: 2147483647}
      tests: [{pass: {timeoutSec: 0}, fail: {timeoutSec: 2147483648}}]
    - path: affinityCookieTtlSec
      range: {min: 0, max: 1209600}
      tests: [{pass: {affinityCookieTtlSec: 0}, fail: {affinityCookieTtlSec: 1209601}}]
    - path: connectionDrainingTimeoutSec
      range: {min: 0, max: 3600}
      tests: [{pass: {connectionDrainingTimeoutSec: 0}, fail: {connectionDrainingTimeoutSec: 3601}}]
    - paths: [logConfig.sampleRate, 'backend[].maxUtilization', 'backend[].capacityScaler']
      range: {min: 0, max: 1}
      tests: [{pass: {logConfig: {sampleRate: 0}}, fail: {logConfig: {sampleRate: 2}}}]
    - path: 'backend[]'
      when: {balancingMode: RATE}
      atLeastOneOf: [maxRate, maxRatePerInstance, maxRatePerEndpoint]
      severity: warning
      tests: [{pass: {backend: [{balancingMode: RATE, maxRate: 9}]}, fail: {backend: [{balancingMode: RATE}]}}]
    - path: healthChecks
      items: {max: 1}
      tests: [{pass: {healthChecks: [a]}, fail: {healthChecks: [a, b]}}]
    - {path: cdnPolicy, is: gcp.CdnPolicy}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-backend-service}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: BackendService}
    - {group: compute.gcp.m.upbound.io, kind: BackendService}
  source: the Compute Engine API's reference (BackendService)
  refusedBy: Google Cloud
  rules:
    - path: enableCdn
      id: combination
      when: {iap.enabled: true}
      allowed: [false]
      severity: warning
      message: Cloud CDN and Identity-Aware Proxy are both on
      tests: [{pass: {enableCdn: false, iap: {enabled: true}}, fail: {enableCdn: true, iap: {enabled: true}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-cdn-policy-type}
spec:
  targets: [{type: gcp.CdnPolicy}]
  source: the Compute Engine API's reference (BackendServiceCdnPolicy)
  refusedBy: Google Cloud
  rules:
    - paths: [defaultTtl, maxTtl, clientTtl]
      range: {min: 0, max: 31622400}
      tests: [{pass: {defaultTtl: 0}, fail: {defaultTtl: 31622401}}]
    - path: serveWhileStale
      range: {min: 0, max: 604800}
      tests: [{pass: {serveWhileStale: 0}, fail: {serveWhileStale: 604801}}]
    - path: defaultTtl
      when: {maxTtl: {above: 0}}
      atMost: maxTtl
      tests: [{pass: {defaultTtl: 2, maxTtl: 3}, fail: {defaultTtl: 4, maxTtl: 3}}]
    - path: clientTtl
      when: {maxTtl: {above: 0}}
      atMost: maxTtl
      severity: warning
      tests: [{pass: {clientTtl: 2, maxTtl: 3}, fail: {clientTtl: 4, maxTtl: 3}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-backend-bucket}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: BackendBucket}
    - {group: compute.gcp.m.upbound.io, kind: BackendBucket}
  source: the Compute Engine API's reference (BackendBucket)
  refusedBy: Google Cloud
  rules:
    - {path: cdnPolicy, is: gcp.CdnPolicy}
    - {path: bucketName, is: gcp.BucketName}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-forwarding-rules}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: ForwardingRule}
    - {group: compute.gcp.m.upbound.io, kind: ForwardingRule}
    - {group: compute.gcp.upbound.io, kind: GlobalForwardingRule}
    - {group: compute.gcp.m.upbound.io, kind: GlobalForwardingRule}
  source: the Compute Engine API's reference (ForwardingRule)
  refusedBy: Google Cloud
  rules:
    - {path: portRange, is: gcp.Ports}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-forwarding-rule}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: ForwardingRule}
    - {group: compute.gcp.m.upbound.io, kind: ForwardingRule}
  source: the Compute Engine API's reference (ForwardingRule)
  refusedBy: Google Cloud
  rules:
    - {path: 'ports[]', is: gcp.Ports}
    - path: ports
      items: {max: 5}
      help: use `allPorts` or `portRange` for more
      tests: [{pass: {ports: ['80']}, fail: {ports: ['80', '81', '82', '83', '84', '85']}}]
    - atMostOneOf: [ports, portRange]
      tests: [{pass: {ports: ['80']}, fail: {ports: ['80'], portRange: '80'}}]
    - paths: [ports, portRange]
      id: combination
      when: {allPorts: true}
      forbidden: true
      message: ports are named while `allPorts` is on
      tests: [{pass: {allPorts: true}, fail: {ports: ['80'], allPorts: true}}]
    - atMostOneOf: [target, backendService]
      tests: [{pass: {target: a}, fail: {target: a, backendService: b}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-managed-ssl-certificate}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: ManagedSSLCertificate}
    - {group: compute.gcp.m.upbound.io, kind: ManagedSSLCertificate}
  source: the Cloud Load Balancing documentation (Google-managed SSL certificates)
  refusedBy: Google Cloud
  rules:
    - path: 'managed.domains[]'
      id: format
      unlike: '\*'
      message: '`{value}` has a wildcard'
      help: list each name, or use Certificate Manager with DNS authorization
      tests: [{pass: {managed: {domains: [www.example.org]}}, fail: {managed: {domains: ['*.example.org']}}}]
    - path: 'managed.domains[]'
      id: format
      unlike: '[/: ]'
      message: '`{value}` is not a domain name'
      tests: [{pass: {managed: {domains: [www.example.org.]}}, fail: {managed: {domains: ['https://example.org']}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-security-policy}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: SecurityPolicy}
    - {group: compute.gcp.m.upbound.io, kind: SecurityPolicy}
  source: the Compute Engine API's reference (SecurityPolicy)
  refusedBy: Google Cloud
  rules:
    - path: 'rule[].priority'
      range: {min: 0, max: 2147483647}
      tests: [{pass: {rule: [{priority: 0}]}, fail: {rule: [{priority: 2147483648}]}}]
    - path: 'rule[].priority'
      unique: true
      tests: [{pass: {rule: [{priority: 1}, {priority: 2}]}, fail: {rule: [{priority: 1}, {priority: 1}]}}]
    - path: 'rule[].match.config.srcIpRanges'
      items: {max: 10}
      help: split the ranges over several rules
      tests:
        - pass: {rule: [{match: {config: {srcIpRanges: ['10.0.0.0']}}}]}
          fail: {rule: [{match: {config: {srcIpRanges: ['10.0.0.0', '10.0.0.1', '10.0.0.2', '10.0.0.3', '10.0.0.4',
            '10.0.0.5', '10.0.0.6', '10.0.0.7', '10.0.0.8', '10.0.0.9', '10.0.0.10']}}}]}
    - path: 'rule[].match.config.srcIpRanges[]'
      format: [cidr, ip]
      exceptValues: '^\*$'
      tests:
        - pass: {rule: [{match: {config: {srcIpRanges: ['*']}}}]}
          fail: {rule: [{match: {config: {srcIpRanges: ['10.0.0/8']}}}]}
        - {pass: {rule: [{match: {config: {srcIpRanges: ['10.0.0.0/8']}}}]}}
    - path: 'rule[].action'
      known: [allow, deny, 'deny(403)', 'deny(404)', 'deny(429)', 'deny(502)', redirect, throttle, rate_based_ban]
      tests: [{pass: {rule: [{action: 'deny(403)'}]}, fail: {rule: [{action: 'deny(401)'}]}}]
    - path: 'rule[].rateLimitOptions'
      when: {action: [throttle, rate_based_ban]}
      required: true
      tests:
        - pass: {rule: [{rateLimitOptions: {conformAction: allow}, action: throttle}]}
          fail: {rule: [{action: throttle}]}
    - path: 'rule[].redirectOptions'
      when: {action: redirect}
      required: true
      tests:
        - pass: {rule: [{redirectOptions: {type: GOOGLE_RECAPTCHA}, action: redirect}]}
          fail: {rule: [{action: redirect}]}
    - path: 'rule[].rateLimitOptions.rateLimitThreshold.intervalSec'
      allowed: [10, 30, 60, 120, 180, 240, 300, 600, 900, 1200, 1800, 2700, 3600]
      severity: warning
      tests:
        - pass: {rule: [{rateLimitOptions: {rateLimitThreshold: {intervalSec: 60}}}]}
          fail: {rule: [{rateLimitOptions: {rateLimitThreshold: {intervalSec: 45}}}]}
    - path: rule
      id: combination
      cel: size(self) == 0 || self.exists(it, it.priority == 2147483647)
      severity: warning
      message: the policy has no default rule
      help: add a rule of priority 2147483647 that matches `*`
      tests: [{pass: {rule: [{priority: 2147483647}]}, fail: {rule: [{priority: 1000}]}}]
