# This has never run on GitHub. docs/develop/building.md says where its commands have been run.
name: Check and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Check, with a real window and Tiled
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Check
        if: runner.os != 'Linux'
        run: python tools/check.py

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs a C library at least as new as its builder's. An old image outlives an old runner.
          - { system: ubuntu-latest, container: "python:3.11-bullseye" }
          - { system: windows-latest }
          # A Mac builds for its own processor only: Apple silicon, then Intel.
          - { system: macos-latest }
          - { system: macos-15-intel }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.11"
      - run: python tools/package.py
      - uses: actions/upload-artifact@v4
        with:
          name: gloobz-${{ runner.os }}-${{ runner.arch }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
