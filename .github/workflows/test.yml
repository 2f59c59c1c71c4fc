name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  systems:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - run: rustup toolchain install 1.95 --component clippy,rustfmt --target wasm32-unknown-unknown && rustup default 1.95
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y caddy pulseaudio webkit2gtk-driver xvfb
      - run: scripts/test
