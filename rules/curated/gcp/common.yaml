# In the kinds that are left out, `region` or `zone` may hold a wider place.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-places}
spec:
  targets:
    - group: '*.gcp.*upbound.io'
      kind: '*'
      except: ['*.compute.*', '*.datacatalog.*', '*.dataproc.*', '*.vertexai.*', 'Lite*.pubsub.*',
        'Instance.filestore.*', '*ProviderConfig*']
  source: the Compute Engine documentation (regions and zones)
  refusedBy: Google Cloud
  rules:
    - {path: region, is: gcp.Region}
    - {path: zone, is: gcp.Zone}
    - {path: location, is: gcp.Location}
    - {path: project, is: gcp.Project}
    - paths: [region, zone]
      id: region
      unlike: '^[^/]*[A-Z][^/]*$'
      severity: warning
      message: '`{value}` has capital letters'
      help: write regions and zones in lower case
      tests: [{pass: {region: us-east1}, fail: {region: US-EAST1}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-compute-places}
spec:
  targets: [{group: 'compute.gcp.*upbound.io', kind: '*', except: [InstanceTemplate]}]
  source: the Compute Engine documentation (regions and zones)
  refusedBy: Google Cloud
  rules:
    - {path: region, is: gcp.Region}
    - {path: zone, is: gcp.Zone}
    - {path: project, is: gcp.Project}
    - paths: [region, zone]
      id: region
      unlike: '^[^/]*[A-Z][^/]*$'
      message: '`{value}` has capital letters'
      help: write regions and zones in lower case
      tests: [{pass: {region: us-east1}, fail: {region: US-EAST1}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-wide-regions}
spec:
  targets:
    - {group: datacatalog.gcp.upbound.io, kind: EntryGroup}
    - {group: datacatalog.gcp.m.upbound.io, kind: EntryGroup}
    - {group: datacatalog.gcp.upbound.io, kind: TagTemplate}
    - {group: datacatalog.gcp.m.upbound.io, kind: TagTemplate}
    - {group: datacatalog.gcp.upbound.io, kind: Taxonomy}
    - {group: datacatalog.gcp.m.upbound.io, kind: Taxonomy}
    - {group: dataproc.gcp.upbound.io, kind: Cluster}
    - {group: dataproc.gcp.m.upbound.io, kind: Cluster}
    - {group: dataproc.gcp.upbound.io, kind: Job}
    - {group: dataproc.gcp.m.upbound.io, kind: Job}
    - {group: vertexai.gcp.upbound.io, kind: Dataset}
    - {group: vertexai.gcp.m.upbound.io, kind: Dataset}
    - {group: vertexai.gcp.upbound.io, kind: Featurestore}
    - {group: vertexai.gcp.m.upbound.io, kind: Featurestore}
    - {group: vertexai.gcp.upbound.io, kind: Tensorboard}
    - {group: vertexai.gcp.m.upbound.io, kind: Tensorboard}
  source: the Compute Engine documentation (regions and zones)
  refusedBy: Google Cloud
  rules:
    - {path: region, is: gcp.Location}
    - {path: region, is: gcp.NoZone}
    - {path: project, is: gcp.Project}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-locations-without-zones}
spec:
  targets:
    - {group: storage.gcp.upbound.io, kind: Bucket}
    - {group: storage.gcp.m.upbound.io, kind: Bucket}
    - {group: bigquery.gcp.upbound.io, kind: Dataset}
    - {group: bigquery.gcp.m.upbound.io, kind: Dataset}
    - {group: artifact.gcp.upbound.io, kind: RegistryRepository}
    - {group: artifact.gcp.m.upbound.io, kind: RegistryRepository}
    - {group: kms.gcp.upbound.io, kind: KeyRing}
    - {group: kms.gcp.m.upbound.io, kind: KeyRing}
    - {group: cloudfunctions2.gcp.upbound.io, kind: Function}
    - {group: cloudfunctions2.gcp.m.upbound.io, kind: Function}
    - {group: cloudrun.gcp.upbound.io, kind: Service}
    - {group: cloudrun.gcp.m.upbound.io, kind: Service}
    - {group: cloudrun.gcp.upbound.io, kind: V2Service}
    - {group: cloudrun.gcp.m.upbound.io, kind: V2Service}
    - {group: cloudrun.gcp.upbound.io, kind: V2Job}
    - {group: cloudrun.gcp.m.upbound.io, kind: V2Job}
    - {group: cloudtasks.gcp.upbound.io, kind: Queue}
    - {group: cloudtasks.gcp.m.upbound.io, kind: Queue}
    - {group: alloydb.gcp.upbound.io, kind: Cluster}
    - {group: alloydb.gcp.m.upbound.io, kind: Cluster}
    - {group: alloydb.gcp.upbound.io, kind: Backup}
    - {group: alloydb.gcp.m.upbound.io, kind: Backup}
    - {group: eventarc.gcp.upbound.io, kind: Trigger}
    - {group: eventarc.gcp.m.upbound.io, kind: Trigger}
    - {group: memorystore.gcp.upbound.io, kind: Instance}
    - {group: memorystore.gcp.m.upbound.io, kind: Instance}
    - {group: privateca.gcp.upbound.io, kind: CAPool}
    - {group: privateca.gcp.m.upbound.io, kind: CAPool}
  source: each service's list of locations
  refusedBy: Google Cloud
  rules:
    - {path: location, is: gcp.NoZone}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-regional-locations}
