name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:trixie-slim # its apt mirror supplies the runtime's sources
    permissions:
      contents: read
      pages: read
    env:
      VELVET_COURT_CACHE: /var/cache/velvet-court
    steps:
      - name: Install Python
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates git python3 python3-venv
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: /var/cache/velvet-court/runtime-*
          key: runtime-${{ hashFiles('web/runtime/*') }}
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build, or fail without the bundled runtime
        run: ./build.sh --bundled --site-url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
