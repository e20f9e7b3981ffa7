package provider

import (
	"context"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework-timeouts/resource/timeouts"
	"github.com/hashicorp/terraform-plugin-framework-validators/listvalidator"
	"github.com/hashicorp/terraform-plugin-framework-validators/mapvalidator"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/booldefault"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/listdefault"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

const (
	noneByDefault = " Defaults to none."
	reservedKeys  = " `" + kube.ManagedByLabel + "` and keys under `" + kube.KeyPrefix + "` are reserved."
)

func nameAttribute(description string, validators ...validator.String) schema.StringAttribute {
	return schema.StringAttribute{
		Required: true, Validators: validators, MarkdownDescription: description + " Changing it replaces the resource.",
		PlanModifiers: []planmodifier.String{stringplanmodifier.RequiresReplace()},
	}
}

func optionalString(description string, validators ...validator.String) schema.StringAttribute {
	return schema.StringAttribute{Optional: true, Validators: validators, MarkdownDescription: description}
}

func boolAttribute(defaultValue bool, description string) schema.BoolAttribute {
	description += fmt.Sprintf(" Defaults to %t.", defaultValue)
	return schema.BoolAttribute{Optional: true, Computed: true, Default: booldefault.StaticBool(defaultValue), MarkdownDescription: description}
}

func labelsAttribute(description string, keyRules ...validator.String) schema.MapAttribute {
	return schema.MapAttribute{
		Optional: true, ElementType: types.StringType, MarkdownDescription: description + noneByDefault,
		Validators: []validator.Map{mapvalidator.NoNullValues(), mapvalidator.KeysAre(append(keyRules, labelKey)...), mapvalidator.ValueStringsAre(labelValue)},
	}
}

func annotationsAttribute(description string) schema.MapAttribute {
	return schema.MapAttribute{
		Optional: true, ElementType: types.StringType, MarkdownDescription: description + noneByDefault,
		Validators: []validator.Map{mapvalidator.NoNullValues(), mapvalidator.KeysAre(labelKey, unreservedKey)},
	}
}

func pullSecretsAttribute() schema.ListAttribute {
	return schema.ListAttribute{
		Optional: true, ElementType: types.StringType, MarkdownDescription: "The names of the Secrets in the namespace that are used to pull images. The provider does not create them." + noneByDefault,
		Validators: []validator.List{listvalidator.NoNullValues(), listvalidator.ValueStringsAre(objectName)},
	}
}

func timeoutsAttribute(ctx context.Context) schema.Attribute {
	defaultNote := fmt.Sprintf(" Defaults to `%gm`.", defaultTimeout.Minutes())
	attribute := timeouts.Attributes(ctx, timeouts.Opts{
		Create: true, Read: true, Update: true, Delete: true,
		CreateDescription: "The time limit for a create. A create that fails writes no state, and the next apply resumes it." + defaultNote,
		ReadDescription:   "The time limit for a refresh. A new value takes effect after it has been applied." + defaultNote,
		UpdateDescription: "The time limit for an update." + defaultNote,
		DeleteDescription: "The time limit for a destroy. A new value must be applied before the destroy." + defaultNote,
	}).(schema.SingleNestedAttribute)
	attribute.MarkdownDescription = "How long each operation may take, such as `30m`. This includes the time spent waiting for locks and for the API server to recover from an outage." + defaultNote
	return attribute
}

// namespaced adds the attributes that every resource in a namespace has.
func namespaced(ctx context.Context, attributes map[string]schema.Attribute) map[string]schema.Attribute {
	attributes["namespace"] = nameAttribute("The namespace.", namespaceName)
	attributes["create_namespace"] = boolAttribute(true, "Create the namespace if it is missing. A namespace is never deleted.")
	attributes["take_ownership"] = takeOwnershipAttribute()
	attributes["timeouts"] = timeoutsAttribute(ctx)
	attributes["drift"] = driftAttribute()
	return attributes
}

// optionalBool returns a bool attribute for which null means false. It has no default value in the schema, so a state that
// was written before the attribute existed plans no change.
func optionalBool(description string) schema.BoolAttribute {
	return schema.BoolAttribute{Optional: true, MarkdownDescription: description + " Defaults to false."}
}

func takeOwnershipAttribute() schema.BoolAttribute {
	return optionalBool("Allow this resource to take over an object that another Terraform resource manages, perhaps in another state, even if that has a different configuration. " +
		"An object that this provider did not make must still be imported. See [when an object exists already](../guides/state.md#when-an-object-exists-already).")
}

func omitUserIDAttribute() schema.BoolAttribute {
	return optionalBool("Leave the pods' user and group IDs unset, for a platform that assigns them, as OpenShift does. Otherwise they are 65534.")
}

func driftAttribute() schema.ListAttribute {
	return schema.ListAttribute{
		Computed: true, ElementType: types.StringType, Default: listdefault.StaticValue(stringList(nil)),
		MarkdownDescription: "The changes made in the cluster outside Terraform that no other attribute shows. A plan shows this list becoming empty, and the apply repairs the changes.",
	}
}

// commonModel holds the attributes that every resource has.
type commonModel struct {
	Name          types.String   `tfsdk:"name"`
	TakeOwnership types.Bool     `tfsdk:"take_ownership"`
	Drift         types.List     `tfsdk:"drift"`
	Timeouts      timeouts.Value `tfsdk:"timeouts"`
}

func (m *commonModel) common() *commonModel       { return m }
func (commonModel) hideSecrets(*diag.Diagnostics) {}
func (m commonModel) drifted() bool               { return len(m.Drift.Elements()) > 0 }

// ownerFor returns the owner with take_ownership set, and marked for a create or an update.
func (m commonModel) ownerFor(owner kube.Owner, creating bool) kube.Owner {
	owner.Creating, owner.TakeOwnership = creating, m.TakeOwnership.ValueBool()
	return owner
}

// namespacedModel holds the name and the attributes that namespaced adds.
type namespacedModel struct {
	commonModel
	Namespace       types.String `tfsdk:"namespace"`
	CreateNamespace types.Bool   `tfsdk:"create_namespace"`
}

// sameObject reports whether both models name the same object. If they do not, the plan replaces the resource.
func (m namespacedModel) sameObject(other namespacedModel) bool {
	return m.Name.Equal(other.Name) && m.Namespace.Equal(other.Namespace)
}

func (m *namespacedModel) refresh(drift []string) {
	m.Drift, m.CreateNamespace = stringList(drift), orIfNull(m.CreateNamespace, types.BoolValue(true))
}
