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
  rules: []
