# On a tag such as v0.2.0: builds and tries the downloads, releases them, and publishes the playground.
# Run by hand, it does all but publish.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: ubuntu-24.04
            parts: x86_64-unknown-linux-gnu x86_64-pc-windows-gnu playground
          - runner: ubuntu-24.04-arm
            parts: aarch64-unknown-linux-gnu
          - runner: macos-26
            parts: aarch64-apple-darwin x86_64-apple-darwin
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/pin-rust
      - name: Check that the tag is the version in Cargo.toml
        if: github.ref_type == 'tag'
        run: |
          version=$(cargo metadata --locked --no-deps --format-version 1 | jq -r '.packages[0].version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "the tag is $GITHUB_REF_NAME, but the version is $version" >&2
            exit 1
          fi
      - name: Install Rosetta, which runs the build for Intel
        if: runner.os == 'macOS'
        run: sudo softwareupdate --install-rosetta --agree-to-license
      - run: .ci/dist ${{ matrix.parts }}
      - run: .ci/check-dist ${{ matrix.parts }}
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.runner }}
          path: dist/fractal*
          if-no-files-found: error
      # This runner's notices are the fullest: they also cover the Windows runtime.
      - if: contains(matrix.parts, 'playground')
        uses: actions/upload-artifact@v7
        with:
          name: dist-playground
          path: |
            dist/playground.html
            dist/NOTICES.txt
          if-no-files-found: error

  gather:
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - name: Sum the files of all the runners
        run: |
          (cd dist && sha256sum -- *) >SHA256SUMS
          mv SHA256SUMS dist/
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: dist
          if-no-files-found: error
      - name: Lay out the playground's site
        run: |
          mkdir site
          cp dist/playground.html site/index.html
          cp dist/NOTICES.txt site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          # The default of one day would not outlast a wait for approval.
          retention-days: 30

  release:
    # A run by hand publishes nothing, even on a tag.
    if: github.event_name == 'push'
    needs: [test, gather]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
