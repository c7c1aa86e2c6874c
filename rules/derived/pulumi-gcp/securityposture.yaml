# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securityposture-posture}
spec:
  targets:
  - {pulumi: 'gcp:securityposture:Posture'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_securityposture_posture
    client: cli
    fields: [actionType, allowAll, allowedValues, cannedConstraintId, complianceStandards, condition, config, constraint, control, customConstraint, customOutput, deletionPolicy, deniedValues, denyAll, description, displayName, enforce, expression, location, methodTypes, moduleEnablementState, moduleName, name, orgPolicyConstraint, orgPolicyConstraintCustom, parent, policies, policyId, policyRules, policySetId, policySets, postureId, predicate, properties, recommendation, resourceTypes, securityHealthAnalyticsCustomModule, securityHealthAnalyticsModule, severity, standard, state, title, valueExpression, values]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: policySets, required: true, from: schema}
  - {path: policySets.policies, required: true, from: schema}
  - {path: policySets.policies.constraint.orgPolicyConstraint.policyRules, required: true, from: schema}
  - {path: policySets.policies.constraint.orgPolicyConstraintCustom.customConstraint.actionType, allowed: [ALLOW, DENY], from: validator}
  - {path: policySets.policies.constraint.orgPolicyConstraintCustom.customConstraint.methodTypes, required: true, from: schema}
  - {path: policySets.policies.constraint.orgPolicyConstraintCustom.customConstraint.resourceTypes, required: true, from: schema}
  - {path: policySets.policies.constraint.orgPolicyConstraintCustom.policyRules, required: true, from: schema}
  - {path: policySets.policies.constraint.securityHealthAnalyticsCustomModule.config.severity, allowed: [CRITICAL, HIGH, LOW, MEDIUM, SEVERITY_UNSPECIFIED], from: validator}
  - {path: policySets.policies.constraint.securityHealthAnalyticsCustomModule.moduleEnablementState, allowed: [DISABLED, ENABLED, ENABLEMENT_STATE_UNSPECIFIED], from: validator}
  - {path: policySets.policies.constraint.securityHealthAnalyticsModule.moduleEnablementState, allowed: [DISABLED, ENABLED, ENABLEMENT_STATE_UNSPECIFIED], from: validator}
  - {path: postureId, immutable: true, compare: exact, from: code}
  - {path: state, allowed: [ACTIVE, DEPRECATED, DRAFT], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-securityposture-posturedeployment}
spec:
  targets:
  - {pulumi: 'gcp:securityposture:PostureDeployment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_securityposture_posture_deployment
    client: cli
    fields: [deletionPolicy, description, location, parent, postureDeploymentId, postureId, postureRevisionId, targetResource]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
  - {path: postureDeploymentId, immutable: true, compare: exact, from: code}
  - {path: targetResource, immutable: true, compare: exact, from: code}
