# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-arckubernetes-cluster}
spec:
  targets:
  - {pulumi: 'azure:arckubernetes:Cluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_arc_kubernetes_cluster
    client: cli
    fields: [agentPublicKeyCertificate, identity, location, name, resourceGroupName, tags, type]
  rules:
  - {path: agentPublicKeyCertificate, format: base64, from: validator}
  - {path: agentPublicKeyCertificate, immutable: true, compare: exact, from: code}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-arckubernetes-clusterextension}
spec:
  targets:
  - {pulumi: 'azure:arckubernetes:ClusterExtension'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_arc_kubernetes_cluster_extension
    client: cli
    fields: [clusterId, configurationProtectedSettings, configurationSettings, extensionType, identity, name, releaseNamespace, releaseTrain, targetNamespace, type, version]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Kubernetes/connectedClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Kubernetes/connectedClusters/...`', from: validator}
  - {path: extensionType, immutable: true, compare: exact, from: code}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 253}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9.-]*$', from: trial}
  - {path: releaseNamespace, forbids: [targetNamespace], from: validator}
  - {path: releaseNamespace, immutable: true, compare: exact, computed: true, from: code}
  - {path: releaseNamespace, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: releaseTrain, immutable: true, compare: exact, computed: true, from: code}
  - {path: releaseTrain, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: targetNamespace, immutable: true, compare: exact, computed: true, from: code}
  - {path: targetNamespace, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: version, immutable: true, compare: exact, computed: false, from: code}
  - {path: version, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-arckubernetes-fluxconfiguration}
spec:
  targets:
  - {pulumi: 'azure:arckubernetes:FluxConfiguration'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_arc_kubernetes_flux_configuration
    client: cli
    fields: [accessKey, accountKey, blobStorage, bucket, bucketName, clientCertificateBase64, clientCertificatePassword, clientCertificateSendChain, clientId, clientSecret, clusterId, containerId, continuousReconciliationEnabled, dependsOns, garbageCollectionEnabled, gitRepository, httpsCaCertBase64, httpsKeyBase64, httpsUser, kustomizations, localAuthReference, name, namespace, path, recreatingEnabled, referenceType, referenceValue, retryIntervalInSeconds, sasToken, scope, secretKeyBase64, servicePrincipal, sshKnownHostsBase64, sshPrivateKeyBase64, syncIntervalInSeconds, tenantId, timeoutInSeconds, tlsEnabled, url]
  rules:
  - {exactlyOneOf: [blobStorage, bucket, gitRepository], from: validator}
  - {path: blobStorage, exactlyOneOf: [accountKey, localAuthReference, sasToken, servicePrincipal], from: validator}
  - {path: blobStorage.accountKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: blobStorage.localAuthReference, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: blobStorage.localAuthReference, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: blobStorage.sasToken, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: blobStorage.servicePrincipal, exactlyOneOf: [clientCertificateBase64, clientSecret], from: validator}
  - {path: blobStorage.servicePrincipal.clientCertificateBase64, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: blobStorage.servicePrincipal.clientCertificatePassword, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: blobStorage.servicePrincipal.clientCertificatePassword, requires: [clientCertificateBase64], from: validator}
  - {path: blobStorage.servicePrincipal.clientSecret, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: blobStorage.syncIntervalInSeconds, range: {min: 1, max: 35791394}, from: validator}
  - {path: blobStorage.timeoutInSeconds, range: {min: 1, max: 35791394}, from: validator}
  - {path: bucket, exactlyOneOf: [accessKey, localAuthReference], from: validator}
  - {path: bucket.accessKey, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: bucket.accessKey, requires: [secretKeyBase64], from: validator}
  - {path: bucket.bucketName, length: {max: 63}, from: validator}
  - {path: bucket.bucketName, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: bucket.localAuthReference, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: bucket.localAuthReference, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: bucket.secretKeyBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: bucket.secretKeyBase64, requires: [accessKey], from: validator}
  - {path: bucket.syncIntervalInSeconds, range: {min: 1, max: 35791394}, from: validator}
  - {path: bucket.timeoutInSeconds, range: {min: 1, max: 35791394}, from: validator}
  - {path: bucket.url, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Kubernetes/connectedClusters/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Kubernetes/connectedClusters/...`', from: validator}
  - {path: gitRepository.httpsCaCertBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: gitRepository.httpsCaCertBase64, requires: [httpsUser], from: validator}
  - {path: gitRepository.httpsKeyBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: gitRepository.httpsKeyBase64, requires: [httpsUser], from: validator}
  - {path: gitRepository.httpsUser, forbids: [localAuthReference], from: validator}
  - {path: gitRepository.httpsUser, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: gitRepository.httpsUser, requires: [httpsKeyBase64], from: validator}
  - {path: gitRepository.localAuthReference, forbids: [sshPrivateKeyBase64], from: validator}
  - {path: gitRepository.localAuthReference, length: {max: 63}, mayBeEmpty: false, from: validator}
  - {path: gitRepository.localAuthReference, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: gitRepository.referenceType, allowed: [branch, commit, semver, tag], from: validator}
  - {path: gitRepository.sshKnownHostsBase64, forbids: [httpsUser], from: validator}
  - {path: gitRepository.sshKnownHostsBase64, forbids: [localAuthReference], from: validator}
  - {path: gitRepository.sshKnownHostsBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: gitRepository.sshPrivateKeyBase64, forbids: [httpsUser], from: validator}
  - {path: gitRepository.sshPrivateKeyBase64, format: base64, mayBeEmpty: false, from: validator}
  - {path: kustomizations, required: true, from: schema}
  - {path: kustomizations.name, length: {max: 30}, from: validator}
  - {path: kustomizations.name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: kustomizations.path, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: kustomizations.retryIntervalInSeconds, range: {min: 1, max: 35791394}, from: validator}
  - {path: kustomizations.syncIntervalInSeconds, range: {min: 1, max: 35791394}, from: validator}
  - {path: kustomizations.timeoutInSeconds, range: {min: 1, max: 35791394}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 30}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: namespace, immutable: true, compare: exact, from: code}
  - {path: namespace, length: {max: 63}, from: validator}
  - {path: namespace, pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: scope, allowed: [cluster, namespace], mayBeEmpty: false, from: validator}
  - {path: scope, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-arckubernetes-provisionedcluster}
spec:
  targets:
  - {pulumi: 'azure:arckubernetes:ProvisionedCluster'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_arc_kubernetes_provisioned_cluster
    client: cli
    fields: [adminGroupObjectIds, arcAgentAutoUpgradeEnabled, arcAgentDesiredVersion, azureActiveDirectory, azureRbacEnabled, identity, location, name, resourceGroupName, tags, tenantId, type]
  rules:
  - {path: arcAgentDesiredVersion, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: azureActiveDirectory.adminGroupObjectIds, format: uuid, from: validator}
  - {path: azureActiveDirectory.tenantId, format: uuid, mayBeEmpty: false, from: validator}
  - {path: identity, immutable: true, compare: exact, from: code}
  - {path: identity.type, allowed: [SystemAssigned], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 260}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
