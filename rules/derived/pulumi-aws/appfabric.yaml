# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appfabric-appauthorization}
spec:
  targets:
  - {pulumi: 'aws:appfabric:AppAuthorization'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appfabric_app_authorization
    client: cli
    fields: [apiKey, apiKeyCredentials, app, appBundleArn, authType, clientId, clientSecret, create, credential, delete, oauth2Credential, region, tags, tenantDisplayName, tenantIdentifier, tenants, timeouts, update]
  rules:
  - {path: app, immutable: true, from: code}
  - {path: app, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: appBundleArn, format: arn, from: validator}
  - {path: appBundleArn, immutable: true, from: code}
  - {path: appBundleArn, length: {max: 1011}, witness: cfn-lint 1.64.0, from: model}
  - {path: authType, allowed: [apiKey, oauth2], from: validator}
  - {path: authType, immutable: true, from: code}
  - {path: credential.apiKeyCredentials.apiKey, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: credential.oauth2Credential.clientId, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: credential.oauth2Credential.clientSecret, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tenants, required: true, from: validator}
  - {path: tenants.tenantDisplayName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tenants.tenantIdentifier, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appfabric-appauthorizationconnection}
spec:
  targets:
  - {pulumi: 'aws:appfabric:AppAuthorizationConnection'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_appfabric_app_authorization_connection
    client: cli
    fields: [appAuthorizationArn, appBundleArn, authRequest, code, create, redirectUri, region, timeouts]
  rules:
  - {path: appAuthorizationArn, format: arn, from: validator}
  - {path: appAuthorizationArn, immutable: true, from: code}
  - {path: appBundleArn, format: arn, from: validator}
  - {path: appBundleArn, immutable: true, from: code}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appfabric-appbundle}
spec:
  targets:
  - {pulumi: 'aws:appfabric:AppBundle'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appfabric_app_bundle
    client: cli
    fields: [customerManagedKeyArn, region, tags]
  rules:
  - {path: customerManagedKeyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: customerManagedKeyArn, immutable: true, computed: false, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appfabric-ingestion}
spec:
  targets:
  - {pulumi: 'aws:appfabric:Ingestion'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appfabric_ingestion
    client: cli
    fields: [app, appBundleArn, ingestionType, region, tags, tenantId]
  rules:
  - {path: app, immutable: true, from: code}
  - {path: app, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: appBundleArn, format: arn, from: validator}
  - {path: appBundleArn, immutable: true, from: code}
  - {path: appBundleArn, length: {max: 1011}, witness: cfn-lint 1.64.0, from: model}
  - {path: ingestionType, allowed: [auditLog], from: validator}
  - {path: ingestionType, immutable: true, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tenantId, immutable: true, from: code}
  - {path: tenantId, length: {max: 1024}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appfabric-ingestiondestination}
spec:
  targets:
  - {pulumi: 'aws:appfabric:IngestionDestination'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appfabric_ingestion_destination
    client: cli
    fields: [appBundleArn, auditLog, bucketName, create, delete, destination, destinationConfiguration, firehoseStream, format, ingestionArn, prefix, processingConfiguration, region, s3Bucket, schema, streamName, tags, timeouts, update]
  rules:
  - {atLeastOneOf: [destinationConfiguration.auditLog.destination.firehoseStream, destinationConfiguration.auditLog.destination.s3Bucket], from: validator}
  - {path: appBundleArn, format: arn, from: validator}
  - {path: appBundleArn, immutable: true, from: code}
  - {path: appBundleArn, length: {max: 1011}, witness: cfn-lint 1.64.0, from: model}
  - {path: destinationConfiguration.auditLog.destination.firehoseStream.streamName, length: {min: 3, max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: destinationConfiguration.auditLog.destination.s3Bucket.bucketName, length: {min: 3, max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: destinationConfiguration.auditLog.destination.s3Bucket.prefix, length: {max: 120}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: ingestionArn, format: arn, from: validator}
  - {path: ingestionArn, immutable: true, from: code}
  - {path: ingestionArn, length: {max: 1011}, witness: cfn-lint 1.64.0, from: model}
  - {path: processingConfiguration, immutable: true, listType: ordered, from: code}
  - {path: processingConfiguration.auditLog.format, allowed: [json, parquet], from: validator}
  - {path: processingConfiguration.auditLog.schema, allowed: [ocsf, raw], from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
