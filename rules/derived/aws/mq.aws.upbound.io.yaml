# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: broker.mq.aws.upbound.io}
spec:
  targets:
  - {group: mq.aws.m.upbound.io, kind: Broker}
  - {group: mq.aws.upbound.io, kind: Broker}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_mq_broker
    client: sdk
    fields: [applyImmediately, audit, authenticationStrategy, autoMinorVersionUpgrade, brokerName, configuration, consoleAccess, dataReplicationMode, dataReplicationPrimaryBrokerArn, dayOfWeek, deploymentMode, encryptionOptions, engineType, engineVersion, general, groups, hostInstanceType, hosts, id, kmsKeyId, ldapServerMetadata, logs, maintenanceWindowStartTime, password, publiclyAccessible, region, replicationUser, resourceShareArns, revision, roleBase, roleName, roleSearchMatching, roleSearchSubtree, securityGroups, serviceAccountPassword, serviceAccountUsername, storageType, subnetIds, tags, timeOfDay, timeZone, useAwsOwnedKey, user, userBase, userRoleName, userSearchMatching, userSearchSubtree, username]
  rules:
  - {path: authenticationStrategy, allowed: [CONFIG_MANAGED, LDAP, SIMPLE], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: brokerName, immutable: true, compare: exact, from: code}
  - {path: brokerName, length: {max: 50}, from: validator}
  - {path: brokerName, pattern: '^[0-9A-Za-z_-]+$', from: validator}
  - {path: brokerName, required: true, from: schema}
  - {path: configuration, items: {max: 1}, from: schema}
  - {path: configuration.revision, wholeNumber: true, from: validator}
  - {path: dataReplicationMode, allowed: [CRDR, NONE], mayBeEmpty: false, from: validator}
  - {path: dataReplicationPrimaryBrokerArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataReplicationPrimaryBrokerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: deploymentMode, allowed: [ACTIVE_STANDBY_MULTI_AZ, CLUSTER_MULTI_AZ, SINGLE_INSTANCE], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: deploymentMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: encryptionOptions, immutable: true, severity: warning, from: code}
  - {path: encryptionOptions, items: {max: 1}, from: schema}
  - {path: encryptionOptions.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: engineType, allowed: [ACTIVEMQ, RABBITMQ], ignoreCase: true, from: validator}
  - {path: engineType, immutable: true, compare: exact, from: code}
  - {path: engineType, required: true, from: schema}
  - {path: engineVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: hostInstanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: ldapServerMetadata, items: {max: 1}, from: schema}
  - {path: logs, items: {max: 1}, from: schema}
  - {path: logs.audit, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: maintenanceWindowStartTime, items: {max: 1}, from: schema}
  - {path: maintenanceWindowStartTime.dayOfWeek, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], ignoreCase: true, from: validator}
  - {path: maintenanceWindowStartTime.dayOfWeek, required: true, from: schema}
  - {path: maintenanceWindowStartTime.timeOfDay, required: true, mayBeEmpty: true, from: schema}
  - {path: maintenanceWindowStartTime.timeZone, required: true, mayBeEmpty: true, from: schema}
  - {path: publiclyAccessible, immutable: true, compare: exact, computed: false, from: code}
  - {path: securityGroups, items: {max: 5}, witness: cfn-lint 1.64.0, from: validator}
  - {path: storageType, allowed: [EBS, EFS], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: subnetIds, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: user.groups, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: user.groups, length: {min: 2, max: 100}, from: validator}
  - {path: user.password, required: true, from: schema}
  - {path: user.username, length: {min: 2, max: 100}, from: validator}
  - {path: user.username, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configuration.mq.aws.upbound.io}
spec:
  targets:
  - {group: mq.aws.m.upbound.io, kind: Configuration}
  - {group: mq.aws.upbound.io, kind: Configuration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_mq_configuration
    client: sdk
    fields: [authenticationStrategy, data, description, engineType, engineVersion, name, region, skipDestroy, tags]
  rules:
  - {path: authenticationStrategy, allowed: [CONFIG_MANAGED, LDAP, SIMPLE], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: data, required: true, mayBeEmpty: true, from: schema}
  - {path: engineType, allowed: [ACTIVEMQ, RABBITMQ], ignoreCase: true, from: validator}
  - {path: engineType, immutable: true, compare: exact, from: code}
  - {path: engineType, required: true, from: schema}
  - {path: engineVersion, immutable: true, compare: exact, from: code}
  - {path: engineVersion, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.mq.aws.upbound.io}
spec:
  targets:
  - {group: mq.aws.m.upbound.io, kind: User}
  - {group: mq.aws.upbound.io, kind: User}
  source: terraform-provider-aws 6.46.0
  derived:
    fields: [brokerId, consoleAccess, groups, password, pending, region, replicationUser, username]
  rules: []
