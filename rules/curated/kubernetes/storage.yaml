# Claims, volumes and classes of storage.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-access-modes}
spec:
  targets: [{type: core.v1.PersistentVolumeClaimSpec}, {type: core.v1.PersistentVolumeSpec}]
  source: kube-apiserver
  rules:
    - lacks: [storageClass, size, storage]
      help: a class is named in `storageClassName`, and a size is the `storage` of `resources.requests` or of `capacity`
      tests: [{pass: {}, fail: {storageClass: x}}]
    - path: accessModes
      required: true
      tests: [{pass: {accessModes: x}, fail: {}}]
    - paths: ['accessModes[]', volumeMode]
      notEmpty: true
      tests: [{pass: {accessModes: [x]}, fail: {accessModes: ['']}}]
    - path: accessModes
      when: {accessModes: ReadWriteOncePod}
      forbids: {accessModes: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany]}
      message: '`ReadWriteOncePod` goes with no other mode'
      tests: [{pass: {accessModes: [ReadWriteOncePod]}, fail: {accessModes: [ReadWriteOncePod, ReadWriteOnce]}}]
    - paths: [storageClassName, volumeAttributesClassName]
      format: dns-subdomain
      tests: [{pass: {storageClassName: web.shop}, fail: {storageClassName: Web}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-claim-spec}
spec:
  targets: [{type: core.v1.PersistentVolumeClaimSpec}]
  source: kube-apiserver
  rules:
    - lacks: [capacity, persistentVolumeReclaimPolicy, hostPath, nfs, requests]
      help: a claim asks for `resources.requests.storage`; this is a field of a PersistentVolume
      tests: [{pass: {}, fail: {capacity: x}}]
    - path: resources
      lacks: [storage]
      help: it belongs under `requests`
      tests: [{pass: {resources: {}}, fail: {resources: {storage: x}}}]
    - paths: [resources, resources.requests, resources.requests.storage]
      required: true
      tests: [{pass: {resources: {requests: {storage: 1Gi}}}, fail: {resources: {requests: {size: 1Gi}}}}]
    - path: resources.requests.storage
      quantity: {above: 0}
      tests: [{pass: {resources: {requests: {storage: 1m}}}, fail: {resources: {requests: {storage: '0'}}}}]
    - paths: [dataSourceRef.kind, dataSourceRef.name]
      required: true
      tests: [{pass: {dataSourceRef: {kind: a, name: b}}, fail: {dataSourceRef: {kind: a}}}]
    - path: dataSourceRef.kind
      when: {apiGroup: {set: false}, namespace: {set: false}}
      allowed: [PersistentVolumeClaim]
      help: give the kind's `apiGroup`
      tests: [{pass: {dataSourceRef: {kind: PersistentVolumeClaim}}, fail: {dataSourceRef: {kind: VolumeSnapshot}}}]
    # The server drops any other source, and the volume starts empty.
    - path: dataSource.name
      when: {kind: PersistentVolumeClaim, apiGroup: {set: false}}
      required: true
      tests: [{pass: {dataSource: {kind: VolumeSnapshot}}, fail: {dataSource: {kind: PersistentVolumeClaim}}}]
    - path: dataSource.name
      when: {kind: VolumeSnapshot, apiGroup: snapshot.storage.k8s.io}
      required: true
      tests:
        - pass: {dataSource: {kind: VolumeSnapshot}}
          fail: {dataSource: {kind: VolumeSnapshot, apiGroup: snapshot.storage.k8s.io}}
    - path: dataSource.apiGroup
      when: {kind: VolumeSnapshot}
      required: true
      severity: warning
      help: without `snapshot.storage.k8s.io` the source is dropped, and the volume starts empty
      tests: [{pass: {dataSource: {kind: PersistentVolumeClaim}}, fail: {dataSource: {kind: VolumeSnapshot}}}]
    - path: dataSourceRef.apiGroup
      when: {namespace: {set: false}, $.kind: {not: StatefulSet}}
      format: dns-subdomain
      help: write the group with no version
      tests:
        - pass: {dataSourceRef: {apiGroup: snapshot.storage.k8s.io}}
          fail: {dataSourceRef: {apiGroup: snapshot.storage.k8s.io/v1}}
    - path: dataSource.name
      when: {'@.dataSourceRef.name': {set: true}, '@.dataSourceRef.namespace': {set: false}, $.kind: {not: StatefulSet}}
      among: ['@.dataSourceRef.name']
      message: '`dataSource` and `dataSourceRef` must be the same'
      tests:
        - pass: {dataSource: {name: a}, dataSourceRef: {name: a}}
          fail: {dataSource: {name: a}, dataSourceRef: {name: b}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-claim}
spec:
  targets: [{type: core.v1.PersistentVolumeClaim}]
  source: kube-apiserver
  rules:
    - paths: [spec.accessModes, spec.selector, spec.resources.limits]
      immutable: true
      compare: decoded
      tests:
        - old: {spec: {accessModes: [ReadWriteOnce]}}
          pass: {spec: {accessModes: [ReadWriteOnce]}}
          fail: {spec: {accessModes: [ReadWriteMany]}}
    - paths: [spec.storageClassName, spec.volumeName, spec.dataSource, spec.dataSourceRef]
      immutable: true
      compare: decoded
      computed: true
      tests: [{old: {spec: {storageClassName: fast}}, pass: {spec: {}}, fail: {spec: {storageClassName: slow}}}]
    - path: spec.volumeMode
      immutable: true
      compare: decoded
      default: Filesystem
      tests: [{old: {spec: {}}, pass: {spec: {volumeMode: Filesystem}}, fail: {spec: {volumeMode: Block}}}]
    - path: spec.resources.requests.storage
      immutable: true
      compare: decoded
      mayGrow: true
      until: '1.31'
      tests:
        - old: {spec: {resources: {requests: {storage: 10Gi}}}}
          pass: {spec: {resources: {requests: {storage: 10240Mi}}}}
          fail: {spec: {resources: {requests: {storage: 10G}}}}
    - path: spec.resources.requests.storage
      immutable: true
      compare: decoded
      mayGrow: true
      severity: warning
      help: it may shrink only after an expansion has failed, and must stay above the volume's size
      tests:
        - old: {spec: {resources: {requests: {storage: 10Gi}}}}
          pass: {spec: {resources: {requests: {storage: 20Gi}}}}
          fail: {spec: {resources: {requests: {storage: 5Gi}}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-persistent-volume}
spec:
  targets: [{type: core.v1.PersistentVolumeSpec}]
  source: kube-apiserver
  rules:
    - lacks: [resources, reclaimPolicy, path, server]
      help: a PersistentVolume has `capacity`, `persistentVolumeReclaimPolicy` and one source
      tests: [{pass: {}, fail: {resources: x}}]
    - exactlyOneOf: [hostPath, local, csi, nfs, awsElasticBlockStore, azureDisk, azureFile, cephfs, cinder, fc,
        flexVolume, flocker, gcePersistentDisk, glusterfs, iscsi, photonPersistentDisk, portworxVolume, quobyte, rbd,
        scaleIO, storageos, vsphereVolume]
      tests: [{pass: {hostPath: x}, fail: {hostPath: x, local: x}}]
    - paths: [capacity, capacity.storage]
      required: true
      tests: [{pass: {capacity: {storage: 1Gi}}, fail: {capacity: {size: 1Gi}}}]
    - path: capacity
      keys: true
      allowed: [storage]
      tests: [{pass: {capacity: {storage: 1Gi}}, fail: {capacity: {cpu: 1}}}]
    - path: capacity.storage
      quantity: {above: 0}
      tests: [{pass: {capacity: {storage: 1m}}, fail: {capacity: {storage: '0'}}}]
    - path: local
      requires: [nodeAffinity]
      tests: [{pass: {local: {}, nodeAffinity: {}}, fail: {local: {}}}]
    - path: nodeAffinity.required
      required: true
      tests: [{pass: {nodeAffinity: {required: x}}, fail: {nodeAffinity: {}}}]
    - path: hostPath.path
      when: {path: /}
      forbids: {'@.persistentVolumeReclaimPolicy': Recycle}
      tests: [{pass: {hostPath: {path: /}}, fail: {hostPath: {path: /}, persistentVolumeReclaimPolicy: Recycle}}]
    - paths: [hostPath, local, csi, nfs, awsElasticBlockStore, gcePersistentDisk, azureFile]
      immutable: true
      compare: decoded
      defaults: {controllerExpandSecretRef: null}
      tests: [{old: {hostPath: {path: /a}}, pass: {hostPath: {path: /a, type: ''}}, fail: {hostPath: {path: /b}}}]
    - path: volumeMode
      immutable: true
      compare: decoded
      default: Filesystem
      tests: [{old: {local: {}}, pass: {volumeMode: Filesystem}, fail: {volumeMode: Block}}]
    # A beta label may give way to its successor.
    - path: nodeAffinity
      whenOld: {'nodeAffinity.required.nodeSelectorTerms[].matchExpressions[].key': {not: [beta.kubernetes.io/arch,
        beta.kubernetes.io/os, beta.kubernetes.io/instance-type, failure-domain.beta.kubernetes.io/zone,
        failure-domain.beta.kubernetes.io/region]}}
      immutable: true
      compare: decoded
      computed: true
      tests:
        - old: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/os}]}]}}}
          pass: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/os}]}]}}}
        - old: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: a}]}]}}}
          fail: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: b}]}]}}}
    - path: volumeAttributesClassName
      requires: [csi]
      tests: [{pass: {volumeAttributesClassName: a, csi: {}}, fail: {volumeAttributesClassName: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-storage-class}
spec:
  targets: [{type: storage.v1.StorageClass}]
  source: kube-apiserver
  rules:
    - lacks: [persistentVolumeReclaimPolicy, accessModes, type, fsType]
      tests: [{pass: {}, fail: {persistentVolumeReclaimPolicy: x}}]
    - path: provisioner
      required: true
      tests: [{pass: {provisioner: x}, fail: {}}]
    - path: provisioner
      format: annotation-key
      id: qualified-name
      message: '`{value}` is no name of a provisioner'
      help: write it like `disk.csi.example.org` or `example.org/nfs`
      tests: [{pass: {provisioner: Example.org/team}, fail: {provisioner: a b}}]
    - path: reclaimPolicy
      allowed: [Delete, Retain]
      tests: [{pass: {reclaimPolicy: Delete}, fail: {reclaimPolicy: Other}}]
    - path: volumeBindingMode
      notEmpty: true
      tests: [{pass: {volumeBindingMode: x}, fail: {volumeBindingMode: ''}}]
    - paths: ['allowedTopologies[].matchLabelExpressions[].key', 'allowedTopologies[].matchLabelExpressions[].values']
      required: true
      tests:
        - pass: {allowedTopologies: [{matchLabelExpressions: [{key: a, values: [b]}]}]}
          fail: {allowedTopologies: [{matchLabelExpressions: [{key: a}]}]}
    - path: allowedTopologies[].matchLabelExpressions[].key
      format: qualified-name
      tests:
        - pass: {allowedTopologies: [{matchLabelExpressions: [{key: example.org/team}]}]}
          fail: {allowedTopologies: [{matchLabelExpressions: [{key: a b}]}]}
    - path: allowedTopologies[].matchLabelExpressions[].values
      unique: true
      tests:
        - pass: {allowedTopologies: [{matchLabelExpressions: [{values: [a, b]}]}]}
          fail: {allowedTopologies: [{matchLabelExpressions: [{values: [a, a]}]}]}
    - paths: [provisioner, parameters]
      immutable: true
      compare: decoded
      tests: [{old: {provisioner: a}, pass: {provisioner: a}, fail: {provisioner: b}}]
    - path: reclaimPolicy
      immutable: true
      compare: decoded
      default: Delete
      tests: [{old: {provisioner: a}, pass: {reclaimPolicy: Delete}, fail: {reclaimPolicy: Retain}}]
    - path: volumeBindingMode
      immutable: true
      compare: decoded
      default: Immediate
      tests:
        - old: {provisioner: a}
          pass: {volumeBindingMode: Immediate}
          fail: {volumeBindingMode: WaitForFirstConsumer}
    - path: allowedTopologies[].matchLabelExpressions
      required: true
      tests:
        - pass: {allowedTopologies: [{matchLabelExpressions: [{}]}]}
          fail: {allowedTopologies: [{matchLabelExpressions: []}]}
    - path: allowedTopologies[]
      distinct: ['matchLabelExpressions[].key']
      tests:
        - pass: {allowedTopologies: [{matchLabelExpressions: [{key: a}, {key: b}]}]}
          fail: {allowedTopologies: [{matchLabelExpressions: [{key: a}, {key: a}]}]}
    - path: allowedTopologies
      when: {allowedTopologies: {longerThan: 1}}
      id: duplicate-value
      cel: self.all(it, self.filter(other, other == it).size() == 1)
      message: two items of `allowedTopologies` are the same
      tests: [{pass: {allowedTopologies: [{a: b}, {a: c}]}, fail: {allowedTopologies: [{a: b}, {a: b}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-csi-driver}
spec:
  targets: [{type: storage.v1.CSIDriverSpec}]
  source: kube-apiserver
  rules:
    - path: fsGroupPolicy
      allowed: [ReadWriteOnceWithFSType, File, None]
      tests: [{pass: {fsGroupPolicy: ReadWriteOnceWithFSType}, fail: {fsGroupPolicy: Other}}]
    - path: volumeLifecycleModes
      allowed: [Persistent, Ephemeral]
      tests: [{pass: {volumeLifecycleModes: Persistent}, fail: {volumeLifecycleModes: Other}}]
    - distinct: ['tokenRequests[]']
      by: {audience: ''}
      tests: [{pass: {tokenRequests: [{audience: a}, {}]}, fail: {tokenRequests: [{}, {}]}}]
    - path: tokenRequests[].expirationSeconds
      range: {min: 600, max: 4294967296}
      tests:
        - pass: {tokenRequests: [{expirationSeconds: 4294967296}]}
          fail: {tokenRequests: [{expirationSeconds: 4294967297}]}
    - path: attachRequired
      id: immutable
      cel: self == oldSelf
      message: '`attachRequired` cannot change once the driver exists'
      tests: [{old: {attachRequired: true}, pass: {attachRequired: true}, fail: {attachRequired: false}}]
    - path: volumeLifecycleModes
      immutable: true
      compare: decoded
      computed: true
      tests:
        - old: {volumeLifecycleModes: [Persistent]}
          pass: {volumeLifecycleModes: [Persistent]}
          fail: {volumeLifecycleModes: [Persistent, Ephemeral]}
    - paths: [fsGroupPolicy, 'volumeLifecycleModes[]']
      notEmpty: true
      tests: [{pass: {fsGroupPolicy: x}, fail: {fsGroupPolicy: ''}}]
    - path: podInfoOnMount
      immutable: true
      compare: decoded
      until: '1.29'
      tests: [{old: {podInfoOnMount: true}, pass: {podInfoOnMount: true}, fail: {podInfoOnMount: false}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-volume-attributes-class}
spec:
  targets: [{type: storage.v1.VolumeAttributesClass}, {type: storage.v1beta1.VolumeAttributesClass}]
  source: kube-apiserver
  rules:
    - paths: [driverName, parameters]
      required: true
      tests: [{pass: {driverName: a, parameters: {b: c}}, fail: {driverName: a}}]
    - paths: [driverName, parameters]
      immutable: true
      compare: decoded
      tests: [{old: {driverName: a}, pass: {driverName: a}, fail: {driverName: b}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-csi-driver-name}
spec:
  targets: [{type: storage.v1.CSIDriver}]
  source: kube-apiserver
  rules:
    - path: metadata.name
      format: dns-subdomain
      id: metadata
      tests: [{pass: {metadata: {name: a.b}}, fail: {metadata: {name: a_b}}}]
