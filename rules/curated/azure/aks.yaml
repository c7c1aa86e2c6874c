apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-aks-cluster-limits}
spec:
  targets:
    - {group: containerservice.azure.upbound.io, kind: KubernetesCluster}
    - {group: containerservice.azure.m.upbound.io, kind: KubernetesCluster}
  source: Azure Kubernetes Service's documentation (clusters, node pools)
  refusedBy: Azure
  rules:
    - path: dnsPrefix
      id: format
      pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$'
      message: '`{value}` is not a valid DNS prefix'
      help: use letters, digits and `-`, with a letter or digit at each end
      tests: [{pass: {dnsPrefix: shop-prod}, fail: {dnsPrefix: shop.prod}}]
    - path: dnsPrefix
      length: {max: 54}
      tests: [{pass: {dnsPrefix: shop}, fail: {dnsPrefix: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}]
    - path: defaultNodePool.name
      id: resource-name
      pattern: '^[a-z][a-z0-9]*$'
      message: '`{value}` is not a valid name for a node pool'
      help: use up to 12 lower-case letters and digits, with a letter first
      tests: [{pass: {defaultNodePool: {name: system}}, fail: {defaultNodePool: {name: system-pool}}}]
    - path: kubernetesVersion
      id: format
      pattern: '^v?[0-9]+\.[0-9]+'
      message: '`{value}` is not a version of Kubernetes'
      help: write it like `"1.33"` or `1.33.2`
      tests: [{pass: {kubernetesVersion: '1.33'}, fail: {kubernetesVersion: latest}}]
    - {path: defaultNodePool.vmSize, is: azure.VmSize}
    - path: defaultNodePool.maxPods
      when: {maxPods: {above: 0}}
      range: {min: 10}
      message: '`maxPods` must be at least 10, and is `{value}`'
      tests: [{pass: {defaultNodePool: {maxPods: 10}}, fail: {defaultNodePool: {maxPods: 9}}}]
    - path: defaultNodePool.maxPods
      when: {maxPods: {above: 0}, '@.networkProfile.networkPlugin': {not: none}}
      range: {max: 250}
      message: '`maxPods` must be at most 250, and is `{value}`'
      tests: [{pass: {defaultNodePool: {maxPods: 250}}, fail: {defaultNodePool: {maxPods: 251}}}]
    - path: defaultNodePool.osDiskSizeGb
      range: {min: 0, max: 2048}
      tests: [{pass: {defaultNodePool: {osDiskSizeGb: 2048}}, fail: {defaultNodePool: {osDiskSizeGb: 2049}}}]
    - path: defaultNodePool.orchestratorVersion
      id: format
      pattern: '^v?[0-9]+\.[0-9]+'
      message: '`{value}` is not a version of Kubernetes'
      help: write it like `"1.33"` or `1.33.2`
      tests:
        - pass: {defaultNodePool: {orchestratorVersion: '1.33'}}
          fail: {defaultNodePool: {orchestratorVersion: latest}}
    - path: defaultNodePool.upgradeSettings.maxSurge
      format: int-or-percent
      tests:
        - pass: {defaultNodePool: {upgradeSettings: {maxSurge: '33%'}}}
          fail: {defaultNodePool: {upgradeSettings: {maxSurge: '0.5'}}}
    - path: defaultNodePool.nodeLabels
      id: label
      keys: true
      unlike: '^kubernetes\.azure\.com/'
      exceptValues: /scalesetpriority$
      severity: warning
      message: the prefix of `{value}` is kept for the labels that AKS sets
      tests:
        - pass: {defaultNodePool: {nodeLabels: {kubernetes.azure.com/scalesetpriority: spot}}}
          fail: {defaultNodePool: {nodeLabels: {kubernetes.azure.com/team: a}}}
    - path: defaultNodePool.podSubnetId
      requires: [vnetSubnetId]
      tests: [{pass: {defaultNodePool: {podSubnetId: a, vnetSubnetId: b}}, fail: {defaultNodePool: {podSubnetId: a}}}]
    - {path: defaultNodePool.zones, is: azure.Zone}
    - path: nodeResourceGroup
      length: {max: 80}
      tests:
        - pass: {nodeResourceGroup: shop-nodes}
          fail: {nodeResourceGroup: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: nodeResourceGroup
      id: combination
      cel: self.lowerAscii() != parameters.resourceGroupName.lowerAscii()
      message: the nodes cannot share the cluster's resource group
      help: name a group that does not exist yet, or leave it out
      tests:
        - pass: {nodeResourceGroup: shop-nodes, resourceGroupName: shop}
          fail: {nodeResourceGroup: shop, resourceGroupName: shop}
    - path: supportPlan
      when: {skuTier: {not: Premium}}
      id: combination
      unlike: '^AKSLongTermSupport$'
      message: 'long-term support needs `skuTier: Premium`'
      tests: [{pass: {supportPlan: KubernetesOfficial}, fail: {supportPlan: AKSLongTermSupport}}]
    - path: apiServerAccessProfile.authorizedIpRanges
      when: {'@.privateClusterEnabled': true}
      id: combination
      forbidden: true
      help: authorized ranges are only for a public API server
      tests:
        - pass: {apiServerAccessProfile: {}, privateClusterEnabled: true}
          fail: {apiServerAccessProfile: {authorizedIpRanges: ['203.0.113.0/24']}, privateClusterEnabled: true}
    - path: localAccountDisabled
      when: {azureActiveDirectoryRoleBasedAccessControl: {set: false}}
      id: combination
      allowed: [false]
      message: local accounts can be turned off only with `azureActiveDirectoryRoleBasedAccessControl`
      tests: [{pass: {localAccountDisabled: false}, fail: {localAccountDisabled: true}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-aks-network-limits}
spec:
  targets:
    - {group: containerservice.azure.upbound.io, kind: KubernetesCluster}
    - {group: containerservice.azure.m.upbound.io, kind: KubernetesCluster}
  source: Azure Kubernetes Service's documentation (networking)
  refusedBy: Azure
  rules:
    - path: networkProfile.dnsServiceIp
      within: serviceCidr
      tests:
        - pass: {networkProfile: {dnsServiceIp: '10.0.0.10', serviceCidr: '10.0.0.0/16'}}
          fail: {networkProfile: {dnsServiceIp: '10.1.0.10', serviceCidr: '10.0.0.0/16'}}
    - path: networkProfile
      id: combination
      cel: '!self.serviceCidr.contains(''.0/'') || self.dnsServiceIp != self.serviceCidr.split(''.0/'')[0] + ''.1'''
      message: '`dnsServiceIp` is the first address of `serviceCidr`, which the `kubernetes` Service takes'
      help: write another, such as the one that ends in `.10`
      tests:
        - pass: {networkProfile: {serviceCidr: '10.0.0.0/16', dnsServiceIp: '10.0.0.10'}}
          fail: {networkProfile: {serviceCidr: '10.0.0.0/16', dnsServiceIp: '10.0.0.1'}}
    - path: networkProfile.serviceCidr
      exceptValues: ':'
      prefixLength: {min: 12}
      tests:
        - {pass: {networkProfile: {serviceCidr: '10.0.0.0/16'}}, fail: {networkProfile: {serviceCidr: '10.0.0.0/8'}}}
    - paths: [networkProfile.serviceCidr, networkProfile.podCidr]
      format: no-host-bits
      severity: warning
      tests:
        - {pass: {networkProfile: {serviceCidr: '10.0.0.0/16'}}, fail: {networkProfile: {serviceCidr: '10.0.1.0/16'}}}
    - path: networkProfile.podCidr
      when: {networkPlugin: [azure, kubenet]}
      exceptValues: ':'
      prefixLength: {max: 24}
      help: each node takes a /24 of it
      tests:
        - pass: {networkProfile: {podCidr: '10.244.0.0/16', networkPlugin: azure}}
          fail: {networkProfile: {podCidr: '10.244.0.0/25', networkPlugin: azure}}
    - path: networkProfile
      disjoint: [podCidr, serviceCidr]
      tests:
        - pass: {networkProfile: {podCidr: '10.244.0.0/16', serviceCidr: '10.0.0.0/16'}}
          fail: {networkProfile: {podCidr: '10.0.0.0/8', serviceCidr: '10.0.0.0/16'}}
    - paths: [networkProfile.serviceCidr, networkProfile.podCidr]
      id: range
      unlike: '^(169\.254|172\.3[01]|192\.0\.2)\.'
      severity: warning
      message: '`{value}` lies in a range that AKS keeps for itself'
      tests:
        - pass: {networkProfile: {serviceCidr: '172.16.0.0/16'}}
          fail: {networkProfile: {serviceCidr: '172.30.0.0/16'}}
    - paths: [networkProfile.networkPolicy, networkProfile.networkDataPlane]
      when: {networkPlugin: kubenet}
      id: combination
      unlike: '^cilium$'
      message: 'Cilium needs `networkPlugin: azure`'
      tests:
        - pass: {networkProfile: {networkPolicy: calico, networkPlugin: kubenet}}
          fail: {networkProfile: {networkPolicy: cilium, networkPlugin: kubenet}}
    - path: networkProfile.networkPolicy
      when: {networkPlugin: [kubenet, none]}
      id: combination
      unlike: '^azure$'
      message: 'the network policy `azure` needs `networkPlugin: azure`'
      tests:
        - pass: {networkProfile: {networkPolicy: calico, networkPlugin: kubenet}}
          fail: {networkProfile: {networkPolicy: azure, networkPlugin: kubenet}}
    - path: networkProfile.networkPluginMode
      when: {networkPlugin: kubenet}
      id: combination
      forbidden: true
      tests:
        - pass: {networkProfile: {networkPlugin: kubenet}}
          fail: {networkProfile: {networkPluginMode: overlay, networkPlugin: kubenet}}
    - path: networkProfile.networkPolicy
      when: {networkDataPlane: cilium}
      id: combination
      unlike: '^(azure|calico)$'
      message: the data plane `cilium` does not go with the network policy `{value}`
      tests:
        - pass: {networkProfile: {networkPolicy: cilium, networkDataPlane: cilium}}
          fail: {networkProfile: {networkPolicy: calico, networkDataPlane: cilium}}
    - path: networkProfile
      id: combination
      cel: >-
        self.networkPolicy != 'cilium' || has(self.ebpfDataPlane) || has(self.networkDataPlane) && self.networkDataPlane
        == 'cilium'
      message: 'the network policy `cilium` needs `networkDataPlane: cilium`'
      tests:
        - pass: {networkProfile: {networkPolicy: cilium, networkDataPlane: cilium}}
          fail: {networkProfile: {networkPolicy: cilium}}
    - path: defaultNodePool.podSubnetId
      when: {'@.networkProfile.networkPlugin': kubenet}
      id: combination
      forbidden: true
      tests:
        - pass: {defaultNodePool: {}, networkProfile: {networkPlugin: kubenet}}
          fail: {defaultNodePool: {podSubnetId: a}, networkProfile: {networkPlugin: kubenet}}
    - path: defaultNodePool.podSubnetId
      when: {'@.networkProfile.networkPluginMode': overlay}
      id: combination
      forbidden: true
      tests:
        - pass: {defaultNodePool: {}, networkProfile: {networkPluginMode: overlay}}
          fail: {defaultNodePool: {podSubnetId: a}, networkProfile: {networkPluginMode: overlay}}
    - path: defaultNodePool.vnetSubnetId
      when: {'@.networkProfile.outboundType': [userDefinedRouting, userAssignedNATGateway]}
      required: true
      tests:
        - pass: {defaultNodePool: {vnetSubnetId: a}, networkProfile: {outboundType: userDefinedRouting}}
          fail: {defaultNodePool: {}, networkProfile: {outboundType: userDefinedRouting}}
    - path: networkProfile.loadBalancerProfile.outboundPortsAllocated
      multipleOf: 8
      tests:
        - pass: {networkProfile: {loadBalancerProfile: {outboundPortsAllocated: 1024}}}
          fail: {networkProfile: {loadBalancerProfile: {outboundPortsAllocated: 1001}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-aks-cluster-provider}
spec:
  targets:
    - {group: containerservice.azure.upbound.io, kind: KubernetesCluster}
    - {group: containerservice.azure.m.upbound.io, kind: KubernetesCluster}
  source: the Azure Terraform provider (azurerm_kubernetes_cluster)
  refusedBy: the provider
  rules:
    - path: defaultNodePool.minCount
      when: {maxCount: {above: 0}}
      atMost: maxCount
      tests:
        - {pass: {defaultNodePool: {minCount: 1, maxCount: 3}}, fail: {defaultNodePool: {minCount: 5, maxCount: 3}}}
    - path: defaultNodePool
      id: combination
      cel: >-
        !(has(self.minCount) && self.minCount > 0 || has(self.maxCount) && self.maxCount > 0) ||
        has(self.autoScalingEnabled) && self.autoScalingEnabled || has(self.enableAutoScaling) && self.enableAutoScaling
      message: '`minCount` and `maxCount` are set while the autoscaler is off'
      help: 'set `autoScalingEnabled: true`, or keep only `nodeCount`'
      tests:
        - {pass: {defaultNodePool: {autoScalingEnabled: true, maxCount: 3}}, fail: {defaultNodePool: {maxCount: 3}}}
    - paths: [defaultNodePool.minCount, defaultNodePool.maxCount]
      when: {autoScalingEnabled: true}
      required: true
      tests:
        - pass: {defaultNodePool: {minCount: 1, autoScalingEnabled: true, maxCount: 1}}
          fail: {defaultNodePool: {autoScalingEnabled: true}}
    - paths: [defaultNodePool.minCount, defaultNodePool.maxCount]
      when: {autoScalingEnabled: true}
      range: {min: 1}
      tests:
        - pass: {defaultNodePool: {minCount: 1, autoScalingEnabled: true}}
          fail: {defaultNodePool: {minCount: 0, autoScalingEnabled: true}}
    - path: defaultNodePool.nodeCount
      when: {autoScalingEnabled: true}
      atMost: maxCount
      createOnly: true
      tests:
        - pass: {defaultNodePool: {nodeCount: 3, autoScalingEnabled: true, maxCount: 3}}
          fail: {defaultNodePool: {nodeCount: 5, autoScalingEnabled: true, maxCount: 3}}
    - path: defaultNodePool.nodeCount
      when: {autoScalingEnabled: true, nodeCount: {above: 0}}
      atLeast: minCount
      createOnly: true
      tests:
        - pass: {defaultNodePool: {nodeCount: 3, autoScalingEnabled: true, minCount: 2}}
          fail: {defaultNodePool: {nodeCount: 1, autoScalingEnabled: true, minCount: 2}}
    - path: workloadIdentityEnabled
      when: {oidcIssuerEnabled: {not: true}}
      id: combination
      allowed: [false]
      createOnly: true
      message: 'workload identity needs `oidcIssuerEnabled: true`'
      tests: [{pass: {workloadIdentityEnabled: false}, fail: {workloadIdentityEnabled: true}}]
    - path: costAnalysisEnabled
      when: {skuTier: {not: [Standard, Premium]}}
      id: combination
      allowed: [false]
      message: cost analysis needs the `skuTier` `Standard` or `Premium`
      tests: [{pass: {costAnalysisEnabled: false}, fail: {costAnalysisEnabled: true}}]
    - path: nodeOsUpgradeChannel
      when: {automaticUpgradeChannel: node-image}
      id: combination
      allowed: [NodeImage]
      tests:
        - pass: {nodeOsUpgradeChannel: NodeImage, automaticUpgradeChannel: node-image}
          fail: {nodeOsUpgradeChannel: None, automaticUpgradeChannel: node-image}
    - path: privateDnsZoneId
      when: {identity.type: SystemAssigned, servicePrincipal: {set: false}}
      id: combination
      unlike: '^/'
      message: a private DNS zone of your own needs a `UserAssigned` identity
      tests:
        - pass: {privateDnsZoneId: System, identity: {type: SystemAssigned}}
          fail: {privateDnsZoneId: /subscriptions/0, identity: {type: SystemAssigned}}
    - path: dnsPrefixPrivateCluster
      requires: {privateClusterEnabled: true}
      tests:
        - {pass: {dnsPrefixPrivateCluster: shop, privateClusterEnabled: true}, fail: {dnsPrefixPrivateCluster: shop}}
    - path: networkProfile.podCidr
      when: {networkPlugin: azure, networkPluginMode: {set: false}}
      id: combination
      forbidden: true
      createOnly: true
      help: 'set `networkPluginMode: overlay`, or let the pods take addresses from the subnet'
      tests:
        - pass: {networkProfile: {networkPlugin: azure}}
          fail: {networkProfile: {podCidr: '10.244.0.0/16', networkPlugin: azure}}
    - path: networkProfile.dnsServiceIp
      when: {serviceCidrs: {set: false}}
      requires: [serviceCidr]
      createOnly: true
      tests:
        - pass: {networkProfile: {dnsServiceIp: '10.0.0.10', serviceCidr: '10.0.0.0/16'}}
          fail: {networkProfile: {dnsServiceIp: '10.0.0.10'}}
    - path: networkProfile.serviceCidr
      requires: [dnsServiceIp]
      createOnly: true
      tests:
        - pass: {networkProfile: {serviceCidr: '10.0.0.0/16', dnsServiceIp: '10.0.0.10'}}
          fail: {networkProfile: {serviceCidr: '10.0.0.0/16'}}
    - path: networkProfile.networkMode
      when: {networkPlugin: [kubenet, none]}
      id: combination
      forbidden: true
      tests:
        - pass: {networkProfile: {networkPlugin: kubenet}}
          fail: {networkProfile: {networkMode: transparent, networkPlugin: kubenet}}
    - paths: [networkProfile.loadBalancerProfile, networkProfile.natGatewayProfile]
      when: {loadBalancerSku: basic}
      id: combination
      forbidden: true
      createOnly: true
      tests:
        - pass: {networkProfile: {loadBalancerSku: basic}}
          fail: {networkProfile: {loadBalancerProfile: {idleTimeoutInMinutes: 4}, loadBalancerSku: basic}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-aks-node-pool-limits}
spec:
  targets:
    - {group: containerservice.azure.upbound.io, kind: KubernetesClusterNodePool}
    - {group: containerservice.azure.m.upbound.io, kind: KubernetesClusterNodePool}
  source: Azure Kubernetes Service's documentation (node pools)
  refusedBy: Azure
  rules:
    - {path: vmSize, is: azure.VmSize}
    - path: maxPods
      when: {maxPods: {above: 0}}
      range: {min: 10}
      message: '`maxPods` must be at least 10, and is `{value}`'
      tests: [{pass: {maxPods: 10}, fail: {maxPods: 9}}]
    - path: maxPods
      when: {maxPods: {above: 0}}
      range: {max: 250}
      severity: warning
      message: '`maxPods` must be at most 250, and is `{value}`'
      help: only a cluster with a network plugin of your own may take more
      tests: [{pass: {maxPods: 250}, fail: {maxPods: 251}}]
    - path: osDiskSizeGb
      range: {min: 0, max: 2048}
      tests: [{pass: {osDiskSizeGb: 2048}, fail: {osDiskSizeGb: 2049}}]
    - path: orchestratorVersion
      id: format
      pattern: '^v?[0-9]+\.[0-9]+'
      message: '`{value}` is not a version of Kubernetes'
      help: write it like `"1.33"` or `1.33.2`
      tests: [{pass: {orchestratorVersion: '1.33'}, fail: {orchestratorVersion: latest}}]
    - path: upgradeSettings.maxSurge
      format: int-or-percent
      tests: [{pass: {upgradeSettings: {maxSurge: '33%'}}, fail: {upgradeSettings: {maxSurge: '0.5'}}}]
    - path: nodeLabels
      id: label
      keys: true
      unlike: '^kubernetes\.azure\.com/'
      exceptValues: /scalesetpriority$
      severity: warning
      message: the prefix of `{value}` is kept for the labels that AKS sets
      tests:
        - pass: {nodeLabels: {kubernetes.azure.com/scalesetpriority: spot}}
          fail: {nodeLabels: {kubernetes.azure.com/team: a}}
    - path: podSubnetId
      requires: [vnetSubnetId]
      tests: [{pass: {podSubnetId: a, vnetSubnetId: b}, fail: {podSubnetId: a}}]
    - path: $.externalName
      when: {'@.osType': Windows}
      id: resource-name
      length: {max: 6}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: win1}, spec: {forProvider: {osType: Windows}}}
          fail: {apiVersion: a/v1, metadata: {name: windows}, spec: {forProvider: {osType: Windows}}}
    - path: osType
      when: {mode: System}
      id: combination
      allowed: [Linux]
      ignoreCase: true
      tests: [{pass: {osType: Linux, mode: System}, fail: {osType: Windows, mode: System}}]
    - path: priority
      when: {mode: System}
      id: combination
      allowed: [Regular]
      ignoreCase: true
      tests: [{pass: {priority: Regular, mode: System}, fail: {priority: Spot, mode: System}}]
    - path: minCount
      when: {mode: System, autoScalingEnabled: true}
      range: {min: 1}
      severity: warning
      tests:
        - pass: {minCount: 1, mode: System, autoScalingEnabled: true}
          fail: {minCount: 0, mode: System, autoScalingEnabled: true}
    - path: osSku
      when: {osType: {not: Windows}}
      id: combination
      unlike: '^Windows'
      message: '`{value}` needs `osType: Windows`'
      tests: [{pass: {osSku: Ubuntu}, fail: {osSku: Windows2022}}]
    - path: osSku
      when: {osType: Windows}
      id: combination
      unlike: '^(Ubuntu|AzureLinux)'
      message: '`{value}` needs `osType: Linux`'
      tests: [{pass: {osSku: Windows2022, osType: Windows}, fail: {osSku: Ubuntu, osType: Windows}}]
    - path: nodeTaints[]
      id: format
      pattern: '(?i):(NoSchedule|PreferNoSchedule|NoExecute)$'
      message: the taint `{value}` does not end with an effect
      help: 'write it like `sku=gpu:NoSchedule`'
      tests: [{pass: {nodeTaints: ['sku=gpu:NoSchedule']}, fail: {nodeTaints: ['sku=gpu']}}]
    - path: nodeCount
      when: {autoScalingEnabled: true, maxCount: {above: 0}}
      atMost: maxCount
      severity: warning
      createOnly: true
      tests:
        - pass: {nodeCount: 3, autoScalingEnabled: true, maxCount: 3}
          fail: {nodeCount: 5, autoScalingEnabled: true, maxCount: 3}
    - path: nodeCount
      when: {autoScalingEnabled: true, nodeCount: {above: 0}}
      atLeast: minCount
      severity: warning
      createOnly: true
      tests:
        - pass: {nodeCount: 3, autoScalingEnabled: true, minCount: 2}
          fail: {nodeCount: 1, autoScalingEnabled: true, minCount: 2}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-aks-node-pool-provider}
spec:
  targets:
    - {group: containerservice.azure.upbound.io, kind: KubernetesClusterNodePool}
    - {group: containerservice.azure.m.upbound.io, kind: KubernetesClusterNodePool}
  source: the Azure Terraform provider (azurerm_kubernetes_cluster_node_pool)
  refusedBy: the provider
  rules:
    - path: minCount
      when: {maxCount: {above: 0}}
      atMost: maxCount
      tests: [{pass: {minCount: 1, maxCount: 3}, fail: {minCount: 5, maxCount: 3}}]
    - id: combination
      cel: >-
        !(has(self.minCount) && self.minCount > 0 || has(self.maxCount) && self.maxCount > 0) ||
        has(self.autoScalingEnabled) && self.autoScalingEnabled || has(self.enableAutoScaling) && self.enableAutoScaling
      message: '`minCount` and `maxCount` are set while the autoscaler is off'
      help: 'set `autoScalingEnabled: true`, or keep only `nodeCount`'
      tests: [{pass: {autoScalingEnabled: true, maxCount: 3}, fail: {maxCount: 3}}]
    - path: evictionPolicy
      when: {priority: {not: Spot}}
      id: combination
      forbidden: true
      message: '`evictionPolicy` needs `priority` to be `Spot`'
      tests: [{pass: {}, fail: {evictionPolicy: Delete}}]
    - path: spotMaxPrice
      when: {priority: {not: Spot}}
      id: combination
      range: {max: 0}
      message: '`spotMaxPrice` needs `priority: Spot`'
      tests: [{pass: {spotMaxPrice: -1}, fail: {spotMaxPrice: 0.5}}]
    - paths: [upgradeSettings.maxSurge, upgradeSettings.maxUnavailable]
      when: {'@.priority': Spot}
      id: combination
      forbidden: true
      tests: [{pass: {upgradeSettings: {}, priority: Spot}, fail: {upgradeSettings: {maxSurge: '10%'}, priority: Spot}}]
    - path: linuxOsConfig
      when: {osType: Windows}
      id: combination
      forbidden: true
      tests: [{pass: {osType: Windows}, fail: {linuxOsConfig: {swapFileSizeMb: 1}, osType: Windows}}]
