import type { SignatureForm } from "../report.ts";

export const FORM_NAMES: Record<SignatureForm, string> = {
  spec: "the spec's form (§8.4.1)",
  sdk: "the SDKs' form, which drops every empty value",
  "python-1.1": "the form of Python SDK 1.1, which escapes text and writes numbers differently",
  "python-0.3": "the form of Python SDK 0.3",
};
