# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-clouddeploy-automation}
spec:
  targets:
  - {pulumi: 'gcp:clouddeploy:Automation'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_clouddeploy_automation
    client: cli
    fields: [advanceRolloutRule, annotations, attempts, backoffMode, deletionPolicy, deliveryPipeline, description, destinationPhase, destinationTargetId, disableRollbackIfRolloutPending, id, jobs, labels, location, name, phases, project, promoteReleaseRule, repairPhases, repairRolloutRule, retry, rollback, rules, schedule, selector, serviceAccount, sourcePhases, suspended, targets, timeZone, timedPromoteReleaseRule, wait]
  rules:
  - {path: deliveryPipeline, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rules, required: true, from: schema}
  - {path: rules.advanceRolloutRule.wait, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: rules.promoteReleaseRule.wait, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: rules.repairRolloutRule.repairPhases.retry.backoffMode, allowed: [BACKOFF_MODE_EXPONENTIAL, BACKOFF_MODE_LINEAR, BACKOFF_MODE_UNSPECIFIED], from: validator}
  - {path: rules.repairRolloutRule.repairPhases.retry.wait, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: selector.targets, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-clouddeploy-customtargettype}
spec:
  targets:
  - {pulumi: 'gcp:clouddeploy:CustomTargetType'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_clouddeploy_custom_target_type
    client: cli
    fields: [annotations, args, commands, configs, container, customActions, deletionPolicy, deploy, deployAction, description, env, git, googleCloudBuildRepo, googleCloudStorage, image, includeSkaffoldModules, labels, location, name, path, project, ref, render, renderAction, repo, repository, source, tasks]
  rules:
  - {path: customActions, forbids: [tasks], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-clouddeploy-customtargettypeiambinding}
spec:
  targets:
  - {pulumi: 'gcp:clouddeploy:CustomTargetTypeIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_clouddeploy_custom_target_type_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-clouddeploy-customtargettypeiammember}
spec:
  targets:
  - {pulumi: 'gcp:clouddeploy:CustomTargetTypeIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_clouddeploy_custom_target_type_iam_member
    client: cli
    fields: [condition, description, expression, location, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-clouddeploy-customtargettypeiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:clouddeploy:CustomTargetTypeIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_clouddeploy_custom_target_type_iam_policy
    client: cli
    fields: [location, name, policyData, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-clouddeploy-deliverypipeline}
spec:
  targets:
  - {pulumi: 'gcp:clouddeploy:DeliveryPipeline'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_clouddeploy_delivery_pipeline
    client: cli
    fields: [actions, alertPolicies, alertPolicyChecks, analysis, annotations, args, automaticTrafficControl, canary, canaryDeployment, canaryRevisionTags, cloudRun, commands, container, customCanaryDeployment, customChecks, deletionPolicy, deployParameters, deployment, description, destinationIds, disablePodOverprovisioning, duration, env, frequency, gatewayServiceMesh, googleCloud, httpRoute, id, image, kubernetes, labels, location, matchTargetLabels, name, percentage, percentages, phaseConfigs, phaseId, podSelectorLabel, postdeploy, predeploy, priorRevisionTags, profiles, project, propagateService, routeDestinations, routeUpdateWaitTime, runtimeConfig, serialPipeline, service, serviceNetworking, stableCutbackDuration, stableRevisionTags, stages, standard, strategy, suspended, targetId, task, tasks, values, verify, verifyConfig]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: serialPipeline.stages.strategy.canary.canaryDeployment.analysis.customChecks.frequency, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: serialPipeline.stages.strategy.canary.canaryDeployment.analysis.duration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: serialPipeline.stages.strategy.canary.customCanaryDeployment.phaseConfigs, required: true, from: schema}
  - {path: serialPipeline.stages.strategy.canary.customCanaryDeployment.phaseConfigs.analysis.customChecks.frequency, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: serialPipeline.stages.strategy.canary.customCanaryDeployment.phaseConfigs.analysis.duration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: serialPipeline.stages.strategy.canary.runtimeConfig.kubernetes.gatewayServiceMesh.routeUpdateWaitTime, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: serialPipeline.stages.strategy.canary.runtimeConfig.kubernetes.gatewayServiceMesh.stableCutbackDuration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: serialPipeline.stages.strategy.standard.analysis.customChecks.frequency, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: serialPipeline.stages.strategy.standard.analysis.duration, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-clouddeploy-deliverypipelineiambinding}
spec:
  targets:
  - {pulumi: 'gcp:clouddeploy:DeliveryPipelineIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_clouddeploy_delivery_pipeline_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-clouddeploy-deliverypipelineiammember}
spec:
  targets:
  - {pulumi: 'gcp:clouddeploy:DeliveryPipelineIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_clouddeploy_delivery_pipeline_iam_member
    client: cli
    fields: [condition, description, expression, location, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-clouddeploy-deliverypipelineiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:clouddeploy:DeliveryPipelineIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_clouddeploy_delivery_pipeline_iam_policy
    client: cli
    fields: [location, name, policyData, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-clouddeploy-deploypolicy}
spec:
  targets:
  - {pulumi: 'gcp:clouddeploy:DeployPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_clouddeploy_deploy_policy
    client: cli
    fields: [actions, annotations, day, daysOfWeeks, deletionPolicy, deliveryPipeline, description, endDate, endTime, hours, id, invokers, labels, location, minutes, month, name, nanos, oneTimeWindows, project, rolloutRestriction, rules, seconds, selectors, startDate, startTime, suspended, target, timeWindows, timeZone, weeklyWindows, year]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: rules, required: true, from: schema}
  - {path: rules.rolloutRestriction.actions, allowed: [ADVANCE, APPROVE, CANCEL, CREATE, IGNORE_JOB, RETRY_JOB, ROLLBACK, TERMINATE_JOBRUN], from: validator}
  - {path: rules.rolloutRestriction.invokers, allowed: [DEPLOY_AUTOMATION, USER], from: validator}
  - {path: rules.rolloutRestriction.timeWindows.weeklyWindows.daysOfWeeks, allowed: [FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY], from: validator}
  - {path: selectors, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-clouddeploy-target}
spec:
  targets:
  - {pulumi: 'gcp:clouddeploy:Target'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_clouddeploy_target
    client: cli
    fields: [annotations, anthosCluster, anthosClusters, artifactStorage, associatedEntities, cluster, customTarget, customTargetType, defaultPool, deletionPolicy, deployParameters, description, dnsEndpoint, entityId, executionConfigs, executionTimeout, gke, gkeClusters, internalIp, labels, location, membership, multiTarget, name, privatePool, project, proxyUrl, requireApproval, run, serviceAccount, targetIds, usages, verbose, workerPool]
  rules:
  - {path: anthosCluster, forbids: [gke], from: validator}
  - {path: anthosCluster, forbids: [run], from: validator}
  - {path: customTarget, forbids: [anthosCluster], from: validator}
  - {path: customTarget, forbids: [gke], from: validator}
  - {path: customTarget, forbids: [multiTarget], from: validator}
  - {path: customTarget, forbids: [run], from: validator}
  - {path: executionConfigs.executionTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', witness: google-api-python-client 2.204.1, from: model}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: multiTarget, forbids: [anthosCluster], from: validator}
  - {path: multiTarget, forbids: [gke], from: validator}
  - {path: multiTarget, forbids: [run], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: run, forbids: [gke], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-clouddeploy-targetiambinding}
spec:
  targets:
  - {pulumi: 'gcp:clouddeploy:TargetIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_clouddeploy_target_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-clouddeploy-targetiammember}
spec:
  targets:
  - {pulumi: 'gcp:clouddeploy:TargetIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_clouddeploy_target_iam_member
    client: cli
    fields: [condition, description, expression, location, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: member, pattern: '^([^:]+:.|(all|project)[A-Z])', help: 'write it like `user:ops@example.org`', from: trial}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-clouddeploy-targetiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:clouddeploy:TargetIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_clouddeploy_target_iam_policy
    client: cli
    fields: [location, name, policyData, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
