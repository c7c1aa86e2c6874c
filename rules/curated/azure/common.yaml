# Azure Resource Manager stores `TCP` and `tcp` alike, and the provider sends what is written.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-letter-case}
spec:
  targets: [{group: '*azure.*upbound.io', kind: '*'}]
  source: terraform-provider-azurerm, which evens out the case of what it reads back
  anyCase: true
  rules: []
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-every-kind}
spec:
  targets:
    - group: '*.azure.*upbound.io'
      kind: '*'
      except: [
        AccountRaiBlocklist, AccountRaiPolicy, DNSAAAARecord, DNSARecord, DNSCAARecord, DNSCNAMERecord, DNSMXRecord,
        DNSNSRecord, DNSPTRRecord, DNSSRVRecord, DNSTXTRecord, ManagedStorageAccount,
        ManagedStorageAccountSASTokenDefinition, PrivateDNSAAAARecord, PrivateDNSARecord, PrivateDNSCNAMERecord,
        PrivateDNSMXRecord, PrivateDNSPTRRecord, PrivateDNSSRVRecord, PrivateDNSTXTRecord, 'Secret.keyvault*', Key,
        'Certificate.keyvault*', NamedValue, LogAnalyticsSavedSearch, LogAnalyticsQueryPackQuery,
        KubernetesClusterNodePool,
      ]
    - {group: azure.upbound.io, kind: ResourceGroup}
    - {group: azure.m.upbound.io, kind: ResourceGroup}
  source: Azure Resource Manager's documentation (regions, limits of tags)
  refusedBy: Azure
  rules:
    - {path: location, is: azure.Location}
    - path: tags
      id: tag
      entries: {max: 50}
      tests:
        - pass: {tags: {team: a}}
          fail:
            tags: {
              aa: a, ab: a, ac: a, ad: a, ae: a, af: a, ag: a, ah: a, ai: a, aj: a, ak: a, al: a, am: a, an: a, ao: a,
              ap: a, aq: a, ar: a, as: a, at: a, au: a, av: a, aw: a, ax: a, ay: a, az: a, ba: a, bb: a, bc: a, bd: a,
              be: a, bf: a, bg: a, bh: a, bi: a, bj: a, bk: a, bl: a, bm: a, bn: a, bo: a, bp: a, bq: a, br: a, bs: a,
              bt: a, bu: a, bv: a, bw: a, bx: a, by: a
            }
    - path: tags
      id: tag
      keys: true
      length: {max: 512}
      tests:
        - pass: {tags: {team: a}}
          fail:
            tags:
              ? "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaa"
              : a
    - path: tags
      id: tag
      keys: true
      unlike: '[<>%&\\?/]'
      exceptValues: '(?i)^(hidden|link)'
      message: the tag name `{value}` holds one of `<`, `>`, `%`, `&`, `\`, `?` and `/`
      help: write `_`, `-` or `.` in its place
      tests: [{pass: {tags: {'hidden-link:/subscriptions/0': a}}, fail: {tags: {example.org/team: a}}}]
    - path: tags.*
      id: tag
      exceptKeys: '(?i)^(hidden|link)'
      length: {max: 256}
      tests:
        - pass: {tags: {team: a}}
          fail:
            tags:
              team:
                "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-zone-field}
spec:
  targets:
    - {group: compute.azure.upbound.io, kind: CapacityReservation}
    - {group: compute.azure.m.upbound.io, kind: CapacityReservation}
    - {group: dbformysql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbformysql.azure.m.upbound.io, kind: FlexibleServer}
    - {group: dbforpostgresql.azure.upbound.io, kind: FlexibleServer}
    - {group: dbforpostgresql.azure.m.upbound.io, kind: FlexibleServer}
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachine}
    - {group: compute.azure.upbound.io, kind: ManagedDisk}
    - {group: compute.azure.m.upbound.io, kind: ManagedDisk}
    - {group: compute.azure.upbound.io, kind: ProximityPlacementGroup}
    - {group: compute.azure.m.upbound.io, kind: ProximityPlacementGroup}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachine}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachine}
  source: Azure's documentation (availability zones)
  refusedBy: Azure
  rules:
    - {path: zone, is: azure.Zone}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: azure-zones-field}
spec:
  targets:
    - {group: network.azure.upbound.io, kind: ApplicationGateway}
    - {group: network.azure.m.upbound.io, kind: ApplicationGateway}
    - {group: network.azure.upbound.io, kind: BastionHost}
    - {group: network.azure.m.upbound.io, kind: BastionHost}
    - {group: compute.azure.upbound.io, kind: CapacityReservationGroup}
    - {group: compute.azure.m.upbound.io, kind: CapacityReservationGroup}
    - {group: kusto.azure.upbound.io, kind: Cluster}
    - {group: kusto.azure.m.upbound.io, kind: Cluster}
    - {group: network.azure.upbound.io, kind: Firewall}
    - {group: network.azure.m.upbound.io, kind: Firewall}
    - {group: containerservice.azure.upbound.io, kind: KubernetesClusterNodePool}
    - {group: containerservice.azure.m.upbound.io, kind: KubernetesClusterNodePool}
    - {group: compute.azure.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: LinuxVirtualMachineScaleSet}
    - {group: apimanagement.azure.upbound.io, kind: Management}
    - {group: apimanagement.azure.m.upbound.io, kind: Management}
    - {group: network.azure.upbound.io, kind: NATGateway}
    - {group: network.azure.m.upbound.io, kind: NATGateway}
    - {group: compute.azure.upbound.io, kind: OrchestratedVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: OrchestratedVirtualMachineScaleSet}
    - {group: network.azure.upbound.io, kind: PublicIP}
    - {group: network.azure.m.upbound.io, kind: PublicIP}
    - {group: network.azure.upbound.io, kind: PublicIPPrefix}
    - {group: network.azure.m.upbound.io, kind: PublicIPPrefix}
    - {group: cache.azure.upbound.io, kind: RedisCache}
    - {group: cache.azure.m.upbound.io, kind: RedisCache}
    - {group: cache.azure.upbound.io, kind: RedisEnterpriseCluster}
    - {group: cache.azure.m.upbound.io, kind: RedisEnterpriseCluster}
    - {group: compute.azure.upbound.io, kind: WindowsVirtualMachineScaleSet}
    - {group: compute.azure.m.upbound.io, kind: WindowsVirtualMachineScaleSet}
  source: Azure's documentation (availability zones)
  refusedBy: Azure
  rules:
    - {path: zones, is: azure.Zone}
