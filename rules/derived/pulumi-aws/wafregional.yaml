# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafregional-bytematchset}
spec:
  targets:
  - {pulumi: 'aws:wafregional:ByteMatchSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_byte_match_set
    client: cli
    fields: [byteMatchTuples, data, fieldToMatch, name, positionalConstraint, region, targetString, textTransformation, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafregional-geomatchset}
spec:
  targets:
  - {pulumi: 'aws:wafregional:GeoMatchSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_geo_match_set
    client: cli
    fields: [geoMatchConstraints, name, region, type, value]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafregional-ipset}
spec:
  targets:
  - {pulumi: 'aws:wafregional:IpSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_ipset
    client: cli
    fields: [ipSetDescriptors, name, region, type, value]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafregional-ratebasedrule}
spec:
  targets:
  - {pulumi: 'aws:wafregional:RateBasedRule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_rate_based_rule
    client: cli
    fields: [dataId, metricName, name, negated, predicates, rateKey, rateLimit, region, tags, type]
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
metadata: {name: pulumi-aws-wafregional-regexmatchset}
spec:
  targets:
  - {pulumi: 'aws:wafregional:RegexMatchSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_regex_match_set
    client: cli
    fields: [data, fieldToMatch, name, regexMatchTuples, regexPatternSetId, region, textTransformation, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafregional-regexpatternset}
spec:
  targets:
  - {pulumi: 'aws:wafregional:RegexPatternSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_regex_pattern_set
    client: cli
    fields: [name, regexPatternStrings, region]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: regexPatternStrings, length: {max: 200}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafregional-rule}
spec:
  targets:
  - {pulumi: 'aws:wafregional:Rule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_rule
    client: cli
    fields: [dataId, metricName, name, negated, predicates, region, tags, type]
  rules:
  - {path: metricName, immutable: true, compare: exact, from: code}
  - {path: metricName, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: predicates.dataId, length: {max: 128}, from: validator}
  - {path: predicates.type, allowed: [ByteMatch, GeoMatch, IPMatch, RegexMatch, SizeConstraint, SqlInjectionMatch, XssMatch], from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafregional-rulegroup}
spec:
  targets:
  - {pulumi: 'aws:wafregional:RuleGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_rule_group
    client: cli
    fields: [action, activatedRules, metricName, name, priority, region, ruleId, tags, type]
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
metadata: {name: pulumi-aws-wafregional-sizeconstraintset}
spec:
  targets:
  - {pulumi: 'aws:wafregional:SizeConstraintSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_size_constraint_set
    client: cli
    fields: [comparisonOperator, data, fieldToMatch, name, region, size, sizeConstraints, textTransformation, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafregional-sqlinjectionmatchset}
spec:
  targets:
  - {pulumi: 'aws:wafregional:SqlInjectionMatchSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_sql_injection_match_set
    client: cli
    fields: [data, fieldToMatch, name, region, sqlInjectionMatchTuples, textTransformation, type]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafregional-webacl}
spec:
  targets:
  - {pulumi: 'aws:wafregional:WebAcl'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_web_acl
    client: cli
    fields: [action, data, defaultAction, fieldToMatches, logDestination, loggingConfiguration, metricName, name, overrideAction, priority, redactedFields, region, ruleId, rules, tags, type]
  rules:
  - {path: defaultAction.type, allowed: [ALLOW, BLOCK, COUNT], from: validator}
  - {path: loggingConfiguration.logDestination, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: loggingConfiguration.redactedFields.fieldToMatches, required: true, from: schema}
  - {path: loggingConfiguration.redactedFields.fieldToMatches.type, allowed: [ALL_QUERY_ARGS, BODY, HEADER, METHOD, QUERY_STRING, SINGLE_QUERY_ARG, URI], from: validator}
  - {path: metricName, immutable: true, compare: exact, from: code}
  - {path: metricName, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: rules.action.type, allowed: [ALLOW, BLOCK, COUNT], from: validator}
  - {path: rules.overrideAction.type, allowed: [COUNT, NONE], from: validator}
  - {path: rules.type, allowed: [GROUP, RATE_BASED, REGULAR], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafregional-webaclassociation}
spec:
  targets:
  - {pulumi: 'aws:wafregional:WebAclAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_wafregional_web_acl_association
    client: cli
    fields: [region, resourceArn, webAclId]
  rules:
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: webAclId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-wafregional-xssmatchset}
spec:
  targets:
  - {pulumi: 'aws:wafregional:XssMatchSet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_wafregional_xss_match_set
    client: cli
    fields: [data, fieldToMatch, name, region, textTransformation, type, xssMatchTuples]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: xssMatchTuples.fieldToMatch.type, allowed: [ALL_QUERY_ARGS, BODY, HEADER, METHOD, QUERY_STRING, SINGLE_QUERY_ARG, URI], from: validator}
  - {path: xssMatchTuples.textTransformation, allowed: [CMD_LINE, COMPRESS_WHITE_SPACE, HTML_ENTITY_DECODE, LOWERCASE, NONE, URL_DECODE], from: validator}
