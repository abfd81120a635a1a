# Runs the tests on each system, and on the oldest Rust that Cargo.toml allows.
# This workflow has been linted with actionlint, but it has not been run.
name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  each-system:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --no-self-update --profile minimal
      - run: cargo +stable test --locked --no-fail-fast

  oldest-rust:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: |
          oldest=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
          rustup toolchain install "$oldest" --no-self-update --profile minimal
          cargo "+$oldest" test --locked --no-fail-fast
