# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-addressgroup}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:AddressGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_address_group
    client: cli
    fields: [capacity, deletionPolicy, description, items, labels, location, name, parent, purposes, type]
  rules:
  - {path: capacity, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: type, allowed: [IPV4, IPV6], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-addressgroupiambinding}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:AddressGroupIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_address_group_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-addressgroupiammember}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:AddressGroupIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_address_group_iam_member
    client: cli
    fields: [condition, description, expression, location, member, name, project, role, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-addressgroupiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:AddressGroupIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_address_group_iam_policy
    client: cli
    fields: [location, name, policyData, project]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: last-part, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-authzpolicy}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:AuthzPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_authz_policy
    client: cli
    fields: [action, authzExtension, baseProtocolMethodsOption, cloudIap, contains, customProvider, deletionPolicy, description, enabled, exact, from, headerSet, headers, hosts, httpRules, iamServiceAccount, ids, ignoreCase, ipBlocks, labels, length, loadBalancingScheme, location, mcp, methods, name, notOperations, notSources, operations, params, paths, policyProfile, prefix, principal, principals, project, resources, sources, suffix, tagValueIdSet, target, to, value, when]
  rules:
  - {path: action, allowed: [ALLOW, CUSTOM, DENY], from: validator}
  - {path: httpRules.from.notSources.principals.principalSelector, allowed: [CLIENT_CERT_COMMON_NAME, CLIENT_CERT_DNS_NAME_SAN, CLIENT_CERT_URI_SAN, PRINCIPAL_SELECTOR_UNSPECIFIED], from: validator}
  - {path: httpRules.from.sources.principals.principalSelector, allowed: [CLIENT_CERT_COMMON_NAME, CLIENT_CERT_DNS_NAME_SAN, CLIENT_CERT_URI_SAN, PRINCIPAL_SELECTOR_UNSPECIFIED], from: validator}
  - {path: httpRules.to.operations.mcp.baseProtocolMethodsOption, allowed: [MATCH_BASE_PROTOCOL_METHODS, SKIP_BASE_PROTOCOL_METHODS], from: validator}
  - {path: policyProfile, allowed: [CONTENT_AUTHZ, REQUEST_AUTHZ], from: validator}
  - {path: policyProfile, immutable: true, compare: exact, computed: true, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: target.loadBalancingScheme, allowed: [EXTERNAL_MANAGED, INTERNAL_MANAGED, INTERNAL_SELF_MANAGED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-backendauthenticationconfig}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:BackendAuthenticationConfig'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_backend_authentication_config
    client: cli
    fields: [clientCertificate, deletionPolicy, description, labels, location, name, project, trustConfig, wellKnownRoots]
  rules:
  - {path: clientCertificate, immutable: true, severity: warning, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: trustConfig, immutable: true, severity: warning, from: code}
  - {path: wellKnownRoots, allowed: [NONE, PUBLIC_ROOTS], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-clienttlspolicy}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:ClientTlsPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_client_tls_policy
    client: cli
    fields: [certificateProviderInstance, clientCertificate, deletionPolicy, description, grpcEndpoint, labels, location, name, pluginInstance, project, serverValidationCas, sni, targetUri]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-dnsthreatdetector}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:DnsThreatDetector'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_dns_threat_detector
    client: cli
    fields: [deletionPolicy, excludedNetworks, labels, location, name, project, threatDetectorProvider]
  rules:
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: threatDetectorProvider, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-firewallendpoint}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:FirewallEndpoint'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_firewall_endpoint
    client: cli
    fields: [billingProjectId, deletionPolicy, endpointSettings, jumboFramesEnabled, labels, location, name, parent]
  rules:
  - {path: endpointSettings.jumboFramesEnabled, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-firewallendpointassociation}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:FirewallEndpointAssociation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_firewall_endpoint_association
    client: cli
    fields: [deletionPolicy, disabled, firewallEndpoint, labels, location, name, network, parent, tlsInspectionPolicy]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-gatewaysecuritypolicy}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:GatewaySecurityPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_gateway_security_policy
    client: cli
    fields: [deletionPolicy, description, location, name, project, tlsInspectionPolicy]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-gatewaysecuritypolicyrule}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:GatewaySecurityPolicyRule'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_gateway_security_policy_rule
    client: cli
    fields: [applicationMatcher, basicProfile, deletionPolicy, description, enabled, gatewaySecurityPolicy, location, name, priority, project, sessionMatcher, tlsInspectionEnabled]
  rules:
  - {path: basicProfile, allowed: [ALLOW, BASIC_PROFILE_UNSPECIFIED, DENY], from: validator}
  - {path: gatewaySecurityPolicy, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-interceptdeployment}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:InterceptDeployment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_intercept_deployment
    client: cli
    fields: [deletionPolicy, description, forwardingRule, interceptDeploymentGroup, interceptDeploymentId, labels, location, project]
  rules:
  - {path: forwardingRule, immutable: true, compare: exact, from: code}
  - {path: interceptDeploymentGroup, immutable: true, compare: exact, from: code}
  - {path: interceptDeploymentId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-interceptdeploymentgroup}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:InterceptDeploymentGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_intercept_deployment_group
    client: cli
    fields: [deletionPolicy, description, interceptDeploymentGroupId, labels, location, network, project]
  rules:
  - {path: interceptDeploymentGroupId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-interceptendpointgroup}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:InterceptEndpointGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_intercept_endpoint_group
    client: cli
    fields: [deletionPolicy, description, interceptDeploymentGroup, interceptEndpointGroupId, labels, location, project]
  rules:
  - {path: interceptDeploymentGroup, immutable: true, compare: exact, from: code}
  - {path: interceptEndpointGroupId, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-interceptendpointgroupassociation}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:InterceptEndpointGroupAssociation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_intercept_endpoint_group_association
    client: cli
    fields: [deletionPolicy, interceptEndpointGroup, interceptEndpointGroupAssociationId, labels, location, network, project]
  rules:
  - {path: interceptEndpointGroup, immutable: true, compare: exact, from: code}
  - {path: interceptEndpointGroupAssociationId, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-mirroringdeployment}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:MirroringDeployment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_mirroring_deployment
    client: cli
    fields: [deletionPolicy, description, forwardingRule, labels, location, mirroringDeploymentGroup, mirroringDeploymentId, project]
  rules:
  - {path: forwardingRule, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: mirroringDeploymentGroup, immutable: true, compare: exact, from: code}
  - {path: mirroringDeploymentId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-mirroringdeploymentgroup}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:MirroringDeploymentGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_mirroring_deployment_group
    client: cli
    fields: [deletionPolicy, description, labels, location, mirroringDeploymentGroupId, network, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: mirroringDeploymentGroupId, immutable: true, compare: exact, from: code}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-mirroringendpoint}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:MirroringEndpoint'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_mirroring_endpoint
    client: cli
    fields: [deletionPolicy, description, labels, location, mirroringEndpointGroup, mirroringEndpointId, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: mirroringEndpointGroup, immutable: true, compare: exact, from: code}
  - {path: mirroringEndpointId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-mirroringendpointgroup}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:MirroringEndpointGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_mirroring_endpoint_group
    client: cli
    fields: [deletionPolicy, description, labels, location, mirroringDeploymentGroup, mirroringDeploymentGroups, mirroringEndpointGroupId, project, type]
  rules:
  - {exactlyOneOf: [mirroringDeploymentGroup, mirroringDeploymentGroups], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: mirroringDeploymentGroup, immutable: true, compare: exact, computed: false, from: code}
  - {path: mirroringDeploymentGroups, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: mirroringEndpointGroupId, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: type, immutable: true, compare: exact, default: DIRECT, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-mirroringendpointgroupassociation}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:MirroringEndpointGroupAssociation'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_mirroring_endpoint_group_association
    client: cli
    fields: [deletionPolicy, labels, location, mirroringEndpointGroup, mirroringEndpointGroupAssociationId, network, project]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: mirroringEndpointGroup, immutable: true, compare: exact, from: code}
  - {path: mirroringEndpointGroupAssociationId, immutable: true, compare: exact, computed: false, from: code}
  - {path: network, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-securityprofile}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:SecurityProfile'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_security_profile
    client: cli
    fields: [action, antivirusOverrides, customInterceptProfile, customMirroringProfile, deletionPolicy, description, filteringAction, interceptEndpointGroup, labels, location, mirroringDeploymentGroups, mirroringEndpointGroup, name, parent, priority, protocol, severity, severityOverrides, threatId, threatOverrides, threatPreventionProfile, type, urlFilteringProfile, urlFilters, urls]
  rules:
  - {path: customInterceptProfile, forbids: [customMirroringProfile], from: validator}
  - {path: customMirroringProfile, forbids: [threatPreventionProfile], from: validator}
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
  - {path: threatPreventionProfile, forbids: [customInterceptProfile], from: validator}
  - {path: threatPreventionProfile, forbids: [urlFilteringProfile], from: validator}
  - {path: threatPreventionProfile.antivirusOverrides.action, allowed: [ALERT, ALLOW, DEFAULT_ACTION, DENY], from: validator}
  - {path: threatPreventionProfile.antivirusOverrides.protocol, allowed: [FTP, HTTP, HTTP2, IMAP, POP3, SMB, SMTP], from: validator}
  - {path: threatPreventionProfile.severityOverrides.action, allowed: [ALERT, ALLOW, DEFAULT_ACTION, DENY], from: validator}
  - {path: threatPreventionProfile.severityOverrides.severity, allowed: [CRITICAL, HIGH, INFORMATIONAL, LOW, MEDIUM], from: validator}
  - {path: threatPreventionProfile.threatOverrides.action, allowed: [ALERT, ALLOW, DEFAULT_ACTION, DENY], from: validator}
  - {path: type, allowed: [CUSTOM_INTERCEPT, CUSTOM_MIRRORING, THREAT_PREVENTION, URL_FILTERING], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: urlFilteringProfile, forbids: [customInterceptProfile], from: validator}
  - {path: urlFilteringProfile, forbids: [customMirroringProfile], from: validator}
  - {path: urlFilteringProfile.urlFilters.filteringAction, allowed: [ALLOW, DENY], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-securityprofilegroup}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:SecurityProfileGroup'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_security_profile_group
    client: cli
    fields: [customInterceptProfile, customMirroringProfile, deletionPolicy, description, labels, location, name, parent, threatPreventionProfile, urlFilteringProfile]
  rules:
  - {path: location, immutable: true, compare: exact, default: global, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: parent, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-servertlspolicy}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:ServerTlsPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_server_tls_policy
    client: cli
    fields: [allowOpen, certificateProviderInstance, clientValidationCas, clientValidationMode, clientValidationTrustConfig, deletionPolicy, description, grpcEndpoint, labels, location, mtlsPolicy, name, pluginInstance, project, serverCertificate, targetUri]
  rules:
  - {path: mtlsPolicy.clientValidationMode, allowed: [ALLOW_INVALID_OR_MISSING_CLIENT_CERT, CLIENT_VALIDATION_MODE_UNSPECIFIED, REJECT_INVALID], from: validator}
  - {path: mtlsPolicy.clientValidationMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: mtlsPolicy.clientValidationTrustConfig, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-tlsinspectionpolicy}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:TlsInspectionPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_tls_inspection_policy
    client: cli
    fields: [caPool, customTlsFeatures, deletionPolicy, description, excludePublicCaSet, location, minTlsVersion, name, project, tlsFeatureProfile, trustConfig]
  rules:
  - {path: minTlsVersion, allowed: [TLS_1_0, TLS_1_1, TLS_1_2, TLS_1_3, TLS_VERSION_UNSPECIFIED], from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: tlsFeatureProfile, allowed: [PROFILE_COMPATIBLE, PROFILE_CUSTOM, PROFILE_MODERN, PROFILE_RESTRICTED, PROFILE_UNSPECIFIED], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-networksecurity-urllist}
spec:
  targets:
  - {pulumi: 'gcp:networksecurity:UrlList'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_network_security_url_lists
    client: cli
    fields: [deletionPolicy, description, location, name, project, values]
  rules:
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
