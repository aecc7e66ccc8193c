#include <jvmti.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SAY(...) (printf(__VA_ARGS__), putchar('\n'), fflush(stdout))
#define TI(function, ...) (*ti)->function(ti, __VA_ARGS__)
#define OK(function, ...) do { jvmtiError e = TI(function, __VA_ARGS__); if (e) SAY(#function ": %s", name_of(e)); } while (0)
#define FAILS(function, ...) SAY(#function ": %s", name_of(TI(function, __VA_ARGS__)))
#define OR_NONE(text) ((text) ? (text) : "-")

static jvmtiEnv *ti;
static jrawMonitorID lock;
static int saw_object, collections, freed;

static char *name_of(jvmtiError error) {
    char *name;
    TI(GetErrorName, error, &name);
    return name;
}

static void describe_method(jmethodID method) {
    char *name, *descriptor, *generic;
    jint locals, arguments, count;
    jlocation start, end;
    unsigned char *bytes;
    jvmtiLineNumberEntry *lines;
    jvmtiLocalVariableEntry *variables;
    OK(GetMethodName, method, &name, &descriptor, &generic);
    if (strcmp(name, "count")) return;
    OK(GetMaxLocals, method, &locals);
    OK(GetArgumentsSize, method, &arguments);
    OK(GetMethodLocation, method, &start, &end);
    OK(GetBytecodes, method, &count, &bytes);
    SAY("%s %s %s: %d locals, %d arguments, %ld..%ld, last byte %x", name, descriptor, generic, locals, arguments, start, end, bytes[count - 1]);
    OK(GetLineNumberTable, method, &count, &lines);
    for (int i = 0; i < count; i++) SAY("  line %d at %ld", lines[i].line_number, lines[i].start_location);
    OK(GetLocalVariableTable, method, &count, &variables);
    for (jvmtiLocalVariableEntry *it = variables; it < variables + count; it++)
        SAY("  slot %d: %s %s %s, %ld+%d", it->slot, it->name, it->signature, OR_NONE(it->generic_signature), it->start_location, it->length);
}

JNIEXPORT void JNICALL Java_Main_inspect(JNIEnv *env, jclass main, jclass crate, jclass array, jobject lambda) {
    char *name, *descriptor, *generic;
    jint status, modifiers, count, minor, major;
    jboolean answer;
    jclass *classes;
    jmethodID *methods;
    jfieldID *fields;
    jobject loader;
    for (int i = 0; i < 2; i++) {
        jclass class = i ? array : crate;
        OK(GetClassSignature, class, &name, &generic);
        OK(GetClassStatus, class, &status);
        OK(GetClassModifiers, class, &modifiers);
        OK(IsModifiableClass, class, &answer);
        OK(GetImplementedInterfaces, class, &count, &classes);
        SAY("%s %s: status %d, modifiers %x, modifiable %d, %d interfaces", name, OR_NONE(generic), status, modifiers, answer, count);
    }
    OK(IsModifiableClass, (*env)->GetObjectClass(env, lambda), &answer);
    OK(GetSourceFileName, crate, &name);
    OK(GetClassVersionNumbers, crate, &minor, &major);
    SAY("a lambda is modifiable %d; %s has version %d.%d", answer, name, major, minor);
    OK(GetClassFields, crate, &count, &fields);
    for (int i = 0; i < count; i++) {
        OK(GetFieldName, crate, fields[i], &name, &descriptor, &generic);
        OK(GetFieldModifiers, crate, fields[i], &modifiers);
        // HotSpot 17 lets a flag of its own through, above these.
        SAY("field %s %s %s %x", name, descriptor, OR_NONE(generic), modifiers & 0xff);
    }
    OK(GetClassMethods, crate, &count, &methods);
    for (int i = 0; i < count; i++) describe_method(methods[i]);

    OK(GetClassLoader, crate, &loader);
    for (int all = 0; all < 2; all++) {
        if (all) OK(GetLoadedClasses, &count, &classes); else OK(GetClassLoaderClasses, loader, &count, &classes);
        int found = 0;
        for (int i = 0; i < count; i++) found += (*env)->IsSameObject(env, classes[i], crate);
        SAY("listed %d time", found);
    }
    jobject module;
    OK(GetNamedModule, NULL, "java/util", &module);
    SAY("java/util is in Object's module %d", (*env)->IsSameObject(env, module, (*env)->GetModule(env, (*env)->FindClass(env, "java/lang/Object"))));
    SAY("the hook saw Object %d", saw_object);

    FAILS(GetSourceFileName, array, &name);
    FAILS(GetSourceDebugExtension, crate, &name);
    FAILS(GetClassStatus, lambda, &status);
    FAILS(GetClassStatus, crate, NULL);
    FAILS(GetMaxLocals, (*env)->GetStaticMethodID(env, main, "awaitFreed", "()V"), &count);
    FAILS(GetSystemProperty, "absent", &name);
    FAILS(SetSystemProperty, "colour", "late");
    FAILS(RetransformClasses, 1, &crate);
    FAILS(SetEventNotificationMode, JVMTI_ENABLE, 1000, NULL);
    FAILS(SetEventNotificationMode, JVMTI_ENABLE, JVMTI_EVENT_BREAKPOINT, NULL);
    FAILS(RawMonitorExit, lock);
    FAILS(AddToBootstrapClassLoaderSearch, "absent.jar");
}

