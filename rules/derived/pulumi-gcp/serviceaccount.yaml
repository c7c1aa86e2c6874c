# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-serviceaccount-account}
spec:
  targets:
  - {pulumi: 'gcp:serviceaccount:Account'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_account
    client: cli
    fields: [accountId, createIgnoreAlreadyExists, deletionPolicy, description, disabled, displayName, project]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, length: {min: 6, max: 30}, from: validator}
  - {path: accountId, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$', mayBeEmpty: false, from: validator}
  - {path: description, length: {max: 256}, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-serviceaccount-iambinding}
spec:
  targets:
  - {pulumi: 'gcp:serviceaccount:IAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_account_iam_binding
    client: cli
    fields: [condition, description, expression, members, role, serviceAccountId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: serviceAccountId, immutable: true, compare: exact, from: code}
  - {path: serviceAccountId, pattern: 'projects/(?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?)|-)/serviceAccounts/((?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?))@[a-z]+.gserviceaccount.com$|[0-9]{1,20}-compute@developer.gserviceaccount.com|[a-z]([-a-z0-9]{4,28}[a-z0-9])?@[-a-z0-9\.]{1,63}\.iam\.gserviceaccount\.com$)', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-serviceaccount-iammember}
spec:
  targets:
  - {pulumi: 'gcp:serviceaccount:IAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_account_iam_member
    client: cli
    fields: [condition, description, expression, member, role, serviceAccountId, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: serviceAccountId, immutable: true, compare: exact, from: code}
  - {path: serviceAccountId, pattern: 'projects/(?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?)|-)/serviceAccounts/((?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?))@[a-z]+.gserviceaccount.com$|[0-9]{1,20}-compute@developer.gserviceaccount.com|[a-z]([-a-z0-9]{4,28}[a-z0-9])?@[-a-z0-9\.]{1,63}\.iam\.gserviceaccount\.com$)', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-serviceaccount-iampolicy}
spec:
  targets:
  - {pulumi: 'gcp:serviceaccount:IAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_account_iam_policy
    client: cli
    fields: [policyData, serviceAccountId]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: serviceAccountId, immutable: true, compare: exact, from: code}
  - {path: serviceAccountId, pattern: 'projects/(?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?)|-)/serviceAccounts/((?:(?:[-a-z0-9]{1,63}\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?):)?(?:[0-9]{1,19}|(?:[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?))@[a-z]+.gserviceaccount.com$|[0-9]{1,20}-compute@developer.gserviceaccount.com|[a-z]([-a-z0-9]{4,28}[a-z0-9])?@[-a-z0-9\.]{1,63}\.iam\.gserviceaccount\.com$)', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-serviceaccount-key}
spec:
  targets:
  - {pulumi: 'gcp:serviceaccount:Key'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_service_account_key
    client: cli
    fields: [deletionPolicy, keepers, keyAlgorithm, privateKeyType, publicKeyData, publicKeyType, serviceAccountId]
  rules:
  - {path: keepers, immutable: true, compare: exact, computed: false, from: code}
  - {path: keyAlgorithm, allowed: [KEY_ALG_RSA_1024, KEY_ALG_RSA_2048, KEY_ALG_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: keyAlgorithm, immutable: true, compare: exact, default: KEY_ALG_RSA_2048, from: code}
  - {path: privateKeyType, allowed: [TYPE_GOOGLE_CREDENTIALS_FILE, TYPE_PKCS12_FILE, TYPE_UNSPECIFIED], mayBeEmpty: false, from: validator}
  - {path: privateKeyType, immutable: true, compare: exact, default: TYPE_GOOGLE_CREDENTIALS_FILE, from: code}
  - {path: publicKeyData, forbids: [keyAlgorithm], from: validator}
  - {path: publicKeyData, forbids: [privateKeyType], from: validator}
  - {path: publicKeyData, immutable: true, compare: exact, computed: false, from: code}
  - {path: publicKeyType, allowed: [TYPE_NONE, TYPE_RAW_PUBLIC_KEY, TYPE_X509_PEM_FILE], mayBeEmpty: false, from: validator}
  - {path: publicKeyType, immutable: true, compare: exact, default: TYPE_X509_PEM_FILE, from: code}
  - {path: serviceAccountId, immutable: true, compare: exact, from: code}
