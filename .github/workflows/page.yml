# Tests every push. A tag such as v0.2.0 is also published: the site on GitHub Pages, and its files as a release.
name: Page

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # Ubuntu has Chromium and Firefox only as snaps.
    container:
      image: buildpack-deps:bookworm
      options: --shm-size=1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
        env:
          # Firefox refuses to run as root in the home of another user.
          HOME: /root

  publish:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    concurrency: pages
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - id: pages
        uses: actions/configure-pages@v5
      - run: ./dev release --tag "$GITHUB_REF_NAME" --site "$SITE" --downloads "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/latest"
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
