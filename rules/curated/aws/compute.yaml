apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-instance-type-type}
spec:
  targets: [{type: aws.InstanceType}]
  source: the Amazon EC2 instance types guide (naming conventions)
  refusedBy: AWS
  rules:
    - pattern: '^[A-Za-z0-9-]+\.[A-Za-z0-9-]+$'
      message: '`{value}` is not an instance type'
      help: write a family and a size, like `t3.micro`
      tests: [{pass: t3.micro, fail: t3-micro}]
    - known: aws-instance-types
      forValues: '^[A-Za-z0-9-]+\.[A-Za-z0-9-]+$'
      tests: [{pass: t3.micro, fail: t3.mirco}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-image-id-type}
spec:
  targets: [{type: aws.ImageId}]
  source: the Amazon EC2 API's reference (RunInstances)
  refusedBy: AWS
  rules:
    - id: resource-id
      pattern: '^\s*(ami-[0-9a-fA-F]+\s*$|resolve:ssm:)'
      message: '`{value}` is not the id of an image'
      help: write it like `ami-0a1b2c3d4e5f67890`, or `resolve:ssm:` and a parameter
      tests: [{pass: ami-0a1b2c3d, fail: ubuntu-22.04}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-launch-template-version-type}
spec:
  targets: [{type: aws.LaunchTemplateVersion}]
  source: the Amazon EC2 API's reference (LaunchTemplateSpecification)
  refusedBy: AWS
  rules:
    - pattern: '(?i)^([0-9]+|\$latest|\$default)$'
      message: '`{value}` is not a launch template''s version'
      help: write a number, `$Latest` or `$Default`
      tests: [{pass: $Latest, fail: latest}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-block-device-type}
