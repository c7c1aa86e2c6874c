apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-bigquery-dataset}
spec:
  targets:
    - {group: bigquery.gcp.upbound.io, kind: Dataset}
    - {group: bigquery.gcp.m.upbound.io, kind: Dataset}
  source: the BigQuery API's reference (Dataset)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[A-Za-z0-9_]+$'
      message: '`{value}` is not a valid name for a dataset'
      help: write letters, digits and `_`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: web_logs}}, fail: {apiVersion: a/v1, metadata: {name: web-logs}}}
    - path: maxTimeTravelHours
      allowed: ['48', '72', '96', '120', '144', '168']
      exceptValues: '^0$'
      tests: [{pass: {maxTimeTravelHours: '48'}, fail: {maxTimeTravelHours: '24'}}]
    - {path: defaultEncryptionConfiguration.kmsKeyName, is: gcp.KmsKey}
    - path: location
      id: region
      unlike: '(?i)^(global|europe|asia)$'
      severity: warning
      message: BigQuery has no location `{value}`
      help: its multi-regions are `US` and `EU`
      tests: [{pass: {location: EU}, fail: {location: europe}}]
    - path: 'access[].role'
      id: policy
      pattern: '(?i)^(OWNER|WRITER|READER)$|roles/'
      message: '`{value}` is not a role for a dataset'
      help: write `READER`, `WRITER`, `OWNER` or a name like `roles/bigquery.dataViewer`
      tests:
        - {pass: {access: [{role: READER}]}, fail: {access: [{role: VIEWER}]}}
        - {pass: {access: [{role: roles/bigquery.dataViewer}]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-bigquery-table}
spec:
  targets:
    - {group: bigquery.gcp.upbound.io, kind: Table}
    - {group: bigquery.gcp.m.upbound.io, kind: Table}
  source: the BigQuery API's reference (Table)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      unlike: '[./:,;!?#]'
      message: '`{value}` is not a valid name for a table'
      help: write letters, digits, `_`, `-` and spaces
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: web-logs_1}}, fail: {apiVersion: a/v1, metadata: {name: web.logs}}}
    - path: datasetId
      id: resource-id
      pattern: '^[A-Za-z0-9_]+$'
      exceptValues: '[/.:]'
      message: '`{value}` is not a dataset''s id'
      help: write letters, digits and `_`
      tests: [{pass: {datasetId: web_logs}, fail: {datasetId: web-logs}}]
    - path: clustering
      items: {max: 4}
      tests: [{pass: {clustering: [a]}, fail: {clustering: [a, b, c, d, e]}}]
    - {path: encryptionConfiguration.kmsKeyName, is: gcp.KmsKey}
    - path: schema
      id: format
      unlike: '(?i)"type"\s*:\s*"(varchar|char|text|double|long|number|uuid|array|object)\b'
      severity: warning
      message: a column has a type that BigQuery lacks
      help: 'use a type such as `STRING`, `INT64`, `FLOAT64` or `RECORD`; a list has `"mode": "REPEATED"`'
      tests: [{pass: {schema: '[{"type": "STRING"}]'}, fail: {schema: '[{"type": "VARCHAR"}]'}}]
    - path: schema
      id: format
      unlike: '(?i)"mode"\s*:\s*"(optional|null|not.null)"'
      severity: warning
      message: a column has a mode that BigQuery lacks
      help: write `NULLABLE`, `REQUIRED` or `REPEATED`
      tests: [{pass: {schema: '[{"mode": "NULLABLE"}]'}, fail: {schema: '[{"mode": "OPTIONAL"}]'}}]
    - atMostOneOf: [timePartitioning, rangePartitioning]
      tests:
        - {pass: {timePartitioning: {type: DAY}}, fail: {timePartitioning: {type: DAY}, rangePartitioning: {field: a}}}
    - atMostOneOf: [view, materializedView]
      tests: [{pass: {view: {query: a}}, fail: {view: {query: a}, materializedView: {query: a}}}]
    - path: rangePartitioning.range.end
      above: start
      tests:
        - pass: {rangePartitioning: {range: {end: 10, start: 5}}}
          fail: {rangePartitioning: {range: {end: 0, start: 5}}}
    - path: rangePartitioning.range.interval
      range: {min: 1}
      tests: [{pass: {rangePartitioning: {range: {interval: 1}}}, fail: {rangePartitioning: {range: {interval: 0}}}}]
