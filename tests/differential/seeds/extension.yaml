# These match only kinds that the server lacks, so it never calls them.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: shop-policy}
webhooks:
  - name: orders.policy.example.org
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    timeoutSeconds: 5
    clientConfig: {caBundle: YnVuZGxl, service: {name: policy, namespace: shop, path: /validate/orders, port: 8443}}
    namespaceSelector: {matchExpressions: [{key: example.org/exempt, operator: DoesNotExist}]}
    rules:
      - apiGroups: [absent.example.org]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [orders, orders/status]
        scope: Namespaced
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: shop-defaults}
webhooks:
  - name: carts.defaults.example.org
    admissionReviewVersions: [v1, v1beta1]
    sideEffects: NoneOnDryRun
    matchPolicy: Equivalent
    reinvocationPolicy: IfNeeded
    clientConfig: {url: 'https://defaults.invalid:9443/mutate'}
    objectSelector: {matchLabels: {defaults: enabled}}
    matchConditions: [{name: not-a-dry-run, expression: '!request.dryRun'}]
    rules: [{apiGroups: [absent.example.org], apiVersions: ['*'], operations: [CREATE], resources: [carts]}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: order-size}
spec:
  failurePolicy: Fail
  paramKind: {apiVersion: v1, kind: ConfigMap}
  matchConstraints:
    resourceRules: [{apiGroups: [absent.example.org], apiVersions: [v1], operations: [CREATE], resources: [orders]}]
  validations: [{expression: object.spec.count <= 50, message: too many items, reason: Invalid}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: order-size}
spec:
  policyName: order-size
  validationActions: [Deny, Audit]
  paramRef: {name: limits, namespace: shop, parameterNotFoundAction: Deny}
  matchResources: {namespaceSelector: {matchLabels: {team: checkout}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: coupons.shop.example.org}
spec:
  group: shop.example.org
  scope: Namespaced
  names: {plural: coupons, singular: coupon, kind: Coupon, shortNames: [cpn], categories: [shop]}
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      additionalPrinterColumns: [{name: Percent, type: integer, jsonPath: .spec.percent}]
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [percent]
              properties:
                percent: {type: integer, minimum: 1, maximum: 100}
                products: {type: array, items: {type: string}}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: storefront}
spec: {holderIdentity: storefront-0, leaseDurationSeconds: 15}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: {name: collectors}
spec:
  matchingPrecedence: 8000
  priorityLevelConfiguration: {name: collectors}
  distinguisherMethod: {type: ByUser}
  rules:
    - subjects: [{kind: ServiceAccount, serviceAccount: {name: collector, namespace: monitoring}}]
      resourceRules: [{verbs: [list, watch], apiGroups: [''], resources: [pods], namespaces: ['*']}]
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: {name: collectors}
spec:
  type: Limited
  limited:
    nominalConcurrencyShares: 10
    lendablePercent: 50
    limitResponse: {type: Queue, queuing: {queues: 16, handSize: 4, queueLengthLimit: 50}}
