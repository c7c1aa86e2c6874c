crds: [schemas]
rules: [policy]
noBuiltinRules: false
requireSchemas: false
strict: true
exclude: [vendor/, schemas/, policy/]
excludeKinds: [Secret]
severity:
  - {rule: deprecated, level: error}
  - {rule: "*", paths: [legacy/], level: warning}
  - {rule: length, level: ignore}
  - {rule: pattern, level: note}
allowIgnore: [range]
