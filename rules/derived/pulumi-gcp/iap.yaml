# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-appengineserviceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:iap:AppEngineServiceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_app_engine_service_iam_binding
    client: cli
    fields: [appId, condition, description, expression, members, project, role, service, title]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: service, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-appengineserviceiammember}
spec:
  targets:
  - {pulumi: 'gcp:iap:AppEngineServiceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_app_engine_service_iam_member
    client: cli
    fields: [appId, condition, description, expression, member, project, role, service, title]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: service, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-appengineserviceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:iap:AppEngineServiceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_app_engine_service_iam_policy
    client: cli
    fields: [appId, policyData, project, service]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: service, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-appengineversioniambinding}
spec:
  targets:
  - {pulumi: 'gcp:iap:AppEngineVersionIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_app_engine_version_iam_binding
    client: cli
    fields: [appId, condition, description, expression, members, project, role, service, title, versionId]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: service, immutable: true, compare: exact, from: code}
  - {path: versionId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-appengineversioniammember}
spec:
  targets:
  - {pulumi: 'gcp:iap:AppEngineVersionIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_app_engine_version_iam_member
    client: cli
    fields: [appId, condition, description, expression, member, project, role, service, title, versionId]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: service, immutable: true, compare: exact, from: code}
  - {path: versionId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-appengineversioniampolicy}
