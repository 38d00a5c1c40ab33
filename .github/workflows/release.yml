# Tests each push and pull request on Linux, Windows and macOS.
#
# When a version is tagged, as in v0.3.0, it also builds the program on each system and drafts a
# release with the archives and their checksums. Started by hand, it is a rehearsal: it does all of
# that but the last step, and leaves the archives with the run.
name: Test and release

on:
  push:
    branches: ["**"]
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
  pull_request:
  workflow_dispatch:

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
        runner: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup update stable --no-self-update && rustup default stable
      - run: cargo test --locked --no-fail-fast
      # These need Python and compilers, which the runners have. Windows confines nothing.
      - name: Test the confinement of students' programs
        if: runner.os != 'Windows'
        run: cargo test --locked -- --ignored confinement one_student_cannot

  build:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        # Each program has its C library built in or needs only the system's own, so it starts on
        # an old machine with nothing else installed.
        include:
          - runner: ubuntu-latest
            system: linux-x86_64
            target: x86_64-unknown-linux-musl
          - runner: windows-latest
            system: windows-x86_64
            target: x86_64-pc-windows-msvc
            rustflags: -C target-feature=+crt-static
          - runner: macos-latest
            system: macos-arm64
            target: aarch64-apple-darwin
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
      SYSTEM: ${{ matrix.system }}
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup update stable --no-self-update && rustup default stable && rustup target add "$TARGET"
      - run: cargo install --locked --profile dist --target "$TARGET" --path . --root installed
      - name: Check that the program runs
        run: test "$(installed/bin/snl-tui solve classic)" = 7
      - name: Check that the Linux program is static
        if: runner.os == 'Linux'
        run: file installed/bin/snl-tui | grep static
      - name: Check that the tag is the program's version
        if: github.ref_type == 'tag'
        run: test "$(installed/bin/snl-tui --version)" = "snl-tui ${GITHUB_REF_NAME#v}"
      - name: Make the archive
        run: |
          version=$(installed/bin/snl-tui --version)
          name=snl-tui-v${version#snl-tui }-$SYSTEM
          mkdir "$name" archives
          cp -R installed/bin/* README.md CHANGELOG.md LICENSE boards docs lessons "$name"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "archives/$name.zip" "$name"
          else
            tar czf "archives/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: archives/*

  release:
    needs: [test, build]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum snl-tui-* | tee SHA256SUMS
      - name: Draft the release
        if: github.event_name == 'push' && github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: |
            CHANGELOG.md in each archive says what is new.

            The programs are not signed. On macOS, run `xattr -d com.apple.quarantine snl-tui` once before you start it.
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "$NOTES" snl-tui-* SHA256SUMS
