# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudsecuritycompliance-cloudcontrol}
spec:
  targets:
  - {pulumi: 'gcp:cloudsecuritycompliance:CloudControl'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_security_compliance_cloud_control
    client: cli
    fields: [allowedValues, attribute, attributeSubstitutionRule, boolValue, categories, celExpression, cloudControlId, defaultValue, deletionPolicy, description, displayName, expression, findingCategory, intRange, isRequired, location, max, min, name, numberValue, oneofValue, organization, parameterSpecs, parameterValue, pattern, placeholderSubstitutionRule, regexpPattern, remediationSteps, resourceTypesValues, ruleActionTypes, rules, severity, stringListValue, stringValue, subParameters, substitutionRules, supportedCloudProviders, validation, valueType, values]
  rules:
  - {path: categories, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: cloudControlId, immutable: true, compare: exact, from: code}
  - {path: findingCategory, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: organization, immutable: true, compare: exact, from: code}
  - {path: parameterSpecs.subParameters.validation.allowedValues.values, required: true, from: schema}
  - {path: parameterSpecs.validation.allowedValues.values, required: true, from: schema}
  - {path: supportedCloudProviders, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudsecuritycompliance-framework}
spec:
  targets:
  - {pulumi: 'gcp:cloudsecuritycompliance:Framework'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_security_compliance_framework
    client: cli
    fields: [boolValue, cloudControlDetails, deletionPolicy, description, displayName, frameworkId, location, majorRevisionId, name, numberValue, oneofValue, organization, parameterValue, parameters, stringListValue, stringValue, values]
  rules:
  - {path: frameworkId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: organization, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-cloudsecuritycompliance-frameworkdeployment}
spec:
  targets:
  - {pulumi: 'gcp:cloudsecuritycompliance:FrameworkDeployment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_cloud_security_compliance_framework_deployment
    client: cli
    fields: [billingAccountId, boolValue, cloudControlDetails, cloudControlMetadatas, deletionPolicy, description, enforcementMode, existingTargetResource, folderCreationConfig, folderDisplayName, framework, frameworkDeploymentId, location, majorRevisionId, name, numberValue, oneofValue, organization, parameterValue, parameters, parent, projectCreationConfig, projectDisplayName, stringListValue, stringValue, targetResourceConfig, targetResourceCreationConfig, values]
  rules:
  - {path: cloudControlMetadatas, immutable: true, compare: exact, listType: ordered, from: code}
  - {path: cloudControlMetadatas, required: true, from: schema}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: framework, immutable: true, compare: exact, from: code}
  - {path: frameworkDeploymentId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: organization, immutable: true, compare: exact, from: code}
  - {path: targetResourceConfig, exactlyOneOf: [existingTargetResource, targetResourceCreationConfig], from: validator}
  - {path: targetResourceConfig, immutable: true, compare: exact, from: code}
  - {path: targetResourceConfig.targetResourceCreationConfig, exactlyOneOf: [folderCreationConfig, projectCreationConfig], from: validator}
