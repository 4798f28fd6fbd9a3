package tictactoe.web.element;

import tictactoe.web.dom.Element;

/** A labelled button. It is disabled through ARIA alone, so that it never loses the focus. */
public final class Button {
  public final Element element;
  private boolean enabled = true;

  /** The name is the button's part, and with "button." before it the key of its label. */
  public Button(ShadowTree shadow, Element parent, String name, Runnable action) {
    this(shadow, parent, name, "button." + name, action);
  }

  /** The same with its key in full, which keeps the other buttons' words out of a small script. */
  Button(ShadowTree shadow, Element parent, String name, String key, Runnable action) {
    element = shadow.label(parent.addPart("button", "button " + name), key);
    element.on(
        "click",
        () -> {
          if (enabled) {
            action.run();
          }
        });
  }

  /** Makes this the button that catches the eye. */
  public void setPrimary(boolean primary) {
    element.setClassName(primary ? "button primary" : "button");
  }

  public void setEnabled(boolean enable) {
    enabled = enable;
    element.setState("aria-disabled", !enable);
  }
}
