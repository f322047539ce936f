# The other workflows call this one. It leaves what .ci/publish builds as the artifact `dist`.
name: Build

on: workflow_call

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    # The system on which .ci/run runs the same script.
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update -qq && apt-get install -qq -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-version: 2.9.0-0
          init-shell: none
      - run: .ci/publish dist
        env:
          KOLO_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist
          retention-days: 7
          # For "Re-run all jobs". The name stays the same, as a job that is run again alone needs the earlier build.
          overwrite: true
