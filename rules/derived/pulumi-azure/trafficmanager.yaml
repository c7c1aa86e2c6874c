# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-trafficmanager-profile}
spec:
  targets:
  - {pulumi: 'azure:trafficmanager:Profile'}
  - {pulumi: 'azure:network:TrafficManagerProfile'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_traffic_manager_profile
    client: cli
    fields: [customHeaders, dnsConfig, expectedStatusCodeRanges, intervalInSeconds, maxReturn, monitorConfig, name, path, port, profileStatus, protocol, relativeName, resourceGroupName, tags, timeoutInSeconds, toleratedNumberOfFailures, trafficRoutingMethod, trafficViewEnabled, ttl, value]
  rules:
  - {path: dnsConfig.relativeName, immutable: true, compare: exact, from: code}
  - {path: dnsConfig.ttl, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
  - {path: maxReturn, range: {min: 1, max: 8}, from: validator}
  - {path: monitorConfig.expectedStatusCodeRanges, pattern: '^\d+(-\d+)?$', from: trial}
  - {path: monitorConfig.intervalInSeconds, allowed: [10, 30], from: validator}
  - {path: monitorConfig.port, range: {min: 1, max: 65535}, mayRise: false, from: validator}
  - {path: monitorConfig.protocol, allowed: [HTTP, HTTPS, TCP], from: validator}
  - {path: monitorConfig.timeoutInSeconds, range: {min: 5, max: 10}, from: validator}
  - {path: monitorConfig.toleratedNumberOfFailures, range: {min: 0, max: 9}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: profileStatus, allowed: [Disabled, Enabled], mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: trafficRoutingMethod, allowed: [Geographic, MultiValue, Performance, Priority, Subnet, Weighted], from: validator}
