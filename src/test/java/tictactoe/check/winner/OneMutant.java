package tictactoe.check.winner;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.check.driver.Call;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.Listing.Body;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Script;
import tictactoe.check.driver.Transcript;

/**
 * Shows a program of many mutants as if one of them stood in place of the right functions. The
 * samples keep no state, so each different call is made once.
 */
record OneMutant(Driver all, int number, Map<Call, Reply> known) implements Driver {
  OneMutant(Driver all, int number) {
    this(all, number, new HashMap<>());
  }

  @Override
  public Listing listing() {
    Listing whole = all.listing();
    return new Listing(
        whole.functions().stream().filter(each -> !isAMutants(each.name())).toList(),
        whole.variables(),
        whole.constants(),
        whole.enums(),
        whole.starts(),
        whole.bodies().stream()
            .filter(body -> !body.name().matches(".*_\\d+") || body.name().endsWith("_" + number))
            .map(this::renamed)
            .toList(),
        whole.printed(),
        List.of());
  }

  private static boolean isAMutants(String name) {
    return name.matches(".*_[1-9]\\d*");
  }

  private Body renamed(Body body) {
    return new Body(
        asOriginal(body.name()),
        body.uses().stream().map(OneMutant::asOriginal).toList(),
        body.writes(),
        body.compares(),
        body.loops(),
        body.interacts(),
        body.returns(),
        body.mentions());
  }

  private static String asOriginal(String name) {
    return name.replaceFirst("_\\d+$", "_0");
  }

  @Override
  public List<Reply> call(List<Call> calls, int limitMs) {
    List<Call> wanted = calls.stream().map(this::toMutant).toList();
    List<Call> fresh = wanted.stream().filter(call -> !known.containsKey(call)).distinct().toList();
    List<Reply> replies = fresh.isEmpty() ? List.of() : all.call(fresh, limitMs);
    for (int i = 0; i < replies.size(); i++) {
      known.put(fresh.get(i), replies.get(i));
    }
    return wanted.stream().takeWhile(known::containsKey).map(known::get).toList();
  }

  private Call toMutant(Call call) {
    String function = call.function().replace("_0", "_" + number);
    return new Call(function, call.arguments(), call.variables());
  }

  @Override
  public List<Transcript> play(List<Script> scripts, int limitMs) {
    throw new UnsupportedOperationException("The game calls only the right functions.");
  }

  @Override
  public void close() {}
}
