# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: botassociation.connect.aws.upbound.io}
spec:
  targets:
  - {group: connect.aws.m.upbound.io, kind: BotAssociation}
  - {group: connect.aws.upbound.io, kind: BotAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_connect_bot_association
    client: sdk
    fields: [instanceId, lexBot, lexRegion, name, region]
  rules:
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: lexBot, immutable: true, compare: exact, from: code}
  - {path: lexBot, items: {max: 1}, from: schema}
  - {path: lexBot, required: true, from: schema}
  - {path: lexBot.name, length: {min: 2, max: 50}, from: validator}
  - {path: lexBot.name, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: contactflow.connect.aws.upbound.io}
spec:
  targets:
  - {group: connect.aws.m.upbound.io, kind: ContactFlow}
  - {group: connect.aws.upbound.io, kind: ContactFlow}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_contact_flow
    client: sdk
    computed: [content]
    fields: [content, contentHash, description, filename, instanceId, name, region, tags, type]
  rules:
  - {path: content, forbids: [filename], from: validator}
  - {path: content, format: json, from: validator}
  - {path: description, length: {max: 500}, witness: cfn-lint 1.64.0, from: model}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [AGENT_HOLD, AGENT_TRANSFER, AGENT_WHISPER, CAMPAIGN, CONTACT_FLOW, CUSTOMER_HOLD, CUSTOMER_QUEUE, CUSTOMER_WHISPER, OUTBOUND_WHISPER, QUEUE_TRANSFER], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: contactflowmodule.connect.aws.upbound.io}
