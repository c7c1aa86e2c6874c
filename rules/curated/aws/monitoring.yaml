apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-metric-alarm}
spec:
  targets:
    - {group: cloudwatch.aws.upbound.io, kind: MetricAlarm}
    - {group: cloudwatch.aws.m.upbound.io, kind: MetricAlarm}
  source: the Amazon CloudWatch API's reference (PutMetricAlarm)
  refusedBy: AWS
  rules:
    - path: period
      when: {period: {not: [10, 20, 30]}}
      multipleOf: 60
      id: range
      message: a period of `{value}` seconds is neither 10, 20, 30 nor a multiple of 60
      tests: [{pass: {period: 30}, fail: {period: 90}}, {pass: {period: 300}}]
    - path: metricQuery[].metric.period
      when: {period: {not: [10, 20, 30, 1, 5]}}
      multipleOf: 60
      id: range
      message: a period of `{value}` seconds is not a multiple of 60
      tests:
        - {pass: {metricQuery: [{metric: {period: 30}}]}, fail: {metricQuery: [{metric: {period: 90}}]}}
        - {pass: {metricQuery: [{metric: {period: 300}}]}}
    - path: datapointsToAlarm
      atMost: evaluationPeriods
      tests: [{pass: {datapointsToAlarm: 1, evaluationPeriods: 2}, fail: {datapointsToAlarm: 3, evaluationPeriods: 2}}]
    - cel: 'self.period * self.evaluationPeriods <= (self.period < 3600 ? 86400 : 604800)'
      when: {period: {above: 0}, evaluationPeriods: {above: 1}}
      id: range
      message: the alarm looks back further than it can
      help: '`period` times `evaluationPeriods` is at most a week, or a day for a period below an hour'
      tests: [{pass: {period: 3600, evaluationPeriods: 168}, fail: {period: 300, evaluationPeriods: 289}}]
    - paths: [namespace, period]
      required: true
      when: {metricName: {set: true}}
      id: combination
      tests: [{pass: {metricName: a, namespace: b, period: 60}, fail: {metricName: a}}]
    - atLeastOneOf: [statistic, extendedStatistic]
      when: [metricName]
      id: combination
      tests: [{pass: {metricName: a, statistic: Sum}, fail: {metricName: a}}]
    - path: thresholdMetricId
      required: true
      when:
        comparisonOperator:
          [LessThanLowerOrGreaterThanUpperThreshold, LessThanLowerThreshold, GreaterThanUpperThreshold]
      id: combination
      tests:
        - pass: {comparisonOperator: LessThanLowerOrGreaterThanUpperThreshold, thresholdMetricId: a}
          fail: {comparisonOperator: LessThanLowerOrGreaterThanUpperThreshold}
    - path: thresholdMetricId
      among: ['metricQuery[].id']
      id: combination
      tests:
        - pass: {metricQuery: [{id: band}], thresholdMetricId: band}
          fail: {metricQuery: [{id: band}], thresholdMetricId: other}
    - path: metricQuery[].id
      pattern: '^[a-z][A-Za-z0-9_]*$'
      id: format
      message: '`{value}` is not a valid id for a query'
      help: write letters, digits and `_`, with a lower-case letter first
      tests:
        - {pass: {metricQuery: [{id: m1}]}, fail: {metricQuery: [{id: M1}]}}
        - {fail: {metricQuery: [{id: error-rate}]}}
    - path: metricQuery[].id
      unique: true
      tests: [{pass: {metricQuery: [{id: a}, {id: b}]}, fail: {metricQuery: [{id: a}, {id: a}]}}]
    - path: metricQuery[]
      exactlyOneOf: [expression, metric]
      tests: [{pass: {metricQuery: [{expression: a}]}, fail: {metricQuery: [{id: a}]}}]
    - path: metricQuery
      cel: self.exists_one(q, has(q.returnData) && q.returnData)
      when: {thresholdMetricId: {set: false}}
      id: combination
      message: 'not exactly one query has `returnData: true`'
      help: set it on the one that the alarm watches
      tests:
        - pass: {metricQuery: [{returnData: true}, {id: a}]}
          fail: {metricQuery: [{returnData: true}, {returnData: true}]}
    - path: extendedStatistic
      unlike: '^(Average|Sum|Minimum|Maximum|SampleCount)$'
      id: format
      message: '`{value}` is a plain statistic'
      help: write it under `statistic`
      tests: [{pass: {extendedStatistic: p99}, fail: {extendedStatistic: Average}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-alarm-actions}
spec:
  targets:
    - {group: cloudwatch.aws.upbound.io, kind: MetricAlarm}
    - {group: cloudwatch.aws.m.upbound.io, kind: MetricAlarm}
    - {group: cloudwatch.aws.upbound.io, kind: CompositeAlarm}
    - {group: cloudwatch.aws.m.upbound.io, kind: CompositeAlarm}
  source: the Amazon CloudWatch API's reference (PutMetricAlarm, PutCompositeAlarm)
  refusedBy: AWS
  rules:
    - paths: [alarmActions, okActions, insufficientDataActions]
      items: {max: 5}
      tests: [{pass: {alarmActions: [a]}, fail: {alarmActions: [a, a, a, a, a, a]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-dashboard-body-type}
spec:
  targets: [{type: aws.DashboardBody}]
  source: the Amazon CloudWatch API's reference (dashboard body structure)
  refusedBy: AWS
  rules:
    - path: widgets
      required: true
      mayBeEmpty: true
      tests: [{pass: {widgets: []}, fail: {start: a}}]
    - path: widgets[].properties
      required: true
      tests: [{pass: {widgets: [{type: text, properties: {markdown: a}}]}, fail: {widgets: [{x: 0}]}}]
    - path: widgets[].width
      range: {min: 1, max: 24}
      tests: [{pass: {widgets: [{width: 24}]}, fail: {widgets: [{width: 25}]}}]
    - path: widgets[].x
      range: {min: 0, max: 23}
      tests: [{pass: {widgets: [{x: 23}]}, fail: {widgets: [{x: 24}]}}]
    - path: widgets[].height
      range: {min: 1, max: 1000}
      tests: [{pass: {widgets: [{height: 1000}]}, fail: {widgets: [{height: 1001}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-dashboard}
spec:
  targets:
    - {group: cloudwatch.aws.upbound.io, kind: Dashboard}
    - {group: cloudwatch.aws.m.upbound.io, kind: Dashboard}
  source: the Amazon CloudWatch API's reference (PutDashboard)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 255}
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail:
            apiVersion: a/v1
            metadata:
              name: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: $.externalName
      pattern: '^[A-Za-z0-9_-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a dashboard'
      help: write letters, digits, `-` and `_`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.web}}}
    - {path: dashboardBody, holds: aws.DashboardBody}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-metric-stream}
spec:
  targets:
    - {group: cloudwatch.aws.upbound.io, kind: MetricStream}
    - {group: cloudwatch.aws.m.upbound.io, kind: MetricStream}
  source: the Amazon CloudWatch API's reference (PutMetricStream)
  refusedBy: AWS
  rules:
    - {path: roleArn, is: aws.RoleArn, exceptValues: '^arn:'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-log-group}
spec:
  targets:
    - {group: cloudwatchlogs.aws.upbound.io, kind: Group}
    - {group: cloudwatchlogs.aws.m.upbound.io, kind: Group}
  source: the Amazon CloudWatch Logs API's reference (CreateLogGroup, PutRetentionPolicy)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 512}
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail:
            apiVersion: a/v1
            metadata:
              name: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaa"
    - path: $.externalName
      pattern: '^[A-Za-z0-9#./_-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a log group'
      help: 'write letters, digits and `#./_-`'
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: /shop/web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
    - path: $.externalName
      unlike: '^aws/'
      id: resource-name
      message: '`{value}` starts with `aws/`, which is reserved'
      help: put a `/` first
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: /aws/lambda/a}}
          fail: {apiVersion: a/v1, metadata: {name: aws/lambda/a}}
    - path: retentionInDays
      allowed:
        [0, 1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922, 3288, 3653]
      # The provider does not send it for this class.
      when: {logGroupClass: {not: DELIVERY}}
      tests:
        - {pass: {retentionInDays: 0}, fail: {retentionInDays: 10}}
        - pass: {logGroupClass: DELIVERY, retentionInDays: 2}
    - {path: kmsKeyId, is: aws.KmsKeyArn}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-log-group-parts}
