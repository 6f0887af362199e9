// What other features may use.

export { PlayView } from "./PlayView.jsx";
