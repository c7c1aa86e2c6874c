# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-authenticationprofile}
spec:
  targets:
  - {pulumi: 'aws:redshift:AuthenticationProfile'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_authentication_profile
    client: cli
    fields: [authenticationProfileContent, authenticationProfileName, region]
  rules:
  - {path: authenticationProfileContent, format: json, from: validator}
  - {path: authenticationProfileName, immutable: true, compare: exact, from: code}
  - {path: authenticationProfileName, length: {max: 63}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-cluster}
spec:
  targets:
  - {pulumi: 'aws:redshift:Cluster'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_cluster
    client: cli
    fields: [allowVersionUpgrade, applyImmediately, aquaConfigurationStatus, automatedSnapshotRetentionPeriod, availabilityZone, availabilityZoneRelocationEnabled, clusterIdentifier, clusterParameterGroupName, clusterSubnetGroupName, clusterType, clusterVersion, databaseName, defaultIamRoleArn, elasticIp, encrypted, enhancedVpcRouting, finalSnapshotIdentifier, iamRoles, kmsKeyId, maintenanceTrackName, manageMasterPassword, manualSnapshotRetentionPeriod, masterPassword, masterPasswordSecretKmsKeyId, masterPasswordWo, masterPasswordWoVersion, masterUsername, multiAz, nodeType, numberOfNodes, ownerAccount, port, preferredMaintenanceWindow, publiclyAccessible, region, skipFinalSnapshot, snapshotArn, snapshotClusterIdentifier, snapshotIdentifier, tags, vpcSecurityGroupIds]
  rules:
  - {path: aquaConfigurationStatus, allowed: [auto, disabled, enabled], mayBeEmpty: false, from: validator}
  - {path: automatedSnapshotRetentionPeriod, range: {max: 35}, from: validator}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: clusterIdentifier, length: {max: 63}, witness: cfn-lint 1.64.0, from: model}
  - {path: clusterIdentifier, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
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
  - {path: masterPassword, forbids: [masterPasswordWo], from: validator}
  - {path: masterPassword, length: {min: 8, max: 64}, mayBeEmpty: false, from: validator}
  - {path: masterPasswordSecretKmsKeyId, length: {max: 2048}, mayBeEmpty: false, from: validator}
  - {path: masterPasswordWo, forbids: [manageMasterPassword], from: validator}
  - {path: masterPasswordWo, length: {min: 8, max: 64}, mayBeEmpty: false, from: validator}
  - {path: masterPasswordWo, requires: [masterPasswordWoVersion], from: validator}
  - {path: masterPasswordWoVersion, requires: [masterPasswordWo], from: validator}
  - {path: masterUsername, immutable: true, compare: exact, computed: false, from: code}
  - {path: masterUsername, length: {max: 128}, mayBeEmpty: false, witness: cfn-lint 1.64.0, from: validator}
  - {path: masterUsername, pattern: '^[a-zA-Z][a-zA-Z0-9+.@_-]*$', from: trial}
  - {path: numberOfNodes, range: {min: 1, max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: ownerAccount, pattern: '^\d{12}$', mayBeEmpty: false, from: validator}
  - {path: port, range: {min: 1115, max: 65535}, from: validator}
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
metadata: {name: pulumi-aws-redshift-clusteriamroles}
spec:
  targets:
  - {pulumi: 'aws:redshift:ClusterIamRoles'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_cluster_iam_roles
    client: cli
    fields: [clusterIdentifier, defaultIamRoleArn, iamRoleArns, region]
  rules:
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: defaultIamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: iamRoleArns, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-clustersnapshot}
spec:
  targets:
  - {pulumi: 'aws:redshift:ClusterSnapshot'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_cluster_snapshot
    client: cli
    fields: [clusterIdentifier, manualSnapshotRetentionPeriod, region, snapshotIdentifier, tags]
  rules:
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: clusterIdentifier, length: {max: 63}, witness: cfn-lint 1.64.0, from: model}
  - {path: snapshotIdentifier, immutable: true, compare: exact, from: code}
  - {path: snapshotIdentifier, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-datashareauthorization}
spec:
  targets:
  - {pulumi: 'aws:redshift:DataShareAuthorization'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_data_share_authorization
    client: cli
    fields: [allowWrites, consumerIdentifier, dataShareArn, region]
  rules:
  - {path: allowWrites, immutable: true, computed: false, from: code}
  - {path: consumerIdentifier, immutable: true, from: code}
  - {path: dataShareArn, format: arn, from: validator}
  - {path: dataShareArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-datashareconsumerassociation}
spec:
  targets:
  - {pulumi: 'aws:redshift:DataShareConsumerAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_data_share_consumer_association
    client: cli
    fields: [allowWrites, associateEntireAccount, consumerArn, consumerRegion, dataShareArn, region]
  rules:
  - {exactlyOneOf: [associateEntireAccount, consumerArn, consumerRegion], from: validator}
  - {path: allowWrites, immutable: true, computed: false, from: code}
  - {path: associateEntireAccount, immutable: true, computed: false, from: code}
  - {path: consumerArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: consumerArn, immutable: true, computed: false, from: code}
  - {path: consumerRegion, immutable: true, computed: false, from: code}
  - {path: consumerRegion, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', mayBeEmpty: false, from: trial}
  - {path: dataShareArn, format: arn, from: validator}
  - {path: dataShareArn, immutable: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-endpointaccess}
spec:
  targets:
  - {pulumi: 'aws:redshift:EndpointAccess'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_endpoint_access
    client: cli
    fields: [clusterIdentifier, endpointName, region, resourceOwner, subnetGroupName, vpcSecurityGroupIds]
  rules:
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: endpointName, immutable: true, compare: exact, from: code}
  - {path: endpointName, length: {max: 30}, from: validator}
  - {path: endpointName, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: resourceOwner, immutable: true, compare: exact, computed: true, from: code}
  - {path: subnetGroupName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-endpointauthorization}
spec:
  targets:
  - {pulumi: 'aws:redshift:EndpointAuthorization'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_endpoint_authorization
    client: cli
    fields: [account, clusterIdentifier, forceDelete, region, vpcIds]
  rules:
  - {path: account, immutable: true, compare: exact, from: code}
  - {path: account, pattern: '^\d{12}$', from: validator}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-eventsubscription}
spec:
  targets:
  - {pulumi: 'aws:redshift:EventSubscription'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_event_subscription
    client: cli
    fields: [enabled, eventCategories, name, region, severity, snsTopicArn, sourceIds, sourceType, tags]
  rules:
  - {path: eventCategories, allowed: [configuration, management, monitoring, pending, security], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: severity, allowed: [ERROR, INFO], mayBeEmpty: false, from: validator}
  - {path: snsTopicArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: sourceType, allowed: [cluster, cluster-parameter-group, cluster-security-group, cluster-snapshot, scheduled-action], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-hsmclientcertificate}
spec:
  targets:
  - {pulumi: 'aws:redshift:HsmClientCertificate'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_hsm_client_certificate
    client: cli
    fields: [hsmClientCertificateIdentifier, region, tags]
  rules:
  - {path: hsmClientCertificateIdentifier, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-hsmconfiguration}
spec:
  targets:
  - {pulumi: 'aws:redshift:HsmConfiguration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_hsm_configuration
    client: cli
    fields: [description, hsmConfigurationIdentifier, hsmIpAddress, hsmPartitionName, hsmPartitionPassword, hsmServerPublicCertificate, region, tags]
  rules:
  - {path: description, immutable: true, compare: exact, from: code}
  - {path: hsmConfigurationIdentifier, immutable: true, compare: exact, from: code}
  - {path: hsmIpAddress, immutable: true, compare: exact, from: code}
  - {path: hsmPartitionName, immutable: true, compare: exact, from: code}
  - {path: hsmPartitionPassword, immutable: true, compare: exact, from: code}
  - {path: hsmServerPublicCertificate, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-idcapplication}
spec:
  targets:
  - {pulumi: 'aws:redshift:IdcApplication'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_idc_application
    client: cli
    fields: [applicationType, authorization, authorizedAudiencesLists, authorizedTokenIssuer, connect, iamRoleArn, idcDisplayName, idcInstanceArn, identityNamespace, lakeFormation, lakeFormationQuery, readWriteAccess, redshift, redshiftIdcApplicationName, region, s3AccessGrants, serviceIntegration, tags, trustedTokenIssuerArn]
  rules:
  - {path: applicationType, allowed: [Lakehouse, None], from: validator}
  - {path: authorizedTokenIssuer.trustedTokenIssuerArn, format: arn, mayBeEmpty: false, from: validator}
  - {path: iamRoleArn, format: arn, from: validator}
  - {path: idcDisplayName, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: idcInstanceArn, format: arn, from: validator}
  - {path: idcInstanceArn, immutable: true, from: code}
  - {path: identityNamespace, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: identityNamespace, pattern: '^[a-zA-Z0-9_+.#@$-]+$', mayBeEmpty: false, from: validator}
  - {path: redshiftIdcApplicationName, immutable: true, from: code}
  - {path: redshiftIdcApplicationName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: serviceIntegration.lakeFormation.lakeFormationQuery.authorization, allowed: [Disabled, Enabled], from: validator}
  - {path: serviceIntegration.redshift.connect.authorization, allowed: [Disabled, Enabled], from: validator}
  - {path: serviceIntegration.s3AccessGrants.readWriteAccess.authorization, allowed: [Disabled, Enabled], from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-integration}
spec:
  targets:
  - {pulumi: 'aws:redshift:Integration'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_integration
    client: cli
    fields: [additionalEncryptionContext, create, delete, description, integrationName, kmsKeyId, region, sourceArn, tags, targetArn, timeouts, update]
  rules:
  - {path: additionalEncryptionContext, immutable: true, computed: false, from: code}
  - {path: description, length: {max: 1000}, witness: botocore 1.45.8, from: model}
  - {path: integrationName, length: {max: 64}, witness: cfn-lint 1.64.0, from: model}
  - {path: sourceArn, format: arn, from: validator}
  - {path: sourceArn, immutable: true, from: code}
  - {path: sourceArn, length: {max: 255}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, entries: {max: 50}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: targetArn, format: arn, from: validator}
  - {path: targetArn, immutable: true, from: code}
  - {path: targetArn, length: {min: 20, max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: timeouts.create, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.delete, format: duration, mayBeEmpty: false, from: validator}
  - {path: timeouts.update, format: duration, mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-logging}
spec:
  targets:
  - {pulumi: 'aws:redshift:Logging'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_logging
    client: cli
    fields: [bucketName, clusterIdentifier, logDestinationType, logExports, region, s3KeyPrefix]
  rules:
  - {path: clusterIdentifier, immutable: true, from: code}
  - {path: clusterIdentifier, length: {max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: logDestinationType, allowed: [cloudwatch, s3], from: validator}
  - {path: logExports, allowed: [connectionlog, useractivitylog, userlog], from: validator}
  - {path: logExports, items: {max: 3}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-namespaceregistration}
spec:
  targets:
  - {pulumi: 'aws:redshift:NamespaceRegistration'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_namespace_registration
    client: cli
    fields: [consumerIdentifier, namespaceType, provisionedClusterIdentifier, region, serverlessNamespaceIdentifier, serverlessWorkgroupIdentifier]
  rules:
  - {path: consumerIdentifier, immutable: true, from: code}
  - {path: namespaceType, immutable: true, from: code}
  - {path: provisionedClusterIdentifier, immutable: true, computed: false, from: code}
  - {path: serverlessNamespaceIdentifier, immutable: true, computed: false, from: code}
  - {path: serverlessWorkgroupIdentifier, immutable: true, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-parametergroup}
spec:
  targets:
  - {pulumi: 'aws:redshift:ParameterGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_parameter_group
    client: cli
    fields: [description, family, name, parameters, region, tags, value]
  rules:
  - {path: description, immutable: true, compare: exact, default: Managed by Terraform, from: code}
  - {path: family, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z]([a-z0-9-]*[a-z0-9])?$', from: trial}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-partner}
spec:
  targets:
  - {pulumi: 'aws:redshift:Partner'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_partner
    client: cli
    fields: [accountId, clusterIdentifier, databaseName, partnerName, region]
  rules:
  - {path: accountId, immutable: true, compare: exact, from: code}
  - {path: accountId, length: {min: 12, max: 12}, witness: botocore 1.45.8, from: model}
  - {path: accountId, pattern: '^\d{12}$', from: validator}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: clusterIdentifier, length: {max: 63}, witness: botocore 1.45.8, from: model}
  - {path: databaseName, immutable: true, compare: exact, from: code}
  - {path: databaseName, length: {max: 127}, witness: botocore 1.45.8, from: model}
  - {path: partnerName, immutable: true, compare: exact, from: code}
  - {path: partnerName, length: {max: 255}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-resourcepolicy}
spec:
  targets:
  - {pulumi: 'aws:redshift:ResourcePolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_resource_policy
    client: cli
    fields: [policy, region, resourceArn]
  rules:
  - {path: policy, format: json, from: validator}
  - {path: resourceArn, immutable: true, compare: exact, from: code}
  - {path: resourceArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-scheduledaction}
spec:
  targets:
  - {pulumi: 'aws:redshift:ScheduledAction'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_scheduled_action
    client: cli
    fields: [classic, clusterIdentifier, clusterType, description, enable, endTime, iamRole, name, nodeType, numberOfNodes, pauseCluster, region, resizeCluster, resumeCluster, schedule, startTime, targetAction]
  rules:
  - {path: endTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, pattern: '^[0-9a-z-]{1,63}$', mayBeEmpty: false, from: validator}
  - {path: startTime, format: date-time, mayBeEmpty: false, from: validator}
  - {path: targetAction, exactlyOneOf: [pauseCluster, resizeCluster, resumeCluster], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-snapshotcopy}
spec:
  targets:
  - {pulumi: 'aws:redshift:SnapshotCopy'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_snapshot_copy
    client: cli
    fields: [clusterIdentifier, destinationRegion, manualSnapshotRetentionPeriod, region, retentionPeriod, snapshotCopyGrantName]
  rules:
  - {path: clusterIdentifier, immutable: true, from: code}
  - {path: clusterIdentifier, length: {max: 63}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: destinationRegion, immutable: true, from: code}
  - {path: manualSnapshotRetentionPeriod, immutable: true, computed: true, from: code}
  - {path: snapshotCopyGrantName, immutable: true, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-snapshotcopygrant}
spec:
  targets:
  - {pulumi: 'aws:redshift:SnapshotCopyGrant'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_snapshot_copy_grant
    client: cli
    fields: [kmsKeyId, region, snapshotCopyGrantName, tags]
  rules:
  - {path: kmsKeyId, immutable: true, compare: exact, computed: true, from: code}
  - {path: snapshotCopyGrantName, immutable: true, compare: exact, from: code}
  - {path: snapshotCopyGrantName, length: {max: 63}, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-snapshotschedule}
spec:
  targets:
  - {pulumi: 'aws:redshift:SnapshotSchedule'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_snapshot_schedule
    client: cli
    fields: [definitions, description, forceDestroy, identifier, identifierPrefix, region, tags]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: identifier, forbids: [identifierPrefix], from: validator}
  - {path: identifier, immutable: true, compare: exact, computed: true, from: code}
  - {path: identifierPrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, keys: true, length: {max: 127}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-snapshotscheduleassociation}
spec:
  targets:
  - {pulumi: 'aws:redshift:SnapshotScheduleAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_redshift_snapshot_schedule_association
    client: cli
    fields: [clusterIdentifier, region, scheduleIdentifier]
  rules:
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: scheduleIdentifier, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-subnetgroup}
spec:
  targets:
  - {pulumi: 'aws:redshift:SubnetGroup'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_subnet_group
    client: cli
    fields: [description, name, region, subnetIds, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 255}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-z0-9-]+$', from: trial}
  - {path: tags, entries: {max: 200}, doubt: unproven, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-redshift-usagelimit}
spec:
  targets:
  - {pulumi: 'aws:redshift:UsageLimit'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_redshift_usage_limit
    client: cli
    fields: [amount, breachAction, clusterIdentifier, featureType, limitType, period, region, tags]
  rules:
  - {path: breachAction, allowed: [disable, emit-metric, log], mayBeEmpty: false, from: validator}
  - {path: clusterIdentifier, immutable: true, compare: exact, from: code}
  - {path: featureType, allowed: [concurrency-scaling, cross-region-datasharing, extra-compute-for-automatic-optimization, spectrum], from: validator}
  - {path: featureType, immutable: true, compare: exact, from: code}
  - {path: limitType, allowed: [data-scanned, time], from: validator}
  - {path: limitType, immutable: true, compare: exact, from: code}
  - {path: period, allowed: [daily, monthly, weekly], mayBeEmpty: false, from: validator}
  - {path: period, immutable: true, compare: exact, computed: false, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
