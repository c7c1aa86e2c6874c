# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-communication-service}
spec:
  targets:
  - {pulumi: 'azure:communication:Service'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_communication_service
    client: cli
    fields: [dataLocation, name, resourceGroupName, tags]
  rules:
  - {path: dataLocation, allowed: [Africa, Asia Pacific, Australia, Brazil, Canada, Europe, France, Germany, India, Japan, Korea, Norway, Switzerland, UAE, UK, United States, usgov], mayBeEmpty: false, from: validator}
  - {path: dataLocation, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-communication-serviceemaildomainassociation}
spec:
  targets:
  - {pulumi: 'azure:communication:ServiceEmailDomainAssociation'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_communication_service_email_domain_association
    client: cli
    fields: [communicationServiceId, emailServiceDomainId]
  rules:
  - {path: communicationServiceId, immutable: true, compare: exact, from: code}
  - {path: communicationServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Communication/communicationServices/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Communication/communicationServices/...`', from: validator}
  - {path: emailServiceDomainId, immutable: true, compare: exact, from: code}
  - {path: emailServiceDomainId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Communication/emailServices/[^/]+/domains/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Communication/emailServices/.../domains/...`', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-communication-emailservice}
spec:
  targets:
  - {pulumi: 'azure:communication:EmailService'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_email_communication_service
    client: cli
    fields: [dataLocation, name, resourceGroupName, tags]
  rules:
  - {path: dataLocation, allowed: [Africa, Asia Pacific, Australia, Brazil, Canada, Europe, France, Germany, India, Japan, Korea, Norway, Switzerland, UAE, UK, United States, usgov], from: validator}
  - {path: dataLocation, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 64}, mayBeEmpty: false, from: validator}
  - {path: name, pattern: '^[a-zA-Z]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-communication-emailservicedomain}
spec:
  targets:
  - {pulumi: 'azure:communication:EmailServiceDomain'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_email_communication_service_domain
    client: cli
    fields: [domainManagement, emailServiceId, name, tags, userEngagementTrackingEnabled]
  rules:
  - {path: domainManagement, allowed: [AzureManaged, CustomerManaged, CustomerManagedInExchangeOnline], from: validator}
  - {path: domainManagement, immutable: true, compare: exact, from: code}
  - {path: emailServiceId, immutable: true, compare: exact, from: code}
  - {path: emailServiceId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Communication/emailServices/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Communication/emailServices/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-communication-emailservicedomainsenderusername}
spec:
  targets:
  - {pulumi: 'azure:communication:EmailServiceDomainSenderUsername'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_email_communication_service_domain_sender_username
    client: cli
    fields: [displayName, emailServiceDomainId, name]
  rules:
  - {path: displayName, length: {max: 253}, mayBeEmpty: false, from: validator}
  - {path: emailServiceDomainId, immutable: true, from: code}
  - {path: emailServiceDomainId, pattern: '(?i)^/?subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Communication/emailServices/[^/]+/domains/[^/]+/?$', help: 'write it like `/subscriptions/.../resourceGroups/.../providers/Microsoft.Communication/emailServices/.../domains/...`', from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 253}, mayBeEmpty: false, from: validator}
