import { text } from "node:stream/consumers";
import { json, startMock } from "./mock.ts";

export const CLIENT = { id: "harbour", secret: "spring tide/7&a=é" };
export const TOKEN = "issued-for-harbour";
const AUTHORIZATION = `Basic ${btoa("harbour:spring+tide%2F7%26a%3D%C3%A9")}`;

/** Gives `TOKEN` to `CLIENT`, and echoes anyone else's credentials. `forms` are the bodies that were posted. */
export async function startTokenServer() {
  const forms = [];
  async function token(request, response) {
    const { authorization } = request.headers;
    if (authorization) forms.push(Object.fromEntries(new URLSearchParams(await text(request))));
    const answer =
      authorization === AUTHORIZATION
        ? json({ access_token: TOKEN, token_type: "Bearer" })
        : json({ error: "invalid_client", error_description: `Unknown: ${authorization}` }, {}, 401);
    answer(request, response);
  }
  return { ...(await startMock({ "/token": token })), forms };
}

/** Makes a 1.0 card require a token from that server. */
export const requiringToken = (server) => (card) => ({
  ...card,
  securitySchemes: {
    oauth: {
      oauth2SecurityScheme: {
        flows: {
          clientCredentials: { tokenUrl: `${server.url}/token`, scopes: { "tides.read": "Read", admin: "All" } },
        },
      },
    },
  },
  securityRequirements: [{ schemes: { oauth: { list: ["tides.read"] } } }],
});
