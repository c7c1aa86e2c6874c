# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: limit.resource.palette.crossplane.io}
spec:
  targets:
  - {group: resource.palette.crossplane.io, kind: Limit}
  - {group: resource.palette.m.crossplane.io, kind: Limit}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_resource_limit
    client: cli
    fields: [alert, apiKeys, appliance, applianceToken, applicationDeployment, applicationProfile, certificate, cloudAccount, cluster, clusterGroup, clusterProfile, filter, location, macro, privateGateway, project, registry, role, sshKey, team, user, workspace]
  rules:
  - {path: alert, range: {min: 1, max: 10000}, from: validator}
  - {path: alert, wholeNumber: true, from: validator}
  - {path: apiKeys, range: {min: 1, max: 10000}, from: validator}
  - {path: apiKeys, wholeNumber: true, from: validator}
  - {path: appliance, range: {min: 1, max: 50000}, from: validator}
  - {path: appliance, wholeNumber: true, from: validator}
  - {path: applianceToken, range: {min: 1, max: 10000}, from: validator}
  - {path: applianceToken, wholeNumber: true, from: validator}
  - {path: applicationDeployment, range: {min: 1, max: 10000}, from: validator}
  - {path: applicationDeployment, wholeNumber: true, from: validator}
  - {path: applicationProfile, range: {min: 1, max: 10000}, from: validator}
  - {path: applicationProfile, wholeNumber: true, from: validator}
  - {path: certificate, range: {min: 1, max: 10000}, from: validator}
  - {path: certificate, wholeNumber: true, from: validator}
  - {path: cloudAccount, range: {min: 1, max: 10000}, from: validator}
  - {path: cloudAccount, wholeNumber: true, from: validator}
  - {path: cluster, range: {min: 1, max: 50000}, from: validator}
  - {path: cluster, wholeNumber: true, from: validator}
  - {path: clusterGroup, range: {min: 1, max: 10000}, from: validator}
  - {path: clusterGroup, wholeNumber: true, from: validator}
  - {path: clusterProfile, range: {min: 1, max: 10000}, from: validator}
  - {path: clusterProfile, wholeNumber: true, from: validator}
  - {path: filter, range: {min: 1, max: 10000}, from: validator}
  - {path: filter, wholeNumber: true, from: validator}
  - {path: location, range: {min: 1, max: 10000}, from: validator}
  - {path: location, wholeNumber: true, from: validator}
  - {path: macro, range: {min: 1, max: 10000}, from: validator}
  - {path: macro, wholeNumber: true, from: validator}
  - {path: privateGateway, range: {min: 1, max: 10000}, from: validator}
  - {path: privateGateway, wholeNumber: true, from: validator}
  - {path: project, range: {min: 1, max: 10000}, from: validator}
  - {path: project, wholeNumber: true, from: validator}
  - {path: registry, range: {min: 1, max: 10000}, from: validator}
  - {path: registry, wholeNumber: true, from: validator}
  - {path: role, range: {min: 1, max: 10000}, from: validator}
  - {path: role, wholeNumber: true, from: validator}
  - {path: sshKey, range: {min: 1, max: 10000}, from: validator}
  - {path: sshKey, wholeNumber: true, from: validator}
  - {path: team, range: {min: 1, max: 10000}, from: validator}
  - {path: team, wholeNumber: true, from: validator}
  - {path: user, range: {min: 1, max: 10000}, from: validator}
  - {path: user, wholeNumber: true, from: validator}
  - {path: workspace, range: {min: 1, max: 10000}, from: validator}
  - {path: workspace, wholeNumber: true, from: validator}
