# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: function.scf.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: scf.tencentcloud.crossplane.io, kind: Function}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [args, asyncRunEnable, cfsConfig, cfsId, clsLogsetId, clsTopicId, command, containerImageAccelerate, cosBucketName, cosBucketRegion, cosObjectName, cosRegion, description, dnsCache, enableEipConfig, enablePublicNet, entryPoint, environment, funcType, handler, imageConfig, imagePort, imageType, imageUri, intranetConfig, ipFixed, l5Enable, layerName, layerVersion, layers, localMountDir, memSize, mountInsId, name, namespace, registryId, remoteMountDir, role, runtime, subnetId, tags, timeout, triggerDesc, triggers, type, userGroupId, userId, vpcId, zipFile]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: layer.scf.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: scf.tencentcloud.crossplane.io, kind: Layer}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [compatibleRuntimes, content, cosBucketName, cosBucketRegion, cosObjectName, description, layerName, licenseInfo, zipFile]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scfnamespace.scf.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: scf.tencentcloud.crossplane.io, kind: ScfNamespace}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [description, namespace]
  rules: []
