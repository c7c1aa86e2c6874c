# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: contactprofile.orbital.azure.upbound.io}
spec:
  targets:
  - {group: orbital.azure.m.upbound.io, kind: ContactProfile}
  - {group: orbital.azure.upbound.io, kind: ContactProfile}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_orbital_contact_profile
    identifier: name
    client: sdk
    fields: [autoTracking, bandwidthMhz, centerFrequencyMhz, channels, demodulationConfiguration, direction, endPoint, endPointName, eventHubUri, ipAddress, links, location, minimumElevationDegrees, minimumVariableContactDuration, modulationConfiguration, name, networkConfigurationSubnetId, polarization, port, protocol, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: autoTracking, allowed: [disabled, sBand, xBand], from: validator}
  - {path: autoTracking, required: true, from: schema}
  - {path: eventHubUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: links, required: true, from: schema}
  - {path: links.channels, required: true, from: schema}
  - {path: links.channels.bandwidthMhz, range: {min: 0}, from: validator}
  - {path: links.channels.bandwidthMhz, required: true, doubt: zero-value, from: schema}
  - {path: links.channels.centerFrequencyMhz, range: {min: 0}, from: validator}
  - {path: links.channels.centerFrequencyMhz, required: true, doubt: zero-value, from: schema}
  - {path: links.channels.demodulationConfiguration, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: links.channels.endPoint, required: true, from: schema}
  - {path: links.channels.endPoint.endPointName, required: true, from: schema}
  - {path: links.channels.endPoint.ipAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: links.channels.endPoint.port, required: true, mayBeEmpty: true, from: schema}
  - {path: links.channels.endPoint.protocol, allowed: [TCP, UDP], from: validator}
  - {path: links.channels.endPoint.protocol, required: true, from: schema}
  - {path: links.channels.modulationConfiguration, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: links.channels.name, required: true, from: schema}
  - {path: links.direction, allowed: [Downlink, Uplink], ignoreCase: true, from: validator}
  - {path: links.direction, required: true, from: schema}
  - {path: links.name, required: true, from: schema}
  - {path: links.polarization, allowed: [LHCP, RHCP, linearHorizontal, linearVertical], from: validator}
  - {path: links.polarization, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: minimumVariableContactDuration, required: true, from: schema}
  - {path: networkConfigurationSubnetId, immutable: true, compare: exact, from: code}
  - {path: networkConfigurationSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: networkConfigurationSubnetId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: spacecraft.orbital.azure.upbound.io}
spec:
  targets:
  - {group: orbital.azure.m.upbound.io, kind: Spacecraft}
  - {group: orbital.azure.upbound.io, kind: Spacecraft}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_orbital_spacecraft
    identifier: name
    client: sdk
    fields: [bandwidthMhz, centerFrequencyMhz, direction, links, location, name, noradId, polarization, resourceGroupName, tags, titleLine, twoLineElements]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: links, required: true, from: schema}
  - {path: links.bandwidthMhz, range: {min: 0}, from: validator}
  - {path: links.bandwidthMhz, required: true, doubt: zero-value, from: schema}
  - {path: links.centerFrequencyMhz, range: {min: 0}, from: validator}
  - {path: links.centerFrequencyMhz, required: true, doubt: zero-value, from: schema}
  - {path: links.direction, allowed: [Downlink, Uplink], ignoreCase: true, from: validator}
  - {path: links.direction, required: true, from: schema}
  - {path: links.name, required: true, from: schema}
  - {path: links.polarization, allowed: [LHCP, RHCP, linearHorizontal, linearVertical], from: validator}
  - {path: links.polarization, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: noradId, length: {min: 5, max: 5}, from: validator}
  - {path: noradId, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: titleLine, required: true, from: schema}
  - {path: twoLineElements, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: twoLineElements, items: {min: 2, max: 2}, from: validator}
  - {path: twoLineElements, required: true, from: schema}
