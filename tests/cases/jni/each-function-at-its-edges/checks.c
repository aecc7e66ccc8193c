#include <jni.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define J(function, ...) (*env)->function(env __VA_OPT__(,) __VA_ARGS__)
#define CHECK(name) static jobject name(JNIEnv *env, jclass main)
#define CLASS(name) J(FindClass, name)
#define STATIC(name, descriptor) J(GetStaticMethodID, main, name, descriptor)
#define TEXT "Ljava/lang/String;"

static jobject say(JNIEnv *env, const char *format, ...) {
    char text[200];
    va_list list;
    va_start(list, format);
    vsnprintf(text, sizeof text, format, list);
    va_end(list);
    return J(ExceptionCheck) ? NULL : J(NewStringUTF, text);
}
#define SAY(...) say(env, __VA_ARGS__)

static jclass primitive(JNIEnv *env, const char *box) {
    return J(GetStaticObjectField, CLASS(box), J(GetStaticFieldID, CLASS(box), "TYPE", "Ljava/lang/Class;"));
}
#define INT primitive(env, "java/lang/Integer")

static jobject units(JNIEnv *env, jclass main, jstring text) { return J(CallStaticObjectMethod, main, STATIC("units", "(" TEXT ")" TEXT), text); }
static jobject derived(JNIEnv *env) { return J(NewObject, CLASS("Main$Derived"), J(GetMethodID, CLASS("Main$Derived"), "<init>", "()V")); }

CHECK(define_in_a_package_of_the_jdk) {
    jobject loader = J(CallObjectMethod, main, J(GetMethodID, CLASS("java/lang/Class"), "getClassLoader", "()Ljava/lang/ClassLoader;"));
    static const char file[] = "\xca\xfe\xba\xbe\0\0\0\x31\0\5\1\0\6java/X\7\0\1\1\0\x10java/lang/Object\7\0\3\0\x21\0\2\0\4\0\0\0\0\0\0\0\0";
    return J(DefineClass, NULL, loader, (const jbyte *) file, sizeof file - 1);
}
static const char PLAIN[] = "\xca\xfe\xba\xbe\0\0\0\x31\0\5\1\0\3p/X\7\0\1\1\0\x10java/lang/Object\7\0\3\0\x21\0\2\0\4\0\0\0\0\0\0\0\0";
CHECK(define_under_another_name) { return J(DefineClass, "p/Y", NULL, (const jbyte *) PLAIN, sizeof PLAIN - 1); }
CHECK(define_cut_short) { return J(DefineClass, "p/X", NULL, (const jbyte *) PLAIN, 0); }
CHECK(define_with_no_name_or_loader) { return J(DefineClass, NULL, NULL, (const jbyte *) PLAIN, sizeof PLAIN - 1); }
CHECK(define_twice) { return J(DefineClass, "p/X", NULL, (const jbyte *) PLAIN, sizeof PLAIN - 1); }
CHECK(find_an_array_class) { return CLASS("[LMain$Element;"); }
CHECK(find_an_array_of_void) { return CLASS("[V"); }
CHECK(find_a_name_that_is_too_long) {
    static char name[70000];
    memset(name, 'a', sizeof name - 1);
    return CLASS(name);
}
CHECK(assignable) {
    jclass object = CLASS("java/lang/Object");
    return SAY("%d %d %d %d %d", J(IsAssignableFrom, INT, INT), J(IsAssignableFrom, INT, object), J(IsAssignableFrom, INT, primitive(env, "java/lang/Long")),
               J(IsAssignableFrom, CLASS("java/lang/Runnable"), object), J(IsAssignableFrom, CLASS("[I"), CLASS("java/lang/Cloneable")));
}
CHECK(instance_of) { return SAY("%d %d %d", J(IsInstanceOf, NULL, main), J(IsInstanceOf, main, INT), J(IsInstanceOf, main, CLASS("java/lang/Class"))); }
CHECK(module_of_a_primitive) { return J(GetModule, INT); }
CHECK(module_of_null) { return J(GetModule, NULL); }
CHECK(module_of_no_class) { return J(GetModule, J(NewStringUTF, "")); }

