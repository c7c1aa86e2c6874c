apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: aws-subnet-ranges
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: Subnet}
    - {group: ec2.aws.m.upbound.io, kind: Subnet}
  source: the Amazon VPC user guide (subnet CIDR blocks)
  rules:
    - path: cidrBlock
      linked: {by: vpcId, within: cidrBlock, addedBy: {kind: VPCIPv4CidrBlockAssociation, path: cidrBlock}}
      help: AWS refuses a subnet outside its VPC's ranges
      tests:
        - {linked: {cidrBlock: 10.0.0.0/16}, pass: {cidrBlock: 10.0.1.0/24}}
        - {linked: {cidrBlock: 10.0.0.0/16}, fail: {cidrBlock: 10.1.1.0/24}}
    - path: cidrBlock
      linked: {by: vpcId, disjoint: true}
      help: AWS refuses subnets of one VPC that overlap
      tests:
        - {linked: {cidrBlock: 10.0.0.0/24}, pass: {cidrBlock: 10.0.1.0/24}}
        - {linked: {cidrBlock: 10.0.0.0/24}, fail: {cidrBlock: 10.0.0.0/20}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: aws-private-addresses
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: Instance}
    - {group: ec2.aws.m.upbound.io, kind: Instance}
    - {group: ec2.aws.upbound.io, kind: NATGateway}
    - {group: ec2.aws.m.upbound.io, kind: NATGateway}
  source: the Amazon EC2 API's reference (PrivateIpAddress)
  rules:
    - path: privateIp
      linked: {by: subnetId, within: cidrBlock}
      help: AWS takes only an address of the subnet's range
      tests:
        - {linked: {cidrBlock: 10.0.0.0/16}, pass: {privateIp: 10.0.1.10}}
        - {linked: {cidrBlock: 10.0.0.0/16}, fail: {privateIp: 10.1.1.10}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata:
  name: aws-regions
spec:
  targets:
    - {group: ec2.aws.upbound.io, kind: DefaultSecurityGroup}
    - {group: ec2.aws.m.upbound.io, kind: DefaultSecurityGroup}
    - {group: ec2.aws.upbound.io, kind: EIPAssociation}
    - {group: ec2.aws.m.upbound.io, kind: EIPAssociation}
    - {group: ec2.aws.upbound.io, kind: FlowLog}
    - {group: ec2.aws.m.upbound.io, kind: FlowLog}
    - {group: ec2.aws.upbound.io, kind: Instance}
    - {group: ec2.aws.m.upbound.io, kind: Instance}
    - {group: ec2.aws.upbound.io, kind: InternetGateway}
    - {group: ec2.aws.m.upbound.io, kind: InternetGateway}
    - {group: ec2.aws.upbound.io, kind: MainRouteTableAssociation}
    - {group: ec2.aws.m.upbound.io, kind: MainRouteTableAssociation}
    - {group: ec2.aws.upbound.io, kind: NATGateway}
    - {group: ec2.aws.m.upbound.io, kind: NATGateway}
    - {group: ec2.aws.upbound.io, kind: NetworkACL}
    - {group: ec2.aws.m.upbound.io, kind: NetworkACL}
    - {group: ec2.aws.upbound.io, kind: NetworkACLRule}
    - {group: ec2.aws.m.upbound.io, kind: NetworkACLRule}
    - {group: ec2.aws.upbound.io, kind: NetworkInterface}
    - {group: ec2.aws.m.upbound.io, kind: NetworkInterface}
    - {group: ec2.aws.upbound.io, kind: Route}
    - {group: ec2.aws.m.upbound.io, kind: Route}
    - {group: ec2.aws.upbound.io, kind: RouteTable}
    - {group: ec2.aws.m.upbound.io, kind: RouteTable}
    - {group: ec2.aws.upbound.io, kind: RouteTableAssociation}
    - {group: ec2.aws.m.upbound.io, kind: RouteTableAssociation}
    - {group: ec2.aws.upbound.io, kind: SecurityGroup}
    - {group: ec2.aws.m.upbound.io, kind: SecurityGroup}
    - {group: ec2.aws.upbound.io, kind: SecurityGroupEgressRule}
    - {group: ec2.aws.m.upbound.io, kind: SecurityGroupEgressRule}
    - {group: ec2.aws.upbound.io, kind: SecurityGroupIngressRule}
    - {group: ec2.aws.m.upbound.io, kind: SecurityGroupIngressRule}
    - {group: ec2.aws.upbound.io, kind: SecurityGroupRule}
    - {group: ec2.aws.m.upbound.io, kind: SecurityGroupRule}
    - {group: ec2.aws.upbound.io, kind: Subnet}
    - {group: ec2.aws.m.upbound.io, kind: Subnet}
    - {group: ec2.aws.upbound.io, kind: TransitGatewayVPCAttachment}
    - {group: ec2.aws.m.upbound.io, kind: TransitGatewayVPCAttachment}
    - {group: ec2.aws.upbound.io, kind: VPCEndpoint}
    - {group: ec2.aws.m.upbound.io, kind: VPCEndpoint}
    - {group: ec2.aws.upbound.io, kind: VPCEndpointRouteTableAssociation}
    - {group: ec2.aws.m.upbound.io, kind: VPCEndpointRouteTableAssociation}
    - {group: ec2.aws.upbound.io, kind: VPCEndpointSecurityGroupAssociation}
    - {group: ec2.aws.m.upbound.io, kind: VPCEndpointSecurityGroupAssociation}
    - {group: ec2.aws.upbound.io, kind: VPCEndpointSubnetAssociation}
    - {group: ec2.aws.m.upbound.io, kind: VPCEndpointSubnetAssociation}
    - {group: ec2.aws.upbound.io, kind: VPCIPv4CidrBlockAssociation}
    - {group: ec2.aws.m.upbound.io, kind: VPCIPv4CidrBlockAssociation}
    - {group: ec2.aws.upbound.io, kind: VPCPeeringConnection}
    - {group: ec2.aws.m.upbound.io, kind: VPCPeeringConnection}
    - {group: ec2.aws.upbound.io, kind: VPNGateway}
    - {group: ec2.aws.m.upbound.io, kind: VPNGateway}
    - {group: docdb.aws.upbound.io, kind: Cluster}
    - {group: docdb.aws.m.upbound.io, kind: Cluster}
    - {group: docdb.aws.upbound.io, kind: SubnetGroup}
    - {group: docdb.aws.m.upbound.io, kind: SubnetGroup}
    - {group: efs.aws.upbound.io, kind: MountTarget}
    - {group: efs.aws.m.upbound.io, kind: MountTarget}
    - {group: eks.aws.upbound.io, kind: Cluster}
    - {group: eks.aws.m.upbound.io, kind: Cluster}
    - {group: eks.aws.upbound.io, kind: FargateProfile}
    - {group: eks.aws.m.upbound.io, kind: FargateProfile}
    - {group: eks.aws.upbound.io, kind: NodeGroup}
    - {group: eks.aws.m.upbound.io, kind: NodeGroup}
    - {group: elasticache.aws.upbound.io, kind: Cluster}
    - {group: elasticache.aws.m.upbound.io, kind: Cluster}
    - {group: elasticache.aws.upbound.io, kind: ReplicationGroup}
    - {group: elasticache.aws.m.upbound.io, kind: ReplicationGroup}
    - {group: elasticache.aws.upbound.io, kind: SubnetGroup}
    - {group: elasticache.aws.m.upbound.io, kind: SubnetGroup}
    - {group: elbv2.aws.upbound.io, kind: LB}
    - {group: elbv2.aws.m.upbound.io, kind: LB}
    - {group: elbv2.aws.upbound.io, kind: LBTargetGroup}
    - {group: elbv2.aws.m.upbound.io, kind: LBTargetGroup}
    - {group: lambda.aws.upbound.io, kind: Function}
    - {group: lambda.aws.m.upbound.io, kind: Function}
    - {group: rds.aws.upbound.io, kind: Cluster}
    - {group: rds.aws.m.upbound.io, kind: Cluster}
    - {group: rds.aws.upbound.io, kind: Instance}
    - {group: rds.aws.m.upbound.io, kind: Instance}
    - {group: rds.aws.upbound.io, kind: SubnetGroup}
    - {group: rds.aws.m.upbound.io, kind: SubnetGroup}
    - {group: redshift.aws.upbound.io, kind: Cluster}
    - {group: redshift.aws.m.upbound.io, kind: Cluster}
    - {group: redshift.aws.upbound.io, kind: SubnetGroup}
    - {group: redshift.aws.m.upbound.io, kind: SubnetGroup}
  source: the Amazon VPC user guide (a VPC and all in it belong to one region)
  rules:
    - path: region
      id: other-region
      linked:
        sameAs: region
        by:
          - vpcId
          - subnetId
          - subnet
          - routeTableId
          - gatewayId
          - natGatewayId
          - allocationId
          - networkAclId
          - securityGroup
          - securityGroupId
          - vpcSecurityGroupId
          - vpcConfig.subnetId
          - vpcConfig.securityGroupId
      help: AWS looks for it in this resource's region, and finds nothing
      tests:
        - {linked: {region: eu-west-1}, pass: {region: eu-west-1}}
        - {linked: {region: eu-west-1}, fail: {region: eu-west-2}}
