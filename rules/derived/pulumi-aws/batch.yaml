# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-batch-computeenvironment}
spec:
  targets:
  - {pulumi: 'aws:batch:ComputeEnvironment'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_batch_compute_environment
    client: cli
    fields: [allocationStrategy, bidPercentage, computeResources, desiredVcpus, ec2Configurations, ec2KeyPair, eksClusterArn, eksConfiguration, imageId, imageIdOverride, imageKubernetesVersion, imageType, instanceRole, instanceTypes, jobExecutionTimeoutMinutes, kubernetesNamespace, launchTemplate, launchTemplateId, launchTemplateName, maxVcpus, minVcpus, name, namePrefix, placementGroup, region, securityGroupIds, serviceRole, spotIamFleetRole, state, subnets, tags, terminateJobsOnUpdate, type, updatePolicy, version]
  rules:
  - {path: computeResources.allocationStrategy, allowed: [BEST_FIT, BEST_FIT_PROGRESSIVE, SPOT_CAPACITY_OPTIMIZED, SPOT_PRICE_CAPACITY_OPTIMIZED], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: computeResources.ec2Configurations, items: {max: 2}, from: schema}
  - {path: computeResources.ec2Configurations.imageIdOverride, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: computeResources.ec2Configurations.imageKubernetesVersion, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: computeResources.ec2Configurations.imageType, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: computeResources.instanceRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: computeResources.launchTemplate.launchTemplateId, forbids: [launchTemplateName], from: validator}
  - {path: computeResources.placementGroup, immutable: true, compare: exact, computed: false, from: code}
  - {path: computeResources.spotIamFleetRole, immutable: true, compare: exact, computed: false, from: code}
  - {path: computeResources.spotIamFleetRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: computeResources.type, allowed: [EC2, FARGATE, FARGATE_SPOT, SPOT], ignoreCase: true, from: validator}
  - {path: eksConfiguration, immutable: true, compare: exact, from: code}
  - {path: eksConfiguration.eksClusterArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, length: {max: 102}, mayBeEmpty: false, from: validator}
  - {path: namePrefix, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: serviceRole, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: state, allowed: [DISABLED, ENABLED], ignoreCase: true, mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: type, allowed: [MANAGED, UNMANAGED], ignoreCase: true, from: validator}
  - {path: type, immutable: true, compare: ignore-case, from: code}
  - {path: updatePolicy.jobExecutionTimeoutMinutes, range: {min: 1, max: 360}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-batch-jobdefinition}
spec:
  targets:
  - {pulumi: 'aws:batch:JobDefinition'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_batch_job_definition
    client: cli
    fields: [action, allowPrivilegeEscalation, args, attemptDurationSeconds, attempts, commands, containerProperties, containers, deregisterOnNewRevision, dnsPolicy, ecsProperties, eksProperties, emptyDir, envs, evaluateOnExits, hostNetwork, hostPath, image, imagePullPolicy, imagePullSecrets, initContainers, labels, limits, medium, metadata, mountPath, name, nodeProperties, onExitCode, onReason, onStatusReason, optional, parameters, path, platformCapabilities, podProperties, privileged, propagateTags, readOnly, readOnlyRootFileSystem, region, requests, resources, retryStrategy, runAsGroup, runAsNonRoot, runAsUser, schedulingPriority, secret, secretName, securityContext, serviceAccountName, shareProcessNamespace, sizeLimit, tags, timeout, type, value, volumeMounts, volumes]
  rules:
  - {path: containerProperties, forbids: [ecsProperties], from: validator}
  - {path: containerProperties, forbids: [eksProperties], from: validator}
  - {path: containerProperties, format: json, from: validator}
  - {path: ecsProperties, format: json, from: validator}
  - {path: eksProperties, forbids: [ecsProperties], from: validator}
  - {path: eksProperties, forbids: [nodeProperties], from: validator}
  - {path: eksProperties.podProperties.containers, items: {max: 10}, from: schema}
  - {path: eksProperties.podProperties.containers, required: true, from: schema}
  - {path: eksProperties.podProperties.containers.imagePullPolicy, allowed: [Always, IfNotPresent, Never], mayBeEmpty: false, from: validator}
  - {path: 'eksProperties.podProperties.containers.resources.limits.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'eksProperties.podProperties.containers.resources.requests.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: eksProperties.podProperties.dnsPolicy, allowed: [ClusterFirst, ClusterFirstWithHostNet, Default], mayBeEmpty: false, from: validator}
  - {path: eksProperties.podProperties.initContainers, items: {max: 10}, from: schema}
  - {path: eksProperties.podProperties.initContainers.imagePullPolicy, allowed: [Always, IfNotPresent, Never], mayBeEmpty: false, from: validator}
  - {path: 'eksProperties.podProperties.initContainers.resources.limits.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: 'eksProperties.podProperties.initContainers.resources.requests.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: eksProperties.podProperties.volumes.emptyDir.medium, allowed: [Memory], ignoreCase: true, from: validator}
  - {path: eksProperties.podProperties.volumes.emptyDir.sizeLimit, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: nodeProperties, forbids: [containerProperties], from: validator}
  - {path: nodeProperties, forbids: [ecsProperties], from: validator}
  - {path: nodeProperties, format: json, from: validator}
  - {path: platformCapabilities, allowed: [EC2, FARGATE], from: validator}
  - {path: retryStrategy.attempts, range: {min: 1, max: 10}, from: validator}
  - {path: retryStrategy.evaluateOnExits, items: {max: 5}, from: schema}
  - {path: retryStrategy.evaluateOnExits.action, allowed: [EXIT, RETRY], ignoreCase: true, from: validator}
  - {path: retryStrategy.evaluateOnExits.onExitCode, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: retryStrategy.evaluateOnExits.onReason, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: retryStrategy.evaluateOnExits.onReason, pattern: '^[a-zA-Z0-9 .:\t\n]*[a-zA-Z0-9 *.:\t\n]$', from: trial}
  - {path: retryStrategy.evaluateOnExits.onStatusReason, length: {max: 512}, mayBeEmpty: false, from: validator}
  - {path: retryStrategy.evaluateOnExits.onStatusReason, pattern: '^[a-zA-Z0-9 .:\t\n]*[a-zA-Z0-9 *.:\t\n]$', from: trial}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: timeout.attemptDurationSeconds, range: {min: 60}, from: validator}
  - {path: type, allowed: [container, multinode], ignoreCase: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-batch-jobqueue}
spec:
  targets:
  - {pulumi: 'aws:batch:JobQueue'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_batch_job_queue
    client: cli
    fields: [action, computeEnvironment, computeEnvironmentOrders, create, delete, jobStateTimeLimitActions, maxTimeSeconds, name, order, priority, reason, region, schedulingPolicyArn, state, tags, timeouts, update]
  rules:
  - {path: computeEnvironmentOrders, items: {max: 3}, witness: cfn-lint 1.64.0, from: model}
  - {path: computeEnvironmentOrders.computeEnvironment, format: arn, from: validator}
  - {path: jobStateTimeLimitActions.action, allowed: [CANCEL, TERMINATE], from: validator}
  - {path: jobStateTimeLimitActions.maxTimeSeconds, range: {min: 600, max: 86400}, witness: cfn-lint 1.64.0, from: validator}
  - {path: jobStateTimeLimitActions.state, allowed: [RUNNABLE], from: validator}
  - {path: name, length: {max: 128}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: priority, range: {min: 0, max: 1000}, witness: cfn-lint 1.64.0, from: model}
  - {path: schedulingPolicyArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: state, allowed: [DISABLED, ENABLED], ignoreCase: true, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-batch-schedulingpolicy}
spec:
  targets:
  - {pulumi: 'aws:batch:SchedulingPolicy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_batch_scheduling_policy
    client: cli
    fields: [computeReservation, fairSharePolicy, name, region, shareDecaySeconds, shareDistributions, shareIdentifier, tags, weightFactor]
  rules:
  - {path: fairSharePolicy.computeReservation, range: {min: 0, max: 99}, witness: cfn-lint 1.64.0, from: validator}
  - {path: fairSharePolicy.shareDecaySeconds, range: {min: 0, max: 604800}, witness: cfn-lint 1.64.0, from: validator}
  - {path: fairSharePolicy.shareDistributions, items: {max: 500}, witness: cfn-lint 1.64.0, from: schema}
  - {path: fairSharePolicy.shareDistributions.shareIdentifier, length: {max: 255}, from: validator}
  - {path: fairSharePolicy.shareDistributions.shareIdentifier, pattern: '^[a-zA-Z0-9]*[a-zA-Z0-9*]$', from: trial}
  - {path: fairSharePolicy.shareDistributions.weightFactor, range: {min: 0.0001, max: 999.9999}, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 128}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z0-9][a-zA-Z0-9_-]*$', from: trial}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
