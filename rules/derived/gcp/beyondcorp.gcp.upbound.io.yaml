# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appconnection.beyondcorp.gcp.upbound.io}
spec:
  targets:
  - {group: beyondcorp.gcp.m.upbound.io, kind: AppConnection}
  - {group: beyondcorp.gcp.upbound.io, kind: AppConnection}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_beyondcorp_app_connection
    client: sdk
    fields: [appGateway, applicationEndpoint, connectors, displayName, gateway, host, labels, name, port, project, region, type]
  rules:
  - {path: applicationEndpoint, items: {max: 1}, from: schema}
  - {path: applicationEndpoint, required: true, from: schema}
  - {path: applicationEndpoint.host, required: true, mayBeEmpty: true, from: schema}
  - {path: applicationEndpoint.port, required: true, doubt: zero-value, from: schema}
  - {path: applicationEndpoint.port, wholeNumber: true, from: validator}
  - {path: gateway, items: {max: 1}, from: schema}
  - {path: gateway.appGateway, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appconnector.beyondcorp.gcp.upbound.io}
spec:
  targets:
  - {group: beyondcorp.gcp.m.upbound.io, kind: AppConnector}
  - {group: beyondcorp.gcp.upbound.io, kind: AppConnector}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_beyondcorp_app_connector
    identifier: name
    client: sdk
    fields: [displayName, email, labels, principalInfo, project, region, serviceAccount]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: principalInfo, items: {max: 1}, from: schema}
  - {path: principalInfo, required: true, from: schema}
  - {path: principalInfo.serviceAccount, items: {max: 1}, from: schema}
  - {path: principalInfo.serviceAccount, required: true, from: schema}
  - {path: principalInfo.serviceAccount.email, required: true, mayBeEmpty: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appgateway.beyondcorp.gcp.upbound.io}
spec:
  targets:
  - {group: beyondcorp.gcp.m.upbound.io, kind: AppGateway}
  - {group: beyondcorp.gcp.upbound.io, kind: AppGateway}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_beyondcorp_app_gateway
    identifier: name
    client: sdk
    fields: [displayName, hostType, labels, project, region, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: hostType, allowed: [GCP_REGIONAL_MIG, HOST_TYPE_UNSPECIFIED], from: validator}
  - {path: hostType, immutable: true, compare: exact, default: HOST_TYPE_UNSPECIFIED, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [TCP_PROXY, TYPE_UNSPECIFIED], from: validator}
  - {path: type, immutable: true, compare: exact, default: TYPE_UNSPECIFIED, from: code}
