version: 1
documents:
  # Describes bodies best, and generates Yelp's own client.
  - file: oapi.yaml
    format: openapi
    repository: https://github.com/Yelp/paasta
    revision: cc57ae869d128466f8f5c613fde9de76474c3014 # v1.60.3
    url: https://raw.githubusercontent.com/Yelp/paasta/cc57ae869d128466f8f5c613fde9de76474c3014/paasta_tools/api/api_docs/oapi.yaml
    latest-url: https://raw.githubusercontent.com/Yelp/paasta/HEAD/paasta_tools/api/api_docs/oapi.yaml
    sha256: 4b7b265312e872e070cf2df4be47ca5d714f8cff89cdc275a0bd6fafb5976f4e
  # The server validates requests against this one.
  - file: swagger.json
    format: openapi
    repository: https://github.com/Yelp/paasta
    revision: cc57ae869d128466f8f5c613fde9de76474c3014 # v1.60.3
    url: https://raw.githubusercontent.com/Yelp/paasta/cc57ae869d128466f8f5c613fde9de76474c3014/paasta_tools/api/api_docs/swagger.json
    latest-url: https://raw.githubusercontent.com/Yelp/paasta/HEAD/paasta_tools/api/api_docs/swagger.json
    sha256: 0f10edc28b604f2617a211f083ef134c4b7563e9b70a09aa1e17422a3893d678
accepted:
  - kind: property-removed
    locations: [AcceptedOverride.cluster, KubernetesStatus.bounce_method]
    reason: Neither document has these, but the recorded responses do.
  - kind: property-removed
    locations: [LegacyPod.git_sha, LegacyPod.config_sha]
    reason: Neither document has these, but the server's source adds both to every pod.
  - kind: disputed
    locations:
      - Container.healthcheck_cmd
      - Container.healthcheck_grace_period
      - Container.last_timestamp
      - Container.previous_tail_lines
      - Container.tail_lines
      - CustomResource.metadata
      - InstanceStatus.version
      - LegacyKubernetesStatus.evicted_count
      - KubernetesStatus.autoscaling_status
      - KubernetesStatus.envoy
      - InstanceVersion.image_version
      - LegacyPod.events
      - Pod.events
      - Pod.mesh_ready
      - Utilization.gpus
    reason: Only oapi.yaml has these, and it is right. The server's source sends each of them.
  - kind: disputed
    location: Container.max_healthcheck_period
    reason: Only swagger.json has it. Today's server does not send it, but its own validation would let it through.
  - kind: disputed
    location: GET /services/{service}/{instance}/*status query include_smartstack
    reason: Only swagger.json has it, and that decides what may be sent. The server ignores its value.

# These corrections only make the spec more exact, so specctl check has nothing to accept for them.
#
# Unix times, in every schema     Upstream's format is float, and a 32-bit float moves in steps of 128 seconds today.
# FlinkJob times                  They are Flink's own, which counts milliseconds.
# RemoteRunStart.max_duration     The default of 3600 is always sent: the server answers 500 without a value.
# AutoscalerCount                 desired_instances is required: the server cannot do without it, and 0 must be sent.
# AutoscalerPause                 minutes is required, for the same reasons.
# Autoscalers.GetCount, SetCount  The server answers an undeclared 501 for an instance that is not on Kubernetes.
# ServiceList.services            The items are untyped upstream, and are pairs of strings on the wire.
# active_shas, active_versions    A member of a tuple can be null, as the image version usually is.
# Resources.GetUtilization        groupings is comma-separated, as swagger.json says. The style in oapi.yaml is illegal.
# KubernetesStatus                desired_state has the same two values as elsewhere.
# RemoteRuns.CreateToken          It is unsafe although a GET: it creates a service account, a role and a binding.
