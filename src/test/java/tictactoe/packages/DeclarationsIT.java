package tictactoe.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.packages.Shipped.names;
import static tictactoe.packages.Shipped.objects;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.support.BrowserTest;
import tictactoe.support.Widget;

/** The type files, the manifest and the docs name what the script has: no more, and no less. */
class DeclarationsIT extends BrowserTest {
  /** Notes the tags that are defined, and every event and part that an element ever has. */
  private static final String SPY =
      """
      <script>
        const tags = [], events = new Set(), parts = new Set();
        const {define} = CustomElementRegistry.prototype, {dispatchEvent, setAttribute} = Element.prototype;
        customElements.define = function (tag, type) { tags.push(tag); define.call(this, tag, type); };
        Element.prototype.dispatchEvent = function (event) {
          // Events on the root pass between copies of the script, and are no element's.
          if (this !== document.documentElement) events.add(event.type);
          return dispatchEvent.call(this, event);
        };
        Element.prototype.setAttribute = function (name, value) {
          if (name === 'part') value.split(' ').forEach(part => parts.add(part));
          setAttribute.call(this, name, value);
        };
        window.seen = {tags, events, parts};
      </script>
      <script src="../webapp/tic-tac-toe.js"></script>
      """;

  private static final String FIGURE =
      "it.numbers = 'from-0', it.labels = '8=a', it.arrows = '0-8', it.analysis = true";

  private static NodeTools tools;
  private static JsonObject types;

  @BeforeAll
  static void readTheTypes() throws IOException {
    tools = NodeTools.install("checks");
    String json = tools.run(Path.of("."), "declared.js", Shipped.SITE.path().toString());
    types = JsonParser.parseString(json).getAsJsonObject();
  }

  static Stream<String> tags() {
    return Shipped.declared("class").stream().map(element -> element.get("tagName").getAsString());
  }

  @Test
  void theManifestFitsItsSchema() {
    assertThat(tools.run(Shipped.SITE.path(), "validate-manifest.js", "custom-elements.json"))
        .isEqualToIgnoringNewLines("valid");
  }

  @Test
  void functionsAndTags() {
    browser.showPage(SPY, "<script src='../webapp/tic-tac-toe-check.js'></script>");
    List<String> functions = list("Object.keys(TicTacToe)");
    assertSame(functions, list("Object.keys(await import('../webapp/tic-tac-toe.mjs'))"));
    assertSame(functions, strings(types.get("module")));
    assertSame(functions, strings(types.get("global")));
    assertSame(functions, names(Shipped.declared("function")));
    assertThat(Manual.api().text())
        .contains(functions.stream().map(name -> "| `" + name + "(").toList());

    List<String> tags = list("seen.tags");
    assertSame(tags, tags().toList());
    assertSame(tags, List.copyOf(types.getAsJsonObject("elements").keySet()));
    assertDocumented(tags);
    JsonObject module = objects(Shipped.json("custom-elements.json"), "modules").get(0);
    assertSame(
        Stream.concat(functions.stream(), tags.stream()).toList(),
        names(objects(module, "exports")));
  }

  @ParameterizedTest
  @MethodSource("tags")
  void attributesPropertiesAndMethods(String tag) {
    browser.showPage(SPY, "");
    String type = "customElements.get('" + tag + "')";
    String members =
        "Object.entries(Object.getOwnPropertyDescriptors(%s.prototype))".formatted(type)
            + ".filter(([name, member]) => !/constructor|Callback/.test(name) && member.%s)"
            + ".map(([name]) => name)";
    List<String> attributes = list(type + ".observedAttributes");
    List<String> properties = list(members.formatted("get"));
    List<String> methods = list(members.formatted("value"));
    List<String> readOnly =
        properties.stream()
            .filter(name -> attributesSetBy(tag, name).isEmpty() && !keepsWhatIsSet(tag, name))
            .toList();

    assertSame(properties, typed(tag, "properties"));
    assertSame(readOnly, typed(tag, "readOnly"));
    assertSame(methods, typed(tag, "methods"));
    assertSame(attributes, listed(tag, "attributes"));
    assertSame(properties, members(tag, member -> member.has("type")));
    assertSame(readOnly, members(tag, member -> member.has("readonly")));
    assertSame(methods, members(tag, member -> !member.has("type")));
    for (JsonObject attribute : objects(manifest(tag), "attributes")) {
      assertThat(attributesSetBy(tag, attribute.get("fieldName").getAsString()))
          .containsExactly(attribute.get("name").getAsString());
    }
    Stream.of(attributes, properties, methods).forEach(DeclarationsIT::assertDocumented);
  }

