/** `cardlens serve` writes this tag into the page. A static host does not. */
export const RELAY_MODE = document.querySelector<HTMLMetaElement>('meta[name="cardlens-relay"]')?.content as
  "local" | "public" | undefined;
