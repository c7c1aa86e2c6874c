apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-region-type}
spec:
  targets: [{type: aws.Region}]
  source: the AWS General Reference (Regions)
  refusedBy: AWS
  rules:
    - pattern: '^([a-z]{2,4}(-[a-z]+)+-[0-9]+|aws(-[a-z]+)*-global)$'
      exceptValues: '^fips-|-fips$'
      id: region
      message: '`{value}` is not the name of a region'
      help: write it like `eu-west-1`
      tests:
        - {pass: eu-west-1, fail: eu-west1}
        - {pass: us-gov-west-1, fail: us-east-1a}
        - {pass: aws-global, fail: US-EAST-1}
    - known: aws-regions
      exceptValues: '^fips-|-fips$|-global$'
      id: region
      tests: [{pass: eu-west-1, fail: eu-west-9}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-zone-type}
spec:
  targets: [{type: aws.Zone}]
  source: the Amazon EC2 User Guide (Regions and Zones)
  refusedBy: AWS
  rules:
    - pattern: '^[a-z]{2,4}(-[a-z]+)+-[0-9]+([a-z]|(-[a-z0-9]+)+)$'
      id: zone
      message: '`{value}` is not the name of a zone'
      help: write the region and a letter, like `eu-west-1a`
      tests:
        - {pass: eu-west-1a, fail: eu-west-1}
        - {pass: us-west-2-lax-1a, fail: euw1-az1}
        - {pass: us-east-1-wl1-bos-wlz-1}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-account-id-type}
