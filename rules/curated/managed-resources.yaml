apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: managed-resources
spec:
  targets:
    - managed: true
  source: Crossplane's managed reconciler
  rules:
    - path: $.spec.managementPolicies
      id: unsupported-policies
      requires: {managementPolicies: ["*", Observe]}
      message: Crossplane supports no list of actions that lacks `Observe`
      help: add `Observe`, or write `[]` to pause the resource
      tests:
        - pass: {apiVersion: a/v1, kind: Bucket, spec: {managementPolicies: [Create, Observe]}}
        - pass: {apiVersion: a/v1, kind: Bucket, spec: {managementPolicies: ["*"]}}
        - pass: {apiVersion: a/v1, kind: Bucket, spec: {managementPolicies: []}}
        - fail: {apiVersion: a/v1, kind: Bucket, spec: {managementPolicies: [Create, Delete]}}
    - path: $.spec.managementPolicies
      id: unsupported-policies
      when: {managementPolicies: "*"}
      forbids: {managementPolicies: [Observe, Create, Update, Delete, LateInitialize]}
      message: Crossplane supports `*` only by itself
      help: keep either `*` or the named actions
      tests:
        - pass: {apiVersion: a/v1, kind: Bucket, spec: {managementPolicies: ["*"]}}
        - fail: {apiVersion: a/v1, kind: Bucket, spec: {managementPolicies: ["*", Observe]}}
    - path: $.spec.managementPolicies
      id: unsupported-policies
      when: {managementPolicies: Delete}
      cel: >-
        'Create' in self || '*' in self || !('Observe' in self) || !('Update' in self || 'LateInitialize' in self)
      message: without `Create`, Crossplane supports `Delete` only beside `Observe` alone
      help: add `Create`, or remove `Delete`
      tests:
        - pass: {apiVersion: a/v1, kind: Bucket, spec: {managementPolicies: [Observe, Delete]}}
        - pass: {apiVersion: a/v1, kind: Bucket, spec: {managementPolicies: [Observe, Create, Update, Delete]}}
        - fail: {apiVersion: a/v1, kind: Bucket, spec: {managementPolicies: [Observe, Update, Delete]}}
    - path: $.spec.managementPolicies
      id: observed-without-name
      severity: warning
      createOnly: true
      when:
        managementPolicies: Observe
        $.spec.managementPolicies: {not: ["*", Create]}
        # It names what it observes in its manifest.
        $.kind: {not: Object}
      requires: ["$.metadata.annotations[crossplane.io/external-name]"]
      message: the resource is never created, and has no external name to be found by
      help: set the `crossplane.io/external-name` annotation; only some kinds fall back on `metadata.name`
      tests:
        - pass:
            apiVersion: a/v1
            metadata: {annotations: {crossplane.io/external-name: b}}
            spec: {managementPolicies: [Observe]}
        - pass: {apiVersion: a/v1, kind: Bucket, spec: {managementPolicies: [Observe, Create]}}
        - pass: {apiVersion: a/v1, kind: Object, spec: {managementPolicies: [Observe]}}
        - fail: {apiVersion: a/v1, kind: Bucket, spec: {managementPolicies: [Observe]}}
