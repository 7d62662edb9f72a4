version: 1
documents:
  - file: openapi.yaml
    format: openapi
    repository: https://github.com/NexGenCloud/hyperstack-sdk-go
    revision: cd34036f43f21aa5683b3ddcdb0800ceeda183df # v1.52.3-alpha
    url: https://raw.githubusercontent.com/NexGenCloud/hyperstack-sdk-go/cd34036f43f21aa5683b3ddcdb0800ceeda183df/api/openapi.yaml
    latest-url: https://raw.githubusercontent.com/NexGenCloud/hyperstack-sdk-go/HEAD/api/openapi.yaml
    sha256: 460fb6cc39479210c368430c0442d9da552390dd522d4217182f5876453242cb
# "The examples" are the responses shown in Hyperstack's own documentation. None was captured from the service.
accepted:
  - kind: property-removed
    reason: The examples have these members, which the description leaves out.
    locations:
      - Cluster.environment_region
      - Cluster.green_status
      - Cluster.image
      - Cluster.master_count
      - ComponentCostMetrics.*_non_discounted_bill
      - Consent.is_version_current
      - Consent.latest_consent_version
      - ConsentChange.changed
      - CostMetrics.ais_token_cost
      - CostMetrics.ais_workload_cost
      - CostMetrics.bucket_cost
      - CostMetrics.size
      - CostPagination.total_count
      - ErrorReply.errors
      - Event.snapshot_id
      - Image.created_at
      - Image.deleted
      - Image.openstack_id
      - Image.org_ids
      - Image.organizations
      - Image.region_id
      - Image.snapshot
      - Image.snapshot_id
      - Image.unlisted
      - ImageGroup.green_status
      - Member.created_at
      - NodeGroup.cluster_id
      - User.has_social_login
      - UserDefaults.region_id
      - VM.cluster_id
      - VM.is_snapshotting
  - kind: property-removed
    reason: The contract cost route declares no reply, but its prose names these members.
    locations: [CostAttributes.description, CostAttributes.gpu_type]
  - kinds: [property-removed, property-added]
    reason: >-
      The description borrows another route's wrapper, while the examples name it after this route's resource.
      The client takes whichever member starts with billing_history.
    locations:
      - BillingGetSnapshotCostsReply.billing_history_*
      - BillingGetVolumeCostGraphReply.billing_history_*
      - BillingListImageGenerationCostsReply.billing_history_*
      - BillingListSnapshotCostsReply.billing_history_*
  - kinds: [property-removed, property-added]
    reason: The description gives the report alone. In the example it is inside sub_resources_costs, as on the graph route.
    location: BillingGetVMComponentCostsReply.*
  - kinds: [property-removed, property-added]
    reason: The example holds the whole image, and no id beside it.
    locations: [SnapshotsCreateImageReply.image, SnapshotsCreateImageReply.id]
  - kinds: [property-removed, property-added]
    reason: A restore answers with a list of VMs, as creation does.
    locations: [SnapshotsRestoreReply.instances, SnapshotsRestoreReply.instance]
  - kinds: [property-removed, property-added]
    reason: The example holds the one attachment that was changed.
    locations: [VolumesUpdateAttachmentReply.attachment, VolumesUpdateAttachmentReply.volume_attachments]
  - kind: type-changed
    reason: The description types these as strings, but the example holds objects and a list.
    locations:
      - Snapshot.custom_image
      - Snapshot.labels
      - Snapshot.vm_environment
      - Snapshot.vm_flavor
      - Snapshot.vm_image
      - Snapshot.vm_keypair
  - kind: type-changed
    reason: These ids are integers in the resource itself, and on every other route.
    locations:
      - Snapshot.volume_id
      - DELETE /object-storage/access-keys/{keyID} path keyID
      - GET /core/clusters/{clusterID}/events path clusterID
  - kind: type-changed
    reason: The pricebook sends decimal strings, such as "0E-9".
    locations: [Price.value, Price.original_value]
  - kind: type-changed
    reason: An access key's description is text or null, which the description renders as an object.
    locations: [AccessKey.description, CreateAccessKeyRequest.description]
  - kind: type-changed
    reason: The example holds a list, which is empty before any details are filed.
    location: BillingProfilesListReply.users_info
  - kind: type-changed
    reason: In the example, status is 200.
    location: SnapshotsGetReply.status
  - kind: property-added
    reason: A false status is an error, so a field for it would tell the caller nothing.
    locations: [ClusterChange.status, NodeGroupChange.status, VolumeChange.status, VMQuota.status]
  - kind: property-added
    reason: The example holds the quota alone, with no envelope.
    location: VMQuota.message
  - kind: type-changed
    reason: Credit has a fraction on the credit route, and so have the sizes in cost reports and of memory. A number holds either.
    locations: [Organization.credit, Organization.threshold, CostAttributes.subresource_amount, PricedComponent.amount]
  - kind: body-removed
    reason: The description has no reply here, but the example holds a list of events.
    location: GET /core/snapshots/{snapshotID}/events response 200
  - kind: body-removed
    reason: The route exists to return a receipt. Its format is undocumented, so the caller gets the bytes.
    location: GET /billing/payment/receipt/{paymentID} response 200
  - kind: limit-changed
    reason: The server checks the address, and its pattern changes no Go code.
    location: CreateInviteRequest.email
