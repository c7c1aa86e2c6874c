# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: languagemodel.transcribe.aws.upbound.io}
spec:
  targets:
  - {group: transcribe.aws.m.upbound.io, kind: LanguageModel}
  - {group: transcribe.aws.upbound.io, kind: LanguageModel}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_transcribe_language_model
    identifier: model_name
    client: sdk
    fields: [baseModelName, dataAccessRoleArn, inputDataConfig, languageCode, region, s3Uri, tags, tuningDataS3Uri]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: baseModelName, allowed: [NarrowBand, WideBand], from: validator}
  - {path: baseModelName, immutable: true, compare: exact, from: code}
  - {path: baseModelName, required: true, from: schema}
  - {path: inputDataConfig, immutable: true, compare: exact, from: code}
  - {path: inputDataConfig, items: {max: 1}, from: schema}
  - {path: inputDataConfig, required: true, from: schema}
  - {path: inputDataConfig.dataAccessRoleArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: inputDataConfig.dataAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: inputDataConfig.dataAccessRoleArn, required: true, mayBeEmpty: true, from: schema}
  - {path: inputDataConfig.s3Uri, length: {max: 2000}, witness: botocore 1.45.8, from: model}
  - {path: inputDataConfig.s3Uri, required: true, mayBeEmpty: true, from: schema}
  - {path: inputDataConfig.tuningDataS3Uri, length: {max: 2000}, witness: botocore 1.45.8, from: model}
  - {path: languageCode, allowed: [ab-GE, af-ZA, ar-AE, ar-SA, ast-ES, az-AZ, ba-RU, be-BY, bg-BG, bn-IN, bs-BA, ca-ES, ckb-IQ, ckb-IR, cs-CZ, cy-WL, da-DK, de-CH, de-DE, el-GR, en-AB, en-AU, en-GB, en-IE, en-IN, en-NZ, en-US, en-WL, en-ZA, es-ES, es-US, et-EE, et-ET, eu-ES, fa-IR, fi-FI, fr-CA, fr-FR, gl-ES, gu-IN, ha-NG, he-IL, hi-IN, hr-HR, hu-HU, hy-AM, id-ID, is-IS, it-IT, ja-JP, ka-GE, kab-DZ, kk-KZ, kn-IN, ko-KR, ky-KG, lg-IN, lt-LT, lv-LV, mhr-RU, mi-NZ, mk-MK, ml-IN, mn-MN, mr-IN, ms-MY, mt-MT, nl-NL, no-NO, or-IN, pa-IN, pl-PL, ps-AF, pt-BR, pt-PT, ro-RO, ru-RU, rw-RW, si-LK, sk-SK, sl-SI, so-SO, sr-RS, su-ID, sv-SE, sw-BI, sw-KE, sw-RW, sw-TZ, sw-UG, ta-IN, te-IN, th-TH, tl-PH, tr-TR, tt-RU, ug-CN, uk-UA, uz-UZ, vi-VN, wo-SN, zh-CN, zh-HK, zh-TW, zu-ZA], from: validator}
  - {path: languageCode, immutable: true, compare: exact, from: code}
  - {path: languageCode, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vocabulary.transcribe.aws.upbound.io}
spec:
  targets:
  - {group: transcribe.aws.m.upbound.io, kind: Vocabulary}
  - {group: transcribe.aws.upbound.io, kind: Vocabulary}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_transcribe_vocabulary
    identifier: vocabulary_name
    client: sdk
    computed: [vocabularyFileUri]
    fields: [languageCode, phrases, region, tags, vocabularyFileUri]
  rules:
  - {exactlyOneOf: [phrases, vocabularyFileUri], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: languageCode, allowed: [ab-GE, af-ZA, ar-AE, ar-SA, ast-ES, az-AZ, ba-RU, be-BY, bg-BG, bn-IN, bs-BA, ca-ES, ckb-IQ, ckb-IR, cs-CZ, cy-WL, da-DK, de-CH, de-DE, el-GR, en-AB, en-AU, en-GB, en-IE, en-IN, en-NZ, en-US, en-WL, en-ZA, es-ES, es-US, et-EE, et-ET, eu-ES, fa-IR, fi-FI, fr-CA, fr-FR, gl-ES, gu-IN, ha-NG, he-IL, hi-IN, hr-HR, hu-HU, hy-AM, id-ID, is-IS, it-IT, ja-JP, ka-GE, kab-DZ, kk-KZ, kn-IN, ko-KR, ky-KG, lg-IN, lt-LT, lv-LV, mhr-RU, mi-NZ, mk-MK, ml-IN, mn-MN, mr-IN, ms-MY, mt-MT, nl-NL, no-NO, or-IN, pa-IN, pl-PL, ps-AF, pt-BR, pt-PT, ro-RO, ru-RU, rw-RW, si-LK, sk-SK, sl-SI, so-SO, sr-RS, su-ID, sv-SE, sw-BI, sw-KE, sw-RW, sw-TZ, sw-UG, ta-IN, te-IN, th-TH, tl-PH, tr-TR, tt-RU, ug-CN, uk-UA, uz-UZ, vi-VN, wo-SN, zh-CN, zh-HK, zh-TW, zu-ZA], from: validator}
  - {path: languageCode, immutable: true, compare: exact, from: code}
  - {path: languageCode, required: true, from: schema}
  - {path: phrases, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vocabularyFileUri, length: {max: 2000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vocabularyfilter.transcribe.aws.upbound.io}
spec:
  targets:
  - {group: transcribe.aws.m.upbound.io, kind: VocabularyFilter}
  - {group: transcribe.aws.upbound.io, kind: VocabularyFilter}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_transcribe_vocabulary_filter
    identifier: vocabulary_filter_name
    client: sdk
    fields: [languageCode, region, tags, vocabularyFilterFileUri, words]
  rules:
  - {exactlyOneOf: [vocabularyFilterFileUri, words], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: languageCode, allowed: [ab-GE, af-ZA, ar-AE, ar-SA, ast-ES, az-AZ, ba-RU, be-BY, bg-BG, bn-IN, bs-BA, ca-ES, ckb-IQ, ckb-IR, cs-CZ, cy-WL, da-DK, de-CH, de-DE, el-GR, en-AB, en-AU, en-GB, en-IE, en-IN, en-NZ, en-US, en-WL, en-ZA, es-ES, es-US, et-EE, et-ET, eu-ES, fa-IR, fi-FI, fr-CA, fr-FR, gl-ES, gu-IN, ha-NG, he-IL, hi-IN, hr-HR, hu-HU, hy-AM, id-ID, is-IS, it-IT, ja-JP, ka-GE, kab-DZ, kk-KZ, kn-IN, ko-KR, ky-KG, lg-IN, lt-LT, lv-LV, mhr-RU, mi-NZ, mk-MK, ml-IN, mn-MN, mr-IN, ms-MY, mt-MT, nl-NL, no-NO, or-IN, pa-IN, pl-PL, ps-AF, pt-BR, pt-PT, ro-RO, ru-RU, rw-RW, si-LK, sk-SK, sl-SI, so-SO, sr-RS, su-ID, sv-SE, sw-BI, sw-KE, sw-RW, sw-TZ, sw-UG, ta-IN, te-IN, th-TH, tl-PH, tr-TR, tt-RU, ug-CN, uk-UA, uz-UZ, vi-VN, wo-SN, zh-CN, zh-HK, zh-TW, zu-ZA], from: validator}
  - {path: languageCode, immutable: true, compare: exact, from: code}
  - {path: languageCode, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vocabularyFilterFileUri, length: {max: 2000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: words, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
