# shellcheck shell=bash
# Sourced by the two checks here.

# shellcheck source=/dev/null
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/setup.sh"

# Most of a cold run compiles dependencies, so fresh clones on one machine share what was built.
# A clone's own files are newer than any of it, and are always compiled again.
if [[ ! -e target ]]; then
    mkdir -p "$CACHE/target"
    ln -s "$CACHE/target" target
fi
export CARGO_INCREMENTAL=0

step() {
    echo "== [$SECONDS s] $*"
    "$@"
}
