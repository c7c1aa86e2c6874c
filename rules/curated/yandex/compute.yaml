apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-disk}
spec:
  targets:
    - {group: compute.yandex-cloud.jet.crossplane.io, kind: Disk}
    - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Disk}
  source: Yandex Cloud's Compute documentation (disks)
  refusedBy: Yandex Cloud
  rules:
    - path: type
      known: [network-hdd, network-ssd, network-ssd-nonreplicated, network-ssd-io-m3]
      tests: [{pass: {type: network-ssd}, fail: {type: ssd}}]
    - path: size
      when: {type: [network-ssd-nonreplicated, network-ssd-io-m3]}
      multipleOf: 93
      help: this type of disk comes in steps of 93 GB
      tests: [{pass: {size: 186, type: network-ssd-io-m3}, fail: {size: 100, type: network-ssd-io-m3}}]
    - path: blockSize
      when: {blockSize: {not: 0}}
      allowed: [4096, 8192, 16384, 32768, 65536, 131072]
      severity: warning
      tests: [{pass: {blockSize: 4096}, fail: {blockSize: 5000}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-instance-disks}
spec:
  targets:
    - {group: compute.yandex-cloud.jet.crossplane.io, kind: Instance}
    - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Instance}
  source: Yandex Cloud's Compute documentation (disks)
  refusedBy: Yandex Cloud
  rules:
    - path: 'bootDisk[].initializeParams[].size'
      when: {type: [network-ssd-nonreplicated, network-ssd-io-m3]}
      multipleOf: 93
      help: this type of disk comes in steps of 93 GB
      tests:
        - pass: {bootDisk: [{initializeParams: [{size: 93, type: network-ssd-io-m3}]}]}
          fail: {bootDisk: [{initializeParams: [{size: 100, type: network-ssd-io-m3}]}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-kubernetes-cluster}
spec:
  targets:
    - {group: kubernetes.yandex-cloud.jet.crossplane.io, kind: Cluster}
    - {group: kubernetes.yandex-cloud.m.jet.crossplane.io, kind: Cluster}
  source: Yandex Cloud's Managed Service for Kubernetes documentation (networking)
  refusedBy: Yandex Cloud
  rules:
    - {paths: [master.zonal.zone, 'master.masterLocation[].zone', 'master.regional.location[].zone'], is: yandex.Zone}
    - paths: [clusterIpv4Range, serviceIpv4Range]
      format: ipv4-cidr
      tests: [{pass: {clusterIpv4Range: '10.96.0.0/16'}, fail: {clusterIpv4Range: '10.96.0.0'}}]
    - disjoint: [clusterIpv4Range, serviceIpv4Range]
      tests:
        - pass: {clusterIpv4Range: '10.112.0.0/16', serviceIpv4Range: '10.96.0.0/16'}
          fail: {clusterIpv4Range: '10.96.0.0/12', serviceIpv4Range: '10.96.0.0/16'}
    - path: nodeIpv4CidrMaskSize
      allowed: [0, 24, 25, 26, 27, 28]
      severity: warning
      tests: [{pass: {nodeIpv4CidrMaskSize: 24}, fail: {nodeIpv4CidrMaskSize: 16}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-kubernetes-node-group}
spec:
  targets:
    - {group: kubernetes.yandex-cloud.jet.crossplane.io, kind: NodeGroup}
    - {group: kubernetes.yandex-cloud.m.jet.crossplane.io, kind: NodeGroup}
  source: Yandex Cloud's Managed Service for Kubernetes documentation (node groups)
  refusedBy: Yandex Cloud
  rules:
    - {path: 'allocationPolicy.location[].zone', is: yandex.Zone}
    - path: scalePolicy.autoScale.min
      when: {max: {above: 0}}
      atMost: max
      tests: [{pass: {scalePolicy: {autoScale: {min: 2, max: 3}}}, fail: {scalePolicy: {autoScale: {min: 4, max: 3}}}}]
    - path: scalePolicy.autoScale.initial
      when: {max: {above: 0}}
      atMost: max
      tests:
        - pass: {scalePolicy: {autoScale: {initial: 2, max: 3}}}
          fail: {scalePolicy: {autoScale: {initial: 4, max: 3}}}
    - path: scalePolicy.autoScale.initial
      atLeast: min
      severity: warning
      tests:
        - pass: {scalePolicy: {autoScale: {initial: 2, min: 2}}}
          fail: {scalePolicy: {autoScale: {initial: 1, min: 2}}}
    - path: allocationPolicy.location
      when: ['@.scalePolicy.autoScale']
      items: {max: 1}
      severity: warning
      help: a group that scales by itself lives in one zone
      tests:
        - pass: {allocationPolicy: {location: [{zone: a}]}, scalePolicy: {autoScale: {max: 3}}}
          fail: {allocationPolicy: {location: [{zone: a}, {zone: b}]}, scalePolicy: {autoScale: {max: 3}}}
    - path: instanceTemplate.bootDisk.size
      when: {size: {not: 0}}
      range: {min: 30}
      severity: warning
      tests: [{pass: {instanceTemplate: {bootDisk: {size: 30}}}, fail: {instanceTemplate: {bootDisk: {size: 29}}}}]
    - path: 'nodeTaints[]'
      id: format
      pattern: ':(NoSchedule|PreferNoSchedule|NoExecute)$'
      severity: warning
      message: '`{value}` does not end with an effect'
      help: write it like `gpu=true:NoSchedule`
      tests: [{pass: {nodeTaints: ['gpu=true:NoSchedule']}, fail: {nodeTaints: ['gpu=true']}}]
