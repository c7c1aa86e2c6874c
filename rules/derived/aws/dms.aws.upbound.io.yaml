# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificate.dms.aws.upbound.io}
spec:
  targets:
  - {group: dms.aws.m.upbound.io, kind: Certificate}
  - {group: dms.aws.upbound.io, kind: Certificate}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dms_certificate
    identifier: certificate_id
    client: sdk
    fields: [certificatePem, certificateWallet, region, tags]
  rules:
  - {exactlyOneOf: [certificatePem, certificateWallet], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: endpoint.dms.aws.upbound.io}
spec:
  targets:
  - {group: dms.aws.m.upbound.io, kind: Endpoint}
  - {group: dms.aws.upbound.io, kind: Endpoint}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dms_endpoint
    identifier: endpoint_id
    client: sdk
    computed: [oracleSettings.authenticationMethod]
    fields: [accessAlternateDirectly, addSupplementalLogging, additionalArchivedLogDestId, afterConnectScript, allowSelectedNestedTables, archivedLogDestId, archivedLogsOnly, asmPassword, asmServer, asmUser, authMechanism, authPassword, authSource, authType, authUserName, authenticationMethod, babelfishDatabaseName, broker, bucketFolder, bucketName, captureDdls, certificateArn, charLengthSemantics, cleanSourceMetadataOnMismatch, convertTimestampWithZoneToUtc, databaseMode, databaseName, ddlArtifactsSchema, directPathNoLog, directPathParallelLoad, docsToInvestigate, elasticsearchSettings, enableHomogenousTablespace, encryptionMode, endpointType, endpointUri, engineName, errorRetryDuration, eventsPollInterval, executeTimeout, extraArchivedLogDestIds, extraConnectionAttributes, extractDocId, failTaskOnLobTruncation, failTasksOnLobTruncation, fullLoadErrorPercentage, heartbeatEnable, heartbeatFrequency, heartbeatSchema, includeControlDetails, includeNullAndEmpty, includePartitionValue, includeTableAlterOperations, includeTransactionDetails, kafkaSettings, kinesisSettings, kmsKeyArn, mapBooleanAsBoolean, mapJsonbAsClob, mapLongVarcharAs, maxFileSize, messageFormat, messageMaxBytes, mongodbSettings, mysqlSettings, nestingLevel, noHexPrefix, numberDatatypeScale, openTransactionWindow, oraclePathPrefix, oracleSettings, parallelAsmReadThreads, parallelLoadThreads, partitionIncludeSchemaTable, password, pauseReplicationTasks, pluginName, port, postgresSettings, readAheadBlocks, readTableSpaceName, redisSettings, redshiftSettings, region, replacePathPrefix, retryInterval, saslMechanism, saslPassword, saslUsername, secretsManagerAccessRoleArn, secretsManagerArn, secretsManagerOracleAsmAccessRoleArn, secretsManagerOracleAsmSecretId, securityDbEncryption, securityDbEncryptionName, securityProtocol, serverName, serverSideEncryptionKmsKeyId, serverTimezone, serviceAccessRole, serviceAccessRoleArn, slotName, spatialDataOptionToGeoJsonFunctionName, sslCaCertificateArn, sslClientCertificateArn, sslClientKeyArn, sslClientKeyPassword, sslMode, sslSecurityProtocol, standbyDelayTime, streamArn, tags, targetDbType, topic, trimSpaceInChar, useAlternateFolderForOnline, useBfile, useDirectPathFullLoad, useLargeIntegerValue, useLogminerReader, useNewMappingType, usePathPrefix, useUpdateLookup, username]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elasticsearchSettings, items: {max: 1}, from: schema}
  - {path: elasticsearchSettings.endpointUri, immutable: true, compare: exact, from: code}
  - {path: elasticsearchSettings.endpointUri, required: true, mayBeEmpty: true, from: schema}
  - {path: elasticsearchSettings.errorRetryDuration, immutable: true, compare: exact, default: 300, from: code}
  - {path: elasticsearchSettings.errorRetryDuration, range: {min: 0}, from: validator}
  - {path: elasticsearchSettings.errorRetryDuration, wholeNumber: true, from: validator}
  - {path: elasticsearchSettings.fullLoadErrorPercentage, immutable: true, compare: exact, default: 10, from: code}
  - {path: elasticsearchSettings.fullLoadErrorPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: elasticsearchSettings.fullLoadErrorPercentage, wholeNumber: true, from: validator}
  - {path: elasticsearchSettings.serviceAccessRoleArn, immutable: true, compare: exact, from: code}
  - {path: elasticsearchSettings.serviceAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elasticsearchSettings.serviceAccessRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: elasticsearchSettings.useNewMappingType, immutable: true, compare: exact, computed: false, from: code}
  - {path: endpointType, allowed: [source, target], from: validator}
  - {path: endpointType, required: true, from: schema}
  - {path: engineName, allowed: [aurora, aurora-postgresql, aurora-postgresql-serverless, aurora-serverless, azure-sql-managed-instance, azuredb, babelfish, db2, db2-zos, dms-transfer, docdb, dynamodb, elasticsearch, kafka, kinesis, mariadb, mongodb, mysql, neptune, opensearch, oracle, postgres, redis, redshift, redshift-serverless, sqlserver, sybase], from: validator}
  - {path: engineName, required: true, from: schema}
  - {path: kafkaSettings, items: {max: 1}, from: schema}
  - {path: kafkaSettings.broker, required: true, from: schema}
  - {path: kafkaSettings.messageFormat, allowed: [json, json-unformatted], mayBeEmpty: false, from: validator}
  - {path: kafkaSettings.messageMaxBytes, wholeNumber: true, from: validator}
  - {path: kafkaSettings.saslMechanism, allowed: [plain, scram-sha-512], mayBeEmpty: false, from: validator}
  - {path: kafkaSettings.securityProtocol, allowed: [plaintext, sasl-ssl, ssl-authentication, ssl-encryption], mayBeEmpty: false, from: validator}
  - {path: kafkaSettings.sslCaCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kafkaSettings.sslClientCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kafkaSettings.sslClientKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kinesisSettings, items: {max: 1}, from: schema}
  - {path: kinesisSettings.messageFormat, allowed: [json, json-unformatted], mayBeEmpty: false, from: validator}
  - {path: kinesisSettings.messageFormat, immutable: true, compare: exact, computed: false, from: code}
  - {path: kinesisSettings.serviceAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kinesisSettings.streamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: mongodbSettings, items: {max: 1}, from: schema}
  - {path: mongodbSettings.authMechanism, allowed: [default, mongodb-cr, scram-sha-1], mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: mongodbSettings.authType, allowed: ['no', password], mayBeEmpty: false, from: validator}
  - {path: mongodbSettings.nestingLevel, allowed: [none, one], mayBeEmpty: false, from: validator}
  - {path: mysqlSettings, items: {max: 1}, from: schema}
  - {path: mysqlSettings.authenticationMethod, allowed: [iam, password], mayBeEmpty: false, from: validator}
  - {path: mysqlSettings.eventsPollInterval, wholeNumber: true, from: validator}
  - {path: mysqlSettings.executeTimeout, wholeNumber: true, from: validator}
  - {path: mysqlSettings.maxFileSize, wholeNumber: true, from: validator}
  - {path: mysqlSettings.parallelLoadThreads, wholeNumber: true, from: validator}
  - {path: mysqlSettings.serviceAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: mysqlSettings.targetDbType, allowed: [multiple-databases, specific-database], mayBeEmpty: false, from: validator}
  - {path: oracleSettings, items: {max: 1}, from: schema}
  - {path: oracleSettings.additionalArchivedLogDestId, wholeNumber: true, from: validator}
  - {path: oracleSettings.archivedLogDestId, wholeNumber: true, from: validator}
  - {path: oracleSettings.authenticationMethod, allowed: [kerberos, password], mayBeEmpty: false, from: validator}
  - {path: oracleSettings.authenticationMethod, forbids: [$.spec.forProvider.secretsManagerAccessRoleArn], from: validator}
  - {path: oracleSettings.authenticationMethod, forbids: [$.spec.forProvider.secretsManagerArn], from: validator}
  - {path: oracleSettings.charLengthSemantics, allowed: [byte, char, default], mayBeEmpty: false, from: validator}
  - {path: oracleSettings.extraArchivedLogDestIds, wholeNumber: true, from: validator}
  - {path: oracleSettings.numberDatatypeScale, wholeNumber: true, from: validator}
  - {path: oracleSettings.openTransactionWindow, wholeNumber: true, from: validator}
  - {path: oracleSettings.parallelAsmReadThreads, wholeNumber: true, from: validator}
  - {path: oracleSettings.readAheadBlocks, wholeNumber: true, from: validator}
  - {path: oracleSettings.retryInterval, wholeNumber: true, from: validator}
  - {path: oracleSettings.secretsManagerOracleAsmAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: oracleSettings.standbyDelayTime, wholeNumber: true, from: validator}
  - {path: password, forbids: [secretsManagerAccessRoleArn], from: validator}
  - {path: password, forbids: [secretsManagerArn], from: validator}
  - {path: port, forbids: [secretsManagerAccessRoleArn], from: validator}
  - {path: port, forbids: [secretsManagerArn], from: validator}
  - {path: port, wholeNumber: true, from: validator}
  - {path: postgresSettings, items: {max: 1}, from: schema}
  - {path: postgresSettings.authenticationMethod, allowed: [iam, password], mayBeEmpty: false, from: validator}
  - {path: postgresSettings.databaseMode, allowed: [babelfish, default], mayBeEmpty: false, from: validator}
  - {path: postgresSettings.executeTimeout, wholeNumber: true, from: validator}
  - {path: postgresSettings.heartbeatFrequency, wholeNumber: true, from: validator}
  - {path: postgresSettings.mapLongVarcharAs, allowed: [clob, nclob, wstring], mayBeEmpty: false, from: validator}
  - {path: postgresSettings.maxFileSize, wholeNumber: true, from: validator}
  - {path: postgresSettings.pluginName, allowed: [no-preference, pglogical, test-decoding], mayBeEmpty: false, from: validator}
  - {path: postgresSettings.serviceAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: redisSettings, items: {max: 1}, from: schema}
  - {path: redisSettings.authType, allowed: [auth-role, auth-token, none], from: validator}
  - {path: redisSettings.authType, required: true, from: schema}
  - {path: redisSettings.port, range: {min: 0}, from: validator}
  - {path: redisSettings.port, required: true, doubt: zero-value, from: schema}
  - {path: redisSettings.port, wholeNumber: true, from: validator}
  - {path: redisSettings.serverName, required: true, mayBeEmpty: true, from: schema}
  - {path: redisSettings.sslSecurityProtocol, allowed: [plaintext, ssl-encryption], mayBeEmpty: false, from: validator}
  - {path: redshiftSettings, items: {max: 1}, from: schema}
  - {path: redshiftSettings.encryptionMode, allowed: [SSE_KMS, SSE_S3], mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: redshiftSettings.serviceAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: secretsManagerAccessRoleArn, forbids: [username], from: validator}
  - {path: secretsManagerAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: secretsManagerAccessRoleArn, requires: [secretsManagerArn], from: validator}
  - {path: secretsManagerArn, forbids: [username], from: validator}
  - {path: secretsManagerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: secretsManagerArn, requires: [secretsManagerAccessRoleArn], from: validator}
  - {path: serverName, forbids: [secretsManagerAccessRoleArn], from: validator}
  - {path: serverName, forbids: [secretsManagerArn], from: validator}
  - {path: sslMode, allowed: [none, require, verify-ca, verify-full], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventsubscription.dms.aws.upbound.io}
