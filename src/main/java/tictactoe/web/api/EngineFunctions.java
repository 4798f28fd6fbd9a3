package tictactoe.web.api;

import static tictactoe.app.settings.BoardAttributes.FIRST;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSPromise;
import tictactoe.app.settings.BoardAttributes;
import tictactoe.app.settings.Settings;
import tictactoe.core.Result;
import tictactoe.engine.Engine;
import tictactoe.engine.Idea;
import tictactoe.engine.Level;
import tictactoe.engine.MoveAnalysis;
import tictactoe.engine.Position;
import tictactoe.engine.Search;
import tictactoe.engine.Solution;
import tictactoe.internal.Dice;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.AbortSignal;
import tictactoe.web.dom.Js;

/** {@code bestMove}, {@code solve} and {@code analyze}. An instance is one call. */
public final class EngineFunctions {
  /** What {@code solve} gives. */
  private interface JsSolution extends JSObject {
    @JSProperty
    void setValue(String value);

    @JSProperty
    void setNodes(int nodes);
  }

  /** One item of what {@code analyze} gives. */
  private interface JsMoveAnalysis extends JSObject {
    @JSProperty
    void setCell(int cell);

    @JSProperty
    void setValue(String value);

    @JSProperty
    void setPlies(@Nullable JSNumber plies);

    @JSProperty
    void setIdea(@Nullable String idea);
  }

  /** Starts a call's search, and gives the promise of its result. */
  private interface Start {
    JSObject of(EngineFunctions call);
  }

  /** Turns a result into JavaScript's. */
  private interface Conversion<T> {
    JSObject of(T result);
  }

  /** A proof that is cut short is worth nothing, so all calls of {@code solve} share one queue. */
  private static final SearchQueue PROOFS = new SearchQueue();

  private final double calledAt = Performance.now();
  private final JSObject options;
  private final Settings settings;
  private final Position position;
  private final @Nullable AbortSignal signal;

  private EngineFunctions(JSObject board, JSObject options) {
    this.options = options;
    settings = Arguments.options(options, "k", "first", "level", "seed", "timeMs", "signal");
    position =
        Position.of(BoardAttributes.applyK(settings, Arguments.board(board)), FIRST.in(settings));
    signal = (AbortSignal) Arguments.option(options, "signal");
    if (signal != null && !Js.typeOf(Js.get(signal, "aborted")).equals("boolean")) {
      throw settings.refusal("signal", Sentence.of("error.signal"));
    }
  }

  public static JSObject bestMove(JSObject board, JSObject options) {
    return promise(
        board,
        options,
        call ->
            call.run(
                new SearchQueue(),
                Engine.bestMove(call.position, call.level(), call.seed(), call.timeMs()),
                cell -> JSNumber.valueOf(cell.intValue())));
  }

  public static JSObject solve(JSObject board, JSObject options) {
    return promise(
        board,
        options,
        call ->
            call.run(
                PROOFS, Engine.solve(call.position, call.timeMs()), EngineFunctions::solution));
  }

  public static JSObject analyze(JSObject board, JSObject options) {
    return promise(
        board,
        options,
        call ->
            call.run(
                new SearchQueue(),
                Engine.analyze(call.position, call.timeMs()),
                EngineFunctions::analysis));
  }

  /** Bad input rejects the promise: the call itself never throws. */
  private static JSObject promise(JSObject board, JSObject options, Start start) {
    return new JSPromise<JSObject>(
        (resolve, reject) ->
            resolve.accept(Results.orThrow(() -> start.of(new EngineFunctions(board, options)))));
  }

  private <T> JSObject run(SearchQueue queue, Search<T> search, Conversion<T> conversion) {
    return new JSPromise<JSObject>(
        (resolve, reject) ->
            queue.add(
                () -> {
                  if (signal != null && signal.isAborted()) {
                    reject.accept(signal.getReason());
                    return true;
                  }
                  boolean isDone = search.advance();
                  if (isDone) {
                    resolve.accept(conversion.of(search.result()));
                  }
                  return isDone;
                }));
  }

  private Level level() {
    return Objects.requireNonNull(settings.level("level", "best"));
  }

  /** Any whole number will do, {@code Date.now()} too: in the script, a cast keeps the low bits. */
  private int seed() {
    double seed = number("seed", Dice.anySeed());
    if (seed % 1 != 0) {
      throw settings.refusal("seed", Sentence.of("error.wholeNumber"));
    }
    return (int) seed;
  }

  /** What is left of the time, now that the board has been read. */
  private int timeMs() {
    double timeMs = number("timeMs", Engine.DEFAULT_TIME_MS);
    if (timeMs > 0 && timeMs < Double.POSITIVE_INFINITY) {
      double left = timeMs - (Performance.now() - calledAt);
      return left < 1 ? 1 : left < Integer.MAX_VALUE ? (int) left : Integer.MAX_VALUE;
    }
    throw settings.refusal("timeMs", Sentence.of("error.time"));
  }

  /** An option's value, or NaN if that is not a number. */
  private double number(String name, double ifUnset) {
    JSObject value = Arguments.option(options, name);
    if (value == null) {
      return ifUnset;
    }
    return Js.typeOf(value).equals("number") ? ((JSNumber) value).doubleValue() : Double.NaN;
  }

  private static JSObject solution(Solution solution) {
    JsSolution answer = JSObjects.create();
    answer.setValue(code(solution.value()));
    answer.setNodes(solution.nodes());
    return answer;
  }

  private static JSObject analysis(List<MoveAnalysis> moves) {
    JSArray<JSObject> answer = new JSArray<>();
    for (MoveAnalysis move : moves) {
      Integer plies = move.plies();
      Idea idea = move.idea();
      JsMoveAnalysis item = JSObjects.create();
      item.setCell(move.cell());
      item.setValue(code(move.value()));
      item.setPlies(plies == null ? null : JSNumber.valueOf(plies.intValue()));
      item.setIdea(idea == null ? null : idea.code());
      answer.push(item);
    }
    return answer;
  }

  private static String code(@Nullable Result value) {
    return value == null ? "unknown" : value.code();
  }
}
