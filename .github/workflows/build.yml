name: build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: cargo test --locked --features server
      - run: cargo build --locked --release --features server
      # An artifact's zip forgets which files may be run, and a tar inside it does not.
      - name: Pack the programs
        shell: bash
        env:
          ENDING: ${{ runner.os == 'Windows' && '.exe' || '' }}
        run: |
          mkdir pegstar
          cp target/release/pegstar{,-cli,-server}"$ENDING" LICENSE-* assets/fonts/OFL.txt pegstar
          tar -czf pegstar.tar.gz pegstar
      - uses: actions/upload-artifact@v4
        with:
          name: pegstar-${{ runner.os }}
          path: pegstar.tar.gz

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: scripts/web build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: [native, web]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
