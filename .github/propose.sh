#!/usr/bin/env bash
# Turns the Upstream workflow's result into its one pull request.
# $1 is a folder with changes.patch, report.md and sync.txt. PASSED says whether the tests passed.
set -euo pipefail
proposal=$1
branch=upstream-sync
author="github-actions[bot]"
email="41898282+github-actions[bot]@users.noreply.github.com"

# excerpt prints whole lines of a file, up to a number of bytes. GitHub refuses a body over 65,536 characters.
excerpt() {
  LC_ALL=C awk -v limit="$2" '(size += length + 1) > limit { print "\n(Cut short. The workflow run has the rest.)"; exit } 1' "$1"
}

{
  if [[ $PASSED == true ]]; then
    echo "The tests pass, and the exported API is compatible."
  else
    echo "**The tests or the compatibility check failed.**"
  fi
  echo "See the [workflow run]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID)."
  echo "Before merging, review each proposed name and \`x-safety\`: once released, a name stays."
  printf '\n## What sync did\n\n'
  excerpt "$proposal/sync.txt" 12000 | tr '\r' ' ' | sed 's/^/    /' # indented, it is code and not Markdown
  printf '\n## What upstream changed\n\n'
  excerpt "$proposal/report.md" 40000
} >"$proposal/body.md"

open=$(gh pr list --head "$branch" --state open --json number,isCrossRepository \
  --jq 'map(select(.isCrossRepository | not))[0].number // empty')
if [[ -n $open ]]; then
  git fetch --quiet --depth 1 origin "$branch"
  if [[ $(git log -1 --format=%ce FETCH_HEAD) != "$email" ]]; then
    echo "::notice::Pull request $open has a reviewer's commits, so it was left as it is."
    exit 0
  fi
fi

git switch --quiet --force-create "$branch"
git apply --index --allow-empty --include='specs/*' --include='gen/*' --include='api/*' "$proposal/changes.patch"
git -c user.name="$author" -c user.email="$email" commit --quiet --allow-empty -m "Absorb upstream's changes"
git push --quiet --force origin "$branch"

if [[ -n $open ]]; then
  gh pr edit "$open" --body-file "$proposal/body.md"
else
  draft=$([[ $PASSED == true ]] && echo false || echo true)
  gh pr create --head "$branch" --draft="$draft" --title "Absorb upstream's changes" --body-file "$proposal/body.md"
fi
