name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.os }}, ${{ matrix.pyside }} PySide6
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        pyside: [oldest, newest]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.pyside == 'oldest' && '3.11' || '3.x' }}
      - name: Install the system's packages
        if: runner.os == 'Linux'
        working-directory: packaging
        run: >-
          sudo /usr/bin/python3 -B -c
          "import bootstrap as b; exit(not b.install_system_packages(b.missing_from_system(testing=True)))"
      - name: Hold PySide6 at the version that the packages bundle, which is the oldest allowed
        if: matrix.pyside == 'oldest'
        run: echo PIP_CONSTRAINT=packaging/requirements.txt >> "$GITHUB_ENV"
      - name: Test, lint and check the types
        if: runner.os == 'Linux' && matrix.pyside == 'newest'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux' || matrix.pyside != 'newest'
        run: python packaging/bootstrap.py test
