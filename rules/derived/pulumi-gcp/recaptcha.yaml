# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-recaptcha-enterprisekey}
spec:
  targets:
  - {pulumi: 'gcp:recaptcha:EnterpriseKey'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_recaptcha_enterprise_key
    client: cli
    fields: [action, actionSettings, allowAllBundleIds, allowAllDomains, allowAllPackageNames, allowAmpTraffic, allowedBundleIds, allowedDomains, allowedPackageNames, androidSettings, challengeSecurityPreference, challengeSettings, defaultSettings, deletionPolicy, displayName, integrationType, iosSettings, labels, project, scoreThreshold, testingChallenge, testingOptions, testingScore, wafFeature, wafService, wafSettings, webSettings]
  rules:
  - {path: androidSettings, forbids: [iosSettings], from: validator}
  - {path: androidSettings, forbids: [webSettings], from: validator}
  - {path: iosSettings, forbids: [webSettings], from: validator}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: testingOptions, immutable: true, compare: exact, from: code}
  - {path: wafSettings, immutable: true, compare: exact, from: code}
  - {path: webSettings.integrationType, immutable: true, compare: exact, from: code}
