swagger: "2.0"
basePath: /shed
produces: [text/plain]
securityDefinitions: {login: {type: basic}}
paths:
  /plans/title:
    get: {operationId: nameOf, responses: {"200": {schema: {type: string}}}}
  /plans/all:
    get:
      operationId: download
      produces: [application/zip]
      parameters: [{name: years, in: query, type: array, items: {type: integer}}]
      responses: {"200": {description: The plans.}}
