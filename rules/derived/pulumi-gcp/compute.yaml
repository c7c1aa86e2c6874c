# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-address}
spec:
  targets:
  - {pulumi: 'gcp:compute:Address'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_address
    client: cli
    fields: [address, addressType, deletionPolicy, description, ipCollection, ipVersion, ipv6EndpointType, labels, name, network, networkTier, prefixLength, project, purpose, region, subnetwork]
  rules:
  - {path: address, immutable: true, compare: exact, computed: true, from: code}
  - {path: addressType, allowed: [EXTERNAL, INTERNAL], from: validator}
  - {path: addressType, immutable: true, compare: exact, default: EXTERNAL, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipCollection, immutable: true, severity: warning, from: code}
  - {path: ipVersion, allowed: [IPV4, IPV6], from: validator}
  - {path: ipVersion, immutable: true, severity: warning, from: code}
  - {path: ipv6EndpointType, allowed: [NETLB, VM], from: validator}
  - {path: ipv6EndpointType, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: network, immutable: true, compare: last-part, computed: false, from: code}
  - {path: networkTier, allowed: [PREMIUM, STANDARD], from: validator}
  - {path: networkTier, immutable: true, compare: exact, computed: true, from: code}
  - {path: prefixLength, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: purpose, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: subnetwork, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-attacheddisk}
spec:
  targets:
  - {pulumi: 'gcp:compute:AttachedDisk'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_attached_disk
    client: cli
    fields: [deletionPolicy, deviceName, disk, instance, interface, mode, project, zone]
  rules:
  - {path: deviceName, immutable: true, compare: exact, computed: true, from: code}
  - {path: disk, immutable: true, compare: last-part, from: code}
  - {path: instance, immutable: true, compare: last-part, from: code}
  - {path: interface, allowed: [NVME, SCSI], mayBeEmpty: false, from: validator}
  - {path: interface, immutable: true, compare: exact, computed: false, from: code}
  - {path: mode, allowed: [READ_ONLY, READ_WRITE], mayBeEmpty: false, from: validator}
  - {path: mode, immutable: true, compare: exact, default: READ_WRITE, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-autoscaler}
spec:
  targets:
  - {pulumi: 'gcp:compute:Autoscaler'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_autoscaler
    client: cli
    fields: [autoscalingPolicy, cooldownPeriod, cpuUtilization, deletionPolicy, description, disabled, durationSec, filter, fixed, loadBalancingUtilization, maxReplicas, maxScaledInReplicas, metrics, minReplicas, minRequiredReplicas, mode, name, percent, predictiveMethod, project, scaleDownControl, scaleInControl, scalingSchedules, schedule, singleInstanceAssignment, stabilizationPeriod, target, timeWindowSec, timeZone, type, zone]
  rules:
  - {path: autoscalingPolicy.metrics.type, allowed: [DELTA_PER_MINUTE, DELTA_PER_SECOND, GAUGE], from: validator}
  - {path: autoscalingPolicy.scaleInControl, atLeastOneOf: [timeWindowSec, maxScaledInReplicas], from: validator}
  - {path: autoscalingPolicy.scaleInControl.maxScaledInReplicas, atLeastOneOf: [fixed, percent], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-backendbucket}
spec:
  targets:
  - {pulumi: 'gcp:compute:BackendBucket'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_backend_bucket
    client: cli
    fields: [bucketName, bypassCacheOnRequestHeaders, cacheKeyPolicy, cacheMode, cdnPolicy, clientTtl, code, compressionMode, customResponseHeaders, defaultTtl, deletionPolicy, description, edgeSecurityPolicy, enableCdn, headerName, includeHttpHeaders, loadBalancingScheme, maxTtl, name, negativeCaching, negativeCachingPolicies, params, project, queryStringWhitelists, requestCoalescing, resourceManagerTags, serveWhileStale, signedUrlCacheMaxAgeSec, ttl]
  rules:
  - {path: cdnPolicy.bypassCacheOnRequestHeaders, items: {max: 5}, from: schema}
  - {path: cdnPolicy.cacheKeyPolicy, atLeastOneOf: [includeHttpHeaders, queryStringWhitelists], from: validator}
  - {path: cdnPolicy.cacheMode, allowed: [CACHE_ALL_STATIC, FORCE_CACHE_ALL, USE_ORIGIN_HEADERS], from: validator}
  - {path: compressionMode, allowed: [AUTOMATIC, DISABLED], from: validator}
  - {path: loadBalancingScheme, allowed: [INTERNAL_MANAGED], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-backendbucketsignedurlkey}
spec:
  targets:
  - {pulumi: 'gcp:compute:BackendBucketSignedUrlKey'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_backend_bucket_signed_url_key
    client: cli
    fields: [backendBucket, deletionPolicy, keyValue, name, project]
  rules:
  - {path: backendBucket, immutable: true, compare: last-part, from: code}
  - {path: keyValue, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-backendservice}
spec:
  targets:
  - {pulumi: 'gcp:compute:BackendService'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_backend_service
    client: cli
    fields: [accessKey, accessKeyId, accessKeyVersion, affinityCookieTtlSec, authenticationConfig, awsV4Authentication, backends, balancingMode, baseEjectionTime, bypassCacheOnRequestHeaders, cacheKeyPolicy, cacheMode, capacityScaler, cdnPolicy, circuitBreakers, clientTlsPolicy, clientTtl, code, compressionMode, connectTimeout, connectionDrainingTimeoutSec, consecutiveErrors, consecutiveGatewayFailure, consistentHash, customMetrics, customPolicy, customRequestHeaders, customResponseHeaders, data, defaultTtl, deletionPolicy, description, dnsName, dryRun, dynamicForwarding, edgeSecurityPolicy, enable, enableCdn, enabled, enforcingConsecutiveErrors, enforcingConsecutiveGatewayFailure, enforcingSuccessRate, externalManagedMigrationState, externalManagedMigrationTestingPercentage, group, headerName, healthChecks, httpCookie, httpHeaderName, iap, includeHost, includeHttpHeaders, includeNamedCookies, includeProtocol, includeQueryString, interval, ipAddressSelectionPolicy, loadBalancingScheme, localityLbPolicies, localityLbPolicy, logConfig, maxConnections, maxConnectionsPerEndpoint, maxConnectionsPerInstance, maxEjectionPercent, maxInFlightRequests, maxInFlightRequestsPerEndpoint, maxInFlightRequestsPerInstance, maxPendingRequests, maxRate, maxRatePerEndpoint, maxRatePerInstance, maxRequests, maxRequestsPerConnection, maxRetries, maxStreamDuration, maxTtl, maxUtilization, minimumRingSize, name, nanos, negativeCaching, negativeCachingPolicies, networkPassThroughLbTrafficPolicy, oauth2ClientId, oauth2ClientSecret, optionalFields, optionalMode, originRegion, outlierDetection, params, path, policy, portName, preference, project, protocol, queryStringBlacklists, queryStringWhitelists, requestCoalescing, resourceManagerTags, sampleRate, seconds, securityPolicy, securitySettings, serveWhileStale, serviceLbPolicy, sessionAffinity, signedUrlCacheMaxAgeSec, sni, strongSessionAffinityCookie, subjectAltNames, successRateMinimumHosts, successRateRequestVolume, successRateStdevFactor, timeoutSec, tlsSettings, trafficDuration, ttl, uniformResourceIdentifier]
  rules:
  - {path: backends.balancingMode, allowed: [CONNECTION, CUSTOM_METRICS, IN_FLIGHT, RATE, UTILIZATION], from: validator}
  - {path: backends.preference, allowed: [DEFAULT, PREFERRED], from: validator}
  - {path: cdnPolicy, atLeastOneOf: [signedUrlCacheMaxAgeSec, cacheKeyPolicy], from: validator}
  - {path: cdnPolicy.cacheKeyPolicy, atLeastOneOf: [includeHost, includeHttpHeaders, includeNamedCookies, includeProtocol, includeQueryString, queryStringBlacklists, queryStringWhitelists], from: validator}
  - {path: cdnPolicy.cacheMode, allowed: [CACHE_ALL_STATIC, FORCE_CACHE_ALL, USE_ORIGIN_HEADERS], from: validator}
  - {path: circuitBreakers, atLeastOneOf: [maxConnections, maxPendingRequests, maxRequests, maxRequestsPerConnection, maxRetries], when: {connectTimeout: {set: false}}, from: validator}
  - {path: compressionMode, allowed: [AUTOMATIC, DISABLED], from: validator}
  - {path: consistentHash, atLeastOneOf: [httpHeaderName, minimumRingSize, httpCookie], from: validator}
  - {path: consistentHash.httpCookie, atLeastOneOf: [name, path, ttl], from: validator}
  - {path: externalManagedMigrationState, allowed: [PREPARE, TEST_ALL_TRAFFIC, TEST_BY_PERCENTAGE], from: validator}
  - {path: ipAddressSelectionPolicy, allowed: [IPV4_ONLY, IPV6_ONLY, PREFER_IPV6], from: validator}
  - {path: loadBalancingScheme, allowed: [EXTERNAL, EXTERNAL_MANAGED, INTERNAL_MANAGED, INTERNAL_SELF_MANAGED], from: validator}
  - {path: localityLbPolicies.policy.name, allowed: [LEAST_REQUEST, MAGLEV, ORIGINAL_DESTINATION, RANDOM, RING_HASH, ROUND_ROBIN], from: validator}
  - {path: localityLbPolicy, allowed: [LEAST_REQUEST, MAGLEV, ORIGINAL_DESTINATION, RANDOM, RING_HASH, ROUND_ROBIN, WEIGHTED_MAGLEV, WEIGHTED_ROUND_ROBIN], from: validator}
  - {path: logConfig, atLeastOneOf: [enable, optionalMode, sampleRate], from: validator}
  - {path: logConfig, atLeastOneOf: [enable, sampleRate], from: validator}
  - {path: logConfig.optionalMode, allowed: [CUSTOM, EXCLUDE_ALL_OPTIONAL, INCLUDE_ALL_OPTIONAL], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: outlierDetection, atLeastOneOf: [consecutiveErrors, consecutiveGatewayFailure, enforcingConsecutiveErrors, enforcingConsecutiveGatewayFailure, enforcingSuccessRate, maxEjectionPercent, successRateMinimumHosts, successRateRequestVolume, successRateStdevFactor, baseEjectionTime, interval], from: validator}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: protocol, allowed: [GRPC, H2C, HTTP, HTTP2, HTTPS, SSL, TCP, UDP, UNSPECIFIED], from: validator}
  - {path: sessionAffinity, allowed: [CLIENT_IP, CLIENT_IP_PORT_PROTO, CLIENT_IP_PROTO, GENERATED_COOKIE, HEADER_FIELD, HTTP_COOKIE, NONE, STRONG_COOKIE_AFFINITY], from: validator}
  - {path: strongSessionAffinityCookie, atLeastOneOf: [name, path, ttl], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-backendservicesignedurlkey}
spec:
  targets:
  - {pulumi: 'gcp:compute:BackendServiceSignedUrlKey'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_backend_service_signed_url_key
    client: cli
    fields: [backendService, deletionPolicy, keyValue, name, project]
  rules:
  - {path: backendService, immutable: true, compare: last-part, from: code}
  - {path: keyValue, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-crosssitenetwork}
spec:
  targets:
  - {pulumi: 'gcp:compute:CrossSiteNetwork'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_cross_site_network
    client: cli
    fields: [deletionPolicy, description, name, project]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-disk}
spec:
  targets:
  - {pulumi: 'gcp:compute:Disk'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_disk
    client: cli
    fields: [accessMode, architecture, asyncPrimaryDisk, createSnapshotBeforeDestroy, createSnapshotBeforeDestroyPrefix, deletionPolicy, description, disk, diskEncryptionKey, enableConfidentialCompute, eraseWindowsVssSignature, guestOsFeatures, image, interface, kmsKeySelfLink, kmsKeyServiceAccount, labels, licenses, multiWriter, name, params, physicalBlockSizeBytes, project, provisionedIops, provisionedThroughput, rawKey, resourceManagerTags, resourcePolicies, rsaEncryptedKey, size, snapshot, sourceDisk, sourceImageEncryptionKey, sourceInstantSnapshot, sourceSnapshotEncryptionKey, sourceStorageObject, storagePool, type, zone]
  rules:
  - {path: architecture, immutable: true, compare: exact, computed: false, from: code}
  - {path: asyncPrimaryDisk.disk, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskEncryptionKey.kmsKeySelfLink, immutable: true, compare: last-part, computed: false, from: code}
  - {path: diskEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskEncryptionKey.rawKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskEncryptionKey.rsaEncryptedKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: enableConfidentialCompute, immutable: true, compare: exact, computed: true, from: code}
  - {path: guestOsFeatures, immutable: true, compare: exact, listType: set, from: code}
  - {path: image, immutable: true, severity: warning, from: code}
  - {path: licenses, immutable: true, compare: last-part, listType: ordered, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: physicalBlockSizeBytes, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: size, immutable: true, mayGrow: true, from: code}
  - {path: snapshot, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceDisk, immutable: true, severity: warning, from: code}
  - {path: sourceImageEncryptionKey.kmsKeySelfLink, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceImageEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceImageEncryptionKey.rawKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceInstantSnapshot, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceSnapshotEncryptionKey.kmsKeySelfLink, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceSnapshotEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceSnapshotEncryptionKey.rawKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceStorageObject, immutable: true, compare: exact, computed: false, from: code}
  - {path: storagePool, immutable: true, compare: last-part, computed: false, from: code}
  - {path: type, immutable: true, compare: last-part, default: pd-standard, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-diskasyncreplication}
spec:
  targets:
  - {pulumi: 'gcp:compute:DiskAsyncReplication'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_disk_async_replication
    client: cli
    fields: [deletionPolicy, disk, primaryDisk, secondaryDisk]
  rules:
  - {path: primaryDisk, immutable: true, compare: last-part, from: code}
  - {path: secondaryDisk.disk, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-diskiambinding}
spec:
  targets:
  - {pulumi: 'gcp:compute:DiskIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_disk_iam_binding
    client: cli
    fields: [condition, description, expression, members, name, project, role, title, zone]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-diskiammember}
spec:
  targets:
  - {pulumi: 'gcp:compute:DiskIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_disk_iam_member
    client: cli
    fields: [condition, description, expression, member, name, project, role, title, zone]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-diskiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:DiskIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_disk_iam_policy
    client: cli
    fields: [name, policyData, project, zone]
  rules:
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-diskresourcepolicyattachment}
spec:
  targets:
  - {pulumi: 'gcp:compute:DiskResourcePolicyAttachment'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_disk_resource_policy_attachment
    client: cli
    fields: [deletionPolicy, disk, name, project, zone]
  rules:
  - {path: disk, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-externalvpngateway}
spec:
  targets:
  - {pulumi: 'gcp:compute:ExternalVpnGateway'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_external_vpn_gateway
    client: cli
    fields: [deletionPolicy, description, id, interfaces, ipAddress, ipv6Address, labels, name, params, project, redundancyType, resourceManagerTags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: interfaces, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: redundancyType, allowed: [FOUR_IPS_REDUNDANCY, SINGLE_IP_INTERNALLY_REDUNDANT, TWO_IPS_REDUNDANCY], from: validator}
  - {path: redundancyType, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-firewall}
spec:
  targets:
  - {pulumi: 'gcp:compute:Firewall'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_firewall
    client: cli
    fields: [allows, deletionPolicy, denies, description, destinationRanges, direction, disabled, enableLogging, logConfig, metadata, name, network, params, ports, priority, project, protocol, resourceManagerTags, sourceRanges, sourceServiceAccounts, sourceTags, targetServiceAccounts, targetTags]
  rules:
  - {exactlyOneOf: [allows, denies], from: validator}
  - {path: direction, allowed: [EGRESS, INGRESS], from: validator}
  - {path: direction, immutable: true, compare: exact, computed: true, from: code}
  - {path: logConfig.metadata, allowed: [EXCLUDE_ALL_METADATA, INCLUDE_ALL_METADATA], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: priority, range: {min: 0, max: 65535}, from: validator}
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
metadata: {name: pulumi-gcp-compute-firewallpolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:FirewallPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_firewall_policy
    client: cli
    fields: [deletionPolicy, description, parent, shortName]
  rules:
  - {path: parent, immutable: true, compare: last-part, from: code}
  - {path: shortName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-firewallpolicyassociation}
spec:
  targets:
  - {pulumi: 'gcp:compute:FirewallPolicyAssociation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_firewall_policy_association
    client: cli
    fields: [attachmentTarget, deletionPolicy, firewallPolicy, name]
  rules:
  - {path: attachmentTarget, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-firewallpolicyrule}
spec:
  targets:
  - {pulumi: 'gcp:compute:FirewallPolicyRule'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_firewall_policy_rule
    client: cli
    fields: [action, deletionPolicy, description, destAddressGroups, destFqdns, destIpRanges, destNetworkContext, destNetworkScope, destRegionCodes, destThreatIntelligences, direction, disabled, enableLogging, firewallPolicy, ipProtocol, layer4Configs, match, name, ports, priority, securityProfileGroup, srcAddressGroups, srcFqdns, srcIpRanges, srcNetworkContext, srcNetworkScope, srcNetworks, srcRegionCodes, srcSecureTags, srcThreatIntelligences, targetResources, targetSecureTags, targetServiceAccounts, tlsInspect]
  rules:
  - {path: direction, allowed: [EGRESS, INGRESS], from: validator}
  - {path: firewallPolicy, immutable: true, compare: last-part, from: code}
  - {path: match.destNetworkContext, allowed: [INTERNET, INTRA_VPC, NON_INTERNET, UNSPECIFIED, VPC_NETWORKS], from: validator}
  - {path: match.layer4Configs, required: true, from: schema}
  - {path: match.srcNetworkContext, allowed: [INTERNET, INTRA_VPC, NON_INTERNET, UNSPECIFIED, VPC_NETWORKS], from: validator}
  - {path: match.srcSecureTags.name, pattern: '^(?:tagValues/[0-9]+)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: priority, immutable: true, compare: exact, from: code}
  - {path: targetSecureTags.name, pattern: '^(?:tagValues/[0-9]+)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-firewallpolicywithrules}
spec:
  targets:
  - {pulumi: 'gcp:compute:FirewallPolicyWithRules'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_firewall_policy_with_rules
    client: cli
    fields: [action, deletionPolicy, description, destAddressGroups, destFqdns, destIpRanges, destNetworkScope, destRegionCodes, destThreatIntelligences, direction, disabled, enableLogging, ipProtocol, layer4Configs, match, name, parent, ports, priority, ruleName, rules, securityProfileGroup, shortName, srcAddressGroups, srcFqdns, srcIpRanges, srcNetworkScope, srcNetworks, srcRegionCodes, srcSecureTags, srcThreatIntelligences, targetResources, targetSecureTags, targetServiceAccounts, tlsInspect]
  rules:
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: rules, required: true, from: schema}
  - {path: rules.direction, allowed: [EGRESS, INGRESS], from: validator}
  - {path: rules.match.layer4Configs, required: true, from: schema}
  - {path: shortName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-forwardingrule}
spec:
  targets:
  - {pulumi: 'gcp:compute:ForwardingRule'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_forwarding_rule
    client: cli
    fields: [allPorts, allowGlobalAccess, allowPscGlobalAccess, backendService, deletionPolicy, description, ipAddress, ipCollection, ipProtocol, ipVersion, isMirroringCollector, labels, loadBalancingScheme, name, namespace, network, networkTier, noAutomateDnsZone, portRange, ports, project, recreateClosedPsc, region, service, serviceDirectoryRegistrations, serviceLabel, sourceIpRanges, subnetwork, target]
  rules:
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
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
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
  - {path: serviceLabel, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceLabel, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, from: validator}
  - {path: sourceIpRanges, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: subnetwork, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-globaladdress}
spec:
  targets:
  - {pulumi: 'gcp:compute:GlobalAddress'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_global_address
    client: cli
    fields: [address, addressType, deletionPolicy, description, ipVersion, labels, name, network, prefixLength, project, purpose]
  rules:
  - {path: address, immutable: true, compare: exact, computed: true, from: code}
  - {path: addressType, allowed: [EXTERNAL, INTERNAL], from: validator}
  - {path: addressType, immutable: true, severity: warning, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipVersion, allowed: [IPV4, IPV6], from: validator}
  - {path: ipVersion, immutable: true, severity: warning, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: network, immutable: true, compare: last-part, computed: false, from: code}
  - {path: prefixLength, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: purpose, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-globalforwardingrule}
spec:
  targets:
  - {pulumi: 'gcp:compute:GlobalForwardingRule'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_global_forwarding_rule
    client: cli
    fields: [allowPscGlobalAccess, deletionPolicy, description, externalManagedBackendBucketMigrationState, externalManagedBackendBucketMigrationTestingPercentage, filterLabels, filterMatchCriteria, ipAddress, ipProtocol, ipVersion, labels, loadBalancingScheme, metadataFilters, name, namespace, network, networkTier, noAutomateDnsZone, portRange, project, serviceDirectoryRegion, serviceDirectoryRegistrations, sourceIpRanges, subnetwork, target, value]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: externalManagedBackendBucketMigrationState, allowed: [PREPARE, TEST_ALL_TRAFFIC, TEST_BY_PERCENTAGE], from: validator}
  - {path: ipAddress, immutable: true, computed: true, severity: warning, from: code}
  - {path: ipProtocol, allowed: [AH, ESP, ICMP, SCTP, TCP, UDP], from: validator}
  - {path: ipProtocol, immutable: true, compare: ignore-case, computed: true, from: code}
  - {path: ipVersion, allowed: [IPV4, IPV6], from: validator}
  - {path: ipVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: loadBalancingScheme, allowed: [EXTERNAL, EXTERNAL_MANAGED, INTERNAL_MANAGED, INTERNAL_SELF_MANAGED], from: validator}
  - {path: metadataFilters, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: metadataFilters.filterLabels, items: {max: 64}, from: schema}
  - {path: metadataFilters.filterLabels, required: true, from: schema}
  - {path: metadataFilters.filterMatchCriteria, allowed: [MATCH_ALL, MATCH_ANY], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: network, immutable: true, compare: last-part, computed: true, from: code}
  - {path: networkTier, allowed: [PREMIUM, STANDARD], from: validator}
  - {path: networkTier, immutable: true, compare: exact, computed: true, from: code}
  - {path: noAutomateDnsZone, immutable: true, compare: exact, computed: false, from: code}
  - {path: portRange, immutable: true, severity: warning, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceDirectoryRegistrations, immutable: true, compare: exact, from: code}
  - {path: sourceIpRanges, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: subnetwork, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-globalnetworkendpoint}
spec:
  targets:
  - {pulumi: 'gcp:compute:GlobalNetworkEndpoint'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_global_network_endpoint
    client: cli
    fields: [deletionPolicy, fqdn, globalNetworkEndpointGroup, ipAddress, port, project]
  rules:
  - {atLeastOneOf: [fqdn, ipAddress], from: validator}
  - {path: fqdn, immutable: true, compare: exact, computed: false, from: code}
  - {path: globalNetworkEndpointGroup, immutable: true, compare: last-part, from: code}
  - {path: ipAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, immutable: true, compare: exact, from: code}
  - {path: port, range: {min: 1}, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-globalnetworkendpointgroup}
spec:
  targets:
  - {pulumi: 'gcp:compute:GlobalNetworkEndpointGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_global_network_endpoint_group
    client: cli
    fields: [defaultPort, deletionPolicy, description, name, networkEndpointType, project]
  rules:
  - {path: defaultPort, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, from: validator}
  - {path: networkEndpointType, allowed: [INTERNET_FQDN_PORT, INTERNET_IP_PORT], from: validator}
  - {path: networkEndpointType, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-havpngateway}
spec:
  targets:
  - {pulumi: 'gcp:compute:HaVpnGateway'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_ha_vpn_gateway
    client: cli
    fields: [deletionPolicy, description, gatewayIpVersion, id, interconnectAttachment, labels, name, network, params, project, region, resourceManagerTags, stackType, vpnInterfaces]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: gatewayIpVersion, allowed: [IPV4, IPV6], from: validator}
  - {path: gatewayIpVersion, immutable: true, compare: exact, default: IPV4, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: stackType, allowed: [IPV4_IPV6, IPV4_ONLY, IPV6_ONLY], from: validator}
  - {path: stackType, immutable: true, compare: exact, default: IPV4_ONLY, from: code}
  - {path: vpnInterfaces, immutable: true, listType: ordered, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-healthcheck}
spec:
  targets:
  - {pulumi: 'gcp:compute:HealthCheck'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_health_check
    client: cli
    fields: [checkIntervalSec, deletionPolicy, description, enable, grpcHealthCheck, grpcServiceName, grpcTlsHealthCheck, healthyThreshold, host, http2HealthCheck, httpHealthCheck, httpsHealthCheck, logConfig, name, port, portName, portSpecification, project, proxyHeader, request, requestPath, response, sourceRegions, sslHealthCheck, tcpHealthCheck, timeoutSec, unhealthyThreshold]
  rules:
  - {exactlyOneOf: [grpcHealthCheck, grpcTlsHealthCheck, http2HealthCheck, httpHealthCheck, httpsHealthCheck, sslHealthCheck, tcpHealthCheck], from: validator}
  - {path: grpcHealthCheck, atLeastOneOf: [grpcServiceName, port, portName, portSpecification], from: validator}
  - {path: grpcHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: grpcTlsHealthCheck, atLeastOneOf: [grpcServiceName, port, portSpecification], from: validator}
  - {path: grpcTlsHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: http2HealthCheck, atLeastOneOf: [host, port, portName, portSpecification, proxyHeader, requestPath, response], from: validator}
  - {path: http2HealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: http2HealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: httpHealthCheck, atLeastOneOf: [host, port, portName, portSpecification, proxyHeader, requestPath, response], from: validator}
  - {path: httpHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: httpHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: httpsHealthCheck, atLeastOneOf: [host, port, portName, portSpecification, proxyHeader, requestPath, response], from: validator}
  - {path: httpsHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: httpsHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceRegions, items: {min: 3, max: 3}, from: validator}
  - {path: sslHealthCheck, atLeastOneOf: [port, portName, portSpecification, proxyHeader, request, response], from: validator}
  - {path: sslHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: sslHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: tcpHealthCheck, atLeastOneOf: [port, portName, portSpecification, proxyHeader, request, response], from: validator}
  - {path: tcpHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: tcpHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-httphealthcheck}
spec:
  targets:
  - {pulumi: 'gcp:compute:HttpHealthCheck'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_http_health_check
    client: cli
    fields: [checkIntervalSec, deletionPolicy, description, healthyThreshold, host, name, port, project, requestPath, timeoutSec, unhealthyThreshold]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-httpshealthcheck}
spec:
  targets:
  - {pulumi: 'gcp:compute:HttpsHealthCheck'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_https_health_check
    client: cli
    fields: [checkIntervalSec, deletionPolicy, description, healthyThreshold, host, name, port, project, requestPath, timeoutSec, unhealthyThreshold]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-image}
spec:
  targets:
  - {pulumi: 'gcp:compute:Image'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_image
    client: cli
    fields: [containerType, content, dbs, dbxs, deletionPolicy, description, diskSizeGb, family, fileType, guestOsFeatures, imageEncryptionKey, keks, kmsKeySelfLink, kmsKeyServiceAccount, labels, licenses, name, params, pk, project, rawDisk, rawKey, resourceManagerTags, rsaEncryptedKey, sha1, shieldedInstanceInitialState, source, sourceDisk, sourceDiskEncryptionKey, sourceImage, sourceImageEncryptionKey, sourceSnapshot, sourceSnapshotEncryptionKey, storageLocations, type]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskSizeGb, immutable: true, compare: exact, computed: true, from: code}
  - {path: family, immutable: true, compare: exact, computed: false, from: code}
  - {path: guestOsFeatures, immutable: true, compare: exact, listType: set, from: code}
  - {path: guestOsFeatures.type, allowed: [GVNIC, IDPF, MULTI_IP_SUBNET, SECURE_BOOT, SEV_CAPABLE, SEV_LIVE_MIGRATABLE, SEV_LIVE_MIGRATABLE_V2, SEV_SNP_CAPABLE, SNP_SVSM_CAPABLE, SUSPEND_RESUME_COMPATIBLE, TDX_CAPABLE, UEFI_COMPATIBLE, VIRTIO_SCSI_MULTIQUEUE, WINDOWS], from: validator}
  - {path: imageEncryptionKey.kmsKeySelfLink, immutable: true, compare: last-part, computed: false, from: code}
  - {path: imageEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: imageEncryptionKey.rawKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: imageEncryptionKey.rsaEncryptedKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: licenses, immutable: true, compare: last-part, listType: ordered, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rawDisk.containerType, allowed: [TAR], from: validator}
  - {path: rawDisk.containerType, immutable: true, compare: exact, default: TAR, from: code}
  - {path: rawDisk.sha1, immutable: true, severity: warning, from: code}
  - {path: rawDisk.source, immutable: true, compare: exact, from: code}
  - {path: shieldedInstanceInitialState.dbs, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: shieldedInstanceInitialState.dbxs, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: shieldedInstanceInitialState.keks, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: shieldedInstanceInitialState.pk.content, immutable: true, severity: warning, from: code}
  - {path: shieldedInstanceInitialState.pk.fileType, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceDisk, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceDiskEncryptionKey.kmsKeySelfLink, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceDiskEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceDiskEncryptionKey.rawKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceDiskEncryptionKey.rsaEncryptedKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceImage, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceImageEncryptionKey.kmsKeySelfLink, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceImageEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceImageEncryptionKey.rawKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceImageEncryptionKey.rsaEncryptedKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceSnapshot, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceSnapshotEncryptionKey.kmsKeySelfLink, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceSnapshotEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceSnapshotEncryptionKey.rawKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceSnapshotEncryptionKey.rsaEncryptedKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: storageLocations, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-imageiambinding}
spec:
  targets:
  - {pulumi: 'gcp:compute:ImageIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_image_iam_binding
    client: cli
    fields: [condition, description, expression, image, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: image, immutable: true, compare: last-part, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-imageiammember}
spec:
  targets:
  - {pulumi: 'gcp:compute:ImageIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_image_iam_member
    client: cli
    fields: [condition, description, expression, image, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: image, immutable: true, compare: last-part, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-imageiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:ImageIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_image_iam_policy
    client: cli
    fields: [image, policyData, project]
  rules:
  - {path: image, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instance}
spec:
  targets:
  - {pulumi: 'gcp:compute:Instance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instance
    client: cli
    fields: [accessConfigs, advancedMachineFeatures, aliasIpRanges, allowStoppingForUpdate, architecture, attachedDisks, autoDelete, automaticRestart, availabilityDomain, bootDisk, canIpForward, confidentialInstanceConfig, confidentialInstanceType, count, deletionPolicy, deletionProtection, description, desiredStatus, deviceName, discardLocalSsd, diskEncryptionKeyRaw, diskEncryptionKeyRsa, diskEncryptionServiceAccount, email, enableConfidentialCompute, enableDisplay, enableIntegrityMonitoring, enableNestedVirtualization, enableSecureBoot, enableUefiNetworking, enableVtpm, eraseWindowsVssSignature, externalIpv6, externalIpv6PrefixLength, forceAttach, gracefulShutdown, guestAccelerators, guestOsFeatures, hostErrorTimeoutSeconds, hostname, igmpQuery, image, initializeParams, instanceEncryptionKey, instanceTerminationAction, interface, internalIpv6PrefixLength, ipCidrRange, ipv6AccessConfigs, ipv6Address, key, keyRevocationActionType, kmsKeySelfLink, kmsKeyServiceAccount, labels, localSsdRecoveryTimeout, macAddress, machineType, maintenanceInterval, maxRunDuration, metadata, metadataStartupScript, minCpuPlatform, minNodeCpus, mode, name, nanos, natIp, network, networkAttachment, networkInterfaces, networkIp, networkPerformanceConfig, networkTier, nicType, nodeAffinities, onHostMaintenance, onInstanceStopAction, operator, params, partnerMetadata, performanceMonitoringUnit, preemptible, preemptionNoticeDuration, project, provisionedIops, provisionedThroughput, provisioningModel, publicPtrDomainName, queueCount, rawKey, replicaZones, reservationAffinity, resourceManagerTags, resourcePolicies, rsaEncryptedKey, scheduling, scopes, scratchDisks, seconds, securityPolicy, serviceAccount, shieldedInstanceConfig, size, skipGuestOsShutdown, snapshot, source, sourceImageEncryptionKey, sourceSnapshotEncryptionKey, specificReservation, stackType, storagePool, subnetwork, subnetworkProject, subnetworkRangeName, tags, terminationTime, threadsPerCore, totalEgressBandwidthTier, turboMode, type, values, visibleCoreCount, vlan, zone]
  rules:
  - {path: advancedMachineFeatures, atLeastOneOf: [enableNestedVirtualization, enableUefiNetworking, performanceMonitoringUnit, threadsPerCore, turboMode, visibleCoreCount], from: validator}
  - {path: advancedMachineFeatures.enableUefiNetworking, immutable: true, compare: exact, computed: false, from: code}
  - {path: advancedMachineFeatures.performanceMonitoringUnit, allowed: [ARCHITECTURAL, ENHANCED, STANDARD], mayBeEmpty: false, from: validator}
  - {path: advancedMachineFeatures.turboMode, allowed: [ALL_CORE_MAX], mayBeEmpty: false, from: validator}
  - {path: attachedDisks.mode, allowed: [READ_ONLY, READ_WRITE], mayBeEmpty: false, from: validator}
  - {path: bootDisk, atLeastOneOf: [autoDelete, deviceName, diskEncryptionKeyRaw, diskEncryptionKeyRsa, diskEncryptionServiceAccount, forceAttach, guestOsFeatures, kmsKeySelfLink, mode, source, initializeParams], from: validator}
  - {path: bootDisk.deviceName, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.diskEncryptionKeyRaw, forbids: [diskEncryptionKeyRsa], from: validator}
  - {path: bootDisk.diskEncryptionKeyRaw, forbids: [kmsKeySelfLink], from: validator}
  - {path: bootDisk.diskEncryptionKeyRaw, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.diskEncryptionKeyRsa, forbids: [kmsKeySelfLink], from: validator}
  - {path: bootDisk.diskEncryptionKeyRsa, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.diskEncryptionServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.forceAttach, immutable: true, severity: warning, from: code}
  - {path: bootDisk.guestOsFeatures, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: bootDisk.initializeParams, atLeastOneOf: [architecture, enableConfidentialCompute, image, labels, provisionedIops, provisionedThroughput, replicaZones, resourceManagerTags, resourcePolicies, size, snapshot, storagePool, type, sourceImageEncryptionKey, sourceSnapshotEncryptionKey], from: validator}
  - {path: bootDisk.initializeParams.architecture, allowed: [ARM64, X86_64], mayBeEmpty: false, from: validator}
  - {path: bootDisk.initializeParams.architecture, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.enableConfidentialCompute, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.initializeParams.image, immutable: true, computed: true, severity: warning, from: code}
  - {path: bootDisk.initializeParams.provisionedIops, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.provisionedThroughput, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.replicaZones, immutable: true, compare: last-part, listType: ordered, computed: false, from: code}
  - {path: bootDisk.initializeParams.resourceManagerTags, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.initializeParams.resourcePolicies, immutable: true, compare: last-part, listType: ordered, computed: true, from: code}
  - {path: bootDisk.initializeParams.size, range: {min: 1}, from: validator}
  - {path: bootDisk.initializeParams.snapshot, immutable: true, compare: last-part, computed: true, from: code}
  - {path: bootDisk.initializeParams.sourceImageEncryptionKey.kmsKeySelfLink, immutable: true, computed: true, severity: warning, from: code}
  - {path: bootDisk.initializeParams.sourceImageEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.initializeParams.sourceImageEncryptionKey.rawKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.initializeParams.sourceImageEncryptionKey.rsaEncryptedKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.initializeParams.sourceSnapshotEncryptionKey.kmsKeySelfLink, immutable: true, computed: true, severity: warning, from: code}
  - {path: bootDisk.initializeParams.sourceSnapshotEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.initializeParams.sourceSnapshotEncryptionKey.rawKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.initializeParams.sourceSnapshotEncryptionKey.rsaEncryptedKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: bootDisk.initializeParams.storagePool, immutable: true, compare: last-part, computed: false, from: code}
  - {path: bootDisk.initializeParams.type, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.interface, allowed: [NVME, SCSI], mayBeEmpty: false, from: validator}
  - {path: bootDisk.kmsKeySelfLink, immutable: true, compare: last-part, computed: true, from: code}
  - {path: bootDisk.mode, allowed: [READ_ONLY, READ_WRITE], mayBeEmpty: false, from: validator}
  - {path: bootDisk.mode, immutable: true, compare: exact, default: READ_WRITE, from: code}
  - {path: bootDisk.source, immutable: true, compare: last-part, computed: true, from: code}
  - {path: confidentialInstanceConfig, atLeastOneOf: [confidentialInstanceType, enableConfidentialCompute], from: validator}
  - {path: desiredStatus, allowed: [RUNNING, SUSPENDED, TERMINATED], mayBeEmpty: false, from: validator}
  - {path: guestAccelerators, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: hostname, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceEncryptionKey.kmsKeySelfLink, immutable: true, computed: true, severity: warning, from: code}
  - {path: instanceEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyRevocationActionType, allowed: [NONE, STOP], from: validator}
  - {path: keyRevocationActionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 63}, from: validator}
  - {path: name, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', mayBeEmpty: false, from: validator}
  - {path: networkInterfaces, required: true, from: schema}
  - {path: networkInterfaces.igmpQuery, allowed: [IGMP_QUERY_DISABLED, IGMP_QUERY_V2], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.nicType, allowed: [GVNIC, IDPF, IRDMA, MRDMA, VIRTIO_NET], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.stackType, allowed: [IPV4_IPV6, IPV4_ONLY, IPV6_ONLY], from: validator}
  - {path: networkInterfaces.vlan, range: {min: 2, max: 255}, from: validator}
  - {path: networkPerformanceConfig, immutable: true, compare: exact, from: code}
  - {path: networkPerformanceConfig.totalEgressBandwidthTier, allowed: [DEFAULT, TIER_1], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservationAffinity, immutable: true, compare: exact, from: code}
  - {path: reservationAffinity.type, allowed: [ANY_RESERVATION, NO_RESERVATION, SPECIFIC_RESERVATION], from: validator}
  - {path: scheduling, atLeastOneOf: [automaticRestart, availabilityDomain, instanceTerminationAction, minNodeCpus, onHostMaintenance, preemptible, provisioningModel, terminationTime, localSsdRecoveryTimeout, maxRunDuration, nodeAffinities, onInstanceStopAction], when: {gracefulShutdown: {set: false}, hostErrorTimeoutSeconds: {set: false}, maintenanceInterval: {set: false}, preemptionNoticeDuration: {set: false}, skipGuestOsShutdown: {set: false}}, from: validator}
  - {path: scheduling.localSsdRecoveryTimeout, immutable: true, compare: exact, from: code}
  - {path: scheduling.maxRunDuration, immutable: true, compare: exact, from: code}
  - {path: scheduling.nodeAffinities.operator, allowed: [IN, NOT_IN], from: validator}
  - {path: scheduling.onInstanceStopAction, immutable: true, compare: exact, from: code}
  - {path: scheduling.preemptible, immutable: true, compare: exact, computed: false, from: code}
  - {path: scheduling.provisioningModel, immutable: true, compare: exact, computed: true, from: code}
  - {path: scheduling.terminationTime, immutable: true, compare: exact, computed: false, from: code}
  - {path: scratchDisks.interface, allowed: [NVME, SCSI], from: validator}
  - {path: scratchDisks.size, range: {min: 375}, from: validator}
  - {path: shieldedInstanceConfig, atLeastOneOf: [enableIntegrityMonitoring, enableSecureBoot, enableVtpm], from: validator}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instancefromtemplate}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstanceFromTemplate'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instance_from_template
    client: cli
    fields: [accessConfigs, advancedMachineFeatures, aliasIpRanges, allowStoppingForUpdate, architecture, attachedDisks, autoDelete, automaticRestart, availabilityDomain, bootDisk, canIpForward, confidentialInstanceConfig, confidentialInstanceType, count, deletionPolicy, deletionProtection, description, desiredStatus, deviceName, discardLocalSsd, diskEncryptionKeyRaw, diskEncryptionKeyRsa, diskEncryptionServiceAccount, email, enableConfidentialCompute, enableDisplay, enableIntegrityMonitoring, enableNestedVirtualization, enableSecureBoot, enableUefiNetworking, enableVtpm, eraseWindowsVssSignature, externalIpv6, externalIpv6PrefixLength, forceAttach, gracefulShutdown, guestAccelerators, guestOsFeatures, hostErrorTimeoutSeconds, hostname, igmpQuery, image, initializeParams, instanceEncryptionKey, instanceTerminationAction, interface, internalIpv6PrefixLength, ipCidrRange, ipv6AccessConfigs, ipv6Address, key, keyRevocationActionType, kmsKeySelfLink, kmsKeyServiceAccount, labels, localSsdRecoveryTimeout, macAddress, machineType, maintenanceInterval, maxRunDuration, metadata, metadataStartupScript, minCpuPlatform, minNodeCpus, mode, name, nanos, natIp, network, networkAttachment, networkInterfaces, networkIp, networkPerformanceConfig, networkTier, nicType, nodeAffinities, onHostMaintenance, onInstanceStopAction, operator, params, partnerMetadata, performanceMonitoringUnit, preemptible, preemptionNoticeDuration, project, provisionedIops, provisionedThroughput, provisioningModel, publicPtrDomainName, queueCount, rawKey, replicaZones, reservationAffinity, resourceManagerTags, resourcePolicies, rsaEncryptedKey, scheduling, scopes, scratchDisks, seconds, securityPolicy, serviceAccount, shieldedInstanceConfig, size, skipGuestOsShutdown, snapshot, source, sourceImageEncryptionKey, sourceInstanceTemplate, sourceSnapshotEncryptionKey, specificReservation, stackType, storagePool, subnetwork, subnetworkProject, subnetworkRangeName, tags, terminationTime, threadsPerCore, totalEgressBandwidthTier, turboMode, type, values, visibleCoreCount, vlan, zone]
  rules:
  - {path: advancedMachineFeatures, atLeastOneOf: [enableNestedVirtualization, enableUefiNetworking, performanceMonitoringUnit, threadsPerCore, turboMode, visibleCoreCount], from: validator}
  - {path: advancedMachineFeatures.enableUefiNetworking, immutable: true, compare: exact, computed: true, from: code}
  - {path: advancedMachineFeatures.performanceMonitoringUnit, allowed: [ARCHITECTURAL, ENHANCED, STANDARD], mayBeEmpty: false, from: validator}
  - {path: advancedMachineFeatures.turboMode, allowed: [ALL_CORE_MAX], mayBeEmpty: false, from: validator}
  - {path: attachedDisks.mode, allowed: [READ_ONLY, READ_WRITE], mayBeEmpty: false, from: validator}
  - {path: bootDisk, atLeastOneOf: [autoDelete, deviceName, diskEncryptionKeyRaw, diskEncryptionKeyRsa, diskEncryptionServiceAccount, forceAttach, guestOsFeatures, kmsKeySelfLink, mode, source, initializeParams], from: validator}
  - {path: bootDisk.deviceName, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.diskEncryptionKeyRaw, forbids: [diskEncryptionKeyRsa], from: validator}
  - {path: bootDisk.diskEncryptionKeyRaw, forbids: [kmsKeySelfLink], from: validator}
  - {path: bootDisk.diskEncryptionKeyRaw, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.diskEncryptionKeyRsa, forbids: [kmsKeySelfLink], from: validator}
  - {path: bootDisk.diskEncryptionKeyRsa, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.diskEncryptionServiceAccount, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.forceAttach, immutable: true, computed: true, severity: warning, from: code}
  - {path: bootDisk.guestOsFeatures, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: bootDisk.initializeParams, atLeastOneOf: [architecture, enableConfidentialCompute, image, labels, provisionedIops, provisionedThroughput, replicaZones, resourceManagerTags, resourcePolicies, size, snapshot, storagePool, type, sourceImageEncryptionKey, sourceSnapshotEncryptionKey], from: validator}
  - {path: bootDisk.initializeParams.architecture, allowed: [ARM64, X86_64], mayBeEmpty: false, from: validator}
  - {path: bootDisk.initializeParams.architecture, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.enableConfidentialCompute, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.image, immutable: true, computed: true, severity: warning, from: code}
  - {path: bootDisk.initializeParams.provisionedIops, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.provisionedThroughput, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.replicaZones, immutable: true, compare: last-part, listType: ordered, computed: true, from: code}
  - {path: bootDisk.initializeParams.resourceManagerTags, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.resourcePolicies, immutable: true, compare: last-part, listType: ordered, computed: true, from: code}
  - {path: bootDisk.initializeParams.size, range: {min: 1}, from: validator}
  - {path: bootDisk.initializeParams.snapshot, immutable: true, compare: last-part, computed: true, from: code}
  - {path: bootDisk.initializeParams.sourceImageEncryptionKey.kmsKeySelfLink, immutable: true, computed: true, severity: warning, from: code}
  - {path: bootDisk.initializeParams.sourceImageEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.sourceImageEncryptionKey.rawKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.sourceImageEncryptionKey.rsaEncryptedKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.sourceSnapshotEncryptionKey.kmsKeySelfLink, immutable: true, computed: true, severity: warning, from: code}
  - {path: bootDisk.initializeParams.sourceSnapshotEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.sourceSnapshotEncryptionKey.rawKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.sourceSnapshotEncryptionKey.rsaEncryptedKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.initializeParams.storagePool, immutable: true, compare: last-part, computed: true, from: code}
  - {path: bootDisk.initializeParams.type, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.interface, allowed: [NVME, SCSI], mayBeEmpty: false, from: validator}
  - {path: bootDisk.kmsKeySelfLink, immutable: true, compare: last-part, computed: true, from: code}
  - {path: bootDisk.mode, allowed: [READ_ONLY, READ_WRITE], mayBeEmpty: false, from: validator}
  - {path: bootDisk.mode, immutable: true, compare: exact, computed: true, from: code}
  - {path: bootDisk.source, immutable: true, compare: last-part, computed: true, from: code}
  - {path: confidentialInstanceConfig, atLeastOneOf: [confidentialInstanceType, enableConfidentialCompute], from: validator}
  - {path: desiredStatus, allowed: [RUNNING, SUSPENDED, TERMINATED], mayBeEmpty: false, from: validator}
  - {path: guestAccelerators, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: hostname, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceEncryptionKey.kmsKeySelfLink, immutable: true, computed: true, severity: warning, from: code}
  - {path: instanceEncryptionKey.kmsKeyServiceAccount, immutable: true, compare: exact, computed: true, from: code}
  - {path: keyRevocationActionType, allowed: [NONE, STOP], from: validator}
  - {path: keyRevocationActionType, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 63}, from: validator}
  - {path: name, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.igmpQuery, allowed: [IGMP_QUERY_DISABLED, IGMP_QUERY_V2], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.nicType, allowed: [GVNIC, IDPF, IRDMA, MRDMA, VIRTIO_NET], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.stackType, allowed: [IPV4_IPV6, IPV4_ONLY, IPV6_ONLY], from: validator}
  - {path: networkInterfaces.vlan, range: {min: 2, max: 255}, from: validator}
  - {path: networkPerformanceConfig, immutable: true, compare: exact, from: code}
  - {path: networkPerformanceConfig.totalEgressBandwidthTier, allowed: [DEFAULT, TIER_1], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservationAffinity, immutable: true, compare: exact, from: code}
  - {path: reservationAffinity.type, allowed: [ANY_RESERVATION, NO_RESERVATION, SPECIFIC_RESERVATION], from: validator}
  - {path: scheduling, atLeastOneOf: [automaticRestart, availabilityDomain, instanceTerminationAction, minNodeCpus, onHostMaintenance, preemptible, provisioningModel, terminationTime, localSsdRecoveryTimeout, maxRunDuration, nodeAffinities, onInstanceStopAction], when: {gracefulShutdown: {set: false}, hostErrorTimeoutSeconds: {set: false}, maintenanceInterval: {set: false}, preemptionNoticeDuration: {set: false}, skipGuestOsShutdown: {set: false}}, from: validator}
  - {path: scheduling.localSsdRecoveryTimeout, immutable: true, compare: exact, from: code}
  - {path: scheduling.maxRunDuration, immutable: true, compare: exact, from: code}
  - {path: scheduling.nodeAffinities.operator, allowed: [IN, NOT_IN], from: validator}
  - {path: scheduling.onInstanceStopAction, immutable: true, compare: exact, from: code}
  - {path: scheduling.preemptible, immutable: true, compare: exact, computed: true, from: code}
  - {path: scheduling.provisioningModel, immutable: true, compare: exact, computed: true, from: code}
  - {path: scheduling.terminationTime, immutable: true, compare: exact, computed: true, from: code}
  - {path: scratchDisks.interface, allowed: [NVME, SCSI], from: validator}
  - {path: scratchDisks.size, range: {min: 375}, from: validator}
  - {path: shieldedInstanceConfig, atLeastOneOf: [enableIntegrityMonitoring, enableSecureBoot, enableVtpm], from: validator}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instancegroup}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstanceGroup'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_instance_group
    client: cli
    fields: [deletionPolicy, description, instances, name, namedPorts, network, port, project, zone]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: network, immutable: true, compare: last-part, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instancegroupmanager}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstanceGroupManager'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_instance_group_manager
    client: cli
    fields: [allInstancesConfig, autoHealingPolicies, baseInstanceName, defaultActionOnFailure, deleteRule, deletionPolicy, description, deviceName, fixed, forceUpdateOnRepair, healthCheck, initialDelaySec, instanceLifecyclePolicy, instanceTemplate, interfaceName, labels, listManagedInstancesResults, maxSurgeFixed, maxSurgePercent, maxUnavailableFixed, maxUnavailablePercent, metadata, minReadySec, minimalAction, mode, mostDisruptiveAllowedAction, name, namedPorts, onFailedHealthCheck, onRepair, params, percent, port, project, replacementMethod, resourcePolicies, standbyPolicy, statefulDisks, statefulExternalIps, statefulInternalIps, targetPools, targetSize, targetSizePolicies, targetStoppedSize, targetSuspendedSize, type, updatePolicy, versions, waitForInstances, waitForInstancesStatus, workloadPolicy, zone]
  rules:
  - {path: autoHealingPolicies.initialDelaySec, range: {min: 0, max: 3600}, from: validator}
  - {path: baseInstanceName, immutable: true, compare: exact, from: code}
  - {path: instanceLifecyclePolicy.defaultActionOnFailure, allowed: [DO_NOTHING, REPAIR], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: instanceLifecyclePolicy.forceUpdateOnRepair, allowed: ['NO', 'YES'], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: listManagedInstancesResults, allowed: [PAGELESS, PAGINATED], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: standbyPolicy.initialDelaySec, range: {min: 0, max: 3600}, from: validator}
  - {path: standbyPolicy.mode, allowed: [MANUAL, SCALE_OUT_POOL], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: statefulDisks.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: statefulExternalIps.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: statefulInternalIps.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: targetSizePolicies.mode, allowed: [BULK, INDIVIDUAL], from: validator}
  - {path: updatePolicy.maxSurgeFixed, forbids: [maxSurgePercent], from: validator}
  - {path: updatePolicy.maxSurgePercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: updatePolicy.maxUnavailableFixed, forbids: [maxUnavailablePercent], from: validator}
  - {path: updatePolicy.maxUnavailablePercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: updatePolicy.minimalAction, allowed: [NONE, REFRESH, REPLACE, RESTART], from: validator}
  - {path: updatePolicy.mostDisruptiveAllowedAction, allowed: [NONE, REFRESH, REPLACE, RESTART], mayBeEmpty: false, from: validator}
  - {path: updatePolicy.replacementMethod, allowed: [RECREATE, SUBSTITUTE], from: validator}
  - {path: updatePolicy.type, allowed: [OPPORTUNISTIC, PROACTIVE], from: validator}
  - {path: versions, required: true, from: schema}
  - {path: versions.targetSize.percent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: waitForInstancesStatus, allowed: [STABLE, UPDATED], mayBeEmpty: false, from: validator}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instancegroupmembership}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstanceGroupMembership'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instance_group_membership
    client: cli
    fields: [deletionPolicy, instance, instanceGroup, project, zone]
  rules:
  - {path: instance, immutable: true, compare: last-part, from: code}
  - {path: instanceGroup, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instancegroupnamedport}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstanceGroupNamedPort'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instance_group_named_port
    client: cli
    fields: [deletionPolicy, group, name, port, project, zone]
  rules:
  - {path: group, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: port, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instanceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstanceIAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instance_iam_binding
    client: cli
    fields: [condition, description, expression, instanceName, members, project, role, title, zone]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: instanceName, immutable: true, compare: last-part, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instanceiammember}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstanceIAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instance_iam_member
    client: cli
    fields: [condition, description, expression, instanceName, member, project, role, title, zone]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: instanceName, immutable: true, compare: last-part, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instanceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstanceIAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instance_iam_policy
    client: cli
    fields: [instanceName, policyData, project, zone]
  rules:
  - {path: instanceName, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instancesettings}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstanceSettings'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instance_settings
    client: cli
    fields: [deletionPolicy, items, metadata, project, zone]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instancetemplate}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstanceTemplate'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_instance_template
    client: cli
    fields: [accessConfigs, advancedMachineFeatures, aliasIpRanges, architecture, autoDelete, automaticRestart, availabilityDomain, boot, canIpForward, confidentialInstanceConfig, confidentialInstanceType, count, description, deviceName, discardLocalSsd, diskEncryptionKey, diskName, diskSizeGb, diskType, disks, email, enableConfidentialCompute, enableDisplay, enableIntegrityMonitoring, enableNestedVirtualization, enableSecureBoot, enableUefiNetworking, enableVtpm, gracefulShutdown, guestAccelerators, guestOsFeatures, hostErrorTimeoutSeconds, igmpQuery, instanceDescription, instanceTerminationAction, interface, internalIpv6PrefixLength, ipCidrRange, ipv6AccessConfigs, ipv6Address, key, keyRevocationActionType, kmsKeySelfLink, kmsKeyServiceAccount, labels, localSsdRecoveryTimeouts, machineType, maintenanceInterval, maxRunDuration, metadata, metadataStartupScript, minCpuPlatform, minNodeCpus, mode, name, namePrefix, nanos, natIp, network, networkAttachment, networkInterfaces, networkIp, networkPerformanceConfig, networkTier, nicType, nodeAffinities, onHostMaintenance, onInstanceStopAction, operator, partnerMetadata, performanceMonitoringUnit, preemptible, preemptionNoticeDuration, project, provisionedIops, provisionedThroughput, provisioningModel, queueCount, rawKey, region, reservationAffinity, resourceManagerTags, resourcePolicies, rsaEncryptedKey, scheduling, scopes, seconds, serviceAccount, shieldedInstanceConfig, skipGuestOsShutdown, source, sourceImage, sourceImageEncryptionKey, sourceSnapshot, sourceSnapshotEncryptionKey, specificReservation, stackType, storagePool, subnetwork, subnetworkProject, subnetworkRangeName, tags, terminationTime, threadsPerCore, totalEgressBandwidthTier, turboMode, type, values, visibleCoreCount, vlan]
  rules:
  - {path: advancedMachineFeatures.enableNestedVirtualization, immutable: true, compare: exact, computed: false, from: code}
  - {path: advancedMachineFeatures.enableUefiNetworking, immutable: true, compare: exact, computed: false, from: code}
  - {path: advancedMachineFeatures.performanceMonitoringUnit, allowed: [ARCHITECTURAL, ENHANCED, STANDARD], mayBeEmpty: false, from: validator}
  - {path: advancedMachineFeatures.performanceMonitoringUnit, immutable: true, severity: warning, from: code}
  - {path: advancedMachineFeatures.threadsPerCore, immutable: true, compare: exact, computed: false, from: code}
  - {path: advancedMachineFeatures.turboMode, allowed: [ALL_CORE_MAX], mayBeEmpty: false, from: validator}
  - {path: advancedMachineFeatures.visibleCoreCount, immutable: true, compare: exact, computed: false, from: code}
  - {path: canIpForward, immutable: true, compare: exact, computed: false, from: code}
  - {path: confidentialInstanceConfig, atLeastOneOf: [confidentialInstanceType, enableConfidentialCompute], from: validator}
  - {path: confidentialInstanceConfig, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: disks, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: disks, required: true, from: schema}
  - {path: guestAccelerators, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: instanceDescription, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyRevocationActionType, allowed: [NONE, STOP], from: validator}
  - {path: keyRevocationActionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: machineType, immutable: true, compare: exact, from: code}
  - {path: metadata, immutable: true, compare: exact, computed: false, from: code}
  - {path: metadataStartupScript, immutable: true, compare: exact, computed: false, from: code}
  - {path: minCpuPlatform, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 54}, from: validator}
  - {path: networkInterfaces.igmpQuery, allowed: [IGMP_QUERY_DISABLED, IGMP_QUERY_V2], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.nicType, allowed: [GVNIC, IDPF, IRDMA, MRDMA, VIRTIO_NET], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.stackType, allowed: [IPV4_IPV6, IPV4_ONLY, IPV6_ONLY], from: validator}
  - {path: networkInterfaces.vlan, range: {min: 2, max: 255}, from: validator}
  - {path: networkPerformanceConfig, immutable: true, compare: exact, from: code}
  - {path: networkPerformanceConfig.totalEgressBandwidthTier, allowed: [DEFAULT, TIER_1], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservationAffinity, immutable: true, compare: exact, from: code}
  - {path: reservationAffinity.type, allowed: [ANY_RESERVATION, NO_RESERVATION, SPECIFIC_RESERVATION], from: validator}
  - {path: resourceManagerTags, immutable: true, computed: false, from: code}
  - {path: resourcePolicies, immutable: true, compare: last-part, listType: ordered, computed: false, from: code}
  - {path: scheduling, atLeastOneOf: [automaticRestart, availabilityDomain, instanceTerminationAction, minNodeCpus, onHostMaintenance, preemptible, provisioningModel, terminationTime, localSsdRecoveryTimeouts, maxRunDuration, nodeAffinities, onInstanceStopAction], when: {gracefulShutdown: {set: false}, hostErrorTimeoutSeconds: {set: false}, maintenanceInterval: {set: false}, preemptionNoticeDuration: {set: false}, skipGuestOsShutdown: {set: false}}, from: validator}
  - {path: scheduling.automaticRestart, immutable: true, compare: exact, default: true, from: code}
  - {path: scheduling.availabilityDomain, immutable: true, compare: exact, computed: false, from: code}
  - {path: scheduling.instanceTerminationAction, immutable: true, compare: exact, computed: false, from: code}
  - {path: scheduling.localSsdRecoveryTimeouts, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: scheduling.maxRunDuration, immutable: true, compare: exact, from: code}
  - {path: scheduling.minNodeCpus, immutable: true, compare: exact, computed: false, from: code}
  - {path: scheduling.nodeAffinities.operator, allowed: [IN, NOT_IN], from: validator}
  - {path: scheduling.onHostMaintenance, immutable: true, compare: exact, computed: true, from: code}
  - {path: scheduling.onInstanceStopAction, immutable: true, compare: exact, from: code}
  - {path: scheduling.preemptible, immutable: true, compare: exact, computed: false, from: code}
  - {path: scheduling.provisioningModel, immutable: true, compare: exact, computed: true, from: code}
  - {path: scheduling.terminationTime, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceAccount.email, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceAccount.scopes, immutable: true, listType: set, severity: warning, from: code}
  - {path: shieldedInstanceConfig, atLeastOneOf: [enableIntegrityMonitoring, enableSecureBoot, enableVtpm], from: validator}
  - {path: shieldedInstanceConfig, immutable: true, severity: warning, from: code}
  - {path: tags, immutable: true, listType: set, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instancetemplateiambinding}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstanceTemplateIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instance_template_iam_binding
    client: cli
    fields: [condition, description, expression, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instancetemplateiammember}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstanceTemplateIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instance_template_iam_member
    client: cli
    fields: [condition, description, expression, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instancetemplateiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstanceTemplateIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instance_template_iam_policy
    client: cli
    fields: [name, policyData, project]
  rules:
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instantsnapshot}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstantSnapshot'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_instant_snapshot
    client: cli
    fields: [deletionPolicy, description, labels, name, params, project, resourceManagerTags, sourceDisk, zone]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceDisk, immutable: true, compare: last-part, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instantsnapshotiambinding}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstantSnapshotIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instant_snapshot_iam_binding
    client: cli
    fields: [condition, description, expression, members, name, project, role, title, zone]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instantsnapshotiammember}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstantSnapshotIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instant_snapshot_iam_member
    client: cli
    fields: [condition, description, expression, member, name, project, role, title, zone]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-instantsnapshotiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:InstantSnapshotIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_instant_snapshot_iam_policy
    client: cli
    fields: [name, policyData, project, zone]
  rules:
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-interconnect}
spec:
  targets:
  - {pulumi: 'gcp:compute:Interconnect'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_interconnect
    client: cli
    fields: [aaiEnabled, adminEnabled, applicationAwareInterconnect, customerName, deletionPolicy, description, failOpen, interconnectType, labels, linkType, location, macsec, macsecEnabled, name, nocContactEmail, params, preSharedKeys, project, remoteLocation, requestedFeatures, requestedLinkCount, resourceManagerTags, startTime]
  rules:
  - {path: customerName, immutable: true, compare: exact, computed: false, from: code}
  - {path: interconnectType, allowed: [DEDICATED, IT_PRIVATE, PARTNER], from: validator}
  - {path: interconnectType, immutable: true, severity: warning, from: code}
  - {path: linkType, allowed: [LINK_TYPE_ETHERNET_100G_LR, LINK_TYPE_ETHERNET_10G_LR, LINK_TYPE_ETHERNET_400G_LR4], from: validator}
  - {path: linkType, immutable: true, compare: exact, from: code}
  - {path: macsec.preSharedKeys, required: true, from: schema}
  - {path: macsec.preSharedKeys.name, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: remoteLocation, immutable: true, compare: exact, computed: false, from: code}
  - {path: requestedFeatures, allowed: [CROSS_SITE_NETWORK, IF_L2_FORWARDING, IF_MACSEC, MACSEC], from: validator}
  - {path: requestedFeatures, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-interconnectattachment}
spec:
  targets:
  - {pulumi: 'gcp:compute:InterconnectAttachment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_interconnect_attachment
    client: cli
    fields: [adminEnabled, applianceIpAddress, applianceMappings, bandwidth, candidateCloudRouterIpAddress, candidateCloudRouterIpv6Address, candidateCustomerRouterIpAddress, candidateCustomerRouterIpv6Address, candidateSubnets, defaultApplianceIpAddress, deletionPolicy, description, edgeAvailabilityDomain, encryption, geneveHeader, innerApplianceIpAddress, innerVlanTags, innerVlanToApplianceMappings, interconnect, ipsecInternalAddresses, l2Forwarding, labels, mtu, name, network, params, project, region, resourceManagerTags, router, stackType, subnetLength, tunnelEndpointIpAddress, type, vlanId, vlanTag8021q, vni]
  rules:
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
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: router, immutable: true, compare: last-part, computed: false, from: code}
  - {path: stackType, allowed: [IPV4_IPV6, IPV4_ONLY], from: validator}
  - {path: subnetLength, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [DEDICATED, L2_DEDICATED, PARTNER, PARTNER_PROVIDER], from: validator}
  - {path: type, immutable: true, compare: exact, computed: true, from: code}
  - {path: vlanTag8021q, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-interconnectattachmentgroup}
spec:
  targets:
  - {pulumi: 'gcp:compute:InterconnectAttachmentGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_interconnect_attachment_group
    client: cli
    fields: [attachment, attachments, availabilitySla, deletionPolicy, description, intent, interconnectGroup, name, project]
  rules:
  - {path: intent.availabilitySla, allowed: [AVAILABILITY_SLA_UNSPECIFIED, NO_SLA, PRODUCTION_CRITICAL, PRODUCTION_NON_CRITICAL], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-interconnectgroup}
spec:
  targets:
  - {pulumi: 'gcp:compute:InterconnectGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_interconnect_group
    client: cli
    fields: [deletionPolicy, description, intent, interconnect, interconnects, name, project, topologyCapability]
  rules:
  - {path: intent.topologyCapability, allowed: [AVAILABILITY_SLA_UNSPECIFIED, NO_SLA, PRODUCTION_CRITICAL, PRODUCTION_NON_CRITICAL], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-managedsslcertificate}
spec:
  targets:
  - {pulumi: 'gcp:compute:ManagedSslCertificate'}
  - {pulumi: 'gcp:compute:MangedSslCertificate'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_managed_ssl_certificate
    client: cli
    fields: [deletionPolicy, description, domains, managed, name, project, type]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: managed.domains, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: managed.domains, items: {max: 100}, from: validator}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, allowed: [MANAGED], from: validator}
  - {path: type, immutable: true, compare: exact, default: MANAGED, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-network}
spec:
  targets:
  - {pulumi: 'gcp:compute:Network'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_network
    client: cli
    fields: [autoCreateSubnetworks, bgpAlwaysCompareMed, bgpBestPathSelectionMode, bgpInterRegionCost, deleteBgpAlwaysCompareMed, deleteDefaultRoutesOnCreate, deletionPolicy, description, enableUlaInternalIpv6, internalIpv6Range, mtu, name, networkFirewallPolicyEnforcementOrder, networkProfile, params, project, resourceManagerTags, routingMode]
  rules:
  - {path: autoCreateSubnetworks, immutable: true, compare: exact, default: true, from: code}
  - {path: bgpBestPathSelectionMode, allowed: [LEGACY, STANDARD], from: validator}
  - {path: bgpInterRegionCost, allowed: [ADD_COST_TO_MED, DEFAULT], from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: internalIpv6Range, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: networkFirewallPolicyEnforcementOrder, allowed: [AFTER_CLASSIC_FIREWALL, BEFORE_CLASSIC_FIREWALL], from: validator}
  - {path: networkProfile, immutable: true, compare: last-part, computed: false, from: code}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: routingMode, allowed: [GLOBAL, REGIONAL], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-networkattachment}
spec:
  targets:
  - {pulumi: 'gcp:compute:NetworkAttachment'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_network_attachment
    client: cli
    fields: [connectionPreference, deletionPolicy, description, name, producerAcceptLists, producerRejectLists, project, region, subnetworks]
  rules:
  - {path: connectionPreference, allowed: [ACCEPT_AUTOMATIC, ACCEPT_MANUAL, INVALID], from: validator}
  - {path: connectionPreference, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-networkendpoint}
spec:
  targets:
  - {pulumi: 'gcp:compute:NetworkEndpoint'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_network_endpoint
    client: cli
    fields: [deletionPolicy, instance, ipAddress, networkEndpointGroup, port, project, zone]
  rules:
  - {path: instance, immutable: true, compare: last-part, computed: false, from: code}
  - {path: ipAddress, immutable: true, compare: exact, from: code}
  - {path: networkEndpointGroup, immutable: true, compare: last-part, from: code}
  - {path: port, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-networkendpointgroup}
spec:
  targets:
  - {pulumi: 'gcp:compute:NetworkEndpointGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_network_endpoint_group
    client: cli
    fields: [defaultPort, deletionPolicy, description, name, network, networkEndpointType, project, subnetwork, zone]
  rules:
  - {path: defaultPort, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, from: validator}
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: networkEndpointType, allowed: [GCE_VM_IP, GCE_VM_IP_DEDICATED_BACKEND, GCE_VM_IP_PORT, INTERNET_FQDN_PORT, INTERNET_IP_PORT, NON_GCP_PRIVATE_IP_PORT, PRIVATE_SERVICE_CONNECT, SERVERLESS], from: validator}
  - {path: networkEndpointType, immutable: true, compare: exact, default: GCE_VM_IP_PORT, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: subnetwork, immutable: true, severity: warning, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-networkendpointlist}
spec:
  targets:
  - {pulumi: 'gcp:compute:NetworkEndpointList'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_network_endpoints
    client: cli
    fields: [deletionPolicy, instance, ipAddress, networkEndpointGroup, networkEndpoints, port, project, zone]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-networkfirewallpolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:NetworkFirewallPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_network_firewall_policy
    client: cli
    fields: [deletionPolicy, description, name, policyType, project]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: policyType, allowed: [VPC_POLICY], from: validator}
  - {path: policyType, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-networkfirewallpolicyassociation}
spec:
  targets:
  - {pulumi: 'gcp:compute:NetworkFirewallPolicyAssociation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_network_firewall_policy_association
    client: cli
    fields: [attachmentTarget, deletionPolicy, firewallPolicy, name, project]
  rules:
  - {path: attachmentTarget, immutable: true, compare: last-part, from: code}
  - {path: firewallPolicy, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-networkfirewallpolicyrule}
spec:
  targets:
  - {pulumi: 'gcp:compute:NetworkFirewallPolicyRule'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_network_firewall_policy_rule
    client: cli
    fields: [action, deletionPolicy, description, destAddressGroups, destFqdns, destIpRanges, destNetworkContext, destNetworkScope, destRegionCodes, destThreatIntelligences, direction, disabled, enableLogging, firewallPolicy, ipProtocol, layer4Configs, match, name, ports, priority, project, ruleName, securityProfileGroup, srcAddressGroups, srcFqdns, srcIpRanges, srcNetworkContext, srcNetworkScope, srcNetworks, srcRegionCodes, srcSecureTags, srcThreatIntelligences, targetSecureTags, targetServiceAccounts, tlsInspect]
  rules:
  - {path: direction, allowed: [EGRESS, INGRESS], from: validator}
  - {path: firewallPolicy, immutable: true, compare: last-part, from: code}
  - {path: match.destNetworkContext, allowed: [INTERNET, INTRA_VPC, NON_INTERNET, UNSPECIFIED, VPC_NETWORKS], from: validator}
  - {path: match.layer4Configs, required: true, from: schema}
  - {path: match.srcNetworkContext, allowed: [INTERNET, INTRA_VPC, NON_INTERNET, UNSPECIFIED, VPC_NETWORKS], from: validator}
  - {path: match.srcSecureTags.name, pattern: '^(?:tagValues/[0-9]+)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: priority, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: targetSecureTags.name, pattern: '^(?:tagValues/[0-9]+)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-networkfirewallpolicywithrules}
spec:
  targets:
  - {pulumi: 'gcp:compute:NetworkFirewallPolicyWithRules'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_network_firewall_policy_with_rules
    client: cli
    fields: [action, deletionPolicy, description, destAddressGroups, destFqdns, destIpRanges, destNetworkScope, destRegionCodes, destThreatIntelligences, direction, disabled, enableLogging, ipProtocol, layer4Configs, match, name, policyType, ports, priority, project, ruleName, rules, securityProfileGroup, srcAddressGroups, srcFqdns, srcIpRanges, srcNetworkScope, srcNetworks, srcRegionCodes, srcSecureTags, srcThreatIntelligences, targetSecureTags, targetServiceAccounts, tlsInspect]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: policyType, allowed: [VPC_POLICY], from: validator}
  - {path: policyType, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rules, required: true, from: schema}
  - {path: rules.direction, allowed: [EGRESS, INGRESS], from: validator}
  - {path: rules.match.layer4Configs, required: true, from: schema}
  - {path: rules.match.srcSecureTags.name, pattern: '^(?:tagValues/[0-9]+)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: rules.targetSecureTags.name, pattern: '^(?:tagValues/[0-9]+)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-networkpeering}
spec:
  targets:
  - {pulumi: 'gcp:compute:NetworkPeering'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_network_peering
    client: cli
    fields: [deletionPolicy, exportCustomRoutes, exportSubnetRoutesWithPublicIp, importCustomRoutes, importSubnetRoutesWithPublicIp, name, network, peerNetwork, stackType, updateStrategy]
  rules:
  - {path: exportSubnetRoutesWithPublicIp, immutable: true, compare: exact, default: true, from: code}
  - {path: importSubnetRoutesWithPublicIp, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, from: validator}
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: network, pattern: 'projects/((?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?)))/global/networks/((?:[a-z](?:[-a-z0-9]*[a-z0-9])?))$', from: validator}
  - {path: peerNetwork, immutable: true, compare: last-part, from: code}
  - {path: peerNetwork, pattern: 'projects/((?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?)))/global/networks/((?:[a-z](?:[-a-z0-9]*[a-z0-9])?))$', from: validator}
  - {path: stackType, allowed: [IPV4_IPV6, IPV4_ONLY], mayBeEmpty: false, from: validator}
  - {path: updateStrategy, allowed: [CONSENSUS, INDEPENDENT], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-networkpeeringroutesconfig}
spec:
  targets:
  - {pulumi: 'gcp:compute:NetworkPeeringRoutesConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_network_peering_routes_config
    client: cli
    fields: [exportCustomRoutes, exportSubnetRoutesWithPublicIp, importCustomRoutes, importSubnetRoutesWithPublicIp, network, peering, project]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-nodegroup}
spec:
  targets:
  - {pulumi: 'gcp:compute:NodeGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_node_group
    client: cli
    fields: [autoscalingPolicy, deletionPolicy, description, id, initialSize, maintenanceInterval, maintenancePolicy, maintenanceWindow, maxNodes, minNodes, mode, name, nodeTemplate, project, projectId, projectMaps, shareSettings, shareType, startTime, zone]
  rules:
  - {path: autoscalingPolicy.mode, allowed: ['OFF', 'ON', ONLY_SCALE_OUT], mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: shareSettings.shareType, allowed: [LOCAL, ORGANIZATION, SPECIFIC_PROJECTS], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-nodetemplate}
spec:
  targets:
  - {pulumi: 'gcp:compute:NodeTemplate'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_node_template
    client: cli
    fields: [acceleratorCount, acceleratorType, accelerators, cpuOvercommitType, cpus, deletionPolicy, description, diskCount, diskSizeGb, diskType, disks, memory, name, nodeAffinityLabels, nodeType, nodeTypeFlexibility, project, region, serverBinding, type]
  rules:
  - {path: accelerators, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: cpuOvercommitType, allowed: [ENABLED, NONE], from: validator}
  - {path: cpuOvercommitType, immutable: true, compare: exact, default: NONE, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: disks, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: nodeAffinityLabels, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeType, forbids: [nodeTypeFlexibility], from: validator}
  - {path: nodeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: nodeTypeFlexibility, atLeastOneOf: [cpus, memory], from: validator}
  - {path: nodeTypeFlexibility, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: serverBinding, immutable: true, compare: exact, from: code}
  - {path: serverBinding.type, allowed: [RESTART_NODE_ON_ANY_SERVER, RESTART_NODE_ON_MINIMAL_SERVERS], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-organizationsecuritypolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:OrganizationSecurityPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_organization_security_policy
    client: cli
    fields: [advancedOptionsConfig, contentTypes, deletionPolicy, description, displayName, jsonCustomConfig, jsonParsing, logLevel, parent, requestBodyInspectionSize, shortName, type, userIpRequestHeaders]
  rules:
  - {path: advancedOptionsConfig.jsonParsing, allowed: [DISABLED, STANDARD, STANDARD_WITH_GRAPHQL], from: validator}
  - {path: advancedOptionsConfig.logLevel, allowed: [NORMAL, VERBOSE], from: validator}
  - {path: advancedOptionsConfig.requestBodyInspectionSize, allowed: ['16KB', '32KB', '48KB', '64KB', '8KB'], from: validator}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: shortName, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [CLOUD_ARMOR, CLOUD_ARMOR_EDGE, CLOUD_ARMOR_INTERNAL_SERVICE, CLOUD_ARMOR_NETWORK, FIREWALL], from: validator}
  - {path: type, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-organizationsecuritypolicyassociation}
spec:
  targets:
  - {pulumi: 'gcp:compute:OrganizationSecurityPolicyAssociation'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_organization_security_policy_association
    client: cli
    fields: [attachmentId, deletionPolicy, excludedFolders, excludedProjects, name, policyId]
  rules:
  - {path: attachmentId, immutable: true, compare: exact, from: code}
  - {path: excludedFolders, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: excludedProjects, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: policyId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-organizationsecuritypolicyrule}
spec:
  targets:
  - {pulumi: 'gcp:compute:OrganizationSecurityPolicyRule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_organization_security_policy_rule
    client: cli
    fields: [action, config, deletionPolicy, description, destIpRanges, direction, enableLogging, exclusions, expr, expression, headerAction, headerName, headerValue, layer4Configs, match, operator, policyId, preconfiguredWafConfig, preview, priority, redirectOptions, requestCookies, requestHeaders, requestHeadersToAdds, requestQueryParams, requestUris, srcIpRanges, target, targetResources, targetRuleIds, targetRuleSet, targetServiceAccounts, type, value, versionedExpr]
  rules:
  - {path: match.config.srcIpRanges, required: true, mayBeEmpty: true, when: {destIpRanges: {set: false}, layer4Configs: {set: false}}, from: validator}
  - {path: policyId, immutable: true, compare: exact, from: code}
  - {path: preconfiguredWafConfig.exclusions.requestCookies.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: preconfiguredWafConfig.exclusions.requestHeaders.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: preconfiguredWafConfig.exclusions.requestQueryParams.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: preconfiguredWafConfig.exclusions.requestUris.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: priority, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-packetmirroring}
spec:
  targets:
  - {pulumi: 'gcp:compute:PacketMirroring'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_packet_mirroring
    client: cli
    fields: [cidrRanges, collectorIlb, deletionPolicy, description, direction, enable, filter, instances, ipProtocols, mirroredResources, name, network, priority, project, region, subnetworks, tags, url]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: enable, allowed: ['FALSE', 'TRUE'], from: validator}
  - {path: filter.direction, allowed: [BOTH, EGRESS, INGRESS], from: validator}
  - {path: mirroredResources, atLeastOneOf: [tags, instances, subnetworks], from: validator}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: network.url, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-perinstanceconfig}
spec:
  targets:
  - {pulumi: 'gcp:compute:PerInstanceConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_per_instance_config
    client: cli
    fields: [address, autoDelete, deleteRule, deletionPolicy, deviceName, disks, externalIps, instanceGroupManager, interfaceName, internalIps, ipAddress, metadata, minimalAction, mode, mostDisruptiveAllowedAction, name, preservedState, project, removeInstanceOnDestroy, removeInstanceStateOnDestroy, source, zone]
  rules:
  - {path: instanceGroupManager, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: preservedState.disks.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], from: validator}
  - {path: preservedState.disks.mode, allowed: [READ_ONLY, READ_WRITE], from: validator}
  - {path: preservedState.externalIps.autoDelete, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], from: validator}
  - {path: preservedState.internalIps.autoDelete, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-previewfeature}
spec:
  targets:
  - {pulumi: 'gcp:compute:PreviewFeature'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_preview_feature
    client: cli
    fields: [activationStatus, name, predefinedRolloutPlan, project, rolloutInput, rolloutOperation]
  rules:
  - {path: activationStatus, allowed: [ACTIVATION_STATE_UNSPECIFIED, ENABLED], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rolloutOperation.rolloutInput.predefinedRolloutPlan, allowed: [ROLLOUT_PLAN_FAST_ROLLOUT], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-projectcloudarmortier}
spec:
  targets:
  - {pulumi: 'gcp:compute:ProjectCloudArmorTier'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_project_cloud_armor_tier
    client: cli
    fields: [cloudArmorTier, deletionPolicy, project]
  rules:
  - {path: cloudArmorTier, allowed: [CA_ENTERPRISE_ANNUAL, CA_ENTERPRISE_PAYGO, CA_STANDARD], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-projectdefaultnetworktier}
spec:
  targets:
  - {pulumi: 'gcp:compute:ProjectDefaultNetworkTier'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_project_default_network_tier
    client: cli
    fields: [networkTier, project]
  rules:
  - {path: networkTier, allowed: [PREMIUM, STANDARD], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-projectmetadata}
spec:
  targets:
  - {pulumi: 'gcp:compute:ProjectMetadata'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_project_metadata
    client: cli
    fields: [deletionPolicy, metadata, project]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-projectmetadataitem}
spec:
  targets:
  - {pulumi: 'gcp:compute:ProjectMetadataItem'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_project_metadata_item
    client: cli
    fields: [deletionPolicy, key, project, value]
  rules:
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-publicadvertisedprefix}
spec:
  targets:
  - {pulumi: 'gcp:compute:PublicAdvertisedPrefix'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_public_advertised_prefix
    client: cli
    fields: [deletionPolicy, description, dnsVerificationIp, ipCidrRange, ipv6AccessType, name, pdpScope, project]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: dnsVerificationIp, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipCidrRange, immutable: true, compare: exact, from: code}
  - {path: ipv6AccessType, allowed: [EXTERNAL, INTERNAL], from: validator}
  - {path: ipv6AccessType, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: pdpScope, allowed: [GLOBAL, REGIONAL], from: validator}
  - {path: pdpScope, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-publicdelegatedprefix}
spec:
  targets:
  - {pulumi: 'gcp:compute:PublicDelegatedPrefix'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_public_delegated_prefix
    client: cli
    fields: [allocatablePrefixLength, deletionPolicy, description, ipCidrRange, isLiveMigration, mode, name, parentPrefix, project, region]
  rules:
  - {path: allocatablePrefixLength, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipCidrRange, immutable: true, compare: exact, from: code}
  - {path: isLiveMigration, immutable: true, compare: exact, computed: false, from: code}
  - {path: mode, allowed: [DELEGATION, EXTERNAL_IPV6_FORWARDING_RULE_CREATION, EXTERNAL_IPV6_SUBNETWORK_CREATION, INTERNAL_IPV6_SUBNETWORK_CREATION], from: validator}
  - {path: mode, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: parentPrefix, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionautoscaler}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionAutoscaler'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_autoscaler
    client: cli
    fields: [autoscalingPolicy, cooldownPeriod, cpuUtilization, deletionPolicy, description, disabled, durationSec, filter, fixed, loadBalancingUtilization, maxReplicas, maxScaledInReplicas, metrics, minReplicas, minRequiredReplicas, mode, name, percent, predictiveMethod, project, region, scaleDownControl, scaleInControl, scalingSchedules, schedule, singleInstanceAssignment, stabilizationPeriod, target, timeWindowSec, timeZone, type]
  rules:
  - {path: autoscalingPolicy.metrics.type, allowed: [DELTA_PER_MINUTE, DELTA_PER_SECOND, GAUGE], from: validator}
  - {path: autoscalingPolicy.scaleInControl, atLeastOneOf: [timeWindowSec, maxScaledInReplicas], from: validator}
  - {path: autoscalingPolicy.scaleInControl.maxScaledInReplicas, atLeastOneOf: [fixed, percent], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionbackendservice}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionBackendService'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_backend_service
    client: cli
    fields: [affinityCookieTtlSec, authenticationConfig, backendGroup, backends, balancingMode, baseEjectionTime, cacheKeyPolicy, cacheMode, capacityScaler, cdnPolicy, circuitBreakers, clientTtl, code, connectTimeout, connectionDrainingTimeoutSec, connectionPersistenceOnUnhealthyBackends, connectionTrackingPolicy, consecutiveErrors, consecutiveGatewayFailure, consistentHash, customMetrics, defaultTtl, deletionPolicy, description, disableConnectionDrainOnFailover, dnsName, dropTrafficIfUnhealthy, dryRun, dynamicForwarding, enable, enableCdn, enableStrongAffinity, enabled, enforcingConsecutiveErrors, enforcingConsecutiveGatewayFailure, enforcingSuccessRate, failover, failoverPolicy, failoverRatio, fastIpMove, group, haPolicy, healthChecks, httpCookie, httpHeaderName, iap, idleTimeoutSec, includeHost, includeNamedCookies, includeProtocol, includeQueryString, instance, interval, ipAddressSelectionPolicy, leader, loadBalancingScheme, localityLbPolicy, logConfig, maxConnections, maxConnectionsPerEndpoint, maxConnectionsPerInstance, maxEjectionPercent, maxInFlightRequests, maxInFlightRequestsPerEndpoint, maxInFlightRequestsPerInstance, maxPendingRequests, maxRate, maxRatePerEndpoint, maxRatePerInstance, maxRequests, maxRequestsPerConnection, maxRetries, maxTtl, maxUtilization, minimumRingSize, name, nanos, negativeCaching, negativeCachingPolicies, network, networkEndpoint, networkPassThroughLbTrafficPolicy, oauth2ClientId, oauth2ClientSecret, optionalFields, optionalMode, outlierDetection, params, path, portName, project, protocol, queryStringBlacklists, queryStringWhitelists, region, resourceManagerTags, sampleRate, seconds, securityPolicy, serveWhileStale, sessionAffinity, signedUrlCacheMaxAgeSec, sni, spillover, spilloverRatio, strongSessionAffinityCookie, subjectAltNames, subsetting, successRateMinimumHosts, successRateRequestVolume, successRateStdevFactor, timeoutSec, tlsSettings, trackingMode, trafficDuration, ttl, uniformResourceIdentifier, zonalAffinity]
  rules:
  - {path: backends.balancingMode, allowed: [CONNECTION, CUSTOM_METRICS, RATE, UTILIZATION], from: validator}
  - {path: cdnPolicy, atLeastOneOf: [signedUrlCacheMaxAgeSec, cacheKeyPolicy], from: validator}
  - {path: cdnPolicy.cacheKeyPolicy, atLeastOneOf: [includeHost, includeNamedCookies, includeProtocol, includeQueryString, queryStringBlacklists, queryStringWhitelists], from: validator}
  - {path: cdnPolicy.cacheMode, allowed: [CACHE_ALL_STATIC, FORCE_CACHE_ALL, USE_ORIGIN_HEADERS], from: validator}
  - {path: circuitBreakers, atLeastOneOf: [maxConnections, maxPendingRequests, maxRequests, maxRequestsPerConnection, maxRetries], when: {connectTimeout: {set: false}}, from: validator}
  - {path: connectionTrackingPolicy.connectionPersistenceOnUnhealthyBackends, allowed: [ALWAYS_PERSIST, DEFAULT_FOR_PROTOCOL, NEVER_PERSIST], from: validator}
  - {path: connectionTrackingPolicy.trackingMode, allowed: [PER_CONNECTION, PER_SESSION], from: validator}
  - {path: consistentHash, atLeastOneOf: [httpHeaderName, minimumRingSize, httpCookie], from: validator}
  - {path: consistentHash.httpCookie, atLeastOneOf: [name, path, ttl], from: validator}
  - {path: failoverPolicy, atLeastOneOf: [disableConnectionDrainOnFailover, dropTrafficIfUnhealthy, failoverRatio], from: validator}
  - {path: haPolicy, forbids: [connectionTrackingPolicy], from: validator}
  - {path: haPolicy, forbids: [failoverPolicy], from: validator}
  - {path: haPolicy, forbids: [healthChecks], from: validator}
  - {path: haPolicy, forbids: [sessionAffinity], from: validator}
  - {path: haPolicy.fastIpMove, allowed: [DISABLED, GARP_RA], from: validator}
  - {path: haPolicy.fastIpMove, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipAddressSelectionPolicy, allowed: [IPV4_ONLY, IPV6_ONLY, PREFER_IPV6], from: validator}
  - {path: loadBalancingScheme, allowed: [EXTERNAL, EXTERNAL_MANAGED, INTERNAL, INTERNAL_MANAGED, INTERNAL_SELF_MANAGED], from: validator}
  - {path: loadBalancingScheme, immutable: true, compare: exact, default: INTERNAL, from: code}
  - {path: localityLbPolicy, allowed: [LEAST_REQUEST, MAGLEV, ORIGINAL_DESTINATION, RANDOM, RING_HASH, ROUND_ROBIN, WEIGHTED_MAGLEV, WEIGHTED_ROUND_ROBIN], from: validator}
  - {path: logConfig, atLeastOneOf: [enable, optionalMode, sampleRate], from: validator}
  - {path: logConfig.optionalMode, allowed: [CUSTOM, EXCLUDE_ALL_OPTIONAL, INCLUDE_ALL_OPTIONAL], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: network, immutable: true, compare: last-part, computed: false, from: code}
  - {path: networkPassThroughLbTrafficPolicy.zonalAffinity.spillover, allowed: [ZONAL_AFFINITY_DISABLED, ZONAL_AFFINITY_SPILL_CROSS_ZONE, ZONAL_AFFINITY_STAY_WITHIN_ZONE], from: validator}
  - {path: outlierDetection, atLeastOneOf: [consecutiveErrors, consecutiveGatewayFailure, enforcingConsecutiveErrors, enforcingConsecutiveGatewayFailure, enforcingSuccessRate, maxEjectionPercent, successRateMinimumHosts, successRateRequestVolume, successRateStdevFactor, baseEjectionTime, interval], from: validator}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: protocol, allowed: [GRPC, H2C, HTTP, HTTP2, HTTPS, SSL, TCP, UDP, UNSPECIFIED], from: validator}
  - {path: sessionAffinity, allowed: [CLIENT_IP, CLIENT_IP_NO_DESTINATION, CLIENT_IP_PORT_PROTO, CLIENT_IP_PROTO, GENERATED_COOKIE, HEADER_FIELD, HTTP_COOKIE, NONE, STRONG_COOKIE_AFFINITY], from: validator}
  - {path: strongSessionAffinityCookie, atLeastOneOf: [name, path, ttl], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regioncommitment}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionCommitment'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_commitment
    client: cli
    fields: [acceleratorType, amount, autoRenew, category, coresPerLicense, description, existingReservations, license, licenseResource, name, params, plan, project, region, resourceManagerTags, resources, type]
  rules:
  - {path: autoRenew, immutable: true, compare: exact, computed: true, from: code}
  - {path: category, allowed: [LICENSE, MACHINE], from: validator}
  - {path: category, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: existingReservations, immutable: true, computed: true, severity: warning, from: code}
  - {path: licenseResource, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: plan, allowed: [THIRTY_SIX_MONTH, TWELVE_MONTH], from: validator}
  - {path: plan, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: resources, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: type, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regioncompositehealthcheck}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionCompositeHealthCheck'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_composite_health_check
    client: cli
    fields: [deletionPolicy, description, healthDestination, healthSources, name, project, region]
  rules:
  - {path: healthSources, items: {max: 10}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regiondisk}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionDisk'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_disk
    client: cli
    fields: [accessMode, asyncPrimaryDisk, createSnapshotBeforeDestroy, createSnapshotBeforeDestroyPrefix, deletionPolicy, description, disk, diskEncryptionKey, eraseWindowsVssSignature, guestOsFeatures, image, interface, kmsKeyName, kmsKeyServiceAccount, labels, licenses, name, physicalBlockSizeBytes, project, provisionedIops, provisionedThroughput, rawKey, region, replicaZones, rsaEncryptedKey, size, snapshot, sourceDisk, sourceImageEncryptionKey, sourceSnapshotEncryptionKey, type]
  rules:
  - {path: asyncPrimaryDisk.disk, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: diskEncryptionKey, immutable: true, compare: exact, from: code}
  - {path: guestOsFeatures, immutable: true, compare: exact, listType: set, from: code}
  - {path: guestOsFeatures.type, allowed: [GVNIC, MULTI_IP_SUBNET, SECURE_BOOT, SEV_CAPABLE, SEV_LIVE_MIGRATABLE, SEV_LIVE_MIGRATABLE_V2, SEV_SNP_CAPABLE, SNP_SVSM_CAPABLE, SUSPEND_RESUME_COMPATIBLE, TDX_CAPABLE, UEFI_COMPATIBLE, VIRTIO_SCSI_MULTIQUEUE, WINDOWS], from: validator}
  - {path: image, immutable: true, severity: warning, from: code}
  - {path: licenses, immutable: true, compare: last-part, listType: ordered, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: physicalBlockSizeBytes, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: replicaZones, immutable: true, compare: last-part, listType: ordered, from: code}
  - {path: replicaZones, items: {min: 2, max: 2}, from: validator}
  - {path: replicaZones, required: true, from: schema}
  - {path: size, immutable: true, mayGrow: true, from: code}
  - {path: snapshot, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sourceDisk, immutable: true, severity: warning, from: code}
  - {path: sourceImageEncryptionKey, immutable: true, compare: exact, from: code}
  - {path: sourceSnapshotEncryptionKey, immutable: true, compare: exact, from: code}
  - {path: type, immutable: true, compare: last-part, default: pd-standard, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regiondiskiambinding}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionDiskIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_region_disk_iam_binding
    client: cli
    fields: [condition, description, expression, members, name, project, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regiondiskiammember}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionDiskIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_region_disk_iam_member
    client: cli
    fields: [condition, description, expression, member, name, project, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regiondiskiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionDiskIamPolicy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_disk_iam_policy
    client: cli
    fields: [name, policyData, project, region]
  rules:
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regiondiskresourcepolicyattachment}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionDiskResourcePolicyAttachment'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_disk_resource_policy_attachment
    client: cli
    fields: [deletionPolicy, disk, name, project, region]
  rules:
  - {path: disk, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionhealthaggregationpolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionHealthAggregationPolicy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_health_aggregation_policy
    client: cli
    fields: [deletionPolicy, description, healthyPercentThreshold, minHealthyThreshold, name, policyType, project, region]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: policyType, allowed: [BACKEND_SERVICE_POLICY, DNS_PUBLIC_IP_POLICY], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionhealthcheck}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionHealthCheck'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_health_check
    client: cli
    fields: [checkIntervalSec, deletionPolicy, description, enable, grpcHealthCheck, grpcServiceName, grpcTlsHealthCheck, healthyThreshold, host, http2HealthCheck, httpHealthCheck, httpsHealthCheck, logConfig, name, port, portName, portSpecification, project, proxyHeader, region, request, requestPath, response, sslHealthCheck, tcpHealthCheck, timeoutSec, unhealthyThreshold]
  rules:
  - {exactlyOneOf: [grpcHealthCheck, grpcTlsHealthCheck, http2HealthCheck, httpHealthCheck, httpsHealthCheck, sslHealthCheck, tcpHealthCheck], from: validator}
  - {path: grpcHealthCheck, atLeastOneOf: [grpcServiceName, port, portName, portSpecification], from: validator}
  - {path: grpcHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: grpcTlsHealthCheck, atLeastOneOf: [grpcServiceName, port, portSpecification], from: validator}
  - {path: grpcTlsHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: http2HealthCheck, atLeastOneOf: [host, port, portName, portSpecification, proxyHeader, requestPath, response], from: validator}
  - {path: http2HealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: http2HealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: httpHealthCheck, atLeastOneOf: [host, port, portName, portSpecification, proxyHeader, requestPath, response], from: validator}
  - {path: httpHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: httpHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: httpsHealthCheck, atLeastOneOf: [host, port, portName, portSpecification, proxyHeader, requestPath, response], from: validator}
  - {path: httpsHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: httpsHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: sslHealthCheck, atLeastOneOf: [port, portName, portSpecification, proxyHeader, request, response], from: validator}
  - {path: sslHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: sslHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: tcpHealthCheck, atLeastOneOf: [port, portName, portSpecification, proxyHeader, request, response], from: validator}
  - {path: tcpHealthCheck.portSpecification, allowed: [USE_FIXED_PORT, USE_NAMED_PORT, USE_SERVING_PORT], from: validator}
  - {path: tcpHealthCheck.proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionhealthsource}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionHealthSource'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_health_source
    client: cli
    fields: [deletionPolicy, description, healthAggregationPolicy, name, project, region, sourceType, sources]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, from: code}
  - {path: sourceType, allowed: [BACKEND_SERVICE], from: validator}
  - {path: sourceType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regioninstancegroupmanager}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionInstanceGroupManager'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_instance_group_manager
    client: cli
    fields: [allInstancesConfig, autoHealingPolicies, baseInstanceName, defaultActionOnFailure, deleteRule, deletionPolicy, description, deviceName, disks, distributionPolicyTargetShape, distributionPolicyZones, fixed, forceUpdateOnRepair, healthCheck, initialDelaySec, instanceFlexibilityPolicy, instanceLifecyclePolicy, instanceRedistributionType, instanceSelections, instanceTemplate, interfaceName, labels, listManagedInstancesResults, machineTypes, maxSurgeFixed, maxSurgePercent, maxUnavailableFixed, maxUnavailablePercent, metadata, minCpuPlatform, minReadySec, minimalAction, mode, mostDisruptiveAllowedAction, name, namedPorts, onFailedHealthCheck, onRepair, params, percent, port, project, rank, region, replacementMethod, resourcePolicies, standbyPolicy, statefulDisks, statefulExternalIps, statefulInternalIps, targetPools, targetSize, targetSizePolicies, targetStoppedSize, targetSuspendedSize, type, updatePolicy, versions, waitForInstances, waitForInstancesStatus, workloadPolicy]
  rules:
  - {path: autoHealingPolicies.initialDelaySec, range: {min: 0, max: 3600}, from: validator}
  - {path: baseInstanceName, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: distributionPolicyZones, immutable: true, compare: last-part, listType: set, computed: true, from: code}
  - {path: instanceLifecyclePolicy.defaultActionOnFailure, allowed: [DO_NOTHING, REPAIR], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: instanceLifecyclePolicy.forceUpdateOnRepair, allowed: ['NO', 'YES'], mayBeEmpty: false, from: validator}
  - {path: listManagedInstancesResults, allowed: [PAGELESS, PAGINATED], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: standbyPolicy.initialDelaySec, range: {min: 0, max: 3600}, from: validator}
  - {path: standbyPolicy.mode, allowed: [MANUAL, SCALE_OUT_POOL], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: statefulDisks.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: statefulExternalIps.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: statefulInternalIps.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: targetSizePolicies.mode, allowed: [BULK, INDIVIDUAL], from: validator}
  - {path: updatePolicy.instanceRedistributionType, allowed: [NONE, PROACTIVE], from: validator}
  - {path: updatePolicy.maxSurgeFixed, forbids: [maxSurgePercent], from: validator}
  - {path: updatePolicy.maxSurgePercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: updatePolicy.maxUnavailableFixed, forbids: [maxUnavailablePercent], from: validator}
  - {path: updatePolicy.maxUnavailablePercent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: updatePolicy.minimalAction, allowed: [NONE, REFRESH, REPLACE, RESTART], from: validator}
  - {path: updatePolicy.mostDisruptiveAllowedAction, allowed: [NONE, REFRESH, REPLACE, RESTART], mayBeEmpty: false, from: validator}
  - {path: updatePolicy.replacementMethod, allowed: [RECREATE, SUBSTITUTE], from: validator}
  - {path: updatePolicy.type, allowed: [OPPORTUNISTIC, PROACTIVE], from: validator}
  - {path: versions, required: true, from: schema}
  - {path: versions.targetSize.percent, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: waitForInstancesStatus, allowed: [STABLE, UPDATED], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regioninstancetemplate}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionInstanceTemplate'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_instance_template
    client: cli
    fields: [accessConfigs, advancedMachineFeatures, aliasIpRanges, architecture, autoDelete, automaticRestart, availabilityDomain, boot, canIpForward, confidentialInstanceConfig, confidentialInstanceType, count, deletionPolicy, description, deviceName, discardLocalSsd, diskEncryptionKey, diskName, diskSizeGb, diskType, disks, email, enableConfidentialCompute, enableDisplay, enableIntegrityMonitoring, enableNestedVirtualization, enableSecureBoot, enableUefiNetworking, enableVtpm, gracefulShutdown, guestAccelerators, guestOsFeatures, hostErrorTimeoutSeconds, igmpQuery, instanceDescription, instanceTerminationAction, interface, internalIpv6PrefixLength, ipCidrRange, ipv6AccessConfigs, ipv6Address, key, keyRevocationActionType, kmsKeySelfLink, kmsKeyServiceAccount, labels, localSsdRecoveryTimeouts, machineType, maintenanceInterval, maxRunDuration, metadata, metadataStartupScript, minCpuPlatform, minNodeCpus, mode, name, namePrefix, nanos, natIp, network, networkAttachment, networkInterfaces, networkIp, networkPerformanceConfig, networkTier, nicType, nodeAffinities, onHostMaintenance, onInstanceStopAction, operator, partnerMetadata, performanceMonitoringUnit, preemptible, preemptionNoticeDuration, project, provisionedIops, provisionedThroughput, provisioningModel, queueCount, rawKey, region, reservationAffinity, resourceManagerTags, resourcePolicies, rsaEncryptedKey, scheduling, scopes, seconds, serviceAccount, shieldedInstanceConfig, skipGuestOsShutdown, source, sourceImage, sourceImageEncryptionKey, sourceSnapshot, sourceSnapshotEncryptionKey, specificReservation, stackType, storagePool, subnetwork, subnetworkProject, subnetworkRangeName, tags, terminationTime, threadsPerCore, totalEgressBandwidthTier, turboMode, type, values, visibleCoreCount, vlan]
  rules:
  - {path: advancedMachineFeatures.enableNestedVirtualization, immutable: true, compare: exact, computed: false, from: code}
  - {path: advancedMachineFeatures.enableUefiNetworking, immutable: true, compare: exact, computed: false, from: code}
  - {path: advancedMachineFeatures.performanceMonitoringUnit, allowed: [ARCHITECTURAL, ENHANCED, STANDARD], mayBeEmpty: false, from: validator}
  - {path: advancedMachineFeatures.performanceMonitoringUnit, immutable: true, severity: warning, from: code}
  - {path: advancedMachineFeatures.threadsPerCore, immutable: true, compare: exact, computed: false, from: code}
  - {path: advancedMachineFeatures.turboMode, allowed: [ALL_CORE_MAX], mayBeEmpty: false, from: validator}
  - {path: advancedMachineFeatures.visibleCoreCount, immutable: true, compare: exact, computed: false, from: code}
  - {path: canIpForward, immutable: true, compare: exact, computed: false, from: code}
  - {path: confidentialInstanceConfig, atLeastOneOf: [confidentialInstanceType, enableConfidentialCompute], from: validator}
  - {path: confidentialInstanceConfig, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: disks, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: disks, required: true, from: schema}
  - {path: guestAccelerators, immutable: true, listType: ordered, severity: warning, from: code}
  - {path: instanceDescription, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyRevocationActionType, allowed: [NONE, STOP], from: validator}
  - {path: keyRevocationActionType, immutable: true, compare: exact, computed: false, from: code}
  - {path: machineType, immutable: true, compare: exact, from: code}
  - {path: metadata, immutable: true, compare: exact, computed: false, from: code}
  - {path: metadataStartupScript, immutable: true, compare: exact, computed: false, from: code}
  - {path: minCpuPlatform, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 54}, from: validator}
  - {path: networkInterfaces.igmpQuery, allowed: [IGMP_QUERY_DISABLED, IGMP_QUERY_V2], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.nicType, allowed: [GVNIC, IDPF, IRDMA, MRDMA, VIRTIO_NET], mayBeEmpty: false, from: validator}
  - {path: networkInterfaces.stackType, allowed: [IPV4_IPV6, IPV4_ONLY, IPV6_ONLY], from: validator}
  - {path: networkInterfaces.vlan, range: {min: 2, max: 255}, from: validator}
  - {path: networkPerformanceConfig, immutable: true, compare: exact, from: code}
  - {path: networkPerformanceConfig.totalEgressBandwidthTier, allowed: [DEFAULT, TIER_1], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservationAffinity, immutable: true, compare: exact, from: code}
  - {path: reservationAffinity.type, allowed: [ANY_RESERVATION, NO_RESERVATION, SPECIFIC_RESERVATION], from: validator}
  - {path: resourceManagerTags, immutable: true, computed: false, from: code}
  - {path: resourcePolicies, immutable: true, compare: last-part, listType: ordered, computed: false, from: code}
  - {path: scheduling, atLeastOneOf: [automaticRestart, availabilityDomain, instanceTerminationAction, minNodeCpus, onHostMaintenance, preemptible, provisioningModel, terminationTime, localSsdRecoveryTimeouts, maxRunDuration, nodeAffinities, onInstanceStopAction], when: {gracefulShutdown: {set: false}, hostErrorTimeoutSeconds: {set: false}, maintenanceInterval: {set: false}, preemptionNoticeDuration: {set: false}, skipGuestOsShutdown: {set: false}}, from: validator}
  - {path: scheduling.automaticRestart, immutable: true, compare: exact, default: true, from: code}
  - {path: scheduling.availabilityDomain, immutable: true, compare: exact, computed: false, from: code}
  - {path: scheduling.instanceTerminationAction, immutable: true, compare: exact, computed: false, from: code}
  - {path: scheduling.localSsdRecoveryTimeouts, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: scheduling.maxRunDuration, immutable: true, compare: exact, from: code}
  - {path: scheduling.minNodeCpus, immutable: true, compare: exact, computed: false, from: code}
  - {path: scheduling.nodeAffinities.operator, allowed: [IN, NOT_IN], from: validator}
  - {path: scheduling.onHostMaintenance, immutable: true, compare: exact, computed: true, from: code}
  - {path: scheduling.onInstanceStopAction, immutable: true, compare: exact, from: code}
  - {path: scheduling.preemptible, immutable: true, compare: exact, computed: false, from: code}
  - {path: scheduling.provisioningModel, immutable: true, compare: exact, computed: true, from: code}
  - {path: scheduling.terminationTime, immutable: true, compare: exact, computed: false, from: code}
  - {path: serviceAccount.email, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceAccount.scopes, immutable: true, listType: set, severity: warning, from: code}
  - {path: shieldedInstanceConfig, atLeastOneOf: [enableIntegrityMonitoring, enableSecureBoot, enableVtpm], from: validator}
  - {path: shieldedInstanceConfig, immutable: true, severity: warning, from: code}
  - {path: tags, immutable: true, listType: set, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regioninstantsnapshot}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionInstantSnapshot'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_instant_snapshot
    client: cli
    fields: [deletionPolicy, description, labels, name, params, project, region, resourceManagerTags, sourceDisk]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: sourceDisk, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regioninstantsnapshotiambinding}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionInstantSnapshotIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_region_instant_snapshot_iam_binding
    client: cli
    fields: [condition, description, expression, members, name, project, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regioninstantsnapshotiammember}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionInstantSnapshotIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_region_instant_snapshot_iam_member
    client: cli
    fields: [condition, description, expression, member, name, project, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regioninstantsnapshotiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionInstantSnapshotIamPolicy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_instant_snapshot_iam_policy
    client: cli
    fields: [name, policyData, project, region]
  rules:
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionnetworkendpoint}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionNetworkEndpoint'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_region_network_endpoint
    client: cli
    fields: [clientDestinationPort, deletionPolicy, fqdn, instance, ipAddress, port, project, region, regionNetworkEndpointGroup]
  rules:
  - {atLeastOneOf: [fqdn, ipAddress], from: validator}
  - {path: clientDestinationPort, immutable: true, compare: exact, computed: false, from: code}
  - {path: fqdn, immutable: true, compare: exact, computed: false, from: code}
  - {path: instance, immutable: true, compare: last-part, computed: false, from: code}
  - {path: ipAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: port, immutable: true, compare: exact, from: code}
  - {path: port, range: {min: 1}, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: regionNetworkEndpointGroup, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionnetworkendpointgroup}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionNetworkEndpointGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_region_network_endpoint_group
    client: cli
    fields: [appEngine, cloudFunction, cloudRun, deletionPolicy, description, function, name, network, networkEndpointType, producerPort, project, pscData, pscTargetService, region, serverlessDeployment, service, subnetwork, tag, urlMask, version]
  rules:
  - {path: appEngine, forbids: [cloudFunction], from: validator}
  - {path: appEngine, immutable: true, compare: exact, from: code}
  - {path: cloudFunction, atLeastOneOf: [function, urlMask], from: validator}
  - {path: cloudFunction, forbids: [cloudRun], from: validator}
  - {path: cloudFunction, immutable: true, compare: exact, from: code}
  - {path: cloudRun, atLeastOneOf: [service, urlMask], from: validator}
  - {path: cloudRun, forbids: [appEngine], from: validator}
  - {path: cloudRun, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, from: validator}
  - {path: network, immutable: true, compare: last-part, computed: true, from: code}
  - {path: networkEndpointType, allowed: [GCE_VM_IP_PORTMAP, INTERNET_FQDN_PORT, INTERNET_IP_PORT, PRIVATE_SERVICE_CONNECT, SERVERLESS], from: validator}
  - {path: networkEndpointType, immutable: true, compare: exact, default: SERVERLESS, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: pscData, immutable: true, compare: exact, from: code}
  - {path: pscTargetService, immutable: true, compare: exact, computed: false, from: code}
  - {path: region, immutable: true, compare: last-part, from: code}
  - {path: subnetwork, immutable: true, compare: last-part, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionnetworkfirewallpolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionNetworkFirewallPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_region_network_firewall_policy
    client: cli
    fields: [deletionPolicy, description, name, policyType, project, region]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: policyType, allowed: [RDMA_FALCON_POLICY, RDMA_ROCE_POLICY, ULL_POLICY, VPC_POLICY], from: validator}
  - {path: policyType, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionnetworkfirewallpolicyassociation}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionNetworkFirewallPolicyAssociation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_region_network_firewall_policy_association
    client: cli
    fields: [attachmentTarget, deletionPolicy, firewallPolicy, name, priority, project, region]
  rules:
  - {path: attachmentTarget, immutable: true, compare: last-part, from: code}
  - {path: firewallPolicy, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionnetworkfirewallpolicyrule}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionNetworkFirewallPolicyRule'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_network_firewall_policy_rule
    client: cli
    fields: [action, deletionPolicy, description, destAddressGroups, destFqdns, destIpRanges, destNetworkContext, destNetworkScope, destRegionCodes, destThreatIntelligences, direction, disabled, enableLogging, firewallPolicy, ipProtocol, layer4Configs, match, name, ports, priority, project, region, ruleName, securityProfileGroup, srcAddressGroups, srcFqdns, srcIpRanges, srcNetworkContext, srcNetworkScope, srcNetworks, srcRegionCodes, srcSecureTags, srcThreatIntelligences, targetForwardingRules, targetSecureTags, targetServiceAccounts, targetType, tlsInspect]
  rules:
  - {path: direction, allowed: [EGRESS, INGRESS], from: validator}
  - {path: firewallPolicy, immutable: true, compare: last-part, from: code}
  - {path: match.destNetworkContext, allowed: [INTERNET, INTRA_VPC, NON_INTERNET, UNSPECIFIED, VPC_NETWORKS], from: validator}
  - {path: match.layer4Configs, required: true, from: schema}
  - {path: match.srcNetworkContext, allowed: [INTERNET, INTRA_VPC, NON_INTERNET, UNSPECIFIED, VPC_NETWORKS], from: validator}
  - {path: match.srcSecureTags.name, pattern: '^(?:tagValues/[0-9]+)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: priority, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: targetSecureTags.name, pattern: '^(?:tagValues/[0-9]+)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: targetType, allowed: [INSTANCES, INTERNAL_MANAGED_LB], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionnetworkfirewallpolicywithrules}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionNetworkFirewallPolicyWithRules'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_network_firewall_policy_with_rules
    client: cli
    fields: [action, deletionPolicy, description, destAddressGroups, destFqdns, destIpRanges, destNetworkScope, destRegionCodes, destThreatIntelligences, direction, disabled, enableLogging, ipProtocol, layer4Configs, match, name, policyType, ports, priority, project, region, ruleName, rules, securityProfileGroup, srcAddressGroups, srcFqdns, srcIpRanges, srcNetworkScope, srcNetworks, srcRegionCodes, srcSecureTags, srcThreatIntelligences, targetSecureTags, targetServiceAccounts, tlsInspect]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: policyType, allowed: [RDMA_FALCON_POLICY, RDMA_ROCE_POLICY, ULL_POLICY, VPC_POLICY], from: validator}
  - {path: policyType, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: rules, required: true, from: schema}
  - {path: rules.direction, allowed: [EGRESS, INGRESS], from: validator}
  - {path: rules.match.layer4Configs, required: true, from: schema}
  - {path: rules.match.srcSecureTags.name, pattern: '^(?:tagValues/[0-9]+)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: rules.targetSecureTags.name, pattern: '^(?:tagValues/[0-9]+)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionperinstanceconfig}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionPerInstanceConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_region_per_instance_config
    client: cli
    fields: [address, autoDelete, deleteRule, deletionPolicy, deviceName, disks, externalIps, interfaceName, internalIps, ipAddress, metadata, minimalAction, mode, mostDisruptiveAllowedAction, name, preservedState, project, region, regionInstanceGroupManager, removeInstanceOnDestroy, removeInstanceStateOnDestroy, source]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: preservedState.disks.deleteRule, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], from: validator}
  - {path: preservedState.disks.mode, allowed: [READ_ONLY, READ_WRITE], from: validator}
  - {path: preservedState.externalIps.autoDelete, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], from: validator}
  - {path: preservedState.internalIps.autoDelete, allowed: [NEVER, ON_PERMANENT_INSTANCE_DELETION], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: regionInstanceGroupManager, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionsecuritypolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionSecurityPolicy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_security_policy
    client: cli
    fields: [action, advancedOptionsConfig, banDurationSec, banThreshold, base, config, conformAction, contentTypes, count, ddosProtection, ddosProtectionConfig, deletionPolicy, description, destIpRanges, destPorts, enforceOnKey, enforceOnKeyConfigs, enforceOnKeyName, enforceOnKeyType, exceedAction, exclusions, expr, expression, intervalSec, ipProtocols, jsonCustomConfig, jsonParsing, logLevel, mask, match, name, networkMatch, offset, operator, preconfiguredWafConfig, preview, priority, project, rateLimitOptions, rateLimitThreshold, region, requestBodyInspectionSize, requestCookies, requestHeaders, requestQueryParams, requestUris, rules, size, srcAsns, srcIpRanges, srcPorts, srcRegionCodes, targetRuleIds, targetRuleSet, type, userDefinedFields, userIpRequestHeaders, value, values, versionedExpr]
  rules:
  - {path: advancedOptionsConfig.jsonParsing, allowed: [DISABLED, STANDARD, STANDARD_WITH_GRAPHQL], from: validator}
  - {path: advancedOptionsConfig.logLevel, allowed: [NORMAL, VERBOSE], from: validator}
  - {path: ddosProtectionConfig.ddosProtection, allowed: [ADVANCED, ADVANCED_PREVIEW, STANDARD], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: rules.match.config.srcIpRanges, items: {max: 10}, from: validator}
  - {path: rules.match.versionedExpr, allowed: [SRC_IPS_V1], from: validator}
  - {path: rules.preconfiguredWafConfig.exclusions.requestCookies.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rules.preconfiguredWafConfig.exclusions.requestHeaders.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rules.preconfiguredWafConfig.exclusions.requestQueryParams.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rules.preconfiguredWafConfig.exclusions.requestUris.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rules.rateLimitOptions.enforceOnKey, allowed: [ALL, HTTP_COOKIE, HTTP_HEADER, HTTP_PATH, IP, REGION_CODE, SNI, TLS_JA3_FINGERPRINT, TLS_JA4_FINGERPRINT, USER_IP, XFF_IP], from: validator}
  - {path: rules.rateLimitOptions.enforceOnKeyConfigs.enforceOnKeyType, allowed: [ALL, HTTP_COOKIE, HTTP_HEADER, HTTP_PATH, IP, REGION_CODE, SNI, TLS_JA3_FINGERPRINT, TLS_JA4_FINGERPRINT, USER_IP, XFF_IP], from: validator}
  - {path: type, allowed: [CLOUD_ARMOR, CLOUD_ARMOR_EDGE, CLOUD_ARMOR_NETWORK], from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
  - {path: userDefinedFields.base, allowed: [IPV4, IPV6, TCP, UDP], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionsecuritypolicyrule}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionSecurityPolicyRule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_region_security_policy_rule
    client: cli
    fields: [action, banDurationSec, banThreshold, config, conformAction, count, deletionPolicy, description, destIpRanges, destPorts, enforceOnKey, enforceOnKeyConfigs, enforceOnKeyName, enforceOnKeyType, exceedAction, exclusions, expr, expression, intervalSec, ipProtocols, match, name, networkMatch, operator, preconfiguredWafConfig, preview, priority, project, rateLimitOptions, rateLimitThreshold, region, requestCookies, requestHeaders, requestQueryParams, requestUris, securityPolicy, srcAsns, srcIpRanges, srcPorts, srcRegionCodes, targetRuleIds, targetRuleSet, userDefinedFields, value, values, versionedExpr]
  rules:
  - {path: match.versionedExpr, allowed: [SRC_IPS_V1], from: validator}
  - {path: preconfiguredWafConfig.exclusions.requestCookies.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: preconfiguredWafConfig.exclusions.requestHeaders.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: preconfiguredWafConfig.exclusions.requestQueryParams.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: preconfiguredWafConfig.exclusions.requestUris.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: priority, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rateLimitOptions.enforceOnKey, allowed: [ALL, HTTP_COOKIE, HTTP_HEADER, HTTP_PATH, IP, REGION_CODE, SNI, TLS_JA3_FINGERPRINT, TLS_JA4_FINGERPRINT, USER_IP, XFF_IP], from: validator}
  - {path: rateLimitOptions.enforceOnKeyConfigs.enforceOnKeyType, allowed: [ALL, HTTP_COOKIE, HTTP_HEADER, HTTP_PATH, IP, REGION_CODE, SNI, TLS_JA3_FINGERPRINT, TLS_JA4_FINGERPRINT, USER_IP, XFF_IP], from: validator}
  - {path: region, immutable: true, compare: exact, from: code}
  - {path: securityPolicy, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionsslcertificate}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionSslCertificate'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_ssl_certificate
    client: cli
    fields: [certificate, deletionPolicy, description, name, namePrefix, privateKey, privateKeyWo, privateKeyWoVersion, project, region]
  rules:
  - {exactlyOneOf: [privateKey, privateKeyWo], from: validator}
  - {path: certificate, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: namePrefix, forbids: [name], from: validator}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 54}, from: validator}
  - {path: privateKey, immutable: true, severity: warning, from: code}
  - {path: privateKeyWo, requires: [privateKeyWoVersion], from: validator}
  - {path: privateKeyWoVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateKeyWoVersion, requires: [privateKeyWo], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionsslpolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionSslPolicy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_ssl_policy
    client: cli
    fields: [customFeatures, deletionPolicy, description, minTlsVersion, name, profile, project, region]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: minTlsVersion, allowed: [TLS_1_0, TLS_1_1, TLS_1_2, TLS_1_3], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: profile, allowed: [COMPATIBLE, CUSTOM, FIPS_202205, MODERN, RESTRICTED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regiontargethttpproxy}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionTargetHttpProxy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_target_http_proxy
    client: cli
    fields: [deletionPolicy, description, httpKeepAliveTimeoutSec, name, project, region, urlMap]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: httpKeepAliveTimeoutSec, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regiontargethttpsproxy}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionTargetHttpsProxy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_target_https_proxy
    client: cli
    fields: [certificateManagerCertificates, deletionPolicy, description, httpKeepAliveTimeoutSec, name, project, region, serverTlsPolicy, sslCertificates, sslPolicy, urlMap]
  rules:
  - {path: certificateManagerCertificates, forbids: [sslCertificates], from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: httpKeepAliveTimeoutSec, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regiontargettcpproxy}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionTargetTcpProxy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_target_tcp_proxy
    client: cli
    fields: [backendService, deletionPolicy, description, loadBalancingScheme, name, project, proxyBind, proxyHeader, region]
  rules:
  - {path: backendService, immutable: true, compare: last-part, computed: false, from: code}
  - {path: backendService, required: true, mayBeEmpty: true, when: {loadBalancingScheme: {set: false}}, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyBind, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
  - {path: proxyHeader, immutable: true, compare: exact, default: NONE, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-regionurlmap}
spec:
  targets:
  - {pulumi: 'gcp:compute:RegionUrlMap'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_region_url_map
    client: cli
    fields: [abort, allowCredentials, allowHeaders, allowMethods, allowOriginRegexes, allowOrigins, backendService, corsPolicy, defaultRouteAction, defaultService, defaultUrlRedirect, delay, deletionPolicy, description, disabled, exactMatch, exposeHeaders, faultInjectionPolicy, filterLabels, filterMatchCriteria, fixedDelay, fullPathMatch, headerAction, headerMatches, headerName, headerValue, host, hostRedirect, hostRewrite, hostRules, hosts, httpStatus, httpsRedirect, ignoreCase, invertMatch, matchRules, maxAge, maxStreamDuration, metadataFilters, mirrorPercent, name, nanos, numRetries, path, pathMatcher, pathMatchers, pathPrefixRewrite, pathRedirect, pathRules, pathTemplateMatch, pathTemplateRewrite, paths, perTryTimeout, percentage, prefixMatch, prefixRedirect, presentMatch, priority, project, queryParameterMatches, rangeEnd, rangeMatch, rangeStart, redirectResponseCode, regexMatch, region, replace, requestHeadersToAdds, requestHeadersToRemoves, requestMirrorPolicy, responseHeadersToAdds, responseHeadersToRemoves, retryConditions, retryPolicy, routeAction, routeRules, seconds, service, stripQuery, suffixMatch, tests, timeout, urlRedirect, urlRewrite, value, weight, weightedBackendServices]
  rules:
  - {exactlyOneOf: [defaultService, defaultRouteAction.weightedBackendServices, defaultUrlRedirect], from: validator}
  - {path: defaultRouteAction, atLeastOneOf: [corsPolicy, faultInjectionPolicy, requestMirrorPolicy, retryPolicy, timeout, urlRewrite, weightedBackendServices], from: validator}
  - {path: defaultRouteAction, forbids: [defaultUrlRedirect], from: validator}
  - {path: defaultRouteAction.corsPolicy, atLeastOneOf: [allowCredentials, allowHeaders, allowMethods, allowOriginRegexes, allowOrigins, disabled, exposeHeaders, maxAge], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy, atLeastOneOf: [abort, delay], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.abort, atLeastOneOf: [httpStatus, percentage], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.abort.httpStatus, range: {min: 200, max: 599}, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.abort.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay, atLeastOneOf: [percentage, fixedDelay], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay.fixedDelay, atLeastOneOf: [nanos, seconds], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay.fixedDelay.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: defaultRouteAction.retryPolicy, atLeastOneOf: [numRetries, retryConditions, perTryTimeout], from: validator}
  - {path: defaultRouteAction.retryPolicy.numRetries, range: {min: 1}, from: validator}
  - {path: defaultRouteAction.retryPolicy.perTryTimeout, atLeastOneOf: [nanos, seconds], from: validator}
  - {path: defaultRouteAction.retryPolicy.perTryTimeout.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: defaultRouteAction.timeout, atLeastOneOf: [nanos, seconds], from: validator}
  - {path: defaultRouteAction.timeout.nanos, range: {min: 0, max: 999999999}, from: validator}
  - {path: defaultRouteAction.urlRewrite, atLeastOneOf: [hostRewrite, pathPrefixRewrite], from: validator}
  - {path: defaultRouteAction.urlRewrite.hostRewrite, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: defaultRouteAction.urlRewrite.pathPrefixRewrite, length: {max: 1024}, mayBeEmpty: false, from: validator}
  - {path: defaultRouteAction.weightedBackendServices.weight, range: {min: 0, max: 1000}, from: validator}
  - {path: defaultUrlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: pathMatchers.defaultRouteAction.faultInjectionPolicy.abort.httpStatus, range: {min: 200, max: 599}, from: validator}
  - {path: pathMatchers.defaultRouteAction.faultInjectionPolicy.abort.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: pathMatchers.defaultRouteAction.faultInjectionPolicy.delay.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: pathMatchers.defaultRouteAction.retryPolicy.numRetries, range: {min: 1}, from: validator}
  - {path: pathMatchers.defaultRouteAction.weightedBackendServices.weight, range: {min: 0, max: 1000}, from: validator}
  - {path: pathMatchers.defaultUrlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: pathMatchers.pathRules.urlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: pathMatchers.routeRules.matchRules.metadataFilters.filterLabels, items: {max: 64}, from: schema}
  - {path: pathMatchers.routeRules.matchRules.metadataFilters.filterLabels, required: true, from: schema}
  - {path: pathMatchers.routeRules.matchRules.metadataFilters.filterMatchCriteria, allowed: [MATCH_ALL, MATCH_ANY], from: validator}
  - {path: pathMatchers.routeRules.urlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-reservation}
spec:
  targets:
  - {pulumi: 'gcp:compute:Reservation'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_reservation
    client: cli
    fields: [acceleratorCount, acceleratorType, count, deleteAfterDuration, deleteAtTime, deletionPolicy, description, diskSizeGb, enableEmergentMaintenance, guestAccelerators, id, instanceProperties, interface, localSsds, machineType, maintenanceInterval, minCpuPlatform, name, nanos, project, projectId, projectMaps, projects, reservationSharingPolicy, seconds, serviceShareType, shareSettings, shareType, sourceInstanceTemplate, specificReservation, specificReservationRequired, zone]
  rules:
  - {path: deleteAfterDuration.nanos, forbids: [$.spec.forProvider.deleteAtTime], from: validator}
  - {path: deleteAfterDuration.nanos, immutable: true, compare: exact, computed: false, from: code}
  - {path: deleteAfterDuration.seconds, forbids: [$.spec.forProvider.deleteAtTime], from: validator}
  - {path: deleteAfterDuration.seconds, immutable: true, compare: exact, computed: false, from: code}
  - {path: deleteAtTime, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: reservationSharingPolicy.serviceShareType, allowed: [ALLOW_ALL, DISALLOW_ALL], from: validator}
  - {path: reservationSharingPolicy.serviceShareType, immutable: true, compare: exact, computed: true, from: code}
  - {path: shareSettings.shareType, allowed: [LOCAL, SPECIFIC_PROJECTS], from: validator}
  - {path: shareSettings.shareType, immutable: true, compare: exact, computed: true, from: code}
  - {path: specificReservation, exactlyOneOf: [sourceInstanceTemplate, instanceProperties], from: validator}
  - {path: specificReservation.count, range: {min: 1}, from: validator}
  - {path: specificReservation.instanceProperties, immutable: true, compare: exact, from: code}
  - {path: specificReservation.instanceProperties.localSsds.interface, allowed: [NVME, SCSI], from: validator}
  - {path: specificReservationRequired, immutable: true, compare: exact, computed: false, from: code}
  - {path: zone, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-resizerequest}
spec:
  targets:
  - {pulumi: 'gcp:compute:ResizeRequest'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_resize_request
    client: cli
    fields: [deletionPolicy, description, instanceGroupManager, name, nanos, project, requestedRunDuration, resizeBy, seconds, zone]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceGroupManager, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: requestedRunDuration, immutable: true, compare: exact, from: code}
  - {path: resizeBy, immutable: true, compare: exact, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-resourcepolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:ResourcePolicy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_resource_policy
    client: cli
    fields: [acceleratorTopology, acceleratorTopologyMode, availabilityDomainCount, chainName, collocation, dailySchedule, day, dayOfWeeks, daysInCycle, deletionPolicy, description, diskConsistencyGroupPolicy, enabled, expirationTime, gpuTopology, groupPlacementPolicy, guestFlush, hourlySchedule, hoursInCycle, instanceSchedulePolicy, labels, maxDistance, maxRetentionDays, maxTopologyDistance, name, onSourceDiskDelete, project, region, retentionPolicy, schedule, snapshotProperties, snapshotSchedulePolicy, startTime, storageLocations, timeZone, tpuTopology, type, vmCount, vmStartSchedule, vmStopSchedule, weeklySchedule, workloadPolicy]
  rules:
  - {path: diskConsistencyGroupPolicy, forbids: [groupPlacementPolicy], from: validator}
  - {path: diskConsistencyGroupPolicy.enabled, immutable: true, compare: exact, from: code}
  - {path: groupPlacementPolicy, forbids: [instanceSchedulePolicy], from: validator}
  - {path: groupPlacementPolicy.collocation, allowed: [COLLOCATED], from: validator}
  - {path: groupPlacementPolicy.gpuTopology, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceSchedulePolicy, atLeastOneOf: [vmStartSchedule, vmStopSchedule], from: validator}
  - {path: instanceSchedulePolicy, forbids: [diskConsistencyGroupPolicy], from: validator}
  - {path: instanceSchedulePolicy, forbids: [snapshotSchedulePolicy], from: validator}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: snapshotSchedulePolicy, forbids: [diskConsistencyGroupPolicy], from: validator}
  - {path: snapshotSchedulePolicy, forbids: [groupPlacementPolicy], from: validator}
  - {path: snapshotSchedulePolicy.retentionPolicy.onSourceDiskDelete, allowed: [APPLY_RETENTION_POLICY, KEEP_AUTO_SNAPSHOTS], from: validator}
  - {path: snapshotSchedulePolicy.schedule, exactlyOneOf: [dailySchedule, hourlySchedule, weeklySchedule], from: validator}
  - {path: snapshotSchedulePolicy.schedule.dailySchedule.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: snapshotSchedulePolicy.schedule.hourlySchedule.startTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: snapshotSchedulePolicy.schedule.weeklySchedule.dayOfWeeks, items: {max: 7}, from: schema}
  - {path: snapshotSchedulePolicy.schedule.weeklySchedule.dayOfWeeks, required: true, from: schema}
  - {path: snapshotSchedulePolicy.schedule.weeklySchedule.dayOfWeeks.day, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: snapshotSchedulePolicy.snapshotProperties, atLeastOneOf: [guestFlush, labels, storageLocations], from: validator}
  - {path: workloadPolicy.acceleratorTopology, forbids: [maxTopologyDistance], from: validator}
  - {path: workloadPolicy.acceleratorTopology, immutable: true, compare: exact, computed: false, from: code}
  - {path: workloadPolicy.maxTopologyDistance, allowed: [BLOCK, CLUSTER, SUBBLOCK], from: validator}
  - {path: workloadPolicy.maxTopologyDistance, immutable: true, compare: exact, computed: false, from: code}
  - {path: workloadPolicy.type, allowed: [HIGH_AVAILABILITY, HIGH_THROUGHPUT], from: validator}
  - {path: workloadPolicy.type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-resourcepolicyattachment}
spec:
  targets:
  - {pulumi: 'gcp:compute:ResourcePolicyAttachment'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_resource_policy_attachment
    client: cli
    fields: [deletionPolicy, instance, name, project, zone]
  rules:
  - {path: instance, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-route}
spec:
  targets:
  - {pulumi: 'gcp:compute:Route'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_route
    client: cli
    fields: [deletionPolicy, description, destRange, name, network, nextHopGateway, nextHopIlb, nextHopInstance, nextHopInstanceZone, nextHopIp, nextHopVpnTunnel, params, priority, project, resourceManagerTags, tags]
  rules:
  - {exactlyOneOf: [nextHopGateway, nextHopIlb, nextHopInstance, nextHopIp, nextHopVpnTunnel], from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: destRange, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', mayBeEmpty: false, from: validator}
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: nextHopGateway, immutable: true, compare: last-part, computed: false, from: code}
  - {path: nextHopIlb, immutable: true, severity: warning, from: code}
  - {path: nextHopInstance, immutable: true, compare: last-part, computed: false, from: code}
  - {path: nextHopInstanceZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: nextHopIp, immutable: true, compare: exact, computed: true, from: code}
  - {path: nextHopVpnTunnel, immutable: true, compare: last-part, computed: false, from: code}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: priority, immutable: true, compare: exact, default: 1000, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, immutable: true, listType: set, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-router}
spec:
  targets:
  - {pulumi: 'gcp:compute:Router'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_router
    client: cli
    fields: [advertiseMode, advertisedGroups, advertisedIpRanges, asn, bgp, deletionPolicy, description, encryptedInterconnectRouter, identifierRange, keepaliveInterval, key, md5AuthenticationKeys, name, nccGateway, network, params, project, range, region, resourceManagerTags]
  rules:
  - {path: bgp.advertiseMode, allowed: [CUSTOM, DEFAULT], from: validator}
  - {path: bgp.asn, range: {min: 16550, max: 4294967294}, from: validator}
  - {path: encryptedInterconnectRouter, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: network, immutable: true, compare: last-part, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-routerinterface}
spec:
  targets:
  - {pulumi: 'gcp:compute:RouterInterface'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_router_interface
    client: cli
    fields: [deletionPolicy, interconnectAttachment, ipRange, ipVersion, name, privateIpAddress, project, redundantInterface, region, router, subnetwork, vpnTunnel]
  rules:
  - {atLeastOneOf: [interconnectAttachment, ipRange, subnetwork, vpnTunnel], from: validator}
  - {path: interconnectAttachment, forbids: [subnetwork], from: validator}
  - {path: interconnectAttachment, immutable: true, compare: last-part, computed: false, from: code}
  - {path: ipRange, immutable: true, compare: exact, computed: true, from: code}
  - {path: ipVersion, allowed: [IPV4, IPV6], mayBeEmpty: false, from: validator}
  - {path: ipVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: privateIpAddress, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: redundantInterface, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: router, immutable: true, compare: exact, from: code}
  - {path: subnetwork, forbids: [vpnTunnel], from: validator}
  - {path: subnetwork, immutable: true, compare: last-part, computed: false, from: code}
  - {path: vpnTunnel, forbids: [interconnectAttachment], from: validator}
  - {path: vpnTunnel, immutable: true, compare: last-part, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-routernat}
spec:
  targets:
  - {pulumi: 'gcp:compute:RouterNat'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_router_nat
    client: cli
    fields: [action, autoNetworkTier, deletionPolicy, description, drainNatIps, enable, enableDynamicPortAllocation, enableEndpointIndependentMapping, endpointTypes, filter, icmpIdleTimeoutSec, initialNatIps, logConfig, match, maxPortsPerVm, minPortsPerVm, name, nat64Subnetworks, natIpAllocateOption, natIps, project, region, router, ruleNumber, rules, secondaryIpRangeNames, sourceIpRangesToNats, sourceNatActiveIps, sourceNatActiveRanges, sourceNatDrainIps, sourceNatDrainRanges, sourceSubnetworkIpRangesToNat, sourceSubnetworkIpRangesToNat64, subnetworks, tcpEstablishedIdleTimeoutSec, tcpTimeWaitTimeoutSec, tcpTransitoryIdleTimeoutSec, type, udpIdleTimeoutSec]
  rules:
  - {path: autoNetworkTier, allowed: [PREMIUM, STANDARD], from: validator}
  - {path: endpointTypes, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: initialNatIps, forbids: [drainNatIps], from: validator}
  - {path: initialNatIps, forbids: [natIps], from: validator}
  - {path: initialNatIps, immutable: true, compare: last-part, listType: set, computed: false, from: code}
  - {path: logConfig.filter, allowed: [ALL, ERRORS_ONLY, TRANSLATIONS_ONLY], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 63}, from: validator}
  - {path: name, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', mayBeEmpty: false, from: validator}
  - {path: natIpAllocateOption, allowed: [AUTO_ONLY, MANUAL_ONLY], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: router, immutable: true, compare: last-part, from: code}
  - {path: rules.ruleNumber, range: {min: 0, max: 65000}, from: validator}
  - {path: sourceSubnetworkIpRangesToNat, allowed: [ALL_SUBNETWORKS_ALL_IP_RANGES, ALL_SUBNETWORKS_ALL_PRIMARY_IP_RANGES, LIST_OF_SUBNETWORKS], from: validator}
  - {path: sourceSubnetworkIpRangesToNat64, allowed: [ALL_IPV6_SUBNETWORKS, LIST_OF_IPV6_SUBNETWORKS], from: validator}
  - {path: subnetworks.sourceIpRangesToNats, required: true, from: schema}
  - {path: type, allowed: [PRIVATE, PUBLIC], from: validator}
  - {path: type, immutable: true, compare: exact, default: PUBLIC, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-routernataddress}
spec:
  targets:
  - {pulumi: 'gcp:compute:RouterNatAddress'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_router_nat_address
    client: cli
    fields: [deletionPolicy, drainNatIps, natIps, project, region, router, routerNat]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: router, immutable: true, compare: last-part, from: code}
  - {path: routerNat, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-routerpeer}
spec:
  targets:
  - {pulumi: 'gcp:compute:RouterPeer'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_router_peer
    client: cli
    fields: [advertiseMode, advertisedGroups, advertisedIpRanges, advertisedRoutePriority, bfd, customLearnedIpRanges, customLearnedRoutePriority, deletionPolicy, description, enable, enableIpv4, enableIpv6, exportPolicies, importPolicies, interface, ipAddress, ipv4NexthopAddress, ipv6NexthopAddress, key, md5AuthenticationKey, minReceiveInterval, minTransmitInterval, multiplier, name, peerAsn, peerIpAddress, peerIpv4NexthopAddress, peerIpv6NexthopAddress, project, range, region, router, routerApplianceInstance, sessionInitializationMode, zeroAdvertisedRoutePriority, zeroCustomLearnedRoutePriority]
  rules:
  - {path: advertiseMode, allowed: [CUSTOM, DEFAULT], from: validator}
  - {path: bfd.sessionInitializationMode, allowed: [ACTIVE, DISABLED, PASSIVE], from: validator}
  - {path: interface, immutable: true, compare: exact, from: code}
  - {path: ipv4NexthopAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: ipv6NexthopAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 63}, from: validator}
  - {path: name, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', mayBeEmpty: false, from: validator}
  - {path: peerIpv4NexthopAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: peerIpv6NexthopAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: router, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-routerroutepolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:RouterRoutePolicy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_router_route_policy
    client: cli
    fields: [actions, deletionPolicy, description, expression, location, match, name, priority, project, region, router, terms, title, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: router, immutable: true, compare: last-part, from: code}
  - {path: terms, required: true, from: schema}
  - {path: type, allowed: [ROUTE_POLICY_TYPE_EXPORT, ROUTE_POLICY_TYPE_IMPORT], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-securitypolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:SecurityPolicy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_security_policy
    client: cli
    fields: [action, actionTokenSiteKeys, adaptiveProtectionConfig, advancedOptionsConfig, autoDeployConfidenceThreshold, autoDeployConfig, autoDeployExpirationSec, autoDeployImpactedBaselineThreshold, autoDeployLoadThreshold, banDurationSec, banThreshold, config, conformAction, contentTypes, count, deletionPolicy, description, detectionAbsoluteQps, detectionLoadThreshold, detectionRelativeToBaselineQps, enable, enableEachUniqueValue, enforceOnKey, enforceOnKeyConfigs, enforceOnKeyName, enforceOnKeyType, exceedAction, exceedRedirectOptions, exclusions, expr, exprOptions, expression, headerAction, headerName, headerValue, intervalSec, jsonCustomConfig, jsonParsing, labels, layer7DdosDefenseConfig, logLevel, match, name, operator, preconfiguredWafConfig, preview, priority, project, rateLimitOptions, rateLimitThreshold, recaptchaOptions, recaptchaOptionsConfig, redirectOptions, redirectSiteKey, requestBodies, requestBodyInspectionSize, requestCookies, requestHeaders, requestHeadersToAdds, requestQueryParams, requestUris, ruleVisibility, rules, sessionTokenSiteKeys, srcIpRanges, target, targetRuleIds, targetRuleSet, thresholdConfigs, trafficGranularityConfigs, type, userIpRequestHeaders, value, versionedExpr]
  rules:
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.ruleVisibility, allowed: [PREMIUM, STANDARD], mayBeEmpty: false, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.autoDeployConfidenceThreshold, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.autoDeployExpirationSec, range: {min: 1, max: 7776000}, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.autoDeployImpactedBaselineThreshold, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.autoDeployLoadThreshold, range: {min: 0}, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.detectionAbsoluteQps, range: {min: 0}, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.detectionLoadThreshold, range: {min: 0}, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.detectionRelativeToBaselineQps, range: {min: 1}, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.name, length: {max: 63}, from: validator}
  - {path: adaptiveProtectionConfig.layer7DdosDefenseConfig.thresholdConfigs.trafficGranularityConfigs.type, allowed: [HTTP_HEADER_HOST, HTTP_PATH], from: validator}
  - {path: advancedOptionsConfig.jsonParsing, allowed: [DISABLED, STANDARD, STANDARD_WITH_GRAPHQL], mayBeEmpty: false, from: validator}
  - {path: advancedOptionsConfig.logLevel, allowed: [NORMAL, VERBOSE], mayBeEmpty: false, from: validator}
  - {path: advancedOptionsConfig.requestBodyInspectionSize, allowed: ['16KB', '32KB', '48KB', '64KB', '8KB'], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rules.match.config.srcIpRanges, items: {max: 10}, from: validator}
  - {path: rules.match.versionedExpr, allowed: [SRC_IPS_V1], mayBeEmpty: false, from: validator}
  - {path: rules.preconfiguredWafConfig.exclusions.requestCookies.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rules.preconfiguredWafConfig.exclusions.requestHeaders.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rules.preconfiguredWafConfig.exclusions.requestQueryParams.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rules.preconfiguredWafConfig.exclusions.requestUris.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: rules.rateLimitOptions.conformAction, allowed: [allow], mayBeEmpty: false, from: validator}
  - {path: rules.rateLimitOptions.enforceOnKey, allowed: [ALL, HTTP_COOKIE, HTTP_HEADER, HTTP_PATH, IP, REGION_CODE, SNI, TLS_JA3_FINGERPRINT, TLS_JA4_FINGERPRINT, USER_IP, XFF_IP], from: validator}
  - {path: rules.rateLimitOptions.enforceOnKeyConfigs.enforceOnKeyType, allowed: [ALL, HTTP_COOKIE, HTTP_HEADER, HTTP_PATH, IP, REGION_CODE, SNI, TLS_JA3_FINGERPRINT, TLS_JA4_FINGERPRINT, USER_IP, XFF_IP], mayBeEmpty: false, from: validator}
  - {path: rules.rateLimitOptions.exceedAction, allowed: ['deny(403)', 'deny(404)', 'deny(429)', 'deny(502)', redirect], mayBeEmpty: false, from: validator}
  - {path: rules.rateLimitOptions.exceedRedirectOptions.type, allowed: [EXTERNAL_302, GOOGLE_RECAPTCHA], mayBeEmpty: false, from: validator}
  - {path: rules.redirectOptions.type, allowed: [EXTERNAL_302, GOOGLE_RECAPTCHA], mayBeEmpty: false, from: validator}
  - {path: type, allowed: [CLOUD_ARMOR, CLOUD_ARMOR_EDGE, CLOUD_ARMOR_INTERNAL_SERVICE], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-securitypolicyrule}
spec:
  targets:
  - {pulumi: 'gcp:compute:SecurityPolicyRule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_security_policy_rule
    client: cli
    fields: [action, actionTokenSiteKeys, banDurationSec, banThreshold, config, conformAction, count, deletionPolicy, description, enforceOnKey, enforceOnKeyConfigs, enforceOnKeyName, enforceOnKeyType, exceedAction, exceedRedirectOptions, exclusions, expr, exprOptions, expression, headerAction, headerName, headerValue, intervalSec, match, operator, preconfiguredWafConfig, preview, priority, project, rateLimitOptions, rateLimitThreshold, recaptchaOptions, redirectOptions, requestBodies, requestCookies, requestHeaders, requestHeadersToAdds, requestQueryParams, requestUris, securityPolicy, sessionTokenSiteKeys, srcIpRanges, target, targetRuleIds, targetRuleSet, type, value, versionedExpr]
  rules:
  - {path: match.versionedExpr, allowed: [SRC_IPS_V1], from: validator}
  - {path: preconfiguredWafConfig.exclusions.requestCookies.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: preconfiguredWafConfig.exclusions.requestHeaders.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: preconfiguredWafConfig.exclusions.requestQueryParams.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: preconfiguredWafConfig.exclusions.requestUris.operator, allowed: [CONTAINS, ENDS_WITH, EQUALS, EQUALS_ANY, STARTS_WITH], from: validator}
  - {path: priority, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rateLimitOptions.enforceOnKey, allowed: [ALL, HTTP_COOKIE, HTTP_HEADER, HTTP_PATH, IP, REGION_CODE, SNI, TLS_JA3_FINGERPRINT, TLS_JA4_FINGERPRINT, USER_IP, XFF_IP], from: validator}
  - {path: rateLimitOptions.enforceOnKeyConfigs.enforceOnKeyType, allowed: [ALL, HTTP_COOKIE, HTTP_HEADER, HTTP_PATH, IP, REGION_CODE, SNI, TLS_JA3_FINGERPRINT, TLS_JA4_FINGERPRINT, USER_IP, XFF_IP], from: validator}
  - {path: securityPolicy, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-serviceattachment}
spec:
  targets:
  - {pulumi: 'gcp:compute:ServiceAttachment'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_service_attachment
    client: cli
    fields: [connectionLimit, connectionPreference, consumerAcceptLists, consumerRejectLists, deletionPolicy, description, domainNames, enableProxyProtocol, endpointUrl, name, natSubnets, networkUrl, project, projectIdOrNum, propagatedConnectionLimit, reconcileConnections, region, sendPropagatedConnectionLimitIfZero, showNatIps, targetService, tunnelingConfig]
  rules:
  - {path: domainNames, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-sharedvpchostproject}
spec:
  targets:
  - {pulumi: 'gcp:compute:SharedVPCHostProject'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_shared_vpc_host_project
    client: cli
    fields: [deletionPolicy, project]
  rules:
  - {path: project, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-sharedvpcserviceproject}
spec:
  targets:
  - {pulumi: 'gcp:compute:SharedVPCServiceProject'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_shared_vpc_service_project
    client: cli
    fields: [deletionPolicy, hostProject, serviceProject]
  rules:
  - {path: deletionPolicy, allowed: [ABANDON], from: validator}
  - {path: hostProject, immutable: true, compare: exact, from: code}
  - {path: serviceProject, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-snapshot}
spec:
  targets:
  - {pulumi: 'gcp:compute:Snapshot'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_snapshot
    client: cli
    fields: [chainName, deletionPolicy, description, guestFlush, kmsKeySelfLink, kmsKeyServiceAccount, labels, name, project, rawKey, rsaEncryptedKey, snapshotEncryptionKey, snapshotType, sourceDisk, sourceDiskEncryptionKey, sourceInstantSnapshot, storageLocations, zone]
  rules:
  - {exactlyOneOf: [sourceDisk, sourceInstantSnapshot], when: {guestFlush: {set: false}}, from: validator}
  - {path: chainName, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: snapshotEncryptionKey, immutable: true, compare: exact, from: code}
  - {path: snapshotType, allowed: [ARCHIVE, STANDARD], from: validator}
  - {path: snapshotType, immutable: true, compare: exact, computed: false, from: code}
  - {path: sourceDisk, immutable: true, compare: last-part, computed: true, from: code}
  - {path: sourceDiskEncryptionKey, immutable: true, compare: exact, from: code}
  - {path: sourceInstantSnapshot, immutable: true, compare: last-part, computed: false, from: code}
  - {path: storageLocations, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-snapshotiambinding}
spec:
  targets:
  - {pulumi: 'gcp:compute:SnapshotIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_snapshot_iam_binding
    client: cli
    fields: [condition, description, expression, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-snapshotiammember}
spec:
  targets:
  - {pulumi: 'gcp:compute:SnapshotIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_snapshot_iam_member
    client: cli
    fields: [condition, description, expression, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-snapshotiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:SnapshotIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_snapshot_iam_policy
    client: cli
    fields: [name, policyData, project]
  rules:
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-snapshotsettings}
spec:
  targets:
  - {pulumi: 'gcp:compute:SnapshotSettings'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_snapshot_settings
    client: cli
    fields: [location, locations, name, policy, project, storageLocation]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: storageLocation.policy, allowed: [LOCAL_REGION, NEAREST_MULTI_REGION, SPECIFIC_LOCATIONS], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-sslcertificate}
spec:
  targets:
  - {pulumi: 'gcp:compute:SSLCertificate'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_ssl_certificate
    client: cli
    fields: [certificate, deletionPolicy, description, name, namePrefix, privateKey, privateKeyWo, privateKeyWoVersion, project]
  rules:
  - {exactlyOneOf: [privateKey, privateKeyWo], from: validator}
  - {path: certificate, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: namePrefix, forbids: [name], from: validator}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 54}, from: validator}
  - {path: privateKey, immutable: true, severity: warning, from: code}
  - {path: privateKeyWo, requires: [privateKeyWoVersion], from: validator}
  - {path: privateKeyWoVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: privateKeyWoVersion, requires: [privateKeyWo], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-sslpolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:SSLPolicy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_ssl_policy
    client: cli
    fields: [customFeatures, deletionPolicy, description, minTlsVersion, name, profile, project]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: minTlsVersion, allowed: [TLS_1_0, TLS_1_1, TLS_1_2, TLS_1_3], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: profile, allowed: [COMPATIBLE, CUSTOM, FIPS_202205, MODERN, RESTRICTED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-storagepool}
spec:
  targets:
  - {pulumi: 'gcp:compute:StoragePool'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_storage_pool
    client: cli
    fields: [capacityProvisioningType, deletionPolicy, deletionProtection, description, labels, name, params, performanceProvisioningType, poolProvisionedCapacityGb, poolProvisionedIops, poolProvisionedThroughput, project, resourceManagerTags, storagePoolType, zone]
  rules:
  - {path: capacityProvisioningType, allowed: [ADVANCED, STANDARD], from: validator}
  - {path: capacityProvisioningType, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: performanceProvisioningType, allowed: [ADVANCED, STANDARD], from: validator}
  - {path: performanceProvisioningType, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: storagePoolType, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-storagepooliambinding}
spec:
  targets:
  - {pulumi: 'gcp:compute:StoragePoolIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_storage_pool_iam_binding
    client: cli
    fields: [condition, description, expression, members, name, project, role, title, zone]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-storagepooliammember}
spec:
  targets:
  - {pulumi: 'gcp:compute:StoragePoolIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_storage_pool_iam_member
    client: cli
    fields: [condition, description, expression, member, name, project, role, title, zone]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-storagepooliampolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:StoragePoolIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_storage_pool_iam_policy
    client: cli
    fields: [name, policyData, project, zone]
  rules:
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-subnetwork}
spec:
  targets:
  - {pulumi: 'gcp:compute:Subnetwork'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_subnetwork
    client: cli
    fields: [aggregationInterval, allowSubnetCidrRoutesOverlap, deletionPolicy, description, externalIpv6Prefix, filterExpr, flowSampling, internalIpv6Prefix, ipCidrRange, ipCollection, ipv6AccessType, logConfig, metadata, metadataFields, name, network, params, privateIpGoogleAccess, privateIpv6GoogleAccess, project, purpose, rangeName, region, reservedInternalRange, resolveSubnetMask, resourceManagerTags, role, secondaryIpRanges, sendSecondaryIpRangeIfEmpty, stackType]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: externalIpv6Prefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: internalIpv6Prefix, format: cidr, mayBeEmpty: false, from: validator}
  - {path: internalIpv6Prefix, immutable: true, computed: true, severity: warning, from: code}
  - {path: ipCidrRange, format: cidr, mayBeEmpty: false, from: validator}
  - {path: ipCidrRange, immutable: true, mayGrow: true, from: code}
  - {path: ipv6AccessType, allowed: [EXTERNAL, INTERNAL], from: validator}
  - {path: logConfig, atLeastOneOf: [aggregationInterval, filterExpr, flowSampling, metadata], from: validator}
  - {path: logConfig.aggregationInterval, allowed: [INTERVAL_10_MIN, INTERVAL_15_MIN, INTERVAL_1_MIN, INTERVAL_30_SEC, INTERVAL_5_MIN, INTERVAL_5_SEC], from: validator}
  - {path: logConfig.metadata, allowed: [CUSTOM_METADATA, EXCLUDE_ALL_METADATA, INCLUDE_ALL_METADATA], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', mayBeEmpty: false, witness: google-api-python-client 2.204.1, from: validator}
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: reservedInternalRange, immutable: true, compare: last-part, computed: false, from: code}
  - {path: resolveSubnetMask, allowed: [ARP_ALL_RANGES, ARP_BROADCAST_PRIMARY_RANGE, ARP_BROADCAST_PRIMARY_RANGE_WITH_LEARNING, ARP_PRIMARY_RANGE], from: validator}
  - {path: resolveSubnetMask, immutable: true, compare: exact, computed: false, from: code}
  - {path: role, allowed: [ACTIVE, BACKUP], from: validator}
  - {path: secondaryIpRanges.ipCidrRange, format: cidr, mayBeEmpty: false, from: validator}
  - {path: secondaryIpRanges.rangeName, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', from: validator}
  - {path: stackType, allowed: [IPV4_IPV6, IPV4_ONLY, IPV6_ONLY], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-subnetworkiambinding}
spec:
  targets:
  - {pulumi: 'gcp:compute:SubnetworkIAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_subnetwork_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, region, role, subnetwork, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: subnetwork, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-subnetworkiammember}
spec:
  targets:
  - {pulumi: 'gcp:compute:SubnetworkIAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_subnetwork_iam_member
    client: cli
    fields: [condition, description, expression, member, project, region, role, subnetwork, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: subnetwork, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-subnetworkiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:compute:SubnetworkIAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_subnetwork_iam_policy
    client: cli
    fields: [policyData, project, region, subnetwork]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: subnetwork, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-targetgrpcproxy}
spec:
  targets:
  - {pulumi: 'gcp:compute:TargetGrpcProxy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_target_grpc_proxy
    client: cli
    fields: [deletionPolicy, description, name, project, urlMap, validateForProxyless]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: urlMap, immutable: true, compare: last-part, computed: false, from: code}
  - {path: validateForProxyless, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-targethttpproxy}
spec:
  targets:
  - {pulumi: 'gcp:compute:TargetHttpProxy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_target_http_proxy
    client: cli
    fields: [deletionPolicy, description, httpKeepAliveTimeoutSec, name, project, proxyBind, urlMap]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: httpKeepAliveTimeoutSec, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyBind, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-targethttpsproxy}
spec:
  targets:
  - {pulumi: 'gcp:compute:TargetHttpsProxy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_target_https_proxy
    client: cli
    fields: [certificateManagerCertificates, certificateMap, deletionPolicy, description, httpKeepAliveTimeoutSec, name, project, proxyBind, quicOverride, serverTlsPolicy, sslCertificates, sslPolicy, tlsEarlyData, urlMap]
  rules:
  - {path: certificateManagerCertificates, forbids: [sslCertificates], from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: httpKeepAliveTimeoutSec, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyBind, immutable: true, compare: exact, computed: true, from: code}
  - {path: quicOverride, allowed: [DISABLE, ENABLE, NONE], from: validator}
  - {path: tlsEarlyData, allowed: [DISABLED, PERMISSIVE, STRICT, UNRESTRICTED], from: validator}
  - {path: tlsEarlyData, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-targetinstance}
spec:
  targets:
  - {pulumi: 'gcp:compute:TargetInstance'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_target_instance
    client: cli
    fields: [deletionPolicy, description, instance, name, natPolicy, network, project, securityPolicy, zone]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: instance, immutable: true, compare: last-part, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: natPolicy, allowed: [NO_NAT], from: validator}
  - {path: natPolicy, immutable: true, compare: exact, default: NO_NAT, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-targetpool}
spec:
  targets:
  - {pulumi: 'gcp:compute:TargetPool'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_target_pool
    client: cli
    fields: [backupPool, deletionPolicy, description, failoverRatio, healthChecks, instances, name, project, region, securityPolicy, sessionAffinity]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: failoverRatio, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: sessionAffinity, immutable: true, compare: exact, default: NONE, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-targetsslproxy}
spec:
  targets:
  - {pulumi: 'gcp:compute:TargetSSLProxy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_target_ssl_proxy
    client: cli
    fields: [backendService, certificateMap, deletionPolicy, description, name, project, proxyHeader, sslCertificates, sslPolicy]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-targettcpproxy}
spec:
  targets:
  - {pulumi: 'gcp:compute:TargetTCPProxy'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_target_tcp_proxy
    client: cli
    fields: [backendService, deletionPolicy, description, loadBalancingScheme, name, project, proxyBind, proxyHeader]
  rules:
  - {path: backendService, required: true, mayBeEmpty: true, when: {loadBalancingScheme: {set: false}}, from: validator}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyBind, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyHeader, allowed: [NONE, PROXY_V1], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-urlmap}
spec:
  targets:
  - {pulumi: 'gcp:compute:URLMap'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_url_map
    client: cli
    fields: [abort, allowCredentials, allowHeaders, allowMethods, allowOriginRegexes, allowOrigins, backendService, cacheBypassRequestHeaderNames, cacheKeyPolicy, cacheMode, cachePolicy, clientTtl, code, corsPolicy, customErrorResponsePolicy, defaultCustomErrorResponsePolicy, defaultRouteAction, defaultService, defaultTtl, defaultUrlRedirect, delay, deletionPolicy, description, disabled, errorResponseRules, errorService, exactMatch, excludedQueryParameters, expectedOutputUrl, expectedRedirectResponseCode, exposeHeaders, faultInjectionPolicy, filterLabels, filterMatchCriteria, fixedDelay, fullPathMatch, headerAction, headerMatches, headerName, headerValue, headers, host, hostRedirect, hostRewrite, hostRules, hosts, httpFilterConfigs, httpFilterMetadatas, httpStatus, httpsRedirect, ignoreCase, includeHost, includeProtocol, includeQueryString, includedCookieNames, includedHeaderNames, includedQueryParameters, invertMatch, matchResponseCodes, matchRules, maxAge, maxStreamDuration, maxTtl, metadataFilters, mirrorPercent, name, nanos, negativeCaching, negativeCachingPolicies, numRetries, overrideResponseCode, path, pathMatcher, pathMatchers, pathPrefixRewrite, pathRedirect, pathRules, pathTemplateMatch, pathTemplateRewrite, paths, perTryTimeout, percentage, prefixMatch, prefixRedirect, presentMatch, priority, project, queryParameterMatches, rangeEnd, rangeMatch, rangeStart, redirectResponseCode, regexMatch, replace, requestCoalescing, requestHeadersToAdds, requestHeadersToRemoves, requestMirrorPolicy, responseHeadersToAdds, responseHeadersToRemoves, retryConditions, retryPolicy, routeAction, routeRules, seconds, serveWhileStale, service, stripQuery, suffixMatch, tests, timeout, ttl, urlRedirect, urlRewrite, value, weight, weightedBackendServices]
  rules:
  - {exactlyOneOf: [defaultService, defaultRouteAction.weightedBackendServices, defaultUrlRedirect], from: validator}
  - {path: defaultRouteAction, atLeastOneOf: [cachePolicy, corsPolicy, faultInjectionPolicy, requestMirrorPolicy, retryPolicy, timeout, urlRewrite, weightedBackendServices], from: validator}
  - {path: defaultRouteAction, forbids: [defaultUrlRedirect], from: validator}
  - {path: defaultRouteAction.cachePolicy, atLeastOneOf: [cacheBypassRequestHeaderNames, cacheMode, negativeCaching, requestCoalescing, cacheKeyPolicy, clientTtl, defaultTtl, maxTtl, negativeCachingPolicies, serveWhileStale], from: validator}
  - {path: defaultRouteAction.cachePolicy.cacheKeyPolicy, atLeastOneOf: [excludedQueryParameters, includeHost, includeProtocol, includeQueryString, includedCookieNames, includedHeaderNames, includedQueryParameters], from: validator}
  - {path: defaultRouteAction.cachePolicy.cacheKeyPolicy.excludedQueryParameters, forbids: [includedQueryParameters], from: validator}
  - {path: defaultRouteAction.cachePolicy.cacheMode, allowed: [CACHE_ALL_STATIC, FORCE_CACHE_ALL, USE_ORIGIN_HEADERS], from: validator}
  - {path: defaultRouteAction.cachePolicy.clientTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: defaultRouteAction.cachePolicy.defaultTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: defaultRouteAction.cachePolicy.maxTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: defaultRouteAction.cachePolicy.negativeCachingPolicies.ttl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: defaultRouteAction.cachePolicy.serveWhileStale.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: defaultRouteAction.corsPolicy, atLeastOneOf: [allowCredentials, allowHeaders, allowMethods, allowOriginRegexes, allowOrigins, disabled, exposeHeaders, maxAge], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy, atLeastOneOf: [abort, delay], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.abort, atLeastOneOf: [httpStatus, percentage], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.abort.httpStatus, range: {min: 200, max: 599}, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.abort.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay, atLeastOneOf: [percentage, fixedDelay], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay.fixedDelay, atLeastOneOf: [nanos, seconds], from: validator}
  - {path: defaultRouteAction.faultInjectionPolicy.delay.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: defaultRouteAction.retryPolicy, atLeastOneOf: [numRetries, retryConditions, perTryTimeout], from: validator}
  - {path: defaultRouteAction.retryPolicy.numRetries, range: {min: 1}, from: validator}
  - {path: defaultRouteAction.retryPolicy.perTryTimeout, atLeastOneOf: [nanos, seconds], from: validator}
  - {path: defaultRouteAction.timeout, atLeastOneOf: [nanos, seconds], from: validator}
  - {path: defaultRouteAction.urlRewrite, atLeastOneOf: [hostRewrite, pathPrefixRewrite], from: validator}
  - {path: defaultRouteAction.weightedBackendServices.weight, range: {min: 0, max: 1000}, from: validator}
  - {path: defaultUrlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: headerAction, atLeastOneOf: [requestHeadersToRemoves, responseHeadersToRemoves, requestHeadersToAdds, responseHeadersToAdds], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: pathMatchers.defaultRouteAction.cachePolicy.cacheMode, allowed: [CACHE_ALL_STATIC, FORCE_CACHE_ALL, USE_ORIGIN_HEADERS], from: validator}
  - {path: pathMatchers.defaultRouteAction.cachePolicy.clientTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatchers.defaultRouteAction.cachePolicy.defaultTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatchers.defaultRouteAction.cachePolicy.maxTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatchers.defaultRouteAction.cachePolicy.negativeCachingPolicies.ttl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatchers.defaultRouteAction.cachePolicy.serveWhileStale.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatchers.defaultRouteAction.faultInjectionPolicy.abort.httpStatus, range: {min: 200, max: 599}, from: validator}
  - {path: pathMatchers.defaultRouteAction.faultInjectionPolicy.abort.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: pathMatchers.defaultRouteAction.faultInjectionPolicy.delay.percentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: pathMatchers.defaultRouteAction.retryPolicy.numRetries, range: {min: 1}, from: validator}
  - {path: pathMatchers.defaultRouteAction.weightedBackendServices.weight, range: {min: 0, max: 1000}, from: validator}
  - {path: pathMatchers.defaultUrlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: pathMatchers.pathRules.routeAction.cachePolicy.cacheMode, allowed: [CACHE_ALL_STATIC, FORCE_CACHE_ALL, USE_ORIGIN_HEADERS], from: validator}
  - {path: pathMatchers.pathRules.routeAction.cachePolicy.clientTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatchers.pathRules.routeAction.cachePolicy.defaultTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatchers.pathRules.routeAction.cachePolicy.maxTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatchers.pathRules.routeAction.cachePolicy.negativeCachingPolicies.ttl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatchers.pathRules.routeAction.cachePolicy.serveWhileStale.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatchers.pathRules.urlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: pathMatchers.routeRules.matchRules.metadataFilters.filterLabels, items: {max: 64}, from: schema}
  - {path: pathMatchers.routeRules.matchRules.metadataFilters.filterLabels, required: true, from: schema}
  - {path: pathMatchers.routeRules.matchRules.metadataFilters.filterMatchCriteria, allowed: [MATCH_ALL, MATCH_ANY], from: validator}
  - {path: pathMatchers.routeRules.routeAction.cachePolicy.cacheMode, allowed: [CACHE_ALL_STATIC, FORCE_CACHE_ALL, USE_ORIGIN_HEADERS], from: validator}
  - {path: pathMatchers.routeRules.routeAction.cachePolicy.clientTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatchers.routeRules.routeAction.cachePolicy.defaultTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatchers.routeRules.routeAction.cachePolicy.maxTtl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatchers.routeRules.routeAction.cachePolicy.negativeCachingPolicies.ttl.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatchers.routeRules.routeAction.cachePolicy.serveWhileStale.nanos, range: {min: 0, max: 0}, from: validator}
  - {path: pathMatchers.routeRules.urlRedirect.redirectResponseCode, allowed: [FOUND, MOVED_PERMANENTLY_DEFAULT, PERMANENT_REDIRECT, SEE_OTHER, TEMPORARY_REDIRECT], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-vpngateway}
spec:
  targets:
  - {pulumi: 'gcp:compute:VPNGateway'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_vpn_gateway
    client: cli
    fields: [deletionPolicy, description, name, network, params, project, region, resourceManagerTags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: network, immutable: true, compare: last-part, from: code}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-vpntunnel}
spec:
  targets:
  - {pulumi: 'gcp:compute:VPNTunnel'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_compute_vpn_tunnel
    client: cli
    fields: [cipherSuite, deletionPolicy, description, dhs, encryptions, ikeVersion, integrities, labels, localTrafficSelectors, name, params, peerExternalGateway, peerExternalGatewayInterface, peerGcpGateway, peerIp, pfs, phase1, phase2, project, prves, region, remoteTrafficSelectors, resourceManagerTags, router, sharedSecret, sharedSecretWo, sharedSecretWoVersion, targetVpnGateway, vpnGateway, vpnGatewayInterface]
  rules:
  - {exactlyOneOf: [sharedSecret, sharedSecretWo], from: validator}
  - {path: cipherSuite, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: ikeVersion, immutable: true, compare: exact, default: 2, from: code}
  - {path: localTrafficSelectors, immutable: true, listType: set, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?)$', witness: google-api-python-client 2.204.1, from: model}
  - {path: params, immutable: true, compare: exact, from: code}
  - {path: peerExternalGateway, forbids: [peerGcpGateway], from: validator}
  - {path: peerExternalGateway, immutable: true, compare: last-part, computed: false, from: code}
  - {path: peerExternalGatewayInterface, immutable: true, compare: exact, computed: false, from: code}
  - {path: peerGcpGateway, immutable: true, compare: last-part, computed: false, from: code}
  - {path: peerIp, format: ip, mayBeEmpty: false, from: validator}
  - {path: peerIp, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: last-part, computed: true, from: code}
  - {path: remoteTrafficSelectors, immutable: true, listType: set, computed: true, from: code}
  - {path: router, immutable: true, compare: last-part, computed: false, from: code}
  - {path: sharedSecret, immutable: true, compare: exact, computed: false, from: code}
  - {path: sharedSecretWo, requires: [sharedSecretWoVersion], from: validator}
  - {path: sharedSecretWoVersion, immutable: true, compare: exact, computed: false, from: code}
  - {path: sharedSecretWoVersion, requires: [sharedSecretWo], from: validator}
  - {path: targetVpnGateway, immutable: true, compare: last-part, computed: false, from: code}
  - {path: vpnGateway, immutable: true, compare: last-part, computed: false, from: code}
  - {path: vpnGatewayInterface, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-wiregroup}
spec:
  targets:
  - {pulumi: 'gcp:compute:WireGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_compute_wire_group
    client: cli
    fields: [adminEnabled, bandwidthAllocation, bandwidthUnmetered, crossSiteNetwork, deletionPolicy, description, endpoint, endpoints, faultResponse, interconnect, interconnectName, interconnects, name, project, vlanTags, wireGroupProperties, wireProperties]
  rules:
  - {path: crossSiteNetwork, immutable: true, compare: last-part, from: code}
  - {path: name, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-compute-caexternalaccountkey}
spec:
  targets:
  - {pulumi: 'gcp:compute:CaExternalAccountKey'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_public_ca_external_account_key
    client: cli
    fields: [location, project]
  rules:
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
