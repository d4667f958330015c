# The default: reviewers stay read-only, and a shell needs a guard.
# It lists no models, so that a new one raises no false alarm.
version: 1
defaults:
  bash: guarded
  maxDescriptionChars: 1024
  permissionModes: [default, manual, plan, dontAsk, acceptEdits, auto]
  widening: warn
roles:
  reviewer:
    names:
      [reviewer, '*-reviewer', reviewer-*, '*-reviewer-*', '*codereviewer', review, '*-review', review-agent,
       '*-review-agent', auditor, '*-auditor', auditor-*, audit, '*-audit', critic, '*-critic', critic-*]
    readOnly: true
    widening: block
maxDescriptionTokens: 15000
