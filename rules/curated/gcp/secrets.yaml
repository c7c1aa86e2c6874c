apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-kms-names}
spec:
  targets:
    - {group: kms.gcp.upbound.io, kind: KeyRing}
    - {group: kms.gcp.m.upbound.io, kind: KeyRing}
    - {group: kms.gcp.upbound.io, kind: CryptoKey}
    - {group: kms.gcp.m.upbound.io, kind: CryptoKey}
    - {group: kms.gcp.upbound.io, kind: KeyRingImportJob}
    - {group: kms.gcp.m.upbound.io, kind: KeyRingImportJob}
  source: the Cloud KMS API's reference (CreateKeyRing, CreateCryptoKey)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[-A-Za-z0-9_]+$'
      message: '`{value}` is not a valid name for a Cloud KMS resource'
      help: write letters, digits, `-` and `_`
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-kms-key-ring}
spec:
  targets:
    - {group: kms.gcp.upbound.io, kind: KeyRing}
    - {group: kms.gcp.m.upbound.io, kind: KeyRing}
  source: the Cloud KMS documentation (locations)
  refusedBy: Google Cloud
  rules:
    - path: location
      id: region
      unlike: '(?i)^eu$'
      severity: warning
      message: Cloud KMS has no location `{value}`
      help: its multi-region there is `europe`
      tests: [{pass: {location: europe}, fail: {location: eu}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-kms-crypto-key}
spec:
  targets:
    - {group: kms.gcp.upbound.io, kind: CryptoKey}
    - {group: kms.gcp.m.upbound.io, kind: CryptoKey}
  source: the Cloud KMS API's reference (CryptoKey)
  refusedBy: Google Cloud
  rules:
    - {paths: [rotationPeriod, destroyScheduledDuration], is: gcp.Duration}
    - path: rotationPeriod
      id: range
      cel: "!self.matches('^[1-9][0-9]{0,8}s$') || duration(self) >= duration('86400s')"
      message: '`{value}` is less than a day'
      tests: [{pass: {rotationPeriod: '86400s'}, fail: {rotationPeriod: '86399s'}}]
    - path: destroyScheduledDuration
      id: range
      cel: >-
        !self.matches('^[1-9][0-9]{0,8}s$') || duration(self) >= duration('86400s') && duration(self) <=
        duration('10368000s')
      severity: warning
      message: '`{value}` is not from 1 to 120 days'
      tests: [{pass: {destroyScheduledDuration: '86400s'}, fail: {destroyScheduledDuration: '86399s'}}]
    - path: keyRing
      id: resource-id
      pattern: '/'
      message: '`{value}` is not a key ring''s full name'
      help: write `projects/PROJECT/locations/LOCATION/keyRings/RING`, or use `keyRingRef`
      tests: [{pass: {keyRing: projects/p/locations/us/keyRings/r}, fail: {keyRing: main}}]
    - path: rotationPeriod
      id: combination
      when: {purpose: [ASYMMETRIC_SIGN, ASYMMETRIC_DECRYPT, MAC]}
      forbidden: true
      message: only a key for `ENCRYPT_DECRYPT` rotates by itself
      tests: [{pass: {purpose: ASYMMETRIC_SIGN}, fail: {rotationPeriod: '86400s', purpose: ASYMMETRIC_SIGN}}]
    - path: versionTemplate
      when: {purpose: [ASYMMETRIC_SIGN, ASYMMETRIC_DECRYPT, MAC]}
      required: true
      help: only `ENCRYPT_DECRYPT` has a default algorithm
      tests:
        - pass: {versionTemplate: {algorithm: EC_SIGN_P256_SHA256}, purpose: ASYMMETRIC_SIGN}
          fail: {purpose: ASYMMETRIC_SIGN}
    - path: versionTemplate.algorithm
      id: combination
      when: {'@.purpose': ENCRYPT_DECRYPT}
      unlike: '_SIGN_|_DECRYPT_|^HMAC_'
      message: '`{value}` does not serve the purpose `ENCRYPT_DECRYPT`'
      tests:
        - pass: {versionTemplate: {algorithm: GOOGLE_SYMMETRIC_ENCRYPTION}, purpose: ENCRYPT_DECRYPT}
          fail: {versionTemplate: {algorithm: HMAC_SHA256}, purpose: ENCRYPT_DECRYPT}
    - path: versionTemplate.algorithm
      id: combination
      when: {'@.purpose': ASYMMETRIC_SIGN}
      unlike: '_SYMMETRIC_|_DECRYPT_|^HMAC_'
      message: '`{value}` does not serve the purpose `ASYMMETRIC_SIGN`'
      tests:
        - pass: {versionTemplate: {algorithm: EC_SIGN_P256_SHA256}, purpose: ASYMMETRIC_SIGN}
          fail: {versionTemplate: {algorithm: HMAC_SHA256}, purpose: ASYMMETRIC_SIGN}
    - path: versionTemplate.algorithm
      id: combination
      when: {'@.purpose': ASYMMETRIC_DECRYPT}
      unlike: '_SYMMETRIC_|_SIGN_|^HMAC_'
      message: '`{value}` does not serve the purpose `ASYMMETRIC_DECRYPT`'
      tests:
        - pass: {versionTemplate: {algorithm: RSA_DECRYPT_OAEP_2048_SHA256}, purpose: ASYMMETRIC_DECRYPT}
          fail: {versionTemplate: {algorithm: HMAC_SHA256}, purpose: ASYMMETRIC_DECRYPT}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-secret}
