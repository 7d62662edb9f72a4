name: Check computekit for upstream drift
description: Fails when a platform's API has changed in a way that touches your code. Needs Go and your checkout.

inputs:
  apis:
    description: The APIs to check, separated by spaces. By default, those whose client your packages import.
    default: ""
  used-by:
    description: The packages whose operations count, as one Go pattern. If empty, every operation counts.
    default: ./...
  fail-on:
    description: The drift that fails the step, breaking or any.
    default: breaking
  working-directory:
    description: The folder of your Go module.
    default: .

runs:
  using: composite
  steps:
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        API_NAMES: ${{ inputs.apis }}
        USED_BY: ${{ inputs.used-by }}
        FAIL_ON: ${{ inputs.fail-on }}
      run: '"$GITHUB_ACTION_PATH/check.sh"'
