# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: address.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: Address}
  - {group: compute.gcp.upbound.io, kind: Address}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_address
    identifier: name
    client: sdk
    fields: [address, addressType, description, ipCollection, ipVersion, ipv6EndpointType, labels, network, networkTier, prefixLength, project, purpose, region, subnetwork]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: validator}
  - {path: address, immutable: true, compare: exact, computed: true, from: code}
  - {path: addressType, allowed: [EXTERNAL, INTERNAL], from: validator}
  - {path: addressType, immutable: true, compare: exact, default: EXTERNAL, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipCollection, immutable: true, severity: warning, from: code}
  - {path: ipVersion, allowed: [IPV4, IPV6], from: validator}
  - {path: ipVersion, immutable: true, severity: warning, from: code}
  - {path: ipv6EndpointType, allowed: [NETLB, VM], from: validator}
  - {path: ipv6EndpointType, immutable: true, compare: exact, computed: false, from: code}
  - {path: network, immutable: true, compare: last-part, computed: false, from: code}
  - {path: networkTier, allowed: [PREMIUM, STANDARD], from: validator}
  - {path: networkTier, immutable: true, compare: exact, computed: true, from: code}
  - {path: prefixLength, immutable: true, compare: exact, computed: true, from: code}
  - {path: prefixLength, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: purpose, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: subnetwork, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: attacheddisk.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: AttachedDisk}
  - {group: compute.gcp.upbound.io, kind: AttachedDisk}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_attached_disk
    client: sdk
    fields: [deviceName, disk, instance, interface, mode, project, zone]
  rules:
  - {path: deviceName, immutable: true, compare: exact, computed: true, from: code}
  - {path: disk, immutable: true, compare: last-part, from: code}
  - {path: disk, required: true, mayBeEmpty: true, from: schema}
  - {path: instance, immutable: true, compare: last-part, from: code}
  - {path: instance, required: true, mayBeEmpty: true, from: schema}
  - {path: interface, allowed: [NVME, SCSI], mayBeEmpty: false, from: validator}
  - {path: interface, immutable: true, compare: exact, computed: false, from: code}
  - {path: mode, allowed: [READ_ONLY, READ_WRITE], mayBeEmpty: false, from: validator}
  - {path: mode, immutable: true, compare: exact, default: READ_WRITE, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: autoscaler.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: Autoscaler}
  - {group: compute.gcp.upbound.io, kind: Autoscaler}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_autoscaler
    identifier: name
    client: sdk
    fields: [autoscalingPolicy, cooldownPeriod, cpuUtilization, description, disabled, durationSec, filter, fixed, loadBalancingUtilization, maxReplicas, maxScaledInReplicas, metric, minReplicas, minRequiredReplicas, mode, name, percent, predictiveMethod, project, scaleInControl, scalingSchedules, schedule, singleInstanceAssignment, stabilizationPeriod, target, timeWindowSec, timeZone, type, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: validator}
  - {path: autoscalingPolicy, items: {max: 1}, from: schema}
  - {path: autoscalingPolicy, required: true, from: schema}
  - {path: autoscalingPolicy.cooldownPeriod, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.cpuUtilization, items: {max: 1}, from: schema}
  - {path: autoscalingPolicy.cpuUtilization.target, required: true, doubt: zero-value, from: schema}
  - {path: autoscalingPolicy.loadBalancingUtilization, items: {max: 1}, from: schema}
  - {path: autoscalingPolicy.loadBalancingUtilization.target, required: true, doubt: zero-value, from: schema}
  - {path: autoscalingPolicy.maxReplicas, required: true, doubt: zero-value, from: schema}
  - {path: autoscalingPolicy.maxReplicas, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.metric.name, required: true, mayBeEmpty: true, from: schema}
  - {path: autoscalingPolicy.metric.type, allowed: [DELTA_PER_MINUTE, DELTA_PER_SECOND, GAUGE], from: validator}
  - {path: autoscalingPolicy.minReplicas, required: true, doubt: zero-value, from: schema}
  - {path: autoscalingPolicy.minReplicas, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.scaleInControl, atLeastOneOf: [timeWindowSec, maxScaledInReplicas], from: validator}
  - {path: autoscalingPolicy.scaleInControl, items: {max: 1}, from: schema}
  - {path: autoscalingPolicy.scaleInControl.maxScaledInReplicas, atLeastOneOf: [fixed, percent], from: validator}
  - {path: autoscalingPolicy.scaleInControl.maxScaledInReplicas, items: {max: 1}, from: schema}
  - {path: autoscalingPolicy.scaleInControl.maxScaledInReplicas.fixed, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.scaleInControl.maxScaledInReplicas.percent, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.scaleInControl.timeWindowSec, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.scalingSchedules.durationSec, required: true, doubt: zero-value, from: schema}
  - {path: autoscalingPolicy.scalingSchedules.durationSec, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.scalingSchedules.minRequiredReplicas, required: true, doubt: zero-value, from: schema}
  - {path: autoscalingPolicy.scalingSchedules.minRequiredReplicas, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.scalingSchedules.name, required: true, mayBeEmpty: true, from: schema}
  - {path: autoscalingPolicy.scalingSchedules.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: autoscalingPolicy.stabilizationPeriod, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: target, required: true, mayBeEmpty: true, from: schema}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backendbucket.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: BackendBucket}
  - {group: compute.gcp.upbound.io, kind: BackendBucket}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_backend_bucket
    identifier: name
    client: sdk
    fields: [bucketName, bypassCacheOnRequestHeaders, cacheKeyPolicy, cacheMode, cdnPolicy, clientTtl, code, compressionMode, customResponseHeaders, defaultTtl, description, edgeSecurityPolicy, enableCdn, headerName, includeHttpHeaders, loadBalancingScheme, maxTtl, negativeCaching, negativeCachingPolicy, params, project, queryStringWhitelist, requestCoalescing, resourceManagerTags, serveWhileStale, signedUrlCacheMaxAgeSec, ttl]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: validator}
  - {path: bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: cdnPolicy, items: {max: 1}, from: schema}
  - {path: cdnPolicy.bypassCacheOnRequestHeaders, items: {max: 5}, from: schema}
  - {path: cdnPolicy.cacheKeyPolicy, atLeastOneOf: [includeHttpHeaders, queryStringWhitelist], from: validator}
  - {path: cdnPolicy.cacheKeyPolicy, items: {max: 1}, from: schema}
  - {path: cdnPolicy.cacheMode, allowed: [CACHE_ALL_STATIC, FORCE_CACHE_ALL, USE_ORIGIN_HEADERS], from: validator}
  - {path: cdnPolicy.clientTtl, wholeNumber: true, from: validator}
  - {path: cdnPolicy.defaultTtl, wholeNumber: true, from: validator}
  - {path: cdnPolicy.maxTtl, wholeNumber: true, from: validator}
  - {path: cdnPolicy.negativeCachingPolicy.code, wholeNumber: true, from: validator}
  - {path: cdnPolicy.negativeCachingPolicy.ttl, wholeNumber: true, from: validator}
  - {path: cdnPolicy.serveWhileStale, wholeNumber: true, from: validator}
  - {path: cdnPolicy.signedUrlCacheMaxAgeSec, wholeNumber: true, from: validator}
  - {path: compressionMode, allowed: [AUTOMATIC, DISABLED], from: validator}
  - {path: loadBalancingScheme, allowed: [INTERNAL_MANAGED], from: validator}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: params, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backendbucketsignedurlkey.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: BackendBucketSignedURLKey}
  - {group: compute.gcp.upbound.io, kind: BackendBucketSignedURLKey}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_backend_bucket_signed_url_key
    client: sdk
    fields: [backendBucket, keyValue, name, project]
  rules:
  - {path: backendBucket, immutable: true, compare: last-part, from: code}
  - {path: backendBucket, required: true, mayBeEmpty: true, from: schema}
  - {path: keyValue, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', from: validator}
  - {path: name, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backendservice.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: BackendService}
  - {group: compute.gcp.upbound.io, kind: BackendService}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_backend_service
    identifier: name
    client: sdk
    fields: [accessKey, accessKeyId, accessKeyVersion, affinityCookieTtlSec, authenticationConfig, awsV4Authentication, backend, balancingMode, baseEjectionTime, bypassCacheOnRequestHeaders, cacheKeyPolicy, cacheMode, capacityScaler, cdnPolicy, circuitBreakers, clientTlsPolicy, clientTtl, code, compressionMode, connectionDrainingTimeoutSec, consecutiveErrors, consecutiveGatewayFailure, consistentHash, customMetrics, customPolicy, customRequestHeaders, customResponseHeaders, data, defaultTtl, description, dnsName, dryRun, edgeSecurityPolicy, enable, enableCdn, enabled, enforcingConsecutiveErrors, enforcingConsecutiveGatewayFailure, enforcingSuccessRate, externalManagedMigrationState, externalManagedMigrationTestingPercentage, group, headerName, healthChecks, httpCookie, httpHeaderName, iap, includeHost, includeHttpHeaders, includeNamedCookies, includeProtocol, includeQueryString, interval, ipAddressSelectionPolicy, loadBalancingScheme, localityLbPolicies, localityLbPolicy, logConfig, maxConnections, maxConnectionsPerEndpoint, maxConnectionsPerInstance, maxEjectionPercent, maxPendingRequests, maxRate, maxRatePerEndpoint, maxRatePerInstance, maxRequests, maxRequestsPerConnection, maxRetries, maxStreamDuration, maxTtl, maxUtilization, minimumRingSize, name, nanos, negativeCaching, negativeCachingPolicy, oauth2ClientId, oauth2ClientSecret, optionalFields, optionalMode, originRegion, outlierDetection, params, path, policy, portName, preference, project, protocol, queryStringBlacklist, queryStringWhitelist, requestCoalescing, resourceManagerTags, sampleRate, seconds, securityPolicy, securitySettings, serveWhileStale, serviceLbPolicy, sessionAffinity, signedUrlCacheMaxAgeSec, sni, strongSessionAffinityCookie, subjectAltNames, successRateMinimumHosts, successRateRequestVolume, successRateStdevFactor, timeoutSec, tlsSettings, ttl, uniformResourceIdentifier]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: affinityCookieTtlSec, wholeNumber: true, from: validator}
  - {path: backend.balancingMode, allowed: [CONNECTION, CUSTOM_METRICS, IN_FLIGHT, RATE, UTILIZATION], from: validator}
  - {path: backend.customMetrics.dryRun, required: true, doubt: zero-value, from: schema}
  - {path: backend.customMetrics.name, required: true, mayBeEmpty: true, from: schema}
  - {path: backend.group, required: true, mayBeEmpty: true, from: schema}
  - {path: backend.maxConnections, wholeNumber: true, from: validator}
  - {path: backend.maxConnectionsPerEndpoint, wholeNumber: true, from: validator}
  - {path: backend.maxConnectionsPerInstance, wholeNumber: true, from: validator}
  - {path: backend.maxRate, wholeNumber: true, from: validator}
  - {path: backend.preference, allowed: [DEFAULT, PREFERRED], from: validator}
  - {path: cdnPolicy, atLeastOneOf: [signedUrlCacheMaxAgeSec, cacheKeyPolicy], from: validator}
  - {path: cdnPolicy, items: {max: 1}, from: schema}
  - {path: cdnPolicy.bypassCacheOnRequestHeaders.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: cdnPolicy.cacheKeyPolicy, atLeastOneOf: [includeHost, includeHttpHeaders, includeNamedCookies, includeProtocol, includeQueryString, queryStringBlacklist, queryStringWhitelist], from: validator}
  - {path: cdnPolicy.cacheKeyPolicy, items: {max: 1}, from: schema}
  - {path: cdnPolicy.cacheMode, allowed: [CACHE_ALL_STATIC, FORCE_CACHE_ALL, USE_ORIGIN_HEADERS], from: validator}
  - {path: cdnPolicy.clientTtl, wholeNumber: true, from: validator}
  - {path: cdnPolicy.defaultTtl, wholeNumber: true, from: validator}
  - {path: cdnPolicy.maxTtl, wholeNumber: true, from: validator}
  - {path: cdnPolicy.negativeCachingPolicy.code, wholeNumber: true, from: validator}
  - {path: cdnPolicy.negativeCachingPolicy.ttl, wholeNumber: true, from: validator}
  - {path: cdnPolicy.serveWhileStale, wholeNumber: true, from: validator}
  - {path: cdnPolicy.signedUrlCacheMaxAgeSec, wholeNumber: true, from: validator}
  - {path: circuitBreakers, atLeastOneOf: [maxConnections, maxPendingRequests, maxRequests, maxRequestsPerConnection, maxRetries], from: validator}
  - {path: circuitBreakers, items: {max: 1}, from: schema}
  - {path: circuitBreakers.maxConnections, wholeNumber: true, from: validator}
  - {path: circuitBreakers.maxPendingRequests, wholeNumber: true, from: validator}
  - {path: circuitBreakers.maxRequests, wholeNumber: true, from: validator}
  - {path: circuitBreakers.maxRequestsPerConnection, wholeNumber: true, from: validator}
  - {path: circuitBreakers.maxRetries, wholeNumber: true, from: validator}
  - {path: compressionMode, allowed: [AUTOMATIC, DISABLED], from: validator}
  - {path: connectionDrainingTimeoutSec, wholeNumber: true, from: validator}
  - {path: consistentHash, atLeastOneOf: [httpHeaderName, minimumRingSize, httpCookie], from: validator}
  - {path: consistentHash, items: {max: 1}, from: schema}
  - {path: consistentHash.httpCookie, atLeastOneOf: [name, path, ttl], from: validator}
  - {path: consistentHash.httpCookie, items: {max: 1}, from: schema}
  - {path: consistentHash.httpCookie.ttl, items: {max: 1}, from: schema}
  - {path: consistentHash.httpCookie.ttl.nanos, wholeNumber: true, from: validator}
  - {path: consistentHash.httpCookie.ttl.seconds, required: true, doubt: zero-value, from: schema}
  - {path: consistentHash.httpCookie.ttl.seconds, wholeNumber: true, from: validator}
  - {path: consistentHash.minimumRingSize, wholeNumber: true, from: validator}
  - {path: customMetrics.dryRun, required: true, doubt: zero-value, from: schema}
  - {path: customMetrics.name, required: true, mayBeEmpty: true, from: schema}
  - {path: externalManagedMigrationState, allowed: [PREPARE, TEST_ALL_TRAFFIC, TEST_BY_PERCENTAGE], from: validator}
  - {path: externalManagedMigrationTestingPercentage, range: {min: 0, max: 100}, from: description}
  - {path: healthChecks, items: {max: 1}, from: validator}
  - {path: iap, items: {max: 1}, from: schema}
  - {path: iap.enabled, required: true, doubt: zero-value, from: schema}
  - {path: ipAddressSelectionPolicy, allowed: [IPV4_ONLY, IPV6_ONLY, PREFER_IPV6], from: validator}
  - {path: loadBalancingScheme, allowed: [EXTERNAL, EXTERNAL_MANAGED, INTERNAL_MANAGED, INTERNAL_SELF_MANAGED], from: validator}
  - {path: localityLbPolicies.customPolicy, items: {max: 1}, from: schema}
  - {path: localityLbPolicies.customPolicy.name, required: true, mayBeEmpty: true, from: schema}
  - {path: localityLbPolicies.policy, items: {max: 1}, from: schema}
  - {path: localityLbPolicies.policy.name, allowed: [LEAST_REQUEST, MAGLEV, ORIGINAL_DESTINATION, RANDOM, RING_HASH, ROUND_ROBIN], from: validator}
  - {path: localityLbPolicies.policy.name, required: true, from: schema}
  - {path: localityLbPolicy, allowed: [LEAST_REQUEST, MAGLEV, ORIGINAL_DESTINATION, RANDOM, RING_HASH, ROUND_ROBIN, WEIGHTED_MAGLEV, WEIGHTED_ROUND_ROBIN], from: validator}
  - {path: logConfig, atLeastOneOf: [enable, optionalMode, sampleRate], from: validator}
  - {path: logConfig, atLeastOneOf: [enable, sampleRate], from: validator}
  - {path: logConfig, items: {max: 1}, from: schema}
  - {path: logConfig.optionalMode, allowed: [CUSTOM, EXCLUDE_ALL_OPTIONAL, INCLUDE_ALL_OPTIONAL], from: validator}
  - {path: maxStreamDuration, items: {max: 1}, from: schema}
  - {path: maxStreamDuration.nanos, wholeNumber: true, from: validator}
  - {path: maxStreamDuration.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: outlierDetection, atLeastOneOf: [consecutiveErrors, consecutiveGatewayFailure, enforcingConsecutiveErrors, enforcingConsecutiveGatewayFailure, enforcingSuccessRate, maxEjectionPercent, successRateMinimumHosts, successRateRequestVolume, successRateStdevFactor, baseEjectionTime, interval], from: validator}
  - {path: outlierDetection, items: {max: 1}, from: schema}
  - {path: outlierDetection.baseEjectionTime, items: {max: 1}, from: schema}
  - {path: outlierDetection.baseEjectionTime.nanos, wholeNumber: true, from: validator}
  - {path: outlierDetection.baseEjectionTime.seconds, required: true, doubt: zero-value, from: schema}
  - {path: outlierDetection.baseEjectionTime.seconds, wholeNumber: true, from: validator}
  - {path: outlierDetection.consecutiveErrors, wholeNumber: true, from: validator}
  - {path: outlierDetection.consecutiveGatewayFailure, wholeNumber: true, from: validator}
  - {path: outlierDetection.enforcingConsecutiveErrors, wholeNumber: true, from: validator}
  - {path: outlierDetection.enforcingConsecutiveGatewayFailure, wholeNumber: true, from: validator}
  - {path: outlierDetection.enforcingSuccessRate, wholeNumber: true, from: validator}
  - {path: outlierDetection.interval, items: {max: 1}, from: schema}
  - {path: outlierDetection.interval.nanos, wholeNumber: true, from: validator}
  - {path: outlierDetection.interval.seconds, required: true, doubt: zero-value, from: schema}
  - {path: outlierDetection.interval.seconds, wholeNumber: true, from: validator}
  - {path: outlierDetection.maxEjectionPercent, wholeNumber: true, from: validator}
  - {path: outlierDetection.successRateMinimumHosts, wholeNumber: true, from: validator}
  - {path: outlierDetection.successRateRequestVolume, wholeNumber: true, from: validator}
  - {path: outlierDetection.successRateStdevFactor, wholeNumber: true, from: validator}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: params, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: protocol, allowed: [GRPC, H2C, HTTP, HTTP2, HTTPS, SSL, TCP, UDP, UNSPECIFIED], from: validator}
  - {path: securitySettings, items: {max: 1}, from: schema}
  - {path: securitySettings.awsV4Authentication, items: {max: 1}, from: schema}
  - {path: sessionAffinity, allowed: [CLIENT_IP, CLIENT_IP_PORT_PROTO, CLIENT_IP_PROTO, GENERATED_COOKIE, HEADER_FIELD, HTTP_COOKIE, NONE, STRONG_COOKIE_AFFINITY], from: validator}
  - {path: strongSessionAffinityCookie, atLeastOneOf: [name, path, ttl], from: validator}
  - {path: strongSessionAffinityCookie, items: {max: 1}, from: schema}
  - {path: strongSessionAffinityCookie.ttl, items: {max: 1}, from: schema}
  - {path: strongSessionAffinityCookie.ttl.nanos, wholeNumber: true, from: validator}
  - {path: strongSessionAffinityCookie.ttl.seconds, required: true, doubt: zero-value, from: schema}
  - {path: strongSessionAffinityCookie.ttl.seconds, wholeNumber: true, from: validator}
  - {path: timeoutSec, wholeNumber: true, from: validator}
  - {path: tlsSettings, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: backendservicesignedurlkey.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: BackendServiceSignedURLKey}
  - {group: compute.gcp.upbound.io, kind: BackendServiceSignedURLKey}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_backend_service_signed_url_key
    client: sdk
    fields: [backendService, keyValue, name, project]
  rules:
  - {path: backendService, immutable: true, compare: last-part, from: code}
  - {path: backendService, required: true, mayBeEmpty: true, from: schema}
  - {path: keyValue, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', from: validator}
  - {path: name, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: disk.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: Disk}
  - {group: compute.gcp.upbound.io, kind: Disk}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_disk
    identifier: name
    client: sdk
    fields: [accessMode, architecture, asyncPrimaryDisk, createSnapshotBeforeDestroy, createSnapshotBeforeDestroyPrefix, description, disk, diskEncryptionKey, enableConfidentialCompute, guestOsFeatures, image, kmsKeySelfLink, kmsKeyServiceAccount, labels, licenses, params, physicalBlockSizeBytes, project, provisionedIops, provisionedThroughput, rawKey, resourceManagerTags, rsaEncryptedKey, size, snapshot, sourceDisk, sourceImageEncryptionKey, sourceInstantSnapshot, sourceSnapshotEncryptionKey, sourceStorageObject, storagePool, type, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: validator}
  - {path: architecture, immutable: true, compare: exact, computed: false, from: code}
  - {path: asyncPrimaryDisk, items: {max: 1}, from: schema}
  - {path: asyncPrimaryDisk.disk, immutable: true, compare: exact, from: code}
  - {path: asyncPrimaryDisk.disk, required: true, mayBeEmpty: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskEncryptionKey, items: {max: 1}, from: schema}
  - {path: diskEncryptionKey.kmsKeySelfLink, immutable: true, compare: last-part, computed: false, from: code}
  - {path: diskEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: enableConfidentialCompute, immutable: true, compare: exact, computed: true, from: code}
  - {path: guestOsFeatures, immutable: true, compare: exact, listType: set, from: code}
  - {path: guestOsFeatures.type, required: true, mayBeEmpty: true, from: schema}
  - {path: image, immutable: true, severity: warning, from: code}
  - {path: licenses, immutable: true, compare: last-part, listType: ordered, computed: true, from: code}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: params, items: {max: 1}, from: schema}
  - {path: physicalBlockSizeBytes, immutable: true, compare: exact, computed: true, from: code}
  - {path: physicalBlockSizeBytes, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: provisionedIops, wholeNumber: true, from: validator}
  - {path: provisionedThroughput, wholeNumber: true, from: validator}
  - {path: size, immutable: true, mayGrow: true, from: code}
  - {path: size, wholeNumber: true, from: validator}
  - {path: snapshot, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceDisk, immutable: true, severity: warning, from: code}
  - {path: sourceImageEncryptionKey, items: {max: 1}, from: schema}
  - {path: sourceImageEncryptionKey.kmsKeySelfLink, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceImageEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceInstantSnapshot, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceSnapshotEncryptionKey, items: {max: 1}, from: schema}
  - {path: sourceSnapshotEncryptionKey.kmsKeySelfLink, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceSnapshotEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceStorageObject, immutable: true, compare: exact, computed: false, from: code}
  - {path: storagePool, immutable: true, compare: last-part, computed: false, from: code}
  - {path: type, immutable: true, compare: last-part, default: pd-standard, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: diskiammember.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: DiskIAMMember}
  - {group: compute.gcp.upbound.io, kind: DiskIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_disk_iam_member
    client: sdk
    fields: [condition, description, expression, member, name, project, role, title, zone]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: diskresourcepolicyattachment.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: DiskResourcePolicyAttachment}
  - {group: compute.gcp.upbound.io, kind: DiskResourcePolicyAttachment}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_disk_resource_policy_attachment
    client: sdk
    fields: [disk, name, project, zone]
  rules:
  - {path: disk, immutable: true, compare: last-part, from: code}
  - {path: disk, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: externalvpngateway.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: ExternalVPNGateway}
  - {group: compute.gcp.upbound.io, kind: ExternalVPNGateway}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_external_vpn_gateway
    identifier: name
    client: sdk
    fields: [description, id, interface, ipAddress, ipv6Address, labels, params, project, redundancyType, resourceManagerTags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: interface, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: interface.id, wholeNumber: true, from: validator}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: params, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: redundancyType, allowed: [FOUR_IPS_REDUNDANCY, SINGLE_IP_INTERNALLY_REDUNDANT, TWO_IPS_REDUNDANCY], from: validator}
  - {path: redundancyType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: firewall.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: Firewall}
  - {group: compute.gcp.upbound.io, kind: Firewall}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_firewall
    identifier: name
    client: sdk
    fields: [allow, deny, description, destinationRanges, direction, disabled, enableLogging, logConfig, metadata, network, params, ports, priority, project, protocol, resourceManagerTags, sourceRanges, sourceServiceAccounts, sourceTags, targetServiceAccounts, targetTags]
  rules:
  - {exactlyOneOf: [allow, deny], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: validator}
  - {path: allow.protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: deny.protocol, required: true, mayBeEmpty: true, from: schema}
  - {path: direction, allowed: [EGRESS, INGRESS], from: validator}
  - {path: direction, immutable: true, compare: exact, computed: true, from: code}
  - {path: enableLogging, deprecated: true, from: schema}
  - {path: logConfig, items: {max: 1}, from: schema}
  - {path: logConfig.metadata, allowed: [EXCLUDE_ALL_METADATA, INCLUDE_ALL_METADATA], from: validator}
  - {path: logConfig.metadata, required: true, from: schema}
  - {path: network, required: true, mayBeEmpty: true, from: schema}
  - {path: params, items: {max: 1}, from: schema}
  - {path: priority, range: {min: 0, max: 65535}, from: validator}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceServiceAccounts, forbids: [sourceTags], from: validator}
  - {path: sourceServiceAccounts, items: {max: 10}, from: validator}
  - {path: targetServiceAccounts, forbids: [sourceTags], from: validator}
  - {path: targetServiceAccounts, items: {max: 10}, from: validator}
  - {path: targetTags, forbids: [sourceServiceAccounts], from: validator}
  - {path: targetTags, forbids: [targetServiceAccounts], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: firewallpolicy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: FirewallPolicy}
  - {group: compute.gcp.upbound.io, kind: FirewallPolicy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_firewall_policy
    client: sdk
    fields: [description, parent, shortName]
  rules:
  - {path: parent, immutable: true, compare: last-part, from: code}
  - {path: parent, required: true, mayBeEmpty: true, from: schema}
  - {path: shortName, immutable: true, compare: exact, from: code}
  - {path: shortName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: firewallpolicyassociation.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: FirewallPolicyAssociation}
  - {group: compute.gcp.upbound.io, kind: FirewallPolicyAssociation}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_firewall_policy_association
    client: sdk
    fields: [attachmentTarget, firewallPolicy, name]
  rules:
  - {path: attachmentTarget, immutable: true, compare: last-part, from: code}
  - {path: attachmentTarget, required: true, mayBeEmpty: true, from: schema}
  - {path: firewallPolicy, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: firewallpolicyrule.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: FirewallPolicyRule}
  - {group: compute.gcp.upbound.io, kind: FirewallPolicyRule}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_firewall_policy_rule
    client: sdk
    fields: [action, description, destAddressGroups, destFqdns, destIpRanges, destNetworkContext, destRegionCodes, destThreatIntelligences, direction, disabled, enableLogging, firewallPolicy, ipProtocol, layer4Configs, match, name, ports, priority, securityProfileGroup, srcAddressGroups, srcFqdns, srcIpRanges, srcNetworkContext, srcNetworks, srcRegionCodes, srcSecureTags, srcThreatIntelligences, targetResources, targetSecureTags, targetServiceAccounts, tlsInspect]
  rules:
  - {path: action, required: true, mayBeEmpty: true, from: schema}
  - {path: direction, allowed: [EGRESS, INGRESS], from: validator}
  - {path: direction, required: true, from: schema}
  - {path: firewallPolicy, immutable: true, compare: last-part, from: code}
  - {path: firewallPolicy, required: true, mayBeEmpty: true, from: schema}
  - {path: match, items: {max: 1}, from: schema}
  - {path: match, required: true, from: schema}
  - {path: match.destNetworkContext, allowed: [INTERNET, INTRA_VPC, NON_INTERNET, UNSPECIFIED, VPC_NETWORKS], from: validator}
  - {path: match.layer4Configs, required: true, from: schema}
  - {path: match.layer4Configs.ipProtocol, required: true, mayBeEmpty: true, from: schema}
  - {path: match.srcNetworkContext, allowed: [INTERNET, INTRA_VPC, NON_INTERNET, UNSPECIFIED, VPC_NETWORKS], from: validator}
  - {path: match.srcSecureTags.name, pattern: '^(?:tagValues/[0-9]+)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: priority, immutable: true, compare: exact, from: code}
  - {path: priority, range: {min: 0, max: 2147483647}, from: description}
  - {path: priority, required: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: targetSecureTags.name, pattern: '^(?:tagValues/[0-9]+)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: forwardingrule.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: ForwardingRule}
  - {group: compute.gcp.upbound.io, kind: ForwardingRule}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_forwarding_rule
    identifier: name
    client: sdk
    fields: [allPorts, allowGlobalAccess, allowPscGlobalAccess, backendService, description, ipAddress, ipCollection, ipProtocol, ipVersion, isMirroringCollector, labels, loadBalancingScheme, namespace, network, networkTier, noAutomateDnsZone, portRange, ports, project, recreateClosedPsc, region, service, serviceDirectoryRegistrations, serviceLabel, sourceIpRanges, subnetwork, target]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: allPorts, immutable: true, compare: exact, computed: false, from: code}
  - {path: backendService, immutable: true, compare: last-part, computed: false, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipAddress, immutable: true, computed: true, severity: warning, from: code}
  - {path: ipCollection, immutable: true, severity: warning, from: code}
  - {path: ipProtocol, allowed: [AH, ESP, ICMP, L3_DEFAULT, SCTP, TCP, UDP], from: validator}
  - {path: ipProtocol, immutable: true, compare: ignore-case, computed: true, from: code}
  - {path: ipVersion, allowed: [IPV4, IPV6], from: validator}
  - {path: ipVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: isMirroringCollector, immutable: true, compare: exact, computed: false, from: code}
  - {path: loadBalancingScheme, allowed: [EXTERNAL, EXTERNAL_MANAGED, INTERNAL, INTERNAL_MANAGED], from: validator}
  - {path: loadBalancingScheme, immutable: true, compare: exact, default: EXTERNAL, from: code}
  - {path: network, immutable: true, compare: last-part, computed: true, from: code}
  - {path: networkTier, allowed: [PREMIUM, STANDARD], from: validator}
  - {path: networkTier, immutable: true, compare: exact, computed: true, from: code}
  - {path: noAutomateDnsZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: portRange, immutable: true, computed: true, severity: warning, from: code}
  - {path: ports, immutable: true, listType: set, computed: false, from: code}
  - {path: ports, items: {max: 5}, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: serviceDirectoryRegistrations, immutable: true, compare: exact, from: code}
  - {path: serviceDirectoryRegistrations, items: {max: 1}, from: schema}
  - {path: serviceLabel, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceLabel, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, from: validator}
  - {path: sourceIpRanges, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: subnetwork, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: globaladdress.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: GlobalAddress}
  - {group: compute.gcp.upbound.io, kind: GlobalAddress}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_global_address
    identifier: name
    client: sdk
    fields: [address, addressType, description, ipVersion, labels, network, prefixLength, project, purpose]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: address, immutable: true, compare: exact, computed: true, from: code}
  - {path: addressType, allowed: [EXTERNAL, INTERNAL], from: validator}
  - {path: addressType, immutable: true, severity: warning, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipVersion, allowed: [IPV4, IPV6], from: validator}
  - {path: ipVersion, immutable: true, severity: warning, from: code}
  - {path: network, immutable: true, compare: last-part, computed: false, from: code}
  - {path: prefixLength, immutable: true, compare: exact, computed: true, from: code}
  - {path: prefixLength, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: purpose, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: globalforwardingrule.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: GlobalForwardingRule}
  - {group: compute.gcp.upbound.io, kind: GlobalForwardingRule}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_global_forwarding_rule
    identifier: name
    client: sdk
    fields: [description, externalManagedBackendBucketMigrationState, externalManagedBackendBucketMigrationTestingPercentage, filterLabels, filterMatchCriteria, ipAddress, ipProtocol, ipVersion, labels, loadBalancingScheme, metadataFilters, name, namespace, network, networkTier, noAutomateDnsZone, portRange, project, serviceDirectoryRegion, serviceDirectoryRegistrations, sourceIpRanges, subnetwork, target, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: externalManagedBackendBucketMigrationState, allowed: [PREPARE, TEST_ALL_TRAFFIC, TEST_BY_PERCENTAGE], from: validator}
  - {path: externalManagedBackendBucketMigrationTestingPercentage, range: {min: 0, max: 100}, from: description}
  - {path: ipAddress, immutable: true, computed: true, severity: warning, from: code}
  - {path: ipProtocol, allowed: [AH, ESP, ICMP, SCTP, TCP, UDP], from: validator}
  - {path: ipProtocol, immutable: true, compare: ignore-case, computed: true, from: code}
  - {path: ipVersion, allowed: [IPV4, IPV6], from: validator}
  - {path: ipVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: loadBalancingScheme, allowed: [EXTERNAL, EXTERNAL_MANAGED, INTERNAL_MANAGED, INTERNAL_SELF_MANAGED], from: validator}
  - {path: metadataFilters, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: metadataFilters.filterLabels, items: {max: 64}, from: schema}
  - {path: metadataFilters.filterLabels, required: true, from: schema}
  - {path: metadataFilters.filterLabels.name, required: true, mayBeEmpty: true, from: schema}
  - {path: metadataFilters.filterLabels.value, required: true, mayBeEmpty: true, from: schema}
  - {path: metadataFilters.filterMatchCriteria, allowed: [MATCH_ALL, MATCH_ANY], from: validator}
  - {path: metadataFilters.filterMatchCriteria, required: true, from: schema}
  - {path: network, immutable: true, compare: last-part, computed: true, from: code}
  - {path: networkTier, allowed: [PREMIUM, STANDARD], from: validator}
  - {path: networkTier, immutable: true, compare: exact, computed: true, from: code}
  - {path: noAutomateDnsZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: portRange, immutable: true, severity: warning, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceDirectoryRegistrations, immutable: true, compare: exact, from: code}
  - {path: serviceDirectoryRegistrations, items: {max: 1}, from: schema}
  - {path: sourceIpRanges, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: subnetwork, immutable: true, compare: last-part, computed: true, from: code}
  - {path: target, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: globalnetworkendpoint.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: GlobalNetworkEndpoint}
  - {group: compute.gcp.upbound.io, kind: GlobalNetworkEndpoint}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_global_network_endpoint
    client: sdk
    fields: [fqdn, globalNetworkEndpointGroup, ipAddress, port, project]
  rules:
  - {atLeastOneOf: [fqdn, ipAddress], from: validator}
  - {path: fqdn, immutable: true, compare: exact, computed: false, from: code}
  - {path: globalNetworkEndpointGroup, immutable: true, compare: last-part, from: code}
  - {path: globalNetworkEndpointGroup, required: true, mayBeEmpty: true, from: schema}
  - {path: ipAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, immutable: true, compare: exact, from: code}
  - {path: port, range: {min: 1}, from: validator}
  - {path: port, required: true, from: schema}
  - {path: port, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: globalnetworkendpointgroup.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: GlobalNetworkEndpointGroup}
  - {group: compute.gcp.upbound.io, kind: GlobalNetworkEndpointGroup}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_global_network_endpoint_group
    identifier: name
    client: sdk
    fields: [defaultPort, description, networkEndpointType, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', from: validator}
  - {path: defaultPort, immutable: true, compare: exact, computed: false, from: code}
  - {path: defaultPort, wholeNumber: true, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkEndpointType, allowed: [INTERNET_FQDN_PORT, INTERNET_IP_PORT], from: validator}
  - {path: networkEndpointType, immutable: true, compare: exact, from: code}
  - {path: networkEndpointType, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: httphealthcheck.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: HTTPHealthCheck}
  - {group: compute.gcp.upbound.io, kind: HTTPHealthCheck}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_http_health_check
    identifier: name
    client: sdk
    fields: [checkIntervalSec, description, healthyThreshold, host, port, project, requestPath, timeoutSec, unhealthyThreshold]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: checkIntervalSec, wholeNumber: true, from: validator}
  - {path: healthyThreshold, wholeNumber: true, from: validator}
  - {path: port, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: timeoutSec, wholeNumber: true, from: validator}
  - {path: unhealthyThreshold, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: httpshealthcheck.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: HTTPSHealthCheck}
  - {group: compute.gcp.upbound.io, kind: HTTPSHealthCheck}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_https_health_check
    identifier: name
    client: sdk
    fields: [checkIntervalSec, description, healthyThreshold, host, port, project, requestPath, timeoutSec, unhealthyThreshold]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: checkIntervalSec, wholeNumber: true, from: validator}
  - {path: healthyThreshold, wholeNumber: true, from: validator}
  - {path: port, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: timeoutSec, wholeNumber: true, from: validator}
  - {path: unhealthyThreshold, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: havpngateway.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: HaVPNGateway}
  - {group: compute.gcp.upbound.io, kind: HaVPNGateway}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_ha_vpn_gateway
    identifier: name
    client: sdk
    fields: [description, gatewayIpVersion, id, interconnectAttachment, labels, network, params, project, region, resourceManagerTags, stackType, vpnInterfaces]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: gatewayIpVersion, allowed: [IPV4, IPV6], from: validator}
  - {path: gatewayIpVersion, immutable: true, compare: exact, default: IPV4, from: code}
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: network, required: true, mayBeEmpty: true, from: schema}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: params, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: stackType, allowed: [IPV4_IPV6, IPV4_ONLY, IPV6_ONLY], from: validator}
  - {path: stackType, immutable: true, compare: exact, default: IPV4_ONLY, from: code}
  - {path: vpnInterfaces, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: vpnInterfaces.id, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: healthcheck.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: HealthCheck}
  - {group: compute.gcp.upbound.io, kind: HealthCheck}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_health_check
    identifier: name
    client: sdk
    fields: [checkIntervalSec, description, enable, grpcHealthCheck, grpcServiceName, grpcTlsHealthCheck, healthyThreshold, host, http2HealthCheck, httpHealthCheck, httpsHealthCheck, logConfig, port, portName, portSpecification, project, proxyHeader, request, requestPath, response, sourceRegions, sslHealthCheck, tcpHealthCheck, timeoutSec, unhealthyThreshold]
  rules:
  - {exactlyOneOf: [grpcHealthCheck, grpcTlsHealthCheck, http2HealthCheck, httpHealthCheck, httpsHealthCheck, sslHealthCheck, tcpHealthCheck], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: checkIntervalSec, wholeNumber: true, from: validator}
  - {path: grpcHealthCheck, atLeastOneOf: [grpcServiceName, port, portName, portSpecification], from: validator}
  - {path: grpcHealthCheck, items: {max: 1}, from: schema}
  - {path: grpcHealthCheck.port, wholeNumber: true, from: validator}
  - {path: grpcHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: grpcTlsHealthCheck, atLeastOneOf: [grpcServiceName, port, portSpecification], from: validator}
  - {path: grpcTlsHealthCheck, items: {max: 1}, from: schema}
  - {path: grpcTlsHealthCheck.port, wholeNumber: true, from: validator}
  - {path: grpcTlsHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: healthyThreshold, wholeNumber: true, from: validator}
  - {path: http2HealthCheck, atLeastOneOf: [host, port, portName, portSpecification, proxyHeader, requestPath, response], from: validator}
  - {path: http2HealthCheck, items: {max: 1}, from: schema}
  - {path: http2HealthCheck.port, wholeNumber: true, from: validator}
  - {path: http2HealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: http2HealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: httpHealthCheck, atLeastOneOf: [host, port, portName, portSpecification, proxyHeader, requestPath, response], from: validator}
  - {path: httpHealthCheck, items: {max: 1}, from: schema}
  - {path: httpHealthCheck.port, wholeNumber: true, from: validator}
  - {path: httpHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: httpHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: httpsHealthCheck, atLeastOneOf: [host, port, portName, portSpecification, proxyHeader, requestPath, response], from: validator}
  - {path: httpsHealthCheck, items: {max: 1}, from: schema}
  - {path: httpsHealthCheck.port, wholeNumber: true, from: validator}
  - {path: httpsHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: httpsHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: logConfig, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceRegions, items: {min: 3, max: 3}, from: validator}
  - {path: sslHealthCheck, atLeastOneOf: [port, portName, portSpecification, proxyHeader, request, response], from: validator}
  - {path: sslHealthCheck, items: {max: 1}, from: schema}
  - {path: sslHealthCheck.port, wholeNumber: true, from: validator}
  - {path: sslHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: sslHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: tcpHealthCheck, atLeastOneOf: [port, portName, portSpecification, proxyHeader, request, response], from: validator}
  - {path: tcpHealthCheck, items: {max: 1}, from: schema}
  - {path: tcpHealthCheck.port, wholeNumber: true, from: validator}
  - {path: tcpHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: tcpHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: timeoutSec, wholeNumber: true, from: validator}
  - {path: unhealthyThreshold, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: image.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: Image}
  - {group: compute.gcp.upbound.io, kind: Image}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_image
    identifier: name
    client: sdk
    fields: [containerType, content, dbs, dbxs, description, diskSizeGb, family, fileType, guestOsFeatures, imageEncryptionKey, keks, kmsKeySelfLink, kmsKeyServiceAccount, labels, licenses, params, pk, project, rawDisk, rawKey, resourceManagerTags, rsaEncryptedKey, sha1, shieldedInstanceInitialState, source, sourceDisk, sourceDiskEncryptionKey, sourceImage, sourceImageEncryptionKey, sourceSnapshot, sourceSnapshotEncryptionKey, storageLocations, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskSizeGb, immutable: true, compare: exact, computed: true, from: code}
  - {path: diskSizeGb, wholeNumber: true, from: validator}
  - {path: family, immutable: true, compare: exact, computed: false, from: code}
  - {path: guestOsFeatures, immutable: true, compare: exact, listType: set, from: code}
  - {path: guestOsFeatures.type, allowed: [GVNIC, IDPF, MULTI_IP_SUBNET, SECURE_BOOT, SEV_CAPABLE, SEV_LIVE_MIGRATABLE, SEV_LIVE_MIGRATABLE_V2, SEV_SNP_CAPABLE, SNP_SVSM_CAPABLE, SUSPEND_RESUME_COMPATIBLE, TDX_CAPABLE, UEFI_COMPATIBLE, VIRTIO_SCSI_MULTIQUEUE, WINDOWS], from: validator}
  - {path: guestOsFeatures.type, required: true, from: schema}
  - {path: imageEncryptionKey, items: {max: 1}, from: schema}
  - {path: imageEncryptionKey.kmsKeySelfLink, immutable: true, compare: last-part, computed: false, from: code}
  - {path: imageEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: licenses, immutable: true, compare: last-part, listType: ordered, computed: true, from: code}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: params, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rawDisk, items: {max: 1}, from: schema}
  - {path: rawDisk.containerType, allowed: [TAR], from: validator}
  - {path: rawDisk.containerType, immutable: true, compare: exact, default: TAR, from: code}
  - {path: rawDisk.sha1, immutable: true, severity: warning, from: code}
  - {path: rawDisk.source, immutable: true, compare: exact, from: code}
  - {path: rawDisk.source, required: true, mayBeEmpty: true, from: schema}
  - {path: shieldedInstanceInitialState, items: {max: 1}, from: schema}
  - {path: shieldedInstanceInitialState.dbs, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: shieldedInstanceInitialState.dbs.content, required: true, mayBeEmpty: true, from: schema}
  - {path: shieldedInstanceInitialState.dbxs, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: shieldedInstanceInitialState.dbxs.content, required: true, mayBeEmpty: true, from: schema}
  - {path: shieldedInstanceInitialState.keks, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: shieldedInstanceInitialState.keks.content, required: true, mayBeEmpty: true, from: schema}
  - {path: shieldedInstanceInitialState.pk, items: {max: 1}, from: schema}
  - {path: shieldedInstanceInitialState.pk.content, immutable: true, severity: warning, from: code}
  - {path: shieldedInstanceInitialState.pk.content, required: true, mayBeEmpty: true, from: schema}
  - {path: shieldedInstanceInitialState.pk.fileType, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceDisk, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceDiskEncryptionKey, items: {max: 1}, from: schema}
  - {path: sourceDiskEncryptionKey.kmsKeySelfLink, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceDiskEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceImage, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceImageEncryptionKey, items: {max: 1}, from: schema}
  - {path: sourceImageEncryptionKey.kmsKeySelfLink, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceImageEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceSnapshot, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceSnapshotEncryptionKey, items: {max: 1}, from: schema}
  - {path: sourceSnapshotEncryptionKey.kmsKeySelfLink, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceSnapshotEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageLocations, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: imageiammember.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: ImageIAMMember}
  - {group: compute.gcp.upbound.io, kind: ImageIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_image_iam_member
    client: sdk
    fields: [condition, description, expression, image, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: image, immutable: true, compare: last-part, from: code}
  - {path: image, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: Instance}
  - {group: compute.gcp.upbound.io, kind: Instance}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instance
    identifier: name
    client: sdk
    computed: [bootDisk.kmsKeySelfLink]
    fields: [accessConfig, advancedMachineFeatures, aliasIpRange, allowStoppingForUpdate, architecture, attachedDisk, autoDelete, automaticRestart, availabilityDomain, bootDisk, canIpForward, confidentialInstanceConfig, confidentialInstanceType, count, deletionProtection, description, desiredStatus, deviceName, discardLocalSsd, diskEncryptionKeyRaw, diskEncryptionKeyRsa, diskEncryptionServiceAccount, email, enableConfidentialCompute, enableDisplay, enableIntegrityMonitoring, enableNestedVirtualization, enableSecureBoot, enableUefiNetworking, enableVtpm, externalIpv6, externalIpv6PrefixLength, forceAttach, guestAccelerator, guestOsFeatures, hostname, igmpQuery, image, initializeParams, instanceEncryptionKey, instanceTerminationAction, interface, internalIpv6PrefixLength, ipCidrRange, ipv6AccessConfig, ipv6Address, key, keyRevocationActionType, kmsKeySelfLink, kmsKeyServiceAccount, labels, localSsdRecoveryTimeout, machineType, maxRunDuration, metadata, metadataStartupScript, minCpuPlatform, minNodeCpus, mode, name, nanos, natIp, network, networkAttachment, networkInterface, networkIp, networkPerformanceConfig, networkTier, nicType, nodeAffinities, onHostMaintenance, onInstanceStopAction, operator, params, performanceMonitoringUnit, preemptible, project, provisionedIops, provisionedThroughput, provisioningModel, publicPtrDomainName, queueCount, rawKey, replicaZones, reservationAffinity, resourceManagerTags, resourcePolicies, rsaEncryptedKey, scheduling, scopes, scratchDisk, seconds, serviceAccount, shieldedInstanceConfig, size, snapshot, source, sourceImageEncryptionKey, sourceSnapshotEncryptionKey, specificReservation, stackType, storagePool, subnetwork, subnetworkProject, subnetworkRangeName, tags, terminationTime, threadsPerCore, totalEgressBandwidthTier, turboMode, type, values, visibleCoreCount, vlan, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', from: validator}
  - {path: advancedMachineFeatures, atLeastOneOf: [enableNestedVirtualization, enableUefiNetworking, performanceMonitoringUnit, threadsPerCore, turboMode, visibleCoreCount], from: validator}
  - {path: advancedMachineFeatures, items: {max: 1}, from: schema}
  - {path: advancedMachineFeatures.enableUefiNetworking, immutable: true, compare: exact, computed: false, from: code}
  - {path: advancedMachineFeatures.performanceMonitoringUnit, allowed: [ARCHITECTURAL, ENHANCED, STANDARD], mayBeEmpty: false, from: validator}
  - {path: advancedMachineFeatures.threadsPerCore, wholeNumber: true, from: validator}
  - {path: advancedMachineFeatures.turboMode, allowed: [ALL_CORE_MAX], mayBeEmpty: false, from: validator}
  - {path: advancedMachineFeatures.visibleCoreCount, wholeNumber: true, from: validator}
  - {path: attachedDisk.mode, allowed: [READ_ONLY, READ_WRITE], mayBeEmpty: false, from: validator}
  - {path: attachedDisk.source, required: true, mayBeEmpty: true, from: schema}
  - {path: bootDisk, atLeastOneOf: [autoDelete, deviceName, diskEncryptionKeyRaw, diskEncryptionKeyRsa, diskEncryptionServiceAccount, forceAttach, guestOsFeatures, kmsKeySelfLink, mode, source, initializeParams], from: validator}
  - {path: bootDisk, items: {max: 1}, from: schema}
  - {path: bootDisk, required: true, from: schema}
  - {path: bootDisk.deviceName, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.diskEncryptionKeyRaw, forbids: [diskEncryptionKeyRsa], from: validator}
  - {path: bootDisk.diskEncryptionKeyRaw, forbids: [kmsKeySelfLink], from: validator}
  - {path: bootDisk.diskEncryptionKeyRsa, forbids: [kmsKeySelfLink], from: validator}
  - {path: bootDisk.diskEncryptionServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.forceAttach, immutable: true, severity: warning, from: code}
  - {path: bootDisk.guestOsFeatures, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: bootDisk.initializeParams, atLeastOneOf: [architecture, enableConfidentialCompute, image, labels, provisionedIops, provisionedThroughput, replicaZones, resourceManagerTags, resourcePolicies, size, snapshot, storagePool, type, sourceImageEncryptionKey, sourceSnapshotEncryptionKey], from: validator}
  - {path: bootDisk.initializeParams, items: {max: 1}, from: schema}
  - {path: bootDisk.initializeParams.architecture, allowed: [ARM64, X86_64], mayBeEmpty: false, from: validator}
  - {path: bootDisk.initializeParams.architecture, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.enableConfidentialCompute, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.initializeParams.image, immutable: true, computed: true, severity: warning, from: code}
  - {path: bootDisk.initializeParams.provisionedIops, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.provisionedIops, wholeNumber: true, from: validator}
  - {path: bootDisk.initializeParams.provisionedThroughput, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.provisionedThroughput, wholeNumber: true, from: validator}
  - {path: bootDisk.initializeParams.replicaZones, immutable: true, compare: last-part, listType: ordered, computed: false, from: code}
  - {path: bootDisk.initializeParams.resourceManagerTags, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.initializeParams.resourcePolicies, immutable: true, compare: last-part, listType: ordered, computed: true, from: code}
  - {path: bootDisk.initializeParams.resourcePolicies, items: {max: 1}, from: validator}
  - {path: bootDisk.initializeParams.size, range: {min: 1}, from: validator}
  - {path: bootDisk.initializeParams.size, wholeNumber: true, from: validator}
  - {path: bootDisk.initializeParams.snapshot, immutable: true, compare: last-part, computed: true, from: code}
  - {path: bootDisk.initializeParams.sourceImageEncryptionKey, items: {max: 1}, from: schema}
  - {path: bootDisk.initializeParams.sourceImageEncryptionKey.kmsKeySelfLink, immutable: true, computed: true, severity: warning, from: code}
  - {path: bootDisk.initializeParams.sourceImageEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.initializeParams.sourceSnapshotEncryptionKey, items: {max: 1}, from: schema}
  - {path: bootDisk.initializeParams.sourceSnapshotEncryptionKey.kmsKeySelfLink, immutable: true, computed: true, severity: warning, from: code}
  - {path: bootDisk.initializeParams.sourceSnapshotEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.initializeParams.storagePool, immutable: true, compare: last-part, computed: false, from: code}
  - {path: bootDisk.initializeParams.type, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.interface, allowed: [NVME, SCSI], mayBeEmpty: false, from: validator}
  - {path: bootDisk.kmsKeySelfLink, immutable: true, compare: last-part, computed: true, from: code}
  - {path: bootDisk.mode, allowed: [READ_ONLY, READ_WRITE], mayBeEmpty: false, from: validator}
  - {path: bootDisk.mode, immutable: true, compare: exact, default: READ_WRITE, from: code}
  - {path: bootDisk.source, immutable: true, compare: last-part, computed: true, from: code}
  - {path: confidentialInstanceConfig, atLeastOneOf: [confidentialInstanceType, enableConfidentialCompute], from: validator}
  - {path: confidentialInstanceConfig, items: {max: 1}, from: schema}
  - {path: desiredStatus, allowed: [RUNNING, SUSPENDED, TERMINATED], mayBeEmpty: false, from: validator}
  - {path: guestAccelerator, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: guestAccelerator.count, required: true, doubt: zero-value, from: schema}
  - {path: guestAccelerator.count, wholeNumber: true, from: validator}
  - {path: guestAccelerator.type, required: true, mayBeEmpty: true, from: schema}
  - {path: hostname, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceEncryptionKey, items: {max: 1}, from: schema}
  - {path: instanceEncryptionKey.kmsKeySelfLink, immutable: true, computed: true, severity: warning, from: code}
  - {path: instanceEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyRevocationActionType, allowed: [NONE, STOP], from: validator}
  - {path: keyRevocationActionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: machineType, required: true, mayBeEmpty: true, from: schema}
  - {path: networkInterface, required: true, from: schema}
  - {path: networkInterface.aliasIpRange.ipCidrRange, required: true, mayBeEmpty: true, from: schema}
  - {path: networkInterface.igmpQuery, allowed: [IGMP_QUERY_DISABLED, IGMP_QUERY_V2], mayBeEmpty: false, from: validator}
  - {path: networkInterface.internalIpv6PrefixLength, wholeNumber: true, from: validator}
  - {path: networkInterface.ipv6AccessConfig.networkTier, required: true, mayBeEmpty: true, from: schema}
  - {path: networkInterface.nicType, allowed: [GVNIC, IDPF, IRDMA, MRDMA, VIRTIO_NET], mayBeEmpty: false, from: validator}
  - {path: networkInterface.queueCount, wholeNumber: true, from: validator}
  - {path: networkInterface.stackType, allowed: [IPV4_IPV6, IPV4_ONLY, IPV6_ONLY], from: validator}
  - {path: networkInterface.vlan, range: {min: 2, max: 255}, from: validator}
  - {path: networkInterface.vlan, wholeNumber: true, from: validator}
  - {path: networkPerformanceConfig, immutable: true, compare: exact, from: code}
  - {path: networkPerformanceConfig, items: {max: 1}, from: schema}
  - {path: networkPerformanceConfig.totalEgressBandwidthTier, allowed: [DEFAULT, TIER_1], from: validator}
  - {path: networkPerformanceConfig.totalEgressBandwidthTier, required: true, from: schema}
  - {path: params, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservationAffinity, immutable: true, compare: exact, from: code}
  - {path: reservationAffinity, items: {max: 1}, from: schema}
  - {path: reservationAffinity.specificReservation, items: {max: 1}, from: schema}
  - {path: reservationAffinity.specificReservation.key, required: true, mayBeEmpty: true, from: schema}
  - {path: reservationAffinity.specificReservation.values, required: true, mayBeEmpty: true, from: schema}
  - {path: reservationAffinity.type, allowed: [ANY_RESERVATION, NO_RESERVATION, SPECIFIC_RESERVATION], from: validator}
  - {path: reservationAffinity.type, required: true, from: schema}
  - {path: resourcePolicies, items: {max: 1}, from: validator}
  - {path: scheduling, atLeastOneOf: [automaticRestart, availabilityDomain, instanceTerminationAction, minNodeCpus, onHostMaintenance, preemptible, provisioningModel, terminationTime, localSsdRecoveryTimeout, maxRunDuration, nodeAffinities, onInstanceStopAction], from: validator}
  - {path: scheduling, items: {max: 1}, from: schema}
  - {path: scheduling.availabilityDomain, wholeNumber: true, from: validator}
  - {path: scheduling.localSsdRecoveryTimeout, immutable: true, compare: exact, from: code}
  - {path: scheduling.localSsdRecoveryTimeout, items: {max: 1}, from: schema}
  - {path: scheduling.localSsdRecoveryTimeout.nanos, wholeNumber: true, from: validator}
  - {path: scheduling.localSsdRecoveryTimeout.seconds, required: true, doubt: zero-value, from: schema}
  - {path: scheduling.localSsdRecoveryTimeout.seconds, wholeNumber: true, from: validator}
  - {path: scheduling.maxRunDuration, immutable: true, compare: exact, from: code}
  - {path: scheduling.maxRunDuration, items: {max: 1}, from: schema}
  - {path: scheduling.maxRunDuration.nanos, wholeNumber: true, from: validator}
  - {path: scheduling.maxRunDuration.seconds, required: true, doubt: zero-value, from: schema}
  - {path: scheduling.maxRunDuration.seconds, wholeNumber: true, from: validator}
  - {path: scheduling.minNodeCpus, wholeNumber: true, from: validator}
  - {path: scheduling.nodeAffinities.key, required: true, mayBeEmpty: true, from: schema}
  - {path: scheduling.nodeAffinities.operator, allowed: [IN, NOT_IN], from: validator}
  - {path: scheduling.nodeAffinities.operator, required: true, from: schema}
  - {path: scheduling.nodeAffinities.values, required: true, mayBeEmpty: true, from: schema}
  - {path: scheduling.onInstanceStopAction, immutable: true, compare: exact, from: code}
  - {path: scheduling.onInstanceStopAction, items: {max: 1}, from: schema}
  - {path: scheduling.preemptible, immutable: true, compare: exact, computed: false, from: code}
  - {path: scheduling.provisioningModel, immutable: true, compare: exact, computed: true, from: code}
  - {path: scheduling.terminationTime, immutable: true, compare: exact, computed: false, from: code}
  - {path: scratchDisk.interface, allowed: [NVME, SCSI], from: validator}
  - {path: scratchDisk.interface, required: true, from: schema}
  - {path: scratchDisk.size, range: {min: 375}, from: validator}
  - {path: scratchDisk.size, wholeNumber: true, from: validator}
  - {path: serviceAccount, items: {max: 1}, from: schema}
  - {path: serviceAccount.scopes, required: true, mayBeEmpty: true, from: schema}
  - {path: shieldedInstanceConfig, atLeastOneOf: [enableIntegrityMonitoring, enableSecureBoot, enableVtpm], from: validator}
  - {path: shieldedInstanceConfig, items: {max: 1}, from: schema}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instancefromtemplate.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: InstanceFromTemplate}
  - {group: compute.gcp.upbound.io, kind: InstanceFromTemplate}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instance_from_template
    client: sdk
    computed: [bootDisk.diskEncryptionKeyRaw, bootDisk.diskEncryptionKeyRsa, bootDisk.kmsKeySelfLink]
    fields: [accessConfig, advancedMachineFeatures, aliasIpRange, allowStoppingForUpdate, architecture, attachedDisk, autoDelete, automaticRestart, availabilityDomain, bootDisk, canIpForward, confidentialInstanceConfig, confidentialInstanceType, count, deletionProtection, description, desiredStatus, deviceName, discardLocalSsd, diskEncryptionKeyRaw, diskEncryptionKeyRsa, diskEncryptionServiceAccount, email, enableConfidentialCompute, enableDisplay, enableIntegrityMonitoring, enableNestedVirtualization, enableSecureBoot, enableUefiNetworking, enableVtpm, externalIpv6, externalIpv6PrefixLength, forceAttach, guestAccelerator, guestOsFeatures, hostname, igmpQuery, image, initializeParams, instanceEncryptionKey, instanceTerminationAction, interface, internalIpv6PrefixLength, ipCidrRange, ipv6AccessConfig, ipv6Address, key, keyRevocationActionType, kmsKeySelfLink, kmsKeyServiceAccount, labels, localSsdRecoveryTimeout, machineType, maxRunDuration, metadata, metadataStartupScript, minCpuPlatform, minNodeCpus, mode, name, nanos, natIp, network, networkAttachment, networkInterface, networkIp, networkPerformanceConfig, networkTier, nicType, nodeAffinities, onHostMaintenance, onInstanceStopAction, operator, params, performanceMonitoringUnit, preemptible, project, provisionedIops, provisionedThroughput, provisioningModel, publicPtrDomainName, queueCount, rawKey, replicaZones, reservationAffinity, resourceManagerTags, resourcePolicies, rsaEncryptedKey, scheduling, scopes, scratchDisk, seconds, serviceAccount, shieldedInstanceConfig, size, snapshot, source, sourceImageEncryptionKey, sourceInstanceTemplate, sourceSnapshotEncryptionKey, specificReservation, stackType, storagePool, subnetwork, subnetworkProject, subnetworkRangeName, tags, terminationTime, threadsPerCore, totalEgressBandwidthTier, turboMode, type, values, visibleCoreCount, vlan, zone]
  rules:
  - {path: advancedMachineFeatures, atLeastOneOf: [enableNestedVirtualization, enableUefiNetworking, performanceMonitoringUnit, threadsPerCore, turboMode, visibleCoreCount], from: validator}
  - {path: advancedMachineFeatures, items: {max: 1}, from: schema}
  - {path: advancedMachineFeatures.enableUefiNetworking, immutable: true, compare: exact, computed: true, from: code}
  - {path: advancedMachineFeatures.performanceMonitoringUnit, allowed: [ARCHITECTURAL, ENHANCED, STANDARD], mayBeEmpty: false, from: validator}
  - {path: advancedMachineFeatures.threadsPerCore, wholeNumber: true, from: validator}
  - {path: advancedMachineFeatures.turboMode, allowed: [ALL_CORE_MAX], mayBeEmpty: false, from: validator}
  - {path: advancedMachineFeatures.visibleCoreCount, wholeNumber: true, from: validator}
  - {path: attachedDisk.mode, allowed: [READ_ONLY, READ_WRITE], mayBeEmpty: false, from: validator}
  - {path: attachedDisk.source, required: true, mayBeEmpty: true, from: schema}
  - {path: bootDisk, atLeastOneOf: [autoDelete, deviceName, diskEncryptionKeyRaw, diskEncryptionKeyRsa, diskEncryptionServiceAccount, forceAttach, guestOsFeatures, kmsKeySelfLink, mode, source, initializeParams], from: validator}
  - {path: bootDisk, items: {max: 1}, from: schema}
  - {path: bootDisk.deviceName, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.diskEncryptionKeyRaw, forbids: [diskEncryptionKeyRsa], from: validator}
  - {path: bootDisk.diskEncryptionKeyRaw, forbids: [kmsKeySelfLink], from: validator}
  - {path: bootDisk.diskEncryptionKeyRsa, forbids: [kmsKeySelfLink], from: validator}
  - {path: bootDisk.diskEncryptionServiceAccount, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.forceAttach, immutable: true, computed: true, severity: warning, from: code}
  - {path: bootDisk.guestOsFeatures, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: bootDisk.initializeParams, atLeastOneOf: [architecture, enableConfidentialCompute, image, labels, provisionedIops, provisionedThroughput, replicaZones, resourceManagerTags, resourcePolicies, size, snapshot, storagePool, type, sourceImageEncryptionKey, sourceSnapshotEncryptionKey], from: validator}
  - {path: bootDisk.initializeParams, items: {max: 1}, from: schema}
  - {path: bootDisk.initializeParams.architecture, allowed: [ARM64, X86_64], mayBeEmpty: false, from: validator}
  - {path: bootDisk.initializeParams.architecture, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.enableConfidentialCompute, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.image, immutable: true, computed: true, severity: warning, from: code}
  - {path: bootDisk.initializeParams.provisionedIops, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.provisionedIops, wholeNumber: true, from: validator}
  - {path: bootDisk.initializeParams.provisionedThroughput, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.provisionedThroughput, wholeNumber: true, from: validator}
  - {path: bootDisk.initializeParams.replicaZones, immutable: true, compare: last-part, listType: ordered, computed: true, from: code}
  - {path: bootDisk.initializeParams.resourceManagerTags, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.resourcePolicies, immutable: true, compare: last-part, listType: ordered, computed: true, from: code}
  - {path: bootDisk.initializeParams.resourcePolicies, items: {max: 1}, from: validator}
  - {path: bootDisk.initializeParams.size, range: {min: 1}, from: validator}
  - {path: bootDisk.initializeParams.size, wholeNumber: true, from: validator}
  - {path: bootDisk.initializeParams.snapshot, immutable: true, compare: last-part, computed: true, from: code}
  - {path: bootDisk.initializeParams.sourceImageEncryptionKey, items: {max: 1}, from: schema}
  - {path: bootDisk.initializeParams.sourceImageEncryptionKey.kmsKeySelfLink, immutable: true, computed: true, severity: warning, from: code}
  - {path: bootDisk.initializeParams.sourceImageEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.sourceSnapshotEncryptionKey, items: {max: 1}, from: schema}
  - {path: bootDisk.initializeParams.sourceSnapshotEncryptionKey.kmsKeySelfLink, immutable: true, computed: true, severity: warning, from: code}
  - {path: bootDisk.initializeParams.sourceSnapshotEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.storagePool, immutable: true, compare: last-part, computed: true, from: code}
  - {path: bootDisk.initializeParams.type, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.interface, allowed: [NVME, SCSI], mayBeEmpty: false, from: validator}
  - {path: bootDisk.kmsKeySelfLink, immutable: true, compare: last-part, computed: true, from: code}
  - {path: bootDisk.mode, allowed: [READ_ONLY, READ_WRITE], mayBeEmpty: false, from: validator}
  - {path: bootDisk.mode, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.source, immutable: true, compare: last-part, computed: true, from: code}
  - {path: confidentialInstanceConfig, atLeastOneOf: [confidentialInstanceType, enableConfidentialCompute], from: validator}
  - {path: confidentialInstanceConfig, items: {max: 1}, from: schema}
  - {path: desiredStatus, allowed: [RUNNING, SUSPENDED, TERMINATED], mayBeEmpty: false, from: validator}
  - {path: guestAccelerator, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: guestAccelerator.count, required: true, doubt: zero-value, from: schema}
  - {path: guestAccelerator.count, wholeNumber: true, from: validator}
  - {path: guestAccelerator.type, required: true, mayBeEmpty: true, from: schema}
  - {path: hostname, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceEncryptionKey, items: {max: 1}, from: schema}
  - {path: instanceEncryptionKey.kmsKeySelfLink, immutable: true, computed: true, severity: warning, from: code}
  - {path: instanceEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: true, from: code}
  - {path: keyRevocationActionType, allowed: [NONE, STOP], from: validator}
  - {path: keyRevocationActionType, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 63}, from: validator}
  - {path: name, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', from: validator}
  - {path: name, required: true, from: schema}
  - {path: networkInterface.aliasIpRange.ipCidrRange, required: true, mayBeEmpty: true, from: schema}
  - {path: networkInterface.igmpQuery, allowed: [IGMP_QUERY_DISABLED, IGMP_QUERY_V2], mayBeEmpty: false, from: validator}
  - {path: networkInterface.internalIpv6PrefixLength, wholeNumber: true, from: validator}
  - {path: networkInterface.ipv6AccessConfig.networkTier, required: true, mayBeEmpty: true, from: schema}
  - {path: networkInterface.nicType, allowed: [GVNIC, IDPF, IRDMA, MRDMA, VIRTIO_NET], mayBeEmpty: false, from: validator}
  - {path: networkInterface.queueCount, wholeNumber: true, from: validator}
  - {path: networkInterface.stackType, allowed: [IPV4_IPV6, IPV4_ONLY, IPV6_ONLY], from: validator}
  - {path: networkInterface.vlan, range: {min: 2, max: 255}, from: validator}
  - {path: networkInterface.vlan, wholeNumber: true, from: validator}
  - {path: networkPerformanceConfig, immutable: true, compare: exact, from: code}
  - {path: networkPerformanceConfig, items: {max: 1}, from: schema}
  - {path: networkPerformanceConfig.totalEgressBandwidthTier, allowed: [DEFAULT, TIER_1], from: validator}
  - {path: networkPerformanceConfig.totalEgressBandwidthTier, required: true, from: schema}
  - {path: params, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservationAffinity, immutable: true, compare: exact, from: code}
  - {path: reservationAffinity, items: {max: 1}, from: schema}
  - {path: reservationAffinity.specificReservation, items: {max: 1}, from: schema}
  - {path: reservationAffinity.specificReservation.key, required: true, mayBeEmpty: true, from: schema}
  - {path: reservationAffinity.specificReservation.values, required: true, mayBeEmpty: true, from: schema}
  - {path: reservationAffinity.type, allowed: [ANY_RESERVATION, NO_RESERVATION, SPECIFIC_RESERVATION], from: validator}
  - {path: reservationAffinity.type, required: true, from: schema}
  - {path: resourcePolicies, items: {max: 1}, from: validator}
  - {path: scheduling, atLeastOneOf: [automaticRestart, availabilityDomain, instanceTerminationAction, minNodeCpus, onHostMaintenance, preemptible, provisioningModel, terminationTime, localSsdRecoveryTimeout, maxRunDuration, nodeAffinities, onInstanceStopAction], from: validator}
  - {path: scheduling, items: {max: 1}, from: schema}
  - {path: scheduling.availabilityDomain, wholeNumber: true, from: validator}
  - {path: scheduling.localSsdRecoveryTimeout, immutable: true, compare: exact, from: code}
  - {path: scheduling.localSsdRecoveryTimeout, items: {max: 1}, from: schema}
  - {path: scheduling.localSsdRecoveryTimeout.nanos, wholeNumber: true, from: validator}
  - {path: scheduling.localSsdRecoveryTimeout.seconds, required: true, doubt: zero-value, from: schema}
  - {path: scheduling.localSsdRecoveryTimeout.seconds, wholeNumber: true, from: validator}
  - {path: scheduling.maxRunDuration, immutable: true, compare: exact, from: code}
  - {path: scheduling.maxRunDuration, items: {max: 1}, from: schema}
  - {path: scheduling.maxRunDuration.nanos, wholeNumber: true, from: validator}
  - {path: scheduling.maxRunDuration.seconds, required: true, doubt: zero-value, from: schema}
  - {path: scheduling.maxRunDuration.seconds, wholeNumber: true, from: validator}
  - {path: scheduling.minNodeCpus, wholeNumber: true, from: validator}
  - {path: scheduling.nodeAffinities.key, required: true, mayBeEmpty: true, from: schema}
  - {path: scheduling.nodeAffinities.operator, allowed: [IN, NOT_IN], from: validator}
  - {path: scheduling.nodeAffinities.operator, required: true, from: schema}
  - {path: scheduling.nodeAffinities.values, required: true, mayBeEmpty: true, from: schema}
  - {path: scheduling.onInstanceStopAction, immutable: true, compare: exact, from: code}
  - {path: scheduling.onInstanceStopAction, items: {max: 1}, from: schema}
  - {path: scheduling.preemptible, immutable: true, compare: exact, computed: true, from: code}
  - {path: scheduling.provisioningModel, immutable: true, compare: exact, computed: true, from: code}
  - {path: scheduling.terminationTime, immutable: true, compare: exact, computed: true, from: code}
  - {path: scratchDisk.interface, allowed: [NVME, SCSI], from: validator}
  - {path: scratchDisk.interface, required: true, from: schema}
  - {path: scratchDisk.size, range: {min: 375}, from: validator}
  - {path: scratchDisk.size, wholeNumber: true, from: validator}
  - {path: serviceAccount, items: {max: 1}, from: schema}
  - {path: serviceAccount.scopes, required: true, mayBeEmpty: true, from: schema}
  - {path: shieldedInstanceConfig, atLeastOneOf: [enableIntegrityMonitoring, enableSecureBoot, enableVtpm], from: validator}
  - {path: shieldedInstanceConfig, items: {max: 1}, from: schema}
  - {path: sourceInstanceTemplate, required: true, mayBeEmpty: true, from: schema}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instancegroup.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: InstanceGroup}
  - {group: compute.gcp.upbound.io, kind: InstanceGroup}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_instance_group
    identifier: name
    client: sdk
    fields: [description, instances, name, namedPort, network, port, project, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: namedPort.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namedPort.port, required: true, doubt: zero-value, from: schema}
  - {path: namedPort.port, wholeNumber: true, from: validator}
  - {path: network, immutable: true, compare: last-part, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instancegroupmanager.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: InstanceGroupManager}
  - {group: compute.gcp.upbound.io, kind: InstanceGroupManager}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_instance_group_manager
    identifier: name
    client: sdk
    computed: [updatePolicy.maxSurgeFixed, updatePolicy.maxUnavailableFixed]
    fields: [allInstancesConfig, autoHealingPolicies, baseInstanceName, defaultActionOnFailure, deleteRule, description, deviceName, fixed, forceUpdateOnRepair, healthCheck, initialDelaySec, instanceLifecyclePolicy, instanceTemplate, interfaceName, labels, listManagedInstancesResults, maxSurgeFixed, maxSurgePercent, maxUnavailableFixed, maxUnavailablePercent, metadata, minimalAction, mode, mostDisruptiveAllowedAction, name, namedPort, onFailedHealthCheck, percent, port, project, replacementMethod, resourcePolicies, standbyPolicy, statefulDisk, statefulExternalIp, statefulInternalIp, targetPools, targetSize, targetSizePolicy, targetStoppedSize, targetSuspendedSize, type, updatePolicy, version, waitForInstances, waitForInstancesStatus, workloadPolicy, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: allInstancesConfig, items: {max: 1}, from: schema}
  - {path: autoHealingPolicies, items: {max: 1}, from: schema}
  - {path: autoHealingPolicies.healthCheck, required: true, mayBeEmpty: true, from: schema}
  - {path: autoHealingPolicies.initialDelaySec, range: {min: 0, max: 3600}, from: validator}
  - {path: autoHealingPolicies.initialDelaySec, required: true, doubt: zero-value, from: schema}
  - {path: autoHealingPolicies.initialDelaySec, wholeNumber: true, from: validator}
  - {path: baseInstanceName, immutable: true, compare: exact, from: code}
  - {path: baseInstanceName, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceLifecyclePolicy, items: {max: 1}, from: schema}
  - {path: instanceLifecyclePolicy.defaultActionOnFailure, allowed: [DO_NOTHING, REPAIR], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: instanceLifecyclePolicy.forceUpdateOnRepair, allowed: ['NO', 'YES'], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: instanceLifecyclePolicy.onFailedHealthCheck, allowed: [DEFAULT_ACTION, DO_NOTHING, REPAIR], ignoreCase: true, from: description}
  - {path: listManagedInstancesResults, allowed: [PAGELESS, PAGINATED], mayBeEmpty: false, from: validator}
  - {path: namedPort.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namedPort.port, required: true, doubt: zero-value, from: schema}
  - {path: namedPort.port, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: resourcePolicies, items: {max: 1}, from: schema}
  - {path: standbyPolicy, items: {max: 1}, from: schema}
  - {path: standbyPolicy.initialDelaySec, range: {min: 0, max: 3600}, from: validator}
  - {path: standbyPolicy.initialDelaySec, wholeNumber: true, from: validator}
  - {path: standbyPolicy.mode, allowed: [MANUAL, SCALE_OUT_POOL], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: statefulDisk.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: statefulDisk.deviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: statefulExternalIp.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: statefulInternalIp.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: targetSize, wholeNumber: true, from: validator}
  - {path: targetSizePolicy.mode, allowed: [BULK, INDIVIDUAL], from: validator}
  - {path: targetSizePolicy.mode, required: true, from: schema}
  - {path: targetStoppedSize, wholeNumber: true, from: validator}
  - {path: targetSuspendedSize, wholeNumber: true, from: validator}
  - {path: updatePolicy, items: {max: 1}, from: schema}
  - {path: updatePolicy.maxSurgeFixed, forbids: [maxSurgePercent], from: validator}
  - {path: updatePolicy.maxSurgeFixed, wholeNumber: true, from: validator}
  - {path: updatePolicy.maxSurgePercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: updatePolicy.maxSurgePercent, wholeNumber: true, from: validator}
  - {path: updatePolicy.maxUnavailableFixed, forbids: [maxUnavailablePercent], from: validator}
  - {path: updatePolicy.maxUnavailableFixed, wholeNumber: true, from: validator}
  - {path: updatePolicy.maxUnavailablePercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: updatePolicy.maxUnavailablePercent, wholeNumber: true, from: validator}
  - {path: updatePolicy.minimalAction, allowed: [NONE, REFRESH, REPLACE, RESTART], from: validator}
  - {path: updatePolicy.minimalAction, required: true, from: schema}
  - {path: updatePolicy.mostDisruptiveAllowedAction, allowed: [NONE, REFRESH, REPLACE, RESTART], mayBeEmpty: false, from: validator}
  - {path: updatePolicy.replacementMethod, allowed: [RECREATE, SUBSTITUTE], from: validator}
  - {path: updatePolicy.type, allowed: [OPPORTUNISTIC, PROACTIVE], from: validator}
  - {path: updatePolicy.type, required: true, from: schema}
  - {path: version, required: true, from: schema}
  - {path: version.instanceTemplate, required: true, mayBeEmpty: true, from: schema}
  - {path: version.targetSize, items: {max: 1}, from: schema}
  - {path: version.targetSize.fixed, forbids: [percent], from: description}
  - {path: version.targetSize.fixed, wholeNumber: true, from: validator}
  - {path: version.targetSize.percent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: version.targetSize.percent, wholeNumber: true, from: validator}
  - {path: waitForInstancesStatus, allowed: [STABLE, UPDATED], mayBeEmpty: false, from: validator}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instancegroupnamedport.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: InstanceGroupNamedPort}
  - {group: compute.gcp.upbound.io, kind: InstanceGroupNamedPort}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_instance_group_named_port
    client: sdk
    fields: [group, name, port, project, zone]
  rules:
  - {path: group, immutable: true, compare: last-part, from: code}
  - {path: group, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: port, immutable: true, compare: exact, from: code}
  - {path: port, range: {min: 1, max: 65535}, from: description}
  - {path: port, required: true, from: schema}
  - {path: port, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instanceiammember.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: InstanceIAMMember}
  - {group: compute.gcp.upbound.io, kind: InstanceIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instance_iam_member
    client: sdk
    fields: [condition, description, expression, instanceName, member, project, role, title, zone]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceName, immutable: true, compare: last-part, from: code}
  - {path: instanceName, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instancetemplate.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: InstanceTemplate}
  - {group: compute.gcp.upbound.io, kind: InstanceTemplate}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_instance_template
    client: sdk
    computed: [name, namePrefix]
    fields: [accessConfig, advancedMachineFeatures, aliasIpRange, architecture, autoDelete, automaticRestart, availabilityDomain, boot, canIpForward, confidentialInstanceConfig, confidentialInstanceType, count, description, deviceName, discardLocalSsd, disk, diskEncryptionKey, diskName, diskSizeGb, diskType, email, enableConfidentialCompute, enableIntegrityMonitoring, enableNestedVirtualization, enableSecureBoot, enableUefiNetworking, enableVtpm, guestAccelerator, guestOsFeatures, igmpQuery, instanceDescription, instanceTerminationAction, interface, internalIpv6PrefixLength, ipCidrRange, ipv6AccessConfig, ipv6Address, key, keyRevocationActionType, kmsKeySelfLink, kmsKeyServiceAccount, labels, localSsdRecoveryTimeout, machineType, maxRunDuration, metadata, metadataStartupScript, minCpuPlatform, minNodeCpus, mode, name, namePrefix, nanos, natIp, network, networkAttachment, networkInterface, networkIp, networkPerformanceConfig, networkTier, nicType, nodeAffinities, onHostMaintenance, onInstanceStopAction, operator, performanceMonitoringUnit, preemptible, project, provisionedIops, provisionedThroughput, provisioningModel, queueCount, rawKey, region, reservationAffinity, resourceManagerTags, resourcePolicies, rsaEncryptedKey, scheduling, scopes, seconds, serviceAccount, shieldedInstanceConfig, source, sourceImage, sourceImageEncryptionKey, sourceSnapshot, sourceSnapshotEncryptionKey, specificReservation, stackType, storagePool, subnetwork, subnetworkProject, subnetworkRangeName, tags, terminationTime, threadsPerCore, totalEgressBandwidthTier, turboMode, type, values, visibleCoreCount, vlan]
  rules:
  - {path: advancedMachineFeatures, items: {max: 1}, from: schema}
  - {path: advancedMachineFeatures.enableNestedVirtualization, immutable: true, compare: exact, computed: false, from: code}
  - {path: advancedMachineFeatures.enableUefiNetworking, immutable: true, compare: exact, computed: false, from: code}
  - {path: advancedMachineFeatures.performanceMonitoringUnit, allowed: [ARCHITECTURAL, ENHANCED, STANDARD], mayBeEmpty: false, from: validator}
  - {path: advancedMachineFeatures.performanceMonitoringUnit, immutable: true, severity: warning, from: code}
  - {path: advancedMachineFeatures.threadsPerCore, immutable: true, compare: exact, computed: false, from: code}
  - {path: advancedMachineFeatures.threadsPerCore, wholeNumber: true, from: validator}
  - {path: advancedMachineFeatures.turboMode, allowed: [ALL_CORE_MAX], mayBeEmpty: false, from: validator}
  - {path: advancedMachineFeatures.visibleCoreCount, immutable: true, compare: exact, computed: false, from: code}
  - {path: advancedMachineFeatures.visibleCoreCount, wholeNumber: true, from: validator}
  - {path: canIpForward, immutable: true, compare: exact, computed: false, from: code}
  - {path: confidentialInstanceConfig, atLeastOneOf: [confidentialInstanceType, enableConfidentialCompute], from: validator}
  - {path: confidentialInstanceConfig, immutable: true, compare: exact, from: code}
  - {path: confidentialInstanceConfig, items: {max: 1}, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: disk, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: disk, required: true, from: schema}
  - {path: disk.architecture, allowed: [ARM64, x86_64], ignoreCase: true, from: description}
  - {path: disk.diskEncryptionKey, items: {max: 1}, from: schema}
  - {path: disk.diskSizeGb, wholeNumber: true, from: validator}
  - {path: disk.provisionedIops, wholeNumber: true, from: validator}
  - {path: disk.provisionedThroughput, wholeNumber: true, from: validator}
  - {path: disk.resourcePolicies, items: {max: 1}, from: validator}
  - {path: disk.sourceImageEncryptionKey, items: {max: 1}, from: schema}
  - {path: disk.sourceSnapshotEncryptionKey, items: {max: 1}, from: schema}
  - {path: guestAccelerator, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: guestAccelerator.count, required: true, doubt: zero-value, from: schema}
  - {path: guestAccelerator.count, wholeNumber: true, from: validator}
  - {path: guestAccelerator.type, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceDescription, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyRevocationActionType, allowed: [NONE, STOP], from: validator}
  - {path: keyRevocationActionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: machineType, immutable: true, compare: exact, from: code}
  - {path: machineType, required: true, mayBeEmpty: true, from: schema}
  - {path: metadata, immutable: true, compare: exact, computed: false, from: code}
  - {path: metadataStartupScript, immutable: true, compare: exact, computed: false, from: code}
  - {path: minCpuPlatform, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 54}, from: validator}
  - {path: networkInterface.aliasIpRange.ipCidrRange, required: true, mayBeEmpty: true, from: schema}
  - {path: networkInterface.igmpQuery, allowed: [IGMP_QUERY_DISABLED, IGMP_QUERY_V2], mayBeEmpty: false, from: validator}
  - {path: networkInterface.internalIpv6PrefixLength, wholeNumber: true, from: validator}
  - {path: networkInterface.ipv6AccessConfig.networkTier, required: true, mayBeEmpty: true, from: schema}
  - {path: networkInterface.nicType, allowed: [GVNIC, IDPF, IRDMA, MRDMA, VIRTIO_NET], mayBeEmpty: false, from: validator}
  - {path: networkInterface.queueCount, wholeNumber: true, from: validator}
  - {path: networkInterface.stackType, allowed: [IPV4_IPV6, IPV4_ONLY, IPV6_ONLY], from: validator}
  - {path: networkInterface.vlan, range: {min: 2, max: 255}, from: validator}
  - {path: networkInterface.vlan, wholeNumber: true, from: validator}
  - {path: networkPerformanceConfig, immutable: true, compare: exact, from: code}
  - {path: networkPerformanceConfig, items: {max: 1}, from: schema}
  - {path: networkPerformanceConfig.totalEgressBandwidthTier, allowed: [DEFAULT, TIER_1], from: validator}
  - {path: networkPerformanceConfig.totalEgressBandwidthTier, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservationAffinity, immutable: true, compare: exact, from: code}
  - {path: reservationAffinity, items: {max: 1}, from: schema}
  - {path: reservationAffinity.specificReservation, items: {max: 1}, from: schema}
  - {path: reservationAffinity.specificReservation.key, required: true, mayBeEmpty: true, from: schema}
  - {path: reservationAffinity.specificReservation.values, required: true, mayBeEmpty: true, from: schema}
  - {path: reservationAffinity.type, allowed: [ANY_RESERVATION, NO_RESERVATION, SPECIFIC_RESERVATION], from: validator}
  - {path: reservationAffinity.type, required: true, from: schema}
  - {path: resourceManagerTags, immutable: true, computed: false, from: code}
  - {path: resourcePolicies, immutable: true, compare: last-part, listType: ordered, computed: false, from: code}
  - {path: resourcePolicies, items: {max: 1}, from: validator}
  - {path: scheduling, atLeastOneOf: [automaticRestart, availabilityDomain, instanceTerminationAction, minNodeCpus, onHostMaintenance, preemptible, provisioningModel, terminationTime, localSsdRecoveryTimeout, maxRunDuration, nodeAffinities, onInstanceStopAction], from: validator}
  - {path: scheduling, items: {max: 1}, from: schema}
  - {path: scheduling.automaticRestart, immutable: true, compare: exact, default: true, from: code}
  - {path: scheduling.availabilityDomain, immutable: true, compare: exact, computed: false, from: code}
  - {path: scheduling.availabilityDomain, wholeNumber: true, from: validator}
  - {path: scheduling.instanceTerminationAction, immutable: true, compare: exact, computed: false, from: code}
  - {path: scheduling.localSsdRecoveryTimeout, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: scheduling.localSsdRecoveryTimeout.nanos, wholeNumber: true, from: validator}
  - {path: scheduling.localSsdRecoveryTimeout.seconds, required: true, doubt: zero-value, from: schema}
  - {path: scheduling.localSsdRecoveryTimeout.seconds, wholeNumber: true, from: validator}
  - {path: scheduling.maxRunDuration, immutable: true, compare: exact, from: code}
  - {path: scheduling.maxRunDuration, items: {max: 1}, from: schema}
  - {path: scheduling.maxRunDuration.nanos, wholeNumber: true, from: validator}
  - {path: scheduling.maxRunDuration.seconds, required: true, doubt: zero-value, from: schema}
  - {path: scheduling.maxRunDuration.seconds, wholeNumber: true, from: validator}
  - {path: scheduling.minNodeCpus, immutable: true, compare: exact, computed: false, from: code}
  - {path: scheduling.minNodeCpus, wholeNumber: true, from: validator}
  - {path: scheduling.nodeAffinities.key, required: true, mayBeEmpty: true, from: schema}
  - {path: scheduling.nodeAffinities.operator, allowed: [IN, NOT_IN], from: validator}
  - {path: scheduling.nodeAffinities.operator, required: true, from: schema}
  - {path: scheduling.nodeAffinities.values, required: true, mayBeEmpty: true, from: schema}
  - {path: scheduling.onHostMaintenance, immutable: true, compare: exact, computed: true, from: code}
  - {path: scheduling.onInstanceStopAction, immutable: true, compare: exact, from: code}
  - {path: scheduling.onInstanceStopAction, items: {max: 1}, from: schema}
  - {path: scheduling.preemptible, immutable: true, compare: exact, computed: false, from: code}
  - {path: scheduling.provisioningModel, immutable: true, compare: exact, computed: true, from: code}
  - {path: scheduling.terminationTime, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceAccount, items: {max: 1}, from: schema}
  - {path: serviceAccount.email, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceAccount.scopes, immutable: true, listType: set, severity: warning, from: code}
  - {path: serviceAccount.scopes, required: true, mayBeEmpty: true, from: schema}
  - {path: shieldedInstanceConfig, atLeastOneOf: [enableIntegrityMonitoring, enableSecureBoot, enableVtpm], from: validator}
  - {path: shieldedInstanceConfig, immutable: true, severity: warning, from: code}
  - {path: shieldedInstanceConfig, items: {max: 1}, from: schema}
  - {path: tags, immutable: true, listType: set, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: interconnectattachment.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: InterconnectAttachment}
  - {group: compute.gcp.upbound.io, kind: InterconnectAttachment}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_interconnect_attachment
    identifier: name
    client: sdk
    fields: [adminEnabled, applianceIpAddress, applianceMappings, bandwidth, candidateCloudRouterIpAddress, candidateCloudRouterIpv6Address, candidateCustomerRouterIpAddress, candidateCustomerRouterIpv6Address, candidateSubnets, defaultApplianceIpAddress, description, edgeAvailabilityDomain, encryption, geneveHeader, innerApplianceIpAddress, innerVlanTags, innerVlanToApplianceMappings, interconnect, ipsecInternalAddresses, l2Forwarding, labels, mtu, name, network, params, project, region, resourceManagerTags, router, stackType, subnetLength, tunnelEndpointIpAddress, type, vlanId, vlanTag8021Q, vni]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', from: validator}
  - {path: bandwidth, allowed: [BPS_100G, BPS_100M, BPS_10G, BPS_1G, BPS_200M, BPS_20G, BPS_2G, BPS_300M, BPS_400G, BPS_400M, BPS_500M, BPS_50G, BPS_50M, BPS_5G], from: validator}
  - {path: candidateCloudRouterIpAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: candidateCloudRouterIpv6Address, immutable: true, compare: exact, computed: false, from: code}
  - {path: candidateCustomerRouterIpAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: candidateCustomerRouterIpv6Address, immutable: true, compare: exact, computed: false, from: code}
  - {path: candidateSubnets, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: edgeAvailabilityDomain, immutable: true, compare: exact, computed: true, from: code}
  - {path: encryption, allowed: [IPSEC, NONE], from: validator}
  - {path: encryption, immutable: true, compare: exact, default: NONE, from: code}
  - {path: interconnect, immutable: true, compare: last-part, computed: false, from: code}
  - {path: ipsecInternalAddresses, immutable: true, compare: last-part, listType: ordered, computed: false, from: code}
  - {path: l2Forwarding, items: {max: 1}, from: schema}
  - {path: l2Forwarding.geneveHeader, items: {max: 1}, from: schema}
  - {path: l2Forwarding.geneveHeader.vni, wholeNumber: true, from: validator}
  - {path: mtu, allowed: ['1440', '1460', '1500', '8896'], ignoreCase: true, from: description}
  - {path: params, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: router, immutable: true, compare: last-part, computed: false, from: code}
  - {path: stackType, allowed: [IPV4_IPV6, IPV4_ONLY], from: validator}
  - {path: subnetLength, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetLength, wholeNumber: true, from: validator}
  - {path: type, allowed: [DEDICATED, L2_DEDICATED, PARTNER, PARTNER_PROVIDER], from: validator}
  - {path: type, immutable: true, compare: exact, computed: true, from: code}
  - {path: vlanTag8021Q, immutable: true, compare: exact, computed: true, from: code}
  - {path: vlanTag8021Q, range: {min: 2, max: 4094}, from: description}
  - {path: vlanTag8021Q, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managedsslcertificate.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: ManagedSSLCertificate}
  - {group: compute.gcp.upbound.io, kind: ManagedSSLCertificate}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_managed_ssl_certificate
    identifier: name
    client: sdk
    fields: [description, domains, managed, project, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: managed, items: {max: 1}, from: schema}
  - {path: managed.domains, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: managed.domains, items: {max: 100}, from: validator}
  - {path: managed.domains, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [MANAGED], from: validator}
  - {path: type, immutable: true, compare: exact, default: MANAGED, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: network.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: Network}
  - {group: compute.gcp.upbound.io, kind: Network}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_network
    identifier: name
    client: sdk
    fields: [autoCreateSubnetworks, bgpAlwaysCompareMed, bgpBestPathSelectionMode, bgpInterRegionCost, deleteBgpAlwaysCompareMed, deleteDefaultRoutesOnCreate, description, enableUlaInternalIpv6, internalIpv6Range, mtu, networkFirewallPolicyEnforcementOrder, networkProfile, params, project, resourceManagerTags, routingMode]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: validator}
  - {path: autoCreateSubnetworks, immutable: true, compare: exact, default: true, from: code}
  - {path: bgpBestPathSelectionMode, allowed: [LEGACY, STANDARD], from: validator}
  - {path: bgpInterRegionCost, allowed: [ADD_COST_TO_MED, DEFAULT], from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: internalIpv6Range, immutable: true, compare: exact, computed: true, from: code}
  - {path: mtu, wholeNumber: true, from: validator}
  - {path: networkFirewallPolicyEnforcementOrder, allowed: [AFTER_CLASSIC_FIREWALL, BEFORE_CLASSIC_FIREWALL], from: validator}
  - {path: networkProfile, immutable: true, compare: last-part, computed: false, from: code}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: params, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: routingMode, allowed: [GLOBAL, REGIONAL], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkendpoint.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: NetworkEndpoint}
  - {group: compute.gcp.upbound.io, kind: NetworkEndpoint}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_network_endpoint
    client: sdk
    fields: [instance, ipAddress, networkEndpointGroup, port, project, zone]
  rules:
  - {path: instance, immutable: true, compare: last-part, computed: false, from: code}
  - {path: ipAddress, immutable: true, compare: exact, from: code}
  - {path: ipAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: networkEndpointGroup, immutable: true, compare: last-part, from: code}
  - {path: networkEndpointGroup, required: true, mayBeEmpty: true, from: schema}
  - {path: port, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkendpointgroup.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: NetworkEndpointGroup}
  - {group: compute.gcp.upbound.io, kind: NetworkEndpointGroup}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_network_endpoint_group
    identifier: name
    client: sdk
    fields: [defaultPort, description, network, networkEndpointType, project, subnetwork, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', from: validator}
  - {path: defaultPort, immutable: true, compare: exact, computed: false, from: code}
  - {path: defaultPort, wholeNumber: true, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: network, required: true, mayBeEmpty: true, from: schema}
  - {path: networkEndpointType, allowed: [GCE_VM_IP, GCE_VM_IP_DEDICATED_BACKEND, GCE_VM_IP_PORT, INTERNET_FQDN_PORT, INTERNET_IP_PORT, NON_GCP_PRIVATE_IP_PORT, PRIVATE_SERVICE_CONNECT, SERVERLESS], from: validator}
  - {path: networkEndpointType, immutable: true, compare: exact, default: GCE_VM_IP_PORT, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: subnetwork, immutable: true, severity: warning, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkfirewallpolicy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: NetworkFirewallPolicy}
  - {group: compute.gcp.upbound.io, kind: NetworkFirewallPolicy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_network_firewall_policy
    identifier: name
    client: sdk
    fields: [description, policyType, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: policyType, allowed: [VPC_POLICY], from: validator}
  - {path: policyType, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkfirewallpolicyassociation.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: NetworkFirewallPolicyAssociation}
  - {group: compute.gcp.upbound.io, kind: NetworkFirewallPolicyAssociation}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_network_firewall_policy_association
    identifier: name
    client: sdk
    fields: [attachmentTarget, firewallPolicy, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: attachmentTarget, immutable: true, compare: last-part, from: code}
  - {path: attachmentTarget, required: true, mayBeEmpty: true, from: schema}
  - {path: firewallPolicy, immutable: true, compare: last-part, from: code}
  - {path: firewallPolicy, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkfirewallpolicyrule.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: NetworkFirewallPolicyRule}
  - {group: compute.gcp.upbound.io, kind: NetworkFirewallPolicyRule}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_network_firewall_policy_rule
    client: sdk
    fields: [action, description, destAddressGroups, destFqdns, destIpRanges, destNetworkContext, destRegionCodes, destThreatIntelligences, direction, disabled, enableLogging, firewallPolicy, ipProtocol, layer4Configs, match, name, ports, priority, project, ruleName, securityProfileGroup, srcAddressGroups, srcFqdns, srcIpRanges, srcNetworkContext, srcNetworks, srcRegionCodes, srcSecureTags, srcThreatIntelligences, targetForwardingRules, targetSecureTags, targetServiceAccounts, targetType, tlsInspect]
  rules:
  - {path: action, required: true, mayBeEmpty: true, from: schema}
  - {path: direction, allowed: [EGRESS, INGRESS], from: validator}
  - {path: direction, required: true, from: schema}
  - {path: firewallPolicy, immutable: true, compare: last-part, from: code}
  - {path: firewallPolicy, required: true, mayBeEmpty: true, from: schema}
  - {path: match, items: {max: 1}, from: schema}
  - {path: match, required: true, from: schema}
  - {path: match.destNetworkContext, allowed: [INTERNET, INTRA_VPC, NON_INTERNET, UNSPECIFIED, VPC_NETWORKS], from: validator}
  - {path: match.layer4Configs, required: true, from: schema}
  - {path: match.layer4Configs.ipProtocol, required: true, mayBeEmpty: true, from: schema}
  - {path: match.srcNetworkContext, allowed: [INTERNET, INTRA_VPC, NON_INTERNET, UNSPECIFIED, VPC_NETWORKS], from: validator}
  - {path: match.srcSecureTags.name, pattern: '^(?:tagValues/[0-9]+)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: priority, immutable: true, compare: exact, from: code}
  - {path: priority, range: {min: 0, max: 2147483647}, from: description}
  - {path: priority, required: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: targetSecureTags.name, pattern: '^(?:tagValues/[0-9]+)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: targetType, allowed: [INSTANCES, INTERNAL_MANAGED_LB], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkpeering.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: NetworkPeering}
  - {group: compute.gcp.upbound.io, kind: NetworkPeering}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_network_peering
    identifier: name
    client: sdk
    fields: [exportCustomRoutes, exportSubnetRoutesWithPublicIp, importCustomRoutes, importSubnetRoutesWithPublicIp, network, peerNetwork, stackType, updateStrategy]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', from: validator}
  - {path: exportSubnetRoutesWithPublicIp, immutable: true, compare: exact, default: true, from: code}
  - {path: importSubnetRoutesWithPublicIp, immutable: true, compare: exact, computed: false, from: code}
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: network, pattern: 'projects/((?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?)))/global/networks/((?:[a-z](?:[-a-z0-9]*[a-z0-9])?))$', from: validator}
  - {path: network, required: true, from: schema}
  - {path: peerNetwork, immutable: true, compare: last-part, from: code}
  - {path: peerNetwork, pattern: 'projects/((?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?)))/global/networks/((?:[a-z](?:[-a-z0-9]*[a-z0-9])?))$', from: validator}
  - {path: peerNetwork, required: true, from: schema}
  - {path: stackType, allowed: [IPV4_IPV6, IPV4_ONLY], mayBeEmpty: false, from: validator}
  - {path: updateStrategy, allowed: [CONSENSUS, INDEPENDENT], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: networkpeeringroutesconfig.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: NetworkPeeringRoutesConfig}
  - {group: compute.gcp.upbound.io, kind: NetworkPeeringRoutesConfig}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_network_peering_routes_config
    client: sdk
    fields: [exportCustomRoutes, exportSubnetRoutesWithPublicIp, importCustomRoutes, importSubnetRoutesWithPublicIp, network, peering, project]
  rules:
  - {path: exportCustomRoutes, required: true, from: schema}
  - {path: importCustomRoutes, required: true, from: schema}
  - {path: network, required: true, mayBeEmpty: true, from: schema}
  - {path: peering, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: nodegroup.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: NodeGroup}
  - {group: compute.gcp.upbound.io, kind: NodeGroup}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_node_group
    identifier: name
    client: sdk
    fields: [autoscalingPolicy, description, id, initialSize, maintenancePolicy, maintenanceWindow, maxNodes, minNodes, mode, nodeTemplate, project, projectId, projectMap, shareSettings, shareType, startTime, zone]
  rules:
  - {path: autoscalingPolicy, items: {max: 1}, from: schema}
  - {path: autoscalingPolicy.maxNodes, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.minNodes, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.mode, allowed: ['OFF', 'ON', ONLY_SCALE_OUT], mayBeEmpty: false, from: validator}
  - {path: initialSize, wholeNumber: true, from: validator}
  - {path: maintenanceWindow, items: {max: 1}, from: schema}
  - {path: maintenanceWindow.startTime, required: true, mayBeEmpty: true, from: schema}
  - {path: nodeTemplate, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: shareSettings, items: {max: 1}, from: schema}
  - {path: shareSettings.projectMap.id, required: true, mayBeEmpty: true, from: schema}
  - {path: shareSettings.projectMap.projectId, required: true, mayBeEmpty: true, from: schema}
  - {path: shareSettings.shareType, allowed: [LOCAL, ORGANIZATION, SPECIFIC_PROJECTS], from: validator}
  - {path: shareSettings.shareType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: nodetemplate.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: NodeTemplate}
  - {group: compute.gcp.upbound.io, kind: NodeTemplate}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_node_template
    identifier: name
    client: sdk
    fields: [acceleratorCount, acceleratorType, accelerators, cpuOvercommitType, cpus, description, diskCount, diskSizeGb, diskType, disks, memory, nodeAffinityLabels, nodeType, nodeTypeFlexibility, project, region, serverBinding, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: accelerators, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: accelerators.acceleratorCount, wholeNumber: true, from: validator}
  - {path: cpuOvercommitType, allowed: [ENABLED, NONE], from: validator}
  - {path: cpuOvercommitType, immutable: true, compare: exact, default: NONE, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: disks, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: disks.diskCount, wholeNumber: true, from: validator}
  - {path: disks.diskSizeGb, wholeNumber: true, from: validator}
  - {path: nodeAffinityLabels, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeType, forbids: [nodeTypeFlexibility], from: validator}
  - {path: nodeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeTypeFlexibility, atLeastOneOf: [cpus, memory], from: validator}
  - {path: nodeTypeFlexibility, immutable: true, compare: exact, from: code}
  - {path: nodeTypeFlexibility, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: serverBinding, immutable: true, compare: exact, from: code}
  - {path: serverBinding, items: {max: 1}, from: schema}
  - {path: serverBinding.type, allowed: [RESTART_NODE_ON_ANY_SERVER, RESTART_NODE_ON_MINIMAL_SERVERS], from: validator}
  - {path: serverBinding.type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: packetmirroring.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: PacketMirroring}
  - {group: compute.gcp.upbound.io, kind: PacketMirroring}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_packet_mirroring
    identifier: name
    client: sdk
    fields: [cidrRanges, collectorIlb, description, direction, enable, filter, instances, ipProtocols, mirroredResources, network, priority, project, region, subnetworks, tags, url]
  rules:
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: validator}
  - {path: collectorIlb, items: {max: 1}, from: schema}
  - {path: collectorIlb, required: true, from: schema}
  - {path: collectorIlb.url, required: true, mayBeEmpty: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: enable, allowed: ['FALSE', 'TRUE'], from: validator}
  - {path: filter, items: {max: 1}, from: schema}
  - {path: filter.direction, allowed: [BOTH, EGRESS, INGRESS], from: validator}
  - {path: mirroredResources, atLeastOneOf: [tags, instances, subnetworks], from: validator}
  - {path: mirroredResources, items: {max: 1}, from: schema}
  - {path: mirroredResources, required: true, from: schema}
  - {path: mirroredResources.instances.url, required: true, mayBeEmpty: true, from: schema}
  - {path: mirroredResources.subnetworks.url, required: true, mayBeEmpty: true, from: schema}
  - {path: network, items: {max: 1}, from: schema}
  - {path: network, required: true, from: schema}
  - {path: network.url, immutable: true, compare: last-part, from: code}
  - {path: network.url, required: true, mayBeEmpty: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: perinstanceconfig.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: PerInstanceConfig}
  - {group: compute.gcp.upbound.io, kind: PerInstanceConfig}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_per_instance_config
    client: sdk
    fields: [address, autoDelete, deleteRule, deviceName, disk, externalIp, instanceGroupManager, interfaceName, internalIp, ipAddress, metadata, minimalAction, mode, mostDisruptiveAllowedAction, name, preservedState, project, removeInstanceOnDestroy, removeInstanceStateOnDestroy, source, zone]
  rules:
  - {path: instanceGroupManager, immutable: true, compare: last-part, from: code}
  - {path: instanceGroupManager, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: preservedState, items: {max: 1}, from: schema}
  - {path: preservedState.disk.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], from: validator}
  - {path: preservedState.disk.deviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: preservedState.disk.mode, allowed: [READ_ONLY, READ_WRITE], from: validator}
  - {path: preservedState.disk.source, required: true, mayBeEmpty: true, from: schema}
  - {path: preservedState.externalIp.autoDelete, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], from: validator}
  - {path: preservedState.externalIp.interfaceName, required: true, mayBeEmpty: true, from: schema}
  - {path: preservedState.externalIp.ipAddress, items: {max: 1}, from: schema}
  - {path: preservedState.internalIp.autoDelete, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], from: validator}
  - {path: preservedState.internalIp.interfaceName, required: true, mayBeEmpty: true, from: schema}
  - {path: preservedState.internalIp.ipAddress, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: projectdefaultnetworktier.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: ProjectDefaultNetworkTier}
  - {group: compute.gcp.upbound.io, kind: ProjectDefaultNetworkTier}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_project_default_network_tier
    client: sdk
    fields: [networkTier, project]
  rules:
  - {path: networkTier, allowed: [PREMIUM, STANDARD], from: validator}
  - {path: networkTier, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: projectmetadata.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: ProjectMetadata}
  - {group: compute.gcp.upbound.io, kind: ProjectMetadata}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_project_metadata
    client: sdk
    fields: [metadata, project]
  rules:
  - {path: metadata, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: projectmetadataitem.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: ProjectMetadataItem}
  - {group: compute.gcp.upbound.io, kind: ProjectMetadataItem}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_project_metadata_item
    client: sdk
    fields: [key, project, value]
  rules:
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: value, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regionautoscaler.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionAutoscaler}
  - {group: compute.gcp.upbound.io, kind: RegionAutoscaler}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_autoscaler
    identifier: name
    client: sdk
    fields: [autoscalingPolicy, cooldownPeriod, cpuUtilization, description, disabled, durationSec, filter, fixed, loadBalancingUtilization, maxReplicas, maxScaledInReplicas, metric, minReplicas, minRequiredReplicas, mode, name, percent, predictiveMethod, project, region, scaleInControl, scalingSchedules, schedule, singleInstanceAssignment, stabilizationPeriod, target, timeWindowSec, timeZone, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: validator}
  - {path: autoscalingPolicy, items: {max: 1}, from: schema}
  - {path: autoscalingPolicy, required: true, from: schema}
  - {path: autoscalingPolicy.cooldownPeriod, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.cpuUtilization, items: {max: 1}, from: schema}
  - {path: autoscalingPolicy.cpuUtilization.target, required: true, doubt: zero-value, from: schema}
  - {path: autoscalingPolicy.loadBalancingUtilization, items: {max: 1}, from: schema}
  - {path: autoscalingPolicy.loadBalancingUtilization.target, required: true, doubt: zero-value, from: schema}
  - {path: autoscalingPolicy.maxReplicas, required: true, doubt: zero-value, from: schema}
  - {path: autoscalingPolicy.maxReplicas, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.metric.name, required: true, mayBeEmpty: true, from: schema}
  - {path: autoscalingPolicy.metric.type, allowed: [DELTA_PER_MINUTE, DELTA_PER_SECOND, GAUGE], from: validator}
  - {path: autoscalingPolicy.minReplicas, required: true, doubt: zero-value, from: schema}
  - {path: autoscalingPolicy.minReplicas, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.scaleInControl, atLeastOneOf: [timeWindowSec, maxScaledInReplicas], from: validator}
  - {path: autoscalingPolicy.scaleInControl, items: {max: 1}, from: schema}
  - {path: autoscalingPolicy.scaleInControl.maxScaledInReplicas, atLeastOneOf: [fixed, percent], from: validator}
  - {path: autoscalingPolicy.scaleInControl.maxScaledInReplicas, items: {max: 1}, from: schema}
  - {path: autoscalingPolicy.scaleInControl.maxScaledInReplicas.fixed, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.scaleInControl.maxScaledInReplicas.percent, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.scaleInControl.timeWindowSec, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.scalingSchedules.durationSec, required: true, doubt: zero-value, from: schema}
  - {path: autoscalingPolicy.scalingSchedules.durationSec, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.scalingSchedules.minRequiredReplicas, required: true, doubt: zero-value, from: schema}
  - {path: autoscalingPolicy.scalingSchedules.minRequiredReplicas, wholeNumber: true, from: validator}
  - {path: autoscalingPolicy.scalingSchedules.name, required: true, mayBeEmpty: true, from: schema}
  - {path: autoscalingPolicy.scalingSchedules.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: autoscalingPolicy.stabilizationPeriod, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: target, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regionbackendservice.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionBackendService}
  - {group: compute.gcp.upbound.io, kind: RegionBackendService}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_backend_service
    identifier: name
    client: sdk
    computed: [sessionAffinity]
    fields: [affinityCookieTtlSec, authenticationConfig, backend, backendGroup, balancingMode, baseEjectionTime, cacheKeyPolicy, cacheMode, capacityScaler, cdnPolicy, circuitBreakers, clientTtl, code, connectionDrainingTimeoutSec, connectionPersistenceOnUnhealthyBackends, connectionTrackingPolicy, consecutiveErrors, consecutiveGatewayFailure, consistentHash, customMetrics, defaultTtl, description, disableConnectionDrainOnFailover, dnsName, dropTrafficIfUnhealthy, dryRun, enable, enableCdn, enableStrongAffinity, enabled, enforcingConsecutiveErrors, enforcingConsecutiveGatewayFailure, enforcingSuccessRate, failover, failoverPolicy, failoverRatio, fastIpMove, group, haPolicy, healthChecks, httpCookie, httpHeaderName, iap, idleTimeoutSec, includeHost, includeNamedCookies, includeProtocol, includeQueryString, instance, interval, ipAddressSelectionPolicy, leader, loadBalancingScheme, localityLbPolicy, logConfig, maxConnections, maxConnectionsPerEndpoint, maxConnectionsPerInstance, maxEjectionPercent, maxPendingRequests, maxRate, maxRatePerEndpoint, maxRatePerInstance, maxRequests, maxRequestsPerConnection, maxRetries, maxTtl, maxUtilization, minimumRingSize, name, nanos, negativeCaching, negativeCachingPolicy, network, networkEndpoint, networkPassThroughLbTrafficPolicy, oauth2ClientId, oauth2ClientSecret, optionalFields, optionalMode, outlierDetection, params, path, portName, project, protocol, queryStringBlacklist, queryStringWhitelist, region, resourceManagerTags, sampleRate, seconds, securityPolicy, serveWhileStale, sessionAffinity, signedUrlCacheMaxAgeSec, sni, spillover, spilloverRatio, strongSessionAffinityCookie, subjectAltNames, successRateMinimumHosts, successRateRequestVolume, successRateStdevFactor, timeoutSec, tlsSettings, trackingMode, ttl, uniformResourceIdentifier, zonalAffinity]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: affinityCookieTtlSec, wholeNumber: true, from: validator}
  - {path: backend.balancingMode, allowed: [CONNECTION, CUSTOM_METRICS, RATE, UTILIZATION], from: validator}
  - {path: backend.capacityScaler, range: {min: 0, max: 1}, from: description}
  - {path: backend.customMetrics.dryRun, required: true, doubt: zero-value, from: schema}
  - {path: backend.customMetrics.name, required: true, mayBeEmpty: true, from: schema}
  - {path: backend.group, required: true, mayBeEmpty: true, from: schema}
  - {path: backend.maxConnections, wholeNumber: true, from: validator}
  - {path: backend.maxConnectionsPerEndpoint, wholeNumber: true, from: validator}
  - {path: backend.maxConnectionsPerInstance, wholeNumber: true, from: validator}
  - {path: backend.maxRate, wholeNumber: true, from: validator}
  - {path: cdnPolicy, atLeastOneOf: [signedUrlCacheMaxAgeSec, cacheKeyPolicy], from: validator}
  - {path: cdnPolicy, items: {max: 1}, from: schema}
  - {path: cdnPolicy.cacheKeyPolicy, atLeastOneOf: [includeHost, includeNamedCookies, includeProtocol, includeQueryString, queryStringBlacklist, queryStringWhitelist], from: validator}
  - {path: cdnPolicy.cacheKeyPolicy, items: {max: 1}, from: schema}
  - {path: cdnPolicy.cacheMode, allowed: [CACHE_ALL_STATIC, FORCE_CACHE_ALL, USE_ORIGIN_HEADERS], from: validator}
  - {path: cdnPolicy.clientTtl, wholeNumber: true, from: validator}
  - {path: cdnPolicy.defaultTtl, wholeNumber: true, from: validator}
  - {path: cdnPolicy.maxTtl, wholeNumber: true, from: validator}
  - {path: cdnPolicy.negativeCachingPolicy.code, wholeNumber: true, from: validator}
  - {path: cdnPolicy.serveWhileStale, wholeNumber: true, from: validator}
  - {path: cdnPolicy.signedUrlCacheMaxAgeSec, wholeNumber: true, from: validator}
  - {path: circuitBreakers, atLeastOneOf: [maxConnections, maxPendingRequests, maxRequests, maxRequestsPerConnection, maxRetries], from: validator}
  - {path: circuitBreakers, items: {max: 1}, from: schema}
  - {path: circuitBreakers.maxConnections, wholeNumber: true, from: validator}
  - {path: circuitBreakers.maxPendingRequests, wholeNumber: true, from: validator}
  - {path: circuitBreakers.maxRequests, wholeNumber: true, from: validator}
  - {path: circuitBreakers.maxRequestsPerConnection, wholeNumber: true, from: validator}
  - {path: circuitBreakers.maxRetries, wholeNumber: true, from: validator}
  - {path: connectionDrainingTimeoutSec, wholeNumber: true, from: validator}
  - {path: connectionTrackingPolicy, items: {max: 1}, from: schema}
  - {path: connectionTrackingPolicy.connectionPersistenceOnUnhealthyBackends, allowed: [ALWAYS_PERSIST, DEFAULT_FOR_PROTOCOL, NEVER_PERSIST], from: validator}
  - {path: connectionTrackingPolicy.idleTimeoutSec, wholeNumber: true, from: validator}
  - {path: connectionTrackingPolicy.trackingMode, allowed: [PER_CONNECTION, PER_SESSION], from: validator}
  - {path: consistentHash, atLeastOneOf: [httpHeaderName, minimumRingSize, httpCookie], from: validator}
  - {path: consistentHash, items: {max: 1}, from: schema}
  - {path: consistentHash.httpCookie, atLeastOneOf: [name, path, ttl], from: validator}
  - {path: consistentHash.httpCookie, items: {max: 1}, from: schema}
  - {path: consistentHash.httpCookie.ttl, items: {max: 1}, from: schema}
  - {path: consistentHash.httpCookie.ttl.nanos, wholeNumber: true, from: validator}
  - {path: consistentHash.httpCookie.ttl.seconds, required: true, doubt: zero-value, from: schema}
  - {path: consistentHash.httpCookie.ttl.seconds, wholeNumber: true, from: validator}
  - {path: consistentHash.minimumRingSize, wholeNumber: true, from: validator}
  - {path: customMetrics.dryRun, required: true, doubt: zero-value, from: schema}
  - {path: customMetrics.name, required: true, mayBeEmpty: true, from: schema}
  - {path: failoverPolicy, atLeastOneOf: [disableConnectionDrainOnFailover, dropTrafficIfUnhealthy, failoverRatio], from: validator}
  - {path: failoverPolicy, items: {max: 1}, from: schema}
  - {path: haPolicy, forbids: [connectionTrackingPolicy], from: validator}
  - {path: haPolicy, forbids: [failoverPolicy], from: validator}
  - {path: haPolicy, forbids: [healthChecks], from: validator}
  - {path: haPolicy, forbids: [sessionAffinity], from: validator}
  - {path: haPolicy, items: {max: 1}, from: schema}
  - {path: haPolicy.fastIpMove, allowed: [DISABLED, GARP_RA], from: validator}
  - {path: haPolicy.fastIpMove, immutable: true, compare: exact, computed: false, from: code}
  - {path: haPolicy.leader, items: {max: 1}, from: schema}
  - {path: haPolicy.leader.networkEndpoint, items: {max: 1}, from: schema}
  - {path: healthChecks, items: {max: 1}, from: validator}
  - {path: iap, items: {max: 1}, from: schema}
  - {path: iap.enabled, required: true, doubt: zero-value, from: schema}
  - {path: ipAddressSelectionPolicy, allowed: [IPV4_ONLY, IPV6_ONLY, PREFER_IPV6], from: validator}
  - {path: loadBalancingScheme, allowed: [EXTERNAL, EXTERNAL_MANAGED, INTERNAL, INTERNAL_MANAGED, INTERNAL_SELF_MANAGED], from: validator}
  - {path: loadBalancingScheme, immutable: true, compare: exact, default: INTERNAL, from: code}
  - {path: localityLbPolicy, allowed: [LEAST_REQUEST, MAGLEV, ORIGINAL_DESTINATION, RANDOM, RING_HASH, ROUND_ROBIN, WEIGHTED_MAGLEV, WEIGHTED_ROUND_ROBIN], from: validator}
  - {path: logConfig, atLeastOneOf: [enable, optionalMode, sampleRate], from: validator}
  - {path: logConfig, items: {max: 1}, from: schema}
  - {path: logConfig.optionalMode, allowed: [CUSTOM, EXCLUDE_ALL_OPTIONAL, INCLUDE_ALL_OPTIONAL], from: validator}
  - {path: network, immutable: true, compare: last-part, computed: false, from: code}
  - {path: networkPassThroughLbTrafficPolicy, items: {max: 1}, from: schema}
  - {path: networkPassThroughLbTrafficPolicy.zonalAffinity, items: {max: 1}, from: schema}
  - {path: networkPassThroughLbTrafficPolicy.zonalAffinity.spillover, allowed: [ZONAL_AFFINITY_DISABLED, ZONAL_AFFINITY_SPILL_CROSS_ZONE, ZONAL_AFFINITY_STAY_WITHIN_ZONE], from: validator}
  - {path: outlierDetection, atLeastOneOf: [consecutiveErrors, consecutiveGatewayFailure, enforcingConsecutiveErrors, enforcingConsecutiveGatewayFailure, enforcingSuccessRate, maxEjectionPercent, successRateMinimumHosts, successRateRequestVolume, successRateStdevFactor, baseEjectionTime, interval], from: validator}
  - {path: outlierDetection, items: {max: 1}, from: schema}
  - {path: outlierDetection.baseEjectionTime, items: {max: 1}, from: schema}
  - {path: outlierDetection.baseEjectionTime.nanos, wholeNumber: true, from: validator}
  - {path: outlierDetection.baseEjectionTime.seconds, required: true, doubt: zero-value, from: schema}
  - {path: outlierDetection.baseEjectionTime.seconds, wholeNumber: true, from: validator}
  - {path: outlierDetection.consecutiveErrors, wholeNumber: true, from: validator}
  - {path: outlierDetection.consecutiveGatewayFailure, wholeNumber: true, from: validator}
  - {path: outlierDetection.enforcingConsecutiveErrors, wholeNumber: true, from: validator}
  - {path: outlierDetection.enforcingConsecutiveGatewayFailure, wholeNumber: true, from: validator}
  - {path: outlierDetection.enforcingSuccessRate, wholeNumber: true, from: validator}
  - {path: outlierDetection.interval, items: {max: 1}, from: schema}
  - {path: outlierDetection.interval.nanos, wholeNumber: true, from: validator}
  - {path: outlierDetection.interval.seconds, required: true, doubt: zero-value, from: schema}
  - {path: outlierDetection.interval.seconds, wholeNumber: true, from: validator}
  - {path: outlierDetection.maxEjectionPercent, wholeNumber: true, from: validator}
  - {path: outlierDetection.successRateMinimumHosts, wholeNumber: true, from: validator}
  - {path: outlierDetection.successRateRequestVolume, wholeNumber: true, from: validator}
  - {path: outlierDetection.successRateStdevFactor, wholeNumber: true, from: validator}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: params, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: protocol, allowed: [GRPC, H2C, HTTP, HTTP2, HTTPS, SSL, TCP, UDP, UNSPECIFIED], from: validator}
  - {path: sessionAffinity, allowed: [CLIENT_IP, CLIENT_IP_NO_DESTINATION, CLIENT_IP_PORT_PROTO, CLIENT_IP_PROTO, GENERATED_COOKIE, HEADER_FIELD, HTTP_COOKIE, NONE, STRONG_COOKIE_AFFINITY], from: validator}
  - {path: strongSessionAffinityCookie, atLeastOneOf: [name, path, ttl], from: validator}
  - {path: strongSessionAffinityCookie, items: {max: 1}, from: schema}
  - {path: strongSessionAffinityCookie.ttl, items: {max: 1}, from: schema}
  - {path: strongSessionAffinityCookie.ttl.nanos, wholeNumber: true, from: validator}
  - {path: strongSessionAffinityCookie.ttl.seconds, required: true, doubt: zero-value, from: schema}
  - {path: strongSessionAffinityCookie.ttl.seconds, wholeNumber: true, from: validator}
  - {path: timeoutSec, wholeNumber: true, from: validator}
  - {path: tlsSettings, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regiondisk.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionDisk}
  - {group: compute.gcp.upbound.io, kind: RegionDisk}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_disk
    identifier: name
    client: sdk
    fields: [accessMode, asyncPrimaryDisk, createSnapshotBeforeDestroy, createSnapshotBeforeDestroyPrefix, description, disk, diskEncryptionKey, guestOsFeatures, image, kmsKeyName, kmsKeyServiceAccount, labels, licenses, physicalBlockSizeBytes, project, provisionedIops, provisionedThroughput, rawKey, region, replicaZones, rsaEncryptedKey, size, snapshot, sourceDisk, sourceImageEncryptionKey, sourceSnapshotEncryptionKey, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: asyncPrimaryDisk, items: {max: 1}, from: schema}
  - {path: asyncPrimaryDisk.disk, immutable: true, compare: exact, from: code}
  - {path: asyncPrimaryDisk.disk, required: true, mayBeEmpty: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskEncryptionKey, immutable: true, compare: exact, from: code}
  - {path: diskEncryptionKey, items: {max: 1}, from: schema}
  - {path: guestOsFeatures, immutable: true, compare: exact, listType: set, from: code}
  - {path: guestOsFeatures.type, allowed: [GVNIC, MULTI_IP_SUBNET, SECURE_BOOT, SEV_CAPABLE, SEV_LIVE_MIGRATABLE, SEV_LIVE_MIGRATABLE_V2, SEV_SNP_CAPABLE, SNP_SVSM_CAPABLE, SUSPEND_RESUME_COMPATIBLE, TDX_CAPABLE, UEFI_COMPATIBLE, VIRTIO_SCSI_MULTIQUEUE, WINDOWS], from: validator}
  - {path: guestOsFeatures.type, required: true, from: schema}
  - {path: image, immutable: true, severity: warning, from: code}
  - {path: licenses, immutable: true, compare: last-part, listType: ordered, computed: true, from: code}
  - {path: physicalBlockSizeBytes, immutable: true, compare: exact, computed: true, from: code}
  - {path: physicalBlockSizeBytes, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: provisionedIops, wholeNumber: true, from: validator}
  - {path: provisionedThroughput, wholeNumber: true, from: validator}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: replicaZones, immutable: true, compare: last-part, listType: ordered, from: code}
  - {path: replicaZones, items: {min: 2, max: 2}, from: validator}
  - {path: replicaZones, required: true, from: schema}
  - {path: size, immutable: true, mayGrow: true, from: code}
  - {path: size, wholeNumber: true, from: validator}
  - {path: snapshot, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceDisk, immutable: true, severity: warning, from: code}
  - {path: sourceImageEncryptionKey, immutable: true, compare: exact, from: code}
  - {path: sourceImageEncryptionKey, items: {max: 1}, from: schema}
  - {path: sourceSnapshotEncryptionKey, immutable: true, compare: exact, from: code}
  - {path: sourceSnapshotEncryptionKey, items: {max: 1}, from: schema}
  - {path: type, immutable: true, compare: last-part, default: pd-standard, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regiondiskiammember.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionDiskIAMMember}
  - {group: compute.gcp.upbound.io, kind: RegionDiskIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_region_disk_iam_member
    client: sdk
    fields: [condition, description, expression, member, name, project, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regiondiskresourcepolicyattachment.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionDiskResourcePolicyAttachment}
  - {group: compute.gcp.upbound.io, kind: RegionDiskResourcePolicyAttachment}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_disk_resource_policy_attachment
    client: sdk
    fields: [disk, name, project, region]
  rules:
  - {path: disk, immutable: true, compare: last-part, from: code}
  - {path: disk, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regionhealthcheck.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionHealthCheck}
  - {group: compute.gcp.upbound.io, kind: RegionHealthCheck}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_health_check
    identifier: name
    client: sdk
    fields: [checkIntervalSec, description, enable, grpcHealthCheck, grpcServiceName, grpcTlsHealthCheck, healthyThreshold, host, http2HealthCheck, httpHealthCheck, httpsHealthCheck, logConfig, port, portName, portSpecification, project, proxyHeader, region, request, requestPath, response, sslHealthCheck, tcpHealthCheck, timeoutSec, unhealthyThreshold]
  rules:
  - {exactlyOneOf: [grpcHealthCheck, grpcTlsHealthCheck, http2HealthCheck, httpHealthCheck, httpsHealthCheck, sslHealthCheck, tcpHealthCheck], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: checkIntervalSec, wholeNumber: true, from: validator}
  - {path: grpcHealthCheck, atLeastOneOf: [grpcServiceName, port, portName, portSpecification], from: validator}
  - {path: grpcHealthCheck, items: {max: 1}, from: schema}
  - {path: grpcHealthCheck.port, wholeNumber: true, from: validator}
  - {path: grpcHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: grpcTlsHealthCheck, atLeastOneOf: [grpcServiceName, port, portSpecification], from: validator}
  - {path: grpcTlsHealthCheck, items: {max: 1}, from: schema}
  - {path: grpcTlsHealthCheck.port, wholeNumber: true, from: validator}
  - {path: grpcTlsHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: healthyThreshold, wholeNumber: true, from: validator}
  - {path: http2HealthCheck, atLeastOneOf: [host, port, portName, portSpecification, proxyHeader, requestPath, response], from: validator}
  - {path: http2HealthCheck, items: {max: 1}, from: schema}
  - {path: http2HealthCheck.port, wholeNumber: true, from: validator}
  - {path: http2HealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: http2HealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: httpHealthCheck, atLeastOneOf: [host, port, portName, portSpecification, proxyHeader, requestPath, response], from: validator}
  - {path: httpHealthCheck, items: {max: 1}, from: schema}
  - {path: httpHealthCheck.port, wholeNumber: true, from: validator}
  - {path: httpHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: httpHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: httpsHealthCheck, atLeastOneOf: [host, port, portName, portSpecification, proxyHeader, requestPath, response], from: validator}
  - {path: httpsHealthCheck, items: {max: 1}, from: schema}
  - {path: httpsHealthCheck.port, wholeNumber: true, from: validator}
  - {path: httpsHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: httpsHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: logConfig, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: sslHealthCheck, atLeastOneOf: [port, portName, portSpecification, proxyHeader, request, response], from: validator}
  - {path: sslHealthCheck, items: {max: 1}, from: schema}
  - {path: sslHealthCheck.port, wholeNumber: true, from: validator}
  - {path: sslHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: sslHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: tcpHealthCheck, atLeastOneOf: [port, portName, portSpecification, proxyHeader, request, response], from: validator}
  - {path: tcpHealthCheck, items: {max: 1}, from: schema}
  - {path: tcpHealthCheck.port, wholeNumber: true, from: validator}
  - {path: tcpHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: tcpHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: timeoutSec, wholeNumber: true, from: validator}
  - {path: unhealthyThreshold, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regioninstancegroupmanager.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionInstanceGroupManager}
  - {group: compute.gcp.upbound.io, kind: RegionInstanceGroupManager}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_instance_group_manager
    client: sdk
    computed: [updatePolicy.maxSurgeFixed, updatePolicy.maxUnavailableFixed]
    fields: [allInstancesConfig, autoHealingPolicies, baseInstanceName, defaultActionOnFailure, deleteRule, description, deviceName, distributionPolicyTargetShape, distributionPolicyZones, fixed, forceUpdateOnRepair, healthCheck, initialDelaySec, instanceFlexibilityPolicy, instanceLifecyclePolicy, instanceRedistributionType, instanceSelections, instanceTemplate, interfaceName, labels, listManagedInstancesResults, machineTypes, maxSurgeFixed, maxSurgePercent, maxUnavailableFixed, maxUnavailablePercent, metadata, minimalAction, mode, mostDisruptiveAllowedAction, name, namedPort, onFailedHealthCheck, percent, port, project, rank, region, replacementMethod, resourcePolicies, standbyPolicy, statefulDisk, statefulExternalIp, statefulInternalIp, targetPools, targetSize, targetSizePolicy, targetStoppedSize, targetSuspendedSize, type, updatePolicy, version, waitForInstances, waitForInstancesStatus, workloadPolicy]
  rules:
  - {path: allInstancesConfig, items: {max: 1}, from: schema}
  - {path: autoHealingPolicies, items: {max: 1}, from: schema}
  - {path: autoHealingPolicies.healthCheck, required: true, mayBeEmpty: true, from: schema}
  - {path: autoHealingPolicies.initialDelaySec, range: {min: 0, max: 3600}, from: validator}
  - {path: autoHealingPolicies.initialDelaySec, required: true, doubt: zero-value, from: schema}
  - {path: autoHealingPolicies.initialDelaySec, wholeNumber: true, from: validator}
  - {path: baseInstanceName, immutable: true, compare: exact, from: code}
  - {path: baseInstanceName, required: true, mayBeEmpty: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: distributionPolicyZones, immutable: true, compare: last-part, listType: set, computed: true, from: code}
  - {path: instanceFlexibilityPolicy, items: {max: 1}, from: schema}
  - {path: instanceFlexibilityPolicy.instanceSelections.machineTypes, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceFlexibilityPolicy.instanceSelections.name, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceFlexibilityPolicy.instanceSelections.rank, wholeNumber: true, from: validator}
  - {path: instanceLifecyclePolicy, items: {max: 1}, from: schema}
  - {path: instanceLifecyclePolicy.defaultActionOnFailure, allowed: [DO_NOTHING, REPAIR], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: instanceLifecyclePolicy.forceUpdateOnRepair, allowed: ['NO', 'YES'], mayBeEmpty: false, from: validator}
  - {path: instanceLifecyclePolicy.onFailedHealthCheck, allowed: [DEFAULT_ACTION, DO_NOTHING, REPAIR], ignoreCase: true, from: description}
  - {path: listManagedInstancesResults, allowed: [PAGELESS, PAGINATED], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: namedPort.name, required: true, mayBeEmpty: true, from: schema}
  - {path: namedPort.port, required: true, doubt: zero-value, from: schema}
  - {path: namedPort.port, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: resourcePolicies, items: {max: 1}, from: schema}
  - {path: standbyPolicy, items: {max: 1}, from: schema}
  - {path: standbyPolicy.initialDelaySec, range: {min: 0, max: 3600}, from: validator}
  - {path: standbyPolicy.initialDelaySec, wholeNumber: true, from: validator}
  - {path: standbyPolicy.mode, allowed: [MANUAL, SCALE_OUT_POOL], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: statefulDisk.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: statefulDisk.deviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: statefulExternalIp.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: statefulInternalIp.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: targetSize, wholeNumber: true, from: validator}
  - {path: targetSizePolicy.mode, allowed: [BULK, INDIVIDUAL], from: validator}
  - {path: targetSizePolicy.mode, required: true, from: schema}
  - {path: targetStoppedSize, wholeNumber: true, from: validator}
  - {path: targetSuspendedSize, wholeNumber: true, from: validator}
  - {path: updatePolicy, items: {max: 1}, from: schema}
  - {path: updatePolicy.instanceRedistributionType, allowed: [NONE, PROACTIVE], from: validator}
  - {path: updatePolicy.maxSurgeFixed, forbids: [maxSurgePercent], from: validator}
  - {path: updatePolicy.maxSurgeFixed, wholeNumber: true, from: validator}
  - {path: updatePolicy.maxSurgePercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: updatePolicy.maxSurgePercent, wholeNumber: true, from: validator}
  - {path: updatePolicy.maxUnavailableFixed, forbids: [maxUnavailablePercent], from: validator}
  - {path: updatePolicy.maxUnavailableFixed, wholeNumber: true, from: validator}
  - {path: updatePolicy.maxUnavailablePercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: updatePolicy.maxUnavailablePercent, wholeNumber: true, from: validator}
  - {path: updatePolicy.minimalAction, allowed: [NONE, REFRESH, REPLACE, RESTART], from: validator}
  - {path: updatePolicy.minimalAction, required: true, from: schema}
  - {path: updatePolicy.mostDisruptiveAllowedAction, allowed: [NONE, REFRESH, REPLACE, RESTART], mayBeEmpty: false, from: validator}
  - {path: updatePolicy.replacementMethod, allowed: [RECREATE, SUBSTITUTE], from: validator}
  - {path: updatePolicy.type, allowed: [OPPORTUNISTIC, PROACTIVE], from: validator}
  - {path: updatePolicy.type, required: true, from: schema}
  - {path: version, required: true, from: schema}
  - {path: version.instanceTemplate, required: true, mayBeEmpty: true, from: schema}
  - {path: version.targetSize, items: {max: 1}, from: schema}
  - {path: version.targetSize.fixed, forbids: [percent], from: description}
  - {path: version.targetSize.fixed, wholeNumber: true, from: validator}
  - {path: version.targetSize.percent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: version.targetSize.percent, wholeNumber: true, from: validator}
  - {path: waitForInstancesStatus, allowed: [STABLE, UPDATED], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regionnetworkendpoint.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionNetworkEndpoint}
  - {group: compute.gcp.upbound.io, kind: RegionNetworkEndpoint}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_region_network_endpoint
    client: sdk
    fields: [clientDestinationPort, fqdn, instance, ipAddress, port, project, region, regionNetworkEndpointGroup]
  rules:
  - {atLeastOneOf: [fqdn, ipAddress], from: validator}
  - {path: clientDestinationPort, immutable: true, compare: exact, computed: false, from: code}
  - {path: clientDestinationPort, wholeNumber: true, from: validator}
  - {path: fqdn, immutable: true, compare: exact, computed: false, from: code}
  - {path: instance, immutable: true, compare: last-part, computed: false, from: code}
  - {path: ipAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, immutable: true, compare: exact, from: code}
  - {path: port, range: {min: 1}, from: validator}
  - {path: port, required: true, from: schema}
  - {path: port, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: regionNetworkEndpointGroup, immutable: true, compare: last-part, from: code}
  - {path: regionNetworkEndpointGroup, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regionnetworkendpointgroup.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionNetworkEndpointGroup}
  - {group: compute.gcp.upbound.io, kind: RegionNetworkEndpointGroup}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_region_network_endpoint_group
    identifier: name
    client: sdk
    fields: [appEngine, cloudFunction, cloudRun, description, function, network, networkEndpointType, producerPort, project, pscData, pscTargetService, region, service, subnetwork, tag, urlMask, version]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', from: validator}
  - {path: appEngine, forbids: [cloudFunction], from: validator}
  - {path: appEngine, immutable: true, compare: exact, from: code}
  - {path: appEngine, items: {max: 1}, from: schema}
  - {path: cloudFunction, atLeastOneOf: [function, urlMask], from: validator}
  - {path: cloudFunction, forbids: [cloudRun], from: validator}
  - {path: cloudFunction, immutable: true, compare: exact, from: code}
  - {path: cloudFunction, items: {max: 1}, from: schema}
  - {path: cloudRun, atLeastOneOf: [service, urlMask], from: validator}
  - {path: cloudRun, forbids: [appEngine], from: validator}
  - {path: cloudRun, immutable: true, compare: exact, from: code}
  - {path: cloudRun, items: {max: 1}, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: network, immutable: true, compare: last-part, computed: true, from: code}
  - {path: networkEndpointType, allowed: [GCE_VM_IP_PORTMAP, INTERNET_FQDN_PORT, INTERNET_IP_PORT, PRIVATE_SERVICE_CONNECT, SERVERLESS], from: validator}
  - {path: networkEndpointType, immutable: true, compare: exact, default: SERVERLESS, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pscData, immutable: true, compare: exact, from: code}
  - {path: pscData, items: {max: 1}, from: schema}
  - {path: pscTargetService, immutable: true, compare: exact, computed: false, from: code}
  - {path: region, immutable: true, compare: last-part, from: code}
  - {path: region, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetwork, immutable: true, compare: last-part, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regionnetworkfirewallpolicy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionNetworkFirewallPolicy}
  - {group: compute.gcp.upbound.io, kind: RegionNetworkFirewallPolicy}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_region_network_firewall_policy
    identifier: name
    client: sdk
    fields: [description, policyType, project, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: policyType, allowed: [RDMA_FALCON_POLICY, RDMA_ROCE_POLICY, ULL_POLICY, VPC_POLICY], from: validator}
  - {path: policyType, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regionnetworkfirewallpolicyassociation.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionNetworkFirewallPolicyAssociation}
  - {group: compute.gcp.upbound.io, kind: RegionNetworkFirewallPolicyAssociation}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_region_network_firewall_policy_association
    identifier: name
    client: sdk
    fields: [attachmentTarget, firewallPolicy, project, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: attachmentTarget, immutable: true, compare: last-part, from: code}
  - {path: attachmentTarget, required: true, mayBeEmpty: true, from: schema}
  - {path: firewallPolicy, immutable: true, compare: last-part, from: code}
  - {path: firewallPolicy, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regionperinstanceconfig.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionPerInstanceConfig}
  - {group: compute.gcp.upbound.io, kind: RegionPerInstanceConfig}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_per_instance_config
    client: sdk
    fields: [address, autoDelete, deleteRule, deviceName, disk, externalIp, interfaceName, internalIp, ipAddress, metadata, minimalAction, mode, mostDisruptiveAllowedAction, name, preservedState, project, region, regionInstanceGroupManager, removeInstanceOnDestroy, removeInstanceStateOnDestroy, source]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: preservedState, items: {max: 1}, from: schema}
  - {path: preservedState.disk.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], from: validator}
  - {path: preservedState.disk.deviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: preservedState.disk.mode, allowed: [READ_ONLY, READ_WRITE], from: validator}
  - {path: preservedState.disk.source, required: true, mayBeEmpty: true, from: schema}
  - {path: preservedState.externalIp.autoDelete, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], from: validator}
  - {path: preservedState.externalIp.interfaceName, required: true, mayBeEmpty: true, from: schema}
  - {path: preservedState.externalIp.ipAddress, items: {max: 1}, from: schema}
  - {path: preservedState.internalIp.autoDelete, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], from: validator}
  - {path: preservedState.internalIp.interfaceName, required: true, mayBeEmpty: true, from: schema}
  - {path: preservedState.internalIp.ipAddress, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: regionInstanceGroupManager, immutable: true, compare: last-part, from: code}
  - {path: regionInstanceGroupManager, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regionsslcertificate.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionSSLCertificate}
  - {group: compute.gcp.upbound.io, kind: RegionSSLCertificate}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_ssl_certificate
    identifier: name
    client: sdk
    fields: [certificate, description, privateKey, project, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: validator}
  - {path: certificate, required: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateKey, required: true, mayBeEmpty: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regionsslpolicy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionSSLPolicy}
  - {group: compute.gcp.upbound.io, kind: RegionSSLPolicy}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_ssl_policy
    identifier: name
    client: sdk
    fields: [customFeatures, description, minTlsVersion, postQuantumKeyExchange, profile, project, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: minTlsVersion, allowed: [TLS_1_0, TLS_1_1, TLS_1_2, TLS_1_3], from: validator}
  - {path: postQuantumKeyExchange, allowed: [DEFAULT, ENABLED, DEFERRED], ignoreCase: true, from: description}
  - {path: profile, allowed: [COMPATIBLE, CUSTOM, FIPS_202205, MODERN, RESTRICTED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regionsecuritypolicy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionSecurityPolicy}
  - {group: compute.gcp.upbound.io, kind: RegionSecurityPolicy}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_security_policy
    identifier: name
    client: sdk
    fields: [action, advancedOptionsConfig, banDurationSec, banThreshold, base, config, conformAction, contentTypes, count, ddosProtection, ddosProtectionConfig, description, destIpRanges, destPorts, enforceOnKey, enforceOnKeyConfigs, enforceOnKeyName, enforceOnKeyType, exceedAction, exclusion, expr, expression, intervalSec, ipProtocols, jsonCustomConfig, jsonParsing, logLevel, mask, match, name, networkMatch, offset, operator, preconfiguredWafConfig, preview, priority, project, rateLimitOptions, rateLimitThreshold, region, requestCookie, requestHeader, requestQueryParam, requestUri, rules, size, srcAsns, srcIpRanges, srcPorts, srcRegionCodes, targetRuleIds, targetRuleSet, type, userDefinedFields, userIpRequestHeaders, value, values, versionedExpr]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: advancedOptionsConfig, items: {max: 1}, from: schema}
  - {path: advancedOptionsConfig.jsonCustomConfig, items: {max: 1}, from: schema}
  - {path: advancedOptionsConfig.jsonCustomConfig.contentTypes, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedOptionsConfig.jsonParsing, allowed: [DISABLED, STANDARD, STANDARD_WITH_GRAPHQL], from: validator}
  - {path: advancedOptionsConfig.logLevel, allowed: [NORMAL, VERBOSE], from: validator}
  - {path: ddosProtectionConfig, items: {max: 1}, from: schema}
  - {path: ddosProtectionConfig.ddosProtection, allowed: [ADVANCED, ADVANCED_PREVIEW, STANDARD], from: validator}
  - {path: ddosProtectionConfig.ddosProtection, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: rules.action, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.match, items: {max: 1}, from: schema}
  - {path: rules.match.config, items: {max: 1}, from: schema}
  - {path: rules.match.config.srcIpRanges, items: {max: 10}, from: validator}
  - {path: rules.match.expr, items: {max: 1}, from: schema}
  - {path: rules.match.expr.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.match.versionedExpr, allowed: [SRC_IPS_V1], from: validator}
  - {path: rules.networkMatch, items: {max: 1}, from: schema}
  - {path: rules.networkMatch.srcAsns, wholeNumber: true, from: validator}
  - {path: rules.preconfiguredWafConfig, items: {max: 1}, from: schema}
  - {path: rules.preconfiguredWafConfig.exclusion.requestCookie.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rules.preconfiguredWafConfig.exclusion.requestCookie.operator, required: true, from: schema}
  - {path: rules.preconfiguredWafConfig.exclusion.requestHeader.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rules.preconfiguredWafConfig.exclusion.requestHeader.operator, required: true, from: schema}
  - {path: rules.preconfiguredWafConfig.exclusion.requestQueryParam.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rules.preconfiguredWafConfig.exclusion.requestQueryParam.operator, required: true, from: schema}
  - {path: rules.preconfiguredWafConfig.exclusion.requestUri.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rules.preconfiguredWafConfig.exclusion.requestUri.operator, required: true, from: schema}
  - {path: rules.preconfiguredWafConfig.exclusion.targetRuleSet, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.priority, range: {min: 0, max: 2147483647}, from: description}
  - {path: rules.priority, required: true, doubt: zero-value, from: schema}
  - {path: rules.priority, wholeNumber: true, from: validator}
  - {path: rules.rateLimitOptions, items: {max: 1}, from: schema}
  - {path: rules.rateLimitOptions.banDurationSec, wholeNumber: true, from: validator}
  - {path: rules.rateLimitOptions.banThreshold, items: {max: 1}, from: schema}
  - {path: rules.rateLimitOptions.banThreshold.count, wholeNumber: true, from: validator}
  - {path: rules.rateLimitOptions.banThreshold.intervalSec, wholeNumber: true, from: validator}
  - {path: rules.rateLimitOptions.enforceOnKey, allowed: [ALL, HTTP_COOKIE, HTTP_HEADER, HTTP_PATH, IP, REGION_CODE, SNI, TLS_JA3_FINGERPRINT, TLS_JA4_FINGERPRINT, USER_IP, XFF_IP], from: validator}
  - {path: rules.rateLimitOptions.enforceOnKeyConfigs.enforceOnKeyType, allowed: [ALL, HTTP_COOKIE, HTTP_HEADER, HTTP_PATH, IP, REGION_CODE, SNI, TLS_JA3_FINGERPRINT, TLS_JA4_FINGERPRINT, USER_IP, XFF_IP], from: validator}
  - {path: rules.rateLimitOptions.rateLimitThreshold, items: {max: 1}, from: schema}
  - {path: rules.rateLimitOptions.rateLimitThreshold.count, wholeNumber: true, from: validator}
  - {path: rules.rateLimitOptions.rateLimitThreshold.intervalSec, wholeNumber: true, from: validator}
  - {path: type, allowed: [CLOUD_ARMOR, CLOUD_ARMOR_EDGE, CLOUD_ARMOR_NETWORK], from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
  - {path: userDefinedFields.base, allowed: [IPV4, IPV6, TCP, UDP], from: validator}
  - {path: userDefinedFields.base, required: true, from: schema}
  - {path: userDefinedFields.offset, wholeNumber: true, from: validator}
  - {path: userDefinedFields.size, range: {min: 1, max: 4}, from: description}
  - {path: userDefinedFields.size, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regiontargethttpproxy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionTargetHTTPProxy}
  - {group: compute.gcp.upbound.io, kind: RegionTargetHTTPProxy}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_target_http_proxy
    identifier: name
    client: sdk
    fields: [description, httpKeepAliveTimeoutSec, project, region, urlMap]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: httpKeepAliveTimeoutSec, immutable: true, compare: exact, computed: false, from: code}
  - {path: httpKeepAliveTimeoutSec, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: urlMap, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regiontargethttpsproxy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionTargetHTTPSProxy}
  - {group: compute.gcp.upbound.io, kind: RegionTargetHTTPSProxy}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_target_https_proxy
    identifier: name
    client: sdk
    fields: [certificateManagerCertificates, description, httpKeepAliveTimeoutSec, project, region, serverTlsPolicy, sslCertificates, sslPolicy, urlMap]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: certificateManagerCertificates, forbids: [sslCertificates], from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: httpKeepAliveTimeoutSec, immutable: true, compare: exact, computed: false, from: code}
  - {path: httpKeepAliveTimeoutSec, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: urlMap, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regiontargettcpproxy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionTargetTCPProxy}
  - {group: compute.gcp.upbound.io, kind: RegionTargetTCPProxy}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_target_tcp_proxy
    identifier: name
    client: sdk
    fields: [backendService, description, project, proxyBind, proxyHeader, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: backendService, immutable: true, compare: last-part, computed: false, from: code}
  - {path: backendService, required: true, mayBeEmpty: true, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyBind, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: proxyHeader, immutable: true, compare: exact, default: NONE, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regionurlmap.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RegionURLMap}
  - {group: compute.gcp.upbound.io, kind: RegionURLMap}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_url_map
    identifier: name
    client: sdk
    fields: [abort, allowCredentials, allowHeaders, allowMethods, allowOriginRegexes, allowOrigins, backendService, corsPolicy, defaultRouteAction, defaultService, defaultUrlRedirect, delay, description, disabled, exactMatch, exposeHeaders, faultInjectionPolicy, filterLabels, filterMatchCriteria, fixedDelay, fullPathMatch, headerAction, headerMatches, headerName, headerValue, host, hostRedirect, hostRewrite, hostRule, hosts, httpStatus, httpsRedirect, ignoreCase, invertMatch, matchRules, maxAge, maxStreamDuration, metadataFilters, name, nanos, numRetries, path, pathMatcher, pathPrefixRewrite, pathRedirect, pathRule, pathTemplateMatch, pathTemplateRewrite, paths, perTryTimeout, percentage, prefixMatch, prefixRedirect, presentMatch, priority, project, queryParameterMatches, rangeEnd, rangeMatch, rangeStart, redirectResponseCode, regexMatch, region, replace, requestHeadersToAdd, requestHeadersToRemove, requestMirrorPolicy, responseHeadersToAdd, responseHeadersToRemove, retryConditions, retryPolicy, routeAction, routeRules, seconds, service, stripQuery, suffixMatch, test, timeout, urlRedirect, urlRewrite, value, weight, weightedBackendServices]
  rules:
  - {exactlyOneOf: [defaultService, defaultRouteAction.weightedBackendServices, defaultUrlRedirect], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: defaultRouteAction, atLeastOneOf: [corsPolicy, faultInjectionPolicy, requestMirrorPolicy, retryPolicy, timeout, urlRewrite, weightedBackendServices], from: validator}
  - {path: defaultRouteAction, forbids: [defaultUrlRedirect], from: validator}
  - {path: defaultRouteAction, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.corsPolicy, atLeastOneOf: [allowCredentials, allowHeaders, allowMethods, allowOriginRegexes, allowOrigins, disabled, exposeHeaders, maxAge], from: validator}
  - {path: defaultRouteAction.corsPolicy, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.corsPolicy.maxAge, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy, atLeastOneOf: [abort, delay], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.faultInjectionPolicy.abort, atLeastOneOf: [httpStatus, percentage], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.abort, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.faultInjectionPolicy.abort.httpStatus, range: {min: 200, max: 599}, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.abort.httpStatus, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.abort.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay, atLeastOneOf: [percentage, fixedDelay], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.faultInjectionPolicy.delay.fixedDelay, atLeastOneOf: [nanos, seconds], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay.fixedDelay, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.faultInjectionPolicy.delay.fixedDelay.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay.fixedDelay.nanos, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: defaultRouteAction.requestMirrorPolicy, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.retryPolicy, atLeastOneOf: [numRetries, retryConditions, perTryTimeout], from: validator}
  - {path: defaultRouteAction.retryPolicy, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.retryPolicy.numRetries, range: {min: 1}, from: validator}
  - {path: defaultRouteAction.retryPolicy.numRetries, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.retryPolicy.perTryTimeout, atLeastOneOf: [nanos, seconds], from: validator}
  - {path: defaultRouteAction.retryPolicy.perTryTimeout, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.retryPolicy.perTryTimeout.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: defaultRouteAction.retryPolicy.perTryTimeout.nanos, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.timeout, atLeastOneOf: [nanos, seconds], from: validator}
  - {path: defaultRouteAction.timeout, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.timeout.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: defaultRouteAction.timeout.nanos, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.urlRewrite, atLeastOneOf: [hostRewrite, pathPrefixRewrite], from: validator}
  - {path: defaultRouteAction.urlRewrite, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.urlRewrite.hostRewrite, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: defaultRouteAction.urlRewrite.pathPrefixRewrite, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: defaultRouteAction.weightedBackendServices.headerAction, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.weightedBackendServices.weight, range: {min: 0, max: 1000}, from: validator}
  - {path: defaultRouteAction.weightedBackendServices.weight, wholeNumber: true, from: validator}
  - {path: defaultUrlRedirect, items: {max: 1}, from: schema}
  - {path: defaultUrlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: defaultUrlRedirect.stripQuery, required: true, doubt: zero-value, from: schema}
  - {path: headerAction, items: {max: 1}, from: schema}
  - {path: hostRule.hosts, required: true, mayBeEmpty: true, from: schema}
  - {path: hostRule.pathMatcher, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.defaultRouteAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.corsPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.corsPolicy.maxAge, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.abort, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.abort.httpStatus, range: {min: 200, max: 599}, from: validator}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.abort.httpStatus, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.abort.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.delay, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.delay.fixedDelay, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.delay.fixedDelay.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.delay.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: pathMatcher.defaultRouteAction.maxStreamDuration, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.maxStreamDuration.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.maxStreamDuration.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.defaultRouteAction.requestMirrorPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.requestMirrorPolicy.backendService, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.defaultRouteAction.retryPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.retryPolicy.numRetries, range: {min: 1}, from: validator}
  - {path: pathMatcher.defaultRouteAction.retryPolicy.numRetries, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.retryPolicy.perTryTimeout, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.retryPolicy.perTryTimeout.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.timeout, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.timeout.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.urlRewrite, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.weightedBackendServices.headerAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.weightedBackendServices.weight, range: {min: 0, max: 1000}, from: validator}
  - {path: pathMatcher.defaultRouteAction.weightedBackendServices.weight, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultUrlRedirect, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultUrlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: pathMatcher.defaultUrlRedirect.stripQuery, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.headerAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.name, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.paths, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.corsPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.corsPolicy.disabled, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.pathRule.routeAction.corsPolicy.maxAge, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.abort, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.abort.httpStatus, range: {min: 200, max: 599}, from: description}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.abort.httpStatus, required: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.abort.httpStatus, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.abort.percentage, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.delay, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.delay.fixedDelay, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.delay.fixedDelay, required: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.delay.fixedDelay.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.delay.fixedDelay.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.delay.percentage, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.pathRule.routeAction.requestMirrorPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.requestMirrorPolicy.backendService, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.retryPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.retryPolicy.numRetries, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.retryPolicy.perTryTimeout, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.retryPolicy.perTryTimeout.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.retryPolicy.perTryTimeout.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.timeout, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.timeout.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.timeout.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.urlRewrite, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.backendService, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.headerAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.headerAction.requestHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.headerAction.requestHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.headerAction.requestHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.headerAction.responseHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.headerAction.responseHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.headerAction.responseHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.weight, range: {min: 0, max: 1000}, from: description}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.weight, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.weight, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.urlRedirect, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.urlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: pathMatcher.pathRule.urlRedirect.stripQuery, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.headerAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.headerAction.requestHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.headerAction.requestHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.headerAction.requestHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.headerAction.responseHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.headerAction.responseHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.headerAction.responseHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.matchRules.headerMatches.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.matchRules.headerMatches.rangeMatch, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.matchRules.headerMatches.rangeMatch.rangeEnd, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.matchRules.headerMatches.rangeMatch.rangeEnd, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.matchRules.headerMatches.rangeMatch.rangeStart, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.matchRules.headerMatches.rangeMatch.rangeStart, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.matchRules.metadataFilters.filterLabels, items: {max: 64}, from: schema}
  - {path: pathMatcher.routeRules.matchRules.metadataFilters.filterLabels, required: true, from: schema}
  - {path: pathMatcher.routeRules.matchRules.metadataFilters.filterLabels.name, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.matchRules.metadataFilters.filterLabels.value, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.matchRules.metadataFilters.filterMatchCriteria, allowed: [MATCH_ALL, MATCH_ANY], from: validator}
  - {path: pathMatcher.routeRules.matchRules.metadataFilters.filterMatchCriteria, required: true, from: schema}
  - {path: pathMatcher.routeRules.matchRules.queryParameterMatches.name, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.priority, range: {min: 0, max: 2147483647}, from: description}
  - {path: pathMatcher.routeRules.priority, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.priority, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.corsPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.corsPolicy.maxAge, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy.abort, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy.abort.httpStatus, range: {min: 200, max: 599}, from: description}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy.abort.httpStatus, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy.delay, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy.delay.fixedDelay, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy.delay.fixedDelay.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy.delay.fixedDelay.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.requestMirrorPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.requestMirrorPolicy.backendService, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.retryPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.retryPolicy.numRetries, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.routeAction.retryPolicy.numRetries, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.retryPolicy.perTryTimeout, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.retryPolicy.perTryTimeout.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.retryPolicy.perTryTimeout.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.timeout, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.timeout.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.timeout.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.urlRewrite, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.backendService, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.headerAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.headerAction.requestHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.headerAction.requestHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.headerAction.requestHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.headerAction.responseHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.headerAction.responseHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.headerAction.responseHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.weight, range: {min: 0, max: 1000}, from: description}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.weight, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.weight, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.urlRedirect, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.urlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: test.host, required: true, mayBeEmpty: true, from: schema}
  - {path: test.path, required: true, mayBeEmpty: true, from: schema}
  - {path: test.service, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: reservation.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: Reservation}
  - {group: compute.gcp.upbound.io, kind: Reservation}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_reservation
    identifier: name
    client: sdk
    computed: [deleteAtTime]
    fields: [acceleratorCount, acceleratorType, count, deleteAfterDuration, deleteAtTime, description, diskSizeGb, guestAccelerators, id, instanceProperties, interface, localSsds, machineType, minCpuPlatform, nanos, params, project, projectId, projectMap, reservationSharingPolicy, resourceManagerTags, seconds, serviceShareType, shareSettings, shareType, sourceInstanceTemplate, specificReservation, specificReservationRequired, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: deleteAfterDuration, forbids: [deleteAtTime], from: description}
  - {path: deleteAfterDuration, items: {max: 1}, from: schema}
  - {path: deleteAfterDuration.nanos, forbids: [$.spec.forProvider.deleteAtTime], from: validator}
  - {path: deleteAfterDuration.nanos, immutable: true, compare: exact, computed: false, from: code}
  - {path: deleteAfterDuration.nanos, wholeNumber: true, from: validator}
  - {path: deleteAfterDuration.seconds, forbids: [$.spec.forProvider.deleteAtTime], from: validator}
  - {path: deleteAfterDuration.seconds, immutable: true, compare: exact, computed: false, from: code}
  - {path: deleteAtTime, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservationSharingPolicy, items: {max: 1}, from: schema}
  - {path: reservationSharingPolicy.serviceShareType, allowed: [ALLOW_ALL, DISALLOW_ALL], from: validator}
  - {path: reservationSharingPolicy.serviceShareType, immutable: true, compare: exact, computed: true, from: code}
  - {path: shareSettings, items: {max: 1}, from: schema}
  - {path: shareSettings.projectMap.id, required: true, mayBeEmpty: true, from: schema}
  - {path: shareSettings.shareType, allowed: [LOCAL, SPECIFIC_PROJECTS], from: validator}
  - {path: shareSettings.shareType, immutable: true, compare: exact, computed: true, from: code}
  - {path: specificReservation, exactlyOneOf: [sourceInstanceTemplate, instanceProperties], from: validator}
  - {path: specificReservation, items: {max: 1}, from: schema}
  - {path: specificReservation, required: true, from: schema}
  - {path: specificReservation.count, range: {min: 1}, from: validator}
  - {path: specificReservation.count, required: true, from: schema}
  - {path: specificReservation.count, wholeNumber: true, from: validator}
  - {path: specificReservation.instanceProperties, immutable: true, compare: exact, from: code}
  - {path: specificReservation.instanceProperties, items: {max: 1}, from: schema}
  - {path: specificReservation.instanceProperties.guestAccelerators.acceleratorCount, required: true, doubt: zero-value, from: schema}
  - {path: specificReservation.instanceProperties.guestAccelerators.acceleratorCount, wholeNumber: true, from: validator}
  - {path: specificReservation.instanceProperties.guestAccelerators.acceleratorType, required: true, mayBeEmpty: true, from: schema}
  - {path: specificReservation.instanceProperties.localSsds.diskSizeGb, required: true, doubt: zero-value, from: schema}
  - {path: specificReservation.instanceProperties.localSsds.diskSizeGb, wholeNumber: true, from: validator}
  - {path: specificReservation.instanceProperties.localSsds.interface, allowed: [NVME, SCSI], from: validator}
  - {path: specificReservation.instanceProperties.machineType, required: true, mayBeEmpty: true, from: schema}
  - {path: specificReservationRequired, immutable: true, compare: exact, computed: false, from: code}
  - {path: zone, immutable: true, compare: last-part, from: code}
  - {path: zone, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: resourcepolicy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: ResourcePolicy}
  - {group: compute.gcp.upbound.io, kind: ResourcePolicy}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_resource_policy
    identifier: name
    client: sdk
    fields: [acceleratorTopology, availabilityDomainCount, chainName, collocation, dailySchedule, day, dayOfWeeks, daysInCycle, description, diskConsistencyGroupPolicy, enabled, expirationTime, gpuTopology, groupPlacementPolicy, guestFlush, hourlySchedule, hoursInCycle, instanceSchedulePolicy, labels, maxRetentionDays, maxTopologyDistance, onSourceDiskDelete, project, region, retentionPolicy, schedule, snapshotProperties, snapshotSchedulePolicy, startTime, storageLocations, timeZone, type, vmCount, vmStartSchedule, vmStopSchedule, weeklySchedule, workloadPolicy]
  rules:
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: diskConsistencyGroupPolicy, forbids: [groupPlacementPolicy], from: validator}
  - {path: diskConsistencyGroupPolicy, items: {max: 1}, from: schema}
  - {path: diskConsistencyGroupPolicy.enabled, immutable: true, compare: exact, from: code}
  - {path: diskConsistencyGroupPolicy.enabled, required: true, doubt: zero-value, from: schema}
  - {path: groupPlacementPolicy, forbids: [instanceSchedulePolicy], from: validator}
  - {path: groupPlacementPolicy, items: {max: 1}, from: schema}
  - {path: groupPlacementPolicy.availabilityDomainCount, wholeNumber: true, from: validator}
  - {path: groupPlacementPolicy.collocation, allowed: [COLLOCATED], from: validator}
  - {path: groupPlacementPolicy.gpuTopology, immutable: true, compare: exact, computed: false, from: code}
  - {path: groupPlacementPolicy.vmCount, wholeNumber: true, from: validator}
  - {path: instanceSchedulePolicy, atLeastOneOf: [vmStartSchedule, vmStopSchedule], from: validator}
  - {path: instanceSchedulePolicy, forbids: [diskConsistencyGroupPolicy], from: validator}
  - {path: instanceSchedulePolicy, forbids: [snapshotSchedulePolicy], from: validator}
  - {path: instanceSchedulePolicy, items: {max: 1}, from: schema}
  - {path: instanceSchedulePolicy.timeZone, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceSchedulePolicy.vmStartSchedule, items: {max: 1}, from: schema}
  - {path: instanceSchedulePolicy.vmStartSchedule.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceSchedulePolicy.vmStopSchedule, items: {max: 1}, from: schema}
  - {path: instanceSchedulePolicy.vmStopSchedule.schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: snapshotSchedulePolicy, forbids: [diskConsistencyGroupPolicy], from: validator}
  - {path: snapshotSchedulePolicy, forbids: [groupPlacementPolicy], from: validator}
  - {path: snapshotSchedulePolicy, items: {max: 1}, from: schema}
  - {path: snapshotSchedulePolicy.retentionPolicy, items: {max: 1}, from: schema}
  - {path: snapshotSchedulePolicy.retentionPolicy.maxRetentionDays, required: true, doubt: zero-value, from: schema}
  - {path: snapshotSchedulePolicy.retentionPolicy.maxRetentionDays, wholeNumber: true, from: validator}
  - {path: snapshotSchedulePolicy.retentionPolicy.onSourceDiskDelete, allowed: [APPLY_RETENTION_POLICY, KEEP_AUTO_SNAPSHOTS], from: validator}
  - {path: snapshotSchedulePolicy.schedule, exactlyOneOf: [dailySchedule, hourlySchedule, weeklySchedule], from: validator}
  - {path: snapshotSchedulePolicy.schedule, items: {max: 1}, from: schema}
  - {path: snapshotSchedulePolicy.schedule, required: true, from: schema}
  - {path: snapshotSchedulePolicy.schedule.dailySchedule, items: {max: 1}, from: schema}
  - {path: snapshotSchedulePolicy.schedule.dailySchedule.daysInCycle, required: true, doubt: zero-value, from: schema}
  - {path: snapshotSchedulePolicy.schedule.dailySchedule.daysInCycle, wholeNumber: true, from: validator}
  - {path: snapshotSchedulePolicy.schedule.dailySchedule.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: snapshotSchedulePolicy.schedule.dailySchedule.startTime, required: true, from: schema}
  - {path: snapshotSchedulePolicy.schedule.hourlySchedule, items: {max: 1}, from: schema}
  - {path: snapshotSchedulePolicy.schedule.hourlySchedule.hoursInCycle, required: true, doubt: zero-value, from: schema}
  - {path: snapshotSchedulePolicy.schedule.hourlySchedule.hoursInCycle, wholeNumber: true, from: validator}
  - {path: snapshotSchedulePolicy.schedule.hourlySchedule.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: snapshotSchedulePolicy.schedule.hourlySchedule.startTime, required: true, from: schema}
  - {path: snapshotSchedulePolicy.schedule.weeklySchedule, items: {max: 1}, from: schema}
  - {path: snapshotSchedulePolicy.schedule.weeklySchedule.dayOfWeeks, items: {max: 7}, from: schema}
  - {path: snapshotSchedulePolicy.schedule.weeklySchedule.dayOfWeeks, required: true, from: schema}
  - {path: snapshotSchedulePolicy.schedule.weeklySchedule.dayOfWeeks.day, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: snapshotSchedulePolicy.schedule.weeklySchedule.dayOfWeeks.day, required: true, from: schema}
  - {path: snapshotSchedulePolicy.schedule.weeklySchedule.dayOfWeeks.startTime, required: true, mayBeEmpty: true, from: schema}
  - {path: snapshotSchedulePolicy.snapshotProperties, atLeastOneOf: [guestFlush, labels, storageLocations], from: validator}
  - {path: snapshotSchedulePolicy.snapshotProperties, items: {max: 1}, from: schema}
  - {path: snapshotSchedulePolicy.snapshotProperties.storageLocations, items: {max: 1}, from: validator}
  - {path: workloadPolicy, items: {max: 1}, from: schema}
  - {path: workloadPolicy.acceleratorTopology, forbids: [maxTopologyDistance], from: validator}
  - {path: workloadPolicy.acceleratorTopology, immutable: true, compare: exact, computed: false, from: code}
  - {path: workloadPolicy.maxTopologyDistance, allowed: [BLOCK, CLUSTER, SUBBLOCK], from: validator}
  - {path: workloadPolicy.maxTopologyDistance, immutable: true, compare: exact, computed: false, from: code}
  - {path: workloadPolicy.type, allowed: [HIGH_AVAILABILITY, HIGH_THROUGHPUT], from: validator}
  - {path: workloadPolicy.type, immutable: true, compare: exact, from: code}
  - {path: workloadPolicy.type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: route.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: Route}
  - {group: compute.gcp.upbound.io, kind: Route}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_route
    identifier: name
    client: sdk
    computed: [nextHopIp]
    fields: [description, destRange, network, nextHopGateway, nextHopIlb, nextHopInstance, nextHopInstanceZone, nextHopIp, nextHopVpnTunnel, params, priority, project, resourceManagerTags, tags]
  rules:
  - {exactlyOneOf: [nextHopGateway, nextHopIlb, nextHopInstance, nextHopIp, nextHopVpnTunnel], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: destRange, immutable: true, compare: exact, from: code}
  - {path: destRange, required: true, mayBeEmpty: true, from: schema}
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: network, required: true, mayBeEmpty: true, from: schema}
  - {path: nextHopGateway, immutable: true, compare: last-part, computed: false, from: code}
  - {path: nextHopIlb, immutable: true, severity: warning, from: code}
  - {path: nextHopInstance, immutable: true, compare: last-part, computed: false, from: code}
  - {path: nextHopInstanceZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: nextHopIp, immutable: true, compare: exact, computed: true, from: code}
  - {path: nextHopVpnTunnel, immutable: true, compare: last-part, computed: false, from: code}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: params, items: {max: 1}, from: schema}
  - {path: priority, immutable: true, compare: exact, default: 1000, from: code}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, immutable: true, listType: set, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: router.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: Router}
  - {group: compute.gcp.upbound.io, kind: Router}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_router
    identifier: name
    client: sdk
    fields: [advertiseMode, advertisedGroups, advertisedIpRanges, asn, bgp, description, encryptedInterconnectRouter, identifierRange, keepaliveInterval, key, md5AuthenticationKeys, name, network, params, project, range, region, resourceManagerTags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: validator}
  - {path: bgp, items: {max: 1}, from: schema}
  - {path: bgp.advertiseMode, allowed: [CUSTOM, DEFAULT], from: validator}
  - {path: bgp.advertisedIpRanges.range, required: true, mayBeEmpty: true, from: schema}
  - {path: bgp.asn, range: {min: 16550, max: 4294967294}, from: validator}
  - {path: bgp.asn, required: true, from: schema}
  - {path: bgp.asn, wholeNumber: true, from: validator}
  - {path: bgp.keepaliveInterval, range: {min: 20, max: 60}, from: description}
  - {path: bgp.keepaliveInterval, wholeNumber: true, from: validator}
  - {path: encryptedInterconnectRouter, immutable: true, compare: exact, computed: false, from: code}
  - {path: md5AuthenticationKeys, items: {max: 1}, from: schema}
  - {path: md5AuthenticationKeys.key, required: true, mayBeEmpty: true, from: schema}
  - {path: md5AuthenticationKeys.name, required: true, mayBeEmpty: true, from: schema}
  - {path: network, immutable: true, compare: last-part, computed: false, from: code}
  - {path: params, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routerinterface.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RouterInterface}
  - {group: compute.gcp.upbound.io, kind: RouterInterface}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_router_interface
    client: sdk
    fields: [interconnectAttachment, ipRange, ipVersion, name, privateIpAddress, project, redundantInterface, region, router, subnetwork, vpnTunnel]
  rules:
  - {atLeastOneOf: [interconnectAttachment, ipRange, subnetwork, vpnTunnel], from: validator}
  - {path: interconnectAttachment, forbids: [subnetwork], from: validator}
  - {path: interconnectAttachment, immutable: true, compare: last-part, computed: false, from: code}
  - {path: ipRange, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipVersion, allowed: [IPV4, IPV6], mayBeEmpty: false, from: validator}
  - {path: ipVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: privateIpAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: redundantInterface, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: router, immutable: true, compare: exact, from: code}
  - {path: router, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetwork, forbids: [vpnTunnel], from: validator}
  - {path: subnetwork, immutable: true, compare: last-part, computed: false, from: code}
  - {path: vpnTunnel, forbids: [interconnectAttachment], from: validator}
  - {path: vpnTunnel, immutable: true, compare: last-part, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routernat.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RouterNAT}
  - {group: compute.gcp.upbound.io, kind: RouterNAT}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_router_nat
    identifier: name
    client: sdk
    computed: [drainNatIps, natIps]
    fields: [action, autoNetworkTier, description, drainNatIps, enable, enableDynamicPortAllocation, enableEndpointIndependentMapping, endpointTypes, filter, icmpIdleTimeoutSec, initialNatIps, logConfig, match, maxPortsPerVm, minPortsPerVm, name, nat64Subnetwork, natIpAllocateOption, natIps, project, region, router, ruleNumber, rules, secondaryIpRangeNames, sourceIpRangesToNat, sourceNatActiveIps, sourceNatActiveRanges, sourceNatDrainIps, sourceNatDrainRanges, sourceSubnetworkIpRangesToNat, sourceSubnetworkIpRangesToNat64, subnetwork, tcpEstablishedIdleTimeoutSec, tcpTimeWaitTimeoutSec, tcpTransitoryIdleTimeoutSec, type, udpIdleTimeoutSec]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', from: validator}
  - {path: autoNetworkTier, allowed: [PREMIUM, STANDARD], from: validator}
  - {path: endpointTypes, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: icmpIdleTimeoutSec, wholeNumber: true, from: validator}
  - {path: initialNatIps, forbids: [drainNatIps], from: validator}
  - {path: initialNatIps, forbids: [natIps], from: validator}
  - {path: initialNatIps, immutable: true, compare: last-part, listType: set, computed: false, from: code}
  - {path: logConfig, items: {max: 1}, from: schema}
  - {path: logConfig.enable, required: true, doubt: zero-value, from: schema}
  - {path: logConfig.filter, allowed: [ALL, ERRORS_ONLY, TRANSLATIONS_ONLY], from: validator}
  - {path: logConfig.filter, required: true, from: schema}
  - {path: maxPortsPerVm, wholeNumber: true, from: validator}
  - {path: minPortsPerVm, wholeNumber: true, from: validator}
  - {path: nat64Subnetwork.name, required: true, mayBeEmpty: true, from: schema}
  - {path: natIpAllocateOption, allowed: [AUTO_ONLY, MANUAL_ONLY], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: router, immutable: true, compare: last-part, from: code}
  - {path: router, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.action, items: {max: 1}, from: schema}
  - {path: rules.match, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.ruleNumber, range: {min: 0, max: 65000}, from: validator}
  - {path: rules.ruleNumber, required: true, doubt: zero-value, from: schema}
  - {path: rules.ruleNumber, wholeNumber: true, from: validator}
  - {path: sourceSubnetworkIpRangesToNat, allowed: [ALL_SUBNETWORKS_ALL_IP_RANGES, ALL_SUBNETWORKS_ALL_PRIMARY_IP_RANGES, LIST_OF_SUBNETWORKS], from: validator}
  - {path: sourceSubnetworkIpRangesToNat, required: true, from: schema}
  - {path: sourceSubnetworkIpRangesToNat64, allowed: [ALL_IPV6_SUBNETWORKS, LIST_OF_IPV6_SUBNETWORKS], from: validator}
  - {path: subnetwork.name, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetwork.sourceIpRangesToNat, required: true, from: schema}
  - {path: tcpEstablishedIdleTimeoutSec, wholeNumber: true, from: validator}
  - {path: tcpTimeWaitTimeoutSec, wholeNumber: true, from: validator}
  - {path: tcpTransitoryIdleTimeoutSec, wholeNumber: true, from: validator}
  - {path: type, allowed: [PRIVATE, PUBLIC], from: validator}
  - {path: type, immutable: true, compare: exact, default: PUBLIC, from: code}
  - {path: udpIdleTimeoutSec, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routerpeer.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: RouterPeer}
  - {group: compute.gcp.upbound.io, kind: RouterPeer}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_router_peer
    identifier: name
    client: sdk
    fields: [advertiseMode, advertisedGroups, advertisedIpRanges, advertisedRoutePriority, bfd, customLearnedIpRanges, customLearnedRoutePriority, description, enable, enableIpv4, enableIpv6, exportPolicies, importPolicies, interface, ipAddress, ipv4NexthopAddress, ipv6NexthopAddress, key, md5AuthenticationKey, minReceiveInterval, minTransmitInterval, multiplier, name, peerAsn, peerIpAddress, peerIpv4NexthopAddress, peerIpv6NexthopAddress, project, range, region, router, routerApplianceInstance, sessionInitializationMode, zeroAdvertisedRoutePriority, zeroCustomLearnedRoutePriority]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', from: validator}
  - {path: advertiseMode, allowed: [CUSTOM, DEFAULT], from: validator}
  - {path: advertisedIpRanges.range, required: true, mayBeEmpty: true, from: schema}
  - {path: advertisedRoutePriority, wholeNumber: true, from: validator}
  - {path: bfd, items: {max: 1}, from: schema}
  - {path: bfd.minReceiveInterval, range: {min: 1000, max: 30000}, from: description}
  - {path: bfd.minReceiveInterval, wholeNumber: true, from: validator}
  - {path: bfd.minTransmitInterval, range: {min: 1000, max: 30000}, from: description}
  - {path: bfd.minTransmitInterval, wholeNumber: true, from: validator}
  - {path: bfd.multiplier, range: {min: 5, max: 16}, from: description}
  - {path: bfd.multiplier, wholeNumber: true, from: validator}
  - {path: bfd.sessionInitializationMode, allowed: [ACTIVE, DISABLED, PASSIVE], from: validator}
  - {path: bfd.sessionInitializationMode, required: true, from: schema}
  - {path: customLearnedIpRanges.range, required: true, mayBeEmpty: true, from: schema}
  - {path: customLearnedRoutePriority, wholeNumber: true, from: validator}
  - {path: interface, immutable: true, compare: exact, from: code}
  - {path: interface, required: true, mayBeEmpty: true, from: schema}
  - {path: ipv4NexthopAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: ipv6NexthopAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: md5AuthenticationKey, items: {max: 1}, from: schema}
  - {path: md5AuthenticationKey.key, required: true, from: schema}
  - {path: md5AuthenticationKey.name, required: true, mayBeEmpty: true, from: schema}
  - {path: peerAsn, required: true, from: schema}
  - {path: peerAsn, wholeNumber: true, from: validator}
  - {path: peerIpv4NexthopAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: peerIpv6NexthopAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: router, immutable: true, compare: last-part, from: code}
  - {path: router, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sslcertificate.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: SSLCertificate}
  - {group: compute.gcp.upbound.io, kind: SSLCertificate}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_ssl_certificate
    identifier: name
    client: sdk
    fields: [certificate, description, privateKey, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: validator}
  - {path: certificate, required: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateKey, required: true, mayBeEmpty: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sslpolicy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: SSLPolicy}
  - {group: compute.gcp.upbound.io, kind: SSLPolicy}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_ssl_policy
    identifier: name
    client: sdk
    fields: [customFeatures, description, minTlsVersion, postQuantumKeyExchange, profile, project]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: minTlsVersion, allowed: [TLS_1_0, TLS_1_1, TLS_1_2, TLS_1_3], from: validator}
  - {path: postQuantumKeyExchange, allowed: [DEFAULT, ENABLED, DEFERRED], ignoreCase: true, from: description}
  - {path: profile, allowed: [COMPATIBLE, CUSTOM, FIPS_202205, MODERN, RESTRICTED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securitypolicy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: SecurityPolicy}
  - {group: compute.gcp.upbound.io, kind: SecurityPolicy}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_security_policy
    identifier: name
    client: sdk
    fields: [action, actionTokenSiteKeys, adaptiveProtectionConfig, advancedOptionsConfig, autoDeployConfidenceThreshold, autoDeployExpirationSec, autoDeployImpactedBaselineThreshold, autoDeployLoadThreshold, banDurationSec, banThreshold, config, conformAction, contentTypes, count, description, detectionAbsoluteQps, detectionLoadThreshold, detectionRelativeToBaselineQps, enable, enableEachUniqueValue, enforceOnKey, enforceOnKeyConfigs, enforceOnKeyName, enforceOnKeyType, exceedAction, exceedRedirectOptions, exclusion, expr, exprOptions, expression, headerAction, headerName, headerValue, intervalSec, jsonCustomConfig, jsonParsing, labels, layer7DdosDefenseConfig, logLevel, match, name, operator, preconfiguredWafConfig, preview, priority, project, rateLimitOptions, rateLimitThreshold, recaptchaOptions, recaptchaOptionsConfig, redirectOptions, redirectSiteKey, requestBodyInspectionSize, requestCookie, requestHeader, requestHeadersToAdds, requestQueryParam, requestUri, rule, ruleVisibility, sessionTokenSiteKeys, srcIpRanges, target, targetRuleIds, targetRuleSet, thresholdConfigs, trafficGranularityConfigs, type, userIpRequestHeaders, value, versionedExpr]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: validator}
  - {path: adaptiveProtectionConfig, items: {max: 1}, from: schema}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig, items: {max: 1}, from: schema}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.ruleVisibility, allowed: [PREMIUM, STANDARD], mayBeEmpty: false, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.autoDeployConfidenceThreshold, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.autoDeployExpirationSec, range: {min: 1, max: 7776000}, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.autoDeployExpirationSec, wholeNumber: true, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.autoDeployImpactedBaselineThreshold, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.autoDeployLoadThreshold, range: {min: 0}, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.detectionAbsoluteQps, range: {min: 0}, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.detectionLoadThreshold, range: {min: 0}, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.detectionRelativeToBaselineQps, range: {min: 1}, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.name, length: {max: 63}, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.name, required: true, from: schema}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.trafficGranularityConfigs.type, allowed: [HTTP_HEADER_HOST, HTTP_PATH], from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.trafficGranularityConfigs.type, required: true, from: schema}
  - {path: advancedOptionsConfig, items: {max: 1}, from: schema}
  - {path: advancedOptionsConfig.jsonCustomConfig, items: {max: 1}, from: schema}
  - {path: advancedOptionsConfig.jsonCustomConfig.contentTypes, required: true, mayBeEmpty: true, from: schema}
  - {path: advancedOptionsConfig.jsonParsing, allowed: [DISABLED, STANDARD, STANDARD_WITH_GRAPHQL], mayBeEmpty: false, from: validator}
  - {path: advancedOptionsConfig.logLevel, allowed: [NORMAL, VERBOSE], mayBeEmpty: false, from: validator}
  - {path: advancedOptionsConfig.requestBodyInspectionSize, allowed: ['16KB', '32KB', '48KB', '64KB', '8KB'], mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: recaptchaOptionsConfig, items: {max: 1}, from: schema}
  - {path: recaptchaOptionsConfig.redirectSiteKey, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.action, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.headerAction, items: {max: 1}, from: schema}
  - {path: rule.headerAction.requestHeadersToAdds, required: true, from: schema}
  - {path: rule.headerAction.requestHeadersToAdds.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.match, items: {max: 1}, from: schema}
  - {path: rule.match, required: true, from: schema}
  - {path: rule.match.config, items: {max: 1}, from: schema}
  - {path: rule.match.config.srcIpRanges, items: {max: 10}, from: validator}
  - {path: rule.match.config.srcIpRanges, required: true, from: schema}
  - {path: rule.match.expr, items: {max: 1}, from: schema}
  - {path: rule.match.expr.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.match.exprOptions, items: {max: 1}, from: schema}
  - {path: rule.match.exprOptions.recaptchaOptions, items: {max: 1}, from: schema}
  - {path: rule.match.exprOptions.recaptchaOptions, required: true, from: schema}
  - {path: rule.match.versionedExpr, allowed: [SRC_IPS_V1], mayBeEmpty: false, from: validator}
  - {path: rule.preconfiguredWafConfig, items: {max: 1}, from: schema}
  - {path: rule.preconfiguredWafConfig.exclusion.requestCookie.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rule.preconfiguredWafConfig.exclusion.requestCookie.operator, required: true, from: schema}
  - {path: rule.preconfiguredWafConfig.exclusion.requestHeader.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rule.preconfiguredWafConfig.exclusion.requestHeader.operator, required: true, from: schema}
  - {path: rule.preconfiguredWafConfig.exclusion.requestQueryParam.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rule.preconfiguredWafConfig.exclusion.requestQueryParam.operator, required: true, from: schema}
  - {path: rule.preconfiguredWafConfig.exclusion.requestUri.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rule.preconfiguredWafConfig.exclusion.requestUri.operator, required: true, from: schema}
  - {path: rule.preconfiguredWafConfig.exclusion.targetRuleSet, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.priority, required: true, doubt: zero-value, from: schema}
  - {path: rule.priority, wholeNumber: true, from: validator}
  - {path: rule.rateLimitOptions, items: {max: 1}, from: schema}
  - {path: rule.rateLimitOptions.banDurationSec, wholeNumber: true, from: validator}
  - {path: rule.rateLimitOptions.banThreshold, items: {max: 1}, from: schema}
  - {path: rule.rateLimitOptions.banThreshold.count, required: true, doubt: zero-value, from: schema}
  - {path: rule.rateLimitOptions.banThreshold.count, wholeNumber: true, from: validator}
  - {path: rule.rateLimitOptions.banThreshold.intervalSec, required: true, doubt: zero-value, from: schema}
  - {path: rule.rateLimitOptions.banThreshold.intervalSec, wholeNumber: true, from: validator}
  - {path: rule.rateLimitOptions.conformAction, allowed: [allow], from: validator}
  - {path: rule.rateLimitOptions.conformAction, required: true, from: schema}
  - {path: rule.rateLimitOptions.enforceOnKey, allowed: [ALL, HTTP_COOKIE, HTTP_HEADER, HTTP_PATH, IP, REGION_CODE, SNI, TLS_JA3_FINGERPRINT, TLS_JA4_FINGERPRINT, USER_IP, XFF_IP], from: validator}
  - {path: rule.rateLimitOptions.enforceOnKeyConfigs.enforceOnKeyType, allowed: [ALL, HTTP_COOKIE, HTTP_HEADER, HTTP_PATH, IP, REGION_CODE, SNI, TLS_JA3_FINGERPRINT, TLS_JA4_FINGERPRINT, USER_IP, XFF_IP], mayBeEmpty: false, from: validator}
  - {path: rule.rateLimitOptions.exceedAction, allowed: ['deny(403)', 'deny(404)', 'deny(429)', 'deny(502)', redirect], from: validator}
  - {path: rule.rateLimitOptions.exceedAction, required: true, from: schema}
  - {path: rule.rateLimitOptions.exceedRedirectOptions, items: {max: 1}, from: schema}
  - {path: rule.rateLimitOptions.exceedRedirectOptions.type, allowed: [EXTERNAL_302, GOOGLE_RECAPTCHA], from: validator}
  - {path: rule.rateLimitOptions.exceedRedirectOptions.type, required: true, from: schema}
  - {path: rule.rateLimitOptions.rateLimitThreshold, items: {max: 1}, from: schema}
  - {path: rule.rateLimitOptions.rateLimitThreshold, required: true, from: schema}
  - {path: rule.rateLimitOptions.rateLimitThreshold.count, required: true, doubt: zero-value, from: schema}
  - {path: rule.rateLimitOptions.rateLimitThreshold.count, wholeNumber: true, from: validator}
  - {path: rule.rateLimitOptions.rateLimitThreshold.intervalSec, required: true, doubt: zero-value, from: schema}
  - {path: rule.rateLimitOptions.rateLimitThreshold.intervalSec, wholeNumber: true, from: validator}
  - {path: rule.redirectOptions, items: {max: 1}, from: schema}
  - {path: rule.redirectOptions.type, allowed: [EXTERNAL_302, GOOGLE_RECAPTCHA], from: validator}
  - {path: rule.redirectOptions.type, required: true, from: schema}
  - {path: type, allowed: [CLOUD_ARMOR, CLOUD_ARMOR_EDGE, CLOUD_ARMOR_INTERNAL_SERVICE], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: serviceattachment.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: ServiceAttachment}
  - {group: compute.gcp.upbound.io, kind: ServiceAttachment}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_service_attachment
    identifier: name
    client: sdk
    fields: [connectionLimit, connectionPreference, consumerAcceptLists, consumerRejectLists, description, domainNames, enableProxyProtocol, endpointUrl, natSubnets, networkUrl, project, projectIdOrNum, propagatedConnectionLimit, reconcileConnections, region, sendPropagatedConnectionLimitIfZero, showNatIps, targetService]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: connectionPreference, required: true, mayBeEmpty: true, from: schema}
  - {path: consumerAcceptLists.connectionLimit, required: true, doubt: zero-value, from: schema}
  - {path: consumerAcceptLists.connectionLimit, wholeNumber: true, from: validator}
  - {path: domainNames, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: enableProxyProtocol, required: true, from: schema}
  - {path: natSubnets, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: propagatedConnectionLimit, wholeNumber: true, from: validator}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: targetService, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sharedvpchostproject.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: SharedVPCHostProject}
  - {group: compute.gcp.upbound.io, kind: SharedVPCHostProject}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_shared_vpc_host_project
    client: sdk
    fields: [project]
  rules:
  - {path: project, immutable: true, compare: exact, from: code}
  - {path: project, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sharedvpcserviceproject.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: SharedVPCServiceProject}
  - {group: compute.gcp.upbound.io, kind: SharedVPCServiceProject}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_shared_vpc_service_project
    client: sdk
    fields: [deletionPolicy, hostProject, serviceProject]
  rules:
  - {path: deletionPolicy, allowed: [ABANDON], from: validator}
  - {path: hostProject, immutable: true, compare: exact, from: code}
  - {path: hostProject, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceProject, immutable: true, compare: exact, from: code}
  - {path: serviceProject, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshot.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: Snapshot}
  - {group: compute.gcp.upbound.io, kind: Snapshot}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_snapshot
    identifier: name
    client: sdk
    computed: [sourceDisk]
    fields: [chainName, description, kmsKeySelfLink, kmsKeyServiceAccount, labels, params, project, rawKey, resourceManagerTags, rsaEncryptedKey, snapshotEncryptionKey, snapshotType, sourceDisk, sourceDiskEncryptionKey, sourceInstantSnapshot, storageLocations, zone]
  rules:
  - {exactlyOneOf: [sourceDisk, sourceInstantSnapshot], when: {params: {set: false}}, from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: chainName, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: snapshotEncryptionKey, immutable: true, compare: exact, from: code}
  - {path: snapshotEncryptionKey, items: {max: 1}, from: schema}
  - {path: snapshotType, allowed: [ARCHIVE, STANDARD], from: validator}
  - {path: snapshotType, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceDisk, immutable: true, compare: last-part, computed: true, from: code}
  - {path: sourceDiskEncryptionKey, immutable: true, compare: exact, from: code}
  - {path: sourceDiskEncryptionKey, items: {max: 1}, from: schema}
  - {path: sourceInstantSnapshot, immutable: true, compare: last-part, computed: false, from: code}
  - {path: storageLocations, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshotiammember.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: SnapshotIAMMember}
  - {group: compute.gcp.upbound.io, kind: SnapshotIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_snapshot_iam_member
    client: sdk
    fields: [condition, description, expression, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnetwork.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: Subnetwork}
  - {group: compute.gcp.upbound.io, kind: Subnetwork}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_subnetwork
    identifier: name
    client: sdk
    fields: [aggregationInterval, allowSubnetCidrRoutesOverlap, description, externalIpv6Prefix, filterExpr, flowSampling, internalIpv6Prefix, ipCidrRange, ipCollection, ipv6AccessType, logConfig, metadata, metadataFields, network, params, privateIpGoogleAccess, privateIpv6GoogleAccess, project, purpose, rangeName, region, reservedInternalRange, resolveSubnetMask, resourceManagerTags, role, secondaryIpRange, sendSecondaryIpRangeIfEmpty, stackType]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: externalIpv6Prefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: internalIpv6Prefix, format: cidr, mayBeEmpty: false, from: validator}
  - {path: internalIpv6Prefix, immutable: true, computed: true, severity: warning, from: code}
  - {path: ipCidrRange, format: cidr, mayBeEmpty: false, from: validator}
  - {path: ipCidrRange, immutable: true, mayGrow: true, from: code}
  - {path: ipv6AccessType, allowed: [EXTERNAL, INTERNAL], from: validator}
  - {path: logConfig, atLeastOneOf: [aggregationInterval, filterExpr, flowSampling, metadata], from: validator}
  - {path: logConfig, items: {max: 1}, from: schema}
  - {path: logConfig.aggregationInterval, allowed: [INTERVAL_10_MIN, INTERVAL_15_MIN, INTERVAL_1_MIN, INTERVAL_30_SEC, INTERVAL_5_MIN, INTERVAL_5_SEC], from: validator}
  - {path: logConfig.metadata, allowed: [CUSTOM_METADATA, EXCLUDE_ALL_METADATA, INCLUDE_ALL_METADATA], from: validator}
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: network, required: true, mayBeEmpty: true, from: schema}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: params, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: reservedInternalRange, immutable: true, compare: last-part, computed: false, from: code}
  - {path: resolveSubnetMask, allowed: [ARP_ALL_RANGES, ARP_BROADCAST_PRIMARY_RANGE, ARP_BROADCAST_PRIMARY_RANGE_WITH_LEARNING, ARP_PRIMARY_RANGE], from: validator}
  - {path: resolveSubnetMask, immutable: true, compare: exact, computed: false, from: code}
  - {path: role, allowed: [ACTIVE, BACKUP], from: validator}
  - {path: secondaryIpRange.ipCidrRange, format: cidr, mayBeEmpty: false, from: validator}
  - {path: secondaryIpRange.rangeName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', from: validator}
  - {path: secondaryIpRange.rangeName, required: true, from: schema}
  - {path: stackType, allowed: [IPV4_IPV6, IPV4_ONLY, IPV6_ONLY], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnetworkiammember.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: SubnetworkIAMMember}
  - {group: compute.gcp.upbound.io, kind: SubnetworkIAMMember}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_subnetwork_iam_member
    client: sdk
    fields: [condition, description, expression, member, project, region, role, subnetwork, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: condition, items: {max: 1}, from: schema}
  - {path: condition.expression, required: true, mayBeEmpty: true, from: schema}
  - {path: condition.title, required: true, mayBeEmpty: true, from: schema}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: member, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: role, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetwork, immutable: true, compare: last-part, from: code}
  - {path: subnetwork, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targetgrpcproxy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: TargetGRPCProxy}
  - {group: compute.gcp.upbound.io, kind: TargetGRPCProxy}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_target_grpc_proxy
    identifier: name
    client: sdk
    fields: [description, project, urlMap, validateForProxyless]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: urlMap, immutable: true, compare: last-part, computed: false, from: code}
  - {path: validateForProxyless, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targethttpproxy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: TargetHTTPProxy}
  - {group: compute.gcp.upbound.io, kind: TargetHTTPProxy}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_target_http_proxy
    identifier: name
    client: sdk
    fields: [description, httpKeepAliveTimeoutSec, project, proxyBind, urlMap]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: httpKeepAliveTimeoutSec, immutable: true, compare: exact, computed: false, from: code}
  - {path: httpKeepAliveTimeoutSec, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyBind, immutable: true, compare: exact, computed: true, from: code}
  - {path: urlMap, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targethttpsproxy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: TargetHTTPSProxy}
  - {group: compute.gcp.upbound.io, kind: TargetHTTPSProxy}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_target_https_proxy
    identifier: name
    client: sdk
    fields: [certificateManagerCertificates, certificateMap, description, httpKeepAliveTimeoutSec, project, proxyBind, quicOverride, serverTlsPolicy, sslCertificates, sslPolicy, tlsEarlyData, urlMap]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: certificateManagerCertificates, forbids: [sslCertificates], from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: httpKeepAliveTimeoutSec, immutable: true, compare: exact, computed: false, from: code}
  - {path: httpKeepAliveTimeoutSec, wholeNumber: true, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyBind, immutable: true, compare: exact, computed: true, from: code}
  - {path: quicOverride, allowed: [DISABLE, ENABLE, NONE], from: validator}
  - {path: tlsEarlyData, allowed: [DISABLED, PERMISSIVE, STRICT, UNRESTRICTED], from: validator}
  - {path: tlsEarlyData, immutable: true, compare: exact, computed: true, from: code}
  - {path: urlMap, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targetinstance.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: TargetInstance}
  - {group: compute.gcp.upbound.io, kind: TargetInstance}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_target_instance
    identifier: name
    client: sdk
    fields: [description, instance, natPolicy, project, zone]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: instance, immutable: true, compare: last-part, from: code}
  - {path: instance, required: true, mayBeEmpty: true, from: schema}
  - {path: natPolicy, allowed: [NO_NAT], from: validator}
  - {path: natPolicy, immutable: true, compare: exact, default: NO_NAT, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targetpool.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: TargetPool}
  - {group: compute.gcp.upbound.io, kind: TargetPool}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_target_pool
    identifier: name
    client: sdk
    fields: [backupPool, description, failoverRatio, healthChecks, instances, project, region, sessionAffinity]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: failoverRatio, immutable: true, compare: exact, computed: false, from: code}
  - {path: healthChecks, items: {max: 1}, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: sessionAffinity, immutable: true, compare: exact, default: NONE, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targetsslproxy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: TargetSSLProxy}
  - {group: compute.gcp.upbound.io, kind: TargetSSLProxy}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_target_ssl_proxy
    identifier: name
    client: sdk
    fields: [backendService, certificateMap, description, project, proxyHeader, sslCertificates, sslPolicy]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: backendService, required: true, mayBeEmpty: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: targettcpproxy.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: TargetTCPProxy}
  - {group: compute.gcp.upbound.io, kind: TargetTCPProxy}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_target_tcp_proxy
    identifier: name
    client: sdk
    fields: [backendService, description, project, proxyBind, proxyHeader]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: backendService, required: true, mayBeEmpty: true, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyBind, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: urlmap.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: URLMap}
  - {group: compute.gcp.upbound.io, kind: URLMap}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_url_map
    identifier: name
    client: sdk
    fields: [abort, allowCredentials, allowHeaders, allowMethods, allowOriginRegexes, allowOrigins, backendService, cacheBypassRequestHeaderNames, cacheKeyPolicy, cacheMode, cachePolicy, clientTtl, code, corsPolicy, customErrorResponsePolicy, defaultCustomErrorResponsePolicy, defaultRouteAction, defaultService, defaultTtl, defaultUrlRedirect, delay, description, disabled, errorResponseRule, errorService, exactMatch, excludedQueryParameters, expectedOutputUrl, expectedRedirectResponseCode, exposeHeaders, faultInjectionPolicy, filterLabels, filterMatchCriteria, fixedDelay, fullPathMatch, headerAction, headerMatches, headerName, headerValue, headers, host, hostRedirect, hostRewrite, hostRule, hosts, httpStatus, httpsRedirect, ignoreCase, includeHost, includeProtocol, includeQueryString, includedCookieNames, includedHeaderNames, includedQueryParameters, invertMatch, matchResponseCodes, matchRules, maxAge, maxStreamDuration, maxTtl, metadataFilters, name, nanos, negativeCaching, negativeCachingPolicy, numRetries, overrideResponseCode, path, pathMatcher, pathPrefixRewrite, pathRedirect, pathRule, pathTemplateMatch, pathTemplateRewrite, paths, perTryTimeout, percentage, prefixMatch, prefixRedirect, presentMatch, priority, project, queryParameterMatches, rangeEnd, rangeMatch, rangeStart, redirectResponseCode, regexMatch, replace, requestCoalescing, requestHeadersToAdd, requestHeadersToRemove, requestMirrorPolicy, responseHeadersToAdd, responseHeadersToRemove, retryConditions, retryPolicy, routeAction, routeRules, seconds, serveWhileStale, service, stripQuery, suffixMatch, test, timeout, ttl, urlRedirect, urlRewrite, value, weight, weightedBackendServices]
  rules:
  - {exactlyOneOf: [defaultService, defaultRouteAction.weightedBackendServices, defaultUrlRedirect], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: defaultCustomErrorResponsePolicy, items: {max: 1}, from: schema}
  - {path: defaultCustomErrorResponsePolicy.errorResponseRule.overrideResponseCode, wholeNumber: true, from: validator}
  - {path: defaultRouteAction, atLeastOneOf: [cachePolicy, corsPolicy, faultInjectionPolicy, requestMirrorPolicy, retryPolicy, timeout, urlRewrite, weightedBackendServices], from: validator}
  - {path: defaultRouteAction, forbids: [defaultUrlRedirect], from: validator}
  - {path: defaultRouteAction, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.cachePolicy, atLeastOneOf: [cacheBypassRequestHeaderNames, cacheMode, negativeCaching, requestCoalescing, cacheKeyPolicy, clientTtl, defaultTtl, maxTtl, negativeCachingPolicy, serveWhileStale], from: validator}
  - {path: defaultRouteAction.cachePolicy, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.cachePolicy.cacheKeyPolicy, atLeastOneOf: [excludedQueryParameters, includeHost, includeProtocol, includeQueryString, includedCookieNames, includedHeaderNames, includedQueryParameters], from: validator}
  - {path: defaultRouteAction.cachePolicy.cacheKeyPolicy, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.cachePolicy.cacheKeyPolicy.excludedQueryParameters, forbids: [includedQueryParameters], from: validator}
  - {path: defaultRouteAction.cachePolicy.cacheMode, allowed: [CACHE_ALL_STATIC, FORCE_CACHE_ALL, USE_ORIGIN_HEADERS], from: validator}
  - {path: defaultRouteAction.cachePolicy.clientTtl, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.cachePolicy.clientTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: defaultRouteAction.cachePolicy.clientTtl.nanos, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.cachePolicy.clientTtl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultRouteAction.cachePolicy.defaultTtl, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.cachePolicy.defaultTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: defaultRouteAction.cachePolicy.defaultTtl.nanos, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.cachePolicy.defaultTtl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultRouteAction.cachePolicy.maxTtl, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.cachePolicy.maxTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: defaultRouteAction.cachePolicy.maxTtl.nanos, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.cachePolicy.maxTtl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultRouteAction.cachePolicy.negativeCachingPolicy.code, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.cachePolicy.negativeCachingPolicy.ttl, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.cachePolicy.negativeCachingPolicy.ttl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: defaultRouteAction.cachePolicy.negativeCachingPolicy.ttl.nanos, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.cachePolicy.negativeCachingPolicy.ttl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultRouteAction.cachePolicy.serveWhileStale, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.cachePolicy.serveWhileStale.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: defaultRouteAction.cachePolicy.serveWhileStale.nanos, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.cachePolicy.serveWhileStale.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultRouteAction.corsPolicy, atLeastOneOf: [allowCredentials, allowHeaders, allowMethods, allowOriginRegexes, allowOrigins, disabled, exposeHeaders, maxAge], from: validator}
  - {path: defaultRouteAction.corsPolicy, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.corsPolicy.maxAge, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy, atLeastOneOf: [abort, delay], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.faultInjectionPolicy.abort, atLeastOneOf: [httpStatus, percentage], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.abort, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.faultInjectionPolicy.abort.httpStatus, range: {min: 200, max: 599}, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.abort.httpStatus, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.abort.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay, atLeastOneOf: [percentage, fixedDelay], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.faultInjectionPolicy.delay.fixedDelay, atLeastOneOf: [nanos, seconds], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay.fixedDelay, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.faultInjectionPolicy.delay.fixedDelay.nanos, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: defaultRouteAction.maxStreamDuration, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.maxStreamDuration.nanos, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.maxStreamDuration.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultRouteAction.requestMirrorPolicy, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.requestMirrorPolicy.backendService, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultRouteAction.retryPolicy, atLeastOneOf: [numRetries, retryConditions, perTryTimeout], from: validator}
  - {path: defaultRouteAction.retryPolicy, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.retryPolicy.numRetries, range: {min: 1}, from: validator}
  - {path: defaultRouteAction.retryPolicy.numRetries, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.retryPolicy.perTryTimeout, atLeastOneOf: [nanos, seconds], from: validator}
  - {path: defaultRouteAction.retryPolicy.perTryTimeout, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.retryPolicy.perTryTimeout.nanos, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.timeout, atLeastOneOf: [nanos, seconds], from: validator}
  - {path: defaultRouteAction.timeout, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.timeout.nanos, wholeNumber: true, from: validator}
  - {path: defaultRouteAction.urlRewrite, atLeastOneOf: [hostRewrite, pathPrefixRewrite], from: validator}
  - {path: defaultRouteAction.urlRewrite, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.weightedBackendServices.headerAction, items: {max: 1}, from: schema}
  - {path: defaultRouteAction.weightedBackendServices.weight, range: {min: 0, max: 1000}, from: validator}
  - {path: defaultRouteAction.weightedBackendServices.weight, wholeNumber: true, from: validator}
  - {path: defaultUrlRedirect, items: {max: 1}, from: schema}
  - {path: defaultUrlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: defaultUrlRedirect.stripQuery, required: true, doubt: zero-value, from: schema}
  - {path: headerAction, atLeastOneOf: [requestHeadersToRemove, responseHeadersToRemove, requestHeadersToAdd, responseHeadersToAdd], from: validator}
  - {path: headerAction, items: {max: 1}, from: schema}
  - {path: headerAction.requestHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: headerAction.requestHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: headerAction.requestHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: headerAction.responseHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: headerAction.responseHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: headerAction.responseHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: hostRule.hosts, required: true, mayBeEmpty: true, from: schema}
  - {path: hostRule.pathMatcher, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.defaultCustomErrorResponsePolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultCustomErrorResponsePolicy.errorResponseRule.overrideResponseCode, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.cachePolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.cacheKeyPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.cacheMode, allowed: [CACHE_ALL_STATIC, FORCE_CACHE_ALL, USE_ORIGIN_HEADERS], from: validator}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.clientTtl, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.clientTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.clientTtl.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.clientTtl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.defaultTtl, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.defaultTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.defaultTtl.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.defaultTtl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.maxTtl, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.maxTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.maxTtl.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.maxTtl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.negativeCachingPolicy.code, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.negativeCachingPolicy.ttl, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.negativeCachingPolicy.ttl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.negativeCachingPolicy.ttl.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.negativeCachingPolicy.ttl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.serveWhileStale, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.serveWhileStale.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.serveWhileStale.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.cachePolicy.serveWhileStale.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.defaultRouteAction.corsPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.corsPolicy.maxAge, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.abort, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.abort.httpStatus, range: {min: 200, max: 599}, from: validator}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.abort.httpStatus, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.abort.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.delay, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.delay.fixedDelay, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.delay.fixedDelay.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.faultInjectionPolicy.delay.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: pathMatcher.defaultRouteAction.maxStreamDuration, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.maxStreamDuration.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.maxStreamDuration.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.defaultRouteAction.requestMirrorPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.requestMirrorPolicy.backendService, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.defaultRouteAction.retryPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.retryPolicy.numRetries, range: {min: 1}, from: validator}
  - {path: pathMatcher.defaultRouteAction.retryPolicy.numRetries, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.retryPolicy.perTryTimeout, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.retryPolicy.perTryTimeout.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.timeout, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.timeout.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultRouteAction.urlRewrite, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.weightedBackendServices.headerAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultRouteAction.weightedBackendServices.weight, range: {min: 0, max: 1000}, from: validator}
  - {path: pathMatcher.defaultRouteAction.weightedBackendServices.weight, wholeNumber: true, from: validator}
  - {path: pathMatcher.defaultUrlRedirect, items: {max: 1}, from: schema}
  - {path: pathMatcher.defaultUrlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: pathMatcher.defaultUrlRedirect.stripQuery, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.headerAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.headerAction.requestHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.headerAction.requestHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.headerAction.requestHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.headerAction.responseHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.headerAction.responseHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.headerAction.responseHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.name, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.customErrorResponsePolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.customErrorResponsePolicy.errorResponseRule.overrideResponseCode, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.paths, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.cacheKeyPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.cacheMode, allowed: [CACHE_ALL_STATIC, FORCE_CACHE_ALL, USE_ORIGIN_HEADERS], from: validator}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.clientTtl, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.clientTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.clientTtl.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.clientTtl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.defaultTtl, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.defaultTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.defaultTtl.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.defaultTtl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.maxTtl, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.maxTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.maxTtl.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.maxTtl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.negativeCachingPolicy.code, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.negativeCachingPolicy.ttl, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.negativeCachingPolicy.ttl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.negativeCachingPolicy.ttl.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.negativeCachingPolicy.ttl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.serveWhileStale, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.serveWhileStale.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.serveWhileStale.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.cachePolicy.serveWhileStale.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.corsPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.corsPolicy.disabled, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.pathRule.routeAction.corsPolicy.maxAge, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.abort, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.abort.httpStatus, range: {min: 200, max: 599}, from: description}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.abort.httpStatus, required: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.abort.httpStatus, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.abort.percentage, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.delay, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.delay.fixedDelay, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.delay.fixedDelay, required: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.delay.fixedDelay.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.delay.fixedDelay.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.faultInjectionPolicy.delay.percentage, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.pathRule.routeAction.maxStreamDuration, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.maxStreamDuration.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.maxStreamDuration.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.requestMirrorPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.requestMirrorPolicy.backendService, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.retryPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.retryPolicy.numRetries, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.retryPolicy.perTryTimeout, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.retryPolicy.perTryTimeout.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.retryPolicy.perTryTimeout.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.timeout, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.timeout.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.routeAction.timeout.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.urlRewrite, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.backendService, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.headerAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.headerAction.requestHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.headerAction.requestHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.headerAction.requestHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.headerAction.responseHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.headerAction.responseHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.headerAction.responseHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.weight, range: {min: 0, max: 1000}, from: description}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.weight, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.pathRule.routeAction.weightedBackendServices.weight, wholeNumber: true, from: validator}
  - {path: pathMatcher.pathRule.urlRedirect, items: {max: 1}, from: schema}
  - {path: pathMatcher.pathRule.urlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: pathMatcher.pathRule.urlRedirect.stripQuery, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.customErrorResponsePolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.customErrorResponsePolicy.errorResponseRule.overrideResponseCode, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.headerAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.headerAction.requestHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.headerAction.requestHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.headerAction.requestHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.headerAction.responseHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.headerAction.responseHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.headerAction.responseHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.matchRules.headerMatches.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.matchRules.headerMatches.rangeMatch, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.matchRules.headerMatches.rangeMatch.rangeEnd, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.matchRules.headerMatches.rangeMatch.rangeEnd, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.matchRules.headerMatches.rangeMatch.rangeStart, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.matchRules.headerMatches.rangeMatch.rangeStart, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.matchRules.metadataFilters.filterLabels, items: {max: 64}, from: schema}
  - {path: pathMatcher.routeRules.matchRules.metadataFilters.filterLabels, required: true, from: schema}
  - {path: pathMatcher.routeRules.matchRules.metadataFilters.filterLabels.name, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.matchRules.metadataFilters.filterLabels.value, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.matchRules.metadataFilters.filterMatchCriteria, allowed: [MATCH_ALL, MATCH_ANY], from: validator}
  - {path: pathMatcher.routeRules.matchRules.metadataFilters.filterMatchCriteria, required: true, from: schema}
  - {path: pathMatcher.routeRules.matchRules.queryParameterMatches.name, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.priority, range: {min: 0, max: 2147483647}, from: description}
  - {path: pathMatcher.routeRules.priority, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.priority, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.cacheKeyPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.cacheMode, allowed: [CACHE_ALL_STATIC, FORCE_CACHE_ALL, USE_ORIGIN_HEADERS], from: validator}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.clientTtl, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.clientTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.clientTtl.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.clientTtl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.defaultTtl, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.defaultTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.defaultTtl.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.defaultTtl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.maxTtl, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.maxTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.maxTtl.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.maxTtl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.negativeCachingPolicy.code, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.negativeCachingPolicy.ttl, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.negativeCachingPolicy.ttl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.negativeCachingPolicy.ttl.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.negativeCachingPolicy.ttl.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.serveWhileStale, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.serveWhileStale.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.serveWhileStale.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.cachePolicy.serveWhileStale.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.corsPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.corsPolicy.maxAge, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy.abort, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy.abort.httpStatus, range: {min: 200, max: 599}, from: description}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy.abort.httpStatus, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy.delay, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy.delay.fixedDelay, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy.delay.fixedDelay.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.faultInjectionPolicy.delay.fixedDelay.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.maxStreamDuration, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.maxStreamDuration.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.maxStreamDuration.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.requestMirrorPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.requestMirrorPolicy.backendService, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.retryPolicy, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.retryPolicy.numRetries, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.routeAction.retryPolicy.numRetries, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.retryPolicy.perTryTimeout, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.retryPolicy.perTryTimeout.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.retryPolicy.perTryTimeout.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.timeout, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.timeout.nanos, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.routeAction.timeout.seconds, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.urlRewrite, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.backendService, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.headerAction, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.headerAction.requestHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.headerAction.requestHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.headerAction.requestHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.headerAction.responseHeadersToAdd.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.headerAction.responseHeadersToAdd.headerValue, required: true, mayBeEmpty: true, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.headerAction.responseHeadersToAdd.replace, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.weight, range: {min: 0, max: 1000}, from: description}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.weight, required: true, doubt: zero-value, from: schema}
  - {path: pathMatcher.routeRules.routeAction.weightedBackendServices.weight, wholeNumber: true, from: validator}
  - {path: pathMatcher.routeRules.urlRedirect, items: {max: 1}, from: schema}
  - {path: pathMatcher.routeRules.urlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: test.expectedRedirectResponseCode, wholeNumber: true, from: validator}
  - {path: test.headers.name, required: true, mayBeEmpty: true, from: schema}
  - {path: test.headers.value, required: true, mayBeEmpty: true, from: schema}
  - {path: test.host, required: true, mayBeEmpty: true, from: schema}
  - {path: test.path, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpngateway.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: VPNGateway}
  - {group: compute.gcp.upbound.io, kind: VPNGateway}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_vpn_gateway
    identifier: name
    client: sdk
    fields: [description, network, params, project, region, resourceManagerTags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: network, required: true, mayBeEmpty: true, from: schema}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: params, items: {max: 1}, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpntunnel.compute.gcp.upbound.io}
