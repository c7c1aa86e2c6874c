# Roles and their bindings.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-policy-rule}
spec:
  targets: [{type: rbac.v1.PolicyRule}]
  source: kube-apiserver
  rules:
    - lacks: [namespace, namespaces, kind, kinds, name, apiVersions]
      tests: [{pass: {}, fail: {namespace: x}}]
    - path: verbs
      required: true
      tests: [{pass: {verbs: x}, fail: {}}]
    - paths: [apiGroups, resources]
      when: {nonResourceURLs: {set: false}}
      required: true
      help: the core group is `""`
      tests: [{pass: {apiGroups: [''], resources: [pods]}, fail: {resources: [pods]}}]
    - path: nonResourceURLs
      forbids: [apiGroups, resources, resourceNames]
      help: give the URLs a rule of their own
      tests: [{pass: {nonResourceURLs: [/a]}, fail: {nonResourceURLs: [/a], resources: [pods]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-role}
spec:
  targets: [{type: rbac.v1.Role}]
  source: kube-apiserver
  rules:
    - lacks: [aggregationRule, subjects, roleRef, verbs, resources, apiGroups]
      tests: [{pass: {}, fail: {aggregationRule: x}}]
    - path: rules[].nonResourceURLs
      forbidden: true
      help: only a ClusterRole grants URLs
      tests: [{pass: {rules: [{}]}, fail: {rules: [{nonResourceURLs: x}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-cluster-role}
spec:
  targets: [{type: rbac.v1.ClusterRole}]
  source: kube-apiserver
  rules:
    - lacks: [subjects, roleRef, verbs, resources, apiGroups]
      tests: [{pass: {}, fail: {subjects: x}}]
    - path: aggregationRule.clusterRoleSelectors
      required: true
      tests: [{pass: {aggregationRule: {clusterRoleSelectors: x}}, fail: {aggregationRule: {}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-binding}
spec:
  targets: [{type: rbac.v1.RoleBinding}, {type: rbac.v1.ClusterRoleBinding}]
  source: kube-apiserver
  rules:
    - lacks: [rules, userNames, groupNames]
      tests: [{pass: {}, fail: {rules: x}}]
    - path: roleRef
      required: true
      tests: [{pass: {roleRef: x}, fail: {}}]
    - path: roleRef
      immutable: true
      compare: decoded
      defaults: {apiGroup: rbac.authorization.k8s.io}
      help: delete the binding first, or give the new one another name
      tests:
        - old: {roleRef: {kind: Role, name: a}}
          pass: {roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: a}}
          fail: {roleRef: {kind: Role, name: b}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-cluster-role-binding}
spec:
  targets: [{type: rbac.v1.ClusterRoleBinding}]
  source: kube-apiserver
  rules:
    - path: roleRef.kind
      allowed: [ClusterRole]
      tests: [{pass: {roleRef: {kind: ClusterRole}}, fail: {roleRef: {kind: Other}}}]
    - path: subjects[].namespace
      when: {kind: ServiceAccount}
      required: true
      tests: [{pass: {subjects: [{kind: Group}]}, fail: {subjects: [{kind: ServiceAccount}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-role-ref}
spec:
  targets: [{type: rbac.v1.RoleRef}]
  source: kube-apiserver
  rules:
    - lacks: [namespace, apiVersion]
      help: a `roleRef` has `apiGroup`, `kind` and `name`
      tests: [{pass: {}, fail: {namespace: x}}]
    - paths: [kind, name]
      required: true
      tests: [{pass: {kind: Role, name: a}, fail: {kind: Role}}]
    - path: apiGroup
      allowed: [rbac.authorization.k8s.io]
      tests: [{pass: {apiGroup: rbac.authorization.k8s.io}, fail: {apiGroup: Other}}]
    - path: kind
      allowed: [Role, ClusterRole]
      tests: [{pass: {kind: Role}, fail: {kind: Other}}]
    - path: name
      format: path-segment
      tests: [{pass: {name: 'a:b'}, fail: {name: a/b}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-subject}
spec:
  targets: [{type: rbac.v1.Subject}]
  source: kube-apiserver
  rules:
    - lacks: [apiVersion]
      tests: [{pass: {}, fail: {apiVersion: x}}]
    - paths: [kind, name]
      required: true
      tests: [{pass: {kind: User, name: a}, fail: {kind: User}}]
    - path: kind
      allowed: [ServiceAccount, User, Group]
      tests: [{pass: {kind: ServiceAccount}, fail: {kind: Other}}]
    - path: name
      when: {kind: ServiceAccount}
      format: dns-subdomain
      help: write the account's own name, and give its `namespace`
      tests: [{pass: {kind: User, name: 'system:a'}, fail: {kind: ServiceAccount, name: 'system:a'}}]
    - path: apiGroup
      forbids: {kind: ServiceAccount}
      help: a ServiceAccount is in the core group, so leave it out
      tests:
        - pass: {kind: ServiceAccount, apiGroup: ''}
          fail: {kind: ServiceAccount, apiGroup: rbac.authorization.k8s.io}
    - path: apiGroup
      when: {kind: [User, Group]}
      allowed: [rbac.authorization.k8s.io]
      tests: [{pass: {kind: User, apiGroup: rbac.authorization.k8s.io}, fail: {kind: User, apiGroup: v1}}]
