apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-pubsub-names}
spec:
  targets:
    - {group: pubsub.gcp.upbound.io, kind: Topic}
    - {group: pubsub.gcp.m.upbound.io, kind: Topic}
    - {group: pubsub.gcp.upbound.io, kind: Subscription}
    - {group: pubsub.gcp.m.upbound.io, kind: Subscription}
    - {group: pubsub.gcp.upbound.io, kind: Schema}
    - {group: pubsub.gcp.m.upbound.io, kind: Schema}
  source: the Pub/Sub API's reference (resource names)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[A-Za-z][-A-Za-z0-9_.~+%]*$'
      exceptValues: '^projects/'
      message: '`{value}` is not a valid name for a Pub/Sub resource'
      help: write letters, digits and any of `-_.~+%`, with a letter first
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: '1-orders'}}}
    - path: $.externalName
      id: resource-name
      length: {min: 3, max: 255}
      exceptValues: '^projects/'
      tests: [{pass: {apiVersion: a/v1, metadata: {name: aaa}}, fail: {apiVersion: a/v1, metadata: {name: aa}}}]
    - path: $.externalName
      id: resource-name
      unlike: '^goog'
      message: '`{value}` starts with `goog`'
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: orders}}
          fail: {apiVersion: a/v1, metadata: {name: google-orders}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-pubsub-retention}
