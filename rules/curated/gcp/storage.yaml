apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-bucket}
spec:
  targets:
    - {group: storage.gcp.upbound.io, kind: Bucket}
    - {group: storage.gcp.m.upbound.io, kind: Bucket}
  source: the Cloud Storage documentation (bucket names, locations, lifecycle and Autoclass)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z0-9]([-a-z0-9_.]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a bucket'
      help: write lower-case letters, digits, `-`, `_` and `.`, with a letter or digit at each end
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop_1.example.org}}
          fail: {apiVersion: a/v1, metadata: {name: Shop}}
    - path: $.externalName
      id: resource-name
      length: {min: 3, max: 222}
      tests: [{pass: {apiVersion: a/v1, metadata: {name: aaa}}, fail: {apiVersion: a/v1, metadata: {name: aa}}}]
    - path: $.externalName
      id: resource-name
      unlike: '[^.]{64}'
      message: '`{value}` is too long'
      help: write up to 63 characters; a name with dots may have 63 between them
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: $.externalName
      id: resource-name
      unlike: '^goog|google'
      message: a bucket's name cannot start with `goog` or hold `google`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: good}}, fail: {apiVersion: a/v1, metadata: {name: my-google-data}}}
    - path: $.externalName
      id: resource-name
      unlike: '^[0-9]{1,3}(\.[0-9]{1,3}){3}$|\.\.'
      message: '`{value}` is an IP address, or has two dots in a row'
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a.example.org}}
          fail: {apiVersion: a/v1, metadata: {name: '192.168.5.4'}}
    - {path: encryption.defaultKmsKeyName, is: gcp.KmsKey}
    - {path: logging.logBucket, is: gcp.BucketName}
    - path: location
      id: region
      unlike: '(?i)^(global|europe)$'
      severity: warning
      message: Cloud Storage has no location `{value}`
      help: its multi-regions are `US`, `EU` and `ASIA`
      tests: [{pass: {location: EU}, fail: {location: EUROPE}}]
    - paths: [storageClass, 'lifecycleRule[].action.storageClass']
      known: [STANDARD, NEARLINE, COLDLINE, ARCHIVE, MULTI_REGIONAL, REGIONAL, DURABLE_REDUCED_AVAILABILITY, RAPID]
      ignoreCase: true
      tests: [{pass: {storageClass: nearline}, fail: {storageClass: GLACIER}}]
    - path: storageClass
      id: combination
      when: {location: {matches: '(?i)^[a-z]+(-[a-z]+)+[0-9]+$'}}
      unlike: '^MULTI_REGIONAL$'
      message: a bucket in one region cannot be `MULTI_REGIONAL`
      help: write `STANDARD`
      tests:
        - {pass: {storageClass: STANDARD, location: US-EAST1}, fail: {storageClass: MULTI_REGIONAL, location: US-EAST1}}
    - path: storageClass
      id: combination
      when: {location: {matches: '(?i)^(us|eu|asia)$'}}
      unlike: '^REGIONAL$'
      message: a bucket in a multi-region cannot be `REGIONAL`
      help: write `STANDARD`
      tests: [{pass: {storageClass: STANDARD, location: EU}, fail: {storageClass: REGIONAL, location: EU}}]
    - path: rpo
      id: combination
      when: {location: {matches: '(?i)^[a-z]+(-[a-z]+)+[0-9]+$'}}
      unlike: '^ASYNC_TURBO$'
      message: turbo replication needs a dual-region
      tests: [{pass: {rpo: DEFAULT, location: US-EAST1}, fail: {rpo: ASYNC_TURBO, location: US-EAST1}}]
    - path: 'lifecycleRule[].action.type'
      known: [Delete, SetStorageClass, AbortIncompleteMultipartUpload]
      ignoreCase: true
      tests: [{pass: {lifecycleRule: [{action: {type: Delete}}]}, fail: {lifecycleRule: [{action: {type: Expire}}]}}]
    - path: 'lifecycleRule[].action.storageClass'
      when: {type: SetStorageClass}
      required: true
      tests:
        - pass: {lifecycleRule: [{action: {storageClass: NEARLINE, type: SetStorageClass}}]}
          fail: {lifecycleRule: [{action: {type: SetStorageClass}}]}
    - paths:
        - 'lifecycleRule[].condition.age'
        - 'lifecycleRule[].condition.numNewerVersions'
        - 'lifecycleRule[].condition.daysSinceCustomTime'
        - 'lifecycleRule[].condition.daysSinceNoncurrentTime'
      range: {min: 0}
      tests: [{pass: {lifecycleRule: [{condition: {age: 0}}]}, fail: {lifecycleRule: [{condition: {age: -1}}]}}]
    - paths:
        - 'lifecycleRule[].condition.createdBefore'
        - 'lifecycleRule[].condition.customTimeBefore'
        - 'lifecycleRule[].condition.noncurrentTimeBefore'
      id: format
      pattern: '^[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}'
      message: '`{value}` is not a date'
      help: write it like `2030-01-15`
      tests:
        - pass: {lifecycleRule: [{condition: {createdBefore: '2030-01-15'}}]}
          fail: {lifecycleRule: [{condition: {createdBefore: '15/01/2030'}}]}
    - path: 'lifecycleRule[].action.type'
      id: combination
      when: {'@.autoclass.enabled': true}
      unlike: '^SetStorageClass$'
      message: a lifecycle rule changes the storage class while Autoclass is on
      tests:
        - pass: {lifecycleRule: [{action: {type: Delete}}], autoclass: {enabled: true}}
          fail: {lifecycleRule: [{action: {type: SetStorageClass}}], autoclass: {enabled: true}}
    - path: storageClass
      id: combination
      when: {autoclass.enabled: true}
      unlike: '^(NEARLINE|COLDLINE|ARCHIVE)$'
      severity: warning
      message: a bucket with Autoclass starts in `STANDARD`, not `{value}`
      tests:
        - pass: {storageClass: STANDARD, autoclass: {enabled: true}}
          fail: {storageClass: NEARLINE, autoclass: {enabled: true}}
    - path: softDeletePolicy.retentionDurationSeconds
      when: {retentionDurationSeconds: {not: 0}}
      range: {min: 604800, max: 7776000}
      help: write 7 to 90 days in seconds, or 0 to turn it off
      tests:
        - pass: {softDeletePolicy: {retentionDurationSeconds: 604800}}
          fail: {softDeletePolicy: {retentionDurationSeconds: 7776001}}
    - path: retentionPolicy.retentionPeriod
      range: {min: 0, max: 3155760000}
      asNumber: true
      tests:
        - pass: {retentionPolicy: {retentionPeriod: '86400'}}
          fail: {retentionPolicy: {retentionPeriod: '3155760001'}}
    - path: uniformBucketLevelAccess
      id: combination
      when: {hierarchicalNamespace.enabled: true}
      allowed: [true]
      message: a hierarchical namespace needs uniform bucket-level access
      tests:
        - pass: {uniformBucketLevelAccess: true, hierarchicalNamespace: {enabled: true}}
          fail: {uniformBucketLevelAccess: false, hierarchicalNamespace: {enabled: true}}
    - path: uniformBucketLevelAccess
      when: {hierarchicalNamespace.enabled: true}
      required: true
      severity: warning
      help: a hierarchical namespace needs it on
      tests:
        - pass: {uniformBucketLevelAccess: true, hierarchicalNamespace: {enabled: true}}
          fail: {hierarchicalNamespace: {enabled: true}}
    - path: versioning.enabled
      id: combination
      when: {'@.hierarchicalNamespace.enabled': true}
      allowed: [false]
      severity: warning
      message: a bucket with a hierarchical namespace has no object versioning
      tests:
        - pass: {versioning: {enabled: false}, hierarchicalNamespace: {enabled: true}}
          fail: {versioning: {enabled: true}, hierarchicalNamespace: {enabled: true}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-bucket-references}
