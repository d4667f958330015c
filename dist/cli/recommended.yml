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
    names: ['?(*[!p])reviewer?(-*)', '?(*-)@(auditor|critic)?(-*)', '?(*-)@(review|audit)?(-agent)']
    readOnly: true
    widening: block
maxDescriptionTokens: 15000
