package words

import "slices"

// Groups gathers subjects, such as data sets or methods, by what is said of them.
type Groups struct {
	said     []string
	subjects map[string][]string
}

// Add notes what is said of a subject, unless that is empty.
func (c *Groups) Add(subject, said string) {
	if said == "" {
		return
	}
	if c.subjects == nil {
		c.subjects = map[string][]string{}
	}
	if c.subjects[said] == nil {
		c.said = append(c.said, said)
	}
	if !slices.Contains(c.subjects[said], subject) {
		c.subjects[said] = append(c.subjects[said], subject)
	}
}

// Each words every group.
func (c *Groups) Each(word func(subjects []string, said string) string) []string {
	var parts []string
	for _, said := range c.said {
		parts = append(parts, word(c.subjects[said], said))
	}
	return parts
}
