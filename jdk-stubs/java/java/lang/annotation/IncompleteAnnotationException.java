package java.lang.annotation;

/** An annotation has no value for an element that was added to its type later. */
public class IncompleteAnnotationException extends RuntimeException {
    private final Class<? extends Annotation> annotationType;
    private final String elementName;

    public IncompleteAnnotationException(Class<? extends Annotation> annotationType, String elementName) {
        super(annotationType.getName().concat(" missing element ").concat(elementName));
        this.annotationType = annotationType;
        this.elementName = elementName;
    }

    public Class<? extends Annotation> annotationType() { return annotationType; }
    public String elementName() { return elementName; }
}
