# What a cluster has before fineprint comes: the kinds of Crossplane and of the policy working group, cut to what the
# test needs, and Crossplane's role for reading.
apiVersion: v1
kind: List
items:
  - &report
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: policyreports.wgpolicyk8s.io}
    spec:
      group: wgpolicyk8s.io
      scope: Namespaced
      names: {kind: PolicyReport, plural: policyreports}
      versions: &versions
        - name: v1alpha2
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                summary:
                  type: object
                  properties: {pass: &count {type: integer}, fail: *count, warn: *count, error: *count, skip: *count}
                results:
                  type: array
                  items:
                    type: object
                    required: [policy]
                    properties:
                      source: &text {type: string}
                      policy: *text
                      rule: *text
                      message: *text
                      result: {type: string, enum: [pass, fail, warn, error, skip]}
                      properties: {type: object, additionalProperties: *text}
                      resources:
                        type: array
                        items:
                          type: object
                          properties: {apiVersion: *text, kind: *text, name: *text, namespace: *text, uid: *text}
  - <<: *report
    metadata: {name: clusterpolicyreports.wgpolicyk8s.io}
    spec:
      group: wgpolicyk8s.io
      scope: Cluster
      names: {kind: ClusterPolicyReport, plural: clusterpolicyreports}
      versions: *versions
  - <<: *report
    metadata: {name: compositions.apiextensions.crossplane.io}
    spec:
      group: apiextensions.crossplane.io
      scope: Cluster
      names: {kind: Composition, plural: compositions}
      versions: &open
        - name: v1
          served: true
          storage: true
          schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
  - <<: *report
    metadata: {name: compositeresourcedefinitions.apiextensions.crossplane.io}
    spec:
      group: apiextensions.crossplane.io
      scope: Cluster
      names: {kind: CompositeResourceDefinition, plural: compositeresourcedefinitions}
      versions: *open
  - <<: *report
    metadata: {name: xjobs.example.org}
    spec: {group: example.org, scope: Cluster, names: {kind: XJob, plural: xjobs}, versions: *open}
  - <<: *report
    metadata: {name: jobs.example.org}
    spec: {group: example.org, scope: Namespaced, names: {kind: Job, plural: jobs}, versions: *open}
  - <<: *report
    metadata: {name: queues.sqs.aws.upbound.io}
    spec: {group: sqs.aws.upbound.io, scope: Cluster, names: {kind: Queue, plural: queues}, versions: &beta [
      {name: v1beta1, served: true, storage: true,
       schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}
  - <<: *report
    metadata: {name: queues.sqs.aws.m.upbound.io}
    spec: {group: sqs.aws.m.upbound.io, scope: Namespaced, names: {kind: Queue, plural: queues}, versions: *beta}
  - <<: *report
    metadata: {name: topics.sns.aws.m.upbound.io}
    spec: {group: sns.aws.m.upbound.io, scope: Namespaced, names: {kind: Topic, plural: topics}, versions: *beta}
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: crossplane-view}
    rules:
      - apiGroups: [example.org, sqs.aws.upbound.io, sqs.aws.m.upbound.io]
        resources: ['*']
        verbs: [get, list, watch]
