package jdk.internal.reflect;

import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.GenericSignatureFormatError;
import java.lang.reflect.MalformedParameterizedTypeException;
import java.lang.reflect.Member;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.List;

/** Reads generic signatures (JVMS 4.7.9.1), of which descriptors are a subset. The VM has not checked them. */
public final class SignatureReader {
    /** The parts of a method's signature that follow its type parameters. */
    public record MethodTypes(Type[] parameters, Type result, Type[] exceptions) {}

    private static final char END = 0;

    /** Where type variables are looked up, and whose loader finds classes. */
    private final GenericDeclaration scope;
    private final String text;
    private int position;

    private SignatureReader(GenericDeclaration scope, String text) {
        this.scope = scope;
        this.text = text;
    }

    public static Type typeOf(GenericDeclaration scope, String signature) {
        return new SignatureReader(scope, signature).type();
    }

    /** The signature is null for a declaration that has none. */
    @SuppressWarnings("unchecked")
    public static <D extends GenericDeclaration> TypeVariable<D>[] typeParameters(D declaration, String signature) {
        SignatureReader reader = new SignatureReader(declaration, signature == null ? "" : signature);
        return (TypeVariable<D>[]) reader.typeParameters().toArray(new TypeVariable<?>[0]);
    }

    /** The superclass, then the interfaces. */
    public static Type[] supertypes(Class<?> type, String signature) {
        SignatureReader reader = new SignatureReader(type, signature);
        reader.typeParameters();
        List<Type> types = new ArrayList<>();
        do {
            types.add(reader.type());
        } while (reader.peek() != END);
        return types.toArray(new Type[0]);
    }

    public static MethodTypes methodTypes(GenericDeclaration method, String signature) {
        SignatureReader reader = new SignatureReader(method, signature);
        reader.typeParameters();
        reader.expect('(');
        List<Type> parameters = new ArrayList<>();
        while (!reader.skip(')')) parameters.add(reader.type());
        Type result = reader.type();
        List<Type> exceptions = new ArrayList<>();
        while (reader.skip('^')) exceptions.add(reader.type());
        return new MethodTypes(parameters.toArray(new Type[0]), result, exceptions.toArray(new Type[0]));
    }

    /** Each follows a colon. The first, which is for a class, may be empty. */
    static Type[] bounds(GenericDeclaration scope, String signature) {
        SignatureReader reader = new SignatureReader(scope, signature);
        List<Type> bounds = new ArrayList<>();
        while (reader.skip(':')) {
            if (reader.peek() != ':') bounds.add(reader.type());
        }
        return bounds.toArray(new Type[0]);
    }

    private List<TypeVariable<?>> typeParameters() {
        List<TypeVariable<?>> variables = new ArrayList<>();
        if (!skip('<')) return variables;
        while (!skip('>')) {
            String name = upTo(":");
            int start = position;
            while (skip(':')) {
                if (peek() != ':') skipBound();
            }
            variables.add(new GenericTypes.Variable<>(scope, name, text.substring(start, position)));
        }
        return variables;
    }

    /** A bound ends at the first semicolon outside angle brackets. */
    private void skipBound() {
        for (int depth = 0; !(depth == 0 && skip(';')); ) {
            char c = next();
            if (c == '<') depth++;
            if (c == '>') depth--;
        }
    }

    private Type type() {
        return switch (next()) {
            case 'Z' -> boolean.class;
            case 'B' -> byte.class;
            case 'C' -> char.class;
            case 'S' -> short.class;
            case 'I' -> int.class;
            case 'J' -> long.class;
            case 'F' -> float.class;
            case 'D' -> double.class;
            case 'V' -> void.class;
            case '[' -> arrayOf(type());
            case 'T' -> variable();
            case 'L' -> classType();
            default -> throw malformed();
        };
    }

    private static Type arrayOf(Type component) {
        return component instanceof Class<?> plain ? plain.arrayType() : new GenericTypes.ArrayOf(component);
    }

    /** A member of a parameterized type is parameterized itself, even if it takes no arguments. */
    private Type classType() {
        Type type = null;
        String name = null;
        do {
            String part = upTo("<.;").replace('/', '.');
            name = name == null ? part : name + "$" + part;
            Class<?> raw = load(name);
            Type[] arguments = typeArguments(raw);
            boolean hasGenericOwner = type instanceof ParameterizedType;
            Type owner = hasGenericOwner ? type : raw.getDeclaringClass();
            boolean isGeneric = hasGenericOwner || arguments.length > 0;
            type = isGeneric ? new GenericTypes.Parameterized(raw, owner, arguments) : raw;
        } while (skip('.'));
        expect(';');
        return type;
    }

    private Type[] typeArguments(Class<?> raw) {
        if (!skip('<')) return new Type[0];
        List<Type> arguments = new ArrayList<>();
        while (!skip('>')) {
            if (skip('*')) arguments.add(new GenericTypes.Wildcard(Object.class, null));
            else if (skip('+')) arguments.add(new GenericTypes.Wildcard(type(), null));
            else if (skip('-')) arguments.add(new GenericTypes.Wildcard(Object.class, type()));
            else arguments.add(type());
        }
        int formal = raw.getTypeParameters().length;
        if (formal != arguments.size()) {
            throw new MalformedParameterizedTypeException("Mismatch of count of formal and actual type arguments in "
                    + "constructor of " + raw.getName() + ": " + formal + " formal argument(s) " + arguments.size()
                    + " actual argument(s)");
        }
        return arguments.toArray(new Type[0]);
    }

    private Type variable() {
        String name = upTo(";");
        expect(';');
        for (GenericDeclaration place = scope; place != null; place = enclosing(place)) {
            for (TypeVariable<?> variable : place.getTypeParameters()) {
                if (variable.getName().equals(name)) return variable;
            }
        }
        throw new TypeNotPresentException(name, null);
    }

    private static GenericDeclaration enclosing(GenericDeclaration place) {
        if (!(place instanceof Class<?> type)) return ((Member) place).getDeclaringClass();
        if (type.getEnclosingMethod() != null) return type.getEnclosingMethod();
        return type.getEnclosingConstructor() != null ? type.getEnclosingConstructor() : type.getEnclosingClass();
    }

    private Class<?> load(String name) {
        Class<?> user = scope instanceof Member member ? member.getDeclaringClass() : (Class<?>) scope;
        try {
            return Class.forName(name, false, user.getClassLoader());
        } catch (ClassNotFoundException missing) {
            throw new TypeNotPresentException(name, missing);
        }
    }

    private char peek() { return position < text.length() ? text.charAt(position) : END; }

    private char next() {
        if (position == text.length()) throw malformed();
        return text.charAt(position++);
    }

    private boolean skip(char wanted) {
        if (peek() != wanted) return false;
        position++;
        return true;
    }

    private void expect(char wanted) {
        if (!skip(wanted)) throw malformed();
    }

    private String upTo(String ends) {
        int start = position;
        while (ends.indexOf(peek()) < 0) next();
        return text.substring(start, position);
    }

    private GenericSignatureFormatError malformed() {
        return new GenericSignatureFormatError("Signature Parse error: at index " + position + " of " + text);
    }
}
