// Package cluster starts a real Kubernetes control plane on loopback, for tests with the build tag e2e.
//
// StartAPIServer gives etcd and kube-apiserver alone. Start adds Trainer, JobSet, their webhooks and stock runtimes,
// Kubernetes' job and garbage-collection controllers, and a stand-in for the kubelet that runs each pod's command as
// a local process.
package cluster
