import { render } from "preact";
import { warnOldBrowser } from "./shell/browsers.js";
import { keepBoard, keepOffline } from "./shell/keeping.js";
import { App } from "./shell/App.jsx";
import { ignoreStrayClicks } from "./shell/double-clicks.js";
import { listenForInput } from "./features/judge/desk.js";
import { listenForShortcuts } from "./shell/shortcuts.js";

keepBoard();
keepOffline();
warnOldBrowser();
ignoreStrayClicks();
listenForShortcuts();
listenForInput();
document.body.replaceChildren();
render(<App />, document.body);
