#!/usr/bin/env bash
# The check-drift action. It exits as specctl does: 0 for no drift, 1 for drift, 2 for an error.
set -Eeuo pipefail
trap 'exit 2' ERR
module=github.com/computekit/computekit
work=$(mktemp -d "$RUNNER_TEMP/computekit.XXXXXX")
specctl=$work/specctl

# specctl carries the specs, so it is built from the version that the module uses, or else from this action's.
source=$GITHUB_ACTION_PATH/../../..
if go list -mod=readonly -m "$module" >/dev/null 2>&1; then
  go mod download "$module"
  source=$(go list -mod=readonly -m -f '{{.Dir}}' "$module")
fi
GOWORK=off GOFLAGS='' go build -C "$source" -buildvcs=false -o "$specctl" ./cmd/specctl

read -ra apis <<<"$API_NAMES"
flags=(--upstream "$work/upstream" --fail-on "$FAIL_ON")
if [[ -n $USED_BY ]]; then
  flags+=(--used-by "$USED_BY")
  if [[ ${#apis[@]} == 0 ]]; then
    # A platform that the module does not use must not fail the step by being down.
    imported=$(go list -deps -- "$USED_BY" | sed -n "s|^$module/gen/\(.*\)api\$|\1|p" | tr '\n' ' ')
    read -ra apis <<<"$imported"
    if [[ ${#apis[@]} == 0 ]]; then
      echo "::error::The packages in used-by import no computekit client."
      exit 2
    fi
  fi
fi

(
  # shellcheck source=.github/plain-log.sh
  source "$GITHUB_ACTION_PATH/../../plain-log.sh"
  "$specctl" fetch --latest --upstream "$work/upstream" -- "${apis[@]}"
  "$specctl" check "${flags[@]}" --format markdown -- "${apis[@]}" >>"$GITHUB_STEP_SUMMARY" || [[ $? == 1 ]]
)
"$specctl" check "${flags[@]}" --format github -- "${apis[@]}" || exit
