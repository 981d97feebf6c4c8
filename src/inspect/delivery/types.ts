/** The card, asked for again in another way. Absent when that request failed. */
export interface Refetch {
  status: number;
  headers: Record<string, string>;
  /** Only when it is a card that differs from the first. */
  differingText?: string;
}

export interface Delivery {
  /** Without A2A-Version, as 0.3 clients ask. */
  unversioned?: Refetch;
  /** With If-None-Match, when there was an ETag. */
  repeated?: Refetch;
  allowsOtherOrigins: boolean;
  /** Whether the card came only because of the user's credentials. */
  isProtected: boolean;
}

/** Where a client looks when it is given the address that the user typed. */
export interface ClientLookup {
  client: "JS" | "Python";
  url: string;
  finds: "this card" | "another card" | "a card" | "no card";
  status?: number;
}
