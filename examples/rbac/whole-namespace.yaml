# Lets the deployer manage anything in its namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: whole-namespace
  namespace: demo
rules:
  - apiGroups: ['*']
    resources: ['*']
    verbs: ['*']
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: whole-namespace
  namespace: demo
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: whole-namespace
subjects:
  - kind: ServiceAccount
    name: deployer
    namespace: demo
