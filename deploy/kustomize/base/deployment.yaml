# Generated from the chart by deploy/generate.
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: fineprint
  labels:
    app.kubernetes.io/name: fineprint
    app.kubernetes.io/instance: "fineprint"
  namespace: "fineprint"
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels:
      app.kubernetes.io/name: fineprint
      app.kubernetes.io/instance: "fineprint"
  template:
    metadata:
      labels:
        app.kubernetes.io/instance: fineprint
        app.kubernetes.io/name: fineprint
    spec:
      serviceAccountName: fineprint
      # The delay, and then as long as the API server can wait for a reply.
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: webhook
          image: "registry.example.org/fineprint:0.1.0"
          imagePullPolicy: IfNotPresent
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          args:
            - serve
            - "--listen=0.0.0.0:9443"
            - "--tls-cert=/tls/tls.crt"
            - "--tls-key=/tls/tls.key"
            - "--mode=enforce"
            - "--shutdown-delay=5"
            - "--cluster"
            - "--exempt-user=system:serviceaccount:crossplane-system:(.+-)?provider-.+"
            - "--registered-group=.upbound.io"
            - "--registered-group=.crossplane.io"
          ports:
            - name: https
              containerPort: 9443
          readinessProbe:
            httpGet: {path: /readyz, port: https, scheme: HTTPS}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: https, scheme: HTTPS}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 100m
              memory: 64Mi
          volumeMounts:
            # With a subPath a renewed certificate would never arrive.
            - {name: tls, mountPath: /tls, readOnly: true}
      volumes:
        - name: tls
          secret:
            secretName: fineprint-tls
      topologySpreadConstraints:
        - topologyKey: "kubernetes.io/hostname"
          whenUnsatisfiable: ScheduleAnyway
          maxSkew: 1
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: fineprint
              app.kubernetes.io/instance: "fineprint"
        - topologyKey: "topology.kubernetes.io/zone"
          whenUnsatisfiable: ScheduleAnyway
          maxSkew: 1
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: fineprint
              app.kubernetes.io/instance: "fineprint"
