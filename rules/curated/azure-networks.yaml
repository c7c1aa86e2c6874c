apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: azure-subnet-ranges
spec:
  targets:
    - {group: network.azure.upbound.io, kind: Subnet}
    - {group: network.azure.m.upbound.io, kind: Subnet}
  source: Azure's Virtual Network documentation (subnet settings)
  rules:
    - path: addressPrefixes[]
      linked: {by: virtualNetworkName, within: addressSpace}
      help: Azure refuses a subnet outside its network's address space
      tests:
        - {linked: {addressSpace: [10.0.0.0/16]}, pass: {addressPrefixes: [10.0.1.0/24]}}
        - {linked: {addressSpace: [10.0.0.0/16]}, fail: {addressPrefixes: [10.1.1.0/24]}}
    - path: addressPrefixes[]
      linked: {by: virtualNetworkName, disjoint: true}
      help: Azure refuses subnets of one network that overlap
      tests:
        - {linked: {addressPrefixes: [10.0.0.0/24]}, pass: {addressPrefixes: [10.0.1.0/24]}}
        - {linked: {addressPrefixes: [10.0.0.0/24]}, fail: {addressPrefixes: [10.0.0.0/20]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: azure-regions
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachine}
    - {group: network.azure.upbound.io, kind: BastionHost}
    - {group: network.azure.m.upbound.io, kind: BastionHost}
    - {group: network.azure.upbound.io, kind: NetworkInterface}
    - {group: network.azure.m.upbound.io, kind: NetworkInterface}
    - {group: network.azure.upbound.io, kind: VirtualNetworkGateway}
    - {group: network.azure.m.upbound.io, kind: VirtualNetworkGateway}
    - {group: web.azure.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.m.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.m.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.upbound.io, kind: WindowsWebApp}
    - {group: web.azure.m.upbound.io, kind: WindowsWebApp}
  source: Azure's documentation (an interface, a public address and a service plan serve their own region)
  rules:
    - path: location
      id: other-region
      linked:
        sameAs: location
        by:
          - networkInterfaceIds
          - ipConfiguration.publicIpAddressId
          - servicePlanId
      help: both must be in one region
      tests:
        - {linked: {location: West Europe}, pass: {location: West Europe}}
        - {linked: {location: West Europe}, fail: {location: North Europe}}
