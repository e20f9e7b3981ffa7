package timetable

import "testing"

func examWith(description string) Schedule {
	return inLondon(vcalendar(vevent("SUMMARY:Exam|DTSTART:20270104T090000|DURATION:PT1H|DESCRIPTION:" + description)))
}

func TestTheCountIsFoundAsPeopleTypeIt(t *testing.T) {
	for _, description := range []string{
		"users:30", "Users : 30", "- users: 30", `"users": "30"`, "users: 30 # two sections", "users:\u00a030\u200b",
		`users: 30\nusers: 30`,
		`power-users: 99\nusers-gpu: 98\nusers should log in early\nusers: 30`,
		`<html-blob><u></u>gpu: 1<br/>users: <span style="color:red">30</span></html-blob>`,
		"<ul><li>gpu: 1</li><li>users: 30</li></ul>",
		"<table><tr><td>users:</td><td>30</td></tr><tr><td>gpu:</td><td>1</td></tr></table>",
		`Ask <staff@example.org>\nusers: 30`,
		`Needs n <k seats\nusers: 30`,
		`Needs n <k seats\nusers: 30\nand m > 2`,
	} {
		t.Run(description, func(t *testing.T) {
			wantRaised(t, examWith(description), startOf2027, startOf2029, []string{"01-04 09:00 to 01-04 10:00 = 30"})
		})
	}
}

func TestAnUnreadableCountIsAnErrorThatNamesTheEvent(t *testing.T) {
	const prefix = `schedule.calendar_ics has the event of 2027-01-04 09:00: `
	for _, description := range []string{
		"users:", "users: many", "users: -1", "users: 1.5", `users: 1\,200`, "users: 1 200", "users: 30 or 40",
		"users: 150001", "users: 99999999999", "users = 30", "users 30",
	} {
		_, err := Parse(examWith(description))
		wantError(t, err, prefix, `write "users: 120"`)
	}
	_, err := Parse(examWith(`users: 30\nusers: 40`))
	wantError(t, err, prefix, "two different lines for users")
}
