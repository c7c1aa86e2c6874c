# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sshpublickey.oslogin.gcp.upbound.io}
spec:
  targets:
  - {group: oslogin.gcp.m.upbound.io, kind: SSHPublicKey}
  - {group: oslogin.gcp.upbound.io, kind: SSHPublicKey}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_os_login_ssh_public_key
    client: sdk
    fields: [expirationTimeUsec, key, project, user]
  rules:
  - {path: key, required: true, from: schema}
  - {path: project, immutable: true, compare: exact, computed: false, from: code}
  - {path: user, immutable: true, compare: exact, from: code}
  - {path: user, required: true, mayBeEmpty: true, from: schema}
