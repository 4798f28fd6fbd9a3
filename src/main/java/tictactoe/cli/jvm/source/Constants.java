package tictactoe.cli.jvm.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Value;

/** The values that the compiler knows an expression to have. */
final class Constants {
  private static final int SIDE = 3;
  private static final int CELLS = 9;

  private final Trees trees;

  Constants(Trees trees) {
    this.trees = trees;
  }

  /** One for a literal or a constant's name, each branch's for a conditional, and else none. */
  List<Value> valuesAt(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof LiteralTree literal) {
      return List.of(valueOf(literal.getValue()));
    } else if (tree instanceof ParenthesizedTree brackets) {
      return valuesAt(new TreePath(path, brackets.getExpression()));
    } else if (tree instanceof ConditionalExpressionTree choice) {
      return Stream.of(choice.getTrueExpression(), choice.getFalseExpression())
          .flatMap(branch -> valuesAt(new TreePath(path, branch)).stream())
          .toList();
    } else if (tree instanceof UnaryTree minus && minus.getKind() == Tree.Kind.UNARY_MINUS) {
      return valuesAt(new TreePath(path, minus.getExpression())).stream()
          .map(number -> Value.of(-number.asInt()))
          .toList();
    } else if (trees.getElement(path) instanceof VariableElement variable) {
      if (variable.getKind() == ElementKind.ENUM_CONSTANT) {
        String name = Bodies.ownerOf(variable) + "." + variable;
        return trees.getTree(variable) == null ? List.of() : List.of(new Value.Symbol(name));
      }
      Object constant = variable.getConstantValue();
      return constant == null ? List.of() : List.of(valueOf(constant));
    }
    return List.of();
  }

  /** The array that is written here, if it is in a method and could be a board. */
  Optional<Value> boardAt(TreePath path) {
    Tree holder = path.getParentPath().getLeaf();
    boolean isLocal =
        holder instanceof VariableTree
            && !(path.getParentPath().getParentPath().getLeaf() instanceof ClassTree);
    if (!isLocal) {
      return Optional.empty();
    }
    Value array = arrayAt(path);
    List<Value> items = array.asList();
    boolean isFlat =
        (items.size() == CELLS || items.size() == CELLS + 1)
            && items.stream().allMatch(Value::isPlain);
    boolean hasRows =
        items.size() == SIDE && items.stream().allMatch(row -> row.asList().size() == SIDE);
    return isFlat || hasRows ? Optional.of(array) : Optional.empty();
  }

  /** Nothing unless all its items are known. */
  private Value arrayAt(TreePath path) {
    if (!(path.getLeaf() instanceof NewArrayTree array)) {
      List<Value> values = valuesAt(path);
      return values.size() == 1 ? values.get(0) : Value.NOTHING;
    }
    List<Value> items = new ArrayList<>();
    if (array.getInitializers() != null) {
      array.getInitializers().forEach(item -> items.add(arrayAt(new TreePath(path, item))));
    }
    return items.contains(Value.NOTHING) ? Value.NOTHING : new Value.Items(items);
  }

  private static Value valueOf(@Nullable Object constant) {
    if (constant instanceof Number number) {
      return number.doubleValue() == number.intValue()
          ? Value.of(number.intValue())
          : Value.NOTHING;
    } else if (constant instanceof Boolean truth) {
      return Value.of(truth);
    }
    return constant == null ? Value.NOTHING : Value.of(constant.toString().replace("\0", ""));
  }
}
