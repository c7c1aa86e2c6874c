# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: autonomousdatabase.oracle.azure.upbound.io}
spec:
  targets:
  - {group: oracle.azure.m.upbound.io, kind: AutonomousDatabase}
  - {group: oracle.azure.upbound.io, kind: AutonomousDatabase}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_oracle_autonomous_database
    identifier: name
    client: sdk
    fields: [adminPassword, allowedIps, autoScalingEnabled, autoScalingForStorageEnabled, backupRetentionPeriodInDays, characterSet, computeCount, computeModel, customerContacts, dataStorageSizeInTbs, dbVersion, dbWorkload, displayName, enabled, licenseModel, location, longTermBackupSchedule, mtlsConnectionRequired, nationalCharacterSet, repeatCadence, resourceGroupName, retentionPeriodInDays, subnetId, tags, timeOfBackup, virtualNetworkId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 30}, from: validator}
  - {path: $.externalName, pattern: '^[^0-9 !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-][^ !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-]*$', from: trial}
  - {path: adminPassword, required: true, from: schema}
  - {path: allowedIps, format: ipv4, from: validator}
  - {path: autoScalingEnabled, required: true, from: schema}
  - {path: autoScalingForStorageEnabled, required: true, from: schema}
  - {path: backupRetentionPeriodInDays, range: {min: 1, max: 60}, from: validator}
  - {path: backupRetentionPeriodInDays, required: true, from: schema}
  - {path: backupRetentionPeriodInDays, wholeNumber: true, from: validator}
  - {path: characterSet, allowed: [AL32UTF8, AR8ADOS710, AR8ADOS720, AR8APTEC715, AR8ARABICMACS, AR8ASMO8X, AR8ISO8859P6, AR8MSWIN1256, AR8MUSSAD768, AR8NAFITHA711, AR8NAFITHA721, AR8SAKHR706, AR8SAKHR707, AZ8ISO8859P9E, BG8MSWIN, BG8PC437S, BLT8CP921, BLT8ISO8859P13, BLT8MSWIN1257, BLT8PC775, BN8BSCII, CDN8PC863, CEL8ISO8859P14, CL8ISO8859P5, CL8ISOIR111, CL8KOI8R, CL8KOI8U, CL8MACCYRILLICS, CL8MSWIN1251, EE8ISO8859P2, EE8MACCES, EE8MACCROATIANS, EE8MSWIN1250, EE8PC852, EL8DEC, EL8ISO8859P7, EL8MACGREEKS, EL8MSWIN1253, EL8PC437S, EL8PC851, EL8PC869, ET8MSWIN923, HU8ABMOD, HU8CWI2, IN8ISCII, IS8PC861, IW8ISO8859P8, IW8MACHEBREWS, IW8MSWIN1255, IW8PC1507, JA16EUC, JA16EUCTILDE, JA16SJIS, JA16SJISTILDE, JA16VMS, KO16KSC5601, KO16KSCCS, KO16MSWIN949, LA8ISO6937, LA8PASSPORT, LT8MSWIN921, LT8PC772, LT8PC774, LV8PC1117, LV8PC8LR, LV8RST104090, N8PC865, NE8ISO8859P10, NEE8ISO8859P4, RU8BESTA, RU8PC855, RU8PC866, SE8ISO8859P3, TH8MACTHAIS, TH8TISASCII, TR8DEC, TR8MACTURKISHS, TR8MSWIN1254, TR8PC857, US7ASCII, US8PC437, UTF8, VN8MSWIN1258, VN8VN3, WE8DEC, WE8DG, WE8ISO8859P1, WE8ISO8859P15, WE8ISO8859P9, WE8MACROMAN8S, WE8MSWIN1252, WE8NCR4970, WE8NEXTSTEP, WE8PC850, WE8PC858, WE8PC860, WE8ROMAN8, ZHS16CGB231280, ZHS16GBK, ZHT16BIG5, ZHT16CCDC, ZHT16DBT, ZHT16HKSCS, ZHT16MSWIN950, ZHT32EUC, ZHT32SOPS, ZHT32TRIS], ignoreCase: true, from: description}
  - {path: characterSet, immutable: true, compare: exact, from: code}
  - {path: characterSet, required: true, from: schema}
  - {path: computeCount, range: {min: 2, max: 512}, doubt: wider-model, from: validator}
  - {path: computeCount, required: true, from: schema}
  - {path: computeModel, immutable: true, compare: exact, from: code}
  - {path: computeModel, required: true, from: schema}
  - {path: customerContacts, immutable: true, compare: exact, listType: ordered, computed: true, from: code}
  - {path: customerContacts, pattern: '^.+@.+$', from: validator}
  - {path: dataStorageSizeInTbs, range: {min: 1, max: 384}, from: validator}
  - {path: dataStorageSizeInTbs, required: true, from: schema}
  - {path: dataStorageSizeInTbs, wholeNumber: true, from: validator}
  - {path: dbVersion, immutable: true, compare: exact, from: code}
  - {path: dbVersion, required: true, from: schema}
  - {path: dbWorkload, allowed: [AJD, APEX, DW, OLTP], from: validator}
  - {path: dbWorkload, immutable: true, compare: exact, from: code}
  - {path: dbWorkload, required: true, from: schema}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, length: {max: 30}, doubt: wider-model, from: validator}
  - {path: displayName, pattern: '^[^0-9 !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-][^ !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-]*$', from: trial}
  - {path: displayName, required: true, from: schema}
  - {path: licenseModel, allowed: [BringYourOwnLicense, LicenseIncluded], from: validator}
  - {path: licenseModel, immutable: true, compare: exact, from: code}
  - {path: licenseModel, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: longTermBackupSchedule, items: {max: 1}, from: schema}
  - {path: longTermBackupSchedule.enabled, required: true, doubt: zero-value, from: schema}
  - {path: longTermBackupSchedule.repeatCadence, allowed: [Monthly, OneTime, Weekly, Yearly], from: validator}
  - {path: longTermBackupSchedule.repeatCadence, required: true, from: schema}
  - {path: longTermBackupSchedule.retentionPeriodInDays, range: {min: 90, max: 2558}, from: validator}
  - {path: longTermBackupSchedule.retentionPeriodInDays, required: true, from: schema}
  - {path: longTermBackupSchedule.retentionPeriodInDays, wholeNumber: true, from: validator}
  - {path: longTermBackupSchedule.timeOfBackup, format: date-time, from: validator}
  - {path: longTermBackupSchedule.timeOfBackup, required: true, from: schema}
  - {path: mtlsConnectionRequired, immutable: true, compare: exact, from: code}
  - {path: mtlsConnectionRequired, required: true, from: schema}
  - {path: nationalCharacterSet, allowed: [AL16UTF16, UTF8], ignoreCase: true, from: description}
  - {path: nationalCharacterSet, immutable: true, compare: exact, from: code}
  - {path: nationalCharacterSet, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', mayBeEmpty: false, from: validator}
  - {path: virtualNetworkId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/...`', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: autonomousdatabasebackup.oracle.azure.upbound.io}
spec:
  targets:
  - {group: oracle.azure.m.upbound.io, kind: AutonomousDatabaseBackup}
  - {group: oracle.azure.upbound.io, kind: AutonomousDatabaseBackup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_oracle_autonomous_database_backup
    identifier: name
    client: sdk
    fields: [autonomousDatabaseId, retentionPeriodInDays, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 30}, from: validator}
  - {path: $.externalName, pattern: '^[^0-9 !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-][^ !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-]*$', from: trial}
  - {path: autonomousDatabaseId, immutable: true, compare: exact, from: code}
  - {path: autonomousDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Oracle\.Database/autonomousDatabases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Oracle.Database/autonomousDatabases/...`', from: validator}
  - {path: autonomousDatabaseId, required: true, from: schema}
  - {path: retentionPeriodInDays, range: {min: 90, max: 3650}, from: validator}
  - {path: retentionPeriodInDays, required: true, from: schema}
  - {path: retentionPeriodInDays, wholeNumber: true, from: validator}
  - {path: type, allowed: [LongTerm], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: autonomousdatabaseclonefrombackup.oracle.azure.upbound.io}
spec:
  targets:
  - {group: oracle.azure.m.upbound.io, kind: AutonomousDatabaseCloneFromBackup}
  - {group: oracle.azure.upbound.io, kind: AutonomousDatabaseCloneFromBackup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_oracle_autonomous_database_clone_from_backup
    identifier: name
    client: sdk
    fields: [adminPassword, allowedIpAddresses, autoScalingEnabled, autoScalingForStorageEnabled, backupRetentionPeriodInDays, backupTimestamp, characterSet, cloneType, computeCount, computeModel, customerContacts, dataStorageSizeInTb, databaseVersion, databaseWorkload, displayName, licenseModel, location, mtlsConnectionRequired, nationalCharacterSet, resourceGroupName, sourceAutonomousDatabaseId, subnetId, tags, virtualNetworkId]
  rules:
  - {exactlyOneOf: [allowedIpAddresses, virtualNetworkId], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 30}, from: validator}
  - {path: $.externalName, pattern: '^[^0-9 !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-][^ !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-]*$', from: trial}
  - {path: adminPassword, required: true, from: schema}
  - {path: allowedIpAddresses, format: [ip, cidr], from: validator}
  - {path: allowedIpAddresses, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: autoScalingEnabled, immutable: true, compare: exact, from: code}
  - {path: autoScalingEnabled, required: true, from: schema}
  - {path: autoScalingForStorageEnabled, immutable: true, compare: exact, from: code}
  - {path: autoScalingForStorageEnabled, required: true, from: schema}
  - {path: backupRetentionPeriodInDays, immutable: true, compare: exact, from: code}
  - {path: backupRetentionPeriodInDays, range: {min: 1, max: 60}, from: validator}
  - {path: backupRetentionPeriodInDays, required: true, from: schema}
  - {path: backupRetentionPeriodInDays, wholeNumber: true, from: validator}
  - {path: backupTimestamp, format: date-time, mayBeEmpty: false, from: validator}
  - {path: backupTimestamp, immutable: true, compare: exact, computed: false, from: code}
  - {path: characterSet, immutable: true, compare: exact, from: code}
  - {path: characterSet, required: true, from: schema}
  - {path: cloneType, allowed: [Full, Metadata], from: validator}
  - {path: cloneType, immutable: true, compare: exact, from: code}
  - {path: cloneType, required: true, from: schema}
  - {path: computeCount, immutable: true, compare: exact, from: code}
  - {path: computeCount, range: {min: 2, max: 512}, from: validator}
  - {path: computeCount, required: true, from: schema}
  - {path: computeModel, immutable: true, compare: exact, from: code}
  - {path: computeModel, required: true, from: schema}
  - {path: customerContacts, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: customerContacts, pattern: '^.+@.+$', from: validator}
  - {path: dataStorageSizeInTb, immutable: true, compare: exact, from: code}
  - {path: dataStorageSizeInTb, range: {min: 1, max: 384}, from: validator}
  - {path: dataStorageSizeInTb, required: true, from: schema}
  - {path: dataStorageSizeInTb, wholeNumber: true, from: validator}
  - {path: databaseVersion, immutable: true, compare: exact, from: code}
  - {path: databaseVersion, required: true, from: schema}
  - {path: databaseWorkload, allowed: [AJD, APEX, DW, OLTP], from: validator}
  - {path: databaseWorkload, immutable: true, compare: exact, from: code}
  - {path: databaseWorkload, required: true, from: schema}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, length: {max: 255}, from: validator}
  - {path: displayName, required: true, from: schema}
  - {path: licenseModel, allowed: [BringYourOwnLicense, LicenseIncluded], from: validator}
  - {path: licenseModel, immutable: true, compare: exact, from: code}
  - {path: licenseModel, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: mtlsConnectionRequired, immutable: true, compare: exact, from: code}
  - {path: mtlsConnectionRequired, required: true, from: schema}
  - {path: nationalCharacterSet, immutable: true, compare: exact, from: code}
  - {path: nationalCharacterSet, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sourceAutonomousDatabaseId, immutable: true, from: code}
  - {path: sourceAutonomousDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Oracle\.Database/autonomousDatabases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Oracle.Database/autonomousDatabases/...`', from: validator}
  - {path: sourceAutonomousDatabaseId, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, requires: [virtualNetworkId], from: validator}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkId, requires: [subnetId], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: autonomousdatabaseclonefromdatabase.oracle.azure.upbound.io}
spec:
  targets:
  - {group: oracle.azure.m.upbound.io, kind: AutonomousDatabaseCloneFromDatabase}
  - {group: oracle.azure.upbound.io, kind: AutonomousDatabaseCloneFromDatabase}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_oracle_autonomous_database_clone_from_database
    identifier: name
    client: sdk
    fields: [adminPassword, allowedIpAddresses, autoScalingEnabled, autoScalingForStorageEnabled, backupRetentionPeriodInDays, characterSet, cloneType, computeCount, computeModel, customerContacts, dataStorageSizeInTb, databaseVersion, databaseWorkload, displayName, licenseModel, location, mtlsConnectionRequired, nationalCharacterSet, refreshableModel, resourceGroupName, sourceAutonomousDatabaseId, subnetId, tags, virtualNetworkId]
  rules:
  - {exactlyOneOf: [allowedIpAddresses, virtualNetworkId], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 30}, from: validator}
  - {path: $.externalName, pattern: '^[^0-9 !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-][^ !"#$%&''()*+,./:;<=>?@\[\\\]\^_`{|}~\t\n-]*$', from: trial}
  - {path: adminPassword, required: true, from: schema}
  - {path: allowedIpAddresses, format: [ip, cidr], from: validator}
  - {path: allowedIpAddresses, immutable: true, compare: exact, listType: set, computed: false, from: code}
  - {path: autoScalingEnabled, immutable: true, compare: exact, from: code}
  - {path: autoScalingEnabled, required: true, from: schema}
  - {path: autoScalingForStorageEnabled, immutable: true, compare: exact, from: code}
  - {path: autoScalingForStorageEnabled, required: true, from: schema}
  - {path: backupRetentionPeriodInDays, immutable: true, compare: exact, from: code}
  - {path: backupRetentionPeriodInDays, range: {min: 1, max: 60}, from: validator}
  - {path: backupRetentionPeriodInDays, required: true, from: schema}
  - {path: backupRetentionPeriodInDays, wholeNumber: true, from: validator}
  - {path: characterSet, immutable: true, compare: exact, from: code}
  - {path: characterSet, required: true, from: schema}
  - {path: cloneType, allowed: [Full, Metadata], from: validator}
  - {path: cloneType, immutable: true, compare: exact, from: code}
  - {path: cloneType, required: true, from: schema}
  - {path: computeCount, immutable: true, compare: exact, from: code}
  - {path: computeCount, range: {min: 2, max: 512}, from: validator}
  - {path: computeCount, required: true, from: schema}
  - {path: computeModel, immutable: true, compare: exact, from: code}
  - {path: computeModel, required: true, from: schema}
  - {path: customerContacts, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: customerContacts, pattern: '^.+@.+$', from: validator}
  - {path: dataStorageSizeInTb, immutable: true, compare: exact, from: code}
  - {path: dataStorageSizeInTb, range: {min: 1, max: 384}, from: validator}
  - {path: dataStorageSizeInTb, required: true, from: schema}
  - {path: dataStorageSizeInTb, wholeNumber: true, from: validator}
  - {path: databaseVersion, immutable: true, compare: exact, from: code}
  - {path: databaseVersion, required: true, from: schema}
  - {path: databaseWorkload, allowed: [AJD, APEX, DW, OLTP], from: validator}
  - {path: databaseWorkload, immutable: true, compare: exact, from: code}
  - {path: databaseWorkload, required: true, from: schema}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: displayName, length: {max: 255}, from: validator}
  - {path: displayName, required: true, from: schema}
  - {path: licenseModel, allowed: [BringYourOwnLicense, LicenseIncluded], from: validator}
  - {path: licenseModel, immutable: true, compare: exact, from: code}
  - {path: licenseModel, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: mtlsConnectionRequired, immutable: true, compare: exact, from: code}
  - {path: mtlsConnectionRequired, required: true, from: schema}
  - {path: nationalCharacterSet, immutable: true, compare: exact, from: code}
  - {path: nationalCharacterSet, required: true, from: schema}
  - {path: refreshableModel, allowed: [Automatic, Manual], mayBeEmpty: false, from: validator}
  - {path: refreshableModel, immutable: true, compare: exact, computed: false, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: sourceAutonomousDatabaseId, immutable: true, from: code}
  - {path: sourceAutonomousDatabaseId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Oracle\.Database/autonomousDatabases/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Oracle.Database/autonomousDatabases/...`', from: validator}
  - {path: sourceAutonomousDatabaseId, required: true, from: schema}
  - {path: subnetId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subnetId, requires: [virtualNetworkId], from: validator}
  - {path: tags, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkId, immutable: true, compare: exact, computed: false, from: code}
  - {path: virtualNetworkId, requires: [subnetId], from: validator}
