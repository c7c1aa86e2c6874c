# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-botassociation}
spec:
  targets:
  - {pulumi: 'aws:connect:BotAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_connect_bot_association
    client: cli
    fields: [instanceId, lexBot, lexRegion, name, region]
  rules:
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: lexBot, immutable: true, compare: exact, from: code}
  - {path: lexBot.name, length: {min: 2, max: 50}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-contactflow}
spec:
  targets:
  - {pulumi: 'aws:connect:ContactFlow'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_contact_flow
    client: cli
    fields: [content, contentHash, description, filename, instanceId, name, region, tags, type]
  rules:
  - {path: content, forbids: [filename], from: validator}
  - {path: content, format: json, from: validator}
  - {path: description, length: {max: 500}, witness: cfn-lint 1.64.0, from: model}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [AGENT_HOLD, AGENT_TRANSFER, AGENT_WHISPER, CAMPAIGN, CONTACT_FLOW, CUSTOMER_HOLD, CUSTOMER_QUEUE, CUSTOMER_WHISPER, OUTBOUND_WHISPER, QUEUE_TRANSFER], mayBeEmpty: false, from: validator}
  - {path: type, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-contactflowmodule}
spec:
  targets:
  - {pulumi: 'aws:connect:ContactFlowModule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_contact_flow_module
    client: cli
    fields: [content, contentHash, description, filename, instanceId, name, region, tags]
  rules:
  - {path: content, forbids: [filename], from: validator}
  - {path: content, format: json, from: validator}
  - {path: description, length: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 127}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-hoursofoperation}
spec:
  targets:
  - {pulumi: 'aws:connect:HoursOfOperation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_hours_of_operation
    client: cli
    fields: [configs, day, description, endTime, hours, instanceId, minutes, name, region, startTime, tags, timeZone]
  rules:
  - {path: configs, required: true, from: schema}
  - {path: configs.day, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: configs.endTime.hours, range: {min: 0, max: 23}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configs.endTime.minutes, range: {min: 0, max: 59}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configs.startTime.hours, range: {min: 0, max: 23}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configs.startTime.minutes, range: {min: 0, max: 59}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 250}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 127}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-instance}
spec:
  targets:
  - {pulumi: 'aws:connect:Instance'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_instance
    client: cli
    fields: [autoResolveBestVoicesEnabled, contactFlowLogsEnabled, contactLensEnabled, directoryId, earlyMediaEnabled, identityManagementType, inboundCallsEnabled, instanceAlias, multiPartyConferenceEnabled, outboundCallsEnabled, region, tags]
  rules:
  - {atLeastOneOf: [directoryId, instanceAlias], from: validator}
  - {path: directoryId, immutable: true, compare: exact, computed: false, from: code}
  - {path: directoryId, length: {min: 12, max: 12}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: identityManagementType, allowed: [CONNECT_MANAGED, EXISTING_DIRECTORY, SAML], from: validator}
  - {path: identityManagementType, immutable: true, compare: exact, from: code}
  - {path: instanceAlias, immutable: true, compare: exact, computed: false, from: code}
  - {path: instanceAlias, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: instanceAlias, pattern: '^[a-zA-Z0-9][a-zA-Z0-9-]*$', from: trial}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-instancestorageconfig}
spec:
  targets:
  - {pulumi: 'aws:connect:InstanceStorageConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_instance_storage_config
    client: cli
    fields: [bucketName, bucketPrefix, encryptionConfig, encryptionType, firehoseArn, instanceId, keyId, kinesisFirehoseConfig, kinesisStreamConfig, kinesisVideoStreamConfig, prefix, region, resourceType, retentionPeriodHours, s3Config, storageConfig, storageType, streamArn]
  rules:
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: resourceType, allowed: [AGENT_EVENTS, ATTACHMENTS, CALL_RECORDINGS, CHAT_TRANSCRIPTS, CONTACT_EVALUATIONS, CONTACT_TRACE_RECORDS, EMAIL_MESSAGES, MEDIA_STREAMS, REAL_TIME_CONTACT_ANALYSIS_CHAT_SEGMENTS, REAL_TIME_CONTACT_ANALYSIS_SEGMENTS, REAL_TIME_CONTACT_ANALYSIS_VOICE_SEGMENTS, SCHEDULED_REPORTS, SCREEN_RECORDINGS], from: validator}
  - {path: resourceType, immutable: true, compare: exact, from: code}
  - {path: storageConfig.kinesisFirehoseConfig.firehoseArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageConfig.kinesisStreamConfig.streamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageConfig.kinesisVideoStreamConfig.encryptionConfig.encryptionType, allowed: [KMS], from: validator}
  - {path: storageConfig.kinesisVideoStreamConfig.encryptionConfig.keyId, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: storageConfig.kinesisVideoStreamConfig.encryptionConfig.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageConfig.kinesisVideoStreamConfig.prefix, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: storageConfig.kinesisVideoStreamConfig.retentionPeriodHours, range: {min: 0, max: 87600}, witness: botocore 1.45.8, from: validator}
  - {path: storageConfig.s3Config.bucketName, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: storageConfig.s3Config.bucketPrefix, length: {max: 128}, witness: botocore 1.45.8, from: validator}
  - {path: storageConfig.s3Config.encryptionConfig.encryptionType, allowed: [KMS], from: validator}
  - {path: storageConfig.s3Config.encryptionConfig.keyId, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: storageConfig.s3Config.encryptionConfig.keyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: storageConfig.storageType, allowed: [KINESIS_FIREHOSE, KINESIS_STREAM, KINESIS_VIDEO_STREAM, S3], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-lambdafunctionassociation}
