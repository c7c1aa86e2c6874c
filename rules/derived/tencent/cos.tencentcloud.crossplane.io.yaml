# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucket.cos.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cos.tencentcloud.crossplane.io, kind: Bucket}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cos_bucket
    client: cli
    fields: [abortIncompleteMultipartUpload, accelerationEnable, acl, aclBody, allowedHeaders, allowedMethods, allowedOrigins, bucket, cdcId, conditionErrorCode, conditionPrefix, corsRules, customHttpHeaders, date, days, daysAfterInitiation, deleteMarker, destinationBucket, destinationStorageClass, domain, enableIntelligentTiering, encryptionAlgorithm, errorDocument, expiration, exposeHeaders, filterPrefix, followHttpHeaders, followQueryString, followRedirection, forceClean, host, id, indexDocument, intelligentTieringDays, intelligentTieringRequestFrequent, kmsId, lifecycleRules, logEnable, logPrefix, logTargetBucket, maxAgeSeconds, multiAz, nonCurrentDays, nonCurrentExpiration, nonCurrentTransition, originDomainRules, originPullRules, prefix, priority, protocol, redirectAllRequestsTo, redirectProtocol, redirectReplaceKey, redirectReplaceKeyPrefix, replicaRole, replicaRules, routingRules, rules, status, storageClass, syncBackToSource, tags, transition, type, versioningEnable, website]
  rules:
  - {path: acl, allowed: [private, public-read, public-read-write], ignoreCase: true, from: description}
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: cdcId, immutable: true, compare: exact, computed: false, from: code}
  - {path: corsRules.allowedHeaders, required: true, mayBeEmpty: true, from: schema}
  - {path: corsRules.allowedMethods, required: true, mayBeEmpty: true, from: schema}
  - {path: corsRules.allowedOrigins, required: true, mayBeEmpty: true, from: schema}
  - {path: corsRules.maxAgeSeconds, wholeNumber: true, from: validator}
  - {path: encryptionAlgorithm, allowed: [AES256, KMS, SM4], ignoreCase: true, from: description}
  - {path: intelligentTieringDays, wholeNumber: true, from: validator}
  - {path: intelligentTieringRequestFrequent, wholeNumber: true, from: validator}
  - {path: lifecycleRules.abortIncompleteMultipartUpload, items: {max: 1}, from: schema}
  - {path: lifecycleRules.abortIncompleteMultipartUpload.daysAfterInitiation, range: {min: 1}, from: validator}
  - {path: lifecycleRules.abortIncompleteMultipartUpload.daysAfterInitiation, required: true, from: schema}
  - {path: lifecycleRules.abortIncompleteMultipartUpload.daysAfterInitiation, wholeNumber: true, from: validator}
  - {path: lifecycleRules.expiration, items: {max: 1}, from: schema}
  - {path: lifecycleRules.expiration.days, range: {min: 0}, from: validator}
  - {path: lifecycleRules.expiration.days, wholeNumber: true, from: validator}
  - {path: lifecycleRules.filterPrefix, required: true, mayBeEmpty: true, from: schema}
  - {path: lifecycleRules.nonCurrentExpiration, items: {max: 1}, from: schema}
  - {path: lifecycleRules.nonCurrentExpiration.nonCurrentDays, range: {min: 0}, from: validator}
  - {path: lifecycleRules.nonCurrentExpiration.nonCurrentDays, wholeNumber: true, from: validator}
  - {path: lifecycleRules.nonCurrentTransition.nonCurrentDays, range: {min: 0}, from: validator}
  - {path: lifecycleRules.nonCurrentTransition.nonCurrentDays, wholeNumber: true, from: validator}
  - {path: lifecycleRules.nonCurrentTransition.storageClass, required: true, mayBeEmpty: true, from: schema}
  - {path: lifecycleRules.transition.days, range: {min: 0}, from: validator}
  - {path: lifecycleRules.transition.days, wholeNumber: true, from: validator}
  - {path: lifecycleRules.transition.storageClass, required: true, mayBeEmpty: true, from: schema}
  - {path: multiAz, immutable: true, compare: exact, computed: false, from: code}
  - {path: originDomainRules.domain, required: true, mayBeEmpty: true, from: schema}
  - {path: originDomainRules.status, allowed: [ENABLED, DISABLED], mayBeEmpty: false, from: validator}
  - {path: originPullRules.host, required: true, mayBeEmpty: true, from: schema}
  - {path: originPullRules.priority, required: true, from: schema}
  - {path: originPullRules.priority, wholeNumber: true, from: validator}
  - {path: replicaRole, requires: [replicaRules, versioningEnable], from: validator}
  - {path: replicaRules, requires: [replicaRole, versioningEnable], from: validator}
  - {path: replicaRules.destinationBucket, required: true, mayBeEmpty: true, from: schema}
  - {path: replicaRules.destinationStorageClass, allowed: [STANDARD, INTELLIGENT_TIERING, STANDARD_IA], ignoreCase: true, from: description}
  - {path: replicaRules.status, allowed: [Enabled, Disabled, ENABLED], ignoreCase: true, from: description}
  - {path: replicaRules.status, required: true, mayBeEmpty: true, from: schema}
  - {path: website, items: {max: 1}, from: schema}
  - {path: website.redirectAllRequestsTo, allowed: [http, https], mayBeEmpty: false, from: validator}
  - {path: website.routingRules, items: {max: 1}, from: schema}
  - {path: website.routingRules.rules, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketdomaincertificateattachment.cos.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cos.tencentcloud.crossplane.io, kind: BucketDomainCertificateAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cos_bucket_domain_certificate_attachment
    client: cli
    fields: [bucket, cert, certId, certType, certificate, customCert, domain, domainCertificate, privateKey]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: domainCertificate, items: {max: 1}, from: schema}
  - {path: domainCertificate, required: true, from: schema}
  - {path: domainCertificate.certificate, items: {max: 1}, from: schema}
  - {path: domainCertificate.certificate, required: true, from: schema}
  - {path: domainCertificate.certificate.certType, required: true, mayBeEmpty: true, from: schema}
  - {path: domainCertificate.certificate.customCert, items: {max: 1}, from: schema}
  - {path: domainCertificate.certificate.customCert, required: true, from: schema}
  - {path: domainCertificate.certificate.customCert.cert, required: true, mayBeEmpty: true, from: schema}
  - {path: domainCertificate.certificate.customCert.privateKey, required: true, mayBeEmpty: true, from: schema}
  - {path: domainCertificate.domain, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketobject.cos.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cos.tencentcloud.crossplane.io, kind: BucketObject}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cos_bucket_object
    client: cli
    fields: [acl, bucket, cacheControl, content, contentDisposition, contentEncoding, contentType, etag, key, source, storageClass, tags]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: content, forbids: [source], from: validator}
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: key, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketpolicy.cos.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cos.tencentcloud.crossplane.io, kind: BucketPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cos_bucket_policy
    client: cli
    fields: [bucket, policy]
  rules:
  - {path: bucket, immutable: true, compare: exact, from: code}
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: policy, format: json, from: validator}
  - {path: policy, required: true, from: schema}
