# Builds a binary for each system when a version is tagged, and attaches them to a draft release.
# This workflow has been linted with actionlint, but it has not been run.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-22.04, system: linux-x86_64, ending: "" }
          - { runner: macos-latest, system: macos-arm64, ending: "" }
          - { runner: windows-latest, system: windows-x86_64, ending: .exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo build --release --locked
      - name: Check that the stored runs give the same figures on this system
        run: for run in tests/stored/*/; do target/release/liubo reproduce "$run"; done
      - name: Pack the binary with its licences
        run: |
          mkdir liubo
          cp -r "target/release/liubo${{ matrix.ending }}" README.md LICENSE-MIT LICENSE-APACHE docs liubo/
          tar czf "liubo-${{ matrix.system }}.tar.gz" liubo
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: liubo-${{ matrix.system }}.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --title "$GITHUB_REF_NAME" ./liubo-*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
