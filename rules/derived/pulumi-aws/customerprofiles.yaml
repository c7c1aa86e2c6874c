# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-customerprofiles-domain}
spec:
  targets:
  - {pulumi: 'aws:customerprofiles:Domain'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_customerprofiles_domain
    client: cli
    fields: [addresses, attributeMatchingModel, autoMerging, conflictResolution, conflictResolvingModel, consolidation, dayOfTheWeek, deadLetterQueueUrl, defaultEncryptionKey, defaultExpirationDays, domainName, emailAddresses, enabled, exportingConfig, jobSchedule, matching, matchingAttributesLists, matchingRules, maxAllowedRuleLevelForMatching, maxAllowedRuleLevelForMerging, minAllowedConfidenceScoreForMerging, phoneNumbers, region, ruleBasedMatching, rules, s3BucketName, s3Exporting, s3KeyName, sourceName, status, tags, time]
  rules:
  - {path: deadLetterQueueUrl, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultEncryptionKey, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: defaultExpirationDays, range: {min: 1, max: 1098}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: matching.autoMerging.conflictResolution.conflictResolvingModel, allowed: [RECENCY, SOURCE], from: validator}
  - {path: matching.autoMerging.conflictResolution.sourceName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: matching.autoMerging.minAllowedConfidenceScoreForMerging, range: {min: 0, max: 1}, mayRise: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: matching.exportingConfig.s3Exporting.s3BucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: matching.exportingConfig.s3Exporting.s3KeyName, length: {max: 800}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: matching.jobSchedule.dayOfTheWeek, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: matching.jobSchedule.time, length: {min: 3, max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleBasedMatching.attributeTypesSelector.addresses, items: {max: 4}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleBasedMatching.attributeTypesSelector.addresses, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleBasedMatching.attributeTypesSelector.attributeMatchingModel, allowed: [MANY_TO_MANY, ONE_TO_ONE], from: validator}
  - {path: ruleBasedMatching.attributeTypesSelector.emailAddresses, items: {max: 3}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleBasedMatching.attributeTypesSelector.emailAddresses, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleBasedMatching.attributeTypesSelector.phoneNumbers, items: {max: 4}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleBasedMatching.attributeTypesSelector.phoneNumbers, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleBasedMatching.conflictResolution.conflictResolvingModel, allowed: [RECENCY, SOURCE], from: validator}
  - {path: ruleBasedMatching.conflictResolution.sourceName, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleBasedMatching.exportingConfig.s3Exporting.s3BucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleBasedMatching.exportingConfig.s3Exporting.s3KeyName, length: {max: 800}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleBasedMatching.matchingRules, items: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleBasedMatching.matchingRules.rules, items: {max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleBasedMatching.matchingRules.rules, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleBasedMatching.maxAllowedRuleLevelForMatching, range: {min: 1, max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleBasedMatching.maxAllowedRuleLevelForMerging, range: {min: 1, max: 15}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: ruleBasedMatching.status, allowed: [ACTIVE, IN_PROGRESS, PENDING], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-customerprofiles-profile}
spec:
  targets:
  - {pulumi: 'aws:customerprofiles:Profile'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_customerprofiles_profile
    client: cli
    fields: [accountNumber, additionalInformation, address, address1, address2, address3, address4, attributes, billingAddress, birthDate, businessEmailAddress, businessName, businessPhoneNumber, city, country, county, domainName, emailAddress, firstName, genderString, homePhoneNumber, lastName, mailingAddress, middleName, mobilePhoneNumber, partyTypeString, personalEmailAddress, phoneNumber, postalCode, province, region, shippingAddress, state]
  rules:
  - {path: accountNumber, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: additionalInformation, length: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: address.address1, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: address.address2, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: address.address3, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: address.address4, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: address.city, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: address.country, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: address.county, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: address.postalCode, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: address.province, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: address.state, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: attributes, keys: true, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: 'attributes.*', length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingAddress.address1, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingAddress.address2, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingAddress.address3, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingAddress.address4, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingAddress.city, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingAddress.country, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingAddress.county, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingAddress.postalCode, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingAddress.province, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingAddress.state, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: birthDate, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: businessEmailAddress, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: businessName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: businessPhoneNumber, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: domainName, length: {max: 64}, witness: botocore 1.45.8, from: model}
  - {path: emailAddress, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: firstName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: genderString, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: homePhoneNumber, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: lastName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: mailingAddress.address1, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: mailingAddress.address2, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: mailingAddress.address3, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: mailingAddress.address4, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: mailingAddress.city, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: mailingAddress.country, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: mailingAddress.county, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: mailingAddress.postalCode, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: mailingAddress.province, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: mailingAddress.state, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: middleName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: mobilePhoneNumber, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: partyTypeString, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: personalEmailAddress, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: phoneNumber, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: shippingAddress.address1, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: shippingAddress.address2, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: shippingAddress.address3, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: shippingAddress.address4, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: shippingAddress.city, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: shippingAddress.country, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: shippingAddress.county, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: shippingAddress.postalCode, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: shippingAddress.province, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: shippingAddress.state, length: {max: 255}, witness: botocore 1.45.8, from: model}
