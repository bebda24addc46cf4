import type { Figure, Surface } from "./types.js";

/** The class and the data of each path of a piece. `page_files` writes `shapes.js` from the diagrams' own. */
export const SHAPES: Record<Surface, Record<Figure, [string, string][]>>;
