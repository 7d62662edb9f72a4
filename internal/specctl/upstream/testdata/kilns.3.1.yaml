# The same API in OpenAPI 3.1, typed by hand: anchors, merge keys, and few quotes.
openapi: 3.1.0
info: {title: Kilns, version: 1}
servers:
  - url: https://{host}/v1
    variables: {host: {default: kilns.example}}
security: [{key: []}, {undefined: []}]
paths:
  /kilns:
    get:
      parameters:
        - {name: glaze, in: query, style: simple, schema: {type: array, items: &text {type: string}}}
        - {name: limit, in: query, schema: {type: integer, exclusiveMinimum: 0, default: 20}}
      responses:
        200: {$ref: "#/components/responses/Kilns"}
  /kilns/{id}:
    put:
      requestBody:
        required: yes
        content:
          application/json:
            schema: &kiln {$ref: "#/components/schemas/Kiln", description: A kiln.}
      responses:
        204: {description: Stored.}
components:
  securitySchemes:
    key: {type: apiKey, in: header, name: X-Key}
  responses:
    Kilns:
      headers:
        X-Next: {schema: *text}
      content:
        application/json:
          schema: {type: array, items: *kiln}
  schemas:
    Kiln:
      type: object
      required: [name, undefined]
      properties:
        name: {<<: *text, maxLength: 40, example: 2001-01-01}
        cone: {type: string, enum: [6, 1.10, no]}
        note: {type: [string, "null"]}
        fuel: {type: string, const: gas}
        shelf: {allOf: [{$ref: "#/components/schemas/Shelf"}]}
    Shelf:
      type: object
      properties:
        above: {$ref: "#/components/schemas/Shelf"}
