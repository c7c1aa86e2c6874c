# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: authenticationprofile.redshift.aws.upbound.io}
spec:
  targets:
  - {group: redshift.aws.m.upbound.io, kind: AuthenticationProfile}
  - {group: redshift.aws.upbound.io, kind: AuthenticationProfile}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_authentication_profile
    identifier: authentication_profile_name
    client: sdk
    fields: [authenticationProfileContent, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: authenticationProfileContent, format: json, from: validator}
  - {path: authenticationProfileContent, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: cluster.redshift.aws.upbound.io}
spec:
  targets:
  - {group: redshift.aws.m.upbound.io, kind: Cluster}
  - {group: redshift.aws.upbound.io, kind: Cluster}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_cluster
    identifier: cluster_identifier
    client: sdk
    fields: [allowVersionUpgrade, applyImmediately, aquaConfigurationStatus, automatedSnapshotRetentionPeriod, availabilityZone, availabilityZoneRelocationEnabled, clusterParameterGroupName, clusterSubnetGroupName, clusterType, clusterVersion, databaseName, defaultIamRoleArn, elasticIp, encrypted, enhancedVpcRouting, finalSnapshotIdentifier, iamRoles, kmsKeyId, maintenanceTrackName, manageMasterPassword, manualSnapshotRetentionPeriod, masterPassword, masterPasswordSecretKmsKeyId, masterPasswordWo, masterPasswordWoVersion, masterUsername, multiAz, nodeType, numberOfNodes, ownerAccount, port, preferredMaintenanceWindow, publiclyAccessible, region, skipFinalSnapshot, snapshotArn, snapshotClusterIdentifier, snapshotIdentifier, tags, vpcSecurityGroupIds]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, witness: cfn-lint 1.64.0, from: model}
  - {path: $.externalName, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: aquaConfigurationStatus, allowed: [auto, disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: aquaConfigurationStatus, deprecated: true, from: schema}
  - {path: automatedSnapshotRetentionPeriod, range: {max: 35}, from: validator}
  - {path: automatedSnapshotRetentionPeriod, wholeNumber: true, from: validator}
  - {path: clusterParameterGroupName, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: clusterSubnetGroupName, immutable: true, compare: exact, computed: true, from: code}
  - {path: databaseName, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: databaseName, pattern: '^[a-z_][a-z0-9$_]*$', from: trial}
  - {path: defaultIamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: encrypted, pattern: '(?i)^(t|f|true|false|0|1)$', from: trial}
  - {path: finalSnapshotIdentifier, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: finalSnapshotIdentifier, pattern: '^[a-zA-Z0-9-]*[a-zA-Z0-9]$', from: trial}
  - {path: iamRoles, items: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: iamRoles, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: kmsKeyId, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: manageMasterPassword, forbids: [masterPassword], from: validator}
  - {path: manualSnapshotRetentionPeriod, range: {min: -1, max: 3653}, from: validator}
  - {path: manualSnapshotRetentionPeriod, wholeNumber: true, from: validator}
  - {path: masterPassword, forbids: [masterPasswordWo], from: validator}
  - {path: masterPasswordSecretKmsKeyId, length: {max: 2048}, mayBeEmpty: false, doubt: wider-model, from: validator}
  - {path: masterPasswordWo, forbids: [manageMasterPassword], from: validator}
  - {path: masterPasswordWo, requires: [masterPasswordWoVersion], from: validator}
  - {path: masterPasswordWoVersion, requires: [masterPasswordWo], from: validator}
  - {path: masterPasswordWoVersion, wholeNumber: true, from: validator}
  - {path: masterUsername, immutable: true, compare: exact, computed: false, from: code}
  - {path: masterUsername, length: {max: 128}, mayBeEmpty: false, doubt: wider-model, witness: cfn-lint 1.64.0, from: validator}
  - {path: masterUsername, pattern: '^[a-zA-Z][a-zA-Z0-9+.@_-]*$', from: trial}
  - {path: nodeType, required: true, mayBeEmpty: true, from: schema}
  - {path: numberOfNodes, range: {min: 1, max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: numberOfNodes, wholeNumber: true, from: validator}
  - {path: ownerAccount, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: port, range: {min: 1115, max: 65535}, from: validator}
  - {path: port, wholeNumber: true, from: validator}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: snapshotArn, forbids: [snapshotIdentifier], from: validator}
  - {path: snapshotArn, immutable: true, compare: exact, computed: false, from: code}
  - {path: snapshotArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snapshotClusterIdentifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: snapshotIdentifier, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: endpointaccess.redshift.aws.upbound.io}
spec:
  targets:
  - {group: redshift.aws.m.upbound.io, kind: EndpointAccess}
  - {group: redshift.aws.upbound.io, kind: EndpointAccess}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_endpoint_access
    identifier: endpoint_name
    client: sdk
    fields: [clusterIdentifier, region, resourceOwner, subnetGroupName, vpcSecurityGroupIds]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 30}, doubt: wider-model, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: clusterIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: resourceOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: subnetGroupName, immutable: true, compare: exact, from: code}
  - {path: subnetGroupName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: eventsubscription.redshift.aws.upbound.io}
