# Builds the archives on each platform's own machine, and drafts a release of them. It has not been run.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      matrix:
        include:
          # Rocky Linux 8 has glibc 2.28.
          - { triple: x86_64-unknown-linux-gnu, machine: ubuntu-24.04, container: "rockylinux:8", python: python3.11 }
          - { triple: aarch64-unknown-linux-gnu, machine: ubuntu-24.04-arm, container: "rockylinux:8", python: python3.11 }
          - { triple: x86_64-pc-windows-gnu, machine: windows-2025, python: python, suffix: .exe }
          - { triple: aarch64-apple-darwin, machine: macos-15, python: python3 }
    runs-on: ${{ matrix.machine }}
    container: ${{ matrix.container }}
    env:
      TRIPLE: ${{ matrix.triple }}
      PYTHON: ${{ matrix.python }}
      EXECUTABLE: demitasse${{ matrix.suffix }}
    steps:
      - if: matrix.container
        run: dnf install -y gcc git python3.11
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.triple }}
      - run: cargo build --locked --release --target "$TRIPLE"
      - run: '"$PYTHON" packaging/pack "$TRIPLE" "target/$TRIPLE/release/$EXECUTABLE" target/archives'
      - name: Run Hello from the unpacked archive
        run: |
          "$PYTHON" -c 'import shutil, sys; shutil.unpack_archive(sys.argv[1], "unpacked")' target/archives/*
          cd unpacked/*
          "./$EXECUTABLE" --embedded -cp examples Hello | grep "Hello, world!"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.triple }}
          path: target/archives/*

  draft:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --title "$GITHUB_REF_NAME" demitasse-*
        env:
          GH_TOKEN: ${{ github.token }}
