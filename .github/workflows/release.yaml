# docs/contributing.md says what this needs and makes.
name: release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: deploy/release check "$GITHUB_REF_NAME"
      - run: cargo test --workspace --locked

  program:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        # The container's C library is older than the runner's, so the program runs on more systems.
        include:
          - {platform: linux-x86_64, runner: ubuntu-24.04, container: "rust:1.95-bookworm"}
          - {platform: linux-arm64, runner: ubuntu-24.04-arm, container: "rust:1.95-bookworm"}
          - {platform: macos-arm64, runner: macos-15}
          - {platform: macos-x86_64, runner: macos-15-intel}
          - {platform: windows-x86_64, runner: windows-2025, suffix: .exe}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    permissions:
      contents: read
    env:
      PLATFORM: ${{ matrix.platform }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - if: matrix.container
        run: apt-get update -qq && apt-get install -y -qq python3-venv python-is-python3
      - if: ${{ !matrix.container }}
        run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Build the wheel, try it, and pack the program in it
        run: |
          python -m venv target/venv
          tools=$PWD/target/venv/bin
          [[ -d $tools ]] || tools=$PWD/target/venv/Scripts
          "$tools/pip" install maturin==1.16.0
          "$tools/maturin" build --release --strip --out dist
          "$tools/pip" install --no-index dist/*.whl
          deploy/smoke "$tools/fineprint$SUFFIX"
          deploy/release archive "$tools/fineprint$SUFFIX" "$PLATFORM" dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist
          if-no-files-found: error

  image:
    needs: program
    if: vars.REGISTRY
    strategy:
      matrix:
        include:
          - {architecture: amd64, runner: ubuntu-24.04}
          - {architecture: arm64, runner: ubuntu-24.04-arm}
    runs-on: ${{ matrix.runner }}
    environment: registry
    permissions:
      contents: read
    env:
      REGISTRY: ${{ vars.REGISTRY }}
      ARCHITECTURE: ${{ matrix.architecture }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: docker build --file deploy/Dockerfile --tag fineprint .
      - run: docker run --rm --interactive --network none fineprint check - <fixtures/valid/instances.yaml
      - name: Push
        env:
          LOGIN: ${{ secrets.REGISTRY_USERNAME }}
          PASSWORD: ${{ secrets.REGISTRY_PASSWORD }}
        run: |
          docker login "${REGISTRY%%/*}" --username "$LOGIN" --password-stdin <<<"$PASSWORD"
          image=$REGISTRY/fineprint:${GITHUB_REF_NAME#v}-$ARCHITECTURE
          docker tag fineprint "$image"
          docker push "$image"

  chart:
    needs: image
    runs-on: ubuntu-24.04
    environment: registry
    permissions:
      contents: read
    env:
      REGISTRY: ${{ vars.REGISTRY }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: deploy/release chart "$REGISTRY" dist
      - name: Join the two images under one tag, and push the chart that names it
        env:
          LOGIN: ${{ secrets.REGISTRY_USERNAME }}
          PASSWORD: ${{ secrets.REGISTRY_PASSWORD }}
        run: |
          docker login "${REGISTRY%%/*}" --username "$LOGIN" --password-stdin <<<"$PASSWORD"
          helm registry login "${REGISTRY%%/*}" --username "$LOGIN" --password-stdin <<<"$PASSWORD"
          image=$REGISTRY/fineprint:${GITHUB_REF_NAME#v}
          docker buildx imagetools create --tag "$image" "$image-amd64" "$image-arm64"
          helm push dist/*.tgz "oci://$REGISTRY/charts"

  # The only job that may write to the repository runs none of its code.
  draft:
    needs: program
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- *.whl *.tar.gz >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *.whl *.tar.gz SHA256SUMS
