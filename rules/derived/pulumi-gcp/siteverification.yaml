# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-siteverification-owner}
spec:
  targets:
  - {pulumi: 'gcp:siteverification:Owner'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_site_verification_owner
    client: cli
    fields: [deletionPolicy, email, webResourceId]
  rules:
  - {path: email, immutable: true, compare: exact, from: code}
  - {path: webResourceId, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-siteverification-webresource}
spec:
  targets:
  - {pulumi: 'gcp:siteverification:WebResource'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_site_verification_web_resource
    client: cli
    fields: [deletionPolicy, identifier, site, type, verificationMethod]
  rules:
  - {path: site, immutable: true, compare: exact, from: code}
  - {path: site.type, allowed: [INET_DOMAIN, SITE], from: validator}
  - {path: verificationMethod, allowed: [ANALYTICS, DNS_CNAME, DNS_TXT, FILE, META, TAG_MANAGER], from: validator}
  - {path: verificationMethod, immutable: true, compare: exact, from: code}
