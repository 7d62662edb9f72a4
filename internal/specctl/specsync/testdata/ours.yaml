# A spec as a maintainer leaves it: renamed, described and laid out by hand.
openapi: 3.0.3
x-format-version: 1
info: {title: Shop, version: "1"}

paths:
  /orders:
    post:
      operationId: Orders.Place
      summary: Places an order.
      description: >
        The shop charges for it at once,
        so it is never repeated.
      x-safety: unsafe
      x-unwrap: order
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/NewOrder'}}}}
      responses:
        "201": {description: The order., content: {application/json: {schema: {$ref: '#/components/schemas/OrderReply'}}}}
    get:
      operationId: Orders.List
      summary: Returns the orders.
      x-safety: read
      parameters:
        - $ref: '#/components/parameters/PageSize'
        - name: tags
          in: query
          schema: {type: array, items: {type: string}}
          x-go-name: Tags
      responses:
        "200": {description: The orders., content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/Order'}}}}}

  /orders/{orderID}:
    parameters: [{name: orderID, in: path, required: true, schema: {type: integer}}]
    delete:
      operationId: Orders.Cancel
      summary: Cancels an order.
      x-safety: idempotent # A second time does nothing.
      responses:
        "204": {description: Cancelled.}

components:
  parameters:
    PageSize: {name: page_size, in: query, schema: {type: integer, maximum: 100}, x-go-name: PageSize}
  schemas:
    Order:
      type: object
      x-upstream-name: OrderFields
      properties:
        # Money first.
        total: {type: number, x-go-name: Total, description: The price.}
        serial: {type: integer, format: int64, x-go-name: Serial} # Never reused.
        state: {allOf: [{$ref: '#/components/schemas/State'}], x-go-name: State}

    State:
      type: string
      x-upstream-name: V1State
      enum: [open, done]
      x-enum-varnames: [Open, Done]

    NewOrder:
      type: object
      x-upstream-name: Order_payload
      properties:
        count: {type: integer, x-go-name: Count}
        speed: {type: string, x-go-name: Speed}

    OrderReply:
      type: object
      x-envelope: true
      x-upstream-name: OrderResponse
      properties:
        order: {$ref: '#/components/schemas/Order'}