spec:
  targets: [{type: aws.AccountId}]
  source: the AWS General Reference (account identifiers)
  refusedBy: AWS
  rules:
    - pattern: '^[0-9]{12}$'
      id: resource-id
      message: '`{value}` is not an account''s id'
      help: write its 12 digits, with any leading zeros
      tests: [{pass: '012345678901', fail: '12345678901'}, {fail: '1234-5678-9012'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-arn-type}
spec:
  targets: [{type: aws.Arn}]
  source: the IAM User Guide (Amazon Resource Names)
  refusedBy: AWS
  rules:
    - pattern: '^arn:aws[a-z-]*:[a-z0-9.-]+:[a-z0-9*-]*:([0-9]{12}|[a-z*][a-z0-9-]*)?:.'
      id: arn
      message: '`{value}` is not an ARN'
      help: write `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`, where an account has 12 digits
      tests:
        - {pass: 'arn:aws:s3:::logs', fail: logs}
        - {pass: 'arn:aws:iam::aws:policy/ReadOnlyAccess', fail: 'arn:aws:s3::logs'}
        - {pass: 'arn:aws:apigateway:eu-west-1:lambda:path/a', fail: 'arn:aws:sqs:eu-west-1:12345:jobs'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-role-arn-type}
spec:
  targets: [{type: aws.RoleArn}]
  source: the IAM User Guide (Amazon Resource Names)
  refusedBy: AWS
  rules:
    - pattern: '^arn:aws[a-z-]*:iam::[0-9]{12}:role/\S+$'
      id: arn
      message: '`{value}` is not the ARN of a role'
      help: write it like `arn:aws:iam::123456789012:role/NAME`
      tests:
        - {pass: 'arn:aws:iam::123456789012:role/service-role/ops', fail: ops}
        - {fail: 'arn:aws:iam::123456789012:policy/ops'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-policy-arn-type}
spec:
  targets: [{type: aws.PolicyArn}]
  source: the IAM User Guide (Amazon Resource Names)
  refusedBy: AWS
  rules:
    - pattern: '^arn:aws[a-z-]*:iam::([0-9]{12}|aws[a-z-]*|partner):policy/\S+$'
      id: arn
      message: '`{value}` is not the ARN of an IAM policy'
      help: write it like `arn:aws:iam::aws:policy/NAME`
      tests:
        - {pass: 'arn:aws:iam::aws:policy/ReadOnlyAccess', fail: ReadOnlyAccess}
        - {fail: 'arn:aws:iam:aws:policy/ReadOnlyAccess'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-kms-key-arn-type}
spec:
  targets: [{type: aws.KmsKeyArn}]
  source: the IAM User Guide (Amazon Resource Names)
  refusedBy: AWS
  rules:
    - pattern: '^arn:aws[a-z-]*:kms:[a-z0-9-]+:[0-9]{12}:(key|alias)/.'
      id: arn
      message: '`{value}` is not the ARN of a KMS key'
      help: write it like `arn:aws:kms:eu-west-1:123456789012:key/ID`
      tests: [{pass: 'arn:aws:kms:eu-west-1:123456789012:alias/data', fail: alias/data}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-certificate-arn-type}
spec:
  targets: [{type: aws.CertificateArn}]
  source: the IAM User Guide (Amazon Resource Names)
  refusedBy: AWS
  rules:
    - pattern: '^arn:aws[a-z-]*:(acm:[a-z0-9-]+:[0-9]{12}:|iam::[0-9]{12}:server-)certificate/.'
      id: arn
      message: '`{value}` is not the ARN of a certificate'
      help: write it like `arn:aws:acm:eu-west-1:123456789012:certificate/ID`
      tests:
        - {pass: 'arn:aws:acm:eu-west-1:123456789012:certificate/a1', fail: example.org}
        - {pass: 'arn:aws:iam::123456789012:server-certificate/web'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-topic-arn-type}
spec:
  targets: [{type: aws.TopicArn}]
  source: the IAM User Guide (Amazon Resource Names)
  refusedBy: AWS
  rules:
    - pattern: '^arn:aws[a-z-]*:sns:[a-z0-9-]+:[0-9]{12}:[\w.-]+$'
      id: arn
      message: '`{value}` is not the ARN of an SNS topic'
      help: write it like `arn:aws:sns:eu-west-1:123456789012:NAME`
      tests:
        - {pass: 'arn:aws:sns:eu-west-1:123456789012:alerts', fail: alerts}
        - {fail: 'arn:aws:sqs:eu-west-1:123456789012:alerts'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-queue-arn-type}
spec:
  targets: [{type: aws.QueueArn}]
  source: the IAM User Guide (Amazon Resource Names)
  refusedBy: AWS
  rules:
    - pattern: '^arn:aws[a-z-]*:sqs:[a-z0-9-]+:[0-9]{12}:[\w.-]+$'
      id: arn
      message: '`{value}` is not the ARN of an SQS queue'
      help: write it like `arn:aws:sqs:eu-west-1:123456789012:NAME`
      tests:
        - pass: arn:aws:sqs:eu-west-1:123456789012:jobs.fifo
          fail: https://sqs.eu-west-1.amazonaws.com/123456789012/jobs
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-function-arn-type}
spec:
  targets: [{type: aws.FunctionArn}]
  source: the IAM User Guide (Amazon Resource Names)
  refusedBy: AWS
  rules:
    - pattern: '^arn:aws[a-z-]*:lambda:[a-z0-9-]+:[0-9]{12}:function:.'
      id: arn
      message: '`{value}` is not the ARN of a Lambda function'
      help: write it like `arn:aws:lambda:eu-west-1:123456789012:function:NAME`
      tests: [{pass: 'arn:aws:lambda:eu-west-1:123456789012:function:resize:live', fail: resize}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-log-group-arn-type}
spec:
  targets: [{type: aws.LogGroupArn}]
  source: the IAM User Guide (Amazon Resource Names)
  refusedBy: AWS
  rules:
    - pattern: '^arn:aws[a-z-]*:logs:[a-z0-9-]+:[0-9]{12}:log-group:.'
      id: arn
      message: '`{value}` is not the ARN of a log group'
      help: write it like `arn:aws:logs:eu-west-1:123456789012:log-group:NAME`
      tests: [{pass: 'arn:aws:logs:eu-west-1:123456789012:log-group:/app:*', fail: /app}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-target-group-arn-type}
spec:
  targets: [{type: aws.TargetGroupArn}]
  source: the IAM User Guide (Amazon Resource Names)
  refusedBy: AWS
  rules:
    - pattern: '^arn:aws[a-z-]*:elasticloadbalancing:[a-z0-9-]+:[0-9]{12}:targetgroup/.'
      id: arn
      message: '`{value}` is not the ARN of a target group'
      help: write it like `arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/NAME/ID`
      tests:
        - pass: arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/web/1a
          fail: arn:aws:elasticloadbalancing:eu-west-1:123456789012:loadbalancer/app/web/1a
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-arn-type}
spec:
  targets: [{type: aws.BucketArn}]
  source: the IAM User Guide (Amazon Resource Names)
  refusedBy: AWS
  rules:
    - pattern: '^arn:aws[a-z-]*:s3[a-z-]*:(:|[a-z0-9-]+:[0-9]{12}):.'
      id: arn
      message: '`{value}` is not the ARN of a bucket'
      help: write it like `arn:aws:s3:::NAME`
      tests:
        - {pass: 'arn:aws:s3:::logs', fail: logs}
        - {pass: 'arn:aws:s3:eu-west-1:123456789012:accesspoint/logs', fail: 's3://logs'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-schedule-type}
