import { boot } from "../shared/boot";
import "./page.css";
import "./join.css";
import "./lobby.css";
import "./match.css";
import "./results.css";
import { App } from "./app";

boot("phone", <App />);
