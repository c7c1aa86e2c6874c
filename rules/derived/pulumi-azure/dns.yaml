# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dns-arecord}
spec:
  targets:
  - {pulumi: 'azure:dns:ARecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_a_record
    client: cli
    fields: [name, records, resourceGroupName, tags, targetResourceId, ttl, zoneName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: records, forbids: [targetResourceId], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dns-aaaarecord}
spec:
  targets:
  - {pulumi: 'azure:dns:AaaaRecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_aaaa_record
    client: cli
    fields: [name, records, resourceGroupName, tags, targetResourceId, ttl, zoneName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: records, forbids: [targetResourceId], from: validator}
  - {path: records, format: ip, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dns-caarecord}
spec:
  targets:
  - {pulumi: 'azure:dns:CaaRecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_caa_record
    client: cli
    fields: [flags, name, records, resourceGroupName, tag, tags, ttl, value, zoneName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: records, required: true, from: schema}
  - {path: records.tag, allowed: [contactemail, iodef, issue, issuewild], from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dns-cnamerecord}
spec:
  targets:
  - {pulumi: 'azure:dns:CNameRecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_cname_record
    client: cli
    fields: [name, record, resourceGroupName, tags, targetResourceId, ttl, zoneName]
  rules:
  - {exactlyOneOf: [record, targetResourceId], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: targetResourceId, pattern: '(?i)^/?subscriptions/[^/]+', mayBeEmpty: false, from: trial}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dns-mxrecord}
spec:
  targets:
  - {pulumi: 'azure:dns:MxRecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_mx_record
    client: cli
    fields: [exchange, name, preference, records, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: name, immutable: true, compare: exact, default: '@', from: code}
  - {path: records, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dns-nsrecord}
spec:
  targets:
  - {pulumi: 'azure:dns:NsRecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_ns_record
    client: cli
    fields: [name, records, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dns-ptrrecord}
spec:
  targets:
  - {pulumi: 'azure:dns:PtrRecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_ptr_record
    client: cli
    fields: [name, records, resourceGroupName, tags, ttl, zoneName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dns-srvrecord}
spec:
  targets:
  - {pulumi: 'azure:dns:SrvRecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_srv_record
    client: cli
    fields: [name, port, priority, records, resourceGroupName, tags, target, ttl, weight, zoneName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: records, required: true, from: schema}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dns-txtrecord}
spec:
  targets:
  - {pulumi: 'azure:dns:TxtRecord'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_txt_record
    client: cli
    fields: [name, records, resourceGroupName, tags, ttl, value, zoneName]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: records, required: true, from: schema}
  - {path: records.value, length: {max: 4096}, from: validator}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: zoneName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-azure-dns-zone}
spec:
  targets:
  - {pulumi: 'azure:dns:Zone'}
  source: terraform-provider-azurerm 4.74.0
  derived:
    resource: azurerm_dns_zone
    client: cli
    fields: [email, expireTime, minimumTtl, name, refreshTime, resourceGroupName, retryTime, serialNumber, soaRecord, tags, ttl]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, immutable: true, compare: exact, from: code}
  - {path: resourceGroupName, length: {max: 90}, from: validator}
  - {path: resourceGroupName, pattern: '^[a-zA-Z0-9()._-]*[a-zA-Z0-9()_-]$', from: trial}
  - {path: soaRecord.expireTime, range: {min: 0}, from: validator}
  - {path: soaRecord.minimumTtl, range: {min: 0}, from: validator}
  - {path: soaRecord.refreshTime, range: {min: 0}, from: validator}
  - {path: soaRecord.retryTime, range: {min: 0}, from: validator}
  - {path: soaRecord.serialNumber, range: {min: 0}, from: validator}
  - {path: soaRecord.ttl, range: {min: 0, max: 2147483647}, mayRise: false, from: validator}