spec:
  targets: [{type: aws.Schedule}]
  source: the Amazon EventBridge User Guide (cron and rate expressions)
  refusedBy: AWS
  rules:
    - pattern: '^\s*(cron|rate|at) ?\(.*\)\s*$'
      id: schedule
      message: '`{value}` is not a schedule'
      help: write it like `cron(0 2 * * ? *)` or `rate(5 minutes)`
      tests:
        - {pass: rate(5 minutes), fail: '0 2 * * *'}
        - {pass: 'cron(0 2 * * ? *)'}
        - {pass: 'at(2030-01-02T15:04:05)'}
    - forValues: '^rate\('
      pattern: '(?i)^rate\(\s*0*[1-9][0-9]*\s*(minute|hour|day)s?\s*\)'
      id: schedule
      message: '`{value}` is not a rate'
      help: write a whole number above 0, and `minutes`, `hours` or `days`
      tests: [{pass: rate(1 hour), fail: rate(30 seconds)}, {fail: rate(0 minutes)}, {fail: rate(5m)}]
    - forValues: '^cron\(.*\)$'
      pattern: '^cron\(\s*(\S+\s+){5}\S+\s*\)$'
      id: schedule
      message: '`{value}` does not have six fields'
      help: write the minute, hour, day of the month, month, day of the week and year, like `cron(0 2 * * ? *)`
      tests: [{pass: 'cron(0 2 * * ? *)', fail: cron(0 2 * * *)}]
    - forValues: '^cron\(\s*(\S+\s+){5}\S+\s*\)$'
      pattern: '^cron\(\s*\S+\s+\S+\s+(\?\s+\S+\s+[^?\s]+|[^?\s]+\s+\S+\s+\?)\s'
      id: schedule
      message: '`{value}` needs a `?` in exactly one of its two fields for days'
      help: write `?` for the day of the month (third) or the day of the week (fifth)
      tests:
        - {pass: 'cron(0 2 ? * MON *)', fail: cron(0 2 * * * *)}
        - {pass: 'cron(0 2 1 * ? *)', fail: 'cron(0 2 ? * ? *)'}
    - forValues: '^cron\(\s*(\S+\s+){5}\S+\s*\)$'
      unlike: '^cron\(\s*((\S*[,-])?([6-9][0-9]|[1-9][0-9]{2})|\S+\s+(\S*[,-])?(2[4-9]|[3-9][0-9]))'
      id: schedule
      message: '`{value}` has a minute above 59 or an hour above 23'
      tests: [{pass: 'cron(59 23 31 12 ? *)', fail: 'cron(60 2 * * ? *)'}, {fail: 'cron(0 24 * * ? *)'}]
    - forValues: '^cron\(\s*(\S+\s+){5}\S+\s*\)$'
      unlike: '^cron\(\s*\S+\s+\S+\s+((\S*[,-])?(0|3[2-9]|[4-9][0-9])|\S+\s+(\S*[,-])?(0|1[3-9]|[2-9][0-9]))[\s,-]'
      id: schedule
      message: '`{value}` has a day or a month that no calendar has'
      tests: [{pass: 'cron(0 2 31 12 ? *)', fail: 'cron(0 2 32 * ? *)'}, {fail: 'cron(0 2 1 13 ? *)'}]
    - forValues: '^cron\(\s*(\S+\s+){5}\S+\s*\)$'
      unlike: '^cron\(\s*(\S+\s+){4}(\S*[,-])?[089][\s,-]'
      id: schedule
      message: '`{value}` has a day of the week outside 1 to 7'
      help: Sunday is `1` or `SUN`
      tests: [{pass: 'cron(0 2 ? * 1-7 *)', fail: 'cron(0 2 ? * 0 *)'}, {fail: 'cron(0 2 ? * 1-8 *)'}]
    - forValues: '^at\('
      pattern: '^at\([0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}'
      id: schedule
      message: '`{value}` is not a time to run at'
      help: write it like `at(2030-01-02T15:04:05)`
      tests: [{pass: 'at(2030-01-02T15:04:05)', fail: 'at(2030-01-02 15:04)'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-tags-type}
spec:
  targets: [{type: aws.Tags}]
  source: the guide Tagging AWS Resources (limits and requirements)
  refusedBy: AWS
  rules:
    - keys: true
      length: {max: 128}
      id: tag
      tests:
        - pass: {team: a}
          fail:
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa:
              a
    - path: '*'
      length: {max: 256}
      id: tag
      tests:
        - pass: {k: a}
          fail:
            k: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - keys: true
      unlike: '(?i)^aws:'
      id: tag
      severity: warning
      message: the tag `{value}` has the prefix `aws:`, which is reserved
      help: the provider leaves such a tag out; use another prefix
      tests: [{pass: {team: a}, fail: {'aws:team': a}}]
    - entries: {max: 47}
      id: tag
      severity: warning
      help: most services take 50 tags, and the provider adds three of its own
      tests:
        - pass: {a: b}
          fail:
            {k0: a, k1: a, k2: a, k3: a, k4: a, k5: a, k6: a, k7: a, k8: a, k9: a, k10: a, k11: a, k12: a, k13: a,
             k14: a, k15: a, k16: a, k17: a, k18: a, k19: a, k20: a, k21: a, k22: a, k23: a, k24: a, k25: a, k26: a,
             k27: a, k28: a, k29: a, k30: a, k31: a, k32: a, k33: a, k34: a, k35: a, k36: a, k37: a, k38: a, k39: a,
             k40: a, k41: a, k42: a, k43: a, k44: a, k45: a, k46: a, k47: a}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-every-kind}
