# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificate.ssl.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ssl.tencentcloud.crossplane.io, kind: Certificate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_ssl_certificate
    client: cli
    fields: [cert, key, name, projectId, tags, type]
  rules:
  - {path: cert, immutable: true, compare: exact, from: code}
  - {path: cert, required: true, mayBeEmpty: true, from: schema}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: type, allowed: [SVR, CA], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: freecertificate.ssl.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ssl.tencentcloud.crossplane.io, kind: FreeCertificate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_ssl_free_certificate
    client: cli
    fields: [alias, contactEmail, contactPhone, csrEncryptAlgo, csrKeyParameter, csrKeyPassword, domain, dvAuthMethod, oldCertificateId, packageType, projectId, validityPeriod]
  rules:
  - {path: contactEmail, immutable: true, compare: exact, computed: false, from: code}
  - {path: contactPhone, immutable: true, compare: exact, computed: false, from: code}
  - {path: csrEncryptAlgo, immutable: true, compare: exact, computed: false, from: code}
  - {path: csrKeyParameter, immutable: true, compare: exact, computed: false, from: code}
  - {path: domain, immutable: true, compare: exact, from: code}
  - {path: domain, required: true, mayBeEmpty: true, from: schema}
  - {path: dvAuthMethod, immutable: true, compare: exact, from: code}
  - {path: dvAuthMethod, required: true, mayBeEmpty: true, from: schema}
  - {path: oldCertificateId, immutable: true, compare: exact, computed: false, from: code}
  - {path: packageType, immutable: true, compare: exact, computed: false, from: code}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: validityPeriod, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: paycertificate.ssl.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ssl.tencentcloud.crossplane.io, kind: PayCertificate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    resource: tencentcloud_ssl_pay_certificate
    client: cli
    fields: [adminEmail, adminFirstName, adminLastName, adminPhoneNum, adminPosition, alias, certificateDomain, confirmLetter, contactEmail, contactFirstName, contactLastName, contactNumber, contactPosition, csrContent, csrType, domainList, domainNum, dvAuths, information, keyPassword, organizationAddress, organizationCity, organizationCountry, organizationDivision, organizationName, organizationRegion, phoneAreaCode, phoneNumber, postalCode, productId, projectId, timeSpan, verifyType]
  rules:
  - {path: domainNum, immutable: true, compare: exact, from: code}
  - {path: domainNum, required: true, from: schema}
  - {path: domainNum, wholeNumber: true, from: validator}
  - {path: information, items: {max: 1}, from: schema}
  - {path: information, required: true, from: schema}
  - {path: information.adminEmail, required: true, mayBeEmpty: true, from: schema}
  - {path: information.adminFirstName, required: true, mayBeEmpty: true, from: schema}
  - {path: information.adminLastName, required: true, mayBeEmpty: true, from: schema}
  - {path: information.adminPhoneNum, required: true, mayBeEmpty: true, from: schema}
  - {path: information.adminPosition, required: true, mayBeEmpty: true, from: schema}
  - {path: information.certificateDomain, required: true, mayBeEmpty: true, from: schema}
  - {path: information.contactEmail, required: true, mayBeEmpty: true, from: schema}
  - {path: information.contactFirstName, required: true, mayBeEmpty: true, from: schema}
  - {path: information.contactLastName, required: true, mayBeEmpty: true, from: schema}
  - {path: information.contactNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: information.contactPosition, required: true, mayBeEmpty: true, from: schema}
  - {path: information.csrType, allowed: [online, parse], mayBeEmpty: false, from: validator}
  - {path: information.organizationAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: information.organizationCity, required: true, mayBeEmpty: true, from: schema}
  - {path: information.organizationCountry, required: true, mayBeEmpty: true, from: schema}
  - {path: information.organizationDivision, required: true, mayBeEmpty: true, from: schema}
  - {path: information.organizationName, required: true, mayBeEmpty: true, from: schema}
  - {path: information.organizationRegion, required: true, mayBeEmpty: true, from: schema}
  - {path: information.phoneAreaCode, required: true, mayBeEmpty: true, from: schema}
  - {path: information.phoneNumber, required: true, mayBeEmpty: true, from: schema}
  - {path: information.postalCode, required: true, mayBeEmpty: true, from: schema}
  - {path: information.verifyType, allowed: [DNS_AUTO, DNS, FILE], from: validator}
  - {path: information.verifyType, required: true, from: schema}
  - {path: productId, immutable: true, compare: exact, from: code}
  - {path: productId, range: {min: 3, max: 56}, from: validator}
  - {path: productId, required: true, from: schema}
  - {path: productId, wholeNumber: true, from: validator}
  - {path: projectId, wholeNumber: true, from: validator}
  - {path: timeSpan, wholeNumber: true, from: validator}
