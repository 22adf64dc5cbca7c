name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/check.yml

  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: ./dev package
        env:
          HEXWRIGHT_SHARE_ADDRESS: ${{ vars.HEXWRIGHT_SHARE_ADDRESS }}
      - name: Check that the tag names this version
        run: test "$(build/bin/hexwright --version)" = "hexwright ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v6
        with:
          name: packages
          path: build/packages/

  publish:
    needs: [check, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
          path: packages
      - run: >-
          gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --title "Hexwright ${GITHUB_REF_NAME#v}"
          --notes "See [the changelog]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/CHANGELOG.md)."
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
