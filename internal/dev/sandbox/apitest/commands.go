package apitest

import (
	"context"
	"errors"
	"flag"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/cli-runtime/pkg/resource"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"
	"k8s.io/client-go/util/jsonpath"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/child"
)

// Command runs helm or kubectl as an administrator would, in the namespace unless the line names another.
// It returns the standard output, or the standard error if the command fails.
func Command(ctx context.Context, cluster *sandbox.Cluster, tool func(context.Context) (string, error), namespace, line, input string) (string, error) {
	program, err := tool(ctx)
	if err != nil {
		return "", err
	}
	args := strings.Fields(line)
	if args[0] == "install" || args[0] == "upgrade" {
		// Reading the server's schemas takes Helm more CPU than the rest of its work.
		args = append(args, "--disable-openapi-validation")
	}
	command := child.Command(ctx, program, append([]string{"--kubeconfig", cluster.Kubeconfig, "--namespace", namespace}, args...)...)
	var output, complaints strings.Builder
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &output, &complaints
	// The user's own settings stay out. The cluster's folder is deleted with it, and so are the tools' caches.
	command.Env = []string{"HOME=" + filepath.Dir(cluster.Kubeconfig), "GOMAXPROCS=1", "GOGC=400"}
	if err := child.Run(command); err != nil {
		return complaints.String(), err
	}
	return strings.TrimSpace(output.String()), nil
}

// Field returns what "kubectl get <selection> --output jsonpath={<path>}" prints, without the cost of starting kubectl.
// The selection may end with the flags --namespace, --all-namespaces, --selector and --field-selector.
func Field(cluster *sandbox.Cluster, namespace, selection, path string) (string, error) {
	found, single, err := get(cluster, namespace, selection, false)
	if err != nil {
		return "", err
	}
	var root any = map[string]any{"items": found}
	if single {
		root = found[0]
	}
	template := jsonpath.New("field").AllowMissingKeys(true)
	if err := template.Parse("{" + path + "}"); err != nil {
		return "", err
	}
	var text strings.Builder
	err = template.Execute(&text, root)
	return strings.TrimSpace(text.String()), err
}

// Exists reports whether any object of a selection like that of Field exists.
func Exists(cluster *sandbox.Cluster, namespace, selection string) (bool, error) {
	found, _, err := get(cluster, namespace, selection, true)
	return len(found) > 0, err
}

func get(cluster *sandbox.Cluster, namespace, selection string, mayBeMissing bool) (found []any, single bool, err error) {
	words := strings.Fields(selection)
	firstFlag := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(word, "-") })
	if firstFlag < 0 {
		firstFlag = len(words)
	}
	flags := flag.NewFlagSet("get", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&namespace, "namespace", namespace, "")
	everywhere, labels, fields := flags.Bool("all-namespaces", false, ""), flags.String("selector", "", ""), flags.String("field-selector", "", "")
	if err := flags.Parse(words[firstFlag:]); err != nil {
		return nil, false, err
	}
	if flags.NArg() > 0 {
		return nil, false, errors.New("the flags must come last in " + selection)
	}
	list := func(kinds *knownKinds) ([]*resource.Info, error) {
		result := resource.NewBuilder(kinds).Unstructured().NamespaceParam(namespace).DefaultNamespace().AllNamespaces(*everywhere).
			LabelSelectorParam(*labels).FieldSelectorParam(*fields).ResourceTypeOrNameArgs(true, words[:firstFlag]...).ContinueOnError().Flatten().Do()
		if mayBeMissing {
			result.IgnoreErrors(apierrors.IsNotFound)
		}
		single = result.TargetsSingleItems() && (firstFlag == 1 || firstFlag == 2 && !strings.ContainsAny(words[0], "/,"))
		return result.Infos()
	}
	cached, _ := kindsByCluster.LoadOrStore(cluster, newKnownKinds(cluster))
	infos, err := list(cached.(*knownKinds))
	if err != nil {
		// The kind may have been defined since the last discovery.
		fresh := newKnownKinds(cluster)
		kindsByCluster.Store(cluster, fresh)
		infos, err = list(fresh)
	}
	for _, info := range infos {
		found = append(found, info.Object.(*unstructured.Unstructured).Object)
	}
	return found, single, err
}

var kindsByCluster sync.Map

// knownKinds is a resource.RESTClientGetter that makes its discovery once.
type knownKinds struct {
	config    *rest.Config
	discovery discovery.CachedDiscoveryInterface
	mapper    meta.RESTMapper
}

func newKnownKinds(cluster *sandbox.Cluster) *knownKinds {
	cache := memory.NewMemCacheClient(cluster.Client.Discovery())
	return &knownKinds{cluster.Config, cache, restmapper.NewShortcutExpander(restmapper.NewDeferredDiscoveryRESTMapper(cache), cache, nil)}
}

func (k *knownKinds) ToRESTConfig() (*rest.Config, error) { return rest.CopyConfig(k.config), nil }

func (k *knownKinds) ToRESTMapper() (meta.RESTMapper, error) { return k.mapper, nil }

func (k *knownKinds) ToDiscoveryClient() (discovery.CachedDiscoveryInterface, error) {
	return k.discovery, nil
}
