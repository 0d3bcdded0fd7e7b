import { app } from "../app.ts";

// A Worker's requests cannot write to each other's streams. Those of one Durable Object can.
export class Host {
  fetch(request) {
    return app(request);
  }
}

export default { fetch: (request, { HOST }) => HOST.getByName("only").fetch(request) };
