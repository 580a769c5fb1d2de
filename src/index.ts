export { readMap as loadMap } from "./levels/read-map.js";
