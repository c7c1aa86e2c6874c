# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-signer-signingjob}
spec:
  targets:
  - {pulumi: 'aws:signer:SigningJob'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_signer_signing_job
    client: cli
    fields: [bucket, destination, ignoreSigningJobFailure, key, prefix, profileName, region, s3, source, version]
  rules:
  - {path: destination, immutable: true, compare: exact, from: code}
  - {path: ignoreSigningJobFailure, immutable: true, compare: exact, computed: false, from: code}
  - {path: profileName, immutable: true, compare: exact, from: code}
  - {path: profileName, length: {min: 2, max: 64}, witness: botocore 1.45.8, from: model}
  - {path: source, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-signer-signingprofile}
spec:
  targets:
  - {pulumi: 'aws:signer:SigningProfile'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_signer_signing_profile
    client: cli
    fields: [certificateArn, name, namePrefix, platformId, region, signatureValidityPeriod, signingMaterial, signingParameters, tags, type, value]
  rules:
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 64}, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 38}, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9_]+$', from: trial}
  - {path: platformId, allowed: [AWSIoTDeviceManagement-SHA256-ECDSA, AWSLambda-SHA384-ECDSA, AmazonFreeRTOS-Default, AmazonFreeRTOS-TI-CC3220SF, Notation-OCI-SHA384-ECDSA], from: validator}
  - {path: platformId, immutable: true, compare: exact, from: code}
  - {path: signatureValidityPeriod, immutable: true, compare: exact, from: code}
  - {path: signatureValidityPeriod.type, allowed: [DAYS, MONTHS, YEARS], from: validator}
  - {path: signingMaterial, immutable: true, compare: exact, from: code}
  - {path: signingParameters, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-signer-signingprofilepermission}
spec:
  targets:
  - {pulumi: 'aws:signer:SigningProfilePermission'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_signer_signing_profile_permission
    client: cli
    fields: [action, principal, profileName, profileVersion, region, statementId, statementIdPrefix]
  rules:
  - {path: action, allowed: ['signer:GetSigningProfile', 'signer:RevokeSignature', 'signer:SignPayload', 'signer:StartSigningJob'], from: validator}
  - {path: action, immutable: true, compare: exact, from: code}
  - {path: principal, immutable: true, compare: exact, from: code}
  - {path: profileName, immutable: true, compare: exact, from: code}
  - {path: profileName, length: {min: 2, max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: profileVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: profileVersion, length: {min: 10, max: 10}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: statementId, forbids: [statementIdPrefix], from: validator}
  - {path: statementId, immutable: true, compare: exact, computed: true, from: code}
  - {path: statementId, length: {max: 64}, from: validator}
  - {path: statementId, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
  - {path: statementIdPrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: statementIdPrefix, length: {max: 38}, from: validator}
  - {path: statementIdPrefix, pattern: '^[a-zA-Z0-9_-]+$', from: trial}
