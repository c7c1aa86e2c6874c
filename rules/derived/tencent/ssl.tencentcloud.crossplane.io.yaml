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
    client: cli
    fields: [cert, key, name, projectId, tags, type]
  rules:
  - {path: type, allowed: [CA, SVR], ignoreCase: true, from: description}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: freecertificate.ssl.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ssl.tencentcloud.crossplane.io, kind: FreeCertificate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [alias, contactEmail, contactPhone, csrEncryptAlgo, csrKeyParameter, csrKeyPassword, domain, dvAuthMethod, oldCertificateId, packageType, projectId, validityPeriod]
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: paycertificate.ssl.tencentcloud.crossplane.io}
spec:
  targets:
  - {group: ssl.tencentcloud.crossplane.io, kind: PayCertificate}
  source: terraform-provider-tencentcloud 1.81.185
  derived:
    client: cli
    fields: [adminEmail, adminFirstName, adminLastName, adminPhoneNum, adminPosition, alias, certificateDomain, confirmLetter, contactEmail, contactFirstName, contactLastName, contactNumber, contactPosition, csrContent, csrType, domainList, domainNum, dvAuths, information, keyPassword, organizationAddress, organizationCity, organizationCountry, organizationDivision, organizationName, organizationRegion, phoneAreaCode, phoneNumber, postalCode, productId, projectId, timeSpan, verifyType]
  rules:
  - {path: information.csrType, allowed: [online, parse], ignoreCase: true, from: description}
  - {path: information.verifyType, allowed: [DNS_AUTO, DNS, FILE], ignoreCase: true, from: description}
