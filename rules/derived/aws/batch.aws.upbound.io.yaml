# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: computeenvironment.batch.aws.upbound.io}
spec:
  targets:
  - {group: batch.aws.m.upbound.io, kind: ComputeEnvironment}
  - {group: batch.aws.upbound.io, kind: ComputeEnvironment}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_batch_compute_environment
    identifier: name
    client: sdk
    fields: [allocationStrategy, bidPercentage, computeResources, desiredVcpus, ec2Configuration, ec2KeyPair, eksClusterArn, eksConfiguration, imageId, imageIdOverride, imageKubernetesVersion, imageType, instanceRole, instanceType, jobExecutionTimeoutMinutes, kubernetesNamespace, launchTemplate, launchTemplateId, launchTemplateName, maxVcpus, minVcpus, placementGroup, region, securityGroupIds, serviceRole, spotIamFleetRole, state, subnets, tags, terminateJobsOnUpdate, type, updatePolicy, version]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: computeResources, items: {max: 1}, from: schema}
  - {path: computeResources.allocationStrategy, allowed: [BEST_FIT, BEST_FIT_PROGRESSIVE, SPOT_CAPACITY_OPTIMIZED, SPOT_PRICE_CAPACITY_OPTIMIZED], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: computeResources.bidPercentage, wholeNumber: true, from: validator}
  - {path: computeResources.desiredVcpus, wholeNumber: true, from: validator}
  - {path: computeResources.ec2Configuration, items: {max: 2}, from: schema}
  - {path: computeResources.ec2Configuration.imageIdOverride, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: computeResources.ec2Configuration.imageKubernetesVersion, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: computeResources.ec2Configuration.imageType, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: computeResources.instanceRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: computeResources.launchTemplate, items: {max: 1}, from: schema}
  - {path: computeResources.launchTemplate.launchTemplateId, forbids: [launchTemplateName], from: validator}
  - {path: computeResources.maxVcpus, required: true, doubt: zero-value, from: schema}
  - {path: computeResources.maxVcpus, wholeNumber: true, from: validator}
  - {path: computeResources.minVcpus, wholeNumber: true, from: validator}
  - {path: computeResources.placementGroup, immutable: true, compare: exact, computed: false, from: code}
  - {path: computeResources.spotIamFleetRole, immutable: true, compare: exact, computed: false, from: code}
  - {path: computeResources.spotIamFleetRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: computeResources.subnets, required: true, mayBeEmpty: true, from: schema}
  - {path: computeResources.type, allowed: [EC2, FARGATE, FARGATE_SPOT, SPOT], ignoreCase: true, from: validator}
  - {path: computeResources.type, required: true, from: schema}
  - {path: eksConfiguration, immutable: true, compare: exact, from: code}
  - {path: eksConfiguration, items: {max: 1}, from: schema}
  - {path: eksConfiguration.eksClusterArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: eksConfiguration.eksClusterArn, required: true, mayBeEmpty: true, from: schema}
  - {path: eksConfiguration.kubernetesNamespace, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: state, allowed: [DISABLED, ENABLED], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: type, allowed: [MANAGED, UNMANAGED], ignoreCase: true, from: validator}
  - {path: type, immutable: true, compare: ignore-case, from: code}
  - {path: type, required: true, from: schema}
  - {path: updatePolicy, items: {max: 1}, from: schema}
  - {path: updatePolicy.jobExecutionTimeoutMinutes, range: {min: 1, max: 360}, from: validator}
  - {path: updatePolicy.jobExecutionTimeoutMinutes, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: jobdefinition.batch.aws.upbound.io}
