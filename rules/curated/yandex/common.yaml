# The widest form that any service takes.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-labels}
spec:
  targets: [{group: '*.yandex-cloud.*jet.crossplane.io', kind: '*', except: ['Instance.compute.*']}]
  source: Yandex Cloud's Resource Manager documentation (labels)
  refusedBy: Yandex Cloud
  rules:
    - path: labels
      id: label
      pattern: '^[a-z][-_./\\@0-9a-z]*$'
      keys: true
      message: '`{value}` is not a valid key for a label'
      help: write lower-case letters, digits, `-` and `_`, with a letter first
      tests: [{pass: {labels: {example.org/team: a}}, fail: {labels: {Team: a}}}]
    - path: labels
      id: label
      keys: true
      length: {max: 63}
      tests:
        - pass: {labels: {a: b}}
          fail: {labels: {aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa: b}}
    - path: 'labels.*'
      id: label
      pattern: '^[-_./\\@0-9a-z]*$'
      message: '`{value}` is not a valid value for a label'
      help: write lower-case letters, digits, `-` and `_`
      tests: [{pass: {labels: {a: v1.2}}, fail: {labels: {a: Prod}}}]
    - path: 'labels.*'
      id: label
      length: {max: 63}
      tests:
        - pass: {labels: {a: a}}
          fail: {labels: {a: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: labels
      id: label
      entries: {max: 64}
      tests:
        - pass: {labels: {a: b}}
          fail: {labels: {aa: '', ab: '', ac: '', ad: '', ae: '', ag: '', ah: '', ai: '', aj: '', ak: '', al: '', am:
            '', ap: '', ba: '', bb: '', bc: '', bd: '', be: '', bg: '', bh: '', bi: '', bj: '', bk: '', bl: '', bm: '',
            bp: '', ca: '', cb: '', cc: '', cd: '', ce: '', cg: '', ch: '', ci: '', cj: '', ck: '', cl: '', cm: '', cp:
            '', da: '', db: '', dc: '', dd: '', de: '', dg: '', dh: '', di: '', dj: '', dk: '', dl: '', dm: '', dp: '',
            ea: '', eb: '', ec: '', ed: '', ee: '', eg: '', eh: '', ei: '', ej: '', ek: '', el: '', em: '', ep: ''}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-zone-type}
spec:
  targets: [{type: yandex.Zone}]
  source: Yandex Cloud's documentation (availability zones)
  refusedBy: Yandex Cloud
  rules:
    - known: [ru-central1-a, ru-central1-b, ru-central1-d, ru-central1-e, ru-central1-m, kz1-a]
      exceptValues: '^ru-central1-c$'
      tests: [{pass: ru-central1-a, fail: ru-central1}]
    - id: zone
      unlike: '^ru-central1-c$'
      severity: warning
      message: the zone `{value}` has been shut down
      help: use `ru-central1-d`
      tests: [{pass: ru-central1-d, fail: ru-central1-c}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-zonal-kinds}
spec:
  targets:
    - {group: compute.yandex-cloud.jet.crossplane.io, kind: Instance}
    - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Instance}
    - {group: compute.yandex-cloud.jet.crossplane.io, kind: Disk}
    - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Disk}
    - {group: compute.yandex-cloud.jet.crossplane.io, kind: Filesystem}
    - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Filesystem}
    - {group: compute.yandex-cloud.jet.crossplane.io, kind: DiskPlacementGroup}
    - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: DiskPlacementGroup}
    - {group: compute.yandex-cloud.jet.crossplane.io, kind: GpuCluster}
    - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: GpuCluster}
    - {group: vpc.yandex-cloud.jet.crossplane.io, kind: Subnet}
    - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: Subnet}
  source: Yandex Cloud's documentation (availability zones)
  refusedBy: Yandex Cloud
  rules:
    - {path: zone, is: yandex.Zone}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-database-hosts}
spec:
  targets:
    - {group: mdb.yandex-cloud.jet.crossplane.io, kind: PostgresqlCluster}
    - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: PostgresqlCluster}
    - {group: mdb.yandex-cloud.jet.crossplane.io, kind: MySQLCluster}
    - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: MySQLCluster}
    - {group: mdb.yandex-cloud.jet.crossplane.io, kind: RedisCluster}
    - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: RedisCluster}
  source: Yandex Cloud's documentation (availability zones)
  refusedBy: Yandex Cloud
  rules:
    - {path: 'host[].zone', is: yandex.Zone}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-plain-names}
