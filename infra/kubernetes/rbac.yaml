apiVersion: v1
kind: ServiceAccount
metadata:
  name: slipway
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: slipway
rules:
  # Slipway can act as each ServiceAccount named here, in any namespace. List those that your tenants deploy as.
  # Without the list it could act as any, those of kube-system included.
  - apiGroups: ['']
    resources: [serviceaccounts/token]
    resourceNames: [deployer]
    verbs: [create]
  # To predict what a deploy does to its own rights, and whether it may bind a role that it cannot read.
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles]
    verbs: [get]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles]
    verbs: [get, list]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings, clusterrolebindings]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: slipway
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: slipway
subjects:
  - kind: ServiceAccount
    name: slipway
    namespace: slipway
