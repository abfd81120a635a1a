# Builds a binary for each system when a version is tagged, and attaches them to a draft release.
# Started by hand, it builds them and releases nothing.
# This workflow has been linted with actionlint, but it has not been run.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  notices:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: cargo install --locked --features cli cargo-about@0.9.3
      - run: .github/notices/write.sh notices
      - name: Add the licence of the C library in the Linux binary
        run: |
          sudo apt-get update
          sudo apt-get install -y musl
          cp /usr/share/doc/musl/copyright notices/musl.txt
      - uses: actions/upload-artifact@v7
        with:
          name: notices
          path: notices
          if-no-files-found: error

  build:
    needs: notices
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, system: linux-x86_64, target: x86_64-unknown-linux-musl, program: liubo }
          - { runner: macos-latest, system: macos-arm64, target: aarch64-apple-darwin, program: liubo }
          - { runner: windows-latest, system: windows-x86_64, target: x86_64-pc-windows-msvc, program: liubo.exe }
    runs-on: ${{ matrix.runner }}
    env:
      SYSTEM: ${{ matrix.system }}
      TARGET: ${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/release/${{ matrix.program }}
      # Without this, the program needs the Visual C++ runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --no-self-update --profile minimal --target "$TARGET"
      - run: cargo +stable build --release --locked --target "$TARGET"
      - name: Check that the binary is static
        if: runner.os == 'Linux'
        run: file "$PROGRAM" | grep -E 'static(ally|-pie) linked'
      - name: Check that the binary needs no runtime DLL
        if: runner.os == 'Windows'
        run: if grep -aioE '(vcruntime|api-ms-win-crt)[a-z0-9_-]*\.dll' "$PROGRAM"; then exit 1; fi
      - name: Check that the stored runs give the same figures on this system
        run: for run in tests/stored/*/; do "$PROGRAM" reproduce "$run"; done
      - uses: actions/download-artifact@v8
        with:
          name: notices
          path: liubo/third-party-notices
      - name: Pack the binary with its manual and licences
        run: |
          cp -r "$PROGRAM" README.md CITATION.cff LICENSE-MIT LICENSE-APACHE docs liubo/
          if [ "$RUNNER_OS" = Windows ]; then
            cp ".github/launchers/Open liubo.cmd" liubo/
            7z a "liubo-$SYSTEM.zip" liubo
          else
            ending=$([ "$RUNNER_OS" = macOS ] && echo command || echo sh)
            cp ".github/launchers/Open liubo.command" "liubo/Open liubo.$ending"
            tar czf "liubo-$SYSTEM.tar.gz" liubo
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: liubo-${{ matrix.system }}
          path: liubo-${{ matrix.system }}.*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag' && github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: liubo-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --title "$GITHUB_REF_NAME" ./liubo-*
        env:
          GH_TOKEN: ${{ github.token }}
