# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: appmonitor.rum.aws.upbound.io}
spec:
  targets:
  - {group: rum.aws.m.upbound.io, kind: AppMonitor}
  - {group: rum.aws.upbound.io, kind: AppMonitor}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_rum_app_monitor
    client: sdk
    fields: [allowCookies, appMonitorConfiguration, customEvents, cwLogEnabled, domain, domainList, enableXray, excludedPages, favoritePages, guestRoleArn, identityPoolId, includedPages, region, sessionSampleRate, status, tags, telemetries]
  rules:
  - {exactlyOneOf: [domain, domainList], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: appMonitorConfiguration, items: {max: 1}, from: schema}
  - {path: appMonitorConfiguration.excludedPages, items: {max: 50}, from: validator}
  - {path: appMonitorConfiguration.favoritePages, items: {max: 50}, from: validator}
  - {path: appMonitorConfiguration.guestRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: appMonitorConfiguration.includedPages, items: {max: 50}, from: validator}
  - {path: appMonitorConfiguration.sessionSampleRate, range: {min: 0, max: 1}, mayRise: false, from: validator}
  - {path: appMonitorConfiguration.telemetries, allowed: [errors, http, performance], from: validator}
  - {path: customEvents, items: {max: 1}, from: schema}
  - {path: customEvents.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: domain, length: {max: 253}, mayBeEmpty: false, from: validator}
  - {path: domainList, items: {max: 5}, from: validator}
  - {path: domainList, length: {max: 253}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: metricsdestination.rum.aws.upbound.io}
spec:
  targets:
  - {group: rum.aws.m.upbound.io, kind: MetricsDestination}
  - {group: rum.aws.upbound.io, kind: MetricsDestination}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_rum_metrics_destination
    client: sdk
    fields: [appMonitorName, destination, destinationArn, iamRoleArn, region]
  rules:
  - {path: appMonitorName, required: true, mayBeEmpty: true, from: schema}
  - {path: destination, allowed: [CloudWatch, Evidently], from: validator}
  - {path: destination, required: true, from: schema}
  - {path: destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
