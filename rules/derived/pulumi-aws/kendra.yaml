# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kendra-datasource}
spec:
  targets:
  - {pulumi: 'aws:kendra:DataSource'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kendra_data_source
    client: cli
    fields: [accessControlListConfiguration, authenticationConfiguration, basicAuthentications, bucketName, condition, conditionDocumentAttributeKey, conditionOnValue, configuration, crawlDepth, credentials, customDocumentEnrichmentConfiguration, dateValue, description, documentContentDeletion, documentsMetadataConfiguration, exclusionPatterns, host, inclusionPatterns, inclusionPrefixes, indexId, inlineConfigurations, invocationCondition, keyPath, lambdaArn, languageCode, longValue, maxContentSizePerPageInMegaBytes, maxLinksPerPage, maxUrlsPerMinuteCrawlRate, name, operator, port, postExtractionHookConfiguration, preExtractionHookConfiguration, proxyConfiguration, region, roleArn, s3Bucket, s3Configuration, s3Prefix, schedule, seedUrlConfiguration, seedUrls, siteMaps, siteMapsConfiguration, stringListValues, stringValue, tags, target, targetDocumentAttributeKey, targetDocumentAttributeValue, targetDocumentAttributeValueDeletion, template, templateConfiguration, type, urlExclusionPatterns, urlInclusionPatterns, urls, webCrawlerConfiguration, webCrawlerMode]
  rules:
  - {path: configuration.s3Configuration.accessControlListConfiguration.keyPath, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: configuration.s3Configuration.bucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: configuration.s3Configuration.documentsMetadataConfiguration.s3Prefix, length: {max: 1024}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: configuration.s3Configuration.exclusionPatterns, items: {max: 100}, from: validator}
  - {path: configuration.s3Configuration.exclusionPatterns, length: {max: 150}, from: validator}
  - {path: configuration.s3Configuration.inclusionPatterns, items: {max: 100}, from: validator}
  - {path: configuration.s3Configuration.inclusionPatterns, length: {max: 150}, from: validator}
  - {path: configuration.s3Configuration.inclusionPrefixes, items: {max: 100}, from: validator}
  - {path: configuration.s3Configuration.inclusionPrefixes, length: {max: 150}, from: validator}
  - {path: configuration.templateConfiguration.template, format: json, from: validator}
  - {path: configuration.webCrawlerConfiguration.authenticationConfiguration.basicAuthentications, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: configuration.webCrawlerConfiguration.authenticationConfiguration.basicAuthentications.credentials, length: {max: 1284}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configuration.webCrawlerConfiguration.authenticationConfiguration.basicAuthentications.credentials, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configuration.webCrawlerConfiguration.authenticationConfiguration.basicAuthentications.host, length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: configuration.webCrawlerConfiguration.authenticationConfiguration.basicAuthentications.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: configuration.webCrawlerConfiguration.crawlDepth, range: {min: 0, max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: configuration.webCrawlerConfiguration.maxContentSizePerPageInMegaBytes, range: {min: 1e-6, max: 50}, from: validator}
  - {path: configuration.webCrawlerConfiguration.maxLinksPerPage, range: {min: 1, max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: configuration.webCrawlerConfiguration.maxUrlsPerMinuteCrawlRate, range: {min: 1, max: 300}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: configuration.webCrawlerConfiguration.proxyConfiguration.credentials, length: {max: 1284}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: configuration.webCrawlerConfiguration.proxyConfiguration.credentials, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: configuration.webCrawlerConfiguration.proxyConfiguration.host, length: {max: 253}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: configuration.webCrawlerConfiguration.proxyConfiguration.port, range: {min: 1, max: 65535}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: configuration.webCrawlerConfiguration.urlExclusionPatterns, items: {max: 100}, from: validator}
  - {path: configuration.webCrawlerConfiguration.urlExclusionPatterns, length: {max: 150}, from: validator}
  - {path: configuration.webCrawlerConfiguration.urlInclusionPatterns, items: {max: 100}, from: validator}
  - {path: configuration.webCrawlerConfiguration.urlInclusionPatterns, length: {max: 150}, from: validator}
  - {path: configuration.webCrawlerConfiguration.urls.seedUrlConfiguration.seedUrls, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: configuration.webCrawlerConfiguration.urls.seedUrlConfiguration.seedUrls, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: configuration.webCrawlerConfiguration.urls.seedUrlConfiguration.seedUrls, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: configuration.webCrawlerConfiguration.urls.seedUrlConfiguration.webCrawlerMode, allowed: [EVERYTHING, HOST_ONLY, SUBDOMAINS], mayBeEmpty: false, from: validator}
  - {path: configuration.webCrawlerConfiguration.urls.siteMapsConfiguration.siteMaps, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: configuration.webCrawlerConfiguration.urls.siteMapsConfiguration.siteMaps, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: configuration.webCrawlerConfiguration.urls.siteMapsConfiguration.siteMaps, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: customDocumentEnrichmentConfiguration.inlineConfigurations, items: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: customDocumentEnrichmentConfiguration.inlineConfigurations.condition.conditionDocumentAttributeKey, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customDocumentEnrichmentConfiguration.inlineConfigurations.condition.conditionOnValue.stringListValues, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customDocumentEnrichmentConfiguration.inlineConfigurations.condition.conditionOnValue.stringValue, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customDocumentEnrichmentConfiguration.inlineConfigurations.condition.operator, allowed: [BeginsWith, Contains, Equals, Exists, GreaterThan, GreaterThanOrEquals, LessThan, LessThanOrEquals, NotContains, NotEquals, NotExists], from: validator}
  - {path: customDocumentEnrichmentConfiguration.inlineConfigurations.target.targetDocumentAttributeKey, length: {max: 200}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customDocumentEnrichmentConfiguration.inlineConfigurations.target.targetDocumentAttributeValue.stringListValues, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customDocumentEnrichmentConfiguration.inlineConfigurations.target.targetDocumentAttributeValue.stringValue, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customDocumentEnrichmentConfiguration.postExtractionHookConfiguration.invocationCondition.conditionDocumentAttributeKey, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customDocumentEnrichmentConfiguration.postExtractionHookConfiguration.invocationCondition.conditionOnValue.stringListValues, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customDocumentEnrichmentConfiguration.postExtractionHookConfiguration.invocationCondition.conditionOnValue.stringValue, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customDocumentEnrichmentConfiguration.postExtractionHookConfiguration.invocationCondition.operator, allowed: [BeginsWith, Contains, Equals, Exists, GreaterThan, GreaterThanOrEquals, LessThan, LessThanOrEquals, NotContains, NotEquals, NotExists], from: validator}
  - {path: customDocumentEnrichmentConfiguration.postExtractionHookConfiguration.lambdaArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: customDocumentEnrichmentConfiguration.postExtractionHookConfiguration.lambdaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: customDocumentEnrichmentConfiguration.postExtractionHookConfiguration.s3Bucket, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customDocumentEnrichmentConfiguration.preExtractionHookConfiguration.invocationCondition.conditionDocumentAttributeKey, length: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customDocumentEnrichmentConfiguration.preExtractionHookConfiguration.invocationCondition.conditionOnValue.stringListValues, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customDocumentEnrichmentConfiguration.preExtractionHookConfiguration.invocationCondition.conditionOnValue.stringValue, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customDocumentEnrichmentConfiguration.preExtractionHookConfiguration.invocationCondition.operator, allowed: [BeginsWith, Contains, Equals, Exists, GreaterThan, GreaterThanOrEquals, LessThan, LessThanOrEquals, NotContains, NotEquals, NotExists], from: validator}
  - {path: customDocumentEnrichmentConfiguration.preExtractionHookConfiguration.lambdaArn, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: customDocumentEnrichmentConfiguration.preExtractionHookConfiguration.lambdaArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: customDocumentEnrichmentConfiguration.preExtractionHookConfiguration.s3Bucket, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: customDocumentEnrichmentConfiguration.roleArn, length: {max: 1284}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: customDocumentEnrichmentConfiguration.roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: indexId, immutable: true, compare: exact, from: code}
  - {path: indexId, length: {min: 36, max: 36}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: languageCode, length: {min: 2, max: 10}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: roleArn, length: {max: 1284}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: schedule, length: {max: 1000}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: type, allowed: [ALFRESCO, BOX, CONFLUENCE, CUSTOM, DATABASE, FSX, GITHUB, GOOGLEDRIVE, JIRA, ONEDRIVE, QUIP, S3, SALESFORCE, SERVICENOW, SHAREPOINT, SLACK, TEMPLATE, WEBCRAWLER, WORKDOCS], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kendra-experience}
spec:
  targets:
  - {pulumi: 'aws:kendra:Experience'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kendra_experience
    client: cli
    fields: [configuration, contentSourceConfiguration, dataSourceIds, description, directPutContent, faqIds, identityAttributeName, indexId, name, region, roleArn, userIdentityConfiguration]
  rules:
  - {path: configuration, atLeastOneOf: [contentSourceConfiguration, userIdentityConfiguration], from: validator}
  - {path: configuration.contentSourceConfiguration.dataSourceIds, items: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: configuration.contentSourceConfiguration.dataSourceIds, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: configuration.contentSourceConfiguration.faqIds, items: {max: 100}, witness: botocore 1.45.8, from: validator}
  - {path: configuration.contentSourceConfiguration.faqIds, length: {max: 100}, witness: botocore 1.45.8, from: model}
  - {path: configuration.userIdentityConfiguration.identityAttributeName, length: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: indexId, immutable: true, compare: exact, from: code}
  - {path: indexId, length: {min: 36, max: 36}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: roleArn, length: {max: 1284}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kendra-faq}
spec:
  targets:
  - {pulumi: 'aws:kendra:Faq'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kendra_faq
    client: cli
    fields: [bucket, description, fileFormat, indexId, key, languageCode, name, region, roleArn, s3Path, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: fileFormat, allowed: [CSV, CSV_WITH_HEADER, JSON], mayBeEmpty: false, from: validator}
  - {path: fileFormat, immutable: true, compare: exact, computed: false, from: code}
  - {path: indexId, immutable: true, compare: exact, from: code}
  - {path: indexId, length: {min: 36, max: 36}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: languageCode, immutable: true, compare: exact, computed: true, from: code}
  - {path: languageCode, length: {min: 2, max: 10}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: roleArn, immutable: true, compare: exact, from: code}
  - {path: roleArn, length: {max: 1284}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: s3Path, immutable: true, compare: exact, from: code}
  - {path: s3Path.bucket, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: s3Path.key, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kendra-index}
spec:
  targets:
  - {pulumi: 'aws:kendra:Index'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kendra_index
    client: cli
    fields: [capacityUnits, claimRegex, description, displayable, documentMetadataConfigurationUpdates, duration, edition, facetable, freshness, groupAttributeField, importance, issuer, jsonTokenTypeConfiguration, jwtTokenTypeConfiguration, keyLocation, kmsKeyId, name, queryCapacityUnits, rankOrder, region, relevance, roleArn, search, searchable, secretsManagerArn, serverSideEncryptionConfiguration, sortable, storageCapacityUnits, tags, type, url, userContextPolicy, userGroupResolutionConfiguration, userGroupResolutionMode, userNameAttributeField, userTokenConfigurations, valuesImportanceMap]
  rules:
  - {path: capacityUnits.queryCapacityUnits, range: {min: 0}, from: validator}
  - {path: capacityUnits.storageCapacityUnits, range: {min: 0}, from: validator}
  - {path: description, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: documentMetadataConfigurationUpdates, items: {max: 500}, from: schema}
  - {path: documentMetadataConfigurationUpdates.name, length: {max: 30}, from: validator}
  - {path: documentMetadataConfigurationUpdates.relevance.duration, format: duration, from: validator}
  - {path: documentMetadataConfigurationUpdates.relevance.duration, length: {max: 10}, mayBeEmpty: false, from: validator}
  - {path: documentMetadataConfigurationUpdates.relevance.importance, range: {min: 1, max: 10}, from: validator}
  - {path: documentMetadataConfigurationUpdates.relevance.rankOrder, allowed: [ASCENDING, DESCENDING], mayBeEmpty: false, from: validator}
  - {path: documentMetadataConfigurationUpdates.type, allowed: [DATE_VALUE, LONG_VALUE, STRING_LIST_VALUE, STRING_VALUE], from: validator}
  - {path: edition, allowed: [DEVELOPER_EDITION, ENTERPRISE_EDITION, GEN_AI_ENTERPRISE_EDITION], mayBeEmpty: false, from: validator}
  - {path: edition, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, length: {max: 1000}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: roleArn, length: {max: 1284}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: serverSideEncryptionConfiguration, immutable: true, compare: exact, from: code}
  - {path: serverSideEncryptionConfiguration.kmsKeyId, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: userContextPolicy, allowed: [ATTRIBUTE_FILTER, USER_TOKEN], mayBeEmpty: false, from: validator}
  - {path: userGroupResolutionConfiguration.userGroupResolutionMode, allowed: [AWS_SSO, NONE], from: validator}
  - {path: userTokenConfigurations.jsonTokenTypeConfiguration.groupAttributeField, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: userTokenConfigurations.jsonTokenTypeConfiguration.userNameAttributeField, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: userTokenConfigurations.jwtTokenTypeConfiguration.claimRegex, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: userTokenConfigurations.jwtTokenTypeConfiguration.groupAttributeField, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: userTokenConfigurations.jwtTokenTypeConfiguration.issuer, length: {max: 65}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: userTokenConfigurations.jwtTokenTypeConfiguration.keyLocation, allowed: [SECRET_MANAGER, URL], from: validator}
  - {path: userTokenConfigurations.jwtTokenTypeConfiguration.secretsManagerArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: userTokenConfigurations.jwtTokenTypeConfiguration.url, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: userTokenConfigurations.jwtTokenTypeConfiguration.url, pattern: '(?i)^https?://[^/]', from: validator}
  - {path: userTokenConfigurations.jwtTokenTypeConfiguration.userNameAttributeField, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kendra-querysuggestionsblocklist}
spec:
  targets:
  - {pulumi: 'aws:kendra:QuerySuggestionsBlockList'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kendra_query_suggestions_block_list
    client: cli
    fields: [bucket, description, indexId, key, name, region, roleArn, sourceS3Path, tags]
  rules:
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: indexId, immutable: true, compare: exact, from: code}
  - {path: indexId, length: {min: 36, max: 36}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, length: {max: 1284}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceS3Path.bucket, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceS3Path.key, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-kendra-thesaurus}
spec:
  targets:
  - {pulumi: 'aws:kendra:Thesaurus'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_kendra_thesaurus
    client: cli
    fields: [bucket, description, indexId, key, name, region, roleArn, sourceS3Path, tags]
  rules:
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: indexId, immutable: true, compare: exact, from: code}
  - {path: indexId, length: {min: 36, max: 36}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, length: {max: 1284}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: roleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceS3Path.bucket, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: sourceS3Path.key, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
