# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: clickhousecluster.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: ClickhouseCluster}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: ClickhouseCluster}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_clickhouse_cluster
    client: cli
    fields: [access, addHttpCorsHeader, adminPassword, age, allowDdl, allowIntrospectionFunctions, allowRemoteFsZeroCopyReplication, allowSuspiciousLowCardinalityTypes, anyJoinDistinctRightTableKeys, assignPublicIp, asyncInsert, asyncInsertBusyTimeout, asyncInsertMaxDataSize, asyncInsertStaleTimeout, asyncInsertThreads, asynchronousInsertLogEnabled, asynchronousInsertLogRetentionSize, asynchronousInsertLogRetentionTime, asynchronousMetricLogEnabled, asynchronousMetricLogRetentionSize, asynchronousMetricLogRetentionTime, autoOffsetReset, backgroundBufferFlushSchedulePoolSize, backgroundCommonPoolSize, backgroundDistributedSchedulePoolSize, backgroundFetchesPoolSize, backgroundMergesMutationsConcurrencyRatio, backgroundMessageBrokerSchedulePoolSize, backgroundMovePoolSize, backgroundPoolSize, backgroundSchedulePoolSize, backupRetainPeriodDays, backupWindowStart, cancelHttpReadonlyQueriesOnClientClose, checkSampleColumnIsCorrect, cleanupDelayPeriod, clickhouse, cloudStorage, clusterId, compile, compileExpressions, compression, config, connectTimeout, connectTimeoutWithFailover, copySchemaOnNewHosts, countDistinctImplementation, dataCacheEnabled, dataCacheMaxSize, dataLens, dataTransfer, database, databaseName, dateTimeInputFormat, dateTimeOutputFormat, day, debug, deduplicateBlocksInDependentMaterializedViews, defaultDatabase, deletionProtection, description, dictionariesLazyLoad, diskEncryptionKeyId, diskSize, diskTypeId, distinctOverflowMode, distributedAggregationMemoryEfficient, distributedDdlTaskTimeout, distributedProductMode, embeddedKeeper, emptyResultForAggregationByEmptySet, enableHttpCompression, enableSslCertificateVerification, enabled, environment, errors, executionTime, fallbackToStaleReplicasForDistributedQueries, flattenNested, folderId, forceIndexByDate, forcePrimaryKey, formatRegexp, formatRegexpSkipUnmatched, formatSchema, function, generatePassword, geobaseEnabled, geobaseUri, graphiteRollup, groupByOverflowMode, groupByTwoLevelThreshold, groupByTwoLevelThresholdBytes, hedgedConnectionTimeoutMs, host, hour, hours, httpConnectionTimeout, httpHeadersProgressInterval, httpReceiveTimeout, httpSendTimeout, idleConnectionTimeout, inactivePartsToDelayInsert, inactivePartsToThrowInsert, inputFormatDefaultsForOmittedFields, inputFormatImportNestedJson, inputFormatNullAsDefault, inputFormatParallelParsing, inputFormatValuesInterpretExpressions, inputFormatWithNamesUseHeader, insertKeeperMaxRetries, insertNullAsDefault, insertQuorum, insertQuorumParallel, insertQuorumTimeout, intervalDuration, jdbcBridge, joinAlgorithm, joinOverflowMode, joinUseNulls, joinedSubqueryRequiresAlias, kafka, kafkaTopic, keepAliveTimeout, labels, level, loadBalancing, localFilesystemReadMethod, logLevel, logQueryThreads, lowCardinalityAllowInNativeFormat, maintenanceWindow, markCacheSize, maxAstDepth, maxAstElements, maxAvgPartSizeForTooManyParts, maxBlockSize, maxBytesBeforeExternalGroupBy, maxBytesBeforeExternalSort, maxBytesInDistinct, maxBytesInJoin, maxBytesInSet, maxBytesToMergeAtMaxSpaceInPool, maxBytesToMergeAtMinSpaceInPool, maxBytesToRead, maxBytesToSort, maxBytesToTransfer, maxCleanupDelayPeriod, maxColumnsToRead, maxConcurrentQueries, maxConcurrentQueriesForUser, maxConnections, maxEntries, maxEntrySizeInBytes, maxEntrySizeInRows, maxExecutionTime, maxExpandedAstElements, maxFinalThreads, maxHttpGetRedirects, maxInsertBlockSize, maxInsertThreads, maxMemoryUsage, maxMemoryUsageForUser, maxMergeSelectingSleepMs, maxNetworkBandwidth, maxNetworkBandwidthForUser, maxNumberOfMergesWithTtlInPool, maxParserDepth, maxPartitionSizeToDrop, maxPartsInTotal, maxPollIntervalMs, maxQuerySize, maxReadBufferSize, maxReplicaDelayForDistributedQueries, maxReplicatedMergesInQueue, maxResultBytes, maxResultRows, maxRowsInDistinct, maxRowsInJoin, maxRowsInSet, maxRowsToGroupBy, maxRowsToRead, maxRowsToSort, maxRowsToTransfer, maxSizeInBytes, maxTableSizeToDrop, maxTemporaryColumns, maxTemporaryDataOnDiskSizeForQuery, maxTemporaryDataOnDiskSizeForUser, maxTemporaryNonConstColumns, maxThreads, memoryOvercommitRatioDenominator, memoryOvercommitRatioDenominatorForUser, memoryProfilerSampleProbability, memoryProfilerStep, memoryUsageOvercommitMaxWaitMicroseconds, mergeMaxBlockSize, mergeSelectingSleepMs, mergeTree, mergeTreeMaxBytesToUseCache, mergeTreeMaxRowsToUseCache, mergeTreeMinBytesForConcurrentRead, mergeTreeMinRowsForConcurrentRead, mergeWithRecompressionTtlTimeout, mergeWithTtlTimeout, method, metricLogEnabled, metricLogRetentionSize, metricLogRetentionTime, metrika, minAgeToForceMergeOnPartitionOnly, minAgeToForceMergeSeconds, minBytesForWidePart, minBytesToUseDirectIo, minCountToCompile, minCountToCompileExpression, minExecutionSpeed, minExecutionSpeedBytes, minInsertBlockSizeBytes, minInsertBlockSizeRows, minPartSize, minPartSizeRatio, minRowsForWidePart, minutes, mlModel, moveFactor, name, networkId, numberOfFreeEntriesInPoolToExecuteMutation, numberOfFreeEntriesInPoolToLowerMaxSizeOfMerge, opentelemetrySpanLogEnabled, opentelemetrySpanLogRetentionSize, opentelemetrySpanLogRetentionTime, outputFormatJsonQuote64BitIntegers, outputFormatJsonQuoteDenormals, partLogRetentionSize, partLogRetentionTime, partsToDelayInsert, partsToThrowInsert, password, pathColumnName, pattern, permission, port, precision, preferLocalhostReplica, preferNotToMerge, priority, queries, queryCache, queryLogRetentionSize, queryLogRetentionTime, queryMaskingRules, queryThreadLogEnabled, queryThreadLogRetentionSize, queryThreadLogRetentionTime, queryViewsLogEnabled, queryViewsLogRetentionSize, queryViewsLogRetentionTime, quota, quotaMode, rabbitmq, readOverflowMode, readRows, readonly, receiveTimeout, regexp, remoteFilesystemReadMethod, replace, replicatedDeduplicationWindow, replicatedDeduplicationWindowSeconds, replicationAlterPartitionsSync, resourcePresetId, resources, resultOverflowMode, resultRows, retention, saslMechanism, saslPassword, saslUsername, securityGroupIds, securityProtocol, selectSequentialConsistency, sendProgressInHttpHeaders, sendTimeout, serverless, serviceAccountId, sessionLogEnabled, sessionLogRetentionSize, sessionLogRetentionTime, sessionTimeoutMs, setOverflowMode, settings, shard, shardGroup, shardName, shardNames, skipUnavailableShards, sortOverflowMode, sqlDatabaseManagement, sqlUserManagement, subnetId, textLogEnabled, textLogLevel, textLogRetentionSize, textLogRetentionTime, timeColumnName, timeoutBeforeCheckingExecutionSpeed, timeoutOverflowMode, timezone, totalMemoryProfilerStep, traceLogEnabled, traceLogRetentionSize, traceLogRetentionTime, transferOverflowMode, transformNullIn, ttlOnlyDropParts, type, uncompressedCacheSize, uri, useHedgedRequests, useUncompressedCache, user, username, valueColumnName, version, versionColumnName, vhost, waitForAsyncInsert, waitForAsyncInsertTimeout, webSql, weight, yandexQuery, zone, zookeeper, zookeeperLogEnabled, zookeeperLogRetentionSize, zookeeperLogRetentionTime]
  rules:
  - {path: access, items: {max: 1}, from: schema}
  - {path: backupRetainPeriodDays, wholeNumber: true, from: validator}
  - {path: backupWindowStart, items: {max: 1}, from: schema}
  - {path: backupWindowStart.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: backupWindowStart.hours, wholeNumber: true, from: validator}
  - {path: backupWindowStart.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: backupWindowStart.minutes, wholeNumber: true, from: validator}
  - {path: clickhouse, items: {max: 1}, from: schema}
  - {path: clickhouse.config, items: {max: 1}, from: schema}
  - {path: clickhouse.config.asynchronousInsertLogRetentionSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.asynchronousInsertLogRetentionTime, wholeNumber: true, from: validator}
  - {path: clickhouse.config.asynchronousMetricLogRetentionSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.asynchronousMetricLogRetentionTime, wholeNumber: true, from: validator}
  - {path: clickhouse.config.backgroundBufferFlushSchedulePoolSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.backgroundCommonPoolSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.backgroundDistributedSchedulePoolSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.backgroundFetchesPoolSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.backgroundMergesMutationsConcurrencyRatio, wholeNumber: true, from: validator}
  - {path: clickhouse.config.backgroundMessageBrokerSchedulePoolSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.backgroundMovePoolSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.backgroundPoolSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.backgroundSchedulePoolSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.compression.level, wholeNumber: true, from: validator}
  - {path: clickhouse.config.compression.method, required: true, mayBeEmpty: true, from: schema}
  - {path: clickhouse.config.compression.minPartSize, required: true, from: schema}
  - {path: clickhouse.config.compression.minPartSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.compression.minPartSizeRatio, required: true, from: schema}
  - {path: clickhouse.config.graphiteRollup.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clickhouse.config.graphiteRollup.pattern.function, required: true, mayBeEmpty: true, from: schema}
  - {path: clickhouse.config.graphiteRollup.pattern.retention.age, required: true, from: schema}
  - {path: clickhouse.config.graphiteRollup.pattern.retention.age, wholeNumber: true, from: validator}
  - {path: clickhouse.config.graphiteRollup.pattern.retention.precision, required: true, from: schema}
  - {path: clickhouse.config.graphiteRollup.pattern.retention.precision, wholeNumber: true, from: validator}
  - {path: clickhouse.config.jdbcBridge, items: {max: 1}, from: schema}
  - {path: clickhouse.config.jdbcBridge.host, required: true, mayBeEmpty: true, from: schema}
  - {path: clickhouse.config.jdbcBridge.port, wholeNumber: true, from: validator}
  - {path: clickhouse.config.kafka, items: {max: 1}, from: schema}
  - {path: clickhouse.config.kafka.maxPollIntervalMs, wholeNumber: true, from: validator}
  - {path: clickhouse.config.kafka.sessionTimeoutMs, wholeNumber: true, from: validator}
  - {path: clickhouse.config.kafkaTopic.name, required: true, mayBeEmpty: true, from: schema}
  - {path: clickhouse.config.kafkaTopic.settings, items: {max: 1}, from: schema}
  - {path: clickhouse.config.kafkaTopic.settings.maxPollIntervalMs, wholeNumber: true, from: validator}
  - {path: clickhouse.config.kafkaTopic.settings.sessionTimeoutMs, wholeNumber: true, from: validator}
  - {path: clickhouse.config.keepAliveTimeout, wholeNumber: true, from: validator}
  - {path: clickhouse.config.markCacheSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.maxConcurrentQueries, wholeNumber: true, from: validator}
  - {path: clickhouse.config.maxConnections, wholeNumber: true, from: validator}
  - {path: clickhouse.config.maxPartitionSizeToDrop, wholeNumber: true, from: validator}
  - {path: clickhouse.config.maxTableSizeToDrop, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree, items: {max: 1}, from: schema}
  - {path: clickhouse.config.mergeTree.cleanupDelayPeriod, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.inactivePartsToDelayInsert, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.inactivePartsToThrowInsert, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.maxAvgPartSizeForTooManyParts, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.maxBytesToMergeAtMaxSpaceInPool, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.maxBytesToMergeAtMinSpaceInPool, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.maxCleanupDelayPeriod, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.maxMergeSelectingSleepMs, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.maxNumberOfMergesWithTtlInPool, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.maxPartsInTotal, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.maxReplicatedMergesInQueue, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.mergeMaxBlockSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.mergeSelectingSleepMs, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.mergeWithRecompressionTtlTimeout, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.mergeWithTtlTimeout, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.minAgeToForceMergeSeconds, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.minBytesForWidePart, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.minRowsForWidePart, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.numberOfFreeEntriesInPoolToExecuteMutation, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.numberOfFreeEntriesInPoolToLowerMaxSizeOfMerge, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.partsToDelayInsert, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.partsToThrowInsert, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.replicatedDeduplicationWindow, wholeNumber: true, from: validator}
  - {path: clickhouse.config.mergeTree.replicatedDeduplicationWindowSeconds, wholeNumber: true, from: validator}
  - {path: clickhouse.config.metricLogRetentionSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.metricLogRetentionTime, wholeNumber: true, from: validator}
  - {path: clickhouse.config.opentelemetrySpanLogRetentionSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.opentelemetrySpanLogRetentionTime, wholeNumber: true, from: validator}
  - {path: clickhouse.config.partLogRetentionSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.partLogRetentionTime, wholeNumber: true, from: validator}
  - {path: clickhouse.config.queryCache, items: {max: 1}, from: schema}
  - {path: clickhouse.config.queryCache.maxEntries, wholeNumber: true, from: validator}
  - {path: clickhouse.config.queryCache.maxEntrySizeInBytes, wholeNumber: true, from: validator}
  - {path: clickhouse.config.queryCache.maxEntrySizeInRows, wholeNumber: true, from: validator}
  - {path: clickhouse.config.queryCache.maxSizeInBytes, wholeNumber: true, from: validator}
  - {path: clickhouse.config.queryLogRetentionSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.queryLogRetentionTime, wholeNumber: true, from: validator}
  - {path: clickhouse.config.queryMaskingRules.regexp, required: true, mayBeEmpty: true, from: schema}
  - {path: clickhouse.config.queryThreadLogRetentionSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.queryThreadLogRetentionTime, wholeNumber: true, from: validator}
  - {path: clickhouse.config.queryViewsLogRetentionSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.queryViewsLogRetentionTime, wholeNumber: true, from: validator}
  - {path: clickhouse.config.rabbitmq, items: {max: 1}, from: schema}
  - {path: clickhouse.config.sessionLogRetentionSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.sessionLogRetentionTime, wholeNumber: true, from: validator}
  - {path: clickhouse.config.textLogRetentionSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.textLogRetentionTime, wholeNumber: true, from: validator}
  - {path: clickhouse.config.totalMemoryProfilerStep, wholeNumber: true, from: validator}
  - {path: clickhouse.config.traceLogRetentionSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.traceLogRetentionTime, wholeNumber: true, from: validator}
  - {path: clickhouse.config.uncompressedCacheSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.zookeeperLogRetentionSize, wholeNumber: true, from: validator}
  - {path: clickhouse.config.zookeeperLogRetentionTime, wholeNumber: true, from: validator}
  - {path: clickhouse.resources, items: {max: 1}, from: schema}
  - {path: clickhouse.resources.diskSize, wholeNumber: true, from: validator}
  - {path: cloudStorage, items: {max: 1}, from: schema}
  - {path: cloudStorage.dataCacheMaxSize, wholeNumber: true, from: validator}
  - {path: cloudStorage.enabled, required: true, from: schema}
  - {path: cloudStorage.moveFactor, range: {min: 0, max: 1}, mayRise: false, witness: yandexcloud 0.418.0, from: model}
  - {path: database, deprecated: true, from: schema}
  - {path: database.name, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: diskEncryptionKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: embeddedKeeper, immutable: true, compare: exact, computed: true, from: code}
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: environment, required: true, mayBeEmpty: true, from: schema}
  - {path: folderId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: formatSchema.name, required: true, mayBeEmpty: true, from: schema}
  - {path: formatSchema.type, required: true, mayBeEmpty: true, from: schema}
  - {path: formatSchema.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: host, required: true, from: schema}
  - {path: host.shardName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: host.type, required: true, mayBeEmpty: true, from: schema}
  - {path: host.zone, required: true, mayBeEmpty: true, from: schema}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_./\@0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_./\@0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: maintenanceWindow, items: {max: 1}, from: schema}
  - {path: maintenanceWindow.day, allowed: [MON, TUE, WED, THU, FRI, SAT, SUN], ignoreCase: true, from: description}
  - {path: maintenanceWindow.hour, range: {min: 1, max: 24}, mayRise: false, from: validator}
  - {path: maintenanceWindow.hour, wholeNumber: true, from: validator}
  - {path: maintenanceWindow.type, allowed: [ANYTIME, WEEKLY], from: validator}
  - {path: maintenanceWindow.type, required: true, from: schema}
  - {path: mlModel.name, required: true, mayBeEmpty: true, from: schema}
  - {path: mlModel.type, required: true, mayBeEmpty: true, from: schema}
  - {path: mlModel.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: name, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-zA-Z_][a-zA-Z0-9_-]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: networkId, immutable: true, compare: exact, from: code}
  - {path: networkId, length: {max: 100}, witness: yandexcloud 0.418.0, from: model}
  - {path: networkId, required: true, mayBeEmpty: true, from: schema}
  - {path: shard.name, required: true, mayBeEmpty: true, from: schema}
  - {path: shard.resources, items: {max: 1}, from: schema}
  - {path: shard.resources.diskSize, wholeNumber: true, from: validator}
  - {path: shard.weight, wholeNumber: true, from: validator}
  - {path: shardGroup.name, required: true, mayBeEmpty: true, from: schema}
  - {path: shardGroup.shardNames, required: true, from: schema}
  - {path: sqlDatabaseManagement, immutable: true, compare: exact, computed: true, from: code}
  - {path: sqlUserManagement, immutable: true, compare: exact, computed: true, from: code}
  - {path: user, deprecated: true, from: schema}
  - {path: user.name, required: true, mayBeEmpty: true, from: schema}
  - {path: user.permission.databaseName, required: true, mayBeEmpty: true, from: schema}
  - {path: user.quota.errors, wholeNumber: true, from: validator}
  - {path: user.quota.executionTime, wholeNumber: true, from: validator}
  - {path: user.quota.intervalDuration, required: true, from: schema}
  - {path: user.quota.intervalDuration, wholeNumber: true, from: validator}
  - {path: user.quota.queries, wholeNumber: true, from: validator}
  - {path: user.quota.readRows, wholeNumber: true, from: validator}
  - {path: user.quota.resultRows, wholeNumber: true, from: validator}
  - {path: user.settings, items: {max: 1}, from: schema}
  - {path: user.settings.asyncInsertBusyTimeout, wholeNumber: true, from: validator}
  - {path: user.settings.asyncInsertMaxDataSize, wholeNumber: true, from: validator}
  - {path: user.settings.asyncInsertStaleTimeout, wholeNumber: true, from: validator}
  - {path: user.settings.asyncInsertThreads, wholeNumber: true, from: validator}
  - {path: user.settings.connectTimeout, wholeNumber: true, from: validator}
  - {path: user.settings.connectTimeoutWithFailover, wholeNumber: true, from: validator}
  - {path: user.settings.distributedDdlTaskTimeout, wholeNumber: true, from: validator}
  - {path: user.settings.groupByTwoLevelThreshold, wholeNumber: true, from: validator}
  - {path: user.settings.groupByTwoLevelThresholdBytes, wholeNumber: true, from: validator}
  - {path: user.settings.hedgedConnectionTimeoutMs, wholeNumber: true, from: validator}
  - {path: user.settings.httpConnectionTimeout, wholeNumber: true, from: validator}
  - {path: user.settings.httpHeadersProgressInterval, wholeNumber: true, from: validator}
  - {path: user.settings.httpReceiveTimeout, wholeNumber: true, from: validator}
  - {path: user.settings.httpSendTimeout, wholeNumber: true, from: validator}
  - {path: user.settings.idleConnectionTimeout, wholeNumber: true, from: validator}
  - {path: user.settings.insertKeeperMaxRetries, wholeNumber: true, from: validator}
  - {path: user.settings.insertQuorum, wholeNumber: true, from: validator}
  - {path: user.settings.insertQuorumTimeout, wholeNumber: true, from: validator}
  - {path: user.settings.maxAstDepth, wholeNumber: true, from: validator}
  - {path: user.settings.maxAstElements, wholeNumber: true, from: validator}
  - {path: user.settings.maxBlockSize, wholeNumber: true, from: validator}
  - {path: user.settings.maxBytesBeforeExternalGroupBy, wholeNumber: true, from: validator}
  - {path: user.settings.maxBytesBeforeExternalSort, wholeNumber: true, from: validator}
  - {path: user.settings.maxBytesInDistinct, wholeNumber: true, from: validator}
  - {path: user.settings.maxBytesInJoin, wholeNumber: true, from: validator}
  - {path: user.settings.maxBytesInSet, wholeNumber: true, from: validator}
  - {path: user.settings.maxBytesToRead, wholeNumber: true, from: validator}
  - {path: user.settings.maxBytesToSort, wholeNumber: true, from: validator}
  - {path: user.settings.maxBytesToTransfer, wholeNumber: true, from: validator}
  - {path: user.settings.maxColumnsToRead, wholeNumber: true, from: validator}
  - {path: user.settings.maxConcurrentQueriesForUser, wholeNumber: true, from: validator}
  - {path: user.settings.maxExecutionTime, wholeNumber: true, from: validator}
  - {path: user.settings.maxExpandedAstElements, wholeNumber: true, from: validator}
  - {path: user.settings.maxFinalThreads, wholeNumber: true, from: validator}
  - {path: user.settings.maxHttpGetRedirects, wholeNumber: true, from: validator}
  - {path: user.settings.maxInsertBlockSize, wholeNumber: true, from: validator}
  - {path: user.settings.maxInsertThreads, wholeNumber: true, from: validator}
  - {path: user.settings.maxMemoryUsage, wholeNumber: true, from: validator}
  - {path: user.settings.maxMemoryUsageForUser, wholeNumber: true, from: validator}
  - {path: user.settings.maxNetworkBandwidth, wholeNumber: true, from: validator}
  - {path: user.settings.maxNetworkBandwidthForUser, wholeNumber: true, from: validator}
  - {path: user.settings.maxParserDepth, wholeNumber: true, from: validator}
  - {path: user.settings.maxQuerySize, wholeNumber: true, from: validator}
  - {path: user.settings.maxReadBufferSize, wholeNumber: true, from: validator}
  - {path: user.settings.maxReplicaDelayForDistributedQueries, wholeNumber: true, from: validator}
  - {path: user.settings.maxResultBytes, wholeNumber: true, from: validator}
  - {path: user.settings.maxResultRows, wholeNumber: true, from: validator}
  - {path: user.settings.maxRowsInDistinct, wholeNumber: true, from: validator}
  - {path: user.settings.maxRowsInJoin, wholeNumber: true, from: validator}
  - {path: user.settings.maxRowsInSet, wholeNumber: true, from: validator}
  - {path: user.settings.maxRowsToGroupBy, wholeNumber: true, from: validator}
  - {path: user.settings.maxRowsToRead, wholeNumber: true, from: validator}
  - {path: user.settings.maxRowsToSort, wholeNumber: true, from: validator}
  - {path: user.settings.maxRowsToTransfer, wholeNumber: true, from: validator}
  - {path: user.settings.maxTemporaryColumns, wholeNumber: true, from: validator}
  - {path: user.settings.maxTemporaryDataOnDiskSizeForQuery, wholeNumber: true, from: validator}
  - {path: user.settings.maxTemporaryDataOnDiskSizeForUser, wholeNumber: true, from: validator}
  - {path: user.settings.maxTemporaryNonConstColumns, wholeNumber: true, from: validator}
  - {path: user.settings.maxThreads, wholeNumber: true, from: validator}
  - {path: user.settings.memoryOvercommitRatioDenominator, wholeNumber: true, from: validator}
  - {path: user.settings.memoryOvercommitRatioDenominatorForUser, wholeNumber: true, from: validator}
  - {path: user.settings.memoryProfilerStep, wholeNumber: true, from: validator}
  - {path: user.settings.memoryUsageOvercommitMaxWaitMicroseconds, wholeNumber: true, from: validator}
  - {path: user.settings.mergeTreeMaxBytesToUseCache, wholeNumber: true, from: validator}
  - {path: user.settings.mergeTreeMaxRowsToUseCache, wholeNumber: true, from: validator}
  - {path: user.settings.mergeTreeMinBytesForConcurrentRead, wholeNumber: true, from: validator}
  - {path: user.settings.mergeTreeMinRowsForConcurrentRead, wholeNumber: true, from: validator}
  - {path: user.settings.minBytesToUseDirectIo, wholeNumber: true, from: validator}
  - {path: user.settings.minCountToCompile, wholeNumber: true, from: validator}
  - {path: user.settings.minCountToCompileExpression, wholeNumber: true, from: validator}
  - {path: user.settings.minExecutionSpeed, wholeNumber: true, from: validator}
  - {path: user.settings.minExecutionSpeedBytes, wholeNumber: true, from: validator}
  - {path: user.settings.minInsertBlockSizeBytes, wholeNumber: true, from: validator}
  - {path: user.settings.minInsertBlockSizeRows, wholeNumber: true, from: validator}
  - {path: user.settings.priority, wholeNumber: true, from: validator}
  - {path: user.settings.readonly, wholeNumber: true, from: validator}
  - {path: user.settings.receiveTimeout, wholeNumber: true, from: validator}
  - {path: user.settings.replicationAlterPartitionsSync, wholeNumber: true, from: validator}
  - {path: user.settings.sendTimeout, wholeNumber: true, from: validator}
  - {path: user.settings.timeoutBeforeCheckingExecutionSpeed, wholeNumber: true, from: validator}
  - {path: user.settings.waitForAsyncInsertTimeout, wholeNumber: true, from: validator}
  - {path: version, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: zookeeper, items: {max: 1}, from: schema}
  - {path: zookeeper.resources, items: {max: 1}, from: schema}
  - {path: zookeeper.resources.diskSize, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: elasticsearchcluster.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: ElasticsearchCluster}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: ElasticsearchCluster}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_elasticsearch_cluster
    client: cli
    fields: [adminPassword, assignPublicIp, config, dataNode, day, deletionProtection, description, diskSize, diskTypeId, edition, environment, folderId, host, hour, labels, maintenanceWindow, masterNode, name, networkId, plugins, resourcePresetId, resources, securityGroupIds, serviceAccountId, subnetId, type, version, zone]
  rules:
  - {path: config, items: {max: 1}, from: schema}
  - {path: config, required: true, from: schema}
  - {path: config.adminPassword, required: true, from: schema}
  - {path: config.dataNode, items: {max: 1}, from: schema}
  - {path: config.dataNode, required: true, from: schema}
  - {path: config.dataNode.resources, items: {max: 1}, from: schema}
  - {path: config.dataNode.resources, required: true, from: schema}
  - {path: config.dataNode.resources.diskSize, required: true, from: schema}
  - {path: config.dataNode.resources.diskSize, wholeNumber: true, from: validator}
  - {path: config.dataNode.resources.diskTypeId, immutable: true, compare: exact, from: code}
  - {path: config.dataNode.resources.diskTypeId, required: true, mayBeEmpty: true, from: schema}
  - {path: config.dataNode.resources.resourcePresetId, required: true, mayBeEmpty: true, from: schema}
  - {path: config.masterNode, items: {max: 1}, from: schema}
  - {path: config.masterNode.resources, items: {max: 1}, from: schema}
  - {path: config.masterNode.resources, required: true, from: schema}
  - {path: config.masterNode.resources.diskSize, required: true, from: schema}
  - {path: config.masterNode.resources.diskSize, wholeNumber: true, from: validator}
  - {path: config.masterNode.resources.diskTypeId, immutable: true, compare: exact, from: code}
  - {path: config.masterNode.resources.diskTypeId, required: true, mayBeEmpty: true, from: schema}
  - {path: config.masterNode.resources.resourcePresetId, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: environment, required: true, mayBeEmpty: true, from: schema}
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: folderId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: host.name, required: true, mayBeEmpty: true, from: schema}
  - {path: host.type, required: true, mayBeEmpty: true, from: schema}
  - {path: host.zone, required: true, mayBeEmpty: true, from: schema}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: maintenanceWindow, items: {max: 1}, from: schema}
  - {path: maintenanceWindow.day, allowed: [MON, TUE, WED, THU, FRI, SAT, SUN], ignoreCase: true, from: description}
  - {path: maintenanceWindow.hour, range: {min: 1, max: 24}, mayRise: false, from: validator}
  - {path: maintenanceWindow.hour, wholeNumber: true, from: validator}
  - {path: maintenanceWindow.type, allowed: [ANYTIME, WEEKLY], from: validator}
  - {path: maintenanceWindow.type, required: true, from: schema}
  - {path: name, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-zA-Z0-9_-]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: networkId, immutable: true, compare: exact, from: code}
  - {path: networkId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: networkId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kafkacluster.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: KafkaCluster}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: KafkaCluster}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_kafka_cluster
    client: sdk
    fields: [access, allowHosts, assignPublicIp, autoCreateTopicsEnable, brokersCount, cleanupPolicy, compressionType, config, dataTransfer, day, defaultReplicationFactor, deleteRetentionMs, deletionProtection, description, diskSize, diskSizeAutoscaling, diskSizeLimit, diskTypeId, emergencyUsageThreshold, enabled, environment, fileDeleteDelayMs, flushMessages, flushMs, folderId, hostGroupIds, hour, kafka, kafkaConfig, kafkaUi, kraft, labels, logFlushIntervalMessages, logFlushIntervalMs, logFlushSchedulerIntervalMs, logPreallocate, logRetentionBytes, logRetentionHours, logRetentionMinutes, logRetentionMs, logSegmentBytes, maintenanceWindow, maxMessageBytes, messageMaxBytes, minCompactionLagMs, minInsyncReplicas, name, networkId, numPartitions, offsetsRetentionMinutes, partitions, password, permission, plannedUsageThreshold, preallocate, replicaFetchMaxBytes, replicationFactor, resourcePresetId, resources, restApi, retentionBytes, retentionMs, role, saslEnabledMechanisms, schemaRegistry, securityGroupIds, segmentBytes, socketReceiveBufferBytes, socketSendBufferBytes, sslCipherSuites, subnetIds, topic, topicConfig, topicName, type, unmanagedTopics, user, version, zones, zookeeper]
  rules:
  - {path: config, items: {max: 1}, from: schema}
  - {path: config, required: true, from: schema}
  - {path: config.access, items: {max: 1}, from: schema}
  - {path: config.brokersCount, wholeNumber: true, from: validator}
  - {path: config.diskSizeAutoscaling, items: {max: 1}, from: schema}
  - {path: config.diskSizeAutoscaling.diskSizeLimit, required: true, doubt: zero-value, from: schema}
  - {path: config.diskSizeAutoscaling.diskSizeLimit, wholeNumber: true, from: validator}
  - {path: config.diskSizeAutoscaling.emergencyUsageThreshold, range: {min: 0, max: 100}, from: description}
  - {path: config.diskSizeAutoscaling.emergencyUsageThreshold, wholeNumber: true, from: validator}
  - {path: config.diskSizeAutoscaling.plannedUsageThreshold, range: {min: 0, max: 100}, from: description}
  - {path: config.diskSizeAutoscaling.plannedUsageThreshold, wholeNumber: true, from: validator}
  - {path: config.kafka, items: {max: 1}, from: schema}
  - {path: config.kafka, required: true, from: schema}
  - {path: config.kafka.kafkaConfig, items: {max: 1}, from: schema}
  - {path: config.kafka.kafkaConfig.logPreallocate, deprecated: true, from: schema}
  - {path: config.kafka.resources, items: {max: 1}, from: schema}
  - {path: config.kafka.resources, required: true, from: schema}
  - {path: config.kafka.resources.diskSize, required: true, doubt: zero-value, from: schema}
  - {path: config.kafka.resources.diskSize, wholeNumber: true, from: validator}
  - {path: config.kafka.resources.diskTypeId, required: true, mayBeEmpty: true, from: schema}
  - {path: config.kafka.resources.resourcePresetId, required: true, mayBeEmpty: true, from: schema}
  - {path: config.kafkaUi, items: {max: 1}, from: schema}
  - {path: config.kraft, items: {max: 1}, from: schema}
  - {path: config.kraft.resources, items: {max: 1}, from: schema}
  - {path: config.kraft.resources.diskSize, wholeNumber: true, from: validator}
  - {path: config.kraft.resources.diskTypeId, immutable: true, compare: exact, computed: true, from: code}
  - {path: config.restApi, items: {max: 1}, from: schema}
  - {path: config.unmanagedTopics, deprecated: true, from: schema}
  - {path: config.version, required: true, mayBeEmpty: true, from: schema}
  - {path: config.zones, required: true, mayBeEmpty: true, from: schema}
  - {path: config.zookeeper, items: {max: 1}, from: schema}
  - {path: config.zookeeper.resources, items: {max: 1}, from: schema}
  - {path: config.zookeeper.resources.diskSize, wholeNumber: true, from: validator}
  - {path: config.zookeeper.resources.diskTypeId, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: environment, immutable: true, compare: exact, default: PRODUCTION, from: code}
  - {path: folderId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: hostGroupIds, immutable: true, listType: set, computed: true, from: code}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_./\@0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_./\@0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: maintenanceWindow, items: {max: 1}, from: schema}
  - {path: maintenanceWindow.day, allowed: [MON, TUE, WED, THU, FRI, SAT, SUN], ignoreCase: true, from: description}
  - {path: maintenanceWindow.hour, range: {min: 1, max: 24}, mayRise: false, from: validator}
  - {path: maintenanceWindow.hour, wholeNumber: true, from: validator}
  - {path: maintenanceWindow.type, allowed: [ANYTIME, WEEKLY], from: validator}
  - {path: maintenanceWindow.type, required: true, from: schema}
  - {path: name, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-zA-Z0-9_-]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: networkId, immutable: true, compare: exact, from: code}
  - {path: networkId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: networkId, required: true, mayBeEmpty: true, from: schema}
  - {path: topic, deprecated: true, from: schema}
  - {path: topic.name, required: true, mayBeEmpty: true, from: schema}
  - {path: topic.partitions, required: true, doubt: zero-value, from: schema}
  - {path: topic.partitions, wholeNumber: true, from: validator}
  - {path: topic.replicationFactor, required: true, doubt: zero-value, from: schema}
  - {path: topic.replicationFactor, wholeNumber: true, from: validator}
  - {path: topic.topicConfig, items: {max: 1}, from: schema}
  - {path: topic.topicConfig.preallocate, deprecated: true, from: schema}
  - {path: user, deprecated: true, from: schema}
  - {path: user.name, required: true, mayBeEmpty: true, from: schema}
  - {path: user.password, required: true, from: schema}
  - {path: user.permission.role, required: true, mayBeEmpty: true, from: schema}
  - {path: user.permission.topicName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kafkaconnector.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: KafkaConnector}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: KafkaConnector}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_kafka_connector
    client: sdk
    fields: [accessKeyId, alias, bootstrapServers, bucketName, clusterId, connectorConfigMirrormaker, connectorConfigS3Sink, endpoint, externalCluster, externalS3, fileCompressionType, fileMaxRecords, name, properties, region, replicationFactor, s3Connection, saslMechanism, saslPassword, saslUsername, secretAccessKey, securityProtocol, sourceCluster, targetCluster, tasksMax, thisCluster, topics]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: connectorConfigMirrormaker.replicationFactor, required: true, doubt: zero-value, from: schema}
  - {path: connectorConfigMirrormaker.replicationFactor, wholeNumber: true, from: validator}
  - {path: connectorConfigMirrormaker.sourceCluster, items: {max: 1}, from: schema}
  - {path: connectorConfigMirrormaker.sourceCluster, required: true, from: schema}
  - {path: connectorConfigMirrormaker.sourceCluster.externalCluster.bootstrapServers, required: true, mayBeEmpty: true, from: schema}
  - {path: connectorConfigMirrormaker.targetCluster, items: {max: 1}, from: schema}
  - {path: connectorConfigMirrormaker.targetCluster, required: true, from: schema}
  - {path: connectorConfigMirrormaker.targetCluster.externalCluster.bootstrapServers, required: true, mayBeEmpty: true, from: schema}
  - {path: connectorConfigMirrormaker.topics, required: true, mayBeEmpty: true, from: schema}
  - {path: connectorConfigS3Sink.fileCompressionType, required: true, mayBeEmpty: true, from: schema}
  - {path: connectorConfigS3Sink.fileMaxRecords, wholeNumber: true, from: validator}
  - {path: connectorConfigS3Sink.s3Connection, items: {max: 1}, from: schema}
  - {path: connectorConfigS3Sink.s3Connection, required: true, from: schema}
  - {path: connectorConfigS3Sink.s3Connection.bucketName, required: true, mayBeEmpty: true, from: schema}
  - {path: connectorConfigS3Sink.s3Connection.externalS3, required: true, from: schema}
  - {path: connectorConfigS3Sink.s3Connection.externalS3.endpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: connectorConfigS3Sink.topics, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: tasksMax, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kafkatopic.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: KafkaTopic}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: KafkaTopic}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_kafka_topic
    client: cli
    fields: [cleanupPolicy, clusterId, compressionType, deleteRetentionMs, fileDeleteDelayMs, flushMessages, flushMs, maxMessageBytes, minCompactionLagMs, minInsyncReplicas, name, partitions, preallocate, replicationFactor, retentionBytes, retentionMs, segmentBytes, topicConfig]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: partitions, required: true, from: schema}
  - {path: partitions, wholeNumber: true, from: validator}
  - {path: replicationFactor, required: true, from: schema}
  - {path: replicationFactor, wholeNumber: true, from: validator}
  - {path: topicConfig, items: {max: 1}, from: schema}
  - {path: topicConfig.preallocate, deprecated: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kafkauser.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: KafkaUser}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: KafkaUser}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_kafka_user
    client: cli
    fields: [allowHosts, clusterId, name, password, permission, role, topicName]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 256}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-zA-Z0-9_][a-zA-Z0-9_-]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: password, required: true, from: schema}
  - {path: permission.role, required: true, mayBeEmpty: true, from: schema}
  - {path: permission.topicName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mongodbcluster.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: MongodbCluster}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: MongodbCluster}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_mongodb_cluster
    client: sdk
    fields: [access, assignPublicIp, auditAuthorizationSuccess, auditLog, backupId, backupRetainPeriodDays, backupWindowStart, blockCompressor, cacheSizeGb, clientCertificate, clusterConfig, clusterId, commitInterval, compressors, dataLens, dataTransfer, database, databaseName, day, deletionProtection, description, diskSize, diskSizeAutoscalingMongocfg, diskSizeAutoscalingMongod, diskSizeAutoscalingMongoinfra, diskSizeAutoscalingMongos, diskSizeLimit, diskTypeId, emergencyUsageThreshold, enableEncryption, enableFlowControl, enabled, environment, featureCompatibilityVersion, filter, folderId, hidden, host, hostParameters, hour, hours, journal, keyIdentifier, kmip, labels, maintenanceWindow, maxIncomingConnections, minSnapshotHistoryWindowInSeconds, minutes, mode, mongocfg, mongod, mongos, name, net, networkId, operationProfiling, password, performanceDiagnostics, permission, plannedUsageThreshold, port, prefixCompression, priority, resourcePresetId, resources, resourcesMongocfg, resourcesMongod, resourcesMongoinfra, resourcesMongos, restore, role, roles, runtimeConfiguration, secondaryDelaySecs, security, securityGroupIds, serverCa, serverName, setParameter, shardName, slowOpSampleRate, slowOpThreshold, storage, subnetId, tags, time, type, user, version, webSql, wiredTiger, zoneId]
  rules:
  - {exactlyOneOf: [resources, resourcesMongod], from: validator}
  - {path: clusterConfig, items: {max: 1}, from: schema}
  - {path: clusterConfig, required: true, from: schema}
  - {path: clusterConfig.access, items: {max: 1}, from: schema}
  - {path: clusterConfig.backupRetainPeriodDays, wholeNumber: true, from: validator}
  - {path: clusterConfig.backupWindowStart, items: {max: 1}, from: schema}
  - {path: clusterConfig.backupWindowStart.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: clusterConfig.backupWindowStart.hours, wholeNumber: true, from: validator}
  - {path: clusterConfig.backupWindowStart.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: clusterConfig.backupWindowStart.minutes, wholeNumber: true, from: validator}
  - {path: clusterConfig.mongocfg, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongocfg.net, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongocfg.net.maxIncomingConnections, wholeNumber: true, from: validator}
  - {path: clusterConfig.mongocfg.operationProfiling, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongocfg.operationProfiling.mode, allowed: ['OFF', SLOW_OP, ALL], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: clusterConfig.mongocfg.operationProfiling.slowOpThreshold, wholeNumber: true, from: validator}
  - {path: clusterConfig.mongocfg.storage, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongocfg.storage.wiredTiger, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongod, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongod.auditLog, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongod.net, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongod.net.compressors, allowed: [ZSTD, ZLIB, SNAPPY, DISABLED], ignoreCase: true, from: validator}
  - {path: clusterConfig.mongod.net.compressors, items: {max: 3}, from: validator}
  - {path: clusterConfig.mongod.net.maxIncomingConnections, wholeNumber: true, from: validator}
  - {path: clusterConfig.mongod.operationProfiling, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongod.operationProfiling.mode, allowed: ['OFF', SLOW_OP, ALL], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: clusterConfig.mongod.operationProfiling.slowOpSampleRate, range: {min: 0, max: 1}, from: description}
  - {path: clusterConfig.mongod.operationProfiling.slowOpThreshold, wholeNumber: true, from: validator}
  - {path: clusterConfig.mongod.security, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongod.security.kmip, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongod.security.kmip.port, wholeNumber: true, from: validator}
  - {path: clusterConfig.mongod.setParameter, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongod.setParameter.minSnapshotHistoryWindowInSeconds, wholeNumber: true, from: validator}
  - {path: clusterConfig.mongod.storage, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongod.storage.journal, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongod.storage.journal.commitInterval, wholeNumber: true, from: validator}
  - {path: clusterConfig.mongod.storage.wiredTiger, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongod.storage.wiredTiger.blockCompressor, allowed: [NONE, ZLIB, SNAPPY, ZSTD], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: clusterConfig.mongos, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongos.net, items: {max: 1}, from: schema}
  - {path: clusterConfig.mongos.net.compressors, allowed: [ZSTD, ZlIB, SNAPPY, DISABLED], ignoreCase: true, from: validator}
  - {path: clusterConfig.mongos.net.compressors, items: {max: 3}, from: validator}
  - {path: clusterConfig.mongos.net.maxIncomingConnections, wholeNumber: true, from: validator}
  - {path: clusterConfig.performanceDiagnostics, items: {max: 1}, from: schema}
  - {path: clusterConfig.version, required: true, mayBeEmpty: true, from: schema}
  - {path: database, deprecated: true, from: schema}
  - {path: database.name, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: diskSizeAutoscalingMongocfg, items: {max: 1}, from: schema}
  - {path: diskSizeAutoscalingMongocfg.diskSizeLimit, required: true, doubt: zero-value, from: schema}
  - {path: diskSizeAutoscalingMongocfg.diskSizeLimit, wholeNumber: true, from: validator}
  - {path: diskSizeAutoscalingMongocfg.emergencyUsageThreshold, wholeNumber: true, from: validator}
  - {path: diskSizeAutoscalingMongocfg.plannedUsageThreshold, wholeNumber: true, from: validator}
  - {path: diskSizeAutoscalingMongod, items: {max: 1}, from: schema}
  - {path: diskSizeAutoscalingMongod.diskSizeLimit, required: true, doubt: zero-value, from: schema}
  - {path: diskSizeAutoscalingMongod.diskSizeLimit, wholeNumber: true, from: validator}
  - {path: diskSizeAutoscalingMongod.emergencyUsageThreshold, wholeNumber: true, from: validator}
  - {path: diskSizeAutoscalingMongod.plannedUsageThreshold, wholeNumber: true, from: validator}
  - {path: diskSizeAutoscalingMongoinfra, items: {max: 1}, from: schema}
  - {path: diskSizeAutoscalingMongoinfra.diskSizeLimit, required: true, doubt: zero-value, from: schema}
  - {path: diskSizeAutoscalingMongoinfra.diskSizeLimit, wholeNumber: true, from: validator}
  - {path: diskSizeAutoscalingMongoinfra.emergencyUsageThreshold, wholeNumber: true, from: validator}
  - {path: diskSizeAutoscalingMongoinfra.plannedUsageThreshold, wholeNumber: true, from: validator}
  - {path: diskSizeAutoscalingMongos, items: {max: 1}, from: schema}
  - {path: diskSizeAutoscalingMongos.diskSizeLimit, required: true, doubt: zero-value, from: schema}
  - {path: diskSizeAutoscalingMongos.diskSizeLimit, wholeNumber: true, from: validator}
  - {path: diskSizeAutoscalingMongos.emergencyUsageThreshold, wholeNumber: true, from: validator}
  - {path: diskSizeAutoscalingMongos.plannedUsageThreshold, wholeNumber: true, from: validator}
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: environment, required: true, mayBeEmpty: true, from: schema}
  - {path: folderId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: host, required: true, from: schema}
  - {path: host.hostParameters, items: {max: 1}, from: schema}
  - {path: host.hostParameters.secondaryDelaySecs, wholeNumber: true, from: validator}
  - {path: host.subnetId, required: true, mayBeEmpty: true, from: schema}
  - {path: host.type, allowed: [MONGOS, MONGOINFRA, MONGOD, MONGOCFG], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: host.zoneId, required: true, mayBeEmpty: true, from: schema}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:^[a-z][-_./\@0-9a-z]*$)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:^[-_./\@0-9a-z]*$)$', witness: yandexcloud 0.418.0, from: model}
  - {path: maintenanceWindow, items: {max: 1}, from: schema}
  - {path: maintenanceWindow.day, allowed: [MON, TUE, WED, THU, FRI, SAT, SUN], ignoreCase: true, from: description}
  - {path: maintenanceWindow.hour, range: {min: 1, max: 24}, mayRise: false, from: validator}
  - {path: maintenanceWindow.hour, wholeNumber: true, from: validator}
  - {path: maintenanceWindow.type, allowed: [ANYTIME, WEEKLY], from: validator}
  - {path: maintenanceWindow.type, required: true, from: schema}
  - {path: name, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-zA-Z0-9_-]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: networkId, immutable: true, compare: exact, from: code}
  - {path: networkId, length: {max: 150}, witness: yandexcloud 0.418.0, from: model}
  - {path: networkId, required: true, mayBeEmpty: true, from: schema}
  - {path: resources, deprecated: true, from: schema}
  - {path: resources, forbids: [resourcesMongocfg], from: validator}
  - {path: resources, forbids: [resourcesMongoinfra], from: validator}
  - {path: resources, forbids: [resourcesMongos], from: validator}
  - {path: resources, items: {max: 1}, from: schema}
  - {path: resources.diskSize, required: true, doubt: zero-value, from: schema}
  - {path: resources.diskSize, wholeNumber: true, from: validator}
  - {path: resources.diskTypeId, required: true, mayBeEmpty: true, from: schema}
  - {path: resources.resourcePresetId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourcesMongocfg, items: {max: 1}, from: schema}
  - {path: resourcesMongocfg, requires: [resourcesMongod], from: validator}
  - {path: resourcesMongocfg.diskSize, required: true, doubt: zero-value, from: schema}
  - {path: resourcesMongocfg.diskSize, wholeNumber: true, from: validator}
  - {path: resourcesMongocfg.diskTypeId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourcesMongocfg.resourcePresetId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourcesMongod, items: {max: 1}, from: schema}
  - {path: resourcesMongod.diskSize, required: true, doubt: zero-value, from: schema}
  - {path: resourcesMongod.diskSize, wholeNumber: true, from: validator}
  - {path: resourcesMongod.diskTypeId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourcesMongod.resourcePresetId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourcesMongoinfra, items: {max: 1}, from: schema}
  - {path: resourcesMongoinfra, requires: [resourcesMongod], from: validator}
  - {path: resourcesMongoinfra.diskSize, required: true, doubt: zero-value, from: schema}
  - {path: resourcesMongoinfra.diskSize, wholeNumber: true, from: validator}
  - {path: resourcesMongoinfra.diskTypeId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourcesMongoinfra.resourcePresetId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourcesMongos, items: {max: 1}, from: schema}
  - {path: resourcesMongos, requires: [resourcesMongod, resourcesMongocfg], from: validator}
  - {path: resourcesMongos.diskSize, required: true, doubt: zero-value, from: schema}
  - {path: resourcesMongos.diskSize, wholeNumber: true, from: validator}
  - {path: resourcesMongos.diskTypeId, required: true, mayBeEmpty: true, from: schema}
  - {path: resourcesMongos.resourcePresetId, required: true, mayBeEmpty: true, from: schema}
  - {path: restore, immutable: true, compare: exact, from: code}
  - {path: restore, items: {max: 1}, from: schema}
  - {path: restore.backupId, required: true, mayBeEmpty: true, from: schema}
  - {path: user, deprecated: true, from: schema}
  - {path: user.name, required: true, mayBeEmpty: true, from: schema}
  - {path: user.password, required: true, from: schema}
  - {path: user.permission.databaseName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mongodbdatabase.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: MongodbDatabase}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: MongodbDatabase}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_mongodb_database
    client: framework
    fields: [clusterId, name]
  rules:
  - {path: clusterId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, length: {max: 63}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-zA-Z0-9_-]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mongodbuser.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: MongodbUser}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: MongodbUser}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_mongodb_user
    client: framework
    fields: [clusterId, databaseName, name, password, permission, roles]
  rules:
  - {path: clusterId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, length: {max: 63}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:^[a-zA-Z0-9_][a-zA-Z0-9_@.-]*$)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: password, required: true, from: schema}
  - {path: permission.databaseName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mysqlcluster.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: MySQLCluster}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: MySQLCluster}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_mysql_cluster
    client: cli
    fields: [access, allowRegenerationHost, assignPublicIp, authenticationPlugin, backupId, backupPriority, backupRetainPeriodDays, backupWindowStart, connectionLimits, dataLens, dataTransfer, database, databaseName, day, deletionProtection, description, diskSize, diskTypeId, enabled, environment, folderId, globalPermissions, host, hostGroupIds, hour, hours, labels, maintenanceWindow, maxConnectionsPerHour, maxQuestionsPerHour, maxUpdatesPerHour, maxUserConnections, minutes, mysqlConfig, name, networkId, password, performanceDiagnostics, permission, priority, replicationSourceName, resourcePresetId, resources, restore, roles, securityGroupIds, sessionsSamplingInterval, statementsSamplingInterval, subnetId, time, type, user, version, webSql, zone]
  rules:
  - {path: access, items: {max: 1}, from: schema}
  - {path: allowRegenerationHost, deprecated: true, from: schema}
  - {path: backupRetainPeriodDays, range: {min: 7, max: 60}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: backupRetainPeriodDays, wholeNumber: true, from: validator}
  - {path: backupWindowStart, items: {max: 1}, from: schema}
  - {path: backupWindowStart.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: backupWindowStart.hours, wholeNumber: true, from: validator}
  - {path: backupWindowStart.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: backupWindowStart.minutes, wholeNumber: true, from: validator}
  - {path: database, deprecated: true, from: schema}
  - {path: database.name, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 256}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: environment, required: true, mayBeEmpty: true, from: schema}
  - {path: folderId, length: {max: 50}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: host, required: true, from: schema}
  - {path: host.backupPriority, wholeNumber: true, from: validator}
  - {path: host.priority, wholeNumber: true, from: validator}
  - {path: host.zone, required: true, mayBeEmpty: true, from: schema}
  - {path: labels, entries: {max: 64}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_0-9a-z]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_0-9a-z]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: maintenanceWindow, items: {max: 1}, from: schema}
  - {path: maintenanceWindow.hour, range: {min: 1, max: 24}, mayRise: false, from: validator}
  - {path: maintenanceWindow.hour, wholeNumber: true, from: validator}
  - {path: maintenanceWindow.type, allowed: [ANYTIME, WEEKLY], from: validator}
  - {path: maintenanceWindow.type, required: true, from: schema}
  - {path: name, length: {max: 63}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-zA-Z0-9_-]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: networkId, immutable: true, compare: exact, from: code}
  - {path: networkId, length: {max: 50}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: networkId, required: true, mayBeEmpty: true, from: schema}
  - {path: performanceDiagnostics, items: {max: 1}, from: schema}
  - {path: performanceDiagnostics.sessionsSamplingInterval, range: {min: 1, max: 86400}, witness: yandexcloud 0.418.0, from: model}
  - {path: performanceDiagnostics.sessionsSamplingInterval, required: true, from: schema}
  - {path: performanceDiagnostics.sessionsSamplingInterval, wholeNumber: true, from: validator}
  - {path: performanceDiagnostics.statementsSamplingInterval, range: {min: 1, max: 86400}, witness: yandexcloud 0.418.0, from: model}
  - {path: performanceDiagnostics.statementsSamplingInterval, required: true, from: schema}
  - {path: performanceDiagnostics.statementsSamplingInterval, wholeNumber: true, from: validator}
  - {path: resources, items: {max: 1}, from: schema}
  - {path: resources, required: true, from: schema}
  - {path: resources.diskSize, required: true, from: schema}
  - {path: resources.diskSize, wholeNumber: true, from: validator}
  - {path: resources.diskTypeId, required: true, mayBeEmpty: true, from: schema}
  - {path: resources.resourcePresetId, required: true, mayBeEmpty: true, from: schema}
  - {path: restore, immutable: true, compare: exact, from: code}
  - {path: restore, items: {max: 1}, from: schema}
  - {path: restore.backupId, required: true, mayBeEmpty: true, from: schema}
  - {path: user, deprecated: true, from: schema}
  - {path: user.authenticationPlugin, allowed: [MYSQL_NATIVE_PASSWORD, CACHING_SHA2_PASSWORD, SHA256_PASSWORD], ignoreCase: true, from: description}
  - {path: user.connectionLimits, items: {max: 1}, from: schema}
  - {path: user.connectionLimits.maxConnectionsPerHour, wholeNumber: true, from: validator}
  - {path: user.connectionLimits.maxQuestionsPerHour, wholeNumber: true, from: validator}
  - {path: user.connectionLimits.maxUpdatesPerHour, wholeNumber: true, from: validator}
  - {path: user.connectionLimits.maxUserConnections, wholeNumber: true, from: validator}
  - {path: user.name, required: true, mayBeEmpty: true, from: schema}
  - {path: user.password, required: true, from: schema}
  - {path: user.permission.databaseName, required: true, mayBeEmpty: true, from: schema}
  - {path: version, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mysqldatabase.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: MySQLDatabase}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: MySQLDatabase}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_mysql_database
    client: cli
    fields: [clusterId, name]
  rules:
  - {path: clusterId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, length: {max: 63}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-zA-Z0-9_-]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: mysqluser.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: MySQLUser}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: MySQLUser}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_mysql_user
    client: cli
    fields: [authenticationPlugin, clusterId, connectionLimits, databaseName, generatePassword, globalPermissions, maxConnectionsPerHour, maxQuestionsPerHour, maxUpdatesPerHour, maxUserConnections, name, password, permission, roles]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: connectionLimits, items: {max: 1}, from: schema}
  - {path: connectionLimits.maxConnectionsPerHour, wholeNumber: true, from: validator}
  - {path: connectionLimits.maxQuestionsPerHour, wholeNumber: true, from: validator}
  - {path: connectionLimits.maxUpdatesPerHour, wholeNumber: true, from: validator}
  - {path: connectionLimits.maxUserConnections, wholeNumber: true, from: validator}
  - {path: name, length: {max: 32}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-zA-Z0-9_]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: permission.databaseName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: postgresqlcluster.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: PostgresqlCluster}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: PostgresqlCluster}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_postgresql_cluster
    client: cli
    fields: [access, assignPublicIp, autofailover, backupId, backupRetainPeriodDays, backupWindowStart, config, connLimit, dataLens, dataTransfer, database, databaseName, day, deletionProtection, description, diskEncryptionKeyId, diskSize, diskSizeAutoscaling, diskSizeLimit, diskTypeId, emergencyUsageThreshold, enabled, environment, extension, folderId, grants, host, hostGroupIds, hostMasterName, hour, hours, labels, lcCollate, lcType, login, maintenanceWindow, minutes, name, networkId, owner, password, performanceDiagnostics, permission, plannedUsageThreshold, poolDiscard, poolerConfig, poolingMode, postgresqlConfig, priority, replicationSourceName, resourcePresetId, resources, restore, securityGroupIds, serverless, sessionsSamplingInterval, settings, statementsSamplingInterval, subnetId, templateDb, time, timeInclusive, type, user, version, webSql, zone]
  rules:
  - {path: config, items: {max: 1}, from: schema}
  - {path: config, required: true, from: schema}
  - {path: config.access, items: {max: 1}, from: schema}
  - {path: config.backupRetainPeriodDays, wholeNumber: true, from: validator}
  - {path: config.backupWindowStart, items: {max: 1}, from: schema}
  - {path: config.backupWindowStart.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: config.backupWindowStart.hours, wholeNumber: true, from: validator}
  - {path: config.backupWindowStart.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: config.backupWindowStart.minutes, wholeNumber: true, from: validator}
  - {path: config.diskSizeAutoscaling, items: {max: 1}, from: schema}
  - {path: config.diskSizeAutoscaling.diskSizeLimit, required: true, from: schema}
  - {path: config.diskSizeAutoscaling.diskSizeLimit, wholeNumber: true, from: validator}
  - {path: config.diskSizeAutoscaling.emergencyUsageThreshold, wholeNumber: true, from: validator}
  - {path: config.diskSizeAutoscaling.plannedUsageThreshold, wholeNumber: true, from: validator}
  - {path: config.performanceDiagnostics, items: {max: 1}, from: schema}
  - {path: config.performanceDiagnostics.sessionsSamplingInterval, range: {min: 1, max: 86400}, from: description}
  - {path: config.performanceDiagnostics.sessionsSamplingInterval, required: true, from: schema}
  - {path: config.performanceDiagnostics.sessionsSamplingInterval, wholeNumber: true, from: validator}
  - {path: config.performanceDiagnostics.statementsSamplingInterval, range: {min: 1, max: 86400}, from: description}
  - {path: config.performanceDiagnostics.statementsSamplingInterval, required: true, from: schema}
  - {path: config.performanceDiagnostics.statementsSamplingInterval, wholeNumber: true, from: validator}
  - {path: config.poolerConfig, items: {max: 1}, from: schema}
  - {path: config.resources, items: {max: 1}, from: schema}
  - {path: config.resources, required: true, from: schema}
  - {path: config.resources.diskSize, required: true, from: schema}
  - {path: config.resources.diskSize, wholeNumber: true, from: validator}
  - {path: config.resources.resourcePresetId, required: true, mayBeEmpty: true, from: schema}
  - {path: config.version, required: true, mayBeEmpty: true, from: schema}
  - {path: database, deprecated: true, from: schema}
  - {path: database.extension.name, required: true, mayBeEmpty: true, from: schema}
  - {path: database.name, required: true, mayBeEmpty: true, from: schema}
  - {path: database.owner, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: diskEncryptionKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: environment, required: true, mayBeEmpty: true, from: schema}
  - {path: folderId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: host, required: true, from: schema}
  - {path: host.priority, deprecated: true, from: schema}
  - {path: host.priority, wholeNumber: true, from: validator}
  - {path: host.zone, required: true, mayBeEmpty: true, from: schema}
  - {path: hostMasterName, deprecated: true, from: schema}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: maintenanceWindow, items: {max: 1}, from: schema}
  - {path: maintenanceWindow.hour, range: {min: 1, max: 24}, mayRise: false, from: validator}
  - {path: maintenanceWindow.hour, wholeNumber: true, from: validator}
  - {path: maintenanceWindow.type, allowed: [ANYTIME, WEEKLY], from: validator}
  - {path: maintenanceWindow.type, required: true, from: schema}
  - {path: name, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-zA-Z0-9_-]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: networkId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: networkId, required: true, mayBeEmpty: true, from: schema}
  - {path: restore, immutable: true, compare: exact, from: code}
  - {path: restore, items: {max: 1}, from: schema}
  - {path: restore.backupId, required: true, mayBeEmpty: true, from: schema}
  - {path: user, deprecated: true, from: schema}
  - {path: user.connLimit, wholeNumber: true, from: validator}
  - {path: user.name, required: true, mayBeEmpty: true, from: schema}
  - {path: user.password, required: true, from: schema}
  - {path: user.permission.databaseName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: postgresqldatabase.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: PostgresqlDatabase}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: PostgresqlDatabase}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_postgresql_database
    client: cli
    fields: [clusterId, deletionProtection, extension, lcCollate, lcType, name, owner, templateDb]
  rules:
  - {path: clusterId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: deletionProtection, allowed: [unspecified, 'true', 'false'], mayBeEmpty: false, from: validator}
  - {path: extension.name, required: true, mayBeEmpty: true, from: schema}
  - {path: lcCollate, immutable: true, compare: exact, default: C, from: code}
  - {path: lcCollate, pattern: '^(?:|[a-zA-Z_]+.UTF-8|C)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: lcType, immutable: true, compare: exact, default: C, from: code}
  - {path: name, length: {max: 63}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-zA-Z0-9_-]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: owner, immutable: true, compare: exact, from: code}
  - {path: owner, length: {max: 63}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: owner, pattern: '^(?:[a-zA-Z0-9_@.-]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: owner, required: true, mayBeEmpty: true, from: schema}
  - {path: templateDb, immutable: true, compare: exact, computed: false, from: code}
  - {path: templateDb, length: {max: 63}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: templateDb, pattern: '^(?:[a-zA-Z0-9_-]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: postgresqluser.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: PostgresqlUser}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: PostgresqlUser}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_postgresql_user
    client: cli
    fields: [clusterId, connLimit, databaseName, deletionProtection, generatePassword, grants, login, name, password, permission, settings]
  rules:
  - {path: clusterId, immutable: true, compare: exact, from: code}
  - {path: clusterId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: clusterId, required: true, mayBeEmpty: true, from: schema}
  - {path: connLimit, wholeNumber: true, from: validator}
  - {path: deletionProtection, allowed: ['true', 'false', unspecified], mayBeEmpty: false, from: validator}
  - {path: grants, length: {max: 63}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: grants, pattern: '^(?:[a-zA-Z0-9_@.-]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, length: {max: 63}, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-zA-Z0-9_@.-]*)$', doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: permission.databaseName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rediscluster.mdb.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: mdb.yandex-cloud.jet.crossplane.io, kind: RedisCluster}
  - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: RedisCluster}
  source: terraform-provider-yandex 0.150.0
  refusedBy: Yandex Cloud
  derived:
    resource: yandex_mdb_redis_cluster
    client: sdk
    fields: [access, allowDataLoss, announceHostnames, assignPublicIp, authSentinel, backupWindowStart, clientOutputBufferLimitNormal, clientOutputBufferLimitPubsub, clusterAllowPubsubshardWhenDown, clusterAllowReadsWhenDown, clusterRequireFullCoverage, config, dataLens, databases, day, deletionProtection, description, diskSize, diskSizeAutoscaling, diskSizeLimit, diskTypeId, emergencyUsageThreshold, environment, folderId, host, hour, hours, ioThreadsAllowed, labels, lfuDecayTime, lfuLogFactor, luaTimeLimit, maintenanceWindow, maxmemoryPercent, maxmemoryPolicy, minutes, name, networkId, notifyKeyspaceEvents, password, persistenceMode, plannedUsageThreshold, replBacklogSizePercent, replicaPriority, resourcePresetId, resources, securityGroupIds, shardName, sharded, slowlogLogSlowerThan, slowlogMaxLen, subnetId, timeout, tlsEnabled, turnBeforeSwitchover, type, useLuajit, version, webSql, zone, zsetMaxListpackEntries]
  rules:
  - {path: access, items: {max: 1}, from: schema}
  - {path: config, items: {max: 1}, from: schema}
  - {path: config, required: true, from: schema}
  - {path: config.backupWindowStart, items: {max: 1}, from: schema}
  - {path: config.backupWindowStart.hours, range: {min: 0, max: 23}, mayRise: false, from: validator}
  - {path: config.backupWindowStart.hours, wholeNumber: true, from: validator}
  - {path: config.backupWindowStart.minutes, range: {min: 0, max: 59}, mayRise: false, from: validator}
  - {path: config.backupWindowStart.minutes, wholeNumber: true, from: validator}
  - {path: config.databases, wholeNumber: true, from: validator}
  - {path: config.lfuDecayTime, wholeNumber: true, from: validator}
  - {path: config.lfuLogFactor, wholeNumber: true, from: validator}
  - {path: config.luaTimeLimit, wholeNumber: true, from: validator}
  - {path: config.maxmemoryPercent, wholeNumber: true, from: validator}
  - {path: config.password, required: true, from: schema}
  - {path: config.replBacklogSizePercent, wholeNumber: true, from: validator}
  - {path: config.slowlogLogSlowerThan, wholeNumber: true, from: validator}
  - {path: config.slowlogMaxLen, wholeNumber: true, from: validator}
  - {path: config.timeout, wholeNumber: true, from: validator}
  - {path: config.version, required: true, mayBeEmpty: true, from: schema}
  - {path: config.zsetMaxListpackEntries, wholeNumber: true, from: validator}
  - {path: description, length: {max: 256}, witness: yandexcloud 0.418.0, from: model}
  - {path: diskSizeAutoscaling, items: {max: 1}, from: schema}
  - {path: diskSizeAutoscaling.diskSizeLimit, required: true, doubt: zero-value, from: schema}
  - {path: diskSizeAutoscaling.diskSizeLimit, wholeNumber: true, from: validator}
  - {path: diskSizeAutoscaling.emergencyUsageThreshold, range: {min: 0, max: 100}, mayRise: false, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: diskSizeAutoscaling.emergencyUsageThreshold, wholeNumber: true, from: validator}
  - {path: diskSizeAutoscaling.plannedUsageThreshold, range: {min: 0, max: 100}, mayRise: false, doubt: unproven, witness: yandexcloud 0.418.0, from: model}
  - {path: diskSizeAutoscaling.plannedUsageThreshold, wholeNumber: true, from: validator}
  - {path: environment, immutable: true, compare: exact, from: code}
  - {path: environment, required: true, mayBeEmpty: true, from: schema}
  - {path: folderId, length: {max: 50}, witness: yandexcloud 0.418.0, from: model}
  - {path: host, required: true, from: schema}
  - {path: host.replicaPriority, wholeNumber: true, from: validator}
  - {path: host.zone, required: true, mayBeEmpty: true, from: schema}
  - {path: labels, entries: {max: 64}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: labels, keys: true, pattern: '^(?:[a-z][-_./\@0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: 'labels.*', pattern: '^(?:[-_0-9a-z]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: maintenanceWindow, items: {max: 1}, from: schema}
  - {path: maintenanceWindow.day, allowed: [MON, TUE, WED, THU, FRI, SAT, SUN], ignoreCase: true, from: description}
  - {path: maintenanceWindow.hour, range: {min: 1, max: 24}, mayRise: false, from: validator}
  - {path: maintenanceWindow.hour, wholeNumber: true, from: validator}
  - {path: maintenanceWindow.type, allowed: [ANYTIME, WEEKLY], from: validator}
  - {path: maintenanceWindow.type, required: true, from: schema}
  - {path: name, length: {max: 63}, witness: yandexcloud 0.418.0, from: model}
  - {path: name, pattern: '^(?:[a-zA-Z0-9_-]*)$', witness: yandexcloud 0.418.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: networkId, immutable: true, compare: exact, from: code}
  - {path: networkId, length: {max: 150}, witness: yandexcloud 0.418.0, from: model}
  - {path: networkId, required: true, mayBeEmpty: true, from: schema}
  - {path: persistenceMode, allowed: ['ON', 'OFF'], ignoreCase: true, from: description}
  - {path: resources, items: {max: 1}, from: schema}
  - {path: resources, required: true, from: schema}
  - {path: resources.diskSize, required: true, doubt: zero-value, from: schema}
  - {path: resources.diskSize, wholeNumber: true, from: validator}
  - {path: resources.resourcePresetId, required: true, mayBeEmpty: true, from: schema}
  - {path: tlsEnabled, immutable: true, compare: exact, computed: true, from: code}
