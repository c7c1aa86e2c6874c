# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: api.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: Api}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [action, apiBusinessType, apiDesc, apiName, apiType, authRelationApiId, authType, authorization, bucketName, clusterId, code, constantParameters, convertedCode, defaultValue, desc, dockerIp, eiamAppId, eiamAppType, eiamAuthType, enableCors, errorThresholdPercentage, eventBusId, hostIp, isBase64Encoded, isDebugAfterCharge, isDeleteResponseErrorCodes, isHealthCheck, isLoadBalance, loginRedirectUrl, method, microServiceName, microServices, msg, name, namespaceId, needConvert, oauthConfig, owner, pathMatchMode, position, preLimit, protocol, publicKey, releaseLimit, relevantRequestParameterDesc, relevantRequestParameterName, relevantRequestParameterPosition, relevantRequestParameterType, requestConfigMethod, requestConfigPath, requestParameters, requestVolumeThreshold, required, responseErrorCodes, responseFailExample, responseSuccessExample, responseType, serviceConfigCosConfig, serviceConfigMethod, serviceConfigMockReturnMessage, serviceConfigPath, serviceConfigProduct, serviceConfigScfFunctionName, serviceConfigScfFunctionNamespace, serviceConfigScfFunctionQualifier, serviceConfigScfFunctionType, serviceConfigScfIsIntegratedResponse, serviceConfigTimeout, serviceConfigType, serviceConfigUpstreamId, serviceConfigUrl, serviceConfigVpcId, serviceConfigWebsocketCleanupFunctionName, serviceConfigWebsocketCleanupFunctionNamespace, serviceConfigWebsocketCleanupFunctionQualifier, serviceConfigWebsocketRegisterFunctionName, serviceConfigWebsocketRegisterFunctionNamespace, serviceConfigWebsocketRegisterFunctionQualifier, serviceConfigWebsocketTransportFunctionName, serviceConfigWebsocketTransportFunctionNamespace, serviceConfigWebsocketTransportFunctionQualifier, serviceId, serviceParameters, serviceTsfHealthCheckConf, serviceTsfLoadBalanceConf, sessionStickRequired, sessionStickTimeout, sleepWindowInMilliseconds, targetNamespaceId, targetServices, targetServicesHealthCheckConf, targetServicesLoadBalanceConf, testLimit, tokenLocation, tokenTimeout, type, userType, vmIp, vmPort, vpcId]
  rules:
  - {path: protocol, allowed: [HTTP, WEBSOCKET], ignoreCase: true, from: description}
  - {path: requestConfigMethod, allowed: [GET, POST, PUT, DELETE, HEAD, ANY], ignoreCase: true, from: description}
  - {path: responseType, allowed: [HTML, JSON, TEXT, BINARY, XML], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apikey.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: ApiKey}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [accessKeyId, accessKeySecret, accessKeyType, secretName, status]
  rules:
  - {path: status, allowed: ['on', 'off'], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apikeyattachment.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: ApiKeyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [apiKeyId, usagePlanId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customdomain.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: CustomDomain}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [certificateId, defaultDomain, isDefaultMapping, isForcedHttps, netType, pathMappings, protocol, serviceId, subDomain]
  rules:
  - {path: netType, allowed: [OUTER, INNER], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ipstrategy.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: IpStrategy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [serviceId, strategyData, strategyName, strategyType]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: service.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: Service}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [exclusiveSetName, instanceId, ipVersion, netType, preLimit, protocol, releaseLimit, serviceDesc, serviceName, tags, testLimit, uniqVpcId]
  rules:
  - {path: ipVersion, allowed: [IPv4, IPv6], ignoreCase: true, from: description}
  - {path: netType, allowed: [INNER, OUTER], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: servicerelease.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: ServiceRelease}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [environmentName, releaseDesc, releaseVersion, serviceId]
  rules:
  - {path: environmentName, allowed: [test, prepub, release], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: strategyattachment.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: StrategyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bindApiId, environmentName, serviceId, strategyId]
  rules:
  - {path: environmentName, allowed: [test, release, prepub], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: usageplan.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: UsagePlan}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [maxRequestNum, maxRequestNumPreSec, usagePlanDesc, usagePlanName]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: usageplanattachment.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: UsagePlanAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [accessKeyIds, apiId, bindType, environment, serviceId, usagePlanId]
  rules:
  - {path: bindType, allowed: [API, SERVICE], ignoreCase: true, from: description}
  - {path: environment, allowed: [test, prepub, release], ignoreCase: true, from: description}
