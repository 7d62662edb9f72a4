# oapi-codegen's configuration for specs/lightning. The files in templates/ are its user templates.
package: lightningapi
output: gen/lightningapi
generate:
  models: true
  client: true
output-options:
  skip-prune: true