spec:
  targets:
    - {group: kubernetes.yandex-cloud.jet.crossplane.io, kind: Cluster}
    - {group: kubernetes.yandex-cloud.m.jet.crossplane.io, kind: Cluster}
    - {group: kubernetes.yandex-cloud.jet.crossplane.io, kind: NodeGroup}
    - {group: kubernetes.yandex-cloud.m.jet.crossplane.io, kind: NodeGroup}
    - {group: dns.yandex-cloud.jet.crossplane.io, kind: Zone}
    - {group: dns.yandex-cloud.m.jet.crossplane.io, kind: Zone}
    - {group: iam.yandex-cloud.jet.crossplane.io, kind: ServiceAccount}
    - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: ServiceAccount}
    - {group: resourcemanager.yandex-cloud.jet.crossplane.io, kind: Folder}
    - {group: resourcemanager.yandex-cloud.m.jet.crossplane.io, kind: Folder}
    - {group: resourcemanager.yandex-cloud.jet.crossplane.io, kind: Cloud}
    - {group: resourcemanager.yandex-cloud.m.jet.crossplane.io, kind: Cloud}
  source: Yandex Cloud's API reference (the create calls)
  refusedBy: Yandex Cloud
  rules:
    - path: name
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for this resource'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {name: shop-1}, fail: {name: shop.1}}]
    - path: name
      id: resource-name
      length: {max: 63}
      tests: [{pass: {name: a}, fail: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-compute-names}
spec:
  targets:
    - {group: compute.yandex-cloud.jet.crossplane.io, kind: Disk}
    - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Disk}
    - {group: compute.yandex-cloud.jet.crossplane.io, kind: Filesystem}
    - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Filesystem}
    - {group: compute.yandex-cloud.jet.crossplane.io, kind: Image}
    - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Image}
    - {group: compute.yandex-cloud.jet.crossplane.io, kind: Snapshot}
    - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Snapshot}
    - {group: compute.yandex-cloud.jet.crossplane.io, kind: InstanceGroup}
    - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: InstanceGroup}
    - {group: compute.yandex-cloud.jet.crossplane.io, kind: PlacementGroup}
    - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: PlacementGroup}
  source: Yandex Cloud's Compute API reference (the create calls)
  refusedBy: Yandex Cloud
  rules:
    - path: name
      id: resource-name
      pattern: '^[a-z]([-_a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a Compute resource'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {name: shop-1}, fail: {name: shop.1}}]
    - path: name
      id: resource-name
      length: {max: 63}
      tests: [{pass: {name: a}, fail: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-vpc-names}
spec:
  targets:
    - {group: vpc.yandex-cloud.jet.crossplane.io, kind: Network}
    - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: Network}
    - {group: vpc.yandex-cloud.jet.crossplane.io, kind: Subnet}
    - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: Subnet}
    - {group: vpc.yandex-cloud.jet.crossplane.io, kind: SecurityGroup}
    - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: SecurityGroup}
    - {group: vpc.yandex-cloud.jet.crossplane.io, kind: RouteTable}
    - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: RouteTable}
    - {group: vpc.yandex-cloud.jet.crossplane.io, kind: Address}
    - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: Address}
    - {group: vpc.yandex-cloud.jet.crossplane.io, kind: Gateway}
    - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: Gateway}
  source: Yandex Cloud's VPC API reference (the create calls)
  refusedBy: Yandex Cloud
  rules:
    - path: name
      id: resource-name
      pattern: '^[A-Za-z]([-_A-Za-z0-9]*[A-Za-z0-9])?$'
      message: '`{value}` is not a valid name for a VPC resource'
      help: write letters, digits, `-` and `_`, with a letter first and a letter or digit last
      tests: [{pass: {name: shop-1}, fail: {name: shop.1}}]
    - path: name
      id: resource-name
      length: {max: 63}
      tests: [{pass: {name: a}, fail: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}]
