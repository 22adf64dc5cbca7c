name: Publish the page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  check:
    uses: ./.github/workflows/check.yml

  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container: debian:12
    permissions:
      contents: read
      pages: read
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v6
      - run: ./dev web && mv build/web/hexwright.html build/web/index.html
        env:
          HEXWRIGHT_SHARE_ADDRESS: ${{ vars.HEXWRIGHT_SHARE_ADDRESS || format('{0}/', steps.pages.outputs.base_url) }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web

  publish:
    needs: [check, build]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
