# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-waf-bytematchset}
spec:
  targets:
  - {pulumi: 'aws:waf:ByteMatchSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_byte_match_set
    client: cli
    fields: [byteMatchTuples, data, fieldToMatch, name, positionalConstraint, targetString, textTransformation, type]
  rules:
  - {path: byteMatchTuples.fieldToMatch.type, allowed: [ALL_QUERY_ARGS, BODY, HEADER, METHOD, QUERY_STRING, SINGLE_QUERY_ARG, URI], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-waf-geomatchset}
spec:
  targets:
  - {pulumi: 'aws:waf:GeoMatchSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_geo_match_set
    client: cli
    fields: [geoMatchConstraints, name, type, value]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-waf-ipset}
spec:
  targets:
  - {pulumi: 'aws:waf:IpSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_ipset
    client: cli
    fields: [ipSetDescriptors, name, type, value]
  rules:
  - {path: ipSetDescriptors.type, allowed: [IPV4, IPV6], from: validator}
  - {path: ipSetDescriptors.value, format: cidr, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-waf-ratebasedrule}
spec:
  targets:
  - {pulumi: 'aws:waf:RateBasedRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_rate_based_rule
    client: cli
    fields: [dataId, metricName, name, negated, predicates, rateKey, rateLimit, tags, type]
  rules:
  - {path: metricName, immutable: true, compare: exact, from: code}
  - {path: metricName, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: metricName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: predicates.dataId, length: {max: 128}, from: validator}
  - {path: predicates.type, allowed: [ByteMatch, GeoMatch, IPMatch, RegexMatch, SizeConstraint, SqlInjectionMatch, XssMatch], from: validator}
  - {path: rateLimit, range: {min: 100}, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-waf-regexmatchset}
spec:
  targets:
  - {pulumi: 'aws:waf:RegexMatchSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_regex_match_set
    client: cli
    fields: [data, fieldToMatch, name, regexMatchTuples, regexPatternSetId, textTransformation, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-waf-regexpatternset}
spec:
  targets:
  - {pulumi: 'aws:waf:RegexPatternSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_regex_pattern_set
    client: cli
    fields: [name, regexPatternStrings]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-waf-rule}
spec:
  targets:
  - {pulumi: 'aws:waf:Rule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_rule
    client: cli
    fields: [dataId, metricName, name, negated, predicates, tags, type]
  rules:
  - {path: metricName, immutable: true, compare: exact, from: code}
  - {path: metricName, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: metricName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: predicates.dataId, length: {max: 128}, from: validator}
  - {path: predicates.type, allowed: [ByteMatch, GeoMatch, IPMatch, RegexMatch, SizeConstraint, SqlInjectionMatch, XssMatch], from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-waf-rulegroup}
spec:
  targets:
  - {pulumi: 'aws:waf:RuleGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_rule_group
    client: cli
    fields: [action, activatedRules, metricName, name, priority, ruleId, tags, type]
  rules:
  - {path: metricName, immutable: true, compare: exact, from: code}
  - {path: metricName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: metricName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-waf-sizeconstraintset}
spec:
  targets:
  - {pulumi: 'aws:waf:SizeConstraintSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_size_constraint_set
    client: cli
    fields: [comparisonOperator, data, fieldToMatch, name, size, sizeConstraints, textTransformation, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-waf-sqlinjectionmatchset}
spec:
  targets:
  - {pulumi: 'aws:waf:SqlInjectionMatchSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_sql_injection_match_set
    client: cli
    fields: [data, fieldToMatch, name, sqlInjectionMatchTuples, textTransformation, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-waf-webacl}
spec:
  targets:
  - {pulumi: 'aws:waf:WebAcl'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_web_acl
    client: cli
    fields: [action, data, defaultAction, fieldToMatches, logDestination, loggingConfiguration, metricName, name, overrideAction, priority, redactedFields, ruleId, rules, tags, type]
  rules:
  - {path: loggingConfiguration.redactedFields.fieldToMatches, required: true, from: schema}
  - {path: metricName, immutable: true, compare: exact, from: code}
  - {path: metricName, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: metricName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: rules.type, allowed: [GROUP, RATE_BASED, REGULAR], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-waf-xssmatchset}
spec:
  targets:
  - {pulumi: 'aws:waf:XssMatchSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_xss_match_set
    client: cli
    fields: [data, fieldToMatch, name, textTransformation, type, xssMatchTuples]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: xssMatchTuples.fieldToMatch.type, allowed: [ALL_QUERY_ARGS, BODY, HEADER, METHOD, QUERY_STRING, SINGLE_QUERY_ARG, URI], from: validator}
  - {path: xssMatchTuples.textTransformation, allowed: [CMD_LINE, COMPRESS_WHITE_SPACE, HTML_ENTITY_DECODE, LOWERCASE, NONE, URL_DECODE], from: validator}