CHECK(throw_new_without_that_constructor) { J(ThrowNew, CLASS("Main$Wordless"), "text"); return NULL; }
CHECK(describe_and_clear_with_nothing_pending) { J(ExceptionDescribe); J(ExceptionClear); return SAY("%d", J(ExceptionOccurred) == NULL); }
CHECK(cleaning_up_keeps_an_exception_pending) {
    jintArray array = J(NewIntArray, 1);
    jint *elements = J(GetIntArrayElements, array, NULL);
    jobject global = J(NewGlobalRef, array);
    J(MonitorEnter, array);
    J(ThrowNew, CLASS("java/lang/ArithmeticException"), NULL);
    J(PushLocalFrame, 1);
    J(PopLocalFrame, NULL);
    J(MonitorExit, array);
    J(ReleaseIntArrayElements, array, elements, 0);
    J(DeleteGlobalRef, global);
    J(DeleteLocalRef, array);
    return NULL;
}

CHECK(null_references) {
    J(DeleteLocalRef, NULL), J(DeleteGlobalRef, NULL), J(DeleteWeakGlobalRef, NULL);
    return SAY("%d %d %d %d", !J(NewLocalRef, NULL), !J(NewGlobalRef, NULL), !J(NewWeakGlobalRef, NULL), J(IsSameObject, NULL, NULL));
}
CHECK(capacities) { return SAY("%d %d %d", J(EnsureLocalCapacity, 0), J(EnsureLocalCapacity, -1), J(PushLocalFrame, -1)); }
CHECK(pop_carries_its_result_out_of_each_frame) {
    J(PushLocalFrame, 1), J(PushLocalFrame, 1);
    jobject kept = J(PopLocalFrame, J(PopLocalFrame, J(NewStringUTF, "kept")));
    for (int i = 0; i < 100; i++) J(NewStringUTF, "other");
    return kept;
}
CHECK(deleting_in_an_inner_frame_harms_no_other_reference) {
    jobject outer[600];
    J(EnsureLocalCapacity, 600);
    for (int i = 0; i < 600; i++) outer[i] = J(NewIntArray, i);
    J(PushLocalFrame, 600);
    for (int i = 0; i < 600; i += 2) J(DeleteLocalRef, outer[i]), J(DeleteLocalRef, J(NewIntArray, 0));
    J(CallStaticObjectMethod, main, STATIC("make", "()Ljava/lang/Object;"));
    J(PopLocalFrame, NULL);
    int freed = J(CallStaticBooleanMethod, main, STATIC("isFreed", "()Z")), intact = 0;
    for (int i = 0; i < 600; i++) J(NewIntArray, 0);
    for (int i = 1; i < 600; i += 2) intact += J(GetArrayLength, outer[i]) == i;
    return SAY("%d %d", freed, intact);
}
CHECK(a_frame_may_be_left_open) { J(PushLocalFrame, 1); return J(NewStringUTF, "returned"); }
CHECK(a_weak_reference_outlasts_finalization) {
    jclass class = CLASS("Main$Resurrected");
    jobject object = J(NewObject, class, J(GetMethodID, class, "<init>", "()V"));
    jweak weak = J(NewWeakGlobalRef, object);
    J(DeleteLocalRef, object);
    int resurrected = J(CallStaticBooleanMethod, main, STATIC("isResurrected", "()Z"));
    return SAY("%d %d", resurrected, J(IsSameObject, weak, NULL));
}
CHECK(a_global_reference_may_be_returned) { return J(NewGlobalRef, J(NewStringUTF, "global")); }

CHECK(allocate_then_construct) {
    jfieldID made = J(GetStaticFieldID, main, "made", "I");
    jint before = J(GetStaticIntField, main, made);
    jobject object = J(AllocObject, CLASS("Main$Derived"));
    jint between = J(GetStaticIntField, main, made);
    J(CallVoidMethod, object, J(GetMethodID, CLASS("Main$Base"), "<init>", "()V"));
    return SAY("%d %d", between - before, J(GetStaticIntField, main, made) - before);
}
CHECK(allocate_a_primitive) { return J(AllocObject, INT); }
CHECK(constructor_throws) { return J(NewObject, CLASS("Main$Failing"), J(GetMethodID, CLASS("Main$Failing"), "<init>", "()V")); }

CHECK(a_field_of_the_other_kind_hides_nothing) {
    jclass class = CLASS("Main$Derived");
    return SAY("%d %d", J(GetIntField, derived(env), J(GetFieldID, class, "shadowed", "I")), J(GetStaticIntField, class, J(GetStaticFieldID, class, "counted", "I")));
}
CHECK(constants_of_an_interface_need_no_initialization) {
    jclass class = CLASS("Main$Derived");
    jlong wide = J(GetStaticLongField, class, J(GetStaticFieldID, class, "WIDE", "J"));
    jstring text = J(GetStaticObjectField, class, J(GetStaticFieldID, class, "TEXT", TEXT));
    return SAY("%ld %d", wide, J(GetStringLength, text));
}
CHECK(field_of_an_array) { return SAY("%d", !J(GetFieldID, CLASS("[I"), "length", "I")); }
CHECK(field_of_another_type) { return SAY("%d", !J(GetStaticFieldID, main, "made", "J")); }

