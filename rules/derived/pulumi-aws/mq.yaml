# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-mq-broker}
spec:
  targets:
  - {pulumi: 'aws:mq:Broker'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_mq_broker
    client: cli
    fields: [applyImmediately, authenticationStrategy, autoMinorVersionUpgrade, brokerName, configuration, consoleAccess, dataReplicationMode, dataReplicationPrimaryBrokerArn, dayOfWeek, deploymentMode, encryptionOptions, engineType, engineVersion, general, groups, hostInstanceType, hosts, id, kmsKeyId, ldapServerMetadata, logs, maintenanceWindowStartTime, password, publiclyAccessible, region, replicationUser, revision, roleBase, roleName, roleSearchMatching, roleSearchSubtree, securityGroups, serviceAccountPassword, serviceAccountUsername, storageType, subnetIds, tags, timeOfDay, timeZone, useAwsOwnedKey, userBase, userRoleName, userSearchMatching, userSearchSubtree, username, users]
  rules:
  - {path: authenticationStrategy, allowed: [CONFIG_MANAGED, LDAP, SIMPLE], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: brokerName, immutable: true, compare: exact, from: code}
  - {path: brokerName, length: {max: 50}, from: validator}
  - {path: brokerName, pattern: '^[0-9A-Za-z_-]+$', mayBeEmpty: false, from: validator}
  - {path: dataReplicationMode, allowed: [CRDR, NONE], mayBeEmpty: false, from: validator}
  - {path: dataReplicationPrimaryBrokerArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataReplicationPrimaryBrokerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: deploymentMode, allowed: [ACTIVE_STANDBY_MULTI_AZ, CLUSTER_MULTI_AZ, SINGLE_INSTANCE], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: deploymentMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: encryptionOptions, immutable: true, severity: warning, from: code}
  - {path: encryptionOptions.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: engineType, allowed: [ACTIVEMQ, RABBITMQ], ignoreCase: true, from: validator}
  - {path: engineType, immutable: true, compare: exact, from: code}
  - {path: maintenanceWindowStartTime.dayOfWeek, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], ignoreCase: true, from: validator}
  - {path: publiclyAccessible, immutable: true, compare: exact, computed: false, from: code}
  - {path: securityGroups, items: {max: 5}, witness: cfn-lint 1.64.0, from: validator}
  - {path: storageType, allowed: [EBS, EFS], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: subnetIds, immutable: true, compare: exact, listType: set, computed: true, from: code}
  - {path: users.groups, items: {max: 20}, witness: cfn-lint 1.64.0, from: validator}
  - {path: users.groups, length: {min: 2, max: 100}, from: validator}
  - {path: users.password, length: {min: 12, max: 250}, from: validator}
  - {path: users.password, pattern: '^[^,]+$', from: trial}
  - {path: users.username, length: {min: 2, max: 100}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-mq-configuration}
spec:
  targets:
  - {pulumi: 'aws:mq:Configuration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_mq_configuration
    client: cli
    fields: [authenticationStrategy, data, description, engineType, engineVersion, name, region, skipDestroy, tags]
  rules:
  - {path: authenticationStrategy, allowed: [CONFIG_MANAGED, LDAP, SIMPLE], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: engineType, allowed: [ACTIVEMQ, RABBITMQ], ignoreCase: true, from: validator}
  - {path: engineType, immutable: true, compare: exact, from: code}
  - {path: engineVersion, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
