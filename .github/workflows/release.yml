# A tag such as v0.2.0 makes a draft release: every platform's build, with the symbols that its crash
# logs need, and the stores' text and pictures.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  ready:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: The tag names the version
        run: |
          grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
          grep -F "MARKETING_VERSION: \"${GITHUB_REF_NAME#v}\"" ios/project.yml
      - name: There is a signing key, since a throwaway one could never be updated
        env:
          HAS_KEY: ${{ secrets.ANDROID_KEYSTORE_BASE64 != '' }}
        run: '[[ $HAS_KEY == true ]]'

  platforms:
    needs: ready
    uses: ./.github/workflows/platforms.yml
    secrets: inherit

  store:
    needs: ready
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: scripts/store
      - uses: actions/upload-artifact@v4
        with:
          name: reprieve-store
          path: target/store

  publish:
    needs: [platforms, store]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: reprieve-*
      - name: Attach each as an archive, which outlasts the run's artifacts
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          for folder in reprieve-*/; do
            # An artifact loses its permissions.
            find "$folder" -type f \( -name reprieve -o -name start \) -exec chmod +x {} +
            zip -qr "${folder%/}.zip" "$folder"
          done
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag \
            --title "Reprieve ${GITHUB_REF_NAME#v}" --notes 'See CHANGELOG.md.' \
            reprieve-*.zip reprieve-android/reprieve.apk
