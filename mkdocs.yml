site_name: ohhell
site_description: The card game Oh Hell, under your own house rules.

theme:
  name: readthedocs
  highlightjs: false  # It would be fetched from another site.

nav:
  - index.md
  - playing.md
  - score-pad.md
  - rules.md
  - pocket.md
  - coach.md
  - same-cards.md
  - statistics.md
  - sheets.md
  - odds.md
  - bidding.md
  - postcard.md
  - Languages:
      - languages.md
      - glossaries.md
  - hosting.md
  - bots.md
  - measured.md
  - For programmers:
      - library/index.md
      - library/reference.md
      - library/research.md
      - library/training.md
      - formats.md
      - architecture.md
      - contributing.md

validation:
  omitted_files: warn
  anchors: warn

markdown_extensions:
  - toc:
      permalink: true

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            show_source: false
            show_root_heading: true
            show_signature_annotations: true
            inherited_members: true
            filters: ["!^_"]
