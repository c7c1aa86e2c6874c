# Admission webhooks and policies, CRDs and aggregated APIs.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-webhook-configuration}
spec:
  targets: [{type: admissionregistration.v1.ValidatingWebhookConfiguration},
    {type: admissionregistration.v1.MutatingWebhookConfiguration}]
  source: kube-apiserver
  rules:
    - distinct: ['webhooks[].name']
      tests: [{pass: {webhooks: [{name: a}, {name: b}]}, fail: {webhooks: [{name: a}, {name: a}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-webhook}
spec:
  targets: [{type: admissionregistration.v1.ValidatingWebhook}, {type: admissionregistration.v1.MutatingWebhook}]
  source: kube-apiserver
  rules:
    - lacks: [url, service, caBundle, operations, resources, apiGroups]
      help: it belongs under `clientConfig` or in an item of `rules`
      tests: [{pass: {}, fail: {url: x}}]
    - paths: [name, clientConfig, sideEffects, admissionReviewVersions]
      required: true
      tests:
        - pass: {name: a, clientConfig: {}, sideEffects: None, admissionReviewVersions: [v1]}
          fail: {name: a, clientConfig: {}, sideEffects: None}
    - path: name
      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?){2,}$
      id: dns-subdomain
      message: '{value} is not a DNS name of at least three parts'
      help: write it like `pods.example.org`
      tests: [{pass: {name: pods.example.org}, fail: {name: example.org}}]
    - path: sideEffects
      allowed: [None, NoneOnDryRun]
      tests: [{pass: {sideEffects: None}, fail: {sideEffects: Other}}]
    - paths: [failurePolicy, matchPolicy]
      notEmpty: true
      tests: [{pass: {failurePolicy: x}, fail: {failurePolicy: ''}}]
    - path: timeoutSeconds
      range: {min: 1, max: 30}
      tests: [{pass: {timeoutSeconds: 30}, fail: {timeoutSeconds: 31}}]
    - path: admissionReviewVersions
      format: dns-1035-label
      tests: [{pass: {admissionReviewVersions: web}, fail: {admissionReviewVersions: 1web}}]
    - path: admissionReviewVersions
      unique: true
      tests: [{pass: {admissionReviewVersions: [a, b]}, fail: {admissionReviewVersions: [a, a]}}]
    - path: admissionReviewVersions
      requires: {admissionReviewVersions: [v1, v1beta1]}
      message: '`admissionReviewVersions` must have `v1` or `v1beta1`'
      tests: [{pass: {admissionReviewVersions: [v2, v1]}, fail: {admissionReviewVersions: [v2]}}]
    - distinct: ['matchConditions[].name']
      tests: [{pass: {matchConditions: [{name: a}, {name: b}]}, fail: {matchConditions: [{name: a}, {name: a}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-mutating-webhook}
spec:
  targets: [{type: admissionregistration.v1.MutatingWebhook}]
  source: kube-apiserver
  rules:
    - path: reinvocationPolicy
      allowed: [Never, IfNeeded]
      tests: [{pass: {reinvocationPolicy: Never}, fail: {reinvocationPolicy: Other}}]
    - path: reinvocationPolicy
      notEmpty: true
      tests: [{pass: {reinvocationPolicy: x}, fail: {reinvocationPolicy: ''}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-validating-webhook}
spec:
  targets: [{type: admissionregistration.v1.ValidatingWebhook}]
  source: kube-apiserver
  rules:
    - lacks: [reinvocationPolicy]
      help: only a mutating webhook has it
      tests: [{pass: {}, fail: {reinvocationPolicy: x}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-webhook-client}
spec:
  targets: [{type: admissionregistration.v1.WebhookClientConfig}, {type: apiextensions.v1.WebhookClientConfig}]
  source: kube-apiserver
  rules:
    - exactlyOneOf: [url, service]
      tests: [{pass: {url: x}, fail: {url: x, service: x}}]
    - path: url
      pattern: ^(?i:https)://[^/?#@\s]+(/[^?#]*)?\??#?$
      message: '{value} is no URL of a webhook'
      help: write `https://HOST/PATH`, with no user, query or fragment
      tests: [{pass: {url: 'https://example.org:8443/a'}, fail: {url: 'http://example.org'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-webhook-service}
spec:
  targets: [{type: admissionregistration.v1.ServiceReference}, {type: apiextensions.v1.ServiceReference}]
  source: kube-apiserver
  rules:
    - paths: [name, namespace]
      required: true
      tests: [{pass: {name: a, namespace: b}, fail: {name: a}}]
    - path: port
      range: {min: 1, max: 65535}
      tests: [{pass: {port: 65535}, fail: {port: 65536}}]
    - path: path
      pattern: ^(/[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*)*/?$
      message: '{value} is no path of a webhook'
      help: start it with `/`, and write each step in lower-case letters, digits, `-` and `.`
      tests: [{pass: {path: /validate-v1/pod}, fail: {path: /validate_pod}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-admission-rule}
spec:
  targets: [{type: admissionregistration.v1.RuleWithOperations},
    {type: admissionregistration.v1.NamedRuleWithOperations}]
  source: kube-apiserver
  rules:
    - lacks: [verbs, kinds]
      tests: [{pass: {}, fail: {verbs: x}}]
    - paths: [operations, apiGroups, apiVersions, resources]
      required: true
      tests:
        - pass: {operations: [CREATE], apiGroups: [''], apiVersions: [v1], resources: [pods]}
          fail: {operations: [CREATE], apiVersions: [v1], resources: [pods]}
    - paths: ['operations[]', 'apiVersions[]', 'resources[]', scope]
      notEmpty: true
      tests: [{pass: {operations: [x]}, fail: {operations: ['']}}]
    - path: scope
      allowed: ['*', Cluster, Namespaced]
      tests: [{pass: {scope: '*'}, fail: {scope: Other}}]
    - path: operations
      when: {operations: '*'}
      items: {max: 1}
      message: '`*` stands alone'
      tests: [{pass: {operations: ['*']}, fail: {operations: ['*', CREATE]}}]
    - path: apiGroups
      when: {apiGroups: '*'}
      items: {max: 1}
      message: '`*` stands alone'
      tests: [{pass: {apiGroups: ['*']}, fail: {apiGroups: ['*', apps]}}]
    - path: apiVersions
      when: {apiVersions: '*'}
      items: {max: 1}
      message: '`*` stands alone'
      tests: [{pass: {apiVersions: ['*']}, fail: {apiVersions: ['*', v1]}}]
    - path: resources
      when: {resources: '*/*'}
      items: {max: 1}
      message: '`*/*` stands alone'
      tests: [{pass: {resources: ['*/*']}, fail: {resources: ['*/*', pods]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-match-condition}
spec:
  targets: [{type: admissionregistration.v1.MatchCondition}]
  source: kube-apiserver
  rules:
    - paths: [name, expression]
      required: true
      tests: [{pass: {name: a, expression: b}, fail: {name: a}}]
    - path: name
      format: qualified-name
      tests: [{pass: {name: example.org/team}, fail: {name: a b}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-admission-policy}
spec:
  targets: [{type: admissionregistration.v1.ValidatingAdmissionPolicySpec}]
  source: kube-apiserver
  rules:
    - paths: [matchConstraints, matchConstraints.resourceRules]
      required: true
      tests: [{pass: {matchConstraints: {resourceRules: [{}]}}, fail: {matchConstraints: {}}}]
    - atLeastOneOf: [validations, auditAnnotations]
      tests: [{pass: {auditAnnotations: x}, fail: {}}]
    - path: validations[].reason
      allowed: [Unauthorized, Forbidden, Invalid, RequestEntityTooLarge]
      tests: [{pass: {validations: [{reason: Unauthorized}]}, fail: {validations: [{reason: Other}]}}]
    - paths: [paramKind.apiVersion, paramKind.kind]
      required: true
      tests: [{pass: {paramKind: {apiVersion: v1, kind: ConfigMap}}, fail: {paramKind: {kind: ConfigMap}}}]
    - paths: [failurePolicy, matchConstraints.matchPolicy]
      notEmpty: true
      tests: [{pass: {failurePolicy: x}, fail: {failurePolicy: ''}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-policy-validation}
spec:
  targets: [{type: admissionregistration.v1.Validation}, {type: admissionregistration.v1.Variable}]
  source: kube-apiserver
  rules:
    - path: expression
      required: true
      tests: [{pass: {expression: x}, fail: {}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-policy-variable}
spec:
  targets: [{type: admissionregistration.v1.Variable}]
  source: kube-apiserver
  rules:
    - path: name
      required: true
      tests: [{pass: {name: x}, fail: {}}]
    - path: name
      pattern: ^[_a-zA-Z][_a-zA-Z0-9]*$
      message: '{value} is no name in CEL'
      help: write letters, digits and `_`
      tests: [{pass: {name: my_name}, fail: {name: my-name}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-policy-binding}
spec:
  targets: [{type: admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec}]
  source: kube-apiserver
  rules:
    - paths: [policyName, validationActions]
      required: true
      tests: [{pass: {policyName: a, validationActions: [Deny]}, fail: {policyName: a}}]
    - path: policyName
      format: dns-subdomain
      tests: [{pass: {policyName: web.shop}, fail: {policyName: Web}}]
    - path: validationActions
      unique: true
      tests: [{pass: {validationActions: [a, b]}, fail: {validationActions: [a, a]}}]
    - path: validationActions[]
      notEmpty: true
      tests: [{pass: {validationActions: [x]}, fail: {validationActions: ['']}}]
    - path: validationActions
      when: {validationActions: Deny}
      forbids: {validationActions: Warn}
      message: '`Deny` and `Warn` exclude each other'
      tests: [{pass: {validationActions: [Deny, Audit]}, fail: {validationActions: [Deny, Warn]}}]
    - path: paramRef
      exactlyOneOf: [name, selector]
      tests: [{pass: {paramRef: {name: x}}, fail: {paramRef: {name: x, selector: x}}}]
    - path: paramRef.parameterNotFoundAction
      required: true
      tests: [{pass: {paramRef: {parameterNotFoundAction: x}}, fail: {paramRef: {}}}]
    - path: paramRef.parameterNotFoundAction
      allowed: [Allow, Deny]
      tests: [{pass: {paramRef: {parameterNotFoundAction: Allow}}, fail: {paramRef: {parameterNotFoundAction: Other}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-crd}
spec:
  targets: [{type: apiextensions.v1.CustomResourceDefinition}]
  source: kube-apiserver
  rules:
    - path: metadata.name
      id: metadata
      cel: self == parameters.spec.names.plural + '.' + parameters.spec.group
      message: the name must be `names.plural`, a dot and `group`
      tests:
        - pass: {metadata: {name: as.b.c}, spec: {group: b.c, names: {plural: as}}}
          fail: {metadata: {name: a.b.c}, spec: {group: b.c, names: {plural: as}}}
    - path: spec.group
      when: {'@.metadata.annotations[api-approved.kubernetes.io]': {set: false}}
      unlike: (^|\.)(k8s|kubernetes)\.io$
      createOnly: true
      message: the group {value} needs the annotation `api-approved.kubernetes.io`
      tests: [{pass: {spec: {group: x-k8s.io}}, fail: {spec: {group: a.k8s.io}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-crd-spec}
spec:
  targets: [{type: apiextensions.v1.CustomResourceDefinitionSpec}]
  source: kube-apiserver
  rules:
    - lacks: [version, validation, subresources, additionalPrinterColumns, schema]
      help: since `apiextensions.k8s.io/v1` it belongs in an item of `versions`
      tests: [{pass: {}, fail: {version: x}}]
    - paths: [group, names, scope, versions]
      required: true
      tests:
        - pass: {group: a, names: {}, scope: Cluster, versions: [{}]}
          fail: {group: a, names: {}, versions: [{}]}
    - path: group
      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)+$
      id: dns-subdomain
      message: '{value} is not a DNS name with a dot'
      help: write it like `example.org`
      tests: [{pass: {group: example.org}, fail: {group: example}}]
    - path: scope
      allowed: [Cluster, Namespaced]
      tests: [{pass: {scope: Cluster}, fail: {scope: Other}}]
    - path: preserveUnknownFields
      allowed: [false]
      createOnly: true
      help: set `x-kubernetes-preserve-unknown-fields` in the schema
      tests: [{pass: {preserveUnknownFields: false}, fail: {preserveUnknownFields: true}}]
    - distinct: ['versions[].name']
      tests: [{pass: {versions: [{name: a}, {name: b}]}, fail: {versions: [{name: a}, {name: a}]}}]
    - path: versions
      id: exactly-one-of
      cel: self.filter(it, has(it.storage) && it.storage).size() == 1
      message: 'exactly one version must have `storage: true`'
      tests: [{pass: {versions: [{storage: true}, {}]}, fail: {versions: [{storage: true}, {storage: true}]}}]
    - path: conversion.strategy
      required: true
      tests: [{pass: {conversion: {strategy: x}}, fail: {conversion: {}}}]
    - path: conversion.strategy
      allowed: [None, Webhook]
      tests: [{pass: {conversion: {strategy: None}}, fail: {conversion: {strategy: Other}}}]
    - paths: [conversion.webhook, conversion.webhook.clientConfig, conversion.webhook.conversionReviewVersions]
      when: {'@.conversion.strategy': Webhook}
      required: true
      tests: [{pass: {conversion: {strategy: None}}, fail: {conversion: {strategy: Webhook}}}]
    - paths: [scope, names.kind]
      immutable: true
      compare: decoded
      tests: [{old: {scope: Cluster}, pass: {scope: Cluster}, fail: {scope: Namespaced}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-crd-names}
spec:
  targets: [{type: apiextensions.v1.CustomResourceDefinitionNames}]
  source: kube-apiserver
  rules:
    - paths: [plural, kind]
      required: true
      tests: [{pass: {plural: as, kind: A}, fail: {kind: A}}]
    - paths: [plural, singular, shortNames, categories]
      format: dns-1035-label
      tests: [{pass: {plural: web}, fail: {plural: 1web}}]
    - paths: [kind, listKind]
      pattern: ^[A-Za-z]([-A-Za-z0-9]*[A-Za-z0-9])?$
      message: '{value} is no name of a kind'
      help: write it like `DatabaseCluster`
      tests: [{pass: {kind: Database}, fail: {kind: My Database}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-crd-version}
spec:
  targets: [{type: apiextensions.v1.CustomResourceDefinitionVersion}]
  source: kube-apiserver
  rules:
    - paths: [name, schema, schema.openAPIV3Schema]
      required: true
      tests: [{pass: {name: v1, schema: {openAPIV3Schema: {}}}, fail: {name: v1}}]
    - path: name
      format: dns-1035-label
      tests: [{pass: {name: web}, fail: {name: 1web}}]
    - path: schema.openAPIV3Schema.type
      allowed: [object]
      tests: [{pass: {schema: {openAPIV3Schema: {type: object}}}, fail: {schema: {openAPIV3Schema: {type: Other}}}}]
    - path: schema.openAPIV3Schema.type
      when: {x-kubernetes-preserve-unknown-fields: {not: true}}
      required: true
      tests: [{pass: {schema: {openAPIV3Schema: {type: object}}}, fail: {schema: {openAPIV3Schema: {}}}}]
    - path: deprecationWarning
      requires: {deprecated: true}
      tests: [{pass: {deprecated: true, deprecationWarning: a}, fail: {deprecationWarning: a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-printer-column}
spec:
  targets: [{type: apiextensions.v1.CustomResourceColumnDefinition}]
  source: kube-apiserver
  rules:
    - paths: [name, type, jsonPath]
      required: true
      tests: [{pass: {name: a, type: string, jsonPath: .a}, fail: {name: a, type: string}}]
    - path: type
      allowed: [integer, number, string, boolean, date]
      tests: [{pass: {type: integer}, fail: {type: Other}}]
    - path: jsonPath
      pattern: ^\.
      message: '{value} does not start with a dot'
      help: write it like `.spec.size`
      tests: [{pass: {jsonPath: .spec.size}, fail: {jsonPath: spec.size}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-api-service}
spec:
  targets: [{type: apiregistration.v1.APIService}]
  source: kube-apiserver
  rules:
    - path: metadata.name
      id: metadata
      cel: self == parameters.spec.version + '.' + parameters.spec.group
      message: the name must be `version`, a dot and `group`
      tests:
        - pass: {metadata: {name: v1.a.b}, spec: {version: v1, group: a.b}}
          fail: {metadata: {name: a.b}, spec: {version: v1, group: a.b}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-api-service-spec}
spec:
  targets: [{type: apiregistration.v1.APIServiceSpec}]
  source: kube-apiserver
  rules:
    - paths: [version, groupPriorityMinimum, versionPriority, service.name, service.namespace]
      required: true
      tests:
        - pass: {version: v1, groupPriorityMinimum: 1, versionPriority: 1}
          fail: {version: v1, groupPriorityMinimum: 1}
    - path: groupPriorityMinimum
      range: {min: 1, max: 20000}
      tests: [{pass: {groupPriorityMinimum: 20000}, fail: {groupPriorityMinimum: 20001}}]
    - path: versionPriority
      range: {min: 1, max: 1000}
      tests: [{pass: {versionPriority: 1000}, fail: {versionPriority: 1001}}]
    - path: service.port
      range: {min: 1, max: 65535}
      tests: [{pass: {service: {port: 65535}}, fail: {service: {port: 65536}}}]
    - path: insecureSkipTLSVerify
      when: {insecureSkipTLSVerify: true}
      forbids: [caBundle]
      tests: [{pass: {insecureSkipTLSVerify: true}, fail: {insecureSkipTLSVerify: true, caBundle: YQ==}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-lease}
spec:
  targets: [{type: coordination.v1.LeaseSpec}]
  source: kube-apiserver
  rules:
    - path: leaseDurationSeconds
      range: {min: 1}
      tests: [{pass: {leaseDurationSeconds: 1}, fail: {leaseDurationSeconds: 0}}]
    - path: leaseTransitions
      range: {min: 0}
      tests: [{pass: {leaseTransitions: 0}, fail: {leaseTransitions: -1}}]
