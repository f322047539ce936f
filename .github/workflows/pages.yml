# Publishes the site, with the command's downloads. docs/tutors/guide.md has the steps.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  # Fails at once, and not after the build, if Pages has not been turned on.
  check:
    runs-on: ubuntu-24.04
    permissions:
      pages: write
    steps:
      - uses: actions/configure-pages@v6

  build:
    needs: check
    uses: ./.github/workflows/build.yml

  deploy:
    needs: build
    # Not in the build's container, where upload-pages-artifact is reported to lose its file.
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
      # An earlier attempt's artifact stays in the run, and deploy-pages refuses a name that two artifacts have.
      # Both steps are in one job, so they agree on the attempt even when only this job is run again.
      - uses: actions/upload-pages-artifact@v5
        with:
          name: github-pages-${{ github.run_attempt }}
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
        with:
          artifact_name: github-pages-${{ github.run_attempt }}
