# A tag such as v0.1.0 makes a draft release, with a build for each platform.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # The oldest Ubuntu on offer, so that the binary runs on the most systems.
          - { os: ubuntu-22.04, name: linux }
          - { os: windows-latest, name: windows }
          - { os: macos-latest, name: macos }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - if: matrix.name == 'linux'
        run: scripts/package
      - if: matrix.name != 'linux'
        run: |
          cargo install --locked --no-track --path . --root circenses
          circenses/bin/circenses check
          cp -r README.md CHANGELOG.md LICENSE-* docs circenses
          mkdir dist
          tar -czf "dist/circenses-${GITHUB_REF_NAME#v}-${{ matrix.name }}-$(uname -m).tar.gz" circenses
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
