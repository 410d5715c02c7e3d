name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container:
      image: python:3.11-bookworm
      options: --init
    timeout-minutes: 30
    env:
      # The outside data in ../shared is not ours to publish, so the tests that read it skip.
      REFUSALWATCH_SKIP_SHARED: "1"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash .ci/run
