# Written by .ci/generate.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: rulepacks.fineprint.dev
spec:
  group: fineprint.dev
  scope: Cluster
  names:
    kind: RulePack
    plural: rulepacks
    singular: rulepack
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources:
      status: {}
    additionalPrinterColumns:
    - name: Ready
      type: string
      jsonPath: .status.conditions[?(@.type=="Ready")].status
    - name: Registered
      type: string
      jsonPath: .status.conditions[?(@.type=="Registered")].status
    - name: Resolved
      type: string
      jsonPath: .status.conditions[?(@.type=="Resolved")].status
    - name: Age
      type: date
      jsonPath: .metadata.creationTimestamp
    schema:
      openAPIV3Schema:
        type: object
        description: Rules for fineprint to apply at admission.
        required:
        - spec
        properties:
          spec:
            type: object
            x-kubernetes-preserve-unknown-fields: true
            properties:
              targets:
                type: array
                items:
                  type: object
                  properties:
                    group:
                      type: string
                    kind:
                      type: string
                    versions:
                      description: By default all.
                      type: array
                      items:
                        type: string
                    pulumi:
                      description: A Pulumi type token, in place of a group and a kind.
                      type: string
                    managed:
                      description: Every Crossplane managed resource, in place of a group and a kind.
                      type: boolean
                  x-kubernetes-preserve-unknown-fields: true
                description: The kinds that the rules are for.
              source:
                type: string
                description: Who demands the rules, for each rule that names no source of its own.
              derived:
                type: object
                description: Marks a pack that `fineprint rules derive` wrote.
                properties:
                  resource:
                    type: string
                    description: The Terraform resource type.
                  fields:
                    type: array
                    items:
                      type: string
                    description: The names of the kind's fields in that release, at any depth.
                  client:
                    type: string
                    description: "How the Crossplane provider calls Terraform's: `sdk`, `framework` or `cli`."
                  computed:
                    type: array
                    items:
                      type: string
                    description: The paths of those fields in rules on clashes that the provider fills in.
                required:
                - fields
                x-kubernetes-preserve-unknown-fields: true
              rules:
                type: array
                items:
                  description: A rule. It has exactly one check.
                  type: object
                  properties:
                    path:
                      type: string
                    when:
                      x-kubernetes-preserve-unknown-fields: true
                    id:
                      type: string
                    severity:
                      description: "`error` or `warning`."
                      type: string
                    source:
                      type: string
                    from:
                      description: How a derived rule is known.
                      type: string
                    doubt:
                      description: Why its findings only warn.
                      type: string
                    message:
                      type: string
                    help:
                      type: string
                    createOnly:
                      type: boolean
                    tests:
                      type: array
                      items:
                        type: object
                        properties:
                          pass:
                            x-kubernetes-preserve-unknown-fields: true
                          fail:
                            x-kubernetes-preserve-unknown-fields: true
                          old:
                            x-kubernetes-preserve-unknown-fields: true
                          linked:
                            x-kubernetes-preserve-unknown-fields: true
                        x-kubernetes-preserve-unknown-fields: true
                    allowed:
                      type: array
                      items:
                        x-kubernetes-preserve-unknown-fields: true
                    ignoreCase:
                      type: boolean
                    range:
                      type: object
                      properties:
                        min:
                          type: number
                        max:
                          type: number
                      x-kubernetes-preserve-unknown-fields: true
                    mayRise:
                      type: boolean
                    wholeNumber:
                      type: boolean
                    length:
                      type: object
                      properties:
                        min:
                          type: number
                        max:
                          type: number
                      x-kubernetes-preserve-unknown-fields: true
                    pattern:
                      type: string
                    format:
                      description: A name, or a list of names.
                      x-kubernetes-preserve-unknown-fields: true
                    within:
                      type: string
                    keys:
                      type: boolean
                    required:
                      type: boolean
                    mayBeEmpty:
                      type: boolean
                    items:
                      type: object
                      properties:
                        min:
                          type: number
                        max:
                          type: number
                      x-kubernetes-preserve-unknown-fields: true
                    unique:
                      type: boolean
                    deprecated:
                      type: boolean
                    requires:
                      x-kubernetes-preserve-unknown-fields: true
                    forbids:
                      x-kubernetes-preserve-unknown-fields: true
                    atMostOneOf:
                      type: array
                      items:
                        type: string
                    exactlyOneOf:
                      type: array
                      items:
                        type: string
                    atLeastOneOf:
                      type: array
                      items:
                        type: string
                    allOrNone:
                      type: array
                      items:
                        type: string
                    disjoint:
                      type: array
                      items:
                        type: string
                    immutable:
                      type: boolean
                    compare:
                      type: string
                    listType:
                      type: string
                    computed:
                      type: boolean
                    default:
                      x-kubernetes-preserve-unknown-fields: true
                    mayGrow:
                      type: boolean
                    changeNeeds:
                      x-kubernetes-preserve-unknown-fields: true
                    cel:
                      type: string
                    linked:
                      description: A check against the resource that a reference leads to.
                      type: object
                      properties:
                        by:
                          description: A field that a `Ref` or a `Selector` sets, or a list of such.
                          x-kubernetes-preserve-unknown-fields: true
                        within:
                          description: A field of the target, or a list of such.
                          x-kubernetes-preserve-unknown-fields: true
                        addedBy:
                          description: >-
                            A kind of the same group that gives more ranges to the resource that it refers
                            to.
                          type: object
                          properties:
                            kind:
                              type: string
                            path:
                              type: string
                          required:
                          - kind
                          - path
                          x-kubernetes-preserve-unknown-fields: true
                        disjoint:
                          type: boolean
                        sameAs:
                          type: string
                      required:
                      - by
                      x-kubernetes-preserve-unknown-fields: true
                  x-kubernetes-preserve-unknown-fields: true
            required:
            - targets
            - rules
          status:
            type: object
            properties:
              observedGeneration:
                type: integer
                description: The generation that this is about.
              conditions:
                type: array
                items:
                  type: object
                  properties:
                    type:
                      type: string
                    status:
                      type: string
                    reason:
                      type: string
                    message:
                      type: string
                    observedGeneration:
                      type: integer
                    lastTransitionTime:
                      type: string
                  required:
                  - type
                  - status
                  - reason
                  - message
                  - observedGeneration
                  - lastTransitionTime
                description: |-
                  `Ready`: the pack's rules are running. `Registered`: its kinds reach the webhook. `Resolved`: the cluster has
                  its kinds and their fields.
              lastGoodSpec:
                description: While `spec` is broken, the one that runs in its place.
                x-kubernetes-preserve-unknown-fields: true
            description: What the webhook made of the pack.
