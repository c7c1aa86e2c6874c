# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appcookiestickinesspolicy.elb.aws.upbound.io}
spec:
  targets:
  - {group: elb.aws.m.upbound.io, kind: AppCookieStickinessPolicy}
  - {group: elb.aws.upbound.io, kind: AppCookieStickinessPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_app_cookie_stickiness_policy
    identifier: name
    client: sdk
    fields: [cookieName, lbPort, loadBalancer, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9-]+$', from: trial}
  - {path: cookieName, immutable: true, compare: exact, from: code}
  - {path: cookieName, required: true, mayBeEmpty: true, from: schema}
  - {path: lbPort, immutable: true, compare: exact, from: code}
  - {path: lbPort, required: true, from: schema}
  - {path: lbPort, wholeNumber: true, from: validator}
  - {path: loadBalancer, immutable: true, compare: exact, from: code}
  - {path: loadBalancer, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: attachment.elb.aws.upbound.io}
spec:
  targets:
  - {group: elb.aws.m.upbound.io, kind: Attachment}
  - {group: elb.aws.upbound.io, kind: Attachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elb_attachment
    client: sdk
    fields: [elb, instance, region]
  rules:
  - {path: elb, immutable: true, compare: exact, from: code}
  - {path: elb, required: true, mayBeEmpty: true, from: schema}
  - {path: instance, immutable: true, compare: exact, from: code}
  - {path: instance, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backendserverpolicy.elb.aws.upbound.io}
spec:
  targets:
  - {group: elb.aws.m.upbound.io, kind: BackendServerPolicy}
  - {group: elb.aws.upbound.io, kind: BackendServerPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_load_balancer_backend_server_policy
    client: sdk
    fields: [instancePort, loadBalancerName, policyNames, region]
  rules:
  - {path: instancePort, required: true, from: schema}
  - {path: instancePort, wholeNumber: true, from: validator}
  - {path: loadBalancerName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: elb.elb.aws.upbound.io}
spec:
  targets:
  - {group: elb.aws.m.upbound.io, kind: ELB}
  - {group: elb.aws.upbound.io, kind: ELB}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elb
    identifier: name
    client: sdk
    fields: [accessLogs, availabilityZones, bucket, bucketPrefix, connectionDraining, connectionDrainingTimeout, crossZoneLoadBalancing, desyncMitigationMode, enabled, healthCheck, healthyThreshold, idleTimeout, instancePort, instanceProtocol, instances, internal, interval, lbPort, lbProtocol, listener, region, securityGroups, sourceSecurityGroup, sslCertificateId, subnets, tags, target, timeout, unhealthyThreshold]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 32}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: accessLogs, items: {max: 1}, from: schema}
  - {path: accessLogs.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: accessLogs.interval, range: {min: 5, max: 60}, from: validator}
  - {path: accessLogs.interval, wholeNumber: true, from: validator}
  - {path: connectionDrainingTimeout, wholeNumber: true, from: validator}
  - {path: desyncMitigationMode, allowed: [defensive, monitor, strictest], mayBeEmpty: false, from: validator}
  - {path: healthCheck, items: {max: 1}, from: schema}
  - {path: healthCheck.healthyThreshold, range: {min: 2, max: 10}, from: validator}
  - {path: healthCheck.healthyThreshold, required: true, from: schema}
  - {path: healthCheck.healthyThreshold, wholeNumber: true, from: validator}
  - {path: healthCheck.interval, range: {min: 5, max: 300}, from: validator}
  - {path: healthCheck.interval, required: true, from: schema}
  - {path: healthCheck.interval, wholeNumber: true, from: validator}
  - {path: healthCheck.target, required: true, from: schema}
  - {path: healthCheck.timeout, range: {min: 2, max: 60}, from: validator}
  - {path: healthCheck.timeout, required: true, from: schema}
  - {path: healthCheck.timeout, wholeNumber: true, from: validator}
  - {path: healthCheck.unhealthyThreshold, range: {min: 2, max: 10}, from: validator}
  - {path: healthCheck.unhealthyThreshold, required: true, from: schema}
  - {path: healthCheck.unhealthyThreshold, wholeNumber: true, from: validator}
  - {path: idleTimeout, range: {min: 1, max: 4000}, from: validator}
  - {path: idleTimeout, wholeNumber: true, from: validator}
  - {path: internal, immutable: true, compare: exact, computed: true, from: code}
  - {path: listener, required: true, from: schema}
  - {path: listener.instancePort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: listener.instancePort, required: true, from: schema}
  - {path: listener.instancePort, wholeNumber: true, from: validator}
  - {path: listener.instanceProtocol, allowed: [HTTP, HTTPS, SSL, TCP], ignoreCase: true, from: validator}
  - {path: listener.instanceProtocol, required: true, from: schema}
  - {path: listener.lbPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: listener.lbPort, required: true, from: schema}
  - {path: listener.lbPort, wholeNumber: true, from: validator}
  - {path: listener.lbProtocol, allowed: [HTTP, HTTPS, SSL, TCP], ignoreCase: true, from: validator}
  - {path: listener.lbProtocol, required: true, from: schema}
  - {path: listener.sslCertificateId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lbcookiestickinesspolicy.elb.aws.upbound.io}
spec:
  targets:
  - {group: elb.aws.m.upbound.io, kind: LBCookieStickinessPolicy}
  - {group: elb.aws.upbound.io, kind: LBCookieStickinessPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lb_cookie_stickiness_policy
    client: sdk
    fields: [cookieExpirationPeriod, lbPort, loadBalancer, name, region]
  rules:
  - {path: cookieExpirationPeriod, immutable: true, compare: exact, computed: false, from: code}
  - {path: cookieExpirationPeriod, range: {min: 0}, from: validator}
  - {path: cookieExpirationPeriod, wholeNumber: true, from: validator}
  - {path: lbPort, immutable: true, compare: exact, from: code}
  - {path: lbPort, required: true, from: schema}
  - {path: lbPort, wholeNumber: true, from: validator}
  - {path: loadBalancer, immutable: true, compare: exact, from: code}
  - {path: loadBalancer, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lbsslnegotiationpolicy.elb.aws.upbound.io}
spec:
  targets:
  - {group: elb.aws.m.upbound.io, kind: LBSSLNegotiationPolicy}
  - {group: elb.aws.upbound.io, kind: LBSSLNegotiationPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lb_ssl_negotiation_policy
    client: sdk
    fields: [attribute, lbPort, loadBalancer, name, region, triggers, value]
  rules:
  - {path: attribute, immutable: true, compare: exact, listType: set, from: code}
  - {path: attribute.name, required: true, mayBeEmpty: true, from: schema}
  - {path: attribute.value, required: true, mayBeEmpty: true, from: schema}
  - {path: lbPort, immutable: true, compare: exact, from: code}
  - {path: lbPort, required: true, from: schema}
  - {path: lbPort, wholeNumber: true, from: validator}
  - {path: loadBalancer, immutable: true, compare: exact, from: code}
  - {path: loadBalancer, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: triggers, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: listenerpolicy.elb.aws.upbound.io}
spec:
  targets:
  - {group: elb.aws.m.upbound.io, kind: ListenerPolicy}
  - {group: elb.aws.upbound.io, kind: ListenerPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_load_balancer_listener_policy
    client: sdk
    fields: [loadBalancerName, loadBalancerPort, policyNames, region, triggers]
  rules:
  - {path: loadBalancerName, required: true, mayBeEmpty: true, from: schema}
  - {path: loadBalancerPort, required: true, from: schema}
  - {path: loadBalancerPort, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: policy.elb.aws.upbound.io}
spec:
  targets:
  - {group: elb.aws.m.upbound.io, kind: Policy}
  - {group: elb.aws.upbound.io, kind: Policy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_load_balancer_policy
    client: sdk
    fields: [loadBalancerName, name, policyAttribute, policyName, policyTypeName, region, value]
  rules:
  - {path: loadBalancerName, immutable: true, compare: exact, from: code}
  - {path: loadBalancerName, required: true, mayBeEmpty: true, from: schema}
  - {path: policyName, immutable: true, compare: exact, from: code}
  - {path: policyName, required: true, mayBeEmpty: true, from: schema}
  - {path: policyTypeName, immutable: true, compare: exact, from: code}
  - {path: policyTypeName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: proxyprotocolpolicy.elb.aws.upbound.io}
spec:
  targets:
  - {group: elb.aws.m.upbound.io, kind: ProxyProtocolPolicy}
  - {group: elb.aws.upbound.io, kind: ProxyProtocolPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_proxy_protocol_policy
    client: sdk
    fields: [instancePorts, loadBalancer, region]
  rules:
  - {path: instancePorts, pattern: '^[-+]?\d+$', from: trial}
  - {path: instancePorts, required: true, mayBeEmpty: true, from: schema}
  - {path: loadBalancer, required: true, mayBeEmpty: true, from: schema}
