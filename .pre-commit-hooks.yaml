- id: fineprint
  name: fineprint
  description: Checks Crossplane and Pulumi manifests against the constraints that their schemas leave out.
  # A hook is given only the staged files, so it looks for the repository's XRDs and CRDs itself.
  entry: fineprint check --discover .
  # pip builds it through maturin, with the lock file, which pre-commit does not do for `rust`.
  language: python
  types_or: [yaml, json]
  require_serial: true
- id: fineprint-fix
  name: fineprint --fix
  description: Applies fineprint's safe fixes, and reports what is left.
  entry: fineprint check --discover . --fix
  language: python
  types_or: [yaml, json]
  require_serial: true