spec:
  targets: [{type: aws.BlockDevice}]
  source: the Amazon EC2 API's reference (EbsBlockDevice)
  refusedBy: AWS
  rules:
    - path: volumeSize
      range: {min: 1, max: 16384}
      when: {volumeType: gp2, volumeSize: {above: 0}}
      tests: [{pass: {volumeType: gp2, volumeSize: 16384}, fail: {volumeType: gp2, volumeSize: 16385}}]
    - path: volumeSize
      range: {min: 4, max: 16384}
      when: {volumeType: io1, volumeSize: {above: 0}}
      tests: [{pass: {volumeType: io1, volumeSize: 16384}, fail: {volumeType: io1, volumeSize: 16385}}]
    - path: volumeSize
      range: {min: 125, max: 16384}
      when: {volumeType: [st1, sc1], volumeSize: {above: 0}}
      tests: [{pass: {volumeType: st1, volumeSize: 16384}, fail: {volumeType: st1, volumeSize: 16385}}]
    - path: volumeSize
      range: {min: 1, max: 1024}
      when: {volumeType: standard, volumeSize: {above: 0}}
      tests: [{pass: {volumeType: standard, volumeSize: 1024}, fail: {volumeType: standard, volumeSize: 1025}}]
    - path: volumeSize
      range: {min: 4}
      when: {volumeType: io2, volumeSize: {above: 0}}
      tests: [{pass: {volumeType: io2, volumeSize: 4}, fail: {volumeType: io2, volumeSize: 3}}]
    - path: volumeSize
      range: {max: 65536}
      severity: warning
      tests: [{pass: {volumeSize: 65536}, fail: {volumeSize: 65537}}]
    - path: iops
      required: true
      when: {volumeType: [io1, io2]}
      createOnly: true
      tests: [{pass: {volumeType: io1, iops: 3000}, fail: {volumeType: io1}}]
    - path: iops
      range: {min: 100, max: 64000}
      when: {volumeType: io1, iops: {above: 0}}
      tests: [{pass: {volumeType: io1, iops: 64000}, fail: {volumeType: io1, iops: 64001}}]
    - path: iops
      range: {min: 100}
      when: {volumeType: io2, iops: {above: 0}}
      tests: [{pass: {volumeType: io2, iops: 100}, fail: {volumeType: io2, iops: 99}}]
    - path: iops
      range: {max: 256000}
      when: {volumeType: io2}
      severity: warning
      tests: [{pass: {volumeType: io2, iops: 256000}, fail: {volumeType: io2, iops: 256001}}]
    - path: iops
      range: {min: 3000, max: 80000}
      when: {volumeType: gp3, iops: {above: 0}}
      severity: warning
      tests: [{pass: {volumeType: gp3, iops: 80000}, fail: {volumeType: gp3, iops: 80001}}]
    - path: iops
      forbidden: true
      when: {volumeType: [gp2, st1, sc1, standard], iops: {above: 0}}
      createOnly: true
      severity: warning
      tests: [{pass: {volumeType: gp2}, fail: {volumeType: gp2, iops: 3000}}]
    - path: throughput
      forbidden: true
      when: {volumeType: [gp2, io1, io2, st1, sc1, standard], throughput: {above: 0}}
      createOnly: true
      severity: warning
      tests: [{pass: {volumeType: gp2}, fail: {volumeType: gp2, throughput: 250}}]
    - path: throughput
      range: {min: 125}
      when: {volumeType: gp3, throughput: {above: 0}}
      tests: [{pass: {volumeType: gp3, throughput: 125}, fail: {volumeType: gp3, throughput: 124}}]
    - id: combination
      cel: self.volumeSize == 0 || double(self.iops) <= 50.0 * double(self.volumeSize)
      when: {volumeType: io1}
      message: an io1 volume has at most 50 IOPS for each GiB
      tests:
        - {pass: {volumeSize: 100, iops: 5000, volumeType: io1}, fail: {volumeSize: 10, iops: 5000, volumeType: io1}}
    - id: combination
      cel: self.iops <= 3000 || self.volumeSize == 0 || double(self.iops) <= 500.0 * double(self.volumeSize)
      when: {volumeType: gp3}
      severity: warning
      message: a gp3 volume has at most 500 IOPS for each GiB
      tests: [{pass: {volumeSize: 10, iops: 5000, volumeType: gp3}, fail: {volumeSize: 8, iops: 5000, volumeType: gp3}}]
    - id: combination
      cel: 'double(self.throughput) * 4.0 <= (has(self.iops) && self.iops > 3000 ? double(self.iops) : 3000.0)'
      when: {volumeType: gp3}
      severity: warning
      message: a gp3 volume needs 4 IOPS for each MiB/s
      tests: [{pass: {throughput: 750, volumeType: gp3}, fail: {throughput: 1000, volumeType: gp3}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-template-block-device-type}
spec:
  targets: [{type: aws.TemplateBlockDevice}]
  source: the Amazon EC2 API's reference (LaunchTemplateEbsBlockDeviceRequest)
  refusedBy: AWS
  rules:
    # EC2 may store such a template, and refuse only the launch.
    - path: volumeSize
      range: {min: 1, max: 16384}
      when: {volumeType: gp2, volumeSize: {above: 0}}
      severity: warning
      tests: [{pass: {volumeType: gp2, volumeSize: 16384}, fail: {volumeType: gp2, volumeSize: 16385}}]
    - path: volumeSize
      range: {min: 4, max: 16384}
      when: {volumeType: io1, volumeSize: {above: 0}}
      severity: warning
      tests: [{pass: {volumeType: io1, volumeSize: 16384}, fail: {volumeType: io1, volumeSize: 16385}}]
    - path: volumeSize
      range: {min: 125, max: 16384}
      when: {volumeType: [st1, sc1], volumeSize: {above: 0}}
      severity: warning
      tests: [{pass: {volumeType: st1, volumeSize: 16384}, fail: {volumeType: st1, volumeSize: 16385}}]
    - path: volumeSize
      range: {min: 1, max: 1024}
      when: {volumeType: standard, volumeSize: {above: 0}}
      severity: warning
      tests: [{pass: {volumeType: standard, volumeSize: 1024}, fail: {volumeType: standard, volumeSize: 1025}}]
    - path: volumeSize
      range: {min: 4}
      when: {volumeType: io2, volumeSize: {above: 0}}
      severity: warning
      tests: [{pass: {volumeType: io2, volumeSize: 4}, fail: {volumeType: io2, volumeSize: 3}}]
    - path: volumeSize
      range: {max: 65536}
      severity: warning
      tests: [{pass: {volumeSize: 65536}, fail: {volumeSize: 65537}}]
    - path: iops
      required: true
      when: {volumeType: [io1, io2]}
      createOnly: true
      severity: warning
      tests: [{pass: {volumeType: io1, iops: 3000}, fail: {volumeType: io1}}]
    - path: iops
      range: {min: 100, max: 64000}
      when: {volumeType: io1, iops: {above: 0}}
      severity: warning
      tests: [{pass: {volumeType: io1, iops: 64000}, fail: {volumeType: io1, iops: 64001}}]
    - path: iops
      range: {min: 100}
      when: {volumeType: io2, iops: {above: 0}}
      severity: warning
      tests: [{pass: {volumeType: io2, iops: 100}, fail: {volumeType: io2, iops: 99}}]
    - path: iops
      range: {max: 256000}
      when: {volumeType: io2}
      severity: warning
      tests: [{pass: {volumeType: io2, iops: 256000}, fail: {volumeType: io2, iops: 256001}}]
    - path: iops
      range: {min: 3000, max: 80000}
      when: {volumeType: gp3, iops: {above: 0}}
      severity: warning
      tests: [{pass: {volumeType: gp3, iops: 80000}, fail: {volumeType: gp3, iops: 80001}}]
    - path: iops
      forbidden: true
      when: {volumeType: [gp2, st1, sc1, standard], iops: {above: 0}}
      createOnly: true
      severity: warning
      tests: [{pass: {volumeType: gp2}, fail: {volumeType: gp2, iops: 3000}}]
    - path: throughput
      forbidden: true
      when: {volumeType: [gp2, io1, io2, st1, sc1, standard], throughput: {above: 0}}
      createOnly: true
      severity: warning
      tests: [{pass: {volumeType: gp2}, fail: {volumeType: gp2, throughput: 250}}]
    - path: throughput
      range: {min: 125}
      when: {volumeType: gp3, throughput: {above: 0}}
      severity: warning
      tests: [{pass: {volumeType: gp3, throughput: 125}, fail: {volumeType: gp3, throughput: 124}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-ebs-volume}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: EBSVolume}
    - {group: ec2.aws.m.upbound.io, kind: EBSVolume}
  source: the Amazon EC2 API's reference (CreateVolume)
  refusedBy: AWS
  rules:
    - {path: availabilityZone, is: aws.Zone}
    - path: availabilityZone
      id: zone
      startsWith: '@.region'
      tests:
        - pass: {region: eu-west-1, availabilityZone: eu-west-1a}
          fail: {region: eu-west-1, availabilityZone: eu-west-2a}
    - path: size
      range: {min: 1, max: 16384}
      when: {type: gp2, size: {above: 0}}
      tests: [{pass: {type: gp2, size: 16384}, fail: {type: gp2, size: 16385}}]
    - path: size
      range: {min: 4, max: 16384}
      when: {type: io1, size: {above: 0}}
      tests: [{pass: {type: io1, size: 16384}, fail: {type: io1, size: 16385}}]
    - path: size
      range: {min: 125, max: 16384}
      when: {type: [st1, sc1], size: {above: 0}}
      tests: [{pass: {type: st1, size: 16384}, fail: {type: st1, size: 16385}}]
    - path: size
      range: {min: 1, max: 1024}
      when: {type: standard, size: {above: 0}}
      tests: [{pass: {type: standard, size: 1024}, fail: {type: standard, size: 1025}}]
    - path: size
      range: {min: 4}
      when: {type: io2, size: {above: 0}}
      tests: [{pass: {type: io2, size: 4}, fail: {type: io2, size: 3}}]
    - path: size
      range: {max: 65536}
      severity: warning
      tests: [{pass: {size: 65536}, fail: {size: 65537}}]
    - path: iops
      required: true
      when: {type: [io1, io2]}
      createOnly: true
      tests: [{pass: {type: io1, iops: 3000}, fail: {type: io1}}]
    - path: iops
      range: {min: 100, max: 64000}
      when: {type: io1, iops: {above: 0}}
      tests: [{pass: {type: io1, iops: 64000}, fail: {type: io1, iops: 64001}}]
    - path: iops
      range: {min: 100}
      when: {type: io2, iops: {above: 0}}
      tests: [{pass: {type: io2, iops: 100}, fail: {type: io2, iops: 99}}]
    - path: iops
      range: {max: 256000}
      when: {type: io2}
      severity: warning
      tests: [{pass: {type: io2, iops: 256000}, fail: {type: io2, iops: 256001}}]
    - path: iops
      range: {min: 3000, max: 80000}
      when: {type: gp3, iops: {above: 0}}
      severity: warning
      tests: [{pass: {type: gp3, iops: 80000}, fail: {type: gp3, iops: 80001}}]
    - path: iops
      forbidden: true
      when:
        type: [gp2, st1, sc1, standard]
        iops: {above: 0}
        '$.metadata.annotations[crossplane.io/external-name]': {set: false}
      createOnly: true
      message: '`iops` cannot be set with this `type`'
      tests: [{pass: {type: gp2}, fail: {type: gp2, iops: 3000}}]
    - path: throughput
      forbidden: true
      when:
        type: [gp2, io1, io2, st1, sc1, standard]
        throughput: {above: 0}
        '$.metadata.annotations[crossplane.io/external-name]': {set: false}
      createOnly: true
      message: '`throughput` cannot be set with this `type`'
      tests: [{pass: {type: gp2}, fail: {type: gp2, throughput: 250}}]
    - id: combination
      cel: self.size == 0 || double(self.iops) <= 50.0 * double(self.size)
      when: {type: io1}
      message: an io1 volume has at most 50 IOPS for each GiB
      tests: [{pass: {size: 100, iops: 5000, type: io1}, fail: {size: 10, iops: 5000, type: io1}}]
    - id: combination
      cel: self.iops <= 3000 || self.size == 0 || double(self.iops) <= 500.0 * double(self.size)
      when: {type: gp3}
      severity: warning
      message: a gp3 volume has at most 500 IOPS for each GiB
      tests: [{pass: {size: 10, iops: 5000, type: gp3}, fail: {size: 8, iops: 5000, type: gp3}}]
    - id: combination
      cel: 'double(self.throughput) * 4.0 <= (has(self.iops) && self.iops > 3000 ? double(self.iops) : 3000.0)'
      when: {type: gp3}
      severity: warning
      message: a gp3 volume needs 4 IOPS for each MiB/s
      tests: [{pass: {throughput: 750, type: gp3}, fail: {throughput: 1000, type: gp3}}]
    - path: multiAttachEnabled
      forbids: {multiAttachEnabled: true}
      when: {type: [gp2, gp3, st1, sc1, standard]}
      message: only Provisioned IOPS volumes can be attached to several instances
      tests: [{pass: {type: gp2, multiAttachEnabled: false}, fail: {type: gp2, multiAttachEnabled: true}}]
    - path: kmsKeyId
      requires: {encrypted: true}
      when: {snapshotId: {set: false}}
      severity: warning
      tests: [{pass: {kmsKeyId: a, encrypted: true}, fail: {kmsKeyId: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-volume-attachment}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: VolumeAttachment}
    - {group: ec2.aws.m.upbound.io, kind: VolumeAttachment}
  source: the Amazon EC2 API's reference (AttachVolume)
  refusedBy: AWS
  rules:
    - {path: instanceId, is: aws.InstanceId}
    - path: deviceName
      unlike: '^/dev/nvme'
      message: '`{value}` is the name that the guest gives the device'
      help: write it like `/dev/sdf`
      tests: [{pass: {deviceName: '/dev/sdf'}, fail: {deviceName: '/dev/nvme1n1'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-instance}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: Instance}
    - {group: ec2.aws.m.upbound.io, kind: Instance}
  source: the Amazon EC2 API's reference (RunInstances)
  refusedBy: AWS
  rules:
    - {path: instanceType, is: aws.InstanceType}
    - {path: ami, is: aws.ImageId}
    - {path: subnetId, is: aws.SubnetId}
    - {path: launchTemplate.version, is: aws.LaunchTemplateVersion}
    - {paths: [rootBlockDevice, 'ebsBlockDevice[]'], is: aws.BlockDevice}
    - {path: availabilityZone, is: aws.Zone}
    - path: availabilityZone
      id: zone
      startsWith: '@.region'
      tests:
        - pass: {region: eu-west-1, availabilityZone: eu-west-1a}
          fail: {region: eu-west-1, availabilityZone: eu-west-2a}
    - path: vpcSecurityGroupIds
      id: resource-id
      pattern: '^sg-[0-9a-f]+$'
      severity: warning
      message: '`{value}` is not the id of a security group'
      help: a resource's name goes in the field's `Refs`
      tests: [{pass: {vpcSecurityGroupIds: [sg-0a1b]}, fail: {vpcSecurityGroupIds: [web]}}]
    - path: rootBlockDevice.volumeType
      id: combination
      unlike: '^(st1|sc1)$'
      message: an instance cannot boot from a volume of type `{value}`
      tests: [{pass: {rootBlockDevice: {volumeType: gp3}}, fail: {rootBlockDevice: {volumeType: st1}}}]
    - path: iamInstanceProfile
      id: arn
      unlike: '^arn:'
      message: this takes the profile's name, not an ARN
      tests:
        - pass: {iamInstanceProfile: web}
          fail: {iamInstanceProfile: 'arn:aws:iam::123456789012:instance-profile/web'}
    - path: ebsBlockDevice[].deviceName
      unique: true
      tests:
        - pass: {ebsBlockDevice: [{deviceName: '/dev/sdf'}, {deviceName: '/dev/sdg'}]}
          fail: {ebsBlockDevice: [{deviceName: '/dev/sdf', iops: 3000}, {deviceName: '/dev/sdf'}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-launch-template}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: LaunchTemplate}
    - {group: ec2.aws.m.upbound.io, kind: LaunchTemplate}
  source: the Amazon EC2 API's reference (CreateLaunchTemplate)
  refusedBy: AWS
  rules:
    - path: name
      id: resource-name
      pattern: '^[A-Za-z0-9()./_-]+$'
      message: '`{value}` is not a launch template''s name'
      help: use letters, digits and `()./_-`
      tests: [{pass: {name: web-nodes}, fail: {name: 'web nodes'}}]
    - {path: instanceType, is: aws.InstanceType}
    - {path: imageId, is: aws.ImageId}
    - {path: 'blockDeviceMappings[].ebs', is: aws.TemplateBlockDevice}
    - path: vpcSecurityGroupIds
      id: resource-id
      pattern: '^sg-[0-9a-f]+$'
      severity: warning
      message: '`{value}` is not the id of a security group'
      help: a resource's name goes in the field's `Refs`
      tests: [{pass: {vpcSecurityGroupIds: [sg-0a1b]}, fail: {vpcSecurityGroupIds: [web]}}]
    - path: userData
      id: format
      pattern: '^[A-Za-z0-9+/=\s_-]*$'
      message: a launch template's `userData` is not in base64
      help: 'encode it: unlike an Instance''s, it is sent as it is written'
      tests: [{pass: {userData: IyEvYmluL3No}, fail: {userData: '#!/bin/sh'}}]
    - path: vpcSecurityGroupIds
      forbids: [networkInterfaces]
      when: {networkInterfaces.securityGroups: {set: true}}
      severity: warning
      help: EC2 launches nothing with security groups in both places
      tests:
        - pass: {vpcSecurityGroupIds: [sg-0a]}
          fail: {vpcSecurityGroupIds: [sg-0a], networkInterfaces: [{securityGroups: [sg-0b]}]}
    - path: instanceRequirements.vcpuCount.min
      atMost: max
      when: {max: {above: 0}}
      tests:
        - pass: {instanceRequirements: {vcpuCount: {max: 3, min: 2}}}
          fail: {instanceRequirements: {vcpuCount: {max: 3, min: 4}}}
    - path: instanceRequirements.memoryMib.min
      atMost: max
      when: {max: {above: 0}}
      tests:
        - pass: {instanceRequirements: {memoryMib: {max: 3, min: 2}}}
          fail: {instanceRequirements: {memoryMib: {max: 3, min: 4}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-key-pair}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: KeyPair}
    - {group: ec2.aws.m.upbound.io, kind: KeyPair}
  source: the Amazon EC2 API's reference (ImportKeyPair)
  refusedBy: AWS
  rules:
    - path: publicKey
      id: format
      unlike: 'PRIVATE KEY-'
      message: this is a private key
      help: give the public half, and replace the key
      tests: [{pass: {publicKey: 'ssh-ed25519 AAAA'}, fail: {publicKey: '-BEGIN PRIVATE KEY-'}}]
    - path: publicKey
      id: format
      unlike: '^(ecdsa-|ssh-dss|sk-)'
      severity: warning
      message: EC2 imports only RSA and ED25519 keys
      tests: [{pass: {publicKey: 'ssh-ed25519 AAAA'}, fail: {publicKey: 'ssh-dss AAAA'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-placement-group}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: PlacementGroup}
    - {group: ec2.aws.m.upbound.io, kind: PlacementGroup}
  source: the Amazon EC2 API's reference (CreatePlacementGroup)
  refusedBy: AWS
  rules:
    - path: partitionCount
      range: {max: 7}
      severity: warning
      tests: [{pass: {partitionCount: 7}, fail: {partitionCount: 8}}]
    - path: partitionCount
      forbidden: true
      when: {strategy: [cluster, spread], partitionCount: {above: 0}}
      tests: [{pass: {strategy: cluster}, fail: {strategy: cluster, partitionCount: 2}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-autoscaling-group}
spec:
  targets:
    - {group: autoscaling.aws.upbound.io, kind: AutoscalingGroup}
    - {group: autoscaling.aws.m.upbound.io, kind: AutoscalingGroup}
  source: the Amazon EC2 Auto Scaling API's reference (CreateAutoScalingGroup)
  refusedBy: AWS
  rules:
    - paths: [minSize, maxSize, desiredCapacity]
      range: {min: 0}
      tests: [{pass: {minSize: 0}, fail: {minSize: -1}}]
    - path: minSize
      atMost: maxSize
      tests: [{pass: {maxSize: 3, minSize: 2}, fail: {maxSize: 3, minSize: 4}}]
    - path: desiredCapacity
      atMost: maxSize
      when: {$.spec.initProvider.desiredCapacity: {set: false}}
      tests: [{pass: {maxSize: 3, desiredCapacity: 2}, fail: {maxSize: 3, desiredCapacity: 4}}]
    # The provider does not send a capacity of 0 when it creates the group.
    - path: desiredCapacity
      atLeast: minSize
      when: {$.spec.initProvider.desiredCapacity: {set: false}, desiredCapacity: {above: 0}}
      tests: [{pass: {minSize: 3, desiredCapacity: 4}, fail: {minSize: 3, desiredCapacity: 2}}]
    - {path: availabilityZones, is: aws.Zone}
    - path: availabilityZones
      id: zone
      startsWith: '@.region'
      tests:
        - pass: {region: eu-west-1, availabilityZones: eu-west-1a}
          fail: {region: eu-west-1, availabilityZones: eu-west-2a}
    - {path: vpcZoneIdentifier, is: aws.SubnetId, exceptValues: ','}
    - paths: [launchTemplate.version, mixedInstancesPolicy.launchTemplate.launchTemplateSpecification.version]
      is: aws.LaunchTemplateVersion
    - {path: 'mixedInstancesPolicy.launchTemplate.override[].instanceType', is: aws.InstanceType}
    - {paths: [serviceLinkedRoleArn, 'initialLifecycleHook[].roleArn'], is: aws.RoleArn}
    - path: maxInstanceLifetime
      range: {min: 86400, max: 31536000}
      when: {maxInstanceLifetime: {above: 0}}
      help: 'it is in seconds: a day to a year, or 0 for no limit'
      tests: [{pass: {maxInstanceLifetime: 86400}, fail: {maxInstanceLifetime: 3600}}]
    - path: healthCheckType
      known: [EC2, ELB, EBS, VPC_LATTICE]
      exceptValues: ','
      tests: [{pass: {healthCheckType: ELB}, fail: {healthCheckType: ALB}}]
    - path: metricsGranularity
      allowed: ['1Minute']
      when: {enabledMetrics: {set: true}}
      tests:
        - pass: {enabledMetrics: [GroupMinSize], metricsGranularity: '1Minute'}
          fail: {enabledMetrics: [GroupMinSize], metricsGranularity: '5Minute'}
    - path: terminationPolicies
      known:
        [Default, AllocationStrategy, ClosestToNextInstanceHour, NewestInstance, OldestInstance,
         OldestLaunchConfiguration, OldestLaunchTemplate]
      exceptValues: '^arn:'
      tests: [{pass: {terminationPolicies: [OldestInstance]}, fail: {terminationPolicies: [Oldest]}}]
    - path: mixedInstancesPolicy.instancesDistribution.spotInstancePools
      id: combination
      range: {max: 0}
      when: {spotAllocationStrategy: {matches: capacity-optimized}}
      createOnly: true
      message: only the strategy `lowest-price` takes `spotInstancePools`
      tests:
        - pass:
            mixedInstancesPolicy:
              instancesDistribution: {spotAllocationStrategy: capacity-optimized, spotInstancePools: 0}
          fail:
            mixedInstancesPolicy:
              instancesDistribution: {spotAllocationStrategy: capacity-optimized, spotInstancePools: 1}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-autoscaling-policy}
spec:
  targets:
    - {group: autoscaling.aws.upbound.io, kind: Policy}
    - {group: autoscaling.aws.m.upbound.io, kind: Policy}
  source: the Amazon EC2 Auto Scaling API's reference (PutScalingPolicy)
  refusedBy: AWS
  rules:
    - path: targetTrackingConfiguration
      required: true
      when: {policyType: TargetTrackingScaling}
      tests:
        - pass: {policyType: TargetTrackingScaling, targetTrackingConfiguration: {targetValue: 50}}
          fail: {policyType: TargetTrackingScaling}
    - path: stepAdjustment
      required: true
      when: {policyType: StepScaling}
      tests:
        - {pass: {policyType: StepScaling, stepAdjustment: [{scalingAdjustment: 1}]}, fail: {policyType: StepScaling}}
    - path: predictiveScalingConfiguration
      required: true
      when: {policyType: PredictiveScaling}
      tests:
        - pass: {policyType: PredictiveScaling, predictiveScalingConfiguration: {mode: ForecastOnly}}
          fail: {policyType: PredictiveScaling}
    - path: adjustmentType
      required: true
      when: {policyType: {not: [TargetTrackingScaling, PredictiveScaling]}}
      help: simple scaling, which is the default `policyType`, and step scaling need it
      tests: [{pass: {adjustmentType: ChangeInCapacity}, fail: {region: eu-west-1}}]
    - path: targetTrackingConfiguration.predefinedMetricSpecification.resourceLabel
      required: true
      when: {predefinedMetricType: ALBRequestCountPerTarget}
      tests:
        - pass:
            targetTrackingConfiguration:
              predefinedMetricSpecification:
                predefinedMetricType: ALBRequestCountPerTarget
                resourceLabel: app/a/1/targetgroup/b/2
          fail:
            targetTrackingConfiguration:
              predefinedMetricSpecification: {predefinedMetricType: ALBRequestCountPerTarget}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-autoscaling-schedule}
spec:
  targets:
    - {group: autoscaling.aws.upbound.io, kind: Schedule}
    - {group: autoscaling.aws.m.upbound.io, kind: Schedule}
  source: the Amazon EC2 Auto Scaling API's reference (PutScheduledUpdateGroupAction)
  refusedBy: AWS
  rules:
    # A size of -1 leaves that of the group as it is.
    - paths: [minSize, desiredCapacity]
      atMost: maxSize
      when: {maxSize: {above: -1}}
      tests: [{pass: {maxSize: 3, minSize: 2}, fail: {maxSize: 3, minSize: 4}}]
    - path: minSize
      atMost: desiredCapacity
      when: {desiredCapacity: {above: -1}}
      tests: [{pass: {desiredCapacity: 3, minSize: 2}, fail: {desiredCapacity: 3, minSize: 4}}]
    - path: recurrence
      id: schedule
      pattern: '^\s*([^\s(]+\s+){4}\S+\s*$'
      exceptValues: '^@'
      message: '`{value}` is not a cron schedule of five fields'
      help: write it like `0 8 * * 1-5`
      tests: [{pass: {recurrence: '0 8 * * 1-5'}, fail: {recurrence: 'cron(0 8 * * ? *)'}}]
    - path: timeZone
      format: time-zone
      severity: warning
      tests: [{pass: {timeZone: Europe/Berlin}, fail: {timeZone: 'Central European Time'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-autoscaling-lifecycle-hook}
spec:
  targets:
    - {group: autoscaling.aws.upbound.io, kind: LifecycleHook}
    - {group: autoscaling.aws.m.upbound.io, kind: LifecycleHook}
  source: the Amazon EC2 Auto Scaling API's reference (PutLifecycleHook)
  refusedBy: AWS
  rules:
    - {path: roleArn, is: aws.RoleArn}
    - path: heartbeatTimeout
      range: {min: 30, max: 7200}
      when: {heartbeatTimeout: {above: 0}}
      tests: [{pass: {heartbeatTimeout: 7200}, fail: {heartbeatTimeout: 7201}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-autoscaling-launch-configuration}
spec:
  targets:
    - {group: autoscaling.aws.upbound.io, kind: LaunchConfiguration}
    - {group: autoscaling.aws.m.upbound.io, kind: LaunchConfiguration}
  source: the Amazon EC2 Auto Scaling API's reference (CreateLaunchConfiguration)
  refusedBy: AWS
  rules:
    - {path: instanceType, is: aws.InstanceType}
    - {path: imageId, is: aws.ImageId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-application-autoscaling}
spec:
  targets:
    - {group: appautoscaling.aws.upbound.io, kind: Target}
    - {group: appautoscaling.aws.m.upbound.io, kind: Target}
    - {group: appautoscaling.aws.upbound.io, kind: Policy}
    - {group: appautoscaling.aws.m.upbound.io, kind: Policy}
    - {group: appautoscaling.aws.upbound.io, kind: ScheduledAction}
    - {group: appautoscaling.aws.m.upbound.io, kind: ScheduledAction}
  source: the Application Auto Scaling API's reference (RegisterScalableTarget)
  refusedBy: AWS
  rules:
    - path: scalableDimension
      id: combination
      startsWith: serviceNamespace
      tests:
        - pass: {serviceNamespace: ecs, scalableDimension: 'ecs:service:DesiredCount'}
          fail: {serviceNamespace: ecs, scalableDimension: 'rds:cluster:ReadReplicaCount'}
    - path: resourceId
      id: resource-id
      pattern: '^service/[^/]+/.'
      when: {serviceNamespace: ecs}
      message: '`{value}` is not of the form `service/CLUSTER/SERVICE`'
      tests:
        - pass: {serviceNamespace: ecs, resourceId: service/CLUSTER/SERVICE}
          fail: {serviceNamespace: ecs, resourceId: web}
    - path: resourceId
      id: resource-id
      pattern: '^table/.'
      when: {serviceNamespace: dynamodb}
      message: '`{value}` is not of the form `table/TABLE`'
      tests:
        - pass: {serviceNamespace: dynamodb, resourceId: table/TABLE}
          fail: {serviceNamespace: dynamodb, resourceId: web}
    - path: resourceId
      id: resource-id
      pattern: '^cluster:.'
      when: {serviceNamespace: rds}
      message: '`{value}` is not of the form `cluster:CLUSTER`'
      tests:
        - {pass: {serviceNamespace: rds, resourceId: 'cluster:CLUSTER'}, fail: {serviceNamespace: rds, resourceId: web}}
    - path: resourceId
      id: resource-id
      pattern: '^function:[^:]+:.'
      when: {serviceNamespace: lambda}
      message: '`{value}` is not of the form `function:FUNCTION:ALIAS`'
      tests:
        - pass: {serviceNamespace: lambda, resourceId: 'function:FUNCTION:ALIAS'}
          fail: {serviceNamespace: lambda, resourceId: web}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-application-autoscaling-target}
spec:
  targets:
    - {group: appautoscaling.aws.upbound.io, kind: Target}
    - {group: appautoscaling.aws.m.upbound.io, kind: Target}
  source: the Application Auto Scaling API's reference (RegisterScalableTarget)
  refusedBy: AWS
  rules:
    - path: minCapacity
      atMost: maxCapacity
      tests: [{pass: {maxCapacity: 3, minCapacity: 2}, fail: {maxCapacity: 3, minCapacity: 4}}]
    - path: minCapacity
      range: {min: 0}
      tests: [{pass: {minCapacity: 0}, fail: {minCapacity: -1}}]
    - {path: roleArn, is: aws.RoleArn}
    - path: maxCapacity
      range: {max: 15}
      when: {serviceNamespace: rds}
      severity: warning
      tests: [{pass: {serviceNamespace: rds, maxCapacity: 15}, fail: {serviceNamespace: rds, maxCapacity: 16}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-application-autoscaling-policy}
spec:
  targets:
    - {group: appautoscaling.aws.upbound.io, kind: Policy}
    - {group: appautoscaling.aws.m.upbound.io, kind: Policy}
  source: the Application Auto Scaling API's reference (PutScalingPolicy)
  refusedBy: AWS
  rules:
    - path: targetTrackingScalingPolicyConfiguration
      required: true
      when: {policyType: TargetTrackingScaling}
      tests:
        - pass: {policyType: TargetTrackingScaling, targetTrackingScalingPolicyConfiguration: {targetValue: 50}}
          fail: {policyType: TargetTrackingScaling}
    - path: stepScalingPolicyConfiguration
      required: true
      when: {policyType: {not: [TargetTrackingScaling, PredictiveScaling]}}
      help: '`policyType` is `StepScaling` unless it is set'
      tests: [{pass: {stepScalingPolicyConfiguration: {cooldown: 60}}, fail: {region: eu-west-1}}]
    - path: targetTrackingScalingPolicyConfiguration.predefinedMetricSpecification.resourceLabel
      required: true
      when: {predefinedMetricType: ALBRequestCountPerTarget}
      tests:
        - pass:
            targetTrackingScalingPolicyConfiguration:
              predefinedMetricSpecification:
                predefinedMetricType: ALBRequestCountPerTarget
                resourceLabel: app/a/1/targetgroup/b/2
          fail:
            targetTrackingScalingPolicyConfiguration:
              predefinedMetricSpecification: {predefinedMetricType: ALBRequestCountPerTarget}
    - path: targetTrackingScalingPolicyConfiguration.targetValue
      range: {min: 10, max: 90}
      when: {'@.serviceNamespace': dynamodb}
      severity: warning
      tests:
        - pass: {serviceNamespace: dynamodb, targetTrackingScalingPolicyConfiguration: {targetValue: 90}}
          fail: {serviceNamespace: dynamodb, targetTrackingScalingPolicyConfiguration: {targetValue: 91}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-application-autoscaling-action}
spec:
  targets:
    - {group: appautoscaling.aws.upbound.io, kind: ScheduledAction}
    - {group: appautoscaling.aws.m.upbound.io, kind: ScheduledAction}
  source: the Application Auto Scaling API's reference (PutScheduledAction)
  refusedBy: AWS
  rules:
    - path: schedule
      id: schedule
      pattern: '^\s*(at\(.+\)|rate\(.+\)|cron\(\s*(\S+\s+){5}.+\))\s*$'
      message: '`{value}` is not a schedule'
      help: write `at(2030-01-01T08:00:00)`, `rate(1 day)` or `cron(0 8 * * ? *)`, with six fields
      tests: [{pass: {schedule: 'cron(0 8 * * ? *)'}, fail: {schedule: '0 8 * * *'}}]
    - path: scalableTargetAction
      id: out-of-order
      cel: >-
        !(self.minCapacity + ' ' + self.maxCapacity).matches('^[0-9]{1,9} [0-9]{1,9}$') || int(self.minCapacity) <=
        int(self.maxCapacity)
      message: '`minCapacity` is above `maxCapacity`'
      tests:
        - pass: {scalableTargetAction: {minCapacity: '2', maxCapacity: '10'}}
          fail: {scalableTargetAction: {minCapacity: '10', maxCapacity: '2'}}
