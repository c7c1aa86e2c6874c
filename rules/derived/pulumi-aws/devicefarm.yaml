# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-devicefarm-devicepool}
spec:
  targets:
  - {pulumi: 'aws:devicefarm:DevicePool'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_devicefarm_device_pool
    client: cli
    fields: [attribute, description, maxDevices, name, operator, projectArn, region, rules, tags, value]
  rules:
  - {path: description, length: {max: 16384}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: projectArn, length: {min: 32, max: 1011}, witness: botocore 1.45.8, from: model}
  - {path: projectArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: rules, required: true, from: schema}
  - {path: rules.attribute, allowed: [APPIUM_VERSION, ARN, AVAILABILITY, FLEET_TYPE, FORM_FACTOR, INSTANCE_ARN, INSTANCE_LABELS, MANUFACTURER, MODEL, OS_VERSION, PLATFORM, REMOTE_ACCESS_ENABLED, REMOTE_DEBUG_ENABLED], mayBeEmpty: false, from: validator}
  - {path: rules.operator, allowed: [CONTAINS, EQUALS, GREATER_THAN, GREATER_THAN_OR_EQUALS, IN, LESS_THAN, LESS_THAN_OR_EQUALS, NOT_IN], mayBeEmpty: false, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-devicefarm-instanceprofile}
spec:
  targets:
  - {pulumi: 'aws:devicefarm:InstanceProfile'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_devicefarm_instance_profile
    client: cli
    fields: [description, excludeAppPackagesFromCleanups, name, packageCleanup, rebootAfterUse, region, tags]
  rules:
  - {path: description, length: {max: 16384}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-devicefarm-networkprofile}
spec:
  targets:
  - {pulumi: 'aws:devicefarm:NetworkProfile'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_devicefarm_network_profile
    client: cli
    fields: [description, downlinkBandwidthBits, downlinkDelayMs, downlinkJitterMs, downlinkLossPercent, name, projectArn, region, tags, type, uplinkBandwidthBits, uplinkDelayMs, uplinkJitterMs, uplinkLossPercent]
  rules:
  - {path: description, length: {max: 16384}, witness: botocore 1.45.8, from: model}
  - {path: downlinkBandwidthBits, range: {min: 0, max: 104857600}, from: validator}
  - {path: downlinkDelayMs, range: {min: 0, max: 2000}, from: validator}
  - {path: downlinkJitterMs, range: {min: 0, max: 2000}, from: validator}
  - {path: downlinkLossPercent, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
  - {path: projectArn, length: {min: 32, max: 1011}, witness: botocore 1.45.8, from: model}
  - {path: projectArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: type, allowed: [CURATED, PRIVATE], mayBeEmpty: false, from: validator}
  - {path: uplinkBandwidthBits, range: {min: 0, max: 104857600}, from: validator}
  - {path: uplinkDelayMs, range: {min: 0, max: 2000}, from: validator}
  - {path: uplinkJitterMs, range: {min: 0, max: 2000}, from: validator}
  - {path: uplinkLossPercent, range: {min: 0, max: 100}, mayRise: false, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-devicefarm-project}
spec:
  targets:
  - {pulumi: 'aws:devicefarm:Project'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_devicefarm_project
    client: cli
    fields: [defaultJobTimeoutMinutes, name, region, tags]
  rules:
  - {path: name, length: {max: 256}, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-devicefarm-testgridproject}
spec:
  targets:
  - {pulumi: 'aws:devicefarm:TestGridProject'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_devicefarm_test_grid_project
    client: cli
    fields: [description, name, region, securityGroupIds, subnetIds, tags, vpcConfig, vpcId]
  rules:
  - {path: description, length: {max: 2048}, witness: botocore 1.45.8, from: model}
  - {path: name, length: {max: 256}, from: validator}
  - {path: tags, entries: {max: 50}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 127}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 255}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: vpcConfig.securityGroupIds, length: {max: 4096}, witness: botocore 1.45.8, from: model}
  - {path: vpcConfig.securityGroupIds, required: true, from: schema}
  - {path: vpcConfig.subnetIds, length: {max: 4096}, witness: botocore 1.45.8, from: model}
  - {path: vpcConfig.subnetIds, required: true, from: schema}
  - {path: vpcConfig.vpcId, length: {max: 4096}, witness: botocore 1.45.8, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-devicefarm-upload}
spec:
  targets:
  - {pulumi: 'aws:devicefarm:Upload'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_devicefarm_upload
    client: cli
    fields: [contentType, name, projectArn, region, type]
  rules:
  - {path: contentType, length: {max: 64}, witness: botocore 1.45.8, from: validator}
  - {path: name, length: {max: 256}, mayBeEmpty: false, witness: botocore 1.45.8, from: validator}
  - {path: projectArn, immutable: true, compare: exact, from: code}
  - {path: projectArn, length: {min: 32, max: 1011}, witness: botocore 1.45.8, from: model}
  - {path: projectArn, pattern: '^arn:aws[a-z-]*:[^:]*:[a-z0-9-]*:(\d{12}|[a-z][^:]*)?:.', help: 'write it like `arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE`', from: validator}
  - {path: type, allowed: [ANDROID_APP, APPIUM_JAVA_JUNIT_TEST_PACKAGE, APPIUM_JAVA_JUNIT_TEST_SPEC, APPIUM_JAVA_TESTNG_TEST_PACKAGE, APPIUM_JAVA_TESTNG_TEST_SPEC, APPIUM_NODE_TEST_PACKAGE, APPIUM_NODE_TEST_SPEC, APPIUM_PYTHON_TEST_PACKAGE, APPIUM_PYTHON_TEST_SPEC, APPIUM_RUBY_TEST_PACKAGE, APPIUM_RUBY_TEST_SPEC, APPIUM_WEB_JAVA_JUNIT_TEST_PACKAGE, APPIUM_WEB_JAVA_JUNIT_TEST_SPEC, APPIUM_WEB_JAVA_TESTNG_TEST_PACKAGE, APPIUM_WEB_JAVA_TESTNG_TEST_SPEC, APPIUM_WEB_NODE_TEST_PACKAGE, APPIUM_WEB_NODE_TEST_SPEC, APPIUM_WEB_PYTHON_TEST_PACKAGE, APPIUM_WEB_PYTHON_TEST_SPEC, APPIUM_WEB_RUBY_TEST_PACKAGE, APPIUM_WEB_RUBY_TEST_SPEC, CALABASH_TEST_PACKAGE, EXTERNAL_DATA, INSTRUMENTATION_TEST_PACKAGE, INSTRUMENTATION_TEST_SPEC, IOS_APP, UIAUTOMATION_TEST_PACKAGE, UIAUTOMATOR_TEST_PACKAGE, WEB_APP, XCTEST_TEST_PACKAGE, XCTEST_UI_TEST_PACKAGE, XCTEST_UI_TEST_SPEC], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
