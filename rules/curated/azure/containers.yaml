apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-registry-provider}
spec:
  targets:
    - {group: containerregistry.azure.upbound.io, kind: Registry}
    - {group: containerregistry.azure.m.upbound.io, kind: Registry}
  source: the Azure Terraform provider (azurerm_container_registry)
  refusedBy: the provider
  rules:
    - path: georeplications
      when: {sku: [Basic, Standard]}
      id: combination
      forbidden: true
      tests: [{pass: {sku: Basic}, fail: {georeplications: [{location: eastus}], sku: Basic}}]
    - paths: [zoneRedundancyEnabled, quarantinePolicyEnabled, trustPolicyEnabled, dataEndpointEnabled]
      when: {sku: [Basic, Standard]}
      id: combination
      allowed: [false]
      message: this feature needs the `sku` `Premium`
      tests: [{pass: {zoneRedundancyEnabled: false, sku: Basic}, fail: {zoneRedundancyEnabled: true, sku: Basic}}]
    - paths: [publicNetworkAccessEnabled, exportPolicyEnabled]
      when: {sku: [Basic, Standard]}
      id: combination
      allowed: [true]
      message: only a `Premium` registry can turn this off
      tests:
        - {pass: {publicNetworkAccessEnabled: true, sku: Basic}, fail: {publicNetworkAccessEnabled: false, sku: Basic}}
    - path: exportPolicyEnabled
      when: {sku: Premium, publicNetworkAccessEnabled: {not: false}}
      id: combination
      allowed: [true]
      message: 'export can be turned off only with `publicNetworkAccessEnabled: false`'
      tests: [{pass: {exportPolicyEnabled: true, sku: Premium}, fail: {exportPolicyEnabled: false, sku: Premium}}]
    - path: retentionPolicyInDays
      when: {sku: [Basic, Standard]}
      id: combination
      range: {max: 0}
      message: a retention policy needs the `sku` `Premium`
      tests: [{pass: {retentionPolicyInDays: 0, sku: Basic}, fail: {retentionPolicyInDays: 7, sku: Basic}}]
    - path: networkRuleSet
      when: {sku: Basic}
      id: combination
      forbidden: true
      createOnly: true
      tests:
        - {pass: {sku: Basic}, fail: {networkRuleSet: [{defaultAction: Deny}], sku: Basic}}
        - pass: {networkRuleSet: [{defaultAction: Allow}], sku: Standard}
    - path: networkRuleSet
      when: {sku: Standard}
      id: combination
      forbidden: true
      createOnly: true
      severity: warning
      help: network rules need the `sku` `Premium`, and only older releases of the provider pass them on
      tests: [{pass: {sku: Standard}, fail: {networkRuleSet: [{defaultAction: Deny}], sku: Standard}}]
    - path: anonymousPullEnabled
      when: {sku: Basic}
      id: combination
      allowed: [false]
      message: anonymous pulls need the `sku` `Standard` or `Premium`
      tests: [{pass: {anonymousPullEnabled: false, sku: Basic}, fail: {anonymousPullEnabled: true, sku: Basic}}]
    - path: georeplications[].location
      id: combination
      cel: self.lowerAscii().replace(' ', '') != parameters.location.lowerAscii().replace(' ', '')
      message: '`{value}` is the registry''s own region, which takes no replica'
      tests:
        - pass: {georeplications: [{location: East US}], location: westeurope}
          fail: {georeplications: [{location: West Europe}], location: westeurope}
    - {path: 'georeplications[].location', is: azure.Location}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-container-app-limits}
