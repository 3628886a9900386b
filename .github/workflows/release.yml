# For a tag such as v0.2.0, publishes the workbench as one HTML file, and the Debian package.
name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - run: cpack --config build/CPackConfig.cmake -B build
      - run: scripts/web
      - run: mkdir assets && cp build/dustcheck_*.deb build-web/dustcheck.html assets
      - uses: actions/upload-artifact@v4
        with:
          name: assets
          path: assets

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: assets
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes dustcheck.html dustcheck_*.deb
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