spec:
  targets:
  - {group: compute.gcp.m.upbound.io, kind: VPNTunnel}
  - {group: compute.gcp.upbound.io, kind: VPNTunnel}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_vpn_tunnel
    identifier: name
    client: sdk
    fields: [cipherSuite, description, dh, encryption, ikeVersion, integrity, labels, params, peerExternalGateway, peerExternalGatewayInterface, peerGcpGateway, peerIp, pfs, phase1, phase2, prf, project, region, resourceManagerTags, router, sharedSecret, targetVpnGateway, vpnGateway, vpnGatewayInterface]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: cipherSuite, immutable: true, compare: exact, from: code}
  - {path: cipherSuite, items: {max: 1}, from: schema}
  - {path: cipherSuite.phase1, items: {max: 1}, from: schema}
  - {path: cipherSuite.phase2, items: {max: 1}, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: ikeVersion, immutable: true, compare: exact, default: 2, from: code}
  - {path: ikeVersion, wholeNumber: true, from: validator}
  - {path: localTrafficSelector, immutable: true, listType: set, computed: true, from: code}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: params, items: {max: 1}, from: schema}
  - {path: peerExternalGateway, forbids: [peerGcpGateway], from: validator}
  - {path: peerExternalGateway, immutable: true, compare: last-part, computed: false, from: code}
  - {path: peerExternalGatewayInterface, immutable: true, compare: exact, computed: false, from: code}
  - {path: peerExternalGatewayInterface, wholeNumber: true, from: validator}
  - {path: peerGcpGateway, immutable: true, compare: last-part, computed: false, from: code}
  - {path: peerIp, format: ip, mayBeEmpty: false, from: validator}
  - {path: peerIp, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: remoteTrafficSelector, immutable: true, listType: set, computed: true, from: code}
  - {path: router, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sharedSecret, required: true, mayBeEmpty: true, from: validator}
  - {path: targetVpnGateway, immutable: true, compare: last-part, computed: false, from: code}
  - {path: vpnGateway, immutable: true, compare: last-part, computed: false, from: code}
  - {path: vpnGatewayInterface, immutable: true, compare: exact, computed: false, from: code}
  - {path: vpnGatewayInterface, wholeNumber: true, from: validator}
