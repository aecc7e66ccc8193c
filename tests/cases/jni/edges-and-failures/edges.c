#include <jni.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#define J(function, ...) (*env)->function(env __VA_OPT__(,) __VA_ARGS__)
#define TEXT(...) (snprintf(text, sizeof text, __VA_ARGS__), J(NewStringUTF, text))
#define STRING "()Ljava/lang/String;"

static char text[200];
static JavaVM *vm;

static jint seven(JNIEnv *env, jclass main) { return 7; }
JNIEXPORT jint Java_Main_rebound(JNIEnv *env, jclass main) { return 1; }
JNIEXPORT jint Java_Main_wideBoolean(JNIEnv *env, jclass main) { return 0x102; }
JNIEXPORT jint Java_Main_wideByte(JNIEnv *env, jclass main) { return 0x1280; }
JNIEXPORT jint Java_Main__000e9_11_00024___3_3ILjava_lang_String_2(JNIEnv *env, jclass main) { return 5; }

JNIEXPORT jboolean Java_Main_holds(JNIEnv *env, jclass main) {
    jclass thread = J(FindClass, "java/lang/Thread");
    return J(CallStaticBooleanMethod, thread, J(GetStaticMethodID, thread, "holdsLock", "(Ljava/lang/Object;)Z"), main);
}

JNIEXPORT jint Java_Main_recurse(JNIEnv *env, jclass main, jint depth) {
    return J(CallStaticIntMethod, main, J(GetStaticMethodID, main, "back", "(I)I"), depth);
}

/* Detaching releases the monitors that the thread has entered. */
static void *visit(void *lock) {
    JNIEnv *env, *again;
    int before = (*vm)->GetEnv(vm, (void **) &env, JNI_VERSION_1_8), idle = (*vm)->DetachCurrentThread(vm);
    (*vm)->AttachCurrentThreadAsDaemon(vm, (void **) &env, NULL);
    (*vm)->AttachCurrentThread(vm, (void **) &again, NULL);
    J(MonitorEnter, lock);
    int same = env == again, found = J(FindClass, "Main") != NULL, detached = (*vm)->DetachCurrentThread(vm);
    snprintf(text, sizeof text, "%d %d %d %d %d", before, idle, same, found, detached);
    return NULL;
}

static jobject bind(JNIEnv *env, jclass main, char *name, char *descriptor) {
    JNINativeMethod method = {name, descriptor, seven};
    return J(RegisterNatives, main, &method, 1) == 0 ? TEXT("bound") : NULL;
}

