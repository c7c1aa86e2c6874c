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
                      description: In it and in `kind`, `*` stands for any text.
                      type: string
                    kind:
                      type: string
                    hasField:
                      description: Only the kinds that have this parameter.
                      type: string
                    except:
                      description: Kinds that a pattern leaves out, each as `Kind` or `Kind.group`.
                      type: array
                      items:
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
                    type:
                      description: >-
                        A type of Kubernetes' own, such as `core.v1.Container`, or one for `is` and
                        `holds`, such as `team.Name`.
                      type: string
                  x-kubernetes-preserve-unknown-fields: true
                description: The kinds that the rules are for.
              source:
                type: string
                description: Who demands the rules, for each rule that names no source of its own.
              refusedBy:
                type: string
                description: The cloud that refuses what the rules find, for findings to name.
              anyCase:
                type: boolean
                description: >-
                  Its cloud may take an allowed value in any letter case, so that the kinds'
                  derived rules only warn of that.
              derived:
                type: object
                description: Marks a pack that `fineprint rules derive` wrote.
                properties:
                  resource:
                    type: string
                    description: The Terraform resource type.
                  identifier:
                    type: string
                    description: Its argument that the external name fills.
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
              mode:
                type: string
                description: "`enforce` or `warn`: what its errors do at admission. By default the webhook's mode counts."
              namespaceSelector:
                type: object
                description: >-
                  The namespaces that it is for, by their labels. An object that has no namespace
                  is never left out.
                properties:
                  matchLabels:
                    x-kubernetes-preserve-unknown-fields: true
                  matchExpressions:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        operator:
                          description: "`In`, `NotIn`, `Exists` or `DoesNotExist`."
                          type: string
                        values:
                          type: array
                          items:
                            type: string
                      required:
                      - key
                      - operator
                      x-kubernetes-preserve-unknown-fields: true
                x-kubernetes-preserve-unknown-fields: true
              exceptions:
                type: array
                items:
                  description: >-
                    Objects that some rules do not hold for. Each list that is given must fit, and
                    `*` stands for any text.
                  type: object
                  properties:
                    names:
                      type: array
                      items:
                        type: string
                    namespaces:
                      type: array
                      items:
                        type: string
                    kinds:
                      type: array
                      items:
                        type: string
                    rules:
                      description: The ids of the rules. By default it is for all, and for the pack's defaults.
                      type: array
                      items:
                        type: string
                    reason:
                      description: Why. Findings and reports repeat it.
                      type: string
                  required:
                  - reason
                  x-kubernetes-preserve-unknown-fields: true
              defaults:
                type: array
                items:
                  type: object
                  properties:
                    path:
                      type: string
                    value:
                      x-kubernetes-preserve-unknown-fields: true
                  required:
                  - path
                  - value
                  x-kubernetes-preserve-unknown-fields: true
                description: Values for the mutating webhook to add to a new object that lacks them.
              rules:
                type: array
                items:
                  description: A rule. It has exactly one check.
                  type: object
                  properties:
                    path:
                      type: string
                    paths:
                      description: "In place of `path`: the rule holds for each."
                      type: array
                      items:
                        type: string
                    when:
                      x-kubernetes-preserve-unknown-fields: true
                    whenOld:
                      description: Conditions on the earlier state.
                      x-kubernetes-preserve-unknown-fields: true
                    forKeys:
                      description: "A pattern: of a map, the rule is only for the keys that match."
                      type: string
                    exceptKeys:
                      type: string
                    forValues:
                      description: "A pattern: the rule is only for the values that match."
                      type: string
                    exceptValues:
                      type: string
                    since:
                      description: The first release of Kubernetes that demands it, such as `1.31`.
                      type: string
                    until:
                      description: The last such release.
                      type: string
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
                    witness:
                      description: The cloud's API models that state a derived rule.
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
                    asNumber:
                      description: Text that spells a number is held to the `range` too.
                      type: boolean
                    mayRise:
                      type: boolean
                    multipleOf:
                      type: number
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
                    unlike:
                      description: A pattern that the text may not match.
                      type: string
                    format:
                      description: A name, or a list of names.
                      x-kubernetes-preserve-unknown-fields: true
                    within:
                      type: string
                    quantity:
                      type: object
                      properties:
                        min:
                          type: number
                        above:
                          type: number
                        whole:
                          type: boolean
                      x-kubernetes-preserve-unknown-fields: true
                    among:
                      type: array
                      items:
                        type: string
                    atMost:
                      type: string
                    atLeast:
                      type: string
                    above:
                      type: string
                    known:
                      description: The name of a built-in catalogue, or a list of names that may grow.
                      x-kubernetes-preserve-unknown-fields: true
                    prefixLength:
                      type: object
                      properties:
                        min:
                          type: number
                        max:
                          type: number
                      x-kubernetes-preserve-unknown-fields: true
                    startsWith:
                      type: string
                    keys:
                      type: boolean
                    is:
                      description: A type whose packs the value is held to.
                      type: string
                    holds:
                      description: Likewise, for the JSON that the text holds.
                      type: string
                    type:
                      type: array
                      items:
                        type: string
                    entries:
                      type: object
                      properties:
                        min:
                          type: number
                        max:
                          type: number
                      x-kubernetes-preserve-unknown-fields: true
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
                    forbidden:
                      type: boolean
                    notEmpty:
                      type: boolean
                    maxBytes:
                      type: integer
                      minimum: 0
                    selects:
                      type: string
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
                    distinct:
                      type: array
                      items:
                        type: string
                    by:
                      description: >-
                        The fields that tell items apart, each with the value that it has when it is
                        left out.
                      x-kubernetes-preserve-unknown-fields: true
                    lacks:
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
                    defaults:
                      description: By the name of a field at any depth.
                      x-kubernetes-preserve-unknown-fields: true
                    except:
                      type: array
                      items:
                        type: string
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
