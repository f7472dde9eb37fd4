# shellcheck shell=bash
# Sourced by the two checks here.

# shellcheck source=/dev/null
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/setup.sh"

# Most of a cold run compiles dependencies, so fresh clones on one machine share what was built.
if [[ ! -e target ]]; then
    mkdir -p "$CACHE/target"
    ln -s "$CACHE/target" target
fi
# Cargo goes by modification times, and would take another clone's later build for this one's. So the
# workspace's own crates are always compiled again.
if [[ target -ef $CACHE/target ]]; then
    find target/ -maxdepth 5 -path '*/.fingerprint/reprieve-*' -prune -exec rm -rf {} +
fi
export CARGO_INCREMENTAL=0

step() {
    echo "== [$SECONDS s] $*"
    "$@"
}
