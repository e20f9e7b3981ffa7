package provider

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/stay"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// arrivalsModel has the attributes with which a forecast or a replay reads a log.
type arrivalsModel struct {
	Arrivals       types.String `tfsdk:"arrivals"`
	ArrivalsFile   types.String `tfsdk:"arrivals_file"`
	TimeColumn     types.String `tfsdk:"time_column"`
	HubLogTimeZone zoneValue    `tfsdk:"hub_log_time_zone"`
}

// withArrivals adds the attributes of arrivalsModel to a schema. note ends the description of arrivals_file.
func withArrivals(required bool, note string, attributes map[string]schema.Attribute) map[string]schema.Attribute {
	oneLog := stringvalidator.ConflictsWith(path.MatchRoot("arrivals"))
	if required {
		oneLog = stringvalidator.ExactlyOneOf(path.MatchRoot("arrivals"))
	}
	attributes["arrivals_file"] = optionalString(fmt.Sprintf("The path of the log: CSV or JSON Lines with a row for each user, the log of JupyterHub or of the scaler, or the event log of JupyterHub or BinderHub. "+
		"It may have up to %d lines and %d MB. Only the path is stored in the state. %s", stay.MaxLines, stay.MaxBytes/1_000_000, note), oneLog)
	attributes["arrivals"] = schema.StringAttribute{
		Optional: true, Sensitive: true,
		MarkdownDescription: "The text of the log, in place of `arrivals_file`. Plans hide it, but the state stores all of it, including any user names." + noneByDefault,
	}
	attributes["time_column"] = schema.StringAttribute{
		Optional:            true,
		MarkdownDescription: "The CSV column or top-level JSON key that holds the time of arrival. Defaults to the only one that holds a time or, if several do, the one with a name like `timestamp` or `start`.",
	}
	attributes["hub_log_time_zone"] = schema.StringAttribute{
		Optional: true, CustomType: zoneType{}, Validators: []validator.String{ianaZone},
		MarkdownDescription: "The IANA time zone of the hub's own clock, if the log is JupyterHub's own, whose times have no offset. Defaults to `UTC`, which a hub's container uses unless it has `TZ` set.",
	}
	return attributes
}

func (m arrivalsModel) hasLog() bool { return isSet(m.Arrivals) || isSet(m.ArrivalsFile) }

// readLog parses the log. zone is the time zone of its times that have no offset.
func (m arrivalsModel) readLog(zone *time.Location, startsOnly bool) (usage stay.Usage, err error) {
	attribute := "arrivals"
	log := stay.Log{Text: m.Arrivals.ValueString(), TimeColumn: m.TimeColumn.ValueString(), Zone: zone, HubZone: m.HubLogTimeZone.value, StartsOnly: startsOnly}
	if isSet(m.ArrivalsFile) {
		attribute = "arrivals_file"
		log.Text, err = readLogFile(m.ArrivalsFile.ValueString())
	}
	if err == nil {
		usage, err = stay.Read(log)
	}
	if err == nil {
		return usage, nil
	}
	unreadable := problem.New("Cannot read the arrivals", "%s cannot be used: %w.", attribute, err)
	if errors.Is(err, stay.ErrColumn) && isSet(m.TimeColumn) {
		attribute = "time_column"
	}
	return usage, unreadable.At(attribute)
}

// readLogFile returns a file's text, up to just over the limit of a log.
func readLogFile(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil && strings.ContainsAny(name, "\r\n\t,;|{[") {
		// The error quotes the path, which would show the users' names.
		return "", errors.New(`no file has that path, and it looks like the text of a log. Give the path without file(), as in "${path.module}/hub.log"`)
	}
	if err != nil {
		return "", fmt.Errorf(`%w. Give the path of a log, as in "${path.module}/hub.log"`, err)
	}
	defer func() { _ = file.Close() }()
	var text strings.Builder
	if info, err := file.Stat(); err == nil {
		text.Grow(int(min(info.Size(), stay.MaxBytes)))
	}
	// Windows PowerShell redirects output to UTF-16.
	_, err = io.Copy(&text, io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), stay.MaxBytes+1))
	return text.String(), err
}
