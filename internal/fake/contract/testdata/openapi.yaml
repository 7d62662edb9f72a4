openapi: 3.0.3
info: {title: Things, version: "1"}
servers: [{url: "https://things.example.com/v1"}]
paths:
  /things:
    get:
      operationId: Things.List
      parameters:
        - {name: limit, in: query, schema: {type: integer, minimum: 1}}
        - {name: since, in: query, x-encoding: zoneless, schema: {type: string, format: date-time}}
      responses: &ok {"200": {description: OK}}
    post:
      operationId: Things.Create
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Thing"}}}
      responses: *ok
  /things?type=disk:
    get: {operationId: Disks.List, responses: *ok}
  /things#watch:
    get:
      operationId: Things.Watch
      parameters: [{name: watch, in: query, required: true, schema: {type: boolean}}]
      responses: *ok
  /things:search:
    get: {operationId: Things.Search, responses: *ok}
  /things/default:
    get: {operationId: Things.GetDefault, responses: *ok}
  /things/{name}:
    parameters: &name [{name: name, in: path, required: true, schema: {type: string}}]
    get: {operationId: Things.Get, responses: *ok}
    patch:
      operationId: Things.Patch
      requestBody:
        content: {application/merge-patch+json: {schema: {type: object}}}
      responses: *ok
  /things/{name}#other:
    parameters: *name
    get: {operationId: Things.Attach, x-stream: websocket, responses: *ok}
    patch:
      operationId: Things.Apply
      requestBody:
        content: {application/apply-patch+yaml: {schema: {$ref: "#/components/schemas/Thing"}}}
      responses: *ok
  /things/{name}:status:
    parameters: *name
    get: {operationId: Things.GetStatus, responses: *ok}
components:
  schemas:
    Thing:
      type: object
      required: [name]
      properties:
        name: {type: string, maxLength: 8}
        id: {type: integer, format: uint64, readOnly: true}
        seen: {type: string, format: date-time, x-encoding: zoneless}
        parent: {allOf: [{$ref: "#/components/schemas/Thing"}]}
