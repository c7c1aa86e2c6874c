apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: yandex-instance
spec:
  targets:
    - {group: compute.yandex-cloud.jet.crossplane.io, kind: Instance}
    - {group: compute.yandex-cloud.m.jet.crossplane.io, kind: Instance}
  source: the Yandex Cloud Terraform provider
  rules:
    # The instance
    - path: name
      pattern: ^[a-z]([-_a-z0-9]{0,61}[a-z0-9])?$
      source: the Yandex Compute Cloud API reference
      help: write up to 63 lower-case letters, digits, `-` and `_`, from a letter to a letter or digit
      tests:
        - pass: {name: web-1}
        - pass: {name: a}
        - fail: {name: Web}
        - fail: {name: 1web}
        - fail: {name: web-}
        - fail: {name: web.example.org}

    - path: description
      length: {max: 256}
      source: the Yandex Compute Cloud API reference
      tests:
        - pass: {description: web server}
        - fail:
            description: >-
              A description that goes on and on. A description that goes on and on. A description that goes on and on. A
              description that goes on and on. A description that goes on and on. A description that goes on and on. A
              description that goes on and on. A description that goes on and on.

    - path: labels
      pattern: ^[a-z][-_./\\@0-9a-z]{0,62}$
      keys: true
      source: the Yandex Compute Cloud API reference
      help: a label key has up to 63 lower-case letters, digits and `-_./\@`, and starts with a letter
      tests:
        - pass: {labels: {env: dev, example.org/team: web}}
        - fail: {labels: {Env: dev}}
        - fail: {labels: {1st: dev}}

    - path: labels.*
      pattern: ^[-_./\\@0-9a-z]{0,63}$
      source: the Yandex Compute Cloud API reference
      help: a label value has up to 63 lower-case letters, digits and `-_./\@`
      tests:
        - pass: {labels: {version: '1.2'}}
        - fail: {labels: {env: Dev}}
        - fail: {labels: {team: web shop}}

    - path: networkAccelerationType
      allowed: [standard, software_accelerated]
      tests:
        - pass: {networkAccelerationType: software_accelerated}
        - fail: {networkAccelerationType: STANDARD}

    - path: maintenancePolicy
      allowed: [unspecified, migrate, restart]
      tests:
        - pass: {maintenancePolicy: migrate}
        - fail: {maintenancePolicy: MIGRATE}

    - path: maintenanceGracePeriod
      format: duration
      help: write a number with its unit, such as `60s`
      tests:
        - pass: {maintenanceGracePeriod: 60s}
        - pass: {maintenanceGracePeriod: 1h30m}
        - fail: {maintenanceGracePeriod: '60'}
        - fail: {maintenanceGracePeriod: 1d}

    - path: maintenanceGracePeriod
      id: range
      cel: >-
        !self.matches('^-?([0-9]{1,6}(ms|s|m|h))+$') || (duration(self) >= duration('1s') && duration(self) <=
        duration('24h'))
      severity: warning
      source: the Yandex Compute Cloud API reference
      message: '`{value}` is not between `1s` and `24h`'
      tests:
        - pass: {maintenanceGracePeriod: 60s}
        - pass: {maintenanceGracePeriod: 24h}
        - pass: {maintenanceGracePeriod: soon}
        - fail: {maintenanceGracePeriod: 25h}
        - fail: {maintenanceGracePeriod: -5s}

    - path: metadataOptions
      items: {max: 1}
      help: write all the options in the same item
      tests:
        - pass: {metadataOptions: [{gceHttpEndpoint: 1}]}
        - fail: {metadataOptions: [{gceHttpEndpoint: 1}, {gceHttpToken: 1}]}

    - path: metadataOptions[].awsV1HttpEndpoint
      range: {min: 0, max: 2}
      help: write 1 to enable it, 2 to disable it, or 0 to leave the choice to the cloud
      tests:
        - pass: {metadataOptions: [{awsV1HttpEndpoint: 0}]}
        - pass: {metadataOptions: [{awsV1HttpEndpoint: 2}]}
        - fail: {metadataOptions: [{awsV1HttpEndpoint: 3}]}
        - fail: {metadataOptions: [{awsV1HttpEndpoint: -1}]}

    - path: metadataOptions[].awsV1HttpToken
      range: {min: 0, max: 2}
      help: write 1 to enable it, 2 to disable it, or 0 to leave the choice to the cloud
      tests:
        - pass: {metadataOptions: [{awsV1HttpToken: 0}]}
        - pass: {metadataOptions: [{awsV1HttpToken: 2}]}
        - fail: {metadataOptions: [{awsV1HttpToken: 3}]}
        - fail: {metadataOptions: [{awsV1HttpToken: -1}]}

    - path: metadataOptions[].gceHttpEndpoint
      range: {min: 0, max: 2}
      help: write 1 to enable it, 2 to disable it, or 0 to leave the choice to the cloud
      tests:
        - pass: {metadataOptions: [{gceHttpEndpoint: 0}]}
        - pass: {metadataOptions: [{gceHttpEndpoint: 2}]}
        - fail: {metadataOptions: [{gceHttpEndpoint: 3}]}
        - fail: {metadataOptions: [{gceHttpEndpoint: -1}]}

    - path: metadataOptions[].gceHttpToken
      range: {min: 0, max: 2}
      help: write 1 to enable it, 2 to disable it, or 0 to leave the choice to the cloud
      tests:
        - pass: {metadataOptions: [{gceHttpToken: 0}]}
        - pass: {metadataOptions: [{gceHttpToken: 2}]}
        - fail: {metadataOptions: [{gceHttpToken: 3}]}
        - fail: {metadataOptions: [{gceHttpToken: -1}]}

    # Processors and memory
    - path: resources
      required: true
      help: write one item with `cores` and `memory`
      tests:
        - pass: {resources: [{cores: 2, memory: 4}]}
        - fail: {name: web}
        - fail: {resources: []}

    - path: resources
      items: {min: 1, max: 1}
      help: write `cores` and `memory` in a single item
      tests:
        - pass: {resources: [{cores: 2, memory: 4}]}
        - fail: {resources: [{cores: 2, memory: 4}, {cores: 4, memory: 8}]}

    - path: resources[].cores
      required: true
      tests:
        - pass: {resources: [{cores: 2}]}
        - fail: {resources: [{memory: 4}]}

    # The cloud adds sizes from time to time, so these only warn.
    - path: resources[].cores
      allowed: [2, 4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32]
      when: {$.spec.forProvider.platformId: standard-v1}
      severity: warning
      source: Yandex Cloud's documentation of vCPU performance levels
      help: this platform has an even number of cores up to 16, and a multiple of four up to 32
      tests:
        - pass: {platformId: standard-v1, resources: [{cores: 32}]}
        - pass: {platformId: another, resources: [{cores: 36}]}
        - fail: {platformId: standard-v1, resources: [{cores: 36}]}

    - path: resources[].cores
      allowed: [2, 4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 68, 72, 76, 80]
      when: {$.spec.forProvider.platformId: standard-v2}
      severity: warning
      source: Yandex Cloud's documentation of vCPU performance levels
      help: this platform has an even number of cores up to 16, and a multiple of four up to 80
      tests:
        - pass: {platformId: standard-v2, resources: [{cores: 80}]}
        - pass: {platformId: another, resources: [{cores: 18}]}
        - fail: {platformId: standard-v2, resources: [{cores: 18}]}

    - path: resources[].cores
      allowed: [2, 4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 68, 72, 76, 80, 84, 88, 92, 96]
      when: {$.spec.forProvider.platformId: standard-v3}
      severity: warning
      source: Yandex Cloud's documentation of vCPU performance levels
      help: this platform has an even number of cores up to 16, and a multiple of four up to 96
      tests:
        - pass: {platformId: standard-v3, resources: [{cores: 96}]}
        - pass: {platformId: another, resources: [{cores: 1}]}
        - fail: {platformId: standard-v3, resources: [{cores: 1}]}

    - path: resources[].cores
      allowed: [2, 4]
      when: {coreFraction: [5, 20, 50], $.spec.forProvider.platformId: [standard-v1, standard-v2, standard-v3]}
      severity: warning
      source: Yandex Cloud's documentation of vCPU performance levels
      help: more cores need a `coreFraction` of 100
      tests:
        - pass: {platformId: standard-v3, resources: [{cores: 4, coreFraction: 20}]}
        - pass: {platformId: standard-v3, resources: [{cores: 8, coreFraction: 100}]}
        - fail: {platformId: standard-v3, resources: [{cores: 8, coreFraction: 20}]}

    - path: resources[].memory
      required: true
      help: give the memory in GB
      tests:
        - pass: {resources: [{memory: 4}]}
        - fail: {resources: [{cores: 2}]}

    - path: resources[].memory
      range: {min: 0}
      tests:
        - pass: {resources: [{memory: 0.5}]}
        - pass: {resources: [{memory: 4}]}
        - fail: {resources: [{memory: -1}]}

    - path: resources[].coreFraction
      allowed: [0, 5, 20, 50, 100]
      severity: warning
      source: the Yandex Compute Cloud API reference
      help: 'write a percentage that the platform offers: 5, 20, 50 or 100'
      tests:
        - pass: {resources: [{coreFraction: 20}]}
        - pass: {resources: [{coreFraction: 100}]}
        - fail: {resources: [{coreFraction: 0.2}]}
        - fail: {resources: [{coreFraction: 75}]}

    # Boot disk
    - path: bootDisk
      required: true
      help: write one item with `initializeParams` or `diskId`
      tests:
        - pass: {bootDisk: [{diskId: d1}]}
        - fail: {name: web}
        - fail: {bootDisk: []}

    - path: bootDisk
      items: {min: 1, max: 1}
      help: an instance boots from one disk; list the others under `secondaryDisk`
      tests:
        - pass: {bootDisk: [{diskId: d1}]}
        - fail: {bootDisk: [{diskId: d1}, {diskId: d2}]}

    # Both may be set, since the provider writes the new disk's id back.
    - path: bootDisk[]
      atLeastOneOf: [initializeParams, diskId]
      source: the Yandex Cloud provider's documentation
      help: describe a new disk with `initializeParams`, or attach an existing one with `diskId`
      tests:
        - pass: {bootDisk: [{initializeParams: [{imageId: fd8a}]}]}
        - pass: {bootDisk: [{diskIdRef: {name: boot}}]}
        - pass: {bootDisk: [{initializeParams: [{imageId: fd8a}], diskId: d1}]}
        - fail: {bootDisk: [{autoDelete: true}]}

    - path: bootDisk[].mode
      allowed: [READ_WRITE, READ_ONLY, MODE_UNSPECIFIED]
      help: write `READ_WRITE` or `READ_ONLY`
      tests:
        - pass: {bootDisk: [{mode: READ_WRITE}]}
        - fail: {bootDisk: [{mode: rw}]}

    - path: bootDisk[].deviceName
      pattern: ^[a-z][-_a-z0-9]{0,19}$
      severity: warning
      source: the Yandex Compute Cloud API reference
      help: write up to 20 lower-case letters, digits, `-` and `_`, starting with a letter
      tests:
        - pass: {bootDisk: [{deviceName: data-1}]}
        - fail: {bootDisk: [{deviceName: /dev/vdb}]}
        - fail: {bootDisk: [{deviceName: a-very-long-device-name}]}

    - path: bootDisk[].initializeParams
      items: {max: 1}
      help: write all of the disk's settings in the same item
      tests:
        - pass: {bootDisk: [{initializeParams: [{imageId: fd8a}]}]}
        - fail: {bootDisk: [{initializeParams: [{imageId: fd8a}, {size: 20}]}]}

    # With `diskId` set the provider makes no disk, and may write back parameters that name no source.
    - path: bootDisk[].initializeParams[]
      when: {$.spec.forProvider.bootDisk.diskId: {set: false}}
      atLeastOneOf: [imageId, snapshotId]
      source: the Yandex Cloud provider's documentation
      help: a blank disk cannot boot; name the image or snapshot to copy
      tests:
        - pass: {bootDisk: [{initializeParams: [{imageId: fd8a}]}]}
        - pass: {bootDisk: [{initializeParams: [{snapshotId: s1}]}]}
        - pass: {bootDisk: [{diskId: d1, initializeParams: [{size: 20}]}]}
        - fail: {bootDisk: [{initializeParams: [{size: 20}]}]}

    - path: bootDisk[].initializeParams[]
      atMostOneOf: [imageId, snapshotId]
      severity: warning
      help: the provider copies the snapshot and ignores the image; keep one
      tests:
        - pass: {bootDisk: [{initializeParams: [{imageId: fd8a}]}]}
        - fail: {bootDisk: [{initializeParams: [{imageId: fd8a, snapshotId: s1}]}]}

    - path: bootDisk[].initializeParams[].size
      range: {min: 1}
      help: give the size in GB, or leave it out for the least that the image or snapshot needs
      tests:
        - pass: {bootDisk: [{initializeParams: [{size: 1}]}]}
        - fail: {bootDisk: [{initializeParams: [{size: 0}]}]}

    - path: bootDisk[].initializeParams[].name
      pattern: ^[a-z]([-_a-z0-9]{0,61}[a-z0-9])?$
      source: the Yandex Compute Cloud API reference
      help: write up to 63 lower-case letters, digits, `-` and `_`, from a letter to a letter or digit
      tests:
        - pass: {bootDisk: [{initializeParams: [{name: web-1}]}]}
        - pass: {bootDisk: [{initializeParams: [{name: a}]}]}
        - fail: {bootDisk: [{initializeParams: [{name: Web}]}]}
        - fail: {bootDisk: [{initializeParams: [{name: 1web}]}]}
        - fail: {bootDisk: [{initializeParams: [{name: web-}]}]}
        - fail: {bootDisk: [{initializeParams: [{name: web.example.org}]}]}

    - path: bootDisk[].initializeParams[].description
      length: {max: 256}
      source: the Yandex Compute Cloud API reference
      tests:
        - pass: {bootDisk: [{initializeParams: [{description: web server}]}]}
        - fail:
            bootDisk:
              - initializeParams:
                  - description: >-
                      A description that goes on and on. A description that goes on and on. A description that goes on
                      and on. A description that goes on and on. A description that goes on and on. A description that
                      goes on and on. A description that goes on and on. A description that goes on and on.

    # Other storage
    - path: secondaryDisk[].diskId
      required: true
      tests:
        - pass: {secondaryDisk: [{diskId: d1}]}
        - pass: {secondaryDisk: [{diskIdRef: {name: data}}]}
        - fail: {secondaryDisk: [{mode: READ_ONLY}]}

    - path: secondaryDisk[].mode
      allowed: [READ_WRITE, READ_ONLY]
      tests:
        - pass: {secondaryDisk: [{mode: READ_ONLY}]}
        - fail: {secondaryDisk: [{mode: read_only}]}

    - path: secondaryDisk[].deviceName
      pattern: ^[a-z][-_a-z0-9]{0,19}$
      severity: warning
      source: the Yandex Compute Cloud API reference
      help: write up to 20 lower-case letters, digits, `-` and `_`, starting with a letter
      tests:
        - pass: {secondaryDisk: [{deviceName: data-1}]}
        - fail: {secondaryDisk: [{deviceName: /dev/vdb}]}
        - fail: {secondaryDisk: [{deviceName: a-very-long-device-name}]}

    - path: filesystem[].filesystemId
      required: true
      tests:
        - pass: {filesystem: [{filesystemId: f1}]}
        - pass: {filesystem: [{filesystemIdRef: {name: shared}}]}
        - fail: {filesystem: [{mode: READ_ONLY}]}

    - path: filesystem[].mode
      allowed: [READ_WRITE, READ_ONLY]
      tests:
        - pass: {filesystem: [{mode: READ_ONLY}]}
        - fail: {filesystem: [{mode: ro}]}

    - path: filesystem[].deviceName
      pattern: ^[a-z][-_a-z0-9]{0,19}$
      severity: warning
      source: the Yandex Compute Cloud API reference
      help: write up to 20 lower-case letters, digits, `-` and `_`, starting with a letter
      tests:
        - pass: {filesystem: [{deviceName: data-1}]}
        - fail: {filesystem: [{deviceName: /dev/vdb}]}
        - fail: {filesystem: [{deviceName: a-very-long-device-name}]}

    - path: localDisk[].sizeBytes
      required: true
      tests:
        - pass: {localDisk: [{sizeBytes: 107374182400}]}
        - fail: {localDisk: [{}]}

    # Network
    - path: networkInterface
      required: true
      help: attach the instance to at least one subnet
      tests:
        - pass: {networkInterface: [{subnetId: s1}]}
        - fail: {name: web}
        - fail: {networkInterface: []}

    - path: networkInterface[].subnetId
      required: true
      help: give the id, or `subnetIdRef` or `subnetIdSelector`
      tests:
        - pass: {networkInterface: [{subnetId: s1}]}
        - pass: {networkInterface: [{subnetIdRef: {name: subnet}}]}
        - fail: {networkInterface: [{nat: true}]}

    - path: networkInterface[].ipAddress
      format: ipv4
      source: the Yandex Cloud provider's documentation
      tests:
        - pass: {networkInterface: [{ipAddress: 10.0.0.5}]}
        - pass: {networkInterface: [{ipAddress: ''}]}
        - fail: {networkInterface: [{ipAddress: 10.0.0.256}]}
        - fail: {networkInterface: [{ipAddress: 10.0.0.5/24}]}
        - fail: {networkInterface: [{ipAddress: 'fd00::5'}]}

    - path: networkInterface[].natIpAddress
      format: ipv4
      source: the Yandex Cloud provider's documentation
      help: write the reserved address itself, not its name or id
      tests:
        - pass: {networkInterface: [{natIpAddress: 203.0.113.5}]}
        - fail: {networkInterface: [{natIpAddress: reserved-address}]}

    - path: networkInterface[].ipv6Address
      format: ipv6
      source: the Yandex Cloud provider's documentation
      tests:
        - pass: {networkInterface: [{ipv6Address: 'fd00::5'}]}
        - fail: {networkInterface: [{ipv6Address: 10.0.0.5}]}

    - path: networkInterface[].natIpAddress
      requires: {nat: true}
      severity: warning
      help: the provider ignores it unless `nat` is true
      tests:
        - pass: {networkInterface: [{nat: true, natIpAddress: 203.0.113.5}]}
        - fail: {networkInterface: [{natIpAddress: 203.0.113.5}]}
        - fail: {networkInterface: [{nat: false, natIpAddress: 203.0.113.5}]}

    - path: networkInterface[].natDnsRecord
      requires: {nat: true}
      severity: warning
      help: the provider ignores it unless `nat` is true
      tests:
        - pass: {networkInterface: [{nat: true, natDnsRecord: [{fqdn: web.example.org.}]}]}
        - fail: {networkInterface: [{natDnsRecord: [{fqdn: web.example.org.}]}]}
        - fail: {networkInterface: [{nat: false, natDnsRecord: [{fqdn: web.example.org.}]}]}

    - path: networkInterface[].ipv6DnsRecord
      when: {ipv6Address: {set: false}}
      requires: {ipv6: true}
      severity: warning
      help: the provider ignores it unless the interface has an IPv6 address
      tests:
        - pass: {networkInterface: [{ipv6: true, ipv6DnsRecord: [{fqdn: web.example.org.}]}]}
        - pass: {networkInterface: [{ipv6Address: 'fd00::5', ipv6DnsRecord: [{fqdn: web.example.org.}]}]}
        - fail: {networkInterface: [{ipv6DnsRecord: [{fqdn: web.example.org.}]}]}

    - path: networkInterface[].dnsRecord[].fqdn
      required: true
      tests:
        - pass: {networkInterface: [{dnsRecord: [{fqdn: web.example.org.}]}]}
        - fail: {networkInterface: [{dnsRecord: [{ttl: 300}]}]}

    - path: networkInterface[].dnsRecord[].fqdn
      format: absolute-dns-name
      source: the Yandex Cloud provider's documentation
      tests:
        - pass: {networkInterface: [{dnsRecord: [{fqdn: web.example.org.}]}]}
        - fail: {networkInterface: [{dnsRecord: [{fqdn: web.example.org}]}]}

    - path: networkInterface[].dnsRecord[].ttl
      range: {min: 0, max: 86400}
      source: the Yandex Compute Cloud API reference
      tests:
        - pass: {networkInterface: [{dnsRecord: [{ttl: 0}]}]}
        - pass: {networkInterface: [{dnsRecord: [{ttl: 86400}]}]}
        - fail: {networkInterface: [{dnsRecord: [{ttl: 86401}]}]}
        - fail: {networkInterface: [{dnsRecord: [{ttl: -1}]}]}

    - path: networkInterface[].ipv6DnsRecord[].fqdn
      required: true
      tests:
        - pass: {networkInterface: [{ipv6DnsRecord: [{fqdn: web.example.org.}]}]}
        - fail: {networkInterface: [{ipv6DnsRecord: [{ttl: 300}]}]}

    - path: networkInterface[].ipv6DnsRecord[].fqdn
      format: absolute-dns-name
      source: the Yandex Cloud provider's documentation
      tests:
        - pass: {networkInterface: [{ipv6DnsRecord: [{fqdn: web.example.org.}]}]}
        - fail: {networkInterface: [{ipv6DnsRecord: [{fqdn: web.example.org}]}]}

    - path: networkInterface[].ipv6DnsRecord[].ttl
      range: {min: 0, max: 86400}
      source: the Yandex Compute Cloud API reference
      tests:
        - pass: {networkInterface: [{ipv6DnsRecord: [{ttl: 0}]}]}
        - pass: {networkInterface: [{ipv6DnsRecord: [{ttl: 86400}]}]}
        - fail: {networkInterface: [{ipv6DnsRecord: [{ttl: 86401}]}]}
        - fail: {networkInterface: [{ipv6DnsRecord: [{ttl: -1}]}]}

    - path: networkInterface[].natDnsRecord[].fqdn
      required: true
      tests:
        - pass: {networkInterface: [{natDnsRecord: [{fqdn: web.example.org.}]}]}
        - fail: {networkInterface: [{natDnsRecord: [{ttl: 300}]}]}

    - path: networkInterface[].natDnsRecord[].fqdn
      format: absolute-dns-name
      source: the Yandex Cloud provider's documentation
      tests:
        - pass: {networkInterface: [{natDnsRecord: [{fqdn: web.example.org.}]}]}
        - fail: {networkInterface: [{natDnsRecord: [{fqdn: web.example.org}]}]}

    - path: networkInterface[].natDnsRecord[].ttl
      range: {min: 0, max: 86400}
      source: the Yandex Compute Cloud API reference
      tests:
        - pass: {networkInterface: [{natDnsRecord: [{ttl: 0}]}]}
        - pass: {networkInterface: [{natDnsRecord: [{ttl: 86400}]}]}
        - fail: {networkInterface: [{natDnsRecord: [{ttl: 86401}]}]}
        - fail: {networkInterface: [{natDnsRecord: [{ttl: -1}]}]}

    # Placement
    - path: schedulingPolicy
      items: {max: 1}
      tests:
        - pass: {schedulingPolicy: [{preemptible: true}]}
        - fail: {schedulingPolicy: [{preemptible: true}, {preemptible: false}]}

    - path: placementPolicy
      items: {max: 1}
      tests:
        - pass: {placementPolicy: [{placementGroupId: g1}]}
        - fail: {placementPolicy: [{placementGroupId: g1}, {placementGroupId: g2}]}

    - path: placementPolicy[].hostAffinityRules[].key
      required: true
      tests:
        - pass: {placementPolicy: [{hostAffinityRules: [{key: yc.hostId}]}]}
        - fail: {placementPolicy: [{hostAffinityRules: [{op: IN}]}]}

    - path: placementPolicy[].hostAffinityRules[].op
      required: true
      tests:
        - pass: {placementPolicy: [{hostAffinityRules: [{op: IN}]}]}
        - fail: {placementPolicy: [{hostAffinityRules: [{key: yc.hostId}]}]}

    - path: placementPolicy[].hostAffinityRules[].op
      allowed: [IN, NOT_IN, OPERATOR_UNSPECIFIED]
      help: write `IN` or `NOT_IN`
      tests:
        - pass: {placementPolicy: [{hostAffinityRules: [{op: IN}]}]}
        - pass: {placementPolicy: [{hostAffinityRules: [{op: NOT_IN}]}]}
        - fail: {placementPolicy: [{hostAffinityRules: [{op: NotIn}]}]}

    - path: placementPolicy[].hostAffinityRules[].values
      required: true
      tests:
        - pass: {placementPolicy: [{hostAffinityRules: [{values: [h1]}]}]}
        - fail: {placementPolicy: [{hostAffinityRules: [{op: IN}]}]}
        - fail: {placementPolicy: [{hostAffinityRules: [{values: []}]}]}

    # Changes that stop the instance
    - path: resources
      changeNeeds: {allowStoppingForUpdate: true}
      help: the provider must stop the instance for this; set `allowStoppingForUpdate` to true
      tests:
        - old: {resources: [{cores: 2, memory: 4}]}
          pass: {resources: [{cores: 2, memory: 4}]}
        - old: {resources: [{cores: 2, memory: 4}]}
          pass: {resources: [{cores: 4, memory: 4}], allowStoppingForUpdate: true}
        - old: {resources: [{cores: 2, memory: 4}]}
          fail: {resources: [{cores: 4, memory: 4}]}

    - path: platformId
      changeNeeds: {allowStoppingForUpdate: true}
      help: the provider must stop the instance for this; set `allowStoppingForUpdate` to true
      tests:
        - old: {platformId: standard-v1}
          pass: {platformId: standard-v1}
        - old: {platformId: standard-v1}
          pass: {platformId: standard-v3, allowStoppingForUpdate: true}
        - old: {platformId: standard-v1}
          fail: {platformId: standard-v3}

    - path: networkAccelerationType
      changeNeeds: {allowStoppingForUpdate: true}
      help: the provider must stop the instance for this; set `allowStoppingForUpdate` to true
      tests:
        - old: {networkAccelerationType: standard}
          pass: {networkAccelerationType: standard}
        - old: {networkAccelerationType: standard}
          pass: {networkAccelerationType: software_accelerated, allowStoppingForUpdate: true}
        - old: {networkAccelerationType: standard}
          fail: {networkAccelerationType: software_accelerated}

    - path: schedulingPolicy
      changeNeeds: {allowStoppingForUpdate: true}
      help: the provider must stop the instance for this; set `allowStoppingForUpdate` to true
      tests:
        - old: {schedulingPolicy: [{preemptible: false}]}
          pass: {schedulingPolicy: [{preemptible: false}]}
        - old: {schedulingPolicy: [{preemptible: false}]}
          pass: {schedulingPolicy: [{preemptible: true}], allowStoppingForUpdate: true}
        - old: {schedulingPolicy: [{preemptible: false}]}
          fail: {schedulingPolicy: [{preemptible: true}]}

    - path: placementPolicy
      changeNeeds: {allowStoppingForUpdate: true}
      help: the provider must stop the instance for this; set `allowStoppingForUpdate` to true
      tests:
        - old: {placementPolicy: [{placementGroupId: g1}]}
          pass: {placementPolicy: [{placementGroupId: g1}]}
        - old: {placementPolicy: [{placementGroupId: g1}]}
          pass: {placementPolicy: [{placementGroupId: g2}], allowStoppingForUpdate: true}
        - old: {placementPolicy: [{placementGroupId: g1}]}
          fail: {placementPolicy: [{placementGroupId: g2}]}

    - path: folderId
      changeNeeds: {allowStoppingForUpdate: true, allowRecreate: true}
      help: >-
        set `allowStoppingForUpdate` to true to move the instance; `allowRecreate` instead deletes it and makes another
      tests:
        - old: {folderId: f1}
          pass: {folderId: f1}
        - old: {folderId: f1}
          pass: {folderId: f2, allowStoppingForUpdate: true}
        - old: {folderId: f1}
          fail: {folderId: f2}

    - path: secondaryDisk
      changeNeeds: {allowStoppingForUpdate: true}
      severity: warning
      source: the Yandex Cloud provider's documentation
      help: the documentation asks for `allowStoppingForUpdate`, though the provider does not check it
      tests:
        - old: {secondaryDisk: [{diskId: d1}]}
          pass: {secondaryDisk: [{diskId: d1}]}
        - old: {secondaryDisk: [{diskId: d1}]}
          pass: {secondaryDisk: [{diskId: d1}, {diskId: d2}], allowStoppingForUpdate: true}
        - old: {secondaryDisk: [{diskId: d1}]}
          fail: {secondaryDisk: [{diskId: d1}, {diskId: d2}]}

    # CEL in place of `changeNeeds`, which would warn whenever the provider fills in a subnet or an address.
    - path: networkInterface
      id: change-needs
      cel: size(self) == size(oldSelf) || (has(parameters.allowStoppingForUpdate) && parameters.allowStoppingForUpdate)
      message: 'adding or removing a network interface needs `allowStoppingForUpdate: true`'
      help: the provider must stop the instance for this; set `allowStoppingForUpdate` to true
      tests:
        - old: {networkInterface: [{subnetId: s1}]}
          pass: {networkInterface: [{subnetId: s1}]}
        - old: {networkInterface: [{subnetId: s1}]}
          pass: {networkInterface: [{subnetId: s1}, {subnetId: s2, index: 1}], allowStoppingForUpdate: true}
        - old: {networkInterface: [{subnetId: s1}]}
          fail: {networkInterface: [{subnetId: s1}, {subnetId: s2, index: 1}]}

    - path: networkInterface[].subnetId
      id: change-needs
      cel: self == oldSelf || (has(parameters.allowStoppingForUpdate) && parameters.allowStoppingForUpdate)
      message: 'a change to `subnetId` needs `allowStoppingForUpdate: true`'
      help: the provider must stop the instance for this; set `allowStoppingForUpdate` to true
      tests:
        - old: {networkInterface: [{subnetId: s1}]}
          pass: {networkInterface: [{subnetId: s1}]}
        - old: {networkInterface: [{subnetId: s1}]}
          pass: {networkInterface: [{subnetId: s2}], allowStoppingForUpdate: true}
        - old: {networkInterface: [{subnetId: s1}]}
          fail: {networkInterface: [{subnetId: s2}]}

    - path: networkInterface[].ipAddress
      id: change-needs
      cel: self == oldSelf || (has(parameters.allowStoppingForUpdate) && parameters.allowStoppingForUpdate)
      message: 'a change to `ipAddress` needs `allowStoppingForUpdate: true`'
      help: the provider must stop the instance for this; set `allowStoppingForUpdate` to true
      tests:
        - old: {networkInterface: [{ipAddress: 10.0.0.5}]}
          pass: {networkInterface: [{ipAddress: 10.0.0.5}]}
        - old: {networkInterface: [{ipAddress: 10.0.0.5}]}
          pass: {networkInterface: [{ipAddress: 10.0.0.6}], allowStoppingForUpdate: true}
        - old: {networkInterface: [{ipAddress: 10.0.0.5}]}
          fail: {networkInterface: [{ipAddress: 10.0.0.6}]}

    # Changes that need a new instance
    - path: zone
      immutable: true
      help: this needs a new instance, and Crossplane never replaces one
      tests:
        - old: {zone: ru-central1-a}
          pass: {zone: ru-central1-a}
        - old: {zone: ru-central1-a}
          fail: {zone: ru-central1-b}

    - path: hostname
      immutable: true
      help: this needs a new instance, and Crossplane never replaces one
      tests:
        - old: {hostname: web}
          pass: {hostname: web}
        - old: {hostname: web}
          fail: {hostname: shop}

    - path: gpuClusterId
      immutable: true
      help: this needs a new instance, and Crossplane never replaces one
      tests:
        - old: {gpuClusterId: g1}
          pass: {gpuClusterId: g1}
        - old: {gpuClusterId: g1}
          fail: {gpuClusterId: g2}

    - path: bootDisk
      immutable: true
      help: this needs a new instance, and Crossplane never replaces one
      tests:
        - old: {bootDisk: [{initializeParams: [{imageId: fd8a}]}]}
          pass: {bootDisk: [{initializeParams: [{imageId: fd8a}]}]}
        - old: {bootDisk: [{initializeParams: [{imageId: fd8a}]}]}
          pass: {bootDisk: [{initializeParams: [{imageId: fd8a}], diskId: d1}]}
        - old: {bootDisk: [{initializeParams: [{imageId: fd8a}]}]}
          fail: {bootDisk: [{initializeParams: [{imageId: fd8b}]}]}

    - path: localDisk
      immutable: true
      help: this needs a new instance, and Crossplane never replaces one
      tests:
        - old: {localDisk: [{sizeBytes: 107374182400}]}
          pass: {localDisk: [{sizeBytes: 107374182400}]}
        - old: {localDisk: [{sizeBytes: 107374182400}]}
          fail: {localDisk: [{sizeBytes: 214748364800}]}