spec:
  targets:
  - {group: batch.aws.m.upbound.io, kind: JobDefinition}
  - {group: batch.aws.upbound.io, kind: JobDefinition}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_batch_job_definition
    client: sdk
    fields: [action, allowPrivilegeEscalation, args, attemptDurationSeconds, attempts, command, containerProperties, containers, deregisterOnNewRevision, dnsPolicy, ecsProperties, eksProperties, emptyDir, env, evaluateOnExit, hostNetwork, hostPath, image, imagePullPolicy, imagePullSecret, initContainers, labels, limits, medium, metadata, mountPath, name, nodeProperties, onExitCode, onReason, onStatusReason, optional, parameters, path, platformCapabilities, podProperties, privileged, propagateTags, readOnly, readOnlyRootFileSystem, region, requests, resources, retryStrategy, runAsGroup, runAsNonRoot, runAsUser, schedulingPriority, secret, secretName, securityContext, serviceAccountName, shareProcessNamespace, sizeLimit, tags, timeout, type, value, volumeMounts, volumes]
  rules:
  - {path: containerProperties, forbids: [ecsProperties], from: validator}
  - {path: containerProperties, forbids: [eksProperties], from: validator}
  - {path: containerProperties, format: json, from: validator}
  - {path: ecsProperties, format: json, from: validator}
  - {path: eksProperties, forbids: [ecsProperties], from: validator}
  - {path: eksProperties, forbids: [nodeProperties], from: validator}
  - {path: eksProperties, items: {max: 1}, from: schema}
  - {path: eksProperties.podProperties, items: {max: 1}, from: schema}
  - {path: eksProperties.podProperties, required: true, from: schema}
  - {path: eksProperties.podProperties.containers, items: {max: 10}, from: schema}
  - {path: eksProperties.podProperties.containers, required: true, from: schema}
  - {path: eksProperties.podProperties.containers.env.name, required: true, mayBeEmpty: true, from: schema}
  - {path: eksProperties.podProperties.containers.env.value, required: true, mayBeEmpty: true, from: schema}
  - {path: eksProperties.podProperties.containers.image, required: true, mayBeEmpty: true, from: schema}
  - {path: eksProperties.podProperties.containers.imagePullPolicy, allowed: [Always, IfNotPresent, Never], mayBeEmpty: false, from: validator}
  - {path: eksProperties.podProperties.containers.resources, items: {max: 1}, from: schema}
  - {path: 'eksProperties.podProperties.containers.resources.limits.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'eksProperties.podProperties.containers.resources.requests.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: eksProperties.podProperties.containers.securityContext, items: {max: 1}, from: schema}
  - {path: eksProperties.podProperties.containers.securityContext.runAsGroup, wholeNumber: true, from: validator}
  - {path: eksProperties.podProperties.containers.securityContext.runAsUser, wholeNumber: true, from: validator}
  - {path: eksProperties.podProperties.containers.volumeMounts.mountPath, required: true, mayBeEmpty: true, from: schema}
  - {path: eksProperties.podProperties.containers.volumeMounts.name, required: true, mayBeEmpty: true, from: schema}
  - {path: eksProperties.podProperties.dnsPolicy, allowed: [ClusterFirst, ClusterFirstWithHostNet, Default], mayBeEmpty: false, from: validator}
  - {path: eksProperties.podProperties.imagePullSecret.name, required: true, mayBeEmpty: true, from: schema}
  - {path: eksProperties.podProperties.initContainers, items: {max: 10}, from: schema}
  - {path: eksProperties.podProperties.initContainers.env.name, required: true, mayBeEmpty: true, from: schema}
  - {path: eksProperties.podProperties.initContainers.env.value, required: true, mayBeEmpty: true, from: schema}
  - {path: eksProperties.podProperties.initContainers.image, required: true, mayBeEmpty: true, from: schema}
  - {path: eksProperties.podProperties.initContainers.imagePullPolicy, allowed: [Always, IfNotPresent, Never], mayBeEmpty: false, from: validator}
  - {path: eksProperties.podProperties.initContainers.resources, items: {max: 1}, from: schema}
  - {path: 'eksProperties.podProperties.initContainers.resources.limits.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'eksProperties.podProperties.initContainers.resources.requests.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: eksProperties.podProperties.initContainers.securityContext, items: {max: 1}, from: schema}
  - {path: eksProperties.podProperties.initContainers.securityContext.runAsGroup, wholeNumber: true, from: validator}
  - {path: eksProperties.podProperties.initContainers.securityContext.runAsUser, wholeNumber: true, from: validator}
  - {path: eksProperties.podProperties.initContainers.volumeMounts.mountPath, required: true, mayBeEmpty: true, from: schema}
  - {path: eksProperties.podProperties.initContainers.volumeMounts.name, required: true, mayBeEmpty: true, from: schema}
  - {path: eksProperties.podProperties.metadata, items: {max: 1}, from: schema}
  - {path: eksProperties.podProperties.volumes.emptyDir, items: {max: 1}, from: schema}
  - {path: eksProperties.podProperties.volumes.emptyDir.medium, allowed: [Memory], ignoreCase: true, from: validator}
  - {path: eksProperties.podProperties.volumes.emptyDir.sizeLimit, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: eksProperties.podProperties.volumes.emptyDir.sizeLimit, required: true, mayBeEmpty: true, from: schema}
  - {path: eksProperties.podProperties.volumes.hostPath, items: {max: 1}, from: schema}
  - {path: eksProperties.podProperties.volumes.hostPath.path, required: true, mayBeEmpty: true, from: schema}
  - {path: eksProperties.podProperties.volumes.secret, items: {max: 1}, from: schema}
  - {path: eksProperties.podProperties.volumes.secret.secretName, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: nodeProperties, forbids: [containerProperties], from: validator}
  - {path: nodeProperties, forbids: [ecsProperties], from: validator}
  - {path: nodeProperties, format: json, from: validator}
  - {path: platformCapabilities, allowed: [EC2, FARGATE], from: validator}
  - {path: retryStrategy, items: {max: 1}, from: schema}
  - {path: retryStrategy.attempts, range: {min: 1, max: 10}, from: validator}
  - {path: retryStrategy.attempts, wholeNumber: true, from: validator}
  - {path: retryStrategy.evaluateOnExit, items: {max: 5}, from: schema}
  - {path: retryStrategy.evaluateOnExit.action, allowed: [EXIT, RETRY], ignoreCase: true, from: validator}
  - {path: retryStrategy.evaluateOnExit.action, required: true, from: schema}
  - {path: retryStrategy.evaluateOnExit.onExitCode, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: retryStrategy.evaluateOnExit.onReason, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: retryStrategy.evaluateOnExit.onReason, pattern: '^[a-zA-Z0-9 .:\t\n]*[a-zA-Z0-9 *.:\t\n]$', from: trial}
  - {path: retryStrategy.evaluateOnExit.onStatusReason, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: retryStrategy.evaluateOnExit.onStatusReason, pattern: '^[a-zA-Z0-9 .:\t\n]*[a-zA-Z0-9 *.:\t\n]$', from: trial}
  - {path: schedulingPriority, wholeNumber: true, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: timeout, items: {max: 1}, from: schema}
  - {path: timeout.attemptDurationSeconds, range: {min: 60}, from: validator}
  - {path: timeout.attemptDurationSeconds, wholeNumber: true, from: validator}
  - {path: type, allowed: [container, multinode], ignoreCase: true, from: validator}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: jobqueue.batch.aws.upbound.io}
