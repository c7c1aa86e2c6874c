# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53domains-delegationsignerrecord}
spec:
  targets:
  - {pulumi: 'aws:route53domains:DelegationSignerRecord'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_route53domains_delegation_signer_record
    client: cli
    fields: [algorithm, create, delete, domainName, flags, publicKey, signingAttributes, timeouts]
  rules:
  - {path: domainName, immutable: true, from: code}
  - {path: signingAttributes, immutable: true, listType: ordered, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53domains-domain}
spec:
  targets:
  - {pulumi: 'aws:route53domains:Domain'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53domains_domain
    client: cli
    fields: [addressLine1, addressLine2, adminContact, adminPrivacy, autoRenew, billingContacts, billingPrivacy, city, contactType, countryCode, create, delete, domainName, durationInYears, email, extraParams, fax, firstName, glueIps, lastName, name, nameServers, organizationName, phoneNumber, registrantContact, registrantPrivacy, state, tags, techContact, techPrivacy, timeouts, transferLock, update, value, zipCode]
  rules:
  - {path: adminContact.addressLine1, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.addressLine2, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.city, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.contactType, allowed: [ASSOCIATION, COMPANY, PERSON, PUBLIC_BODY, RESELLER], from: validator}
  - {path: adminContact.countryCode, allowed: [AC, AD, AE, AF, AG, AI, AL, AM, AN, AO, AQ, AR, AS, AT, AU, AW, AX, AZ, BA, BB, BD, BE, BF, BG, BH, BI, BJ, BL, BM, BN, BO, BQ, BR, BS, BT, BV, BW, BY, BZ, CA, CC, CD, CF, CG, CH, CI, CK, CL, CM, CN, CO, CR, CU, CV, CW, CX, CY, CZ, DE, DJ, DK, DM, DO, DZ, EC, EE, EG, EH, ER, ES, ET, FI, FJ, FK, FM, FO, FR, GA, GB, GD, GE, GF, GG, GH, GI, GL, GM, GN, GP, GQ, GR, GS, GT, GU, GW, GY, HK, HM, HN, HR, HT, HU, ID, IE, IL, IM, IN, IO, IQ, IR, IS, IT, JE, JM, JO, JP, KE, KG, KH, KI, KM, KN, KP, KR, KW, KY, KZ, LA, LB, LC, LI, LK, LR, LS, LT, LU, LV, LY, MA, MC, MD, ME, MF, MG, MH, MK, ML, MM, MN, MO, MP, MQ, MR, MS, MT, MU, MV, MW, MX, MY, MZ, NA, NC, NE, NF, NG, NI, NL, 'NO', NP, NR, NU, NZ, OM, PA, PE, PF, PG, PH, PK, PL, PM, PN, PR, PS, PT, PW, PY, QA, RE, RO, RS, RU, RW, SA, SB, SC, SD, SE, SG, SH, SI, SJ, SK, SL, SM, SN, SO, SR, SS, ST, SV, SX, SY, SZ, TC, TD, TF, TG, TH, TJ, TK, TL, TM, TN, TO, TP, TR, TT, TV, TW, TZ, UA, UG, US, UY, UZ, VA, VC, VE, VG, VI, VN, VU, WF, WS, YE, YT, ZA, ZM, ZW], from: validator}
  - {path: adminContact.email, length: {max: 254}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.extraParams.value, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.fax, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.firstName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.lastName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.organizationName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.phoneNumber, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.state, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.zipCode, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: billingContacts, items: {max: 1}, from: validator}
  - {path: billingContacts.addressLine1, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingContacts.addressLine2, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingContacts.city, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingContacts.email, length: {max: 254}, witness: botocore 1.45.8, from: model}
  - {path: billingContacts.extraParams.value, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: billingContacts.fax, length: {max: 30}, witness: botocore 1.45.8, from: model}
  - {path: billingContacts.firstName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingContacts.lastName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingContacts.organizationName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingContacts.phoneNumber, length: {max: 30}, witness: botocore 1.45.8, from: model}
  - {path: billingContacts.state, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: billingContacts.zipCode, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: domainName, immutable: true, from: code}
  - {path: domainName, length: {max: 255}, witness: botocore 1.45.8, from: model}
  - {path: durationInYears, range: {min: 1, max: 10}, witness: botocore 1.45.8, from: validator}
  - {path: nameServers, items: {max: 6}, from: validator}
  - {path: registrantContact.addressLine1, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.addressLine2, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.city, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.contactType, allowed: [ASSOCIATION, COMPANY, PERSON, PUBLIC_BODY, RESELLER], from: validator}
  - {path: registrantContact.countryCode, allowed: [AC, AD, AE, AF, AG, AI, AL, AM, AN, AO, AQ, AR, AS, AT, AU, AW, AX, AZ, BA, BB, BD, BE, BF, BG, BH, BI, BJ, BL, BM, BN, BO, BQ, BR, BS, BT, BV, BW, BY, BZ, CA, CC, CD, CF, CG, CH, CI, CK, CL, CM, CN, CO, CR, CU, CV, CW, CX, CY, CZ, DE, DJ, DK, DM, DO, DZ, EC, EE, EG, EH, ER, ES, ET, FI, FJ, FK, FM, FO, FR, GA, GB, GD, GE, GF, GG, GH, GI, GL, GM, GN, GP, GQ, GR, GS, GT, GU, GW, GY, HK, HM, HN, HR, HT, HU, ID, IE, IL, IM, IN, IO, IQ, IR, IS, IT, JE, JM, JO, JP, KE, KG, KH, KI, KM, KN, KP, KR, KW, KY, KZ, LA, LB, LC, LI, LK, LR, LS, LT, LU, LV, LY, MA, MC, MD, ME, MF, MG, MH, MK, ML, MM, MN, MO, MP, MQ, MR, MS, MT, MU, MV, MW, MX, MY, MZ, NA, NC, NE, NF, NG, NI, NL, 'NO', NP, NR, NU, NZ, OM, PA, PE, PF, PG, PH, PK, PL, PM, PN, PR, PS, PT, PW, PY, QA, RE, RO, RS, RU, RW, SA, SB, SC, SD, SE, SG, SH, SI, SJ, SK, SL, SM, SN, SO, SR, SS, ST, SV, SX, SY, SZ, TC, TD, TF, TG, TH, TJ, TK, TL, TM, TN, TO, TP, TR, TT, TV, TW, TZ, UA, UG, US, UY, UZ, VA, VC, VE, VG, VI, VN, VU, WF, WS, YE, YT, ZA, ZM, ZW], from: validator}
  - {path: registrantContact.email, length: {max: 254}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.extraParams.value, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.fax, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.firstName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.lastName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.organizationName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.phoneNumber, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.state, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.zipCode, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.addressLine1, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.addressLine2, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.city, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.contactType, allowed: [ASSOCIATION, COMPANY, PERSON, PUBLIC_BODY, RESELLER], from: validator}
  - {path: techContact.countryCode, allowed: [AC, AD, AE, AF, AG, AI, AL, AM, AN, AO, AQ, AR, AS, AT, AU, AW, AX, AZ, BA, BB, BD, BE, BF, BG, BH, BI, BJ, BL, BM, BN, BO, BQ, BR, BS, BT, BV, BW, BY, BZ, CA, CC, CD, CF, CG, CH, CI, CK, CL, CM, CN, CO, CR, CU, CV, CW, CX, CY, CZ, DE, DJ, DK, DM, DO, DZ, EC, EE, EG, EH, ER, ES, ET, FI, FJ, FK, FM, FO, FR, GA, GB, GD, GE, GF, GG, GH, GI, GL, GM, GN, GP, GQ, GR, GS, GT, GU, GW, GY, HK, HM, HN, HR, HT, HU, ID, IE, IL, IM, IN, IO, IQ, IR, IS, IT, JE, JM, JO, JP, KE, KG, KH, KI, KM, KN, KP, KR, KW, KY, KZ, LA, LB, LC, LI, LK, LR, LS, LT, LU, LV, LY, MA, MC, MD, ME, MF, MG, MH, MK, ML, MM, MN, MO, MP, MQ, MR, MS, MT, MU, MV, MW, MX, MY, MZ, NA, NC, NE, NF, NG, NI, NL, 'NO', NP, NR, NU, NZ, OM, PA, PE, PF, PG, PH, PK, PL, PM, PN, PR, PS, PT, PW, PY, QA, RE, RO, RS, RU, RW, SA, SB, SC, SD, SE, SG, SH, SI, SJ, SK, SL, SM, SN, SO, SR, SS, ST, SV, SX, SY, SZ, TC, TD, TF, TG, TH, TJ, TK, TL, TM, TN, TO, TP, TR, TT, TV, TW, TZ, UA, UG, US, UY, UZ, VA, VC, VE, VG, VI, VN, VU, WF, WS, YE, YT, ZA, ZM, ZW], from: validator}
  - {path: techContact.email, length: {max: 254}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.extraParams.value, length: {max: 2048}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.fax, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.firstName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.lastName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.organizationName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.phoneNumber, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.state, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.zipCode, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-route53domains-registereddomain}
spec:
  targets:
  - {pulumi: 'aws:route53domains:RegisteredDomain'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_route53domains_registered_domain
    client: cli
    fields: [addressLine1, addressLine2, adminContact, adminPrivacy, autoRenew, billingContact, billingPrivacy, city, contactType, countryCode, domainName, email, extraParams, fax, firstName, glueIps, lastName, name, nameServers, organizationName, phoneNumber, registrantContact, registrantPrivacy, state, tags, techContact, techPrivacy, transferLock, zipCode]
  rules:
  - {path: adminContact.addressLine1, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.addressLine2, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.city, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.contactType, allowed: [ASSOCIATION, COMPANY, PERSON, PUBLIC_BODY, RESELLER], mayBeEmpty: false, from: validator}
  - {path: adminContact.countryCode, allowed: [AC, AD, AE, AF, AG, AI, AL, AM, AN, AO, AQ, AR, AS, AT, AU, AW, AX, AZ, BA, BB, BD, BE, BF, BG, BH, BI, BJ, BL, BM, BN, BO, BQ, BR, BS, BT, BV, BW, BY, BZ, CA, CC, CD, CF, CG, CH, CI, CK, CL, CM, CN, CO, CR, CU, CV, CW, CX, CY, CZ, DE, DJ, DK, DM, DO, DZ, EC, EE, EG, EH, ER, ES, ET, FI, FJ, FK, FM, FO, FR, GA, GB, GD, GE, GF, GG, GH, GI, GL, GM, GN, GP, GQ, GR, GS, GT, GU, GW, GY, HK, HM, HN, HR, HT, HU, ID, IE, IL, IM, IN, IO, IQ, IR, IS, IT, JE, JM, JO, JP, KE, KG, KH, KI, KM, KN, KP, KR, KW, KY, KZ, LA, LB, LC, LI, LK, LR, LS, LT, LU, LV, LY, MA, MC, MD, ME, MF, MG, MH, MK, ML, MM, MN, MO, MP, MQ, MR, MS, MT, MU, MV, MW, MX, MY, MZ, NA, NC, NE, NF, NG, NI, NL, 'NO', NP, NR, NU, NZ, OM, PA, PE, PF, PG, PH, PK, PL, PM, PN, PR, PS, PT, PW, PY, QA, RE, RO, RS, RU, RW, SA, SB, SC, SD, SE, SG, SH, SI, SJ, SK, SL, SM, SN, SO, SR, SS, ST, SV, SX, SY, SZ, TC, TD, TF, TG, TH, TJ, TK, TL, TM, TN, TO, TP, TR, TT, TV, TW, TZ, UA, UG, US, UY, UZ, VA, VC, VE, VG, VI, VN, VU, WF, WS, YE, YT, ZA, ZM, ZW], mayBeEmpty: false, from: validator}
  - {path: adminContact.email, length: {max: 254}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.fax, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.firstName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.lastName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.organizationName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.phoneNumber, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.state, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: adminContact.zipCode, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: billingContact.addressLine1, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: billingContact.addressLine2, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: billingContact.city, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: billingContact.contactType, allowed: [ASSOCIATION, COMPANY, PERSON, PUBLIC_BODY, RESELLER], mayBeEmpty: false, from: validator}
  - {path: billingContact.countryCode, allowed: [AC, AD, AE, AF, AG, AI, AL, AM, AN, AO, AQ, AR, AS, AT, AU, AW, AX, AZ, BA, BB, BD, BE, BF, BG, BH, BI, BJ, BL, BM, BN, BO, BQ, BR, BS, BT, BV, BW, BY, BZ, CA, CC, CD, CF, CG, CH, CI, CK, CL, CM, CN, CO, CR, CU, CV, CW, CX, CY, CZ, DE, DJ, DK, DM, DO, DZ, EC, EE, EG, EH, ER, ES, ET, FI, FJ, FK, FM, FO, FR, GA, GB, GD, GE, GF, GG, GH, GI, GL, GM, GN, GP, GQ, GR, GS, GT, GU, GW, GY, HK, HM, HN, HR, HT, HU, ID, IE, IL, IM, IN, IO, IQ, IR, IS, IT, JE, JM, JO, JP, KE, KG, KH, KI, KM, KN, KP, KR, KW, KY, KZ, LA, LB, LC, LI, LK, LR, LS, LT, LU, LV, LY, MA, MC, MD, ME, MF, MG, MH, MK, ML, MM, MN, MO, MP, MQ, MR, MS, MT, MU, MV, MW, MX, MY, MZ, NA, NC, NE, NF, NG, NI, NL, 'NO', NP, NR, NU, NZ, OM, PA, PE, PF, PG, PH, PK, PL, PM, PN, PR, PS, PT, PW, PY, QA, RE, RO, RS, RU, RW, SA, SB, SC, SD, SE, SG, SH, SI, SJ, SK, SL, SM, SN, SO, SR, SS, ST, SV, SX, SY, SZ, TC, TD, TF, TG, TH, TJ, TK, TL, TM, TN, TO, TP, TR, TT, TV, TW, TZ, UA, UG, US, UY, UZ, VA, VC, VE, VG, VI, VN, VU, WF, WS, YE, YT, ZA, ZM, ZW], mayBeEmpty: false, from: validator}
  - {path: billingContact.email, length: {max: 254}, witness: botocore 1.45.8, from: validator}
  - {path: billingContact.fax, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: billingContact.firstName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: billingContact.lastName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: billingContact.organizationName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: billingContact.phoneNumber, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: billingContact.state, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: billingContact.zipCode, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: domainName, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: nameServers, items: {max: 6}, from: schema}
  - {path: nameServers.glueIps, format: ip, from: validator}
  - {path: nameServers.glueIps, items: {max: 2}, from: validator}
  - {path: nameServers.name, length: {max: 255}, from: validator}
  - {path: registrantContact.addressLine1, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.addressLine2, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.city, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.contactType, allowed: [ASSOCIATION, COMPANY, PERSON, PUBLIC_BODY, RESELLER], mayBeEmpty: false, from: validator}
  - {path: registrantContact.countryCode, allowed: [AC, AD, AE, AF, AG, AI, AL, AM, AN, AO, AQ, AR, AS, AT, AU, AW, AX, AZ, BA, BB, BD, BE, BF, BG, BH, BI, BJ, BL, BM, BN, BO, BQ, BR, BS, BT, BV, BW, BY, BZ, CA, CC, CD, CF, CG, CH, CI, CK, CL, CM, CN, CO, CR, CU, CV, CW, CX, CY, CZ, DE, DJ, DK, DM, DO, DZ, EC, EE, EG, EH, ER, ES, ET, FI, FJ, FK, FM, FO, FR, GA, GB, GD, GE, GF, GG, GH, GI, GL, GM, GN, GP, GQ, GR, GS, GT, GU, GW, GY, HK, HM, HN, HR, HT, HU, ID, IE, IL, IM, IN, IO, IQ, IR, IS, IT, JE, JM, JO, JP, KE, KG, KH, KI, KM, KN, KP, KR, KW, KY, KZ, LA, LB, LC, LI, LK, LR, LS, LT, LU, LV, LY, MA, MC, MD, ME, MF, MG, MH, MK, ML, MM, MN, MO, MP, MQ, MR, MS, MT, MU, MV, MW, MX, MY, MZ, NA, NC, NE, NF, NG, NI, NL, 'NO', NP, NR, NU, NZ, OM, PA, PE, PF, PG, PH, PK, PL, PM, PN, PR, PS, PT, PW, PY, QA, RE, RO, RS, RU, RW, SA, SB, SC, SD, SE, SG, SH, SI, SJ, SK, SL, SM, SN, SO, SR, SS, ST, SV, SX, SY, SZ, TC, TD, TF, TG, TH, TJ, TK, TL, TM, TN, TO, TP, TR, TT, TV, TW, TZ, UA, UG, US, UY, UZ, VA, VC, VE, VG, VI, VN, VU, WF, WS, YE, YT, ZA, ZM, ZW], mayBeEmpty: false, from: validator}
  - {path: registrantContact.email, length: {max: 254}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.fax, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.firstName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.lastName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.organizationName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.phoneNumber, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.state, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: registrantContact.zipCode, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.addressLine1, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.addressLine2, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.city, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.contactType, allowed: [ASSOCIATION, COMPANY, PERSON, PUBLIC_BODY, RESELLER], mayBeEmpty: false, from: validator}
  - {path: techContact.countryCode, allowed: [AC, AD, AE, AF, AG, AI, AL, AM, AN, AO, AQ, AR, AS, AT, AU, AW, AX, AZ, BA, BB, BD, BE, BF, BG, BH, BI, BJ, BL, BM, BN, BO, BQ, BR, BS, BT, BV, BW, BY, BZ, CA, CC, CD, CF, CG, CH, CI, CK, CL, CM, CN, CO, CR, CU, CV, CW, CX, CY, CZ, DE, DJ, DK, DM, DO, DZ, EC, EE, EG, EH, ER, ES, ET, FI, FJ, FK, FM, FO, FR, GA, GB, GD, GE, GF, GG, GH, GI, GL, GM, GN, GP, GQ, GR, GS, GT, GU, GW, GY, HK, HM, HN, HR, HT, HU, ID, IE, IL, IM, IN, IO, IQ, IR, IS, IT, JE, JM, JO, JP, KE, KG, KH, KI, KM, KN, KP, KR, KW, KY, KZ, LA, LB, LC, LI, LK, LR, LS, LT, LU, LV, LY, MA, MC, MD, ME, MF, MG, MH, MK, ML, MM, MN, MO, MP, MQ, MR, MS, MT, MU, MV, MW, MX, MY, MZ, NA, NC, NE, NF, NG, NI, NL, 'NO', NP, NR, NU, NZ, OM, PA, PE, PF, PG, PH, PK, PL, PM, PN, PR, PS, PT, PW, PY, QA, RE, RO, RS, RU, RW, SA, SB, SC, SD, SE, SG, SH, SI, SJ, SK, SL, SM, SN, SO, SR, SS, ST, SV, SX, SY, SZ, TC, TD, TF, TG, TH, TJ, TK, TL, TM, TN, TO, TP, TR, TT, TV, TW, TZ, UA, UG, US, UY, UZ, VA, VC, VE, VG, VI, VN, VU, WF, WS, YE, YT, ZA, ZM, ZW], mayBeEmpty: false, from: validator}
  - {path: techContact.email, length: {max: 254}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.fax, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.firstName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.lastName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.organizationName, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.phoneNumber, length: {max: 30}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.state, length: {max: 255}, witness: botocore 1.45.8, from: validator}
  - {path: techContact.zipCode, length: {max: 255}, witness: botocore 1.45.8, from: validator}
