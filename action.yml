name: pandemic-spec conform
description: Test an engine for Pandemic, The Cure or Rapid Response against the rules.

inputs:
  adapter:
    description: The shell command that starts the engine's adapter, such as "node adapter.js".
    required: true
  game:
    description: The game that it must play. By default, the one that it names.
  known:
    description: A file of known failures.
  seed:
    description: Fixes the generated cases.
    default: "0"
  seconds:
    description: A time budget, all of which is used. By default there are 120 generated cases.
  shard:
    description: I/N, to run one of N equal parts.
    default: 1/1
  working-directory:
    description: Where the adapter is started.
    default: .

outputs:
  reports:
    description: A folder with report.html, junit.xml, report.json and the findings' scenarios.
    value: ${{ steps.conform.outputs.reports }}

runs:
  using: composite
  steps:
    # A Python of its own, so that the adapter keeps the one that the workflow chose.
    - id: python
      uses: actions/setup-python@v5
      with: {python-version: "3.12", update-environment: false}
    - shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/pandemic-spec"
        "$RUNNER_TEMP/pandemic-spec/bin/pip" install -q "$GITHUB_ACTION_PATH"
    - id: conform
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        CONFORM_ADAPTER: ${{ inputs.adapter }}
        CONFORM_GAME: ${{ inputs.game }}
        CONFORM_KNOWN: ${{ inputs.known }}
        CONFORM_SEED: ${{ inputs.seed }}
        CONFORM_SECONDS: ${{ inputs.seconds }}
        CONFORM_SHARD: ${{ inputs.shard }}
      run: |
        reports="$(mktemp -d "$RUNNER_TEMP/conform-XXXXXX")"
        echo "reports=$reports" >>"$GITHUB_OUTPUT"
        # What the engine says must not pass for a command to the runner.
        token="$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')"
        echo "::stop-commands::$token"
        status=0
        "$RUNNER_TEMP/pandemic-spec/bin/pandemic-spec" conform \
          --seed="$CONFORM_SEED" --shard="$CONFORM_SHARD" ${CONFORM_GAME:+"--game=$CONFORM_GAME"} \
          ${CONFORM_KNOWN:+"--known=$CONFORM_KNOWN"} ${CONFORM_SECONDS:+"--seconds=$CONFORM_SECONDS"} \
          --save "$reports/findings" --html "$reports/report.html" --junit "$reports/junit.xml" \
          --report "$reports/report.json" --markdown "$reports/summary.md" \
          --annotations "$reports/annotations.txt" -- bash -c "$CONFORM_ADAPTER" 2>&1 || status=$?
        echo "::$token::"
        if [ -f "$reports/annotations.txt" ]; then cat "$reports/annotations.txt"; fi
        if [ -f "$reports/summary.md" ]; then cat "$reports/summary.md" >>"$GITHUB_STEP_SUMMARY"; fi
        exit "$status"
