apiVersion: v1
kind: Service
metadata: {name: storefront, labels: {app: storefront}}
spec:
  type: ClusterIP
  selector: {app: storefront}
  sessionAffinity: ClientIP
  sessionAffinityConfig: {clientIP: {timeoutSeconds: 600}}
  ports:
    - {name: http, port: 80, targetPort: http, protocol: TCP, appProtocol: http}
    - {name: metrics, port: 9102, targetPort: 9102}
---
apiVersion: v1
kind: Service
metadata: {name: orders-db}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {app: orders-db}
  ports: [{name: sql, port: 5432}]
---
apiVersion: v1
kind: Service
metadata: {name: edge, annotations: {example.org/balancer-scheme: internal}}
spec:
  type: LoadBalancer
  externalTrafficPolicy: Local
  loadBalancerClass: example.org/balancer
  loadBalancerSourceRanges: [10.0.0.0/8, 192.168.10.0/24]
  ipFamilyPolicy: SingleStack
  ipFamilies: [IPv4]
  selector: {app: edge}
  ports: [{name: https, port: 443, targetPort: 8443}, {name: quic, port: 443, targetPort: 8443, protocol: UDP}]
---
apiVersion: v1
kind: Service
metadata: {name: syslog}
spec:
  type: NodePort
  internalTrafficPolicy: Local
  externalIPs: [192.0.2.10]
  selector: {app: node-agent}
  ports: [{port: 514, nodePort: 30014, protocol: UDP}]
---
apiVersion: v1
kind: Service
metadata: {name: ledger}
spec: {type: ExternalName, externalName: ledger.example.org}
---
apiVersion: v1
kind: Endpoints
metadata: {name: warehouse}
subsets:
  - addresses: [{ip: 10.0.8.4, hostname: warehouse-a}, {ip: 10.0.8.5}]
    ports: [{name: sql, port: 5432, protocol: TCP}]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: warehouse-1, labels: {kubernetes.io/service-name: warehouse}}
addressType: IPv4
endpoints: [{addresses: [10.0.8.4], conditions: {ready: true}, hostname: warehouse-a, zone: west-a}]
ports: [{name: sql, port: 5432, protocol: TCP}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: shop, annotations: {cert-manager.io/cluster-issuer: public}}
spec:
  ingressClassName: edge
  tls: [{hosts: [shop.example.org, '*.shop.example.org'], secretName: shop-tls}]
  rules:
    - host: shop.example.org
      http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: storefront, port: {name: http}}}}
          - {path: /api/orders, pathType: Exact, backend: {service: {name: orders, port: {number: 8080}}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: assets}
spec:
  defaultBackend: {resource: {apiGroup: storage.example.org, kind: Bucket, name: assets}}
  rules:
    - host: '*.cdn.example.org'
      http:
        paths:
          - {path: /img/.*, pathType: ImplementationSpecific, backend: {service: {name: images, port: {number: 80}}}}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: edge}
spec:
  controller: example.org/edge
  parameters: {apiGroup: edge.example.org, kind: Settings, name: public, scope: Namespace, namespace: edge}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: orders-db}
spec:
  podSelector: {matchLabels: {app: orders-db}}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector: {matchExpressions: [{key: app, operator: In, values: [orders, migrate]}]}
          namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: shop}}
      ports: [{port: sql, protocol: TCP}]
  egress:
    - to: [{ipBlock: {cidr: 10.0.0.0/16, except: [10.0.9.0/24]}}]
      ports: [{port: 9000, endPort: 9010}, {port: 53, protocol: UDP}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: deny-all}
spec: {podSelector: {}, policyTypes: [Ingress]}
