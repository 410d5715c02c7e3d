# Needs the repository variables REGISTRY (a host) and REGISTRY_PATH (a namespace on it), and the
# secrets REGISTRY_USER and REGISTRY_TOKEN.
name: Publish

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    runs-on: ubuntu-latest
    env:
      REGISTRY: ${{ vars.REGISTRY }}
      PLACE: ${{ vars.REGISTRY }}/${{ vars.REGISTRY_PATH }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the version
        run: |
          grep --fixed-strings "\"${GITHUB_REF_NAME#v}\"" refusals/version.py
          echo "VERSION=${GITHUB_REF_NAME#v}" >> "$GITHUB_ENV"
      - name: Log in
        env:
          REGISTRY_USER: ${{ secrets.REGISTRY_USER }}
          REGISTRY_TOKEN: ${{ secrets.REGISTRY_TOKEN }}
        run: |
          echo "$REGISTRY_TOKEN" | docker login "$REGISTRY" --username "$REGISTRY_USER" --password-stdin
          echo "$REGISTRY_TOKEN" | helm registry login "$REGISTRY" --username "$REGISTRY_USER" --password-stdin
      - name: Publish the image
        run: |
          docker build --tag "$PLACE/refusalwatch:$VERSION" .
          docker push "$PLACE/refusalwatch:$VERSION"
      - name: Publish the chart, pointing at that image
        run: |
          sed -i "s|^  repository: refusalwatch$|  repository: $PLACE/refusalwatch|" helm/refusalwatch/values.yaml
          helm package helm/refusalwatch
          helm push "refusalwatch-$VERSION.tgz" "oci://$PLACE/charts"
