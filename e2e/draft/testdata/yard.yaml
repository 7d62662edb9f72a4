# A boatyard's API, with one of everything that is easy to send wrongly.
openapi: 3.2.0
info: {title: Yard, version: "1"}
servers: [{url: "https://yard.example/{version}", variables: {version: {default: v3}}}]
security: [{pass: []}]
paths:
  /boats:
    get:
      operationId: listBoats
      parameters:
        - {name: page_token, in: query, schema: {type: string}}
        - {name: sails, in: query, style: pipeDelimited, explode: false, schema: {type: array, items: {type: string}}}
        - {name: where, in: query, style: deepObject, schema: {properties: {berth: {type: integer}}}}
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  boats: {type: array, items: {$ref: '#/components/schemas/Boat'}}
                  next_page_token: {type: string}
    post:
      operationId: createBoat
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Boat'}}}}
      responses:
        "201": {content: {application/json: {schema: {$ref: '#/components/schemas/Boat'}}}}
        "202": {content: {application/json: {schema: {required: [ticket], properties: {ticket: {type: integer}}}}}}
  /boats/{name}:
    parameters: [{name: name, in: path, required: true, schema: {type: string, pattern: '^(?!wreck)\w+$'}}]
    patch:
      operationId: updateBoat
      parameters: [{name: delay, in: query, schema: {type: integer}}]
      requestBody:
        content:
          application/json:
            schema:
              required: [owner]
              properties:
                afloat: {type: boolean}
                crew: {type: integer, minimum: 0}
                owner: {type: [string, "null"], minLength: 1}
                lock_password: {type: string}
      responses:
        "200": {content: {application/json: {schema: {$ref: '#/components/schemas/Boat'}}}}
        "204": {}
  /boats/log:
    get:
      operationId: watchBoats
      responses:
        "200":
          content:
            text/event-stream:
              itemSchema:
                properties:
                  data: {type: string, contentMediaType: application/json, contentSchema: {$ref: '#/components/schemas/Boat'}}
  /boats/radio:
    get:
      operationId: hearBoats
      responses: {"200": {content: {text/event-stream: {schema: {type: string}}}}}
  /boats/photos:
    post:
      operationId: photographBoat
      requestBody:
        content:
          multipart/form-data:
            schema: {properties: {photo: {type: string, format: binary}, caption: {type: string}}}
            encoding: {photo: {contentType: image/png}}
      responses: {"204": {}}
  /boats/claims:
    post:
      operationId: claimBoat
      requestBody: {content: {application/x-www-form-urlencoded: {schema: {properties: {code: {type: string}}}}}}
      responses: {"204": {}}
components:
  securitySchemes:
    pass: {type: apiKey, in: header, name: X-Yard-Pass}
    unused: {type: http, scheme: basic}
  schemas:
    Named:
      required: [name, serial]
      properties: {name: {type: string}, serial: {type: integer, readOnly: true}}
    Boat:
      allOf:
        - $ref: '#/components/schemas/Named'
        - properties: {drive: {$ref: '#/components/schemas/Drive'}, mooring: {$ref: '#/components/schemas/Mooring'}}
    Drive:
      discriminator: {propertyName: kind}
      oneOf: [{$ref: '#/components/schemas/v1.Sail'}, {$ref: '#/components/schemas/Motor'}]
    v1.Sail: {required: [kind], properties: {kind: {type: string}, area: {type: number}}}
    Motor: {required: [kind], properties: {kind: {const: motor}, watts: {type: integer}}}
    Mooring:
      properties: {nights: {type: integer, minimum: 1}}
      anyOf:
        - {required: [buoy], properties: {buoy: {type: string}}}
        - {required: [quay], properties: {quay: {type: string}}}
