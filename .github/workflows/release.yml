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
  program:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, name: linux-x86_64 }
          - { runner: ubuntu-22.04-arm, name: linux-aarch64 }
          - { runner: macos-latest, name: macos-aarch64 }
          - { runner: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: quadradomino-${{ matrix.name }}
      PROGRAM: target/release/quadradomino${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - run: rustup update stable
      - run: cargo build --release --locked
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
      - run: scripts/site
      - run: npm --prefix web exec -- playwright install --with-deps chromium
      - run: QUADRADOMINO_SITE=$PWD/target/site npm --prefix web run e2e -- --project site
      - run: tar -czf quadradomino-site.tar.gz -C target site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: quadradomino-site.tar.gz

  publish:
    if: github.ref_type == 'tag'
    needs: [program, site]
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
