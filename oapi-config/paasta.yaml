# oapi-codegen's configuration for specs/paasta. The files in templates/ are its user templates.
package: paastaapi
output: gen/paastaapi
generate:
  models: true
  client: true
output-options:
  skip-prune: true
