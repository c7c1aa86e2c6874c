# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dms-certificate}
spec:
  targets:
  - {pulumi: 'aws:dms:Certificate'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dms_certificate
    client: cli
    fields: [certificateId, certificatePem, certificateWallet, region, tags]
  rules:
  - {exactlyOneOf: [certificatePem, certificateWallet], from: validator}
  - {path: certificateId, immutable: true, compare: exact, from: code}
  - {path: certificateId, length: {max: 255}, from: validator}
  - {path: certificateId, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: certificatePem, immutable: true, compare: exact, computed: false, from: code}
  - {path: certificateWallet, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dms-endpoint}
spec:
  targets:
  - {pulumi: 'aws:dms:Endpoint'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dms_endpoint
    client: cli
    fields: [accessAlternateDirectly, addSupplementalLogging, additionalArchivedLogDestId, afterConnectScript, allowSelectedNestedTables, archivedLogDestId, archivedLogsOnly, asmPassword, asmServer, asmUser, authMechanism, authPassword, authSource, authType, authUserName, authenticationMethod, babelfishDatabaseName, broker, bucketFolder, bucketName, captureDdls, certificateArn, charLengthSemantics, cleanSourceMetadataOnMismatch, convertTimestampWithZoneToUtc, databaseMode, databaseName, ddlArtifactsSchema, directPathNoLog, directPathParallelLoad, docsToInvestigate, elasticsearchSettings, enableHomogenousTablespace, encryptionMode, endpointId, endpointType, endpointUri, engineName, errorRetryDuration, eventsPollInterval, executeTimeout, extraArchivedLogDestIds, extraConnectionAttributes, extractDocId, failTaskOnLobTruncation, failTasksOnLobTruncation, fullLoadErrorPercentage, heartbeatEnable, heartbeatFrequency, heartbeatSchema, includeControlDetails, includeNullAndEmpty, includePartitionValue, includeTableAlterOperations, includeTransactionDetails, kafkaSettings, kinesisSettings, kmsKeyArn, mapBooleanAsBoolean, mapJsonbAsClob, mapLongVarcharAs, maxFileSize, messageFormat, messageMaxBytes, mongodbSettings, mysqlSettings, nestingLevel, noHexPrefix, numberDatatypeScale, openTransactionWindow, oraclePathPrefix, oracleSettings, parallelAsmReadThreads, parallelLoadThreads, partitionIncludeSchemaTable, password, pauseReplicationTasks, pluginName, port, postgresSettings, readAheadBlocks, readTableSpaceName, redisSettings, redshiftSettings, region, replacePathPrefix, retryInterval, saslMechanism, saslPassword, saslUsername, secretsManagerAccessRoleArn, secretsManagerArn, secretsManagerOracleAsmAccessRoleArn, secretsManagerOracleAsmSecretId, securityDbEncryption, securityDbEncryptionName, securityProtocol, serverName, serverSideEncryptionKmsKeyId, serverTimezone, serviceAccessRole, serviceAccessRoleArn, slotName, spatialDataOptionToGeoJsonFunctionName, sslCaCertificateArn, sslClientCertificateArn, sslClientKeyArn, sslClientKeyPassword, sslMode, sslSecurityProtocol, standbyDelayTime, streamArn, tags, targetDbType, topic, trimSpaceInChar, useAlternateFolderForOnline, useBfile, useDirectPathFullLoad, useLargeIntegerValue, useLogminerReader, useNewMappingType, usePathPrefix, useUpdateLookup, username]
  rules:
  - {path: certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elasticsearchSettings.endpointUri, immutable: true, compare: exact, from: code}
  - {path: elasticsearchSettings.errorRetryDuration, immutable: true, compare: exact, default: 300, from: code}
  - {path: elasticsearchSettings.errorRetryDuration, range: {min: 0}, from: validator}
  - {path: elasticsearchSettings.fullLoadErrorPercentage, immutable: true, compare: exact, default: 10, from: code}
  - {path: elasticsearchSettings.fullLoadErrorPercentage, range: {min: 0, max: 100}, mayRise: false, from: validator}
  - {path: elasticsearchSettings.serviceAccessRoleArn, immutable: true, compare: exact, from: code}
  - {path: elasticsearchSettings.serviceAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elasticsearchSettings.useNewMappingType, immutable: true, compare: exact, computed: false, from: code}
  - {path: endpointId, immutable: true, compare: exact, from: code}
  - {path: endpointId, length: {min: 2, max: 255}, from: validator}
  - {path: endpointId, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: endpointType, allowed: [source, target], from: validator}
  - {path: engineName, allowed: [aurora, aurora-postgresql, aurora-postgresql-serverless, aurora-serverless, azure-sql-managed-instance, azuredb, babelfish, db2, db2-zos, dms-transfer, docdb, dynamodb, elasticsearch, kafka, kinesis, mariadb, mongodb, mysql, neptune, opensearch, oracle, postgres, redis, redshift, redshift-serverless, sqlserver, sybase], from: validator}
  - {path: kafkaSettings.messageFormat, allowed: [json, json-unformatted], mayBeEmpty: false, from: validator}
  - {path: kafkaSettings.saslMechanism, allowed: [plain, scram-sha-512], mayBeEmpty: false, from: validator}
  - {path: kafkaSettings.securityProtocol, allowed: [plaintext, sasl-ssl, ssl-authentication, ssl-encryption], mayBeEmpty: false, from: validator}
  - {path: kafkaSettings.sslCaCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kafkaSettings.sslClientCertificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kafkaSettings.sslClientKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kinesisSettings.messageFormat, allowed: [json, json-unformatted], mayBeEmpty: false, from: validator}
  - {path: kinesisSettings.messageFormat, immutable: true, compare: exact, computed: false, from: code}
  - {path: kinesisSettings.serviceAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kinesisSettings.streamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: mongodbSettings.authMechanism, allowed: [default, mongodb-cr, scram-sha-1], mayBeEmpty: false, from: validator}
  - {path: mongodbSettings.authType, allowed: ['no', password], mayBeEmpty: false, from: validator}
  - {path: mongodbSettings.nestingLevel, allowed: [none, one], mayBeEmpty: false, from: validator}
  - {path: mysqlSettings.authenticationMethod, allowed: [iam, password], mayBeEmpty: false, from: validator}
  - {path: mysqlSettings.serviceAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: mysqlSettings.targetDbType, allowed: [multiple-databases, specific-database], mayBeEmpty: false, from: validator}
  - {path: oracleSettings.authenticationMethod, allowed: [kerberos, password], mayBeEmpty: false, from: validator}
  - {path: oracleSettings.authenticationMethod, forbids: [$.spec.forProvider.secretsManagerAccessRoleArn], from: validator}
  - {path: oracleSettings.authenticationMethod, forbids: [$.spec.forProvider.secretsManagerArn], from: validator}
  - {path: oracleSettings.charLengthSemantics, allowed: [byte, char, default], mayBeEmpty: false, from: validator}
  - {path: oracleSettings.secretsManagerOracleAsmAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: password, forbids: [secretsManagerAccessRoleArn], from: validator}
  - {path: password, forbids: [secretsManagerArn], from: validator}
  - {path: port, forbids: [secretsManagerAccessRoleArn], from: validator}
  - {path: port, forbids: [secretsManagerArn], from: validator}
  - {path: postgresSettings.authenticationMethod, allowed: [iam, password], mayBeEmpty: false, from: validator}
  - {path: postgresSettings.databaseMode, allowed: [babelfish, default], mayBeEmpty: false, from: validator}
  - {path: postgresSettings.mapLongVarcharAs, allowed: [clob, nclob, wstring], mayBeEmpty: false, from: validator}
  - {path: postgresSettings.pluginName, allowed: [no-preference, pglogical, test-decoding], mayBeEmpty: false, from: validator}
  - {path: postgresSettings.serviceAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: redisSettings.authType, allowed: [auth-role, auth-token, none], from: validator}
  - {path: redisSettings.port, range: {min: 0}, from: validator}
  - {path: redisSettings.sslSecurityProtocol, allowed: [plaintext, ssl-encryption], mayBeEmpty: false, from: validator}
  - {path: redshiftSettings.encryptionMode, allowed: [SSE_KMS, SSE_S3], mayBeEmpty: false, from: validator}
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
metadata: {name: pulumi-aws-dms-eventsubscription}
spec:
  targets:
  - {pulumi: 'aws:dms:EventSubscription'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dms_event_subscription
    client: cli
    fields: [enabled, eventCategories, name, region, snsTopicArn, sourceIds, sourceType, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: snsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: sourceType, allowed: [replication-instance, replication-task], from: validator}
  - {path: sourceType, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dms-replicationconfig}
spec:
  targets:
  - {pulumi: 'aws:dms:ReplicationConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dms_replication_config
    client: cli
    fields: [availabilityZone, computeConfig, dnsNameServers, kmsKeyId, maxCapacityUnits, minCapacityUnits, multiAz, preferredMaintenanceWindow, region, replicationConfigIdentifier, replicationSettings, replicationSubnetGroupId, replicationType, resourceIdentifier, sourceEndpointArn, startReplication, supplementalSettings, tableMappings, tags, targetEndpointArn, vpcSecurityGroupIds]
  rules:
  - {path: computeConfig.availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: computeConfig.kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: computeConfig.kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: computeConfig.preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: computeConfig.replicationSubnetGroupId, immutable: true, compare: exact, from: code}
  - {path: computeConfig.replicationSubnetGroupId, length: {max: 255}, from: validator}
  - {path: computeConfig.replicationSubnetGroupId, pattern: '^[a-zA-Z0-9 ._-]+$', from: trial}
  - {path: replicationConfigIdentifier, immutable: true, compare: exact, from: code}
  - {path: replicationSettings, format: json, mayBeEmpty: false, from: validator}
  - {path: replicationType, allowed: [cdc, full-load, full-load-and-cdc], from: validator}
  - {path: resourceIdentifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: sourceEndpointArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: supplementalSettings, format: json, from: validator}
  - {path: tableMappings, format: json, from: validator}
  - {path: tags, entries: {max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: targetEndpointArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dms-replicationinstance}
spec:
  targets:
  - {pulumi: 'aws:dms:ReplicationInstance'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_dms_replication_instance
    client: cli
    fields: [allocatedStorage, allowMajorVersionUpgrade, applyImmediately, autoMinorVersionUpgrade, availabilityZone, dnsNameServers, engineVersion, kerberosAuthenticationSettings, keyCacheSecretIamArn, keyCacheSecretId, kmsKeyArn, krb5FileContents, multiAz, networkType, preferredMaintenanceWindow, publiclyAccessible, region, replicationInstanceClass, replicationInstanceId, replicationSubnetGroupId, tags, vpcSecurityGroupIds]
  rules:
  - {path: allocatedStorage, range: {min: 5, max: 6144}, from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: dnsNameServers, immutable: true, compare: exact, computed: false, from: code}
  - {path: kerberosAuthenticationSettings.keyCacheSecretIamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKeyArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: networkType, allowed: [DUAL, IPV4], mayBeEmpty: false, from: validator}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: publiclyAccessible, immutable: true, compare: exact, computed: true, from: code}
  - {path: replicationInstanceClass, length: {max: 30}, witness: botocore 1.45.8, from: model}
  - {path: replicationInstanceId, immutable: true, compare: exact, from: code}
  - {path: replicationInstanceId, length: {min: 2, max: 63}, from: validator}
  - {path: replicationInstanceId, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: replicationSubnetGroupId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dms-replicationsubnetgroup}
spec:
  targets:
  - {pulumi: 'aws:dms:ReplicationSubnetGroup'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dms_replication_subnet_group
    client: cli
    fields: [region, replicationSubnetGroupDescription, replicationSubnetGroupId, subnetIds, tags]
  rules:
  - {path: replicationSubnetGroupId, immutable: true, compare: exact, from: code}
  - {path: replicationSubnetGroupId, length: {max: 255}, from: validator}
  - {path: replicationSubnetGroupId, pattern: '^[a-zA-Z0-9 ._-]+$', from: trial}
  - {path: subnetIds, items: {min: 2}, from: validator}
  - {path: subnetIds, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dms-replicationtask}
spec:
  targets:
  - {pulumi: 'aws:dms:ReplicationTask'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dms_replication_task
    client: cli
    fields: [cdcStartPosition, cdcStartTime, migrationType, region, replicationInstanceArn, replicationTaskId, replicationTaskSettings, resourceIdentifier, sourceEndpointArn, startReplicationTask, tableMappings, tags, targetEndpointArn]
  rules:
  - {path: cdcStartPosition, forbids: [cdcStartTime], from: validator}
  - {path: cdcStartTime, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: migrationType, allowed: [cdc, full-load, full-load-and-cdc], from: validator}
  - {path: replicationInstanceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: replicationTaskId, immutable: true, compare: exact, from: code}
  - {path: replicationTaskId, length: {min: 2, max: 255}, from: validator}
  - {path: replicationTaskId, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: replicationTaskSettings, format: json, mayBeEmpty: false, from: validator}
  - {path: resourceIdentifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceIdentifier, length: {max: 31}, mayBeEmpty: false, from: validator}
  - {path: resourceIdentifier, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: sourceEndpointArn, immutable: true, compare: exact, from: code}
  - {path: sourceEndpointArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tableMappings, format: json, from: validator}
  - {path: targetEndpointArn, immutable: true, compare: exact, from: code}
  - {path: targetEndpointArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-dms-s3endpoint}
spec:
  targets:
  - {pulumi: 'aws:dms:S3Endpoint'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_dms_s3_endpoint
    client: cli
    fields: [addColumnName, addTrailingPaddingCharacter, bucketFolder, bucketName, cannedAclForObjects, cdcInsertsAndUpdates, cdcInsertsOnly, cdcMaxBatchInterval, cdcMinFileSize, cdcPath, certificateArn, compressionType, csvDelimiter, csvNoSupValue, csvNullValue, csvRowDelimiter, dataFormat, dataPageSize, datePartitionDelimiter, datePartitionEnabled, datePartitionSequence, datePartitionTimezone, detachTargetOnLobLookupFailureParquet, dictPageSizeLimit, enableStatistics, encodingType, encryptionMode, endpointId, endpointType, expectedBucketOwner, externalTableDefinition, glueCatalogGeneration, ignoreHeaderRows, includeOpForFullLoad, kmsKeyArn, maxFileSize, parquetTimestampInMillisecond, parquetVersion, preserveTransactions, region, rfc4180, rowGroupLength, serverSideEncryptionKmsKeyId, serviceAccessRoleArn, sslMode, tags, timestampColumnName, useCsvNoSupValue, useTaskStartTimeForFullLoadTimestamp]
  rules:
  - {path: cannedAclForObjects, allowed: [authenticated-read, aws-exec-read, bucket-owner-full-control, bucket-owner-read, none, private, public-read, public-read-write], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: cdcMaxBatchInterval, range: {min: 0}, from: validator}
  - {path: cdcMinFileSize, range: {min: 0}, from: validator}
  - {path: certificateArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: compressionType, allowed: [gzip, none], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: dataFormat, allowed: [csv, parquet], mayBeEmpty: false, from: validator}
  - {path: dataPageSize, range: {min: 0}, from: validator}
  - {path: datePartitionDelimiter, allowed: [DASH, NONE, SLASH, UNDERSCORE], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: datePartitionSequence, allowed: [DDMMYYYY, MMYYYYDD, YYYYMM, YYYYMMDD, YYYYMMDDHH], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: dictPageSizeLimit, range: {min: 0}, from: validator}
  - {path: encodingType, allowed: [plain, plain-dictionary, rle-dictionary], mayBeEmpty: false, from: validator}
  - {path: encryptionMode, allowed: [SSE_KMS, SSE_S3], mayBeEmpty: false, from: validator}
  - {path: endpointId, immutable: true, compare: exact, from: code}
  - {path: endpointId, length: {min: 2, max: 255}, from: validator}
  - {path: endpointId, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: endpointType, allowed: [source, target], from: validator}
  - {path: expectedBucketOwner, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: externalTableDefinition, format: json, from: validator}
  - {path: ignoreHeaderRows, allowed: [0, 1], from: validator}
  - {path: ignoreHeaderRows, immutable: true, compare: exact, computed: false, from: code}
  - {path: kmsKeyArn, immutable: true, computed: true, severity: warning, from: code}
  - {path: kmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: maxFileSize, range: {min: 1, max: 1048576}, from: validator}
  - {path: parquetVersion, allowed: [parquet-1-0, parquet-2-0], mayBeEmpty: false, from: validator}
  - {path: rowGroupLength, range: {min: 0}, from: validator}
  - {path: serverSideEncryptionKmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serviceAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sslMode, allowed: [none, require, verify-ca, verify-full], mayBeEmpty: false, from: validator}
