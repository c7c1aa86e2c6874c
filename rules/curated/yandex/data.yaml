apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-postgresql-cluster}
spec:
  targets:
    - {group: mdb.yandex-cloud.jet.crossplane.io, kind: PostgresqlCluster}
    - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: PostgresqlCluster}
  source: Yandex Cloud's Managed Service for PostgreSQL documentation (storage, backups and maintenance)
  refusedBy: Yandex Cloud
  rules:
    - path: config.resources.diskSize
      when: {diskTypeId: [network-ssd-nonreplicated, network-ssd-io-m3]}
      multipleOf: 93
      help: this type of disk comes in steps of 93 GB
      tests:
        - pass: {config: {resources: {diskSize: 93, diskTypeId: network-ssd-io-m3}}}
          fail: {config: {resources: {diskSize: 100, diskTypeId: network-ssd-io-m3}}}
    - path: config.resources.diskSize
      when: {diskSize: {not: 0}}
      range: {min: 10}
      severity: warning
      tests: [{pass: {config: {resources: {diskSize: 10}}}, fail: {config: {resources: {diskSize: 9}}}}]
    - path: config.backupRetainPeriodDays
      when: {backupRetainPeriodDays: {not: 0}}
      range: {min: 7, max: 60}
      severity: warning
      tests: [{pass: {config: {backupRetainPeriodDays: 7}}, fail: {config: {backupRetainPeriodDays: 61}}}]
    - path: host
      when: {'@.config.resources.diskTypeId': [local-ssd, network-ssd-nonreplicated]}
      items: {min: 3}
      severity: warning
      help: this type of disk has no copies, so the cluster needs more hosts
      tests:
        - pass: {host: [{zone: a}, {zone: b}, {zone: d}], config: {resources: {diskTypeId: local-ssd}}}
          fail: {host: [{zone: a}], config: {resources: {diskTypeId: local-ssd}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-postgresql-user}
spec:
  targets:
    - {group: mdb.yandex-cloud.jet.crossplane.io, kind: PostgresqlUser}
    - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: PostgresqlUser}
  source: Yandex Cloud's Managed Service for PostgreSQL documentation (users)
  refusedBy: Yandex Cloud
  rules:
    - path: name
      id: resource-name
      unlike: '^(admin|repl|monitor|postgres|mdb_admin|mdb_replication|public|none|pg_.*)$'
      severity: warning
      message: the service keeps the name `{value}` for itself
      tests: [{pass: {name: app}, fail: {name: postgres}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-postgresql-database}
spec:
  targets:
    - {group: mdb.yandex-cloud.jet.crossplane.io, kind: PostgresqlDatabase}
    - {group: mdb.yandex-cloud.m.jet.crossplane.io, kind: PostgresqlDatabase}
  source: Yandex Cloud's Managed Service for PostgreSQL documentation (databases)
  refusedBy: Yandex Cloud
  rules:
    - path: name
      id: resource-name
      unlike: '^(postgres|template[01])$'
      message: the service keeps the name `{value}` for itself
      tests: [{pass: {name: app}, fail: {name: postgres}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-bucket}
spec:
  targets:
    - {group: storage.yandex-cloud.jet.crossplane.io, kind: Bucket}
    - {group: storage.yandex-cloud.m.jet.crossplane.io, kind: Bucket}
  source: Yandex Cloud's Object Storage documentation (naming buckets)
  refusedBy: Yandex Cloud
  rules:
    - path: bucket
      id: resource-name
      pattern: '^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a bucket'
      help: write lower-case letters, digits, `-` and `.`, with a letter or digit at each end
      tests: [{pass: {bucket: shop-1}, fail: {bucket: shop_1}}]
    - path: bucket
      id: resource-name
      length: {min: 3, max: 63}
      tests: [{pass: {bucket: aaa}, fail: {bucket: aa}}]
    - path: bucket
      id: resource-name
      unlike: '^[0-9]{1,3}(\.[0-9]{1,3}){3}$|\.[-.]|-\.'
      message: '`{value}` is an IP address, or has a dot beside a dot or a dash'
      tests: [{pass: {bucket: a.example.org}, fail: {bucket: '10.1.3.9'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-service-account}
spec:
  targets:
    - {group: iam.yandex-cloud.jet.crossplane.io, kind: ServiceAccount}
    - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: ServiceAccount}
  source: Yandex Cloud's IAM documentation (service accounts)
  refusedBy: Yandex Cloud
  rules:
    - path: name
      id: resource-name
      pattern: '^...'
      severity: warning
      message: '`{value}` is shorter than three characters'
      tests: [{pass: {name: ci-1}, fail: {name: ci}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: yandex-iam-members}
spec:
  targets:
    - {group: iam.yandex-cloud.jet.crossplane.io, kind: FolderIAMMember}
    - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: FolderIAMMember}
    - {group: iam.yandex-cloud.jet.crossplane.io, kind: CloudIAMMember}
    - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: CloudIAMMember}
    - {group: iam.yandex-cloud.jet.crossplane.io, kind: ServiceAccountIAMMember}
    - {group: iam.yandex-cloud.m.jet.crossplane.io, kind: ServiceAccountIAMMember}
  source: Yandex Cloud's IAM documentation (subjects and roles)
  refusedBy: Yandex Cloud
  rules:
    - path: role
      id: policy
      unlike: '^roles/'
      message: '`{value}` is not a role''s id'
      help: leave out `roles/`
      tests: [{pass: {role: storage.editor}, fail: {role: roles/storage.editor}}]
