// Uses a page as a person does: finds what can be clicked or filled in, and does so.
import { isRemote } from '../source/paths.js';
import { textOf } from './sight.js';

const MAX_CONTROLS = 30;
const MAX_LABEL = 60;
const CLICKS = /^(?:click|(?:mouse|pointer)(?:down|up))$/;
/** Shares of a box's width and height. A line through a row hides only the first. */
const AIMS = [
  [0.5, 0.5],
  [0.25, 0.4],
  [0.6, 0.8],
];

const EDGES = [
  [0.06, 0.5],
  [0.5, 0.06],
];

const listening = new WeakSet();

/** Notes each element that is given a listener for clicks from here on. */
export function watchListeners() {
  const { addEventListener } = EventTarget.prototype;
  /** @param {Parameters<typeof addEventListener>} given */
  EventTarget.prototype.addEventListener = function (...given) {
    if (this && CLICKS.test(given[0])) listening.add(this);
    addEventListener.call(this ?? self, ...given);
  };
}

/** @param {Element} element */
export function takesClicks(element) {
  const hasPointer = (/** @type {Element | null} */ each) => each && getComputedStyle(each).cursor === 'pointer';
  const isNative =
    element.matches('button, input, select, textarea, a[href], summary') ||
    (element instanceof HTMLLabelElement && isChoice(element.control));
  return (
    isNative ||
    listening.has(element) ||
    Boolean(Reflect.get(element, 'onclick') || (hasPointer(element) && !hasPointer(element.parentElement)))
  );
}

/** @param {Element | null} element */
const isChoice = (element) => Boolean(element?.matches('input[type=radio], input[type=checkbox]'));

/** @param {Element} element @returns {element is HTMLInputElement} */
export const isField = (element) =>
  element instanceof HTMLTextAreaElement ||
  (element instanceof HTMLInputElement && /text|number|search|email/.test(element.type));

/** Where a click on the element would land, unless something covers it. @param {Element} element */
function aimAt(element, aims = AIMS) {
  let box = element.getBoundingClientRect();
  if (box.top < 0 || box.bottom > innerHeight) {
    scrollBy(0, box.top + box.height / 2 - innerHeight / 2);
    box = element.getBoundingClientRect();
  }
  for (const [across, down] of aims) {
    const [clientX, clientY] = [box.left + across * box.width, box.top + down * box.height];
    const target = document.elementFromPoint(clientX, clientY);
    if (target && element.contains(target)) return { target, clientX, clientY };
  }
  return undefined;
}

/** @param {Element} element @param {boolean} mayHaveNoSize as when a missing style sheet would have given it one */
export function click(element, mayHaveNoSize = false, isAtTheEdge = false) {
  if (element instanceof HTMLOptionElement) return choose(element);
  const inner = [...element.querySelectorAll('*')].filter(
    (each) => takesClicks(each) && each.getBoundingClientRect().width > 0,
  );
  const { width, height, left, top } = element.getBoundingClientRect();
  const isBlind = mayHaveNoSize && width * height === 0 && getComputedStyle(element).pointerEvents !== 'none';
  const aim =
    (isAtTheEdge && aimAt(element, EDGES)) ||
    (inner.length === 1 && aimAt(inner[0])) ||
    (isBlind ? { target: inner[0] ?? element, clientX: left, clientY: top } : aimAt(element));
  if (!aim || aim.target.closest('button:disabled, input:disabled, select:disabled, textarea:disabled')) return;
  const { target, ...point } = aim;
  // The real focus has to stay with the reader's page.
  const value = target.closest('button, input, a[href], [tabindex]') ?? document.body;
  Object.defineProperty(document, 'activeElement', { value, configurable: true });
  for (const type of [
    'pointerover',
    'mouseover',
    'mousemove',
    'pointerdown',
    'mousedown',
    'pointerup',
    'mouseup',
    'click',
    'mouseout',
  ]) {
    const Kind = type.startsWith('pointer') ? PointerEvent : MouseEvent;
    target.dispatchEvent(
      new Kind(type, { ...point, bubbles: true, cancelable: true, composed: true, view: window, detail: 1 }),
    );
  }
}

/** @param {HTMLOptionElement} option */
function choose(option) {
  option.selected = true;
  announce(option.closest('select'), ['input', 'change']);
}

/** @param {HTMLInputElement} field @param {string} text */
export function fill(field, text) {
  field.value = field.maxLength > 0 ? text.slice(0, field.maxLength) : text;
  announce(field, ['input', 'keyup', 'change']);
  // Where a form shows no button, a person presses Enter in its last field.
  const parts = [...(field.form?.elements ?? [])];
  const buttons = parts.filter((part) => part.matches('button, input[type=submit], input[type=button]'));
  if (parts.filter(isField).pop() === field && buttons.every((button) => button.getClientRects().length === 0))
    field.form?.requestSubmit();
}

/** @param {Element | null} element @param {string[]} types */
function announce(element, types) {
  for (const type of types) element?.dispatchEvent(new Event(type, { bubbles: true }));
}

/**
 * What can be used beside the cells. Each option of a list is a control.
 * @param {Element[]} visible @param {Element[]} cells
 */
export function controlsOf(visible, cells) {
  const isApart = (/** @type {Element} */ element) =>
    !cells.some((cell) => cell.contains(element) || element.contains(cell));
  const leavesTheSite = (/** @type {Element} */ element) =>
    isRemote((element.closest('a')?.getAttribute('href') ?? '').replace(/^javascript:/i, ''));
  const all = visible.filter(
    (element) => element !== document.body && takesClicks(element) && isApart(element) && !leavesTheSite(element),
  );
  const innermost = all.filter((element) => !all.some((other) => other !== element && element.contains(other)));
  const usable = innermost.filter(
    (element) => !element.matches(':disabled, [readonly]') && !all.includes(Reflect.get(element, 'control')),
  );
  const reachable = usable.slice(0, MAX_CONTROLS).filter((element) => aimAt(element));
  return reachable.flatMap((element) =>
    element instanceof HTMLSelectElement ? [...element.options].filter((option) => !option.disabled) : [element],
  );
}

/** @param {Element} control @param {Set<Element>} shown */
export function labelOf(control, shown) {
  const label = control instanceof HTMLInputElement ? control.labels?.[0]?.textContent : undefined;
  const own = control instanceof HTMLOptionElement ? control.text : isField(control) ? '' : textOf(control, shown);
  const pictured = control.querySelector('img') ?? control;
  const named = ['placeholder', 'aria-label', 'title', 'alt', 'value', 'name', 'id'].map(
    (name) => pictured.getAttribute(name) ?? control.getAttribute(name),
  );
  return ([own, label, ...named].find((text) => text?.trim()) ?? '').replace(/\s+/g, ' ').trim().slice(0, MAX_LABEL);
}
