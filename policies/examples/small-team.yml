# A small team: reviewers stay read-only but may look at the diff, and models stay cheap.
version: 1
extends: recommended

defaults:
  # Without `inherit` here, every agent has to name its model.
  models: [haiku, sonnet]

roles:
  reviewer:
    # `subagent-policy init --guard` writes this script.
    bash: guarded
    guards: [.claude/hooks/bash-guard.mjs]

# Anyone who can push, other than the author, can sign off.
approvers: [write]
