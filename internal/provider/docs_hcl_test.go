package provider_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/headroom-tf/terraform-provider-headroom/internal/provider"
)

func TestHCLInTheDocsParsesAndUsesRealNames(t *testing.T) {
	schemas, blocks := schemaTypes(t), 0
	for _, page := range markdownPages(t) {
		text, err := fs.ReadFile(repositoryFiles, page)
		must(t, err)
		for _, block := range codeBlock.FindAllStringSubmatch(string(text), -1) {
			if block[1] == "hcl" {
				blocks++
				equal(t, page+": the mistakes in\n"+block[2], schemas.mistakesIn(block[2]), nil)
			}
		}
	}
	if blocks == 0 {
		t.Error("no page has an HCL block")
	}
}

func TestEachKindOfMistakeInHCLIsFound(t *testing.T) {
	schemas := schemaTypes(t)
	for config, want := range map[string]string{
		`resource "headroom_pool" "a" {`: "Unclosed configuration block",
		`replicas = 1`:                   "replicas is outside a block",
		`resource "headroom_pol" "a" {}`: "headroom_pol",
		`provider "headroom" { x = 1 }`:  "x",
		`resource "headroom_pool" "a" { schedule = { windows = [{ day = "mon" }] } }`: "day",
		`locals { a = headroom_hub.b["c"].user_pod.request }`:                         "request",
		`locals { a = data.headroom_replay.b.price }`:                                 "price",
	} {
		equal(t, config, schemas.mistakesIn(config), []string{want})
	}
}

// typesByName has the type of the provider's block, and of each resource and data source, by the name that HCL refers to.
type typesByName map[string]tftypes.Type

func schemaTypes(t *testing.T) typesByName {
	all, err := providerserver.NewProtocol6(provider.New("test", releasedScalerImage)())().GetProviderSchema(t.Context(), &tfprotov6.GetProviderSchemaRequest{})
	must(t, err)
	types := typesByName{"headroom": all.Provider.ValueType()}
	for name, schema := range all.ResourceSchemas {
		types[name] = schema.ValueType()
	}
	for name, schema := range all.DataSourceSchemas {
		types["data."+name] = schema.ValueType()
	}
	return types
}

// mistakesIn returns the names that the schemas do not have. An excerpt may leave out required arguments.
func (types typesByName) mistakesIn(config string) (mistakes []string) {
	file, diags := hclsyntax.ParseConfig([]byte(config), "", hcl.InitialPos)
	if diags.HasErrors() {
		return []string{diags[0].Summary}
	}
	body := file.Body.(*hclsyntax.Body)
	for name := range body.Attributes {
		mistakes = append(mistakes, name+" is outside a block")
	}
	for _, block := range body.Blocks {
		if prefix, hasSchema := map[string]string{"provider": "", "resource": "", "data": "data."}[block.Type]; hasSchema {
			mistakes = append(mistakes, types.unknownArguments(prefix+block.Labels[0], block.Body)...)
		}
	}
	_ = hclsyntax.VisitAll(body, func(node hclsyntax.Node) hcl.Diagnostics {
		if reference, ok := node.(*hclsyntax.ScopeTraversalExpr); ok {
			mistakes = append(mistakes, types.unknownInReference(reference.Traversal)...)
		}
		return nil
	})
	return mistakes
}

func (types typesByName) unknownArguments(typeName string, body *hclsyntax.Body) (unknown []string) {
	object, found := types[typeName].(tftypes.Object)
	if !found {
		return []string{typeName}
	}
	for name, argument := range body.Attributes {
		if !slices.Contains([]string{"for_each", "count", "depends_on"}, name) {
			unknown = append(unknown, unknownKeys(object, name, argument.Expr)...)
		}
	}
	return unknown
}

// unknownKeys checks one attribute of an object, and the keys of the objects that its value spells out.
func unknownKeys(parent tftypes.Object, name string, value hcl.Expression) (unknown []string) {
	attributeType, found := parent.AttributeTypes[name]
	if !found {
		return []string{name}
	}
	values := []hcl.Expression{value}
	if list, isList := attributeType.(tftypes.List); isList {
		attributeType = list.ElementType
		values, _ = hcl.ExprList(value)
	}
	if object, isObject := attributeType.(tftypes.Object); isObject {
		for _, value := range values {
			items, _ := hcl.ExprMap(value)
			for _, item := range items {
				unknown = append(unknown, unknownKeys(object, hcl.ExprAsKeyword(item.Key), item.Value)...)
			}
		}
	}
	return unknown
}

// unknownInReference checks a reference such as headroom_hub.course["phys101"].user_pod.requests, as far as it names objects.
func (types typesByName) unknownInReference(reference hcl.Traversal) []string {
	names := []string{reference.RootName()}
	for _, step := range reference {
		if attribute, ok := step.(hcl.TraverseAttr); ok {
			names = append(names, attribute.Name)
		}
	}
	if names[0] == "data" && len(names) > 1 {
		names = append([]string{"data." + names[1]}, names[2:]...)
	}
	if !strings.Contains(names[0], "headroom_") || len(names) < 2 {
		return nil
	}
	current, found := types[names[0]]
	if !found {
		return names[:1]
	}
	for _, name := range names[2:] {
		if object, isObject := current.(tftypes.Object); isObject {
			if current, found = object.AttributeTypes[name]; !found {
				return []string{name}
			}
		}
	}
	return nil
}
