version: 2
updates:
  - package-ecosystem: gomod
    directories: [/, /peers]
    schedule:
      interval: weekly
    groups:
      go:
        patterns: ["*"]
    ignore:
      # Users inherit this requirement, so it stays at the lowest version that works.
      - dependency-name: k8s.io/*
        update-types: [version-update:semver-minor]
      # This module is an upstream description, pinned in specs/nomad/upstream.yaml.
      - dependency-name: github.com/hashicorp/nomad/api
  - package-ecosystem: github-actions
    directories: [/, /.github/actions/*]
    schedule:
      interval: weekly
    groups:
      actions:
        patterns: ["*"]
