# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-clouddomains-registration}
spec:
  targets:
  - {pulumi: 'gcp:clouddomains:Registration'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_clouddomains_registration
    client: cli
    fields: [addressLines, adminContact, administrativeArea, algorithm, contactNotices, contactSettings, currencyCode, customDns, digest, digestType, dnsSettings, domainName, domainNotices, dsRecords, email, faxNumber, glueRecords, hostName, ipv4Addresses, ipv6Addresses, keyTag, labels, locality, location, managementSettings, nameServers, organization, phoneNumber, postalAddress, postalCode, preferredRenewalMethod, privacy, project, recipients, regionCode, registrantContact, technicalContact, transferLockState, units, yearlyPrice]
  rules:
  - {path: contactNotices, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: contactSettings, immutable: true, compare: exact, from: code}
  - {path: dnsSettings, immutable: true, compare: exact, from: code}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainNotices, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: managementSettings, atLeastOneOf: [preferredRenewalMethod, transferLockState], from: validator}
  - {path: managementSettings, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: yearlyPrice, immutable: true, compare: exact, from: code}
