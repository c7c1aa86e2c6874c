# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafv2-apikey}
spec:
  targets:
  - {pulumi: 'aws:wafv2:ApiKey'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafv2_api_key
    client: cli
    fields: [region, scope, tokenDomains]
  rules:
  - {path: scope, allowed: [CLOUDFRONT, REGIONAL], from: validator}
  - {path: scope, immutable: true, from: code}
  - {path: tokenDomains, immutable: true, listType: set, from: code}
  - {path: tokenDomains, items: {max: 5}, from: validator}
  - {path: tokenDomains, length: {max: 253}, witness: botocore 1.45.8, from: validator}
  - {path: tokenDomains, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafv2-ipset}
spec:
  targets:
  - {pulumi: 'aws:wafv2:IpSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafv2_ip_set
    client: cli
    fields: [addresses, description, ipAddressVersion, name, namePrefix, region, scope, tags]
  rules:
  - {path: addresses, length: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: description, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: ipAddressVersion, allowed: [IPV4, IPV6], from: validator}
  - {path: ipAddressVersion, immutable: true, compare: exact, from: code}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 102}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: scope, allowed: [CLOUDFRONT, REGIONAL], from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafv2-regexpatternset}
spec:
  targets:
  - {pulumi: 'aws:wafv2:RegexPatternSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafv2_regex_pattern_set
    client: cli
    fields: [description, name, namePrefix, regexString, region, regularExpressions, scope, tags]
  rules:
  - {path: description, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 102}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: regularExpressions.regexString, length: {max: 200}, from: validator}
  - {path: scope, allowed: [CLOUDFRONT, REGIONAL], from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafv2-rulegroup}
spec:
  targets:
  - {pulumi: 'aws:wafv2:RuleGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafv2_rule_group
    client: cli
    fields: [capacity, cloudwatchMetricsEnabled, content, contentType, customResponseBodies, description, key, metricName, name, namePrefix, region, rules, rulesJson, sampledRequestsEnabled, scope, tags, visibilityConfig]
  rules:
  - {path: capacity, immutable: true, compare: exact, from: code}
  - {path: capacity, range: {min: 1}, witness: botocore 1.45.8, from: validator}
  - {path: customResponseBodies.contentType, allowed: [APPLICATION_JSON, TEXT_HTML, TEXT_PLAIN], from: validator}
  - {path: customResponseBodies.key, length: {max: 128}, from: validator}
  - {path: customResponseBodies.key, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: description, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 102}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: rules, forbids: [rulesJson], from: validator}
  - {path: rulesJson, format: json, from: validator}
  - {path: scope, allowed: [CLOUDFRONT, REGIONAL], from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: visibilityConfig.metricName, length: {max: 128}, from: validator}
  - {path: visibilityConfig.metricName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafv2-webacl}
