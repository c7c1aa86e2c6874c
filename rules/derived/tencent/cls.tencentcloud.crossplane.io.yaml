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
    client: cli
    fields: [address, backtracking, beginRegex, delimiter, excludePaths, extractRule, filterKeyRegex, isGbk, jsonStandard, key, keys, logRegex, logType, metaTags, metadataType, name, output, parseProtocol, path, pathRegex, protocol, regex, timeFormat, timeKey, type, unMatchLogKey, unMatchUpLoadSwitch, userDefineRule, value]
  rules:
  - {path: excludePaths.type, allowed: [File, Path], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configattachment.cls.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cls.tencentcloud.crossplane.io, kind: ConfigAttachment}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [configId, groupId]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: configextra.cls.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cls.tencentcloud.crossplane.io, kind: ConfigExtra}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [allContainers, backtracking, beginRegex, configFlag, container, containerFile, containerStdout, customLabels, delimiter, excludeLabels, excludeNamespace, excludePaths, extractRule, filePattern, filterKeyRegex, groupId, groupIds, hostFile, includeLabels, key, keys, kind, logFormat, logPath, logRegex, logType, logsetId, logsetName, name, namespace, regex, timeFormat, timeKey, topicId, topicName, type, unMatchLogKey, unMatchUpLoadSwitch, userDefineRule, value, workload, workloads]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cosshipper.cls.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cls.tencentcloud.crossplane.io, kind: CosShipper}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [bucket, compress, content, csv, delimiter, enableTag, endTime, escapeChar, filenameMode, filterRules, format, interval, json, key, keys, maxSize, metaFields, nonExistingField, partition, prefix, printKey, regex, shipperName, startTime, storageType, topicId, value]
  rules:
  - {path: compress.format, allowed: [gzip, lzop, none], ignoreCase: true, from: description}
  - {path: interval, range: {min: 300, max: 900}, from: description}
  - {path: maxSize, range: {min: 100, max: 256}, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: index.cls.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cls.tencentcloud.crossplane.io, kind: Index}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [caseSensitive, containZH, dynamicIndex, fullText, includeInternalFields, key, keyValue, keyValues, metadataFlag, rule, sqlFlag, status, tag, tokenizer, topicId, type, value]
  rules:
  - {path: rule.keyValue.keyValues.value.type, allowed: [long, text, double], ignoreCase: true, from: description}
  - {path: rule.tag.keyValues.value.type, allowed: [long, text, double], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: logset.cls.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cls.tencentcloud.crossplane.io, kind: Logset}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [logsetName, tags]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: machinegroup.cls.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cls.tencentcloud.crossplane.io, kind: MachineGroup}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [autoUpdate, groupName, machineGroupType, serviceLogging, tags, type, updateEndTime, updateStartTime, values]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: topic.cls.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: cls.tencentcloud.crossplane.io, kind: Topic}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [anonymousAccess, attributes, autoSplit, conditionValue, conditions, describes, extends, hotPeriod, isWebTracking, logsetId, maxSplitPartitions, operations, partitionCount, period, rule, storageType, tags, topicName]
  rules:
  - {path: period, range: {min: 1, max: 366}, from: description}
