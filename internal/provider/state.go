package provider

import (
	"context"
	"encoding/json"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
)

// memoryKey holds, in a resource's private state, its owner and whatever else it keeps between runs.
const memoryKey = "memory"

type privateState interface {
	GetKey(ctx context.Context, key string) ([]byte, diag.Diagnostics)
	SetKey(ctx context.Context, key string, value []byte) diag.Diagnostics
}

// read returns the model in a configuration, a plan or a state.
func read[Model any](ctx context.Context, source interface {
	Get(context.Context, any) diag.Diagnostics
}, diags *diag.Diagnostics,
) (model Model) {
	diags.Append(source.Get(ctx, &model)...)
	return model
}

// recall returns a memory with no instance for a resource that was imported or moved, and not yet read.
func recall[Memory any](ctx context.Context, private privateState, diags *diag.Diagnostics) (memory Memory) {
	text, found := private.GetKey(ctx, memoryKey)
	if diags.Append(found...); len(text) > 0 {
		addError(diags, "Cannot read the resource's private state", json.Unmarshal(text, &memory))
	}
	return memory
}

// recallAdopted is recall for steps that cannot go on without an instance.
func recallAdopted[Memory any](ctx context.Context, private privateState, diags *diag.Diagnostics) Memory {
	if recall[kube.Owner](ctx, private, diags).Instance == "" {
		diags.AddError("The resource has not been read yet", "A moved resource is adopted by its first refresh. Run once without -refresh=false.")
	}
	return recall[Memory](ctx, private, diags)
}

func remember(ctx context.Context, private privateState, memory any, diags *diag.Diagnostics) {
	text, err := json.Marshal(memory)
	if !addError(diags, "Cannot write the resource's private state", err) {
		diags.Append(private.SetKey(ctx, memoryKey, text)...)
	}
}

// stored is the part of a response that Terraform keeps.
type stored struct {
	state    *tfsdk.State
	identity *tfsdk.ResourceIdentity
	private  privateState
	diags    *diag.Diagnostics
}

// save is called only on success. A failed create so writes no state, which Terraform would taint and
// replace, and a failed update keeps the prior state, so that the next plan tries again.
func (b *base) save(ctx context.Context, to stored, model, memory any) {
	if to.diags.HasError() {
		return
	}
	to.diags.Append(to.state.Set(ctx, model)...)
	b.identify(ctx, to.state, to.identity, to.diags)
	remember(ctx, to.private, memory, to.diags)
}
