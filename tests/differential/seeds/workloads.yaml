apiVersion: apps/v1
kind: Deployment
metadata:
  name: storefront
  labels: {app.kubernetes.io/name: storefront, app.kubernetes.io/version: 2.14.0}
  annotations: {example.org/owner: checkout team}
spec:
  replicas: 3
  revisionHistoryLimit: 5
  minReadySeconds: 10
  progressDeadlineSeconds: 300
  selector: {matchLabels: {app: storefront}}
  strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}}
  template:
    metadata:
      labels: {app: storefront, tier: web}
      annotations: {prometheus.io/scrape: 'true', prometheus.io/port: '9102'}
    spec:
      serviceAccountName: storefront
      terminationGracePeriodSeconds: 45
      imagePullSecrets: [{name: registry}]
      securityContext: {runAsNonRoot: true, runAsUser: 10001, fsGroup: 10001, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: web
          image: registry.example.org/shop/storefront:2.14.0
          imagePullPolicy: IfNotPresent
          args: [--listen, ':8080']
          ports: [{name: http, containerPort: 8080, protocol: TCP}, {name: metrics, containerPort: 9102}]
          env:
            - {name: LOG_LEVEL, value: info}
            - {name: POD_IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
            - {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: orders-db, key: password}}}
            - {name: MEMORY_MB, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi}}}
          envFrom: [{configMapRef: {name: storefront}}, {prefix: PAY_, secretRef: {name: payments, optional: true}}]
          resources: {requests: {cpu: 250m, memory: 256Mi}, limits: {cpu: '1', memory: 512Mi}}
          readinessProbe: {httpGet: {path: /ready, port: http}, periodSeconds: 5, successThreshold: 2}
          livenessProbe:
            httpGet: {path: /live, port: 8080, scheme: HTTP, httpHeaders: [{name: X-Probe, value: kubelet}]}
            initialDelaySeconds: 15
            failureThreshold: 3
          lifecycle: {preStop: {exec: {command: [sh, -c, sleep 5]}}}
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          volumeMounts:
            - {name: settings, mountPath: /etc/shop/app.ini, subPath: app.ini, readOnly: true}
            - {name: scratch, mountPath: /tmp}
      volumes:
        - {name: settings, configMap: {name: storefront, defaultMode: 420, items: [{key: app.ini, path: app.ini}]}}
        - {name: scratch, emptyDir: {medium: Memory, sizeLimit: 64Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: recommender, labels: {app: recommender}}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: recommender}
    matchExpressions: [{key: track, operator: In, values: [stable, canary]}]
  template:
    metadata: {labels: {app: recommender, track: stable}}
    spec:
      priorityClassName: shop-high
      nodeSelector: {kubernetes.io/os: linux}
      tolerations:
        - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
        - {key: pool, operator: Equal, value: inference, effect: NoExecute, tolerationSeconds: 120}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/arch, operator: In, values: [amd64]}]}]
          preferredDuringSchedulingIgnoredDuringExecution:
            - {weight: 50, preference: {matchExpressions: [{key: example.org/cores, operator: Gt, values: ['8']}]}}
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: recommender}}}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: recommender}}
      initContainers:
        - name: fetch-model
          image: registry.example.org/tools/fetch:1.3
          command: [fetch, --to, /models]
          volumeMounts: [{name: models, mountPath: /models}]
        - name: proxy
          image: registry.example.org/tools/proxy:4
          restartPolicy: Always
          startupProbe: {tcpSocket: {port: 15000}, failureThreshold: 30}
      containers:
        - name: server
          image: registry.example.org/shop/recommender:0.9.1
          ports: [{name: grpc, containerPort: 9000}]
          readinessProbe: {grpc: {port: 9000}, timeoutSeconds: 2}
          resources: {requests: {cpu: 2, memory: 8Gi}, limits: {memory: 8Gi, nvidia.com/gpu: 1}}
          volumeMounts: [{name: models, mountPath: /models, readOnly: true}]
      volumes: [{name: models, persistentVolumeClaim: {claimName: models}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: orders-db}
spec:
  serviceName: orders-db
  replicas: 3
  podManagementPolicy: Parallel
  updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Delete}
  selector: {matchLabels: {app: orders-db}}
  template:
    metadata: {labels: {app: orders-db}}
    spec:
      securityContext:
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        sysctls: [{name: net.ipv4.tcp_keepalive_time, value: '120'}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              namespaces: [default]
              labelSelector: {matchExpressions: [{key: app, operator: In, values: [orders-db]}]}
      containers:
        - name: postgres
          image: postgres:16.4
          ports: [{name: sql, containerPort: 5432}]
          env: [{name: PGDATA, valueFrom: {configMapKeyRef: {name: orders-db, key: data-folder}}}]
          livenessProbe: {exec: {command: [pg_isready]}, periodSeconds: 20}
          resources: {limits: {memory: 2Gi, hugepages-2Mi: 128Mi}}
          volumeMounts: [{name: data, mountPath: /var/lib/postgresql}, {name: tls, mountPath: /tls}]
      volumes: [{name: tls, secret: {secretName: orders-db-tls, defaultMode: 256}}]
  volumeClaimTemplates:
    - metadata: {name: data, labels: {app: orders-db}}
      spec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 50Gi}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: node-agent}
