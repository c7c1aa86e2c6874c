# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-datafusion-instance}
spec:
  targets:
  - {pulumi: 'gcp:datafusion:Instance'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_data_fusion_instance
    client: cli
    fields: [acceleratorType, accelerators, connectionType, cryptoKeyConfig, dataprocServiceAccount, deletionPolicy, description, displayName, enableRbac, enableStackdriverLogging, enableStackdriverMonitoring, enabled, eventPublishConfig, ipAllocation, keyReference, labels, name, network, networkAttachment, networkConfig, options, patchRevision, privateInstance, privateServiceConnectConfig, project, region, state, tags, topic, type, unreachableCidrBlock, version, zone]
  rules:
  - {path: accelerators.acceleratorType, allowed: [CCAI_INSIGHTS, CDC, HEALTHCARE], from: validator}
  - {path: accelerators.state, allowed: [DISABLED, ENABLED], from: validator}
  - {path: cryptoKeyConfig, immutable: true, compare: exact, from: code}
  - {path: dataprocServiceAccount, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: displayName, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventPublishConfig.topic, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: networkConfig, immutable: true, compare: exact, from: code}
  - {path: networkConfig.connectionType, allowed: [PRIVATE_SERVICE_CONNECT_INTERFACES, VPC_PEERING], from: validator}
  - {path: options, immutable: true, computed: true, severity: warning, from: code}
  - {path: privateInstance, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [BASIC, DEVELOPER, ENTERPRISE], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
