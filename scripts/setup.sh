# Sourced by the other scripts: moves to the project's root and installs whatever is missing.

cd "$(dirname "${BASH_SOURCE[0]}")/.."

# A linker, Mesa's drivers (which work without a graphics card), and what winit loads on X11.
PLAY_PACKAGES=(ca-certificates curl gcc libc6-dev
    mesa-vulkan-drivers libvulkan1 libegl1 libegl-mesa0 libgl1-mesa-dri libgles2
    libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)
TEST_PACKAGES=("${PLAY_PACKAGES[@]}" xvfb xdotool)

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

# Puts the Rust of rust-toolchain.toml on the path, with the targets given as arguments.
# It comes from rustup, or from conda-forge where rustup cannot fetch it.
need_rust() {
    local version target
    version=$(sed -n 's/^channel = "\(.*\)"/\1/p' rust-toolchain.toml)
    PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    if ! command -v rustup >/dev/null && ! command -v micromamba >/dev/null; then
        curl --proto '=https' -sSf https://sh.rustup.rs |
            sh -s -- -y --no-modify-path --default-toolchain none
    fi
    if rust_from_rustup "$version" "$@"; then
        return
    fi
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/reprieve/rust-$version packages=("rust=$version")
    local is_complete=true
    [[ -x $prefix/bin/cargo ]] || is_complete=false
    for target in "$@"; do
        packages+=("rust-std-$target")
        [[ -d $prefix/lib/rustlib/$target ]] || is_complete=false
    done
    $is_complete || micromamba create -y -q -p "$prefix" -c conda-forge "${packages[@]}"
    PATH=$prefix/bin:$PATH
}

rust_from_rustup() {
    local version=$1
    shift
    command -v rustup >/dev/null || return 1
    rustup run "$version" cargo clippy --version &>/dev/null ||
        rustup toolchain install "$version" --no-self-update --profile minimal -c clippy -c rustfmt ||
        return 1
    (($# == 0)) || rustup target add --toolchain "$version" "$@" || return 1
    PATH=$(dirname "$(rustup which --toolchain "$version" cargo)"):$PATH
}
