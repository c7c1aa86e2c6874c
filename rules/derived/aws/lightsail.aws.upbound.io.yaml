# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: bucket.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: Bucket}
  - {group: lightsail.aws.upbound.io, kind: Bucket}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_bucket
    identifier: name
    client: sdk
    fields: [bundleId, forceDelete, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 3, max: 54}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: bundleId, required: true, mayBeEmpty: true, from: schema}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: certificate.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: Certificate}
  - {group: lightsail.aws.upbound.io, kind: Certificate}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_certificate
    identifier: name
    client: sdk
    fields: [domainName, region, subjectAlternativeNames, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 255}, from: validator}
  - {path: domainName, immutable: true, compare: exact, computed: true, from: code}
  - {path: subjectAlternativeNames, immutable: true, listType: set, computed: true, from: code}
  - {path: subjectAlternativeNames, length: {max: 253}, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: containerservice.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: ContainerService}
  - {group: lightsail.aws.upbound.io, kind: ContainerService}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_container_service
    identifier: name
    client: sdk
    fields: [certificate, certificateName, domainNames, ecrImagePullerRole, isActive, isDisabled, power, privateRegistryAccess, publicDomainNames, region, scale, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {max: 63}, from: validator}
  - {path: $.externalName, pattern: '^[0-9a-z]{1,2}|[0-9a-z][0-9a-z-]+[0-9a-z]$', from: validator}
  - {path: power, allowed: [large, medium, micro, nano, small, xlarge], from: validator}
  - {path: power, required: true, from: schema}
  - {path: privateRegistryAccess, items: {max: 1}, from: schema}
  - {path: privateRegistryAccess.ecrImagePullerRole, items: {max: 1}, from: schema}
  - {path: publicDomainNames, items: {max: 1}, from: schema}
  - {path: publicDomainNames.certificate, required: true, from: schema}
  - {path: publicDomainNames.certificate.certificateName, required: true, mayBeEmpty: true, from: schema}
  - {path: publicDomainNames.certificate.domainNames, required: true, from: schema}
  - {path: scale, range: {min: 1, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: scale, required: true, from: schema}
  - {path: scale, wholeNumber: true, from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: disk.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: Disk}
  - {group: lightsail.aws.upbound.io, kind: Disk}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_disk
    identifier: name
    client: sdk
    fields: [availabilityZone, region, sizeInGb, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 255}, doubt: wider-model, from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: sizeInGb, immutable: true, compare: exact, from: code}
  - {path: sizeInGb, required: true, from: schema}
  - {path: sizeInGb, wholeNumber: true, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: diskattachment.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: DiskAttachment}
  - {group: lightsail.aws.upbound.io, kind: DiskAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_disk_attachment
    client: sdk
    fields: [diskName, diskPath, instanceName, region]
  rules:
  - {path: diskName, immutable: true, compare: exact, from: code}
  - {path: diskName, required: true, mayBeEmpty: true, from: schema}
  - {path: diskPath, immutable: true, compare: exact, from: code}
  - {path: diskPath, required: true, mayBeEmpty: true, from: schema}
  - {path: instanceName, immutable: true, compare: exact, from: code}
  - {path: instanceName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domain.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: Domain}
  - {group: lightsail.aws.upbound.io, kind: Domain}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_domain
    client: sdk
    fields: [domainName, region]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: domainentry.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: DomainEntry}
  - {group: lightsail.aws.upbound.io, kind: DomainEntry}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_domain_entry
    identifier: name
    client: sdk
    fields: [domainName, isAlias, region, target, type]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: domainName, required: true, mayBeEmpty: true, from: schema}
  - {path: isAlias, immutable: true, compare: exact, computed: false, from: code}
  - {path: target, immutable: true, compare: exact, from: code}
  - {path: target, required: true, mayBeEmpty: true, from: schema}
  - {path: type, allowed: [A, AAAA, CNAME, MX, NS, SOA, SRV, TXT], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
  - {path: type, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instance.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: Instance}
  - {group: lightsail.aws.upbound.io, kind: Instance}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_instance
    identifier: name
    client: sdk
    fields: [addOn, availabilityZone, blueprintId, bundleId, ipAddressType, keyPairName, region, snapshotTime, status, tags, type, userData]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 255}, doubt: wider-model, from: validator}
  - {path: addOn, items: {max: 1}, from: schema}
  - {path: addOn.snapshotTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: addOn.snapshotTime, required: true, from: schema}
  - {path: addOn.status, allowed: [Disabled, Enabled], from: validator}
  - {path: addOn.status, required: true, from: schema}
  - {path: addOn.type, allowed: [AutoSnapshot, StopInstanceOnIdle], from: validator}
  - {path: addOn.type, required: true, from: schema}
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: availabilityZone, required: true, mayBeEmpty: true, from: schema}
  - {path: blueprintId, immutable: true, compare: exact, from: code}
  - {path: blueprintId, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: blueprintId, required: true, mayBeEmpty: true, from: schema}
  - {path: bundleId, immutable: true, compare: exact, from: code}
  - {path: bundleId, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: bundleId, required: true, mayBeEmpty: true, from: schema}
  - {path: ipAddressType, allowed: [dualstack, ipv4, ipv6], ignoreCase: true, from: description}
  - {path: keyPairName, immutable: true, severity: warning, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: userData, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: instancepublicports.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: InstancePublicPorts}
  - {group: lightsail.aws.upbound.io, kind: InstancePublicPorts}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_instance_public_ports
    client: sdk
    fields: [cidrListAliases, cidrs, fromPort, instanceName, ipv6Cidrs, portInfo, protocol, region, toPort]
  rules:
  - {path: instanceName, immutable: true, compare: exact, from: code}
  - {path: instanceName, required: true, mayBeEmpty: true, from: schema}
  - {path: portInfo, required: true, from: schema}
  - {path: portInfo.cidrs, format: cidr, from: validator}
  - {path: portInfo.cidrs, format: no-host-bits, from: validator}
  - {path: portInfo.fromPort, range: {min: -1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: portInfo.fromPort, required: true, doubt: zero-value, from: schema}
  - {path: portInfo.fromPort, wholeNumber: true, from: validator}
  - {path: portInfo.ipv6Cidrs, format: cidr, from: validator}
  - {path: portInfo.ipv6Cidrs, format: no-host-bits, from: validator}
  - {path: portInfo.protocol, allowed: [all, icmp, icmpv6, tcp, udp], from: validator}
  - {path: portInfo.protocol, required: true, from: schema}
  - {path: portInfo.toPort, range: {min: -1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: portInfo.toPort, required: true, doubt: zero-value, from: schema}
  - {path: portInfo.toPort, wholeNumber: true, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: keypair.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: KeyPair}
  - {group: lightsail.aws.upbound.io, kind: KeyPair}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_key_pair
    client: sdk
    fields: [name, pgpKey, publicKey, region, tags]
  rules:
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: pgpKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: publicKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lb.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: LB}
  - {group: lightsail.aws.upbound.io, kind: LB}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_lb
    identifier: name
    client: sdk
    fields: [healthCheckPath, instancePort, ipAddressType, region, tags]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 255}, from: validator}
  - {path: instancePort, immutable: true, compare: exact, from: code}
  - {path: instancePort, range: {min: 0, max: 65535}, mayRise: false, doubt: wider-model, from: validator}
  - {path: instancePort, required: true, from: schema}
  - {path: instancePort, wholeNumber: true, from: validator}
  - {path: ipAddressType, allowed: [dualstack, ipv4], mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lbattachment.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: LBAttachment}
  - {group: lightsail.aws.upbound.io, kind: LBAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_lb_attachment
    client: sdk
    fields: [instanceName, lbName, region]
  rules:
  - {path: instanceName, immutable: true, compare: exact, from: code}
  - {path: instanceName, required: true, mayBeEmpty: true, from: schema}
  - {path: lbName, immutable: true, compare: exact, from: code}
  - {path: lbName, length: {min: 2, max: 255}, from: validator}
  - {path: lbName, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lbcertificate.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: LBCertificate}
  - {group: lightsail.aws.upbound.io, kind: LBCertificate}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_lb_certificate
    identifier: name
    client: sdk
    fields: [domainName, lbName, region, subjectAlternativeNames]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 255}, from: validator}
  - {path: domainName, immutable: true, compare: exact, computed: true, from: code}
  - {path: lbName, immutable: true, compare: exact, from: code}
  - {path: lbName, length: {min: 2, max: 255}, from: validator}
  - {path: lbName, required: true, from: schema}
  - {path: subjectAlternativeNames, immutable: true, listType: set, computed: true, from: code}
  - {path: subjectAlternativeNames, length: {max: 253}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: lbstickinesspolicy.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: LBStickinessPolicy}
  - {group: lightsail.aws.upbound.io, kind: LBStickinessPolicy}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_lb_stickiness_policy
    identifier: lb_name
    client: sdk
    fields: [cookieDuration, enabled, region]
  rules:
  - {path: $.externalName, immutable: true, compare: exact, severity: warning, from: code}
  - {path: $.externalName, length: {min: 2, max: 255}, from: validator}
  - {path: cookieDuration, required: true, from: schema}
  - {path: cookieDuration, wholeNumber: true, from: validator}
  - {path: enabled, required: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: staticip.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: StaticIP}
  - {group: lightsail.aws.upbound.io, kind: StaticIP}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_static_ip
    client: sdk
    fields: [name, region]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, required: true, mayBeEmpty: true, from: schema}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: staticipattachment.lightsail.aws.upbound.io}
spec:
  targets:
  - {group: lightsail.aws.m.upbound.io, kind: StaticIPAttachment}
  - {group: lightsail.aws.upbound.io, kind: StaticIPAttachment}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_static_ip_attachment
    client: sdk
    fields: [instanceName, region, staticIpName]
  rules:
  - {path: instanceName, immutable: true, compare: exact, from: code}
  - {path: instanceName, required: true, mayBeEmpty: true, from: schema}
  - {path: staticIpName, immutable: true, compare: exact, from: code}
  - {path: staticIpName, required: true, mayBeEmpty: true, from: schema}