spec:
  targets:
  - {group: connect.aws.m.upbound.io, kind: ContactFlowModule}
  - {group: connect.aws.upbound.io, kind: ContactFlowModule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_contact_flow_module
    client: sdk
    computed: [content]
    fields: [content, contentHash, description, filename, instanceId, name, region, tags]
  rules:
  - {path: content, forbids: [filename], from: validator}
  - {path: content, format: json, from: validator}
  - {path: description, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hoursofoperation.connect.aws.upbound.io}
spec:
  targets:
  - {group: connect.aws.m.upbound.io, kind: HoursOfOperation}
  - {group: connect.aws.upbound.io, kind: HoursOfOperation}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_hours_of_operation
    client: sdk
    fields: [config, day, description, endTime, hours, instanceId, minutes, name, region, startTime, tags, timeZone]
  rules:
  - {path: config, required: true, from: schema}
  - {path: config.day, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: config.day, required: true, from: schema}
  - {path: config.endTime, items: {max: 1}, from: schema}
  - {path: config.endTime, required: true, from: schema}
  - {path: config.endTime.hours, range: {min: 0, max: 23}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: config.endTime.hours, required: true, doubt: zero-value, from: schema}
  - {path: config.endTime.hours, wholeNumber: true, from: validator}
  - {path: config.endTime.minutes, range: {min: 0, max: 59}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: config.endTime.minutes, required: true, doubt: zero-value, from: schema}
  - {path: config.endTime.minutes, wholeNumber: true, from: validator}
  - {path: config.startTime, items: {max: 1}, from: schema}
  - {path: config.startTime, required: true, from: schema}
  - {path: config.startTime.hours, range: {min: 0, max: 23}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: config.startTime.hours, required: true, doubt: zero-value, from: schema}
  - {path: config.startTime.hours, wholeNumber: true, from: validator}
  - {path: config.startTime.minutes, range: {min: 0, max: 59}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: config.startTime.minutes, required: true, doubt: zero-value, from: schema}
  - {path: config.startTime.minutes, wholeNumber: true, from: validator}
  - {path: description, length: {max: 250}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeZone, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.connect.aws.upbound.io}
spec:
  targets:
  - {group: connect.aws.m.upbound.io, kind: Instance}
  - {group: connect.aws.upbound.io, kind: Instance}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_instance
    client: sdk
    fields: [autoResolveBestVoicesEnabled, contactFlowLogsEnabled, contactLensEnabled, directoryId, earlyMediaEnabled, identityManagementType, inboundCallsEnabled, instanceAlias, multiPartyConferenceEnabled, outboundCallsEnabled, region, tags]
  rules:
  - {atLeastOneOf: [directoryId, instanceAlias], from: validator}
  - {path: directoryId, immutable: true, compare: exact, computed: false, from: code}
  - {path: directoryId, length: {min: 12, max: 12}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: identityManagementType, allowed: [CONNECT_MANAGED, EXISTING_DIRECTORY, SAML], from: validator}
  - {path: identityManagementType, immutable: true, compare: exact, from: code}
  - {path: identityManagementType, required: true, from: schema}
  - {path: inboundCallsEnabled, required: true, from: schema}
  - {path: instanceAlias, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceAlias, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: instanceAlias, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: outboundCallsEnabled, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instancestorageconfig.connect.aws.upbound.io}
spec:
  targets:
  - {group: connect.aws.m.upbound.io, kind: InstanceStorageConfig}
  - {group: connect.aws.upbound.io, kind: InstanceStorageConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_instance_storage_config
    client: sdk
    fields: [bucketName, bucketPrefix, encryptionConfig, encryptionType, firehoseArn, instanceId, keyId, kinesisFirehoseConfig, kinesisStreamConfig, kinesisVideoStreamConfig, prefix, region, resourceType, retentionPeriodHours, s3Config, storageConfig, storageType, streamArn]
  rules:
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: instanceId, required: true, from: schema}
  - {path: resourceType, allowed: [AGENT_EVENTS, ATTACHMENTS, CALL_RECORDINGS, CHAT_TRANSCRIPTS, CONTACT_EVALUATIONS, CONTACT_TRACE_RECORDS, EMAIL_MESSAGES, MEDIA_STREAMS, REAL_TIME_CONTACT_ANALYSIS_CHAT_SEGMENTS, REAL_TIME_CONTACT_ANALYSIS_SEGMENTS, REAL_TIME_CONTACT_ANALYSIS_VOICE_SEGMENTS, SCHEDULED_REPORTS, SCREEN_RECORDINGS], from: validator}
  - {path: resourceType, immutable: true, compare: exact, from: code}
  - {path: resourceType, required: true, from: schema}
  - {path: storageConfig, items: {max: 1}, from: schema}
  - {path: storageConfig, required: true, from: schema}
  - {path: storageConfig.kinesisFirehoseConfig, items: {max: 1}, from: schema}
  - {path: storageConfig.kinesisFirehoseConfig.firehoseArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageConfig.kinesisFirehoseConfig.firehoseArn, required: true, mayBeEmpty: true, from: schema}
  - {path: storageConfig.kinesisStreamConfig, items: {max: 1}, from: schema}
  - {path: storageConfig.kinesisStreamConfig.streamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageConfig.kinesisStreamConfig.streamArn, required: true, mayBeEmpty: true, from: schema}
  - {path: storageConfig.kinesisVideoStreamConfig, items: {max: 1}, from: schema}
  - {path: storageConfig.kinesisVideoStreamConfig.encryptionConfig, items: {max: 1}, from: schema}
  - {path: storageConfig.kinesisVideoStreamConfig.encryptionConfig, required: true, from: schema}
  - {path: storageConfig.kinesisVideoStreamConfig.encryptionConfig.encryptionType, allowed: [KMS], from: validator}
  - {path: storageConfig.kinesisVideoStreamConfig.encryptionConfig.encryptionType, required: true, from: schema}
  - {path: storageConfig.kinesisVideoStreamConfig.encryptionConfig.keyId, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: storageConfig.kinesisVideoStreamConfig.encryptionConfig.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageConfig.kinesisVideoStreamConfig.encryptionConfig.keyId, required: true, mayBeEmpty: true, from: schema}
  - {path: storageConfig.kinesisVideoStreamConfig.prefix, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: storageConfig.kinesisVideoStreamConfig.prefix, required: true, from: schema}
  - {path: storageConfig.kinesisVideoStreamConfig.retentionPeriodHours, range: {min: 0, max: 87600}, witness: botocore 1.45.8, from: validator}
  - {path: storageConfig.kinesisVideoStreamConfig.retentionPeriodHours, required: true, doubt: zero-value, from: schema}
  - {path: storageConfig.kinesisVideoStreamConfig.retentionPeriodHours, wholeNumber: true, from: validator}
  - {path: storageConfig.s3Config, items: {max: 1}, from: schema}
  - {path: storageConfig.s3Config.bucketName, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: storageConfig.s3Config.bucketName, required: true, from: schema}
  - {path: storageConfig.s3Config.bucketPrefix, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: storageConfig.s3Config.bucketPrefix, required: true, from: schema}
  - {path: storageConfig.s3Config.encryptionConfig, items: {max: 1}, from: schema}
  - {path: storageConfig.s3Config.encryptionConfig.encryptionType, allowed: [KMS], from: validator}
  - {path: storageConfig.s3Config.encryptionConfig.encryptionType, required: true, from: schema}
  - {path: storageConfig.s3Config.encryptionConfig.keyId, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: storageConfig.s3Config.encryptionConfig.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageConfig.s3Config.encryptionConfig.keyId, required: true, mayBeEmpty: true, from: schema}
  - {path: storageConfig.storageType, allowed: [KINESIS_FIREHOSE, KINESIS_STREAM, KINESIS_VIDEO_STREAM, S3], from: validator}
  - {path: storageConfig.storageType, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lambdafunctionassociation.connect.aws.upbound.io}
spec:
  targets:
  - {group: connect.aws.m.upbound.io, kind: LambdaFunctionAssociation}
  - {group: connect.aws.upbound.io, kind: LambdaFunctionAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_connect_lambda_function_association
    client: sdk
    fields: [functionArn, instanceId, region]
  rules:
  - {path: functionArn, immutable: true, compare: exact, from: code}
  - {path: functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: functionArn, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: phonenumber.connect.aws.upbound.io}
spec:
  targets:
  - {group: connect.aws.m.upbound.io, kind: PhoneNumber}
  - {group: connect.aws.upbound.io, kind: PhoneNumber}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_phone_number
    client: sdk
    fields: [countryCode, description, prefix, region, tags, targetArn, type]
  rules:
  - {path: countryCode, allowed: [AD, AE, AF, AG, AI, AL, AM, AN, AO, AQ, AR, AS, AT, AU, AW, AZ, BA, BB, BD, BE, BF, BG, BH, BI, BJ, BL, BM, BN, BO, BR, BS, BT, BW, BY, BZ, CA, CC, CD, CF, CG, CH, CI, CK, CL, CM, CN, CO, CR, CU, CV, CW, CX, CY, CZ, DE, DJ, DK, DM, DO, DZ, EC, EE, EG, EH, ER, ES, ET, FI, FJ, FK, FM, FO, FR, GA, GB, GD, GE, GG, GH, GI, GL, GM, GN, GQ, GR, GT, GU, GW, GY, HK, HN, HR, HT, HU, ID, IE, IL, IM, IN, IO, IQ, IR, IS, IT, JE, JM, JO, JP, KE, KG, KH, KI, KM, KN, KP, KR, KW, KY, KZ, LA, LB, LC, LI, LK, LR, LS, LT, LU, LV, LY, MA, MC, MD, ME, MF, MG, MH, MK, ML, MM, MN, MO, MP, MR, MS, MT, MU, MV, MW, MX, MY, MZ, NA, NC, NE, NG, NI, NL, 'NO', NP, NR, NU, NZ, OM, PA, PE, PF, PG, PH, PK, PL, PM, PN, PR, PT, PW, PY, QA, RE, RO, RS, RU, RW, SA, SB, SC, SD, SE, SG, SH, SI, SJ, SK, SL, SM, SN, SO, SR, ST, SV, SX, SY, SZ, TC, TD, TG, TH, TJ, TK, TL, TM, TN, TO, TR, TT, TV, TW, TZ, UA, UG, US, UY, UZ, VA, VC, VE, VG, VI, VN, VU, WF, WS, YE, YT, ZA, ZM, ZW], from: validator}
  - {path: countryCode, immutable: true, compare: exact, from: code}
  - {path: countryCode, required: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 500}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: prefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: prefix, pattern: '^\+\d+$', mayBeEmpty: false, from: trial}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: targetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: targetArn, required: true, mayBeEmpty: true, from: schema}
  - {path: type, allowed: [DID, SHARED, SHORT_CODE, THIRD_PARTY_DID, THIRD_PARTY_TF, TOLL_FREE, UIFN], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: queue.connect.aws.upbound.io}
