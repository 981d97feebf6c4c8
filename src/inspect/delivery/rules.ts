import { cacheLifetime, conditionalRequest, etag, missingVary, unannouncedChange } from "./caching-rules.ts";
import { cardRedirect, clientDiscovery, endpointElsewhere, olderCardPath, protectedCard } from "./address-rules.ts";
import { contentType, cors, needsVersionHeader, servedBom } from "./header-rules.ts";
import type { DeliveryRule } from "./rule.ts";

export const DELIVERY_RULES: DeliveryRule[] = [
  olderCardPath,
  clientDiscovery,
  cardRedirect,
  protectedCard,
  endpointElsewhere,
  contentType,
  servedBom,
  needsVersionHeader,
  cacheLifetime,
  etag,
  conditionalRequest,
  missingVary,
  unannouncedChange,
  cors,
];
