# Every AWS kind that takes tags needs an owner. An old version of AutoscalingGroup has them as a list.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: required-tags
spec:
  targets:
    - {group: '*.aws.upbound.io', kind: '*', hasField: tags, except: [AutoscalingGroup]}
    - {group: '*.aws.m.upbound.io', kind: '*', hasField: tags}
  source: the platform team
  rules:
    - id: owner-tag
      atLeastOneOf: [tags.owner, tags.Owner]
      message: the tag `owner` is required
      help: name the team that answers for this resource
      tests:
        - pass: {tags: {owner: payments}}
        - fail: {tags: {env: prod}}
        - fail: {region: eu-west-1}
