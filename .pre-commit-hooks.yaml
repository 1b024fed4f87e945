- id: boardwright-check
  name: boardwright check
  description: Fails if a diagram in a document would be committed stale, or if there is a warning.
  language: rust
  entry: boardwright check --strict --staged
  # A diagram goes stale when its board file or garden changes, not only its document.
  always_run: true
  pass_filenames: false
- id: boardwright-update
  name: boardwright update
  description: Redraws the stale diagrams in documents, and fails until they are staged.
  language: rust
  # pre-commit notices a changed file by itself, but not a new picture.
  entry: sh -c 'boardwright update && boardwright check --staged'
  always_run: true
  pass_filenames: false