spec:
  targets:
  - {pulumi: 'gcp:iap:AppEngineVersionIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_app_engine_version_iam_policy
    client: cli
    fields: [appId, policyData, project, service, versionId]
  rules:
  - {path: appId, immutable: true, compare: exact, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: service, immutable: true, compare: exact, from: code}
  - {path: versionId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-brand}
spec:
  targets:
  - {pulumi: 'gcp:iap:Brand'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_brand
    client: cli
    fields: [applicationTitle, project, supportEmail]
  rules:
  - {path: applicationTitle, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: supportEmail, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-client}
spec:
  targets:
  - {pulumi: 'gcp:iap:Client'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_client
    client: cli
    fields: [brand, deletionPolicy, displayName]
  rules:
  - {path: brand, immutable: true, compare: exact, from: code}
  - {path: displayName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-settings}
spec:
  targets:
  - {pulumi: 'gcp:iap:Settings'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_settings
    client: cli
    fields: [accessDeniedPageSettings, accessDeniedPageUri, accessSettings, allowHttpOptions, allowedDomainsSettings, applicationSettings, attributePropagationSettings, clientId, clientSecret, cookieDomain, corsSettings, csmSettings, deletionPolicy, domains, enable, expression, gcipSettings, generateTroubleshootingUri, identitySources, loginHint, loginPageUri, maxAge, method, name, oauth2, oauthSettings, outputCredentials, policyType, programmaticClients, rctokenAud, reauthSettings, remediationTokenGenerationEnabled, tenantIds, workforceIdentitySettings, workforcePools]
  rules:
  - {path: accessSettings.identitySources, allowed: [WORKFORCE_IDENTITY_FEDERATION], from: validator}
  - {path: accessSettings.reauthSettings.method, allowed: [ENROLLED_SECOND_FACTORS, LOGIN, SECURE_KEY], from: validator}
  - {path: accessSettings.reauthSettings.policyType, allowed: [DEFAULT, MINIMUM], from: validator}
  - {path: applicationSettings.attributePropagationSettings.outputCredentials, allowed: [HEADER, JWT, RCTOKEN], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-tunneldestgroup}
spec:
  targets:
  - {pulumi: 'gcp:iap:TunnelDestGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_tunnel_dest_group
    client: cli
    fields: [cidrs, deletionPolicy, fqdns, groupName, project, region]
  rules:
  - {path: groupName, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-tunneldestgroupiambinding}
spec:
  targets:
  - {pulumi: 'gcp:iap:TunnelDestGroupIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_tunnel_dest_group_iam_binding
    client: cli
    fields: [condition, description, destGroup, expression, members, project, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: destGroup, immutable: true, compare: last-part, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-tunneldestgroupiammember}
spec:
  targets:
  - {pulumi: 'gcp:iap:TunnelDestGroupIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_tunnel_dest_group_iam_member
    client: cli
    fields: [condition, description, destGroup, expression, member, project, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: destGroup, immutable: true, compare: last-part, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-tunneldestgroupiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:iap:TunnelDestGroupIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_tunnel_dest_group_iam_policy
    client: cli
    fields: [destGroup, policyData, project, region]
  rules:
  - {path: destGroup, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-tunneliambinding}
spec:
  targets:
  - {pulumi: 'gcp:iap:TunnelIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_tunnel_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-tunneliammember}
spec:
  targets:
  - {pulumi: 'gcp:iap:TunnelIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_tunnel_iam_member
    client: cli
    fields: [condition, description, expression, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-tunneliampolicy}
spec:
  targets:
  - {pulumi: 'gcp:iap:TunnelIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_tunnel_iam_policy
    client: cli
    fields: [policyData, project]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-tunnelinstanceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:iap:TunnelInstanceIAMBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_tunnel_instance_iam_binding
    client: cli
    fields: [condition, description, expression, instance, members, project, role, title, zone]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, compare: last-part, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-tunnelinstanceiammember}
spec:
  targets:
  - {pulumi: 'gcp:iap:TunnelInstanceIAMMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_tunnel_instance_iam_member
    client: cli
    fields: [condition, description, expression, instance, member, project, role, title, zone]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: instance, immutable: true, compare: last-part, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-tunnelinstanceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:iap:TunnelInstanceIAMPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_tunnel_instance_iam_policy
    client: cli
    fields: [instance, policyData, project, zone]
  rules:
  - {path: instance, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: zone, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webbackendserviceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebBackendServiceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_backend_service_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, role, title, webBackendService]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: webBackendService, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webbackendserviceiammember}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebBackendServiceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_backend_service_iam_member
    client: cli
    fields: [condition, description, expression, member, project, role, title, webBackendService]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: webBackendService, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webbackendserviceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebBackendServiceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_backend_service_iam_policy
    client: cli
    fields: [policyData, project, webBackendService]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: webBackendService, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webcloudrunserviceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebCloudRunServiceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_cloud_run_service_iam_binding
    client: cli
    fields: [cloudRunServiceName, condition, description, expression, location, members, project, role, title]
  rules:
  - {path: cloudRunServiceName, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webcloudrunserviceiammember}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebCloudRunServiceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_cloud_run_service_iam_member
    client: cli
    fields: [cloudRunServiceName, condition, description, expression, location, member, project, role, title]
  rules:
  - {path: cloudRunServiceName, immutable: true, compare: last-part, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webcloudrunserviceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebCloudRunServiceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_cloud_run_service_iam_policy
    client: cli
    fields: [cloudRunServiceName, location, policyData, project]
  rules:
  - {path: cloudRunServiceName, immutable: true, compare: last-part, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webforwardingruleserviceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebForwardingRuleServiceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_forwarding_rule_service_iam_binding
    client: cli
    fields: [condition, description, expression, forwardingRuleServiceName, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: forwardingRuleServiceName, immutable: true, compare: last-part, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webforwardingruleserviceiammember}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebForwardingRuleServiceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_forwarding_rule_service_iam_member
    client: cli
    fields: [condition, description, expression, forwardingRuleServiceName, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: forwardingRuleServiceName, immutable: true, compare: last-part, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webforwardingruleserviceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebForwardingRuleServiceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_forwarding_rule_service_iam_policy
    client: cli
    fields: [forwardingRuleServiceName, policyData, project]
  rules:
  - {path: forwardingRuleServiceName, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webiambinding}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webiammember}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_iam_member
    client: cli
    fields: [condition, description, expression, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_iam_policy
    client: cli
    fields: [policyData, project]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webregionbackendserviceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebRegionBackendServiceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_region_backend_service_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, region, role, title, webRegionBackendService]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: webRegionBackendService, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webregionbackendserviceiammember}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebRegionBackendServiceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_region_backend_service_iam_member
    client: cli
    fields: [condition, description, expression, member, project, region, role, title, webRegionBackendService]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: webRegionBackendService, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webregionbackendserviceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebRegionBackendServiceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_region_backend_service_iam_policy
    client: cli
    fields: [policyData, project, region, webRegionBackendService]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: webRegionBackendService, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webregionforwardingruleserviceiambinding}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebRegionForwardingRuleServiceIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_region_forwarding_rule_service_iam_binding
    client: cli
    fields: [condition, description, expression, forwardingRuleRegionServiceName, members, project, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: forwardingRuleRegionServiceName, immutable: true, compare: last-part, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webregionforwardingruleserviceiammember}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebRegionForwardingRuleServiceIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_region_forwarding_rule_service_iam_member
    client: cli
    fields: [condition, description, expression, forwardingRuleRegionServiceName, member, project, region, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: forwardingRuleRegionServiceName, immutable: true, compare: last-part, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webregionforwardingruleserviceiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebRegionForwardingRuleServiceIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_region_forwarding_rule_service_iam_policy
    client: cli
    fields: [forwardingRuleRegionServiceName, policyData, project, region]
  rules:
  - {path: forwardingRuleRegionServiceName, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: region, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webtypeappengingiambinding}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebTypeAppEngingIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_type_app_engine_iam_binding
    client: cli
    fields: [appId, condition, description, expression, members, project, role, title]
  rules:
  - {path: appId, immutable: true, severity: warning, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webtypeappengingiammember}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebTypeAppEngingIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_type_app_engine_iam_member
    client: cli
    fields: [appId, condition, description, expression, member, project, role, title]
  rules:
  - {path: appId, immutable: true, severity: warning, from: code}
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webtypeappengingiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebTypeAppEngingIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_type_app_engine_iam_policy
    client: cli
    fields: [appId, policyData, project]
  rules:
  - {path: appId, immutable: true, severity: warning, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webtypecomputeiambinding}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebTypeComputeIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_type_compute_iam_binding
    client: cli
    fields: [condition, description, expression, members, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webtypecomputeiammember}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebTypeComputeIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_type_compute_iam_member
    client: cli
    fields: [condition, description, expression, member, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-iap-webtypecomputeiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:iap:WebTypeComputeIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_iap_web_type_compute_iam_policy
    client: cli
    fields: [policyData, project]
  rules:
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: last-part, computed: true, from: code}
