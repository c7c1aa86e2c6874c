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
      message: '`{value}` is not a DNS name of at least three parts'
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
      message: '`{value}` is no URL of a webhook'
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
      message: '`{value}` is no path of a webhook'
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
    # The server looks only at the last name that has no slash: `[pods, '*']` passes.
    - path: resources
      when: {resources: '*'}
      id: forbids
      cel: self.filter(it, !it.contains('/'))[self.filter(it, !it.contains('/')).size() - 1] == '*'
      message: '`*` goes only with subresources'
      tests: [{pass: {resources: ['*', pods/log]}, fail: {resources: ['*', pods]}}]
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
    - paths: [paramKind.apiVersion, paramKind.kind]
      required: true
      tests: [{pass: {paramKind: {apiVersion: v1, kind: ConfigMap}}, fail: {paramKind: {kind: ConfigMap}}}]
    - paths: [failurePolicy, matchConstraints.matchPolicy]
      notEmpty: true
      tests: [{pass: {failurePolicy: x}, fail: {failurePolicy: ''}}]
    - path: validations[].message
      unlike: \S\s*\n\s*\S
      message: a message is one line
      help: start it with `>` in place of `|`
      tests: [{pass: {validations: [{message: "a\n"}]}, fail: {validations: [{message: "a\nb"}]}}]
    - path: validations[].reason
      allowed: [Forbidden, Invalid, RequestEntityTooLarge]
      tests: [{pass: {validations: [{reason: Invalid}]}, fail: {validations: [{reason: Unauthorized}]}}]
    - path: variables[].name
      when: {name: ['true', 'false', 'null', in, as, break, const, continue, else, for, function, if, import, let, loop,
        package, namespace, return, var, void, while]}
      forbidden: true
      message: '`{value}` is a reserved word in CEL'
      tests: [{pass: {variables: [{name: ns}]}, fail: {variables: [{name: namespace}]}}]
    - paths: ['auditAnnotations[].key', 'auditAnnotations[].valueExpression']
      required: true
      tests: [{pass: {auditAnnotations: [{key: a, valueExpression: b}]}, fail: {auditAnnotations: [{key: a}]}}]
    - path: validations[].reason
      notEmpty: true
      tests: [{pass: {validations: [{reason: x}]}, fail: {validations: [{reason: ''}]}}]
    - path: paramKind.kind
      pattern: ^[A-Za-z]([-A-Za-z0-9]*[A-Za-z0-9])?$
      message: '`{value}` is no name of a kind'
      tests: [{pass: {paramKind: {kind: ConfigMap}}, fail: {paramKind: {kind: Config Map}}}]
    - path: paramKind.apiVersion
      pattern: ^([-.a-z0-9]*/)?[a-z]([-a-z0-9]*[a-z0-9])?$
      message: '`{value}` is no group with a version'
      tests: [{pass: {paramKind: {apiVersion: apps/v1}}, fail: {paramKind: {apiVersion: V1}}}]
    - distinct: ['auditAnnotations[].key']
      tests: [{pass: {auditAnnotations: [{key: a}, {key: b}]}, fail: {auditAnnotations: [{key: a}, {key: a}]}}]
    - paths: ['matchConstraints.resourceRules[].resourceNames', 'matchConstraints.excludeResourceRules[].resourceNames']
      format: path-segment
      tests:
        - pass: {matchConstraints: {resourceRules: [{resourceNames: [a]}]}}
          fail: {matchConstraints: {resourceRules: [{resourceNames: [a/b]}]}}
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
      message: '`{value}` is no name in CEL'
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
    - path: paramRef.name
      format: path-segment
      tests: [{pass: {paramRef: {name: a}}, fail: {paramRef: {name: a/b}}}]
    - path: matchResources.matchPolicy
      notEmpty: true
      tests: [{pass: {matchResources: {matchPolicy: x}}, fail: {matchResources: {matchPolicy: ''}}}]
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
      message: the group `{value}` needs the annotation `api-approved.kubernetes.io`
      tests: [{pass: {spec: {group: x-k8s.io}}, fail: {spec: {group: a.k8s.io}}}]
    - path: metadata.annotations[api-approved.kubernetes.io]
      when: {'@.spec.group': {matches: '(^|\.)(k8s|kubernetes)\.io$'}}
      pattern: ^unapproved|://
      createOnly: true
      message: '`{value}` is no URL, and does not start with `unapproved`'
      tests:
        - pass: {metadata: {annotations: {api-approved.kubernetes.io: unapproved}}, spec: {group: a.k8s.io}}
          fail: {metadata: {annotations: {api-approved.kubernetes.io: 'true'}}, spec: {group: a.k8s.io}}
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
      message: '`{value}` is not a DNS name with a dot'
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
    - paths: [conversion.webhook.clientConfig, conversion.webhook.conversionReviewVersions]
      forbids: {'@.conversion.strategy': None}
      tests:
        - pass: {conversion: {strategy: None}}
          fail: {conversion: {strategy: None, webhook: {conversionReviewVersions: [v1]}}}
    - path: conversion.webhook.conversionReviewVersions
      requires: {conversionReviewVersions: [v1, v1beta1]}
      message: '`conversionReviewVersions` must have `v1` or `v1beta1`'
      tests:
        - pass: {conversion: {webhook: {conversionReviewVersions: [v1]}}}
          fail: {conversion: {webhook: {conversionReviewVersions: [v1alpha1]}}}
    - paths: ['versions[].subresources.scale.specReplicasPath', 'versions[].subresources.scale.statusReplicasPath']
      required: true
      tests:
        - pass: {versions: [{subresources: {}}]}
          fail: {versions: [{subresources: {scale: {specReplicasPath: .spec.a}}}]}
    - path: versions[].additionalPrinterColumns[].format
      allowed: [int32, int64, float, double, byte, date, date-time, password]
      tests:
        - pass: {versions: [{additionalPrinterColumns: [{format: date}]}]}
          fail: {versions: [{additionalPrinterColumns: [{format: uri}]}]}
    - path: versions[].subresources.scale.specReplicasPath
      pattern: ^\.spec\.
      message: '`{value}` does not start with `.spec.`'
      tests:
        - pass: {versions: [{subresources: {scale: {specReplicasPath: .spec.size}}}]}
          fail: {versions: [{subresources: {scale: {specReplicasPath: spec.size}}}]}
    - path: versions[].subresources.scale.statusReplicasPath
      pattern: ^\.status\.
      message: '`{value}` does not start with `.status.`'
      tests:
        - pass: {versions: [{subresources: {scale: {statusReplicasPath: .status.size}}}]}
          fail: {versions: [{subresources: {scale: {statusReplicasPath: .spec.size}}}]}
    - path: versions[].subresources.scale.labelSelectorPath
      pattern: ^\.(spec|status)\.
      message: '`{value}` does not start with `.spec.` or `.status.`'
      tests:
        - pass: {versions: [{subresources: {scale: {labelSelectorPath: .status.pods}}}]}
          fail: {versions: [{subresources: {scale: {labelSelectorPath: pods}}}]}
    - path: versions
      id: immutable
      cel: oldSelf.all(was, !was.?storage.orValue(false) || self.exists(it, it.name == was.name))
      message: the version that objects are stored in cannot be removed
      help: store another version first, and migrate the objects
      tests:
        - old: {versions: [{name: v1, storage: true}]}
          pass: {versions: [{name: v1}, {name: v2}]}
          fail: {versions: [{name: v2}]}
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
      message: '`{value}` is no name of a kind'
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
      when: {x-kubernetes-preserve-unknown-fields: {not: true}, x-kubernetes-int-or-string: {not: true}}
      required: true
      tests: [{pass: {schema: {openAPIV3Schema: {type: object}}}, fail: {schema: {openAPIV3Schema: {}}}}]
    - path: deprecationWarning
      requires: {deprecated: true}
      tests: [{pass: {deprecated: true, deprecationWarning: a}, fail: {deprecationWarning: a}}]
    # Only the upper levels, since a schema may nest deeper than types do.
    - paths: [schema.openAPIV3Schema.properties.*, schema.openAPIV3Schema.properties.*.properties.*,
        schema.openAPIV3Schema.properties.*.properties.*.items,
        schema.openAPIV3Schema.properties.*.properties.*.properties.*]
      is: kubernetes.StructuralSchema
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
      message: '`{value}` does not start with a dot'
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
    - path: insecureSkipTLSVerify
      when: {insecureSkipTLSVerify: true}
      requires: [service]
      tests: [{pass: {insecureSkipTLSVerify: true, service: {}}, fail: {insecureSkipTLSVerify: true}}]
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
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-flow-schema}
spec:
  targets: [{type: flowcontrol.v1.FlowSchemaSpec}]
  source: kube-apiserver
  rules:
    - paths: [priorityLevelConfiguration, priorityLevelConfiguration.name, 'rules[].subjects',
        'rules[].resourceRules[].verbs',
        'rules[].resourceRules[].apiGroups', 'rules[].resourceRules[].resources']
      required: true
      tests: [{pass: {priorityLevelConfiguration: {name: a}}, fail: {priorityLevelConfiguration: {}}}]
    - path: matchingPrecedence
      range: {min: 0, max: 10000}
      tests: [{pass: {matchingPrecedence: 10000}, fail: {matchingPrecedence: 10001}}]
    - path: rules[].resourceRules[].namespaces
      when: {clusterScope: {not: true}}
      required: true
      tests:
        - pass: {rules: [{resourceRules: [{clusterScope: true}]}]}
          fail: {rules: [{resourceRules: [{verbs: [get]}]}]}
    - path: priorityLevelConfiguration.name
      format: dns-subdomain
      tests: [{pass: {priorityLevelConfiguration: {name: web}}, fail: {priorityLevelConfiguration: {name: a b}}}]
    - path: distinguisherMethod.type
      required: true
      tests: [{pass: {distinguisherMethod: {type: x}}, fail: {distinguisherMethod: {type: ''}}}]
    - path: distinguisherMethod.type
      allowed: [ByUser, ByNamespace]
      tests: [{pass: {distinguisherMethod: {type: ByUser}}, fail: {distinguisherMethod: {type: Other}}}]
    - path: rules[]
      atLeastOneOf: [resourceRules, nonResourceRules]
      tests: [{pass: {rules: [{resourceRules: x}]}, fail: {rules: [{}]}}]
    - path: rules[].resourceRules[].verbs
      allowed: [get, list, watch, create, update, patch, delete, deletecollection, proxy, '*']
      tests: [{pass: {rules: [{resourceRules: [{verbs: get}]}]}, fail: {rules: [{resourceRules: [{verbs: Other}]}]}}]
    - paths: ['rules[].resourceRules[].verbs[]', 'rules[].resourceRules[].namespaces[]']
      notEmpty: true
      tests: [{pass: {rules: [{resourceRules: [{verbs: [x]}]}]}, fail: {rules: [{resourceRules: [{verbs: ['']}]}]}}]
    - path: rules[].resourceRules[].namespaces
      format: dns-label
      exceptValues: ^\*$
      tests:
        - pass: {rules: [{resourceRules: [{namespaces: web}]}]}
          fail: {rules: [{resourceRules: [{namespaces: a b}]}]}
    - paths: ['rules[].nonResourceRules[].verbs', 'rules[].nonResourceRules[].nonResourceURLs']
      required: true
      tests:
        - pass: {rules: [{nonResourceRules: [{verbs: [get], nonResourceURLs: [/a]}]}]}
          fail: {rules: [{nonResourceRules: [{verbs: []}]}]}
    - path: rules[].nonResourceRules[].nonResourceURLs
      pattern: ^(/|\*$)
      message: '`{value}` is neither `*` nor an absolute path'
      tests:
        - pass: {rules: [{nonResourceRules: [{nonResourceURLs: [/healthz]}]}]}
          fail: {rules: [{nonResourceRules: [{nonResourceURLs: [healthz]}]}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-priority-level}
spec:
  targets: [{type: flowcontrol.v1.PriorityLevelConfigurationSpec}]
  source: kube-apiserver
  rules:
    - paths: [type, limited.limitResponse, limited.limitResponse.type]
      required: true
      tests: [{pass: {type: Exempt}, fail: {type: Limited, limited: {}}}]
    - path: limited.limitResponse.queuing
      when: {type: Queue}
      required: true
      tests: [{pass: {limited: {limitResponse: {type: Reject}}}, fail: {limited: {limitResponse: {type: Queue}}}}]
    - path: limited.lendablePercent
      range: {min: 0, max: 100}
      tests: [{pass: {limited: {lendablePercent: 100}}, fail: {limited: {lendablePercent: 101}}}]
    - path: type
      allowed: [Limited, Exempt]
      tests: [{pass: {type: Limited}, fail: {type: Other}}]
    - path: limited
      when: {type: Limited}
      required: true
      tests: [{pass: {type: Exempt}, fail: {type: Limited}}]
    - path: exempt
      forbids: {type: Limited}
      tests: [{pass: {type: Exempt, exempt: {}}, fail: {type: Limited, exempt: {}}}]
    - path: limited.limitResponse.queuing
      forbids: {type: Reject}
      tests:
        - pass: {limited: {limitResponse: {type: Reject}}}
          fail: {limited: {limitResponse: {type: Reject, queuing: {}}}}
    - path: limited.limitResponse.queuing.handSize
      when: {queues: {above: 0}}
      atMost: queues
      tests:
        - pass: {limited: {limitResponse: {queuing: {handSize: 4, queues: 4}}}}
          fail: {limited: {limitResponse: {queuing: {handSize: 5, queues: 4}}}}
    - path: limited.limitResponse.type
      allowed: [Queue, Reject]
      tests: [{pass: {limited: {limitResponse: {type: Queue}}}, fail: {limited: {limitResponse: {type: Other}}}}]
    - paths: [limited.nominalConcurrencyShares, limited.borrowingLimitPercent, limited.limitResponse.queuing.queues,
        limited.limitResponse.queuing.handSize, limited.limitResponse.queuing.queueLengthLimit]
      range: {min: 0}
      tests: [{pass: {limited: {nominalConcurrencyShares: 0}}, fail: {limited: {nominalConcurrencyShares: -1}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-flow-resources}
spec:
  targets: [{type: flowcontrol.v1.ResourcePolicyRule}]
  source: kube-apiserver
  rules:
    - path: verbs
      when: {verbs: '*'}
      items: {max: 1}
      message: '`*` stands alone'
      tests: [{pass: {verbs: ['*']}, fail: {verbs: ['*', a]}}]
    - path: apiGroups
      when: {apiGroups: '*'}
      items: {max: 1}
      message: '`*` stands alone'
      tests: [{pass: {apiGroups: ['*']}, fail: {apiGroups: ['*', a]}}]
    - path: resources
      when: {resources: '*'}
      items: {max: 1}
      message: '`*` stands alone'
      tests: [{pass: {resources: ['*']}, fail: {resources: ['*', a]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-flow-subject}
spec:
  targets: [{type: flowcontrol.v1.Subject}]
  source: kube-apiserver
  rules:
    - path: kind
      required: true
      tests: [{pass: {kind: x}, fail: {kind: ''}}]
    - path: kind
      allowed: [ServiceAccount, User, Group]
      tests: [{pass: {kind: ServiceAccount}, fail: {kind: Other}}]
    - exactlyOneOf: [serviceAccount, user, group]
      tests: [{pass: {user: x}, fail: {user: x, group: x}}]
    - path: serviceAccount
      requires: {kind: ServiceAccount}
      tests: [{pass: {kind: ServiceAccount, serviceAccount: {}}, fail: {serviceAccount: {}}}]
    - path: user
      requires: {kind: User}
      tests: [{pass: {kind: User, user: {}}, fail: {user: {}}}]
    - path: group
      requires: {kind: Group}
      tests: [{pass: {kind: Group, group: {}}, fail: {group: {}}}]
    - paths: [user.name, group.name, serviceAccount.name, serviceAccount.namespace]
      required: true
      tests: [{pass: {user: {name: x}}, fail: {user: {name: ''}}}]
    - path: serviceAccount.name
      format: dns-subdomain
      exceptValues: ^\*$
      tests: [{pass: {serviceAccount: {name: web}}, fail: {serviceAccount: {name: a b}}}]
    - path: serviceAccount.namespace
      format: dns-label
      tests: [{pass: {serviceAccount: {namespace: web}}, fail: {serviceAccount: {namespace: a b}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-structural-schema}
spec:
  targets: [{type: kubernetes.StructuralSchema}]
  source: kube-apiserver
  rules:
    - path: type
      when: {x-kubernetes-preserve-unknown-fields: {not: true}, x-kubernetes-int-or-string: {not: true}}
      required: true
      tests: [{pass: {x-kubernetes-int-or-string: true}, fail: {description: a}}]
    - path: type
      allowed: [object, array, string, integer, number, boolean]
      tests: [{pass: {type: object}, fail: {type: Other}}]
    - path: items
      when: {type: array}
      required: true
      tests: [{pass: {type: string}, fail: {type: array}}]
    - path: uniqueItems
      allowed: [false]
      help: 'write `x-kubernetes-list-type: set`'
      tests: [{pass: {uniqueItems: false}, fail: {uniqueItems: true}}]
    - paths: [minimum, maximum, minLength, maxLength, minItems, maxItems]
      type: [number]
      tests: [{pass: {minimum: 1}, fail: {minimum: '1'}}]
    - paths: [required, enum]
      type: [array]
      tests: [{pass: {required: [a]}, fail: {required: a}}]
    - path: properties
      type: [object]
      tests: [{pass: {properties: {}}, fail: {properties: [a]}}]