spec:
  targets:
  - {group: connect.aws.m.upbound.io, kind: Queue}
  - {group: connect.aws.upbound.io, kind: Queue}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_queue
    client: sdk
    fields: [description, hoursOfOperationId, instanceId, maxContacts, name, outboundCallerConfig, outboundCallerIdName, outboundCallerIdNumberId, outboundFlowId, quickConnectIds, region, status, tags]
  rules:
  - {path: description, length: {max: 250}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: hoursOfOperationId, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: instanceId, required: true, from: schema}
  - {path: maxContacts, range: {min: 0}, from: validator}
  - {path: maxContacts, wholeNumber: true, from: validator}
  - {path: name, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: outboundCallerConfig, items: {max: 1}, from: schema}
  - {path: outboundCallerConfig.outboundCallerIdName, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: outboundCallerConfig.outboundFlowId, length: {max: 500}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: quickConnectIds, items: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: quickconnect.connect.aws.upbound.io}
spec:
  targets:
  - {group: connect.aws.m.upbound.io, kind: QuickConnect}
  - {group: connect.aws.upbound.io, kind: QuickConnect}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_quick_connect
    client: sdk
    fields: [contactFlowId, description, instanceId, name, phoneConfig, phoneNumber, queueConfig, queueId, quickConnectConfig, quickConnectType, region, tags, userConfig, userId]
  rules:
  - {path: description, length: {max: 250}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: instanceId, required: true, mayBeEmpty: true, from: schema}
  - {path: name, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: quickConnectConfig, items: {max: 1}, from: schema}
  - {path: quickConnectConfig, required: true, from: schema}
  - {path: quickConnectConfig.phoneConfig.phoneNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: quickConnectConfig.queueConfig.contactFlowId, length: {max: 500}, witness: botocore 1.45.8, from: model}
  - {path: quickConnectConfig.queueConfig.contactFlowId, required: true, mayBeEmpty: true, from: schema}
  - {path: quickConnectConfig.queueConfig.queueId, required: true, mayBeEmpty: true, from: schema}
  - {path: quickConnectConfig.quickConnectType, allowed: [FLOW, PHONE_NUMBER, QUEUE, USER], from: validator}
  - {path: quickConnectConfig.quickConnectType, required: true, from: schema}
  - {path: quickConnectConfig.userConfig.contactFlowId, length: {max: 500}, witness: botocore 1.45.8, from: model}
  - {path: quickConnectConfig.userConfig.contactFlowId, required: true, mayBeEmpty: true, from: schema}
  - {path: quickConnectConfig.userConfig.userId, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: routingprofile.connect.aws.upbound.io}
