package provider

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework-validators/mapvalidator"
	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// mostUserPods is the most namespaces that a scaler can be told to watch.
const mostUserPods = 500

func userPodsAttribute() schema.MapNestedAttribute {
	return schema.MapNestedAttribute{
		Optional: true, NestedObject: schema.NestedAttributeObject{Attributes: userPodArgument("").Attributes},
		Validators: []validator.Map{mapvalidator.SizeBetween(1, mostUserPods), mapvalidator.NoNullValues(), mapvalidator.KeysAre(namespaceName)},
		MarkdownDescription: "The `user_pod` of each hub that the pool serves, by namespace, for up to 500. Only users in those namespaces count, and a class in one of them has that pod's size. " +
			"A plan fails if one of them certainly cannot use the pool's nodes. Their images are pulled in advance, unless `prepull_images` is set. It needs a `scaler`. Defaults to serving every namespace, with classes of the seat's size.",
	}
}

// servedPods returns the elements of user_pods, sorted by namespace.
func (m scalingModel) servedPods() (namespaces []string, pods []userPodModel) {
	elements := m.UserPods.Elements()
	namespaces = slices.Sorted(maps.Keys(elements))
	for _, namespace := range namespaces {
		pods = append(pods, modelOf[userPodModel](elements[namespace].(types.Object)))
	}
	return namespaces, pods
}

func (m scalingModel) servedRequests() map[string]corev1.ResourceList {
	namespaces, pods := m.servedPods()
	if len(pods) == 0 {
		return nil
	}
	requests := map[string]corev1.ResourceList{}
	for i, pod := range pods {
		requests[namespaces[i]] = requestsOf(pod.Requests)
	}
	return requests
}

// userImages returns the images that the pool's users are known to need, the seat's first. main has only those of their
// first containers.
func (m poolModel) userImages() (main, all []string) {
	_, pods := m.servedPods()
	pods = slices.Insert(pods, 0, modelOf[userPodModel](m.UserPod))
	for _, period := range modelOf[scheduleModel](m.Schedule).periods() {
		pods = append(pods, modelOf[userPodModel](period.UserPod))
	}
	add := func(list []string, image string) []string {
		if image == "" || slices.Contains(list, image) {
			return list
		}
		return append(list, image)
	}
	for _, pod := range pods {
		main = add(main, pod.Image.ValueString())
		for _, image := range append(listStrings(pod.Images), pod.Image.ValueString()) {
			all = add(all, image)
		}
	}
	return main, all
}

// podWithRequests returns all that an import can know of a pod of user_pods, or of a class.
func podWithRequests(requests corev1.ResourceList) types.Object {
	if requests == nil {
		return types.ObjectNull(userPodType.AttrTypes)
	}
	attributes := map[string]attr.Value{}
	for name, attributeType := range userPodType.AttrTypes {
		attributes[name] = nullOf(attributeType)
	}
	attributes["requests"] = requestsValue(requests)
	return types.ObjectValueMust(userPodType.AttrTypes, attributes)
}

// nullOf relies on the zero value of each of the framework's types being null.
func nullOf(of attr.Type) attr.Value { return of.ValueType(context.Background()) }

func servedPodsValue(requests map[string]corev1.ResourceList) types.Map {
	if len(requests) == 0 {
		return types.MapNull(userPodType)
	}
	pods := map[string]attr.Value{}
	for namespace, each := range requests {
		pods[namespace] = podWithRequests(each)
	}
	return types.MapValueMust(userPodType, pods)
}

// validateServedPods refuses a pod of user_pods, or of a class, for which the pool's room could be of no use.
func (m poolModel) validateServedPods(ctx context.Context, diags *diag.Diagnostics) {
	if !known(ctx, m.UserPod, m.Requests, m.NodeSelector, m.NodeAffinity, m.Zones, m.WholeNode) {
		return
	}
	seat := m.shape()
	if m.UserPod.IsNull() && isSet(m.WholeNode) {
		seat.Requests = requestsOf(modelOf[wholeNodeModel](m.WholeNode).FallbackRequests)
	}
	check := func(attribute, name string, pod attr.Value) {
		if pod.IsNull() || !known(ctx, pod) {
			return
		}
		if reason := seat.Excludes(shapeModel{UserPod: pod.(types.Object)}.shape(), setStrings(m.Zones)); reason != "" {
			addError(diags, "", problem.New("A pod cannot use the pool's nodes", "%s %s. Give those users a pool of their own.", name, reason).At(attribute))
		}
	}
	for namespace, pod := range m.UserPods.Elements() {
		check("user_pods", fmt.Sprintf("user_pods[%q]", namespace), pod)
	}
	for _, period := range modelOf[scheduleModel](m.Schedule).periods() {
		check("schedule", period.attribute+".user_pod", period.UserPod)
	}
}
