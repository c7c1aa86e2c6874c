# The provider cuts a link down to its last part, so links pass.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-region-type}
spec:
  targets: [{type: gcp.Region}]
  source: the Compute Engine documentation (regions and zones)
  refusedBy: Google Cloud
  rules:
    - id: region
      pattern: '(?i)^[a-z]+(-[a-z]+)+[0-9]+$'
      exceptValues: '/|[0-9]-[a-zA-Z]$'
      message: '`{value}` is not the name of a region'
      help: write it like `europe-west1`
      tests: [{pass: us-central1, fail: us-east-1}, {pass: u-france-east1}, {pass: projects/p/regions/us-east1}]
    - {is: gcp.NoZone}
    - known: gcp-regions
      ignoreCase: true
      forValues: '(?i)^[a-z]+(-[a-z]+)+[0-9]+$'
      exceptValues: '^u-'
      tests: [{pass: us-central1, fail: us-centrall1}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-no-zone-type}
spec:
  targets: [{type: gcp.NoZone}]
  source: the Compute Engine documentation (regions and zones)
  refusedBy: Google Cloud
  rules:
    - id: region
      unlike: '^[^/]*[0-9]-[a-zA-Z]$'
      message: '`{value}` is a zone where a region belongs'
      help: leave out the zone's letter, as in `us-central1`
      tests: [{pass: us-central1, fail: us-central1-a}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-zone-type}
spec:
  targets: [{type: gcp.Zone}]
  source: the Compute Engine documentation (regions and zones)
  refusedBy: Google Cloud
  rules:
    - id: zone
      pattern: '(?i)^[a-z]+(-[a-z]+)+[0-9]+-[a-z][a-z0-9]*$'
      exceptValues: '(?i)/|^[a-z]+(-[a-z]+)+[0-9]+$'
      message: '`{value}` is not the name of a zone'
      help: write it like `europe-west1-b`
      tests: [{pass: us-central1-a, fail: us-central1a}, {pass: us-central1-ai1a}, {pass: zones/us-east1-b}]
    - id: zone
      unlike: '(?i)^[a-z]+(-[a-z]+)+[0-9]+$'
      message: '`{value}` is a region where a zone belongs'
      help: add a zone's letter, as in `us-central1-b`
      tests: [{pass: us-central1-a, fail: us-central1}]
    - {is: gcp.KnownZone}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-known-zone-type}
spec:
  targets: [{type: gcp.KnownZone}]
  source: the Compute Engine documentation (regions and zones)
  refusedBy: Google Cloud
  rules:
    - id: zone
      pattern:
        '(?i)^(africa|asia|australia|europe|me|(north|south)america|us|u-[a-z]+)-(north|south|east|west|central)+[0-9]'
      forValues: '(?i)^[a-z]+(-[a-z]+)+[0-9]+-[a-z][a-z0-9]*$'
      severity: warning
      message: '`{value}` is in no known region'
      tests: [{pass: asia-northeast1-a, fail: eu-west1-b}]
    - id: zone
      unlike: '^(us-east1|europe-west1)-a$|-[eg-z]$'
      forValues: '^[a-z]+(-[a-z]+)+[0-9]+-[a-z][a-z0-9]*$'
      severity: warning
      message: '`{value}` is not a known zone'
      help: most regions have the zones `a` to `c`; `us-east1` and `europe-west1` have `b` to `d`
      tests: [{pass: us-east1-b, fail: us-east1-a}]
---
# A region, a zone or a multi-region, in any letter case. BigQuery also has locations in other clouds.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-location-type}
spec:
  targets: [{type: gcp.Location}]
  source: Google Cloud's documentation (geography and regions)
  refusedBy: Google Cloud
  rules:
    - id: region
      unlike: '(?i)^[a-z]+(-[a-z]+)+(-[0-9]+-?[a-z]?|[0-9]+[a-z])$'
      exceptValues: '(?i)^(aws|azure)-'
      message: '`{value}` is not the name of a location'
      help: write a region like `europe-west1`, or a zone like `europe-west1-b`
      tests: [{pass: EUROPE-WEST1, fail: eu-west-1}, {pass: aws-us-east-1}, {pass: nam4}]
    - known: gcp-regions
      ignoreCase: true
      forValues: '(?i)^[a-z]+(-[a-z]+)+[0-9]+$'
      exceptValues: '(?i)^(aws|azure|nam|u)-'
      tests: [{pass: US-EAST1, fail: eu-west1}, {pass: nam-eur-asia1}]
    - id: region
      pattern: '(?i)^(global|europe|asia|[a-z]{2}|(nam|eur|asia)[0-9]+|[a-z]+[-+].*[0-9].*)$'
      exceptValues: '/'
      severity: warning
      message: '`{value}` is not a known location'
      help: write a region like `europe-west1`, or a multi-region that the service has
      tests: [{pass: EU, fail: westeurope}, {pass: eur4}, {pass: us-east1}]
    - {is: gcp.KnownZone}