spec:
  targets:
  - {group: redshift.aws.m.upbound.io, kind: EventSubscription}
  - {group: redshift.aws.upbound.io, kind: EventSubscription}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_event_subscription
    identifier: name
    client: sdk
    fields: [enabled, eventCategories, region, severity, snsTopicArn, sourceIds, sourceType, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: eventCategories, allowed: [configuration, management, monitoring, pending, security], from: validator}
  - {path: severity, allowed: [ERROR, INFO], mayBeEmpty: false, from: validator}
  - {path: snsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: snsTopicArn, required: true, mayBeEmpty: true, from: schema}
  - {path: sourceType, allowed: [cluster, cluster-parameter-group, cluster-security-group, cluster-snapshot, scheduled-action], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hsmclientcertificate.redshift.aws.upbound.io}
spec:
  targets:
  - {group: redshift.aws.m.upbound.io, kind: HSMClientCertificate}
  - {group: redshift.aws.upbound.io, kind: HSMClientCertificate}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_hsm_client_certificate
    identifier: hsm_client_certificate_identifier
    client: sdk
    fields: [region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: hsmconfiguration.redshift.aws.upbound.io}
spec:
  targets:
  - {group: redshift.aws.m.upbound.io, kind: HSMConfiguration}
  - {group: redshift.aws.upbound.io, kind: HSMConfiguration}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_hsm_configuration
    identifier: hsm_configuration_identifier
    client: sdk
    fields: [description, hsmIpAddress, hsmPartitionName, hsmPartitionPassword, hsmServerPublicCertificate, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: description, immutable: true, compare: exact, from: code}
  - {path: description, required: true, mayBeEmpty: true, from: schema}
  - {path: hsmIpAddress, immutable: true, compare: exact, from: code}
  - {path: hsmIpAddress, required: true, mayBeEmpty: true, from: schema}
  - {path: hsmPartitionName, immutable: true, compare: exact, from: code}
  - {path: hsmPartitionName, required: true, mayBeEmpty: true, from: schema}
  - {path: hsmPartitionPassword, required: true, from: schema}
  - {path: hsmServerPublicCertificate, immutable: true, compare: exact, from: code}
  - {path: hsmServerPublicCertificate, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: parametergroup.redshift.aws.upbound.io}
spec:
  targets:
  - {group: redshift.aws.m.upbound.io, kind: ParameterGroup}
  - {group: redshift.aws.upbound.io, kind: ParameterGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_parameter_group
    client: sdk
    fields: [description, family, name, parameter, region, tags, value]
  rules:
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: family, required: true, mayBeEmpty: true, from: schema}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: name, required: true, from: schema}
  - {path: parameter.name, required: true, mayBeEmpty: true, from: schema}
  - {path: parameter.value, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: scheduledaction.redshift.aws.upbound.io}
