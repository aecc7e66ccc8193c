package java.lang.reflect;

/** A type parameter of a class, a method or a constructor. */
public interface TypeVariable<D extends GenericDeclaration> extends Type {
    Type[] getBounds();
    D getGenericDeclaration();
    String getName();
}
