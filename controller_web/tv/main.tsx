import { boot } from "../shared/boot";
import "./stage.css";
import "./invite.css";
import "./lobby.css";
import "./guests.css";
import "./tap-along.css";
import "./match.css";
import "./results.css";
import "./standings.css";
import { App } from "./app";
import { followRemote } from "./remote";
import { stayAwake } from "./window";

boot("tv", <App />);
followRemote();
stayAwake();
