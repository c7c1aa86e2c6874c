# Generated from the chart by deploy/generate.
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: fineprint
  labels:
    app.kubernetes.io/name: fineprint
    app.kubernetes.io/instance: "fineprint"
webhooks:
  - name: resources.fineprint.dev
    admissionReviewVersions: [v1]
    sideEffects: NoneOnDryRun
    failurePolicy: Ignore
    timeoutSeconds: 5
    clientConfig:
      service:
        name: fineprint
        namespace: "fineprint"
        port: 9443
        path: /validate
    rules:
      - apiGroups: ["*"]
        apiVersions: ["*"]
        resources: ["*"]
        scope: "*"
        operations: [CREATE, UPDATE]
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: ["fineprint","kube-system"]
    matchConditions:
      - name: group-has-suffix
        expression: >-
          [".upbound.io",".crossplane.io"].exists(suffix, ('.' + request.resource.group).endsWith(suffix))
      - name: user-not-exempt
        expression: >-
          !["system:serviceaccount:crossplane-system:(.+-)?provider-.+"].exists(pattern, request.userInfo.username.matches('^(?:' + pattern + ')$'))
      - name: not-being-deleted
        expression: oldObject == null || !has(oldObject.metadata.deletionTimestamp)
      - name: spec-or-metadata-changes
        expression: >-
          oldObject == null || !has(object.spec) || !has(oldObject.spec) || object.spec != oldObject.spec ||
          object.metadata.?labels != oldObject.metadata.?labels ||
          object.metadata.?annotations != oldObject.metadata.?annotations
  - name: rulepacks.fineprint.dev
    admissionReviewVersions: [v1]
    sideEffects: NoneOnDryRun
    failurePolicy: Ignore
    timeoutSeconds: 5
    clientConfig:
      service:
        name: fineprint
        namespace: "fineprint"
        port: 9443
        path: /validate
    rules:
      - apiGroups: [fineprint.dev]
        apiVersions: ["*"]
        resources: [rulepacks]
        scope: Cluster
        operations: [CREATE, UPDATE]
    matchConditions:
      - name: not-being-deleted
        expression: oldObject == null || !has(oldObject.metadata.deletionTimestamp)
      - name: spec-or-metadata-changes
        expression: >-
          oldObject == null || !has(object.spec) || !has(oldObject.spec) || object.spec != oldObject.spec ||
          object.metadata.?labels != oldObject.metadata.?labels ||
          object.metadata.?annotations != oldObject.metadata.?annotations
