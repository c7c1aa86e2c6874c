apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-service-bus-namespace-provider}
spec:
  targets:
    - {group: servicebus.azure.upbound.io, kind: ServiceBusNamespace}
    - {group: servicebus.azure.m.upbound.io, kind: ServiceBusNamespace}
  source: the Azure Terraform provider (azurerm_servicebus_namespace)
  refusedBy: the provider
  rules:
    - paths: [capacity, premiumMessagingPartitions]
      when: {sku: [Basic, Standard]}
      id: combination
      range: {max: 0}
      message: only a `Premium` namespace takes this setting
      tests: [{pass: {capacity: 0, sku: Basic}, fail: {capacity: 1, sku: Basic}}]
    - path: capacity
      when: {sku: Premium}
      required: true
      createOnly: true
      tests: [{pass: {capacity: 1, sku: Premium}, fail: {sku: Premium}}]
    - path: premiumMessagingPartitions
      when: {sku: Premium}
      required: true
      createOnly: true
      severity: warning
      help: only older releases of the provider do without it
      tests: [{pass: {sku: Premium, premiumMessagingPartitions: 1}, fail: {sku: Premium}}]
    - paths: [capacity, premiumMessagingPartitions]
      when: {sku: Premium}
      range: {min: 1}
      createOnly: true
      tests: [{pass: {capacity: 1, sku: Premium}, fail: {capacity: 0, sku: Premium}}]
    - path: networkRuleSet
      when: {defaultAction: Deny}
      atLeastOneOf: [ipRules, networkRules]
      tests:
        - pass: {networkRuleSet: {ipRules: ['203.0.113.7'], defaultAction: Deny}}
          fail: {networkRuleSet: {defaultAction: Deny}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-authorization-rule-provider}