spec:
  targets:
  - {group: dms.aws.m.upbound.io, kind: EventSubscription}
  - {group: dms.aws.upbound.io, kind: EventSubscription}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dms_event_subscription
    identifier: name
    client: sdk
    fields: [enabled, eventCategories, region, snsTopicArn, sourceIds, sourceType, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: eventCategories, required: true, mayBeEmpty: true, from: schema}
  - {path: snsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snsTopicArn, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: sourceType, allowed: [replication-instance, replication-task], from: validator}
  - {path: sourceType, immutable: true, compare: exact, from: code}
  - {path: sourceType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: replicationinstance.dms.aws.upbound.io}
spec:
  targets:
  - {group: dms.aws.m.upbound.io, kind: ReplicationInstance}
  - {group: dms.aws.upbound.io, kind: ReplicationInstance}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dms_replication_instance
    identifier: replication_instance_id
    client: sdk
    fields: [allocatedStorage, allowMajorVersionUpgrade, applyImmediately, autoMinorVersionUpgrade, availabilityZone, dnsNameServers, engineVersion, kerberosAuthenticationSettings, keyCacheSecretIamArn, keyCacheSecretId, kmsKeyArn, krb5FileContents, multiAz, networkType, preferredMaintenanceWindow, publiclyAccessible, region, replicationInstanceClass, replicationSubnetGroupId, tags, vpcSecurityGroupIds]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: allocatedStorage, range: {min: 5, max: 6144}, from: validator}
  - {path: allocatedStorage, wholeNumber: true, from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: dnsNameServers, immutable: true, compare: exact, computed: false, from: code}
  - {path: kerberosAuthenticationSettings, items: {max: 1}, from: schema}
  - {path: kerberosAuthenticationSettings.keyCacheSecretIamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kerberosAuthenticationSettings.keyCacheSecretIamArn, required: true, mayBeEmpty: true, from: schema}
  - {path: kerberosAuthenticationSettings.keyCacheSecretId, required: true, mayBeEmpty: true, from: schema}
  - {path: kerberosAuthenticationSettings.krb5FileContents, required: true, mayBeEmpty: true, from: schema}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: networkType, allowed: [DUAL, IPV4], mayBeEmpty: false, from: validator}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: publiclyAccessible, immutable: true, compare: exact, computed: true, from: code}
  - {path: replicationInstanceClass, length: {max: 30}, witness: botocore 1.45.8, from: model}
  - {path: replicationInstanceClass, required: true, mayBeEmpty: true, from: schema}
  - {path: replicationSubnetGroupId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: replicationsubnetgroup.dms.aws.upbound.io}
