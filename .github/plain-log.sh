# shellcheck shell=bash
# Sourced by a step that may print upstream's text: until the step ends, no line of its log is a workflow command.
exec 2>&1 # on one stream, an error cannot overtake the line that stops commands
resume_token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
echo "::stop-commands::$resume_token"
trap 'echo "::$resume_token::"' EXIT
