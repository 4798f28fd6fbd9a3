package tictactoe;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceRule;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.teavm.jso.JSBody;

class ArchitectureTest {
  private static final List<String> LAYERS =
      List.of(
          "internal",
          "core",
          "notation",
          "engine",
          "teach",
          "check",
          "lesson",
          "submissions",
          "report",
          "cli",
          "app",
          "web");
  static final JavaClasses PRODUCT = new ClassFileImporter().importPath("target/classes");

  @Test
  void importsPointOnlyTowardsTheCore() {
    for (int layer = 1; layer < LAYERS.size(); layer++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(LAYERS.subList(0, layer)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(layer, LAYERS.size())))
          .check(PRODUCT);
    }
  }

  @Test
  void onlyTheWebLayerKnowsTeaVm() {
    noClasses()
        .that()
        .resideOutsideOfPackage("tictactoe.web..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.teavm..")
        .check(PRODUCT);
  }

  @Test
  void handWrittenJavaScriptIsInOnePackage() {
    methods()
        .that()
        .areAnnotatedWith(JSBody.class)
        .should()
        .beDeclaredInClassesThat()
        .resideInAPackage("tictactoe.web.dom..")
        .check(PRODUCT);
  }

  @Test
  void theBindingsKnowNothingOfTheProduct() {
    classes()
        .that()
        .resideInAPackage("tictactoe.web.dom..")
        .should()
        .onlyDependOnClassesThat(
            resideInAPackage("tictactoe.web.dom..").or(resideOutsideOfPackage("tictactoe..")))
        .check(PRODUCT);
  }

  /** So {@code engine} may use {@code engine.internal.proof}, which uses its public records. */
  @Test
  void packagesFormNoCycleExceptWithTheirOwnInternals() {
    SliceRule noCycles = slices().matching("tictactoe.(**)").should().beFreeOfCycles();
    for (String layer : List.of("notation", "engine")) {
      noCycles =
          noCycles.ignoreDependency(
              resideInAPackage("tictactoe." + layer),
              resideInAPackage("tictactoe." + layer + ".internal.."));
    }
    noCycles.check(PRODUCT);
  }

  private static String[] packages(List<String> layers) {
    return layers.stream().map(layer -> "tictactoe." + layer + "..").toArray(String[]::new);
  }
}
