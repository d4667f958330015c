- id: subagent-policy
  name: subagent-policy
  description: Blocks a commit that lets a Claude Code subagent do what the policy forbids.
  # A script runs straight from the clone, so nothing is installed or built.
  language: script
  entry: dist/cli/index.js
  args: [check, --staged]
  pass_filenames: false
  # A guard script or a link's target can be any file.
  always_run: true
