# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-pinpoint-admchannel}
spec:
  targets:
  - {pulumi: 'aws:pinpoint:AdmChannel'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_pinpoint_adm_channel
    client: cli
    fields: [applicationId, clientId, clientSecret, enabled, region]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-pinpoint-apnschannel}
spec:
  targets:
  - {pulumi: 'aws:pinpoint:ApnsChannel'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_pinpoint_apns_channel
    client: cli
    fields: [applicationId, bundleId, certificate, defaultAuthenticationMethod, enabled, privateKey, region, teamId, tokenKey, tokenKeyId]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-pinpoint-apnssandboxchannel}
spec:
  targets:
  - {pulumi: 'aws:pinpoint:ApnsSandboxChannel'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_pinpoint_apns_sandbox_channel
    client: cli
    fields: [applicationId, bundleId, certificate, defaultAuthenticationMethod, enabled, privateKey, region, teamId, tokenKey, tokenKeyId]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-pinpoint-apnsvoipchannel}
spec:
  targets:
  - {pulumi: 'aws:pinpoint:ApnsVoipChannel'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_pinpoint_apns_voip_channel
    client: cli
    fields: [applicationId, bundleId, certificate, defaultAuthenticationMethod, enabled, privateKey, region, teamId, tokenKey, tokenKeyId]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-pinpoint-apnsvoipsandboxchannel}
spec:
  targets:
  - {pulumi: 'aws:pinpoint:ApnsVoipSandboxChannel'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_pinpoint_apns_voip_sandbox_channel
    client: cli
    fields: [applicationId, bundleId, certificate, defaultAuthenticationMethod, enabled, privateKey, region, teamId, tokenKey, tokenKeyId]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-pinpoint-app}
spec:
  targets:
  - {pulumi: 'aws:pinpoint:App'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_pinpoint_app
    client: cli
    fields: [campaignHook, daily, end, lambdaFunctionName, limits, maximumDuration, messagesPerSecond, mode, name, namePrefix, quietTime, region, start, tags, total, webUrl]
  rules:
  - {path: campaignHook.mode, allowed: [DELIVERY, FILTER], mayBeEmpty: false, from: validator}
  - {path: limits.daily, range: {min: 0, max: 100}, from: validator}
  - {path: limits.maximumDuration, range: {min: 60}, from: validator}
  - {path: limits.messagesPerSecond, range: {min: 1, max: 20000}, from: validator}
  - {path: limits.total, range: {min: 0, max: 100}, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-pinpoint-baiduchannel}
spec:
  targets:
  - {pulumi: 'aws:pinpoint:BaiduChannel'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_pinpoint_baidu_channel
    client: cli
    fields: [apiKey, applicationId, enabled, region, secretKey]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-pinpoint-emailchannel}
spec:
  targets:
  - {pulumi: 'aws:pinpoint:EmailChannel'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_pinpoint_email_channel
    client: cli
    fields: [applicationId, configurationSet, enabled, fromAddress, identity, orchestrationSendingRoleArn, region, roleArn]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: identity, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: orchestrationSendingRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-pinpoint-emailtemplate}
spec:
  targets:
  - {pulumi: 'aws:pinpoint:EmailTemplate'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_pinpoint_email_template
    client: cli
    fields: [defaultSubstitutions, description, emailTemplates, headers, htmlPart, name, recommenderId, region, subject, tags, templateName, textPart, value]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-pinpoint-eventstream}
spec:
  targets:
  - {pulumi: 'aws:pinpoint:EventStream'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_pinpoint_event_stream
    client: cli
    fields: [applicationId, destinationStreamArn, region, roleArn]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: destinationStreamArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-pinpoint-gcmchannel}
spec:
  targets:
  - {pulumi: 'aws:pinpoint:GcmChannel'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_pinpoint_gcm_channel
    client: cli
    fields: [apiKey, applicationId, defaultAuthenticationMethod, enabled, region, serviceJson]
  rules:
  - {exactlyOneOf: [apiKey, serviceJson], from: validator}
  - {path: applicationId, immutable: true, compare: exact, from: code}
  - {path: defaultAuthenticationMethod, allowed: [KEY, TOKEN], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-pinpoint-smschannel}
spec:
  targets:
  - {pulumi: 'aws:pinpoint:SmsChannel'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_pinpoint_sms_channel
    client: cli
    fields: [applicationId, enabled, region, senderId, shortCode]
  rules:
  - {path: applicationId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-pinpoint-smsvoicev2configurationset}
spec:
  targets:
  - {pulumi: 'aws:pinpoint:Smsvoicev2ConfigurationSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_pinpointsmsvoicev2_configuration_set
    client: cli
    fields: [defaultMessageType, defaultSenderId, name, region, tags]
  rules:
  - {path: defaultMessageType, allowed: [PROMOTIONAL, TRANSACTIONAL], mayBeEmpty: false, from: validator}
  - {path: defaultSenderId, length: {max: 11}, mayBeEmpty: false, from: validator}
  - {path: defaultSenderId, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 64}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: name, pattern: '^[A-Za-z0-9][A-Za-z0-9_\-]{0,63}$', mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-pinpoint-smsvoicev2optoutlist}
spec:
  targets:
  - {pulumi: 'aws:pinpoint:Smsvoicev2OptOutList'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_pinpointsmsvoicev2_opt_out_list
    client: cli
    fields: [name, region, tags]
  rules:
  - {path: name, immutable: true, from: code}
  - {path: name, pattern: '^[A-Za-z0-9][A-Za-z0-9_\-]{0,63}$', mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-pinpoint-smsvoicev2phonenumber}
spec:
  targets:
  - {pulumi: 'aws:pinpoint:Smsvoicev2PhoneNumber'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_pinpointsmsvoicev2_phone_number
    client: cli
    fields: [create, delete, deletionProtectionEnabled, isoCountryCode, messageType, numberCapabilities, numberType, optOutListName, region, registrationId, selfManagedOptOutsEnabled, tags, timeouts, twoWayChannelArn, twoWayChannelEnabled, twoWayChannelRole, update]
  rules:
  - {path: isoCountryCode, immutable: true, from: code}
  - {path: messageType, allowed: [PROMOTIONAL, TRANSACTIONAL], from: validator}
  - {path: messageType, immutable: true, from: code}
  - {path: numberCapabilities, immutable: true, listType: set, from: code}
  - {path: numberType, allowed: [LONG_CODE, SIMULATOR, TEN_DLC, TOLL_FREE], from: validator}
  - {path: numberType, immutable: true, from: code}
  - {path: optOutListName, length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: twoWayChannelArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: twoWayChannelArn, requires: [twoWayChannelEnabled], from: validator}
  - {path: twoWayChannelRole, format: arn, mayBeEmpty: false, from: validator}
