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
  refusedBy: AWS
  derived:
    resource: aws_rum_app_monitor
    identifier: name
    client: sdk
    fields: [allowCookies, appMonitorConfiguration, customEvents, cwLogEnabled, domain, domainList, enableXray, excludedPages, favoritePages, guestRoleArn, identityPoolId, includedPages, region, sessionSampleRate, status, tags, telemetries]
  rules:
  - {exactlyOneOf: [domain, domainList], from: validator}
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: appMonitorConfiguration, items: {max: 1}, from: schema}
  - {path: appMonitorConfiguration.excludedPages, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: appMonitorConfiguration.excludedPages, length: {max: 1260}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: appMonitorConfiguration.favoritePages, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: appMonitorConfiguration.guestRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: appMonitorConfiguration.identityPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: appMonitorConfiguration.includedPages, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: appMonitorConfiguration.includedPages, length: {max: 1260}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: appMonitorConfiguration.sessionSampleRate, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: appMonitorConfiguration.telemetries, allowed: [errors, http, performance], from: validator}
  - {path: customEvents, items: {max: 1}, from: schema}
  - {path: customEvents.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: domain, length: {max: 253}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainList, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainList, length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: metricsdestination.rum.aws.upbound.io}
spec:
  targets:
  - {group: rum.aws.m.upbound.io, kind: MetricsDestination}
  - {group: rum.aws.upbound.io, kind: MetricsDestination}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rum_metrics_destination
    client: sdk
    fields: [appMonitorName, destination, destinationArn, iamRoleArn, region]
  rules:
  - {path: appMonitorName, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: appMonitorName, required: true, mayBeEmpty: true, from: schema}
  - {path: destination, allowed: [CloudWatch, Evidently], from: validator}
  - {path: destination, required: true, from: schema}
  - {path: destinationArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
