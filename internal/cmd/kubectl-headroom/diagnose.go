package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/validate/content"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/discover"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/diagnose"
)

// A diagnosisResult has the attributes of headroom_diagnosis.
type diagnosisResult struct {
	Healthy  bool      `json:"healthy"`
	Findings []finding `json:"findings"`
}

type finding struct {
	ID       string `json:"id"`
	Severity string `json:"severity"`
	Object   string `json:"object"`
	Message  string `json:"message"`
	Fix      string `json:"fix"`
}

func (p *plugin) diagnoseCommand() *cobra.Command {
	var namespaces []string
	var allNamespaces bool
	command := &cobra.Command{
		Use:   "diagnose",
		Short: "Explain why pods do not start, and find headroom that does not help",
		Long: `Prints the findings of the headroom_diagnosis data source. It only reads.

It checks every namespace unless you name some, whatever the context's namespace is, because hubs are compared
with the pools, schedulers and scalers of other namespaces.`,
		Example: `  kubectl headroom diagnose
  kubectl headroom diagnose --namespaces headroom,phys101 --output json`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if *p.config.Namespace != "" {
				namespaces = append(namespaces, *p.config.Namespace)
			}
			if allNamespaces && len(namespaces) > 0 {
				return errors.New("--all-namespaces contradicts --namespace and --namespaces; give only one of them")
			}
			for _, namespace := range namespaces {
				if len(content.IsDNS1123Label(namespace)) > 0 {
					return fmt.Errorf("%q is not the name of a namespace; write --namespaces like headroom,phys101", namespace)
				}
			}
			client, err := p.connect(command.Context(), p.config)
			if err != nil {
				return err
			}
			// A misspelt namespace would have no findings. Any other error is left to the diagnosis.
			for _, namespace := range namespaces {
				if _, err := client.CoreV1().Namespaces().Get(command.Context(), namespace, metav1.GetOptions{}); apierrors.IsNotFound(err) {
					return fmt.Errorf("there is no namespace %s; check its spelling, or name none to check them all", namespace)
				}
			}
			findings, err := diagnose.Diagnose(command.Context(), client, diagnose.Request{Namespaces: namespaces, Cutoff: p.cutoff, Hubs: discover.Hubs(client)})
			if err != nil {
				return err
			}
			result, hasProblem := diagnosisResult{Healthy: len(findings) == 0, Findings: []finding{}}, false
			for _, found := range findings {
				result.Findings = append(result.Findings, finding{ID: found.ID, Severity: found.Severity, Object: found.Object, Message: found.Text(), Fix: found.Fix})
				hasProblem = hasProblem || found.ID != diagnose.NotChecked
			}
			p.conclude(hasProblem, !result.Healthy)
			return printResult(p, result, (*page).diagnosis)
		},
	}
	command.Flags().StringSliceVar(&namespaces, "namespaces", nil, "The namespaces to check, with commas between them")
	command.Flags().BoolVarP(&allNamespaces, "all-namespaces", "A", false, "Check every namespace, which is the default")
	p.addCutoffFlag(command)
	return command
}

func (p *page) diagnosis(result diagnosisResult) {
	if result.Healthy {
		p.line("No findings.")
	}
	for i, found := range result.Findings {
		if i > 0 {
			p.line("")
		}
		p.line(fmt.Sprintf("%s %s: %s", found.Severity, found.ID, found.Object))
		p.field("Cause", found.Message)
		p.field("Fix", found.Fix)
	}
}
