import { Component, type ReactNode, Suspense } from "react";

interface Props {
  children: ReactNode;
  /** Shown while the part loads, and in its place if it cannot. */
  fallback?: ReactNode;
}

/** Holds a part of the page that loads on demand, and keeps its failure from taking the editor down. */
export class Deferred extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    const { children, fallback } = this.props;
    if (!this.state.hasFailed) return <Suspense fallback={fallback}>{children}</Suspense>;
    return fallback ?? <p className="empty">This part could not be shown. Reload the page; your text is saved.</p>;
  }
}
