package helm

import (
	"context"
	"maps"
	"strings"

	"helm.sh/helm/v3/pkg/storage/driver"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
)

// records returns Helm's storage for the release. Its queries find only the records whose labels also match the selectors.
func (c Client) records(ctx context.Context, selectors ...string) *driver.Secrets {
	return driver.NewSecrets(recordSecrets{
		SecretInterface: c.Kube.CoreV1().Secrets(c.Namespace), bulk: c.Kube.Bulk.Secrets(c.Namespace),
		ctx: ctx, selectors: selectors, defaults: c.Kube.Defaults,
	})
}

// recordSecrets makes the requests of Helm's storage under the caller's context, since the storage has none of its own.
// Records are large, so they travel as protocol buffers. A create is the exception: the transport must be able to read it
// to find out whether it happened when its answer is lost.
type recordSecrets struct {
	corev1client.SecretInterface
	bulk      corev1client.SecretInterface
	ctx       context.Context
	selectors []string
	defaults  kube.Metadata
}

func (s recordSecrets) Get(_ context.Context, name string, options metav1.GetOptions) (*corev1.Secret, error) {
	secret, err := s.bulk.Get(s.ctx, name, options)
	if err == nil {
		hideDefaultLabels(secret)
	}
	return secret, err
}

func (s recordSecrets) List(_ context.Context, options metav1.ListOptions) (*corev1.SecretList, error) {
	options.LabelSelector = strings.Join(append([]string{options.LabelSelector}, s.selectors...), ",")
	list, err := s.bulk.List(s.ctx, options)
	if err != nil {
		return nil, err
	}
	for i := range list.Items {
		hideDefaultLabels(&list.Items[i])
	}
	return list, nil
}

func (s recordSecrets) Create(_ context.Context, secret *corev1.Secret, _ metav1.CreateOptions) (*corev1.Secret, error) {
	addToRecord(s.defaults, secret)
	return s.SecretInterface.Create(s.ctx, secret, metav1.CreateOptions{FieldManager: kube.Manager})
}

func (s recordSecrets) Update(_ context.Context, secret *corev1.Secret, _ metav1.UpdateOptions) (*corev1.Secret, error) {
	addToRecord(s.defaults, secret)
	return s.bulk.Update(s.ctx, secret, metav1.UpdateOptions{FieldManager: kube.Manager})
}

func (s recordSecrets) Delete(_ context.Context, name string, options metav1.DeleteOptions) error {
	return s.SecretInterface.Delete(s.ctx, name, options)
}

// addToRecord adds the default labels and annotations to a record, but leaves alone the labels that Helm sets, such as "owner" and "version".
func addToRecord(defaults kube.Metadata, record *corev1.Secret) {
	defaults.Labels = maps.Clone(defaults.Labels)
	maps.DeleteFunc(defaults.Labels, func(key, _ string) bool { return metav1.HasLabel(record.ObjectMeta, key) })
	manifest.WithKeyLists(defaults).AddTo(record)
}

// hideDefaultLabels keeps Helm from copying a record's default labels to every later revision.
func hideDefaultLabels(record *corev1.Secret) {
	for key := range manifest.DefaultsIn(record).Labels {
		delete(record.Labels, key)
	}
}
