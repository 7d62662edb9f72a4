# oapi-codegen's configuration for specs/sample. The files in templates/ are its user templates.
package: sampleapi
output: gen/sampleapi
generate:
  models: true
  client: true
output-options:
  skip-prune: true
