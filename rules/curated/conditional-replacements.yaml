# Changes that replace a resource only for some values, which a provider decides in code as it plans.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: azure-storage-account
spec:
  targets:
    - {group: storage.azure.upbound.io, kind: Account}
    - {group: storage.azure.m.upbound.io, kind: Account}
  source: the Azure Terraform provider (azurerm_storage_account)
  rules:
    - path: accountReplicationType
      id: immutable
      cel: self.upperAscii().endsWith('ZRS') == oldSelf.upperAscii().endsWith('ZRS')
      message: "`accountReplicationType` cannot change to or from a zone-redundant type once the resource exists, so the provider refuses this"
      help: restore the old value, or convert the account in Azure first
      tests:
        - {old: {accountReplicationType: LRS}, pass: {accountReplicationType: RAGRS}}
        - {old: {accountReplicationType: ZRS}, pass: {accountReplicationType: GZRS}}
        - {old: {accountReplicationType: LRS}, fail: {accountReplicationType: ZRS}}
        - {old: {accountReplicationType: RAGZRS}, fail: {accountReplicationType: GRS}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: gcp-sql-database-instance
spec:
  targets:
    - {group: sql.gcp.upbound.io, kind: DatabaseInstance}
    - {group: sql.gcp.m.upbound.io, kind: DatabaseInstance}
  source: the Google Terraform provider (google_sql_database_instance)
  rules:
    - path: settings.diskSize
      immutable: true
      mayGrow: true
      when: {diskAutoresize: false}
      tests:
        - {old: {settings: {diskSize: 20}}, pass: {settings: {diskSize: 30, diskAutoresize: false}}}
        - {old: {settings: {diskSize: 20}}, pass: {settings: {diskSize: 10}}}
        - {old: {settings: {diskSize: 20}}, fail: {settings: {diskSize: 10, diskAutoresize: false}}}
