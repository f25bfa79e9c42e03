# A deployer that lacks, on purpose, the rights to write the shop's Secret and Job.
apiVersion: v1
kind: Namespace
metadata:
  name: demo
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: deployer
  namespace: demo
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: deployer
  namespace: demo
rules:
  - apiGroups: ['', apps]
    resources: [configmaps, services, deployments]
    verbs: [get, list, watch, create, patch, delete]
  # To follow a rollout, and to say why one failed.
  - apiGroups: ['', apps, batch]
    resources: [pods, pods/log, events, replicasets, jobs, resourcequotas, limitranges]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: deployer
  namespace: demo
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: deployer
subjects:
  - kind: ServiceAccount
    name: deployer
    namespace: demo
