# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-oslogin-sshpublickey}
spec:
  targets:
  - {pulumi: 'gcp:oslogin:SshPublicKey'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_os_login_ssh_public_key
    client: cli
    fields: [deletionPolicy, expirationTimeUsec, key, project, user]
  rules:
  - {path: key, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: false, from: code}
  - {path: user, immutable: true, compare: exact, from: code}
