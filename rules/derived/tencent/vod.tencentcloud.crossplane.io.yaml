# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: adaptivedynamicstreamingtemplate.vod.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vod.tencentcloud.crossplane.io, kind: AdaptiveDynamicStreamingTemplate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [audio, audioChannel, bitrate, codec, codecTag, comment, disableHigherVideoBitrate, disableHigherVideoResolution, drmType, fillType, format, fps, gop, height, maxVideoBitrate, name, preserveHdrSwitch, removeAudio, removeVideo, resolutionAdaptive, sampleRate, segmentType, streamInfo, subAppId, tehdConfig, type, vcrf, video, width]
  rules:
  - {path: streamInfo.audio.audioChannel, allowed: [mono, dual, stereo], ignoreCase: true, from: description}
  - {path: streamInfo.audio.codec, allowed: [libfdk_aac, libmp3lame], ignoreCase: true, from: description}
  - {path: streamInfo.video.fps, range: {min: 0, max: 60}, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: imagespritetemplate.vod.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vod.tencentcloud.crossplane.io, kind: ImageSpriteTemplate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [columnCount, comment, fillType, format, height, name, resolutionAdaptive, rowCount, sampleInterval, sampleType, subAppId, width]
  rules:
  - {path: sampleType, allowed: [Percent, Time], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: proceduretemplate.vod.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vod.tencentcloud.crossplane.io, kind: ProcedureTemplate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [adaptiveDynamicStreamingTaskList, aiAnalysisTask, aiRecognitionTask, animatedGraphicTaskList, comment, coordinateOrigin, copyRightWatermark, coverBySnapshotTaskList, definition, endTimeOffset, extTimeOffsetList, headTailList, height, imageSpriteTaskList, mediaProcessTask, mosaicList, name, positionType, positionValue, reviewAudioVideoTask, reviewContents, sampleSnapshotTaskList, snapshotByTimeOffsetTaskList, startTimeOffset, subAppId, subtitleList, svgContent, switch, text, textContent, timeOffsetList, traceWatermark, transcodeTaskList, watermarkList, width, xPos, yPos]
  rules:
  - {path: mediaProcessTask.coverBySnapshotTaskList.positionType, allowed: [Time, Percent], ignoreCase: true, from: description}
  - {path: mediaProcessTask.transcodeTaskList.traceWatermark.switch, allowed: ['ON', 'OFF'], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshotbytimeoffsettemplate.vod.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vod.tencentcloud.crossplane.io, kind: SnapshotByTimeOffsetTemplate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [comment, fillType, format, height, name, resolutionAdaptive, subAppId, width]
  rules:
  - {path: format, allowed: [jpg, png], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subapplication.vod.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vod.tencentcloud.crossplane.io, kind: SubApplication}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [description, name, status]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: superplayerconfig.vod.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vod.tencentcloud.crossplane.io, kind: SuperPlayerConfig}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [adaptiveDynamicStreamingDefinition, comment, domain, drmStreamingInfo, drmSwitch, imageSpriteDefinition, minEdgeLength, name, resolutionNames, scheme, simpleAesDefinition, subAppId]
  rules: []
