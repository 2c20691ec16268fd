# SPDX-License-Identifier: GPL-3.0-or-later
# Tests and packages on each system, and attaches the packages to the release of a tag.
# UNTESTED: actionlint accepts this file, but it has never run.
name: Build

on: [push, pull_request]

permissions:
  contents: read

env:
  # MSYS2's Python takes no wheels, so this runs outside it.
  FETCH_RUNTIME: >-
    python3 -m pip download --no-deps --only-binary :all: -r packaging/onnxruntime.txt -d build/wheel &&
    echo "ONNXRUNTIME_WHEEL=$(ls build/wheel/*.whl)" >>"$GITHUB_ENV"

jobs:
  linux:
    runs-on: ubuntu-24.04
    container:
      image: debian:13
      options: --privileged # for bwrap
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y pkgconf libgimp-3.0-dev libgegl-dev
      - run: .ci/run
      - run: bash -c "$FETCH_RUNTIME"
      - run: tools/package
        env:
          DEBFULLNAME: ${{ github.repository_owner }}
          DEBEMAIL: ${{ github.repository_owner }}@users.noreply.github.com
      - uses: actions/upload-artifact@v4
        with: { name: linux, path: build/packages }

  windows:
    runs-on: windows-2025
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: bash
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: CLANG64 # as GIMP itself is built
          pacboy: cc:p meson:p pkgconf:p gettext-tools:p gimp:p curl:p giflib:p file:p onnxruntime:p python-markdown:p
      - run: tools/test core
      - run: bash -c "$FETCH_RUNTIME"
        shell: bash
      - run: tools/package
      - uses: actions/upload-artifact@v4
        with: { name: windows, path: build/packages }

  macos:
    runs-on: macos-15
    env:
      PKG_CONFIG_PATH: /Applications/GIMP.app/Contents/lib/pkgconfig
    steps:
      - uses: actions/checkout@v4
      - run: |
          brew install bash coreutils gnu-tar meson pkgconf gettext glib giflib libmagic onnxruntime
          printf '%s\n' "CPATH=$(brew --prefix giflib)/include" "LIBRARY_PATH=$(brew --prefix giflib)/lib" >>"$GITHUB_ENV"
          python3 -m pip install --break-system-packages markdown
          brew install --cask gimp
          printf '%s\n' "$(brew --prefix)"/opt/{coreutils,gnu-tar}/libexec/gnubin >>"$GITHUB_PATH"
      - run: PKG_CONFIG_PATH='' tools/test core
      - run: bash -c "$FETCH_RUNTIME"
      - run: tools/package
      - uses: actions/upload-artifact@v4
        with: { name: macos, path: build/packages }

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { path: packages, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes packages/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
