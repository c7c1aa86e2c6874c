# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-waf-policy}
spec:
  targets:
  - {pulumi: 'azure:waf:Policy'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_web_application_firewall_policy
    client: cli
    fields: [action, customRules, enabled, excludedRuleSet, excludedRules, exclusions, fileUploadEnforcement, fileUploadLimitInMb, groupRateLimitBy, id, jsChallengeCookieExpirationInMinutes, location, logScrubbing, managedRuleSets, managedRules, matchConditions, matchValues, matchVariable, matchVariables, maxRequestBodySizeInKb, mode, name, negationCondition, operator, policySettings, priority, rateLimitDuration, rateLimitThreshold, requestBodyCheck, requestBodyEnforcement, requestBodyInspectLimitInKb, resourceGroupName, ruleGroupName, ruleGroupOverrides, ruleGroups, ruleType, rules, selector, selectorMatchOperator, tags, transforms, type, variableName, version]
  rules:
  - {path: customRules.action, allowed: [Allow, Block, JSChallenge, Log], from: validator}
  - {path: customRules.groupRateLimitBy, allowed: [ClientAddr, ClientAddrXFFHeader, GeoLocation, GeoLocationXFFHeader, None], mayBeEmpty: false, from: validator}
  - {path: customRules.matchConditions, required: true, from: schema}
  - {path: customRules.matchConditions.matchVariables, required: true, from: schema}
  - {path: customRules.matchConditions.matchVariables.variableName, allowed: [PostArgs, QueryString, RemoteAddr, RequestBody, RequestCookies, RequestHeaders, RequestMethod, RequestUri], from: validator}
  - {path: customRules.matchConditions.operator, allowed: [Any, BeginsWith, Contains, EndsWith, Equal, GeoMatch, GreaterThan, GreaterThanOrEqual, IPMatch, LessThan, LessThanOrEqual, Regex], from: validator}
  - {path: customRules.matchConditions.transforms, allowed: [HtmlEntityDecode, Lowercase, RemoveNulls, Trim, Uppercase, UrlDecode, UrlEncode], from: validator}
  - {path: customRules.rateLimitDuration, allowed: [FiveMins, OneMin], mayBeEmpty: false, from: validator}
  - {path: customRules.rateLimitThreshold, range: {min: 1}, from: validator}
  - {path: customRules.ruleType, allowed: [Invalid, MatchRule, RateLimitRule], from: validator}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: managedRules.exclusions.excludedRuleSet.ruleGroups.ruleGroupName, allowed: [BadBots, FIX, General, GoodBots, JAVA, Known-CVEs, KnownBadBots, LFI, METHOD-ENFORCEMENT, MS-ThreatIntel-AppSec, MS-ThreatIntel-CVEs, MS-ThreatIntel-SQLI, MS-ThreatIntel-WebShells, MS-ThreatIntel-XSS, NODEJS, PHP, PROTOCOL-ATTACK, PROTOCOL-ENFORCEMENT, RCE, REQUEST-911-METHOD-ENFORCEMENT, REQUEST-913-SCANNER-DETECTION, REQUEST-920-PROTOCOL-ENFORCEMENT, REQUEST-921-PROTOCOL-ATTACK, REQUEST-930-APPLICATION-ATTACK-LFI, REQUEST-931-APPLICATION-ATTACK-RFI, REQUEST-932-APPLICATION-ATTACK-RCE, REQUEST-933-APPLICATION-ATTACK-PHP, REQUEST-941-APPLICATION-ATTACK-XSS, REQUEST-942-APPLICATION-ATTACK-SQLI, REQUEST-943-APPLICATION-ATTACK-SESSION-FIXATION, REQUEST-944-APPLICATION-ATTACK-JAVA, RFI, SQLI, UnknownBots, XSS, crs_20_protocol_violations, crs_21_protocol_anomalies, crs_23_request_limits, crs_30_http_policy, crs_35_bad_robots, crs_40_generic_attacks, crs_41_sql_injection_attacks, crs_41_xss_attacks, crs_42_tight_security, crs_45_trojans, crs_49_inbound_blocking], from: validator}
  - {path: managedRules.exclusions.excludedRuleSet.type, allowed: [Microsoft_BotManagerRuleSet, Microsoft_DefaultRuleSet, OWASP], mayBeEmpty: false, from: validator}
  - {path: managedRules.exclusions.excludedRuleSet.version, allowed: ['1.0', '1.1', '2.1', '2.2', '3.2'], mayBeEmpty: false, from: validator}
  - {path: managedRules.exclusions.matchVariable, allowed: [RequestArgKeys, RequestArgNames, RequestArgValues, RequestCookieKeys, RequestCookieNames, RequestCookieValues, RequestHeaderKeys, RequestHeaderNames, RequestHeaderValues], from: validator}
  - {path: managedRules.exclusions.selectorMatchOperator, allowed: [Contains, EndsWith, Equals, EqualsAny, StartsWith], from: validator}
  - {path: managedRules.managedRuleSets, required: true, from: schema}
  - {path: managedRules.managedRuleSets.ruleGroupOverrides.ruleGroupName, allowed: [BadBots, FIX, General, GoodBots, JAVA, Known-CVEs, KnownBadBots, LFI, METHOD-ENFORCEMENT, MS-ThreatIntel-AppSec, MS-ThreatIntel-CVEs, MS-ThreatIntel-SQLI, MS-ThreatIntel-WebShells, MS-ThreatIntel-XSS, NODEJS, PHP, PROTOCOL-ATTACK, PROTOCOL-ENFORCEMENT, RCE, REQUEST-911-METHOD-ENFORCEMENT, REQUEST-913-SCANNER-DETECTION, REQUEST-920-PROTOCOL-ENFORCEMENT, REQUEST-921-PROTOCOL-ATTACK, REQUEST-930-APPLICATION-ATTACK-LFI, REQUEST-931-APPLICATION-ATTACK-RFI, REQUEST-932-APPLICATION-ATTACK-RCE, REQUEST-933-APPLICATION-ATTACK-PHP, REQUEST-941-APPLICATION-ATTACK-XSS, REQUEST-942-APPLICATION-ATTACK-SQLI, REQUEST-943-APPLICATION-ATTACK-SESSION-FIXATION, REQUEST-944-APPLICATION-ATTACK-JAVA, RFI, SQLI, UnknownBots, XSS, crs_20_protocol_violations, crs_21_protocol_anomalies, crs_23_request_limits, crs_30_http_policy, crs_35_bad_robots, crs_40_generic_attacks, crs_41_sql_injection_attacks, crs_41_xss_attacks, crs_42_tight_security, crs_45_trojans, crs_49_inbound_blocking], from: validator}
  - {path: managedRules.managedRuleSets.ruleGroupOverrides.rules.action, allowed: [Allow, AnomalyScoring, Block, JSChallenge, Log], mayBeEmpty: false, from: validator}
  - {path: managedRules.managedRuleSets.type, allowed: [Microsoft_BotManagerRuleSet, Microsoft_DefaultRuleSet, OWASP], mayBeEmpty: false, from: validator}
  - {path: managedRules.managedRuleSets.version, allowed: ['0.1', '1.0', '1.1', '2.1', '2.2', '2.2.9', '3.0', '3.1', '3.2'], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: policySettings.fileUploadLimitInMb, range: {min: 1, max: 4000}, from: validator}
  - {path: policySettings.jsChallengeCookieExpirationInMinutes, range: {min: 5, max: 1440}, from: validator}
  - {path: policySettings.logScrubbing.rules.matchVariable, allowed: [RequestArgNames, RequestCookieNames, RequestHeaderNames, RequestIPAddress, RequestJSONArgNames, RequestPostArgNames], from: validator}
  - {path: policySettings.logScrubbing.rules.selectorMatchOperator, allowed: [Equals, EqualsAny], mayBeEmpty: false, from: validator}
  - {path: policySettings.maxRequestBodySizeInKb, range: {min: 8, max: 2000}, from: validator}
  - {path: policySettings.mode, allowed: [Detection, Prevention], mayBeEmpty: false, from: validator}
  - {path: policySettings.requestBodyInspectLimitInKb, range: {min: 0}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: ignore-case, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
