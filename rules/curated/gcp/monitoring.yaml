apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-logging-names}
spec:
  targets:
    - {group: logging.gcp.upbound.io, kind: ProjectSink}
    - {group: logging.gcp.m.upbound.io, kind: ProjectSink}
    - {group: logging.gcp.upbound.io, kind: FolderSink}
    - {group: logging.gcp.m.upbound.io, kind: FolderSink}
    - {group: logging.gcp.upbound.io, kind: ProjectExclusion}
    - {group: logging.gcp.m.upbound.io, kind: ProjectExclusion}
    - {group: logging.gcp.upbound.io, kind: FolderExclusion}
    - {group: logging.gcp.m.upbound.io, kind: FolderExclusion}
  source: the Cloud Logging API's reference (LogSink, LogExclusion)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^([A-Za-z0-9][-A-Za-z0-9_.]*|_Default|_Required)$'
      message: '`{value}` is not a valid name for a sink or an exclusion'
      help: write letters, digits, `_`, `-` and `.`, with a letter or digit first
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: audit}}, fail: {apiVersion: a/v1, metadata: {name: 'a b'}}}
        - {pass: {apiVersion: a/v1, metadata: {name: '_Default'}}}
    - path: $.externalName
      id: resource-name
      length: {max: 100}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name:
            "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
            a"}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-logging-sinks}
