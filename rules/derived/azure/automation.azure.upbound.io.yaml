# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: account.automation.azure.upbound.io}
spec:
  targets:
  - {group: automation.azure.m.upbound.io, kind: Account}
  - {group: automation.azure.upbound.io, kind: Account}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_account
    identifier: name
    client: sdk
    fields: [encryption, identity, identityIds, keySource, keyVaultKeyId, localAuthenticationEnabled, location, publicNetworkAccessEnabled, resourceGroupName, skuName, tags, type, userAssignedIdentityId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 6, max: 50}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: encryption.keySource, allowed: [Microsoft.Automation, Microsoft.Keyvault], mayBeEmpty: false, from: validator}
  - {path: encryption.keySource, deprecated: true, from: schema}
  - {path: encryption.keyVaultKeyId, pattern: '(?i)^https://[^/]', from: validator}
  - {path: encryption.keyVaultKeyId, required: true, from: schema}
  - {path: encryption.userAssignedIdentityId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', mayBeEmpty: false, from: validator}
  - {path: identity, items: {max: 1}, from: schema}
  - {path: identity.identityIds, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ManagedIdentity/userAssignedIdentities/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ManagedIdentity/userAssignedIdentities/...`', from: validator}
  - {path: identity.type, allowed: [SystemAssigned, 'SystemAssigned, UserAssigned', UserAssigned], from: validator}
  - {path: identity.type, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: skuName, allowed: [Basic, Free], from: validator}
  - {path: skuName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connection.automation.azure.upbound.io}
spec:
  targets:
  - {group: automation.azure.m.upbound.io, kind: Connection}
  - {group: automation.azure.upbound.io, kind: Connection}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_connection
    identifier: name
    client: sdk
    fields: [automationAccountName, description, resourceGroupName, type, values]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: automationAccountName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
  - {path: values, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connectionclassiccertificate.automation.azure.upbound.io}
spec:
  targets:
  - {group: automation.azure.m.upbound.io, kind: ConnectionClassicCertificate}
  - {group: automation.azure.upbound.io, kind: ConnectionClassicCertificate}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_connection_classic_certificate
    identifier: name
    client: sdk
    fields: [automationAccountName, certificateAssetName, description, resourceGroupName, subscriptionId, subscriptionName]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: automationAccountName, required: true, from: schema}
  - {path: certificateAssetName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: subscriptionId, format: uuid, from: validator}
  - {path: subscriptionId, required: true, from: schema}
  - {path: subscriptionName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: connectiontype.automation.azure.upbound.io}
spec:
  targets:
  - {group: automation.azure.m.upbound.io, kind: ConnectionType}
  - {group: automation.azure.upbound.io, kind: ConnectionType}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_connection_type
    client: sdk
    fields: [automationAccountName, field, isEncrypted, isGlobal, isOptional, name, resourceGroupName, type]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: automationAccountName, required: true, from: schema}
  - {path: field, required: true, from: schema}
  - {path: field.name, required: true, mayBeEmpty: true, from: schema}
  - {path: field.type, required: true, mayBeEmpty: true, from: schema}
  - {path: isGlobal, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: credential.automation.azure.upbound.io}
spec:
  targets:
  - {group: automation.azure.m.upbound.io, kind: Credential}
  - {group: automation.azure.upbound.io, kind: Credential}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_credential
    identifier: name
    client: sdk
    fields: [automationAccountName, description, password, resourceGroupName, username]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: automationAccountName, required: true, from: schema}
  - {path: password, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: username, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hybridrunbookworkergroup.automation.azure.upbound.io}
spec:
  targets:
  - {group: automation.azure.m.upbound.io, kind: HybridRunBookWorkerGroup}
  - {group: automation.azure.upbound.io, kind: HybridRunBookWorkerGroup}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_hybrid_runbook_worker_group
    client: sdk
    fields: [automationAccountName, credentialName, name, resourceGroupName]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, required: true, from: schema}
  - {path: credentialName, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: module.automation.azure.upbound.io}
spec:
  targets:
  - {group: automation.azure.m.upbound.io, kind: Module}
  - {group: automation.azure.upbound.io, kind: Module}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_module
    identifier: name
    client: sdk
    fields: [algorithm, automationAccountName, hash, moduleLink, resourceGroupName, uri, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: automationAccountName, required: true, from: schema}
  - {path: moduleLink, items: {max: 1}, from: schema}
  - {path: moduleLink, required: true, from: schema}
  - {path: moduleLink.hash, items: {max: 1}, from: schema}
  - {path: moduleLink.hash.algorithm, required: true, mayBeEmpty: true, from: schema}
  - {path: moduleLink.hash.value, required: true, mayBeEmpty: true, from: schema}
  - {path: moduleLink.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: runbook.automation.azure.upbound.io}
spec:
  targets:
  - {group: automation.azure.m.upbound.io, kind: RunBook}
  - {group: automation.azure.upbound.io, kind: RunBook}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_runbook
    client: sdk
    fields: [algorithm, automationAccountName, content, contentLink, defaultValue, description, draft, editModeEnabled, hash, jobSchedule, jobScheduleId, key, location, logActivityTraceLevel, logProgress, logVerbose, mandatory, name, outputTypes, parameters, position, publishContentLink, resourceGroupName, runOn, runbookType, runtimeEnvironmentName, scheduleName, tags, type, uri, value, version]
  rules:
  - {atLeastOneOf: [content, draft, publishContentLink], from: validator}
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: automationAccountName, required: true, from: schema}
  - {path: content, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: draft, items: {max: 1}, from: schema}
  - {path: draft.contentLink, items: {max: 1}, from: schema}
  - {path: draft.contentLink.hash, items: {max: 1}, from: schema}
  - {path: draft.contentLink.hash.algorithm, required: true, from: schema}
  - {path: draft.contentLink.hash.value, required: true, from: schema}
  - {path: draft.contentLink.uri, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: draft.contentLink.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: draft.contentLink.version, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: draft.outputTypes, length: {min: 1}, severity: warning, from: validator}
  - {path: draft.parameters.defaultValue, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: draft.parameters.key, required: true, from: schema}
  - {path: draft.parameters.position, range: {min: 0}, from: validator}
  - {path: draft.parameters.position, wholeNumber: true, from: validator}
  - {path: draft.parameters.type, required: true, from: schema}
  - {path: jobSchedule.jobScheduleId, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: jobSchedule.scheduleName, length: {max: 128}, from: validator}
  - {path: jobSchedule.scheduleName, pattern: '^[^%&*+./:<>?\\]*[^ %&*+./:<>?\\]$', from: trial}
  - {path: jobSchedule.scheduleName, required: true, from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: logActivityTraceLevel, range: {min: 0}, from: validator}
  - {path: logActivityTraceLevel, wholeNumber: true, from: validator}
  - {path: logProgress, required: true, from: schema}
  - {path: logVerbose, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 63}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: publishContentLink, items: {max: 1}, from: schema}
  - {path: publishContentLink.hash, items: {max: 1}, from: schema}
  - {path: publishContentLink.hash.algorithm, required: true, from: schema}
  - {path: publishContentLink.hash.value, required: true, from: schema}
  - {path: publishContentLink.uri, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: publishContentLink.uri, required: true, mayBeEmpty: true, from: schema}
  - {path: publishContentLink.version, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: runbookType, allowed: [Graph, GraphPowerShell, GraphPowerShellWorkflow, PowerShell, PowerShell72, PowerShellWorkflow, Python, Python2, Python3, Script], from: validator}
  - {path: runbookType, immutable: true, compare: exact, from: code}
  - {path: runbookType, required: true, from: schema}
  - {path: runtimeEnvironmentName, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: schedule.automation.azure.upbound.io}
spec:
  targets:
  - {group: automation.azure.m.upbound.io, kind: Schedule}
  - {group: automation.azure.upbound.io, kind: Schedule}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_schedule
    identifier: name
    client: sdk
    fields: [automationAccountName, day, description, expiryTime, frequency, interval, monthDays, monthlyOccurrence, occurrence, resourceGroupName, startTime, timezone, weekDays]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[^%&*+./:<>?\\]*[^ %&*+./:<>?\\]$', from: trial}
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: automationAccountName, required: true, from: schema}
  - {path: expiryTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: frequency, allowed: [Day, Hour, Month, OneTime, Week], from: validator}
  - {path: frequency, required: true, from: schema}
  - {path: interval, range: {min: 1, max: 100}, from: validator}
  - {path: interval, wholeNumber: true, from: validator}
  - {path: monthDays, forbids: [monthlyOccurrence], from: validator}
  - {path: monthDays, forbids: [weekDays], from: validator}
  - {path: monthDays, range: {min: -1, max: 31}, mayRise: false, from: validator}
  - {path: monthDays, wholeNumber: true, from: validator}
  - {path: monthlyOccurrence, forbids: [weekDays], from: validator}
  - {path: monthlyOccurrence, items: {max: 1}, from: schema}
  - {path: monthlyOccurrence.day, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
  - {path: monthlyOccurrence.day, required: true, from: schema}
  - {path: monthlyOccurrence.occurrence, range: {min: -1, max: 5}, from: validator}
  - {path: monthlyOccurrence.occurrence, required: true, doubt: zero-value, from: schema}
  - {path: monthlyOccurrence.occurrence, wholeNumber: true, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: timezone, allowed: [Africa/Abidjan, Africa/Accra, Africa/Addis_Ababa, Africa/Algiers, Africa/Asmara, Africa/Bamako, Africa/Bangui, Africa/Banjul, Africa/Bissau, Africa/Blantyre, Africa/Brazzaville, Africa/Bujumbura, Africa/Cairo, Africa/Casablanca, Africa/Ceuta, Africa/Conakry, Africa/Dakar, Africa/Dar_es_Salaam, Africa/Djibouti, Africa/Douala, Africa/El_Aaiun, Africa/Freetown, Africa/Gaborone, Africa/Harare, Africa/Johannesburg, Africa/Juba, Africa/Kampala, Africa/Khartoum, Africa/Kigali, Africa/Kinshasa, Africa/Lagos, Africa/Libreville, Africa/Lome, Africa/Luanda, Africa/Lubumbashi, Africa/Lusaka, Africa/Malabo, Africa/Maputo, Africa/Maseru, Africa/Mbabane, Africa/Mogadishu, Africa/Monrovia, Africa/Nairobi, Africa/Ndjamena, Africa/Niamey, Africa/Nouakchott, Africa/Ouagadougou, Africa/Porto-Novo, Africa/Sao_Tome, Africa/Tripoli, Africa/Tunis, Africa/Windhoek, America/Adak, America/Anchorage, America/Anguilla, America/Antigua, America/Argentina/Buenos_Aires, America/Aruba, America/Asuncion, America/Atikokan, America/Barbados, America/Belize, America/Blanc-Sablon, America/Bogota, America/Cancun, America/Caracas, America/Cayenne, America/Cayman, America/Chicago, America/Chihuahua, America/Costa_Rica, America/Cuiaba, America/Curacao, America/Danmarkshavn, America/Dawson_Creek, America/Denver, America/Dominica, America/Edmonton, America/El_Salvador, America/Fortaleza, America/Godthab, America/Grand_Turk, America/Grenada, America/Guadeloupe, America/Guatemala, America/Guayaquil, America/Guyana, America/Halifax, America/Havana, America/Hermosillo, America/Jamaica, America/Kralendijk, America/La_Paz, America/Lima, America/Los_Angeles, America/Lower_Princes, America/Managua, America/Manaus, America/Marigot, America/Martinique, America/Matamoros, America/Mexico_City, America/Miquelon, America/Montevideo, America/Montserrat, America/Nassau, America/New_York, America/Noronha, America/Ojinaga, America/Panama, America/Paramaribo, America/Phoenix, America/Port-au-Prince, America/Port_of_Spain, America/Puerto_Rico, America/Punta_Arenas, America/Regina, America/Rio_Branco, America/Santiago, America/Santo_Domingo, America/Sao_Paulo, America/Scoresbysund, America/St_Barthelemy, America/St_Johns, America/St_Kitts, America/St_Lucia, America/St_Thomas, America/St_Vincent, America/Tegucigalpa, America/Thule, America/Tijuana, America/Toronto, America/Tortola, America/Vancouver, America/Winnipeg, Antarctica/Casey, Antarctica/Davis, Antarctica/DumontDUrville, Antarctica/Macquarie, Antarctica/Mawson, Antarctica/Palmer, Antarctica/Syowa, Antarctica/Troll, Antarctica/Vostok, Arctic/Longyearbyen, Asia/Aden, Asia/Almaty, Asia/Amman, Asia/Aqtobe, Asia/Ashgabat, Asia/Baghdad, Asia/Bahrain, Asia/Baku, Asia/Bangkok, Asia/Beirut, Asia/Bishkek, Asia/Brunei, Asia/Chita, Asia/Colombo, Asia/Damascus, Asia/Dhaka, Asia/Dili, Asia/Dubai, Asia/Dushanbe, Asia/Famagusta, Asia/Hebron, Asia/Ho_Chi_Minh, Asia/Hong_Kong, Asia/Hovd, Asia/Irkutsk, Asia/Jakarta, Asia/Jayapura, Asia/Jerusalem, Asia/Kabul, Asia/Kamchatka, Asia/Karachi, Asia/Kathmandu, Asia/Kolkata, Asia/Kuala_Lumpur, Asia/Kuwait, Asia/Macau, Asia/Makassar, Asia/Manila, Asia/Muscat, Asia/Nicosia, Asia/Novosibirsk, Asia/Omsk, Asia/Phnom_Penh, Asia/Pyongyang, Asia/Qatar, Asia/Riyadh, Asia/Sakhalin, Asia/Seoul, Asia/Shanghai, Asia/Singapore, Asia/Taipei, Asia/Tashkent, Asia/Tbilisi, Asia/Tehran, Asia/Thimphu, Asia/Tokyo, Asia/Ulaanbaatar, Asia/Vientiane, Asia/Vladivostok, Asia/Yangon, Asia/Yekaterinburg, Asia/Yerevan, Atlantic/Azores, Atlantic/Bermuda, Atlantic/Canary, Atlantic/Cape_Verde, Atlantic/Faroe, Atlantic/Reykjavik, Atlantic/South_Georgia, Atlantic/St_Helena, Atlantic/Stanley, Australia/Adelaide, Australia/Brisbane, Australia/Darwin, Australia/Eucla, Australia/Lord_Howe, Australia/Perth, Australia/Sydney, Etc/UTC, Europe/Amsterdam, Europe/Andorra, Europe/Athens, Europe/Belgrade, Europe/Berlin, Europe/Bratislava, Europe/Brussels, Europe/Bucharest, Europe/Budapest, Europe/Chisinau, Europe/Copenhagen, Europe/Dublin, Europe/Gibraltar, Europe/Guernsey, Europe/Helsinki, Europe/Isle_of_Man, Europe/Istanbul, Europe/Jersey, Europe/Kaliningrad, Europe/Kiev, Europe/Lisbon, Europe/Ljubljana, Europe/London, Europe/Luxembourg, Europe/Madrid, Europe/Malta, Europe/Mariehamn, Europe/Minsk, Europe/Monaco, Europe/Moscow, Europe/Oslo, Europe/Paris, Europe/Podgorica, Europe/Prague, Europe/Riga, Europe/Rome, Europe/Samara, Europe/San_Marino, Europe/Sarajevo, Europe/Skopje, Europe/Sofia, Europe/Stockholm, Europe/Tallinn, Europe/Tirane, Europe/Vaduz, Europe/Vatican, Europe/Vienna, Europe/Vilnius, Europe/Volgograd, Europe/Warsaw, Europe/Zagreb, Europe/Zurich, Indian/Antananarivo, Indian/Chagos, Indian/Christmas, Indian/Cocos, Indian/Comoro, Indian/Kerguelen, Indian/Mahe, Indian/Maldives, Indian/Mauritius, Indian/Mayotte, Indian/Reunion, Pacific/Apia, Pacific/Auckland, Pacific/Bougainville, Pacific/Chatham, Pacific/Chuuk, Pacific/Easter, Pacific/Efate, Pacific/Enderbury, Pacific/Fakaofo, Pacific/Fiji, Pacific/Funafuti, Pacific/Galapagos, Pacific/Gambier, Pacific/Guadalcanal, Pacific/Guam, Pacific/Honolulu, Pacific/Kiritimati, Pacific/Majuro, Pacific/Marquesas, Pacific/Nauru, Pacific/Niue, Pacific/Norfolk, Pacific/Noumea, Pacific/Pago_Pago, Pacific/Palau, Pacific/Pitcairn, Pacific/Pohnpei, Pacific/Port_Moresby, Pacific/Rarotonga, Pacific/Saipan, Pacific/Tahiti, Pacific/Tarawa, Pacific/Tongatapu, Pacific/Wake, Pacific/Wallis, UTC], mayBeEmpty: false, from: validator}
  - {path: weekDays, allowed: [Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: variablebool.automation.azure.upbound.io}
spec:
  targets:
  - {group: automation.azure.m.upbound.io, kind: VariableBool}
  - {group: automation.azure.upbound.io, kind: VariableBool}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_variable_bool
    identifier: name
    client: sdk
    fields: [automationAccountName, description, encrypted, resourceGroupName, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {max: 63}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: automationAccountName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: variabledatetime.automation.azure.upbound.io}
spec:
  targets:
  - {group: automation.azure.m.upbound.io, kind: VariableDateTime}
  - {group: automation.azure.upbound.io, kind: VariableDateTime}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_variable_datetime
    identifier: name
    client: sdk
    fields: [automationAccountName, description, encrypted, resourceGroupName, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {max: 63}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: automationAccountName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: value, format: date-time, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: variableint.automation.azure.upbound.io}
spec:
  targets:
  - {group: automation.azure.m.upbound.io, kind: VariableInt}
  - {group: automation.azure.upbound.io, kind: VariableInt}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_variable_int
    identifier: name
    client: sdk
    fields: [automationAccountName, description, encrypted, resourceGroupName, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {max: 63}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: automationAccountName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: value, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: variablestring.automation.azure.upbound.io}
spec:
  targets:
  - {group: automation.azure.m.upbound.io, kind: VariableString}
  - {group: automation.azure.upbound.io, kind: VariableString}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_variable_string
    identifier: name
    client: sdk
    fields: [automationAccountName, description, encrypted, resourceGroupName, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {max: 63}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: automationAccountName, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: value, length: {min: 1}, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webhook.automation.azure.upbound.io}
spec:
  targets:
  - {group: automation.azure.m.upbound.io, kind: Webhook}
  - {group: automation.azure.upbound.io, kind: Webhook}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_automation_webhook
    client: sdk
    fields: [automationAccountName, enabled, expiryTime, name, parameters, resourceGroupName, runOnWorkerGroup, runbookName, uri]
  rules:
  - {path: automationAccountName, immutable: true, compare: exact, from: code}
  - {path: automationAccountName, length: {min: 6, max: 50}, from: validator}
  - {path: automationAccountName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: automationAccountName, required: true, from: schema}
  - {path: expiryTime, format: date-time, from: validator}
  - {path: expiryTime, immutable: true, severity: warning, from: code}
  - {path: expiryTime, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
  - {path: runbookName, length: {max: 63}, from: validator}
  - {path: runbookName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: runbookName, required: true, from: schema}
