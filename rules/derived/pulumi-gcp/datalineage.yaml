# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datalineage-config}
spec:
  targets:
  - {pulumi: 'gcp:datalineage:Config'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_lineage_config
    client: cli
    fields: [deletionPolicy, enabled, ingestion, integration, lineageEnablement, location, parent, rules]
  rules:
  - {path: ingestion.rules, required: true, from: schema}
  - {path: ingestion.rules.integrationSelector.integration, allowed: [DATAPROC, LOOKER_CORE], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