spec:
  targets:
    - {group: logging.gcp.upbound.io, kind: ProjectSink}
    - {group: logging.gcp.m.upbound.io, kind: ProjectSink}
    - {group: logging.gcp.upbound.io, kind: FolderSink}
    - {group: logging.gcp.m.upbound.io, kind: FolderSink}
  source: the Cloud Logging API's reference (LogSink)
  refusedBy: Google Cloud
  rules:
    - path: destination
      id: resource-id
      pattern: '^[a-z]+\.[^/]+/.'
      exceptValues: '^(https:)?//'
      message: '`{value}` does not start with the service that takes the logs'
      help: write it like `storage.googleapis.com/BUCKET` or `pubsub.googleapis.com/projects/PROJECT/topics/TOPIC`
      tests: [{pass: {destination: storage.googleapis.com/audit}, fail: {destination: 'gs://audit'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-logging-buckets}
spec:
  targets:
    - {group: logging.gcp.upbound.io, kind: ProjectBucketConfig}
    - {group: logging.gcp.m.upbound.io, kind: ProjectBucketConfig}
    - {group: logging.gcp.upbound.io, kind: FolderBucketConfig}
    - {group: logging.gcp.m.upbound.io, kind: FolderBucketConfig}
  source: the Cloud Logging API's reference (LogBucket)
  refusedBy: Google Cloud
  rules:
    - path: retentionDays
      range: {min: 0, max: 3650}
      tests: [{pass: {retentionDays: 0}, fail: {retentionDays: 3651}}]
    - {path: cmekSettings.kmsKeyName, is: gcp.KmsKey}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-logging-metric}
spec:
  targets:
    - {group: logging.gcp.upbound.io, kind: Metric}
    - {group: logging.gcp.m.upbound.io, kind: Metric}
  source: the Cloud Logging API's reference (LogMetric)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      length: {max: 100}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name:
            "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
            a"}}
    - path: valueExtractor
      when: {metricDescriptor.valueType: DISTRIBUTION}
      required: true
      severity: warning
      tests:
        - pass: {valueExtractor: 'EXTRACT(a)', metricDescriptor: {valueType: DISTRIBUTION}}
          fail: {metricDescriptor: {valueType: DISTRIBUTION}}
    - path: bucketOptions
      when: {metricDescriptor.valueType: DISTRIBUTION}
      required: true
      severity: warning
      tests:
        - pass: {bucketOptions: {linearBuckets: {width: 1}}, metricDescriptor: {valueType: DISTRIBUTION}}
          fail: {metricDescriptor: {valueType: DISTRIBUTION}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-alert-policy}
spec:
  targets:
    - {group: monitoring.gcp.upbound.io, kind: AlertPolicy}
    - {group: monitoring.gcp.m.upbound.io, kind: AlertPolicy}
  source: the Cloud Monitoring API's reference (AlertPolicy)
  refusedBy: Google Cloud
  rules:
    - paths:
        - 'conditions[].conditionThreshold.duration'
        - 'conditions[].conditionThreshold.aggregations[].alignmentPeriod'
        - 'conditions[].conditionAbsent.duration'
        - 'conditions[].conditionAbsent.aggregations[].alignmentPeriod'
        - 'conditions[].conditionMonitoringQueryLanguage.duration'
        - 'conditions[].conditionPrometheusQueryLanguage.duration'
        - 'conditions[].conditionPrometheusQueryLanguage.evaluationInterval'
        - alertStrategy.autoClose
        - alertStrategy.notificationRateLimit.period
      is: gcp.Duration
    - path: conditions
      items: {max: 6}
      severity: warning
      tests:
        - pass: {conditions: [{displayName: c0}]}
          fail: {conditions: [{displayName: c0}, {displayName: c1}, {displayName: c2}, {displayName: c3}, {displayName:
            c4}, {displayName: c5}, {displayName: c6}]}
    - path: 'conditions[].conditionThreshold.duration'
      id: range
      cel: "!self.matches('^[0-9]{1,9}s$') || duration(self).getSeconds() % 60 == 0"
      severity: warning
      message: '`{value}` is not a whole number of minutes'
      tests:
        - pass: {conditions: [{conditionThreshold: {duration: '120s'}}]}
          fail: {conditions: [{conditionThreshold: {duration: '90s'}}]}
    - path: 'conditions[].conditionThreshold.aggregations[].alignmentPeriod'
      id: range
      cel: >-
        !self.matches('^[1-9][0-9]{0,8}s$') || duration(self) >= duration('60s') && duration(self) <= duration('90000s')
      severity: warning
      message: '`{value}` is not from a minute to 25 hours'
      tests:
        - pass: {conditions: [{conditionThreshold: {aggregations: [{alignmentPeriod: '60s'}]}}]}
          fail: {conditions: [{conditionThreshold: {aggregations: [{alignmentPeriod: '59s'}]}}]}
    - path: alertStrategy.autoClose
      id: range
      cel: "!self.matches('^[1-9][0-9]{0,8}s$') || duration(self) >= duration('1800s')"
      severity: warning
      message: '`{value}` is less than 30 minutes'
      tests: [{pass: {alertStrategy: {autoClose: '1800s'}}, fail: {alertStrategy: {autoClose: '1799s'}}}]
    - path: conditions
      when: ['@.conditions[].conditionMatchedLog']
      requires: ['@.alertStrategy.notificationRateLimit']
      help: a policy on logs needs a limit on its notifications
      tests:
        - pass: {conditions: [{conditionMatchedLog: {filter: a}}], alertStrategy: {notificationRateLimit: {period:
            '300s'}}}
          fail: {conditions: [{conditionMatchedLog: {filter: a}}]}
    - path: 'notificationChannels[]'
      id: resource-id
      pattern: 'projects/[^/]+/notificationChannels/'
      message: '`{value}` is not a channel''s full name'
      help: write `projects/PROJECT/notificationChannels/ID`
      tests: [{pass: {notificationChannels: [projects/p/notificationChannels/1]}, fail: {notificationChannels: [ops]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-uptime-check}
spec:
  targets:
    - {group: monitoring.gcp.upbound.io, kind: UptimeCheckConfig}
    - {group: monitoring.gcp.m.upbound.io, kind: UptimeCheckConfig}
  source: the Cloud Monitoring API's reference (UptimeCheckConfig)
  refusedBy: Google Cloud
  rules:
    - {paths: [period, timeout], is: gcp.Duration}
    - path: period
      allowed: ['60s', '300s', '600s', '900s']
      forValues: '^[1-9][0-9]*s$'
      severity: warning
      tests: [{pass: {period: '60s'}, fail: {period: '120s'}}]
    - path: timeout
      id: range
      cel: "!self.matches('^[1-9][0-9]{0,8}s$') || duration(self) <= duration('60s')"
      message: '`{value}` is more than 60 seconds'
      tests: [{pass: {timeout: '60s'}, fail: {timeout: '61s'}}]
    - paths: [httpCheck.port, tcpCheck.port]
      range: {min: 0, max: 65535}
      tests: [{pass: {httpCheck: {port: 0}}, fail: {httpCheck: {port: 65536}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-slo}
spec:
  targets:
    - {group: monitoring.gcp.upbound.io, kind: SLO}
    - {group: monitoring.gcp.m.upbound.io, kind: SLO}
  source: the Cloud Monitoring API's reference (ServiceLevelObjective)
  refusedBy: Google Cloud
  rules:
    - path: goal
      range: {min: 0, max: 1}
      help: write a fraction, such as `0.999` for 99.9%
      tests: [{pass: {goal: 0}, fail: {goal: 2}}]
