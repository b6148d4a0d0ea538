import { boot } from "../shared/boot";
import "./stage.css";
import "./match.css";
import { App } from "./app";

boot("tv", <App />);
