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
    client: cli
    fields: [abortIncompleteMultipartUpload, accelerationEnable, acl, aclBody, allowedHeaders, allowedMethods, allowedOrigins, bucket, cdcId, conditionErrorCode, conditionPrefix, corsRules, customHttpHeaders, date, days, daysAfterInitiation, deleteMarker, destinationBucket, destinationStorageClass, domain, enableIntelligentTiering, encryptionAlgorithm, errorDocument, expiration, exposeHeaders, filterPrefix, followHttpHeaders, followQueryString, followRedirection, forceClean, host, id, indexDocument, intelligentTieringDays, intelligentTieringRequestFrequent, kmsId, lifecycleRules, logEnable, logPrefix, logTargetBucket, maxAgeSeconds, multiAz, nonCurrentDays, nonCurrentExpiration, nonCurrentTransition, originDomainRules, originPullRules, prefix, priority, protocol, redirectAllRequestsTo, redirectProtocol, redirectReplaceKey, redirectReplaceKeyPrefix, replicaRole, replicaRules, routingRules, rules, status, storageClass, syncBackToSource, tags, transition, type, versioningEnable, website]
  rules:
  - {path: acl, allowed: [private, public-read, public-read-write], ignoreCase: true, from: description}
  - {path: encryptionAlgorithm, allowed: [AES256, KMS, SM4], ignoreCase: true, from: description}
  - {path: replicaRules.destinationStorageClass, allowed: [STANDARD, INTELLIGENT_TIERING, STANDARD_IA], ignoreCase: true, from: description}
  - {path: replicaRules.status, allowed: [Enabled, Disabled, ENABLED], ignoreCase: true, from: description}
  - {path: website.redirectAllRequestsTo, allowed: [http, https], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketdomaincertificateattachment.cos.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cos.tencentcloud.crossplane.io, kind: BucketDomainCertificateAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bucket, cert, certId, certType, certificate, customCert, domain, domainCertificate, privateKey]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketobject.cos.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cos.tencentcloud.crossplane.io, kind: BucketObject}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [acl, bucket, cacheControl, content, contentDisposition, contentEncoding, contentType, etag, key, source, storageClass, tags]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucketpolicy.cos.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cos.tencentcloud.crossplane.io, kind: BucketPolicy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bucket, policy]
  rules: []
