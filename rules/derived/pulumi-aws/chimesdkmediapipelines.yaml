# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-chimesdkmediapipelines-mediainsightspipelineconfiguration}
spec:
  targets:
  - {pulumi: 'aws:chimesdkmediapipelines:MediaInsightsPipelineConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_chimesdkmediapipelines_media_insights_pipeline_configuration
    client: cli
    fields: [amazonTranscribeCallAnalyticsProcessorConfiguration, amazonTranscribeProcessorConfiguration, callAnalyticsStreamCategories, contentIdentificationType, contentRedactionOutput, contentRedactionType, dataAccessRoleArn, destination, disabled, elements, enablePartialResultsStabilization, filterPartialResults, insightsTarget, issueDetectionConfiguration, keywordMatchConfiguration, keywords, kinesisDataStreamSinkConfiguration, lambdaFunctionSinkConfiguration, languageCode, languageModelName, name, negate, outputEncryptionKmsKeyId, outputLocation, partialResultsStability, piiEntityTypes, postCallAnalyticsSettings, realTimeAlertConfiguration, region, resourceAccessRoleArn, ruleName, rules, s3RecordingSinkConfiguration, sentimentConfiguration, sentimentType, showSpeakerLabel, snsTopicSinkConfiguration, speakerSearchStatus, sqsQueueSinkConfiguration, tags, timePeriod, type, vocabularyFilterMethod, vocabularyFilterName, vocabularyName, voiceAnalyticsProcessorConfiguration, voiceToneAnalysisStatus]
  rules:
  - {path: elements, required: true, from: schema}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.callAnalyticsStreamCategories, items: {max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.callAnalyticsStreamCategories, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.contentIdentificationType, allowed: [PII], mayBeEmpty: false, from: validator}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.contentRedactionType, allowed: [PII], mayBeEmpty: false, from: validator}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.languageCode, allowed: [de-DE, en-AU, en-GB, en-US, es-US, fr-CA, fr-FR, it-IT, pt-BR], from: validator}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.languageModelName, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.partialResultsStability, allowed: [high, low, medium], mayBeEmpty: false, from: validator}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.piiEntityTypes, length: {max: 300}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.piiEntityTypes, pattern: '^[A-Z !"#%&''()+,:;<=>?@\[\\\]\^_`{|}~\t\n](?s:.)*$', from: trial}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.postCallAnalyticsSettings.contentRedactionOutput, allowed: [redacted, redacted_and_unredacted], mayBeEmpty: false, from: validator}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.postCallAnalyticsSettings.dataAccessRoleArn, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.postCallAnalyticsSettings.dataAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.postCallAnalyticsSettings.outputEncryptionKmsKeyId, length: {max: 4096}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.postCallAnalyticsSettings.outputLocation, length: {max: 4096}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.postCallAnalyticsSettings.outputLocation, pattern: '^[^ /]+://', from: trial}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.vocabularyFilterMethod, allowed: [mask, remove, tag], mayBeEmpty: false, from: validator}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.vocabularyFilterName, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: elements.amazonTranscribeCallAnalyticsProcessorConfiguration.vocabularyName, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: elements.amazonTranscribeProcessorConfiguration.contentIdentificationType, allowed: [PII], mayBeEmpty: false, from: validator}
  - {path: elements.amazonTranscribeProcessorConfiguration.contentRedactionType, allowed: [PII], mayBeEmpty: false, from: validator}
  - {path: elements.amazonTranscribeProcessorConfiguration.languageCode, allowed: [de-DE, en-AU, en-GB, en-US, es-US, fr-CA, fr-FR, it-IT, pt-BR], from: validator}
  - {path: elements.amazonTranscribeProcessorConfiguration.languageModelName, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: elements.amazonTranscribeProcessorConfiguration.partialResultsStability, allowed: [high, low, medium], mayBeEmpty: false, from: validator}
  - {path: elements.amazonTranscribeProcessorConfiguration.piiEntityTypes, length: {max: 300}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: elements.amazonTranscribeProcessorConfiguration.piiEntityTypes, pattern: '^[A-Z !"#%&''()+,:;<=>?@\[\\\]\^_`{|}~\t\n](?s:.)*$', from: trial}
  - {path: elements.amazonTranscribeProcessorConfiguration.vocabularyFilterMethod, allowed: [mask, remove, tag], mayBeEmpty: false, from: validator}
  - {path: elements.amazonTranscribeProcessorConfiguration.vocabularyFilterName, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: elements.amazonTranscribeProcessorConfiguration.vocabularyName, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: elements.kinesisDataStreamSinkConfiguration.insightsTarget, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: elements.kinesisDataStreamSinkConfiguration.insightsTarget, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elements.lambdaFunctionSinkConfiguration.insightsTarget, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: elements.lambdaFunctionSinkConfiguration.insightsTarget, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elements.s3RecordingSinkConfiguration.destination, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: elements.s3RecordingSinkConfiguration.destination, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elements.snsTopicSinkConfiguration.insightsTarget, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: elements.snsTopicSinkConfiguration.insightsTarget, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elements.sqsQueueSinkConfiguration.insightsTarget, length: {max: 1024}, witness: botocore 1.45.8, from: model}
  - {path: elements.sqsQueueSinkConfiguration.insightsTarget, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: elements.type, allowed: [AmazonTranscribeCallAnalyticsProcessor, AmazonTranscribeProcessor, KinesisDataStreamSink, LambdaFunctionSink, S3RecordingSink, SnsTopicSink, SqsQueueSink, VoiceAnalyticsProcessor, VoiceEnhancementSink], from: validator}
  - {path: elements.voiceAnalyticsProcessorConfiguration.speakerSearchStatus, allowed: [Disabled, Enabled], from: validator}
  - {path: elements.voiceAnalyticsProcessorConfiguration.voiceToneAnalysisStatus, allowed: [Disabled, Enabled], from: validator}
  - {path: name, length: {min: 2, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: realTimeAlertConfiguration.rules, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: realTimeAlertConfiguration.rules, required: true, from: schema}
  - {path: realTimeAlertConfiguration.rules.issueDetectionConfiguration.ruleName, length: {min: 2, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: realTimeAlertConfiguration.rules.keywordMatchConfiguration.keywords, items: {max: 100}, from: validator}
  - {path: realTimeAlertConfiguration.rules.keywordMatchConfiguration.keywords, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: realTimeAlertConfiguration.rules.keywordMatchConfiguration.keywords, required: true, from: schema}
  - {path: realTimeAlertConfiguration.rules.keywordMatchConfiguration.ruleName, length: {min: 2, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: realTimeAlertConfiguration.rules.sentimentConfiguration.ruleName, length: {min: 2, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: realTimeAlertConfiguration.rules.sentimentConfiguration.sentimentType, allowed: [NEGATIVE], from: validator}
  - {path: realTimeAlertConfiguration.rules.sentimentConfiguration.timePeriod, range: {min: 60, max: 1800}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: realTimeAlertConfiguration.rules.type, allowed: [IssueDetection, KeywordMatch, Sentiment], from: validator}
  - {path: resourceAccessRoleArn, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: resourceAccessRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
