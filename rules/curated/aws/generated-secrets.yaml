# The provider does nothing about these switches unless it has a Secret to write to.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-generated-password}
spec:
  targets:
    - {group: rds.aws.upbound.io, kind: Instance}
    - {group: rds.aws.m.upbound.io, kind: Instance}
  source: provider-upjet-aws (PasswordGenerator)
  rules:
    - path: autoGeneratePassword
      when: {autoGeneratePassword: true}
      requires: [password]
      message: no password is generated, since no Secret is named to keep it in
      help: set `passwordSecretRef`; the Secret need not exist
      severity: warning
      tests:
        - pass: {autoGeneratePassword: true, passwordSecretRef: {name: a, key: b}}
        - fail: {autoGeneratePassword: true}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-generated-master-password}
spec:
  targets:
    - {group: rds.aws.upbound.io, kind: Cluster}
    - {group: rds.aws.m.upbound.io, kind: Cluster}
    - {group: docdb.aws.upbound.io, kind: Cluster}
    - {group: docdb.aws.m.upbound.io, kind: Cluster}
  source: provider-upjet-aws (PasswordGenerator)
  rules:
    - path: autoGeneratePassword
      when: {autoGeneratePassword: true}
      requires: [masterPassword]
      message: no password is generated, since no Secret is named to keep it in
      help: set `masterPasswordSecretRef`; the Secret need not exist
      severity: warning
      tests:
        - pass: {autoGeneratePassword: true, masterPasswordSecretRef: {name: a, key: b}}
        - fail: {autoGeneratePassword: true}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-generated-token}
spec:
  targets:
    - {group: elasticache.aws.upbound.io, kind: ReplicationGroup}
    - {group: elasticache.aws.m.upbound.io, kind: ReplicationGroup}
  source: provider-upjet-aws (PasswordGenerator)
  rules:
    - path: autoGenerateAuthToken
      when: {autoGenerateAuthToken: true}
      requires: [authToken]
      message: no token is generated, since no Secret is named to keep it in
      help: set `authTokenSecretRef`; the Secret need not exist
      severity: warning
      tests:
        - pass: {autoGenerateAuthToken: true, authTokenSecretRef: {name: a, key: b}}
        - fail: {autoGenerateAuthToken: true}
