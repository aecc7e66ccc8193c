package java.lang;

import java.io.Serializable;
import java.util.Objects;

/** One frame of a stack trace. */
public final class StackTraceElement implements Serializable {
    private static final int NATIVE = -2;

    /** Set by the VM, and dropped once read, so that a trace keeps no loader alive. */
    private transient Class<?> declaringClassObject;
    private String classLoaderName, moduleName, moduleVersion, declaringClass, methodName, fileName;
    private int lineNumber;
    /** 1 if toString leaves out the loader, as it does the built-in ones. */
    private byte format;

    private StackTraceElement() {}

    public StackTraceElement(String declaringClass, String methodName, String fileName, int lineNumber) {
        this(null, null, null, declaringClass, methodName, fileName, lineNumber);
    }

    public StackTraceElement(String classLoaderName, String moduleName, String moduleVersion, String declaringClass,
            String methodName, String fileName, int lineNumber) {
        this.classLoaderName = classLoaderName;
        this.moduleName = moduleName;
        this.moduleVersion = moduleVersion;
        this.declaringClass = Objects.requireNonNull(declaringClass, "Declaring class is null");
        this.methodName = Objects.requireNonNull(methodName, "Method name is null");
        this.fileName = fileName;
        this.lineNumber = lineNumber;
    }

    static StackTraceElement[] of(Throwable throwable, int depth) {
        StackTraceElement[] elements = new StackTraceElement[depth];
        for (int i = 0; i < depth; i++) elements[i] = new StackTraceElement();
        if (depth > 0) initStackTraceElements(elements, throwable);
        return finish(elements);
    }

    private static native void initStackTraceElements(StackTraceElement[] elements, Throwable throwable);

    /** Completes elements that the VM has filled in. */
    static StackTraceElement[] finish(StackTraceElement[] elements) {
        for (StackTraceElement element : elements) {
            Class<?> type = element.declaringClassObject;
            element.declaringClassObject = null;
            if (type.getClassLoader() == null) {
                if (type.getName().startsWith("java.") || type.getName().startsWith("jdk.")) {
                    element.moduleName = "java.base";
                }
            } else if (type.getClassLoader().getClass().getName().startsWith("sun.misc.Launcher$")) {
                element.format = 1;
            }
        }
        return elements;
    }

    public String getClassLoaderName() {
        return classLoaderName;
    }

    public String getModuleName() {
        return moduleName;
    }

    public String getModuleVersion() {
        return moduleVersion;
    }

    public String getClassName() {
        return declaringClass;
    }

    public String getMethodName() {
        return methodName;
    }

    public String getFileName() {
        return fileName;
    }

    public int getLineNumber() {
        return lineNumber;
    }

    public boolean isNativeMethod() {
        return lineNumber == NATIVE;
    }

    public String toString() {
        StringBuilder text = new StringBuilder();
        if (format == 0 && isGiven(classLoaderName)) text.append(classLoaderName).append('/');
        if (isGiven(moduleName)) text.append(moduleName);
        if (isGiven(moduleName) && isGiven(moduleVersion)) text.append('@').append(moduleVersion);
        if (text.length() > 0) text.append('/');
        text.append(declaringClass).append('.').append(methodName).append('(');
        text.append(isNativeMethod() ? "Native Method" : fileName == null ? "Unknown Source" : fileName);
        if (fileName != null && lineNumber >= 0) text.append(':').append(lineNumber);
        return text.append(')').toString();
    }

    private static boolean isGiven(String name) {
        return name != null && !name.isEmpty();
    }

    public boolean equals(Object other) {
        return other instanceof StackTraceElement that && lineNumber == that.lineNumber
                && declaringClass.equals(that.declaringClass) && methodName.equals(that.methodName)
                && Objects.equals(fileName, that.fileName) && Objects.equals(classLoaderName, that.classLoaderName)
                && Objects.equals(moduleName, that.moduleName) && Objects.equals(moduleVersion, that.moduleVersion);
    }

    public int hashCode() {
        return Objects.hash(declaringClass, methodName, fileName, lineNumber);
    }
}
