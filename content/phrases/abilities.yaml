# What abilities do, beyond their damage and conditions.
phrases:
  notice.recharged: ["{subject's} {about} is ready again."]
  notice.shields:
    - "{subject} {~steps} in front of {other}."
    - "{subject} {~gets} between {other} and the blow."
  notice.temp-hp: ["{subject} {~gains} {amount} temporary HP."]
