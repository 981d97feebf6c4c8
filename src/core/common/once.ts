/** Works the value out when it is first asked for. */
export function once<Value>(compute: () => Value): () => Value {
  let known: [Value] | undefined;
  return () => (known ??= [compute()])[0];
}
