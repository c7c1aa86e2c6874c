apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-machine-limits}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachineScaleSet}
  source: the Azure Compute API's reference (OS profile, OS disk)
  refusedBy: Azure
  rules:
    - path: adminUsername
      id: format
      unlike:
        "^(1|123|a|actuser|adm|admin[12]?|administrator|aspnet|backup|console|david|guest|john|owner|root|server|sql|\
        support(_388945a0)?|sys|test[123]?|user[1-5]?)$"
      message: the user name `{value}` is reserved
      help: write another, such as `azureuser`
      tests: [{pass: {adminUsername: azureuser}, fail: {adminUsername: admin}}]
    - path: osDisk.diskSizeGb
      range: {max: 4095}
      tests: [{pass: {osDisk: {diskSizeGb: 4095}}, fail: {osDisk: {diskSizeGb: 4096}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-virtual-machine-size}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachine}
  source: the Azure Compute API's reference
  refusedBy: Azure
  rules:
    - {path: size, is: azure.VmSize}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-scale-set-limits}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachineScaleSet}
  source: the Azure Compute API's reference (scale sets)
  refusedBy: Azure
  rules:
    - {path: sku, is: azure.VmSize}
    - path: instances
      when: {instances: {above: 0}}
      range: {max: 1000}
      severity: warning
      message: '`instances` must be at most 1000, and is `{value}`'
      tests: [{pass: {instances: 1000}, fail: {instances: 1001}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-windows-machine-limits}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachineScaleSet}
  source: the Azure Compute API's reference (OS profile)
  refusedBy: Azure
  rules:
    - path: adminUsername
      length: {max: 20}
      tests: [{pass: {adminUsername: azureuser}, fail: {adminUsername: aaaaaaaaaaaaaaaaaaaaa}}]
    - path: adminUsername
      id: format
      unlike: '[\\/"\[\]:|<>+=;,?*@]|\.$'
      message: '`{value}` is not a valid user name on Windows'
      tests: [{pass: {adminUsername: azureuser}, fail: {adminUsername: 'ops@shop'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-machine-provider}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachineScaleSet}
  source: the Azure Terraform provider (azurerm_linux_virtual_machine and its kin)
  refusedBy: the provider
  rules:
    - path: evictionPolicy
      when: {priority: {not: Spot}}
      id: combination
      forbidden: true
      message: '`evictionPolicy` needs `priority` to be `Spot`'
      tests: [{pass: {}, fail: {evictionPolicy: Delete}}]
    - path: evictionPolicy
      when: {priority: Spot}
      required: true
      tests: [{pass: {evictionPolicy: Delete, priority: Spot}, fail: {priority: Spot}}]
    - path: maxBidPrice
      when: {priority: {not: Spot}}
      id: combination
      range: {max: 0}
      message: '`maxBidPrice` needs `priority: Spot`'
      tests: [{pass: {maxBidPrice: -1}, fail: {maxBidPrice: 0.5}}]
    - path: osDisk.caching
      when: {diffDiskSettings: {set: true}}
      id: combination
      allowed: [ReadOnly]
      tests:
        - pass: {osDisk: {caching: ReadOnly, diffDiskSettings: {option: Local}}}
          fail: {osDisk: {caching: ReadWrite, diffDiskSettings: {option: Local}}}
    - path: encryptionAtHostEnabled
      when: {osDisk.securityEncryptionType: DiskWithVMGuestState}
      id: combination
      allowed: [false]
      message: encryption at the host does not go with `DiskWithVMGuestState`
      tests:
        - pass: {encryptionAtHostEnabled: false, osDisk: {securityEncryptionType: DiskWithVMGuestState}}
          fail: {encryptionAtHostEnabled: true, osDisk: {securityEncryptionType: DiskWithVMGuestState}}
    - path: osDisk.securityEncryptionType
      requires: {'@.vtpmEnabled': true}
      tests:
        - pass: {osDisk: {securityEncryptionType: VMGuestStateOnly}, vtpmEnabled: true}
          fail: {osDisk: {securityEncryptionType: VMGuestStateOnly}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-virtual-machine-provider}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachine}
  source: the Azure Terraform provider (azurerm_linux_virtual_machine, azurerm_windows_virtual_machine)
  refusedBy: the provider
  rules:
    - paths: [patchMode, patchAssessmentMode]
      when: {provisionVmAgent: false}
      id: combination
      unlike: '^AutomaticByPlatform$'
      message: '`AutomaticByPlatform` needs `provisionVmAgent`'
      tests:
        - pass: {patchMode: ImageDefault, provisionVmAgent: false}
          fail: {patchMode: AutomaticByPlatform, provisionVmAgent: false}
    - path: rebootSetting
      when: {patchMode: {not: AutomaticByPlatform}}
      id: combination
      forbidden: true
      message: '`rebootSetting` needs `patchMode` to be `AutomaticByPlatform`'
      tests: [{pass: {}, fail: {rebootSetting: Never}}]
    - path: bypassPlatformSafetyChecksOnUserScheduleEnabled
      when: {patchMode: {not: AutomaticByPlatform}}
      id: combination
      allowed: [false]
      message: 'this needs `patchMode: AutomaticByPlatform`'
      tests:
        - pass: {bypassPlatformSafetyChecksOnUserScheduleEnabled: false}
          fail: {bypassPlatformSafetyChecksOnUserScheduleEnabled: true}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-linux-virtual-machine-provider}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachine}
  source: the Azure Terraform provider (azurerm_linux_virtual_machine)
  refusedBy: the provider
  rules:
    - path: adminSshKey
      when: {disablePasswordAuthentication: {not: false}, osManagedDiskId: {set: false}}
      required: true
      createOnly: true
      help: 'add a key, or set `disablePasswordAuthentication: false` and give a password'
      tests: [{pass: {adminSshKey: [{username: ops}]}, fail: {}}]
    - path: adminPasswordSecretRef
      when: {disablePasswordAuthentication: false, osManagedDiskId: {set: false}}
      required: true
      createOnly: true
      tests:
        - pass: {adminPasswordSecretRef: {name: a}, disablePasswordAuthentication: false}
          fail: {disablePasswordAuthentication: false}
    - path: $.externalName
      when: {'@.computerName': {set: false}, '@.osManagedDiskId': {set: false}}
      id: resource-name
      unlike: '_'
      message: '`{value}` is also the computer''s name, which takes no `_`'
      help: set `computerName`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop_web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-linux-ssh-key}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachineScaleSet}
  source: the Azure Compute API's reference (SSH keys)
  refusedBy: Azure
  rules:
    - path: adminSshKey[].username
      id: combination
      cel: self.lowerAscii() == parameters.adminUsername.lowerAscii()
      message: the key is for `{value}`, who is not the `adminUsername`
      tests:
        - pass: {adminSshKey: [{username: ops}], adminUsername: ops}
          fail: {adminSshKey: [{username: web}], adminUsername: ops}
    - path: adminSshKey[].publicKey
      id: format
      unlike: '^(ecdsa-|ssh-dss |[~./]\S*\.pub$)|PRIVATE KEY'
      message: this is not the text of a public RSA or Ed25519 key
      tests:
        - pass: {adminSshKey: [{publicKey: ssh-ed25519 AAAA}]}
          fail: {adminSshKey: [{publicKey: '~/.ssh/id_rsa.pub'}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-windows-virtual-machine-provider}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachine}
  source: the Azure Terraform provider (azurerm_windows_virtual_machine)
  refusedBy: the provider
  rules:
    - path: $.externalName
      when: {'@.computerName': {set: false}, '@.osManagedDiskId': {set: false}}
      id: resource-name
      unlike: '^.{16}'
      message: '`{value}` is also the computer''s name, which takes at most 15 characters'
      help: set a shorter `computerName`
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: shop-web-server-01}}
    - path: hotpatchingEnabled
      when: {patchMode: {not: AutomaticByPlatform}}
      id: combination
      allowed: [false]
      message: 'hotpatching needs `patchMode: AutomaticByPlatform`'
      tests: [{pass: {hotpatchingEnabled: false}, fail: {hotpatchingEnabled: true}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-windows-scale-set-provider}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachineScaleSet}
  source: the Azure Terraform provider (azurerm_windows_virtual_machine_scale_set)
  refusedBy: the provider
  rules:
    - path: $.externalName
      when: {'@.computerNamePrefix': {set: false}}
      id: resource-name
      unlike: '^.{10}'
      message: '`{value}` is also the prefix of the computers'' names, which takes at most 9 characters'
      help: set a shorter `computerNamePrefix`
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: shop-workers}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-scale-set-provider}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachineScaleSet}
  source: >-
    the Azure Terraform provider (azurerm_linux_virtual_machine_scale_set, azurerm_windows_virtual_machine_scale_set)
  refusedBy: the provider
  rules:
    - path: rollingUpgradePolicy
      when: {upgradeMode: Rolling}
      required: true
      createOnly: true
      tests:
        - pass: {rollingUpgradePolicy: {maxBatchInstancePercent: 20}, upgradeMode: Rolling}
          fail: {upgradeMode: Rolling}
    - paths: [rollingUpgradePolicy, automaticOsUpgradePolicy]
      when: {upgradeMode: {not: [Automatic, Rolling]}}
      id: combination
      forbidden: true
      createOnly: true
      message: this policy needs `upgradeMode` to be `Automatic` or `Rolling`
      tests: [{pass: {}, fail: {rollingUpgradePolicy: {maxBatchInstancePercent: 20}}}]
    - path: zoneBalance
      when: {zones: {set: false}}
      id: combination
      allowed: [false]
      message: '`zoneBalance` needs `zones`'
      tests: [{pass: {zoneBalance: false}, fail: {zoneBalance: true}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-managed-disk-limits}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: ManagedDisk}
    - {group: compute.azure.m.upbound.io, kind: ManagedDisk}
  source: the Azure Compute API's reference (disks)
  refusedBy: Azure
  rules:
    - path: diskSizeGb
      when: {createOption: Empty}
      required: true
      tests: [{pass: {diskSizeGb: 32, createOption: Empty}, fail: {createOption: Empty}}]
    - path: diskSizeGb
      when: {storageAccountType: [Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS]}
      range: {max: 32767}
      tests:
        - pass: {diskSizeGb: 32767, storageAccountType: Premium_LRS}
          fail: {diskSizeGb: 32768, storageAccountType: Premium_LRS}
    - path: zone
      when: {storageAccountType: [Premium_ZRS, StandardSSD_ZRS]}
      id: combination
      forbidden: true
      help: a zone-redundant disk spans the zones
      tests: [{pass: {storageAccountType: Premium_ZRS}, fail: {zone: '1', storageAccountType: Premium_ZRS}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-managed-disk-provider}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: ManagedDisk}
    - {group: compute.azure.m.upbound.io, kind: ManagedDisk}
  source: the Azure Terraform provider (azurerm_managed_disk)
  refusedBy: the provider
  rules:
    - paths: [diskIopsReadWrite, diskMbpsReadWrite, diskIopsReadOnly, diskMbpsReadOnly, logicalSectorSize]
      when: {storageAccountType: [Premium_LRS, Premium_ZRS, StandardSSD_LRS, StandardSSD_ZRS, Standard_LRS]}
      id: combination
      range: {max: 0}
      createOnly: true
      message: only an `UltraSSD_LRS` or a `PremiumV2_LRS` disk takes this setting
      tests:
        - pass: {diskIopsReadWrite: 0, storageAccountType: Premium_LRS}
          fail: {diskIopsReadWrite: 3000, storageAccountType: Premium_LRS}
    - paths: [sourceUri, storageAccountId]
      when: {createOption: [Import, ImportSecure]}
      required: true
      tests: [{pass: {sourceUri: a, createOption: Import, storageAccountId: a}, fail: {createOption: Import}}]
    - path: sourceResourceId
      when: {createOption: [Copy, Restore]}
      required: true
      tests: [{pass: {sourceResourceId: a, createOption: Copy}, fail: {createOption: Copy}}]
    - path: uploadSizeBytes
      when: {createOption: Upload}
      required: true
      tests: [{pass: {uploadSizeBytes: 512, createOption: Upload}, fail: {createOption: Upload}}]
    - when: {createOption: FromImage}
      atLeastOneOf: [imageReferenceId, galleryImageReferenceId]
      tests: [{pass: {imageReferenceId: a, createOption: FromImage}, fail: {createOption: FromImage}}]
    - path: tier
      when: {storageAccountType: [Standard_LRS, StandardSSD_LRS, StandardSSD_ZRS, PremiumV2_LRS, UltraSSD_LRS]}
      id: combination
      forbidden: true
      createOnly: true
      tests: [{pass: {storageAccountType: Standard_LRS}, fail: {tier: P30, storageAccountType: Standard_LRS}}]
    - path: onDemandBurstingEnabled
      when: {storageAccountType: [Standard_LRS, StandardSSD_LRS, StandardSSD_ZRS, PremiumV2_LRS, UltraSSD_LRS]}
      id: combination
      allowed: [false]
      message: bursting on demand needs a `Premium_LRS` or `Premium_ZRS` disk
      tests:
        - pass: {onDemandBurstingEnabled: false, storageAccountType: Standard_LRS}
          fail: {onDemandBurstingEnabled: true, storageAccountType: Standard_LRS}
    - path: diskSizeGb
      when: {onDemandBurstingEnabled: true, diskSizeGb: {above: 0}}
      range: {min: 513}
      message: bursting on demand needs a disk of more than 512 GiB
      tests:
        - pass: {diskSizeGb: 513, onDemandBurstingEnabled: true}
          fail: {diskSizeGb: 512, onDemandBurstingEnabled: true}
    - path: diskAccessId
      when: {networkAccessPolicy: {not: AllowPrivate}}
      id: combination
      forbidden: true
      message: '`diskAccessId` needs `networkAccessPolicy` to be `AllowPrivate`'
      tests: [{pass: {}, fail: {diskAccessId: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-availability-set-limits}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: AvailabilitySet}
    - {group: compute.azure.m.upbound.io, kind: AvailabilitySet}
  source: the Azure Compute API's reference (availability sets)
  refusedBy: Azure
  rules:
    - path: platformFaultDomainCount
      when: {platformFaultDomainCount: {above: 0}}
      range: {min: 1, max: 3}
      message: '`platformFaultDomainCount` must be from 1 to 3, and is `{value}`'
      tests: [{pass: {platformFaultDomainCount: 3}, fail: {platformFaultDomainCount: 4}}]
    - path: platformUpdateDomainCount
      when: {platformUpdateDomainCount: {above: 0}}
      range: {min: 1, max: 20}
      message: '`platformUpdateDomainCount` must be from 1 to 20, and is `{value}`'
      tests: [{pass: {platformUpdateDomainCount: 20}, fail: {platformUpdateDomainCount: 21}}]
