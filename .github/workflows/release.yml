# Checks the files of a release, tests them on a real Windows, and drafts the release for a tag.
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
