# No security group takes traffic from the whole internet, but for HTTPS.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: no-open-ingress
spec:
  targets:
    - {group: 'ec2.aws.*upbound.io', kind: SecurityGroupRule}
    - {group: 'ec2.aws.*upbound.io', kind: SecurityGroupIngressRule}
  source: the security team
  rules:
    - id: open-ingress
      paths: [cidrBlocks, ipv6CidrBlocks, cidrIpv4, cidrIpv6]
      when: {type: {not: egress}, fromPort: {not: 443}}
      unlike: /0$
      message: '`{value}` opens this port to everybody'
      help: name the ranges that need it, or another security group
      tests:
        - pass: {type: ingress, fromPort: 22, toPort: 22, cidrBlocks: [10.0.0.0/8]}
        - pass: {type: egress, fromPort: 0, toPort: 0, cidrBlocks: [0.0.0.0/0]}
        - fail: {type: ingress, fromPort: 22, toPort: 22, cidrBlocks: [0.0.0.0/0]}
        - fail: {ipProtocol: '-1', cidrIpv6: '::/0'}
    - id: open-ingress
      paths: [cidrBlocks, ipv6CidrBlocks, cidrIpv4, cidrIpv6]
      when: {type: {not: egress}, fromPort: 443, toPort: {not: 443}}
      unlike: /0$
      message: '`{value}` opens more than HTTPS to everybody'
      tests:
        - pass: {fromPort: 443, toPort: 443, cidrIpv4: 0.0.0.0/0}
        - fail: {fromPort: 443, toPort: 8443, cidrIpv4: 0.0.0.0/0}
    - id: open-ingress
      paths: [cidrIpv4, cidrIpv6]
      when: {ipProtocol: ['-1', all]}
      unlike: /0$
      message: '`{value}` opens every port to everybody'
      tests:
        - pass: {ipProtocol: tcp, fromPort: 443, toPort: 443, cidrIpv4: 0.0.0.0/0}
        - fail: {ipProtocol: '-1', fromPort: 443, toPort: 443, cidrIpv4: 0.0.0.0/0}