spec:
  targets:
  - {pulumi: 'aws:wafv2:WebAcl'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafv2_web_acl
    client: cli
    fields: [action, allow, apiGateway, appRunnerService, associationConfig, block, captchaConfig, challengeConfig, cloudfront, cloudwatchMetricsEnabled, cognitoUserPool, content, contentType, customRequestHandling, customResponse, customResponseBodies, customResponseBodyKey, dataProtectionConfig, dataProtections, defaultAction, defaultSizeInspectionLimit, description, excludeRateBasedDetails, excludeRuleMatchDetails, field, fieldKeys, fieldType, immunityTime, immunityTimeProperty, insertHeaders, key, metricName, name, namePrefix, region, requestBodies, responseCode, responseHeaders, ruleJson, rules, sampledRequestsEnabled, scope, tags, tokenDomains, value, verifiedAccessInstance, visibilityConfig]
  rules:
  - {path: associationConfig.requestBodies.apiGateway.defaultSizeInspectionLimit, allowed: [KB_16, KB_32, KB_48, KB_64], from: validator}
  - {path: associationConfig.requestBodies.appRunnerService.defaultSizeInspectionLimit, allowed: [KB_16, KB_32, KB_48, KB_64], from: validator}
  - {path: associationConfig.requestBodies.cloudfront.defaultSizeInspectionLimit, allowed: [KB_16, KB_32, KB_48, KB_64], from: validator}
  - {path: associationConfig.requestBodies.cognitoUserPool.defaultSizeInspectionLimit, allowed: [KB_16, KB_32, KB_48, KB_64], from: validator}
  - {path: associationConfig.requestBodies.verifiedAccessInstance.defaultSizeInspectionLimit, allowed: [KB_16, KB_32, KB_48, KB_64], from: validator}
  - {path: captchaConfig.immunityTimeProperty.immunityTime, range: {min: 60, max: 259200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: challengeConfig.immunityTimeProperty.immunityTime, range: {min: 60, max: 259200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: customResponseBodies.contentType, allowed: [APPLICATION_JSON, TEXT_HTML, TEXT_PLAIN], from: validator}
  - {path: customResponseBodies.key, length: {max: 128}, from: validator}
  - {path: customResponseBodies.key, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: dataProtectionConfig.dataProtections, items: {max: 26}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: dataProtectionConfig.dataProtections.action, allowed: [HASH, SUBSTITUTION], from: validator}
  - {path: dataProtectionConfig.dataProtections.field.fieldKeys, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataProtectionConfig.dataProtections.field.fieldKeys, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: dataProtectionConfig.dataProtections.field.fieldType, allowed: [BODY, QUERY_STRING, SINGLE_COOKIE, SINGLE_HEADER, SINGLE_QUERY_ARGUMENT], from: validator}
  - {path: defaultAction.allow.customRequestHandling.insertHeaders, required: true, from: schema}
  - {path: defaultAction.allow.customRequestHandling.insertHeaders.name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultAction.allow.customRequestHandling.insertHeaders.name, pattern: '^[a-zA-Z0-9$._-]+$', from: trial}
  - {path: defaultAction.allow.customRequestHandling.insertHeaders.value, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultAction.block.customResponse.customResponseBodyKey, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultAction.block.customResponse.customResponseBodyKey, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: defaultAction.block.customResponse.responseCode, range: {min: 200, max: 600}, from: validator}
  - {path: defaultAction.block.customResponse.responseHeaders.name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: defaultAction.block.customResponse.responseHeaders.name, pattern: '^[a-zA-Z0-9$._-]+$', from: trial}
  - {path: defaultAction.block.customResponse.responseHeaders.value, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 102}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: ruleJson, format: json, from: validator}
  - {path: rules, forbids: [ruleJson], from: validator}
  - {path: scope, allowed: [CLOUDFRONT, REGIONAL], from: validator}
  - {path: scope, immutable: true, compare: exact, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tokenDomains, length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tokenDomains, pattern: '^[a-zA-Z0-9./_-]+$', from: trial}
  - {path: visibilityConfig.metricName, length: {max: 128}, from: validator}
  - {path: visibilityConfig.metricName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafv2-webaclassociation}
spec:
  targets:
  - {pulumi: 'aws:wafv2:WebAclAssociation'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafv2_web_acl_association
    client: cli
    fields: [region, resourceArn, webAclArn]
  rules:
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, length: {min: 20, max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: webAclArn, immutable: true, compare: exact, from: code}
  - {path: webAclArn, length: {min: 20, max: 2048}, witness: cfn-lint 1.64.0, from: model}
  - {path: webAclArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafv2-webaclloggingconfiguration}
spec:
  targets:
  - {pulumi: 'aws:wafv2:WebAclLoggingConfiguration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafv2_web_acl_logging_configuration
    client: cli
    fields: [action, actionCondition, behavior, conditions, defaultBehavior, filters, labelName, labelNameCondition, logDestinationConfigs, loggingFilter, method, name, queryString, redactedFields, region, requirement, resourceArn, singleHeader, uriPath]
  rules:
  - {path: logDestinationConfigs, immutable: true, compare: exact, listType: set, from: code}
  - {path: logDestinationConfigs, items: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: logDestinationConfigs, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: logDestinationConfigs, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: logDestinationConfigs, required: true, from: schema}
  - {path: loggingFilter.defaultBehavior, allowed: [DROP, KEEP], from: validator}
  - {path: loggingFilter.filters, required: true, from: schema}
  - {path: loggingFilter.filters.behavior, allowed: [DROP, KEEP], from: validator}
  - {path: loggingFilter.filters.conditions, required: true, from: schema}
  - {path: loggingFilter.filters.conditions.actionCondition.action, allowed: [ALLOW, BLOCK, CAPTCHA, CHALLENGE, COUNT, EXCLUDED_AS_COUNT], from: validator}
  - {path: loggingFilter.filters.conditions.labelNameCondition.labelName, length: {max: 1024}, witness: botocore 1.45.8, from: validator}
  - {path: loggingFilter.filters.conditions.labelNameCondition.labelName, pattern: '^[a-zA-Z0-9:_-]+$', from: trial}
  - {path: loggingFilter.filters.requirement, allowed: [MEETS_ALL, MEETS_ANY], from: validator}
  - {path: redactedFields, items: {max: 100}, witness: botocore 1.45.8, from: schema}
  - {path: redactedFields.singleHeader.name, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, length: {min: 20, max: 2048}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafv2-webaclrule}
spec:
  targets:
  - {pulumi: 'aws:wafv2:WebAclRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafv2_web_acl_rule
    client: cli
    fields: [action, allow, block, captcha, captchaConfig, challenge, challengeConfig, cloudwatchMetricsEnabled, count, create, customRequestHandling, customResponse, customResponseBodyKey, delete, immunityTime, immunityTimeProperty, insertHeaders, metricName, name, none, overrideAction, priority, region, responseCode, responseHeaders, ruleLabels, sampledRequestsEnabled, statement, timeouts, update, value, visibilityConfig, webAclArn]
  rules:
  - {path: action.allow.customRequestHandling.insertHeaders.name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action.allow.customRequestHandling.insertHeaders.value, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action.block.customResponse.customResponseBodyKey, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action.block.customResponse.responseCode, range: {min: 200, max: 599}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action.block.customResponse.responseHeaders.name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action.block.customResponse.responseHeaders.value, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action.captcha.customRequestHandling.insertHeaders.name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action.captcha.customRequestHandling.insertHeaders.value, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action.challenge.customRequestHandling.insertHeaders.name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action.challenge.customRequestHandling.insertHeaders.value, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action.count.customRequestHandling.insertHeaders.name, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: action.count.customRequestHandling.insertHeaders.value, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: captchaConfig.immunityTimeProperty.immunityTime, range: {min: 60, max: 259200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: challengeConfig.immunityTimeProperty.immunityTime, range: {min: 60, max: 259200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: overrideAction, forbids: [action], from: validator}
  - {path: ruleLabels.name, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: visibilityConfig.metricName, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: webAclArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafv2-webaclrulegroupassociation}
spec:
  targets:
  - {pulumi: 'aws:wafv2:WebAclRuleGroupAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_wafv2_web_acl_rule_group_association
    client: cli
    fields: [actionToUse, addressFields, allow, arn, awsManagedRulesAcfpRuleSet, awsManagedRulesAntiDdosRuleSet, awsManagedRulesAtpRuleSet, awsManagedRulesBotControlRuleSet, block, bodyContains, captcha, challenge, clientSideActionConfig, cloudwatchMetricsEnabled, count, create, creationPath, customRequestHandling, customResponse, customResponseBodyKey, delete, emailField, enableMachineLearning, enableRegexInPath, exemptUriRegularExpressions, failureCodes, failureStrings, failureValues, header, identifier, identifiers, insertHeaders, inspectionLevel, json, loginPath, managedRuleGroup, managedRuleGroupConfigs, metricName, name, overrideAction, passwordField, payloadType, phoneNumberFields, priority, regexString, region, registrationPagePath, requestInspection, responseCode, responseHeaders, responseInspection, ruleActionOverrides, ruleGroupReference, ruleName, sampledRequestsEnabled, sensitivity, sensitivityToBlock, statusCode, successCodes, successStrings, successValues, timeouts, update, usageOfAction, usernameField, value, vendorName, version, visibilityConfig, webAclArn]
  rules:
  - {exactlyOneOf: [managedRuleGroup, ruleGroupReference], from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.creationPath, length: {max: 256}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.registrationPagePath, length: {max: 256}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.addressFields.identifiers, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.emailField.identifier, length: {max: 512}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.passwordField.identifier, length: {max: 512}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.payloadType, allowed: [FORM_ENCODED, JSON], from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.phoneNumberFields.identifiers, required: true, from: schema}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.requestInspection.usernameField.identifier, length: {max: 512}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.header.name, length: {max: 256}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAcfpRuleSet.responseInspection.json.identifier, length: {max: 256}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAntiDdosRuleSet.clientSideActionConfig.challenge.exemptUriRegularExpressions, items: {max: 5}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAntiDdosRuleSet.clientSideActionConfig.challenge.exemptUriRegularExpressions.regexString, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAntiDdosRuleSet.clientSideActionConfig.challenge.sensitivity, allowed: [HIGH, LOW, MEDIUM], from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAntiDdosRuleSet.clientSideActionConfig.challenge.usageOfAction, allowed: [DISABLED, ENABLED], from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAntiDdosRuleSet.sensitivityToBlock, allowed: [HIGH, LOW, MEDIUM], from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.loginPath, length: {max: 256}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.requestInspection.passwordField.identifier, length: {max: 512}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.requestInspection.payloadType, allowed: [FORM_ENCODED, JSON], from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.requestInspection.usernameField.identifier, length: {max: 512}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.header.name, length: {max: 256}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesAtpRuleSet.responseInspection.json.identifier, length: {max: 256}, from: validator}
  - {path: managedRuleGroup.managedRuleGroupConfigs.awsManagedRulesBotControlRuleSet.inspectionLevel, allowed: [COMMON, TARGETED], from: validator}
  - {path: managedRuleGroup.name, length: {max: 128}, from: validator}
  - {path: managedRuleGroup.ruleActionOverrides.actionToUse.allow.customRequestHandling.insertHeaders.name, length: {max: 64}, from: validator}
  - {path: managedRuleGroup.ruleActionOverrides.actionToUse.allow.customRequestHandling.insertHeaders.value, length: {max: 255}, from: validator}
  - {path: managedRuleGroup.ruleActionOverrides.actionToUse.block.customResponse.customResponseBodyKey, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: managedRuleGroup.ruleActionOverrides.actionToUse.block.customResponse.responseHeaders.name, length: {max: 64}, from: validator}
  - {path: managedRuleGroup.ruleActionOverrides.actionToUse.block.customResponse.responseHeaders.value, length: {max: 255}, from: validator}
  - {path: managedRuleGroup.ruleActionOverrides.actionToUse.captcha.customRequestHandling.insertHeaders.name, length: {max: 64}, from: validator}
  - {path: managedRuleGroup.ruleActionOverrides.actionToUse.captcha.customRequestHandling.insertHeaders.value, length: {max: 255}, from: validator}
  - {path: managedRuleGroup.ruleActionOverrides.actionToUse.challenge.customRequestHandling.insertHeaders.name, length: {max: 64}, from: validator}
  - {path: managedRuleGroup.ruleActionOverrides.actionToUse.challenge.customRequestHandling.insertHeaders.value, length: {max: 255}, from: validator}
  - {path: managedRuleGroup.ruleActionOverrides.actionToUse.count.customRequestHandling.insertHeaders.name, length: {max: 64}, from: validator}
  - {path: managedRuleGroup.ruleActionOverrides.actionToUse.count.customRequestHandling.insertHeaders.value, length: {max: 255}, from: validator}
  - {path: managedRuleGroup.ruleActionOverrides.name, length: {max: 128}, from: validator}
  - {path: managedRuleGroup.vendorName, length: {max: 128}, from: validator}
  - {path: managedRuleGroup.version, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: overrideAction, allowed: [count, none], mayBeEmpty: false, from: validator}
  - {path: ruleGroupReference.arn, format: arn, from: validator}
  - {path: ruleGroupReference.ruleActionOverrides.actionToUse.allow.customRequestHandling.insertHeaders.name, length: {max: 64}, from: validator}
  - {path: ruleGroupReference.ruleActionOverrides.actionToUse.allow.customRequestHandling.insertHeaders.value, length: {max: 255}, from: validator}
  - {path: ruleGroupReference.ruleActionOverrides.actionToUse.block.customResponse.customResponseBodyKey, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: ruleGroupReference.ruleActionOverrides.actionToUse.block.customResponse.responseCode, range: {min: 200, max: 600}, from: validator}
  - {path: ruleGroupReference.ruleActionOverrides.actionToUse.block.customResponse.responseHeaders.name, length: {max: 64}, from: validator}
  - {path: ruleGroupReference.ruleActionOverrides.actionToUse.block.customResponse.responseHeaders.value, length: {max: 255}, from: validator}
  - {path: ruleGroupReference.ruleActionOverrides.actionToUse.captcha.customRequestHandling.insertHeaders.name, length: {max: 64}, from: validator}
  - {path: ruleGroupReference.ruleActionOverrides.actionToUse.captcha.customRequestHandling.insertHeaders.value, length: {max: 255}, from: validator}
  - {path: ruleGroupReference.ruleActionOverrides.actionToUse.challenge.customRequestHandling.insertHeaders.name, length: {max: 64}, from: validator}
  - {path: ruleGroupReference.ruleActionOverrides.actionToUse.challenge.customRequestHandling.insertHeaders.value, length: {max: 255}, from: validator}
  - {path: ruleGroupReference.ruleActionOverrides.actionToUse.count.customRequestHandling.insertHeaders.name, length: {max: 64}, from: validator}
  - {path: ruleGroupReference.ruleActionOverrides.actionToUse.count.customRequestHandling.insertHeaders.value, length: {max: 255}, from: validator}
  - {path: ruleGroupReference.ruleActionOverrides.name, length: {max: 128}, from: validator}
  - {path: ruleName, immutable: true, from: code}
  - {path: ruleName, length: {max: 128}, from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: visibilityConfig.metricName, length: {max: 128}, from: validator}
  - {path: visibilityConfig.metricName, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: webAclArn, format: arn, from: validator}
  - {path: webAclArn, immutable: true, from: code}
