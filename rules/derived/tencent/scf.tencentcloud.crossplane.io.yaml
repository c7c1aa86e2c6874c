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
    resource: tencentcloud_scf_function
    client: cli
    fields: [args, asyncRunEnable, cfsConfig, cfsId, clsLogsetId, clsTopicId, command, containerImageAccelerate, cosBucketName, cosBucketRegion, cosObjectName, cosRegion, description, dnsCache, enableEipConfig, enablePublicNet, entryPoint, environment, funcType, handler, imageConfig, imagePort, imageType, imageUri, intranetConfig, ipFixed, l5Enable, layerName, layerVersion, layers, localMountDir, memSize, mountInsId, name, namespace, registryId, remoteMountDir, role, runtime, subnetId, tags, timeout, triggerDesc, triggers, type, userGroupId, userId, vpcId, zipFile]
  rules:
  - {path: asyncRunEnable, allowed: ['TRUE', 'FALSE'], mayBeEmpty: false, from: validator}
  - {path: asyncRunEnable, immutable: true, compare: exact, computed: true, from: code}
  - {path: cfsConfig.cfsId, required: true, mayBeEmpty: true, from: schema}
  - {path: cfsConfig.localMountDir, required: true, mayBeEmpty: true, from: schema}
  - {path: cfsConfig.mountInsId, required: true, mayBeEmpty: true, from: schema}
  - {path: cfsConfig.remoteMountDir, required: true, mayBeEmpty: true, from: schema}
  - {path: cfsConfig.userGroupId, required: true, mayBeEmpty: true, from: schema}
  - {path: cfsConfig.userId, required: true, mayBeEmpty: true, from: schema}
  - {path: cosBucketName, forbids: [imageConfig], from: validator}
  - {path: cosBucketName, forbids: [zipFile], from: validator}
  - {path: cosBucketRegion, forbids: [imageConfig], from: validator}
  - {path: cosBucketRegion, forbids: [zipFile], from: validator}
  - {path: cosObjectName, forbids: [imageConfig], from: validator}
  - {path: cosObjectName, forbids: [zipFile], from: validator}
  - {path: description, length: {min: 0, max: 1000}, from: validator}
  - {path: handler, length: {min: 2, max: 60}, mayBeEmpty: false, from: validator}
  - {path: imageConfig, forbids: [zipFile], from: validator}
  - {path: imageConfig.imagePort, range: {min: -1, max: 65535}, mayRise: false, from: validator}
  - {path: imageConfig.imagePort, wholeNumber: true, from: validator}
  - {path: imageConfig.imageType, allowed: [personal, enterprise], from: validator}
  - {path: imageConfig.imageType, required: true, from: schema}
  - {path: imageConfig.imageUri, required: true, mayBeEmpty: true, from: schema}
  - {path: intranetConfig, items: {max: 1}, from: schema}
  - {path: intranetConfig.ipFixed, required: true, mayBeEmpty: true, from: schema}
  - {path: layers.layerName, required: true, mayBeEmpty: true, from: schema}
  - {path: layers.layerVersion, required: true, from: schema}
  - {path: layers.layerVersion, wholeNumber: true, from: validator}
  - {path: memSize, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 60}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: namespace, immutable: true, compare: exact, default: default, from: code}
  - {path: timeout, range: {min: 1, max: 900}, from: validator}
  - {path: timeout, wholeNumber: true, from: validator}
  - {path: triggers.name, length: {min: 1, max: 100}, from: validator}
  - {path: triggers.name, required: true, from: schema}
  - {path: triggers.triggerDesc, required: true, mayBeEmpty: true, from: schema}
  - {path: triggers.type, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: layer.scf.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: scf.tencentcloud.crossplane.io, kind: Layer}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_scf_layer
    client: cli
    fields: [compatibleRuntimes, content, cosBucketName, cosBucketRegion, cosObjectName, description, layerName, licenseInfo, zipFile]
  rules:
  - {path: compatibleRuntimes, required: true, mayBeEmpty: true, from: schema}
  - {path: content, items: {max: 1}, from: schema}
  - {path: content, required: true, from: schema}
  - {path: layerName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scfnamespace.scf.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: scf.tencentcloud.crossplane.io, kind: ScfNamespace}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_scf_namespace
    client: cli
    fields: [description, namespace]
  rules:
  - {path: namespace, immutable: true, compare: exact, from: code}
  - {path: namespace, required: true, mayBeEmpty: true, from: schema}
