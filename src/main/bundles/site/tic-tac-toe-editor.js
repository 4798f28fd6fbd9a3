// The code editor: CodeMirror, set up for the check. The build bundles this file with what it
// imports, as tic-tac-toe-editor.js. The Java side of it is web.dom.CodeEditor.
/* global document */

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { c, cpp, java } from '@codemirror/legacy-modes/mode/clike';
import { javascript } from '@codemirror/legacy-modes/mode/javascript';
import { python } from '@codemirror/legacy-modes/mode/python';
import { html } from '@codemirror/legacy-modes/mode/xml';
import { Compartment, EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

/**
 * A page: markup, with JavaScript between its script tags.
 * @type {import('@codemirror/language').StreamParser<{ markup: unknown, script: unknown, inScriptTag: boolean }>}
 */
const page = {
  startState: (unit) => ({ markup: html.startState?.(unit), script: null, inScriptTag: false }),
  copyState: (state) => ({ ...state, markup: copyOf(state.markup), script: state.script && copyOf(state.script) }),
  token(stream, state) {
    if (state.script && !stream.match(/<\/script/i, false)) return javascript.token(stream, state.script);
    const opens = stream.match(/<script\b/i, false);
    const style = html.token(stream, state.markup);
    const closes = state.inScriptTag && stream.current() === '>';
    state.script = closes ? javascript.startState?.(2) : null;
    state.inScriptTag = Boolean(opens) || (state.inScriptTag && !closes);
    return style;
  },
};

/**
 * A mode's state, as CodeMirror copies one: lists are copied, and all else is shared.
 * @param {unknown} state
 */
const copyOf = (state) =>
  Object.fromEntries(Object.entries(Object(state)).map(([key, value]) => [key, Array.isArray(value) ? [...value] : value]));

const MODES = { javascript, python, java, c, cpp, html: page };

/**
 * A hue mixed with the text's colour stands out from the page, whether that is light or dark.
 * @param {string} hue
 */
const tinted = (hue) => ({ color: `color-mix(in oklab, ${hue} 56%, currentColor)` });

// The frame and the font are the plain field's, in check.css.
const theme = EditorView.theme({
  '&': { maxHeight: 'inherit' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'inherit', overflow: 'auto' },
  '.cm-content': { minHeight: '12em', padding: '0.6em 0', caretColor: 'currentColor !important' },
  // The page's colour is unknown, so code that scrolls under the numbers is blurred away.
  '.cm-gutters.cm-gutters-before': { border: 'none', background: 'none', backdropFilter: 'blur(2em)', color: 'inherit' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.2em', opacity: '0.7' },
  // A line that is too deep to leave this much room on a phone makes the code scroll sideways.
  '.cm-line': {
    boxSizing: 'content-box',
    minWidth: '16ch',
    paddingLeft: 'calc(6px + var(--hang))',
    textIndent: 'calc(-1 * var(--hang))',
  },
  '.cm-line *, .cm-line::after': { textIndent: '0' },
  '.cm-placeholder': { color: 'inherit', opacity: '0.7', whiteSpace: 'normal' },
  '.cm-content:has(.cm-placeholder)': { flexShrink: '1' },
  '.cm-failing': { background: '#d9432f26', boxShadow: 'inset 3px 0 #d9432f' },
  '.cm-failing[data-error]::after': {
    ...tinted('#e0452f'),
    content: 'attr(data-error)',
    display: 'block',
    paddingBlock: '0.2em',
    fontFamily: 'system-ui, sans-serif',
    fontWeight: '600',
    whiteSpace: 'normal',
  },
  '.tok-keyword': tinted('#b13bff'),
  '.tok-string, .tok-string2': tinted('#0c9440'),
  '.tok-number, .tok-atom, .tok-bool': tinted('#dd5400'),
  '.tok-definition, .tok-typeName, .tok-meta': tinted('#1673ff'),
  '.tok-comment': { ...tinted('#7a7f87'), fontStyle: 'italic' },
});

/** @type {import('@codemirror/state').StateEffectType<{ start: number, message: string } | null>} */
const markLineAt = StateEffect.define();

/** The line that failed stays marked until the code changes. */
const failingLine = StateField.define({
  create: () => Decoration.none,
  update(marks, transaction) {
    const effect = transaction.effects.find((each) => each.is(markLineAt));
    if (effect?.value) {
      const { start, message } = effect.value;
      const attributes = message ? { 'data-error': message } : undefined;
      return Decoration.set(Decoration.line({ class: 'cm-failing', attributes }).range(start));
    }
    return effect || transaction.docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The rest of a wrapped line stands further in than its start, so that blocks keep their shape. */
const hangingIndents = EditorView.decorations.compute(['doc'], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(
    lines.map(({ from, text }) => {
      const depth = text.search(/[^ ]|$/) + 2;
      // A negative indent would move the stops of a tab.
      return Decoration.line({ attributes: { style: `--hang: ${text.includes('\t') ? 0 : depth}ch` } }).range(from);
    }),
  );
});

/**
 * @param {HTMLElement} parent
 * @param {() => void} onChange hears the reader's edits
 */
function createEditor(parent, onChange) {
  const words = new Compartment();
  const view = new EditorView({ parent, root: /** @type {ShadowRoot} */ (parent.getRootNode()) });
  /** @type {import('@codemirror/state').Extension} */
  let labels = [];

  const editor = {
    getText: () => view.state.doc.toString(),

    unselectedText() {
      const { from, to } = view.state.selection.main;
      return view.state.sliceDoc(0, from) + view.state.sliceDoc(to);
    },

    /**
     * Opens another text, with a history of its own.
     * @param {string} doc
     * @param {keyof MODES} language
     */
    open(doc, language) {
      const extensions = [
        StreamLanguage.define(MODES[language]),
        indentUnit.of(language === 'javascript' || language === 'html' ? '  ' : '    '),
        syntaxHighlighting(classHighlighter),
        lineNumbers(),
        EditorView.lineWrapping,
        hangingIndents,
        history(),
        indentOnInput(),
        bracketMatching(),
        highlightSpecialChars(),
        failingLine,
        theme,
        words.of(labels),
        // Ctrl+Enter is the check's. Tab indents, except just after Escape, when it moves on.
        keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap, indentWithTab]),
        EditorView.updateListener.of((update) => update.docChanged && onChange()),
      ];
      view.setState(EditorState.create({ doc, extensions }));
      view.scrollDOM.scrollTo(0, 0);
    },

    /**
     * Replaces the text in one step, which the reader can undo.
     * @param {string} insert
     */
    replace(insert) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations: isolateHistory.of('full') });
    },

    /**
     * @param {string} name
     * @param {string} whenEmpty
     */
    label(name, whenEmpty) {
      const attributes = { 'aria-label': name, 'aria-describedby': 'keys', tabindex: '0' };
      labels = [EditorView.contentAttributes.of(attributes), placeholder(whenEmpty)];
      view.dispatch({ effects: words.reconfigure(labels) });
    },

    /**
     * Marks a line, and scrolls the editor to it but not the page.
     * @param {number} line from 1; any number that is no line clears the mark
     * @param {string} message written under the line
     */
    markLine(line, message) {
      const { doc } = view.state;
      const start = line >= 1 && line <= doc.lines ? doc.line(line).from : null;
      view.dispatch({ effects: markLineAt.of(start === null ? null : { start, message }) });
      if (start !== null) view.scrollDOM.scrollTop = view.lineBlockAt(start).top - view.scrollDOM.clientHeight / 2;
    },

    /** A shadow root that comes back to the page has lost the editor's style sheet. */
    restyle: () => view.setState(view.state),
    focus: () => view.focus(),
  };
  // The parent takes the place of a text area, whose value a page's script may be using.
  Object.defineProperty(parent, 'value', { get: editor.getText, set: editor.replace, configurable: true });
  return editor;
}

// The check finds this on the script element that it made, so the page gains no global.
Object.assign(document.currentScript ?? {}, { createEditor });