spec:
  targets:
    - {group: containerapp.azure.upbound.io, kind: ContainerApp}
    - {group: containerapp.azure.m.upbound.io, kind: ContainerApp}
  source: Azure Container Apps' documentation (containers, scaling, ingress)
  refusedBy: Azure
  rules:
    - path: template.minReplicas
      when: {maxReplicas: {above: 0}}
      atMost: maxReplicas
      tests: [{pass: {template: {minReplicas: 1, maxReplicas: 3}}, fail: {template: {minReplicas: 5, maxReplicas: 3}}}]
    - path: template.container
      when: {initContainer: {set: false}}
      id: combination
      cel: >-
        has(parameters.workloadProfileName) && parameters.workloadProfileName != 'Consumption' ||
        size(parameters.template.container) != 1 || parameters.template.container.all(c,
        !c.memory.matches('^[0-9]+([.][0-9]+)?Gi$') || double(c.memory.replace('Gi', '')) == double(c.cpu) * 2.0)
      message: on the Consumption plan, `memory` must be 2Gi for each `cpu`
      help: pair them like `0.25` and `0.5Gi`, or `1` and `2Gi`
      tests:
        - pass: {template: {container: [{cpu: 0.5, memory: '1Gi'}]}}
          fail: {template: {container: [{cpu: 0.5, memory: '2Gi'}]}}
    - path: ingress.trafficWeight
      when: {'@.revisionMode': Multiple}
      id: combination
      cel: parameters.ingress.trafficWeight.map(w, int(w.percentage)).sum() == 100
      message: the traffic weights do not add up to 100
      tests:
        - pass: {ingress: {trafficWeight: [{percentage: 80}, {percentage: 20}]}, revisionMode: Multiple}
          fail: {ingress: {trafficWeight: [{percentage: 80}]}, revisionMode: Multiple}
    - path: ingress.exposedPort
      when: {transport: {not: tcp}}
      id: combination
      range: {max: 0}
      severity: warning
      message: '`exposedPort` is only for `transport: tcp`'
      tests: [{pass: {ingress: {exposedPort: 0}}, fail: {ingress: {exposedPort: 8080}}}]
    - path: template.container[].name
      id: resource-name
      pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a container'
      help: use lower-case letters, digits and `-`, with a letter or digit at each end
      tests: [{pass: {template: {container: [{name: web}]}}, fail: {template: {container: [{name: Web_1}]}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-container-app-provider}
spec:
  targets:
    - {group: containerapp.azure.upbound.io, kind: ContainerApp}
    - {group: containerapp.azure.m.upbound.io, kind: ContainerApp}
  source: the Azure Terraform provider (azurerm_container_app)
  refusedBy: the provider
  rules:
    - path: registry[]
      exactlyOneOf: [identity, username]
      tests: [{pass: {registry: [{identity: System}]}, fail: {registry: [{server: a}]}}]
    - path: registry[]
      allOrNone: [username, passwordSecretName]
      tests: [{pass: {registry: [{username: a, passwordSecretName: b}]}, fail: {registry: [{username: a}]}}]
    - path: secret[]
      allOrNone: [identity, keyVaultSecretId]
      tests: [{pass: {secret: [{identity: System, keyVaultSecretId: a}]}, fail: {secret: [{keyVaultSecretId: a}]}}]
    - path: ingress.trafficWeight[].revisionSuffix
      when: {latestRevision: {not: true}}
      required: true
      tests: [{pass: {ingress: {trafficWeight: [{revisionSuffix: a}]}}, fail: {ingress: {trafficWeight: [{}]}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-container-job-limits}
spec:
  targets:
    - {group: containerapp.azure.upbound.io, kind: ContainerJob}
    - {group: containerapp.azure.m.upbound.io, kind: ContainerJob}
  source: Azure Container Apps' documentation (jobs)
  refusedBy: Azure
  rules:
    - path: scheduleTriggerConfig.cronExpression
      id: schedule
      pattern: '^\s*(@.*|\S+(\s+\S+){4})\s*$'
      severity: warning
      message: '`{value}` is not a cron schedule of five fields'
      help: write it like `0 2 * * *`
      tests:
        - pass: {scheduleTriggerConfig: {cronExpression: '0 2 * * *'}}
          fail: {scheduleTriggerConfig: {cronExpression: '0 0 2 * * *'}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-container-environment-limits}
spec:
  targets:
    - {group: containerapp.azure.upbound.io, kind: Environment}
    - {group: containerapp.azure.m.upbound.io, kind: Environment}
  source: Azure Container Apps' documentation (workload profiles)
  refusedBy: Azure
  rules:
    - path: workloadProfile[].minimumCount
      when: {maximumCount: {above: 0}}
      atMost: maximumCount
      tests:
        - pass: {workloadProfile: [{minimumCount: 1, maximumCount: 3}]}
          fail: {workloadProfile: [{minimumCount: 5, maximumCount: 3}]}
