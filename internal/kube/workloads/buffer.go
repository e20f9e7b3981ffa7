package workloads

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/buffer"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

// A CapacityBuffer and its PodTemplate say what a Deployment says: a pod template and a count. So the functions of this
// package take and return the pair as one Deployment, and the code for a pool's shape, size, ownership and drift serves
// buffers too. Such a Deployment has the CapacityBuffer's kind and metadata, and no status. This file converts between the two forms.

// These are the values of kube.ComponentLabel on a buffer's CapacityBuffers.
const (
	BufferComponent     = "buffer"
	BufferZoneComponent = "buffer-zone"
)

// IsBuffer reports whether the workload is a CapacityBuffer and a PodTemplate, instead of a Deployment.
func (w Workload) IsBuffer() bool {
	return w.Component == BufferComponent || w.Component == BufferZoneComponent
}

func standsForBuffer(deployment *appsv1.Deployment) bool { return deployment.Kind == buffer.Kind.Kind }

// refOf names the object that a Deployment is, or stands for.
func refOf(deployment *appsv1.Deployment) kube.Ref {
	ref := kube.Ref{GroupKind: kube.DeploymentKind, Namespace: deployment.Namespace, Name: deployment.Name}
	if standsForBuffer(deployment) {
		ref.GroupKind = buffer.Kind
	}
	return ref
}

// GetBuffer returns a CapacityBuffer and the PodTemplate that it names. Each is nil if it does not exist.
func GetBuffer(ctx context.Context, client *kube.Client, ref kube.Ref) (*buffer.CapacityBuffer, *corev1.PodTemplate, error) {
	object, err := client.Get(ctx, ref)
	if err != nil {
		return nil, nil, fmt.Errorf("reading %s: %w", ref, err)
	}
	if object == nil {
		return nil, nil, nil
	}
	live, err := kube.As[buffer.CapacityBuffer](object)
	if err != nil || live.TemplateName() == "" {
		return live, nil, err
	}
	template, err := getTemplate(ctx, client, ref.Namespace, live.TemplateName())
	return live, template, err
}

func getTemplate(ctx context.Context, client *kube.Client, namespace, name string) (*corev1.PodTemplate, error) {
	template, err := kube.NilIfNotFound(client.CoreV1().PodTemplates(namespace).Get(ctx, name, metav1.GetOptions{}))
	if err != nil {
		return nil, fmt.Errorf("reading PodTemplate %s/%s: %w", namespace, name, err)
	}
	return template, nil
}

// AsDeployment returns the Deployment that stands for a buffer. Its pod template has no container if template is nil.
func AsDeployment(live *buffer.CapacityBuffer, template *corev1.PodTemplate) *appsv1.Deployment {
	deployment := &appsv1.Deployment{
		TypeMeta: live.TypeMeta, ObjectMeta: live.ObjectMeta,
		Spec: appsv1.DeploymentSpec{Replicas: new(live.Size()), Selector: &metav1.LabelSelector{}},
	}
	if template != nil {
		deployment.Spec.Template = template.Template
	}
	return deployment
}

// FromObject converts a Deployment or a CapacityBuffer. It does not read the latter's PodTemplate.
func FromObject(object *unstructured.Unstructured) (*appsv1.Deployment, error) {
	if kube.RefOf(object).GroupKind != buffer.Kind {
		return kube.As[appsv1.Deployment](object)
	}
	live, err := kube.As[buffer.CapacityBuffer](object)
	if err != nil {
		return nil, err
	}
	return AsDeployment(live, nil), nil
}

// Manifests returns the objects that a Deployment is, or stands for. The first is the one that has its metadata.
func Manifests(deployment *appsv1.Deployment) []*unstructured.Unstructured {
	if !standsForBuffer(deployment) {
		return []*unstructured.Unstructured{kube.Manifest(deployment)}
	}
	return []*unstructured.Unstructured{bufferManifest(deployment), templateManifest(deployment)}
}

func bufferManifest(deployment *appsv1.Deployment) *unstructured.Unstructured {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&buffer.CapacityBuffer{
		TypeMeta: deployment.TypeMeta, ObjectMeta: deployment.ObjectMeta,
		Spec: buffer.Spec{ProvisioningStrategy: buffer.ActiveStrategy, PodTemplateRef: &buffer.Reference{Name: deployment.Name}, Replicas: deployment.Spec.Replicas},
	})
	if err != nil {
		panic(err) // None of its types can fail to convert.
	}
	delete(content, "status")
	return &unstructured.Unstructured{Object: content}
}

// templateManifest returns the PodTemplate, which has the name of its buffer, and the labels and annotations of its pods.
func templateManifest(deployment *appsv1.Deployment) *unstructured.Unstructured {
	pod := deployment.Spec.Template
	template := &corev1.PodTemplate{Template: pod, ObjectMeta: metav1.ObjectMeta{
		Namespace: deployment.Namespace, Name: deployment.Name, Annotations: pod.Annotations,
		Labels: kube.Merged(pod.Labels, map[string]string{kube.InstanceLabel: deployment.Labels[kube.InstanceLabel]}),
	}}
	return kube.Manifest(template)
}