spec:
  selector: {matchLabels: {app: node-agent}}
  updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 10%}}
  template:
    metadata: {labels: {app: node-agent}}
    spec:
      hostNetwork: true
      hostPID: true
      dnsPolicy: ClusterFirstWithHostNet
      tolerations: [{operator: Exists}]
      containers:
        - name: agent
          image: registry.example.org/tools/agent:7.2
          ports: [{name: statsd, containerPort: 8125, hostPort: 8125, protocol: UDP}]
          env: [{name: NODE, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: spec.nodeName}}}]
          securityContext: {privileged: true, seLinuxOptions: {type: spc_t}}
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - {name: logs, mountPath: /host/log, mountPropagation: HostToContainer}
            - {name: identity, mountPath: /run/identity}
      volumes:
        - {name: logs, hostPath: {path: /var/log, type: Directory}}
        - name: identity
          projected:
            sources:
              - serviceAccountToken: {path: token, audience: collector, expirationSeconds: 3600}
              - configMap: {name: trust, items: [{key: ca.crt, path: ca.crt}]}
              - downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: thumbnails}
spec:
  replicas: 2
  selector: {matchLabels: {app: thumbnails}}
  template:
    metadata: {labels: {app: thumbnails}}
    spec:
      containers:
        - name: worker
          image: registry.example.org/shop/thumbnails:3
          volumeMounts: [{name: media, mountPath: /media}, {name: keys, mountPath: /keys}]
      volumes:
        - {name: media, nfs: {server: files.example.org, path: /exports/media}}
        - {name: keys, csi: {driver: secrets.csi.example.org, readOnly: true, volumeAttributes: {class: shop}}}
---
apiVersion: v1
kind: ReplicationController
metadata: {name: legacy-cache}
spec:
  replicas: 2
  selector: {app: legacy-cache}
  template:
    metadata: {labels: {app: legacy-cache}}
    spec:
      containers: [{name: cache, image: 'memcached:1.6', ports: [{containerPort: 11211}]}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate-orders}
spec:
  backoffLimit: 2
  activeDeadlineSeconds: 900
  template:
    metadata: {labels: {app: migrate}}
    spec:
      restartPolicy: OnFailure
      nodeSelector: {pool: batch}
      containers:
        - name: migrate
          image: registry.example.org/shop/migrate:2.14.0
          command: [migrate, up]
          envFrom: [{secretRef: {name: orders-db}}]
          resources: {requests: {cpu: 100m}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: reindex}
spec:
  completionMode: Indexed
  completions: 8
  parallelism: 4
  backoffLimitPerIndex: 1
  maxFailedIndexes: 2
  podFailurePolicy:
    rules:
      - {action: FailJob, onExitCodes: {containerName: index, operator: In, values: [2, 42]}}
      - {action: Ignore, onPodConditions: [{type: DisruptionTarget, status: 'True'}]}
  template:
    spec:
      restartPolicy: Never
      containers:
        - {name: index, image: 'registry.example.org/shop/index:5', volumeMounts: [{name: work, mountPath: /work}]}
      volumes:
        - name: work
          ephemeral:
            volumeClaimTemplate:
              metadata: {labels: {app: reindex}}
              spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly-report}
spec:
  schedule: 30 2 * * 1-5
  timeZone: Europe/Lisbon
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 600
  successfulJobsHistoryLimit: 3
  suspend: false
  jobTemplate:
    metadata: {labels: {app: report}}
    spec:
      ttlSecondsAfterFinished: 86400
      template:
        spec:
          restartPolicy: Never
          containers:
            - {name: report, image: 'registry.example.org/shop/report:1', env: [{name: DAYS, value: '7'}]}
---
apiVersion: v1
kind: Pod
metadata: {name: toolbox, labels: {app: toolbox}}
spec:
  restartPolicy: Never
  activeDeadlineSeconds: 3600
  hostname: toolbox
  subdomain: tools
  os: {name: linux}
  automountServiceAccountToken: false
  dnsPolicy: None
  dnsConfig: {nameservers: [10.0.0.53], searches: [shop.example.org], options: [{name: ndots, value: '2'}]}
  hostAliases: [{ip: 10.0.4.7, hostnames: [ledger.example.org]}]
  readinessGates: [{conditionType: example.org/attached}]
  tolerations: [{key: pool, value: tools, effect: NoSchedule}]
  containers:
    - name: shell
      image: debian:12
      stdin: true
      tty: true
      workingDir: /work
      resources: {requests: {cpu: 50m, ephemeral-storage: 1Gi}}
      securityContext: {runAsUser: 1000, capabilities: {add: [NET_RAW]}}
      volumeDevices: [{name: disk, devicePath: /dev/xvdb}]
      volumeMounts: [{name: about, mountPath: /about}]
  volumes:
    - {name: disk, persistentVolumeClaim: {claimName: raw-disk}}
    - name: about
      downwardAPI:
        items: [{path: cpu, mode: 292, resourceFieldRef: {containerName: shell, resource: requests.cpu, divisor: 1m}}]
---
apiVersion: v1
kind: PodTemplate
metadata: {name: windows-runner}
template:
  metadata: {labels: {app: runner}}
  spec:
    os: {name: windows}
    schedulingGates: [{name: example.org/licence}]
    securityContext: {windowsOptions: {runAsUserName: ContainerUser}}
    containers: [{name: runner, image: 'registry.example.org/tools/runner:ltsc2022'}]
