// A paste or a drop anywhere on the page goes to one receiver: the reader, or a dialog that has opened over it.
import { useEffect, useEffectEvent } from "react";

type Receivers<Event> = ((event: Event) => void)[];

/** The events go to the receiver that was added last, before any element sees them. */
export function receiversOf<Type extends keyof DocumentEventMap>(...types: Type[]): Receivers<DocumentEventMap[Type]> {
  const receivers: Receivers<DocumentEventMap[Type]> = [];
  for (const type of types) document.addEventListener(type, (event) => receivers.at(-1)?.(event), { capture: true });
  return receivers;
}

export function useReceiver<Event>(receivers: Receivers<Event>, onEvent: (event: Event) => void): void {
  const receive = useEffectEvent(onEvent);
  useEffect(() => {
    const receiver = (event: Event): void => receive(event);
    receivers.push(receiver);
    return () => void receivers.splice(receivers.indexOf(receiver), 1);
  }, [receivers]);
}
