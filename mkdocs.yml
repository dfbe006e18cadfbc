site_name: pandemic-spec
site_description: An unofficial rules reference for Pandemic, On the Brink, The Cure and Rapid Response, in which every rule can be run.
site_url: !ENV [PANDEMIC_SPEC_SITE, ""]
copyright: Unofficial, and not endorsed by the games' publisher. The words and pictures here are our own.

hooks: [model/rulebook/hook.py]
watch: [spec]
extra:
  generator: false
  rulebook:
    spec: spec
    report: .reports/proofs.json
    pyodide: .pyodide/node_modules/pyodide

# The games and the ask page go after the first entry.
nav:
  - Home: index.md
  - Manual:
      - commands.md
      - For players:
          - table.md
          - questions.md
          - desk.md
          - odds.md
          - look-ahead.md
          - in-progress.md
          - house-rules.md
          - offline.md
      - For programmers:
          - api.md
          - scenarios.md
          - the-cure-positions.md
          - rapid-response-positions.md
          - on-the-brink-positions.md
          - simulation.md
          - agents.md
          - conformance.md
          - conformance-protocol.md
          - The protocol's words:
              - Pandemic 2013: conformance/pandemic-2013.md
              - Pandemic 2008: conformance/pandemic-2008.md
              - On the Brink: conformance/on-the-brink.md
              - The Cure: conformance/the-cure.md
              - Rapid Response: conformance/rapid-response.md
          - limits.md
      - For writers of rules:
          - game-folder.md
          - language.md
          - proofs.md
          - fuzzing.md
          - mutation.md
      - For maintainers:
          - architecture.md
          - site.md
          - contributing.md
          - figures.md

theme:
  name: material
  font: false
  favicon: assets/rulebook/logo.svg
  logo: assets/rulebook/logo.svg
  features: [navigation.tabs, navigation.sections, navigation.footer, navigation.prune, navigation.top, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light}

extra_css: [assets/rulebook/rulebook.css, assets/rulebook/pictures.css]
extra_javascript: [assets/rulebook/anchors.js]

# It only gathers the text. Matching and ranking are in model/rulebook/assets/search.js.
plugins: [search]

markdown_extensions:
  - attr_list
  - md_in_html
  - pymdownx.highlight
  - pymdownx.superfences
  - tables
  - toc: {permalink: true, toc_depth: 3}

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
