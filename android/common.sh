# Sourced by the other scripts here: the app's identity, its signing key and its native library.

source "$(dirname "${BASH_SOURCE[0]}")/../scripts/setup.sh"
source android/app.properties
source android/key.sh

out=$PWD/target/android
version_name=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# Minutes from 2026 to the latest commit: it rises with every release, even in a shallow clone.
version_code=$((($(git log -1 --format=%ct 2>/dev/null || date +%s) - 1767225600) / 60))

# Prints the folder of the NDK's compilers, or nothing.
find_ndk() {
    local ndk
    for ndk in "$ANDROID_NDK_HOME" "$ANDROID_NDK_ROOT" $(ls -dr "$ANDROID_HOME"/ndk/* 2>/dev/null); do
        compgen -G "$ndk/toolchains/llvm/prebuilt/*/bin" && return
    done
    return 0
}

# Builds $out/lib/ABI/libreprieve.so for arm64-v8a, or with the NDK also for an emulator's x86_64.
build_library() {
    local abi=$1 target=${1/arm64-v8a/aarch64}-linux-android ndk linker flags=(-C strip=symbols)
    ndk=$(find_ndk)
    need_rust "$target" rust-src
    if [[ $ndk ]]; then
        linker=$ndk/$target$min_sdk-clang
        flags+=(-C link-arg=-Wl,-z,max-page-size=16384,--icf=all,--pack-dyn-relocs=android)
    elif [[ $abi == arm64-v8a ]]; then
        echo "There is no NDK, so this is a test build, linked against stubs." >&2
        need_packages clang-14 libc6-dev-arm64-cross
        export ANDROID_STUBS=$out/stubs RUST_LLD
        RUST_LLD=$(rustc --print target-libdir)/../bin/rust-lld
        android/link/make-stubs
        linker=$PWD/android/link/ld
        # Cargo does not track the stubs, so their sum goes where it does look.
        flags+=(-C linker-flavor=ld.lld -C "metadata=$(cat android/link/* | cksum | cut -d' ' -f1)")
    else
        echo "error: $abi needs the NDK; set ANDROID_NDK_HOME" >&2
        return 1
    fi
    # Optimised as one unit, the library holds one copy of each constant: the chess tables are 0.7 MB.
    # The screens compute little, and are built small to keep the APK within its budget.
    cargo rustc --locked --package reprieve --release --lib --crate-type cdylib --target "$target" --target-dir target \
        --config "profile.release.lto='fat'" --config profile.release.codegen-units=1 \
        --config=profile.release.package.reprieve{,-bubbles,-chess,-maze}.opt-level=\'s\' \
        --config "target.$target.linker='$linker'" -- "${flags[@]}"
    mkdir -p "$out/lib/$abi"
    cp "target/$target/release/libreprieve.so" "$out/lib/$abi/"
}
