# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-integrationconnectors-connection}
spec:
  targets:
  - {pulumi: 'gcp:integrationconnectors:Connection'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_integration_connectors_connection
    client: cli
    fields: [additionalVariables, audience, authConfig, authKey, authType, authUri, booleanValue, certType, clientCertType, clientCertificate, clientId, clientKey, clientPrivateKey, clientPrivateKeyPass, clientSecret, configVariables, connectorVersion, deletionPolicy, description, destinationConfigs, destinations, enablePkce, enabled, encryptionKeyValue, enrichmentEnabled, eventingConfig, eventingEnablementType, host, integerValue, issuer, jwtClaims, key, kmsKeyName, labels, level, location, lockConfig, locked, logConfig, maxNodeCount, minNodeCount, name, nodeConfig, oauth2AuthCodeFlow, oauth2ClientCredentials, oauth2JwtBearer, password, port, privateServerCertificate, project, reason, registrationDestinationConfig, scopes, secretValue, secretVersion, serverCertType, serviceAccount, serviceAttachment, sshClientCert, sshClientCertPass, sshPublicKey, sslConfig, stringValue, subject, suspended, trustModel, type, useSsl, userPassword, username]
  rules:
  - {path: authConfig.additionalVariables.encryptionKeyValue.type, allowed: [CUSTOMER_MANAGED, GOOGLE_MANAGED], from: validator}
  - {path: authConfig.authType, allowed: [AUTH_TYPE_UNSPECIFIED, OAUTH2_AUTH_CODE_FLOW, OAUTH2_CLIENT_CREDENTIALS, OAUTH2_JWT_BEARER, SSH_PUBLIC_KEY, USER_PASSWORD], from: validator}
  - {path: configVariables.encryptionKeyValue.type, allowed: [CUSTOMER_MANAGED, GOOGLE_MANAGED], from: validator}
  - {path: eventingConfig.additionalVariables.encryptionKeyValue.type, allowed: [CUSTOMER_MANAGED, GOOGLE_MANAGED], from: validator}
  - {path: eventingConfig.authConfig.additionalVariables.encryptionKeyValue.type, allowed: [CUSTOMER_MANAGED, GOOGLE_MANAGED], from: validator}
  - {path: eventingConfig.authConfig.authType, allowed: [USER_PASSWORD], from: validator}
  - {path: eventingEnablementType, allowed: [EVENTING_AND_CONNECTION, ONLY_EVENTING], from: validator}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: logConfig.level, allowed: [DEBUG, ERROR, INFO, LOG_LEVEL_UNSPECIFIED], from: validator}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: sslConfig.additionalVariables.encryptionKeyValue.type, allowed: [CUSTOMER_MANAGED, GOOGLE_MANAGED], from: validator}
  - {path: sslConfig.clientCertType, allowed: [PEM], from: validator}
  - {path: sslConfig.serverCertType, allowed: [PEM], from: validator}
  - {path: sslConfig.trustModel, allowed: [INSECURE, PRIVATE, PUBLIC], from: validator}
  - {path: sslConfig.type, allowed: [MTLS, TLS], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-integrationconnectors-endpointattachment}
spec:
  targets:
  - {pulumi: 'gcp:integrationconnectors:EndpointAttachment'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_integration_connectors_endpoint_attachment
    client: cli
    fields: [deletionPolicy, description, endpointGlobalAccess, labels, location, name, project, serviceAttachment]
  rules:
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceAttachment, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-integrationconnectors-managedzone}
spec:
  targets:
  - {pulumi: 'gcp:integrationconnectors:ManagedZone'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_integration_connectors_managed_zone
    client: cli
    fields: [deletionPolicy, description, dns, labels, name, project, targetProject, targetVpc]
  rules:
  - {path: name, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
