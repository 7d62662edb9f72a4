openapi: 3.0.3
x-format-version: 1
info:
  title: Hyperstack
  description: GPU virtual machines, volumes, Kubernetes clusters and their billing.
  version: '1'
servers:
  - url: https://infrahub-api.nexgencloud.com/v1
security:
  - apiKey: []
tags:
  - {name: AccessKeys, description: Manages the S3 credentials of object storage.}
  - {name: APIKeys, description: Manages the keys that authenticate calls to this API., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/api-reference/authentication'}}
  - {name: AutoTopUps, description: Manages the rule that buys credit when the balance runs low.}
  - {name: BetaPrograms, description: Requests access to features that are not released yet.}
  - {name: Billing, description: 'Reports credit, usage and past costs.', externalDocs: {url: 'https://docs.hyperstack.cloud/docs/billing/states-and-billing'}}
  - {name: BillingProfiles, description: Manages the name and address on invoices.}
  - {name: Buckets, description: Reads and removes object storage buckets. They are made through S3.}
  - {name: Clusters, description: Manages Kubernetes clusters., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/api-reference/clusters'}}
  - {name: ComplianceRules, description: Manages the limits on custom flavors., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/hardware/flavors#adhering-to-gpu-compliance'}}
  - {name: Consents, description: 'Records what the caller has agreed to, such as automatic charges.'}
  - {name: Contracts, description: Reads the organization's GPU reservations.}
  - {name: Deployments, description: Manages what is built from marketplace templates.}
  - {name: Environments, description: 'Manages the groups, each in one region, that hold VMs, volumes and keys.', externalDocs: {url: 'https://docs.hyperstack.cloud/docs/resource-management/environments'}}
  - {name: Firewalls, description: Manages sets of network rules that VMs share., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/network-security/security-groups'}}
  - {name: Flavors, description: Lists the machine sizes., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/hardware/flavors'}}
  - {name: GPUs, description: Lists the GPU models.}
  - {name: Images, description: Manages boot images., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/virtual-machines/images'}}
  - {name: Invites, description: Manages invitations to the organization., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/api-reference/auth-resources/organization/invites/invite-member'}}
  - {name: Keypairs, description: Manages public SSH keys., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/api-reference/keypair'}}
  - {name: NodeGroups, description: Manages a cluster's groups of identical workers., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/kubernetes/kubernetes-guide/'}}
  - {name: Nodes, description: Manages the single machines of a cluster., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/kubernetes/kubernetes-guide/'}}
  - {name: ObjectStorage, description: Describes the object storage service itself.}
  - {name: Organizations, description: Manages the account that owns resources and pays for them., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/resource-management/organization'}}
  - {name: Partners, description: Reads the branding of resellers.}
  - {name: Payments, description: Buys credit and lists past payments.}
  - {name: Permissions, description: Lists what users may do., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/api-reference/list-permissions'}}
  - {name: Policies, description: Lists the ready-made sets of permissions., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/api-reference/list-policies'}}
  - {name: Prices, description: Reads the pricebook.}
  - {name: Profiles, description: Manages saved VM settings., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/virtual-machines/provisioning-profiles'}}
  - {name: Regions, description: Lists the data centers., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/resource-management/regions'}}
  - {name: Roles, description: Manages roles and who has them., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/resource-management/organization#user-roles'}}
  - {name: Snapshots, description: Manages copies of VMs' disks., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/virtual-machines/snapshots'}}
  - {name: Stocks, description: Reports which GPUs are free., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/hardware/gpu-stock-information'}}
  - {name: Templates, description: Manages marketplace templates., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/features/templates'}}
  - {name: Thresholds, description: Manages low-credit warnings.}
  - {name: Users, description: Reads the caller's own account., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/api-reference/auth-resources/auth'}}
  - {name: VMs, description: Manages virtual machines., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/api-reference/virtual-machine'}}
  - {name: Volumes, description: Manages block storage., externalDocs: {url: 'https://docs.hyperstack.cloud/docs/api-reference/create-volume'}}
  - {name: Vouchers, description: Redeems credit vouchers.}
paths:
  /api-key:
    get:
      operationId: APIKeys.List
      summary: Returns the caller's API keys, with most of each key masked.
      x-safety: read
      x-unwrap: api_keys
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/APIKeysListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /api-key/generate:
    post:
      operationId: APIKeys.Create
      summary: Makes an API key. Only this reply holds the whole key.
      x-safety: unsafe
      x-unwrap: api_key
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/APIKeyRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/APIKeyReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /api-key/{keyID}:
    delete:
      operationId: APIKeys.Delete
      summary: Revokes an API key.
      x-safety: idempotent
      parameters:
        - {name: keyID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    put:
      operationId: APIKeys.Update
      summary: Changes an API key's name or description.
      x-safety: idempotent
      x-unwrap: api_key
      parameters:
        - {name: keyID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/APIKeyRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/APIKeyReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/beta-access/requests:
    get:
      operationId: BetaPrograms.ListRequests
      summary: Returns where each of the caller's requests to join a beta stands.
      x-safety: read
      x-unwrap: beta_access_requests
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BetaProgramsListRequestsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: BetaPrograms.RequestAccess
      summary: Asks to join a beta program.
      x-safety: unsafe
      x-unwrap: beta_access_request
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BetaAccessRequest'}
      responses:
        '201':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BetaProgramsRequestAccessReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/beta-access/requests/{program}:
    get:
      operationId: BetaPrograms.ListRequestsFor
      summary: Returns the caller's requests to join one program.
      x-safety: read
      x-unwrap: beta_access_requests
      parameters:
        - {name: program, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BetaProgramsListRequestsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/invites:
    get:
      operationId: Invites.List
      summary: Returns the invitations that the organization has sent.
      x-safety: read
      x-unwrap: invites
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/InvitesListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: Invites.Create
      summary: Emails someone an invitation to the organization.
      x-safety: unsafe
      x-unwrap: invite
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateInviteRequest'}
      responses:
        '201':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/InvitesCreateReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/invites/{inviteID}:
    delete:
      operationId: Invites.Delete
      summary: Withdraws an invitation.
      x-safety: idempotent
      parameters:
        - {name: inviteID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/invites/{inviteID}/accept:
    get:
      operationId: Invites.Accept
      summary: Joins the organization that sent an invitation.
      x-safety: unsafe
      parameters:
        - {name: inviteID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/me:
    get:
      operationId: Users.GetCurrent
      summary: Returns the user who owns the API key.
      x-safety: read
      x-unwrap: user
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/UsersGetCurrentReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/me/mfa:
    get:
      operationId: Users.GetMFA
      summary: Tells whether the caller signs in with a second factor.
      x-safety: read
      x-unwrap: mfa
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/UsersGetMFAReply'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/me/mfa/disable:
    post:
      operationId: Users.DisableMFA
      summary: Turns off the caller's second factor.
      x-safety: idempotent
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/me/organizations:
    get:
      operationId: Organizations.List
      summary: Returns the organizations that the caller belongs to.
      x-safety: read
      x-unwrap: organizations
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OrganizationsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/organizations:
    get:
      operationId: Organizations.GetCurrent
      summary: Returns the organization that the API key acts in, with its members.
      x-safety: read
      x-unwrap: organization
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OrganizationsGetCurrentReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/organizations/remove-member:
    post:
      operationId: Organizations.RemoveMember
      summary: Takes a user out of the current organization.
      x-safety: idempotent
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RemoveMemberRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/organizations/update:
    put:
      operationId: Organizations.Update
      summary: Renames the current organization.
      x-safety: idempotent
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UpdateOrganizationRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/partner-config:
    get:
      operationId: Partners.GetConfig
      summary: Returns the branding of the reseller that serves the caller.
      x-safety: read
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PartnerConfig'}
        '400': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/partner-config/docs:
    get:
      operationId: Partners.GetConfigByDomain
      summary: Returns the branding of the reseller behind a domain.
      x-safety: read
      parameters:
        - {name: domain, in: query, x-go-name: Domain, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PartnerConfig'}
        '400': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/permissions:
    get:
      operationId: Permissions.List
      summary: Returns every permission that a role can grant.
      x-safety: read
      x-unwrap: permissions
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PermissionsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/policies:
    get:
      operationId: Policies.List
      summary: Returns the ready-made sets of permissions.
      x-safety: read
      x-unwrap: policies
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PoliciesListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/roles:
    get:
      operationId: Roles.List
      summary: Returns the organization's roles.
      x-safety: read
      x-unwrap: roles
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RolesListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: Roles.Create
      summary: Defines a role from policies and permissions.
      x-safety: unsafe
      x-unwrap: role
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoleRequest'}
      responses:
        '201':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RoleReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/roles/{roleID}:
    delete:
      operationId: Roles.Delete
      summary: Removes a role.
      x-safety: idempotent
      parameters:
        - {name: roleID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    get:
      operationId: Roles.Get
      summary: Returns one role.
      x-safety: read
      x-unwrap: role*
      parameters:
        - {name: roleID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RolesGetReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    put:
      operationId: Roles.Update
      summary: Replaces a role's name, description and grants.
      x-safety: idempotent
      x-unwrap: role*
      parameters:
        - {name: roleID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoleRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RoleReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/token/change-org/{orgID}:
    get:
      operationId: Organizations.Switch
      summary: Moves the caller's session to another organization and returns its new token.
      x-safety: unsafe
      x-unwrap: token
      parameters:
        - {name: orgID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OrganizationsSwitchReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/user-consent:
    get:
      operationId: Consents.List
      summary: Returns the caller's consent decisions.
      x-safety: read
      x-unwrap: consents
      parameters:
        - {name: consent_type, in: query, x-go-name: ConsentType, schema: {$ref: '#/components/schemas/ConsentType'}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ConsentsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: Consents.Create
      summary: Records a first decision for a type of consent.
      x-safety: unsafe
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateConsentRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ConsentChange'}
        '400': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/user-consent-events/{consentType}/events:
    get:
      operationId: Consents.GetHistory
      summary: Returns a consent with every decision made about it.
      x-safety: read
      parameters:
        - {name: consentType, in: path, required: true, schema: {$ref: '#/components/schemas/ConsentType'}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ConsentHistory'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
  /auth/user-consent/templates:
    get:
      operationId: Consents.ListTemplates
      summary: Returns the wording of each consent, keyed by its type.
      x-safety: read
      x-unwrap: templates
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ConsentsListTemplatesReply'}
        '401': {$ref: '#/components/responses/Failure'}
  /auth/user-consent/templates/{consentType}:
    get:
      operationId: Consents.GetTemplate
      summary: Returns the wording of one consent.
      x-safety: read
      parameters:
        - {name: consentType, in: path, required: true, schema: {$ref: '#/components/schemas/ConsentType'}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ConsentTemplate'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
  /auth/user-consent/{consentType}:
    patch:
      operationId: Consents.Update
      summary: Changes an earlier decision.
      x-safety: idempotent
      parameters:
        - {name: consentType, in: path, required: true, schema: {$ref: '#/components/schemas/ConsentType'}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UpdateConsentRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ConsentChange'}
        '400': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/users/me/permissions:
    get:
      operationId: Permissions.ListMine
      summary: Returns what the caller may do.
      x-safety: read
      x-unwrap: permissions
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PermissionsListMineReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/users/{userID}/assign-roles:
    put:
      operationId: Roles.Assign
      summary: Gives a member a role.
      x-safety: idempotent
      x-unwrap: role*
      parameters:
        - {name: userID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AssignRoleRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RoleReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/users/{userID}/permissions:
    get:
      operationId: Permissions.ListForUser
      summary: Returns what a member may do.
      x-safety: read
      x-unwrap: permissions
      parameters:
        - {name: userID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PermissionsListMineReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /auth/users/{userID}/roles:
    delete:
      operationId: Roles.Unassign
      summary: Takes a member's role away.
      x-safety: idempotent
      parameters:
        - {name: userID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/alive:
    get:
      operationId: Billing.Ping
      summary: Succeeds if the billing service is up.
      x-safety: read
      responses:
        '200':
          description: Success.
  /billing/alive/doc:
    get:
      operationId: Billing.PingDocs
      summary: Succeeds if the billing service's documentation is up.
      x-safety: read
      responses:
        '200':
          description: Success.
  /billing/auto-topup:
    delete:
      operationId: AutoTopUps.Disable
      summary: Stops automatic charges.
      x-safety: idempotent
      x-unwrap: auto_topup
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AutoTopUpReply'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    get:
      operationId: AutoTopUps.Get
      summary: Returns the organization's top-up rule, or sdk.ErrNotFound if it has none.
      x-safety: read
      x-unwrap: auto_topup
      x-empty-reply: not-found
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AutoTopUpReply'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: AutoTopUps.Create
      summary: Sets up automatic charges for when credit runs low.
      x-safety: unsafe
      x-unwrap: auto_topup
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AutoTopUpRequest'}
      responses:
        '201':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AutoTopUpReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    put:
      operationId: AutoTopUps.Update
      summary: Changes the amounts of the top-up rule.
      x-safety: idempotent
      x-unwrap: auto_topup
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AutoTopUpRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AutoTopUpReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/auto-topup/status:
    get:
      operationId: AutoTopUps.GetStatus
      summary: Returns the top-up rule's state and amounts.
      x-safety: read
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AutoTopUp'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history:
    get:
      operationId: Billing.GetCosts
      summary: Returns what the whole organization spent in a period, by kind of resource.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: graph
          in: query
          x-go-name: Graph
          description: Adds time series.
          schema: {type: boolean}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/bucket:
    get:
      operationId: Billing.ListBucketCosts
      summary: Returns what each bucket cost in a period.
      description: A period without any may give sdk.ErrNotFound.
      x-safety: read
      x-unwrap: billing_history*
      x-pagination: {style: page, param: page, size-param: per_page, size: 100, items: billing_history*.billing_history, pages: billing_history*.pagination.pages}
      parameters:
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
        - name: per_page
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingListBucketCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/bucket/{bucketID}:
    get:
      operationId: Billing.GetBucketCosts
      summary: Returns what one bucket cost in a period.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: bucketID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetBucketCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/bucket/{bucketID}/graph:
    get:
      operationId: Billing.GetBucketCostGraph
      summary: Returns one bucket's cost as a time series.
      x-safety: read
      parameters:
        - {name: bucketID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CostReport'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/cluster:
    get:
      operationId: Billing.ListClusterCosts
      summary: Returns what each cluster cost in a period.
      description: A period without any may give sdk.ErrNotFound.
      x-safety: read
      x-unwrap: billing_history*
      x-pagination: {style: page, param: page, size-param: per_page, size: 100, items: billing_history*.billing_history, pages: billing_history*.pagination.pages}
      parameters:
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
        - name: per_page
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingListClusterCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/cluster/{clusterID}:
    get:
      operationId: Billing.GetClusterCosts
      summary: Returns what one cluster cost in a period.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: clusterID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetClusterCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/cluster/{clusterID}/graph:
    get:
      operationId: Billing.GetClusterCostGraph
      summary: Returns one cluster's cost as a time series.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: clusterID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetClusterCostGraphReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/contract:
    get:
      operationId: Billing.ListContractCosts
      summary: Returns what each contract cost in a period.
      description: Hyperstack declares no reply for this route. The result assumes the shape of the other cost lists.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingListContractCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/data_synthesis:
    get:
      operationId: Billing.ListDataSynthesisCosts
      summary: Returns what each data synthesis job cost in a period.
      description: A period without any may give sdk.ErrNotFound.
      x-safety: read
      x-unwrap: billing_history*
      x-pagination: {style: page, param: page, size-param: per_page, size: 100, items: billing_history*.billing_history, pages: billing_history*.pagination.pages}
      parameters:
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
        - name: per_page
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TokenCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/data_synthesis/{resourceID}:
    get:
      operationId: Billing.GetDataSynthesisCosts
      summary: Returns what one data synthesis job cost in a period.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: resourceID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetDataSynthesisCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/data_synthesis/{resourceID}/graph:
    get:
      operationId: Billing.GetDataSynthesisCostGraph
      summary: Returns one data synthesis job's cost as a time series.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: resourceID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetDataSynthesisCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/fine_tuning:
    get:
      operationId: Billing.ListFineTuningCosts
      summary: Returns what each fine-tuning job cost in a period.
      description: A period without any may give sdk.ErrNotFound.
      x-safety: read
      x-unwrap: billing_history*
      x-pagination: {style: page, param: page, size-param: per_page, size: 100, items: billing_history*.billing_history, pages: billing_history*.pagination.pages}
      parameters:
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
        - name: per_page
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingListFineTuningCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/fine_tuning/{resourceID}:
    get:
      operationId: Billing.GetFineTuningCosts
      summary: Returns what one fine-tuning job cost in a period.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: resourceID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VolumeCostDetailsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/fine_tuning/{resourceID}/graph:
    get:
      operationId: Billing.GetFineTuningCostGraph
      summary: Returns one fine-tuning job's cost as a time series.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: resourceID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SnapshotCostGraphReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/image_generation:
    get:
      operationId: Billing.ListImageGenerationCosts
      summary: Returns what each image generation request cost in a period.
      description: A period without any may give sdk.ErrNotFound.
      x-safety: read
      x-unwrap: billing_history*
      x-pagination: {style: page, param: page, size-param: per_page, size: 100, items: billing_history*.billing_history, pages: billing_history*.pagination.pages}
      parameters:
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
        - name: per_page
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingListImageGenerationCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/image_generation/{resourceID}:
    get:
      operationId: Billing.GetImageGenerationCosts
      summary: Returns what one image generation request cost in a period.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: resourceID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetImageGenerationCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/image_generation/{resourceID}/graph:
    get:
      operationId: Billing.GetImageGenerationCostGraph
      summary: Returns one image generation request's cost as a time series.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: resourceID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetImageGenerationCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/model_evaluation:
    get:
      operationId: Billing.ListModelEvaluationCosts
      summary: Returns what each model evaluation cost in a period.
      description: A period without any may give sdk.ErrNotFound.
      x-safety: read
      x-unwrap: billing_history*
      x-pagination: {style: page, param: page, size-param: per_page, size: 100, items: billing_history*.billing_history, pages: billing_history*.pagination.pages}
      parameters:
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
        - name: per_page
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TokenCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/model_evaluation/{resourceID}:
    get:
      operationId: Billing.GetModelEvaluationCosts
      summary: Returns what one model evaluation cost in a period.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: resourceID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetModelEvaluationCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/model_evaluation/{resourceID}/graph:
    get:
      operationId: Billing.GetModelEvaluationCostGraph
      summary: Returns one model evaluation's cost as a time series.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: resourceID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetModelEvaluationCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/serverless_inference:
    get:
      operationId: Billing.ListServerlessInferenceCosts
      summary: Returns what each serverless inference request cost in a period.
      description: A period without any may give sdk.ErrNotFound.
      x-safety: read
      x-unwrap: billing_history*
      x-pagination: {style: page, param: page, size-param: per_page, size: 100, items: billing_history*.billing_history, pages: billing_history*.pagination.pages}
      parameters:
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
        - name: per_page
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TokenCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/serverless_inference/{resourceID}:
    get:
      operationId: Billing.GetServerlessInferenceCosts
      summary: Returns what one serverless inference request cost in a period.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: resourceID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetServerlessInferenceCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/serverless_inference/{resourceID}/graph:
    get:
      operationId: Billing.GetServerlessInferenceCostGraph
      summary: Returns one serverless inference request's cost as a time series.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: resourceID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetServerlessInferenceCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/snapshot:
    get:
      operationId: Billing.ListSnapshotCosts
      summary: Returns what each snapshot cost in a period.
      description: A period without any may give sdk.ErrNotFound.
      x-safety: read
      x-unwrap: billing_history*
      x-pagination: {style: page, param: page, size-param: per_page, size: 100, items: billing_history*.billing_history, pages: billing_history*.pagination.pages}
      parameters:
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
        - name: per_page
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingListSnapshotCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/snapshot/{snapshotID}:
    get:
      operationId: Billing.GetSnapshotCosts
      summary: Returns what one snapshot cost in a period.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: snapshotID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetSnapshotCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/snapshot/{snapshotID}/graph:
    get:
      operationId: Billing.GetSnapshotCostGraph
      summary: Returns one snapshot's cost as a time series.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: snapshotID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SnapshotCostGraphReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/virtual-machine:
    get:
      operationId: Billing.ListVMCosts
      summary: Returns what each VM cost in a period.
      description: A period without any may give sdk.ErrNotFound.
      x-safety: read
      x-unwrap: billing_history*
      x-pagination: {style: page, param: page, size-param: per_page, size: 100, items: billing_history*.billing_history, pages: billing_history*.pagination.pages}
      parameters:
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
        - name: per_page
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingListVMCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/virtual-machine/{vmID}:
    get:
      operationId: Billing.GetVMCosts
      summary: Returns what one VM cost in a period.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetVMCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/virtual-machine/{vmID}/graph:
    get:
      operationId: Billing.GetVMCostGraph
      summary: Returns one VM's cost as a time series.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetVMCostGraphReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/volume:
    get:
      operationId: Billing.ListVolumeCosts
      summary: Returns what each volume cost in a period.
      description: A period without any may give sdk.ErrNotFound.
      x-safety: read
      x-unwrap: billing_history*
      x-pagination: {style: page, param: page, size-param: per_page, size: 100, items: billing_history*.billing_history, pages: billing_history*.pagination.pages}
      parameters:
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
        - name: per_page
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VolumeCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/volume/{volumeID}:
    get:
      operationId: Billing.GetVolumeCosts
      summary: Returns what one volume cost in a period.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VolumeCostDetailsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/history/volume/{volumeID}/graph:
    get:
      operationId: Billing.GetVolumeCostGraph
      summary: Returns one volume's cost as a time series.
      x-safety: read
      x-unwrap: billing_history*
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetVolumeCostGraphReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/last-day-cost:
    get:
      operationId: Billing.GetLastDayCost
      summary: Returns what the organization spent yesterday.
      x-safety: read
      x-unwrap: data
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetLastDayCostReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/threshold:
    get:
      operationId: Thresholds.List
      summary: Returns the low-credit warnings that can be emailed.
      x-safety: read
      x-unwrap: thresholds
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ThresholdsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/threshold/{thresholdID}:
    put:
      operationId: Thresholds.Update
      summary: Turns one low-credit warning on or off.
      x-safety: idempotent
      x-unwrap: threshold
      parameters:
        - {name: thresholdID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UpdateThresholdRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ThresholdsUpdateReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/usage:
    get:
      operationId: Billing.ListUsage
      summary: Returns the running total for each live resource, or for each deleted one.
      x-safety: read
      x-unwrap: data
      parameters:
        - name: deleted
          in: query
          x-go-name: Deleted
          description: Reports deleted resources instead of live ones.
          schema: {type: boolean}
        - name: environment
          in: query
          x-go-name: Environment
          description: Keeps the items in the environment with this name or id.
          schema: {type: string}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingListUsageReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/virtual-machine/{vmID}/billing-events:
    get:
      operationId: Billing.ListVMEvents
      summary: Returns the spans of time that a VM was billed for.
      x-safety: read
      x-unwrap: billing_events_history
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingEventsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/virtual-machine/{vmID}/sub-resource:
    get:
      operationId: Billing.GetVMComponentCosts
      summary: Splits a VM's cost into GPU, CPU, memory, disks and public IP.
      x-safety: read
      x-unwrap: sub_resources_costs
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetVMComponentCostsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/virtual-machine/{vmID}/sub-resource/graph:
    get:
      operationId: Billing.GetVMComponentCostGraph
      summary: Returns the cost of each part of a VM as a time series.
      x-safety: read
      x-unwrap: sub_resources_costs
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetVMComponentCostGraphReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/volume/{volumeID}/billing-events:
    get:
      operationId: Billing.ListVolumeEvents
      summary: Returns the spans of time that a volume was billed for.
      x-safety: read
      x-unwrap: billing_events_history
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingEventsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/billing/vouchers/redeem:
    post:
      operationId: Vouchers.Redeem
      summary: Adds a voucher's value to the organization's credit.
      x-safety: unsafe
      x-unwrap: voucher
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RedeemVoucherRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VouchersRedeemReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/payment/payment-details:
    get:
      operationId: Payments.List
      summary: Returns the organization's payments.
      x-safety: read
      x-unwrap: data
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PaymentsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/payment/payment-initiate:
    post:
      operationId: Payments.Create
      summary: Starts a payment that buys credit. Only PaymentID is set in the result.
      x-safety: unsafe
      x-unwrap: data
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreatePaymentRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PaymentsCreateReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/payment/receipt/{paymentID}:
    get:
      operationId: Payments.GetReceipt
      summary: Returns a payment's receipt, in whatever format the server sends.
      x-safety: read
      parameters:
        - {name: paymentID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            '*/*':
              schema: {type: string, format: binary}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/user-credit/credit:
    get:
      operationId: Billing.GetCredit
      summary: Returns the organization's balance.
      x-safety: read
      x-unwrap: data
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingGetCreditReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /billing/user/info:
    get:
      operationId: BillingProfiles.List
      summary: Returns the invoice details on file, which may be none.
      x-safety: read
      x-unwrap: users_info
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingProfilesListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: BillingProfiles.Create
      summary: Files the caller's invoice details.
      x-safety: unsafe
      x-unwrap: data
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BillingProfileRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingProfileReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    put:
      operationId: BillingProfiles.Update
      summary: Replaces the caller's invoice details.
      x-safety: idempotent
      x-unwrap: data
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BillingProfileRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BillingProfileReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/clusters:
    get:
      operationId: Clusters.List
      summary: Returns Kubernetes clusters.
      x-safety: read
      x-unwrap: clusters
      x-pagination: {style: page, param: page, size-param: pageSize, size: 100, items: clusters, key: [id]}
      parameters:
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
        - name: pageSize
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: environment
          in: query
          x-go-name: Environment
          description: Keeps the items in the environment with this name or id.
          schema: {type: string}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClustersListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: Clusters.Create
      summary: Starts building a cluster, and returns before it is ready.
      x-safety: unsafe
      x-unwrap: cluster
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateClusterRequest'}
      responses:
        '201':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClusterReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '422': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/clusters/master-flavors:
    get:
      operationId: Clusters.ListMasterFlavors
      summary: Returns the flavors that can run a control plane.
      x-safety: read
      x-unwrap: flavors
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClustersListMasterFlavorsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/clusters/name-availability/{name}:
    get:
      operationId: Clusters.CheckName
      summary: Tells whether a new cluster could have this name.
      x-safety: read
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NameAvailability'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/clusters/versions:
    get:
      operationId: Clusters.ListVersions
      summary: Returns the Kubernetes versions on offer.
      x-safety: read
      x-unwrap: versions
      parameters:
        - {name: region, in: query, x-go-name: Region, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClustersListVersionsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/clusters/{clusterID}:
    delete:
      operationId: Clusters.Delete
      summary: Starts removing a cluster and its nodes.
      description: DeleteCluster in package hyperstack also waits until it is gone.
      x-safety: idempotent
      parameters:
        - {name: clusterID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    get:
      operationId: Clusters.Get
      summary: Returns one cluster.
      x-safety: read
      x-unwrap: cluster
      parameters:
        - {name: clusterID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClusterReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/clusters/{clusterID}/events:
    get:
      operationId: Clusters.ListEvents
      summary: Returns what has happened to a cluster.
      x-safety: read
      x-unwrap: cluster_events
      parameters:
        - {name: clusterID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClustersListEventsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/clusters/{clusterID}/node-groups:
    get:
      operationId: NodeGroups.List
      summary: Returns a cluster's node groups.
      x-safety: read
      x-unwrap: node_groups
      parameters:
        - {name: clusterID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NodeGroupsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: NodeGroups.Create
      summary: Starts adding a group of workers to a cluster.
      description: The server refuses while the cluster is reconciling.
      x-safety: unsafe
      parameters:
        - {name: clusterID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateNodeGroupRequest'}
      responses:
        '201':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NodeGroupChange'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/clusters/{clusterID}/node-groups/{nodeGroupID}:
    delete:
      operationId: NodeGroups.Delete
      summary: Starts removing a node group and its nodes.
      x-safety: idempotent
      parameters:
        - {name: clusterID, in: path, required: true, schema: {type: integer}}
        - {name: nodeGroupID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    get:
      operationId: NodeGroups.Get
      summary: Returns one node group.
      x-safety: read
      x-unwrap: node_group
      parameters:
        - {name: clusterID, in: path, required: true, schema: {type: integer}}
        - {name: nodeGroupID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NodeGroupsGetReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    patch:
      operationId: NodeGroups.Update
      summary: Changes a node group's autoscaling bounds or firewalls.
      x-safety: idempotent
      parameters:
        - {name: clusterID, in: path, required: true, schema: {type: integer}}
        - {name: nodeGroupID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UpdateNodeGroupRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NodeGroupChange'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/clusters/{clusterID}/nodes:
    get:
      operationId: Nodes.List
      summary: Returns a cluster's nodes.
      x-safety: read
      x-unwrap: nodes
      parameters:
        - {name: clusterID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NodesReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: Nodes.Create
      summary: Starts adding nodes to a cluster.
      x-safety: unsafe
      x-unwrap: nodes
      parameters:
        - {name: clusterID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateNodesRequest'}
      responses:
        '201':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NodesReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/clusters/{clusterID}/nodes/delete:
    post:
      operationId: Nodes.DeleteMany
      summary: Starts removing several nodes.
      x-safety: idempotent
      parameters:
        - {name: clusterID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DeleteNodesRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/clusters/{clusterID}/nodes/{nodeID}:
    delete:
      operationId: Nodes.Delete
      summary: Starts removing a node. It does not drain the node first.
      x-safety: idempotent
      parameters:
        - {name: clusterID, in: path, required: true, schema: {type: integer}}
        - {name: nodeID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/clusters/{clusterID}/reconcile:
    post:
      operationId: Clusters.Reconcile
      summary: Asks Hyperstack to repair a cluster that has left its desired state.
      x-safety: unsafe
      parameters:
        - {name: clusterID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClusterChange'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/compliance:
    get:
      operationId: ComplianceRules.Get
      summary: Returns the CPU, memory and disk sizes that may go with a GPU model.
      x-safety: read
      x-unwrap: compliance
      parameters:
        - {name: gpu, in: query, x-go-name: GPU, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ComplianceRulesGetReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '406': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: ComplianceRules.Create
      summary: Adds a rule for one resource of a GPU model.
      x-safety: unsafe
      x-unwrap: compliance
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ComplianceRuleRequest'}
      responses:
        '201':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ComplianceRuleReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    put:
      operationId: ComplianceRules.Update
      summary: Replaces the rule for one resource of a GPU model.
      x-safety: idempotent
      x-unwrap: compliance
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ComplianceRuleRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ComplianceRuleReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/compliance/{gpuModel}:
    delete:
      operationId: ComplianceRules.Delete
      summary: Removes a GPU model's rules.
      x-safety: idempotent
      parameters:
        - {name: gpuModel, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/dashboard:
    get:
      operationId: Organizations.GetOverview
      summary: Returns the size and hourly cost of everything that is running.
      x-safety: read
      x-unwrap: overview
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/OrganizationsGetOverviewReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/environments:
    get:
      operationId: Environments.List
      summary: Returns environments.
      x-safety: read
      x-unwrap: environments
      x-pagination: {style: page, param: page, size-param: pageSize, size: 100, items: environments, key: [id]}
      parameters:
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
        - name: pageSize
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnvironmentsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: Environments.Create
      summary: Makes an environment in a region.
      x-safety: unsafe
      x-unwrap: environment
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateEnvironmentRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnvironmentReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/environments/name-availability/{name}:
    get:
      operationId: Environments.CheckName
      summary: Tells whether a new environment could have this name.
      x-safety: read
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NameAvailability'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/environments/{environmentID}:
    delete:
      operationId: Environments.Delete
      summary: Removes an environment, which must be empty.
      x-safety: idempotent
      parameters:
        - {name: environmentID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    get:
      operationId: Environments.Get
      summary: Returns one environment.
      x-safety: read
      x-unwrap: environment
      parameters:
        - {name: environmentID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnvironmentReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    put:
      operationId: Environments.Update
      summary: Renames an environment.
      x-safety: idempotent
      x-unwrap: environment
      parameters:
        - {name: environmentID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UpdateEnvironmentRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnvironmentReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/environments/{environmentID}/vm-quota:
    get:
      operationId: Environments.GetVMQuota
      summary: Tells how many more VMs fit in an environment's subnet.
      x-safety: read
      parameters:
        - {name: environmentID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VMQuota'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/fip-detachment-exclusions/org/{orgID}:
    get:
      operationId: Organizations.CheckFloatingIPRetention
      summary: Succeeds if the organization's VMs keep their public IPs while hibernated.
      description: If they do not, the error is sdk.ErrNotFound.
      x-safety: read
      parameters:
        - {name: orgID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/firewalls:
    get:
      operationId: Firewalls.List
      summary: Returns firewalls with their rules and VMs.
      x-safety: read
      x-unwrap: firewalls
      x-pagination: {style: page, param: page, size-param: pageSize, size: 100, items: firewalls, key: [id]}
      parameters:
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
        - name: pageSize
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
        - name: environment
          in: query
          x-go-name: Environment
          description: Keeps the items in the environment with this name or id.
          schema: {type: string}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FirewallsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: Firewalls.Create
      summary: Makes a firewall in an environment.
      x-safety: unsafe
      x-unwrap: firewall
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateFirewallRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FirewallReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/firewalls/{firewallID}:
    delete:
      operationId: Firewalls.Delete
      summary: Starts removing a firewall.
      x-safety: idempotent
      parameters:
        - {name: firewallID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    get:
      operationId: Firewalls.Get
      summary: Returns one firewall.
      x-safety: read
      x-unwrap: firewall
      parameters:
        - {name: firewallID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FirewallReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/firewalls/{firewallID}/firewall-rules:
    post:
      operationId: Firewalls.AddRule
      summary: Lets more traffic through a firewall.
      x-safety: unsafe
      x-unwrap: firewall_rule
      parameters:
        - {name: firewallID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FirewallRuleRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FirewallsAddRuleReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/firewalls/{firewallID}/firewall-rules/{ruleID}:
    delete:
      operationId: Firewalls.DeleteRule
      summary: Takes a rule out of a firewall.
      x-safety: idempotent
      parameters:
        - {name: firewallID, in: path, required: true, schema: {type: integer}}
        - {name: ruleID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/firewalls/{firewallID}/update-attachments:
    post:
      operationId: Firewalls.Attach
      summary: Puts VMs behind a firewall.
      x-safety: idempotent
      parameters:
        - {name: firewallID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AttachFirewallRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/flavors:
    get:
      operationId: Flavors.List
      summary: Returns the machine sizes, grouped by GPU model and region.
      x-safety: read
      x-unwrap: data
      parameters:
        - {name: region, in: query, x-go-name: Region, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FlavorsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/gpus:
    get:
      operationId: GPUs.List
      summary: Returns the GPU models and the regions that have them.
      x-safety: read
      x-unwrap: gpu_list
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GPUsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/image/name-availability/{name}:
    get:
      operationId: Images.CheckName
      summary: Tells whether a new image could have this name.
      x-safety: read
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NameAvailability'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/images:
    get:
      operationId: Images.List
      summary: Returns boot images. List groups them by region and type; All yields them one by one.
      x-safety: read
      x-unwrap: images
      x-pagination: {style: page, param: page, size-param: per_page, size: 100, items: 'images[].images', key: [id]}
      parameters:
        - {name: region, in: query, x-go-name: Region, schema: {type: string}}
        - name: include_public
          in: query
          x-go-name: IncludePublic
          x-go-pointer: true
          description: Includes the stock images.
          schema: {type: boolean}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
        - name: per_page
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImagesListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '406': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/images/{imageID}:
    delete:
      operationId: Images.Delete
      summary: Removes a custom image.
      x-safety: idempotent
      parameters:
        - {name: imageID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    get:
      operationId: Images.Get
      summary: Returns one custom image.
      x-safety: read
      x-unwrap: image
      parameters:
        - {name: imageID, in: path, required: true, schema: {type: integer}}
        - {name: include_related_vms, in: query, x-go-name: IncludeRelatedVMs, schema: {type: boolean}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImagesGetReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/keypair/{keypairID}:
    delete:
      operationId: Keypairs.Delete
      summary: Removes an SSH key.
      x-safety: idempotent
      parameters:
        - {name: keypairID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    put:
      operationId: Keypairs.Update
      summary: Renames an SSH key.
      x-safety: idempotent
      x-unwrap: keypair
      parameters:
        - {name: keypairID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UpdateKeypairRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KeypairReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/keypairs:
    get:
      operationId: Keypairs.List
      summary: Returns SSH keys.
      x-safety: read
      x-unwrap: keypairs
      x-pagination: {style: page, param: page, size-param: pageSize, size: 100, items: keypairs, key: [id]}
      parameters:
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
        - name: pageSize
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KeypairsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: Keypairs.Create
      summary: Imports a public SSH key into an environment.
      x-safety: unsafe
      x-unwrap: keypair
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateKeypairRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/KeypairReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/marketplace/deployments:
    get:
      operationId: Deployments.List
      summary: Returns the deployments made from templates.
      x-safety: read
      x-unwrap: deployments
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeploymentsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: Deployments.Create
      summary: Starts building the resources that a template describes.
      x-safety: unsafe
      x-unwrap: deployment
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateDeploymentRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeploymentReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/marketplace/deployments/{deploymentID}:
    delete:
      operationId: Deployments.Delete
      summary: Removes a deployment. The VMs that it made keep running.
      x-safety: idempotent
      parameters:
        - {name: deploymentID, in: path, required: true, schema: {type: integer}}
      responses:
        '202':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    get:
      operationId: Deployments.Get
      summary: Returns one deployment.
      x-safety: read
      x-unwrap: deployment
      parameters:
        - {name: deploymentID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeploymentReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/marketplace/templates:
    get:
      operationId: Templates.List
      summary: Returns marketplace templates.
      x-safety: read
      x-unwrap: templates
      parameters:
        - name: visibility
          in: query
          x-go-name: Visibility
          description: Keeps the "public" or the "private" templates.
          schema: {type: string}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TemplatesListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '406': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: Templates.Create
      summary: Uploads a template as a multipart form.
      description: The caller encodes the form and sets its Content-Type. CreateTemplate in package hyperstack does both.
      x-safety: unsafe
      x-unwrap: template
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: {type: string, format: binary}
      responses:
        '201':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TemplateReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/marketplace/templates/{templateID}:
    delete:
      operationId: Templates.Delete
      summary: Removes a template.
      x-safety: idempotent
      parameters:
        - {name: templateID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    get:
      operationId: Templates.Get
      summary: Returns one template with its content.
      x-safety: read
      x-unwrap: template
      parameters:
        - {name: templateID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TemplateReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    put:
      operationId: Templates.Update
      summary: Changes a template's name, description or visibility.
      x-safety: idempotent
      x-unwrap: template
      parameters:
        - {name: templateID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UpdateTemplateRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TemplateReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/profiles:
    get:
      operationId: Profiles.List
      summary: Returns the saved VM settings.
      x-safety: read
      x-unwrap: profiles
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ProfilesListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: Profiles.Create
      summary: Saves VM settings under a name.
      x-safety: unsafe
      x-unwrap: profile
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateProfileRequest'}
      responses:
        '201':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ProfileReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/profiles/{profileID}:
    delete:
      operationId: Profiles.Delete
      summary: Removes a profile.
      x-safety: idempotent
      parameters:
        - {name: profileID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    get:
      operationId: Profiles.Get
      summary: Returns one profile.
      x-safety: read
      x-unwrap: profile
      parameters:
        - {name: profileID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ProfileReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/regions:
    get:
      operationId: Regions.List
      summary: Returns the data centers.
      x-safety: read
      x-unwrap: regions
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RegionsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/sg-rules-protocols:
    get:
      operationId: Firewalls.ListProtocols
      summary: Returns the protocols that a rule can name.
      x-safety: read
      x-unwrap: protocols
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FirewallsListProtocolsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/snapshots:
    get:
      operationId: Snapshots.List
      summary: Returns snapshots.
      x-safety: read
      x-unwrap: snapshots
      x-pagination: {style: page, param: page, size-param: pageSize, size: 100, items: snapshots, key: [id]}
      parameters:
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
        - name: pageSize
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SnapshotsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/snapshots/name-availability/{name}:
    get:
      operationId: Snapshots.CheckName
      summary: Tells whether a new snapshot could have this name.
      x-safety: read
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NameAvailability'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/snapshots/{snapshotID}:
    delete:
      operationId: Snapshots.Delete
      summary: Removes a snapshot.
      x-safety: idempotent
      parameters:
        - {name: snapshotID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    get:
      operationId: Snapshots.Get
      summary: Returns one snapshot, with the settings of the VM it came from.
      x-safety: read
      x-unwrap: snapshot
      parameters:
        - {name: snapshotID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SnapshotsGetReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/snapshots/{snapshotID}/events:
    get:
      operationId: Snapshots.ListEvents
      summary: Returns what has happened to a snapshot.
      x-safety: read
      x-unwrap: snapshot_events
      parameters:
        - {name: snapshotID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SnapshotsListEventsReply'}
  /core/snapshots/{snapshotID}/image:
    post:
      operationId: Snapshots.CreateImage
      summary: Turns a snapshot into a custom boot image.
      x-safety: unsafe
      x-unwrap: image
      parameters:
        - {name: snapshotID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateImageRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SnapshotsCreateImageReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '406': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/snapshots/{snapshotID}/restore:
    post:
      operationId: Snapshots.Restore
      summary: Starts a new VM from a snapshot.
      x-safety: unsafe
      x-unwrap: instances
      parameters:
        - {name: snapshotID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RestoreSnapshotRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SnapshotsRestoreReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/stocks:
    get:
      operationId: Stocks.List
      summary: Returns how many GPUs of each model are free in each region.
      x-safety: read
      x-unwrap: stocks
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/StocksListReply'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/user/resources/defaults:
    get:
      operationId: Users.ListDefaults
      summary: Returns the flavor, image and key that the console preselects for the caller.
      x-safety: read
      x-unwrap: user_default_choices
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/UsersListDefaultsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines:
    get:
      operationId: VMs.List
      summary: Returns VMs, oldest first.
      description: Without PageSize the server may return only ten.
      x-safety: read
      x-unwrap: instances
      x-pagination: {style: page, param: page, size-param: pageSize, size: 100, items: instances, key: [id]}
      parameters:
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
        - name: pageSize
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
        - name: environment
          in: query
          x-go-name: Environment
          description: Keeps the items in the environment with this name or id.
          schema: {type: string}
        - name: exclude_firewalls
          in: query
          x-go-name: ExcludeFirewalls
          description: Leaves out the VMs behind these firewalls.
          schema: {type: array, items: {type: integer}}
        - name: exact_environment_match
          in: query
          x-go-name: ExactEnvironmentMatch
          description: Matches the whole environment name rather than a part of it.
          schema: {type: boolean}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VMsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: VMs.Create
      summary: Starts building one or more VMs, and returns before they are ready.
      description: >-
        They are billed until they are deleted or hibernated. CreateVMs in package hyperstack also waits for them,
        and finds them if the reply is lost.
      x-safety: unsafe
      x-unwrap: instances
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateVMsRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VMsCreateReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/contract/{contractID}/virtual-machines:
    get:
      operationId: Contracts.ListVMs
      summary: Returns the VMs billed under a contract.
      x-safety: read
      x-unwrap: instances
      x-pagination: {style: page, param: page, size-param: pageSize, size: 100, items: instances, key: [id]}
      parameters:
        - {name: contractID, in: path, required: true, schema: {type: integer}}
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
        - name: pageSize
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ContractsListVMsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/name-availability/{name}:
    get:
      operationId: VMs.CheckName
      summary: Tells whether a new VM could have this name.
      x-safety: read
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
        - name: count
          in: query
          x-go-name: Count
          description: The number of VMs that would share the name.
          schema: {type: integer}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NameAvailability'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}:
    delete:
      operationId: VMs.Delete
      summary: Starts removing a VM.
      description: The server refuses while the VM is being created or snapshotted.
      x-safety: idempotent
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    get:
      operationId: VMs.Get
      summary: Returns one VM.
      x-safety: read
      x-unwrap: instance
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VMReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/attach-callback:
    post:
      operationId: VMs.AddCallback
      summary: Sets the URL that is told of a VM's events, and returns it.
      x-safety: unsafe
      x-unwrap: url
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CallbackRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CallbackReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/attach-firewalls:
    post:
      operationId: VMs.SetFirewalls
      summary: Replaces a VM's firewalls. Any that the request leaves out are detached.
      x-safety: idempotent
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SetFirewallsRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/attach-floatingip:
    post:
      operationId: VMs.AttachFloatingIP
      summary: Starts giving an active or stopped VM a public IP.
      x-safety: unsafe
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '402': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/attach-volumes:
    post:
      operationId: VMs.AttachVolumes
      summary: Starts attaching available volumes to an active or stopped VM.
      x-safety: unsafe
      x-unwrap: volume_attachments
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AttachVolumesRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VolumeAttachmentsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/console/{jobID}:
    get:
      operationId: VMs.GetConsole
      summary: Returns the VNC link that RequestConsole asked for.
      x-safety: read
      x-unwrap: vnc_url
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
        - {name: jobID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VMsGetConsoleReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/delete-callback:
    delete:
      operationId: VMs.DeleteCallback
      summary: Stops reporting a VM's events.
      x-safety: idempotent
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/detach-floatingip:
    post:
      operationId: VMs.DetachFloatingIP
      summary: Starts releasing a VM's public IP.
      x-safety: unsafe
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/detach-volumes:
    post:
      operationId: VMs.DetachVolumes
      summary: Starts detaching volumes from an active or stopped VM.
      x-safety: unsafe
      x-unwrap: volume_attachments
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DetachVolumesRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VolumeAttachmentsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/events:
    get:
      operationId: VMs.ListEvents
      summary: Returns what has happened to a VM.
      x-safety: read
      x-unwrap: instance_events
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VMsListEventsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/hard-reboot:
    get:
      operationId: VMs.HardReboot
      summary: Cuts a VM's power and starts it again.
      x-safety: unsafe
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/hibernate:
    get:
      operationId: VMs.Hibernate
      summary: Starts saving an active VM's disk and releasing its hardware.
      x-safety: unsafe
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
        - name: retain_ip
          in: query
          x-go-name: RetainIP
          description: Keeps the public IP, which is otherwise released.
          schema: {type: boolean}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/hibernate-restore:
    get:
      operationId: VMs.Restore
      summary: Starts bringing a hibernated VM back.
      x-safety: unsafe
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/label:
    put:
      operationId: VMs.SetLabels
      summary: Replaces a VM's labels.
      x-safety: idempotent
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SetLabelsRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/logs:
    get:
      operationId: VMs.GetLogs
      summary: Returns the console output that RequestLogs asked for.
      description: It fails until the output has been collected. ReadConsoleLogs in package hyperstack makes both calls and waits.
      x-safety: read
      x-unwrap: logs
      x-empty-reply: not-found
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
        - name: request_id
          in: query
          required: true
          x-go-name: RequestID
          description: The result of RequestLogs.
          schema: {type: integer}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VMsGetLogsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: VMs.RequestLogs
      summary: Starts collecting an active VM's console output, and returns the request id for GetLogs.
      x-safety: unsafe
      x-unwrap: request_id
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LogsRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VMsRequestLogsReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/metrics:
    get:
      operationId: VMs.GetMetrics
      summary: Returns a VM's CPU, memory, disk and network use over time.
      x-safety: read
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
        - name: duration
          in: query
          x-go-name: Duration
          description: The period to cover. Empty means all that is kept.
          schema: {$ref: '#/components/schemas/MetricsWindow'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VMMetrics'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '406': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/request-console:
    get:
      operationId: VMs.RequestConsole
      summary: Starts opening a VNC console, and returns a path that ends in the job id for GetConsole.
      x-safety: unsafe
      x-unwrap: url
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VMsRequestConsoleReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/resize:
    post:
      operationId: VMs.Resize
      summary: Starts moving a VM to another flavor.
      x-safety: unsafe
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ResizeVMRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/sg-rules:
    post:
      operationId: VMs.AddFirewallRule
      summary: Lets more traffic reach or leave one VM.
      x-safety: unsafe
      x-unwrap: security_rule
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FirewallRuleRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VMsAddFirewallRuleReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/sg-rules/{ruleID}:
    delete:
      operationId: VMs.DeleteFirewallRule
      summary: Takes one of a VM's own rules away.
      x-safety: idempotent
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
        - {name: ruleID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/snapshots:
    post:
      operationId: Snapshots.Create
      summary: Starts copying a VM's disk. The VM refuses other actions meanwhile.
      x-safety: unsafe
      x-unwrap: snapshot
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateSnapshotRequest'}
      responses:
        '201':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SnapshotsCreateReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/start:
    get:
      operationId: VMs.Start
      summary: Starts booting a stopped VM.
      x-safety: unsafe
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/stop:
    get:
      operationId: VMs.Stop
      summary: Starts shutting a VM down. It keeps its hardware, and is still billed.
      x-safety: unsafe
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/virtual-machines/{vmID}/update-callback:
    put:
      operationId: VMs.UpdateCallback
      summary: Changes the URL that is told of a VM's events, and returns it.
      x-safety: idempotent
      x-unwrap: url
      parameters:
        - {name: vmID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CallbackRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CallbackReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/volume-attachments/{attachmentID}:
    patch:
      operationId: Volumes.UpdateAttachment
      summary: Protects an attachment from being detached, or lifts that protection.
      x-safety: idempotent
      x-unwrap: attachment
      parameters:
        - {name: attachmentID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UpdateAttachmentRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VolumesUpdateAttachmentReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/volume-types:
    get:
      operationId: Volumes.ListTypes
      summary: Returns the kinds of storage on offer.
      x-safety: read
      x-unwrap: volume_types
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VolumesListTypesReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/volume/name-availability/{name}:
    get:
      operationId: Volumes.CheckName
      summary: Tells whether a new volume could have this name.
      x-safety: read
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NameAvailability'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/volumes:
    get:
      operationId: Volumes.List
      summary: Returns volumes.
      x-safety: read
      x-unwrap: volumes
      x-pagination: {style: page, param: page, size-param: pageSize, size: 100, items: volumes, key: [id]}
      parameters:
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
        - name: pageSize
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
        - name: environment
          in: query
          x-go-name: Environment
          description: Keeps the items in the environment with this name or id.
          schema: {type: string}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VolumesListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    post:
      operationId: Volumes.Create
      summary: Starts making a volume, and returns before it is available.
      x-safety: unsafe
      x-unwrap: volume
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateVolumeRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VolumeReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/volumes/{volumeID}:
    delete:
      operationId: Volumes.Delete
      summary: Removes a volume and its data.
      x-safety: idempotent
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    get:
      operationId: Volumes.Get
      summary: Returns one volume.
      x-safety: read
      x-unwrap: volume
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VolumeReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '403': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
    patch:
      operationId: Volumes.Update
      summary: Moves a detached volume to another environment in its region.
      x-safety: idempotent
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/UpdateVolumeRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VolumeChange'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '409': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/volumes/{volumeID}/attach-callback:
    post:
      operationId: Volumes.AddCallback
      summary: Sets the URL that is told of a volume's events, and returns it.
      x-safety: unsafe
      x-unwrap: url
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CallbackRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CallbackReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/volumes/{volumeID}/delete-callback:
    delete:
      operationId: Volumes.DeleteCallback
      summary: Stops reporting a volume's events.
      x-safety: idempotent
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /core/volumes/{volumeID}/update-callback:
    put:
      operationId: Volumes.UpdateCallback
      summary: Changes the URL that is told of a volume's events, and returns it.
      x-safety: idempotent
      x-unwrap: url
      parameters:
        - {name: volumeID, in: path, required: true, schema: {type: integer}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CallbackRequest'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CallbackReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /object-storage/access-keys:
    get:
      operationId: AccessKeys.List
      summary: Returns S3 credentials, without their secret halves.
      x-safety: read
      x-unwrap: access_keys
      x-pagination: {style: page, param: page, size-param: page_size, size: 100, items: access_keys, pages: meta.total_pages, key: [id]}
      parameters:
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
        - name: page_size
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AccessKeysListReply'}
        '201':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AccessKeysListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '422': {$ref: '#/components/responses/Failure'}
    post:
      operationId: AccessKeys.Create
      summary: Makes S3 credentials. Only this reply holds the secret key.
      x-safety: unsafe
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateAccessKeyRequest'}
      responses:
        '201':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AccessKey'}
        '400': {$ref: '#/components/responses/Failure'}
        '422': {$ref: '#/components/responses/Failure'}
  /object-storage/access-keys/{keyID}:
    delete:
      operationId: AccessKeys.Delete
      summary: Revokes S3 credentials at once.
      x-safety: idempotent
      parameters:
        - {name: keyID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ObjectStorageReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '422': {$ref: '#/components/responses/Failure'}
  /object-storage/buckets:
    get:
      operationId: Buckets.List
      summary: Returns the buckets of every region, and names the regions that did not answer.
      x-safety: read
      parameters:
        - name: search
          in: query
          x-go-name: Search
          description: Keeps the items whose name contains this text.
          schema: {type: string}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BucketList'}
        '422': {$ref: '#/components/responses/Failure'}
  /object-storage/buckets/{name}:
    delete:
      operationId: Buckets.Delete
      summary: Removes a bucket and everything in it.
      x-safety: idempotent
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
        - {name: region, in: query, required: true, x-go-name: Region, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ObjectStorageReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '422': {$ref: '#/components/responses/Failure'}
    get:
      operationId: Buckets.Get
      summary: Returns one bucket.
      x-safety: read
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
        - {name: region, in: query, required: true, x-go-name: Region, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Bucket'}
        '422': {$ref: '#/components/responses/Failure'}
  /object-storage/healthz:
    get:
      operationId: ObjectStorage.GetHealth
      summary: Tells whether object storage is up.
      x-safety: read
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        '422': {$ref: '#/components/responses/Failure'}
  /object-storage/regions:
    get:
      operationId: ObjectStorage.ListRegions
      summary: Returns the regions that have object storage.
      x-safety: read
      x-unwrap: regions
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ObjectStorageListRegionsReply'}
        '422': {$ref: '#/components/responses/Failure'}
  /pricebook:
    get:
      operationId: Prices.List
      summary: 'Returns the pricebook: the hourly price of one unit of each resource.'
      x-safety: read
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/Price'}}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /pricebook/calculate/resource/{resourceType}/{resourceID}:
    get:
      operationId: Prices.Calculate
      summary: Returns what an existing "virtual-machine", "volume" or "cluster" costs an hour.
      x-safety: read
      x-unwrap: calculated_resource_bills
      parameters:
        - {name: resourceType, in: path, required: true, schema: {type: string}}
        - {name: resourceID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PricesCalculateReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /pricebook/contracts:
    get:
      operationId: Contracts.List
      summary: Returns the organization's reservation contracts.
      x-safety: read
      x-unwrap: contracts
      x-pagination: {style: page, param: page, size-param: per_page, size: 100, items: contracts, key: [id]}
      parameters:
        - name: page
          in: query
          x-go-name: Page
          description: The page to return, counted from 1.
          schema: {type: integer}
        - name: per_page
          in: query
          x-go-name: PageSize
          description: The most items on a page.
          schema: {type: integer}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ContractsListReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /pricebook/contracts/{contractID}:
    get:
      operationId: Contracts.Get
      summary: Returns one contract.
      x-safety: read
      x-unwrap: contract*
      parameters:
        - {name: contractID, in: path, required: true, schema: {type: integer}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ContractsGetReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
  /pricebook/contracts/{contractID}/gpu_allocation_graph:
    get:
      operationId: Contracts.GetGPUAllocation
      summary: Returns how many of a contract's GPUs were in use over time.
      x-safety: read
      x-unwrap: contract
      parameters:
        - {name: contractID, in: path, required: true, schema: {type: integer}}
        - name: start_date
          in: query
          x-go-name: StartDate
          x-encoding: zoneless
          description: The start of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
        - name: end_date
          in: query
          x-go-name: EndDate
          x-encoding: zoneless
          description: The end of the period. Most reports are refused without it.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ContractsGetGPUAllocationReply'}
        '400': {$ref: '#/components/responses/Failure'}
        '401': {$ref: '#/components/responses/Failure'}
        '404': {$ref: '#/components/responses/Failure'}
        '405': {$ref: '#/components/responses/Failure'}
        '500': {$ref: '#/components/responses/Failure'}
components:
  securitySchemes:
    apiKey:
      type: apiKey
      in: header
      name: api_key
  responses:
    Failure:
      description: Failure. Any member may be missing.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/ErrorReply'}
  schemas:
    APIKey:
      description: A key that authenticates calls to this API.
      x-upstream-name: ApiKeyFields
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The value that APIKeys.Update and APIKeys.Delete take. A key works until it is deleted.}
        name: {type: string, x-go-name: Name}
        description: {type: string, x-go-name: Description}
        key:
          type: string
          x-secret: true
          x-go-name: Key
          description: The key itself. It is masked except in the reply to APIKeys.Create.
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    APIKeyReply:
      x-upstream-name: GenerateUpdateApiKeyResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        api_key: {$ref: '#/components/schemas/APIKey'}
    APIKeyRequest:
      description: The name and description to give an API key.
      x-upstream-name: GenerateUpdateApiKeyPayload
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, maxLength: 200, x-go-name: Name, description: Needs at least one character. Hyperstack gives its limit as both 50 and 200 characters.}
        description: {type: string, x-go-pointer: true, x-go-name: Description}
    APIKeysListReply:
      x-upstream-name: GetApiKeysResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        api_keys: {type: array, items: {$ref: '#/components/schemas/APIKey'}}
    AccessKey:
      description: A pair of S3 credentials for one region.
      x-upstream-name: [object_storage__AccessKeyCreateResponse, object_storage__AccessKeyResponse]
      type: object
      required: [access_key, created_at, id, region, user_id]
      properties:
        id: {type: integer, x-go-name: ID}
        description: {type: string, x-go-name: Description}
        access_key: {type: string, x-go-name: AccessKey, description: 'The public half of the S3 credentials, which S3 clients call the access key ID.'}
        region: {allOf: [{$ref: '#/components/schemas/ObjectStorageRegion'}], x-go-name: Region, description: The region whose object storage accepts the key.}
        secret_key:
          type: string
          x-secret: true
          x-go-name: SecretKey
          description: The secret half. It is set only in the reply to AccessKeys.Create.
        user_id: {type: integer, x-go-name: UserID}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    AccessKeyPagination:
      x-upstream-name: object_storage__PaginationMeta
      x-envelope: true
      type: object
      required: [count, current_page, total_pages]
      properties:
        count: {type: integer}
        current_page: {type: integer}
        total_pages: {type: integer}
    AccessKeysListReply:
      x-upstream-name: object_storage__AccessKeyListResponse
      x-envelope: true
      type: object
      required: [access_keys, meta]
      properties:
        access_keys: {type: array, items: {$ref: '#/components/schemas/AccessKey'}}
        meta: {$ref: '#/components/schemas/AccessKeyPagination'}
    AccessToken:
      description: A session token for one organization.
      x-upstream-name: AccessTokenField
      type: object
      properties:
        access_token: {type: string, x-secret: true, x-go-name: Token, description: A JWT that authenticates requests as a bearer token.}
    AssignRoleRequest:
      description: The role to give a member.
      x-upstream-name: AssignRbacRolePayload
      type: object
      required: [role_id]
      properties:
        role_id: {type: integer, x-go-name: RoleID, description: 'The role to give the member, from Roles.List.'}
    AttachFirewallRequest:
      description: The VMs to put behind a firewall.
      x-upstream-name: AttachFirewallWithVM
      type: object
      required: [vms]
      properties:
        vms: {type: array, items: {type: integer}, x-go-name: VMIDs, description: Lists the ids of the VMs that are to have the firewall.}
    AttachVolumesRequest:
      description: The volumes to attach to a VM.
      x-upstream-name: Attach_Volumes_Payload
      type: object
      properties:
        protected: {type: boolean, x-go-name: Protected, description: Keeps the volumes from being detached until Volumes.UpdateAttachment clears it.}
        volume_ids: {type: array, items: {type: integer}, x-go-name: VolumeIDs, description: 'Lists the volumes to attach, which must all be available.'}
    AttachmentStatus:
      description: The state of a link between a volume and a VM.
      x-topic: volumes
      type: string
      enum: [ATTACHING, ATTACHED, DETACHING, DETACHED]
      x-enum-varnames: [Attaching, Attached, Detaching, Detached]
      x-enum-descriptions:
        ATTACHING: Is the state that VMs.AttachVolumes returns, before the disk is usable.
        ATTACHED: Means that the VM has the disk, at the attachment's Device.
        DETACHING: Leads from ATTACHED to DETACHED, after VMs.DetachVolumes.
        DETACHED: Means that the VM no longer has the disk. The entry stays in the volume's list.
    AutoTopUp:
      description: A rule that buys credit when the balance runs low.
      x-upstream-name: [auto_topup, AutoTopupStatusSchema]
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        status: {type: string, x-go-name: Status, description: 'Is "active", "disabled", "pending_setup" or "cancelled", or empty if top-ups were never set up.'}
        threshold_amount: {type: number, x-go-name: ThresholdAmount, description: The balance at which more credit is bought.}
        topup_amount: {type: number, x-go-name: TopUpAmount, description: How much credit is bought each time that the balance falls to ThresholdAmount.}
        updated_at: {type: string, x-go-name: UpdatedAt}
    AutoTopUpReply:
      x-upstream-name: [GetAutoTopupResponse, CreateAutoTopupResponse, UpdateAutoTopupResponse, DisableAutoTopupResponse]
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        auto_topup: {$ref: '#/components/schemas/AutoTopUp'}
    AutoTopUpRequest:
      description: The amounts of a top-up rule, in US dollars.
      x-upstream-name: [CreateAutoTopupPayload, UpdateAutoTopupPayload]
      type: object
      required: [threshold_amount, topup_amount]
      properties:
        threshold_amount: {type: number, x-go-name: ThresholdAmount, description: The balance at which more credit is bought.}
        topup_amount: {type: number, x-go-name: TopUpAmount, description: How much credit is bought each time that the balance falls to ThresholdAmount.}
    BetaAccess:
      description: A request to join a beta program, and its outcome.
      x-upstream-name: [BetaAccessRequestFields, BetaAccessStatusItem]
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        status: {allOf: [{$ref: '#/components/schemas/BetaAccessStatus'}], x-go-name: Status}
        program_id: {type: integer, x-go-name: ProgramID}
        program_name: {type: string, x-go-name: ProgramName}
        request_date: {type: string, format: date-time, x-go-name: RequestDate}
        user_id: {type: integer, x-go-name: UserID}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    BetaAccessRequest:
      description: The beta program to join.
      x-upstream-name: BetaAccessRequestPayload
      type: object
      required: [program]
      properties:
        metadata: {type: object, x-go-name: Metadata}
        program: {type: string, x-go-name: Program}
    BetaAccessStatus:
      description: The outcome of a request to join a beta.
      type: string
      enum: [requested, approved, denied, revoked]
      x-enum-varnames: [Requested, Approved, Denied, Revoked]
    BetaProgramsListRequestsReply:
      x-upstream-name: BetaAccessStatusResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        beta_access_requests: {type: array, items: {$ref: '#/components/schemas/BetaAccess'}}
    BetaProgramsRequestAccessReply:
      x-upstream-name: BetaAccessRequestResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        beta_access_request: {$ref: '#/components/schemas/BetaAccess'}
    BillingEvent:
      description: A span of time billed at one price.
      x-upstream-name: ResourceBillingEventsHistoryMetrics
      type: object
      properties:
        event: {type: string, x-go-name: Event}
        event_duration: {type: number, x-go-name: EventDuration}
        price_per_hour: {type: number, x-go-name: PricePerHour, description: 'The rate during this span, in US dollars.'}
        start: {type: string, x-go-name: Start, description: 'When the span began, as ISO 8601 text in UTC.'}
        total_cost: {type: number, x-go-name: TotalCost}
    BillingEventsReply:
      x-upstream-name: ResourceBillingEventsHistoryResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_events_history: {type: array, items: {$ref: '#/components/schemas/BillingEvent'}}
    BillingGetBucketCostsReply:
      x-upstream-name: ResourceLevelBucketBillingDetailsResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_bucket_details: {$ref: '#/components/schemas/CostRecord'}
    BillingGetClusterCostGraphReply:
      x-upstream-name: ResourceLevelClusterGraphBillingDetailsResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_cluster_details: {$ref: '#/components/schemas/CostReport'}
    BillingGetClusterCostsReply:
      x-upstream-name: ResourceLevelClusterBillingDetailsResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_cluster_details: {$ref: '#/components/schemas/CostRecord'}
    BillingGetCostsReply:
      x-upstream-name: OrganizationLevelBillingHistoryResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history: {$ref: '#/components/schemas/CostReport'}
    BillingGetCreditReply:
      x-upstream-name: Get_credit_and_threshold_info_in_response
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        data: {$ref: '#/components/schemas/Credit'}
    BillingGetDataSynthesisCostsReply:
      x-upstream-name: DataSynthesisBillingHistoryDetailsResponseSchema
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_data_synthesis_details: {$ref: '#/components/schemas/CostReport'}
    BillingGetImageGenerationCostsReply:
      x-upstream-name: ImageGenerationBillingHistoryDetailsResponseSchema
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_image_generation_details: {$ref: '#/components/schemas/CostReport'}
    BillingGetLastDayCostReply:
      x-upstream-name: Last_day_cost_response
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        data: {$ref: '#/components/schemas/DailyCost'}
    BillingGetModelEvaluationCostsReply:
      x-upstream-name: ModelEvaluationBillingHistoryDetailsResponseSchema
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_model_evalutation_details: {$ref: '#/components/schemas/CostReport'}
    BillingGetServerlessInferenceCostsReply:
      x-upstream-name: ServerlessInferencedBillingHistoryDetailsResponseSchema
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_serverless_inference_details: {$ref: '#/components/schemas/CostReport'}
    BillingGetSnapshotCostsReply:
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_snapshot_details: {$ref: '#/components/schemas/CostReport'}
    BillingGetVMComponentCostGraphReply:
      x-upstream-name: SubResourcesGraphResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        sub_resources_costs: {$ref: '#/components/schemas/ComponentCostReport'}
    BillingGetVMComponentCostsReply:
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        sub_resources_costs: {$ref: '#/components/schemas/ComponentCostReport'}
    BillingGetVMCostGraphReply:
      x-upstream-name: ResourceLevelVmGraphBillingDetailsResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_vm_details: {$ref: '#/components/schemas/CostReport'}
    BillingGetVMCostsReply:
      x-upstream-name: ResourceLevelVMBillingDetailsResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_vm_details: {$ref: '#/components/schemas/CostReport'}
    BillingGetVolumeCostGraphReply:
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_volume_details: {$ref: '#/components/schemas/CostReport'}
    BillingListBucketCostsReply:
      x-upstream-name: ResourceLevelBucketBillingHistoryResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_bucket: {$ref: '#/components/schemas/CostReport'}
    BillingListClusterCostsReply:
      x-upstream-name: ResourceLevelClusterBillingHistoryResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_cluster: {$ref: '#/components/schemas/CostReport'}
    BillingListContractCostsReply:
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_contract: {$ref: '#/components/schemas/CostReport'}
    BillingListFineTuningCostsReply:
      x-upstream-name: WorkloadBillingHistoryResponse
      x-envelope: true
      type: object
      properties:
        message: {type: string}
        billing_history_fine_tuning: {$ref: '#/components/schemas/CostReport'}
        success: {type: boolean}
    BillingListImageGenerationCostsReply:
      x-envelope: true
      type: object
      properties:
        message: {type: string}
        billing_history_image_generation: {$ref: '#/components/schemas/CostReport'}
        success: {type: boolean}
    BillingListSnapshotCostsReply:
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_snapshot: {$ref: '#/components/schemas/CostReport'}
    BillingListUsageReply:
      x-upstream-name: Billing_metrices_response
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        data: {type: array, items: {$ref: '#/components/schemas/Usage'}}
    BillingListVMCostsReply:
      x-upstream-name: ResourceLevelVmBillingHistoryResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_vm: {$ref: '#/components/schemas/CostReport'}
    BillingProfile:
      description: The details printed on invoices.
      x-upstream-name: UsersInfoFields
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        name: {type: string, x-go-name: Name, description: The full name of the account's holder. A firm's name is CompanyName.}
        billing_address1: {type: string, x-go-name: AddressLine1}
        billing_address2: {type: string, x-go-name: AddressLine2}
        business: {type: boolean, x-go-name: Business, description: 'Is true for a company''s account, and false for a personal one.'}
        company_name: {type: string, x-go-name: CompanyName}
        country: {type: string, x-go-name: Country, description: 'The two-letter ISO 3166-1 code, such as "US". Sanctioned countries are not accepted.'}
        email: {type: string, x-go-name: Email}
        organization_id: {type: integer, x-go-name: OrgID}
        phone: {type: string, x-go-name: Phone, description: 'The number in E.164 form: a plus sign, the country code and digits.'}
        state: {type: string, x-go-name: State, description: The state or province of the address.}
        stripe_user_id: {type: string, x-go-name: StripeUserID, description: 'The account''s customer id at Stripe, which handles the payments.'}
        vat_number: {type: string, x-go-name: VATNumber}
        zip_code: {type: string, x-go-name: ZipCode}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    BillingProfileReply:
      x-upstream-name: AddUserInfoSuccessResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        data: {$ref: '#/components/schemas/BillingProfile'}
    BillingProfileRequest:
      description: The details to print on invoices.
      x-upstream-name: User_info_post_payload
      type: object
      required: [business, country, zip_code]
      properties:
        name: {type: string, x-go-name: Name, description: The full name of the account's holder. A firm's name is CompanyName.}
        billing_address1: {type: string, x-go-name: AddressLine1}
        billing_address2: {type: string, x-go-name: AddressLine2}
        business: {type: boolean, x-go-name: Business, description: 'Is true for a company''s account, and false for a personal one.'}
        company_name: {type: string, x-go-name: CompanyName}
        country: {type: string, x-go-name: Country, description: 'The two-letter ISO 3166-1 code, such as "US". Sanctioned countries are not accepted.'}
        email: {type: string, x-go-name: Email}
        phone: {type: string, x-go-name: Phone, description: 'The number in E.164 form: a plus sign, the country code and digits.'}
        state: {type: string, x-go-name: State, description: The state or province of the address.}
        vat_number: {type: string, x-go-name: VATNumber}
        zip_code: {type: string, x-go-name: ZipCode}
    BillingProfilesListReply:
      x-upstream-name: UsersInfoListResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        users_info: {type: array, items: {$ref: '#/components/schemas/BillingProfile'}}
    Bucket:
      description: An object storage bucket.
      x-upstream-name: object_storage__BucketResponse
      type: object
      required: [created_at, endpoint, name, num_objects, region, size_bytes, size_bytes_actual]
      properties:
        name: {type: string, x-go-name: Name, description: The value that Buckets.Get and Buckets.Delete take.}
        endpoint: {type: string, x-go-name: Endpoint, description: The URL to give to an S3 client.}
        num_objects: {type: integer, format: int64, x-go-name: ObjectCount}
        region: {allOf: [{$ref: '#/components/schemas/ObjectStorageRegion'}], x-go-name: Region}
        size_bytes: {type: integer, format: int64, x-go-name: SizeBytes}
        size_bytes_actual: {type: integer, format: int64, x-go-name: SizeBytesActual}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    BucketList:
      description: The buckets found, and the regions that could not be asked.
      x-upstream-name: object_storage__BucketListResponse
      type: object
      required: [buckets]
      properties:
        buckets: {type: array, items: {$ref: '#/components/schemas/Bucket'}, x-go-name: Buckets, description: Is incomplete unless FailedRegions is empty.}
        failed_regions:
          type: array
          items:
            type: string
          x-go-name: FailedRegions
          description: Names the regions whose buckets are missing from the list.
    CallbackReply:
      x-upstream-name: Attach_Callback_Response
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        url: {type: string, x-secret: true}
    CallbackRequest:
      description: The URL to post a resource's events to.
      x-upstream-name: Attach_Callback_Payload
      type: object
      required: [url]
      properties:
        url: {type: string, x-secret: true, x-go-name: URL, description: The address that gets a POST for each platform event of the VM or volume. Hyperstack documents no signature or retries.}
    Cluster:
      description: A managed Kubernetes cluster.
      x-upstream-name: ClusterFields
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: 'The value that the methods of Clusters, Nodes and NodeGroups take.'}
        name: {type: string, x-go-name: Name, description: 'Has at most 20 characters, and begins the names of the nodes'' VMs.'}
        status: {allOf: [{$ref: '#/components/schemas/ClusterStatus'}], x-go-name: Status, description: 'The field to wait on, together with IsReconciling.'}
        api_address:
          type: string
          x-go-name: APIAddress
          description: The URL of the Kubernetes API server.
        environment_name: {type: string, x-go-name: EnvironmentName, description: The environment that holds the cluster's VMs.}
        environment_region: {type: string, x-go-name: EnvironmentRegion, description: 'The region''s name, such as "NORWAY-1".'}
        green_status: {allOf: [{$ref: '#/components/schemas/GreenStatus'}], x-go-name: GreenStatus, description: How much of the region runs on green energy.}
        image: {allOf: [{$ref: '#/components/schemas/ImageRef'}], x-go-name: Image, description: 'The nodes'' boot image, which Hyperstack chooses.'}
        is_reconciling:
          type: boolean
          x-go-name: IsReconciling
          description: True while a change is being applied, when further changes are refused.
        keypair_name: {type: string, x-go-name: KeypairName, description: The SSH key that is installed on the nodes.}
        kube_config:
          type: string
          x-secret: true
          x-go-name: Kubeconfig
          description: The administrator's kubeconfig in base64, or empty until the cluster is up. GetKubeconfig in package hyperstack decodes it.
        kubernetes_version: {type: string, x-go-name: KubernetesVersion, description: 'The release without a leading "v", such as "1.35.1".'}
        master_count: {type: integer, x-go-name: MasterCount, description: 'How many nodes run the control plane: 2 or 3.'}
        master_flavor: {allOf: [{$ref: '#/components/schemas/Flavor'}], x-go-name: MasterFlavor, description: 'The hardware of the control plane''s nodes, which has no GPU.'}
        node_groups: {type: array, items: {$ref: '#/components/schemas/NodeGroup'}, x-go-name: NodeGroups, description: Lists the groups of workers. Hyperstack makes one named "default".}
        nodes: {type: array, items: {$ref: '#/components/schemas/Node'}, x-go-name: Nodes, description: 'Lists the machines of every role, not only the workers.'}
        status_reason:
          type: string
          x-go-name: StatusReason
          description: The cause of the status, in words.
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    ClusterReply:
      x-upstream-name: ClusterResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        cluster: {$ref: '#/components/schemas/Cluster'}
    ClusterStatus:
      description: A stage in the life of a cluster.
      type: string
      enum: [CREATING, ACTIVE, RECONCILING, DELETING, ERROR]
      x-enum-varnames: [Creating, Active, Reconciling, Deleting, Error]
      x-enum-descriptions:
        CREATING: Means that the nodes are being built. The kubeconfig and API address are empty at first.
        ACTIVE: Means that the cluster is up. Check IsReconciling before changing it.
        RECONCILING: Means that the cluster is being brought to its desired configuration.
        ERROR: Means that the cluster has failed, for the cause in StatusReason. Clusters.Reconcile tries to repair it.
    ClusterVersion:
      description: A Kubernetes version on offer in one region.
      x-upstream-name: ClusterVersion
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        image: {allOf: [{$ref: '#/components/schemas/Image'}], x-go-name: Image, description: 'The boot image that goes with the version, in a form that Hyperstack does not document.'}
        region: {allOf: [{$ref: '#/components/schemas/Region'}], x-go-name: Region}
        version: {type: string, x-go-name: Version, description: 'The value for KubernetesVersion in Clusters.Create, such as "1.35.1".'}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
        updated_at: {type: string, format: date-time, x-go-name: UpdatedAt}
    ClustersListEventsReply:
      x-upstream-name: ClusterEvents
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        cluster_events: {type: array, items: {$ref: '#/components/schemas/Event'}}
    ClustersListMasterFlavorsReply:
      x-upstream-name: MasterFlavorsResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        flavors: {type: array, items: {$ref: '#/components/schemas/Flavor'}}
    ClustersListReply:
      x-upstream-name: ClusterListResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        clusters: {type: array, items: {$ref: '#/components/schemas/Cluster'}}
    ClustersListVersionsReply:
      x-upstream-name: ClusterVersions
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        versions: {type: array, items: {$ref: '#/components/schemas/ClusterVersion'}}
    ClusterChange:
      description: The answer to a request for repair. Cluster can be nil.
      x-upstream-name: ManualReconciliationModel
      type: object
      properties:
        message: {type: string, x-go-name: Message}
        cluster: {allOf: [{$ref: '#/components/schemas/Cluster'}], x-go-name: Cluster, description: 'The cluster as reconciliation begins, not as it ends.'}
    CompatibleFlavor:
      description: A flavor that an image is known to run on.
      x-topic: images
      x-upstream-name: CompatibleFlavor
      type: object
      properties:
        constraints: {type: object, x-go-name: Constraints, description: 'Holds further conditions as free-form JSON, whose keys Hyperstack does not document.'}
        flavor_id: {type: integer, x-go-name: FlavorID}
        flavor_name: {type: string, x-go-name: FlavorName, description: The value to give as FlavorName when creating a VM from the image.}
        link_type: {type: string, x-go-name: LinkType, description: 'Is "hard" or "soft", like the image''s RestrictionType.'}
        reason: {type: string, x-go-name: Reason}
    ComplianceLimits:
      description: The sizes that may go with a GPU model.
      x-upstream-name: ComplianceFields
      type: object
      properties:
        cpu: {type: array, items: {type: integer}, x-go-name: CPU, description: Gives the fewest and most virtual CPUs that may go with the model.}
        gpu_model: {type: string, x-go-name: GPUModel}
        hdd: {type: array, items: {type: integer}, x-go-name: HDD, description: 'Gives the smallest and largest system disk, in GB.'}
        ram: {type: array, items: {type: integer}, x-go-name: RAM, description: 'Gives the least and most memory, in GB.'}
    ComplianceRule:
      description: A limit on one resource of a GPU model's custom flavors.
      x-upstream-name: ComplianceModelFields
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        base_value: {type: integer, x-go-name: BaseValue}
        gpu_model: {type: string, x-go-name: GPUModel}
        resource_type: {type: string, x-go-name: ResourceType, description: 'The part that the rule limits: "CPU", "HDD" or "RAM".'}
        variation_max: {type: integer, x-go-name: VariationMax}
        variation_min: {type: integer, x-go-name: VariationMin}
        variation_unit: {type: integer, x-go-name: VariationUnit}
    ComplianceRuleReply:
      x-upstream-name: CreateUpdateComplianceResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        compliance: {$ref: '#/components/schemas/ComplianceRule'}
    ComplianceRuleRequest:
      description: The limit to set on one resource of a GPU model.
      x-upstream-name: CompliancePayload
      type: object
      required: [base_value, gpu_model, resource_type, variation_max, variation_min, variation_unit]
      properties:
        base_value: {type: integer, x-go-name: BaseValue}
        gpu_model: {type: string, x-go-name: GPUModel}
        resource_type: {type: string, x-go-name: ResourceType, description: 'The part that the rule limits: "CPU", "HDD" or "RAM".'}
        variation_max: {type: integer, x-go-name: VariationMax}
        variation_min: {type: integer, x-go-name: VariationMin}
        variation_unit: {type: integer, x-go-name: VariationUnit}
    ComplianceRulesGetReply:
      x-upstream-name: ComplianceResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        compliance: {$ref: '#/components/schemas/ComplianceLimits'}
    ComponentCostMetrics:
      description: The cost of each part of a VM, in US dollars.
      x-upstream-name: SubResourceGraphBillingDetailsMetrics
      type: object
      properties:
        cpu_incurred_bill: {type: number, x-go-name: CPUIncurredBill, description: The period's charge for virtual CPUs. A GPU flavor's are included in the price of its GPUs.}
        cpu_incurred_bill_graph: {type: array, items: {$ref: '#/components/schemas/CostPoint'}, x-go-name: CPUIncurredBillGraph, description: Spreads that charge over steps of the report's Granularity. Billing.GetVMComponentCostGraph sets it.}
        cpu_non_discounted_bill: {type: number, x-go-name: CPUNonDiscountedBill, description: What the virtual CPUs would have cost at list prices.}
        disk_incurred_bill: {type: number, x-go-name: DiskIncurredBill, description: 'The period''s charge for the root disk, after discounts.'}
        disk_incurred_bill_graph: {type: array, items: {$ref: '#/components/schemas/CostPoint'}, x-go-name: DiskIncurredBillGraph, description: Spreads that charge over steps of the report's Granularity. Billing.GetVMComponentCostGraph sets it.}
        disk_non_discounted_bill: {type: number, x-go-name: DiskNonDiscountedBill, description: What the root disk would have cost at list prices.}
        ephemeral_incurred_bill: {type: number, x-go-name: EphemeralIncurredBill, description: 'The period''s charge for the scratch disk, after discounts.'}
        ephemeral_incurred_bill_graph: {type: array, items: {$ref: '#/components/schemas/CostPoint'}, x-go-name: EphemeralIncurredBillGraph, description: Spreads that charge over steps of the report's Granularity. Billing.GetVMComponentCostGraph sets it.}
        ephemeral_non_discounted_bill: {type: number, x-go-name: EphemeralNonDiscountedBill, description: What the scratch disk would have cost at list prices.}
        gpu_incurred_bill: {type: number, x-go-name: GPUIncurredBill, description: 'The period''s charge for the VM''s GPUs, after discounts.'}
        gpu_incurred_bill_graph: {type: array, items: {$ref: '#/components/schemas/CostPoint'}, x-go-name: GPUIncurredBillGraph, description: Spreads that charge over steps of the report's Granularity. Billing.GetVMComponentCostGraph sets it.}
        gpu_non_discounted_bill: {type: number, x-go-name: GPUNonDiscountedBill, description: What the GPUs would have cost at list prices.}
        publicip_incurred_bill: {type: number, x-go-name: PublicIPIncurredBill, description: 'The period''s charge for the public IP, which goes on if the IP is retained in hibernation.'}
        publicip_incurred_bill_graph: {type: array, items: {$ref: '#/components/schemas/CostPoint'}, x-go-name: PublicIPIncurredBillGraph, description: Spreads that charge over steps of the report's Granularity. Billing.GetVMComponentCostGraph sets it.}
        publicip_non_discounted_bill: {type: number, x-go-name: PublicIPNonDiscountedBill, description: What the public IP would have cost at list prices.}
        ram_incurred_bill: {type: number, x-go-name: RAMIncurredBill, description: The period's charge for memory. A GPU flavor's is included in the price of its GPUs.}
        ram_incurred_bill_graph: {type: array, items: {$ref: '#/components/schemas/CostPoint'}, x-go-name: RAMIncurredBillGraph, description: Spreads that charge over steps of the report's Granularity. Billing.GetVMComponentCostGraph sets it.}
        ram_non_discounted_bill: {type: number, x-go-name: RAMNonDiscountedBill, description: What the memory would have cost at list prices.}
    ComponentCostRecord:
      description: A VM and what its parts cost.
      x-upstream-name: SubResourcesGraphBillingHistoryFields
      type: object
      properties:
        attributes: {allOf: [{$ref: '#/components/schemas/CostAttributes'}], x-go-name: Attributes}
        metrics: {allOf: [{$ref: '#/components/schemas/ComponentCostMetrics'}], x-go-name: Metrics, description: 'Splits the VM''s cost among its GPUs, CPUs, memory, disks and public IP.'}
    ComponentCostReport:
      description: The costs of a VM's parts in a period.
      x-upstream-name: SubResourcesCostsResponseModel
      type: object
      properties:
        billing_history: {type: array, items: {$ref: '#/components/schemas/ComponentCostRecord'}, x-go-name: Records, description: 'Holds the records for the requested period, each with a subject and its amounts.'}
        granularity: {type: integer, x-go-name: Granularity, description: 'The step of the time series, in seconds.'}
        org_id: {type: integer, x-go-name: OrgID}
        total_count: {type: integer, x-go-name: TotalCount}
    ComputeOverview:
      description: The totals of running VMs or containers.
      x-upstream-name: [Instance_Overview_Fields, Container_Overview_Fields]
      type: object
      properties:
        cost_per_hour: {type: number, x-go-name: CostPerHour, description: 'What the counted machines cost together each hour, in US dollars.'}
        count: {type: integer, x-go-name: Count}
        gpus: {type: integer, x-go-name: GPUs}
        ram: {type: number, x-go-name: RAM, description: The total memory in GB.}
        vcpus: {type: integer, x-go-name: VCPUs}
    Consent:
      description: A user's standing decision on one matter.
      x-upstream-name: UserConsent
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        action: {allOf: [{$ref: '#/components/schemas/ConsentAction'}], x-go-name: Action}
        consent_method: {allOf: [{$ref: '#/components/schemas/ConsentMethod'}], x-go-name: ConsentMethod}
        consent_type: {allOf: [{$ref: '#/components/schemas/ConsentType'}], x-go-name: ConsentType}
        ip_address: {type: string, x-go-name: IPAddress}
        is_version_current: {type: boolean, x-go-name: IsVersionCurrent}
        latest_consent_version: {type: string, x-go-name: LatestConsentVersion}
        org_id: {type: integer, x-go-name: OrgID}
        user_id: {type: integer, x-go-name: UserID}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
        updated_at: {type: string, format: date-time, x-go-name: UpdatedAt}
    ConsentAction:
      description: A decision about a consent.
      type: string
      enum: [granted, revoked]
      x-enum-varnames: [Granted, Revoked]
    ConsentBlock:
      description: A paragraph of a consent's wording.
      x-upstream-name: ConsentBlock
      type: object
      properties:
        text: {type: string, x-go-name: Text, description: 'The wording, which may hold placeholders of the form ${variable}.'}
        type: {allOf: [{$ref: '#/components/schemas/ConsentBlockType'}], x-go-name: Type}
    ConsentBlockType:
      description: The style of a paragraph in a consent's wording.
      type: string
      enum: [text, warning, info, success, failure]
      x-enum-varnames: [Text, Warning, Info, Success, Failure]
    ConsentChange:
      description: A consent after a decision.
      x-upstream-name: ConsentActionResponse
      type: object
      properties:
        message: {type: string, x-go-name: Message}
        changed: {type: boolean, x-go-name: Changed}
        consent: {allOf: [{$ref: '#/components/schemas/Consent'}], x-go-name: Consent}
    ConsentEvent:
      description: A single grant or revocation.
      x-upstream-name: UserConsentEvent
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        action: {allOf: [{$ref: '#/components/schemas/ConsentAction'}], x-go-name: Action}
        consent_id: {type: integer, x-go-name: ConsentID}
        consent_method: {allOf: [{$ref: '#/components/schemas/ConsentMethod'}], x-go-name: ConsentMethod}
        ip_address: {type: string, x-go-name: IPAddress}
        user_id: {type: integer, x-go-name: UserID}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    ConsentHistory:
      description: A consent and the decisions made about it.
      x-upstream-name: ConsentEventsResponse
      type: object
      properties:
        consent: {allOf: [{$ref: '#/components/schemas/Consent'}], x-go-name: Consent}
        events: {type: array, items: {$ref: '#/components/schemas/ConsentEvent'}, x-go-name: Events}
    ConsentMethod:
      description: The way that a decision was given.
      type: string
      enum: [web_checkbox, api, admin_override]
      x-enum-varnames: [WebCheckbox, API, AdminOverride]
      x-enum-descriptions:
        web_checkbox: Is what the server records when a request names no method.
    ConsentTemplate:
      description: The wording that a user agrees to.
      x-upstream-name: ConsentTemplate
      type: object
      properties:
        blocks: {type: array, items: {$ref: '#/components/schemas/ConsentBlock'}, x-go-name: Blocks}
        version: {type: string, x-go-name: Version}
    ConsentType:
      description: A matter that needs consent.
      type: string
      enum: [auto_top_up]
      x-enum-varnames: [AutoTopUp]
      x-enum-descriptions:
        auto_top_up: Covers the automatic charges that AutoTopUps sets up.
    ConsentsListReply:
      x-upstream-name: UserConsentsResponse
      x-envelope: true
      type: object
      properties:
        consents: {type: array, items: {$ref: '#/components/schemas/Consent'}}
    ConsentsListTemplatesReply:
      x-upstream-name: ConsentTemplatesResponse
      x-envelope: true
      type: object
      properties:
        templates: {type: object, additionalProperties: {$ref: '#/components/schemas/ConsentTemplate'}}
    Console:
      description: A link to a VM's screen.
      x-upstream-name: VNC_URL_Fields
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        vnc_url: {type: string, x-secret: true, x-go-name: URL, description: 'Opens the VM''s screen over VNC, with no need for an SSH key.'}
    Contract:
      description: A reservation of GPUs for a period, at a discount.
      x-upstream-name: CustomerContractFields
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The number that VMs and cost records give as ContractID.}
        description: {type: string, x-go-name: Description}
        status: {type: string, x-go-name: Status}
        discounts: {type: array, items: {$ref: '#/components/schemas/ContractDiscount'}, x-go-name: Discounts, description: Has an entry for each kind of resource that the contract covers.}
        end_date: {type: string, format: date-time, x-go-name: EndDate}
        expiration_policy: {type: integer, x-go-name: ExpirationPolicy, description: 'Decides what becomes of the resources at the end: 0 deletes them, and 1 keeps them at market rates.'}
        org_id: {type: integer, x-go-name: OrgID}
        start_date: {type: string, format: date-time, x-go-name: StartDate}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    ContractDiscount:
      description: A contract's discount on one resource.
      x-upstream-name: ContractDiscountPlanFields
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        discount_amount: {type: number, x-go-name: DiscountAmount}
        discount_code: {type: string, x-go-name: DiscountCode}
        discount_percent: {type: number, x-go-name: DiscountPercent, description: The percentage off the market rate. It applies when DiscountType is "percent".}
        discount_status: {type: string, x-go-name: DiscountStatus, description: 'The state of the discount, such as "active".'}
        discount_type: {type: string, x-go-name: DiscountType, description: 'Is "flat" for a fixed price, or "percent" for a share off the market rate.'}
        remaining_count: {type: integer, x-go-name: RemainingCount, description: How many more units can still get the discount.}
        resource_count: {type: integer, x-go-name: ResourceCount, description: How many units the discount covers.}
        resource_id: {type: integer, x-go-name: ResourceID}
        resource_name: {type: string, x-go-name: ResourceName}
    ContractVM:
      description: A VM that is or was billed under a contract.
      x-upstream-name: ContractInstanceFields
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        name: {type: string, x-go-name: Name}
        status: {allOf: [{$ref: '#/components/schemas/VMStatus'}], x-go-name: Status}
        cluster: {allOf: [{$ref: '#/components/schemas/Cluster'}], x-go-name: Cluster}
        flavor_name: {type: string, x-go-name: FlavorName}
        gpu_count: {type: integer, x-go-name: GPUCount}
        termination_time: {type: string, format: date-time, x-go-name: TerminationTime, description: 'When the VM was ended, if it has been.'}
        total_usage_time: {type: integer, x-go-name: TotalUsageTime, description: 'How long the VM has been used under the contract, in seconds.'}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    ContractsGetGPUAllocationReply:
      x-upstream-name: ContractGPUAllocationGraphResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        contract: {$ref: '#/components/schemas/GPUAllocation'}
    ContractsGetReply:
      x-upstream-name: CustomerContractDetailResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        contracts: {$ref: '#/components/schemas/Contract'}
    ContractsListReply:
      x-upstream-name: GetCustomerContractsListResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        contracts: {type: array, items: {$ref: '#/components/schemas/Contract'}}
        count: {type: integer}
    ContractsListVMsReply:
      x-upstream-name: ContractInstancesResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        instances: {type: array, items: {$ref: '#/components/schemas/ContractVM'}}
    CostAttributes:
      description: The resource that a cost belongs to. Which fields are set depends on its kind.
      x-upstream-name: [ResourceLevelBillingHistoryResponseAttributes, OrganizationLevelBillingHistoryResponseAttributes, ResourceLevelBillingDetailsAttributes, ResourceLevelBillingDetailsVolumeAttributes, ResourceLevelGraphBillingDetailsAttributes, attributes]
      type: object
      properties:
        id: {type: string, x-go-name: ID, description: The UUID of the billing record. The resource's own id is InfrahubID.}
        description: {type: string, x-go-name: Description, description: 'Describes the contract, in the report on contracts.'}
        status: {type: string, x-go-name: Status, description: 'The state of the resource, such as "ACTIVE", not of the bill.'}
        base_model: {type: string, x-go-name: BaseModel, description: 'The AI model that was used, such as "HiDream-ai/HiDream-I1-Fast". Only the AI reports set it.'}
        base_model_display_name: {type: string, x-go-name: BaseModelDisplayName, description: The name of BaseModel for people. Only the AI reports set it.}
        contract_id: {type: integer, x-go-name: ContractID, description: 'The contract that the resource is billed under, or 0.'}
        gpu_type: {type: string, x-go-name: GPUType, description: 'The contract''s GPU model, in the report on contracts.'}
        infrahub_id:
          type: integer
          x-go-name: InfrahubID
          description: The id that the rest of the API knows the resource by.
        lora_adapter: {type: string, x-go-name: LoRAAdapter, description: 'The adapter that was applied to BaseModel, or empty. Only the AI reports set it.'}
        resource_name: {type: string, x-go-name: ResourceName}
        subresource_amount: {type: number, x-go-name: SubresourceAmount, description: 'How much of SubresourceType is billed, in the report on one volume.'}
        subresource_type: {type: string, x-go-name: SubresourceType, description: 'The storage tier, such as "Cloud-SSD", in the report on one volume.'}
    CostMetrics:
      description: The amounts of a cost record, in US dollars. Which fields are set depends on the report.
      x-upstream-name: [ResourceLevelBillingHistoryResponseMetrics, OrganizationLevelBillingHistoryResponseMetrics, ResourceLevelBillingDetailsMetrics, ResourceLevelBillingDetailsVolumeMetrics, ResourceLevelGraphBillingDetailsMetrics, metrics]
      type: object
      properties:
        ais_token_cost: {type: number, x-go-name: AISTokenCost}
        ais_workload_cost: {type: number, x-go-name: AISWorkloadCost}
        bucket_cost: {type: number, x-go-name: BucketCost}
        contract_cost: {type: number, x-go-name: ContractCost, description: The part of the organization's bill that is for contracts. Billing.GetCosts sets it.}
        incurred_bill:
          type: number
          x-go-name: IncurredBill
          description: The amount charged.
        incurred_bill_graph: {type: array, items: {$ref: '#/components/schemas/CostPoint'}, x-go-name: IncurredBillGraph, description: 'Spreads the charges over time, in steps of the report''s Granularity. Only the graph reports set it.'}
        input_tokens: {type: number, x-go-name: InputTokens, description: How many tokens the model was given. Only the AI reports set it.}
        input_tokens_incurred_bill: {type: number, x-go-name: InputTokensIncurredBill, description: The charge for InputTokens after discounts.}
        input_tokens_non_discounted_bill: {type: number, x-go-name: InputTokensNonDiscountedBill, description: What InputTokens would cost at list prices.}
        non_discounted_bill:
          type: number
          x-go-name: NonDiscountedBill
          description: The amount at list prices.
        non_discounted_price_per_hour: {type: number, x-go-name: NonDiscountedPricePerHour, description: 'The hourly list price, with no contract or discount.'}
        output_tokens: {type: number, x-go-name: OutputTokens, description: How many tokens the model produced. Only the AI reports set it.}
        output_tokens_incurred_bill: {type: number, x-go-name: OutputTokensIncurredBill, description: The charge for OutputTokens after discounts.}
        output_tokens_non_discounted_bill: {type: number, x-go-name: OutputTokensNonDiscountedBill, description: What OutputTokens would cost at list prices.}
        price_per_hour: {type: number, x-go-name: PricePerHour, description: 'The hourly rate that is charged, after any discount.'}
        size: {type: number, x-go-name: Size}
        snapshot_cost: {type: number, x-go-name: SnapshotCost, description: The part of the organization's bill that is for snapshots. Billing.GetCosts sets it.}
        usage_time: {type: number, x-go-name: UsageTime, description: 'The billable time in the period. Hyperstack documents hours, but its example for a VM adds up only in seconds.'}
        usage_time_ACTIVE: {type: number, x-go-name: UsageTimeActive, description: The part of UsageTime that a VM or cluster was running. Hyperstack's own example has it negative.}
        usage_time_HIBERNATED: {type: number, x-go-name: UsageTimeHibernated, description: 'The time that a VM or cluster was hibernated, when only storage and a retained IP are billed.'}
        usage_time_SHUTOFF: {type: number, x-go-name: UsageTimeShutoff, description: 'The part of UsageTime that a VM or cluster was stopped, which is billed in full.'}
        vm_cost: {type: number, x-go-name: VMCost, description: The part of the organization's bill that is for VMs. Billing.GetCosts sets it.}
        volume_cost: {type: number, x-go-name: VolumeCost, description: The part of the organization's bill that is for volumes. Billing.GetCosts sets it.}
    CostPagination:
      description: The place of one page among a cost report's pages.
      x-upstream-name: [PaginationData, pagination]
      type: object
      properties:
        page: {type: integer, x-go-name: Page, description: 'The number of this page, counting from 1.'}
        pages: {type: integer, x-go-name: Pages, description: How many pages the whole report has.}
        per_page: {type: integer, x-go-name: PerPage}
        total_count: {type: integer, x-go-name: TotalCount}
    CostPoint:
      description: The cost of one step of a time series, in US dollars.
      x-upstream-name: GraphDatetimeValueModel
      type: object
      properties:
        datetime: {type: string, format: date-time, x-go-name: Time}
        value: {type: number, x-go-name: Value, description: 'The charge for one step of the series, in US dollars.'}
    CostRecord:
      description: A resource and what it cost.
      x-upstream-name: [ResourceLevelBillingHistoryResources, OrganizationLevelBillingHistoryResources, ResourceLevelBillingBucketDetailsResources, ResourceLevelBillingHistoryResourcesCluster, ResourceLevelBillingVMDetailsResources, ResourceLevelBillingVolumeDetailsResources, ResourceLevelGraphBillingVMDetailsResources, ResourceLevelGraphBillingVolumeDetailsResources, billing_history]
      type: object
      properties:
        attributes: {allOf: [{$ref: '#/components/schemas/CostAttributes'}], x-go-name: Attributes}
        metrics: {allOf: [{$ref: '#/components/schemas/CostMetrics'}], x-go-name: Metrics, description: Holds the amounts for the requested period. Which are set depends on the report.}
        nodes:
          type: array
          items: {$ref: '#/components/schemas/CostRecord'}
          x-go-name: Nodes
          description: Gives the share of each node, for a cluster.
    CostReport:
      description: The costs of a period, one record for each resource.
      x-upstream-name: [ResourceLevelBillingHistory, OrganizationLevelBillingHistory, ResourceLevelBillingDetailsVM, ResourceLevelBillingDetailsVolume, ResourceLevelGraphBillingDetailVolume, ResourceLevelGraphBillingDetailsBucket, ResourceLevelGraphBillingDetailsVM, billing_history_data_synthesis_details, billing_history_fine_tuning, billing_history_image_generation_details, billing_history_model_evalutation_details,
        billing_history_serverless_inference, billing_history_serverless_inference_details]
      type: object
      properties:
        billing_history: {type: array, items: {$ref: '#/components/schemas/CostRecord'}, x-go-name: Records, description: 'Holds the records for the requested period, each with a subject and its amounts.'}
        granularity:
          type: integer
          x-go-name: Granularity
          description: The step of the time series, in seconds.
        org_id: {type: integer, x-go-name: OrgID}
        pagination: {allOf: [{$ref: '#/components/schemas/CostPagination'}], x-go-name: Pagination, description: Is set only in the reports that come in pages.}
        total_count:
          type: integer
          x-go-name: TotalCount
          description: A count of records, which covers one page in some reports and all pages in others.
    CreateAccessKeyRequest:
      description: The S3 credentials to make.
      x-upstream-name: object_storage__AccessKeyCreateRequest
      type: object
      required: [region]
      properties:
        description: {type: string, x-go-name: Description, description: Takes up to 250 characters.}
        region: {allOf: [{$ref: '#/components/schemas/ObjectStorageRegion'}], x-go-name: Region, description: The region whose object storage accepts the key.}
    CreateClusterRequest:
      description: The cluster to build.
      x-upstream-name: Create_Cluster_Payload
      type: object
      required: [environment_name, keypair_name, kubernetes_version, master_flavor_name, name]
      properties:
        name: {type: string, x-go-name: Name, description: Takes up to 20 characters. Clusters.CheckName tells whether it is free.}
        deployment_mode: {allOf: [{$ref: '#/components/schemas/DeploymentMode'}], default: full, x-go-name: DeploymentMode, description: Decides whether the cluster gets bastion and load balancer nodes.}
        environment_name: {type: string, x-go-name: EnvironmentName, description: 'The environment to hold the nodes, which decides the region.'}
        keypair_name: {type: string, x-go-name: KeypairName, description: 'The SSH key to install on the nodes, as named by Keypairs.List.'}
        kubernetes_version:
          type: string
          x-go-name: KubernetesVersion
          description: One of the versions from Clusters.ListVersions.
        master_count: {type: integer, minimum: 2, maximum: 3, x-go-name: MasterCount, description: How many nodes run the control plane. It must be 2 or 3.}
        master_flavor_name:
          type: string
          x-go-name: MasterFlavorName
          description: One of the flavors from Clusters.ListMasterFlavors.
        node_count:
          type: integer
          x-go-pointer: true
          x-go-name: NodeCount
          description: The number of workers in the default node group. Nil leaves it to the server.
        node_flavor_name: {type: string, x-go-name: NodeFlavorName, description: 'The workers'' machine size. Unlike that of the masters, it may have GPUs.'}
        node_groups: {type: array, items: {$ref: '#/components/schemas/CreateNodeGroupRequest'}, x-go-name: NodeGroups, description: 'Lists groups of workers to create, each with its own flavor and size.'}
    CreateConsentRequest:
      description: A first decision on a type of consent.
      x-upstream-name: RecordConsentRequest
      type: object
      required: [action, consent_type]
      properties:
        action: {allOf: [{$ref: '#/components/schemas/ConsentAction'}], x-go-name: Action, description: Whether the user gives the consent or withdraws it.}
        consent_method: {allOf: [{$ref: '#/components/schemas/ConsentMethod'}], default: web_checkbox, x-go-name: ConsentMethod}
        consent_type: {allOf: [{$ref: '#/components/schemas/ConsentType'}], x-go-name: ConsentType}
        consent_version: {type: string, x-go-name: ConsentVersion, description: The version of the terms that it applies to. Empty means the current one.}
        metadata: {type: object, x-go-name: Metadata, description: 'Holds further details, whose keys depend on the type of consent.'}
    CreateDeploymentRequest:
      description: The template to build, and its inputs.
      x-upstream-name: Start_Deployment_Payload
      type: object
      required: [description, name, template_id]
      properties:
        name: {type: string, x-go-name: Name}
        description: {type: string, x-go-name: Description}
        template_id: {type: integer, x-go-name: TemplateID, description: 'The template to build from, as listed by Templates.List.'}
        variables: {type: object, additionalProperties: {type: string}, x-go-name: Variables, description: 'Gives values for the template''s placeholders, by names such as "FLAVOR_NAME".'}
    CreateEnvironmentRequest:
      description: The environment to make.
      x-upstream-name: Create_Environment
      type: object
      required: [name, region]
      properties:
        name: {type: string, maxLength: 50, x-go-name: Name, description: 'Takes up to 50 characters, and must differ from the names of environments in every region.'}
        region: {type: string, x-go-name: Region, description: 'The name of a region from Regions.List, such as "CANADA-1".'}
    CreateFirewallRequest:
      description: The firewall to make.
      x-upstream-name: CreateFirewallPayload
      type: object
      required: [environment_id, name]
      properties:
        name: {type: string, x-go-name: Name, description: Takes up to 50 characters.}
        description: {type: string, x-go-name: Description}
        environment_id: {type: integer, x-go-name: EnvironmentID, description: The id from Environments.List. Other create requests take the environment's name.}
    CreateImageRequest:
      description: The image to make from a snapshot.
      x-upstream-name: CreateImagePayload
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name, description: The name that VMs.Create will take as ImageName. Images.CheckName tells whether it is free.}
        labels: {type: array, items: {type: string}, x-go-name: Labels}
    CreateInviteRequest:
      description: The person to invite.
      x-upstream-name: InviteUserPayload
      type: object
      required: [email]
      properties:
        email: {type: string, minLength: 6, maxLength: 254, x-go-name: Email, description: The address that the invitation is sent to.}
    CreateKeypairRequest:
      description: The public SSH key to import.
      x-upstream-name: Import_Keypair_Payload
      type: object
      required: [environment_name, name, public_key]
      properties:
        name: {type: string, maxLength: 50, x-go-name: Name, description: 'The name by which create requests will refer to the key, of at most 50 characters.'}
        environment_name: {type: string, x-go-name: EnvironmentName, description: The environment whose VMs may use the key. Import it again for each other one.}
        public_key: {type: string, x-go-name: PublicKey, description: 'The public half in OpenSSH''s one-line form, such as "ssh-ed25519 AAAA...".'}
    CreateNodeGroupRequest:
      description: The group of workers to add to a cluster.
      x-topic: nodegroups
      x-upstream-name: Create_ClusterNodeGroup_payload
      type: object
      required: [flavor_name, name, role]
      properties:
        name: {type: string, maxLength: 20, x-go-name: Name, description: Takes up to 20 characters. Nodes.Create refers to the group by it.}
        count: {type: integer, minimum: 1, x-go-name: Count, description: 'How many workers the group starts with, at least 1.'}
        firewall_ids: {type: array, items: {type: integer}, x-go-name: FirewallIDs, description: Lists the firewalls that every node of the group gets.}
        flavor_name: {type: string, x-go-name: FlavorName, description: 'The machine size that all of the group''s nodes share, from Flavors.List.'}
        max_count: {type: integer, maximum: 20, x-go-name: MaxCount, description: 'The most nodes that the autoscaler may ask for, up to 20. It defaults to the starting size.'}
        min_count: {type: integer, minimum: 1, x-go-name: MinCount, description: 'The fewest nodes that the autoscaler may leave, at least 1. It defaults to the starting size.'}
        role: {allOf: [{$ref: '#/components/schemas/NodeRole'}], default: worker, x-send-default: true, x-go-name: Role, description: Accepts only worker.}
    CreateNodesRequest:
      description: The nodes to add to a cluster.
      x-upstream-name: CreateClusterNodeFields
      type: object
      properties:
        count: {type: integer, minimum: 1, x-go-name: Count, description: 'How many nodes to add, from 1 to 20.'}
        node_group:
          type: string
          x-go-name: NodeGroup
          description: The name of the group to grow. Empty means "default".
        role: {allOf: [{$ref: '#/components/schemas/NodeRole'}], x-go-name: Role, description: Is worker or master. Nodes of the other roles cannot be added.}
    CreatePaymentRequest:
      description: The credit to buy, in US dollars.
      x-upstream-name: Payment_Initiate_Payload
      type: object
      properties:
        amount: {type: number, x-go-name: Amount, description: 'How much credit to buy, in US dollars.'}
    CreateProfileRequest:
      description: The VM settings to save.
      x-upstream-name: Create_Profile_Payload
      type: object
      required: [data, name]
      properties:
        name: {type: string, maxLength: 50, x-go-name: Name, description: Takes up to 50 characters.}
        description: {type: string, maxLength: 150, x-go-name: Description, description: Takes up to 150 characters.}
        data: {type: object, additionalProperties: {type: string}, x-go-name: Data, description: 'Holds the settings of VMs.Create by wire name, all as strings. It needs name, environment_name, flavor_name, key_name and count.'}
    CreateSnapshotRequest:
      description: The snapshot to take.
      x-upstream-name: CreateSnapshotPayload
      type: object
      required: [description, name]
      properties:
        name: {type: string, x-go-name: Name, description: The name for the copy. Snapshots.CheckName tells whether it is free.}
        description: {type: string, x-go-name: Description}
        labels: {type: array, items: {type: string}, x-go-name: Labels}
    CreateVMsRequest:
      description: The VMs to build.
      x-upstream-name: Create_Instances_Payload
      type: object
      required: [count, environment_name, flavor_name, key_name, name]
      properties:
        name:
          type: string
          maxLength: 50
          x-go-name: Name
          description: The name of the VM, or the stem of the names when Count is above 1.
        assign_floating_ip:
          type: boolean
          x-go-name: AssignFloatingIP
          description: Gives each VM a public IP.
        callback_url:
          type: string
          maxLength: 250
          x-secret: true
          x-go-name: CallbackURL
          description: The URL to post the VMs' events to.
        count:
          type: integer
          default: 1
          x-send-default: true
          x-go-name: Count
          description: The number of VMs to build.
        create_bootable_volume:
          type: boolean
          x-go-name: CreateBootableVolume
          description: Puts the root disk on a new volume.
        enable_port_randomization:
          type: boolean
          default: true
          x-go-pointer: true
          x-go-name: EnablePortRandomization
          description: Applies only to VMs with a public IP.
        environment_name:
          type: string
          x-go-name: EnvironmentName
          description: The environment, which decides the region.
        flavor: {allOf: [{$ref: '#/components/schemas/CustomFlavor'}], x-go-name: Flavor, description: Gives the hardware by its parts. FlavorName is required even so.}
        flavor_name:
          type: string
          x-go-name: FlavorName
          description: The machine size, such as "n3-H100x1".
        image_name:
          type: string
          x-go-name: ImageName
          description: The image to boot. Set this or VolumeName.
        key_name:
          type: string
          x-go-name: KeyName
          description: The SSH key to install, which must be in the same environment.
        labels: {type: array, items: {type: string}, x-go-name: Labels, description: Tags each VM with up to 10 plain strings. CreateVMs in package hyperstack adds one of its own if there is room.}
        profile: {allOf: [{$ref: '#/components/schemas/VMProfile'}], x-go-name: Profile, description: 'Saves these settings as a profile too, for later use.'}
        security_rules:
          type: array
          items: {$ref: '#/components/schemas/FirewallRuleRequest'}
          x-go-name: SecurityRules
          description: Lists the traffic to let through from the start.
        user_data:
          type: string
          x-secret: true
          x-go-name: UserData
          description: A cloud-init document to run at first boot.
        volume_name:
          type: string
          x-go-name: VolumeName
          description: A bootable volume to start from.
    CreateVolumeRequest:
      description: The volume to make.
      x-upstream-name: Create_Volume_Payload
      type: object
      required: [environment_name, name, size, volume_type]
      properties:
        name: {type: string, maxLength: 50, x-go-name: Name, description: Takes up to 50 characters. Volumes.CheckName tells whether it is free.}
        description: {type: string, x-go-name: Description}
        callback_url: {type: string, maxLength: 250, x-secret: true, x-go-name: CallbackURL, description: 'The URL to post the volume''s events to, of at most 250 characters.'}
        environment_name: {type: string, x-go-name: EnvironmentName, description: 'The environment to hold the volume, which decides its region.'}
        image_id:
          type: integer
          x-go-name: ImageID
          description: An image to copy onto the volume, which makes it bootable.
        size:
          type: integer
          x-go-name: Size
          description: The capacity in GB.
        volume_type:
          type: string
          x-go-name: VolumeType
          description: One of the names from Volumes.ListTypes.
    Credit:
      description: An organization's balance, in US dollars.
      x-upstream-name: Get_credit_and_threshold_info
      type: object
      properties:
        can_create_instance: {type: boolean, x-go-name: CanCreateVM, description: 'Is false once the balance is below Threshold, when no new VM is allowed.'}
        credit: {type: number, x-go-name: Balance, description: The balance that is left. The resources of a prepaid account are suspended if it falls below 0.}
        threshold: {type: number, x-go-name: Threshold, description: The balance below which VMs can no longer be created.}
    CustomFlavor:
      description: A machine size given by its parts, within the limits of a compliance rule.
      x-upstream-name: Flavor_Object_Fields
      type: object
      properties:
        cpu: {type: integer, x-go-name: CPU, description: The number of virtual cores.}
        disk: {type: integer, x-go-name: Disk, description: The size of the root disk in GB.}
        gpu: {type: string, x-go-name: GPU, description: 'The model, as named by GPUs.List, or empty for none.'}
        gpu_count: {type: integer, x-go-name: GPUCount}
        ram: {type: number, x-go-name: RAM, description: The memory in GB.}
    DailyCost:
      description: The cost of one day, in US dollars.
      x-upstream-name: Last_day_cost_fields
      type: object
      properties:
        clusters_cost: {type: number, x-go-name: ClustersCost, description: 'What all Kubernetes clusters cost on the previous day, in US dollars.'}
        instances_cost: {type: number, x-go-name: VMsCost, description: 'What all VMs cost on the previous day, in US dollars.'}
        total_cost: {type: number, x-go-name: TotalCost, description: 'What resources of every kind cost on the previous day, in US dollars.'}
        volumes_cost: {type: number, x-go-name: VolumesCost, description: 'What all volumes cost on the previous day, in US dollars.'}
    DeleteNodesRequest:
      description: The nodes to remove from a cluster.
      x-upstream-name: DeleteClusterNodesFields
      type: object
      properties:
        ids: {type: array, items: {type: integer}, x-go-name: IDs, description: 'Lists the ids of nodes, not of their VMs. Only workers and masters can be deleted.'}
    Deployment:
      description: The resources built from a template.
      x-upstream-name: [Deployment_Fields, Deployment_Fields_for_start_deployments]
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        name: {type: string, x-go-name: Name}
        description: {type: string, x-go-name: Description}
        status: {type: string, x-go-name: Status}
        template: {type: string, x-go-name: Template}
        variables: {x-go-name: Variables, description: Holds the values that were put into the template. Deployments.List leaves it out.}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    DeploymentMode:
      description: The layout of a new cluster.
      type: string
      enum: [full, standard]
      x-enum-varnames: [Full, Standard]
      x-enum-descriptions:
        full: Adds bastion and load balancer nodes to the masters and workers. It is the default.
        standard: Builds only masters and workers.
    DeploymentReply:
      x-upstream-name: Start_Deployment
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        deployment: {$ref: '#/components/schemas/Deployment'}
    DeploymentsListReply:
      x-upstream-name: Deployments
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        deployments: {type: array, items: {$ref: '#/components/schemas/Deployment'}}
    DetachVolumesRequest:
      description: The volumes to detach from a VM.
      x-upstream-name: Detach_Volumes_Payload
      type: object
      properties:
        volume_ids: {type: array, items: {type: integer}, x-go-name: VolumeIDs, description: 'Lists the ids of volumes, not of attachments. Each must be in use and not protected.'}
    Direction:
      description: The way that traffic flows, as seen from the VM.
      type: string
      enum: [ingress, egress]
      x-enum-varnames: [Ingress, Egress]
      x-enum-descriptions:
        ingress: Matches traffic that arrives at the VM. A new VM has no such rule, not even for SSH.
        egress: Matches traffic that leaves the VM.
    Environment:
      description: A group of resources in one region. Inside another resource, only some fields are set.
      x-topic: environments
      x-upstream-name: [Environment_Fields, Environment_Fields_for_Volume, FirewallEnvironmentFields, Instance_Environment_Fields, Keypair_Environment_Fields]
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The value that Firewalls.Create takes. It is 0 in the environment of a volume.}
        name: {type: string, x-go-name: Name, description: The value for EnvironmentName in requests. It is unique across regions.}
        features: {allOf: [{$ref: '#/components/schemas/EnvironmentFeatures'}], x-go-name: Features, description: Tells whether the environment has high-speed networking and green energy.}
        org_id: {type: integer, x-go-name: OrgID}
        region: {type: string, x-go-name: Region, description: 'The region of everything in the environment, such as "CANADA-1". It cannot be changed.'}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    EnvironmentFeatures:
      description: The traits of an environment's data center.
      x-topic: environments
      x-upstream-name: [Environment_Features, Keypair_Environment_Features]
      type: object
      properties:
        green_status: {allOf: [{$ref: '#/components/schemas/GreenStatus'}], x-go-name: GreenStatus, description: How much of the region runs on green energy.}
        network_optimised: {type: boolean, x-go-name: NetworkOptimised, description: Whether the environment has high-speed networking between VMs. The flavor must support it too.}
    EnvironmentReply:
      x-upstream-name: Environment
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        environment: {$ref: '#/components/schemas/Environment'}
    EnvironmentsListReply:
      x-upstream-name: Environments
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        count: {type: integer}
        environments: {type: array, items: {$ref: '#/components/schemas/Environment'}}
        page: {type: integer}
        page_size: {type: integer}
    ErrorReply:
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        error_reason: {type: string}
        errors: {type: object}
    EtherType:
      description: A version of IP.
      type: string
      enum: [IPv4, IPv6]
      x-enum-varnames: [IPv4, IPv6]
    Event:
      description: A thing that happened to a VM, cluster or snapshot.
      x-topic: vms
      x-upstream-name: [ClusterEventsFields, InstanceEventsFields]
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        message: {type: string, x-go-name: Message, description: 'Describes the event in a sentence, for people.'}
        cluster_id: {type: integer, x-go-name: ClusterID, description: Is set only in the events of a cluster.}
        instance_id: {type: integer, x-go-name: VMID, description: The VM's id. It is set only in the events of a VM.}
        object: {type: string, x-go-name: Object, description: 'The name of the VM, cluster or snapshot concerned.'}
        org_id: {type: integer, x-go-name: OrgID}
        reason: {type: string, x-go-name: Reason, description: 'A code for what happened, such as "InstanceCreationRequest". It does not imply a failure.'}
        snapshot_id: {type: integer, x-go-name: SnapshotID, description: Is set only in the events of a snapshot.}
        time: {type: string, format: date-time, x-go-name: Time}
        type: {type: string, x-go-name: Type, description: 'The class of the event, such as "normal".'}
        user_id: {type: integer, x-go-name: UserID}
    Firewall:
      description: A set of network rules that VMs share.
      x-upstream-name: [FirewallDetailFields, FirewallFields]
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: 'The value for VMs.SetFirewalls, and for the FirewallIDs of a node group.'}
        name: {type: string, x-go-name: Name}
        description: {type: string, x-go-name: Description}
        status: {type: string, x-go-name: Status, description: 'Is "CREATING" at first, and "SUCCESS" once the firewall is ready.'}
        attachments: {type: array, items: {$ref: '#/components/schemas/FirewallAttachment'}, x-go-name: Attachments, description: Lists the VMs that have the firewall. They must be detached before it can be deleted.}
        environment: {allOf: [{$ref: '#/components/schemas/Environment'}], x-go-name: Environment, description: 'The environment that the firewall was created in, with only its id, name and region.'}
        rules: {type: array, items: {$ref: '#/components/schemas/FirewallRule'}, x-go-name: Rules, description: Lists the traffic that is let through. The reply to Firewalls.Create leaves it out.}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    FirewallAttachment:
      description: A link between a firewall and a VM.
      x-upstream-name: Firewall_Attachment_Model
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        status: {type: string, x-go-name: Status}
        vm: {allOf: [{$ref: '#/components/schemas/FirewallVM'}], x-go-name: VM, description: Summarizes the VM that has the firewall. VMs.Get gives the rest.}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    FirewallRef:
      description: A firewall as a node group names it.
      x-topic: nodegroups
      x-upstream-name: ClusterNodeGroupFirewallFields
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        name: {type: string, x-go-name: Name}
        status: {type: string, x-go-name: Status, description: 'Is "CREATING" at first, and "SUCCESS" once the firewall is ready.'}
    FirewallReply:
      x-upstream-name: [FirewallResponse, FirewallDetailResponse]
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        firewall: {$ref: '#/components/schemas/Firewall'}
    FirewallRule:
      description: The traffic that a firewall or a single VM lets through.
      x-upstream-name: [SecurityGroupRuleFields, Security_Group_Rule_Fields, Security_Rules_Fields_for_Instance]
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The value that Firewalls.DeleteRule or VMs.DeleteFirewallRule takes.}
        status: {type: string, x-go-name: Status, description: 'Is "pending" for a rule just added, and "SUCCESS" once it is in place.'}
        direction: {allOf: [{$ref: '#/components/schemas/Direction'}], x-go-name: Direction, description: Whether the rule lets traffic into the VM or out of it.}
        ethertype: {allOf: [{$ref: '#/components/schemas/EtherType'}], x-go-name: EtherType, description: The IP version that the rule matches.}
        port_range_max: {type: integer, x-go-name: PortRangeMax, description: 'The last port that the rule covers, inclusive.'}
        port_range_min: {type: integer, x-go-name: PortRangeMin, description: The first port that the rule covers. A rule for all ports reads 1 to 65535.}
        protocol: {allOf: [{$ref: '#/components/schemas/Protocol'}], x-go-name: Protocol, description: 'The IP protocol that the rule matches, or "any" for all.'}
        remote_ip_prefix: {type: string, x-go-name: RemoteIPPrefix, description: 'The other end''s addresses, in CIDR form. "0.0.0.0/0" is anywhere.'}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    FirewallRuleRequest:
      description: The traffic that a new rule lets through.
      x-upstream-name: [Create_Firewall_Rule_Payload, Create_Security_Rule_Payload]
      type: object
      required: [direction, ethertype, protocol, remote_ip_prefix]
      properties:
        direction: {allOf: [{$ref: '#/components/schemas/Direction'}], x-go-name: Direction, description: Whether the rule lets traffic into the VM or out of it.}
        ethertype: {allOf: [{$ref: '#/components/schemas/EtherType'}], x-go-name: EtherType, description: The IP version that the rule matches.}
        port_range_max:
          type: integer
          x-go-pointer: true
          x-go-name: PortRangeMax
          description: The last port of the range. Set both ends or neither.
        port_range_min:
          type: integer
          x-go-pointer: true
          x-go-name: PortRangeMin
          description: The first port of the range.
        protocol: {allOf: [{$ref: '#/components/schemas/Protocol'}], x-go-name: Protocol, description: 'The IP protocol to match, from Firewalls.ListProtocols. A VM''s rule for TCP or UDP needs a port range.'}
        remote_ip_prefix:
          type: string
          x-go-name: RemoteIPPrefix
          description: The other end, in CIDR form. "0.0.0.0/0" is anywhere.
    FirewallVM:
      description: A VM as a firewall names it.
      x-upstream-name: Firewall_Attachment_VM_Model
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        name: {type: string, x-go-name: Name}
        status: {allOf: [{$ref: '#/components/schemas/VMStatus'}], x-go-name: Status}
        environment: {type: string, x-go-name: Environment}
        flavor: {type: string, x-go-name: Flavor}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    FirewallsAddRuleReply:
      x-upstream-name: Firewall_Rule
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        firewall_rule: {$ref: '#/components/schemas/FirewallRule'}
    FirewallsListProtocolsReply:
      x-upstream-name: Security_Rules_Protocol_Fields
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        protocols: {type: array, items: {$ref: '#/components/schemas/Protocol'}}
    FirewallsListReply:
      x-upstream-name: FirewallsListResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        count: {type: integer}
        firewalls: {type: array, items: {$ref: '#/components/schemas/Firewall'}}
        page: {type: integer}
        page_size: {type: integer}
    Flavor:
      description: A machine size.
      x-topic: flavors
      x-upstream-name: [Flavor_Fields, Cluster_Flavor_Fields, Instance_Flavor_Fields]
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The number by which an image's restrictions refer to the flavor. Create requests take Name instead.}
        name: {type: string, x-go-name: Name, description: 'The value for FlavorName in requests, such as "n1-cpu-small".'}
        cpu:
          type: integer
          x-go-name: CPU
          description: The number of virtual CPUs.
        disk:
          type: integer
          x-go-name: Disk
          description: The root disk in GB.
        display_name: {type: string, x-go-name: DisplayName, description: A name for people. Use Name when it is empty.}
        ephemeral:
          type: integer
          x-go-name: Ephemeral
          description: The scratch disk in GB.
        features: {allOf: [{$ref: '#/components/schemas/FlavorFeatures'}], x-go-name: Features, description: 'Tells which actions the flavor''s VMs lack, and whether they have high-speed networking.'}
        gpu:
          type: string
          x-go-name: GPU
          description: The GPU model, such as "H100-80G-PCIe", or empty.
        gpu_count: {type: integer, x-go-name: GPUCount, description: 'How many GPUs of the model in GPU each VM gets, or 0.'}
        labels: {type: array, items: {$ref: '#/components/schemas/Label'}, x-go-name: Labels, description: 'Lists Hyperstack''s tags for abilities and limits, such as "network_optimised".'}
        ram:
          type: number
          x-go-name: RAM
          description: The memory in GB.
        region_name: {type: string, x-go-name: RegionName, description: The region that offers the flavor. It is empty in the flavor of a VM or cluster.}
        stock_available:
          type: boolean
          x-go-name: StockAvailable
          description: True if a VM of this flavor could be started now. Only Flavors.List sets it.
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    FlavorFeatures:
      description: The abilities and limits of a flavor.
      x-topic: flavors
      type: object
      properties:
        api_only: {type: boolean, x-go-name: APIOnly, description: 'Whether the web console hides the flavor, as it does those with a large root disk.'}
        local_storage_only: {type: boolean, x-go-name: LocalStorageOnly, description: 'Whether VMs must boot from the host''s own disk, not from a volume. Other volumes can still be attached.'}
        network_optimised: {type: boolean, x-go-name: NetworkOptimised, description: 'Whether VMs get SR-IOV networking, with up to 350 Gbps between them.'}
        no_hibernation: {type: boolean, x-go-name: NoHibernation, description: 'Whether VMs.Hibernate is refused, so that only deletion stops the charges.'}
        no_reboot: {type: boolean, x-go-name: NoReboot}
        no_snapshot: {type: boolean, x-go-name: NoSnapshot, description: Whether Snapshots.Create is refused for the flavor's VMs.}
    FlavorGroup:
      description: The flavors of one GPU model in one region.
      x-upstream-name: Flavor_Item_Get_Response
      type: object
      properties:
        flavors: {type: array, items: {$ref: '#/components/schemas/Flavor'}, x-go-name: Flavors, description: Lists the sizes that share this GPU model and region.}
        gpu: {type: string, x-go-name: GPU, description: The model that the group's flavors have. It is empty for those without a GPU.}
        region_name: {type: string, x-go-name: RegionName, description: 'The region that the whole group is offered in, such as "NORWAY-1".'}
    FlavorRestrictions:
      description: The flavors that an image is limited to.
      x-topic: images
      x-upstream-name: FlavorRestrictions
      type: object
      properties:
        compatible_flavors: {type: array, items: {$ref: '#/components/schemas/CompatibleFlavor'}, x-go-name: CompatibleFlavors, description: Lists the flavors that the image is meant for.}
        has_flavor_restrictions: {type: boolean, x-go-name: HasFlavorRestrictions, description: Whether the image is meant only for CompatibleFlavors.}
        restriction_type: {type: string, x-go-name: RestrictionType, description: 'Is "hard" or "soft", or empty for an unrestricted image.'}
    FlavorsListReply:
      x-upstream-name: Flavor_List_Response
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        data: {type: array, items: {$ref: '#/components/schemas/FlavorGroup'}}
    FloatingIPStatus:
      description: The state of a VM's public IP.
      x-topic: vms
      type: string
      enum: [NO FLOATING IP, ATTACHING, ATTACHED]
      x-enum-varnames: [None, Attaching, Attached]
      x-enum-descriptions:
        ATTACHING: Means that a public IP was requested and is not usable yet.
        ATTACHED: Means that the public IP is in place. Inbound traffic still needs a firewall rule.
    GPU:
      description: A GPU model.
      x-upstream-name: GPU_Fields
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        name: {type: string, x-go-name: Name, description: 'The model as flavors and prices spell it, such as "RTX-A4000".'}
        example_metadata: {type: string, x-go-name: ExampleMetadata, description: 'A JSON text with sample attributes for the model, such as its PCI passthrough alias.'}
        regions: {type: array, items: {$ref: '#/components/schemas/RegionRef'}, x-go-name: Regions, description: Lists where the model is offered. Stocks.List tells whether any is free.}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
        updated_at: {type: string, format: date-time, x-go-name: UpdatedAt}
    GPUAllocation:
      description: The use of a contract's GPUs over time.
      x-upstream-name: Contract
      type: object
      properties:
        id: {type: string, x-go-name: ID, description: 'The contract''s id, as text.'}
        status: {type: string, x-go-name: Status}
        allocated_gpu_count_graph: {type: array, items: {$ref: '#/components/schemas/GPUAllocationPoint'}, x-go-name: Points, description: 'Counts the contract''s allocated GPUs over the requested dates, in steps of Granularity.'}
        granularity: {type: integer, x-go-name: Granularity, description: 'The step of the time series, in seconds.'}
        org_id: {type: integer, x-go-name: OrgID}
        total_gpu_allocation: {type: integer, x-go-name: TotalGPUAllocation}
    GPUAllocationPoint:
      description: The number of GPUs in use at one time.
      x-upstream-name: AllocatedGPUCountGraph
      type: object
      properties:
        datetime: {type: string, format: date-time, x-go-name: Time}
        value: {type: integer, x-go-name: Value, description: How many GPUs were allocated at that time.}
    GPUStock:
      description: The supply of one GPU model.
      x-upstream-name: New_Model_Response
      type: object
      properties:
        available:
          type: string
          x-go-name: Available
          description: A rough count of free GPUs, such as "2" or "10+".
        configurations: {allOf: [{$ref: '#/components/schemas/StockConfigurations'}], x-go-name: Configurations, description: 'Counts the machines that could be started, by size. The sizes draw on the same GPUs, so do not add them up.'}
        model: {type: string, x-go-name: Model, description: 'The GPU as flavors spell it, such as "H100-80G-PCIe".'}
        planned_100_days: {type: string, x-go-name: Planned100Days, description: 'The stock expected over the coming 100 days, as text. It is empty when there is no forecast.'}
        planned_30_days: {type: string, x-go-name: Planned30Days, description: 'The stock expected over the coming 30 days, as text. It is empty when there is no forecast.'}
        planned_7_days: {type: string, x-go-name: Planned7Days, description: 'The stock expected over the coming week, as text. It is empty when there is no forecast.'}
    GPUsListReply:
      x-upstream-name: GPU_List
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        gpu_list: {type: array, items: {$ref: '#/components/schemas/GPU'}}
    GreenStatus:
      description: The share of renewable energy in a data center's supply.
      x-topic: regions
      type: string
      enum: [GREEN, PARTIALLY_GREEN, NOT_GREEN]
      x-enum-varnames: [Green, PartiallyGreen, NotGreen]
      x-enum-descriptions:
        GREEN: Means that the region runs on green energy.
        PARTIALLY_GREEN: Means that only some of the region's capacity runs on green energy.
        NOT_GREEN: Means that the region does not run on green energy.
    Health:
      description: The state of the object storage service.
      x-upstream-name: object_storage__HealthResponse
      type: object
      required: [status]
      properties:
        status: {type: string, x-go-name: Status, description: 'The state of object storage, such as "alive".'}
    Image:
      description: A disk that VMs boot from.
      x-topic: images
      x-upstream-name: [Image_Fields, image]
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The value for ImageID in Volumes.Create. VMs.Create takes Name instead.}
        name: {type: string, x-go-name: Name, description: The value for ImageName in VMs.Create. The names on offer differ by region.}
        description: {type: string, x-go-name: Description}
        deleted: {type: boolean, x-go-name: Deleted}
        display_size: {type: string, x-go-name: DisplaySize, description: 'The size for people, such as "25 GiB".'}
        flavor_restrictions: {allOf: [{$ref: '#/components/schemas/FlavorRestrictions'}], x-go-name: FlavorRestrictions, description: Tells whether the image suits only certain flavors. Check it before choosing the newest image.}
        is_public: {type: boolean, x-go-name: IsPublic, description: 'Is true for Hyperstack''s stock images, and false for one made from a snapshot.'}
        labels: {type: array, items: {$ref: '#/components/schemas/Label'}, x-go-name: Labels}
        openstack_id: {type: string, x-go-name: OpenStackID, description: The image's UUID in OpenStack. No method takes it.}
        org_ids: {type: array, items: {type: integer}, x-go-name: OrgIDs}
        organizations: {type: array, items: {type: integer}, x-go-name: Organizations}
        region_id: {type: integer, x-go-name: RegionID}
        region_name: {type: string, x-go-name: RegionName, description: 'The region whose VMs can boot the image, such as "US-1".'}
        size:
          type: integer
          format: int64
          x-go-name: Size
          description: The size in bytes.
        snapshot:
          x-go-name: Snapshot
          description: The snapshot that the image was made from, in a form that Hyperstack does not document.
        snapshot_id: {type: integer, x-go-name: SnapshotID, description: The snapshot that a custom image was made from. Deleting that snapshot deletes the image.}
        type: {type: string, x-go-name: Type, description: 'The system''s family, such as "Ubuntu", or "Snapshot" for a custom image.'}
        unlisted: {type: boolean, x-go-name: Unlisted}
        version: {type: string, x-go-name: Version, description: 'The release within Type, such as "Server 24.04 LTS (Noble Numbat)". For a custom image it is the snapshot''s name.'}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    ImageGroup:
      description: The images of one type in one region.
      x-upstream-name: Image_Get_Response
      type: object
      properties:
        green_status: {allOf: [{$ref: '#/components/schemas/GreenStatus'}], x-go-name: GreenStatus, description: How much of the region runs on green energy.}
        images: {type: array, items: {$ref: '#/components/schemas/Image'}, x-go-name: Images, description: Lists the images that share this Type and region.}
        logo: {type: string, x-go-name: Logo, description: The URL of a picture for the system's family.}
        region_name: {type: string, x-go-name: RegionName, description: 'The region that the whole group is offered in, such as "NORWAY-1".'}
        type: {type: string, x-go-name: Type, description: 'The family of the group''s systems, such as "Ubuntu".'}
    ImageRef:
      description: An image as a VM or cluster names it.
      x-topic: vms
      x-upstream-name: Instance_Image_Fields
      type: object
      properties:
        name: {type: string, x-go-name: Name, description: 'The image''s full name, as Images.List gives it. A VM or cluster carries no more of its image.'}
    ImagesGetReply:
      x-upstream-name: Image
      x-envelope: true
      type: object
      properties:
        image: {$ref: '#/components/schemas/Image'}
    ImagesListReply:
      x-upstream-name: Images
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        images: {type: array, items: {$ref: '#/components/schemas/ImageGroup'}}
    Invite:
      description: An invitation to join an organization.
      x-upstream-name: InviteFields
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The value that Invites.Accept and Invites.Delete take.}
        status: {type: string, x-go-name: Status, description: 'The state of the invitation, such as "CONFIRMATION_PENDING".'}
        email: {type: string, x-go-name: Email}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    InvitesCreateReply:
      x-upstream-name: InviteUserResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        invite: {$ref: '#/components/schemas/Invite'}
    InvitesListReply:
      x-upstream-name: GetInvitesResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        invites: {type: array, items: {$ref: '#/components/schemas/Invite'}}
    Keypair:
      description: A public SSH key in an environment.
      x-topic: keypairs
      x-upstream-name: Keypair_Fields
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The value that Keypairs.Update and Keypairs.Delete take. Create requests take Name instead.}
        name: {type: string, x-go-name: Name, description: 'The value for KeyName in VMs.Create, and for KeypairName in Clusters.Create.'}
        environment: {allOf: [{$ref: '#/components/schemas/Environment'}], x-go-name: Environment, description: The only environment whose VMs can use the key.}
        fingerprint: {type: string, x-go-name: Fingerprint, description: An MD5 or SHA-256 digest of PublicKey. The MD5 form is pairs of hex digits with colons.}
        public_key: {type: string, x-go-name: PublicKey, description: The key in OpenSSH's one-line form.}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    KeypairRef:
      description: An SSH key as a VM names it.
      x-topic: vms
      x-upstream-name: Instance_Keypair_Fields
      type: object
      properties:
        name: {type: string, x-go-name: Name, description: The key's name within the VM's environment. Keypairs.List gives the rest.}
    KeypairReply:
      x-upstream-name: [Import_Keypair_Response, Update_Keypair_name_response]
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        keypair: {$ref: '#/components/schemas/Keypair'}
    KeypairsListReply:
      x-upstream-name: Keypairs
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        count: {type: integer}
        keypairs: {type: array, items: {$ref: '#/components/schemas/Keypair'}}
        page: {type: integer}
        page_size: {type: integer}
    Label:
      description: A tag on a flavor or an image.
      x-topic: flavors
      x-upstream-name: [LableResonse, FlavorLabelFields]
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        label: {type: string, x-go-name: Name, description: 'The text of the tag, such as "k8s".'}
    LogsRequest:
      description: The amount of console output to collect.
      x-upstream-name: RequestInstanceLogsPayload
      type: object
      properties:
        length:
          type: integer
          x-go-name: Length
          description: The number of lines. Zero leaves it to the server.
    MFA:
      description: The state of a user's second factor.
      x-upstream-name: MFAStatusFields
      type: object
      required: [mfa_enabled]
      properties:
        mfa_enabled: {type: boolean, x-go-name: Enabled}
    Member:
      description: A user in an organization.
      x-upstream-name: OrganizationUserResponseModel
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The user id that Roles.Assign and Permissions.ListForUser take.}
        name: {type: string, x-go-name: Name, description: The person's full name.}
        email: {type: string, x-go-name: Email, description: The value that Organizations.RemoveMember takes.}
        joined_at: {type: string, format: date-time, x-go-name: JoinedAt}
        last_login: {type: string, format: date-time, x-go-name: LastLogin}
        rbac_roles: {type: array, items: {$ref: '#/components/schemas/RoleRef'}, x-go-name: Roles, description: Names the roles that were given with Roles.Assign.}
        role: {type: string, x-go-name: Role, description: 'The member''s standing in the organization, such as "Owner". It is separate from the assigned roles.'}
        sub: {type: string, x-go-name: Sub, description: The opaque id by which authentication knows the user.}
        username: {type: string, x-go-name: Username, description: The name that the user logs in with.}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    MetricSeries:
      description: A table of samples, one row for each time.
      x-upstream-name: MetricItemFields
      type: object
      properties:
        columns: {type: array, items: {type: string}, x-go-name: Columns, description: 'Names the cells of each row of Data: "time", "granularity" and "value".'}
        data:
          type: array
          items:
            type: array
            items: {}
          x-go-name: Data
          description: Holds the rows, whose cells are named by Columns.
        unit: {type: string, x-go-name: Unit, description: 'The unit of the "value" column, such as "ns" for processor time.'}
    MetricsWindow:
      description: A span of time that ends now.
      type: string
      enum: [1h, 2h, 4h, 6h, 12h, 1d, 3d, 7d, 15d, 30d]
      x-enum-varnames: [1Hour, 2Hours, 4Hours, 6Hours, 12Hours, 1Day, 3Days, 7Days, 15Days, 30Days]
    NameAvailability:
      description: The answer to whether a name can be used.
      x-topic: vms
      x-upstream-name: NameAvailableModel
      type: object
      properties:
        name: {type: string, x-go-name: Name, description: Repeats the name that was checked.}
        message: {type: string, x-go-name: Message, description: 'Explains the answer in words, such as that the name is too long.'}
        available: {type: boolean, x-go-name: Available, description: Whether a new resource may take the name. It is false for an invalid name as well as a taken one.}
    VMProfile:
      description: The name under which to save the settings of new VMs.
      x-upstream-name: Profile_Object_Fields
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name, description: The name under which Profiles.List will show the settings.}
        description: {type: string, x-go-name: Description}
    Node:
      description: A machine in a cluster.
      x-topic: nodes
      x-upstream-name: ClusterNodeFields
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The value that Nodes.Delete takes. The VM has a different id.}
        status: {allOf: [{$ref: '#/components/schemas/NodeStatus'}], x-go-name: Status, description: The state of the node. Its VM has a status of its own.}
        instance: {allOf: [{$ref: '#/components/schemas/NodeVM'}], x-go-name: VM, description: 'The VM behind the node, with its addresses.'}
        is_bastion: {type: boolean, x-go-name: IsBastion, description: Whether the node is the cluster's SSH gateway.}
        node_group_id: {type: integer, x-go-name: NodeGroupID, description: The group of a worker. It is 0 for the other roles.}
        node_group_name: {type: string, x-go-name: NodeGroupName, description: The name of a worker's group. It is empty for the other roles.}
        requires_public_ip: {type: boolean, x-go-name: RequiresPublicIP, description: 'Whether the node is given a public IP, as bastions and load balancers are.'}
        role: {allOf: [{$ref: '#/components/schemas/NodeRole'}], x-go-name: Role, description: What the node does in the cluster. Only workers and masters can be added or deleted.}
        status_reason: {type: string, x-go-name: StatusReason, description: 'The cause of the status in words, such as "VM is creating".'}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
        updated_at: {type: string, format: date-time, x-go-name: UpdatedAt}
    NodeGroup:
      description: A set of a cluster's workers that share a flavor.
      x-topic: nodegroups
      x-upstream-name: ClusterNodeGroupFields
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: 'The value that NodeGroups.Get, Update and Delete take.'}
        name: {type: string, x-go-name: Name, description: The value for NodeGroup in Nodes.Create. The group that Hyperstack makes is "default".}
        cluster_id: {type: integer, x-go-name: ClusterID}
        count:
          type: integer
          x-go-name: Count
          description: The number of nodes.
        firewall_ids: {type: array, items: {type: integer}, x-go-name: FirewallIDs, description: Lists the firewalls that every node of the group has. NodeGroups.Update replaces them.}
        firewalls: {type: array, items: {$ref: '#/components/schemas/FirewallRef'}, x-go-name: Firewalls, description: Gives the name and status of the firewalls in FirewallIDs.}
        flavor: {allOf: [{$ref: '#/components/schemas/Flavor'}], x-go-name: Flavor, description: The hardware that all of the group's nodes share. An update cannot change it.}
        max_count:
          type: integer
          x-go-name: MaxCount
          description: The most nodes that the autoscaler may ask for.
        min_count:
          type: integer
          x-go-name: MinCount
          description: The fewest nodes that the autoscaler may leave.
        role: {allOf: [{$ref: '#/components/schemas/NodeRole'}], x-go-name: Role, description: 'Is worker, the only role that a group can be created with.'}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
        updated_at: {type: string, format: date-time, x-go-name: UpdatedAt}
    NodeGroupChange:
      description: A node group after a change, with the nodes that the change involves.
      x-upstream-name: ClusterNodeGroupsCreateResponse
      type: object
      properties:
        message: {type: string, x-go-name: Message}
        node_group: {allOf: [{$ref: '#/components/schemas/NodeGroup'}], x-go-name: NodeGroup}
        nodes: {type: array, items: {$ref: '#/components/schemas/Node'}, x-go-name: Nodes}
    NodeGroupsGetReply:
      x-upstream-name: ClusterNodeGroupsGetResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        node_group: {$ref: '#/components/schemas/NodeGroup'}
    NodeGroupsListReply:
      x-upstream-name: ClusterNodeGroupsListResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        node_groups: {type: array, items: {$ref: '#/components/schemas/NodeGroup'}}
    NodeRole:
      description: The job of a node in its cluster.
      x-topic: nodes
      type: string
      enum: [worker, master, bastion, load-balancer]
      x-enum-varnames: [Worker, Master, Bastion, LoadBalancer]
      x-enum-descriptions:
        worker: Runs workloads, on any flavor, and belongs to a node group.
        master: Runs the control plane, on a flavor without GPUs. A cluster has 2 or 3.
        bastion: Is the SSH gateway to the other nodes. Only the full deployment mode has one.
        load-balancer: Routes outside traffic into the cluster. Only the full deployment mode has it.
    NodeStatus:
      description: A stage in the life of a node.
      x-topic: nodes
      type: string
      enum: [CREATING, ACTIVE, DELETING, ERROR]
      x-enum-varnames: [Creating, Active, Deleting, Error]
      x-enum-descriptions:
        CREATING: Is the first state of a node, and covers the creation of its VM.
        ERROR: Means that the node has failed, for the cause in StatusReason.
    NodeVM:
      description: The VM that a node runs on.
      x-topic: nodes
      x-upstream-name: ClusterNodeInstanceFields
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: 'The id of the VM, not of the node.'}
        name: {type: string, x-go-name: Name, description: 'Is made from the cluster''s name and the node''s role, such as "demo-bastion-0".'}
        status: {allOf: [{$ref: '#/components/schemas/VMStatus'}], x-go-name: Status}
        contract_id: {type: integer, x-go-name: ContractID, description: 'The contract that the VM is billed under, or 0.'}
        fixed_ip: {type: string, x-go-name: FixedIP, description: The address inside the environment's network. It is empty at first.}
        floating_ip: {type: string, x-go-name: FloatingIP, description: 'The public address. It is empty until attached, and on nodes that need none.'}
        floating_ip_status: {allOf: [{$ref: '#/components/schemas/FloatingIPStatus'}], x-go-name: FloatingIPStatus, description: How far the public IP has got. It can be ATTACHING while the VM is still being created.}
        image_id: {type: integer, x-go-name: ImageID}
    NodesReply:
      x-upstream-name: ClusterNodesListResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        nodes: {type: array, items: {$ref: '#/components/schemas/Node'}}
    ObjectStorageListRegionsReply:
      x-upstream-name: object_storage__RegionListResponse
      x-envelope: true
      type: object
      required: [regions]
      properties:
        regions: {type: array, items: {$ref: '#/components/schemas/RegionRef'}}
    ObjectStorageRegion:
      description: A region that has object storage.
      x-upstream-name: object_storage__RegionsEnum
      type: string
      enum: [CANADA-1]
      x-enum-varnames: [Canada1]
    ObjectStorageReply:
      x-upstream-name: object_storage__DeleteResponse
      x-envelope: true
      type: object
      required: [message]
      properties:
        message: {type: string}
    Organization:
      description: An account that owns resources and pays for them.
      x-upstream-name: OrganizationFields
      type: object
      required: [id, name]
      properties:
        id: {type: integer, x-go-name: ID, description: 'The value that Organizations.Switch takes, and that resources give as OrgID.'}
        name: {type: string, x-go-name: Name}
        credit: {type: number, x-go-name: Credit, description: 'The balance that is left to spend, in US dollars.'}
        threshold: {type: number, x-go-name: Threshold}
        total_clusters: {type: integer, x-go-name: TotalClusters}
        total_containers: {type: integer, x-go-name: TotalContainers}
        total_instances: {type: integer, x-go-name: TotalVMs}
        total_volumes: {type: integer, x-go-name: TotalVolumes}
        users: {type: array, items: {$ref: '#/components/schemas/Member'}, x-go-name: Members, description: 'Lists the members, with their roles.'}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    OrganizationsGetCurrentReply:
      x-upstream-name: GetOrganizationResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        organization: {$ref: '#/components/schemas/Organization'}
    OrganizationsGetOverviewReply:
      x-upstream-name: Dashboard_Info_Response
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        overview: {$ref: '#/components/schemas/Overview'}
    OrganizationsListReply:
      x-upstream-name: UserOrganizationsResponse
      x-envelope: true
      type: object
      properties:
        organizations: {type: array, items: {$ref: '#/components/schemas/Organization'}}
    OrganizationsSwitchReply:
      x-upstream-name: AuthGetTokenResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        token: {$ref: '#/components/schemas/AccessToken'}
    Overview:
      description: The totals of everything that an organization is running.
      x-upstream-name: Overview_Info
      type: object
      properties:
        container: {allOf: [{$ref: '#/components/schemas/ComputeOverview'}], x-go-name: Containers}
        instance: {allOf: [{$ref: '#/components/schemas/ComputeOverview'}], x-go-name: VMs}
        volume: {allOf: [{$ref: '#/components/schemas/VolumeOverview'}], x-go-name: Volumes}
    PartnerColor:
      description: A color in the light and the dark theme.
      x-upstream-name: [PrimaryColor, SecondaryColor]
      type: object
      properties:
        dark: {type: string, x-go-name: Dark}
        light: {type: string, x-go-name: Light}
    PartnerColors:
      description: The colors of a reseller's brand.
      x-upstream-name: Colors
      type: object
      properties:
        primary: {allOf: [{$ref: '#/components/schemas/PartnerColor'}], x-go-name: Primary}
        secondary: {allOf: [{$ref: '#/components/schemas/PartnerColor'}], x-go-name: Secondary}
    PartnerConfig:
      description: The branding of a reseller.
      x-upstream-name: PartnerConfig
      type: object
      required: [name, user_type]
      properties:
        name: {type: string, x-go-name: Name}
        background_image_url: {type: string, x-go-name: BackgroundImageURL}
        colors: {allOf: [{$ref: '#/components/schemas/PartnerColors'}], x-go-name: Colors}
        logos: {allOf: [{$ref: '#/components/schemas/PartnerLogos'}], x-go-name: Logos}
        support_email: {type: string, x-go-name: SupportEmail}
        uris: {allOf: [{$ref: '#/components/schemas/PartnerLinks'}], x-go-name: Links}
        user_type: {type: string, x-go-name: UserType}
    PartnerLinks:
      description: The addresses of a reseller's sites.
      x-upstream-name: URIs
      type: object
      properties:
        api_doc: {type: string, x-go-name: APIDoc}
        api_uri: {type: string, x-go-name: API}
        auth: {type: string, x-go-name: Auth}
        console: {type: string, x-go-name: Console}
        contact_us: {type: string, x-go-name: ContactUs}
        doc: {type: string, x-go-name: Doc}
        landing_page: {type: string, x-go-name: LandingPage}
    PartnerLogos:
      description: The addresses of a reseller's logos.
      x-upstream-name: Logos
      type: object
      properties:
        dark: {type: string, x-go-name: Dark}
        email: {type: string, x-go-name: Email}
        favicon: {type: string, x-go-name: Favicon}
        light: {type: string, x-go-name: Light}
    Payment:
      description: A purchase of credit.
      x-upstream-name: [Payment_Details_Fields, Payment_Initiate_Fields]
      type: object
      properties:
        description: {type: string, x-go-name: Description}
        status: {type: string, x-go-name: Status}
        amount: {type: number, x-go-name: Amount, description: 'The sum charged, in Currency.'}
        attempt_number: {type: integer, x-go-name: AttemptNumber}
        auto_topup_id: {type: integer, x-go-name: AutoTopUpID}
        currency: {type: string, x-go-name: Currency, description: The ISO 4217 code of the currency that was charged.}
        gateway_response: {type: string, x-go-name: GatewayResponse}
        invoice: {type: string, x-go-name: Invoice, description: 'Refers to the invoice, by id or by URL.'}
        max_attempts: {type: integer, x-go-name: MaxAttempts}
        paid_from: {type: string, x-go-name: PaidFrom}
        payment_id: {type: string, x-go-name: PaymentID, description: The value that Payments.GetReceipt takes.}
        payment_type: {type: string, x-go-name: PaymentType}
        tax_amount: {type: number, x-go-name: TaxAmount}
        transaction_id: {type: string, x-go-name: TransactionID}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
        updated_at: {type: string, format: date-time, x-go-name: UpdatedAt}
    PaymentsCreateReply:
      x-upstream-name: Payment_Initiate_Response
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        data: {$ref: '#/components/schemas/Payment'}
    PaymentsListReply:
      x-upstream-name: Payment_Details_Response
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        data: {type: array, items: {$ref: '#/components/schemas/Payment'}}
    Permission:
      description: The right to do one thing to one kind of resource.
      x-topic: permissions
      x-upstream-name: [PermissionFields, PolicyPermissionFields, RolePermissionFields, UserPermissionFields]
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The value for Permissions in Roles.Create and Roles.Update.}
        endpoint: {type: string, x-go-name: Endpoint, description: 'A regular expression for the paths that it opens, such as "^/core/environments/?$". Only Permissions.List sets it.'}
        method: {type: string, x-go-name: Method, description: 'The HTTP method that it allows, such as "GET". Only Permissions.List sets it.'}
        permission: {type: string, x-go-name: Permission, description: 'The name of the right, such as "environment:list".'}
        resource: {type: string, x-go-name: Resource, description: 'The kind of thing that it concerns, such as "Environment".'}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    PermissionsListMineReply:
      x-upstream-name: GetUserPermissionsResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        permissions: {type: array, items: {$ref: '#/components/schemas/Permission'}}
    PermissionsListReply:
      x-upstream-name: GetPermissionsResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        permissions: {type: array, items: {$ref: '#/components/schemas/Permission'}}
    PoliciesListReply:
      x-upstream-name: GetPoliciesResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        policies: {type: array, items: {$ref: '#/components/schemas/Policy'}}
    Policy:
      description: A ready-made set of permissions.
      x-upstream-name: [PolicyFields, RolePolicyFields]
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The value for Policies in Roles.Create and Roles.Update.}
        name: {type: string, x-go-name: Name, description: Has a form such as "policy:AllPermissions".}
        description: {type: string, x-go-name: Description}
        permissions: {type: array, items: {$ref: '#/components/schemas/Permission'}, x-go-name: Permissions, description: Lists what a role gains with the policy. It is empty in the policies of a role.}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    Price:
      description: The hourly price of one unit of a resource, in US dollars.
      x-upstream-name: PricebookModel
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        name:
          type: string
          x-go-name: Name
          description: 'The resource: a GPU model, or a name such as "vCPU" or "RAM".'
        discount_applied: {type: boolean, x-go-name: DiscountApplied, description: 'Whether Value is a discounted price, with the list price in OriginalValue.'}
        end_time: {type: string, format: date-time, x-go-name: EndTime, description: When the price lapses. It is unset if the price has no end date.}
        original_value:
          type: string
          format: double
          x-go-name: OriginalValue
          description: The price before any discount.
        start_time: {type: string, format: date-time, x-go-name: StartTime, description: When the price takes effect. It is unset if the price has no start date.}
        value:
          type: string
          format: double
          x-go-name: Value
          description: The price after any discount.
    PriceQuote:
      description: The hourly price of an existing resource.
      x-upstream-name: ResourceObjectResponseForCustomer
      type: object
      properties:
        org_id: {type: integer, x-go-name: OrgID}
        resource: {allOf: [{$ref: '#/components/schemas/PricedResource'}], x-go-name: Resource, description: 'The VM, volume or cluster that was asked about, with its hourly prices.'}
    PricedComponent:
      description: A part of a resource, such as its GPUs, with its hourly price.
      x-upstream-name: PricebookResourceObjectResponseForCustomer
      type: object
      properties:
        name: {type: string, x-go-name: Name}
        actual_price: {type: number, x-go-name: ActualPrice, description: The component's hourly price after discounts.}
        amount: {type: number, x-go-name: Amount}
        discounted_rate: {type: number, x-go-name: DiscountedRate, description: The hourly rate once discounts are taken off Rate.}
        price: {type: number, x-go-name: Price, description: The component's hourly price before discounts.}
        rate: {type: number, x-go-name: Rate, description: The hourly list price of one unit.}
        type: {type: string, x-go-name: Type}
    PricedResource:
      description: A resource with its hourly price and the parts that make it up.
      x-upstream-name: InfrahubResourceObjectResponseForCustomer
      type: object
      properties:
        name: {type: string, x-go-name: Name}
        status: {type: string, x-go-name: Status}
        actual_price: {type: number, x-go-name: ActualPrice, description: The hourly price of the whole resource after discounts.}
        host: {type: string, x-go-name: Host}
        infrahub_id: {type: integer, x-go-name: InfrahubID, description: The id that the rest of the API knows the resource by.}
        price: {type: number, x-go-name: Price, description: The hourly list price of the whole resource.}
        resources: {type: array, items: {$ref: '#/components/schemas/PricedComponent'}, x-go-name: Components, description: Breaks the price down by component.}
        type: {type: string, x-go-name: Type}
    PricesCalculateReply:
      x-upstream-name: ResourceBillingResponseForCustomer
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        calculated_resource_bills: {$ref: '#/components/schemas/PriceQuote'}
    Profile:
      description: A saved set of VM settings.
      x-upstream-name: Profile_Fields
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The value that Profiles.Get and Profiles.Delete take.}
        name: {type: string, x-go-name: Name}
        description: {type: string, x-go-name: Description}
        data:
          type: string
          x-secret: true
          x-go-name: Data
          description: The settings as a JSON document, which may hold user data.
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    ProfileReply:
      x-upstream-name: Create_Profile_Response
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        profile: {$ref: '#/components/schemas/Profile'}
    ProfilesListReply:
      x-upstream-name: Profile_List_Response
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        profiles: {type: array, items: {$ref: '#/components/schemas/Profile'}}
    Protocol:
      description: A protocol that a firewall rule can name.
      type: string
      enum: [any, ah, dccp, egp, esp, gre, hopopt, icmp, igmp, ip, ipip, ipv6-encap, ipv6-frag, ipv6-icmp, icmpv6, ipv6-nonxt, ipv6-opts, ipv6-route, ospf, pgm, rsvp, sctp, tcp, udp, udplite, vrrp]
      x-enum-varnames: [Any, AH, DCCP, EGP, ESP, GRE, HopOpt, ICMP, IGMP, IP, IPIP, IPv6Encap, IPv6Frag, IPv6ICMP, ICMPv6, IPv6NoNxt, IPv6Opts, IPv6Route, OSPF, PGM, RSVP, SCTP, TCP, UDP, UDPLite, VRRP]
    RedeemVoucherRequest:
      description: The voucher to redeem.
      x-upstream-name: Redeem_voucher_payload
      type: object
      required: [voucher_code]
      properties:
        voucher_code: {type: string, x-secret: true, x-go-name: VoucherCode, description: 'Consists of capital letters and hyphens, and must match an unredeemed code exactly.'}
    Region:
      description: A data center.
      x-topic: regions
      x-upstream-name: [Region_Fields, region]
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        name: {type: string, x-go-name: Name, description: 'The value that requests and filters take, such as "NORWAY-1".'}
        description: {type: string, x-go-name: Description}
        country: {type: string, x-go-name: Country, description: 'The two-letter ISO 3166-1 code of the data center''s country, such as "NO".'}
        features: {allOf: [{$ref: '#/components/schemas/RegionFeatures'}], x-go-name: Features, description: Tells whether the region offers public IPs and volumes.}
        green_status: {allOf: [{$ref: '#/components/schemas/GreenStatus'}], x-go-name: GreenStatus, description: How much of the region runs on green energy.}
    RegionFeatures:
      description: The services that a region has.
      x-topic: regions
      type: object
      properties:
        floating_ip: {type: boolean, x-go-name: FloatingIP, description: Whether VMs in the region can have a public IP.}
        volumes: {type: boolean, x-go-name: Volumes, description: Whether the region offers block storage.}
    RegionRef:
      description: A region as another resource names it.
      x-topic: regions
      x-upstream-name: [GPU_Region_Fields, object_storage__RegionResponse]
      type: object
      properties:
        id: {type: integer, x-go-name: ID}
        name: {type: string, x-go-name: Name, description: 'The region as requests spell it, such as "NORWAY-1".'}
    RegionsListReply:
      x-upstream-name: Regions
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        regions: {type: array, items: {$ref: '#/components/schemas/Region'}}
    RemoveMemberRequest:
      description: The member to remove.
      x-upstream-name: RemoveMemberPayload
      type: object
      required: [email]
      properties:
        email: {type: string, maxLength: 64, x-go-name: Email, description: 'Identifies the member to remove, in at most 64 characters.'}
    Reply:
      x-upstream-name: [ResponseModel, CommonResponseModel, RemoveMemberFromOrganizationResponseModel, UpdateOrganizationResponseModel]
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
    ResizeVMRequest:
      description: The flavor to move a VM to.
      x-upstream-name: InstanceResizePayload
      type: object
      properties:
        flavor: {allOf: [{$ref: '#/components/schemas/CustomFlavor'}], x-go-name: Flavor, description: 'Gives the new hardware by its parts, not by name.'}
        flavor_name: {type: string, x-go-name: FlavorName, description: 'The new machine size, as named by Flavors.List.'}
    RestoreSnapshotRequest:
      description: The VM to make from a snapshot.
      x-upstream-name: SnapshotRestoreRequest
      type: object
      required: [new_vm_name]
      properties:
        contract_id: {type: integer, x-go-name: ContractID, description: 'The contract to bill the new VM under, if any.'}
        new_vm_name: {type: string, x-go-name: NewVMName, description: Names the VM that the restore creates. The source VM is not overwritten.}
    Role:
      description: A named set of policies and permissions.
      x-topic: roles
      x-upstream-name: RbacRoleFields
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The value for RoleID in Roles.Assign.}
        name: {type: string, x-go-name: Name}
        description: {type: string, x-go-name: Description}
        permissions: {type: array, items: {$ref: '#/components/schemas/Permission'}, x-go-name: Permissions, description: 'Lists single permissions of the role, each with only its id, resource and name.'}
        policies: {type: array, items: {$ref: '#/components/schemas/Policy'}, x-go-name: Policies, description: 'Lists the role''s ready-made sets of permissions, without their contents.'}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    RoleRef:
      description: A role as a member's record names it.
      x-upstream-name: RbacRoleField
      type: object
      properties:
        name: {type: string, x-go-name: Name}
    RoleReply:
      x-upstream-name: RbacRoleDetailResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        role: {$ref: '#/components/schemas/Role'}
    RoleRequest:
      description: The definition of a role. It needs at least one policy or permission.
      x-upstream-name: CreateUpdateRbacRolePayload
      type: object
      required: [description, name]
      properties:
        name: {type: string, maxLength: 200, x-go-name: Name, description: Takes up to 200 characters.}
        description: {type: string, x-go-name: Description}
        permissions: {type: array, items: {type: integer}, x-go-name: PermissionIDs, description: 'Lists the ids of single permissions to grant, from Permissions.List.'}
        policies: {type: array, items: {type: integer}, x-go-name: PolicyIDs, description: 'Lists the ids of ready-made sets of permissions to grant, from Policies.List.'}
    RolesGetReply:
      x-upstream-name: RbacRoleDetailResponseModelFixed
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        roles: {$ref: '#/components/schemas/Role'}
    RolesListReply:
      x-upstream-name: GetRbacRolesResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        roles: {type: array, items: {$ref: '#/components/schemas/Role'}}
    SetFirewallsRequest:
      description: The whole set of firewalls that a VM should have.
      x-upstream-name: AttachFirewallsToVMPayload
      type: object
      required: [firewalls]
      properties:
        firewalls: {type: array, items: {type: integer}, x-go-name: FirewallIDs, description: Lists the ids of all firewalls that the VM is to have. Any other is detached.}
    SetLabelsRequest:
      description: The whole set of labels that a VM should have.
      x-upstream-name: Edit_label_of_an_existing_VM_Payload
      type: object
      required: [labels]
      properties:
        labels: {type: array, items: {type: string}, x-go-name: Labels, description: 'Holds plain strings, of which a VM takes at most 10.'}
    Snapshot:
      description: A copy of a VM's disk. Only Snapshots.Get describes the VM.
      x-upstream-name: [SnapshotFields, SnapshotRetrieveFields]
      type: object
      required: [created_at, description, id, is_image, name, region_id, size, status, updated_at, vm_id]
      properties:
        id: {type: integer, x-go-name: ID}
        name: {type: string, x-go-name: Name}
        description: {type: string, x-go-name: Description}
        status: {allOf: [{$ref: '#/components/schemas/SnapshotStatus'}], x-go-name: Status, description: How far the copy has got. Hyperstack spells a finished one as both SUCCESS and COMPLETE.}
        custom_image: {allOf: [{$ref: '#/components/schemas/Image'}], x-go-name: CustomImage, description: 'The image that Snapshots.CreateImage made from it, if any. Deleting the snapshot deletes that image.'}
        has_floating_ip: {type: boolean, x-go-name: HasFloatingIP, description: Whether the source VM had a public IP.}
        is_image: {type: boolean, x-go-name: IsImage, description: Whether a custom image has been made from the snapshot.}
        labels: {type: array, items: {type: string}, x-go-name: Labels}
        region: {type: string, x-go-name: Region, description: The name of the region that holds the snapshot. Snapshots.List gives only RegionID.}
        region_id: {type: integer, x-go-name: RegionID, description: 'The region that the snapshot can be used in, by its id in Regions.List.'}
        size:
          type: integer
          x-go-name: Size
          description: The size in GB.
        vm_environment: {allOf: [{$ref: '#/components/schemas/Environment'}], x-go-name: VMEnvironment, description: The environment of the source VM. Snapshots.List leaves it out.}
        vm_flavor: {allOf: [{$ref: '#/components/schemas/Flavor'}], x-go-name: VMFlavor, description: The hardware of the source VM. Snapshots.List leaves it out.}
        vm_id: {type: integer, x-go-name: VMID, description: The VM that the snapshot was taken of.}
        vm_image: {allOf: [{$ref: '#/components/schemas/Image'}], x-go-name: VMImage, description: The image that the source VM was built from. Snapshots.List leaves it out.}
        vm_keypair: {allOf: [{$ref: '#/components/schemas/Keypair'}], x-go-name: VMKeypair, description: The SSH key of the source VM. Snapshots.List leaves it out.}
        vm_name: {type: string, x-go-name: VMName, description: The name of the source VM. Snapshots.List gives only its id.}
        vm_status: {allOf: [{$ref: '#/components/schemas/VMStatus'}], x-go-name: VMStatus, description: The state that the source VM was in when the snapshot was taken.}
        volume_id: {type: integer, x-go-name: VolumeID}
        volume_name: {type: string, x-go-name: VolumeName}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
        updated_at: {type: string, format: date-time, x-go-name: UpdatedAt}
    SnapshotCostGraphReply:
      x-upstream-name: ResourceLevelVolumeGraphBillingDetailsResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_snapshot_details: {$ref: '#/components/schemas/CostReport'}
    SnapshotStatus:
      description: The state of a snapshot. Hyperstack's documentation calls a finished one both SUCCESS and COMPLETE.
      type: string
      enum: [CREATING, SUCCESS, COMPLETE]
      x-enum-varnames: [Creating, Success, Complete]
      x-enum-descriptions:
        CREATING: Means that the copy is being made. The source VM refuses other actions meanwhile.
        SUCCESS: Means that the snapshot is finished. Treat COMPLETE alike.
        COMPLETE: Is the name that Hyperstack's page on restoring gives a finished snapshot. Its examples show SUCCESS.
    SnapshotsCreateImageReply:
      x-upstream-name: Create_Image
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        image: {$ref: '#/components/schemas/Image'}
    SnapshotsCreateReply:
      x-upstream-name: CreateSnapshotResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        snapshot: {$ref: '#/components/schemas/Snapshot'}
    SnapshotsGetReply:
      x-upstream-name: SnapshotRetrieve
      x-envelope: true
      type: object
      properties:
        status: {type: integer}
        message: {type: string}
        snapshot: {$ref: '#/components/schemas/Snapshot'}
    SnapshotsListEventsReply:
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        snapshot_events: {type: array, items: {$ref: '#/components/schemas/Event'}}
    SnapshotsListReply:
      x-upstream-name: Snapshots
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        count: {type: integer}
        page: {type: integer}
        page_size: {type: integer}
        snapshots: {type: array, items: {$ref: '#/components/schemas/Snapshot'}}
    SnapshotsRestoreReply:
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        instances: {type: array, items: {$ref: '#/components/schemas/VM'}}
    Stock:
      description: The supply of GPUs in one region.
      x-upstream-name: New_Stock_Response
      type: object
      properties:
        models: {type: array, items: {$ref: '#/components/schemas/GPUStock'}, x-go-name: Models, description: 'Has an entry for each GPU model of the region, even one that is sold out.'}
        region: {type: string, x-go-name: Region, description: 'The name of the region that the counts are for, such as "CANADA-1".'}
        stock-type: {type: string, x-go-name: StockType, description: Is always "GPU".}
    StockConfigurations:
      description: The number of machines that could be started, by GPUs in each.
      x-upstream-name: New_Configurations_Response
      type: object
      properties:
        1x: {type: integer, x-go-name: With1GPU}
        2x: {type: integer, x-go-name: With2GPUs}
        4x: {type: integer, x-go-name: With4GPUs}
        8x: {type: integer, x-go-name: With8GPUs}
        10x: {type: integer, x-go-name: With10GPUs}
    StocksListReply:
      x-upstream-name: New_Stock_Retrive_Response
      x-envelope: true
      type: object
      properties:
        stocks: {type: array, items: {$ref: '#/components/schemas/Stock'}}
    Template:
      description: A marketplace recipe for a set of resources.
      x-upstream-name: Template_Fields
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The value for TemplateID in Deployments.Create.}
        name: {type: string, x-go-name: Name}
        description: {type: string, x-go-name: Description}
        content: {type: string, x-go-name: Content, description: 'The text that defines the resources, with placeholders for a deployment''s variables.'}
        is_public: {type: boolean, x-go-name: IsPublic, description: Whether other users can see the template.}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    TemplateReply:
      x-upstream-name: Template
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        template: {$ref: '#/components/schemas/Template'}
    TemplatesListReply:
      x-upstream-name: Templates
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        templates: {type: array, items: {$ref: '#/components/schemas/Template'}}
    Threshold:
      description: A warning that is emailed before credit runs out.
      x-upstream-name: Organization_Threshold_fields
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The value that Thresholds.Update takes.}
        interface_title: {type: string, x-go-name: InterfaceTitle, description: 'The warning''s short name in the web console, such as "48hs warning".'}
        interface_tooltip: {type: string, x-go-name: InterfaceTooltip, description: The sentence with which the web console explains the warning.}
        subscribed: {type: boolean, x-go-name: Subscribed, description: Whether the warning is emailed. All are at first.}
        threshold:
          type: integer
          x-go-name: Threshold
          description: The hours of credit left at which the warning is sent.
    ThresholdsListReply:
      x-upstream-name: Organization_thresholds_response
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        thresholds: {type: array, items: {$ref: '#/components/schemas/Threshold'}}
    ThresholdsUpdateReply:
      x-upstream-name: Organization_threshold_update_response
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        threshold: {$ref: '#/components/schemas/Threshold'}
    TokenCostsReply:
      x-upstream-name: TokenBasedBillingHistoryResponse
      x-envelope: true
      type: object
      properties:
        message: {type: string}
        billing_history_serverless_inference: {$ref: '#/components/schemas/CostReport'}
        success: {type: boolean}
    UpdateAttachmentRequest:
      description: The changes to make to a volume attachment.
      x-upstream-name: Update_Volume_Attachment_Payload
      type: object
      properties:
        protected: {type: boolean, x-go-pointer: true, x-go-name: Protected, description: 'Forbids detaching the volume if true, and allows it again if false.'}
    UpdateConsentRequest:
      description: A new decision on a type of consent.
      x-upstream-name: UpdateConsentRequest
      type: object
      required: [action]
      properties:
        action: {allOf: [{$ref: '#/components/schemas/ConsentAction'}], x-go-name: Action, description: Whether the user gives the consent or withdraws it.}
        consent_method: {allOf: [{$ref: '#/components/schemas/ConsentMethod'}], default: web_checkbox, x-go-name: ConsentMethod}
        consent_version: {type: string, x-go-name: ConsentVersion, description: The version of the terms that it applies to. Empty means the current one.}
        metadata: {type: object, x-go-name: Metadata, description: 'Holds further details, whose keys depend on the type of consent.'}
    UpdateEnvironmentRequest:
      description: The new name of an environment.
      x-upstream-name: Update_Environment
      type: object
      required: [name]
      properties:
        name: {type: string, maxLength: 50, x-go-name: Name, description: 'Takes up to 50 characters, and must differ from the names of environments in every region.'}
    UpdateKeypairRequest:
      description: The new name of an SSH key.
      x-upstream-name: Update_Keypair_Name
      type: object
      required: [name]
      properties:
        name: {type: string, maxLength: 50, x-go-name: Name, description: 'The name by which create requests will refer to the key, of at most 50 characters.'}
    UpdateNodeGroupRequest:
      description: The changes to make to a node group. Nil fields stay as they are.
      x-upstream-name: Update_ClusterNodeGroup_payload
      type: object
      properties:
        firewall_ids:
          type: array
          items:
            type: integer
          x-go-name: FirewallIDs
          description: Replaces the firewalls of every node. An empty slice that is not nil is sent.
        max_count:
          type: integer
          maximum: 20
          x-go-pointer: true
          x-go-name: MaxCount
          description: The most nodes that the autoscaler may ask for, up to 20.
        min_count:
          type: integer
          minimum: 1
          x-go-pointer: true
          x-go-name: MinCount
          description: The fewest nodes that the autoscaler may leave, at least 1.
    UpdateOrganizationRequest:
      description: The new name of an organization.
      x-upstream-name: UpdateOrganizationPayload
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 3, maxLength: 50, x-go-name: Name, description: Takes 3 to 50 characters.}
    UpdateTemplateRequest:
      description: The changes to make to a template. Unset fields stay as they are.
      x-upstream-name: Update_Template
      type: object
      properties:
        name: {type: string, x-go-name: Name}
        description: {type: string, x-go-pointer: true, x-go-name: Description}
        is_public: {type: boolean, x-go-pointer: true, x-go-name: IsPublic, description: Whether other users can see the template.}
    UpdateThresholdRequest:
      description: The choice of whether to get a warning.
      x-upstream-name: Subscribe_or_unsubscribe_update_payload
      type: object
      required: [subscribe]
      properties:
        subscribe: {type: boolean, x-go-name: Subscribe, description: 'Turns the warning''s emails on if true, and off if false.'}
    UpdateVolumeRequest:
      description: The environment to move a volume to.
      x-upstream-name: Update_Volume_Payload
      type: object
      required: [environment_name]
      properties:
        environment_name: {type: string, x-go-name: EnvironmentName, description: 'The environment to move the volume to. It must be in the same region, and the volume must be detached.'}
    Usage:
      description: The running total for one resource.
      x-upstream-name: Billing_metrices_fields
      type: object
      properties:
        name: {type: string, x-go-name: Name, description: 'The name of the billed resource, such as a volume.'}
        active: {type: boolean, x-go-name: Active, description: Is false for a deleted resource. Billing.ListUsage lists those only on request.}
        bill_per_minute: {type: number, x-go-name: BillPerMinute, description: The current rate in US dollars. It is 0 once the resource is terminated.}
        create_time: {type: string, format: date-time, x-go-name: CreatedAt}
        exclude_billing: {type: boolean, x-go-name: ExcludeBilling, description: Whether the resource is exempt from charges.}
        organization_id: {type: integer, x-go-name: OrgID}
        resource_id: {type: integer, x-go-name: ResourceID}
        resource_type: {type: string, x-go-name: ResourceType, description: 'The kind of resource that ResourceID refers to, such as "volume".'}
        terminate_time: {type: string, format: date-time, x-go-name: TerminatedAt, description: When the resource ended. It is unset while the resource exists.}
        total_bill: {type: number, x-go-name: TotalBill, description: 'What the resource has cost so far, in US dollars.'}
        total_up_time: {type: number, x-go-name: TotalUpTime, description: 'How long the resource has been up, in minutes.'}
    User:
      description: The owner of an API key.
      x-upstream-name: AuthUserFields
      type: object
      properties:
        name: {type: string, x-go-name: Name, description: The person's full name.}
        email: {type: string, x-go-name: Email}
        has_social_login: {type: boolean, x-go-name: HasSocialLogin}
        username: {type: string, x-go-name: Username, description: The name that the user logs in with.}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    UserDefaults:
      description: The choices that the console preselects for a new VM.
      x-upstream-name: UserDefaultChoiceForUserFields
      type: object
      properties:
        flavor_id: {type: integer, x-go-name: FlavorID, description: 'The preselected machine size, by its id in Flavors.List.'}
        image_id: {type: integer, x-go-name: ImageID, description: 'The preselected boot image, by its id in Images.List.'}
        keypair_id: {type: integer, x-go-name: KeypairID, description: 'The preselected SSH key, by its id in Keypairs.List.'}
        region_id: {type: integer, x-go-name: RegionID}
    UsersGetCurrentReply:
      x-upstream-name: AuthUserInfoResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        user: {$ref: '#/components/schemas/User'}
    UsersGetMFAReply:
      x-upstream-name: MFAStatusResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        mfa: {$ref: '#/components/schemas/MFA'}
    UsersListDefaultsReply:
      x-upstream-name: UserDefaultChoicesForUserResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        user_default_choices: {type: array, items: {$ref: '#/components/schemas/UserDefaults'}}
    VM:
      description: A virtual machine.
      x-topic: vms
      x-upstream-name: Instance_Fields
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: 'The number by which the methods of VMs, and the workflows, address the VM.'}
        name: {type: string, x-go-name: Name, description: 'The name from the create request, of at most 50 characters.'}
        status:
          allOf:
            - {$ref: '#/components/schemas/VMStatus'}
          x-go-name: Status
          description: The field to wait on. PowerState and VMState lag behind it.
        os: {type: string, x-go-name: OS, description: 'The system''s full name, such as "Ubuntu Server 24.04 LTS (Noble Numbat)". It is set even when Image is nil.'}
        callback_url:
          type: string
          x-secret: true
          x-go-name: CallbackURL
          description: The URL that is told of the VM's events.
        cluster_id:
          type: integer
          x-go-name: ClusterID
          description: The cluster that the VM is a node of, or 0.
        contract_id:
          type: integer
          x-go-name: ContractID
          description: The contract that the VM is billed under, or 0.
        environment: {allOf: [{$ref: '#/components/schemas/Environment'}], x-go-name: Environment, description: 'The environment that holds the VM, and the only place where its region is given.'}
        features: {allOf: [{$ref: '#/components/schemas/EnvironmentFeatures'}], x-go-name: Features, description: Tells whether the VM has high-speed networking and green energy. Limits on its actions are in Flavor.Features.}
        fixed_ip:
          type: string
          x-go-name: FixedIP
          description: The address inside the environment's network.
        flavor: {allOf: [{$ref: '#/components/schemas/Flavor'}], x-go-name: Flavor, description: 'The VM''s hardware, which VMs.Resize changes.'}
        floating_ip:
          type: string
          x-go-name: FloatingIP
          description: The public address, or empty. It is assigned some time after the VM becomes active.
        floating_ip_status: {allOf: [{$ref: '#/components/schemas/FloatingIPStatus'}], x-go-name: FloatingIPStatus, description: 'How far the public IP has got. It changes apart from Status, so an active VM may not be reachable yet.'}
        image:
          allOf:
            - {$ref: '#/components/schemas/ImageRef'}
          x-go-name: Image
          description: The boot image. It is nil for a VM that was restored from a snapshot.
        is_snapshotting:
          type: boolean
          x-go-name: IsSnapshotting
          description: True while a snapshot is being taken, when other actions are refused.
        keypair: {allOf: [{$ref: '#/components/schemas/KeypairRef'}], x-go-name: Keypair, description: Names the SSH key that was installed at creation.}
        labels: {type: array, items: {type: string}, x-go-name: Labels, description: Holds up to 10 plain strings. The server cannot filter the VM list by them.}
        locked: {type: boolean, x-go-name: Locked, description: Whether actions that change the VM's state are refused.}
        port_randomization: {type: boolean, x-go-name: PortRandomization, description: Reflects EnablePortRandomization of the create request. It has no effect without a public IP.}
        port_randomization_status: {type: string, x-go-name: PortRandomizationStatus, description: How far port randomization has got. It is "NO_FLOATING_IP" for a VM without a public IP.}
        power_state:
          type: string
          x-go-name: PowerState
          description: The hypervisor's view, such as "RUNNING". It is empty at first.
        requires_public_ip: {type: boolean, x-go-name: RequiresPublicIP}
        security_rules:
          type: array
          items: {$ref: '#/components/schemas/FirewallRule'}
          x-go-name: SecurityRules
          description: Lists the VM's own firewall rules.
        vm_state:
          type: string
          x-go-name: VMState
          description: The hypervisor's view, such as "active". It is empty at first, and still reads active during deletion.
        volume_attachments:
          type: array
          items: {$ref: '#/components/schemas/VolumeAttachment'}
          x-go-name: VolumeAttachments
          description: Lists the volumes that are or were attached.
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    VMMetrics:
      description: A VM's use of its hardware over time.
      x-upstream-name: MetricsFields
      type: object
      properties:
        cpu: {allOf: [{$ref: '#/components/schemas/MetricSeries'}], x-go-name: CPU, description: 'Holds samples of processor time, in nanoseconds.'}
        disk.read: {allOf: [{$ref: '#/components/schemas/MetricSeries'}], x-go-name: DiskRead, description: 'Holds samples of how much the VM reads from disk, in the series'' Unit.'}
        disk.write: {allOf: [{$ref: '#/components/schemas/MetricSeries'}], x-go-name: DiskWrite, description: 'Holds samples of how much the VM writes to disk, in the series'' Unit.'}
        memory.usages: {allOf: [{$ref: '#/components/schemas/MetricSeries'}], x-go-name: Memory, description: 'Holds samples of the RAM in use, in the series'' Unit.'}
        network.in: {allOf: [{$ref: '#/components/schemas/MetricSeries'}], x-go-name: NetworkIn, description: 'Holds samples of the traffic that the VM receives, in the series'' Unit.'}
        network.out: {allOf: [{$ref: '#/components/schemas/MetricSeries'}], x-go-name: NetworkOut, description: 'Holds samples of the traffic that the VM sends, in the series'' Unit.'}
    VMQuota:
      description: The room for VMs in an environment's subnet.
      x-upstream-name: VM_Quota
      type: object
      properties:
        available_vms: {type: integer, x-go-name: AvailableVMs, description: 'How many more VMs fit: MaxVMs less CurrentVMs.'}
        cidr: {type: string, x-go-name: CIDR, description: 'The environment''s private subnet, such as "10.0.11.0/24".'}
        current_vms: {type: integer, x-go-name: CurrentVMs, description: How many VMs count against the environment's limit now.}
        max_vms: {type: integer, x-go-name: MaxVMs, description: The most VMs that the environment's subnet has addresses for.}
        percentage_used: {type: number, x-go-name: PercentageUsed, description: 'The share of MaxVMs that is taken, from 0 to 100.'}
    VMReply:
      x-upstream-name: Instance
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        instance: {$ref: '#/components/schemas/VM'}
    VMStatus:
      description: A stage in the life of a VM.
      x-topic: vms
      type: string
      enum: [CREATING, BUILD, PRE_ACTIVE, ACTIVE, STARTING, STOPPING, SHUTOFF, REBOOTING, HIBERNATING, HIBERNATED, RESTORING, DELETING, DELETED, ERROR]
      x-enum-varnames: [Creating, Build, PreActive, Active, Starting, Stopping, Shutoff, Rebooting, Hibernating, Hibernated, Restoring, Deleting, Deleted, Error]
      x-enum-descriptions:
        CREATING: Means that the request was accepted. The VM cannot be deleted until creation ends.
        BUILD: Follows CREATING, while the machine is being set up. It ends in ACTIVE or ERROR.
        ACTIVE: Means that the VM is on and billed in full. Its system may still be booting, and its public IP still pending.
        STARTING: Leads from SHUTOFF to ACTIVE.
        STOPPING: Leads to SHUTOFF, after VMs.Stop.
        SHUTOFF: Means that the VM is off but keeps its hardware, so it is still billed in full.
        REBOOTING: Means that the VM is restarting, on its way back to ACTIVE.
        HIBERNATING: Leads from ACTIVE to HIBERNATED, while the root disk is saved. It is not billed.
        HIBERNATED: Means that the hardware is released and the scratch disk lost. Storage and a retained public IP are still billed.
        RESTORING: Leads from HIBERNATED to ACTIVE. It is not billed.
        DELETING: Means that deletion has begun. It is over when VMs.Get no longer finds the VM.
        DELETED: Is final, and is not billed.
        ERROR: Means that an operation on the VM failed. It is not billed.
    VMsAddFirewallRuleReply:
      x-upstream-name: Security_Group_Rule
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        security_rule: {$ref: '#/components/schemas/FirewallRule'}
    VMsCreateReply:
      x-upstream-name: CreateInstancesResponse
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        instances: {type: array, items: {$ref: '#/components/schemas/VM'}}
    VMsGetConsoleReply:
      x-upstream-name: VNC_URL
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        vnc_url: {$ref: '#/components/schemas/Console'}
    VMsGetLogsReply:
      x-upstream-name: GetInstanceLogsResponse
      x-envelope: true
      type: object
      properties:
        logs: {type: string}
    VMsListEventsReply:
      x-upstream-name: InstanceEvents
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        instance_events: {type: array, items: {$ref: '#/components/schemas/Event'}}
    VMsListReply:
      x-upstream-name: Instances
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        count: {type: integer}
        instances: {type: array, items: {$ref: '#/components/schemas/VM'}}
        page: {type: integer}
        page_size: {type: integer}
    VMsRequestConsoleReply:
      x-upstream-name: Request_Console
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        url: {type: string, x-secret: true}
    VMsRequestLogsReply:
      x-upstream-name: RequestInstanceLogsResponse
      x-envelope: true
      type: object
      properties:
        request_id: {type: integer}
    Volume:
      description: A block device that outlives the VMs it is attached to. Inside a VM, only some fields are set.
      x-topic: volumes
      x-upstream-name: [Volume_Fields, Volumes_Fields, Volume_Fields_for_Instance]
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The value for VolumeIDs in VMs.AttachVolumes and VMs.DetachVolumes.}
        name: {type: string, x-go-name: Name, description: 'The value for VolumeName in VMs.Create, to boot from the volume.'}
        description: {type: string, x-go-name: Description}
        status: {allOf: [{$ref: '#/components/schemas/VolumeStatus'}], x-go-name: Status, description: 'The field to wait on. Its values are in lower case, unlike those of VMs and attachments.'}
        attachments: {type: array, items: {$ref: '#/components/schemas/VolumeAttachment'}, x-go-name: Attachments, description: 'Lists past attachments as well as the current one, so check the Status of each.'}
        bootable: {type: boolean, x-go-name: Bootable, description: 'Whether a VM can start from the volume, as it can from one made from an image.'}
        callback_url: {type: string, x-secret: true, x-go-name: CallbackURL, description: 'The URL that is told of the volume''s events, or empty.'}
        environment: {allOf: [{$ref: '#/components/schemas/Environment'}], x-go-name: Environment, description: 'The environment that holds the volume, without its id. Volumes.Update moves the volume.'}
        image_id: {type: integer, x-go-name: ImageID, description: 'The image that a bootable volume was made from, or 0.'}
        os_image: {type: string, x-go-name: OSImage, description: 'Names the image that a bootable volume was made from, or is empty. Volumes.List leaves it out.'}
        size:
          type: integer
          x-go-name: Size
          description: The capacity in GB.
        volume_type: {type: string, x-go-name: VolumeType, description: 'The storage tier, such as "Cloud-SSD".'}
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
        updated_at: {type: string, format: date-time, x-go-name: UpdatedAt, description: When the volume last changed. It is unset on a new volume.}
    VolumeAttachment:
      description: A link between a volume and a VM. It stays listed after it is detached.
      x-topic: volumes
      x-upstream-name: [Attach_Volume_Fields, Attachments_Fields_for_Volume, Volume_Attachment_Fields]
      type: object
      properties:
        id: {type: integer, x-go-name: ID, description: The value that Volumes.UpdateAttachment takes. It is not the volume's id.}
        status: {allOf: [{$ref: '#/components/schemas/AttachmentStatus'}], x-go-name: Status, description: 'Tells a current attachment from a past one, which stays listed as DETACHED.'}
        device:
          type: string
          x-go-name: Device
          description: The path of the disk inside the VM.
        instance_id: {type: integer, x-go-name: VMID, description: The VM's id. It is not set in a VM's own list of attachments.}
        protected:
          type: boolean
          x-go-name: Protected
          description: True if the volume may not be detached.
        volume:
          allOf:
            - {$ref: '#/components/schemas/Volume'}
          x-go-name: Volume
          description: The volume. It is set only in a VM's list of attachments.
        volume_id:
          type: integer
          x-go-name: VolumeID
          description: The volume's id. It is set only in the reply to an attach, detach or update.
        created_at: {type: string, format: date-time, x-go-name: CreatedAt}
    VolumeAttachmentsReply:
      x-upstream-name: [Attach_Volumes, Detach_Volumes]
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        volume_attachments: {type: array, items: {$ref: '#/components/schemas/VolumeAttachment'}}
    VolumeChange:
      description: A volume after a change, and what changed.
      x-upstream-name: Update_Volume_Response
      type: object
      properties:
        message: {type: string, x-go-name: Message}
        updates: {type: object, x-go-name: Updates, description: 'Summarizes the fields that the request changed, as free-form JSON.'}
        volume: {allOf: [{$ref: '#/components/schemas/Volume'}], x-go-name: Volume}
    VolumeCostDetailsReply:
      x-upstream-name: ResourceLevelVolumeBillingDetailsResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_volume_details: {$ref: '#/components/schemas/CostReport'}
    VolumeCostsReply:
      x-upstream-name: ResourceLevelVolumeBillingHistoryResponseModel
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        billing_history_volume: {$ref: '#/components/schemas/CostReport'}
    VolumeOverview:
      description: The totals of volumes.
      x-upstream-name: Volume_Overview_Fields
      type: object
      properties:
        cost_per_hour: {type: number, x-go-name: CostPerHour, description: 'What all volumes cost together each hour, in US dollars.'}
        count: {type: integer, x-go-name: Count}
        using: {type: integer, x-go-name: Using}
    VolumeReply:
      x-upstream-name: Volume
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        volume: {$ref: '#/components/schemas/Volume'}
    VolumeStatus:
      description: A stage in the life of a volume.
      x-topic: volumes
      type: string
      enum: [creating, downloading, available, in-use, deleted, error]
      x-enum-varnames: [Creating, Downloading, Available, InUse, Deleted, Error]
      x-enum-descriptions:
        creating: Is the first state of a new volume, which cannot be attached yet.
        downloading: Means that a new volume is not ready to attach yet. It leads to available.
        available: Means that no VM has the volume. Only such a volume can be attached.
        in-use: Means that a VM has the volume. Only such a volume can be detached.
        deleted: Is final. A wait for any other state fails on it.
        error: Means that the volume has failed. A wait for it to become available fails.
    VolumesListReply:
      x-upstream-name: Volumes
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        count: {type: integer}
        page: {type: integer}
        page_size: {type: integer}
        volumes: {type: array, items: {$ref: '#/components/schemas/Volume'}}
    VolumesListTypesReply:
      x-upstream-name: Volume_Types
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        volume_types: {type: array, items: {type: string}}
    VolumesUpdateAttachmentReply:
      x-envelope: true
      type: object
      properties:
        status: {type: boolean}
        message: {type: string}
        attachment: {$ref: '#/components/schemas/VolumeAttachment'}
    Voucher:
      description: A code that is worth credit.
      x-upstream-name: voucher
      type: object
      required: [code, id, status]
      properties:
        id: {type: integer, x-go-name: ID}
        status: {type: string, x-go-name: Status}
        code: {type: string, x-secret: true, x-go-name: Code}
        max_redemption_count: {type: integer, x-go-name: MaxRedemptionCount, description: How often a general voucher may be used in all.}
        redemption_count: {type: integer, x-go-name: RedemptionCount, description: How often a general voucher has been used so far.}
        remaining_redemptions: {type: integer, x-go-name: RemainingRedemptions}
    VouchersRedeemReply:
      x-upstream-name: VoucherRedeemResponseSchema
      x-envelope: true
      type: object
      required: [message, status]
      properties:
        status: {type: boolean}
        message: {type: string}
        voucher: {$ref: '#/components/schemas/Voucher'}
