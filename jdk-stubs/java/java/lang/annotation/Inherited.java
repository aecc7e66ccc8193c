package java.lang.annotation;

/** Has a class's annotations of a type count for its subclasses too. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.ANNOTATION_TYPE)
public @interface Inherited {}
