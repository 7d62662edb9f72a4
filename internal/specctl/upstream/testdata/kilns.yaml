openapi: 3.0.3
info: {title: Kilns, version: "1"}
servers:
  - url: https://kilns.example/v1
security:
  - key: []
paths:
  /kilns:
    get:
      parameters:
        - {name: glaze, in: query, explode: false, schema: {type: array, items: {type: string}}}
        - {name: limit, in: query, schema: {type: integer, minimum: 0, exclusiveMinimum: true, default: 20}}
      responses:
        "200":
          description: The kilns, in the café's order.
          headers:
            X-Next: {schema: {type: string}}
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Kiln"}}
  /kilns/{id}:
    put:
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Kiln"}
      responses:
        "204": {description: Stored.}
components:
  securitySchemes:
    key: {type: apiKey, in: header, name: X-Key}
  schemas:
    Kiln:
      type: object
      required: [name]
      properties:
        name: {type: string, maxLength: 40}
        cone: {type: string, enum: ["6", "1.10", "no"]}
        note: {type: string, nullable: true}
        fuel: {type: string, enum: [gas]}
        shelf: {$ref: "#/components/schemas/Shelf"}
    Shelf:
      type: object
      properties:
        above: {$ref: "#/components/schemas/Shelf"}