spec:
  targets: [{group: '*.aws.*upbound.io', kind: '*', except: ['*.datasync.*', '*.s3.*']}]
  source: the AWS General Reference
  refusedBy: AWS
  rules:
    - {path: region, is: aws.Region}
    - {path: tags, is: aws.Tags}
    # Some kinds take a name or an id in these as well.
    - {paths: [roleArn, executionRoleArn, iamRoleArn, serviceRoleArn], is: aws.RoleArn, forValues: '^arn:'}
    - {path: kmsKeyArn, is: aws.KmsKeyArn, forValues: '^arn:'}
    - {path: snsTopicArn, is: aws.TopicArn, forValues: '^arn:'}
---
# These kinds also manage other stores with S3's API, whose regions have names of their own.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-s3-kinds}
spec:
  targets: [{group: s3.aws.*upbound.io, kind: '*'}]
  source: the AWS General Reference
  refusedBy: AWS
  rules:
    - {path: tags, is: aws.Tags}
    - {path: region, is: aws.Region, forValues: '(?i)^[a-z]{2}[-_ ]?(gov|east|west|north|south|central)'}
    - path: region
      pattern: '^([a-z]{2,4}(-[a-z]+)+-[0-9]+|aws(-[a-z]+)*-global)$'
      exceptValues: '(?i)^[a-z]{2}[-_ ]?(gov|east|west|north|south|central)|^fips-'
      id: region
      severity: warning
      message: '`{value}` is not the name of a region of AWS'
      help: write it like `eu-west-1`, unless the ProviderConfig names another store's endpoint
      tests: [{pass: {region: eu-west-1}, fail: {region: fr-par}}]
---
# DataSync takes longer keys in tags than the other services.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-datasync}
spec:
  targets:
    - {group: datasync.aws.upbound.io, kind: LocationS3}
    - {group: datasync.aws.m.upbound.io, kind: LocationS3}
    - {group: datasync.aws.upbound.io, kind: Task}
    - {group: datasync.aws.m.upbound.io, kind: Task}
  source: the AWS General Reference
  refusedBy: AWS
  rules:
    - {path: region, is: aws.Region}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-plain-tags}
