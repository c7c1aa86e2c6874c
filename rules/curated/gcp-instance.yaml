# `zone` is required by the CRD itself, so the field table reports it.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: gcp-instance
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: Instance}
    - {group: compute.gcp.m.upbound.io, kind: Instance}
  source: the Google Terraform provider (google_compute_instance)
  rules:
    # The machine
    - path: machineType
      required: true
      tests:
        - pass: {machineType: e2-medium}
        - fail: {}
    - path: desiredStatus
      allowed: [RUNNING, SUSPENDED, TERMINATED]
      tests:
        - pass: {desiredStatus: TERMINATED}
        - fail: {desiredStatus: STOPPED}
    - path: keyRevocationActionType
      allowed: [STOP, NONE]
      tests:
        - pass: {keyRevocationActionType: STOP}
        - fail: {keyRevocationActionType: DELETE}
    - path: hostname
      pattern: '^[a-z]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z]([-a-z0-9]{0,61}[a-z0-9])?)+\.?$'
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: write two or more labels joined by dots, each of up to 63 lower-case letters, digits and inner dashes and starting with a letter
      tests:
        - pass: {hostname: web-1.example.org}
        - fail: {hostname: web-1}
        - fail: {hostname: Web.example.org}
        - fail: {hostname: web_1.example.org}
    - path: hostname
      length: {max: 253}
      source: the Google Terraform provider's documentation (google_compute_instance)
      tests:
        - pass: {hostname: web-1.example.org}
        - fail:
            hostname: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.\
              bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb.\
              ccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc.\
              ddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd"
    - path: tags[]
      pattern: '^[a-z]([-a-z0-9]{0,61}[a-z0-9])?$'
      source: the Compute Engine API's reference
      help: a network tag is up to 63 lower-case letters, digits and inner dashes, and starts with a letter; key-value pairs go in `labels`
      tests:
        - pass: {tags: [http-server]}
        - pass: {tags: [a]}
        - fail: {tags: ["env:dev"]}
        - fail: {tags: [Web]}
        - fail: {tags: [1st]}
    # Letters of other scripts are allowed, and nothing outside ASCII is judged.
    - path: labels
      pattern: '^[a-z\x{80}-\x{10FFFF}][a-z0-9_\x{80}-\x{10FFFF}-]*$'
      keys: true
      source: Google Cloud's requirements for labels
      help: a label key has lower-case letters, digits, `_` and `-`, and starts with a letter
      tests:
        - pass: {labels: {cost_center-1: a, équipe: a}}
        - fail: {labels: {Env: a}}
        - fail: {labels: {1st: a}}
        - fail: {labels: {example.org/team: a}}
    - path: labels
      length: {max: 63}
      keys: true
      source: Google Cloud's requirements for labels
      tests:
        - pass: {labels: {aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa: a}}
        - fail: {labels: {aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa: a}}
    - path: labels.*
      pattern: '^[a-z0-9_\x{80}-\x{10FFFF}-]*$'
      source: Google Cloud's requirements for labels
      help: a label value has lower-case letters, digits, `_` and `-`
      tests:
        - pass: {labels: {version: 1-2_3, team: équipe, flag: ""}}
        - fail: {labels: {env: Dev}}
        - fail: {labels: {version: v1.2}}
    - path: labels.*
      length: {max: 63}
      source: Google Cloud's requirements for labels
      tests:
        - pass: {labels: {a: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
        - fail: {labels: {a: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: metadata
      pattern: '^[a-zA-Z0-9_-]{1,128}$'
      keys: true
      source: the Compute Engine API's reference
      help: a metadata key is up to 128 letters, digits, `_` and `-`
      tests:
        - pass: {metadata: {ssh-keys: text, My_Key: text}}
        - fail: {metadata: {startup script: text}}
    - path: metadata[gce-container-declaration]
      deprecated: true
      help: the agent that starts a container from this key is being retired; start it from a startup script
      tests:
        - pass: {metadata: {environment: dev}}
        - fail: {metadata: {gce-container-declaration: text}}
    - path: metadataStartupScript
      id: two-startup-scripts
      cel: >-
        !has(parameters.metadata) || !('startup-script' in parameters.metadata) ||
        parameters.metadata['startup-script'] == self
      message: "`metadataStartupScript` and `startup-script` in `metadata` are both set"
      help: keep one; only the one in `metadata` can change later
      tests:
        - pass: {metadataStartupScript: echo a}
        - pass: {metadataStartupScript: echo a, metadata: {environment: dev}}
        - fail: {metadataStartupScript: echo a, metadata: {startup-script: echo b}}
    - path: resourcePolicies
      items: {max: 1}
      help: a VM takes one resource policy
      tests:
        - pass: {resourcePolicies: [nightly]}
        - fail: {resourcePolicies: [nightly, nightly]}
    - path: advancedMachineFeatures.performanceMonitoringUnit
      allowed: [STANDARD, ENHANCED, ARCHITECTURAL]
      tests:
        - pass: {advancedMachineFeatures: {performanceMonitoringUnit: ENHANCED}}
        - fail: {advancedMachineFeatures: {performanceMonitoringUnit: FULL}}
    - path: advancedMachineFeatures.turboMode
      allowed: [ALL_CORE_MAX]
      tests:
        - pass: {advancedMachineFeatures: {turboMode: ALL_CORE_MAX}}
        - fail: {advancedMachineFeatures: {turboMode: MAX}}
    - path: serviceAccount.scopes
      required: true
      mayBeEmpty: true
      help: list the scopes; `cloud-platform` leaves access to the account's IAM roles
      tests:
        - pass: {serviceAccount: {scopes: [cloud-platform]}}
        - pass: {serviceAccount: {scopes: []}}
        - fail: {serviceAccount: {email: vm@example.iam.gserviceaccount.com}}
        - fail: {serviceAccount: [{emailRef: {name: vm}}]}
    - path: $.spec.providerRef
      deprecated: true
      source: Crossplane's managed resource API
      help: write `providerConfigRef`
      tests:
        - pass: {apiVersion: compute.gcp.upbound.io/v1beta1, kind: Instance, metadata: {name: vm}, spec: {providerConfigRef: {name: default}}}
        - fail: {apiVersion: compute.gcp.upbound.io/v1beta1, kind: Instance, metadata: {name: vm}, spec: {providerRef: {name: default}}}

    # The boot disk
    - path: bootDisk
      required: true
      tests:
        - pass: {bootDisk: {source: disk}}
        - fail: {}
    - path: bootDisk
      items: {min: 1, max: 1}
      help: a VM has one boot disk; further disks go in `attachedDisk`
      tests:
        - pass: {bootDisk: [{source: a}]}
        - pass: {bootDisk: {source: a}}
        - fail: {bootDisk: [{source: a}, {source: b}]}
    # Both may be set: the provider writes the created disk back as `source`.
    - path: bootDisk
      atLeastOneOf: [initializeParams, source]
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: describe a new disk in `initializeParams`, or name an existing one in `source`
      tests:
        - pass: {bootDisk: {source: disk}}
        - pass: {bootDisk: [{initializeParams: [{image: debian-cloud/debian-12}], source: disk}]}
        - fail: {bootDisk: {autoDelete: true}}
        - fail: {bootDisk: [{autoDelete: true}]}
    - path: bootDisk
      atMostOneOf: [kmsKeySelfLink, diskEncryptionKeyRaw, diskEncryptionKeyRsa]
      help: one key protects the data; keep the Cloud KMS key or one of your own
      tests:
        - pass: {bootDisk: {kmsKeySelfLink: key}}
        - pass: {bootDisk: {diskEncryptionKeyRawSecretRef: {name: keys, key: raw}}}
        - fail: {bootDisk: {kmsKeySelfLink: key, diskEncryptionKeyRawSecretRef: {name: keys, key: raw}}}
        - fail: {bootDisk: {diskEncryptionKeyRawSecretRef: {name: keys, key: raw}, diskEncryptionKeyRsaSecretRef: {name: keys, key: rsa}}}
    - path: bootDisk.mode
      allowed: [READ_WRITE, READ_ONLY]
      tests:
        - pass: {bootDisk: {mode: READ_ONLY}}
        - fail: {bootDisk: {mode: RW}}
    - path: bootDisk.interface
      allowed: [SCSI, NVME]
      tests:
        - pass: {bootDisk: {interface: NVME}}
        - fail: {bootDisk: {interface: IDE}}
    - path: bootDisk.initializeParams.size
      range: {min: 1}
      tests:
        - pass: {bootDisk: {initializeParams: {size: 10}}}
        - fail: {bootDisk: {initializeParams: {size: 0}}}
    # The documentation spells it x86_64 and the provider's schema X86_64, so letter case only warns.
    - path: bootDisk.initializeParams.architecture
      allowed: [X86_64, ARM64]
      ignoreCase: true
      tests:
        - pass: {bootDisk: {initializeParams: {architecture: ARM64}}}
        - pass: {bootDisk: {initializeParams: {architecture: x86_64}}}
        - fail: {bootDisk: {initializeParams: {architecture: AMD64}}}
    - path: bootDisk.initializeParams.architecture
      allowed: [X86_64, ARM64]
      severity: warning
      tests:
        - pass: {bootDisk: {initializeParams: {architecture: X86_64}}}
        - fail: {bootDisk: {initializeParams: {architecture: x86_64}}}
    - path: bootDisk.initializeParams.resourcePolicies
      items: {max: 1}
      tests:
        - pass: {bootDisk: {initializeParams: {resourcePolicies: [nightly]}}}
        - fail: {bootDisk: {initializeParams: {resourcePolicies: [nightly, nightly]}}}
    - path: bootDisk.initializeParams.replicaZones
      items: {min: 2, max: 2}
      when: [replicaZones]
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: a regional disk lives in exactly two zones
      tests:
        - pass: {bootDisk: {initializeParams: {replicaZones: [us-central1-a, us-central1-b]}}}
        - fail: {bootDisk: {initializeParams: {replicaZones: [us-central1-a]}}}
    - path: bootDisk.initializeParams.replicaZones
      id: replica-zones-omit-zone
      cel: size(self) != 2 || self.exists(z, z == parameters.zone || z.endsWith('/' + parameters.zone))
      message: neither of the disk's `replicaZones` is the VM's `zone`
      source: the Google Terraform provider's documentation (google_compute_instance)
      tests:
        - pass: {zone: us-central1-a, bootDisk: {initializeParams: {replicaZones: [us-central1-a, us-central1-b]}}}
        - pass: {zone: us-central1-a, bootDisk: {initializeParams: {replicaZones: [projects/p/zones/us-central1-a, us-central1-b]}}}
        - fail: {zone: us-central1-c, bootDisk: {initializeParams: {replicaZones: [us-central1-a, us-central1-b]}}}
    - path: bootDisk
      id: confidential-disk-without-key
      atLeastOneOf: [kmsKeySelfLink, diskEncryptionKeyRaw, diskEncryptionKeyRsa]
      when: {initializeParams.enableConfidentialCompute: true}
      severity: warning
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: a disk in confidential mode needs an encryption key
      tests:
        - pass: {bootDisk: {kmsKeySelfLink: key, initializeParams: {enableConfidentialCompute: true}}}
        - fail: {bootDisk: {initializeParams: {enableConfidentialCompute: true}}}
    - path: bootDisk.initializeParams.sourceImageEncryptionKey
      atMostOneOf: [kmsKeySelfLink, rawKey, rsaEncryptedKey]
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: one key protects the data; keep the Cloud KMS key or one of your own
      tests:
        - pass: {bootDisk: {initializeParams: {sourceImageEncryptionKey: {kmsKeySelfLink: key}}}}
        - pass: {bootDisk: {initializeParams: {sourceImageEncryptionKey: {rawKeySecretRef: {name: keys, key: raw}}}}}
        - fail: {bootDisk: {initializeParams: {sourceImageEncryptionKey: {kmsKeySelfLink: key, rawKeySecretRef: {name: keys, key: raw}}}}}
        - fail: {bootDisk: {initializeParams: {sourceImageEncryptionKey: {rawKeySecretRef: {name: keys, key: raw}, rsaEncryptedKeySecretRef: {name: keys, key: rsa}}}}}
    - path: bootDisk.initializeParams.sourceSnapshotEncryptionKey
      atMostOneOf: [kmsKeySelfLink, rawKey, rsaEncryptedKey]
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: one key protects the data; keep the Cloud KMS key or one of your own
      tests:
        - pass: {bootDisk: {initializeParams: {sourceSnapshotEncryptionKey: {kmsKeySelfLink: key}}}}
        - pass: {bootDisk: {initializeParams: {sourceSnapshotEncryptionKey: {rawKeySecretRef: {name: keys, key: raw}}}}}
        - fail: {bootDisk: {initializeParams: {sourceSnapshotEncryptionKey: {kmsKeySelfLink: key, rawKeySecretRef: {name: keys, key: raw}}}}}
        - fail: {bootDisk: {initializeParams: {sourceSnapshotEncryptionKey: {rawKeySecretRef: {name: keys, key: raw}, rsaEncryptedKeySecretRef: {name: keys, key: rsa}}}}}

    # Other disks
    - path: attachedDisk[].source
      required: true
      tests:
        - pass: {attachedDisk: [{source: data}]}
        - fail: {attachedDisk: [{}]}
    - path: attachedDisk[].mode
      allowed: [READ_WRITE, READ_ONLY]
      tests:
        - pass: {attachedDisk: [{mode: READ_ONLY}]}
        - fail: {attachedDisk: [{mode: read-only}]}
    - path: attachedDisk[]
      atMostOneOf: [kmsKeySelfLink, diskEncryptionKeyRaw, diskEncryptionKeyRsa]
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: one key protects the data; keep the Cloud KMS key or one of your own
      tests:
        - pass: {attachedDisk: [{kmsKeySelfLink: key}]}
        - pass: {attachedDisk: [{diskEncryptionKeyRawSecretRef: {name: keys, key: raw}}]}
        - fail: {attachedDisk: [{kmsKeySelfLink: key, diskEncryptionKeyRawSecretRef: {name: keys, key: raw}}]}
        - fail: {attachedDisk: [{diskEncryptionKeyRawSecretRef: {name: keys, key: raw}, diskEncryptionKeyRsaSecretRef: {name: keys, key: rsa}}]}
    - path: attachedDisk[].deviceName
      unique: true
      source: the Compute Engine API's reference
      tests:
        - pass: {attachedDisk: [{deviceName: data}, {deviceName: logs}]}
        - fail: {attachedDisk: [{deviceName: data}, {deviceName: data}]}
    - path: scratchDisk[].interface
      required: true
      tests:
        - pass: {scratchDisk: [{interface: NVME}]}
        - fail: {scratchDisk: [{}]}
    - path: scratchDisk[].interface
      allowed: [SCSI, NVME]
      tests:
        - pass: {scratchDisk: [{interface: SCSI}]}
        - fail: {scratchDisk: [{interface: SATA}]}
    - path: scratchDisk[].size
      range: {min: 375}
      tests:
        - pass: {scratchDisk: [{size: 375}]}
        - fail: {scratchDisk: [{size: 100}]}

    # Networks
    - path: networkInterface
      required: true
      tests:
        - pass: {networkInterface: [{network: default}]}
        - fail: {}
    - path: networkInterface
      items: {min: 1}
      tests:
        - pass: {networkInterface: [{network: default}]}
        - fail: {networkInterface: []}
    - path: networkInterface[]
      atLeastOneOf: [network, subnetwork, networkAttachment]
      tests:
        - pass: {networkInterface: [{network: default}]}
        - pass: {networkInterface: [{networkRef: {name: vpc}, subnetworkSelector: {matchLabels: {tier: web}}}]}
        - fail: {networkInterface: [{network: default}, {nicType: GVNIC}]}
    - path: networkInterface[].networkAttachment
      pattern: '(^|/)regions/[^/]+/networkAttachments/[^/]+$'
      severity: warning
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: write `projects/NUMBER/regions/REGION/networkAttachments/NAME`
      tests:
        - pass: {networkInterface: [{networkAttachment: projects/123/regions/us-central1/networkAttachments/psc}]}
        - fail: {networkInterface: [{networkAttachment: psc}]}
    # A link to a reserved address is let through, since nothing shows that the API refuses one.
    - path: networkInterface[].networkIp
      id: ipv4
      cel: self.contains('addresses/') || (isIP(self) && ip(self).family() == 4)
      message: "`networkIp` is not an IPv4 address: {value}"
      source: the Compute Engine API's reference
      tests:
        - pass: {networkInterface: [{networkIp: 10.2.0.21}]}
        - pass: {networkInterface: [{networkIp: projects/p/regions/us-central1/addresses/web}]}
        - fail: {networkInterface: [{networkIp: 10.2.0.0/24}]}
        - fail: {networkInterface: [{networkIp: 10.2.0.256}]}
    - path: networkInterface[].ipv6Address
      format: [ipv6, ipv6-cidr]
      severity: warning
      source: the Compute Engine API's reference
      tests:
        - pass: {networkInterface: [{ipv6Address: "fd20::1"}]}
        - pass: {networkInterface: [{ipv6Address: "fd20::/96"}]}
        - fail: {networkInterface: [{ipv6Address: 10.2.0.21}]}
    - path: networkInterface[].nicType
      allowed: [GVNIC, VIRTIO_NET, IDPF, MRDMA, IRDMA]
      tests:
        - pass: {networkInterface: [{nicType: GVNIC}]}
        - fail: {networkInterface: [{nicType: VIRTIO}]}
    - path: networkInterface[].stackType
      allowed: [IPV4_ONLY, IPV4_IPV6, IPV6_ONLY]
      tests:
        - pass: {networkInterface: [{stackType: IPV4_IPV6}]}
        - fail: {networkInterface: [{stackType: DUAL}]}
    - path: networkInterface[].igmpQuery
      allowed: [IGMP_QUERY_V2, IGMP_QUERY_DISABLED]
      tests:
        - pass: {networkInterface: [{igmpQuery: IGMP_QUERY_V2}]}
        - fail: {networkInterface: [{igmpQuery: V2}]}
    - path: networkInterface[].vlan
      range: {min: 2, max: 255}
      tests:
        - pass: {networkInterface: [{vlan: 2}]}
        - pass: {networkInterface: [{vlan: 255}]}
        - fail: {networkInterface: [{vlan: 1}]}
        - fail: {networkInterface: [{vlan: 256}]}
    - path: networkInterface[].accessConfig
      items: {max: 1}
      source: the Compute Engine API's reference
      help: an interface has one external IPv4 address
      tests:
        - pass: {networkInterface: [{accessConfig: [{networkTier: PREMIUM}]}]}
        - fail: {networkInterface: [{accessConfig: [{networkTier: PREMIUM}, {networkTier: PREMIUM}]}]}
    - path: networkInterface[].accessConfig[].natIp
      format: ipv4
      source: the Compute Engine API's reference
      help: write the reserved address itself, or leave it out for an ephemeral one
      tests:
        - pass: {networkInterface: [{accessConfig: [{natIp: 203.0.113.7}]}]}
        - fail: {networkInterface: [{accessConfig: [{natIp: web-address}]}]}
    - path: networkInterface[].accessConfig[].networkTier
      allowed: [PREMIUM, STANDARD, FIXED_STANDARD, STANDARD_OVERRIDES_FIXED_STANDARD]
      source: the Compute Engine API's reference
      tests:
        - pass: {networkInterface: [{accessConfig: [{networkTier: STANDARD}]}]}
        - fail: {networkInterface: [{accessConfig: [{networkTier: BASIC}]}]}
    - path: networkInterface[].aliasIpRange[].ipCidrRange
      required: true
      tests:
        - pass: {networkInterface: [{aliasIpRange: [{ipCidrRange: /24}]}]}
        - fail: {networkInterface: [{aliasIpRange: [{}]}]}
    - path: networkInterface[].aliasIpRange[].ipCidrRange
      format: [cidr, ip, prefix-length]
      source: the Google Terraform provider's documentation (google_compute_instance)
      tests:
        - pass: {networkInterface: [{aliasIpRange: [{ipCidrRange: 10.1.2.0/24}]}]}
        - pass: {networkInterface: [{aliasIpRange: [{ipCidrRange: 10.2.3.4}]}]}
        - pass: {networkInterface: [{aliasIpRange: [{ipCidrRange: /24}]}]}
        - fail: {networkInterface: [{aliasIpRange: [{ipCidrRange: 10.1.2.0/33}]}]}
        - fail: {networkInterface: [{aliasIpRange: [{ipCidrRange: pods}]}]}
    - path: networkInterface[].ipv6AccessConfig
      items: {max: 1}
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: an interface has one external IPv6 range
      tests:
        - pass: {networkInterface: [{ipv6AccessConfig: [{networkTier: PREMIUM}]}]}
        - fail: {networkInterface: [{ipv6AccessConfig: [{networkTier: PREMIUM}, {networkTier: PREMIUM}]}]}
    - path: networkInterface[].ipv6AccessConfig[].networkTier
      required: true
      tests:
        - pass: {networkInterface: [{ipv6AccessConfig: [{networkTier: PREMIUM}]}]}
        - fail: {networkInterface: [{ipv6AccessConfig: [{}]}]}
    - path: networkInterface[].ipv6AccessConfig[].networkTier
      allowed: [PREMIUM, STANDARD]
      source: the Google Terraform provider's documentation (google_compute_instance)
      tests:
        - pass: {networkInterface: [{ipv6AccessConfig: [{networkTier: PREMIUM}]}]}
        - fail: {networkInterface: [{ipv6AccessConfig: [{networkTier: FIXED_STANDARD}]}]}
    - path: networkInterface[].ipv6AccessConfig[].externalIpv6
      format: [ipv6, ipv6-cidr]
      source: the Google Terraform provider's documentation (google_compute_instance)
      tests:
        - pass: {networkInterface: [{ipv6AccessConfig: [{externalIpv6: "2001:db8::"}]}]}
        - fail: {networkInterface: [{ipv6AccessConfig: [{externalIpv6: 203.0.113.7}]}]}
    - path: networkPerformanceConfig.totalEgressBandwidthTier
      required: true
      tests:
        - pass: {networkPerformanceConfig: {totalEgressBandwidthTier: TIER_1}}
        - fail: {networkPerformanceConfig: {}}
    - path: networkPerformanceConfig.totalEgressBandwidthTier
      allowed: [TIER_1, DEFAULT]
      tests:
        - pass: {networkPerformanceConfig: {totalEgressBandwidthTier: TIER_1}}
        - fail: {networkPerformanceConfig: {totalEgressBandwidthTier: TIER_2}}
    - path: networkPerformanceConfig.totalEgressBandwidthTier
      id: tier-needs-gvnic
      cel: self != 'TIER_1' || parameters.networkInterface[0].nicType != 'VIRTIO_NET'
      message: "`TIER_1` has no effect while the first interface is `VIRTIO_NET`"
      severity: warning
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: set that interface's `nicType` to `GVNIC`
      tests:
        - pass: {networkPerformanceConfig: {totalEgressBandwidthTier: TIER_1}, networkInterface: [{nicType: GVNIC}]}
        - fail: {networkPerformanceConfig: {totalEgressBandwidthTier: TIER_1}, networkInterface: [{nicType: VIRTIO_NET}]}

    # Scheduling
    - path: scheduling.onHostMaintenance
      allowed: [MIGRATE, TERMINATE]
      source: the Google Terraform provider's documentation (google_compute_instance)
      tests:
        - pass: {scheduling: {onHostMaintenance: MIGRATE}}
        - fail: {scheduling: {onHostMaintenance: RESTART}}
    - path: scheduling.provisioningModel
      allowed: [STANDARD, SPOT, FLEX_START, RESERVATION_BOUND]
      source: the Compute Engine API's reference
      tests:
        - pass: {scheduling: {provisioningModel: SPOT}}
        - fail: {scheduling: {provisioningModel: PREEMPTIBLE}}
    - path: scheduling.instanceTerminationAction
      allowed: [STOP, DELETE]
      source: the Google Terraform provider's documentation (google_compute_instance)
      tests:
        - pass: {scheduling: {instanceTerminationAction: STOP}}
        - fail: {scheduling: {instanceTerminationAction: TERMINATE}}
    - path: scheduling.terminationTime
      format: date-time
      source: the Google Terraform provider's documentation (google_compute_instance)
      tests:
        - pass: {scheduling: {terminationTime: "2030-01-02T15:04:05Z"}}
        - fail: {scheduling: {terminationTime: "2030-01-02 15:04"}}
    - path: scheduling.availabilityDomain
      range: {min: 1}
      severity: warning
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: domains count from 1
      tests:
        - pass: {scheduling: {availabilityDomain: 1}}
        - fail: {scheduling: {availabilityDomain: 0}}
    - path: scheduling.automaticRestart
      id: preemptible-restart
      allowed: [false]
      when: {preemptible: true}
      message: a preemptible VM cannot restart automatically
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: set `automaticRestart` to false
      tests:
        - pass: {scheduling: {preemptible: true, automaticRestart: false}}
        - pass: {scheduling: {preemptible: false, automaticRestart: true}}
        - fail: {scheduling: {preemptible: true, automaticRestart: true}}
        - fail: {scheduling: [{preemptible: true, automaticRestart: true}]}
    - path: scheduling.preemptible
      id: preemptible-restart
      requires: [automaticRestart]
      when: {preemptible: true}
      severity: warning
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: a preemptible VM cannot restart automatically, which is the default; set `automaticRestart` to false
      tests:
        - pass: {scheduling: {preemptible: true, automaticRestart: false}}
        - fail: {scheduling: {preemptible: true}}
    - path: scheduling.provisioningModel
      requires: {preemptible: true}
      when: {provisioningModel: SPOT}
      severity: warning
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: for a Spot VM set `preemptible` to true and `automaticRestart` to false
      tests:
        - pass: {scheduling: {provisioningModel: SPOT, preemptible: true}}
        - pass: {scheduling: {provisioningModel: STANDARD}}
        - fail: {scheduling: {provisioningModel: SPOT}}
    - path: scheduling.nodeAffinities[].key
      required: true
      tests:
        - pass: {scheduling: {nodeAffinities: [{key: workload}]}}
        - fail: {scheduling: {nodeAffinities: [{}]}}
    - path: scheduling.nodeAffinities[].operator
      required: true
      tests:
        - pass: {scheduling: {nodeAffinities: [{operator: IN}]}}
        - fail: {scheduling: {nodeAffinities: [{}]}}
    - path: scheduling.nodeAffinities[].values
      required: true
      tests:
        - pass: {scheduling: {nodeAffinities: [{values: [web]}]}}
        - fail: {scheduling: {nodeAffinities: [{}]}}
    - path: scheduling.nodeAffinities[].operator
      allowed: [IN, NOT_IN]
      tests:
        - pass: {scheduling: {nodeAffinities: [{operator: NOT_IN}]}}
        - fail: {scheduling: {nodeAffinities: [{operator: NotIn}]}}
    - path: scheduling.maxRunDuration.seconds
      required: true
      tests:
        - pass: {scheduling: {maxRunDuration: {seconds: 3600}}}
        - fail: {scheduling: {maxRunDuration: {}}}
    # The CRD gives both durations a limit of 3600 seconds, in text that belongs to another field.
    - path: scheduling.maxRunDuration.seconds
      range: {min: 0, max: 315576000000}
      tests:
        - pass: {scheduling: {maxRunDuration: {seconds: 86400}}}
        - fail: {scheduling: {maxRunDuration: {seconds: -1}}}
    - path: scheduling.maxRunDuration.nanos
      range: {min: 0, max: 999999999}
      source: the Google Terraform provider's documentation (google_compute_instance)
      tests:
        - pass: {scheduling: {maxRunDuration: {nanos: 0}}}
        - fail: {scheduling: {maxRunDuration: {nanos: 1000000000}}}
    - path: scheduling.localSsdRecoveryTimeout.seconds
      required: true
      tests:
        - pass: {scheduling: {localSsdRecoveryTimeout: {seconds: 3600}}}
        - fail: {scheduling: {localSsdRecoveryTimeout: {}}}
    - path: scheduling.localSsdRecoveryTimeout.seconds
      range: {min: 0, max: 604800}
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: the wait is at most 168 hours
      tests:
        - pass: {scheduling: {localSsdRecoveryTimeout: {seconds: 604800}}}
        - fail: {scheduling: {localSsdRecoveryTimeout: {seconds: 608400}}}
    - path: scheduling.localSsdRecoveryTimeout.seconds
      cel: int(self) % 3600 == 0
      id: whole-hours
      message: the wait for local SSDs is not a whole number of hours
      severity: warning
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: write a multiple of 3600
      tests:
        - pass: {scheduling: {localSsdRecoveryTimeout: {seconds: 7200}}}
        - fail: {scheduling: {localSsdRecoveryTimeout: {seconds: 90}}}
    - path: scheduling.localSsdRecoveryTimeout.nanos
      range: {min: 0, max: 999999999}
      source: the Google Terraform provider's documentation (google_compute_instance)
      tests:
        - pass: {scheduling: {localSsdRecoveryTimeout: {nanos: 0}}}
        - fail: {scheduling: {localSsdRecoveryTimeout: {nanos: 1000000000}}}
    - path: scheduling.onInstanceStopAction.discardLocalSsd
      allowed: [true]
      severity: warning
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: keeping local SSD data through this stop is documented as unsupported
      tests:
        - pass: {scheduling: {onInstanceStopAction: {discardLocalSsd: true}}}
        - fail: {scheduling: {onInstanceStopAction: {discardLocalSsd: false}}}

    # Machines that cannot migrate
    - path: guestAccelerator[].count
      required: true
      tests:
        - pass: {guestAccelerator: [{count: 1}]}
        - fail: {guestAccelerator: [{}]}
    - path: guestAccelerator[].type
      required: true
      when: {count: {not: 0}}
      tests:
        - pass: {guestAccelerator: [{type: nvidia-l4, count: 1}]}
        - pass: {guestAccelerator: [{type: "", count: 0}]}
        - fail: {guestAccelerator: [{count: 1}]}
    - path: scheduling.onHostMaintenance
      id: cannot-migrate
      allowed: [TERMINATE]
      when: {onHostMaintenance: MIGRATE, "$.spec.forProvider.guestAccelerator[].count": {above: 0}}
      message: a VM with a GPU cannot migrate
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: set `onHostMaintenance` to `TERMINATE`
      tests:
        - pass: {guestAccelerator: [{count: 1}], scheduling: {onHostMaintenance: TERMINATE}}
        - pass: {guestAccelerator: [{count: 0}], scheduling: {onHostMaintenance: MIGRATE}}
        - fail: {guestAccelerator: [{count: 1}], scheduling: {onHostMaintenance: MIGRATE}}
        - fail: {guestAccelerator: [{count: 1}], scheduling: [{onHostMaintenance: MIGRATE}]}
    - path: guestAccelerator
      id: cannot-migrate
      requires: [scheduling.onHostMaintenance]
      when: {"guestAccelerator[].count": {above: 0}, scheduling.preemptible: {not: true}}
      severity: warning
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: a VM with a GPU cannot migrate, which is the usual default; set `scheduling.onHostMaintenance` to `TERMINATE`
      tests:
        - pass: {guestAccelerator: [{count: 1}], scheduling: {onHostMaintenance: TERMINATE}}
        - pass: {guestAccelerator: [{count: 1}], scheduling: {preemptible: true}}
        - pass: {guestAccelerator: [{count: 0}]}
        - fail: {guestAccelerator: [{count: 1}]}
    - path: scheduling.onHostMaintenance
      id: cannot-migrate
      allowed: [TERMINATE]
      when: {onHostMaintenance: MIGRATE, preemptible: true}
      message: a preemptible VM cannot migrate
      source: the Compute Engine API's reference
      help: set `onHostMaintenance` to `TERMINATE`
      tests:
        - pass: {scheduling: {preemptible: true, onHostMaintenance: TERMINATE}}
        - fail: {scheduling: {preemptible: true, onHostMaintenance: MIGRATE}}
    - path: confidentialInstanceConfig.confidentialInstanceType
      allowed: [SEV, SEV_SNP, TDX, CCA, BMSAI]
      source: the Compute Engine API's reference
      tests:
        - pass: {confidentialInstanceConfig: {confidentialInstanceType: SEV_SNP}}
        - fail: {confidentialInstanceConfig: {confidentialInstanceType: SGX}}
    - path: scheduling.onHostMaintenance
      id: cannot-migrate
      allowed: [TERMINATE]
      when: {onHostMaintenance: MIGRATE, $.spec.forProvider.confidentialInstanceConfig.confidentialInstanceType: [SEV_SNP, TDX]}
      message: a confidential VM of this type cannot migrate
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: set `onHostMaintenance` to `TERMINATE`
      tests:
        - pass: {confidentialInstanceConfig: {confidentialInstanceType: TDX}, scheduling: {onHostMaintenance: TERMINATE}}
        - fail: {confidentialInstanceConfig: {confidentialInstanceType: TDX}, scheduling: {onHostMaintenance: MIGRATE}}
    - path: confidentialInstanceConfig
      id: cannot-migrate
      requires: [scheduling.onHostMaintenance]
      when: {confidentialInstanceConfig.confidentialInstanceType: [SEV_SNP, TDX], scheduling.preemptible: {not: true}}
      severity: warning
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: a confidential VM of this type cannot migrate, which is the usual default; set `scheduling.onHostMaintenance` to `TERMINATE`
      tests:
        - pass: {confidentialInstanceConfig: {confidentialInstanceType: TDX}, scheduling: {onHostMaintenance: TERMINATE}}
        - fail: {confidentialInstanceConfig: {confidentialInstanceType: TDX}}
    # The machine type can imply the processor, so the rules on `minCpuPlatform` only warn.
    - path: scheduling.onHostMaintenance
      id: cannot-migrate
      allowed: [TERMINATE]
      when:
        onHostMaintenance: MIGRATE
        $.spec.forProvider.confidentialInstanceConfig.confidentialInstanceType: SEV
        $.spec.forProvider.minCpuPlatform: {not: [AMD Milan, AMD Genoa]}
      message: an SEV VM can migrate only on AMD Milan or AMD Genoa
      severity: warning
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: set `minCpuPlatform` to one of them, or `onHostMaintenance` to `TERMINATE`
      tests:
        - pass: {confidentialInstanceConfig: {confidentialInstanceType: SEV}, scheduling: {onHostMaintenance: MIGRATE}, minCpuPlatform: AMD Milan}
        - fail: {confidentialInstanceConfig: {confidentialInstanceType: SEV}, scheduling: {onHostMaintenance: MIGRATE}}
    - path: scheduling.onHostMaintenance
      id: cannot-migrate
      allowed: [TERMINATE]
      when:
        onHostMaintenance: MIGRATE
        $.spec.forProvider.confidentialInstanceConfig.enableConfidentialCompute: true
        $.spec.forProvider.confidentialInstanceConfig.confidentialInstanceType: {set: false}
        $.spec.forProvider.minCpuPlatform: {not: [AMD Milan, AMD Genoa]}
      message: an SEV VM can migrate only on AMD Milan or AMD Genoa
      severity: warning
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: set `minCpuPlatform` to one of them, or `onHostMaintenance` to `TERMINATE`
      tests:
        - pass: {confidentialInstanceConfig: {enableConfidentialCompute: true}, scheduling: {onHostMaintenance: MIGRATE}, minCpuPlatform: AMD Milan}
        - fail: {confidentialInstanceConfig: {enableConfidentialCompute: true}, scheduling: {onHostMaintenance: MIGRATE}}
    - path: confidentialInstanceConfig
      requires: {minCpuPlatform: AMD Milan}
      when: {confidentialInstanceConfig.confidentialInstanceType: SEV_SNP}
      severity: warning
      source: the Google Terraform provider's documentation (google_compute_instance)
      help: SEV-SNP is documented to need `minCpuPlatform` set to `AMD Milan`
      tests:
        - pass: {confidentialInstanceConfig: {confidentialInstanceType: SEV_SNP}, minCpuPlatform: AMD Milan}
        - fail: {confidentialInstanceConfig: {confidentialInstanceType: SEV_SNP}, minCpuPlatform: AMD Rome}

    # Reservations
    - path: reservationAffinity.type
      required: true
      tests:
        - pass: {reservationAffinity: {type: ANY_RESERVATION}}
        - fail: {reservationAffinity: {}}
    - path: reservationAffinity.type
      allowed: [ANY_RESERVATION, SPECIFIC_RESERVATION, NO_RESERVATION]
      tests:
        - pass: {reservationAffinity: {type: NO_RESERVATION}}
        - fail: {reservationAffinity: {type: ANY}}
    - path: reservationAffinity.specificReservation
      required: true
      when: {type: SPECIFIC_RESERVATION}
      tests:
        - pass: {reservationAffinity: {type: SPECIFIC_RESERVATION, specificReservation: {values: [web]}}}
        - pass: {reservationAffinity: {type: ANY_RESERVATION}}
        - fail: {reservationAffinity: {type: SPECIFIC_RESERVATION}}
    - path: reservationAffinity.specificReservation
      forbids: {type: [ANY_RESERVATION, NO_RESERVATION]}
      help: set `type` to `SPECIFIC_RESERVATION`, or remove this block
      tests:
        - pass: {reservationAffinity: {type: SPECIFIC_RESERVATION, specificReservation: {values: [web]}}}
        - fail: {reservationAffinity: {type: ANY_RESERVATION, specificReservation: {values: [web]}}}
    - path: reservationAffinity.specificReservation.key
      required: true
      tests:
        - pass: {reservationAffinity: {specificReservation: {key: compute.googleapis.com/reservation-name}}}
        - fail: {reservationAffinity: {specificReservation: {}}}
    - path: reservationAffinity.specificReservation.values
      required: true
      tests:
        - pass: {reservationAffinity: {specificReservation: {values: [web]}}}
        - fail: {reservationAffinity: {specificReservation: {}}}

    # Single blocks, which compute.gcp.upbound.io/v1beta1 writes as lists
    - path: advancedMachineFeatures
      items: {max: 1}
      tests:
        - pass: {advancedMachineFeatures: [{threadsPerCore: 1}]}
        - fail: {advancedMachineFeatures: [{threadsPerCore: 1}, {threadsPerCore: 1}]}
    - path: bootDisk.initializeParams
      items: {max: 1}
      tests:
        - pass: {bootDisk: {initializeParams: [{size: 10}]}}
        - fail: {bootDisk: {initializeParams: [{size: 10}, {size: 10}]}}
    - path: bootDisk.initializeParams.sourceImageEncryptionKey
      items: {max: 1}
      tests:
        - pass: {bootDisk: {initializeParams: {sourceImageEncryptionKey: [{kmsKeySelfLink: key}]}}}
        - fail: {bootDisk: {initializeParams: {sourceImageEncryptionKey: [{kmsKeySelfLink: key}, {kmsKeySelfLink: key}]}}}
    - path: bootDisk.initializeParams.sourceSnapshotEncryptionKey
      items: {max: 1}
      tests:
        - pass: {bootDisk: {initializeParams: {sourceSnapshotEncryptionKey: [{kmsKeySelfLink: key}]}}}
        - fail: {bootDisk: {initializeParams: {sourceSnapshotEncryptionKey: [{kmsKeySelfLink: key}, {kmsKeySelfLink: key}]}}}
    - path: confidentialInstanceConfig
      items: {max: 1}
      tests:
        - pass: {confidentialInstanceConfig: [{confidentialInstanceType: SEV}]}
        - fail: {confidentialInstanceConfig: [{confidentialInstanceType: SEV}, {confidentialInstanceType: SEV}]}
    - path: instanceEncryptionKey
      items: {max: 1}
      tests:
        - pass: {instanceEncryptionKey: [{kmsKeySelfLink: key}]}
        - fail: {instanceEncryptionKey: [{kmsKeySelfLink: key}, {kmsKeySelfLink: key}]}
    - path: networkPerformanceConfig
      items: {max: 1}
      tests:
        - pass: {networkPerformanceConfig: [{totalEgressBandwidthTier: TIER_1}]}
        - fail: {networkPerformanceConfig: [{totalEgressBandwidthTier: TIER_1}, {totalEgressBandwidthTier: TIER_1}]}
    - path: params
      items: {max: 1}
      tests:
        - pass: {params: [{}]}
        - fail: {params: [{}, {}]}
    - path: reservationAffinity
      items: {max: 1}
      tests:
        - pass: {reservationAffinity: [{type: NO_RESERVATION}]}
        - fail: {reservationAffinity: [{type: NO_RESERVATION}, {type: NO_RESERVATION}]}
    - path: reservationAffinity.specificReservation
      items: {max: 1}
      tests:
        - pass: {reservationAffinity: {specificReservation: [{values: [web]}]}}
        - fail: {reservationAffinity: {specificReservation: [{values: [web]}, {values: [web]}]}}
    - path: scheduling
      items: {max: 1}
      tests:
        - pass: {scheduling: [{preemptible: false}]}
        - fail: {scheduling: [{preemptible: false}, {preemptible: false}]}
    - path: scheduling.localSsdRecoveryTimeout
      items: {max: 1}
      tests:
        - pass: {scheduling: {localSsdRecoveryTimeout: [{seconds: 3600}]}}
        - fail: {scheduling: {localSsdRecoveryTimeout: [{seconds: 3600}, {seconds: 3600}]}}
    - path: scheduling.maxRunDuration
      items: {max: 1}
      tests:
        - pass: {scheduling: {maxRunDuration: [{seconds: 3600}]}}
        - fail: {scheduling: {maxRunDuration: [{seconds: 3600}, {seconds: 3600}]}}
    - path: scheduling.onInstanceStopAction
      items: {max: 1}
      tests:
        - pass: {scheduling: {onInstanceStopAction: [{discardLocalSsd: true}]}}
        - fail: {scheduling: {onInstanceStopAction: [{discardLocalSsd: true}, {discardLocalSsd: true}]}}
    - path: serviceAccount
      items: {max: 1}
      tests:
        - pass: {serviceAccount: [{scopes: [cloud-platform]}]}
        - fail: {serviceAccount: [{scopes: [cloud-platform]}, {scopes: [cloud-platform]}]}
    - path: shieldedInstanceConfig
      items: {max: 1}
      tests:
        - pass: {shieldedInstanceConfig: [{enableVtpm: true}]}
        - fail: {shieldedInstanceConfig: [{enableVtpm: true}, {enableVtpm: true}]}

    # Changes that stop the VM
    - path: machineType
      changeNeeds: {allowStoppingForUpdate: true, desiredStatus: TERMINATED}
      help: the VM must stop for this change; set `allowStoppingForUpdate` to true or `desiredStatus` to `TERMINATED`
      tests:
        - old: {machineType: e2-small}
          pass: {machineType: e2-medium, allowStoppingForUpdate: true}
        - old: {machineType: e2-small}
          pass: {machineType: e2-medium, desiredStatus: TERMINATED}
        - old: {machineType: e2-small}
          fail: {machineType: e2-medium}
    - path: minCpuPlatform
      changeNeeds: {allowStoppingForUpdate: true, desiredStatus: TERMINATED}
      help: the VM must stop for this change; set `allowStoppingForUpdate` to true or `desiredStatus` to `TERMINATED`
      tests:
        - old: {minCpuPlatform: Intel Haswell}
          pass: {minCpuPlatform: Intel Skylake, allowStoppingForUpdate: true}
        - old: {minCpuPlatform: Intel Haswell}
          pass: {minCpuPlatform: Intel Skylake, desiredStatus: TERMINATED}
        - old: {minCpuPlatform: Intel Haswell}
          fail: {minCpuPlatform: Intel Skylake}
    - path: enableDisplay
      changeNeeds: {allowStoppingForUpdate: true, desiredStatus: TERMINATED}
      help: the VM must stop for this change; set `allowStoppingForUpdate` to true or `desiredStatus` to `TERMINATED`
      tests:
        - old: {enableDisplay: false}
          pass: {enableDisplay: true, allowStoppingForUpdate: true}
        - old: {enableDisplay: false}
          pass: {enableDisplay: true, desiredStatus: TERMINATED}
        - old: {enableDisplay: false}
          fail: {enableDisplay: true}
    - path: serviceAccount
      changeNeeds: {allowStoppingForUpdate: true, desiredStatus: TERMINATED}
      help: the VM must stop for this change; set `allowStoppingForUpdate` to true or `desiredStatus` to `TERMINATED`
      tests:
        - old: {serviceAccount: {scopes: [storage-ro]}}
          pass: {serviceAccount: {scopes: [cloud-platform]}, allowStoppingForUpdate: true}
        - old: {serviceAccount: {scopes: [storage-ro]}}
          pass: {serviceAccount: {scopes: [cloud-platform]}, desiredStatus: TERMINATED}
        - old: {serviceAccount: {scopes: [storage-ro]}}
          fail: {serviceAccount: {scopes: [cloud-platform]}}
    - path: shieldedInstanceConfig
      changeNeeds: {allowStoppingForUpdate: true, desiredStatus: TERMINATED}
      help: the VM must stop for this change; set `allowStoppingForUpdate` to true or `desiredStatus` to `TERMINATED`
      tests:
        - old: {shieldedInstanceConfig: {enableSecureBoot: false}}
          pass: {shieldedInstanceConfig: {enableSecureBoot: true}, allowStoppingForUpdate: true}
        - old: {shieldedInstanceConfig: {enableSecureBoot: false}}
          pass: {shieldedInstanceConfig: {enableSecureBoot: true}, desiredStatus: TERMINATED}
        - old: {shieldedInstanceConfig: {enableSecureBoot: false}}
          fail: {shieldedInstanceConfig: {enableSecureBoot: true}}
    - path: advancedMachineFeatures
      changeNeeds: {allowStoppingForUpdate: true, desiredStatus: TERMINATED}
      help: the VM must stop for this change; set `allowStoppingForUpdate` to true or `desiredStatus` to `TERMINATED`
      tests:
        - old: {advancedMachineFeatures: {threadsPerCore: 2}}
          pass: {advancedMachineFeatures: {threadsPerCore: 1}, allowStoppingForUpdate: true}
        - old: {advancedMachineFeatures: {threadsPerCore: 2}}
          pass: {advancedMachineFeatures: {threadsPerCore: 1}, desiredStatus: TERMINATED}
        - old: {advancedMachineFeatures: {threadsPerCore: 2}}
          fail: {advancedMachineFeatures: {threadsPerCore: 1}}
    - path: scheduling.nodeAffinities
      changeNeeds: {$.spec.forProvider.allowStoppingForUpdate: true, $.spec.forProvider.desiredStatus: TERMINATED}
      help: the VM must stop for this change; set `allowStoppingForUpdate` to true or `desiredStatus` to `TERMINATED`
      tests:
        - old: {scheduling: {nodeAffinities: [{values: [web]}]}}
          pass: {scheduling: {nodeAffinities: [{values: [batch]}]}, allowStoppingForUpdate: true}
        - old: {scheduling: {nodeAffinities: [{values: [web]}]}}
          pass: {scheduling: {nodeAffinities: [{values: [batch]}]}, desiredStatus: TERMINATED}
        - old: {scheduling: {nodeAffinities: [{values: [web]}]}}
          fail: {scheduling: {nodeAffinities: [{values: [batch]}]}}
    # A name and a link may mean the same network, so these only warn.
    - path: networkInterface[].network
      changeNeeds: {$.spec.forProvider.allowStoppingForUpdate: true, $.spec.forProvider.desiredStatus: TERMINATED}
      severity: warning
      help: the VM must stop for this change; set `allowStoppingForUpdate` to true or `desiredStatus` to `TERMINATED`
      tests:
        - old: {networkInterface: [{network: blue}]}
          pass: {networkInterface: [{network: green}], allowStoppingForUpdate: true}
        - old: {networkInterface: [{network: blue}]}
          pass: {networkInterface: [{network: green}], desiredStatus: TERMINATED}
        - old: {networkInterface: [{network: blue}]}
          fail: {networkInterface: [{network: green}]}
    - path: networkInterface[].subnetwork
      changeNeeds: {$.spec.forProvider.allowStoppingForUpdate: true, $.spec.forProvider.desiredStatus: TERMINATED}
      severity: warning
      help: the VM must stop for this change; set `allowStoppingForUpdate` to true or `desiredStatus` to `TERMINATED`
      tests:
        - old: {networkInterface: [{subnetwork: blue}]}
          pass: {networkInterface: [{subnetwork: green}], allowStoppingForUpdate: true}
        - old: {networkInterface: [{subnetwork: blue}]}
          pass: {networkInterface: [{subnetwork: green}], desiredStatus: TERMINATED}
        - old: {networkInterface: [{subnetwork: blue}]}
          fail: {networkInterface: [{subnetwork: green}]}

    # Changes that need a new VM, which Crossplane never makes
    - path: zone
      immutable: true
      tests:
        - old: {zone: us-central1-a}
          pass: {zone: us-central1-a}
        - old: {zone: us-central1-a}
          fail: {zone: us-central1-b}
    - path: project
      immutable: true
      tests:
        - old: {project: one}
          pass: {project: one}
        - old: {project: one}
          fail: {project: two}
    - path: hostname
      immutable: true
      tests:
        - old: {hostname: a.example.org}
          pass: {hostname: a.example.org}
        - old: {hostname: a.example.org}
          fail: {hostname: b.example.org}
    - path: keyRevocationActionType
      immutable: true
      tests:
        - old: {keyRevocationActionType: NONE}
          pass: {keyRevocationActionType: NONE}
        - old: {keyRevocationActionType: NONE}
          fail: {keyRevocationActionType: STOP}
    - path: metadataStartupScript
      immutable: true
      help: a script under `startup-script` in `metadata` can change; this one cannot
      tests:
        - old: {metadataStartupScript: echo a}
          pass: {metadataStartupScript: echo a}
        - old: {metadataStartupScript: echo a}
          fail: {metadataStartupScript: echo b}
    - path: advancedMachineFeatures.enableUefiNetworking
      immutable: true
      tests:
        - old: {advancedMachineFeatures: {enableUefiNetworking: false}}
          pass: {advancedMachineFeatures: {enableUefiNetworking: false}}
        - old: {advancedMachineFeatures: {enableUefiNetworking: false}}
          fail: {advancedMachineFeatures: {enableUefiNetworking: true}}
    - path: bootDisk.deviceName
      immutable: true
      tests:
        - old: {bootDisk: {deviceName: boot}}
          pass: {bootDisk: {deviceName: boot}}
        - old: {bootDisk: {deviceName: boot}}
          fail: {bootDisk: {deviceName: root}}
    - path: bootDisk.mode
      immutable: true
      tests:
        - old: {bootDisk: {mode: READ_WRITE}}
          pass: {bootDisk: {mode: READ_WRITE}}
        - old: {bootDisk: {mode: READ_WRITE}}
          fail: {bootDisk: {mode: READ_ONLY}}
    - path: bootDisk.initializeParams.type
      immutable: true
      tests:
        - old: {bootDisk: {initializeParams: {type: pd-standard}}}
          pass: {bootDisk: {initializeParams: {type: pd-standard}}}
        - old: {bootDisk: {initializeParams: {type: pd-standard}}}
          fail: {bootDisk: {initializeParams: {type: pd-ssd}}}
    - path: bootDisk.initializeParams.provisionedIops
      immutable: true
      tests:
        - old: {bootDisk: {initializeParams: {provisionedIops: 3000}}}
          pass: {bootDisk: {initializeParams: {provisionedIops: 3000}}}
        - old: {bootDisk: {initializeParams: {provisionedIops: 3000}}}
          fail: {bootDisk: {initializeParams: {provisionedIops: 6000}}}
    - path: bootDisk.initializeParams.provisionedThroughput
      immutable: true
      tests:
        - old: {bootDisk: {initializeParams: {provisionedThroughput: 140}}}
          pass: {bootDisk: {initializeParams: {provisionedThroughput: 140}}}
        - old: {bootDisk: {initializeParams: {provisionedThroughput: 140}}}
          fail: {bootDisk: {initializeParams: {provisionedThroughput: 280}}}
    - path: bootDisk.initializeParams.enableConfidentialCompute
      immutable: true
      tests:
        - old: {bootDisk: {initializeParams: {enableConfidentialCompute: false}}}
          pass: {bootDisk: {initializeParams: {enableConfidentialCompute: false}}}
        - old: {bootDisk: {initializeParams: {enableConfidentialCompute: false}}}
          fail: {bootDisk: {initializeParams: {enableConfidentialCompute: true}}}
    - path: guestAccelerator[].count
      immutable: true
      tests:
        - old: {guestAccelerator: [{count: 1}]}
          pass: {guestAccelerator: [{count: 1}]}
        - old: {guestAccelerator: [{count: 1}]}
          fail: {guestAccelerator: [{count: 2}]}
    - path: networkInterface[].nicType
      immutable: true
      tests:
        - old: {networkInterface: [{nicType: VIRTIO_NET}]}
          pass: {networkInterface: [{nicType: VIRTIO_NET}]}
        - old: {networkInterface: [{nicType: VIRTIO_NET}]}
          fail: {networkInterface: [{nicType: GVNIC}]}
    - path: networkInterface[].queueCount
      immutable: true
      tests:
        - old: {networkInterface: [{queueCount: 2}]}
          pass: {networkInterface: [{queueCount: 2}]}
        - old: {networkInterface: [{queueCount: 2}]}
          fail: {networkInterface: [{queueCount: 4}]}
    - path: networkInterface[].vlan
      immutable: true
      tests:
        - old: {networkInterface: [{vlan: 2}]}
          pass: {networkInterface: [{vlan: 2}]}
        - old: {networkInterface: [{vlan: 2}]}
          fail: {networkInterface: [{vlan: 3}]}
    - path: networkPerformanceConfig.totalEgressBandwidthTier
      immutable: true
      tests:
        - old: {networkPerformanceConfig: {totalEgressBandwidthTier: DEFAULT}}
          pass: {networkPerformanceConfig: {totalEgressBandwidthTier: DEFAULT}}
        - old: {networkPerformanceConfig: {totalEgressBandwidthTier: DEFAULT}}
          fail: {networkPerformanceConfig: {totalEgressBandwidthTier: TIER_1}}
    - path: reservationAffinity
      immutable: true
      tests:
        - old: {reservationAffinity: {type: ANY_RESERVATION}}
          pass: {reservationAffinity: {type: ANY_RESERVATION}}
        - old: {reservationAffinity: {type: ANY_RESERVATION}}
          fail: {reservationAffinity: {type: NO_RESERVATION}}
    - path: scheduling.preemptible
      immutable: true
      tests:
        - old: {scheduling: {preemptible: false}}
          pass: {scheduling: {preemptible: false}}
        - old: {scheduling: {preemptible: false}}
          fail: {scheduling: {preemptible: true}}
    - path: scheduling.provisioningModel
      immutable: true
      tests:
        - old: {scheduling: {provisioningModel: STANDARD}}
          pass: {scheduling: {provisioningModel: STANDARD}}
        - old: {scheduling: {provisioningModel: STANDARD}}
          fail: {scheduling: {provisioningModel: SPOT}}
    - path: scheduling.terminationTime
      immutable: true
      tests:
        - old: {scheduling: {terminationTime: "2030-01-01T00:00:00Z"}}
          pass: {scheduling: {terminationTime: "2030-01-01T00:00:00Z"}}
        - old: {scheduling: {terminationTime: "2030-01-01T00:00:00Z"}}
          fail: {scheduling: {terminationTime: "2031-01-01T00:00:00Z"}}
    - path: scheduling.maxRunDuration
      immutable: true
      tests:
        - old: {scheduling: {maxRunDuration: {seconds: 3600}}}
          pass: {scheduling: {maxRunDuration: {seconds: 3600}}}
        - old: {scheduling: {maxRunDuration: {seconds: 3600}}}
          fail: {scheduling: {maxRunDuration: {seconds: 7200}}}
    - path: scheduling.localSsdRecoveryTimeout
      immutable: true
      tests:
        - old: {scheduling: {localSsdRecoveryTimeout: {seconds: 3600}}}
          pass: {scheduling: {localSsdRecoveryTimeout: {seconds: 3600}}}
        - old: {scheduling: {localSsdRecoveryTimeout: {seconds: 3600}}}
          fail: {scheduling: {localSsdRecoveryTimeout: {seconds: 7200}}}
    - path: scratchDisk[].size
      immutable: true
      tests:
        - old: {scratchDisk: [{size: 375}]}
          pass: {scratchDisk: [{size: 375}]}
        - old: {scratchDisk: [{size: 375}]}
          fail: {scratchDisk: [{size: 3000}]}
    - path: networkInterface
      id: immutable
      cel: size(self) == size(oldSelf)
      message: the number of network interfaces cannot change once the VM exists
      tests:
        - old: {networkInterface: [{network: blue}]}
          pass: {networkInterface: [{network: blue, networkIp: 10.2.0.21}]}
        - old: {networkInterface: [{network: blue}]}
          fail: {networkInterface: [{network: blue}, {network: green}]}
    - path: scratchDisk
      id: immutable
      cel: size(self) == size(oldSelf)
      message: the number of scratch disks cannot change once the VM exists
      tests:
        - old: {scratchDisk: [{interface: NVME}]}
          pass: {scratchDisk: [{interface: NVME, size: 375}]}
        - old: {scratchDisk: [{interface: NVME}]}
          fail: {scratchDisk: [{interface: NVME}, {interface: NVME}]}
    # The provider takes a name, a link and an image's family for the same thing, so these only warn.
    - path: bootDisk.initializeParams.image
      immutable: true
      severity: warning
      help: a different value needs a new VM; another spelling of the same one is harmless
      tests:
        - old: {bootDisk: {initializeParams: {image: debian-cloud/debian-11}}}
          pass: {bootDisk: {initializeParams: {image: debian-cloud/debian-11}}}
        - old: {bootDisk: {initializeParams: {image: debian-cloud/debian-11}}}
          fail: {bootDisk: {initializeParams: {image: debian-cloud/debian-12}}}
    - path: bootDisk.initializeParams.snapshot
      immutable: true
      severity: warning
      help: a different value needs a new VM; another spelling of the same one is harmless
      tests:
        - old: {bootDisk: {initializeParams: {snapshot: monday}}}
          pass: {bootDisk: {initializeParams: {snapshot: monday}}}
        - old: {bootDisk: {initializeParams: {snapshot: monday}}}
          fail: {bootDisk: {initializeParams: {snapshot: tuesday}}}
    - path: bootDisk.source
      immutable: true
      severity: warning
      help: a different value needs a new VM; another spelling of the same one is harmless
      tests:
        - old: {bootDisk: {source: blue}}
          pass: {bootDisk: {source: blue}}
        - old: {bootDisk: {source: blue}}
          fail: {bootDisk: {source: green}}
    - path: bootDisk.kmsKeySelfLink
      immutable: true
      severity: warning
      help: a different value needs a new VM; another spelling of the same one is harmless
      tests:
        - old: {bootDisk: {kmsKeySelfLink: blue}}
          pass: {bootDisk: {kmsKeySelfLink: blue}}
        - old: {bootDisk: {kmsKeySelfLink: blue}}
          fail: {bootDisk: {kmsKeySelfLink: green}}
    - path: instanceEncryptionKey.kmsKeySelfLink
      immutable: true
      severity: warning
      help: a different value needs a new VM; another spelling of the same one is harmless
      tests:
        - old: {instanceEncryptionKey: {kmsKeySelfLink: blue}}
          pass: {instanceEncryptionKey: {kmsKeySelfLink: blue}}
        - old: {instanceEncryptionKey: {kmsKeySelfLink: blue}}
          fail: {instanceEncryptionKey: {kmsKeySelfLink: green}}
    - path: guestAccelerator[].type
      immutable: true
      severity: warning
      help: a different value needs a new VM; another spelling of the same one is harmless
      tests:
        - old: {guestAccelerator: [{type: nvidia-tesla-t4}]}
          pass: {guestAccelerator: [{type: nvidia-tesla-t4}]}
        - old: {guestAccelerator: [{type: nvidia-tesla-t4}]}
          fail: {guestAccelerator: [{type: nvidia-l4}]}
    - path: networkInterface[].networkAttachment
      immutable: true
      severity: warning
      help: a different value needs a new VM; another spelling of the same one is harmless
      tests:
        - old: {networkInterface: [{networkAttachment: blue}]}
          pass: {networkInterface: [{networkAttachment: blue}]}
        - old: {networkInterface: [{networkAttachment: blue}]}
          fail: {networkInterface: [{networkAttachment: green}]}
