version: 1
documents:
  # Lightning publishes no spec. The facts are read from the generated client inside its Python SDK.
  - file: sdk.tar.gz
    format: python-client
    repository: https://github.com/Lightning-AI/sdk
    revision: f2f2c848f9c87d3937820913a5ac37955bef84c0 # 2026-08-20
    url: https://codeload.github.com/Lightning-AI/sdk/tar.gz/f2f2c848f9c87d3937820913a5ac37955bef84c0
    latest-url: https://codeload.github.com/Lightning-AI/sdk/tar.gz/HEAD
    sha256: 44b0dc7ff2d1c4c0ba03437e261d6f301d32192715b23fef940791ae2af3145a
  # The same revision, with the formats that the SDK's Go and TypeScript clients add.
  - file: wire-facts.json
    format: openapi
    derived: true
    stands-in-for: sdk.tar.gz
