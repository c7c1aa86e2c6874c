apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: Bucket}
    - {group: s3.aws.m.upbound.io, kind: Bucket}
  source: the Amazon S3 User Guide (bucket naming rules)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {min: 3, max: 63}
      id: resource-name
      tests: [{pass: {apiVersion: a/v1, metadata: {name: aaa}}, fail: {apiVersion: a/v1, metadata: {name: aa}}}]
    - path: $.externalName
      pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$'
      exceptValues: '^[A-Za-z0-9._-]*[A-Z_][A-Za-z0-9._-]*$'
      id: resource-name
      message: '`{value}` is not a valid name for a bucket'
      help: write lower-case letters, digits, `.` and `-`, with a letter or digit at each end
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: logs.example-1}}, fail: {apiVersion: a/v1, metadata: {name: a/b}}}
        - {fail: {apiVersion: a/v1, metadata: {name: logs-}}}
    - path: $.externalName
      unlike: '^[A-Za-z0-9._-]*[A-Z_][A-Za-z0-9._-]*$'
      when: {'@.region': {not: us-east-1}}
      id: resource-name
      message: '`{value}` is not a valid name for a bucket'
      help: write lower-case letters, digits, `.` and `-`, with a letter or digit at each end
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: logs}}, fail: {apiVersion: a/v1, metadata: {name: Logs}}}
        - {fail: {apiVersion: a/v1, metadata: {name: shop_logs}}}
        - pass:
            apiVersion: a/v1
            metadata: {name: a, annotations: {crossplane.io/external-name: Shop_Logs}}
            spec: {forProvider: {region: us-east-1}}
    # Until 2018 this region took capitals and `_`, and such a bucket can be adopted.
    - path: $.externalName
      unlike: '^[A-Za-z0-9._-]*[A-Z_][A-Za-z0-9._-]*$'
      when: {'@.region': us-east-1}
      severity: warning
      id: resource-name
      message: '`{value}` is not a valid name for a new bucket'
      help: write lower-case letters, digits, `.` and `-`, with a letter or digit at each end
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: logs}, spec: {forProvider: {region: us-east-1}}}
          fail: {apiVersion: a/v1, metadata: {name: Shop_Logs}, spec: {forProvider: {region: us-east-1}}}
    - path: $.externalName
      unlike: '\.\.|^[0-9]{1,3}(\.[0-9]{1,3}){3}$'
      id: resource-name
      message: '`{value}` has two dots in a row or looks like an IP address, which a bucket''s name may not'
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: a.b}}, fail: {apiVersion: a/v1, metadata: {name: a..b}}}
        - {fail: {apiVersion: a/v1, metadata: {name: '192.168.5.4'}}}
    - path: $.externalName
      unlike: '^(xn--|sthree-|amzn-s3-demo-)|(-s3alias|--ol-s3|\.mrap|--x-s3|--table-s3)$'
      id: resource-name
      message: '`{value}` has a prefix or a suffix that S3 reserves'
      help: >-
        avoid `xn--`, `sthree-` and `amzn-s3-demo-` first, and `-s3alias`, `--ol-s3`, `.mrap`, `--x-s3` and `--table-s3`
        last
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: logs}}, fail: {apiVersion: a/v1, metadata: {name: xn--logs}}}
        - {fail: {apiVersion: a/v1, metadata: {name: logs-s3alias}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-directory-bucket}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: DirectoryBucket}
    - {group: s3.aws.m.upbound.io, kind: DirectoryBucket}
  source: the Amazon S3 User Guide (directory bucket naming rules)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 63}
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: $.externalName
      pattern: '^[a-z0-9][a-z0-9-]*--[a-z0-9-]+--x-s3$'
      id: resource-name
      message: '`{value}` is not a valid name for a directory bucket'
      help: write it like `NAME--usw2-az1--x-s3`, with the zone's id
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: logs--usw2-az1--x-s3}}
          fail: {apiVersion: a/v1, metadata: {name: logs}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-parts}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: BucketACL}
    - {group: s3.aws.m.upbound.io, kind: BucketACL}
    - {group: s3.aws.upbound.io, kind: BucketAbac}
    - {group: s3.aws.m.upbound.io, kind: BucketAbac}
    - {group: s3.aws.upbound.io, kind: BucketAccelerateConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketAccelerateConfiguration}
    - {group: s3.aws.upbound.io, kind: BucketAnalyticsConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketAnalyticsConfiguration}
    - {group: s3.aws.upbound.io, kind: BucketCorsConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketCorsConfiguration}
    - {group: s3.aws.upbound.io, kind: BucketIntelligentTieringConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketIntelligentTieringConfiguration}
    - {group: s3.aws.upbound.io, kind: BucketInventory}
    - {group: s3.aws.m.upbound.io, kind: BucketInventory}
    - {group: s3.aws.upbound.io, kind: BucketLifecycleConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketLifecycleConfiguration}
    - {group: s3.aws.upbound.io, kind: BucketLogging}
    - {group: s3.aws.m.upbound.io, kind: BucketLogging}
    - {group: s3.aws.upbound.io, kind: BucketNotification}
    - {group: s3.aws.m.upbound.io, kind: BucketNotification}
    - {group: s3.aws.upbound.io, kind: BucketObjectLockConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketObjectLockConfiguration}
    - {group: s3.aws.upbound.io, kind: BucketOwnershipControls}
    - {group: s3.aws.m.upbound.io, kind: BucketOwnershipControls}
    - {group: s3.aws.upbound.io, kind: BucketPolicy}
    - {group: s3.aws.m.upbound.io, kind: BucketPolicy}
    - {group: s3.aws.upbound.io, kind: BucketPublicAccessBlock}
    - {group: s3.aws.m.upbound.io, kind: BucketPublicAccessBlock}
    - {group: s3.aws.upbound.io, kind: BucketReplicationConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketReplicationConfiguration}
    - {group: s3.aws.upbound.io, kind: BucketRequestPaymentConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketRequestPaymentConfiguration}
    - {group: s3.aws.upbound.io, kind: BucketServerSideEncryptionConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketServerSideEncryptionConfiguration}
    - {group: s3.aws.upbound.io, kind: BucketVersioning}
    - {group: s3.aws.m.upbound.io, kind: BucketVersioning}
    - {group: s3.aws.upbound.io, kind: BucketWebsiteConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketWebsiteConfiguration}
  source: the Amazon S3 API's reference
  refusedBy: AWS
  rules:
    - path: bucket
      unlike: '^(arn:aws[a-z-]*:s3:::|s3://)'
      id: resource-name
      message: '`{value}` is not the name of a bucket'
      help: write the name alone
      tests: [{pass: {bucket: logs}, fail: {bucket: 'arn:aws:s3:::logs'}}, {fail: {bucket: 's3://logs'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-lifecycle}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: BucketLifecycleConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketLifecycleConfiguration}
  source: the Amazon S3 API's reference (PutBucketLifecycleConfiguration)
  refusedBy: AWS
  rules:
    - path: rule[].id
      unique: true
      tests: [{pass: {rule: [{id: a}, {id: b}]}, fail: {rule: [{id: a}, {id: a}]}}]
    - path: rule[].status
      allowed: [Enabled, Disabled]
      tests: [{pass: {rule: [{status: Enabled}]}, fail: {rule: [{status: enabled}]}}]
    - path: rule[]
      atLeastOneOf:
        [expiration, transition, noncurrentVersionExpiration, noncurrentVersionTransition,
         abortIncompleteMultipartUpload]
      help: a rule needs an action
      tests: [{pass: {rule: [{expiration: [{days: 1}]}]}, fail: {rule: [{id: a}]}}]
    - path: rule[].expiration.date
      forbids: {days: {above: 0}}
      id: combination
      tests: [{pass: {rule: [{expiration: {date: a}}]}, fail: {rule: [{expiration: {date: a, days: 1}}]}}]
    - path: rule[].transition[].date
      forbids: {days: {above: 0}}
      id: combination
      tests: [{pass: {rule: [{transition: [{date: a}]}]}, fail: {rule: [{transition: [{date: a, days: 1}]}]}}]
    - path: rule[].expiration.expiredObjectDeleteMarker
      forbids: {days: {above: 0}}
      when: {expiredObjectDeleteMarker: true}
      id: combination
      severity: warning
      help: put it in a rule of its own
      tests:
        - pass: {rule: [{expiration: {expiredObjectDeleteMarker: false, days: 1}}]}
          fail: {rule: [{expiration: {expiredObjectDeleteMarker: true, days: 1}}]}
    - paths: ['rule[].expiration.date', 'rule[].transition[].date']
      forValues: T.*Z$
      pattern: T00:00:00
      id: format
      message: '`{value}` is not midnight in UTC'
      help: write it like `2030-01-02T00:00:00Z`
      tests:
        - pass: {rule: [{expiration: {date: '2030-01-02T00:00:00Z'}}]}
          fail: {rule: [{expiration: {date: '2030-01-02T15:00:00Z'}}]}
    - path: rule[]
      cel: self.transition.all(t, !has(t.days) || t.days < self.expiration.days)
      when: {expiration.days: {above: 0}, transition: {set: true}}
      id: out-of-order
      message: the objects expire no later than a transition moves them
      help: make the expiration's `days` greater than each transition's
      tests:
        - pass: {rule: [{expiration: [{days: 90}], transition: [{days: 30}]}]}
          fail: {rule: [{expiration: [{days: 30}], transition: [{days: 30}]}]}
    - path: rule[]
      cel: self.noncurrentVersionTransition.all(t, t.noncurrentDays < self.noncurrentVersionExpiration.noncurrentDays)
      when: {noncurrentVersionExpiration.noncurrentDays: {above: 0}, noncurrentVersionTransition: {set: true}}
      id: out-of-order
      message: the old versions expire no later than a transition moves them
      help: make the expiration's `noncurrentDays` greater than each transition's
      tests:
        - pass:
            rule:
              - noncurrentVersionExpiration: [{noncurrentDays: 90}]
                noncurrentVersionTransition: [{noncurrentDays: 30}]
          fail:
            rule:
              - noncurrentVersionExpiration: [{noncurrentDays: 7}]
                noncurrentVersionTransition: [{noncurrentDays: 30}]
    - path: rule[].transition[].storageClass
      unique: true
      tests:
        - pass: {rule: [{transition: [{storageClass: a}, {storageClass: b}]}]}
          fail: {rule: [{transition: [{storageClass: a}, {storageClass: a}]}]}
    - path: rule[].noncurrentVersionTransition[].storageClass
      unique: true
      tests:
        - pass: {rule: [{noncurrentVersionTransition: [{storageClass: a}, {storageClass: b}]}]}
          fail: {rule: [{noncurrentVersionTransition: [{storageClass: a}, {storageClass: a}]}]}
    - paths:
        - rule[].noncurrentVersionExpiration.newerNoncurrentVersions
        - rule[].noncurrentVersionTransition[].newerNoncurrentVersions
      when: {newerNoncurrentVersions: {not: 0}}
      range: {max: 100}
      tests:
        - pass: {rule: [{noncurrentVersionExpiration: {newerNoncurrentVersions: 100}}]}
          fail: {rule: [{noncurrentVersionExpiration: {newerNoncurrentVersions: 101}}]}
    - path: rule[].abortIncompleteMultipartUpload
      forbids: [filter.tag.key]
      id: combination
      help: put it in a rule that does not filter by tags
      tests:
        - pass: {rule: [{abortIncompleteMultipartUpload: {daysAfterInitiation: 7}}]}
          fail: {rule: [{abortIncompleteMultipartUpload: {daysAfterInitiation: 7}, filter: {tag: {key: a}}}]}
    - path: rule[].filter.and.objectSizeLessThan
      above: objectSizeGreaterThan
      when: {objectSizeLessThan: {above: 0}}
      tests:
        - pass: {rule: [{filter: {and: {objectSizeLessThan: 9, objectSizeGreaterThan: 1}}}]}
          fail: {rule: [{filter: {and: {objectSizeLessThan: 1, objectSizeGreaterThan: 9}}}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-cors}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: BucketCorsConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketCorsConfiguration}
  source: the Amazon S3 API's reference (PutBucketCors)
  refusedBy: AWS
  rules:
    - path: corsRule[].allowedMethods
      allowed: [GET, PUT, POST, DELETE, HEAD]
      tests: [{pass: {corsRule: [{allowedMethods: GET}]}, fail: {corsRule: [{allowedMethods: OPTIONS}]}}]
    - paths: ['corsRule[].allowedOrigins', 'corsRule[].allowedHeaders']
      unlike: '\*.*\*'
      id: format
      message: '`{value}` has more than one `*`'
      tests:
        - pass: {corsRule: [{allowedOrigins: 'https://*.example.org'}]}
          fail: {corsRule: [{allowedOrigins: 'https://*.*.example.org'}]}
    - path: corsRule[].exposeHeaders
      unlike: '\*'
      id: format
      message: '`{value}` has a wildcard, which a header to expose may not'
      help: name each header
      tests: [{pass: {corsRule: [{exposeHeaders: ETag}]}, fail: {corsRule: [{exposeHeaders: '*'}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-encryption}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: BucketServerSideEncryptionConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketServerSideEncryptionConfiguration}
  source: the Amazon S3 API's reference (ServerSideEncryptionByDefault)
  refusedBy: AWS
  rules:
    - path: rule[].applyServerSideEncryptionByDefault.kmsMasterKeyId
      forbidden: true
      when: {sseAlgorithm: AES256}
      id: combination
      help: a KMS key needs `aws:kms` or `aws:kms:dsse`
      tests:
        - pass: {rule: [{applyServerSideEncryptionByDefault: {sseAlgorithm: AES256}}]}
          fail: {rule: [{applyServerSideEncryptionByDefault: {sseAlgorithm: AES256, kmsMasterKeyId: a}}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-versioning}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: BucketVersioning}
    - {group: s3.aws.m.upbound.io, kind: BucketVersioning}
  source: the Amazon S3 API's reference (PutBucketVersioning)
  refusedBy: AWS
  rules:
    - path: versioningConfiguration.status
      allowed: [Enabled, Suspended, Disabled]
      tests: [{pass: {versioningConfiguration: {status: Enabled}}, fail: {versioningConfiguration: {status: 'true'}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-object-lock}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: BucketObjectLockConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketObjectLockConfiguration}
  source: the Amazon S3 API's reference (DefaultRetention)
  refusedBy: AWS
  rules:
    - path: rule.defaultRetention.days
      when: {days: {not: 0}}
      range: {max: 36500}
      tests: [{pass: {rule: {defaultRetention: {days: 36500}}}, fail: {rule: {defaultRetention: {days: 36501}}}}]
    - path: rule.defaultRetention.years
      when: {years: {not: 0}}
      range: {max: 100}
      tests: [{pass: {rule: {defaultRetention: {years: 100}}}, fail: {rule: {defaultRetention: {years: 101}}}}]
    - path: rule.defaultRetention
      atLeastOneOf: [days, years]
      tests: [{pass: {rule: {defaultRetention: {days: 1}}}, fail: {rule: {defaultRetention: {mode: GOVERNANCE}}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-tiering}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: BucketIntelligentTieringConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketIntelligentTieringConfiguration}
  source: the Amazon S3 API's reference (Tiering)
  refusedBy: AWS
  rules:
    - path: tiering[].days
      when: {accessTier: ARCHIVE_ACCESS}
      range: {min: 90, max: 730}
      tests:
        - pass: {tiering: [{accessTier: ARCHIVE_ACCESS, days: 730}]}
          fail: {tiering: [{accessTier: ARCHIVE_ACCESS, days: 731}]}
    - path: tiering[].days
      when: {accessTier: DEEP_ARCHIVE_ACCESS}
      range: {min: 180, max: 730}
      tests:
        - pass: {tiering: [{accessTier: DEEP_ARCHIVE_ACCESS, days: 730}]}
          fail: {tiering: [{accessTier: DEEP_ARCHIVE_ACCESS, days: 731}]}
    - path: tiering[].accessTier
      unique: true
      tests:
        - {pass: {tiering: [{accessTier: a}, {accessTier: b}]}, fail: {tiering: [{accessTier: a}, {accessTier: a}]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-notification}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: BucketNotification}
    - {group: s3.aws.m.upbound.io, kind: BucketNotification}
  source: the Amazon S3 API's reference (PutBucketNotificationConfiguration)
  refusedBy: AWS
  rules:
    - {path: 'queue[].queueArn', is: aws.QueueArn}
    - {path: 'topic[].topicArn', is: aws.TopicArn}
    - {path: 'lambdaFunction[].lambdaFunctionArn', is: aws.FunctionArn}
    - paths: ['queue[].queueArn', 'topic[].topicArn']
      unlike: '\.fifo$'
      id: combination
      message: '`{value}` is FIFO, and S3 cannot notify such a destination'
      help: use a standard one, or go through EventBridge
      tests:
        - pass: {queue: [{queueArn: 'arn:aws:sqs:eu-west-1:123456789012:jobs'}]}
          fail: {queue: [{queueArn: 'arn:aws:sqs:eu-west-1:123456789012:jobs.fifo'}]}
    - paths: ['queue[].events', 'topic[].events', 'lambdaFunction[].events']
      unlike: '^([^s]|s3:(Object(Created|Removed|Restore)|(Put|Get|Delete)Object)$)'
      id: format
      message: '`{value}` is not an event of S3'
      help: write it like `s3:ObjectCreated:*`
      tests:
        - {pass: {queue: [{events: 's3:ObjectCreated:*'}]}, fail: {queue: [{events: 'ObjectCreated:*'}]}}
        - {fail: {queue: [{events: 's3:ObjectCreated'}]}}
        - {fail: {queue: [{events: 's3:PutObject'}]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-replication}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: BucketReplicationConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketReplicationConfiguration}
  source: the Amazon S3 API's reference (PutBucketReplication)
  refusedBy: AWS
  rules:
    - {path: role, is: aws.RoleArn}
    - {path: 'rule[].destination.bucket', is: aws.BucketArn}
    - {path: 'rule[].destination.account', is: aws.AccountId}
    - path: rule[].id
      unique: true
      tests: [{pass: {rule: [{id: a}, {id: b}]}, fail: {rule: [{id: a}, {id: a}]}}]
    - path: rule[].destination.account
      required: true
      when: {accessControlTranslation.owner: Destination}
      id: combination
      tests:
        - pass: {rule: [{destination: {accessControlTranslation: {owner: Destination}, account: a}}]}
          fail: {rule: [{destination: {accessControlTranslation: {owner: Destination}}}]}
    - path: rule[].sourceSelectionCriteria
      requires: [destination.encryptionConfiguration]
      when: {sourceSelectionCriteria.sseKmsEncryptedObjects.status: Enabled}
      id: combination
      help: name the key for the replicas
      tests:
        - pass: {rule: [{id: a}]}
          fail:
            rule: [{sourceSelectionCriteria: {sseKmsEncryptedObjects: {status: Enabled}}, destination: {bucket: a}}]
    - path: rule[].deleteMarkerReplication
      forbids: [filter.tag.key]
      when: {deleteMarkerReplication.status: Enabled}
      id: combination
      help: delete markers cannot be replicated by a rule that filters by tags
      tests:
        - pass: {rule: [{deleteMarkerReplication: {status: Enabled}}]}
          fail: {rule: [{deleteMarkerReplication: {status: Enabled}, filter: {tag: {key: a}}}]}
    - path: rule[].deleteMarkerReplication
      required: true
      when: {filter.prefix: {set: true}}
      id: combination
      tests:
        - pass: {rule: [{filter: {prefix: a}, deleteMarkerReplication: {status: Disabled}}]}
          fail: {rule: [{filter: {prefix: a}}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-logging}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: BucketLogging}
    - {group: s3.aws.m.upbound.io, kind: BucketLogging}
  source: the Amazon S3 API's reference (PutBucketLogging)
  refusedBy: AWS
  rules:
    - path: targetBucket
      unlike: '^(arn:aws[a-z-]*:s3:::|s3://)'
      id: resource-name
      message: '`{value}` is not the name of a bucket'
      help: write the name alone
      tests:
        - {pass: {targetBucket: logs}, fail: {targetBucket: 'arn:aws:s3:::logs'}}
        - {fail: {targetBucket: 's3://logs'}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-inventory}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: BucketInventory}
    - {group: s3.aws.m.upbound.io, kind: BucketInventory}
  source: the Amazon S3 API's reference (PutBucketInventoryConfiguration)
  refusedBy: AWS
  rules:
    - {path: destination.bucket.bucketArn, is: aws.BucketArn}
    - {path: destination.bucket.accountId, is: aws.AccountId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-website}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: BucketWebsiteConfiguration}
    - {group: s3.aws.m.upbound.io, kind: BucketWebsiteConfiguration}
  source: the Amazon S3 API's reference (PutBucketWebsite)
  refusedBy: AWS
  rules:
    - atLeastOneOf: [indexDocument, redirectAllRequestsTo]
      tests: [{pass: {indexDocument: {suffix: a}}, fail: {errorDocument: {key: a}}}]
    - path: indexDocument.suffix
      unlike: /
      id: format
      message: the suffix `{value}` has a `/`
      help: write a file's name, like `index.html`
      tests: [{pass: {indexDocument: {suffix: index.html}}, fail: {indexDocument: {suffix: /index.html}}}]
    - path: routingRule[].redirect
      atMostOneOf: [replaceKeyPrefixWith, replaceKeyWith]
      tests:
        - pass: {routingRule: [{redirect: {replaceKeyWith: a}}]}
          fail: {routingRule: [{redirect: {replaceKeyWith: a, replaceKeyPrefixWith: b}}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-object}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: Object}
    - {group: s3.aws.m.upbound.io, kind: Object}
    - {group: s3.aws.upbound.io, kind: BucketObject}
    - {group: s3.aws.m.upbound.io, kind: BucketObject}
  source: the Amazon S3 API's reference (PutObject, PutObjectTagging)
  refusedBy: AWS
  rules:
    - path: tags
      entries: {max: 10}
      id: tag
      tests: [{pass: {tags: {a: b}}, fail: {tags: {a: v, b: v, c: v, d: v, e: v, f: v, g: v, h: v, i: v, j: v, k: v}}}]
    - allOrNone: [objectLockMode, objectLockRetainUntilDate]
      tests: [{pass: {key: a}, fail: {objectLockMode: GOVERNANCE}}]
    - path: websiteRedirect
      pattern: '^(/|https?://)'
      id: format
      message: the redirect `{value}` does not start with `/`, `http://` or `https://`
      help: write it like `/new.html`
      tests: [{pass: {websiteRedirect: /new.html}, fail: {websiteRedirect: new.html}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-file-system}
spec:
  targets:
    - {group: efs.aws.upbound.io, kind: FileSystem}
    - {group: efs.aws.m.upbound.io, kind: FileSystem}
  source: the Amazon EFS API's reference (CreateFileSystem)
  refusedBy: AWS
  rules:
    - path: provisionedThroughputInMibps
      required: true
      when: {throughputMode: provisioned}
      id: combination
      tests:
        - {pass: {throughputMode: provisioned, provisionedThroughputInMibps: 10}, fail: {throughputMode: provisioned}}
    - path: kmsKeyId
      requires: {encrypted: true}
      id: combination
      tests: [{pass: {kmsKeyId: a, encrypted: true}, fail: {kmsKeyId: a}}]
    - path: performanceMode
      forbids: {throughputMode: elastic, availabilityZoneName: {set: true}}
      when: {performanceMode: maxIO}
      id: combination
      help: use `generalPurpose`
      tests: [{pass: {performanceMode: maxIO}, fail: {performanceMode: maxIO, throughputMode: elastic}}]
    - {path: availabilityZoneName, is: aws.Zone}
    - path: availabilityZoneName
      startsWith: region
      id: zone
      tests:
        - pass: {region: eu-west-1, availabilityZoneName: eu-west-1a}
          fail: {region: eu-west-1, availabilityZoneName: us-east-1a}
    - path: lifecyclePolicy[]
      atMostOneOf: [transitionToIa, transitionToArchive, transitionToPrimaryStorageClass]
      help: give each transition an item of its own
      tests:
        - pass: {lifecyclePolicy: [{transitionToIa: AFTER_7_DAYS}]}
          fail: {lifecyclePolicy: [{transitionToIa: AFTER_7_DAYS, transitionToArchive: AFTER_90_DAYS}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-mount-target}
spec:
  targets:
    - {group: efs.aws.upbound.io, kind: MountTarget}
    - {group: efs.aws.m.upbound.io, kind: MountTarget}
  source: the Amazon EFS API's reference (CreateMountTarget)
  refusedBy: AWS
  rules:
    - path: securityGroups
      items: {max: 5}
      severity: warning
      tests: [{pass: {securityGroups: [a]}, fail: {securityGroups: [a, a, a, a, a, a]}}]
    - path: securityGroups
      pattern: '^sg-'
      id: resource-id
      message: '`{value}` is not the id of a security group'
      help: write it like `sg-0a1b2c3d`
      tests: [{pass: {securityGroups: sg-0a1b2c3d}, fail: {securityGroups: default}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-file-system-access-point}
spec:
  targets:
    - {group: efs.aws.upbound.io, kind: AccessPoint}
    - {group: efs.aws.m.upbound.io, kind: AccessPoint}
  source: the Amazon EFS API's reference (CreateAccessPoint)
  refusedBy: AWS
  rules:
    - path: rootDirectory.path
      pattern: '^/'
      id: format
      message: the path `{value}` does not start with `/`
      help: write it like `/data`
      tests: [{pass: {rootDirectory: {path: /data}}, fail: {rootDirectory: {path: data}}}]
    - path: rootDirectory.path
      unlike: '^(/[^/]+){5}'
      id: format
      message: the path `{value}` has more than four levels
      tests: [{pass: {rootDirectory: {path: /a/b/c/d}}, fail: {rootDirectory: {path: /a/b/c/d/e}}}]
    - path: rootDirectory.creationInfo.permissions
      pattern: '^[0-7]{3,4}$'
      id: format
      message: '`{value}` is not an octal mode'
      help: write it like `0755`
      tests:
        - pass: {rootDirectory: {creationInfo: {permissions: '0755'}}}
          fail: {rootDirectory: {creationInfo: {permissions: rwx}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-repository}
spec:
  targets:
    - {group: ecr.aws.upbound.io, kind: Repository}
    - {group: ecr.aws.m.upbound.io, kind: Repository}
  source: the Amazon ECR API's reference (CreateRepository)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {min: 2, max: 256}
      id: resource-name
      tests: [{pass: {apiVersion: a/v1, metadata: {name: aaa}}, fail: {apiVersion: a/v1, metadata: {name: a}}}]
    - path: $.externalName
      pattern: '^[a-z0-9]+((\.|__?|-+)[a-z0-9]+)*(/[a-z0-9]+((\.|__?|-+)[a-z0-9]+)*)*$'
      id: resource-name
      message: '`{value}` is not a valid name for a repository'
      help: write lower-case letters and digits, with `.`, `_`, `-` or `/` between them
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop/web}}, fail: {apiVersion: a/v1, metadata: {name: Shop}}}
        - {fail: {apiVersion: a/v1, metadata: {name: shop/}}}
    - path: encryptionConfiguration[].kmsKey
      forbidden: true
      when: {encryptionType: AES256}
      id: combination
      help: 'a key needs `encryptionType: KMS`'
      tests:
        - pass: {encryptionConfiguration: [{encryptionType: AES256}]}
          fail: {encryptionConfiguration: [{encryptionType: AES256, kmsKey: a}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-ecr-lifecycle-type}
spec:
  targets: [{type: aws.EcrLifecyclePolicy}]
  source: the Amazon ECR User Guide (lifecycle policy properties)
  refusedBy: AWS
  rules:
    - path: rules
      required: true
      tests: [{pass: {rules: [{rulePriority: 1}]}, fail: {Rules: []}}]
    - paths: ['rules[].rulePriority', 'rules[].selection', 'rules[].action']
      required: true
      tests:
        - {pass: {rules: [{rulePriority: 1, selection: {a: b}, action: {a: b}}]}, fail: {rules: [{description: a}]}}
    - paths: ['rules[].selection.tagStatus', 'rules[].selection.countType', 'rules[].selection.countNumber']
      required: true
      tests:
        - pass: {rules: [{selection: {tagStatus: any, countType: a, countNumber: 1}}]}
          fail: {rules: [{selection: {countUnit: days}}]}
    - path: rules[].rulePriority
      unique: true
      tests:
        - {pass: {rules: [{rulePriority: a}, {rulePriority: b}]}, fail: {rules: [{rulePriority: a}, {rulePriority: a}]}}
    - paths: ['rules[].rulePriority', 'rules[].selection.countNumber']
      type: [number]
      tests: [{pass: {rules: [{rulePriority: 1}]}, fail: {rules: [{rulePriority: '1'}]}}]
    - paths: ['rules[].rulePriority', 'rules[].selection.countNumber']
      range: {min: 1}
      tests: [{pass: {rules: [{rulePriority: 1}]}, fail: {rules: [{rulePriority: 0}]}}]
    - path: rules[].selection.tagStatus
      allowed: [tagged, untagged, any]
      tests: [{pass: {rules: [{selection: {tagStatus: tagged}}]}, fail: {rules: [{selection: {tagStatus: all}}]}}]
    - path: rules[].selection.countType
      known: [imageCountMoreThan, sinceImagePushed, sinceImagePulled, sinceImageTransitioned]
      tests:
        - pass: {rules: [{selection: {countType: imageCountMoreThan}}]}
          fail: {rules: [{selection: {countType: other}}]}
    - path: rules[].action.type
      known: [expire, transition]
      tests: [{pass: {rules: [{action: {type: expire}}]}, fail: {rules: [{action: {type: delete}}]}}]
    - path: rules[].selection
      exactlyOneOf: [tagPrefixList, tagPatternList]
      when: {tagStatus: tagged}
      id: combination
      tests:
        - pass: {rules: [{selection: {tagStatus: tagged, tagPrefixList: [v]}}]}
          fail: {rules: [{selection: {tagStatus: tagged}}]}
    - paths: ['rules[].selection.tagPrefixList', 'rules[].selection.tagPatternList']
      forbidden: true
      when: {tagStatus: [untagged, any]}
      id: combination
      tests:
        - pass: {rules: [{selection: {tagStatus: untagged}}]}
          fail: {rules: [{selection: {tagStatus: untagged, tagPrefixList: [v]}}]}
    - path: rules[].selection.countUnit
      required: true
      when: {countType: sinceImagePushed}
      id: combination
      tests:
        - pass: {rules: [{selection: {countType: sinceImagePushed, countUnit: days}}]}
          fail: {rules: [{selection: {countType: sinceImagePushed}}]}
    - path: rules[].selection.countUnit
      forbidden: true
      when: {countType: imageCountMoreThan}
      id: combination
      tests:
        - pass: {rules: [{selection: {countType: imageCountMoreThan}}]}
          fail: {rules: [{selection: {countType: imageCountMoreThan, countUnit: days}}]}
    - path: rules[].selection.countUnit
      known: [days]
      tests: [{pass: {rules: [{selection: {countUnit: days}}]}, fail: {rules: [{selection: {countUnit: weeks}}]}}]
    - path: rules
      cel: >-
        self.all(a, a.selection.tagStatus != 'any' || has(a.selection.storageClass) || a.action.type != 'expire' ||
        self.all(b, b.rulePriority <= a.rulePriority || has(b.selection.storageClass)))
      id: out-of-order
      message: the rule for `any` image does not have the highest `rulePriority`
      tests:
        - pass: {rules: [{rulePriority: 1, selection: {tagStatus: any}, action: {type: expire}}]}
          fail:
            rules:
              - {rulePriority: 1, selection: {tagStatus: any}, action: {type: expire}}
              - {rulePriority: 2, selection: {tagStatus: untagged}, action: {type: expire}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-repository-lifecycle}
spec:
  targets:
    - {group: ecr.aws.upbound.io, kind: LifecyclePolicy}
    - {group: ecr.aws.m.upbound.io, kind: LifecyclePolicy}
  source: the Amazon ECR API's reference (PutLifecyclePolicy)
  refusedBy: AWS
  rules:
    - {path: policy, holds: aws.EcrLifecyclePolicy}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-repository-template}
spec:
  targets:
    - {group: ecr.aws.upbound.io, kind: RepositoryCreationTemplate}
    - {group: ecr.aws.m.upbound.io, kind: RepositoryCreationTemplate}
  source: the Amazon ECR API's reference (CreateRepositoryCreationTemplate)
  refusedBy: AWS
  rules:
    - {path: lifecyclePolicy, holds: aws.EcrLifecyclePolicy}
    - {path: customRoleArn, is: aws.RoleArn}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-repository-parts}
spec:
  targets:
    - {group: ecr.aws.upbound.io, kind: LifecyclePolicy}
    - {group: ecr.aws.m.upbound.io, kind: LifecyclePolicy}
    - {group: ecr.aws.upbound.io, kind: RepositoryPolicy}
    - {group: ecr.aws.m.upbound.io, kind: RepositoryPolicy}
  source: the Amazon ECR API's reference (PutLifecyclePolicy, SetRepositoryPolicy)
  refusedBy: AWS
  rules:
    - path: repository
      unlike: '^arn:|^[0-9]{12}\.dkr\.ecr\.'
      id: resource-name
      message: '`{value}` is not the name of a repository'
      help: write the name alone, with no ARN and no registry
      tests: [{pass: {repository: shop/web}, fail: {repository: '123456789012.dkr.ecr.eu-west-1.amazonaws.com/web'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-backup-vault}
spec:
  targets:
    - {group: backup.aws.upbound.io, kind: Vault}
    - {group: backup.aws.m.upbound.io, kind: Vault}
  source: the AWS Backup API's reference (CreateBackupVault)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {min: 2, max: 50}
      id: resource-name
      tests: [{pass: {apiVersion: a/v1, metadata: {name: aaa}}, fail: {apiVersion: a/v1, metadata: {name: a}}}]
    - path: $.externalName
      pattern: '^[A-Za-z0-9_-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a vault'
      help: write letters, digits, `-` and `_`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-backup-lifecycle-type}
spec:
  targets: [{type: aws.BackupLifecycle}]
  source: the AWS Backup API's reference (Lifecycle)
  refusedBy: AWS
  rules:
    - cel: self.deleteAfter >= self.coldStorageAfter + 90
      when: {coldStorageAfter: {above: 0}, deleteAfter: {above: 0}}
      id: out-of-order
      message: '`deleteAfter` is less than 90 days after `coldStorageAfter`'
      help: a backup stays in cold storage for at least 90 days
      tests: [{pass: {coldStorageAfter: 30, deleteAfter: 120}, fail: {coldStorageAfter: 30, deleteAfter: 90}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-backup-plan}
spec:
  targets:
    - {group: backup.aws.upbound.io, kind: Plan}
    - {group: backup.aws.m.upbound.io, kind: Plan}
  source: the AWS Backup API's reference (CreateBackupPlan)
  refusedBy: AWS
  rules:
    - path: rule[].ruleName
      length: {max: 50}
      id: resource-name
      tests:
        - pass: {rule: [{ruleName: aaa}]}
          fail: {rule: [{ruleName: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}]}
    - path: rule[].ruleName
      pattern: '^[A-Za-z0-9._-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a rule'
      help: write letters, digits, `.`, `-` and `_`
      tests: [{pass: {rule: [{ruleName: shop-web}]}, fail: {rule: [{ruleName: shop web}]}}]
    - path: rule[].ruleName
      unique: true
      tests: [{pass: {rule: [{ruleName: a}, {ruleName: b}]}, fail: {rule: [{ruleName: a}, {ruleName: a}]}}]
    - {path: 'rule[].schedule', is: aws.Schedule}
    - path: rule[].startWindow
      when: {startWindow: {not: 0}}
      range: {min: 60}
      help: it is in minutes
      tests: [{pass: {rule: [{startWindow: 60}]}, fail: {rule: [{startWindow: 59}]}}]
    - path: rule[].completionWindow
      atLeast: startWindow
      when: {completionWindow: {above: 0}}
      tests:
        - pass: {rule: [{completionWindow: 180, startWindow: 60}]}
          fail: {rule: [{completionWindow: 60, startWindow: 120}]}
    - {paths: ['rule[].lifecycle', 'rule[].copyAction[].lifecycle'], is: aws.BackupLifecycle}
    - path: rule[].enableContinuousBackup
      forbids: {lifecycle.deleteAfter: {above: 35}}
      when: {enableContinuousBackup: true}
      id: combination
      help: continuous backups are kept for at most 35 days
      tests:
        - pass: {rule: [{enableContinuousBackup: true, lifecycle: {deleteAfter: 35}}]}
          fail: {rule: [{enableContinuousBackup: true, lifecycle: {deleteAfter: 90}}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-backup-selection}
spec:
  targets:
    - {group: backup.aws.upbound.io, kind: Selection}
    - {group: backup.aws.m.upbound.io, kind: Selection}
  source: the AWS Backup API's reference (CreateBackupSelection)
  refusedBy: AWS
  rules:
    - {path: iamRoleArn, is: aws.RoleArn, exceptValues: '^arn:'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-backup-vault-lock}
spec:
  targets:
    - {group: backup.aws.upbound.io, kind: VaultLockConfiguration}
    - {group: backup.aws.m.upbound.io, kind: VaultLockConfiguration}
  source: the AWS Backup API's reference (PutBackupVaultLockConfiguration)
  refusedBy: AWS
  rules:
    - path: changeableForDays
      when: {changeableForDays: {not: 0}}
      range: {min: 3, max: 36500}
      tests: [{pass: {changeableForDays: 36500}, fail: {changeableForDays: 36501}}]
    - path: maxRetentionDays
      atLeast: minRetentionDays
      when: {maxRetentionDays: {above: 0}}
      tests: [{pass: {minRetentionDays: 7, maxRetentionDays: 30}, fail: {minRetentionDays: 30, maxRetentionDays: 7}}]