spec:
  targets:
  - {group: batch.aws.m.upbound.io, kind: JobQueue}
  - {group: batch.aws.upbound.io, kind: JobQueue}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_batch_job_queue
    identifier: name
    client: framework
    fields: [action, computeEnvironment, computeEnvironmentOrder, jobStateTimeLimitAction, maxTimeSeconds, order, priority, reason, region, schedulingPolicyArn, state, tags]
  rules:
  - {path: $.externalName, length: {max: 128}, witness: cfn-lint 1.64.0, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: computeEnvironmentOrder, items: {max: 3}, witness: cfn-lint 1.64.0, from: model}
  - {path: computeEnvironmentOrder.computeEnvironment, format: arn, from: validator}
  - {path: computeEnvironmentOrder.computeEnvironment, required: true, from: schema}
  - {path: computeEnvironmentOrder.order, required: true, from: schema}
  - {path: computeEnvironmentOrder.order, wholeNumber: true, from: validator}
  - {path: jobStateTimeLimitAction.action, allowed: [CANCEL, TERMINATE], from: validator}
  - {path: jobStateTimeLimitAction.action, required: true, mayBeEmpty: true, from: schema}
  - {path: jobStateTimeLimitAction.maxTimeSeconds, range: {min: 600, max: 86400}, witness: cfn-lint 1.64.0, from: validator}
  - {path: jobStateTimeLimitAction.maxTimeSeconds, required: true, from: schema}
  - {path: jobStateTimeLimitAction.maxTimeSeconds, wholeNumber: true, from: validator}
  - {path: jobStateTimeLimitAction.reason, required: true, mayBeEmpty: true, from: schema}
  - {path: jobStateTimeLimitAction.state, allowed: [RUNNABLE], from: validator}
  - {path: jobStateTimeLimitAction.state, required: true, mayBeEmpty: true, from: schema}
  - {path: priority, range: {min: 0, max: 1000}, witness: cfn-lint 1.64.0, from: model}
  - {path: priority, required: true, from: schema}
  - {path: priority, wholeNumber: true, from: validator}
  - {path: schedulingPolicyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: state, allowed: [DISABLED, ENABLED], ignoreCase: true, from: validator}
  - {path: state, required: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: schedulingpolicy.batch.aws.upbound.io}
spec:
  targets:
  - {group: batch.aws.m.upbound.io, kind: SchedulingPolicy}
  - {group: batch.aws.upbound.io, kind: SchedulingPolicy}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_batch_scheduling_policy
    identifier: name
    client: sdk
    fields: [computeReservation, fairSharePolicy, region, shareDecaySeconds, shareDistribution, shareIdentifier, tags, weightFactor]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: fairSharePolicy, items: {max: 1}, from: schema}
  - {path: fairSharePolicy.computeReservation, range: {min: 0, max: 99}, witness: cfn-lint 1.64.0, from: validator}
  - {path: fairSharePolicy.computeReservation, wholeNumber: true, from: validator}
  - {path: fairSharePolicy.shareDecaySeconds, range: {min: 0, max: 604800}, witness: cfn-lint 1.64.0, from: validator}
  - {path: fairSharePolicy.shareDecaySeconds, wholeNumber: true, from: validator}
  - {path: fairSharePolicy.shareDistribution, items: {max: 500}, witness: cfn-lint 1.64.0, from: schema}
  - {path: fairSharePolicy.shareDistribution.shareIdentifier, length: {max: 255}, from: validator}
  - {path: fairSharePolicy.shareDistribution.shareIdentifier, pattern: '^[a-zA-Z0-9]*[a-zA-Z0-9*]$', from: trial}
  - {path: fairSharePolicy.shareDistribution.shareIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: fairSharePolicy.shareDistribution.weightFactor, range: {min: 0.0001, max: 999.9999}, witness: cfn-lint 1.64.0, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
