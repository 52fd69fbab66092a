import {
  type Extension,
  type Range,
  RangeSet,
  type RangeValue,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { type Decoration, EditorView } from "@codemirror/view";

/** Marks that the core has worked out. They move with the text until new ones come. */
export class Layer<Mark extends RangeValue> {
  private readonly replacement = StateEffect.define<RangeSet<Mark>>();

  readonly field: StateField<RangeSet<Mark>> = StateField.define<RangeSet<Mark>>({
    create: () => RangeSet.of<Mark>([]),
    update: (marks, { effects, changes }) =>
      effects.findLast((effect) => effect.is(this.replacement))?.value ?? marks.map(changes),
  });

  set(marks: Range<Mark>[]): StateEffect<unknown> {
    return this.replacement.of(RangeSet.of(marks, true));
  }
}

export function drawn({ field }: Layer<Decoration>): Extension {
  return [field, EditorView.decorations.from(field)];
}
