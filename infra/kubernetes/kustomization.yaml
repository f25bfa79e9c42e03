# The Secret "slipway" is yours to create, and the image yours to build: see docs/running.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: slipway
resources:
  - namespace.yaml
  - rbac.yaml
  - network-policy.yaml
  - redis.yaml
  - services.yaml
patches:
  - path: process.yaml
    target: { kind: Deployment }
images:
  - name: slipway
    newTag: 0.1.0
