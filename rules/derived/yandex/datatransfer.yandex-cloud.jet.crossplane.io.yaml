# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: endpoint.datatransfer.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: datatransfer.yandex-cloud.jet.crossplane.io, kind: Endpoint}
  - {group: datatransfer.yandex-cloud.m.jet.crossplane.io, kind: Endpoint}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_datatransfer_endpoint
    client: cli
    fields: [addRestColumn, allowTtlRewind, altNames, auditTrailsV1Parser, auth, authSource, brokerUrls, bufferFlushInterval, bufferSize, caCertificate, cast, changefeedCustomName, cleanupPolicy, clickhouseClusterName, clickhouseSource, clickhouseTarget, cloudFunction, cloudLoggingParser, clusterId, collation, collectionName, collections, columnName, columnValue, columnValueHash, columns, connection, connectionOptions, constraint, consumer, counterIds, customMapping, dataSchema, database, databaseName, defaultCompression, defaultValues, description, disabled, enabled, endpoint, excludeTables, excludeTablesRegex, excludedCollections, fields, fkConstraint, folderId, fromName, function, hosts, httpPort, includeTables, includeTablesRegex, index, instance, invocationTimeout, isTableColumnOriented, jsonFields, jsonParser, kafkaSource, kafkaTarget, key, labels, mapping, materializedView, mdbClusterId, mechanism, metrikaSource, mongoSource, mongoTarget, mysqlSource, mysqlTarget, name, nativePort, noAuth, nullKeysAllowed, numberOfRetries, objectTransferSettings, onPremise, parser, password, path, paths, policy, port, postgresSource, postgresTarget, primaryKey, raw, replicaSet, required, roundRobin, routine, rule, saKeyContent, sasl, saveTxOrder, secondaryPreferredMode, securityGroups, sequence, sequenceOwnedBy, sequenceSet, serializer, serializerAuto, serializerDebezium, serializerJson, serializerParameters, serviceAccountId, serviceDatabase, serviceSchema, settings, shardName, sharding, shards, skipConstraintChecks, slotGigabyteLagLimit, sqlMode, stream, streams, stringValue, subnetId, supportedCodecs, table, tables, timezone, tlsMode, toName, token, topic, topicName, topicNames, topicPrefix, topicSettings, transferId, transformer, trigger, tskvParser, type, unescapeStringValues, user, value, view, ydbSource, ydbTarget, ydsSource, ydsTarget]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: settings, items: {max: 1}, from: schema}
  - {path: settings.clickhouseSource, items: {max: 1}, from: schema}
  - {path: settings.clickhouseSource.connection, items: {max: 1}, from: schema}
  - {path: settings.clickhouseSource.connection.connectionOptions, items: {max: 1}, from: schema}
  - {path: settings.clickhouseSource.connection.connectionOptions.onPremise, items: {max: 1}, from: schema}
  - {path: settings.clickhouseSource.connection.connectionOptions.onPremise.tlsMode, items: {max: 1}, from: schema}
  - {path: settings.clickhouseSource.connection.connectionOptions.onPremise.tlsMode.disabled, items: {max: 1}, from: schema}
  - {path: settings.clickhouseSource.connection.connectionOptions.onPremise.tlsMode.enabled, items: {max: 1}, from: schema}
  - {path: settings.clickhouseSource.connection.connectionOptions.password, items: {max: 1}, from: schema}
  - {path: settings.clickhouseTarget, items: {max: 1}, from: schema}
  - {path: settings.clickhouseTarget.connection, items: {max: 1}, from: schema}
  - {path: settings.clickhouseTarget.connection.connectionOptions, items: {max: 1}, from: schema}
  - {path: settings.clickhouseTarget.connection.connectionOptions.onPremise, items: {max: 1}, from: schema}
  - {path: settings.clickhouseTarget.connection.connectionOptions.onPremise.tlsMode, items: {max: 1}, from: schema}
  - {path: settings.clickhouseTarget.connection.connectionOptions.onPremise.tlsMode.disabled, items: {max: 1}, from: schema}
  - {path: settings.clickhouseTarget.connection.connectionOptions.onPremise.tlsMode.enabled, items: {max: 1}, from: schema}
  - {path: settings.clickhouseTarget.connection.connectionOptions.password, items: {max: 1}, from: schema}
  - {path: settings.clickhouseTarget.sharding, items: {max: 1}, from: schema}
  - {path: settings.clickhouseTarget.sharding.columnValueHash, items: {max: 1}, from: schema}
  - {path: settings.clickhouseTarget.sharding.customMapping, items: {max: 1}, from: schema}
  - {path: settings.clickhouseTarget.sharding.customMapping.mapping.columnValue, items: {max: 1}, from: schema}
  - {path: settings.clickhouseTarget.sharding.roundRobin, items: {max: 1}, from: schema}
  - {path: settings.clickhouseTarget.sharding.transferId, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.auth, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.auth.noAuth, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.auth.sasl, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.auth.sasl.password, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.connection, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.connection.onPremise, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.connection.onPremise.tlsMode, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.connection.onPremise.tlsMode.disabled, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.connection.onPremise.tlsMode.enabled, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.parser, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.parser.auditTrailsV1Parser, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.parser.cloudLoggingParser, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.parser.jsonParser, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.parser.jsonParser.dataSchema, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.parser.jsonParser.dataSchema.fields, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.parser.tskvParser, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.parser.tskvParser.dataSchema, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.parser.tskvParser.dataSchema.fields, items: {max: 1}, from: schema}
  - {path: settings.kafkaSource.transformer, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget.auth, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget.auth.noAuth, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget.auth.sasl, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget.auth.sasl.password, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget.connection, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget.connection.onPremise, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget.connection.onPremise.tlsMode, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget.connection.onPremise.tlsMode.disabled, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget.connection.onPremise.tlsMode.enabled, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget.serializer, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget.serializer.serializerAuto, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget.serializer.serializerDebezium, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget.serializer.serializerJson, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget.topicSettings, items: {max: 1}, from: schema}
  - {path: settings.kafkaTarget.topicSettings.topic, items: {max: 1}, from: schema}
  - {path: settings.metrikaSource, items: {max: 1}, from: schema}
  - {path: settings.metrikaSource.token, items: {max: 1}, from: schema}
  - {path: settings.mongoSource, items: {max: 1}, from: schema}
  - {path: settings.mongoSource.connection, items: {max: 1}, from: schema}
  - {path: settings.mongoSource.connection.connectionOptions, items: {max: 1}, from: schema}
  - {path: settings.mongoSource.connection.connectionOptions.onPremise, items: {max: 1}, from: schema}
  - {path: settings.mongoSource.connection.connectionOptions.onPremise.tlsMode, items: {max: 1}, from: schema}
  - {path: settings.mongoSource.connection.connectionOptions.onPremise.tlsMode.disabled, items: {max: 1}, from: schema}
  - {path: settings.mongoSource.connection.connectionOptions.onPremise.tlsMode.enabled, items: {max: 1}, from: schema}
  - {path: settings.mongoSource.connection.connectionOptions.password, items: {max: 1}, from: schema}
  - {path: settings.mongoTarget, items: {max: 1}, from: schema}
  - {path: settings.mongoTarget.connection, items: {max: 1}, from: schema}
  - {path: settings.mongoTarget.connection.connectionOptions, items: {max: 1}, from: schema}
  - {path: settings.mongoTarget.connection.connectionOptions.onPremise, items: {max: 1}, from: schema}
  - {path: settings.mongoTarget.connection.connectionOptions.onPremise.tlsMode, items: {max: 1}, from: schema}
  - {path: settings.mongoTarget.connection.connectionOptions.onPremise.tlsMode.disabled, items: {max: 1}, from: schema}
  - {path: settings.mongoTarget.connection.connectionOptions.onPremise.tlsMode.enabled, items: {max: 1}, from: schema}
  - {path: settings.mongoTarget.connection.connectionOptions.password, items: {max: 1}, from: schema}
  - {path: settings.mysqlSource, items: {max: 1}, from: schema}
  - {path: settings.mysqlSource.connection, items: {max: 1}, from: schema}
  - {path: settings.mysqlSource.connection.onPremise, items: {max: 1}, from: schema}
  - {path: settings.mysqlSource.connection.onPremise.tlsMode, items: {max: 1}, from: schema}
  - {path: settings.mysqlSource.connection.onPremise.tlsMode.disabled, items: {max: 1}, from: schema}
  - {path: settings.mysqlSource.connection.onPremise.tlsMode.enabled, items: {max: 1}, from: schema}
  - {path: settings.mysqlSource.objectTransferSettings, items: {max: 1}, from: schema}
  - {path: settings.mysqlSource.password, items: {max: 1}, from: schema}
  - {path: settings.mysqlTarget, items: {max: 1}, from: schema}
  - {path: settings.mysqlTarget.connection, items: {max: 1}, from: schema}
  - {path: settings.mysqlTarget.connection.onPremise, items: {max: 1}, from: schema}
  - {path: settings.mysqlTarget.connection.onPremise.tlsMode, items: {max: 1}, from: schema}
  - {path: settings.mysqlTarget.connection.onPremise.tlsMode.disabled, items: {max: 1}, from: schema}
  - {path: settings.mysqlTarget.connection.onPremise.tlsMode.enabled, items: {max: 1}, from: schema}
  - {path: settings.mysqlTarget.password, items: {max: 1}, from: schema}
  - {path: settings.postgresSource, items: {max: 1}, from: schema}
  - {path: settings.postgresSource.connection, items: {max: 1}, from: schema}
  - {path: settings.postgresSource.connection.onPremise, items: {max: 1}, from: schema}
  - {path: settings.postgresSource.connection.onPremise.tlsMode, items: {max: 1}, from: schema}
  - {path: settings.postgresSource.connection.onPremise.tlsMode.disabled, items: {max: 1}, from: schema}
  - {path: settings.postgresSource.connection.onPremise.tlsMode.enabled, items: {max: 1}, from: schema}
  - {path: settings.postgresSource.objectTransferSettings, items: {max: 1}, from: schema}
  - {path: settings.postgresSource.password, items: {max: 1}, from: schema}
  - {path: settings.postgresTarget, items: {max: 1}, from: schema}
  - {path: settings.postgresTarget.connection, items: {max: 1}, from: schema}
  - {path: settings.postgresTarget.connection.onPremise, items: {max: 1}, from: schema}
  - {path: settings.postgresTarget.connection.onPremise.tlsMode, items: {max: 1}, from: schema}
  - {path: settings.postgresTarget.connection.onPremise.tlsMode.disabled, items: {max: 1}, from: schema}
  - {path: settings.postgresTarget.connection.onPremise.tlsMode.enabled, items: {max: 1}, from: schema}
  - {path: settings.postgresTarget.password, items: {max: 1}, from: schema}
  - {path: settings.ydbSource, items: {max: 1}, from: schema}
  - {path: settings.ydbTarget, items: {max: 1}, from: schema}
  - {path: settings.ydsSource, items: {max: 1}, from: schema}
  - {path: settings.ydsSource.parser, items: {max: 1}, from: schema}
  - {path: settings.ydsSource.parser.auditTrailsV1Parser, items: {max: 1}, from: schema}
  - {path: settings.ydsSource.parser.cloudLoggingParser, items: {max: 1}, from: schema}
  - {path: settings.ydsSource.parser.jsonParser, items: {max: 1}, from: schema}
  - {path: settings.ydsSource.parser.jsonParser.dataSchema, items: {max: 1}, from: schema}
  - {path: settings.ydsSource.parser.jsonParser.dataSchema.fields, items: {max: 1}, from: schema}
  - {path: settings.ydsSource.parser.tskvParser, items: {max: 1}, from: schema}
  - {path: settings.ydsSource.parser.tskvParser.dataSchema, items: {max: 1}, from: schema}
  - {path: settings.ydsSource.parser.tskvParser.dataSchema.fields, items: {max: 1}, from: schema}
  - {path: settings.ydsTarget, items: {max: 1}, from: schema}
  - {path: settings.ydsTarget.serializer, items: {max: 1}, from: schema}
  - {path: settings.ydsTarget.serializer.serializerAuto, items: {max: 1}, from: schema}
  - {path: settings.ydsTarget.serializer.serializerDebezium, items: {max: 1}, from: schema}
  - {path: settings.ydsTarget.serializer.serializerJson, items: {max: 1}, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: transfer.datatransfer.yandex-cloud.jet.crossplane.io}
