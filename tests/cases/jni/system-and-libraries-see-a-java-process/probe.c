#include <dlfcn.h>
#include <jni.h>
#include <signal.h>
#include <stdio.h>

JNIEXPORT jint JNICALL Java_Main_createdVms(JNIEnv *env, jclass main, jstring library) {
    void *handle = dlopen((*env)->GetStringUTFChars(env, library, NULL), RTLD_LAZY);
    jint (*created)(JavaVM **, jsize, jsize *) = handle ? dlsym(handle, "JNI_GetCreatedJavaVMs") : NULL;
    JavaVM *vm;
    jsize count = -1;
    if (created) created(&vm, 1, &count);
    return count;
}

JNIEXPORT jstring JNICALL Java_Main_signal(JNIEnv *env, jclass main, jint number) {
    struct sigaction action;
    sigset_t blocked;
    char text[40];
    sigaction(number, NULL, &action);
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    const char *disposition = action.sa_handler == SIG_DFL ? "default" : action.sa_handler == SIG_IGN ? "ignored" : "handled";
    snprintf(text, sizeof text, "%s, %s", disposition, sigismember(&blocked, number) ? "blocked" : "open");
    return (*env)->NewStringUTF(env, text);
}
