apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-vpc-id-type}
spec:
  targets: [{type: aws.VpcId}]
  source: the Amazon EC2 user guide (resource ids)
  refusedBy: AWS
  rules:
    - id: resource-id
      pattern: '^\s*vpc-[0-9a-fA-F]+\s*$'
      message: '`{value}` is not the id of a VPC'
      help: write the id, like `vpc-0a1b2c3d4e5f67890`; a resource's name goes in the field's `Ref`
      tests: [{pass: vpc-0a1b2c3d, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-subnet-id-type}
spec:
  targets: [{type: aws.SubnetId}]
  source: the Amazon EC2 user guide (resource ids)
  refusedBy: AWS
  rules:
    - id: resource-id
      pattern: '^\s*subnet-[0-9a-fA-F]+\s*$'
      message: '`{value}` is not the id of a subnet'
      help: write the id, like `subnet-0a1b2c3d4e5f67890`; a resource's name goes in the field's `Ref`
      tests: [{pass: subnet-0a1b2c3d, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-security-group-id-type}
spec:
  targets: [{type: aws.SecurityGroupId}]
  source: the Amazon EC2 user guide (resource ids)
  refusedBy: AWS
  rules:
    - id: resource-id
      pattern: '^\s*sg-[0-9a-fA-F]+\s*$'
      message: '`{value}` is not the id of a security group'
      help: write the id, like `sg-0a1b2c3d4e5f67890`; a resource's name goes in the field's `Ref`
      tests: [{pass: sg-0a1b2c3d, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-route-table-id-type}
spec:
  targets: [{type: aws.RouteTableId}]
  source: the Amazon EC2 user guide (resource ids)
  refusedBy: AWS
  rules:
    - id: resource-id
      pattern: '^\s*rtb-[0-9a-fA-F]+\s*$'
      message: '`{value}` is not the id of a route table'
      help: write the id, like `rtb-0a1b2c3d4e5f67890`; a resource's name goes in the field's `Ref`
      tests: [{pass: rtb-0a1b2c3d, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-transit-gateway-id-type}
spec:
  targets: [{type: aws.TransitGatewayId}]
  source: the Amazon EC2 user guide (resource ids)
  refusedBy: AWS
  rules:
    - id: resource-id
      pattern: '^\s*tgw-[0-9a-fA-F]+\s*$'
      message: '`{value}` is not the id of a transit gateway'
      help: write the id, like `tgw-0a1b2c3d4e5f67890`; a resource's name goes in the field's `Ref`
      tests: [{pass: tgw-0a1b2c3d, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-allocation-id-type}
spec:
  targets: [{type: aws.AllocationId}]
  source: the Amazon EC2 user guide (resource ids)
  refusedBy: AWS
  rules:
    - id: resource-id
      pattern: '^\s*eipalloc-[0-9a-fA-F]+\s*$'
      message: '`{value}` is not the id of an Elastic IP'
      help: write the id, like `eipalloc-0a1b2c3d4e5f67890`; a resource's name goes in the field's `Ref`
      tests: [{pass: eipalloc-0a1b2c3d, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-instance-id-type}
spec:
  targets: [{type: aws.InstanceId}]
  source: the Amazon EC2 user guide (resource ids)
  refusedBy: AWS
  rules:
    - id: resource-id
      pattern: '^\s*i-[0-9a-fA-F]+\s*$'
      message: '`{value}` is not the id of an instance'
      help: write the id, like `i-0a1b2c3d4e5f67890`; a resource's name goes in the field's `Ref`
      tests: [{pass: i-0a1b2c3d, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-prefix-list-id-type}
spec:
  targets: [{type: aws.PrefixListId}]
  source: the Amazon EC2 user guide (resource ids)
  refusedBy: AWS
  rules:
    - id: resource-id
      pattern: '^\s*pl-[0-9a-fA-F]+\s*$'
      message: '`{value}` is not the id of a prefix list'
      help: write the id, like `pl-0a1b2c3d4e5f67890`; a resource's name goes in the field's `Ref`
      tests: [{pass: pl-0a1b2c3d, fail: main}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-vpc-range-type}
spec:
  targets: [{type: aws.VpcRange}]
  source: the Amazon VPC user guide (VPC CIDR blocks)
  refusedBy: AWS
  rules:
    - prefixLength: {min: 16, max: 28}
      exceptValues: ':'
      tests: [{pass: '10.0.0.0/16', fail: '10.0.0.0/8'}]
    - id: range
      unlike: '^(0|127|169\.254|22[4-9]|23[0-9])\.'
      message: '`{value}` is in a reserved range'
      help: keep out of 0.0.0.0/8, 127.0.0.0/8, 169.254.0.0/16 and 224.0.0.0/4
      tests: [{pass: '10.0.0.0/16', fail: '169.254.0.0/16'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-security-group-text-type}
spec:
  targets: [{type: aws.SecurityGroupText}]
  source: the Amazon EC2 API's reference (CreateSecurityGroup, IpRange)
  refusedBy: AWS
  rules:
    - pattern: '^[A-Za-z0-9\s._:/()#,@\[\]+=&;{}!$*-]*$'
      message: '`{value}` has a character that a security group does not take'
      help: use letters, digits, spaces and `._-:/()#,@[]+=&;{}!$*`
      tests: [{pass: 'HTTPS from 10.0.0.0/8', fail: 'the app''s port'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-ip-protocol-type}
spec:
  targets: [{type: aws.IpProtocol}]
  source: the Amazon EC2 API's reference (IpPermission)
  refusedBy: AWS
  rules:
    - pattern: '(?i)^(tcp|udp|icmp|icmpv6|all|-1|[0-9]+)$'
      message: '`{value}` is not an IP protocol'
      help: write `tcp`, `udp`, `icmp`, `icmpv6`, a protocol's number, or `-1` for all
      tests: [{pass: tcp, fail: https}]
    - range: {min: -1, max: 255}
      asNumber: true
      tests: [{pass: '255', fail: '256'}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-vpc}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: VPC}
    - {group: ec2.aws.m.upbound.io, kind: VPC}
    - {group: ec2.aws.upbound.io, kind: VPCIPv4CidrBlockAssociation}
    - {group: ec2.aws.m.upbound.io, kind: VPCIPv4CidrBlockAssociation}
  source: the Amazon EC2 API's reference (CreateVpc, AssociateVpcCidrBlock)
  refusedBy: AWS
  rules:
    - {path: cidrBlock, is: aws.VpcRange}
    - path: cidrBlock
      id: format
      unlike: ':'
      message: '`{value}` is not an IPv4 range'
      tests: [{pass: {cidrBlock: '10.0.0.0/16'}, fail: {cidrBlock: '2001:db8::/56'}}]
    - atLeastOneOf: [cidrBlock, ipv4IpamPoolId]
      when: {'$.metadata.annotations[crossplane.io/external-name]': {set: false}}
      createOnly: true
      tests: [{pass: {cidrBlock: '10.0.0.0/16'}, fail: {region: eu-west-1}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-vpc-options}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: VPC}
    - {group: ec2.aws.m.upbound.io, kind: VPC}
  source: the Amazon EC2 API's reference (CreateVpc, ModifyVpcAttribute)
  refusedBy: AWS
  rules:
    - path: ipv6CidrBlock
      prefixLength: {min: 44, max: 60}
      tests: [{pass: {ipv6CidrBlock: '2001:db8::/56'}, fail: {ipv6CidrBlock: '2001:db8::/64'}}]
    - path: instanceTenancy
      unlike: '^host$'
      message: a VPC cannot have the tenancy `host`
      help: write `default` or `dedicated`
      tests: [{pass: {instanceTenancy: dedicated}, fail: {instanceTenancy: host}}]
    - path: enableDnsHostnames
      forbids: {enableDnsHostnames: true}
      when: {enableDnsSupport: false}
      severity: warning
      message: DNS host names do not work without `enableDnsSupport`
      tests:
        - pass: {enableDnsSupport: false, enableDnsHostnames: false}
          fail: {enableDnsSupport: false, enableDnsHostnames: true}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-subnet}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: Subnet}
    - {group: ec2.aws.m.upbound.io, kind: Subnet}
  source: the Amazon EC2 API's reference (CreateSubnet)
  refusedBy: AWS
  rules:
    - {path: cidrBlock, is: aws.VpcRange}
    - {path: availabilityZone, is: aws.Zone}
    - path: availabilityZone
      id: zone
      startsWith: '@.region'
      tests:
        - pass: {region: eu-west-1, availabilityZone: eu-west-1a}
          fail: {region: eu-west-1, availabilityZone: eu-west-2a}
    - path: ipv6CidrBlock
      prefixLength: {min: 44, max: 64}
      tests: [{pass: {ipv6CidrBlock: '2001:db8::/64'}, fail: {ipv6CidrBlock: '2001:db8::/80'}}]
    - path: availabilityZoneId
      id: zone
      unlike: '^[a-z]{2}(-[a-z]+)+-[0-9][a-z]?$'
      message: '`{value}` is not a zone''s id'
      help: write it like `euw1-az1`, or use `availabilityZone`
      tests: [{pass: {availabilityZoneId: euw1-az1}, fail: {availabilityZoneId: eu-west-1a}}]
    - atLeastOneOf: [cidrBlock, ipv4IpamPoolId]
      when: {ipv6Native: {not: true}, '$.metadata.annotations[crossplane.io/external-name]': {set: false}}
      createOnly: true
      tests: [{pass: {cidrBlock: '10.0.0.0/24'}, fail: {region: eu-west-1}}]
    - path: cidrBlock
      forbidden: true
      when: {ipv6Native: true}
      tests: [{pass: {ipv6Native: true}, fail: {ipv6Native: true, cidrBlock: '10.0.0.0/24'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-vpc-ids}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: Subnet}
    - {group: ec2.aws.m.upbound.io, kind: Subnet}
    - {group: ec2.aws.upbound.io, kind: RouteTable}
    - {group: ec2.aws.m.upbound.io, kind: RouteTable}
    - {group: ec2.aws.upbound.io, kind: InternetGateway}
    - {group: ec2.aws.m.upbound.io, kind: InternetGateway}
    - {group: ec2.aws.upbound.io, kind: EgressOnlyInternetGateway}
    - {group: ec2.aws.m.upbound.io, kind: EgressOnlyInternetGateway}
    - {group: ec2.aws.upbound.io, kind: SecurityGroup}
    - {group: ec2.aws.m.upbound.io, kind: SecurityGroup}
    - {group: ec2.aws.upbound.io, kind: DefaultSecurityGroup}
    - {group: ec2.aws.m.upbound.io, kind: DefaultSecurityGroup}
    - {group: ec2.aws.upbound.io, kind: NetworkACL}
    - {group: ec2.aws.m.upbound.io, kind: NetworkACL}
    - {group: ec2.aws.upbound.io, kind: VPCEndpoint}
    - {group: ec2.aws.m.upbound.io, kind: VPCEndpoint}
    - {group: ec2.aws.upbound.io, kind: VPCPeeringConnection}
    - {group: ec2.aws.m.upbound.io, kind: VPCPeeringConnection}
    - {group: ec2.aws.upbound.io, kind: VPCIPv4CidrBlockAssociation}
    - {group: ec2.aws.m.upbound.io, kind: VPCIPv4CidrBlockAssociation}
    - {group: ec2.aws.upbound.io, kind: VPNGateway}
    - {group: ec2.aws.m.upbound.io, kind: VPNGateway}
    - {group: ec2.aws.upbound.io, kind: FlowLog}
    - {group: ec2.aws.m.upbound.io, kind: FlowLog}
    - {group: ec2.aws.upbound.io, kind: MainRouteTableAssociation}
    - {group: ec2.aws.m.upbound.io, kind: MainRouteTableAssociation}
    - {group: ec2.aws.upbound.io, kind: TransitGatewayVPCAttachment}
    - {group: ec2.aws.m.upbound.io, kind: TransitGatewayVPCAttachment}
  source: the Amazon EC2 user guide (resource ids)
  refusedBy: AWS
  rules:
    - {path: vpcId, is: aws.VpcId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-route}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: Route}
    - {group: ec2.aws.m.upbound.io, kind: Route}
  source: the Amazon EC2 API's reference (CreateRoute)
  refusedBy: AWS
  rules:
    - {path: routeTableId, is: aws.RouteTableId}
    - {path: destinationPrefixListId, is: aws.PrefixListId}
    # EC2 takes one kind of gateway in another's field, and then reports it in its own.
    - path: gatewayId
      id: resource-id
      pattern: '^(igw-|vgw-|vpce-|local$)'
      severity: warning
      message: '`{value}` is not the kind of id that this field is for'
      help: write an id that starts with `igw-`, or use the field for that kind of target
      tests: [{pass: {gatewayId: igw-0a1b}, fail: {gatewayId: nat-0a1b}}]
    - path: natGatewayId
      id: resource-id
      pattern: '^nat-'
      severity: warning
      message: '`{value}` is not the kind of id that this field is for'
      help: write an id that starts with `nat-`, or use the field for that kind of target
      tests: [{pass: {natGatewayId: nat-0a1b}, fail: {natGatewayId: igw-0a1b}}]
    - path: transitGatewayId
      id: resource-id
      pattern: '^tgw-[0-9a-f]+$'
      severity: warning
      message: '`{value}` is not the kind of id that this field is for'
      help: write an id that starts with `tgw-`, or use the field for that kind of target
      tests: [{pass: {transitGatewayId: tgw-0a1b}, fail: {transitGatewayId: tgw-attach-0a1b}}]
    - path: vpcPeeringConnectionId
      id: resource-id
      pattern: '^pcx-'
      severity: warning
      message: '`{value}` is not the kind of id that this field is for'
      help: write an id that starts with `pcx-`, or use the field for that kind of target
      tests: [{pass: {vpcPeeringConnectionId: pcx-0a1b}, fail: {vpcPeeringConnectionId: vpc-0a1b}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-route-table-association}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: RouteTableAssociation}
    - {group: ec2.aws.m.upbound.io, kind: RouteTableAssociation}
  source: the Amazon EC2 API's reference (AssociateRouteTable)
  refusedBy: AWS
  rules:
    - {path: routeTableId, is: aws.RouteTableId}
    - {path: subnetId, is: aws.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-nat-gateway}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: NATGateway}
    - {group: ec2.aws.m.upbound.io, kind: NATGateway}
  source: the Amazon EC2 API's reference (CreateNatGateway)
  refusedBy: AWS
  rules:
    - {path: subnetId, is: aws.SubnetId}
    - {paths: [allocationId, secondaryAllocationIds], is: aws.AllocationId}
    - path: allocationId
      required: true
      when:
        connectivityType: {not: private}
        availabilityMode: {not: regional}
        '$.metadata.annotations[crossplane.io/external-name]': {set: false}
      createOnly: true
      help: a public NAT gateway needs an Elastic IP
      tests: [{pass: {allocationId: eipalloc-0a1b}, fail: {region: eu-west-1}}]
    - path: allocationId
      forbidden: true
      when: {connectivityType: private}
      tests: [{pass: {connectivityType: private}, fail: {connectivityType: private, allocationId: eipalloc-0a1b}}]
    - path: subnetId
      required: true
      when: {availabilityMode: {not: regional}, '$.metadata.annotations[crossplane.io/external-name]': {set: false}}
      createOnly: true
      tests: [{pass: {subnetId: subnet-0a1b}, fail: {region: eu-west-1}}]
    - path: vpcId
      required: true
      when: {availabilityMode: regional}
      createOnly: true
      tests: [{pass: {availabilityMode: regional, vpcId: vpc-0a1b}, fail: {availabilityMode: regional}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-elastic-ip}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: EIP}
    - {group: ec2.aws.m.upbound.io, kind: EIP}
  source: the Amazon EC2 API's reference (AllocateAddress, AssociateAddress)
  refusedBy: AWS
  rules:
    - {path: instance, is: aws.InstanceId}
    - paths: [address, associateWithPrivateIp]
      format: ipv4
      tests: [{pass: {address: '10.0.0.5'}, fail: {address: '10.0.0.5/32'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-security-group}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: SecurityGroup}
    - {group: ec2.aws.m.upbound.io, kind: SecurityGroup}
  source: the Amazon EC2 API's reference (CreateSecurityGroup)
  refusedBy: AWS
  rules:
    - {paths: [name, description], is: aws.SecurityGroupText}
    - path: name
      id: resource-name
      unlike: '^sg-'
      message: a security group's name cannot start with `sg-`
      tests: [{pass: {name: web-sg}, fail: {name: sg-web}}]
    - path: name
      id: resource-name
      unlike: '(?i)^default$'
      when: {'$.metadata.annotations[crossplane.io/external-name]': {set: false}}
      createOnly: true
      message: the name `default` is taken in every VPC
      help: manage that group as a DefaultSecurityGroup
      tests: [{pass: {name: web}, fail: {name: default}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-security-group-rule}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: SecurityGroupRule}
    - {group: ec2.aws.m.upbound.io, kind: SecurityGroupRule}
  source: the Amazon EC2 API's reference (IpPermission)
  refusedBy: AWS
  rules:
    - {path: securityGroupId, is: aws.SecurityGroupId}
    - {path: prefixListIds, is: aws.PrefixListId}
    - {path: description, is: aws.SecurityGroupText}
    - {path: protocol, is: aws.IpProtocol}
    - paths: [fromPort, toPort]
      range: {min: 0, max: 65535}
      when: {protocol: [tcp, udp, TCP, UDP, '6', '17']}
      tests: [{pass: {protocol: tcp, fromPort: 65535}, fail: {protocol: tcp, fromPort: 65536}}]
    - path: fromPort
      atMost: toPort
      when: {protocol: [tcp, udp, TCP, UDP, '6', '17']}
      tests: [{pass: {protocol: tcp, toPort: 3, fromPort: 2}, fail: {protocol: tcp, toPort: 3, fromPort: 4}}]
    - paths: [fromPort, toPort]
      range: {min: -1, max: 255}
      when: {protocol: [icmp, ICMP, '1']}
      help: for ICMP, `fromPort` is the type and `toPort` is the code; `-1` stands for all
      tests: [{pass: {protocol: icmp, fromPort: 255}, fail: {protocol: icmp, fromPort: 256}}]
    - path: sourceSecurityGroupId
      id: resource-id
      pattern: '^([0-9]+/)?sg-[0-9a-f]+$'
      severity: warning
      message: '`{value}` is not the id of a security group'
      help: a resource's name goes in `sourceSecurityGroupIdRef`
      tests: [{pass: {sourceSecurityGroupId: sg-0a1b}, fail: {sourceSecurityGroupId: web}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-vpc-security-group-rule}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: SecurityGroupIngressRule}
    - {group: ec2.aws.m.upbound.io, kind: SecurityGroupIngressRule}
    - {group: ec2.aws.upbound.io, kind: SecurityGroupEgressRule}
    - {group: ec2.aws.m.upbound.io, kind: SecurityGroupEgressRule}
  source: the Amazon EC2 API's reference (IpPermission)
  refusedBy: AWS
  rules:
    - {path: securityGroupId, is: aws.SecurityGroupId}
    - {path: prefixListId, is: aws.PrefixListId}
    - {path: description, is: aws.SecurityGroupText}
    - {path: ipProtocol, is: aws.IpProtocol}
    - paths: [fromPort, toPort]
      range: {min: 0, max: 65535}
      when: {ipProtocol: [tcp, udp, TCP, UDP, '6', '17']}
      tests: [{pass: {ipProtocol: tcp, fromPort: 65535}, fail: {ipProtocol: tcp, fromPort: 65536}}]
    - path: fromPort
      atMost: toPort
      when: {ipProtocol: [tcp, udp, TCP, UDP, '6', '17']}
      tests: [{pass: {ipProtocol: tcp, toPort: 3, fromPort: 2}, fail: {ipProtocol: tcp, toPort: 3, fromPort: 4}}]
    - paths: [fromPort, toPort]
      range: {min: -1, max: 255}
      when: {ipProtocol: [icmp, ICMP, '1']}
      help: for ICMP, `fromPort` is the type and `toPort` is the code; `-1` stands for all
      tests: [{pass: {ipProtocol: icmp, fromPort: 255}, fail: {ipProtocol: icmp, fromPort: 256}}]
    - paths: [fromPort, toPort]
      required: true
      when: {ipProtocol: [tcp, udp, TCP, UDP, '6', '17']}
      tests: [{pass: {ipProtocol: tcp, fromPort: 443, toPort: 443}, fail: {ipProtocol: tcp}}]
    - paths: [fromPort, toPort]
      id: combination
      range: {max: 0}
      when: {ipProtocol: ['-1', all]}
      severity: warning
      message: a rule for all protocols opens every port, whatever the ports say
      help: name the protocol, or leave the ports out
      tests: [{pass: {ipProtocol: '-1', fromPort: 0}, fail: {ipProtocol: '-1', fromPort: 1}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-network-acl}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: NetworkACL}
    - {group: ec2.aws.m.upbound.io, kind: NetworkACL}
    - {group: ec2.aws.upbound.io, kind: TransitGatewayVPCAttachment}
    - {group: ec2.aws.m.upbound.io, kind: TransitGatewayVPCAttachment}
  source: the Amazon EC2 user guide (resource ids)
  refusedBy: AWS
  rules:
    - {path: subnetIds, is: aws.SubnetId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-network-acl-rule}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: NetworkACLRule}
    - {group: ec2.aws.m.upbound.io, kind: NetworkACLRule}
  source: the Amazon EC2 API's reference (CreateNetworkAclEntry)
  refusedBy: AWS
  rules:
    - path: ruleNumber
      range: {min: 1, max: 32766}
      tests: [{pass: {ruleNumber: 32766}, fail: {ruleNumber: 32767}}]
    - paths: [fromPort, toPort]
      range: {min: 0, max: 65535}
      when: {protocol: [tcp, udp, TCP, UDP, '6', '17']}
      tests: [{pass: {protocol: tcp, fromPort: 65535}, fail: {protocol: tcp, fromPort: 65536}}]
    - path: fromPort
      atMost: toPort
      when: {protocol: [tcp, udp, TCP, UDP, '6', '17']}
      tests: [{pass: {protocol: tcp, toPort: 3, fromPort: 2}, fail: {protocol: tcp, toPort: 3, fromPort: 4}}]
    - path: cidrBlock
      format: ipv4-cidr
      tests: [{pass: {cidrBlock: '10.0.0.0/16'}, fail: {cidrBlock: '10.0.0.1'}}]
    - path: ipv6CidrBlock
      format: ipv6-cidr
      tests: [{pass: {ipv6CidrBlock: '::/0'}, fail: {ipv6CidrBlock: '0.0.0.0/0'}}]
    - paths: [icmpType, icmpCode]
      range: {min: -1, max: 255}
      when: {protocol: [icmp, '1']}
      tests: [{pass: {protocol: icmp, icmpType: 255}, fail: {protocol: icmp, icmpType: 256}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-network-interface}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: NetworkInterface}
    - {group: ec2.aws.m.upbound.io, kind: NetworkInterface}
  source: the Amazon EC2 API's reference (CreateNetworkInterface)
  refusedBy: AWS
  rules:
    - {path: subnetId, is: aws.SubnetId}
    - {path: securityGroups, is: aws.SecurityGroupId}
    - paths: [privateIps, privateIpList]
      format: ipv4
      tests: [{pass: {privateIps: ['10.0.0.5']}, fail: {privateIps: ['10.0.0.5/32']}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-vpc-endpoint}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: VPCEndpoint}
    - {group: ec2.aws.m.upbound.io, kind: VPCEndpoint}
  source: the Amazon EC2 API's reference (CreateVpcEndpoint)
  refusedBy: AWS
  rules:
    - path: serviceName
      pattern: '\.'
      message: '`{value}` is not a service''s full name'
      help: write it like `com.amazonaws.eu-west-1.s3`
      tests: [{pass: {serviceName: com.amazonaws.eu-west-1.s3}, fail: {serviceName: s3}}]
    - id: region
      cel: >-
        has(self.serviceRegion) || self.serviceName.contains('.' + self.region + '.') ||
        !self.serviceName.matches('^com[.]amazonaws[.](vpce[.])?[a-z]{2}(-[a-z]+)+-[0-9][.]')
      message: '`serviceName` is a service of another region'
      help: name the endpoint's own region in it, or set `serviceRegion`
      tests:
        - pass: {region: eu-west-1, serviceName: com.amazonaws.eu-west-1.s3}
          fail: {region: eu-west-1, serviceName: com.amazonaws.us-east-1.s3}
    - path: serviceName
      id: combination
      pattern: '\.(s3|s3express|dynamodb)$'
      when: {vpcEndpointType: {not: [Interface, GatewayLoadBalancer, Resource, ServiceNetwork]}}
      severity: warning
      message: only S3 and DynamoDB have gateway endpoints, and that is the default type
      help: 'set `vpcEndpointType: Interface`'
      tests: [{pass: {serviceName: com.amazonaws.eu-west-1.s3}, fail: {serviceName: com.amazonaws.eu-west-1.sts}}]
    - path: privateDnsEnabled
      forbids: {privateDnsEnabled: true}
      when: {vpcEndpointType: {not: [Interface, GatewayLoadBalancer, Resource, ServiceNetwork]}}
      severity: warning
      message: a gateway endpoint has no private DNS
      tests: [{pass: {privateDnsEnabled: false}, fail: {privateDnsEnabled: true}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-vpc-peering}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: VPCPeeringConnection}
    - {group: ec2.aws.m.upbound.io, kind: VPCPeeringConnection}
  source: the Amazon EC2 API's reference (CreateVpcPeeringConnection)
  refusedBy: AWS
  rules:
    - {path: peerVpcId, is: aws.VpcId}
    - {path: peerOwnerId, is: aws.AccountId}
    - {path: peerRegion, is: aws.Region}
    - id: combination
      cel: self.vpcId != self.peerVpcId
      message: a VPC cannot peer with itself
      tests: [{pass: {vpcId: vpc-0a, peerVpcId: vpc-0b}, fail: {vpcId: vpc-0a, peerVpcId: vpc-0a}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-vpc-peering-acceptance}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: VPCPeeringConnection}
    - {group: ec2.aws.m.upbound.io, kind: VPCPeeringConnection}
  source: the AWS Terraform provider (aws_vpc_peering_connection)
  rules:
    - path: peerRegion
      forbidden: true
      when: {autoAccept: true, '$.metadata.annotations[crossplane.io/external-name]': {set: false}}
      createOnly: true
      help: accept it in the other region with a VPCPeeringConnectionAccepter
      tests:
        - {pass: {autoAccept: true}, fail: {autoAccept: true, peerRegion: eu-west-2}}
        - pass:
            apiVersion: a/v1
            metadata: {name: a, annotations: {crossplane.io/external-name: pcx-1}}
            spec: {forProvider: {autoAccept: true, peerRegion: eu-west-1}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-transit-gateway}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: TransitGateway}
    - {group: ec2.aws.m.upbound.io, kind: TransitGateway}
  source: the Amazon EC2 API's reference (TransitGatewayRequestOptions)
  refusedBy: AWS
  rules:
    - path: amazonSideAsn
      id: range
      cel: self == 0 || self >= 64512 && self <= 65534 || self >= 4200000000 && self <= 4294967294
      message: '`{value}` is not a private ASN'
      help: take one from 64512 to 65534, or from 4200000000 to 4294967294
      tests: [{pass: {amazonSideAsn: 64512}, fail: {amazonSideAsn: 65535}}]
    - path: transitGatewayCidrBlocks
      prefixLength: {max: 24}
      exceptValues: ':'
      tests: [{pass: {transitGatewayCidrBlocks: ['10.0.0.0/24']}, fail: {transitGatewayCidrBlocks: ['10.0.0.0/25']}}]
    - path: transitGatewayCidrBlocks
      prefixLength: {max: 64}
      forValues: ':'
      tests:
        - {pass: {transitGatewayCidrBlocks: ['2001:db8::/64']}, fail: {transitGatewayCidrBlocks: ['2001:db8::/80']}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-transit-gateway-ids}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: TransitGatewayVPCAttachment}
    - {group: ec2.aws.m.upbound.io, kind: TransitGatewayVPCAttachment}
    - {group: ec2.aws.upbound.io, kind: TransitGatewayRouteTable}
    - {group: ec2.aws.m.upbound.io, kind: TransitGatewayRouteTable}
    - {group: ec2.aws.upbound.io, kind: TransitGatewayPeeringAttachment}
    - {group: ec2.aws.m.upbound.io, kind: TransitGatewayPeeringAttachment}
    - {group: ec2.aws.upbound.io, kind: VPNConnection}
    - {group: ec2.aws.m.upbound.io, kind: VPNConnection}
    - {group: ec2.aws.upbound.io, kind: FlowLog}
    - {group: ec2.aws.m.upbound.io, kind: FlowLog}
  source: the Amazon EC2 user guide (resource ids)
  refusedBy: AWS
  rules:
    - {path: transitGatewayId, is: aws.TransitGatewayId}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-transit-gateway-peering}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: TransitGatewayPeeringAttachment}
    - {group: ec2.aws.m.upbound.io, kind: TransitGatewayPeeringAttachment}
  source: the Amazon EC2 API's reference (CreateTransitGatewayPeeringAttachment)
  refusedBy: AWS
  rules:
    - {path: peerTransitGatewayId, is: aws.TransitGatewayId}
    - {path: peerAccountId, is: aws.AccountId}
    - {path: peerRegion, is: aws.Region}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-transit-gateway-route}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: TransitGatewayRoute}
    - {group: ec2.aws.m.upbound.io, kind: TransitGatewayRoute}
  source: the Amazon EC2 API's reference (CreateTransitGatewayRoute)
  refusedBy: AWS
  rules:
    - path: transitGatewayAttachmentId
      required: true
      when: {blackhole: {not: true}}
      tests: [{pass: {transitGatewayAttachmentId: tgw-attach-0a1b}, fail: {region: eu-west-1}}]
    - path: transitGatewayAttachmentId
      forbidden: true
      when: {blackhole: true}
      severity: warning
      tests: [{pass: {blackhole: true}, fail: {blackhole: true, transitGatewayAttachmentId: tgw-attach-0a1b}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-customer-gateway}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: CustomerGateway}
    - {group: ec2.aws.m.upbound.io, kind: CustomerGateway}
  source: the Amazon EC2 API's reference (CreateCustomerGateway)
  refusedBy: AWS
  rules:
    - path: bgpAsn
      range: {min: 1, max: 2147483647}
      asNumber: true
      help: a higher number goes in `bgpAsnExtended`
      tests: [{pass: {bgpAsn: '2147483647'}, fail: {bgpAsn: '2147483648'}}]
    - path: bgpAsnExtended
      range: {min: 2147483648, max: 4294967295}
      asNumber: true
      tests: [{pass: {bgpAsnExtended: '4294967295'}, fail: {bgpAsnExtended: '4294967296'}}]
    - {path: certificateArn, is: aws.CertificateArn}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-vpn-gateway}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: VPNGateway}
    - {group: ec2.aws.m.upbound.io, kind: VPNGateway}
  source: the Amazon EC2 API's reference (CreateVpnGateway)
  refusedBy: AWS
  rules:
    # The four low numbers are those that some regions had before the ASN could be chosen.
    - path: amazonSideAsn
      id: range
      cel: >-
        !self.matches('^[0-9]{1,12}$') || [int(self)].all(n, n >= 64512 && n <= 65534 || n >= 4200000000 && n <=
        4294967294 || n in [7224, 9059, 10124, 17493])
      message: '`{value}` is not a private ASN'
      help: take one from 64512 to 65534, or from 4200000000 to 4294967294
      tests: [{pass: {amazonSideAsn: '64512'}, fail: {amazonSideAsn: '65535'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-vpn-connection}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: VPNConnection}
    - {group: ec2.aws.m.upbound.io, kind: VPNConnection}
  source: the Amazon EC2 API's reference (VpnTunnelOptionsSpecification)
  refusedBy: AWS
  rules:
    - paths: [tunnel1InsideCidr, tunnel2InsideCidr]
      id: range
      pattern: '^169\.254\.[0-9]+\.[0-9]+/30$'
      message: '`{value}` is not a /30 inside 169.254.0.0/16'
      tests: [{pass: {tunnel1InsideCidr: '169.254.10.0/30'}, fail: {tunnel1InsideCidr: '10.0.0.0/30'}}]
    - paths: [tunnel1InsideCidr, tunnel2InsideCidr]
      id: range
      unlike: '^169\.254\.([0-5]\.0|169\.252)/30$'
      message: '`{value}` is reserved'
      help: take another /30, such as `169.254.10.0/30`
      tests: [{pass: {tunnel1InsideCidr: '169.254.10.0/30'}, fail: {tunnel1InsideCidr: '169.254.1.0/30'}}]
    - disjoint: [tunnel1InsideCidr, tunnel2InsideCidr]
      tests:
        - pass: {tunnel1InsideCidr: '169.254.10.0/30', tunnel2InsideCidr: '169.254.11.0/30'}
          fail: {tunnel1InsideCidr: '169.254.10.0/30', tunnel2InsideCidr: '169.254.10.0/30'}
    - path: tunnel1Phase2LifetimeSeconds
      atMost: tunnel1Phase1LifetimeSeconds
      when: {tunnel1Phase1LifetimeSeconds: {above: 0}}
      tests:
        - pass: {tunnel1Phase1LifetimeSeconds: 3, tunnel1Phase2LifetimeSeconds: 2}
          fail: {tunnel1Phase1LifetimeSeconds: 3, tunnel1Phase2LifetimeSeconds: 4}
    - path: tunnel2Phase2LifetimeSeconds
      atMost: tunnel2Phase1LifetimeSeconds
      when: {tunnel2Phase1LifetimeSeconds: {above: 0}}
      tests:
        - pass: {tunnel2Phase1LifetimeSeconds: 3, tunnel2Phase2LifetimeSeconds: 2}
          fail: {tunnel2Phase1LifetimeSeconds: 3, tunnel2Phase2LifetimeSeconds: 4}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-flow-log}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: FlowLog}
    - {group: ec2.aws.m.upbound.io, kind: FlowLog}
  source: the Amazon EC2 API's reference (CreateFlowLogs)
  refusedBy: AWS
  rules:
    - {path: subnetId, is: aws.SubnetId}
    - {paths: [iamRoleArn, deliverCrossAccountRole], is: aws.RoleArn}
    - path: iamRoleArn
      forbidden: true
      # AWS once took a role here, and old flow logs still have it.
      when: {logDestinationType: s3, '$.metadata.annotations[crossplane.io/external-name]': {set: false}}
      createOnly: true
      help: the bucket's policy grants the delivery
      tests:
        - pass:
            apiVersion: a/v1
            metadata: {name: a, annotations: {crossplane.io/external-name: fl-1}}
            spec: {forProvider: {logDestinationType: s3, iamRoleArn: 'arn:aws:iam::123456789012:role/a'}}
        - pass: {logDestinationType: s3}
          fail: {logDestinationType: s3, iamRoleArn: 'arn:aws:iam::123456789012:role/a'}
    - path: iamRoleArn
      required: true
      when: {logDestinationType: {not: [s3, kinesis-data-firehose]}}
      help: delivery to CloudWatch Logs, which is the default, needs a role
      tests: [{pass: {iamRoleArn: 'arn:aws:iam::123456789012:role/a'}, fail: {region: eu-west-1}}]
    - path: logDestination
      id: arn
      pattern: '^arn:[^:]+:s3:'
      when: {logDestinationType: s3}
      message: '`{value}` is not the ARN of a bucket'
      tests:
        - pass: {logDestinationType: s3, logDestination: 'arn:aws:s3:::logs'}
          fail: {logDestinationType: s3, logDestination: 'arn:aws:logs:eu-west-1:123456789012:log-group:a'}
    - path: logDestination
      id: arn
      pattern: '^arn:[^:]+:logs:'
      when: {logDestinationType: {not: [s3, kinesis-data-firehose]}}
      message: '`{value}` is not the ARN of a log group'
      help: set `logDestinationType` for another kind of destination
      tests:
        - pass: {logDestination: 'arn:aws:logs:eu-west-1:123456789012:log-group:a'}
          fail: {logDestination: 'arn:aws:s3:::logs'}
    - path: maxAggregationInterval
      allowed: [60, 600]
      when: {maxAggregationInterval: {above: 0}}
      tests: [{pass: {maxAggregationInterval: 60}, fail: {maxAggregationInterval: 300}}]
    - path: transitGatewayId
      requires: {maxAggregationInterval: 60}
      tests: [{pass: {transitGatewayId: tgw-0a1b, maxAggregationInterval: 60}, fail: {transitGatewayId: tgw-0a1b}}]
    - path: transitGatewayAttachmentId
      requires: {maxAggregationInterval: 60}
      tests:
        - pass: {transitGatewayAttachmentId: tgw-attach-0a1b, maxAggregationInterval: 60}
          fail: {transitGatewayAttachmentId: tgw-attach-0a1b}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-prefix-list}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: ManagedPrefixList}
    - {group: ec2.aws.m.upbound.io, kind: ManagedPrefixList}
  source: the Amazon EC2 API's reference (CreateManagedPrefixList)
  refusedBy: AWS
  rules:
    - path: name
      id: resource-name
      unlike: '^com\.amazonaws'
      message: a prefix list's name cannot start with `com.amazonaws`
      tests: [{pass: {name: offices}, fail: {name: com.amazonaws.offices}}]
    - path: entry[].cidr
      format: ipv4-cidr
      when: {'@.addressFamily': IPv4}
      tests:
        - pass: {addressFamily: IPv4, entry: [{cidr: '10.0.0.0/8'}]}
          fail: {addressFamily: IPv4, entry: [{cidr: '::/0'}]}
    - path: entry[].cidr
      format: ipv6-cidr
      when: {'@.addressFamily': IPv6}
      tests:
        - pass: {addressFamily: IPv6, entry: [{cidr: '::/0'}]}
          fail: {addressFamily: IPv6, entry: [{cidr: '10.0.0.0/8'}]}
    - id: combination
      cel: size(self.entry) <= self.maxEntries
      message: the list has more entries than `maxEntries`
      tests:
        - pass: {maxEntries: 1, entry: [{cidr: '10.0.0.0/8'}]}
          fail: {maxEntries: 1, entry: [{cidr: '10.0.0.0/8'}, {cidr: '11.0.0.0/8'}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-dhcp-options}
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: VPCDHCPOptions}
    - {group: ec2.aws.m.upbound.io, kind: VPCDHCPOptions}
  source: the Amazon EC2 API's reference (CreateDhcpOptions)
  refusedBy: AWS
  rules:
    - path: domainNameServers
      format: ip
      exceptValues: '(?i)AmazonProvidedDNS|,'
      tests:
        - {pass: {domainNameServers: [AmazonProvidedDNS, '10.0.0.2']}, fail: {domainNameServers: [dns.example.org]}}
    - path: netbiosNodeType
      allowed: ['1', '2', '4', '8']
      tests: [{pass: {netbiosNodeType: '2'}, fail: {netbiosNodeType: '3'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-load-balancer-name-type}
spec:
  targets: [{type: aws.LoadBalancerName}]
  source: the Elastic Load Balancing API's reference (CreateLoadBalancer, CreateTargetGroup)
  refusedBy: AWS
  rules:
    - id: resource-name
      pattern: '^[A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?$'
      message: '`{value}` is not a valid name'
      help: use letters, digits and `-`, with no `-` at either end
      tests: [{pass: shop-web, fail: shop_web}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-load-balancer}
spec:
  targets:
    - {group: elbv2.aws.upbound.io, kind: LB}
    - {group: elbv2.aws.m.upbound.io, kind: LB}
  source: the Elastic Load Balancing API's reference (CreateLoadBalancer, LoadBalancerAttribute)
  refusedBy: AWS
  rules:
    - {path: name, is: aws.LoadBalancerName}
    - {paths: [subnets, 'subnetMapping[].subnetId'], is: aws.SubnetId}
    - {path: securityGroups, is: aws.SecurityGroupId}
    - {path: 'subnetMapping[].allocationId', is: aws.AllocationId}
    - path: name
      id: resource-name
      unlike: '^internal-'
      message: a load balancer's name cannot start with `internal-`
      tests: [{pass: {name: shop-internal}, fail: {name: internal-shop}}]
    # One subnet will do on an Outpost or in a Local Zone.
    - path: subnets
      items: {min: 2}
      when: {loadBalancerType: {not: [network, gateway]}}
      severity: warning
      help: an Application Load Balancer needs subnets in two zones
      tests: [{pass: {subnets: [subnet-0a, subnet-0b]}, fail: {subnets: [subnet-0a]}}]
    - path: idleTimeout
      range: {min: 1, max: 4000}
      when: {loadBalancerType: {not: [network, gateway]}, idleTimeout: {above: 0}}
      tests: [{pass: {idleTimeout: 4000}, fail: {idleTimeout: 4001}}]
    - path: clientKeepAlive
      range: {min: 60, max: 604800}
      when: {loadBalancerType: {not: [network, gateway]}, clientKeepAlive: {above: 0}}
      tests: [{pass: {clientKeepAlive: 604800}, fail: {clientKeepAlive: 604801}}]
    - path: subnetMapping[].allocationId
      forbidden: true
      when: {'@.loadBalancerType': {not: network}}
      help: only a Network Load Balancer takes Elastic IPs
      tests: [{pass: {subnetMapping: [{description: a}]}, fail: {subnetMapping: [{allocationId: eipalloc-0a1b}]}}]
    - path: securityGroups
      forbidden: true
      when: {loadBalancerType: gateway}
      tests: [{pass: {loadBalancerType: gateway}, fail: {loadBalancerType: gateway, securityGroups: [sg-0a1b]}}]
    - path: accessLogs.prefix
      unlike: '^/|/$|AWSLogs'
      when: {enabled: true}
      message: '`{value}` starts or ends with `/`, or holds `AWSLogs`'
      tests: [{pass: {accessLogs: {enabled: true, prefix: shop}}, fail: {accessLogs: {enabled: true, prefix: shop/}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-classic-load-balancer}
spec:
  targets:
    - {group: elb.aws.upbound.io, kind: ELB}
    - {group: elb.aws.m.upbound.io, kind: ELB}
  source: the Elastic Load Balancing API's reference (CreateLoadBalancer of 2012-06-01)
  refusedBy: AWS
  rules:
    - {path: $.externalName, is: aws.LoadBalancerName}
    - {path: subnets, is: aws.SubnetId}
    - {path: securityGroups, is: aws.SecurityGroupId}
    - path: healthCheck.interval
      above: timeout
      tests: [{pass: {healthCheck: {timeout: 3, interval: 4}}, fail: {healthCheck: {timeout: 3, interval: 2}}}]
    - path: listener[].sslCertificateId
      required: true
      when: {lbProtocol: [https, ssl, HTTPS, SSL]}
      tests:
        - pass: {listener: [{lbProtocol: https, sslCertificateId: 'arn:aws:acm:eu-west-1:123456789012:certificate/a'}]}
          fail: {listener: [{lbProtocol: https}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-listener-action-type}
spec:
  targets: [{type: aws.ListenerAction}]
  source: the Elastic Load Balancing API's reference (Action, RedirectActionConfig)
  refusedBy: AWS
  rules:
    - atLeastOneOf: [targetGroupArn, forward]
      when: {type: forward}
      tests: [{pass: {targetGroupArn: a, type: forward}, fail: {order: 1, type: forward}}]
    - path: redirect
      required: true
      when: {type: redirect}
      tests: [{pass: {type: redirect, redirect: {statusCode: HTTP_301}}, fail: {type: redirect}}]
    - path: fixedResponse
      required: true
      when: {type: fixed-response}
      tests: [{pass: {type: fixed-response, fixedResponse: {statusCode: '404'}}, fail: {type: fixed-response}}]
    - path: authenticateOidc
      required: true
      when: {type: authenticate-oidc}
      tests: [{pass: {type: authenticate-oidc, authenticateOidc: {clientId: a}}, fail: {type: authenticate-oidc}}]
    - path: authenticateCognito
      required: true
      when: {type: authenticate-cognito}
      tests:
        - pass: {type: authenticate-cognito, authenticateCognito: {userPoolDomain: a}}
          fail: {type: authenticate-cognito}
    - path: redirect.path
      pattern: '^/'
      message: '`{value}` does not start with `/`'
      tests: [{pass: {redirect: {path: '/#{path}'}}, fail: {redirect: {path: index.html}}}]
    - path: redirect.port
      pattern: '^([0-9]+|#\{port\})$'
      message: '`{value}` is not a port'
      help: write a number, or `#{port}`
      tests: [{pass: {redirect: {port: '443'}}, fail: {redirect: {port: https}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-listener}
spec:
  targets:
    - {group: elbv2.aws.upbound.io, kind: LBListener}
    - {group: elbv2.aws.m.upbound.io, kind: LBListener}
  source: the Elastic Load Balancing API's reference (CreateListener)
  refusedBy: AWS
  rules:
    - {paths: ['defaultAction[].targetGroupArn', 'defaultAction[].forward.targetGroup[].arn'], is: aws.TargetGroupArn}
    - {path: 'defaultAction[]', is: aws.ListenerAction}
    - path: certificateArn
      id: arn
      pattern: '^arn:[^:]+:(acm:.*:certificate|iam:.*:server-certificate)/'
      message: '`{value}` is not the ARN of a certificate in ACM or IAM'
      tests:
        - pass: {certificateArn: 'arn:aws:acm:eu-west-1:123456789012:certificate/a'}
          fail: {certificateArn: 'arn:aws:kms:eu-west-1:123456789012:key/a'}
    - path: certificateArn
      required: true
      when: {protocol: [HTTPS, TLS]}
      tests:
        - pass: {protocol: HTTPS, certificateArn: 'arn:aws:acm:eu-west-1:123456789012:certificate/a'}
          fail: {protocol: HTTPS}
    - path: certificateArn
      forbidden: true
      when: {protocol: [HTTP, TCP, UDP, TCP_UDP]}
      help: only HTTPS and TLS listeners take a certificate
      tests:
        - pass: {protocol: HTTP}
          fail: {protocol: HTTP, certificateArn: 'arn:aws:acm:eu-west-1:123456789012:certificate/a'}
    - path: sslPolicy
      forbidden: true
      when: {protocol: [HTTP, TCP, UDP, TCP_UDP], '$.metadata.annotations[crossplane.io/external-name]': {set: false}}
      createOnly: true
      message: '`sslPolicy` cannot be set with this `protocol`'
      tests: [{pass: {protocol: HTTP}, fail: {protocol: HTTP, sslPolicy: ELBSecurityPolicy-2016-08}}]
    - path: alpnPolicy
      forbidden: true
      when: {protocol: [HTTPS, HTTP, TCP, UDP, TCP_UDP], alpnPolicy: {not: None}}
      tests: [{pass: {protocol: HTTPS}, fail: {protocol: HTTPS, alpnPolicy: HTTP2Only}}]
    - path: sslPolicy
      pattern: '^ELBSecurityPolicy-'
      severity: warning
      message: '`{value}` is not the name of a security policy'
      help: write it like `ELBSecurityPolicy-TLS13-1-2-2021-06`
      tests: [{pass: {sslPolicy: ELBSecurityPolicy-2016-08}, fail: {sslPolicy: TLSv1.2}}]
    - path: defaultAction[].redirect.protocol
      id: combination
      unlike: '^HTTP$'
      when: {'@.protocol': HTTPS}
      message: an HTTPS listener cannot redirect to HTTP
      tests:
        - pass: {protocol: HTTPS, defaultAction: [{redirect: {protocol: HTTPS}}]}
          fail: {protocol: HTTPS, defaultAction: [{redirect: {protocol: HTTP}}]}
    - path: defaultAction[].type
      id: combination
      unlike: '^authenticate-'
      when: {'@.protocol': HTTP}
      message: only an HTTPS listener can authenticate users
      tests:
        - pass: {protocol: HTTP, defaultAction: [{type: forward}]}
          fail: {protocol: HTTP, defaultAction: [{type: authenticate-oidc}]}
    - path: defaultAction[].type
      id: combination
      unlike: '^(redirect|fixed-response|authenticate-)'
      when: {'@.protocol': [TCP, TLS, UDP, TCP_UDP]}
      message: '`{value}` is an action of HTTP and HTTPS listeners'
      tests:
        - pass: {protocol: TCP, defaultAction: [{type: forward}]}
          fail: {protocol: TCP, defaultAction: [{type: redirect}]}
    - id: region
      cel: >-
        !self.certificateArn.matches('^arn:[^:]+:acm:') || self.certificateArn.contains(':acm:' + self.region + ':')
      message: the certificate is in another region than the listener
      tests:
        - pass: {region: eu-west-1, certificateArn: 'arn:aws:acm:eu-west-1:123456789012:certificate/a'}
          fail: {region: eu-west-2, certificateArn: 'arn:aws:acm:eu-west-1:123456789012:certificate/a'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-listener-rule}
spec:
  targets:
    - {group: elbv2.aws.upbound.io, kind: LBListenerRule}
    - {group: elbv2.aws.m.upbound.io, kind: LBListenerRule}
  source: the Elastic Load Balancing API's reference (CreateRule)
  refusedBy: AWS
  rules:
    - {paths: ['action[].targetGroupArn', 'action[].forward.targetGroup[].arn'], is: aws.TargetGroupArn}
    - {path: 'action[]', is: aws.ListenerAction}
    - path: priority
      range: {min: 1, max: 50000}
      when: {priority: {above: 0}}
      createOnly: true
      tests: [{pass: {priority: 50000}, fail: {priority: 50001}}]
    - path: listenerArn
      id: arn
      pattern: '^arn:[^:]+:elasticloadbalancing:.*:listener/'
      message: '`{value}` is not the ARN of a listener'
      tests:
        - pass: {listenerArn: 'arn:aws:elasticloadbalancing:eu-west-1:1:listener/app/a/1/2'}
          fail: {listenerArn: 'arn:aws:elasticloadbalancing:eu-west-1:1:loadbalancer/app/a/1'}
    - paths: ['condition[].hostHeader.values', 'condition[].pathPattern.values']
      items: {max: 5}
      severity: warning
      help: a rule takes five values over all its conditions
      tests:
        - pass: {condition: [{hostHeader: {values: [a]}}]}
          fail: {condition: [{hostHeader: {values: [a, b, c, d, e, f]}}]}
    - path: condition[].hostHeader.values
      unlike: '[:/]'
      severity: warning
      message: '`{value}` is not a host name'
      help: leave out the scheme, the port and the path
      tests:
        - pass: {condition: [{hostHeader: {values: ['*.example.org']}}]}
          fail: {condition: [{hostHeader: {values: ['https://example.org']}}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-listener-rule-condition}
spec:
  targets:
    - {group: elbv2.aws.upbound.io, kind: LBListenerRule}
    - {group: elbv2.aws.m.upbound.io, kind: LBListenerRule}
  source: the AWS Terraform provider (aws_lb_listener_rule)
  rules:
    - path: condition[]
      atMostOneOf: [hostHeader, httpHeader, httpRequestMethod, pathPattern, queryString, sourceIp]
      help: give each its own item of `condition`
      tests:
        - pass: {condition: [{hostHeader: {values: [a.org]}}]}
          fail: {condition: [{hostHeader: {values: [a.org]}, pathPattern: {values: ['/a']}}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-target-group}
spec:
  targets:
    - {group: elbv2.aws.upbound.io, kind: LBTargetGroup}
    - {group: elbv2.aws.m.upbound.io, kind: LBTargetGroup}
  source: the Elastic Load Balancing API's reference (CreateTargetGroup, TargetGroupAttribute)
  refusedBy: AWS
  rules:
    - {path: name, is: aws.LoadBalancerName}
    - {path: vpcId, is: aws.VpcId}
    - paths: [port, protocol, vpcId]
      required: true
      when: {targetType: {not: lambda}, '$.metadata.annotations[crossplane.io/external-name]': {set: false}}
      createOnly: true
      tests: [{pass: {port: 80, protocol: HTTP, vpcId: vpc-0a1b}, fail: {region: eu-west-1}}]
    - path: port
      allowed: [6081]
      when: {protocol: GENEVE}
      tests: [{pass: {protocol: GENEVE, port: 6081}, fail: {protocol: GENEVE, port: 80}}]
    - path: protocol
      allowed: [TCP]
      ignoreCase: true
      when: {targetType: alb}
      tests: [{pass: {targetType: alb, protocol: TCP}, fail: {targetType: alb, protocol: HTTP}}]
    - path: deregistrationDelay
      range: {min: 0, max: 3600}
      asNumber: true
      tests: [{pass: {deregistrationDelay: '3600'}, fail: {deregistrationDelay: '3601'}}]
    - path: slowStart
      range: {min: 30, max: 900}
      when: {protocol: [HTTP, HTTPS], slowStart: {above: 0}}
      tests: [{pass: {protocol: HTTP, slowStart: 30}, fail: {protocol: HTTP, slowStart: 10}}]
    - path: slowStart
      forbidden: true
      when: {loadBalancingAlgorithmType: [least_outstanding_requests, weighted_random], slowStart: {above: 0}}
      tests:
        - pass: {loadBalancingAlgorithmType: least_outstanding_requests}
          fail: {loadBalancingAlgorithmType: least_outstanding_requests, slowStart: 30}
    - path: healthCheck.interval
      above: timeout
      when: {'@.protocol': [HTTP, HTTPS], enabled: {not: false}}
      tests:
        - pass: {protocol: HTTP, healthCheck: {timeout: 3, interval: 4}}
          fail: {protocol: HTTP, healthCheck: {timeout: 3, interval: 2}}
    - path: healthCheck.interval
      atLeast: timeout
      when: {'@.protocol': {not: [HTTP, HTTPS]}, enabled: {not: false}}
      tests: [{pass: {healthCheck: {timeout: 3, interval: 4}}, fail: {healthCheck: {timeout: 3, interval: 2}}}]
    - path: healthCheck.protocol
      id: combination
      unlike: '(?i)^tcp$'
      when: {'@.protocol': [HTTP, HTTPS]}
      message: an HTTP or HTTPS target group cannot have a TCP health check
      tests:
        - {pass: {protocol: HTTP, healthCheck: {protocol: HTTP}}, fail: {protocol: HTTP, healthCheck: {protocol: TCP}}}
    - paths: [healthCheck.path, healthCheck.matcher]
      forbidden: true
      when: {protocol: TCP, '$.metadata.annotations[crossplane.io/external-name]': {set: false}}
      createOnly: true
      message: '`path` and `matcher` cannot be set with this `protocol`'
      tests: [{pass: {healthCheck: {protocol: TCP}}, fail: {healthCheck: {protocol: TCP, path: '/health'}}}]
    - path: healthCheck.path
      pattern: '^/'
      when: {enabled: {not: false}}
      message: '`{value}` does not start with `/`'
      tests: [{pass: {healthCheck: {path: '/health'}}, fail: {healthCheck: {path: health}}}]
    - path: healthCheck.port
      pattern: '^([0-9]+|traffic-port)$'
      message: '`{value}` is not a port'
      help: write a number, or `traffic-port`
      tests: [{pass: {healthCheck: {port: traffic-port}}, fail: {healthCheck: {port: http}}}]
    - path: healthCheck.matcher
      pattern: '^[0-9][0-9, -]*$'
      message: '`{value}` is not a list or range of codes'
      help: write it like `200`, `200,204` or `200-299`
      tests: [{pass: {healthCheck: {matcher: '200-299'}}, fail: {healthCheck: {matcher: '2xx'}}}]
    - path: healthCheck.matcher
      id: range
      unlike: '(^|[ ,-])[15-9][0-9][0-9]'
      when: {'@.protocol': [HTTP, HTTPS], '@.protocolVersion': {not: GRPC}}
      message: '`{value}` has a code outside 200 to 499'
      tests:
        - pass: {protocol: HTTP, healthCheck: {matcher: '200-499'}}
          fail: {protocol: HTTP, healthCheck: {matcher: '200-599'}}
    - path: healthCheck.enabled
      forbids: {enabled: false}
      when: {'@.targetType': {not: lambda}}
      message: only a target group of Lambda functions can do without health checks
      tests: [{pass: {healthCheck: {enabled: true}}, fail: {healthCheck: {enabled: false}}}]
    # The provider sends no stickiness for a function or a load balancer as the target.
    - path: stickiness.type
      allowed: [lb_cookie, app_cookie]
      when: {'@.protocol': [HTTP, HTTPS], enabled: {not: false}, '@.targetType': {not: [lambda, alb]}}
      tests:
        - pass: {targetType: lambda, protocol: HTTP, stickiness: {type: source_ip}}
        - {pass: {protocol: HTTP, stickiness: {type: lb_cookie}}, fail: {protocol: HTTP, stickiness: {type: source_ip}}}
    - path: stickiness.type
      id: combination
      unlike: '_cookie$'
      when: {'@.protocol': [TCP, UDP, TCP_UDP, TLS], enabled: {not: false}, '@.targetType': {not: [lambda, alb]}}
      message: only HTTP and HTTPS target groups stick by a cookie
      help: write `source_ip`
      tests:
        - pass: {targetType: alb, protocol: TCP, stickiness: {type: lb_cookie}}
        - {pass: {protocol: TCP, stickiness: {type: source_ip}}, fail: {protocol: TCP, stickiness: {type: lb_cookie}}}
    - path: stickiness.cookieName
      required: true
      when: {type: app_cookie, enabled: {not: false}, '@.targetType': {not: [lambda, alb]}}
      tests:
        - {pass: {stickiness: {type: app_cookie, cookieName: session}}, fail: {stickiness: {type: app_cookie}}}
        - pass: {targetType: lambda, stickiness: {type: app_cookie}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-target-group-attachment}
spec:
  targets:
    - {group: elbv2.aws.upbound.io, kind: LBTargetGroupAttachment}
    - {group: elbv2.aws.m.upbound.io, kind: LBTargetGroupAttachment}
  source: the Elastic Load Balancing API's reference (RegisterTargets)
  refusedBy: AWS
  rules:
    - {path: targetGroupArn, is: aws.TargetGroupArn}
    - path: port
      range: {min: 1, max: 65535}
      when: {port: {above: 0}}
      tests: [{pass: {port: 65535}, fail: {port: 65536}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-cache-behavior-type}
spec:
  targets: [{type: aws.CacheBehavior}]
  source: the Amazon CloudFront API's reference (CacheBehavior)
  refusedBy: AWS
  rules:
    - atLeastOneOf: [cachePolicyId, forwardedValues]
      tests: [{pass: {cachePolicyId: a}, fail: {compress: true}}]
    - path: forwardedValues
      forbids: [cachePolicyId]
      severity: warning
      tests:
        - {pass: {forwardedValues: {queryString: true}}, fail: {forwardedValues: {queryString: true}, cachePolicyId: a}}
    - path: originRequestPolicyId
      requires: [cachePolicyId]
      tests: [{pass: {originRequestPolicyId: a, cachePolicyId: b}, fail: {originRequestPolicyId: a}}]
    - paths: [cachePolicyId, originRequestPolicyId, responseHeadersPolicyId]
      id: resource-id
      pattern: '^[0-9a-fA-F-]+$'
      message: '`{value}` is not a policy''s id'
      help: write its UUID, not its name
      tests:
        - pass: {cachePolicyId: '658327ea-f89d-4fab-a63d-7e88639e58f6'}
          fail: {cachePolicyId: Managed-CachingOptimized}
    - path: allowedMethods
      id: combination
      cel: >-
        'GET' in self && 'HEAD' in self && (self.all(m, m in ['GET', 'HEAD', 'OPTIONS']) || ['OPTIONS', 'PUT', 'POST',
        'PATCH', 'DELETE'].all(m, m in self))
      message: this is none of the three sets of methods that CloudFront has
      help: list GET and HEAD, those and OPTIONS, or all seven
      tests: [{pass: {allowedMethods: [GET, HEAD]}, fail: {allowedMethods: [GET, HEAD, POST]}}]
    - path: cachedMethods
      id: combination
      cel: '''GET'' in self && ''HEAD'' in self && self.all(m, m in [''GET'', ''HEAD'', ''OPTIONS''])'
      message: this is neither of the two sets of methods that CloudFront caches
      help: list GET and HEAD, or those and OPTIONS
      tests: [{pass: {cachedMethods: [GET, HEAD]}, fail: {cachedMethods: [GET]}}]
    - path: minTtl
      atMost: defaultTtl
      when: {cachePolicyId: {set: false}, defaultTtl: {above: 0}}
      tests: [{pass: {defaultTtl: 3, minTtl: 2}, fail: {defaultTtl: 3, minTtl: 4}}]
    - path: defaultTtl
      atMost: maxTtl
      when: {cachePolicyId: {set: false}, maxTtl: {above: 0}}
      tests: [{pass: {maxTtl: 3, defaultTtl: 2}, fail: {maxTtl: 3, defaultTtl: 4}}]
    - path: lambdaFunctionAssociation[].lambdaArn
      id: arn
      pattern: '^arn:[^:]+:lambda:us-east-1:[0-9]+:function:[^:]+:[0-9]+$'
      message: '`{value}` is not a numbered version of a function in us-east-1'
      tests:
        - pass: {lambdaFunctionAssociation: [{lambdaArn: 'arn:aws:lambda:us-east-1:123456789012:function:a:1'}]}
          fail: {lambdaFunctionAssociation: [{lambdaArn: 'arn:aws:lambda:us-east-1:123456789012:function:a'}]}
    - path: functionAssociation[].eventType
      allowed: [viewer-request, viewer-response]
      tests:
        - pass: {functionAssociation: [{eventType: viewer-request}]}
          fail: {functionAssociation: [{eventType: origin-request}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-cloudfront-distribution}
spec:
  targets:
    - {group: cloudfront.aws.upbound.io, kind: Distribution}
    - {group: cloudfront.aws.m.upbound.io, kind: Distribution}
  source: the Amazon CloudFront API's reference (DistributionConfig)
  refusedBy: AWS
  rules:
    - {paths: [defaultCacheBehavior, 'orderedCacheBehavior[]'], is: aws.CacheBehavior}
    - paths: [defaultCacheBehavior.targetOriginId, 'orderedCacheBehavior[].targetOriginId']
      among: ['@.origin[].originId', '@.originGroup[].originId']
      tests:
        - pass: {origin: [{originId: web}], defaultCacheBehavior: {targetOriginId: web}}
          fail: {origin: [{originId: web}], defaultCacheBehavior: {targetOriginId: api}}
    - path: origin[].originId
      unique: true
      tests: [{pass: {origin: [{originId: a}, {originId: b}]}, fail: {origin: [{originId: a}, {originId: a}]}}]
    - paths: ['origin[].domainName', aliases]
      unlike: '[:/]'
      message: '`{value}` is not a domain name'
      help: leave out the scheme, the port and the path
      tests: [{pass: {origin: [{domainName: example.org}]}, fail: {origin: [{domainName: 'https://example.org'}]}}]
    - path: origin[].originPath
      pattern: '^/'
      message: '`{value}` does not start with `/`'
      tests: [{pass: {origin: [{originPath: '/live'}]}, fail: {origin: [{originPath: live}]}}]
    - path: origin[].originPath
      unlike: '/$'
      severity: warning
      message: '`{value}` ends with `/`'
      tests: [{pass: {origin: [{originPath: '/live'}]}, fail: {origin: [{originPath: '/live/'}]}}]
    - path: origin[].s3OriginConfig.originAccessIdentity
      pattern: '^/?origin-access-identity/'
      message: '`{value}` is not an identity''s path'
      help: write it like `origin-access-identity/cloudfront/E1A2B3`
      tests:
        - pass: {origin: [{s3OriginConfig: {originAccessIdentity: origin-access-identity/cloudfront/E1A2B3}}]}
          fail: {origin: [{s3OriginConfig: {originAccessIdentity: E1A2B3}}]}
    - {path: viewerCertificate.acmCertificateArn, is: aws.CertificateArn}
    - path: viewerCertificate.acmCertificateArn
      id: region
      unlike: '^arn:aws:acm:([^u]|us-west|us-east-2)'
      message: the certificate is not in us-east-1
      help: CloudFront reads certificates only there
      tests:
        - pass: {viewerCertificate: {acmCertificateArn: 'arn:aws:acm:us-east-1:123456789012:certificate/a'}}
          fail: {viewerCertificate: {acmCertificateArn: 'arn:aws:acm:eu-west-1:123456789012:certificate/a'}}
    - paths: [viewerCertificate.acmCertificateArn, viewerCertificate.iamCertificateId]
      requires: [sslSupportMethod]
      when: {cloudfrontDefaultCertificate: {not: true}}
      tests:
        - pass: {viewerCertificate: {acmCertificateArn: a, sslSupportMethod: sni-only}}
          fail: {viewerCertificate: {acmCertificateArn: a}}
    - path: viewerCertificate
      atLeastOneOf: [acmCertificateArn, iamCertificateId]
      when: {'@.aliases': {set: true}}
      help: '`aliases` need a certificate that covers them'
      tests:
        - pass: {viewerCertificate: {acmCertificateArn: a}, aliases: [example.org]}
          fail: {viewerCertificate: {cloudfrontDefaultCertificate: true}, aliases: [example.org]}
    - path: webAclId
      id: arn
      unlike: '^arn:aws:wafv2:.*:regional/'
      message: a regional web ACL cannot guard a distribution
      help: make one with the scope `CLOUDFRONT`
      tests:
        - pass: {webAclId: 'arn:aws:wafv2:us-east-1:1:global/webacl/a/1'}
          fail: {webAclId: 'arn:aws:wafv2:us-east-1:1:regional/webacl/a/1'}
    - path: customErrorResponse[].errorCode
      allowed: [400, 403, 404, 405, 414, 416, 500, 501, 502, 503, 504]
      severity: warning
      tests: [{pass: {customErrorResponse: [{errorCode: 404}]}, fail: {customErrorResponse: [{errorCode: 401}]}}]
    - path: customErrorResponse[].responsePagePath
      pattern: '^/'
      message: '`{value}` does not start with `/`'
      tests:
        - pass: {customErrorResponse: [{responsePagePath: '/index.html'}]}
          fail: {customErrorResponse: [{responsePagePath: index.html}]}
    - path: customErrorResponse[].responsePagePath
      requires: [responseCode]
      tests:
        - pass: {customErrorResponse: [{responsePagePath: '/a', responseCode: 200}]}
          fail: {customErrorResponse: [{responsePagePath: '/a'}]}
    - path: restrictions.geoRestriction.locations
      pattern: '^[A-Za-z]{2}$'
      message: '`{value}` is not a country''s code of two letters'
      tests:
        - pass: {restrictions: {geoRestriction: {locations: [DE]}}}
          fail: {restrictions: {geoRestriction: {locations: [DEU]}}}
    - path: restrictions.geoRestriction.locations
      forbidden: true
      when: {restrictionType: none}
      tests:
        - pass: {restrictions: {geoRestriction: {restrictionType: none}}}
          fail: {restrictions: {geoRestriction: {restrictionType: none, locations: [DE]}}}
    - path: restrictions.geoRestriction.locations
      required: true
      when: {restrictionType: [whitelist, blacklist]}
      tests:
        - pass: {restrictions: {geoRestriction: {restrictionType: whitelist, locations: [DE]}}}
          fail: {restrictions: {geoRestriction: {restrictionType: whitelist}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-cloudfront-cache-policy}
spec:
  targets:
    - {group: cloudfront.aws.upbound.io, kind: CachePolicy}
    - {group: cloudfront.aws.m.upbound.io, kind: CachePolicy}
  source: the Amazon CloudFront API's reference (CachePolicyConfig)
  refusedBy: AWS
  rules:
    - path: minTtl
      atMost: maxTtl
      when: {maxTtl: {above: 0}}
      tests: [{pass: {maxTtl: 3, minTtl: 2}, fail: {maxTtl: 3, minTtl: 4}}]
    - path: defaultTtl
      atMost: maxTtl
      when: {maxTtl: {above: 0}}
      tests: [{pass: {maxTtl: 3, defaultTtl: 2}, fail: {maxTtl: 3, defaultTtl: 4}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-cloudfront-function}
spec:
  targets:
    - {group: cloudfront.aws.upbound.io, kind: Function}
    - {group: cloudfront.aws.m.upbound.io, kind: Function}
  source: the Amazon CloudFront API's reference (CreateFunction)
  refusedBy: AWS
  rules:
    - path: $.externalName
      id: resource-name
      pattern: '^[A-Za-z0-9_-]+$'
      message: '`{value}` is not a function''s name'
      help: use letters, digits, `-` and `_`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: add-index}}, fail: {apiVersion: a/v1, metadata: {name: add.index}}}
    - path: $.externalName
      length: {max: 64}
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
