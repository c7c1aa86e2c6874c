# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cachepolicy.cloudfront.aws.upbound.io}
spec:
  targets:
  - {group: cloudfront.aws.m.upbound.io, kind: CachePolicy}
  - {group: cloudfront.aws.upbound.io, kind: CachePolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_cache_policy
    client: sdk
    fields: [comment, cookieBehavior, cookies, cookiesConfig, defaultTtl, enableAcceptEncodingBrotli, enableAcceptEncodingGzip, headerBehavior, headers, headersConfig, items, maxTtl, minTtl, name, parametersInCacheKeyAndForwardedToOrigin, queryStringBehavior, queryStrings, queryStringsConfig]
  rules:
  - {path: defaultTtl, wholeNumber: true, from: validator}
  - {path: maxTtl, wholeNumber: true, from: validator}
  - {path: minTtl, wholeNumber: true, from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: parametersInCacheKeyAndForwardedToOrigin, items: {max: 1}, from: schema}
  - {path: parametersInCacheKeyAndForwardedToOrigin, required: true, from: schema}
  - {path: parametersInCacheKeyAndForwardedToOrigin.cookiesConfig, items: {max: 1}, from: schema}
  - {path: parametersInCacheKeyAndForwardedToOrigin.cookiesConfig, required: true, from: schema}
  - {path: parametersInCacheKeyAndForwardedToOrigin.cookiesConfig.cookieBehavior, allowed: [all, allExcept, none, whitelist], from: validator}
  - {path: parametersInCacheKeyAndForwardedToOrigin.cookiesConfig.cookieBehavior, required: true, from: schema}
  - {path: parametersInCacheKeyAndForwardedToOrigin.cookiesConfig.cookies, items: {max: 1}, from: schema}
  - {path: parametersInCacheKeyAndForwardedToOrigin.headersConfig, items: {max: 1}, from: schema}
  - {path: parametersInCacheKeyAndForwardedToOrigin.headersConfig, required: true, from: schema}
  - {path: parametersInCacheKeyAndForwardedToOrigin.headersConfig.headerBehavior, allowed: [none, whitelist], mayBeEmpty: false, from: validator}
  - {path: parametersInCacheKeyAndForwardedToOrigin.headersConfig.headers, items: {max: 1}, from: schema}
  - {path: parametersInCacheKeyAndForwardedToOrigin.queryStringsConfig, items: {max: 1}, from: schema}
  - {path: parametersInCacheKeyAndForwardedToOrigin.queryStringsConfig, required: true, from: schema}
  - {path: parametersInCacheKeyAndForwardedToOrigin.queryStringsConfig.queryStringBehavior, allowed: [all, allExcept, none, whitelist], from: validator}
  - {path: parametersInCacheKeyAndForwardedToOrigin.queryStringsConfig.queryStringBehavior, required: true, from: schema}
  - {path: parametersInCacheKeyAndForwardedToOrigin.queryStringsConfig.queryStrings, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: distribution.cloudfront.aws.upbound.io}
spec:
  targets:
  - {group: cloudfront.aws.m.upbound.io, kind: Distribution}
  - {group: cloudfront.aws.upbound.io, kind: Distribution}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_distribution
    client: sdk
    fields: [acmCertificateArn, advertiseTrustStoreCaNames, aliases, allowedMethods, anycastIpListId, bucket, cachePolicyId, cacheTagConfig, cachedMethods, clientCertificateArn, cloudfrontDefaultCertificate, comment, compress, connectionAttempts, connectionFunctionAssociation, connectionTimeout, continuousDeploymentPolicyId, cookies, customErrorResponse, customHeader, customOriginConfig, defaultCacheBehavior, defaultRootObject, defaultTtl, domainName, enabled, errorCachingMinTtl, errorCode, eventType, failoverCriteria, fieldLevelEncryptionId, forward, forwardedValues, functionArn, functionAssociation, geoRestriction, grpcConfig, headerName, headers, httpPort, httpVersion, httpsPort, iamCertificateId, id, ignoreCertificateExpiry, includeBody, includeCookies, ipAddressType, isIpv6Enabled, lambdaArn, lambdaFunctionAssociation, locations, loggingConfig, maxTtl, member, minTtl, minimumProtocolVersion, mode, name, orderedCacheBehavior, origin, originAccessControlId, originAccessIdentity, originGroup, originId, originKeepaliveTimeout, originMtlsConfig, originPath, originProtocolPolicy, originReadTimeout, originRequestPolicyId, originShield, originShieldRegion, originSslProtocols, ownerAccountId, pathPattern, prefix, priceClass, queryString, queryStringCacheKeys, realtimeLogConfigArn, responseCode, responseCompletionTimeout, responseHeadersPolicyId, responsePagePath, restrictionType, restrictions, retainOnDelete, s3OriginConfig, smoothStreaming, sslSupportMethod, staging, statusCodes, tags, targetOriginId, trustStoreConfig, trustStoreId, trustedKeyGroups, trustedSigners, value, viewerCertificate, viewerMtlsConfig, viewerProtocolPolicy, vpcOriginConfig, vpcOriginId, waitForDeployment, webAclId, whitelistedNames]
  rules:
  - {path: cacheTagConfig, items: {max: 1}, from: schema}
  - {path: cacheTagConfig.headerName, required: true, mayBeEmpty: true, from: schema}
  - {path: comment, length: {max: 128}, from: validator}
  - {path: connectionFunctionAssociation, items: {max: 1}, from: schema}
  - {path: connectionFunctionAssociation.id, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: connectionFunctionAssociation.id, required: true, from: schema}
  - {path: customErrorResponse.errorCachingMinTtl, wholeNumber: true, from: validator}
  - {path: customErrorResponse.errorCode, required: true, doubt: zero-value, from: schema}
  - {path: customErrorResponse.errorCode, wholeNumber: true, from: validator}
  - {path: customErrorResponse.responseCode, wholeNumber: true, from: validator}
  - {path: defaultCacheBehavior, items: {max: 1}, from: schema}
  - {path: defaultCacheBehavior, required: true, from: schema}
  - {path: defaultCacheBehavior.allowedMethods, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultCacheBehavior.cachedMethods, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultCacheBehavior.defaultTtl, wholeNumber: true, from: validator}
  - {path: defaultCacheBehavior.forwardedValues, items: {max: 1}, from: schema}
  - {path: defaultCacheBehavior.forwardedValues.cookies, items: {max: 1}, from: schema}
  - {path: defaultCacheBehavior.forwardedValues.cookies, required: true, from: schema}
  - {path: defaultCacheBehavior.forwardedValues.cookies.forward, allowed: [all, none, whitelist], from: validator}
  - {path: defaultCacheBehavior.forwardedValues.cookies.forward, required: true, from: schema}
  - {path: defaultCacheBehavior.forwardedValues.queryString, required: true, doubt: zero-value, from: schema}
  - {path: defaultCacheBehavior.functionAssociation, items: {max: 2}, from: schema}
  - {path: defaultCacheBehavior.functionAssociation.eventType, allowed: [origin-request, origin-response, viewer-request, viewer-response], from: validator}
  - {path: defaultCacheBehavior.functionAssociation.eventType, required: true, from: schema}
  - {path: defaultCacheBehavior.functionAssociation.functionArn, length: {max: 111}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: defaultCacheBehavior.functionAssociation.functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultCacheBehavior.functionAssociation.functionArn, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultCacheBehavior.grpcConfig, items: {max: 1}, from: schema}
  - {path: defaultCacheBehavior.lambdaFunctionAssociation, items: {max: 4}, from: schema}
  - {path: defaultCacheBehavior.lambdaFunctionAssociation.eventType, allowed: [origin-request, origin-response, viewer-request, viewer-response], from: validator}
  - {path: defaultCacheBehavior.lambdaFunctionAssociation.eventType, required: true, from: schema}
  - {path: defaultCacheBehavior.lambdaFunctionAssociation.lambdaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultCacheBehavior.lambdaFunctionAssociation.lambdaArn, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultCacheBehavior.maxTtl, wholeNumber: true, from: validator}
  - {path: defaultCacheBehavior.minTtl, wholeNumber: true, from: validator}
  - {path: defaultCacheBehavior.realtimeLogConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultCacheBehavior.targetOriginId, required: true, mayBeEmpty: true, from: schema}
  - {path: defaultCacheBehavior.viewerProtocolPolicy, allowed: [allow-all, https-only, redirect-to-https], from: validator}
  - {path: defaultCacheBehavior.viewerProtocolPolicy, required: true, from: schema}
  - {path: enabled, required: true, from: schema}
  - {path: httpVersion, allowed: [http1.1, http2, http2and3, http3], mayBeEmpty: false, from: validator}
  - {path: loggingConfig, items: {max: 1}, from: schema}
  - {path: orderedCacheBehavior.allowedMethods, required: true, mayBeEmpty: true, from: schema}
  - {path: orderedCacheBehavior.cachedMethods, required: true, mayBeEmpty: true, from: schema}
  - {path: orderedCacheBehavior.defaultTtl, wholeNumber: true, from: validator}
  - {path: orderedCacheBehavior.forwardedValues, items: {max: 1}, from: schema}
  - {path: orderedCacheBehavior.forwardedValues.cookies, items: {max: 1}, from: schema}
  - {path: orderedCacheBehavior.forwardedValues.cookies, required: true, from: schema}
  - {path: orderedCacheBehavior.forwardedValues.cookies.forward, allowed: [all, none, whitelist], from: validator}
  - {path: orderedCacheBehavior.forwardedValues.cookies.forward, required: true, from: schema}
  - {path: orderedCacheBehavior.forwardedValues.queryString, required: true, doubt: zero-value, from: schema}
  - {path: orderedCacheBehavior.functionAssociation, items: {max: 2}, from: schema}
  - {path: orderedCacheBehavior.functionAssociation.eventType, allowed: [origin-request, origin-response, viewer-request, viewer-response], from: validator}
  - {path: orderedCacheBehavior.functionAssociation.eventType, required: true, from: schema}
  - {path: orderedCacheBehavior.functionAssociation.functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: orderedCacheBehavior.functionAssociation.functionArn, required: true, mayBeEmpty: true, from: schema}
  - {path: orderedCacheBehavior.grpcConfig, items: {max: 1}, from: schema}
  - {path: orderedCacheBehavior.lambdaFunctionAssociation, items: {max: 4}, from: schema}
  - {path: orderedCacheBehavior.lambdaFunctionAssociation.eventType, allowed: [origin-request, origin-response, viewer-request, viewer-response], from: validator}
  - {path: orderedCacheBehavior.lambdaFunctionAssociation.eventType, required: true, from: schema}
  - {path: orderedCacheBehavior.lambdaFunctionAssociation.lambdaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: orderedCacheBehavior.lambdaFunctionAssociation.lambdaArn, required: true, mayBeEmpty: true, from: schema}
  - {path: orderedCacheBehavior.maxTtl, wholeNumber: true, from: validator}
  - {path: orderedCacheBehavior.minTtl, wholeNumber: true, from: validator}
  - {path: orderedCacheBehavior.pathPattern, required: true, mayBeEmpty: true, from: schema}
  - {path: orderedCacheBehavior.realtimeLogConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: orderedCacheBehavior.targetOriginId, required: true, mayBeEmpty: true, from: schema}
  - {path: orderedCacheBehavior.viewerProtocolPolicy, allowed: [allow-all, https-only, redirect-to-https], from: validator}
  - {path: orderedCacheBehavior.viewerProtocolPolicy, required: true, from: schema}
  - {path: origin, required: true, from: schema}
  - {path: origin.connectionAttempts, range: {min: 1, max: 3}, from: validator}
  - {path: origin.connectionAttempts, wholeNumber: true, from: validator}
  - {path: origin.connectionTimeout, range: {min: 1, max: 10}, from: validator}
  - {path: origin.connectionTimeout, wholeNumber: true, from: validator}
  - {path: origin.customHeader.name, required: true, mayBeEmpty: true, from: schema}
  - {path: origin.customHeader.value, required: true, mayBeEmpty: true, from: schema}
  - {path: origin.customOriginConfig, items: {max: 1}, from: schema}
  - {path: origin.customOriginConfig.httpPort, required: true, doubt: zero-value, from: schema}
  - {path: origin.customOriginConfig.httpPort, wholeNumber: true, from: validator}
  - {path: origin.customOriginConfig.httpsPort, required: true, doubt: zero-value, from: schema}
  - {path: origin.customOriginConfig.httpsPort, wholeNumber: true, from: validator}
  - {path: origin.customOriginConfig.ipAddressType, allowed: [dualstack, ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: origin.customOriginConfig.originKeepaliveTimeout, range: {min: 1}, from: validator}
  - {path: origin.customOriginConfig.originKeepaliveTimeout, wholeNumber: true, from: validator}
  - {path: origin.customOriginConfig.originProtocolPolicy, allowed: [http-only, https-only, match-viewer], from: validator}
  - {path: origin.customOriginConfig.originProtocolPolicy, required: true, from: schema}
  - {path: origin.customOriginConfig.originReadTimeout, range: {min: 1}, from: validator}
  - {path: origin.customOriginConfig.originReadTimeout, wholeNumber: true, from: validator}
  - {path: origin.customOriginConfig.originSslProtocols, allowed: [SSLv3, TLSv1, TLSv1.1, TLSv1.2], from: validator}
  - {path: origin.customOriginConfig.originSslProtocols, required: true, mayBeEmpty: true, from: schema}
  - {path: origin.domainName, required: true, from: schema}
  - {path: origin.originAccessControlId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: origin.originId, required: true, from: schema}
  - {path: origin.originShield, items: {max: 1}, from: schema}
  - {path: origin.originShield.enabled, required: true, doubt: zero-value, from: schema}
  - {path: origin.originShield.originShieldRegion, length: {max: 32}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: origin.originShield.originShieldRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: origin.responseCompletionTimeout, wholeNumber: true, from: validator}
  - {path: origin.s3OriginConfig, items: {max: 1}, from: schema}
  - {path: origin.s3OriginConfig.originAccessIdentity, required: true, mayBeEmpty: true, from: schema}
  - {path: origin.vpcOriginConfig, items: {max: 1}, from: schema}
  - {path: origin.vpcOriginConfig.originKeepaliveTimeout, range: {min: 1}, from: validator}
  - {path: origin.vpcOriginConfig.originKeepaliveTimeout, wholeNumber: true, from: validator}
  - {path: origin.vpcOriginConfig.originReadTimeout, range: {min: 1}, from: validator}
  - {path: origin.vpcOriginConfig.originReadTimeout, wholeNumber: true, from: validator}
  - {path: origin.vpcOriginConfig.vpcOriginId, required: true, mayBeEmpty: true, from: schema}
  - {path: originGroup.failoverCriteria, items: {max: 1}, from: schema}
  - {path: originGroup.failoverCriteria, required: true, from: schema}
  - {path: originGroup.failoverCriteria.statusCodes, required: true, mayBeEmpty: true, from: schema}
  - {path: originGroup.failoverCriteria.statusCodes, wholeNumber: true, from: validator}
  - {path: originGroup.member, items: {min: 2, max: 2}, from: schema}
  - {path: originGroup.member, required: true, from: schema}
  - {path: originGroup.member.originId, required: true, mayBeEmpty: true, from: schema}
  - {path: originGroup.originId, required: true, from: schema}
  - {path: priceClass, allowed: [None, PriceClass_100, PriceClass_200, PriceClass_All], mayBeEmpty: false, from: validator}
  - {path: restrictions, items: {max: 1}, from: schema}
  - {path: restrictions, required: true, from: schema}
  - {path: restrictions.geoRestriction, items: {max: 1}, from: schema}
  - {path: restrictions.geoRestriction, required: true, from: schema}
  - {path: restrictions.geoRestriction.restrictionType, allowed: [blacklist, none, whitelist], from: validator}
  - {path: restrictions.geoRestriction.restrictionType, required: true, from: schema}
  - {path: staging, immutable: true, compare: exact, computed: false, from: code}
  - {path: viewerCertificate, items: {max: 1}, from: schema}
  - {path: viewerCertificate, required: true, from: schema}
  - {path: viewerCertificate.acmCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: viewerCertificate.iamCertificateId, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewerCertificate.minimumProtocolVersion, allowed: [SSLv3, TLSv1, TLSv1.1_2016, TLSv1.2_2018, TLSv1.2_2019, TLSv1.2_2021, TLSv1.2_2025, TLSv1.3_2025, TLSv1_2016], mayBeEmpty: false, from: validator}
  - {path: viewerCertificate.sslSupportMethod, allowed: [sni-only, static-ip, vip], mayBeEmpty: false, from: validator}
  - {path: viewerMtlsConfig, items: {max: 1}, from: schema}
  - {path: viewerMtlsConfig.mode, allowed: [optional, passthrough, required], mayBeEmpty: false, from: validator}
  - {path: viewerMtlsConfig.trustStoreConfig, items: {max: 1}, from: schema}
  - {path: viewerMtlsConfig.trustStoreConfig.trustStoreId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: fieldlevelencryptionconfig.cloudfront.aws.upbound.io}
spec:
  targets:
  - {group: cloudfront.aws.m.upbound.io, kind: FieldLevelEncryptionConfig}
  - {group: cloudfront.aws.upbound.io, kind: FieldLevelEncryptionConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_field_level_encryption_config
    client: sdk
    fields: [comment, contentType, contentTypeProfileConfig, contentTypeProfiles, format, forwardWhenContentTypeIsUnknown, forwardWhenQueryArgProfileIsUnknown, items, profileId, queryArg, queryArgProfileConfig, queryArgProfiles]
  rules:
  - {path: comment, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: contentTypeProfileConfig, items: {max: 1}, from: schema}
  - {path: contentTypeProfileConfig, required: true, from: schema}
  - {path: contentTypeProfileConfig.contentTypeProfiles, items: {max: 1}, from: schema}
  - {path: contentTypeProfileConfig.contentTypeProfiles, required: true, from: schema}
  - {path: contentTypeProfileConfig.contentTypeProfiles.items, required: true, from: schema}
  - {path: contentTypeProfileConfig.contentTypeProfiles.items.contentType, required: true, mayBeEmpty: true, from: schema}
  - {path: contentTypeProfileConfig.contentTypeProfiles.items.format, allowed: [URLEncoded], from: validator}
  - {path: contentTypeProfileConfig.contentTypeProfiles.items.format, required: true, from: schema}
  - {path: contentTypeProfileConfig.forwardWhenContentTypeIsUnknown, required: true, doubt: zero-value, from: schema}
  - {path: queryArgProfileConfig, items: {max: 1}, from: schema}
  - {path: queryArgProfileConfig, required: true, from: schema}
  - {path: queryArgProfileConfig.forwardWhenQueryArgProfileIsUnknown, required: true, doubt: zero-value, from: schema}
  - {path: queryArgProfileConfig.queryArgProfiles, items: {max: 1}, from: schema}
  - {path: queryArgProfileConfig.queryArgProfiles.items.profileId, required: true, mayBeEmpty: true, from: schema}
  - {path: queryArgProfileConfig.queryArgProfiles.items.queryArg, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: fieldlevelencryptionprofile.cloudfront.aws.upbound.io}
spec:
  targets:
  - {group: cloudfront.aws.m.upbound.io, kind: FieldLevelEncryptionProfile}
  - {group: cloudfront.aws.upbound.io, kind: FieldLevelEncryptionProfile}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_field_level_encryption_profile
    client: sdk
    fields: [comment, encryptionEntities, fieldPatterns, items, name, providerId, publicKeyId]
  rules:
  - {path: encryptionEntities, items: {max: 1}, from: schema}
  - {path: encryptionEntities, required: true, from: schema}
  - {path: encryptionEntities.items.fieldPatterns, items: {max: 1}, from: schema}
  - {path: encryptionEntities.items.fieldPatterns, required: true, from: schema}
  - {path: encryptionEntities.items.providerId, required: true, mayBeEmpty: true, from: schema}
  - {path: encryptionEntities.items.publicKeyId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: function.cloudfront.aws.upbound.io}
spec:
  targets:
  - {group: cloudfront.aws.m.upbound.io, kind: Function}
  - {group: cloudfront.aws.upbound.io, kind: Function}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_function
    identifier: name
    client: sdk
    fields: [code, comment, keyValueStoreAssociations, publish, runtime, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: code, required: true, from: schema}
  - {path: keyValueStoreAssociations, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: runtime, allowed: [cloudfront-js-1.0, cloudfront-js-2.0], from: validator}
  - {path: runtime, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: keygroup.cloudfront.aws.upbound.io}
spec:
  targets:
  - {group: cloudfront.aws.m.upbound.io, kind: KeyGroup}
  - {group: cloudfront.aws.upbound.io, kind: KeyGroup}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_key_group
    client: sdk
    fields: [comment, items, name]
  rules:
  - {path: items, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: monitoringsubscription.cloudfront.aws.upbound.io}
spec:
  targets:
  - {group: cloudfront.aws.m.upbound.io, kind: MonitoringSubscription}
  - {group: cloudfront.aws.upbound.io, kind: MonitoringSubscription}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_monitoring_subscription
    client: sdk
    fields: [distributionId, monitoringSubscription, realtimeMetricsSubscriptionConfig, realtimeMetricsSubscriptionStatus]
  rules:
  - {path: distributionId, immutable: true, compare: exact, from: code}
  - {path: distributionId, required: true, mayBeEmpty: true, from: schema}
  - {path: monitoringSubscription, items: {max: 1}, from: schema}
  - {path: monitoringSubscription, required: true, from: schema}
  - {path: monitoringSubscription.realtimeMetricsSubscriptionConfig, items: {max: 1}, from: schema}
  - {path: monitoringSubscription.realtimeMetricsSubscriptionConfig, required: true, from: schema}
  - {path: monitoringSubscription.realtimeMetricsSubscriptionConfig.realtimeMetricsSubscriptionStatus, allowed: [Disabled, Enabled], from: validator}
  - {path: monitoringSubscription.realtimeMetricsSubscriptionConfig.realtimeMetricsSubscriptionStatus, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: originaccesscontrol.cloudfront.aws.upbound.io}
spec:
  targets:
  - {group: cloudfront.aws.m.upbound.io, kind: OriginAccessControl}
  - {group: cloudfront.aws.upbound.io, kind: OriginAccessControl}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_origin_access_control
    client: sdk
    fields: [description, name, originAccessControlOriginType, signingBehavior, signingProtocol]
  rules:
  - {path: description, length: {max: 256}, from: validator}
  - {path: name, length: {max: 64}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: originAccessControlOriginType, allowed: [lambda, mediapackagev2, mediastore, s3], from: validator}
  - {path: originAccessControlOriginType, required: true, from: schema}
  - {path: signingBehavior, allowed: [always, never, no-override], from: validator}
  - {path: signingBehavior, required: true, from: schema}
  - {path: signingProtocol, allowed: [sigv4], from: validator}
  - {path: signingProtocol, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: originaccessidentity.cloudfront.aws.upbound.io}
spec:
  targets:
  - {group: cloudfront.aws.m.upbound.io, kind: OriginAccessIdentity}
  - {group: cloudfront.aws.upbound.io, kind: OriginAccessIdentity}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_origin_access_identity
    client: sdk
    fields: [comment]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: originrequestpolicy.cloudfront.aws.upbound.io}
spec:
  targets:
  - {group: cloudfront.aws.m.upbound.io, kind: OriginRequestPolicy}
  - {group: cloudfront.aws.upbound.io, kind: OriginRequestPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_origin_request_policy
    identifier: name
    client: sdk
    fields: [comment, cookieBehavior, cookies, cookiesConfig, headerBehavior, headers, headersConfig, items, queryStringBehavior, queryStrings, queryStringsConfig]
  rules:
  - {path: cookiesConfig, items: {max: 1}, from: schema}
  - {path: cookiesConfig, required: true, from: schema}
  - {path: cookiesConfig.cookieBehavior, allowed: [all, allExcept, none, whitelist], from: validator}
  - {path: cookiesConfig.cookieBehavior, required: true, from: schema}
  - {path: cookiesConfig.cookies, items: {max: 1}, from: schema}
  - {path: headersConfig, items: {max: 1}, from: schema}
  - {path: headersConfig, required: true, from: schema}
  - {path: headersConfig.headerBehavior, allowed: [allExcept, allViewer, allViewerAndWhitelistCloudFront, none, whitelist], mayBeEmpty: false, from: validator}
  - {path: headersConfig.headers, items: {max: 1}, from: schema}
  - {path: queryStringsConfig, items: {max: 1}, from: schema}
  - {path: queryStringsConfig, required: true, from: schema}
  - {path: queryStringsConfig.queryStringBehavior, allowed: [all, allExcept, none, whitelist], from: validator}
  - {path: queryStringsConfig.queryStringBehavior, required: true, from: schema}
  - {path: queryStringsConfig.queryStrings, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: publickey.cloudfront.aws.upbound.io}
spec:
  targets:
  - {group: cloudfront.aws.m.upbound.io, kind: PublicKey}
  - {group: cloudfront.aws.upbound.io, kind: PublicKey}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_public_key
    client: sdk
    fields: [comment, encodedKey, name]
  rules:
  - {path: encodedKey, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: realtimelogconfig.cloudfront.aws.upbound.io}
spec:
  targets:
  - {group: cloudfront.aws.m.upbound.io, kind: RealtimeLogConfig}
  - {group: cloudfront.aws.upbound.io, kind: RealtimeLogConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_realtime_log_config
    client: sdk
    fields: [endpoint, fields, kinesisStreamConfig, name, roleArn, samplingRate, streamArn, streamType]
  rules:
  - {path: endpoint, items: {max: 1}, from: schema}
  - {path: endpoint, required: true, from: schema}
  - {path: endpoint.kinesisStreamConfig, items: {max: 1}, from: schema}
  - {path: endpoint.kinesisStreamConfig, required: true, from: schema}
  - {path: endpoint.kinesisStreamConfig.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: endpoint.kinesisStreamConfig.roleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: endpoint.kinesisStreamConfig.streamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: endpoint.kinesisStreamConfig.streamArn, required: true, mayBeEmpty: true, from: schema}
  - {path: endpoint.streamType, allowed: [Kinesis], from: validator}
  - {path: endpoint.streamType, required: true, from: schema}
  - {path: fields, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: samplingRate, range: {min: 1, max: 100}, mayRise: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: samplingRate, required: true, from: schema}
  - {path: samplingRate, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: responseheaderspolicy.cloudfront.aws.upbound.io}
spec:
  targets:
  - {group: cloudfront.aws.m.upbound.io, kind: ResponseHeadersPolicy}
  - {group: cloudfront.aws.upbound.io, kind: ResponseHeadersPolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_response_headers_policy
    client: sdk
    fields: [accessControlAllowCredentials, accessControlAllowHeaders, accessControlAllowMethods, accessControlAllowOrigins, accessControlExposeHeaders, accessControlMaxAgeSec, comment, contentSecurityPolicy, contentTypeOptions, corsConfig, customHeadersConfig, enabled, frameOption, frameOptions, header, includeSubdomains, items, modeBlock, name, originOverride, override, preload, protection, referrerPolicy, removeHeadersConfig, reportUri, samplingRate, securityHeadersConfig, serverTimingHeadersConfig, strictTransportSecurity, value, xssProtection]
  rules:
  - {atLeastOneOf: [corsConfig, customHeadersConfig, removeHeadersConfig, securityHeadersConfig, serverTimingHeadersConfig], from: validator}
  - {path: comment, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: corsConfig, items: {max: 1}, from: schema}
  - {path: corsConfig.accessControlAllowCredentials, required: true, doubt: zero-value, from: schema}
  - {path: corsConfig.accessControlAllowHeaders, items: {max: 1}, from: schema}
  - {path: corsConfig.accessControlAllowHeaders, required: true, from: schema}
  - {path: corsConfig.accessControlAllowMethods, items: {max: 1}, from: schema}
  - {path: corsConfig.accessControlAllowMethods, required: true, from: schema}
  - {path: corsConfig.accessControlAllowOrigins, items: {max: 1}, from: schema}
  - {path: corsConfig.accessControlAllowOrigins, required: true, from: schema}
  - {path: corsConfig.accessControlExposeHeaders, items: {max: 1}, from: schema}
  - {path: corsConfig.accessControlMaxAgeSec, wholeNumber: true, from: validator}
  - {path: corsConfig.originOverride, required: true, doubt: zero-value, from: schema}
  - {path: customHeadersConfig, items: {max: 1}, from: schema}
  - {path: customHeadersConfig.items.header, required: true, mayBeEmpty: true, from: schema}
  - {path: customHeadersConfig.items.override, required: true, doubt: zero-value, from: schema}
  - {path: customHeadersConfig.items.value, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: removeHeadersConfig, items: {max: 1}, from: schema}
  - {path: removeHeadersConfig.items.header, required: true, mayBeEmpty: true, from: schema}
  - {path: securityHeadersConfig, items: {max: 1}, from: schema}
  - {path: securityHeadersConfig.contentSecurityPolicy, items: {max: 1}, from: schema}
  - {path: securityHeadersConfig.contentSecurityPolicy.contentSecurityPolicy, required: true, mayBeEmpty: true, from: schema}
  - {path: securityHeadersConfig.contentSecurityPolicy.override, required: true, doubt: zero-value, from: schema}
  - {path: securityHeadersConfig.contentTypeOptions, items: {max: 1}, from: schema}
  - {path: securityHeadersConfig.contentTypeOptions.override, required: true, doubt: zero-value, from: schema}
  - {path: securityHeadersConfig.frameOptions, items: {max: 1}, from: schema}
  - {path: securityHeadersConfig.frameOptions.frameOption, allowed: [DENY, SAMEORIGIN], from: validator}
  - {path: securityHeadersConfig.frameOptions.frameOption, required: true, from: schema}
  - {path: securityHeadersConfig.frameOptions.override, required: true, doubt: zero-value, from: schema}
  - {path: securityHeadersConfig.referrerPolicy, items: {max: 1}, from: schema}
  - {path: securityHeadersConfig.referrerPolicy.override, required: true, doubt: zero-value, from: schema}
  - {path: securityHeadersConfig.referrerPolicy.referrerPolicy, allowed: [no-referrer, no-referrer-when-downgrade, origin, origin-when-cross-origin, same-origin, strict-origin, strict-origin-when-cross-origin, unsafe-url], from: validator}
  - {path: securityHeadersConfig.referrerPolicy.referrerPolicy, required: true, from: schema}
  - {path: securityHeadersConfig.strictTransportSecurity, items: {max: 1}, from: schema}
  - {path: securityHeadersConfig.strictTransportSecurity.accessControlMaxAgeSec, required: true, doubt: zero-value, from: schema}
  - {path: securityHeadersConfig.strictTransportSecurity.accessControlMaxAgeSec, wholeNumber: true, from: validator}
  - {path: securityHeadersConfig.strictTransportSecurity.override, required: true, doubt: zero-value, from: schema}
  - {path: securityHeadersConfig.xssProtection, items: {max: 1}, from: schema}
  - {path: securityHeadersConfig.xssProtection.override, required: true, doubt: zero-value, from: schema}
  - {path: securityHeadersConfig.xssProtection.protection, required: true, doubt: zero-value, from: schema}
  - {path: serverTimingHeadersConfig, items: {max: 1}, from: schema}
  - {path: serverTimingHeadersConfig.enabled, required: true, doubt: zero-value, from: schema}
  - {path: serverTimingHeadersConfig.samplingRate, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: serverTimingHeadersConfig.samplingRate, required: true, doubt: zero-value, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vpcorigin.cloudfront.aws.upbound.io}
spec:
  targets:
  - {group: cloudfront.aws.m.upbound.io, kind: VPCOrigin}
  - {group: cloudfront.aws.upbound.io, kind: VPCOrigin}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_vpc_origin
    client: framework
    fields: [arn, httpPort, httpsPort, items, name, originProtocolPolicy, originSslProtocols, quantity, tags, vpcOriginEndpointConfig]
  rules:
  - {path: vpcOriginEndpointConfig, items: {max: 1}, from: validator}
  - {path: vpcOriginEndpointConfig, required: true, severity: warning, from: validator}
  - {path: vpcOriginEndpointConfig.arn, format: arn, from: validator}
  - {path: vpcOriginEndpointConfig.arn, required: true, from: schema}
  - {path: vpcOriginEndpointConfig.httpPort, required: true, from: schema}
  - {path: vpcOriginEndpointConfig.httpPort, wholeNumber: true, from: validator}
  - {path: vpcOriginEndpointConfig.httpsPort, required: true, from: schema}
  - {path: vpcOriginEndpointConfig.httpsPort, wholeNumber: true, from: validator}
  - {path: vpcOriginEndpointConfig.name, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcOriginEndpointConfig.originProtocolPolicy, allowed: [http-only, https-only, match-viewer], from: validator}
  - {path: vpcOriginEndpointConfig.originProtocolPolicy, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcOriginEndpointConfig.originSslProtocols, items: {max: 1}, from: validator}
  - {path: vpcOriginEndpointConfig.originSslProtocols, required: true, from: validator}
  - {path: vpcOriginEndpointConfig.originSslProtocols.items, allowed: [SSLv3, TLSv1, TLSv1.1, TLSv1.2], from: validator}
  - {path: vpcOriginEndpointConfig.originSslProtocols.items, required: true, mayBeEmpty: true, from: schema}
  - {path: vpcOriginEndpointConfig.originSslProtocols.quantity, required: true, from: schema}
  - {path: vpcOriginEndpointConfig.originSslProtocols.quantity, wholeNumber: true, from: validator}
