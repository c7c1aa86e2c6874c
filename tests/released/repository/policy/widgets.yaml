apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: widgets}
spec:
  targets: [{group: example.org, kind: Widget, versions: [v1]}, {pulumi: "example:index/widget:Widget"}]
  source: the handbook
  rules:
  - path: colour
    allowed: [red, green]
    help: there is no other paint
    tests: [{pass: {colour: red}}, {fail: {colour: blue}}]
  - path: finish
    allowed: [matt]
    ignoreCase: true
    mayBeEmpty: false
    severity: warning
    source: the paint shop
    tests: [{pass: {finish: MATT}}, {fail: {finish: gloss}}]
  - path: size
    range: {min: 1, max: 9}
    createOnly: true
    tests: [{pass: {size: 9}}, {fail: {size: 10}}]
  - path: $.metadata.name
    length: {max: 8}
    tests:
    - pass: {apiVersion: example.org/v1, kind: Widget, metadata: {name: short}}
    - fail: {apiVersion: example.org/v1, kind: Widget, metadata: {name: far-too-long}}
  - path: labels
    keys: true
    pattern: ^[a-z]+$
    tests: [{pass: {labels: {a: B}}}, {fail: {labels: {A: b}}}]
  - path: labels[example.org/team]
    id: no-team
    message: "{value} is no team"
    allowed: [paint]
    tests: [{pass: {labels: {example.org/team: paint}}}, {fail: {labels: {example.org/team: glue}}}]
  - path: addresses[]
    format: [cidr, ip]
    tests: [{pass: {addresses: [10.0.0.1]}}, {fail: {addresses: [ten]}}]
  - path: gateway
    within: addresses[]
    tests:
    - pass: {gateway: 10.0.0.1, addresses: [10.0.0.0/24]}
    - fail: {gateway: 10.0.1.1, addresses: [10.0.0.0/24]}
  - path: owner
    required: true
    mayBeEmpty: true
    when: {tier: [gold, silver], size: {above: 2}, kind: {not: toy}, spare: {set: false}}
    tests: [{pass: {tier: gold, size: 3, owner: ""}}, {pass: {tier: gold, size: 2}}, {fail: {tier: gold, size: 3}}]
  - path: parts
    items: {min: 1, max: 2}
    tests: [{pass: {parts: [{}]}}, {fail: {parts: [{}, {}, {}]}}]
  - path: parts[].name
    unique: true
    tests: [{pass: {parts: [{name: a}, {name: b}]}}, {fail: {parts: [{name: a}, {name: a}]}}]
  - path: parts[]
    id: min-above-max
    cel: self.min <= self.max
    message: "`min` is above `max`"
    tests: [{pass: {parts: [{min: 1, max: 1}]}}, {fail: {parts: [{min: 2, max: 1}]}}]
  - path: crank
    deprecated: true
    tests: [{pass: {}}, {fail: {crank: true}}]
  - path: lid
    requires: [hinge]
    tests: [{pass: {lid: true, hingeRef: {name: a}}}, {fail: {lid: true}}]
  - path: lid
    forbids: {open: true}
    tests: [{pass: {lid: true, open: false}}, {fail: {lid: true, open: true}}]
  - atMostOneOf: [a, b]
    tests: [{pass: {a: 1}}, {fail: {a: 1, b: 1}}]
  - path: power
    exactlyOneOf: [mains, battery]
    tests: [{pass: {power: {mains: 1}}}, {fail: {power: {mains: 1, battery: 1}}}]
  - path: power
    atLeastOneOf: [mains, battery]
    tests: [{pass: {power: {mains: 1}}}, {fail: {power: {other: 1}}}]
  - allOrNone: [nut, bolt]
    tests: [{pass: {nut: 1, bolt: 1}}, {fail: {nut: 1}}]
  - disjoint: [inner, outer]
    tests: [{pass: {inner: 10.0.0.0/24, outer: 10.0.1.0/24}}, {fail: {inner: 10.0.0.0/24, outer: 10.0.0.0/16}}]
  - path: shape
    immutable: true
    tests: [{old: {shape: round}, pass: {shape: round}}, {old: {shape: round}, fail: {shape: flat}}]
  - path: motor
    changeNeeds: {stopped: true}
    tests: [{old: {motor: a}, pass: {motor: b, stopped: true}}, {old: {motor: a}, fail: {motor: b}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: managed}
spec:
  targets: [{managed: true}]
  rules:
  - path: $.externalName
    pattern: ^[a-z-]+$
    source: the handbook
    tests:
    - pass: {apiVersion: a.example.org/v1, kind: A, metadata: {name: a}, spec: {forProvider: {}}}
    - fail: {apiVersion: a.example.org/v1, kind: A, metadata: {name: a1}, spec: {forProvider: {}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gadget.example.org}
spec:
  targets: [{group: example.org, kind: Gadget}]
  source: terraform-provider-example 1.2.3
  derived: {resource: example_gadget, fields: [delay, name]}
  rules:
  - path: delay
    range: {min: 0, max: 900}
    from: validator
    tests: [{pass: {delay: 0}}, {fail: {delay: 901}}]
