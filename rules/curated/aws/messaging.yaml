apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-redrive-policy-type}
spec:
  targets: [{type: aws.RedrivePolicy}]
  source: the Amazon SQS API's reference (CreateQueue)
  refusedBy: AWS
  rules:
    - keys: true
      allowed: [deadLetterTargetArn, maxReceiveCount]
      tests: [{pass: {maxReceiveCount: a}, fail: {maxRecieveCount: a}}]
    - path: deadLetterTargetArn
      required: true
      tests: [{pass: {deadLetterTargetArn: a}, fail: {maxReceiveCount: 3}}]
    - {path: deadLetterTargetArn, is: aws.QueueArn}
    - path: maxReceiveCount
      required: true
      severity: warning
      tests: [{pass: {maxReceiveCount: 3}, fail: {deadLetterTargetArn: a}}]
    - path: maxReceiveCount
      range: {min: 1, max: 1000}
      asNumber: true
      tests:
        - {pass: {maxReceiveCount: 1}, fail: {maxReceiveCount: 0}}
        - {pass: {maxReceiveCount: '1000'}, fail: {maxReceiveCount: '1001'}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-redrive-allow-policy-type}
spec:
  targets: [{type: aws.RedriveAllowPolicy}]
  source: the Amazon SQS API's reference (CreateQueue)
  refusedBy: AWS
  rules:
    - path: redrivePermission
      allowed: [allowAll, denyAll, byQueue]
      tests: [{pass: {redrivePermission: allowAll}, fail: {redrivePermission: allow}}]
    - path: sourceQueueArns
      required: true
      when: {redrivePermission: byQueue}
      id: combination
      tests: [{pass: {redrivePermission: byQueue, sourceQueueArns: a}, fail: {redrivePermission: byQueue}}]
    - path: sourceQueueArns
      forbidden: true
      when: {redrivePermission: [allowAll, denyAll]}
      id: combination
      tests: [{pass: {redrivePermission: allowAll}, fail: {redrivePermission: allowAll, sourceQueueArns: [a]}}]
    - {path: sourceQueueArns, is: aws.QueueArn}
    - path: sourceQueueArns
      items: {max: 10}
      tests: [{pass: {sourceQueueArns: [a]}, fail: {sourceQueueArns: [a, a, a, a, a, a, a, a, a, a, a]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-standard-redrive-type}
spec:
  targets: [{type: aws.StandardRedrivePolicy}]
  source: the Amazon SQS API's reference (CreateQueue)
  refusedBy: AWS
  rules:
    - path: deadLetterTargetArn
      unlike: '\.fifo$'
      id: combination
      message: '`{value}` is a FIFO queue, and this one is not'
      help: a dead-letter queue must be of the same type
      tests: [{pass: {deadLetterTargetArn: dead}, fail: {deadLetterTargetArn: dead.fifo}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-fifo-redrive-type}
spec:
  targets: [{type: aws.FifoRedrivePolicy}]
  source: the Amazon SQS API's reference (CreateQueue)
  refusedBy: AWS
  rules:
    - path: deadLetterTargetArn
      forValues: '^arn:'
      pattern: '\.fifo$'
      id: combination
      message: '`{value}` is a standard queue, and this one is FIFO'
      help: a dead-letter queue must be of the same type
      tests:
        - pass: {deadLetterTargetArn: 'arn:aws:sqs:eu-west-1:123456789012:dead.fifo'}
          fail: {deadLetterTargetArn: 'arn:aws:sqs:eu-west-1:123456789012:dead'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-queue}
spec:
  targets:
    - {group: sqs.aws.upbound.io, kind: Queue}
    - {group: sqs.aws.m.upbound.io, kind: Queue}
  source: the Amazon SQS API's reference (CreateQueue)
  refusedBy: AWS
  rules:
    - path: name
      length: {max: 80}
      id: resource-name
      tests:
        - pass: {name: aaa}
          fail: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: name
      pattern: '^[A-Za-z0-9_-]+(\.fifo)?$'
      id: resource-name
      message: '`{value}` is not a valid name for a queue'
      help: write letters, digits, `-` and `_`
      tests: [{pass: {name: shop-web}, fail: {name: shop.jobs}}]
    - path: name
      when: {'@.fifoQueue': true}
      pattern: '\.fifo$'
      id: resource-name
      message: the name of a FIFO queue must end with `.fifo`, and `{value}` does not
      help: add the suffix
      tests: [{pass: {fifoQueue: true, name: jobs.fifo}, fail: {fifoQueue: true, name: jobs}}]
    - path: name
      when: {'@.fifoQueue': {not: true}}
      unlike: '\.fifo$'
      id: resource-name
      message: '`{value}` ends with `.fifo`, and `fifoQueue` is not true'
      help: 'set `fifoQueue: true`'
      tests: [{pass: {name: jobs}, fail: {name: jobs.fifo}}]
    - path: contentBasedDeduplication
      requires: {fifoQueue: true}
      when: {contentBasedDeduplication: true}
      id: combination
      tests: [{pass: {contentBasedDeduplication: true, fifoQueue: true}, fail: {contentBasedDeduplication: true}}]
    - paths: [deduplicationScope, fifoThroughputLimit]
      requires: {fifoQueue: true}
      id: combination
      tests: [{pass: {deduplicationScope: queue, fifoQueue: true}, fail: {deduplicationScope: queue}}]
    - path: fifoThroughputLimit
      requires: {deduplicationScope: messageGroup}
      when: {fifoThroughputLimit: perMessageGroupId}
      id: combination
      tests:
        - pass: {fifoThroughputLimit: perQueue}
          fail: {fifoThroughputLimit: perMessageGroupId, deduplicationScope: queue}
    - path: delaySeconds
      range: {min: 0, max: 900}
      tests: [{pass: {delaySeconds: 900}, fail: {delaySeconds: 901}}]
    - path: receiveWaitTimeSeconds
      range: {min: 0, max: 20}
      tests: [{pass: {receiveWaitTimeSeconds: 20}, fail: {receiveWaitTimeSeconds: 21}}]
    - path: visibilityTimeoutSeconds
      range: {min: 0, max: 43200}
      tests: [{pass: {visibilityTimeoutSeconds: 43200}, fail: {visibilityTimeoutSeconds: 43201}}]
    - path: messageRetentionSeconds
      when: {messageRetentionSeconds: {not: 0}}
      range: {min: 60, max: 1209600}
      tests: [{pass: {messageRetentionSeconds: 1209600}, fail: {messageRetentionSeconds: 1209601}}]
    - {path: redrivePolicy, holds: aws.RedrivePolicy, exceptValues: '^\s*(\{\s*\})?\s*$'}
    - {path: redrivePolicy, holds: aws.FifoRedrivePolicy, when: {fifoQueue: true}}
    - {path: redrivePolicy, holds: aws.StandardRedrivePolicy, when: {fifoQueue: {not: true}}}
    - {path: redriveAllowPolicy, holds: aws.RedriveAllowPolicy}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-queue-redrive}
spec:
  targets:
    - {group: sqs.aws.upbound.io, kind: QueueRedrivePolicy}
    - {group: sqs.aws.m.upbound.io, kind: QueueRedrivePolicy}
  source: the Amazon SQS API's reference (CreateQueue)
  refusedBy: AWS
  rules:
    - {path: redrivePolicy, holds: aws.RedrivePolicy, exceptValues: '^\s*(\{\s*\})?\s*$'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-queue-redrive-allow}
spec:
  targets:
    - {group: sqs.aws.upbound.io, kind: QueueRedriveAllowPolicy}
    - {group: sqs.aws.m.upbound.io, kind: QueueRedriveAllowPolicy}
  source: the Amazon SQS API's reference (CreateQueue)
  refusedBy: AWS
  rules:
    - {path: redriveAllowPolicy, holds: aws.RedriveAllowPolicy}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-queue-parts}
spec:
  targets:
    - {group: sqs.aws.upbound.io, kind: QueuePolicy}
    - {group: sqs.aws.m.upbound.io, kind: QueuePolicy}
    - {group: sqs.aws.upbound.io, kind: QueueRedrivePolicy}
    - {group: sqs.aws.m.upbound.io, kind: QueueRedrivePolicy}
    - {group: sqs.aws.upbound.io, kind: QueueRedriveAllowPolicy}
    - {group: sqs.aws.m.upbound.io, kind: QueueRedriveAllowPolicy}
  source: the Amazon SQS API's reference (SetQueueAttributes)
  refusedBy: AWS
  rules:
    - path: queueUrl
      unlike: '^arn:'
      id: format
      message: '`{value}` is an ARN, and not the queue''s URL'
      help: write it like `https://sqs.REGION.amazonaws.com/ACCOUNT/NAME`
      tests:
        - pass: {queueUrl: 'https://sqs.eu-west-1.amazonaws.com/123456789012/jobs'}
          fail: {queueUrl: 'arn:aws:sqs:eu-west-1:123456789012:jobs'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-topic}
spec:
  targets:
    - {group: sns.aws.upbound.io, kind: Topic}
    - {group: sns.aws.m.upbound.io, kind: Topic}
  source: the Amazon SNS API's reference (CreateTopic)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 256}
      exceptValues: '^arn:'
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail:
            apiVersion: a/v1
            metadata:
              name: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: $.externalName
      pattern: '^[A-Za-z0-9_-]+(\.fifo)?$'
      exceptValues: '^arn:'
      id: resource-name
      message: '`{value}` is not a valid name for a topic'
      help: write letters, digits, `-` and `_`
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: shop-web}}
          fail: {apiVersion: a/v1, metadata: {name: shop.alerts}}
    - path: $.externalName
      when: {'@.fifoTopic': true}
      pattern: '\.fifo$'
      id: resource-name
      message: the name of a FIFO topic must end with `.fifo`, and `{value}` does not
      help: add the suffix
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: jobs.fifo}, spec: {forProvider: {fifoTopic: true}}}
          fail: {apiVersion: a/v1, metadata: {name: jobs}, spec: {forProvider: {fifoTopic: true}}}
    - path: $.externalName
      when: {'@.fifoTopic': {not: true}}
      unlike: '\.fifo$'
      id: resource-name
      message: '`{value}` ends with `.fifo`, and `fifoTopic` is not true'
      help: 'set `fifoTopic: true`'
      tests: [{pass: {apiVersion: a/v1, metadata: {name: jobs}}, fail: {apiVersion: a/v1, metadata: {name: jobs.fifo}}}]
    - path: contentBasedDeduplication
      requires: {fifoTopic: true}
      when: {contentBasedDeduplication: true}
      id: combination
      tests: [{pass: {contentBasedDeduplication: true, fifoTopic: true}, fail: {contentBasedDeduplication: true}}]
    - path: fifoThroughputScope
      requires: {fifoTopic: true}
      id: combination
      tests: [{pass: {fifoThroughputScope: Topic, fifoTopic: true}, fail: {fifoThroughputScope: Topic}}]
    - path: displayName
      length: {max: 100}
      tests:
        - pass: {displayName: aaa}
          fail:
            displayName:
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    - paths:
        [applicationSuccessFeedbackSampleRate, firehoseSuccessFeedbackSampleRate, httpSuccessFeedbackSampleRate,
         lambdaSuccessFeedbackSampleRate, sqsSuccessFeedbackSampleRate]
      range: {min: 0, max: 100}
      tests: [{pass: {applicationSuccessFeedbackSampleRate: 100}, fail: {applicationSuccessFeedbackSampleRate: 101}}]
    - paths:
        [applicationSuccessFeedbackRoleArn, applicationFailureFeedbackRoleArn, firehoseSuccessFeedbackRoleArn,
         firehoseFailureFeedbackRoleArn, httpSuccessFeedbackRoleArn, httpFailureFeedbackRoleArn,
         lambdaSuccessFeedbackRoleArn, lambdaFailureFeedbackRoleArn, sqsSuccessFeedbackRoleArn,
         sqsFailureFeedbackRoleArn]
      is: aws.RoleArn
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-topic-policy}
spec:
  targets:
    - {group: sns.aws.upbound.io, kind: TopicPolicy}
    - {group: sns.aws.m.upbound.io, kind: TopicPolicy}
  source: the Amazon SNS API's reference (SetTopicAttributes)
  refusedBy: AWS
  rules:
    - {path: arn, is: aws.TopicArn}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-event-pattern-type}
