openapi: 3.0.3
info: {title: Shop, version: "1"}
paths:
  /orders:
    get:
      operationId: list_orders
      tags: [order]
      parameters:
        - {name: page_size, in: query, schema: {type: integer, maximum: 100}}
        - {name: tags, in: query, schema: {type: array, items: {type: string}}}
      responses:
        "200": {description: Upstream's words., content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/OrderFields'}}}}}
    post:
      operationId: create_order
      tags: [order]
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Order_payload'}}}}
      responses:
        "201": {description: Upstream's words., content: {application/json: {schema: {$ref: '#/components/schemas/OrderResponse'}}}}
  /orders/{order_id}:
    parameters: [{name: order_id, in: path, required: true, schema: {type: integer}}]
    delete:
      operationId: cancel_an_order
      tags: [order]
      responses: {"204": {description: Upstream's words.}}
components:
  schemas:
    OrderResponse:
      properties:
        order: {$ref: '#/components/schemas/OrderFields'}
    Order_payload:
      properties:
        count: {type: integer}
        speed: {type: string, default: slow}
    OrderFields:
      description: Upstream's words.
      properties:
        total: {type: number, example: 12.5}
        serial: {type: integer, format: int64}
        state: {$ref: '#/components/schemas/V1State'}
    V1State: {type: string, enum: [open, done]}
