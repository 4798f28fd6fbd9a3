package tictactoe.web.site.embed;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSObjects;
import tictactoe.app.embed.Snippet;
import tictactoe.app.settings.CodeBlock;
import tictactoe.app.settings.NearMiss;
import tictactoe.app.settings.Settings;
import tictactoe.core.InputException;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Platform;
import tictactoe.web.element.Embeds;
import tictactoe.web.site.Translator;

/** {@code embed.html}: the element that the fragment describes, fitted to its frame. */
public final class FramePage {
  /** Asks the parent for a height: by {@code type} in our form, by {@code subject} in LTI's. */
  private interface ResizeMessage extends JSObject {
    @JSProperty
    void setType(String type);

    @JSProperty
    void setSubject(String subject);

    @JSProperty
    void setHeight(int height);
  }

  /** A board is not shrunk below this to fit; the frame scrolls instead. */
  private static final int LEAST_BOARD_PX = 96;

  private static final String SHRINKABLE =
      "tic-tac-toe,tic-tac-toe-board,tic-tac-toe-puzzle,tic-tac-toe-replay";

  private final Element main = Dom.byId("main");
  private final Translator translator;
  private int reportedHeight;

  public FramePage(Translator translator) {
    this.translator = translator;
  }

  public void start() {
    Window.current().addEventListener("hashchange", event -> show());
    Window.current().addEventListener("resize", event -> fit());
    Platform.afterEachResize(main, this::fit);
    show();
  }

  private void show() {
    main.empty();
    if (Platform.fragment().length() > Snippet.MAX_FRAGMENT) {
      refuse(Sentence.of("site.link.tooLong"));
      return;
    }
    Settings settings = new Settings(Platform::fragmentValue);
    try {
      boolean themed = settings.text("theme") != null;
      Element.root().with("data-theme", themed ? settings.choice("theme", "light", "dark") : null);
      String tag = CodeBlock.tag(settings);
      refuseNearMisses(Embeds.attributesOf(tag));
      // The board is also the element's text, which for a check is the starter code.
      String text = settings.text("board");
      Element element = Embeds.create(settings, text == null ? "" : text);
      if (!Embeds.attributesOf(tag).contains("board")) {
        element.removeAttribute("board");
      }
      main.appendChild(element);
    } catch (InputException badAddress) {
      refuse(badAddress.sentence());
    }
    fit();
  }

  private static void refuseNearMisses(List<String> attributes) {
    List<String> names = new ArrayList<>(attributes);
    names.addAll(List.of("view", "theme"));
    for (String pair : Text.split(Platform.fragment(), '&')) {
      NearMiss.refuse(Text.split(pair, '=').get(0), names);
    }
  }

  private void refuse(Sentence cause) {
    main.add("p")
        .with("class", "notice")
        .with("role", "alert")
        .setTextContent(translator.say(cause));
  }

  /** Asks the parent for the natural height, and until it is given, shrinks the board to fit. */
  private void fit() {
    main.getStyle().removeProperty("--ttt-size");
    int height = main.getOffsetHeight() + 1;
    if (height != reportedHeight) {
      reportedHeight = height;
      tellParent();
    }
    if (overflows() && main.findOrNull(SHRINKABLE) != null) {
      setBoardSize(largestThatFits());
    }
  }

  /** A binary search, since only the element knows how its height follows from its board's. */
  private int largestThatFits() {
    int fits = LEAST_BOARD_PX;
    int tooLarge = Math.max(Window.current().getInnerWidth(), Window.current().getInnerHeight());
    while (tooLarge - fits > 1) {
      int middle = (fits + tooLarge) / 2;
      setBoardSize(middle);
      if (overflows()) {
        tooLarge = middle;
      } else {
        fits = middle;
      }
    }
    return fits;
  }

  private boolean overflows() {
    return main.getOffsetHeight() >= Window.current().getInnerHeight();
  }

  private void setBoardSize(int pixels) {
    main.getStyle().setProperty("--ttt-size", pixels + "px");
  }

  private void tellParent() {
    ResizeMessage ours = JSObjects.create();
    ours.setType("tic-tac-toe-resize");
    ours.setHeight(reportedHeight);
    Platform.tellParent(ours);
    ResizeMessage lti = JSObjects.create();
    lti.setSubject("lti.frameResize");
    lti.setHeight(reportedHeight);
    Platform.tellParent(lti);
  }
}
