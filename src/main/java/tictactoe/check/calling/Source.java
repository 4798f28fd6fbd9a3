package tictactoe.check.calling;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tictactoe.check.driver.Listing.Body;
import tictactoe.check.driver.Value;

/** What the parser shows of a program: which function uses which, and what each one names. */
public record Source(List<Body> bodies) {
  /** The bodies of this name: one, or one for each overload. */
  public List<Body> named(String function) {
    List<Body> named = new ArrayList<>(bodies);
    named.removeIf(body -> !body.name().equals(function));
    return named;
  }

  /** The other functions that use one directly. The top level's name is empty. */
  public Set<String> usersOf(String function) {
    Set<String> users = new LinkedHashSet<>();
    for (Body body : bodies) {
      if (body.uses().contains(function) && !body.name().equals(function)) {
        users.add(body.name());
      }
    }
    return users;
  }

  /** The functions that one uses, directly or not. It is among them only if it is recursive. */
  public List<String> helpersOf(String function) {
    List<String> helpers = new ArrayList<>();
    for (int next = -1; next < helpers.size(); next++) {
      for (Body body : named(next < 0 ? function : helpers.get(next))) {
        for (String used : body.uses()) {
          if (!helpers.contains(used)) {
            helpers.add(used);
          }
        }
      }
    }
    return helpers;
  }

  /** The part of the program that a function and its helpers make up. */
  public Source within(String function) {
    List<String> helpers = helpersOf(function);
    List<Body> part = new ArrayList<>(bodies);
    part.removeIf(body -> !body.name().equals(function) && !helpers.contains(body.name()));
    return new Source(part);
  }

  /** All the rest of the program. */
  Source outside(String function) {
    List<Body> rest = new ArrayList<>(bodies);
    rest.removeAll(within(function).bodies());
    return new Source(rest);
  }

  /** Whether it talks to a person, as a whole game does and an exercise does not. */
  public boolean interacts() {
    for (Body body : bodies) {
      if (body.interacts()) {
        return true;
      }
    }
    return false;
  }

  /** Whether a function is left over in a whole game, where nothing uses it. */
  public boolean neverUses(String function) {
    return interacts() && !named(function).isEmpty() && usersOf(function).isEmpty();
  }

  /** Its identifiers. There are none if the source is not known. */
  public Set<String> mentions() {
    Set<String> mentions = new LinkedHashSet<>();
    for (Body body : bodies) {
      mentions.addAll(body.mentions());
    }
    return mentions;
  }

  Set<Value> writes() {
    Set<Value> writes = new LinkedHashSet<>();
    for (Body body : bodies) {
      writes.addAll(body.writes());
    }
    return writes;
  }

  public Set<Value> compares() {
    Set<Value> compares = new LinkedHashSet<>();
    for (Body body : bodies) {
      compares.addAll(body.compares());
    }
    return compares;
  }

  public Set<Value> returns() {
    Set<Value> returns = new LinkedHashSet<>();
    for (Body body : bodies) {
      returns.addAll(body.returns());
    }
    return returns;
  }
}
