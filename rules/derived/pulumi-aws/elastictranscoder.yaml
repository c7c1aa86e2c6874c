# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elastictranscoder-pipeline}
spec:
  targets:
  - {pulumi: 'aws:elastictranscoder:Pipeline'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elastictranscoder_pipeline
    client: cli
    fields: [accesses, awsKmsKeyArn, bucket, completed, contentConfig, contentConfigPermissions, error, grantee, granteeType, inputBucket, name, notifications, outputBucket, progressing, region, role, storageClass, thumbnailConfig, thumbnailConfigPermissions, warning]
  rules:
  - {path: awsKmsKeyArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: contentConfig.storageClass, allowed: [ReducedRedundancy, Standard], mayBeEmpty: false, from: validator}
  - {path: contentConfigPermissions.accesses, allowed: [FullControl, Read, ReadAcp, WriteAcp], from: validator}
  - {path: contentConfigPermissions.granteeType, allowed: [Canonical, Email, Group], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 40}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9._-]+$', from: trial}
  - {path: notifications.completed, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: notifications.error, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: notifications.progressing, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: notifications.warning, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: role, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: thumbnailConfig.storageClass, allowed: [ReducedRedundancy, Standard], mayBeEmpty: false, from: validator}
  - {path: thumbnailConfigPermissions.accesses, allowed: [FullControl, Read, ReadAcp, WriteAcp], from: validator}
  - {path: thumbnailConfigPermissions.granteeType, allowed: [Canonical, Email, Group], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-elastictranscoder-preset}
spec:
  targets:
  - {pulumi: 'aws:elastictranscoder:Preset'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_elastictranscoder_preset
    client: cli
    fields: [aspectRatio, audio, audioCodecOptions, audioPackingMode, bitDepth, bitOrder, bitRate, channels, codec, container, description, displayAspectRatio, fixedGop, format, frameRate, horizontalAlign, horizontalOffset, id, interval, keyframesMaxDist, maxFrameRate, maxHeight, maxWidth, name, opacity, paddingPolicy, profile, region, resolution, sampleRate, signed, sizingPolicy, target, thumbnails, type, verticalAlign, verticalOffset, video, videoCodecOptions, videoWatermarks]
  rules:
  - {path: audio, immutable: true, compare: exact, from: code}
  - {path: audio.audioPackingMode, allowed: [OneChannelPerTrack, OneChannelPerTrackWithMosTo8Tracks, SingleTrack], mayBeEmpty: false, from: validator}
  - {path: audio.channels, allowed: ['0', '1', '2', auto], mayBeEmpty: false, from: validator}
  - {path: audio.codec, allowed: [AAC, flac, mp2, mp3, pcm, vorbis], mayBeEmpty: false, from: validator}
  - {path: audio.sampleRate, allowed: ['22050', '32000', '44100', '48000', '96000', auto], mayBeEmpty: false, from: validator}
  - {path: audioCodecOptions, immutable: true, compare: exact, from: code}
  - {path: audioCodecOptions.bitDepth, allowed: ['16', '24', '32', '8'], mayBeEmpty: false, from: validator}
  - {path: audioCodecOptions.bitOrder, allowed: [LittleEndian], mayBeEmpty: false, from: validator}
  - {path: audioCodecOptions.profile, allowed: [AAC-LC, HE-AAC, HE-AACv2, auto], mayBeEmpty: false, from: validator}
  - {path: audioCodecOptions.signed, allowed: [Signed, Unsigned], mayBeEmpty: false, from: validator}
  - {path: container, allowed: [flac, flv, fmp4, gif, mp2, mp3, mp4, mpg, mxf, oga, ogg, ts, wav, webm], from: validator}
  - {path: container, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: thumbnails, immutable: true, compare: exact, from: code}
  - {path: thumbnails.aspectRatio, allowed: ['16:9', '1:1', '3:2', '4:3', auto], mayBeEmpty: false, from: validator}
  - {path: thumbnails.format, allowed: [jpg, png], mayBeEmpty: false, from: validator}
  - {path: thumbnails.paddingPolicy, allowed: [NoPad, Pad], mayBeEmpty: false, from: validator}
  - {path: thumbnails.sizingPolicy, allowed: [Fill, Fit, Keep, ShrinkToFill, ShrinkToFit, Stretch], mayBeEmpty: false, from: validator}
  - {path: type, allowed: [Custom, System], mayBeEmpty: false, from: validator}
  - {path: video, immutable: true, compare: exact, from: code}
  - {path: video.aspectRatio, allowed: ['16:9', '1:1', '3:2', '4:3', auto], mayBeEmpty: false, from: validator}
  - {path: video.codec, allowed: [H.264, gif, mpeg2, vp8, vp9], mayBeEmpty: false, from: validator}
  - {path: video.displayAspectRatio, allowed: ['16:9', '1:1', '3:2', '4:3', auto], mayBeEmpty: false, from: validator}
  - {path: video.fixedGop, allowed: ['false', 'true'], mayBeEmpty: false, from: validator}
  - {path: video.frameRate, allowed: ['10', '15', '23.97', '24', '25', '29.97', '30', '50', '60', auto], mayBeEmpty: false, from: validator}
  - {path: video.maxFrameRate, allowed: ['10', '15', '23.97', '24', '25', '29.97', '30', '50', '60'], mayBeEmpty: false, from: validator}
  - {path: video.paddingPolicy, allowed: [NoPad, Pad], mayBeEmpty: false, from: validator}
  - {path: video.sizingPolicy, allowed: [Fill, Fit, Keep, ShrinkToFill, ShrinkToFit, Stretch], mayBeEmpty: false, from: validator}
  - {path: videoCodecOptions, immutable: true, compare: exact, computed: false, from: code}
  - {path: videoWatermarks, immutable: true, compare: exact, listType: set, from: code}
  - {path: videoWatermarks.horizontalAlign, allowed: [Center, Left, Right], mayBeEmpty: false, from: validator}
  - {path: videoWatermarks.id, length: {max: 40}, mayBeEmpty: false, from: validator}
  - {path: videoWatermarks.sizingPolicy, allowed: [Fit, ShrinkToFit, Stretch], mayBeEmpty: false, from: validator}
  - {path: videoWatermarks.target, allowed: [Content, Frame], mayBeEmpty: false, from: validator}
  - {path: videoWatermarks.verticalAlign, allowed: [Bottom, Center, Top], mayBeEmpty: false, from: validator}
