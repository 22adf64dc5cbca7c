#!/usr/bin/env bash
# For the tests that are scripts. It moves into a scratch folder, which goes at the end.
scratch=$(mktemp -d)
clean_up() { :; }
trap 'clean_up; rm -rf "$scratch"' EXIT
cd "$scratch" || exit

# expect WHAT PATTERN COMMAND...: the command succeeds, and prints the pattern.
expect() {
  local output
  if output=$("${@:3}" 2>&1) && grep -qE -- "$2" <<<"$output"; then
    echo "ok: $1"
  else
    printf 'FAILED: %s\n%s\n' "$1" "$output"
    exit 1
  fi
}
