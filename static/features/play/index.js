// What other features may use.

export { Score } from "./Score.jsx";