spec:
  targets:
  - {pulumi: 'aws:connect:LambdaFunctionAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_connect_lambda_function_association
    client: cli
    fields: [functionArn, instanceId, region]
  rules:
  - {path: functionArn, immutable: true, compare: exact, from: code}
  - {path: functionArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: instanceId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-phonenumber}
spec:
  targets:
  - {pulumi: 'aws:connect:PhoneNumber'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_phone_number
    client: cli
    fields: [countryCode, description, prefix, region, tags, targetArn, type]
  rules:
  - {path: countryCode, allowed: [AD, AE, AF, AG, AI, AL, AM, AN, AO, AQ, AR, AS, AT, AU, AW, AZ, BA, BB, BD, BE, BF, BG, BH, BI, BJ, BL, BM, BN, BO, BR, BS, BT, BW, BY, BZ, CA, CC, CD, CF, CG, CH, CI, CK, CL, CM, CN, CO, CR, CU, CV, CW, CX, CY, CZ, DE, DJ, DK, DM, DO, DZ, EC, EE, EG, EH, ER, ES, ET, FI, FJ, FK, FM, FO, FR, GA, GB, GD, GE, GG, GH, GI, GL, GM, GN, GQ, GR, GT, GU, GW, GY, HK, HN, HR, HT, HU, ID, IE, IL, IM, IN, IO, IQ, IR, IS, IT, JE, JM, JO, JP, KE, KG, KH, KI, KM, KN, KP, KR, KW, KY, KZ, LA, LB, LC, LI, LK, LR, LS, LT, LU, LV, LY, MA, MC, MD, ME, MF, MG, MH, MK, ML, MM, MN, MO, MP, MR, MS, MT, MU, MV, MW, MX, MY, MZ, NA, NC, NE, NG, NI, NL, 'NO', NP, NR, NU, NZ, OM, PA, PE, PF, PG, PH, PK, PL, PM, PN, PR, PT, PW, PY, QA, RE, RO, RS, RU, RW, SA, SB, SC, SD, SE, SG, SH, SI, SJ, SK, SL, SM, SN, SO, SR, ST, SV, SX, SY, SZ, TC, TD, TG, TH, TJ, TK, TL, TM, TN, TO, TR, TT, TV, TW, TZ, UA, UG, US, UY, UZ, VA, VC, VE, VG, VI, VN, VU, WF, WS, YE, YT, ZA, ZM, ZW], from: validator}
  - {path: countryCode, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 500}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: prefix, immutable: true, compare: exact, computed: false, from: code}
  - {path: prefix, pattern: '^\+\d+$', mayBeEmpty: false, from: trial}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: targetArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: type, allowed: [DID, SHARED, SHORT_CODE, THIRD_PARTY_DID, THIRD_PARTY_TF, TOLL_FREE, UIFN], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-phonenumbercontactflowassociation}
