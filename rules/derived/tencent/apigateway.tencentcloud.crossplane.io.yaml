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
    resource: tencentcloud_api_gateway_api
    client: cli
    fields: [action, apiBusinessType, apiDesc, apiName, apiType, authRelationApiId, authType, authorization, bucketName, clusterId, code, constantParameters, convertedCode, defaultValue, desc, dockerIp, eiamAppId, eiamAppType, eiamAuthType, enableCors, errorThresholdPercentage, eventBusId, hostIp, isBase64Encoded, isDebugAfterCharge, isDeleteResponseErrorCodes, isHealthCheck, isLoadBalance, loginRedirectUrl, method, microServiceName, microServices, msg, name, namespaceId, needConvert, oauthConfig, owner, pathMatchMode, position, preLimit, protocol, publicKey, releaseLimit, relevantRequestParameterDesc, relevantRequestParameterName, relevantRequestParameterPosition, relevantRequestParameterType, requestConfigMethod, requestConfigPath, requestParameters, requestVolumeThreshold, required, responseErrorCodes, responseFailExample, responseSuccessExample, responseType, serviceConfigCosConfig, serviceConfigMethod, serviceConfigMockReturnMessage, serviceConfigPath, serviceConfigProduct, serviceConfigScfFunctionName, serviceConfigScfFunctionNamespace, serviceConfigScfFunctionQualifier, serviceConfigScfFunctionType, serviceConfigScfIsIntegratedResponse, serviceConfigTimeout, serviceConfigType, serviceConfigUpstreamId, serviceConfigUrl, serviceConfigVpcId, serviceConfigWebsocketCleanupFunctionName, serviceConfigWebsocketCleanupFunctionNamespace, serviceConfigWebsocketCleanupFunctionQualifier, serviceConfigWebsocketRegisterFunctionName, serviceConfigWebsocketRegisterFunctionNamespace, serviceConfigWebsocketRegisterFunctionQualifier, serviceConfigWebsocketTransportFunctionName, serviceConfigWebsocketTransportFunctionNamespace, serviceConfigWebsocketTransportFunctionQualifier, serviceId, serviceParameters, serviceTsfHealthCheckConf, serviceTsfLoadBalanceConf, sessionStickRequired, sessionStickTimeout, sleepWindowInMilliseconds, targetNamespaceId, targetServices, targetServicesHealthCheckConf, targetServicesLoadBalanceConf, testLimit, tokenLocation, tokenTimeout, type, userType, vmIp, vmPort, vpcId]
  rules:
  - {path: apiName, required: true, mayBeEmpty: true, from: schema}
  - {path: apiType, allowed: [NORMAL, TSF], mayBeEmpty: false, from: validator}
  - {path: authType, allowed: [SECRET, NONE, OAUTH, APP], mayBeEmpty: false, from: validator}
  - {path: microServices.clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: microServices.microServiceName, required: true, mayBeEmpty: true, from: schema}
  - {path: microServices.namespaceId, required: true, mayBeEmpty: true, from: schema}
  - {path: oauthConfig, items: {max: 1}, from: schema}
  - {path: oauthConfig.publicKey, required: true, mayBeEmpty: true, from: schema}
  - {path: oauthConfig.tokenLocation, required: true, mayBeEmpty: true, from: schema}
  - {path: preLimit, wholeNumber: true, from: validator}
  - {path: protocol, allowed: [HTTP, WEBSOCKET], mayBeEmpty: false, from: validator}
  - {path: protocol, immutable: true, compare: exact, computed: false, from: code}
  - {path: releaseLimit, wholeNumber: true, from: validator}
  - {path: requestConfigMethod, allowed: [GET, POST, PUT, DELETE, HEAD, ANY], mayBeEmpty: false, from: validator}
  - {path: requestConfigPath, required: true, mayBeEmpty: true, from: schema}
  - {path: requestParameters.name, required: true, mayBeEmpty: true, from: schema}
  - {path: requestParameters.position, required: true, mayBeEmpty: true, from: schema}
  - {path: requestParameters.type, required: true, mayBeEmpty: true, from: schema}
  - {path: responseErrorCodes.code, required: true, from: schema}
  - {path: responseErrorCodes.code, wholeNumber: true, from: validator}
  - {path: responseErrorCodes.convertedCode, wholeNumber: true, from: validator}
  - {path: responseErrorCodes.msg, required: true, mayBeEmpty: true, from: schema}
  - {path: responseType, allowed: [HTML, JSON, TEXT, BINARY, XML, ''], from: validator}
  - {path: serviceConfigCosConfig, items: {max: 1}, from: schema}
  - {path: serviceConfigCosConfig.action, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConfigCosConfig.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceConfigTimeout, wholeNumber: true, from: validator}
  - {path: serviceConfigType, allowed: [WEBSOCKET, HTTP, SCF, TSF, MOCK, TARGET, COS], mayBeEmpty: false, from: validator}
  - {path: serviceId, immutable: true, compare: exact, from: code}
  - {path: serviceId, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceTsfHealthCheckConf, items: {max: 1}, from: schema}
  - {path: serviceTsfHealthCheckConf.errorThresholdPercentage, wholeNumber: true, from: validator}
  - {path: serviceTsfHealthCheckConf.requestVolumeThreshold, wholeNumber: true, from: validator}
  - {path: serviceTsfHealthCheckConf.sleepWindowInMilliseconds, wholeNumber: true, from: validator}
  - {path: serviceTsfLoadBalanceConf, items: {max: 1}, from: schema}
  - {path: serviceTsfLoadBalanceConf.sessionStickTimeout, wholeNumber: true, from: validator}
  - {path: targetServices.hostIp, required: true, mayBeEmpty: true, from: schema}
  - {path: targetServices.vmIp, required: true, mayBeEmpty: true, from: schema}
  - {path: targetServices.vmPort, required: true, from: schema}
  - {path: targetServices.vmPort, wholeNumber: true, from: validator}
  - {path: targetServices.vpcId, required: true, mayBeEmpty: true, from: schema}
  - {path: targetServicesHealthCheckConf, items: {max: 1}, from: schema}
  - {path: targetServicesHealthCheckConf.errorThresholdPercentage, wholeNumber: true, from: validator}
  - {path: targetServicesHealthCheckConf.requestVolumeThreshold, wholeNumber: true, from: validator}
  - {path: targetServicesHealthCheckConf.sleepWindowInMilliseconds, wholeNumber: true, from: validator}
  - {path: targetServicesLoadBalanceConf, wholeNumber: true, from: validator}
  - {path: testLimit, wholeNumber: true, from: validator}
  - {path: tokenTimeout, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apikey.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: ApiKey}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_api_gateway_api_key
    client: cli
    fields: [accessKeyId, accessKeySecret, accessKeyType, secretName, status]
  rules:
  - {path: accessKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: accessKeyId, length: {min: 5, max: 50}, mayBeEmpty: false, from: validator}
  - {path: accessKeySecret, length: {min: 10, max: 50}, mayBeEmpty: false, from: validator}
  - {path: accessKeyType, allowed: [auto, manual], mayBeEmpty: false, from: validator}
  - {path: accessKeyType, immutable: true, compare: exact, computed: false, from: code}
  - {path: secretName, immutable: true, compare: exact, from: code}
  - {path: secretName, required: true, mayBeEmpty: true, from: schema}
  - {path: status, allowed: ['on', 'off'], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apikeyattachment.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: ApiKeyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_api_gateway_api_key_attachment
    client: cli
    fields: [apiKeyId, usagePlanId]
  rules:
  - {path: apiKeyId, immutable: true, compare: exact, from: code}
  - {path: apiKeyId, required: true, mayBeEmpty: true, from: schema}
  - {path: usagePlanId, immutable: true, compare: exact, from: code}
  - {path: usagePlanId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: customdomain.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: CustomDomain}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_api_gateway_custom_domain
    client: cli
    fields: [certificateId, defaultDomain, isDefaultMapping, isForcedHttps, netType, pathMappings, protocol, serviceId, subDomain]
  rules:
  - {path: defaultDomain, required: true, from: schema}
  - {path: netType, allowed: [OUTER, INNER], ignoreCase: true, from: description}
  - {path: netType, required: true, from: schema}
  - {path: protocol, required: true, from: schema}
  - {path: serviceId, immutable: true, compare: exact, from: code}
  - {path: serviceId, required: true, from: schema}
  - {path: subDomain, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ipstrategy.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: IpStrategy}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_api_gateway_ip_strategy
    client: cli
    fields: [serviceId, strategyData, strategyName, strategyType]
  rules:
  - {path: serviceId, immutable: true, compare: exact, from: code}
  - {path: serviceId, required: true, from: schema}
  - {path: strategyData, format: ip, from: validator}
  - {path: strategyData, required: true, from: schema}
  - {path: strategyName, immutable: true, compare: exact, from: code}
  - {path: strategyName, required: true, from: schema}
  - {path: strategyType, immutable: true, compare: exact, from: code}
  - {path: strategyType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: service.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: Service}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_api_gateway_service
    client: cli
    fields: [exclusiveSetName, instanceId, ipVersion, netType, preLimit, protocol, releaseLimit, serviceDesc, serviceName, tags, testLimit, uniqVpcId]
  rules:
  - {path: exclusiveSetName, deprecated: true, from: schema}
  - {path: exclusiveSetName, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceId, immutable: true, compare: exact, computed: false, from: code}
  - {path: ipVersion, allowed: [IPv4, IPv6], mayBeEmpty: false, from: validator}
  - {path: ipVersion, immutable: true, compare: exact, default: IPv4, from: code}
  - {path: netType, allowed: [INNER, OUTER], from: validator}
  - {path: netType, required: true, from: schema}
  - {path: preLimit, wholeNumber: true, from: validator}
  - {path: protocol, allowed: [http, https, 'http&https'], from: validator}
  - {path: protocol, required: true, from: schema}
  - {path: releaseLimit, wholeNumber: true, from: validator}
  - {path: serviceName, required: true, mayBeEmpty: true, from: schema}
  - {path: testLimit, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: servicerelease.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: ServiceRelease}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_api_gateway_service_release
    client: cli
    fields: [environmentName, releaseDesc, releaseVersion, serviceId]
  rules:
  - {path: environmentName, allowed: [test, release, prepub], from: validator}
  - {path: environmentName, immutable: true, compare: exact, from: code}
  - {path: environmentName, required: true, from: schema}
  - {path: releaseDesc, immutable: true, compare: exact, from: code}
  - {path: releaseDesc, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceId, immutable: true, compare: exact, from: code}
  - {path: serviceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: strategyattachment.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: StrategyAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_api_gateway_strategy_attachment
    client: cli
    fields: [bindApiId, environmentName, serviceId, strategyId]
  rules:
  - {path: bindApiId, immutable: true, compare: exact, from: code}
  - {path: bindApiId, required: true, from: schema}
  - {path: environmentName, allowed: [test, release, prepub], from: validator}
  - {path: environmentName, immutable: true, compare: exact, from: code}
  - {path: environmentName, required: true, from: schema}
  - {path: serviceId, immutable: true, compare: exact, from: code}
  - {path: serviceId, required: true, from: schema}
  - {path: strategyId, immutable: true, compare: exact, from: code}
  - {path: strategyId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: usageplan.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: UsagePlan}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_api_gateway_usage_plan
    client: cli
    fields: [maxRequestNum, maxRequestNumPreSec, usagePlanDesc, usagePlanName]
  rules:
  - {path: maxRequestNum, wholeNumber: true, from: validator}
  - {path: maxRequestNumPreSec, wholeNumber: true, from: validator}
  - {path: usagePlanName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: usageplanattachment.apigateway.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: apigateway.tencentcloud.crossplane.io, kind: UsagePlanAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_api_gateway_usage_plan_attachment
    client: cli
    fields: [accessKeyIds, apiId, bindType, environment, serviceId, usagePlanId]
  rules:
  - {path: accessKeyIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: apiId, immutable: true, compare: exact, computed: false, from: code}
  - {path: bindType, allowed: [SERVICE, API], mayBeEmpty: false, from: validator}
  - {path: bindType, immutable: true, compare: exact, computed: false, from: code}
  - {path: environment, allowed: [test, release, prepub], from: validator}
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: environment, required: true, from: schema}
  - {path: serviceId, immutable: true, compare: exact, from: code}
  - {path: serviceId, required: true, mayBeEmpty: true, from: schema}
  - {path: usagePlanId, immutable: true, compare: exact, from: code}
  - {path: usagePlanId, required: true, mayBeEmpty: true, from: schema}
