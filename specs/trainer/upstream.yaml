version: 1
documents:
  - file: swagger.json
    format: openapi
    use: models
    repository: https://github.com/kubeflow/trainer
    revision: 658725bdae5c7e3a0854d93ac6ff492e109a22ab # v2.3.0
    url: https://raw.githubusercontent.com/kubeflow/trainer/658725bdae5c7e3a0854d93ac6ff492e109a22ab/api/openapi-spec/swagger.json
    latest-url: https://raw.githubusercontent.com/kubeflow/trainer/HEAD/api/openapi-spec/swagger.json
    sha256: 1cf8bc7223684f9b28cfdc42b934ee5f29d41f48ce09d0237842ae1953144dea
  - file: crds/trainer.kubeflow.org_trainjobs.yaml
    format: crd
    repository: https://github.com/kubeflow/trainer
    revision: 658725bdae5c7e3a0854d93ac6ff492e109a22ab # v2.3.0
    url: https://raw.githubusercontent.com/kubeflow/trainer/658725bdae5c7e3a0854d93ac6ff492e109a22ab/manifests/base/crds/trainer.kubeflow.org_trainjobs.yaml
    latest-url: https://raw.githubusercontent.com/kubeflow/trainer/HEAD/manifests/base/crds/trainer.kubeflow.org_trainjobs.yaml
    sha256: a742cafc5b5582640c7e0b7467c024fc237256fbca5ba0a9f0531dfb66d64416
  - file: crds/trainer.kubeflow.org_trainingruntimes.yaml
    format: crd
    repository: https://github.com/kubeflow/trainer
    revision: 658725bdae5c7e3a0854d93ac6ff492e109a22ab # v2.3.0
    url: https://raw.githubusercontent.com/kubeflow/trainer/658725bdae5c7e3a0854d93ac6ff492e109a22ab/manifests/base/crds/trainer.kubeflow.org_trainingruntimes.yaml
    latest-url: https://raw.githubusercontent.com/kubeflow/trainer/HEAD/manifests/base/crds/trainer.kubeflow.org_trainingruntimes.yaml
    sha256: 69b8dbdf60a18e28cddcc2b8dfc4ce72a943e14b531b9389d593118faee4919f
  - file: crds/trainer.kubeflow.org_clustertrainingruntimes.yaml
    format: crd
    repository: https://github.com/kubeflow/trainer
    revision: 658725bdae5c7e3a0854d93ac6ff492e109a22ab # v2.3.0
    url: https://raw.githubusercontent.com/kubeflow/trainer/658725bdae5c7e3a0854d93ac6ff492e109a22ab/manifests/base/crds/trainer.kubeflow.org_clustertrainingruntimes.yaml
    latest-url: https://raw.githubusercontent.com/kubeflow/trainer/HEAD/manifests/base/crds/trainer.kubeflow.org_clustertrainingruntimes.yaml
    sha256: ec84dc3388fcdbe8c61d3c247a773d14458dd9438e995bea8e50d2a18080eef9
  # JobSet stays at the release that Trainer pins.
  - file: crds/jobset.x-k8s.io_jobsets.yaml
    format: crd
    revision: f22e565ac3cc3265c7c45ef67ecffdc689af5d77 # v0.12.0
    url: https://raw.githubusercontent.com/kubernetes-sigs/jobset/f22e565ac3cc3265c7c45ef67ecffdc689af5d77/config/components/crd/bases/jobset.x-k8s.io_jobsets.yaml
    sha256: d022b87624512cf0b6741b31b24a2bea9945b5a838b50713af29332c878bb6fe
  # The oldest supported release. Only the tests read these.
  - file: history/v2.0.0.swagger.json
    format: openapi
    use: part
    revision: 117ad23a73d1df59ecb4998a761dab9e62e527db # v2.0.0
    url: https://raw.githubusercontent.com/kubeflow/trainer/117ad23a73d1df59ecb4998a761dab9e62e527db/api/openapi-spec/swagger.json
    sha256: abe2361bd3bfe0e1056a1553703d929d3fdf9180e8f6b2d1472e34772431785f
  - file: history/crds-v2.0.0/trainer.kubeflow.org_trainjobs.yaml
    format: crd
    use: part
    revision: 117ad23a73d1df59ecb4998a761dab9e62e527db # v2.0.0
    url: https://raw.githubusercontent.com/kubeflow/trainer/117ad23a73d1df59ecb4998a761dab9e62e527db/manifests/base/crds/trainer.kubeflow.org_trainjobs.yaml
    sha256: d751d7642f623b262ccb93f33c4d7e157eeec86ba9747d3aa67700859f20b8e8
  - file: history/crds-v2.0.0/trainer.kubeflow.org_trainingruntimes.yaml
    format: crd
    use: part
    revision: 117ad23a73d1df59ecb4998a761dab9e62e527db # v2.0.0
    url: https://raw.githubusercontent.com/kubeflow/trainer/117ad23a73d1df59ecb4998a761dab9e62e527db/manifests/base/crds/trainer.kubeflow.org_trainingruntimes.yaml
    sha256: a81b4e79862526382f7d4e25de4a668ffa691cf61a92052aeabb8c2a882a8495
  - file: history/crds-v2.0.0/trainer.kubeflow.org_clustertrainingruntimes.yaml
    format: crd
    use: part
    revision: 117ad23a73d1df59ecb4998a761dab9e62e527db # v2.0.0
    url: https://raw.githubusercontent.com/kubeflow/trainer/117ad23a73d1df59ecb4998a761dab9e62e527db/manifests/base/crds/trainer.kubeflow.org_clustertrainingruntimes.yaml
    sha256: fb1de5235bca6fa346df244517881b086b800322316c76269e66438dd3c93a37
  # What kube-apiserver 1.34 serves under /openapi/v3 once the CRDs are installed.
  - {file: served/trainer.kubeflow.org_v1alpha1.json, format: openapi, derived: true, use: routes}
  - {file: served/jobset.x-k8s.io_v1alpha2.json, format: openapi, derived: true, use: routes}
  - file: served/batch_v1.json
    format: openapi
    derived: true
    use: routes
    paths: [/apis/batch/v1/jobs, "/apis/batch/v1/namespaces/{namespace}/jobs*"]
  - file: served/core_v1.json
    format: openapi
    derived: true
    use: routes
    paths:
      - /api/v1/configmaps
      - /api/v1/events
      - /api/v1/pods
      - /api/v1/secrets
      - /api/v1/namespaces/{namespace}/configmaps*
      - /api/v1/namespaces/{namespace}/events*
      - /api/v1/namespaces/{namespace}/pods
      - /api/v1/namespaces/{namespace}/pods/{name}
      - /api/v1/namespaces/{namespace}/pods/{name}/log
      - /api/v1/namespaces/{namespace}/pods/{name}/status
      - /api/v1/namespaces/{namespace}/secrets*
