# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-medialive-channel}
spec:
  targets:
  - {pulumi: 'aws:medialive:Channel'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_medialive_channel
    client: cli
    fields: [ancillarySourceSettings, aribSourceSettings, audioHlsRenditionSelection, audioLanguageSelection, audioPidSelection, audioSelectorName, audioSelectors, audioSilenceSettings, audioSilenceThresholdMsec, audioTrackSelection, automaticInputFailoverSettings, bandwidth, blackDetectThreshold, bufferSegments, captionSelectors, cdiInputSpecification, channelClass, channelId, codec, colorSpace, colorSpaceUsage, convert608To708, deblockFilter, denoiseFilter, destinations, dolbyEDecode, dvbSubSourceSettings, embeddedSourceSettings, encoderSettings, errorClearTimeMsec, failoverConditionSettings, failoverConditions, filterStrength, groupId, height, hlsInputSettings, id, inputAttachmentName, inputAttachments, inputFilter, inputId, inputLossSettings, inputLossThresholdMsec, inputPreference, inputResolution, inputSettings, inputSpecification, languageCode, languageSelectionPolicy, leftOffset, logLevel, maintenance, maintenanceDay, maintenanceStartTime, maximumBitrate, mediaPackageSettings, multiplexId, multiplexSettings, name, networkInputSettings, ocrLanguage, outputRectangle, pageNumber, passwordParam, pid, programName, programSelection, publicAddressAllocationIds, region, resolution, retries, retryInterval, roleArn, scte20Detection, scte20SourceSettings, scte27SourceSettings, scte35Pid, scte35Source, secondaryInputId, securityGroupIds, selectorSettings, serverValidation, settings, smpte2038DataPreference, source608ChannelNumber, sourceAncillaryChannelNumber, sourceEndBehavior, startChannel, streamName, subnetIds, tags, teletextSourceSettings, topOffset, track, tracks, url, username, videoBlackSettings, videoBlackThresholdMsec, vpc, width]
  rules:
  - {path: cdiInputSpecification.resolution, allowed: [FHD, HD, SD, UHD], from: validator}
  - {path: channelClass, allowed: [SINGLE_PIPELINE, STANDARD], from: validator}
  - {path: channelClass, immutable: true, compare: exact, from: code}
  - {path: destinations, required: true, from: schema}
  - {path: inputAttachments, required: true, from: schema}
  - {path: inputAttachments.automaticInputFailoverSettings.inputPreference, allowed: [EQUAL_INPUT_PREFERENCE, PRIMARY_INPUT_PREFERRED], mayBeEmpty: false, from: validator}
  - {path: inputAttachments.inputSettings.audioSelectors.selectorSettings.audioLanguageSelection.languageSelectionPolicy, allowed: [LOOSE, STRICT], mayBeEmpty: false, from: validator}
  - {path: inputAttachments.inputSettings.audioSelectors.selectorSettings.audioTrackSelection.dolbyEDecode.programSelection, allowed: [ALL_CHANNELS, PROGRAM_1, PROGRAM_2, PROGRAM_3, PROGRAM_4, PROGRAM_5, PROGRAM_6, PROGRAM_7, PROGRAM_8], from: validator}
  - {path: inputAttachments.inputSettings.audioSelectors.selectorSettings.audioTrackSelection.tracks, required: true, from: schema}
  - {path: inputAttachments.inputSettings.captionSelectors.selectorSettings.dvbSubSourceSettings.ocrLanguage, allowed: [DEU, ENG, FRA, NLD, POR, SPA], mayBeEmpty: false, from: validator}
  - {path: inputAttachments.inputSettings.captionSelectors.selectorSettings.dvbSubSourceSettings.pid, range: {min: 1}, from: validator}
  - {path: inputAttachments.inputSettings.captionSelectors.selectorSettings.embeddedSourceSettings.convert608To708, allowed: [DISABLED, UPCONVERT], mayBeEmpty: false, from: validator}
  - {path: inputAttachments.inputSettings.captionSelectors.selectorSettings.embeddedSourceSettings.scte20Detection, allowed: [AUTO, 'OFF'], mayBeEmpty: false, from: validator}
  - {path: inputAttachments.inputSettings.captionSelectors.selectorSettings.scte20SourceSettings.convert608To708, allowed: [DISABLED, UPCONVERT], mayBeEmpty: false, from: validator}
  - {path: inputAttachments.inputSettings.captionSelectors.selectorSettings.scte27SourceSettings.ocrLanguage, allowed: [DEU, ENG, FRA, NLD, POR, SPA], mayBeEmpty: false, from: validator}
  - {path: inputAttachments.inputSettings.deblockFilter, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: inputAttachments.inputSettings.denoiseFilter, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: inputAttachments.inputSettings.filterStrength, range: {min: 1, max: 5}, from: validator}
  - {path: inputAttachments.inputSettings.inputFilter, allowed: [AUTO, DISABLED, FORCED], mayBeEmpty: false, from: validator}
  - {path: inputAttachments.inputSettings.networkInputSettings.hlsInputSettings.scte35Source, allowed: [MANIFEST, SEGMENTS], mayBeEmpty: false, from: validator}
  - {path: inputAttachments.inputSettings.networkInputSettings.serverValidation, allowed: [CHECK_CRYPTOGRAPHY_AND_VALIDATE_NAME, CHECK_CRYPTOGRAPHY_ONLY], mayBeEmpty: false, from: validator}
  - {path: inputAttachments.inputSettings.smpte2038DataPreference, allowed: [IGNORE, PREFER], mayBeEmpty: false, from: validator}
  - {path: inputAttachments.inputSettings.sourceEndBehavior, allowed: [CONTINUE, LOOP], mayBeEmpty: false, from: validator}
  - {path: inputAttachments.inputSettings.videoSelector.colorSpace, allowed: [FOLLOW, HDR10, HLG_2020, REC_601, REC_709], mayBeEmpty: false, from: validator}
  - {path: inputAttachments.inputSettings.videoSelector.colorSpaceUsage, allowed: [FALLBACK, FORCE], mayBeEmpty: false, from: validator}
  - {path: inputSpecification.codec, allowed: [AVC, HEVC, MPEG2], from: validator}
  - {path: inputSpecification.inputResolution, allowed: [HD, SD, UHD], from: validator}
  - {path: inputSpecification.maximumBitrate, allowed: [MAX_10_MBPS, MAX_20_MBPS, MAX_50_MBPS], from: validator}
  - {path: logLevel, allowed: [DEBUG, DISABLED, ERROR, INFO, WARNING], mayBeEmpty: false, from: validator}
  - {path: maintenance.maintenanceDay, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: vpc.securityGroupIds, items: {max: 5}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-medialive-input}
spec:
  targets:
  - {pulumi: 'aws:medialive:Input'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_medialive_input
    client: cli
    fields: [destinations, flowArn, id, inputDevices, inputSecurityGroups, mediaConnectFlows, name, passwordParam, region, roleArn, securityGroupIds, sources, streamName, subnetIds, tags, type, url, username, vpc]
  rules:
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: type, allowed: [AWS_CDI, INPUT_DEVICE, MEDIACONNECT, MEDIACONNECT_ROUTER, MP4_FILE, MULTICAST, RTMP_PULL, RTMP_PUSH, RTP_PUSH, SDI, SMPTE_2110_RECEIVER_GROUP, SRT_CALLER, SRT_LISTENER, TS_FILE, UDP_PUSH, URL_PULL], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: vpc.subnetIds, items: {min: 2}, from: validator}
  - {path: vpc.subnetIds, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-medialive-inputsecuritygroup}
spec:
  targets:
  - {pulumi: 'aws:medialive:InputSecurityGroup'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_medialive_input_security_group
    client: cli
    fields: [cidr, region, tags, whitelistRules]
  rules:
  - {path: whitelistRules, required: true, from: schema}
  - {path: whitelistRules.cidr, format: cidr, from: validator}
  - {path: whitelistRules.cidr, format: no-host-bits, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-medialive-multiplex}
spec:
  targets:
  - {pulumi: 'aws:medialive:Multiplex'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_medialive_multiplex
    client: cli
    fields: [availabilityZones, maximumVideoBufferDelayMilliseconds, multiplexSettings, name, region, startMultiplex, tags, transportStreamBitrate, transportStreamId, transportStreamReservedBitrate]
  rules:
  - {path: availabilityZones, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: availabilityZones, items: {min: 2, max: 2}, from: validator}
  - {path: availabilityZones, required: true, from: schema}
  - {path: multiplexSettings.maximumVideoBufferDelayMilliseconds, range: {min: 1000, max: 3000}, from: validator}
  - {path: multiplexSettings.transportStreamBitrate, range: {min: 1000000, max: 100000000}, witness: cfn-lint 1.64.0, from: validator}
  - {path: multiplexSettings.transportStreamId, range: {min: 0, max: 65535}, mayRise: false, witness: cfn-lint 1.64.0, from: model}
  - {path: multiplexSettings.transportStreamReservedBitrate, range: {min: 0, max: 100000000}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-medialive-multiplexprogram}
spec:
  targets:
  - {pulumi: 'aws:medialive:MultiplexProgram'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_medialive_multiplex_program
    client: cli
    fields: [constantBitrate, create, maximumBitrate, minimumBitrate, multiplexId, multiplexProgramSettings, preferredChannelPipeline, priority, programName, programNumber, providerName, region, serviceDescriptor, serviceName, statmuxSettings, timeouts, videoSettings]
  rules:
  - {path: multiplexProgramSettings.preferredChannelPipeline, allowed: [CURRENTLY_ACTIVE, PIPELINE_0, PIPELINE_1], from: validator}
  - {path: multiplexProgramSettings.programNumber, range: {min: 0, max: 65535}, witness: cfn-lint 1.64.0, from: model}
  - {path: multiplexProgramSettings.serviceDescriptor.providerName, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: multiplexProgramSettings.serviceDescriptor.serviceName, length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
