openapi: 3.0.3
x-format-version: 1
info:
  title: Kubeflow Trainer
  description: Covers Trainer 2.0 to 2.3, JobSet, and the Kubernetes resources that a training run touches.
  version: 2.3.0
security:
  - bearer: []
tags:
  - {name: TrainJobs, description: Manages training runs., externalDocs: {url: 'https://kubeflow.org/docs/components/trainer/getting-started'}}
  - {name: TrainingRuntimes, description: Manages the runtimes that belong to a namespace., externalDocs: {url: 'https://kubeflow.org/docs/components/trainer/operator-guides/runtime'}}
  - {name: ClusterTrainingRuntimes, description: Manages the runtimes that every namespace can use., externalDocs: {url: 'https://kubeflow.org/docs/components/trainer/operator-guides/runtime'}}
  - {name: JobSets, description: 'Manages JobSets, of which Trainer makes one for each TrainJob.', externalDocs: {url: 'https://jobset.sigs.k8s.io/docs/'}}
  - {name: Jobs, description: 'Manages batch Jobs, which a JobSet makes and which make pods.', externalDocs: {url: 'https://kubernetes.io/docs/concepts/workloads/controllers/job/'}}
  - {name: Pods, description: Manages pods and reads their logs., externalDocs: {url: 'https://kubernetes.io/docs/concepts/workloads/pods/'}}
  - {name: Events, description: Manages the events that controllers and kubelets record.}
  - {name: ConfigMaps, description: Manages config maps., externalDocs: {url: 'https://kubernetes.io/docs/concepts/configuration/configmap/'}}
  - {name: Secrets, description: 'Manages Secrets, which keep tokens out of the spec of a job.'}
