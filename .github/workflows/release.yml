# Checks the files of a release, tests kolo on a real Windows and macOS, and drafts the release for a tag.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    uses: ./.github/workflows/build.yml

  checks:
    needs: build
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # Wine leaves orphans, and .ci/wine turns off address randomisation, which Docker's default filter forbids.
      options: --init --security-opt seccomp=unconfined
    timeout-minutes: 90
    steps:
      - run: apt-get update -qq && apt-get install -qq -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-version: 2.9.0-0
          init-shell: none
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - run: .ci/release-checks dist

  # The tests of .ci/wine. The draft does not wait for them: whoever publishes it reads the result.
  windows:
    needs: build
    runs-on: windows-2025
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The runner's image has GCC, a JDK and Node.js.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install "$(grep '^pytest==' .ci/requirements.txt)"
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - run: python -X utf8 -m pytest .ci/tests/test_windows.py .ci/tests/test_downloads.py
        env:
          KOLO_DOWNLOADS: dist/release

  # Builds and tests the download for macOS, and leaves it as the artifact `macos`. The draft does not hold it.
  macos:
    runs-on: macos-15
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: 1.96.0
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The runner's image has rustup, Clang, a JDK and Node.js.
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install "$(grep '^pytest==' .ci/requirements.txt)" "$(grep -o 'wheel==.*' .ci/install)"
      - run: cargo build --locked --release
      - run: python .ci/pack.py aarch64-apple-darwin target/release/kolo macos
      - run: python -m pytest .ci/tests/test_macos.py .ci/tests/test_downloads.py
        env:
          KOLO_DOWNLOADS: macos
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: macos
          retention-days: 7
          overwrite: true
      # The other modules of tests/all judge solutions, and many of those tests expect confinement.
      - run: cargo test --locked --lib --bins
      - run: 'cargo test --locked --test all -- {explain,reading,rules,solve}::'

  draft:
    if: github.ref_type == 'tag'
    needs: checks
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
      - name: Check that the tag is the version that was built
        run: ls "release/kolo-${GITHUB_REF_NAME#v}-site.zip"
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes release/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
