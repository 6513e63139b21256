// The editor. It is in a shadow root, where its styles need no inline element, which a strict policy would refuse.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  {
    tag: [tags.keyword, tags.processingInstruction, tags.standard(tags.typeName)],
    color: "var(--deep-3)",
    fontWeight: "600",
  },
  { tag: tags.number, color: "var(--deep-0)" },
  { tag: tags.string, color: "var(--deep-1)" },
  { tag: tags.comment, color: "var(--soft)" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--code-fonts)", lineHeight: "1.55" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: "var(--faint-1)" },
  ".cm-placeholder": { color: "var(--soft)", whiteSpace: "normal", maxWidth: "min(32em, 100vw - 6em)" },
  ".cm-gutters": { background: "var(--card)", color: "var(--soft)", borderColor: "var(--rule)" },
});

/**
 * @param {HTMLElement} host
 * @param {(text: string) => void} onChange
 * @param {() => void} onRun
 */
export function openEditor(host, onChange, onRun) {
  const root = host.attachShadow({ mode: "open" });
  const [settings, undoing] = [new Compartment(), new Compartment()];
  let isTyped = true;
  const view = new EditorView({
    parent: root,
    root,
    extensions: [
      [
        lineNumbers(),
        highlightActiveLine(),
        undoing.of(history()),
        indentOnInput(),
        bracketMatching(),
        indentUnit.of("    "),
        syntaxHighlighting(COLOURS),
        THEME,
        settings.of([]),
      ],
      keymap.of([{ key: "Mod-Enter", run: () => (onRun(), true) }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && isTyped && onChange(state.doc.toString())),
      // The page opens a dropped file, in whatever encoding it has.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ],
  });
  // From outside the shadow root, the page's own keys could not tell that this is typing.
  view.dom.addEventListener("keydown", (event) => event.stopPropagation());
  return {
    /** @param {string} text It is another draft, perhaps another pupil's, so Undo starts afresh. */
    setText(text) {
      if (text === view.state.doc.toString()) return;
      isTyped = false;
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      view.dispatch({ changes, effects: undoing.reconfigure([]) });
      view.dispatch({ effects: undoing.reconfigure(history()) });
      isTyped = true;
    },
    /** @type {(language: string, label: string, hint: string) => void} */
    configure(language, label, hint) {
      const attributes = EditorView.contentAttributes.of({ "aria-label": label, "data-testid": "program-input" });
      view.dispatch({
        effects: settings.reconfigure([language === "python" ? python() : cpp(), attributes, placeholder(hint)]),
      });
    },
    /** @param {number} line */
    goTo(line) {
      const { to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
      view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
      view.focus();
    },
    close: () => view.destroy(),
  };
}