CHECK(method_of_an_array) { return SAY("%d", J(GetArrayLength, J(CallObjectMethod, J(NewIntArray, 3), J(GetMethodID, CLASS("[I"), "clone", "()Ljava/lang/Object;")))); }
CHECK(static_method_of_an_interface_is_not_inherited) { return SAY("%d", !J(GetStaticMethodID, CLASS("Main$Derived"), "sides", "()I")); }
CHECK(private_method_of_an_interface_is_not_inherited) { return SAY("%d", !J(GetMethodID, CLASS("Main$Derived"), "hidden", "()I")); }
CHECK(constructor_is_not_inherited) { return SAY("%d", !J(GetMethodID, CLASS("Main$Wordless"), "<init>", "()V")); }
CHECK(protected_method_of_object_through_an_interface) { return SAY("%d", !J(GetMethodID, CLASS("java/lang/Runnable"), "clone", "()Ljava/lang/Object;")); }
CHECK(method_handle_is_not_invoked) {
    jclass handles = CLASS("java/lang/invoke/MethodHandles");
    jobject handle = J(CallStaticObjectMethod, handles, J(GetStaticMethodID, handles, "zero", "(Ljava/lang/Class;)Ljava/lang/invoke/MethodHandle;"), INT);
    return J(CallObjectMethod, handle, J(GetMethodID, CLASS("java/lang/invoke/MethodHandle"), "invoke", "([Ljava/lang/Object;)Ljava/lang/Object;"), NULL);
}
CHECK(call_on_null) { return SAY("%d", J(CallIntMethod, NULL, J(GetMethodID, CLASS("Main$Base"), "who", "()I"))); }
CHECK(small_arguments_in_an_array) {
    jvalue values[5];
    memset(values, 0x5a, sizeof values);
    values[0].z = 0, values[1].b = -2, values[2].c = 65535, values[3].s = -3, values[4].f = 1.5f;
    return J(CallStaticObjectMethodA, main, STATIC("small", "(ZBCSF)" TEXT), values);
}
CHECK(no_arguments_need_no_array) { return SAY("%d", J(CallIntMethodA, derived(env), J(GetMethodID, CLASS("Main$Base"), "who", "()I"), NULL)); }
CHECK(reflected_members_lead_back_to_their_ids) {
    jmethodID constructor = J(GetMethodID, CLASS("Main$Base"), "<init>", "()V");
    jfieldID field = J(GetStaticFieldID, main, "made", "I");
    jobject reflected = J(ToReflectedMethod, CLASS("Main$Base"), constructor, JNI_FALSE);
    return SAY("%d %d %d", J(IsInstanceOf, reflected, CLASS("java/lang/reflect/Constructor")), J(FromReflectedMethod, reflected) == constructor,
               J(FromReflectedField, J(ToReflectedField, main, field, JNI_TRUE)) == field);
}

CHECK(string_of_no_units) { return units(env, main, J(NewString, NULL, 0)); }
CHECK(string_of_null_bytes) { return units(env, main, J(NewStringUTF, NULL)); }
CHECK(string_with_zero_and_a_lone_surrogate) { return units(env, main, J(NewStringUTF, "a\xc0\x80\xed\xa0\x80")); }
CHECK(string_region_ends_at_the_end) { jchar unit; J(GetStringRegion, J(NewStringUTF, "ab"), 2, 0, &unit); return SAY("fine"); }
CHECK(string_region_starts_past_the_end) { jchar unit; J(GetStringRegion, J(NewStringUTF, "ab"), 3, 0, &unit); return SAY("fine"); }
CHECK(string_region_of_negative_length) { char bytes[8]; J(GetStringUTFRegion, J(NewStringUTF, "ab"), 1, -1, bytes); return SAY("fine"); }
CHECK(string_region_counts_units) {
    char bytes[8] = "xxxxxxx";
    J(GetStringUTFRegion, J(NewStringUTF, "\xc3\xa9\xe4\xb8\x96z"), 1, 1, bytes);
    return SAY("%d", (int) strlen(bytes));
}

