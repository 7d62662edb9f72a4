openapi: 3.0.3
x-format-version: 1
info: {title: Shop, version: "1"}
paths:
  /orders/{orderID}:
    delete:
      operationId: Orders.Cancel
      summary: Calls DELETE /orders/{orderID}.
      x-safety: unsafe
      parameters:
        - {name: orderID, in: path, required: true, schema: {type: integer}}
      responses:
        "204": {description: No Content}
  /orders:
    get:
      operationId: Orders.List
      summary: Calls GET /orders.
      x-safety: unsafe
      parameters:
        - {name: page_size, in: query, schema: {type: integer, maximum: 100}, x-go-name: PageSize, x-go-pointer: true}
        - {name: tags, in: query, schema: {type: array, items: {type: string}}, x-go-name: Tags}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/Order'}}}}
    post:
      operationId: Orders.Create
      summary: Calls POST /orders.
      x-safety: unsafe
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/OrderRequest'}}}
      responses:
        "201":
          description: Created
          content: {application/json: {schema: {$ref: '#/components/schemas/OrderResponse'}}}
components:
  schemas:
    Order:
      type: object
      x-upstream-name: OrderFields
      properties:
        serial: {type: integer, format: int64, x-go-name: Serial}
        state: {allOf: [{$ref: '#/components/schemas/State'}], x-go-name: State}
        total: {type: number, x-go-name: Total}
    OrderRequest:
      type: object
      x-upstream-name: Order_payload
      properties:
        count: {type: integer, x-go-name: Count, x-go-pointer: true}
        speed: {type: string, default: slow, x-go-name: Speed}
    OrderResponse:
      type: object
      x-upstream-name: OrderResponse
      properties:
        order: {allOf: [{$ref: '#/components/schemas/Order'}], x-go-name: Order}
    State:
      type: string
      x-upstream-name: V1State
      enum: [open, done]
      x-enum-varnames: [Open, Done]
