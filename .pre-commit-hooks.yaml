- id: cardlens
  name: Cardlens
  description: Checks that clients can use each A2A Agent Card.
  language: node
  entry: cardlens check
  # A repository's own `args` replace these, so that it can also ask for --verbose.
  args: [--quiet]
  # The names under which cards are served or usually kept. A bare agent.json is often another tool's settings.
  files: '(?i)(^|/)(([^/]*[-_.])?agent[-_]?card([-_.][^/]*)?(?<!\.schema)|\.well-known/agent)\.json$'
  # One run has one summary, and only one reads the baseline.
  require_serial: true
