# On a tag such as v0.3.0, builds all that a release holds and attaches it to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm run release
      # The next job builds the command for each system, and tests it there.
      - run: rm release/*.tar.gz
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: release

  command:
    strategy:
      fail-fast: false
      matrix:
        # The older Ubuntu's command runs on more systems, since it asks for an older glibc.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: cargo test --locked
      - run: node scripts/release.js --command
      - uses: actions/upload-artifact@v7
        with:
          name: command-${{ matrix.os }}
          path: release

  draft:
    if: github.ref_type == 'tag'
    needs: [web, command]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --draft --verify-tag --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
