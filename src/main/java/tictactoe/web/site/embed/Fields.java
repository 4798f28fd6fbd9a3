package tictactoe.web.site.embed;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tictactoe.app.settings.CodeBlock;
import tictactoe.internal.Text;
import tictactoe.web.dom.Element;
import tictactoe.web.element.Embeds;

/**
 * The page's form controls. Each has a {@code name}; one with {@code data-setting} sets the
 * attribute of that name. A part of the page with {@code data-views} shows only for those views.
 */
final class Fields {
  private final List<Element> controls = Element.root().all("main [name]");
  private final Element viewMenu = Dom.byId("view");

  /** Shows what the chosen view takes, and gives the settings that differ from their defaults. */
  Map<String, String> settings() {
    // An option's value is its settings, such as "view=play opponent=best".
    Map<String, String> settings = new LinkedHashMap<>();
    for (String pair : Text.split(viewMenu.getValue(), ' ')) {
      settings.put(Text.split(pair, '=').get(0), Text.split(pair, '=').get(1));
    }
    for (Element control : controls) {
      String value = valueOf(control).trim();
      if (control.hasAttribute("data-setting") && isShown(control) && !value.isEmpty()) {
        settings.putIfAbsent(control.getAttribute("name"), value);
      }
    }
    return settings;
  }

  String view() {
    return Text.split(viewMenu.getValue(), ' ').get(0).substring("view=".length());
  }

  /** Hides each part of the page that the chosen view has no use for. */
  void showWhatApplies() {
    int named = viewMenu.getValue().indexOf("task=");
    String task = named < 0 ? "winner" : viewMenu.getValue().substring(named + "task=".length());
    for (Element part : Element.root().all("[data-views]")) {
      List<String> views = Text.split(part.getAttribute("data-views"), ' ');
      part.setHidden(!views.contains(view()) && !views.contains(view() + "-" + task));
    }
  }

  boolean viewTakes(String attribute) {
    return Embeds.attributesOf(CodeBlock.tagOf(view())).contains(attribute);
  }

  void saveTo(Map<String, String> fields) {
    for (Element control : controls) {
      fields.put(idOf(control), valueOf(control));
    }
  }

  void restore(Map<String, String> fields) {
    for (Element control : controls) {
      String value = fields.getOrDefault(idOf(control), "");
      if (isCheckbox(control)) {
        control.setChecked(
            value.isEmpty() ? control.hasAttribute("checked") : value.equals("true"));
      } else {
        control.setValue(value);
      }
      if (control.matches("select") && control.findOrNull(":checked") == null) {
        control.setValue(control.find("option").getValue());
      }
    }
  }

  static boolean anySetIn(Element section) {
    for (Element control : section.all("[name]")) {
      if (!valueOf(control).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  static boolean isShown(Element element) {
    return element.closest("[hidden]") == null;
  }

  /** A checkbox that is as the markup has it sets nothing. */
  private static String valueOf(Element control) {
    if (!isCheckbox(control)) {
      return control.getValue();
    }
    return control.isChecked() == control.hasAttribute("checked") ? "" : "" + control.isChecked();
  }

  private static boolean isCheckbox(Element control) {
    return control.matches("[type=checkbox]");
  }

  /** Two views may each have a control for one name. The second then has an id of its own. */
  private static String idOf(Element control) {
    return control.getAttribute(control.hasAttribute("id") ? "id" : "name");
  }
}
