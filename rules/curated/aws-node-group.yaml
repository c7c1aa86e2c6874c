apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: aws-node-group
spec:
  targets:
    - {group: eks.aws.upbound.io, kind: NodeGroup}
    - {group: eks.aws.m.upbound.io, kind: NodeGroup}
  source: the Amazon EKS API's reference (NodegroupScalingConfig)
  rules:
    - path: scalingConfig.desiredSize
      required: true
      when: {minSize: {above: 0}}
      help: left out, it is sent as 0, which is below `minSize`; to leave it to an autoscaler, set it in `initProvider`
      tests:
        - pass: {scalingConfig: {minSize: 1, desiredSize: 1}}
        - pass: {scalingConfig: {minSize: 0}}
        - fail: {scalingConfig: {minSize: 1}}
