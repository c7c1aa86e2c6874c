# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-orbital-contact}
spec:
  targets:
  - {pulumi: 'azure:orbital:Contact'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_orbital_contact
    client: cli
    fields: [contactProfileId, groundStationName, name, reservationEndTime, reservationStartTime, spacecraftId]
  rules:
  - {path: contactProfileId, immutable: true, compare: exact, from: code}
  - {path: contactProfileId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Orbital/contactProfiles/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Orbital/contactProfiles/...`', from: validator}
  - {path: groundStationName, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: reservationEndTime, immutable: true, compare: exact, from: code}
  - {path: reservationStartTime, immutable: true, compare: exact, from: code}
  - {path: spacecraftId, immutable: true, compare: exact, from: code}
  - {path: spacecraftId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Orbital/spacecrafts/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Orbital/spacecrafts/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-orbital-contactprofile}
spec:
  targets:
  - {pulumi: 'azure:orbital:ContactProfile'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_orbital_contact_profile
    client: cli
    fields: [autoTracking, bandwidthMhz, centerFrequencyMhz, channels, demodulationConfiguration, direction, endPointName, endPoints, eventHubUri, ipAddress, links, location, minimumElevationDegrees, minimumVariableContactDuration, modulationConfiguration, name, networkConfigurationSubnetId, polarization, port, protocol, resourceGroupName, tags]
  rules:
  - {path: autoTracking, allowed: [disabled, sBand, xBand], from: validator}
  - {path: eventHubUri, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: links, required: true, from: schema}
  - {path: links.channels, required: true, from: schema}
  - {path: links.channels.bandwidthMhz, range: {min: 0}, from: validator}
  - {path: links.channels.centerFrequencyMhz, range: {min: 0}, from: validator}
  - {path: links.channels.demodulationConfiguration, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: links.channels.endPoints, required: true, from: schema}
  - {path: links.channels.endPoints.ipAddress, format: ip, mayBeEmpty: false, from: validator}
  - {path: links.channels.endPoints.protocol, allowed: [TCP, UDP], from: validator}
  - {path: links.channels.modulationConfiguration, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: links.direction, allowed: [Downlink, Uplink], ignoreCase: true, from: validator}
  - {path: links.polarization, allowed: [LHCP, RHCP, linearHorizontal, linearVertical], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: networkConfigurationSubnetId, immutable: true, compare: exact, from: code}
  - {path: networkConfigurationSubnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-orbital-spacecraft}
spec:
  targets:
  - {pulumi: 'azure:orbital:Spacecraft'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_orbital_spacecraft
    client: cli
    fields: [bandwidthMhz, centerFrequencyMhz, direction, links, location, name, noradId, polarization, resourceGroupName, tags, titleLine, twoLineElements]
  rules:
  - {path: links, required: true, from: schema}
  - {path: links.bandwidthMhz, range: {min: 0}, from: validator}
  - {path: links.centerFrequencyMhz, range: {min: 0}, from: validator}
  - {path: links.direction, allowed: [Downlink, Uplink], ignoreCase: true, from: validator}
  - {path: links.polarization, allowed: [LHCP, RHCP, linearHorizontal, linearVertical], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: noradId, length: {min: 5, max: 5}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: twoLineElements, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: twoLineElements, items: {min: 2, max: 2}, from: validator}
  - {path: twoLineElements, required: true, from: schema}
