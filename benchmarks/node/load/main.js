// The one load generator, for both servers. It prints a line of JSON at each of a scenario's marks.
import { bell } from "./bell.js";
import { PeerTable } from "./peer.js";
import { flatOut, paced, soak, stretches, wholeGames } from "./scenarios.js";
import { school } from "./school.js";
import { TenfoldTable } from "./tenfold.js";

const scenarios = { bell, flatOut, paced, school, soak, stretches, wholeGames };
const asked = JSON.parse(process.argv[2]);
const Table = asked.peer ? PeerTable : TenfoldTable;
const mark = (values) => console.log(JSON.stringify(values));

await scenarios[asked.scenario](asked, () => new Table(asked).open(), mark);
console.log("done");
// The benchmark ends this process once it has measured the server with the sockets still open.
process.stdin.on("end", () => process.exit()).resume();
