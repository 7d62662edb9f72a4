# Every feature of the format, once. The tests compile and run sampleapi/, which is generated from this file.
openapi: 3.0.3
x-format-version: 1
info:
  title: Sample
  version: "1"
  description: Runs jobs on machines.
tags:
  - name: Jobs
    description: Starts and inspects jobs.
paths:
  /v1/jobs:
    get:
      operationId: Jobs.List
      summary: Returns one page of jobs.
      x-safety: read
      x-blocking: true
      x-pagination: {style: cursor, param: next_token, next-header: X-Next, size-param: per_page, size: 2, key: [id]}
      parameters:
        - {name: next_token, in: query, x-go-name: NextToken, schema: {type: string}}
        - {name: per_page, in: query, x-go-name: PageSize, schema: {type: integer}}
        - {name: state, in: query, x-go-name: States, explode: false, schema: {type: array, items: {$ref: "#/components/schemas/JobState"}}}
        - {name: tag, in: query, x-go-name: Tags, schema: {type: array, items: {type: string}}}
        - {name: since, in: query, x-go-name: Since, x-encoding: zoneless, schema: {type: string, format: date-time}}
        - {name: stale, in: query, x-go-name: Stale, x-go-pointer: true, schema: {type: boolean}}
        - {name: X-Vault-Key, in: header, x-go-name: VaultKey, x-secret: true, schema: {type: string}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Job"}}}}
    post:
      operationId: Jobs.Create
      summary: Starts a job.
      description: |
        The job is billed from now on:
        - by the second
        - until it is stopped
      x-safety: unsafe
      x-unwrap: data.job
      parameters:
        - {name: validation, in: query, x-go-name: Validation, x-send-default: true, schema: {type: string, enum: [Strict, Warn], default: Strict}}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Job"}}}
      responses:
        "202": {description: Accepted, content: {application/json: {schema: {type: string}}}}
        "200": {description: OK}
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/JobReply"}}}}
        "404": {description: Not Found}
  /v1/jobs/{jobID}:
    parameters: [{$ref: "#/components/parameters/JobID"}]
    get:
      operationId: Jobs.Get
      summary: Returns one job.
      x-safety: read
      x-empty-reply: not-found
      x-upstream-methods: [Jobs.Info]
      responses:
        "200": {$ref: "#/components/responses/Job"}
    delete:
      operationId: Jobs.Delete
      summary: Stops a job and forgets it.
      x-safety: idempotent
      deprecated: true
      x-deprecated-reason: Use Stop.
      parameters:
        - {name: purge, in: query, x-late: true, schema: {type: boolean}}
      requestBody:
        x-late: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Limits"}}}
      responses:
        "200": {description: OK, x-late: true, content: {application/json: {schema: {$ref: "#/components/schemas/Job"}}}}
  /v1/jobs/{jobID}#merge:
    patch:
      operationId: Jobs.Patch
      summary: Changes some members of a job.
      x-safety: idempotent
      parameters: [{$ref: "#/components/parameters/JobID"}]
      requestBody:
        content: {application/merge-patch+json: {schema: {type: object}}}
      responses:
        "200": {$ref: "#/components/responses/Job"}
  /v1/jobs/{jobID}/stop:
    post:
      operationId: Jobs.Stop
      summary: Stops a job.
      x-safety: idempotent
      parameters: [{$ref: "#/components/parameters/JobID"}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Empty"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Empty"}}}}
  /v1/jobs/{jobID}/{state}/{attempt}/count:
    get:
      operationId: Jobs.Count
      summary: Counts the tasks of one attempt that are in a state.
      x-safety: read
      x-edition: Enterprise
      x-empty-reply: zero
      parameters:
        - {name: attempt, in: path, required: true, schema: {type: integer, format: uint64}}
        - {name: state, in: path, required: true, schema: {$ref: "#/components/schemas/JobState"}}
        - {$ref: "#/components/parameters/JobID"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: integer}}}}
  /v1/events:
    get:
      operationId: Jobs.Watch
      summary: Streams changes to jobs.
      x-safety: read
      x-stream: json
      responses:
        "200": {$ref: "#/components/responses/Job"}
  /v1/exec:
    get:
      operationId: Jobs.Exec
      summary: Runs a command in a job.
      x-safety: unsafe
      x-stream: websocket
      x-sends: {$ref: "#/components/schemas/Frame"}
      responses:
        "101": {description: Switching, content: {application/json: {schema: {$ref: "#/components/schemas/Frame"}}}}
  /v1/files/{name}:
    parameters: [{name: name, in: path, required: true, schema: {type: string}}]
    get:
      operationId: Files.Open
      summary: Opens a file.
      x-safety: read
      responses:
        "200": {description: OK, content: {application/octet-stream: {schema: {type: string, format: binary}}}}
    put:
      operationId: Files.Upload
      summary: Stores a file.
      x-safety: unsafe
      requestBody:
        required: true
        content: {application/octet-stream: {schema: {type: string, format: binary}}}
      responses:
        "204": {description: No Content}
    post:
      operationId: Files.Render
      summary: Fills in a template.
      x-safety: read
      requestBody:
        required: true
        content: {text/plain: {schema: {type: string}}}
      responses:
        "200": {description: OK, content: {text/plain: {schema: {type: string}}}}
  /v1/licenses/{key}:
    delete:
      operationId: Machines.Revoke
      summary: Revokes a licence.
      x-safety: idempotent
      parameters: [{name: key, in: path, required: true, x-secret: true, schema: {type: string}}]
      responses:
        "204": {description: No Content}
  /v1/machines?type=gpu:
    get:
      operationId: Machines.ListGPU
      summary: Returns one page of the machines that have a GPU.
      x-safety: read
      x-unwrap: groups
      x-pagination: {style: page, param: page, items: "groups[].names", pages: pages}
      parameters:
        - {name: page, in: query, x-go-name: Page, schema: {type: integer}}
        - {name: region, in: query, required: true, x-go-name: Region, schema: {type: string}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/MachinesReply"}}}}
components:
  parameters:
    JobID: {name: jobID, in: path, required: true, schema: {type: string}}
  responses:
    Job: {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Job"}}}}
  schemas:
    Job:
      type: object
      description: A unit of work.
      x-upstream-name: [V1Job, V1JobFields]
      required: [id, parent, limits]
      properties:
        id: {type: string, x-go-name: ID}
        Count: {type: integer, x-go-pointer: true, description: Limits how many copies run.}
        role: {type: string, x-go-name: Role, default: worker, x-send-default: true}
        # oapi-codegen would name this enum JobState, like the component.
        State: {type: string, enum: [up, down]}
        phase: {allOf: [{$ref: "#/components/schemas/JobState"}], x-go-name: Stage}
        parent: {allOf: [{$ref: "#/components/schemas/Job"}], nullable: true, x-go-name: Parent}
        limits: {allOf: [{$ref: "#/components/schemas/Limits"}], x-go-name: Limits}
        Steps: {type: array, items: {allOf: [{$ref: "#/components/schemas/Limits"}], x-go-pointer: true}}
        Labels: {$ref: "#/components/schemas/Labels"}
        Index: {type: integer, format: uint64}
        Bytes: {type: string, format: int64}
        Shards: {type: string, format: int32}
        Price: {type: number}
        Created: {type: string, format: date-time, x-go-pointer: true}
        Submitted: {type: integer, format: int64, x-encoding: unix-nano}
        Restarts: {type: array, items: {$ref: "#/components/schemas/Instant"}}
        Timeout: {type: integer, format: int64, x-encoding: nanoseconds}
        Grace: {type: string, x-encoding: duration-text}
        Payload: {type: string, format: byte}
        Meta: {type: object}
        Value: {}
        Source: {type: object, x-raw: true}
        Login: {$ref: "#/components/schemas/Login"}
        x-ray: {type: boolean, x-go-name: XRay, deprecated: true}
        size:
          type: string
          x-go-name: SizeName
          x-retired: [{type: integer, x-go-name: Size}]
    JobState:
      type: string
      description: Says how far a job has come.
      enum: [running, "say \"done\"", lost]
      x-enum-varnames: [Running, Done, Lost]
      x-enum-deprecated: [lost]
    Labels: {type: object, additionalProperties: {type: string}}
    Instant: {type: integer, x-encoding: unix}
    Limits:
      type: object
      x-topic: resources
      properties:
        CPU: {$ref: "#/components/schemas/Quantity"}
        Memory: {$ref: "#/components/schemas/Quantity"}
    Quantity:
      x-topic: resources
      oneOf: [{type: string}, {type: number}]
    Login:
      type: object
      properties:
        Password: {type: string, x-secret: true}
        Keys: {type: object, additionalProperties: {type: string, x-secret: true}}
    Frame:
      type: object
      properties:
        Text: {type: string}
    Group:
      type: object
      properties:
        names: {type: array, items: {type: string}, x-go-name: Names}
    Unreached: {type: object}
    Empty: {type: object, x-envelope: true}
    JobReply:
      type: object
      x-envelope: true
      properties:
        data: {$ref: "#/components/schemas/JobData"}
    JobData:
      type: object
      x-envelope: true
      properties:
        job: {$ref: "#/components/schemas/Job"}
    MachinesReply:
      type: object
      x-envelope: true
      properties:
        pages: {type: integer}
        groups: {type: array, items: {$ref: "#/components/schemas/Group"}}
