// Package workflowtest runs the shell steps of the action and of the workflows,
// the way GitHub's runner does.
package workflowtest

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
)

type step struct {
	ID, Name, If, Uses, Run string
	Env, With               map[string]string
}

// definition is an action or a workflow.
type definition struct {
	Inputs      map[string]struct{ Default string }
	Outputs     map[string]struct{ Value string }
	Runs        struct{ Steps []step }
	Permissions map[string]string
	Jobs        map[string]struct {
		Permissions map[string]string
		Steps       []step
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	root = must(filepath.Abs("../.."))
	// runnerTemp is shared, as it is by the steps of a job.
	runnerTemp string
)

func TestMain(m *testing.M) {
	runnerTemp = must(os.MkdirTemp("", "runner"))
	defer os.RemoveAll(runnerTemp)
	m.Run()
}

func read(path string) string { return string(must(os.ReadFile(path))) }

func load(t *testing.T, name string) (d definition) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(read(filepath.Join(root, name))), &d); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return d
}

// job is a workspace, and what steps have left behind.
type job struct {
	*testing.T
	dir string
	env []string
	// context holds the values of expressions, such as inputs.out.
	context map[string]string
	// used holds the inputs of each other action that was reached.
	used         map[string]map[string]string
	log, summary string
	status       int
}

func newJob(t *testing.T) *job {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("these tests need a Unix shell")
	}
	for _, tool := range []string{"bash", "jq"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("REPRODUCE_REQUIRE_TOOLS") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
	return &job{T: t, dir: t.TempDir(), env: []string{"GITHUB_ACTION_PATH=" + root, "RUNNER_TEMP=" + runnerTemp, "REPRODUCE_DATA="}}
}

func (j *job) write(name, content string) {
	j.Helper()
	path := filepath.Join(j.dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o755)); err != nil {
		j.Fatal(err)
	}
}

func (j *job) has(name string) bool {
	_, err := os.Stat(filepath.Join(j.dir, name))
	return err == nil
}

func (j *job) value(name string) string {
	value, found := j.context[name]
	if !found && !strings.HasPrefix(name, "steps.") {
		j.Fatalf("%q has no value", name)
	}
	return value
}

var expression = regexp.MustCompile(`\$\{\{ (.*?) \}\}`)

func (j *job) expand(texts map[string]string) map[string]string {
	expanded := map[string]string{}
	for key, text := range texts {
		expanded[key] = expression.ReplaceAllStringFunc(text, func(e string) string { return j.value(strings.Trim(e, "${} ")) })
	}
	return expanded
}

// holds evaluates a condition of the form NAME == 'TEXT'.
func (j *job) holds(condition string) bool {
	name, text, _ := strings.Cut(condition, " == ")
	return condition == "" || j.value(name) == strings.Trim(text, "'")
}

// run takes the steps in turn, until one fails.
func (j *job) run(steps []step) {
	j.used, j.log, j.summary, j.status = map[string]map[string]string{}, "", "", 0
	for _, s := range steps {
		switch {
		case j.status != 0 || !j.holds(s.If):
		case s.Uses != "":
			name, _, _ := strings.Cut(s.Uses, "@")
			j.used[name] = j.expand(s.With)
		default:
			j.shell(s)
		}
	}
}

func (j *job) shell(s step) {
	files := j.TempDir()
	output, summary := filepath.Join(files, "output"), filepath.Join(files, "summary")
	if err := cmp.Or(os.WriteFile(output, nil, 0o644), os.WriteFile(summary, nil, 0o644)); err != nil {
		j.Fatal(err)
	}
	cmd := exec.CommandContext(j.Context(), "bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", s.Run)
	cmd.Dir = j.dir
	cmd.Env = append(append(cmd.Environ(), j.env...), "GITHUB_OUTPUT="+output, "GITHUB_STEP_SUMMARY="+summary)
	for key, value := range j.expand(s.Env) {
		cmd.Env = append(cmd.Env, key+"="+value)
	}
	log, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		j.Fatal(err)
	}
	j.log, j.summary, j.status = j.log+string(log), j.summary+read(summary), cmd.ProcessState.ExitCode()
	for line := range strings.Lines(read(output)) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		j.context["steps."+s.ID+".outputs."+key] = value
	}
}

// action runs action.yml, expects an exit status, and returns the outputs.
func (j *job) action(status int, with map[string]string) map[string]string {
	j.Helper()
	action := load(j.T, "action.yml")
	j.context = map[string]string{"github.action_path": root}
	for name, input := range action.Inputs {
		j.context["inputs."+name] = input.Default
	}
	for name, value := range with {
		j.value("inputs." + name)
		j.context["inputs."+name] = value
	}
	steps := action.Runs.Steps
	if len(must(os.ReadDir(runnerTemp))) > 0 { // an earlier test has built the program
		steps = slices.DeleteFunc(steps, func(s step) bool { return s.Name == "Build" })
	}
	if j.run(steps); j.status != status {
		j.Fatalf("exit %d, want %d:\n%s", j.status, status, j.log)
	}
	outputs := map[string]string{}
	for name, output := range action.Outputs {
		outputs[name] = output.Value
	}
	return j.expand(outputs)
}

// commands returns the lines of the log that the runner would obey.
func (j *job) commands() (obeyed []string) {
	resume := ""
	for line := range strings.Lines(j.log) {
		line = strings.TrimSpace(line)
		switch token, stops := strings.CutPrefix(line, "::stop-commands::"); {
		case resume != "":
			if line == resume {
				resume = ""
			}
		case stops:
			resume = "::" + token + "::"
		case strings.HasPrefix(line, "::") || strings.Contains(line, "##["):
			obeyed = append(obeyed, line)
		}
	}
	return obeyed
}