spec:
  targets:
    - {group: pubsub.gcp.upbound.io, kind: Topic}
    - {group: pubsub.gcp.m.upbound.io, kind: Topic}
    - {group: pubsub.gcp.upbound.io, kind: Subscription}
    - {group: pubsub.gcp.m.upbound.io, kind: Subscription}
  source: the Pub/Sub API's reference (Topic, Subscription)
  refusedBy: Google Cloud
  rules:
    - {path: messageRetentionDuration, is: gcp.Duration}
    - path: messageRetentionDuration
      id: range
      cel: >-
        !self.matches('^[1-9][0-9]{0,8}s$') || duration(self) >= duration('600s') && duration(self) <=
        duration('2678400s')
      message: '`{value}` is not from 10 minutes to 31 days'
      tests: [{pass: {messageRetentionDuration: '600s'}, fail: {messageRetentionDuration: '599s'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-pubsub-topic}
spec:
  targets:
    - {group: pubsub.gcp.upbound.io, kind: Topic}
    - {group: pubsub.gcp.m.upbound.io, kind: Topic}
  source: the Pub/Sub API's reference (Topic)
  refusedBy: Google Cloud
  rules:
    - {path: 'messageStoragePolicy.allowedPersistenceRegions[]', is: gcp.Region}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-pubsub-subscription}
spec:
  targets:
    - {group: pubsub.gcp.upbound.io, kind: Subscription}
    - {group: pubsub.gcp.m.upbound.io, kind: Subscription}
  source: the Pub/Sub API's reference (Subscription)
  refusedBy: Google Cloud
  rules:
    - path: ackDeadlineSeconds
      when: {ackDeadlineSeconds: {not: 0}}
      range: {min: 10, max: 600}
      tests: [{pass: {ackDeadlineSeconds: 10}, fail: {ackDeadlineSeconds: 601}}]
    - path: deadLetterPolicy.maxDeliveryAttempts
      when: {maxDeliveryAttempts: {not: 0}}
      range: {min: 5, max: 100}
      tests:
        - {pass: {deadLetterPolicy: {maxDeliveryAttempts: 5}}, fail: {deadLetterPolicy: {maxDeliveryAttempts: 101}}}
    - {path: deadLetterPolicy.deadLetterTopic, is: gcp.Topic}
    - paths:
        - expirationPolicy.ttl
        - retryPolicy.minimumBackoff
        - retryPolicy.maximumBackoff
        - cloudStorageConfig.maxDuration
      is: gcp.Duration
    - {path: pushConfig.oidcToken.serviceAccountEmail, is: gcp.ServiceAccountEmail}
    - {path: cloudStorageConfig.bucket, is: gcp.BucketName}
    - path: expirationPolicy.ttl
      id: range
      cel: "!self.matches('^[1-9][0-9]{0,8}s$') || duration(self) >= duration('86400s')"
      message: '`{value}` is less than a day'
      help: write at least `86400s`, or `''` for a subscription that never expires
      tests: [{pass: {expirationPolicy: {ttl: '86400s'}}, fail: {expirationPolicy: {ttl: '86399s'}}}]
    - paths: [retryPolicy.minimumBackoff, retryPolicy.maximumBackoff]
      id: range
      cel: "!self.matches('^[1-9][0-9]{0,8}s$') || duration(self) <= duration('600s')"
      message: '`{value}` is more than 600 seconds'
      tests: [{pass: {retryPolicy: {minimumBackoff: '600s'}}, fail: {retryPolicy: {minimumBackoff: '601s'}}}]
    - path: retryPolicy
      id: out-of-order
      cel: >-
        !self.minimumBackoff.matches('^[1-9][0-9]{0,8}s$') || !self.maximumBackoff.matches('^[1-9][0-9]{0,8}s$') ||
        duration(self.minimumBackoff) <= duration(self.maximumBackoff)
      message: '`minimumBackoff` is above `maximumBackoff`'
      tests:
        - pass: {retryPolicy: {minimumBackoff: '10s', maximumBackoff: '60s'}}
          fail: {retryPolicy: {minimumBackoff: '60s', maximumBackoff: '10s'}}
    - id: out-of-order
      cel: >-
        !self.messageRetentionDuration.matches('^[1-9][0-9]{0,8}s$') ||
        !self.expirationPolicy.ttl.matches('^[1-9][0-9]{0,8}s$') || duration(self.messageRetentionDuration) <=
        duration(self.expirationPolicy.ttl)
      message: the subscription would expire before its messages do
      help: write a `ttl` of at least `messageRetentionDuration`
      tests:
        - pass: {messageRetentionDuration: '86400s', expirationPolicy: {ttl: '604800s'}}
          fail: {messageRetentionDuration: '604800s', expirationPolicy: {ttl: '86400s'}}
    - path: pushConfig.pushEndpoint
      id: format
      pattern: '(?i)^https://'
      forValues: '(?i)^http:|^[^:]*$'
      message: '`{value}` is not an HTTPS URL'
      tests:
        - pass: {pushConfig: {pushEndpoint: 'https://example.org/push'}}
          fail: {pushConfig: {pushEndpoint: 'http://example.org/push'}}
    - path: enableExactlyOnceDelivery
      id: combination
      when: [pushConfig.pushEndpoint]
      allowed: [false]
      message: exactly-once delivery is only for pull subscriptions
      tests:
        - pass: {enableExactlyOnceDelivery: false, pushConfig: {pushEndpoint: 'https://example.org'}}
          fail: {enableExactlyOnceDelivery: true, pushConfig: {pushEndpoint: 'https://example.org'}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-tasks-queue}
spec:
  targets:
    - {group: cloudtasks.gcp.upbound.io, kind: Queue}
    - {group: cloudtasks.gcp.m.upbound.io, kind: Queue}
  source: the Cloud Tasks API's reference (Queue)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[-A-Za-z0-9]+$'
      message: '`{value}` is not a valid name for a queue'
      help: write letters, digits and `-`
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 100}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name:
            "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
            a"}}
    - path: rateLimits.maxDispatchesPerSecond
      range: {min: 0, max: 500}
      tests: [{pass: {rateLimits: {maxDispatchesPerSecond: 0}}, fail: {rateLimits: {maxDispatchesPerSecond: 501}}}]
    - path: rateLimits.maxConcurrentDispatches
      range: {min: 0, max: 5000}
      tests: [{pass: {rateLimits: {maxConcurrentDispatches: 0}}, fail: {rateLimits: {maxConcurrentDispatches: 5001}}}]
    - path: retryConfig.maxAttempts
      range: {min: -1}
      tests: [{pass: {retryConfig: {maxAttempts: -1}}, fail: {retryConfig: {maxAttempts: -2}}}]
    - path: stackdriverLoggingConfig.samplingRatio
      range: {min: 0, max: 1}
      tests:
        - {pass: {stackdriverLoggingConfig: {samplingRatio: 0}}, fail: {stackdriverLoggingConfig: {samplingRatio: 2}}}
    - {paths: [retryConfig.minBackoff, retryConfig.maxBackoff, retryConfig.maxRetryDuration], is: gcp.Duration}
    - path: retryConfig
      id: out-of-order
      cel: >-
        !self.minBackoff.matches('^[1-9][0-9]{0,8}s$') || !self.maxBackoff.matches('^[1-9][0-9]{0,8}s$') ||
        duration(self.minBackoff) <= duration(self.maxBackoff)
      severity: warning
      message: '`minBackoff` is above `maxBackoff`'
      tests:
        - pass: {retryConfig: {minBackoff: '10s', maxBackoff: '60s'}}
          fail: {retryConfig: {minBackoff: '60s', maxBackoff: '10s'}}
    - paths: [httpTarget.oidcToken.serviceAccountEmail, httpTarget.oauthToken.serviceAccountEmail]
      is: gcp.ServiceAccountEmail
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-scheduler-job}
spec:
  targets:
    - {group: cloudscheduler.gcp.upbound.io, kind: Job}
    - {group: cloudscheduler.gcp.m.upbound.io, kind: Job}
  source: the Cloud Scheduler API's reference (Job)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[-A-Za-z0-9_]+$'
      exceptValues: '^projects/'
      message: '`{value}` is not a valid name for a job'
      help: write letters, digits, `-` and `_`
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - {path: schedule, is: gcp.Cron}
    - {path: timeZone, is: gcp.TimeZone}
    - {path: pubsubTarget.topicName, is: gcp.Topic}
    - paths:
        - attemptDeadline
        - retryConfig.minBackoffDuration
        - retryConfig.maxBackoffDuration
        - retryConfig.maxRetryDuration
      is: gcp.Duration
    - paths: [httpTarget.oidcToken.serviceAccountEmail, httpTarget.oauthToken.serviceAccountEmail]
      is: gcp.ServiceAccountEmail
    - path: attemptDeadline
      id: range
      when: [httpTarget]
      cel: >-
        !self.matches('^[1-9][0-9]{0,8}s$') || duration(self) >= duration('15s') && duration(self) <= duration('1800s')
      message: '`{value}` is not from 15 seconds to 30 minutes'
      tests:
        - {pass: {attemptDeadline: '15s', httpTarget: {uri: a}}, fail: {attemptDeadline: '14s', httpTarget: {uri: a}}}
    - path: retryConfig.retryCount
      range: {min: 0, max: 5}
      severity: warning
      tests: [{pass: {retryConfig: {retryCount: 0}}, fail: {retryConfig: {retryCount: 6}}}]
    - path: httpTarget.uri
      id: format
      pattern: '(?i)^https?://'
      message: '`{value}` does not start with `http://` or `https://`'
      tests: [{pass: {httpTarget: {uri: 'https://example.org'}}, fail: {httpTarget: {uri: example.org}}}]
    - path: httpTarget.body
      id: combination
      when: {httpMethod: [GET, HEAD, DELETE, OPTIONS]}
      forbidden: true
      message: only `POST`, `PUT` and `PATCH` take a body
      tests: [{pass: {httpTarget: {httpMethod: GET}}, fail: {httpTarget: {body: 'e30=', httpMethod: GET}}}]
    - path: httpTarget
      atMostOneOf: [oidcToken, oauthToken]
      tests:
        - pass: {httpTarget: {oidcToken: {audience: a}}}
          fail: {httpTarget: {oidcToken: {audience: a}, oauthToken: {scope: a}}}
    - path: pubsubTarget
      atLeastOneOf: [data, attributes]
      help: a message needs data or an attribute
      tests: [{pass: {pubsubTarget: {data: 'e30='}}, fail: {pubsubTarget: {topicName: a}}}]
    - path: appEngineHttpTarget.relativeUri
      id: format
      pattern: '^/'
      message: the path `{value}` does not start with `/`
      tests: [{pass: {appEngineHttpTarget: {relativeUri: '/run'}}, fail: {appEngineHttpTarget: {relativeUri: run}}}]
