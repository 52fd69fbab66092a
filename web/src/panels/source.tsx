// A tab for each file, the editor, and the problems below it.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { perform } from "../actions";
import { built, isCurrent, problems, run, send } from "../core/session";
import type { Problem } from "../core/views";
import { useView } from "../core/watching";
import { editor, goTo, hasText, isOwnFile, mark, showings } from "../editor/editor";
import { marginMarks } from "../editor/margin";
import { say } from "../messages";
import { nameOfFile } from "../pointing";
import { program, refusal, shownFile } from "../program/current";
import { isShown } from "../settings";
import { classes } from "../widgets/classes";
import { Panel, Placeholder, Tabs } from "../widgets/panel";

export function goToProblem({ span }: Problem): void {
  goTo(nameOfFile(span.file), span.line, span.offset);
  editor.focus();
}

function FileTabs(): JSX.Element {
  const { files, image } = program.value;
  const stored = image ? built.value?.files.filter((file) => file.has_own_code) : [];
  const names = [...files, ...(stored ?? []).map(({ source }) => source)].map(({ name }) => name);
  const tabs = [...new Set([...names, shownFile.value])].map((name) => ({ id: name, label: name }));
  const choose = (name: string): void => void (shownFile.value = name);
  return <Tabs name={say("Files")} tabs={tabs} chosen={shownFile.value} choose={choose} />;
}

/** Draws nothing itself, but keeps the editor's margin up to date. */
function Margin({ file }: { file: string }): null {
  const view = useView("margin", { file });
  const isReady = isCurrent.value && run.value?.is_building === false;
  // To a newcomer a lit first line means nothing, until they have run or stepped.
  const isLit = isShown("debugger") || isShown("stages") || (run.value?.stops ?? 0) > 0;
  useLayoutEffect(() => {
    if (!view || !isReady) return;
    mark(...marginMarks(editor.state.doc, isLit ? view : { ...view, current_line: 0 }));
  }, [view, isReady, isLit, showings.value]);
  return null;
}

function Problems(): JSX.Element {
  return (
    <div class="problems" role="log" aria-label={say("Problems")}>
      {refusal.value && <p class="error">{refusal.value}</p>}
      {problems.value?.map((problem) => (
        <button class="flat" onClick={() => goToProblem(problem)}>
          <span class={problem.severity}>{problem.heading}</span>
          {problem.detail && <span class="muted">{problem.detail}</span>}
        </button>
      ))}
    </div>
  );
}

function Banner(): JSX.Element | null {
  const banner = useView("banner");
  if (
    !banner?.text ||
    !(isShown("debugger") || run.value?.is_interpreted || run.value?.mood === "bad")
  ) {
    return null;
  }
  return (
    <div class="banner">
      <span>{banner.text}</span>
      {banner.button && (
        <button onClick={() => send({ command: "follow_banner" })}>{banner.button}</button>
      )}
    </div>
  );
}

function adoptEditor(box: HTMLElement | null): void {
  box?.append(editor.dom);
}

function Editor(): JSX.Element {
  const hasFigures = isShown("debugger") || isShown("levels") || run.value?.margin === "bytes";
  return (
    <div
      ref={adoptEditor}
      class={classes(
        { "has-figures": hasFigures, "is-linked": isShown("stages") || isShown("machine") },
        "editor",
      )}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey) perform("go_to_definition");
      }}
    />
  );
}

export function Source(): JSX.Element {
  return (
    <Panel
      name={say("Source")}
      kind="source"
      tabs={hasText.value ? <FileTabs /> : undefined}
      aside={hasText.value && !isOwnFile.value && <span class="muted">{say("read-only")}</span>}
    >
      {hasText.value ? <Editor /> : <Placeholder>{built.value?.note}</Placeholder>}
      <Margin key={shownFile.value} file={shownFile.value} />
      <Problems />
      <Banner />
    </Panel>
  );
}