spec:
  targets:
    - {group: storage.gcp.upbound.io, kind: BucketObject}
    - {group: storage.gcp.m.upbound.io, kind: BucketObject}
    - {group: storage.gcp.upbound.io, kind: BucketACL}
    - {group: storage.gcp.m.upbound.io, kind: BucketACL}
    - {group: storage.gcp.upbound.io, kind: BucketAccessControl}
    - {group: storage.gcp.m.upbound.io, kind: BucketAccessControl}
    - {group: storage.gcp.upbound.io, kind: DefaultObjectACL}
    - {group: storage.gcp.m.upbound.io, kind: DefaultObjectACL}
    - {group: storage.gcp.upbound.io, kind: DefaultObjectAccessControl}
    - {group: storage.gcp.m.upbound.io, kind: DefaultObjectAccessControl}
    - {group: storage.gcp.upbound.io, kind: ObjectACL}
    - {group: storage.gcp.m.upbound.io, kind: ObjectACL}
    - {group: storage.gcp.upbound.io, kind: ObjectAccessControl}
    - {group: storage.gcp.m.upbound.io, kind: ObjectAccessControl}
    - {group: storage.gcp.upbound.io, kind: Notification}
    - {group: storage.gcp.m.upbound.io, kind: Notification}
    - {group: storage.gcp.upbound.io, kind: ManagedFolder}
    - {group: storage.gcp.m.upbound.io, kind: ManagedFolder}
  source: the Cloud Storage documentation (bucket names)
  refusedBy: Google Cloud
  rules:
    - {path: bucket, is: gcp.BucketName}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-bucket-object}
