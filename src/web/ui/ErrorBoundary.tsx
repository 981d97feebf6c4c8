import { Component, type ReactNode } from "react";
import typography from "./typography.module.css";

interface Props {
  /** When this value changes, the failure is cleared and the children render again. */
  subject?: unknown;
  children: ReactNode;
}

interface State {
  subject?: unknown;
  hasFailed: boolean;
}

/** Keeps the failure of one part of the page from taking the editor down. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { hasFailed: false };

  static getDerivedStateFromError(): Partial<State> {
    return { hasFailed: true };
  }

  static getDerivedStateFromProps({ subject }: Props, state: State): State {
    return subject === state.subject ? state : { subject, hasFailed: false };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return <Failure message="This part could not be shown." onRetry={() => this.setState({ hasFailed: false })} />;
  }
}

export function Failure({ message, onRetry }: { message: string; onRetry: () => void }): ReactNode {
  return (
    <p className={typography.empty} role="alert">
      {message} Your text is kept. If trying again does not help, reload the page.{" "}
      <button onClick={onRetry}>Try again</button>
    </p>
  );
}
