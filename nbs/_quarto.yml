project:
  type: website

format:
  html:
    theme: cosmo
    css: styles.css
    toc: false
    html-math-method: mathml
    grid:
      body-width: 1100px
      margin-width: 0px

website:
  page-navigation: true
  navbar:
    background: primary
    search: true
  sidebar:
    style: floating
    collapse-level: 1

metadata-files: [nbdev.yml, sidebar.yml]
