name: Publish the page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    container: debian:12
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v4
      - run: ./dev test
      - id: pages
        uses: actions/configure-pages@v5
      - run: ./dev web && mv build/web/hexwright.html build/web/index.html
        env:
          HEXWRIGHT_SHARE_ADDRESS: ${{ vars.HEXWRIGHT_SHARE_ADDRESS || format('{0}/', steps.pages.outputs.base_url) }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web
      - id: deploy
        uses: actions/deploy-pages@v4
