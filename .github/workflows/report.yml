name: report

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  report:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      actions: read
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Fetch the base branch's last report
        if: github.event_name == 'pull_request'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # A pull request from a fork can have the base branch's name, so those are left out.
        run: |
          run=$(gh run list --workflow "$GITHUB_WORKFLOW" --branch "$GITHUB_BASE_REF" \
            --status success --limit 100 --json databaseId,event \
            --jq 'map(select(.event != "pull_request"))[0].databaseId // empty')
          if [[ -z $run ]] || ! gh run download "$run" --name report --dir published; then
            echo "::notice::The base branch has no report to compare with. Run this workflow on it."
          fi
      - uses: ./
        with:
          out: site
          download: true
          strict: true
          figures: svg,pdf
          baseline: ${{ github.event_name == 'pull_request' && 'published' || '' }}
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: report
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
