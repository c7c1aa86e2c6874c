# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-bucket}
spec:
  targets:
  - {pulumi: 'aws:lightsail:Bucket'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_bucket
    client: cli
    fields: [bundleId, forceDelete, name, region, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 3, max: 54}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-bucketaccesskey}
spec:
  targets:
  - {pulumi: 'aws:lightsail:BucketAccessKey'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_bucket_access_key
    client: cli
    fields: [bucketName, region]
  rules:
  - {path: bucketName, immutable: true, compare: exact, from: code}
  - {path: bucketName, length: {min: 3, max: 54}, witness: botocore 1.45.8, from: model}
  - {path: bucketName, pattern: '^[0-9a-z][0-9a-z-]{1,52}[0-9a-z]$', from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-bucketresourceaccess}
spec:
  targets:
  - {pulumi: 'aws:lightsail:BucketResourceAccess'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_bucket_resource_access
    client: cli
    fields: [bucketName, region, resourceName]
  rules:
  - {path: bucketName, immutable: true, compare: exact, from: code}
  - {path: bucketName, length: {min: 3, max: 54}, from: trial}
  - {path: bucketName, pattern: '^[0-9a-z][0-9a-z-]{1,52}[0-9a-z]$', from: validator}
  - {path: resourceName, immutable: true, compare: exact, from: code}
  - {path: resourceName, length: {min: 2}, from: trial}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-certificate}
spec:
  targets:
  - {pulumi: 'aws:lightsail:Certificate'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_certificate
    client: cli
    fields: [domainName, name, region, subjectAlternativeNames, tags]
  rules:
  - {path: domainName, immutable: true, compare: exact, computed: true, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 255}, mayBeEmpty: false, from: validator}
  - {path: subjectAlternativeNames, immutable: true, listType: set, computed: true, from: code}
  - {path: subjectAlternativeNames, length: {max: 253}, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-containerservice}
spec:
  targets:
  - {pulumi: 'aws:lightsail:ContainerService'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_container_service
    client: cli
    fields: [certificateName, certificates, domainNames, ecrImagePullerRole, isActive, isDisabled, name, power, privateRegistryAccess, publicDomainNames, region, scale, tags]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {max: 63}, from: validator}
  - {path: name, pattern: '^[0-9a-z]{1,2}|[0-9a-z][0-9a-z-]+[0-9a-z]$', mayBeEmpty: false, from: validator}
  - {path: power, allowed: [large, medium, micro, nano, small, xlarge], from: validator}
  - {path: publicDomainNames.certificates, required: true, from: schema}
  - {path: publicDomainNames.certificates.domainNames, required: true, from: schema}
  - {path: scale, range: {min: 1, max: 20}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-containerservicedeploymentversion}
spec:
  targets:
  - {pulumi: 'aws:lightsail:ContainerServiceDeploymentVersion'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_container_service_deployment_version
    client: cli
    fields: [commands, containerName, containerPort, containers, environment, healthCheck, healthyThreshold, image, intervalSeconds, path, ports, publicEndpoint, region, serviceName, successCodes, timeoutSeconds, unhealthyThreshold]
  rules:
  - {path: containers, immutable: true, compare: exact, listType: set, from: code}
  - {path: containers, items: {max: 53}, from: schema}
  - {path: containers, required: true, from: schema}
  - {path: publicEndpoint, immutable: true, compare: exact, from: code}
  - {path: publicEndpoint.healthCheck.intervalSeconds, range: {min: 5, max: 300}, from: validator}
  - {path: publicEndpoint.healthCheck.timeoutSeconds, range: {min: 2, max: 60}, from: validator}
  - {path: serviceName, immutable: true, compare: exact, from: code}
  - {path: serviceName, length: {max: 63}, witness: botocore 1.45.8 and cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-database}
spec:
  targets:
  - {pulumi: 'aws:lightsail:Database'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_database
    client: cli
    fields: [applyImmediately, availabilityZone, backupRetentionEnabled, blueprintId, bundleId, finalSnapshotName, masterDatabaseName, masterPassword, masterUsername, preferredBackupWindow, preferredMaintenanceWindow, publiclyAccessible, region, relationalDatabaseName, skipFinalSnapshot, tags]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, computed: true, from: code}
  - {path: availabilityZone, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: blueprintId, immutable: true, compare: exact, from: code}
  - {path: bundleId, immutable: true, compare: exact, from: code}
  - {path: finalSnapshotName, length: {min: 2, max: 255}, mayBeEmpty: false, from: validator}
  - {path: finalSnapshotName, pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]*[a-zA-Z0-9])?$', from: trial}
  - {path: masterDatabaseName, immutable: true, compare: exact, from: code}
  - {path: masterDatabaseName, length: {max: 64}, from: validator}
  - {path: masterDatabaseName, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', from: trial}
  - {path: masterPassword, length: {min: 8, max: 128}, from: validator}
  - {path: masterPassword, pattern: '^[a-zA-Z0-9!#$%&''()*+,./:;<=>?\[\\\]\^_`{|}~\t\n-][^ "/@]*$', from: trial}
  - {path: masterUsername, immutable: true, compare: exact, from: code}
  - {path: masterUsername, length: {max: 63}, witness: cfn-lint 1.64.0, from: validator}
  - {path: masterUsername, pattern: '^[a-zA-Z][a-zA-Z0-9_]*$', from: trial}
  - {path: preferredBackupWindow, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: preferredMaintenanceWindow, pattern: '(?i)^([a-z]{3}:\d\d?:\d\d-?)+$', help: 'write it like `mon:03:00-mon:04:00`', from: trial}
  - {path: relationalDatabaseName, immutable: true, compare: exact, from: code}
  - {path: relationalDatabaseName, length: {min: 2, max: 255}, witness: cfn-lint 1.64.0, from: validator}
  - {path: relationalDatabaseName, pattern: '^[^._-]([^._]*[^._-])?$', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-disk}
spec:
  targets:
  - {pulumi: 'aws:lightsail:Disk'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_disk
    client: cli
    fields: [availabilityZone, name, region, sizeInGb, tags]
  rules:
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 255}, mayBeEmpty: false, from: validator}
  - {path: sizeInGb, immutable: true, compare: exact, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-disk_attachment}
spec:
  targets:
  - {pulumi: 'aws:lightsail:Disk_attachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_disk_attachment
    client: cli
    fields: [diskName, diskPath, instanceName, region]
  rules:
  - {path: diskName, immutable: true, compare: exact, from: code}
  - {path: diskPath, immutable: true, compare: exact, from: code}
  - {path: instanceName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-distribution}
spec:
  targets:
  - {pulumi: 'aws:lightsail:Distribution'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_distribution
    client: cli
    fields: [allowedHttpMethods, behavior, bundleId, cacheBehaviorSettings, cacheBehaviors, cachedHttpMethods, certificateName, cookiesAllowLists, defaultCacheBehavior, defaultTtl, forwardedCookies, forwardedHeaders, forwardedQueryStrings, headersAllowLists, ipAddressType, isEnabled, maximumTtl, minimumTtl, name, option, origin, path, protocolPolicy, queryStringsAllowedLists, region, regionName, tags]
  rules:
  - {path: cacheBehaviorSettings.allowedHttpMethods, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: cacheBehaviorSettings.cachedHttpMethods, length: {min: 1}, mayBeEmpty: false, from: validator}
  - {path: cacheBehaviorSettings.forwardedCookies.option, allowed: [all, allow-list, none], mayBeEmpty: false, from: validator}
  - {path: cacheBehaviorSettings.forwardedHeaders.headersAllowLists, allowed: [Accept, Accept-Charset, Accept-Datetime, Accept-Encoding, Accept-Language, Authorization, CloudFront-Forwarded-Proto, CloudFront-Is-Desktop-Viewer, CloudFront-Is-Mobile-Viewer, CloudFront-Is-SmartTV-Viewer, CloudFront-Is-Tablet-Viewer, CloudFront-Viewer-Country, Host, Origin, Referer], from: validator}
  - {path: cacheBehaviorSettings.forwardedHeaders.option, allowed: [all, allow-list, default], mayBeEmpty: false, from: validator}
  - {path: cacheBehaviors.behavior, allowed: [cache, dont-cache], from: validator}
  - {path: certificateName, length: {min: 2}, mayBeEmpty: false, from: trial}
  - {path: defaultCacheBehavior.behavior, allowed: [cache, dont-cache], from: validator}
  - {path: ipAddressType, allowed: [dualstack, ipv4, ipv6], mayBeEmpty: false, from: validator}
  - {path: name, length: {min: 2}, mayBeEmpty: false, from: trial}
  - {path: origin.name, length: {min: 2}, from: trial}
  - {path: origin.protocolPolicy, allowed: [http-only, https-only], mayBeEmpty: false, from: validator}
  - {path: origin.regionName, pattern: '^[a-z]+(-[a-z]+)+-\d+$', help: 'write it like `us-east-1`', from: trial}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-domain}
spec:
  targets:
  - {pulumi: 'aws:lightsail:Domain'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_domain
    client: cli
    fields: [domainName, region]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-domainentry}
spec:
  targets:
  - {pulumi: 'aws:lightsail:DomainEntry'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_domain_entry
    client: cli
    fields: [domainName, isAlias, name, region, target, type]
  rules:
  - {path: domainName, immutable: true, compare: exact, from: code}
  - {path: isAlias, immutable: true, compare: exact, computed: false, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: target, immutable: true, compare: exact, from: code}
  - {path: type, allowed: [A, AAAA, CNAME, MX, NS, SOA, SRV, TXT], from: validator}
  - {path: type, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-instance}
spec:
  targets:
  - {pulumi: 'aws:lightsail:Instance'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_instance
    client: cli
    fields: [addOn, availabilityZone, blueprintId, bundleId, ipAddressType, keyPairName, name, region, snapshotTime, status, tags, type, userData]
  rules:
  - {path: addOn.snapshotTime, pattern: '^\d\d?:\d\d(:\d\d)?(-\d\d?:\d\d)?$', from: trial}
  - {path: addOn.status, allowed: [Disabled, Enabled], from: validator}
  - {path: addOn.type, allowed: [AutoSnapshot, StopInstanceOnIdle], from: validator}
  - {path: availabilityZone, immutable: true, compare: exact, from: code}
  - {path: availabilityZone, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: blueprintId, immutable: true, compare: exact, from: code}
  - {path: blueprintId, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: bundleId, immutable: true, compare: exact, from: code}
  - {path: bundleId, length: {max: 255}, witness: cfn-lint 1.64.0, from: model}
  - {path: keyPairName, immutable: true, severity: warning, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 255}, mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
  - {path: userData, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-instancepublicports}
spec:
  targets:
  - {pulumi: 'aws:lightsail:InstancePublicPorts'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_instance_public_ports
    client: cli
    fields: [cidrListAliases, cidrs, fromPort, instanceName, ipv6Cidrs, portInfos, protocol, region, toPort]
  rules:
  - {path: instanceName, immutable: true, compare: exact, from: code}
  - {path: portInfos, required: true, from: schema}
  - {path: portInfos.cidrs, format: cidr, from: validator}
  - {path: portInfos.cidrs, format: no-host-bits, from: validator}
  - {path: portInfos.fromPort, range: {min: -1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
  - {path: portInfos.ipv6Cidrs, format: cidr, from: validator}
  - {path: portInfos.ipv6Cidrs, format: no-host-bits, from: validator}
  - {path: portInfos.protocol, allowed: [all, icmp, icmpv6, tcp, udp], from: validator}
  - {path: portInfos.toPort, range: {min: -1, max: 65535}, mayRise: false, witness: botocore 1.45.8, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-keypair}
spec:
  targets:
  - {pulumi: 'aws:lightsail:KeyPair'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_key_pair
    client: cli
    fields: [name, namePrefix, pgpKey, publicKey, region, tags]
  rules:
  - {path: name, forbids: [namePrefix], from: validator}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: namePrefix, immutable: true, compare: exact, computed: true, from: code}
  - {path: pgpKey, immutable: true, compare: exact, computed: false, from: code}
  - {path: publicKey, immutable: true, compare: exact, computed: true, from: code}
  - {path: tags, keys: true, length: {max: 128}, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-lb}
spec:
  targets:
  - {pulumi: 'aws:lightsail:Lb'}
  source: terraform-provider-aws 6.46.0
  refusedBy: AWS
  derived:
    resource: aws_lightsail_lb
    client: cli
    fields: [healthCheckPath, instancePort, ipAddressType, name, region, tags]
  rules:
  - {path: instancePort, immutable: true, compare: exact, from: code}
  - {path: instancePort, range: {min: 0, max: 65535}, mayRise: false, from: validator}
  - {path: ipAddressType, allowed: [dualstack, ipv4], mayBeEmpty: false, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 255}, mayBeEmpty: false, from: validator}
  - {path: tags, keys: true, length: {max: 128}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
  - {path: 'tags.*', length: {max: 256}, doubt: unproven, witness: cfn-lint 1.64.0, from: model}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-lbattachment}
spec:
  targets:
  - {pulumi: 'aws:lightsail:LbAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_lb_attachment
    client: cli
    fields: [instanceName, lbName, region]
  rules:
  - {path: instanceName, immutable: true, compare: exact, from: code}
  - {path: lbName, immutable: true, compare: exact, from: code}
  - {path: lbName, length: {min: 2, max: 255}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-lbcertificate}
spec:
  targets:
  - {pulumi: 'aws:lightsail:LbCertificate'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_lb_certificate
    client: cli
    fields: [domainName, lbName, name, region, subjectAlternativeNames]
  rules:
  - {path: domainName, immutable: true, compare: exact, computed: true, from: code}
  - {path: lbName, immutable: true, compare: exact, from: code}
  - {path: lbName, length: {min: 2, max: 255}, from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: name, length: {min: 2, max: 255}, mayBeEmpty: false, from: validator}
  - {path: subjectAlternativeNames, immutable: true, listType: set, computed: true, from: code}
  - {path: subjectAlternativeNames, length: {max: 253}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-lbcertificateattachment}
spec:
  targets:
  - {pulumi: 'aws:lightsail:LbCertificateAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_lb_certificate_attachment
    client: cli
    fields: [certificateName, lbName, region]
  rules:
  - {path: certificateName, immutable: true, compare: exact, from: code}
  - {path: lbName, immutable: true, compare: exact, from: code}
  - {path: lbName, length: {min: 2, max: 255}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-lbhttpsredirectionpolicy}
spec:
  targets:
  - {pulumi: 'aws:lightsail:LbHttpsRedirectionPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_lb_https_redirection_policy
    client: cli
    fields: [enabled, lbName, region]
  rules:
  - {path: lbName, immutable: true, compare: exact, from: code}
  - {path: lbName, length: {min: 2, max: 255}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-lbstickinesspolicy}
spec:
  targets:
  - {pulumi: 'aws:lightsail:LbStickinessPolicy'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_lb_stickiness_policy
    client: cli
    fields: [cookieDuration, enabled, lbName, region]
  rules:
  - {path: lbName, immutable: true, compare: exact, from: code}
  - {path: lbName, length: {min: 2, max: 255}, from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-staticip}
spec:
  targets:
  - {pulumi: 'aws:lightsail:StaticIp'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_static_ip
    client: cli
    fields: [name, region]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-aws-lightsail-staticipattachment}
spec:
  targets:
  - {pulumi: 'aws:lightsail:StaticIpAttachment'}
  source: terraform-provider-aws 6.46.0
  derived:
    resource: aws_lightsail_static_ip_attachment
    client: cli
    fields: [instanceName, region, staticIpName]
  rules:
  - {path: instanceName, immutable: true, compare: exact, from: code}
  - {path: staticIpName, immutable: true, compare: exact, from: code}
