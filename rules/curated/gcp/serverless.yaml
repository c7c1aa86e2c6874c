apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-function-environment-type}
spec:
  targets: [{type: gcp.FunctionEnvironment}]
  source: the Cloud Run functions documentation (configuration and limits)
  refusedBy: Google Cloud
  rules:
    - unlike: '^(PORT|K_SERVICE|K_REVISION|K_CONFIGURATION|FUNCTION_TARGET|FUNCTION_SIGNATURE_TYPE|X_GOOGLE_.*)$'
      keys: true
      severity: warning
      message: the runtime keeps the variable `{value}` for itself
      tests: [{pass: {MODE: a}, fail: {PORT: '80'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-function-runtime-type}
spec:
  targets: [{type: gcp.FunctionRuntime}]
  source: the Cloud Run functions documentation (configuration and limits)
  refusedBy: Google Cloud
  rules:
    - id: format
      pattern: '^[a-z]+[0-9]+$'
      message: '`{value}` is not the id of a runtime'
      help: write it like `python312`, `nodejs22` or `go124`
      tests: [{pass: python312, fail: python3.12}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-function}
spec:
  targets:
    - {group: cloudfunctions.gcp.upbound.io, kind: Function}
    - {group: cloudfunctions.gcp.m.upbound.io, kind: Function}
  source: the Cloud Run functions documentation (configuration and limits)
  refusedBy: Google Cloud
  rules:
    - {path: runtime, is: gcp.FunctionRuntime}
    - {path: environmentVariables, is: gcp.FunctionEnvironment}
    - {path: serviceAccountEmail, is: gcp.ServiceAccountEmail}
    - {path: sourceArchiveBucket, is: gcp.BucketName}
    - path: timeout
      range: {min: 0, max: 540}
      tests: [{pass: {timeout: 0}, fail: {timeout: 541}}]
    - path: minInstances
      when: {maxInstances: {above: 0}}
      atMost: maxInstances
      tests: [{pass: {minInstances: 2, maxInstances: 3}, fail: {minInstances: 4, maxInstances: 3}}]
    - path: availableMemoryMb
      when: {availableMemoryMb: {not: 0}}
      allowed: [128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768]
      severity: warning
      tests: [{pass: {availableMemoryMb: 256}, fail: {availableMemoryMb: 300}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-function2}
spec:
  targets:
    - {group: cloudfunctions2.gcp.upbound.io, kind: Function}
    - {group: cloudfunctions2.gcp.m.upbound.io, kind: Function}
  source: the Cloud Run functions documentation (configuration and limits)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[A-Za-z]([-_A-Za-z0-9]*[A-Za-z0-9])?$'
      message: '`{value}` is not a valid name for a function'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - {path: buildConfig.runtime, is: gcp.FunctionRuntime}
    - {path: serviceConfig.environmentVariables, is: gcp.FunctionEnvironment}
    - {paths: [serviceConfig.serviceAccountEmail, eventTrigger.serviceAccountEmail], is: gcp.ServiceAccountEmail}
    - {path: eventTrigger.pubsubTopic, is: gcp.Topic}
    - {path: eventTrigger.triggerRegion, is: gcp.Location}
    - {path: buildConfig.source.storageSource.bucket, is: gcp.BucketName}
    - path: buildConfig.serviceAccount
      id: resource-id
      pattern: '^projects/[^/]+/serviceAccounts/'
      severity: warning
      message: '`{value}` is not a service account''s full name'
      help: write `projects/PROJECT/serviceAccounts/EMAIL`
      tests:
        - pass: {buildConfig: {serviceAccount: 'projects/p/serviceAccounts/a@example.org'}}
          fail: {buildConfig: {serviceAccount: 'a@example.org'}}
    - path: serviceConfig.timeoutSeconds
      range: {min: 0, max: 3600}
      tests: [{pass: {serviceConfig: {timeoutSeconds: 0}}, fail: {serviceConfig: {timeoutSeconds: 3601}}}]
    - path: serviceConfig.timeoutSeconds
      when: ['@.eventTrigger']
      range: {max: 540}
      severity: warning
      help: a function that events trigger runs for nine minutes at most
      tests:
        - pass: {serviceConfig: {timeoutSeconds: 540}, eventTrigger: {eventType: a}}
          fail: {serviceConfig: {timeoutSeconds: 541}, eventTrigger: {eventType: a}}
    - path: serviceConfig.minInstanceCount
      when: {maxInstanceCount: {above: 0}}
      atMost: maxInstanceCount
      tests:
        - pass: {serviceConfig: {minInstanceCount: 2, maxInstanceCount: 3}}
          fail: {serviceConfig: {minInstanceCount: 4, maxInstanceCount: 3}}
    - path: serviceConfig.maxInstanceRequestConcurrency
      range: {min: 0, max: 1000}
      tests:
        - pass: {serviceConfig: {maxInstanceRequestConcurrency: 0}}
          fail: {serviceConfig: {maxInstanceRequestConcurrency: 1001}}
    - path: serviceConfig.maxInstanceRequestConcurrency
      when: {availableCpu: {matches: '^(0?\.[0-9]+|[0-9]{1,3}m)$'}}
      range: {max: 1}
      help: several requests at once need a whole CPU
      tests:
        - pass: {serviceConfig: {maxInstanceRequestConcurrency: 80, availableCpu: '1'}}
          fail: {serviceConfig: {maxInstanceRequestConcurrency: 80, availableCpu: '0.333'}}
    - path: serviceConfig.availableMemory
      id: format
      pattern: '^[0-9.]+([mkKMGT]|[KMGT]i|[eE][0-9]+)?$'
      severity: warning
      message: '`{value}` is not an amount of memory'
      help: write it like `256M` or `1Gi`
      tests: [{pass: {serviceConfig: {availableMemory: '256M'}}, fail: {serviceConfig: {availableMemory: '256MB'}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-run-container-type}
spec:
  targets: [{type: gcp.RunContainer}]
  source: the Cloud Run Admin API's reference (Container)
  refusedBy: Google Cloud
  rules:
    - path: 'env[].name'
      id: format
      unlike: '^(K_SERVICE|K_REVISION|K_CONFIGURATION)$'
      severity: warning
      message: Cloud Run sets the variable `{value}` itself
      tests: [{pass: {env: [{name: MODE}]}, fail: {env: [{name: K_SERVICE}]}}]
    - path: 'ports[].containerPort'
      range: {min: 0, max: 65535}
      tests: [{pass: {ports: [{containerPort: 0}]}, fail: {ports: [{containerPort: 65536}]}}]
    - path: resources.limits.memory
      id: format
      pattern: '^[0-9.]+([mkKMGT]|[KMGT]i|[eE][0-9]+)?$'
      message: '`{value}` is not an amount of memory'
      help: write it like `512Mi` or `2Gi`
      tests: [{pass: {resources: {limits: {memory: '512Mi'}}}, fail: {resources: {limits: {memory: '512MB'}}}}]
    - path: resources.limits.cpu
      id: range
      pattern: '^([12468](\.0*)?|[12468]000m|0?\.[0-9]+|[0-9]{2,3}m|[2-9][0-9])$'
      severity: warning
      message: Cloud Run has no CPU limit `{value}`
      help: write 1, 2, 4, 6 or 8, or a fraction below 1
      tests:
        - {pass: {resources: {limits: {cpu: '2'}}}, fail: {resources: {limits: {cpu: '3'}}}}
        - {pass: {resources: {limits: {cpu: '500m'}}}}
    - path: resources.limits
      id: combination
      cel: >-
        !has(self.cpu) || !has(self.memory) || !isQuantity(self.cpu) || !isQuantity(self.memory) ||
        [quantity(self.memory).asApproximateFloat() / 1073741824.0].all(gib,
        gib <= 4.0 || gib <= 4.0 * quantity(self.cpu).asApproximateFloat())
      severity: warning
      message: the container has too few CPUs for its memory
      help: above 4 GiB, give it a CPU for each 4 GiB
      tests:
        - pass: {resources: {limits: {cpu: '2', memory: 8Gi}}}
          fail: {resources: {limits: {cpu: 1000m, memory: 8Gi}}}
    - path: startupProbe.initialDelaySeconds
      range: {min: 0, max: 240}
      severity: warning
      tests: [{pass: {startupProbe: {initialDelaySeconds: 0}}, fail: {startupProbe: {initialDelaySeconds: 241}}}]
    - path: startupProbe.timeoutSeconds
      when: {periodSeconds: {above: 0}}
      atMost: periodSeconds
      severity: warning
      tests:
        - pass: {startupProbe: {timeoutSeconds: 2, periodSeconds: 3}}
          fail: {startupProbe: {timeoutSeconds: 4, periodSeconds: 3}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-run-service-container-type}
spec:
  targets: [{type: gcp.RunServiceContainer}]
  source: the Cloud Run Admin API's reference (Container) and the container runtime contract
  refusedBy: Google Cloud
  rules:
    - {is: gcp.RunContainer}
    - path: 'ports[].name'
      allowed: [http1, h2c]
      tests: [{pass: {ports: [{name: h2c}]}, fail: {ports: [{name: http}]}}]
    - path: ports
      items: {max: 1}
      tests: [{pass: {ports: [{containerPort: 80}]}, fail: {ports: [{containerPort: 80}, {containerPort: 81}]}}]
    - path: livenessProbe.timeoutSeconds
      when: {periodSeconds: {above: 0}}
      atMost: periodSeconds
      severity: warning
      tests:
        - pass: {livenessProbe: {timeoutSeconds: 2, periodSeconds: 3}}
          fail: {livenessProbe: {timeoutSeconds: 4, periodSeconds: 3}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-run-service}
spec:
  targets:
    - {group: cloudrun.gcp.upbound.io, kind: Service}
    - {group: cloudrun.gcp.m.upbound.io, kind: Service}
  source: the Cloud Run Admin API's reference (v1 Service)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a Cloud Run service'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - {path: 'template.spec.containers[]', is: gcp.RunServiceContainer}
    # A sidecar may set it.
    - path: template.spec.containers
      id: format
      cel: size(self) != 1 || !has(self[0].env) || !self[0].env.exists(it, it.name == 'PORT')
      message: the container sets the variable `PORT`, which Cloud Run keeps for itself
      help: set `ports[].containerPort`
      tests:
        - pass: {template: {spec: {containers: [{env: [{name: MODE}]}]}}}
          fail: {template: {spec: {containers: [{env: [{name: PORT}]}]}}}
    - path: template.spec.containerConcurrency
      range: {min: 0, max: 1000}
      tests:
        - {pass: {template: {spec: {containerConcurrency: 0}}}, fail: {template: {spec: {containerConcurrency: 1001}}}}
    - path: template.spec.timeoutSeconds
      range: {min: 0, max: 3600}
      tests: [{pass: {template: {spec: {timeoutSeconds: 0}}}, fail: {template: {spec: {timeoutSeconds: 3601}}}}]
    - path: 'template.spec.containers[].volumeMounts[].name'
      among: ['@.template.spec.volumes[].name']
      exceptValues: '^cloudsql$'
      tests:
        - pass: {template: {spec: {containers: [{volumeMounts: [{name: a}]}], volumes: [{name: a}]}}}
          fail: {template: {spec: {containers: [{volumeMounts: [{name: b}]}], volumes: [{name: a}]}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-run-traffic}
spec:
  targets:
    - {group: cloudrun.gcp.upbound.io, kind: Service}
    - {group: cloudrun.gcp.m.upbound.io, kind: Service}
    - {group: cloudrun.gcp.upbound.io, kind: V2Service}
    - {group: cloudrun.gcp.m.upbound.io, kind: V2Service}
  source: the Cloud Run Admin API's reference (TrafficTarget)
  refusedBy: Google Cloud
  rules:
    - path: 'traffic[].percent'
      range: {min: 0, max: 100}
      tests: [{pass: {traffic: [{percent: 0}]}, fail: {traffic: [{percent: 101}]}}]
    - path: traffic
      id: combination
      cel: "self.map(it, has(it.percent) ? int(it.percent) : 0).sum() in [0, 100]"
      message: the shares of traffic do not add up to 100
      tests:
        - {pass: {traffic: [{percent: 90}, {percent: 10}]}, fail: {traffic: [{percent: 90}, {percent: 20}]}}
        - {pass: {traffic: [{percent: 100}, {tag: a}]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-run-v2}
spec:
  targets:
    - {group: cloudrun.gcp.upbound.io, kind: V2Service}
    - {group: cloudrun.gcp.m.upbound.io, kind: V2Service}
    - {group: cloudrun.gcp.upbound.io, kind: V2Job}
    - {group: cloudrun.gcp.m.upbound.io, kind: V2Job}
  source: the Cloud Run Admin API's reference (v2 Service, Job)
  refusedBy: Google Cloud
  rules:
    - paths: [annotations, template.annotations, labels, template.labels]
      id: label
      unlike: '^(run\.googleapis\.com|cloud\.googleapis\.com|(serving|autoscaling)\.knative\.dev)/'
      keys: true
      severity: warning
      message: the key `{value}` belongs to the v1 API
      help: use the field that v2 has for this setting
      tests: [{pass: {annotations: {team: a}}, fail: {annotations: {autoscaling.knative.dev/maxScale: '3'}}}]
    - path: 'labels.*'
      id: label
      pattern: '^[a-z0-9_\x{80}-\x{10FFFF}-]*$'
      severity: warning
      message: '`{value}` is not a valid value for a label'
      help: write lower-case letters, digits, `_` and `-`
      tests: [{pass: {labels: {a: a}}, fail: {labels: {a: V1.2}}}]
    - path: labels
      id: label
      pattern: '^[a-z\x{80}-\x{10FFFF}][a-z0-9_\x{80}-\x{10FFFF}-]*$'
      keys: true
      exceptValues: '/'
      severity: warning
      message: '`{value}` is not a valid key for a label'
      help: write lower-case letters, digits, `_` and `-`, with a letter first
      tests: [{pass: {labels: {team: a}}, fail: {labels: {Team: a}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-run-v2-service}
spec:
  targets:
    - {group: cloudrun.gcp.upbound.io, kind: V2Service}
    - {group: cloudrun.gcp.m.upbound.io, kind: V2Service}
  source: the Cloud Run Admin API's reference (v2 Service)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a Cloud Run service'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 49}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - {path: 'template.containers[]', is: gcp.RunServiceContainer}
    # A sidecar may set it.
    - path: template.containers
      id: format
      cel: size(self) != 1 || !has(self[0].env) || !self[0].env.exists(it, it.name == 'PORT')
      message: the container sets the variable `PORT`, which Cloud Run keeps for itself
      help: set `ports[].containerPort`
      tests:
        - pass: {template: {containers: [{env: [{name: MODE}]}]}}
          fail: {template: {containers: [{env: [{name: PORT}]}]}}
    - path: 'template.containers[].volumeMounts[].name'
      among: ['@.template.volumes[].name']
      exceptValues: '^cloudsql$'
      tests:
        - pass: {template: {containers: [{volumeMounts: [{name: a}]}], volumes: [{name: a}]}}
          fail: {template: {containers: [{volumeMounts: [{name: b}]}], volumes: [{name: a}]}}
    - {path: template.encryptionKey, is: gcp.KmsKey}
    - paths: [template.scaling.minInstanceCount, scaling.minInstanceCount]
      when: {maxInstanceCount: {above: 0}}
      atMost: maxInstanceCount
      tests:
        - pass: {template: {scaling: {minInstanceCount: 2, maxInstanceCount: 3}}}
          fail: {template: {scaling: {minInstanceCount: 4, maxInstanceCount: 3}}}
    - path: template.maxInstanceRequestConcurrency
      range: {min: 0, max: 1000}
      tests:
        - pass: {template: {maxInstanceRequestConcurrency: 0}}
          fail: {template: {maxInstanceRequestConcurrency: 1001}}
    - path: template.timeout
      id: range
      cel: "!self.matches('^[1-9][0-9]{0,8}s$') || duration(self) <= duration('3600s')"
      message: '`{value}` is more than an hour'
      tests: [{pass: {template: {timeout: '3600s'}}, fail: {template: {timeout: '3601s'}}}]
    - path: template.vpcAccess.connector
      id: resource-id
      pattern: '^projects/[^/]+/locations/[^/]+/connectors/'
      severity: warning
      message: '`{value}` is not a connector''s full name'
      help: write `projects/PROJECT/locations/REGION/connectors/NAME`
      tests:
        - pass: {template: {vpcAccess: {connector: projects/p/locations/us-east1/connectors/c}}}
          fail: {template: {vpcAccess: {connector: main}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-run-v2-job}
spec:
  targets:
    - {group: cloudrun.gcp.upbound.io, kind: V2Job}
    - {group: cloudrun.gcp.m.upbound.io, kind: V2Job}
  source: the Cloud Run Admin API's reference (v2 Job)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for a Cloud Run job'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 63}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - {path: 'template.template.containers[]', is: gcp.RunContainer}
    - path: 'template.template.containers[].volumeMounts[].name'
      among: ['@.template.template.volumes[].name']
      exceptValues: '^cloudsql$'
      tests:
        - pass: {template: {template: {containers: [{volumeMounts: [{name: a}]}], volumes: [{name: a}]}}}
          fail: {template: {template: {containers: [{volumeMounts: [{name: b}]}], volumes: [{name: a}]}}}
    - {path: template.template.encryptionKey, is: gcp.KmsKey}
    - path: template.template.maxRetries
      range: {min: 0, max: 10}
      severity: warning
      tests: [{pass: {template: {template: {maxRetries: 0}}}, fail: {template: {template: {maxRetries: 11}}}}]
    - path: template.taskCount
      range: {min: 0, max: 10000}
      severity: warning
      tests: [{pass: {template: {taskCount: 0}}, fail: {template: {taskCount: 10001}}}]
    - path: template.template.timeout
      id: range
      cel: "!self.matches('^[1-9][0-9]{0,8}s$') || duration(self) <= duration('604800s')"
      severity: warning
      message: '`{value}` is more than seven days'
      tests: [{pass: {template: {template: {timeout: '604800s'}}}, fail: {template: {template: {timeout: '604801s'}}}}]
    - path: template.template.vpcAccess.connector
      id: resource-id
      pattern: '^projects/[^/]+/locations/[^/]+/connectors/'
      severity: warning
      message: '`{value}` is not a connector''s full name'
      help: write `projects/PROJECT/locations/REGION/connectors/NAME`
      tests:
        - pass: {template: {template: {vpcAccess: {connector: projects/p/locations/us-east1/connectors/c}}}}
          fail: {template: {template: {vpcAccess: {connector: main}}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-dataflow-job}
spec:
  targets:
    - {group: dataflow.gcp.upbound.io, kind: Job}
    - {group: dataflow.gcp.m.upbound.io, kind: Job}
  source: the Dataflow API's reference (Job)
  refusedBy: Google Cloud
  rules:
    - path: name
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      severity: warning
      message: '`{value}` is not a valid name for a job'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {name: word-count}, fail: {name: word_count}}]
    - paths: [tempGcsLocation, templateGcsPath]
      id: format
      pattern: '^gs://'
      message: '`{value}` is not a Cloud Storage URL'
      help: start it with `gs://`
      tests: [{pass: {tempGcsLocation: 'gs://shop/tmp'}, fail: {tempGcsLocation: shop/tmp}}]
    - {path: machineType, is: gcp.MachineType}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: gcp-regional-workloads}
spec:
  targets:
    - {group: composer.gcp.upbound.io, kind: Environment}
    - {group: composer.gcp.m.upbound.io, kind: Environment}
    - {group: eventarc.gcp.upbound.io, kind: Trigger}
    - {group: eventarc.gcp.m.upbound.io, kind: Trigger}
  source: the Cloud Composer and Eventarc documentation (names)
  refusedBy: Google Cloud
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'
      message: '`{value}` is not a valid name for this resource'
      help: write lower-case letters, digits and `-`, with a letter first and no `-` last
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-1}}, fail: {apiVersion: a/v1, metadata: {name: shop.1}}}]
    - path: $.externalName
      id: resource-name
      length: {max: 64}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: a}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