spec:
  targets:
  - {group: connect.aws.m.upbound.io, kind: RoutingProfile}
  - {group: connect.aws.upbound.io, kind: RoutingProfile}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_routing_profile
    client: sdk
    fields: [behaviorType, channel, concurrency, crossChannelBehavior, defaultOutboundQueueId, delay, description, instanceId, mediaConcurrencies, name, priority, queueConfigs, queueId, region, tags]
  rules:
  - {path: defaultOutboundQueueId, required: true, mayBeEmpty: true, from: schema}
  - {path: description, length: {max: 250}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, required: true, from: schema}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: instanceId, required: true, from: schema}
  - {path: mediaConcurrencies, required: true, from: schema}
  - {path: mediaConcurrencies.channel, allowed: [CHAT, EMAIL, TASK, VOICE], from: validator}
  - {path: mediaConcurrencies.channel, required: true, from: schema}
  - {path: mediaConcurrencies.concurrency, range: {min: 1, max: 10}, doubt: wider-model, from: validator}
  - {path: mediaConcurrencies.concurrency, required: true, from: schema}
  - {path: mediaConcurrencies.concurrency, wholeNumber: true, from: validator}
  - {path: mediaConcurrencies.crossChannelBehavior, items: {max: 1}, from: schema}
  - {path: mediaConcurrencies.crossChannelBehavior.behaviorType, allowed: [ROUTE_ANY_CHANNEL, ROUTE_CURRENT_CHANNEL_ONLY], from: validator}
  - {path: mediaConcurrencies.crossChannelBehavior.behaviorType, required: true, from: schema}
  - {path: name, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: queueConfigs, items: {max: 10}, witness: botocore 1.45.8, from: model}
  - {path: queueConfigs.channel, allowed: [CHAT, EMAIL, TASK, VOICE], from: validator}
  - {path: queueConfigs.channel, required: true, from: schema}
  - {path: queueConfigs.delay, range: {min: 0, max: 9999}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: queueConfigs.delay, required: true, doubt: zero-value, from: schema}
  - {path: queueConfigs.delay, wholeNumber: true, from: validator}
  - {path: queueConfigs.priority, range: {min: 1, max: 99}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: queueConfigs.priority, required: true, from: schema}
  - {path: queueConfigs.priority, wholeNumber: true, from: validator}
  - {path: queueConfigs.queueId, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: securityprofile.connect.aws.upbound.io}
spec:
  targets:
  - {group: connect.aws.m.upbound.io, kind: SecurityProfile}
  - {group: connect.aws.upbound.io, kind: SecurityProfile}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_security_profile
    client: sdk
    fields: [description, instanceId, name, permissions, region, tags]
  rules:
  - {path: description, length: {max: 250}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: instanceId, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: permissions, items: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: permissions, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.connect.aws.upbound.io}