JNIEXPORT jint JNICALL Java_Main_twice(JNIEnv *env, jclass main, jint value) { return 2 * value; }

JNIEXPORT void JNICALL Java_Main_tag(JNIEnv *env, jclass main, jobject object, jlong tag) { OK(SetTag, object, tag); }

JNIEXPORT void JNICALL Java_Main_awaitFreed(JNIEnv *env, jclass main) {
    (*ti)->ForceGarbageCollection(ti);
    OK(RawMonitorEnter, lock);
    while (!freed) OK(RawMonitorWait, lock, 0);
    OK(RawMonitorExit, lock);
    SAY("freed %d; collections were reported %d", freed, collections > 0);
}

JNIEXPORT jstring JNICALL Java_Main_waitRaw(JNIEnv *env, jclass main) {
    OK(RawMonitorEnter, lock);
    OK(RawMonitorEnter, lock);
    jvmtiError error = TI(RawMonitorWait, lock, 0);
    OK(RawMonitorExit, lock);
    OK(RawMonitorExit, lock);
    return (*env)->NewStringUTF(env, name_of(error));
}

// The order of a walk is not specified, so each object has a line of its own.
static char seen[4][200];
#define NOTE(tag, ...) sprintf(strchr(seen[tag], 0), __VA_ARGS__)

static jint JNICALL on_object(jlong class_tag, jlong size, jlong *tag, jint length, void *data) {
    NOTE(*tag, " length %d;", length);
    return 0;
}

static jint JNICALL on_field(jvmtiHeapReferenceKind kind, const jvmtiHeapReferenceInfo *info, jlong class_tag, jlong *tag,
                             jvalue value, jvmtiPrimitiveType type, void *data) {
    if (*tag == 1) NOTE(1, " field %d is %c %d;", info->field.index, type, value.i);
    return 0;
}

static jint JNICALL on_array(jlong class_tag, jlong size, jlong *tag, jint count, jvmtiPrimitiveType type, const void *elements, void *data) {
    NOTE(*tag, " %c ends with %d;", type, ((jshort *) elements)[count - 1]);
    return 0;
}

static jint JNICALL on_string(jlong class_tag, jlong size, jlong *tag, const jchar *text, jint length, void *data) {
    NOTE(*tag, " text ends with %x;", text[length - 1]);
    return 0;
}

static jvmtiIterationControl JNICALL retag(jlong class_tag, jlong size, jlong *tag, void *data) {
    *tag = *(jlong *) data;
    return JVMTI_ITERATION_CONTINUE;
}