  @ParameterizedTest
  @MethodSource("tags")
  void eventsPartsAndCustomProperties(String tag) {
    browser.showPage(SPY, "<" + tag + "></" + tag + ">");
    useFully(tag, browser.widget(tag));
    List<String> events = list("seen.events");
    List<String> parts = list("seen.parts");
    List<String> customProperties =
        list(
            "new Set([...document.querySelector('%s').shadowRoot.adoptedStyleSheets[0].cssRules]"
                    .formatted(tag)
                + ".flatMap(rule => rule.cssText.match(/--ttt-[\\w-]+/g) ?? []))");

    assertSame(events, typed(tag, "events"));
    assertSame(events, listed(tag, "events"));
    assertSame(parts, listed(tag, "cssParts"));
    assertSame(customProperties, listed(tag, "cssProperties"));
    Stream.of(events, parts, customProperties).forEach(DeclarationsIT::assertDocumented);
  }

  /** Takes an element through each state in which it has another part or sends another event. */
  private void useFully(String tag, Widget widget) {
    switch (tag) {
      case "tic-tac-toe" -> {
        widget.eval("it.board = 'XX./OO./...', it.analysis = true");
        browser.await(() -> !widget.parts("note").isEmpty());
        widget.click(2);
      }
      case "tic-tac-toe-board" -> {
        widget.eval("it.board = 'XX./OO./...', it.editable = true, " + FIGURE);
        widget.click(2);
      }
      case "tic-tac-toe-replay" -> {
        widget.eval("it.game = '0 3 1 4 2', it.move = 4, " + FIGURE);
        widget.click("next");
      }
      case "tic-tac-toe-scan", "tic-tac-toe-tree" -> {
        widget.eval("it.board = 'XXX/OO./...'");
        widget.click("next");
      }
      case "tic-tac-toe-puzzle" -> {
        widget.eval("it.board = 'XXX/OO./...'");
        widget.click("answer-x");
        widget.eval("it.board = 'XX./OO./...', it.ask = 'move'");
        widget.click(8);
        browser.await(() -> !widget.parts("note").isEmpty());
      }
      case "tic-tac-toe-check" -> {
        widget.eval("it.textContent = 'const winner = () => null'");
        widget.click("run");
        browser.await(() -> !widget.parts("line").isEmpty());
      }
      default -> throw new AssertionError("Say here how to use " + tag);
    }
  }

  private boolean keepsWhatIsSet(String tag, String property) {
    String element = "Object.assign(document.createElement('%s'), {%s: 'text'})";
    return browser.json(element.formatted(tag, property) + "." + property).equals("'text'");
  }

  private List<String> attributesSetBy(String tag, String property) {
    return list(
        "Object.assign(document.createElement('%s'), {%s: 'text'}).getAttributeNames()"
            .formatted(tag, property));
  }

  private List<String> list(String iterable) {
    return strings(JsonParser.parseString(browser.json("[..." + iterable + "]")));
  }

  private static List<String> typed(String tag, String kind) {
    return strings(types.getAsJsonObject("elements").getAsJsonObject(tag).get(kind));
  }

  private static List<String> listed(String tag, String kind) {
    return names(objects(manifest(tag), kind));
  }

  private static List<String> members(String tag, Predicate<JsonObject> which) {
    return names(objects(manifest(tag), "members").stream().filter(which).toList());
  }

  private static JsonObject manifest(String tag) {
    return Shipped.declared("class").get(tags().toList().indexOf(tag));
  }

  private static List<String> strings(JsonElement array) {
    return array.getAsJsonArray().asList().stream().map(JsonElement::getAsString).toList();
  }

  private static void assertSame(List<String> real, List<String> declared) {
    assertThat(declared).as("declared").containsExactlyInAnyOrderElementsOf(real);
  }

  private static void assertDocumented(List<String> names) {
    String elements = Manual.api().section("Elements").text();
    assertThat(names)
        .filteredOn(name -> !elements.contains("`" + name + "`"))
        .filteredOn(name -> !elements.contains("`" + name + "("))
        .as("missing from docs/api.md")
        .isEmpty();
  }
}