spec:
  targets:
  - {group: datatransfer.yandex-cloud.jet.crossplane.io, kind: Transfer}
  - {group: datatransfer.yandex-cloud.m.jet.crossplane.io, kind: Transfer}
  source: terraform-provider-yandex 0.150.0
  derived:
    resource: yandex_datatransfer_transfer
    client: cli
    fields: [columns, convertToString, description, excludeColumns, excludeTables, filter, filterColumns, filterRows, folderId, function, includeColumns, includeTables, jobCount, keys, labels, maskField, maskFunctionHash, name, nameSpace, newName, onCreateActivateMode, originalName, processCount, renameTables, replacePrimaryKey, runtime, sharderTransformer, shardsCount, sourceId, splitter, tableSplitterTransformer, tables, targetId, transformation, transformers, type, uploadShardParams, userDefinedSalt, ycRuntime]
  rules:
  - {path: folderId, immutable: true, compare: exact, computed: true, from: code}
  - {path: runtime, items: {max: 1}, from: schema}
  - {path: runtime.ycRuntime, items: {max: 1}, from: schema}
  - {path: runtime.ycRuntime.uploadShardParams, items: {max: 1}, from: schema}
  - {path: sourceId, immutable: true, compare: exact, computed: true, from: code}
  - {path: targetId, immutable: true, compare: exact, computed: true, from: code}
  - {path: transformation, items: {max: 1}, from: schema}
  - {path: transformation.transformers.convertToString, items: {max: 1}, from: schema}
  - {path: transformation.transformers.convertToString.columns, items: {max: 1}, from: schema}
  - {path: transformation.transformers.convertToString.tables, items: {max: 1}, from: schema}
  - {path: transformation.transformers.filterColumns, items: {max: 1}, from: schema}
  - {path: transformation.transformers.filterColumns.columns, items: {max: 1}, from: schema}
  - {path: transformation.transformers.filterColumns.tables, items: {max: 1}, from: schema}
  - {path: transformation.transformers.filterRows, items: {max: 1}, from: schema}
  - {path: transformation.transformers.filterRows.tables, items: {max: 1}, from: schema}
  - {path: transformation.transformers.maskField, items: {max: 1}, from: schema}
  - {path: transformation.transformers.maskField.function, items: {max: 1}, from: schema}
  - {path: transformation.transformers.maskField.function.maskFunctionHash, items: {max: 1}, from: schema}
  - {path: transformation.transformers.maskField.tables, items: {max: 1}, from: schema}
  - {path: transformation.transformers.renameTables, items: {max: 1}, from: schema}
  - {path: transformation.transformers.renameTables.renameTables.newName, items: {max: 1}, from: schema}
  - {path: transformation.transformers.renameTables.renameTables.originalName, items: {max: 1}, from: schema}
  - {path: transformation.transformers.replacePrimaryKey, items: {max: 1}, from: schema}
  - {path: transformation.transformers.replacePrimaryKey.tables, items: {max: 1}, from: schema}
  - {path: transformation.transformers.sharderTransformer, items: {max: 1}, from: schema}
  - {path: transformation.transformers.sharderTransformer.columns, items: {max: 1}, from: schema}
  - {path: transformation.transformers.sharderTransformer.tables, items: {max: 1}, from: schema}
  - {path: transformation.transformers.tableSplitterTransformer, items: {max: 1}, from: schema}
  - {path: transformation.transformers.tableSplitterTransformer.tables, items: {max: 1}, from: schema}
  - {path: type, immutable: true, compare: exact, computed: true, from: code}
