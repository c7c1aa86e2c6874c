# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-workflows-workflow}
spec:
  targets:
  - {pulumi: 'gcp:workflows:Workflow'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_workflows_workflow
    client: cli
    fields: [callLogLevel, cryptoKeyName, deletionPolicy, deletionProtection, description, executionHistoryLevel, labels, name, namePrefix, project, region, serviceAccount, sourceContents, tags, userEnvVars]
  rules:
  - {path: callLogLevel, allowed: [CALL_LOG_LEVEL_UNSPECIFIED, LOG_ALL_CALLS, LOG_ERRORS_ONLY, LOG_NONE], from: validator}
  - {path: executionHistoryLevel, allowed: [EXECUTION_HISTORY_BASIC, EXECUTION_HISTORY_DETAILED, EXECUTION_HISTORY_LEVEL_UNSPECIFIED], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, forbids: [name], from: validator}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
