# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bytematchset.wafregional.aws.upbound.io}
spec:
  targets:
  - {group: wafregional.aws.m.upbound.io, kind: ByteMatchSet}
  - {group: wafregional.aws.upbound.io, kind: ByteMatchSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_byte_match_set
    client: sdk
    fields: [byteMatchTuples, data, fieldToMatch, name, positionalConstraint, region, targetString, textTransformation, type]
  rules:
  - {path: byteMatchTuples.fieldToMatch, items: {max: 1}, from: schema}
  - {path: byteMatchTuples.fieldToMatch, required: true, from: schema}
  - {path: byteMatchTuples.fieldToMatch.type, required: true, mayBeEmpty: true, from: schema}
  - {path: byteMatchTuples.positionalConstraint, required: true, mayBeEmpty: true, from: schema}
  - {path: byteMatchTuples.textTransformation, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: geomatchset.wafregional.aws.upbound.io}
spec:
  targets:
  - {group: wafregional.aws.m.upbound.io, kind: GeoMatchSet}
  - {group: wafregional.aws.upbound.io, kind: GeoMatchSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_geo_match_set
    client: sdk
    fields: [geoMatchConstraint, name, region, type, value]
  rules:
  - {path: geoMatchConstraint.type, required: true, mayBeEmpty: true, from: schema}
  - {path: geoMatchConstraint.value, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ipset.wafregional.aws.upbound.io}
spec:
  targets:
  - {group: wafregional.aws.m.upbound.io, kind: IPSet}
  - {group: wafregional.aws.upbound.io, kind: IPSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_ipset
    client: sdk
    fields: [ipSetDescriptor, name, region, type, value]
  rules:
  - {path: ipSetDescriptor.type, required: true, mayBeEmpty: true, from: schema}
  - {path: ipSetDescriptor.value, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ratebasedrule.wafregional.aws.upbound.io}
spec:
  targets:
  - {group: wafregional.aws.m.upbound.io, kind: RateBasedRule}
  - {group: wafregional.aws.upbound.io, kind: RateBasedRule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_rate_based_rule
    client: sdk
    fields: [dataId, metricName, name, negated, predicate, rateKey, rateLimit, region, tags, type]
  rules:
  - {path: metricName, immutable: true, compare: exact, from: code}
  - {path: metricName, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: metricName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: metricName, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: predicate.dataId, length: {max: 128}, from: validator}
  - {path: predicate.dataId, required: true, mayBeEmpty: true, from: schema}
  - {path: predicate.negated, required: true, doubt: zero-value, from: schema}
  - {path: predicate.type, allowed: [ByteMatch, GeoMatch, IPMatch, RegexMatch, SizeConstraint, SqlInjectionMatch, XssMatch], from: validator}
  - {path: predicate.type, required: true, from: schema}
  - {path: rateKey, required: true, mayBeEmpty: true, from: schema}
  - {path: rateLimit, range: {min: 100}, from: validator}
  - {path: rateLimit, required: true, from: schema}
  - {path: rateLimit, wholeNumber: true, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regexmatchset.wafregional.aws.upbound.io}
spec:
  targets:
  - {group: wafregional.aws.m.upbound.io, kind: RegexMatchSet}
  - {group: wafregional.aws.upbound.io, kind: RegexMatchSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_regex_match_set
    client: sdk
    fields: [data, fieldToMatch, name, regexMatchTuple, regexPatternSetId, region, textTransformation, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: regexMatchTuple.fieldToMatch, items: {max: 1}, from: schema}
  - {path: regexMatchTuple.fieldToMatch, required: true, from: schema}
  - {path: regexMatchTuple.fieldToMatch.type, required: true, mayBeEmpty: true, from: schema}
  - {path: regexMatchTuple.regexPatternSetId, required: true, mayBeEmpty: true, from: schema}
  - {path: regexMatchTuple.textTransformation, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regexpatternset.wafregional.aws.upbound.io}
spec:
  targets:
  - {group: wafregional.aws.m.upbound.io, kind: RegexPatternSet}
  - {group: wafregional.aws.upbound.io, kind: RegexPatternSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_regex_pattern_set
    client: sdk
    fields: [name, regexPatternStrings, region]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: regexPatternStrings, length: {max: 200}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rule.wafregional.aws.upbound.io}
spec:
  targets:
  - {group: wafregional.aws.m.upbound.io, kind: Rule}
  - {group: wafregional.aws.upbound.io, kind: Rule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_rule
    client: sdk
    fields: [dataId, metricName, name, negated, predicate, region, tags, type]
  rules:
  - {path: metricName, immutable: true, compare: exact, from: code}
  - {path: metricName, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: metricName, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: predicate.dataId, length: {max: 128}, from: validator}
  - {path: predicate.dataId, required: true, from: schema}
  - {path: predicate.negated, required: true, doubt: zero-value, from: schema}
  - {path: predicate.type, allowed: [ByteMatch, GeoMatch, IPMatch, RegexMatch, SizeConstraint, SqlInjectionMatch, XssMatch], from: validator}
  - {path: predicate.type, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sqlinjectionmatchset.wafregional.aws.upbound.io}
spec:
  targets:
  - {group: wafregional.aws.m.upbound.io, kind: SQLInjectionMatchSet}
  - {group: wafregional.aws.upbound.io, kind: SQLInjectionMatchSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_sql_injection_match_set
    client: sdk
    fields: [data, fieldToMatch, name, region, sqlInjectionMatchTuple, textTransformation, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: sqlInjectionMatchTuple.fieldToMatch, items: {max: 1}, from: schema}
  - {path: sqlInjectionMatchTuple.fieldToMatch, required: true, from: schema}
  - {path: sqlInjectionMatchTuple.fieldToMatch.type, required: true, mayBeEmpty: true, from: schema}
  - {path: sqlInjectionMatchTuple.textTransformation, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sizeconstraintset.wafregional.aws.upbound.io}
spec:
  targets:
  - {group: wafregional.aws.m.upbound.io, kind: SizeConstraintSet}
  - {group: wafregional.aws.upbound.io, kind: SizeConstraintSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_size_constraint_set
    client: sdk
    fields: [comparisonOperator, data, fieldToMatch, name, region, size, sizeConstraints, textTransformation, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: sizeConstraints.comparisonOperator, required: true, mayBeEmpty: true, from: schema}
  - {path: sizeConstraints.fieldToMatch, items: {max: 1}, from: schema}
  - {path: sizeConstraints.fieldToMatch, required: true, from: schema}
  - {path: sizeConstraints.fieldToMatch.type, required: true, mayBeEmpty: true, from: schema}
  - {path: sizeConstraints.size, required: true, doubt: zero-value, from: schema}
  - {path: sizeConstraints.size, wholeNumber: true, from: validator}
  - {path: sizeConstraints.textTransformation, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: webacl.wafregional.aws.upbound.io}
spec:
  targets:
  - {group: wafregional.aws.m.upbound.io, kind: WebACL}
  - {group: wafregional.aws.upbound.io, kind: WebACL}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_web_acl
    client: sdk
    fields: [action, data, defaultAction, fieldToMatch, logDestination, loggingConfiguration, metricName, name, overrideAction, priority, redactedFields, region, rule, ruleId, tags, type]
  rules:
  - {path: defaultAction, items: {max: 1}, from: schema}
  - {path: defaultAction, required: true, from: schema}
  - {path: defaultAction.type, allowed: [ALLOW, BLOCK, COUNT], from: validator}
  - {path: defaultAction.type, required: true, from: schema}
  - {path: loggingConfiguration, items: {max: 1}, from: schema}
  - {path: loggingConfiguration.logDestination, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loggingConfiguration.logDestination, required: true, mayBeEmpty: true, from: schema}
  - {path: loggingConfiguration.redactedFields, items: {max: 1}, from: schema}
  - {path: loggingConfiguration.redactedFields.fieldToMatch, required: true, from: schema}
  - {path: loggingConfiguration.redactedFields.fieldToMatch.type, allowed: [ALL_QUERY_ARGS, BODY, HEADER, METHOD, QUERY_STRING, SINGLE_QUERY_ARG, URI], from: validator}
  - {path: loggingConfiguration.redactedFields.fieldToMatch.type, required: true, from: schema}
  - {path: metricName, immutable: true, compare: exact, from: code}
  - {path: metricName, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: metricName, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.action, items: {max: 1}, from: schema}
  - {path: rule.action.type, allowed: [ALLOW, BLOCK, COUNT], from: validator}
  - {path: rule.action.type, required: true, from: schema}
  - {path: rule.overrideAction, items: {max: 1}, from: schema}
  - {path: rule.overrideAction.type, allowed: [COUNT, NONE], from: validator}
  - {path: rule.overrideAction.type, required: true, from: schema}
  - {path: rule.priority, required: true, doubt: zero-value, from: schema}
  - {path: rule.priority, wholeNumber: true, from: validator}
  - {path: rule.ruleId, required: true, mayBeEmpty: true, from: schema}
  - {path: rule.type, allowed: [GROUP, RATE_BASED, REGULAR], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: xssmatchset.wafregional.aws.upbound.io}
spec:
  targets:
  - {group: wafregional.aws.m.upbound.io, kind: XSSMatchSet}
  - {group: wafregional.aws.upbound.io, kind: XSSMatchSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_xss_match_set
    client: sdk
    fields: [data, fieldToMatch, name, region, textTransformation, type, xssMatchTuple]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: xssMatchTuple.fieldToMatch, items: {max: 1}, from: schema}
  - {path: xssMatchTuple.fieldToMatch, required: true, from: schema}
  - {path: xssMatchTuple.fieldToMatch.type, allowed: [ALL_QUERY_ARGS, BODY, HEADER, METHOD, QUERY_STRING, SINGLE_QUERY_ARG, URI], from: validator}
  - {path: xssMatchTuple.fieldToMatch.type, required: true, from: schema}
  - {path: xssMatchTuple.textTransformation, allowed: [CMD_LINE, COMPRESS_WHITE_SPACE, HTML_ENTITY_DECODE, LOWERCASE, NONE, URL_DECODE], from: validator}
  - {path: xssMatchTuple.textTransformation, required: true, from: schema}