---
# An id, a number or a path. Old ids may start with a domain and a colon.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-project-type}
spec:
  targets: [{type: gcp.Project}]
  source: the Resource Manager API's reference (Project)
  refusedBy: Google Cloud
  rules:
    - id: resource-id
      pattern: '^[a-z0-9][a-z0-9.:-]*$'
      exceptValues: '/|^[-_]$'
      message: '`{value}` is not a project''s id'
      help: write the id, such as `shop-prod-123`, and not the display name
      tests:
        - {pass: shop-prod, fail: 'Shop Prod'}
        - {pass: 'example.org:shop'}
        - {pass: '123456789012'}
        - {pass: projects/shop-prod}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-labels-type}
spec:
  targets: [{type: gcp.Labels}]
  source: the Resource Manager documentation (requirements for labels)
  refusedBy: Google Cloud
  rules:
    - {is: gcp.LabelText}
    - id: label
      entries: {max: 64}
      tests:
        - pass: {a: b}
          fail: {aa: '', ab: '', ac: '', ad: '', ae: '', ag: '', ah: '', ai: '', aj: '', ak: '', al: '', am: '', ap: '',
            ba: '', bb: '', bc: '', bd: '', be: '', bg: '', bh: '', bi: '', bj: '', bk: '', bl: '', bm: '', bp: '', ca:
            '', cb: '', cc: '', cd: '', ce: '', cg: '', ch: '', ci: '', cj: '', ck: '', cl: '', cm: '', cp: '', da: '',
            db: '', dc: '', dd: '', de: '', dg: '', dh: '', di: '', dj: '', dk: '', dl: '', dm: '', dp: '', ea: '', eb:
            '', ec: '', ed: '', ee: '', eg: '', eh: '', ei: '', ej: '', ek: '', el: '', em: '', ep: ''}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-label-text-type}
