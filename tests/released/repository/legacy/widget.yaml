apiVersion: example.org/v1
kind: Widget
metadata: {name: old}
spec: {nut: 1}