spec:
  targets:
    - {group: acm.aws.*upbound.io, kind: '*'}
    - {group: cloudwatchlogs.aws.*upbound.io, kind: '*'}
    - {group: ecs.aws.*upbound.io, kind: '*'}
    - {group: efs.aws.*upbound.io, kind: '*'}
    - {group: elbv2.aws.*upbound.io, kind: '*'}
    - {group: iam.aws.*upbound.io, kind: '*'}
    - {group: kms.aws.*upbound.io, kind: '*'}
    - {group: lambda.aws.*upbound.io, kind: '*'}
    - {group: rds.aws.*upbound.io, kind: '*'}
    - {group: s3.aws.*upbound.io, kind: '*'}
  source: each service's API reference (Tag)
  refusedBy: AWS
  rules:
    - path: tags
      keys: true
      unlike: '[!-*,;<>?\[-^`{-~]'
      exceptValues: '^aws:'
      id: tag
      message: the tag `{value}` has a character that this service does not take
      help: write letters, digits, spaces and `_.:/=+-@`
      tests: [{pass: {tags: {example.org/team: a}}, fail: {tags: {'team#1': a}}}]
    - path: tags.*
      unlike: '[!-*,;<>?\[-^`{-~]'
      exceptKeys: '^aws:'
      id: tag
      message: '`{value}` has a character that this service does not take in a tag'
      help: write letters, digits, spaces and `_.:/=+-@`
      tests:
        - {pass: {tags: {k: shop web}}, fail: {tags: {k: 'a,b'}}}
        - {fail: {tags: {k: 'R&D'}}}
        - {fail: {tags: {k: '*'}}}
    - path: tags
      entries: {max: 50}
      id: tag
      tests:
        - pass: {tags: {a: b}}
          fail:
            tags:
              {k0: a, k1: a, k2: a, k3: a, k4: a, k5: a, k6: a, k7: a, k8: a, k9: a, k10: a, k11: a, k12: a, k13: a,
               k14: a, k15: a, k16: a, k17: a, k18: a, k19: a, k20: a, k21: a, k22: a, k23: a, k24: a, k25: a, k26: a,
               k27: a, k28: a, k29: a, k30: a, k31: a, k32: a, k33: a, k34: a, k35: a, k36: a, k37: a, k38: a, k39: a,
               k40: a, k41: a, k42: a, k43: a, k44: a, k45: a, k46: a, k47: a, k48: a, k49: a, k50: a}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-tag-count}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: VPC}
    - {group: ec2.aws.m.upbound.io, kind: VPC}
    - {group: ec2.aws.upbound.io, kind: Subnet}
    - {group: ec2.aws.m.upbound.io, kind: Subnet}
    - {group: ec2.aws.upbound.io, kind: SecurityGroup}
    - {group: ec2.aws.m.upbound.io, kind: SecurityGroup}
    - {group: ec2.aws.upbound.io, kind: Instance}
    - {group: ec2.aws.m.upbound.io, kind: Instance}
    - {group: ec2.aws.upbound.io, kind: EBSVolume}
    - {group: ec2.aws.m.upbound.io, kind: EBSVolume}
    - {group: eks.aws.upbound.io, kind: Cluster}
    - {group: eks.aws.m.upbound.io, kind: Cluster}
    - {group: eks.aws.upbound.io, kind: NodeGroup}
    - {group: eks.aws.m.upbound.io, kind: NodeGroup}
    - {group: dynamodb.aws.upbound.io, kind: Table}
    - {group: dynamodb.aws.m.upbound.io, kind: Table}
    - {group: secretsmanager.aws.upbound.io, kind: Secret}
    - {group: secretsmanager.aws.m.upbound.io, kind: Secret}
    - {group: ecr.aws.upbound.io, kind: Repository}
    - {group: ecr.aws.m.upbound.io, kind: Repository}
  source: the guide Tagging AWS Resources (limits and requirements)
  refusedBy: AWS
  rules:
    - path: tags
      entries: {max: 50}
      id: tag
      tests:
        - pass: {tags: {a: b}}
          fail:
            tags:
              {k0: a, k1: a, k2: a, k3: a, k4: a, k5: a, k6: a, k7: a, k8: a, k9: a, k10: a, k11: a, k12: a, k13: a,
               k14: a, k15: a, k16: a, k17: a, k18: a, k19: a, k20: a, k21: a, k22: a, k23: a, k24: a, k25: a, k26: a,
               k27: a, k28: a, k29: a, k30: a, k31: a, k32: a, k33: a, k34: a, k35: a, k36: a, k37: a, k38: a, k39: a,
               k40: a, k41: a, k42: a, k43: a, k44: a, k45: a, k46: a, k47: a, k48: a, k49: a, k50: a}