spec:
  targets: [{type: aws.EventPattern}]
  source: the Amazon EventBridge User Guide (event patterns)
  refusedBy: AWS
  rules:
    - type: [object]
      tests: [{pass: {source: [a]}, fail: a}]
    - path: '*'
      type: [array, object]
      id: format
      message: '`{value}` stands by itself, where a pattern takes a list'
      help: 'put it in a list, like `"source": ["aws.ec2"]`'
      tests: [{pass: {k: [a]}, fail: {k: a}}, {pass: {k: {b: [c]}}}]
    - path: '*'
      items: {min: 1}
      id: format
      tests: [{pass: {source: [a]}, fail: {source: []}}]
    - path: detail.*
      type: [array, object]
      id: format
      message: '`{value}` stands by itself, where a pattern takes a list'
      help: 'put it in a list, like `"state": ["running"]`'
      tests: [{pass: {detail: {k: [a]}}, fail: {detail: {k: a}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-topic-subscription}
spec:
  targets:
    - {group: sns.aws.upbound.io, kind: TopicSubscription}
    - {group: sns.aws.m.upbound.io, kind: TopicSubscription}
  source: the Amazon SNS API's reference (Subscribe)
  refusedBy: AWS
  rules:
    - {path: topicArn, is: aws.TopicArn}
    - {path: endpoint, is: aws.QueueArn, when: {protocol: sqs}}
    - {path: endpoint, is: aws.FunctionArn, when: {protocol: lambda}}
    - path: endpoint
      when: {protocol: https}
      pattern: '(?i)^https://'
      id: combination
      message: '`{value}` is not an `https://` URL, which this `protocol` takes'
      help: write it like `https://example.org`
      tests:
        - pass: {protocol: https, endpoint: 'https://example.org'}
          fail: {protocol: https, endpoint: 'http://example.org'}
    - path: endpoint
      when: {protocol: http}
      pattern: '(?i)^http://'
      id: combination
      message: '`{value}` is not an `http://` URL, which this `protocol` takes'
      help: write it like `http://example.org`
      tests:
        - pass: {protocol: http, endpoint: 'http://example.org'}
          fail: {protocol: http, endpoint: 'https://example.org'}
    - path: endpoint
      when: {protocol: [email, email-json]}
      pattern: '@'
      id: combination
      message: '`{value}` is not an email address, which this `protocol` takes'
      help: write it like `ops@example.org`
      tests: [{pass: {protocol: email, endpoint: ops@example.org}, fail: {protocol: email, endpoint: ops}}]
    - path: subscriptionRoleArn
      required: true
      when: {protocol: firehose}
      id: combination
      tests: [{pass: {protocol: firehose, subscriptionRoleArn: a}, fail: {protocol: firehose}}]
    - {path: subscriptionRoleArn, is: aws.RoleArn}
    - path: rawMessageDelivery
      allowed: [false]
      when: {protocol: [lambda, email, email-json, sms, application]}
      id: combination
      message: this `protocol` has no raw delivery
      help: it is for SQS, HTTP, HTTPS and Firehose
      tests: [{pass: {rawMessageDelivery: true, protocol: sqs}, fail: {rawMessageDelivery: true, protocol: lambda}}]
    - path: endpoint
      unlike: '\.fifo$'
      when: {protocol: sqs, topicArn: {unlike: '\.fifo$'}}
      id: combination
      message: '`{value}` is a FIFO queue, and the topic is a standard one'
      tests:
        - pass: {protocol: sqs, topicArn: a.fifo, endpoint: b.fifo}
          fail: {protocol: sqs, topicArn: a, endpoint: b.fifo}
    - path: protocol
      when: {topicArn: {matches: '\.fifo$'}}
      allowed: [sqs]
      id: combination
      severity: warning
      message: a FIFO topic cannot deliver by `{value}`
      help: subscribe an SQS queue
      tests: [{pass: {topicArn: a.fifo, protocol: sqs}, fail: {topicArn: a.fifo, protocol: lambda}}]
    - {path: filterPolicy, holds: aws.FilterPolicy}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-filter-policy-type}
spec:
  targets: [{type: aws.FilterPolicy}]
  source: the Amazon SNS Developer Guide (filter policy constraints)
  refusedBy: AWS
  rules:
    - type: [object]
      tests: [{pass: {store: [a]}, fail: a}]
    - path: '*'
      type: [array, object]
      id: format
      severity: warning
      message: '`{value}` stands by itself, where a filter takes a list'
      help: 'put it in a list, like `"store": ["north"]`'
      tests: [{pass: {k: [a]}, fail: {k: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-event-rule}
spec:
  targets:
    - {group: cloudwatchevents.aws.upbound.io, kind: Rule}
    - {group: cloudwatchevents.aws.m.upbound.io, kind: Rule}
  source: the Amazon EventBridge API's reference (PutRule)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 64}
      exceptValues: /
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: $.externalName
      pattern: '^[A-Za-z0-9._-]+$'
      exceptValues: /
      id: resource-name
      message: '`{value}` is not a valid name for a rule'
      help: write letters, digits, `.`, `-` and `_`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
    - {path: scheduleExpression, is: aws.Schedule}
    - {path: eventPattern, holds: aws.EventPattern}
    - {path: roleArn, is: aws.RoleArn, exceptValues: '^arn:'}
    - path: scheduleExpression
      unlike: '^rate\((1 (minute|hour|day)s|([2-9]|[1-9][0-9]+) (minute|hour|day))\)$'
      id: schedule
      message: the unit of `{value}` does not agree with its number
      help: write the singular for 1, and the plural otherwise
      tests:
        - {pass: {scheduleExpression: rate(1 hour)}, fail: {scheduleExpression: rate(1 hours)}}
        - {pass: {scheduleExpression: rate(10 hours)}, fail: {scheduleExpression: rate(5 minute)}}
    - path: scheduleExpression
      unlike: '^at\('
      id: schedule
      message: a rule cannot run once, as `{value}` asks
      help: use EventBridge Scheduler's `Schedule`
      tests: [{pass: {scheduleExpression: rate(1 day)}, fail: {scheduleExpression: 'at(2030-01-02T15:04:05)'}}]
    - path: scheduleExpression
      forbidden: true
      when: {eventBusName: {unlike: '(^|/)default$'}}
      id: combination
      message: only a rule on the default bus can have a schedule
      tests: [{pass: {scheduleExpression: a, eventBusName: default}, fail: {scheduleExpression: a, eventBusName: shop}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-event-bus}
spec:
  targets:
    - {group: cloudwatchevents.aws.upbound.io, kind: Bus}
    - {group: cloudwatchevents.aws.m.upbound.io, kind: Bus}
  source: the Amazon EventBridge API's reference (CreateEventBus)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 256}
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail:
            apiVersion: a/v1
            metadata:
              name: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: $.externalName
      pattern: '^[A-Za-z0-9/._-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a bus'
      help: write letters, digits, `.`, `-` and `_`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
    - path: $.externalName
      when: {'@.eventSourceName': {set: false}}
      unlike: /
      id: resource-name
      message: '`{value}` has a `/`, which only a partner''s bus may'
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop}}, fail: {apiVersion: a/v1, metadata: {name: shop/web}}}]
    - {path: deadLetterConfig.arn, is: aws.QueueArn}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-event-target}
