# oapi-codegen's configuration for specs/trainer. The files in templates/ are its user templates.
package: trainerapi
output: gen/trainerapi
generate:
  models: true
  client: true
output-options:
  skip-prune: true
