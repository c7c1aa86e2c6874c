# What Terraform refuses, and a public report or the cloud's model shows to work. Each rule replaces a derived one.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: gcp-container-cluster
spec:
  targets:
    - {group: container.gcp.upbound.io, kind: Cluster}
    - {group: container.gcp.m.upbound.io, kind: Cluster}
  source: the Google Terraform provider (google_container_cluster)
  rules:
    - path: enableIntranodeVisibility
      forbids: [enableAutopilot]
      doubt: passed-on
      help: the Autopilot example of provider-upjet-gcp sets both, since its commit bde9b5134
      tests:
        - pass: {enableIntranodeVisibility: true}
        - fail: {enableIntranodeVisibility: true, enableAutopilot: true}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: azure-backup-policy-kubernetes-cluster
spec:
  targets:
    - {group: dataprotection.azure.upbound.io, kind: BackupPolicyKubernetesCluster}
    - {group: dataprotection.azure.m.upbound.io, kind: BackupPolicyKubernetesCluster}
  source: the Azure Terraform provider (azurerm_data_protection_backup_policy_kubernetes_cluster)
  rules:
    - path: retentionRule.lifeCycle
      required: true
      doubt: passed-on
      help: a policy without it is Ready in pull request 803 of provider-upjet-azure
      tests:
        - pass: {retentionRule: [{lifeCycle: [{duration: P7D}]}]}
        - fail: {retentionRule: [{name: daily}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: azure-container-app
spec:
  targets:
    - {group: containerapp.azure.upbound.io, kind: ContainerApp}
    - {group: containerapp.azure.m.upbound.io, kind: ContainerApp}
  source: the Azure Terraform provider (azurerm_container_app)
  rules:
    - path: identity.type
      allowed: [SystemAssigned, UserAssigned, "SystemAssigned, UserAssigned"]
      doubt: wider-model
      tests:
        - pass: {identity: {type: SystemAssigned}}
        - fail: {identity: {type: "SystemAssigned,UserAssigned"}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: pulumi-azure-fault-domains
spec:
  targets:
    - {pulumi: 'azure:compute:LinuxVirtualMachine'}
    - {pulumi: 'azure:compute:WindowsVirtualMachine'}
  source: the patches of pulumi-azure
  rules:
    - path: platformFaultDomain
      requires: [virtualMachineScaleSetId]
      when: {platformFaultDomain: {not: -1}}
      doubt: passed-on
      tests:
        - pass: {platformFaultDomain: -1}
        - fail: {platformFaultDomain: 1}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: pulumi-azure-cool-tier
spec:
  targets:
    - {pulumi: 'azure:storage:ManagementPolicy'}
  source: the patches of pulumi-azure
  rules:
    - path: rules.actions.baseBlob.tierToCoolAfterDaysSinceLastAccessTimeGreaterThan
      range: {min: -1, max: 99999}
      doubt: passed-on
      tests:
        - pass: {rules: [{actions: {baseBlob: {tierToCoolAfterDaysSinceLastAccessTimeGreaterThan: -1}}}]}
        - fail: {rules: [{actions: {baseBlob: {tierToCoolAfterDaysSinceLastAccessTimeGreaterThan: -2}}}]}
