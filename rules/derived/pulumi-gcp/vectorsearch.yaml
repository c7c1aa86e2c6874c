# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-vectorsearch-collection}
spec:
  targets:
  - {pulumi: 'gcp:vectorsearch:Collection'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_vector_search_collection
    client: cli
    fields: [collectionId, cryptoKeyName, dataSchema, deletionPolicy, denseVector, description, dimensions, displayName, encryptionSpec, fieldName, labels, location, modelId, project, sparseVector, taskType, textTemplate, vectorSchemas, vertexEmbeddingConfig]
  rules:
  - {path: collectionId, immutable: true, compare: exact, from: code}
  - {path: dataSchema, format: json, from: validator}
  - {path: encryptionSpec, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