spec:
  targets:
    - {group: cloudwatchlogs.aws.upbound.io, kind: MetricFilter}
    - {group: cloudwatchlogs.aws.m.upbound.io, kind: MetricFilter}
    - {group: cloudwatchlogs.aws.upbound.io, kind: Stream}
    - {group: cloudwatchlogs.aws.m.upbound.io, kind: Stream}
    - {group: cloudwatchlogs.aws.upbound.io, kind: SubscriptionFilter}
    - {group: cloudwatchlogs.aws.m.upbound.io, kind: SubscriptionFilter}
  source: the Amazon CloudWatch Logs API's reference (PutMetricFilter, CreateLogStream, PutSubscriptionFilter)
  refusedBy: AWS
  rules:
    - path: logGroupName
      pattern: '^[A-Za-z0-9#./_-]+$'
      id: resource-name
      message: '`{value}` is not the name of a log group'
      help: write the name alone
      tests:
        - {pass: {logGroupName: /shop/web}, fail: {logGroupName: 'arn:aws:logs:eu-west-1:123456789012:log-group:a'}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-log-names}
spec:
  targets:
    - {group: cloudwatchlogs.aws.upbound.io, kind: Stream}
    - {group: cloudwatchlogs.aws.m.upbound.io, kind: Stream}
    - {group: cloudwatchlogs.aws.upbound.io, kind: SubscriptionFilter}
    - {group: cloudwatchlogs.aws.m.upbound.io, kind: SubscriptionFilter}
  source: the Amazon CloudWatch Logs API's reference (CreateLogStream, PutSubscriptionFilter)
  refusedBy: AWS
  rules:
    - path: name
      unlike: '[:*]'
      id: resource-name
      message: the name `{value}` has a `:` or a `*`
      tests: [{pass: {name: web}, fail: {name: 'web:1'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-metric-filter}
spec:
  targets:
    - {group: cloudwatchlogs.aws.upbound.io, kind: MetricFilter}
    - {group: cloudwatchlogs.aws.m.upbound.io, kind: MetricFilter}
  source: the Amazon CloudWatch Logs API's reference (PutMetricFilter)
  refusedBy: AWS
  rules:
    - path: metricTransformation.dimensions
      entries: {max: 3}
      tests:
        - pass: {metricTransformation: {dimensions: {a: b}}}
          fail: {metricTransformation: {dimensions: {a: v, b: v, c: v, d: v}}}
    - path: metricTransformation.defaultValue
      forbidden: true
      when: {dimensions.*: {set: true}}
      id: combination
      message: a metric with `dimensions` takes no `defaultValue`
      tests:
        - pass: {metricTransformation: {defaultValue: '0'}}
          fail: {metricTransformation: {defaultValue: '0', dimensions: {a: b}}}
    - paths: [metricTransformation.name, metricTransformation.namespace]
      unlike: '[:*$]'
      id: format
      message: '`{value}` has a `:`, a `*` or a `$`'
      tests: [{pass: {metricTransformation: {name: Errors}}, fail: {metricTransformation: {name: 'Errors:5xx'}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-subscription-filter}
spec:
  targets:
    - {group: cloudwatchlogs.aws.upbound.io, kind: SubscriptionFilter}
    - {group: cloudwatchlogs.aws.m.upbound.io, kind: SubscriptionFilter}
  source: the Amazon CloudWatch Logs API's reference (PutSubscriptionFilter)
  refusedBy: AWS
  rules:
    - {path: roleArn, is: aws.RoleArn, exceptValues: '^arn:'}
    - path: roleArn
      required: true
      when: {destinationArn: {matches: '^arn:[a-z-]+:(kinesis|firehose):'}}
      id: combination
      message: a stream as the destination needs `roleArn`
      tests: [{pass: {destinationArn: 'arn:aws:lambda:a'}, fail: {destinationArn: 'arn:aws:kinesis:a'}}]
    - path: roleArn
      forbidden: true
      when: {destinationArn: {matches: '^arn:[a-z-]+:lambda:'}}
      id: combination
      message: a function as the destination takes no `roleArn`
      help: give the function a `Permission` for `logs.amazonaws.com`
      tests: [{pass: {destinationArn: 'arn:aws:lambda:a'}, fail: {destinationArn: 'arn:aws:lambda:a', roleArn: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-trail}
spec:
  targets:
    - {group: cloudtrail.aws.upbound.io, kind: Trail}
    - {group: cloudtrail.aws.m.upbound.io, kind: Trail}
  source: the AWS CloudTrail API's reference (CreateTrail)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {min: 3, max: 128}
      exceptValues: '^arn:'
      id: resource-name
      tests: [{pass: {apiVersion: a/v1, metadata: {name: aaa}}, fail: {apiVersion: a/v1, metadata: {name: aa}}}]
    - path: $.externalName
      pattern: '^[A-Za-z0-9]+([._-][A-Za-z0-9]+)*$'
      exceptValues: '^arn:'
      id: resource-name
      message: '`{value}` is not a valid name for a trail'
      help: write letters and digits, with a single `.`, `_` or `-` between them
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop--web}}}
    - allOrNone: [cloudWatchLogsGroupArn, cloudWatchLogsRoleArn]
      tests: [{pass: {s3BucketName: a}, fail: {cloudWatchLogsGroupArn: a}}]
    - {path: cloudWatchLogsRoleArn, is: aws.RoleArn}
    - path: cloudWatchLogsGroupArn
      pattern: '^arn:.*:\*$'
      id: arn
      message: '`{value}` is not a log group''s ARN that ends with `:*`'
      help: write it like `arn:aws:logs:REGION:ACCOUNT:log-group:NAME:*`
      tests:
        - pass: {cloudWatchLogsGroupArn: 'arn:aws:logs:eu-west-1:123456789012:log-group:a:*'}
          fail: {cloudWatchLogsGroupArn: 'arn:aws:logs:eu-west-1:123456789012:log-group:a'}
    - path: includeGlobalServiceEvents
      allowed: [true]
      when: {isMultiRegionTrail: true}
      id: combination
      message: a trail of all regions must include global events
      tests: [{pass: {isMultiRegionTrail: true}, fail: {isMultiRegionTrail: true, includeGlobalServiceEvents: false}}]
    - path: s3BucketName
      unlike: '[:/]'
      id: resource-name
      message: '`{value}` is not the name of a bucket'
      help: write the name alone
      tests: [{pass: {s3BucketName: logs}, fail: {s3BucketName: 'arn:aws:s3:::logs'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-waf}
spec:
  targets:
    - {group: wafv2.aws.upbound.io, kind: WebACL}
    - {group: wafv2.aws.m.upbound.io, kind: WebACL}
    - {group: wafv2.aws.upbound.io, kind: RuleGroup}
    - {group: wafv2.aws.m.upbound.io, kind: RuleGroup}
    - {group: wafv2.aws.upbound.io, kind: IPSet}
    - {group: wafv2.aws.m.upbound.io, kind: IPSet}
    - {group: wafv2.aws.upbound.io, kind: RegexPatternSet}
    - {group: wafv2.aws.m.upbound.io, kind: RegexPatternSet}
  source: the AWS WAFV2 API's reference (CreateWebACL, CreateIPSet)
  refusedBy: AWS
  rules:
    - path: name
      length: {max: 128}
      id: resource-name
      tests:
        - pass: {name: aaa}
          fail:
            name: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: name
      pattern: '^[A-Za-z0-9_-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for this kind'
      help: write letters, digits, `-` and `_`
      tests: [{pass: {name: shop-web}, fail: {name: shop.web}}]
    - path: description
      pattern: '^[\w+=:#@/,.-][\w+=:#@/,.\s-]+[\w+=:#@/,.-]$'
      id: format
      message: the description has a character that WAF does not take
      help: 'write letters, digits, inner spaces and `_+=:#@/-,.`'
      tests: [{pass: {description: 'Blocks bots, mostly.'}, fail: {description: Blocks bots (mostly)}}]
    - path: region
      when: {scope: CLOUDFRONT}
      pattern: '^(us-east-1|cn-.*|aws-.*)$'
      id: combination
      message: the scope `CLOUDFRONT` is not available in `{value}`
      help: write `us-east-1`
      tests: [{pass: {scope: CLOUDFRONT, region: us-east-1}, fail: {scope: CLOUDFRONT, region: eu-west-1}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-waf-metrics}
spec:
  targets:
    - {group: wafv2.aws.upbound.io, kind: WebACL}
    - {group: wafv2.aws.m.upbound.io, kind: WebACL}
    - {group: wafv2.aws.upbound.io, kind: RuleGroup}
    - {group: wafv2.aws.m.upbound.io, kind: RuleGroup}
  source: the AWS WAFV2 API's reference (VisibilityConfig)
  refusedBy: AWS
  rules:
    - path: visibilityConfig.metricName
      length: {max: 255}
      id: resource-name
      tests:
        - pass: {visibilityConfig: {metricName: aaa}}
          fail:
            visibilityConfig:
              metricName: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: visibilityConfig.metricName
      pattern: '^[\w#:./-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a metric'
      help: write letters, digits, `-` and `_`
      tests: [{pass: {visibilityConfig: {metricName: shop-web}}, fail: {visibilityConfig: {metricName: shop web}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-waf-acl}
spec:
  targets:
    - {group: wafv2.aws.upbound.io, kind: WebACL}
    - {group: wafv2.aws.m.upbound.io, kind: WebACL}
  source: the AWS WAFV2 API's reference (DefaultAction)
  refusedBy: AWS
  rules:
    - path: defaultAction
      atMostOneOf: [allow, block]
      tests: [{pass: {defaultAction: {allow: [{}]}}, fail: {defaultAction: {allow: [{}], block: [{}]}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-waf-ip-set}
spec:
  targets:
    - {group: wafv2.aws.upbound.io, kind: IPSet}
    - {group: wafv2.aws.m.upbound.io, kind: IPSet}
  source: the AWS WAFV2 API's reference (CreateIPSet)
  refusedBy: AWS
  rules:
    - path: addresses
      when: {ipAddressVersion: IPV4}
      format: ipv4-cidr
      tests:
        - pass: {ipAddressVersion: IPV4, addresses: '10.0.0.1/32'}
          fail: {ipAddressVersion: IPV4, addresses: '10.0.0.1'}
        - {fail: {ipAddressVersion: IPV4, addresses: '2001:db8::/64'}}
    - path: addresses
      when: {ipAddressVersion: IPV6}
      format: ipv6-cidr
      tests:
        - pass: {ipAddressVersion: IPV6, addresses: '2001:db8::/64'}
          fail: {ipAddressVersion: IPV6, addresses: '10.0.0.0/8'}
    - path: addresses
      unlike: /0$
      id: range
      message: WAF takes no range of all addresses, as `{value}` is
      help: write its two halves, like `0.0.0.0/1` and `128.0.0.0/1`
      tests: [{pass: {addresses: '0.0.0.0/1'}, fail: {addresses: '0.0.0.0/0'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-waf-logging}
spec:
  targets:
    - {group: wafv2.aws.upbound.io, kind: WebACLLoggingConfiguration}
    - {group: wafv2.aws.m.upbound.io, kind: WebACLLoggingConfiguration}
  source: the AWS WAF Developer Guide (logging destinations)
  refusedBy: AWS
  rules:
    - path: logDestinationConfigs
      forValues: '^arn:[a-z-]+:(s3|logs|firehose):'
      pattern: '[:/]aws-waf-logs-'
      id: resource-name
      message: the name in `{value}` does not start with `aws-waf-logs-`
      help: rename the destination
      tests:
        - pass: {logDestinationConfigs: 'arn:aws:s3:::aws-waf-logs-shop'}
          fail: {logDestinationConfigs: 'arn:aws:s3:::shop'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-waf-association}
spec:
  targets:
    - {group: wafv2.aws.upbound.io, kind: WebACLAssociation}
    - {group: wafv2.aws.m.upbound.io, kind: WebACLAssociation}
  source: the AWS WAFV2 API's reference (AssociateWebACL)
  refusedBy: AWS
  rules:
    - path: resourceArn
      unlike: ':cloudfront:|:loadbalancer/net/'
      id: combination
      message: '`{value}` cannot be given a web ACL this way'
      help: a distribution names it in `webAclId`, and a network load balancer takes none
      tests:
        - pass: {resourceArn: 'arn:aws:elasticloadbalancing:eu-west-1:123456789012:loadbalancer/app/a/1'}
          fail: {resourceArn: 'arn:aws:cloudfront::123456789012:distribution/E1'}
