import { render } from "preact";
import { keepBoard, keepOffline } from "./keeping.js";
import { App } from "./ui/App.jsx";
import { listenForInput } from "./ui/panels/judge/desk.js";
import { listenForShortcuts } from "./ui/shortcuts.js";

keepBoard();
keepOffline();
listenForShortcuts();
listenForInput();
document.body.replaceChildren();
render(<App />, document.body);
