// Two parts, and a divider that the mouse or the arrows move. If one is missing, the other has it all.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { choose, settings } from "../settings";

const clamped = (share: number): number => Math.round(Math.max(15, Math.min(share, 85)));

export function Split(props: {
  share: "code_width" | "source_width" | "upper_height";
  name: string;
  first: ComponentChildren;
  second: ComponentChildren;
}): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const dragged = useSignal<number | undefined>(undefined);
  const isStacked = props.share === "upper_height";
  const share = dragged.value ?? settings.value[props.share];

  const drag = ({ clientX, clientY }: PointerEvent): void => {
    if (!box.current || dragged.value === undefined) return;
    const { left, top, width, height } = box.current.getBoundingClientRect();
    dragged.value = clamped(
      100 * (isStacked ? (clientY - top) / height : (clientX - left) / width),
    );
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -2, ArrowUp: -2, ArrowRight: 2, ArrowDown: 2 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    choose({ [props.share]: clamped(share + step) });
  };
  return (
    <div ref={box} class={`split ${props.share}`}>
      <div style={{ flexGrow: share }}>{props.first}</div>
      {props.second && (
        <>
          <div
            role="separator"
            tabIndex={0}
            aria-label={props.name}
            aria-orientation={isStacked ? "horizontal" : "vertical"}
            aria-valuenow={share}
            onKeyDown={onKeyDown}
            onPointerDown={({ currentTarget, pointerId }) => {
              currentTarget.setPointerCapture(pointerId);
              dragged.value = share;
            }}
            onPointerMove={drag}
            onLostPointerCapture={() => {
              choose({ [props.share]: share });
              dragged.value = undefined;
            }}
          />
          <div style={{ flexGrow: 100 - share }}>{props.second}</div>
        </>
      )}
    </div>
  );
}
