apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-service-plan-provider}
spec:
  targets:
    - {group: web.azure.upbound.io, kind: ServicePlan}
    - {group: web.azure.m.upbound.io, kind: ServicePlan}
  source: the Azure Terraform provider (azurerm_service_plan)
  refusedBy: the provider
  rules:
    - path: zoneBalancingEnabled
      when: {skuName: {matches: '^([BSFD][0-9]|SHARED)$'}}
      id: combination
      allowed: [false]
      message: the Free, Shared, Basic and Standard plans are not spread over zones
      tests: [{pass: {zoneBalancingEnabled: false, skuName: B1}, fail: {zoneBalancingEnabled: true, skuName: B1}}]
    - path: skuName
      when: {appServiceEnvironmentId: {set: true}}
      id: combination
      pattern: '^I'
      message: a plan in an App Service Environment needs an Isolated size, which `{value}` is not
      help: write it like `I1v2`
      tests: [{pass: {skuName: I1v2, appServiceEnvironmentId: a}, fail: {skuName: P1v3, appServiceEnvironmentId: a}}]
    - path: premiumPlanAutoScaleEnabled
      when: {skuName: {unlike: '^P'}}
      id: combination
      allowed: [false]
      message: automatic scaling needs a Premium plan
      tests:
        - pass: {premiumPlanAutoScaleEnabled: false, skuName: S1}
          fail: {premiumPlanAutoScaleEnabled: true, skuName: S1}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-service-plan-limits}
spec:
  targets:
    - {group: web.azure.upbound.io, kind: ServicePlan}
    - {group: web.azure.m.upbound.io, kind: ServicePlan}
  source: Azure App Service's documentation (limits of plans)
  refusedBy: Azure
  rules:
    - path: workerCount
      when: {skuName: [B1, B2, B3]}
      range: {max: 3}
      severity: warning
      tests: [{pass: {workerCount: 3, skuName: B1}, fail: {workerCount: 4, skuName: B1}}]
    - path: workerCount
      when: {skuName: [S1, S2, S3]}
      range: {max: 10}
      severity: warning
      tests: [{pass: {workerCount: 10, skuName: S1}, fail: {workerCount: 11, skuName: S1}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-web-app-limits}
spec:
  targets:
    - {group: web.azure.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.m.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.upbound.io, kind: WindowsWebApp}
    - {group: web.azure.m.upbound.io, kind: WindowsWebApp}
    - {group: web.azure.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.m.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.upbound.io, kind: WindowsFunctionApp}
    - {group: web.azure.m.upbound.io, kind: WindowsFunctionApp}
    - {group: web.azure.upbound.io, kind: LinuxWebAppSlot}
    - {group: web.azure.m.upbound.io, kind: LinuxWebAppSlot}
    - {group: web.azure.upbound.io, kind: WindowsWebAppSlot}
    - {group: web.azure.m.upbound.io, kind: WindowsWebAppSlot}
    - {group: web.azure.upbound.io, kind: LinuxFunctionAppSlot}
    - {group: web.azure.m.upbound.io, kind: LinuxFunctionAppSlot}
    - {group: web.azure.upbound.io, kind: WindowsFunctionAppSlot}
    - {group: web.azure.m.upbound.io, kind: WindowsFunctionAppSlot}
  source: Azure App Service's documentation (CORS, health check)
  refusedBy: Azure
  rules:
    - path: siteConfig.cors.allowedOrigins[]
      when: {'@.siteConfig.cors.supportCredentials': true}
      id: combination
      unlike: '^\*$'
      message: the origin `*` does not go with `supportCredentials`
      help: name each origin
      tests:
        - pass: {siteConfig: {cors: {allowedOrigins: ['https://example.org'], supportCredentials: true}}}
          fail: {siteConfig: {cors: {allowedOrigins: ['*'], supportCredentials: true}}}
    - paths: ['siteConfig.ipRestriction[].ipAddress', 'siteConfig.scmIpRestriction[].ipAddress']
      id: format
      unlike: '^[0-9.]+$'
      severity: warning
      message: '`{value}` has no prefix length'
      help: write a single address with `/32`
      tests:
        - pass: {siteConfig: {ipRestriction: [{ipAddress: '203.0.113.7/32'}]}}
          fail: {siteConfig: {ipRestriction: [{ipAddress: '203.0.113.7'}]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-web-app-provider}
spec:
  targets:
    - {group: web.azure.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.m.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.upbound.io, kind: WindowsWebApp}
    - {group: web.azure.m.upbound.io, kind: WindowsWebApp}
    - {group: web.azure.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.m.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.upbound.io, kind: WindowsFunctionApp}
    - {group: web.azure.m.upbound.io, kind: WindowsFunctionApp}
    - {group: web.azure.upbound.io, kind: LinuxWebAppSlot}
    - {group: web.azure.m.upbound.io, kind: LinuxWebAppSlot}
    - {group: web.azure.upbound.io, kind: WindowsWebAppSlot}
    - {group: web.azure.m.upbound.io, kind: WindowsWebAppSlot}
    - {group: web.azure.upbound.io, kind: LinuxFunctionAppSlot}
    - {group: web.azure.m.upbound.io, kind: LinuxFunctionAppSlot}
    - {group: web.azure.upbound.io, kind: WindowsFunctionAppSlot}
    - {group: web.azure.m.upbound.io, kind: WindowsFunctionAppSlot}
  source: the Azure Terraform provider (azurerm_linux_web_app and its kin)
  refusedBy: the provider
  rules:
    - paths: ['siteConfig.ipRestriction[]', 'siteConfig.scmIpRestriction[]']
      atMostOneOf: [ipAddress, serviceTag, virtualNetworkSubnetId]
      tests:
        - pass: {siteConfig: {ipRestriction: [{serviceTag: a}]}}
          fail: {siteConfig: {ipRestriction: [{serviceTag: a, ipAddress: '203.0.113.0/24'}]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-linux-app-settings}
spec:
  targets:
    - {group: web.azure.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.m.upbound.io, kind: LinuxWebApp}
    - {group: web.azure.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.m.upbound.io, kind: LinuxFunctionApp}
    - {group: web.azure.upbound.io, kind: LinuxWebAppSlot}
    - {group: web.azure.m.upbound.io, kind: LinuxWebAppSlot}
    - {group: web.azure.upbound.io, kind: LinuxFunctionAppSlot}
    - {group: web.azure.m.upbound.io, kind: LinuxFunctionAppSlot}
  source: Azure App Service's documentation (app settings)
  refusedBy: Azure
  rules:
    - path: appSettings
      id: format
      keys: true
      unlike: '[: ]'
      severity: warning
      message: 'on Linux, the name of a setting takes no `:` or space, as in `{value}`'
      help: 'write `__` for `:`'
      tests: [{pass: {appSettings: {Db__Host: a}}, fail: {appSettings: {'Db:Host': a}}}]
