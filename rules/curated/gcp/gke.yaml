apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-gke-node-config-type}
spec:
  targets: [{type: gcp.NodeConfig}]
  source: the Kubernetes Engine API's reference (NodeConfig)
  refusedBy: Google Cloud
  rules:
    - {path: machineType, is: gcp.MachineType}
    - {path: diskType, is: gcp.DiskType}
    - {path: serviceAccount, is: gcp.ServiceAccountEmail}
    - {path: resourceLabels, is: gcp.Labels}
    - {path: 'tags[]', is: gcp.NetworkTag}
    - {path: bootDiskKmsKey, is: gcp.KmsKey}
    - path: labels
      id: label
      keys: true
      format: qualified-name
      tests: [{pass: {labels: {example.org/Team: a}}, fail: {labels: {'my team': a}}}]
    - path: 'labels.*'
      id: label
      format: label-value
      tests: [{pass: {labels: {a: V1.2}}, fail: {labels: {a: 'a b'}}}]
    - path: 'taint[].key'
      format: qualified-name
      tests: [{pass: {taint: [{key: example.org/gpu}]}, fail: {taint: [{key: 'gpu=true'}]}}]
    - path: 'taint[].value'
      format: label-value
      tests: [{pass: {taint: [{value: 'true'}]}, fail: {taint: [{value: 'a:b'}]}}]
    - path: metadata
      unlike: '^(cluster-(location|name|uid)|configure-sh|instance-template|kube-env|startup-script|user-data)$'
      keys: true
      message: GKE keeps the metadata key `{value}` for itself
      tests: [{pass: {metadata: {disable-legacy-endpoints: 'true'}}, fail: {metadata: {startup-script: a}}}]
    - path: spot
      id: combination
      when: {preemptible: true}
      allowed: [false]
      severity: warning
      message: nodes cannot be both Spot and preemptible
      tests: [{pass: {spot: false, preemptible: true}, fail: {spot: true, preemptible: true}}]
    - path: diskType
      id: combination
      when: {machineType: {matches: '^[cn]4[ad]?-'}}
      unlike: '^pd-'
      severity: warning
      message: this machine series takes no Persistent Disk, which `{value}` is
      help: write `hyperdisk-balanced`
      tests:
        - pass: {diskType: hyperdisk-balanced, machineType: n4-standard-4}
          fail: {diskType: pd-ssd, machineType: n4-standard-4}
    - path: imageType
      known: [COS_CONTAINERD, UBUNTU_CONTAINERD, WINDOWS_LTSC_CONTAINERD, WINDOWS_SAC_CONTAINERD, CUSTOM_CONTAINERD]
      ignoreCase: true
      tests: [{pass: {imageType: cos_containerd}, fail: {imageType: COS}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-gke-version-type}
spec:
  targets: [{type: gcp.GkeVersion}]
  source: the Kubernetes Engine API's reference (initialClusterVersion)
  refusedBy: Google Cloud
  rules:
    - id: format
      pattern: '^(latest|-|[0-9][0-9.]*(-.*)?)$'
      severity: warning
      message: '`{value}` is not a version of GKE'
      help: write it like `1.31`, `1.31.1-gke.100` or `latest`
      tests: [{pass: '1.31', fail: v1.31}, {pass: '1.31.1-gke.100'}, {pass: latest}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-gke-clusters-and-pools}
spec:
  targets:
    - {group: container.gcp.upbound.io, kind: Cluster}
    - {group: container.gcp.m.upbound.io, kind: Cluster}
    - {group: container.gcp.upbound.io, kind: NodePool}
    - {group: container.gcp.m.upbound.io, kind: NodePool}
  source: the Kubernetes Engine API's reference (Cluster, NodePool)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a cluster or a node pool'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 40}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - {path: nodeConfig, is: gcp.NodeConfig}
    - {path: 'nodeLocations[]', is: gcp.Zone}
    - path: initialNodeCount
      range: {min: 0}
      tests: [{pass: {initialNodeCount: 0}, fail: {initialNodeCount: -1}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-gke-cluster}
spec:
  targets:
    - {group: container.gcp.upbound.io, kind: Cluster}
    - {group: container.gcp.m.upbound.io, kind: Cluster}
  source: the Kubernetes Engine API's reference (Cluster)
  refusedBy: Google Cloud
  rules:
    - {path: resourceLabels, is: gcp.Labels}
    - {paths: [minMasterVersion, nodeVersion], is: gcp.GkeVersion}
    - {path: databaseEncryption.keyName, when: {state: ENCRYPTED}, is: gcp.KmsKey}
    - {path: notificationConfig.pubsub.topic, when: {enabled: true}, is: gcp.Topic}
    - path: 'nodeLocations[]'
      when: {'@.location': {matches: '^[a-z]+(-[a-z]+)+[0-9]+$'}}
      startsWith: '@.location'
      exceptValues: '/'
      tests:
        - pass: {nodeLocations: [us-east1-b], location: us-east1}
          fail: {nodeLocations: [us-west1-b], location: us-east1}
    - path: privateClusterConfig.masterIpv4CidrBlock
      prefixLength: {min: 28, max: 28}
      tests:
        - pass: {privateClusterConfig: {masterIpv4CidrBlock: '172.16.0.0/28'}}
          fail: {privateClusterConfig: {masterIpv4CidrBlock: '172.16.0.0/24'}}
    - path: privateClusterConfig.masterIpv4CidrBlock
      format: no-host-bits
      tests:
        - pass: {privateClusterConfig: {masterIpv4CidrBlock: '172.16.0.16/28'}}
          fail: {privateClusterConfig: {masterIpv4CidrBlock: '172.16.0.8/28'}}
    - paths: [ipAllocationPolicy.clusterIpv4CidrBlock, ipAllocationPolicy.servicesIpv4CidrBlock]
      format: [cidr, prefix-length]
      tests:
        - pass: {ipAllocationPolicy: {clusterIpv4CidrBlock: '10.4.0.0/14'}}
          fail: {ipAllocationPolicy: {clusterIpv4CidrBlock: pods}}
        - {pass: {ipAllocationPolicy: {clusterIpv4CidrBlock: '/14'}}}
    - disjoint: [ipAllocationPolicy.clusterIpv4CidrBlock, ipAllocationPolicy.servicesIpv4CidrBlock,
        privateClusterConfig.masterIpv4CidrBlock]
      tests:
        - pass: {ipAllocationPolicy: {clusterIpv4CidrBlock: '10.4.0.0/14', servicesIpv4CidrBlock: '10.8.0.0/20'}}
          fail: {ipAllocationPolicy: {clusterIpv4CidrBlock: '10.4.0.0/14', servicesIpv4CidrBlock: '10.5.0.0/20'}}
    - paths: [ipAllocationPolicy.clusterSecondaryRangeName, ipAllocationPolicy.servicesSecondaryRangeName]
      id: resource-id
      unlike: '^[0-9.]*/[0-9]+$'
      message: '`{value}` is a CIDR where the name of a subnet''s secondary range belongs'
      tests:
        - pass: {ipAllocationPolicy: {clusterSecondaryRangeName: pods}}
          fail: {ipAllocationPolicy: {clusterSecondaryRangeName: '10.4.0.0/14'}}
    - path: defaultMaxPodsPerNode
      when: {defaultMaxPodsPerNode: {not: 0}}
      range: {min: 8}
      tests: [{pass: {defaultMaxPodsPerNode: 8}, fail: {defaultMaxPodsPerNode: 7}}]
    - path: defaultMaxPodsPerNode
      range: {max: 256}
      severity: warning
      tests: [{pass: {defaultMaxPodsPerNode: 256}, fail: {defaultMaxPodsPerNode: 257}}]
    - path: workloadIdentityConfig.workloadPool
      id: format
      pattern: '\.id\.goog$'
      message: '`{value}` is not a workload pool'
      help: write `PROJECT.svc.id.goog`
      tests:
        - pass: {workloadIdentityConfig: {workloadPool: shop.svc.id.goog}}
          fail: {workloadIdentityConfig: {workloadPool: shop}}
    - path: networkPolicy.enabled
      id: combination
      when: {'@.datapathProvider': ADVANCED_DATAPATH}
      allowed: [false]
      message: '`networkPolicy` is on with Dataplane V2, which enforces policies itself'
      help: leave out `networkPolicy`
      tests:
        - pass: {networkPolicy: {enabled: false}, datapathProvider: ADVANCED_DATAPATH}
          fail: {networkPolicy: {enabled: true}, datapathProvider: ADVANCED_DATAPATH}
    - path: authenticatorGroupsConfig.securityGroup
      id: format
      pattern: '^gke-security-groups@'
      severity: warning
      message: the group `{value}` is not called `gke-security-groups`
      tests:
        - pass: {authenticatorGroupsConfig: {securityGroup: 'gke-security-groups@example.org'}}
          fail: {authenticatorGroupsConfig: {securityGroup: 'admins@example.org'}}
    - path: maintenancePolicy.dailyMaintenanceWindow.startTime
      id: format
      pattern: '^([01]?[0-9]|2[0-3]):[0-5][0-9]'
      message: '`{value}` is not a time of day'
      help: write it like `03:00`
      tests:
        - pass: {maintenancePolicy: {dailyMaintenanceWindow: {startTime: '03:00'}}}
          fail: {maintenancePolicy: {dailyMaintenanceWindow: {startTime: '3am'}}}
    - path: 'clusterAutoscaling.resourceLimits[].minimum'
      when: {maximum: {above: 0}}
      atMost: maximum
      tests:
        - pass: {clusterAutoscaling: {resourceLimits: [{minimum: 2, maximum: 3}]}}
          fail: {clusterAutoscaling: {resourceLimits: [{minimum: 4, maximum: 3}]}}
    - path: databaseEncryption.keyName
      when: {state: ENCRYPTED}
      required: true
      tests:
        - {pass: {databaseEncryption: {keyName: a, state: ENCRYPTED}}, fail: {databaseEncryption: {state: ENCRYPTED}}}
    - path: initialNodeCount
      when: {removeDefaultNodePool: true}
      required: true
      createOnly: true
      severity: warning
      help: GKE makes the default pool before the provider removes it, so give it one node
      tests: [{pass: {initialNodeCount: 1, removeDefaultNodePool: true}, fail: {removeDefaultNodePool: true}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-gke-node-pool}
spec:
  targets:
    - {group: container.gcp.upbound.io, kind: NodePool}
    - {group: container.gcp.m.upbound.io, kind: NodePool}
  source: the Kubernetes Engine API's reference (NodePool)
  refusedBy: Google Cloud
  rules:
    - {path: version, is: gcp.GkeVersion}
    - path: autoscaling.minNodeCount
      when: {maxNodeCount: {above: 0}}
      atMost: maxNodeCount
      tests:
        - pass: {autoscaling: {minNodeCount: 2, maxNodeCount: 3}}
          fail: {autoscaling: {minNodeCount: 4, maxNodeCount: 3}}
    - path: autoscaling.totalMinNodeCount
      when: {totalMaxNodeCount: {above: 0}}
      atMost: totalMaxNodeCount
      tests:
        - pass: {autoscaling: {totalMinNodeCount: 2, totalMaxNodeCount: 3}}
          fail: {autoscaling: {totalMinNodeCount: 4, totalMaxNodeCount: 3}}
    - path: autoscaling.totalMaxNodeCount
      id: combination
      when: {totalMaxNodeCount: {above: 0}, maxNodeCount: {above: 0}}
      forbidden: true
      message: the pool has both a limit for each zone and a total limit
      help: keep either `maxNodeCount` or `totalMaxNodeCount`
      tests: [{pass: {autoscaling: {maxNodeCount: 3}}, fail: {autoscaling: {totalMaxNodeCount: 6, maxNodeCount: 3}}}]
    - path: maxPodsPerNode
      when: {maxPodsPerNode: {not: 0}}
      range: {min: 8}
      tests: [{pass: {maxPodsPerNode: 8}, fail: {maxPodsPerNode: 7}}]
    - path: maxPodsPerNode
      range: {max: 256}
      severity: warning
      tests: [{pass: {maxPodsPerNode: 256}, fail: {maxPodsPerNode: 257}}]
    - path: upgradeSettings.maxSurge
      when: {maxUnavailable: 0, strategy: {not: [BLUE_GREEN, SHORT_LIVED]}}
      range: {min: 1}
      severity: warning
      help: an upgrade cannot go on while `maxSurge` and `maxUnavailable` are both 0
      tests:
        - pass: {upgradeSettings: {maxSurge: 1, maxUnavailable: 0}}
          fail: {upgradeSettings: {maxSurge: 0, maxUnavailable: 0}}
