# Written by `fineprint rules derive`. Do not edit.
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-colab-notebookexecution}
spec:
  targets:
  - {pulumi: 'gcp:colab:NotebookExecution'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_colab_notebook_execution
    client: cli
    fields: [acceleratorCount, acceleratorType, commitSha, content, customEnvironmentSpec, dataformRepositoryResourceName, dataformRepositorySource, deletionPolicy, directNotebookSource, diskSizeGb, diskType, displayName, enableInternetAccess, executionTimeout, executionUser, gcsNotebookSource, gcsOutputUri, generation, location, machineSpec, machineType, network, networkSpec, notebookExecutionJobId, notebookRuntimeTemplateResourceName, persistentDiskSpec, project, serviceAccount, subnetwork, uri]
  rules:
  - {exactlyOneOf: [dataformRepositorySource, directNotebookSource, gcsNotebookSource], from: validator}
  - {exactlyOneOf: [executionUser, serviceAccount], from: validator}
  - {exactlyOneOf: [notebookRuntimeTemplateResourceName, customEnvironmentSpec], from: validator}
  - {path: customEnvironmentSpec.machineSpec, immutable: true, compare: exact, from: code}
  - {path: customEnvironmentSpec.networkSpec.enableInternetAccess, immutable: true, compare: exact, computed: false, from: code}
  - {path: customEnvironmentSpec.networkSpec.network, immutable: true, compare: last-part, computed: false, from: code}
  - {path: customEnvironmentSpec.networkSpec.subnetwork, immutable: true, compare: last-part, computed: false, from: code}
  - {path: customEnvironmentSpec.persistentDiskSpec, immutable: true, compare: exact, from: code}
  - {path: dataformRepositorySource.commitSha, immutable: true, compare: exact, computed: false, from: code}
  - {path: dataformRepositorySource.dataformRepositoryResourceName, immutable: true, compare: last-part, from: code}
  - {path: directNotebookSource, immutable: true, compare: exact, from: code}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: executionTimeout, immutable: true, compare: exact, computed: false, from: code}
  - {path: executionTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: executionUser, immutable: true, compare: exact, computed: false, from: code}
  - {path: gcsNotebookSource, immutable: true, compare: exact, from: code}
  - {path: gcsOutputUri, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: notebookExecutionJobId, immutable: true, compare: exact, computed: true, from: code}
  - {path: notebookRuntimeTemplateResourceName, immutable: true, compare: exact, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: serviceAccount, immutable: true, compare: exact, computed: false, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-colab-runtime}
spec:
  targets:
  - {pulumi: 'gcp:colab:Runtime'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_colab_runtime
    client: cli
    fields: [autoUpgrade, deletionPolicy, description, desiredState, displayName, location, name, notebookRuntimeTemplate, project, runtimeUser]
  rules:
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: displayName, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, computed: false, from: code}
  - {path: notebookRuntimeTemplateRef.notebookRuntimeTemplate, immutable: true, severity: warning, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: runtimeUser, immutable: true, compare: exact, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-colab-runtimetemplate}
spec:
  targets:
  - {pulumi: 'gcp:colab:RuntimeTemplate'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_colab_runtime_template
    client: cli
    fields: [acceleratorCount, acceleratorType, colabImage, dataPersistentDiskSpec, deletionPolicy, description, diskSizeGb, diskType, displayName, enableInternetAccess, enableSecureBoot, encryptionSpec, envs, eucConfig, eucDisabled, idleShutdownConfig, idleTimeout, kmsKeyName, labels, location, machineSpec, machineType, name, network, networkSpec, networkTags, postStartupScript, postStartupScriptBehavior, postStartupScriptConfig, postStartupScriptUrl, project, releaseName, shieldedVmConfig, softwareConfig, subnetwork, value]
  rules:
  - {path: dataPersistentDiskSpec, immutable: true, compare: exact, from: code}
  - {path: description, immutable: true, compare: exact, computed: false, from: code}
  - {path: eucConfig, immutable: true, severity: warning, from: code}
  - {path: idleShutdownConfig.idleTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: machineSpec, immutable: true, compare: exact, from: code}
  - {path: name, immutable: true, compare: exact, computed: true, from: code}
  - {path: networkSpec.enableInternetAccess, immutable: true, compare: exact, computed: false, from: code}
  - {path: networkSpec.network, immutable: true, compare: last-part, computed: true, from: code}
  - {path: networkSpec.subnetwork, immutable: true, compare: last-part, computed: false, from: code}
  - {path: networkTags, immutable: true, compare: exact, listType: ordered, computed: false, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: softwareConfig.postStartupScriptConfig.postStartupScriptBehavior, allowed: [DOWNLOAD_AND_RUN_EVERY_START, RUN_EVERY_START, RUN_ONCE], from: validator}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-colab-runtimetemplateiambinding}
spec:
  targets:
  - {pulumi: 'gcp:colab:RuntimeTemplateIamBinding'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_colab_runtime_template_iam_binding
    client: cli
    fields: [condition, description, expression, location, members, project, role, runtimeTemplate, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: members, length: {min: 1}, severity: warning, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: runtimeTemplate, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-colab-runtimetemplateiammember}
spec:
  targets:
  - {pulumi: 'gcp:colab:RuntimeTemplateIamMember'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_colab_runtime_template_iam_member
    client: cli
    fields: [condition, description, expression, location, member, project, role, runtimeTemplate, title]
  rules:
  - {path: condition, immutable: true, compare: exact, from: code}
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: member, immutable: true, compare: ignore-case, from: code}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: role, immutable: true, compare: exact, from: code}
  - {path: runtimeTemplate, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-colab-runtimetemplateiampolicy}
spec:
  targets:
  - {pulumi: 'gcp:colab:RuntimeTemplateIamPolicy'}
  source: terraform-provider-google 7.33.0
  derived:
    resource: google_colab_runtime_template_iam_policy
    client: cli
    fields: [location, policyData, project, runtimeTemplate]
  rules:
  - {path: location, immutable: true, compare: exact, computed: true, from: code}
  - {path: policyData, format: json, from: validator}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
  - {path: runtimeTemplate, immutable: true, compare: last-part, from: code}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: pulumi-gcp-colab-schedule}
spec:
  targets:
  - {pulumi: 'gcp:colab:Schedule'}
  source: terraform-provider-google 7.33.0
  refusedBy: Google Cloud
  derived:
    resource: google_colab_schedule
    client: cli
    fields: [allowQueueing, commitSha, createNotebookExecutionJobRequest, cron, dataformRepositoryResourceName, dataformRepositorySource, deletionPolicy, desiredState, displayName, endTime, executionTimeout, executionUser, gcsNotebookSource, gcsOutputUri, generation, location, maxConcurrentRunCount, maxRunCount, notebookExecutionJob, notebookRuntimeTemplateResourceName, project, serviceAccount, startTime, uri]
  rules:
  - {path: createNotebookExecutionJobRequest.notebookExecutionJob, exactlyOneOf: [dataformRepositorySource, gcsNotebookSource], from: validator}
  - {path: createNotebookExecutionJobRequest.notebookExecutionJob, exactlyOneOf: [executionUser, serviceAccount], from: validator}
  - {path: createNotebookExecutionJobRequest.notebookExecutionJob.executionTimeout, pattern: '^-?[0-9]*\.?[0-9]*s$', help: 'write it like `3600s`', doubt: unproven, witness: google-api-python-client 2.204.1, from: model}
  - {path: project, immutable: true, compare: exact, computed: true, from: code}
