# Builds and tries the files of a release. From a tag it also attaches them to a draft, for a person to publish.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:
    inputs:
      pages:
        description: Publish the site to GitHub Pages
        type: boolean
        default: false

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  TAG: ${{ github.ref_type == 'tag' && github.ref_name || '' }}

jobs:
  build:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # What is built needs a C library as new as its builder's, and clusters run old ones.
          - { name: linux-x86_64, runner: ubuntu-latest, image: manylinux_2_28_x86_64 }
          - { name: linux-arm64, runner: ubuntu-24.04-arm, image: manylinux_2_28_aarch64 }
          - { name: macos-arm64, runner: macos-latest }
          - { name: macos-x86_64, runner: macos-15-intel }
          - { name: windows-x86_64, runner: windows-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.image && format('quay.io/pypa/{0}', matrix.image) || '' }}
    timeout-minutes: 60
    steps:
      # Scripts and pages are built in, and should be the same bytes everywhere.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@stable
      - if: ${{ !matrix.image }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: ${{ matrix.image }}
        run: echo /opt/python/cp312-cp312/bin >> "$GITHUB_PATH"
      - run: python -m pip install 'maturin>=1.9,<2'
      - run: python scripts/release dist --tag "$TAG" --only wheel binary
      - run: python scripts/smoke.py dist
      - uses: actions/upload-artifact@v4
        with:
          name: files-${{ matrix.name }}
          path: dist/uptimal-*
          if-no-files-found: error

  sdist:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install 'maturin>=1.9,<2'
      - run: python scripts/release dist --tag "$TAG" --only sdist
      - run: python scripts/smoke.py dist --sdist
      - uses: actions/upload-artifact@v4
        with:
          name: files-sdist
          path: dist/uptimal-*
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@stable
        with:
          components: rust-src
          targets: wasm32-unknown-unknown
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python scripts/release dist --tag "$TAG" --only site
      - uses: actions/upload-artifact@v4
        with:
          name: files-site
          path: dist/uptimal-*
          if-no-files-found: error

  draft:
    if: ${{ github.ref_type == 'tag' }}
    needs: [build, sdist, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          pattern: files-*
          merge-multiple: true
          path: dist
      - run: python3 scripts/release dist --only checksums
      - name: Attach the files to a draft, and leave a published release as it is
        run: |
          case $(gh release view "$TAG" --json isDraft --jq .isDraft || true) in
            true) gh release upload "$TAG" dist/* --clobber ;;
            false) echo "::notice::$TAG is published already, so its files are kept" ;;
            *) gh release create "$TAG" dist/* --draft --verify-tag --title "Uptimal ${TAG#v}" --generate-notes ;;
          esac

  pages:
    if: ${{ inputs.pages }}
    needs: site
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: files-site
      - run: mkdir site && tar -xzf uptimal-*-site.tar.gz -C site --strip-components=1
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