spec:
  targets:
    - {group: secretmanager.gcp.upbound.io, kind: Secret}
    - {group: secretmanager.gcp.m.upbound.io, kind: Secret}
  source: the Secret Manager API's reference (Secret)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[-A-Za-z0-9_]+$'
      message: '`{value}` is not a valid name for a secret'
      help: write letters, digits, `-` and `_`
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 255}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name:
            "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}}
    - {paths: [ttl, versionDestroyTtl, rotation.rotationPeriod], is: gcp.Duration}
    - path: rotation.rotationPeriod
      id: range
      cel: "!self.matches('^[1-9][0-9]{0,8}s$') || duration(self) >= duration('3600s')"
      message: '`{value}` is less than an hour'
      tests: [{pass: {rotation: {rotationPeriod: '3600s'}}, fail: {rotation: {rotationPeriod: '3599s'}}}]
    - path: versionDestroyTtl
      id: range
      cel: "!self.matches('^[1-9][0-9]{0,8}s$') || duration(self) >= duration('86400s')"
      severity: warning
      message: '`{value}` is less than a day'
      tests: [{pass: {versionDestroyTtl: '86400s'}, fail: {versionDestroyTtl: '86399s'}}]
    - {path: 'topics[].name', is: gcp.Topic}
    - path: topics
      items: {max: 10}
      tests:
        - pass: {topics: [{name: t0}]}
          fail: {topics: [{name: t0}, {name: t1}, {name: t2}, {name: t3}, {name: t4}, {name: t5}, {name: t6}, {name:
            t7}, {name: t8}, {name: t9}, {name: t10}]}
    - {path: 'replication.userManaged.replicas[].location', is: gcp.Region}
    - paths:
        - replication.auto.customerManagedEncryption.kmsKeyName
        - 'replication.userManaged.replicas[].customerManagedEncryption.kmsKeyName'
      is: gcp.KmsKey
    - paths: [expireTime, rotation.nextRotationTime]
      format: date-time
      tests: [{pass: {expireTime: '2030-01-02T15:04:05Z'}, fail: {expireTime: '2030-01-02'}}]
    - atMostOneOf: [ttl, expireTime]
      severity: warning
      tests: [{pass: {ttl: '60s'}, fail: {ttl: '60s', expireTime: '2030-01-02T15:04:05Z'}}]
    - path: rotation.nextRotationTime
      when: [rotationPeriod]
      required: true
      createOnly: true
      tests:
        - pass: {rotation: {nextRotationTime: '2030-01-02T15:04:05Z', rotationPeriod: '3600s'}}
          fail: {rotation: {rotationPeriod: '3600s'}}