spec:
  targets:
    - {group: servicebus.azure.upbound.io, kind: NamespaceAuthorizationRule}
    - {group: servicebus.azure.m.upbound.io, kind: NamespaceAuthorizationRule}
    - {group: servicebus.azure.upbound.io, kind: QueueAuthorizationRule}
    - {group: servicebus.azure.m.upbound.io, kind: QueueAuthorizationRule}
    - {group: servicebus.azure.upbound.io, kind: TopicAuthorizationRule}
    - {group: servicebus.azure.m.upbound.io, kind: TopicAuthorizationRule}
    - {group: eventhub.azure.upbound.io, kind: AuthorizationRule}
    - {group: eventhub.azure.m.upbound.io, kind: AuthorizationRule}
    - {group: eventhub.azure.upbound.io, kind: NamespaceAuthorizationRule}
    - {group: eventhub.azure.m.upbound.io, kind: NamespaceAuthorizationRule}
  source: the Azure Terraform provider (azurerm_servicebus_namespace_authorization_rule and its kin)
  refusedBy: the provider
  rules:
    - id: combination
      cel: has(self.listen) && self.listen || has(self.send) && self.send || has(self.manage) && self.manage
      message: none of `listen`, `send` and `manage` is `true`
      tests: [{pass: {listen: true}, fail: {listen: false}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-authorization-rule-rights}
spec:
  targets:
    - {group: servicebus.azure.upbound.io, kind: NamespaceAuthorizationRule}
    - {group: servicebus.azure.m.upbound.io, kind: NamespaceAuthorizationRule}
    - {group: servicebus.azure.upbound.io, kind: QueueAuthorizationRule}
    - {group: servicebus.azure.m.upbound.io, kind: QueueAuthorizationRule}
    - {group: servicebus.azure.upbound.io, kind: TopicAuthorizationRule}
    - {group: servicebus.azure.m.upbound.io, kind: TopicAuthorizationRule}
    - {group: eventhub.azure.upbound.io, kind: AuthorizationRule}
    - {group: eventhub.azure.m.upbound.io, kind: AuthorizationRule}
    - {group: eventhub.azure.upbound.io, kind: NamespaceAuthorizationRule}
    - {group: eventhub.azure.m.upbound.io, kind: NamespaceAuthorizationRule}
  source: Azure Service Bus's documentation (shared access policies)
  refusedBy: Azure
  rules:
    - path: manage
      id: combination
      cel: '!self || has(parameters.listen) && parameters.listen && has(parameters.send) && parameters.send'
      message: '`manage` needs both `listen` and `send`'
      tests: [{pass: {manage: true, listen: true, send: true}, fail: {manage: true, listen: true}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-service-bus-receiver-limits}
spec:
  targets:
    - {group: servicebus.azure.upbound.io, kind: Queue}
    - {group: servicebus.azure.m.upbound.io, kind: Queue}
    - {group: servicebus.azure.upbound.io, kind: Subscription}
    - {group: servicebus.azure.m.upbound.io, kind: Subscription}
  source: Azure Service Bus's documentation (locks, forwarding)
  refusedBy: Azure
  rules:
    - path: lockDuration
      id: range
      cel: >-
        !self.matches('^P[1-9]') && (!self.matches('^PT([0-9]+[HMS])+$') || duration(self.substring(2).lowerAscii()) <=
        duration('5m'))
      message: the lock of `{value}` is longer than five minutes
      tests: [{pass: {lockDuration: PT5M}, fail: {lockDuration: PT5M30S}}]
    - path: forwardTo
      when: {requiresSession: true}
      id: combination
      forbidden: true
      help: an entity with sessions cannot forward its messages
      tests: [{pass: {requiresSession: true}, fail: {forwardTo: a, requiresSession: true}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-service-bus-idle-limits}
spec:
  targets:
    - {group: servicebus.azure.upbound.io, kind: Queue}
    - {group: servicebus.azure.m.upbound.io, kind: Queue}
    - {group: servicebus.azure.upbound.io, kind: Topic}
    - {group: servicebus.azure.m.upbound.io, kind: Topic}
    - {group: servicebus.azure.upbound.io, kind: Subscription}
    - {group: servicebus.azure.m.upbound.io, kind: Subscription}
  source: Azure Service Bus's documentation (message expiration)
  refusedBy: Azure
  rules:
    - path: autoDeleteOnIdle
      id: range
      cel: '!self.matches(''^PT([0-9]+[HMS])+$'') || duration(self.substring(2).lowerAscii()) >= duration(''5m'')'
      message: '`{value}` is shorter than five minutes'
      tests: [{pass: {autoDeleteOnIdle: PT5M}, fail: {autoDeleteOnIdle: PT1M}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-service-bus-sender-limits}
spec:
  targets:
    - {group: servicebus.azure.upbound.io, kind: Queue}
    - {group: servicebus.azure.m.upbound.io, kind: Queue}
    - {group: servicebus.azure.upbound.io, kind: Topic}
    - {group: servicebus.azure.m.upbound.io, kind: Topic}
  source: Azure Service Bus's documentation (duplicate detection)
  refusedBy: Azure
  rules:
    - path: duplicateDetectionHistoryTimeWindow
      when: {requiresDuplicateDetection: true}
      id: range
      cel: >-
        !self.matches('^P([89]|[1-9][0-9]+)D') && (!self.matches('^PT([0-9]+[HMS])+$') ||
        duration(self.substring(2).lowerAscii()) >= duration('20s'))
      message: '`{value}` is not between 20 seconds and 7 days'
      tests:
        - pass: {duplicateDetectionHistoryTimeWindow: P7D, requiresDuplicateDetection: true}
          fail: {duplicateDetectionHistoryTimeWindow: P8D, requiresDuplicateDetection: true}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-service-bus-rule-limits}
spec:
  targets:
    - {group: servicebus.azure.upbound.io, kind: SubscriptionRule}
    - {group: servicebus.azure.m.upbound.io, kind: SubscriptionRule}
  source: Azure Service Bus's documentation (filters)
  refusedBy: Azure
  rules:
    - path: correlationFilter
      when: {filterType: CorrelationFilter}
      required: true
      tests:
        - {pass: {correlationFilter: {label: a}, filterType: CorrelationFilter}, fail: {filterType: CorrelationFilter}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-event-hub-namespace-limits}
spec:
  targets:
    - {group: eventhub.azure.upbound.io, kind: EventHubNamespace}
    - {group: eventhub.azure.m.upbound.io, kind: EventHubNamespace}
  source: Azure Event Hubs' documentation (tiers, auto-inflate)
  refusedBy: Azure
  rules:
    - path: autoInflateEnabled
      when: {sku: Basic}
      id: combination
      allowed: [false]
      message: a `Basic` namespace has no auto-inflate
      tests: [{pass: {autoInflateEnabled: false, sku: Basic}, fail: {autoInflateEnabled: true, sku: Basic}}]
    - path: maximumThroughputUnits
      when: {autoInflateEnabled: {not: true}, sku: [Standard, Basic]}
      id: combination
      range: {max: 0}
      createOnly: true
      message: '`maximumThroughputUnits` needs `autoInflateEnabled: true`'
      tests: [{pass: {maximumThroughputUnits: 0, sku: Standard}, fail: {maximumThroughputUnits: 4, sku: Standard}}]
    - path: capacity
      when: {autoInflateEnabled: true, maximumThroughputUnits: {above: 0}}
      atMost: maximumThroughputUnits
      tests:
        - pass: {capacity: 2, autoInflateEnabled: true, maximumThroughputUnits: 4}
          fail: {capacity: 8, autoInflateEnabled: true, maximumThroughputUnits: 4}
    - path: capacity
      when: {dedicatedClusterId: {set: false}}
      range: {max: 40}
      severity: warning
      tests: [{pass: {capacity: 40}, fail: {capacity: 41}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-event-hub-namespace-provider}
spec:
  targets:
    - {group: eventhub.azure.upbound.io, kind: EventHubNamespace}
    - {group: eventhub.azure.m.upbound.io, kind: EventHubNamespace}
  source: the Azure Terraform provider (azurerm_eventhub_namespace)
  refusedBy: the provider
  rules:
    - path: networkRulesets
      when: {sku: Basic}
      id: combination
      forbidden: true
      createOnly: true
      tests: [{pass: {sku: Basic}, fail: {networkRulesets: [{defaultAction: Deny}], sku: Basic}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-event-hub-limits}
spec:
  targets:
    - {group: eventhub.azure.upbound.io, kind: EventHub}
    - {group: eventhub.azure.m.upbound.io, kind: EventHub}
  source: Azure Event Hubs' documentation (quotas, capture)
  refusedBy: Azure
  rules:
    - path: messageRetention
      when: {messageRetention: {above: 0}}
      range: {min: 1, max: 90}
      createOnly: true
      message: '`messageRetention` must be from 1 to 90, and is `{value}`'
      tests: [{pass: {messageRetention: 90}, fail: {messageRetention: 91}}]
    - path: captureDescription.intervalInSeconds
      when: {intervalInSeconds: {above: 0}}
      range: {min: 60, max: 900}
      message: '`intervalInSeconds` must be from 60 to 900, and is `{value}`'
      tests:
        - {pass: {captureDescription: {intervalInSeconds: 900}}, fail: {captureDescription: {intervalInSeconds: 901}}}
    - path: captureDescription.sizeLimitInBytes
      when: {sizeLimitInBytes: {above: 0}}
      range: {min: 10485760, max: 524288000}
      message: '`sizeLimitInBytes` must be from 10485760 to 524288000, and is `{value}`'
      tests:
        - pass: {captureDescription: {sizeLimitInBytes: 524288000}}
          fail: {captureDescription: {sizeLimitInBytes: 524288001}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-event-subscription-limits}
spec:
  targets:
    - {group: eventgrid.azure.upbound.io, kind: EventSubscription}
    - {group: eventgrid.azure.m.upbound.io, kind: EventSubscription}
    - {group: eventgrid.azure.upbound.io, kind: SystemTopicEventSubscription}
    - {group: eventgrid.azure.m.upbound.io, kind: SystemTopicEventSubscription}
  source: Azure Event Grid's documentation (delivery and retry)
  refusedBy: Azure
  rules:
    - path: retryPolicy.maxDeliveryAttempts
      when: {maxDeliveryAttempts: {above: 0}}
      range: {min: 1, max: 30}
      message: '`maxDeliveryAttempts` must be from 1 to 30, and is `{value}`'
      tests: [{pass: {retryPolicy: {maxDeliveryAttempts: 30}}, fail: {retryPolicy: {maxDeliveryAttempts: 31}}}]
    - path: retryPolicy.eventTimeToLive
      when: {eventTimeToLive: {above: 0}}
      range: {min: 1, max: 1440}
      message: '`eventTimeToLive` must be from 1 to 1440, and is `{value}`'
      tests: [{pass: {retryPolicy: {eventTimeToLive: 1440}}, fail: {retryPolicy: {eventTimeToLive: 1441}}}]
    - path: webhookEndpoint.url
      id: format
      pattern: '(?i)^https://'
      message: the webhook `{value}` does not use HTTPS
      help: 'write a URL that starts with `https://`'
      tests:
        - pass: {webhookEndpoint: {url: 'https://example.org/hook'}}
          fail: {webhookEndpoint: {url: 'http://example.org/hook'}}
