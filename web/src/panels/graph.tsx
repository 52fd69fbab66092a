// The control-flow graph. The core places the boxes and the arrows.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { serve } from "../core/session";
import type { Graph as GraphView, GraphLayout, Point } from "../core/views";
import { useView } from "../core/watching";
import { goToLine } from "../editor/editor";
import { pointAt } from "../pointing";
import { Code } from "../widgets/panel";
import { lightOf, useFollowedRow } from "./lighting";

// In pixels, to go with the style sheet.
const CHARACTER_WIDTH = 7.4;
const ROW_HEIGHT = 18;
const PADDING = 16;
const SPACING = 6;

function sizeOf({ title, lines }: GraphView["nodes"][number]): Point {
  const widths = lines.map(({ spans }) => spans.reduce((sum, { text }) => sum + text.length, 0));
  const columns = widths.reduce((a, b) => Math.max(a, b), Math.max(title.length, 10));
  return {
    x: Math.ceil(columns * CHARACTER_WIDTH) + PADDING,
    y: (lines.length + 1) * ROW_HEIGHT + 6,
  };
}

function Arrows({ graph, layout }: { graph: GraphView; layout: GraphLayout }): JSX.Element {
  return (
    <svg width={layout.size.x} height={layout.size.y} aria-hidden="true">
      {layout.arrows.map(({ path, closes_loop }, edge) => {
        const [start, end] = [path[0], path.at(-1)];
        if (!start || !end) return null;
        return (
          <g class={closes_loop ? "loop" : undefined}>
            <polyline points={path.map(({ x, y }) => `${x},${y}`).join(" ")} />
            <path d={`M${end.x} ${end.y}l-4 -7h8z`} />
            <text x={start.x + 4} y={start.y + 11}>
              {graph.edges[edge]?.label}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

export function Graph({ name }: { name: string }): JSX.Element | null {
  const latest = useView("graph");
  const placed = useSignal<{ graph: GraphView; layout: GraphLayout } | undefined>(undefined);
  useEffect(() => {
    if (!latest) return;
    void serve("graph_layout", { sizes: latest.nodes.map(sizeOf), spacing: SPACING }).then(
      ({ view }) => {
        if (view) placed.value = { graph: latest, layout: view };
      },
    );
  }, [latest]);

  const box = useRef<HTMLDivElement>(null);
  const origins = useMemo(
    () => placed.value?.graph.nodes.flatMap(({ lines }) => lines.map(({ origin }) => origin)) ?? [],
    [placed.value],
  );
  const followed = useFollowedRow(origins);
  useLayoutEffect(() => {
    const row = box.current?.querySelectorAll(".row")[followed.row]?.getBoundingClientRect();
    const sight = box.current?.getBoundingClientRect();
    if (!row || !sight || (row.top >= sight.top && row.bottom <= sight.bottom)) return;
    box.current?.scrollBy(row.left - sight.left - 40, row.top - sight.top - 40);
  }, [followed]);

  if (!placed.value) return null;
  const { graph, layout } = placed.value;
  return (
    <div ref={box} class="scrolls graph" role="group" tabIndex={0} aria-label={name}>
      <div onMouseLeave={() => pointAt(undefined)}>
        <Arrows graph={graph} layout={layout} />
        {layout.boxes.map(({ corner, size }, index) => (
          <div
            class="node"
            style={{
              left: `${corner.x}px`,
              top: `${corner.y}px`,
              width: `${size.x}px`,
              height: `${size.y}px`,
            }}
          >
            <h3>{graph.nodes[index]?.title}</h3>
            {graph.nodes[index]?.lines.map((line) => (
              <div
                class={`row ${lightOf(line.origin)}`}
                onMouseEnter={() => pointAt(line.origin, true)}
                onClick={() => goToLine(line.origin)}
              >
                <Code line={line} />
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
