// Finds the nine cells of a page's board.
import { takesClicks } from './mouse.js';

/** @typedef {{element: Element, x: number, y: number, width: number, height: number}} Box */

const MIN_SIZE = 8;

export class Grid {
  /** @type {Element[]} */
  cells = [];
  /** What the cells had in common when they were last found. */
  kind = '';

  /** @param {boolean} lacksStyles whether nine cells may be out of shape for want of a style sheet */
  constructor(lacksStyles) {
    this.lacksStyles = lacksStyles;
  }

  /**
   * In reading order, or none. Once found they are kept, since a mark can push a cell out of line.
   * @param {Element[]} visible
   */
  find(visible) {
    const shown = new Set(visible);
    const missing = this.cells.filter((cell) => !shown.has(cell));
    const isKept = this.cells.length > 0 && missing.length < 9 && missing.every((cell) => cell.isConnected);
    if (isKept) return this.cells;

    const groups = [...groupsOf(visible)].filter(([, group]) => group.length >= 9);
    const grids = groups.flatMap(([kind, group]) => {
      const boxes = asGrid(group.map(boxOf));
      return boxes ? { kind, boxes } : [];
    });
    const area = (/** @type {{boxes: Box[]}} */ { boxes }) => boxes[0].width * boxes[0].height;
    const [largest] = grids.sort((a, b) => area(b) - area(a));
    const mayBeACell = (/** @type {Element} */ cell) =>
      (this.lacksStyles || takesClicks(cell)) && (cell.textContent ?? '').trim().length <= 2;
    const mayBeBoard = (/** @type {[string, Element[]]} */ [kind, group]) =>
      group.length === 9 && (kind === this.kind || group.every(mayBeACell));
    const [kind, cells] = largest
      ? [largest.kind, largest.boxes.map(({ element }) => element)]
      : (groups.find(mayBeBoard) ?? [this.kind, []]);
    [this.kind, this.cells] = [kind, cells];
    return cells;
  }
}

/** Elements that are alike: by their tag and depth, by a class, or by their parent. @param {Element[]} visible */
function groupsOf(visible) {
  /** @type {Map<string, Element[]>} */
  const groups = new Map();
  /** @type {Map<Element | null, number>} */
  const depths = new Map();
  const places = new Map(visible.map((element, place) => [element, place]));
  for (const element of visible.filter((each) => each.localName !== 'br')) {
    const depth = (depths.get(element.parentElement) ?? 0) + 1;
    depths.set(element, depth);
    const [parent, grandparent] = [element.parentElement, element.parentElement?.parentElement].map(
      (each) => each && places.get(each),
    );
    const classes = [...element.classList].map((name) => `.${name}`);
    for (const kind of [
      ...classes,
      `${element.localName} in ${parent}`,
      `${element.localName} under ${grandparent}`,
      `${element.localName} at ${depth}`,
    ]) {
      if (!groups.has(kind)) groups.set(kind, []);
      groups.get(kind)?.push(element);
    }
  }
  return groups;
}

/** @param {Element} element @returns {Box} */
function boxOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { element, x: left + width / 2, y: top + height / 2, width, height };
}

/** Nine of the boxes in three rows and three columns. Others of another size may stand among them. @param {Box[]} all */
function asGrid(all) {
  const boxes = all.filter(({ width, height }) => width >= MIN_SIZE && height >= MIN_SIZE);
  const isLike = (/** @type {Box} */ a, /** @type {Box} */ b) =>
    Math.abs(a.width - b.width) + Math.abs(a.height - b.height) < (a.width + a.height) / 10;
  const nines =
    boxes.length === 9 ? [boxes] : boxes.slice(0, 20).map((box) => boxes.filter((other) => isLike(box, other)));
  for (const nine of nines.filter((group) => group.length === 9)) {
    const byHeight = nine.sort((a, b) => a.y - b.y);
    const rows = [0, 3, 6].map((start) => byHeight.slice(start, start + 3).sort((a, b) => a.x - b.x));
    const isInPlace = (/** @type {Box} */ box, /** @type {number} */ row, /** @type {number} */ column) =>
      Math.abs(box.y - rows[row][0].y) < box.height * 0.7 &&
      Math.abs(box.x - rows[0][column].x) < box.width / 2 &&
      (column === 0 || box.x - rows[row][column - 1].x > box.width / 2) &&
      (row === 0 || box.y - rows[row - 1][column].y > box.height / 3);
    if (rows.every((cells, row) => cells.every((box, column) => isInPlace(box, row, column)))) return rows.flat();
  }
  return undefined;
}
