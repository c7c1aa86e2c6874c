# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-beyondcorp-appconnection}
spec:
  targets:
  - {pulumi: 'gcp:beyondcorp:AppConnection'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_beyondcorp_app_connection
    client: cli
    fields: [appGateway, applicationEndpoint, connectors, deletionPolicy, displayName, gateway, host, labels, name, port, project, region, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-beyondcorp-appconnector}
spec:
  targets:
  - {pulumi: 'gcp:beyondcorp:AppConnector'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_beyondcorp_app_connector
    client: cli
    fields: [deletionPolicy, displayName, email, labels, name, principalInfo, project, region, serviceAccount]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-beyondcorp-appgateway}
spec:
  targets:
  - {pulumi: 'gcp:beyondcorp:AppGateway'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_beyondcorp_app_gateway
    client: cli
    fields: [deletionPolicy, displayName, hostType, labels, name, project, region, type]
  rules:
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: hostType, allowed: [GCP_REGIONAL_MIG, HOST_TYPE_UNSPECIFIED], from: validator}
  - {path: hostType, immutable: true, compare: exact, default: HOST_TYPE_UNSPECIFIED, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [TCP_PROXY, TYPE_UNSPECIFIED], from: validator}
  - {path: type, immutable: true, compare: exact, default: TYPE_UNSPECIFIED, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-beyondcorp-securitygateway}
spec:
  targets:
  - {pulumi: 'gcp:beyondcorp:SecurityGateway'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_beyondcorp_security_gateway
    client: cli
    fields: [allowedClientHeaders, apiGateway, clientIp, contextualHeaders, deletionPolicy, deviceInfo, displayName, gatewayIdentity, groupInfo, hubs, internetGateway, location, logging, metadataHeaders, outputType, path, project, proxyProtocolConfig, region, resourceOverride, securityGatewayId, serviceDiscovery, userInfo]
  rules:
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: location, pattern: '^global$', mayBeEmpty: false, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: proxyProtocolConfig.contextualHeaders.deviceInfo.outputType, allowed: [JSON, NONE, PROTOBUF], from: validator}
  - {path: proxyProtocolConfig.contextualHeaders.groupInfo.outputType, allowed: [JSON, NONE, PROTOBUF], from: validator}
  - {path: proxyProtocolConfig.contextualHeaders.outputType, allowed: [JSON, NONE, PROTOBUF], from: validator}
  - {path: proxyProtocolConfig.contextualHeaders.userInfo.outputType, allowed: [JSON, NONE, PROTOBUF], from: validator}
  - {path: proxyProtocolConfig.gatewayIdentity, allowed: [RESOURCE_NAME], from: validator}
  - {path: securityGatewayId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-beyondcorp-securitygatewayapplication}
spec:
  targets:
  - {pulumi: 'gcp:beyondcorp:SecurityGatewayApplication'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_beyondcorp_security_gateway_application
    client: cli
    fields: [allowedClientHeaders, applicationId, clientIp, contextualHeaders, deletionPolicy, deviceInfo, displayName, egressPolicy, endpointMatchers, endpoints, external, gatewayIdentity, groupInfo, hostname, metadataHeaders, name, network, outputType, port, ports, project, proxyProtocol, regions, schema, securityGatewayId, upstreams, userInfo]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: schema, allowed: [API_GATEWAY, PROXY_GATEWAY], from: validator}
  - {path: securityGatewayId, immutable: true, compare: exact, from: code}
  - {path: upstreams.external.endpoints, required: true, from: schema}
  - {path: upstreams.proxyProtocol.contextualHeaders.deviceInfo.outputType, allowed: [JSON, NONE, PROTOBUF], from: validator}
  - {path: upstreams.proxyProtocol.contextualHeaders.groupInfo.outputType, allowed: [JSON, NONE, PROTOBUF], from: validator}
  - {path: upstreams.proxyProtocol.contextualHeaders.outputType, allowed: [JSON, NONE, PROTOBUF], from: validator}
  - {path: upstreams.proxyProtocol.contextualHeaders.userInfo.outputType, allowed: [JSON, NONE, PROTOBUF], from: validator}
  - {path: upstreams.proxyProtocol.gatewayIdentity, allowed: [RESOURCE_NAME], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-beyondcorp-securitygatewayapplicationiambinding}
spec:
  targets:
  - {pulumi: 'gcp:beyondcorp:SecurityGatewayApplicationIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_beyondcorp_security_gateway_application_iam_binding
    client: cli
    fields: [applicationId, condition, description, expression, members, project, role, securityGatewayId, title]
  rules:
  - {path: applicationId, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: securityGatewayId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-beyondcorp-securitygatewayapplicationiammember}
spec:
  targets:
  - {pulumi: 'gcp:beyondcorp:SecurityGatewayApplicationIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_beyondcorp_security_gateway_application_iam_member
    client: cli
    fields: [applicationId, condition, description, expression, member, project, role, securityGatewayId, title]
  rules:
  - {path: applicationId, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: securityGatewayId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-beyondcorp-securitygatewayapplicationiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:beyondcorp:SecurityGatewayApplicationIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_beyondcorp_security_gateway_application_iam_policy
    client: cli
    fields: [applicationId, policyData, project, securityGatewayId]
  rules:
  - {path: applicationId, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: securityGatewayId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-beyondcorp-securitygatewayiambinding}
spec:
  targets:
  - {pulumi: 'gcp:beyondcorp:SecurityGatewayIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_beyondcorp_security_gateway_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, project, role, securityGatewayId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: securityGatewayId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-beyondcorp-securitygatewayiammember}
spec:
  targets:
  - {pulumi: 'gcp:beyondcorp:SecurityGatewayIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_beyondcorp_security_gateway_iam_member
    client: cli
    fields: [condition, description, expression, location, member, project, role, securityGatewayId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: securityGatewayId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-beyondcorp-securitygatewayiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:beyondcorp:SecurityGatewayIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_beyondcorp_security_gateway_iam_policy
    client: cli
    fields: [location, policyData, project, securityGatewayId]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: securityGatewayId, immutable: true, compare: last-part, from: code}