// CheckTemplateName returns an error if a PodTemplate has the buffer's name, and neither belongs to it nor is used by it.
func CheckTemplateName(ctx context.Context, client *kube.Client, w Workload) error {
	found, err := getTemplate(ctx, client, w.Namespace, w.Name)
	if found == nil || labels.SelectorFromValidatedSet(w.Selector()).Matches(labels.Set(found.Labels)) {
		return err
	}
	if live, _, err := GetBuffer(ctx, client, w.Ref()); err != nil || live != nil && live.TemplateName() == w.Name {
		return err
	}
	return problem.New("The name is taken",
		"%s needs a PodTemplate of the same name, but one already exists and does not belong to it. Rename the buffer, or delete the PodTemplate.", w.Ref()).At("name")
}

// applyBuffer is ApplyDeployment for a buffer. The CapacityBuffer is written first, because it owns the PodTemplate.
func applyBuffer(ctx context.Context, client *kube.Client, want *appsv1.Deployment) (*appsv1.Deployment, error) {
	if err := removeBufferEdits(ctx, client, want); err != nil {
		return nil, err
	}
	applied, err := client.Apply(ctx, bufferManifest(want))
	if err != nil {
		return nil, err
	}
	template := templateManifest(want)
	template.SetOwnerReferences([]metav1.OwnerReference{{APIVersion: applied.GetAPIVersion(), Kind: applied.GetKind(), Name: applied.GetName(), UID: applied.GetUID()}})
	if _, err := client.Apply(ctx, template); err != nil {
		return nil, err
	}
	return FromObject(applied)
}

// removeBufferEdits removes what others have added to a buffer's size and shape, which server-side apply would keep.
func removeBufferEdits(ctx context.Context, client *kube.Client, want *appsv1.Deployment) error {
	live, template, err := GetBuffer(ctx, client, refOf(want))
	if live == nil || err != nil {
		return err
	}
	if template != nil && template.Name == want.Name && slices.ContainsFunc(template.ManagedFields, editedPodSpec) {
		if _, err := replaceTemplateSpec(ctx, client, want); err != nil {
			return err
		}
	}
	if live.Spec.SizedByReplicas() && live.Spec.ScalableRef == nil {
		return nil
	}
	// A buffer with a PodTemplate is invalid without a count, so this keeps the size that it has.
	return mergePatch(ctx, client, refOf(want), fmt.Appendf(nil, `{"spec":{"scalableRef":null,"percentage":null,"limits":null,"replicas":%d,"podTemplateRef":{"name":%q}}}`, live.Size(), want.Name))
}

// replaceTemplateSpec is replacePodSpec for a buffer.
func replaceTemplateSpec(ctx context.Context, client *kube.Client, want *appsv1.Deployment, dryRun ...string) (*appsv1.Deployment, error) {
	patch, err := json.Marshal([]patchOperation{{Op: "replace", Path: "/template/spec", Value: want.Spec.Template.Spec}})
	if err != nil {
		return nil, err
	}
	options := metav1.PatchOptions{FieldManager: kube.Manager, DryRun: dryRun}
	template, err := client.CoreV1().PodTemplates(want.Namespace).Patch(ctx, want.Name, types.JSONPatchType, patch, options)
	if err != nil {
		return nil, fmt.Errorf("writing PodTemplate %s/%s: %w", want.Namespace, want.Name, err)
	}
	patched := want.DeepCopy()
	patched.Spec.Template = template.Template
	return patched, nil
}

// releaseBufferReplicas is ReleaseReplicas for a buffer, which the API server would refuse without a count.
func releaseBufferReplicas(ctx context.Context, client *kube.Client, live *appsv1.Deployment) error {
	endpoint, err := client.Endpoint(ctx, refOf(live), live.GroupVersionKind().Version)
	if err != nil {
		return err
	}
	count := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"replicas": int64(*live.Spec.Replicas)}}}
	count.SetGroupVersionKind(live.GroupVersionKind())
	count.SetName(live.Name)
	if _, err := endpoint.Apply(ctx, live.Name, count, metav1.ApplyOptions{FieldManager: handoverManager}); err != nil && !apierrors.IsConflict(err) {
		return fmt.Errorf("handing over the count of %s: %w", refOf(live), err)
	}
	return nil
}

func mergePatch(ctx context.Context, client *kube.Client, ref kube.Ref, patch []byte) error {
	endpoint, err := client.Endpoint(ctx, ref, "")
	if err == nil {
		_, err = endpoint.Patch(ctx, ref.Name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: kube.Manager})
	}
	if err != nil {
		return fmt.Errorf("writing %s: %w", ref, err)
	}
	return nil
}
