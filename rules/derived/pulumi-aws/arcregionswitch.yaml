# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-arcregionswitch-plan}
spec:
  targets:
  - {pulumi: 'aws:arcregionswitch:Plan'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_arcregionswitch_plan
    client: cli
    fields: [action, alarmType, apiVersion, approvalRole, arcRoutingControlConfigs, arn, asgs, associatedAlarmName, associatedAlarms, behavior, capacityMonitoringApproach, clusterArn, condition, conditions, create, crossAccountRole, customActionLambdaConfigs, databaseClusterArns, delete, description, documentDbConfigs, ec2AsgCapacityIncreaseConfigs, ecsCapacityIncreaseConfigs, eksClusters, eksResourceScalingConfigs, executionApprovalConfigs, executionBlockType, executionRole, externalId, globalAuroraConfigs, globalClusterIdentifier, hostedZoneId, hpaName, kind, kubernetesResourceTypes, lambdas, mapBlockKey, minDelayMinutesBetweenExecutions, minimumSuccessPercentage, name, namespace, parallelConfigs, primaryRegion, recordName, recordSetIdentifier, recordSets, recoveryApproach, recoveryTimeObjectiveMinutes, region, regionAndRoutingControls, regionSwitchPlanConfigs, regionToRun, regions, resourceIdentifier, resourceName, resources, retryIntervalMinutes, route53HealthCheckConfigs, routingControlArn, routingControls, scalingResources, serviceArn, services, state, steps, tags, targetPercent, targetRegion, timeoutMinutes, timeouts, triggers, ungraceful, ungracefuls, update, workflowDescription, workflowTargetAction, workflowTargetRegion, workflows]
  rules:
  - {path: associatedAlarms.alarmType, allowed: [applicationHealth, trigger], from: validator}
  - {path: executionRole, format: arn, from: validator}
  - {path: name, immutable: true, from: code}
  - {path: name, length: {max: 32}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: recoveryApproach, allowed: [activeActive, activePassive], from: validator}
  - {path: recoveryApproach, immutable: true, from: code}
  - {path: recoveryTimeObjectiveMinutes, range: {min: 1, max: 10080}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: regions, immutable: true, listType: ordered, from: code}
  - {path: regions, items: {min: 2, max: 2}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: regions, required: true, from: schema}
  - {path: tags, entries: {max: 200}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
  - {path: triggers.action, allowed: [activate, deactivate, postRecovery], from: validator}
  - {path: triggers.conditions, items: {max: 10}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: triggers.conditions.condition, allowed: [green, red], from: validator}
  - {path: workflows.steps.arcRoutingControlConfigs.regionAndRoutingControls.routingControls.routingControlArn, format: arn, from: validator}
  - {path: workflows.steps.arcRoutingControlConfigs.regionAndRoutingControls.routingControls.state, allowed: ['Off', 'On'], from: validator}
  - {path: workflows.steps.arcRoutingControlConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.customActionLambdaConfigs.lambdas, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.customActionLambdaConfigs.regionToRun, allowed: [activatingRegion, activeRegion, deactivatingRegion, inactiveRegion], from: validator}
  - {path: workflows.steps.customActionLambdaConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.customActionLambdaConfigs.ungracefuls.behavior, allowed: [skip], from: validator}
  - {path: workflows.steps.documentDbConfigs.behavior, allowed: [failover, switchoverOnly], from: validator}
  - {path: workflows.steps.documentDbConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.documentDbConfigs.ungracefuls.ungraceful, allowed: [failover], from: validator}
  - {path: workflows.steps.ec2AsgCapacityIncreaseConfigs.asgs, items: {min: 2, max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.ec2AsgCapacityIncreaseConfigs.capacityMonitoringApproach, allowed: [autoscalingMaxInLast24Hours, sampledMaxInLast24Hours], from: validator}
  - {path: workflows.steps.ec2AsgCapacityIncreaseConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.ec2AsgCapacityIncreaseConfigs.ungraceful.minimumSuccessPercentage, range: {min: 0, max: 99}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.ecsCapacityIncreaseConfigs.capacityMonitoringApproach, allowed: [containerInsightsMaxInLast24Hours, sampledMaxInLast24Hours], from: validator}
  - {path: workflows.steps.ecsCapacityIncreaseConfigs.services, items: {min: 2, max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.ecsCapacityIncreaseConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.ecsCapacityIncreaseConfigs.ungraceful.minimumSuccessPercentage, range: {min: 0, max: 99}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.eksResourceScalingConfigs.capacityMonitoringApproach, allowed: [sampledMaxInLast24Hours], from: validator}
  - {path: workflows.steps.eksResourceScalingConfigs.eksClusters, items: {min: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.eksResourceScalingConfigs.targetPercent, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.eksResourceScalingConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.eksResourceScalingConfigs.ungracefuls.minimumSuccessPercentage, range: {min: 0, max: 99}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.executionApprovalConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.executionBlockType, allowed: [ARCRegionSwitchPlan, ARCRoutingControl, AuroraGlobalDatabase, CustomActionLambda, DocumentDb, EC2AutoScaling, ECSServiceScaling, EKSResourceScaling, LambdaEventSourceMapping, ManualApproval, Parallel, RdsCreateCrossRegionReplica, RdsPromoteReadReplica, Route53HealthCheck], from: validator}
  - {path: workflows.steps.globalAuroraConfigs.behavior, allowed: [failover, switchoverOnly], from: validator}
  - {path: workflows.steps.globalAuroraConfigs.globalClusterIdentifier, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.globalAuroraConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.globalAuroraConfigs.ungracefuls.ungraceful, allowed: [failover], from: validator}
  - {path: workflows.steps.parallelConfigs.steps.arcRoutingControlConfigs.regionAndRoutingControls.routingControls.routingControlArn, format: arn, from: validator}
  - {path: workflows.steps.parallelConfigs.steps.arcRoutingControlConfigs.regionAndRoutingControls.routingControls.state, allowed: ['Off', 'On'], from: validator}
  - {path: workflows.steps.parallelConfigs.steps.arcRoutingControlConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.customActionLambdaConfigs.lambdas, items: {max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.customActionLambdaConfigs.regionToRun, allowed: [activatingRegion, activeRegion, deactivatingRegion, inactiveRegion], from: validator}
  - {path: workflows.steps.parallelConfigs.steps.customActionLambdaConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.customActionLambdaConfigs.ungracefuls.behavior, allowed: [skip], from: validator}
  - {path: workflows.steps.parallelConfigs.steps.documentDbConfigs.behavior, allowed: [failover, switchoverOnly], from: validator}
  - {path: workflows.steps.parallelConfigs.steps.documentDbConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.documentDbConfigs.ungracefuls.ungraceful, allowed: [failover], from: validator}
  - {path: workflows.steps.parallelConfigs.steps.ec2AsgCapacityIncreaseConfigs.asgs, items: {min: 2, max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.ec2AsgCapacityIncreaseConfigs.capacityMonitoringApproach, allowed: [autoscalingMaxInLast24Hours, sampledMaxInLast24Hours], from: validator}
  - {path: workflows.steps.parallelConfigs.steps.ec2AsgCapacityIncreaseConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.ec2AsgCapacityIncreaseConfigs.ungraceful.minimumSuccessPercentage, range: {min: 0, max: 99}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.ecsCapacityIncreaseConfigs.capacityMonitoringApproach, allowed: [containerInsightsMaxInLast24Hours, sampledMaxInLast24Hours], from: validator}
  - {path: workflows.steps.parallelConfigs.steps.ecsCapacityIncreaseConfigs.services, items: {min: 2, max: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.ecsCapacityIncreaseConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.ecsCapacityIncreaseConfigs.ungraceful.minimumSuccessPercentage, range: {min: 0, max: 99}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.eksResourceScalingConfigs.capacityMonitoringApproach, allowed: [sampledMaxInLast24Hours], from: validator}
  - {path: workflows.steps.parallelConfigs.steps.eksResourceScalingConfigs.eksClusters, items: {min: 2}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.eksResourceScalingConfigs.targetPercent, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.eksResourceScalingConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.eksResourceScalingConfigs.ungracefuls.minimumSuccessPercentage, range: {min: 0, max: 99}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.executionApprovalConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.executionBlockType, allowed: [ARCRegionSwitchPlan, ARCRoutingControl, AuroraGlobalDatabase, CustomActionLambda, DocumentDb, EC2AutoScaling, ECSServiceScaling, EKSResourceScaling, LambdaEventSourceMapping, ManualApproval, Parallel, RdsCreateCrossRegionReplica, RdsPromoteReadReplica, Route53HealthCheck], from: validator}
  - {path: workflows.steps.parallelConfigs.steps.globalAuroraConfigs.behavior, allowed: [failover, switchoverOnly], from: validator}
  - {path: workflows.steps.parallelConfigs.steps.globalAuroraConfigs.globalClusterIdentifier, length: {max: 255}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.globalAuroraConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.globalAuroraConfigs.ungracefuls.ungraceful, allowed: [failover], from: validator}
  - {path: workflows.steps.parallelConfigs.steps.regionSwitchPlanConfigs.arn, format: arn, from: validator}
  - {path: workflows.steps.parallelConfigs.steps.route53HealthCheckConfigs.hostedZoneId, length: {max: 32}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.route53HealthCheckConfigs.recordName, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.route53HealthCheckConfigs.recordSets.recordSetIdentifier, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.parallelConfigs.steps.route53HealthCheckConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.regionSwitchPlanConfigs.arn, format: arn, from: validator}
  - {path: workflows.steps.route53HealthCheckConfigs.hostedZoneId, length: {max: 32}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.route53HealthCheckConfigs.recordName, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.route53HealthCheckConfigs.recordSets.recordSetIdentifier, length: {max: 1024}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.steps.route53HealthCheckConfigs.timeoutMinutes, range: {min: 1}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: workflows.workflowTargetAction, allowed: [activate, deactivate, postRecovery], from: validator}