spec:
  targets:
  - {group: dms.aws.m.upbound.io, kind: ReplicationSubnetGroup}
  - {group: dms.aws.upbound.io, kind: ReplicationSubnetGroup}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dms_replication_subnet_group
    identifier: replication_subnet_group_id
    client: sdk
    fields: [region, replicationSubnetGroupDescription, subnetIds, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9 ._-]+$', from: trial}
  - {path: replicationSubnetGroupDescription, required: true, mayBeEmpty: true, from: schema}
  - {path: subnetIds, items: {min: 2}, from: validator}
  - {path: subnetIds, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: replicationtask.dms.aws.upbound.io}
spec:
  targets:
  - {group: dms.aws.m.upbound.io, kind: ReplicationTask}
  - {group: dms.aws.upbound.io, kind: ReplicationTask}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dms_replication_task
    identifier: replication_task_id
    client: sdk
    computed: [cdcStartPosition]
    fields: [cdcStartPosition, cdcStartTime, migrationType, region, replicationInstanceArn, replicationTaskSettings, resourceIdentifier, sourceEndpointArn, startReplicationTask, tableMappings, tags, targetEndpointArn]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: cdcStartPosition, forbids: [cdcStartTime], from: validator}
  - {path: cdcStartTime, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: migrationType, allowed: [cdc, full-load, full-load-and-cdc], from: validator}
  - {path: migrationType, required: true, from: schema}
  - {path: replicationInstanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: replicationInstanceArn, required: true, mayBeEmpty: true, from: schema}
  - {path: replicationTaskSettings, format: json, mayBeEmpty: false, from: validator}
  - {path: resourceIdentifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceIdentifier, length: {max: 31}, mayBeEmpty: false, from: validator}
  - {path: resourceIdentifier, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: sourceEndpointArn, immutable: true, compare: exact, from: code}
  - {path: sourceEndpointArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceEndpointArn, required: true, mayBeEmpty: true, from: schema}
  - {path: tableMappings, format: json, from: validator}
  - {path: tableMappings, required: true, mayBeEmpty: true, from: schema}
  - {path: targetEndpointArn, immutable: true, compare: exact, from: code}
  - {path: targetEndpointArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: targetEndpointArn, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: s3endpoint.dms.aws.upbound.io}
