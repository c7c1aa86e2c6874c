apiVersion: example.org/v1
kind: Widget
metadata:
  name: baselined
  namespace: shop
  annotations: {fineprint.dev/ignore: range}
spec:
  size: 10
  addresses: [ten, eleven]
  lid: true
---
apiVersion: example.org/v1
kind: Widget
metadata: {name: fresh, namespace: shop}
spec:
  colour: Red
  crank: true
  size: 0 # fineprint: ignore[range] a sample
  labels: {Upper: case}
  parts: [{name: wheel}, {name: wheel}]
---
apiVersion: v1
kind: Secret
metadata: {name: Excluded}
---
apiVersion: example.org/v1
kind: Sprocket
metadata: {name: unchecked}
