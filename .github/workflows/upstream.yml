# Absorbs what the platforms have changed, and proposes it in one pull request.
#
# The job that reads upstream's documents and runs our code has no right to write. The job that has one only
# applies a patch. Upstream's text travels in files and never through an expression, so no shell sees it as code.
name: Upstream

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions: {}

concurrency:
  group: upstream

defaults:
  run:
    shell: bash

jobs:
  sync:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    outputs:
      drift: ${{ steps.check.outputs.drift }}
      passed: ${{ steps.test.outcome == 'success' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod

      - name: Check the latest upstream
        id: check
        run: |
          source .github/plain-log.sh
          mkdir "$RUNNER_TEMP/proposal"
          go build -o "$RUNNER_TEMP/specctl" ./cmd/specctl
          "$RUNNER_TEMP/specctl" fetch --latest --pin
          status=0
          "$RUNNER_TEMP/specctl" check --fail-on any --format markdown >"$RUNNER_TEMP/proposal/report.md" || status=$?
          cat "$RUNNER_TEMP/proposal/report.md" >>"$GITHUB_STEP_SUMMARY"
          case $status in
            0) ;;
            1) echo "drift=true" >>"$GITHUB_OUTPUT" ;;
            *) exit "$status" ;;
          esac

      - name: Sync and regenerate
        if: steps.check.outputs.drift
        run: |
          source .github/plain-log.sh
          # Status 1 means that it wrote what it could, and left a change for the reviewer to decide.
          "$RUNNER_TEMP/specctl" sync >"$RUNNER_TEMP/proposal/sync.txt" || [[ $? == 1 ]]
          cat "$RUNNER_TEMP/proposal/sync.txt"
          make generate

      - name: Test
        id: test
        if: steps.check.outputs.drift
        continue-on-error: true # the pull request is then a draft, and says so
        env:
          CI: "false" # the recorded responses are not published, so their tests skip
        run: |
          source .github/plain-log.sh
          make api
          make vet test

      - name: Collect the changes
        if: steps.check.outputs.drift
        run: |
          git add specs gen api
          git diff --cached --binary >"$RUNNER_TEMP/proposal/changes.patch"
      - uses: actions/upload-artifact@v5
        if: steps.check.outputs.drift
        with:
          name: proposal
          path: ${{ runner.temp }}/proposal
          retention-days: 7

  propose:
    needs: sync
    if: needs.sync.outputs.drift
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: proposal
          path: ${{ runner.temp }}/proposal
      - name: Open or update the pull request
        env:
          GH_TOKEN: ${{ github.token }}
          PASSED: ${{ needs.sync.outputs.passed }}
        run: .github/propose.sh "$RUNNER_TEMP/proposal"
