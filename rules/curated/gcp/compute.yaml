apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-instance-limits}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: Instance}
    - {group: compute.gcp.m.upbound.io, kind: Instance}
  source: the Compute Engine API's reference (Instance)
  refusedBy: Google Cloud
  rules:
    - {path: machineType, is: gcp.MachineType}
    - {path: serviceAccount.email, is: gcp.ServiceAccountEmail}
    - {paths: [bootDisk.kmsKeySelfLink, 'attachedDisk[].kmsKeySelfLink'], is: gcp.KmsKey}
    - {path: bootDisk.initializeParams.labels, is: gcp.Labels}
    - {path: bootDisk.initializeParams.type, is: gcp.DiskType}
    - path: labels
      id: label
      entries: {max: 64}
      tests:
        - pass: {labels: {a: b}}
          fail: {labels: {aa: '', ab: '', ac: '', ad: '', ae: '', ag: '', ah: '', ai: '', aj: '', ak: '', al: '', am:
            '', ap: '', ba: '', bb: '', bc: '', bd: '', be: '', bg: '', bh: '', bi: '', bj: '', bk: '', bl: '', bm: '',
            bp: '', ca: '', cb: '', cc: '', cd: '', ce: '', cg: '', ch: '', ci: '', cj: '', ck: '', cl: '', cm: '', cp:
            '', da: '', db: '', dc: '', dd: '', de: '', dg: '', dh: '', di: '', dj: '', dk: '', dl: '', dm: '', dp: '',
            ea: '', eb: '', ec: '', ed: '', ee: '', eg: '', eh: '', ei: '', ej: '', ek: '', el: '', em: '', ep: ''}}
    - path: bootDisk.initializeParams.size
      when: {size: {above: 0}}
      range: {min: 10}
      severity: warning
      help: a boot disk cannot be smaller than its image, and public images take at least 10 GB
      tests: [{pass: {bootDisk: {initializeParams: {size: 10}}}, fail: {bootDisk: {initializeParams: {size: 9}}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-disk-type-type}
spec:
  targets: [{type: gcp.DiskType}]
  source: the Compute Engine documentation (disk types)
  refusedBy: Google Cloud
  rules:
    - known: [pd-standard, pd-balanced, pd-ssd, pd-extreme, local-ssd, hyperdisk-balanced,
        hyperdisk-balanced-high-availability, hyperdisk-extreme, hyperdisk-ml, hyperdisk-throughput]
      exceptValues: '/'
      tests: [{pass: pd-ssd, fail: gp3}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-instance-template}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: InstanceTemplate}
    - {group: compute.gcp.m.upbound.io, kind: InstanceTemplate}
  source: the Compute Engine API's reference (InstanceTemplate)
  refusedBy: Google Cloud
  rules:
    - {path: machineType, is: gcp.MachineType}
    - {path: serviceAccount.email, is: gcp.ServiceAccountEmail}
    - {path: 'tags[]', is: gcp.NetworkTag}
    - {path: 'disk[].labels', is: gcp.Labels}
    - {path: 'disk[].diskType', is: gcp.DiskType}
    - {path: region, is: gcp.Location}
    - {path: project, is: gcp.Project}
    - path: namePrefix
      id: resource-name
      pattern: '^[a-z][-a-z0-9]*$'
      message: '`{value}` cannot start a name'
      help: write lower-case letters, digits and `-`, with a letter first
      tests: [{pass: {namePrefix: web-}, fail: {namePrefix: Web_}}]
    - path: metadata
      pattern: '^[a-zA-Z0-9_-]+$'
      keys: true
      message: '`{value}` is not a valid key for metadata'
      help: write letters, digits, `-` and `_`
      tests: [{pass: {metadata: {ssh-keys: a}}, fail: {metadata: {a.b: a}}}]
    - path: scheduling.automaticRestart
      id: combination
      when: {preemptible: true}
      allowed: [false]
      message: a preemptible instance cannot restart by itself
      tests:
        - pass: {scheduling: {automaticRestart: false, preemptible: true}}
          fail: {scheduling: {automaticRestart: true, preemptible: true}}
    - path: scheduling.onHostMaintenance
      when: {preemptible: true, onHostMaintenance: MIGRATE}
      allowed: [TERMINATE]
      severity: warning
      help: a preemptible instance cannot migrate
      tests:
        - pass: {scheduling: {onHostMaintenance: TERMINATE, preemptible: true}}
          fail: {scheduling: {onHostMaintenance: MIGRATE, preemptible: true}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-disks}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: Disk}
    - {group: compute.gcp.m.upbound.io, kind: Disk}
    - {group: compute.gcp.upbound.io, kind: RegionDisk}
    - {group: compute.gcp.m.upbound.io, kind: RegionDisk}
  source: the Compute Engine API's reference (Disk)
  refusedBy: Google Cloud
  rules:
    - {path: type, is: gcp.DiskType}
    - path: size
      range: {min: 0}
      tests: [{pass: {size: 0}, fail: {size: -1}}]
    - path: size
      when: [size]
      range: {max: 65536}
      severity: warning
      tests: [{pass: {size: 65536}, fail: {size: 65537}}]
    - path: physicalBlockSizeBytes
      when: {physicalBlockSizeBytes: {not: 0}}
      allowed: [4096, 16384]
      severity: warning
      tests: [{pass: {physicalBlockSizeBytes: 4096}, fail: {physicalBlockSizeBytes: 512}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-disk}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: Disk}
    - {group: compute.gcp.m.upbound.io, kind: Disk}
  source: the Compute Engine API's reference (Disk)
  refusedBy: Google Cloud
  rules:
    - {path: diskEncryptionKey.kmsKeySelfLink, is: gcp.KmsKey}
    - atMostOneOf: [image, snapshot, sourceDisk]
      tests: [{pass: {image: a}, fail: {image: a, snapshot: b}}]
    - path: provisionedIops
      id: combination
      when: {type: [pd-standard, pd-balanced, pd-ssd], provisionedIops: {above: 0}}
      forbidden: true
      severity: warning
      message: this type of disk has no provisioned IOPS
      help: use `pd-extreme` or a Hyperdisk
      tests: [{pass: {type: pd-ssd}, fail: {provisionedIops: 3000, type: pd-ssd}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-region-disk}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: RegionDisk}
    - {group: compute.gcp.m.upbound.io, kind: RegionDisk}
  source: the Compute Engine API's reference (Disk)
  refusedBy: Google Cloud
  rules:
    - {path: 'replicaZones[]', is: gcp.Zone}
    - path: 'replicaZones[]'
      when: {'@.region': {matches: '^[a-z]+(-[a-z]+)+[0-9]+$'}}
      startsWith: '@.region'
      exceptValues: '/'
      tests:
        - {pass: {replicaZones: [us-east1-b], region: us-east1}, fail: {replicaZones: [us-west1-b], region: us-east1}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-group-managers}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: InstanceGroupManager}
    - {group: compute.gcp.m.upbound.io, kind: InstanceGroupManager}
    - {group: compute.gcp.upbound.io, kind: RegionInstanceGroupManager}
    - {group: compute.gcp.m.upbound.io, kind: RegionInstanceGroupManager}
  source: the Compute Engine API's reference (InstanceGroupManager)
  refusedBy: Google Cloud
  rules:
    - path: baseInstanceName
      id: resource-name
      pattern: '^[a-z][-a-z0-9]*(#+(\[[0-9]+\])?)?$'
      message: '`{value}` is not a valid name for instances'
      help: write lower-case letters, digits and `-`, with a letter first
      tests: [{pass: {baseInstanceName: web}, fail: {baseInstanceName: shop.1}}, {pass: {baseInstanceName: 'web-###'}}]
    - path: baseInstanceName
      length: {max: 58}
      exceptValues: '#'
      tests:
        - pass: {baseInstanceName: a}
          fail: {baseInstanceName: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: autoHealingPolicies.initialDelaySec
      range: {min: 0, max: 3600}
      tests: [{pass: {autoHealingPolicies: {initialDelaySec: 0}}, fail: {autoHealingPolicies: {initialDelaySec: 3601}}}]
    - path: targetSize
      range: {min: 0}
      tests: [{pass: {targetSize: 0}, fail: {targetSize: -1}}]
    - path: 'namedPort[].port'
      range: {min: 0, max: 65535}
      tests: [{pass: {namedPort: [{port: 0}]}, fail: {namedPort: [{port: 65536}]}}]
    - {path: 'namedPort[].name', is: gcp.Name}
    - {path: allInstancesConfig.labels, is: gcp.Labels}
    - path: updatePolicy.maxSurgeFixed
      when: {replacementMethod: RECREATE}
      range: {max: 0}
      help: '`RECREATE` keeps the names of instances, so it cannot add more of them'
      tests:
        - pass: {updatePolicy: {maxSurgeFixed: 0, replacementMethod: RECREATE}}
          fail: {updatePolicy: {maxSurgeFixed: 1, replacementMethod: RECREATE}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-region-group-manager}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: RegionInstanceGroupManager}
    - {group: compute.gcp.m.upbound.io, kind: RegionInstanceGroupManager}
  source: the Compute Engine API's reference (InstanceGroupManager)
  refusedBy: Google Cloud
  rules:
    - {path: 'distributionPolicyZones[]', is: gcp.Zone}
    - path: 'distributionPolicyZones[]'
      when: {'@.region': {matches: '^[a-z]+(-[a-z]+)+[0-9]+$'}}
      startsWith: '@.region'
      exceptValues: '/'
      tests:
        - pass: {distributionPolicyZones: [us-east1-b], region: us-east1}
          fail: {distributionPolicyZones: [us-west1-b], region: us-east1}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-autoscalers}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: Autoscaler}
    - {group: compute.gcp.m.upbound.io, kind: Autoscaler}
    - {group: compute.gcp.upbound.io, kind: RegionAutoscaler}
    - {group: compute.gcp.m.upbound.io, kind: RegionAutoscaler}
  source: the Compute Engine API's reference (AutoscalingPolicy)
  refusedBy: Google Cloud
  rules:
    - path: autoscalingPolicy.minReplicas
      when: {maxReplicas: {above: 0}}
      atMost: maxReplicas
      tests:
        - pass: {autoscalingPolicy: {minReplicas: 2, maxReplicas: 3}}
          fail: {autoscalingPolicy: {minReplicas: 4, maxReplicas: 3}}
    - path: autoscalingPolicy.minReplicas
      range: {min: 0}
      tests: [{pass: {autoscalingPolicy: {minReplicas: 0}}, fail: {autoscalingPolicy: {minReplicas: -1}}}]
    - path: autoscalingPolicy.cpuUtilization.target
      range: {min: 0, max: 1}
      help: write a fraction, such as `0.6` for 60%
      tests:
        - pass: {autoscalingPolicy: {cpuUtilization: {target: 0}}}
          fail: {autoscalingPolicy: {cpuUtilization: {target: 2}}}
    - path: 'autoscalingPolicy.scalingSchedules[].durationSec'
      when: {durationSec: {not: 0}}
      range: {min: 300}
      tests:
        - pass: {autoscalingPolicy: {scalingSchedules: [{durationSec: 300}]}}
          fail: {autoscalingPolicy: {scalingSchedules: [{durationSec: 299}]}}
    - {path: 'autoscalingPolicy.scalingSchedules[].timeZone', is: gcp.TimeZone}
    - {path: 'autoscalingPolicy.scalingSchedules[].schedule', is: gcp.CronTime}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-resource-policy}
spec:
  targets:
    - {group: compute.gcp.upbound.io, kind: ResourcePolicy}
    - {group: compute.gcp.m.upbound.io, kind: ResourcePolicy}
  source: the Compute Engine API's reference (ResourcePolicy)
  refusedBy: Google Cloud
  rules:
    - paths: [instanceSchedulePolicy.vmStartSchedule.schedule, instanceSchedulePolicy.vmStopSchedule.schedule]
      is: gcp.CronTime
    - {path: instanceSchedulePolicy.timeZone, is: gcp.TimeZone}
    - {path: snapshotSchedulePolicy.snapshotProperties.labels, is: gcp.Labels}
