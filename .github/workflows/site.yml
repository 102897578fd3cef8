name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, whose packages .ci/run installs.
    container: node:26-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      # With no VITE_SERVER variable, the site's online entry says that it has no server.
      - run: npm run build
        env:
          VITE_SERVER: ${{ vars.VITE_SERVER }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