CHECK(array_of_objects_initializes_its_class) {
    jobject loader = J(CallObjectMethod, main, J(GetMethodID, CLASS("java/lang/Class"), "getClassLoader", "()Ljava/lang/ClassLoader;"));
    jclass class = J(CallObjectMethod, loader, J(GetMethodID, CLASS("java/lang/ClassLoader"), "loadClass", "(" TEXT ")Ljava/lang/Class;"), J(NewStringUTF, "Main$Unused"));
    return J(GetObjectClass, J(NewObjectArray, 0, class, NULL));
}
CHECK(array_of_objects_of_negative_length) { return J(NewObjectArray, -1, main, NULL); }
CHECK(element_at_a_negative_index) { return J(GetObjectArrayElement, J(NewObjectArray, 1, main, NULL), -1); }
CHECK(element_of_the_wrong_class) { J(SetObjectArrayElement, J(NewObjectArray, 1, main, NULL), 0, main); return NULL; }
CHECK(array_region_that_overflows) { jint value; J(GetIntArrayRegion, J(NewIntArray, 2), 0x7fffffff, 2, &value); return SAY("fine"); }
CHECK(elements_of_an_empty_array) {
    jintArray array = J(NewIntArray, 0);
    jint *elements = J(GetIntArrayElements, array, NULL);
    J(ReleaseIntArrayElements, array, elements, 0);
    return SAY("%d", elements != NULL);
}

CHECK(direct_buffer) { static char bytes[8]; return J(NewDirectByteBuffer, bytes, 8); }
CHECK(direct_buffer_of_negative_capacity) { static char bytes[8]; return J(NewDirectByteBuffer, bytes, -1); }
CHECK(no_direct_buffer) { return SAY("%d %ld %ld", !J(GetDirectBufferAddress, main), J(GetDirectBufferCapacity, main), J(GetDirectBufferCapacity, NULL)); }
CHECK(monitors_count_their_entries) {
    jobject lock = derived(env);
    J(MonitorEnter, lock), J(MonitorEnter, lock);
    int first = J(MonitorExit, lock), second = J(MonitorExit, lock), third = J(MonitorExit, lock);
    J(ExceptionClear);
    return SAY("%d %d %d", first, second, third < 0);
}

struct attachment { JavaVM *vm; jclass main; JavaVMAttachArgs *arguments; int daemon; jobject said; };

static void *attached(void *argument) {
    struct attachment *it = argument;
    JavaVM *vm = it->vm;
    jclass main = it->main;
    JNIEnv *env;
    (it->daemon ? (*vm)->AttachCurrentThreadAsDaemon : (*vm)->AttachCurrentThread)(vm, (void **) &env, it->arguments);
    // Attaching again changes nothing.
    (it->daemon ? (*vm)->AttachCurrentThread : (*vm)->AttachCurrentThreadAsDaemon)(vm, (void **) &env, NULL);
    it->said = J(NewGlobalRef, J(CallStaticObjectMethod, main, STATIC("describeThread", "()" TEXT)));
    J(PushLocalFrame, 1);
    (*vm)->DetachCurrentThread(vm);
    (*vm)->DetachCurrentThread(vm);
    return NULL;
}

static jobject attach(JNIEnv *env, jclass main, JavaVMAttachArgs *arguments, int daemon) {
    struct attachment it = {NULL, J(NewGlobalRef, main), arguments, daemon, NULL};
    pthread_t thread;
    J(GetJavaVM, &it.vm);
    pthread_create(&thread, NULL, attached, &it);
    pthread_join(thread, NULL);
    return it.said;
}

CHECK(attach_with_no_arguments) { return attach(env, main, NULL, 0); }
CHECK(attach_a_daemon_to_a_group) {
    jclass groups = CLASS("java/lang/ThreadGroup");
    jobject group = J(NewObject, groups, J(GetMethodID, groups, "<init>", "(" TEXT ")V"), J(NewStringUTF, "group"));
    return attach(env, main, &(JavaVMAttachArgs){JNI_VERSION_1_2, "\xc0\x80", J(NewGlobalRef, group)}, 1);
}
CHECK(default_arguments_of_version_1_1) {
    char room[256] = {0};
    JavaVMInitArgs *arguments = (JavaVMInitArgs *) room;
    arguments->version = JNI_VERSION_1_1;
    int status = JNI_GetDefaultJavaVMInitArgs(arguments);
    return SAY("%d %x", status, arguments->version);
}

static const struct { const char *name; jobject (*run)(JNIEnv *, jclass); } CHECKS[] = {
#include "list.h"
    {NULL, NULL},
};

JNIEXPORT jstring JNICALL Java_Main_name(JNIEnv *env, jclass main, jint check) { return J(NewStringUTF, CHECKS[check].name); }
JNIEXPORT jobject JNICALL Java_Main_run(JNIEnv *env, jclass main, jint check) { return CHECKS[check].run(env, main); }