spec:
  targets:
    - {group: cloudfunctions2.gcp.upbound.io, kind: Function}
    - {group: cloudfunctions2.gcp.m.upbound.io, kind: Function}
    - {group: cloudrun.gcp.upbound.io, kind: Service}
    - {group: cloudrun.gcp.m.upbound.io, kind: Service}
    - {group: cloudrun.gcp.upbound.io, kind: V2Job}
    - {group: cloudrun.gcp.m.upbound.io, kind: V2Job}
    - {group: cloudtasks.gcp.upbound.io, kind: Queue}
    - {group: cloudtasks.gcp.m.upbound.io, kind: Queue}
    - {group: alloydb.gcp.upbound.io, kind: Cluster}
    - {group: alloydb.gcp.m.upbound.io, kind: Cluster}
    - {group: container.gcp.upbound.io, kind: Cluster}
    - {group: container.gcp.m.upbound.io, kind: Cluster}
  source: each service's list of locations
  refusedBy: Google Cloud
  rules:
    - path: location
      id: region
      unlike: '(?i)^(global|us|eu|europe|asia)$'
      message: '`{value}` is not a region, and this service has no multi-regions'
      help: write it like `europe-west1`
      tests: [{pass: {location: us-east1}, fail: {location: US}}]
---
# The kinds that are left out have other maps under this name, or rules of their own.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-labels}
spec:
  targets:
    - group: '*.gcp.*upbound.io'
      kind: '*'
      except: ['Group.cloudidentity.*', '*.monitoring.*', '*.cloudrun.*', 'Instance.compute.*',
        'Project.cloudplatform.*', '*.vertexai.*', 'Model.mlengine.*']
  source: the Resource Manager documentation (requirements for labels)
  refusedBy: Google Cloud
  rules:
    - {path: labels, is: gcp.Labels}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-vertex-labels}
spec:
  targets:
    - {group: vertexai.gcp.upbound.io, kind: Dataset}
    - {group: vertexai.gcp.m.upbound.io, kind: Dataset}
    - {group: vertexai.gcp.upbound.io, kind: Featurestore}
    - {group: vertexai.gcp.m.upbound.io, kind: Featurestore}
    - {group: vertexai.gcp.upbound.io, kind: FeaturestoreEntitytype}
    - {group: vertexai.gcp.m.upbound.io, kind: FeaturestoreEntitytype}
    - {group: vertexai.gcp.upbound.io, kind: Tensorboard}
    - {group: vertexai.gcp.m.upbound.io, kind: Tensorboard}
  source: the Vertex AI API's reference (labels)
  refusedBy: Google Cloud
  rules:
    - path: labels
      id: label
      keys: true
      pattern: '^[a-z0-9_\x{80}-\x{10FFFF}-]+$'
      message: '`{value}` is not a valid key for a label'
      help: write lower-case letters, digits, `-` and `_`
      tests: [{pass: {labels: {team: a}}, fail: {labels: {Team: a}}}]
    - path: 'labels.*'
      id: label
      pattern: '^[a-z0-9_\x{80}-\x{10FFFF}-]*$'
      message: '`{value}` is not a valid value for a label'
      help: write lower-case letters, digits, `-` and `_`
      tests: [{pass: {labels: {a: prod}}, fail: {labels: {a: Prod}}}]
    - path: 'labels.*'
      id: label
      length: {max: 64}
      tests:
        - pass: {labels: {a: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
          fail: {labels: {a: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-user-labels}
spec:
  targets:
    - {group: monitoring.gcp.upbound.io, kind: AlertPolicy}
    - {group: monitoring.gcp.m.upbound.io, kind: AlertPolicy}
    - {group: monitoring.gcp.upbound.io, kind: CustomService}
    - {group: monitoring.gcp.m.upbound.io, kind: CustomService}
    - {group: monitoring.gcp.upbound.io, kind: NotificationChannel}
    - {group: monitoring.gcp.m.upbound.io, kind: NotificationChannel}
    - {group: monitoring.gcp.upbound.io, kind: SLO}
    - {group: monitoring.gcp.m.upbound.io, kind: SLO}
    - {group: monitoring.gcp.upbound.io, kind: Service}
    - {group: monitoring.gcp.m.upbound.io, kind: Service}
    - {group: monitoring.gcp.upbound.io, kind: UptimeCheckConfig}
    - {group: monitoring.gcp.m.upbound.io, kind: UptimeCheckConfig}
  source: the Cloud Monitoring API's reference (userLabels)
  refusedBy: Google Cloud
  rules:
    - {path: userLabels, is: gcp.Labels}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-kms-key-names}
spec:
  targets:
    - {group: artifact.gcp.upbound.io, kind: RegistryRepository}
    - {group: artifact.gcp.m.upbound.io, kind: RegistryRepository}
    - {group: cloudfunctions.gcp.upbound.io, kind: Function}
    - {group: cloudfunctions.gcp.m.upbound.io, kind: Function}
    - {group: cloudfunctions2.gcp.upbound.io, kind: Function}
    - {group: cloudfunctions2.gcp.m.upbound.io, kind: Function}
    - {group: dataflow.gcp.upbound.io, kind: Job}
    - {group: dataflow.gcp.m.upbound.io, kind: Job}
    - {group: filestore.gcp.upbound.io, kind: Instance}
    - {group: filestore.gcp.m.upbound.io, kind: Instance}
    - {group: pubsub.gcp.upbound.io, kind: Topic}
    - {group: pubsub.gcp.m.upbound.io, kind: Topic}
    - {group: storage.gcp.upbound.io, kind: BucketObject}
    - {group: storage.gcp.m.upbound.io, kind: BucketObject}
  source: each API's reference (kmsKeyName)
  refusedBy: Google Cloud
  rules:
    - {path: kmsKeyName, is: gcp.KmsKey}
