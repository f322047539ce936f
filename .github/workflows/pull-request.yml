name: Pull request

on: pull_request

permissions:
  contents: read

jobs:
  build:
    uses: ./.github/workflows/build.yml

  test:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # The tests wait for ended processes to be gone, so something must reap orphans.
      options: --init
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
      - run: .ci/readme
      - run: .ci/test
