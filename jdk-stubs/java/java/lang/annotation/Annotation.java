package java.lang.annotation;

/** The supertype of annotation types. This library does not read annotations. */
public interface Annotation {
    Class<? extends Annotation> annotationType();
}