spec:
  targets:
  - {pulumi: 'aws:connect:PhoneNumberContactFlowAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_phone_number_contact_flow_association
    client: cli
    fields: [contactFlowId, instanceId, phoneNumberId, region]
  rules:
  - {path: contactFlowId, immutable: true, from: code}
  - {path: contactFlowId, length: {max: 500}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: instanceId, immutable: true, from: code}
  - {path: instanceId, length: {max: 100}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: phoneNumberId, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-queue}
spec:
  targets:
  - {pulumi: 'aws:connect:Queue'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_queue
    client: cli
    fields: [description, hoursOfOperationId, instanceId, maxContacts, name, outboundCallerConfig, outboundCallerIdName, outboundCallerIdNumberId, outboundFlowId, quickConnectIds, region, status, tags]
  rules:
  - {path: description, length: {max: 250}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: maxContacts, range: {min: 0}, from: validator}
  - {path: name, length: {max: 127}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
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
metadata: {name: pulumi-aws-connect-quickconnect}
spec:
  targets:
  - {pulumi: 'aws:connect:QuickConnect'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_quick_connect
    client: cli
    fields: [contactFlowId, description, instanceId, name, phoneConfigs, phoneNumber, queueConfigs, queueId, quickConnectConfig, quickConnectType, region, tags, userConfigs, userId]
  rules:
  - {path: description, length: {max: 250}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 127}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: quickConnectConfig.queueConfigs.contactFlowId, length: {max: 500}, witness: botocore 1.45.8, from: model}
  - {path: quickConnectConfig.quickConnectType, allowed: [FLOW, PHONE_NUMBER, QUEUE, USER], from: validator}
  - {path: quickConnectConfig.userConfigs.contactFlowId, length: {max: 500}, witness: botocore 1.45.8, from: model}
  - {path: tags, entries: {max: 200}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-routingprofile}
spec:
  targets:
  - {pulumi: 'aws:connect:RoutingProfile'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_routing_profile
    client: cli
    fields: [behaviorType, channel, concurrency, crossChannelBehavior, defaultOutboundQueueId, delay, description, instanceId, mediaConcurrencies, name, priority, queueConfigs, queueId, region, tags]
  rules:
  - {path: description, length: {max: 250}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: mediaConcurrencies, required: true, from: schema}
  - {path: mediaConcurrencies.channel, allowed: [CHAT, EMAIL, TASK, VOICE], from: validator}
  - {path: mediaConcurrencies.concurrency, range: {min: 1, max: 10}, from: validator}
  - {path: mediaConcurrencies.crossChannelBehavior.behaviorType, allowed: [ROUTE_ANY_CHANNEL, ROUTE_CURRENT_CHANNEL_ONLY], from: validator}
  - {path: name, length: {max: 127}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: queueConfigs, items: {max: 10}, witness: botocore 1.45.8, from: model}
  - {path: queueConfigs.channel, allowed: [CHAT, EMAIL, TASK, VOICE], from: validator}
  - {path: queueConfigs.delay, range: {min: 0, max: 9999}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: queueConfigs.priority, range: {min: 1, max: 99}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-securityprofile}
spec:
  targets:
  - {pulumi: 'aws:connect:SecurityProfile'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_security_profile
    client: cli
    fields: [description, instanceId, name, permissions, region, tags]
  rules:
  - {path: description, length: {max: 250}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: permissions, items: {max: 500}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: permissions, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-user}
spec:
  targets:
  - {pulumi: 'aws:connect:User'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_user
    client: cli
    fields: [afterContactWorkTimeLimit, autoAccept, deskPhoneNumber, directoryUserId, email, firstName, hierarchyGroupId, identityInfo, instanceId, lastName, name, password, phoneConfig, phoneType, region, routingProfileId, secondaryEmail, securityProfileIds, tags]
  rules:
  - {path: identityInfo.firstName, length: {max: 100}, mayBeEmpty: false, from: validator}
  - {path: identityInfo.lastName, length: {max: 100}, mayBeEmpty: false, from: validator}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: password, length: {min: 8, max: 64}, mayBeEmpty: false, from: validator}
  - {path: phoneConfig.afterContactWorkTimeLimit, range: {min: 0}, from: validator}
  - {path: phoneConfig.deskPhoneNumber, pattern: '^\+\d+$', mayBeEmpty: false, from: trial}
  - {path: phoneConfig.phoneType, allowed: [DESK_PHONE, SOFT_PHONE], from: validator}
  - {path: securityProfileIds, items: {max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: securityProfileIds, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-userhierarchygroup}
spec:
  targets:
  - {pulumi: 'aws:connect:UserHierarchyGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_user_hierarchy_group
    client: cli
    fields: [instanceId, name, parentGroupId, region, tags]
  rules:
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: name, length: {max: 100}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: parentGroupId, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-userhierarchystructure}
spec:
  targets:
  - {pulumi: 'aws:connect:UserHierarchyStructure'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_connect_user_hierarchy_structure
    client: cli
    fields: [hierarchyStructure, instanceId, levelFive, levelFour, levelOne, levelThree, levelTwo, name, region]
  rules:
  - {path: hierarchyStructure.levelFive.name, length: {max: 50}, from: validator}
  - {path: hierarchyStructure.levelFour.name, length: {max: 50}, from: validator}
  - {path: hierarchyStructure.levelOne.name, length: {max: 50}, from: validator}
  - {path: hierarchyStructure.levelThree.name, length: {max: 50}, from: validator}
  - {path: hierarchyStructure.levelTwo.name, length: {max: 50}, from: validator}
  - {path: instanceId, length: {max: 100}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-connect-vocabulary}
spec:
  targets:
  - {pulumi: 'aws:connect:Vocabulary'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_connect_vocabulary
    client: cli
    fields: [content, instanceId, languageCode, name, region, tags]
  rules:
  - {path: content, immutable: true, compare: exact, from: code}
  - {path: instanceId, immutable: true, compare: exact, from: code}
  - {path: instanceId, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: languageCode, allowed: [ar-AE, ca-ES, da-DK, de-CH, de-DE, en-AB, en-AU, en-GB, en-IE, en-IN, en-NZ, en-US, en-WL, en-ZA, es-ES, es-US, fi-FI, fr-CA, fr-FR, hi-IN, id-ID, it-IT, ja-JP, ko-KR, ms-MY, nl-NL, no-NO, pl-PL, pt-BR, pt-PT, sv-SE, tl-PH, zh-CN], from: validator}
  - {path: languageCode, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 140}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
