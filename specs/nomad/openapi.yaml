openapi: 3.0.3
x-format-version: 1
info: {title: Nomad, version: "1"}
paths: {}
