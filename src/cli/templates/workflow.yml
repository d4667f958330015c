name: subagent-policy
on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  pull_request_review:
  merge_group:
permissions: {}
jobs:
  subagent-policy:
    runs-on: ubuntu-latest
    permissions:
      contents: read # read the agents and the policy
      pull-requests: write # comment
      statuses: write # set the commit status
      actions: write # re-run the check after a sign-off
    steps:
      - uses: OWNER/subagent-policy@0000000000000000000000000000000000000000 # the commit to pin