JNIEXPORT jobject Java_Main_probe(JNIEnv *env, jclass main, jint which, jobject it) {
    jclass type = it ? J(GetObjectClass, it) : NULL;
    switch (which) {
    case 0: return J(CallNonvirtualObjectMethod, it, type, J(GetMethodID, type, "greet", STRING));
    case 1: type = J(FindClass, "Main$Greeter"); return J(CallNonvirtualObjectMethod, it, type, J(GetMethodID, type, "greet", STRING));
    case 2: return J(CallObjectMethod, it, J(GetMethodID, J(GetSuperclass, type), "own", STRING));
    case 3: return TEXT("%d", J(GetStaticIntField, type, J(GetStaticFieldID, type, "ANSWER", "I")));
    case 4: return J(FindClass, J(GetStringUTFChars, it, NULL));
    case 5: J(ThrowNew, it, "text"); return NULL;
    case 6:
        type = J(FindClass, "java/lang/Error");
        J(CallStaticVoidMethod, main, J(GetStaticMethodID, main, "fail", "()V"));
        J(ThrowNew, type, "second");
        return NULL;
    case 7: return J(MonitorExit, it) == 0 ? TEXT("left") : NULL;
    case 8: return J(MonitorEnter, it) == 0 ? TEXT("entered") : NULL;
    case 9: return J(NewIntArray, -1);
    case 10: return J(NewObjectArray, 0x7fffffff, main, NULL);
    case 11: return bind(env, main, "absent", "()I");
    case 12: return bind(env, main, "back", "(I)I");
    case 13: return bind(env, main, "rebound", "()I");
    case 14: return TEXT("%d", J(UnregisterNatives, main));
    case 15: J(SetStaticBooleanField, main, J(GetStaticFieldID, main, "flag", "Z"), 2); return NULL;
    case 16: {
        jstring odd = J(NewStringUTF, "a\xc0\x80\xed\xa0\xbd\xed\xb8\x80"), raw = J(NewStringUTF, "\xff\xc3");
        return TEXT("%d %d %d", J(GetStringLength, odd), J(GetStringUTFLength, odd), J(GetStringLength, raw));
    }
    case 17: return TEXT("%d %d %d %d %d", J(GetObjectRefType, it), J(GetObjectRefType, J(NewGlobalRef, it)),
                         J(GetObjectRefType, J(NewWeakGlobalRef, it)), J(GetObjectRefType, NULL), J(NewGlobalRef, NULL) == NULL);
    case 18: {
        jintArray copy = J(NewIntArray, 3);
        jint *from = J(GetPrimitiveArrayCritical, it, NULL), *to = J(GetPrimitiveArrayCritical, copy, NULL);
        memcpy(to, from, 12);
        J(ReleasePrimitiveArrayCritical, it, from, JNI_ABORT);
        J(ReleasePrimitiveArrayCritical, copy, to, 0);
        return copy;
    }
    case 19: {
        jint *elements = J(GetIntArrayElements, it, NULL);
        elements[0] = 9;
        J(ReleaseIntArrayElements, it, elements, JNI_COMMIT);
        elements[1] = 9;
        J(ReleaseIntArrayElements, it, elements, JNI_ABORT);
        return it;
    }
    case 20: {
        jobject first = TEXT("first");
        for (int i = 0; i < 300000; i++) J(NewIntArray, 1);
        for (int i = 0; i < 300000; i++) J(DeleteLocalRef, J(NewByteArray, 1000));
        return first;
    }
    case 21: return J(GetSuperclass, it);
    case 22: return J(AllocObject, it);
    case 23: return J(GetMethodID, it, "hashCode", "()I") ? TEXT("found") : NULL;
    case 24: type = J(FindClass, "java/lang/String");
        return J(NewObject, type, J(GetMethodID, type, "<init>", "(Ljava/lang/String;)V"), TEXT("made"));
    case 25: return J(DefineClass, "X", NULL, (jbyte *) "garbage!!!!!", 12);
    case 26: {
        pthread_t visitor;
        J(GetJavaVM, &vm);
        pthread_create(&visitor, NULL, visit, J(NewGlobalRef, it));
        pthread_join(visitor, NULL);
        return J(NewStringUTF, text);
    }
    case 27: {
        void *other;
        return TEXT("%d %d", (*vm)->GetEnv(vm, &other, 0x7f0000), (*vm)->DetachCurrentThread(vm));
    }
    case 28: {
        jobject local = J(AllocObject, main), weak = J(NewWeakGlobalRef, local);
        J(DeleteLocalRef, local);
        J(CallStaticVoidMethod, main, J(GetStaticMethodID, main, "collect", "()V"));
        return TEXT("%d %d %d", J(IsSameObject, weak, NULL), J(NewLocalRef, weak) == NULL, J(NewGlobalRef, weak) == NULL);
    }
    case 29: {
        jintArray none = J(NewIntArray, 0);
        J(GetStringRegion, it, 3, 0, NULL);
        J(GetStringUTFRegion, it, 3, 0, NULL);
        J(GetIntArrayRegion, none, 0, 0, NULL);
        J(ReleaseIntArrayElements, none, J(GetIntArrayElements, none, NULL), 0);
        return J(NewString, NULL, 0);
    }
    default:
        J(CallStaticVoidMethod, main, J(GetStaticMethodID, main, "fail", "()V"));
        J(PushLocalFrame, 4);
        it = J(PopLocalFrame, J(ExceptionOccurred));
        int pending = J(ExceptionCheck);
        J(ExceptionClear);
        return pending ? it : NULL;
    }
}
