project:
  output-dir: _docs

website:
  title: "fsiad"
  site-url: "https://fsiad.github.io/fsiad"
  description: "Heterogeneous face recognition by face synthesis with identity-attribute disentanglement"
  repo-branch: main
  repo-url: "https://github.com/fsiad/fsiad"
