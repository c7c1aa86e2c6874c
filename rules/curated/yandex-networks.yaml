apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: yandex-subnet-ranges
spec:
  targets:
    - {group: vpc.yandex-cloud.jet.crossplane.io, kind: Subnet}
    - {group: vpc.yandex-cloud.m.jet.crossplane.io, kind: Subnet}
  source: Yandex Cloud's VPC documentation (cloud networks and subnets)
  rules:
    - path: v4CidrBlocks[]
      linked: {by: networkId, disjoint: true}
      help: subnets of one network may not overlap
      tests:
        - {linked: {v4CidrBlocks: [10.0.0.0/24]}, pass: {v4CidrBlocks: [10.0.1.0/24]}}
        - {linked: {v4CidrBlocks: [10.0.0.0/24]}, fail: {v4CidrBlocks: [10.0.0.0/20]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: yandex-zones
spec:
  targets:
    - {group: compute.yandex-cloud.jet.crossplane.io, kind: Instance}
    - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Instance}
  source: Yandex Cloud's Compute documentation (network interfaces)
  rules:
    - path: zone
      id: other-zone
      linked: {by: networkInterface.subnetId, sameAs: zone}
      help: an instance must be in its subnet's zone
      tests:
        - {linked: {zone: ru-central1-a}, pass: {zone: ru-central1-a}}
        - {linked: {zone: ru-central1-a}, fail: {zone: ru-central1-b}}