spec:
  targets: [{type: gcp.LabelText}]
  source: the Resource Manager documentation (requirements for labels)
  refusedBy: Google Cloud
  rules:
    - id: label
      pattern: '^[a-z\x{80}-\x{10FFFF}][a-z0-9_\x{80}-\x{10FFFF}-]*$'
      keys: true
      message: '`{value}` is not a valid key for a label'
      help: write lower-case letters, digits, `_` and `-`, with a letter first
      tests: [{pass: {cost_center: a}, fail: {app.kubernetes.io/name: a}}]
    - id: label
      keys: true
      length: {max: 63}
      tests: [{pass: {a: b}, fail: {aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa: b}}]
    - path: '*'
      id: label
      pattern: '^[a-z0-9_\x{80}-\x{10FFFF}-]*$'
      message: '`{value}` is not a valid value for a label'
      help: write lower-case letters, digits, `_` and `-`
      tests: [{pass: {a: '1-2_a'}, fail: {a: v1.2}}]
    - path: '*'
      id: label
      length: {max: 63}
      tests: [{pass: {a: a}, fail: {a: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-name-type}
spec:
  targets: [{type: gcp.Name}]
  source: the Compute Engine documentation (naming resources)
  refusedBy: Google Cloud
  rules:
    - id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: web-1, fail: web_1}]
    - id: resource-name
      length: {max: 63}
      tests: [{pass: a, fail: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-network-tag-type}
spec:
  targets: [{type: gcp.NetworkTag}]
  source: the VPC documentation (network tags)
  refusedBy: Google Cloud
  rules:
    - id: tag
      pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid network tag'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: web-1, fail: Web_1}]
    - id: tag
      length: {max: 63}
      tests: [{pass: a, fail: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-duration-type}
spec:
  targets: [{type: gcp.Duration}]
  source: the Protocol Buffers documentation (Duration in JSON)
  refusedBy: Google Cloud
  rules:
    - id: format
      pattern: '^[-+]?[0-9.]+s$'
      message: '`{value}` is not a number of seconds that ends with `s`'
      help: write it like `600s`; there is no other unit
      tests: [{pass: '600s', fail: '10m'}, {pass: '3.5s'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-member-type}
spec:
  targets: [{type: gcp.Member}]
  source: the IAM documentation (principal identifiers)
  refusedBy: Google Cloud
  rules:
    - id: policy
      unlike: '^([sS]erviceaccount|ServiceAccount):'
      message: the type of `{value}` is in the wrong letter case
      help: write `serviceAccount:`
      tests: [{pass: 'serviceAccount:a@example.org', fail: 'serviceaccount:a@example.org'}]
    - id: policy
      pattern: '^(user|group|domain|deleted|iamMember|principal(Set|Hierarchy)?|project(Owner|Editor|Viewer)):'
      forValues: '^[A-Za-z]+:.'
      exceptValues: '(?i)^serviceaccount:'
      severity: warning
      message: '`{value}` has no known type of principal'
      help: the usual types are `user:`, `group:`, `serviceAccount:` and `domain:`
      tests: [{pass: 'projectViewer:shop', fail: 'users:a@example.org'}]
    - id: policy
      pattern: '@|\[.+\]$|:[0-9]+$'
      forValues: '^(user|group|serviceAccount):.'
      message: '`{value}` has no email address after its type'
      help: write it like `serviceAccount:app@shop.iam.gserviceaccount.com`
      tests:
        - {pass: 'group:ops@example.org', fail: 'serviceAccount:deployer'}
        - {pass: 'serviceAccount:shop.svc.id.goog[web/app]'}
    - id: policy
      pattern: '\[[^/]+/[^/]+\]$'
      forValues: '^serviceAccount:[^@]*\.svc\.id\.goog\[.+\]$'
      message: '`{value}` does not name a Kubernetes service account'
      help: end it with `[NAMESPACE/NAME]`
      tests: [{pass: 'serviceAccount:shop.svc.id.goog[web/app]', fail: 'serviceAccount:shop.svc.id.goog[web:app]'}]
    - id: policy
      unlike: '^user:.*\.gserviceaccount\.com$'
      severity: warning
      message: '`{value}` calls a service account a user'
      help: start it with `serviceAccount:`
      tests: [{pass: 'user:a@example.org', fail: 'user:app@shop.iam.gserviceaccount.com'}]
    - id: policy
      unlike: '^domain:.*@'
      message: '`{value}` has an email address where a domain belongs'
      tests: [{pass: 'domain:example.org', fail: 'domain:a@example.org'}]
    - id: policy
      pattern: '^principal(Set)?://'
      forValues: '^principal(Set)?:'
      severity: warning
      message: '`{value}` lacks the `//` after its type'
      tests: [{pass: 'principalSet://iam.googleapis.com/a', fail: 'principalSet:iam.googleapis.com/a'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-role-type}
spec:
  targets: [{type: gcp.Role}]
  source: the IAM documentation (roles and permissions)
  refusedBy: Google Cloud
  rules:
    - id: policy
      pattern: '^((projects|organizations)/[^/]+/)?roles/[^/\s]+$'
      message: '`{value}` is not a role''s full name'
      help: write it like `roles/storage.admin`, or `projects/PROJECT/roles/ID` for a custom role
      tests: [{pass: roles/storage.admin, fail: storage.admin}, {pass: projects/shop/roles/deployer}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-service-account-email-type}
spec:
  targets: [{type: gcp.ServiceAccountEmail}]
  source: the IAM documentation (service accounts)
  refusedBy: Google Cloud
  rules:
    - id: resource-id
      pattern: '@|^(default|[0-9]+)$'
      exceptValues: '/'
      message: '`{value}` is not a service account''s email address'
      help: write it like `app@shop.iam.gserviceaccount.com`
      tests: [{pass: 'app@shop.iam.gserviceaccount.com', fail: app}, {pass: default}]
    - id: resource-id
      unlike: '^serviceAccount:.*@'
      severity: warning
      message: '`{value}` is an IAM member where an email address belongs'
      help: leave out `serviceAccount:`
      tests: [{pass: 'app@shop.iam.gserviceaccount.com', fail: 'serviceAccount:app@shop.iam.gserviceaccount.com'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-kms-key-type}
spec:
  targets: [{type: gcp.KmsKey}]
  source: the Cloud KMS documentation (resource ids)
  refusedBy: Google Cloud
  rules:
    - id: resource-id
      pattern: 'projects/[^/]+/locations/[^/]+/keyRings/[^/]+/cryptoKeys/[^/]'
      exceptValues: '^google[-_]'
      message: '`{value}` is not a key''s full name'
      help: write `projects/PROJECT/locations/LOCATION/keyRings/RING/cryptoKeys/KEY`
      tests: [{pass: projects/p/locations/us/keyRings/r/cryptoKeys/k, fail: projects/p/locations/us/keyRings/r}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-topic-type}
spec:
  targets: [{type: gcp.Topic}]
  source: the Pub/Sub API's reference (Topic)
  refusedBy: Google Cloud
  rules:
    - id: resource-id
      pattern: 'projects/[^/]+/topics/[^/]+$'
      message: '`{value}` is not a topic''s full name'
      help: write `projects/PROJECT/topics/TOPIC`
      tests: [{pass: projects/shop/topics/orders, fail: orders}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-bucket-name-type}
spec:
  targets: [{type: gcp.BucketName}]
  source: the Cloud Storage documentation (bucket names)
  refusedBy: Google Cloud
  rules:
    - id: resource-id
      unlike: '^gs://'
      message: '`{value}` is a URL where a bucket''s name belongs'
      help: leave out `gs://`
      tests: [{pass: assets, fail: 'gs://assets'}]
---
# Cloud Scheduler also takes English, such as `every 5 minutes` and `1 of jan 09:00`.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-cron-type}
spec:
  targets: [{type: gcp.Cron}]
  source: the Cloud Scheduler documentation (cron job format)
  refusedBy: Google Cloud
  rules:
    - id: schedule
      pattern: '^\S+(\s+\S+){4}\s*$'
      forValues: '^[0-9*][0-9*,/-]*\s+[0-9*]'
      message: '`{value}` does not have five fields'
      help: write minute, hour, day, month and weekday, as in `0 2 * * 1`
      tests: [{pass: '0 2 * * 7', fail: '0 0 2 * * ?'}, {pass: '1 of jan 09:00'}]
    - {is: gcp.CronTime}
    - id: schedule
      unlike: '^(@|cron\(|rate\()'
      severity: warning
      message: '`{value}` is not in a form that Google documents'
      help: write five fields, as in `0 2 * * *`
      tests: [{pass: '0 2 * * *', fail: '@daily'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-cron-time-type}
spec:
  targets: [{type: gcp.CronTime}]
  source: the Cloud Scheduler documentation (cron job format)
  refusedBy: Google Cloud
  rules:
    - id: schedule
      unlike: '^(\S*[,-])?[6-9][0-9]\b|^\S+\s+(\S*[,-])?(2[5-9]|[3-9][0-9])\b'
      forValues: '^[0-9*][0-9*,/-]*\s+[0-9*]'
      message: the minute or the hour of `{value}` is out of range
      help: the minute comes first, from 0 to 59, and then the hour, from 0 to 23
      tests: [{pass: '59 23 * * *', fail: '0 25 * * *'}, {pass: '*/60 * * * *'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-time-zone-type}
spec:
  targets: [{type: gcp.TimeZone}]
  source: the Cloud Scheduler and Compute Engine APIs' references (timeZone)
  refusedBy: Google Cloud
  rules:
    - format: time-zone
      exceptValues: '(?i)^utc$'
      severity: warning
      tests: [{pass: Europe/Berlin, fail: Berlin}, {pass: utc}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-machine-type-type}
spec:
  targets: [{type: gcp.MachineType}]
  source: the Compute Engine documentation (machine families)
  refusedBy: Google Cloud
  rules:
    - id: format
      unlike: '[._ ]'
      exceptValues: '/'
      message: '`{value}` is not the name of a machine type'
      help: write it like `e2-medium` or `n2-standard-4`
      tests: [{pass: e2-medium, fail: t3.medium}]
    - id: format
      pattern:
        '^([a-z]+[0-9][a-z0-9]*-(micro|small|medium|(standard|[a-z]+(mem|cpu|gpu)|custom)-.+)|custom-.+|(ct|tpu).+)$'
      exceptValues: '[._ /]'
      severity: warning
      message: '`{value}` is not a known machine type'
      help: write it like `e2-medium` or `n2-standard-4`
      tests: [{pass: n2d-highmem-8, fail: n2-standart-4}, {pass: custom-2-4096}, {pass: a3-megagpu-8g}]
    - id: format
      unlike: '^(e2|n2d?|n4|c2d?|c3d?)-(standard|highmem|highcpu)-[0-9]*[13579]$|^[nc][0-9]d?-(micro|small|medium)$'
      severity: warning
      message: '`{value}` is not a known size of its series'
      tests: [{pass: n1-standard-1, fail: e2-standard-1}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-ports-type}
spec:
  targets: [{type: gcp.Ports}]
  source: the Compute Engine API's reference (Firewall, ForwardingRule)
  refusedBy: Google Cloud
  rules:
    - id: format
      pattern: '^ *[0-9]+ *(- *[0-9]+ *)?$'
      message: '`{value}` is not a port or a range of ports'
      help: write one port, such as `443`, or one range, such as `8000-8080`
      tests: [{pass: '443', fail: '80,443'}, {pass: '8000-8080'}]
    - id: range
      unlike: '\b(6553[6-9]|655[4-9][0-9]|65[6-9][0-9]{2}|6[6-9][0-9]{3}|[7-9][0-9]{4}|[1-9][0-9]{5,})\b'
      message: '`{value}` goes above port 65535'
      tests: [{pass: '0-65535', fail: '1-65536'}]
    - id: out-of-order
      cel: "!self.matches('^[0-9]{1,5}-[0-9]{1,5}$') || int(self.split('-')[0]) <= int(self.split('-')[1])"
      message: the range `{value}` starts above its end
      tests: [{pass: '80-443', fail: '443-80'}]
