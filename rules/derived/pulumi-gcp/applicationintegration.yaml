# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-applicationintegration-authconfig}
spec:
  targets:
  - {pulumi: 'gcp:applicationintegration:AuthConfig'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_integrations_auth_config
    client: cli
    fields: [audience, authEndpoint, authToken, clientCertificate, clientId, clientSecret, credentialType, decryptedCredential, deletionPolicy, description, displayName, encryptedPrivateKey, entries, expiryNotificationDurations, jwt, jwtHeader, jwtPayload, key, literalValue, location, oauth2AuthorizationCode, oauth2ClientCredentials, oidcToken, overrideValidTime, passphrase, password, project, requestType, scope, secret, serviceAccount, serviceAccountCredentials, serviceAccountEmail, sslCertificate, stringValue, token, tokenEndpoint, tokenParams, type, username, usernameAndPassword, value, visibility]
  rules:
  - {path: decryptedCredential.authToken, forbids: [jwt], from: validator}
  - {path: decryptedCredential.jwt, forbids: [oauth2AuthorizationCode], from: validator}
  - {path: decryptedCredential.oauth2AuthorizationCode, forbids: [authToken], from: validator}
  - {path: decryptedCredential.oauth2AuthorizationCode, forbids: [oauth2ClientCredentials], from: validator}
  - {path: decryptedCredential.oauth2ClientCredentials, forbids: [authToken], from: validator}
  - {path: decryptedCredential.oauth2ClientCredentials, forbids: [jwt], from: validator}
  - {path: decryptedCredential.oauth2ClientCredentials, forbids: [oidcToken], from: validator}
  - {path: decryptedCredential.oauth2ClientCredentials.requestType, allowed: [ENCODED_HEADER, QUERY_PARAMETERS, REQUEST_BODY, REQUEST_TYPE_UNSPECIFIED], from: validator}
  - {path: decryptedCredential.oidcToken, forbids: [authToken], from: validator}
  - {path: decryptedCredential.oidcToken, forbids: [jwt], from: validator}
  - {path: decryptedCredential.oidcToken, forbids: [oauth2AuthorizationCode], from: validator}
  - {path: decryptedCredential.oidcToken, forbids: [serviceAccountCredentials], from: validator}
  - {path: decryptedCredential.serviceAccountCredentials, forbids: [authToken], from: validator}
  - {path: decryptedCredential.serviceAccountCredentials, forbids: [jwt], from: validator}
  - {path: decryptedCredential.serviceAccountCredentials, forbids: [oauth2AuthorizationCode], from: validator}
  - {path: decryptedCredential.serviceAccountCredentials, forbids: [oauth2ClientCredentials], from: validator}
  - {path: decryptedCredential.serviceAccountCredentials, forbids: [usernameAndPassword], from: validator}
  - {path: decryptedCredential.usernameAndPassword, forbids: [authToken], from: validator}
  - {path: decryptedCredential.usernameAndPassword, forbids: [jwt], from: validator}
  - {path: decryptedCredential.usernameAndPassword, forbids: [oauth2AuthorizationCode], from: validator}
  - {path: decryptedCredential.usernameAndPassword, forbids: [oauth2ClientCredentials], from: validator}
  - {path: decryptedCredential.usernameAndPassword, forbids: [oidcToken], from: validator}
  - {path: expiryNotificationDurations, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: visibility, allowed: [CLIENT_VISIBLE, PRIVATE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-applicationintegration-client}
spec:
  targets:
  - {pulumi: 'gcp:applicationintegration:Client'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_integrations_client
    client: cli
    fields: [cloudKmsConfig, createSampleIntegrations, deletionPolicy, key, keyVersion, kmsLocation, kmsProjectId, kmsRing, location, project, runAsServiceAccount]
  rules:
  - {path: cloudKmsConfig, immutable: true, compare: exact, from: code}
  - {path: createSampleIntegrations, immutable: true, compare: exact, computed: false, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: runAsServiceAccount, immutable: true, compare: exact, computed: false, from: code}
