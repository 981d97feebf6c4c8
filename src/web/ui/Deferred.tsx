import { Component, type ComponentType, type ReactNode } from "react";
import { onDemand } from "../network/on-demand.ts";
import { useTask } from "../workers/useTask.ts";

/** A component that loads on first use. Unlike React's `lazy`, it can try again after a failure. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const loadOnce = onDemand(load);
  let Loaded: ComponentType<Props> | undefined;
  const task = async (): Promise<void> => void (Loaded = (await loadOnce()).default);
  return function Lazy(props) {
    const { error, retry } = useTask(Loaded ? undefined : task);
    if (Loaded) return <Loaded {...props} />;
    return error !== undefined && <Failure message={error} onRetry={retry} />;
  };
}

interface DeferredProps {
  /** What the part shows. A failure lasts only until that changes. */
  subject?: unknown;
  children: ReactNode;
}

interface DeferredState {
  subject?: unknown;
  hasFailed: boolean;
}

/** Holds a part of the page that loads on demand, and keeps its failure from taking the editor down. */
export class Deferred extends Component<DeferredProps, DeferredState> {
  override state: DeferredState = { hasFailed: false };

  static getDerivedStateFromError(): DeferredState {
    return { hasFailed: true };
  }

  static getDerivedStateFromProps({ subject }: DeferredProps, state: DeferredState): DeferredState {
    return subject === state.subject ? state : { subject, hasFailed: false };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return <Failure message="This part could not be shown." onRetry={() => this.setState({ hasFailed: false })} />;
  }
}

function Failure({ message, onRetry }: { message: string; onRetry: () => void }): ReactNode {
  return (
    <p className="empty" role="alert">
      {message} Your text is kept. If trying again does not help, reload the page.{" "}
      <button onClick={onRetry}>Try again</button>
    </p>
  );
}
