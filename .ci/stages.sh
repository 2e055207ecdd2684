#!/usr/bin/env bash
# Sourced by .ci/run and .ci/before-release: times their stages, and runs some of them in the background.

# Nothing here is debugged or built twice.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_TEST_DEBUG=false

scratch=$(mktemp -d)
# The process of each background task, by name.
declare -A running=()

report() {
    printf '== %d:%02d %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$1"
}

# Runs a command, and prints the time since the run began before and after it.
stage() {
    local started=$SECONDS
    report "$*"
    "$@"
    report "$* took $((SECONDS - started)) s"
}

# Runs a function in the background, and keeps its output for `finish`.
start() {
    local task=$1
    # Job control gives the task a process group, through which all that it starts can be stopped.
    set -m
    stage "$task" </dev/null >"$scratch/$task.log" 2>&1 &
    set +m
    running[$task]=$!
}

# Waits for a task, prints its output, and fails if it did.
finish() {
    local task=$1 status=0
    report "waiting for $task"
    wait "${running[$task]}" || status=$?
    unset "running[$task]"
    cat "$scratch/$task.log"
    [ "$status" = 0 ] || report "$task failed"
    return "$status"
}

clean_up() {
    local process
    # Stopping apt half way would leave the system's packages broken, so this waits for its lock.
    exec 9<.ci/apt-install
    for process in "${running[@]}"; do
        flock 9
        kill -- "-$process" 2>/dev/null || true
    done
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT
