import * as v from "valibot";

/** Undefined unless the text is JSON that the schema accepts. */
export function parsed<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string | undefined,
): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text, { abortEarly: true });
  return result.success ? result.output : undefined;
}
