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
    resource: tencentcloud_vod_adaptive_dynamic_streaming_template
    client: cli
    fields: [audio, audioChannel, bitrate, codec, codecTag, comment, disableHigherVideoBitrate, disableHigherVideoResolution, drmType, fillType, format, fps, gop, height, maxVideoBitrate, name, preserveHdrSwitch, removeAudio, removeVideo, resolutionAdaptive, sampleRate, segmentType, streamInfo, subAppId, tehdConfig, type, vcrf, video, width]
  rules:
  - {path: comment, length: {min: 1, max: 256}, mayBeEmpty: false, from: validator}
  - {path: drmType, immutable: true, compare: exact, computed: false, from: code}
  - {path: format, required: true, mayBeEmpty: true, from: schema}
  - {path: name, length: {min: 1, max: 64}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: streamInfo, required: true, from: schema}
  - {path: streamInfo.audio, items: {max: 1}, from: schema}
  - {path: streamInfo.audio, required: true, from: schema}
  - {path: streamInfo.audio.audioChannel, allowed: [mono, dual, stereo], ignoreCase: true, from: description}
  - {path: streamInfo.audio.bitrate, required: true, from: schema}
  - {path: streamInfo.audio.bitrate, wholeNumber: true, from: validator}
  - {path: streamInfo.audio.codec, allowed: [libfdk_aac, libmp3lame], ignoreCase: true, from: description}
  - {path: streamInfo.audio.codec, required: true, mayBeEmpty: true, from: schema}
  - {path: streamInfo.audio.sampleRate, required: true, from: schema}
  - {path: streamInfo.audio.sampleRate, wholeNumber: true, from: validator}
  - {path: streamInfo.tehdConfig, items: {max: 1}, from: schema}
  - {path: streamInfo.tehdConfig.maxVideoBitrate, wholeNumber: true, from: validator}
  - {path: streamInfo.tehdConfig.type, required: true, mayBeEmpty: true, from: schema}
  - {path: streamInfo.video, items: {max: 1}, from: schema}
  - {path: streamInfo.video, required: true, from: schema}
  - {path: streamInfo.video.bitrate, required: true, from: schema}
  - {path: streamInfo.video.bitrate, wholeNumber: true, from: validator}
  - {path: streamInfo.video.codec, required: true, mayBeEmpty: true, from: schema}
  - {path: streamInfo.video.fillType, allowed: [stretch, black], mayBeEmpty: false, from: validator}
  - {path: streamInfo.video.fps, range: {min: 0, max: 60}, from: validator}
  - {path: streamInfo.video.fps, required: true, from: schema}
  - {path: streamInfo.video.fps, wholeNumber: true, from: validator}
  - {path: streamInfo.video.gop, wholeNumber: true, from: validator}
  - {path: streamInfo.video.height, wholeNumber: true, from: validator}
  - {path: streamInfo.video.vcrf, wholeNumber: true, from: validator}
  - {path: streamInfo.video.width, wholeNumber: true, from: validator}
  - {path: subAppId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subAppId, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: imagespritetemplate.vod.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vod.tencentcloud.crossplane.io, kind: ImageSpriteTemplate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vod_image_sprite_template
    client: cli
    fields: [columnCount, comment, fillType, format, height, name, resolutionAdaptive, rowCount, sampleInterval, sampleType, subAppId, width]
  rules:
  - {path: columnCount, required: true, from: schema}
  - {path: columnCount, wholeNumber: true, from: validator}
  - {path: comment, length: {min: 1, max: 256}, mayBeEmpty: false, from: validator}
  - {path: height, wholeNumber: true, from: validator}
  - {path: name, length: {min: 1, max: 64}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: rowCount, required: true, from: schema}
  - {path: rowCount, wholeNumber: true, from: validator}
  - {path: sampleInterval, required: true, from: schema}
  - {path: sampleInterval, wholeNumber: true, from: validator}
  - {path: sampleType, allowed: [Percent, Time], from: validator}
  - {path: sampleType, required: true, from: schema}
  - {path: subAppId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subAppId, wholeNumber: true, from: validator}
  - {path: width, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: proceduretemplate.vod.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vod.tencentcloud.crossplane.io, kind: ProcedureTemplate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vod_procedure_template
    client: cli
    fields: [adaptiveDynamicStreamingTaskList, aiAnalysisTask, aiRecognitionTask, animatedGraphicTaskList, comment, coordinateOrigin, copyRightWatermark, coverBySnapshotTaskList, definition, endTimeOffset, extTimeOffsetList, headTailList, height, imageSpriteTaskList, mediaProcessTask, mosaicList, name, positionType, positionValue, reviewAudioVideoTask, reviewContents, sampleSnapshotTaskList, snapshotByTimeOffsetTaskList, startTimeOffset, subAppId, subtitleList, svgContent, switch, text, textContent, timeOffsetList, traceWatermark, transcodeTaskList, watermarkList, width, xPos, yPos]
  rules:
  - {path: aiAnalysisTask, items: {max: 1}, from: schema}
  - {path: aiRecognitionTask, items: {max: 1}, from: schema}
  - {path: comment, length: {min: 1, max: 256}, mayBeEmpty: false, from: validator}
  - {path: mediaProcessTask, items: {max: 1}, from: schema}
  - {path: mediaProcessTask.adaptiveDynamicStreamingTaskList.definition, required: true, mayBeEmpty: true, from: schema}
  - {path: mediaProcessTask.adaptiveDynamicStreamingTaskList.watermarkList, items: {max: 10}, from: schema}
  - {path: mediaProcessTask.adaptiveDynamicStreamingTaskList.watermarkList.definition, required: true, mayBeEmpty: true, from: schema}
  - {path: mediaProcessTask.adaptiveDynamicStreamingTaskList.watermarkList.svgContent, length: {min: 0, max: 2000000}, from: validator}
  - {path: mediaProcessTask.adaptiveDynamicStreamingTaskList.watermarkList.textContent, length: {min: 0, max: 100}, from: validator}
  - {path: mediaProcessTask.animatedGraphicTaskList.definition, required: true, mayBeEmpty: true, from: schema}
  - {path: mediaProcessTask.animatedGraphicTaskList.endTimeOffset, required: true, from: schema}
  - {path: mediaProcessTask.animatedGraphicTaskList.startTimeOffset, required: true, from: schema}
  - {path: mediaProcessTask.coverBySnapshotTaskList.definition, required: true, mayBeEmpty: true, from: schema}
  - {path: mediaProcessTask.coverBySnapshotTaskList.positionType, allowed: [Time, Percent], from: validator}
  - {path: mediaProcessTask.coverBySnapshotTaskList.positionType, required: true, from: schema}
  - {path: mediaProcessTask.coverBySnapshotTaskList.positionValue, required: true, from: schema}
  - {path: mediaProcessTask.coverBySnapshotTaskList.watermarkList, items: {max: 10}, from: schema}
  - {path: mediaProcessTask.coverBySnapshotTaskList.watermarkList.definition, required: true, mayBeEmpty: true, from: schema}
  - {path: mediaProcessTask.coverBySnapshotTaskList.watermarkList.svgContent, length: {min: 0, max: 2000000}, from: validator}
  - {path: mediaProcessTask.coverBySnapshotTaskList.watermarkList.textContent, length: {min: 0, max: 100}, from: validator}
  - {path: mediaProcessTask.imageSpriteTaskList.definition, required: true, mayBeEmpty: true, from: schema}
  - {path: mediaProcessTask.sampleSnapshotTaskList.definition, required: true, mayBeEmpty: true, from: schema}
  - {path: mediaProcessTask.sampleSnapshotTaskList.watermarkList, items: {max: 10}, from: schema}
  - {path: mediaProcessTask.sampleSnapshotTaskList.watermarkList.definition, required: true, mayBeEmpty: true, from: schema}
  - {path: mediaProcessTask.sampleSnapshotTaskList.watermarkList.svgContent, length: {min: 0, max: 2000000}, from: validator}
  - {path: mediaProcessTask.sampleSnapshotTaskList.watermarkList.textContent, length: {min: 0, max: 100}, from: validator}
  - {path: mediaProcessTask.snapshotByTimeOffsetTaskList.definition, required: true, mayBeEmpty: true, from: schema}
  - {path: mediaProcessTask.snapshotByTimeOffsetTaskList.watermarkList, items: {max: 10}, from: schema}
  - {path: mediaProcessTask.snapshotByTimeOffsetTaskList.watermarkList.definition, required: true, mayBeEmpty: true, from: schema}
  - {path: mediaProcessTask.snapshotByTimeOffsetTaskList.watermarkList.svgContent, length: {min: 0, max: 2000000}, from: validator}
  - {path: mediaProcessTask.snapshotByTimeOffsetTaskList.watermarkList.textContent, length: {min: 0, max: 100}, from: validator}
  - {path: mediaProcessTask.transcodeTaskList.copyRightWatermark, items: {max: 1}, from: schema}
  - {path: mediaProcessTask.transcodeTaskList.definition, required: true, mayBeEmpty: true, from: schema}
  - {path: mediaProcessTask.transcodeTaskList.mosaicList, items: {max: 10}, from: schema}
  - {path: mediaProcessTask.transcodeTaskList.traceWatermark, items: {max: 1}, from: schema}
  - {path: mediaProcessTask.transcodeTaskList.traceWatermark.switch, allowed: ['ON', 'OFF'], ignoreCase: true, from: description}
  - {path: mediaProcessTask.transcodeTaskList.watermarkList, items: {max: 10}, from: schema}
  - {path: mediaProcessTask.transcodeTaskList.watermarkList.definition, required: true, mayBeEmpty: true, from: schema}
  - {path: mediaProcessTask.transcodeTaskList.watermarkList.svgContent, length: {min: 0, max: 2000000}, from: validator}
  - {path: mediaProcessTask.transcodeTaskList.watermarkList.textContent, length: {min: 0, max: 100}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1, max: 20}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: reviewAudioVideoTask, items: {max: 1}, from: schema}
  - {path: subAppId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subAppId, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshotbytimeoffsettemplate.vod.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vod.tencentcloud.crossplane.io, kind: SnapshotByTimeOffsetTemplate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vod_snapshot_by_time_offset_template
    client: cli
    fields: [comment, fillType, format, height, name, resolutionAdaptive, subAppId, width]
  rules:
  - {path: comment, length: {min: 1, max: 256}, mayBeEmpty: false, from: validator}
  - {path: format, allowed: [jpg, png], ignoreCase: true, from: description}
  - {path: height, wholeNumber: true, from: validator}
  - {path: name, length: {min: 1, max: 64}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: subAppId, immutable: true, compare: exact, computed: false, from: code}
  - {path: subAppId, wholeNumber: true, from: validator}
  - {path: width, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subapplication.vod.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vod.tencentcloud.crossplane.io, kind: SubApplication}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vod_sub_application
    client: cli
    fields: [description, name, status]
  rules:
  - {path: name, length: {min: 1, max: 40}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: status, allowed: ['On', 'Off', Destroyed], from: validator}
  - {path: status, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: superplayerconfig.vod.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: vod.tencentcloud.crossplane.io, kind: SuperPlayerConfig}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_vod_super_player_config
    client: cli
    fields: [adaptiveDynamicStreamingDefinition, comment, domain, drmStreamingInfo, drmSwitch, imageSpriteDefinition, minEdgeLength, name, resolutionNames, scheme, simpleAesDefinition, subAppId]
  rules:
  - {path: comment, length: {min: 1, max: 256}, mayBeEmpty: false, from: validator}
  - {path: drmStreamingInfo, items: {max: 1}, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1, max: 64}, from: validator}
  - {path: name, required: true, from: schema}
  - {path: resolutionNames.minEdgeLength, required: true, from: schema}
  - {path: resolutionNames.minEdgeLength, wholeNumber: true, from: validator}
  - {path: resolutionNames.name, required: true, mayBeEmpty: true, from: schema}
  - {path: subAppId, wholeNumber: true, from: validator}
