version: 2
updates:
  - package-ecosystem: gomod
    directory: /
    schedule:
      interval: weekly
    # Users inherit our requirements, so the rest stay at the lowest versions that work.
    allow:
      - dependency-name: github.com/oapi-codegen/*
      - dependency-name: github.com/getkin/*
      - dependency-name: github.com/go-json-experiment/*
    groups:
      go:
        patterns: ["*"]
  - package-ecosystem: github-actions
    directories: [/, /.github/actions/*]
    schedule:
      interval: weekly
    groups:
      actions:
        patterns: ["*"]
