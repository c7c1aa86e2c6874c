apiVersion: v1
kind: ConfigMap
metadata: {name: storefront, labels: {app: storefront}}
data: {CURRENCY: EUR, PAGE_SIZE: '24', app.ini: "[cache]\nseconds = 30\n"}
binaryData: {icon.png: aWNvbg==}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: prices-v7}
immutable: true
data: {rounding: nearest, vat: '0.23'}
---
apiVersion: v1
kind: Secret
metadata: {name: orders-db}
type: Opaque
data: {password: bm90LXJlYWw=}
stringData: {username: orders}
---
apiVersion: v1
kind: Secret
metadata: {name: shop-tls}
type: kubernetes.io/tls
immutable: true
data: {tls.crt: Y2VydGlmaWNhdGU=, tls.key: a2V5}
---
apiVersion: v1
kind: Secret
metadata: {name: registry}
type: kubernetes.io/dockerconfigjson
stringData: {.dockerconfigjson: '{"auths": {}}'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: models}
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: fast
  volumeMode: Filesystem
  resources: {requests: {storage: 20Gi}}
  dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: models-monday}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: media}
spec:
  accessModes: [ReadWriteMany]
  selector: {matchLabels: {content: media}}
  resources: {requests: {storage: 1Ti}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: media, labels: {content: media}}
spec:
  capacity: {storage: 1Ti}
  accessModes: [ReadWriteMany, ReadOnlyMany]
  persistentVolumeReclaimPolicy: Retain
  mountOptions: [nfsvers=4.1]
  claimRef: {namespace: default, name: media}
  csi:
    driver: files.csi.example.org
    volumeHandle: share-0042
    volumeAttributes: {server: files.example.org}
    nodePublishSecretRef: {name: files, namespace: storage}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: node-a-ssd}
spec:
  capacity: {storage: 400Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  volumeMode: Block
  local: {path: /dev/nvme1n1}
  nodeAffinity:
    required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node-a]}]}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: disk.csi.example.org
parameters: {type: ssd, csi.storage.k8s.io/fstype: ext4}
reclaimPolicy: Retain
allowVolumeExpansion: true
volumeBindingMode: WaitForFirstConsumer
allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [west-a, west-b]}]}]
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: files.csi.example.org}
spec:
  attachRequired: false
  podInfoOnMount: true
  fsGroupPolicy: File
  volumeLifecycleModes: [Persistent]
  tokenRequests: [{audience: files, expirationSeconds: 3600}]
