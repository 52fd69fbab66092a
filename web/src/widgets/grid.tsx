// A square of cells that is one stop for Tab: the arrows choose a cell, and Enter clicks it.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";

export interface Cell {
  /** For a screen reader. */
  label: string;
  class: string;
  text?: string;
}

export function Grid(props: {
  name: string;
  class: string;
  side: number;
  cellAt: (index: number) => Cell;
  choose: (index: number, element: Element) => void;
  point?: (index: number | undefined, element?: HTMLElement) => void;
}): JSX.Element {
  const { side, choose, point } = props;
  const id = useId();
  const active = useSignal(0);
  const range = [...Array(side).keys()];

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (step !== undefined) {
      active.value = (active.value + step + side * side) % (side * side);
      point?.(active.value);
    } else if (event.key === "Enter" || event.key === " ") {
      document.getElementById(`${id}-${active.value}`)?.click();
    } else {
      return;
    }
    event.preventDefault();
  };
  const forCell = (use: (index: number, cell: HTMLElement) => void) => (event: Event) => {
    const cell = event.target;
    if (!(cell instanceof HTMLElement) || cell.dataset.index === undefined) return;
    event.preventDefault();
    use(Number(cell.dataset.index), cell);
  };
  const onChoice = forCell((index, cell) => choose((active.value = index), cell));

  return (
    <div
      class={props.class}
      role="grid"
      tabIndex={0}
      aria-label={props.name}
      aria-activedescendant={`${id}-${active.value}`}
      onKeyDown={onKeyDown}
      onClick={onChoice}
      onContextMenu={onChoice}
      onMouseOver={forCell((index, cell) => point?.(index, cell))}
      onMouseLeave={() => point?.(undefined)}
      onBlur={() => point?.(undefined)}
    >
      {range.map((row) => (
        <div role="row">
          {range.map((column) => {
            const index = row * side + column;
            const cell = props.cellAt(index);
            return (
              <div
                id={`${id}-${index}`}
                role="gridcell"
                class={cell.class}
                data-index={index}
                aria-label={cell.label}
                aria-selected={index === active.value}
              >
                {cell.text}
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}
