# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: signingjob.signer.aws.upbound.io}
spec:
  targets:
  - {group: signer.aws.m.upbound.io, kind: SigningJob}
  - {group: signer.aws.upbound.io, kind: SigningJob}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_signer_signing_job
    client: sdk
    fields: [bucket, destination, ignoreSigningJobFailure, key, prefix, profileName, region, s3, source, version]
  rules:
  - {path: destination, immutable: true, compare: exact, from: code}
  - {path: destination, items: {max: 1}, from: schema}
  - {path: destination, required: true, from: schema}
  - {path: destination.s3, items: {max: 1}, from: schema}
  - {path: destination.s3, required: true, from: schema}
  - {path: destination.s3.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: ignoreSigningJobFailure, immutable: true, compare: exact, computed: false, from: code}
  - {path: profileName, immutable: true, compare: exact, from: code}
  - {path: profileName, length: {min: 2, max: 64}, witness: botocore 1.45.8, from: model}
  - {path: profileName, required: true, mayBeEmpty: true, from: schema}
  - {path: source, immutable: true, compare: exact, from: code}
  - {path: source, items: {max: 1}, from: schema}
  - {path: source, required: true, from: schema}
  - {path: source.s3, items: {max: 1}, from: schema}
  - {path: source.s3, required: true, from: schema}
  - {path: source.s3.bucket, required: true, mayBeEmpty: true, from: schema}
  - {path: source.s3.key, required: true, mayBeEmpty: true, from: schema}
  - {path: source.s3.version, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: signingprofile.signer.aws.upbound.io}
spec:
  targets:
  - {group: signer.aws.m.upbound.io, kind: SigningProfile}
  - {group: signer.aws.upbound.io, kind: SigningProfile}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_signer_signing_profile
    identifier: name
    client: sdk
    fields: [certificateArn, platformId, region, signatureValidityPeriod, signingMaterial, signingParameters, tags, type, value]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: platformId, allowed: [AWSIoTDeviceManagement-SHA256-ECDSA, AWSLambda-SHA384-ECDSA, AmazonFreeRTOS-Default, AmazonFreeRTOS-TI-CC3220SF, Notation-OCI-SHA384-ECDSA], from: validator}
  - {path: platformId, immutable: true, compare: exact, from: code}
  - {path: platformId, required: true, from: schema}
  - {path: signatureValidityPeriod, immutable: true, compare: exact, from: code}
  - {path: signatureValidityPeriod, items: {max: 1}, from: schema}
  - {path: signatureValidityPeriod.type, allowed: [DAYS, MONTHS, YEARS], from: validator}
  - {path: signatureValidityPeriod.type, required: true, from: schema}
  - {path: signatureValidityPeriod.value, required: true, doubt: zero-value, from: schema}
  - {path: signatureValidityPeriod.value, wholeNumber: true, from: validator}
  - {path: signingMaterial, immutable: true, compare: exact, from: code}
  - {path: signingMaterial, items: {max: 1}, from: schema}
  - {path: signingMaterial.certificateArn, required: true, mayBeEmpty: true, from: schema}
  - {path: signingParameters, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: signingprofilepermission.signer.aws.upbound.io}
spec:
  targets:
  - {group: signer.aws.m.upbound.io, kind: SigningProfilePermission}
  - {group: signer.aws.upbound.io, kind: SigningProfilePermission}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_signer_signing_profile_permission
    client: sdk
    computed: [statementId, statementIdPrefix]
    fields: [action, principal, profileName, profileVersion, region, statementId, statementIdPrefix]
  rules:
  - {path: action, allowed: ['signer:GetSigningProfile', 'signer:RevokeSignature', 'signer:SignPayload', 'signer:StartSigningJob'], from: validator}
  - {path: action, immutable: true, compare: exact, from: code}
  - {path: action, required: true, from: schema}
  - {path: principal, immutable: true, compare: exact, from: code}
  - {path: principal, required: true, mayBeEmpty: true, from: schema}
  - {path: profileName, immutable: true, compare: exact, from: code}
  - {path: profileName, length: {min: 2, max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: profileName, required: true, from: schema}
  - {path: profileVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: profileVersion, length: {min: 10, max: 10}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: statementId, forbids: [statementIdPrefix], from: validator}
  - {path: statementId, immutable: true, compare: exact, computed: true, from: code}
  - {path: statementId, length: {max: 64}, from: validator}
  - {path: statementId, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: statementIdPrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: statementIdPrefix, length: {max: 38}, from: validator}
  - {path: statementIdPrefix, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
