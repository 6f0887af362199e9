import { render } from "preact";
import { warnOldBrowser } from "./browsers.js";
import { keepBoard, keepOffline } from "./keeping.js";
import { App } from "./ui/App.jsx";
import { ignoreStrayClicks } from "./ui/double-clicks.js";
import { listenForInput } from "./ui/panels/judge/desk.js";
import { listenForShortcuts } from "./ui/shortcuts.js";

keepBoard();
keepOffline();
warnOldBrowser();
ignoreStrayClicks();
listenForShortcuts();
listenForInput();
document.body.replaceChildren();
render(<App />, document.body);
