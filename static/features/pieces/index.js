export { Diagram } from "./Diagram.jsx";
