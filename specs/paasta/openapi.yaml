openapi: 3.0.3
x-format-version: 1
info:
  title: PaaSTA
  version: 1.60.3
servers:
  - url: /v1
tags:
  - {name: Services, description: Lists what runs in the cluster., externalDocs: {url: 'https://paasta.readthedocs.io/en/latest/soa_configs.html'}}
  - {name: Instances, description: Inspects and controls the instances of a service., externalDocs: {url: 'https://paasta.readthedocs.io/en/latest/yelpsoa_configs.html'}}
  - {name: Deployments, description: Shows which version is marked for deployment., externalDocs: {url: 'https://paasta.readthedocs.io/en/latest/deploy_groups.html'}}
  - {name: Autoscalers, description: Steers the number of replicas., externalDocs: {url: 'https://paasta.readthedocs.io/en/latest/autoscaling.html'}}
  - name: RemoteRuns
    externalDocs: {url: 'https://paasta.readthedocs.io/en/latest/adhoc_instances.html'}
    description: Runs one-off jobs. The client's RunRemote joins these calls into one.
  - {name: FlinkClusters, description: Reads the Flink cluster behind an instance.}
  - {name: FlinkJobs, description: Reads the jobs of a Flink instance.}
  - {name: Resources, description: Measures the cluster's capacity.}
  - name: Tasks
    description: Covers Mesos tasks, which PaaSTA declares but does not serve.
  - {name: System, description: Describes the API server itself.}
paths:
  /services:
    get:
      operationId: Services.List
      summary: Returns a [service, instance] pair for every instance in the cluster.
      x-safety: read
      x-unwrap: services
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ServiceList'}
  /services/{service}:
    get:
      operationId: Instances.List
      summary: Returns the names of a service's instances.
      description: A Tron instance is named "job.action". An unknown service has no instances, and is no error.
      x-safety: read
      x-unwrap: instances
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/InstanceList'}
  /services/{service}/{instance}/status:
    get:
      operationId: Instances.GetStatus
      summary: Returns the state of an instance.
      description: An instance that was never deployed gives sdk.ErrNotFound. For an adhoc instance the server needs Mesos.
      x-safety: read
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
        - name: verbose
          in: query
          schema: {type: integer}
          x-go-name: Verbose
          description: Adds pods and log lines from 1 up, and the autoscaler from 2 up.
        - name: include_envoy
          in: query
          schema: {type: boolean}
          x-go-name: IncludeEnvoy
          x-go-pointer: true
          description: Adds the Envoy backends. Nil means true.
        - name: include_mesos
          in: query
          schema: {type: boolean}
          x-go-name: IncludeMesos
          x-go-pointer: true
          description: Has no effect on the server.
        - name: new
          in: query
          schema: {type: boolean}
          x-go-name: New
          description: Fills KubernetesV2 in place of Kubernetes.
        - name: all_namespaces
          in: query
          schema: {type: boolean}
          x-go-name: AllNamespaces
          description: Searches every namespace that the instance has run in. It needs New.
        - name: include_smartstack
          in: query
          schema: {type: boolean}
          x-go-name: IncludeSmartstack
          x-go-pointer: true
          description: Has no effect on the server.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/InstanceStatus'}
        '404': {description: Not found.}
        '500': {description: Failure.}
  /services/{service}/{instance}/bounce_status:
    get:
      operationId: Instances.GetBounceStatus
      summary: Returns how far an instance has moved to its marked version.
      description: Only Kubernetes and EKS instances bounce. For any other, the result is empty.
      x-safety: read
      x-empty-reply: zero
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BounceStatus'}
        '204': {description: Nothing to report.}
        '404': {description: Not found.}
        '500': {description: Failure.}
        '599': {description: Timed out; try again.}
  /services/{service}/{instance}/mesh_status:
    get:
      operationId: Instances.GetMeshStatus
      summary: Returns the backends that the service mesh has for an instance.
      description: An instance outside the mesh gives sdk.ErrInvalid.
      x-safety: read
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
        - name: include_envoy
          in: query
          schema: {type: boolean, default: true}
          x-go-name: IncludeEnvoy
          x-go-pointer: true
          description: Adds the Envoy backends. The server refuses false.
        - name: include_smartstack
          in: query
          schema: {type: boolean, default: true}
          x-go-name: IncludeSmartstack
          x-go-pointer: true
          description: Has no effect on the server.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MeshStatus'}
        '404': {description: Not found.}
        '405': {description: Not supported for this instance.}
        '500': {description: Failure.}
  /services/{service}/{instance}/state/{state}:
    post:
      operationId: Instances.SetState
      summary: Starts or stops a Flink instance.
      description: The state is "start" or "stop". Any other type of instance gives sdk.ErrInvalid.
      x-safety: idempotent
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
        - {name: state, in: path, required: true, schema: {type: string}}
      responses:
        '200': {description: Success.}
        '404': {description: Not found.}
        '500': {description: Failure.}
  /services/{service}/{instance}/replicas/{replica}/restart:
    post:
      operationId: Instances.RestartReplica
      summary: Deletes one pod of an instance, so that Kubernetes replaces it.
      description: The replica is the pod's name.
      x-safety: unsafe
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
        - {name: replica, in: path, required: true, schema: {type: string}}
        - name: force
          in: query
          schema: {type: boolean, default: false}
          x-go-name: Force
          description: Skips the pod's grace period.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReplicaRestart'}
        '404': {description: Not found.}
        '500': {description: Failure.}
  /services/{service}/{instance}/delay:
    get:
      operationId: Instances.GetDelay
      summary: Returns the reasons why a Marathon deployment is late.
      description: 'PaaSTA declares this operation but does not serve it: every call fails with sdk.ErrNotFound.'
      x-safety: read
      x-empty-reply: zero
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {type: object}
        '204': {description: Nothing to report.}
        '404': {description: Not found.}
        '500': {description: Failure.}
  /services/{service}/{instance}/tasks:
    get:
      operationId: Tasks.List
      summary: Returns the Mesos tasks of an instance.
      description: 'PaaSTA declares this operation but does not serve it: every call fails with sdk.ErrNotFound.'
      x-safety: read
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
        - name: slave_hostname
          in: query
          schema: {type: string}
          x-go-name: Hostname
          description: Keeps only the tasks on this host.
        - name: verbose
          in: query
          schema: {type: boolean}
          x-go-name: Verbose
          description: Adds each task's host and executor.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {type: array, items: {type: object}}
        '400': {description: Invalid request.}
        '404': {description: Not found.}
        '500': {description: Failure.}
  /services/{service}/{instance}/tasks/{taskID}:
    get:
      operationId: Tasks.Get
      summary: Returns one Mesos task.
      description: 'PaaSTA declares this operation but does not serve it: every call fails with sdk.ErrNotFound.'
      x-safety: read
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
        - {name: taskID, in: path, required: true, schema: {type: string}}
        - name: verbose
          in: query
          schema: {type: boolean}
          x-go-name: Verbose
          description: Adds the task's host and executor.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {type: object}
        '400': {description: Invalid request.}
        '404': {description: Not found.}
        '500': {description: Failure.}
  /services/{service}/deployments/{deployGroup}:
    get:
      operationId: Deployments.Get
      summary: Returns the version of a service that is marked for a deploy group.
      x-safety: read
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: deployGroup, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Deployment'}
        '404': {description: Not found.}
        '500': {description: Failure.}
  /deploy_queue:
    get:
      operationId: Deployments.GetQueue
      summary: Returns the instances that wait to be deployed.
      description: 'PaaSTA declares this operation but does not serve it: every call fails with sdk.ErrNotFound.'
      x-safety: read
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeployQueue'}
  /services/{service}/{instance}/autoscaler:
    get:
      operationId: Autoscalers.GetCount
      summary: Returns the number of replicas that the autoscaler wants for an instance.
      description: An instance that is not on Kubernetes gives sdk.ErrInvalid. An unknown one gives a bare HTTP 500.
      x-safety: read
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AutoscalerCount'}
        '404': {description: Not found.}
        '500': {description: Failure.}
        '501': {description: Not supported for this type of instance.}
    post:
      operationId: Autoscalers.SetCount
      summary: Sets the number of replicas of an autoscaled instance.
      description: The server clamps the count to the instance's limits, and the result holds the count that it kept. An instance without autoscaling gives sdk.ErrNotFound.
      x-safety: idempotent
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AutoscalerCount'}
      responses:
        '202':
          description: Accepted.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AutoscalerCount'}
        '404': {description: Not found.}
        '500': {description: Failure.}
        '501': {description: Not supported for this type of instance.}
  /service_autoscaler/{service}/{instance}/autoscaling_override:
    post:
      operationId: Autoscalers.SetOverride
      summary: Changes an instance's replica limits until a given time.
      description: The limits apply a little later, when PaaSTA next configures the instance.
      x-safety: idempotent
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AutoscalingOverride'}
      responses:
        '202':
          description: Accepted.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AcceptedOverride'}
        '400': {description: Invalid request.}
        '500': {description: Failure.}
        '501': {description: Not supported for this type of instance.}
  /service_autoscaler/pause:
    get:
      operationId: Autoscalers.GetPause
      summary: Returns when the cluster's pause ends, as Unix seconds in text, or "0".
      description: The client's GetAutoscalingPause returns it as a time.
      x-safety: read
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {type: string}
        '500': {description: Failure.}
    post:
      operationId: Autoscalers.Pause
      summary: Suspends autoscaling in the whole cluster for a while.
      x-safety: idempotent
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AutoscalerPause'}
      responses:
        '200': {description: Success.}
        '500': {description: Failure.}
    delete:
      operationId: Autoscalers.Resume
      summary: Ends the cluster's pause.
      x-safety: idempotent
      responses:
        '200': {description: Success.}
        '500': {description: Failure.}
  /remote_run/{service}/{instance}/start:
    post:
      operationId: RemoteRuns.Start
      summary: Creates a one-off job from an instance's configuration.
      description: It does not wait for the pod. An unknown instance gives sdk.ErrNotFound.
      x-safety: unsafe
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RemoteRunStart'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RemoteRunOutcome'}
        '403':
          description: Denied.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Denial'}
        '404': {description: Not found.}
        '500': {description: Failure.}
  /remote_run/{service}/{instance}/poll:
    get:
      operationId: RemoteRuns.Poll
      summary: Returns the state of a job's pod.
      description: A pod that has finished reads like one that has yet to start.
      x-safety: read
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
        - name: job_name
          in: query
          required: true
          schema: {type: string}
          x-go-name: JobName
          description: The name that Start returned.
        - name: user
          in: query
          required: true
          schema: {type: string}
          x-go-name: User
          description: The job's owner.
        - name: toolbox
          in: query
          schema: {type: boolean}
          x-go-name: Toolbox
          description: Says that the job is a toolbox.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RemoteRunOutcome'}
        '403': {description: Denied.}
        '404': {description: Not found.}
        '409': {description: Conflict.}
        '500': {description: Failure.}
  /remote_run/{service}/{instance}/token:
    get:
      operationId: RemoteRuns.CreateToken
      summary: Returns a Kubernetes token that opens the job's pod for ten minutes.
      description: Although it is a GET, it creates a service account, a role and a binding. Without a pod it gives sdk.ErrNotFound.
      x-safety: unsafe
      x-unwrap: token
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
        - name: user
          in: query
          required: true
          schema: {type: string}
          x-go-name: User
          description: The job's owner.
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RemoteRunToken'}
        '403': {description: Denied.}
        '404': {description: Not found.}
        '500': {description: Failure.}
  /remote_run/{service}/{instance}/stop:
    post:
      operationId: RemoteRuns.Stop
      summary: Deletes a user's job.
      description: It succeeds even if there is none, and does not wait for the pod to go.
      x-safety: idempotent
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RemoteRunStop'}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RemoteRunOutcome'}
        '403':
          description: Denied.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Denial'}
        '404': {description: Not found.}
        '500': {description: Failure.}
  /flink/{service}/{instance}/config:
    get:
      operationId: FlinkClusters.GetConfig
      summary: Returns the Flink build that an instance runs.
      x-safety: read
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FlinkConfig'}
        '404': {description: Not found.}
        '500': {description: Failure.}
        '599': {description: Timed out; try again.}
  /flink/{service}/{instance}/overview:
    get:
      operationId: FlinkClusters.GetOverview
      summary: Returns the counts of an instance's task managers, slots and jobs.
      x-safety: read
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FlinkOverview'}
        '404': {description: Not found.}
        '500': {description: Failure.}
        '599': {description: Timed out; try again.}
  /flink/{service}/{instance}/jobs:
    get:
      operationId: FlinkJobs.List
      summary: Returns the jobs of a Flink instance.
      x-safety: read
      x-unwrap: jobs
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FlinkJobList'}
        '400': {description: Invalid request.}
        '404': {description: Not found.}
        '500': {description: Failure.}
        '599': {description: Timed out; try again.}
  /flink/{service}/{instance}/jobs/{jobID}:
    get:
      operationId: FlinkJobs.Get
      summary: Returns one Flink job.
      x-safety: read
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
        - {name: jobID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FlinkJob'}
        '400': {description: Invalid request.}
        '404': {description: Not found.}
        '500': {description: Failure.}
        '599': {description: Timed out; try again.}
  /flink/{service}/{instance}/jobs/{jobID}/checkpoints:
    get:
      operationId: FlinkJobs.GetCheckpoints
      summary: Returns the checkpoint counts of a Flink job.
      x-safety: read
      parameters:
        - {name: service, in: path, required: true, schema: {type: string}}
        - {name: instance, in: path, required: true, schema: {type: string}}
        - {name: jobID, in: path, required: true, schema: {type: string}}
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FlinkCheckpoints'}
        '400': {description: Invalid request.}
        '404': {description: Not found.}
        '500': {description: Failure.}
        '599': {description: Timed out; try again.}
  /resources/utilization:
    get:
      operationId: Resources.GetUtilization
      summary: Returns the used and free resources of each group of machines.
      description: The server needs Mesos for this.
      x-safety: read
      parameters:
        - name: groupings
          in: query
          schema: {type: array, items: {type: string}}
          x-go-name: Groupings
          style: form
          explode: false
          description: The machine attributes to group by. The default is superregion.
        - name: filter
          in: query
          schema: {type: array, items: {type: string, pattern: '(.*):(.*,)*(.*)'}}
          x-go-name: Filters
          description: Keeps the machines that match every entry, each written "attribute:value1,value2".
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/Utilization'}}
        '400': {description: Invalid request.}
  /version:
    get:
      operationId: System.GetVersion
      summary: Returns the server's PaaSTA release, such as "1.60.3".
      x-safety: read
      responses:
        '200':
          description: Success.
          content:
            application/json:
              schema: {type: string}
components:
  schemas:
    DesiredState:
      type: string
      description: Says whether an instance is meant to run.
      enum: [start, stop]
      x-enum-varnames: [Start, Stop]
      x-enum-descriptions:
        start: Asks PaaSTA to keep the instance's replicas running.
        stop: Asks PaaSTA to run no replicas, without removing the instance's configuration.
    DeployStatus:
      type: string
      description: The phase of an instance's Kubernetes deployment.
      enum: [Running, Deploying, Stopped, Delayed, Waiting, NotRunning]
      x-enum-varnames: [Running, Deploying, Stopped, Delayed, Waiting, NotRunning]
      x-enum-descriptions:
        Running: Means that the desired replicas are ready and of the current version.
        Deploying: Means that replicas of the current version are still replacing older ones.
        Waiting: Means that fewer replicas are ready than are desired.
        Stopped: Means that no replica is desired and none runs.
    BounceMethod:
      type: string
      description: The order in which a bounce replaces old replicas with new ones.
      enum: [brutal, upthendown, downthenup, crossover]
      x-enum-varnames: [Brutal, UpThenDown, DownThenUp, Crossover]
      x-enum-descriptions:
        brutal: Replaces replicas as fast as it can, with no regard for availability.
        upthendown: Starts all new replicas before it stops any old one, so it needs room for both. Kubernetes instances cannot use it.
        downthenup: Stops all old replicas before it starts any new one, so there is downtime.
        crossover: Replaces replicas gradually, stopping old ones as new ones become ready. It is the default.
    FlinkJobState:
      type: string
      description: The phase of a Flink job.
      enum: [INITIALIZING, CREATED, RUNNING, FAILING, FAILED, CANCELLING, CANCELED, FINISHED, RESTARTING, SUSPENDED, RECONCILING]
      x-enum-varnames: [Initializing, Created, Running, Failing, Failed, Cancelling, Canceled, Finished, Restarting, Suspended, Reconciling]
      x-enum-descriptions:
        FINISHED: Is final, and means that the job succeeded.
        FAILED: Is final, and means that the job failed and Flink will not restart it.
        CANCELED: Is final, and follows a user's cancellation.
        FAILING: Means that the job is cancelling its tasks after a failure. It may still restart.
        RESTARTING: Means that the job is being reset after a failure, and will run again.
        SUSPENDED: Means that this job manager has let go of the job. Another may recover it.
    ServiceList:
      type: object
      description: The instances of every service.
      x-envelope: true
      properties:
        services:
          type: array
          items: {type: array, items: {type: string}}
          x-go-name: Services
    InstanceList:
      type: object
      description: The instances of one service.
      x-envelope: true
      properties:
        instances: {type: array, items: {type: string}, x-go-name: Instances}
    Deployment:
      type: object
      description: The version of a service that is marked for a deploy group.
      x-upstream-name: DeploymentInfo
      required: [docker_image, git_sha, image_url]
      properties:
        git_sha: {type: string, x-go-name: GitSHA, description: The commit that is marked for deployment in the deploy group.}
        image_version:
          type: string
          nullable: true
          x-go-name: ImageVersion
          description: Tells builds of one commit apart. Most services have none.
        docker_image:
          type: string
          x-go-name: DockerImage
          description: The image's name and tag.
        image_url:
          type: string
          x-go-name: ImageURL
          description: The image with its registry.
    DeployQueue:
      type: object
      description: Lists the instances that wait to be deployed.
      x-upstream-name: DeployQueue
      properties:
        available_service_instances:
          type: array
          items: {$ref: '#/components/schemas/QueuedInstance'}
          x-go-name: Available
          description: Lists the instances that can be deployed now.
        unavailable_service_instances:
          type: array
          items: {$ref: '#/components/schemas/QueuedInstance'}
          x-go-name: Unavailable
          description: Lists the instances whose turn has not come.
    QueuedInstance:
      type: object
      description: An instance in the deploy queue.
      x-upstream-name: DeployQueueServiceInstance
      properties:
        service: {type: string, x-go-name: Service}
        instance: {type: string, x-go-name: Instance}
        watcher:
          type: string
          x-go-name: Watcher
          description: Names what queued the instance.
        enqueue_time: {type: number, x-go-name: EnqueuedAt, x-encoding: unix, description: When the instance most recently joined the deploy queue.}
        wait_until: {type: number, x-go-name: WaitUntil, x-encoding: unix, description: The earliest time at which the deployer will act on the instance.}
        bounce_start_time: {type: number, x-go-name: BounceStartedAt, x-encoding: unix, description: When the instance first joined the queue for this bounce.}
        bounce_by: {type: number, x-go-name: BounceBy, x-encoding: unix, description: The deadline that the deployer aims at.}
        failures: {type: integer, x-go-name: Failures, description: How often deploying this instance has failed.}
        processed_count: {type: integer, x-go-name: ProcessedCount, description: 'How often the deployer has acted on this instance, whatever the result.'}
    BounceStatus:
      type: object
      description: The progress of an instance towards its marked version.
      x-upstream-name: InstanceBounceStatus
      properties:
        desired_state: {allOf: [{$ref: '#/components/schemas/DesiredState'}], x-go-name: DesiredState, description: 'Whether the instance is meant to run, as set by starting or stopping it.'}
        deploy_status: {allOf: [{$ref: '#/components/schemas/DeployStatus'}], x-go-name: DeployStatus, description: How far the replicas are from the desired count and version.}
        active_versions:
          type: array
          items: {type: array, items: {type: string, nullable: true}}
          x-go-name: ActiveVersions
          description: Holds [git SHA, image version, config SHA] for each live version. The image version may be empty.
        active_shas:
          type: array
          items: {type: array, items: {type: string, nullable: true}}
          x-go-name: ActiveSHAs
          description: Holds [git SHA, config SHA] for each live version.
        app_count: {type: integer, x-go-name: AppCount, description: Counts the live versions.}
        expected_instance_count:
          type: integer
          x-go-name: ExpectedInstanceCount
          description: Counts the replicas that should run.
        running_instance_count:
          type: integer
          x-go-name: RunningInstanceCount
          description: Counts the replicas that are ready.
    InstanceStatus:
      type: object
      description: The state of an instance. Its type decides which of the nested objects are set.
      x-upstream-name: InstanceStatus
      properties:
        service: {type: string, x-go-name: Service}
        instance: {type: string, x-go-name: Instance}
        git_sha:
          type: string
          x-go-name: GitSHA
          description: The first eight digits of the marked commit. It is empty for Tron.
        version:
          type: string
          x-go-name: Version
          description: The short commit, with the image version if there is one.
        kubernetes_v2:
          allOf: [{$ref: '#/components/schemas/KubernetesStatus'}]
          x-go-name: KubernetesV2
          description: The detail of a Kubernetes or EKS instance, when the call sets New.
        kubernetes:
          allOf: [{$ref: '#/components/schemas/LegacyKubernetesStatus'}]
          x-go-name: Kubernetes
          description: The detail of a Kubernetes or EKS instance, unless the call sets New.
        tron: {allOf: [{$ref: '#/components/schemas/TronStatus'}], x-go-name: Tron, description: Is set only for an action of a Tron job.}
        adhoc:
          type: array
          items: {$ref: '#/components/schemas/AdhocLaunch'}
          x-go-name: Adhoc
          description: Is set only for an adhoc instance, and lists its launches.
        flink: {allOf: [{$ref: '#/components/schemas/CustomResource'}], x-go-name: Flink, description: 'Is set only for a Flink instance of this type, and holds its custom resource.'}
        flinkeks: {allOf: [{$ref: '#/components/schemas/CustomResource'}], x-go-name: FlinkEKS, description: 'Is set only for a Flink instance of this type, and holds its custom resource.'}
        cassandracluster:
          allOf: [{$ref: '#/components/schemas/CustomResource'}]
          x-go-name: CassandraCluster
          description: Is set only for a Cassandra instance of this type, and holds its custom resource.
        cassandraclustereks:
          allOf: [{$ref: '#/components/schemas/CustomResource'}]
          x-go-name: CassandraClusterEKS
          description: Is set only for a Cassandra instance of this type, and holds its custom resource.
        kafkacluster: {allOf: [{$ref: '#/components/schemas/CustomResource'}], x-go-name: KafkaCluster, description: 'Is set only for a Kafka instance, and holds its custom resource.'}
    CustomResource:
      type: object
      description: The Kubernetes object behind a Flink, Cassandra or Kafka instance. Its operator defines the status.
      properties:
        metadata: {type: object, x-go-name: Metadata, description: 'The Kubernetes object''s metadata, passed on as it is.'}
        status: {type: object, x-go-name: Status, description: What the resource's operator reports. Its shape depends on that operator.}
    AdhocLaunch:
      type: object
      description: One run of an adhoc instance on Mesos.
      x-upstream-name: AdhocLaunchHistory
      properties:
        framework_id: {type: string, x-go-name: FrameworkID}
        launch_time: {type: string, x-go-name: LaunchTime}
        run_id: {type: string, x-go-name: RunID}
    TronStatus:
      type: object
      description: The state of a Tron job, and of one action in its latest run.
      x-upstream-name: InstanceStatusTron
      required: [job_name, job_url]
      properties:
        job_name: {type: string, x-go-name: JobName}
        job_status: {type: string, x-go-name: JobStatus}
        job_schedule: {type: string, x-go-name: JobSchedule, description: 'When Tron runs the job, as text.'}
        job_url:
          type: string
          x-go-name: JobURL
          description: The job's page on the Tron dashboard.
        action_name: {type: string, x-go-name: ActionName}
        action_state:
          type: string
          x-go-name: ActionState
          description: The action's state, or a sentence on why it has none.
        action_start_time:
          type: string
          x-go-name: ActionStartTime
          description: The time in Tron's own zone, which the text does not name.
        action_command: {type: string, x-go-name: ActionCommand, description: The command line that the action runs.}
        action_raw_command:
          type: string
          x-go-name: ActionRawCommand
          description: The command before Tron filled in its variables.
        action_stderr: {type: string, x-go-name: ActionStderr}
        action_stdout: {type: string, x-go-name: ActionStdout}
    KubernetesStatus:
      type: object
      description: The state of a Kubernetes or EKS instance, with its pods grouped by version.
      x-upstream-name: InstanceStatusKubernetesV2
      properties:
        app_name: {type: string, x-go-name: AppName, description: The name of the Kubernetes Deployment or StatefulSet behind the instance.}
        desired_state: {allOf: [{$ref: '#/components/schemas/DesiredState'}], x-go-name: DesiredState, description: 'Whether the instance is meant to run, as set by starting or stopping it.'}
        desired_instances: {type: integer, x-go-name: DesiredInstances, description: How many replicas should be running.}
        bounce_method: {allOf: [{$ref: '#/components/schemas/BounceMethod'}], x-go-name: BounceMethod, description: How replicas of an old version give way to those of a new one.}
        versions:
          type: array
          items: {$ref: '#/components/schemas/InstanceVersion'}
          x-go-name: Versions
          description: Has an entry for each version that still has a ReplicaSet or revision, so several during a bounce.
        autoscaling_status:
          allOf: [{$ref: '#/components/schemas/AutoscalingStatus'}]
          x-go-name: AutoscalingStatus
          description: The autoscaler's state, when Verbose is 2 or more.
        envoy: {allOf: [{$ref: '#/components/schemas/EnvoyStatus'}], x-go-name: Envoy, description: The instance's backends as the Envoy mesh sees them.}
        error_message:
          type: string
          x-go-name: ErrorMessage
          description: Says which parts of the status could not be read.
    InstanceVersion:
      type: object
      description: One live version of an instance, with its pods.
      x-upstream-name: KubernetesVersion
      properties:
        name: {type: string, x-go-name: Name, description: The ReplicaSet's name. A StatefulSet's versions have none.}
        namespace: {type: string, x-go-name: Namespace, description: The Kubernetes namespace. Versions can differ in it while an instance moves.}
        type:
          type: string
          x-go-name: Type
          description: 'The kind of Kubernetes object: ReplicaSet or ControllerRevision.'
        git_sha: {type: string, x-go-name: GitSHA, description: The commit of the service's code.}
        image_version: {type: string, nullable: true, x-go-name: ImageVersion, description: Tells apart images that were built from the same commit.}
        config_sha: {type: string, x-go-name: ConfigSHA, description: 'A hash of the instance''s configuration. A change of it causes a bounce, as a new commit does.'}
        create_timestamp: {type: number, x-go-name: CreatedAt, x-encoding: unix, description: When Kubernetes created this version's object.}
        replicas: {type: integer, x-go-name: Replicas, description: How many replicas of this version are wanted.}
        ready_replicas: {type: integer, x-go-name: ReadyReplicas, description: How many replicas of this version pass their readiness check.}
        container_port: {type: integer, x-go-name: ContainerPort, description: The port inside the container on which the service listens.}
        pods: {type: array, items: {$ref: '#/components/schemas/Pod'}, x-go-name: Pods}
    Pod:
      type: object
      description: A replica, as KubernetesStatus reports it.
      x-upstream-name: KubernetesPodV2
      properties:
        name: {type: string, x-go-name: Name}
        ip: {type: string, nullable: true, x-go-name: IP}
        host:
          type: string
          nullable: true
          x-go-name: Host
          description: The node's IP address.
        phase: {type: string, x-go-name: Phase, description: 'Kubernetes'' phase for the pod: Pending, Running, Succeeded, Failed or Unknown.'}
        reason: {type: string, nullable: true, x-go-name: Reason, description: 'A short code for the pod''s state, such as Evicted.'}
        message: {type: string, nullable: true, x-go-name: Message, description: Explains Reason in a sentence.}
        scheduled: {type: boolean, x-go-name: Scheduled, description: Whether the pod has been given a node.}
        ready: {type: boolean, x-go-name: Ready, description: Whether all of the pod's containers are ready.}
        mesh_ready:
          type: boolean
          nullable: true
          x-go-name: MeshReady
          x-go-pointer: true
          description: Says whether the mesh routes to the pod. It is nil for an instance outside the mesh.
        create_timestamp: {type: number, x-go-name: CreatedAt, x-encoding: unix}
        delete_timestamp:
          type: number
          nullable: true
          x-go-name: DeletedAt
          x-encoding: unix
          description: The time by which a terminating pod will be gone, or zero.
        events:
          type: array
          items: {$ref: '#/components/schemas/PodEvent'}
          x-go-name: Events
          description: The recent Kubernetes events about the pod.
        containers:
          type: array
          items: {$ref: '#/components/schemas/Container'}
          x-go-name: Containers
    Container:
      type: object
      description: A container of a Pod. The Last fields describe its previous run.
      x-upstream-name: KubernetesContainerV2
      properties:
        name: {type: string, x-go-name: Name}
        state: {type: string, x-go-name: State, description: 'Kubernetes'' state for the container: waiting, running or terminated.'}
        reason: {type: string, nullable: true, x-go-name: Reason, description: 'A short code for State, such as CrashLoopBackOff or OOMKilled.'}
        message: {type: string, nullable: true, x-go-name: Message, description: Explains Reason in a sentence.}
        timestamp: {type: number, nullable: true, x-go-name: StartedAt, x-encoding: unix, description: When the container entered State.}
        restart_count: {type: integer, nullable: true, x-go-name: RestartCount, description: How often the container has been restarted in this pod.}
        last_state: {type: string, nullable: true, x-go-name: LastState, description: 'The state that came before State, which after a restart tells how the last run ended.'}
        last_reason: {type: string, nullable: true, x-go-name: LastReason, description: The code for LastState.}
        last_message: {type: string, nullable: true, x-go-name: LastMessage, description: Explains LastReason in a sentence.}
        last_timestamp: {type: number, nullable: true, x-go-name: LastStartedAt, x-encoding: unix, description: When the container entered LastState.}
        last_duration:
          type: number
          nullable: true
          x-go-name: LastDuration
          x-encoding: seconds
          description: How long LastState lasted.
        healthcheck_cmd: {allOf: [{$ref: '#/components/schemas/Healthcheck'}], x-go-name: Healthcheck, description: The check that decides whether the container is alive.}
        healthcheck_grace_period: {type: integer, x-go-name: HealthcheckGracePeriod, x-encoding: seconds, description: How long after the start the health check is not applied. It is 0 where none is set.}
        max_healthcheck_period:
          type: number
          nullable: true
          x-go-name: MaxHealthcheckPeriod
          x-encoding: seconds
          description: How long the health check may keep failing.
        tail_lines: {allOf: [{$ref: '#/components/schemas/TailLines'}], x-go-name: TailLines, description: The end of the container's output.}
        previous_tail_lines:
          allOf: [{$ref: '#/components/schemas/TailLines'}]
          x-go-name: PreviousTailLines
          description: The end of the previous run's log, after a recent restart.
    Healthcheck:
      type: object
      description: A container's liveness probe. At most one field is set.
      x-upstream-name: KubernetesHealthcheck
      properties:
        http_url: {type: string, nullable: true, x-go-name: HTTPURL}
        tcp_port: {type: string, nullable: true, x-go-name: TCPPort}
        cmd: {type: string, nullable: true, x-go-name: Command}
    PodEvent:
      type: object
      description: A Kubernetes event about a pod.
      x-upstream-name: KubernetesPodEvent
      properties:
        message: {type: string, x-go-name: Message}
        timeStamp:
          type: string
          x-go-name: Timestamp
          description: The time as text, such as "2026-01-02 03:04:05+00:00", or "None".
        error:
          type: string
          nullable: true
          x-go-name: Error
          description: Says why the events could not be read.
    TailLines:
      type: object
      description: The end of a container's log. A higher Verbose gives more lines.
      x-upstream-name: TaskTailLines
      properties:
        stdout: {type: array, items: {type: string}, x-go-name: Stdout, description: 'Holds the last lines of this stream, as many as were asked for.'}
        stderr: {type: array, items: {type: string}, x-go-name: Stderr, description: 'Holds the last lines of this stream, as many as were asked for.'}
        error_message: {type: string, x-go-name: ErrorMessage, description: Says why the output could not be read.}
    LegacyKubernetesStatus:
      type: object
      description: The state of a Kubernetes or EKS instance, with its pods in one list.
      x-upstream-name: InstanceStatusKubernetes
      required: [desired_state, app_count, bounce_method]
      properties:
        app_id: {type: string, x-go-name: AppID, description: Identifies the version that should be running.}
        namespace: {type: string, x-go-name: Namespace, description: The Kubernetes namespace of the instance's pods.}
        desired_state: {allOf: [{$ref: '#/components/schemas/DesiredState'}], x-go-name: DesiredState, description: 'Whether the instance is meant to run, as set by starting or stopping it.'}
        deploy_status: {allOf: [{$ref: '#/components/schemas/DeployStatus'}], x-go-name: DeployStatus, description: How far the replicas are from the desired count and version.}
        deploy_status_message: {type: string, x-go-name: DeployStatusMessage, description: Is always empty on current servers.}
        bounce_method: {allOf: [{$ref: '#/components/schemas/BounceMethod'}], x-go-name: BounceMethod, description: How replicas of an old version give way to those of a new one.}
        active_versions:
          type: array
          items:
            type: array
            minItems: 3
            maxItems: 3
            items: {type: string, nullable: true}
          x-go-name: ActiveVersions
          description: Holds [git SHA, image version, config SHA] for each live version. The image version may be empty.
        active_shas:
          type: array
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: {type: string, nullable: true}
          x-go-name: ActiveSHAs
          description: Holds [git SHA, config SHA] for each live version.
        app_count: {type: integer, x-go-name: AppCount, description: Counts the live versions.}
        expected_instance_count:
          type: integer
          x-go-name: ExpectedInstanceCount
          description: Counts the replicas that should run.
        running_instance_count:
          type: integer
          x-go-name: RunningInstanceCount
          description: Counts the replicas that are ready.
        evicted_count: {type: integer, x-go-name: EvictedCount, description: How many of the pods Kubernetes has evicted.}
        create_timestamp: {type: number, x-go-name: CreatedAt, x-encoding: unix, description: When the Kubernetes object was created.}
        backoff_seconds: {type: integer, x-go-name: Backoff, x-encoding: seconds, description: How long the next launch is held back.}
        pods:
          type: array
          items: {$ref: '#/components/schemas/LegacyPod'}
          x-go-name: Pods
          description: Lists the replicas, when Verbose is 1 or more.
        replicasets:
          type: array
          items: {$ref: '#/components/schemas/ReplicaSet'}
          x-go-name: ReplicaSets
        autoscaling_status:
          allOf: [{$ref: '#/components/schemas/AutoscalingStatus'}]
          x-go-name: AutoscalingStatus
          description: The state of the instance's horizontal pod autoscaler, if it has one.
        envoy: {allOf: [{$ref: '#/components/schemas/EnvoyStatus'}], x-go-name: Envoy, description: The instance's backends as the Envoy mesh sees them.}
        smartstack: {allOf: [{$ref: '#/components/schemas/SmartstackStatus'}], x-go-name: Smartstack, description: The instance's backends as HAProxy sees them.}
        error_message:
          type: string
          x-go-name: ErrorMessage
          description: Says which parts of the status could not be read.
    ReplicaSet:
      type: object
      description: The replicas of one version, as LegacyKubernetesStatus reports them.
      x-upstream-name: KubernetesReplicaSet
      properties:
        name: {type: string, x-go-name: Name}
        git_sha: {type: string, nullable: true, x-go-name: GitSHA, description: The commit of the service's code.}
        config_sha: {type: string, nullable: true, x-go-name: ConfigSHA, description: 'A hash of the instance''s configuration. A change of it causes a bounce, as a new commit does.'}
        create_timestamp: {type: number, x-go-name: CreatedAt, x-encoding: unix, description: When Kubernetes created this version's object.}
        ready_replicas: {type: integer, x-go-name: ReadyReplicas, description: How many replicas of this version pass their readiness check.}
        replicas: {type: integer, x-go-name: Replicas, description: How many replicas of this version are wanted.}
    LegacyPod:
      type: object
      description: A replica, as LegacyKubernetesStatus reports it.
      x-upstream-name: KubernetesPod
      properties:
        name: {type: string, x-go-name: Name}
        host:
          type: string
          nullable: true
          x-go-name: Host
          description: The node's name.
        git_sha: {type: string, nullable: true, x-go-name: GitSHA, description: The commit of the service's code.}
        config_sha: {type: string, nullable: true, x-go-name: ConfigSHA, description: 'A hash of the instance''s configuration. A change of it causes a bounce, as a new commit does.'}
        phase: {type: string, nullable: true, x-go-name: Phase, description: 'Kubernetes'' phase for the pod: Pending, Running, Succeeded, Failed or Unknown.'}
        reason: {type: string, nullable: true, x-go-name: Reason, description: 'A short code for the pod''s state, such as Evicted.'}
        message: {type: string, nullable: true, x-go-name: Message, description: Explains Reason in a sentence.}
        ready: {type: boolean, x-go-name: Ready, description: Whether all of the pod's containers are ready.}
        deployed_timestamp: {type: number, x-go-name: CreatedAt, x-encoding: unix, description: When the pod was created.}
        delete_timestamp:
          type: number
          nullable: true
          x-go-name: DeletedAt
          x-encoding: unix
          description: The time by which a terminating pod will be gone, or zero.
        containers:
          type: array
          items: {$ref: '#/components/schemas/LegacyContainer'}
          x-go-name: Containers
        events:
          type: array
          items: {$ref: '#/components/schemas/PodEvent'}
          x-go-name: Events
          description: The recent Kubernetes events about the pod.
    LegacyContainer:
      type: object
      description: A container of a LegacyPod.
      x-upstream-name: KubernetesContainer
      properties:
        name: {type: string, x-go-name: Name}
        tail_lines: {allOf: [{$ref: '#/components/schemas/TailLines'}], x-go-name: TailLines, description: The end of the container's output.}
    AutoscalingStatus:
      type: object
      description: The state of an instance's horizontal pod autoscaler. The counts are -1 if Kubernetes has none.
      properties:
        min_instances: {type: integer, x-go-name: MinInstances, description: The fewest replicas that the autoscaler may choose.}
        max_instances: {type: integer, x-go-name: MaxInstances, description: The most replicas that the autoscaler may choose.}
        desired_replicas: {type: integer, x-go-name: DesiredReplicas, description: The count that the autoscaler last chose.}
        last_scale_time:
          type: string
          x-go-name: LastScaleTime
          description: The time in RFC 3339, or text such as "N/A".
        metrics:
          type: array
          items: {$ref: '#/components/schemas/AutoscalingMetric'}
          x-go-name: Metrics
    AutoscalingMetric:
      type: object
      description: A metric that the autoscaler uses. A missing value is "N/A".
      x-upstream-name: HPAMetric
      properties:
        name: {type: string, x-go-name: Name}
        current_value: {type: string, x-go-name: CurrentValue}
        target_value: {type: string, x-go-name: TargetValue, description: 'The setpoint from the instance''s configuration, as text.'}
    MeshStatus:
      type: object
      description: The place of an instance in the service mesh.
      x-upstream-name: InstanceMeshStatus
      x-topic: mesh
      properties:
        service: {type: string, x-go-name: Service}
        instance: {type: string, x-go-name: Instance}
        envoy: {allOf: [{$ref: '#/components/schemas/EnvoyStatus'}], x-go-name: Envoy, description: The instance's backends as the Envoy mesh sees them.}
        smartstack: {allOf: [{$ref: '#/components/schemas/SmartstackStatus'}], x-go-name: Smartstack, description: The instance's backends as HAProxy sees them.}
    EnvoyStatus:
      type: object
      description: Lists the backends that Envoy knows for an instance.
      x-upstream-name: EnvoyStatus
      x-topic: mesh
      properties:
        registration: {type: string, x-go-name: Registration, description: The name under which clients discover the instance in the mesh.}
        expected_backends_per_location: {type: integer, x-go-name: ExpectedBackendsPerLocation, description: How many backends each location should have.}
        locations:
          type: array
          items: {$ref: '#/components/schemas/EnvoyLocation'}
          x-go-name: Locations
          description: Has an entry for each place where the instance is discovered.
    EnvoyLocation:
      type: object
      description: Lists the Envoy backends in one location.
      x-upstream-name: EnvoyLocation
      x-topic: mesh
      properties:
        name: {type: string, x-go-name: Name}
        backends:
          type: array
          items: {$ref: '#/components/schemas/EnvoyBackend'}
          x-go-name: Backends
        is_proxied_through_casper: {type: boolean, x-go-name: IsProxiedThroughCasper, description: 'Whether traffic goes through Casper, the caching proxy.'}
        running_backends_count: {type: integer, x-go-name: RunningBackendsCount, description: 'How many backends this location has, to compare with ExpectedBackendsPerLocation.'}
    EnvoyBackend:
      type: object
      description: An address that Envoy routes to.
      x-upstream-name: EnvoyBackend
      x-topic: mesh
      properties:
        hostname: {type: string, x-go-name: Hostname, description: The host that the backend runs on.}
        address: {type: string, x-go-name: Address}
        port_value: {type: integer, x-go-name: Port, description: The port on which the mesh reaches the backend.}
        eds_health_status:
          type: string
          x-go-name: Health
          description: The health in Envoy's words, such as HEALTHY.
        has_associated_task:
          type: boolean
          x-go-name: HasAssociatedTask
          description: Says whether a pod of the instance has this address.
        weight: {type: integer, x-go-name: Weight, description: 'The backend''s share of the traffic, relative to the others.'}
    SmartstackStatus:
      type: object
      description: Lists the backends that HAProxy knows for an instance. Today's server does not report it.
      x-upstream-name: SmartstackStatus
      x-topic: mesh
      properties:
        registration: {type: string, x-go-name: Registration, description: The name under which clients discover the instance in the mesh.}
        expected_backends_per_location: {type: integer, x-go-name: ExpectedBackendsPerLocation, description: How many backends each location should have.}
        locations:
          type: array
          items: {$ref: '#/components/schemas/SmartstackLocation'}
          x-go-name: Locations
          description: Has an entry for each place where the instance is discovered.
    SmartstackLocation:
      type: object
      description: Lists the HAProxy backends in one location.
      x-upstream-name: SmartstackLocation
      x-topic: mesh
      properties:
        name: {type: string, x-go-name: Name}
        backends:
          type: array
          items: {$ref: '#/components/schemas/SmartstackBackend'}
          x-go-name: Backends
        running_backends_count: {type: integer, x-go-name: RunningBackendsCount, description: 'How many backends this location has, to compare with ExpectedBackendsPerLocation.'}
    SmartstackBackend:
      type: object
      description: An address that HAProxy routes to.
      x-upstream-name: SmartstackBackend
      x-topic: mesh
      properties:
        hostname: {type: string, x-go-name: Hostname, description: The host that the backend runs on.}
        port: {type: integer, x-go-name: Port, description: The port on which the mesh reaches the backend.}
        status: {type: string, x-go-name: Status, description: 'HAProxy''s word for the backend''s health, such as UP, DOWN or MAINT.'}
        last_change:
          type: integer
          x-go-name: SinceLastChange
          x-encoding: seconds
          description: The time since the status changed.
        check_duration: {type: integer, x-go-name: CheckDurationMillis, description: 'How long HAProxy''s last health check took, in milliseconds.'}
        check_code: {type: string, x-go-name: CheckCode, description: The status code that the last health check received.}
        check_status: {type: string, x-go-name: CheckStatus, description: 'HAProxy''s result of the last health check, such as L7OK.'}
        has_associated_task: {type: boolean, x-go-name: HasAssociatedTask, description: Whether a running replica matches this backend. One without is stale.}
    ReplicaRestart:
      type: object
      description: Confirms that a replica's restart has begun.
      x-upstream-name: InstanceReplicaRestartOutcome
      properties:
        service: {type: string, x-go-name: Service}
        instance: {type: string, x-go-name: Instance}
        replica_name: {type: string, x-go-name: ReplicaName}
        message: {type: string, x-go-name: Message}
    AutoscalerCount:
      type: object
      description: The number of replicas that the autoscaler wants for an instance.
      x-upstream-name: AutoscalerCountMsg
      required: [desired_instances]
      properties:
        desired_instances:
          type: integer
          x-go-name: DesiredInstances
          description: The count within the instance's limits. It is the only field to send.
        calculated_instances:
          type: integer
          x-go-name: CalculatedInstances
          description: The count before the limits apply. GetCount fills it.
        status:
          type: string
          x-go-name: Status
          description: 'The outcome of SetCount: "SUCCESS", or text that starts with "WARNING" if the count was clamped.'
    AutoscalingOverride:
      type: object
      description: Changes an instance's replica limits for a while. It needs at least one limit.
      x-upstream-name: AutoscalingOverride
      required: [min_instances, max_instances, expire_after]
      properties:
        min_instances:
          type: integer
          nullable: true
          x-go-name: MinInstances
          x-go-pointer: true
          description: The lower limit, at least 1. Nil is sent as null, and leaves that limit as it is.
        max_instances:
          type: integer
          nullable: true
          x-go-name: MaxInstances
          x-go-pointer: true
          description: The upper limit, at least 1. Nil is sent as null, and leaves that limit as it is.
        expire_after:
          type: number
          minimum: 1
          x-go-name: ExpireAfter
          x-encoding: unix
          description: The time at which the override ends.
    AcceptedOverride:
      type: object
      description: An override as the server stored it. A limit that the request left alone is nil.
      properties:
        service: {type: string, x-go-name: Service}
        instance: {type: string, x-go-name: Instance}
        cluster: {type: string, x-go-name: Cluster}
        min_instances: {type: integer, nullable: true, x-go-name: MinInstances, x-go-pointer: true}
        max_instances: {type: integer, nullable: true, x-go-name: MaxInstances, x-go-pointer: true}
        expire_after: {type: number, x-go-name: ExpireAfter, x-encoding: unix}
        status: {type: string, x-go-name: Status}
    AutoscalerPause:
      type: object
      description: Says how long to pause all autoscaling.
      required: [minutes]
      properties:
        minutes:
          type: integer
          x-go-name: Minutes
          description: The length of the pause, counted from now.
    FlinkConfig:
      type: object
      description: The Flink build that a cluster runs.
      x-upstream-name: FlinkConfig
      properties:
        flink-version: {type: string, x-go-name: Version}
        flink-revision: {type: string, x-go-name: Revision}
    FlinkOverview:
      type: object
      description: Counts the task managers, slots and jobs of a Flink cluster.
      x-upstream-name: FlinkClusterOverview
      properties:
        taskmanagers: {type: integer, x-go-name: TaskManagers}
        slots-total: {type: integer, x-go-name: SlotsTotal, description: How many task slots the task managers offer together.}
        slots-available: {type: integer, x-go-name: SlotsAvailable, description: How many task slots no job is using.}
        jobs-running: {type: integer, x-go-name: JobsRunning}
        jobs-finished: {type: integer, x-go-name: JobsFinished}
        jobs-cancelled: {type: integer, x-go-name: JobsCancelled}
        jobs-failed: {type: integer, x-go-name: JobsFailed}
    FlinkJobList:
      type: object
      description: The jobs of a Flink cluster.
      x-upstream-name: FlinkJobs
      x-envelope: true
      properties:
        jobs:
          type: array
          items: {$ref: '#/components/schemas/FlinkJobSummary'}
          x-go-name: Jobs
    FlinkJobSummary:
      type: object
      description: A Flink job in a list.
      x-upstream-name: FlinkJob
      properties:
        id: {type: string, x-go-name: ID}
        status: {allOf: [{$ref: '#/components/schemas/FlinkJobState'}], x-go-name: State}
    FlinkJob:
      type: object
      description: A job on a Flink cluster.
      x-upstream-name: FlinkJobDetails
      properties:
        jid: {type: string, x-go-name: ID}
        name: {type: string, x-go-name: Name}
        state: {allOf: [{$ref: '#/components/schemas/FlinkJobState'}], x-go-name: State}
        start-time: {type: number, x-go-name: StartedAt, x-encoding: unix-milli}
        timestamps:
          type: object
          additionalProperties: {type: number}
          x-go-name: Timestamps
          x-encoding: unix-milli
          description: Maps each state to when the job last entered it, or to the zero time.
    FlinkCheckpoints:
      type: object
      description: The checkpoint record of a Flink job.
      x-upstream-name: FlinkCheckpointStatus
      properties:
        counts:
          allOf: [{$ref: '#/components/schemas/FlinkCheckpointCounts'}]
          x-go-name: Counts
    FlinkCheckpointCounts:
      type: object
      description: Counts a Flink job's checkpoints by outcome.
      required: [completed, failed, in_progress, restored, total]
      properties:
        completed: {type: integer, x-go-name: Completed}
        failed: {type: integer, x-go-name: Failed}
        in_progress: {type: integer, x-go-name: InProgress}
        restored: {type: integer, x-go-name: Restored}
        total: {type: integer, x-go-name: Total}
    RemoteRunStart:
      type: object
      description: Describes a one-off job to start from an instance's configuration.
      x-upstream-name: RemoteRunStart
      required: [user]
      properties:
        user:
          type: string
          x-go-name: User
          description: The job's owner. A user has at most one job for each instance.
        command:
          type: string
          x-go-name: Command
          description: Replaces the instance's command.
        max_duration:
          type: integer
          default: 3600
          x-send-default: true
          x-go-name: MaxDuration
          x-encoding: seconds
          description: Limits the job's life, in whole seconds. The server lowers it to its own cap, by default 8 hours, and fails without a value.
        interactive:
          type: boolean
          x-go-name: Interactive
          x-go-pointer: true
          description: Makes a job without a Command sleep, so that the user can enter it. Today's servers take nil for false, though they mean to take it for true.
        recreate:
          type: boolean
          x-go-name: Recreate
          description: Replaces the user's existing job, which is otherwise reused without notice.
        toolbox:
          type: boolean
          x-go-name: Toolbox
          description: Starts a toolbox container, which is reached by SSH.
    RemoteRunStop:
      type: object
      description: Names the job to delete.
      x-upstream-name: RemoteRunStop
      required: [user]
      properties:
        user: {type: string, x-go-name: User}
        toolbox:
          type: boolean
          x-go-name: Toolbox
          description: Says that the job is a toolbox.
    RemoteRunOutcome:
      type: object
      description: The state of a remote run. It comes with HTTP 200, whatever it says.
      x-upstream-name: RemoteRunOutcome
      required: [status, message]
      properties:
        status:
          type: integer
          x-go-name: Status
          description: 'The real outcome: 200 done or ready, 204 pod not running, 404 no pod, 409 pod terminating.'
        message: {type: string, x-go-name: Message}
        job_name:
          type: string
          x-go-name: JobName
          description: The name to poll by. Start fills it.
        namespace:
          type: string
          x-go-name: Namespace
          description: The namespace of a ready pod.
        pod_name: {type: string, x-go-name: PodName, description: The name of a ready pod.}
        pod_address:
          type: string
          x-go-name: PodAddress
          description: The IP address of a ready toolbox.
    RemoteRunToken:
      type: object
      description: A Kubernetes token for one pod.
      x-upstream-name: RemoteRunToken
      x-envelope: true
      required: [token]
      properties:
        token: {type: string, x-secret: true, x-go-name: Token}
    Utilization:
      type: object
      description: The resources of one group of machines.
      x-upstream-name: ResourceItem
      properties:
        groupings:
          type: object
          x-go-name: Groupings
          description: The attribute values that the machines share.
        cpus: {allOf: [{$ref: '#/components/schemas/ResourceUsage'}], x-go-name: CPUs}
        gpus: {allOf: [{$ref: '#/components/schemas/ResourceUsage'}], x-go-name: GPUs}
        mem:
          allOf: [{$ref: '#/components/schemas/ResourceUsage'}]
          x-go-name: Memory
          description: The memory, in MB.
        disk:
          allOf: [{$ref: '#/components/schemas/ResourceUsage'}]
          x-go-name: Disk
          description: The disk space, in MB.
    ResourceUsage:
      type: object
      description: Splits the total of one resource into used and free.
      x-upstream-name: ResourceValue
      properties:
        total: {type: number, x-go-name: Total}
        used: {type: number, x-go-name: Used}
        free: {type: number, x-go-name: Free}
    Denial:
      type: object
      description: Says why a request was not allowed.
      x-envelope: true
      properties:
        reason: {type: string, x-go-name: Reason}
