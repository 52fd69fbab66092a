// An exercise: its task, the Check button, and what the grader found.
import type { JSX } from "preact";
import type { GradeView } from "../core/views";
import { say, sayPlural } from "../messages";
import { program } from "../program/current";
import { check, forgetGrade, grade } from "../program/grading";
import { Panel } from "../widgets/panel";

const SHOWN_FAILURES = 10;

function Verdict({ view }: { view: GradeView }): JSX.Element {
  const failed = view.checks.filter(({ passed }) => !passed);
  const count = view.checks.length;
  if (view.error) return <pre class="error">{view.error}</pre>;
  if (view.verdict === "pass") {
    return (
      <p class="passed">
        {sayPlural("Right: {count} check has passed.", "Right: all {count} checks have passed.", {
          count,
        })}{" "}
        {view.score}
      </p>
    );
  }
  return (
    <>
      <p class="error">
        {say("Checks that failed: {failed} of {total}.", { failed: failed.length, total: count })}{" "}
        {view.score}
      </p>
      {failed.slice(0, SHOWN_FAILURES).map(({ failure }) => (
        <pre>{failure}</pre>
      ))}
    </>
  );
}

export function Exercise(): JSX.Element | null {
  const { task, cases } = program.value;
  if (!task && !cases) return null;
  const result = typeof grade.value === "object" ? grade.value : undefined;
  const isOld = result !== undefined && result.of !== program.value;
  const isChecking = grade.value === "checking";
  const button = cases && (
    <button onClick={isChecking ? forgetGrade : check}>
      {isChecking ? say("Stop checking") : say("Check")}
    </button>
  );
  return (
    <Panel name={say("Exercise")} kind="exercise" aside={button}>
      <div class="scrolls" role="group" tabIndex={0} aria-label={say("The task and the result")}>
        {task && <p class="task">{task}</p>}
        <div role="status">
          {isOld && <p class="muted">{say("The program has changed since this check.")}</p>}
          {result && !(isOld && result.verdict === "pass") && <Verdict view={result} />}
        </div>
      </div>
    </Panel>
  );
}
