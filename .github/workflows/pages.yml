# Publishes target/webapp. In the repository's settings, set the Pages source to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      # The build takes Pyodide, Clang and the relays' client from npm.
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: mvn --batch-mode --no-transfer-progress package -DskipTests "-Dpyodide.required=true"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/webapp

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
