# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rum-appmonitor}
spec:
  targets:
  - {pulumi: 'aws:rum:AppMonitor'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rum_app_monitor
    client: cli
    fields: [allowCookies, appMonitorConfiguration, customEvents, cwLogEnabled, domain, domainLists, enableXray, excludedPages, favoritePages, guestRoleArn, identityPoolId, includedPages, name, region, sessionSampleRate, status, tags, telemetries]
  rules:
  - {exactlyOneOf: [domain, domainLists], from: validator}
  - {path: appMonitorConfiguration.excludedPages, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: appMonitorConfiguration.excludedPages, length: {max: 1260}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: appMonitorConfiguration.favoritePages, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: appMonitorConfiguration.guestRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: appMonitorConfiguration.identityPoolId, length: {max: 55}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: appMonitorConfiguration.includedPages, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: appMonitorConfiguration.includedPages, length: {max: 1260}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: appMonitorConfiguration.sessionSampleRate, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: appMonitorConfiguration.telemetries, allowed: [errors, http, performance], from: validator}
  - {path: customEvents.status, allowed: [DISABLED, ENABLED], mayBeEmpty: false, from: validator}
  - {path: domain, length: {max: 253}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainLists, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainLists, length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-rum-metricsdestination}
spec:
  targets:
  - {pulumi: 'aws:rum:MetricsDestination'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_rum_metrics_destination
    client: cli
    fields: [appMonitorName, destination, destinationArn, iamRoleArn, region]
  rules:
  - {path: appMonitorName, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: destination, allowed: [CloudWatch, Evidently], from: validator}
  - {path: destinationArn, length: {max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: destinationArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
