package java.lang.annotation;

/** Lets an annotation stand more than once. The compiler wraps the repeats in one of the given type. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.ANNOTATION_TYPE)
public @interface Repeatable {
    Class<? extends Annotation> value();
}
