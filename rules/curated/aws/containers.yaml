apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-eks-version-type}
spec:
  targets: [{type: aws.EksVersion}]
  source: the Amazon EKS API's reference (CreateCluster)
  refusedBy: AWS
  rules:
    - pattern: '^[0-9]+\.[0-9]+$'
      message: '`{value}` is not a version of EKS'
      help: write the major and the minor version alone, like `"1.33"`
      tests: [{pass: '1.33', fail: '1.33.1'}]
    - unlike: '^1\.(1?[0-9]|2[0-7])$'
      createOnly: true
      severity: warning
      message: EKS no longer makes anything of version `{value}`
      tests: [{pass: '1.33', fail: '1.21'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-eks-names}
spec:
  targets:
    - {group: eks.aws.upbound.io, kind: Cluster}
    - {group: eks.aws.m.upbound.io, kind: Cluster}
    - {group: eks.aws.upbound.io, kind: NodeGroup}
    - {group: eks.aws.m.upbound.io, kind: NodeGroup}
    - {group: eks.aws.upbound.io, kind: FargateProfile}
    - {group: eks.aws.m.upbound.io, kind: FargateProfile}
  source: the Amazon EKS API's reference (CreateCluster, CreateNodegroup, CreateFargateProfile)
  refusedBy: AWS
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[A-Za-z0-9][A-Za-z0-9_-]*$'
      exceptValues: ':'
      message: '`{value}` is not a name that EKS takes'
      help: use letters, digits, `-` and `_`, with a letter or digit first
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-prod}}, fail: {apiVersion: a/v1, metadata: {name: shop.prod}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-eks-cluster}
spec:
  targets:
    - {group: eks.aws.upbound.io, kind: Cluster}
    - {group: eks.aws.m.upbound.io, kind: Cluster}
  source: the Amazon EKS API's reference (CreateCluster)
  refusedBy: AWS
  rules:
    - {path: version, is: aws.EksVersion}
    - {paths: [roleArn, computeConfig.nodeRoleArn], is: aws.RoleArn}
    - {path: vpcConfig.subnetIds, is: aws.SubnetId}
    - {path: vpcConfig.securityGroupIds, is: aws.SecurityGroupId}
    - path: vpcConfig.subnetIds
      items: {min: 2}
      when: {'@.outpostConfig': {set: false}}
      help: a cluster needs subnets in two zones
      tests: [{pass: {vpcConfig: {subnetIds: [subnet-0a, subnet-0b]}}, fail: {vpcConfig: {subnetIds: [subnet-0a]}}}]
    - path: vpcConfig.endpointPublicAccess
      requires: {endpointPrivateAccess: true}
      when: {endpointPublicAccess: false}
      message: the cluster has neither a public nor a private endpoint
      help: 'set `endpointPrivateAccess: true`'
      tests:
        - pass: {vpcConfig: {endpointPublicAccess: false, endpointPrivateAccess: true}}
          fail: {vpcConfig: {endpointPublicAccess: false}}
    - path: vpcConfig.publicAccessCidrs
      id: range
      unlike: '^(10|192\.168|172\.(1[6-9]|2[0-9]|3[01]))\.'
      when: {endpointPublicAccess: {not: false}}
      message: '`{value}` is a private range'
      help: list the public addresses that clients come from
      tests:
        - pass: {vpcConfig: {publicAccessCidrs: ['52.1.2.0/24']}}
          fail: {vpcConfig: {publicAccessCidrs: ['10.0.0.0/8']}}
    - path: kubernetesNetworkConfig.serviceIpv4Cidr
      prefixLength: {min: 12, max: 24}
      tests:
        - pass: {kubernetesNetworkConfig: {serviceIpv4Cidr: '172.20.0.0/16'}}
          fail: {kubernetesNetworkConfig: {serviceIpv4Cidr: '10.0.0.0/8'}}
    - path: kubernetesNetworkConfig.serviceIpv4Cidr
      id: range
      pattern: '^(10|100|192\.168|172\.(1[6-9]|2[0-9]|3[01]))\.'
      message: '`{value}` is not a private range'
      help: take one inside 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16
      tests:
        - pass: {kubernetesNetworkConfig: {serviceIpv4Cidr: '172.20.0.0/16'}}
          fail: {kubernetesNetworkConfig: {serviceIpv4Cidr: '172.32.0.0/16'}}
    - path: kubernetesNetworkConfig.serviceIpv4Cidr
      forbidden: true
      when: {ipFamily: ipv6}
      createOnly: true
      tests:
        - pass: {kubernetesNetworkConfig: {ipFamily: ipv6}}
          fail: {kubernetesNetworkConfig: {ipFamily: ipv6, serviceIpv4Cidr: '172.20.0.0/16'}}
    - path: computeConfig
      requires: {storageConfig.blockStorage.enabled: true, kubernetesNetworkConfig.elasticLoadBalancing.enabled: true}
      when: {computeConfig.enabled: true}
      help: Auto Mode turns on compute, storage and load balancing together
      tests:
        - pass:
            computeConfig: {enabled: true}
            storageConfig: {blockStorage: {enabled: true}}
            kubernetesNetworkConfig: {elasticLoadBalancing: {enabled: true}}
          fail: {computeConfig: {enabled: true}}
    - path: computeConfig
      requires: {bootstrapSelfManagedAddons: false}
      when: {computeConfig.enabled: true}
      createOnly: true
      severity: warning
      tests:
        - pass: {computeConfig: {enabled: true}, bootstrapSelfManagedAddons: false}
          fail: {computeConfig: {enabled: true}}
    - path: accessConfig.authenticationMode
      id: combination
      unlike: '^CONFIG_MAP$'
      when: {'@.computeConfig.enabled': true}
      message: Auto Mode needs access entries
      help: write `API` or `API_AND_CONFIG_MAP`
      tests:
        - pass: {computeConfig: {enabled: true}, accessConfig: {authenticationMode: API}}
          fail: {computeConfig: {enabled: true}, accessConfig: {authenticationMode: CONFIG_MAP}}
    - path: computeConfig.nodePools
      requires: [nodeRoleArn]
      when: {enabled: true}
      tests:
        - pass: {computeConfig: {enabled: true, nodePools: [system], nodeRoleArn: a}}
          fail: {computeConfig: {enabled: true, nodePools: [system]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-eks-node-group}
spec:
  targets:
    - {group: eks.aws.upbound.io, kind: NodeGroup}
    - {group: eks.aws.m.upbound.io, kind: NodeGroup}
  source: the Amazon EKS API's reference (CreateNodegroup)
  refusedBy: AWS
  rules:
    - {path: version, is: aws.EksVersion}
    - {path: nodeRoleArn, is: aws.RoleArn}
    - {path: subnetIds, is: aws.SubnetId}
    - {path: instanceTypes, is: aws.InstanceType}
    - {path: remoteAccess.sourceSecurityGroupIds, is: aws.SecurityGroupId}
    - path: scalingConfig.minSize
      atMost: maxSize
      tests: [{pass: {scalingConfig: {maxSize: 3, minSize: 2}}, fail: {scalingConfig: {maxSize: 3, minSize: 4}}}]
    # A size in `initProvider` is not sent again, so the bounds may have moved past it.
    - path: scalingConfig.desiredSize
      atMost: maxSize
      when: {$.spec.initProvider.scalingConfig.desiredSize: {set: false}}
      tests:
        - {pass: {scalingConfig: {maxSize: 3, desiredSize: 2}}, fail: {scalingConfig: {maxSize: 3, desiredSize: 4}}}
    - path: scalingConfig.desiredSize
      atLeast: minSize
      when: {$.spec.initProvider.scalingConfig.desiredSize: {set: false}}
      tests:
        - {pass: {scalingConfig: {minSize: 3, desiredSize: 4}}, fail: {scalingConfig: {minSize: 3, desiredSize: 2}}}
    - path: diskSize
      forbidden: true
      when: {launchTemplate: {set: true}, diskSize: {above: 0}}
      createOnly: true
      help: set the size in the launch template
      tests: [{pass: {launchTemplate: {name: web}}, fail: {launchTemplate: {name: web}, diskSize: 50}}]
    - path: launchTemplate
      forbids: [remoteAccess]
      help: set the key and the security groups in the launch template
      tests: [{pass: {launchTemplate: {name: web}}, fail: {launchTemplate: {name: web}, remoteAccess: {ec2SshKey: a}}}]
    - path: launchTemplate
      required: true
      when: {amiType: CUSTOM}
      tests: [{pass: {amiType: CUSTOM, launchTemplate: {name: web}}, fail: {amiType: CUSTOM}}]
    - path: instanceTypes
      id: combination
      unlike: '^(a1|t4g|[cmr][6-8]g[dn]?)\.'
      when: {amiType: {matches: x86_64}}
      message: '`{value}` has an Arm processor, and `amiType` is for x86'
      tests:
        - pass: {amiType: AL2023_x86_64_STANDARD, instanceTypes: [t3.large]}
          fail: {amiType: AL2023_x86_64_STANDARD, instanceTypes: [t4g.large]}
    - path: instanceTypes
      id: combination
      unlike: '^(t2|t3a?|[cmr][4-8][ai]?[dn]*(-flex)?)\.'
      when: {amiType: {matches: ARM_64}}
      message: '`{value}` has an x86 processor, and `amiType` is for Arm'
      tests:
        - pass: {amiType: AL2023_ARM_64_STANDARD, instanceTypes: [t4g.large]}
          fail: {amiType: AL2023_ARM_64_STANDARD, instanceTypes: [t3.large]}
    - path: amiType
      id: combination
      unlike: '^AL2_'
      when: {version: {matches: '^1\.(3[3-9]|[4-9][0-9])$'}}
      message: there is no image of Amazon Linux 2 after Kubernetes 1.32
      help: use an `AL2023_` or a `BOTTLEROCKET_` type
      tests: [{pass: {version: '1.33', amiType: AL2023_x86_64_STANDARD}, fail: {version: '1.33', amiType: AL2_x86_64}}]
    - path: labels
      id: label
      keys: true
      format: qualified-name
      tests: [{pass: {labels: {team: a}}, fail: {labels: {'my team': a}}}]
    - path: labels.*
      id: label
      format: label-value
      tests: [{pass: {labels: {team: a}}, fail: {labels: {team: 'a b'}}}]
    - path: labels
      id: label
      unlike: '^(kubernetes\.io|k8s\.io|eks\.amazonaws\.com)/'
      keys: true
      severity: warning
      message: the label `{value}` has a reserved prefix
      tests: [{pass: {labels: {team: a}}, fail: {labels: {k8s.io/team: a}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-eks-addon}
spec:
  targets:
    - {group: eks.aws.upbound.io, kind: Addon}
    - {group: eks.aws.m.upbound.io, kind: Addon}
  source: the Amazon EKS API's reference (CreateAddon)
  refusedBy: AWS
  rules:
    - {paths: [serviceAccountRoleArn, 'podIdentityAssociation[].roleArn'], is: aws.RoleArn}
    - path: addonVersion
      pattern: '^v?[0-9]'
      message: '`{value}` is not an add-on''s version'
      help: write it like `v1.19.0-eksbuild.1`, or leave it out for the default
      tests: [{pass: {addonVersion: v1.19.0-eksbuild.1}, fail: {addonVersion: latest}}]
    - path: addonVersion
      pattern: '^v.*-eksbuild'
      forValues: '^v?[0-9]'
      severity: warning
      message: '`{value}` is not written as EKS writes an add-on''s versions'
      help: write it like `v1.19.0-eksbuild.1`
      tests: [{pass: {addonVersion: v1.19.0-eksbuild.1}, fail: {addonVersion: '1.19.0'}}]
    - path: addonName
      unlike: '^(ebs-csi(-driver)?|efs-csi(-driver)?|core-dns|(aws|amazon)-vpc-cni|pod-identity-agent)$'
      severity: warning
      message: EKS has no add-on called `{value}`
      help: >-
        its own include `vpc-cni`, `coredns`, `aws-ebs-csi-driver`, `aws-efs-csi-driver` and `eks-pod-identity-agent`
      tests: [{pass: {addonName: coredns}, fail: {addonName: core-dns}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-eks-fargate-profile}
spec:
  targets:
    - {group: eks.aws.upbound.io, kind: FargateProfile}
    - {group: eks.aws.m.upbound.io, kind: FargateProfile}
  source: the Amazon EKS API's reference (CreateFargateProfile)
  refusedBy: AWS
  rules:
    - {path: podExecutionRoleArn, is: aws.RoleArn}
    - {path: subnetIds, is: aws.SubnetId}
    - path: selector
      items: {max: 5}
      severity: warning
      tests:
        - pass: {selector: [{namespace: a}]}
          fail:
            selector: [{namespace: a}, {namespace: b}, {namespace: c}, {namespace: d}, {namespace: e}, {namespace: f}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-eks-principals}
spec:
  targets:
    - {group: eks.aws.upbound.io, kind: AccessEntry}
    - {group: eks.aws.m.upbound.io, kind: AccessEntry}
    - {group: eks.aws.upbound.io, kind: AccessPolicyAssociation}
    - {group: eks.aws.m.upbound.io, kind: AccessPolicyAssociation}
  source: the Amazon EKS API's reference (CreateAccessEntry)
  refusedBy: AWS
  rules:
    - path: principalArn
      id: arn
      pattern: '^arn:[^:]+:(iam::|sts::[0-9]+:federated-user/)'
      message: '`{value}` is not the ARN of an IAM role or user'
      help: for a session, give its role's ARN
      tests:
        - pass: {principalArn: 'arn:aws:iam::123456789012:role/a'}
          fail: {principalArn: 'arn:aws:sts::123456789012:assumed-role/a/b'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-eks-access-entry}
spec:
  targets:
    - {group: eks.aws.upbound.io, kind: AccessEntry}
    - {group: eks.aws.m.upbound.io, kind: AccessEntry}
  source: the Amazon EKS user guide (create access entries)
  refusedBy: AWS
  rules:
    - path: kubernetesGroups
      unlike: '^system:'
      when: {type: {not: [EC2, EC2_LINUX, EC2_WINDOWS, FARGATE_LINUX, HYBRID_LINUX, HYPERPOD_LINUX]}}
      message: the group `{value}` starts with `system:`
      help: for an administrator, associate `AmazonEKSClusterAdminPolicy`
      tests: [{pass: {kubernetesGroups: [admins]}, fail: {kubernetesGroups: ['system:masters']}}]
    - path: userName
      unlike: '^(system|eks|aws|amazon|iam):'
      when: {type: {not: [EC2, EC2_LINUX, EC2_WINDOWS, FARGATE_LINUX, HYBRID_LINUX, HYPERPOD_LINUX]}}
      message: the user name `{value}` has a reserved prefix
      tests: [{pass: {userName: admin}, fail: {userName: 'system:admin'}}]
    - paths: [kubernetesGroups, userName]
      forbidden: true
      # EKS fills these in, so an entry that exists has them.
      when:
        type: [EC2_LINUX, EC2_WINDOWS, FARGATE_LINUX]
        '$.metadata.annotations[crossplane.io/external-name]': {set: false}
      createOnly: true
      tests:
        - {pass: {type: EC2_LINUX}, fail: {type: EC2_LINUX, kubernetesGroups: [admins]}}
        - pass:
            apiVersion: a/v1
            metadata: {name: a, annotations: {crossplane.io/external-name: b}}
            spec: {forProvider: {type: EC2_LINUX, kubernetesGroups: ['system:nodes']}}
    - path: principalArn
      id: arn
      unlike: ':user/'
      when: {type: [EC2, EC2_LINUX, EC2_WINDOWS, FARGATE_LINUX, HYBRID_LINUX]}
      message: the entry of a node needs a role, not a user
      tests:
        - pass: {type: EC2, principalArn: 'arn:aws:iam::123456789012:role/a'}
          fail: {type: EC2, principalArn: 'arn:aws:iam::123456789012:user/a'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-eks-access-policy-association}
spec:
  targets:
    - {group: eks.aws.upbound.io, kind: AccessPolicyAssociation}
    - {group: eks.aws.m.upbound.io, kind: AccessPolicyAssociation}
  source: the Amazon EKS API's reference (AssociateAccessPolicy)
  refusedBy: AWS
  rules:
    - path: policyArn
      id: arn
      pattern: '^arn:[^:]+:eks:[^:]*:[^:]*:cluster-access-policy/'
      message: '`{value}` is not the ARN of an access policy of EKS'
      help: write it like `arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy`
      tests:
        - pass: {policyArn: 'arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy'}
          fail: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSClusterPolicy'}
    - path: accessScope.type
      allowed: [cluster, namespace]
      ignoreCase: true
      tests: [{pass: {accessScope: {type: cluster}}, fail: {accessScope: {type: namespaces}}}]
    - path: accessScope.namespaces
      required: true
      when: {type: namespace}
      tests: [{pass: {accessScope: {type: namespace, namespaces: [shop]}}, fail: {accessScope: {type: namespace}}}]
    - path: accessScope.namespaces
      forbidden: true
      when: {type: cluster}
      tests: [{pass: {accessScope: {type: cluster}}, fail: {accessScope: {type: cluster, namespaces: [shop]}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-eks-pod-identity-association}
spec:
  targets:
    - {group: eks.aws.upbound.io, kind: PodIdentityAssociation}
    - {group: eks.aws.m.upbound.io, kind: PodIdentityAssociation}
  source: the Amazon EKS API's reference (CreatePodIdentityAssociation)
  refusedBy: AWS
  rules:
    - {paths: [roleArn, targetRoleArn], is: aws.RoleArn}
    - path: namespace
      format: dns-label
      severity: warning
      tests: [{pass: {namespace: shop}, fail: {namespace: '*'}}]
    - path: serviceAccount
      format: dns-subdomain
      severity: warning
      tests: [{pass: {serviceAccount: web}, fail: {serviceAccount: 'shop:web'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-ecs-names}
spec:
  targets:
    - {group: ecs.aws.upbound.io, kind: Cluster}
    - {group: ecs.aws.m.upbound.io, kind: Cluster}
    - {group: ecs.aws.upbound.io, kind: Service}
    - {group: ecs.aws.m.upbound.io, kind: Service}
  source: the Amazon ECS API's reference (CreateCluster, CreateService)
  refusedBy: AWS
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[A-Za-z0-9_-]+$'
      exceptValues: '[:/]'
      message: '`{value}` is not a name that ECS takes'
      help: use letters, digits, `-` and `_`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-ecs-capacity-provider}
spec:
  targets:
    - {group: ecs.aws.upbound.io, kind: CapacityProvider}
    - {group: ecs.aws.m.upbound.io, kind: CapacityProvider}
  source: the Amazon ECS API's reference (CreateCapacityProvider)
  refusedBy: AWS
  rules:
    - path: $.externalName
      id: resource-name
      unlike: '^(aws|ecs|fargate)'
      message: a capacity provider's name cannot start with `aws`, `ecs` or `fargate`
      tests: [{pass: {apiVersion: a/v1, metadata: {name: spot}}, fail: {apiVersion: a/v1, metadata: {name: ecs-spot}}}]
    - path: autoScalingGroupProvider.managedScaling.minimumScalingStepSize
      atMost: maximumScalingStepSize
      when: {maximumScalingStepSize: {above: 0}}
      tests:
        - pass: {autoScalingGroupProvider: {managedScaling: {maximumScalingStepSize: 3, minimumScalingStepSize: 2}}}
          fail: {autoScalingGroupProvider: {managedScaling: {maximumScalingStepSize: 3, minimumScalingStepSize: 4}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-ecs-service}
spec:
  targets:
    - {group: ecs.aws.upbound.io, kind: Service}
    - {group: ecs.aws.m.upbound.io, kind: Service}
  source: the Amazon ECS API's reference (CreateService)
  refusedBy: AWS
  rules:
    - {path: networkConfiguration.subnets, is: aws.SubnetId}
    - {path: networkConfiguration.securityGroups, is: aws.SecurityGroupId}
    - {path: 'loadBalancer[].targetGroupArn', is: aws.TargetGroupArn}
    - path: desiredCount
      range: {min: 0}
      tests: [{pass: {desiredCount: 0}, fail: {desiredCount: -1}}]
    - path: networkConfiguration
      required: true
      when: {launchType: FARGATE, deploymentController.type: {not: EXTERNAL}}
      tests: [{pass: {launchType: FARGATE, networkConfiguration: {subnets: [subnet-0a]}}, fail: {launchType: FARGATE}}]
    - path: schedulingStrategy
      id: combination
      unlike: '^DAEMON$'
      when: {launchType: FARGATE}
      message: Fargate runs no daemons
      tests:
        - pass: {launchType: FARGATE, schedulingStrategy: REPLICA}
          fail: {launchType: FARGATE, schedulingStrategy: DAEMON}
    - paths: [placementConstraints, orderedPlacementStrategy]
      forbidden: true
      when: {launchType: FARGATE}
      tests:
        - {pass: {launchType: FARGATE}, fail: {launchType: FARGATE, placementConstraints: [{type: distinctInstance}]}}
    - path: capacityProviderStrategy
      forbidden: true
      when: {launchType: [FARGATE, EC2, EXTERNAL]}
      createOnly: true
      help: set one of the two
      tests:
        - pass: {launchType: FARGATE}
          fail: {launchType: FARGATE, capacityProviderStrategy: [{capacityProvider: FARGATE_SPOT}]}
    - path: networkConfiguration.assignPublicIp
      forbids: {assignPublicIp: true}
      when: {'@.launchType': EC2}
      message: a task of the launch type `EC2` cannot have a public address
      tests:
        - pass: {launchType: EC2, networkConfiguration: {assignPublicIp: false}}
          fail: {launchType: EC2, networkConfiguration: {assignPublicIp: true}}
    - path: platformVersion
      forbidden: true
      when: {launchType: EC2}
      createOnly: true
      tests: [{pass: {launchType: EC2}, fail: {launchType: EC2, platformVersion: LATEST}}]
    - path: loadBalancer[]
      exactlyOneOf: [elbName, targetGroupArn]
      tests: [{pass: {loadBalancer: [{elbName: a}]}, fail: {loadBalancer: [{containerPort: 80}]}}]
    - path: deploymentMinimumHealthyPercent
      range: {min: 0, max: 100}
      severity: warning
      tests: [{pass: {deploymentMinimumHealthyPercent: 100}, fail: {deploymentMinimumHealthyPercent: 101}}]
    - path: deploymentMaximumPercent
      range: {min: 100}
      when: {schedulingStrategy: {not: DAEMON}, deploymentMaximumPercent: {above: 0}}
      severity: warning
      tests: [{pass: {deploymentMaximumPercent: 100}, fail: {deploymentMaximumPercent: 99}}]
    - path: capacityProviderStrategy
      id: combination
      cel: self.filter(s, has(s.base) && s.base > 0).size() <= 1
      message: more than one capacity provider has a `base`
      tests:
        - pass: {capacityProviderStrategy: [{base: 1}, {weight: 1}]}
          fail: {capacityProviderStrategy: [{base: 1}, {base: 2}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-container-list-type}
spec:
  targets: [{type: aws.ContainerList}]
  source: the AWS Terraform provider (aws_ecs_task_definition)
  rules:
    - id: container-definition
      type: [array]
      help: write a list of containers, also for one
      tests: [{pass: [{name: web}], fail: {name: web}}]
    - {is: aws.ContainerShape}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-container-shape-type}
spec:
  targets: [{type: aws.ContainerShape}]
  source: the AWS Terraform provider (aws_ecs_task_definition)
  rules:
    - path: environment[].value
      id: container-definition
      type: [string]
      help: put the value in quotes
      tests: [{pass: {environment: [{value: '80'}]}, fail: {environment: [{value: 80}]}}]
    - paths: [environment, secrets, portMappings, command, entryPoint]
      id: container-definition
      type: [array]
      tests: [{pass: {environment: [{name: A}]}, fail: {environment: {A: b}}}]
    - paths: [cpu, memory, memoryReservation, 'portMappings[].containerPort', 'portMappings[].hostPort']
      id: container-definition
      type: [number]
      help: leave out the quotes
      tests: [{pass: {cpu: 256}, fail: {cpu: '256'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-container-definitions-type}
spec:
  targets: [{type: aws.ContainerDefinitions}]
  source: the Amazon ECS API's reference (ContainerDefinition)
  refusedBy: AWS
  rules:
    - {is: aws.Container}
    - id: container-definition
      cel: type(self) != list || self.exists(c, !has(c.essential) || c.essential != false)
      message: no container is essential
      tests: [{pass: [{name: a}], fail: [{name: a, essential: false}]}]
    - id: container-definition
      cel: type(self) != list || self.all(a, !has(a.name) || self.exists_one(b, has(b.name) && b.name == a.name))
      message: two containers have the same name
      tests: [{pass: [{name: a}, {name: b}], fail: [{name: a}, {name: a}]}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-container-type}
spec:
  targets: [{type: aws.Container}]
  source: the Amazon ECS API's reference (ContainerDefinition)
  refusedBy: AWS
  rules:
    # The provider also reads keys that start with a capital.
    - id: container-definition
      atLeastOneOf: [name, Name]
      message: a container has no `name`
      tests: [{pass: {name: web}, fail: {cpu: 1}}]
    - id: container-definition
      atLeastOneOf: [image, Image]
      message: a container has no `image`
      tests: [{pass: {image: web}, fail: {cpu: 1}}]
    - path: name
      id: container-definition
      pattern: '^[A-Za-z0-9_-]+$'
      message: '`{value}` is not a container''s name'
      help: use letters, digits, `-` and `_`
      tests: [{pass: {name: web}, fail: {name: web.app}}]
    - path: memoryReservation
      id: container-definition
      atMost: memory
      when: {memory: {above: 0}}
      tests: [{pass: {memory: 512, memoryReservation: 256}, fail: {memory: 256, memoryReservation: 512}}]
    - paths: ['portMappings[].containerPort', 'portMappings[].hostPort']
      id: container-definition
      range: {min: 0, max: 65535}
      tests: [{pass: {portMappings: [{containerPort: 80}]}, fail: {portMappings: [{containerPort: 80800}]}}]
    - path: healthCheck.interval
      id: container-definition
      range: {min: 5, max: 300}
      tests: [{pass: {healthCheck: {interval: 5}}, fail: {healthCheck: {interval: 301}}}]
    - path: healthCheck.retries
      id: container-definition
      range: {min: 1, max: 10}
      tests: [{pass: {healthCheck: {retries: 1}}, fail: {healthCheck: {retries: 11}}}]
    - path: healthCheck.startPeriod
      id: container-definition
      range: {min: 0, max: 300}
      severity: warning
      tests: [{pass: {healthCheck: {startPeriod: 0}}, fail: {healthCheck: {startPeriod: 301}}}]
    - path: healthCheck.timeout
      id: container-definition
      range: {min: 2, max: 120}
      severity: warning
      tests: [{pass: {healthCheck: {timeout: 2}}, fail: {healthCheck: {timeout: 121}}}]
    - path: logConfiguration
      id: container-definition
      allOrNone: [logDriver, options.awslogs-group, options.awslogs-region]
      when: {logDriver: awslogs, Options: {set: false}}
      message: the driver `awslogs` lacks the option `awslogs-group` or `awslogs-region`
      tests:
        - pass: {logConfiguration: {logDriver: awslogs, options: {awslogs-group: a, awslogs-region: eu-west-1}}}
          fail: {logConfiguration: {logDriver: awslogs, options: {awslogs-group: a}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-awsvpc-containers-type}
spec:
  targets: [{type: aws.AwsvpcContainers}]
  source: the Amazon ECS API's reference (PortMapping, ContainerDefinition)
  refusedBy: AWS
  rules:
    - {is: aws.AwsvpcContainer}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-awsvpc-container-type}
spec:
  targets: [{type: aws.AwsvpcContainer}]
  source: the Amazon ECS API's reference (PortMapping, ContainerDefinition)
  refusedBy: AWS
  rules:
    - path: portMappings[]
      id: container-definition
      cel: '!has(self.hostPort) || self.hostPort == 0 || self.hostPort == self.containerPort'
      message: in this network mode, `hostPort` cannot differ from `containerPort`
      tests:
        - pass: {portMappings: [{containerPort: 80, hostPort: 80}]}
          fail: {portMappings: [{containerPort: 80, hostPort: 8080}]}
    - path: links
      id: container-definition
      forbidden: true
      message: only the network mode `bridge` has links
      tests: [{pass: {name: a}, fail: {links: [b]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-fargate-containers-type}
spec:
  targets: [{type: aws.FargateContainers}]
  source: the Amazon ECS developer guide (task definition differences for Fargate)
  refusedBy: AWS
  rules:
    - {is: aws.FargateContainer}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-fargate-container-type}
spec:
  targets: [{type: aws.FargateContainer}]
  source: the Amazon ECS developer guide (task definition differences for Fargate)
  refusedBy: AWS
  rules:
    - path: privileged
      id: container-definition
      forbids: {privileged: true}
      message: Fargate runs no privileged containers
      tests: [{pass: {privileged: false}, fail: {privileged: true}}]
    - path: logConfiguration.logDriver
      id: container-definition
      unlike: '^(json-file|syslog|journald|gelf)$'
      message: Fargate lacks the log driver `{value}`
      help: use `awslogs`, `awsfirelens` or `splunk`
      tests: [{pass: {logConfiguration: {logDriver: awslogs}}, fail: {logConfiguration: {logDriver: json-file}}}]
    - path: logConfiguration.options
      id: container-definition
      requires: [options.awslogs-stream-prefix]
      when: {logDriver: awslogs}
      message: on Fargate, the driver `awslogs` needs the option `awslogs-stream-prefix`
      tests:
        - pass: {logConfiguration: {logDriver: awslogs, options: {awslogs-stream-prefix: a}}}
          fail: {logConfiguration: {logDriver: awslogs, options: {awslogs-group: a}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-sized-containers-type}
spec:
  targets: [{type: aws.SizedContainers}]
  source: the Amazon ECS API's reference (ContainerDefinition)
  refusedBy: AWS
  rules:
    - {is: aws.SizedContainer}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-sized-container-type}
spec:
  targets: [{type: aws.SizedContainer}]
  source: the Amazon ECS API's reference (ContainerDefinition)
  refusedBy: AWS
  rules:
    - id: container-definition
      atLeastOneOf: [memory, memoryReservation, Memory, MemoryReservation]
      severity: warning
      message: neither the task nor this container says how much memory it takes
      tests: [{pass: {memory: 512}, fail: {name: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-ecs-task-definition}
spec:
  targets:
    - {group: ecs.aws.upbound.io, kind: TaskDefinition}
    - {group: ecs.aws.m.upbound.io, kind: TaskDefinition}
  source: the Amazon ECS API's reference (RegisterTaskDefinition)
  refusedBy: AWS
  rules:
    - {path: containerDefinitions, holds: aws.ContainerList}
    - {path: containerDefinitions, holds: aws.ContainerDefinitions}
    - {path: containerDefinitions, holds: aws.AwsvpcContainers, when: {networkMode: [awsvpc, host]}}
    - {path: containerDefinitions, holds: aws.FargateContainers, when: {requiresCompatibilities: FARGATE}}
    - {path: containerDefinitions, holds: aws.SizedContainers, when: {memory: {set: false}}}
    - path: family
      id: resource-name
      pattern: '^[A-Za-z0-9_-]+$'
      message: '`{value}` is not a family''s name'
      help: use letters, digits, `-` and `_`
      tests: [{pass: {family: shop-web}, fail: {family: shop.web}}]
    - paths: [cpu, memory, networkMode]
      required: true
      when: {requiresCompatibilities: FARGATE}
      tests:
        - pass: {requiresCompatibilities: [FARGATE], cpu: '256', memory: '512', networkMode: awsvpc}
          fail: {requiresCompatibilities: [FARGATE]}
    - path: networkMode
      allowed: [awsvpc]
      when: {requiresCompatibilities: FARGATE}
      help: Fargate has no other network mode
      tests:
        - pass: {requiresCompatibilities: [FARGATE], networkMode: awsvpc}
          fail: {requiresCompatibilities: [FARGATE], networkMode: bridge}
    - path: cpu
      pattern: '(?i)^\s*[0-9.]+\s*(vcpus?)?\s*$'
      message: '`{value}` is not an amount of CPU'
      help: write units, like `"512"`, or `0.5 vCPU`
      tests: [{pass: {cpu: '256'}, fail: {cpu: '500m'}}]
    - path: memory
      unlike: '(?i)[0-9] *[mg]i$'
      message: '`{value}` is not an amount of memory'
      help: write MiB, like `"512"`, or `2 GB`
      tests: [{pass: {memory: '512'}, fail: {memory: '512Mi'}}]
    - path: cpu
      known: ['256', '512', '1024', '2048', '4096', '8192', '16384', '32768']
      forValues: '^[0-9]+$'
      when: {requiresCompatibilities: FARGATE}
      tests:
        - pass: {requiresCompatibilities: [FARGATE], cpu: '256'}
          fail: {requiresCompatibilities: [FARGATE], cpu: '300'}
    - path: memory
      id: combination
      allowed: ['512', '1024', '2048']
      forValues: '^[0-9]+$'
      when: {requiresCompatibilities: FARGATE, cpu: '256'}
      message: Fargate has no task of 256 CPU units and `{value}` MiB
      help: with this `cpu`, write 512, 1024 or 2048
      tests:
        - pass: {requiresCompatibilities: [FARGATE], cpu: '256', memory: '512'}
          fail: {requiresCompatibilities: [FARGATE], cpu: '256', memory: '256'}
    - path: memory
      id: combination
      allowed: ['1024', '2048', '3072', '4096']
      forValues: '^[0-9]+$'
      when: {requiresCompatibilities: FARGATE, cpu: '512'}
      message: Fargate has no task of 512 CPU units and `{value}` MiB
      help: with this `cpu`, write 1024 to 4096 in steps of 1024
      tests:
        - pass: {requiresCompatibilities: [FARGATE], cpu: '512', memory: '1024'}
          fail: {requiresCompatibilities: [FARGATE], cpu: '512', memory: '512'}
    - path: memory
      id: combination
      allowed: ['2048', '3072', '4096', '5120', '6144', '7168', '8192']
      forValues: '^[0-9]+$'
      when: {requiresCompatibilities: FARGATE, cpu: '1024'}
      message: Fargate has no task of 1024 CPU units and `{value}` MiB
      help: with this `cpu`, write 2048 to 8192 in steps of 1024
      tests:
        - pass: {requiresCompatibilities: [FARGATE], cpu: '1024', memory: '2048'}
          fail: {requiresCompatibilities: [FARGATE], cpu: '1024', memory: '1024'}
    - path: memory
      id: combination
      allowed:
        ['4096', '5120', '6144', '7168', '8192', '9216', '10240', '11264', '12288', '13312', '14336', '15360', '16384']
      forValues: '^[0-9]+$'
      when: {requiresCompatibilities: FARGATE, cpu: '2048'}
      message: Fargate has no task of 2048 CPU units and `{value}` MiB
      help: with this `cpu`, write 4096 to 16384 in steps of 1024
      tests:
        - pass: {requiresCompatibilities: [FARGATE], cpu: '2048', memory: '4096'}
          fail: {requiresCompatibilities: [FARGATE], cpu: '2048', memory: '2048'}
    - path: memory
      id: combination
      allowed:
        ['8192', '9216', '10240', '11264', '12288', '13312', '14336', '15360', '16384', '17408', '18432', '19456',
         '20480', '21504', '22528', '23552', '24576', '25600', '26624', '27648', '28672', '29696', '30720']
      forValues: '^[0-9]+$'
      when: {requiresCompatibilities: FARGATE, cpu: '4096'}
      message: Fargate has no task of 4096 CPU units and `{value}` MiB
      help: with this `cpu`, write 8192 to 30720 in steps of 1024
      tests:
        - pass: {requiresCompatibilities: [FARGATE], cpu: '4096', memory: '8192'}
          fail: {requiresCompatibilities: [FARGATE], cpu: '4096', memory: '4096'}
    - path: memory
      id: combination
      allowed:
        ['16384', '20480', '24576', '28672', '32768', '36864', '40960', '45056', '49152', '53248', '57344', '61440']
      forValues: '^[0-9]+$'
      when: {requiresCompatibilities: FARGATE, cpu: '8192'}
      message: Fargate has no task of 8192 CPU units and `{value}` MiB
      help: with this `cpu`, write 16384 to 61440 in steps of 4096
      tests:
        - pass: {requiresCompatibilities: [FARGATE], cpu: '8192', memory: '16384'}
          fail: {requiresCompatibilities: [FARGATE], cpu: '8192', memory: '8192'}
    - path: memory
      id: combination
      allowed:
        ['32768', '40960', '49152', '57344', '65536', '73728', '81920', '90112', '98304', '106496', '114688', '122880']
      forValues: '^[0-9]+$'
      when: {requiresCompatibilities: FARGATE, cpu: '16384'}
      message: Fargate has no task of 16384 CPU units and `{value}` MiB
      help: with this `cpu`, write 32768 to 122880 in steps of 8192
      tests:
        - pass: {requiresCompatibilities: [FARGATE], cpu: '16384', memory: '32768'}
          fail: {requiresCompatibilities: [FARGATE], cpu: '16384', memory: '16384'}
    - path: placementConstraints
      forbidden: true
      when: {requiresCompatibilities: FARGATE}
      tests:
        - pass: {requiresCompatibilities: [FARGATE]}
          fail: {requiresCompatibilities: [FARGATE], placementConstraints: [{type: memberOf}]}
    - paths: ['volume[].hostPath', 'volume[].dockerVolumeConfiguration']
      forbidden: true
      when: {'@.requiresCompatibilities': FARGATE}
      tests:
        - pass: {requiresCompatibilities: [FARGATE]}
          fail: {requiresCompatibilities: [FARGATE], volume: [{hostPath: '/data'}]}
    - path: executionRoleArn
      required: true
      when: {containerDefinitions: {matches: '"valueFrom"\s*:'}}
      message: a container has secrets, and the task has no `executionRoleArn` to read them with
      tests:
        - pass: {containerDefinitions: '[{"secrets": [{"valueFrom": "a"}]}]', executionRoleArn: a}
          fail: {containerDefinitions: '[{"secrets": [{"valueFrom": "a"}]}]'}
    - path: executionRoleArn
      required: true
      when: {requiresCompatibilities: FARGATE, containerDefinitions: {matches: '"logDriver"\s*:\s*"awslogs"'}}
      message: a container on Fargate uses `awslogs`, and the task has no `executionRoleArn` to write with
      tests:
        - pass:
            requiresCompatibilities: [FARGATE]
            containerDefinitions: '[{"logConfiguration": {"logDriver": "awslogs"}}]'
            executionRoleArn: a
          fail:
            requiresCompatibilities: [FARGATE]
            containerDefinitions: '[{"logConfiguration": {"logDriver": "awslogs"}}]'
    - path: volume[].efsVolumeConfiguration.transitEncryption
      required: true
      when: {authorizationConfig.accessPointId: {set: true}}
      help: an access point needs `ENABLED`
      tests:
        - pass:
            volume:
              - {efsVolumeConfiguration: {authorizationConfig: {accessPointId: fsap-0a}, transitEncryption: ENABLED}}
          fail: {volume: [{efsVolumeConfiguration: {authorizationConfig: {accessPointId: fsap-0a}}}]}
