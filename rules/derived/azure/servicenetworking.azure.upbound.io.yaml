# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationloadbalancer.servicenetworking.azure.upbound.io}
spec:
  targets:
  - {group: servicenetworking.azure.m.upbound.io, kind: ApplicationLoadBalancer}
  - {group: servicenetworking.azure.upbound.io, kind: ApplicationLoadBalancer}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_load_balancer
    identifier: name
    client: sdk
    fields: [location, resourceGroupName, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: resourceGroupName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationloadbalancerfrontend.servicenetworking.azure.upbound.io}
spec:
  targets:
  - {group: servicenetworking.azure.m.upbound.io, kind: ApplicationLoadBalancerFrontend}
  - {group: servicenetworking.azure.upbound.io, kind: ApplicationLoadBalancerFrontend}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_load_balancer_frontend
    identifier: name
    client: sdk
    fields: [applicationLoadBalancerId, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: applicationLoadBalancerId, immutable: true, compare: exact, from: code}
  - {path: applicationLoadBalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceNetworking/trafficControllers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceNetworking/trafficControllers/...`', from: validator}
  - {path: applicationLoadBalancerId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationloadbalancersecuritypolicy.servicenetworking.azure.upbound.io}
spec:
  targets:
  - {group: servicenetworking.azure.m.upbound.io, kind: ApplicationLoadBalancerSecurityPolicy}
  - {group: servicenetworking.azure.upbound.io, kind: ApplicationLoadBalancerSecurityPolicy}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_load_balancer_security_policy
    identifier: name
    client: sdk
    fields: [applicationLoadBalancerId, location, tags, webApplicationFirewallPolicyId]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$', from: trial}
  - {path: applicationLoadBalancerId, immutable: true, from: code}
  - {path: applicationLoadBalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceNetworking/trafficControllers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceNetworking/trafficControllers/...`', from: validator}
  - {path: applicationLoadBalancerId, required: true, from: schema}
  - {path: location, immutable: true, compare: ignore-case-and-spaces, from: code}
  - {path: location, required: true, from: schema}
  - {path: webApplicationFirewallPolicyId, immutable: true, from: code}
  - {path: webApplicationFirewallPolicyId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/applicationGatewayWebApplicationFirewallPolicies/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/applicationGatewayWebApplicationFirewallPolicies/...`', from: validator}
  - {path: webApplicationFirewallPolicyId, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: applicationloadbalancersubnetassociation.servicenetworking.azure.upbound.io}
spec:
  targets:
  - {group: servicenetworking.azure.m.upbound.io, kind: ApplicationLoadBalancerSubnetAssociation}
  - {group: servicenetworking.azure.upbound.io, kind: ApplicationLoadBalancerSubnetAssociation}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_application_load_balancer_subnet_association
    identifier: name
    client: sdk
    fields: [applicationLoadBalancerId, subnetId, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 64}, from: validator}
  - {path: $.externalName, pattern: '^[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n]((?s:.)*[a-zA-Z0-9!"#%&''()+,:;<=>?@\[\\\]\^`{|}~\t\n])?$', from: trial}
  - {path: applicationLoadBalancerId, immutable: true, from: code}
  - {path: applicationLoadBalancerId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.ServiceNetworking/trafficControllers/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.ServiceNetworking/trafficControllers/...`', from: validator}
  - {path: applicationLoadBalancerId, required: true, from: schema}
  - {path: subnetId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Network/virtualNetworks/.../subnets/...`', doubt: newer-release, from: validator}
  - {path: subnetId, required: true, doubt: newer-release, from: schema}
