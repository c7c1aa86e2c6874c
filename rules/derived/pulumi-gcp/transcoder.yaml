# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-transcoder-job}
spec:
  targets:
  - {pulumi: 'gcp:transcoder:Job'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_transcoder_job
    client: cli
    fields: [adBreaks, aes128, animationFade, animations, audioStream, bitrateBps, channelCount, channelLayouts, clearkey, codec, config, container, crfLevel, deletionPolicy, drmSystems, editLists, elementaryStreams, encryptionId, encryptions, endTimeOffset, entropyCoder, fadeType, fairplay, fileName, frameRate, gopDuration, h264, heightPixels, hlg, id, image, inputs, key, labels, location, manifests, mpegCenc, muxStreams, output, overlays, pixelFormat, playready, preset, profile, project, pubsubDestination, rateControlMode, sampleAes, sampleRateHertz, scheme, sdr, secretManagerKeySource, secretVersion, segmentDuration, segmentSettings, startTimeOffset, templateId, topic, type, uri, vbvFullnessBits, vbvSizeBits, videoStream, widevine, widthPixels, x, xy, 'y']
  rules:
  - {path: config, immutable: true, compare: exact, from: code}
  - {path: config.adBreaks.startTimeOffset, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: config.editLists.startTimeOffset, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: config.elementaryStreams.videoStream.h264.gopDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: config.manifests.type, allowed: [DASH, HLS, MANIFEST_TYPE_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: config.muxStreams.segmentSettings.segmentDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: config.overlays.animations.animationFade.endTimeOffset, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: config.overlays.animations.animationFade.fadeType, allowed: [FADE_IN, FADE_OUT, FADE_TYPE_UNSPECIFIED], from: validator}
  - {path: config.overlays.animations.animationFade.startTimeOffset, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: templateId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-transcoder-jobtemplate}
spec:
  targets:
  - {pulumi: 'gcp:transcoder:JobTemplate'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_transcoder_job_template
    client: cli
    fields: [adBreaks, aes128, animationFade, animations, audioStream, bitrateBps, channelCount, channelLayouts, clearkey, codec, config, container, crfLevel, deletionPolicy, drmSystems, editLists, elementaryStreams, encryptionId, encryptions, endTimeOffset, entropyCoder, fadeType, fairplay, fileName, frameRate, gopDuration, h264, heightPixels, hlg, id, image, inputs, jobTemplateId, key, labels, location, manifests, mpegCenc, muxStreams, output, overlays, pixelFormat, playready, preset, profile, project, pubsubDestination, rateControlMode, sampleAes, sampleRateHertz, scheme, sdr, secretManagerKeySource, secretVersion, segmentDuration, segmentSettings, startTimeOffset, topic, type, uri, vbvFullnessBits, vbvSizeBits, videoStream, widevine, widthPixels, x, xy, 'y']
  rules:
  - {path: config, immutable: true, compare: exact, from: code}
  - {path: config.adBreaks.startTimeOffset, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: config.editLists.startTimeOffset, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: config.elementaryStreams.videoStream.h264.gopDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: config.manifests.type, allowed: [DASH, HLS, MANIFEST_TYPE_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: config.muxStreams.segmentSettings.segmentDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: config.overlays.animations.animationFade.endTimeOffset, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: config.overlays.animations.animationFade.fadeType, allowed: [FADE_IN, FADE_OUT, FADE_TYPE_UNSPECIFIED], from: validator}
  - {path: config.overlays.animations.animationFade.startTimeOffset, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: jobTemplateId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
