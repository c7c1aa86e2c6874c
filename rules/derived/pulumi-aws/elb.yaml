# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elb-appcookiestickinesspolicy}
spec:
  targets:
  - {pulumi: 'aws:elb:AppCookieStickinessPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_app_cookie_stickiness_policy
    client: cli
    fields: [cookieName, lbPort, loadBalancer, name, region]
  rules:
  - {path: cookieName, immutable: true, compare: exact, from: code}
  - {path: lbPort, immutable: true, compare: exact, from: code}
  - {path: loadBalancer, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-zA-Z0-9-]+$', mayBeEmpty: false, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elb-loadbalancer}
spec:
  targets:
  - {pulumi: 'aws:elb:LoadBalancer'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_elb
    client: cli
    fields: [accessLogs, availabilityZones, bucket, bucketPrefix, connectionDraining, connectionDrainingTimeout, crossZoneLoadBalancing, desyncMitigationMode, enabled, healthCheck, healthyThreshold, idleTimeout, instancePort, instanceProtocol, instances, internal, interval, lbPort, lbProtocol, listeners, name, namePrefix, region, securityGroups, sourceSecurityGroup, sslCertificateId, subnets, tags, target, timeout, unhealthyThreshold]
  rules:
  - {path: accessLogs.interval, range: {min: 5, max: 60}, from: validator}
  - {path: desyncMitigationMode, allowed: [defensive, monitor, strictest], mayBeEmpty: false, from: validator}
  - {path: healthCheck.healthyThreshold, range: {min: 2, max: 10}, from: validator}
  - {path: healthCheck.interval, range: {min: 5, max: 300}, from: validator}
  - {path: healthCheck.timeout, range: {min: 2, max: 60}, from: validator}
  - {path: healthCheck.unhealthyThreshold, range: {min: 2, max: 10}, from: validator}
  - {path: idleTimeout, range: {min: 1, max: 4000}, from: validator}
  - {path: internal, immutable: true, compare: exact, computed: true, from: code}
  - {path: listeners, required: true, from: schema}
  - {path: listeners.instancePort, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: listeners.instanceProtocol, allowed: [HTTP, HTTPS, SSL, TCP], ignoreCase: true, from: validator}
  - {path: listeners.lbPort, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: listeners.lbProtocol, allowed: [HTTP, HTTPS, SSL, TCP], ignoreCase: true, from: validator}
  - {path: listeners.sslCertificateId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 32}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 6}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elb-attachment}
spec:
  targets:
  - {pulumi: 'aws:elb:Attachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elb_attachment
    client: cli
    fields: [elb, instance, region]
  rules:
  - {path: elb, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elb-loadbalancercookiestickinesspolicy}
spec:
  targets:
  - {pulumi: 'aws:elb:LoadBalancerCookieStickinessPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lb_cookie_stickiness_policy
    client: cli
    fields: [cookieExpirationPeriod, lbPort, loadBalancer, name, region]
  rules:
  - {path: cookieExpirationPeriod, immutable: true, compare: exact, computed: false, from: code}
  - {path: cookieExpirationPeriod, range: {min: 0}, from: validator}
  - {path: lbPort, immutable: true, compare: exact, from: code}
  - {path: loadBalancer, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elb-sslnegotiationpolicy}
spec:
  targets:
  - {pulumi: 'aws:elb:SslNegotiationPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lb_ssl_negotiation_policy
    client: cli
    fields: [attributes, lbPort, loadBalancer, name, region, triggers, value]
  rules:
  - {path: attributes, immutable: true, compare: exact, listType: set, from: code}
  - {path: lbPort, immutable: true, compare: exact, from: code}
  - {path: loadBalancer, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: triggers, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elb-loadbalancerbackendserverpolicy}
spec:
  targets:
  - {pulumi: 'aws:elb:LoadBalancerBackendServerPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_load_balancer_backend_server_policy
    client: cli
    fields: [instancePort, loadBalancerName, policyNames, region]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elb-listenerpolicy}
spec:
  targets:
  - {pulumi: 'aws:elb:ListenerPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_load_balancer_listener_policy
    client: cli
    fields: [loadBalancerName, loadBalancerPort, policyNames, region, triggers]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elb-loadbalancerpolicy}
spec:
  targets:
  - {pulumi: 'aws:elb:LoadBalancerPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_load_balancer_policy
    client: cli
    fields: [loadBalancerName, name, policyAttributes, policyName, policyTypeName, region, value]
  rules:
  - {path: loadBalancerName, immutable: true, compare: exact, from: code}
  - {path: policyName, immutable: true, compare: exact, from: code}
  - {path: policyTypeName, immutable: true, compare: exact, from: code}
