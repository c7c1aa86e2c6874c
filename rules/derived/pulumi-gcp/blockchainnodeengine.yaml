# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-blockchainnodeengine-blockchainnodes}
spec:
  targets:
  - {pulumi: 'gcp:blockchainnodeengine:BlockchainNodes'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_blockchain_node_engine_blockchain_nodes
    client: cli
    fields: [apiEnableAdmin, apiEnableDebug, beaconFeeRecipient, blockchainNodeId, blockchainType, consensusClient, deletionPolicy, ethereumDetails, executionClient, garbageCollectionMode, gethDetails, labels, location, mevRelayUrls, network, nodeType, project, validatorConfig]
  rules:
  - {path: blockchainType, allowed: [ETHEREUM], from: validator}
  - {path: blockchainType, immutable: true, compare: exact, computed: false, from: code}
  - {path: ethereumDetails.apiEnableAdmin, immutable: true, compare: exact, computed: false, from: code}
  - {path: ethereumDetails.apiEnableDebug, immutable: true, compare: exact, computed: false, from: code}
  - {path: ethereumDetails.consensusClient, allowed: [CONSENSUS_CLIENT_UNSPECIFIED, LIGHTHOUSE], from: validator}
  - {path: ethereumDetails.consensusClient, immutable: true, compare: exact, computed: false, from: code}
  - {path: ethereumDetails.executionClient, allowed: [ERIGON, EXECUTION_CLIENT_UNSPECIFIED, GETH], from: validator}
  - {path: ethereumDetails.executionClient, immutable: true, compare: exact, computed: false, from: code}
  - {path: ethereumDetails.gethDetails.garbageCollectionMode, allowed: [ARCHIVE, FULL], from: validator}
  - {path: ethereumDetails.gethDetails.garbageCollectionMode, immutable: true, compare: exact, computed: false, from: code}
  - {path: ethereumDetails.network, allowed: [MAINNET, TESTNET_GOERLI_PRATER, TESTNET_SEPOLIA], from: validator}
  - {path: ethereumDetails.network, immutable: true, compare: exact, computed: false, from: code}
  - {path: ethereumDetails.nodeType, allowed: [ARCHIVE, FULL, LIGHT], from: validator}
  - {path: ethereumDetails.nodeType, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
