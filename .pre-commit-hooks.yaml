- id: boardwright-check
  name: boardwright check
  description: Fails if a diagram in a document would be committed stale, or if there is a warning.
  language: rust
  entry: boardwright check --strict --staged
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: 3.2.0
  # A diagram goes stale when its board file or garden changes, not only its document.
  always_run: true
  pass_filenames: false
- id: boardwright-update
  name: boardwright update
  description: Redraws the stale diagrams in documents, and fails until they are staged.
  language: rust
  # pre-commit notices a changed file by itself, but not a new picture.
  entry: sh -c 'boardwright update && boardwright check --staged'
  # In any other stage, such as after a checkout, it would rewrite files that nobody is committing.
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: 3.2.0
  always_run: true
  pass_filenames: false
