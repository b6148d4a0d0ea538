// The peer: the least that a Socket.IO server can do with a slap. It prints its port.

const http = require("node:http").createServer();
const io = require("socket.io")(http, { pingInterval: 1000, pingTimeout: 3000 });

io.on("connection", (socket) => socket.on("slap", (slap) => io.emit("relayed", slap)));
http.listen(0, "127.0.0.1", () => console.log(String(http.address().port)));
