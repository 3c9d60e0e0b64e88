// A Battlesnake server that thinks as little as it can. It sends its address to its parent.
import { createServer } from "node:http";
import { hungryMove } from "../test/support/hungry-move.js";

const server = createServer((message, response) => {
  let body = "";
  message.on("data", (text) => {
    body += text;
  });
  message.on("end", () => {
    const answer = message.url === "/move" ? { move: hungryMove(JSON.parse(body)) } : {};
    response.end(JSON.stringify({ apiversion: "1", ...answer }));
  });
}).listen(0, "127.0.0.1", () => process.send(`http://127.0.0.1:${server.address().port}`));
process.on("disconnect", () => process.exit());