spec:
  targets:
  - {group: connect.aws.m.upbound.io, kind: User}
  - {group: connect.aws.upbound.io, kind: User}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_user
    client: sdk
    fields: [afterContactWorkTimeLimit, autoAccept, deskPhoneNumber, directoryUserId, email, firstName, hierarchyGroupId, identityInfo, instanceId, lastName, name, password, phoneConfig, phoneType, region, routingProfileId, secondaryEmail, securityProfileIds, tags]
  rules:
  - {path: identityInfo, items: {max: 1}, from: schema}
  - {path: identityInfo.firstName, length: {max: 100}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: identityInfo.lastName, length: {max: 100}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: instanceId, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: name, required: true, from: schema}
  - {path: phoneConfig, items: {max: 1}, from: schema}
  - {path: phoneConfig, required: true, from: schema}
  - {path: phoneConfig.afterContactWorkTimeLimit, range: {min: 0}, from: validator}
  - {path: phoneConfig.afterContactWorkTimeLimit, wholeNumber: true, from: validator}
  - {path: phoneConfig.deskPhoneNumber, pattern: '^\+\d+$', mayBeEmpty: false, from: trial}
  - {path: phoneConfig.phoneType, allowed: [DESK_PHONE, SOFT_PHONE], from: validator}
  - {path: phoneConfig.phoneType, required: true, from: schema}
  - {path: routingProfileId, required: true, mayBeEmpty: true, from: schema}
  - {path: securityProfileIds, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: securityProfileIds, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: userhierarchystructure.connect.aws.upbound.io}
spec:
  targets:
  - {group: connect.aws.m.upbound.io, kind: UserHierarchyStructure}
  - {group: connect.aws.upbound.io, kind: UserHierarchyStructure}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_connect_user_hierarchy_structure
    client: sdk
    fields: [hierarchyStructure, instanceId, levelFive, levelFour, levelOne, levelThree, levelTwo, name, region]
  rules:
  - {path: hierarchyStructure, items: {max: 1}, from: schema}
  - {path: hierarchyStructure, required: true, from: schema}
  - {path: hierarchyStructure.levelFive, items: {max: 1}, from: schema}
  - {path: hierarchyStructure.levelFive.name, length: {max: 50}, from: validator}
  - {path: hierarchyStructure.levelFive.name, required: true, from: schema}
  - {path: hierarchyStructure.levelFour, items: {max: 1}, from: schema}
  - {path: hierarchyStructure.levelFour.name, length: {max: 50}, from: validator}
  - {path: hierarchyStructure.levelFour.name, required: true, from: schema}
  - {path: hierarchyStructure.levelOne, items: {max: 1}, from: schema}
  - {path: hierarchyStructure.levelOne.name, length: {max: 50}, from: validator}
  - {path: hierarchyStructure.levelOne.name, required: true, from: schema}
  - {path: hierarchyStructure.levelThree, items: {max: 1}, from: schema}
  - {path: hierarchyStructure.levelThree.name, length: {max: 50}, from: validator}
  - {path: hierarchyStructure.levelThree.name, required: true, from: schema}
  - {path: hierarchyStructure.levelTwo, items: {max: 1}, from: schema}
  - {path: hierarchyStructure.levelTwo.name, length: {max: 50}, from: validator}
  - {path: hierarchyStructure.levelTwo.name, required: true, from: schema}
  - {path: instanceId, length: {max: 100}, from: validator}
  - {path: instanceId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vocabulary.connect.aws.upbound.io}
spec:
  targets:
  - {group: connect.aws.m.upbound.io, kind: Vocabulary}
  - {group: connect.aws.upbound.io, kind: Vocabulary}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_vocabulary
    client: sdk
    fields: [content, instanceId, languageCode, name, region, tags]
  rules:
  - {path: content, immutable: true, compare: exact, from: code}
  - {path: content, required: true, from: schema}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceId, required: true, from: schema}
  - {path: languageCode, allowed: [ar-AE, ca-ES, da-DK, de-CH, de-DE, en-AB, en-AU, en-GB, en-IE, en-IN, en-NZ, en-US, en-WL, en-ZA, es-ES, es-US, fi-FI, fr-CA, fr-FR, hi-IN, id-ID, it-IT, ja-JP, ko-KR, ms-MY, nl-NL, no-NO, pl-PL, pt-BR, pt-PT, sv-SE, tl-PH, zh-CN], from: validator}
  - {path: languageCode, immutable: true, compare: exact, from: code}
  - {path: languageCode, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 140}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
