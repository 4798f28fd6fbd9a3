// What a person can see of a page: its elements, their text, and how a cell looks.
import { baseName } from '../source/paths.js';

const MAX_ELEMENTS = 3_000;
const MAX_TEXT = 2_000;
const TRANSPARENT = /^rgba\(.*, 0\)$/;

/** The elements that are laid out where they can be seen, in the page's order. */
export function visibleElements() {
  /** @type {Element[]} */
  const found = [];
  const visit = (/** @type {Element} */ element) => {
    if (found.length === MAX_ELEMENTS || !mayShow(element)) return;
    if (getComputedStyle(element).visibility === 'visible') found.push(element);
    if (!(element instanceof HTMLSelectElement)) for (const child of element.children) visit(child);
  };
  if (document.body) visit(document.body);
  return found;
}

/** Whether it, or anything in it, may be seen. @param {Element} element */
function mayShow(element) {
  const { display, opacity, overflow, transform, position } = getComputedStyle(element);
  if (display === 'none' || opacity === '0') return false;
  if (element === document.body || (overflow === 'visible' && transform === 'none' && position !== 'fixed'))
    return true;
  const box = element.getBoundingClientRect();
  const isEmpty = box.width === 0 || box.height === 0;
  if (isEmpty) return overflow === 'visible' && !/^matrix\((?:0, 0|.*, 0, 0, 0),/.test(transform);
  return isOnPage(box) && !(position === 'fixed' && box.top >= innerHeight);
}

/** @param {DOMRect} box */
const isOnPage = (box) => box.right + scrollX > 0 && box.bottom + scrollY > 0 && box.left < innerWidth;

/**
 * With a line for each block.
 * @param {Element} root
 * @param {Set<Element>} shown the elements whose text counts
 */
export function textOf(root, shown) {
  let text = '';
  const range = document.createRange();
  const visit = (/** @type {Element} */ element) => {
    const style = getComputedStyle(element);
    if (style.display === 'none' || text.length > MAX_TEXT) return;
    const isShown = shown.has(element);
    const isLegible = isShown && hasInk(style);
    const gap =
      /^(?:inline|contents)$/.test(style.display) && element.tagName !== 'BR'
        ? ''
        : style.display.startsWith('inline') && element.tagName !== 'BR'
          ? ' '
          : '\n';
    text += gap + (isShown ? generatedText(element, '::before') : '') + (isLegible ? valueOf(element) : '');
    for (const node of element instanceof HTMLTextAreaElement ? [] : element.childNodes) {
      if (node instanceof Element) {
        visit(node);
      } else if (isLegible && node instanceof Text) {
        range.selectNodeContents(node);
        const box = range.getBoundingClientRect();
        if (box.width > 0 && box.height > 0 && isOnPage(box)) text += node.data.replace(/\s+/g, ' ');
      }
    }
    text += (isShown ? generatedText(element, '::after') : '') + gap;
  };
  visit(root);
  const lines = text.slice(0, MAX_TEXT).split('\n');
  return lines
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}

/** @param {CSSStyleDeclaration} style */
function hasInk(style) {
  const isPainted =
    style.textShadow !== 'none' ||
    /text/.test(style.getPropertyValue('-webkit-background-clip')) ||
    parseFloat(style.webkitTextStrokeWidth) > 0;
  return (
    parseFloat(style.fontSize) > 0 &&
    (isPainted || !(TRANSPARENT.test(style.color) || style.color === style.backgroundColor))
  );
}

/** @param {Element} element @param {string} part */
function generatedText(element, part) {
  const style = getComputedStyle(element, part);
  const { content } = style;
  if (
    content === 'none' ||
    style.display === 'none' ||
    style.opacity === '0' ||
    style.visibility !== 'visible' ||
    !hasInk(style)
  )
    return '';
  const pieces = [...content.replace(/url\(.*?\)/g, '').matchAll(/"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)/g)];
  return pieces.map(([, quoted, attribute]) => quoted ?? element.getAttribute(attribute) ?? '').join('');
}

/** @param {Element} element */
function valueOf(element) {
  if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.text ?? '';
  const hasText =
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement && !/radio|checkbox|range|color|image/.test(element.type));
  return hasText ? element.value : '';
}

/**
 * The classes, pictures and colours of a cell and of what is in it, as sorted words.
 * @param {Element} cell
 * @param {Set<Element>} shown
 */
export function lookOf(cell, shown) {
  const words = new Set();
  for (const element of [cell, ...cell.querySelectorAll('*')].filter((each) => shown.has(each))) {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    for (const name of element.classList) words.add(`.${name}`);
    for (const { name, value } of element.attributes)
      if (name.startsWith('data-') && /^\D+$/.test(value)) words.add(`${name}:${value.trim()}`);
    if (element !== cell) words.add(element.localName);
    if (element.getAttribute('src')) words.add(`image:${pictureName(element.getAttribute('src') ?? '')}`);
    if (element instanceof HTMLCanvasElement) words.add(`image:${pictureName(element.toDataURL())}`);
    if (backgroundImage !== 'none')
      words.add(`image:${pictureName(/^url\("(.*?)"\)/.exec(backgroundImage)?.[1] ?? `data:${backgroundImage}`)}`);
    // The browser greys a disabled button, which is no mark.
    if (!TRANSPARENT.test(backgroundColor) && !/, 0\.3\)$/.test(backgroundColor))
      words.add(`background:${backgroundColor.replace(/ /g, '')}`);
  }
  return [...words].sort().join(' ');
}

/** @param {string} address */
function pictureName(address) {
  if (!address.startsWith('data:')) return baseName(address).replace(/\s/g, '');
  let hash = 0;
  for (let i = 0; i < address.length; i++) hash = (Math.imul(hash, 31) + address.charCodeAt(i)) | 0;
  return (hash >>> 0).toString(36);
}
