// Rows of one height, of which only those in sight are drawn. It is one stop for Tab: the arrows
// choose a row, and Enter does what a click does.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

const ROW_HEIGHT = 20;
const SPARE_ROWS = 8;

export interface ListProps<Row> {
  name: string;
  rows: Row[];
  draw: (row: Row, index: number) => ComponentChildren;
  classOf?: (row: Row, index: number) => string;
  choose?: (row: Row, index: number, element: Element) => void;
  /** By the mouse or the arrows. */
  point?: (row: Row | undefined, element?: HTMLElement) => void;
  /** A row to scroll to, whenever this is another object. */
  reveal?: { row: number };
  /** Whether a right click chooses too. */
  hasMenus?: boolean;
}

export function List<Row>(props: ListProps<Row>): JSX.Element {
  const { rows, choose, point, reveal } = props;
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const top = useSignal(0);
  const chosen = useSignal(0);
  const active = Math.min(chosen.value, rows.length - 1);

  const scrollTo = (row: number, isAStep: boolean): void => {
    if (!box.current || row < 0) return;
    const { scrollTop, clientHeight } = box.current;
    const y = row * ROW_HEIGHT;
    const beyond = y + ROW_HEIGHT - scrollTop - clientHeight;
    if (y < scrollTop) box.current.scrollTop = isAStep ? y : y - clientHeight / 3;
    else if (beyond > 0)
      box.current.scrollTop = isAStep ? scrollTop + beyond : y - clientHeight / 3;
    top.value = box.current.scrollTop;
  };
  useLayoutEffect(() => scrollTo(reveal?.row ?? -1, false), [reveal]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const page = Math.floor((box.current?.clientHeight ?? 0) / ROW_HEIGHT);
    const moves = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page };
    const step = { ...moves, Home: -rows.length, End: rows.length }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (step !== undefined) {
      chosen.value = Math.max(0, Math.min(active + step, rows.length - 1));
      scrollTo(chosen.value, true);
      point?.(rows[chosen.value]);
    } else if (event.key === "Enter" || event.key === " ") {
      document.getElementById(`${id}-${active}`)?.click();
    } else {
      return;
    }
    event.preventDefault();
  };

  const inSight = Math.ceil(innerHeight / ROW_HEIGHT) + 2 * SPARE_ROWS;
  const wanted = Math.floor(top.value / ROW_HEIGHT) - SPARE_ROWS;
  const first = Math.max(0, Math.min(wanted, rows.length - inSight));
  const isActiveDrawn = active >= first && active < first + inSight;
  return (
    <div
      ref={box}
      class="list"
      role="listbox"
      tabIndex={0}
      aria-label={props.name}
      aria-activedescendant={isActiveDrawn ? `${id}-${active}` : undefined}
      onScroll={({ currentTarget }) => (top.value = currentTarget.scrollTop)}
      onKeyDown={onKeyDown}
      onMouseLeave={() => point?.(undefined)}
      onBlur={() => point?.(undefined)}
    >
      <div
        style={{ height: `${rows.length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}
      >
        {rows.slice(first, first + inSight).map((row, offset) => {
          const index = first + offset;
          const onChoice = (event: Event & { currentTarget: Element }): void => {
            event.preventDefault();
            chosen.value = index;
            choose?.(row, index, event.currentTarget);
          };
          return (
            <div
              key={index}
              id={`${id}-${index}`}
              role="option"
              class={props.classOf?.(row, index)}
              aria-selected={index === active}
              aria-posinset={index + 1}
              aria-setsize={rows.length}
              onMouseEnter={({ currentTarget }) => point?.(row, currentTarget)}
              onClick={onChoice}
              onContextMenu={props.hasMenus ? onChoice : undefined}
            >
              {props.draw(row, index)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
