# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: directoryconfig.appstream.aws.upbound.io}
spec:
  targets:
  - {group: appstream.aws.m.upbound.io, kind: DirectoryConfig}
  - {group: appstream.aws.upbound.io, kind: DirectoryConfig}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appstream_directory_config
    client: sdk
    fields: [accountName, accountPassword, certificateAuthorityArn, certificateBasedAuthProperties, directoryName, organizationalUnitDistinguishedNames, region, serviceAccountCredentials, status]
  rules:
  - {path: certificateBasedAuthProperties, items: {max: 1}, from: schema}
  - {path: certificateBasedAuthProperties.certificateAuthorityArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: certificateBasedAuthProperties.status, allowed: [DISABLED, ENABLED, ENABLED_NO_DIRECTORY_LOGIN_FALLBACK], mayBeEmpty: false, from: validator}
  - {path: directoryName, immutable: true, compare: exact, from: code}
  - {path: directoryName, required: true, mayBeEmpty: true, from: schema}
  - {path: organizationalUnitDistinguishedNames, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: organizationalUnitDistinguishedNames, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceAccountCredentials, items: {max: 1}, from: schema}
  - {path: serviceAccountCredentials, required: true, from: schema}
  - {path: serviceAccountCredentials.accountName, required: true, mayBeEmpty: true, from: schema}
  - {path: serviceAccountCredentials.accountPassword, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: fleet.appstream.aws.upbound.io}
spec:
  targets:
  - {group: appstream.aws.m.upbound.io, kind: Fleet}
  - {group: appstream.aws.upbound.io, kind: Fleet}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appstream_fleet
    client: sdk
    fields: [computeCapacity, description, desiredInstances, desiredSessions, directoryName, disconnectTimeoutInSeconds, displayName, domainJoinInfo, enableDefaultInternetAccess, fleetType, iamRoleArn, idleDisconnectTimeoutInSeconds, imageArn, imageName, instanceType, maxSessionsPerInstance, maxUserDurationInSeconds, name, organizationalUnitDistinguishedName, region, securityGroupIds, streamView, subnetIds, tags, vpcConfig]
  rules:
  - {path: computeCapacity, exactlyOneOf: [desiredInstances, desiredSessions], from: validator}
  - {path: computeCapacity, items: {max: 1}, from: schema}
  - {path: computeCapacity, required: true, from: schema}
  - {path: computeCapacity.desiredInstances, wholeNumber: true, from: validator}
  - {path: computeCapacity.desiredSessions, wholeNumber: true, from: validator}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: disconnectTimeoutInSeconds, range: {min: 60, max: 360000}, witness: cfn-lint 1.64.0, from: validator}
  - {path: disconnectTimeoutInSeconds, wholeNumber: true, from: validator}
  - {path: displayName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainJoinInfo, items: {max: 1}, from: schema}
  - {path: domainJoinInfo.organizationalUnitDistinguishedName, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: fleetType, allowed: [ALWAYS_ON, ELASTIC, ON_DEMAND], mayBeEmpty: false, from: validator}
  - {path: fleetType, immutable: true, compare: exact, computed: true, from: code}
  - {path: iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: idleDisconnectTimeoutInSeconds, range: {min: 0, max: 360000}, from: validator}
  - {path: idleDisconnectTimeoutInSeconds, wholeNumber: true, from: validator}
  - {path: imageArn, length: {max: 1024}, witness: cfn-lint 1.64.0, from: model}
  - {path: imageName, length: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: maxSessionsPerInstance, wholeNumber: true, from: validator}
  - {path: maxUserDurationInSeconds, range: {min: 600, max: 432000}, witness: cfn-lint 1.64.0, from: validator}
  - {path: maxUserDurationInSeconds, wholeNumber: true, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 100}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: streamView, allowed: [APP, DESKTOP], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: vpcConfig, items: {max: 1}, from: schema}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: fleetstackassociation.appstream.aws.upbound.io}
