# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-contactcenterinsights-analysisrule}
spec:
  targets:
  - {pulumi: 'gcp:contactcenterinsights:AnalysisRule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_contact_center_insights_analysis_rule
    client: cli
    fields: [active, analysisPercentage, conversationFilter, conversationProfile, deletionPolicy, displayName, issueModels, location, phraseMatchers, project, qaConfig, qaScorecardRevisions, runEntityAnnotator, runIntentAnnotator, runInterruptionAnnotator, runIssueModelAnnotator, runPhraseMatcherAnnotator, runQaAnnotator, runSentimentAnnotator, runSilenceAnnotator, runSummarizationAnnotator, scorecardList, summarizationConfig, summarizationModel]
  rules:
  - {path: annotatorSelector.summarizationConfig.summarizationModel, allowed: [BASELINE_MODEL, BASELINE_MODEL_V2_0], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-contactcenterinsights-assessmentrule}
spec:
  targets:
  - {pulumi: 'gcp:contactcenterinsights:AssessmentRule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_contact_center_insights_assessment_rule
    client: cli
    fields: [active, assessmentRuleId, conversationFilter, deletionPolicy, dimension, displayName, endTime, location, project, samplePercentage, sampleRow, sampleRule, schedule, scheduleInfo, startTime, timeZone]
  rules:
  - {path: assessmentRuleId, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-contactcenterinsights-autolabelingrule}
spec:
  targets:
  - {pulumi: 'gcp:contactcenterinsights:AutoLabelingRule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_contact_center_insights_auto_labeling_rule
    client: cli
    fields: [active, autoLabelingRuleId, condition, conditions, deletionPolicy, description, displayName, labelKey, labelKeyType, location, project, value]
  rules:
  - {path: autoLabelingRuleId, immutable: true, compare: exact, computed: false, from: code}
  - {path: labelKeyType, allowed: [LABEL_KEY_TYPE_CUSTOM, LABEL_KEY_TYPE_UNSPECIFIED], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-contactcenterinsights-encryptionspec}
spec:
  targets:
  - {pulumi: 'gcp:contactcenterinsights:EncryptionSpec'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_contact_center_insights_encryption_spec
    client: cli
    fields: [kmsKey, location, project]
  rules:
  - {path: kmsKey, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-contactcenterinsights-qaquestion}
spec:
  targets:
  - {pulumi: 'gcp:contactcenterinsights:QaQuestion'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_contact_center_insights_qa_question
    client: cli
    fields: [abbreviation, answerChoices, answerInstructions, boolValue, conversationDataOptions, datasetValidationWarnings, deletionPolicy, includeDialogflowInteractionData, key, location, metrics, naValue, numValue, order, predefinedQuestionConfig, project, qaQuestionDataOptions, qaScorecard, questionBody, questionType, revision, score, strValue, tags, totalValidLabelCount, tuningError, tuningMetadata, type]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: qaScorecard, immutable: true, compare: exact, from: code}
  - {path: revision, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-contactcenterinsights-qascorecard}
spec:
  targets:
  - {pulumi: 'gcp:contactcenterinsights:QaScorecard'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_contact_center_insights_qa_scorecard
    client: cli
    fields: [deletionPolicy, description, displayName, isDefault, location, project, qaScorecardId, source]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: qaScorecardId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-contactcenterinsights-qascorecardrevision}
spec:
  targets:
  - {pulumi: 'gcp:contactcenterinsights:QaScorecardRevision'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_contact_center_insights_qa_scorecard_revision
    client: cli
    fields: [location, project, qaScorecard, qaScorecardRevisionId]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: qaScorecard, immutable: true, compare: exact, from: code}
  - {path: qaScorecardRevisionId, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-contactcenterinsights-view}
spec:
  targets:
  - {pulumi: 'gcp:contactcenterinsights:View'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_contact_center_insights_view
    client: cli
    fields: [deletionPolicy, displayName, location, project, value]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
