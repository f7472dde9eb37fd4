# Builds what needs a vendor's tools, and starts the app on an emulator and a simulator.
name: Platforms

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.93.1 --profile minimal
      - if: runner.os == 'Linux'
        run: source scripts/setup.sh && need_packages libasound2-dev libudev-dev pkg-config
      # The binary keeps its symbols, and on Windows they are in the PDB.
      - run: cargo build --locked --release --package reprieve
      - name: The recorded match ends on its checksum
        run: |
          target/release/reprieve sim tests/fixtures/recorded-match.json |
            grep -F "$(tr -d '\r' <tests/fixtures/recorded-match.checksum)"
      - if: runner.os == 'Linux'
        run: cp linux/start target/release/
      - uses: actions/upload-artifact@v4
        with:
          name: reprieve-${{ matrix.os }}
          path: |
            target/release/start
            target/release/reprieve
            target/release/reprieve.exe
            target/release/reprieve.pdb

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: "8.13"
      - name: Restore the signing key, or else sign with a throwaway one
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          [[ $KEYSTORE ]] || exit 0
          umask 077
          base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/android.keystore"
          echo "REPRIEVE_KEYSTORE=$RUNNER_TEMP/android.keystore" >>"$GITHUB_ENV"
          # In GITHUB_ENV the password would be handed to every later step and build script.
          [[ -z $PASSWORD ]] || printf %s "$PASSWORD" >"$RUNNER_TEMP/android.keystore.password"
      - run: android/bundle
      - run: android/build && android/verify
      - uses: actions/upload-artifact@v4
        with:
          name: reprieve-android
          path: |
            target/android/reprieve.a*
            target/android/symbols
      - run: android/build x86_64
      - run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 36
          arch: x86_64
          script: android/smoke-test
      - uses: actions/upload-artifact@v4
        with:
          name: android-screenshot
          path: target/android/started.png

  ios:
    # The App Store takes only builds from Xcode 26.
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v4
      - run: brew install xcodegen
      - run: xcodegen --spec ios/project.yml
      - run: >-
          xcodebuild -project ios/Reprieve.xcodeproj -scheme Reprieve -configuration Release
          -destination 'generic/platform=iOS Simulator' -derivedDataPath target/ios
          CODE_SIGNING_ALLOWED=NO build
      - name: Start it on a simulator
        run: |
          phone=$(xcrun simctl list devices available --json |
            jq -r '[.devices[][] | select(.name | startswith("iPhone"))][0].udid')
          xcrun simctl bootstatus "$phone" -b
          xcrun simctl install "$phone" target/ios/Build/Products/Release-iphonesimulator/Reprieve.app
          started=$(xcrun simctl launch "$phone" io.github.reprieve)
          sleep 20
          xcrun simctl io "$phone" screenshot "$RUNNER_TEMP/earlier.png"
          sleep 3
          xcrun simctl io "$phone" screenshot target/ios/Build/Products/started.png
          kill -0 "${started##* }"
          # The title screen moves, so two pictures that are alike mean a black or frozen one.
          if cmp -s "$RUNNER_TEMP/earlier.png" target/ios/Build/Products/started.png; then exit 1; fi
      - uses: actions/upload-artifact@v4
        with:
          name: reprieve-ios-simulator
          path: target/ios/Build/Products

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: reprieve-web
          path: target/web
      - uses: actions/upload-artifact@v4
        with:
          name: reprieve-web-symbols
          path: target/wasm32-unknown-unknown/release/reprieve.wasm
