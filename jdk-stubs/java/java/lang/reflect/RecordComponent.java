package java.lang.reflect;

import java.lang.annotation.Annotation;
import jdk.internal.reflect.AnnotationReader;
import jdk.internal.reflect.SignatureReader;

/** A component of a record, as the VM describes it. */
public final class RecordComponent implements AnnotatedElement {
    private Class<?> clazz, type;
    private String name, signature;
    private Method accessor;
    private byte[] annotations, typeAnnotations;

    private RecordComponent() {}

    public Class<?> getDeclaringRecord() { return clazz; }
    public String getName() { return name; }
    public Class<?> getType() { return type; }
    public Method getAccessor() { return accessor; }
    public String getGenericSignature() { return signature; }
    public Type getGenericType() { return signature == null ? type : SignatureReader.typeOf(clazz, signature); }
    public <A extends Annotation> A getAnnotation(Class<A> type) { return getDeclaredAnnotation(type); }
    public Annotation[] getAnnotations() { return getDeclaredAnnotations(); }
    public Annotation[] getDeclaredAnnotations() { return AnnotationReader.annotations(clazz, annotations); }
    public String toString() { return type.getTypeName() + " " + name; }
}