spec:
  targets:
  - {group: dms.aws.m.upbound.io, kind: S3Endpoint}
  - {group: dms.aws.upbound.io, kind: S3Endpoint}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dms_s3_endpoint
    identifier: endpoint_id
    client: sdk
    fields: [addColumnName, addTrailingPaddingCharacter, bucketFolder, bucketName, cannedAclForObjects, cdcInsertsAndUpdates, cdcInsertsOnly, cdcMaxBatchInterval, cdcMinFileSize, cdcPath, certificateArn, compressionType, csvDelimiter, csvNoSupValue, csvNullValue, csvRowDelimiter, dataFormat, dataPageSize, datePartitionDelimiter, datePartitionEnabled, datePartitionSequence, datePartitionTimezone, detachTargetOnLobLookupFailureParquet, dictPageSizeLimit, enableStatistics, encodingType, encryptionMode, endpointType, expectedBucketOwner, externalTableDefinition, glueCatalogGeneration, ignoreHeaderRows, includeOpForFullLoad, kmsKeyArn, maxFileSize, parquetTimestampInMillisecond, parquetVersion, preserveTransactions, region, rfc4180, rowGroupLength, serverSideEncryptionKmsKeyId, serviceAccessRoleArn, sslMode, tags, timestampColumnName, useCsvNoSupValue, useTaskStartTimeForFullLoadTimestamp]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: cannedAclForObjects, allowed: [authenticated-read, aws-exec-read, bucket-owner-full-control, bucket-owner-read, none, private, public-read, public-read-write], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: cdcMaxBatchInterval, range: {min: 0}, from: validator}
  - {path: cdcMaxBatchInterval, wholeNumber: true, from: validator}
  - {path: cdcMinFileSize, range: {min: 0}, from: validator}
  - {path: cdcMinFileSize, wholeNumber: true, from: validator}
  - {path: certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: compressionType, allowed: [gzip, none], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: dataFormat, allowed: [csv, parquet], mayBeEmpty: false, from: validator}
  - {path: dataPageSize, range: {min: 0}, from: validator}
  - {path: dataPageSize, wholeNumber: true, from: validator}
  - {path: datePartitionDelimiter, allowed: [DASH, NONE, SLASH, UNDERSCORE], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: datePartitionSequence, allowed: [DDMMYYYY, MMYYYYDD, YYYYMM, YYYYMMDD, YYYYMMDDHH], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: dictPageSizeLimit, range: {min: 0}, from: validator}
  - {path: dictPageSizeLimit, wholeNumber: true, from: validator}
  - {path: encodingType, allowed: [plain, plain-dictionary, rle-dictionary], mayBeEmpty: false, from: validator}
  - {path: encryptionMode, allowed: [SSE_KMS, SSE_S3], mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: endpointType, allowed: [source, target], from: validator}
  - {path: endpointType, required: true, from: schema}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: externalTableDefinition, format: json, from: validator}
  - {path: ignoreHeaderRows, allowed: [0, 1], from: validator}
  - {path: ignoreHeaderRows, immutable: true, compare: exact, computed: false, from: code}
  - {path: ignoreHeaderRows, wholeNumber: true, from: validator}
  - {path: kmsKeyArn, immutable: true, computed: true, severity: warning, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: maxFileSize, range: {min: 1, max: 1048576}, from: validator}
  - {path: maxFileSize, wholeNumber: true, from: validator}
  - {path: parquetVersion, allowed: [parquet-1-0, parquet-2-0], mayBeEmpty: false, from: validator}
  - {path: rowGroupLength, range: {min: 0}, from: validator}
  - {path: rowGroupLength, wholeNumber: true, from: validator}
  - {path: serverSideEncryptionKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceAccessRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: sslMode, allowed: [none, require, verify-ca, verify-full], mayBeEmpty: false, from: validator}