paths:
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainjobs:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: TrainJobs.List
      summary: Returns a page of TrainJobs in a namespace.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJobList'}}}}
    post:
      operationId: TrainJobs.Create
      summary: Stores a new TrainJob.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
      responses:
        '201': {description: Created, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
    delete:
      operationId: TrainJobs.DeleteCollection
      summary: Deletes the TrainJobs that match, and returns them.
      description: Without a selector it deletes every one in the namespace.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/dryRun'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJobList'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainjobs?watch=true:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: TrainJobs.Watch
      summary: Streams changes to TrainJobs in a namespace until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJobChange'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainjobs/{name}:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    get:
      operationId: TrainJobs.Get
      summary: Returns one TrainJob.
      x-safety: read
      parameters:
        - {$ref: '#/components/parameters/getVersion'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
    put:
      operationId: TrainJobs.Update
      summary: Replaces a TrainJob.
      description: It fails with sdk.ErrConflict if the object has changed since the resource version in the body.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
    delete:
      operationId: TrainJobs.Delete
      summary: Starts the deletion of a TrainJob.
      x-safety: idempotent
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/DeleteOptions'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Deletion'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainjobs/{name}#merge:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: TrainJobs.MergePatch
      summary: Changes a TrainJob with a merge patch (RFC 7386).
      description: The body is any value that encodes as a JSON object. A null removes a member, and an array replaces the whole array.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/merge-patch+json: {schema: {}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainjobs/{name}#json:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: TrainJobs.JSONPatch
      summary: Changes a TrainJob with a JSON patch (RFC 6902).
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json-patch+json: {schema: {type: array, items: {$ref: '#/components/schemas/PatchOperation'}}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainjobs/{name}#apply:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: TrainJobs.Apply
      summary: Creates or changes a TrainJob by server-side apply.
      description: The body holds only the fields that this manager cares about.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        # An anchor, not a component: stock oapi-codegen would declare the type FieldManager twice.
        - &applyManager {name: fieldManager, in: query, x-go-name: FieldManager, x-send-default: true, schema: {type: string, default: computekit}, description: 'The owner of the fields sent. Give each program its own, since an apply removes what the same owner sent before and now omits.'}
        - {$ref: '#/components/parameters/fieldValidation'}
        - {$ref: '#/components/parameters/force'}
      requestBody: {required: true, content: {application/apply-patch+yaml: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainjobs/{name}/status:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    get:
      operationId: TrainJobs.GetStatus
      summary: Returns one TrainJob, needing only the right to read its status.
      x-safety: read
      parameters:
        - {$ref: '#/components/parameters/getVersion'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
    put:
      operationId: TrainJobs.UpdateStatus
      summary: Replaces the status of a TrainJob.
      description: It fails with sdk.ErrConflict if the object has changed since the resource version in the body.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainjobs/{name}/status#merge:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: TrainJobs.MergePatchStatus
      summary: Changes the status of a TrainJob with a merge patch (RFC 7386).
      description: The body is any value that encodes as a JSON object. A null removes a member, and an array replaces the whole array.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/merge-patch+json: {schema: {}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainjobs/{name}/status#json:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: TrainJobs.JSONPatchStatus
      summary: Changes the status of a TrainJob with a JSON patch (RFC 6902).
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json-patch+json: {schema: {type: array, items: {$ref: '#/components/schemas/PatchOperation'}}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainjobs/{name}/status#apply:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: TrainJobs.ApplyStatus
      summary: Changes the status of a TrainJob by server-side apply.
      description: The body holds only the fields that this manager cares about.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - *applyManager
        - {$ref: '#/components/parameters/fieldValidation'}
        - {$ref: '#/components/parameters/force'}
      requestBody: {required: true, content: {application/apply-patch+yaml: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJob'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/trainjobs:
    get:
      operationId: TrainJobs.ListAcrossNamespaces
      summary: Returns a page of TrainJobs in all namespaces.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJobList'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/trainjobs?watch=true:
    get:
      operationId: TrainJobs.WatchAcrossNamespaces
      summary: Streams changes to TrainJobs in all namespaces until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainJobChange'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainingruntimes:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: TrainingRuntimes.List
      summary: Returns a page of runtimes in a namespace.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainingRuntimeList'}}}}
    post:
      operationId: TrainingRuntimes.Create
      summary: Stores a new runtime.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/TrainingRuntime'}}}}
      responses:
        '201': {description: Created, content: {application/json: {schema: {$ref: '#/components/schemas/TrainingRuntime'}}}}
    delete:
      operationId: TrainingRuntimes.DeleteCollection
      summary: Deletes the runtimes that match, and returns them.
      description: Without a selector it deletes every one in the namespace.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/dryRun'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainingRuntimeList'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainingruntimes?watch=true:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: TrainingRuntimes.Watch
      summary: Streams changes to runtimes in a namespace until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainingRuntimeChange'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainingruntimes/{name}:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    get:
      operationId: TrainingRuntimes.Get
      summary: Returns one runtime.
      x-safety: read
      parameters:
        - {$ref: '#/components/parameters/getVersion'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainingRuntime'}}}}
    put:
      operationId: TrainingRuntimes.Update
      summary: Replaces a runtime.
      description: It fails with sdk.ErrConflict if the object has changed since the resource version in the body.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/TrainingRuntime'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainingRuntime'}}}}
    delete:
      operationId: TrainingRuntimes.Delete
      summary: Starts the deletion of a runtime.
      x-safety: idempotent
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/DeleteOptions'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Deletion'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainingruntimes/{name}#merge:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: TrainingRuntimes.MergePatch
      summary: Changes a runtime with a merge patch (RFC 7386).
      description: The body is any value that encodes as a JSON object. A null removes a member, and an array replaces the whole array.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/merge-patch+json: {schema: {}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainingRuntime'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainingruntimes/{name}#json:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: TrainingRuntimes.JSONPatch
      summary: Changes a runtime with a JSON patch (RFC 6902).
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json-patch+json: {schema: {type: array, items: {$ref: '#/components/schemas/PatchOperation'}}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainingRuntime'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/namespaces/{namespace}/trainingruntimes/{name}#apply:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: TrainingRuntimes.Apply
      summary: Creates or changes a runtime by server-side apply.
      description: The body holds only the fields that this manager cares about.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - *applyManager
        - {$ref: '#/components/parameters/fieldValidation'}
        - {$ref: '#/components/parameters/force'}
      requestBody: {required: true, content: {application/apply-patch+yaml: {schema: {$ref: '#/components/schemas/TrainingRuntime'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainingRuntime'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/trainingruntimes:
    get:
      operationId: TrainingRuntimes.ListAcrossNamespaces
      summary: Returns a page of runtimes in all namespaces.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainingRuntimeList'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/trainingruntimes?watch=true:
    get:
      operationId: TrainingRuntimes.WatchAcrossNamespaces
      summary: Streams changes to runtimes in all namespaces until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/TrainingRuntimeChange'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/clustertrainingruntimes:
    get:
      operationId: ClusterTrainingRuntimes.List
      summary: Returns a page of cluster runtimes.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ClusterTrainingRuntimeList'}}}}
    post:
      operationId: ClusterTrainingRuntimes.Create
      summary: Stores a new cluster runtime.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/ClusterTrainingRuntime'}}}}
      responses:
        '201': {description: Created, content: {application/json: {schema: {$ref: '#/components/schemas/ClusterTrainingRuntime'}}}}
    delete:
      operationId: ClusterTrainingRuntimes.DeleteCollection
      summary: Deletes the cluster runtimes that match, and returns them.
      description: Without a selector it deletes every one.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/dryRun'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ClusterTrainingRuntimeList'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/clustertrainingruntimes?watch=true:
    get:
      operationId: ClusterTrainingRuntimes.Watch
      summary: Streams changes to cluster runtimes until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ClusterTrainingRuntimeChange'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/clustertrainingruntimes/{name}:
    parameters: [{$ref: '#/components/parameters/name'}]
    get:
      operationId: ClusterTrainingRuntimes.Get
      summary: Returns one cluster runtime.
      x-safety: read
      parameters:
        - {$ref: '#/components/parameters/getVersion'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ClusterTrainingRuntime'}}}}
    put:
      operationId: ClusterTrainingRuntimes.Update
      summary: Replaces a cluster runtime.
      description: It fails with sdk.ErrConflict if the object has changed since the resource version in the body.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/ClusterTrainingRuntime'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ClusterTrainingRuntime'}}}}
    delete:
      operationId: ClusterTrainingRuntimes.Delete
      summary: Starts the deletion of a cluster runtime.
      x-safety: idempotent
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/DeleteOptions'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Deletion'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/clustertrainingruntimes/{name}#merge:
    parameters: [{$ref: '#/components/parameters/name'}]
    patch:
      operationId: ClusterTrainingRuntimes.MergePatch
      summary: Changes a cluster runtime with a merge patch (RFC 7386).
      description: The body is any value that encodes as a JSON object. A null removes a member, and an array replaces the whole array.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/merge-patch+json: {schema: {}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ClusterTrainingRuntime'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/clustertrainingruntimes/{name}#json:
    parameters: [{$ref: '#/components/parameters/name'}]
    patch:
      operationId: ClusterTrainingRuntimes.JSONPatch
      summary: Changes a cluster runtime with a JSON patch (RFC 6902).
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json-patch+json: {schema: {type: array, items: {$ref: '#/components/schemas/PatchOperation'}}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ClusterTrainingRuntime'}}}}
  /apis/trainer.kubeflow.org/v1alpha1/clustertrainingruntimes/{name}#apply:
    parameters: [{$ref: '#/components/parameters/name'}]
    patch:
      operationId: ClusterTrainingRuntimes.Apply
      summary: Creates or changes a cluster runtime by server-side apply.
      description: The body holds only the fields that this manager cares about.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - *applyManager
        - {$ref: '#/components/parameters/fieldValidation'}
        - {$ref: '#/components/parameters/force'}
      requestBody: {required: true, content: {application/apply-patch+yaml: {schema: {$ref: '#/components/schemas/ClusterTrainingRuntime'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ClusterTrainingRuntime'}}}}
  /apis/jobset.x-k8s.io/v1alpha2/namespaces/{namespace}/jobsets:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: JobSets.List
      summary: Returns a page of JobSets in a namespace.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobSetList'}}}}
    post:
      operationId: JobSets.Create
      summary: Stores a new JobSet.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/JobSet'}}}}
      responses:
        '201': {description: Created, content: {application/json: {schema: {$ref: '#/components/schemas/JobSet'}}}}
    delete:
      operationId: JobSets.DeleteCollection
      summary: Deletes the JobSets that match, and returns them.
      description: Without a selector it deletes every one in the namespace.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/dryRun'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobSetList'}}}}
  /apis/jobset.x-k8s.io/v1alpha2/namespaces/{namespace}/jobsets?watch=true:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: JobSets.Watch
      summary: Streams changes to JobSets in a namespace until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobSetChange'}}}}
  /apis/jobset.x-k8s.io/v1alpha2/namespaces/{namespace}/jobsets/{name}:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    get:
      operationId: JobSets.Get
      summary: Returns one JobSet.
      x-safety: read
      parameters:
        - {$ref: '#/components/parameters/getVersion'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobSet'}}}}
    put:
      operationId: JobSets.Update
      summary: Replaces a JobSet.
      description: It fails with sdk.ErrConflict if the object has changed since the resource version in the body.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/JobSet'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobSet'}}}}
    delete:
      operationId: JobSets.Delete
      summary: Starts the deletion of a JobSet.
      x-safety: idempotent
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/DeleteOptions'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Deletion'}}}}
  /apis/jobset.x-k8s.io/v1alpha2/namespaces/{namespace}/jobsets/{name}#merge:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: JobSets.MergePatch
      summary: Changes a JobSet with a merge patch (RFC 7386).
      description: The body is any value that encodes as a JSON object. A null removes a member, and an array replaces the whole array.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/merge-patch+json: {schema: {}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobSet'}}}}
  /apis/jobset.x-k8s.io/v1alpha2/namespaces/{namespace}/jobsets/{name}#json:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: JobSets.JSONPatch
      summary: Changes a JobSet with a JSON patch (RFC 6902).
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json-patch+json: {schema: {type: array, items: {$ref: '#/components/schemas/PatchOperation'}}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobSet'}}}}
  /apis/jobset.x-k8s.io/v1alpha2/namespaces/{namespace}/jobsets/{name}#apply:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: JobSets.Apply
      summary: Creates or changes a JobSet by server-side apply.
      description: The body holds only the fields that this manager cares about.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - *applyManager
        - {$ref: '#/components/parameters/fieldValidation'}
        - {$ref: '#/components/parameters/force'}
      requestBody: {required: true, content: {application/apply-patch+yaml: {schema: {$ref: '#/components/schemas/JobSet'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobSet'}}}}
  /apis/jobset.x-k8s.io/v1alpha2/namespaces/{namespace}/jobsets/{name}/status:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    get:
      operationId: JobSets.GetStatus
      summary: Returns one JobSet, needing only the right to read its status.
      x-safety: read
      parameters:
        - {$ref: '#/components/parameters/getVersion'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobSet'}}}}
    put:
      operationId: JobSets.UpdateStatus
      summary: Replaces the status of a JobSet.
      description: It fails with sdk.ErrConflict if the object has changed since the resource version in the body.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/JobSet'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobSet'}}}}
  /apis/jobset.x-k8s.io/v1alpha2/namespaces/{namespace}/jobsets/{name}/status#merge:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: JobSets.MergePatchStatus
      summary: Changes the status of a JobSet with a merge patch (RFC 7386).
      description: The body is any value that encodes as a JSON object. A null removes a member, and an array replaces the whole array.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/merge-patch+json: {schema: {}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobSet'}}}}
  /apis/jobset.x-k8s.io/v1alpha2/namespaces/{namespace}/jobsets/{name}/status#json:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: JobSets.JSONPatchStatus
      summary: Changes the status of a JobSet with a JSON patch (RFC 6902).
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json-patch+json: {schema: {type: array, items: {$ref: '#/components/schemas/PatchOperation'}}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobSet'}}}}
  /apis/jobset.x-k8s.io/v1alpha2/namespaces/{namespace}/jobsets/{name}/status#apply:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: JobSets.ApplyStatus
      summary: Changes the status of a JobSet by server-side apply.
      description: The body holds only the fields that this manager cares about.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - *applyManager
        - {$ref: '#/components/parameters/fieldValidation'}
        - {$ref: '#/components/parameters/force'}
      requestBody: {required: true, content: {application/apply-patch+yaml: {schema: {$ref: '#/components/schemas/JobSet'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobSet'}}}}
  /apis/jobset.x-k8s.io/v1alpha2/jobsets:
    get:
      operationId: JobSets.ListAcrossNamespaces
      summary: Returns a page of JobSets in all namespaces.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobSetList'}}}}
  /apis/jobset.x-k8s.io/v1alpha2/jobsets?watch=true:
    get:
      operationId: JobSets.WatchAcrossNamespaces
      summary: Streams changes to JobSets in all namespaces until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobSetChange'}}}}
  /apis/batch/v1/namespaces/{namespace}/jobs:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: Jobs.List
      summary: Returns a page of batch Jobs in a namespace.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobList'}}}}
    post:
      operationId: Jobs.Create
      summary: Stores a new batch Job.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}}
      responses:
        '201': {description: Created, content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}}
    delete:
      operationId: Jobs.DeleteCollection
      summary: Deletes the batch Jobs that match, and returns them.
      description: Without a selector it deletes every one in the namespace.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/dryRun'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobList'}}}}
  /apis/batch/v1/namespaces/{namespace}/jobs?watch=true:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: Jobs.Watch
      summary: Streams changes to batch Jobs in a namespace until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobChange'}}}}
  /apis/batch/v1/namespaces/{namespace}/jobs/{name}:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    get:
      operationId: Jobs.Get
      summary: Returns one batch Job.
      x-safety: read
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}}
    put:
      operationId: Jobs.Update
      summary: Replaces a batch Job.
      description: It fails with sdk.ErrConflict if the object has changed since the resource version in the body.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}}
    delete:
      operationId: Jobs.Delete
      summary: Starts the deletion of a batch Job.
      x-safety: idempotent
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/DeleteOptions'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Deletion'}}}}
  /apis/batch/v1/namespaces/{namespace}/jobs/{name}#merge:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Jobs.MergePatch
      summary: Changes a batch Job with a merge patch (RFC 7386).
      description: The body is any value that encodes as a JSON object. A null removes a member, and an array replaces the whole array.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/merge-patch+json: {schema: {}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}}
  /apis/batch/v1/namespaces/{namespace}/jobs/{name}#json:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Jobs.JSONPatch
      summary: Changes a batch Job with a JSON patch (RFC 6902).
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json-patch+json: {schema: {type: array, items: {$ref: '#/components/schemas/PatchOperation'}}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}}
  /apis/batch/v1/namespaces/{namespace}/jobs/{name}#apply:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Jobs.Apply
      summary: Creates or changes a batch Job by server-side apply.
      description: The body holds only the fields that this manager cares about.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - *applyManager
        - {$ref: '#/components/parameters/fieldValidation'}
        - {$ref: '#/components/parameters/force'}
      requestBody: {required: true, content: {application/apply-patch+yaml: {schema: {$ref: '#/components/schemas/Job'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}}
  /apis/batch/v1/namespaces/{namespace}/jobs/{name}/status:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    get:
      operationId: Jobs.GetStatus
      summary: Returns one batch Job, needing only the right to read its status.
      x-safety: read
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}}
    put:
      operationId: Jobs.UpdateStatus
      summary: Replaces the status of a batch Job.
      description: It fails with sdk.ErrConflict if the object has changed since the resource version in the body.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}}
  /apis/batch/v1/namespaces/{namespace}/jobs/{name}/status#merge:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Jobs.MergePatchStatus
      summary: Changes the status of a batch Job with a merge patch (RFC 7386).
      description: The body is any value that encodes as a JSON object. A null removes a member, and an array replaces the whole array.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/merge-patch+json: {schema: {}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}}
  /apis/batch/v1/namespaces/{namespace}/jobs/{name}/status#json:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Jobs.JSONPatchStatus
      summary: Changes the status of a batch Job with a JSON patch (RFC 6902).
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json-patch+json: {schema: {type: array, items: {$ref: '#/components/schemas/PatchOperation'}}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}}
  /apis/batch/v1/namespaces/{namespace}/jobs/{name}/status#apply:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Jobs.ApplyStatus
      summary: Changes the status of a batch Job by server-side apply.
      description: The body holds only the fields that this manager cares about.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - *applyManager
        - {$ref: '#/components/parameters/fieldValidation'}
        - {$ref: '#/components/parameters/force'}
      requestBody: {required: true, content: {application/apply-patch+yaml: {schema: {$ref: '#/components/schemas/Job'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}}
  /apis/batch/v1/jobs:
    get:
      operationId: Jobs.ListAcrossNamespaces
      summary: Returns a page of batch Jobs in all namespaces.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobList'}}}}
  /apis/batch/v1/jobs?watch=true:
    get:
      operationId: Jobs.WatchAcrossNamespaces
      summary: Streams changes to batch Jobs in all namespaces until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/JobChange'}}}}
  /api/v1/namespaces/{namespace}/pods:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: Pods.List
      summary: Returns a page of pods in a namespace.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/PodList'}}}}
    post:
      operationId: Pods.Create
      summary: Stores a new pod.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Pod'}}}}
      responses:
        '201': {description: Created, content: {application/json: {schema: {$ref: '#/components/schemas/Pod'}}}}
    delete:
      operationId: Pods.DeleteCollection
      summary: Deletes the pods that match, and returns them.
      description: Without a selector it deletes every one in the namespace.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/dryRun'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/PodList'}}}}
  /api/v1/namespaces/{namespace}/pods?watch=true:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: Pods.Watch
      summary: Streams changes to pods in a namespace until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/PodChange'}}}}
  /api/v1/namespaces/{namespace}/pods/{name}:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    get:
      operationId: Pods.Get
      summary: Returns one pod.
      x-safety: read
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Pod'}}}}
    put:
      operationId: Pods.Update
      summary: Replaces a pod.
      description: It fails with sdk.ErrConflict if the object has changed since the resource version in the body.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Pod'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Pod'}}}}
    delete:
      operationId: Pods.Delete
      summary: Starts the deletion of a pod.
      x-safety: idempotent
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/DeleteOptions'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Deletion'}}}}
  /api/v1/namespaces/{namespace}/pods/{name}#merge:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Pods.MergePatch
      summary: Changes a pod with a merge patch (RFC 7386).
      description: The body is any value that encodes as a JSON object. A null removes a member, and an array replaces the whole array.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/merge-patch+json: {schema: {}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Pod'}}}}
  /api/v1/namespaces/{namespace}/pods/{name}#json:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Pods.JSONPatch
      summary: Changes a pod with a JSON patch (RFC 6902).
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json-patch+json: {schema: {type: array, items: {$ref: '#/components/schemas/PatchOperation'}}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Pod'}}}}
  /api/v1/namespaces/{namespace}/pods/{name}#apply:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Pods.Apply
      summary: Creates or changes a pod by server-side apply.
      description: The body holds only the fields that this manager cares about.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - *applyManager
        - {$ref: '#/components/parameters/fieldValidation'}
        - {$ref: '#/components/parameters/force'}
      requestBody: {required: true, content: {application/apply-patch+yaml: {schema: {$ref: '#/components/schemas/Pod'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Pod'}}}}
  /api/v1/namespaces/{namespace}/pods/{name}/status:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    get:
      operationId: Pods.GetStatus
      summary: Returns one pod, needing only the right to read its status.
      x-safety: read
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Pod'}}}}
    put:
      operationId: Pods.UpdateStatus
      summary: Replaces the status of a pod.
      description: It fails with sdk.ErrConflict if the object has changed since the resource version in the body.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Pod'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Pod'}}}}
  /api/v1/namespaces/{namespace}/pods/{name}/status#merge:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Pods.MergePatchStatus
      summary: Changes the status of a pod with a merge patch (RFC 7386).
      description: The body is any value that encodes as a JSON object. A null removes a member, and an array replaces the whole array.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/merge-patch+json: {schema: {}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Pod'}}}}
  /api/v1/namespaces/{namespace}/pods/{name}/status#json:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Pods.JSONPatchStatus
      summary: Changes the status of a pod with a JSON patch (RFC 6902).
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json-patch+json: {schema: {type: array, items: {$ref: '#/components/schemas/PatchOperation'}}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Pod'}}}}
  /api/v1/namespaces/{namespace}/pods/{name}/status#apply:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Pods.ApplyStatus
      summary: Changes the status of a pod by server-side apply.
      description: The body holds only the fields that this manager cares about.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - *applyManager
        - {$ref: '#/components/parameters/fieldValidation'}
        - {$ref: '#/components/parameters/force'}
      requestBody: {required: true, content: {application/apply-patch+yaml: {schema: {$ref: '#/components/schemas/Pod'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Pod'}}}}
  /api/v1/namespaces/{namespace}/pods/{name}/log:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    get:
      operationId: Pods.Logs
      summary: Returns a container's output.
      description: A pod that has no node yet gives an empty stream at once, even with Follow. A followed log that stays silent past sdk.WithTimeout ends with an error; the workflow FollowTrainJobLogs has neither problem.
      x-safety: read
      parameters:
        - {name: container, in: query, x-go-name: Container, schema: {type: string}, description: 'The container to read, which is required if the pod has several.'}
        - {name: follow, in: query, x-go-name: Follow, schema: {type: boolean}, description: Keeps the stream open while the container runs.}
        - {name: previous, in: query, x-go-name: Previous, schema: {type: boolean}, description: Reads the run before the last restart.}
        - {name: timestamps, in: query, x-go-name: Timestamps, schema: {type: boolean}, description: Starts each line with its time and a space.}
        - {name: sinceTime, in: query, x-go-name: SinceTime, schema: {type: string, format: date-time}, description: Skips lines from before this second.}
        - {name: sinceSeconds, in: query, x-go-name: SinceSeconds, schema: {type: integer}, description: Skips lines older than this.}
        - {name: tailLines, in: query, x-go-name: TailLines, x-go-pointer: true, schema: {type: integer}, description: Starts this many lines from the end.}
        - {name: limitBytes, in: query, x-go-name: LimitBytes, schema: {type: integer, format: int64}, description: Stops after about this many bytes.}
        - {name: stream, in: query, x-go-name: Stream, schema: {type: string}, description: 'The choice of All, Stdout or Stderr, where the cluster can tell them apart.'}
        - {name: insecureSkipTLSVerifyBackend, in: query, x-go-name: InsecureSkipTLSVerifyBackend, schema: {type: boolean}, description: Lets the API server skip checking the kubelet's certificate.}
      responses:
        '200': {description: OK, content: {text/plain: {schema: {type: string, format: binary}}}}
        '204': {description: The pod has no node yet.}
  /api/v1/pods:
    get:
      operationId: Pods.ListAcrossNamespaces
      summary: Returns a page of pods in all namespaces.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/PodList'}}}}
  /api/v1/pods?watch=true:
    get:
      operationId: Pods.WatchAcrossNamespaces
      summary: Streams changes to pods in all namespaces until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/PodChange'}}}}
  /api/v1/namespaces/{namespace}/events:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: Events.List
      summary: Returns a page of events in a namespace.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/EventList'}}}}
    post:
      operationId: Events.Create
      summary: Stores a new event.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}}
      responses:
        '201': {description: Created, content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}}
    delete:
      operationId: Events.DeleteCollection
      summary: Deletes the events that match, and returns them.
      description: Without a selector it deletes every one in the namespace.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/dryRun'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/EventList'}}}}
  /api/v1/namespaces/{namespace}/events?watch=true:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: Events.Watch
      summary: Streams changes to events in a namespace until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/EventChange'}}}}
  /api/v1/namespaces/{namespace}/events/{name}:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    get:
      operationId: Events.Get
      summary: Returns one event.
      x-safety: read
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}}
    put:
      operationId: Events.Update
      summary: Replaces an event.
      description: It fails with sdk.ErrConflict if the object has changed since the resource version in the body.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}}
    delete:
      operationId: Events.Delete
      summary: Starts the deletion of an event.
      x-safety: idempotent
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/DeleteOptions'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Deletion'}}}}
  /api/v1/namespaces/{namespace}/events/{name}#merge:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Events.MergePatch
      summary: Changes an event with a merge patch (RFC 7386).
      description: The body is any value that encodes as a JSON object. A null removes a member, and an array replaces the whole array.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/merge-patch+json: {schema: {}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}}
  /api/v1/namespaces/{namespace}/events/{name}#json:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Events.JSONPatch
      summary: Changes an event with a JSON patch (RFC 6902).
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json-patch+json: {schema: {type: array, items: {$ref: '#/components/schemas/PatchOperation'}}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}}
  /api/v1/namespaces/{namespace}/events/{name}#apply:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Events.Apply
      summary: Creates or changes an event by server-side apply.
      description: The body holds only the fields that this manager cares about.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - *applyManager
        - {$ref: '#/components/parameters/fieldValidation'}
        - {$ref: '#/components/parameters/force'}
      requestBody: {required: true, content: {application/apply-patch+yaml: {schema: {$ref: '#/components/schemas/Event'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}}
  /api/v1/events:
    get:
      operationId: Events.ListAcrossNamespaces
      summary: Returns a page of events in all namespaces.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/EventList'}}}}
  /api/v1/events?watch=true:
    get:
      operationId: Events.WatchAcrossNamespaces
      summary: Streams changes to events in all namespaces until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/EventChange'}}}}
  /api/v1/namespaces/{namespace}/configmaps:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: ConfigMaps.List
      summary: Returns a page of config maps in a namespace.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ConfigMapList'}}}}
    post:
      operationId: ConfigMaps.Create
      summary: Stores a new config map.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/ConfigMap'}}}}
      responses:
        '201': {description: Created, content: {application/json: {schema: {$ref: '#/components/schemas/ConfigMap'}}}}
    delete:
      operationId: ConfigMaps.DeleteCollection
      summary: Deletes the config maps that match, and returns them.
      description: Without a selector it deletes every one in the namespace.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/dryRun'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ConfigMapList'}}}}
  /api/v1/namespaces/{namespace}/configmaps?watch=true:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: ConfigMaps.Watch
      summary: Streams changes to config maps in a namespace until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ConfigMapChange'}}}}
  /api/v1/namespaces/{namespace}/configmaps/{name}:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    get:
      operationId: ConfigMaps.Get
      summary: Returns one config map.
      x-safety: read
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ConfigMap'}}}}
    put:
      operationId: ConfigMaps.Update
      summary: Replaces a config map.
      description: It fails with sdk.ErrConflict if the object has changed since the resource version in the body.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/ConfigMap'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ConfigMap'}}}}
    delete:
      operationId: ConfigMaps.Delete
      summary: Starts the deletion of a config map.
      x-safety: idempotent
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/DeleteOptions'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Deletion'}}}}
  /api/v1/namespaces/{namespace}/configmaps/{name}#merge:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: ConfigMaps.MergePatch
      summary: Changes a config map with a merge patch (RFC 7386).
      description: The body is any value that encodes as a JSON object. A null removes a member, and an array replaces the whole array.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/merge-patch+json: {schema: {}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ConfigMap'}}}}
  /api/v1/namespaces/{namespace}/configmaps/{name}#json:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: ConfigMaps.JSONPatch
      summary: Changes a config map with a JSON patch (RFC 6902).
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json-patch+json: {schema: {type: array, items: {$ref: '#/components/schemas/PatchOperation'}}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ConfigMap'}}}}
  /api/v1/namespaces/{namespace}/configmaps/{name}#apply:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: ConfigMaps.Apply
      summary: Creates or changes a config map by server-side apply.
      description: The body holds only the fields that this manager cares about.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - *applyManager
        - {$ref: '#/components/parameters/fieldValidation'}
        - {$ref: '#/components/parameters/force'}
      requestBody: {required: true, content: {application/apply-patch+yaml: {schema: {$ref: '#/components/schemas/ConfigMap'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ConfigMap'}}}}
  /api/v1/configmaps:
    get:
      operationId: ConfigMaps.ListAcrossNamespaces
      summary: Returns a page of config maps in all namespaces.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ConfigMapList'}}}}
  /api/v1/configmaps?watch=true:
    get:
      operationId: ConfigMaps.WatchAcrossNamespaces
      summary: Streams changes to config maps in all namespaces until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/ConfigMapChange'}}}}
  /api/v1/namespaces/{namespace}/secrets:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: Secrets.List
      summary: Returns a page of Secrets in a namespace.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/SecretList'}}}}
    post:
      operationId: Secrets.Create
      summary: Stores a new Secret.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Secret'}}}}
      responses:
        '201': {description: Created, content: {application/json: {schema: {$ref: '#/components/schemas/Secret'}}}}
    delete:
      operationId: Secrets.DeleteCollection
      summary: Deletes the Secrets that match, and returns them.
      description: Without a selector it deletes every one in the namespace.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/dryRun'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/SecretList'}}}}
  /api/v1/namespaces/{namespace}/secrets?watch=true:
    parameters: [{$ref: '#/components/parameters/namespace'}]
    get:
      operationId: Secrets.Watch
      summary: Streams changes to Secrets in a namespace until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/SecretChange'}}}}
  /api/v1/namespaces/{namespace}/secrets/{name}:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    get:
      operationId: Secrets.Get
      summary: Returns one Secret.
      x-safety: read
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Secret'}}}}
    put:
      operationId: Secrets.Update
      summary: Replaces a Secret.
      description: It fails with sdk.ErrConflict if the object has changed since the resource version in the body.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Secret'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Secret'}}}}
    delete:
      operationId: Secrets.Delete
      summary: Starts the deletion of a Secret.
      x-safety: idempotent
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/DeleteOptions'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Deletion'}}}}
  /api/v1/namespaces/{namespace}/secrets/{name}#merge:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Secrets.MergePatch
      summary: Changes a Secret with a merge patch (RFC 7386).
      description: The body is any value that encodes as a JSON object. A null removes a member, and an array replaces the whole array.
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/merge-patch+json: {schema: {}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Secret'}}}}
  /api/v1/namespaces/{namespace}/secrets/{name}#json:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Secrets.JSONPatch
      summary: Changes a Secret with a JSON patch (RFC 6902).
      x-safety: unsafe
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - {$ref: '#/components/parameters/fieldManager'}
        - {$ref: '#/components/parameters/fieldValidation'}
      requestBody: {required: true, content: {application/json-patch+json: {schema: {type: array, items: {$ref: '#/components/schemas/PatchOperation'}}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Secret'}}}}
  /api/v1/namespaces/{namespace}/secrets/{name}#apply:
    parameters: [{$ref: '#/components/parameters/namespace'}, {$ref: '#/components/parameters/name'}]
    patch:
      operationId: Secrets.Apply
      summary: Creates or changes a Secret by server-side apply.
      description: The body holds only the fields that this manager cares about.
      x-safety: idempotent
      parameters:
        - {$ref: '#/components/parameters/dryRun'}
        - *applyManager
        - {$ref: '#/components/parameters/fieldValidation'}
        - {$ref: '#/components/parameters/force'}
      requestBody: {required: true, content: {application/apply-patch+yaml: {schema: {$ref: '#/components/schemas/Secret'}}}}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Secret'}}}}
  /api/v1/secrets:
    get:
      operationId: Secrets.ListAcrossNamespaces
      summary: Returns a page of Secrets in all namespaces.
      x-safety: read
      x-pagination: {style: cursor, param: continue, next: metadata.continue, items: items, size-param: limit, size: 500}
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/continue'}
        - {$ref: '#/components/parameters/listVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/SecretList'}}}}
  /api/v1/secrets?watch=true:
    get:
      operationId: Secrets.WatchAcrossNamespaces
      summary: Streams changes to Secrets in all namespaces until the connection ends.
      x-safety: read
      x-stream: json
      parameters:
        - {$ref: '#/components/parameters/labelSelector'}
        - {$ref: '#/components/parameters/fieldSelector'}
        - {$ref: '#/components/parameters/watchVersion'}
        - {$ref: '#/components/parameters/resourceVersionMatch'}
        - {$ref: '#/components/parameters/allowWatchBookmarks'}
        - {$ref: '#/components/parameters/sendInitialEvents'}
        - {$ref: '#/components/parameters/timeoutSeconds'}
      responses:
        '200': {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/SecretChange'}}}}
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer}
  parameters:
    namespace: {name: namespace, in: path, required: true, schema: {type: string}}
    name: {name: name, in: path, required: true, schema: {type: string}}
    labelSelector: {name: labelSelector, in: query, x-go-name: LabelSelector, schema: {type: string}, description: 'Keeps objects whose labels match, as in team=vision,stage!=test.'}
    fieldSelector: {name: fieldSelector, in: query, x-go-name: FieldSelector, schema: {type: string}, description: Keeps objects whose fields match. Custom resources offer only metadata.name and metadata.namespace.}
    limit: {name: limit, in: query, x-go-name: Limit, schema: {type: integer}, description: The most objects in one page.}
    continue: {name: continue, in: query, x-go-name: Continue, schema: {type: string}, description: The token from the previous page. It expires within minutes.}
    listVersion: {name: resourceVersion, in: query, x-go-name: ResourceVersion, schema: {type: string}, description: 'Lists as of this version, or from the cache and in one page for 0.'}
    getVersion: {name: resourceVersion, in: query, x-go-name: ResourceVersion, x-late: true, schema: {type: string}, description: Accepts a cached object that is at least this new.}
    watchVersion: {name: resourceVersion, in: query, x-go-name: ResourceVersion, schema: {type: string}, description: 'Reports changes after this version. If empty, every existing object is first reported as added.'}
    resourceVersionMatch: {name: resourceVersionMatch, in: query, x-go-name: ResourceVersionMatch, schema: {$ref: '#/components/schemas/ResourceVersionMatch'}, description: How to use ResourceVersion.}
    timeoutSeconds: {name: timeoutSeconds, in: query, x-go-name: TimeoutSeconds, schema: {type: integer}, description: How long the server spends on the request.}
    allowWatchBookmarks: {name: allowWatchBookmarks, in: query, x-go-name: AllowWatchBookmarks, schema: {type: boolean}, description: Lets the server send bookmarks while nothing changes.}
    sendInitialEvents: {name: sendInitialEvents, in: query, x-go-name: SendInitialEvents, x-go-pointer: true, schema: {type: boolean}, description: Starts with the existing objects and a bookmark. It needs ResourceVersionMatchNotOlderThan and a recent etcd.}
    dryRun: {name: dryRun, in: query, x-go-name: DryRun, schema: {$ref: '#/components/schemas/DryRun'}, description: Checks and defaults the object without storing it.}
    fieldManager: {name: fieldManager, in: query, x-go-name: FieldManager, schema: {type: string}, description: The name recorded as the owner of the fields written.}
    fieldValidation: {name: fieldValidation, in: query, x-go-name: FieldValidation, x-send-default: true, schema: {allOf: [{$ref: '#/components/schemas/FieldValidation'}], default: Strict}, description: What becomes of a field that the cluster does not know.}
    force: {name: force, in: query, x-go-name: Force, schema: {type: boolean}, description: 'Takes over fields that another manager owns, where that would be a conflict.'}
  schemas:
    APIGroup:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.APIGroup
      x-topic: discovery
      type: object
      required: [name, versions]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        name: {type: string, x-go-name: Name}
        preferredVersion: {allOf: [{$ref: '#/components/schemas/GroupVersionForDiscovery'}], x-go-name: PreferredVersion}
        serverAddressByClientCIDRs: {type: array, items: {$ref: '#/components/schemas/ServerAddressByClientCIDR'}, x-go-name: ServerAddressByClientCIDRs}
        versions: {type: array, items: {$ref: '#/components/schemas/GroupVersionForDiscovery'}, x-go-name: Versions}
    APIGroupList:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.APIGroupList
      x-topic: discovery
      type: object
      required: [groups]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        groups: {type: array, items: {$ref: '#/components/schemas/APIGroup'}, x-go-name: Groups}
    APIResource:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.APIResource
      x-topic: discovery
      type: object
      required: [kind, name, namespaced, singularName, verbs]
      properties:
        kind: {type: string, x-go-name: Kind}
        name: {type: string, x-go-name: Name}
        categories: {type: array, items: {type: string}, x-go-name: Categories}
        group: {type: string, x-go-name: Group}
        namespaced: {type: boolean, x-go-name: Namespaced}
        shortNames: {type: array, items: {type: string}, x-go-name: ShortNames}
        singularName: {type: string, x-go-name: SingularName}
        storageVersionHash: {type: string, x-go-name: StorageVersionHash}
        verbs: {type: array, items: {type: string}, x-go-name: Verbs}
        version: {type: string, x-go-name: Version}
    APIResourceList:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.APIResourceList
      x-topic: discovery
      type: object
      required: [groupVersion, resources]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        groupVersion: {type: string, x-go-name: GroupVersion}
        resources: {type: array, items: {$ref: '#/components/schemas/APIResource'}, x-go-name: Resources}
    APIVersions:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.APIVersions
      x-topic: discovery
      type: object
      required: [serverAddressByClientCIDRs, versions]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        serverAddressByClientCIDRs: {type: array, items: {$ref: '#/components/schemas/ServerAddressByClientCIDR'}, x-go-name: ServerAddressByClientCIDRs}
        versions: {type: array, items: {type: string}, x-go-name: Versions}
    AWSElasticBlockStoreVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.AWSElasticBlockStoreVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [volumeID]
      properties:
        fsType: {type: string, x-go-name: FSType}
        partition: {type: integer, x-go-name: Partition}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        volumeID: {type: string, x-go-name: VolumeID}
    Affinity:
      x-upstream-name: io.k8s.api.core.v1.Affinity
      x-topic: scheduling
      type: object
      properties:
        nodeAffinity: {allOf: [{$ref: '#/components/schemas/NodeAffinity'}], x-go-name: NodeAffinity, description: Selects nodes by their labels.}
        podAffinity: {allOf: [{$ref: '#/components/schemas/PodAffinity'}], x-go-name: PodAffinity, description: 'Places the pod near other pods, as in the same zone.'}
        podAntiAffinity: {allOf: [{$ref: '#/components/schemas/PodAntiAffinity'}], x-go-name: PodAntiAffinity, description: 'Keeps the pod away from other pods, as off their nodes.'}
    AppArmorProfile:
      x-upstream-name: io.k8s.api.core.v1.AppArmorProfile
      x-topic: security
      type: object
      required: [type]
      properties:
        type: {allOf: [{$ref: '#/components/schemas/AppArmorProfileType'}], x-go-name: Type}
        localhostProfile: {type: string, x-go-name: LocalhostProfile}
    AppArmorProfileType:
      x-topic: security
      type: string
      enum: [Localhost, RuntimeDefault, Unconfined]
      x-enum-varnames: [Localhost, RuntimeDefault, Unconfined]
    ApplyOptions:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.ApplyOptions
      x-topic: options
      type: object
      required: [fieldManager, force]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        dryRun: {type: array, items: {$ref: '#/components/schemas/DryRun'}, x-go-name: DryRun}
        fieldManager: {type: string, x-go-name: FieldManager}
        force: {type: boolean, x-go-name: Force}
    AttachedVolume:
      x-upstream-name: io.k8s.api.core.v1.AttachedVolume
      x-topic: nodes
      type: object
      required: [devicePath, name]
      properties:
        name: {type: string, x-go-name: Name}
        devicePath: {type: string, x-go-name: DevicePath}
    AvoidPods:
      x-upstream-name: io.k8s.api.core.v1.AvoidPods
      x-topic: nodes
      type: object
      properties:
        preferAvoidPods: {type: array, items: {$ref: '#/components/schemas/PreferAvoidPodsEntry'}, x-go-name: PreferAvoidPods}
    AzureDataDiskCachingMode:
      x-topic: cloud_volumes
      type: string
      enum: [None, ReadOnly, ReadWrite]
      x-enum-varnames: [None, ReadOnly, ReadWrite]
    AzureDataDiskKind:
      x-topic: cloud_volumes
      type: string
      enum: [Dedicated, Managed, Shared]
      x-enum-varnames: [Dedicated, Managed, Shared]
    AzureDiskVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.AzureDiskVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [diskName, diskURI]
      properties:
        kind: {allOf: [{$ref: '#/components/schemas/AzureDataDiskKind'}], x-go-name: Kind}
        cachingMode: {allOf: [{$ref: '#/components/schemas/AzureDataDiskCachingMode'}], x-go-name: CachingMode}
        diskName: {type: string, x-go-name: DiskName}
        diskURI: {type: string, x-go-name: DiskURI}
        fsType: {type: string, x-go-name: FSType, x-go-pointer: true}
        readOnly: {type: boolean, x-go-name: ReadOnly, x-go-pointer: true}
    AzureFilePersistentVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.AzureFilePersistentVolumeSource
      x-topic: persistent_sources
      type: object
      required: [secretName, shareName]
      properties:
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretName: {type: string, x-go-name: SecretName}
        secretNamespace: {type: string, x-go-name: SecretNamespace}
        shareName: {type: string, x-go-name: ShareName}
    AzureFileVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.AzureFileVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [secretName, shareName]
      properties:
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretName: {type: string, x-go-name: SecretName}
        shareName: {type: string, x-go-name: ShareName}
    Binding:
      x-upstream-name: io.k8s.api.core.v1.Binding
      x-topic: cluster
      type: object
      required: [target]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: Binding, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        target: {allOf: [{$ref: '#/components/schemas/ObjectReference'}], x-go-name: Target}
    CSIPersistentVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.CSIPersistentVolumeSource
      x-topic: persistent_sources
      type: object
      required: [driver, volumeHandle]
      properties:
        controllerExpandSecretRef: {allOf: [{$ref: '#/components/schemas/SecretReference'}], x-go-name: ControllerExpandSecretRef}
        controllerPublishSecretRef: {allOf: [{$ref: '#/components/schemas/SecretReference'}], x-go-name: ControllerPublishSecretRef}
        driver: {type: string, x-go-name: Driver}
        fsType: {type: string, x-go-name: FSType}
        nodeExpandSecretRef: {allOf: [{$ref: '#/components/schemas/SecretReference'}], x-go-name: NodeExpandSecretRef}
        nodePublishSecretRef: {allOf: [{$ref: '#/components/schemas/SecretReference'}], x-go-name: NodePublishSecretRef}
        nodeStageSecretRef: {allOf: [{$ref: '#/components/schemas/SecretReference'}], x-go-name: NodeStageSecretRef}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        volumeAttributes: {type: object, additionalProperties: {type: string}, x-go-name: VolumeAttributes}
        volumeHandle: {type: string, x-go-name: VolumeHandle}
    CSIVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.CSIVolumeSource
      x-topic: volumes
      type: object
      required: [driver]
      properties:
        driver: {type: string, x-go-name: Driver}
        fsType: {type: string, x-go-name: FSType}
        nodePublishSecretRef: {allOf: [{$ref: '#/components/schemas/LocalObjectReference'}], x-go-name: NodePublishSecretRef}
        readOnly: {type: boolean, x-go-name: ReadOnly, x-go-pointer: true}
        volumeAttributes: {type: object, additionalProperties: {type: string}, x-go-name: VolumeAttributes}
    Capabilities:
      x-upstream-name: io.k8s.api.core.v1.Capabilities
      x-topic: security
      type: object
      properties:
        add: {type: array, items: {type: string}, x-go-name: Add, description: 'Lists capabilities without the prefix CAP_, such as IPC_LOCK.'}
        drop: {type: array, items: {type: string}, x-go-name: Drop, description: 'Lists capabilities to remove, or ALL.'}
    CephFSPersistentVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.CephFSPersistentVolumeSource
      x-topic: persistent_sources
      type: object
      required: [monitors]
      properties:
        monitors: {type: array, items: {type: string}, x-go-name: Monitors}
        path: {type: string, x-go-name: Path}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretFile: {type: string, x-go-name: SecretFile}
        secretRef: {allOf: [{$ref: '#/components/schemas/SecretReference'}], x-go-name: SecretRef}
        user: {type: string, x-go-name: User}
    CephFSVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.CephFSVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [monitors]
      properties:
        monitors: {type: array, items: {type: string}, x-go-name: Monitors}
        path: {type: string, x-go-name: Path}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretFile: {type: string, x-go-name: SecretFile}
        secretRef: {allOf: [{$ref: '#/components/schemas/LocalObjectReference'}], x-go-name: SecretRef}
        user: {type: string, x-go-name: User}
    ChildJobStatus:
      description: Counts the batch Jobs, not the pods, of one replicated job of a TrainJob.
      x-upstream-name: trainer.v1alpha1.JobStatus
      x-topic: trainjobs
      type: object
      required: [active, failed, name, ready, succeeded, suspended]
      properties:
        name: {type: string, x-go-name: Name, maxLength: 253, minLength: 1, description: 'The replicated job that these counts are about, such as node.'}
        active: {type: integer, x-go-name: Active, minimum: 0, description: 'Counts Jobs, not pods: those with a pod that is pending or running, and that are not being deleted.'}
        failed: {type: integer, x-go-name: Failed, minimum: 0, description: 'Counts the Jobs that have failed, not their pods.'}
        ready: {type: integer, x-go-name: Ready, minimum: 0, description: 'Counts the Jobs whose pods are all ready or done. It can lag behind the pods, as after a suspension.'}
        succeeded: {type: integer, x-go-name: Succeeded, minimum: 0, description: 'Counts the Jobs that have completed, not their pods.'}
        suspended: {type: integer, x-go-name: Suspended, minimum: 0, description: Counts the suspended Jobs. Their pods may still be terminating.}
    CinderPersistentVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.CinderPersistentVolumeSource
      x-topic: persistent_sources
      type: object
      required: [volumeID]
      properties:
        fsType: {type: string, x-go-name: FSType}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretRef: {allOf: [{$ref: '#/components/schemas/SecretReference'}], x-go-name: SecretRef}
        volumeID: {type: string, x-go-name: VolumeID}
    CinderVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.CinderVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [volumeID]
      properties:
        fsType: {type: string, x-go-name: FSType}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretRef: {allOf: [{$ref: '#/components/schemas/LocalObjectReference'}], x-go-name: SecretRef}
        volumeID: {type: string, x-go-name: VolumeID}
    ClientIPConfig:
      x-upstream-name: io.k8s.api.core.v1.ClientIPConfig
      x-topic: networking
      type: object
      properties:
        timeoutSeconds: {type: integer, x-go-name: TimeoutSeconds, x-go-pointer: true}
    ClusterTrainingRuntime:
      description: A template for TrainJobs in every namespace.
      x-upstream-name: trainer.v1alpha1.ClusterTrainingRuntime
      x-topic: runtimes
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: trainer.kubeflow.org/v1alpha1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: ClusterTrainingRuntime, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/TrainingRuntimeSpec'}], x-go-name: Spec}
    ClusterTrainingRuntimeChange:
      description: A change to a cluster runtime, as a watch reports it.
      x-topic: runtimes
      type: object
      properties:
        type: {allOf: [{$ref: '#/components/schemas/WatchEventType'}], x-go-name: Type}
        object: {allOf: [{$ref: '#/components/schemas/ClusterTrainingRuntime'}], x-go-name: Object, description: 'The new state, or the last one after a deletion.'}
    ClusterTrainingRuntimeList:
      description: A page of ClusterTrainingRuntime objects.
      x-upstream-name: trainer.v1alpha1.ClusterTrainingRuntimeList
      x-topic: runtimes
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/ClusterTrainingRuntime'}, x-go-name: Items}
    ClusterTrustBundleProjection:
      x-upstream-name: io.k8s.api.core.v1.ClusterTrustBundleProjection
      x-topic: projections
      type: object
      required: [path]
      properties:
        name: {type: string, x-go-name: Name}
        labelSelector: {allOf: [{$ref: '#/components/schemas/LabelSelector'}], x-go-name: LabelSelector}
        optional: {type: boolean, x-go-name: Optional, x-go-pointer: true}
        path: {type: string, x-go-name: Path}
        signerName: {type: string, x-go-name: SignerName}
    CompletionMode:
      x-topic: jobs
      type: string
      enum: [Indexed, NonIndexed]
      x-enum-varnames: [Indexed, NonIndexed]
      x-enum-descriptions:
        Indexed: Numbers the pods from 0, and needs one success for each number.
        NonIndexed: Treats the pods as alike, and counts their successes.
    ComponentCondition:
      x-upstream-name: io.k8s.api.core.v1.ComponentCondition
      x-topic: cluster
      type: object
      required: [status, type]
      properties:
        type: {type: string, x-go-name: Type}
        error: {type: string, x-go-name: Error}
        message: {type: string, x-go-name: Message}
        status: {allOf: [{$ref: '#/components/schemas/ConditionStatus'}], x-go-name: Status}
    ComponentStatus:
      x-upstream-name: io.k8s.api.core.v1.ComponentStatus
      x-topic: cluster
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: ComponentStatus, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        conditions: {type: array, items: {$ref: '#/components/schemas/ComponentCondition'}, x-go-name: Conditions}
    ComponentStatusList:
      description: A page of ComponentStatus objects.
      x-upstream-name: io.k8s.api.core.v1.ComponentStatusList
      x-topic: cluster
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/ComponentStatus'}, x-go-name: Items}
    ConcurrencyPolicy:
      x-topic: jobs
      type: string
      enum: [Allow, Forbid, Replace]
      x-enum-varnames: [Allow, Forbid, Replace]
    Condition:
      description: An aspect of an object's state, with the reason for its last change.
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.Condition
      x-topic: meta
      type: object
      required: [lastTransitionTime, message, reason, status, type]
      properties:
        type: {type: string, x-go-name: Type, maxLength: 316, description: 'Names what the condition is about. A TrainJob has Complete, Failed and Suspended.'}
        lastTransitionTime: {type: string, format: date-time, x-go-name: LastTransitionTime, description: When Status last changed.}
        message: {type: string, x-go-name: Message, maxLength: 32768, description: 'Explains Reason to a person, and may be empty.'}
        observedGeneration: {type: integer, format: int64, x-go-name: ObservedGeneration, minimum: 0, description: The object's generation when the condition was set. A lower value than the current one marks it as stale.}
        reason: {type: string, x-go-name: Reason, maxLength: 1024, minLength: 1, description: 'A code in CamelCase for the last change, which programs can branch on.'}
        status: {allOf: [{$ref: '#/components/schemas/ConditionStatus'}], x-go-name: Status, description: Whether the condition holds. A condition can be listed and be False.}
    ConditionStatus:
      description: Says whether a condition holds.
      x-topic: meta
      type: string
      enum: ['True', 'False', Unknown]
      x-enum-varnames: ['True', 'False', Unknown]
      x-enum-descriptions:
        'True': Means that the condition holds.
        'False': Means that the condition does not hold.
        Unknown: Means that the condition's writer cannot tell.
    ConfigMap:
      description: Holds named pieces of configuration.
      x-upstream-name: io.k8s.api.core.v1.ConfigMap
      x-topic: config
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: ConfigMap, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        binaryData: {type: object, additionalProperties: {type: string, format: byte}, x-go-name: BinaryData, description: Holds values that are not text. A key cannot also be in Data.}
        data: {type: object, additionalProperties: {type: string}, x-go-name: Data, description: Holds values that are UTF-8 text.}
        immutable: {type: boolean, x-go-name: Immutable, x-go-pointer: true, description: 'Forbids any later change to the data, and cannot be turned off again.'}
    ConfigMapChange:
      description: A change to a config map, as a watch reports it.
      x-topic: config
      type: object
      properties:
        type: {allOf: [{$ref: '#/components/schemas/WatchEventType'}], x-go-name: Type}
        object: {allOf: [{$ref: '#/components/schemas/ConfigMap'}], x-go-name: Object, description: 'The new state, or the last one after a deletion.'}
    ConfigMapEnvSource:
      x-upstream-name: io.k8s.api.core.v1.ConfigMapEnvSource
      x-topic: config
      type: object
      properties:
        name: {type: string, x-go-name: Name, description: Names an object in the pod's own namespace.}
        optional: {type: boolean, x-go-name: Optional, x-go-pointer: true, description: Lets the pod start if the object or key is missing. By default the pod waits for it.}
    ConfigMapKeySelector:
      x-upstream-name: io.k8s.api.core.v1.ConfigMapKeySelector
      x-topic: config
      type: object
      required: [key]
      properties:
        name: {type: string, x-go-name: Name, description: Names an object in the pod's own namespace.}
        key: {type: string, x-go-name: Key, description: Selects one entry of the object's data.}
        optional: {type: boolean, x-go-name: Optional, x-go-pointer: true, description: Lets the pod start if the object or key is missing. By default the pod waits for it.}
    ConfigMapList:
      description: A page of ConfigMap objects.
      x-upstream-name: io.k8s.api.core.v1.ConfigMapList
      x-topic: config
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/ConfigMap'}, x-go-name: Items}
    ConfigMapNodeConfigSource:
      x-upstream-name: io.k8s.api.core.v1.ConfigMapNodeConfigSource
      x-topic: nodes
      type: object
      required: [kubeletConfigKey, name, namespace]
      properties:
        name: {type: string, x-go-name: Name}
        kubeletConfigKey: {type: string, x-go-name: KubeletConfigKey}
        namespace: {type: string, x-go-name: Namespace}
        resourceVersion: {type: string, x-go-name: ResourceVersion}
        uid: {type: string, x-go-name: UID}
    ConfigMapProjection:
      x-upstream-name: io.k8s.api.core.v1.ConfigMapProjection
      x-topic: projections
      type: object
      properties:
        name: {type: string, x-go-name: Name}
        items: {type: array, items: {$ref: '#/components/schemas/KeyToPath'}, x-go-name: Items}
        optional: {type: boolean, x-go-name: Optional, x-go-pointer: true}
    ConfigMapVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.ConfigMapVolumeSource
      x-topic: volumes
      type: object
      properties:
        name: {type: string, x-go-name: Name, description: Names an object in the pod's own namespace.}
        defaultMode: {type: integer, x-go-name: DefaultMode, x-go-pointer: true, description: 'The files'' permission bits. The default is 0644, which JSON writes as 420.'}
        items: {type: array, items: {$ref: '#/components/schemas/KeyToPath'}, x-go-name: Items, description: 'Selects the keys that become files, and their paths. By default each key is a file of its own name.'}
        optional: {type: boolean, x-go-name: Optional, x-go-pointer: true, description: Lets the pod start if the object or key is missing. By default the pod waits for it.}
    Container:
      description: A program in a pod.
      x-upstream-name: io.k8s.api.core.v1.Container
      x-topic: containers
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name, description: 'A name that is unique in the pod. Trainer trains in the container named node.'}
        args: {type: array, items: {type: string}, x-go-name: Args, description: 'Holds the arguments of the command.'}
        command: {type: array, items: {type: string}, x-go-name: Command, description: 'Replaces the image''s entry point.'}
        env: {type: array, items: {$ref: '#/components/schemas/EnvVar'}, x-go-name: Env, description: 'Holds environment variables.'}
        envFrom: {type: array, items: {$ref: '#/components/schemas/EnvFromSource'}, x-go-name: EnvFrom, description: 'Turns the keys of config maps and secrets into variables.'}
        image: {type: string, x-go-name: Image, description: 'The container image.'}
        imagePullPolicy: {allOf: [{$ref: '#/components/schemas/PullPolicy'}], x-go-name: ImagePullPolicy, description: 'When the node pulls the image. The default is Always for the tag latest or no tag, and IfNotPresent for any other.'}
        lifecycle: {allOf: [{$ref: '#/components/schemas/Lifecycle'}], x-go-name: Lifecycle, description: Holds hooks that run just after the start and just before the stop.}
        livenessProbe: {allOf: [{$ref: '#/components/schemas/Probe'}], x-go-name: LivenessProbe, description: 'Has the container killed when it fails, after which the restart policy applies.'}
        ports: {type: array, items: {$ref: '#/components/schemas/ContainerPort'}, x-go-name: Ports, description: Names ports for services and probes. A port that is not listed is reachable all the same.}
        readinessProbe: {allOf: [{$ref: '#/components/schemas/Probe'}], x-go-name: ReadinessProbe, description: Decides whether the container counts as ready. A failure does not restart it.}
        resizePolicy: {type: array, items: {$ref: '#/components/schemas/ContainerResizePolicy'}, x-go-name: ResizePolicy}
        resources: {allOf: [{$ref: '#/components/schemas/ResourceRequirements'}], x-go-name: Resources, description: 'The CPU, memory and accelerators that it requests and is limited to.'}
        restartPolicy: {type: string, x-go-name: RestartPolicy, description: 'Makes an init container a sidecar, when set to Always.'}
        restartPolicyRules: {type: array, items: {$ref: '#/components/schemas/ContainerRestartRule'}, x-go-name: RestartPolicyRules, description: Decides by exit code whether to restart. The first rule that matches applies.}
        securityContext: {allOf: [{$ref: '#/components/schemas/SecurityContext'}], x-go-name: SecurityContext, description: 'Sets privileges for this container, and wins over the pod''s where both have a field.'}
        startupProbe: {allOf: [{$ref: '#/components/schemas/Probe'}], x-go-name: StartupProbe, description: 'Holds back the other probes until it has passed once, which suits a slow start.'}
        stdin: {type: boolean, x-go-name: Stdin, description: 'Keeps standard input open. Without it, a read gives end of file at once.'}
        stdinOnce: {type: boolean, x-go-name: StdinOnce, description: Closes standard input when the first attached client leaves.}
        terminationMessagePath: {type: string, x-go-name: TerminationMessagePath, description: The file whose content becomes the message of the terminated state. The default is /dev/termination-log.}
        terminationMessagePolicy: {allOf: [{$ref: '#/components/schemas/TerminationMessagePolicy'}], x-go-name: TerminationMessagePolicy, description: Where the termination message comes from. The default is File.}
        tty: {type: boolean, x-go-name: TTY, description: 'Gives the container a terminal, and needs Stdin.'}
        volumeDevices: {type: array, items: {$ref: '#/components/schemas/VolumeDevice'}, x-go-name: VolumeDevices, description: 'Attaches volumes as raw block devices, without a file system.'}
        volumeMounts: {type: array, items: {$ref: '#/components/schemas/VolumeMount'}, x-go-name: VolumeMounts, description: 'Places the pod''s volumes in its file system.'}
        workingDir: {type: string, x-go-name: WorkingDir, description: 'Replaces the image''s working folder.'}
    ContainerExtendedResourceRequest:
      x-upstream-name: io.k8s.api.core.v1.ContainerExtendedResourceRequest
      x-topic: containers
      type: object
      required: [containerName, requestName, resourceName]
      properties:
        containerName: {type: string, x-go-name: ContainerName}
        requestName: {type: string, x-go-name: RequestName}
        resourceName: {type: string, x-go-name: ResourceName}
    ContainerImage:
      x-upstream-name: io.k8s.api.core.v1.ContainerImage
      x-topic: nodes
      type: object
      properties:
        names: {type: array, items: {type: string}, x-go-name: Names}
        sizeBytes: {type: integer, format: int64, x-go-name: SizeBytes}
    ContainerOverride:
      x-upstream-name: trainer.v1alpha1.ContainerOverride
      x-topic: overrides
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name, description: 'The container to change, which the runtime must have.'}
        env: {type: array, items: {$ref: '#/components/schemas/EnvVar'}, x-go-name: Env, description: 'Is merged with the runtime''s variables. For the trainer and the initializers, use their own Env.'}
        volumeMounts: {type: array, items: {$ref: '#/components/schemas/VolumeMount'}, x-go-name: VolumeMounts, description: Adds mounts to the container.}
    ContainerPatch:
      x-upstream-name: trainer.v1alpha1.ContainerPatch
      x-topic: overrides
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name, maxLength: 253, minLength: 1, description: 'The container to change, which the runtime must have.'}
        env: {type: array, items: {$ref: '#/components/schemas/EnvVar'}, x-go-name: Env, maxItems: 128, description: 'Is merged with the runtime''s variables. For the trainer and the initializers, use their own Env.'}
        securityContext: {allOf: [{$ref: '#/components/schemas/SecurityContext'}], x-go-name: SecurityContext, description: Is laid over the settings that the runtime gives the container.}
        volumeMounts: {type: array, items: {$ref: '#/components/schemas/VolumeMount'}, x-go-name: VolumeMounts, maxItems: 128, description: Adds mounts to the container.}
    ContainerPort:
      x-upstream-name: io.k8s.api.core.v1.ContainerPort
      x-topic: containers
      type: object
      required: [containerPort]
      properties:
        name: {type: string, x-go-name: Name, description: Lets services and probes refer to the port. It must be unique in the pod.}
        containerPort: {type: integer, x-go-name: ContainerPort, description: 'The port on the pod''s own address, from 1 to 65535.'}
        hostIP: {type: string, x-go-name: HostIP, description: The node's address on which HostPort is opened.}
        hostPort: {type: integer, x-go-name: HostPort, description: 'Also opens the port on the node, so that only one such pod fits on each node.'}
        protocol: {allOf: [{$ref: '#/components/schemas/Protocol'}], x-go-name: Protocol, description: The transport. The default is TCP.}
    ContainerResizePolicy:
      x-upstream-name: io.k8s.api.core.v1.ContainerResizePolicy
      x-topic: containers
      type: object
      required: [resourceName, restartPolicy]
      properties:
        resourceName: {type: string, x-go-name: ResourceName}
        restartPolicy: {type: string, x-go-name: RestartPolicy}
    ContainerResourceMetricSource:
      x-upstream-name: io.k8s.api.autoscaling.v2.ContainerResourceMetricSource
      x-topic: autoscaling
      type: object
      required: [container, name, target]
      properties:
        name: {type: string, x-go-name: Name}
        container: {type: string, x-go-name: Container}
        target: {allOf: [{$ref: '#/components/schemas/MetricTarget'}], x-go-name: Target}
    ContainerResourceMetricStatus:
      x-upstream-name: io.k8s.api.autoscaling.v2.ContainerResourceMetricStatus
      x-topic: autoscaling
      type: object
      required: [container, current, name]
      properties:
        name: {type: string, x-go-name: Name}
        container: {type: string, x-go-name: Container}
        current: {allOf: [{$ref: '#/components/schemas/MetricValueStatus'}], x-go-name: Current}
    ContainerRestartRule:
      x-upstream-name: io.k8s.api.core.v1.ContainerRestartRule
      x-topic: containers
      type: object
      required: [action]
      properties:
        action: {type: string, x-go-name: Action}
        exitCodes: {allOf: [{$ref: '#/components/schemas/ContainerRestartRuleOnExitCodes'}], x-go-name: ExitCodes}
    ContainerRestartRuleOnExitCodes:
      x-upstream-name: io.k8s.api.core.v1.ContainerRestartRuleOnExitCodes
      x-topic: containers
      type: object
      required: [operator]
      properties:
        operator: {type: string, x-go-name: Operator}
        values: {type: array, items: {type: integer}, x-go-name: Values}
    ContainerState:
      description: Holds one of waiting, running and terminated.
      x-upstream-name: io.k8s.api.core.v1.ContainerState
      x-topic: container_status
      type: object
      properties:
        running: {allOf: [{$ref: '#/components/schemas/ContainerStateRunning'}], x-go-name: Running, description: Is set while the container runs. At most one of the three states is set.}
        terminated: {allOf: [{$ref: '#/components/schemas/ContainerStateTerminated'}], x-go-name: Terminated, description: 'Is set once the container has ended, and holds its exit code.'}
        waiting: {allOf: [{$ref: '#/components/schemas/ContainerStateWaiting'}], x-go-name: Waiting, description: 'Is set before the container starts, and between restarts.'}
    ContainerStateRunning:
      x-upstream-name: io.k8s.api.core.v1.ContainerStateRunning
      x-topic: container_status
      type: object
      properties:
        startedAt: {type: string, format: date-time, x-go-name: StartedAt, description: When this run began. A restart moves it.}
    ContainerStateTerminated:
      x-upstream-name: io.k8s.api.core.v1.ContainerStateTerminated
      x-topic: container_status
      type: object
      required: [exitCode]
      properties:
        containerID: {type: string, x-go-name: ContainerID, description: 'The runtime''s id for the run that ended, as type://id.'}
        exitCode: {type: integer, x-go-name: ExitCode, description: 'The process''s exit status. Above 128 it usually stands for a signal, such as 137 for SIGKILL.'}
        finishedAt: {type: string, format: date-time, x-go-name: FinishedAt, description: When the process ended.}
        message: {type: string, x-go-name: Message, description: 'The termination message, if the container wrote one.'}
        reason: {type: string, x-go-name: Reason, description: 'A code such as Completed, Error or OOMKilled.'}
        signal: {type: integer, x-go-name: Signal, description: 'The signal that ended the process, if the container runtime reports it.'}
        startedAt: {type: string, format: date-time, x-go-name: StartedAt, description: When the run that ended began.}
    ContainerStateWaiting:
      x-upstream-name: io.k8s.api.core.v1.ContainerStateWaiting
      x-topic: container_status
      type: object
      properties:
        message: {type: string, x-go-name: Message, description: 'Gives the detail behind Reason, such as the registry''s error.'}
        reason: {type: string, x-go-name: Reason, description: 'A code such as ContainerCreating, ImagePullBackOff or CrashLoopBackOff.'}
    ContainerStatus:
      description: The state of one container, and how its previous run ended.
      x-upstream-name: io.k8s.api.core.v1.ContainerStatus
      x-topic: container_status
      type: object
      required: [image, imageID, name, ready, restartCount]
      properties:
        name: {type: string, x-go-name: Name, description: Matches a container in the pod's spec.}
        allocatedResources: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: AllocatedResources, description: What the node has set aside for the container.}
        allocatedResourcesStatus: {type: array, items: {$ref: '#/components/schemas/ResourceStatus'}, x-go-name: AllocatedResourcesStatus}
        containerID: {type: string, x-go-name: ContainerID, description: 'The runtime''s id for the current run, as type://id.'}
        image: {type: string, x-go-name: Image, description: 'The image as the node''s runtime names it, which can differ from the spec''s spelling.'}
        imageID: {type: string, x-go-name: ImageID, description: 'Identifies the very image that was pulled, usually by digest.'}
        lastState: {allOf: [{$ref: '#/components/schemas/ContainerState'}], x-go-name: LastState, description: 'How the run before this one ended. While a container crashes in a loop, its exit code is here.'}
        ready: {type: boolean, x-go-name: Ready, description: 'Whether the readiness probe passes. Without a probe, it is true once the container has started.'}
        resources: {allOf: [{$ref: '#/components/schemas/ResourceRequirements'}], x-go-name: Resources, description: 'The requests and limits in force, which differ from the spec''s during a resize.'}
        restartCount: {type: integer, x-go-name: RestartCount, description: How often the container was restarted in this pod. It can fall to 0 if the node restarts.}
        started: {type: boolean, x-go-name: Started, x-go-pointer: true, description: Whether the post-start hook and the startup probe are through. Nil counts as false.}
        state: {allOf: [{$ref: '#/components/schemas/ContainerState'}], x-go-name: State, description: What the container is doing now.}
        stopSignal: {allOf: [{$ref: '#/components/schemas/Signal'}], x-go-name: StopSignal}
        user: {allOf: [{$ref: '#/components/schemas/ContainerUser'}], x-go-name: User}
        volumeMounts: {type: array, items: {$ref: '#/components/schemas/VolumeMountStatus'}, x-go-name: VolumeMounts}
    ContainerUser:
      x-upstream-name: io.k8s.api.core.v1.ContainerUser
      x-topic: container_status
      type: object
      properties:
        linux: {allOf: [{$ref: '#/components/schemas/LinuxContainerUser'}], x-go-name: Linux}
    Coordinator:
      x-upstream-name: jobset.v1alpha2.Coordinator
      x-topic: jobsets
      type: object
      required: [replicatedJob]
      properties:
        jobIndex: {type: integer, x-go-name: JobIndex, description: 'Which of that entry''s Jobs holds the pod, counted from 0.'}
        podIndex: {type: integer, x-go-name: PodIndex, description: 'The pod''s completion index within its Job, counted from 0.'}
        replicatedJob: {type: string, x-go-name: ReplicatedJob, description: The replicated job that holds the coordinating pod.}
    CoschedulingPodGroupPolicySource:
      x-upstream-name: trainer.v1alpha1.CoschedulingPodGroupPolicySource
      x-topic: runtimes
      type: object
      properties:
        scheduleTimeoutSeconds: {type: integer, x-go-name: ScheduleTimeoutSeconds, x-go-pointer: true, description: How long the scheduler tries to place all pods together. Nil and 0 mean 60 seconds.}
    CreateOptions:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.CreateOptions
      x-topic: options
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        dryRun: {type: array, items: {$ref: '#/components/schemas/DryRun'}, x-go-name: DryRun}
        fieldManager: {type: string, x-go-name: FieldManager}
        fieldValidation: {type: string, x-go-name: FieldValidation}
    CronJob:
      x-upstream-name: io.k8s.api.batch.v1.CronJob
      x-topic: jobs
      type: object
      required: [spec]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: batch/v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: CronJob, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/CronJobSpec'}], x-go-name: Spec}
        status: {allOf: [{$ref: '#/components/schemas/CronJobStatus'}], x-go-name: Status}
    CronJobList:
      description: A page of CronJob objects.
      x-upstream-name: io.k8s.api.batch.v1.CronJobList
      x-topic: jobs
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/CronJob'}, x-go-name: Items}
    CronJobSpec:
      x-upstream-name: io.k8s.api.batch.v1.CronJobSpec
      x-topic: jobs
      type: object
      required: [jobTemplate, schedule]
      properties:
        concurrencyPolicy: {allOf: [{$ref: '#/components/schemas/ConcurrencyPolicy'}], x-go-name: ConcurrencyPolicy}
        failedJobsHistoryLimit: {type: integer, x-go-name: FailedJobsHistoryLimit, x-go-pointer: true}
        jobTemplate: {allOf: [{$ref: '#/components/schemas/JobTemplateSpec'}], x-go-name: JobTemplate}
        schedule: {type: string, x-go-name: Schedule}
        startingDeadlineSeconds: {type: integer, format: int64, x-go-name: StartingDeadlineSeconds, x-go-pointer: true}
        successfulJobsHistoryLimit: {type: integer, x-go-name: SuccessfulJobsHistoryLimit, x-go-pointer: true}
        suspend: {type: boolean, x-go-name: Suspend, x-go-pointer: true}
        timeZone: {type: string, x-go-name: TimeZone}
    CronJobStatus:
      x-upstream-name: io.k8s.api.batch.v1.CronJobStatus
      x-topic: jobs
      type: object
      properties:
        active: {type: array, items: {$ref: '#/components/schemas/ObjectReference'}, x-go-name: Active}
        lastScheduleTime: {type: string, format: date-time, x-go-name: LastScheduleTime}
        lastSuccessfulTime: {type: string, format: date-time, x-go-name: LastSuccessfulTime}
    CrossVersionObjectReference:
      x-upstream-name: io.k8s.api.autoscaling.v2.CrossVersionObjectReference
      x-topic: autoscaling
      type: object
      required: [kind, name]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        name: {type: string, x-go-name: Name}
    DNSPolicy:
      x-topic: pods
      type: string
      enum: [ClusterFirst, ClusterFirstWithHostNet, Default, None]
      x-enum-varnames: [ClusterFirst, ClusterFirstWithHostNet, Default, None]
    DaemonEndpoint:
      x-upstream-name: io.k8s.api.core.v1.DaemonEndpoint
      x-topic: nodes
      type: object
      required: [Port]
      properties:
        Port: {type: integer}
    DatasetInitializer:
      description: Says where a dataset is fetched from.
      x-upstream-name: trainer.v1alpha1.DatasetInitializer
      x-topic: trainjobs
      type: object
      properties:
        env: {type: array, items: {$ref: '#/components/schemas/EnvVar'}, x-go-name: Env, maxItems: 128, description: Is merged with the variables that the runtime gives this initializer.}
        secretRef: {allOf: [{$ref: '#/components/schemas/LocalObjectReference'}], x-go-name: SecretRef, description: A Secret in the job's namespace whose keys become variables of the download.}
        storageUri: {type: string, x-go-name: StorageURI, description: 'The source, such as hf://owner/name or s3://bucket/prefix.', maxLength: 2048}
    DeleteOptions:
      description: Adjusts a deletion.
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.DeleteOptions
      x-topic: options
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        dryRun: {type: array, items: {$ref: '#/components/schemas/DryRun'}, x-go-name: DryRun, description: Checks the request without deleting anything.}
        gracePeriodSeconds: {type: integer, format: int64, x-go-name: GracePeriodSeconds, x-go-pointer: true, description: 'How long the object may take to end. 0 deletes it at once, and nil leaves the object''s own period.'}
        ignoreStoreReadErrorWithClusterBreakingPotential: {type: boolean, x-go-name: IgnoreStoreReadErrorWithClusterBreakingPotential, x-go-pointer: true, description: 'Deletes an object that the server cannot decode, skipping finalizers and preconditions.'}
        orphanDependents: {type: boolean, x-go-name: OrphanDependents, x-go-pointer: true, description: Is an older way to say the policy Orphan. Do not set it together with PropagationPolicy.}
        preconditions: {allOf: [{$ref: '#/components/schemas/Preconditions'}], x-go-name: Preconditions, description: Makes the deletion fail with a conflict unless the object still has this UID or version.}
        propagationPolicy: {allOf: [{$ref: '#/components/schemas/PropagationPolicy'}], x-go-name: PropagationPolicy, description: What becomes of the objects that this one owns.}
    Deletion:
      description: 'The reply to a deletion: a Status if the object is gone, or the object itself while a finalizer or a grace period holds it.'
      x-topic: options
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind, description: 'The word Status, or the object''s own kind.'}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata, description: 'The metadata of a returned object, whose finalizers say what holds it.'}
        details: {allOf: [{$ref: '#/components/schemas/StatusDetails'}], x-go-name: Details, description: 'Names the object, in a Status.'}
    DependsOn:
      x-upstream-name: jobset.v1alpha2.DependsOn
      x-topic: jobsets
      type: object
      required: [name, status]
      properties:
        name: {type: string, x-go-name: Name, description: 'The replicated job to wait for, which must come earlier in the list.'}
        status: {allOf: [{$ref: '#/components/schemas/DependsOnStatus'}], x-go-name: Status, description: The state that it must reach before this one is created.}
    DependsOnStatus:
      description: The state that a replicated job must reach before its dependents start.
      x-topic: jobsets
      type: string
      enum: [Ready, Complete]
      x-enum-varnames: [Ready, Complete]
      x-enum-descriptions:
        Ready: Waits until the earlier Jobs' pods are ready.
        Complete: Waits until the earlier Jobs have succeeded.
    DownwardAPIProjection:
      x-upstream-name: io.k8s.api.core.v1.DownwardAPIProjection
      x-topic: projections
      type: object
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/DownwardAPIVolumeFile'}, x-go-name: Items}
    DownwardAPIVolumeFile:
      x-upstream-name: io.k8s.api.core.v1.DownwardAPIVolumeFile
      x-topic: projections
      type: object
      required: [path]
      properties:
        fieldRef: {allOf: [{$ref: '#/components/schemas/ObjectFieldSelector'}], x-go-name: FieldRef}
        mode: {type: integer, x-go-name: Mode, x-go-pointer: true}
        path: {type: string, x-go-name: Path}
        resourceFieldRef: {allOf: [{$ref: '#/components/schemas/ResourceFieldSelector'}], x-go-name: ResourceFieldRef}
    DownwardAPIVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.DownwardAPIVolumeSource
      x-topic: projections
      type: object
      properties:
        defaultMode: {type: integer, x-go-name: DefaultMode, x-go-pointer: true}
        items: {type: array, items: {$ref: '#/components/schemas/DownwardAPIVolumeFile'}, x-go-name: Items}
    DryRun:
      description: Asks the server to check and default a write without storing it.
      x-topic: options
      type: string
      enum: [All]
      x-enum-varnames: [All]
    Duration:
      description: A length of time, written like 1h30m.
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.Duration
      x-topic: meta
      type: string
      x-encoding: duration-text
    EmptyDirVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.EmptyDirVolumeSource
      x-topic: volumes
      type: object
      properties:
        medium: {type: string, x-go-name: Medium, description: 'Is empty for the node''s disk, or Memory for a tmpfs, as for /dev/shm. A tmpfs counts against the memory limit.'}
        sizeLimit: {allOf: [{$ref: '#/components/schemas/Quantity'}], x-go-name: SizeLimit, description: Caps the volume's size. By default there is no cap of its own.}
    EndpointAddress:
      x-upstream-name: io.k8s.api.core.v1.EndpointAddress
      x-topic: networking
      type: object
      required: [ip]
      properties:
        hostname: {type: string, x-go-name: Hostname}
        ip: {type: string, x-go-name: IP}
        nodeName: {type: string, x-go-name: NodeName}
        targetRef: {allOf: [{$ref: '#/components/schemas/ObjectReference'}], x-go-name: TargetRef}
    EndpointPort:
      x-upstream-name: io.k8s.api.core.v1.EndpointPort
      x-topic: networking
      type: object
      required: [port]
      properties:
        name: {type: string, x-go-name: Name}
        appProtocol: {type: string, x-go-name: AppProtocol}
        port: {type: integer, x-go-name: Port}
        protocol: {allOf: [{$ref: '#/components/schemas/Protocol'}], x-go-name: Protocol}
    EndpointSubset:
      x-upstream-name: io.k8s.api.core.v1.EndpointSubset
      x-topic: networking
      type: object
      properties:
        addresses: {type: array, items: {$ref: '#/components/schemas/EndpointAddress'}, x-go-name: Addresses}
        notReadyAddresses: {type: array, items: {$ref: '#/components/schemas/EndpointAddress'}, x-go-name: NotReadyAddresses}
        ports: {type: array, items: {$ref: '#/components/schemas/EndpointPort'}, x-go-name: Ports}
    Endpoints:
      x-upstream-name: io.k8s.api.core.v1.Endpoints
      x-topic: networking
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: Endpoints, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        subsets: {type: array, items: {$ref: '#/components/schemas/EndpointSubset'}, x-go-name: Subsets}
    EndpointsList:
      description: A page of Endpoints objects.
      x-upstream-name: io.k8s.api.core.v1.EndpointsList
      x-topic: networking
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/Endpoints'}, x-go-name: Items}
    EnvFromSource:
      x-upstream-name: io.k8s.api.core.v1.EnvFromSource
      x-topic: containers
      type: object
      properties:
        configMapRef: {allOf: [{$ref: '#/components/schemas/ConfigMapEnvSource'}], x-go-name: ConfigMapRef, description: Turns every key of a config map into a variable.}
        prefix: {type: string, x-go-name: Prefix, description: Goes before the name of each variable.}
        secretRef: {allOf: [{$ref: '#/components/schemas/SecretEnvSource'}], x-go-name: SecretRef, description: 'Turns every key of a Secret into a variable, without putting the values in the spec.'}
    EnvInjection:
      x-upstream-name: trainer.v1alpha1.EnvInjection
      x-topic: runtimes
      type: object
      properties:
        targets: {type: array, items: {$ref: '#/components/schemas/EnvInjectionTarget'}, x-go-name: Targets, maxItems: 16}
    EnvInjectionTarget:
      x-upstream-name: trainer.v1alpha1.EnvInjectionTarget
      x-topic: runtimes
      type: object
      required: [containerNames, jobName]
      properties:
        containerNames: {type: array, items: {type: string, maxLength: 63}, x-go-name: ContainerNames, maxItems: 8, minItems: 1}
        jobName: {type: string, x-go-name: JobName, maxLength: 253, minLength: 1}
    EnvVar:
      description: An environment variable, given by value or by reference.
      x-upstream-name: io.k8s.api.core.v1.EnvVar
      x-topic: containers
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name, description: May hold any printable ASCII character but the equals sign. Older servers allow fewer.}
        value: {type: string, x-go-name: Value, description: 'The text itself. Everyone who may read the object can see it.'}
        valueFrom: {allOf: [{$ref: '#/components/schemas/EnvVarSource'}], x-go-name: ValueFrom, description: 'Takes the value from a secret, a config map or a field of the pod.'}
    EnvVarSource:
      x-upstream-name: io.k8s.api.core.v1.EnvVarSource
      x-topic: containers
      type: object
      properties:
        configMapKeyRef: {allOf: [{$ref: '#/components/schemas/ConfigMapKeySelector'}], x-go-name: ConfigMapKeyRef, description: Takes the value from one key of a config map.}
        fieldRef: {allOf: [{$ref: '#/components/schemas/ObjectFieldSelector'}], x-go-name: FieldRef, description: 'Takes the value from the pod itself, such as its name, address or one annotation.'}
        fileKeyRef: {allOf: [{$ref: '#/components/schemas/FileKeySelector'}], x-go-name: FileKeyRef, description: Takes the value from a file in a volume. The cluster needs the feature gate EnvFiles.}
        resourceFieldRef: {allOf: [{$ref: '#/components/schemas/ResourceFieldSelector'}], x-go-name: ResourceFieldRef, description: Takes the value from one of the container's requests or limits.}
        secretKeyRef: {allOf: [{$ref: '#/components/schemas/SecretKeySelector'}], x-go-name: SecretKeyRef, description: 'Takes the value from one key of a Secret in the pod''s namespace, so that it stays out of the spec.'}
    EphemeralContainer:
      x-upstream-name: io.k8s.api.core.v1.EphemeralContainer
      x-topic: containers
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name}
        args: {type: array, items: {type: string}, x-go-name: Args}
        command: {type: array, items: {type: string}, x-go-name: Command}
        env: {type: array, items: {$ref: '#/components/schemas/EnvVar'}, x-go-name: Env}
        envFrom: {type: array, items: {$ref: '#/components/schemas/EnvFromSource'}, x-go-name: EnvFrom}
        image: {type: string, x-go-name: Image}
        imagePullPolicy: {allOf: [{$ref: '#/components/schemas/PullPolicy'}], x-go-name: ImagePullPolicy}
        lifecycle: {allOf: [{$ref: '#/components/schemas/Lifecycle'}], x-go-name: Lifecycle}
        livenessProbe: {allOf: [{$ref: '#/components/schemas/Probe'}], x-go-name: LivenessProbe}
        ports: {type: array, items: {$ref: '#/components/schemas/ContainerPort'}, x-go-name: Ports}
        readinessProbe: {allOf: [{$ref: '#/components/schemas/Probe'}], x-go-name: ReadinessProbe}
        resizePolicy: {type: array, items: {$ref: '#/components/schemas/ContainerResizePolicy'}, x-go-name: ResizePolicy}
        resources: {allOf: [{$ref: '#/components/schemas/ResourceRequirements'}], x-go-name: Resources}
        restartPolicy: {type: string, x-go-name: RestartPolicy}
        restartPolicyRules: {type: array, items: {$ref: '#/components/schemas/ContainerRestartRule'}, x-go-name: RestartPolicyRules}
        securityContext: {allOf: [{$ref: '#/components/schemas/SecurityContext'}], x-go-name: SecurityContext}
        startupProbe: {allOf: [{$ref: '#/components/schemas/Probe'}], x-go-name: StartupProbe}
        stdin: {type: boolean, x-go-name: Stdin}
        stdinOnce: {type: boolean, x-go-name: StdinOnce}
        targetContainerName: {type: string, x-go-name: TargetContainerName}
        terminationMessagePath: {type: string, x-go-name: TerminationMessagePath}
        terminationMessagePolicy: {allOf: [{$ref: '#/components/schemas/TerminationMessagePolicy'}], x-go-name: TerminationMessagePolicy}
        tty: {type: boolean, x-go-name: TTY}
        volumeDevices: {type: array, items: {$ref: '#/components/schemas/VolumeDevice'}, x-go-name: VolumeDevices}
        volumeMounts: {type: array, items: {$ref: '#/components/schemas/VolumeMount'}, x-go-name: VolumeMounts}
        workingDir: {type: string, x-go-name: WorkingDir}
    EphemeralContainerCommon:
      x-upstream-name: io.k8s.api.core.v1.EphemeralContainerCommon
      x-topic: containers
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name}
        args: {type: array, items: {type: string}, x-go-name: Args}
        command: {type: array, items: {type: string}, x-go-name: Command}
        env: {type: array, items: {$ref: '#/components/schemas/EnvVar'}, x-go-name: Env}
        envFrom: {type: array, items: {$ref: '#/components/schemas/EnvFromSource'}, x-go-name: EnvFrom}
        image: {type: string, x-go-name: Image}
        imagePullPolicy: {allOf: [{$ref: '#/components/schemas/PullPolicy'}], x-go-name: ImagePullPolicy}
        lifecycle: {allOf: [{$ref: '#/components/schemas/Lifecycle'}], x-go-name: Lifecycle}
        livenessProbe: {allOf: [{$ref: '#/components/schemas/Probe'}], x-go-name: LivenessProbe}
        ports: {type: array, items: {$ref: '#/components/schemas/ContainerPort'}, x-go-name: Ports}
        readinessProbe: {allOf: [{$ref: '#/components/schemas/Probe'}], x-go-name: ReadinessProbe}
        resizePolicy: {type: array, items: {$ref: '#/components/schemas/ContainerResizePolicy'}, x-go-name: ResizePolicy}
        resources: {allOf: [{$ref: '#/components/schemas/ResourceRequirements'}], x-go-name: Resources}
        restartPolicy: {type: string, x-go-name: RestartPolicy}
        restartPolicyRules: {type: array, items: {$ref: '#/components/schemas/ContainerRestartRule'}, x-go-name: RestartPolicyRules}
        securityContext: {allOf: [{$ref: '#/components/schemas/SecurityContext'}], x-go-name: SecurityContext}
        startupProbe: {allOf: [{$ref: '#/components/schemas/Probe'}], x-go-name: StartupProbe}
        stdin: {type: boolean, x-go-name: Stdin}
        stdinOnce: {type: boolean, x-go-name: StdinOnce}
        terminationMessagePath: {type: string, x-go-name: TerminationMessagePath}
        terminationMessagePolicy: {allOf: [{$ref: '#/components/schemas/TerminationMessagePolicy'}], x-go-name: TerminationMessagePolicy}
        tty: {type: boolean, x-go-name: TTY}
        volumeDevices: {type: array, items: {$ref: '#/components/schemas/VolumeDevice'}, x-go-name: VolumeDevices}
        volumeMounts: {type: array, items: {$ref: '#/components/schemas/VolumeMount'}, x-go-name: VolumeMounts}
        workingDir: {type: string, x-go-name: WorkingDir}
    EphemeralVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.EphemeralVolumeSource
      x-topic: volumes
      type: object
      properties:
        volumeClaimTemplate: {allOf: [{$ref: '#/components/schemas/PersistentVolumeClaimTemplate'}], x-go-name: VolumeClaimTemplate}
    Event:
      description: A short-lived note about something that happened to an object.
      x-upstream-name: io.k8s.api.core.v1.Event
      x-topic: events
      type: object
      required: [involvedObject, metadata]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: Event, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        type: {type: string, x-go-name: Type, description: The word Normal or Warning.}
        action: {type: string, x-go-name: Action, description: What the reporting controller did or failed to do.}
        count: {type: integer, x-go-name: Count, description: How often the event has recurred. Newer writers use Series in its place.}
        eventTime: {type: string, format: date-time, x-encoding: micro-time, x-go-name: EventTime, description: When it first happened; zero in events from the kubelet.}
        firstTimestamp: {type: string, format: date-time, x-go-name: FirstTimestamp, description: 'Stays zero in events from the Trainer and JobSet controllers, which set EventTime.'}
        involvedObject: {allOf: [{$ref: '#/components/schemas/ObjectReference'}], x-go-name: InvolvedObject, description: What the event is about.}
        lastTimestamp: {type: string, format: date-time, x-go-name: LastTimestamp, description: When the event last recurred. Newer writers leave it zero and set EventTime.}
        message: {type: string, x-go-name: Message, description: 'Says what happened, for a person.'}
        reason: {type: string, x-go-name: Reason, description: 'A code that programs can branch on, such as FailedScheduling.'}
        related: {allOf: [{$ref: '#/components/schemas/ObjectReference'}], x-go-name: Related, description: 'A second object that the event concerns, if there is one.'}
        reportingComponent: {type: string, x-go-name: ReportingComponent, description: Names the controller that wrote the event.}
        reportingInstance: {type: string, x-go-name: ReportingInstance, description: Tells apart the running copies of that controller.}
        series: {allOf: [{$ref: '#/components/schemas/EventSeries'}], x-go-name: Series, description: 'Counts repeats, where EventTime is in use.'}
        source: {allOf: [{$ref: '#/components/schemas/EventSource'}], x-go-name: Source, description: 'Names the writer in the older form, with its host.'}
    EventChange:
      description: A change to an event, as a watch reports it.
      x-topic: events
      type: object
      properties:
        type: {allOf: [{$ref: '#/components/schemas/WatchEventType'}], x-go-name: Type}
        object: {allOf: [{$ref: '#/components/schemas/Event'}], x-go-name: Object, description: 'The new state, or the last one after a deletion.'}
    EventList:
      description: A page of Event objects.
      x-upstream-name: io.k8s.api.core.v1.EventList
      x-topic: events
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/Event'}, x-go-name: Items}
    EventSeries:
      x-upstream-name: io.k8s.api.core.v1.EventSeries
      x-topic: events
      type: object
      properties:
        count: {type: integer, x-go-name: Count, description: How often the event had occurred when the series was last written.}
        lastObservedTime: {type: string, format: date-time, x-encoding: micro-time, x-go-name: LastObservedTime, description: When the event last occurred.}
    EventSource:
      x-upstream-name: io.k8s.api.core.v1.EventSource
      x-topic: events
      type: object
      properties:
        component: {type: string, x-go-name: Component}
        host: {type: string, x-go-name: Host}
    ExecAction:
      x-upstream-name: io.k8s.api.core.v1.ExecAction
      x-topic: containers
      type: object
      properties:
        command: {type: array, items: {type: string}, x-go-name: Command, description: 'Is run without a shell, in the container''s root folder.'}
    ExternalMetricSource:
      x-upstream-name: io.k8s.api.autoscaling.v2.ExternalMetricSource
      x-topic: autoscaling
      type: object
      required: [metric, target]
      properties:
        metric: {allOf: [{$ref: '#/components/schemas/MetricIdentifier'}], x-go-name: Metric}
        target: {allOf: [{$ref: '#/components/schemas/MetricTarget'}], x-go-name: Target}
    ExternalMetricStatus:
      x-upstream-name: io.k8s.api.autoscaling.v2.ExternalMetricStatus
      x-topic: autoscaling
      type: object
      required: [current, metric]
      properties:
        current: {allOf: [{$ref: '#/components/schemas/MetricValueStatus'}], x-go-name: Current}
        metric: {allOf: [{$ref: '#/components/schemas/MetricIdentifier'}], x-go-name: Metric}
    FCVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.FCVolumeSource
      x-topic: cloud_volumes
      type: object
      properties:
        fsType: {type: string, x-go-name: FSType}
        lun: {type: integer, x-go-name: LUN, x-go-pointer: true}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        targetWWNs: {type: array, items: {type: string}, x-go-name: TargetWWNs}
        wwids: {type: array, items: {type: string}, x-go-name: WWIDs}
    FailurePolicy:
      description: Says when a JobSet restarts, and when it fails.
      x-upstream-name: jobset.v1alpha2.FailurePolicy
      x-topic: jobsets
      type: object
      properties:
        maxRestarts: {type: integer, x-go-name: MaxRestarts, description: How often the whole JobSet may be restarted before it fails. The default is 0.}
        restartStrategy: {allOf: [{$ref: '#/components/schemas/RestartStrategy'}], x-go-name: RestartStrategy, description: How the Jobs are replaced at a restart. The default is Recreate.}
        rules: {type: array, items: {$ref: '#/components/schemas/FailurePolicyRule'}, x-go-name: Rules, description: 'Are tried in order when a Job fails. If none matches, the JobSet is restarted, within MaxRestarts.'}
    FailurePolicyAction:
      description: Says what a JobSet does about a failed Job.
      x-topic: jobsets
      type: string
      enum: [FailJobSet, RestartJobSet, RestartJobSetAndIgnoreMaxRestarts, RestartJob, RestartJobAndIgnoreMaxRestarts]
      x-enum-varnames: [FailJobSet, RestartJobSet, RestartJobSetAndIgnoreMaxRestarts, RestartJob, RestartJobAndIgnoreMaxRestarts]
      x-enum-descriptions:
        FailJobSet: Fails the JobSet at once, whatever restarts are left.
        RestartJobSet: Restarts all Jobs, and counts against MaxRestarts.
        RestartJobSetAndIgnoreMaxRestarts: Restarts all Jobs without counting, so it can go on for ever.
        RestartJob: Restarts only the failed Job, and counts against MaxRestarts.
        RestartJobAndIgnoreMaxRestarts: Restarts only the failed Job without counting.
    FailurePolicyRule:
      x-upstream-name: jobset.v1alpha2.FailurePolicyRule
      x-topic: jobsets
      type: object
      required: [action, name]
      properties:
        name: {type: string, x-go-name: Name, description: Identifies the rule. The default is failurePolicyRule followed by its index.}
        action: {allOf: [{$ref: '#/components/schemas/FailurePolicyAction'}], x-go-name: Action, description: What follows when a failed Job meets all of this rule's conditions.}
        onJobFailureMessagePatterns: {type: array, items: {type: string}, x-go-name: OnJobFailureMessagePatterns, description: Limits the rule to messages that match one of these regular expressions. Empty means any.}
        onJobFailureReasons: {type: array, items: {type: string}, x-go-name: OnJobFailureReasons, description: 'Limits the rule to these reasons, such as BackoffLimitExceeded. Empty means any.'}
        targetReplicatedJobs: {type: array, items: {type: string}, x-go-name: TargetReplicatedJobs, description: Limits the rule to these replicated jobs. Empty means all.}
    FieldSelectorRequirement:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.FieldSelectorRequirement
      x-topic: meta
      type: object
      required: [key, operator]
      properties:
        key: {type: string, x-go-name: Key}
        operator: {type: string, x-go-name: Operator}
        values: {type: array, items: {type: string}, x-go-name: Values}
    FieldSet:
      description: The fields that one manager owns, in the server's own notation.
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.FieldsV1
      x-topic: meta
      type: object
      x-raw: true
    FieldValidation:
      description: Says whether a field that the cluster does not know is refused, dropped with a warning, or dropped silently.
      x-topic: options
      type: string
      enum: [Strict, Warn, Ignore]
      x-enum-varnames: [Strict, Warn, Ignore]
    FileKeySelector:
      x-upstream-name: io.k8s.api.core.v1.FileKeySelector
      x-topic: containers
      type: object
      required: [key, path, volumeName]
      properties:
        key: {type: string, x-go-name: Key}
        optional: {type: boolean, x-go-name: Optional, x-go-pointer: true}
        path: {type: string, x-go-name: Path}
        volumeName: {type: string, x-go-name: VolumeName}
    FlexPersistentVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.FlexPersistentVolumeSource
      x-topic: persistent_sources
      type: object
      required: [driver]
      properties:
        driver: {type: string, x-go-name: Driver}
        fsType: {type: string, x-go-name: FSType}
        options: {type: object, additionalProperties: {type: string}, x-go-name: Options}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretRef: {allOf: [{$ref: '#/components/schemas/SecretReference'}], x-go-name: SecretRef}
    FlexVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.FlexVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [driver]
      properties:
        driver: {type: string, x-go-name: Driver}
        fsType: {type: string, x-go-name: FSType}
        options: {type: object, additionalProperties: {type: string}, x-go-name: Options}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretRef: {allOf: [{$ref: '#/components/schemas/LocalObjectReference'}], x-go-name: SecretRef}
    FlockerVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.FlockerVolumeSource
      x-topic: cloud_volumes
      type: object
      properties:
        datasetName: {type: string, x-go-name: DatasetName}
        datasetUUID: {type: string, x-go-name: DatasetUUID}
    FluxMLPolicySource:
      description: Selects the Flux workload manager.
      x-upstream-name: trainer.v1alpha1.FluxMLPolicySource
      x-topic: runtimes
      type: object
      properties:
        numProcPerNode: {type: integer, x-go-name: NumProcPerNode, x-go-pointer: true}
    GCEPersistentDiskVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.GCEPersistentDiskVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [pdName]
      properties:
        fsType: {type: string, x-go-name: FSType}
        partition: {type: integer, x-go-name: Partition}
        pdName: {type: string, x-go-name: PDName}
        readOnly: {type: boolean, x-go-name: ReadOnly}
    GRPCAction:
      x-upstream-name: io.k8s.api.core.v1.GRPCAction
      x-topic: containers
      type: object
      required: [port]
      properties:
        port: {type: integer, x-go-name: Port}
        service: {type: string, x-go-name: Service}
    GetOptions:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.GetOptions
      x-topic: options
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        resourceVersion: {type: string, x-go-name: ResourceVersion}
    GitRepoVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.GitRepoVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [repository]
      properties:
        directory: {type: string, x-go-name: Directory}
        repository: {type: string, x-go-name: Repository}
        revision: {type: string, x-go-name: Revision}
    GlusterfsPersistentVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.GlusterfsPersistentVolumeSource
      x-topic: persistent_sources
      type: object
      required: [endpoints, path]
      properties:
        endpoints: {type: string, x-go-name: Endpoints}
        endpointsNamespace: {type: string, x-go-name: EndpointsNamespace}
        path: {type: string, x-go-name: Path}
        readOnly: {type: boolean, x-go-name: ReadOnly}
    GlusterfsVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.GlusterfsVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [endpoints, path]
      properties:
        endpoints: {type: string, x-go-name: Endpoints}
        path: {type: string, x-go-name: Path}
        readOnly: {type: boolean, x-go-name: ReadOnly}
    GroupKind:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.GroupKind
      x-topic: discovery
      type: object
      required: [group, kind]
      properties:
        kind: {type: string, x-go-name: Kind}
        group: {type: string, x-go-name: Group}
    GroupResource:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.GroupResource
      x-topic: discovery
      type: object
      required: [group, resource]
      properties:
        group: {type: string, x-go-name: Group}
        resource: {type: string, x-go-name: Resource}
    GroupVersion:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.GroupVersion
      x-topic: discovery
      type: object
      required: [group, version]
      properties:
        group: {type: string, x-go-name: Group}
        version: {type: string, x-go-name: Version}
    GroupVersionForDiscovery:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.GroupVersionForDiscovery
      x-topic: discovery
      type: object
      required: [groupVersion, version]
      properties:
        groupVersion: {type: string, x-go-name: GroupVersion}
        version: {type: string, x-go-name: Version}
    GroupVersionKind:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.GroupVersionKind
      x-topic: discovery
      type: object
      required: [group, kind, version]
      properties:
        kind: {type: string, x-go-name: Kind}
        group: {type: string, x-go-name: Group}
        version: {type: string, x-go-name: Version}
    GroupVersionResource:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.GroupVersionResource
      x-topic: discovery
      type: object
      required: [group, resource, version]
      properties:
        group: {type: string, x-go-name: Group}
        resource: {type: string, x-go-name: Resource}
        version: {type: string, x-go-name: Version}
    HPAScalingPolicy:
      x-upstream-name: io.k8s.api.autoscaling.v2.HPAScalingPolicy
      x-topic: autoscaling
      type: object
      required: [periodSeconds, type, value]
      properties:
        type: {type: string, x-go-name: Type}
        periodSeconds: {type: integer, x-go-name: PeriodSeconds}
        value: {type: integer, x-go-name: Value}
    HPAScalingRules:
      x-upstream-name: io.k8s.api.autoscaling.v2.HPAScalingRules
      x-topic: autoscaling
      type: object
      properties:
        policies: {type: array, items: {$ref: '#/components/schemas/HPAScalingPolicy'}, x-go-name: Policies}
        selectPolicy: {type: string, x-go-name: SelectPolicy}
        stabilizationWindowSeconds: {type: integer, x-go-name: StabilizationWindowSeconds, x-go-pointer: true}
        tolerance: {allOf: [{$ref: '#/components/schemas/Quantity'}], x-go-name: Tolerance}
    HTTPGetAction:
      x-upstream-name: io.k8s.api.core.v1.HTTPGetAction
      x-topic: containers
      type: object
      required: [port]
      properties:
        host: {type: string, x-go-name: Host, description: Where to connect. The default is the pod's own address.}
        httpHeaders: {type: array, items: {$ref: '#/components/schemas/HTTPHeader'}, x-go-name: HTTPHeaders}
        path: {type: string, x-go-name: Path}
        port: {allOf: [{$ref: '#/components/schemas/IntOrString'}], x-go-name: Port, description: 'A number, or the name of one of the container''s ports.'}
        scheme: {allOf: [{$ref: '#/components/schemas/URIScheme'}], x-go-name: Scheme, description: Whether to use TLS. The default is HTTP.}
    HTTPHeader:
      x-upstream-name: io.k8s.api.core.v1.HTTPHeader
      x-topic: containers
      type: object
      required: [name, value]
      properties:
        name: {type: string, x-go-name: Name}
        value: {type: string, x-go-name: Value}
    HorizontalPodAutoscaler:
      x-upstream-name: io.k8s.api.autoscaling.v2.HorizontalPodAutoscaler
      x-topic: autoscaling
      type: object
      required: [spec]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: autoscaling/v2, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: HorizontalPodAutoscaler, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/HorizontalPodAutoscalerSpec'}], x-go-name: Spec}
        status: {allOf: [{$ref: '#/components/schemas/HorizontalPodAutoscalerStatus'}], x-go-name: Status}
    HorizontalPodAutoscalerBehavior:
      x-upstream-name: io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerBehavior
      x-topic: autoscaling
      type: object
      properties:
        scaleDown: {allOf: [{$ref: '#/components/schemas/HPAScalingRules'}], x-go-name: ScaleDown}
        scaleUp: {allOf: [{$ref: '#/components/schemas/HPAScalingRules'}], x-go-name: ScaleUp}
    HorizontalPodAutoscalerCondition:
      x-upstream-name: io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerCondition
      x-topic: autoscaling
      type: object
      required: [status, type]
      properties:
        type: {type: string, x-go-name: Type}
        lastTransitionTime: {type: string, format: date-time, x-go-name: LastTransitionTime}
        message: {type: string, x-go-name: Message}
        reason: {type: string, x-go-name: Reason}
        status: {allOf: [{$ref: '#/components/schemas/ConditionStatus'}], x-go-name: Status}
    HorizontalPodAutoscalerList:
      description: A page of HorizontalPodAutoscaler objects.
      x-upstream-name: io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerList
      x-topic: autoscaling
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/HorizontalPodAutoscaler'}, x-go-name: Items}
    HorizontalPodAutoscalerSpec:
      x-upstream-name: io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerSpec
      x-topic: autoscaling
      type: object
      required: [maxReplicas, scaleTargetRef]
      properties:
        behavior: {allOf: [{$ref: '#/components/schemas/HorizontalPodAutoscalerBehavior'}], x-go-name: Behavior}
        maxReplicas: {type: integer, x-go-name: MaxReplicas}
        metrics: {type: array, items: {$ref: '#/components/schemas/MetricSpec'}, x-go-name: Metrics}
        minReplicas: {type: integer, x-go-name: MinReplicas, x-go-pointer: true}
        scaleTargetRef: {allOf: [{$ref: '#/components/schemas/CrossVersionObjectReference'}], x-go-name: ScaleTargetRef}
    HorizontalPodAutoscalerStatus:
      x-upstream-name: io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerStatus
      x-topic: autoscaling
      type: object
      required: [desiredReplicas]
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/HorizontalPodAutoscalerCondition'}, x-go-name: Conditions}
        currentMetrics: {type: array, items: {$ref: '#/components/schemas/MetricStatus'}, x-go-name: CurrentMetrics}
        currentReplicas: {type: integer, x-go-name: CurrentReplicas}
        desiredReplicas: {type: integer, x-go-name: DesiredReplicas}
        lastScaleTime: {type: string, format: date-time, x-go-name: LastScaleTime}
        observedGeneration: {type: integer, format: int64, x-go-name: ObservedGeneration, x-go-pointer: true}
    HostAlias:
      x-upstream-name: io.k8s.api.core.v1.HostAlias
      x-topic: pods
      type: object
      required: [ip]
      properties:
        hostnames: {type: array, items: {type: string}, x-go-name: Hostnames}
        ip: {type: string, x-go-name: IP}
    HostIP:
      x-upstream-name: io.k8s.api.core.v1.HostIP
      x-topic: pods
      type: object
      required: [ip]
      properties:
        ip: {type: string, x-go-name: IP}
    HostPathType:
      x-topic: volumes
      type: string
      enum: ['', BlockDevice, CharDevice, Directory, DirectoryOrCreate, File, FileOrCreate, Socket]
      x-enum-varnames: [Unset, BlockDevice, CharDevice, Directory, DirectoryOrCreate, File, FileOrCreate, Socket]
    HostPathVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.HostPathVolumeSource
      x-topic: volumes
      type: object
      required: [path]
      properties:
        type: {allOf: [{$ref: '#/components/schemas/HostPathType'}], x-go-name: Type, description: 'What must be at Path, or is created there. By default nothing is checked.'}
        path: {type: string, x-go-name: Path}
    IPFamily:
      x-topic: networking
      type: string
      enum: ['', IPv4, IPv6]
      x-enum-varnames: [Unset, IPv4, IPv6]
    IPFamilyPolicy:
      x-topic: networking
      type: string
      enum: [PreferDualStack, RequireDualStack, SingleStack]
      x-enum-varnames: [PreferDualStack, RequireDualStack, SingleStack]
    ISCSIPersistentVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.ISCSIPersistentVolumeSource
      x-topic: persistent_sources
      type: object
      required: [iqn, lun, targetPortal]
      properties:
        chapAuthDiscovery: {type: boolean, x-go-name: CHAPAuthDiscovery}
        chapAuthSession: {type: boolean, x-go-name: CHAPAuthSession}
        fsType: {type: string, x-go-name: FSType}
        initiatorName: {type: string, x-go-name: InitiatorName}
        iqn: {type: string, x-go-name: IQN}
        iscsiInterface: {type: string, x-go-name: ISCSIInterface}
        lun: {type: integer, x-go-name: LUN}
        portals: {type: array, items: {type: string}, x-go-name: Portals}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretRef: {allOf: [{$ref: '#/components/schemas/SecretReference'}], x-go-name: SecretRef}
        targetPortal: {type: string, x-go-name: TargetPortal}
    ISCSIVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.ISCSIVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [iqn, lun, targetPortal]
      properties:
        chapAuthDiscovery: {type: boolean, x-go-name: CHAPAuthDiscovery}
        chapAuthSession: {type: boolean, x-go-name: CHAPAuthSession}
        fsType: {type: string, x-go-name: FSType}
        initiatorName: {type: string, x-go-name: InitiatorName}
        iqn: {type: string, x-go-name: IQN}
        iscsiInterface: {type: string, x-go-name: ISCSIInterface}
        lun: {type: integer, x-go-name: LUN}
        portals: {type: array, items: {type: string}, x-go-name: Portals}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretRef: {allOf: [{$ref: '#/components/schemas/LocalObjectReference'}], x-go-name: SecretRef}
        targetPortal: {type: string, x-go-name: TargetPortal}
    ImageVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.ImageVolumeSource
      x-topic: volumes
      type: object
      properties:
        pullPolicy: {allOf: [{$ref: '#/components/schemas/PullPolicy'}], x-go-name: PullPolicy}
        reference: {type: string, x-go-name: Reference}
    ImageVolumeStatus:
      x-upstream-name: io.k8s.api.core.v1.ImageVolumeStatus
      x-topic: volumes
      type: object
      required: [imageRef]
      properties:
        imageRef: {type: string, x-go-name: ImageRef}
    Initializer:
      description: The downloads that precede training.
      x-upstream-name: trainer.v1alpha1.Initializer
      x-topic: trainjobs
      type: object
      properties:
        dataset: {allOf: [{$ref: '#/components/schemas/DatasetInitializer'}], x-go-name: Dataset, description: Downloads data before training starts. The runtime must have a dataset-initializer step.}
        model: {allOf: [{$ref: '#/components/schemas/ModelInitializer'}], x-go-name: Model, description: Downloads a pre-trained model before training starts. The runtime must have a model-initializer step.}
    IntOrString:
      description: A number, or a word such as a port name.
      x-upstream-name: io.k8s.apimachinery.pkg.util.intstr.IntOrString
      x-topic: meta
      oneOf: [{type: integer}, {type: string}]
    InternalEvent:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.InternalEvent
      x-topic: meta
      type: object
      required: [Object, Type]
      properties:
        Object: {}
        Type: {type: string}
    JAXMLPolicySource:
      description: Selects JAX. It has no settings.
      x-upstream-name: trainer.v1alpha1.JAXMLPolicySource
      x-topic: runtimes
      type: object
      properties: {}
    Job:
      description: A batch Job, which runs pods until enough of them succeed.
      x-upstream-name: io.k8s.api.batch.v1.Job
      x-topic: jobs
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: batch/v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: Job, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata, description: 'Holds the name, labels and UID. Only the UID tells the object from a later one of the same name.'}
        spec: {allOf: [{$ref: '#/components/schemas/JobSpec'}], x-go-name: Spec}
        status: {allOf: [{$ref: '#/components/schemas/JobStatus'}], x-go-name: Status, description: 'Is written by controllers, and ignored in a creation or an update.'}
    JobChange:
      description: A change to a batch Job, as a watch reports it.
      x-topic: jobs
      type: object
      properties:
        type: {allOf: [{$ref: '#/components/schemas/WatchEventType'}], x-go-name: Type}
        object: {allOf: [{$ref: '#/components/schemas/Job'}], x-go-name: Object, description: 'The new state, or the last one after a deletion.'}
    JobCondition:
      x-upstream-name: io.k8s.api.batch.v1.JobCondition
      x-topic: jobs
      type: object
      required: [status, type]
      properties:
        type: {type: string, x-go-name: Type, description: 'Names what the condition is about, such as Complete, Failed or Suspended.'}
        lastProbeTime: {type: string, format: date-time, x-go-name: LastProbeTime, description: 'When the condition was last checked, if its writer records that.'}
        lastTransitionTime: {type: string, format: date-time, x-go-name: LastTransitionTime, description: When Status last changed.}
        message: {type: string, x-go-name: Message, description: 'Explains Reason to a person, and may be empty.'}
        reason: {type: string, x-go-name: Reason, description: 'A code in CamelCase for the last change, which programs can branch on.'}
        status: {allOf: [{$ref: '#/components/schemas/ConditionStatus'}], x-go-name: Status, description: Whether the condition holds. A condition can be listed and be False.}
    JobList:
      description: A page of Job objects.
      x-upstream-name: io.k8s.api.batch.v1.JobList
      x-topic: jobs
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/Job'}, x-go-name: Items}
    JobSet:
      description: A group of batch Jobs that start and end together. Trainer makes one for each TrainJob, under the same name.
      x-upstream-name: jobset.v1alpha2.JobSet
      x-topic: jobsets
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: jobset.x-k8s.io/v1alpha2, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: JobSet, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata, description: 'Holds the name, labels and UID. Only the UID tells the object from a later one of the same name.'}
        spec: {allOf: [{$ref: '#/components/schemas/JobSetSpec'}], x-go-name: Spec}
        status: {allOf: [{$ref: '#/components/schemas/JobSetStatus'}], x-go-name: Status, description: 'Is written by controllers, and ignored in a creation or an update.'}
    JobSetChange:
      description: A change to a JobSet, as a watch reports it.
      x-topic: jobsets
      type: object
      properties:
        type: {allOf: [{$ref: '#/components/schemas/WatchEventType'}], x-go-name: Type}
        object: {allOf: [{$ref: '#/components/schemas/JobSet'}], x-go-name: Object, description: 'The new state, or the last one after a deletion.'}
    JobSetList:
      description: A page of JobSet objects.
      x-upstream-name: jobset.v1alpha2.JobSetList
      x-topic: jobsets
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/JobSet'}, x-go-name: Items}
    JobSetSpec:
      description: The Jobs of a JobSet, and the rules for starting and ending them.
      x-upstream-name: jobset.v1alpha2.JobSetSpec
      x-topic: jobsets
      type: object
      properties:
        coordinator: {allOf: [{$ref: '#/components/schemas/Coordinator'}], x-go-name: Coordinator, description: Marks one pod as the coordinator. Its stable address is put on every Job and pod as an annotation.}
        failurePolicy: {allOf: [{$ref: '#/components/schemas/FailurePolicy'}], x-go-name: FailurePolicy, description: 'Decides what follows when a Job fails. Without it, the whole set fails.'}
        managedBy: {type: string, x-go-name: ManagedBy, description: 'Hands the set to another controller, such as Kueue''s. JobSet''s own then leaves it alone.'}
        network: {allOf: [{$ref: '#/components/schemas/Network'}], x-go-name: Network, description: Sets the DNS names by which the pods find each other.}
        replicatedJobs: {type: array, items: {$ref: '#/components/schemas/ReplicatedJob'}, x-go-name: ReplicatedJobs, description: 'Lists the groups of Jobs that make up the set, such as the initializers and the nodes.'}
        startupPolicy: {allOf: [{$ref: '#/components/schemas/StartupPolicy'}], x-go-name: StartupPolicy, description: Orders the start of the replicated jobs. Upstream prefers DependsOn.}
        successPolicy: {allOf: [{$ref: '#/components/schemas/SuccessPolicy'}], x-go-name: SuccessPolicy, description: 'Decides which Jobs must complete for the set to succeed. Without it, all must.'}
        suspend: {type: boolean, x-go-name: Suspend, x-go-pointer: true, description: 'Deletes the running pods while true, and keeps the Jobs.'}
        ttlSecondsAfterFinished: {type: integer, x-go-name: TTLSecondsAfterFinished, x-go-pointer: true, minimum: 0, description: 'Deletes the set this long after its end. In a runtime, it makes a failed TrainJob run again.'}
        volumeClaimPolicies: {type: array, items: {$ref: '#/components/schemas/VolumeClaimPolicy'}, x-go-name: VolumeClaimPolicies, maxItems: 50, description: 'Has JobSet create volume claims for its pods, and says whether they outlive it.'}
    JobSetSpecPatch:
      x-upstream-name: trainer.v1alpha1.JobSetSpecPatch
      x-topic: overrides
      type: object
      properties:
        replicatedJobs: {type: array, items: {$ref: '#/components/schemas/ReplicatedJobPatch'}, x-go-name: ReplicatedJobs, maxItems: 100}
    JobSetStatus:
      description: The controller's view of a JobSet.
      x-upstream-name: jobset.v1alpha2.JobSetStatus
      x-topic: jobsets
      type: object
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/Condition'}, x-go-name: Conditions, description: Includes Completed or Failed once the set has ended.}
        currentInPlaceRestartAttempt: {type: integer, x-go-name: CurrentInPlaceRestartAttempt, x-go-pointer: true, minimum: 0}
        previousInPlaceRestartAttempt: {type: integer, x-go-name: PreviousInPlaceRestartAttempt, x-go-pointer: true, minimum: 0}
        replicatedJobsStatus: {type: array, items: {$ref: '#/components/schemas/ReplicatedJobStatus'}, x-go-name: ReplicatedJobsStatus, description: 'Has the counts of Jobs for each replicated job, in no fixed order.'}
        restarts: {type: integer, x-go-name: Restarts, description: How often the whole set has been restarted.}
        restartsCountTowardsMax: {type: integer, x-go-name: RestartsCountTowardsMax, description: The part of Restarts that counts against MaxRestarts.}
        terminalState: {type: string, x-go-name: TerminalState, description: 'Is Completed or Failed once the set has ended, and empty before.'}
    JobSetTemplatePatch:
      x-upstream-name: trainer.v1alpha1.JobSetTemplatePatch
      x-topic: overrides
      type: object
      properties:
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/JobSetSpecPatch'}], x-go-name: Spec}
    JobSetTemplateSpec:
      description: The JobSet that a runtime makes for each TrainJob.
      x-upstream-name: trainer.v1alpha1.JobSetTemplateSpec
      x-topic: runtimes
      type: object
      properties:
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/JobSetSpec'}], x-go-name: Spec}
      minProperties: 1
    JobSpec:
      description: The pods of a batch Job, and how many must succeed.
      x-upstream-name: io.k8s.api.batch.v1.JobSpec
      x-topic: jobs
      type: object
      required: [template]
      properties:
        activeDeadlineSeconds: {type: integer, format: int64, x-go-name: ActiveDeadlineSeconds, x-go-pointer: true, description: Fails the Job this long after its start. A suspension resets the clock.}
        backoffLimit: {type: integer, x-go-name: BackoffLimit, x-go-pointer: true, description: 'How many retries are allowed before the Job fails. The default is 6, and 0 means a single run.'}
        backoffLimitPerIndex: {type: integer, x-go-name: BackoffLimitPerIndex, x-go-pointer: true, description: Counts retries for each index on its own. It needs the mode Indexed and the restart policy Never.}
        completionMode: {allOf: [{$ref: '#/components/schemas/CompletionMode'}], x-go-name: CompletionMode, description: 'Whether each pod gets an index. The default is NonIndexed, but JobSet sets Indexed.'}
        completions: {type: integer, x-go-name: Completions, x-go-pointer: true, description: 'How many pods must succeed. With nil, the first success is enough.'}
        managedBy: {type: string, x-go-name: ManagedBy, description: Hands the Job to another controller. Kubernetes' own then leaves it alone.}
        manualSelector: {type: boolean, x-go-name: ManualSelector, x-go-pointer: true, description: Lets the caller write Selector. A wrong selector takes over other Jobs' pods.}
        maxFailedIndexes: {type: integer, x-go-name: MaxFailedIndexes, x-go-pointer: true, description: Fails the Job once more indexes than this have failed. It needs BackoffLimitPerIndex.}
        parallelism: {type: integer, x-go-name: Parallelism, x-go-pointer: true, description: How many pods may run at once. The default is 1.}
        podFailurePolicy: {allOf: [{$ref: '#/components/schemas/PodFailurePolicy'}], x-go-name: PodFailurePolicy, description: Treats failures differently by exit code or condition. It needs the restart policy Never.}
        podReplacementPolicy: {allOf: [{$ref: '#/components/schemas/PodReplacementPolicy'}], x-go-name: PodReplacementPolicy, description: 'Whether a terminating pod is replaced at once, or only when it has ended.'}
        selector: {allOf: [{$ref: '#/components/schemas/LabelSelector'}], x-go-name: Selector, description: Finds the Job's pods. The server fills it in.}
        successPolicy: {allOf: [{$ref: '#/components/schemas/JobSuccessPolicy'}], x-go-name: SuccessPolicy, description: Lets an Indexed Job succeed before all of its indexes have.}
        suspend: {type: boolean, x-go-name: Suspend, x-go-pointer: true, description: 'Deletes the Job''s running pods while true, and makes no new ones.'}
        template: {allOf: [{$ref: '#/components/schemas/PodTemplateSpec'}], x-go-name: Template, description: Describes each pod. Its restart policy must be Never or OnFailure.}
        ttlSecondsAfterFinished: {type: integer, x-go-name: TTLSecondsAfterFinished, x-go-pointer: true, description: Deletes the Job and its pods this long after its end. With nil it stays.}
    JobSpecPatch:
      x-upstream-name: trainer.v1alpha1.JobSpecPatch
      x-topic: overrides
      type: object
      properties:
        template: {allOf: [{$ref: '#/components/schemas/PodTemplatePatch'}], x-go-name: Template}
    JobStatus:
      description: Counts the pods of a batch Job.
      x-upstream-name: io.k8s.api.batch.v1.JobStatus
      x-topic: jobs
      type: object
      properties:
        active: {type: integer, x-go-name: Active, description: 'How many pods are pending or running, apart from those being deleted.'}
        completedIndexes: {type: string, x-go-name: CompletedIndexes, description: 'Lists the indexes that have succeeded, as in "0,2-5".'}
        completionTime: {type: string, format: date-time, x-go-name: CompletionTime, description: When the Job succeeded. A failed Job has none.}
        conditions: {type: array, items: {$ref: '#/components/schemas/JobCondition'}, x-go-name: Conditions, description: Includes Complete or Failed once the Job has ended.}
        failed: {type: integer, x-go-name: Failed, description: How many pods have failed. Restarts within a pod are not counted.}
        failedIndexes: {type: string, x-go-name: FailedIndexes, x-go-pointer: true, description: 'Lists the indexes that have used up their retries, in the form of CompletedIndexes.'}
        ready: {type: integer, x-go-name: Ready, x-go-pointer: true, description: How many of the active pods are ready.}
        startTime: {type: string, format: date-time, x-go-name: StartTime, description: 'When the controller began the Job, or last resumed it.'}
        succeeded: {type: integer, x-go-name: Succeeded, description: How many pods have succeeded.}
        terminating: {type: integer, x-go-name: Terminating, x-go-pointer: true, description: How many pods are being deleted but have not ended.}
        uncountedTerminatedPods: {allOf: [{$ref: '#/components/schemas/UncountedTerminatedPods'}], x-go-name: UncountedTerminatedPods, description: Holds ended pods that Succeeded and Failed do not include yet.}
    JobSuccessPolicy:
      description: Lets an indexed batch Job succeed before all its pods have.
      x-upstream-name: io.k8s.api.batch.v1.SuccessPolicy
      x-topic: jobs
      type: object
      required: [rules]
      properties:
        rules: {type: array, items: {$ref: '#/components/schemas/JobSuccessPolicyRule'}, x-go-name: Rules, description: 'Are alternatives: the Job succeeds once any of them is met.'}
    JobSuccessPolicyRule:
      x-upstream-name: io.k8s.api.batch.v1.SuccessPolicyRule
      x-topic: jobs
      type: object
      properties:
        succeededCount: {type: integer, x-go-name: SucceededCount, x-go-pointer: true, description: 'How many indexes must succeed, among SucceededIndexes if that is set.'}
        succeededIndexes: {type: string, x-go-name: SucceededIndexes, description: 'Lists the indexes that must succeed, as in "0,2-5".'}
    JobTemplatePatch:
      x-upstream-name: trainer.v1alpha1.JobTemplatePatch
      x-topic: overrides
      type: object
      properties:
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/JobSpecPatch'}], x-go-name: Spec}
    JobTemplateSpec:
      x-upstream-name: io.k8s.api.batch.v1.JobTemplateSpec
      x-topic: jobs
      type: object
      properties:
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/JobSpec'}], x-go-name: Spec}
    KeyToPath:
      x-upstream-name: io.k8s.api.core.v1.KeyToPath
      x-topic: projections
      type: object
      required: [key, path]
      properties:
        key: {type: string, x-go-name: Key, description: Selects one entry of the config map or Secret.}
        mode: {type: integer, x-go-name: Mode, x-go-pointer: true, description: 'The file''s permission bits, in place of the volume''s DefaultMode.'}
        path: {type: string, x-go-name: Path, description: 'Where the file goes, relative to the mount. It cannot contain "..".'}
    LabelSelector:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
      x-topic: meta
      type: object
      properties:
        matchExpressions: {type: array, items: {$ref: '#/components/schemas/LabelSelectorRequirement'}, x-go-name: MatchExpressions, description: 'Must all hold, as well as MatchLabels.'}
        matchLabels: {type: object, additionalProperties: {type: string}, x-go-name: MatchLabels, description: Must all be present with these values. A selector with no requirement matches everything.}
    LabelSelectorRequirement:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
      x-topic: meta
      type: object
      required: [key, operator]
      properties:
        key: {type: string, x-go-name: Key}
        operator: {type: string, x-go-name: Operator, description: 'One of In, NotIn, Exists and DoesNotExist.'}
        values: {type: array, items: {type: string}, x-go-name: Values, description: 'Must be empty for Exists and DoesNotExist, and must not be for the others.'}
    Lifecycle:
      x-upstream-name: io.k8s.api.core.v1.Lifecycle
      x-topic: containers
      type: object
      properties:
        postStart: {allOf: [{$ref: '#/components/schemas/LifecycleHandler'}], x-go-name: PostStart, description: 'Runs just after the container is created. If it fails, the container is killed.'}
        preStop: {allOf: [{$ref: '#/components/schemas/LifecycleHandler'}], x-go-name: PreStop, description: 'Runs before the stop signal is sent, and uses up the grace period.'}
        stopSignal: {allOf: [{$ref: '#/components/schemas/Signal'}], x-go-name: StopSignal}
    LifecycleHandler:
      x-upstream-name: io.k8s.api.core.v1.LifecycleHandler
      x-topic: containers
      type: object
      properties:
        exec: {allOf: [{$ref: '#/components/schemas/ExecAction'}], x-go-name: Exec}
        httpGet: {allOf: [{$ref: '#/components/schemas/HTTPGetAction'}], x-go-name: HTTPGet}
        sleep: {allOf: [{$ref: '#/components/schemas/SleepAction'}], x-go-name: Sleep}
        tcpSocket: {allOf: [{$ref: '#/components/schemas/TCPSocketAction'}], x-go-name: TCPSocket}
    LimitRange:
      x-upstream-name: io.k8s.api.core.v1.LimitRange
      x-topic: cluster
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: LimitRange, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/LimitRangeSpec'}], x-go-name: Spec}
    LimitRangeItem:
      x-upstream-name: io.k8s.api.core.v1.LimitRangeItem
      x-topic: cluster
      type: object
      required: [type]
      properties:
        type: {type: string, x-go-name: Type}
        default: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Default}
        defaultRequest: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: DefaultRequest}
        max: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Max}
        maxLimitRequestRatio: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: MaxLimitRequestRatio}
        min: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Min}
    LimitRangeList:
      description: A page of LimitRange objects.
      x-upstream-name: io.k8s.api.core.v1.LimitRangeList
      x-topic: cluster
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/LimitRange'}, x-go-name: Items}
    LimitRangeSpec:
      x-upstream-name: io.k8s.api.core.v1.LimitRangeSpec
      x-topic: cluster
      type: object
      required: [limits]
      properties:
        limits: {type: array, items: {$ref: '#/components/schemas/LimitRangeItem'}, x-go-name: Limits}
    LinuxContainerUser:
      x-upstream-name: io.k8s.api.core.v1.LinuxContainerUser
      x-topic: container_status
      type: object
      required: [gid, uid]
      properties:
        gid: {type: integer, format: int64, x-go-name: GID}
        supplementalGroups: {type: array, items: {type: integer, format: int64}, x-go-name: SupplementalGroups}
        uid: {type: integer, format: int64, x-go-name: UID}
    List:
      x-upstream-name: [io.k8s.api.core.v1.List, io.k8s.apimachinery.pkg.apis.meta.v1.List]
      x-topic: cluster
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {type: object, x-raw: true}, x-go-name: Items}
    ListMeta:
      description: The position of a page in a list.
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta
      x-topic: meta
      type: object
      properties:
        continue: {type: string, x-go-name: Continue, description: Fetches the next page; empty on the last.}
        remainingItemCount: {type: integer, format: int64, x-go-name: RemainingItemCount, x-go-pointer: true, description: 'Counts the objects after this page, and is nil on the last and whenever a selector is used.'}
        resourceVersion: {type: string, x-go-name: ResourceVersion, description: 'The moment that the list shows, from which a watch can go on.'}
        selfLink: {type: string, x-go-name: SelfLink, description: Is always empty on current servers.}
        shardInfo: {allOf: [{$ref: '#/components/schemas/ShardInfo'}], x-go-name: ShardInfo}
    ListOptions:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.ListOptions
      x-topic: options
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        allowWatchBookmarks: {type: boolean, x-go-name: AllowWatchBookmarks}
        continue: {type: string, x-go-name: Continue}
        fieldSelector: {type: string, x-go-name: FieldSelector}
        labelSelector: {type: string, x-go-name: LabelSelector}
        limit: {type: integer, format: int64, x-go-name: Limit}
        resourceVersion: {type: string, x-go-name: ResourceVersion}
        resourceVersionMatch: {type: string, x-go-name: ResourceVersionMatch}
        sendInitialEvents: {type: boolean, x-go-name: SendInitialEvents, x-go-pointer: true}
        shardSelector: {type: string, x-go-name: ShardSelector}
        timeoutSeconds: {type: integer, format: int64, x-go-name: TimeoutSeconds, x-go-pointer: true}
        watch: {type: boolean, x-go-name: Watch}
    LoadBalancerIngress:
      x-upstream-name: io.k8s.api.core.v1.LoadBalancerIngress
      x-topic: networking
      type: object
      properties:
        hostname: {type: string, x-go-name: Hostname}
        ip: {type: string, x-go-name: IP}
        ipMode: {type: string, x-go-name: IPMode}
        ports: {type: array, items: {$ref: '#/components/schemas/PortStatus'}, x-go-name: Ports}
    LoadBalancerStatus:
      x-upstream-name: io.k8s.api.core.v1.LoadBalancerStatus
      x-topic: networking
      type: object
      properties:
        ingress: {type: array, items: {$ref: '#/components/schemas/LoadBalancerIngress'}, x-go-name: Ingress}
    LocalObjectReference:
      description: Names an object in the same namespace.
      x-upstream-name: io.k8s.api.core.v1.LocalObjectReference
      x-topic: cluster
      type: object
      properties:
        name: {type: string, x-go-name: Name}
    LocalVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.LocalVolumeSource
      x-topic: persistent_volumes
      type: object
      required: [path]
      properties:
        fsType: {type: string, x-go-name: FSType}
        path: {type: string, x-go-name: Path}
    MLPolicy:
      description: Selects a framework by which one of its objects is present, even if empty.
      x-upstream-name: trainer.v1alpha1.MLPolicy
      x-topic: runtimes
      type: object
      properties:
        flux: {allOf: [{$ref: '#/components/schemas/FluxMLPolicySource'}], x-go-name: Flux, description: Selects the Flux workload manager. Since Trainer 2.2.}
        jax: {allOf: [{$ref: '#/components/schemas/JAXMLPolicySource'}], x-go-name: JAX, description: Selects JAX. Since Trainer 2.2.}
        mpi: {allOf: [{$ref: '#/components/schemas/MPIMLPolicySource'}], x-go-name: MPI, description: 'Selects MPI, with a launcher and workers.'}
        numNodes: {type: integer, x-go-name: NumNodes, x-go-pointer: true, description: The number of nodes for jobs that set none.}
        torch: {allOf: [{$ref: '#/components/schemas/TorchMLPolicySource'}], x-go-name: Torch, description: 'Selects PyTorch, started by torchrun.'}
        xgboost: {allOf: [{$ref: '#/components/schemas/XGBoostMLPolicySource'}], x-go-name: XGBoost, description: Selects XGBoost. Since Trainer 2.2.}
    MLPolicySource:
      x-upstream-name: trainer.v1alpha1.MLPolicySource
      x-topic: runtimes
      type: object
      properties:
        flux: {allOf: [{$ref: '#/components/schemas/FluxMLPolicySource'}], x-go-name: Flux, description: "Selects the Flux workload manager. Since Trainer 2.2."}
        jax: {allOf: [{$ref: '#/components/schemas/JAXMLPolicySource'}], x-go-name: JAX, description: "Selects JAX. Since Trainer 2.2."}
        mpi: {allOf: [{$ref: '#/components/schemas/MPIMLPolicySource'}], x-go-name: MPI}
        torch: {allOf: [{$ref: '#/components/schemas/TorchMLPolicySource'}], x-go-name: Torch}
        xgboost: {allOf: [{$ref: '#/components/schemas/XGBoostMLPolicySource'}], x-go-name: XGBoost, description: "Selects XGBoost. Since Trainer 2.2."}
    MPIImplementation:
      description: Names an MPI library.
      x-topic: runtimes
      type: string
      enum: [OpenMPI, '']
      x-enum-varnames: [OpenMPI, Unset]
    MPIMLPolicySource:
      description: Selects MPI, which adds a launcher pod.
      x-upstream-name: trainer.v1alpha1.MPIMLPolicySource
      x-topic: runtimes
      type: object
      properties:
        mpiImplementation: {allOf: [{$ref: '#/components/schemas/MPIImplementation'}], x-go-name: MPIImplementation, description: Decides the format of the host file. The default is OpenMPI.}
        numProcPerNode: {type: integer, x-go-name: NumProcPerNode, x-go-pointer: true, description: How many slots each node has in the host file. The default is 1.}
        runLauncherAsNode: {type: boolean, x-go-name: RunLauncherAsNode, x-go-pointer: true, description: Counts the launcher as one of the nodes.}
        sshAuthMountPath: {type: string, x-go-name: SSHAuthMountPath, maxLength: 4096, description: Where the SSH keys appear in each pod. The default is /root/.ssh.}
    ManagedFieldsEntry:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.ManagedFieldsEntry
      x-topic: meta
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        fieldsType: {type: string, x-go-name: FieldsType}
        fieldsV1: {type: object, x-raw: true, x-go-name: FieldsV1}
        manager: {type: string, x-go-name: Manager}
        operation: {type: string, x-go-name: Operation}
        subresource: {type: string, x-go-name: Subresource}
        time: {type: string, format: date-time, x-go-name: Time}
    Metric:
      description: A named measurement from the training code, such as the loss.
      x-upstream-name: trainer.v1alpha1.Metric
      x-topic: trainjobs
      type: object
      required: [name, value]
      properties:
        name: {type: string, x-go-name: Name, maxLength: 64, minLength: 1}
        value: {type: string, x-go-name: Value, maxLength: 64, minLength: 1}
    MetricIdentifier:
      x-upstream-name: io.k8s.api.autoscaling.v2.MetricIdentifier
      x-topic: autoscaling
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name}
        selector: {allOf: [{$ref: '#/components/schemas/LabelSelector'}], x-go-name: Selector}
    MetricSpec:
      x-upstream-name: io.k8s.api.autoscaling.v2.MetricSpec
      x-topic: autoscaling
      type: object
      required: [type]
      properties:
        type: {type: string, x-go-name: Type}
        containerResource: {allOf: [{$ref: '#/components/schemas/ContainerResourceMetricSource'}], x-go-name: ContainerResource}
        external: {allOf: [{$ref: '#/components/schemas/ExternalMetricSource'}], x-go-name: External}
        object: {allOf: [{$ref: '#/components/schemas/ObjectMetricSource'}], x-go-name: Object}
        pods: {allOf: [{$ref: '#/components/schemas/PodsMetricSource'}], x-go-name: Pods}
        resource: {allOf: [{$ref: '#/components/schemas/ResourceMetricSource'}], x-go-name: Resource}
    MetricStatus:
      x-upstream-name: io.k8s.api.autoscaling.v2.MetricStatus
      x-topic: autoscaling
      type: object
      required: [type]
      properties:
        type: {type: string, x-go-name: Type}
        containerResource: {allOf: [{$ref: '#/components/schemas/ContainerResourceMetricStatus'}], x-go-name: ContainerResource}
        external: {allOf: [{$ref: '#/components/schemas/ExternalMetricStatus'}], x-go-name: External}
        object: {allOf: [{$ref: '#/components/schemas/ObjectMetricStatus'}], x-go-name: Object}
        pods: {allOf: [{$ref: '#/components/schemas/PodsMetricStatus'}], x-go-name: Pods}
        resource: {allOf: [{$ref: '#/components/schemas/ResourceMetricStatus'}], x-go-name: Resource}
    MetricTarget:
      x-upstream-name: io.k8s.api.autoscaling.v2.MetricTarget
      x-topic: autoscaling
      type: object
      required: [type]
      properties:
        type: {type: string, x-go-name: Type}
        averageUtilization: {type: integer, x-go-name: AverageUtilization, x-go-pointer: true}
        averageValue: {allOf: [{$ref: '#/components/schemas/Quantity'}], x-go-name: AverageValue}
        value: {allOf: [{$ref: '#/components/schemas/Quantity'}], x-go-name: Value}
    MetricValueStatus:
      x-upstream-name: io.k8s.api.autoscaling.v2.MetricValueStatus
      x-topic: autoscaling
      type: object
      properties:
        averageUtilization: {type: integer, x-go-name: AverageUtilization, x-go-pointer: true}
        averageValue: {allOf: [{$ref: '#/components/schemas/Quantity'}], x-go-name: AverageValue}
        value: {allOf: [{$ref: '#/components/schemas/Quantity'}], x-go-name: Value}
    MicroTime:
      description: A moment, to the microsecond.
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime
      x-topic: meta
      type: string
      format: date-time
      x-encoding: micro-time
    ModelInitializer:
      description: Says where a pretrained model is fetched from.
      x-upstream-name: trainer.v1alpha1.ModelInitializer
      x-topic: trainjobs
      type: object
      properties:
        env: {type: array, items: {$ref: '#/components/schemas/EnvVar'}, x-go-name: Env, maxItems: 128, description: Is merged with the variables that the runtime gives this initializer.}
        secretRef: {allOf: [{$ref: '#/components/schemas/LocalObjectReference'}], x-go-name: SecretRef, description: A Secret in the job's namespace whose keys become variables of the download.}
        storageUri: {type: string, x-go-name: StorageURI, description: 'The source, such as hf://owner/name or s3://bucket/prefix.', maxLength: 2048}
    ModifyVolumeStatus:
      x-upstream-name: io.k8s.api.core.v1.ModifyVolumeStatus
      x-topic: persistent_volumes
      type: object
      required: [status]
      properties:
        status: {allOf: [{$ref: '#/components/schemas/PersistentVolumeClaimModifyVolumeStatus'}], x-go-name: Status}
        targetVolumeAttributesClassName: {type: string, x-go-name: TargetVolumeAttributesClassName}
    MountPropagationMode:
      x-topic: volumes
      type: string
      enum: [Bidirectional, HostToContainer, None]
      x-enum-varnames: [Bidirectional, HostToContainer, None]
    NFSVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.NFSVolumeSource
      x-topic: volumes
      type: object
      required: [path, server]
      properties:
        path: {type: string, x-go-name: Path}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        server: {type: string, x-go-name: Server}
    Namespace:
      x-upstream-name: io.k8s.api.core.v1.Namespace
      x-topic: cluster
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: Namespace, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/NamespaceSpec'}], x-go-name: Spec}
        status: {allOf: [{$ref: '#/components/schemas/NamespaceStatus'}], x-go-name: Status}
    NamespaceCondition:
      x-upstream-name: io.k8s.api.core.v1.NamespaceCondition
      x-topic: cluster
      type: object
      required: [status, type]
      properties:
        type: {type: string, x-go-name: Type}
        lastTransitionTime: {type: string, format: date-time, x-go-name: LastTransitionTime}
        message: {type: string, x-go-name: Message}
        reason: {type: string, x-go-name: Reason}
        status: {allOf: [{$ref: '#/components/schemas/ConditionStatus'}], x-go-name: Status}
    NamespaceList:
      description: A page of Namespace objects.
      x-upstream-name: io.k8s.api.core.v1.NamespaceList
      x-topic: cluster
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/Namespace'}, x-go-name: Items}
    NamespacePhase:
      x-topic: cluster
      type: string
      enum: [Active, Terminating]
      x-enum-varnames: [Active, Terminating]
    NamespaceSpec:
      x-upstream-name: io.k8s.api.core.v1.NamespaceSpec
      x-topic: cluster
      type: object
      properties:
        finalizers: {type: array, items: {type: string}, x-go-name: Finalizers}
    NamespaceStatus:
      x-upstream-name: io.k8s.api.core.v1.NamespaceStatus
      x-topic: cluster
      type: object
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/NamespaceCondition'}, x-go-name: Conditions}
        phase: {allOf: [{$ref: '#/components/schemas/NamespacePhase'}], x-go-name: Phase}
    Network:
      x-upstream-name: jobset.v1alpha2.Network
      x-topic: jobsets
      type: object
      properties:
        enableDNSHostnames: {type: boolean, x-go-name: EnableDNSHostnames, x-go-pointer: true, description: 'Gives each pod a DNS name made of the set''s name, the replicated job and its two indexes.'}
        publishNotReadyAddresses: {type: boolean, x-go-name: PublishNotReadyAddresses, x-go-pointer: true, description: 'Publishes a pod''s name before it is ready, which a rendezvous needs. The default is true.'}
        subdomain: {type: string, x-go-name: Subdomain, description: Follows each pod's host name in DNS. The default is the set's name.}
    NetworkTopologyMode:
      description: Says whether a network placement is demanded or only preferred.
      x-topic: runtimes
      type: string
      enum: [hard, soft]
      x-enum-varnames: [Hard, Soft]
    NetworkTopologySpec:
      x-upstream-name: scheduling.v1beta1.NetworkTopologySpec
      x-topic: runtimes
      type: object
      properties:
        highestTierAllowed: {type: integer, x-go-name: HighestTierAllowed, x-go-pointer: true}
        mode: {allOf: [{$ref: '#/components/schemas/NetworkTopologyMode'}], x-go-name: Mode}
    Node:
      x-upstream-name: io.k8s.api.core.v1.Node
      x-topic: nodes
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: Node, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/NodeSpec'}], x-go-name: Spec}
        status: {allOf: [{$ref: '#/components/schemas/NodeStatus'}], x-go-name: Status}
    NodeAddress:
      x-upstream-name: io.k8s.api.core.v1.NodeAddress
      x-topic: nodes
      type: object
      required: [address, type]
      properties:
        type: {type: string, x-go-name: Type}
        address: {type: string, x-go-name: Address}
    NodeAffinity:
      x-upstream-name: io.k8s.api.core.v1.NodeAffinity
      x-topic: scheduling
      type: object
      properties:
        preferredDuringSchedulingIgnoredDuringExecution: {type: array, items: {$ref: '#/components/schemas/PreferredSchedulingTerm'}, x-go-name: PreferredDuringSchedulingIgnoredDuringExecution, description: 'Ranks the nodes by the weights of the terms that they meet, and rules none out.'}
        requiredDuringSchedulingIgnoredDuringExecution: {allOf: [{$ref: '#/components/schemas/NodeSelector'}], x-go-name: RequiredDuringSchedulingIgnoredDuringExecution, description: 'Must be met, or the pod stays pending. A running pod is not evicted when that changes.'}
    NodeAllocatableResourceClaimStatus:
      x-upstream-name: io.k8s.api.core.v1.NodeAllocatableResourceClaimStatus
      x-topic: nodes
      type: object
      required: [resourceClaimName, resources]
      properties:
        containers: {type: array, items: {type: string}, x-go-name: Containers}
        resourceClaimName: {type: string, x-go-name: ResourceClaimName}
        resources: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Resources}
    NodeCondition:
      x-upstream-name: io.k8s.api.core.v1.NodeCondition
      x-topic: nodes
      type: object
      required: [status, type]
      properties:
        type: {type: string, x-go-name: Type}
        lastHeartbeatTime: {type: string, format: date-time, x-go-name: LastHeartbeatTime}
        lastTransitionTime: {type: string, format: date-time, x-go-name: LastTransitionTime}
        message: {type: string, x-go-name: Message}
        reason: {type: string, x-go-name: Reason}
        status: {allOf: [{$ref: '#/components/schemas/ConditionStatus'}], x-go-name: Status}
    NodeConfigSource:
      x-upstream-name: io.k8s.api.core.v1.NodeConfigSource
      x-topic: nodes
      type: object
      properties:
        configMap: {allOf: [{$ref: '#/components/schemas/ConfigMapNodeConfigSource'}], x-go-name: ConfigMap}
    NodeConfigStatus:
      x-upstream-name: io.k8s.api.core.v1.NodeConfigStatus
      x-topic: nodes
      type: object
      properties:
        active: {allOf: [{$ref: '#/components/schemas/NodeConfigSource'}], x-go-name: Active}
        assigned: {allOf: [{$ref: '#/components/schemas/NodeConfigSource'}], x-go-name: Assigned}
        error: {type: string, x-go-name: Error}
        lastKnownGood: {allOf: [{$ref: '#/components/schemas/NodeConfigSource'}], x-go-name: LastKnownGood}
    NodeDaemonEndpoints:
      x-upstream-name: io.k8s.api.core.v1.NodeDaemonEndpoints
      x-topic: nodes
      type: object
      properties:
        kubeletEndpoint: {allOf: [{$ref: '#/components/schemas/DaemonEndpoint'}], x-go-name: KubeletEndpoint}
    NodeFeatures:
      x-upstream-name: io.k8s.api.core.v1.NodeFeatures
      x-topic: nodes
      type: object
      properties:
        supplementalGroupsPolicy: {type: boolean, x-go-name: SupplementalGroupsPolicy, x-go-pointer: true}
    NodeInclusionPolicy:
      x-topic: scheduling
      type: string
      enum: [Honor, Ignore]
      x-enum-varnames: [Honor, Ignore]
    NodeList:
      description: A page of Node objects.
      x-upstream-name: io.k8s.api.core.v1.NodeList
      x-topic: nodes
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/Node'}, x-go-name: Items}
    NodePhase:
      x-topic: nodes
      type: string
      enum: [Pending, Running, Terminated]
      x-enum-varnames: [Pending, Running, Terminated]
    NodeProxyOptions:
      x-upstream-name: io.k8s.api.core.v1.NodeProxyOptions
      x-topic: options
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        path: {type: string, x-go-name: Path}
    NodeRuntimeHandler:
      x-upstream-name: io.k8s.api.core.v1.NodeRuntimeHandler
      x-topic: nodes
      type: object
      properties:
        name: {type: string, x-go-name: Name}
        features: {allOf: [{$ref: '#/components/schemas/NodeRuntimeHandlerFeatures'}], x-go-name: Features}
    NodeRuntimeHandlerFeatures:
      x-upstream-name: io.k8s.api.core.v1.NodeRuntimeHandlerFeatures
      x-topic: nodes
      type: object
      properties:
        recursiveReadOnlyMounts: {type: boolean, x-go-name: RecursiveReadOnlyMounts, x-go-pointer: true}
        userNamespaces: {type: boolean, x-go-name: UserNamespaces, x-go-pointer: true}
    NodeSelector:
      x-upstream-name: io.k8s.api.core.v1.NodeSelector
      x-topic: scheduling
      type: object
      required: [nodeSelectorTerms]
      properties:
        nodeSelectorTerms: {type: array, items: {$ref: '#/components/schemas/NodeSelectorTerm'}, x-go-name: NodeSelectorTerms, description: 'Are alternatives: a node must meet one of them.'}
    NodeSelectorOperator:
      x-topic: scheduling
      type: string
      enum: [DoesNotExist, Exists, Gt, In, Lt, NotIn]
      x-enum-varnames: [DoesNotExist, Exists, Gt, In, Lt, NotIn]
    NodeSelectorRequirement:
      x-upstream-name: io.k8s.api.core.v1.NodeSelectorRequirement
      x-topic: scheduling
      type: object
      required: [key, operator]
      properties:
        key: {type: string, x-go-name: Key}
        operator: {allOf: [{$ref: '#/components/schemas/NodeSelectorOperator'}], x-go-name: Operator}
        values: {type: array, items: {type: string}, x-go-name: Values, description: 'Must be empty for Exists and DoesNotExist, and hold one integer for Gt and Lt.'}
    NodeSelectorTerm:
      x-upstream-name: io.k8s.api.core.v1.NodeSelectorTerm
      x-topic: scheduling
      type: object
      properties:
        matchExpressions: {type: array, items: {$ref: '#/components/schemas/NodeSelectorRequirement'}, x-go-name: MatchExpressions, description: Must all hold for the node's labels.}
        matchFields: {type: array, items: {$ref: '#/components/schemas/NodeSelectorRequirement'}, x-go-name: MatchFields, description: 'Must all hold for the node''s fields, such as metadata.name.'}
    NodeSpec:
      x-upstream-name: io.k8s.api.core.v1.NodeSpec
      x-topic: nodes
      type: object
      properties:
        configSource: {allOf: [{$ref: '#/components/schemas/NodeConfigSource'}], x-go-name: ConfigSource}
        externalID: {type: string, x-go-name: ExternalID}
        podCIDR: {type: string, x-go-name: PodCIDR}
        podCIDRs: {type: array, items: {type: string}, x-go-name: PodCIDRs}
        providerID: {type: string, x-go-name: ProviderID}
        taints: {type: array, items: {$ref: '#/components/schemas/Taint'}, x-go-name: Taints}
        unschedulable: {type: boolean, x-go-name: Unschedulable}
    NodeStatus:
      x-upstream-name: io.k8s.api.core.v1.NodeStatus
      x-topic: nodes
      type: object
      properties:
        addresses: {type: array, items: {$ref: '#/components/schemas/NodeAddress'}, x-go-name: Addresses}
        allocatable: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Allocatable}
        capacity: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Capacity}
        conditions: {type: array, items: {$ref: '#/components/schemas/NodeCondition'}, x-go-name: Conditions}
        config: {allOf: [{$ref: '#/components/schemas/NodeConfigStatus'}], x-go-name: Config}
        daemonEndpoints: {allOf: [{$ref: '#/components/schemas/NodeDaemonEndpoints'}], x-go-name: DaemonEndpoints}
        declaredFeatures: {type: array, items: {type: string}, x-go-name: DeclaredFeatures}
        features: {allOf: [{$ref: '#/components/schemas/NodeFeatures'}], x-go-name: Features}
        images: {type: array, items: {$ref: '#/components/schemas/ContainerImage'}, x-go-name: Images}
        nodeInfo: {allOf: [{$ref: '#/components/schemas/NodeSystemInfo'}], x-go-name: NodeInfo}
        phase: {allOf: [{$ref: '#/components/schemas/NodePhase'}], x-go-name: Phase}
        runtimeHandlers: {type: array, items: {$ref: '#/components/schemas/NodeRuntimeHandler'}, x-go-name: RuntimeHandlers}
        volumesAttached: {type: array, items: {$ref: '#/components/schemas/AttachedVolume'}, x-go-name: VolumesAttached}
        volumesInUse: {type: array, items: {type: string}, x-go-name: VolumesInUse}
    NodeSwapStatus:
      x-upstream-name: io.k8s.api.core.v1.NodeSwapStatus
      x-topic: nodes
      type: object
      properties:
        capacity: {type: integer, format: int64, x-go-name: Capacity, x-go-pointer: true}
    NodeSystemInfo:
      x-upstream-name: io.k8s.api.core.v1.NodeSystemInfo
      x-topic: nodes
      type: object
      required: [architecture, bootID, containerRuntimeVersion, kernelVersion, kubeProxyVersion, kubeletVersion, machineID, operatingSystem, osImage, systemUUID]
      properties:
        architecture: {type: string, x-go-name: Architecture}
        bootID: {type: string, x-go-name: BootID}
        containerRuntimeVersion: {type: string, x-go-name: ContainerRuntimeVersion}
        kernelVersion: {type: string, x-go-name: KernelVersion}
        kubeletVersion: {type: string, x-go-name: KubeletVersion}
        kubeProxyVersion: {type: string, x-go-name: KubeProxyVersion}
        machineID: {type: string, x-go-name: MachineID}
        operatingSystem: {type: string, x-go-name: OperatingSystem}
        osImage: {type: string, x-go-name: OSImage}
        swap: {allOf: [{$ref: '#/components/schemas/NodeSwapStatus'}], x-go-name: Swap}
        systemUUID: {type: string, x-go-name: SystemUUID}
    ObjectFieldSelector:
      x-upstream-name: io.k8s.api.core.v1.ObjectFieldSelector
      x-topic: containers
      type: object
      required: [fieldPath]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, description: The version that FieldPath is written for. The default is v1.}
        fieldPath: {type: string, x-go-name: FieldPath, description: 'Names the pod''s field, such as metadata.name or status.podIP.'}
    ObjectMeta:
      description: The name, labels and bookkeeping of a stored object.
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta
      x-topic: meta
      type: object
      properties:
        name: {type: string, x-go-name: Name, description: A name that is unique among objects of the kind in the namespace.}
        annotations: {type: object, additionalProperties: {type: string}, x-go-name: Annotations, description: 'Holds free-form values that selectors cannot match.'}
        creationTimestamp: {type: string, format: date-time, x-go-name: CreationTimestamp, description: 'The time of creation, in whole seconds.'}
        deletionGracePeriodSeconds: {type: integer, format: int64, x-go-name: DeletionGracePeriodSeconds, x-go-pointer: true, description: How long the object is given to end. It is set only once its deletion has begun.}
        deletionTimestamp: {type: string, format: date-time, x-go-name: DeletionTimestamp, description: The time of a deletion that finalizers are delaying.}
        finalizers: {type: array, items: {type: string}, x-go-name: Finalizers, description: Lists clean-up tasks that must end before the object disappears.}
        generateName: {type: string, x-go-name: GenerateName, description: 'A prefix from which the server makes a name, if Name is empty.'}
        generation: {type: integer, format: int64, x-go-name: Generation, description: Counts changes to the spec.}
        labels: {type: object, additionalProperties: {type: string}, x-go-name: Labels, description: 'Holds short values that selectors can match.'}
        managedFields: {type: array, items: {$ref: '#/components/schemas/ManagedFieldsEntry'}, x-go-name: ManagedFields, description: Records which client set which field. It must be empty in an apply.}
        namespace: {type: string, x-go-name: Namespace, description: 'The namespace that holds the object. In a write it must be empty or match the argument.'}
        ownerReferences: {type: array, items: {$ref: '#/components/schemas/OwnerReference'}, x-go-name: OwnerReferences, description: 'Lists the objects whose deletion also removes this one.'}
        resourceVersion: {type: string, x-go-name: ResourceVersion, description: Changes with each write. A write that carries an older one fails with a conflict.}
        selfLink: {type: string, x-go-name: SelfLink, description: Is always empty on current servers.}
        uid: {type: string, x-go-name: UID, description: Tells this object from an earlier or later one of the same name.}
    ObjectMetricSource:
      x-upstream-name: io.k8s.api.autoscaling.v2.ObjectMetricSource
      x-topic: autoscaling
      type: object
      required: [describedObject, metric, target]
      properties:
        describedObject: {allOf: [{$ref: '#/components/schemas/CrossVersionObjectReference'}], x-go-name: DescribedObject}
        metric: {allOf: [{$ref: '#/components/schemas/MetricIdentifier'}], x-go-name: Metric}
        target: {allOf: [{$ref: '#/components/schemas/MetricTarget'}], x-go-name: Target}
    ObjectMetricStatus:
      x-upstream-name: io.k8s.api.autoscaling.v2.ObjectMetricStatus
      x-topic: autoscaling
      type: object
      required: [current, describedObject, metric]
      properties:
        current: {allOf: [{$ref: '#/components/schemas/MetricValueStatus'}], x-go-name: Current}
        describedObject: {allOf: [{$ref: '#/components/schemas/CrossVersionObjectReference'}], x-go-name: DescribedObject}
        metric: {allOf: [{$ref: '#/components/schemas/MetricIdentifier'}], x-go-name: Metric}
    ObjectReference:
      description: Points to an object of any kind.
      x-upstream-name: io.k8s.api.core.v1.ObjectReference
      x-topic: cluster
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        name: {type: string, x-go-name: Name}
        fieldPath: {type: string, x-go-name: FieldPath, description: 'Points to a part of the object, such as one container of a pod.'}
        namespace: {type: string, x-go-name: Namespace}
        resourceVersion: {type: string, x-go-name: ResourceVersion, description: 'The version of the object that is meant, if that matters.'}
        uid: {type: string, x-go-name: UID, description: Tells the object from a later one of the same name.}
    OwnerReference:
      description: Ties an object's life to that of its owner.
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.OwnerReference
      x-topic: meta
      type: object
      required: [apiVersion, kind, name, uid]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        name: {type: string, x-go-name: Name, description: 'Names the owner, which must be in the same namespace or have none.'}
        blockOwnerDeletion: {type: boolean, x-go-name: BlockOwnerDeletion, x-go-pointer: true, description: Makes a foreground deletion of the owner wait for this object.}
        controller: {type: boolean, x-go-name: Controller, x-go-pointer: true, description: Marks the one owner that manages the object.}
        uid: {type: string, x-go-name: UID, description: 'Identifies the owner. Once no object has this UID, the dependent is collected.'}
    PartialObjectMetadata:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.PartialObjectMetadata
      x-topic: discovery
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
    PartialObjectMetadataList:
      description: A page of PartialObjectMetadata objects.
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.PartialObjectMetadataList
      x-topic: discovery
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/PartialObjectMetadata'}, x-go-name: Items}
    Patch:
      description: A merge patch, whose members all go in Extra. The MergePatch methods also take a map or a model.
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.Patch
      x-topic: meta
      type: object
    PatchOp:
      description: The verb of a PatchOperation.
      x-topic: options
      type: string
      enum: [add, remove, replace, move, copy, test]
      x-enum-varnames: [Add, Remove, Replace, Move, Copy, Test]
    PatchOperation:
      description: A step of a JSON patch (RFC 6902).
      x-topic: options
      type: object
      required: [op, path]
      properties:
        op: {allOf: [{$ref: '#/components/schemas/PatchOp'}], x-go-name: Op}
        path: {type: string, x-go-name: Path, description: 'A JSON pointer, such as /spec/suspend.'}
        from: {type: string, x-go-name: From, description: The source of a move or a copy.}
        value: {x-go-name: Value, description: 'The operand of add, replace or test.'}
    PatchOptions:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.PatchOptions
      x-topic: options
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        dryRun: {type: array, items: {$ref: '#/components/schemas/DryRun'}, x-go-name: DryRun}
        fieldManager: {type: string, x-go-name: FieldManager}
        fieldValidation: {type: string, x-go-name: FieldValidation}
        force: {type: boolean, x-go-name: Force, x-go-pointer: true}
    PersistentVolume:
      x-upstream-name: io.k8s.api.core.v1.PersistentVolume
      x-topic: persistent_volumes
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: PersistentVolume, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/PersistentVolumeSpec'}], x-go-name: Spec}
        status: {allOf: [{$ref: '#/components/schemas/PersistentVolumeStatus'}], x-go-name: Status}
    PersistentVolumeAccessMode:
      x-topic: persistent_volumes
      type: string
      enum: [ReadOnlyMany, ReadWriteMany, ReadWriteOnce, ReadWriteOncePod]
      x-enum-varnames: [ReadOnlyMany, ReadWriteMany, ReadWriteOnce, ReadWriteOncePod]
      x-enum-descriptions:
        ReadWriteOnce: Lets the pods of one node write.
        ReadWriteOncePod: Lets a single pod write.
        ReadOnlyMany: Lets many nodes read.
        ReadWriteMany: Lets many nodes write.
    PersistentVolumeClaim:
      x-upstream-name: io.k8s.api.core.v1.PersistentVolumeClaim
      x-topic: persistent_volumes
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/PersistentVolumeClaimSpec'}], x-go-name: Spec}
        status: {allOf: [{$ref: '#/components/schemas/PersistentVolumeClaimStatus'}], x-go-name: Status}
    PersistentVolumeClaimCondition:
      x-upstream-name: io.k8s.api.core.v1.PersistentVolumeClaimCondition
      x-topic: persistent_volumes
      type: object
      required: [status, type]
      properties:
        type: {type: string, x-go-name: Type}
        lastProbeTime: {type: string, format: date-time, x-go-name: LastProbeTime}
        lastTransitionTime: {type: string, format: date-time, x-go-name: LastTransitionTime}
        message: {type: string, x-go-name: Message}
        reason: {type: string, x-go-name: Reason}
        status: {allOf: [{$ref: '#/components/schemas/ConditionStatus'}], x-go-name: Status}
    PersistentVolumeClaimList:
      description: A page of PersistentVolumeClaim objects.
      x-upstream-name: io.k8s.api.core.v1.PersistentVolumeClaimList
      x-topic: persistent_volumes
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/PersistentVolumeClaim'}, x-go-name: Items}
    PersistentVolumeClaimModifyVolumeStatus:
      x-topic: persistent_volumes
      type: string
      enum: [InProgress, Infeasible, Pending]
      x-enum-varnames: [InProgress, Infeasible, Pending]
    PersistentVolumeClaimPhase:
      x-topic: persistent_volumes
      type: string
      enum: [Bound, Lost, Pending]
      x-enum-varnames: [Bound, Lost, Pending]
    PersistentVolumeClaimSpec:
      x-upstream-name: io.k8s.api.core.v1.PersistentVolumeClaimSpec
      x-topic: persistent_volumes
      type: object
      properties:
        accessModes: {type: array, items: {$ref: '#/components/schemas/PersistentVolumeAccessMode'}, x-go-name: AccessModes, description: Says who may mount the volume at once. Nodes that share data need ReadWriteMany or ReadOnlyMany.}
        dataSource: {allOf: [{$ref: '#/components/schemas/TypedLocalObjectReference'}], x-go-name: DataSource}
        dataSourceRef: {allOf: [{$ref: '#/components/schemas/TypedObjectReference'}], x-go-name: DataSourceRef}
        resources: {allOf: [{$ref: '#/components/schemas/VolumeResourceRequirements'}], x-go-name: Resources, description: 'Holds the size, as a request for storage.'}
        selector: {allOf: [{$ref: '#/components/schemas/LabelSelector'}], x-go-name: Selector}
        storageClassName: {type: string, x-go-name: StorageClassName, x-go-pointer: true, description: 'Selects the kind of storage. Nil means the cluster''s default, and "" means no class.'}
        volumeAttributesClassName: {type: string, x-go-name: VolumeAttributesClassName, x-go-pointer: true}
        volumeMode: {allOf: [{$ref: '#/components/schemas/PersistentVolumeMode'}], x-go-name: VolumeMode, description: Whether the volume is a file system or a raw device. The default is Filesystem.}
        volumeName: {type: string, x-go-name: VolumeName, description: Binds the claim to one existing volume.}
    PersistentVolumeClaimStatus:
      x-upstream-name: io.k8s.api.core.v1.PersistentVolumeClaimStatus
      x-topic: persistent_volumes
      type: object
      properties:
        accessModes: {type: array, items: {$ref: '#/components/schemas/PersistentVolumeAccessMode'}, x-go-name: AccessModes}
        allocatedResources: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: AllocatedResources}
        allocatedResourceStatuses: {type: object, additionalProperties: {type: string, enum: [ControllerResizeInProgress, ControllerResizeInfeasible, NodeResizeInProgress, NodeResizeInfeasible, NodeResizePending]}, x-go-name: AllocatedResourceStatuses}
        capacity: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Capacity}
        conditions: {type: array, items: {$ref: '#/components/schemas/PersistentVolumeClaimCondition'}, x-go-name: Conditions}
        currentVolumeAttributesClassName: {type: string, x-go-name: CurrentVolumeAttributesClassName}
        modifyVolumeStatus: {allOf: [{$ref: '#/components/schemas/ModifyVolumeStatus'}], x-go-name: ModifyVolumeStatus}
        phase: {allOf: [{$ref: '#/components/schemas/PersistentVolumeClaimPhase'}], x-go-name: Phase}
    PersistentVolumeClaimTemplate:
      x-upstream-name: io.k8s.api.core.v1.PersistentVolumeClaimTemplate
      x-topic: persistent_volumes
      type: object
      required: [spec]
      properties:
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/PersistentVolumeClaimSpec'}], x-go-name: Spec}
    PersistentVolumeClaimVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.PersistentVolumeClaimVolumeSource
      x-topic: volumes
      type: object
      required: [claimName]
      properties:
        claimName: {type: string, x-go-name: ClaimName, description: Names a claim in the pod's own namespace. The pod stays pending until it is bound.}
        readOnly: {type: boolean, x-go-name: ReadOnly, description: Makes every mount of this volume read-only.}
    PersistentVolumeList:
      description: A page of PersistentVolume objects.
      x-upstream-name: io.k8s.api.core.v1.PersistentVolumeList
      x-topic: persistent_volumes
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/PersistentVolume'}, x-go-name: Items}
    PersistentVolumeMode:
      x-topic: persistent_volumes
      type: string
      enum: [Block, Filesystem]
      x-enum-varnames: [Block, Filesystem]
    PersistentVolumePhase:
      x-topic: persistent_volumes
      type: string
      enum: [Available, Bound, Failed, Pending, Released]
      x-enum-varnames: [Available, Bound, Failed, Pending, Released]
    PersistentVolumeReclaimPolicy:
      x-topic: persistent_volumes
      type: string
      enum: [Delete, Recycle, Retain]
      x-enum-varnames: [Delete, Recycle, Retain]
    PersistentVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.PersistentVolumeSource
      x-topic: persistent_sources
      type: object
      properties:
        awsElasticBlockStore: {allOf: [{$ref: '#/components/schemas/AWSElasticBlockStoreVolumeSource'}], x-go-name: AWSElasticBlockStore}
        azureDisk: {allOf: [{$ref: '#/components/schemas/AzureDiskVolumeSource'}], x-go-name: AzureDisk}
        azureFile: {allOf: [{$ref: '#/components/schemas/AzureFilePersistentVolumeSource'}], x-go-name: AzureFile}
        cephfs: {allOf: [{$ref: '#/components/schemas/CephFSPersistentVolumeSource'}], x-go-name: CephFS}
        cinder: {allOf: [{$ref: '#/components/schemas/CinderPersistentVolumeSource'}], x-go-name: Cinder}
        csi: {allOf: [{$ref: '#/components/schemas/CSIPersistentVolumeSource'}], x-go-name: CSI}
        fc: {allOf: [{$ref: '#/components/schemas/FCVolumeSource'}], x-go-name: FC}
        flexVolume: {allOf: [{$ref: '#/components/schemas/FlexPersistentVolumeSource'}], x-go-name: FlexVolume}
        flocker: {allOf: [{$ref: '#/components/schemas/FlockerVolumeSource'}], x-go-name: Flocker}
        gcePersistentDisk: {allOf: [{$ref: '#/components/schemas/GCEPersistentDiskVolumeSource'}], x-go-name: GCEPersistentDisk}
        glusterfs: {allOf: [{$ref: '#/components/schemas/GlusterfsPersistentVolumeSource'}], x-go-name: Glusterfs}
        hostPath: {allOf: [{$ref: '#/components/schemas/HostPathVolumeSource'}], x-go-name: HostPath}
        iscsi: {allOf: [{$ref: '#/components/schemas/ISCSIPersistentVolumeSource'}], x-go-name: ISCSI}
        local: {allOf: [{$ref: '#/components/schemas/LocalVolumeSource'}], x-go-name: Local}
        nfs: {allOf: [{$ref: '#/components/schemas/NFSVolumeSource'}], x-go-name: NFS}
        photonPersistentDisk: {allOf: [{$ref: '#/components/schemas/PhotonPersistentDiskVolumeSource'}], x-go-name: PhotonPersistentDisk}
        portworxVolume: {allOf: [{$ref: '#/components/schemas/PortworxVolumeSource'}], x-go-name: PortworxVolume}
        quobyte: {allOf: [{$ref: '#/components/schemas/QuobyteVolumeSource'}], x-go-name: Quobyte}
        rbd: {allOf: [{$ref: '#/components/schemas/RBDPersistentVolumeSource'}], x-go-name: RBD}
        scaleIO: {allOf: [{$ref: '#/components/schemas/ScaleIOPersistentVolumeSource'}], x-go-name: ScaleIO}
        storageos: {allOf: [{$ref: '#/components/schemas/StorageOSPersistentVolumeSource'}], x-go-name: StorageOS}
        vsphereVolume: {allOf: [{$ref: '#/components/schemas/VSphereVirtualDiskVolumeSource'}], x-go-name: VsphereVolume}
    PersistentVolumeSpec:
      x-upstream-name: io.k8s.api.core.v1.PersistentVolumeSpec
      x-topic: persistent_volumes
      type: object
      properties:
        accessModes: {type: array, items: {$ref: '#/components/schemas/PersistentVolumeAccessMode'}, x-go-name: AccessModes}
        awsElasticBlockStore: {allOf: [{$ref: '#/components/schemas/AWSElasticBlockStoreVolumeSource'}], x-go-name: AWSElasticBlockStore}
        azureDisk: {allOf: [{$ref: '#/components/schemas/AzureDiskVolumeSource'}], x-go-name: AzureDisk}
        azureFile: {allOf: [{$ref: '#/components/schemas/AzureFilePersistentVolumeSource'}], x-go-name: AzureFile}
        capacity: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Capacity}
        cephfs: {allOf: [{$ref: '#/components/schemas/CephFSPersistentVolumeSource'}], x-go-name: CephFS}
        cinder: {allOf: [{$ref: '#/components/schemas/CinderPersistentVolumeSource'}], x-go-name: Cinder}
        claimRef: {allOf: [{$ref: '#/components/schemas/ObjectReference'}], x-go-name: ClaimRef}
        csi: {allOf: [{$ref: '#/components/schemas/CSIPersistentVolumeSource'}], x-go-name: CSI}
        fc: {allOf: [{$ref: '#/components/schemas/FCVolumeSource'}], x-go-name: FC}
        flexVolume: {allOf: [{$ref: '#/components/schemas/FlexPersistentVolumeSource'}], x-go-name: FlexVolume}
        flocker: {allOf: [{$ref: '#/components/schemas/FlockerVolumeSource'}], x-go-name: Flocker}
        gcePersistentDisk: {allOf: [{$ref: '#/components/schemas/GCEPersistentDiskVolumeSource'}], x-go-name: GCEPersistentDisk}
        glusterfs: {allOf: [{$ref: '#/components/schemas/GlusterfsPersistentVolumeSource'}], x-go-name: Glusterfs}
        hostPath: {allOf: [{$ref: '#/components/schemas/HostPathVolumeSource'}], x-go-name: HostPath}
        iscsi: {allOf: [{$ref: '#/components/schemas/ISCSIPersistentVolumeSource'}], x-go-name: ISCSI}
        local: {allOf: [{$ref: '#/components/schemas/LocalVolumeSource'}], x-go-name: Local}
        mountOptions: {type: array, items: {type: string}, x-go-name: MountOptions}
        nfs: {allOf: [{$ref: '#/components/schemas/NFSVolumeSource'}], x-go-name: NFS}
        nodeAffinity: {allOf: [{$ref: '#/components/schemas/VolumeNodeAffinity'}], x-go-name: NodeAffinity}
        persistentVolumeReclaimPolicy: {allOf: [{$ref: '#/components/schemas/PersistentVolumeReclaimPolicy'}], x-go-name: PersistentVolumeReclaimPolicy}
        photonPersistentDisk: {allOf: [{$ref: '#/components/schemas/PhotonPersistentDiskVolumeSource'}], x-go-name: PhotonPersistentDisk}
        portworxVolume: {allOf: [{$ref: '#/components/schemas/PortworxVolumeSource'}], x-go-name: PortworxVolume}
        quobyte: {allOf: [{$ref: '#/components/schemas/QuobyteVolumeSource'}], x-go-name: Quobyte}
        rbd: {allOf: [{$ref: '#/components/schemas/RBDPersistentVolumeSource'}], x-go-name: RBD}
        scaleIO: {allOf: [{$ref: '#/components/schemas/ScaleIOPersistentVolumeSource'}], x-go-name: ScaleIO}
        storageClassName: {type: string, x-go-name: StorageClassName}
        storageos: {allOf: [{$ref: '#/components/schemas/StorageOSPersistentVolumeSource'}], x-go-name: StorageOS}
        volumeAttributesClassName: {type: string, x-go-name: VolumeAttributesClassName, x-go-pointer: true}
        volumeMode: {allOf: [{$ref: '#/components/schemas/PersistentVolumeMode'}], x-go-name: VolumeMode}
        vsphereVolume: {allOf: [{$ref: '#/components/schemas/VSphereVirtualDiskVolumeSource'}], x-go-name: VsphereVolume}
    PersistentVolumeStatus:
      x-upstream-name: io.k8s.api.core.v1.PersistentVolumeStatus
      x-topic: persistent_volumes
      type: object
      properties:
        lastPhaseTransitionTime: {type: string, format: date-time, x-go-name: LastPhaseTransitionTime}
        message: {type: string, x-go-name: Message}
        phase: {allOf: [{$ref: '#/components/schemas/PersistentVolumePhase'}], x-go-name: Phase}
        reason: {type: string, x-go-name: Reason}
    PhotonPersistentDiskVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.PhotonPersistentDiskVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [pdID]
      properties:
        fsType: {type: string, x-go-name: FSType}
        pdID: {type: string, x-go-name: PdID}
    Pod:
      description: A group of containers that run together on one node.
      x-upstream-name: io.k8s.api.core.v1.Pod
      x-topic: pods
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: Pod, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata, description: 'Holds the name, labels and UID. Only the UID tells the object from a later one of the same name.'}
        spec: {allOf: [{$ref: '#/components/schemas/PodSpec'}], x-go-name: Spec}
        status: {allOf: [{$ref: '#/components/schemas/PodStatus'}], x-go-name: Status, description: 'Is written by controllers, and ignored in a creation or an update.'}
    PodAffinity:
      x-upstream-name: io.k8s.api.core.v1.PodAffinity
      x-topic: scheduling
      type: object
      properties:
        preferredDuringSchedulingIgnoredDuringExecution: {type: array, items: {$ref: '#/components/schemas/WeightedPodAffinityTerm'}, x-go-name: PreferredDuringSchedulingIgnoredDuringExecution, description: 'Ranks the nodes by the weights of the terms that they meet, and rules none out.'}
        requiredDuringSchedulingIgnoredDuringExecution: {type: array, items: {$ref: '#/components/schemas/PodAffinityTerm'}, x-go-name: RequiredDuringSchedulingIgnoredDuringExecution, description: 'Must be met, or the pod stays pending. A running pod is not evicted when that changes.'}
    PodAffinityTerm:
      x-upstream-name: io.k8s.api.core.v1.PodAffinityTerm
      x-topic: scheduling
      type: object
      required: [topologyKey]
      properties:
        labelSelector: {allOf: [{$ref: '#/components/schemas/LabelSelector'}], x-go-name: LabelSelector, description: 'Selects the other pods. With nil, none matches.'}
        matchLabelKeys: {type: array, items: {type: string}, x-go-name: MatchLabelKeys}
        mismatchLabelKeys: {type: array, items: {type: string}, x-go-name: MismatchLabelKeys}
        namespaces: {type: array, items: {type: string}, x-go-name: Namespaces, description: 'Lists where to find those pods. With this and NamespaceSelector unset, it is the pod''s own namespace.'}
        namespaceSelector: {allOf: [{$ref: '#/components/schemas/LabelSelector'}], x-go-name: NamespaceSelector, description: Adds the namespaces with these labels. An empty selector means all.}
        topologyKey: {type: string, x-go-name: TopologyKey, description: 'The node label that defines "near": nodes with the same value count as one place.'}
    PodAntiAffinity:
      x-upstream-name: io.k8s.api.core.v1.PodAntiAffinity
      x-topic: scheduling
      type: object
      properties:
        preferredDuringSchedulingIgnoredDuringExecution: {type: array, items: {$ref: '#/components/schemas/WeightedPodAffinityTerm'}, x-go-name: PreferredDuringSchedulingIgnoredDuringExecution, description: 'Ranks the nodes by the weights of the terms that they meet, and rules none out.'}
        requiredDuringSchedulingIgnoredDuringExecution: {type: array, items: {$ref: '#/components/schemas/PodAffinityTerm'}, x-go-name: RequiredDuringSchedulingIgnoredDuringExecution, description: 'Must be met, or the pod stays pending. A running pod is not evicted when that changes.'}
    PodAttachOptions:
      x-upstream-name: io.k8s.api.core.v1.PodAttachOptions
      x-topic: options
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        container: {type: string, x-go-name: Container}
        stderr: {type: boolean, x-go-name: Stderr}
        stdin: {type: boolean, x-go-name: Stdin}
        stdout: {type: boolean, x-go-name: Stdout}
        tty: {type: boolean, x-go-name: TTY}
    PodCertificateProjection:
      x-upstream-name: io.k8s.api.core.v1.PodCertificateProjection
      x-topic: projections
      type: object
      required: [keyType, signerName]
      properties:
        certificateChainPath: {type: string, x-go-name: CertificateChainPath}
        credentialBundlePath: {type: string, x-go-name: CredentialBundlePath}
        keyPath: {type: string, x-go-name: KeyPath}
        keyType: {type: string, x-go-name: KeyType}
        maxExpirationSeconds: {type: integer, x-go-name: MaxExpirationSeconds, x-go-pointer: true}
        signerName: {type: string, x-go-name: SignerName}
        userAnnotations: {type: object, additionalProperties: {type: string}, x-go-name: UserAnnotations}
    PodChange:
      description: A change to a pod, as a watch reports it.
      x-topic: pods
      type: object
      properties:
        type: {allOf: [{$ref: '#/components/schemas/WatchEventType'}], x-go-name: Type}
        object: {allOf: [{$ref: '#/components/schemas/Pod'}], x-go-name: Object, description: 'The new state, or the last one after a deletion.'}
    PodCondition:
      x-upstream-name: io.k8s.api.core.v1.PodCondition
      x-topic: pods
      type: object
      required: [status, type]
      properties:
        type: {type: string, x-go-name: Type, description: 'Names what the condition is about, such as PodScheduled, Initialized or Ready.'}
        lastProbeTime: {type: string, format: date-time, x-go-name: LastProbeTime, description: 'When the condition was last checked, if its writer records that.'}
        lastTransitionTime: {type: string, format: date-time, x-go-name: LastTransitionTime, description: When Status last changed.}
        message: {type: string, x-go-name: Message, description: 'Explains Reason to a person, and may be empty.'}
        observedGeneration: {type: integer, format: int64, x-go-name: ObservedGeneration}
        reason: {type: string, x-go-name: Reason, description: 'A code in CamelCase for the last change, which programs can branch on.'}
        status: {allOf: [{$ref: '#/components/schemas/ConditionStatus'}], x-go-name: Status, description: Whether the condition holds. A condition can be listed and be False.}
    PodDNSConfig:
      x-upstream-name: io.k8s.api.core.v1.PodDNSConfig
      x-topic: pods
      type: object
      properties:
        nameservers: {type: array, items: {type: string}, x-go-name: Nameservers}
        options: {type: array, items: {$ref: '#/components/schemas/PodDNSConfigOption'}, x-go-name: Options}
        searches: {type: array, items: {type: string}, x-go-name: Searches}
    PodDNSConfigOption:
      x-upstream-name: io.k8s.api.core.v1.PodDNSConfigOption
      x-topic: pods
      type: object
      properties:
        name: {type: string, x-go-name: Name}
        value: {type: string, x-go-name: Value, x-go-pointer: true}
    PodExecOptions:
      x-upstream-name: io.k8s.api.core.v1.PodExecOptions
      x-topic: options
      type: object
      required: [command]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        command: {type: array, items: {type: string}, x-go-name: Command}
        container: {type: string, x-go-name: Container}
        stderr: {type: boolean, x-go-name: Stderr}
        stdin: {type: boolean, x-go-name: Stdin}
        stdout: {type: boolean, x-go-name: Stdout}
        tty: {type: boolean, x-go-name: TTY}
    PodExtendedResourceClaimStatus:
      x-upstream-name: io.k8s.api.core.v1.PodExtendedResourceClaimStatus
      x-topic: pods
      type: object
      required: [requestMappings, resourceClaimName]
      properties:
        requestMappings: {type: array, items: {$ref: '#/components/schemas/ContainerExtendedResourceRequest'}, x-go-name: RequestMappings}
        resourceClaimName: {type: string, x-go-name: ResourceClaimName}
    PodFSGroupChangePolicy:
      x-topic: security
      type: string
      enum: [Always, OnRootMismatch]
      x-enum-varnames: [Always, OnRootMismatch]
    PodFailurePolicy:
      x-upstream-name: io.k8s.api.batch.v1.PodFailurePolicy
      x-topic: jobs
      type: object
      required: [rules]
      properties:
        rules: {type: array, items: {$ref: '#/components/schemas/PodFailurePolicyRule'}, x-go-name: Rules, description: Are tried in order. A failure that matches none counts against BackoffLimit.}
    PodFailurePolicyAction:
      x-topic: jobs
      type: string
      enum: [Count, FailIndex, FailJob, Ignore]
      x-enum-varnames: [Count, FailIndex, FailJob, Ignore]
      x-enum-descriptions:
        Count: Treats the failure as usual, counting it against BackoffLimit.
        FailIndex: Gives up this pod's index without another try. It needs BackoffLimitPerIndex.
        FailJob: Fails the Job at once, and ends its other pods.
        Ignore: Replaces the pod without counting the failure.
    PodFailurePolicyOnExitCodesOperator:
      x-topic: jobs
      type: string
      enum: [In, NotIn]
      x-enum-varnames: [In, NotIn]
    PodFailurePolicyOnExitCodesRequirement:
      x-upstream-name: io.k8s.api.batch.v1.PodFailurePolicyOnExitCodesRequirement
      x-topic: jobs
      type: object
      required: [operator, values]
      properties:
        containerName: {type: string, x-go-name: ContainerName, description: Limits the check to one container. Empty means all.}
        operator: {allOf: [{$ref: '#/components/schemas/PodFailurePolicyOnExitCodesOperator'}], x-go-name: Operator, description: Whether the exit code must be among Values or outside them. A container that exits with 0 is never checked.}
        values: {type: array, items: {type: integer}, x-go-name: Values, description: 'Lists the exit codes, in rising order and without repeats.'}
    PodFailurePolicyOnPodConditionsPattern:
      x-upstream-name: io.k8s.api.batch.v1.PodFailurePolicyOnPodConditionsPattern
      x-topic: jobs
      type: object
      required: [type]
      properties:
        type: {type: string, x-go-name: Type, description: 'The pod condition to match, such as DisruptionTarget.'}
        status: {type: string, x-go-name: Status, description: The status that it must have. The default is True.}
    PodFailurePolicyRule:
      x-upstream-name: io.k8s.api.batch.v1.PodFailurePolicyRule
      x-topic: jobs
      type: object
      required: [action]
      properties:
        action: {allOf: [{$ref: '#/components/schemas/PodFailurePolicyAction'}], x-go-name: Action, description: What follows when the rule matches.}
        onExitCodes: {allOf: [{$ref: '#/components/schemas/PodFailurePolicyOnExitCodesRequirement'}], x-go-name: OnExitCodes, description: Matches by a container's exit code. A rule has this or OnPodConditions.}
        onPodConditions: {type: array, items: {$ref: '#/components/schemas/PodFailurePolicyOnPodConditionsPattern'}, x-go-name: OnPodConditions, description: Matches if the pod has any of these conditions.}
    PodGroupPolicy:
      description: Selects a gang scheduler.
      x-upstream-name: trainer.v1alpha1.PodGroupPolicy
      x-topic: runtimes
      type: object
      properties:
        coscheduling: {allOf: [{$ref: '#/components/schemas/CoschedulingPodGroupPolicySource'}], x-go-name: Coscheduling}
        volcano: {allOf: [{$ref: '#/components/schemas/VolcanoPodGroupPolicySource'}], x-go-name: Volcano, description: "Has Volcano schedule the pods as a gang. Since Trainer 2.1."}
    PodGroupPolicySource:
      x-upstream-name: trainer.v1alpha1.PodGroupPolicySource
      x-topic: runtimes
      type: object
      properties:
        coscheduling: {allOf: [{$ref: '#/components/schemas/CoschedulingPodGroupPolicySource'}], x-go-name: Coscheduling}
        volcano: {allOf: [{$ref: '#/components/schemas/VolcanoPodGroupPolicySource'}], x-go-name: Volcano, description: "Has Volcano schedule the pods as a gang. Since Trainer 2.1."}
    PodIP:
      x-upstream-name: io.k8s.api.core.v1.PodIP
      x-topic: pods
      type: object
      required: [ip]
      properties:
        ip: {type: string, x-go-name: IP}
    PodList:
      description: A page of Pod objects.
      x-upstream-name: io.k8s.api.core.v1.PodList
      x-topic: pods
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/Pod'}, x-go-name: Items}
    PodLogOptions:
      x-upstream-name: io.k8s.api.core.v1.PodLogOptions
      x-topic: options
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        container: {type: string, x-go-name: Container}
        follow: {type: boolean, x-go-name: Follow}
        insecureSkipTLSVerifyBackend: {type: boolean, x-go-name: InsecureSkipTLSVerifyBackend}
        limitBytes: {type: integer, format: int64, x-go-name: LimitBytes, x-go-pointer: true}
        previous: {type: boolean, x-go-name: Previous}
        sinceSeconds: {type: integer, format: int64, x-go-name: SinceSeconds, x-go-pointer: true}
        sinceTime: {type: string, format: date-time, x-go-name: SinceTime}
        stream: {type: string, x-go-name: Stream}
        tailLines: {type: integer, format: int64, x-go-name: TailLines, x-go-pointer: true}
        timestamps: {type: boolean, x-go-name: Timestamps}
    PodOS:
      x-upstream-name: io.k8s.api.core.v1.PodOS
      x-topic: pods
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name}
    PodPhase:
      x-topic: pods
      type: string
      enum: [Failed, Pending, Running, Succeeded, Unknown]
      x-enum-varnames: [Failed, Pending, Running, Succeeded, Unknown]
      x-enum-descriptions:
        Pending: Means that the pod waits for a node, its images or its init containers.
        Running: Means that a container runs or is being restarted, so it includes a crash loop.
        Succeeded: 'Is final: all containers exited with 0.'
        Failed: 'Is final: all containers have ended, and at least one failed.'
        Unknown: Means that the pod's node does not report.
    PodPortForwardOptions:
      x-upstream-name: io.k8s.api.core.v1.PodPortForwardOptions
      x-topic: options
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        ports: {type: array, items: {type: integer}, x-go-name: Ports}
    PodProxyOptions:
      x-upstream-name: io.k8s.api.core.v1.PodProxyOptions
      x-topic: options
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        path: {type: string, x-go-name: Path}
    PodQOSClass:
      x-topic: pods
      type: string
      enum: [BestEffort, Burstable, Guaranteed]
      x-enum-varnames: [BestEffort, Burstable, Guaranteed]
    PodReadinessGate:
      x-upstream-name: io.k8s.api.core.v1.PodReadinessGate
      x-topic: pods
      type: object
      required: [conditionType]
      properties:
        conditionType: {type: string, x-go-name: ConditionType}
    PodReplacementPolicy:
      x-topic: jobs
      type: string
      enum: [Failed, TerminatingOrFailed]
      x-enum-varnames: [Failed, TerminatingOrFailed]
      x-enum-descriptions:
        Failed: Replaces a pod only once it has fully ended.
        TerminatingOrFailed: Replaces a pod as soon as its deletion begins, so both may run for a while.
    PodResourceClaim:
      x-upstream-name: io.k8s.api.core.v1.PodResourceClaim
      x-topic: pods
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name}
        resourceClaimName: {type: string, x-go-name: ResourceClaimName}
        resourceClaimTemplateName: {type: string, x-go-name: ResourceClaimTemplateName}
    PodResourceClaimStatus:
      x-upstream-name: io.k8s.api.core.v1.PodResourceClaimStatus
      x-topic: pods
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name}
        resourceClaimName: {type: string, x-go-name: ResourceClaimName}
    PodSchedulingGate:
      x-upstream-name: io.k8s.api.core.v1.PodSchedulingGate
      x-topic: scheduling
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name}
    PodSchedulingGroup:
      x-upstream-name: io.k8s.api.core.v1.PodSchedulingGroup
      x-topic: scheduling
      type: object
      properties:
        podGroupName: {type: string, x-go-name: PodGroupName}
    PodSecurityContext:
      x-upstream-name: io.k8s.api.core.v1.PodSecurityContext
      x-topic: security
      type: object
      properties:
        appArmorProfile: {allOf: [{$ref: '#/components/schemas/AppArmorProfile'}], x-go-name: AppArmorProfile, description: Confines the process with AppArmor. It is for Linux only.}
        fsGroup: {type: integer, format: int64, x-go-name: FSGroup, x-go-pointer: true, description: 'Owns the volumes that support it, and is added to every process''s groups.'}
        fsGroupChangePolicy: {allOf: [{$ref: '#/components/schemas/PodFSGroupChangePolicy'}], x-go-name: FSGroupChangePolicy, description: 'Whether ownership is set on every file at each mount, which is slow on a large volume. The default is Always.'}
        runAsGroup: {type: integer, format: int64, x-go-name: RunAsGroup, x-go-pointer: true, description: The primary numeric group of the process. The default is the container runtime's.}
        runAsNonRoot: {type: boolean, x-go-name: RunAsNonRoot, x-go-pointer: true, description: Makes the node refuse to start a container that would run as user 0.}
        runAsUser: {type: integer, format: int64, x-go-name: RunAsUser, x-go-pointer: true, description: The numeric user of the process. The default is the image's.}
        seccompProfile: {allOf: [{$ref: '#/components/schemas/SeccompProfile'}], x-go-name: SeccompProfile, description: Limits the system calls that the process may make. It is for Linux only.}
        seLinuxChangePolicy: {type: string, x-go-name: SELinuxChangePolicy}
        seLinuxOptions: {allOf: [{$ref: '#/components/schemas/SELinuxOptions'}], x-go-name: SELinuxOptions, description: 'Labels all containers. Without it, the runtime picks a random label for each.'}
        supplementalGroups: {type: array, items: {type: integer, format: int64}, x-go-name: SupplementalGroups, description: Adds groups to each container's first process.}
        supplementalGroupsPolicy: {allOf: [{$ref: '#/components/schemas/SupplementalGroupsPolicy'}], x-go-name: SupplementalGroupsPolicy, description: 'Whether the image''s own groups are kept as well. The default is Merge, which keeps them.'}
        sysctls: {type: array, items: {$ref: '#/components/schemas/Sysctl'}, x-go-name: Sysctls, description: Sets kernel parameters for the pod. One that the node does not allow keeps the pod from starting.}
        windowsOptions: {allOf: [{$ref: '#/components/schemas/WindowsSecurityContextOptions'}], x-go-name: WindowsOptions}
    PodSignature:
      x-upstream-name: io.k8s.api.core.v1.PodSignature
      x-topic: nodes
      type: object
      properties:
        podController: {allOf: [{$ref: '#/components/schemas/OwnerReference'}], x-go-name: PodController}
    PodSpec:
      description: The containers, volumes and placement of a pod.
      x-upstream-name: io.k8s.api.core.v1.PodSpec
      x-topic: pods
      type: object
      required: [containers]
      properties:
        activeDeadlineSeconds: {type: integer, format: int64, x-go-name: ActiveDeadlineSeconds, x-go-pointer: true, description: 'Fails the pod this long after its node took it on, the image''s pull included.'}
        affinity: {allOf: [{$ref: '#/components/schemas/Affinity'}], x-go-name: Affinity, description: 'Draws the pod towards or away from nodes and other pods.'}
        automountServiceAccountToken: {type: boolean, x-go-name: AutomountServiceAccountToken, x-go-pointer: true, description: Whether the pod gets a token for the Kubernetes API. Nil leaves that to the service account.}
        containers: {type: array, items: {$ref: '#/components/schemas/Container'}, x-go-name: Containers, description: 'Holds the programs that run side by side.'}
        dnsConfig: {allOf: [{$ref: '#/components/schemas/PodDNSConfig'}], x-go-name: DNSConfig, description: 'Adds name servers, search domains and options to those that DNSPolicy gives.'}
        dnsPolicy: {allOf: [{$ref: '#/components/schemas/DNSPolicy'}], x-go-name: DNSPolicy, description: Where the pod's DNS settings come from. The default is ClusterFirst.}
        enableServiceLinks: {type: boolean, x-go-name: EnableServiceLinks, x-go-pointer: true, description: Whether the namespace's services are announced in environment variables. The default is true.}
        ephemeralContainers: {type: array, items: {$ref: '#/components/schemas/EphemeralContainer'}, x-go-name: EphemeralContainers, description: Lists containers that were added for debugging. They cannot be set at creation.}
        hostAliases: {type: array, items: {$ref: '#/components/schemas/HostAlias'}, x-go-name: HostAliases, description: Adds lines to the pod's /etc/hosts.}
        hostIPC: {type: boolean, x-go-name: HostIPC, description: 'Shares the node''s IPC namespace, and with it the node''s shared memory.'}
        hostname: {type: string, x-go-name: Hostname, description: 'Replaces the host name, which by default is the pod''s name.'}
        hostnameOverride: {type: string, x-go-name: HostnameOverride, description: 'Changes the host name that the pod sees, and not its DNS record.'}
        hostNetwork: {type: boolean, x-go-name: HostNetwork, description: Uses the node's network in place of one of its own. Cluster names then need the DNS policy ClusterFirstWithHostNet.}
        hostPID: {type: boolean, x-go-name: HostPID, description: Lets the pod see the node's processes.}
        hostUsers: {type: boolean, x-go-name: HostUsers, x-go-pointer: true, description: Gives the pod a user namespace of its own when false. The default is true.}
        imagePullSecrets: {type: array, items: {$ref: '#/components/schemas/LocalObjectReference'}, x-go-name: ImagePullSecrets, description: 'Names the secrets that open private registries.'}
        initContainers: {type: array, items: {$ref: '#/components/schemas/Container'}, x-go-name: InitContainers, description: 'Holds the programs that run first, one after another.'}
        nodeName: {type: string, x-go-name: NodeName, description: 'The node that the pod was placed on.'}
        nodeSelector: {type: object, additionalProperties: {type: string}, x-go-name: NodeSelector, description: 'Keeps the pod to nodes with these labels.'}
        os: {allOf: [{$ref: '#/components/schemas/PodOS'}], x-go-name: OS, description: 'Declares the containers'' operating system, and makes the server refuse fields that it lacks.'}
        overhead: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Overhead, description: What the runtime class costs on top of the containers. The server fills it in.}
        preemptionPolicy: {allOf: [{$ref: '#/components/schemas/PreemptionPolicy'}], x-go-name: PreemptionPolicy, description: Whether the pod may evict pods of lower priority. By default it may.}
        priority: {type: integer, x-go-name: Priority, x-go-pointer: true, description: Is filled in by the server from PriorityClassName. Higher values are scheduled first.}
        priorityClassName: {type: string, x-go-name: PriorityClassName, description: 'Names the priority that orders scheduling and preemption.'}
        readinessGates: {type: array, items: {$ref: '#/components/schemas/PodReadinessGate'}, x-go-name: ReadinessGates, description: Lists further conditions that must be true for the pod to be ready.}
        resourceClaims: {type: array, items: {$ref: '#/components/schemas/PodResourceClaim'}, x-go-name: ResourceClaims, description: Lists dynamically allocated devices that the pod waits for. Containers refer to them by name.}
        resources: {allOf: [{$ref: '#/components/schemas/ResourceRequirements'}], x-go-name: Resources, description: 'Sets requests and limits for the pod as a whole, for CPU, memory and huge pages only.'}
        restartPolicy: {allOf: [{$ref: '#/components/schemas/RestartPolicy'}], x-go-name: RestartPolicy, description: 'Applies to all containers. The default is Always, which a Job does not allow.'}
        runtimeClassName: {type: string, x-go-name: RuntimeClassName, description: Selects another container runtime. The pod does not run if there is no such class.}
        schedulerName: {type: string, x-go-name: SchedulerName, description: 'Selects another scheduler, such as a gang scheduler. If none has that name, the pod stays pending.'}
        schedulingGates: {type: array, items: {$ref: '#/components/schemas/PodSchedulingGate'}, x-go-name: SchedulingGates, description: Keeps the pod from being scheduled until every gate has been removed.}
        schedulingGroup: {allOf: [{$ref: '#/components/schemas/PodSchedulingGroup'}], x-go-name: SchedulingGroup}
        securityContext: {allOf: [{$ref: '#/components/schemas/PodSecurityContext'}], x-go-name: SecurityContext, description: Sets privileges for all containers. A container's own settings win.}
        serviceAccount: {type: string, x-go-name: ServiceAccount, description: Is an older name for ServiceAccountName.}
        serviceAccountName: {type: string, x-go-name: ServiceAccountName, description: 'Names the identity that the pod runs with.'}
        setHostnameAsFQDN: {type: boolean, x-go-name: SetHostnameAsFQDN, x-go-pointer: true, description: Makes the host name the pod's full DNS name.}
        shareProcessNamespace: {type: boolean, x-go-name: ShareProcessNamespace, x-go-pointer: true, description: Lets the containers see and signal each other's processes. None of them is then process 1.}
        subdomain: {type: string, x-go-name: Subdomain, description: 'Gives the pod the DNS name hostname.subdomain, if a headless service of that name exists.'}
        terminationGracePeriodSeconds: {type: integer, format: int64, x-go-name: TerminationGracePeriodSeconds, x-go-pointer: true}
        tolerations: {type: array, items: {$ref: '#/components/schemas/Toleration'}, x-go-name: Tolerations, description: 'Lets the pod onto nodes with matching taints, as GPU nodes often have.'}
        topologySpreadConstraints: {type: array, items: {$ref: '#/components/schemas/TopologySpreadConstraint'}, x-go-name: TopologySpreadConstraints}
        volumes: {type: array, items: {$ref: '#/components/schemas/Volume'}, x-go-name: Volumes, description: 'Holds the storage that containers can mount.'}
    PodSpecOverride:
      description: Changes the pods of some replicated jobs.
      x-upstream-name: trainer.v1alpha1.PodSpecOverride
      x-topic: overrides
      type: object
      required: [targetJobs]
      properties:
        containers: {type: array, items: {$ref: '#/components/schemas/ContainerOverride'}, x-go-name: Containers, description: 'Changes containers that the runtime has, by name. It cannot add one.'}
        initContainers: {type: array, items: {$ref: '#/components/schemas/ContainerOverride'}, x-go-name: InitContainers, description: 'Changes containers that the runtime has, by name. It cannot add one.'}
        nodeSelector: {type: object, additionalProperties: {type: string}, x-go-name: NodeSelector, description: Limits the pods to nodes that have all of these labels.}
        schedulingGates: {type: array, items: {$ref: '#/components/schemas/PodSchedulingGate'}, x-go-name: SchedulingGates, description: Keeps the pod from being scheduled until every gate has been removed.}
        serviceAccountName: {type: string, x-go-name: ServiceAccountName, x-go-pointer: true, description: The identity under which the pods call the Kubernetes API.}
        targetJobs: {type: array, items: {$ref: '#/components/schemas/PodSpecOverrideTargetJob'}, x-go-name: TargetJobs}
        tolerations: {type: array, items: {$ref: '#/components/schemas/Toleration'}, x-go-name: Tolerations, description: 'Lets the pods run on nodes with these taints, as GPU nodes often have.'}
        volumes: {type: array, items: {$ref: '#/components/schemas/Volume'}, x-go-name: Volumes, description: 'Adds volumes, which a container''s VolumeMounts can name.'}
    PodSpecOverrideTargetJob:
      x-upstream-name: trainer.v1alpha1.PodSpecOverrideTargetJob
      x-topic: overrides
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name}
    PodSpecPatch:
      x-upstream-name: trainer.v1alpha1.PodSpecPatch
      x-topic: overrides
      type: object
      properties:
        affinity: {allOf: [{$ref: '#/components/schemas/Affinity'}], x-go-name: Affinity, description: Steers the pods towards or away from nodes and other pods.}
        containers: {type: array, items: {$ref: '#/components/schemas/ContainerPatch'}, x-go-name: Containers, maxItems: 64, description: 'Changes containers that the runtime has, by name. It cannot add one.'}
        imagePullSecrets: {type: array, items: {$ref: '#/components/schemas/LocalObjectReference'}, x-go-name: ImagePullSecrets, maxItems: 64, description: Names Secrets in the job's namespace that hold registry credentials.}
        initContainers: {type: array, items: {$ref: '#/components/schemas/ContainerPatch'}, x-go-name: InitContainers, maxItems: 64, description: 'Changes containers that the runtime has, by name. It cannot add one.'}
        nodeSelector: {type: object, additionalProperties: {type: string}, x-go-name: NodeSelector, description: Limits the pods to nodes that have all of these labels.}
        schedulingGates: {type: array, items: {$ref: '#/components/schemas/PodSchedulingGate'}, x-go-name: SchedulingGates, maxItems: 16, description: Keeps the pod from being scheduled until every gate has been removed.}
        securityContext: {allOf: [{$ref: '#/components/schemas/PodSecurityContext'}], x-go-name: SecurityContext, description: Sets privileges for all containers. A container's own settings win.}
        serviceAccountName: {type: string, x-go-name: ServiceAccountName, x-go-pointer: true, maxLength: 253, description: The identity under which the pods call the Kubernetes API.}
        terminationGracePeriodSeconds: {type: integer, format: int64, x-go-name: TerminationGracePeriodSeconds, x-go-pointer: true, minimum: 0, description: How long a pod has between SIGTERM and SIGKILL.}
        tolerations: {type: array, items: {$ref: '#/components/schemas/Toleration'}, x-go-name: Tolerations, maxItems: 128, description: 'Lets the pods run on nodes with these taints, as GPU nodes often have.'}
        volumes: {type: array, items: {$ref: '#/components/schemas/Volume'}, x-go-name: Volumes, maxItems: 128, description: 'Adds volumes, which a container''s VolumeMounts can name.'}
    PodStatus:
      description: The kubelet's view of a pod.
      x-upstream-name: io.k8s.api.core.v1.PodStatus
      x-topic: pods
      type: object
      properties:
        allocatedResources: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: AllocatedResources}
        conditions: {type: array, items: {$ref: '#/components/schemas/PodCondition'}, x-go-name: Conditions, description: 'Holds entries such as PodScheduled and Ready.'}
        containerStatuses: {type: array, items: {$ref: '#/components/schemas/ContainerStatus'}, x-go-name: ContainerStatuses, description: 'Holds each container''s state and restart count.'}
        ephemeralContainerStatuses: {type: array, items: {$ref: '#/components/schemas/ContainerStatus'}, x-go-name: EphemeralContainerStatuses}
        extendedResourceClaimStatus: {allOf: [{$ref: '#/components/schemas/PodExtendedResourceClaimStatus'}], x-go-name: ExtendedResourceClaimStatus}
        hostIP: {type: string, x-go-name: HostIP, description: The address of the pod's node. It is empty until the pod has one.}
        hostIPs: {type: array, items: {$ref: '#/components/schemas/HostIP'}, x-go-name: HostIPs, description: 'Lists the node''s addresses, beginning with HostIP.'}
        initContainerStatuses: {type: array, items: {$ref: '#/components/schemas/ContainerStatus'}, x-go-name: InitContainerStatuses, description: 'Shows the init containers. While one fails, the other containers do not start.'}
        message: {type: string, x-go-name: Message, description: 'Explains the pod''s phase, as after an eviction.'}
        nodeAllocatableResourceClaimStatuses: {type: array, items: {$ref: '#/components/schemas/NodeAllocatableResourceClaimStatus'}, x-go-name: NodeAllocatableResourceClaimStatuses}
        nominatedNodeName: {type: string, x-go-name: NominatedNodeName, description: The node on which other pods are being evicted to make room. The pod may still land elsewhere.}
        observedGeneration: {type: integer, format: int64, x-go-name: ObservedGeneration, description: 'The pod''s generation that this status describes, on servers that track it.'}
        phase: {allOf: [{$ref: '#/components/schemas/PodPhase'}], x-go-name: Phase, description: 'The stage of its life that the pod is in.'}
        podIP: {type: string, x-go-name: PodIP, description: The pod's address within the cluster. It is empty until one is assigned.}
        podIPs: {type: array, items: {$ref: '#/components/schemas/PodIP'}, x-go-name: PodIPs, description: 'Lists at most one address for each IP family, beginning with PodIP.'}
        qosClass: {allOf: [{$ref: '#/components/schemas/PodQOSClass'}], x-go-name: QOSClass, description: 'Follows from the requests and limits, and affects which pods are evicted first.'}
        reason: {type: string, x-go-name: Reason, description: 'A short code for a failure of the whole pod, such as Evicted.'}
        resize: {type: string, x-go-name: Resize}
        resourceClaimStatuses: {type: array, items: {$ref: '#/components/schemas/PodResourceClaimStatus'}, x-go-name: ResourceClaimStatuses}
        resources: {allOf: [{$ref: '#/components/schemas/ResourceRequirements'}], x-go-name: Resources}
        startTime: {type: string, format: date-time, x-go-name: StartTime, description: 'When the node took the pod on, which is before its images are pulled.'}
    PodStatusResult:
      x-upstream-name: io.k8s.api.core.v1.PodStatusResult
      x-topic: pods
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: PodStatusResult, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        status: {allOf: [{$ref: '#/components/schemas/PodStatus'}], x-go-name: Status}
    PodTemplate:
      x-upstream-name: io.k8s.api.core.v1.PodTemplate
      x-topic: pods
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: PodTemplate, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        template: {allOf: [{$ref: '#/components/schemas/PodTemplateSpec'}], x-go-name: Template}
    PodTemplateList:
      description: A page of PodTemplate objects.
      x-upstream-name: io.k8s.api.core.v1.PodTemplateList
      x-topic: pods
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/PodTemplate'}, x-go-name: Items}
    PodTemplateOverride:
      description: Changes the pod templates of some replicated jobs.
      x-upstream-name: trainer.v1alpha1.PodTemplateOverride
      x-topic: overrides
      type: object
      required: [targetJobs]
      properties:
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/PodTemplateSpecOverride'}], x-go-name: Spec}
        targetJobs: {type: array, items: {$ref: '#/components/schemas/PodTemplateOverrideTargetJob'}, x-go-name: TargetJobs, description: 'Names the replicated jobs whose pods are changed, such as node.'}
    PodTemplateOverrideTargetJob:
      x-upstream-name: trainer.v1alpha1.PodTemplateOverrideTargetJob
      x-topic: overrides
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name}
    PodTemplatePatch:
      x-upstream-name: trainer.v1alpha1.PodTemplatePatch
      x-topic: overrides
      type: object
      properties:
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/PodSpecPatch'}], x-go-name: Spec}
    PodTemplateSpec:
      description: The pattern from which a controller makes pods.
      x-upstream-name: io.k8s.api.core.v1.PodTemplateSpec
      x-topic: pods
      type: object
      properties:
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/PodSpec'}], x-go-name: Spec}
    PodTemplateSpecOverride:
      x-upstream-name: trainer.v1alpha1.PodTemplateSpecOverride
      x-topic: overrides
      type: object
      properties:
        affinity: {allOf: [{$ref: '#/components/schemas/Affinity'}], x-go-name: Affinity, description: Steers the pods towards or away from nodes and other pods.}
        containers: {type: array, items: {$ref: '#/components/schemas/ContainerOverride'}, x-go-name: Containers, description: 'Changes containers that the runtime has, by name. It cannot add one.'}
        imagePullSecrets: {type: array, items: {$ref: '#/components/schemas/LocalObjectReference'}, x-go-name: ImagePullSecrets, description: Names Secrets in the job's namespace that hold registry credentials.}
        initContainers: {type: array, items: {$ref: '#/components/schemas/ContainerOverride'}, x-go-name: InitContainers, description: 'Changes containers that the runtime has, by name. It cannot add one.'}
        nodeSelector: {type: object, additionalProperties: {type: string}, x-go-name: NodeSelector, description: Limits the pods to nodes that have all of these labels.}
        schedulingGates: {type: array, items: {$ref: '#/components/schemas/PodSchedulingGate'}, x-go-name: SchedulingGates, description: Keeps the pod from being scheduled until every gate has been removed.}
        serviceAccountName: {type: string, x-go-name: ServiceAccountName, x-go-pointer: true, description: The identity under which the pods call the Kubernetes API.}
        tolerations: {type: array, items: {$ref: '#/components/schemas/Toleration'}, x-go-name: Tolerations, description: 'Lets the pods run on nodes with these taints, as GPU nodes often have.'}
        volumes: {type: array, items: {$ref: '#/components/schemas/Volume'}, x-go-name: Volumes, description: 'Adds volumes, which a container''s VolumeMounts can name.'}
    PodsMetricSource:
      x-upstream-name: io.k8s.api.autoscaling.v2.PodsMetricSource
      x-topic: autoscaling
      type: object
      required: [metric, target]
      properties:
        metric: {allOf: [{$ref: '#/components/schemas/MetricIdentifier'}], x-go-name: Metric}
        target: {allOf: [{$ref: '#/components/schemas/MetricTarget'}], x-go-name: Target}
    PodsMetricStatus:
      x-upstream-name: io.k8s.api.autoscaling.v2.PodsMetricStatus
      x-topic: autoscaling
      type: object
      required: [current, metric]
      properties:
        current: {allOf: [{$ref: '#/components/schemas/MetricValueStatus'}], x-go-name: Current}
        metric: {allOf: [{$ref: '#/components/schemas/MetricIdentifier'}], x-go-name: Metric}
    PortStatus:
      x-upstream-name: io.k8s.api.core.v1.PortStatus
      x-topic: networking
      type: object
      required: [port, protocol]
      properties:
        error: {type: string, x-go-name: Error}
        port: {type: integer, x-go-name: Port}
        protocol: {allOf: [{$ref: '#/components/schemas/Protocol'}], x-go-name: Protocol}
    PortworxVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.PortworxVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [volumeID]
      properties:
        fsType: {type: string, x-go-name: FSType}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        volumeID: {type: string, x-go-name: VolumeID}
    Preconditions:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.Preconditions
      x-topic: options
      type: object
      properties:
        resourceVersion: {type: string, x-go-name: ResourceVersion, description: Makes the deletion fail with a conflict if the object has changed since this version.}
        uid: {type: string, x-go-name: UID, description: Makes the deletion fail with a conflict if the name now belongs to another object.}
    PreemptionPolicy:
      x-topic: pods
      type: string
      enum: [Never, PreemptLowerPriority]
      x-enum-varnames: [Never, PreemptLowerPriority]
    PreferAvoidPodsEntry:
      x-upstream-name: io.k8s.api.core.v1.PreferAvoidPodsEntry
      x-topic: nodes
      type: object
      required: [podSignature]
      properties:
        evictionTime: {type: string, format: date-time, x-go-name: EvictionTime}
        message: {type: string, x-go-name: Message}
        podSignature: {allOf: [{$ref: '#/components/schemas/PodSignature'}], x-go-name: PodSignature}
        reason: {type: string, x-go-name: Reason}
    PreferredSchedulingTerm:
      x-upstream-name: io.k8s.api.core.v1.PreferredSchedulingTerm
      x-topic: scheduling
      type: object
      required: [preference, weight]
      properties:
        preference: {allOf: [{$ref: '#/components/schemas/NodeSelectorTerm'}], x-go-name: Preference}
        weight: {type: integer, x-go-name: Weight, description: 'How much the term counts, from 1 to 100.'}
    Probe:
      x-upstream-name: io.k8s.api.core.v1.Probe
      x-topic: containers
      type: object
      properties:
        exec: {allOf: [{$ref: '#/components/schemas/ExecAction'}], x-go-name: Exec, description: Passes if a command in the container exits with 0. A probe has exactly one kind of check.}
        failureThreshold: {type: integer, x-go-name: FailureThreshold, description: How many failures in a row fail the probe. The default is 3.}
        grpc: {allOf: [{$ref: '#/components/schemas/GRPCAction'}], x-go-name: GRPC, description: Passes if the gRPC health service reports that it is serving.}
        httpGet: {allOf: [{$ref: '#/components/schemas/HTTPGetAction'}], x-go-name: HTTPGet, description: Passes if a GET gives a status from 200 to 399.}
        initialDelaySeconds: {type: integer, x-go-name: InitialDelaySeconds, description: How long after the container's start the first check is made.}
        periodSeconds: {type: integer, x-go-name: PeriodSeconds, description: The time between checks. The default is 10.}
        successThreshold: {type: integer, x-go-name: SuccessThreshold, description: 'How many passes in a row undo a failure. The default is 1, and only a readiness probe can have another.'}
        tcpSocket: {allOf: [{$ref: '#/components/schemas/TCPSocketAction'}], x-go-name: TCPSocket, description: Passes if the port accepts a connection.}
        terminationGracePeriodSeconds: {type: integer, format: int64, x-go-name: TerminationGracePeriodSeconds, x-go-pointer: true, description: Replaces the pod's grace period when this probe has the container killed.}
        timeoutSeconds: {type: integer, x-go-name: TimeoutSeconds, description: How long one check may take. The default is 1.}
    ProbeHandler:
      x-upstream-name: io.k8s.api.core.v1.ProbeHandler
      x-topic: containers
      type: object
      properties:
        exec: {allOf: [{$ref: '#/components/schemas/ExecAction'}], x-go-name: Exec}
        grpc: {allOf: [{$ref: '#/components/schemas/GRPCAction'}], x-go-name: GRPC}
        httpGet: {allOf: [{$ref: '#/components/schemas/HTTPGetAction'}], x-go-name: HTTPGet}
        tcpSocket: {allOf: [{$ref: '#/components/schemas/TCPSocketAction'}], x-go-name: TCPSocket}
    ProcMountType:
      x-topic: security
      type: string
      enum: [Default, Unmasked]
      x-enum-varnames: [Default, Unmasked]
    ProjectedVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.ProjectedVolumeSource
      x-topic: projections
      type: object
      properties:
        defaultMode: {type: integer, x-go-name: DefaultMode, x-go-pointer: true}
        sources: {type: array, items: {$ref: '#/components/schemas/VolumeProjection'}, x-go-name: Sources}
    PropagationPolicy:
      description: Says whether the dependents of a deleted object go after it, go before it, or stay.
      x-topic: options
      type: string
      enum: [Background, Foreground, Orphan]
      x-enum-varnames: [Background, Foreground, Orphan]
      x-enum-descriptions:
        Background: Deletes the owner at once, and its dependents afterwards.
        Foreground: Keeps the owner until its dependents are gone. Trainer's controller may make new pods meanwhile.
        Orphan: Leaves the dependents running, without an owner.
    Protocol:
      x-topic: containers
      type: string
      enum: [SCTP, TCP, UDP]
      x-enum-varnames: [SCTP, TCP, UDP]
    PullPolicy:
      x-topic: containers
      type: string
      enum: [Always, IfNotPresent, Never]
      x-enum-varnames: [Always, IfNotPresent, Never]
      x-enum-descriptions:
        Always: Asks the registry at every start, and fails if it cannot be reached.
        IfNotPresent: Pulls only if the node lacks the image.
        Never: Fails the start if the node lacks the image.
    Quantity:
      description: An amount such as 2, "500m" or "1.5Gi". Trainer takes a number only if it is whole.
      x-upstream-name: io.k8s.apimachinery.pkg.api.resource.Quantity
      x-topic: meta
      oneOf: [{type: string}, {type: number}]
    QuobyteVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.QuobyteVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [registry, volume]
      properties:
        group: {type: string, x-go-name: Group}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        registry: {type: string, x-go-name: Registry}
        tenant: {type: string, x-go-name: Tenant}
        user: {type: string, x-go-name: User}
        volume: {type: string, x-go-name: Volume}
    RBDPersistentVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.RBDPersistentVolumeSource
      x-topic: persistent_sources
      type: object
      required: [image, monitors]
      properties:
        fsType: {type: string, x-go-name: FSType}
        image: {type: string, x-go-name: Image}
        keyring: {type: string, x-go-name: Keyring}
        monitors: {type: array, items: {type: string}, x-go-name: Monitors}
        pool: {type: string, x-go-name: Pool}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretRef: {allOf: [{$ref: '#/components/schemas/SecretReference'}], x-go-name: SecretRef}
        user: {type: string, x-go-name: User}
    RBDVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.RBDVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [image, monitors]
      properties:
        fsType: {type: string, x-go-name: FSType}
        image: {type: string, x-go-name: Image}
        keyring: {type: string, x-go-name: Keyring}
        monitors: {type: array, items: {type: string}, x-go-name: Monitors}
        pool: {type: string, x-go-name: Pool}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretRef: {allOf: [{$ref: '#/components/schemas/LocalObjectReference'}], x-go-name: SecretRef}
        user: {type: string, x-go-name: User}
    RangeAllocation:
      x-upstream-name: io.k8s.api.core.v1.RangeAllocation
      x-topic: cluster
      type: object
      required: [data, range]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: RangeAllocation, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        data: {type: string, format: byte, x-go-name: Data}
        range: {type: string, x-go-name: Range}
    RawExtension:
      description: An object of any kind, left undecoded.
      x-upstream-name: io.k8s.apimachinery.pkg.runtime.RawExtension
      x-topic: meta
      type: object
      x-raw: true
    ReplicatedJob:
      description: A set of identical batch Jobs in a JobSet.
      x-upstream-name: jobset.v1alpha2.ReplicatedJob
      x-topic: jobsets
      type: object
      required: [name, template]
      properties:
        name: {type: string, x-go-name: Name, description: 'Becomes part of the names of its Jobs and pods, which must fit in 63 characters.'}
        dependsOn: {type: array, items: {$ref: '#/components/schemas/DependsOn'}, x-go-name: DependsOn, description: Lists the replicated jobs that must get ready or complete first. Trainer 2.0 takes only one., maxItems: 5}
        groupName: {type: string, x-go-name: GroupName, description: Puts several replicated jobs in one group. The default is "default".}
        replicas: {type: integer, x-go-name: Replicas, x-go-pointer: true, description: The number of Jobs; 1 if nil.}
        template: {allOf: [{$ref: '#/components/schemas/JobTemplateSpec'}], x-go-name: Template, description: Describes each of the Jobs.}
    ReplicatedJobPatch:
      x-upstream-name: trainer.v1alpha1.ReplicatedJobPatch
      x-topic: overrides
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name, maxLength: 253, minLength: 1, description: 'The replicated job to change, such as node.'}
        template: {allOf: [{$ref: '#/components/schemas/JobTemplatePatch'}], x-go-name: Template}
    ReplicatedJobStatus:
      x-upstream-name: jobset.v1alpha2.ReplicatedJobStatus
      x-topic: jobsets
      type: object
      required: [active, failed, name, ready, succeeded, suspended]
      properties:
        name: {type: string, x-go-name: Name, description: 'The replicated job that these counts are about, such as node.'}
        active: {type: integer, x-go-name: Active, description: 'Counts Jobs, not pods: those with a pod that is pending or running, and that are not being deleted.'}
        failed: {type: integer, x-go-name: Failed, description: 'Counts the Jobs that have failed, not their pods.'}
        jobRestarts: {type: array, items: {type: integer}, x-go-name: JobRestarts, maxItems: 1024, description: 'Holds, by job index, how often each Job was restarted on its own.'}
        jobRestartsCountTowardsMax: {type: array, items: {type: integer}, x-go-name: JobRestartsCountTowardsMax, maxItems: 1024, description: 'Holds, by job index, the part of JobRestarts that counts against MaxRestarts.'}
        ready: {type: integer, x-go-name: Ready, description: 'Counts the Jobs whose pods are all ready or done. It can lag behind the pods, as after a suspension.'}
        succeeded: {type: integer, x-go-name: Succeeded, description: 'Counts the Jobs that have completed, not their pods.'}
        suspended: {type: integer, x-go-name: Suspended, description: Counts the suspended Jobs. Their pods may still be terminating.}
    ReplicationController:
      x-upstream-name: io.k8s.api.core.v1.ReplicationController
      x-topic: cluster
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: ReplicationController, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/ReplicationControllerSpec'}], x-go-name: Spec}
        status: {allOf: [{$ref: '#/components/schemas/ReplicationControllerStatus'}], x-go-name: Status}
    ReplicationControllerCondition:
      x-upstream-name: io.k8s.api.core.v1.ReplicationControllerCondition
      x-topic: cluster
      type: object
      required: [status, type]
      properties:
        type: {type: string, x-go-name: Type}
        lastTransitionTime: {type: string, format: date-time, x-go-name: LastTransitionTime}
        message: {type: string, x-go-name: Message}
        reason: {type: string, x-go-name: Reason}
        status: {allOf: [{$ref: '#/components/schemas/ConditionStatus'}], x-go-name: Status}
    ReplicationControllerList:
      description: A page of ReplicationController objects.
      x-upstream-name: io.k8s.api.core.v1.ReplicationControllerList
      x-topic: cluster
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/ReplicationController'}, x-go-name: Items}
    ReplicationControllerSpec:
      x-upstream-name: io.k8s.api.core.v1.ReplicationControllerSpec
      x-topic: cluster
      type: object
      properties:
        minReadySeconds: {type: integer, x-go-name: MinReadySeconds}
        replicas: {type: integer, x-go-name: Replicas, x-go-pointer: true}
        selector: {type: object, additionalProperties: {type: string}, x-go-name: Selector}
        template: {allOf: [{$ref: '#/components/schemas/PodTemplateSpec'}], x-go-name: Template}
    ReplicationControllerStatus:
      x-upstream-name: io.k8s.api.core.v1.ReplicationControllerStatus
      x-topic: cluster
      type: object
      required: [replicas]
      properties:
        availableReplicas: {type: integer, x-go-name: AvailableReplicas}
        conditions: {type: array, items: {$ref: '#/components/schemas/ReplicationControllerCondition'}, x-go-name: Conditions}
        fullyLabeledReplicas: {type: integer, x-go-name: FullyLabeledReplicas}
        observedGeneration: {type: integer, format: int64, x-go-name: ObservedGeneration}
        readyReplicas: {type: integer, x-go-name: ReadyReplicas}
        replicas: {type: integer, x-go-name: Replicas}
    ResourceClaim:
      x-upstream-name: io.k8s.api.core.v1.ResourceClaim
      x-topic: containers
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name}
        request: {type: string, x-go-name: Request}
    ResourceFieldSelector:
      x-upstream-name: io.k8s.api.core.v1.ResourceFieldSelector
      x-topic: containers
      type: object
      required: [resource]
      properties:
        containerName: {type: string, x-go-name: ContainerName}
        divisor: {allOf: [{$ref: '#/components/schemas/Quantity'}], x-go-name: Divisor}
        resource: {type: string, x-go-name: Resource}
    ResourceHealth:
      x-upstream-name: io.k8s.api.core.v1.ResourceHealth
      x-topic: container_status
      type: object
      required: [resourceID]
      properties:
        health: {type: string, x-go-name: Health}
        message: {type: string, x-go-name: Message}
        resourceID: {type: string, x-go-name: ResourceID}
    ResourceMetricSource:
      x-upstream-name: io.k8s.api.autoscaling.v2.ResourceMetricSource
      x-topic: autoscaling
      type: object
      required: [name, target]
      properties:
        name: {type: string, x-go-name: Name}
        target: {allOf: [{$ref: '#/components/schemas/MetricTarget'}], x-go-name: Target}
    ResourceMetricStatus:
      x-upstream-name: io.k8s.api.autoscaling.v2.ResourceMetricStatus
      x-topic: autoscaling
      type: object
      required: [current, name]
      properties:
        name: {type: string, x-go-name: Name}
        current: {allOf: [{$ref: '#/components/schemas/MetricValueStatus'}], x-go-name: Current}
    ResourceQuota:
      x-upstream-name: io.k8s.api.core.v1.ResourceQuota
      x-topic: cluster
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: ResourceQuota, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/ResourceQuotaSpec'}], x-go-name: Spec}
        status: {allOf: [{$ref: '#/components/schemas/ResourceQuotaStatus'}], x-go-name: Status}
    ResourceQuotaList:
      description: A page of ResourceQuota objects.
      x-upstream-name: io.k8s.api.core.v1.ResourceQuotaList
      x-topic: cluster
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/ResourceQuota'}, x-go-name: Items}
    ResourceQuotaScope:
      x-topic: cluster
      type: string
      enum: [BestEffort, CrossNamespacePodAffinity, NotBestEffort, NotTerminating, PriorityClass, Terminating, VolumeAttributesClass]
      x-enum-varnames: [BestEffort, CrossNamespacePodAffinity, NotBestEffort, NotTerminating, PriorityClass, Terminating, VolumeAttributesClass]
    ResourceQuotaSpec:
      x-upstream-name: io.k8s.api.core.v1.ResourceQuotaSpec
      x-topic: cluster
      type: object
      properties:
        hard: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Hard}
        scopes: {type: array, items: {$ref: '#/components/schemas/ResourceQuotaScope'}, x-go-name: Scopes}
        scopeSelector: {allOf: [{$ref: '#/components/schemas/ScopeSelector'}], x-go-name: ScopeSelector}
    ResourceQuotaStatus:
      x-upstream-name: io.k8s.api.core.v1.ResourceQuotaStatus
      x-topic: cluster
      type: object
      properties:
        hard: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Hard}
        used: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Used}
    ResourceRequirements:
      description: Holds amounts by resource name, such as cpu, memory or nvidia.com/gpu.
      x-upstream-name: io.k8s.api.core.v1.ResourceRequirements
      x-topic: containers
      type: object
      properties:
        claims: {type: array, items: {$ref: '#/components/schemas/ResourceClaim'}, x-go-name: Claims}
        limits: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Limits, description: What the container may not exceed.}
        requests: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Requests, description: What the scheduler sets aside.}
    ResourceStatus:
      x-upstream-name: io.k8s.api.core.v1.ResourceStatus
      x-topic: container_status
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name}
        resources: {type: array, items: {$ref: '#/components/schemas/ResourceHealth'}, x-go-name: Resources}
    ResourceVersionMatch:
      description: Says how a list uses the resource version that it is given.
      x-topic: options
      type: string
      enum: [Exact, NotOlderThan]
      x-enum-varnames: [Exact, NotOlderThan]
    RestartPolicy:
      x-topic: pods
      type: string
      enum: [Always, Never, OnFailure]
      x-enum-varnames: [Always, Never, OnFailure]
      x-enum-descriptions:
        Always: Restarts a container however it ends. A Job's pods cannot use it.
        OnFailure: Restarts a failed container inside the same pod. Trainer's stock runtimes get it.
        Never: Leaves an ended container as it is, so a failed pod keeps its exit code and log.
    RestartStrategy:
      description: Says how a JobSet restarts.
      x-topic: jobsets
      type: string
      enum: [Recreate, BlockingRecreate, InPlaceRestart]
      x-enum-varnames: [Recreate, BlockingRecreate, InPlaceRestart]
    RetentionPolicy:
      description: Says whether volume claims outlive their JobSet.
      x-topic: jobsets
      type: string
      enum: [Delete, Retain]
      x-enum-varnames: [Delete, Retain]
    RootPaths:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.RootPaths
      x-topic: discovery
      type: object
      required: [paths]
      properties:
        paths: {type: array, items: {type: string}, x-go-name: Paths}
    RuntimeKind:
      description: Says whether a runtime serves the cluster or one namespace.
      x-topic: trainjobs
      type: string
      enum: [ClusterTrainingRuntime, TrainingRuntime]
      x-enum-varnames: [Cluster, Namespaced]
      x-enum-descriptions:
        ClusterTrainingRuntime: Is a runtime that every namespace can use.
        TrainingRuntime: Is a runtime in the job's own namespace.
      maxLength: 253
    RuntimePatch:
      description: The changes that one manager makes to the runtime of a TrainJob.
      x-upstream-name: trainer.v1alpha1.RuntimePatch
      x-topic: overrides
      type: object
      required: [manager]
      properties:
        manager: {type: string, x-go-name: Manager, description: 'Identifies the owner of this entry, such as example.com/quota.', maxLength: 253, minLength: 1}
        time: {type: string, format: date-time, x-go-name: Time, description: 'The time when this entry last changed.'}
        trainingRuntimeSpec: {allOf: [{$ref: '#/components/schemas/TrainingRuntimeSpecPatch'}], x-go-name: TrainingRuntimeSpec, description: 'Holds the changes, in the shape of the runtime.'}
    RuntimeRef:
      description: Names the runtime of a TrainJob.
      x-upstream-name: trainer.v1alpha1.RuntimeRef
      x-topic: trainjobs
      type: object
      required: [name]
      properties:
        kind: {allOf: [{$ref: '#/components/schemas/RuntimeKind'}], x-go-name: Kind, description: Defaults to ClusterTrainingRuntime.}
        name: {type: string, x-go-name: Name, maxLength: 253, minLength: 1, description: 'The runtime''s name.'}
        apiGroup: {type: string, x-go-name: APIGroup, description: Defaults to trainer.kubeflow.org., maxLength: 253}
    SELinuxOptions:
      x-upstream-name: io.k8s.api.core.v1.SELinuxOptions
      x-topic: security
      type: object
      properties:
        type: {type: string, x-go-name: Type}
        level: {type: string, x-go-name: Level}
        role: {type: string, x-go-name: Role}
        user: {type: string, x-go-name: User}
    ScaleIOPersistentVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.ScaleIOPersistentVolumeSource
      x-topic: persistent_sources
      type: object
      required: [gateway, secretRef, system]
      properties:
        fsType: {type: string, x-go-name: FSType}
        gateway: {type: string, x-go-name: Gateway}
        protectionDomain: {type: string, x-go-name: ProtectionDomain}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretRef: {allOf: [{$ref: '#/components/schemas/SecretReference'}], x-go-name: SecretRef}
        sslEnabled: {type: boolean, x-go-name: SSLEnabled}
        storageMode: {type: string, x-go-name: StorageMode}
        storagePool: {type: string, x-go-name: StoragePool}
        system: {type: string, x-go-name: System}
        volumeName: {type: string, x-go-name: VolumeName}
    ScaleIOVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.ScaleIOVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [gateway, secretRef, system]
      properties:
        fsType: {type: string, x-go-name: FSType}
        gateway: {type: string, x-go-name: Gateway}
        protectionDomain: {type: string, x-go-name: ProtectionDomain}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretRef: {allOf: [{$ref: '#/components/schemas/LocalObjectReference'}], x-go-name: SecretRef}
        sslEnabled: {type: boolean, x-go-name: SSLEnabled}
        storageMode: {type: string, x-go-name: StorageMode}
        storagePool: {type: string, x-go-name: StoragePool}
        system: {type: string, x-go-name: System}
        volumeName: {type: string, x-go-name: VolumeName}
    ScaledAmount:
      x-upstream-name: io.k8s.apimachinery.pkg.api.resource.int64Amount
      x-topic: meta
      type: object
      required: [scale, value]
      properties:
        scale: {type: integer, x-go-name: Scale}
        value: {type: integer, format: int64, x-go-name: Value}
    ScopeSelector:
      x-upstream-name: io.k8s.api.core.v1.ScopeSelector
      x-topic: cluster
      type: object
      properties:
        matchExpressions: {type: array, items: {$ref: '#/components/schemas/ScopedResourceSelectorRequirement'}, x-go-name: MatchExpressions}
    ScopeSelectorOperator:
      x-topic: cluster
      type: string
      enum: [DoesNotExist, Exists, In, NotIn]
      x-enum-varnames: [DoesNotExist, Exists, In, NotIn]
    ScopedResourceSelectorRequirement:
      x-upstream-name: io.k8s.api.core.v1.ScopedResourceSelectorRequirement
      x-topic: cluster
      type: object
      required: [operator, scopeName]
      properties:
        operator: {allOf: [{$ref: '#/components/schemas/ScopeSelectorOperator'}], x-go-name: Operator}
        scopeName: {allOf: [{$ref: '#/components/schemas/ResourceQuotaScope'}], x-go-name: ScopeName}
        values: {type: array, items: {type: string}, x-go-name: Values}
    SeccompProfile:
      x-upstream-name: io.k8s.api.core.v1.SeccompProfile
      x-topic: security
      type: object
      required: [type]
      properties:
        type: {allOf: [{$ref: '#/components/schemas/SeccompProfileType'}], x-go-name: Type}
        localhostProfile: {type: string, x-go-name: LocalhostProfile}
    SeccompProfileType:
      x-topic: security
      type: string
      enum: [Localhost, RuntimeDefault, Unconfined]
      x-enum-varnames: [Localhost, RuntimeDefault, Unconfined]
    Secret:
      x-upstream-name: io.k8s.api.core.v1.Secret
      x-topic: config
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: Secret, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        type: {type: string, x-go-name: Type, description: Says what the Secret is for. The default is Opaque.}
        data: {type: object, additionalProperties: {type: string, format: byte, x-secret: true}, x-go-name: Data, description: 'Holds the values, by key. Keys take letters, digits, "-", "_" and ".".'}
        immutable: {type: boolean, x-go-name: Immutable, x-go-pointer: true, description: 'Forbids any later change to the data, and cannot be turned off again.'}
        stringData: {type: object, additionalProperties: {type: string, x-secret: true}, x-go-name: StringData, description: 'Sets values as plain text, and wins over Data. It is never returned by a read.'}
    SecretChange:
      description: A change to a Secret, as a watch reports it.
      x-topic: config
      type: object
      properties:
        type: {allOf: [{$ref: '#/components/schemas/WatchEventType'}], x-go-name: Type}
        object: {allOf: [{$ref: '#/components/schemas/Secret'}], x-go-name: Object, description: 'The new state, or the last one after a deletion.'}
    SecretEnvSource:
      x-upstream-name: io.k8s.api.core.v1.SecretEnvSource
      x-topic: config
      type: object
      properties:
        name: {type: string, x-go-name: Name, description: Names an object in the pod's own namespace.}
        optional: {type: boolean, x-go-name: Optional, x-go-pointer: true, description: Lets the pod start if the object or key is missing. By default the pod waits for it.}
    SecretKeySelector:
      x-upstream-name: io.k8s.api.core.v1.SecretKeySelector
      x-topic: config
      type: object
      required: [key]
      properties:
        name: {type: string, x-go-name: Name, description: Names an object in the pod's own namespace.}
        key: {type: string, x-go-name: Key, description: Selects one entry of the object's data.}
        optional: {type: boolean, x-go-name: Optional, x-go-pointer: true, description: Lets the pod start if the object or key is missing. By default the pod waits for it.}
    SecretList:
      description: A page of Secret objects.
      x-upstream-name: io.k8s.api.core.v1.SecretList
      x-topic: config
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/Secret'}, x-go-name: Items}
    SecretProjection:
      x-upstream-name: io.k8s.api.core.v1.SecretProjection
      x-topic: projections
      type: object
      properties:
        name: {type: string, x-go-name: Name}
        items: {type: array, items: {$ref: '#/components/schemas/KeyToPath'}, x-go-name: Items}
        optional: {type: boolean, x-go-name: Optional, x-go-pointer: true}
    SecretReference:
      x-upstream-name: io.k8s.api.core.v1.SecretReference
      x-topic: config
      type: object
      properties:
        name: {type: string, x-go-name: Name}
        namespace: {type: string, x-go-name: Namespace}
    SecretVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.SecretVolumeSource
      x-topic: volumes
      type: object
      properties:
        defaultMode: {type: integer, x-go-name: DefaultMode, x-go-pointer: true, description: 'The files'' permission bits. The default is 0644, which JSON writes as 420.'}
        items: {type: array, items: {$ref: '#/components/schemas/KeyToPath'}, x-go-name: Items, description: 'Selects the keys that become files, and their paths. By default each key is a file of its own name.'}
        optional: {type: boolean, x-go-name: Optional, x-go-pointer: true, description: Lets the pod start if the object or key is missing. By default the pod waits for it.}
        secretName: {type: string, x-go-name: SecretName, description: Names an object in the pod's own namespace.}
    SecurityContext:
      x-upstream-name: io.k8s.api.core.v1.SecurityContext
      x-topic: security
      type: object
      properties:
        allowPrivilegeEscalation: {type: boolean, x-go-name: AllowPrivilegeEscalation, x-go-pointer: true, description: 'Whether a process may gain rights, as through setuid. A privileged container always may.'}
        appArmorProfile: {allOf: [{$ref: '#/components/schemas/AppArmorProfile'}], x-go-name: AppArmorProfile, description: Confines the process with AppArmor. It is for Linux only.}
        capabilities: {allOf: [{$ref: '#/components/schemas/Capabilities'}], x-go-name: Capabilities, description: Adds to or takes from the runtime's default Linux capabilities.}
        privileged: {type: boolean, x-go-name: Privileged, x-go-pointer: true, description: Gives the container the rights of root on the node.}
        procMount: {allOf: [{$ref: '#/components/schemas/ProcMountType'}], x-go-name: ProcMount, description: 'Whether parts of /proc are hidden, as they are by default.'}
        readOnlyRootFilesystem: {type: boolean, x-go-name: ReadOnlyRootFilesystem, x-go-pointer: true, description: Leaves only the mounted volumes writable.}
        runAsGroup: {type: integer, format: int64, x-go-name: RunAsGroup, x-go-pointer: true, description: The primary numeric group of the process. The default is the container runtime's.}
        runAsNonRoot: {type: boolean, x-go-name: RunAsNonRoot, x-go-pointer: true, description: Makes the node refuse to start a container that would run as user 0.}
        runAsUser: {type: integer, format: int64, x-go-name: RunAsUser, x-go-pointer: true, description: The numeric user of the process. The default is the image's.}
        seccompProfile: {allOf: [{$ref: '#/components/schemas/SeccompProfile'}], x-go-name: SeccompProfile, description: Limits the system calls that the process may make. It is for Linux only.}
        seLinuxOptions: {allOf: [{$ref: '#/components/schemas/SELinuxOptions'}], x-go-name: SELinuxOptions}
        windowsOptions: {allOf: [{$ref: '#/components/schemas/WindowsSecurityContextOptions'}], x-go-name: WindowsOptions}
    SerializedReference:
      x-upstream-name: io.k8s.api.core.v1.SerializedReference
      x-topic: cluster
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        reference: {allOf: [{$ref: '#/components/schemas/ObjectReference'}], x-go-name: Reference}
    ServerAddressByClientCIDR:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.ServerAddressByClientCIDR
      x-topic: discovery
      type: object
      required: [clientCIDR, serverAddress]
      properties:
        clientCIDR: {type: string, x-go-name: ClientCIDR}
        serverAddress: {type: string, x-go-name: ServerAddress}
    Service:
      x-upstream-name: io.k8s.api.core.v1.Service
      x-topic: networking
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: Service, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/ServiceSpec'}], x-go-name: Spec}
        status: {allOf: [{$ref: '#/components/schemas/ServiceStatus'}], x-go-name: Status}
    ServiceAccount:
      x-upstream-name: io.k8s.api.core.v1.ServiceAccount
      x-topic: config
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: v1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: ServiceAccount, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        automountServiceAccountToken: {type: boolean, x-go-name: AutomountServiceAccountToken, x-go-pointer: true}
        imagePullSecrets: {type: array, items: {$ref: '#/components/schemas/LocalObjectReference'}, x-go-name: ImagePullSecrets}
        secrets: {type: array, items: {$ref: '#/components/schemas/ObjectReference'}, x-go-name: Secrets}
    ServiceAccountList:
      description: A page of ServiceAccount objects.
      x-upstream-name: io.k8s.api.core.v1.ServiceAccountList
      x-topic: config
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/ServiceAccount'}, x-go-name: Items}
    ServiceAccountTokenProjection:
      x-upstream-name: io.k8s.api.core.v1.ServiceAccountTokenProjection
      x-topic: projections
      type: object
      required: [path]
      properties:
        audience: {type: string, x-go-name: Audience}
        expirationSeconds: {type: integer, format: int64, x-go-name: ExpirationSeconds, x-go-pointer: true}
        path: {type: string, x-go-name: Path}
    ServiceAffinity:
      x-topic: networking
      type: string
      enum: [ClientIP, None]
      x-enum-varnames: [ClientIP, None]
    ServiceExternalTrafficPolicy:
      x-topic: networking
      type: string
      enum: [Cluster, Local]
      x-enum-varnames: [Cluster, Local]
    ServiceInternalTrafficPolicy:
      x-topic: networking
      type: string
      enum: [Cluster, Local]
      x-enum-varnames: [Cluster, Local]
    ServiceList:
      description: A page of Service objects.
      x-upstream-name: io.k8s.api.core.v1.ServiceList
      x-topic: networking
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/Service'}, x-go-name: Items}
    ServicePort:
      x-upstream-name: io.k8s.api.core.v1.ServicePort
      x-topic: networking
      type: object
      required: [port]
      properties:
        name: {type: string, x-go-name: Name}
        appProtocol: {type: string, x-go-name: AppProtocol}
        nodePort: {type: integer, x-go-name: NodePort}
        port: {type: integer, x-go-name: Port}
        protocol: {allOf: [{$ref: '#/components/schemas/Protocol'}], x-go-name: Protocol}
        targetPort: {allOf: [{$ref: '#/components/schemas/IntOrString'}], x-go-name: TargetPort}
    ServiceProxyOptions:
      x-upstream-name: io.k8s.api.core.v1.ServiceProxyOptions
      x-topic: options
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        path: {type: string, x-go-name: Path}
    ServiceSpec:
      x-upstream-name: io.k8s.api.core.v1.ServiceSpec
      x-topic: networking
      type: object
      properties:
        type: {allOf: [{$ref: '#/components/schemas/ServiceType'}], x-go-name: Type}
        allocateLoadBalancerNodePorts: {type: boolean, x-go-name: AllocateLoadBalancerNodePorts, x-go-pointer: true}
        clusterIP: {type: string, x-go-name: ClusterIP}
        clusterIPs: {type: array, items: {type: string}, x-go-name: ClusterIPs}
        externalIPs: {type: array, items: {type: string}, x-go-name: ExternalIPs}
        externalName: {type: string, x-go-name: ExternalName}
        externalTrafficPolicy: {allOf: [{$ref: '#/components/schemas/ServiceExternalTrafficPolicy'}], x-go-name: ExternalTrafficPolicy}
        healthCheckNodePort: {type: integer, x-go-name: HealthCheckNodePort}
        internalTrafficPolicy: {allOf: [{$ref: '#/components/schemas/ServiceInternalTrafficPolicy'}], x-go-name: InternalTrafficPolicy}
        ipFamilies: {type: array, items: {$ref: '#/components/schemas/IPFamily'}, x-go-name: IPFamilies}
        ipFamilyPolicy: {allOf: [{$ref: '#/components/schemas/IPFamilyPolicy'}], x-go-name: IPFamilyPolicy}
        loadBalancerClass: {type: string, x-go-name: LoadBalancerClass}
        loadBalancerIP: {type: string, x-go-name: LoadBalancerIP}
        loadBalancerSourceRanges: {type: array, items: {type: string}, x-go-name: LoadBalancerSourceRanges}
        ports: {type: array, items: {$ref: '#/components/schemas/ServicePort'}, x-go-name: Ports}
        publishNotReadyAddresses: {type: boolean, x-go-name: PublishNotReadyAddresses}
        selector: {type: object, additionalProperties: {type: string}, x-go-name: Selector}
        sessionAffinity: {allOf: [{$ref: '#/components/schemas/ServiceAffinity'}], x-go-name: SessionAffinity}
        sessionAffinityConfig: {allOf: [{$ref: '#/components/schemas/SessionAffinityConfig'}], x-go-name: SessionAffinityConfig}
        trafficDistribution: {type: string, x-go-name: TrafficDistribution}
    ServiceStatus:
      x-upstream-name: io.k8s.api.core.v1.ServiceStatus
      x-topic: networking
      type: object
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/Condition'}, x-go-name: Conditions}
        loadBalancer: {allOf: [{$ref: '#/components/schemas/LoadBalancerStatus'}], x-go-name: LoadBalancer}
    ServiceType:
      x-topic: networking
      type: string
      enum: [ClusterIP, ExternalName, LoadBalancer, NodePort]
      x-enum-varnames: [ClusterIP, ExternalName, LoadBalancer, NodePort]
    SessionAffinityConfig:
      x-upstream-name: io.k8s.api.core.v1.SessionAffinityConfig
      x-topic: networking
      type: object
      properties:
        clientIP: {allOf: [{$ref: '#/components/schemas/ClientIPConfig'}], x-go-name: ClientIP}
    ShardInfo:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.ShardInfo
      x-topic: meta
      type: object
      required: [selector]
      properties:
        selector: {type: string, x-go-name: Selector}
    Signal:
      x-topic: container_status
      type: string
      enum: [SIGHUP, SIGINT, SIGQUIT, SIGILL, SIGTRAP, SIGABRT, SIGIOT, SIGBUS, SIGFPE, SIGKILL, SIGUSR1, SIGSEGV, SIGUSR2, SIGPIPE, SIGALRM, SIGTERM, SIGSTKFLT, SIGCHLD, SIGCLD, SIGCONT, SIGSTOP, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGXCPU, SIGXFSZ, SIGVTALRM, SIGPROF, SIGWINCH, SIGIO, SIGPOLL, SIGPWR, SIGSYS, SIGRTMIN, SIGRTMAX, SIGRTMIN+1, SIGRTMAX-1, SIGRTMIN+2, SIGRTMAX-2, SIGRTMIN+3, SIGRTMAX-3, SIGRTMIN+4, SIGRTMAX-4, SIGRTMIN+5, SIGRTMAX-5, SIGRTMIN+6, SIGRTMAX-6, SIGRTMIN+7, SIGRTMAX-7, SIGRTMIN+8, SIGRTMAX-8, SIGRTMIN+9, SIGRTMAX-9, SIGRTMIN+10, SIGRTMAX-10, SIGRTMIN+11, SIGRTMAX-11, SIGRTMIN+12, SIGRTMAX-12, SIGRTMIN+13, SIGRTMAX-13, SIGRTMIN+14, SIGRTMAX-14, SIGRTMIN+15]
      x-enum-varnames: [SIGHUP, SIGINT, SIGQUIT, SIGILL, SIGTRAP, SIGABRT, SIGIOT, SIGBUS, SIGFPE, SIGKILL, SIGUSR1, SIGSEGV, SIGUSR2, SIGPIPE, SIGALRM, SIGTERM, SIGSTKFLT, SIGCHLD, SIGCLD, SIGCONT, SIGSTOP, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGXCPU, SIGXFSZ, SIGVTALRM, SIGPROF, SIGWINCH, SIGIO, SIGPOLL, SIGPWR, SIGSYS, SIGRTMIN, SIGRTMAX, SIGRTMINPlus1, SIGRTMAXMinus1, SIGRTMINPlus2, SIGRTMAXMinus2, SIGRTMINPlus3, SIGRTMAXMinus3, SIGRTMINPlus4, SIGRTMAXMinus4, SIGRTMINPlus5, SIGRTMAXMinus5, SIGRTMINPlus6, SIGRTMAXMinus6, SIGRTMINPlus7, SIGRTMAXMinus7, SIGRTMINPlus8, SIGRTMAXMinus8, SIGRTMINPlus9, SIGRTMAXMinus9, SIGRTMINPlus10, SIGRTMAXMinus10, SIGRTMINPlus11, SIGRTMAXMinus11, SIGRTMINPlus12, SIGRTMAXMinus12, SIGRTMINPlus13, SIGRTMAXMinus13, SIGRTMINPlus14, SIGRTMAXMinus14, SIGRTMINPlus15]
    SleepAction:
      x-upstream-name: io.k8s.api.core.v1.SleepAction
      x-topic: containers
      type: object
      required: [seconds]
      properties:
        seconds: {type: integer, format: int64, x-go-name: Seconds}
    StartupPolicyOrder:
      description: Says whether replicated jobs start together or in turn.
      x-topic: jobsets
      type: string
      enum: [AnyOrder, InOrder]
      x-enum-varnames: [AnyOrder, InOrder]
    StartupPolicy:
      x-upstream-name: jobset.v1alpha2.StartupPolicy
      x-topic: jobsets
      type: object
      required: [startupPolicyOrder]
      properties:
        startupPolicyOrder: {allOf: [{$ref: '#/components/schemas/StartupPolicyOrder'}], x-go-name: StartupPolicyOrder}
    Status:
      description: The body of an error reply, or of an immediate deletion.
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.Status
      x-topic: meta
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        code: {type: integer, x-go-name: Code, description: The HTTP status that goes with the result.}
        details: {allOf: [{$ref: '#/components/schemas/StatusDetails'}], x-go-name: Details, description: 'Names the object concerned and, for an invalid one, each faulty field.'}
        message: {type: string, x-go-name: Message}
        reason: {type: string, x-go-name: Reason, description: 'A code that programs can branch on, such as NotFound or AlreadyExists.'}
        status: {type: string, x-go-name: Status, description: Is Success or Failure.}
    StatusCause:
      description: A fault in a refused request.
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.StatusCause
      x-topic: meta
      type: object
      properties:
        field: {type: string, x-go-name: Field, description: 'The path of the faulty field, such as spec.trainer.numNodes.'}
        message: {type: string, x-go-name: Message}
        reason: {type: string, x-go-name: Reason, description: A code such as FieldValueInvalid.}
    StatusDetails:
      description: The object that a Status is about, and the fields at fault.
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.StatusDetails
      x-topic: meta
      type: object
      properties:
        kind: {type: string, x-go-name: Kind}
        name: {type: string, x-go-name: Name}
        causes: {type: array, items: {$ref: '#/components/schemas/StatusCause'}, x-go-name: Causes, description: Lists each thing that is wrong with the request.}
        group: {type: string, x-go-name: Group}
        retryAfterSeconds: {type: integer, x-go-name: RetryAfterSeconds, description: How long the server asks the client to wait before it tries again.}
        uid: {type: string, x-go-name: UID}
    StorageOSPersistentVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.StorageOSPersistentVolumeSource
      x-topic: persistent_sources
      type: object
      properties:
        fsType: {type: string, x-go-name: FSType}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretRef: {allOf: [{$ref: '#/components/schemas/ObjectReference'}], x-go-name: SecretRef}
        volumeName: {type: string, x-go-name: VolumeName}
        volumeNamespace: {type: string, x-go-name: VolumeNamespace}
    StorageOSVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.StorageOSVolumeSource
      x-topic: cloud_volumes
      type: object
      properties:
        fsType: {type: string, x-go-name: FSType}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        secretRef: {allOf: [{$ref: '#/components/schemas/LocalObjectReference'}], x-go-name: SecretRef}
        volumeName: {type: string, x-go-name: VolumeName}
        volumeNamespace: {type: string, x-go-name: VolumeNamespace}
    SuccessOperator:
      description: Says how many of the target Jobs must succeed.
      x-topic: jobsets
      type: string
      enum: [All, Any]
      x-enum-varnames: [All, Any]
    SuccessPolicy:
      description: Says which Jobs must succeed for a JobSet to complete.
      x-upstream-name: jobset.v1alpha2.SuccessPolicy
      x-topic: jobsets
      type: object
      required: [operator]
      properties:
        operator: {allOf: [{$ref: '#/components/schemas/SuccessOperator'}], x-go-name: Operator, description: 'Whether all of the selected Jobs must complete, or any one.'}
        targetReplicatedJobs: {type: array, items: {type: string}, x-go-name: TargetReplicatedJobs, description: Selects the replicated jobs that count. Empty means all.}
    SupplementalGroupsPolicy:
      x-topic: security
      type: string
      enum: [Merge, Strict]
      x-enum-varnames: [Merge, Strict]
    Sysctl:
      x-upstream-name: io.k8s.api.core.v1.Sysctl
      x-topic: security
      type: object
      required: [name, value]
      properties:
        name: {type: string, x-go-name: Name}
        value: {type: string, x-go-name: Value}
    TCPSocketAction:
      x-upstream-name: io.k8s.api.core.v1.TCPSocketAction
      x-topic: containers
      type: object
      required: [port]
      properties:
        host: {type: string, x-go-name: Host}
        port: {allOf: [{$ref: '#/components/schemas/IntOrString'}], x-go-name: Port}
    Table:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.Table
      x-topic: discovery
      type: object
      required: [columnDefinitions, rows]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        columnDefinitions: {type: array, items: {$ref: '#/components/schemas/TableColumnDefinition'}, x-go-name: ColumnDefinitions}
        rows: {type: array, items: {$ref: '#/components/schemas/TableRow'}, x-go-name: Rows}
    TableColumnDefinition:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.TableColumnDefinition
      x-topic: discovery
      type: object
      required: [description, format, name, priority, type]
      properties:
        name: {type: string, x-go-name: Name}
        type: {type: string, x-go-name: Type}
        description: {type: string, x-go-name: Description}
        format: {type: string, x-go-name: Format}
        priority: {type: integer, x-go-name: Priority}
    TableOptions:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.TableOptions
      x-topic: discovery
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        includeObject: {type: string, x-go-name: IncludeObject}
    TableRow:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.TableRow
      x-topic: discovery
      type: object
      required: [cells]
      properties:
        cells: {type: array, items: {}, x-go-name: Cells}
        conditions: {type: array, items: {$ref: '#/components/schemas/TableRowCondition'}, x-go-name: Conditions}
        object: {type: object, x-raw: true, x-go-name: Object}
    TableRowCondition:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.TableRowCondition
      x-topic: discovery
      type: object
      required: [status, type]
      properties:
        type: {type: string, x-go-name: Type}
        message: {type: string, x-go-name: Message}
        reason: {type: string, x-go-name: Reason}
        status: {allOf: [{$ref: '#/components/schemas/ConditionStatus'}], x-go-name: Status}
    Taint:
      x-upstream-name: io.k8s.api.core.v1.Taint
      x-topic: scheduling
      type: object
      required: [effect, key]
      properties:
        effect: {allOf: [{$ref: '#/components/schemas/TaintEffect'}], x-go-name: Effect}
        key: {type: string, x-go-name: Key}
        timeAdded: {type: string, format: date-time, x-go-name: TimeAdded}
        value: {type: string, x-go-name: Value}
    TaintEffect:
      x-topic: scheduling
      type: string
      enum: [NoExecute, NoSchedule, PreferNoSchedule]
      x-enum-varnames: [NoExecute, NoSchedule, PreferNoSchedule]
      x-enum-descriptions:
        NoSchedule: Keeps new pods off the node, and leaves the running ones.
        PreferNoSchedule: Has the scheduler avoid the node if it can.
        NoExecute: Keeps new pods off the node, and evicts the running ones.
    TerminationMessagePolicy:
      x-topic: containers
      type: string
      enum: [FallbackToLogsOnError, File]
      x-enum-varnames: [FallbackToLogsOnError, File]
      x-enum-descriptions:
        File: Takes the message from the file at TerminationMessagePath only.
        FallbackToLogsOnError: Takes the end of the log if the container failed and the file is empty.
    Time:
      description: A moment, to the second.
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.Time
      x-topic: meta
      type: string
      format: date-time
    Timestamp:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.Timestamp
      x-topic: meta
      type: object
      required: [nanos, seconds]
      properties:
        nanos: {type: integer, x-go-name: Nanos}
        seconds: {type: integer, format: int64, x-go-name: Seconds}
    Toleration:
      description: Lets a pod onto nodes with a matching taint.
      x-upstream-name: io.k8s.api.core.v1.Toleration
      x-topic: scheduling
      type: object
      properties:
        effect: {allOf: [{$ref: '#/components/schemas/TaintEffect'}], x-go-name: Effect, description: Limits the toleration to one effect. Empty means all.}
        key: {type: string, x-go-name: Key, description: 'The taint to tolerate. Empty, with the operator Exists, means every taint.'}
        operator: {allOf: [{$ref: '#/components/schemas/TolerationOperator'}], x-go-name: Operator, description: 'Whether Value must be equal, or the key only exist. The default is Equal.'}
        tolerationSeconds: {type: integer, format: int64, x-go-name: TolerationSeconds, x-go-pointer: true, description: How long the pod stays on a node that gains a NoExecute taint. Nil means for ever.}
        value: {type: string, x-go-name: Value, description: Is compared with the taint's. It must be empty with the operator Exists.}
    TolerationOperator:
      x-topic: scheduling
      type: string
      enum: [Equal, Exists, Gt, Lt]
      x-enum-varnames: [Equal, Exists, Gt, Lt]
    TopologySelectorLabelRequirement:
      x-upstream-name: io.k8s.api.core.v1.TopologySelectorLabelRequirement
      x-topic: scheduling
      type: object
      required: [key, values]
      properties:
        key: {type: string, x-go-name: Key}
        values: {type: array, items: {type: string}, x-go-name: Values}
    TopologySelectorTerm:
      x-upstream-name: io.k8s.api.core.v1.TopologySelectorTerm
      x-topic: scheduling
      type: object
      properties:
        matchLabelExpressions: {type: array, items: {$ref: '#/components/schemas/TopologySelectorLabelRequirement'}, x-go-name: MatchLabelExpressions}
    TopologySpreadConstraint:
      x-upstream-name: io.k8s.api.core.v1.TopologySpreadConstraint
      x-topic: scheduling
      type: object
      required: [maxSkew, topologyKey, whenUnsatisfiable]
      properties:
        labelSelector: {allOf: [{$ref: '#/components/schemas/LabelSelector'}], x-go-name: LabelSelector, description: Selects the pods that are counted.}
        matchLabelKeys: {type: array, items: {type: string}, x-go-name: MatchLabelKeys}
        maxSkew: {type: integer, x-go-name: MaxSkew, description: How far the counts of matching pods may differ between places. It must be at least 1.}
        minDomains: {type: integer, x-go-name: MinDomains, x-go-pointer: true}
        nodeAffinityPolicy: {allOf: [{$ref: '#/components/schemas/NodeInclusionPolicy'}], x-go-name: NodeAffinityPolicy}
        nodeTaintsPolicy: {allOf: [{$ref: '#/components/schemas/NodeInclusionPolicy'}], x-go-name: NodeTaintsPolicy}
        topologyKey: {type: string, x-go-name: TopologyKey, description: The node label whose values are the places to spread over.}
        whenUnsatisfiable: {allOf: [{$ref: '#/components/schemas/UnsatisfiableConstraintAction'}], x-go-name: WhenUnsatisfiable, description: 'Whether a pod that would exceed MaxSkew stays pending, or is placed anyway.'}
    TorchElasticPolicy:
      description: Lets the number of PyTorch nodes vary during a run.
      x-upstream-name: trainer.v1alpha1.TorchElasticPolicy
      x-topic: runtimes
      type: object
      properties:
        maxNodes: {type: integer, x-go-name: MaxNodes, x-go-pointer: true, description: The most nodes that training can use.}
        maxRestarts: {type: integer, x-go-name: MaxRestarts, x-go-pointer: true, description: How often torchrun may restart the workers.}
        metrics: {type: array, items: {$ref: '#/components/schemas/MetricSpec'}, x-go-name: Metrics}
        minNodes: {type: integer, x-go-name: MinNodes, x-go-pointer: true, description: The fewest nodes with which training goes on.}
    TorchMLPolicySource:
      description: Selects PyTorch. An empty value is enough.
      x-upstream-name: trainer.v1alpha1.TorchMLPolicySource
      x-topic: runtimes
      type: object
      properties:
        elasticPolicy: {allOf: [{$ref: '#/components/schemas/TorchElasticPolicy'}], x-go-name: ElasticPolicy, description: "Lets the number of nodes change during a run. Trainer 2.0 and 2.1 only."}
        envInjection: {allOf: [{$ref: '#/components/schemas/EnvInjection'}], x-go-name: EnvInjection, description: "Names further containers that get PyTorch's variables. Since Trainer 2.3."}
        numProcPerNode: {allOf: [{$ref: '#/components/schemas/IntOrString'}], x-go-name: NumProcPerNode, description: "The number of processes on each node, or auto, cpu or gpu. Trainer 2.0 and 2.1 only."}
    TrainJob:
      description: 'A training run: a runtime to start from, and what this run changes in it.'
      x-upstream-name: trainer.v1alpha1.TrainJob
      x-topic: trainjobs
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: trainer.kubeflow.org/v1alpha1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: TrainJob, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata, description: 'Holds the name, labels and UID. Only the UID tells the object from a later one of the same name.'}
        spec: {allOf: [{$ref: '#/components/schemas/TrainJobSpec'}], x-go-name: Spec, description: What to run.}
        status: {allOf: [{$ref: '#/components/schemas/TrainJobStatus'}], x-go-name: Status, description: 'What the controller has seen. It is absent on a new job, and only the status methods write it.'}
    TrainJobChange:
      description: A change to a TrainJob, as a watch reports it.
      x-topic: trainjobs
      type: object
      properties:
        type: {allOf: [{$ref: '#/components/schemas/WatchEventType'}], x-go-name: Type}
        object: {allOf: [{$ref: '#/components/schemas/TrainJob'}], x-go-name: Object, description: 'The new state, or the last one after a deletion.'}
    TrainJobList:
      description: A page of TrainJob objects.
      x-upstream-name: trainer.v1alpha1.TrainJobList
      x-topic: trainjobs
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/TrainJob'}, x-go-name: Items}
    TrainJobSpec:
      description: The settings of a training run. It holds the fields of Trainer 2.0 to 2.3, and a cluster refuses those that its release lacks.
      x-upstream-name: trainer.v1alpha1.TrainJobSpec
      x-topic: trainjobs
      type: object
      required: [runtimeRef]
      properties:
        runtimeRef: {allOf: [{$ref: '#/components/schemas/RuntimeRef'}], x-go-name: RuntimeRef, description: The runtime that supplies the pod templates. It cannot be changed later.}
        trainer: {allOf: [{$ref: '#/components/schemas/Trainer'}], x-go-name: Trainer, description: Overrides the training container. Trainer 2.3 refuses later changes.}
        initializer: {allOf: [{$ref: '#/components/schemas/Initializer'}], x-go-name: Initializer, description: Where to fetch the dataset and the model before training.}
        activeDeadlineSeconds: {type: integer, format: int64, x-go-name: ActiveDeadlineSeconds, description: How long the job may run before it fails. Since Trainer 2.2., minimum: 1}
        annotations: {type: object, additionalProperties: {type: string}, x-go-name: Annotations, description: Holds annotations for the JobSet and its Jobs. Trainer 2.0 and 2.1 only.}
        labels: {type: object, additionalProperties: {type: string}, x-go-name: Labels, description: Holds labels for the JobSet and its Jobs. Trainer 2.0 and 2.1 only.}
        managedBy: {type: string, x-go-name: ManagedBy, description: 'The controller that acts on the job, if not Trainer''s own. It cannot be changed later.', maxLength: 253}
        podSpecOverrides: {type: array, items: {$ref: '#/components/schemas/PodSpecOverride'}, x-go-name: PodSpecOverrides, description: Holds changes to the runtime's pods. Trainer 2.0 only.}
        podTemplateOverrides: {type: array, items: {$ref: '#/components/schemas/PodTemplateOverride'}, x-go-name: PodTemplateOverrides, description: Holds changes to the runtime's pod templates. Trainer 2.1 only.}
        runtimePatches: {type: array, items: {$ref: '#/components/schemas/RuntimePatch'}, x-go-name: RuntimePatches, description: 'Holds changes to the runtime''s templates, one entry for each manager and at most 16. Since Trainer 2.2.', maxItems: 16}
        suspend: {type: boolean, x-go-name: Suspend, x-go-pointer: true, description: Removes the job's pods for as long as it is true.}
    TrainJobStatus:
      description: The controller's view of a TrainJob.
      x-upstream-name: trainer.v1alpha1.TrainJobStatus
      x-topic: trainjobs
      type: object
      properties:
        conditions: {type: array, items: {$ref: '#/components/schemas/Condition'}, x-go-name: Conditions, description: 'Holds entries of type Suspended, Complete or Failed. Test the type and the status together, since a resumed job keeps Suspended as False.', maxItems: 8}
        jobsStatus: {type: array, items: {$ref: '#/components/schemas/ChildJobStatus'}, x-go-name: JobsStatus, description: 'Counts batch Jobs, in no fixed order. The 2.0.0 controller leaves it empty.', maxItems: 100}
        trainerStatus: {allOf: [{$ref: '#/components/schemas/TrainerStatus'}], x-go-name: TrainerStatus, description: The progress that the training code has reported. Since Trainer 2.2.}
      minProperties: 1
    Trainer:
      description: Overrides the training container of a runtime.
      x-upstream-name: trainer.v1alpha1.Trainer
      x-topic: trainjobs
      type: object
      properties:
        args: {type: array, items: {type: string, maxLength: 1048576}, x-go-name: Args, description: The arguments of the command., maxItems: 128}
        command: {type: array, items: {type: string, maxLength: 1048576}, x-go-name: Command, description: Replaces the image's entry point., maxItems: 128}
        env: {type: array, items: {$ref: '#/components/schemas/EnvVar'}, x-go-name: Env, description: 'Holds variables that are added to the runtime''s. Trainer''s webhook refuses names that it sets itself, such as PET_NNODES.', maxItems: 128}
        image: {type: string, x-go-name: Image, description: The container image., maxLength: 500}
        numNodes: {type: integer, x-go-name: NumNodes, x-go-pointer: true, description: How many pods train together.}
        numProcPerNode: {allOf: [{$ref: '#/components/schemas/IntOrString'}], x-go-name: NumProcPerNode, description: 'The number of processes on each node. Trainer 2.0 and 2.1 also take auto, cpu and gpu.'}
        resourcesPerNode: {allOf: [{$ref: '#/components/schemas/ResourceRequirements'}], x-go-name: ResourcesPerNode, description: 'The CPU, memory and accelerators for each pod.'}
    TrainerStatus:
      description: A report of progress from the training code.
      x-upstream-name: trainer.v1alpha1.TrainerStatus
      x-topic: trainjobs
      type: object
      properties:
        estimatedRemainingSeconds: {type: integer, x-go-name: EstimatedRemainingSeconds, x-go-pointer: true, minimum: 0}
        lastUpdatedTime: {type: string, format: date-time, x-go-name: LastUpdatedTime}
        metrics: {type: array, items: {$ref: '#/components/schemas/Metric'}, x-go-name: Metrics, maxItems: 256}
        progressPercentage: {type: integer, x-go-name: ProgressPercentage, x-go-pointer: true, description: 'Runs from 0 to 100, and is nil if unreported.', maximum: 100, minimum: 0}
    TrainingRuntime:
      description: A template for TrainJobs in one namespace.
      x-upstream-name: trainer.v1alpha1.TrainingRuntime
      x-topic: runtimes
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion, default: trainer.kubeflow.org/v1alpha1, x-send-default: true}
        kind: {type: string, x-go-name: Kind, default: TrainingRuntime, x-send-default: true}
        metadata: {allOf: [{$ref: '#/components/schemas/ObjectMeta'}], x-go-name: Metadata}
        spec: {allOf: [{$ref: '#/components/schemas/TrainingRuntimeSpec'}], x-go-name: Spec}
    TrainingRuntimeChange:
      description: A change to a runtime, as a watch reports it.
      x-topic: runtimes
      type: object
      properties:
        type: {allOf: [{$ref: '#/components/schemas/WatchEventType'}], x-go-name: Type}
        object: {allOf: [{$ref: '#/components/schemas/TrainingRuntime'}], x-go-name: Object, description: 'The new state, or the last one after a deletion.'}
    TrainingRuntimeList:
      description: A page of TrainingRuntime objects.
      x-upstream-name: trainer.v1alpha1.TrainingRuntimeList
      x-topic: runtimes
      type: object
      required: [items]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        metadata: {allOf: [{$ref: '#/components/schemas/ListMeta'}], x-go-name: Metadata}
        items: {type: array, items: {$ref: '#/components/schemas/TrainingRuntime'}, x-go-name: Items}
    TrainingRuntimeSpec:
      description: The content of a runtime of either kind.
      x-upstream-name: trainer.v1alpha1.TrainingRuntimeSpec
      x-topic: runtimes
      type: object
      properties:
        mlPolicy: {allOf: [{$ref: '#/components/schemas/MLPolicy'}], x-go-name: MLPolicy, description: The framework and the default number of nodes.}
        podGroupPolicy: {allOf: [{$ref: '#/components/schemas/PodGroupPolicy'}], x-go-name: PodGroupPolicy, description: 'Turns on gang scheduling, so that all pods start or none does.'}
        template: {allOf: [{$ref: '#/components/schemas/JobSetTemplateSpec'}], x-go-name: Template, description: The JobSet that each TrainJob starts from.}
      minProperties: 1
    TrainingRuntimeSpecPatch:
      x-upstream-name: trainer.v1alpha1.TrainingRuntimeSpecPatch
      x-topic: overrides
      type: object
      properties:
        template: {allOf: [{$ref: '#/components/schemas/JobSetTemplatePatch'}], x-go-name: Template}
    TypeMeta:
      x-upstream-name: [io.k8s.apimachinery.pkg.apis.meta.v1.TypeMeta, io.k8s.apimachinery.pkg.runtime.TypeMeta]
      x-topic: meta
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
    TypedLocalObjectReference:
      x-upstream-name: io.k8s.api.core.v1.TypedLocalObjectReference
      x-topic: persistent_volumes
      type: object
      required: [kind, name]
      properties:
        kind: {type: string, x-go-name: Kind}
        name: {type: string, x-go-name: Name}
        apiGroup: {type: string, x-go-name: APIGroup, x-go-pointer: true}
    TypedObjectReference:
      x-upstream-name: io.k8s.api.core.v1.TypedObjectReference
      x-topic: persistent_volumes
      type: object
      required: [kind, name]
      properties:
        kind: {type: string, x-go-name: Kind}
        name: {type: string, x-go-name: Name}
        apiGroup: {type: string, x-go-name: APIGroup, x-go-pointer: true}
        namespace: {type: string, x-go-name: Namespace}
    URIScheme:
      x-topic: containers
      type: string
      enum: [HTTP, HTTPS]
      x-enum-varnames: [HTTP, HTTPS]
    UncountedTerminatedPods:
      x-upstream-name: io.k8s.api.batch.v1.UncountedTerminatedPods
      x-topic: jobs
      type: object
      properties:
        failed: {type: array, items: {type: string}, x-go-name: Failed}
        succeeded: {type: array, items: {type: string}, x-go-name: Succeeded}
    UnknownObject:
      x-upstream-name: io.k8s.apimachinery.pkg.runtime.Unknown
      x-topic: meta
      type: object
      required: [ContentEncoding, ContentType]
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        ContentEncoding: {type: string}
        ContentType: {type: string}
    UnsatisfiableConstraintAction:
      x-topic: scheduling
      type: string
      enum: [DoNotSchedule, ScheduleAnyway]
      x-enum-varnames: [DoNotSchedule, ScheduleAnyway]
    UpdateOptions:
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.UpdateOptions
      x-topic: options
      type: object
      properties:
        apiVersion: {type: string, x-go-name: APIVersion}
        kind: {type: string, x-go-name: Kind}
        dryRun: {type: array, items: {$ref: '#/components/schemas/DryRun'}, x-go-name: DryRun}
        fieldManager: {type: string, x-go-name: FieldManager}
        fieldValidation: {type: string, x-go-name: FieldValidation}
    UpdateTrainJobStatusRequest:
      x-upstream-name: trainer.v1alpha1.UpdateTrainJobStatusRequest
      x-topic: trainjobs
      type: object
      properties:
        trainerStatus: {allOf: [{$ref: '#/components/schemas/TrainerStatus'}], x-go-name: TrainerStatus}
    VSphereVirtualDiskVolumeSource:
      x-upstream-name: io.k8s.api.core.v1.VsphereVirtualDiskVolumeSource
      x-topic: cloud_volumes
      type: object
      required: [volumePath]
      properties:
        fsType: {type: string, x-go-name: FSType}
        storagePolicyID: {type: string, x-go-name: StoragePolicyID}
        storagePolicyName: {type: string, x-go-name: StoragePolicyName}
        volumePath: {type: string, x-go-name: VolumePath}
    VolcanoPodGroupPolicySource:
      x-upstream-name: trainer.v1alpha1.VolcanoPodGroupPolicySource
      x-topic: runtimes
      type: object
      properties:
        networkTopology: {allOf: [{$ref: '#/components/schemas/NetworkTopologySpec'}], x-go-name: NetworkTopology}
    Volume:
      description: A piece of storage that the containers of a pod can mount. Set the name and one source.
      x-upstream-name: io.k8s.api.core.v1.Volume
      x-topic: volumes
      type: object
      required: [name]
      properties:
        name: {type: string, x-go-name: Name, description: Is what mounts refer to. It must be a DNS label that is unique in the pod.}
        awsElasticBlockStore: {allOf: [{$ref: '#/components/schemas/AWSElasticBlockStoreVolumeSource'}], x-go-name: AWSElasticBlockStore}
        azureDisk: {allOf: [{$ref: '#/components/schemas/AzureDiskVolumeSource'}], x-go-name: AzureDisk}
        azureFile: {allOf: [{$ref: '#/components/schemas/AzureFileVolumeSource'}], x-go-name: AzureFile}
        cephfs: {allOf: [{$ref: '#/components/schemas/CephFSVolumeSource'}], x-go-name: CephFS}
        cinder: {allOf: [{$ref: '#/components/schemas/CinderVolumeSource'}], x-go-name: Cinder}
        configMap: {allOf: [{$ref: '#/components/schemas/ConfigMapVolumeSource'}], x-go-name: ConfigMap, description: Shows a config map's keys as files.}
        csi: {allOf: [{$ref: '#/components/schemas/CSIVolumeSource'}], x-go-name: CSI, description: Has a CSI driver provide a volume that lasts as long as the pod.}
        downwardAPI: {allOf: [{$ref: '#/components/schemas/DownwardAPIVolumeSource'}], x-go-name: DownwardAPI, description: Shows the pod's own fields as files.}
        emptyDir: {allOf: [{$ref: '#/components/schemas/EmptyDirVolumeSource'}], x-go-name: EmptyDir, description: 'Gives scratch space that lasts as long as the pod, across container restarts.'}
        ephemeral: {allOf: [{$ref: '#/components/schemas/EphemeralVolumeSource'}], x-go-name: Ephemeral, description: 'Creates a volume claim for this pod, and deletes it with the pod.'}
        fc: {allOf: [{$ref: '#/components/schemas/FCVolumeSource'}], x-go-name: FC}
        flexVolume: {allOf: [{$ref: '#/components/schemas/FlexVolumeSource'}], x-go-name: FlexVolume}
        flocker: {allOf: [{$ref: '#/components/schemas/FlockerVolumeSource'}], x-go-name: Flocker}
        gcePersistentDisk: {allOf: [{$ref: '#/components/schemas/GCEPersistentDiskVolumeSource'}], x-go-name: GCEPersistentDisk}
        gitRepo: {allOf: [{$ref: '#/components/schemas/GitRepoVolumeSource'}], x-go-name: GitRepo}
        glusterfs: {allOf: [{$ref: '#/components/schemas/GlusterfsVolumeSource'}], x-go-name: Glusterfs}
        hostPath: {allOf: [{$ref: '#/components/schemas/HostPathVolumeSource'}], x-go-name: HostPath, description: 'Mounts a path of the node, so its content depends on where the pod lands.'}
        image: {allOf: [{$ref: '#/components/schemas/ImageVolumeSource'}], x-go-name: Image, description: 'Mounts the content of an OCI image or artifact, read-only.'}
        iscsi: {allOf: [{$ref: '#/components/schemas/ISCSIVolumeSource'}], x-go-name: ISCSI}
        nfs: {allOf: [{$ref: '#/components/schemas/NFSVolumeSource'}], x-go-name: NFS, description: 'Mounts an NFS export, which many pods can write at once.'}
        persistentVolumeClaim: {allOf: [{$ref: '#/components/schemas/PersistentVolumeClaimVolumeSource'}], x-go-name: PersistentVolumeClaim, description: 'Mounts an existing claim, whose data outlives the pod. It suits checkpoints.'}
        photonPersistentDisk: {allOf: [{$ref: '#/components/schemas/PhotonPersistentDiskVolumeSource'}], x-go-name: PhotonPersistentDisk}
        portworxVolume: {allOf: [{$ref: '#/components/schemas/PortworxVolumeSource'}], x-go-name: PortworxVolume}
        projected: {allOf: [{$ref: '#/components/schemas/ProjectedVolumeSource'}], x-go-name: Projected, description: 'Joins Secrets, config maps and tokens in one folder.'}
        quobyte: {allOf: [{$ref: '#/components/schemas/QuobyteVolumeSource'}], x-go-name: Quobyte}
        rbd: {allOf: [{$ref: '#/components/schemas/RBDVolumeSource'}], x-go-name: RBD}
        scaleIO: {allOf: [{$ref: '#/components/schemas/ScaleIOVolumeSource'}], x-go-name: ScaleIO}
        secret: {allOf: [{$ref: '#/components/schemas/SecretVolumeSource'}], x-go-name: Secret, description: Shows a Secret's keys as files.}
        storageos: {allOf: [{$ref: '#/components/schemas/StorageOSVolumeSource'}], x-go-name: StorageOS}
        vsphereVolume: {allOf: [{$ref: '#/components/schemas/VSphereVirtualDiskVolumeSource'}], x-go-name: VsphereVolume}
    VolumeClaimPolicy:
      x-upstream-name: jobset.v1alpha2.VolumeClaimPolicy
      x-topic: jobsets
      type: object
      properties:
        retentionPolicy: {allOf: [{$ref: '#/components/schemas/VolumeRetentionPolicy'}], x-go-name: RetentionPolicy}
        templates: {type: array, items: {$ref: '#/components/schemas/PersistentVolumeClaim'}, x-go-name: Templates, maxItems: 50}
    VolumeDevice:
      x-upstream-name: io.k8s.api.core.v1.VolumeDevice
      x-topic: volumes
      type: object
      required: [devicePath, name]
      properties:
        name: {type: string, x-go-name: Name}
        devicePath: {type: string, x-go-name: DevicePath}
    VolumeMount:
      description: Places a volume at a path in a container.
      x-upstream-name: io.k8s.api.core.v1.VolumeMount
      x-topic: volumes
      type: object
      required: [mountPath, name]
      properties:
        name: {type: string, x-go-name: Name, description: Matches a volume in the pod's spec.}
        mountPath: {type: string, x-go-name: MountPath, description: Where the volume appears in the container. It cannot contain a colon.}
        mountPropagation: {allOf: [{$ref: '#/components/schemas/MountPropagationMode'}], x-go-name: MountPropagation, description: Whether later mounts show between node and container. The default is None.}
        readOnly: {type: boolean, x-go-name: ReadOnly, description: Forbids writes through this mount only.}
        recursiveReadOnly: {type: string, x-go-name: RecursiveReadOnly}
        subPath: {type: string, x-go-name: SubPath, description: Mounts one file or folder of the volume in place of its root.}
        subPathExpr: {type: string, x-go-name: SubPathExpr, description: Is SubPath with $(NAME) replaced by the container's variables. Only one of the two can be set.}
    VolumeMountStatus:
      x-upstream-name: io.k8s.api.core.v1.VolumeMountStatus
      x-topic: volumes
      type: object
      required: [mountPath, name]
      properties:
        name: {type: string, x-go-name: Name}
        mountPath: {type: string, x-go-name: MountPath}
        readOnly: {type: boolean, x-go-name: ReadOnly}
        recursiveReadOnly: {type: string, x-go-name: RecursiveReadOnly}
        volumeStatus: {allOf: [{$ref: '#/components/schemas/VolumeStatus'}], x-go-name: VolumeStatus}
    VolumeNodeAffinity:
      x-upstream-name: io.k8s.api.core.v1.VolumeNodeAffinity
      x-topic: persistent_volumes
      type: object
      properties:
        required: {allOf: [{$ref: '#/components/schemas/NodeSelector'}], x-go-name: Required}
    VolumeProjection:
      x-upstream-name: io.k8s.api.core.v1.VolumeProjection
      x-topic: projections
      type: object
      properties:
        clusterTrustBundle: {allOf: [{$ref: '#/components/schemas/ClusterTrustBundleProjection'}], x-go-name: ClusterTrustBundle}
        configMap: {allOf: [{$ref: '#/components/schemas/ConfigMapProjection'}], x-go-name: ConfigMap}
        downwardAPI: {allOf: [{$ref: '#/components/schemas/DownwardAPIProjection'}], x-go-name: DownwardAPI}
        podCertificate: {allOf: [{$ref: '#/components/schemas/PodCertificateProjection'}], x-go-name: PodCertificate}
        secret: {allOf: [{$ref: '#/components/schemas/SecretProjection'}], x-go-name: Secret}
        serviceAccountToken: {allOf: [{$ref: '#/components/schemas/ServiceAccountTokenProjection'}], x-go-name: ServiceAccountToken}
    VolumeResourceRequirements:
      x-upstream-name: io.k8s.api.core.v1.VolumeResourceRequirements
      x-topic: persistent_volumes
      type: object
      properties:
        limits: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Limits}
        requests: {type: object, additionalProperties: {$ref: '#/components/schemas/Quantity'}, x-go-name: Requests}
    VolumeRetentionPolicy:
      x-upstream-name: jobset.v1alpha2.VolumeRetentionPolicy
      x-topic: jobsets
      type: object
      properties:
        whenDeleted: {allOf: [{$ref: '#/components/schemas/RetentionPolicy'}], x-go-name: WhenDeleted, description: 'Whether the claims are deleted with the JobSet, or retained.'}
    VolumeSource:
      x-upstream-name: io.k8s.api.core.v1.VolumeSource
      x-topic: volumes
      type: object
      properties:
        awsElasticBlockStore: {allOf: [{$ref: '#/components/schemas/AWSElasticBlockStoreVolumeSource'}], x-go-name: AWSElasticBlockStore}
        azureDisk: {allOf: [{$ref: '#/components/schemas/AzureDiskVolumeSource'}], x-go-name: AzureDisk}
        azureFile: {allOf: [{$ref: '#/components/schemas/AzureFileVolumeSource'}], x-go-name: AzureFile}
        cephfs: {allOf: [{$ref: '#/components/schemas/CephFSVolumeSource'}], x-go-name: CephFS}
        cinder: {allOf: [{$ref: '#/components/schemas/CinderVolumeSource'}], x-go-name: Cinder}
        configMap: {allOf: [{$ref: '#/components/schemas/ConfigMapVolumeSource'}], x-go-name: ConfigMap}
        csi: {allOf: [{$ref: '#/components/schemas/CSIVolumeSource'}], x-go-name: CSI}
        downwardAPI: {allOf: [{$ref: '#/components/schemas/DownwardAPIVolumeSource'}], x-go-name: DownwardAPI}
        emptyDir: {allOf: [{$ref: '#/components/schemas/EmptyDirVolumeSource'}], x-go-name: EmptyDir}
        ephemeral: {allOf: [{$ref: '#/components/schemas/EphemeralVolumeSource'}], x-go-name: Ephemeral}
        fc: {allOf: [{$ref: '#/components/schemas/FCVolumeSource'}], x-go-name: FC}
        flexVolume: {allOf: [{$ref: '#/components/schemas/FlexVolumeSource'}], x-go-name: FlexVolume}
        flocker: {allOf: [{$ref: '#/components/schemas/FlockerVolumeSource'}], x-go-name: Flocker}
        gcePersistentDisk: {allOf: [{$ref: '#/components/schemas/GCEPersistentDiskVolumeSource'}], x-go-name: GCEPersistentDisk}
        gitRepo: {allOf: [{$ref: '#/components/schemas/GitRepoVolumeSource'}], x-go-name: GitRepo}
        glusterfs: {allOf: [{$ref: '#/components/schemas/GlusterfsVolumeSource'}], x-go-name: Glusterfs}
        hostPath: {allOf: [{$ref: '#/components/schemas/HostPathVolumeSource'}], x-go-name: HostPath}
        image: {allOf: [{$ref: '#/components/schemas/ImageVolumeSource'}], x-go-name: Image}
        iscsi: {allOf: [{$ref: '#/components/schemas/ISCSIVolumeSource'}], x-go-name: ISCSI}
        nfs: {allOf: [{$ref: '#/components/schemas/NFSVolumeSource'}], x-go-name: NFS}
        persistentVolumeClaim: {allOf: [{$ref: '#/components/schemas/PersistentVolumeClaimVolumeSource'}], x-go-name: PersistentVolumeClaim}
        photonPersistentDisk: {allOf: [{$ref: '#/components/schemas/PhotonPersistentDiskVolumeSource'}], x-go-name: PhotonPersistentDisk}
        portworxVolume: {allOf: [{$ref: '#/components/schemas/PortworxVolumeSource'}], x-go-name: PortworxVolume}
        projected: {allOf: [{$ref: '#/components/schemas/ProjectedVolumeSource'}], x-go-name: Projected}
        quobyte: {allOf: [{$ref: '#/components/schemas/QuobyteVolumeSource'}], x-go-name: Quobyte}
        rbd: {allOf: [{$ref: '#/components/schemas/RBDVolumeSource'}], x-go-name: RBD}
        scaleIO: {allOf: [{$ref: '#/components/schemas/ScaleIOVolumeSource'}], x-go-name: ScaleIO}
        secret: {allOf: [{$ref: '#/components/schemas/SecretVolumeSource'}], x-go-name: Secret}
        storageos: {allOf: [{$ref: '#/components/schemas/StorageOSVolumeSource'}], x-go-name: StorageOS}
        vsphereVolume: {allOf: [{$ref: '#/components/schemas/VSphereVirtualDiskVolumeSource'}], x-go-name: VsphereVolume}
    VolumeStatus:
      x-upstream-name: io.k8s.api.core.v1.VolumeStatus
      x-topic: volumes
      type: object
      properties:
        image: {allOf: [{$ref: '#/components/schemas/ImageVolumeStatus'}], x-go-name: Image}
    WatchEvent:
      description: A change to an object of any kind.
      x-upstream-name: io.k8s.apimachinery.pkg.apis.meta.v1.WatchEvent
      x-topic: meta
      type: object
      required: [object, type]
      properties:
        type: {type: string, x-go-name: Type}
        object: {type: object, x-raw: true, x-go-name: Object}
    WatchEventType:
      description: The kind of change that a watch reports. A bookmark carries only a newer resource version.
      x-topic: meta
      type: string
      enum: [ADDED, MODIFIED, DELETED, BOOKMARK]
      x-enum-varnames: [Added, Modified, Deleted, Bookmark]
      x-enum-descriptions:
        ADDED: Brings an object that is new to the watch, which may have existed before it began.
        MODIFIED: Brings the whole object after a change.
        DELETED: Brings the last state of an object that was deleted, or that no longer matches the selector.
        BOOKMARK: Brings only a resource version from which to resume.
    WeightedPodAffinityTerm:
      x-upstream-name: io.k8s.api.core.v1.WeightedPodAffinityTerm
      x-topic: scheduling
      type: object
      required: [podAffinityTerm, weight]
      properties:
        podAffinityTerm: {allOf: [{$ref: '#/components/schemas/PodAffinityTerm'}], x-go-name: PodAffinityTerm}
        weight: {type: integer, x-go-name: Weight, description: 'How much the term counts, from 1 to 100.'}
    WindowsSecurityContextOptions:
      x-upstream-name: io.k8s.api.core.v1.WindowsSecurityContextOptions
      x-topic: security
      type: object
      properties:
        gmsaCredentialSpec: {type: string, x-go-name: GMSACredentialSpec}
        gmsaCredentialSpecName: {type: string, x-go-name: GMSACredentialSpecName}
        hostProcess: {type: boolean, x-go-name: HostProcess, x-go-pointer: true}
        runAsUserName: {type: string, x-go-name: RunAsUserName}
    XGBoostMLPolicySource:
      description: Selects XGBoost. It has no settings.
      x-upstream-name: trainer.v1alpha1.XGBoostMLPolicySource
      x-topic: runtimes
      type: object
      properties: {}
