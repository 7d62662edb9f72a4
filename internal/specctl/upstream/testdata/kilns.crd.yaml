apiVersion: v1
kind: Namespace
metadata: {name: pottery}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: kilns.pottery.example}
spec:
  group: pottery.example
  names: {kind: Kiln, plural: kilns}
  scope: Namespaced
  versions:
    - {name: v0, served: false}
    - name: v1
      schema:
        openAPIV3Schema:
          type: object
          properties:
            metadata: {type: object}
            spec:
              type: object
              required: [fuel]
              properties:
                fuel: {type: string, enum: [gas, wood], default: gas}
                shelves: {anyOf: [{type: integer}, {type: string}], x-kubernetes-int-or-string: true}
                settings: {type: object, x-kubernetes-preserve-unknown-fields: true}
      served: true
      subresources: {status: {}}
---
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: glazes.pottery.example}
spec:
  group: pottery.example
  names: {kind: Glaze, plural: glazes}
  scope: Cluster
  versions:
    - {name: v1, served: true, schema: {openAPIV3Schema: {type: object}}}
