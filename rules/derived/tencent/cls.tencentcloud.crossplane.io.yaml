# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: config.cls.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cls.tencentcloud.crossplane.io, kind: Config}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cls_config
    client: cli
    fields: [address, backtracking, beginRegex, delimiter, excludePaths, extractRule, filterKeyRegex, isGbk, jsonStandard, key, keys, logRegex, logType, metaTags, metadataType, name, output, parseProtocol, path, pathRegex, protocol, regex, timeFormat, timeKey, type, unMatchLogKey, unMatchUpLoadSwitch, userDefineRule, value]
  rules:
  - {path: excludePaths.type, allowed: [File, Path], ignoreCase: true, from: description}
  - {path: extractRule, items: {max: 1}, from: schema}
  - {path: extractRule, required: true, from: schema}
  - {path: extractRule.backtracking, wholeNumber: true, from: validator}
  - {path: extractRule.isGbk, wholeNumber: true, from: validator}
  - {path: extractRule.jsonStandard, wholeNumber: true, from: validator}
  - {path: extractRule.metadataType, wholeNumber: true, from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configattachment.cls.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cls.tencentcloud.crossplane.io, kind: ConfigAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cls_config_attachment
    client: cli
    fields: [configId, groupId]
  rules:
  - {path: configId, immutable: true, compare: exact, from: code}
  - {path: configId, required: true, mayBeEmpty: true, from: schema}
  - {path: groupId, immutable: true, compare: exact, from: code}
  - {path: groupId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configextra.cls.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cls.tencentcloud.crossplane.io, kind: ConfigExtra}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cls_config_extra
    client: cli
    fields: [allContainers, backtracking, beginRegex, configFlag, container, containerFile, containerStdout, customLabels, delimiter, excludeLabels, excludeNamespace, excludePaths, extractRule, filePattern, filterKeyRegex, groupId, groupIds, hostFile, includeLabels, key, keys, kind, logFormat, logPath, logRegex, logType, logsetId, logsetName, name, namespace, regex, timeFormat, timeKey, topicId, topicName, type, unMatchLogKey, unMatchUpLoadSwitch, userDefineRule, value, workload, workloads]
  rules:
  - {path: configFlag, required: true, mayBeEmpty: true, from: schema}
  - {path: containerFile, items: {max: 1}, from: schema}
  - {path: containerFile.container, required: true, mayBeEmpty: true, from: schema}
  - {path: containerFile.filePattern, required: true, mayBeEmpty: true, from: schema}
  - {path: containerFile.logPath, required: true, mayBeEmpty: true, from: schema}
  - {path: containerFile.namespace, required: true, mayBeEmpty: true, from: schema}
  - {path: containerFile.workload, items: {max: 1}, from: schema}
  - {path: containerFile.workload.kind, required: true, mayBeEmpty: true, from: schema}
  - {path: containerFile.workload.name, required: true, mayBeEmpty: true, from: schema}
  - {path: containerStdout, items: {max: 1}, from: schema}
  - {path: containerStdout.allContainers, required: true, from: schema}
  - {path: containerStdout.workloads.kind, required: true, mayBeEmpty: true, from: schema}
  - {path: containerStdout.workloads.name, required: true, mayBeEmpty: true, from: schema}
  - {path: extractRule, items: {max: 1}, from: schema}
  - {path: extractRule.backtracking, wholeNumber: true, from: validator}
  - {path: groupIds, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: hostFile, items: {max: 1}, from: schema}
  - {path: hostFile.filePattern, required: true, mayBeEmpty: true, from: schema}
  - {path: hostFile.logPath, required: true, mayBeEmpty: true, from: schema}
  - {path: logType, required: true, mayBeEmpty: true, from: schema}
  - {path: logsetId, required: true, mayBeEmpty: true, from: schema}
  - {path: logsetName, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: topicId, required: true, mayBeEmpty: true, from: schema}
  - {path: topicName, required: true, mayBeEmpty: true, from: schema}
  - {path: type, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cosshipper.cls.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cls.tencentcloud.crossplane.io, kind: CosShipper}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cls_cos_shipper
    client: cli
    fields: [bucket, compress, content, csv, delimiter, enableTag, endTime, escapeChar, filenameMode, filterRules, format, interval, json, key, keys, maxSize, metaFields, nonExistingField, partition, prefix, printKey, regex, shipperName, startTime, storageType, topicId, value]
  rules:
  - {path: bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: compress, items: {max: 1}, from: schema}
  - {path: compress.format, allowed: [gzip, lzop, none], ignoreCase: true, from: description}
  - {path: compress.format, required: true, mayBeEmpty: true, from: schema}
  - {path: content, items: {max: 1}, from: schema}
  - {path: content.csv, items: {max: 1}, from: schema}
  - {path: content.csv.delimiter, required: true, mayBeEmpty: true, from: schema}
  - {path: content.csv.escapeChar, required: true, mayBeEmpty: true, from: schema}
  - {path: content.csv.keys, required: true, mayBeEmpty: true, from: schema}
  - {path: content.csv.nonExistingField, required: true, mayBeEmpty: true, from: schema}
  - {path: content.csv.printKey, required: true, from: schema}
  - {path: content.format, required: true, mayBeEmpty: true, from: schema}
  - {path: content.json, items: {max: 1}, from: schema}
  - {path: content.json.enableTag, required: true, from: schema}
  - {path: content.json.metaFields, required: true, mayBeEmpty: true, from: schema}
  - {path: endTime, immutable: true, compare: exact, computed: false, from: code}
  - {path: endTime, wholeNumber: true, from: validator}
  - {path: filenameMode, wholeNumber: true, from: validator}
  - {path: filterRules.key, required: true, mayBeEmpty: true, from: schema}
  - {path: filterRules.regex, required: true, mayBeEmpty: true, from: schema}
  - {path: filterRules.value, required: true, mayBeEmpty: true, from: schema}
  - {path: interval, range: {min: 300, max: 900}, from: description}
  - {path: interval, wholeNumber: true, from: validator}
  - {path: maxSize, range: {min: 100, max: 256}, from: description}
  - {path: maxSize, wholeNumber: true, from: validator}
  - {path: prefix, required: true, mayBeEmpty: true, from: schema}
  - {path: shipperName, required: true, mayBeEmpty: true, from: schema}
  - {path: startTime, immutable: true, compare: exact, computed: true, from: code}
  - {path: startTime, wholeNumber: true, from: validator}
  - {path: topicId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: index.cls.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cls.tencentcloud.crossplane.io, kind: Index}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cls_index
    client: cli
    fields: [caseSensitive, containZH, dynamicIndex, fullText, includeInternalFields, key, keyValue, keyValues, metadataFlag, rule, sqlFlag, status, tag, tokenizer, topicId, type, value]
  rules:
  - {path: metadataFlag, wholeNumber: true, from: validator}
  - {path: rule, items: {max: 1}, from: schema}
  - {path: rule.dynamicIndex, items: {max: 1}, from: schema}
  - {path: rule.dynamicIndex.status, required: true, from: schema}
  - {path: rule.fullText, items: {max: 1}, from: schema}
  - {path: rule.fullText.caseSensitive, required: true, from: schema}
  - {path: rule.fullText.containZH, required: true, from: schema}
  - {path: rule.fullText.tokenizer, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.keyValue, items: {max: 1}, from: schema}
  - {path: rule.keyValue.caseSensitive, required: true, from: schema}
  - {path: rule.keyValue.keyValues.key, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.keyValue.keyValues.value, items: {max: 1}, from: schema}
  - {path: rule.keyValue.keyValues.value.type, allowed: [long, text, double], ignoreCase: true, from: description}
  - {path: rule.keyValue.keyValues.value.type, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.tag, items: {max: 1}, from: schema}
  - {path: rule.tag.caseSensitive, required: true, from: schema}
  - {path: rule.tag.keyValues.key, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.tag.keyValues.value, items: {max: 1}, from: schema}
  - {path: rule.tag.keyValues.value.type, allowed: [long, text, double], ignoreCase: true, from: description}
  - {path: rule.tag.keyValues.value.type, required: true, mayBeEmpty: true, from: schema}
  - {path: topicId, immutable: true, compare: exact, from: code}
  - {path: topicId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: logset.cls.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cls.tencentcloud.crossplane.io, kind: Logset}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cls_logset
    client: cli
    fields: [logsetName, tags]
  rules:
  - {path: logsetName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: machinegroup.cls.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cls.tencentcloud.crossplane.io, kind: MachineGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cls_machine_group
    client: cli
    fields: [autoUpdate, groupName, machineGroupType, serviceLogging, tags, type, updateEndTime, updateStartTime, values]
  rules:
  - {path: autoUpdate, immutable: true, compare: exact, computed: false, from: code}
  - {path: groupName, required: true, mayBeEmpty: true, from: schema}
  - {path: machineGroupType, items: {max: 1}, from: schema}
  - {path: machineGroupType, required: true, from: schema}
  - {path: machineGroupType.type, required: true, mayBeEmpty: true, from: schema}
  - {path: machineGroupType.values, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topic.cls.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cls.tencentcloud.crossplane.io, kind: Topic}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_cls_topic
    client: cli
    fields: [anonymousAccess, attributes, autoSplit, conditionValue, conditions, describes, extends, hotPeriod, isWebTracking, logsetId, maxSplitPartitions, operations, partitionCount, period, rule, storageType, tags, topicName]
  rules:
  - {path: extends, items: {max: 1}, from: schema}
  - {path: extends.anonymousAccess, items: {max: 1}, from: schema}
  - {path: extends.anonymousAccess.conditions.rule, wholeNumber: true, from: validator}
  - {path: hotPeriod, wholeNumber: true, from: validator}
  - {path: logsetId, required: true, mayBeEmpty: true, from: schema}
  - {path: maxSplitPartitions, wholeNumber: true, from: validator}
  - {path: partitionCount, immutable: true, compare: exact, computed: true, from: code}
  - {path: partitionCount, wholeNumber: true, from: validator}
  - {path: period, range: {min: 1, max: 366}, from: description}
  - {path: period, wholeNumber: true, from: validator}
  - {path: storageType, immutable: true, compare: exact, computed: true, from: code}
  - {path: topicName, required: true, mayBeEmpty: true, from: schema}
