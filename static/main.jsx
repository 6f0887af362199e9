import { render } from "preact";
import { EMBEDDED, shelf } from "./app.js";
import { listenForInput } from "./features/judge/desk.js";
import { keepDrafts } from "./features/my-boards/drafts.js";
import { keepOffline } from "./features/offline/registration.js";
import { dropStaleHints } from "./features/play/hinting.js";
import { referee } from "./features/play/referee.js";
import { keepAddress } from "./features/share/address.js";
import { App } from "./shell/App.jsx";
import { warnOldBrowser } from "./shell/browsers.js";
import { Embedded } from "./shell/Embedded.jsx";
import { ignoreStrayClicks } from "./shell/double-clicks.js";
import { listenForShortcuts } from "./shell/shortcuts.js";
import { chooseLanguage } from "./text/language.js";

chooseLanguage([shelf.recall("language") ?? "", ...navigator.languages]);
keepAddress();
referee();
dropStaleHints();
warnOldBrowser();
ignoreStrayClicks();
if (!EMBEDDED) {
  keepDrafts();
  keepOffline();
  listenForShortcuts();
  listenForInput();
}
document.body.replaceChildren();
render(EMBEDDED ? <Embedded /> : <App />, document.body);