static jint JNICALL on_reference(jvmtiHeapReferenceKind kind, const jvmtiHeapReferenceInfo *info, jlong class_tag, jlong referrer_class_tag,
                                 jlong size, jlong *tag, jlong *referrer_tag, jint length, void *data) {
    if (referrer_tag && *referrer_tag == 1 && *tag == 4) SAY("1 refers to 4: kind %d, field %d", kind, info->field.index);
    return JVMTI_VISIT_OBJECTS;
}

JNIEXPORT void JNICALL Java_Main_follow(JNIEnv *env, jclass main) {
    jvmtiHeapCallbacks callbacks = {.heap_reference_callback = on_reference};
    OK(FollowReferences, JVMTI_HEAP_FILTER_UNTAGGED, NULL, NULL, &callbacks, NULL);
}

JNIEXPORT void JNICALL Java_Main_walk(JNIEnv *env, jclass main, jclass crate) {
    jvmtiHeapCallbacks callbacks = {.heap_iteration_callback = on_object, .primitive_field_callback = on_field,
                                    .array_primitive_value_callback = on_array, .string_primitive_value_callback = on_string};
    OK(IterateThroughHeap, JVMTI_HEAP_FILTER_UNTAGGED, NULL, &callbacks, NULL);
    for (int tag = 1; tag < 4; tag++) SAY("tag %d:%s", tag, seen[tag]);
    jlong tag = 50;
    jint count;
    jobject *objects;
    OK(IterateOverInstancesOfClass, crate, JVMTI_HEAP_OBJECT_EITHER, retag, &tag);
    OK(GetObjectsWithTags, 1, &tag, &count, &objects, NULL);
    SAY("%d crate, which is one %d", count, (*env)->IsInstanceOf(env, objects[0], crate));
}

static void JNICALL on_file(jvmtiEnv *ti, JNIEnv *env, jclass old, jobject loader, const char *name, jobject domain, jint length,
                            const unsigned char *bytes, jint *new_length, unsigned char **new_bytes) {
    if (name && !strcmp(name, "java/lang/Object")) saw_object++;
}

static void JNICALL on_collection(jvmtiEnv *ti) { collections++; }

static void JNICALL on_free(jvmtiEnv *ti, jlong tag) {
    OK(RawMonitorEnter, lock);
    freed = tag;
    OK(RawMonitorNotifyAll, lock);
    OK(RawMonitorExit, lock);
}

JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM *vm, char *options, void *reserved) {
    if ((*vm)->GetEnv(vm, (void **) &ti, JVMTI_VERSION_11) != JNI_OK) return JNI_ERR;
    jvmtiCapabilities wanted = {
        .can_get_line_numbers = 1, .can_get_bytecodes = 1, .can_access_local_variables = 1, .can_get_source_file_name = 1,
        .can_get_source_debug_extension = 1, .can_tag_objects = 1, .can_generate_object_free_events = 1,
        .can_generate_garbage_collection_events = 1, .can_set_native_method_prefix = 1, .can_generate_early_vmstart = 1,
        .can_generate_all_class_hook_events = 1, .can_generate_early_class_hook_events = 1};
    OK(AddCapabilities, &wanted);
    jvmtiEventCallbacks callbacks = {.ClassFileLoadHook = on_file, .GarbageCollectionFinish = on_collection, .ObjectFree = on_free};
    OK(SetEventCallbacks, &callbacks, sizeof callbacks);
    jvmtiEvent events[] = {JVMTI_EVENT_CLASS_FILE_LOAD_HOOK, JVMTI_EVENT_GARBAGE_COLLECTION_FINISH, JVMTI_EVENT_OBJECT_FREE};
    for (int i = 0; i < 3; i++) OK(SetEventNotificationMode, JVMTI_ENABLE, events[i], NULL);
    OK(CreateRawMonitor, "lock", &lock);
    OK(SetNativeMethodPrefix, "wrapped_");
    OK(SetSystemProperty, "colour", options);
    jint count;
    jclass *classes;
    FAILS(GetLoadedClasses, &count, &classes);
    return JNI_OK;
}
