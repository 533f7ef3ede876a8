// Run this file as it is, as Main.java, and paste what it prints back into the page.
class StrokeRegionsHarness {
  static final String LABEL = "$LABEL";
  static java.io.PrintStream answers = System.out;
  static volatile long since = System.nanoTime();

  public static void main(String[] arguments) throws Exception {
    String boards = LABEL.isEmpty()
        ? new String(java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("boards.txt")))
        : String.join(";", BOARDS);
    if (LABEL.isEmpty()) answers = new java.io.PrintStream("answers.txt", "UTF-8");
    else answers.print("\n" + LABEL);
    java.io.PrintStream nowhere = new java.io.PrintStream(new java.io.OutputStream() {
      public void write(int one) {}
      public void write(byte[] many, int from, int count) {}
    });
    System.setOut(nowhere);
    System.setErr(nowhere);

    Thread solver = new Thread(null, () -> answer(boards), "solver", 32 << 20);
    since = System.nanoTime();
    solver.start();
    long limit = $SECONDS * 1000000000L;
    while (solver.isAlive() && System.nanoTime() - since < limit) Thread.sleep(50);
    // The solver's thread dies without finishing only if it has no memory left to finish with.
    finish(solver.isAlive() ? "?" + line(solver.getStackTrace()) + " " : "%0 ");
  }

  static void answer(String boards) {
    try {
      Class<?> owner = Class.forName("$OWNER");
      java.lang.reflect.Method solve = owner.getDeclaredMethod("regionsBySlashes", String[].class);
      solve.setAccessible(true);
      boolean isStatic = java.lang.reflect.Modifier.isStatic(solve.getModifiers());
      long spent = 0;
      answers.print("$START");
      for (String board : boards.split(";")) {
        since = System.nanoTime();
        Object count = solve.invoke(isStatic ? null : make(owner), (Object) board.split(","));
        spent += System.nanoTime() - since;
        answers.print(((Number) count).longValue() + ",");
      }
      finish("@" + spent / 1000);
    } catch (NoSuchMethodException missing) {
      finish("&0 parameter");
    } catch (Throwable thrown) {
      boolean isWrapped = thrown instanceof java.lang.reflect.InvocationTargetException
          || thrown instanceof ExceptionInInitializerError;
      Throwable error = isWrapped ? thrown.getCause() : thrown;
      String mark = error instanceof OutOfMemoryError ? "%" : "!";
      finish(mark + line(error.getStackTrace()) + " " + error);
    }
  }

  static Object make(Class<?> type) throws Exception {
    boolean isInner = type.isMemberClass() && !java.lang.reflect.Modifier.isStatic(type.getModifiers());
    Class<?> outer = type.getEnclosingClass();
    for (java.lang.reflect.Constructor<?> maker : type.getDeclaredConstructors()) {
      if (maker.getParameterCount() != (isInner ? 1 : 0)) continue;
      maker.setAccessible(true);
      return isInner ? maker.newInstance(make(outer)) : maker.newInstance();
    }
    finish("&0 constructor " + type.getSimpleName());
    return null;
  }

  // The solution's classes are in no package, and Java's own all are.
  static int line(StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) {
      String name = frame.getClassName();
      if (!name.contains(".") && !name.startsWith("StrokeRegionsHarness")) return Math.max(0, frame.getLineNumber());
    }
    return 0;
  }

  static synchronized void finish(String text) {
    answers.println(text + "#end");
    answers.flush();
    Runtime.getRuntime().halt(0);
  }

  static final String[] BOARDS = {
    "$BOARDS"
  };
}
