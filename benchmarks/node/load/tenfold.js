// A table of four at Tenfold, playing a real game through the public API.
import { call, moveFor, updateFrom } from "./api.js";
import { connect, SEATS } from "./sockets.js";

let tablesMade = 0;

export class TenfoldTable {
  /** The bytes of each update or patch that a move has brought. */
  sizes = [];
  #seats = Array.from({ length: SEATS }, () => ({ version: 0, unread: [], update: null }));
  #awaited = Number.POSITIVE_INFINITY;
  #settle = () => {};
  #sent = 0;
  #mover = 0;

  constructor({ ports, game = "exodus", policy, patches = false, scattered = false }) {
    const table = tablesMade++;
    // A table's seats go to one node, as behind a proxy that hashes on the code, or are scattered.
    this.portOf = (seat) => ports[(table + (scattered ? seat : 0)) % ports.length];
    Object.assign(this, { game, policy, patches });
  }

  get finished() {
    return this.#latest().status === "finished";
  }

  async open() {
    const post = (seat, path, body) => call(this.portOf(seat), `/rooms${path}`, { body });
    const settings = { window_seconds: null };
    const host = await post(0, "", { game: this.game, name: "Seat 0", settings });
    this.host = host;
    const members = [host];
    for (let seat = 1; seat < SEATS; seat++) {
      members.push(await post(seat, `/${host.code}/members`, { name: `Seat ${seat}` }));
    }
    this.sockets = members.map(({ token }, seat) => {
      const url = `ws://127.0.0.1:${this.portOf(seat)}/api/v1/rooms/${host.code}/ws`;
      const socket = connect(url, (frame) => this.#receive(this.#seats[seat], frame));
      const hello = { type: "hello", token, ...(this.patches && { patches: true }) };
      socket.on("open", () => socket.send(JSON.stringify(hello)));
      return socket;
    });
    await this.#seenByAll(1);
    await this.#send({ type: "start" });
    this.sizes = [];
    return this;
  }

  /** Resolves once the move is acknowledged, and all four seats have seen it. */
  move() {
    const { waiting } = this.#latest();
    if (!waiting.includes(this.#mover)) [this.#mover] = waiting;
    return this.#send(moveFor(this.#latest().prompt, this.policy));
  }

  #send(command) {
    this.sockets[this.#mover].send(JSON.stringify({ id: this.#sent++, ...command }));
    return this.#seenByAll(Number.POSITIVE_INFINITY);
  }

  #seenByAll(version) {
    this.#awaited = version;
    return new Promise((resolve) => {
      this.#settle = resolve;
    });
  }

  // A frame is parsed only when it is needed, so that the generator stays light.
  #latest() {
    const seat = this.#seats[this.#mover];
    for (const frame of seat.unread.splice(0)) {
      seat.update = updateFrom(JSON.parse(frame), seat.update);
    }
    return seat.update;
  }

  #receive(seat, frame) {
    const news = /^{"type":"(update|patch)","version":(\d+)/.exec(frame.toString("latin1", 0, 40));
    if (news) {
      if (news[1] === "update") seat.unread = [];
      seat.unread.push(frame);
      seat.version = Number(news[2]);
      this.sizes.push(frame.length);
    } else {
      const message = JSON.parse(frame);
      if (message.type === "error") throw new Error(`Refused: ${frame}`);
      if (message.type === "ack") this.#awaited = message.version;
    }
    if (this.#seats.every(({ version }) => version >= this.#awaited)) this.#settle();
  }
}
