# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataform-folder}
spec:
  targets:
  - {pulumi: 'gcp:dataform:Folder'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataform_folder
    client: cli
    fields: [containingFolder, deletionPolicy, displayName, project, region]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-dataform-teamfolder}
spec:
  targets:
  - {pulumi: 'gcp:dataform:TeamFolder'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_dataform_team_folder
    client: cli
    fields: [deletionPolicy, displayName, project, region]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, from: code}
