name: Reproduce a paper
description: Rerun a paper's experiments, upload the report, and put its findings in the job summary.
branding:
  icon: check-square
  color: blue

inputs:
  experiments:
    description: Experiment files or built-in names, one to a line. By default, all built-ins.
    default: ""
  out:
    description: The folder for the reports.
    default: out
  data:
    description: Folders to look for data in, one to a line.
    default: ""
  download:
    description: Whether to fetch data that is not at hand from the experiment's addresses, and cache it for later runs.
    default: "false"
  seeds:
    description: The number of seeds, in place of the file's.
    default: ""
  figures:
    description: Figure formats to add to PNG, such as svg,pdf.
    default: ""
  templates:
    description: A folder of templates to use in place of the built-in ones.
    default: ""
  strict:
    description: Whether to fail if an item could not be run.
    default: "false"
  fail-on:
    description: Verdicts that fail the job, such as not-reproduced,inconclusive,impossible.
    default: ""
  baseline:
    description: A folder of earlier reports to compare with in the job summary. It may be the same as out.
    default: ""
  upload:
    description: Whether to upload the reports as an artifact.
    default: "true"
  artifact-name:
    description: The name of that artifact.
    default: report

outputs:
  changed:
    description: Whether a number or a verdict differs from the baseline's, or empty if nothing was compared.
    value: ${{ steps.summary.outputs.changed }}

runs:
  using: composite
  steps:
    - name: Remember the job's Go
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action/go.sh" remember

    # go.mod names the oldest Go that works, which lacks the later security fixes.
    - name: Set up Go
      uses: actions/setup-go@v6
      with:
        go-version: 1.26.x
        check-latest: true
        cache: false

    - name: Build
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action/go.sh" build

    - name: Give the job its Go back
      if: always()
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/scripts/action/go.sh" restore

    - name: Name the cache of downloads
      id: cache
      if: inputs.download == 'true'
      shell: bash
      env:
        EXPERIMENTS: ${{ inputs.experiments }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action/downloads.sh"

    - name: Restore the downloads
      id: restored
      if: inputs.download == 'true'
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.cache.outputs.folder }}
        key: ${{ steps.cache.outputs.prefix }}
        restore-keys: ${{ steps.cache.outputs.prefix }}

    - name: Run
      id: run
      shell: bash
      env:
        EXPERIMENTS: ${{ inputs.experiments }}
        OUT: ${{ inputs.out }}
        DATA: ${{ inputs.data }}
        DOWNLOAD: ${{ inputs.download }}
        SEEDS: ${{ inputs.seeds }}
        FIGURES: ${{ inputs.figures }}
        TEMPLATES: ${{ inputs.templates }}
        STRICT: ${{ inputs.strict }}
        FAIL_ON: ${{ inputs.fail-on }}
        BASELINE: ${{ inputs.baseline }}
        UPLOAD: ${{ inputs.upload }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action/run.sh"

    - name: Look for new downloads
      id: downloads
      if: inputs.download == 'true'
      shell: bash
      env:
        EXPERIMENTS: ${{ inputs.experiments }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action/downloads.sh"

    # The plain cache action saves only if the job passes, which a failed gate prevents.
    - name: Save the downloads
      if: steps.downloads.outputs.key != '' && steps.downloads.outputs.key != steps.restored.outputs.cache-matched-key
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.downloads.outputs.folder }}
        key: ${{ steps.downloads.outputs.key }}

    - name: Upload the report
      if: inputs.upload == 'true'
      uses: actions/upload-artifact@v6
      with:
        name: ${{ inputs.artifact-name }}
        path: ${{ inputs.out }}
        if-no-files-found: error

    - name: Write the job summary
      id: summary
      shell: bash
      env:
        OUT: ${{ inputs.out }}
        BASELINE: ${{ inputs.baseline }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action/summary.sh"

    - name: Apply strict and fail-on
      if: steps.run.outputs.gate == 'failed'
      shell: bash
      run: |
        echo "::error::The report does not pass strict or fail-on. The job summary says why."
        exit 1