spec:
  targets:
  - {group: appstream.aws.m.upbound.io, kind: FleetStackAssociation}
  - {group: appstream.aws.upbound.io, kind: FleetStackAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_appstream_fleet_stack_association
    client: sdk
    fields: [fleetName, region, stackName]
  rules:
  - {path: fleetName, immutable: true, compare: exact, from: code}
  - {path: fleetName, required: true, mayBeEmpty: true, from: schema}
  - {path: stackName, immutable: true, compare: exact, from: code}
  - {path: stackName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: imagebuilder.appstream.aws.upbound.io}
spec:
  targets:
  - {group: appstream.aws.m.upbound.io, kind: ImageBuilder}
  - {group: appstream.aws.upbound.io, kind: ImageBuilder}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appstream_image_builder
    identifier: name
    client: sdk
    computed: [imageArn]
    fields: [accessEndpoint, appstreamAgentVersion, description, directoryName, displayName, domainJoinInfo, enableDefaultInternetAccess, endpointType, iamRoleArn, imageArn, instanceType, organizationalUnitDistinguishedName, region, securityGroupIds, subnetIds, tags, vpcConfig, vpceId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: accessEndpoint, items: {max: 4}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: accessEndpoint.endpointType, allowed: [STREAMING], from: validator}
  - {path: accessEndpoint.endpointType, required: true, from: schema}
  - {path: appstreamAgentVersion, immutable: true, compare: exact, computed: true, from: code}
  - {path: appstreamAgentVersion, length: {max: 100}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, immutable: true, compare: exact, computed: true, from: code}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: displayName, immutable: true, compare: exact, computed: true, from: code}
  - {path: displayName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: domainJoinInfo, items: {max: 1}, from: schema}
  - {path: domainJoinInfo.organizationalUnitDistinguishedName, length: {max: 2000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: enableDefaultInternetAccess, immutable: true, compare: exact, computed: true, from: code}
  - {path: iamRoleArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: iamRoleArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: imageArn, immutable: true, compare: exact, computed: true, from: code}
  - {path: imageArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: imageArn, required: true, mayBeEmpty: true, from: validator}
  - {path: instanceType, immutable: true, compare: exact, from: code}
  - {path: instanceType, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: vpcConfig, items: {max: 1}, from: schema}
  - {path: vpcConfig.securityGroupIds, items: {max: 5}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: stack.appstream.aws.upbound.io}
spec:
  targets:
  - {group: appstream.aws.m.upbound.io, kind: Stack}
  - {group: appstream.aws.upbound.io, kind: Stack}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appstream_stack
    client: sdk
    fields: [accessEndpoints, action, applicationSettings, connectorType, description, displayName, domains, embedHostDomains, enabled, endpointType, feedbackUrl, name, permission, preferredProtocol, redirectUrl, region, resourceIdentifier, settingsGroup, storageConnectors, streamingExperienceSettings, tags, userSettings, vpceId]
  rules:
  - {path: accessEndpoints, items: {max: 4}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: schema}
  - {path: accessEndpoints.endpointType, allowed: [STREAMING], from: validator}
  - {path: accessEndpoints.endpointType, required: true, from: schema}
  - {path: applicationSettings, items: {max: 1}, from: schema}
  - {path: applicationSettings.enabled, required: true, doubt: zero-value, from: schema}
  - {path: applicationSettings.settingsGroup, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: description, length: {max: 256}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: displayName, length: {max: 100}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: embedHostDomains, items: {max: 20}, doubt: wider-model, from: validator}
  - {path: embedHostDomains, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: feedbackUrl, length: {max: 100}, doubt: wider-model, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
  - {path: redirectUrl, length: {max: 1000}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageConnectors.connectorType, allowed: [GOOGLE_DRIVE, HOMEFOLDERS, ONE_DRIVE], from: validator}
  - {path: storageConnectors.connectorType, required: true, from: schema}
  - {path: storageConnectors.domains, items: {max: 50}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageConnectors.domains, length: {max: 64}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: storageConnectors.resourceIdentifier, length: {max: 2048}, mayBeEmpty: false, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: streamingExperienceSettings, items: {max: 1}, from: schema}
  - {path: streamingExperienceSettings.preferredProtocol, allowed: [TCP, UDP], mayBeEmpty: false, from: validator}
  - {path: tags, entries: {max: 50}, witness: botocore 1.45.8, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: botocore 1.45.8, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: botocore 1.45.8, from: model}
  - {path: userSettings.action, allowed: [AUTO_TIME_ZONE_REDIRECTION, CLIPBOARD_COPY_FROM_LOCAL_DEVICE, CLIPBOARD_COPY_TO_LOCAL_DEVICE, DOMAIN_PASSWORD_SIGNIN, DOMAIN_SMART_CARD_SIGNIN, FILE_DOWNLOAD, FILE_UPLOAD, PRINTING_TO_LOCAL_DEVICE], from: validator}
  - {path: userSettings.action, required: true, from: schema}
  - {path: userSettings.permission, allowed: [DISABLED, ENABLED], from: validator}
  - {path: userSettings.permission, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: user.appstream.aws.upbound.io}
spec:
  targets:
  - {group: appstream.aws.m.upbound.io, kind: User}
  - {group: appstream.aws.upbound.io, kind: User}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_appstream_user
    identifier: user_name
    client: sdk
    fields: [authenticationType, enabled, firstName, lastName, region, sendEmailNotification]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 128}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: authenticationType, allowed: [API, AWS_AD, SAML, USERPOOL], from: validator}
  - {path: authenticationType, immutable: true, compare: exact, from: code}
  - {path: authenticationType, required: true, from: schema}
  - {path: firstName, immutable: true, compare: exact, computed: false, from: code}
  - {path: firstName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: lastName, immutable: true, compare: exact, computed: false, from: code}
  - {path: lastName, length: {max: 2048}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: userstackassociation.appstream.aws.upbound.io}
spec:
  targets:
  - {group: appstream.aws.m.upbound.io, kind: UserStackAssociation}
  - {group: appstream.aws.upbound.io, kind: UserStackAssociation}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_appstream_user_stack_association
    client: sdk
    fields: [authenticationType, region, sendEmailNotification, stackName, userName]
  rules:
  - {path: authenticationType, allowed: [API, AWS_AD, SAML, USERPOOL], from: validator}
  - {path: authenticationType, immutable: true, compare: exact, from: code}
  - {path: authenticationType, required: true, from: schema}
  - {path: stackName, immutable: true, compare: exact, from: code}
  - {path: stackName, length: {max: 128}, from: validator}
  - {path: stackName, required: true, from: schema}
  - {path: userName, immutable: true, compare: exact, from: code}
  - {path: userName, required: true, mayBeEmpty: true, from: schema}
