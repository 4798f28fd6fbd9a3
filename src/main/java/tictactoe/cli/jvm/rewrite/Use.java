package tictactoe.cli.jvm.rewrite;

import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;

/**
 * A call of a method in Java's library, and what a program that is being checked may do with it.
 * This stops accidents and pranks. The operating system's confinement, where there is one, stops
 * more.
 *
 * @param owner the class's name, with slashes
 */
record Use(String owner, String name, String descriptor, boolean isStatic) {
  private static final Set<String> OPEN_PACKAGES =
      words(
          """
          java/io java/lang java/lang/annotation java/lang/ref java/math java/nio java/nio/charset
          java/nio/file java/nio/file/attribute java/text java/time java/time/format
          java/time/temporal java/util java/util/concurrent java/util/concurrent/atomic
          java/util/concurrent/locks java/util/function java/util/random java/util/regex
          java/util/stream java/awt java/awt/event java/awt/font java/awt/geom java/awt/image
          javax/accessibility javax/imageio javax/swing javax/swing/border javax/swing/event
          javax/swing/plaf javax/swing/plaf/basic javax/swing/plaf/metal javax/swing/table
          javax/swing/text
          """);

  /** Classes and methods outside those packages. */
  private static final Set<String> OPEN =
      words(
          """
          java/lang/reflect/Array java/util/logging/Logger java/util/logging/Level
          java/beans/PropertyChangeEvent java/beans/PropertyChangeListener
          java/beans/PropertyChangeSupport java/net/URI.getPath java/net/URL.getFile
          java/net/URL.getPath java/net/URL.openStream java/net/URL.toString java/net/URL.toURI
          java/lang/ClassLoader.getResource java/lang/ClassLoader.getResourceAsStream
          java/lang/Runtime.getRuntime java/lang/Runtime.availableProcessors java/lang/Runtime.gc
          java/lang/Runtime.freeMemory java/lang/Runtime.totalMemory
          """);

  /** Classes and methods inside those packages. The last row runs on a clock that is not ours. */
  private static final Set<String> CLOSED =
      words(
          """
          java/lang/ClassLoader java/lang/Runtime java/lang/ProcessHandle java/lang/Module
          java/lang/ModuleLayer java/lang/Class.newInstance java/lang/System.load
          java/lang/System.loadLibrary java/lang/ProcessBuilder.startPipeline
          java/util/ServiceLoader java/nio/file/FileSystems.newFileSystem java/io/File.toURL
          java/nio/file/Files.createLink java/nio/file/Files.createSymbolicLink java/awt/Desktop
          java/awt/Robot javax/swing/JEditorPane javax/swing/JTextPane.setPage
          javax/swing/JFileChooser javax/swing/UIDefaults$ProxyLazyValue
          javax/swing/SwingWorker.execute java/util/concurrent/ScheduledExecutorService
          """);

  /** Those whose first parameter, if it is a string, names a file. */
  private static final Set<String> OPEN_A_NAMED_FILE =
      words(
          """
          java/io/FileInputStream.<init> java/io/FileOutputStream.<init> java/io/FileReader.<init>
          java/io/FileWriter.<init> java/io/PrintStream.<init> java/io/PrintWriter.<init>
          java/io/RandomAccessFile.<init> java/util/Formatter.<init> javax/swing/ImageIcon.<init>
          java/awt/Toolkit.getImage java/awt/Toolkit.createImage
          """);

  /** The methods of a {@code File} that only work on its name. */
  private static final Set<String> ONLY_NAME_A_FILE =
      words(
          """
          <init> getName getPath getParent getParentFile getAbsolutePath getAbsoluteFile isAbsolute
          toPath toString equals hashCode compareTo
          """);

  private static final String FILE = "java/io/File";
  private static final String PATH = "java/nio/file/Path";

  boolean isRefused() {
    String method = owner + "." + name;
    if (OPEN.contains(owner) || OPEN.contains(method)) {
      return false;
    }
    return !OPEN_PACKAGES.contains(owner.substring(0, Math.max(0, owner.lastIndexOf('/'))))
        || CLOSED.contains(owner)
        || CLOSED.contains(method)
        || descriptor.contains("Ljava/io/FileDescriptor;");
  }

  boolean isPlainConstructor() {
    return name.equals("<init>") && descriptor.equals("()V");
  }

  boolean touchesFiles() {
    return actsOnItsFile()
        || IntStream.range(0, Type.getArgumentCount(descriptor)).anyMatch(this::takesAFileAt);
  }

  boolean actsOnItsFile() {
    return owner.equals(FILE) && !isStatic && !ONLY_NAME_A_FILE.contains(name);
  }

  boolean takesAFileAt(int place) {
    String type = Type.getArgumentTypes(descriptor)[place].getInternalName();
    if (owner.equals(PATH) || (owner.equals(FILE) && ONLY_NAME_A_FILE.contains(name))) {
      return false;
    }
    return type.equals(FILE)
        || type.equals(PATH)
        || (place == 0
            && type.equals("java/lang/String")
            && OPEN_A_NAMED_FILE.contains(owner + "." + name));
  }

  @Override
  public String toString() {
    return owner.replace('/', '.') + (name.equals("<init>") ? "" : "." + name);
  }

  private static Set<String> words(String text) {
    return Set.of(text.strip().split("\\s+"));
  }
}
