name: Check

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    name: ${{ matrix.command }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:12
      # The sanitizers trace their own process and switch off address randomisation.
      options: --init --shm-size 1g --cap-add SYS_PTRACE --security-opt seccomp=unconfined
    strategy:
      fail-fast: false
      matrix:
        command: [test engine, test page, test packages, test windows, lint, sanitize, threads, fuzz]
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates git
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Trust the checkout, which belongs to the runner's user
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Install micromamba, from which ./dev takes actionlint
        if: matrix.command == 'lint'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: ./dev ${{ matrix.command }}
