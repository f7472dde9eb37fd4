# Sourced by the other scripts: moves to the project's root and installs whatever is missing.

cd "$(dirname "${BASH_SOURCE[0]}")/.."

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/reprieve

# A linker, ALSA, udev for gamepads, Mesa's drivers (which work without a graphics card),
# and what winit loads on X11.
PLAY_PACKAGES=(ca-certificates curl gcc libc6-dev libasound2-dev libudev-dev pkg-config
    mesa-vulkan-drivers libvulkan1 libegl1 libegl-mesa0 libgl1-mesa-dri libgles2
    libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)
TEST_PACKAGES=("${PLAY_PACKAGES[@]}" xvfb xauth xdotool xclip dbus at-spi2-core python3-gi gir1.2-atspi-2.0)

# Does nothing on a system without apt, where the drivers are the owner's to install.
need_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# A program that Debian lacks, as $CACHE/NAME/bin/NAME.
need_tool() {
    [[ ! -x $CACHE/$1/bin/$1 ]] || return 0
    command -v micromamba >/dev/null || { echo "$1 comes from conda-forge, which needs micromamba" >&2 && return 1; }
    micromamba create -y -q -p "$CACHE/$1" -c conda-forge "$1"
}

# Minutes from 2026 to the latest commit: it rises with every release, even in a shallow clone.
build_number() {
    echo $((($(git log -1 --format=%ct 2>/dev/null || date +%s) - 1767225600) / 60))
}

# python-chess checks our chess from outside. It is no part of the game.
need_python_chess() {
    export PYTHON_WITH_CHESS=$CACHE/python-chess/bin/python
    "$PYTHON_WITH_CHESS" -c 'import chess' 2>/dev/null && return
    need_packages python3-venv
    python3 -m venv "$CACHE/python-chess"
    "$PYTHON_WITH_CHESS" -m pip install -q chess==2.0.0
}

# The tests start a PostgreSQL and a Valkey of their own, from the programs that these two name. Without
# micromamba, Debian 12 has only Redis, which speaks the same protocol.
need_databases() {
    local debians='/usr/lib/postgresql/*/bin/initdb'
    compgen -G "$debians" >/dev/null || need_packages postgresql
    POSTGRES_BIN=$(dirname "$(compgen -G "$debians" | tail -1 | grep . || command -v initdb)")
    if command -v micromamba >/dev/null; then
        need_tool valkey-server
    elif ! command -v valkey-server >/dev/null; then
        need_packages redis-server
    fi
    VALKEY=$(PATH=$CACHE/valkey-server/bin:$PATH command -v valkey-server || command -v redis-server)
    export POSTGRES_BIN VALKEY
}

# ring has C in it, which needs nothing of Android's or Apple's but one header that may be empty. So where
# there is neither an NDK nor Xcode, Debian's clang compiles it for that target.
need_cross_clang() {
    local name=${1//-/_} headers=$CACHE/empty-sdk
    need_packages clang-14
    mkdir -p "$headers"
    [[ -e $headers/TargetConditionals.h ]] || touch "$headers/TargetConditionals.h"
    export "CC_$name=clang-14" "AR_$name=ar" "CFLAGS_$name=-nostdlibinc -DRING_CORE_NOSTDLIBINC=1 -I$headers"
    [[ $1 != *apple* ]] || export SDKROOT=$headers
}

# The tool must be of the library's own version.
need_wasm_bindgen() {
    local version root
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    root=$CACHE/wasm-bindgen-$version
    WASM_BINDGEN=$root/bin/wasm-bindgen
    [[ -x $WASM_BINDGEN ]] || cargo install --debug --config profile.dev.debug=false --root "$root" \
        wasm-bindgen-cli --version "$version" --bin wasm-bindgen
}

# Puts the Rust of rust-toolchain.toml on the path, with the targets, or `rust-src`, that are named.
# It comes from rustup, or from conda-forge where rustup cannot fetch it.
need_rust() {
    local version part
    version=$(sed -n 's/^channel = "\(.*\)"/\1/p' rust-toolchain.toml)
    PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    if ! command -v rustup >/dev/null && ! command -v micromamba >/dev/null; then
        need_packages ca-certificates curl
        curl --proto '=https' -sSf https://sh.rustup.rs |
            sh -s -- -y --no-modify-path --default-toolchain none
    fi
    if rust_from_rustup "$version" "$@"; then
        return
    fi
    local prefix=$CACHE/rust-$version
    local verb=install missing=()
    [[ -x $prefix/bin/cargo ]] || verb=create
    for part in "$@"; do
        [[ -d $prefix/lib/rustlib/${part#rust-} ]] || missing+=("rust-std-$part")
    done
    if [[ $verb == create ]] || ((${#missing[@]})); then
        micromamba "$verb" -y -q -p "$prefix" -c conda-forge "rust=$version" "${missing[@]/rust-std-rust/rust}"
    fi
    PATH=$prefix/bin:$PATH
}

rust_from_rustup() {
    local version=$1 part
    shift
    command -v rustup >/dev/null || return 1
    rustup run "$version" cargo clippy --version &>/dev/null ||
        rustup toolchain install "$version" --no-self-update --profile minimal -c clippy -c rustfmt ||
        return 1
    for part in "$@"; do
        [[ $part == rust-src ]] || part=rust-std-$part
        rustup -q component add --toolchain "$version" "$part" || return 1
    done
    PATH=$(dirname "$(rustup which --toolchain "$version" cargo)"):$PATH
}
