package main

// work is a command of ours, and the NumPy jobs that it is held against.
type work struct {
	name string
	// args are ours, with spaces between.
	args string
	// scripts are NumPy's side: each is a script and its arguments.
	scripts [][]string
}

// paperWorks are the papers' two jobs, held against the script at the given path.
func paperWorks(script string) []work {
	stroke := []string{script, "stroke", "tuned"}
	bilevel := []string{script, "bilevel", "tuned"}
	return []work{
		{"stroke job", "bench/stroke.yaml --no-report", [][]string{stroke}},
		// NumPy's time does not depend on the target.
		{"stroke job, rows near the boundary", "bench/boundary.yaml --no-report", [][]string{stroke}},
		{"bilevel job", "bench/bilevel.yaml --no-report", [][]string{bilevel}},
		{"both in full, with the report", "stroke bilevel --strict", [][]string{stroke, bilevel}},
		{"a small experiment, with its report", "examples/double-inertial.yaml", nil},
	}
}

// twinWorks are the jobs whose NumPy twins are in this folder.
var twinWorks = []work{
	{"the table in L²", "bench/l2-table.yaml --no-report", formulas("l2-table")},
	{"inequality, m = 100", "bench/inequality-100.yaml --no-report", formulas("inequality-100")},
	{"inequality, m = 2,000", "bench/inequality-2000.yaml --no-report", formulas("inequality-2000")},
	{"starting, with next to no work", "examples/tseng-table.yaml --no-report", formulas("nothing")},
	{"logistic loss", "bench/logistic.yaml --no-report", [][]string{{"bench/logistic.py"}}},
	{"a study, with its report", "examples/study.yaml", [][]string{{"bench/study.py"}}},
	imageWork("deblur"),
	imageWork("motion"),
	imageWork("colour"),
	imageWork("ssim"),
	imageWork("large"),
}

func imageWork(job string) work {
	args := "bench/images/" + job + ".yaml"
	return work{"images: " + job, args, [][]string{{"bench/images.py", job}}}
}

func formulas(job string) [][]string {
	return [][]string{{"bench/formulas.py", job}}
}
