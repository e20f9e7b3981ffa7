package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// ValidateConfig checks the arguments against each other. Terraform calls it again once unknown values are known.
func (r *poolResource) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	config := r.variant.model(ctx, req.Config, &resp.Diagnostics)
	defer hideCalendarURL(config.Schedule, &resp.Diagnostics)
	config.validateResources(ctx, &resp.Diagnostics)
	config.validateZones(ctx, &resp.Diagnostics)
	hasSchedule := isSet(config.Schedule)
	if config.ScaledExternally.ValueBool() && (len(config.Zones.Elements()) > 0 || hasSchedule || isSet(config.Scaler)) {
		addError(&resp.Diagnostics, "", problem.New("Two things would set the size",
			"scaled_externally lets something else set the replica count of a single Deployment, so it cannot be combined with zones, a schedule or a scaler. Remove one of them.").At("scaled_externally"))
	}
	var firstTotal string
	if hasSchedule {
		firstTotal = validateSchedule(ctx, config.Schedule, config.Name, &resp.Diagnostics)
	}
	config.validateScaling(firstTotal, &resp.Diagnostics)
}

func (m poolModel) validateResources(ctx context.Context, diags *diag.Diagnostics) {
	switch fromUserPod := m.Requests.IsNull() && m.WholeNode.IsNull(); {
	case fromUserPod && m.UserPod.IsNull():
		addError(diags, "", problem.New("The placeholders have no size", "Give one of user_pod, requests and whole_node.").At("requests"))
	case fromUserPod && known(ctx, m.UserPod) && len(modelOf[userPodModel](m.UserPod).Requests.Elements()) == 0:
		addWarnings(diags, problem.New("The placeholders reserve no room",
			"user_pod requests no CPU or memory, so the placeholders would fit on a full node and never add one. Give the hub's users a guarantee, or set requests.").At("user_pod"))
	}
	// An unknown amount is left out of these lists. The size of a whole node is checked during the apply.
	if m.WholeNode.IsNull() {
		addError(diags, "", pool.CheckLimits(m.shape().Requests, requestsOf(m.Limits)))
	} else if known(ctx, m.WholeNode) {
		m.warnOfUnreservedResources(diags)
	}
}

// warnOfUnreservedResources warns of each extended resource that user_pod requests and a whole-node placeholder does not.
func (m poolModel) warnOfUnreservedResources(diags *diag.Diagnostics) {
	user, fallback := m.shape(), requestsOf(modelOf[wholeNodeModel](m.WholeNode).FallbackRequests)
	for _, name := range user.ExtendedResources() {
		if wanted, reserved := user.Requests[name], fallback[name]; !wanted.IsZero() && reserved.IsZero() {
			addWarnings(diags, problem.New("The placeholders lack a resource that users need",
				"user_pod requests %s, but whole_node does not use the requests of user_pod, so the pool may reserve nodes that do not have it. "+
					"Add %[1]s to whole_node.fallback_requests.", name).At("whole_node"))
		}
	}
}

func (m poolModel) validateZones(ctx context.Context, diags *diag.Diagnostics) {
	zones, replicas := len(m.Zones.Elements()), int(m.Replicas.ValueInt32())
	if _, pinned := m.shape().NodeSelector[corev1.LabelTopologyZone]; pinned && zones > 0 {
		addError(diags, "", problem.New("The zone is given twice",
			"zones is set, and node_selector (or that of user_pod) also has %s. Remove zones, or give a node_selector without that label.", corev1.LabelTopologyZone).At("zones"))
	}
	if maxPending := int(m.MaxPending.ValueInt32()); maxPending > 0 && maxPending < zones {
		addError(diags, "", problem.New("A zone could never grow", "max_pending is %d, and it is divided among %d zones. Raise it to %[2]d or more.", maxPending, zones).At("max_pending"))
	}
	if replicas > 0 && replicas < zones && known(ctx, m.Zones) {
		addWarnings(diags, problem.New("A zone gets no placeholder", "replicas is %d, so of %d zones these get none: %s. Raise it to %[2]d to keep room in each.",
			replicas, zones, problem.List(setStrings(m.Zones)[replicas:], ", ")).At("zones"))
	}
}