spec:
  targets:
    - {group: storage.gcp.upbound.io, kind: BucketObject}
    - {group: storage.gcp.m.upbound.io, kind: BucketObject}
  source: the Cloud Storage documentation (object names)
  refusedBy: Google Cloud
  rules:
    - path: name
      id: resource-name
      unlike: '^\.\.?$|^\.well-known/acme-challenge/|[\r\n]'
      message: '`{value}` is not a valid name for an object'
      tests: [{pass: {name: a/b.txt}, fail: {name: '..'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-storage-access-controls}
spec:
  targets:
    - {group: storage.gcp.upbound.io, kind: BucketAccessControl}
    - {group: storage.gcp.m.upbound.io, kind: BucketAccessControl}
    - {group: storage.gcp.upbound.io, kind: DefaultObjectAccessControl}
    - {group: storage.gcp.m.upbound.io, kind: DefaultObjectAccessControl}
    - {group: storage.gcp.upbound.io, kind: ObjectAccessControl}
    - {group: storage.gcp.m.upbound.io, kind: ObjectAccessControl}
  source: the Cloud Storage API's reference (access controls)
  refusedBy: Google Cloud
  rules:
    - path: entity
      id: policy
      pattern: '(?i)^((user|group|domain|project)-.+|allUsers|allAuthenticatedUsers)$'
      message: '`{value}` is not an entity of an access control list'
      help: write it like `user-a@example.org`, `group-ops@example.org` or `allUsers`
      tests: [{pass: {entity: 'user-a@example.org'}, fail: {entity: 'user:a@example.org'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-filestore-instance}
spec:
  targets:
    - {group: filestore.gcp.upbound.io, kind: Instance}
    - {group: filestore.gcp.m.upbound.io, kind: Instance}
  source: the Filestore API's reference (Instance) and its documentation (service tiers)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a Filestore instance'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - {paths: [location, zone], is: gcp.Location}
    - {path: project, is: gcp.Project}
    - path: fileShares.name
      id: resource-name
      pattern: '^[A-Za-z][A-Za-z0-9_]*$'
      message: '`{value}` is not a valid name for a file share'
      help: write lower-case letters, digits and `_`, with a letter first
      tests: [{pass: {fileShares: {name: share_1}}, fail: {fileShares: {name: share-1}}}]
    - path: fileShares.name
      id: resource-name
      length: {max: 63}
      tests:
        - pass: {fileShares: {name: a}}
          fail: {fileShares: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: fileShares.name
      id: resource-name
      when: {'@.tier': [BASIC_HDD, BASIC_SSD, STANDARD, PREMIUM]}
      length: {max: 16}
      tests:
        - pass: {fileShares: {name: a}, tier: BASIC_HDD}
          fail: {fileShares: {name: aaaaaaaaaaaaaaaaa}, tier: BASIC_HDD}
    - path: fileShares.capacityGb
      when: {'@.tier': [BASIC_HDD, STANDARD]}
      range: {min: 1024}
      severity: warning
      tests:
        - pass: {fileShares: {capacityGb: 1024}, tier: BASIC_HDD}
          fail: {fileShares: {capacityGb: 1023}, tier: BASIC_HDD}
    - path: fileShares.capacityGb
      when: {'@.tier': [BASIC_SSD, PREMIUM]}
      range: {min: 2560}
      severity: warning
      tests:
        - pass: {fileShares: {capacityGb: 2560}, tier: BASIC_SSD}
          fail: {fileShares: {capacityGb: 2559}, tier: BASIC_SSD}
    - path: 'networks[].reservedIpRange'
      when: {'@.tier': [BASIC_HDD, BASIC_SSD, STANDARD, PREMIUM]}
      prefixLength: {min: 29, max: 29}
      exceptValues: ':'
      severity: warning
      tests:
        - pass: {networks: [{reservedIpRange: '10.0.0.0/29'}], tier: BASIC_HDD}
          fail: {networks: [{reservedIpRange: '10.0.0.0/24'}], tier: BASIC_HDD}
    - path: location
      id: zone
      when: {tier: [BASIC_HDD, BASIC_SSD, STANDARD, PREMIUM, ZONAL, HIGH_SCALE_SSD]}
      unlike: '^[a-z]+(-[a-z]+)+[0-9]+$'
      message: this tier lives in a zone, and `{value}` is a region
      tests: [{pass: {location: us-east1-b, tier: BASIC_HDD}, fail: {location: us-east1, tier: BASIC_HDD}}]
    - {path: location, when: {tier: [REGIONAL, ENTERPRISE]}, is: gcp.NoZone}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-artifact-repository}
spec:
  targets:
    - {group: artifact.gcp.upbound.io, kind: RegistryRepository}
    - {group: artifact.gcp.m.upbound.io, kind: RegistryRepository}
  source: the Artifact Registry documentation (repositories)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^([a-z]([-_a-z0-9]*[a-z0-9])?|([a-z]+\.)?gcr\.io)$'
      message: '`{value}` is not a valid name for a repository'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: images}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}
        - {pass: {apiVersion: a/v1, metadata: {name: eu.gcr.io}}}
    - path: $.externalName
      id: resource-name
      length: {max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: format
      known: [DOCKER, MAVEN, NPM, APT, YUM, GOOGET, PYTHON, KFP, GO, GENERIC, RUBY]
      ignoreCase: true
      tests: [{pass: {format: docker}, fail: {format: HELM}}]
    - path: location
      id: region
      unlike: '(?i)^(eu|global)$'
      severity: warning
      message: Artifact Registry has no location `{value}`
      help: its multi-regions are `us`, `europe` and `asia`
      tests: [{pass: {location: europe}, fail: {location: eu}}]
    - path: remoteRepositoryConfig
      when: {mode: REMOTE_REPOSITORY}
      required: true
      tests:
        - {pass: {remoteRepositoryConfig: {description: a}, mode: REMOTE_REPOSITORY}, fail: {mode: REMOTE_REPOSITORY}}
    - path: remoteRepositoryConfig
      id: combination
      when: {mode: {not: REMOTE_REPOSITORY}}
      forbidden: true
      severity: warning
      message: '`remoteRepositoryConfig` needs `mode: REMOTE_REPOSITORY`'
      tests: [{pass: {}, fail: {remoteRepositoryConfig: {description: a}}}]
    - path: 'cleanupPolicies[].action'
      id: combination
      when: [mostRecentVersions]
      unlike: '^DELETE$'
      severity: warning
      message: '`mostRecentVersions` only serves a policy that keeps'
      tests:
        - pass: {cleanupPolicies: [{action: KEEP, mostRecentVersions: {keepCount: 3}}]}
          fail: {cleanupPolicies: [{action: DELETE, mostRecentVersions: {keepCount: 3}}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-hmac-key}
spec:
  targets:
    - {group: storage.gcp.upbound.io, kind: HMACKey}
    - {group: storage.gcp.m.upbound.io, kind: HMACKey}
  source: the Cloud Storage JSON API's reference (hmacKeys)
  refusedBy: Google Cloud
  rules:
    - {path: serviceAccountEmail, is: gcp.ServiceAccountEmail}
