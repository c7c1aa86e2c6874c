# A pod's volumes, and the sources that they share with a PersistentVolume.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-volume}
spec:
  targets: [{type: core.v1.Volume}]
  source: kube-apiserver
  rules:
    - lacks: [mountPath, path, claimName, secretName, readOnly, subPath, defaultMode, items, type, pvc,
        storageClassName, secretRef, configMapRef]
      help: a volume has a `name` and one source, such as `configMap` or `persistentVolumeClaim`
      tests: [{pass: {}, fail: {mountPath: x}}]
    # Without its feature gate, the server drops a volume that has `image` before it looks at it.
    - path: name
      when: {image: {set: false}}
      required: true
      tests: [{pass: {name: x}, fail: {}}]
    - path: name
      when: {image: {set: false}}
      format: dns-label
      tests: [{pass: {name: web}, fail: {name: web.shop}}]
    - atMostOneOf: [emptyDir, configMap, secret, persistentVolumeClaim, hostPath, projected, downwardAPI, ephemeral,
        csi, nfs, awsElasticBlockStore, azureDisk, azureFile, cephfs, cinder, fc, flexVolume, flocker,
        gcePersistentDisk, gitRepo, glusterfs, iscsi, photonPersistentDisk, portworxVolume, quobyte, rbd, scaleIO,
        storageos, vsphereVolume]
      when: {image: {set: false}}
      tests: [{pass: {emptyDir: x}, fail: {emptyDir: x, configMap: x}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-empty-dir}
spec:
  targets: [{type: core.v1.EmptyDirVolumeSource}]
  source: kube-apiserver
  rules:
    - path: sizeLimit
      quantity: {min: 0}
      tests: [{pass: {sizeLimit: '0'}, fail: {sizeLimit: -1m}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-host-path}
spec:
  targets: [{type: core.v1.HostPathVolumeSource}, {type: core.v1.LocalVolumeSource}]
  source: kube-apiserver
  rules:
    - path: path
      required: true
      tests: [{pass: {path: x}, fail: {}}]
    - path: path
      format: downward-path
      tests: [{pass: {path: /a/b}, fail: {path: /a/../b}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-secret-volume}
spec:
  targets: [{type: core.v1.SecretVolumeSource}]
  source: kube-apiserver
  rules:
    - lacks: [name]
      help: a Secret's volume names it in `secretName`
      tests: [{pass: {}, fail: {name: x}}]
    - path: secretName
      required: true
      tests: [{pass: {secretName: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-named-source}
spec:
  targets: [{type: core.v1.ConfigMapVolumeSource}, {type: core.v1.ConfigMapProjection},
    {type: core.v1.SecretProjection}]
  source: kube-apiserver
  rules:
    - lacks: [secretName, configMapName, key, path]
      help: it is named in `name`, and single keys go under `items`
      tests: [{pass: {}, fail: {secretName: x}}]
    - path: name
      required: true
      tests: [{pass: {name: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-default-mode}
spec:
  targets: [{type: core.v1.SecretVolumeSource}, {type: core.v1.ConfigMapVolumeSource},
    {type: core.v1.DownwardAPIVolumeSource}, {type: core.v1.ProjectedVolumeSource}]
  source: kube-apiserver
  rules:
    - path: defaultMode
      range: {min: 0, max: 511}
      help: 'a mode is octal only with a zero in front: write `0644`, or `420` in JSON'
      tests: [{pass: {defaultMode: 511}, fail: {defaultMode: 512}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-file}
spec:
  targets: [{type: core.v1.KeyToPath}, {type: core.v1.DownwardAPIVolumeFile},
    {type: core.v1.ServiceAccountTokenProjection}]
  source: kube-apiserver
  rules:
    - path: path
      required: true
      tests: [{pass: {path: x}, fail: {}}]
    - path: path
      format: relative-path
      tests: [{pass: {path: a/b}, fail: {path: /a}}]
    - path: path
      unlike: ^\.\.[^/]
      id: relative-path
      message: '`{value}` may not start with `..`'
      tests: [{pass: {path: .a}, fail: {path: ..a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-file-mode}
spec:
  targets: [{type: core.v1.KeyToPath}, {type: core.v1.DownwardAPIVolumeFile}]
  source: kube-apiserver
  rules:
    - path: mode
      range: {min: 0, max: 511}
      help: 'a mode is octal only with a zero in front: write `0644`, or `420` in JSON'
      tests: [{pass: {mode: 511}, fail: {mode: 512}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-key-to-path}
spec:
  targets: [{type: core.v1.KeyToPath}]
  source: kube-apiserver
  rules:
    - path: key
      required: true
      tests: [{pass: {key: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-downward-file}
spec:
  targets: [{type: core.v1.DownwardAPIVolumeFile}]
  source: kube-apiserver
  rules:
    - exactlyOneOf: [fieldRef, resourceFieldRef]
      tests: [{pass: {fieldRef: x}, fail: {fieldRef: x, resourceFieldRef: x}}]
    - path: fieldRef.fieldPath
      pattern: ^metadata\.(name|namespace|uid|(labels|annotations)(\['[^' ]+'\])?)$
      message: a file cannot take `{value}`
      help: it takes the `name`, `namespace`, `uid`, `labels` or `annotations` of `metadata`
      tests: [{pass: {fieldRef: {fieldPath: metadata.labels}}, fail: {fieldRef: {fieldPath: spec.nodeName}}}]
    - path: resourceFieldRef.containerName
      required: true
      tests: [{pass: {resourceFieldRef: {containerName: x}}, fail: {resourceFieldRef: {}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-projected-volume}
spec:
  targets: [{type: core.v1.ProjectedVolumeSource}]
  source: kube-apiserver
  rules:
    - distinct: ['sources[].secret.items[].path', 'sources[].configMap.items[].path',
        'sources[].downwardAPI.items[].path']
      tests:
        - pass: {sources: [{secret: {items: [{path: a}]}}, {configMap: {items: [{path: b}]}}]}
          fail: {sources: [{secret: {items: [{path: a}]}}, {configMap: {items: [{path: a}]}}]}
    - path: sources[]
      atMostOneOf: [secret, configMap, downwardAPI, serviceAccountToken]
      tests: [{pass: {sources: [{secret: x}]}, fail: {sources: [{secret: x, configMap: x}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-token-projection}
spec:
  targets: [{type: core.v1.ServiceAccountTokenProjection}]
  source: kube-apiserver
  rules:
    - path: expirationSeconds
      range: {min: 600, max: 4294967296}
      tests: [{pass: {expirationSeconds: 4294967296}, fail: {expirationSeconds: 4294967297}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-claim-volume}
spec:
  targets: [{type: core.v1.PersistentVolumeClaimVolumeSource}]
  source: kube-apiserver
  rules:
    - lacks: [name]
      help: the claim is named in `claimName`
      tests: [{pass: {}, fail: {name: x}}]
    # A claim template takes the place of the volume of its name, so the StatefulSet's pack has that case.
    - path: claimName
      when: {$.spec.volumeClaimTemplates: {set: false}}
      required: true
      tests: [{pass: {claimName: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-ephemeral-volume}
spec:
  targets: [{type: core.v1.EphemeralVolumeSource}]
  source: kube-apiserver
  rules:
    - paths: [volumeClaimTemplate, volumeClaimTemplate.spec]
      required: true
      tests: [{pass: {volumeClaimTemplate: {spec: {}}}, fail: {volumeClaimTemplate: {}}}]
    - paths: [volumeClaimTemplate.metadata.name, volumeClaimTemplate.metadata.namespace,
        volumeClaimTemplate.metadata.generateName, volumeClaimTemplate.metadata.finalizers,
        volumeClaimTemplate.metadata.ownerReferences]
      forbidden: true
      help: 'the claim takes only `labels` and `annotations`: its name and its owner come from the pod'
      tests: [{pass: {volumeClaimTemplate: {metadata: {}}}, fail: {volumeClaimTemplate: {metadata: {name: x}}}}]
    - path: volumeClaimTemplate.metadata.labels
      keys: true
      format: qualified-name
      id: metadata
      tests:
        - pass: {volumeClaimTemplate: {metadata: {labels: {example.org/team: x}}}}
          fail: {volumeClaimTemplate: {metadata: {labels: {a b: x}}}}
    - path: volumeClaimTemplate.metadata.labels.*
      format: label-value
      id: metadata
      tests:
        - pass: {volumeClaimTemplate: {metadata: {labels: {cpu: v1.4}}}}
          fail: {volumeClaimTemplate: {metadata: {labels: {cpu: 1.4+5}}}}
    # Unlike a claim's own, a source that is wrong here is not dropped.
    - paths: [volumeClaimTemplate.spec.dataSource.kind, volumeClaimTemplate.spec.dataSource.name]
      required: true
      tests: [{pass: {volumeClaimTemplate: {spec: {}}}, fail: {volumeClaimTemplate: {spec: {dataSource: {name: a}}}}}]
    - path: volumeClaimTemplate.spec.dataSource.kind
      when: {apiGroup: {set: false}}
      allowed: [PersistentVolumeClaim]
      help: give the kind's `apiGroup`
      tests:
        - pass: {volumeClaimTemplate: {spec: {dataSource: {kind: PersistentVolumeClaim}}}}
          fail: {volumeClaimTemplate: {spec: {dataSource: {kind: VolumeSnapshot}}}}
    - path: volumeClaimTemplate.metadata.annotations
      keys: true
      format: annotation-key
      id: metadata
      tests:
        - pass: {volumeClaimTemplate: {metadata: {annotations: {a: x}}}}
          fail: {volumeClaimTemplate: {metadata: {annotations: {a b: x}}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-csi-source}
spec:
  targets: [{type: core.v1.CSIVolumeSource}, {type: core.v1.CSIPersistentVolumeSource}]
  source: kube-apiserver
  rules:
    - path: driver
      required: true
      tests: [{pass: {driver: x}, fail: {}}]
    - path: driver
      pattern: (?i)^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
      id: dns-subdomain
      message: '`{value}` is no name of a driver'
      help: write it like `disk.csi.example.org`
      tests: [{pass: {driver: disk.csi.example.org}, fail: {driver: example.org/disk}}]
    - path: driver
      length: {max: 63}
      tests: [{pass: {driver: disk}, fail: {driver: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}]
    - path: nodePublishSecretRef.name
      required: true
      tests: [{pass: {nodePublishSecretRef: {name: x}}, fail: {nodePublishSecretRef: {}}}]
    - path: nodePublishSecretRef.name
      format: dns-subdomain
      tests: [{pass: {nodePublishSecretRef: {name: web}}, fail: {nodePublishSecretRef: {name: a b}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-csi-persistent-source}
spec:
  targets: [{type: core.v1.CSIPersistentVolumeSource}]
  source: kube-apiserver
  rules:
    - path: volumeHandle
      required: true
      tests: [{pass: {volumeHandle: x}, fail: {}}]
    - paths: [nodePublishSecretRef.namespace, controllerPublishSecretRef.name, controllerPublishSecretRef.namespace,
        controllerExpandSecretRef.name, controllerExpandSecretRef.namespace, nodeExpandSecretRef.name,
        nodeExpandSecretRef.namespace]
      required: true
      tests: [{pass: {nodePublishSecretRef: {namespace: x}}, fail: {nodePublishSecretRef: {}}}]
    - paths: [controllerPublishSecretRef.name, controllerExpandSecretRef.name,
        nodeExpandSecretRef.name]
      format: dns-subdomain
      tests: [{pass: {nodeExpandSecretRef: {name: web}}, fail: {nodeExpandSecretRef: {name: a b}}}]
    - paths: [nodePublishSecretRef.namespace, controllerPublishSecretRef.namespace,
        controllerExpandSecretRef.namespace, nodeExpandSecretRef.namespace]
      format: dns-label
      tests: [{pass: {nodePublishSecretRef: {namespace: web}}, fail: {nodePublishSecretRef: {namespace: a b}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-nfs}
spec:
  targets: [{type: core.v1.NFSVolumeSource}]
  source: kube-apiserver
  rules:
    - paths: [server, path]
      required: true
      tests: [{pass: {server: a, path: /a}, fail: {server: a}}]
    - path: path
      pattern: ^/
      message: '`{value}` is not an absolute path'
      help: start it with `/`
      tests: [{pass: {path: /exports}, fail: {path: exports}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-iscsi}
spec:
  targets: [{type: core.v1.ISCSIVolumeSource}, {type: core.v1.ISCSIPersistentVolumeSource}]
  source: kube-apiserver
  rules:
    - paths: [targetPortal, iqn]
      required: true
      tests: [{pass: {targetPortal: a, iqn: b}, fail: {iqn: b}}]
    - path: iqn
      pattern: ^(iqn|eui|naa)
      message: '`{value}` is no name of a target'
      help: start it with `iqn`, `eui` or `naa`
      tests: [{pass: {iqn: 'iqn.2020-01.org.example:a'}, fail: {iqn: a}}]
    - path: lun
      range: {min: 0, max: 255}
      tests: [{pass: {lun: 255}, fail: {lun: 256}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-volume-id}
spec:
  targets: [{type: core.v1.AWSElasticBlockStoreVolumeSource}, {type: core.v1.CinderVolumeSource},
    {type: core.v1.CinderPersistentVolumeSource}, {type: core.v1.PortworxVolumeSource}]
  source: kube-apiserver
  rules:
    - path: volumeID
      required: true
      tests: [{pass: {volumeID: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-partition}
spec:
  targets: [{type: core.v1.AWSElasticBlockStoreVolumeSource}, {type: core.v1.GCEPersistentDiskVolumeSource}]
  source: kube-apiserver
  rules:
    - path: partition
      range: {min: 0, max: 255}
      tests: [{pass: {partition: 255}, fail: {partition: 256}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-gce-disk}
spec:
  targets: [{type: core.v1.GCEPersistentDiskVolumeSource}]
  source: kube-apiserver
  rules:
    - path: pdName
      required: true
      tests: [{pass: {pdName: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-azure-file}
spec:
  targets: [{type: core.v1.AzureFileVolumeSource}, {type: core.v1.AzureFilePersistentVolumeSource}]
  source: kube-apiserver
  rules:
    - paths: [secretName, shareName]
      required: true
      tests: [{pass: {secretName: a, shareName: b}, fail: {secretName: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-azure-disk}
spec:
  targets: [{type: core.v1.AzureDiskVolumeSource}]
  source: kube-apiserver
  rules:
    - paths: [diskName, diskURI]
      required: true
      tests: [{pass: {diskName: a, diskURI: b}, fail: {diskName: a}}]
    - path: diskURI
      when: {kind: Managed}
      pattern: ^/subscriptions/
      message: a managed disk is named by its resource ID
      tests: [{pass: {kind: Managed, diskURI: /subscriptions/a}, fail: {kind: Managed, diskURI: 'https://a'}}]
    - path: diskURI
      when: {kind: {not: Managed}}
      pattern: ^https://
      message: 'a disk with a resource ID needs `kind: Managed`'
      tests: [{pass: {diskURI: 'https://a'}, fail: {diskURI: /subscriptions/a}}]
    - paths: [cachingMode, kind]
      notEmpty: true
      tests: [{pass: {cachingMode: x}, fail: {cachingMode: ''}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-ceph}
spec:
  targets: [{type: core.v1.CephFSVolumeSource}, {type: core.v1.CephFSPersistentVolumeSource},
    {type: core.v1.RBDVolumeSource}, {type: core.v1.RBDPersistentVolumeSource}]
  source: kube-apiserver
  rules:
    - path: monitors
      required: true
      tests: [{pass: {monitors: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-rbd}
spec:
  targets: [{type: core.v1.RBDVolumeSource}, {type: core.v1.RBDPersistentVolumeSource}]
  source: kube-apiserver
  rules:
    - path: image
      required: true
      tests: [{pass: {image: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-glusterfs}
spec:
  targets: [{type: core.v1.GlusterfsVolumeSource}, {type: core.v1.GlusterfsPersistentVolumeSource}]
  source: kube-apiserver
  rules:
    - paths: [endpoints, path]
      required: true
      tests: [{pass: {endpoints: a, path: b}, fail: {endpoints: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-flex-volume}
spec:
  targets: [{type: core.v1.FlexVolumeSource}, {type: core.v1.FlexPersistentVolumeSource}]
  source: kube-apiserver
  rules:
    - path: driver
      required: true
      tests: [{pass: {driver: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-fibre-channel}
spec:
  targets: [{type: core.v1.FCVolumeSource}]
  source: kube-apiserver
  rules:
    - exactlyOneOf: [targetWWNs, wwids]
      tests: [{pass: {targetWWNs: x}, fail: {targetWWNs: x, wwids: x}}]
    - path: targetWWNs
      requires: [lun]
      tests: [{pass: {targetWWNs: [a], lun: 0}, fail: {targetWWNs: [a]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-git-repo}
spec:
  targets: [{type: core.v1.GitRepoVolumeSource}]
  source: kube-apiserver
  rules:
    - path: repository
      required: true
      tests: [{pass: {repository: x}, fail: {}}]
    - path: directory
      format: relative-path
      tests: [{pass: {directory: a/b}, fail: {directory: /a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-vsphere-disk}
spec:
  targets: [{type: core.v1.VsphereVirtualDiskVolumeSource}]
  source: kube-apiserver
  rules:
    - path: volumePath
      required: true
      tests: [{pass: {volumePath: x}, fail: {}}]
