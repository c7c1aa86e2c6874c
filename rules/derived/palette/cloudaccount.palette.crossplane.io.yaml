# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: apachecloudstack.cloudaccount.palette.crossplane.io}
spec:
  targets:
  - {group: cloudaccount.palette.crossplane.io, kind: ApacheCloudstack}
  - {group: cloudaccount.palette.m.crossplane.io, kind: ApacheCloudstack}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cloudaccount_apache_cloudstack
    client: cli
    fields: [apiKey, apiUrl, context, domain, insecure, name, privateCloudGatewayId, secretKey]
  rules:
  - {path: apiKey, required: true, from: schema}
  - {path: apiUrl, required: true, mayBeEmpty: true, from: schema}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: privateCloudGatewayId, required: true, mayBeEmpty: true, from: schema}
  - {path: secretKey, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws.cloudaccount.palette.crossplane.io}
spec:
  targets:
  - {group: cloudaccount.palette.crossplane.io, kind: Aws}
  - {group: cloudaccount.palette.m.crossplane.io, kind: Aws}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cloudaccount_aws
    client: cli
    fields: [arn, awsAccessKey, awsSecretKey, awsSecuredAccessKey, context, externalId, name, partition, permissionBoundaryArn, policyArns, privateCloudGatewayId, roleArn, type]
  rules:
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: partition, allowed: [aws, aws-us-gov], mayBeEmpty: false, from: validator}
  - {path: type, allowed: [secret, sts, pod-identity], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure.cloudaccount.palette.crossplane.io}
spec:
  targets:
  - {group: cloudaccount.palette.crossplane.io, kind: Azure}
  - {group: cloudaccount.palette.m.crossplane.io, kind: Azure}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cloudaccount_azure
    client: cli
    fields: [azureClientId, azureClientSecret, azureTenantId, cloud, context, disablePropertiesRequest, name, privateCloudGatewayId, tenantName, tlsCert]
  rules:
  - {path: azureClientId, required: true, mayBeEmpty: true, from: schema}
  - {path: azureClientSecret, required: true, from: schema}
  - {path: azureTenantId, required: true, mayBeEmpty: true, from: schema}
  - {path: cloud, allowed: [AzurePublicCloud, AzureUSGovernmentCloud, AzureUSSecretCloud], mayBeEmpty: false, from: validator}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: custom.cloudaccount.palette.crossplane.io}
spec:
  targets:
  - {group: cloudaccount.palette.crossplane.io, kind: Custom}
  - {group: cloudaccount.palette.m.crossplane.io, kind: Custom}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cloudaccount_custom
    client: cli
    fields: [cloud, context, credentials, name, privateCloudGatewayId]
  rules:
  - {path: cloud, immutable: true, compare: exact, from: code}
  - {path: cloud, required: true, mayBeEmpty: true, from: schema}
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: context, immutable: true, compare: exact, default: project, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: privateCloudGatewayId, immutable: true, compare: exact, from: code}
  - {path: privateCloudGatewayId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp.cloudaccount.palette.crossplane.io}
spec:
  targets:
  - {group: cloudaccount.palette.crossplane.io, kind: GCP}
  - {group: cloudaccount.palette.m.crossplane.io, kind: GCP}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cloudaccount_gcp
    client: cli
    fields: [context, gcpJsonCredentials, name]
  rules:
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: gcpJsonCredentials, required: true, mayBeEmpty: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: maas.cloudaccount.palette.crossplane.io}
spec:
  targets:
  - {group: cloudaccount.palette.crossplane.io, kind: Maas}
  - {group: cloudaccount.palette.m.crossplane.io, kind: Maas}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cloudaccount_maas
    client: cli
    fields: [context, maasApiEndpoint, maasApiKey, name, privateCloudGatewayId]
  rules:
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: maasApiEndpoint, required: true, mayBeEmpty: true, from: schema}
  - {path: maasApiKey, required: true, from: schema}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: privateCloudGatewayId, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: vsphere.cloudaccount.palette.crossplane.io}
spec:
  targets:
  - {group: cloudaccount.palette.crossplane.io, kind: Vsphere}
  - {group: cloudaccount.palette.m.crossplane.io, kind: Vsphere}
  source: terraform-provider-spectrocloud 0.29.9
  derived:
    resource: spectrocloud_cloudaccount_vsphere
    client: cli
    fields: [context, name, privateCloudGatewayId, vsphereIgnoreInsecureError, vspherePassword, vsphereUsername, vsphereVcenter]
  rules:
  - {path: context, allowed: ['', project, tenant], from: validator}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: privateCloudGatewayId, required: true, mayBeEmpty: true, from: schema}
  - {path: vspherePassword, required: true, from: schema}
  - {path: vsphereUsername, required: true, mayBeEmpty: true, from: schema}
  - {path: vsphereVcenter, required: true, mayBeEmpty: true, from: schema}
