package tictactoe.app.saved;

import java.util.ArrayList;
import java.util.List;
import tictactoe.internal.Text;
import tictactoe.notation.internal.link.Invitation;
import tictactoe.notation.internal.link.Unreadable;

/** The links of the visitor's unfinished games with friends on other devices, the latest first. */
public record Invitations(List<String> links) {
  private static final int LIMIT = 10;

  public static SavedValue<Invitations> in(Store store) {
    Invitations none = new Invitations(new ArrayList<>());
    return new SavedValue<>(
        store, "tic-tac-toe.invitations", none, Invitations::read, Invitations::write);
  }

  /** Reads a line of {@code v1}, and then a line for each {@link Invitation}. */
  private static Invitations read(String text) {
    List<String> lines = Text.split(text, '\n');
    Unreadable.unlessVersion1(lines.remove(0));
    for (String link : lines) {
      Invitation.read(link);
    }
    return new Invitations(lines);
  }

  private String write() {
    StringBuilder text = new StringBuilder("v1");
    for (String link : links) {
      text.append('\n').append(link);
    }
    return text.toString();
  }

  public Invitations with(String link) {
    List<String> more = without(link).links();
    more.add(0, link);
    return new Invitations(more.subList(0, Math.min(more.size(), LIMIT)));
  }

  public Invitations without(String link) {
    List<String> fewer = new ArrayList<>(links);
    fewer.remove(link);
    return new Invitations(fewer);
  }
}