schemas: ["*"]
accepted:
  - kind: schema-removed
    reason: Trainer 2.0 or 2.1 has it, and one model serves every release.
    locations:
      - ContainerOverride
      - PodSpecOverride
      - PodSpecOverrideTargetJob
      - PodTemplateOverride
      - PodTemplateOverrideTargetJob
      - PodTemplateSpecOverride
      - ScaledAmount
      - TorchElasticPolicy
  - kind: property-removed
    reason: Trainer 2.0 or 2.1 has it, and one model serves every release.
    locations:
      - TorchMLPolicySource.elasticPolicy
      - TorchMLPolicySource.numProcPerNode
      - TrainJobSpec.annotations
      - TrainJobSpec.labels
      - TrainJobSpec.podSpecOverrides
      - TrainJobSpec.podTemplateOverrides
  - kind: parameter-added
    location: "* query pretty"
    document: served/core_v1.json
    reason: It only indents the reply.
  - kind: parameter-added
    location: "DELETE */{name} query *"
    document: served/core_v1.json
    reason: DeleteOptions holds the same settings, and the server ignores the query when there is a body.
  - kind: parameter-added
    reason: A collection is deleted by selector alone; the served documents repeat the parameters of lists and of DeleteOptions.
    locations:
      - DELETE * query allowWatchBookmarks
      - DELETE * query continue
      - DELETE * query gracePeriodSeconds
      - DELETE * query ignoreStoreReadErrorWithClusterBreakingPotential
      - DELETE * query limit
      - DELETE * query orphanDependents
      - DELETE * query propagationPolicy
      - DELETE * query resourceVersion
      - DELETE * query resourceVersionMatch
      - DELETE * query sendInitialEvents
      - DELETE * query timeoutSeconds
      - DELETE * query watch
    document: served/core_v1.json
  - kind: parameter-removed
    locations: ["DELETE /apis/*.*/* query dryRun", "GET */log query sinceTime"]
    reason: The server honours it, though its document leaves it out.
    document: served/core_v1.json
  - kind: response-added
    locations: ["* response 401", "POST * response 200", "* response 202", "PUT * response 201"]
    reason: Any 2xx is a success with the same body, and any route can answer 401.
    document: served/core_v1.json
  - kinds: [security-added, security-removed]
    location: security *
    reason: The served documents call a bearer token an API key in the authorization header.
    document: served/core_v1.json
  - kind: operation-removed
    locations: ["* /api/v1/*", "* /apis/batch/v1/*"]
    reason: These are Kubernetes' own routes, which no CRD describes.
    without: served/core_v1.json
  - kind: limit-changed
    locations: [Condition.type, Condition.reason]
    reason: Only controllers write conditions, so their patterns are left to the server.