spec:
  targets:
    - {group: cloudwatchevents.aws.upbound.io, kind: Target}
    - {group: cloudwatchevents.aws.m.upbound.io, kind: Target}
  source: the Amazon EventBridge API's reference (PutTargets)
  refusedBy: AWS
  rules:
    - path: targetId
      length: {max: 64}
      id: resource-name
      tests:
        - {pass: {targetId: aaa}, fail: {targetId: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: targetId
      pattern: '^[A-Za-z0-9._-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a target'
      help: write letters, digits, `.`, `-` and `_`
      tests: [{pass: {targetId: shop-web}, fail: {targetId: shop web}}]
    - {path: arn, is: aws.Arn}
    - {path: roleArn, is: aws.RoleArn, exceptValues: '^arn:'}
    - {path: deadLetterConfig.arn, is: aws.QueueArn}
    - path: input
      format: json
      tests: [{pass: {input: '{"a": 1}'}, fail: {input: hello}}]
    - path: retryPolicy.maximumRetryAttempts
      range: {min: 0, max: 185}
      tests: [{pass: {retryPolicy: {maximumRetryAttempts: 185}}, fail: {retryPolicy: {maximumRetryAttempts: 186}}}]
    - path: retryPolicy.maximumEventAgeInSeconds
      when: {maximumEventAgeInSeconds: {not: 0}}
      range: {min: 60, max: 86400}
      tests:
        - pass: {retryPolicy: {maximumEventAgeInSeconds: 86400}}
          fail: {retryPolicy: {maximumEventAgeInSeconds: 86401}}
    - path: roleArn
      required: true
      when: {arn: {matches: '^arn:aws[a-z-]*:(states|ecs|kinesis|firehose|batch|codebuild|codepipeline):'}}
      id: combination
      severity: warning
      message: a target of this service needs `roleArn`
      tests: [{pass: {arn: 'arn:aws:sqs:a'}, fail: {arn: 'arn:aws:states:a'}}]
    - path: sqsTarget
      required: true
      when: {arn: {matches: '^arn:aws[a-z-]*:sqs:.*\.fifo$'}}
      id: combination
      message: a FIFO queue as a target needs `sqsTarget.messageGroupId`
      tests: [{pass: {arn: 'arn:aws:sqs:a'}, fail: {arn: 'arn:aws:sqs:a.fifo'}}]
    - path: ecsTarget.networkConfiguration
      required: true
      when: {launchType: FARGATE}
      id: combination
      tests:
        - pass: {ecsTarget: {launchType: FARGATE, networkConfiguration: {subnets: [a]}}}
          fail: {ecsTarget: {launchType: FARGATE}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-event-archive}
spec:
  targets:
    - {group: cloudwatchevents.aws.upbound.io, kind: Archive}
    - {group: cloudwatchevents.aws.m.upbound.io, kind: Archive}
  source: the Amazon EventBridge API's reference (CreateArchive)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 48}
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: $.externalName
      pattern: '^[A-Za-z0-9._-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for an archive'
      help: write letters, digits, `.`, `-` and `_`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
    - {path: eventPattern, holds: aws.EventPattern, exceptValues: '^\s*(\{\s*\})?\s*$'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-event-names}
spec:
  targets:
    - {group: cloudwatchevents.aws.upbound.io, kind: Connection}
    - {group: cloudwatchevents.aws.m.upbound.io, kind: Connection}
    - {group: cloudwatchevents.aws.upbound.io, kind: APIDestination}
    - {group: cloudwatchevents.aws.m.upbound.io, kind: APIDestination}
    - {group: pipes.aws.upbound.io, kind: Pipe}
    - {group: pipes.aws.m.upbound.io, kind: Pipe}
  source: the Amazon EventBridge API's reference (CreateConnection, CreateApiDestination, CreatePipe)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 64}
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: $.externalName
      pattern: '^[A-Za-z0-9._-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for this kind'
      help: write letters, digits, `.`, `-` and `_`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-event-api-destination}
spec:
  targets:
    - {group: cloudwatchevents.aws.upbound.io, kind: APIDestination}
    - {group: cloudwatchevents.aws.m.upbound.io, kind: APIDestination}
  source: the Amazon EventBridge API's reference (CreateApiDestination)
  refusedBy: AWS
  rules:
    - path: invocationEndpoint
      unlike: '^http://'
      id: format
      message: the endpoint `{value}` does not use HTTPS
      tests: [{pass: {invocationEndpoint: 'https://example.org'}, fail: {invocationEndpoint: 'http://example.org'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-schedule-names}
spec:
  targets:
    - {group: scheduler.aws.upbound.io, kind: Schedule}
    - {group: scheduler.aws.m.upbound.io, kind: Schedule}
    - {group: scheduler.aws.upbound.io, kind: ScheduleGroup}
    - {group: scheduler.aws.m.upbound.io, kind: ScheduleGroup}
  source: the EventBridge Scheduler API's reference (CreateSchedule, CreateScheduleGroup)
  refusedBy: AWS
  rules:
    - path: name
      length: {max: 64}
      id: resource-name
      tests: [{pass: {name: aaa}, fail: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}]
    - path: name
      pattern: '^[A-Za-z0-9._-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a schedule or its group'
      help: write letters, digits, `.`, `-` and `_`
      tests: [{pass: {name: shop-web}, fail: {name: shop web}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-schedule}
spec:
  targets:
    - {group: scheduler.aws.upbound.io, kind: Schedule}
    - {group: scheduler.aws.m.upbound.io, kind: Schedule}
  source: the EventBridge Scheduler API's reference (CreateSchedule)
  refusedBy: AWS
  rules:
    - {path: scheduleExpression, is: aws.Schedule}
    - path: scheduleExpressionTimezone
      format: time-zone
      severity: warning
      tests: [{pass: {scheduleExpressionTimezone: Europe/Berlin}, fail: {scheduleExpressionTimezone: Europe/Berln}}]
    - path: flexibleTimeWindow.maximumWindowInMinutes
      required: true
      when: {mode: FLEXIBLE}
      id: combination
      tests:
        - pass: {flexibleTimeWindow: {mode: FLEXIBLE, maximumWindowInMinutes: 5}}
          fail: {flexibleTimeWindow: {mode: FLEXIBLE}}
    - path: flexibleTimeWindow.maximumWindowInMinutes
      forbidden: true
      when: {mode: 'OFF', maximumWindowInMinutes: {above: 0}}
      id: combination
      tests:
        - pass: {flexibleTimeWindow: {mode: 'OFF'}}
          fail: {flexibleTimeWindow: {mode: 'OFF', maximumWindowInMinutes: 5}}
    - path: flexibleTimeWindow.maximumWindowInMinutes
      when: {maximumWindowInMinutes: {not: 0}}
      range: {max: 1440}
      tests:
        - pass: {flexibleTimeWindow: {maximumWindowInMinutes: 1440}}
          fail: {flexibleTimeWindow: {maximumWindowInMinutes: 1441}}
    - {path: target.arn, is: aws.Arn}
    - {path: target.roleArn, is: aws.RoleArn}
    - {path: target.deadLetterConfig.arn, is: aws.QueueArn}
    - path: target.retryPolicy.maximumRetryAttempts
      range: {min: 0, max: 185}
      tests:
        - pass: {target: {retryPolicy: {maximumRetryAttempts: 185}}}
          fail: {target: {retryPolicy: {maximumRetryAttempts: 186}}}
    - path: target.retryPolicy.maximumEventAgeInSeconds
      when: {maximumEventAgeInSeconds: {not: 0}}
      range: {min: 60, max: 86400}
      tests:
        - pass: {target: {retryPolicy: {maximumEventAgeInSeconds: 86400}}}
          fail: {target: {retryPolicy: {maximumEventAgeInSeconds: 86401}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-kinesis-stream}
spec:
  targets:
    - {group: kinesis.aws.upbound.io, kind: Stream}
    - {group: kinesis.aws.m.upbound.io, kind: Stream}
  source: the Amazon Kinesis Data Streams API's reference (CreateStream)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 128}
      exceptValues: '^arn:'
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail:
            apiVersion: a/v1
            metadata:
              name: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: $.externalName
      pattern: '^[A-Za-z0-9._-]+$'
      exceptValues: '^arn:'
      id: resource-name
      message: '`{value}` is not a valid name for a stream'
      help: write letters, digits, `.`, `-` and `_`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
    - path: retentionPeriod
      when: {retentionPeriod: {not: 0}}
      range: {min: 24, max: 8760}
      help: it is in hours
      tests: [{pass: {retentionPeriod: 8760}, fail: {retentionPeriod: 8761}}]
    - path: shardCount
      forbidden: true
      when: {streamModeDetails.streamMode: ON_DEMAND, shardCount: {above: 0}}
      id: combination
      message: a stream that is `ON_DEMAND` takes no `shardCount`
      tests: [{pass: {shardCount: 1}, fail: {shardCount: 1, streamModeDetails: {streamMode: ON_DEMAND}}}]
    - path: shardCount
      required: true
      when: {streamModeDetails.streamMode: {not: ON_DEMAND}}
      id: combination
      help: a provisioned stream needs it
      tests: [{pass: {shardCount: 1}, fail: {retentionPeriod: 24}}]
    - path: kmsKeyId
      required: true
      when: {encryptionType: KMS}
      id: combination
      tests: [{pass: {encryptionType: KMS, kmsKeyId: a}, fail: {encryptionType: KMS}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-delivery-stream}
spec:
  targets:
    - {group: firehose.aws.upbound.io, kind: DeliveryStream}
    - {group: firehose.aws.m.upbound.io, kind: DeliveryStream}
  source: the Amazon Data Firehose API's reference (CreateDeliveryStream)
  refusedBy: AWS
  rules:
    - path: name
      length: {max: 64}
      id: resource-name
      tests: [{pass: {name: aaa}, fail: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}]
    - path: name
      pattern: '^[A-Za-z0-9._-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a delivery stream'
      help: write letters, digits, `.`, `-` and `_`
      tests: [{pass: {name: shop-web}, fail: {name: shop web}}]
    - path: extendedS3Configuration
      required: true
      when: {destination: extended_s3}
      id: combination
      tests: [{pass: {destination: extended_s3, extendedS3Configuration: {a: b}}, fail: {destination: extended_s3}}]
    - path: redshiftConfiguration
      required: true
      when: {destination: redshift}
      id: combination
      tests: [{pass: {destination: redshift, redshiftConfiguration: {a: b}}, fail: {destination: redshift}}]
    - path: opensearchConfiguration
      required: true
      when: {destination: opensearch}
      id: combination
      tests: [{pass: {destination: opensearch, opensearchConfiguration: {a: b}}, fail: {destination: opensearch}}]
    - path: elasticsearchConfiguration
      required: true
      when: {destination: elasticsearch}
      id: combination
      tests:
        - {pass: {destination: elasticsearch, elasticsearchConfiguration: {a: b}}, fail: {destination: elasticsearch}}
    - path: splunkConfiguration
      required: true
      when: {destination: splunk}
      id: combination
      tests: [{pass: {destination: splunk, splunkConfiguration: {a: b}}, fail: {destination: splunk}}]
    - path: httpEndpointConfiguration
      required: true
      when: {destination: http_endpoint}
      id: combination
      tests:
        - {pass: {destination: http_endpoint, httpEndpointConfiguration: {a: b}}, fail: {destination: http_endpoint}}
    - {path: extendedS3Configuration.bucketArn, is: aws.BucketArn}
    - {paths: [extendedS3Configuration.roleArn, kinesisSourceConfiguration.roleArn], is: aws.RoleArn}
    - path: extendedS3Configuration.bufferingSize
      when: {bufferingSize: {not: 0}}
      range: {max: 128}
      tests:
        - {pass: {extendedS3Configuration: {bufferingSize: 128}}, fail: {extendedS3Configuration: {bufferingSize: 129}}}
    - path: extendedS3Configuration.bufferingInterval
      range: {min: 0, max: 900}
      tests:
        - pass: {extendedS3Configuration: {bufferingInterval: 900}}
          fail: {extendedS3Configuration: {bufferingInterval: 901}}
    - path: extendedS3Configuration.bufferingSize
      range: {min: 64}
      when: {dynamicPartitioningConfiguration.enabled: true}
      id: combination
      severity: warning
      tests:
        - pass: {extendedS3Configuration: {bufferingSize: 64, dynamicPartitioningConfiguration: {enabled: true}}}
          fail: {extendedS3Configuration: {bufferingSize: 5, dynamicPartitioningConfiguration: {enabled: true}}}
    - path: extendedS3Configuration.bufferingSize
      range: {min: 64}
      when: {dataFormatConversionConfiguration.enabled: true}
      id: combination
      tests:
        - pass: {extendedS3Configuration: {bufferingSize: 64, dataFormatConversionConfiguration: {enabled: true}}}
          fail: {extendedS3Configuration: {bufferingSize: 5, dataFormatConversionConfiguration: {enabled: true}}}
    - path: extendedS3Configuration.compressionFormat
      when: {dataFormatConversionConfiguration.enabled: true}
      allowed: [UNCOMPRESSED]
      id: combination
      help: the serializer does the compressing
      tests:
        - pass:
            extendedS3Configuration:
              dataFormatConversionConfiguration: {enabled: true}
              compressionFormat: UNCOMPRESSED
          fail: {extendedS3Configuration: {dataFormatConversionConfiguration: {enabled: true}, compressionFormat: GZIP}}
    - path: extendedS3Configuration.errorOutputPrefix
      required: true
      when: {prefix: {matches: '!\{'}}
      id: combination
      message: a `prefix` with an expression needs an `errorOutputPrefix`
      tests:
        - pass: {extendedS3Configuration: {prefix: logs/}}
          fail: {extendedS3Configuration: {prefix: '!{timestamp:yyyy}/'}}
    - path: httpEndpointConfiguration.url
      pattern: '^https://'
      id: format
      message: '`{value}` is not an `https://` URL'
      help: write it like `https://example.org/in`
      tests:
        - pass: {httpEndpointConfiguration: {url: 'https://example.org'}}
          fail: {httpEndpointConfiguration: {url: 'http://example.org'}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-kafka-cluster}
spec:
  targets:
    - {group: kafka.aws.upbound.io, kind: Cluster}
    - {group: kafka.aws.m.upbound.io, kind: Cluster}
  source: the Amazon MSK API's reference (CreateCluster)
  refusedBy: AWS
  rules:
    - path: clusterName
      length: {max: 64}
      id: resource-name
      tests:
        - pass: {clusterName: aaa}
          fail: {clusterName: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: brokerNodeGroupInfo.clientSubnets
      items: {min: 2}
      help: give a subnet in each of two or three zones
      tests: [{pass: {brokerNodeGroupInfo: {clientSubnets: [a, b]}}, fail: {brokerNodeGroupInfo: {clientSubnets: [a]}}}]
    - path: numberOfBrokerNodes
      cel: int(self) % size(parameters.brokerNodeGroupInfo.clientSubnets) == 0
      when: {brokerNodeGroupInfo.clientSubnets: {longerThan: 1}}
      id: combination
      message: '`{value}` brokers cannot be spread evenly over the subnets'
      help: write a multiple of the number of `clientSubnets`
      tests:
        - pass: {numberOfBrokerNodes: 4, brokerNodeGroupInfo: {clientSubnets: [a, b]}}
          fail: {numberOfBrokerNodes: 3, brokerNodeGroupInfo: {clientSubnets: [a, b]}}
    - path: brokerNodeGroupInfo.instanceType
      pattern: '^(kafka|express)\.'
      id: format
      severity: warning
      message: '`{value}` is not a type of broker'
      help: write it like `kafka.m5.large`
      tests:
        - pass: {brokerNodeGroupInfo: {instanceType: kafka.m5.large}}
          fail: {brokerNodeGroupInfo: {instanceType: m5.large}}
    - path: brokerNodeGroupInfo.storageInfo.ebsStorageInfo.volumeSize
      when: {volumeSize: {not: 0}}
      range: {max: 16384}
      tests:
        - pass: {brokerNodeGroupInfo: {storageInfo: {ebsStorageInfo: {volumeSize: 16384}}}}
          fail: {brokerNodeGroupInfo: {storageInfo: {ebsStorageInfo: {volumeSize: 16385}}}}
    - path: encryptionInfo.encryptionInTransit.clientBroker
      when: {'@.clientAuthentication.sasl.iam': true}
      allowed: [TLS, TLS_PLAINTEXT]
      id: combination
      help: authentication needs TLS
      tests:
        - pass: {clientAuthentication: {sasl: {iam: true}}}
          fail:
            clientAuthentication: {sasl: {iam: true}}
            encryptionInfo: {encryptionInTransit: {clientBroker: PLAINTEXT}}
    - path: encryptionInfo.encryptionInTransit.clientBroker
      when: {'@.clientAuthentication.sasl.scram': true}
      allowed: [TLS, TLS_PLAINTEXT]
      id: combination
      help: authentication needs TLS
      tests:
        - pass: {clientAuthentication: {sasl: {scram: true}}}
          fail:
            clientAuthentication: {sasl: {scram: true}}
            encryptionInfo: {encryptionInTransit: {clientBroker: PLAINTEXT}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-ses-names}
spec:
  targets:
    - {group: ses.aws.upbound.io, kind: ConfigurationSet}
    - {group: ses.aws.m.upbound.io, kind: ConfigurationSet}
    - {group: sesv2.aws.upbound.io, kind: ConfigurationSet}
    - {group: sesv2.aws.m.upbound.io, kind: ConfigurationSet}
    - {group: ses.aws.upbound.io, kind: EventDestination}
    - {group: ses.aws.m.upbound.io, kind: EventDestination}
  source: the Amazon SES API's reference (CreateConfigurationSet)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 64}
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: $.externalName
      pattern: '^[A-Za-z0-9_-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for this kind'
      help: write letters, digits, `-` and `_`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-ses-domain}
spec:
  targets:
    - {group: ses.aws.upbound.io, kind: DomainIdentity}
    - {group: ses.aws.m.upbound.io, kind: DomainIdentity}
    - {group: ses.aws.upbound.io, kind: DomainDKIM}
    - {group: ses.aws.m.upbound.io, kind: DomainDKIM}
  source: the Amazon SES API's reference (VerifyDomainIdentity)
  refusedBy: AWS
  rules:
    - path: $.externalName
      unlike: '[@/ ]'
      id: resource-name
      message: '`{value}` is not a domain'
      help: write it like `example.org`
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: example.org}}
          fail: {apiVersion: a/v1, metadata: {name: ops@example.org}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-ses-mail-from}
spec:
  targets:
    - {group: ses.aws.upbound.io, kind: DomainMailFrom}
    - {group: ses.aws.m.upbound.io, kind: DomainMailFrom}
  source: the Amazon SES API's reference (SetIdentityMailFromDomain)
  refusedBy: AWS
  rules:
    - path: mailFromDomain
      cel: self.lowerAscii().endsWith('.' + parameters.domain.lowerAscii())
      when: {domain: {unlike: '@|\.$'}}
      id: combination
      message: '`{value}` is not a subdomain of `domain`'
      tests:
        - pass: {domain: example.org, mailFromDomain: mail.example.org}
          fail: {domain: example.org, mailFromDomain: example.org}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-ses-notification}
spec:
  targets:
    - {group: ses.aws.upbound.io, kind: IdentityNotificationTopic}
    - {group: ses.aws.m.upbound.io, kind: IdentityNotificationTopic}
  source: the Amazon SES API's reference (SetIdentityNotificationTopic)
  refusedBy: AWS
  rules:
    - {path: topicArn, is: aws.TopicArn}
