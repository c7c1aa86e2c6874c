# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-anycastiplist}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:AnycastIpList'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_anycast_ip_list
    client: cli
    fields: [create, ipCount, name, tags, timeouts]
  rules:
  - {path: ipCount, allowed: [3, 21], from: validator}
  - {path: ipCount, immutable: true, from: code}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-cachepolicy}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:CachePolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_cache_policy
    client: cli
    fields: [comment, cookieBehavior, cookies, cookiesConfig, defaultTtl, enableAcceptEncodingBrotli, enableAcceptEncodingGzip, headerBehavior, headers, headersConfig, items, maxTtl, minTtl, name, parametersInCacheKeyAndForwardedToOrigin, queryStringBehavior, queryStrings, queryStringsConfig]
  rules:
  - {path: parametersInCacheKeyAndForwardedToOrigin.cookiesConfig.cookieBehavior, allowed: [all, allExcept, none, whitelist], from: validator}
  - {path: parametersInCacheKeyAndForwardedToOrigin.headersConfig.headerBehavior, allowed: [none, whitelist], mayBeEmpty: false, from: validator}
  - {path: parametersInCacheKeyAndForwardedToOrigin.queryStringsConfig.queryStringBehavior, allowed: [all, allExcept, none, whitelist], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-connectionfunction}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:ConnectionFunction'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_connection_function
    client: cli
    fields: [comment, connectionFunctionCode, connectionFunctionConfig, keyValueStoreArn, keyValueStoreAssociation, name, publish, runtime, tags]
  rules:
  - {path: connectionFunctionConfig.keyValueStoreAssociation.keyValueStoreArn, format: arn, from: validator}
  - {path: connectionFunctionConfig.keyValueStoreAssociation.keyValueStoreArn, length: {max: 90}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: connectionFunctionConfig.runtime, allowed: [cloudfront-js-1.0, cloudfront-js-2.0], from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, pattern: '^[a-zA-Z0-9-_]{1,64}$', mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-connectiongroup}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:ConnectionGroup'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_connection_group
    client: cli
    fields: [anycastIpListId, create, delete, enabled, ipv6Enabled, name, tags, timeouts, update, waitForDeployment]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-continuousdeploymentpolicy}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:ContinuousDeploymentPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_continuous_deployment_policy
    client: cli
    fields: [enabled, header, idleTtl, items, maximumTtl, quantity, sessionStickinessConfig, singleHeaderConfig, singleWeightConfig, stagingDistributionDnsNames, trafficConfig, type, value, weight]
  rules:
  - {path: trafficConfig.singleHeaderConfig.header, length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: trafficConfig.singleHeaderConfig.value, length: {max: 1783}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: trafficConfig.singleWeightConfig.sessionStickinessConfig.idleTtl, range: {min: 300, max: 3600}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: trafficConfig.singleWeightConfig.sessionStickinessConfig.maximumTtl, range: {min: 300, max: 3600}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: trafficConfig.singleWeightConfig.weight, range: {min: 0, max: 1}, mayRise: false, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: trafficConfig.type, allowed: [SingleHeader, SingleWeight], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-distribution}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:Distribution'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_distribution
    client: cli
    fields: [acmCertificateArn, advertiseTrustStoreCaNames, aliases, allowedMethods, anycastIpListId, bucket, cachePolicyId, cacheTagConfig, cachedMethods, cloudfrontDefaultCertificate, comment, compress, connectionAttempts, connectionFunctionAssociation, connectionTimeout, continuousDeploymentPolicyId, cookies, customErrorResponses, customHeaders, customOriginConfig, defaultCacheBehavior, defaultRootObject, defaultTtl, domainName, enabled, errorCachingMinTtl, errorCode, eventType, failoverCriteria, fieldLevelEncryptionId, forward, forwardedValues, functionArn, functionAssociations, geoRestriction, grpcConfig, headerName, headers, httpPort, httpVersion, httpsPort, iamCertificateId, id, ignoreCertificateExpiry, includeBody, includeCookies, ipAddressType, isIpv6Enabled, lambdaArn, lambdaFunctionAssociations, locations, loggingConfig, maxTtl, members, minTtl, minimumProtocolVersion, mode, name, orderedCacheBehaviors, originAccessControlId, originAccessIdentity, originGroups, originId, originKeepaliveTimeout, originPath, originProtocolPolicy, originReadTimeout, originRequestPolicyId, originShield, originShieldRegion, originSslProtocols, origins, ownerAccountId, pathPattern, prefix, priceClass, queryString, queryStringCacheKeys, realtimeLogConfigArn, responseCode, responseCompletionTimeout, responseHeadersPolicyId, responsePagePath, restrictionType, restrictions, retainOnDelete, s3OriginConfig, smoothStreaming, sslSupportMethod, staging, statusCodes, tags, targetOriginId, trustStoreConfig, trustStoreId, trustedKeyGroups, trustedSigners, value, viewerCertificate, viewerMtlsConfig, viewerProtocolPolicy, vpcOriginConfig, vpcOriginId, waitForDeployment, webAclId, whitelistedNames]
  rules:
  - {path: comment, length: {max: 128}, from: validator}
  - {path: connectionFunctionAssociation.id, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultCacheBehavior.forwardedValues.cookies.forward, allowed: [all, none, whitelist], from: validator}
  - {path: defaultCacheBehavior.functionAssociations, items: {max: 2}, from: schema}
  - {path: defaultCacheBehavior.functionAssociations.eventType, allowed: [origin-request, origin-response, viewer-request, viewer-response], from: validator}
  - {path: defaultCacheBehavior.functionAssociations.functionArn, length: {max: 111}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: defaultCacheBehavior.functionAssociations.functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultCacheBehavior.lambdaFunctionAssociations, items: {max: 4}, from: schema}
  - {path: defaultCacheBehavior.lambdaFunctionAssociations.eventType, allowed: [origin-request, origin-response, viewer-request, viewer-response], from: validator}
  - {path: defaultCacheBehavior.lambdaFunctionAssociations.lambdaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultCacheBehavior.realtimeLogConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: defaultCacheBehavior.viewerProtocolPolicy, allowed: [allow-all, https-only, redirect-to-https], from: validator}
  - {path: httpVersion, allowed: [http1.1, http2, http2and3, http3], mayBeEmpty: false, from: validator}
  - {path: orderedCacheBehaviors.forwardedValues.cookies.forward, allowed: [all, none, whitelist], from: validator}
  - {path: orderedCacheBehaviors.functionAssociations, items: {max: 2}, from: schema}
  - {path: orderedCacheBehaviors.functionAssociations.eventType, allowed: [origin-request, origin-response, viewer-request, viewer-response], from: validator}
  - {path: orderedCacheBehaviors.functionAssociations.functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: orderedCacheBehaviors.lambdaFunctionAssociations, items: {max: 4}, from: schema}
  - {path: orderedCacheBehaviors.lambdaFunctionAssociations.eventType, allowed: [origin-request, origin-response, viewer-request, viewer-response], from: validator}
  - {path: orderedCacheBehaviors.lambdaFunctionAssociations.lambdaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: orderedCacheBehaviors.realtimeLogConfigArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: orderedCacheBehaviors.viewerProtocolPolicy, allowed: [allow-all, https-only, redirect-to-https], from: validator}
  - {path: originGroups.members, items: {min: 2, max: 2}, from: schema}
  - {path: originGroups.members, required: true, from: schema}
  - {path: origins, required: true, from: schema}
  - {path: origins.connectionAttempts, range: {min: 1, max: 3}, from: validator}
  - {path: origins.connectionTimeout, range: {min: 1, max: 10}, from: validator}
  - {path: origins.customOriginConfig.ipAddressType, allowed: [dualstack, ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: origins.customOriginConfig.originKeepaliveTimeout, range: {min: 1}, from: validator}
  - {path: origins.customOriginConfig.originProtocolPolicy, allowed: [http-only, https-only, match-viewer], from: validator}
  - {path: origins.customOriginConfig.originReadTimeout, range: {min: 1}, from: validator}
  - {path: origins.customOriginConfig.originSslProtocols, allowed: [SSLv3, TLSv1, TLSv1.1, TLSv1.2], from: validator}
  - {path: origins.originAccessControlId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: origins.originShield.originShieldRegion, length: {max: 32}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: origins.originShield.originShieldRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: origins.vpcOriginConfig.originKeepaliveTimeout, range: {min: 1}, from: validator}
  - {path: origins.vpcOriginConfig.originReadTimeout, range: {min: 1}, from: validator}
  - {path: priceClass, allowed: [None, PriceClass_100, PriceClass_200, PriceClass_All], mayBeEmpty: false, from: validator}
  - {path: restrictions.geoRestriction.restrictionType, allowed: [blacklist, none, whitelist], from: validator}
  - {path: staging, immutable: true, compare: exact, computed: false, from: code}
  - {path: viewerCertificate.acmCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: viewerCertificate.iamCertificateId, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: viewerCertificate.minimumProtocolVersion, allowed: [SSLv3, TLSv1, TLSv1.1_2016, TLSv1.2_2018, TLSv1.2_2019, TLSv1.2_2021, TLSv1.2_2025, TLSv1.3_2025, TLSv1_2016], mayBeEmpty: false, from: validator}
  - {path: viewerCertificate.sslSupportMethod, allowed: [sni-only, static-ip, vip], mayBeEmpty: false, from: validator}
  - {path: viewerMtlsConfig.mode, allowed: [optional, passthrough, required], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-distributiontenant}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:DistributionTenant'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_distribution_tenant
    client: cli
    fields: [action, arn, certificate, certificateTransparencyLoggingPreference, connectionGroupId, create, customizations, delete, distributionId, domain, domains, enabled, geoRestriction, locations, managedCertificateRequest, name, parameters, primaryDomainName, restrictionType, tags, timeouts, update, validationTokenHost, value, waitForDeployment, webAcl]
  rules:
  - {path: customizations.certificate.arn, format: arn, mayBeEmpty: false, from: validator}
  - {path: customizations.geoRestriction.restrictionType, allowed: [blacklist, none, whitelist], from: validator}
  - {path: customizations.webAcl.action, allowed: [disable, override], from: validator}
  - {path: customizations.webAcl.arn, format: arn, mayBeEmpty: false, from: validator}
  - {path: distributionId, immutable: true, from: code}
  - {path: managedCertificateRequest.certificateTransparencyLoggingPreference, allowed: [disabled, enabled], from: validator}
  - {path: managedCertificateRequest.validationTokenHost, allowed: [cloudfront, self-hosted], from: validator}
  - {path: parameters.name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: parameters.value, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-fieldlevelencryptionconfig}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:FieldLevelEncryptionConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_field_level_encryption_config
    client: cli
    fields: [comment, contentType, contentTypeProfileConfig, contentTypeProfiles, format, forwardWhenContentTypeIsUnknown, forwardWhenQueryArgProfileIsUnknown, items, profileId, queryArg, queryArgProfileConfig, queryArgProfiles]
  rules:
  - {path: comment, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: contentTypeProfileConfig.contentTypeProfiles.items, required: true, from: schema}
  - {path: contentTypeProfileConfig.contentTypeProfiles.items.format, allowed: [URLEncoded], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-fieldlevelencryptionprofile}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:FieldLevelEncryptionProfile'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_field_level_encryption_profile
    client: cli
    fields: [comment, encryptionEntities, fieldPatterns, items, name, providerId, publicKeyId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-function}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:Function'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_function
    client: cli
    fields: [code, comment, keyValueStoreAssociations, name, publish, runtime]
  rules:
  - {path: keyValueStoreAssociations, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: runtime, allowed: [cloudfront-js-1.0, cloudfront-js-2.0], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-keygroup}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:KeyGroup'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_key_group
    client: cli
    fields: [comment, items, name]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-keyvaluestore}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:KeyValueStore'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_key_value_store
    client: cli
    fields: [comment, create, name, timeouts]
  rules:
  - {path: comment, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-monitoringsubscription}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:MonitoringSubscription'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_monitoring_subscription
    client: cli
    fields: [distributionId, monitoringSubscription, realtimeMetricsSubscriptionConfig, realtimeMetricsSubscriptionStatus]
  rules:
  - {path: distributionId, immutable: true, compare: exact, from: code}
  - {path: monitoringSubscription.realtimeMetricsSubscriptionConfig.realtimeMetricsSubscriptionStatus, allowed: [Disabled, Enabled], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-multitenantdistribution}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:MultitenantDistribution'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_multitenant_distribution
    client: cli
    fields: [acmCertificateArn, activeTrustedKeyGroups, allowedMethods, cacheBehaviors, cachePolicyId, cachedMethods, cloudfrontDefaultCertificate, comment, compress, connectionAttempts, connectionTimeout, create, customErrorResponses, customHeaders, customOriginConfigs, defaultCacheBehavior, defaultRootObject, defaultValue, definitions, delete, domainName, enabled, errorCachingMinTtl, errorCode, eventType, failoverCriteria, fieldLevelEncryptionId, functionArn, functionAssociations, geoRestriction, headerName, headerValue, httpPort, httpVersion, httpsPort, id, includeBody, ipAddressType, items, lambdaFunctionArn, lambdaFunctionAssociations, members, minimumProtocolVersion, name, originAccessControlId, originGroups, originId, originKeepaliveTimeout, originPath, originProtocolPolicy, originReadTimeout, originRequestPolicyId, originShieldRegion, originShields, originSslProtocols, origins, parameterDefinitions, pathPattern, realtimeLogConfigArn, required, responseCode, responseCompletionTimeout, responseHeadersPolicyId, responsePagePath, restrictionType, restrictions, sslSupportMethod, statusCodes, stringSchemas, tags, targetOriginId, tenantConfig, timeouts, trustedKeyGroups, update, viewerCertificate, viewerProtocolPolicy, vpcOriginConfigs, vpcOriginId, webAclId]
  rules:
  - {path: cacheBehaviors.allowedMethods.cachedMethods, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: cacheBehaviors.allowedMethods.items, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: cacheBehaviors.functionAssociations.eventType, allowed: [origin-request, origin-response, viewer-request, viewer-response], from: validator}
  - {path: cacheBehaviors.functionAssociations.functionArn, format: arn, from: validator}
  - {path: cacheBehaviors.functionAssociations.functionArn, length: {max: 111}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: cacheBehaviors.lambdaFunctionAssociations.eventType, allowed: [origin-request, origin-response, viewer-request, viewer-response], from: validator}
  - {path: cacheBehaviors.lambdaFunctionAssociations.lambdaFunctionArn, format: arn, from: validator}
  - {path: cacheBehaviors.viewerProtocolPolicy, allowed: [allow-all, https-only, redirect-to-https], from: validator}
  - {path: defaultCacheBehavior.allowedMethods.cachedMethods, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: defaultCacheBehavior.allowedMethods.items, allowed: [DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT], from: validator}
  - {path: defaultCacheBehavior.functionAssociations.eventType, allowed: [origin-request, origin-response, viewer-request, viewer-response], from: validator}
  - {path: defaultCacheBehavior.functionAssociations.functionArn, format: arn, from: validator}
  - {path: defaultCacheBehavior.functionAssociations.functionArn, length: {max: 111}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: defaultCacheBehavior.lambdaFunctionAssociations.eventType, allowed: [origin-request, origin-response, viewer-request, viewer-response], from: validator}
  - {path: defaultCacheBehavior.lambdaFunctionAssociations.lambdaFunctionArn, format: arn, from: validator}
  - {path: defaultCacheBehavior.viewerProtocolPolicy, allowed: [allow-all, https-only, redirect-to-https], from: validator}
  - {path: httpVersion, allowed: [http1.1, http2, http2and3, http3], from: validator}
  - {path: originGroups.members, items: {min: 2, max: 2}, from: validator}
  - {path: originGroups.members, required: true, from: validator}
  - {path: origins.customOriginConfigs.ipAddressType, allowed: [dualstack, ipv4, ipv6], from: validator}
  - {path: origins.customOriginConfigs.originProtocolPolicy, allowed: [http-only, https-only, match-viewer], from: validator}
  - {path: origins.customOriginConfigs.originSslProtocols, allowed: [SSLv3, TLSv1, TLSv1.1, TLSv1.2], from: validator}
  - {path: origins.originShields.originShieldRegion, length: {max: 32}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: restrictions.geoRestriction.restrictionType, allowed: [blacklist, none, whitelist], from: validator}
  - {path: tenantConfig.parameterDefinitions.definitions.stringSchemas.defaultValue, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tenantConfig.parameterDefinitions.name, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: viewerCertificate.minimumProtocolVersion, allowed: [SSLv3, TLSv1, TLSv1.1_2016, TLSv1.2_2018, TLSv1.2_2019, TLSv1.2_2021, TLSv1.2_2025, TLSv1.3_2025, TLSv1_2016], from: validator}
  - {path: viewerCertificate.sslSupportMethod, allowed: [sni-only, static-ip, vip], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-originaccesscontrol}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:OriginAccessControl'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_origin_access_control
    client: cli
    fields: [description, name, originAccessControlOriginType, signingBehavior, signingProtocol]
  rules:
  - {path: description, length: {max: 256}, from: validator}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: originAccessControlOriginType, allowed: [lambda, mediapackagev2, mediastore, s3], from: validator}
  - {path: signingBehavior, allowed: [always, never, no-override], from: validator}
  - {path: signingProtocol, allowed: [sigv4], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-originaccessidentity}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:OriginAccessIdentity'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_origin_access_identity
    client: cli
    fields: [comment]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-originrequestpolicy}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:OriginRequestPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_origin_request_policy
    client: cli
    fields: [comment, cookieBehavior, cookies, cookiesConfig, headerBehavior, headers, headersConfig, items, name, queryStringBehavior, queryStrings, queryStringsConfig]
  rules:
  - {path: cookiesConfig.cookieBehavior, allowed: [all, allExcept, none, whitelist], from: validator}
  - {path: headersConfig.headerBehavior, allowed: [allExcept, allViewer, allViewerAndWhitelistCloudFront, none, whitelist], mayBeEmpty: false, from: validator}
  - {path: queryStringsConfig.queryStringBehavior, allowed: [all, allExcept, none, whitelist], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-publickey}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:PublicKey'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_public_key
    client: cli
    fields: [comment, encodedKey, name, namePrefix]
  rules:
  - {path: encodedKey, immutable: true, compare: exact, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 102}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-realtimelogconfig}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:RealtimeLogConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_realtime_log_config
    client: cli
    fields: [endpoint, fields, kinesisStreamConfig, name, roleArn, samplingRate, streamArn, streamType]
  rules:
  - {path: endpoint.kinesisStreamConfig.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: endpoint.kinesisStreamConfig.streamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: endpoint.streamType, allowed: [Kinesis], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: samplingRate, range: {min: 1, max: 100}, mayRise: false, witness: cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-responseheaderspolicy}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:ResponseHeadersPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_response_headers_policy
    client: cli
    fields: [accessControlAllowCredentials, accessControlAllowHeaders, accessControlAllowMethods, accessControlAllowOrigins, accessControlExposeHeaders, accessControlMaxAgeSec, comment, contentSecurityPolicy, contentTypeOptions, corsConfig, customHeadersConfig, enabled, frameOption, frameOptions, header, includeSubdomains, items, modeBlock, name, originOverride, override, preload, protection, referrerPolicy, removeHeadersConfig, reportUri, samplingRate, securityHeadersConfig, serverTimingHeadersConfig, strictTransportSecurity, value, xssProtection]
  rules:
  - {atLeastOneOf: [corsConfig, customHeadersConfig, removeHeadersConfig, securityHeadersConfig, serverTimingHeadersConfig], from: validator}
  - {path: comment, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: securityHeadersConfig.frameOptions.frameOption, allowed: [DENY, SAMEORIGIN], from: validator}
  - {path: securityHeadersConfig.referrerPolicy.referrerPolicy, allowed: [no-referrer, no-referrer-when-downgrade, origin, origin-when-cross-origin, same-origin, strict-origin, strict-origin-when-cross-origin, unsafe-url], from: validator}
  - {path: serverTimingHeadersConfig.samplingRate, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-truststore}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:TrustStore'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_cloudfront_trust_store
    client: cli
    fields: [bucket, caCertificatesBundleS3Location, caCertificatesBundleSource, create, delete, key, name, region, tags, timeouts, update, version]
  rules:
  - {path: caCertificatesBundleSource.caCertificatesBundleS3Location.region, length: {max: 32}, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-vpcorigin}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:VpcOrigin'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfront_vpc_origin
    client: cli
    fields: [arn, create, delete, httpPort, httpsPort, items, name, originProtocolPolicy, originSslProtocols, quantity, tags, timeouts, update, vpcOriginEndpointConfig]
  rules:
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: vpcOriginEndpointConfig.arn, format: arn, from: validator}
  - {path: vpcOriginEndpointConfig.originProtocolPolicy, allowed: [http-only, https-only, match-viewer], from: validator}
  - {path: vpcOriginEndpointConfig.originSslProtocols.items, allowed: [SSLv3, TLSv1, TLSv1.1, TLSv1.2], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-keyvaluestorekey}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:KeyvaluestoreKey'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfrontkeyvaluestore_key
    client: cli
    fields: [key, keyValueStoreArn, value]
  rules:
  - {path: key, immutable: true, from: code}
  - {path: keyValueStoreArn, format: arn, from: validator}
  - {path: keyValueStoreArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-cloudfront-keyvaluestorekeysexclusive}
spec:
  targets:
  - {pulumi: 'aws:cloudfront:KeyvaluestoreKeysExclusive'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_cloudfrontkeyvaluestore_keys_exclusive
    client: cli
    fields: [key, keyValueStoreArn, maxBatchSize, resourceKeyValuePairs, value]
  rules:
  - {path: keyValueStoreArn, format: arn, from: validator}
  - {path: keyValueStoreArn, immutable: true, from: code}
  - {path: maxBatchSize, range: {min: 1, max: 50}, from: validator}
