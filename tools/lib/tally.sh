# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Counts checks, for the scripts that end on the line "N passed, N failed, N skipped".

passed=0
failed=0
skipped=0
tally='^([0-9]+) passed, ([0-9]+) failed, ([0-9]+) skipped$'

# add_run COMMAND...: runs another such script and adds its counts. If it ends on any other line, it broke off.
add_run() {
  local log
  log=$(mktemp)
  "$@" | tee "$log" | grep --line-buffered -avE "$tally" || true
  if [[ $(tail -n 1 "$log") =~ $tally ]]; then
    ((passed += BASH_REMATCH[1], failed += BASH_REMATCH[2], skipped += BASH_REMATCH[3], 1))
  else
    printf 'FAILED  %s broke off\n' "$*"
    ((++failed))
  fi
  rm "$log"
}

# start_run COMMAND...: starts such a script, or a function, beside what follows. finish adds its counts.
aside=()
start_run() {
  local log
  log=$(mktemp)
  count_afresh "$@" >"$log" &
  aside+=("$log")
}

count_afresh() {
  passed=0 failed=0 skipped=0 aside=()
  "$@"
}

# check NAME COMMAND...: one check, whose output shows only if it fails.
check() {
  local name=$1 output
  shift
  if output=$("$@" 2>&1); then
    printf 'ok      %s\n' "$name"
    ((++passed))
  else
    printf '%s\nFAILED  %s\n' "$output" "$name"
    ((++failed))
    return 1
  fi
}

# skip NAME REASON
skip() {
  printf 'SKIPPED %s: %s\n' "$1" "$2"
  ((++skipped))
}

# The last command of a script, which gives it its status.
finish() {
  local log
  wait
  for log in "${aside[@]}"; do
    add_run cat "$log"
    rm "$log"
  done
  echo "$passed passed, $failed failed, $skipped skipped"
  ((passed + skipped > 0 && failed == 0))
}