spec:
  targets:
  - {group: redshift.aws.m.upbound.io, kind: ScheduledAction}
  - {group: redshift.aws.upbound.io, kind: ScheduledAction}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_scheduled_action
    identifier: name
    client: sdk
    fields: [classic, clusterIdentifier, clusterType, description, enable, endTime, iamRole, nodeType, numberOfNodes, pauseCluster, region, resizeCluster, resumeCluster, schedule, startTime, targetAction]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, pattern: '^[0-9a-z-]{1,63}$', from: validator}
  - {path: endTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: iamRole, required: true, mayBeEmpty: true, from: schema}
  - {path: schedule, required: true, mayBeEmpty: true, from: schema}
  - {path: startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: targetAction, exactlyOneOf: [pauseCluster, resizeCluster, resumeCluster], from: validator}
  - {path: targetAction, items: {max: 1}, from: schema}
  - {path: targetAction, required: true, from: schema}
  - {path: targetAction.pauseCluster, items: {max: 1}, from: schema}
  - {path: targetAction.pauseCluster.clusterIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: targetAction.resizeCluster, items: {max: 1}, from: schema}
  - {path: targetAction.resizeCluster.clusterIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: targetAction.resizeCluster.numberOfNodes, wholeNumber: true, from: validator}
  - {path: targetAction.resumeCluster, items: {max: 1}, from: schema}
  - {path: targetAction.resumeCluster.clusterIdentifier, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshotcopygrant.redshift.aws.upbound.io}
spec:
  targets:
  - {group: redshift.aws.m.upbound.io, kind: SnapshotCopyGrant}
  - {group: redshift.aws.upbound.io, kind: SnapshotCopyGrant}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_snapshot_copy_grant
    client: sdk
    fields: [kmsKeyId, region, snapshotCopyGrantName, tags]
  rules:
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: snapshotCopyGrantName, immutable: true, compare: exact, from: code}
  - {path: snapshotCopyGrantName, length: {max: 63}, witness: cfn-lint 1.64.0, from: model}
  - {path: snapshotCopyGrantName, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshotschedule.redshift.aws.upbound.io}
spec:
  targets:
  - {group: redshift.aws.m.upbound.io, kind: SnapshotSchedule}
  - {group: redshift.aws.upbound.io, kind: SnapshotSchedule}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_snapshot_schedule
    identifier: identifier
    client: sdk
    fields: [definitions, description, forceDestroy, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: definitions, required: true, mayBeEmpty: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: snapshotscheduleassociation.redshift.aws.upbound.io}
spec:
  targets:
  - {group: redshift.aws.m.upbound.io, kind: SnapshotScheduleAssociation}
  - {group: redshift.aws.upbound.io, kind: SnapshotScheduleAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_snapshot_schedule_association
    client: sdk
    fields: [clusterIdentifier, region, scheduleIdentifier]
  rules:
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: clusterIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: scheduleIdentifier, immutable: true, compare: exact, from: code}
  - {path: scheduleIdentifier, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: subnetgroup.redshift.aws.upbound.io}
spec:
  targets:
  - {group: redshift.aws.m.upbound.io, kind: SubnetGroup}
  - {group: redshift.aws.upbound.io, kind: SubnetGroup}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_subnet_group
    identifier: name
    client: sdk
    fields: [description, region, subnetIds, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 255}, from: validator}
  - {path: $.externalName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: subnetIds, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: usagelimit.redshift.aws.upbound.io}
spec:
  targets:
  - {group: redshift.aws.m.upbound.io, kind: UsageLimit}
  - {group: redshift.aws.upbound.io, kind: UsageLimit}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_usage_limit
    client: sdk
    fields: [amount, breachAction, clusterIdentifier, featureType, limitType, period, region, tags]
  rules:
  - {path: amount, required: true, from: schema}
  - {path: amount, wholeNumber: true, from: validator}
  - {path: breachAction, allowed: [disable, emit-metric, log], mayBeEmpty: false, from: validator}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: clusterIdentifier, required: true, mayBeEmpty: true, from: schema}
  - {path: featureType, allowed: [concurrency-scaling, cross-region-datasharing, extra-compute-for-automatic-optimization, spectrum], from: validator}
  - {path: featureType, immutable: true, compare: exact, from: code}
  - {path: featureType, required: true, from: schema}
  - {path: limitType, allowed: [data-scanned, time], from: validator}
  - {path: limitType, immutable: true, compare: exact, from: code}
  - {path: limitType, required: true, from: schema}
  - {path: period, allowed: [daily, monthly, weekly], mayBeEmpty: false, from: validator}
  - {path: period, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
