apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: tencent-subnet-ranges
spec:
  targets:
    - {group: vpc.tencentcloud.crossplane.io, kind: Subnet}
  source: Tencent Cloud's VPC API reference (CreateSubnet)
  rules:
    - path: cidrBlock
      linked: {by: vpcId, within: [cidrBlock, assistantCidrs]}
      help: a subnet must lie in one of its VPC's ranges
      tests:
        - {linked: {cidrBlock: 10.0.0.0/16, assistantCidrs: [172.16.0.0/16]}, pass: {cidrBlock: 172.16.1.0/24}}
        - {linked: {cidrBlock: 10.0.0.0/16, assistantCidrs: [172.16.0.0/16]}, fail: {cidrBlock: 10.1.1.0/24}}
    - path: cidrBlock
      linked: {by: vpcId, disjoint: true}
      help: subnets of one VPC may not overlap
      tests:
        - {linked: {cidrBlock: 10.0.0.0/24}, pass: {cidrBlock: 10.0.1.0/24}}
        - {linked: {cidrBlock: 10.0.0.0/24}, fail: {cidrBlock: 10.0.0.0/20}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: tencent-zones
spec:
  targets:
    - {group: cvm.tencentcloud.crossplane.io, kind: Instance}
  source: Tencent Cloud's CVM API reference (RunInstances)
  rules:
    - path: availabilityZone
      id: other-zone
      linked: {by: subnetId, sameAs: availabilityZone}
      help: an instance must be in its subnet's zone
      tests:
        - {linked: {availabilityZone: ap-singapore-1}, pass: {availabilityZone: ap-singapore-1}}
        - {linked: {availabilityZone: ap-singapore-1}, fail: {availabilityZone: ap-singapore-2}}
