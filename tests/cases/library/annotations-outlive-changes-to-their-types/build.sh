kept='@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)'
cat > Old.java <<END
$kept @interface Gone {}
$kept @interface Changed { int removed(); String retyped(); Level level(); Class<?> type(); String kept(); }
enum Level { OLD }
class Missing {}
END
cat > New.java <<END
$kept @interface Changed { int added(); int defaulted() default 4; int retyped(); Level level(); Class<?> type(); String kept(); }
enum Level { NEW }
END
javac -d out Main.java Old.java
javac -d out New.java
rm out/Gone.class out/Missing.class
