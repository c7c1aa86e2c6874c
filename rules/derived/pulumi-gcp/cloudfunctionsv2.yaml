# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudfunctionsv2-function}
spec:
  targets:
  - {pulumi: 'gcp:cloudfunctionsv2:Function'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudfunctions2_function
    client: cli
    fields: [allTrafficOnLatestRevision, attribute, automaticUpdatePolicy, availableCpu, availableMemory, binaryAuthorizationPolicy, branchName, bucket, buildConfig, commitSha, deletionPolicy, description, dir, directVpcEgress, directVpcNetworkInterfaces, dockerRepository, entryPoint, environmentVariables, eventFilters, eventTrigger, eventType, generation, ingressSettings, invertRegex, key, kmsKeyName, labels, location, maxInstanceCount, maxInstanceRequestConcurrency, minInstanceCount, mountPath, name, network, object, onDeployUpdatePolicy, operator, path, project, projectId, pubsubTopic, repoName, repoSource, retryPolicy, runtime, secret, secretEnvironmentVariables, secretVolumes, serviceAccount, serviceAccountEmail, serviceConfig, source, storageSource, subnetwork, tagName, tags, timeoutSeconds, triggerRegion, value, version, versions, vpcConnector, vpcConnectorEgressSettings, workerPool]
  rules:
  - {path: buildConfig.source.repoSource.projectId, immutable: true, compare: exact, computed: false, from: code}
  - {path: eventTrigger.retryPolicy, allowed: [RETRY_POLICY_DO_NOT_RETRY, RETRY_POLICY_RETRY, RETRY_POLICY_UNSPECIFIED], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceConfig.directVpcEgress, allowed: [VPC_EGRESS_ALL_TRAFFIC, VPC_EGRESS_PRIVATE_RANGES_ONLY], from: validator}
  - {path: serviceConfig.directVpcNetworkInterfaces, forbids: [vpcConnector], from: validator}
  - {path: serviceConfig.ingressSettings, allowed: [ALLOW_ALL, ALLOW_INTERNAL_AND_GCLB, ALLOW_INTERNAL_ONLY], from: validator}
  - {path: serviceConfig.vpcConnectorEgressSettings, allowed: [ALL_TRAFFIC, PRIVATE_RANGES_ONLY, VPC_CONNECTOR_EGRESS_SETTINGS_UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudfunctionsv2-functioniambinding}
spec:
  targets:
  - {pulumi: 'gcp:cloudfunctionsv2:FunctionIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudfunctions2_function_iam_binding
    client: cli
    fields: [cloudFunction, condition, description, expression, location, members, project, role, title]
  rules:
  - {path: cloudFunction, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudfunctionsv2-functioniammember}
spec:
  targets:
  - {pulumi: 'gcp:cloudfunctionsv2:FunctionIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudfunctions2_function_iam_member
    client: cli
    fields: [cloudFunction, condition, description, expression, location, member, project, role, title]
  rules:
  - {path: cloudFunction, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudfunctionsv2-functioniampolicy}
spec:
  targets:
  - {pulumi: 'gcp:cloudfunctionsv2:FunctionIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloudfunctions2_function_iam_policy
    client: cli
    fields: [cloudFunction, location, policyData, project]
  rules:
  - {path: cloudFunction, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
