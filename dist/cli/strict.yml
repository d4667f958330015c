# The recommended policy, and: no agent widens without a sign-off, every agent
# names its model, descriptions are short, and warnings are errors.
version: 1
extends: recommended
defaults:
  models: ['!(inherit)']
  maxDescriptionChars: 500
  widening: block
maxDescriptionTokens: 8000
rules:
  agent-removed: error
  bash-guard: error
  claims-read-only: error
  ignored-field: error
  ineffective-restriction: error
  invalid-value: error
  misplaced-file: error
  shadowing: error
  unknown-tool: error
