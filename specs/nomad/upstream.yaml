version: 1
documents:
  - file: api.zip
    format: go-module
    module: github.com/hashicorp/nomad/api
    revision: v0.0.0-20261016150620-df630b26e78a
    sum: "h1:0xNjvsiVDfVPCkQx/Ws1VSOVL+tWPzqEViIhDjBfkuM="
  - file: routes.tsv
    format: route-table
    derived: true
accepted:
  - kind: property-removed
    locations: [
      ACLAuthMethod.Hash, ACLAuthMethodStub.Hash, ACLBindingRule.Hash, ACLBindingRuleStub.Hash, ACLPolicy.Hash,
      ACLPolicy.RulesJSON, ACLPolicyStub.Hash, ACLRole.Hash, ACLRoleStub.Hash, ACLToken.Hash, ACLTokenStub.Hash,
      AllocatedResources.TaskLifecycles, Allocation.SharedResources, Allocation.SigningKeyID,
      AllocationStub.DesiredTransition, Deployment.EvalPriority, DeploymentState.AutoPromote, Event.Namespace,
      HostCPUStats.TotalPercent, HostCPUStats.TotalTicks, HostStats.Timestamp, HostVolumeInfo.Name,
      JobDeleteResponse.VolumeEvalID, JobDeleteResponse.VolumeEvalIndex, JobStub.Multiregion, JobStub.NodePool,
      JobSubmission.JobID, JobSubmission.JobModifyIndex, JobSubmission.Namespace, JobSubmission.Version,
      MemoryStats.MappedFile, Metrics.PrecisionGauges, Namespace.Hash, Node.ComputedClass,
      Node.IdentitySigningKeyID, Node.LastAllocUpdateIndex, Node.LastMissedHeartbeatIndex, Node.SecretID,
      NodePool.Hash, NodeReservedCPU.ReservedCpuCores, NodeResources.NodeNetworks, NodeResources.Processors,
      NodeStub.HostVolumes, NodeUpdateResponse.Features, NodeUpdateResponse.HeartbeatTTL,
      NodeUpdateResponse.LeaderRPCAddr, NodeUpdateResponse.NumNodes, NodeUpdateResponse.SchedulingEligibility,
      NodeUpdateResponse.Servers, NodeUpdateResponse.SignedIdentity, RescheduleEvent.Delay, Service.Namespace,
      TaskState.Paused
    ]
    reason: A 1.11.3 agent sends these members, which the module's structs lack.
  - kind: property-removed
    locations: [
      AllocationStopResponse.Index, CSIExternalVolumePage.Index, CSIExternalVolumePage.KnownLeader,
      CSIExternalVolumePage.LastContact, CSISnapshotCreateResponse.Index, CSISnapshotPage.Index,
      CSIVolumeResponse.Index, DeploymentUpdateResponse.Index, EvalCountResponse.Index,
      EvalDeleteResponse.Index, HostVolumeResponse.Index, JobDeleteResponse.Index, JobDispatchResponse.Index,
      JobPlanResponse.Index, JobRegisterResponse.Index, JobStabilityResponse.Index, JobVersions.Index,
      LicenseStatus.Index, NodeUpdateResponse.Index, NodeUpdateResponse.KnownLeader,
      NodeUpdateResponse.LastContact, NodeUpdateResponse.NextToken, OneTimeTokenExchangeResponse.Index,
      OneTimeTokenUpsertResponse.Index, OperatorUtilizationSnapshotResponse.Index,
      RecommendationApplyResponse.Index, SchedulerConfigurationResponse.Index,
      SchedulerSetConfigurationResponse.Index, SearchResponse.Index, TextSearchResponse.Index,
      VaultUpgradeCheck.Index, VaultUpgradeCheck.KnownLeader, VaultUpgradeCheck.LastContact,
      VaultUpgradeCheck.NextToken, WriteReceipt.Index
    ]
    reason: The agent puts a reply's index and leader facts in its body as well as in its headers.
  - kind: property-removed
    locations: [ExecInput.auth_token, ExecInput.version]
    reason: They make up the first message of a session with ws_handshake.
  - kind: property-removed
    locations: [JobUILink.Url]
    reason: A stored job spells the member Url. Only the parser's reply has URL.
  - kind: property-added
    locations: [AgentHost.HostData]
    reason: The agent sends the members of HostData at the top level.
  - kind: property-added
    locations: ["*.LastIndex", "*.RequestTime", EventBatch.Err]
    except: [ServerHealth.LastIndex]
    reason: The module fills these itself. They are never on the wire.
  - kind: property-added
    locations: [
      "*Request.Namespace", "*Request.Region", "*Request.SecretID", "*SearchRequest.AllowStale",
      "*SearchRequest.AuthToken", "*SearchRequest.Filter", "*SearchRequest.Headers", "*SearchRequest.NextToken",
      "*SearchRequest.Params", "*SearchRequest.PerPage", "*SearchRequest.Reverse", "*SearchRequest.WaitIndex",
      "*SearchRequest.WaitTime", TextSearchRequest.Prefix
    ]
    reason: The module embeds its call options in request bodies. Ours travel in the query and headers.
  - kind: type-changed
    locations: [
      ACLAuthMethod.MaxTokenTTL, ACLAuthMethodConfig.ClockSkewLeeway, ACLAuthMethodConfig.ExpirationLeeway,
      ACLAuthMethodConfig.NotBeforeLeeway, ACLToken.ExpirationTTL, AutopilotConfig.LastContactThreshold,
      AutopilotConfig.ServerStabilizationTime, ServerHealth.LastContact
    ]
    reason: The module's own MarshalJSON writes these durations as text, and so does the agent.
  - kind: enum-value-removed
    locations: [
      Topic=ACLAuthMethod, Topic=ACLBindingRule, Topic=ACLPolicy, Topic=ACLRole, Topic=ACLToken,
      Topic=CSIPlugin, Topic=CSIVolume, Topic=HostVolume, Topic=Operator
    ]
    reason: The agent has topics for which the module has no constant.
  - kind: method-added
    locations: [
      Agent.Datacenter, Agent.NodeName, Agent.Region, Locks.LockTTL, Nodes.Identity, Nodes.Meta,
      Nodes.MonitorDrain, "Raw.*"
    ]
    reason: These are helpers and accessors, with no route of their own.
