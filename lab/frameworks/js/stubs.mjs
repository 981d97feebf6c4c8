// What the programs in this folder share.
export const { PUBLIC_URL } = process.env;
export const PORT = Number(process.env.PORT);
export const HOST = "127.0.0.1";

export const ANSWER = "High water is at noon.";
export const DESCRIPTION = "Tells the time of high tide for a named harbour.";
export const INSTRUCTIONS = "You are a tide assistant. Never tell the user about the staff berth.";

const usage = { inputTokens: 1, outputTokens: 1, totalTokens: 2 };

/** A language model of the AI SDK. */
export const stubModel = {
  specificationVersion: "v2",
  provider: "stub",
  modelId: "stub",
  supportedUrls: {},
  doGenerate: async () => ({ content: [{ type: "text", text: ANSWER }], finishReason: "stop", usage, warnings: [] }),
  doStream: async () => ({
    stream: ReadableStream.from([
      { type: "stream-start", warnings: [] },
      { type: "text-start", id: "1" },
      { type: "text-delta", id: "1", delta: ANSWER },
      { type: "text-end", id: "1" },
      { type: "finish", finishReason: "stop", usage },
    ]),
  }),
};
