# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: key.ssh.palette.crossplane.io}
spec:
  targets:
  - {group: ssh.palette.crossplane.io, kind: Key}
  - {group: ssh.palette.m.crossplane.io, kind: Key}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_ssh_key
    client: cli
    fields: [context, name, sshKey]
  rules:
  - {path: context, allowed: [project, tenant], mayBeEmpty: false, from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: sshKey, required: true, from: schema}
