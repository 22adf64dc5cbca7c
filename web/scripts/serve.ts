// Serves the built page on loopback, at PORT or else 8080. It never moves to another port by
// itself, since a browser keeps a library for each.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pagePath } from "./paths";

const host = "127.0.0.1";
const wanted = Number(process.env.PORT ?? 8080);

const server = createServer((request, response) => {
  if (!["/", "/hexwright.html"].includes(request.url?.split("?")[0] ?? "")) {
    response.writeHead(404).end("Hexwright is at /\n");
    return;
  }
  response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" });
  response.end(readFileSync(pagePath));
});
server.on("listening", () => {
  const { port } = server.address() as AddressInfo;
  console.log(`Hexwright is at http://${host}:${port}/ (Ctrl-C stops it)`);
});
server.once("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EADDRINUSE") throw error;
  console.error(
    `Port ${wanted} is busy. If Hexwright is already running, open http://${host}:${wanted}/.\n` +
      "Otherwise stop the program that has the port, or set PORT to another. Your library belongs\n" +
      "to the port, so on another one it starts empty.",
  );
  process.exitCode = 1;
});
server.listen(wanted, host);
