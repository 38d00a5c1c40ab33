# When a version is tagged, as in v0.2.0, this tests and builds the program on each system and
# drafts a release with the archives and their checksums.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Linux, so that the program starts on more of them.
          - { runner: ubuntu-22.04, system: linux-x86_64 }
          # With the C runtime built in, the program needs nothing else installed.
          - { runner: windows-latest, system: windows-x86_64, rustflags: -C target-feature=+crt-static }
          - { runner: macos-latest, system: macos-arm64 }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: snl-tui-${{ github.ref_name }}-${{ matrix.system }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: rustup update stable --no-self-update && rustup default stable
      - run: cargo test --locked
      - run: cargo install --locked --profile dist --path . --root installed
      - name: Check that the tag is the program's version
        run: test "$(installed/bin/snl-tui --version)" = "snl-tui ${GITHUB_REF_NAME#v}"
      - name: Make the archive
        run: |
          mkdir "$NAME" archives
          cp -R installed/bin/* README.md CHANGELOG.md LICENSE boards docs lessons "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "archives/$NAME.zip" "$NAME"
          else
            tar czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: archives/*

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum snl-tui-* > SHA256SUMS
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag \
            --notes "CHANGELOG.md in each archive says what is new." snl-tui-* SHA256SUMS
