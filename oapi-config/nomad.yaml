# oapi-codegen's configuration for specs/nomad. The files in templates/ are its user templates.
package: nomadapi
output: gen/nomadapi
generate:
  models: true
  client: true
output-options:
  skip-prune: true
