apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-search-service-provider}
spec:
  targets:
    - {group: search.azure.upbound.io, kind: Service}
    - {group: search.azure.m.upbound.io, kind: Service}
  source: the Azure Terraform provider (azurerm_search_service)
  refusedBy: the provider
  rules:
    - paths: [replicaCount, partitionCount]
      when: {sku: free}
      id: combination
      range: {max: 1}
      tests:
        - pass: {sku: free, replicaCount: 1}
          fail: {sku: free, replicaCount: 2}
    - paths: [replicaCount, partitionCount]
      when: {sku: basic}
      id: combination
      range: {max: 3}
      tests:
        - pass: {sku: basic, partitionCount: 3}
          fail: {sku: basic, partitionCount: 4}
    - path: hostingMode
      when: {sku: {unlike: '^standard3$'}}
      id: combination
      unlike: '^[hH]ighDensity$'
      message: '`{value}` needs the `sku` `standard3`'
      tests:
        - pass: {sku: standard3, hostingMode: highDensity}
          fail: {sku: standard, hostingMode: highDensity}
    - path: partitionCount
      when: {sku: standard3, hostingMode: [highDensity, HighDensity]}
      id: combination
      range: {max: 3}
      tests:
        - pass: {sku: standard3, hostingMode: highDensity, partitionCount: 3}
          fail: {sku: standard3, hostingMode: highDensity, partitionCount: 4}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-signalr-provider}
spec:
  targets:
    - {group: signalrservice.azure.upbound.io, kind: Service}
    - {group: signalrservice.azure.m.upbound.io, kind: Service}
  source: the Azure Terraform provider (azurerm_signalr_service)
  refusedBy: the provider
  rules:
    - path: publicNetworkAccessEnabled
      when: {sku.name: Free_F1}
      id: combination
      allowed: [true]
      message: the free tier cannot turn public access off
      tests:
        - pass: {sku: {name: Standard_S1}, publicNetworkAccessEnabled: false}
          fail: {sku: {name: Free_F1}, publicNetworkAccessEnabled: false}
    - path: tlsClientCertEnabled
      when: {sku.name: Free_F1}
      id: combination
      allowed: [false]
      message: the free tier takes no client certificates
      tests:
        - pass: {sku: {name: Standard_S1}, tlsClientCertEnabled: true}
          fail: {sku: {name: Free_F1}, tlsClientCertEnabled: true}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-databricks-provider}
spec:
  targets:
    - {group: databricks.azure.upbound.io, kind: Workspace}
    - {group: databricks.azure.m.upbound.io, kind: Workspace}
  source: the Azure Terraform provider (azurerm_databricks_workspace)
  refusedBy: the provider
  rules:
    - paths: [customerManagedKeyEnabled, infrastructureEncryptionEnabled]
      when: {sku: standard}
      id: combination
      allowed: [false]
      message: this feature needs the `sku` `premium`
      tests:
        - pass: {sku: premium, customerManagedKeyEnabled: true}
          fail: {sku: standard, customerManagedKeyEnabled: true}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-api-management-provider}
spec:
  targets:
    - {group: apimanagement.azure.upbound.io, kind: Management}
    - {group: apimanagement.azure.m.upbound.io, kind: Management}
  source: the Azure Terraform provider (azurerm_api_management)
  refusedBy: the provider
  rules:
    - path: clientCertificateEnabled
      when: {skuName: {unlike: '(?i)^Consumption'}}
      id: combination
      allowed: [false]
      createOnly: true
      message: only the Consumption tier takes this setting
      tests:
        - pass: {skuName: Consumption_0, clientCertificateEnabled: true}
          fail: {skuName: Developer_1, clientCertificateEnabled: true}
    - path: virtualNetworkConfiguration
      when: {virtualNetworkType: [External, Internal]}
      id: combination
      required: true
      tests:
        - pass: {virtualNetworkType: None}
          fail: {virtualNetworkType: Internal}
