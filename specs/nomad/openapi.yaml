openapi: 3.0.3
x-format-version: 1
x-member-names: any-case
info:
  title: Nomad
  version: '1.11'
  description: The HTTP API of a Nomad agent. Every route also takes the query parameters namespace and region, reads take stale, and those marked x-blocking take index and wait. The client sets these through options.
tags:
  - {name: Jobs, description: 'Registers, reads, scales and stops jobs.', externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/jobs'}}
  - {name: Allocations, description: 'Reads and controls allocations, the placed copies of task groups.', externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/allocations'}}
  - {name: Evaluations, description: Reads the scheduler's decisions., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/evaluations'}}
  - {name: Deployments, description: Reads and controls the rollouts of jobs., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/deployments'}}
  - {name: Nodes, description: Reads and controls the machines that run tasks., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/nodes'}}
  - {name: NodePools, description: Manages named sets of nodes., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/node-pools'}}
  - {name: Namespaces, description: Manages namespaces., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/namespaces'}}
  - {name: Variables, description: 'Stores encrypted items, and offers locks on them.', externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/variables/variables'}}
  - {name: Services, description: Reads Nomad's own service catalog., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/services'}}
  - {name: Files, description: Reads the files and logs in an allocation's directory., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/client'}}
  - {name: Events, description: Streams changes to the cluster., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/events'}}
  - {name: ScalingPolicies, description: Reads the scaling policies that jobs declare., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/scaling-policies'}}
  - {name: Search, description: Finds objects of any kind., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/search'}}
  - {name: HostVolumes, description: Manages dynamic volumes on the nodes' own disks., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/volumes'}}
  - {name: VolumeClaims, description: Manages the ties between task groups and sticky host volumes., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/volumes'}}
  - {name: CSIVolumes, description: Manages volumes at external storage providers., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/volumes'}}
  - {name: CSISnapshots, description: Manages snapshots of CSI volumes., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/volumes'}}
  - {name: CSIPlugins, description: Reads the storage plugins that run in the cluster., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/plugins'}}
  - {name: ACLTokens, description: 'Manages tokens, and logs in.', externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/acl/tokens'}}
  - {name: ACLPolicies, description: Manages the rules that tokens are granted., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/acl/policies'}}
  - {name: ACLRoles, description: Manages named sets of policies., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/acl/roles'}}
  - {name: ACLAuthMethods, description: Manages the identity providers that users log in through., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/acl/auth-methods'}}
  - {name: ACLBindingRules, description: Manages what a login is granted., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/acl/binding-rules'}}
  - {name: Agent, description: Inspects and controls one Nomad process., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/agent'}}
  - {name: GossipKeys, description: Manages the keys that encrypt gossip between servers.}
  - {name: RootKeys, description: Manages the keys that encrypt variables and sign identities., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/operator/keyring'}}
  - {name: Autopilot, description: Configures the automatic care of the server quorum., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/operator/autopilot'}}
  - {name: Raft, description: Inspects and repairs the server quorum., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/operator/raft'}}
  - {name: Scheduler, description: Configures scheduling., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/operator/scheduler'}}
  - {name: Snapshots, description: Saves and restores the cluster's state., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/operator/snapshot'}}
  - {name: Operator, description: 'Manages the license, and checks readiness for upgrades.', externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/operator'}}
  - {name: Regions, description: Lists federated regions., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/regions'}}
  - {name: Status, description: Names the leader and its peers., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/status'}}
  - {name: System, description: Runs housekeeping on demand., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/system'}}
  - {name: Quotas, description: Manages limits on what namespaces may use., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/quotas'}}
  - {name: Recommendations, description: Manages suggested changes to tasks' resources., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/recommendations'}}
  - {name: SentinelPolicies, description: Manages the policies that vet submitted jobs and volumes., externalDocs: {url: 'https://developer.hashicorp.com/nomad/api-docs/sentinel-policies'}}
paths:
  /v1/acl/policies:
    get:
      operationId: ACLPolicies.List
      summary: Returns the policies, without their rules.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [ACLPolicies.List]
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/ACLPolicyStub'}}
  /v1/acl/policy/self:
    get:
      operationId: ACLPolicies.ListOwn
      summary: Returns the policies that apply to the caller's token.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [ACLPolicies.Self]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/ACLPolicyStub'}}
  /v1/acl/policy/{policyName}:
    get:
      operationId: ACLPolicies.Get
      summary: Returns one policy.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [ACLPolicies.Info]
      parameters:
        - {name: policyName, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLPolicy'}
    put:
      operationId: ACLPolicies.Put
      summary: Creates or replaces a policy.
      description: The policy's Name must equal policyName.
      x-safety: idempotent
      x-upstream-methods: [ACLPolicies.Upsert]
      parameters:
        - {name: policyName, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ACLPolicy'}
      responses:
        '200':
          description: OK
    delete:
      operationId: ACLPolicies.Delete
      summary: Deletes a policy.
      x-safety: idempotent
      x-upstream-methods: [ACLPolicies.Delete]
      parameters:
        - {name: policyName, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
  /v1/acl/bootstrap:
    put:
      operationId: ACLTokens.Bootstrap
      summary: Creates the first management token of a cluster.
      description: It succeeds once. Choose the secret yourself, so that a lost reply cannot lock you out.
      x-safety: unsafe
      x-upstream-methods: [ACLTokens.Bootstrap, ACLTokens.BootstrapOpts]
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ACLBootstrapRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLToken'}
  /v1/acl/tokens:
    get:
      operationId: ACLTokens.List
      summary: Returns tokens, without their secrets.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [ACLTokens.List]
      x-pagination: {style: cursor, param: next_token, next-header: X-Nomad-NextToken, size-param: per_page, size: 500, key: [AccessorID]}
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
        - {name: global, in: query, x-go-name: Global, schema: {type: boolean}, description: Keeps only the tokens that every region accepts.}
        - {$ref: '#/components/parameters/Filter'}
        - {$ref: '#/components/parameters/Reverse'}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/ACLTokenStub'}}
  /v1/acl/token:
    put:
      operationId: ACLTokens.Create
      summary: Creates a token and returns it with its secret.
      x-safety: unsafe
      x-upstream-methods: [ACLTokens.Create]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ACLToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLToken'}
  /v1/acl/token/self:
    get:
      operationId: ACLTokens.GetOwn
      summary: Returns the caller's token.
      x-safety: read
      x-upstream-methods: [ACLTokens.Self]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLToken'}
  /v1/acl/token/{accessorID}:
    get:
      operationId: ACLTokens.Get
      summary: Returns one token, with its secret.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [ACLTokens.Info]
      parameters:
        - {name: accessorID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLToken'}
    put:
      operationId: ACLTokens.Update
      summary: Replaces a token's name, policies and roles.
      description: The token's AccessorID must equal accessorID.
      x-safety: idempotent
      x-upstream-methods: [ACLTokens.Update, ACLTokens.Upload]
      parameters:
        - {name: accessorID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ACLToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLToken'}
    delete:
      operationId: ACLTokens.Delete
      summary: Revokes a token.
      x-safety: idempotent
      x-upstream-methods: [ACLTokens.Delete]
      parameters:
        - {name: accessorID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
  /v1/acl/token/onetime:
    put:
      operationId: ACLTokens.CreateOneTime
      summary: Creates a short-lived secret that can be traded for the caller's token.
      x-safety: unsafe
      x-upstream-methods: [ACLTokens.UpsertOneTimeToken]
      x-unwrap: OneTimeToken
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OneTimeTokenUpsertResponse'}
  /v1/acl/token/onetime/exchange:
    put:
      operationId: ACLTokens.ExchangeOneTime
      summary: Spends a one-time secret and returns the token behind it.
      x-safety: unsafe
      x-upstream-methods: [ACLTokens.ExchangeOneTimeToken]
      x-unwrap: Token
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OneTimeTokenExchangeRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OneTimeTokenExchangeResponse'}
  /v1/acl/roles:
    get:
      operationId: ACLRoles.List
      summary: Returns the roles.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [ACLRoles.List]
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/ACLRoleStub'}}
  /v1/acl/role:
    put:
      operationId: ACLRoles.Create
      summary: Creates a role.
      x-safety: unsafe
      x-upstream-methods: [ACLRoles.Create]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ACLRole'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLRole'}
  /v1/acl/role/{roleID}:
    get:
      operationId: ACLRoles.Get
      summary: Returns one role.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [ACLRoles.Get]
      parameters:
        - {name: roleID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLRole'}
    put:
      operationId: ACLRoles.Update
      summary: Replaces a role.
      description: The role's ID must equal roleID.
      x-safety: idempotent
      x-upstream-methods: [ACLRoles.Update]
      parameters:
        - {name: roleID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ACLRole'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLRole'}
    delete:
      operationId: ACLRoles.Delete
      summary: Deletes a role.
      x-safety: idempotent
      x-upstream-methods: [ACLRoles.Delete]
      parameters:
        - {name: roleID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
  /v1/acl/role/name/{roleName}:
    get:
      operationId: ACLRoles.GetByName
      summary: Returns the role with a given name.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [ACLRoles.GetByName]
      parameters:
        - {name: roleName, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLRole'}
  /v1/acl/auth-methods:
    get:
      operationId: ACLAuthMethods.List
      summary: Returns the ways to log in.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [ACLAuthMethods.List]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/ACLAuthMethodStub'}}
  /v1/acl/auth-method:
    put:
      operationId: ACLAuthMethods.Create
      summary: Creates an auth method, or replaces the one with that name.
      x-safety: idempotent
      x-upstream-methods: [ACLAuthMethods.Create]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ACLAuthMethod'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLAuthMethod'}
  /v1/acl/auth-method/{methodName}:
    get:
      operationId: ACLAuthMethods.Get
      summary: Returns one auth method.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [ACLAuthMethods.Get]
      parameters:
        - {name: methodName, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLAuthMethod'}
    put:
      operationId: ACLAuthMethods.Update
      summary: Replaces an auth method.
      x-safety: idempotent
      x-upstream-methods: [ACLAuthMethods.Update]
      parameters:
        - {name: methodName, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ACLAuthMethod'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLAuthMethod'}
    delete:
      operationId: ACLAuthMethods.Delete
      summary: Deletes an auth method.
      x-safety: idempotent
      x-upstream-methods: [ACLAuthMethods.Delete]
      parameters:
        - {name: methodName, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
  /v1/acl/binding-rules:
    get:
      operationId: ACLBindingRules.List
      summary: Returns the binding rules.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [ACLBindingRules.List]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/ACLBindingRuleStub'}}
  /v1/acl/binding-rule:
    put:
      operationId: ACLBindingRules.Create
      summary: Creates a binding rule.
      x-safety: unsafe
      x-upstream-methods: [ACLBindingRules.Create]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ACLBindingRule'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLBindingRule'}
  /v1/acl/binding-rule/{ruleID}:
    get:
      operationId: ACLBindingRules.Get
      summary: Returns one binding rule.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [ACLBindingRules.Get]
      parameters:
        - {name: ruleID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLBindingRule'}
    put:
      operationId: ACLBindingRules.Update
      summary: Replaces a binding rule.
      description: The rule's ID must equal ruleID.
      x-safety: idempotent
      x-upstream-methods: [ACLBindingRules.Update]
      parameters:
        - {name: ruleID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ACLBindingRule'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLBindingRule'}
    delete:
      operationId: ACLBindingRules.Delete
      summary: Deletes a binding rule.
      x-safety: idempotent
      x-upstream-methods: [ACLBindingRules.Delete]
      parameters:
        - {name: ruleID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
  /v1/acl/oidc/auth-url:
    put:
      operationId: ACLTokens.StartOIDCLogin
      summary: Begins a login and returns the provider's page to send the user to.
      x-safety: unsafe
      x-upstream-methods: [ACLAuth.GetAuthURL]
      x-unwrap: AuthURL
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OIDCStartRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLOIDCAuthURLResponse'}
  /v1/acl/oidc/complete-auth:
    put:
      operationId: ACLTokens.FinishOIDCLogin
      summary: Trades the code from an OIDC provider for a token.
      x-safety: unsafe
      x-upstream-methods: [ACLAuth.CompleteAuth]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OIDCFinishRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLToken'}
  /v1/acl/login:
    put:
      operationId: ACLTokens.Login
      summary: Trades a JWT for a token.
      x-safety: unsafe
      x-upstream-methods: [ACLAuth.Login]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ACLLoginRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ACLToken'}
  /v1/acl/identity/client-introduction-token:
    put:
      operationId: Nodes.CreateIntroductionToken
      summary: Creates the JWT that a new node shows when it first registers.
      x-safety: unsafe
      x-upstream-methods: [ACLIdentity.CreateClientIntroductionToken]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NodeIntroductionRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NodeIntroduction'}
  /v1/agent/self:
    get:
      operationId: Agent.Get
      summary: Returns the agent's configuration and counters.
      x-safety: read
      x-upstream-methods: [Agent.Self]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AgentInfo'}
  /v1/agent/join:
    put:
      operationId: Agent.Join
      summary: Makes the agent gossip with other servers.
      description: A failure to join is reported in the reply's Error, not as an error.
      x-safety: idempotent
      x-upstream-methods: [Agent.Join]
      parameters:
        - {name: address, in: query, required: true, x-go-name: Addresses, schema: {type: array, items: {type: string}}, description: 'The servers, each as a host with an optional port.'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AgentJoinResponse'}
  /v1/agent/members:
    get:
      operationId: Agent.ListMembers
      summary: Returns the servers in the gossip pool.
      x-safety: read
      x-upstream-methods: [Agent.Members, Agent.MembersOpts]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AgentMembers'}
  /v1/agent/force-leave:
    put:
      operationId: Agent.ForceLeave
      summary: Marks a failed server as having left the gossip pool.
      x-safety: idempotent
      x-upstream-methods: [Agent.ForceLeave, Agent.ForceLeaveWithOptions]
      parameters:
        - {name: node, in: query, required: true, x-go-name: Node, schema: {type: string}, description: The server's name in the gossip pool.}
        - {name: prune, in: query, x-go-name: Prune, schema: {type: boolean}, description: Drops the server from the member list at once.}
      responses:
        '200':
          description: OK
  /v1/agent/servers:
    get:
      operationId: Agent.ListServers
      summary: Returns the RPC addresses of the servers that a client agent uses.
      x-safety: read
      x-upstream-methods: [Agent.Servers]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {type: string}}
    put:
      operationId: Agent.SetServers
      summary: Replaces the servers that a client agent uses.
      x-safety: idempotent
      x-upstream-methods: [Agent.SetServers]
      parameters:
        - {name: address, in: query, required: true, x-go-name: Addresses, schema: {type: array, items: {type: string}}, description: 'The servers, each as a host with an optional port.'}
      responses:
        '200':
          description: OK
  /v1/agent/reload:
    put:
      operationId: Agent.Reload
      summary: Makes the agent read its configuration files again.
      description: Nomad 1.11 and earlier lack this route.
      x-safety: idempotent
      x-upstream-methods: [Agent.Reload]
      responses:
        '200':
          description: OK
  /v1/agent/keyring/list:
    get:
      operationId: GossipKeys.List
      summary: Returns the installed keys.
      x-safety: read
      x-upstream-methods: [Agent.ListKeys]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GossipKeyring'}
  /v1/agent/keyring/install:
    put:
      operationId: GossipKeys.Install
      summary: Gives every server a new key.
      x-safety: idempotent
      x-upstream-methods: [Agent.InstallKey]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GossipKeyRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GossipKeyring'}
  /v1/agent/keyring/use:
    put:
      operationId: GossipKeys.Use
      summary: Makes an installed key the one that encrypts.
      x-safety: idempotent
      x-upstream-methods: [Agent.UseKey]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GossipKeyRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GossipKeyring'}
  /v1/agent/keyring/remove:
    put:
      operationId: GossipKeys.Remove
      summary: Takes a key that is not in use off every server.
      x-safety: idempotent
      x-upstream-methods: [Agent.RemoveKey]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GossipKeyRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GossipKeyring'}
  /v1/agent/health:
    get:
      operationId: Agent.GetHealth
      summary: Returns the health of the agent's server and client parts.
      description: An unhealthy agent answers 500, which is returned as an error.
      x-safety: read
      x-upstream-methods: [Agent.Health]
      parameters:
        - {name: type, in: query, x-go-name: Types, schema: {type: array, items: {type: string}}, description: 'The parts to check: server, client or both.'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AgentHealth'}
  /v1/agent/host:
    get:
      operationId: Agent.GetHost
      summary: Returns facts about the machine that an agent runs on.
      description: It needs ACLs or enable_debug.
      x-safety: read
      x-upstream-methods: [Agent.Host]
      parameters:
        - {name: server_id, in: query, x-go-name: ServerID, schema: {type: string}, description: 'The server to ask in place of the connected agent, or "leader".'}
        - {name: node_id, in: query, x-go-name: NodeID, schema: {type: string}, description: The node to ask in place of the connected agent.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AgentHost'}
  /v1/agent/monitor:
    get:
      operationId: Agent.StreamLog
      summary: Streams what an agent logs from now on.
      x-safety: read
      x-upstream-methods: [Agent.Monitor]
      x-stream: json
      parameters:
        - {name: log_level, in: query, x-go-name: LogLevel, schema: {type: string}, description: 'The least severe level to include, such as debug.'}
        - {name: log_json, in: query, x-go-name: LogJSON, schema: {type: boolean}, description: Writes each line as JSON.}
        - {name: log_include_location, in: query, x-go-name: LogIncludeLocation, schema: {type: boolean}, description: Adds the source file and line.}
        - {name: node_id, in: query, x-go-name: NodeID, schema: {type: string}, description: The node to ask in place of the connected agent.}
        - {name: server_id, in: query, x-go-name: ServerID, schema: {type: string}, description: 'The server to ask in place of the connected agent, or "leader".'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StreamFrame'}
  /v1/agent/monitor?plain=true:
    get:
      operationId: Agent.OpenLog
      summary: Returns what an agent logs from now on, as text.
      x-safety: read
      parameters:
        - {name: log_level, in: query, x-go-name: LogLevel, schema: {type: string}, description: 'The least severe level to include, such as debug.'}
        - {name: log_json, in: query, x-go-name: LogJSON, schema: {type: boolean}, description: Writes each line as JSON.}
        - {name: log_include_location, in: query, x-go-name: LogIncludeLocation, schema: {type: boolean}, description: Adds the source file and line.}
        - {name: node_id, in: query, x-go-name: NodeID, schema: {type: string}, description: The node to ask in place of the connected agent.}
        - {name: server_id, in: query, x-go-name: ServerID, schema: {type: string}, description: 'The server to ask in place of the connected agent, or "leader".'}
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema: {type: string, format: binary}
  /v1/agent/monitor/export:
    get:
      operationId: Agent.StreamLogExport
      summary: Streams what an agent has logged to its file or to journald.
      x-safety: read
      x-upstream-methods: [Agent.MonitorExport]
      x-stream: json
      parameters:
        - {name: node_id, in: query, x-go-name: NodeID, schema: {type: string}, description: The node to ask in place of the connected agent.}
        - {name: server_id, in: query, x-go-name: ServerID, schema: {type: string}, description: 'The server to ask in place of the connected agent, or "leader".'}
        - {name: on_disk, in: query, x-go-name: OnDisk, schema: {type: boolean}, description: Reads the agent's log file in place of journald.}
        - {name: service_name, in: query, x-go-name: ServiceName, schema: {type: string}, description: The systemd unit whose journal is read.}
        - {name: logs_since, in: query, x-go-name: LogsSince, x-encoding: duration-text, schema: {type: string}, description: The age of the oldest line to include.}
        - {name: follow, in: query, x-go-name: Follow, schema: {type: boolean}, description: Keeps the reply open for what is written later.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StreamFrame'}
  /v1/agent/monitor/export?plain=true:
    get:
      operationId: Agent.OpenLogExport
      summary: Returns what an agent has logged to its file or to journald, as text.
      x-safety: read
      parameters:
        - {name: node_id, in: query, x-go-name: NodeID, schema: {type: string}, description: The node to ask in place of the connected agent.}
        - {name: server_id, in: query, x-go-name: ServerID, schema: {type: string}, description: 'The server to ask in place of the connected agent, or "leader".'}
        - {name: on_disk, in: query, x-go-name: OnDisk, schema: {type: boolean}, description: Reads the agent's log file in place of journald.}
        - {name: service_name, in: query, x-go-name: ServiceName, schema: {type: string}, description: The systemd unit whose journal is read.}
        - {name: logs_since, in: query, x-go-name: LogsSince, x-encoding: duration-text, schema: {type: string}, description: The age of the oldest line to include.}
        - {name: follow, in: query, x-go-name: Follow, schema: {type: boolean}, description: Keeps the reply open for what is written later.}
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema: {type: string, format: binary}
  /v1/agent/pprof/{profile}:
    get:
      operationId: Agent.GetProfile
      summary: Returns a Go runtime profile, such as profile, trace, heap or goroutine.
      x-safety: read
      x-upstream-methods: [Agent.CPUProfile, Agent.Trace, Agent.Lookup]
      parameters:
        - {name: profile, in: path, required: true, schema: {type: string}}
        - {name: seconds, in: query, x-go-name: Seconds, schema: {type: integer}, description: The length of a CPU profile or trace.}
        - {name: debug, in: query, x-go-name: Debug, schema: {type: integer}, description: Selects a text form when above zero.}
        - {name: gc, in: query, x-go-name: GC, schema: {type: integer}, description: Collects garbage before a heap profile when above zero.}
        - {name: node_id, in: query, x-go-name: NodeID, schema: {type: string}, description: The node to ask in place of the connected agent.}
        - {name: server_id, in: query, x-go-name: ServerID, schema: {type: string}, description: 'The server to ask in place of the connected agent, or "leader".'}
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema: {type: string, format: binary}
  /v1/agent/schedulers:
    get:
      operationId: Scheduler.ListWorkers
      summary: Returns what each scheduling worker of this server is doing.
      x-safety: read
      x-upstream-methods: [Agent.GetSchedulerWorkersInfo]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SchedulerWorkers'}
  /v1/agent/schedulers/config:
    get:
      operationId: Scheduler.GetWorkerConfig
      summary: Returns how many scheduling workers this server runs.
      x-safety: read
      x-upstream-methods: [Agent.GetSchedulerWorkerConfig]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SchedulerWorkerConfig'}
    put:
      operationId: Scheduler.SetWorkerConfig
      summary: Changes this server's scheduling workers until it restarts.
      x-safety: idempotent
      x-upstream-methods: [Agent.SetSchedulerWorkerConfig]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SchedulerWorkerConfigRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SchedulerWorkerConfig'}
  /v1/allocations:
    get:
      operationId: Allocations.List
      summary: Returns allocations, without their jobs.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Allocations.List, Allocations.PrefixList]
      x-pagination: {style: cursor, param: next_token, next-header: X-Nomad-NextToken, size-param: per_page, size: 500, key: [ID]}
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
        - {name: resources, in: query, x-go-name: Resources, schema: {type: boolean}, description: Includes resources in each item.}
        - {name: task_states, in: query, x-go-name: TaskStates, x-go-pointer: true, schema: {type: boolean}, description: Includes task states. It is true when unset; false makes the reply much smaller.}
        - {$ref: '#/components/parameters/Filter'}
        - {$ref: '#/components/parameters/Reverse'}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/AllocationStub'}}
  /v1/allocation/{allocID}:
    get:
      operationId: Allocations.Get
      summary: Returns one allocation, with the job version that it runs.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Allocations.Info]
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Allocation'}
  /v1/allocation/{allocID}/stop:
    put:
      operationId: Allocations.Stop
      summary: Stops an allocation, so that the scheduler replaces it.
      x-safety: unsafe
      x-upstream-methods: [Allocations.Stop]
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
        - {name: no_shutdown_delay, in: query, x-go-name: NoShutdownDelay, schema: {type: boolean}, description: Kills tasks without waiting out their shutdown delay.}
        - {name: reschedule, in: query, x-go-name: Reschedule, schema: {type: boolean}, description: Replaces the allocation under its reschedule policy.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AllocationStopResponse'}
  /v1/allocation/{allocID}/services:
    get:
      operationId: Allocations.ListServices
      summary: Returns the service instances that an allocation has registered.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Allocations.Services]
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/ServiceInstance'}}
  /v1/client/allocation/{allocID}/stats:
    get:
      operationId: Allocations.GetUsage
      summary: Returns the CPU, memory and devices that an allocation is using.
      x-safety: read
      x-upstream-methods: [Allocations.Stats]
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
        - {name: task, in: query, x-go-name: Task, schema: {type: string}, description: The task's name.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AllocationUsage'}
  /v1/client/allocation/{allocID}/checks:
    get:
      operationId: Allocations.GetChecks
      summary: Returns the latest result of each health check, by check ID.
      x-safety: read
      x-upstream-methods: [Allocations.Checks]
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: object, additionalProperties: {$ref: '#/components/schemas/CheckResult'}}
  /v1/client/allocation/{allocID}/gc:
    get:
      operationId: Allocations.GarbageCollect
      summary: Deletes a finished allocation's files from its node.
      x-safety: unsafe
      x-upstream-methods: [Allocations.GC, Nodes.GcAlloc]
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
  /v1/client/allocation/{allocID}/restart:
    put:
      operationId: Allocations.Restart
      summary: Restarts an allocation's tasks in place.
      x-safety: unsafe
      x-upstream-methods: [Allocations.Restart, Allocations.RestartAllTasks]
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AllocationRestartRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WriteReceipt'}
  /v1/client/allocation/{allocID}/signal:
    put:
      operationId: Allocations.Signal
      summary: Sends a signal to an allocation's tasks.
      x-safety: unsafe
      x-upstream-methods: [Allocations.Signal]
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AllocationSignalRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WriteReceipt'}
  /v1/client/allocation/{allocID}/pause:
    get:
      operationId: Allocations.GetPause
      summary: Returns whether a task with a schedule is paused.
      x-safety: read
      x-edition: Enterprise
      x-upstream-methods: [Allocations.GetPauseState]
      x-unwrap: ScheduleState
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
        - {name: task, in: query, x-go-name: Task, schema: {type: string}, description: The task's name.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AllocGetPauseResponse'}
    put:
      operationId: Allocations.SetPause
      summary: Overrides a task's schedule.
      x-safety: idempotent
      x-edition: Enterprise
      x-upstream-methods: [Allocations.SetPauseState]
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AllocationPauseRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WriteReceipt'}
  /v1/client/allocation/{allocID}/exec:
    get:
      operationId: Allocations.Exec
      summary: Starts a command inside a task and returns the raw session.
      x-safety: unsafe
      x-upstream-methods: [Allocations.Exec]
      x-stream: websocket
      x-sends: {$ref: '#/components/schemas/ExecInput'}
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
        - {name: task, in: query, required: true, x-go-name: Task, schema: {type: string}, description: The task's name.}
        - {name: command, in: query, required: true, x-go-name: Command, schema: {type: string}, description: 'The program and its arguments, as a JSON array.'}
        - {name: tty, in: query, x-go-name: TTY, schema: {type: boolean}, description: Gives the command a terminal.}
        - {name: ws_handshake, in: query, x-go-name: Handshake, schema: {type: boolean}, description: 'Makes the agent expect the token in the first message, not in a header.'}
      responses:
        '101':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ExecOutput'}
  /v1/client/fs/ls/{allocID}:
    get:
      operationId: Files.List
      summary: Returns the entries of a directory.
      x-safety: read
      x-upstream-methods: [AllocFS.List]
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
        - {name: path, in: query, x-go-name: Path, schema: {type: string}, description: The path from the allocation's directory.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/FileInfo'}}
  /v1/client/fs/stat/{allocID}:
    get:
      operationId: Files.Stat
      summary: Describes one file or directory.
      x-safety: read
      x-upstream-methods: [AllocFS.Stat]
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
        - {name: path, in: query, required: true, x-go-name: Path, schema: {type: string}, description: The path from the allocation's directory.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FileInfo'}
  /v1/client/fs/cat/{allocID}:
    get:
      operationId: Files.Open
      summary: Returns a file's content.
      description: For a missing file or a directory the agent succeeds, and sends its error text as the content. Call Stat first.
      x-safety: read
      x-upstream-methods: [AllocFS.Cat]
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
        - {name: path, in: query, required: true, x-go-name: Path, schema: {type: string}, description: The path from the allocation's directory.}
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema: {type: string, format: binary}
  /v1/client/fs/readat/{allocID}:
    get:
      operationId: Files.OpenRange
      summary: Returns part of a file's content.
      description: For a missing file the agent succeeds, and sends its error text as the content. Call Stat first.
      x-safety: read
      x-upstream-methods: [AllocFS.ReadAt]
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
        - {name: path, in: query, required: true, x-go-name: Path, schema: {type: string}, description: The path from the allocation's directory.}
        - {name: offset, in: query, required: true, x-go-name: Offset, schema: {type: integer, format: int64}, description: The number of bytes to skip.}
        - {name: limit, in: query, x-go-name: Limit, schema: {type: integer, format: int64}, description: The most bytes to return. Zero means all.}
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema: {type: string, format: binary}
  /v1/client/fs/stream/{allocID}:
    get:
      operationId: Files.Stream
      summary: Streams a file in frames, and by default follows it as it grows.
      x-safety: read
      x-upstream-methods: [AllocFS.Stream]
      x-stream: json
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
        - {name: path, in: query, required: true, x-go-name: Path, schema: {type: string}, description: The path from the allocation's directory.}
        - {name: offset, in: query, x-go-name: Offset, schema: {type: integer, format: int64}, description: The number of bytes to skip.}
        - {name: origin, in: query, x-go-name: Origin, schema: {$ref: '#/components/schemas/FileOrigin'}, description: The end that Offset counts from.}
        - {name: follow, in: query, x-go-name: Follow, x-go-pointer: true, schema: {type: boolean}, description: Keeps the stream open as the file grows. It is true when unset.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StreamFrame'}
  /v1/client/fs/logs/{allocID}:
    get:
      operationId: Files.StreamLogs
      summary: Streams a task's output in frames.
      description: With Follow the stream stays open even after the task has ended.
      x-safety: read
      x-upstream-methods: [AllocFS.Logs]
      x-stream: json
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
        - {name: task, in: query, required: true, x-go-name: Task, schema: {type: string}, description: The task's name.}
        - {name: type, in: query, required: true, x-go-name: Type, schema: {$ref: '#/components/schemas/LogType'}, description: The output to read.}
        - {name: follow, in: query, x-go-name: Follow, schema: {type: boolean}, description: Keeps the reply open for what is written later.}
        - {name: offset, in: query, x-go-name: Offset, schema: {type: integer, format: int64}, description: The number of bytes to skip.}
        - {name: origin, in: query, x-go-name: Origin, schema: {$ref: '#/components/schemas/FileOrigin'}, description: The end that Offset counts from.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StreamFrame'}
  /v1/client/fs/logs/{allocID}?plain=true:
    get:
      operationId: Files.OpenLogs
      summary: Returns a task's output as it was written.
      description: With Follow the reader stays open even after the task has ended.
      x-safety: read
      parameters:
        - {name: allocID, in: path, required: true, schema: {type: string}}
        - {name: task, in: query, required: true, x-go-name: Task, schema: {type: string}, description: The task's name.}
        - {name: type, in: query, required: true, x-go-name: Type, schema: {$ref: '#/components/schemas/LogType'}, description: The output to read.}
        - {name: follow, in: query, x-go-name: Follow, schema: {type: boolean}, description: Keeps the reply open for what is written later.}
        - {name: offset, in: query, x-go-name: Offset, schema: {type: integer, format: int64}, description: The number of bytes to skip.}
        - {name: origin, in: query, x-go-name: Origin, schema: {$ref: '#/components/schemas/FileOrigin'}, description: The end that Offset counts from.}
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema: {type: string, format: binary}
  /v1/client/stats:
    get:
      operationId: Nodes.GetUsage
      summary: Returns the CPU, memory, disks and devices that a node is using.
      x-safety: read
      x-upstream-methods: [Nodes.Stats]
      parameters:
        - {name: node_id, in: query, x-go-name: NodeID, schema: {type: string}, description: The node to ask in place of the connected agent.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HostStats'}
  /v1/client/gc:
    get:
      operationId: Nodes.GarbageCollect
      summary: Deletes the files of every finished allocation on a node.
      x-safety: idempotent
      x-upstream-methods: [Nodes.GC]
      parameters:
        - {name: node_id, in: query, x-go-name: NodeID, schema: {type: string}, description: The node to ask in place of the connected agent.}
      responses:
        '200':
          description: OK
  /v1/client/metadata:
    get:
      operationId: Nodes.GetMeta
      summary: Returns a node's metadata, by origin.
      x-safety: read
      x-upstream-methods: [NodeMeta.Read]
      parameters:
        - {name: node_id, in: query, x-go-name: NodeID, schema: {type: string}, description: The node to ask in place of the connected agent.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NodeMeta'}
    post:
      operationId: Nodes.UpdateMeta
      summary: Sets or removes keys of a node's metadata.
      x-safety: idempotent
      x-upstream-methods: [NodeMeta.Apply]
      parameters:
        - {name: node_id, in: query, x-go-name: NodeID, schema: {type: string}, description: The node to ask in place of the connected agent.}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NodeMetaRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NodeMeta'}
  /v1/client/identity:
    get:
      operationId: Nodes.GetIdentity
      summary: Returns the claims of a node's identity.
      x-safety: read
      x-upstream-methods: [NodeIdentity.Get]
      x-unwrap: Claims
      parameters:
        - {name: node_id, in: query, x-go-name: NodeID, schema: {type: string}, description: The node to ask in place of the connected agent.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NodeIdentityGetResponse'}
  /v1/client/identity/renew:
    post:
      operationId: Nodes.RenewIdentity
      summary: Makes a node ask for a new identity at its next heartbeat.
      x-safety: idempotent
      x-upstream-methods: [NodeIdentity.Renew]
      parameters:
        - {name: node_id, in: query, x-go-name: NodeID, schema: {type: string}, description: The node to ask in place of the connected agent.}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NodeIdentityRenewRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WriteReceipt'}
  /v1/deployments:
    get:
      operationId: Deployments.List
      summary: Returns deployments.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Deployments.List, Deployments.PrefixList]
      x-pagination: {style: cursor, param: next_token, next-header: X-Nomad-NextToken, size-param: per_page, size: 500, key: [ID]}
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
        - {$ref: '#/components/parameters/Filter'}
        - {$ref: '#/components/parameters/Reverse'}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/Deployment'}}
  /v1/deployment/{deploymentID}:
    get:
      operationId: Deployments.Get
      summary: Returns one deployment.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Deployments.Info]
      parameters:
        - {name: deploymentID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Deployment'}
  /v1/deployment/allocations/{deploymentID}:
    get:
      operationId: Deployments.ListAllocations
      summary: Returns the allocations that a deployment has placed or updated.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Deployments.Allocations]
      parameters:
        - {name: deploymentID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/AllocationStub'}}
  /v1/deployment/fail/{deploymentID}:
    put:
      operationId: Deployments.Fail
      summary: Marks a deployment as failed, which rolls the job back if it has AutoRevert.
      x-safety: unsafe
      x-upstream-methods: [Deployments.Fail]
      parameters:
        - {name: deploymentID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DeploymentFailRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeploymentUpdateResponse'}
  /v1/deployment/pause/{deploymentID}:
    put:
      operationId: Deployments.Pause
      summary: Pauses or resumes a deployment.
      x-safety: idempotent
      x-upstream-methods: [Deployments.Pause]
      parameters:
        - {name: deploymentID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DeploymentPauseRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeploymentUpdateResponse'}
  /v1/deployment/promote/{deploymentID}:
    put:
      operationId: Deployments.Promote
      summary: Accepts a deployment's canaries, so that the rollout goes on.
      x-safety: unsafe
      x-upstream-methods: [Deployments.PromoteAll, Deployments.PromoteGroups]
      parameters:
        - {name: deploymentID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DeploymentPromoteRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeploymentUpdateResponse'}
  /v1/deployment/unblock/{deploymentID}:
    put:
      operationId: Deployments.Unblock
      summary: Lets a multi-region deployment finish without waiting for its peers.
      x-safety: unsafe
      x-edition: Enterprise
      x-upstream-methods: [Deployments.Unblock]
      parameters:
        - {name: deploymentID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DeploymentUnblockRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeploymentUpdateResponse'}
  /v1/deployment/allocation-health/{deploymentID}:
    put:
      operationId: Deployments.SetAllocationHealth
      summary: Declares allocations of a deployment healthy or unhealthy.
      x-safety: unsafe
      x-upstream-methods: [Deployments.SetAllocHealth]
      parameters:
        - {name: deploymentID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DeploymentHealthRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeploymentUpdateResponse'}
  /v1/evaluations:
    get:
      operationId: Evaluations.List
      summary: Returns evaluations.
      description: The server refuses a filter together with JobID or Status.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Evaluations.List, Evaluations.PrefixList]
      x-pagination: {style: cursor, param: next_token, next-header: X-Nomad-NextToken, size-param: per_page, size: 500, key: [ID]}
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
        - {name: job, in: query, x-go-name: JobID, schema: {type: string}, description: Keeps only those of this job.}
        - {name: status, in: query, x-go-name: Status, schema: {$ref: '#/components/schemas/EvaluationStatus'}, description: Keeps only those in this state.}
        - {$ref: '#/components/parameters/Filter'}
        - {$ref: '#/components/parameters/Reverse'}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/Evaluation'}}
    delete:
      operationId: Evaluations.Delete
      summary: Deletes evaluations and returns how many.
      description: The evaluation broker must be paused.
      x-safety: unsafe
      x-upstream-methods: [Evaluations.Delete, Evaluations.DeleteOpts]
      x-unwrap: Count
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EvaluationDeleteRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EvalDeleteResponse'}
  /v1/evaluations/count:
    get:
      operationId: Evaluations.Count
      summary: Returns how many evaluations match.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Evaluations.Count]
      x-unwrap: Count
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
        - {$ref: '#/components/parameters/Filter'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EvalCountResponse'}
  /v1/evaluation/{evalID}:
    get:
      operationId: Evaluations.Get
      summary: Returns one evaluation.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Evaluations.Info]
      parameters:
        - {name: evalID, in: path, required: true, schema: {type: string}}
        - {name: related, in: query, x-go-name: Related, schema: {type: boolean}, description: Fills RelatedEvals.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Evaluation'}
  /v1/evaluation/{evalID}/allocations:
    get:
      operationId: Evaluations.ListAllocations
      summary: Returns the allocations that an evaluation created or changed.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Evaluations.Allocations]
      parameters:
        - {name: evalID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/AllocationStub'}}
  /v1/event/stream:
    get:
      operationId: Events.Stream
      summary: Streams changes to the cluster over one connection.
      description: An empty batch is a heartbeat. With a bad token the server sends nothing at all.
      x-safety: read
      x-upstream-methods: [EventStream.Stream]
      x-stream: json
      parameters:
        - {name: topic, in: query, x-go-name: Topics, schema: {type: array, items: {type: string}}, description: 'The events to receive, each as Topic or Topic:key. None means all.'}
        - {name: index, in: query, x-go-name: Index, schema: {type: integer, format: uint64}, description: 'The first index to receive, if the server still holds it.'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EventBatch'}
  /v1/jobs:
    get:
      operationId: Jobs.List
      summary: Returns jobs, without their task groups.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Jobs.List, Jobs.ListOptions, Jobs.PrefixList]
      x-pagination: {style: cursor, param: next_token, next-header: X-Nomad-NextToken, size-param: per_page, size: 500, key: [Namespace, ID]}
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
        - {name: meta, in: query, x-go-name: Meta, schema: {type: boolean}, description: Includes each job's Meta.}
        - {$ref: '#/components/parameters/Filter'}
        - {$ref: '#/components/parameters/Reverse'}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/JobStub'}}
    put:
      operationId: Jobs.Register
      summary: Creates a job, or a new version of the job with that ID.
      description: 'Registering an unchanged job starts nothing, so the call is retried. For a write with EnforceIndex use Update: a retry would conflict with its own first attempt.'
      x-safety: idempotent
      x-upstream-methods: [Jobs.Register, Jobs.EnforceRegister, Jobs.RegisterOpts]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JobRegisterRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobRegisterResponse'}
  /v1/jobs/parse:
    put:
      operationId: Jobs.Parse
      summary: Turns HCL into a job, without registering it.
      x-safety: read
      x-upstream-methods: [Jobs.ParseHCL, Jobs.ParseHCLOpts]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JobParseRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Job'}
  /v1/jobs/statuses:
    get:
      operationId: Jobs.ListOverviews
      summary: Returns jobs with their allocations and latest deployment, most recently changed first.
      x-safety: read
      x-blocking: true
      x-pagination: {style: cursor, param: next_token, next-header: X-Nomad-NextToken, size-param: per_page, size: 500, key: [Namespace, ID]}
      parameters:
        - {name: include_children, in: query, x-go-name: IncludeChildren, schema: {type: boolean}, description: Includes dispatched and periodic children.}
        - {$ref: '#/components/parameters/Filter'}
        - {$ref: '#/components/parameters/Reverse'}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/JobOverview'}}
    post:
      operationId: Jobs.GetOverviews
      summary: Returns the named jobs with their allocations and latest deployment.
      x-safety: read
      parameters:
        - {name: include_children, in: query, x-go-name: IncludeChildren, schema: {type: boolean}, description: Includes dispatched and periodic children.}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JobOverviewsRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/JobOverview'}}
  /v1/validate/job:
    put:
      operationId: Jobs.Validate
      summary: Checks a job without registering it.
      description: An invalid job is reported in the reply's ValidationErrors, not as an error.
      x-safety: read
      x-upstream-methods: [Jobs.Validate]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JobValidateRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobValidateResponse'}
  /v1/job/{jobID}:
    get:
      operationId: Jobs.Get
      summary: Returns the latest version of a job.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Jobs.Info]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Job'}
    put:
      operationId: Jobs.Update
      summary: Registers a job like Register, but is never repeated.
      description: Use it with EnforceIndex, where a lost reply must not look like a conflict. The job's ID must equal jobID.
      x-safety: unsafe
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JobRegisterRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobRegisterResponse'}
    delete:
      operationId: Jobs.Delete
      summary: Stops a job, and with Purge forgets it.
      description: For a missing job it succeeds with an empty EvalID.
      x-safety: idempotent
      x-upstream-methods: [Jobs.Deregister, Jobs.DeregisterOpts]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
        - {name: purge, in: query, x-go-name: Purge, schema: {type: boolean}, description: 'Forgets the job at once, with its versions.'}
        - {name: global, in: query, x-go-name: Global, schema: {type: boolean}, description: Stops a multi-region job in every region.}
        - {name: eval_priority, in: query, x-go-name: EvalPriority, schema: {type: integer}, description: 'The priority of the resulting evaluation, in place of the job''s.'}
        - {name: no_shutdown_delay, in: query, x-go-name: NoShutdownDelay, schema: {type: boolean}, description: Kills tasks without waiting out their shutdown delay.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobDeleteResponse'}
  /v1/job/{jobID}/action:
    get:
      operationId: Jobs.ExecAction
      summary: Starts one of a job's actions and returns the raw session.
      x-safety: unsafe
      x-upstream-methods: [Jobs.ActionExec]
      x-stream: websocket
      x-sends: {$ref: '#/components/schemas/ExecInput'}
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
        - {name: action, in: query, required: true, x-go-name: Action, schema: {type: string}, description: The action's name.}
        - {name: allocID, in: query, required: true, x-go-name: AllocID, schema: {type: string}, description: The allocation to run in.}
        - {name: task, in: query, required: true, x-go-name: Task, schema: {type: string}, description: The task's name.}
        - {name: group, in: query, x-go-name: Group, schema: {type: string}, description: The task group's name.}
        - {name: tty, in: query, x-go-name: TTY, schema: {type: boolean}, description: Gives the command a terminal.}
        - {name: command, in: query, x-go-name: Command, schema: {type: string}, description: 'The program and its arguments, as a JSON array.'}
        - {name: ws_handshake, in: query, x-go-name: Handshake, schema: {type: boolean}, description: 'Makes the agent expect the token in the first message, not in a header.'}
      responses:
        '101':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ExecOutput'}
  /v1/job/{jobID}/actions:
    get:
      operationId: Jobs.ListActions
      summary: Returns the actions that a job's tasks define.
      x-safety: read
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/JobAction'}}
  /v1/job/{jobID}/allocations:
    get:
      operationId: Jobs.ListAllocations
      summary: Returns a job's allocations, or none for a missing job.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Jobs.Allocations]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
        - {name: all, in: query, x-go-name: All, schema: {type: boolean}, description: Includes those of earlier jobs that had the same ID.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/AllocationStub'}}
  /v1/job/{jobID}/deployment:
    get:
      operationId: Jobs.GetLatestDeployment
      summary: Returns a job's newest deployment, which may belong to an earlier version.
      description: The error is sdk.ErrNotFound if the job has none.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Jobs.LatestDeployment]
      x-empty-reply: not-found
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Deployment'}
  /v1/job/{jobID}/deployments:
    get:
      operationId: Jobs.ListDeployments
      summary: Returns a job's deployments.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Jobs.Deployments]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
        - {name: all, in: query, x-go-name: All, schema: {type: boolean}, description: Includes those of earlier jobs that had the same ID.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/Deployment'}}
  /v1/job/{jobID}/dispatch:
    put:
      operationId: Jobs.Dispatch
      summary: Starts a child of a parameterized job.
      x-safety: unsafe
      x-upstream-methods: [Jobs.Dispatch, Jobs.DispatchOpts]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
        - {name: idempotency_token, in: query, x-go-name: IdempotencyToken, schema: {type: string}, description: Makes a repeat return the first child and start no other.}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JobDispatchRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobDispatchResponse'}
  /v1/job/{jobID}/evaluate:
    put:
      operationId: Jobs.Evaluate
      summary: Makes the scheduler evaluate a job again.
      x-safety: unsafe
      x-upstream-methods: [Jobs.ForceEvaluate, Jobs.EvaluateWithOpts]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JobEvaluateRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobRegisterResponse'}
  /v1/job/{jobID}/evaluations:
    get:
      operationId: Jobs.ListEvaluations
      summary: Returns a job's evaluations.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Jobs.Evaluations]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/Evaluation'}}
  /v1/job/{jobID}/periodic/force:
    put:
      operationId: Jobs.ForcePeriodic
      summary: Starts a child of a periodic job now.
      x-safety: unsafe
      x-upstream-methods: [Jobs.PeriodicForce]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobForcePeriodicResponse'}
  /v1/job/{jobID}/plan:
    put:
      operationId: Jobs.Plan
      summary: Returns what registering a job would change, and changes nothing.
      x-safety: read
      x-upstream-methods: [Jobs.Plan, Jobs.PlanOpts]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JobPlanRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobPlanResponse'}
  /v1/job/{jobID}/revert:
    put:
      operationId: Jobs.Revert
      summary: Registers an earlier version of a job as its newest.
      x-safety: unsafe
      x-upstream-methods: [Jobs.Revert]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JobRevertRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobRegisterResponse'}
  /v1/job/{jobID}/scale:
    get:
      operationId: Jobs.GetScale
      summary: Returns each task group's counts and scaling history.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Jobs.ScaleStatus]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobScale'}
    put:
      operationId: Jobs.Scale
      summary: Sets the count of a task group.
      x-safety: idempotent
      x-upstream-methods: [Jobs.Scale, Jobs.ScaleWithRequest]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JobScaleRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobRegisterResponse'}
  /v1/job/{jobID}/services:
    get:
      operationId: Jobs.ListServices
      summary: Returns the service instances that a job has registered.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Jobs.Services]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/ServiceInstance'}}
  /v1/job/{jobID}/stable:
    put:
      operationId: Jobs.SetStable
      summary: Marks a version as fit, or unfit, to roll back to.
      x-safety: idempotent
      x-upstream-methods: [Jobs.Stable]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JobStabilityRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobStabilityResponse'}
  /v1/job/{jobID}/submission:
    get:
      operationId: Jobs.GetSubmission
      summary: Returns the source text that a version was registered with.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Jobs.Submission]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
        - {name: version, in: query, required: true, x-go-name: Version, schema: {type: integer, format: uint64}, description: The job's version.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobSubmission'}
  /v1/job/{jobID}/summary:
    get:
      operationId: Jobs.GetSummary
      summary: Returns how many of a job's allocations are in each state.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Jobs.Summary]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobSummary'}
  /v1/job/{jobID}/versions:
    get:
      operationId: Jobs.ListVersions
      summary: Returns the kept versions of a job, newest first.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Jobs.Versions, Jobs.VersionsOpts, Jobs.VersionByTag]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
        - {name: diffs, in: query, x-go-name: Diffs, schema: {type: boolean}, description: Includes how each version differs from the one before.}
        - {name: diff_tag, in: query, x-go-name: DiffTag, schema: {type: string}, description: Compares every version with the one that has this tag.}
        - {name: diff_version, in: query, x-go-name: DiffVersion, x-go-pointer: true, schema: {type: integer, format: uint64}, description: Compares every version with this one.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobVersions'}
  /v1/job/{jobID}/versions/{tagName}/tag:
    put:
      operationId: Jobs.TagVersion
      summary: Names a version, which keeps it from being collected.
      x-safety: idempotent
      x-upstream-methods: [Jobs.TagVersion, Jobs.TagVersionOpts]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
        - {name: tagName, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JobTagRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobTagResponse'}
    delete:
      operationId: Jobs.UntagVersion
      summary: Removes a version's name.
      x-safety: idempotent
      x-upstream-methods: [Jobs.UntagVersion]
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
        - {name: tagName, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JobTagResponse'}
  /v1/metrics:
    get:
      operationId: Agent.GetMetrics
      summary: Returns the agent's metrics for the latest interval.
      x-safety: read
      x-upstream-methods: [Operator.MetricsSummary]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Metrics'}
  /v1/metrics?format=prometheus:
    get:
      operationId: Agent.GetPrometheusMetrics
      summary: Returns the agent's metrics as Prometheus text.
      description: It needs prometheus_metrics in the agent's telemetry block.
      x-safety: read
      x-upstream-methods: [Operator.Metrics]
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema: {type: string}
  /v1/namespaces:
    get:
      operationId: Namespaces.List
      summary: Returns the namespaces.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Namespaces.List, Namespaces.PrefixList]
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/Namespace'}}
  /v1/namespace:
    put:
      operationId: Namespaces.Create
      summary: Creates a namespace, or replaces the one with that name.
      x-safety: idempotent
      x-upstream-methods: [Namespaces.Register]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Namespace'}
      responses:
        '200':
          description: OK
  /v1/namespace/{namespaceName}:
    get:
      operationId: Namespaces.Get
      summary: Returns one namespace.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Namespaces.Info]
      parameters:
        - {name: namespaceName, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Namespace'}
    put:
      operationId: Namespaces.Update
      summary: Replaces a namespace, or creates it.
      description: The namespace's Name must equal namespaceName.
      x-safety: idempotent
      parameters:
        - {name: namespaceName, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Namespace'}
      responses:
        '200':
          description: OK
    delete:
      operationId: Namespaces.Delete
      summary: Deletes a namespace that holds no live job, volume or variable.
      x-safety: idempotent
      x-upstream-methods: [Namespaces.Delete]
      parameters:
        - {name: namespaceName, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
  /v1/nodes:
    get:
      operationId: Nodes.List
      summary: Returns nodes.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Nodes.List, Nodes.PrefixList, Nodes.PrefixListOpts]
      x-pagination: {style: cursor, param: next_token, next-header: X-Nomad-NextToken, size-param: per_page, size: 500, key: [ID]}
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
        - {name: resources, in: query, x-go-name: Resources, schema: {type: boolean}, description: Includes resources in each item.}
        - {name: os, in: query, x-go-name: OS, schema: {type: boolean}, description: Includes the name of each node's operating system in Attributes.}
        - {$ref: '#/components/parameters/Filter'}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/NodeStub'}}
  /v1/node/{nodeID}:
    get:
      operationId: Nodes.Get
      summary: Returns one node.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Nodes.Info]
      parameters:
        - {name: nodeID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Node'}
  /v1/node/{nodeID}/allocations:
    get:
      operationId: Nodes.ListAllocations
      summary: Returns the allocations on a node, in full.
      description: A job's Payload is still compressed in this reply.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Nodes.Allocations]
      parameters:
        - {name: nodeID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/Allocation'}}
  /v1/node/{nodeID}/drain:
    put:
      operationId: Nodes.Drain
      summary: Starts, changes or cancels moving work off a node.
      x-safety: idempotent
      x-upstream-methods: [Nodes.UpdateDrain, Nodes.UpdateDrainOpts]
      parameters:
        - {name: nodeID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NodeDrainRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NodeUpdateResponse'}
  /v1/node/{nodeID}/eligibility:
    put:
      operationId: Nodes.SetEligibility
      summary: Allows or forbids new allocations on a node.
      x-safety: idempotent
      x-upstream-methods: [Nodes.ToggleEligibility]
      parameters:
        - {name: nodeID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NodeEligibilityRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NodeUpdateResponse'}
  /v1/node/{nodeID}/evaluate:
    put:
      operationId: Nodes.Evaluate
      summary: Makes the scheduler evaluate every job on a node again.
      x-safety: unsafe
      x-upstream-methods: [Nodes.ForceEvaluate]
      parameters:
        - {name: nodeID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NodeUpdateResponse'}
  /v1/node/{nodeID}/purge:
    put:
      operationId: Nodes.Purge
      summary: Forgets a node. One that is still alive registers again.
      x-safety: unsafe
      x-upstream-methods: [Nodes.Purge]
      parameters:
        - {name: nodeID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NodeUpdateResponse'}
  /v1/node/pools:
    get:
      operationId: NodePools.List
      summary: Returns node pools.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [NodePools.List, NodePools.PrefixList]
      x-pagination: {style: cursor, param: next_token, next-header: X-Nomad-NextToken, size-param: per_page, size: 500, key: [Name]}
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
        - {$ref: '#/components/parameters/Filter'}
        - {$ref: '#/components/parameters/Reverse'}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/NodePool'}}
    put:
      operationId: NodePools.Create
      summary: Creates a pool, or replaces the one with that name.
      x-safety: idempotent
      x-upstream-methods: [NodePools.Register]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NodePool'}
      responses:
        '200':
          description: OK
  /v1/node/pool/{poolName}:
    get:
      operationId: NodePools.Get
      summary: Returns one pool.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [NodePools.Info]
      parameters:
        - {name: poolName, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NodePool'}
    put:
      operationId: NodePools.Update
      summary: Replaces a pool, or creates it.
      description: The pool's Name must equal poolName.
      x-safety: idempotent
      parameters:
        - {name: poolName, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NodePool'}
      responses:
        '200':
          description: OK
    delete:
      operationId: NodePools.Delete
      summary: Deletes a pool that has no nodes and no live jobs.
      x-safety: idempotent
      x-upstream-methods: [NodePools.Delete]
      parameters:
        - {name: poolName, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
  /v1/node/pool/{poolName}/jobs:
    get:
      operationId: NodePools.ListJobs
      summary: Returns the jobs that run in a pool.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [NodePools.ListJobs]
      x-pagination: {style: cursor, param: next_token, next-header: X-Nomad-NextToken, size-param: per_page, size: 500, key: [Namespace, ID]}
      parameters:
        - {name: poolName, in: path, required: true, schema: {type: string}}
        - {name: meta, in: query, x-go-name: Meta, schema: {type: boolean}, description: Includes each job's Meta.}
        - {$ref: '#/components/parameters/Filter'}
        - {$ref: '#/components/parameters/Reverse'}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/JobStub'}}
  /v1/node/pool/{poolName}/nodes:
    get:
      operationId: NodePools.ListNodes
      summary: Returns the nodes of a pool.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [NodePools.ListNodes]
      x-pagination: {style: cursor, param: next_token, next-header: X-Nomad-NextToken, size-param: per_page, size: 500, key: [ID]}
      parameters:
        - {name: poolName, in: path, required: true, schema: {type: string}}
        - {name: resources, in: query, x-go-name: Resources, schema: {type: boolean}, description: Includes resources in each item.}
        - {name: os, in: query, x-go-name: OS, schema: {type: boolean}, description: Includes the name of each node's operating system in Attributes.}
        - {$ref: '#/components/parameters/Filter'}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/NodeStub'}}
  /v1/operator/autopilot/configuration:
    get:
      operationId: Autopilot.GetConfig
      summary: Returns the autopilot settings.
      x-safety: read
      x-upstream-methods: [Operator.AutopilotGetConfiguration]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AutopilotConfig'}
    put:
      operationId: Autopilot.SetConfig
      summary: Replaces the autopilot settings.
      x-safety: idempotent
      x-upstream-methods: [Operator.AutopilotSetConfiguration]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AutopilotConfig'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: boolean}
  /v1/operator/autopilot/configuration#cas:
    put:
      operationId: Autopilot.CompareAndSetConfig
      summary: Replaces the settings if they are unchanged, and reports whether they were.
      x-safety: unsafe
      x-upstream-methods: [Operator.AutopilotCASConfiguration]
      parameters:
        - {name: cas, in: query, required: true, x-go-name: ModifyIndex, schema: {type: integer, format: uint64}, description: The index at which the caller last read it.}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AutopilotConfig'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: boolean}
  /v1/operator/autopilot/health:
    get:
      operationId: Autopilot.GetHealth
      summary: Returns the leader's view of every server.
      description: An unhealthy cluster answers 429, which is returned as an error.
      x-safety: read
      x-upstream-methods: [Operator.AutopilotServerHealth]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AutopilotHealth'}
  /v1/operator/keyring/keys:
    get:
      operationId: RootKeys.List
      summary: Describes the keys, without their material.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Keyring.List]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/RootKey'}}
  /v1/operator/keyring/key/{keyID}:
    delete:
      operationId: RootKeys.Delete
      summary: Deletes a key that is not the active one.
      x-safety: idempotent
      x-upstream-methods: [Keyring.Delete]
      parameters:
        - {name: keyID, in: path, required: true, schema: {type: string}}
        - {name: force, in: query, x-go-name: Force, schema: {type: boolean}, description: Goes ahead despite the server's safety checks.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WriteReceipt'}
  /v1/operator/keyring/rotate:
    put:
      operationId: RootKeys.Rotate
      summary: Creates a key and makes it the active one.
      x-safety: unsafe
      x-upstream-methods: [Keyring.Rotate]
      x-unwrap: Key
      parameters:
        - {name: algo, in: query, x-go-name: Algorithm, schema: {$ref: '#/components/schemas/EncryptionAlgorithm'}, description: The cipher of the new key.}
        - {name: full, in: query, x-go-name: Full, schema: {type: boolean}, description: Encrypts every variable again with the new key.}
        - {name: publish_time, in: query, x-go-name: PublishTime, x-encoding: unix-nano, schema: {type: integer, format: int64}, description: 'The time at which the key, published now, becomes active.'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RootKeyRotateResponse'}
  /v1/operator/license:
    get:
      operationId: Operator.GetLicense
      summary: Returns the license.
      description: The error is sdk.ErrNotFound on the Community edition.
      x-safety: read
      x-edition: Enterprise
      x-upstream-methods: [Operator.LicenseGet]
      x-empty-reply: not-found
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LicenseStatus'}
    put:
      operationId: Operator.SetLicense
      summary: Installs a signed license.
      x-safety: idempotent
      x-edition: Enterprise
      x-upstream-methods: [Operator.ApplyLicense, Operator.LicensePut]
      parameters:
        - {name: force, in: query, x-go-name: Force, schema: {type: boolean}, description: Goes ahead despite the server's safety checks.}
      requestBody:
        required: true
        content:
          text/plain:
            schema: {type: string}
      responses:
        '200':
          description: OK
  /v1/operator/raft/configuration:
    get:
      operationId: Raft.GetConfig
      summary: Returns the servers that replicate the cluster's state.
      x-safety: read
      x-upstream-methods: [Operator.RaftGetConfiguration]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RaftConfig'}
  /v1/operator/raft/peer:
    delete:
      operationId: Raft.RemovePeer
      summary: Removes a server from the quorum.
      x-safety: unsafe
      x-upstream-methods: [Operator.RaftRemovePeerByAddress, Operator.RaftRemovePeerByID]
      parameters:
        - {name: address, in: query, x-go-name: Address, schema: {type: string}, description: The server's RPC address. Set this or ID.}
        - {name: id, in: query, x-go-name: ID, schema: {type: string}, description: The server's Raft ID. Set this or Address.}
      responses:
        '200':
          description: OK
  /v1/operator/raft/transfer-leadership:
    put:
      operationId: Raft.TransferLeadership
      summary: Hands leadership to another server.
      x-safety: unsafe
      x-upstream-methods: [Operator.RaftTransferLeadershipByAddress, Operator.RaftTransferLeadershipByID]
      parameters:
        - {name: address, in: query, x-go-name: Address, schema: {type: string}, description: The server's RPC address. Set this or ID.}
        - {name: id, in: query, x-go-name: ID, schema: {type: string}, description: The server's Raft ID. Set this or Address.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LeadershipTransfer'}
  /v1/operator/scheduler/configuration:
    get:
      operationId: Scheduler.GetConfig
      summary: Returns the cluster's scheduler settings.
      x-safety: read
      x-upstream-methods: [Operator.SchedulerGetConfiguration]
      x-unwrap: SchedulerConfig
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SchedulerConfigurationResponse'}
    put:
      operationId: Scheduler.SetConfig
      summary: Replaces the cluster's scheduler settings.
      x-safety: idempotent
      x-upstream-methods: [Operator.SchedulerSetConfiguration]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SchedulerConfig'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SchedulerSetConfigurationResponse'}
  /v1/operator/scheduler/configuration#cas:
    put:
      operationId: Scheduler.CompareAndSetConfig
      summary: Replaces the settings if they are unchanged, and reports whether they were.
      x-safety: unsafe
      x-upstream-methods: [Operator.SchedulerCASConfiguration]
      x-unwrap: Updated
      parameters:
        - {name: cas, in: query, required: true, x-go-name: ModifyIndex, schema: {type: integer, format: uint64}, description: The index at which the caller last read it.}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SchedulerConfig'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SchedulerSetConfigurationResponse'}
  /v1/operator/snapshot:
    get:
      operationId: Snapshots.Save
      summary: Returns a gzip archive of the cluster's state.
      description: The reply's Digest header holds the archive's SHA-256.
      x-safety: read
      x-upstream-methods: [Operator.Snapshot]
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema: {type: string, format: binary}
    put:
      operationId: Snapshots.Restore
      summary: Replaces the cluster's state with an archive from Save.
      x-safety: unsafe
      x-upstream-methods: [Operator.SnapshotRestore]
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        '200':
          description: OK
  /v1/operator/upgrade-check/vault-workload-identity:
    get:
      operationId: Operator.CheckVaultUpgrade
      summary: Returns what still reaches Vault without a workload identity.
      x-safety: read
      x-upstream-methods: [Operator.UpgradeCheckVaultWorkloadIdentity]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VaultUpgradeCheck'}
  /v1/operator/utilization:
    post:
      operationId: Operator.CreateUtilizationReport
      summary: Records license usage and returns the report.
      x-safety: unsafe
      x-edition: Enterprise
      x-upstream-methods: [Operator.Utilization]
      x-unwrap: Bundle
      parameters:
        - {name: today, in: query, x-go-name: Today, schema: {type: boolean}, description: Reports only the current day.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OperatorUtilizationSnapshotResponse'}
  /v1/plugins?type=csi:
    get:
      operationId: CSIPlugins.List
      summary: Returns the storage plugins.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [CSIPlugins.List]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/CSIPluginStub'}}
  /v1/plugin/csi/{pluginID}:
    get:
      operationId: CSIPlugins.Get
      summary: Returns one plugin and its instances.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [CSIPlugins.Info]
      parameters:
        - {name: pluginID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CSIPlugin'}
  /v1/quotas:
    get:
      operationId: Quotas.List
      summary: Returns the quotas.
      x-safety: read
      x-blocking: true
      x-edition: Enterprise
      x-upstream-methods: [Quotas.List, Quotas.PrefixList]
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/Quota'}}
  /v1/quota-usages:
    get:
      operationId: Quotas.ListUsages
      summary: Returns how much of each quota is in use.
      x-safety: read
      x-blocking: true
      x-edition: Enterprise
      x-upstream-methods: [Quotas.ListUsage, Quotas.PrefixListUsage]
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/QuotaUsage'}}
  /v1/quota:
    put:
      operationId: Quotas.Create
      summary: Creates a quota, or replaces the one with that name.
      x-safety: idempotent
      x-edition: Enterprise
      x-upstream-methods: [Quotas.Register]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Quota'}
      responses:
        '200':
          description: OK
  /v1/quota/{quotaName}:
    get:
      operationId: Quotas.Get
      summary: Returns one quota.
      x-safety: read
      x-blocking: true
      x-edition: Enterprise
      x-upstream-methods: [Quotas.Info]
      parameters:
        - {name: quotaName, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Quota'}
    put:
      operationId: Quotas.Update
      summary: Replaces a quota, or creates it.
      x-safety: idempotent
      x-edition: Enterprise
      parameters:
        - {name: quotaName, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Quota'}
      responses:
        '200':
          description: OK
    delete:
      operationId: Quotas.Delete
      summary: Deletes a quota.
      x-safety: idempotent
      x-edition: Enterprise
      x-upstream-methods: [Quotas.Delete]
      parameters:
        - {name: quotaName, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
  /v1/quota/usage/{quotaName}:
    get:
      operationId: Quotas.GetUsage
      summary: Returns how much of one quota is in use.
      x-safety: read
      x-blocking: true
      x-edition: Enterprise
      x-upstream-methods: [Quotas.Usage]
      parameters:
        - {name: quotaName, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/QuotaUsage'}
  /v1/recommendations:
    get:
      operationId: Recommendations.List
      summary: Returns the open recommendations.
      x-safety: read
      x-edition: Enterprise
      x-upstream-methods: [Recommendations.List]
      parameters:
        - {name: job, in: query, x-go-name: JobID, schema: {type: string}, description: Keeps only those of this job.}
        - {name: group, in: query, x-go-name: Group, schema: {type: string}, description: The task group's name.}
        - {name: task, in: query, x-go-name: Task, schema: {type: string}, description: The task's name.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/Recommendation'}}
  /v1/recommendations/apply:
    put:
      operationId: Recommendations.Apply
      summary: Applies some recommendations to their jobs and dismisses others.
      x-safety: unsafe
      x-edition: Enterprise
      x-upstream-methods: [Recommendations.Apply, Recommendations.Delete]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RecommendationApplyRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RecommendationApplyResponse'}
  /v1/recommendation:
    put:
      operationId: Recommendations.Put
      summary: Creates or replaces a recommendation.
      x-safety: unsafe
      x-edition: Enterprise
      x-upstream-methods: [Recommendations.Upsert]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Recommendation'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Recommendation'}
  /v1/recommendation/{recommendationID}:
    get:
      operationId: Recommendations.Get
      summary: Returns one recommendation.
      x-safety: read
      x-edition: Enterprise
      x-upstream-methods: [Recommendations.Info]
      parameters:
        - {name: recommendationID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Recommendation'}
  /v1/regions:
    get:
      operationId: Regions.List
      summary: Returns the names of the federated regions.
      x-safety: read
      x-upstream-methods: [Regions.List]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {type: string}}
  /v1/scaling/policies:
    get:
      operationId: ScalingPolicies.List
      summary: Returns the scaling policies.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Scaling.ListPolicies]
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
        - {name: job, in: query, x-go-name: JobID, schema: {type: string}, description: Keeps only those of this job.}
        - {name: type, in: query, x-go-name: Type, schema: {type: string}, description: Keeps only the policies whose type starts with this.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/ScalingPolicyStub'}}
  /v1/scaling/policy/{policyID}:
    get:
      operationId: ScalingPolicies.Get
      summary: Returns one scaling policy.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Scaling.GetPolicy]
      parameters:
        - {name: policyID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScalingPolicy'}
  /v1/search:
    put:
      operationId: Search.ByPrefix
      summary: Returns the IDs that start with a prefix, at most 20 of each kind.
      x-safety: read
      x-upstream-methods: [Search.PrefixSearch]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SearchRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SearchResponse'}
  /v1/search/fuzzy:
    put:
      operationId: Search.ByText
      summary: Returns the objects whose names contain a text.
      x-safety: read
      x-upstream-methods: [Search.FuzzySearch]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TextSearchRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TextSearchResponse'}
  /v1/sentinel/policies:
    get:
      operationId: SentinelPolicies.List
      summary: Returns the policies, without their code.
      x-safety: read
      x-edition: Enterprise
      x-upstream-methods: [SentinelPolicies.List]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/SentinelPolicyStub'}}
  /v1/sentinel/policy/{policyName}:
    get:
      operationId: SentinelPolicies.Get
      summary: Returns one policy.
      x-safety: read
      x-edition: Enterprise
      x-upstream-methods: [SentinelPolicies.Info]
      parameters:
        - {name: policyName, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SentinelPolicy'}
    put:
      operationId: SentinelPolicies.Put
      summary: Creates or replaces a policy.
      x-safety: idempotent
      x-edition: Enterprise
      x-upstream-methods: [SentinelPolicies.Upsert]
      parameters:
        - {name: policyName, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SentinelPolicy'}
      responses:
        '200':
          description: OK
    delete:
      operationId: SentinelPolicies.Delete
      summary: Deletes a policy.
      x-safety: idempotent
      x-edition: Enterprise
      x-upstream-methods: [SentinelPolicies.Delete]
      parameters:
        - {name: policyName, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
  /v1/services:
    get:
      operationId: Services.List
      summary: Returns the names and tags of services, grouped by namespace.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Services.List]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/NamespaceServices'}}
  /v1/service/{serviceName}:
    get:
      operationId: Services.ListInstances
      summary: Returns the instances of a service.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Services.Get]
      x-pagination: {style: cursor, param: next_token, next-header: X-Nomad-NextToken, size-param: per_page, size: 500, key: [Namespace, ID]}
      parameters:
        - {name: serviceName, in: path, required: true, schema: {type: string}}
        - {name: choose, in: query, x-go-name: Choose, schema: {type: string}, description: 'Picks a stable subset, written as count and key with a vertical bar between.'}
        - {$ref: '#/components/parameters/Filter'}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/ServiceInstance'}}
  /v1/service/{serviceName}/{serviceID}:
    delete:
      operationId: Services.DeleteInstance
      summary: Removes one instance from the catalog.
      x-safety: idempotent
      x-upstream-methods: [Services.Delete]
      parameters:
        - {name: serviceName, in: path, required: true, schema: {type: string}}
        - {name: serviceID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
  /v1/status/leader:
    get:
      operationId: Status.GetLeader
      summary: Returns the RPC address of the region's leader.
      x-safety: read
      x-upstream-methods: [Status.Leader, Status.RegionLeader]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: string}
  /v1/status/peers:
    get:
      operationId: Status.ListPeers
      summary: Returns the RPC addresses of the region's servers.
      x-safety: read
      x-upstream-methods: [Status.Peers]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {type: string}}
  /v1/system/gc:
    put:
      operationId: System.GarbageCollect
      summary: Forgets finished jobs, evaluations, allocations and lost nodes now.
      x-safety: idempotent
      x-upstream-methods: [System.GarbageCollect]
      responses:
        '200':
          description: OK
  /v1/system/reconcile/summaries:
    put:
      operationId: System.ReconcileSummaries
      summary: Recomputes every job's summary.
      x-safety: idempotent
      x-upstream-methods: [System.ReconcileSummaries]
      responses:
        '200':
          description: OK
  /v1/vars:
    get:
      operationId: Variables.List
      summary: Returns variables, without their items.
      description: Variables that the token may not list are left out, with no error.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Variables.List, Variables.PrefixList]
      x-pagination: {style: cursor, param: next_token, next-header: X-Nomad-NextToken, size-param: per_page, size: 500, key: [Namespace, Path]}
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
        - {$ref: '#/components/parameters/Filter'}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/VariableStub'}}
  /v1/var/{path}:
    get:
      operationId: Variables.Get
      summary: Returns one variable, with its items.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [Variables.Read, Variables.Peek, Variables.GetVariableItems, Variables.GetItems]
      parameters:
        - {name: path, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Variable'}
    put:
      operationId: Variables.Put
      summary: Creates or replaces a variable.
      x-safety: idempotent
      x-upstream-methods: [Variables.Create, Variables.Update]
      parameters:
        - {name: path, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Variable'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Variable'}
    delete:
      operationId: Variables.Delete
      summary: Deletes a variable, and succeeds if there is none.
      x-safety: idempotent
      x-upstream-methods: [Variables.Delete]
      parameters:
        - {name: path, in: path, required: true, schema: {type: string}}
      responses:
        '204':
          description: OK
  /v1/var/{path}#cas:
    put:
      operationId: Variables.CompareAndSet
      summary: Writes a variable if it is unchanged, and otherwise fails with sdk.ErrConflict.
      x-safety: unsafe
      x-upstream-methods: [Variables.CheckedCreate, Variables.CheckedUpdate]
      parameters:
        - {name: path, in: path, required: true, schema: {type: string}}
        - {name: cas, in: query, required: true, x-go-name: ModifyIndex, schema: {type: integer, format: uint64}, description: The index at which the caller last read the variable. Zero means that it must not exist.}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Variable'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Variable'}
    delete:
      operationId: Variables.CompareAndDelete
      summary: Deletes a variable if it is unchanged, and otherwise fails with sdk.ErrConflict.
      x-safety: unsafe
      x-upstream-methods: [Variables.CheckedDelete]
      parameters:
        - {name: path, in: path, required: true, schema: {type: string}}
        - {name: cas, in: query, required: true, x-go-name: ModifyIndex, schema: {type: integer, format: uint64}, description: The index at which the caller last read the variable. Zero means that it must not exist.}
      responses:
        '204':
          description: OK
  /v1/var/{path}?lock-acquire:
    put:
      operationId: Variables.AcquireLock
      summary: Takes a variable's lock, or fails with sdk.ErrConflict.
      description: The reply's Lock.ID proves ownership to RenewLock and ReleaseLock.
      x-safety: unsafe
      x-upstream-methods: [Variables.AcquireLock, Locks.Acquire]
      parameters:
        - {name: path, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Variable'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Variable'}
  /v1/var/{path}?lock-renew:
    put:
      operationId: Variables.RenewLock
      summary: Starts a held lock's TTL again.
      x-safety: idempotent
      x-upstream-methods: [Variables.RenewLock, Locks.Renew]
      parameters:
        - {name: path, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Variable'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VariableStub'}
  /v1/var/{path}?lock-release:
    put:
      operationId: Variables.ReleaseLock
      summary: Gives up a held lock.
      x-safety: unsafe
      x-upstream-methods: [Variables.ReleaseLock, Locks.Release]
      parameters:
        - {name: path, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Variable'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Variable'}
  /v1/volumes?type=csi:
    get:
      operationId: CSIVolumes.List
      summary: Returns the registered volumes.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [CSIVolumes.List, CSIVolumes.PluginList, Nodes.CSIVolumes]
      x-pagination: {style: cursor, param: next_token, next-header: X-Nomad-NextToken, size-param: per_page, size: 500, key: [Namespace, ID]}
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
        - {name: node_id, in: query, x-go-name: NodeID, schema: {type: string}, description: Keeps only the volumes in use on this node.}
        - {name: plugin_id, in: query, x-go-name: PluginID, schema: {type: string}, description: The storage plugin.}
        - {$ref: '#/components/parameters/Filter'}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/CSIVolumeStub'}}
  /v1/volumes?type=host:
    get:
      operationId: HostVolumes.List
      summary: Returns the dynamic host volumes.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [HostVolumes.List]
      x-pagination: {style: cursor, param: next_token, next-header: X-Nomad-NextToken, size-param: per_page, size: 500, key: [Namespace, ID]}
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
        - {name: node_id, in: query, x-go-name: NodeID, schema: {type: string}, description: Keeps only the volumes on this node.}
        - {name: node_pool, in: query, x-go-name: NodePool, schema: {type: string}, description: Keeps only the volumes in this pool.}
        - {$ref: '#/components/parameters/Filter'}
        - {$ref: '#/components/parameters/Reverse'}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/HostVolumeStub'}}
  /v1/volumes/external:
    get:
      operationId: CSIVolumes.ListExternal
      summary: Returns the volumes that a storage provider has, registered or not.
      x-safety: read
      x-upstream-methods: [CSIVolumes.ListExternal]
      x-pagination: {style: cursor, param: next_token, items: Volumes, next: NextToken, size-param: per_page, size: 500, key: [ExternalID]}
      parameters:
        - {name: plugin_id, in: query, required: true, x-go-name: PluginID, schema: {type: string}, description: The storage plugin.}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CSIExternalVolumePage'}
  /v1/volumes/snapshot:
    get:
      operationId: CSISnapshots.List
      summary: Returns the snapshots that a storage provider has.
      x-safety: read
      x-upstream-methods: [CSIVolumes.ListSnapshots, CSIVolumes.ListSnapshotsOpts]
      x-pagination: {style: cursor, param: next_token, items: Snapshots, next: NextToken, size-param: per_page, size: 500, key: [ID]}
      parameters:
        - {name: plugin_id, in: query, required: true, x-go-name: PluginID, schema: {type: string}, description: The storage plugin.}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
        - {name: X-Nomad-CSI-Secrets, in: header, x-go-name: Secrets, x-secret: true, schema: {type: string}, description: 'The provider''s credentials, as key=value pairs with commas between.'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CSISnapshotPage'}
    put:
      operationId: CSISnapshots.Create
      summary: Takes snapshots of volumes.
      x-safety: unsafe
      x-upstream-methods: [CSIVolumes.CreateSnapshot]
      x-unwrap: Snapshots
      parameters:
        - {name: X-Nomad-CSI-Secrets, in: header, x-go-name: Secrets, x-secret: true, schema: {type: string}, description: 'The provider''s credentials, as key=value pairs with commas between.'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CSISnapshotCreateRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CSISnapshotCreateResponse'}
    delete:
      operationId: CSISnapshots.Delete
      summary: Deletes a snapshot at the storage provider.
      x-safety: idempotent
      x-upstream-methods: [CSIVolumes.DeleteSnapshot]
      parameters:
        - {name: plugin_id, in: query, required: true, x-go-name: PluginID, schema: {type: string}, description: The storage plugin.}
        - {name: snapshot_id, in: query, required: true, x-go-name: SnapshotID, schema: {type: string}, description: The provider's ID for the snapshot.}
        - {name: X-Nomad-CSI-Secrets, in: header, x-go-name: Secrets, x-secret: true, schema: {type: string}, description: 'The provider''s credentials, as key=value pairs with commas between.'}
      responses:
        '200':
          description: OK
  /v1/volumes/claims:
    get:
      operationId: VolumeClaims.List
      summary: Returns the claims.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [TaskGroupHostVolumeClaims.List]
      x-pagination: {style: cursor, param: next_token, next-header: X-Nomad-NextToken, size-param: per_page, size: 500, key: [Namespace, ID]}
      parameters:
        - {$ref: '#/components/parameters/Prefix'}
        - {name: job_id, in: query, x-go-name: JobID, schema: {type: string}, description: Keeps only those of this job.}
        - {name: task_group, in: query, x-go-name: TaskGroup, schema: {type: string}, description: Keeps only those of this task group.}
        - {name: volume_name, in: query, x-go-name: VolumeName, schema: {type: string}, description: Keeps only those for this volume.}
        - {$ref: '#/components/parameters/Filter'}
        - {$ref: '#/components/parameters/PerPage'}
        - {$ref: '#/components/parameters/NextToken'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/VolumeClaim'}}
  /v1/volumes/claim/{claimID}:
    delete:
      operationId: VolumeClaims.Delete
      summary: Frees a task group to use another volume.
      x-safety: idempotent
      x-upstream-methods: [TaskGroupHostVolumeClaims.Delete]
      parameters:
        - {name: claimID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
  /v1/volume/csi/{volumeID}:
    get:
      operationId: CSIVolumes.Get
      summary: Returns one volume.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [CSIVolumes.Info]
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CSIVolume'}
    put:
      operationId: CSIVolumes.Register
      summary: Makes volumes that exist at a storage provider usable by jobs.
      x-safety: idempotent
      x-upstream-methods: [CSIVolumes.Register, CSIVolumes.RegisterOpts]
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CSIVolumeRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CSIVolumeResponse'}
    delete:
      operationId: CSIVolumes.Deregister
      summary: Forgets a volume and leaves its data at the provider.
      x-safety: idempotent
      x-upstream-methods: [CSIVolumes.Deregister]
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: string}}
        - {name: force, in: query, x-go-name: Force, schema: {type: boolean}, description: Goes ahead despite the server's safety checks.}
      responses:
        '200':
          description: OK
  /v1/volume/csi/{volumeID}/create:
    put:
      operationId: CSIVolumes.Create
      summary: Creates volumes at a storage provider and registers them.
      x-safety: unsafe
      x-upstream-methods: [CSIVolumes.Create, CSIVolumes.CreateOpts]
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CSIVolumeRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CSIVolumeResponse'}
  /v1/volume/csi/{volumeID}/delete:
    delete:
      operationId: CSIVolumes.Delete
      summary: Destroys a volume at its provider and forgets it.
      x-safety: idempotent
      x-upstream-methods: [CSIVolumes.Delete, CSIVolumes.DeleteOpts]
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: string}}
        - {name: X-Nomad-CSI-Secrets, in: header, x-go-name: Secrets, x-secret: true, schema: {type: string}, description: 'The provider''s credentials, as key=value pairs with commas between.'}
      responses:
        '200':
          description: OK
  /v1/volume/csi/{volumeID}/detach:
    delete:
      operationId: CSIVolumes.Detach
      summary: Detaches a volume from a node.
      x-safety: idempotent
      x-upstream-methods: [CSIVolumes.Detach]
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: string}}
        - {name: node, in: query, required: true, x-go-name: NodeID, schema: {type: string}, description: The node to detach from.}
      responses:
        '200':
          description: OK
  /v1/volume/host/create:
    put:
      operationId: HostVolumes.Create
      summary: Picks a node and has a plugin create a volume on it.
      x-safety: unsafe
      x-upstream-methods: [HostVolumes.Create]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/HostVolumeRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HostVolumeResponse'}
  /v1/volume/host/register:
    put:
      operationId: HostVolumes.Register
      summary: Makes an existing directory on a node usable by jobs.
      x-safety: unsafe
      x-upstream-methods: [HostVolumes.Register]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/HostVolumeRequest'}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HostVolumeResponse'}
  /v1/volume/host/{volumeID}:
    get:
      operationId: HostVolumes.Get
      summary: Returns one volume.
      x-safety: read
      x-blocking: true
      x-upstream-methods: [HostVolumes.Get]
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HostVolume'}
    delete:
      operationId: HostVolumes.Delete
      summary: Deletes a volume that no allocation is using.
      x-safety: idempotent
      x-upstream-methods: [HostVolumes.Delete]
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: string}}
        - {name: force, in: query, x-go-name: Force, schema: {type: boolean}, description: Goes ahead despite the server's safety checks.}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WriteReceipt'}
  /.well-known/jwks.json:
    get:
      operationId: RootKeys.ListPublic
      summary: Returns the public keys that verify workload identities.
      x-safety: read
      x-blocking: true
      x-unwrap: keys
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/JSONWebKeySet'}
  /.well-known/openid-configuration:
    get:
      operationId: RootKeys.GetOIDCDiscovery
      summary: Returns the document with which others learn to trust workload identities.
      description: It needs oidc_issuer in the agent's server block.
      x-safety: read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OIDCDiscovery'}
components:
  parameters:
    Prefix: {name: prefix, in: query, x-go-name: Prefix, schema: {type: string}, description: 'Keeps only those whose ID, name or path starts with this.'}
    Filter: {name: filter, in: query, x-go-name: Filter, schema: {type: string}, description: 'Keeps only those that match this expression, which sees the full object.'}
    Reverse: {name: reverse, in: query, x-go-name: Reverse, schema: {type: boolean}, description: Reverses the order.}
    PerPage: {name: per_page, in: query, x-go-name: PerPage, schema: {type: integer}, description: 'The most items in one reply. With zero, List returns them all.'}
    NextToken: {name: next_token, in: query, x-go-name: NextToken, schema: {type: string}, description: 'The place to go on from, as the previous reply gave it.'}
  schemas:
    Job:
      description: 'A declaration of work: task groups, and the rules for placing and updating them.'
      type: object
      x-upstream-name: Job
      x-topic: jobs
      properties:
        Region: {type: string, description: Where the job is scheduled. Empty and "global" mean the agent's own region.}
        Namespace: {type: string, description: The namespace. One set on the client or the call overrides it.}
        ID: {type: string, description: The job's key within its namespace. It may hold slashes but no space.}
        Name: {type: string, description: The name shown to people. It defaults to ID.}
        Type: {allOf: [{$ref: '#/components/schemas/JobType'}], description: The scheduler to use. It defaults to service.}
        Priority: {type: integer, description: 'The rank among waiting jobs, from 1 to 100. Zero means the cluster''s default.'}
        AllAtOnce: {type: boolean, description: Places all of a plan or none of it.}
        Datacenters: {type: array, items: {type: string}, description: 'The datacenters that may run it, with * as a wildcard. None means all.'}
        NodePool: {type: string, description: 'Limits the job to one pool of nodes, which must exist. The default is "default". It needs Nomad 1.6.'}
        Constraints: {type: array, items: {$ref: '#/components/schemas/Constraint'}, description: Must hold on a node for any of the job's groups to run there.}
        Affinities: {type: array, items: {$ref: '#/components/schemas/Affinity'}, description: 'Make some nodes preferred for all groups, and rule none out.'}
        TaskGroups: {type: array, items: {$ref: '#/components/schemas/TaskGroup'}, description: Are placed independently of each other. The tasks of one group share a node.}
        Update: {allOf: [{$ref: '#/components/schemas/UpdateStrategy'}], description: The rollout settings that task groups inherit.}
        Multiregion: {allOf: [{$ref: '#/components/schemas/Multiregion'}], description: Deploys the job to several regions. It needs Nomad Enterprise.}
        Spreads: {type: array, items: {$ref: '#/components/schemas/Spread'}, description: 'Distribute the allocations of all groups over an attribute, such as the datacenter.'}
        Periodic: {allOf: [{$ref: '#/components/schemas/PeriodicConfig'}], description: Makes the job a template that runs on a schedule.}
        ParameterizedJob: {allOf: [{$ref: '#/components/schemas/ParameterizedJobConfig'}], description: Makes the job a template that runs when dispatched.}
        Reschedule: {allOf: [{$ref: '#/components/schemas/ReschedulePolicy'}], description: The default for the groups' ReschedulePolicy.}
        Migrate: {allOf: [{$ref: '#/components/schemas/MigrateStrategy'}], description: The default for the groups' Migrate.}
        Meta: {type: object, additionalProperties: {type: string}, description: The labels that every task sees as NOMAD_META_ variables.}
        UI: {allOf: [{$ref: '#/components/schemas/JobUIConfig'}], description: Adds a description and links to the job's page in Nomad's web interface.}
        Stop: {type: boolean, description: Says that the job has been told to stop.}
        ParentID: {type: string, description: The periodic or parameterized job that started this one.}
        Dispatched: {type: boolean, description: Is set by the server on a child of a parameterized job.}
        DispatchIdempotencyToken: {type: string, description: 'The token that this child was dispatched with, which keeps a repeat from making another.'}
        Payload: {type: string, format: byte, description: The input of a dispatched job. It is still compressed in events and in a node's allocations.}
        ConsulNamespace: {type: string}
        VaultNamespace: {type: string}
        NomadTokenID: {type: string, description: The accessor of the ACL token that registered this version.}
        Status: {allOf: [{$ref: '#/components/schemas/JobStatus'}], description: 'Is set by the server. Dead says only that nothing runs, not that the job succeeded.'}
        StatusDescription: {type: string}
        Stable: {type: boolean, description: Says that this version is fit to roll back to.}
        Version: {type: integer, format: uint64, description: 'The number of times the definition has changed, from 0.'}
        SubmitTime: {type: integer, format: int64, x-encoding: unix-nano, description: When this version of the job was registered.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The index of the last change of any kind, including Status.'}
        JobModifyIndex: {type: integer, format: uint64, description: 'The index of the last change to the definition, which EnforceIndex compares.'}
        VersionTag: {allOf: [{$ref: '#/components/schemas/JobVersionTag'}], description: 'Names this version, and keeps it from garbage collection. It needs Nomad 1.9.'}
    JobStub:
      description: A job as lists show it.
      type: object
      x-upstream-name: JobListStub
      x-topic: jobs
      properties:
        ID: {type: string}
        ParentID: {type: string, description: 'Names the periodic or parameterized job that launched this one, and is otherwise empty.'}
        Name: {type: string}
        Namespace: {type: string}
        Datacenters: {type: array, items: {type: string}, description: Lists where the job may run. An entry can hold the wildcard *.}
        Type: {allOf: [{$ref: '#/components/schemas/JobType'}], description: 'Selects the scheduler, and with it whether the job is meant to end.'}
        Priority: {type: integer, description: 'Orders scheduling and preemption, higher first. The default is 50.'}
        Periodic: {type: boolean, description: 'Is true for a job that launches children on a schedule, and runs nothing itself.'}
        ParameterizedJob: {type: boolean, description: 'Is true for a job that launches children when it is dispatched, and runs nothing itself.'}
        Stop: {type: boolean, description: 'Is true once a user has stopped the job, although its tasks may still be ending.'}
        Status: {allOf: [{$ref: '#/components/schemas/JobStatus'}], description: 'Is set by the server. Dead says only that nothing runs, not that the job succeeded.'}
        StatusDescription: {type: string}
        JobSummary: {allOf: [{$ref: '#/components/schemas/JobSummary'}], description: Counts the job's allocations by state.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        JobModifyIndex: {type: integer, format: uint64, description: The Raft index at which the job's specification last changed. Check-and-set compares it.}
        SubmitTime: {type: integer, format: int64, x-encoding: unix-nano, description: When this version of the job was registered.}
        Meta: {type: object, additionalProperties: {type: string}}
        NodePool: {type: string, description: 'Limits the job to one pool of nodes, which must exist. The default is "default". It needs Nomad 1.6.'}
        Multiregion: {$ref: '#/components/schemas/Multiregion'}
    TaskGroup:
      description: A set of tasks that run together on one node.
      type: object
      x-upstream-name: TaskGroup
      x-topic: jobs
      properties:
        Name: {type: string, description: 'Must be unique in the job, and becomes part of each allocation''s name.'}
        Count: {type: integer, x-go-pointer: true, description: 'The number of copies to run. Nil means 1, or the Min of Scaling.'}
        Constraints: {type: array, items: {$ref: '#/components/schemas/Constraint'}, description: 'Must hold on the node, together with the job''s.'}
        Affinities: {type: array, items: {$ref: '#/components/schemas/Affinity'}, description: 'Make some nodes preferred, together with the job''s.'}
        Tasks: {type: array, items: {$ref: '#/components/schemas/Task'}, description: 'Run together on one node, and share its network and the alloc folder.'}
        Spreads: {type: array, items: {$ref: '#/components/schemas/Spread'}, description: Distribute this group's allocations over an attribute.}
        Volumes: {type: object, additionalProperties: {$ref: '#/components/schemas/VolumeRequest'}, description: 'The volumes that its tasks may mount, by name.'}
        RestartPolicy: {allOf: [{$ref: '#/components/schemas/RestartPolicy'}], description: Governs restarts on the same node.}
        Disconnect: {allOf: [{$ref: '#/components/schemas/DisconnectStrategy'}], description: Says what happens to the allocations when their node stops answering. It needs Nomad 1.8.}
        ReschedulePolicy: {allOf: [{$ref: '#/components/schemas/ReschedulePolicy'}], description: Governs replacement once the restarts are used up.}
        EphemeralDisk: {allOf: [{$ref: '#/components/schemas/EphemeralDisk'}], description: Reserves disk for the allocation's folders and logs.}
        Update: {allOf: [{$ref: '#/components/schemas/UpdateStrategy'}], description: Says how a new version replaces the old. It is merged with the job's Update.}
        Migrate: {allOf: [{$ref: '#/components/schemas/MigrateStrategy'}], description: Says how a service's allocations leave a draining node.}
        Networks: {type: array, items: {$ref: '#/components/schemas/NetworkResource'}, description: 'Sets the network mode and the ports, which all of the group''s tasks share.'}
        Meta: {type: object, additionalProperties: {type: string}, description: 'Is merged over the job''s Meta, and reaches the tasks as NOMAD_META_ variables.'}
        Services: {type: array, items: {$ref: '#/components/schemas/Service'}, description: Are registered for discovery while the allocation runs.}
        ShutdownDelay: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: The pause between leaving the service catalog and killing the tasks.}
        MaxRunDuration: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: Stops a batch or sysbatch allocation after it has run this long. It needs Nomad 2.0.3; 1.11 drops it in silence.}
        StopAfterClientDisconnect: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, deprecated: true, x-deprecated-reason: Use Disconnect.StopOnClientAfter., description: Is the older form of Disconnect.StopOnClientAfter.}
        MaxClientDisconnect: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, deprecated: true, x-deprecated-reason: Use Disconnect.LostAfter., description: Is ignored from Nomad 1.10 on. Use Disconnect.LostAfter.}
        Scaling: {allOf: [{$ref: '#/components/schemas/ScalingPolicy'}], description: 'Bounds Count, and holds the policy for an external autoscaler.'}
        Consul: {$ref: '#/components/schemas/Consul'}
        PreventRescheduleOnLost: {type: boolean, deprecated: true, x-deprecated-reason: Use Disconnect.Replace., description: Is ignored from Nomad 1.10 on. Set Disconnect.Replace to false.}
    Task:
      description: A process or container that a driver runs.
      type: object
      x-upstream-name: Task
      x-topic: tasks
      properties:
        Name: {type: string, description: 'Must be unique in the group. Logs, files and exec address the task by it.'}
        Driver: {type: string, description: 'The runtime, such as docker, exec or raw_exec.'}
        User: {type: string, description: 'Runs the task. The default depends on the driver: it is nobody for exec and java.'}
        Lifecycle: {allOf: [{$ref: '#/components/schemas/TaskLifecycle'}], description: Runs the task before or after the main tasks.}
        Config: {type: object, additionalProperties: {}, description: 'The driver''s own settings, such as image, command and args.'}
        Constraints: {type: array, items: {$ref: '#/components/schemas/Constraint'}, description: 'Must hold on the node, and so limit the whole group.'}
        Affinities: {type: array, items: {$ref: '#/components/schemas/Affinity'}, description: Make some nodes preferred for the whole group.}
        Env: {type: object, additionalProperties: {type: string}, description: The environment variables.}
        Services: {type: array, items: {$ref: '#/components/schemas/Service'}, description: Are registered for discovery while the task runs.}
        Resources: {allOf: [{$ref: '#/components/schemas/Resources'}], description: Is reserved on the node. The default is 100 MHz and 300 MiB.}
        RestartPolicy: {allOf: [{$ref: '#/components/schemas/RestartPolicy'}], description: Replaces the group's policy for this task.}
        Meta: {type: object, additionalProperties: {type: string}, description: 'Is merged over the group''s Meta, and reaches the task as NOMAD_META_ variables.'}
        KillTimeout: {type: integer, format: int64, x-encoding: nanoseconds, description: The time between the kill signal and force. Zero means the default.}
        LogConfig: {allOf: [{$ref: '#/components/schemas/LogConfig'}], description: Limits how much of the task's output the node keeps.}
        Artifacts: {type: array, items: {$ref: '#/components/schemas/TaskArtifact'}, description: Are downloaded before the task starts. A failed download fails that start.}
        Vault: {allOf: [{$ref: '#/components/schemas/Vault'}], description: Gives the task a Vault token.}
        Consul: {$ref: '#/components/schemas/Consul'}
        Templates: {type: array, items: {$ref: '#/components/schemas/Template'}, description: 'Are rendered to files before the task starts, and again when their data changes.'}
        DispatchPayload: {allOf: [{$ref: '#/components/schemas/DispatchPayloadConfig'}], description: Writes a dispatched job's payload to a file.}
        VolumeMounts: {type: array, items: {$ref: '#/components/schemas/VolumeMount'}, description: Attach volumes that the group has asked for.}
        CSIPluginConfig: {allOf: [{$ref: '#/components/schemas/TaskCSIPluginConfig'}], description: Marks the task as a storage plugin.}
        Leader: {type: boolean, description: Stops the group's other tasks when this one ends.}
        ShutdownDelay: {type: integer, format: int64, x-encoding: nanoseconds, description: How long Nomad waits between deregistering the task's services and signalling it.}
        KillSignal: {type: string, description: 'Asks the task to end, such as "SIGTERM". The default is SIGINT, but SIGTERM under docker.'}
        Kind: {type: string, description: 'Is set by Nomad on tasks that it adds, such as Connect proxies.'}
        ScalingPolicies: {type: array, items: {$ref: '#/components/schemas/ScalingPolicy'}}
        Secrets: {type: array, items: {$ref: '#/components/schemas/TaskSecret'}, description: Fetches values that the task's configuration can refer to. It needs Nomad 1.11.}
        Identity: {allOf: [{$ref: '#/components/schemas/WorkloadIdentity'}], description: The default workload identity.}
        Identities: {type: array, items: {$ref: '#/components/schemas/WorkloadIdentity'}, description: 'Are further workload identities, each for its own audience. They need Nomad 1.7.'}
        Actions: {type: array, items: {$ref: '#/components/schemas/Action'}, description: Are named commands that users can run inside the task. They need Nomad 1.7.}
        Schedule: {allOf: [{$ref: '#/components/schemas/TaskSchedule'}], description: Runs the task only at certain times. It needs Nomad Enterprise.}
    Resources:
      description: The CPU, memory and devices that a task reserves.
      type: object
      x-upstream-name: Resources
      x-topic: tasks
      properties:
        CPU: {type: integer, description: 'The share of processor time in MHz. Zero means the default, unless Cores is set.'}
        Cores: {type: integer, description: 'The number of whole cores, in place of CPU.'}
        MemoryMB: {type: integer, description: The reserved memory. Zero means the default.}
        MemoryMaxMB: {type: integer, description: 'The memory that the task may burst to, where oversubscription is on.'}
        DiskMB: {type: integer, description: 'Cannot be set on a task: use the group''s EphemeralDisk.'}
        Networks: {type: array, items: {$ref: '#/components/schemas/NetworkResource'}, description: Is the older place for ports. Use the group's Networks.}
        Devices: {type: array, items: {$ref: '#/components/schemas/RequestedDevice'}, description: The GPUs or other devices that it needs.}
        NUMA: {allOf: [{$ref: '#/components/schemas/NUMAResource'}], description: Keeps reserved cores on one NUMA node. It needs Nomad Enterprise.}
        SecretsMB: {type: integer, description: 'The size of the task''s secrets folder, in MiB, which is taken from memory. It needs Nomad 1.9.'}
        IOPS: {type: integer, deprecated: true, x-deprecated-reason: Nomad ignores it., description: Has no effect.}
    RequestedDevice:
      description: A need for devices such as GPUs.
      type: object
      x-upstream-name: RequestedDevice
      x-topic: tasks
      properties:
        Name: {type: string, description: 'The type, vendor/type or vendor/type/model, such as nvidia/gpu.'}
        Count: {type: integer, format: uint64, x-go-pointer: true, description: The number of devices. Nil means 1.}
        Constraints: {type: array, items: {$ref: '#/components/schemas/Constraint'}, description: 'Limit the choice by a device''s attributes, such as ${device.model}.'}
        Affinities: {type: array, items: {$ref: '#/components/schemas/Affinity'}, description: 'Make some devices preferred, and rule none out.'}
    NUMAResource:
      description: Says how cores and devices should share NUMA nodes.
      type: object
      x-upstream-name: NUMAResource
      x-topic: tasks
      properties:
        Affinity: {type: string, description: 'One of none, prefer and require. The default is none.'}
        Devices: {type: array, items: {type: string}, description: Lists the requested devices that must share the cores' NUMA node.}
    Constraint:
      description: A condition that a node must meet.
      type: object
      x-upstream-name: Constraint
      x-topic: job_policies
      properties:
        LTarget: {type: string, description: 'The attribute to test, such as ${attr.kernel.name}.'}
        RTarget: {type: string, description: The value to compare with.}
        Operand: {type: string, description: 'The comparison, such as =, regexp, version or distinct_hosts.'}
    Affinity:
      description: A preference for nodes that meet a condition.
      type: object
      x-upstream-name: Affinity
      x-topic: job_policies
      properties:
        LTarget: {type: string, description: 'What is examined, usually an interpolation such as ${node.datacenter}.'}
        RTarget: {type: string, description: What LTarget is compared with.}
        Operand: {type: string, description: 'How the two are compared, such as =, != or regexp. The default is =.'}
        Weight: {type: integer, description: 'The strength, from -100 to 100. Zero means 50.'}
    Spread:
      description: A preference for spreading allocations over the values of an attribute.
      type: object
      x-upstream-name: Spread
      x-topic: job_policies
      properties:
        Attribute: {type: string, description: 'What to spread over, such as ${node.datacenter}.'}
        Weight: {type: integer, description: 'How much this spread counts against others, up to 100.'}
        SpreadTarget: {type: array, items: {$ref: '#/components/schemas/SpreadTarget'}, description: 'Gives shares to values of the attribute. Without any, the spread is even.'}
    SpreadTarget:
      description: The share of allocations wanted for one value of an attribute.
      type: object
      x-upstream-name: SpreadTarget
      x-topic: job_policies
      properties:
        Value: {type: string, description: One value of the spread's attribute.}
        Percent: {type: integer, description: The share of allocations that should land there.}
    UpdateStrategy:
      description: Governs how a new version replaces the old. A nil field is inherited or takes its default.
      type: object
      x-upstream-name: UpdateStrategy
      x-topic: job_policies
      properties:
        Stagger: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: The pause between batches when a system job is updated. The default is 30 seconds.}
        MaxParallel: {type: integer, x-go-pointer: true, description: 'The number of allocations replaced at once. Zero replaces all, with no deployment.'}
        HealthCheck: {type: string, x-go-pointer: true, description: 'What makes an allocation healthy: checks, task_states or, in an update, manual. The default is checks.'}
        MinHealthyTime: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: How long an allocation must stay healthy before it counts. The default is 10 seconds.}
        HealthyDeadline: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: How long an allocation has to become healthy. The default is 5 minutes.}
        ProgressDeadline: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: Fails the deployment if no further allocation becomes healthy for this long. The default is 10 minutes.}
        Canary: {type: integer, x-go-pointer: true, description: The number of new allocations to try beside the old before promotion.}
        AutoRevert: {type: boolean, x-go-pointer: true, description: Returns to the last stable version if the deployment fails.}
        AutoPromote: {type: boolean, x-go-pointer: true, description: Promotes the canaries once all are healthy.}
    RestartPolicy:
      description: Limits how often a failed task restarts on its node.
      type: object
      x-upstream-name: RestartPolicy
      x-topic: job_policies
      properties:
        Interval: {type: integer, format: int64, x-encoding: nanoseconds, description: 'The period in which Attempts are counted. The default is 30 minutes, and 24 hours for a batch job.'}
        Attempts: {type: integer, x-go-pointer: true, description: 'The restarts allowed in each Interval. Nil means the job type''s default, and zero means none.'}
        Delay: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: 'The pause before a restart, to which Nomad adds up to a quarter. The default is 15 seconds.'}
        Mode: {allOf: [{$ref: '#/components/schemas/RestartMode'}], description: What follows when the attempts are used up. The default is fail.}
        RenderTemplates: {type: boolean, x-go-pointer: true, description: Renders all templates again at each restart. The default is false.}
    ReschedulePolicy:
      description: Limits how often a failed allocation is replaced. A nil field takes the job type's default.
      type: object
      x-upstream-name: ReschedulePolicy
      x-topic: job_policies
      properties:
        Attempts: {type: integer, x-go-pointer: true, description: 'The replacements allowed in each Interval. Zero means none, unless Unlimited is true.'}
        Interval: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: The sliding window in which Attempts are counted. For a batch job the default is 24 hours.}
        Delay: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: 'The pause before the first replacement, at least 5 seconds. The default is 30 seconds, and 5 for a batch job.'}
        DelayFunction: {type: string, description: 'The way Delay grows: constant, exponential or fibonacci.'}
        MaxDelay: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: Caps a pause that grows. For a service the default is an hour.}
        Unlimited: {type: boolean, x-go-pointer: true, description: 'Replaces failed allocations for ever, whatever Attempts says. It is the default for a service.'}
    MigrateStrategy:
      description: Governs how allocations leave a draining node.
      type: object
      x-upstream-name: MigrateStrategy
      x-topic: job_policies
      properties:
        MaxParallel: {type: integer, x-go-pointer: true, description: How many allocations move at once. The default is 1.}
        HealthCheck: {type: string, description: 'What makes an allocation healthy: checks, task_states or, in an update, manual. The default is checks.'}
        MinHealthyTime: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: How long an allocation must stay healthy before it counts. The default is 10 seconds.}
        HealthyDeadline: {type: integer, format: int64, x-encoding: nanoseconds, description: How long an allocation has to become healthy. The default is 5 minutes.}
    DisconnectStrategy:
      description: Governs allocations on a node that has stopped answering.
      type: object
      x-upstream-name: DisconnectStrategy
      x-topic: job_policies
      properties:
        LostAfter: {type: integer, format: int64, x-encoding: nanoseconds, description: How long a silent node's allocations stay unknown before they are lost. Without it they are lost at once.}
        StopOnClientAfter: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: Has a node stop the allocations itself after this long without the servers.}
        Replace: {type: boolean, x-go-pointer: true, description: 'Whether another node takes over meanwhile, so that the work may run twice. The default is true.'}
        Reconcile: {allOf: [{$ref: '#/components/schemas/ReconcileOption'}], description: Which of the two allocations is kept when the node returns. The default is best_score.}
    EphemeralDisk:
      description: The scratch space of a task group.
      type: object
      x-upstream-name: EphemeralDisk
      x-topic: job_policies
      properties:
        Sticky: {type: boolean, description: 'Tries to place an update on the same node, and to keep its local and alloc/data folders.'}
        Migrate: {type: boolean, description: Tries to copy those folders if the update lands on another node.}
        SizeMB: {type: integer, description: 'How much disk is reserved, in MiB. The default is 300. Nomad does not enforce it.'}
    LogConfig:
      description: Governs the rotation of a task's output.
      type: object
      x-upstream-name: LogConfig
      x-topic: job_policies
      properties:
        MaxFiles: {type: integer, description: 'How many rotated files are kept, for stdout and stderr each. The default is 10. Older output is lost.'}
        MaxFileSizeMB: {type: integer, description: 'The size at which a file is rotated, in MiB. The default is 10. All files must fit in the ephemeral disk.'}
        Enabled: {type: boolean, x-go-pointer: true, deprecated: true, x-deprecated-reason: Use Disabled., description: 'Is the older, inverse form of Disabled.'}
        Disabled: {type: boolean, description: Discards the task's output.}
    PeriodicConfig:
      description: The schedule of a periodic job.
      type: object
      x-upstream-name: PeriodicConfig
      x-topic: jobs
      properties:
        Enabled: {type: boolean, x-go-pointer: true, description: Turns the schedule on. Nil means true.}
        Spec: {type: string, description: 'A cron expression, or a word such as @daily. Set this or Specs.'}
        Specs: {type: array, items: {type: string}, description: 'Lists several cron expressions, of which the earliest match launches the job.'}
        SpecType: {type: string, description: Must be cron.}
        ProhibitOverlap: {type: boolean, description: Skips a launch while the last child still runs.}
        TimeZone: {type: string, description: The IANA zone in which the expressions are read. The default is UTC.}
    ParameterizedJobConfig:
      description: Says what input a dispatch may or must bring.
      type: object
      x-upstream-name: ParameterizedJobConfig
      x-topic: jobs
      properties:
        Payload: {type: string, description: 'Whether a dispatch brings a payload: optional, required or forbidden. The default is optional.'}
        MetaRequired: {type: array, items: {type: string}, description: Lists the keys that every dispatch must give.}
        MetaOptional: {type: array, items: {type: string}, description: Lists the keys that a dispatch may give. Any key in neither list is refused.}
    DispatchPayloadConfig:
      description: Names the file that receives a dispatch's payload.
      type: object
      x-upstream-name: DispatchPayloadConfig
      x-topic: jobs
      properties:
        File: {type: string, description: 'Where the payload is written, relative to the task''s local folder.'}
    Multiregion:
      description: Runs one job in several regions.
      type: object
      x-upstream-name: Multiregion
      x-topic: jobs
      properties:
        Strategy: {$ref: '#/components/schemas/MultiregionStrategy'}
        Regions: {type: array, items: {$ref: '#/components/schemas/MultiregionRegion'}}
    MultiregionStrategy:
      description: Governs the order of a multi-region rollout.
      type: object
      x-upstream-name: MultiregionStrategy
      x-topic: jobs
      properties:
        MaxParallel: {type: integer, description: How many regions deploy at once. Zero means all.}
        OnFailure: {type: string, description: 'Which regions fail with a failed one: fail_all, fail_local, or by default that one and the later ones.'}
    MultiregionRegion:
      description: The settings of a multi-region job in one region.
      type: object
      x-upstream-name: MultiregionRegion
      x-topic: jobs
      properties:
        Name: {type: string}
        Count: {type: integer, x-go-pointer: true, description: Replaces the Count of each group that has 0.}
        Datacenters: {type: array, items: {type: string}, description: Replaces the job's datacenters in this region.}
        NodePool: {type: string}
        Meta: {type: object, additionalProperties: {type: string}, description: Is merged over the job's Meta in this region.}
    JobUIConfig:
      description: The text and links that the web interface shows for a job.
      type: object
      x-upstream-name: JobUIConfig
      x-topic: jobs
      properties:
        Description: {type: string}
        Links: {type: array, items: {$ref: '#/components/schemas/JobUILink'}}
    JobUILink:
      description: A link that the web interface shows for a job.
      type: object
      x-upstream-name: JobUILink
      x-topic: jobs
      properties:
        Label: {type: string}
        URL: {type: string, x-go-name: ParsedURL, description: The address as Jobs.Parse alone returns it. The agent accepts either field.}
        Url: {type: string, x-go-name: URL, description: The address.}
    JobVersionTag:
      description: A name given to one version of a job.
      type: object
      x-upstream-name: JobVersionTag
      x-topic: jobs
      properties:
        Name: {type: string, description: Must be unique among the job's versions.}
        Description: {type: string}
        TaggedTime: {type: integer, format: int64, x-encoding: unix-nano}
    JobSubmission:
      description: The source text that a job was made from.
      type: object
      x-upstream-name: JobSubmission
      x-topic: jobs
      properties:
        Source: {type: string, description: 'The job file as it was written. Nomad keeps it for display, and does not run it.'}
        Format: {type: string, description: 'The language of Source: hcl2 or json.'}
        VariableFlags: {type: object, additionalProperties: {type: string}, description: Holds the HCL variables that were given one by one.}
        Variables: {type: string, description: The text of the HCL variable files.}
        JobID: {type: string}
        Namespace: {type: string}
        Version: {type: integer, format: uint64}
        JobModifyIndex: {type: integer, format: uint64}
    TaskLifecycle:
      description: Places a task before or after the main tasks.
      type: object
      x-upstream-name: TaskLifecycle
      x-topic: tasks
      properties:
        Hook: {allOf: [{$ref: '#/components/schemas/LifecycleHook'}], description: 'When the task runs, relative to the group''s main tasks.'}
        Sidecar: {type: boolean, description: Keeps the task running for as long as the main tasks do. Otherwise it runs once.}
    TaskArtifact:
      description: A file or archive that is downloaded before a task starts.
      type: object
      x-upstream-name: TaskArtifact
      x-topic: tasks
      properties:
        GetterSource: {type: string, description: 'The address to download, in go-getter''s syntax, such as an https, git or s3 URL.'}
        GetterOptions: {type: object, additionalProperties: {type: string}, description: 'Holds go-getter''s parameters, such as checksum.'}
        GetterHeaders: {type: object, additionalProperties: {type: string}, description: Are sent with an HTTP download.}
        GetterMode: {type: string, description: Whether the destination is a file or a dir. The default is any.}
        GetterInsecure: {type: boolean, description: Skips the check of the server's certificate.}
        RelativeDest: {type: string, x-go-pointer: true, description: The destination in the task's directory. Nil means local/.}
        Chown: {type: boolean, description: Gives the downloaded files to the task's User. It needs Nomad 1.10.}
    Template:
      description: A file that is rendered for a task and kept up to date.
      type: object
      x-upstream-name: Template
      x-topic: tasks
      properties:
        SourcePath: {type: string, description: A file on the node that holds the template. Set this or EmbeddedTmpl.}
        DestPath: {type: string, description: 'Where the result is written, relative to the task''s folder. It is required.'}
        EmbeddedTmpl: {type: string, description: 'The template''s text, in place of SourcePath.'}
        ChangeMode: {type: string, description: 'What follows a change of the result: restart, signal, script or noop. The default is restart.'}
        ChangeScript: {allOf: [{$ref: '#/components/schemas/ChangeScript'}], description: Is run when ChangeMode is script.}
        ChangeSignal: {type: string, description: 'Is sent when ChangeMode is signal, such as "SIGHUP".'}
        Once: {type: boolean, description: 'Renders the template a single time, and ignores later changes.'}
        Splay: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: The longest random pause before ChangeMode is acted on. The default is 5 seconds.}
        Perms: {type: string, description: The file's mode in octal. The default is "644".}
        Uid: {type: integer, x-go-pointer: true, x-go-name: UID, description: The file's numeric owner. Nil means the agent's user.}
        Gid: {type: integer, x-go-pointer: true, x-go-name: GID, description: The file's numeric group. Nil means the agent's group.}
        LeftDelim: {type: string, description: 'Opens an action in the template. The default is {{.'}
        RightDelim: {type: string, description: 'Closes an action in the template. The default is }}.'}
        Envvars: {type: boolean, x-go-name: EnvVars, description: Reads the result as KEY=value lines into the task's environment.}
        VaultGrace: {type: integer, format: int64, x-encoding: nanoseconds, description: Has no effect.}
        Wait: {allOf: [{$ref: '#/components/schemas/WaitConfig'}], description: Holds back rendering while the data keeps changing.}
        ErrMissingKey: {type: boolean, description: Fails the task if the template reads a key that is missing.}
    WaitConfig:
      description: Bounds how long a template waits for its inputs to settle.
      type: object
      x-upstream-name: WaitConfig
      x-topic: tasks
      properties:
        Min: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: How long the data must stay unchanged before the template is rendered.}
        Max: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: The longest that rendering is held back.}
    ChangeScript:
      description: A command that runs when a template changes.
      type: object
      x-upstream-name: ChangeScript
      x-topic: tasks
      properties:
        Command: {type: string, description: The full path of a program inside the task.}
        Args: {type: array, items: {type: string}}
        Timeout: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: How long the script may run. The default is 5 seconds.}
        FailOnError: {type: boolean, description: Kills the task if the script fails. Otherwise the failure is only logged.}
        RunOnFirstRender: {type: boolean, description: Also runs the script after the first rendering. It needs Nomad 2.0.5.}
    Vault:
      description: Gives a task a Vault token.
      type: object
      x-upstream-name: Vault
      x-topic: tasks
      properties:
        Policies: {type: array, items: {type: string}}
        Role: {type: string, description: The Vault role to log in under. Empty means the cluster's default.}
        Namespace: {type: string, description: The Vault namespace. It needs Nomad Enterprise.}
        Cluster: {type: string, description: Selects one of several Vault clusters. It needs Nomad Enterprise.}
        Env: {type: boolean, x-go-pointer: true, description: Whether the task gets VAULT_TOKEN. The default is true.}
        DisableFile: {type: boolean, description: Keeps the token out of the file secrets/vault_token.}
        ChangeMode: {type: string, description: 'What follows a new token: restart, signal or noop. The default is restart.'}
        ChangeSignal: {type: string, description: Is sent when ChangeMode is signal.}
        AllowTokenExpiration: {type: boolean, description: 'Turns off the token''s renewal, for a task that needs it only at the start.'}
    TaskSecret:
      description: Names a secret that is fetched for a task.
      type: object
      x-upstream-name: Secret
      x-topic: tasks
      properties:
        Name: {type: string}
        Provider: {type: string}
        Path: {type: string}
        Config: {type: object, additionalProperties: {}}
        Env: {type: object, additionalProperties: {type: string}}
    WorkloadIdentity:
      description: A signed identity that a task or service receives.
      type: object
      x-upstream-name: WorkloadIdentity
      x-topic: tasks
      properties:
        Name: {type: string, description: Must be unique in the task. The default identity is named default.}
        Audience: {type: array, items: {type: string}, description: 'Lists who may accept the token, as its aud claim.'}
        ChangeMode: {type: string, description: 'What follows a renewal: restart, signal or noop.'}
        ChangeSignal: {type: string, description: Is sent when ChangeMode is signal.}
        Env: {type: boolean, description: 'Puts the token in the task''s environment, where a renewal does not reach it.'}
        File: {type: boolean, description: Writes the token to the task's secrets folder.}
        Filepath: {type: string}
        ServiceName: {type: string}
        TTL: {type: integer, format: int64, x-encoding: nanoseconds, description: How long each token is valid. Zero means that it does not expire.}
        ExtraClaims: {type: array, items: {type: string}}
    Action:
      description: A command that can be run in a task on request.
      type: object
      x-upstream-name: Action
      x-topic: tasks
      properties:
        Name: {type: string}
        Command: {type: string}
        Args: {type: array, items: {type: string}}
    JobAction:
      description: An action, with the task that defines it.
      type: object
      x-topic: tasks
      properties:
        Name: {type: string}
        Command: {type: string}
        Args: {type: array, items: {type: string}}
        TaskName: {type: string}
        TaskGroupName: {type: string}
    TaskSchedule:
      description: Limits the hours in which a task runs.
      type: object
      x-upstream-name: TaskSchedule
      x-topic: tasks
      properties:
        Cron: {$ref: '#/components/schemas/TaskScheduleCron'}
    TaskScheduleCron:
      description: The start and end of a task's running hours.
      type: object
      x-upstream-name: TaskScheduleCron
      x-topic: tasks
      properties:
        Start: {type: string}
        End: {type: string}
        Timezone: {type: string}
    TaskCSIPluginConfig:
      description: Marks a task as a storage plugin.
      type: object
      x-upstream-name: TaskCSIPluginConfig
      x-topic: tasks
      properties:
        ID: {type: string, description: 'Is the same for a plugin''s controller and node tasks, and is what volumes refer to.'}
        Type: {$ref: '#/components/schemas/CSIPluginType'}
        MountDir: {type: string, description: The folder in the container where the plugin makes its socket.}
        StagePublishBaseDir: {type: string}
        HealthTimeout: {type: integer, format: int64, x-encoding: nanoseconds, description: How long the plugin may be unhealthy before it is restarted.}
    VolumeRequest:
      description: A volume that a task group needs.
      type: object
      x-upstream-name: VolumeRequest
      x-topic: tasks
      properties:
        Name: {type: string}
        Type: {type: string, description: Is host or csi.}
        Source: {type: string, description: 'Names the host volume, or gives the CSI volume''s ID.'}
        ReadOnly: {type: boolean, description: 'Asks for read access only, and is the default for the mounts.'}
        Sticky: {type: boolean, description: Keeps replacements on the same dynamic host volume.}
        AccessMode: {type: string, description: Says how many nodes may use the volume at once. A CSI volume needs it.}
        AttachmentMode: {type: string, description: Whether the volume is a file system or a block device. A CSI volume needs it.}
        MountOptions: {$ref: '#/components/schemas/CSIMountOptions'}
        PerAlloc: {type: boolean, description: 'Adds the allocation''s index to Source, as in data[0], so that each has its own volume.'}
    VolumeMount:
      description: Mounts one of a group's volumes in a task.
      type: object
      x-upstream-name: VolumeMount
      x-topic: tasks
      properties:
        Volume: {type: string, description: Is a key of the group's Volumes.}
        Destination: {type: string, description: Where the volume appears in the task.}
        ReadOnly: {type: boolean, description: Forbids writes through this mount only.}
        PropagationMode: {type: string, description: 'One of private, host-to-task and bidirectional. The default is private.'}
        SELinuxLabel: {type: string}
    NetworkResource:
      description: A network and its ports, as requested or as assigned.
      type: object
      x-upstream-name: NetworkResource
      x-topic: networks
      properties:
        Mode: {type: string, description: 'One of host, bridge, none and cni/NAME. The default is host, and the others need Linux.'}
        Device: {type: string}
        CIDR: {type: string}
        IP: {type: string}
        DNS: {allOf: [{$ref: '#/components/schemas/DNSConfig'}], description: Replaces the node's resolver settings in the allocation.}
        ReservedPorts: {type: array, items: {$ref: '#/components/schemas/Port'}, description: 'Asks for fixed port numbers, so that only one such allocation fits on a node.'}
        DynamicPorts: {type: array, items: {$ref: '#/components/schemas/Port'}, description: 'Asks for free ports, which the task finds in NOMAD_PORT_ variables.'}
        Hostname: {type: string, description: 'Names the host inside a bridge network, under the docker driver.'}
        MBits: {type: integer, deprecated: true, x-deprecated-reason: Nomad ignores it., description: Has no effect.}
        CNI: {$ref: '#/components/schemas/CNIConfig'}
    Port:
      description: A named port.
      type: object
      x-upstream-name: Port
      x-topic: networks
      properties:
        Label: {type: string, description: Is how services and NOMAD_PORT_ variables refer to the port.}
        Value: {type: integer, description: The port's number on the node.}
        To: {type: integer, description: 'The port inside the task that it is mapped to. With -1, it is the same as Value.'}
        HostNetwork: {type: string, description: Selects one of the node's named networks.}
        IgnoreCollision: {type: boolean, description: Lets several allocations reserve the same fixed port. It needs Nomad 1.9.}
    DNSConfig:
      description: The resolver settings of a network.
      type: object
      x-upstream-name: DNSConfig
      x-topic: networks
      properties:
        Servers: {type: array, items: {type: string}}
        Searches: {type: array, items: {type: string}}
        Options: {type: array, items: {type: string}}
    CNIConfig:
      description: The arguments for a network's CNI plugins.
      type: object
      x-upstream-name: CNIConfig
      x-topic: networks
      properties:
        Args: {type: object, additionalProperties: {type: string}}
    Service:
      description: A service that a task or group registers.
      type: object
      x-upstream-name: Service
      x-topic: networks
      properties:
        Name: {type: string, description: 'Is what clients look up. The default joins the names of the job, the group and the task.'}
        Tags: {type: array, items: {type: string}}
        CanaryTags: {type: array, items: {type: string}, description: Replace Tags while the allocation is a canary.}
        EnableTagOverride: {type: boolean, description: Lets others change the tags in Consul without Nomad changing them back.}
        PortLabel: {type: string, description: 'Names the port to announce, from the group''s Networks.'}
        AddressMode: {type: string, description: 'Which address is announced: auto, host, alloc, alloc_ipv6 or driver. The default is auto.'}
        Address: {type: string, description: Is announced in place of the node's. It needs the address mode auto.}
        Checks: {type: array, items: {$ref: '#/components/schemas/ServiceCheck'}, description: 'Decide whether the service is healthy, and by default whether a deployment goes on.'}
        CheckRestart: {allOf: [{$ref: '#/components/schemas/CheckRestart'}], description: Restarts the task when any of the checks keeps failing.}
        Connect: {allOf: [{$ref: '#/components/schemas/ConsulConnect'}], description: Puts the service in Consul's service mesh.}
        Meta: {type: object, additionalProperties: {type: string}}
        CanaryMeta: {type: object, additionalProperties: {type: string}, description: Replaces Meta while the allocation is a canary.}
        TaggedAddresses: {type: object, additionalProperties: {type: string}, description: 'Announces further addresses, in Consul only.'}
        TaskName: {type: string, description: The task that a group's service belongs to.}
        OnUpdate: {type: string, description: 'How the checks bear on a deployment: require_healthy, ignore_warnings or ignore. The default is the first.'}
        Identity: {$ref: '#/components/schemas/WorkloadIdentity'}
        Weights: {allOf: [{$ref: '#/components/schemas/ServiceWeights'}], description: Sets the service's weight in Consul's DNS answers.}
        Provider: {type: string, description: 'The catalog to register in: consul, the default, or nomad.'}
        Cluster: {type: string, description: Selects one of several Consul clusters. It needs Nomad Enterprise.}
        Kind: {type: string}
        Namespace: {type: string}
    ServiceCheck:
      description: A health check of a service.
      type: object
      x-upstream-name: ServiceCheck
      x-topic: networks
      properties:
        Name: {type: string}
        Type: {type: string, description: 'Is http or tcp, or under Consul also grpc or script.'}
        Command: {type: string, description: 'Is run inside the task by a script check: 0 passes, 1 warns, and any other exit code fails.'}
        Args: {type: array, items: {type: string}}
        Path: {type: string, description: What an HTTP check requests. It may have a query.}
        Protocol: {type: string, description: Is http or https. The default is http.}
        PortLabel: {type: string, description: Names the port to check. The default is the service's.}
        Expose: {type: boolean}
        AddressMode: {type: string, description: Which address is checked. The default is host.}
        Advertise: {type: string}
        Interval: {type: integer, format: int64, x-encoding: nanoseconds, description: The time between checks. It is required.}
        Timeout: {type: integer, format: int64, x-encoding: nanoseconds, description: How long one check may take. It is required.}
        InitialStatus: {type: string, description: 'The state before the first check: passing, warning or critical.'}
        Notes: {type: string}
        TLSServerName: {type: string, description: The name that is sent and verified in the TLS handshake.}
        TLSSkipVerify: {type: boolean, description: Accepts any certificate.}
        Header: {type: object, additionalProperties: {type: array, items: {type: string}}}
        Method: {type: string, description: The HTTP method. The default is GET.}
        CheckRestart: {allOf: [{$ref: '#/components/schemas/CheckRestart'}], description: Restarts the task when this check keeps failing.}
        GRPCService: {type: string, description: 'Asks a gRPC check about one service, not the whole server.'}
        GRPCUseTLS: {type: boolean}
        TaskName: {type: string, description: 'The task in which a script runs, and that CheckRestart restarts.'}
        SuccessBeforePassing: {type: integer, description: How many passes in a row Consul needs before it reports passing.}
        FailuresBeforeCritical: {type: integer, description: How many failures in a row Consul needs before it reports critical.}
        FailuresBeforeWarning: {type: integer, description: How many failures in a row Consul needs before it reports a warning.}
        Body: {type: string}
        OnUpdate: {type: string, description: 'How this check bears on a deployment: require_healthy, ignore_warnings or ignore.'}
    CheckRestart:
      description: Restarts a task whose checks keep failing.
      type: object
      x-upstream-name: CheckRestart
      x-topic: networks
      properties:
        Limit: {type: integer, description: 'How many failures in a row restart the task. With 0, none does.'}
        Grace: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true, description: How long after a start failures are ignored. The default is 1 second.}
        IgnoreWarnings: {type: boolean, description: Counts a warning as healthy.}
    ServiceWeights:
      description: The DNS weights of a service, by health.
      type: object
      x-upstream-name: ServiceWeights
      x-topic: networks
      properties:
        Passing: {type: integer}
        Warning: {type: integer}
    JobRegisterRequest:
      description: A job to register, with the conditions for doing so.
      type: object
      x-upstream-name: JobRegisterRequest
      x-topic: job_requests
      properties:
        Submission: {allOf: [{$ref: '#/components/schemas/JobSubmission'}], description: 'Stores the job file''s text beside the job, for display.'}
        Job: {$ref: '#/components/schemas/Job'}
        EnforceIndex: {type: boolean, description: Makes the write fail with sdk.ErrConflict unless JobModifyIndex is current.}
        JobModifyIndex: {type: integer, format: uint64, description: The index at which the caller read the job. Zero means that it must not exist.}
        PolicyOverride: {type: boolean, description: Overrides soft-mandatory Sentinel policies.}
        PreserveCounts: {type: boolean, description: Keeps the running counts in place of those in Job.}
        PreserveResources: {type: boolean, description: 'Keeps the tasks'' present resources, whatever the new version says. It needs Nomad 1.11.'}
        EvalPriority: {type: integer, description: Orders this one evaluation. Zero means the job's priority.}
    JobRegisterResponse:
      description: The receipt for a change to a job.
      type: object
      x-upstream-name: JobRegisterResponse
      x-topic: job_requests
      properties:
        EvalID: {type: string, description: The evaluation that will act on the change. Periodic and parameterized jobs get none.}
        EvalCreateIndex: {type: integer, format: uint64, description: The Raft index at which that evaluation was made.}
        JobModifyIndex: {type: integer, format: uint64, description: 'The index of the new version. If nothing changed, Nomad 1.11 gives the job''s ModifyIndex, which EnforceIndex would refuse.'}
        Warnings: {type: string, description: 'Holds remarks that did not stop the request, as text.'}
        Index: {type: integer, format: uint64, description: The Raft index that the reply reflects.}
        LastContact: {type: integer, format: int64, x-encoding: nanoseconds}
        KnownLeader: {type: boolean}
        NextToken: {type: string}
    JobDeleteResponse:
      description: The receipt for stopping a job.
      type: object
      x-upstream-name: JobDeregisterResponse
      x-topic: job_requests
      properties:
        EvalID: {type: string, description: The evaluation that will act on the change. The change has had no effect on tasks until it is complete.}
        EvalCreateIndex: {type: integer, format: uint64, description: The Raft index at which that evaluation was made.}
        JobModifyIndex: {type: integer, format: uint64, description: The Raft index at which the job was changed.}
        Index: {type: integer, format: uint64, description: The Raft index that the reply reflects.}
        LastContact: {type: integer, format: int64, x-encoding: nanoseconds}
        KnownLeader: {type: boolean}
        NextToken: {type: string}
        VolumeEvalID: {type: string}
        VolumeEvalIndex: {type: integer, format: uint64}
    JobParseRequest:
      description: The HCL to turn into a job.
      type: object
      x-upstream-name: JobsParseRequest
      x-topic: job_requests
      properties:
        JobHCL: {type: string}
        Variables: {type: string, description: 'The values of the HCL''s variables, written as in a var-file.'}
        Canonicalize: {type: boolean, description: Fills unset fields with their defaults.}
    JobValidateRequest:
      description: A job to check.
      type: object
      x-upstream-name: JobValidateRequest
      x-topic: job_requests
      properties:
        Job: {$ref: '#/components/schemas/Job'}
    JobValidateResponse:
      description: The faults found in a job.
      type: object
      x-upstream-name: JobValidateResponse
      x-topic: job_requests
      properties:
        DriverConfigValidated: {type: boolean, description: 'Whether the tasks'' Config was checked too. If not, a mistake there shows only when the task starts.'}
        ValidationErrors: {type: array, items: {type: string}, description: Lists each fault. An invalid job is still answered with HTTP 200.}
        Error: {type: string, description: 'Joins the faults in one text, and is empty for a valid job.'}
        Warnings: {type: string, description: Holds remarks that would not stop a registration.}
    JobPlanRequest:
      description: A job to try out.
      type: object
      x-upstream-name: JobPlanRequest
      x-topic: job_requests
      properties:
        Job: {$ref: '#/components/schemas/Job'}
        Diff: {type: boolean, description: Asks for the differences from the stored job.}
        PolicyOverride: {type: boolean, description: 'Overrides soft-mandatory Sentinel policies, in Nomad Enterprise.'}
    JobPlanResponse:
      description: The changes that registering a job would make.
      type: object
      x-upstream-name: JobPlanResponse
      x-topic: job_requests
      properties:
        JobModifyIndex: {type: integer, format: uint64, description: 'Is that of the stored job, or 0 if there is none. Register with it to apply exactly this plan.'}
        CreatedEvals: {type: array, items: {$ref: '#/components/schemas/Evaluation'}, description: Lists the further evaluations that a registration would cause.}
        Diff: {allOf: [{$ref: '#/components/schemas/JobDiff'}], description: Is set only if the request asked for it.}
        Annotations: {allOf: [{$ref: '#/components/schemas/PlanAnnotations'}], description: Counts what the scheduler would do to each group.}
        FailedTGAllocs: {type: object, additionalProperties: {$ref: '#/components/schemas/AllocationMetric'}, description: 'Explains, by group, what could not be placed. It is empty if everything fits.'}
        NextPeriodicLaunch: {type: string, format: date-time, description: When a periodic job would next run.}
        Warnings: {type: string, description: 'Holds remarks that did not stop the request, as text.'}
        Index: {type: integer, format: uint64, description: The Raft index that the reply reflects.}
    JobDiff:
      description: The differences between two versions of a job.
      type: object
      x-upstream-name: JobDiff
      x-topic: job_requests
      properties:
        Type: {type: string, description: 'One of None, Added, Deleted and Edited.'}
        ID: {type: string}
        Fields: {type: array, items: {$ref: '#/components/schemas/FieldDiff'}, description: Lists the changes of plain values at this level.}
        Objects: {type: array, items: {$ref: '#/components/schemas/ObjectDiff'}, description: Lists the changes of nested blocks.}
        TaskGroups: {type: array, items: {$ref: '#/components/schemas/TaskGroupDiff'}}
    TaskGroupDiff:
      description: The differences between two versions of a task group.
      type: object
      x-upstream-name: TaskGroupDiff
      x-topic: job_requests
      properties:
        Type: {type: string, description: 'One of None, Added, Deleted and Edited.'}
        Name: {type: string}
        Fields: {type: array, items: {$ref: '#/components/schemas/FieldDiff'}, description: Lists the changes of plain values at this level.}
        Objects: {type: array, items: {$ref: '#/components/schemas/ObjectDiff'}, description: Lists the changes of nested blocks.}
        Tasks: {type: array, items: {$ref: '#/components/schemas/TaskDiff'}}
        Updates: {type: object, additionalProperties: {type: integer, format: uint64}, description: Counts the group's allocations by what would happen to them.}
    TaskDiff:
      description: The differences between two versions of a task.
      type: object
      x-upstream-name: TaskDiff
      x-topic: job_requests
      properties:
        Type: {type: string, description: 'One of None, Added, Deleted and Edited.'}
        Name: {type: string}
        Fields: {type: array, items: {$ref: '#/components/schemas/FieldDiff'}, description: Lists the changes of plain values at this level.}
        Objects: {type: array, items: {$ref: '#/components/schemas/ObjectDiff'}, description: Lists the changes of nested blocks.}
        Annotations: {type: array, items: {type: string}, description: 'Say what the change forces, such as an in-place update or a replacement.'}
    ObjectDiff:
      description: The differences between two versions of a block.
      type: object
      x-upstream-name: ObjectDiff
      x-topic: job_requests
      properties:
        Type: {type: string, description: 'One of None, Added, Deleted and Edited.'}
        Name: {type: string}
        Fields: {type: array, items: {$ref: '#/components/schemas/FieldDiff'}, description: Lists the changes of plain values at this level.}
        Objects: {type: array, items: {$ref: '#/components/schemas/ObjectDiff'}, description: Lists the changes of nested blocks.}
    FieldDiff:
      description: The old and new value of a field.
      type: object
      x-upstream-name: FieldDiff
      x-topic: job_requests
      properties:
        Type: {type: string, description: 'One of None, Added, Deleted and Edited.'}
        Name: {type: string}
        Old: {type: string, description: 'The value before, as text. It is empty for an addition.'}
        New: {type: string, description: 'The value after, as text. It is empty for a deletion.'}
        Annotations: {type: array, items: {type: string}, description: 'Say what the change forces, such as an in-place update or a replacement.'}
    JobDispatchRequest:
      description: The input for one run of a parameterized job.
      type: object
      x-upstream-name: JobDispatchRequest
      x-topic: job_requests
      properties:
        JobID: {type: string}
        Payload: {type: string, format: byte, description: 'The data for the task, at most 16,384 bytes.'}
        Meta: {type: object, additionalProperties: {type: string}, description: Is merged into the child's Meta. The parent must list each key as required or optional.}
        IdPrefixTemplate: {type: string, x-go-name: IDPrefixTemplate, description: Becomes part of the child's ID.}
        Priority: {type: integer, description: Replaces the parent's priority for this child.}
    JobDispatchResponse:
      description: Names the child that a dispatch started.
      type: object
      x-upstream-name: JobDispatchResponse
      x-topic: job_requests
      properties:
        DispatchedJobID: {type: string, description: 'The ID of the child, which is the job to wait for.'}
        EvalID: {type: string, description: The evaluation that will act on the change. The change has had no effect on tasks until it is complete.}
        EvalCreateIndex: {type: integer, format: uint64, description: The Raft index at which that evaluation was made.}
        JobCreateIndex: {type: integer, format: uint64, description: The child's CreateIndex.}
        Index: {type: integer, format: uint64, description: The Raft index that the reply reflects.}
    JobEvaluateRequest:
      description: The options for evaluating a job again.
      type: object
      x-upstream-name: JobEvaluateRequest
      x-topic: job_requests
      properties:
        JobID: {type: string}
        EvalOptions: {$ref: '#/components/schemas/EvaluationOptions'}
    EvaluationOptions:
      description: Changes how a forced evaluation treats failed allocations.
      type: object
      x-upstream-name: EvalOptions
      x-topic: job_requests
      properties:
        ForceReschedule: {type: boolean}
    JobForcePeriodicResponse:
      description: The receipt for an early run of a periodic job.
      type: object
      x-topic: job_requests
      properties:
        EvalID: {type: string, description: The evaluation that will act on the change. The change has had no effect on tasks until it is complete.}
        EvalCreateIndex: {type: integer, format: uint64, description: The Raft index at which that evaluation was made.}
        Index: {type: integer, format: uint64, description: The Raft index that the reply reflects.}
    JobRevertRequest:
      description: Names the version to return to.
      type: object
      x-upstream-name: JobRevertRequest
      x-topic: job_requests
      required: [JobID]
      properties:
        JobID: {type: string, description: 'The job, which must be the one in the call.'}
        JobVersion: {type: integer, format: uint64}
        EnforcePriorVersion: {type: integer, format: uint64, x-go-pointer: true, description: Makes the call fail unless this is the current version.}
    JobStabilityRequest:
      description: Marks one version as stable or not.
      type: object
      x-upstream-name: JobStabilityRequest
      x-topic: job_requests
      required: [JobID]
      properties:
        JobID: {type: string, description: 'The job, which must be the one in the call.'}
        JobVersion: {type: integer, format: uint64}
        Stable: {type: boolean, description: Whether the version is one that an automatic revert may go back to.}
    JobStabilityResponse:
      description: The receipt for marking a version.
      type: object
      x-upstream-name: JobStabilityResponse
      x-topic: job_requests
      properties:
        JobModifyIndex: {type: integer, format: uint64, description: The Raft index at which the job was changed.}
        Index: {type: integer, format: uint64, description: The Raft index that the reply reflects.}
    JobTagRequest:
      description: Names the version to tag.
      type: object
      x-upstream-name: TagVersionRequest
      x-topic: job_requests
      properties:
        Version: {type: integer, format: uint64, description: 'The version. Zero is the first version, not the latest.'}
        Latest: {type: boolean, description: Tags the latest version. Nomad 1.11 ignores it.}
        Description: {type: string}
    JobTagResponse:
      description: The receipt for a change to a tag.
      type: object
      x-topic: job_requests
      properties:
        Name: {type: string}
        Description: {type: string}
        TaggedTime: {type: integer, format: int64, x-encoding: unix-nano}
        Index: {type: integer, format: uint64, description: The Raft index that the reply reflects.}
        LastContact: {type: integer, format: int64, x-encoding: nanoseconds}
        KnownLeader: {type: boolean}
        NextToken: {type: string}
    JobVersions:
      description: The kept versions of a job.
      type: object
      x-upstream-name: JobVersionsResponse
      x-topic: job_requests
      properties:
        Versions: {type: array, items: {$ref: '#/components/schemas/Job'}}
        Diffs: {type: array, items: {$ref: '#/components/schemas/JobDiff'}}
        Index: {type: integer, format: uint64}
        LastContact: {type: integer, format: int64, x-encoding: nanoseconds}
        KnownLeader: {type: boolean}
        NextToken: {type: string}
    JobSummary:
      description: Counts a job's allocations, by task group.
      type: object
      x-upstream-name: JobSummary
      x-topic: job_summaries
      properties:
        JobID: {type: string}
        Namespace: {type: string}
        Summary: {type: object, additionalProperties: {$ref: '#/components/schemas/TaskGroupSummary'}, description: 'Has the counts for each group, by its name.'}
        Children: {allOf: [{$ref: '#/components/schemas/JobChildrenSummary'}], description: Counts the jobs that a periodic or parameterized job has launched.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
    TaskGroupSummary:
      description: Counts a task group's allocations, by state.
      type: object
      x-upstream-name: TaskGroupSummary
      x-topic: job_summaries
      properties:
        Queued: {type: integer, description: How many allocations wait for a node.}
        Complete: {type: integer, description: 'How many allocations have ended without failing. It includes stopped ones, and those of earlier versions.'}
        Failed: {type: integer, description: 'How many allocations have failed, including those that were replaced.'}
        Running: {type: integer, description: How many allocations run now.}
        Starting: {type: integer, description: 'How many allocations have a node, but no running task yet.'}
        Lost: {type: integer, description: How many allocations were on nodes that went down.}
        Unknown: {type: integer, description: How many allocations are on disconnected nodes.}
    JobChildrenSummary:
      description: Counts a job's children, by state.
      type: object
      x-upstream-name: JobChildrenSummary
      x-topic: job_summaries
      properties:
        Pending: {type: integer, format: int64}
        Running: {type: integer, format: int64}
        Dead: {type: integer, format: int64, description: 'How many children have ended, whether or not they succeeded.'}
    JobOverviewsRequest:
      description: Names the jobs to describe.
      type: object
      x-upstream-name: JobStatusesRequest
      x-topic: job_summaries
      properties:
        Jobs: {type: array, items: {$ref: '#/components/schemas/NamespacedID'}, description: Limits the reply to these jobs. Empty means all.}
        IncludeChildren: {type: boolean, description: Also lists the jobs that periodic and parameterized jobs have launched.}
    NamespacedID:
      description: Identifies an object across namespaces.
      type: object
      x-upstream-name: NamespacedID
      x-topic: job_summaries
      properties:
        Namespace: {type: string}
        ID: {type: string}
    JobOverview:
      description: A job with its allocations and latest deployment.
      type: object
      x-topic: job_summaries
      properties:
        ID: {type: string}
        Namespace: {type: string}
        Name: {type: string}
        Type: {allOf: [{$ref: '#/components/schemas/JobType'}], description: 'Selects the scheduler, and with it whether the job is meant to end.'}
        NodePool: {type: string, description: 'Limits the job to one pool of nodes, which must exist. The default is "default". It needs Nomad 1.6.'}
        Datacenters: {type: array, items: {type: string}, description: Lists where the job may run. An entry can hold the wildcard *.}
        Priority: {type: integer, description: 'Orders scheduling and preemption, higher first. The default is 50.'}
        Version: {type: integer, format: uint64}
        SubmitTime: {type: integer, format: int64, x-encoding: unix-nano, description: When this version of the job was registered.}
        ModifyIndex: {type: integer, format: uint64}
        Allocs: {type: array, items: {$ref: '#/components/schemas/JobOverviewAllocation'}}
        ChildStatuses: {type: array, items: {type: string}}
        GroupCountSum: {type: integer}
        LatestDeployment: {$ref: '#/components/schemas/JobOverviewDeployment'}
        ParentID: {type: string, description: 'Names the periodic or parameterized job that launched this one, and is otherwise empty.'}
        Stop: {type: boolean, description: 'Is true once a user has stopped the job, although its tasks may still be ending.'}
        IsPack: {type: boolean}
        Status: {type: string, description: 'Is set by the server. Dead says only that nothing runs, not that the job succeeded.'}
    JobOverviewAllocation:
      description: An allocation in a job's overview.
      type: object
      x-topic: job_summaries
      properties:
        ID: {type: string}
        Group: {type: string}
        ClientStatus: {$ref: '#/components/schemas/AllocationClientStatus'}
        NodeID: {type: string}
        DeploymentStatus: {$ref: '#/components/schemas/JobOverviewHealth'}
        JobVersion: {type: integer, format: uint64}
        FollowupEvalID: {type: string}
        HasPausedTask: {type: boolean}
    JobOverviewHealth:
      description: The health of an allocation in a job's overview.
      type: object
      x-topic: job_summaries
      properties:
        Canary: {type: boolean, description: Is true for a canary until it is promoted.}
        Healthy: {type: boolean, x-go-pointer: true, description: Is nil while the deployment has not decided.}
    JobOverviewDeployment:
      description: The deployment in a job's overview.
      type: object
      x-topic: job_summaries
      properties:
        ID: {type: string}
        IsActive: {type: boolean}
        JobVersion: {type: integer, format: uint64}
        Status: {$ref: '#/components/schemas/DeploymentStatus'}
        StatusDescription: {type: string}
        AllAutoPromote: {type: boolean}
        RequiresPromotion: {type: boolean}
    ScalingPolicy:
      description: The bounds and rules within which an autoscaler may work.
      type: object
      x-upstream-name: ScalingPolicy
      x-topic: scaling
      properties:
        Min: {type: integer, format: int64, x-go-pointer: true, description: The lowest count that scaling may set. The default is the group's Count.}
        Max: {type: integer, format: int64, x-go-pointer: true, description: The highest count that scaling may set. It is required.}
        Policy: {type: object, additionalProperties: {}, description: 'Is read by the autoscaler, and not by Nomad.'}
        Enabled: {type: boolean, x-go-pointer: true, description: Whether the autoscaler may act. The default is true.}
        Type: {type: string}
        ID: {type: string}
        Namespace: {type: string}
        Target: {type: object, additionalProperties: {type: string}}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
    ScalingPolicyStub:
      description: A scaling policy as lists show it.
      type: object
      x-upstream-name: ScalingPolicyListStub
      x-topic: scaling
      properties:
        ID: {type: string}
        Enabled: {type: boolean}
        Type: {type: string}
        Target: {type: object, additionalProperties: {type: string}}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
    JobScaleRequest:
      description: A new count for a task group, or a note for its scaling history.
      type: object
      x-upstream-name: ScalingRequest
      x-topic: scaling
      properties:
        Count: {type: integer, format: int64, x-go-pointer: true, description: The new count. Nil only records the Message.}
        Target: {type: object, additionalProperties: {type: string}, description: 'Names the task group, under the key Group.'}
        Message: {type: string, description: Is recorded in the scaling event.}
        Error: {type: boolean, description: Records a failure of the autoscaler. Such a request cannot also change the count.}
        Meta: {type: object, additionalProperties: {}}
        PolicyOverride: {type: boolean, description: 'Overrides soft-mandatory Sentinel policies, in Nomad Enterprise.'}
        JobModifyIndex: {type: integer, format: uint64, description: Refuses the change unless the job is still at this index. Zero skips the check.}
    JobScale:
      description: The counts of a job's task groups.
      type: object
      x-upstream-name: JobScaleStatusResponse
      x-topic: scaling
      properties:
        JobID: {type: string}
        Namespace: {type: string}
        JobCreateIndex: {type: integer, format: uint64}
        JobModifyIndex: {type: integer, format: uint64}
        JobStopped: {type: boolean, description: Is true once a user has stopped the job.}
        TaskGroups: {type: object, additionalProperties: {$ref: '#/components/schemas/TaskGroupScale'}}
    TaskGroupScale:
      description: The counts and scaling history of a task group.
      type: object
      x-upstream-name: TaskGroupScaleStatus
      x-topic: scaling
      properties:
        Desired: {type: integer, description: The group's Count.}
        Placed: {type: integer, description: How many of its allocations have a node and have not ended.}
        Running: {type: integer}
        Healthy: {type: integer}
        Unhealthy: {type: integer}
        Events: {type: array, items: {$ref: '#/components/schemas/ScalingEvent'}}
    ScalingEvent:
      description: An entry in a task group's scaling history.
      type: object
      x-upstream-name: ScalingEvent
      x-topic: scaling
      properties:
        Count: {type: integer, format: int64, x-go-pointer: true, description: The count that was asked for. It is nil for an event that changed nothing.}
        PreviousCount: {type: integer, format: int64}
        Error: {type: boolean}
        Message: {type: string}
        Meta: {type: object, additionalProperties: {}}
        EvalID: {type: string}
        Time: {type: integer, format: int64, x-encoding: unix-nano}
        CreateIndex: {type: integer, format: uint64}
    Consul:
      description: Chooses the Consul cluster, namespace and partition.
      type: object
      x-upstream-name: Consul
      x-topic: consul
      properties:
        Namespace: {type: string, description: Has an effect only in Nomad Enterprise.}
        Cluster: {type: string, description: Has an effect only in Nomad Enterprise.}
        Partition: {type: string, description: 'Selects an admin partition, which needs Consul Enterprise.'}
    ConsulConnect:
      description: Joins a service to Consul's mesh.
      type: object
      x-upstream-name: ConsulConnect
      x-topic: consul
      properties:
        Native: {type: boolean}
        Gateway: {$ref: '#/components/schemas/ConsulGateway'}
        SidecarService: {$ref: '#/components/schemas/ConsulSidecarService'}
        SidecarTask: {$ref: '#/components/schemas/SidecarTask'}
    ConsulSidecarService:
      description: The service of a mesh proxy.
      type: object
      x-upstream-name: ConsulSidecarService
      x-topic: consul
      properties:
        Tags: {type: array, items: {type: string}}
        Port: {type: string}
        Proxy: {$ref: '#/components/schemas/ConsulProxy'}
        DisableDefaultTCPCheck: {type: boolean}
        Meta: {type: object, additionalProperties: {type: string}}
    SidecarTask:
      description: Overrides the task that runs a mesh proxy.
      type: object
      x-upstream-name: SidecarTask
      x-topic: consul
      properties:
        Name: {type: string}
        Driver: {type: string}
        User: {type: string}
        Config: {type: object, additionalProperties: {}}
        Env: {type: object, additionalProperties: {type: string}}
        Resources: {$ref: '#/components/schemas/Resources'}
        Meta: {type: object, additionalProperties: {type: string}}
        KillTimeout: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true}
        LogConfig: {$ref: '#/components/schemas/LogConfig'}
        ShutdownDelay: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true}
        KillSignal: {type: string}
        VolumeMounts: {type: array, items: {$ref: '#/components/schemas/VolumeMount'}}
        Identities: {type: array, items: {$ref: '#/components/schemas/WorkloadIdentity'}}
    ConsulProxy:
      description: The settings of a mesh proxy.
      type: object
      x-upstream-name: ConsulProxy
      x-topic: consul
      properties:
        LocalServiceAddress: {type: string}
        LocalServicePort: {type: integer}
        Expose: {$ref: '#/components/schemas/ConsulExposeConfig'}
        ExposeConfig: {allOf: [{$ref: '#/components/schemas/ConsulExposeConfig'}], deprecated: true, x-deprecated-reason: Use Expose.}
        Upstreams: {type: array, items: {$ref: '#/components/schemas/ConsulUpstream'}}
        TransparentProxy: {allOf: [{$ref: '#/components/schemas/ConsulTransparentProxy'}], description: 'Redirects the allocation''s traffic to the sidecar with firewall rules, so that upstreams need no listing.'}
        Config: {type: object, additionalProperties: {}}
    ConsulMeshGateway:
      description: Says how an upstream is reached through mesh gateways.
      type: object
      x-upstream-name: ConsulMeshGateway
      x-topic: consul
      properties:
        Mode: {type: string, description: 'Which datacenter''s gateway carries the traffic: local, remote or none.'}
    ConsulUpstream:
      description: A service that a proxy makes reachable locally.
      type: object
      x-upstream-name: ConsulUpstream
      x-topic: consul
      properties:
        DestinationName: {type: string}
        DestinationNamespace: {type: string}
        DestinationPeer: {type: string}
        DestinationPartition: {type: string}
        DestinationType: {type: string}
        LocalBindPort: {type: integer}
        Datacenter: {type: string}
        LocalBindAddress: {type: string}
        LocalBindSocketPath: {type: string}
        LocalBindSocketMode: {type: string}
        MeshGateway: {$ref: '#/components/schemas/ConsulMeshGateway'}
        Config: {type: object, additionalProperties: {}}
    ConsulTransparentProxy:
      description: Sends a task's traffic through its proxy without its knowledge.
      type: object
      x-upstream-name: ConsulTransparentProxy
      x-topic: consul
      properties:
        UID: {type: string, description: The user that Envoy runs as. The default is that of the stock image.}
        OutboundPort: {type: integer}
        ExcludeInboundPorts: {type: array, items: {type: string}, description: 'Lists ports, by label or number, that are reached without the proxy.'}
        ExcludeOutboundPorts: {type: array, items: {type: integer}, description: Lists destination ports that bypass the proxy.}
        ExcludeOutboundCIDRs: {type: array, items: {type: string}, description: Lists destination networks that bypass the proxy.}
        ExcludeUIDs: {type: array, items: {type: string}, description: Lists users whose traffic bypasses the proxy.}
        NoDNS: {type: boolean, description: Keeps DNS queries from being redirected to Consul.}
    ConsulExposeConfig:
      description: The paths that a proxy serves outside the mesh.
      type: object
      x-upstream-name: ConsulExposeConfig
      x-topic: consul
      properties:
        Paths: {type: array, items: {$ref: '#/components/schemas/ConsulExposePath'}}
        Path: {type: array, items: {$ref: '#/components/schemas/ConsulExposePath'}, deprecated: true, x-deprecated-reason: Use Paths.}
    ConsulExposePath:
      description: A path that a proxy serves outside the mesh.
      type: object
      x-upstream-name: ConsulExposePath
      x-topic: consul
      properties:
        Path: {type: string}
        Protocol: {type: string}
        LocalPathPort: {type: integer}
        ListenerPort: {type: string}
    ConsulGateway:
      description: Makes a service a gateway of the mesh.
      type: object
      x-upstream-name: ConsulGateway
      x-topic: consul
      properties:
        Proxy: {$ref: '#/components/schemas/ConsulGatewayProxy'}
        Ingress: {allOf: [{$ref: '#/components/schemas/ConsulIngressConfigEntry'}], description: Makes the service a gateway through which outside clients enter the mesh.}
        Terminating: {allOf: [{$ref: '#/components/schemas/ConsulTerminatingConfigEntry'}], description: Makes the service a gateway through which the mesh reaches outside services.}
        Mesh: {allOf: [{$ref: '#/components/schemas/ConsulMeshConfigEntry'}], description: Makes the service a gateway between datacenters.}
    ConsulGatewayBindAddress:
      description: An address that a gateway listens on.
      type: object
      x-upstream-name: ConsulGatewayBindAddress
      x-topic: consul
      properties:
        Name: {type: string}
        Address: {type: string}
        Port: {type: integer}
    ConsulGatewayProxy:
      description: The proxy settings of a gateway.
      type: object
      x-upstream-name: ConsulGatewayProxy
      x-topic: consul
      properties:
        ConnectTimeout: {type: integer, format: int64, x-encoding: nanoseconds, x-go-pointer: true}
        EnvoyGatewayBindTaggedAddresses: {type: boolean}
        EnvoyGatewayBindAddresses: {type: object, additionalProperties: {$ref: '#/components/schemas/ConsulGatewayBindAddress'}}
        EnvoyGatewayNoDefaultBind: {type: boolean}
        EnvoyDNSDiscoveryType: {type: string}
        Config: {type: object, additionalProperties: {}}
    ConsulGatewayTLSSDSConfig:
      description: Names a certificate at a secret discovery service.
      type: object
      x-upstream-name: ConsulGatewayTLSSDSConfig
      x-topic: consul
      properties:
        ClusterName: {type: string}
        CertResource: {type: string}
    ConsulGatewayTLSConfig:
      description: The TLS settings of a gateway.
      type: object
      x-upstream-name: ConsulGatewayTLSConfig
      x-topic: consul
      properties:
        Enabled: {type: boolean}
        TLSMinVersion: {type: string}
        TLSMaxVersion: {type: string}
        CipherSuites: {type: array, items: {type: string}, description: Applies only to TLS 1.2 and older.}
        SDS: {allOf: [{$ref: '#/components/schemas/ConsulGatewayTLSSDSConfig'}], description: Loads the certificates from an external secret discovery service.}
    ConsulHTTPHeaderModifiers:
      description: The changes that a gateway makes to headers.
      type: object
      x-upstream-name: ConsulHTTPHeaderModifiers
      x-topic: consul
      properties:
        Add: {type: object, additionalProperties: {type: string}, description: 'Appends headers, and keeps any of the same name.'}
        Set: {type: object, additionalProperties: {type: string}, description: Replaces any headers of the same name.}
        Remove: {type: array, items: {type: string}}
    ConsulIngressService:
      description: A service behind an ingress gateway.
      type: object
      x-upstream-name: ConsulIngressService
      x-topic: consul
      properties:
        Name: {type: string}
        Hosts: {type: array, items: {type: string}}
        TLS: {allOf: [{$ref: '#/components/schemas/ConsulGatewayTLSConfig'}], description: Replaces the gateway's TLS settings for this service.}
        RequestHeaders: {$ref: '#/components/schemas/ConsulHTTPHeaderModifiers'}
        ResponseHeaders: {$ref: '#/components/schemas/ConsulHTTPHeaderModifiers'}
        MaxConnections: {type: integer, x-go-pointer: true, description: Caps the HTTP/1.1 connections to the upstream.}
        MaxPendingRequests: {type: integer, x-go-pointer: true, description: Caps the requests that may wait for a connection.}
        MaxConcurrentRequests: {type: integer, x-go-pointer: true, description: Caps the HTTP/2 requests in flight.}
    ConsulIngressListener:
      description: A port of an ingress gateway.
      type: object
      x-upstream-name: ConsulIngressListener
      x-topic: consul
      properties:
        Port: {type: integer}
        Protocol: {type: string}
        Services: {type: array, items: {$ref: '#/components/schemas/ConsulIngressService'}}
    ConsulIngressConfigEntry:
      description: The settings of an ingress gateway.
      type: object
      x-upstream-name: ConsulIngressConfigEntry
      x-topic: consul
      properties:
        TLS: {$ref: '#/components/schemas/ConsulGatewayTLSConfig'}
        Listeners: {type: array, items: {$ref: '#/components/schemas/ConsulIngressListener'}, description: Must each have a port of their own.}
    ConsulLinkedService:
      description: A service behind a terminating gateway.
      type: object
      x-upstream-name: ConsulLinkedService
      x-topic: consul
      properties:
        Name: {type: string}
        CAFile: {type: string}
        CertFile: {type: string}
        KeyFile: {type: string}
        SNI: {type: string}
    ConsulTerminatingConfigEntry:
      description: The settings of a terminating gateway.
      type: object
      x-upstream-name: ConsulTerminatingConfigEntry
      x-topic: consul
      properties:
        Services: {type: array, items: {$ref: '#/components/schemas/ConsulLinkedService'}}
    ConsulMeshConfigEntry:
      description: Marks a gateway as a mesh gateway by being present.
      type: object
      x-upstream-name: ConsulMeshConfigEntry
      x-topic: consul
      properties: {}
    Allocation:
      description: A copy of a task group, placed on a node.
      type: object
      x-upstream-name: Allocation
      x-topic: allocations
      properties:
        ID: {type: string, description: 'A UUID. A replacement gets a new one, and keeps the Name.'}
        Namespace: {type: string}
        EvalID: {type: string, description: 'The evaluation that placed the allocation, or last updated it in place.'}
        Name: {type: string, description: 'The job, group and index, as in web.app[0]. A replacement has the same name.'}
        NodeID: {type: string, description: The node that it was placed on. An allocation never moves.}
        NodeName: {type: string}
        JobID: {type: string}
        Job: {allOf: [{$ref: '#/components/schemas/Job'}], description: The version of the job that it runs. Events leave it out.}
        TaskGroup: {type: string, description: The name of the group that it runs.}
        Resources: {allOf: [{$ref: '#/components/schemas/Resources'}], deprecated: true, x-deprecated-reason: Use AllocatedResources., description: Is an older form of AllocatedResources.}
        TaskResources: {type: object, additionalProperties: {$ref: '#/components/schemas/Resources'}, deprecated: true, x-deprecated-reason: Use AllocatedResources., description: Is an older form of AllocatedResources.}
        AllocatedResources: {allOf: [{$ref: '#/components/schemas/AllocatedResources'}], description: 'What the node has reserved, ports and devices included.'}
        Services: {type: object, additionalProperties: {type: string}}
        Metrics: {allOf: [{$ref: '#/components/schemas/AllocationMetric'}], description: Tells how the scheduler chose the node.}
        DesiredStatus: {allOf: [{$ref: '#/components/schemas/AllocationDesiredStatus'}], description: 'What the servers want. The node follows later, as ClientStatus shows.'}
        DesiredDescription: {type: string, description: Why the servers want the allocation stopped.}
        DesiredTransition: {allOf: [{$ref: '#/components/schemas/DesiredTransition'}], description: Holds a pending wish to move or replace the allocation.}
        ClientStatus: {allOf: [{$ref: '#/components/schemas/AllocationClientStatus'}], description: What the node last reported.}
        ClientDescription: {type: string, description: Explains ClientStatus to a person.}
        TaskStates: {type: object, additionalProperties: {$ref: '#/components/schemas/TaskState'}, description: 'The state of each task, by name.'}
        DeploymentID: {type: string, description: 'The deployment that placed the allocation. It is empty where there was none, as for a batch job.'}
        DeploymentStatus: {allOf: [{$ref: '#/components/schemas/AllocationHealth'}], description: Whether the deployment found the allocation healthy. It is nil until there is something to say.}
        FollowupEvalID: {type: string, description: The evaluation that will replace it after a delay.}
        PreviousAllocation: {type: string, description: The allocation that it replaced.}
        NextAllocation: {type: string, description: The allocation that replaced it.}
        RescheduleTracker: {allOf: [{$ref: '#/components/schemas/RescheduleTracker'}], description: Lists the failed allocations that this one follows.}
        NetworkStatus: {allOf: [{$ref: '#/components/schemas/AllocationNetwork'}], description: 'The allocation''s own address, in a bridge or CNI network.'}
        PreemptedAllocations: {type: array, items: {type: string}, description: Lists the allocations that were evicted to make room for this one.}
        PreemptedByAllocation: {type: string, description: The allocation for which this one was evicted.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        AllocModifyIndex: {type: integer, format: uint64, description: The Raft index of the servers' last change. The node's reports do not move it.}
        CreateTime: {type: integer, format: int64, x-encoding: unix-nano, description: 'When the placement was decided, which is before any task starts.'}
        ModifyTime: {type: integer, format: int64, x-encoding: unix-nano, description: When the servers or the node last changed the allocation.}
        SharedResources: {allOf: [{$ref: '#/components/schemas/Resources'}], description: Is an older form of AllocatedResources.}
        SigningKeyID: {type: string}
    AllocationStub:
      description: An allocation as lists show it.
      type: object
      x-upstream-name: AllocationListStub
      x-topic: allocations
      properties:
        ID: {type: string, description: 'A UUID. A replacement gets a new one, and keeps the Name.'}
        EvalID: {type: string, description: 'The evaluation that placed the allocation, or last updated it in place.'}
        Name: {type: string, description: 'The job, group and index, as in web.app[0]. A replacement has the same name.'}
        Namespace: {type: string}
        NodeID: {type: string, description: The node that it was placed on. An allocation never moves.}
        NodeName: {type: string}
        JobID: {type: string}
        JobType: {$ref: '#/components/schemas/JobType'}
        JobVersion: {type: integer, format: uint64, description: 'The version of the job that it runs, which may be older than the job''s own.'}
        TaskGroup: {type: string, description: The name of the group that it runs.}
        AllocatedResources: {allOf: [{$ref: '#/components/schemas/AllocatedResources'}], description: 'What the node has reserved, ports and devices included.'}
        DesiredStatus: {allOf: [{$ref: '#/components/schemas/AllocationDesiredStatus'}], description: 'What the servers want. The node follows later, as ClientStatus shows.'}
        DesiredDescription: {type: string, description: Why the servers want the allocation stopped.}
        ClientStatus: {allOf: [{$ref: '#/components/schemas/AllocationClientStatus'}], description: What the node last reported.}
        ClientDescription: {type: string, description: Explains ClientStatus to a person.}
        TaskStates: {type: object, additionalProperties: {$ref: '#/components/schemas/TaskState'}, description: 'The state of each task, by name.'}
        DeploymentStatus: {allOf: [{$ref: '#/components/schemas/AllocationHealth'}], description: Whether the deployment found the allocation healthy. It is nil until there is something to say.}
        FollowupEvalID: {type: string, description: The evaluation that will replace it after a delay.}
        NextAllocation: {type: string, description: The allocation that replaced it.}
        RescheduleTracker: {allOf: [{$ref: '#/components/schemas/RescheduleTracker'}], description: Lists the failed allocations that this one follows.}
        PreemptedAllocations: {type: array, items: {type: string}, description: Lists the allocations that were evicted to make room for this one.}
        PreemptedByAllocation: {type: string, description: The allocation for which this one was evicted.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        CreateTime: {type: integer, format: int64, x-encoding: unix-nano, description: 'When the placement was decided, which is before any task starts.'}
        ModifyTime: {type: integer, format: int64, x-encoding: unix-nano, description: When the servers or the node last changed the allocation.}
        DesiredTransition: {allOf: [{$ref: '#/components/schemas/DesiredTransition'}], description: Holds a pending wish to move or replace the allocation.}
    TaskState:
      description: The state and recent history of a task.
      type: object
      x-upstream-name: TaskState
      x-topic: allocations
      properties:
        State: {allOf: [{$ref: '#/components/schemas/TaskStatus'}], description: 'Whether the task is pending, running or dead. Failed tells a dead task''s outcome.'}
        Failed: {type: boolean, description: Says that the task ended badly and will not restart.}
        Restarts: {type: integer, format: uint64, description: How often the task was restarted within this allocation.}
        LastRestart: {type: string, format: date-time, description: 'When the task was last restarted, or zero if it never was.'}
        StartedAt: {type: string, format: date-time, description: When the task last started. It is zero if it never did.}
        FinishedAt: {type: string, format: date-time, description: When the task ended for good. It is zero until then.}
        Events: {type: array, items: {$ref: '#/components/schemas/TaskEvent'}, description: 'The latest events, oldest first. The exit code is in the last Terminated one.'}
        Paused: {type: string}
    TaskEvent:
      description: A step in the life of a task.
      type: object
      x-upstream-name: TaskEvent
      x-topic: allocations
      properties:
        Type: {allOf: [{$ref: '#/components/schemas/TaskEventType'}], description: What happened. It decides which other fields are set.}
        Time: {type: integer, format: int64, x-encoding: unix-nano, description: 'When it happened, by the node''s clock.'}
        DisplayMessage: {type: string, description: The event in words.}
        Details: {type: object, additionalProperties: {type: string}, description: 'The event''s values as text, such as exit_code and oom_killed.'}
        Message: {type: string}
        FailsTask: {type: boolean, description: Is true for the event that made the task fail.}
        RestartReason: {type: string, description: 'Why the task is restarted, or why it is not.'}
        SetupError: {type: string, description: Why the task's folder or environment could not be prepared.}
        DriverError: {type: string, description: Why the driver could not start the task.}
        DriverMessage: {type: string, description: 'What the driver is doing, such as pulling an image.'}
        ExitCode: {type: integer, description: The process's exit status. It means something only in a Terminated event.}
        Signal: {type: integer, description: 'The number of the signal that ended the process, in a Terminated event, or 0.'}
        KillReason: {type: string, description: Why Nomad is stopping the task.}
        KillTimeout: {type: integer, format: int64, x-encoding: nanoseconds, description: How long the task is given before it is killed.}
        KillError: {type: string, description: Why stopping the task failed.}
        StartDelay: {type: integer, format: int64, x-encoding: nanoseconds, description: How long Nomad waits before the restart.}
        DownloadError: {type: string, description: Why an artifact could not be fetched.}
        ValidationError: {type: string, description: Why the node refused the task's configuration.}
        DiskLimit: {type: integer, format: int64}
        DiskSize: {type: integer, format: int64}
        FailedSibling: {type: string, description: The task whose failure stopped this one.}
        VaultError: {type: string, description: Why the task's Vault token could not be renewed.}
        TaskSignalReason: {type: string, description: Why the signal was sent.}
        TaskSignal: {type: string, description: The name of the signal that was sent.}
        GenericSource: {type: string}
    AllocationHealth:
      description: The health of an allocation within a deployment.
      type: object
      x-upstream-name: AllocDeploymentStatus
      x-topic: allocations
      properties:
        Healthy: {type: boolean, x-go-pointer: true, description: The result of the health checks. Nil means that there is none yet.}
        Timestamp: {type: string, format: date-time, description: When the health was decided.}
        Canary: {type: boolean, description: Is true for a canary until it is promoted.}
        ModifyIndex: {type: integer, format: uint64}
    AllocationNetwork:
      description: The network that an allocation was given.
      type: object
      x-upstream-name: AllocNetworkStatus
      x-topic: allocations
      properties:
        InterfaceName: {type: string}
        Address: {type: string}
        AddressIPv6: {type: string}
        DNS: {$ref: '#/components/schemas/DNSConfig'}
    DesiredTransition:
      description: The moves that the servers want an allocation to make.
      type: object
      x-upstream-name: DesiredTransition
      x-topic: allocations
      properties:
        Migrate: {type: boolean, description: Asks for the allocation to be stopped and placed on another node.}
        Reschedule: {type: boolean, description: Allows a replacement while a deployment is under way.}
        ForceReschedule: {type: boolean, description: Asks for a replacement even if the policy's attempts are used up.}
        NoShutdownDelay: {type: boolean, description: Skips the shutdown delays of the group and its tasks.}
        MigrateDisablePlacement: {type: boolean, description: Stops a migrating allocation without placing a replacement.}
    RescheduleTracker:
      description: The earlier failures that led to an allocation.
      type: object
      x-upstream-name: RescheduleTracker
      x-topic: allocations
      properties:
        Events: {type: array, items: {$ref: '#/components/schemas/RescheduleEvent'}}
        LastReschedule: {type: string}
    RescheduleEvent:
      description: A replacement of a failed allocation.
      type: object
      x-upstream-name: RescheduleEvent
      x-topic: allocations
      properties:
        RescheduleTime: {type: integer, format: int64, x-encoding: unix-nano}
        PrevAllocID: {type: string, description: The allocation that failed.}
        PrevNodeID: {type: string, description: The node on which it failed.}
        Delay: {type: integer, format: int64, x-encoding: nanoseconds, description: How long Nomad waited before the replacement.}
    AllocatedResources:
      description: The resources that an allocation holds.
      type: object
      x-upstream-name: AllocatedResources
      x-topic: allocations
      properties:
        Tasks: {type: object, additionalProperties: {$ref: '#/components/schemas/AllocatedTaskResources'}, description: 'Holds each task''s reservation, by the task''s name.'}
        Shared: {allOf: [{$ref: '#/components/schemas/AllocatedSharedResources'}], description: 'Holds what the tasks share: disk and ports.'}
        TaskLifecycles: {type: object, additionalProperties: {allOf: [{$ref: '#/components/schemas/TaskLifecycle'}], x-go-pointer: true, nullable: true}}
    AllocatedTaskResources:
      description: The resources that one task holds.
      type: object
      x-upstream-name: AllocatedTaskResources
      x-topic: allocations
      properties:
        Cpu: {allOf: [{$ref: '#/components/schemas/AllocatedCPU'}], x-go-name: CPU}
        Memory: {$ref: '#/components/schemas/AllocatedMemory'}
        Networks: {type: array, items: {$ref: '#/components/schemas/NetworkResource'}}
        Devices: {type: array, items: {$ref: '#/components/schemas/AllocatedDevice'}}
    AllocatedSharedResources:
      description: The resources that an allocation's tasks share.
      type: object
      x-upstream-name: AllocatedSharedResources
      x-topic: allocations
      properties:
        DiskMB: {type: integer, format: int64}
        Networks: {type: array, items: {$ref: '#/components/schemas/NetworkResource'}}
        Ports: {type: array, items: {$ref: '#/components/schemas/PortMapping'}}
    AllocatedCPU:
      description: The processor time or cores that a task holds.
      type: object
      x-upstream-name: AllocatedCpuResources
      x-topic: allocations
      properties:
        CpuShares: {type: integer, format: int64, x-go-name: CPUShares, description: 'The amount of CPU, in MHz.'}
        ReservedCores: {type: array, items: {type: integer}, description: Lists the cores that only this task may use.}
    AllocatedMemory:
      description: The memory that a task holds.
      type: object
      x-upstream-name: AllocatedMemoryResources
      x-topic: allocations
      properties:
        MemoryMB: {type: integer, format: int64, description: 'The memory that is reserved, in MiB.'}
        MemoryMaxMB: {type: integer, format: int64, description: 'The limit up to which the task may exceed that, in MiB, or 0.'}
    AllocatedDevice:
      description: The devices of one model that a task holds.
      type: object
      x-upstream-name: AllocatedDeviceResource
      x-topic: allocations
      properties:
        Vendor: {type: string, description: 'The maker, such as nvidia.'}
        Type: {type: string, description: 'The kind of device, such as gpu.'}
        Name: {type: string, description: The model.}
        DeviceIDs: {type: array, items: {type: string}, description: Identifies the devices that the task was given.}
    PortMapping:
      description: A host port and the port that it leads to.
      type: object
      x-upstream-name: PortMapping
      x-topic: allocations
      properties:
        Label: {type: string, description: Is how services and NOMAD_PORT_ variables refer to the port.}
        Value: {type: integer, description: The port's number on the node.}
        To: {type: integer, description: 'The port inside the task that it is mapped to. With -1, it is the same as Value.'}
        HostIP: {type: string, description: The node's address on which the port is open.}
    AllocationStopResponse:
      description: The receipt for stopping an allocation.
      type: object
      x-upstream-name: AllocStopResponse
      x-topic: allocations
      properties:
        EvalID: {type: string, description: The evaluation that will act on the change. The change has had no effect on tasks until it is complete.}
        Index: {type: integer, format: uint64, description: The Raft index that the reply reflects.}
    AllocationRestartRequest:
      description: Chooses the tasks to restart. By default, those that are running.
      type: object
      x-upstream-name: AllocationRestartRequest
      x-topic: allocations
      properties:
        TaskName: {type: string, description: Restarts only this task. Empty means all that run.}
        AllTasks: {type: boolean, description: 'Also runs the tasks that have ended, such as prestart ones. It cannot go with TaskName.'}
    AllocationSignalRequest:
      description: A signal, such as SIGHUP, for one task or for all.
      type: object
      x-upstream-name: AllocSignalRequest
      x-topic: allocations
      properties:
        Task: {type: string, description: Signals only this task. Empty means all.}
        Signal: {type: string, description: A name such as "SIGHUP".}
    AllocationPauseRequest:
      description: Sets a task to run, pause or scheduled.
      type: object
      x-upstream-name: AllocPauseRequest
      x-topic: allocations
      properties:
        Task: {type: string}
        ScheduleState: {type: string, description: 'One of pause, run and scheduled.'}
    AllocGetPauseResponse:
      type: object
      x-upstream-name: AllocGetPauseResponse
      x-envelope: true
      properties:
        ScheduleState: {type: string}
    WriteReceipt:
      type: object
      x-upstream-name: [GenericResponse, HostVolumeDeleteResponse, NodeIdentityRenewResponse]
      x-envelope: true
      properties:
        Index: {type: integer, format: uint64}
    CheckResult:
      description: The latest result of a health check.
      type: object
      x-upstream-name: AllocCheckStatus
      x-topic: allocations
      properties:
        ID: {type: string}
        Check: {type: string}
        Group: {type: string}
        Mode: {type: string, description: 'Is healthiness, or readiness for a check that deployments ignore.'}
        Output: {type: string}
        Service: {type: string}
        Task: {type: string}
        Status: {type: string, description: 'One of success, failure and pending.'}
        StatusCode: {type: integer, description: 'The reply''s status, for an HTTP check.'}
        Timestamp: {type: integer, format: int64, x-encoding: unix}
    ExecInput:
      description: A message to a running command. An empty one keeps the session alive.
      type: object
      x-upstream-name: ExecStreamingInput
      x-topic: allocations
      properties:
        stdin: {allOf: [{$ref: '#/components/schemas/ExecData'}], x-go-name: Stdin}
        tty_size: {allOf: [{$ref: '#/components/schemas/TerminalSize'}], x-go-name: TTYSize}
        version: {type: integer, x-go-name: Version}
        auth_token: {type: string, x-secret: true, x-go-name: AuthToken}
    ExecOutput:
      description: A message from a running command.
      type: object
      x-upstream-name: ExecStreamingOutput
      x-topic: allocations
      properties:
        stdout: {allOf: [{$ref: '#/components/schemas/ExecData'}], x-go-name: Stdout}
        stderr: {allOf: [{$ref: '#/components/schemas/ExecData'}], x-go-name: Stderr}
        exited: {type: boolean, x-go-name: Exited, description: 'Marks the last message, which carries the result.'}
        result: {allOf: [{$ref: '#/components/schemas/ExecExit'}], x-go-name: Result, description: 'Holds the exit code, once Exited is true.'}
    ExecData:
      description: A piece, or the end, of a standard stream.
      type: object
      x-upstream-name: ExecStreamingIOOperation
      x-topic: allocations
      properties:
        data: {type: string, format: byte, x-go-name: Data}
        close: {type: boolean, x-go-name: Close}
    ExecExit:
      description: The way a command ended.
      type: object
      x-upstream-name: ExecStreamingExitResult
      x-topic: allocations
      properties:
        exit_code: {type: integer, x-go-name: ExitCode}
    TerminalSize:
      description: The size of a terminal, in characters.
      type: object
      x-upstream-name: TerminalSize
      x-topic: allocations
      properties:
        height: {type: integer, x-go-name: Height}
        width: {type: integer, x-go-name: Width}
    FileInfo:
      description: A file or directory of an allocation.
      type: object
      x-upstream-name: AllocFileInfo
      x-topic: files
      properties:
        Name: {type: string}
        IsDir: {type: boolean}
        Size: {type: integer, format: int64, description: The length in bytes.}
        FileMode: {type: string, description: 'The permissions as ls shows them, such as -rw-r--r--.'}
        ModTime: {type: string, format: date-time}
        ContentType: {type: string}
    StreamFrame:
      description: A piece of a file or log. An empty one is a heartbeat.
      type: object
      x-upstream-name: StreamFrame
      x-topic: files
      properties:
        Offset: {type: integer, format: int64, description: 'The position in File that the agent had read to, which can be past the end of Data.'}
        Data: {type: string, format: byte, description: The next bytes of the file. A frame with none is a heartbeat or an event.}
        File: {type: string, description: 'The file that the bytes come from, which changes when a log is rotated.'}
        FileEvent: {type: string, description: Says that the file was truncated or deleted.}
    AllocationUsage:
      description: The resources that an allocation is using.
      type: object
      x-upstream-name: AllocResourceUsage
      x-topic: usage
      properties:
        ResourceUsage: {$ref: '#/components/schemas/ResourceUsage'}
        Tasks: {type: object, additionalProperties: {$ref: '#/components/schemas/TaskUsage'}}
        Timestamp: {type: integer, format: int64, x-encoding: unix-nano}
    TaskUsage:
      description: The resources that a task is using.
      type: object
      x-upstream-name: TaskResourceUsage
      x-topic: usage
      properties:
        ResourceUsage: {$ref: '#/components/schemas/ResourceUsage'}
        Timestamp: {type: integer, format: int64, x-encoding: unix-nano}
        Pids: {type: object, additionalProperties: {$ref: '#/components/schemas/ResourceUsage'}, x-go-name: PIDs}
    ResourceUsage:
      description: A measurement of memory, CPU and devices.
      type: object
      x-upstream-name: ResourceUsage
      x-topic: usage
      properties:
        MemoryStats: {$ref: '#/components/schemas/MemoryStats'}
        CpuStats: {allOf: [{$ref: '#/components/schemas/CPUStats'}], x-go-name: CPUStats}
        DeviceStats: {type: array, items: {$ref: '#/components/schemas/DeviceGroupStats'}}
    MemoryStats:
      description: A measurement of memory, in bytes.
      type: object
      x-upstream-name: MemoryStats
      x-topic: usage
      properties:
        RSS: {type: integer, format: uint64, description: 'The resident memory, in bytes.'}
        Cache: {type: integer, format: uint64, description: 'The page cache, in bytes.'}
        Swap: {type: integer, format: uint64, description: 'The swap in use, in bytes.'}
        Usage: {type: integer, format: uint64, description: 'The memory in use, in bytes.'}
        MaxUsage: {type: integer, format: uint64, description: 'The peak of Usage, in bytes.'}
        KernelUsage: {type: integer, format: uint64}
        KernelMaxUsage: {type: integer, format: uint64}
        Measured: {type: array, items: {type: string}, description: Names the figures that the driver reports. The others are zero because they are unknown.}
        MappedFile: {type: integer, format: uint64}
    CPUStats:
      description: A measurement of processor use.
      type: object
      x-upstream-name: CpuStats
      x-topic: usage
      properties:
        SystemMode: {type: number}
        UserMode: {type: number}
        TotalTicks: {type: number, description: 'The CPU in use, in MHz, to compare with the task''s Resources.'}
        ThrottledPeriods: {type: integer, format: uint64, description: How many scheduling periods were cut short by the CPU limit.}
        ThrottledTime: {type: integer, format: int64, x-encoding: unix-nano}
        Percent: {type: number, description: 'The CPU in use, where 100 is one whole core.'}
        Measured: {type: array, items: {type: string}, description: Names the figures that the driver reports. The others are zero because they are unknown.}
    HostStats:
      description: The resources in use on a node.
      type: object
      x-upstream-name: HostStats
      x-topic: usage
      properties:
        Memory: {$ref: '#/components/schemas/HostMemoryStats'}
        CPU: {type: array, items: {$ref: '#/components/schemas/HostCPUStats'}}
        DiskStats: {type: array, items: {$ref: '#/components/schemas/HostDiskStats'}}
        AllocDirStats: {$ref: '#/components/schemas/HostDiskStats'}
        DeviceStats: {type: array, items: {$ref: '#/components/schemas/DeviceGroupStats'}}
        Uptime: {type: integer, format: uint64, description: 'How long the node''s machine has been up, in seconds.'}
        CPUTicksConsumed: {type: number}
        Timestamp: {type: integer, format: int64, x-encoding: unix-nano}
    HostMemoryStats:
      description: A node's memory, in bytes.
      type: object
      x-upstream-name: HostMemoryStats
      x-topic: usage
      properties:
        Total: {type: integer, format: uint64, description: 'The node''s memory, in bytes.'}
        Available: {type: integer, format: uint64, description: 'How many bytes programs could still get, reclaimable caches included.'}
        Used: {type: integer, format: uint64}
        Free: {type: integer, format: uint64}
    HostCPUStats:
      description: The load on one core.
      type: object
      x-upstream-name: HostCPUStats
      x-topic: usage
      properties:
        CPU: {type: string}
        User: {type: number}
        System: {type: number}
        Idle: {type: number}
        TotalPercent: {type: number}
        TotalTicks: {type: number}
    HostDiskStats:
      description: The space used on one disk.
      type: object
      x-upstream-name: HostDiskStats
      x-topic: usage
      properties:
        Device: {type: string}
        Mountpoint: {type: string}
        Size: {type: integer, format: uint64, description: 'The file system''s capacity, in bytes.'}
        Used: {type: integer, format: uint64}
        Available: {type: integer, format: uint64}
        UsedPercent: {type: number}
        InodesUsedPercent: {type: number}
    DeviceGroupStats:
      description: The measurements of devices of one model.
      type: object
      x-upstream-name: DeviceGroupStats
      x-topic: usage
      properties:
        Vendor: {type: string}
        Type: {type: string}
        Name: {type: string}
        InstanceStats: {type: object, additionalProperties: {$ref: '#/components/schemas/DeviceStats'}, description: Is keyed by device ID.}
    DeviceStats:
      description: The measurements of one device.
      type: object
      x-upstream-name: DeviceStats
      x-topic: usage
      properties:
        Summary: {allOf: [{$ref: '#/components/schemas/StatValue'}], description: The one figure that the device's plugin finds most telling.}
        Stats: {$ref: '#/components/schemas/StatObject'}
        Timestamp: {type: string, format: date-time}
    StatObject:
      description: A tree of device measurements.
      type: object
      x-upstream-name: StatObject
      x-topic: usage
      properties:
        Nested: {type: object, additionalProperties: {$ref: '#/components/schemas/StatObject'}}
        Attributes: {type: object, additionalProperties: {$ref: '#/components/schemas/StatValue'}}
    StatValue:
      description: A device measurement. One kind of value is set.
      type: object
      x-upstream-name: StatValue
      x-topic: usage
      properties:
        FloatNumeratorVal: {type: number, x-go-pointer: true, description: 'The value itself, or the upper part of a fraction if the denominator is set.'}
        FloatDenominatorVal: {type: number, x-go-pointer: true}
        IntNumeratorVal: {type: integer, format: int64, x-go-pointer: true, description: 'The value itself, or the upper part of a fraction if the denominator is set.'}
        IntDenominatorVal: {type: integer, format: int64, x-go-pointer: true}
        StringVal: {type: string, x-go-pointer: true}
        BoolVal: {type: boolean, x-go-pointer: true}
        Unit: {type: string, description: 'A symbol such as %, MHz or MB.'}
        Desc: {type: string}
    Evaluation:
      description: A run of the scheduler for one job.
      type: object
      x-upstream-name: Evaluation
      x-topic: evaluations
      properties:
        ID: {type: string}
        Priority: {type: integer, description: Orders the evaluation in the queue. It is the job's unless the request gave another.}
        Type: {type: string, description: 'The type of the job, which selects the scheduler.'}
        TriggeredBy: {type: string, description: 'What caused the evaluation, such as job-register, node-update or alloc-failure.'}
        Namespace: {type: string}
        JobID: {type: string, description: The job to be scheduled. Its evaluations run one at a time.}
        JobModifyIndex: {type: integer, format: uint64, description: The job's index when the evaluation was made.}
        NodeID: {type: string, description: 'The node whose change caused the evaluation, if one did.'}
        NodeModifyIndex: {type: integer, format: uint64}
        DeploymentID: {type: string, description: 'The deployment that caused the evaluation, if one did.'}
        Status: {allOf: [{$ref: '#/components/schemas/EvaluationStatus'}], description: How far scheduling has come. Complete does not mean that everything was placed.}
        StatusDescription: {type: string, description: Explains Status to a person.}
        Wait: {type: integer, format: int64, x-encoding: nanoseconds}
        WaitUntil: {type: string, format: date-time, description: 'The time before which it is held back, as for a delayed replacement.'}
        NextEval: {type: string, description: The evaluation that follows this one up.}
        PreviousEval: {type: string, description: The evaluation that this one follows up.}
        BlockedEval: {type: string, description: The evaluation that waits for room for what this one could not place.}
        RelatedEvals: {type: array, items: {$ref: '#/components/schemas/EvaluationStub'}, description: 'Lists the chain of next, previous and blocked evaluations. It is filled only on request.'}
        FailedTGAllocs: {type: object, additionalProperties: {$ref: '#/components/schemas/AllocationMetric'}, description: 'Explains, by task group, why allocations could not be placed.'}
        PlanAnnotations: {$ref: '#/components/schemas/PlanAnnotations'}
        ClassEligibility: {type: object, additionalProperties: {type: boolean}}
        EscapedComputedClass: {type: boolean}
        QuotaLimitReached: {type: string, description: Names the quota that stopped a placement.}
        MissingNonNodeResources: {type: array, items: {type: string}}
        AnnotatePlan: {type: boolean}
        QueuedAllocations: {type: object, additionalProperties: {type: integer}, description: 'Counts, by group, the allocations that still lacked a node after this evaluation.'}
        SnapshotIndex: {type: integer, format: uint64, description: The Raft index of the state that the scheduler saw.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        CreateTime: {type: integer, format: int64, x-encoding: unix-nano}
        ModifyTime: {type: integer, format: int64, x-encoding: unix-nano}
    EvaluationStub:
      description: An evaluation as related ones show it.
      type: object
      x-upstream-name: EvaluationStub
      x-topic: evaluations
      properties:
        ID: {type: string}
        Priority: {type: integer, description: Orders the evaluation in the queue. It is the job's unless the request gave another.}
        Type: {type: string, description: 'The type of the job, which selects the scheduler.'}
        TriggeredBy: {type: string, description: 'What caused the evaluation, such as job-register, node-update or alloc-failure.'}
        Namespace: {type: string}
        JobID: {type: string, description: The job to be scheduled. Its evaluations run one at a time.}
        NodeID: {type: string, description: 'The node whose change caused the evaluation, if one did.'}
        DeploymentID: {type: string, description: 'The deployment that caused the evaluation, if one did.'}
        Status: {allOf: [{$ref: '#/components/schemas/EvaluationStatus'}], description: How far scheduling has come. Complete does not mean that everything was placed.}
        StatusDescription: {type: string, description: Explains Status to a person.}
        WaitUntil: {type: string, format: date-time, description: 'When a delayed evaluation, as for a reschedule, will run.'}
        NextEval: {type: string, description: The evaluation that follows this one up.}
        PreviousEval: {type: string, description: The evaluation that this one follows up.}
        BlockedEval: {type: string, description: The evaluation that waits for room for what this one could not place.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        CreateTime: {type: integer, format: int64, x-encoding: unix-nano}
        ModifyTime: {type: integer, format: int64, x-encoding: unix-nano}
    AllocationMetric:
      description: Explains how the scheduler chose a node, or why it found none.
      type: object
      x-upstream-name: AllocationMetric
      x-topic: evaluations
      properties:
        NodesEvaluated: {type: integer, description: How many nodes the scheduler examined.}
        NodesFiltered: {type: integer, description: How many of them a constraint ruled out.}
        NodesInPool: {type: integer, description: How many nodes the job's pool has.}
        NodePool: {type: string}
        NodesAvailable: {type: object, additionalProperties: {type: integer}, description: 'Counts the ready nodes, by datacenter.'}
        ClassFiltered: {type: object, additionalProperties: {type: integer}, description: 'Counts the nodes that were ruled out, by node class.'}
        ConstraintFiltered: {type: object, additionalProperties: {type: integer}, description: Counts the nodes that each constraint ruled out.}
        NodesExhausted: {type: integer, description: 'How many nodes fitted the constraints, but lacked a resource.'}
        ClassExhausted: {type: object, additionalProperties: {type: integer}, description: 'Counts the nodes that lacked a resource, by node class.'}
        DimensionExhausted: {type: object, additionalProperties: {type: integer}, description: Counts the nodes that had too little of each resource.}
        QuotaExhausted: {type: array, items: {type: string}, description: Names the quota limits that were reached.}
        ResourcesExhausted: {type: object, additionalProperties: {$ref: '#/components/schemas/Resources'}, description: 'Holds, by task, the resources that could not be found.'}
        Scores: {type: object, additionalProperties: {type: number}, deprecated: true, x-deprecated-reason: Use ScoreMetaData., description: Is an older form of ScoreMetaData.}
        AllocationTime: {type: integer, format: int64, x-encoding: nanoseconds, description: How long the scheduler searched.}
        CoalescedFailures: {type: integer, description: Counts the further allocations that failed for the same reasons.}
        ScoreMetaData: {type: array, items: {$ref: '#/components/schemas/NodeScore'}, description: Holds the scores of the best few nodes.}
    NodeScore:
      description: The scores that a node earned for a placement.
      type: object
      x-upstream-name: NodeScoreMeta
      x-topic: evaluations
      properties:
        NodeID: {type: string}
        Scores: {type: object, additionalProperties: {type: number}}
        NormScore: {type: number}
    PlanAnnotations:
      description: The scheduler's intentions for a job.
      type: object
      x-upstream-name: PlanAnnotations
      x-topic: evaluations
      properties:
        DesiredTGUpdates: {type: object, additionalProperties: {$ref: '#/components/schemas/DesiredUpdates'}}
        PreemptedAllocs: {type: array, items: {$ref: '#/components/schemas/AllocationStub'}}
    DesiredUpdates:
      description: Counts a task group's allocations by what will happen to them.
      type: object
      x-upstream-name: DesiredUpdates
      x-topic: evaluations
      properties:
        Ignore: {type: integer, format: uint64, description: How many allocations stay as they are.}
        Place: {type: integer, format: uint64, description: How many new allocations are needed.}
        Migrate: {type: integer, format: uint64, description: How many allocations must leave their nodes.}
        Stop: {type: integer, format: uint64, description: How many allocations end without a replacement.}
        InPlaceUpdate: {type: integer, format: uint64, description: How many allocations are updated without a restart.}
        DestructiveUpdate: {type: integer, format: uint64, description: How many allocations are stopped and replaced.}
        Canary: {type: integer, format: uint64, description: How many canaries are started beside the old allocations.}
        Preemptions: {type: integer, format: uint64, description: How many allocations of other jobs are evicted.}
        Disconnect: {type: integer, format: uint64}
        Reconnect: {type: integer, format: uint64}
        RescheduleNow: {type: integer, format: uint64}
        RescheduleLater: {type: integer, format: uint64}
    EvaluationDeleteRequest:
      description: Chooses evaluations by ID or by filter.
      type: object
      x-upstream-name: EvalDeleteRequest
      x-topic: evaluations
      properties:
        EvalIDs: {type: array, items: {type: string}}
        Filter: {type: string}
    EvalDeleteResponse:
      type: object
      x-upstream-name: EvalDeleteResponse
      x-envelope: true
      properties:
        Count: {type: integer}
        Index: {type: integer, format: uint64}
    EvalCountResponse:
      type: object
      x-upstream-name: EvalCountResponse
      x-envelope: true
      properties:
        Count: {type: integer}
        Index: {type: integer, format: uint64}
        LastContact: {type: integer, format: int64, x-encoding: nanoseconds}
        KnownLeader: {type: boolean}
        NextToken: {type: string}
    Deployment:
      description: The rollout of one version of a job.
      type: object
      x-upstream-name: Deployment
      x-topic: deployments
      properties:
        ID: {type: string}
        Namespace: {type: string}
        JobID: {type: string}
        JobVersion: {type: integer, format: uint64, description: The version that is being rolled out. A later version gets a deployment of its own.}
        JobModifyIndex: {type: integer, format: uint64, description: The job's ModifyIndex when the deployment began.}
        JobSpecModifyIndex: {type: integer, format: uint64, description: The job's JobModifyIndex when the deployment began.}
        JobCreateIndex: {type: integer, format: uint64, description: Tells the job apart from an earlier one with the same ID.}
        IsMultiregion: {type: boolean, description: Is true if the deployment is one part of a rollout over several regions.}
        TaskGroups: {type: object, additionalProperties: {$ref: '#/components/schemas/DeploymentState'}, description: 'The progress of each task group, by name.'}
        Status: {allOf: [{$ref: '#/components/schemas/DeploymentStatus'}], description: How far the rollout has come. It stays successful even if the tasks die later.}
        StatusDescription: {type: string, description: 'Explains Status, and says if a promotion is awaited.'}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        CreateTime: {type: integer, format: int64, x-encoding: unix-nano}
        ModifyTime: {type: integer, format: int64, x-encoding: unix-nano}
        EvalPriority: {type: integer, description: The priority of the evaluations that this deployment causes.}
    DeploymentState:
      description: The progress of one task group in a deployment.
      type: object
      x-upstream-name: DeploymentState
      x-topic: deployments
      properties:
        PlacedCanaries: {type: array, items: {type: string}, description: Lists the IDs of the canary allocations.}
        AutoRevert: {type: boolean, description: Whether a failure rolls the job back to its last stable version.}
        ProgressDeadline: {type: integer, format: int64, x-encoding: nanoseconds, description: How long the group may go without a further healthy allocation.}
        RequireProgressBy: {type: string, format: date-time, description: When the deployment fails unless a further allocation has become healthy.}
        Promoted: {type: boolean, description: 'Whether the canaries have been accepted, so that the rest can be replaced.'}
        DesiredCanaries: {type: integer, description: How many canaries are started first.}
        DesiredTotal: {type: integer, description: How many allocations of the new version the group needs.}
        PlacedAllocs: {type: integer, description: 'How many allocations the deployment has placed, replacements of failed ones included.'}
        HealthyAllocs: {type: integer, description: How many allocations were found healthy. It does not fall if they fail later.}
        UnhealthyAllocs: {type: integer, description: 'How many allocations failed, or missed their deadline.'}
        AutoPromote: {type: boolean, description: Whether healthy canaries are promoted without a user.}
    DeploymentUpdateResponse:
      description: The receipt for a change to a deployment.
      type: object
      x-upstream-name: DeploymentUpdateResponse
      x-topic: deployments
      properties:
        EvalID: {type: string, description: The evaluation that will act on the change. The change has had no effect on tasks until it is complete.}
        EvalCreateIndex: {type: integer, format: uint64, description: The Raft index at which that evaluation was made.}
        DeploymentModifyIndex: {type: integer, format: uint64}
        RevertedJobVersion: {type: integer, format: uint64, x-go-pointer: true, description: 'The version that the job was rolled back to, if it was.'}
        Index: {type: integer, format: uint64, description: The Raft index that the reply reflects.}
    DeploymentHealthRequest:
      description: Lists allocations as healthy or unhealthy.
      type: object
      x-upstream-name: DeploymentAllocHealthRequest
      x-topic: deployments
      required: [DeploymentID]
      properties:
        DeploymentID: {type: string, description: 'The deployment, which must be the one in the call.'}
        HealthyAllocationIDs: {type: array, items: {type: string}, description: 'Lets the rollout go on past these allocations, as the health check manual requires.'}
        UnhealthyAllocationIDs: {type: array, items: {type: string}, description: 'Marks these allocations as unhealthy, which fails the deployment.'}
    DeploymentPromoteRequest:
      description: Chooses the task groups whose canaries are accepted.
      type: object
      x-upstream-name: DeploymentPromoteRequest
      x-topic: deployments
      required: [DeploymentID]
      properties:
        DeploymentID: {type: string, description: 'The deployment, which must be the one in the call.'}
        All: {type: boolean, description: Promotes the canaries of every group.}
        Groups: {type: array, items: {type: string}, description: Promotes only these groups' canaries.}
        PromotedAt: {type: integer, format: int64, x-encoding: unix-nano}
    DeploymentPauseRequest:
      description: Pauses or resumes a deployment.
      type: object
      x-upstream-name: DeploymentPauseRequest
      x-topic: deployments
      required: [DeploymentID]
      properties:
        DeploymentID: {type: string, description: 'The deployment, which must be the one in the call.'}
        Pause: {type: boolean, description: 'Halts the rollout if true, and resumes it if false.'}
    DeploymentFailRequest:
      type: object
      x-upstream-name: DeploymentFailRequest
      x-envelope: true
      properties:
        DeploymentID: {type: string}
    DeploymentUnblockRequest:
      description: Names the deployment to unblock.
      type: object
      x-upstream-name: DeploymentUnblockRequest
      x-topic: deployments
      required: [DeploymentID]
      properties:
        DeploymentID: {type: string, description: 'The deployment, which must be the one in the call.'}
    EventBatch:
      description: The events of one change. Two batches can share an Index.
      type: object
      x-upstream-name: Events
      x-topic: events
      properties:
        Index: {type: integer, format: uint64, description: The Raft index of the change. Several events can share one.}
        Events: {type: array, items: {$ref: '#/components/schemas/Event'}}
    Event:
      description: A change to one object.
      type: object
      x-upstream-name: Event
      x-topic: events
      properties:
        Topic: {allOf: [{$ref: '#/components/schemas/Topic'}], description: 'The kind of object, which says which member of Payload is set.'}
        Type: {type: string, description: 'The cause, such as JobRegistered. It may name another kind of object.'}
        Key: {type: string, description: The object's ID.}
        FilterKeys: {type: array, items: {type: string}, description: 'Holds further keys that a subscription can match, such as an allocation''s job ID.'}
        Index: {type: integer, format: uint64, description: The Raft index of the change. Several events can share one.}
        Payload: {allOf: [{$ref: '#/components/schemas/EventPayload'}], description: 'Holds the object after the change, in the field for its topic.'}
        Namespace: {type: string}
    EventPayload:
      description: The object of an event, after the change. The event's Topic says which member is set.
      type: object
      x-topic: events
      properties:
        Job: {$ref: '#/components/schemas/Job'}
        Deleted: {type: boolean, description: Says that Job was purged.}
        Allocation: {$ref: '#/components/schemas/Allocation'}
        Evaluation: {$ref: '#/components/schemas/Evaluation'}
        Deployment: {$ref: '#/components/schemas/Deployment'}
        Node: {$ref: '#/components/schemas/Node'}
        NodePool: {$ref: '#/components/schemas/NodePool'}
        Service: {$ref: '#/components/schemas/ServiceInstance'}
        ACLToken: {$ref: '#/components/schemas/ACLToken'}
        ACLPolicy: {$ref: '#/components/schemas/ACLPolicy'}
        ACLRole: {$ref: '#/components/schemas/ACLRole'}
        AuthMethod: {$ref: '#/components/schemas/ACLAuthMethod'}
        ACLBindingRule: {$ref: '#/components/schemas/ACLBindingRule'}
        Volume: {$ref: '#/components/schemas/EventVolume'}
        Plugin: {$ref: '#/components/schemas/CSIPlugin'}
    EventVolume:
      description: A host volume or a CSI volume, as the event's Topic says. It has the fields of both.
      type: object
      x-topic: events
      properties:
        ID: {type: string}
        Name: {type: string}
        ExternalID: {type: string}
        Namespace: {type: string}
        RequestedTopologies: {$ref: '#/components/schemas/CSITopologyRequest'}
        Topologies: {type: array, items: {$ref: '#/components/schemas/CSITopology'}}
        AccessMode: {$ref: '#/components/schemas/CSIAccessMode'}
        AttachmentMode: {$ref: '#/components/schemas/CSIAttachmentMode'}
        MountOptions: {$ref: '#/components/schemas/CSIMountOptions'}
        Secrets: {type: object, additionalProperties: {type: string, x-secret: true}}
        Parameters: {type: object, additionalProperties: {type: string}}
        Context: {type: object, additionalProperties: {type: string}}
        Capacity: {type: integer, format: int64}
        RequestedCapacityMin: {type: integer, format: int64}
        RequestedCapacityMax: {type: integer, format: int64}
        RequestedCapabilities: {type: array, items: {$ref: '#/components/schemas/HostVolumeCapability'}}
        CloneID: {type: string}
        SnapshotID: {type: string}
        ReadAllocs: {type: object, additionalProperties: {allOf: [{$ref: '#/components/schemas/Allocation'}], x-go-pointer: true, nullable: true}}
        WriteAllocs: {type: object, additionalProperties: {allOf: [{$ref: '#/components/schemas/Allocation'}], x-go-pointer: true, nullable: true}}
        Allocations: {type: array, items: {$ref: '#/components/schemas/AllocationStub'}}
        Schedulable: {type: boolean}
        PluginID: {type: string}
        Provider: {type: string}
        ProviderVersion: {type: string}
        ControllerRequired: {type: boolean}
        ControllersHealthy: {type: integer}
        ControllersExpected: {type: integer}
        NodesHealthy: {type: integer}
        NodesExpected: {type: integer}
        ResourceExhausted: {type: string, format: date-time}
        CreateIndex: {type: integer, format: uint64}
        ModifyIndex: {type: integer, format: uint64}
        CreateTime: {type: integer, format: int64, x-encoding: unix-nano}
        ModifyTime: {type: integer, format: int64, x-encoding: unix-nano}
        NodePool: {type: string}
        NodeID: {type: string}
        Constraints: {type: array, items: {$ref: '#/components/schemas/Constraint'}}
        RequestedCapacityMinBytes: {type: integer, format: int64}
        RequestedCapacityMaxBytes: {type: integer, format: int64}
        CapacityBytes: {type: integer, format: int64}
        HostPath: {type: string}
        State: {$ref: '#/components/schemas/HostVolumeState'}
    Node:
      description: A machine that runs tasks.
      type: object
      x-upstream-name: Node
      x-topic: nodes
      properties:
        ID: {type: string, description: 'A UUID that the node keeps across restarts, as long as its data folder survives.'}
        Datacenter: {type: string}
        Name: {type: string, description: 'Is the host''s name by default, and need not be unique.'}
        HTTPAddr: {type: string, description: The host and port of the node's own HTTP API.}
        TLSEnabled: {type: boolean}
        Attributes: {type: object, additionalProperties: {type: string}, description: 'The facts that the node found out about itself, which constraints see as ${attr.*}.'}
        Resources: {allOf: [{$ref: '#/components/schemas/Resources'}], deprecated: true, x-deprecated-reason: Use NodeResources., description: Is an older form of NodeResources.}
        Reserved: {allOf: [{$ref: '#/components/schemas/Resources'}], deprecated: true, x-deprecated-reason: Use ReservedResources., description: Is an older form of ReservedResources.}
        NodeResources: {allOf: [{$ref: '#/components/schemas/NodeResources'}], description: 'The node''s whole capacity, before anything is reserved or allocated.'}
        ReservedResources: {allOf: [{$ref: '#/components/schemas/NodeReservedResources'}], description: What the node keeps back from the scheduler.}
        Links: {type: object, additionalProperties: {type: string}, description: 'Ties the node to other systems, such as its cloud instance''s ID.'}
        Meta: {type: object, additionalProperties: {type: string}, description: 'Holds the operator''s own values, which constraints read as ${meta.KEY}.'}
        NodeClass: {type: string, description: 'A label that the operator chose, which constraints read as ${node.class}.'}
        NodePool: {type: string, description: The pool that the node belongs to. It needs Nomad 1.6.}
        CgroupParent: {type: string}
        Drain: {type: boolean, description: Is true while allocations are being moved off the node.}
        DrainStrategy: {allOf: [{$ref: '#/components/schemas/DrainStrategy'}], description: 'The drain in progress, if any.'}
        SchedulingEligibility: {allOf: [{$ref: '#/components/schemas/NodeEligibility'}], description: Whether new allocations may land here. A drain leaves the node ineligible.}
        Status: {allOf: [{$ref: '#/components/schemas/NodeStatus'}], description: Whether the servers hear from the node.}
        StatusDescription: {type: string}
        StatusUpdatedAt: {type: integer, format: int64, x-encoding: unix, description: 'When the status was last written, to the second.'}
        Events: {type: array, items: {$ref: '#/components/schemas/NodeEvent'}, description: Holds only the most recent events.}
        Drivers: {type: object, additionalProperties: {$ref: '#/components/schemas/DriverInfo'}, description: 'Tells, by name, whether each task driver is present and healthy.'}
        HostVolumes: {type: object, additionalProperties: {$ref: '#/components/schemas/HostVolumeInfo'}, description: 'Lists the node''s folders that jobs can mount, by name.'}
        GCVolumesOnNodeGC: {type: boolean}
        HostNetworks: {type: object, additionalProperties: {$ref: '#/components/schemas/HostNetworkInfo'}}
        CSIControllerPlugins: {type: object, additionalProperties: {$ref: '#/components/schemas/CSIPluginInstance'}}
        CSINodePlugins: {type: object, additionalProperties: {$ref: '#/components/schemas/CSIPluginInstance'}}
        LastDrain: {allOf: [{$ref: '#/components/schemas/DrainMetadata'}], description: Describes the current or most recent drain.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        NodeMaxAllocs: {type: integer, description: Caps the number of allocations on the node. Zero means no cap.}
        ComputedClass: {type: string, description: A hash that nodes with the same attributes share.}
        SecretID: {type: string, x-secret: true, description: Is never returned by the API.}
        IdentitySigningKeyID: {type: string}
        LastAllocUpdateIndex: {type: integer, format: uint64}
        LastMissedHeartbeatIndex: {type: integer, format: uint64}
    NodeStub:
      description: A node as lists show it.
      type: object
      x-upstream-name: NodeListStub
      x-topic: nodes
      properties:
        Address: {type: string}
        ID: {type: string, description: 'A UUID that the node keeps across restarts, as long as its data folder survives.'}
        Attributes: {type: object, additionalProperties: {type: string}}
        Datacenter: {type: string}
        Name: {type: string, description: 'Is the host''s name by default, and need not be unique.'}
        NodeClass: {type: string, description: 'A label that the operator chose, which constraints read as ${node.class}.'}
        NodePool: {type: string, description: The pool that the node belongs to. It needs Nomad 1.6.}
        Version: {type: string, description: The version of Nomad that the node runs.}
        Drain: {type: boolean, description: Is true while allocations are being moved off the node.}
        SchedulingEligibility: {allOf: [{$ref: '#/components/schemas/NodeEligibility'}], description: Whether new allocations may land here. A drain leaves the node ineligible.}
        Status: {allOf: [{$ref: '#/components/schemas/NodeStatus'}], description: Whether the servers hear from the node.}
        StatusDescription: {type: string}
        Drivers: {type: object, additionalProperties: {$ref: '#/components/schemas/DriverInfo'}, description: 'Tells, by name, whether each task driver is present and healthy.'}
        NodeResources: {allOf: [{$ref: '#/components/schemas/NodeResources'}], description: 'The node''s whole capacity, before anything is reserved or allocated.'}
        ReservedResources: {allOf: [{$ref: '#/components/schemas/NodeReservedResources'}], description: What the node keeps back from the scheduler.}
        LastDrain: {allOf: [{$ref: '#/components/schemas/DrainMetadata'}], description: Describes the current or most recent drain.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        HostVolumes: {type: object, additionalProperties: {$ref: '#/components/schemas/HostVolumeInfo'}, description: 'Lists the node''s folders that jobs can mount, by name.'}
    NodeResources:
      description: The resources that a node has.
      type: object
      x-upstream-name: NodeResources
      x-topic: nodes
      properties:
        Cpu: {allOf: [{$ref: '#/components/schemas/NodeCPU'}], x-go-name: CPU}
        Memory: {$ref: '#/components/schemas/NodeMemory'}
        Disk: {$ref: '#/components/schemas/NodeDisk'}
        Networks: {type: array, items: {$ref: '#/components/schemas/NetworkResource'}}
        Devices: {type: array, items: {$ref: '#/components/schemas/NodeDeviceGroup'}, description: 'Lists GPUs and other devices, one entry for each model.'}
        MinDynamicPort: {type: integer, description: The lowest port that is handed out. The default is 20000.}
        MaxDynamicPort: {type: integer, description: The highest port that is handed out. The default is 32000.}
        Processors: {$ref: '#/components/schemas/NodeProcessors'}
        NodeNetworks: {type: array, items: {$ref: '#/components/schemas/NodeNetwork'}}
    NodeProcessors:
      description: The processors of a node.
      type: object
      x-topic: nodes
      properties:
        Topology: {$ref: '#/components/schemas/NodeTopology'}
    NodeTopology:
      description: The layout of a node's cores and memory.
      type: object
      x-topic: nodes
      properties:
        Nodes: {type: array, items: {type: integer}}
        Distances: {type: array, items: {type: array, items: {type: integer}}}
        Cores: {type: array, items: {$ref: '#/components/schemas/NodeCore'}}
        BusAssociativity: {type: object, additionalProperties: {type: integer}}
        OverrideTotalCompute: {type: integer, format: uint64}
        OverrideWitholdCompute: {type: integer, format: uint64, x-go-name: OverrideWithholdCompute}
    NodeCore:
      description: A processor core. Speeds are in MHz.
      type: object
      x-topic: nodes
      properties:
        ID: {type: integer}
        NodeID: {type: integer}
        SocketID: {type: integer}
        Grade: {type: boolean}
        Disable: {type: boolean}
        BaseSpeed: {type: integer, format: uint64}
        MaxSpeed: {type: integer, format: uint64}
        GuessSpeed: {type: integer, format: uint64}
    NodeNetwork:
      description: A network interface of a node.
      type: object
      x-topic: nodes
      properties:
        Mode: {type: string}
        Device: {type: string}
        MacAddress: {type: string, x-go-name: MACAddress}
        Speed: {type: integer}
        Addresses: {type: array, items: {$ref: '#/components/schemas/NodeAddress'}}
    NodeAddress:
      description: An address of a network interface.
      type: object
      x-topic: nodes
      properties:
        Family: {type: string}
        Alias: {type: string}
        Address: {type: string}
        ReservedPorts: {type: string}
        Gateway: {type: string}
    NodeCPU:
      description: The processor time and cores of a node.
      type: object
      x-upstream-name: NodeCpuResources
      x-topic: nodes
      properties:
        CpuShares: {type: integer, format: int64, x-go-name: CPUShares, description: 'The amount of CPU, in MHz.'}
        TotalCpuCores: {type: integer, x-go-name: TotalCPUCores}
        ReservableCpuCores: {type: array, items: {type: integer}, x-go-name: ReservableCPUCores, description: Lists the cores that tasks can reserve for themselves.}
    NodeMemory:
      description: The memory of a node.
      type: object
      x-upstream-name: NodeMemoryResources
      x-topic: nodes
      properties:
        MemoryMB: {type: integer, format: int64, description: 'The node''s memory, in MiB.'}
    NodeDisk:
      description: The disk space of a node.
      type: object
      x-upstream-name: NodeDiskResources
      x-topic: nodes
      properties:
        DiskMB: {type: integer, format: int64, description: 'The disk that allocations can use, in MiB.'}
    NodeDeviceGroup:
      description: The devices of one model on a node.
      type: object
      x-upstream-name: NodeDeviceResource
      x-topic: nodes
      properties:
        Vendor: {type: string, description: 'The maker, such as nvidia.'}
        Type: {type: string, description: 'The kind of device, such as gpu.'}
        Name: {type: string, description: The model.}
        Instances: {type: array, items: {$ref: '#/components/schemas/NodeDevice'}, description: Lists each device of this model on the node.}
        Attributes: {type: object, additionalProperties: {$ref: '#/components/schemas/DeviceAttribute'}, description: 'Holds what constraints can test, such as the memory.'}
    NodeDevice:
      description: A device, such as one GPU.
      type: object
      x-upstream-name: NodeDevice
      x-topic: nodes
      properties:
        ID: {type: string}
        Healthy: {type: boolean, description: Whether the device can be given to a task.}
        HealthDescription: {type: string, description: Says why the device is unhealthy.}
        Locality: {allOf: [{$ref: '#/components/schemas/NodeDeviceLocality'}], description: 'Tells where the device sits in the machine, for placement near it.'}
    NodeDeviceLocality:
      description: The place of a device on its node's bus.
      type: object
      x-upstream-name: NodeDeviceLocality
      x-topic: nodes
      properties:
        PciBusID: {type: string, x-go-name: PCIBusID}
    DeviceAttribute:
      description: A fact about a device. One kind of value is set.
      type: object
      x-upstream-name: Attribute
      x-topic: nodes
      properties:
        Float: {type: number, x-go-pointer: true}
        Int: {type: integer, format: int64, x-go-pointer: true}
        String: {type: string, x-go-pointer: true}
        Bool: {type: boolean, x-go-pointer: true}
        Unit: {type: string}
    NodeReservedResources:
      description: The resources of a node that tasks may not use.
      type: object
      x-upstream-name: NodeReservedResources
      x-topic: nodes
      properties:
        Cpu: {allOf: [{$ref: '#/components/schemas/NodeReservedCPU'}], x-go-name: CPU}
        Memory: {$ref: '#/components/schemas/NodeReservedMemory'}
        Disk: {$ref: '#/components/schemas/NodeReservedDisk'}
        Networks: {$ref: '#/components/schemas/NodeReservedPorts'}
    NodeReservedCPU:
      description: The processor time and cores that tasks may not use.
      type: object
      x-upstream-name: NodeReservedCpuResources
      x-topic: nodes
      properties:
        CpuShares: {type: integer, format: uint64, x-go-name: CPUShares}
        ReservedCpuCores: {type: array, items: {type: integer}, x-go-name: ReservedCPUCores}
    NodeReservedMemory:
      description: The memory that tasks may not use.
      type: object
      x-upstream-name: NodeReservedMemoryResources
      x-topic: nodes
      properties:
        MemoryMB: {type: integer, format: uint64}
    NodeReservedDisk:
      description: The disk space that tasks may not use.
      type: object
      x-upstream-name: NodeReservedDiskResources
      x-topic: nodes
      properties:
        DiskMB: {type: integer, format: uint64}
    NodeReservedPorts:
      description: The ports that tasks may not use.
      type: object
      x-upstream-name: NodeReservedNetworkResources
      x-topic: nodes
      properties:
        ReservedHostPorts: {type: string}
    DriverInfo:
      description: The health of a task driver on a node.
      type: object
      x-upstream-name: DriverInfo
      x-topic: nodes
      properties:
        Attributes: {type: object, additionalProperties: {type: string}}
        Detected: {type: boolean, description: Whether the node has what the driver needs.}
        Healthy: {type: boolean, description: Whether the driver works now. Only then are its tasks placed here.}
        HealthDescription: {type: string}
        UpdateTime: {type: string, format: date-time}
    HostVolumeInfo:
      description: A volume that a node offers.
      type: object
      x-upstream-name: HostVolumeInfo
      x-topic: nodes
      properties:
        Path: {type: string}
        ReadOnly: {type: boolean}
        ID: {type: string}
        Name: {type: string}
    HostNetworkInfo:
      description: A named network that a node offers.
      type: object
      x-upstream-name: HostNetworkInfo
      x-topic: nodes
      properties:
        Name: {type: string}
        CIDR: {type: string}
        Interface: {type: string}
        ReservedPorts: {type: string}
    NodeEvent:
      description: A step in the life of a node.
      type: object
      x-upstream-name: NodeEvent
      x-topic: nodes
      properties:
        Message: {type: string}
        Subsystem: {type: string}
        Details: {type: object, additionalProperties: {type: string}}
        Timestamp: {type: string, format: date-time}
        CreateIndex: {type: integer, format: uint64}
    DrainSpec:
      description: Says how a node is drained.
      type: object
      x-upstream-name: DrainSpec
      x-topic: nodes
      properties:
        Deadline: {type: integer, format: int64, x-encoding: nanoseconds, description: 'The time after which what remains is stopped. Zero means never, and a negative value at once.'}
        IgnoreSystemJobs: {type: boolean, description: Leaves system jobs running on the node.}
    DrainStrategy:
      description: A drain in progress.
      type: object
      x-upstream-name: DrainStrategy
      x-topic: nodes
      properties:
        Deadline: {type: integer, format: int64, x-encoding: nanoseconds, description: 'How long allocations may take to leave before they are stopped. Zero means no limit, and a negative value at once.'}
        IgnoreSystemJobs: {type: boolean, description: Leaves system jobs running on the node.}
        ForceDeadline: {type: string, format: date-time, description: When the remaining allocations are stopped.}
        StartedAt: {type: string, format: date-time}
    DrainMetadata:
      description: The record of a node's latest drain.
      type: object
      x-upstream-name: DrainMetadata
      x-topic: nodes
      properties:
        StartedAt: {type: string, format: date-time}
        UpdatedAt: {type: string, format: date-time}
        Status: {$ref: '#/components/schemas/DrainStatus'}
        AccessorID: {type: string, description: Identifies the ACL token that began the drain.}
        Meta: {type: object, additionalProperties: {type: string}}
    NodeDrainRequest:
      description: Starts or cancels a drain.
      type: object
      x-upstream-name: NodeUpdateDrainRequest
      x-topic: nodes
      properties:
        NodeID: {type: string}
        DrainSpec: {allOf: [{$ref: '#/components/schemas/DrainSpec'}], description: The drain to start. Nil cancels the current one.}
        MarkEligible: {type: boolean, description: Lets the node take work again when a drain is cancelled.}
        Meta: {type: object, additionalProperties: {type: string}, description: 'Is recorded with the drain, and shows in the node''s LastDrain.'}
    NodeEligibilityRequest:
      description: Says whether a node takes new allocations.
      type: object
      x-upstream-name: NodeUpdateEligibilityRequest
      x-topic: nodes
      properties:
        NodeID: {type: string}
        Eligibility: {$ref: '#/components/schemas/NodeEligibility'}
    NodeUpdateResponse:
      description: The receipt for a change to a node.
      type: object
      x-upstream-name: [NodeDrainUpdateResponse, NodeEligibilityUpdateResponse, NodePurgeResponse]
      x-topic: nodes
      properties:
        NodeModifyIndex: {type: integer, format: uint64}
        EvalIDs: {type: array, items: {type: string}}
        EvalCreateIndex: {type: integer, format: uint64, description: The Raft index at which that evaluation was made.}
        Index: {type: integer, format: uint64, description: The Raft index that the reply reflects.}
        LastContact: {type: integer, format: int64, x-encoding: nanoseconds}
        KnownLeader: {type: boolean}
        NextToken: {type: string}
        HeartbeatTTL: {type: integer, format: int64, x-encoding: nanoseconds}
        LeaderRPCAddr: {type: string}
        NumNodes: {type: integer}
        Features: {type: integer, format: uint64}
        Servers: {type: array, items: {$ref: '#/components/schemas/NodeServer'}}
        SchedulingEligibility: {type: string}
        SignedIdentity: {type: string, x-secret: true}
    NodeServer:
      description: A server that a node may talk to.
      type: object
      x-topic: nodes
      properties:
        RPCAdvertiseAddr: {type: string}
        RPCMajorVersion: {type: integer}
        RPCMinorVersion: {type: integer}
        Datacenter: {type: string}
    NodeMetaRequest:
      description: A change to a node's metadata.
      type: object
      x-upstream-name: NodeMetaApplyRequest
      x-topic: nodes
      properties:
        NodeID: {type: string}
        Meta: {type: object, additionalProperties: {type: string, x-go-pointer: true, nullable: true}, description: The keys to set. A nil value removes its key.}
    NodeMeta:
      description: A node's metadata.
      type: object
      x-upstream-name: NodeMetaResponse
      x-topic: nodes
      properties:
        Meta: {type: object, additionalProperties: {type: string}, description: The result of applying Dynamic to Static.}
        Dynamic: {type: object, additionalProperties: {type: string, x-go-pointer: true, nullable: true}, description: The keys set through the API. A nil value hides a static key.}
        Static: {type: object, additionalProperties: {type: string}, description: The keys from the agent's configuration.}
    NodeIdentityGetResponse:
      type: object
      x-upstream-name: NodeIdentityGetResponse
      x-envelope: true
      properties:
        Claims: {type: object, additionalProperties: {}}
    NodeIdentityRenewRequest:
      type: object
      x-upstream-name: NodeIdentityRenewRequest
      x-envelope: true
      properties:
        NodeID: {type: string}
    NodeIntroductionRequest:
      description: Limits which node an introduction token admits.
      type: object
      x-upstream-name: ACLIdentityClientIntroductionTokenRequest
      x-topic: nodes
      properties:
        TTL: {type: integer, format: int64, x-encoding: nanoseconds, description: How long the token is valid. Zero means the server's default.}
        NodeName: {type: string, description: Ties the token to one node name. It may be empty.}
        NodePool: {type: string, description: The pool that the node will join. The default is "default".}
    NodeIntroduction:
      description: The token that admits a new node.
      type: object
      x-upstream-name: ACLIdentityClientIntroductionTokenResponse
      x-topic: nodes
      properties:
        JWT: {type: string, x-secret: true, description: Lets a new node register with the cluster.}
    NodePool:
      description: A named set of nodes.
      type: object
      x-upstream-name: NodePool
      x-topic: nodes
      properties:
        Name: {type: string, description: 'Is what jobs and nodes refer to. The pools default and all are built in, and cannot be changed.'}
        Description: {type: string}
        Meta: {type: object, additionalProperties: {type: string}}
        NodeIdentityTTL: {type: integer, format: int64, x-encoding: nanoseconds}
        SchedulerConfiguration: {allOf: [{$ref: '#/components/schemas/NodePoolSchedulerConfig'}], description: Replaces the cluster's scheduler settings in this pool. It needs Nomad Enterprise.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        Hash: {type: string, format: byte, description: 'Is computed by the server, which uses it to replicate the object between regions.'}
    NodePoolSchedulerConfig:
      description: Overrides the scheduler's settings in one pool.
      type: object
      x-upstream-name: NodePoolSchedulerConfiguration
      x-topic: nodes
      properties:
        SchedulerAlgorithm: {$ref: '#/components/schemas/SchedulerAlgorithm'}
        MemoryOversubscriptionEnabled: {type: boolean, x-go-pointer: true}
    Namespace:
      description: A partition of jobs, variables and volumes, with its own permissions.
      type: object
      x-upstream-name: Namespace
      x-topic: namespaces
      properties:
        Name: {type: string}
        Description: {type: string}
        Quota: {type: string, description: Names the quota that limits the namespace. It needs Nomad Enterprise.}
        Capabilities: {allOf: [{$ref: '#/components/schemas/NamespaceCapabilities'}], description: Limits the task drivers and network modes that jobs may use.}
        NodePoolConfiguration: {allOf: [{$ref: '#/components/schemas/NamespaceNodePools'}], description: Limits the node pools that jobs may use. It needs Nomad Enterprise.}
        VaultConfiguration: {$ref: '#/components/schemas/NamespaceVaultClusters'}
        ConsulConfiguration: {$ref: '#/components/schemas/NamespaceConsulClusters'}
        Meta: {type: object, additionalProperties: {type: string}}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        RequiredExtraClaims: {type: object, additionalProperties: {type: string}}
        OptionalExtraClaims: {type: object, additionalProperties: {type: string}}
        Hash: {type: string, format: byte, description: 'Is computed by the server, which uses it to replicate the object between regions.'}
    NamespaceCapabilities:
      description: Limits the drivers and network modes in a namespace.
      type: object
      x-upstream-name: NamespaceCapabilities
      x-topic: namespaces
      properties:
        EnabledTaskDrivers: {type: array, items: {type: string}, description: Allows only these drivers. Empty allows all.}
        DisabledTaskDrivers: {type: array, items: {type: string}, description: 'Forbids these drivers, even if they are also enabled.'}
        EnabledNetworkModes: {type: array, items: {type: string}}
        DisabledNetworkModes: {type: array, items: {type: string}}
    NamespaceNodePools:
      description: Limits the node pools that a namespace may use.
      type: object
      x-upstream-name: NamespaceNodePoolConfiguration
      x-topic: namespaces
      properties:
        Default: {type: string, description: Serves the namespace's jobs that name none.}
        Allowed: {type: array, items: {type: string}, description: 'Lists the only ones that jobs may use. Nil allows all, and entries can hold the wildcard *.'}
        Denied: {type: array, items: {type: string}, description: Lists the ones that jobs may not use. It cannot go with Allowed.}
    NamespaceVaultClusters:
      description: Limits the Vault clusters that a namespace may use.
      type: object
      x-upstream-name: NamespaceVaultConfiguration
      x-topic: namespaces
      properties:
        Default: {type: string, description: Serves the namespace's jobs that name none.}
        Allowed: {type: array, items: {type: string}, description: 'Lists the only ones that jobs may use. Nil allows all, and entries can hold the wildcard *.'}
        Denied: {type: array, items: {type: string}, description: Lists the ones that jobs may not use. It cannot go with Allowed.}
    NamespaceConsulClusters:
      description: Limits the Consul clusters that a namespace may use.
      type: object
      x-upstream-name: NamespaceConsulConfiguration
      x-topic: namespaces
      properties:
        Default: {type: string, description: Serves the namespace's jobs that name none.}
        Allowed: {type: array, items: {type: string}, description: 'Lists the only ones that jobs may use. Nil allows all, and entries can hold the wildcard *.'}
        Denied: {type: array, items: {type: string}, description: Lists the ones that jobs may not use. It cannot go with Allowed.}
    Variable:
      description: A set of encrypted items at a path.
      type: object
      x-upstream-name: Variable
      x-topic: variables
      properties:
        Namespace: {type: string}
        Path: {type: string, description: 'The key: at most 128 letters, digits and the signs - _ ~ /.'}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The index of the last write, which CompareAndSet compares.'}
        CreateTime: {type: integer, format: int64, x-encoding: unix-nano}
        ModifyTime: {type: integer, format: int64, x-encoding: unix-nano}
        Items: {type: object, additionalProperties: {type: string, x-secret: true}, description: 'The content, at most 64 KiB in all.'}
        Lock: {allOf: [{$ref: '#/components/schemas/VariableLock'}], description: Is set while someone holds the variable as a lock.}
    VariableStub:
      description: A variable without its items.
      type: object
      x-upstream-name: VariableMetadata
      x-topic: variables
      properties:
        Namespace: {type: string}
        Path: {type: string}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        CreateTime: {type: integer, format: int64, x-encoding: unix-nano}
        ModifyTime: {type: integer, format: int64, x-encoding: unix-nano}
        Lock: {allOf: [{$ref: '#/components/schemas/VariableLock'}], description: Is set while someone holds the variable as a lock.}
    VariableLock:
      description: A lease on a variable.
      type: object
      x-upstream-name: VariableLock
      x-topic: variables
      properties:
        ID: {type: string, x-secret: true, description: The proof of ownership.}
        TTL: {type: string, x-encoding: duration-text, description: 'The time that the lock lasts without renewal, from 10 seconds to 24 hours.'}
        LockDelay: {type: string, x-encoding: duration-text, description: The time for which nobody can take the lock after it expires.}
    ServiceInstance:
      description: The address of one allocation of a service.
      type: object
      x-upstream-name: ServiceRegistration
      x-topic: services
      properties:
        ID: {type: string}
        ServiceName: {type: string, description: Is shared by all instances of the service.}
        Namespace: {type: string}
        NodeID: {type: string}
        Datacenter: {type: string, description: Is that of the node that runs the instance.}
        JobID: {type: string}
        AllocID: {type: string, description: The allocation that provides this instance.}
        Tags: {type: array, items: {type: string}, description: 'Come from the service''s Tags, or from its CanaryTags while the allocation is a canary.'}
        Address: {type: string, description: 'Where clients reach this instance, as the service''s address mode chose it.'}
        Port: {type: integer, description: The number that the service's port label came to on this node.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
    NamespaceServices:
      description: The services of one namespace.
      type: object
      x-upstream-name: ServiceRegistrationListStub
      x-topic: services
      properties:
        Namespace: {type: string}
        Services: {type: array, items: {$ref: '#/components/schemas/ServiceStub'}}
    ServiceStub:
      description: A service's name, with the tags of all its instances.
      type: object
      x-upstream-name: ServiceRegistrationStub
      x-topic: services
      properties:
        ServiceName: {type: string}
        Tags: {type: array, items: {type: string}, description: 'Joins the tags of all instances, without repeats.'}
    SearchRequest:
      description: A search by the start of an ID.
      type: object
      x-upstream-name: SearchRequest
      x-topic: search
      properties:
        Prefix: {type: string}
        Context: {$ref: '#/components/schemas/SearchContext'}
    SearchResponse:
      description: The IDs found, by context.
      type: object
      x-upstream-name: SearchResponse
      x-topic: search
      properties:
        Matches: {type: object, additionalProperties: {type: array, items: {type: string}}, description: Is keyed by the kind of object.}
        Truncations: {type: object, additionalProperties: {type: boolean}, description: 'Tells, for each kind of object, whether more matches exist than were returned.'}
        Index: {type: integer, format: uint64}
        LastContact: {type: integer, format: int64, x-encoding: nanoseconds}
        KnownLeader: {type: boolean}
        NextToken: {type: string}
    TextSearchRequest:
      description: A search by part of a name.
      type: object
      x-upstream-name: FuzzySearchRequest
      x-topic: search
      properties:
        Text: {type: string, description: Is matched anywhere within names.}
        Context: {allOf: [{$ref: '#/components/schemas/SearchContext'}], description: 'Limits the search to one kind of object, or is all.'}
    TextSearchResponse:
      description: The names found, by context.
      type: object
      x-upstream-name: FuzzySearchResponse
      x-topic: search
      properties:
        Matches: {type: object, additionalProperties: {type: array, items: {$ref: '#/components/schemas/TextMatch'}}, description: Is keyed by the kind of object.}
        Truncations: {type: object, additionalProperties: {type: boolean}, description: 'Tells, for each kind of object, whether more matches exist than were returned.'}
        Index: {type: integer, format: uint64}
        LastContact: {type: integer, format: int64, x-encoding: nanoseconds}
        KnownLeader: {type: boolean}
        NextToken: {type: string}
    TextMatch:
      description: A name that was found, with the path of objects that leads to it.
      type: object
      x-upstream-name: FuzzyMatch
      x-topic: search
      properties:
        ID: {type: string}
        Scope: {type: array, items: {type: string}}
    HostVolume:
      description: A directory on a node that is managed through the API.
      type: object
      x-upstream-name: HostVolume
      x-topic: host_volumes
      properties:
        Namespace: {type: string, description: Limits the volume to that namespace's jobs.}
        ID: {type: string, description: A UUID that the server chooses.}
        Name: {type: string, description: Is what jobs give as the volume's Source. Volumes on different nodes can share it.}
        PluginID: {type: string, description: 'Names the plugin that creates the volume, such as mkdir.'}
        NodePool: {type: string, description: Limits the choice of a node where NodeID is empty.}
        NodeID: {type: string, description: 'The node that holds the volume. If it is empty in a request, Nomad chooses one.'}
        Constraints: {type: array, items: {$ref: '#/components/schemas/Constraint'}, description: 'Limit the choice of a node, or are checked against the one in NodeID.'}
        RequestedCapacityMinBytes: {type: integer, format: int64, description: The smallest size that will do. CapacityBytes tells what was made.}
        RequestedCapacityMaxBytes: {type: integer, format: int64, description: The largest size that will do.}
        CapacityBytes: {type: integer, format: int64, description: The size that the plugin really made.}
        RequestedCapabilities: {type: array, items: {$ref: '#/components/schemas/HostVolumeCapability'}, description: Lists the modes in which jobs may mount the volume.}
        Parameters: {type: object, additionalProperties: {type: string}, description: 'Are passed to the plugin, and not read by Nomad.'}
        HostPath: {type: string, description: Where the volume lies on its node.}
        State: {allOf: [{$ref: '#/components/schemas/HostVolumeState'}], description: Must be ready before a job can mount the volume.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        CreateTime: {type: integer, format: int64, x-encoding: unix-nano}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        ModifyTime: {type: integer, format: int64, x-encoding: unix-nano}
        Allocations: {type: array, items: {$ref: '#/components/schemas/AllocationStub'}, description: Lists the allocations that hold the volume and have not ended. It is ignored in a write.}
    HostVolumeStub:
      description: A host volume as lists show it.
      type: object
      x-upstream-name: HostVolumeStub
      x-topic: host_volumes
      properties:
        Namespace: {type: string, description: Limits the volume to that namespace's jobs.}
        ID: {type: string, description: A UUID that the server chooses.}
        Name: {type: string, description: Is what jobs give as the volume's Source. Volumes on different nodes can share it.}
        PluginID: {type: string}
        NodePool: {type: string, description: Limits the choice of a node where NodeID is empty.}
        NodeID: {type: string}
        CapacityBytes: {type: integer, format: int64}
        State: {allOf: [{$ref: '#/components/schemas/HostVolumeState'}], description: Must be ready before a job can mount the volume.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        CreateTime: {type: integer, format: int64, x-encoding: unix-nano}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        ModifyTime: {type: integer, format: int64, x-encoding: unix-nano}
    HostVolumeCapability:
      description: A way in which a host volume may be used.
      type: object
      x-upstream-name: HostVolumeCapability
      x-topic: host_volumes
      properties:
        AttachmentMode: {$ref: '#/components/schemas/HostVolumeAttachmentMode'}
        AccessMode: {$ref: '#/components/schemas/HostVolumeAccessMode'}
    HostVolumeRequest:
      description: A host volume to create or register.
      type: object
      x-upstream-name: [HostVolumeCreateRequest, HostVolumeRegisterRequest]
      x-topic: host_volumes
      properties:
        Volume: {$ref: '#/components/schemas/HostVolume'}
        PolicyOverride: {type: boolean, description: 'Overrides soft-mandatory Sentinel policies, in Nomad Enterprise.'}
    HostVolumeResponse:
      description: A host volume as it was stored.
      type: object
      x-upstream-name: [HostVolumeCreateResponse, HostVolumeRegisterResponse]
      x-topic: host_volumes
      properties:
        Volume: {$ref: '#/components/schemas/HostVolume'}
        Warnings: {type: string, description: 'Holds remarks that did not stop the request, as text.'}
        Index: {type: integer, format: uint64, description: The Raft index that the reply reflects.}
    VolumeClaim:
      description: Ties a task group to a sticky host volume.
      type: object
      x-upstream-name: TaskGroupHostVolumeClaim
      x-topic: host_volumes
      properties:
        ID: {type: string}
        Namespace: {type: string}
        JobID: {type: string}
        TaskGroupName: {type: string}
        AllocID: {type: string}
        VolumeID: {type: string}
        VolumeName: {type: string}
        CreateIndex: {type: integer, format: uint64}
        ModifyIndex: {type: integer, format: uint64}
    CSIVolume:
      description: A volume at an external storage provider.
      type: object
      x-upstream-name: CSIVolume
      x-topic: csi
      properties:
        ID: {type: string, description: Is what jobs give as the volume's Source. It is unique in the namespace.}
        Name: {type: string}
        ExternalID: {type: string, description: The storage provider's own ID for the volume.}
        Namespace: {type: string}
        RequestedTopologies: {allOf: [{$ref: '#/components/schemas/CSITopologyRequest'}], description: Tells the provider where the volume should be reachable.}
        Topologies: {type: array, items: {$ref: '#/components/schemas/CSITopology'}, description: Tells where the provider really made it reachable.}
        AccessMode: {$ref: '#/components/schemas/CSIAccessMode'}
        AttachmentMode: {$ref: '#/components/schemas/CSIAttachmentMode'}
        MountOptions: {$ref: '#/components/schemas/CSIMountOptions'}
        Secrets: {type: object, additionalProperties: {type: string, x-secret: true}}
        Parameters: {type: object, additionalProperties: {type: string}}
        Context: {type: object, additionalProperties: {type: string}}
        Capacity: {type: integer, format: int64, description: 'The volume''s size, in bytes.'}
        RequestedCapacityMin: {type: integer, format: int64, description: 'The smallest size that will do, in bytes.'}
        RequestedCapacityMax: {type: integer, format: int64, description: 'The largest size that will do, in bytes.'}
        RequestedCapabilities: {type: array, items: {$ref: '#/components/schemas/CSIVolumeCapability'}}
        CloneID: {type: string, description: The external ID of a volume to copy at creation.}
        SnapshotID: {type: string, description: The external ID of a snapshot to restore at creation.}
        ReadAllocs: {type: object, additionalProperties: {allOf: [{$ref: '#/components/schemas/Allocation'}], x-go-pointer: true, nullable: true}, description: 'Is keyed by the ID of each allocation with such a claim. The values are always nil: see Allocations.'}
        WriteAllocs: {type: object, additionalProperties: {allOf: [{$ref: '#/components/schemas/Allocation'}], x-go-pointer: true, nullable: true}, description: 'Is keyed by the ID of each allocation with such a claim. The values are always nil: see Allocations.'}
        Allocations: {type: array, items: {$ref: '#/components/schemas/AllocationStub'}, description: Lists the readers and the writers together.}
        Schedulable: {type: boolean, description: Whether the volume's plugin is healthy enough for new allocations.}
        PluginID: {type: string}
        Provider: {type: string}
        ProviderVersion: {type: string}
        ControllerRequired: {type: boolean}
        ControllersHealthy: {type: integer}
        ControllersExpected: {type: integer}
        NodesHealthy: {type: integer}
        NodesExpected: {type: integer}
        ResourceExhausted: {type: string, format: date-time}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        CreateTime: {type: integer, format: int64, x-encoding: unix-nano}
        ModifyTime: {type: integer, format: int64, x-encoding: unix-nano}
    CSIVolumeStub:
      description: A CSI volume as lists show it.
      type: object
      x-upstream-name: CSIVolumeListStub
      x-topic: csi
      properties:
        ID: {type: string}
        Namespace: {type: string}
        Name: {type: string}
        ExternalID: {type: string}
        Topologies: {type: array, items: {$ref: '#/components/schemas/CSITopology'}}
        AccessMode: {$ref: '#/components/schemas/CSIAccessMode'}
        AttachmentMode: {$ref: '#/components/schemas/CSIAttachmentMode'}
        CurrentReaders: {type: integer}
        CurrentWriters: {type: integer}
        Schedulable: {type: boolean}
        PluginID: {type: string}
        Provider: {type: string}
        ControllerRequired: {type: boolean}
        ControllersHealthy: {type: integer}
        ControllersExpected: {type: integer}
        NodesHealthy: {type: integer}
        NodesExpected: {type: integer}
        ResourceExhausted: {type: string, format: date-time}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        CreateTime: {type: integer, format: int64, x-encoding: unix-nano}
        ModifyTime: {type: integer, format: int64, x-encoding: unix-nano}
    CSIVolumeCapability:
      description: A way in which a CSI volume may be used.
      type: object
      x-upstream-name: CSIVolumeCapability
      x-topic: csi
      properties:
        AccessMode: {$ref: '#/components/schemas/CSIAccessMode'}
        AttachmentMode: {$ref: '#/components/schemas/CSIAttachmentMode'}
    CSIMountOptions:
      description: Says how a CSI volume's file system is mounted.
      type: object
      x-upstream-name: CSIMountOptions
      x-topic: csi
      properties:
        FSType: {type: string, description: 'The file system to mount, such as ext4.'}
        MountFlags: {type: array, items: {type: string, x-secret: true}, description: 'Are passed to mount, and may hold credentials.'}
    CSITopology:
      description: A place, such as a zone, from which a volume can be reached.
      type: object
      x-upstream-name: CSITopology
      x-topic: csi
      properties:
        Segments: {type: object, additionalProperties: {type: string}}
    CSITopologyRequest:
      description: Says where a new volume must or should be reachable.
      type: object
      x-upstream-name: CSITopologyRequest
      x-topic: csi
      properties:
        Required: {type: array, items: {$ref: '#/components/schemas/CSITopology'}}
        Preferred: {type: array, items: {$ref: '#/components/schemas/CSITopology'}}
    CSIVolumeRequest:
      description: The CSI volumes to create or register.
      type: object
      x-upstream-name: [CSIVolumeCreateRequest, CSIVolumeRegisterRequest]
      x-topic: csi
      properties:
        Volumes: {type: array, items: {$ref: '#/components/schemas/CSIVolume'}}
        PolicyOverride: {type: boolean, description: 'Overrides soft-mandatory Sentinel policies, in Nomad Enterprise.'}
    CSIVolumeResponse:
      description: The CSI volumes as they were stored.
      type: object
      x-upstream-name: [CSIVolumeCreateResponse, CSIVolumeRegisterResponse]
      x-topic: csi
      properties:
        Volumes: {type: array, items: {$ref: '#/components/schemas/CSIVolume'}}
        Warnings: {type: string, description: 'Holds remarks that did not stop the request, as text.'}
        Index: {type: integer, format: uint64, description: The Raft index that the reply reflects.}
        LastContact: {type: integer, format: int64, x-encoding: nanoseconds}
        KnownLeader: {type: boolean}
        NextToken: {type: string}
    CSIExternalVolumePage:
      description: A page of a provider's volumes.
      type: object
      x-upstream-name: CSIVolumeListExternalResponse
      x-topic: csi
      properties:
        Volumes: {type: array, items: {$ref: '#/components/schemas/CSIExternalVolume'}}
        NextToken: {type: string}
        Index: {type: integer, format: uint64}
        LastContact: {type: integer, format: int64, x-encoding: nanoseconds}
        KnownLeader: {type: boolean}
    CSIExternalVolume:
      description: A volume as its provider describes it.
      type: object
      x-upstream-name: CSIVolumeExternalStub
      x-topic: csi
      properties:
        ExternalID: {type: string}
        CapacityBytes: {type: integer, format: int64}
        VolumeContext: {type: object, additionalProperties: {type: string}}
        CloneID: {type: string}
        SnapshotID: {type: string}
        PublishedExternalNodeIDs: {type: array, items: {type: string}}
        IsAbnormal: {type: boolean}
        Status: {type: string}
    CSISnapshot:
      description: A snapshot of a CSI volume.
      type: object
      x-upstream-name: CSISnapshot
      x-topic: csi
      properties:
        ID: {type: string}
        ExternalSourceVolumeID: {type: string}
        SizeBytes: {type: integer, format: int64}
        CreateTime: {type: integer, format: int64, x-encoding: unix}
        IsReady: {type: boolean}
        SourceVolumeID: {type: string}
        PluginID: {type: string}
        Name: {type: string, description: 'Is used only at creation, and is not returned.'}
        Secrets: {type: object, additionalProperties: {type: string, x-secret: true}}
        Parameters: {type: object, additionalProperties: {type: string}}
    CSISnapshotCreateRequest:
      description: The snapshots to take.
      type: object
      x-upstream-name: CSISnapshotCreateRequest
      x-topic: csi
      properties:
        Snapshots: {type: array, items: {$ref: '#/components/schemas/CSISnapshot'}}
    CSISnapshotCreateResponse:
      type: object
      x-upstream-name: CSISnapshotCreateResponse
      x-envelope: true
      properties:
        Snapshots: {type: array, items: {$ref: '#/components/schemas/CSISnapshot'}}
        Index: {type: integer, format: uint64}
        LastContact: {type: integer, format: int64, x-encoding: nanoseconds}
        KnownLeader: {type: boolean}
        NextToken: {type: string}
    CSISnapshotPage:
      description: A page of a provider's snapshots.
      type: object
      x-upstream-name: CSISnapshotListResponse
      x-topic: csi
      properties:
        Snapshots: {type: array, items: {$ref: '#/components/schemas/CSISnapshot'}}
        NextToken: {type: string}
        Index: {type: integer, format: uint64}
        LastContact: {type: integer, format: int64, x-encoding: nanoseconds}
        KnownLeader: {type: boolean}
    CSIPlugin:
      description: A storage plugin, with its controller and node instances.
      type: object
      x-upstream-name: CSIPlugin
      x-topic: csi
      properties:
        ID: {type: string}
        Provider: {type: string}
        Version: {type: string}
        ControllerRequired: {type: boolean}
        Controllers: {type: object, additionalProperties: {$ref: '#/components/schemas/CSIPluginInstance'}}
        Nodes: {type: object, additionalProperties: {$ref: '#/components/schemas/CSIPluginInstance'}}
        Allocations: {type: array, items: {$ref: '#/components/schemas/AllocationStub'}}
        ControllersHealthy: {type: integer}
        ControllersExpected: {type: integer}
        NodesHealthy: {type: integer}
        NodesExpected: {type: integer}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        CreateTime: {type: integer, format: int64, x-encoding: unix-nano}
        ModifyTime: {type: integer, format: int64, x-encoding: unix-nano}
    CSIPluginStub:
      description: A storage plugin as lists show it.
      type: object
      x-upstream-name: CSIPluginListStub
      x-topic: csi
      properties:
        ID: {type: string}
        Provider: {type: string}
        ControllerRequired: {type: boolean}
        ControllersHealthy: {type: integer}
        ControllersExpected: {type: integer}
        NodesHealthy: {type: integer}
        NodesExpected: {type: integer}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
    CSIPluginInstance:
      description: A storage plugin as it runs on one node.
      type: object
      x-upstream-name: CSIInfo
      x-topic: csi
      properties:
        PluginID: {type: string}
        AllocID: {type: string}
        Healthy: {type: boolean}
        HealthDescription: {type: string}
        UpdateTime: {type: string, format: date-time}
        RequiresControllerPlugin: {type: boolean}
        RequiresTopologies: {type: boolean}
        ControllerInfo: {$ref: '#/components/schemas/CSIControllerInfo'}
        NodeInfo: {$ref: '#/components/schemas/CSINodeInfo'}
    CSIControllerInfo:
      description: The abilities of a plugin's controller.
      type: object
      x-upstream-name: CSIControllerInfo
      x-topic: csi
      properties:
        SupportsCreateDelete: {type: boolean}
        SupportsAttachDetach: {type: boolean, description: 'Whether the controller attaches volumes to nodes. If not, the node plugin does it alone.'}
        SupportsListVolumes: {type: boolean}
        SupportsGetCapacity: {type: boolean}
        SupportsCreateDeleteSnapshot: {type: boolean}
        SupportsListSnapshots: {type: boolean}
        SupportsClone: {type: boolean}
        SupportsReadOnlyAttach: {type: boolean}
        SupportsExpand: {type: boolean}
        SupportsListVolumesAttachedNodes: {type: boolean, description: Whether a listing of volumes also tells which nodes they are attached to.}
        SupportsCondition: {type: boolean}
        SupportsGet: {type: boolean}
    CSINodeInfo:
      description: The abilities of a plugin on one node.
      type: object
      x-upstream-name: CSINodeInfo
      x-topic: csi
      properties:
        ID: {type: string}
        MaxVolumes: {type: integer, format: int64}
        AccessibleTopology: {$ref: '#/components/schemas/CSITopology'}
        RequiresNodeStageVolume: {type: boolean, description: Whether a volume must be staged on the node before it is mounted.}
        SupportsStats: {type: boolean}
        SupportsExpand: {type: boolean}
        SupportsCondition: {type: boolean}
    ACLToken:
      description: A credential, with the policies and roles that it grants.
      type: object
      x-upstream-name: ACLToken
      x-topic: acl
      properties:
        AccessorID: {type: string, description: The public name of the token.}
        SecretID: {type: string, x-secret: true, description: The value that authenticates requests.}
        Name: {type: string, description: 'Is for people, and need not be unique.'}
        Type: {allOf: [{$ref: '#/components/schemas/ACLTokenType'}], description: 'Is client, with the rights of its policies and roles, or management, with all rights.'}
        Policies: {type: array, items: {type: string}, description: Names the policies of a client token. They need not exist yet.}
        Roles: {type: array, items: {$ref: '#/components/schemas/ACLTokenRoleLink'}, description: Adds the policies of these roles.}
        Global: {type: boolean, description: Makes every region accept the token.}
        CreateTime: {type: string, format: date-time}
        ExpirationTime: {type: string, format: date-time, description: When the token stops working. Zero means never.}
        ExpirationTTL: {type: string, x-encoding: duration-text, description: The lifetime of a new token. Zero means for ever.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        Hash: {type: string, format: byte, description: 'Is computed by the server, which uses it to replicate the object between regions.'}
    ACLTokenStub:
      description: A token without its secret.
      type: object
      x-upstream-name: ACLTokenListStub
      x-topic: acl
      properties:
        AccessorID: {type: string, description: 'Identifies the token, and cannot be used to log in.'}
        Name: {type: string, description: 'Is for people, and need not be unique.'}
        Type: {allOf: [{$ref: '#/components/schemas/ACLTokenType'}], description: 'Is client, with the rights of its policies and roles, or management, with all rights.'}
        Policies: {type: array, items: {type: string}, description: Names the policies of a client token. They need not exist yet.}
        Roles: {type: array, items: {$ref: '#/components/schemas/ACLTokenRoleLink'}, description: Adds the policies of these roles.}
        Global: {type: boolean, description: Whether the token is valid in all regions.}
        CreateTime: {type: string, format: date-time}
        ExpirationTime: {type: string, format: date-time, description: When the token stops working. Zero means never.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        Hash: {type: string, format: byte, description: 'Is computed by the server, which uses it to replicate the object between regions.'}
    ACLTokenRoleLink:
      description: Names a role by ID or by name.
      type: object
      x-upstream-name: ACLTokenRoleLink
      x-topic: acl
      properties:
        ID: {type: string, description: 'Is what the link really holds, so it survives a renaming of the role.'}
        Name: {type: string, description: Can stand in for ID in a request.}
    ACLBootstrapRequest:
      description: Chooses the secret of the first token, which must be a UUID.
      type: object
      x-upstream-name: BootstrapRequest
      x-topic: acl
      properties:
        BootstrapSecret: {type: string, x-secret: true}
    OneTimeToken:
      description: A secret that can be traded once for a token.
      type: object
      x-upstream-name: OneTimeToken
      x-topic: acl
      properties:
        OneTimeSecretID: {type: string, x-secret: true}
        AccessorID: {type: string}
        ExpiresAt: {type: string, format: date-time}
        CreateIndex: {type: integer, format: uint64}
        ModifyIndex: {type: integer, format: uint64}
    OneTimeTokenUpsertResponse:
      type: object
      x-upstream-name: OneTimeTokenUpsertResponse
      x-envelope: true
      properties:
        OneTimeToken: {$ref: '#/components/schemas/OneTimeToken'}
        Index: {type: integer, format: uint64}
    OneTimeTokenExchangeRequest:
      description: The one-time secret to spend.
      type: object
      x-upstream-name: OneTimeTokenExchangeRequest
      x-topic: acl
      properties:
        OneTimeSecretID: {type: string, x-secret: true}
    OneTimeTokenExchangeResponse:
      type: object
      x-upstream-name: OneTimeTokenExchangeResponse
      x-envelope: true
      properties:
        Token: {$ref: '#/components/schemas/ACLToken'}
        Index: {type: integer, format: uint64}
    ACLPolicy:
      description: A named set of permissions.
      type: object
      x-upstream-name: ACLPolicy
      x-topic: acl
      properties:
        Name: {type: string}
        Description: {type: string}
        Rules: {type: string, description: 'The permissions, in HCL or JSON.'}
        JobACL: {allOf: [{$ref: '#/components/schemas/JobACL'}], description: 'Gives the policy to the workload identities of a job, group or task.'}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        RulesJSON: {type: object, additionalProperties: {}}
        Hash: {type: string, format: byte, description: 'Is computed by the server, which uses it to replicate the object between regions.'}
    ACLPolicyStub:
      description: A policy without its rules.
      type: object
      x-upstream-name: ACLPolicyListStub
      x-topic: acl
      properties:
        Name: {type: string}
        Description: {type: string}
        JobACL: {$ref: '#/components/schemas/JobACL'}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        Hash: {type: string, format: byte, description: 'Is computed by the server, which uses it to replicate the object between regions.'}
    JobACL:
      description: Grants a policy to the workloads of a job, group or task.
      type: object
      x-upstream-name: JobACL
      x-topic: acl
      properties:
        Namespace: {type: string}
        JobID: {type: string}
        Group: {type: string}
        Task: {type: string}
    ACLRole:
      description: A named set of policies.
      type: object
      x-upstream-name: ACLRole
      x-topic: acl
      properties:
        ID: {type: string, description: A UUID that the server chooses. An update needs it.}
        Name: {type: string, description: 'Must be unique in all federated regions, and can be changed.'}
        Description: {type: string}
        Policies: {type: array, items: {$ref: '#/components/schemas/ACLRolePolicyLink'}, description: Links policies by name.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        Hash: {type: string, format: byte, description: 'Is computed by the server, which uses it to replicate the object between regions.'}
    ACLRoleStub:
      description: A role as lists show it.
      type: object
      x-upstream-name: ACLRoleListStub
      x-topic: acl
      properties:
        ID: {type: string, description: A UUID that the server chooses. An update needs it.}
        Name: {type: string, description: 'Must be unique in all federated regions, and can be changed.'}
        Description: {type: string}
        Policies: {type: array, items: {$ref: '#/components/schemas/ACLRolePolicyLink'}, description: Links policies by name.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        Hash: {type: string, format: byte, description: 'Is computed by the server, which uses it to replicate the object between regions.'}
    ACLRolePolicyLink:
      description: Names a policy of a role.
      type: object
      x-upstream-name: ACLRolePolicyLink
      x-topic: acl
      properties:
        Name: {type: string}
    ACLAuthMethod:
      description: An identity provider that users log in through.
      type: object
      x-upstream-name: ACLAuthMethod
      x-topic: acl
      properties:
        Name: {type: string}
        Type: {$ref: '#/components/schemas/ACLAuthMethodType'}
        TokenLocality: {type: string, description: 'Whether logins give tokens that are local to a region, or global.'}
        TokenNameFormat: {type: string, description: A template for the names of the tokens that logins give.}
        MaxTokenTTL: {type: string, x-encoding: duration-text, description: How long such a token lives at most.}
        Default: {type: boolean, description: Makes this the method for a login that names none.}
        Config: {$ref: '#/components/schemas/ACLAuthMethodConfig'}
        CreateTime: {type: string, format: date-time}
        ModifyTime: {type: string, format: date-time}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        Hash: {type: string, format: byte, description: 'Is computed by the server, which uses it to replicate the object between regions.'}
    ACLAuthMethodStub:
      description: An auth method without its settings.
      type: object
      x-upstream-name: ACLAuthMethodListStub
      x-topic: acl
      properties:
        Name: {type: string}
        Type: {$ref: '#/components/schemas/ACLAuthMethodType'}
        Default: {type: boolean, description: Makes this the method for a login that names none.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        Hash: {type: string, format: byte, description: 'Is computed by the server, which uses it to replicate the object between regions.'}
    ACLAuthMethodConfig:
      description: Says how a provider's tokens are obtained and verified.
      type: object
      x-upstream-name: ACLAuthMethodConfig
      x-topic: acl
      properties:
        JWTValidationPubKeys: {type: array, items: {type: string}, description: 'Holds public keys in PEM, with which signatures are checked without any request.'}
        JWKSURL: {type: string, description: Where the keys for checking signatures are fetched.}
        OIDCDiscoveryURL: {type: string, description: 'The provider''s base URL, without the .well-known part.'}
        OIDCClientID: {type: string}
        OIDCClientSecret: {type: string, x-secret: true}
        OIDCClientAssertion: {allOf: [{$ref: '#/components/schemas/OIDCClientAssertion'}], description: Has Nomad prove itself to the provider with a signed JWT.}
        OIDCEnablePKCE: {type: boolean}
        OIDCDisableUserInfo: {type: boolean, description: 'Takes claims from the ID token only, and does not ask the UserInfo endpoint.'}
        OIDCScopes: {type: array, items: {type: string}}
        BoundAudiences: {type: array, items: {type: string}}
        BoundIssuer: {type: array, items: {type: string}, description: Must match the token's iss claim.}
        AllowedRedirectURIs: {type: array, items: {type: string}}
        DiscoveryCaPem: {type: array, items: {type: string}, x-go-name: DiscoveryCAPEM, description: 'Holds the CA certificates, in PEM, that are trusted for the discovery URL.'}
        JWKSCACert: {type: string, description: 'The CA certificate, in PEM, that is trusted for JWKSURL.'}
        SigningAlgs: {type: array, items: {type: string}}
        ExpirationLeeway: {type: string, x-encoding: duration-text, description: How long after its expiry a token is still accepted.}
        NotBeforeLeeway: {type: string, x-encoding: duration-text, description: How long before its start a token is already accepted.}
        ClockSkewLeeway: {type: string, x-encoding: duration-text, description: The difference between clocks that is allowed for in every time claim.}
        ClaimMappings: {type: object, additionalProperties: {type: string}, description: Maps each claim to the name under which binding rules can read it.}
        ListClaimMappings: {type: object, additionalProperties: {type: string}}
        VerboseLogging: {type: boolean, description: Writes claims and rule results to the server's debug log.}
    OIDCClientAssertion:
      description: Says how Nomad proves itself to a provider with a signed JWT.
      type: object
      x-upstream-name: OIDCClientAssertion
      x-topic: acl
      properties:
        Audience: {type: array, items: {type: string}, description: Who the assertion is for. The default is the discovery URL.}
        KeySource: {allOf: [{$ref: '#/components/schemas/OIDCKeySource'}], description: Where the signing key comes from. Setting it turns assertions on.}
        KeyAlgorithm: {type: string, description: The signing algorithm. The default depends on KeySource.}
        PrivateKey: {allOf: [{$ref: '#/components/schemas/OIDCClientAssertionKey'}], description: Is used only with the key source private_key.}
        ExtraHeaders: {type: object, additionalProperties: {type: string}, description: 'Are added to the JWT''s header, and cannot include kid.'}
    OIDCClientAssertionKey:
      description: The key that signs a client assertion.
      type: object
      x-upstream-name: OIDCClientAssertionKey
      x-topic: acl
      properties:
        PemKey: {type: string, x-secret: true, x-go-name: PEMKey, description: An RSA private key in PEM. Set this or PemKeyFile.}
        PemKeyFile: {type: string, x-go-name: PEMKeyFile, description: The absolute path of such a key on the servers.}
        KeyIDHeader: {$ref: '#/components/schemas/OIDCKeyIDHeader'}
        KeyID: {type: string, description: Becomes the header kid. It cannot go with a certificate.}
        PemCert: {type: string, x-go-name: PEMCert, description: 'A certificate in PEM, from which the key''s thumbprint is made.'}
        PemCertFile: {type: string, x-go-name: PEMCertFile, description: The absolute path of such a certificate on the servers.}
    ACLBindingRule:
      description: Grants a role or policy to the logins that match a selector.
      type: object
      x-upstream-name: ACLBindingRule
      x-topic: acl
      properties:
        ID: {type: string, description: A UUID that the server chooses.}
        Description: {type: string}
        AuthMethod: {type: string, description: 'Names the method whose logins the rule applies to, which must exist.'}
        Selector: {type: string, description: An expression over the user's claims that must be true. Empty matches every login.}
        BindType: {allOf: [{$ref: '#/components/schemas/ACLBindType'}], description: 'Whether a match gives a role, a policy or a management token.'}
        BindName: {type: string, description: 'Names that role or policy, and can refer to claims as ${name}.'}
        CreateTime: {type: string, format: date-time}
        ModifyTime: {type: string, format: date-time}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        Hash: {type: string, format: byte, description: 'Is computed by the server, which uses it to replicate the object between regions.'}
    ACLBindingRuleStub:
      description: A binding rule as lists show it.
      type: object
      x-upstream-name: ACLBindingRuleListStub
      x-topic: acl
      properties:
        ID: {type: string, description: A UUID that the server chooses.}
        Description: {type: string}
        AuthMethod: {type: string, description: 'Names the method whose logins the rule applies to, which must exist.'}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        Hash: {type: string, format: byte, description: 'Is computed by the server, which uses it to replicate the object between regions.'}
    OIDCStartRequest:
      description: Begins an OIDC login.
      type: object
      x-upstream-name: ACLOIDCAuthURLRequest
      x-topic: acl
      properties:
        AuthMethodName: {type: string}
        RedirectURI: {type: string, description: Where the provider sends the user back to.}
        ClientNonce: {type: string, x-secret: true, description: 'A random text that the caller makes, and gives again to finish the login.'}
    ACLOIDCAuthURLResponse:
      type: object
      x-upstream-name: ACLOIDCAuthURLResponse
      x-envelope: true
      properties:
        AuthURL: {type: string}
    OIDCFinishRequest:
      description: The values that an OIDC provider sent back.
      type: object
      x-upstream-name: ACLOIDCCompleteAuthRequest
      x-topic: acl
      properties:
        AuthMethodName: {type: string, description: Must be the same as at the start of the login.}
        ClientNonce: {type: string, x-secret: true, description: Must be the same as at the start of the login.}
        State: {type: string, description: Comes from the query of the provider's redirect.}
        Code: {type: string, x-secret: true, description: Comes from the query of the provider's redirect.}
        Iss: {type: string, x-go-name: Issuer}
        RedirectURI: {type: string, description: Must be the same as at the start of the login.}
    ACLLoginRequest:
      description: A JWT to trade for a token.
      type: object
      x-upstream-name: ACLLoginRequest
      x-topic: acl
      properties:
        AuthMethodName: {type: string}
        LoginToken: {type: string, x-secret: true}
    AgentInfo:
      description: The configuration and counters of an agent.
      type: object
      x-upstream-name: AgentSelf
      x-topic: agent
      properties:
        config: {type: object, additionalProperties: {}, x-go-name: Config}
        member: {allOf: [{$ref: '#/components/schemas/AgentMember'}], x-go-name: Member}
        stats: {type: object, additionalProperties: {type: object, additionalProperties: {type: string}}, x-go-name: Stats}
    AgentMember:
      description: A server in the gossip pool.
      type: object
      x-upstream-name: AgentMember
      x-topic: agent
      properties:
        Name: {type: string}
        Addr: {type: string}
        Port: {type: integer}
        Tags: {type: object, additionalProperties: {type: string}}
        Status: {type: string}
        ProtocolMin: {type: integer}
        ProtocolMax: {type: integer}
        ProtocolCur: {type: integer}
        DelegateMin: {type: integer}
        DelegateMax: {type: integer}
        DelegateCur: {type: integer}
    AgentMembers:
      description: The gossip pool as one server sees it.
      type: object
      x-upstream-name: ServerMembers
      x-topic: agent
      properties:
        ServerName: {type: string}
        ServerRegion: {type: string}
        ServerDC: {type: string}
        Members: {type: array, items: {$ref: '#/components/schemas/AgentMember'}}
    AgentJoinResponse:
      description: The outcome of joining other servers.
      type: object
      x-topic: agent
      properties:
        num_joined: {type: integer, x-go-name: NumJoined}
        error: {type: string, x-go-name: Error}
        warning: {type: string, x-go-name: Warning}
    AgentHealth:
      description: The health of an agent's two parts.
      type: object
      x-upstream-name: AgentHealthResponse
      x-topic: agent
      properties:
        client: {allOf: [{$ref: '#/components/schemas/AgentPartHealth'}], x-go-name: Client}
        server: {allOf: [{$ref: '#/components/schemas/AgentPartHealth'}], x-go-name: Server}
    AgentPartHealth:
      description: The health of an agent's server or client part.
      type: object
      x-upstream-name: AgentHealth
      x-topic: agent
      properties:
        ok: {type: boolean, x-go-name: OK}
        message: {type: string, x-go-name: Message}
    AgentHost:
      description: The operating system, network and disks of an agent's machine.
      type: object
      x-upstream-name: [HostDataResponse, HostData]
      x-topic: agent
      properties:
        AgentID: {type: string}
        OS: {type: string}
        Network: {type: array, items: {type: object, additionalProperties: {type: string}}}
        ResolvConf: {type: string}
        Hosts: {type: string}
        Environment: {type: object, additionalProperties: {type: string}}
        Disk: {type: object, additionalProperties: {$ref: '#/components/schemas/DiskUsage'}}
    DiskUsage:
      description: The size and use of a file system.
      type: object
      x-upstream-name: DiskUsage
      x-topic: agent
      properties:
        DiskMB: {type: integer, format: int64}
        UsedMB: {type: integer, format: int64}
    GossipKeyRequest:
      description: Names a gossip key by its base64 value.
      type: object
      x-upstream-name: KeyringRequest
      x-topic: agent
      properties:
        Key: {type: string, x-secret: true}
    GossipKeyring:
      description: The gossip keys that servers hold.
      type: object
      x-upstream-name: KeyringResponse
      x-topic: agent
      properties:
        Messages: {type: object, additionalProperties: {type: string}}
        Keys: {type: object, additionalProperties: {type: integer}, description: 'Counts the servers that hold each key. The map''s keys are the secrets themselves, so do not log it.'}
        NumNodes: {type: integer}
    Metrics:
      description: The metrics of one interval.
      type: object
      x-upstream-name: MetricsSummary
      x-topic: agent
      properties:
        Timestamp: {type: string}
        Gauges: {type: array, items: {$ref: '#/components/schemas/MetricGauge'}}
        Points: {type: array, items: {$ref: '#/components/schemas/MetricPoints'}}
        Counters: {type: array, items: {$ref: '#/components/schemas/MetricSample'}}
        Samples: {type: array, items: {$ref: '#/components/schemas/MetricSample'}}
        PrecisionGauges: {type: array, items: {$ref: '#/components/schemas/MetricGauge'}}
    MetricGauge:
      description: The latest value of a metric.
      type: object
      x-upstream-name: GaugeValue
      x-topic: agent
      properties:
        Name: {type: string}
        Value: {type: number}
        Labels: {type: object, additionalProperties: {type: string}}
    MetricPoints:
      description: The single readings of a metric.
      type: object
      x-upstream-name: PointValue
      x-topic: agent
      properties:
        Name: {type: string}
        Points: {type: array, items: {type: number}}
    MetricSample:
      description: The statistics of a metric over an interval.
      type: object
      x-upstream-name: SampledValue
      x-topic: agent
      properties:
        Name: {type: string}
        Count: {type: integer}
        Rate: {type: number}
        Sum: {type: number}
        Min: {type: number}
        Max: {type: number}
        Mean: {type: number}
        Stddev: {type: number}
        Labels: {type: object, additionalProperties: {type: string}}
    SchedulerWorkers:
      description: The scheduling workers of one server.
      type: object
      x-upstream-name: AgentSchedulerWorkersInfo
      x-topic: operator
      properties:
        server_id: {type: string, x-go-name: ServerID}
        schedulers: {type: array, items: {$ref: '#/components/schemas/SchedulerWorker'}, x-go-name: Schedulers}
    SchedulerWorker:
      description: The state of a scheduling worker.
      type: object
      x-upstream-name: AgentSchedulerWorkerInfo
      x-topic: operator
      properties:
        id: {type: string, x-go-name: ID}
        enabled_schedulers: {type: array, items: {type: string}, x-go-name: EnabledSchedulers}
        started: {type: string, format: date-time, x-go-name: Started}
        status: {type: string, x-go-name: Status}
        workload_status: {type: string, x-go-name: WorkloadStatus}
    SchedulerWorkerConfigRequest:
      description: The number and kinds of scheduling workers to run.
      type: object
      x-upstream-name: AgentSchedulerWorkerConfigRequest
      x-topic: operator
      required: [num_schedulers]
      properties:
        num_schedulers: {type: integer, x-go-name: NumSchedulers, description: The number of workers. Zero stops scheduling on this server.}
        enabled_schedulers: {type: array, items: {type: string}, x-go-name: EnabledSchedulers}
    SchedulerWorkerConfig:
      description: The number and kinds of one server's scheduling workers.
      type: object
      x-upstream-name: AgentSchedulerWorkerConfigResponse
      x-topic: operator
      properties:
        server_id: {type: string, x-go-name: ServerID}
        num_schedulers: {type: integer, x-go-name: NumSchedulers}
        enabled_schedulers: {type: array, items: {type: string}, x-go-name: EnabledSchedulers}
    SchedulerConfig:
      description: The cluster's scheduler settings.
      type: object
      x-upstream-name: SchedulerConfiguration
      x-topic: operator
      properties:
        SchedulerAlgorithm: {allOf: [{$ref: '#/components/schemas/SchedulerAlgorithm'}], description: Whether allocations are packed onto few nodes or spread over many. The default is binpack.}
        PreemptionConfig: {allOf: [{$ref: '#/components/schemas/PreemptionConfig'}], description: Says which types of job may evict allocations of lower priority.}
        MemoryOversubscriptionEnabled: {type: boolean, description: Lets tasks use MemoryMaxMB.}
        RejectJobRegistration: {type: boolean, description: 'Refuses new jobs, dispatches and scaling, except with a management token.'}
        PauseEvalBroker: {type: boolean, description: Halts all scheduling while true.}
        NodeLimitForFeasibilityChecks: {type: integer, format: uint64, description: Caps how many fitting nodes are scored for a job with a spread or an affinity.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
    PreemptionConfig:
      description: Says which job types may evict work of lower priority.
      type: object
      x-upstream-name: PreemptionConfig
      x-topic: operator
      properties:
        SystemSchedulerEnabled: {type: boolean, description: Lets system jobs evict allocations of lower priority. It is on by default.}
        SysBatchSchedulerEnabled: {type: boolean, description: Lets jobs of this type evict allocations of lower priority. It is off by default.}
        BatchSchedulerEnabled: {type: boolean, description: Lets jobs of this type evict allocations of lower priority. It is off by default.}
        ServiceSchedulerEnabled: {type: boolean, description: Lets jobs of this type evict allocations of lower priority. It is off by default.}
    SchedulerConfigurationResponse:
      type: object
      x-upstream-name: SchedulerConfigurationResponse
      x-envelope: true
      properties:
        SchedulerConfig: {$ref: '#/components/schemas/SchedulerConfig'}
        Index: {type: integer, format: uint64}
        LastContact: {type: integer, format: int64, x-encoding: nanoseconds}
        KnownLeader: {type: boolean}
        NextToken: {type: string}
    SchedulerSetConfigurationResponse:
      type: object
      x-upstream-name: SchedulerSetConfigurationResponse
      x-envelope: true
      properties:
        Updated: {type: boolean}
        Index: {type: integer, format: uint64}
    AutopilotConfig:
      description: Governs how servers join and leave the quorum.
      type: object
      x-upstream-name: AutopilotConfiguration
      x-topic: operator
      properties:
        CleanupDeadServers: {type: boolean, description: Removes dead servers from Raft when a new one joins.}
        LastContactThreshold: {type: string, x-encoding: duration-text, description: How long a server may be out of touch with the leader and still count as healthy.}
        MaxTrailingLogs: {type: integer, format: uint64, description: How many Raft entries a server may lag and still count as healthy.}
        MinQuorum: {type: integer, format: uint64, description: The fewest servers that clean-up may leave.}
        ServerStabilizationTime: {type: string, x-encoding: duration-text, description: How long a new server must be healthy before it gets a vote.}
        EnableRedundancyZones: {type: boolean, description: Has an effect only in Nomad Enterprise.}
        DisableUpgradeMigration: {type: boolean, description: Has an effect only in Nomad Enterprise.}
        EnableCustomUpgrades: {type: boolean, description: Has an effect only in Nomad Enterprise.}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
    AutopilotHealth:
      description: The health of the server quorum.
      type: object
      x-upstream-name: OperatorHealthReply
      x-topic: operator
      properties:
        Healthy: {type: boolean, description: Is true only if every server is healthy.}
        FailureTolerance: {type: integer, description: How many more servers can fail before the cluster loses its quorum.}
        Servers: {type: array, items: {$ref: '#/components/schemas/ServerHealth'}}
        Leader: {type: string}
        Voters: {type: array, items: {type: string}}
        ReadReplicas: {type: array, items: {type: string}, description: Is filled only by Nomad Enterprise.}
        RedundancyZones: {type: object, additionalProperties: {$ref: '#/components/schemas/AutopilotZone'}, description: Is filled only by Nomad Enterprise.}
        Upgrade: {$ref: '#/components/schemas/AutopilotUpgrade'}
        OptimisticFailureTolerance: {type: integer, description: 'How many servers can fail if they do so one after another, so that others can take over their votes.'}
    ServerHealth:
      description: The health of one server.
      type: object
      x-upstream-name: ServerHealth
      x-topic: operator
      properties:
        ID: {type: string}
        Name: {type: string}
        Address: {type: string}
        SerfStatus: {type: string, description: 'The server''s state in the gossip pool, such as alive.'}
        Version: {type: string}
        Leader: {type: boolean}
        LastContact: {type: string, x-encoding: duration-text, description: How long ago the server last heard from the leader.}
        LastTerm: {type: integer, format: uint64, description: The newest Raft term in the server's log.}
        LastIndex: {type: integer, format: uint64, description: The newest Raft index in the server's log.}
        Healthy: {type: boolean, description: Whether the server is within the limits of AutopilotConfig.}
        Voter: {type: boolean}
        StableSince: {type: string, format: date-time, description: When Healthy last changed.}
    AutopilotZone:
      description: The servers of a redundancy zone.
      type: object
      x-upstream-name: AutopilotZone
      x-topic: operator
      properties:
        Servers: {type: array, items: {type: string}}
        Voters: {type: array, items: {type: string}}
        FailureTolerance: {type: integer, description: How many of the zone's servers can fail without an outage.}
    AutopilotUpgrade:
      description: The progress of an automatic upgrade.
      type: object
      x-upstream-name: AutopilotUpgrade
      x-topic: operator
      properties:
        Status: {type: string}
        TargetVersion: {type: string}
        TargetVersionVoters: {type: array, items: {type: string}}
        TargetVersionNonVoters: {type: array, items: {type: string}}
        TargetVersionReadReplicas: {type: array, items: {type: string}}
        OtherVersionVoters: {type: array, items: {type: string}}
        OtherVersionNonVoters: {type: array, items: {type: string}}
        OtherVersionReadReplicas: {type: array, items: {type: string}}
        RedundancyZones: {type: object, additionalProperties: {$ref: '#/components/schemas/AutopilotZoneUpgradeVersions'}}
    AutopilotZoneUpgradeVersions:
      description: The servers of a zone, by version.
      type: object
      x-upstream-name: AutopilotZoneUpgradeVersions
      x-topic: operator
      properties:
        TargetVersionVoters: {type: array, items: {type: string}}
        TargetVersionNonVoters: {type: array, items: {type: string}}
        OtherVersionVoters: {type: array, items: {type: string}}
        OtherVersionNonVoters: {type: array, items: {type: string}}
    RaftConfig:
      description: The members of the server quorum.
      type: object
      x-upstream-name: RaftConfiguration
      x-topic: operator
      properties:
        Servers: {type: array, items: {$ref: '#/components/schemas/RaftServer'}}
        Index: {type: integer, format: uint64}
    RaftServer:
      description: A member of the server quorum.
      type: object
      x-upstream-name: RaftServer
      x-topic: operator
      properties:
        ID: {type: string}
        Node: {type: string, description: 'The server''s name, or "(unknown)".'}
        Address: {type: string, description: 'The host and port for Raft, not for HTTP.'}
        Leader: {type: boolean}
        Voter: {type: boolean, description: 'Is false while the server is still catching up, and for a read replica.'}
        RaftProtocol: {type: string}
    LeadershipTransfer:
      description: The outcome of handing over leadership.
      type: object
      x-upstream-name: LeadershipTransferResponse
      x-topic: operator
      properties:
        From: {$ref: '#/components/schemas/RaftServer'}
        To: {$ref: '#/components/schemas/RaftServer'}
        Noop: {type: boolean}
        Err: {}
    RootKey:
      description: Describes a root key.
      type: object
      x-upstream-name: RootKeyMeta
      x-topic: operator
      properties:
        KeyID: {type: string}
        Algorithm: {$ref: '#/components/schemas/EncryptionAlgorithm'}
        CreateTime: {type: integer, format: int64, x-encoding: unix-nano}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
        State: {$ref: '#/components/schemas/RootKeyState'}
        PublishTime: {type: integer, format: int64, x-encoding: unix-nano}
    RootKeyRotateResponse:
      type: object
      x-envelope: true
      properties:
        Key: {$ref: '#/components/schemas/RootKey'}
        Index: {type: integer, format: uint64}
    JSONWebKeySet:
      type: object
      x-envelope: true
      properties:
        keys: {type: array, items: {$ref: '#/components/schemas/JSONWebKey'}, x-go-name: Keys}
    JSONWebKey:
      description: A public key, with the members of RFC 7517.
      type: object
      x-topic: operator
      properties:
        use: {type: string, x-go-name: Use}
        kty: {type: string, x-go-name: KeyType}
        kid: {type: string, x-go-name: KeyID}
        alg: {type: string, x-go-name: Algorithm}
        'n': {type: string, x-go-name: N}
        e: {type: string, x-go-name: E}
        crv: {type: string, x-go-name: Curve}
        x: {type: string, x-go-name: X}
    OIDCDiscovery:
      description: An OpenID provider's description of itself.
      type: object
      x-topic: operator
      properties:
        issuer: {type: string, x-go-name: Issuer}
        jwks_uri: {type: string, x-go-name: JWKSURI}
        id_token_signing_alg_values_supported: {type: array, items: {type: string}, x-go-name: IDTokenSigningAlgValuesSupported}
        response_types_supported: {type: array, items: {type: string}, x-go-name: ResponseTypesSupported}
        subject_types_supported: {type: array, items: {type: string}, x-go-name: SubjectTypesSupported}
    LicenseStatus:
      description: The license in force.
      type: object
      x-upstream-name: LicenseReply
      x-topic: operator
      properties:
        License: {$ref: '#/components/schemas/License'}
        ConfigOutdated: {type: boolean}
        Index: {type: integer, format: uint64}
        LastContact: {type: integer, format: int64, x-encoding: nanoseconds}
        KnownLeader: {type: boolean}
        NextToken: {type: string}
    License:
      description: The terms of an Enterprise license.
      type: object
      x-upstream-name: License
      x-topic: operator
      properties:
        LicenseID: {type: string}
        CustomerID: {type: string}
        InstallationID: {type: string}
        IssueTime: {type: string, format: date-time}
        StartTime: {type: string, format: date-time, description: When the licence becomes valid.}
        ExpirationTime: {type: string, format: date-time}
        TerminationTime: {type: string, format: date-time, description: When the licence stops working altogether.}
        NonProduction: {type: boolean}
        Product: {type: string}
        Flags: {type: object, additionalProperties: {}}
        Modules: {type: array, items: {type: string}}
        Features: {type: array, items: {type: string}}
    VaultUpgradeCheck:
      description: Lists what still reaches Vault without a workload identity.
      type: object
      x-upstream-name: VaultWorkloadIdentityUpgradeCheck
      x-topic: operator
      properties:
        JobsWithoutVaultIdentity: {type: array, items: {$ref: '#/components/schemas/JobStub'}, description: Lists the jobs that use Vault and still lack a workload identity for it.}
        OutdatedNodes: {type: array, items: {$ref: '#/components/schemas/NodeStub'}, description: Lists the nodes that are too old for Vault's workload identities.}
        VaultTokens: {type: array, items: {$ref: '#/components/schemas/VaultAccessor'}, description: Lists the Vault tokens that Nomad will stop managing after the migration.}
        Index: {type: integer, format: uint64}
        LastContact: {type: integer, format: int64, x-encoding: nanoseconds}
        KnownLeader: {type: boolean}
        NextToken: {type: string}
    VaultAccessor:
      description: Names a Vault token that Nomad made for a task.
      type: object
      x-upstream-name: VaultAccessor
      x-topic: operator
      properties:
        AllocID: {type: string}
        Task: {type: string}
        NodeID: {type: string}
        Accessor: {type: string}
        CreationTTL: {type: integer, x-encoding: seconds}
        CreateIndex: {type: integer, format: uint64}
    OperatorUtilizationSnapshotResponse:
      type: object
      x-upstream-name: OperatorUtilizationSnapshotResponse
      x-envelope: true
      properties:
        Bundle: {type: string, format: byte}
        Index: {type: integer, format: uint64}
    Quota:
      description: A set of limits that namespaces can share.
      type: object
      x-upstream-name: QuotaSpec
      x-topic: enterprise
      properties:
        Name: {type: string}
        Description: {type: string}
        Limits: {type: array, items: {$ref: '#/components/schemas/QuotaLimit'}}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
    QuotaLimit:
      description: The limits of a quota in one region.
      type: object
      x-upstream-name: QuotaLimit
      x-topic: enterprise
      properties:
        Region: {type: string}
        RegionLimit: {allOf: [{$ref: '#/components/schemas/QuotaResources'}], description: Caps what the namespaces under the quota may allocate in the region. Zero means no cap.}
        VariablesLimit: {type: integer, deprecated: true, x-deprecated-reason: Use RegionLimit.Storage., description: Caps the total size of variables. Zero means no cap.}
        Hash: {type: string, format: byte, description: 'Is computed by the server, which uses it to replicate the object between regions.'}
    QuotaResources:
      description: The amounts that a quota allows. Zero means no limit, and a negative value allows none.
      type: object
      x-upstream-name: QuotaResources
      x-topic: enterprise
      properties:
        CPU: {type: integer}
        Cores: {type: integer}
        MemoryMB: {type: integer}
        MemoryMaxMB: {type: integer}
        Devices: {type: array, items: {$ref: '#/components/schemas/RequestedDevice'}}
        NUMA: {$ref: '#/components/schemas/NUMAResource'}
        SecretsMB: {type: integer}
        Storage: {$ref: '#/components/schemas/QuotaStorage'}
        NodePools: {type: array, items: {$ref: '#/components/schemas/QuotaNodePool'}}
    QuotaStorage:
      description: The storage that a quota allows.
      type: object
      x-upstream-name: QuotaStorageResources
      x-topic: enterprise
      properties:
        VariablesMB: {type: integer, description: 'Caps the total size of variables, in MiB. Zero means no cap.'}
        HostVolumesMB: {type: integer, description: 'Caps the total size of dynamic host volumes, in MiB. Zero means no cap.'}
    QuotaNodePool:
      description: The amounts that a quota allows in one node pool.
      type: object
      x-upstream-name: NodePoolLimit
      x-topic: enterprise
      properties:
        NodePool: {type: string}
        CPU: {type: integer}
        Cores: {type: integer}
        MemoryMB: {type: integer}
        MemoryMaxMB: {type: integer}
        Devices: {type: array, items: {$ref: '#/components/schemas/RequestedDevice'}}
        NUMA: {$ref: '#/components/schemas/NUMAResource'}
        SecretsMB: {type: integer}
        Storage: {$ref: '#/components/schemas/QuotaStorage'}
    QuotaUsage:
      description: The part of a quota that is in use.
      type: object
      x-upstream-name: QuotaUsage
      x-topic: enterprise
      properties:
        Name: {type: string}
        Used: {type: object, additionalProperties: {$ref: '#/components/schemas/QuotaLimit'}}
        CreateIndex: {type: integer, format: uint64}
        ModifyIndex: {type: integer, format: uint64}
    Recommendation:
      description: A suggested amount of CPU or memory for a task.
      type: object
      x-upstream-name: Recommendation
      x-topic: enterprise
      properties:
        ID: {type: string}
        Region: {type: string}
        Namespace: {type: string}
        JobID: {type: string}
        JobVersion: {type: integer, format: uint64}
        Group: {type: string}
        Task: {type: string}
        Resource: {type: string}
        Value: {type: integer}
        Current: {type: integer}
        Meta: {type: object, additionalProperties: {}}
        Stats: {type: object, additionalProperties: {type: number}}
        EnforceVersion: {type: boolean}
        SubmitTime: {type: integer, format: int64, x-encoding: unix-nano}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
    RecommendationApplyRequest:
      description: Lists the recommendations to apply and to dismiss.
      type: object
      x-upstream-name: RecommendationApplyRequest
      x-topic: enterprise
      properties:
        Apply: {type: array, items: {type: string}}
        Dismiss: {type: array, items: {type: string}}
        PolicyOverride: {type: boolean}
    RecommendationApplyResponse:
      description: The outcome of applying recommendations, by job.
      type: object
      x-upstream-name: RecommendationApplyResponse
      x-topic: enterprise
      properties:
        UpdatedJobs: {type: array, items: {$ref: '#/components/schemas/RecommendationResult'}}
        Errors: {type: array, items: {$ref: '#/components/schemas/RecommendationFailure'}}
        Index: {type: integer, format: uint64}
    RecommendationResult:
      description: A job that recommendations changed.
      type: object
      x-upstream-name: SingleRecommendationApplyResult
      x-topic: enterprise
      properties:
        Namespace: {type: string}
        JobID: {type: string}
        JobModifyIndex: {type: integer, format: uint64}
        EvalID: {type: string}
        EvalCreateIndex: {type: integer, format: uint64}
        Warnings: {type: string}
        Recommendations: {type: array, items: {type: string}}
    RecommendationFailure:
      description: A job that recommendations could not change.
      type: object
      x-upstream-name: SingleRecommendationApplyError
      x-topic: enterprise
      properties:
        Namespace: {type: string}
        JobID: {type: string}
        Recommendations: {type: array, items: {type: string}}
        Error: {type: string}
    SentinelPolicy:
      description: A program that checks submitted jobs or volumes.
      type: object
      x-upstream-name: SentinelPolicy
      x-topic: enterprise
      properties:
        Name: {type: string}
        Description: {type: string}
        Scope: {type: string}
        EnforcementLevel: {type: string}
        Policy: {type: string}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
    SentinelPolicyStub:
      description: A Sentinel policy without its code.
      type: object
      x-upstream-name: SentinelPolicyListStub
      x-topic: enterprise
      properties:
        Name: {type: string}
        Description: {type: string}
        Scope: {type: string}
        EnforcementLevel: {type: string}
        CreateIndex: {type: integer, format: uint64, description: The Raft index of the object's creation. A later object of the same name has a higher one.}
        ModifyIndex: {type: integer, format: uint64, description: 'The Raft index of the object''s last change, which a blocking query can wait beyond.'}
    JobType:
      description: The scheduler that places a job.
      type: string
      enum: [service, batch, system, sysbatch]
      x-enum-varnames: [Service, Batch, System, Sysbatch]
      x-enum-descriptions:
        service: Keeps its tasks running, and restarts one that exits, even with 0.
        batch: Runs its tasks until they exit with 0.
        system: Keeps one allocation running on every eligible node.
        sysbatch: Runs one allocation to its end on every eligible node.
    JobStatus:
      description: The state of a job. Dead covers both success and failure.
      type: string
      enum: [pending, running, dead]
      x-enum-varnames: [Pending, Running, Dead]
      x-enum-descriptions:
        pending: Means that the job waits to be evaluated or placed.
        running: Means that the job has an allocation that has not ended, or is a parent that can launch children.
        dead: Means that nothing runs or waits. It covers success, failure and a stop alike.
    AllocationClientStatus:
      description: The state of an allocation on its node.
      type: string
      enum: [pending, running, complete, failed, lost, unknown]
      x-enum-varnames: [Pending, Running, Complete, Failed, Lost, Unknown]
      x-enum-descriptions:
        pending: Means that the node has not started a task yet.
        running: Means that a task runs. Others may have ended.
        complete: Is final, and means that no task failed. A stopped allocation also ends so.
        failed: Is final, and means that a task failed. Another allocation may replace it.
        lost: Means that the node went down. Its tasks may have gone on running there.
        unknown: Means that the node is disconnected, and may still return.
    AllocationDesiredStatus:
      description: The state that the scheduler wants an allocation in.
      type: string
      enum: [run, stop, evict]
      x-enum-varnames: [Run, Stop, Evict]
      x-enum-descriptions:
        run: Means that the servers want the allocation. It stays so after the tasks have ended by themselves.
        stop: Means that the servers want it ended, as after a stop, an update or a drain.
        evict: Means that it must make room for one of higher priority.
    TaskStatus:
      description: The state of a task.
      type: string
      enum: [pending, running, dead]
      x-enum-varnames: [Pending, Running, Dead]
      x-enum-descriptions:
        pending: Means that the task has not started, or waits to be restarted.
        running: Means that the driver has started the task.
        dead: Is final within the allocation, and covers success and failure alike.
    TaskEventType:
      description: The kind of a task event.
      type: string
      enum: [Received, Task Setup, Setup Failure, Building Task Directory, Downloading Artifacts, Failed Artifact Download, Failed Validation, Driver, Driver Failure, Started, Terminated, Killing, Killed, Restarting, Not Restarting, Restart Signaled, Signaling, Sibling Task Failed, Leader Task Dead, Reconnected]
      x-enum-varnames: [Received, Setup, SetupFailure, BuildingTaskDirectory, DownloadingArtifacts, FailedArtifactDownload, FailedValidation, Driver, DriverFailure, Started, Terminated, Killing, Killed, Restarting, NotRestarting, RestartSignaled, Signaling, SiblingTaskFailed, LeaderTaskDead, Reconnected]
      x-enum-descriptions:
        Received: Means that the node has taken the task on.
        Driver: Carries a message from the driver, such as that an image is being pulled.
        Started: Means that the process has begun. It recurs after each restart.
        Terminated: Means that the process has exited, and carries its exit code.
        Killing: Means that Nomad has begun to stop the task.
        Killed: Means that Nomad has stopped the task.
        Restarting: Means that the task will be started again in the same allocation.
        Signaling: Means that a signal is being sent to the task.
        Reconnected: Means that the task's node is back in contact with the servers.
    EvaluationStatus:
      description: The state of an evaluation. A complete one may still have placed nothing.
      type: string
      enum: [pending, blocked, complete, failed, canceled]
      x-enum-varnames: [Pending, Blocked, Complete, Failed, Canceled]
      x-enum-descriptions:
        pending: Means that no scheduler has finished with the evaluation yet.
        blocked: Means that it waits for room in the cluster.
        complete: Is final. Some allocations may still lack a node, as FailedTGAllocs shows.
        failed: Is final, and means that the scheduler gave up on this evaluation.
        canceled: Is final, and means that a later evaluation made this one needless.
    DeploymentStatus:
      description: The state of a deployment.
      type: string
      enum: [initializing, pending, running, paused, blocked, unblocking, successful, failed, cancelled]
      x-enum-varnames: [Initializing, Pending, Running, Paused, Blocked, Unblocking, Successful, Failed, Cancelled]
      x-enum-descriptions:
        running: Means that allocations are being replaced, or that canaries await promotion.
        paused: Means that a user has halted the rollout.
        successful: 'Is final: every allocation was healthy at some point.'
        failed: Is final. If the job has AutoRevert, a new deployment of the last stable version follows.
        cancelled: Is final, and means that the job was stopped or a newer version took over.
        blocked: Means that this region is done and waits for the others, in Nomad Enterprise.
        pending: Means that this region waits for its turn, in Nomad Enterprise.
    NodeStatus:
      description: The state of a node.
      type: string
      enum: [initializing, ready, down, disconnected]
      x-enum-varnames: [Initializing, Ready, Down, Disconnected]
      x-enum-descriptions:
        initializing: Means that the node has registered, and is not ready for work yet.
        ready: Means that the node sends its heartbeats. It may still be ineligible.
        down: Means that the node missed its heartbeats, and its allocations are lost.
        disconnected: Means that the node is silent, and has allocations that may wait for its return.
    NodeEligibility:
      description: Says whether a node takes new allocations.
      type: string
      enum: [eligible, ineligible]
      x-enum-varnames: [Eligible, Ineligible]
      x-enum-descriptions:
        eligible: Lets the scheduler place new allocations on the node.
        ineligible: Keeps new allocations off the node, and leaves the running ones.
    DrainStatus:
      description: The state of a drain.
      type: string
      enum: [draining, complete, canceled]
      x-enum-varnames: [Draining, Complete, Canceled]
      x-enum-descriptions:
        draining: Means that allocations are still being moved.
        complete: Means that the servers have asked all allocations to leave. Their tasks may still be ending.
        canceled: Means that a user ended the drain early.
    Topic:
      description: The kind of object that an event is about.
      type: string
      enum: ['*', Job, Allocation, Evaluation, Deployment, Node, NodePool, Service, ACLToken, ACLPolicy, ACLRole, ACLAuthMethod, ACLBindingRule, HostVolume, CSIVolume, CSIPlugin, Operator]
      x-enum-varnames: [All, Job, Allocation, Evaluation, Deployment, Node, NodePool, Service, ACLToken, ACLPolicy, ACLRole, ACLAuthMethod, ACLBindingRule, HostVolume, CSIVolume, CSIPlugin, Operator]
    SearchContext:
      description: The kind of object to search.
      type: string
      enum: [all, jobs, evals, allocs, deployment, nodes, node_pools, namespaces, quotas, recommendations, scaling_policy, plugins, vars, volumes, host_volumes, groups, services, tasks, images, commands, classes]
      x-enum-varnames: [All, Jobs, Evaluations, Allocations, Deployments, Nodes, NodePools, Namespaces, Quotas, Recommendations, ScalingPolicies, Plugins, Variables, Volumes, HostVolumes, Groups, Services, Tasks, Images, Commands, Classes]
    LogType:
      description: Names one of a task's two outputs.
      type: string
      enum: [stdout, stderr]
      x-enum-varnames: [Stdout, Stderr]
    FileOrigin:
      description: The end of a file that an offset counts from.
      type: string
      enum: [start, end]
      x-enum-varnames: [Start, End]
    RestartMode:
      description: Says what happens when a task has used up its restarts.
      type: string
      enum: [fail, delay]
      x-enum-varnames: [Fail, Delay]
      x-enum-descriptions:
        fail: Fails the allocation, which may then be rescheduled.
        delay: Waits for the next interval and starts again, so the task never fails.
    LifecycleHook:
      description: The time at which a task runs, relative to the main tasks.
      type: string
      enum: [prestart, poststart, poststop]
      x-enum-varnames: [Prestart, Poststart, Poststop]
      x-enum-descriptions:
        prestart: Runs before the main tasks, which wait for it to succeed unless it is a sidecar.
        poststart: Runs once all main tasks have started.
        poststop: Runs after all main tasks have ended.
    ReconcileOption:
      description: Says which allocation survives when a lost node returns.
      type: string
      enum: [best_score, keep_original, keep_replacement, longest_running]
      x-enum-varnames: [BestScore, KeepOriginal, KeepReplacement, LongestRunning]
      x-enum-descriptions:
        best_score: Keeps the allocation whose placement scored higher.
        keep_original: Keeps the allocation on the node that returned.
        keep_replacement: Keeps the allocation that took over.
        longest_running: Keeps the allocation that has been up for longer.
    ACLTokenType:
      description: Says whether a token is limited by policies.
      type: string
      enum: [client, management]
      x-enum-varnames: [Client, Management]
      x-enum-descriptions:
        client: Has only the rights of its policies and roles.
        management: Has every right, and cannot have policies.
    ACLAuthMethodType:
      description: The protocol of an auth method.
      type: string
      enum: [OIDC, JWT]
      x-enum-varnames: [OIDC, JWT]
    ACLBindType:
      description: The kind of grant that a binding rule makes.
      type: string
      enum: [role, policy, management]
      x-enum-varnames: [Role, Policy, Management]
    OIDCKeySource:
      description: The origin of the key that signs a client assertion.
      type: string
      enum: [nomad, private_key, client_secret]
      x-enum-varnames: [Nomad, PrivateKey, ClientSecret]
    OIDCKeyIDHeader:
      description: The JWT header that names a signing key.
      type: string
      enum: [kid, x5t, x5t#S256]
      x-enum-varnames: [KID, X5T, X5TS256]
    CSIAccessMode:
      description: Says how many nodes may read or write a CSI volume.
      type: string
      enum: ['', single-node-reader-only, single-node-writer, multi-node-reader-only, multi-node-single-writer, multi-node-multi-writer]
      x-enum-varnames: [Unknown, SingleNodeReaderOnly, SingleNodeWriter, MultiNodeReaderOnly, MultiNodeSingleWriter, MultiNodeMultiWriter]
    CSIAttachmentMode:
      description: Says how a CSI volume appears to a task.
      type: string
      enum: ['', block-device, file-system]
      x-enum-varnames: [Unknown, BlockDevice, FileSystem]
    CSIPluginType:
      description: The role of a storage plugin.
      type: string
      enum: [node, controller, monolith]
      x-enum-varnames: [Node, Controller, Monolith]
    HostVolumeAccessMode:
      description: Says how many allocations may read or write a host volume.
      type: string
      enum: ['', single-node-reader-only, single-node-writer, single-node-single-writer, single-node-multi-writer]
      x-enum-varnames: [Unknown, SingleNodeReaderOnly, SingleNodeWriter, SingleNodeSingleWriter, SingleNodeMultiWriter]
    HostVolumeAttachmentMode:
      description: Says how a host volume appears to a task.
      type: string
      enum: ['', block-device, file-system]
      x-enum-varnames: [Unknown, BlockDevice, FileSystem]
    HostVolumeState:
      description: The state of a host volume.
      type: string
      enum: [pending, ready, unavailable]
      x-enum-varnames: [Pending, Ready, Unavailable]
    EncryptionAlgorithm:
      description: The cipher of a root key.
      type: string
      enum: [aes256-gcm]
      x-enum-varnames: [AES256GCM]
    RootKeyState:
      description: The state of a root key.
      type: string
      enum: [active, inactive, prepublished, rekeying, deprecated]
      x-enum-varnames: [Active, Inactive, Prepublished, Rekeying, Deprecated]
    SchedulerAlgorithm:
      description: Says whether work is packed onto few nodes or spread over many.
      type: string
      enum: [binpack, spread]
      x-enum-varnames: [Binpack, Spread]
