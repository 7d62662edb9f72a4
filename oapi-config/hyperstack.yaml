# oapi-codegen's configuration for specs/hyperstack. The files in templates/ are its user templates.
package: hyperstackapi
output: gen/hyperstackapi
generate:
  models: true
  client: true
output-options:
  skip-prune: true
