name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: cargo test --locked

  package:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    strategy:
      matrix:
        include:
          # The oldest system at hand, since the program needs the glibc that it was built with.
          - { os: ubuntu-22.04, scripts: deb tarball }
          - { os: ubuntu-latest, scripts: windows }
          - { os: macos-latest, scripts: macos }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - if: matrix.scripts == 'windows'
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64 nsis zip
      - run: for script in $SCRIPTS; do "packaging/$script"; done
        env:
          SCRIPTS: ${{ matrix.scripts }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.scripts }}
          path: target/packages/

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
