# `xcodegen --spec ios/project.yml` makes Reprieve.xcodeproj from this.
name: Reprieve
options:
  deploymentTarget:
    iOS: "15.0"

targets:
  Reprieve:
    type: application
    platform: iOS
    sources: [main.m, Assets.xcassets, PrivacyInfo.xcprivacy]
    preBuildScripts:
      - name: Build the Rust library
        script: '"$SRCROOT/build-library" "$RUST_TARGET"'
        basedOnDependencyAnalysis: false
      # The store refuses a second upload with the same number.
      - name: Number the build
        shell: /bin/bash
        script: 'source "$SRCROOT/../scripts/setup.sh" && echo "#define BUILD_NUMBER $(build_number)" >"$SCRIPT_OUTPUT_FILE_0"'
        outputFiles: [$(DERIVED_FILE_DIR)/build_number.h]
        basedOnDependencyAnalysis: false
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: io.github.reprieve
        MARKETING_VERSION: "0.1.0"
        INFOPLIST_PREPROCESS: YES
        INFOPLIST_PREFIX_HEADER: $(DERIVED_FILE_DIR)/build_number.h
        INFOPLIST_FILE: Info.plist
        ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
        TARGETED_DEVICE_FAMILY: "1,2"
        ARCHS: arm64
        CODE_SIGN_STYLE: Automatic
        ENABLE_USER_SCRIPT_SANDBOXING: NO
        RUST_TARGET[sdk=iphoneos*]: aarch64-apple-ios
        RUST_TARGET[sdk=iphonesimulator*]: aarch64-apple-ios-sim
        LIBRARY_SEARCH_PATHS: $(SRCROOT)/../target/$(RUST_TARGET)/release
        OTHER_LDFLAGS: -lreprieve -lobjc -liconv
    dependencies:
      - sdk: AudioToolbox.framework
      - sdk: AVFAudio.framework
      - sdk: CoreAudio.framework
      - sdk: CoreFoundation.framework
      - sdk: CoreGraphics.framework
      - sdk: Foundation.framework
      - sdk: Metal.framework
      - sdk: QuartzCore.framework
      - sdk: UIKit.framework
      - sdk: UniformTypeIdentifiers.framework

schemes:
  Reprieve:
    build:
      targets:
        Reprieve: all
