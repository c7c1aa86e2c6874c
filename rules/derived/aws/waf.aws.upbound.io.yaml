# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bytematchset.waf.aws.upbound.io}
spec:
  targets:
  - {group: waf.aws.m.upbound.io, kind: ByteMatchSet}
  - {group: waf.aws.upbound.io, kind: ByteMatchSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_byte_match_set
    client: sdk
    fields: [byteMatchTuples, data, fieldToMatch, name, positionalConstraint, targetString, textTransformation, type]
  rules:
  - {path: byteMatchTuples.fieldToMatch, items: {max: 1}, from: schema}
  - {path: byteMatchTuples.fieldToMatch, required: true, from: schema}
  - {path: byteMatchTuples.fieldToMatch.type, allowed: [ALL_QUERY_ARGS, BODY, HEADER, METHOD, QUERY_STRING, SINGLE_QUERY_ARG, URI], from: validator}
  - {path: byteMatchTuples.fieldToMatch.type, required: true, from: schema}
  - {path: byteMatchTuples.positionalConstraint, required: true, mayBeEmpty: true, from: schema}
  - {path: byteMatchTuples.textTransformation, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: geomatchset.waf.aws.upbound.io}
spec:
  targets:
  - {group: waf.aws.m.upbound.io, kind: GeoMatchSet}
  - {group: waf.aws.upbound.io, kind: GeoMatchSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_geo_match_set
    client: sdk
    fields: [geoMatchConstraint, name, type, value]
  rules:
  - {path: geoMatchConstraint.type, required: true, mayBeEmpty: true, from: schema}
  - {path: geoMatchConstraint.value, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ipset.waf.aws.upbound.io}
spec:
  targets:
  - {group: waf.aws.m.upbound.io, kind: IPSet}
  - {group: waf.aws.upbound.io, kind: IPSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_ipset
    client: sdk
    fields: [ipSetDescriptors, name, type, value]
  rules:
  - {path: ipSetDescriptors.type, allowed: [IPV4, IPV6], from: validator}
  - {path: ipSetDescriptors.type, required: true, from: schema}
  - {path: ipSetDescriptors.value, format: cidr, from: validator}
  - {path: ipSetDescriptors.value, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: ratebasedrule.waf.aws.upbound.io}
spec:
  targets:
  - {group: waf.aws.m.upbound.io, kind: RateBasedRule}
  - {group: waf.aws.upbound.io, kind: RateBasedRule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_rate_based_rule
    client: sdk
    fields: [dataId, metricName, name, negated, predicates, rateKey, rateLimit, tags, type]
  rules:
  - {path: metricName, immutable: true, compare: exact, from: code}
  - {path: metricName, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: metricName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: metricName, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: predicates.dataId, length: {max: 128}, from: validator}
  - {path: predicates.dataId, required: true, mayBeEmpty: true, from: schema}
  - {path: predicates.negated, required: true, doubt: zero-value, from: schema}
  - {path: predicates.type, allowed: [ByteMatch, GeoMatch, IPMatch, RegexMatch, SizeConstraint, SqlInjectionMatch, XssMatch], from: validator}
  - {path: predicates.type, required: true, from: schema}
  - {path: rateKey, required: true, mayBeEmpty: true, from: schema}
  - {path: rateLimit, range: {min: 100}, from: validator}
  - {path: rateLimit, required: true, from: schema}
  - {path: rateLimit, wholeNumber: true, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: regexmatchset.waf.aws.upbound.io}
spec:
  targets:
  - {group: waf.aws.m.upbound.io, kind: RegexMatchSet}
  - {group: waf.aws.upbound.io, kind: RegexMatchSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_regex_match_set
    client: sdk
    fields: [data, fieldToMatch, name, regexMatchTuple, regexPatternSetId, textTransformation, type]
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
metadata: {name: regexpatternset.waf.aws.upbound.io}
spec:
  targets:
  - {group: waf.aws.m.upbound.io, kind: RegexPatternSet}
  - {group: waf.aws.upbound.io, kind: RegexPatternSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_regex_pattern_set
    client: sdk
    fields: [name, regexPatternStrings]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: rule.waf.aws.upbound.io}
spec:
  targets:
  - {group: waf.aws.m.upbound.io, kind: Rule}
  - {group: waf.aws.upbound.io, kind: Rule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_rule
    client: sdk
    fields: [dataId, metricName, name, negated, predicates, tags, type]
  rules:
  - {path: metricName, immutable: true, compare: exact, from: code}
  - {path: metricName, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: metricName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: metricName, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: predicates.dataId, length: {max: 128}, from: validator}
  - {path: predicates.dataId, required: true, mayBeEmpty: true, from: schema}
  - {path: predicates.negated, required: true, doubt: zero-value, from: schema}
  - {path: predicates.type, allowed: [ByteMatch, GeoMatch, IPMatch, RegexMatch, SizeConstraint, SqlInjectionMatch, XssMatch], from: validator}
  - {path: predicates.type, required: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sqlinjectionmatchset.waf.aws.upbound.io}
spec:
  targets:
  - {group: waf.aws.m.upbound.io, kind: SQLInjectionMatchSet}
  - {group: waf.aws.upbound.io, kind: SQLInjectionMatchSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_sql_injection_match_set
    client: sdk
    fields: [data, fieldToMatch, name, sqlInjectionMatchTuples, textTransformation, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: sqlInjectionMatchTuples.fieldToMatch, items: {max: 1}, from: schema}
  - {path: sqlInjectionMatchTuples.fieldToMatch, required: true, from: schema}
  - {path: sqlInjectionMatchTuples.fieldToMatch.type, required: true, mayBeEmpty: true, from: schema}
  - {path: sqlInjectionMatchTuples.textTransformation, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: sizeconstraintset.waf.aws.upbound.io}
spec:
  targets:
  - {group: waf.aws.m.upbound.io, kind: SizeConstraintSet}
  - {group: waf.aws.upbound.io, kind: SizeConstraintSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_size_constraint_set
    client: sdk
    fields: [comparisonOperator, data, fieldToMatch, name, size, sizeConstraints, textTransformation, type]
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
metadata: {name: webacl.waf.aws.upbound.io}
spec:
  targets:
  - {group: waf.aws.m.upbound.io, kind: WebACL}
  - {group: waf.aws.upbound.io, kind: WebACL}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_web_acl
    client: sdk
    fields: [action, data, defaultAction, fieldToMatch, logDestination, loggingConfiguration, metricName, name, overrideAction, priority, redactedFields, ruleId, rules, tags, type]
  rules:
  - {path: defaultAction, items: {max: 1}, from: schema}
  - {path: defaultAction, required: true, from: schema}
  - {path: defaultAction.type, required: true, mayBeEmpty: true, from: schema}
  - {path: loggingConfiguration, items: {max: 1}, from: schema}
  - {path: loggingConfiguration.logDestination, required: true, mayBeEmpty: true, from: schema}
  - {path: loggingConfiguration.redactedFields, items: {max: 1}, from: schema}
  - {path: loggingConfiguration.redactedFields.fieldToMatch, required: true, from: schema}
  - {path: loggingConfiguration.redactedFields.fieldToMatch.type, required: true, mayBeEmpty: true, from: schema}
  - {path: metricName, immutable: true, compare: exact, from: code}
  - {path: metricName, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: metricName, pattern: '^[a-zA-Z0-9]+$', from: trial}
  - {path: metricName, required: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.action, items: {max: 1}, from: schema}
  - {path: rules.action.type, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.overrideAction, items: {max: 1}, from: schema}
  - {path: rules.overrideAction.type, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.priority, required: true, doubt: zero-value, from: schema}
  - {path: rules.priority, wholeNumber: true, from: validator}
  - {path: rules.ruleId, required: true, mayBeEmpty: true, from: schema}
  - {path: rules.type, allowed: [GROUP, RATE_BASED, REGULAR], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: xssmatchset.waf.aws.upbound.io}
spec:
  targets:
  - {group: waf.aws.m.upbound.io, kind: XSSMatchSet}
  - {group: waf.aws.upbound.io, kind: XSSMatchSet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_waf_xss_match_set
    client: sdk
    fields: [data, fieldToMatch, name, textTransformation, type, xssMatchTuples]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: xssMatchTuples.fieldToMatch, items: {max: 1}, from: schema}
  - {path: xssMatchTuples.fieldToMatch, required: true, from: schema}
  - {path: xssMatchTuples.fieldToMatch.type, allowed: [ALL_QUERY_ARGS, BODY, HEADER, METHOD, QUERY_STRING, SINGLE_QUERY_ARG, URI], from: validator}
  - {path: xssMatchTuples.fieldToMatch.type, required: true, from: schema}
  - {path: xssMatchTuples.textTransformation, allowed: [CMD_LINE, COMPRESS_WHITE_SPACE, HTML_ENTITY_DECODE, LOWERCASE, NONE, URL_DECODE], from: validator}
  - {path: xssMatchTuples.textTransformation, required: true, from: schema}
