apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: disks}
spec:
  targets: [{group: tests.example.org, kind: Disk, versions: [v1]}]
  source: a test
  rules:
    - {path: tier, allowed: [hot, cold]}
    - {path: legacy, deprecated: true}
    - {path: "tags[]", format: key-value-tag}
    - {path: "pools[].name", unique: true}
    - {path: "pools[].name", required: true}
    - {path: "pools[].zones", items: {min: 1, max: 2}}
    - {path: size, when: {class: small}, range: {max: 10}}
    - {path: image, createOnly: true, pattern: "^v2-"}
    - {path: notes, pattern: "^[abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789]*$"}
    - {path: zone, immutable: true}
    - {path: speed, changeNeeds: {mayStop: true}}
    - {path: iops, requires: {tier: hot}}
    - {path: backup, forbids: {tier: {not: cold}}}
    - {path: source, exactlyOneOf: [snapshotId, imageIds]}
    - {path: script, id: bad-script, length: {max: 3}}
    - {path: $.metadata.labels.team, allowed: [shop]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: more-disks}
spec:
  targets: [{group: tests.example.org, kind: Disk}]
  source: a test
  rules:
    - {path: size, when: {class: medium}, range: {max: 100}}
    - {path: script, id: bad-script, when: [isJson], format: json}
    - {path: boot, id: tiny-boot, cel: self.disk.size > 1}
---
# `missed` is what the webhook denies and the policies admit.
initProvider fills a list's item: {admitted: {spec: {forProvider: {pools: [{}]}, initProvider: {pools: [{name: a}]}}}}
initProvider fills by position: {denied: {spec: {forProvider: {pools: [{}, {}]}, initProvider: {pools: [{name: a}]}}}}
initProvider adds no item: {admitted: {spec: {forProvider: {pools: [{name: a}]}, initProvider: {pools: [{}, {}]}}}}
initProvider fills a zero: {denied: {spec: {forProvider: {class: small, size: 0}, initProvider: {size: 11}}}}
forProvider outranks it: {admitted: {spec: {forProvider: {tier: hot}, initProvider: {tier: gold}}}}
initProvider alone: {denied: {spec: {initProvider: {tier: gold}}}}
a spec with neither: {denied: {spec: {tier: gold}}}
both nest too deeply to merge:
  missed:
    spec:
      forProvider: {tier: gold, a: {b: {c: {d: {e: {f: {g: 1}}}}}}}
      initProvider: {a: {b: {c: {d: {e: {f: {h: 1}}}}}}}
empty text is unset: {admitted: {tier: "", iops: ""}}
empty text is missing: {denied: {pools: [{name: ""}]}}
a block as an object: {denied: {pools: {zones: [a]}}}
a twin sets a field: {admitted: {pools: [{nameSelector: {}}]}}
a twin hides a value: {admitted: {iops: 1, backup: true, tierRef: {name: a}}}
a twin fills an empty list: {admitted: {pools: [{name: a, zones: [], zoneRefs: [{name: a}]}]}}
an empty list: {denied: {pools: [{name: a, zones: []}]}}
a field and its twin are one: {admitted: {source: {snapshotId: a, snapshotIdRef: {name: a}}}}
two twins are two: {denied: {source: {snapshotIdSecretRef: {name: a}, imageIdsRefs: [{name: a}]}}}
nothing is required of what is observed:
  admitted: {spec: {managementPolicies: [Observe], forProvider: {pools: [{zones: []}], source: {}, iops: 1, backup: true}}}
its values are still judged: {denied: {spec: {managementPolicies: [Observe], forProvider: {tier: gold}}}}
CEL reads an object: {denied: {boot: {disk: {size: 1}}}}
CEL does not read a list of one as an object: {missed: {boot: {disk: [{size: 1}]}}}

an old fault stays: {old: {tier: gold}, admitted: {tier: gold, size: 1}}
an old fault moves: {old: {tags: [bad]}, admitted: {tags: ["a:b", bad]}}
a new fault joins an old one: {old: {tags: [bad]}, denied: {tags: [bad, worse]}}
an old fault doubles: {old: {tags: [bad]}, missed: {tags: [bad, bad]}}
a second field goes missing: {old: {pools: [{}]}, missed: {pools: [{}, {}]}}
a condition turns true: {old: {size: 50, class: medium}, denied: {size: 50, class: small}}
another pack found it before: {old: {size: 500, class: medium}, admitted: {size: 500, class: small}}
a rule that is left out found it before: {old: {script: long, isJson: true}, admitted: {script: long}}
an observed resource is taken over:
  old: {spec: {managementPolicies: [Observe], forProvider: {pools: [{}]}}}
  denied: {pools: [{}]}
a rule on metadata: {denied: {metadata: {labels: {team: other}}, spec: {}}}
a label alone changes: {old: {}, denied: {metadata: {labels: {team: other}}, spec: {forProvider: {}}}}
a rule for creation: {denied: {image: v1-a}}
it has been created: {old: {}, admitted: {image: v1-a}}

an immutable field: {old: {zone: a}, denied: {zone: b}}
the resource is ready:
  old: {spec: {forProvider: {zone: a}}, status: {conditions: [{type: Ready, status: "True"}]}}
  denied: {zone: b}
the resource does not exist yet:
  old: {spec: {forProvider: {zone: a}}, status: {conditions: [{type: Ready, status: "False"}]}}
  admitted: {zone: b}
updates are not allowed:
  old: {zone: a}
  admitted: {spec: {managementPolicies: [Observe, Create], forProvider: {zone: b}}}
only initProvider changes: {old: {spec: {initProvider: {zone: a}}}, admitted: {spec: {initProvider: {zone: b}}}}
a link to the same thing: {old: {zone: zones/A.}, admitted: {zone: a}}
another case outside ASCII: {old: {zone: É}, admitted: {zone: é}}
a field is removed: {old: {zone: a}, admitted: {}}
a change without leave: {old: {speed: 1}, denied: {speed: 2}}
leave in initProvider: {old: {speed: 1}, admitted: {spec: {forProvider: {speed: 2}, initProvider: {mayStop: true}}}}
