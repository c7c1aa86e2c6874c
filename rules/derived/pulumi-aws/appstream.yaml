# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appstream-directoryconfig}
spec:
  targets:
  - {pulumi: 'aws:appstream:DirectoryConfig'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appstream_directory_config
    client: cli
    fields: [accountName, accountPassword, certificateAuthorityArn, certificateBasedAuthProperties, directoryName, organizationalUnitDistinguishedNames, region, serviceAccountCredentials, status]
  rules:
  - {path: certificateBasedAuthProperties.certificateAuthorityArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: certificateBasedAuthProperties.status, allowed: [DISABLED, ENABLED, ENABLED_NO_DIRECTORY_LOGIN_FALLBACK], mayBeEmpty: false, from: validator}
  - {path: directoryName, immutable: true, compare: exact, from: code}
  - {path: organizationalUnitDistinguishedNames, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: serviceAccountCredentials.accountPassword, length: {max: 127}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appstream-fleet}
spec:
  targets:
  - {pulumi: 'aws:appstream:Fleet'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appstream_fleet
    client: cli
    fields: [computeCapacity, description, desiredInstances, desiredSessions, directoryName, disconnectTimeoutInSeconds, displayName, domainJoinInfo, enableDefaultInternetAccess, fleetType, iamRoleArn, idleDisconnectTimeoutInSeconds, imageArn, imageName, instanceType, maxSessionsPerInstance, maxUserDurationInSeconds, name, organizationalUnitDistinguishedName, region, securityGroupIds, streamView, subnetIds, tags, vpcConfig]
  rules:
  - {path: computeCapacity, exactlyOneOf: [desiredInstances, desiredSessions], from: validator}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: disconnectTimeoutInSeconds, range: {min: 60, max: 360000}, witness: cfn-lint 1.64.0, from: validator}
  - {path: displayName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainJoinInfo.organizationalUnitDistinguishedName, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: fleetType, allowed: [ALWAYS_ON, ELASTIC, ON_DEMAND], mayBeEmpty: false, from: validator}
  - {path: fleetType, immutable: true, compare: exact, computed: true, from: code}
  - {path: iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: idleDisconnectTimeoutInSeconds, range: {min: 0, max: 360000}, from: validator}
  - {path: imageArn, length: {max: 1024}, witness: cfn-lint 1.64.0, from: model}
  - {path: imageName, length: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: maxUserDurationInSeconds, range: {min: 600, max: 432000}, witness: cfn-lint 1.64.0, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: streamView, allowed: [APP, DESKTOP], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appstream-fleetstackassociation}
spec:
  targets:
  - {pulumi: 'aws:appstream:FleetStackAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_appstream_fleet_stack_association
    client: cli
    fields: [fleetName, region, stackName]
  rules:
  - {path: fleetName, immutable: true, compare: exact, from: code}
  - {path: stackName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appstream-imagebuilder}
spec:
  targets:
  - {pulumi: 'aws:appstream:ImageBuilder'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appstream_image_builder
    client: cli
    fields: [accessEndpoints, appstreamAgentVersion, description, directoryName, displayName, domainJoinInfo, enableDefaultInternetAccess, endpointType, iamRoleArn, imageArn, imageName, instanceType, name, organizationalUnitDistinguishedName, region, securityGroupIds, subnetIds, tags, vpcConfig, vpceId]
  rules:
  - {exactlyOneOf: [imageArn, imageName], from: validator}
  - {path: accessEndpoints, items: {max: 4}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: accessEndpoints.endpointType, allowed: [STREAMING], from: validator}
  - {path: appstreamAgentVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: appstreamAgentVersion, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: displayName, immutable: true, compare: exact, computed: true, from: code}
  - {path: displayName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainJoinInfo.organizationalUnitDistinguishedName, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: enableDefaultInternetAccess, immutable: true, compare: exact, computed: true, from: code}
  - {path: iamRoleArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: imageArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: imageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: imageName, immutable: true, compare: exact, computed: true, from: code}
  - {path: instanceType, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appstream-stack}
spec:
  targets:
  - {pulumi: 'aws:appstream:Stack'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appstream_stack
    client: cli
    fields: [accessEndpoints, action, applicationSettings, connectorType, description, displayName, domains, embedHostDomains, enabled, endpointType, feedbackUrl, name, permission, preferredProtocol, redirectUrl, region, resourceIdentifier, settingsGroup, storageConnectors, streamingExperienceSettings, tags, userSettings, vpceId]
  rules:
  - {path: accessEndpoints, items: {max: 4}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: accessEndpoints.endpointType, allowed: [STREAMING], from: validator}
  - {path: applicationSettings.settingsGroup, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: displayName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: embedHostDomains, items: {max: 20}, from: validator}
  - {path: embedHostDomains, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: feedbackUrl, length: {max: 100}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: redirectUrl, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageConnectors.connectorType, allowed: [GOOGLE_DRIVE, HOMEFOLDERS, ONE_DRIVE], from: validator}
  - {path: storageConnectors.domains, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageConnectors.domains, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageConnectors.resourceIdentifier, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: streamingExperienceSettings.preferredProtocol, allowed: [TCP, UDP], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.action, allowed: [AUTO_TIME_ZONE_REDIRECTION, CLIPBOARD_COPY_FROM_LOCAL_DEVICE, CLIPBOARD_COPY_TO_LOCAL_DEVICE, DOMAIN_PASSWORD_SIGNIN, DOMAIN_SMART_CARD_SIGNIN, FILE_DOWNLOAD, FILE_UPLOAD, PRINTING_TO_LOCAL_DEVICE], from: validator}
  - {path: userSettings.permission, allowed: [DISABLED, ENABLED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appstream-user}
spec:
  targets:
  - {pulumi: 'aws:appstream:User'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appstream_user
    client: cli
    fields: [authenticationType, enabled, firstName, lastName, region, sendEmailNotification, userName]
  rules:
  - {path: authenticationType, allowed: [API, AWS_AD, SAML, USERPOOL], from: validator}
  - {path: authenticationType, immutable: true, compare: exact, from: code}
  - {path: firstName, immutable: true, compare: exact, computed: false, from: code}
  - {path: firstName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: lastName, immutable: true, compare: exact, computed: false, from: code}
  - {path: lastName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: userName, immutable: true, compare: exact, from: code}
  - {path: userName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-appstream-userstackassociation}
spec:
  targets:
  - {pulumi: 'aws:appstream:UserStackAssociation'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_appstream_user_stack_association
    client: cli
    fields: [authenticationType, region, sendEmailNotification, stackName, userName]
  rules:
  - {path: authenticationType, allowed: [API, AWS_AD, SAML, USERPOOL], from: validator}
  - {path: authenticationType, immutable: true, compare: exact, from: code}
  - {path: stackName, immutable: true, compare: exact, from: code}
  - {path: stackName, length: {max: 128}, from: validator}
  - {path: userName, immutable: true, compare: exact, from: code}
