# Sourced by the other scripts here: the app's identity, its signing key and its native library.

source "$(dirname "${BASH_SOURCE[0]}")/../scripts/setup.sh"
source android/app.properties
source android/key.sh

out=$PWD/target/android
version_name=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
version_code=$(build_number)

# Prints the folder of the NDK's compilers, or nothing.
find_ndk() {
    local ndk
    for ndk in "$ANDROID_NDK_HOME" "$ANDROID_NDK_ROOT" $(ls -dr "$ANDROID_HOME"/ndk/* 2>/dev/null); do
        compgen -G "$ndk/toolchains/llvm/prebuilt/*/bin" && return
    done
    return 0
}

# Builds $out/lib/ABI/libreprieve.so for arm64-v8a, or with the NDK also for an emulator's x86_64.
# A copy that still has its symbols goes to $out/symbols/ABI.
build_library() {
    local abi=$1 target=${1/arm64-v8a/aarch64}-linux-android ndk linker flags tools
    # Functions that are alike go side by side, where a download's compression finds them.
    local linking=(--wrap=AInputQueue_finishEvent --icf=all --pack-dyn-relocs=android -O2)
    [[ $ANDROID_PROFILE == dev ]] || linking+=(--bp-compression-sort=function)
    ndk=$(find_ndk)
    need_rust "$target" rust-src
    tools=$(rustc --print target-libdir)/../bin
    if [[ $ndk ]]; then
        linker=$ndk/$target$min_sdk-clang
        export "CC_${target//-/_}=$linker" "AR_${target//-/_}=$ndk/llvm-ar"
        # Rust's linker, since the NDK's may be too old to sort functions for compression.
        flags=(-C "link-arg=--ld-path=$tools/gcc-ld/ld.lld" -C link-arg=-Wl,-z,max-page-size=16384)
        flags+=("${linking[@]/#/-Clink-arg=-Wl,}")
    elif [[ $abi == arm64-v8a ]]; then
        echo "There is no NDK, so this is a test build, linked against stubs." >&2
        need_packages libc6-dev-arm64-cross
        need_cross_clang "$target"
        export ANDROID_STUBS=$out/stubs RUST_LLD=$tools/rust-lld
        android/link/make-stubs
        linker=$PWD/android/link/ld
        flags=("${linking[@]/#/-Clink-arg=}")
        # Cargo does not track the stubs, so their sum goes where it does look.
        flags+=(-C linker-flavor=ld.lld -C "metadata=$(cat android/link/* | cksum | cut -d' ' -f1)")
    else
        echo "error: $abi needs the NDK; set ANDROID_NDK_HOME" >&2
        return 1
    fi
    # Code that is moved out to be shared is slower, and compresses worse than the copies did.
    flags+=(-C llvm-args=-enable-machine-outliner=never)
    # Optimised as one unit, the library holds one copy of each constant: the chess tables are 0.7 MB.
    # The screens compute little, and are built small to keep the APK within its budget. So are
    # the libraries, and smallest those that do nothing in a frame.
    local folder=release profile=(--release --config "profile.release.lto='fat'" --config profile.release.codegen-units=1
        --config=profile.release.package.reprieve{,-bubbles,-chess,-maze}.opt-level=\'s\'
        --config "profile.release.package.'*'.opt-level='z'"
        --config=profile.release.package.reprieve-{common,online}.opt-level=\'z\'
        --config=profile.release.package.{arrayvec,ash,cpal,ggrs,glam,glow,kira,lyon_tessellation,smallvec}.opt-level=\'s\'
        --config "profile.release.strip='none'")
    if [[ $ANDROID_PROFILE == dev ]]; then
        folder=debug
        profile=(--config profile.dev.opt-level=1 --config "profile.dev.lto='off'" --config "profile.dev.panic='abort'")
    fi
    cargo rustc --locked --package reprieve "${profile[@]}" --lib --crate-type cdylib --target "$target" \
        --target-dir target --config "target.$target.linker='$linker'" -- "${flags[@]}"
    mkdir -p "$out"/{lib,symbols}/"$abi"
    cp "target/$target/$folder/libreprieve.so" "$out/symbols/$abi/"
    # Outside Cargo, it does not find the toolchain's LLVM by itself.
    LD_LIBRARY_PATH=$(rustc --print sysroot)/lib "$tools/rust-objcopy" --strip-all "$out"/{symbols,lib}/"$abi/libreprieve.so"
}
