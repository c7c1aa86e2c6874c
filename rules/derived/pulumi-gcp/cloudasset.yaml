# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudasset-folderfeed}
spec:
  targets:
  - {pulumi: 'gcp:cloudasset:FolderFeed'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_asset_folder_feed
    client: cli
    fields: [assetNames, assetTypes, billingProject, condition, contentType, deletionPolicy, description, expression, feedId, feedOutputConfig, folder, location, pubsubDestination, title, topic]
  rules:
  - {path: billingProject, immutable: true, compare: exact, from: code}
  - {path: contentType, allowed: [ACCESS_POLICY, CONTENT_TYPE_UNSPECIFIED, IAM_POLICY, ORG_POLICY, OS_INVENTORY, RESOURCE], from: validator}
  - {path: feedId, immutable: true, compare: exact, from: code}
  - {path: folder, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudasset-organizationfeed}
spec:
  targets:
  - {pulumi: 'gcp:cloudasset:OrganizationFeed'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_asset_organization_feed
    client: cli
    fields: [assetNames, assetTypes, billingProject, condition, contentType, deletionPolicy, description, expression, feedId, feedOutputConfig, location, orgId, pubsubDestination, title, topic]
  rules:
  - {path: billingProject, immutable: true, compare: exact, from: code}
  - {path: contentType, allowed: [ACCESS_POLICY, CONTENT_TYPE_UNSPECIFIED, IAM_POLICY, ORG_POLICY, OS_INVENTORY, RESOURCE], from: validator}
  - {path: feedId, immutable: true, compare: exact, from: code}
  - {path: orgId, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudasset-projectfeed}
spec:
  targets:
  - {pulumi: 'gcp:cloudasset:ProjectFeed'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_asset_project_feed
    client: cli
    fields: [assetNames, assetTypes, billingProject, condition, contentType, deletionPolicy, description, expression, feedId, feedOutputConfig, location, project, pubsubDestination, title, topic]
  rules:
  - {path: billingProject, immutable: true, compare: exact, computed: false, from: code}
  - {path: contentType, allowed: [ACCESS_POLICY, CONTENT_TYPE_UNSPECIFIED, IAM_POLICY, ORG_POLICY, OS_INVENTORY, RESOURCE], from: validator}
  - {path: feedId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
