name: Release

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
  test:
    uses: ./.github/workflows/test.yml

  program:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, name: linux-x86_64, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, name: linux-aarch64, target: aarch64-unknown-linux-gnu }
          - { runner: macos-latest, name: macos-aarch64, target: aarch64-apple-darwin }
          - { runner: windows-latest, name: windows-x86_64, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: quadradomino-${{ matrix.name }}
      PROGRAM: target/${{ matrix.target }}/release/quadradomino${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - run: rustup update stable
      - name: Build for glibc 2.17, whatever the runner has
        if: runner.os == 'Linux'
        run: |
          python3 -m venv "$RUNNER_TEMP/zig" && source "$RUNNER_TEMP/zig/bin/activate"
          pip install cargo-zigbuild==0.24.0 ziglang==0.15.2
          cargo zigbuild --release --locked --target ${{ matrix.target }}.2.17
      - if: runner.os != 'Linux'
        run: cargo build --release --locked --target ${{ matrix.target }}
      - name: It needs no C runtime that a clean Windows lacks
        if: runner.os == 'Windows'
        run: if grep -qi vcruntime140 "$PROGRAM"; then exit 1; fi
      - name: Print the kit with it
        run: '"$PROGRAM" kit --out kit.pdf'
      - name: Pack it
        run: |
          mkdir "$NAME"
          cp "$PROGRAM" README.md README.ru.md LICENSE-* crates/print/fonts/OFL.txt "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "$NAME.zip" "$NAME"; else tar -czf "$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ env.NAME }}.*

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: node web/setup/install.js && scripts/site
      - run: npm --prefix web exec -- playwright install --with-deps chromium
      - run: QUADRADOMINO_SKIP_NOTHING=1 npm --prefix web run e2e -- --project site
      - run: tar -czf quadradomino-site.tar.gz -C target site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: quadradomino-site.tar.gz

  publish:
    if: github.ref_type == 'tag'
    needs: [test, program, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with: { merge-multiple: true }
      - run: sha256sum quadradomino-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes quadradomino-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
